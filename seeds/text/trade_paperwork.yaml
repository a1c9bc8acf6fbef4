# Each paper is a form that comes round again with other works, places and figures.
trade_paperwork_key:
  - <C|D|E flat|F|G|A|B flat> <major|minor>
trade_paperwork_short_work:
  - <trade_day_surname>, <Overture|Sinfonietta|Divertimento|Concerto grosso> in <trade_paperwork_key>
  - <trade_day_surname>, <Three|Four|Five> <Dances|Interludes|Sketches|Folk Tunes> for <strings|small orchestra>
  - <trade_day_surname>, <Salt|Winter|Paper|River|Night|Iron> <Music|Letters|Roads|Psalm|Lanterns>
trade_paperwork_concerto:
  - <trade_day_surname>, <Violin|Piano|Oboe|Horn|Clarinet|Flute> Concerto in <trade_paperwork_key>
trade_paperwork_symphony:
  - <trade_day_surname>, <Symphony|Symphony|Serenade> no. <1..6> in <trade_paperwork_key>
trade_paperwork_hall:
  - <trade_day_surname> <Hall|Memorial Hall|Theatre|Arts Centre|Assembly Rooms|Institute>
trade_paperwork_bowing:
  - <start up-bow|retake after the rest|separate bows|two bars to a bow|hook the dotted figure|stagger the changes>
  - <off the string|on the string, upper half|no vibrato until the crescendo|over the fingerboard|at the heel>
  - <outside players only|front desk only|mutes on|no slowing down|the printed accent is wrong|lift together>
trade_paperwork_readings:
  - continuity 0.<21..68>, insulation <185..499>, loop 0.<70..99>, trips in <17..31> ms
