work_trip_party: [{size: 1, room: standard, names: <me>}]
work_trip_told:
  - I'm needed in <trip.city> on <trip.returns> (<job.title>). I'd go out on <trip.leaves>. Booking now unless you
      object.
  - "<trip.city> is confirmed, <trip.leaves> to <trip.returns>. Travel is <fares>, hotel <rate> a night."
  - FYI away in <trip.city> from <trip.leaves>, back on <trip.returns>. It's for <host.organisation>.
  - Have said yes to <host> for <trip.returns>, so I'll be in <trip.city> from <trip.leaves>.
work_trip_off:
  - On my way to <trip.city>, back <trip.returns.on> evening. Message me here, I'll be slow on mail.
  - Travelling to <trip.city> this morning. Out of reach until about <arrives.clock>.
  - Reminder that I'm in <trip.city> until <trip.returns.near>. Ring if it can't wait.
  - off to <trip.city>, will pick things up in the gaps
# <host> invites, and the persona answers. The thing itself is on the last morning, and `thanks` follows it.
work_trip_jobs:
  - only: not musician
    title: Visit to <host.organisation>
    place: <host.organisation>
    invitation: >-
      Further to our call, we'd be glad to show you how we went about something very like <project>. The morning of
      <trip.returns> suits everyone here, from 9.30. If you can be in <trip.city> beforehand, a couple of my colleagues
      would like to meet you too. Ask for me at the front desk.
    answer: Thank you, that's generous. I'll come on <trip.leaves>. I'm most interested in what you would do
      differently.
    boss: Fine. Find out what it really cost them.
    notes: |-
      Took them <14..20> months, planned for 9.
      Biggest regret: told the people affected too late.
      One person full time from the start, <host.first> says that was the only thing that kept it moving.
      They'll share their checklist, not the budget.
    result: Useful morning. They overran by a lot and were open about why. Wouldn't give me the budget.
    thanks: Thank you for being so frank with me. If the offer of your checklist stands, we would make good use of it.
  - only: not musician
    title: Panel at the <trip.city> forum
    place: <firm_word> Conference Centre
    invitation: >-
      One of our speakers has withdrawn, and your name came up twice. Would you join a panel on the morning of
      <trip.returns>? It's five minutes each and then questions, no slides. The forum opens on <trip.leaves> and we'd
      waive your fee for all of it, though I'm afraid we can't cover travel.
    answer: I'd be happy to. I'll talk about <project>, if that fits. Could you tell me who else is on the panel?
    boss: Good for us to be seen there. Claim the travel as usual.
    notes: |-
      About <40..90> in the room. First speaker took 15 minutes, so I cut my second example.
      Questions were nearly all about cost and staffing.
      Two people asked for something in writing on <project>.
      Next time: bring cards.
    result: Panel done. Ran short of time but got good questions, and two people want to follow up.
    thanks: Thanks for having me. Do pass my address to the two people who asked, as I didn't get their names.
  - only: not musician
    title: Working session with <host.organisation>
    place: <host.organisation>
    invitation: >-
      We have now had three calls about working together and I don't feel we are much further on. Could you come to
      <trip.city>? I can get our director for the morning of <trip.returns>, and there is some background I'd like to
      take you through before that.
    answer: Agreed, it will be quicker in a room. I'll be there from <trip.leaves>. Please send anything I should read.
    boss: OK, but don't commit us to anything on the day.
    notes: |-
      Director joined 40 min late and had not read the summary.
      They want a small trial first, at our cost. Said no to that, yes to a trial.
      No decision before their next budget.
      <host.first> is keen but can't sign.
    result: Not much to show for it, I'm afraid. Interested, no money until their next budget. I promised nothing.
    thanks: Thank you for your time in <trip.city>. Let's speak again once your budget is settled.
  - only: [not musician, not professor, not research_scientist]
    title: Short course in negotiation
    place: <host.organisation> training rooms
    invitation: >-
      A place has come free on the course for which you were on the waiting list. It starts late on <trip.leaves> in
      <trip.city> and ends with an assessed exercise on the morning of <trip.returns>. Your employer's fee from the
      earlier booking still stands. Please confirm, and bring a real case that you can talk about.
    answer: Yes please, I'll take it. I have a case in mind, with the names changed.
    boss: Good, we paid for that ages ago. Tell the rest of us the useful bits.
    notes: |-
      Feedback: I fill silences, and I conceded twice before being asked.
      Write down the walk-away point beforehand.
      Ask what is behind a deadline.
      Trade, don't give: "if you can..., then we can..."
    result: Course finished. Better than I expected. Apparently I talk too much when nervous.
    thanks: Thank you for a very practical course. Could you send the certificate to this address?
  - only: professor or research_scientist
    title: Thesis examination in <trip.city>
    place: Graduate School, room <2..4>.<10..29>
    invitation: >-
      Thank you again for agreeing to act as external examiner. The candidate can do <trip.returns> at 9.30. Your
      preliminary report should reach us beforehand, and the department would be delighted if you came early and met
      our students.
    answer: That date is fine, and I'll come on <trip.leaves>. I have some concerns about chapter four, which I'll set
      out.
    boss: Noted. We'll need an external from them before long, so be nice.
    notes: |-
      Candidate very nervous at first, then excellent on sources and method.
      Ch. 4 claims more than the evidence bears. Accepted this at once.
      Pass with minor corrections, three months. Internal examiner to check.
    result: Passed with minor corrections. A good thesis, one overreaching chapter.
    thanks: I enjoyed the examination. My list of corrections is with the internal examiner. Please congratulate the
      candidate.
  - only: lawyer
    title: Preliminary hearing, <trip.city>
    place: Hearing Centre
    invitation: >-
      The hearing is listed for 9.30 on <trip.returns>, in person. Our two witnesses are both anxious and would like to
      go through their statements with you here first. I can give you a room for as long as you need.
    answer: I'll travel on <trip.leaves> and see them separately. Please ask them not to discuss their evidence.
    boss: Fine. Record the travel time separately, they query it.
    notes: |-
      Late amendment allowed in part. Second complaint is out of time.
      Disclosure in 28 days, statements 6 weeks after.
      Final hearing estimated at <3..5> days.
      Other side raised settlement in the corridor. No figure.
    result: Got the second complaint knocked out. They mentioned settlement afterwards, unprompted.
    thanks: The written order should follow shortly. Meanwhile please make sure that nothing relevant is deleted.
  - only: sales_executive or import_manager or marketing_lead
    title: <trip.city> trade fair
    place: Exhibition Hall <2..6>
    invitation: >-
      We'll be at the fair from <trip.leaves> with our whole buying team, which doesn't happen often. I could give you
      the morning of <trip.returns> to go through your range properly. Bring prices.
    answer: Thank you, I'll be there throughout. I'll bring samples and the current price list.
    boss: Worth it for them alone. See what the competition is showing while you're there.
    notes: |-
      Like the top of the range, think the middle is overpriced by about <8..15>%.
      Current supplier keeps missing dates, which is our way in.
      Want two references and lead times in writing.
      <11..26> other cards collected, maybe 4 real.
    result: Good meeting. They're fed up with their supplier's delivery dates. Price will be the fight.
    thanks: It was good to meet you all at the fair. I'm getting the references and lead times together for you.
  - only: architect or event_producer
    title: Site walk-round, <trip.city>
    place: Old Customs Hall
    invitation: >-
      The owners will let us into the hall on the morning of <trip.returns>. The drawings I sent are old and I wouldn't
      trust any dimension on them. If you come earlier I can show you the two other buildings on our list.
    answer: I'll come on <trip.leaves> and see all three. I'll bring a laser measure. Is there power on site?
    boss: Go. Take far more photos than you think you need.
    notes: |-
      Main hall is 1.4 m narrower than drawn.
      One usable exit at the far end, the second is bricked up.
      No level access. Loading is through a side door, 1.6 m.
      Wonderful light. Damp in the north corner.
    result: Beautiful room, but the exits and access are a real problem. Photos to follow.
    thanks: Thanks for getting us in. Before we go further, could you ask the owners when the second exit was closed up?
  - only: product_manager or startup_founder
    title: Customer day at <host.organisation>
    place: <host.organisation>
    invitation: >-
      You asked whether you could watch people using the product. You're welcome any time from <trip.leaves>, and on
      the morning of <trip.returns> I'll get the team leads together. I should warn you that they have a list.
    answer: A list is just what I want. I'll sit at the back and try not to help.
    boss: Good. Please don't promise dates.
    notes: |-
      Everyone exports to a spreadsheet first thing and works from that.
      Nobody had noticed the new filters.
      Three people share one login.
      Top of their list: undo. Second: printing (!)
    result: Humbling. They do half their work in an export, and hadn't seen the filters at all.
    thanks: Please thank everyone for putting up with me. I've passed on the whole list, printing included.
  - only: musician
    title: Schools concert, <trip.city>
    place: <firm_word> Hall
    invitation: >-
      We now have <280..420> children coming on the morning of <trip.returns>, aged seven to ten. Our local players
      can rehearse with you from <trip.leaves>. Would you introduce the pieces yourself? And do you need us to find a
      cello?
    answer: Happy to introduce them. Yes please to a cello, and I'll bring my own bow. A chair without arms, if you can.
    boss: Lovely. Get a photo or two for the funders if the schools allow it.
    notes: |-
      50 minutes is too long for the youngest, lost them in the slow movement.
      Clapping game worked. Do it earlier.
      Most asked: how much does it cost, is it heavy.
    result: Done, very loud, very happy. We should cut ten minutes next time.
    thanks: Thank you for looking after me, and please thank the owner of the cello. The children's questions were the
      best part.
  - only: musician
    title: Cello class at the <trip.city> academy
    place: Academy recital room
    invitation: >-
      Our students would love a class with you. I'm proposing individual lessons from <trip.leaves> and a public session
      on the morning of <trip.returns>, with four players. There is a good instrument here that you can use.
    answer: With pleasure. Please send me what they are playing, and ask them to bring a spare copy.
    boss: That's fine with the schedule. Mention our auditions.
    notes: |-
      1. Lovely sound, rushes every shift.
      2. Tight right thumb. Open strings for ten minutes, big difference.
      3. Not ready, and knew it. Worked on eight bars.
      4. The real thing. Should audition for us.
    result: Class went well. One of them is exceptional and I've told the teacher about our auditions.
    thanks: I enjoyed hearing them all. Do tell your third player that those eight bars were worth the whole morning.
  - only: musician
    title: Guest principal, <trip.city> recording
    place: <firm_word> Studios
    invitation: >-
      Our principal cello has hurt a wrist and we record on the morning of <trip.returns>, with rehearsals from
      <trip.leaves>. Is there any chance you are free? There is one exposed solo. You'd be welcome to use our player's
      instrument.
    answer: I'm sorry to hear that. I can do it. Please send the part with your bowings as soon as you can.
    boss: We can spare you. They helped us out last season.
    notes: |-
      Solo in <3..6> takes, they'll probably use the second.
      They tune higher than we do. Took a while to settle.
      Their bowing at the opening is better than ours, steal it.
    result: All recorded with ten minutes to spare. Nice section, cold studio.
    thanks: Thank you for making me so welcome. I hope the wrist mends soon, and I'd love to hear the edit.
  - only: musician
    title: Hall visit for next season
    place: <trip.city> Assembly Rooms
    invitation: >-
      Before we agree a date for the orchestra, someone should really hear the hall since its refit. It's empty on the
      morning of <trip.returns>, and you could hear concerts here from <trip.leaves>. We can lend you an instrument.
    answer: Good idea. I'll come on <trip.leaves>, so that I hear it with an audience in as well.
    boss: Thanks for doing this. Check backstage too, it was grim last time.
    notes: |-
      Drier than before. Bass gets lost beyond row M.
      Stage takes 24 at a squeeze, no risers.
      Two dressing rooms, one mirror. Steep stairs for the basses.
    result: Hall is usable but dry, and the stage is tight. I'd take the smaller programme.
    thanks: Thank you for opening up for me. Could you find out whether risers can be hired locally?
