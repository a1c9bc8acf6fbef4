description: A cellist who tours with a chamber orchestra, and leads its section and its school visits.
cities: [London, Manchester, Boston, Toronto]
traits: [hands_on, shifts, travels, cat]
services: [bank, bills, browser, shop, drive, spotify, flights, hotels, rides, expenses, caption, claw_facebook,
  documents, weather, claw_news]
maybe_services: [health, food, claw_obsidian]
role: [Principal Cellist, Principal Cello and Schools Lead]
company: [<surname> Chamber Orchestra, <surname> Sinfonia, <surname> Camerata]
department: Orchestra
industry: orchestral music
work_days: [tue, wed, thu, fri, sat]
work_hours: [10:00-21:30, 12:00-21:30, 11:00-21:00]
projects: [Northern Lights, First Strings, Candlelight Series, River Songs, Young Composers, Coastal Tour, Baroque
  Nights, Family Proms, Open Rehearsals, Silent Film, New Voices, Village Halls]
channels:
  parts-and-bowings: Parts, cuts, bowings and misprints
  on-the-road: Coaches, halls and where to eat afterwards
habits: {video_call: 0.3, deck_drafted: 0.3, weekly_status: 0.5, scratch_sheet: 0.5, small_claim: 1.4,
  office_chatter: 0.7, trade_paperwork: 2.1, trade_day: 1.6}
cast:
  # Keeps the orchestra solvent. Diplomatic, and leaves the bad news to the second paragraph.
  - {relation: manager, handle: boss, title: General Manager, department: Management, voice: formal, gender: female}
  # Thinks in images, writes at night and changes his mind.
  - {relation: colleague, handle: maestro, title: Music Director, department: Artistic, voice: warm, gender: male}
  # Right about most things, and does not cushion it.
  - {relation: colleague, handle: leader, title: Concertmaster, department: Orchestra, voice: brisk, gender: female}
  # Numbers his points, and mourns the use of ink.
  - {relation: colleague, handle: library, title: Librarian, department: Library, voice: formal, gender: male}
  # Times, gates and head counts. Capitals when it matters.
  - {relation: colleague, handle: tours, title: Tours Manager, department: Operations, voice: brisk, gender: female}
  # Drives the truck. Never capitalises.
  - {relation: colleague, handle: stage, title: Stage Manager, department: Operations, voice: brisk, gender: male}
  # Enthusiastic and overstretched. Exclamation marks.
  - {relation: colleague, handle: schools, title: Learning Producer, department: Learning, voice: warm, gender: female}
  # Chairs the players' committee, gloomily. Trails off in dots.
  - {relation: colleague, handle: bass, title: Principal Double Bass, department: Orchestra, voice: warm, gender: male}
  # Thirty-one years on the inside chair. Proud and reserved.
  - {relation: report, handle: desk, title: Sub-principal Cello, department: Orchestra, voice: formal, gender: male}
  # The youngest in the orchestra. Apologises.
  - {relation: report, handle: young, title: Section Cellist, department: Orchestra, voice: warm, gender: female}
  # Writes between crises.
  - {relation: client, handle: head, title: Head Teacher, organisation: <surname> Primary School,
    voice: brisk, gender: female}
  # Charming, vague and short of money.
  - {relation: client, handle: festival, title: Artistic Director, organisation: <surname> Festival,
    voice: warm, gender: male}
  # Gives generously and has opinions.
  - {relation: client, handle: patron, title: Chair, organisation: <surname> Foundation, voice: formal, gender: female}
  # Counts seats.
  - {relation: client, handle: hall, title: Programme Manager, organisation: <surname> Concert Hall,
    voice: brisk, gender: male}
  # Speaks of instruments as patients, and takes the time it takes.
  - {relation: supplier, handle: luthier, title: Violin Maker, organisation: <surname> Stringed Instruments,
    voice: formal, gender: female}
  # Hears everything, and gives bar numbers.
  - {relation: supplier, handle: sound, title: Recording Producer, organisation: <surname> Audio,
    voice: brisk, gender: male}
  # Quotes the terms of hire.
  - {relation: supplier, handle: hire, title: Hire Library Manager, organisation: <surname> Music Publishing,
    voice: formal, gender: male}
  # Treats the whole orchestra, and is not fooled.
  - {relation: supplier, handle: physio, title: Physiotherapist, organisation: <surname> Performance Health,
    voice: warm, gender: female}
  # A baker, who gets up as the persona goes to bed.
  - {relation: partner, handle: partner, title: partner, voice: warm, gender: male}
  # Drove to every lesson, and keeps every programme.
  - {relation: family, handle: dad, title: father, voice: warm, gender: male}
  # Gave up the violin at eighteen and became an actuary.
  - {relation: family, handle: twin, title: twin sister, voice: brisk, gender: female}
  # Eighty-six, and still teaching by message.
  - {relation: friend, handle: teacher, title: old cello teacher, voice: formal, gender: female}
  # A freelance soprano. Breathless, with no capitals.
  - {relation: friend, handle: singer, title: friend from music college, voice: warm, gender: female}
  # A postman, who had never been to a concert.
  - {relation: friend, handle: swimmer, title: friend from the swimming pool, voice: brisk, gender: male}