trade_paperwork_papers:
  - only: musician
    who: <cast.library>
    hall: <trade_paperwork_hall>
    subject: "Programme sheet: <paper.hall>"
    body: >-
      <Here is the sheet for|This is the programme as it stands for|Draft running order below for> <paper.hall>, next
      season. <Timings are from our last performance|Timings are the publisher's and probably short|Timings include
      repeats>.


      <trade_paperwork_short_work> (<7..14> min). <Our own set, old bowings in|Hire set, not yet arrived|New set,
      unmarked>.

      <trade_paperwork_concerto> (<19..29> min). <Strings reduced by one desk|Soloist is sending their own parts|Cuts
      to be confirmed>.

      Interval, 20 min

      <trade_paperwork_short_work> (<6..12> min). <Cellos divide in three|Short solo for you near the end|Continuo
      only in the middle movement>.

      <trade_paperwork_symphony> (<24..36> min). <All repeats|First repeat only|No repeats on the return of the
      minuet>.


      Strings <6.6|7.6|8.6>.4.4.2, with <violins on opposite sides and cellos inside|cellos on the outside>. Winds in
      pairs, <two horns|two horns, two trumpets and timpani>. Dress is <all black|black with a colour|formal>. I will
      need your bowed parts <three|four> weeks before the first rehearsal, so that they can be copied into the other
      desks.


      While I am writing:


      Waiting on my shelf for your bowings: <trade_paperwork_short_work>; <trade_paperwork_short_work>.


      Due back to the hire library: <trade_paperwork_short_work>. <I have all the cello parts but one|Desk 2 has not
      handed theirs in|The cello parts are in, thank you, and only need rubbing out>.


      Practice copies of <the first half|everything but the concerto|our own sets> can be signed out now. <Scans are
      available if you prefer|There is one spare score, if you would like it|Please use soft pencil only>.
  - only: musician
    who: <cast.leader>
    work: <trade_paperwork_symphony>
    subject: "String markings: <paper.work>"
    body: >-
      <Been through the firsts' part|Had an hour with the score|These came out of my session with
      <cast.maestro.first>>. Match us where you can, and tell me where it doesn't work on a cello.


      First movement

      Bar <1..16>: <trade_paperwork_bowing>

      Bar <30..62>: <trade_paperwork_bowing>

      Bar <80..140>: <trade_paperwork_bowing>, and the same when it comes back


      Slow movement, about <48..66> to the beat

      Bar <1..12>: <trade_paperwork_bowing>

      Bar <25..58>: <you have the line, we'll stay under you|wait for the oboe to breathe|take it from the violas
      without a gap>


      Finale, about <116..144>

      Bar <8..40>: <trade_paperwork_bowing>

      Bar <70..150>: <trade_paperwork_bowing>

      Last page: <free bowing, as much sound as you have|still undecided, leave it blank|in tempo to the end, whatever
      the old pencil says>


      Bar numbers are from the <new|hired|old blue> edition, check yours agree. Please pass on to <cast.bass.first>.


      Other things.


      Also looked at <trade_paperwork_short_work>. <Not much in it|Only the awkward places so far|Mostly as printed>:

      Bar <2..20>: <trade_paperwork_bowing>

      Bar <24..55>: <trade_paperwork_bowing>

      Bar <60..110>: <trade_paperwork_bowing>


      <Worth ten minutes with the front desks before the first full call|I may change my mind once I hear it, so write
      lightly|Seconds and violas have had the same list>.
  - only: musician
    who: <cast.stage>
    hall: <trade_paperwork_hall>
    subject: "Venue notes: <paper.hall>"
    body: >-
      <Went to see|Have had the plans for|Spoke to the technician at> <paper.hall>, which is pencilled for next
      season. Seats <240..780>. Platform is <9..14> m by <6..8>, <flat|with a slight rake|with two fixed steps at the
      back>.


      Floor: <wood, spikes allowed|stone, so straps or boards|just refinished and they want no spikes in it>.

      Chairs: <theirs slope backwards, we'll take ours|flat, no arms, should do|stacking plastic, bring a cushion>.

      Sound: <very dry, you won't hear the violins much|long echo, better with people in|good, a bit heavy at the
      bottom>.

      Light: <stand lights needed|fine from above|bright and low, straight in the cellos' eyes>.

      Backstage: <one room for everyone|two rooms, up a flight of stairs|a classroom across the yard>, <lockable|not
      lockable>. <Cases can stay in the wings|No cases in the wings>. <Nowhere to warm up once doors open|You can warm
      up in the basement>.

      Getting in: <level from the car park|six steps and a narrow turn|goods lift, two cellos at a time>. Food <across
      the road|is ten minutes' walk|only from a machine>.


      Tell me if any of that's a problem for your section before it's signed. Also:


      About <50|70|90|110> minutes by coach. We can get in <three|four|five> hours before, and have to be out
      <45|60|90> minutes after. <Piano is theirs and needs tuning|No piano|Piano lives on the platform and can only go
      at the back>. <Heating is noisy and goes off for the concert|Traffic is audible in soft bits|Gets hot under the
      lights>. <We bring all the stands|They have twenty stands, so we top up>. If it falls through, the other option
      is <trade_paperwork_hall>, which I <have not seen|like less|hear is smaller>.
  - only: electrician
    who: <cast.tester>
    address: <trade_day_address>
    subject: "Draft certificate: <paper.address>"
    body: >-
      <Please check this against your book before I issue it.|I have typed this up from your sheet. Please read it
      through.|Draft below. Tell me if I have misread anything.>


      Address: <paper.address>

      Work: <periodic inspection|replacement board|remedial work after inspection>

      Supply: single phase, <60|80|100> A main fuse, external loop 0.<14..34> ohms

      Wiring about <15..50> years old, <with later additions|no sign of alteration>


      1. Cooker, 32 A, 6 mm: <trade_paperwork_readings>

      2. Kitchen sockets, 32 A, 2.5 mm ring: <trade_paperwork_readings>

      3. Other sockets, 32 A, 2.5 mm ring: <trade_paperwork_readings>

      4. <Water heater|Garage|Boiler>, 16 A, 2.5 mm: <trade_paperwork_readings>

      5. Lights, 6 A, 1.5 mm: <trade_paperwork_readings>


      Not inspected: <loft, no access|behind the fitted wardrobes|outbuilding, locked>. Recommended: <surge
      protection|an alarm on the landing|replacing two worn sockets>.


      On other matters:


      Issued since I last wrote: <trade_day_address> and <trade_day_address>. Still waiting for your sheet:
      <trade_day_address>. Held for a query: <trade_day_address>, where <I cannot read the loop figure|the cable size
      is missing|there is no photograph of the board|two circuits have the same number>. <A photograph of your book
      would do|Please ring when you are between jobs>.
  - only: electrician
    who: <cast.estimator>
    address: <trade_day_address>
    subject: "Before I quote: <paper.address>"
    body: >-
      I have been out to <paper.address>, a <terraced house|bungalow|first floor flat|converted shop>, <occupied
      throughout|empty at present|with tenants in>. <Would you look over my allowances?|Do these times seem right to
      you?>


      <4..12> double sockets, <chased in|in surface trunking>: <6..12> hours

      <5..14> lighting points, <two|three> of them two-way: <7..13> hours

      New circuit for <a hob|a shower|a heat pump>, <8..22> m: <3..5> hours

      Board, <10|12|14> ways, <same position|moved a metre>: <5..7> hours

      Testing and certificate: <2..4> hours


      The floors are <boards under carpet|glued chipboard|concrete downstairs>. Parking is <on the drive|by
      permit|difficult>. I have left out making good. They are getting <one other price|two other prices>.


      Also:


      <trade_day_address> has accepted, and goes to <cast.desk.first> for booking. <trade_day_address> <went elsewhere
      on price|has put it off|has not answered two calls>. For <trade_day_address> I still need <the length of the
      cable run|a photograph of the intake|to know what the walls are made of>, if you have it. <Your last one came in
      an hour under|The last one ran three hours over>.
  - only: site_manager
    who: <cast.safety>
    subject: Site inspection report no. <200..899>
    body: >-
      My notes from the last walk round. Overall <74..93> per cent, with <18..41> on site.


      Scaffolds: <tags in date|one ladder not tied|toe board missing at the rear of one plot|loading bay gate left
      open>.

      Excavations: <fenced|spoil too near the edge|no ladder in one trench>.

      Plant: <daily checks seen|dumper driver without a seat belt|keys left in the roller>.

      Dust: <water in use|one saw cutting dry|masks worn, two with beards>.

      Walkways: <clear|blocked by pallets near the silo|muddy, need stone>.

      Welfare: <clean|no hot water in one cabin|drying room full of tools>.

      Boundary: <sound|two fence clips missing|a gap that a child could get through>.

      Records: <3..6> inductions sampled, <all complete|one unsigned>. Method statement for the
      <roofers|groundworkers|joiners> <is current|names a supervisor who has left>.


      I spoke to <two|three|four> operatives, who <knew|were unsure> who the first aider was. Please send a photograph
      of anything that you put right.


      <trade_paperwork_remarks.text>
  - only: site_manager
    who: <cast.buyer>
    subject: Call-offs to check, batch <20..99>
    body: >-
      This is what I have on order for you. Shout if the quantities are out.


      Facing bricks, <12..26> packs: <confirmed|on allocation, may be split>

      Dense blocks, <8..20> packs: <confirmed|waiting on haulage>

      Cavity insulation, <30..70> packs: <in stock|different make, same rating>

      Lintels, <2..5> plot sets: <ready|one size short>

      Joists, <2..4> plot sets: <drawings approved|need your measurements first>

      Plasterboard, <120..320> sheets: <call off when you have somewhere dry|confirmed>

      Drainage pipe, <20..60> lengths with fittings: <confirmed|bends to follow>

      Trusses: lead time now <4..8> weeks


      All full loads, offloaded by you. Waiting time is charged after <30|45> minutes. You're about <3..9> per cent
      over the allowance on <blocks|mortar|timber> so far, any idea why? Tickets back to me weekly please, signed and
      legible.


      <trade_paperwork_remarks.text>
  - only: physiotherapist
    who: <cast.doc>
    subject: "Referral: <trade_day_initials>, age <19..58>"
    body: >-
      Thank you for seeing this <runner|hockey player|footballer|tennis player|hill walker>, who has had <6..20> weeks
      of <left|right> <knee|hip|heel|ankle> pain. It began <after an increase in training|on returning from a
      break|with no clear cause>, and is worst <on stairs|on first getting up|the day after exercise>. There is no
      night pain, locking or giving way.


      On examination there is <no|slight> swelling, range is <full|a little reduced>, and single leg control is poor
      on that side. <I have not requested imaging, as it would not alter treatment|An X-ray was normal|A scan shows
      minor changes of doubtful relevance>. General health is good<|, apart from mild asthma|, apart from low iron>.
      They take <nothing regularly|an anti-inflammatory most days, which I have asked them to stop>.


      They have tried <rest|stretching|massage and new shoes> without lasting benefit, and <are keen to keep
      training|are anxious about doing damage|hope for a quick cure>. I would be grateful for a graded loading
      programme. Please send them back if there is no progress in <six|eight> weeks.


      <trade_paperwork_remarks.text>
  - only: physiotherapist
    who: <cast.gym>
    subject: "Test results: <trade_day_initials>"
    body: >-
      Retested your <knee|ankle|hamstring> patient after <4..8> weeks with me. Injured side as a share of the good
      one:


      Leg press <76..96>%

      Knee extension <68..92>%

      Hamstring curl <78..98>%

      Single hop <74..95>%

      Triple hop <72..94>%

      Side hops in 30 seconds <65..90>%

      Calf raises <70..98>%


      Pain <0..2> out of 10 during, <nothing|a bit stiff> next day. Landing is <still stiff on that side|much
      better|fine until tired, then the knee drops in>. Came to <6..10> of 12 sessions. Confidence <55..85> out of
      100, mostly worried about <turning|contact|wet ground>.


      I'd like to <start change of direction|add a second jumping day|stay on strength another month>, if you agree.
      I've not said anything about going back to sport, that's yours. Video's in their record.


      <trade_paperwork_remarks.text>
  - only: bus_depot_supervisor
    who: <cast.sched>
    subject: Running times, route <2..58>
    body: >-
      I have been through <four|six> weeks of tracking for this route.


      Early journeys: <88..96> per cent on time

      Morning peak: <61..79> per cent

      Between the peaks: <80..91> per cent

      Afternoon peak: <55..74> per cent

      Evening: <84..95> per cent, with some early running


      Most of the time is lost <inbound|outbound> at <trade_day_surname> <Road|Bridge|Cross>, <3..8> minutes on
      average. Layover at the outer end is <4..7> minutes, so one late trip spoils the next. <6..19> journeys were
      turned short.


      I could <move two minutes from the outer section|start the first peak journey earlier|drop the estate loop in
      the peak> without needing another bus. Before I propose it, would you ask the regular drivers whether the
      figures match what they see?


      <trade_paperwork_remarks.text>
  - only: bus_depot_supervisor
    who: <cast.eng>
    subject: Off road list, sheet <100..899>
    body: >-
      Stopped, don't allocate:


      <201..220>: <brakes|air leak|steering play>, <parts ordered|on the pit now>

      <221..245>: <gearbox|overheating|oil leak>, <no date|needs a road test>

      <246..265>: <windscreen|panel damage|ramp>, <contractor coming|waiting on parts>

      <266..289>: routine inspection


      Can run with limits:


      <301..312>: <cab heater weak|one interior light out|rear display blank>, short duties only

      <313..324>: <slow to charge|range down>, keep it near the depot


      <14..31> defect cards since the last sheet, <3..7> with no fault found and <2..4> with no bus number on. Repeat
      faults are mostly <doors|wipers|mirrors|bells>. Ask drivers to write when it happens and what they were doing.
      Ring me before you take anything off the workshop row.


      <trade_paperwork_remarks.text>