# With the partner, or else a relative.
work_trip_eves:
  - only: partner
    lines: [{they: what time are you off tomorrow}, {me: "It leaves at <departs.clock>. Back <trip.returns.on>, late"},
      {they: "ok. I won't wait to eat"}]
  - only: partner
    lines: [{me: "Have you seen the small suitcase"}, {they: "Top of the wardrobe. It's got the winter things in"},
      {me: Not any more}]
  - only: partner
    lines: [{they: Is it tomorrow you go to <trip.city>?? I had next week}, {me: Tomorrow. It's on the calendar},
      {they: "Not on mine. Ok, I'll move some things"}]
  - only: [partner, children]
    lines: [{me: "<my.child.name>'s bag is packed and the form is signed. I'm back <trip.returns.on>"},
      {they: "we'll cope. <my.child.she> wants a hotel soap"}]
  - only: [not partner, cat]
    lines: [{me: "In <trip.city> from tomorrow until <trip.returns.near>. Could you feed <my.cat.name>? Sorry,
        late notice"},
      {they: "Again! Yes all right"}]
  - only: [not partner, not cat]
    lines: [{they: "Are you around this week?"}, {me: "<trip.city> for work until <trip.returns.near>. After that yes"},
      {they: You're never home}]
  - lines: [{me: "Packing for <trip.city>. One bag, I'm determined"}, {they: Take a proper coat}]
  - lines: [{they: "Safe trip tomorrow. Where are they putting you?"},
      {me: "<trip.hotel>. Booked it myself so I can't complain"}]
work_trip_evenings:
  - lines: [{they: "Got there ok?"}, {me: <stay.first>}, {me: "Just eaten, going to read my notes and sleep"}]
  - lines: [{me: "Table for one at <trip.restaurant>. They've put me by the kitchen door"},
      {they: "Food good at least?"},
      {me: "Very, actually"}]
  - lines: [{they: How's <trip.city>}, {me: "So far I've seen a taxi and a menu"}, {me: <stay.first>}]
  - lines: [{me: <stay.first>}, {they: "Can I ring in a bit?"}, {me: "Yes, just paying"}]
  - lines: [{me: "Bit nervous about <trip.returns.near>, I don't feel prepared"}, {they: "You always say that"},
      {me: Sometimes it's true}]
  - lines: [{me: "Walked through <trip.district> to find dinner. You'd like it here"}, {they: Bring me something}]
