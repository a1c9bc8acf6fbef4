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
equipment: [two-way radios, ticket scanners, cable ramps, flight cases, show laptop, presentation clickers,
  battery uplighters, folding trolleys, queue barriers, countdown clock, comms headsets, portable lectern,
  crew waterproofs, noise meter, garment steamer, pop-up gazebo, head torches, power banks, tent weights,
  poster easels]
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
    who: <two people who are suing each other|a donor and her former husband|the sponsor and their main competitor>
    opening: The client has just noticed that table <scene.table> at the <project> seats <scene.who>.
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
