# text/trade.yaml says how each rule of the trade's vocabulary is used.
document: [running order, production schedule, site plan, crew call sheet, seating plan, technical rider,
  crowd management plan, wet weather plan, host script, sponsor deck, creative treatment, speaker briefing,
  licence application, catering brief, cue sheet, load-in timetable, signage list, guest journey map, budget tracker,
  venue comparison, steward handbook, access guide, evacuation procedure, invitation copy, transport plan,
  contingency memo]
bought_service: [stage build, lighting rig, sound system hire, live stream, floral styling, crew catering,
  door security, highlights film, badge printing, marquee hire, generator hire, live captioning, shuttle service,
  furniture rental, red carpet photography, medical standby, banner printing, video wall, overnight clean,
  registration website, cloakroom staffing, opening animation, rigging inspection, temporary wifi, house band,
  waste collection]
equipment: [two-way radios, ticket scanners, cable ramps, flight cases, show laptop, portable projector,
  battery uplighters, stage decks, queue barriers, speaker monitors, comms headsets, portable speakers,
  crew waterproofs, noise monitoring kit, stage drapes, pop-up gazebos, site floodlights, portable power stations,
  registration desks, digital signs]
metric: [ticket sell-through, guest turnout, invitation response rate, sponsor renewal rate, guest satisfaction score,
  crew confirmation rate, stand occupancy, pitch win rate, waste recycling rate, stream completion rate, gross margin]
problem: [a goods lift too small for the set, a venue hold that lapsed, a headline speaker pulling out,
  an earlier curfew than we were told, too little power at the stage end, a sponsor logo printed in the old colours,
  radio microphones clashing with the venue next door, a road closure on load-in day,
  a guest list with dozens of duplicates, a roof that cannot take the rig, waterlogged ground at the main gate,
  a pillar blocking the view from six tables, a ticket link that charges twice, a late change to the menu,
  a permit still sitting with the city, a drape with no fire certificate, a crew call sent with the wrong date,
  a hotel block released by mistake, a stage with no step-free access, a video in the wrong aspect ratio,
  a wedding booked in the next room, lanyards stuck at the printer, a music clearance that excludes streaming,
  a band rider nobody had read, a shortage of riggers that week]
chore: [confirm the crew calls, chase the speaker headshots, send dietary needs to the caterer, renew the venue holds,
  proof the name badges, book the loading bay, update the rooming list, time the host links,
  collect the insurance certificates, charge the radios, restock the show box, send the artist their stage times,
  check the long-range forecast, chase the sponsor logos, write up the site visit, pick the walk-in music,
  order the wristbands, send vehicle details to the venue, reconcile the bar figures, thank the volunteers,
  check the trophy engraving, draft the letter to residents, assign the dressing rooms, print the table cards,
  test the slide decks, return the hired linen, update the freelancer list, log the lost property,
  select photos for the client, confirm the airport pickups, count the replies so far, label the crates for the truck]
occasion: [production meeting, show debrief, creative review, pitch rehearsal, crew briefing, paper tech,
  budget check-in, season planning day, safety tabletop, pipeline meeting, cue-to-cue]
# Any colleague may send these, about any project. A choice that is used twice is a part of its own.
colleague_mails+:
  - subject: "<project>: it won't go in the lift"
    piece: <back wall|bar front|entrance arch|header panel>
    opening: >-
      Measured the goods lift for the <project>. The <scene.piece> is <12|20|35> cm too long, even on the diagonal.
      The alternative is <three flights of stairs|through the kitchen|a window>.
    reply: >-
      Have the workshop split the <scene.piece> in two while it's still on the bench. I'd rather hide a seam than find
      out on the day.
    closing: They can do it with pin hinges. You won't see it once it's lit.
  - subject: Running <scene.over> minutes over
    over: <14..26>
    opening: >-
      I read the <project> running order aloud with a stopwatch and we're <scene.over> minutes over, before anyone
      <laughs|walks to the stage|thanks their family>. The kitchen can't hold the food.
    reply: >-
      <Lose the second film and have the host introduce people from the lectern. If that doesn't find <scene.over>
      minutes, the chair's speech moves to after the meal, and I'll be the one to tell them.|Tell every speaker they
      have two minutes less than they do, and drop the raffle draw to a slide. Then time it again and see how much of
      the <scene.over> is left.>
  - subject: <project> rider
    opening: >-
      The <project> headliner's rider is <9..17> pages. Highlight: <a room with no overhead lighting|twelve black
      towels, washed once|a kettle that has never been used>.
    reply: They can have that. Check the back pages for the stage plot, which is where the expensive things hide.
    closing: You were right. <A second drum riser.|Their own monitor desk.|A real piano, tuned twice.>
  - subject: Haze and the smoke detectors
    look: <opening beams|laser moment|big reveal>
    opening: >-
      The <project> venue says no haze unless the detectors are isolated, and they'll only do that with their own fire
      officer in the room. Without it the <scene.look> will be nothing much.
    reply: >-
      Let's ask for the fire officer, for rehearsal as well as the show. And have a version of the <scene.look>
      programmed without haze, in case.
  - subject: Table <scene.table>
    table: <3..14>
    pair: <two people who are suing each other|a donor and her former husband|the sponsor and their main competitor>
    opening: The client has just noticed that table <scene.table> at the <project> seats <scene.pair>.
    reply: >-
      <Opposite sides of the room, and exactly the same distance from the stage. They will check.|Well spotted. Split
      them, but give each a table with someone important on it, so that neither feels like the one who was shifted.>
    closing: Moved, and measured.
  - subject: Wind limit for the <project>
    kit: <entrance arch|outdoor screen|stretch tent>
    opening: >-
      The paperwork for the <scene.kit> says it has to come down in gusts over <40|45|50> km/h, and that takes four
      people about half an hour. <That side of the site is very exposed|The venue lost a gazebo there last year|It
      stands right beside the queue>. At the moment nobody is named as <watching the wind|making the call>, and I
      don't want it being debated with <the client|a sponsor> in a doorway while guests are arriving. Can we settle it
      now, while everyone is calm and indoors?
    reply: >-
      <Yes. Wind meter on site, I make the call, and we start clearing well short of the limit. I'll tell the client
      in writing that the <scene.kit> may come down, so it's no surprise.|Agreed. Write in two triggers, one to stand
      the crew by and one to drop the <scene.kit>, with my name against both. Nobody, the client included, gets to
      overrule it.>
    closing: Thank you. It's going in the safety plan in those words.
  - subject: Radios
    opening: <Three|Four|Five> radios never came back from the last show. Please check your <coat|car|show bag>.
    reply: >-
      <One was in my coat, still switched on. Sorry.|Not guilty, for once. Try the crate that went back with the
      linen.>
  - subject: Keynote slides
    state: >-
      <94 slides for twenty minutes|a link to a video on someone's private drive|a deck in white text on pale yellow>
    opening: >-
      The <project> keynote has finally sent something: <scene.state>. Their office says they will "tweak it on the
      day".
    reply: >-
      <They won't. Offer our help as a courtesy and get a finished file by <soon.near>. It runs from our machine, with
      a copy on the backup.|Over my dead body. I'll ring their office and book a run-through, which usually produces a
      real file. Rebuild what you can in our template meanwhile.>
  - subject: Allergy list doesn't match
    allergen: <peanut|sesame|shellfish>
    opening: >-
      Registration for the <project> shows <7..11> guests with a <scene.allergen> allergy. The caterer's sheet has
      <3..5>. I think they're working from an old export.
    reply: >-
      Send a fresh one, dated, and have the chef confirm by name. I also want to know which dishes contain
      <scene.allergen> in any form, canapés included.
    closing: Sent. The chef is going through it line by line.
  - subject: Second hold at the venue
    rival: <A wedding planner|A car maker|A medical society>
    opening: >-
      <scene.rival> has challenged our hold on the extra build day for the <project>. We have until <soon.near> to
      confirm or release.
    reply: >-
      We need that day, or we're rigging overnight. I'll get the client's answer before then. Please don't release it
      in the meantime.
  - subject: Logo sizes
    sponsor: <drinks|airline|banking>
    opening: >-
      The <scene.sponsor> sponsor has measured the <project> backdrop proof and says their logo is smaller than the
      one beside it. It's the same width. It's just a thinner logo.
    reply: >-
      <Balance them by eye and send a new proof to every sponsor at once. If the <scene.sponsor> people see it first,
      we'll be doing this all month.|There's always one. Go by area and not width, which will help the <scene.sponsor>
      logo, and tell them that's how it's done for everybody.>
  - subject: <Queue at the doors|Check-in sums>
    guests: <600|750|900>
    opening: >-
      If <scene.guests> people reach the <project> in the same half hour, and we have <two|three> check-in desks, the
      queue goes <round the block|down the stairs and into the road>. Finding the badge is the slow bit.
    reply: >-
      Then don't make them find it at the door. Scan them straight in, put the badges inside by surname, and have one
      desk just for problems.
    closing: Redrawing the foyer now. I'll put the drinks at the far end to pull people through.
  - subject: Curfew
    time: <ten|half past ten|eleven>
    opening: >-
      The licence for the <project> says amplified sound stops at <scene.time>. The band is down to finish a quarter
      of an hour after that, and <the limiter cuts the stage power|the nearest neighbour keeps a diary>.
    reply: >-
      <Bring them on half an hour sooner, and tell them the encore is inside the set. Silence at <scene.time>.|The
      licence wins. I'll take the time out of the speeches so the band keep their whole set, and the desk fades at
      <scene.time> whatever is happening.>
  - subject: Last week's get-out
    damage: <a gouge in the parquet|tape marks on the marble|a cracked door panel>
    opening: >-
      The venue from last week wants to charge us for <scene.damage>. I'm fairly sure it was there when we arrived.
    reply: I filmed the walk-round before we unloaded. I'll find the frame and send it with the time stamp.
    closing: <This is why we film.|Perfect. I'll hold off replying.>
  - subject: Step-free to the stage
    route: <through the kitchen|by a platform lift that takes ninety seconds|round the outside of the building>
    opening: >-
      One of the people going on stage at the <project> uses a wheelchair. As drawn, everyone else takes the front
      steps and she goes <scene.route>.
    reply: >-
      No. We build a ramp into the set and everybody uses it. If it costs us a table, it costs us a table. Ask her
      what lectern height she'd like, too.
    closing: It fits along stage left. It actually looks better.
  - subject: Confetti
    opening: >-
      For the record, the venue from last year's awards is still finding our <gold confetti|paper petals|streamers> in
      the <chandeliers|air vents|organ pipes>. They sent a photo, without comment.
  - subject: Power for the caterers
    load: <four ovens|two fryers and a coffee machine|six hot cupboards>
    opening: >-
      The <project> caterers have just mentioned <scene.load>. They were planning to plug in "wherever", which is the
      same supply as the sound desk.
    reply: >-
      <They get their own supply. Ask for the rating plate of everything they're bringing, and then allow for an urn
      they've forgotten.|Nothing with a heating element goes near the sound. Have the electrician add up the load for
      <scene.load> and tell me if we need a generator.>
  - subject: Crew turnaround
    gap: <five|six>
    opening: >-
      On the current <project> schedule the lighting crew finish the build at two in the morning and are called back
      <scene.gap> hours later. Some of them are then up ladders.
    reply: >-
      Not on <scene.gap> hours. Split it, with a night crew to rig and a fresh one for the show, and overlap them for
      the handover. I'll explain it to the client.
    closing: I'll start ringing round.
  - subject: Pronunciations
    count: <18..40>
    opening: >-
      The host for the <project> has <scene.count> names to read out and has asked for phonetics. Shall I guess?
    reply: Please don't. Ask all <scene.count> for a voice note, then spell them out on the cards.
  - subject: Ticket sales, <project>
    sold: <38..54>%
    opening: >-
      We're at <scene.sold> sold. The client is getting nervous and wants to <halve the price|give away two hundred
      seats|add another act>. Last time more than a third went in the final ten days.
    reply: >-
      <Show them last time's curve with <scene.sold> marked on it. Meanwhile let's draw a smaller layout that still
      looks full, and keep it in the drawer.|Not yet. Anything that looks like a fire sale will annoy the <scene.sold>
      who've paid. Let's mail last year's guests and announce one more name, then look again in a week.>
  - subject: Tasting notes
    dish: <lamb|sea bass|mushroom tart>
    opening: >-
      Back from the <project> tasting. The <scene.dish> was lovely for four people, but it has <seven|nine> things on
      the plate and the kitchen is <a long corridor away|two floors down|a tent in the car park>. I asked the chef how
      long it would take to serve everyone and he <looked at the ceiling for quite a while|said fifty minutes,
      hopefully>. The client adored it and has already <photographed it|told the whole committee>, so this needs
      handling with some care.
    reply: >-
      Keep the <scene.dish> and lose the fiddly garnish. Ask him to plate twenty against the clock, and we'll let that
      number make the argument.
    closing: He's agreed. I think he was relieved.
  - subject: Stream rights for the walk-on music
    opening: >-
      The <project> client wants <a stadium anthem|a famous film theme|this year's big single> for the walk-on. We're
      covered in the room but not online, where it could get the stream muted.
    reply: >-
      <Play it in the room and send a library track to the stream on its own mix. Keep the audience microphones down
      for those few seconds.|Ask the publisher what one day online would cost. I expect the answer will make a library
      track sound wonderful, so have three ready to play them.>
  - subject: Lost property
    opening: >-
      From the last show we have <one silver shoe|a dinner jacket|a set of house keys> and <somebody's award|a hearing
      aid|a cello bow>. Nobody has rung.
    reply: Send the client a list to pass round the guests. Someone is having a confusing week.
  - subject: Pitch idea
    place: <a disused tram depot|the roof of a car park|an empty swimming pool>
    opening: >-
      For the new pitch, what about <scene.place>? I've been to see it. No power, no toilets, one door, and completely
      magical.
    reply: >-
      I love it, apart from the one door. Find out what capacity we'd be allowed before it goes anywhere near the
      deck, because once they've seen <scene.place> they won't want anything else.
    closing: Going back with a tape measure. There may be a second exit behind the hoarding.
  - subject: Rehearsal with the chief executive
    habit: <wanders out of the light|reads the autocue directions aloud|turns round to talk to the screen>
    opening: >-
      We get <ten|fifteen> minutes of rehearsal with the client's chief executive at the <project>. I've watched last
      year's video, and he <scene.habit>.
    reply: >-
      <Then we spend the time on that and the walk-on, and skip the slides. Show him thirty seconds of the video
      first, privately.|Put a mark on the floor and three words on the comfort monitor. One walk-through, lots of
      praise, and a single note from me at the end.>
