description: A junior designer at a branding studio, in a first job.
cities: [London, Manchester, Edinburgh, Dublin, Melbourne, Sydney, Perth]
traits: [single, client_work]
services: [bank, bills, browser, shop, drive, caption, slide, spotify, food, rides, parcels, web, claw_linkedin, leave,
  claw_facebook]
maybe_services: [health, flights, weather]
role: [Junior Designer, Junior Graphic Designer]
company: [Studio <surname>, <surname> & <surname> Design, <surname> Brand Studio]
department: Design
industry: branding and design
work_hours: [09:30-18:00, 09:00-17:30]
projects: [Juniper Soda, Harbour Festival, Oxbow Coffee, Pennywort, Kiln Lane, Northlight Opera, Tandem Health,
  Wildacre, Copperpot, Marlowe Books, Fieldfare, Lido Club]
channels:
  crit: Work in progress, for comment
  nice-things: Type, packaging and signs seen in the wild
habits: {hiring: 0, one_to_one: 0.5}
cast:
  # Founded the studio; lower case, few words, hard to read.
  - {relation: manager, handle: cd, title: Creative Director, department: Design, voice: brisk, gender: female}
  # A patient typographer who explains at length.
  - {relation: colleague, handle: sen, title: Senior Designer, department: Design, voice: warm, gender: male}
  # Three years ahead; fast, frank and fond of "lol".
  - {relation: colleague, handle: mid, title: Designer, department: Design, voice: brisk, gender: female}
  # Softens bad news; every change is tiny.
  - {relation: colleague, handle: acct, title: Account Manager, department: Client Services,
    voice: warm, gender: female}
  # Came from a print works; numbers the faults.
  - {relation: colleague, handle: art, title: Production Artworker, department: Production, voice: brisk, gender: male}
  # Punctuates even in chat; gloomy.
  - {relation: colleague, handle: copy, title: Copywriter, department: Strategy, voice: formal, gender: male}
  # Keeps the schedule, the licences and the timesheets.
  - {relation: colleague, handle: studio, title: Studio Manager, department: Operations, voice: formal, gender: female}
  # Always waiting on a render; says "mate".
  - {relation: colleague, handle: motion, title: Motion Designer, department: Design, voice: brisk, gender: male}
  # A year younger than the persona, and alarmingly confident.
  - {relation: report, handle: intern, title: Design Intern, department: Design, voice: warm, gender: female}
  # Shy; writes chat messages like letters.
  - {relation: report, handle: place, title: Placement Student, department: Design, voice: formal, gender: male}
  # Has his savings in it, and shows everything to his family.
  - {relation: client, handle: found, title: Founder, organisation: <surname> Provisions, voice: brisk, gender: male}
  # Caught between the studio and a committee.
  - {relation: client, handle: arts, title: Marketing Manager, organisation: <surname> Arts Trust,
    voice: warm, gender: female}
  # Sends consolidated feedback.
  - {relation: client, handle: corp, title: Brand Manager, organisation: <surname> Group, voice: formal, gender: female}
  # The smallest client; writes between batches.
  - {relation: client, handle: baker, title: Owner, organisation: <surname> Bakery, voice: warm, gender: female}
  # Rings before he prints a mistake, when he sees it.
  - {relation: supplier, handle: print, title: Print Manager, organisation: <surname> Press, voice: brisk, gender: male}
  # Loves paper and gives away samples.
  - {relation: supplier, handle: paper, title: Paper Consultant, organisation: <surname> Papers,
    voice: warm, gender: female}
  # Wants measurements.
  - {relation: supplier, handle: sign, title: Director, organisation: <surname> Signs, voice: brisk, gender: female}
  # Easy-going, except about usage.
  - {relation: supplier, handle: photo, title: Photographer, organisation: <surname> Pictures,
    voice: warm, gender: male}
  # A dental receptionist; proud, and unsure what of.
  - {relation: family, handle: mum, title: mother, voice: warm, gender: female}
  # A retired butcher who lettered his own tickets.
  - {relation: family, handle: grandad, title: grandfather, voice: formal, gender: male}
  # Seventeen and merciless.
  - {relation: family, handle: sis, title: younger sister, voice: brisk, gender: female}
  # The best in their year, and still without a design job.
  - {relation: friend, handle: uni, title: friend from art school, voice: warm, gender: female}
  # Plays bass and needs things designed.
  - {relation: friend, handle: band, title: school friend, voice: brisk, gender: male}
  # A trainee accountant; direct about money.
  - {relation: friend, handle: climb, title: friend from the climbing wall, voice: brisk, gender: female}
