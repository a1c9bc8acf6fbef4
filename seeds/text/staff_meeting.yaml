staff_meeting_call:
  - >-
    Short staff meeting on <held> in the <here.rest>, mainly about <scene.topic.lower>. Tell me if there's anything
    else you want on it
  - >-
    I've put a meeting in for <held>. Main thing is <scene.topic.lower>. Bring a drink, I'll keep it to <held.minutes>
    minutes
  - >-
    Can we all get together on <held> please, <here.rest>. <Scene.topic> and the usual bits. I'll write it up for
    anyone who can't stop
staff_meeting_scenes:
  - only: [not teacher, not electrician]
    topic: Breaks
    minutes: >-
      1. Breaks. Everyone agreed that they are being missed, and disagreed about why. <one.first> said that there is
      never a good moment, so it's easier not to go. <junior.first> doesn't like to ask. <two.first> pointed out that
      those who smoke always manage. We will try writing break times on the board at the start of the day, and going
      at that time unless told otherwise. Review in a month.


      2. <Here.store>. Deliveries are being left in the doorway. Whoever signs puts it away or says that they can't.


      3. Safety. Nothing new in the book. <casual> mentioned catching a sleeve on the door handle twice, which should
      have been.


      Other business: the microwave. Cover your food.


      Actions: me to rule up the board. <one.first> to look at the handle.
  - only: [not teacher, not electrician]
    topic: Handovers
    minutes: >-
      1. Things are being lost between one person and the next. Two recent examples were gone through, without names.
      In both, the message had been passed on out loud to somebody who was in the middle of something.


      <two.first> would like a bound book. <junior.first> would like it all in the team channel, where it can be
      searched. <one.first> doesn't look at a phone all day and won't start. No agreement. For now, anything that
      matters is written down somewhere and the person is told where.


      2. The <here.tool> is to live on the marked shelf.


      3. Thanks to <casual> for stepping in at short notice.


      Ran out of time for the cleaning sheet. Carried over.


      Action: <two.first> and <junior.first> each to show what theirs would look like.
  - only: [not musician, not teacher, not electrician]
    topic: Waste
    minutes: >-
      1. I showed what we threw away unused last month, laid out on the table. Mostly <here.stock_1> and
      <here.stock_3>, either opened and left or damaged in the <here.store>. People were surprised by the amount.


      Suggestions: smaller packs even if dearer each (<one.first>), stop topping up <here.spot> to the brim
      (<junior.first>), date things when opened (<two.first>). Doing the second and third now. I'll price the first.


      <one.first> said that some waste is the cost of never running out, and that we get more grief for running out.
      True.


      2. Recycling bin was refused again. If in doubt it goes in general.


      3. <casual> asked whether casuals can have a peg. Yes.


      Actions: <junior.first> to mark fill lines. Me, prices.
  - only: [not musician, not teacher, not electrician, not site_manager, not physiotherapist]
    topic: Getting through <here.rush>
    minutes: >-
      1. We drew <here.rush> on the whiteboard, who stands where and who walks where. Nearly everyone crosses the same
      square metre, mostly to fetch <here.stock_2>. <junior.first> counted <11..19> trips in one go.


      Agreed to keep a small stock at the far side, and that one person takes all interruptions (door, phone,
      questions) so that the others can keep going. That job rotates, as nobody wants it.


      <two.first> thinks that the real trouble is starting ten minutes late, and that the rest is rearranging
      furniture. Noted.


      2. The <here.kit> needs its filter done weekly, not when it complains.


      Other business: none.


      Actions: <one.first> to find a tub. Me to add the interruptions job to the sheet.
  - only: [not teacher, not electrician]
    topic: Feedback from <here.public>
    minutes: >-
      1. Read out the last quarter's comments: <9..16> good, <3..5> bad, one about a different place. The good ones
      nearly all name a person. The bad ones are nearly all about not being told what was happening.


      Discussed what to say when there's a delay and we don't know how long. <one.first> dislikes giving a time and
      being held to it. Settled on saying when we'll come back with news, and then coming back.


      <junior.first> asked what to do when someone wants the manager and there isn't one about. Take details, say who
      will ring, tell me.


      2. <two.first> asked that complaints aren't pinned up where visitors can read them. Moved.


      Action: all.
  - only: [not teacher, not electrician]
    topic: New starters
    minutes: >-
      1. I asked <casual> and <junior.first> what their first weeks were really like. Nobody showed <casual> where the
      toilet was until the second day. <junior.first> was told three ways to do the same thing and thought each was a
      test. Both were afraid of the <here.kit>.


      Agreed: one named person for the first five shifts, a single side of paper and not the folder, and nobody starts
      during <here.rush>.


      <two.first> said that showing someone properly takes twice as long as doing it, and the day isn't planned for
      that. I said I'd raise it with <boss.first>, but wouldn't expect extra hours.


      2. Spare work tops are all extra large.


      Actions: <junior.first> to draft the page, <two.first> to correct it.
  - only: [not large_employer, not musician, not electrician, not physiotherapist]
    topic: Cleaning
    minutes: >-
      1. The sheet is fully ticked and the place isn't clean. Nobody argued.


      Went down it line by line. Four jobs refer to things that we no longer have. "Wipe surfaces" means something
      different to each of us. Nobody has ever done the tops of the cupboards, as each thought that the cleaner did.


      New sheet to have fewer lines, initials in place of ticks, and one big job a week done by two people.
      <one.first> wants it minuted that the same two people always get the drain.


      2. Cloths: colours are being mixed up. Chart is going back on the wall.


      3. We need a new mop.


      Actions: me to redo the sheet. <two.first> to ask the cleaner what is and isn't theirs.
  - only: not electrician
    topic: The repairs list
    minutes: >-
      1. There are <12..19> things on the list and <boss.first> has asked us to put them in order. Everyone had three
      votes.


      Top: the lighting in <here.spot>, the <here.store> lock, the wobbling shelf. The dripping tap got no votes
      although it's the one most talked about.


      <two.first> said that we did this last year and nothing came of it. I checked afterwards, and two of last year's
      five were done. I'll put the list up with dates so that we can all see.


      2. Please don't mend things yourselves with tape and not tell anyone. It's well meant, but then they never get
      reported.


      3. <junior.first> asked about a second <here.tool>. Added.


      Action: me to send the order to <boss.first>.
  - only: [not nurse, not teacher, not electrician, not site_manager]
    topic: Fire drill debrief
    minutes: >-
      1. Out in <3..4> minutes, which is slower than last time. Everyone left by the way that they come in, though for
      three of us the back was nearer. Nobody checked the toilet. <casual> didn't know whether to finish the job in
      hand or leave it.


      Went through what has to be made safe first (very little) and what is just left (everything else).


      <one.first> asked who helps anyone who can't manage by themselves. Whoever is with them, and shout for a second.


      2. The assembly point is where the bins now stand. Moving it to the lamp post.


      3. Next drill will be unannounced and with one exit blocked.


      Actions: <two.first> to change the notices. Me to tell the casuals who weren't here.
  - only: [not nurse, not musician, not teacher, not electrician, not site_manager, not physiotherapist]
    topic: Fairness on the rota
    minutes: >-
      1. I brought a tally of who has had the unpopular jobs and the last finishes over three months. It's less uneven
      than people feel, but it is uneven, and it falls on whoever doesn't complain.


      <one.first> suggested strict rotation. <two.first> prefers people choosing, since some don't mind what others
      hate. Tried listing our least favourite, and there was almost no overlap apart from the bins. So we'll choose,
      and rotate the bins.


      2. Swaps among the casuals must be written on the sheet by both people.


      3. <casual> asked how extra shifts get offered. At present it's whoever I think of first, which isn't good
      enough. I'll go down a list in turn.


      It got a bit heated under item 1. Thanks to all for staying.
  - only: not electrician
    topic: Rude and aggressive people
    minutes: >-
      1. Asked for by <one.first>. Everyone has had at least one bad encounter in the past month, and only one was
      written down. <junior.first> had assumed that it was part of the job.


      Agreed where the line is: cross is allowed, personal remarks, swearing at someone and standing over them are
      not. Anybody may say "I'm going to get a colleague" and walk away, and will be backed up.


      <two.first> doesn't want a zero tolerance poster, on the grounds that it greets the pleasant majority with a
      threat. No poster for now.


      2. Afterwards, take ten minutes. Someone else picks up your work without being asked.


      Action: me to put a tally sheet in the <here.rest>, so that we know how often it really is.
  - only: [not teacher, not electrician]
    topic: Ideas from the box
    minutes: >-
      Seven slips in the box.


      A hook by the door for the clipboard: yes.

      Anti-fatigue mat in <here.spot>: will borrow one and try it.

      Music: no change.

      A clock that's right: yes.

      "More staff": passed on, again.

      Put the <here.stock_4> nearer to where they're used: nobody could say why they aren't. Moved during the meeting.

      One was unreadable.


      <one.first> asked what happened to the last lot of ideas. Fair question. Three were done and I never said so.


      Also: <two.first> reminded everyone that the first aid box is not a source of tape. <casual> is now signed off
      on the <here.kit>.


      Finished early.


      Actions: <junior.first>, hook. Me, mat and clock.
  - only: [not large_employer, not musician, not hotel_manager]
    topic: Keys and locking up
    minutes: >-
      1. Twice lately something has been left unlocked, and each time two people thought that the other was last out.
      From now on the last two leave together where they can, and one of them says aloud that they are locking up.


      <two.first> walked us round in the order that works, ending at the alarm panel. It takes six minutes.
      <junior.first> had not known about the window in the <here.store>.


      <one.first> objected that those six minutes come after finishing time. That's right, so we'll start the round
      earlier.


      2. Keys are not to be lent or copied, even among ourselves.


      3. <casual> asked who to ring if the alarm won't set. Me, then <boss.first>.


      Action: <two.first> to write the round on a card.
  - only: teacher
    topic: Marking the same way
    minutes: >-
      1. We each marked the same five scripts and were up to <4..7> marks apart, nearly all on the long question.
      <one.first> gives credit for the right idea in the wrong words and I don't. Went through the scheme and agreed
      three sample answers to keep.


      2. <two.first> needs practical requests a week ahead. Two classes wanted the same kit again.


      3. <junior.first> asked how often books should be marked. Every <two|three> weeks, one piece properly.


      Actions: me to copy the samples. All to recheck papers near a grade boundary.
  - only: teacher
    topic: Missing homework
    minutes: >-
      1. About a third isn't coming in, and more in Year 9. Some have no computer at home and had been too embarrassed
      to say. <one.first> wants detention the first time. <junior.first> is already spending three lunches a week on
      them. Agreed paper copies for anyone who asks, and a message home on the second miss.


      2. Lab coats need washing. No budget identified.


      Actions: me to get the list of who has no device. Order of topics carried over.
  - only: electrician
    topic: Going back to jobs
    minutes: >-
      1. <5..9> return visits last month that we couldn't charge for. Three were for a part that wasn't on the van,
      two for labels and the rest for things the customer hadn't been shown. <one.first> said that jobs are booked too
      tight to test and tidy properly.


      Agreed a standard van list, and five minutes walking round with the customer before we pack up.


      2. <two.first> wants readings written down on site and not from memory.


      Actions: me to draft the van list and speak to <cast.desk.first> about gaps.
  - only: nurse
    topic: Late discharges
    minutes: >-
      1. Only <2..4> in ten of our patients leave before lunch. Went through last week's. Most were waiting for the
      letter, and then for tablets. <two.first> said that we often know the day before and nobody asks the doctors
      then.


      We will mark likely ones on the board at the second round and ask for letters that day. <one.first> pointed out
      that people also have no clothes to go home in, so tell families.


      2. Fluid charts are not being totalled.


      Actions: me to raise letters with <cast.surgeon.first>. <junior.first> to check ten charts.