pay: [{low: 3200, high: 3900, what: salary}]
housing: [{low: 1200, high: 1500}]
supplier_trades+:
  - {who: <cast.hire>, job: marquee hire}
  - {who: <cast.hire>, job: crowd barrier hire}
  - {who: <cast.hire>, job: furniture rental}
  - {who: <cast.hire>, job: temporary flooring}
  - {who: <cast.av>, job: sound system hire}
  - {who: <cast.av>, job: lighting rig}
  - {who: <cast.av>, job: live stream}
  - {who: <cast.av>, job: video wall}
  - {who: <cast.caterer>, job: crew catering}
  - {who: <cast.caterer>, job: canape reception}
  - {who: <cast.caterer>, job: sponsors breakfast}
  - {who: <cast.caterer>, job: late supper service}
  - {who: <cast.troupe>, job: walkabout performance}
  - {who: <cast.troupe>, job: aerial act}
  - {who: <cast.troupe>, job: opening dance piece}
  - {who: <cast.troupe>, job: lantern procession}
work_sagas:
  - episodes:
      - mail: What did we really make?
        who: <cast.hospice>
        thread:
          - they: >-
              One of our trustees has asked a question I couldn't answer and I've been awake over it. Last year's dinner
              "raised 148,000", and that is what we put in the newsletter. He wants to know what was left after the
              room, the food, your fee and the six months that two of my team spent on it. I've had a go on the back of
              an envelope and I get something like 50,000, which can't be right, can it? I have to take a recommendation
              to the board about doing it again. I know it's an odd thing to ask the people we pay.
          - me: >-
              It isn't odd, and your envelope may not be far off. Send me your staff hours and the list of pledges, with
              which ones were actually paid. I'll put our side in line by line, including our fee, and we'll look at the
              same number together.
      - note: Hospice dinner, real figures
        text: >-
          Announced 148,000. Pledges never paid 14,000.

          Venue and food 46,000. Production 19,000. Our fee 12,000. Their staff time about 9,000.

          Left: 48,000.

          Tickets barely cover the dinner. Nearly all the surplus came in twelve minutes, after the nurse spoke, from
          31 people.

          The band cost 5,500 and 60% of the room had gone by its second number.
      - dm: <cast.head>
        lines:
          - me: I'm going to tell the hospice their dinner should be a third of the size.
          - they: that's a third of the fee
          - me: About half. They keep 32 in every 100 at the moment. A trustee has noticed.
          - they: could just trim the flowers
          - me: Then they cancel next year and we get nothing.
          - they: maybe. or you talk us out of 6k for no reason
          - they: show me before you show her
      - meeting: "Hospice: a smaller evening"
        who: [<cast.hospice>, <cast.account>, <cast.guests>]
        place: At the hospice, day room
        notes: >-
          Proposed 90 guests in place of 340, in their own garden room, with supper and two speakers. No band and no
          auction. Cost about 17,000 all in.

          <cast.hospice.first> is frightened of offending the table hosts, some of whom have come for 20 years. Fair.

          <cast.account.first> pointed out that the big night is where new donors come from. Checked the list: four in
          three years.

          <cast.hospice.first> will ring the top 31 herself before it goes to the board.
      - mail: I rang them
        later: y
        who: <cast.hospice>
        thread:
          - they: >-
              I got through to 26. Nineteen said they'd be relieved, and one said he has only ever come because he
              thought we enjoyed it. Five didn't mind either way. But two were really upset, and one of those started
              the dinner in memory of her husband. She said it's the one night of the year when people say his name. I
              hadn't thought of that at all and I feel terrible. Is there any way of keeping her in it?
          - me: >-
              I hadn't either, it doesn't show on a spreadsheet. Would she host the new evening, and could it carry his
              name? I'd ask her as a real question, with a say in how it goes. I'm happy to come with you, or to stay
              away if I'm the person who killed her dinner.
      - mail: Board decision
        later: y
        who: <cast.hospice>
        thread:
          - they: >-
              They've agreed to try the small one next year, and go back if it clears less than 48,000. She hasn't said
              yes to hosting. She has said I may come to tea, without you, I'm afraid. Could you send a revised
              agreement? The trustee who started all this asked me to say that he didn't expect the agency to be the one
              to suggest it.
      - dm: <cast.head>
        soon: y
        lines:
          - me: Hospice is going small. Fee drops from 12 to 6.5.
          - they: noted
          - they: you're 5.5 short on next year's target then. it doesn't move
          - me: I know.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.creative>
            says: >-
              Right, I've had the thought for the <project> and I need everyone to stay calm. Guests walk in under four
              thousand paper birds, all hand folded, and as the evening goes on the whole flock slowly lowers and turns
              from white to gold
          - who: <cast.scenic>
            says: oh that's nice
          - who: <cast.tech>
            says: Weight, fire rating, how many motors.
          - who: <cast.creative>
            says: I knew you'd say that and I love you for it
          - me: It's beautiful. Nobody shows the client until it's costed please.
          - who: <cast.account>
            says: Ah. So I may have had it on my phone at lunch
      - mail: "Birds: costing"
        who: <cast.tech>
        thread:
          - they: >-
              4,000 birds on 400 lines, 9 frames, 18 variable speed motors. 1,150 kg with truss. The roof allows 800
              once lighting is in.


              Motors and control 11,200. Rigging crew 3,800. Flame-retardant stock 1,400. Folding at 4 minutes each is
              267 hours. Total about 22,000 against a scenic budget of 9,000.


              Also anything moving over people's heads needs an operator with a clear view and a stop button all night.
              I won't sign it as drawn.
          - me: Thanks. What could you sign for 9,000? Assume it stays still.
          - they: 1,800 birds, 4 static frames, 310 kg. Colour change from lights we already have.
      - dm: <cast.creative>
        lines:
          - they: >-
              I've read it. A static version is just a ceiling with some paper on it, every shopping centre has one, I
              would really rather do nothing at all
          - me: The roof can't hold the other one. Even if I found the money.
          - they: You always say it's the roof
          - me: This time it's the roof.
          - they: Then take my name off it
          - me: Come to the workshop first. <cast.scenic.first> has been trying something.
      - meeting: "<project>: bird test"
        who: [<cast.creative>, <cast.scenic>, <cast.tech>]
        place: Workshop
        notes: >-
          Hung 60 birds at three heights with a desk fan on low. They turn by themselves.

          Lighting the top layer first and then cross-fading downward does read as the flock descending, from about six
          metres away.

          <cast.creative.first> said nothing for ten minutes and then started moving lamps.

          Needs 2,200 birds to look full. 900 over budget, which comes out of the entrance signs.

          Sample passed the flame test.
      - dm: <cast.account>
        lines:
          - they: Lovely, small thing, does the client need to be told it doesn't move? It sort of looks as if it moves
          - me: Yes. They were shown motors.
          - they: They'll be so disappointed
          - me: More so on the night. Send the test film and say it plainly. I'll join the call if you want.
          - they: No, I showed them, I'll do it
          - they: Done. They were a bit short with me. They want the fee for the drawings knocked off
      - channel: <room>
        later: y
        lines:
          - who: <cast.scenic>
            says: bird count 1,340. we have six students folding and everyone has paper cuts
          - who: <cast.coord>
            says: 2 more students from next wk, same hourly rate. plasters ordered
          - who: <cast.creative>
            says: I have done ninety myself and I want it known that mine are the ones with the better necks
          - me: Are we on track for 2,200?
          - who: <cast.scenic>
            says: 2,000 probably. i'll thin the corner over the bar. need another 3 packs of the treated paper too
      - page: "Hanging paper: what we learnt"
        text: |-
          Allow 6 minutes a bird with threading. The estimate was 4.
          Buy treated stock. Spraying afterwards makes it curl.
          Pack each line in its own card tube or it cannot be untangled.
          Concept pictures are marked NOT COSTED until Technical has seen them.
          We credited the client 600 for the drawings.
  - episodes:
      - dm: <cast.assistant>
        lines:
          - they: >-
              Could I ask something? The little sponsors' breakfast for the <project>, 60 people. Could I run it? On my
              own I mean!
          - me: Budget, suppliers, client, the lot?
          - they: Yes! I've done every bit separately
          - me: All right. It's 7,000. Ten minutes with me twice a week, and you tell me bad news the day you get it.
          - they: Thank you!! There won't be any
          - me: Ok. I'll send you the client's brief and last year's budget. Start with the venue.
      - note: Leaving <cast.assistant.first> to it
        text: |-
          Do not join his calls. Do not reword his mails.
          He has picked a room I wouldn't have, with pillars. It's within budget and the client likes it. Leave it.
          Step in only for safety, or for money we can't get back.
      - dm: <cast.coord>
        lines:
          - they: not my show so tell me to butt out
          - they: >-
              was filing the breakfast venue contract. room hire's 900 but theres a min spend on food of 5k. he's got
              food down as 2,100
          - me: Does he know?
          - they: think so. he's had it open all day and hasnt eaten
          - me: Thanks. Don't say anything. I'll give him until we next sit down.
      - meeting: Breakfast check-in
        who: [<cast.assistant>]
        place: Cafe downstairs
        notes: |-
          He gave me eight minutes on name badges. I asked if there was anything else and he told me.
          Signed without reading page 4. Has known for five days and was planning to cover the 2,900 from his savings.
          Told him absolutely not, and that the five days bother me more than the contract.
          He rings the venue himself. We rehearsed it twice. I tell <cast.head.first>.
      - mail: "Breakfast: where it stands"
        who: <cast.assistant>
        thread:
          - they: >-
              I spoke to the venue! They won't drop the minimum, but they'll count the room hire towards it, and their
              screen and microphones, which I was going to bring in for 1,100. So we spend 5,000 with them for
              everything, where I'd planned 4,100 in total. That leaves me 900 over. I can get 400 back by dropping the
              printed booklet and the plants. I can't find the last 500 and I wanted to tell you that today instead of
              next week. I'm really sorry.
          - me: >-
              That's a good recovery, and this is the mail I wanted. The 500 comes out of contingency. Update the budget
              so that it shows what happened, and don't tuck it under something else. Then go back to enjoying it if you
              can.
      - channel: <team>
        later: y
        lines:
          - who: <cast.assistant>
            says: Breakfast is down! 54 came, started on time, finished 3 mins early
          - who: <cast.stage>
            says: >-
              I attended as a guest. Two tables could not see the screen for the pillars. He noticed at 08:10 and moved
              them before anyone sat down.
          - who: <cast.account>
            says: Client says he was lovely and very calm
          - who: <cast.assistant>
            says: I was sick in the car park beforehand
          - me: Well done. Write your own debrief and I'll read it after you've slept.
      - page: Reading a venue contract
        text: |-
          Written with <cast.assistant.first>. Before signing, find and write down:
          Minimum spend, and what counts towards it.
          Service charge, and whether tax goes on top.
          When we get the room and when we must be out.
          Suppliers we are forced to use.
          The cancellation scale.
          A second person initials the list, whoever is producing.
  - episodes:
      - mail: Still waiting
        who: <cast.troupe>
        thread:
          - they: >-
              I don't like writing this sort of mail. It's now 74 days since we performed for you and we haven't been
              paid. The agreement says thirty. I paid the six performers myself at the time, because they have rent, and
              that went on my own credit card. Your accounts address sends me an automatic reply. You've asked us to
              hold dates for the <project> and I would love to, but I can't ask them to turn down other work until this
              is settled.
          - me: >-
              I had no idea, and I should have checked. I approved it the week after the show. I'm going to find out
              where it is and I'll come back to you with a date I believe.
      - dm: <cast.head>
        soon: y
        lines:
          - me: The performers are at 74 days. Did you know?
          - they: yes. holding everything from that job till the client pays
          - me: That isn't in their contract.
          - they: client owes us 61k. payroll comes first
          - me: Who else is waiting?
          - they: 14 suppliers
          - me: I've been booking those people all month with a straight face.
      - todo: List who we owe from the last show
        text: >-
          Name, amount, days overdue, and whether it's a firm or one person. Get it from <cast.coord.first>. Mark anyone
          we need again this season.
      - dm: <cast.coord>
        lines:
          - they: >-
              list's done. worse than i thought, the florist has been asking since wk 5 and i've been telling her its in
              the system
          - me: Who told you to say that?
          - they: nobody. its what accounts said to me
          - they: she sent a card when my nan died. i feel like a liar
          - me: You didn't know. Forward anything else like that to me and I'll answer it myself.
      - meeting: Overdue suppliers
        who: [<cast.head>, <cast.account>, <cast.coord>]
        place: His office
        notes: >-
          We owe 38,000. Nine of the 14 are individuals or tiny companies and come to only 9,400 together.

          <cast.head.first> agreed to pay those nine now. The five large firms get a call from him and half.

          The client's 61,000 is stuck because our bill has no order number on it. <cast.account.first> had been too
          polite to chase.

          He would not agree to a standing rule about paying freelancers first.
      - mail: Payment sent
        who: <cast.troupe>
        thread:
          - me: >-
              The 3,200 went from our bank today. It was held back because our client hadn't paid us, which was never
              your problem and shouldn't have been made so. If you tell me what the card interest came to, I'll add it
              from my own show budget.
          - they: >-
              It's arrived, thank you. The interest was 96. I appreciate being told the real reason. We've talked it
              over and from now on we'll need half on booking and the rest on the day, from you and from everybody. Two
              of the six have taken other work on your dates in the meantime, so it would be a different line-up.
          - me: Understood on both. Send the new terms and I'll get them signed.
      - channel: <team>
        later: y
        lines:
          - who: <cast.account>
            says: The 61 is in! It took one phone call, I feel sick about it
          - who: <cast.coord>
            says: all 14 paid as of now. lighting firm has put us on 14 day terms tho
          - who: <cast.head>
            says: order number on every job before we book anything. no number no show
          - me: And if a payment's going to be held, I'd like producers told.
          - who: <cast.head>
            says: fine
  - episodes:
      - mail: "Members' meeting: a sensitivity"
        who: <cast.mutual>
        thread:
          - they: >-
              I should make you aware, in confidence, that our board will announce the closure of nine branches
              shortly before the annual members' meeting which you are producing. Attendance is usually about 120. We
              now think it may be three times that, and that many will be elderly and angry. The chairman has asked
              whether questions might be submitted in advance and read out by a moderator, and whether the microphones
              in the hall can be switched off from the desk. I should value your advice before I answer him.
          - me: >-
              Any microphone can be switched off, but I'd advise strongly against doing it. They will shout instead, and
              that's the clip that gets shared. In my experience a room like this calms down when people can see that
              their turn is coming. Let me talk to our programme and front of house people and send you a plan.
      - mail: "Members' meeting: format"
        who: <cast.content>
        thread:
          - they: >-
              1. Cut the opening film. It features two of the branches that are closing.

              2. The chief executive speaks for eight minutes and names all nine towns.

              3. Questions follow immediately, with no fixed end. Numbered tickets, two minutes each, and the number
              being served on the screen.

              4. Microphones go to people in their seats. Many cannot stand in a queue.

              5. The board sits at floor level.


              I should also like two hours with the chairman, who tends to say "with respect".
          - me: >-
              Yes to all five. Floor level is bad for sightlines, so let's do one low step. I'll extend the hall booking
              by two hours so that nobody is ever told we have run out of time.
      - channel: <team>
        lines:
          - who: <cast.guests>
            says: >-
              Sorry, a few things for the members' meeting. If they're mostly over 70 we need far more chairs in the
              foyer, and the hearing loop tested, and tea BEFORE
          - who: <cast.site>
            says: Client wants six security in black.
          - who: <cast.guests>
            says: Oh please no
          - me: Two, in ordinary jackets, by the doors. And a first aider.
          - who: <cast.site>
            says: If it kicks off I'll say I told you.
          - who: <cast.coord>
            says: overflow room held, 150 seats + screen
      - meeting: Rehearsal with the chairman
        later: y
        who: [<cast.mutual>, <cast.content>, <cast.stage>]
        place: Their boardroom
        notes: >-
          <cast.content.first> played an 81-year-old whose nearest branch will be two buses away. The chairman told her
          about the app. Tried it four more times.

          Better once he stopped answering and asked where she lived.

          He still wants a cut-off for microphones. Agreed that <cast.stage.first> will do so only for a threat or abuse
          of staff, on her own judgement.

          <cast.mutual.first> to have branch managers at tables afterwards.
      - mail: "Show report: members' meeting"
        later: y
        who: <cast.stage>
        thread:
          - they: >-
              Doors 13:15. Up 14:04. Down 17:22. Attendance 388, of whom 61 in the overflow.


              Forty-seven questions were taken. No microphone was cut. At 15:10 a member refused to give the microphone
              back and spoke for seven minutes about his late wife's account; I let it run. At 15:48 the overflow lost
              sound for about three minutes owing to a kicked cable, and a number of members believed this to be
              deliberate. One faint, recovered. Tea ran out at 16:00.
      - mail: After the meeting
        who: <cast.mutual>
        thread:
          - they: >-
              The chairman found it the worst afternoon of his career and is not sure that he forgives either of us. The
              board has nevertheless agreed to look at a weekly counter service in four of the towns. The local paper
              reports that we "listened for three hours", but also that the sound was cut to the second room. I must ask
              for a written explanation of that, in a form I can send to members.
          - me: >-
              You'll have it by the end of the day. It was our cable, it should have been covered, and the letter will
              say that nobody from your side had any part in it. We can also send those 61 people a transcript of what
              they missed.
  - episodes:
      - mail: Damage after your last hire
        who: <cast.hire>
        thread:
          - they: >-
              Kit is back and checked. 38 chairs with red wax on the seat pads, one marquee lining panel with a burn
              through it, 12 linen cloths missing, dance floor has a gouge across five boards. Total is 4,180 as per the
              attached. You declined the damage waiver. It will come off the deposit we hold unless I hear from you
              within ten days.
          - me: >-
              That's a lot more than I saw at the get-out. Please send photographs with the times on, and don't repair
              or scrap anything yet. I'll go through ours and reply item by item.
      - channel: <team>
        soon: y
        lines:
          - me: Who has photos from the last marquee job? In or out, anything with the floor in it.
          - who: <cast.site>
            says: Got the floor going down. Not looking at the boards.
          - who: <cast.scenic>
            says: i have one of the centrepieces with loads of floor behind, from before doors
          - who: <cast.stage>
            says: My report has the candles lit at 19:40. They were specified as battery.
          - me: Who changed them to real ones?
          - who: <cast.creative>
            says: That would be me, they looked so dead, I'm sorry, I didn't think it would matter
      - todo: Go through the damage claim
        text: >-
          Enlarge <cast.scenic.first>'s picture for the gouge. Ask <cast.caterer.first> whether any cloths went back
          with her laundry. Find the signed delivery note.
      - mail: Your tablecloths
        who: <cast.caterer>
        thread:
          - they: >-
              Oh no, yes, I have them! Nine, anyway. My lot bundled them in with our aprons at one in the morning and
              they've been washed and pressed and sitting on a shelf with me wondering whose they were. I'll have them
              dropped at his yard. I don't know about the other three. While I have you, one of my girls did put out a
              little flame on the lining with a wet cloth during the main course. She didn't like to make a fuss. I
              thought you knew.
          - me: >-
              I didn't, and I'm a lot more worried about that than the cloths. Please thank her. Could I talk to her for
              five minutes? She's in no trouble at all.
      - mail: Telling the client about the fire
        who: <cast.account>
        thread:
          - they: >-
              I've seen your note about the lining, lovely, and I do understand, but must we tell them? Nobody was hurt,
              they had the most wonderful night, they've sent us a hamper. They're deciding about next year at this very
              moment and I'm afraid that the word "fire" is all they'll hear. Couldn't we simply pay for it and be more
              careful?
          - me: >-
              I know it may cost us the job. But it was their name on the event and their staff in the tent, and the
              hire firm and the caterer both know. If they hear it from someone else we've lost them anyway. I'll write
              it, keep it short and say what we're changing. You can read it first and choose the day, as long as it's
              within the week.
      - mail: Our reply on the damage
        who: <cast.hire>
        thread:
          - me: >-
              The wax and the burn are ours, and so are three cloths. Nine more are on their way back to you from the
              caterer. The gouge is visible in the attached photograph, taken at 16:52, before any guest or any of our
              cases had been on the floor. By your prices that makes 1,930.
          - they: >-
              Agreed on the floor, I've had a word with my crew. 1,930 it is. But your order says no naked flame and I
              put that lining in on that basis. If it happens again I won't supply you. I've seen one of these go up.
      - meeting: "Real candles: review"
        who: [<cast.creative>, <cast.tech>, <cast.stage>, <cast.site>]
        place: Workshop
        notes: >-
          A lining caught with 220 people inside and we found out weeks later from a mail about laundry.

          <cast.creative.first> swapped the candles an hour before doors. Three of us saw them lit and each assumed it
          had been cleared. I was one.

          Any change involving flame, weight or exits goes to <cast.tech.first>, however late.

          Agency waiters join the safety briefing and are told whom to tell.

          Cost is ours. Client is being informed.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.head>
            says: >-
              invited to pitch. insurance conference, 900 delegates, 3 yrs, about 400k a year. five agencies. no pitch
              fee
          - who: <cast.head>
            says: thoughts?
          - who: <cast.account>
            says: I met their events person once and she was lovely
          - me: Who has it now, and why are they looking?
          - who: <cast.head>
            says: same agency nine years. "testing the market"
          - me: That sounds like they need four other quotes to renew.
          - who: <cast.head>
            says: we're going for it. you're leading. brief's in the pitches folder, questions due back in a week
      - meeting: "Conference pitch: first ideas"
        who: [<cast.creative>, <cast.content>, <cast.account>]
        place: Big table
        notes: >-
          They answered 3 of our 14 questions and won't meet before the day.

          <cast.content.first> read last year's feedback, which is public. Delegates mostly come to meet each other and
          resent the keynotes.

          Idea: halve the stage time and build the day around arranged meetings of six.

          <cast.creative.first> wants a model and a film. Agreed to the model.

          Capping our time at 120 hours.
      - dm: <cast.coord>
        lines:
          - they: pitch hours so far 171
          - me: It can't be.
          - they: creative dept is 88 of that. theres a film
          - me: I said no film.
          - they: its quite good
          - they: also nobody's confirmed the <project> crew bc we're all on this. 2 have gone elsewhere
          - me: Drop the pitch and do the crew now. I'll finish the budget pages myself.
      - note: After the pitch
        later: y
        text: |-
          Told 60 minutes, got 35. Seven on the panel, two on laptops.
          The events lead asked good questions about the groups of six and photographed the model.
          Procurement asked only about day rates.
          I rushed the budget and said "basically" a lot.
          Passed the current agency in the lobby. They were on first names with the receptionist.
      - mail: We didn't get it
        later: y
        who: <cast.account>
        thread:
          - they: >-
              I've just had the call, and I'm so sorry, lovely, I know what you put into it. They're staying where they
              are. We came "a very close second", though I gather from a friend that at least one other agency did too.
              She said our thinking was the freshest by miles and asked whether they might keep the document for
              reference. I said I'd ask. I did also ask for the scores and she's going to see what she's allowed to
              send.
          - me: >-
              Thanks for taking the call. They can keep it, but please reply in writing that the format and designs
              remain ours and we'd be glad to quote for running that part. And let's get the model back.
      - meeting: Pitch debrief
        who: [<cast.head>, <cast.creative>, <cast.account>]
        place: His office
        notes: >-
          204 hours, about 13,000 with materials.

          <cast.head.first> doesn't accept that it was a mistake. His view is that we win one in four and can't tell
          which beforehand.

          Mine is that we've never won one where they refused to meet us. <cast.account.first> checked, and it's one in
          nine.

          From now on we ask for a meeting, and discuss it again if refused. Less than I wanted.

          The groups of six go into the ideas file.
  - episodes:
      - mail: A letter from the residents
        who: <cast.arts>
        thread:
          - they: >-
              I enclose a letter signed by forty-one householders whose properties adjoin the park, who intend to object
              to the renewal of the festival's licence. You will see that it runs to six pages and ranges rather widely,
              taking in the state of the grass, the conduct of persons in a particular alleyway, and the decline of
              manners generally. Having spent many years listening to people complain, I have found that the true
              grievance is seldom in the first paragraph. The committee is inclined to instruct a lawyer. I wonder
              whether we might first try knocking on some doors.
          - me: >-
              I'd much prefer that. I'll take <cast.site.first>, since he knows where everything was put last year.
              We'll go without a presentation and just ask what it was like.
      - note: Doors knocked, park side
        text: >-
          23 answered out of 41.

          Hardly anybody minds the music.

          Fourteen mentioned steel being thrown onto lorries at 2am after we closed.

          The alley is used as a toilet because ours are locked when the last act ends.

          No. 18: her carer couldn't get through the road closure and she was left in bed until noon. She organised the
          letter.

          The complaints number we printed went to our empty office.
      - dm: <cast.site>
        lines:
          - they: That woman at 18. That was my barrier.
          - me: It was my plan. There was no pass for carers in it.
          - they: Steward should have used his head.
          - me: What would it cost to leave the get-out until morning?
          - they: Extra night of security, extra day on the stage and the fence. 3,400.
          - they: Toilets is nothing. Just lock them last.
      - page: "Festival: undertakings to neighbours"
        text: |-
          No dismantling between 23:00 and 08:00.
          Toilets by the north gate stay open for an hour after close, with a steward and a light in the alley.
          Carers, nurses and deliveries of medicine pass the closure without a permit.
          One mobile number, carried by the producer on site.
          Grass is inspected with a resident before and after.
      - mail: The cost of peace
        who: <cast.arts>
        thread:
          - they: >-
              The committee has considered your undertakings. The treasurer observes that 3,400 is very nearly the whole
              budget of the children's tent, and asks whether we are to disappoint six hundred children for the sake of
              fourteen light sleepers. I thought that rather rhetorical, but I promised to put it to you. Is there
              anywhere else that it might be found?
          - me: >-
              About 2,000 of it, if we drop the second video screen, which faced the sun and couldn't be seen until
              eight. The rest I can't find without it hurting. I'd open the children's tent two hours later each day
              sooner than lose it.
      - meeting: Licence hearing
        later: y
        who: [<cast.arts>, <cast.site>]
        place: Town hall, committee room 2
        notes: |-
          Thirty-three of the 41 had withdrawn.
          The lady from no. 18 had not, and spoke for five minutes. She said she would believe it when she saw it.
          Licence renewed for one year, where we had asked for three. Our undertakings are now conditions.
          <cast.arts.first> is content. <cast.site.first> has given her his own number.
  - episodes:
      - mail: Big swing for the new range
        who: <cast.drinks>
        thread:
          - they: >-
              Had a thought on the plane. Forget the trade tasting. Secret party, disused swimming pool, 300 creators,
              location drops on the day. Bar in the deep end. Needs to feel illegal. Same budget ballpark, same date.
              Can you get me a deck asap? Really excited about this one.
          - me: >-
              I can see it, and I know of a pool. It won't be the same budget, because an empty building has no power,
              toilets or licence. The tasting room is also contracted, with 40% payable if we cancel. Give me a few days
              to go and look before you tell anyone upstairs.
      - channel: <team>
        lines:
          - who: <cast.site>
            says: At the pool. Two exits, one chained. Pigeons.
          - who: <cast.tech>
            says: No usable supply. 100 kVA generator, 60 m run. Reverb about 6 seconds, speech is hopeless.
          - who: <cast.creative>
            says: It is the most wonderful room I have ever stood in
          - who: <cast.site>
            says: Deep end is a 1 in 3 slope on wet tile. With drink.
          - me: Could we deck it level?
          - who: <cast.site>
            says: 14 grand. Capacity 180 with both doors open.
      - mail: "Pool: price, and a decision needed"
        who: <cast.drinks>
        thread:
          - me: >-
              The pool can be done safely for 180 guests at 71,000, against your 42,000. That includes a level floor,
              power, toilets, cleaning and cancelling the first venue. I'd need a signed change order before we spend
              anything.
          - they: Love it. Go go go. Paperwork to follow.
          - me: >-
              Great. I'll hold the pool and the floor for five days at no cost, and book as soon as the signed order is
              back.
      - dm: <cast.account>
        lines:
          - they: He's just rung, a bit hurt that we haven't started. He did say go, lovely. Three times
          - me: He said go on the ice bar too.
          - they: That was different, his boss changed
          - me: >-
              The floor is 14,000 and not refundable. If you want to book on his word, get <cast.head.first> to say so.
          - they: I asked. He said "what does the producer think"
          - me: Then we wait. Blame me.
      - mail: Slight pivot
        later: y
        who: <cast.drinks>
        thread:
          - they: >-
              So finance have pushed back, and sales are saying the buyers won't go to a swimming pool. Which, fair.
              Reverting to the tasting. Assume we still have the room? Would love to keep some of the pool energy
              though. Also heard you were a bit process-y on this one, let's keep it nimble going forward.
          - me: >-
              We do still have the room, as I hadn't cancelled it. The only cost is 850 for the survey day, which I've
              attached. For the pool energy, <cast.scenic.first> has an idea for a tiled bar with rippled light over it,
              at about 2,400. I'll send a picture and a change order.
      - page: "Venue file: the old baths"
        text: |-
          Not used yet. Holds 180 with both exits cleared.
          Needs a deck, generator, toilets and a specialist clean. About 29,000 before any event goes in.
          Good for film, dance or choirs. No use for speeches.
          Caretaker has the only key and likes a week's notice.
          Survey drawings are with <cast.tech.first>.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.coord>
            says: van's at the wrong hotel. same name, other side of town
          - me: How long?
          - who: <cast.coord>
            says: 35 min. its got the lectern + all the badges
          - who: <cast.guests>
            says: I can start people on handwritten stickers, sorry, it won't be pretty
          - me: Do that. Coffee out early. <cast.coord.first> full street address on every booking from now on
          - who: <cast.coord>
            says: ok. he's turned round, i'll meet him at the loading door
  - episodes:
      - mail: A confession about your quote
        who: <cast.av>
        thread:
          - they: >-
              I was going through the <project> order and we've had you down for twelve radio microphones, carried over
              from an old job, when your running order never has more than five people on stage. I've cut it to six and
              two spares, which saves you 340. Less happily, the engineer you asked for has been put on a tour. I can
              offer someone newer who I think is very good, but she hasn't done a show of this size on her own.
          - me: >-
              Thanks for spotting it. I'm happy to have her. Could we put the 340 towards an extra half day, so she can
              come to the rehearsal and meet <cast.stage.first> before it matters?
          - they: That's kind, and she'll be thrilled. Done.
  - episodes:
      - dm: <cast.guests>
        lines:
          - they: >-
              Sorry to bring this up. At the last dinner a guest kept putting his hand on one of the cloakroom staff.
              She told me at the end of the night
          - me: Is she all right?
          - they: She says so. She didn't say earlier because he was on the top table
          - me: Do we know who?
          - they: "Yes"
          - me: >-
              Write down what she said, in her words, and ask what she'd like to happen. I'll take it to the client
              either way, without her name.
      - page: If a guest is out of line
        text: |-
          Walk away. You don't need to finish serving them or be polite.
          Tell the front of house manager or the producer straight away. On the radio, ask for "a manager to coats".
          You'll be moved or sent home on full pay, whichever you prefer.
          We deal with the guest, whoever they are.
          Read this out at every staff briefing.
  - episodes:
      - mail: The <project> panel
        who: <cast.content>
        thread:
          - they: >-
              1. The panel now has seven members, as each sponsor has added one.

              2. It lasts thirty minutes. After introductions that is under three minutes each.

              3. Six are men, and the one woman has been asked to chair.


              I propose two conversations of three, fifteen minutes each, with the names on the screen in place of
              introductions. The seventh could give the vote of thanks. I also have two excellent women on my list if
              anyone should drop out.
          - me: >-
              Do it. Ask her whether she wants to chair or to speak, since she knows more than the rest of them. I'll
              get <cast.account.first> to break it to the seventh.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.scenic>
            says: paint sample for the <project> looks perfect in daylight and like liver under the show lights
          - who: <cast.tech>
            says: Those are at 3200K. Can go cooler.
          - who: <cast.creative>
            says: Not cooler, everyone will look ill
          - who: <cast.scenic>
            says: i'll do three more boards with less red in
          - me: How long does that hold up the build?
          - who: <cast.scenic>
            says: a day. better than repainting 14 flats
  - episodes:
      - mail: What happens to the leftovers
        who: <cast.caterer>
        thread:
          - they: >-
              I threw away 64 untouched dinners after your last one and I stood by the bins and nearly cried. People say
              they're coming and then don't. There's a hostel ten minutes from my kitchen that would take them, but only
              if they've never left the chiller, and only if someone can sign for them before eleven. If you could give
              me a real head count when they sit down, I'd hold back what isn't needed instead of plating the lot.
          - me: >-
              Yes. <cast.guests.first> can radio you the empty seats once everyone is in. Keep five back for latecomers.
              I'll put a line in the client agreement so that nobody is surprised, and the taxi can go on our budget.
      - dm: <cast.guests>
        later: y
        lines:
          - they: 41 meals went to the hostel from the last one. They've sent back the trays washed
          - me: Oh good. Did the count hold up service?
          - they: About four minutes, sorry. I'll use two people next time
  - episodes:
      - dm: <cast.coord>
        lines:
          - they: hotel for the <project> crew. 89 a night 25 min away or 124 across the road
          - me: How many, and what time do they finish?
          - they: 8. about 1am, back in at 8
          - me: Across the road. We'd spend the difference on taxis.
          - they: thought so, already holding it
          - they: 2 have asked not to share w the one who snores
          - me: Make it singles for everyone. Send me the total and I'll add it to the crew line.
  - episodes:
      - mail: Prompt book
        who: <cast.stage>
        thread:
          - they: >-
              I should like to raise something that has been on my mind. If I were taken ill on a show day, nobody else
              could call it. My book is in pencil, in my own abbreviations, and it travels in my bag. I propose to scan
              it after each final rehearsal, write a key, and have <cast.assistant.first> sit beside me on headset for
              the next three shows. He would need to be released from other duties from the half-hour call.
          - me: >-
              Agreed, and I should have thought of it. Let him call a walk-in and one simple section when you think he's
              ready. Is there anything behind this that I ought to know about?
          - they: Nothing at all, thank you. I shall start a clean copy and leave it in the production office.
  - episodes:
      - todo: Renew the event insurance schedule
        text: >-
          The broker wants next year's shows listed by size, and anything with water, animals, height or flame. Ask
          <cast.creative.first> directly, since it won't be in the budgets yet.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.assistant>
            says: Just seen the old corn exchange! Gorgeous, 400 seated, and really cheap
          - who: <cast.site>
            says: Why's it cheap.
          - who: <cast.assistant>
            says: They didn't say
          - who: <cast.tech>
            says: Stand still for ten minutes and listen.
          - who: <cast.assistant>
            says: Oh. Trains
          - who: <cast.assistant>
            says: Every 7 mins, the glasses rattle
          - me: Put it in the file for parties. Nothing with speeches.
  - episodes:
      - mail: Photographs from the staff awards
        who: <cast.mutual>
        thread:
          - they: >-
              A colleague who appears in several of the photographs has asked that they be withdrawn. She has personal
              reasons for not wishing her place of work to be known, which I am satisfied are serious. She did choose
              the red lanyard that was meant to signal this. I understand that the gallery is accessible to anyone with
              the link, and that one picture is on your own website. Please treat this as urgent.
          - me: >-
              The gallery is closed and ours is down. She had taken the lanyard off for dinner, as nearly everyone did,
              so the system was a poor one and that's our fault. We've found her in nine frames and the photographer is
              deleting the originals. Please tell her I'm very sorry. We'll reopen it only after you've checked it.
  - episodes:
      - dm: <cast.tech>
        lines:
          - they: Show laptop restarted for an update in rehearsal.
          - me: Mid-cue?
          - they: Mid-video. Backup did the same 40 seconds later.
          - me: I thought they were never online.
          - they: Someone joined the venue wifi to fetch a font.
          - they: Both locked now. I want a third machine for fetching things. 500.
          - me: Get it.
  - episodes:
      - meeting: "<project>: budget check"
        who: [<cast.head>, <cast.coord>]
        place: His office
        notes: >-
          Margin is at 14%. We quoted on 19.

          Most of the slip is small things we said yes to: an extra rehearsal, more signs, a second photographer. None
          was billed.

          <cast.coord.first> has the mails for 2,700 of it. <cast.account.first> to ask for that. The rest we swallow.

          <cast.head.first> wants the crew's hot meal cut. I refused.
  - only: summer
    episodes:
      - channel: <team>
        lines:
          - who: <cast.site>
            says: like an oven in the marquee and no one's in it yet.
          - me: Walls off on the shady side. What else have we got?
          - who: <cast.site>
            says: Four fans. Crew's on 15 minutes out every hour.
          - who: <cast.guests>
            says: I've moved the water to before the ticket check so people aren't queuing dry
          - who: <cast.coord>
            says: 60 bags ice on the way. chocolate favours are a write off
          - me: Tell the band jackets are optional.
  - only: winter
    episodes:
      - dm: <cast.guests>
        lines:
          - they: Sorry, cloakroom sums. 420 guests, all with big coats, and the venue has 180 hangers
          - me: Rails from <cast.hire.first>?
          - they: Ordered six. It's the leaving that worries me, they all go at once and it's 20 seconds a coat
          - me: So with three staff that's over 45 minutes.
          - they: Yes. Could I have eight for the last hour?
          - me: Take them off the bar when it shuts.
  - episodes:
      - mail: Somewhere to change
        who: <cast.troupe>
        thread:
          - they: >-
              A small request for the <project>. Last time our dressing room was the accessible toilet, which meant six
              people in body paint coming out whenever a guest needed it, and that wasn't fair on anybody. We need a
              room with a door, a mirror, some heat and a floor that's clean enough to stretch on. The aerialist needs
              forty minutes to warm up or she gets hurt. It doesn't have to be near the stage.
          - me: >-
              That shouldn't have happened. I've taken the room we had down as the production office and given it to
              you. We can work from a table in the corridor. It's on the plan now, so it can't be turned into a store
              for chairs.
  - episodes:
      - dm: <cast.account>
        lines:
          - they: Lovely, the client's daughter sings. Might there be a tiny slot at the <project>?
          - me: How old, and have you heard her?
          - they: Seventeen. No
          - me: Have you already said yes?
          - they: I said I couldn't see why not
          - me: One song, during arrivals, with a proper sound check. Get me a recording.
      - dm: <cast.account>
        lines:
          - me: Listened to it. She's really good.
          - they: Oh thank goodness
          - me: I'd move her to just before the speeches if she wants it. Ask her, not her father.
  - episodes:
      - note: Things in the store
        text: |-
          Counted with <cast.scenic.first>.
          Keep: black drapes, 40 lanterns, the good lectern, both arches.
          Give away: giant letters spelling nothing useful, 200 m of purple carpet, foam columns. A school has asked.
          Skip: anything with a year on it.
          We pay for 90 square metres and could manage with 60. Notice is three months.
  - episodes:
      - mail: Complimentary tickets
        who: <cast.arts>
        thread:
          - they: >-
              I have been shown a list from which it appears that we gave away 312 tickets last year, in a tent which
              holds 900. I recognise a number of the names as former committee members, and two as having died. I do not
              wish to be ungracious to old friends, but I gather that about half of these seats stood empty while people
              were turned away at the gate. Could you devise something tactful?
          - me: >-
              I'd write to everyone on the list, over your name, saying that two tickets are theirs if they claim them
              by a set date. Anything unclaimed goes on sale, and seats still empty ten minutes before go to the queue.
              Nobody is struck off. I'll draft it, if you would go through the names first.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.coord>
            says: whoever has the company card pls bring it back
          - who: <cast.creative>
            says: Not me, for once
          - who: <cast.scenic>
            says: i had it for the timber but gave it to <cast.site.first>
          - who: <cast.site>
            says: Gave it to the producer.
          - me: It's in my show blacks. Which are at the cleaner's. Going now.
          - who: <cast.coord>
            says: ok. i need it for the van deposit so drop it on my desk when you're back
  - episodes:
      - mail: Ground survey for the <project>
        who: <cast.hire>
        thread:
          - they: >-
              Before I put a stake in that ground I need a drawing of what's under it. The venue has sent me a sketch
              with "pipe?" written on it. My stakes go down a metre. Either you get it scanned, about 450, or I use
              concrete ballast, which is 1,900 and needs a forklift on the grass. Your choice, but I won't be guessing.
          - me: Scan, please. I'll book it and have <cast.site.first> there to mark up.
      - dm: <cast.site>
        later: y
        lines:
          - they: Scan's done. No pipe.
          - me: Good.
          - they: Power cable though. 600 down, right under the corner leg. Not on any drawing.
          - me: Can we shift?
          - they: Two metres east. Already pegged.
  - episodes:
      - dm: <cast.head>
        lines:
          - they: you've done 19 days straight
          - me: Some of them were only half days.
          - they: coordinator's copying you. saw her mails at 1am
          - me: I didn't know that.
          - they: sort it
      - dm: <cast.coord>
        soon: y
        lines:
          - me: I saw the times on your mails. What's keeping you up that I can take off you or bin?
          - they: nothing really. you send stuff at midnight so i answer
          - me: I never meant you to. I'll hold them till the morning.
          - they: ok. also the travel bookings tbh
          - me: Those go to <cast.assistant.first>.
  - episodes:
      - mail: Our speaker is having doubts
        who: <cast.hospice>
        thread:
          - they: >-
              The young man who agreed to talk about his mum has just rung me in a state. He's tried reading it aloud
              and can't get past the second paragraph. He doesn't want to let us down and keeps saying he'll be fine. I
              don't want to put him through it for the sake of the appeal, but he also really wants it said. What do
              people do?
          - me: >-
              Often we record it beforehand, just sound, in his own kitchen with as many goes as he needs. Then he can
              decide on the night, up to the last minute, whether to speak or have it played, and nobody in the room
              will know there was another plan. <cast.content.first> is very good at this and can go to him.
  - episodes:
      - page: "<project>: if we have to clear the building"
        text: >-
          The venue's duty manager decides. If they cannot be found, the producer does.

          <cast.stage.first> stops the show: working lights up, sound off, then the announcement, read twice from the
          card.

          Stewards open every exit and point. Nobody collects coats.

          <cast.guests.first> has the list of people who need help and a named steward for each.

          Crew meet by the loading gate to be counted. Radios stay on channel 1.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.guests>
            says: >-
              Sorry, has anyone tried the <project> registration form on a phone? It's 23 questions and it loses
              everything if you turn it sideways
          - who: <cast.account>
            says: The client did want all of those
          - me: How many start it and don't finish?
          - who: <cast.guests>
            says: 38%
          - me: Name, mail, food, access. The rest can be asked after they've said yes.
          - who: <cast.account>
            says: Can I keep job title? They're very attached to it
          - me: Keep job title.
  - episodes:
      - mail: Cases not returned
        who: <cast.av>
        thread:
          - they: >-
              We're two cases short from your last job, one with cable and one with a projector lens that's worth more
              than my car. I'm not panicking yet! Our driver says he took everything that was on the dock, but he's said
              that before. Could you ask around before I have to start charging extra days?
          - me: Asking now. We did a last walk of the room but I can't swear to the corridor behind it.
      - channel: <team>
        lines:
          - who: <cast.site>
            says: >-
              Venue's found them. Somebody put a cloth over them and they've been the coffee table in the foyer all
              week.
          - me: Lens OK?
          - who: <cast.site>
            says: Sealed. Dropping them at her yard.
          - me: Thanks. We count cases onto the truck from now on, against her list.
  - episodes:
      - dm: <cast.content>
        lines:
          - they: Our after-dinner speaker's agent has sent the stories he intends to tell. I have concerns about two.
          - me: How bad?
          - they: One is about a waitress. The other requires an accent.
          - me: Does the contract let us say?
          - they: >-
              Clause 9, "suitable for the audience". I would prefer to ring him myself. He may take it better from
              someone who has read his book.
          - me: Please do. Put it in writing afterwards.
  - episodes:
      - mail: Numbers for the wrap report
        who: <cast.drinks>
        thread:
          - they: >-
              Need the results slide for my board. Can we say 2,000 attended? Felt like 2,000. Plus whatever you've got
              on reach, dwell, samples etc. Big numbers good.
          - me: >-
              The door count was 1,140, and that's the figure on the licence return, so I can't give you another. There
              are better ones anyway. People stayed 47 minutes on average against a plan of 20, we poured 2,860 samples,
              and 412 asked to hear from you. Slide attached, with a photograph from the busiest moment.
          - they: Ok, will lead with the samples. Can you send the slide as an editable file? Need it in our template.
  - episodes:
      - dm: <cast.scenic>
        lines:
          - they: can i have an extra 300 to build the <project> set with screws and bolts and no glue
          - me: What does it get us?
          - they: comes apart. i can use the frames 5 or 6 more times
          - they: last one went in a skip four hours after it went up and i'd spent three weeks on it
          - me: Yes. Standard sizes, and put them on the store list so people design around them.
          - they: thank you
  - episodes:
      - meeting: Crew rates for next year
        who: [<cast.head>, <cast.tech>, <cast.coord>]
        place: Big table
        notes: >-
          Our day rate hasn't moved in three years and is about 12% under the two agencies we lose people to.

          <cast.coord.first> now makes nine calls to fill a job that used to take three.

          <cast.head.first> offered 5%. <cast.tech.first> says the crew care more about a day meaning ten hours and not
          fourteen.

          Settled on 5% plus overtime after ten. To be priced into new quotes only.
  - episodes:
      - mail: A guest with an assistance dog
        who: <cast.guests>
        thread:
          - they: >-
              Sorry, this may be more detail than you need. A guest at the <project> is blind and bringing her dog. I
              rang her, and she'd like a seat at the end away from the speakers, the menu sent ahead as plain text, and
              someone to walk her to the toilets once at the start so she knows the way. She also said that at the last
              event she went to, the winners were only shown on the screen and she clapped all night without knowing who
              for.
          - me: >-
              That's exactly the right amount of detail. I'll ask <cast.stage.first> to go through the script for
              anything that's shown and not said. Can you find a patch of grass for the dog and tell the door staff, so
              she isn't stopped coming back in?
  - episodes:
      - dm: <cast.assistant>
        lines:
          - they: The printer's proof for the <project> programme has come and it looks great! OK to approve?
          - me: Have you read it backwards, names against the master list?
          - they: Doing it now
          - they: Oh. We've thanked last year's sponsor
          - me: Anything else?
          - they: Page 7 says "insert quote here"
          - me: Fix both, then give it to someone who's never seen it.
  - episodes:
      - mail: Kitchen at the venue
        who: <cast.caterer>
        thread:
          - they: >-
              I've been to see what they call the kitchen for the <project>. It's a corridor with a sink, up nineteen
              steps, and the nearest table is a ninety-second walk. I timed it with a plate. I can't send out anything
              delicate from there, it'll be cold and I'll be ashamed of it. Let me do a cold starter already on the
              tables and big hot dishes to share. It'll be better food and I need four fewer waiters.
          - me: >-
              I trust you on it. The client chose the plated menu at the tasting, so send me a photograph of the sharing
              dishes looking generous and I'll make the case. Guests with allergies will still need their own plates.
  - episodes:
      - note: Show bag, to restock
        text: |-
          Black tape, white tape, cable ties.
          Safety pins, all gone at the last awards.
          Blister plasters, throat sweets, stain wipes.
          Spare reading glasses, two strengths. Speakers have walked off with three pairs.
          Torch batteries.
          Paper copy of the phone list.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.stage>
            says: >-
              The hall porter at the assembly rooms is retiring after 31 years. He has let us in early on at least forty
              occasions.
          - who: <cast.site>
            says: Only man in this city who answers a bell.
          - who: <cast.scenic>
            says: i could make him a little model of the loading door
          - me: Please do. Card's on my desk, and I'll put in for a bottle.
          - who: <cast.coord>
            says: i'll ring them and find out who's taking over, and when his last day is
  - episodes:
      - mail: "Fwd: half price"
        who: <cast.head>
        thread:
          - they: >-
              old client wants their anniversary do for half what we quoted. says it'll be great exposure. diary's empty
              that month. thoughts?
          - me: >-
              Half doesn't cover the suppliers, so we'd be paying to do it. If the month really is empty I'd offer a
              different evening for that money: one room, standing, no set, our own kit and two of us. We'd make about
              2,000. I wouldn't do the original at a discount, because that becomes the price. I can write it up in an
              hour.
          - they: do that
  - episodes:
      - mail: The volunteers
        who: <cast.arts>
        thread:
          - they: >-
              I am told that of last year's sixty volunteer stewards only twenty-two have offered themselves again, and
              I have taken the liberty of telephoning a few of the others. It appears that one lady stood at a gate for
              seven hours, saw no part of the festival, and was not relieved because nobody remembered that she was
              there. Another was given a sandwich marked "crew" and then had it taken away. They were all extremely nice
              about it, which I found more distressing than if they had not been.
          - me: >-
              That's down to my rota, and I'm ashamed of it. This time no shift will be over four hours, one person will
              do nothing but walk round and relieve them, and they'll eat what the crew eat. Each will get a ticket for
              a day when they aren't working. May I write to the 38 and say so? I'd like to ring the lady at the gate
              myself.
          - they: Please do. I shall send you her number, and the addresses of the others once I have checked them.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.tech>
            says: Video for the <project> has arrived. Portrait, 720 pixels wide. Screen is landscape, 9 m.
          - who: <cast.account>
            says: Their president filmed it himself, he's very proud
          - who: <cast.creative>
            says: >-
              I can put it in the middle and build something either side, so that it looks like a doorway he's standing
              in, it might even be rather touching
          - who: <cast.tech>
            says: There's also a dishwasher running.
          - me: Can he do it again?
          - who: <cast.account>
            says: He's on a boat for three weeks
          - me: Doorway, then. Subtitle it and get what you can off the sound. Show them before the night.
  - episodes:
      - mail: Winners' envelopes
        who: <cast.stage>
        thread:
          - they: >-
              I have checked the envelopes for the trade awards against the script, the slides and the engraving. In
              category 6 they give three different winners. The script has the name which the client sent first, the
              slide has a correction sent to the designer alone, and the trophy has a person who does not appear on the
              shortlist. I have not altered anything. I should like one list, signed by one person at the client, after
              which I will accept no changes except from that person in writing.
          - me: >-
              You'll have it by the end of the day. The name on the trophy turns out to be the person who placed the
              engraving order. A new plate is on its way. Please do the same three-way check again once it's here, with
              someone else reading aloud.
  - episodes:
      - dm: <cast.site>
        lines:
          - they: Truck can't get to the dock for the <project>. Street market on load-in day. Closed 6 till 4.
          - me: The venue never mentioned it.
          - they: They don't think of it. It's always there.
          - me: Options?
          - they: In at 4am before the stalls. Or push 60 cases 200 metres over cobbles.
          - me: 4am. Can the truck be out again by six?
          - they: With two more crew. And someone from the venue awake.
          - me: I'll get the venue. Book the crew and send the first lot home at noon.
  - episodes:
      - meeting: "Appraisal: <cast.coord.first>"
        who: [<cast.coord>]
        place: Cafe downstairs
        notes: >-
          She doesn't want to be a producer. I had assumed everyone did, and have been sending her to client meetings as
          a treat. She hates them.

          Likes the logistics and wants to be paid properly for being the best at it. Has looked up what that's worth
          elsewhere, and showed me.

          Wants to own the crew list and supplier terms.

          I said I'd take the number to <cast.head.first> and that I didn't know what he would say.

          She'd like me to stop changing call times after she has sent them.
  - episodes:
      - mail: Frequencies at the venue
        who: <cast.av>
        thread:
          - they: >-
              I sent someone round with a scanner ahead of the <project> and I'm glad I did. There's a theatre next door
              running thirty radio channels, and a fitness studio upstairs whose instructor is on exactly the frequency
              we'd normally give your host. I've talked to the theatre's sound department, who were sweet and have sent
              their list. The studio doesn't know what a frequency is. We'll move to a different band, which means
              swapping the rack, at no cost to you.
          - me: >-
              Thank you. Please put a wired microphone on the lectern as well, and one in the wings on a long lead. If a
              film crew turns up on the night with their own radios, send them to your engineer before they switch
              anything on.
