# Mail that is not really for the persona. A scene has `name`, `sender`, `subject` and `body`. A stranger's may have a
# `reply` from the persona, or a `nudge` that comes days later. None may close the office or book the persona's time.
work_broadcasts:
  - only: [not hands_on, not remote]
    name: IT Service Desk
    sender: it@<domain>
    subject: "Planned maintenance: <scene.system>"
    system: <shared drive|remote access|intranet|phone system|timesheet system>
    body: >-
      The <scene.system> will be unavailable from <7pm|8pm|9pm> on <soon> for up to <two|three|four> hours while we
      <apply updates|replace a failing part|move it to new equipment>. Save your work beforehand. There is no need to
      report the outage.


      IT Service Desk
  - only: [not hands_on, not remote]
    name: IT Service Desk
    sender: it@<domain>
    subject: "Resolved: <scene.fault>"
    fault: <slow wifi|printing failures|delayed outgoing mail|sign-in errors>
    body: >-
      We have fixed the <scene.fault> that some of you reported. The cause was <an expired certificate|a setting changed
      during an update|a failed network switch>. The <11..46> related tickets have been closed.


      IT Service Desk
  - name: Information Security
    sender: security@<domain>
    subject: Results of our phishing exercise
    body: >-
      The recent message about <a missed parcel|a bonus letter|free pizza|a parking fine> came from us. <9..24>% of
      staff clicked on it, and <31..58>% reported it, the quickest in <2..6> minutes.


      The giveaways were the misspelt address and the rush to act. Nobody is in trouble, and no names go to managers.


      Information Security
  - name: Account Services
    sender: no-reply@<domain>
    subject: Your password expires in <5..14> days
    body: >-
      The password for <me.email> is about to expire. You can change it from the settings page of any company computer.
      It must differ from your last <five|eight|ten>.


      This mailbox is not monitored.
  - only: [not hands_on, not remote]
    name: IT Service Desk
    sender: it@<domain>
    subject: Ticket <40100..49900> closed
    body: >-
      Your ticket "<Second screen flickers|Headset not recognised|Cannot print double-sided|Laptop fan very loud|Access
      to <project> folder>" has been closed.


      Resolution: <restarted, and the fault did not return|settings corrected remotely|no response from user>.


      How did we do? Ratings take ten seconds.
  - only: not hands_on
    name: Shared Drive
    sender: drive@<domain>
    subject: <peer> commented on "<project> <document>"
    body: >-
      <peer> left a comment on page <2..11>:


      "<Is this still true?|Source for this?|I'd cut this whole paragraph.|Love this. Can it go at the top?|We said the
      opposite on page 1.|Who is "we" here?>"


      Open the document to reply.
  - name: Mail Filter
    sender: quarantine@<domain>
    subject: 2 messages held
    body: >-
      These messages were held as likely spam:


      1. "<Final notice regarding your domain|You have been selected|Re: our conversation>"

      2. "<Verified decision-maker lists|Unclaimed consignment|Executive of the Year nomination>"


      They will be deleted after 30 days.
  - name: People Team
    sender: people@<domain>
    subject: Welcome, <outsider.first>
    body: >-
      Please welcome <outsider>, who joins us on <soon> in <Finance|Operations|the People team|IT>. <outsider.first>
      comes from <outsider.organisation>, and outside work <keeps bees|sings in a choir|is restoring a very old
      boat|referees children's football>. Please join us in making them welcome.


      People Team
  - only: not hands_on
    name: People Team
    sender: people@<domain>
    subject: "<Pulse survey|Staff check-in>: <still open|last few days>"
    body: >-
      So far <38..64>% of you have answered. It's <six|eight|ten> questions, it's anonymous, and it closes on <soon>.


      Last time you told us about <noise in the open-plan area|not knowing what other teams do|slow laptops>, and we
      have made a start on that. This time we're asking about <workload|career development|how news reaches you>.


      People Team
  - name: Learning Portal
    sender: learning@<domain>
    subject: "Course assigned: <scene.course>"
    course: <Data Protection Refresher|Fire Awareness|Working Safely at a Screen|Spotting Fraud|Respect at Work>
    body: >-
      Hello <me.first>,


      "<scene.course>" has been added to your learning plan. It takes about <15|25|40> minutes and is due by <later>.
      Your progress is saved if you close the window.
  - only: not retired
    name: Payroll
    sender: payroll@<domain>
    subject: <Check your details|A new look for payslips|Your pension statement>
    body: >-
      We have been updating the staff portal, where payslips and pension statements now sit under "My documents". While
      you're there, please check your <home address|emergency contact>: <14..40> of ours are out of date or blank. Pay
      dates are not affected.


      Payroll
  - only: retired
    name: Volunteer records
    sender: volunteers@<domain>
    subject: Check your details
    body: >-
      We are going through the volunteers' cards, and <6..14> have no emergency contact or one that is out of date.
      Please look at yours when you are next in, and initial it even if nothing has changed.


      Volunteer records
  - only: [not remote, not farm_manager, not site_manager, not electrician]
    name: Facilities
    sender: facilities@<domain>
    subject: <Scene.work> on <soon>
    work: <alarm testing|window cleaning|boiler servicing|work on the air conditioning>
    body: >-
      Contractors will be in the building on <soon> for <scene.work>. Expect <some noise|a little disruption> <first
      thing|on and off through the day>. The building is open as usual, and they will all be wearing visitor badges.


      Facilities
  - only: farm_manager or site_manager or electrician
    name: Office
    sender: office@<domain>
    subject: Extinguisher checks on <soon>
    body: >-
      The fire extinguishers are being serviced on <soon>, including those kept in vehicles. If yours has been used or
      has lost its pin, please tell us beforehand so that they bring a spare.


      Office
  - only: not remote
    name: Office
    sender: office@<domain>
    subject: Lost property
    body: >-
      We are holding <a grey scarf|a child's drawing of a horse|a set of bike lights>, <two pairs of reading glasses|a
      single earbud|a very good umbrella> and <a house key on a fish keyring|one left shoe|a library book, overdue>.
      Anything unclaimed by <later> goes to charity.
  - only: not remote
    name: Office
    sender: office@<domain>
    subject: Is this your <scene.vehicle>?
    vehicle: <silver hatchback|green bicycle|white van|red scooter>
    body: >-
      There's <scene.vehicle.a> <blocking the delivery gate|across the fire exit|outside with its lights on>. If it's
      yours, please see to it. <Thank you!|Sorry to everyone else.>
  - only: not remote
    name: Internal Communications
    sender: news@<domain>
    subject: This month at <persona.company>
    body: >-
      IN BRIEF


      <project> <has passed its halfway mark|got a warm reception at the <occasion>|is looking for volunteers to give
      feedback>. Ask <peer> if you'd like to know more.


      We raised <raised> for <the food bank|the children's hospice|the river clean-up>, mostly through <cake|a sponsored
      walk in the rain>.


      SIXTY SECONDS WITH <other>

      First job? "<Paper round|Washing up in a hotel|Selling shoes, badly>."

      Best advice? "<Write it down|Ask the stupid question early|Never reply while hungry>."


      Stories for the next issue by <later>, please. Items may be edited for length.
  - only: [not hands_on, not remote]
    name: Chief Executive's Office
    sender: ceo-office@<domain>
    subject: <A note on the quarter|Where we stand|Some reflections>
    body: >-
      Colleagues,


      We are <slightly ahead of|a little behind|almost exactly on> plan. <Costs have risen faster than we'd like|New
      work has been slower to arrive than last year>, but the people we already serve are staying with us, and that is
      down to you.


      I spent a day recently sitting with <the front desk|our newest starters|the finance team>, and came away with a
      list of small things that make the job harder than it need be. <Three|Four> are already fixed. I would like to
      hear yours, and you needn't be polite.


      Thank you, as ever, for the work.
  - name: Social Committee
    sender: social@<domain>
    subject: <Quiz|Bake-off|Step challenge|Photo competition> results
    body: >-
      Congratulations to <peer>, who won by <the narrowest of margins|a distance>, and commiserations to <other.first>,
      who has asked for a recount. The trophy <is a spray-painted stapler|must be returned this time>. Ideas for the
      next one are welcome.
  - only: not remote
    name: Green Team
    sender: green@<domain>
    subject: "<What goes in which bin|Recycling: how we did>"
    body: >-
      <Two|Three|Four> of our recycling collections were rejected last month because of <coffee cups|food in the paper
      bin|batteries>. There are new pictures above the bins. In better news, printing is down <8..27>% on last year.
  - only: not remote
    name: <peer>
    sender: <peer.email>
    subject: <Plums|Courgettes|Biscuits|Leftover sandwiches> in the kitchen
    body: >-
      All, <please help yourselves|there are far too many>. <First come, first served|Anything left goes home with me>.


      <peer.first>
  - only: not hands_on
    name: Internal Communications
    sender: news@<domain>
    subject: New <slide|letter|report> templates
    body: >-
      The refreshed templates are on the intranet. The <colour palette has been updated|footer has our current
      details|typeface is easier to read>, and they now work properly with screen readers. Please use them for anything
      new. There's no need
      to convert old files.
  - only: [not hands_on, not remote]
    name: IT Service Desk
    sender: it@<domain>
    subject: Amnesty on old equipment
    body: >-
      Our records show <17..52> <laptops|chargers and docks|phones> with no assigned user. If you have one that you no
      longer need,
      leave it in the crate by the IT desk before <later>. Devices will be wiped and reissued or recycled.
  - name: People Team
    sender: people@<domain>
    subject: "Volunteers wanted: <scene.role>"
    role: <first aiders|fire wardens|mentors|buddies for new starters>
    body: >-
      We need <two|three|four> more <scene.role>. Training is given, and it takes <an hour or two a month|about a day a
      year>. <peer>, who has done it for a year, is happy to tell you what it's like.


      People Team
  - name: The Working Week
    sender: letter@workingweek.example
    subject: "Issue <112..340>: <scene.topic>"
    topic: <the myth of the quick question|why plans slip|in praise of boring projects|the handover problem>
    body: >-
      This week's essay is on <scene.topic>. We asked <40..200> readers for their experience, and the most common answer
      began "I thought it was just us".


      Also inside:

      - <How to write an update that gets read|What a ship's cook knows about deadlines|The case for one-page plans>

      - <A reader asks: my best colleague is bored|Five ways to say "not yet"|What to do in your first week back>


      You are receiving this because you subscribed. Unsubscribe at any time.
  - name: Sector Briefing
    sender: briefing@sectorbriefing.example
    subject: "<Persona.industry>: <this week's headlines|the five-minute briefing>"
    body: >-
      <firm> <buys a smaller rival|names a new chief executive|pulls out of two markets>

      The move had been rumoured for months.


      Survey: <41..68>% of managers in <persona.industry> say <hiring is their biggest worry|costs will rise again|they
      have too many systems>

      Smaller organisations feel it most.


      Opinion: <We measure too much|Nobody is training the next generation|Bigger is not working>


      You have <1..3> free articles left this month.
  - name: Practitioners' Forum
    sender: events@practitionersforum.example
    subject: <Early rate ends|Call for speakers closes> on <later>
    body: >-
      Our annual gathering for people in <persona.industry> is back, with <30..60> sessions over two days. This year's
      theme is "<Doing Less, Better|Beyond the Pilot|What Went Wrong>", and the opening talk is by <outsider> of
      <outsider.organisation>.


      <Last year sold out|Group discounts are available>.
  - name: <outsider.organisation> Webinars
    sender: webinars@<outsider.organisation.slug>.example
    subject: Sorry we missed you
    body: >-
      You registered for "<Raising your <metric>|Planning when nothing stands still|Seven habits of calm teams>" but
      weren't able to join. The recording (<38..57> minutes) is available until <later>. The slides can be downloaded
      from the same page.
  - name: Worklink
    sender: updates@worklink.example
    subject: You appeared in <4..23> searches this week
    body: >-
      <me.first>, people are looking at your profile, including someone at <firm>.


      <outsider> would like to connect.

      <peer> <has a work anniversary|shared an article|has added a new skill>.
  - only: [not hands_on, not remote]
    name: Deskwise Supplies
    sender: offers@deskwise.example
    subject: <15|20|25>% off <notebooks|whiteboard pens|desk lamps|archive boxes>
    body: >-
      Stock up before <later> and save. <Free delivery on every order|Every order comes with a tin of shortbread, while
      stocks last>.


      You are on this list because someone at <persona.company> once ordered from us.
  - only: not hands_on
    name: Boardly
    sender: hello@boardly.example
    subject: <We're updating our terms|Changes to our privacy notice>
    body: >-
      Our updated terms and privacy notice take effect on <later>. We have <made them shorter|explained how long we keep
      deleted boards|added two companies that process data for us>. You don't need to do anything. Your last sign-in was
      <140..420> days ago.
  - only: not hands_on
    name: <outsider>
    sender: <outsider.email>
    subject: <Quick question, <me.first>|<Metric> at <persona.company>>
    body: >-
      Hi <me.first>,


      I'll keep this short. We help organisations in <persona.industry> raise their <metric> by up to <18..40>%, without
      adding staff. <firm> saw results in six weeks.


      Worth fifteen minutes?


      <outsider.signs>
    nudge: >-
      <Just floating this to the top of your inbox|I know how busy things get>. If you're not the right person, who is?
  - name: <outsider>
    sender: <outsider.email>
    subject: "<Confidential|An opening>: <persona.role>"
    body: >-
      <outsider.greets> <me.first>,


      I'm recruiting for <a fast-growing|a long-established|a family-owned> organisation in <persona.industry> that
      wants someone with your background to <build a team from scratch|take over from a founder>. I can't name them yet.
      Might you be open to a conversation?


      <outsider.signs>
    reply: >-
      Thanks for thinking of me. <I'm not looking at the moment|I'm in the middle of something I want to finish>, but
      good luck with the search.
  - name: <outsider>
    sender: <outsider.email>
    subject: "<Bought_service>: a personal invitation"
    body: >-
      Dear {FirstName},


      I have long admired the work of {Company}, and wanted to write to you personally. <outsider.organisation> has
      <12..30> years' experience and is offering new customers a free assessment.


      <outsider.signs>
    nudge: >-
      My last message went out with a technical error, for which I apologise. The offer of a free assessment remains
      open.
  - name: <outsider>
    sender: <outsider.email>
    subject: Career question from a stranger
    body: >-
      <outsider.greets> <me.first>,


      We haven't met. I'm <in my first job|thinking of changing careers>, and would like to end up doing what you do. If
      you have a moment, what's one thing you wish you had learnt sooner? I quite understand if you're too busy.


      <outsider.signs>
    reply: >-
      <That most of the job is writing things down clearly, so practise that|To ask what happens if we do nothing. It's
      often the best option and never on the list|That people forgive bad news, but not late news>. Good luck with it.
  - only: not hands_on
    name: <outsider>
    sender: <outsider.email>
    subject: "Invitation: <podcast guest|panel on <persona.industry>>"
    body: >-
      <outsider.greets> <me.first>,


      I run a small series in which people in <persona.industry> talk about <a project that went wrong|a decision they'd
      take back|what their job is really like>. Your name came up. We're planning next season now. Would you consider
      it?


      <outsider.signs>
    reply: >-
      I'm flattered, but I'll pass this time. <My best stories aren't mine to tell|I have too much on to do it justice>.
  - name: <outsider>
    sender: <outsider.email>
    subject: <Equipment> for <persona.company>
    body: >-
      <outsider.greets> <me.first>,


      I'm not sure that I have the right person. Who at <persona.company> would I speak to about the <equipment>? We
      supply <several|a number of> organisations like yours and would be glad to quote.


      <outsider.signs>
    reply: We're not in the market, thanks. Please take me off your list.
  - name: Excellence Awards
    sender: nominations@excellence-awards.example
    subject: <persona.company> has been shortlisted
    body: >-
      Congratulations! Our research team has identified <persona.company> as a contender for "<Most Trusted|Most
      Forward-Thinking|Best Emerging> Name" in <persona.industry>. Accepting is free. Trophy packages start at <raised>.


      Please confirm by <later>, or the honour will pass to another organisation.
  - name: <outsider>
    sender: <outsider.email>
    subject: "Study of <persona.industry>: <10|12|15> minutes of your time"
    body: >-
      <outsider.greets> <me.first>,


      <outsider.organisation> is running its yearly study of <pay and workload|how teams plan|buying habits> in
      <persona.industry>. Everyone who takes part receives the full report, and answers are never attributed. It closes
      on <later>.


      <outsider.signs>
    nudge: We are <12..35> responses short, and have few from people in your role. I would be grateful if you could take
        part.
  - only: [not hands_on, not remote]
    name: Room Booking
    sender: rooms@<domain>
    subject: "<Meeting room upgrades|Meeting rooms: work finished>"
    body: >-
      Work on the meeting rooms is finished. They now have <one cable that fits everything|new panels by the door>, and
      <the chairs have been replaced|the blinds have been repaired|the lighting has been upgraded>. Existing bookings
      are
      not affected. Please leave the <remote controls|adapters|marker pens> where you found them.
