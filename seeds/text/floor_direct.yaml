floor_direct_scenes:
  - only: [not teacher, not musician, not electrician, not site_manager, not physiotherapist, not bus_depot_supervisor]
    who: <junior>
    lines:
      - they: have you got a sec
      - they: I think I put the wrong date on all the labels I did earlier
      - me: How many?
      - they: about <15|20|30>
      - me: Ok. Redo them, don't write over the top. Is anything gone out with one on?
      - they: no all still here
      - me: Then no harm done. Thanks for telling me
  - only: [not teacher, not musician, not electrician]
    who: <boss>
    lines:
      - they: How did <casual> get on last week?
      - me: Good with people, slow on the routine stuff. Asks when unsure, which I'd sooner have
      - they: Would you want more hours from that quarter?
      - me: Yes but not alone during <here.rush> yet
      - they: Understood. Tell me when that changes.
  - only: [not musician, not electrician]
    who: <one>
    lines:
      - they: can you come to <here.spot> when you're free
      - me: Urgent?
      - they: "no"
      - me: 10 mins
      - they: actually don't worry, sorted it
      - me: What was it
      - they: thing was unplugged
  - only: [not large_employer, not musician, not electrician, not physiotherapist]
    who: <two>
    lines:
      - they: I don't want to make a fuss, but I have done the bins every time I've been in for a fortnight.
      - me: I hadn't noticed, sorry
      - they: It's because I do them without being asked, so nobody is asked.
      - me: I'll put names against it on the sheet
      - they: Thank you. Please don't say it came from me.
  - only: not musician
    who: <junior>
    lines:
      - me: You went a bit silent after that conversation earlier. All right?
      - they: yeah
      - they: he just talked to me like I was stupid
      - me: I heard the end of it. You gave him the right answer and you stayed polite
      - they: I should of got you sooner
      - me: You can always get me. Take five if you want
      - they: im ok. thanks though
  - only: not musician
    who: <boss>
    lines:
      - me: The <here.kit> is going to need replacing at some point. Not asking yet, just so it isn't a surprise
      - they: How old is it?
      - me: Nobody knows. Older than the label on it
      - they: Keep a note of every time it plays up and what it costs us in time. I can't do anything with "it's old".
      - me: Fair
  - only: [not nurse, not teacher, not musician]
    who: <one>
    lines:
      - me: Did you sign for a delivery earlier?
      - they: yes 3 boxes
      - me: Note says 4
      - they: oh no
      - they: he was in a hurry and I just signed
      - me: Have a look by the side door before I ring them
      - they: it's there!! behind the bin. why would he put it there
  - only: [not teacher, not musician, not electrician]
    who: <two>
    lines:
      - they: Have you eaten?
      - me: Not yet
      - they: It's been six hours.
      - me: I had a biscuit
      - they: I can manage here for a quarter of an hour. Go and sit down.
      - me: Going. Thank you
  - who: <junior>
    lines:
      - they: could I put you as a reference for a flat? they just want to know I'm really here and turn up
      - me: Of course. Give them my work address
      - they: thank you!! they might ring
      - me: Tell them to leave a message, I can't always pick up
      - they: ok. its got a washing machine and everything
  - only: [not teacher, not musician, not electrician, not site_manager]
    who: <boss>
    lines:
      - they: I'm told there was some shouting <here.at> the other day.
      - me: Raised voices, about a minute. Two tired people and one trolley
      - they: In front of <here.public>?
      - me: Within earshot, possibly. I've spoken to both
      - they: Do I need to do anything?
      - me: No. I'll tell you if it happens again
      - they: Please make a note of it anyway.
  - only: not musician
    who: <one>
    lines:
      - they: my back's gone a bit
      - me: Doing what?
      - they: nothing!! bent down for a pen
      - me: Can you stand straight? Any pain down the leg?
      - they: yes and no. just stiff
      - me: No lifting for the rest of the day, keep moving gently. If it's worse later get it looked at
      - they: ok. feel about 90
  - only: [not musician, not electrician]
    who: <two>
    lines:
      - me: Do you remember how we did it last time the <here.store> had to be emptied?
      - they: Shelf by shelf into numbered crates, and a photograph of each shelf first.
      - me: Have you still got the photos?
      - they: I'll have a look at home.
  - only: [not musician, not electrician]
    who: <junior>
    lines:
      - they: whats the difference between the blue folder and the other blue folder
      - me: Thick one is done and signed, thin one is waiting
      - they: ah
      - they: I may have been putting things in the thick one
      - me: Since when?
      - they: since I started?
      - me: Bring them both to the <here.rest>, we'll go through it together
  - who: <boss>
    lines:
      - they: Could you send me two or three photos of the team at work? For the website. Nothing posed.
      - me: I'll need to ask people first, a couple of them won't want to
      - they: Of course. And no <here.public> in the background.
      - me: When by?
      - they: No rush. I've been meaning to ask for months.
  - only: [not teacher, not musician, not electrician]
    who: <one>
    lines:
      - they: is <relief> ok? seemed really flat
      - me: I noticed too. I'll find a moment
      - they: don't say I said
      - me: I won't
      - they: might just be tired. said something about a neighbour's dog barking all night
  - only: [not musician, not electrician]
    who: <two>
    lines:
      - they: You've written "see me" on the check sheet and I can't tell who it's to.
      - me: Which day?
      - they: The line with the gap.
      - me: Oh that's to myself. I missed it and wanted to remember to put why
      - they: It has worried two people so far.
      - me: Sorry. I'll reword it
  - only: [not musician, not electrician]
    who: <junior>
    lines:
      - me: I watched you during <here.rush>. Much better, you set everything out first
      - they: really?? felt like chaos
      - me: "It always does from inside. One thing: finish the writing-up as you go. You had a pile at the end"
      - they: yeah I couldnt read half of it
      - me: That's the reason
  - only: [not teacher, not musician]
    who: <boss>
    lines:
      - me: Can I have five minutes at some point? Nothing terrible
      - they: I'm between things. Can you put it here?
      - me: We keep running past finishing time and people have stopped writing it down
      - they: How much?
      - me: Twenty minutes most days
      - they: I'd want to see it written down before I believe it's most days.
      - me: That's sort of my point
      - they: Get them to record it for a fortnight.
  - only: [not musician, not electrician]
    who: <one>
    lines:
      - they: did you move my stuff off the side
      - me: Yes, it's on the shelf above. Needed the space
      - they: I had it in order
      - me: Ah. Sorry. I kept the pile together I think
      - they: it's fine
      - they: just ask next time
      - me: I will
  - only: [not large_employer, not musician, not electrician]
    who: <two>
    lines:
      - they: A rep has turned up without an appointment and would like "two minutes with whoever does the ordering".
      - me: Selling what?
      - they: <Here.stock_1>, mainly. He has a case.
      - me: Take a card and any samples. I can't come out
      - they: He says he'll wait.
      - me: He's welcome to
      - they: He has gone. His card is on your tray.
  - only: [not musician, not electrician]
    who: <junior>
    lines:
      - they: I've lost my locker key
      - me: Is your stuff inside?
      - they: my bus pass and my lunch
      - me: There's a master in the office. I'll come when I've finished this
      - they: no rush
  - only: not musician
    who: <boss>
    lines:
      - they: Why are we getting through so many <here.stock_2>? It's up by about a third.
      - me: Partly busier. Partly the packs got smaller and the code stayed the same
      - they: Did they tell us?
      - me: In a footnote
      - they: Can you work out what we pay for each one now and before?
      - me: Yes, when I'm next near the delivery notes
  - only: [not musician, not teacher, not electrician]
    who: <one>
    lines:
      - me: Thanks for staying on the other day. I didn't say it at the time
      - they: no bother
      - me: It made a real difference
  - only: not musician
    who: <two>
    lines:
      - they: I think <junior.first> is being shown two different ways of doing the same job, yours and mine.
      - me: Probably. Which bit?
      - they: Whether one checks before or after.
      - me: I do after
      - they: The written procedure says before.
      - me: Does it?
      - me: It does. Ok, before. I'll tell <junior.first> I had it wrong
  - only: [not musician, not teacher, not electrician, not physiotherapist]
    who: <junior>
    lines:
      - they: am I allowed to have one earbud in when I'm just doing the <here.store>
      - me: Sorry, no. You need to hear the alarm and people behind you
      - they: <casual> does
      - me: Then I'll be talking to <casual>
      - they: oh no dont say it was me
      - me: You can have the radio on low
  - only: [not teacher, not musician, not electrician]
    who: <boss>
    lines:
      - me: >-
          FYI someone may contact you to complain. I wouldn't let them into the <here.store> to "have a quick look"
          for something
      - they: Were you polite?
      - me: The first three times
      - they: And the fourth?
      - me: Brief
      - they: All right. Thank you for the warning.
  - only: not musician
    who: <one>
    lines:
      - they: do we have any more <here.stock_3> anywhere. secret stash etc
      - me: Bottom of the cupboard by the <here.rest>, behind the paper towels
      - they: you actually have a secret stash
      - me: One pack. Tell me if you take it
      - they: taking it
  - only: [not musician, not electrician, not site_manager]
    who: <two>
    lines:
      - me: Would you look over a notice before I put it up? "Please leave this area as you would wish to find it"
      - they: Nobody will read that. Say what you want done.
      - me: "\"Wipe the bench. Empty the bin. Put the <here.tool> back.\""
      - they: Better. Put it at eye level, and take down the three that are there already.
  - only: [not teacher, not musician, not bus_depot_supervisor]
    who: <junior>
    lines:
      - they: is there any chance I could learn the ordering? not take it over just see how it works
      - me: Yes, good idea. It's mostly counting and remembering what's coming up
      - they: I like counting
      - me: Walk round the <here.store> with me next time and tell me what you'd get. Then we compare
      - they: 😊
  - only: [not musician, not electrician, not site_manager]
    who: <boss>
    lines:
      - they: I walked through earlier and the way to the back door was full of boxes.
      - me: Delivery came in the middle of <here.rush>
      - they: It's an escape route.
      - me: I know. It was there about forty minutes
      - they: That's forty too many. Where else could it go?
      - me: Nowhere, at the moment
      - they: Then that's the thing to solve.
      - me: Ok
  - who: <one>
    lines:
      - they: sorry I was short with you before
      - me: Didn't think anything of it
      - they: had a call from home just before. nothing awful, just one more thing
      - me: Do you need to ring back? Use the office
      - they: maybe in a bit. thanks
  - only: [not teacher, not musician]
    who: <two>
    lines:
      - they: Where did you get your shoes? Mine have gone through at the heel.
      - me: Workwear place on the ring road. Go at the end of a shift when your feet are biggest
      - they: Are they waterproof?
      - me: Splashproof. Took about two weeks to stop hurting
  - only: [not musician, not electrician]
    who: <junior>
    lines:
      - me: Where are you?
      - they: <here.store>
      - me: Still?
      - they: a shelf came off its peg and I'm holding it
      - me: COMING
  - only: [not teacher, not musician, not electrician, not site_manager]
    who: <boss>
    lines:
      - they: Do you have a view on name badges? First names only, or both?
      - me: First only. One of the younger ones was looked up online by somebody last year
      - they: I didn't know that.
      - me: It stopped by itself but it shook them
      - they: First only, then. And tell me about that sort of thing in future, please.
  - only: [not teacher, not musician]
    who: <one>
    lines:
      - they: what do I put on the form where it says "reason for variance"
      - me: What was the reason
      - they: I counted wrong
      - me: Put "counting error, recounted"
      - they: sounds much better
      - me: Initial it too
  - who: <two>
    lines:
      - they: I shan't be coming to the meal, if anybody is counting heads. It's nothing personal.
      - me: No problem. Is it the place? We could pick somewhere else
      - they: It's the noise. I can't follow a conversation in those rooms.
      - me: Would a lunch be better another time?
      - they: I should like that.
  - only: not musician
    who: <junior>
    lines:
      - they: someone just asked me something and I said yes confidently and now im not sure
      - me: What did they ask
      - they: if we keep records going back 5 years
      - me: Some things we do. Did you get their name?
      - they: yes and number
      - me: Good. Ring back, say you want to check exactly what they need. Nobody minds that
  - only: [not nurse, not musician, not electrician]
    who: <boss>
    lines:
      - me: Is there a proper form for a broken window or do I just tell you
      - they: Which window?
      - me: Small one in the <here.store>. Cracked corner to corner, not through
      - they: Anyone hurt? Any sign of someone trying to get in?
      - me: No and no. I've taped it
      - they: Then you've just told me. Send a photo.
  - only: [not teacher, not musician, not electrician]
    who: <one>
    lines:
      - me: Can you show <relief> how to shut down the <here.kit> properly? It's been getting switched off at the wall
      - they: is that bad
      - me: It skips the end of its cycle
      - they: right
      - they: could you show me first
  - only: not musician
    who: <two>
    lines:
      - they: The sheet has been ticked for a day that hasn't happened yet.
      - me: Oh dear. Whose initials?
      - they: I can't make them out. It may simply be the wrong line.
      - me: Is the line above blank?
      - they: Yes.
      - me: Wrong line then. Single stroke through it and a note. No correction fluid
  - only: not musician
    who: <junior>
    lines:
      - they: I dont think I'm getting any faster
      - me: Compared with who?
      - they: <one.first>
      - me: >-
          <one.first> has done it thousands of times. You're about where I'd expect, and I don't have to check your
          work any more
      - they: you dont?
      - me: Not for a few weeks
      - they: oh. ok!
  - only: [not teacher, not musician, not electrician]
    who: <boss>
    lines:
      - they: >-
          I have to say a few words about what we do to a room full of people who've never been <here.at>. What would
          surprise them?
      - me: How much of it is cleaning and counting
      - they: Something more uplifting?
      - me: How far we walk. <one.first> did <14..19> thousand steps in one shift
      - they: I'll use that.
  - only: not musician
    who: <one>
    lines:
      - they: are you using the <here.tool>
      - me: For another 10 mins
      - they: ok after you
      - they: now?
      - me: 5 more
      - they: now?
      - me: It's on the side. We need a second one
  - only: [not teacher, not musician, not electrician]
    who: <two>
    lines:
      - me: Did anything get said after I left the other day? Atmosphere seems odd
      - they: There was a disagreement about who should have restocked.
      - me: Between?
      - they: I'd prefer they told you. It will probably blow over.
      - me: And if it doesn't
      - they: Then I'll tell you.
  - only: [not large_employer, not musician, not electrician, not physiotherapist]
    who: <junior>
    lines:
      - they: my mum's asking what my actual job title is
      - me: What have you been telling her?
      - they: "\"bit of everything\""
      - me: It's on your badge paperwork, I'll dig it out
  - only: [not musician, not electrician]
    who: <boss>
    lines:
      - they: I've had your list of repairs. I can get two of the seven done for now. Which?
      - me: The door closer and the floor by the sink
      - they: Not the <here.rest> heater? That's the one I hear about.
      - me: It's the one people mind most but nobody's going to trip on it
      - they: Very well. You can tell them.
      - me: Thanks
  - only: [not teacher, not musician, not electrician]
    who: <one>
    lines:
      - they: I've had an idea
      - they: what if we set up for the next day before we leave instead of when we get in
      - me: We tried. People were too tired and it got done badly
      - they: when was that
      - me: A good while ago
      - they: different people now though
      - me: True. Try it in <here.spot> for a week and see
  - only: not musician
    who: <two>
    lines:
      - they: I've been asked to sign to say I've read a policy that I can't find.
      - me: Which?
      - they: Lone working, version 4. The folder has version 2.
      - me: Don't sign. I'll ask for it
      - they: Everybody else has signed.
      - me: So have I. I'll chase it
  - only: [not musician, not electrician]
    who: <junior>
    lines:
      - me: You left your water bottle and a notebook on the <here.kit>
      - they: omg the notebook has everything in it
      - me: I've put them in your pigeonhole. I didn't read it
      - they: its just instructions
  - only: [not teacher, not musician, not electrician]
    who: <boss>
    lines:
      - me: >-
          Would you say something to <casual> next time you're passing? Spotted a mistake of mine before it went
          anywhere
      - they: Gladly. What was it?
      - me: I'd copied a number from the wrong line
      - they: And had the nerve to tell you. Good.
  - only: [not retired, not teacher, not musician]
    who: <junior>
    lines:
      - they: my payslip looks short, who do I ask
      - me: Short by how much?
      - they: about <3..6> hours I think
      - me: Was it the extra you did at the end of the month? That misses the cut-off and goes on the next one
      - they: ohh. maybe
      - me: Check the dates on it. If it's not that, come back and we'll write to payroll together
  - only: [not retired, not teacher, not musician]
    who: <one>
    lines:
      - they: do you ever think about doing something with a chair
      - me: Most weeks around hour seven
      - they: my cousin works from her sofa
      - me: Does she like it
      - they: says she's lonely
  - only: [not musician, not electrician, not site_manager, not nurse]
    who: <two>
    lines:
      - they: The contractor wants to drill in <here.spot>. He says ten minutes.
      - me: Not during <here.rush>
      - they: I told him. He says he's parked on a meter.
      - me: Has he checked what's behind that wall?
      - they: He has gone to fetch something from the van.
      - me: I'm coming over
  - only: [not musician, not electrician, not site_manager, not bus_depot_supervisor]
    who: <one>
    lines:
      - me: You've got the good scissors haven't you
      - they: "no"
      - me: <one.first>
      - they: they're in my pocket for safe keeping
      - me: I need them for two minutes
  - only: [not nurse, not teacher, not musician]
    who: <junior>
    lines:
      - they: is it bad that I still dont know the name of the man who does the deliveries
      - they: he knows mine. he asks about my weekend
      - me: Look at the bottom of the delivery note
      - they: it says "driver 6"
      - me: Then I don't know either
  - only: [not nurse, not musician, not electrician]
    who: <boss>
    lines:
      - they: Have you seen my message about the spare keys?
      - me: No sorry, not been near a screen
      - they: I need to know how many sets exist.
      - me: Four that I know of
      - they: My list says six.
      - me: I'll ask around, but I think two left with people
      - they: That's what I was afraid of.
  - only: nurse or veterinarian or pharmacist or physiotherapist
    who: <junior>
    lines:
      - they: can you double check something for me, the number looks high
      - me: Don't go any further with it. Where are you?
      - they: <here.spot>
      - me: Coming
      - me: For the record you were right to stop. It was the weight in the wrong units
      - they: I feel a bit sick
      - me: That's the check working. We'll write it up together
  - only: nurse or veterinarian or pharmacist or physiotherapist
    who: <two>
    lines:
      - they: >-
          A relative is on the phone wanting to know what was said at the last visit. They aren't named on the record.
      - me: Then we can't. Offer to pass on a message
      - they: I have. They are being very reasonable, which makes it harder.
      - me: I know. Put them through if you like
  - only: electrician or farm_manager or site_manager or bus_depot_supervisor
    who: <junior>
    lines:
      - they: my boots are letting in
      - me: Sole or stitching?
      - they: sole. its sort of flapping
      - me: You can't work in those. There's a spare pair in the <here.store>, size 9
      - they: im a 7
      - me: Two pairs of socks, stay on the flat, and give me your size in writing so I remember
  - only: electrician or farm_manager or site_manager or bus_depot_supervisor
    who: <one>
    lines:
      - they: clipped the gatepost. only the mirror
      - me: You ok?
      - they: yes. glass is cracked, housing's fine
      - me: Photos of both, and it goes on the defect sheet before it moves again
      - they: that post is in a stupid place
  - only: chef or florist or student_barista or hotel_manager
    who: <one>
    lines:
      - they: we've had a 2 star review
      - me: Saying what
      - they: "\"nice but busy\""
      - me: That's it?
      - they: that's it. shall I reply
      - me: Thank them and say when we're quieter. Nothing clever
  - only: teacher or retired_volunteer
    who: <two>
    lines:
      - they: Have you the key to the tall cupboard? I have a group arriving and everything is in it.
      - me: On my lanyard, sorry. I'm at the other end
      - they: I'll send someone.
      - me: Tell them I'm behind the screen or they'll walk straight past
      - they: On their way.
  - only: [not large_employer, not musician, not electrician, not physiotherapist]
    who: <two>
    lines:
      - they: I've noticed that you redo the shelves after <casual> has done them.
      - me: Only a bit
      - they: <casual> has noticed too.
      - me: Oh
      - they: Either it's wrong and you should say, or it isn't and you should leave it.
      - me: It isn't wrong. It's just not how I do it. Point taken
  - only: not musician
    who: <one>
    lines:
      - they: can I run something past you. someone asked me to bend a rule for them earlier, small one, and I said no
      - they: now I feel mean
      - me: Would you have done it for everyone who asked?
      - they: "no"
      - me: Then I think no was right. Did you tell them what they could do instead
      - they: sort of. I'll do that better next time
  - only: [not musician, not electrician, not site_manager]
    who: <boss>
    lines:
      - they: I need a figure for how many <here.public> we deal with in an ordinary week.
      - me: Depends what you count
      - they: Whatever makes sense. It's for a form.
      - me: I'd have to go through the sheets. Is a rough one ok?
      - they: Rough is fine, so long as it's the same rough as last year.
  - only: [not large_employer, not musician, not electrician, not physiotherapist]
    who: <junior>
    lines:
      - they: I did the whole close down list and theres one I dont get. "check flap"
      - me: Letterbox. It sticks open and the rain comes in
      - they: ohh
      - they: I've been checking the flap on the <here.kit>
      - me: No harm in that. I'll make it clearer
  - only: [not teacher, not musician]
    who: <one>
    lines:
      - me: You've been on the same job for three hours, do you want to change over?
      - they: no I'm in a rhythm
      - me: Ok. Stretch at least
      - they: nearly done. don't let anyone talk to me
  - who: <two>
    lines:
      - me: I snapped at <junior.first> in front of everyone and I feel bad
      - they: Yes, I heard.
      - me: Was it awful
      - they: >-
          It was short. The point was fair. I'd apologise for the manner, and do it where the others can hear as well.
      - me: Ok. Going now
  - only: musician
    who: <junior>
    lines:
      - they: was I sharp in the solo bit or was it just me
      - me: A touch at the top of the shift. You fixed it straight away
      - they: I could feel everyone hearing it
      - me: They were all counting their own rests
      - they: can I play it to you before the next one
      - me: Yes. Bring the fingering you're using, I think there's an easier one
  - only: musician
    who: <one>
    lines:
      - they: are we doing the down bow at the double bar or following the violins
      - me: Following the violins. I lost that argument
      - they: it comes out backwards for the next 8 bars
      - me: Hook the two quavers and you're back on track
      - they: ok. passing it back
  - only: nurse
    who: <cast.grad>
    lines:
      - they: the doctor wants me to give it without it being written up, says she'll do it after
      - me: Is it an emergency?
      - they: "no"
      - me: Then it waits till it's on the chart. Say I said so
      - they: ok she's writing it
  - only: nurse
    who: <cast.surgeon>
    lines:
      - me: Bed <2..20> isn't right. Pulse creeping up, off food, more pain than before. Score is only 3
      - they: day?
      - me: Five
      - they: bloods and nil by mouth. I'll come between cases
  - only: nurse
    who: <cast.senior>
    lines:
      - they: Could I not have bay <1..4> next shift? I have had it three in a row.
      - me: Is it the family?
      - they: Mostly.
      - me: Yes. Sorry, I was thinking of continuity and not of you
  - only: nurse
    who: <boss>
    lines:
      - they: Why was the discharge from bed <2..20> so late?
      - me: Letter wasn't written until the list finished, then pharmacy, then transport had gone
      - they: It's showing as a nursing delay.
      - me: Can that be changed?
      - they: Send me the times.
  - only: nurse
    who: <cast.aide>
    lines:
      - they: bed <2..20> told me she doesnt want to go home. went quiet when her son came in
      - me: Did she say why?
      - they: no. just held my arm
      - me: Write down her exact words. I'll see her when he's gone. Thank you for telling me
  - only: teacher
    who: <cast.mentor>
    lines:
      - they: <trade_day_initials> has no lunch again, third time
      - me: Account empty?
      - they: yes. says not hungry
      - me: Get something on the year group card. I'll log it and ring home
  - only: teacher
    who: <cast.newt>
    lines:
      - they: a parent has emailed me at length about a mark. do I answer
      - me: Not yet. Forward it to me
      - they: I did add it up wrong
      - me: Then two lines, say so and give the new mark. I'll read it first if you like
  - only: teacher
    who: <boss>
    lines:
      - they: Your year has the most late marks this month. Is there a reason?
      - me: About half are on one bus
      - they: And the other half?
      - me: Same <six|eight> children. I've met three of the families
      - they: Please see the rest.
  - only: teacher
    who: <cast.hod>
    lines:
      - they: where are you up to with year 10
      - me: About <3..5> lessons behind
      - they: test can't move
      - me: I'll demo the practical instead of them doing it. Don't like it
  - only: teacher
    who: <cast.safe>
    lines:
      - they: I have read the concern that you logged. Could you add what was said, in the child's own words?
      - me: Yes, I wrote it down at the time. Is anything happening?
      - they: It is in hand. Carry on as normal with them.
  - only: musician
    who: <cast.desk>
    lines:
      - they: Would you mind if I changed the fingering we agreed at the top of page <2..6>?
      - me: Not if the slide stays in the same place
      - they: It would go.
      - me: Hm. Play it to me in the break
  - only: musician
    who: <cast.maestro>
    lines:
      - they: Could the cellos give me more in the coda? I see effort but hear little!
      - me: We're on the C string under the horns. Could they come down?
      - they: I love the horns there
      - me: Then we'll split the slurs
  - only: musician
    who: <boss>
    lines:
      - they: Whom would you like as an extra if we need a fifth cello?
      - me: <trade_day_surname> first, then <casual>
      - they: Not the one who came last time?
      - me: Good player, hadn't looked at the part
  - only: musician
    who: <cast.young>
    lines:
      - they: my forearm's been aching since the long rehearsal
      - me: Tingling at all?
      - they: no just ache
      - me: Leave out the tremolo in rehearsal, and see someone this week. I left mine and lost a month
      - they: ok. dont tell anyone yet
  - only: musician
    who: <cast.library>
    lines:
      - they: I am still waiting for your bowed part. The others can't be marked without it.
      - me: Sorry. I was waiting for the firsts
      - they: They came in last week.
      - me: Didn't know that. You'll have it before I leave
  - only: electrician
    who: <cast.senior>
    lines:
      - they: ring's reading open on the earth
      - me: Live and neutral ok?
      - they: "yes"
      - me: Go to the middle socket and test both ways. Look for one that's been changed
      - they: chrome one in the lounge. earth's not in
  - only: electrician
    who: <boss>
    lines:
      - they: <trade_day_address> is querying the hours
      - me: We spent the first one emptying their cupboard
      - they: on the sheet?
      - me: "No"
      - they: then I'll have to knock it off. write it down next time
  - only: electrician
    who: <cast.desk>
    lines:
      - they: Can you fit in a quick one on the way back? Just a light
      - me: What's wrong with it
      - they: Water coming out of it apparently
      - me: Tell them to turn the lights off at the board and ring a plumber. I'll call in and make it safe
  - only: electrician
    who: <cast.junior>
    lines:
      - they: put my foot through the ceiling. im ok
      - me: Stay on the joists, don't move about. Which room
      - they: spare bedroom
      - me: I'll tell the customer. Come down when I've got the ladder
  - only: site_manager
    who: <cast.qs>
    lines:
      - they: The groundworker has claimed <14..30> hours of daywork. Is that your signature?
      - me: Signed for record only. Half of it was redoing their own drain
      - they: Is that in the diary?
      - me: With photos
  - only: site_manager
    who: <cast.assistant>
    lines:
      - they: scaffolder just laughed at me when I told him to clip on
      - me: Is he clipped on now
      - they: "no"
      - me: Tell him to come down. I'll walk over but you do the talking
  - only: site_manager
    who: <boss>
    lines:
      - they: are we going to make the next two handovers
      - me: One yes. Other has no meter
      - they: date?
      - me: They won't give one
      - they: send me the reference
  - only: physiotherapist
    who: <cast.shy>
    lines:
      - they: my back patient cried and we didnt do any exercises. what do I write
      - me: What she told you and what you agreed. Was there anything that worried you for her safety?
      - they: no, I did ask
      - me: Good. Book her a longer one
  - only: physiotherapist
    who: <cast.bold>
    lines:
      - they: cleared the winger to play
      - me: On what tests?
      - they: no pain, full range
      - me: Has he sprinted?
      - they: not flat out
      - me: Ring him back please, and get him in first
  - only: physiotherapist
    who: <boss>
    lines:
      - they: your follow-ups per patient are the lowest here
      - me: Is that bad? They're getting better
      - they: or going elsewhere. do we know
      - me: No. I could ring twenty
  - only: bus_depot_supervisor
    who: <cast.alloc>
    lines:
      - they: <trade_day_surname> wants to work both rest days
      - me: How many in a row would that be
      - they: "13"
      - me: One of them only
      - they: leaves a hole
      - me: I know
  - only: bus_depot_supervisor
    who: <cast.rookie>
    lines:
      - they: a man shouted at me the whole way for being late and I clipped the kerb
      - me: Anyone hurt? Tyre ok?
      - they: no and I think so
      - me: Stay at the terminus, fitter will look. Get out and have a walk
  - only: bus_depot_supervisor
    who: <cast.union>
    lines:
      - they: A member says that he was spoken to about his timekeeping in front of the mess room.
      - me: That was me. It should have been in the office
      - they: Will you tell him so?
      - me: Yes. He was still late