trade_paperwork_remarks:
  - only: site_manager
    text: The <roofer|scaffolder|plasterer>'s insurance certificate is about to run out. I have asked their office.
  - only: site_manager
    text: >-
      The second skip is <half full of timber|being used for plasterboard>, which costs us more. Could you have a
      word?
  - only: site_manager
    text: >-
      There are <two|three> hired <props|breakers|heaters> on the list that I couldn't account for. Are they still
      with you?
  - only: site_manager
    text: A driver says he was sent to the wrong gate. Is the sign at the junction still up?
  - only: site_manager
    text: <cast.assistant.first> was very helpful when I couldn't get hold of you.
  - only: physiotherapist
    text: I still owe you a note on the <shoulder|wrist|back> that we discussed. Not forgotten.
  - only: physiotherapist
    text: <cast.shy.first> asked to sit in with me some time. Fine by me if you can spare the hour.
  - only: physiotherapist
    text: The <rower|dancer|goalkeeper> we shared sends regards, and is back in full training.
  - only: physiotherapist
    text: Their insurer allows <4..8> sessions before it wants a report.
  - only: physiotherapist
    text: They can only come <early|late|at lunchtime>, and the desk knows.
  - only: bus_depot_supervisor
    text: <cast.late.first> has had a copy of this too.
  - only: bus_depot_supervisor
    text: <cast.union.first> has asked to see these figures. I have no objection if you haven't.
  - only: bus_depot_supervisor
    text: <trade_day_surname> left a useful note about this. Please pass on my thanks.
  - only: bus_depot_supervisor
    text: Ignore the copy on the noticeboard, which is out of date.
  - only: bus_depot_supervisor
    text: <cast.gm.first> may ask you about it.