home_sagas:
  - firm: <Coppice Lane|St Orrin's|Millbank> Village Hall
    learn:
      key: cousin's wedding
      value: planned <cast.cousin.first>'s wedding as a present, and handed over the day itself
    episodes:
      - chat: <cast.cousin>
        lines:
          - they: >-
              ok so you can say no!!! but we've got 4,000 for the whole wedding and 80 people and I've been crying at a
              spreadsheet and you do this for a JOB
          - me: When is it?
          - they: soon, we got a cancellation at the hall. is that mad
          - me: A bit. Send me the spreadsheet
          - me: I'll plan it as your present. But on the day I'm a guest. I've worked the last three family weddings
          - they: yes yes of course!!
      - event: Look at the hall with <cast.cousin.first>
        place: <saga.firm>
      - note: Wedding, 4,000
        text: |-
          Hall 450, with tables and 90 chairs. Out by 11, and we sweep.
          Food 1,900: the curry place will deliver and lend warmers.
          Drink 800, sale or return.
          No favours, no chair covers, no car.
          Only two sockets on the stage side. Urn and speakers can't share.
          Spend on: two people to wash up, 240. She thinks the aunts will. They won't.
      - chat: <cast.roadie>
        lines:
          - me: Any chance of borrowing two speakers and a mic for my cousin's wedding? No money in it
          - they: Yes. Who's running it
          - me: Nobody. Me I suppose, a bit
          - they: You said you were going as a guest
          - me: I am
          - they: I'll come and do it. Give me the running order and a plate of something. You touch a cable, I leave
      - paid: <home.hardware>
        costs: 64
        category: gifts
        text: Festoon lights for <cast.cousin.first>'s wedding
      - event: <cast.cousin.first>'s wedding
        later: y
        place: <saga.firm>
      - group: <family>
        lines:
          - who: <cast.cousin>
            says: I'm MARRIED. thank you thank you. sorry the speeches went on for an hour
          - who: <cast.mum>
            says: A beautiful day. And so nice to see you sitting down for once xx
          - who: <cast.brother>
            says: Saw you look at your watch 11 times
          - me: 52 minutes over. I said nothing
          - who: <cast.cousin>
            says: there's a photo of you dancing!! I've never seen you at the END of a party without a bin bag
  - firm: Larch End Stores
    learn:
      key: family time
      value: sees <cast.brother.first> and his little girl on a day off, since weekends never work
    episodes:
      - chat: <cast.brother>
        lines:
          - they: You missed her birthday
          - me: I know, I'm so sorry, we had a get-out that went on and on. Did the present come?
          - they: It came. She's 3, she doesn't know who it's from
          - they: She saw your picture at Mum's and asked who that was. Not having a go. Just thought you should know
          - me: That's a horrible thing to know
          - they: Yeah
      - chat: <cast.mum>
        lines:
          - they: Your brother says he was sharp with you. He does know you can't help the weekends xx
          - me: I could help some of them. I've been saying next season will be calmer for nine years
          - they: Your father was the same with the shop. You were always asleep when he came in xx
          - me: I remember
          - they: Have you had a proper meal xx
      - chat: <cast.brother>
        lines:
          - me: What does she do on the days you both work? I'm off when everyone else isn't
          - they: Nursery. Costs a fortune. Why
          - me: Could I have her for a morning now and then
          - they: Have you ever looked after a child
          - me: I've looked after a string quartet
          - they: >-
              Come when I'm there the first time. And don't cancel. I mean that, I'm not telling her till you're at the
              door
      - event: Playground with <cast.brother.first> and the little one
        place: <home.park>
      - event: City farm, just the two of us
        later: y
        place: <home.district> City Farm
        costs: 14
        category: family
      - chat: <cast.brother>
        soon: y
        lines:
          - me: >-
              Returned in one piece. Wrong trousers, there was an incident. She wouldn't speak to me for the first 40
              minutes
          - they: Normal
          - me: I'd planned five things and we looked at one goat
          - they: She's telling the bath about it
          - they: She's calling you the goat person. Same again in a couple of weeks?
          - me: Yes. I've turned down a site visit
  - firm: <Tessel|Quayside|Lowther> Audiology
    learn:
      key: hearing
      value: has mild tinnitus and wears moulded earplugs at shows
    episodes:
      - chat: <cast.roadie>
        lines:
          - me: Do your ears ring? Like all the time?
          - they: Since about the third tour. Why
          - me: Left one started after a sound check and it's been ten days. I can hear it over the fridge
          - they: Get it tested. One side only you don't mess about
          - me: It'll probably go
          - they: That's what I said. I can't hear birds now
      - event: Hearing test
        place: <saga.firm>
        costs: 60
        category: health
      - mail: Your results
        who: <outsider>
        thread:
          - they: >-
              As we discussed, there is a dip in the high frequencies on the left, typical of noise, and a smaller one
              on the right. You mentioned that you wear your radio earpiece on the left and turn it up to beat the room,
              which very probably explains the difference. I have written to your doctor so that other causes can be
              ruled out. The ringing may not go, but most people notice it much less within months. I recommend moulded
              plugs with 15 dB filters, at 155, and a headset which covers both ears.
          - me: >-
              Thank you. I'd hoped you would say it was wax. Please go ahead with the plugs from the impressions you
              took.
      - paid: <saga.firm>
        costs: 155
        category: health
        text: Moulded earplugs
      - chat: <cast.yogi>
        lines:
          - they: I noticed your light was on at five. Are you not sleeping?
          - me: It's the quiet. I get in from work and the ear is so loud
          - they: >-
              I have a small fan that I do not use. It may give you something else to listen to. I will leave it by your
              door.
          - me: You're very kind. I keep thinking I did this to myself and it's for good
          - they: Perhaps. It is also only the first month.
      - chat: <cast.roadie>
        later: y
        lines:
          - me: Did a whole show in the plugs. I could hear people talking better than without
          - they: Told you
          - me: Still ringing. But I forgot about it for most of an afternoon
          - they: That's how it goes. Make your young ones wear them
          - me: Ordered a box for the kit
  - firm: <Back Room|Tallow Street|Cellar Door> Theatre
    learn:
      key: acting
      value: went back on stage for one reading at <saga.firm>, after twelve years
    episodes:
      - chat: <cast.actor>
        lines:
          - they: >-
              darling. emergency. rehearsed reading, one performance, script in hand, and our doctor has got an advert.
              it's 14 lines
          - me: I haven't acted in twelve years
          - they: you were the best in our year and you ran off to count chairs
          - me: I ran off to pay rent
          - they: it's on your day off and there's only one rehearsal. can i give the director your email
      - mail: "Reading: script and call"
        who: <outsider>
        thread:
          - they: >-
              Thank you so much for stepping in. The script is attached, and you're the Doctor, in scenes 4 and 9. The
              writer has made some changes, so it's now nearer sixty lines and you have the speech at the end. We
              rehearse once and perform on a later day. Wear your own dark clothes. There's no fee, I'm afraid, but
              there's a drink. I hear you're in events, so do shout if you see anything we could do better!
          - me: >-
              Sixty is rather more than I was told, but all right. I'm going to try very hard not to see anything you
              could do better.
      - event: Rehearsal for the reading
        place: <saga.firm>
      - chat: <cast.actor>
        soon: y
        lines:
          - me: I was wooden. I could hear myself. And I moved a fire extinguisher
          - they: you were listening for cues instead of listening to me
          - me: That's my whole job
          - they: well stop it for an hour
          - they: also i didn't get the tour. found out in the break. don't be nice about it
          - me: Oh no, I'm sorry. Did they give a reason? Ring me if you want
      - event: The reading
        meal: dinner
        place: <saga.firm>
        costs: 12
        category: leisure
      - group: <friends>
        lines:
          - who: <cast.yogi>
            says: I thought the last speech was very moving. I did not know you could do that.
          - who: <cast.roadie>
            says: Could hear you at the back. Couldn't hear the rest
          - who: <cast.actor>
            says: 23 in the house and one was an agent's assistant!!
          - me: >-
              My knee was going the whole time. I thought I'd feel I had wasted my life, and I mostly felt I'd had a
              nice day
          - who: <cast.actor>
            says: there's another in a few months
          - me: No. Maybe
  - firm: <Whisker Watch|Purr & Key|Homebody Cats>
    learn:
      key: cat care
      value: <my.cat.name> has a timed feeder, and a sitter from <saga.firm> on long show days
    episodes:
      - chat: <cast.yogi>
        lines:
          - they: >-
              I do not want to worry you, but <my.cat.name> cries at the door from about seven on the evenings when you
              are late. I could hear it from the stairs.
          - me: Oh no. For how long?
          - they: >-
              On and off until you come. There is also a bald patch on the stomach, which I saw when I last did the
              food.
          - me: I thought that was just how the fur lay. I feel awful
      - event: <my.cat.name> to the vet
        place: <my.vet>
        costs: 68
        category: pets
      - note: <my.cat.name>, what the vet said
        text: |-
          No fleas, skin is healthy. Over-grooming, most likely stress.
          Dinner has been anywhere from 6pm to 2am. That matters more than my being out.
          Same times every day, by machine if need be.
          Ten minutes of play when I get in, however tired.
          A shelf by the window.
          Do not get a second cat.
      - paid: <my.shop>
        costs: 49
        category: pets
        text: Timed feeder and window perch
      - mail: Evening visits
        who: <outsider>
        thread:
          - me: >-
              I work very long days about three times a month and am looking for someone to spend half an hour with my
              cat in the early evening. A friend has been helping, but I've leaned on her too much. I usually know the
              dates well ahead.
          - they: >-
              We can certainly do that. A visit is 14, charged to your card afterwards, and it would be the same sitter
              whenever possible. She'll come and meet you both first at no charge. With a nervous cat she generally just
              sits on the floor and reads until she's approached. You get a photo and a note each time.
      - chat: <cast.yogi>
        later: y
        lines:
          - me: Have you heard any crying lately?
          - they: Only once. I believe the feeder had jammed.
          - me: It had. There's fuzz coming back on the bald bit
          - they: I am glad. I should say that I never minded doing the food. I rather miss it.
          - me: Oh! Then please keep the key
  - firm: <Ledger & Lamp|Plain Sum|Northlight> Advice
    learn:
      key: savings
      value: has traced two old pensions and begun saving monthly
    episodes:
      - chat: <cast.brother>
        lines:
          - they: Doing our wills. Made me wonder, have you got a pension
          - me: There's one at work
          - they: And the ten years before that?
          - me: I was on tour
          - they: So no
          - me: I have a very good set of spanners
          - they: Please go and see someone. I don't want you in my garage at 70
      - note: Money, the truth
        text: |-
          Current job: pension at the minimum.
          Theatre company, 2 years: something, letters went to an old flat.
          Cruise contract: no idea.
          Freelance years: nothing.
          Savings: about five weeks of rent.
          Last three months of taxis and food after 11pm: 610. I run budgets to the last coin for other people.
      - event: Money session
        place: <saga.firm>
        costs: 120
        category: education
      - mail: Summary of our session
        who: <outsider>
        thread:
          - they: >-
              It was good to meet you, and you are far from the worst I have seen from your industry. In order of
              importance: build up three months of expenses in an account you can't see from your phone; ask your
              employer whether they match higher contributions, as many do; and trace the two old schemes using the
              attached letters. Buying a flat is not realistic in the next five years on these figures. I know that was
              hard to hear, and I would sooner say it than have you plan around it.
          - me: >-
              It was, but I think I knew. I've sent both letters. I'll start with an amount I can keep up through a bad
              month.
      - chat: <cast.brother>
        later: y
        lines:
          - me: Found the theatre pension. 6,200! They'd been writing to a flat I left eight years ago
          - they: Nice. And the ship?
          - me: "140"
          - they: Well it's something. Are you actually putting any away
          - me: Started. And I've been getting the night bus, which I hate
      - group: <family>
        later: y
        lines:
          - who: <cast.mum>
            says: >-
              Your brother tells me you have a pension now. I am so pleased, I have been worrying about it since you
              were 22 xx
          - me: You never said!
          - who: <cast.mum>
            says: You were always so tired xx
          - who: <cast.brother>
            says: Hang on to the letters this time. And give them your new address
  - firm: Larch End Stores
    episodes:
      - chat: <cast.mum>
        lines:
          - they: Is now a good time xx
          - me: In a rehearsal, is it urgent?
          - they: No no xx
          - me: Mum what is it
          - they: >-
              Only that the woman who had the wool shop has died and I couldn't think of her name. It's come to me now
              xx
          - me: I'll ring you when we're done and you can tell me properly
  - firm: Larch End Stores
    episodes:
      - chat: <cast.actor>
        lines:
          - they: can you read in for a self tape. due at midnight. you'd be a detective and also my wife
          - me: Come round. Is it the one with the crying
          - they: no it's for a bank
          - me: Bring the plain blue shirt. I'll move the lamp
      - chat: <cast.actor>
        later: y
        lines:
          - they: pencilled!!
          - me: That's brilliant!
          - they: so are four others apparently. should hear in a week or so, agent says keep the dates free
  - firm: Larch End Stores
    episodes:
      - chat: <cast.roadie>
        lines:
          - they: Clearing the lockup. Found your old tour jacket and a box of laminates
          - me: Keep the laminates for me. Does the jacket smell
          - they: "Yes"
          - they: Also 40 in the pocket in a currency that doesn't exist now
          - me: Ha. Keep it for now. Do you want a hand with the rest? I could come on my day off
      - event: Help <cast.roadie.first> clear the lockup
        place: Her lockup
  - firm: Larch End Stores
    episodes:
      - note: Clothes that aren't black
        text: |-
          Counted: 31 black tops, 6 black trousers, one green jumper that Mum gave me.
          Need one thing to wear to lunch in which nobody asks me where the toilets are.
          Work shoes have gone through at the heel again. Those first.
      - paid: Stride & Last
        costs: 92
        category: shopping
        text: Black work shoes, cushioned
  - firm: <Stillwater|Open Hand> Yoga
    episodes:
      - chat: <cast.yogi>
        lines:
          - they: There is a slow class with blankets that I think might suit you. It is mostly lying down.
          - me: I'm in
      - event: Restorative class with <cast.yogi.first>
        place: <saga.firm>
        costs: 16
        category: health
      - chat: <cast.yogi>
        soon: y
        lines:
          - me: Did I snore
          - they: A little. You also said "stand by" quite clearly.
          - me: I'm so sorry
          - they: Nobody minded. It is on every week, if you would like to come again.
  - firm: Larch End Stores
    episodes:
      - group: <friends>
        lines:
          - who: <cast.actor>
            says: dinner at mine, a saturday, like normal people. who's in
          - me: Working every one till further notice
          - who: <cast.roadie>
            says: Can't do weeknights, workshop
          - who: <cast.yogi>
            says: I am in bed by nine, but do not plan around me.
          - who: <cast.actor>
            says: breakfast then. god help us
          - me: I can do breakfast if it's at 11
  - firm: Larch End Stores
    episodes:
      - chat: <cast.cousin>
        lines:
          - they: random q do you still have any of those little battery candles. like 30
          - me: About 200. Half are flat
          - they: can I come and get them?? I'll bring cake
          - me: Sure. Text before you come, I'm in and out. You'll need to buy batteries, the small round ones
  - firm: Larch End Stores
    episodes:
      - chat: <cast.brother>
        lines:
          - they: Mum's boiler is making the noise again. I can pay if you can wait in for the man
          - me: Deal, if it's my day off. Halves though
          - they: Won't argue
      - event: At Mum's for the boiler engineer
        place: Mum's
        costs: 70
        category: family
  - firm: Larch End Stores
    episodes:
      - chat: <cast.roadie>
        lines:
          - me: Went to a gig for fun. Paid and everything
          - they: And
          - me: Spent the first half looking at a blocked fire exit. Told a steward
          - they: Did they move it
          - me: Yes. Second half was wonderful. Had a bit of a cry
          - they: Good. Tell me next time, I might come
  - firm: Larch End Stores
    episodes:
      - chat: <cast.mum>
        lines:
          - me: Left my keys in a flight case and it's gone to the warehouse. Have you still got my spare?
          - they: In the teapot. Shall I bring it? I can be dressed in ten minutes xx
          - me: No stay there, I'll get a cab to you. Sorry
          - they: I'll put some toast on xx
      - paid: <my.ride_app>
        soon: y
        costs: 31
        category: transport
        text: To Mum's and back for the spare key
  - firm: Larch End Stores
    episodes:
      - chat: <cast.yogi>
        lines:
          - they: A parcel has been outside your door for three days, so I have taken it in. I hope that all is well.
          - me: Thank you! I have been home, just at hours when I didn't see it. I think I stepped over it
          - they: It is marked perishable.
          - me: Oh no. That's the vegetable box I ordered when I was going to start cooking
          - they: The roots are sound. I could make a soup of them and you could have half.
          - me: You're too good to me. I'll cancel the next one
  - firm: Larch End Stores
    episodes:
      - group: <family>
        lines:
          - who: <cast.mum>
            says: >-
              I have been going through the loft and found all your programmes from school. Do you want them or shall I
              let them go xx
          - who: <cast.brother>
            says: Is the one where they were a tree in there
          - me: I was the narrator AND the tree
          - who: <cast.mum>
            says: You have written on the back of one who was late on and by how many minutes. You were nine xx
          - me: Keep that one please. The rest can go
          - who: <cast.mum>
            says: I will keep them all, it is only one box xx
  - firm: Larch End Stores
    episodes:
      - chat: <cast.actor>
        lines:
          - they: you ok? you've gone quiet
          - me: Big one finished. I always go flat after. Sat on the kitchen floor with <my.cat.name> for an hour
          - they: closing night blues
          - me: Five months of work and it was in a truck by 2am
          - they: want company or want leaving
          - me: Leaving, today. Ask me again in a couple of days
          - they: will do. phone's on if you change your mind
