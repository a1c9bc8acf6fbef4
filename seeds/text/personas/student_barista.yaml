# text/trade.yaml says how the trade's vocabulary is used, and text/sagas.yaml how a saga is written.
document: [opening checklist, allergen matrix, weekly rota, recipe card, waste log, cleaning schedule, training record,
  order sheet, tasting notes, price list, handover note, incident report, temperature record, menu draft, cash summary,
  catering quote, risk assessment, counter plan, stock count, customer survey, induction guide, staff briefing,
  sales recap, event plan, costing sheet, feedback digest]
bought_service: [machine service, grinder overhaul, filter change, drain clearance, pest inspection, window cleaning,
  chalkboard lettering, menu printing, fridge repair, awning wash, hygiene course, apron embroidery, floor resealing,
  till upgrade, knife sharpening, extractor clean, product photography, chair reupholstering, electrical test,
  water analysis, mystery shop, lock replacement, first aid training, cup printing, deep clean, sign repainting]
equipment: [milk jugs, brew scales, calibrated tampers, grinder burrs, knock box, jug rinser, probe thermometers,
  rubber mats, card reader, ticket printer, ice machine, cake domes, batch brewer, insulated flasks, canvas aprons,
  high chairs, label maker, sandwich press, bar stools, step ladder]
metric: [order accuracy rate, reusable cup share, food attach rate, mystery shop score, hygiene audit score,
  loyalty scan rate, gross margin, pastry sell-through, checklist completion rate, shift fill rate,
  repeat customer share]
problem: [a leaking steam wand, a short milk delivery, a card reader with no signal, lids that do not fit,
  a blocked sink, a grinder that keeps drifting, a warm fridge, an unlabelled tray of cakes, no change in the safe,
  a double-booked table, a late pastry van, a jammed ticket printer, two people off sick, a price missing from the till,
  beans roasted too recently, a tripped fuse, a broken dishwasher, a queue across the doorway, a lost shutter key,
  syrup past its date, a wobbly table, an order for the other shop, wasps round the cake stand, a missed bin collection,
  a poster with the wrong price]
chore: [dial in the espresso, count the float, rotate the milk, log the fridge temperatures, backflush the machine,
  date the syrups, order more lids, weigh the waste, plan the breaks, descale the kettle, restock the retail shelf,
  rewrite the chalkboard, check the allergen labels, flatten the boxes, soak the steam tips, count the tips,
  empty the grounds bin, wash the aprons, calibrate the scales, check the first aid box, fetch change from the bank,
  sign off the timesheets, clean the ice machine, wipe the hoppers, clear the lost property, water the plants,
  top up the sugar, test the water, print the handover, sweep the doorway]
occasion: [team huddle, supervisors' meeting, cupping session, shift handover, menu tasting, rota meeting, stocktake,
  training hour, staff meeting, safety walk, monthly review]
pay: [{low: 2300, high: 2500, what: wages and tips}]
housing: [{low: 680, high: 900}]
work_sagas:
  - short: <20|30|40>
    episodes:
      - mail: Till differences
        who: <cast.pay>
        thread:
          - they: |-
              1. The till has been exactly <saga.short> short on four occasions this month.
              2. You were the supervisor on all four, and <cast.new.first> was on the till for three.
              3. Round amounts are not usually mistakes in giving change.
              4. I am not accusing anybody, but I have had to tell <cast.boss.first>.

              Please count the drawer with a witness from now on, at both ends of the shift.
          - me: >-
              I will. I can't see it being him, he once ran down the street after someone with their change. Could you
              send me the dates?
      - dm: <cast.boss>
        lines:
          - they: Take <cast.new.first> off the till.
          - me: He'll know why.
          - they: Say he needs practice on the floor.
          - me: I'd rather not lie to him
          - they: Then don't say anything. Off the till.
          - me: ok
      - dm: <cast.new>
        lines:
          - they: Sorry, have I done something? I've been on dishes three shifts running
          - me: We're just moving people round a bit
          - they: Only <cast.quick.first> isn't moving round
          - they: If it's because I was slow with that lady's voucher I've been practising
          - me: It's not that. I'll talk to you properly soon
      - note: The four dates
        text: >-
          Short again, and he was nowhere near it.

          Checked the dates against the handover book. Every one is the day after the window cleaner.

          <cast.closer.first> pays him cash out of the float once the till's been closed off, and puts the slip "in the
          usual place".

          I start the day on the printed float figure without counting, because it's half six.

          Five slips behind the drawer.
      - meeting: Till differences
        who: [<cast.boss>, <cast.closer>, <cast.pay>]
        place: Back office
        notes: >-
          All the money is accounted for.

          <cast.closer.first> didn't know that there's a paid-out button. I have been signing for a float that I hadn't
          counted. We both get a note on file.

          Window cleaner to be paid by transfer.

          <cast.boss.first> sees no need to tell <cast.new.first>, as he was never accused. I said that I'm going to.
      - dm: <cast.new>
        lines:
          - me: >-
              You were off the till because money was missing and you'd been on those shifts. It was a paperwork
              mistake, partly mine. I should have told you when you asked
          - they: Oh
          - they: Did you think it was me?
          - me: No. For about a day I wasn't sure
          - they: Ok. Thanks for saying
          - they: Could someone watch when I count it from now on? I'd just rather
  - episodes:
      - dm: <cast.vet>
        lines:
          - they: Have you seen Mr Quillan this week love? Small black, window seat
          - me: Not since the weekend before last, now you say it
          - they: Nine years and he's never missed two days together
          - me: Maybe he's away
          - they: He hasn't got an away
          - they: I've been keeping his paper
      - channel: <team>
        lines:
          - me: Has anyone served Mr Quillan lately? Tall, grey coat, pays in coins
          - {who: <cast.closer>, says: not on lates}
          - {who: <cast.quick>, says: He left half his coffee last time. Never does that}
          - {who: <cast.social>, says: "I could put a post out? 🙏"}
          - me: No, he'd hate that. Does anyone know where he lives?
          - {who: <cast.vet>, says: "The flats behind the library, I don't know the number"}
      - dm: <cast.boss>
        lines:
          - me: His address will be on the loyalty system. Can I look it up?
          - they: No. That's not what he gave it to us for.
          - me: He could be on the floor
          - they: I know. Ring the community centre, they do welfare visits. Or the police if you really think so.
          - me: Ringing the centre now
      - mail: Your gentleman
        who: <cast.care>
        thread:
          - they: >-
              Thank you for ringing us. One of our visitors went round and spoke to the caretaker. I've since seen Mr
              Quillan, and he says that I may tell you he had a fall and is in hospital, mending. He was very surprised
              that anybody had noticed. He'll be home in a week or so but won't be walking far. He asked me to say that
              he owes you for a coffee, as he was short last time.
          - me: That's such a relief. Please tell him that he doesn't, and that <cast.vet.first> has all his crosswords.
      - todo: Card for Mr Quillan
        text: >-
          Get everyone to sign, including lates. Put in a bag of the house blend, ground for a pot. <cast.vet.first> is
          taking it to the centre.
      - dm: <cast.vet>
        lines:
          - they: He came in! With a frame, and a girl from the centre
          - me: How was he?
          - they: Thin. Cross about the card, said it was a fuss
          - they: Someone was in his seat with a laptop and I moved them
          - me: Good
          - they: He says it'll only be once a week now. I had to go and stand in the stock room for a minute
  - episodes:
      - mail: An idea about tips
        who: <cast.owner>
        thread:
          - they: >-
              I've been lying awake thinking about fairness! The kitchen and the roastery make everything we sell and
              never see a tip. So what if we put it all in one pot, across the whole family, and shared it by hours? I
              really feel that it would bring us together. You're so good with people, with the psychology and
              everything. Could you float it with the morning crew and get them excited?
          - me: >-
              I can ask them, but I don't think excited is likely. Tips are about a tenth of what I live on. Could we
              work out what it would do to each person first?
      - dm: <cast.quick>
        lines:
          - they: Is it true about the tips
          - me: It's an idea. Nothing's decided
          - they: Are you asking me or selling it to me
          - me: Asking
          - they: Then no. If he thinks the kitchen's underpaid he can pay them
          - they: You're one of us or you're not, you know
      - note: Tips, worked out
        text: |-
          Four weeks of figures from <cast.pay.first>.
          Mornings get 1.90 an hour, lates 0.70, kitchen nothing. One pot would be 1.05 for everyone.
          So I'd lose about 130 a month. <cast.quick.first> about the same.
          Hadn't realised that lates get so little, and they do all the cleaning.
          <cast.baker.first> is on a higher rate than any of us. The kitchen porter isn't.
      - meeting: "Staff meeting: tips"
        who: [<cast.owner>, <cast.quick>, <cast.closer>, <cast.baker>]
        place: Shop, back table
        notes: |-
          <cast.baker.first> doesn't want our tips, she wants a new oven.
          <cast.closer.first> had never seen the morning figure and went very quiet.
          Vote, 7 to 4: pool across mornings and lates, and include the porter. Not the roastery or anyone on a salary.
          I voted for. <cast.quick.first> saw.
          The total goes up on the wall each week.
      - mail: New tip arrangement
        who: <cast.pay>
        thread:
          - they: |-
              1. The pool starts with the next pay run.
              2. It comes to about 1.35 an hour.
              3. The cash jar must be counted by two people.
              4. One member of your shift has asked me for the figures going back a year, to which she is entitled.
          - me: Thanks. That'll be <cast.quick.first>, and she will check them, so it's worth getting them right.
      - dm: <cast.quick>
        lines:
          - they: 84 down this month
          - me: Same. I'm sorry
          - they: You'll have a degree and be gone. This is my actual job
          - me: I know. I've asked <cast.boss.first> about the senior rate for you
          - they: And
          - me: She said after the next review
          - they: Course she did
  - episodes:
      - dm: <cast.new>
        lines:
          - they: Sorry can you come out the front
          - they: A lady asked for oat and I think I used the wrong jug
          - they: She's allergic, she's had some
          - me: Coming. Stay with her. Ask if she has a pen
          - me: Ambulance is on its way. Keep the cup and both jugs, don't wash anything
      - note: What happened with the oat latte
        text: |-
          She said "oat, it's an allergy" at the till. It was keyed as oat, without the allergy button.
          Two identical jugs on the bar. The tape had come off the oat one in the dishwasher.
          Two sips, lips tingling. Used her own pen. Talking when the crew took her.
          I was in the back doing the order, in the rush, because I'd wanted to leave on time for a seminar.
          Her sister rang later: home, and all right.
      - meeting: Allergy incident review
        who: [<cast.boss>, <cast.new>, <cast.vet>]
        place: Back office
        notes: >-
          <cast.boss.first> began with a written warning for <cast.new.first>. <cast.vet.first> said that the tape has
          been coming off for a year and we've all just known which jug is which.

          I said where I was. No warning for him.

          The allergy button is on the second screen, and two of the five of us didn't know it existed.

          <cast.boss.first> reports it to the inspector and writes to the customer.
      - mail: Coloured jugs
        who: <cast.cups>
        thread:
          - me: >-
              We need milk jugs that can't be mistaken for each other, in a colour that won't wash off. What have you
              got, and how fast?
          - they: >-
              The coated ones are out of stock, but I do have steel with a moulded handle in purple, green and red,
              which I think are better anyway as you can feel the difference. They're 17 each. I can get six on the next
              van, and cloths to match.
      - page: Allergy orders
        text: >-
          Ask "is that an allergy?" for every milk that isn't dairy. If it is, press the red button, which is now on the
          first screen.


          The supervisor makes the drink, start to finish, with a clean jug and a fresh cloth. Purge the wand twice.

          Hand it over yourself and say what is in it.

          Tell the customer that we use one machine for all milks and can't rule out traces.

          If you aren't sure, pour it away. Nobody will ask why.
      - dm: <cast.new>
        lines:
          - they: Could I stay on dishes a bit longer
          - me: You can. Is it the milk?
          - they: I remade one flat white four times
          - me: I keep checking the handles too. Do ten minutes next to me when it's slow, and stop when you want
          - they: Has she been back in?
          - me: No. I don't think she will
  - episodes:
      - channel: <team>
        lines:
          - {who: <cast.closer>, says: left hand group is dripping and the pressure's all over the place}
          - me: It was doing that at open. Shots are running in 15 seconds
          - {who: <cast.roast>, says: Then your grind is wrong. The coffee has not changed.}
          - me: I've gone finer three times
          - {who: <cast.roast>, says: Please weigh ten consecutive shots and send me the figures.}
          - {who: <cast.quick>, says: With what spare hands}
      - dm: <cast.roast>
        lines:
          - me: Ten shots, same dose. Right group 27 to 29 seconds. Left group 14, 31, 19, 40, 16
          - they: That is not the grind.
          - me: "No"
          - they: I withdraw my remark. Ring the engineer, and do not serve from the left.
      - mail: Your machine
        who: <cast.fix>
        thread:
          - they: >-
              Had it open. Full of scale, and a flake is jamming the valve on the left. Your water filter has a date on
              it from two years ago. It's meant to be every six months, and it's ticked as checked on your sheet every
              week. I've got the right side going. The rest needs the boiler out, 1,100, and the part is a week or more
              away. You're on one group until then.
          - me: >-
              Thanks. Some of those ticks are mine. I thought checking it meant checking that it wasn't leaking. Could
              you show me what I should be looking at?
      - page: Running on one group
        text: |-
          Batch filter is the default: offer it first, at 50 off.
          One person on shots and nothing else. Split doubles wherever you can.
          Online orders are off until ten.
          Tell people the wait before they pay.
          Decaf and the guest coffee are off.
          Breaks still happen.
      - mail: Late delivery
        who: <cast.office>
        thread:
          - they: >-
              Our fourteen coffees arrived twenty-five minutes late for the second time, and our meeting had finished. I
              understand from the young man that you have a mechanical problem, but I would have preferred to be told in
              advance. Please suspend our order until it is resolved.
          - me: >-
              You're right, I should have written. I've refunded both. Would two flasks of filter be any use meanwhile?
              Those I can get to you on time.
          - they: We shall try the flasks.
      - dm: <cast.boss>
        lines:
          - they: Machine's back. We were 900 down.
          - me: Filter's tripled though, and the insurance office want to stay on flasks
          - they: Better margin. Fine.
          - me: I've written the change date on the water filter in marker
          - they: What else on that sheet are we ticking?
          - me: I don't know what "check RCD" means either
  - episodes:
      - dm: <cast.boss>
        lines:
          - they: Can you do two extra next week. Other shop's short.
          - me: I've got a lab report due
          - they: Is that a no
          - me: It's an I'd rather not
          - they: Nobody else has keys.
          - me: Ok. Fine
      - dm: <cast.vet>
        lines:
          - they: You put the float in the fridge love
          - me: Did I
          - they: Next to the soya. How many days is this?
          - me: Seven
          - they: You're allowed to say no to her. She only asks you first because you don't
      - mail: My hours
        who: <cast.boss>
        thread:
          - me: >-
              I need to stay at my contracted five shifts. I handed in a report late after the extra ones and lost ten
              marks, and I'm making stupid mistakes on the bar. I know that you're stuck when nobody else has keys, so
              could we train <cast.quick.first> to open? She already does most of it.
          - they: Didn't know about the marks. You said fine. Train her, but it's inside normal hours.
      - dm: <cast.quick>
        lines:
          - me: Want to learn to open? You'd get keys
          - they: What's it pay
          - me: Supervisor rate for those shifts
          - they: In writing?
          - me: I'll get it in writing
          - they: Then yes. I've been watching you do it wrong for a year
      - todo: Sign off <cast.quick.first> on opening
        text: >-
          Shutter, float, fridge temperatures, dial in, allergen sheet. Stand back and let her do it in her own order.
          Get the rate confirmed by <cast.pay.first> first.
      - dm: <cast.boss>
        lines:
          - they: <cast.quick.first> opened the other shop. Ready 10 minutes early.
          - me: Told you
          - they: Can you do one extra, just this once
          - me: No, sorry
          - they: OK.
          - me: Is that it? I had a whole paragraph ready
  - episodes:
      - mail: Thirty of us, possibly!
        who: <cast.run>
        thread:
          - they: >-
              We'd love to finish our club run at yours from now on! There are usually about thirty of us, all arriving
              within five minutes, and I'm afraid we do drip. Is there anything we can do to make it less awful for you?
              Most people want a flat white and something with banana in it.
          - me: >-
              You'd be very welcome. Could you collect the orders before you set off and message them over? Thirty flat
              whites takes us twenty minutes, so the fast ones would get theirs first, which seems fair.
  - episodes:
      - dm: <cast.baker>
        lines:
          - they: Who put my croissants in the fridge
          - me: Me. It was hot by the window
          - they: They are now bath sponges
          - me: Sorry. Can they be saved?
          - they: They can be almond ones. Never again
  - episodes:
      - mail: Crates
        who: <cast.milk>
        thread:
          - they: >-
              You've got 23 of my crates. Driver says that your staff are sitting on them in the yard. I need them back
              or it's 4 each. Also your oat order has doubled and the whole milk hasn't come down, so either trade's
              good or someone's pouring a lot away.
          - me: >-
              I'll stack them by the gate. You're right about the pouring, we've been training someone. Take the whole
              milk down by six from next week, please.
  - episodes:
      - channel: <room>
        lines:
          - {who: <cast.social>, says: Need a photo for <project> 📸 who wants to be hands}
          - {who: <cast.quick>, says: Is it paid}
          - {who: <cast.vet>, says: "Not mine love, they're all burns"}
          - me: I'll do it after the rush. Does it have to be a swan?
          - {who: <cast.social>, says: Heart is fine. Your swans look ill 🦢}
  - episodes:
      - dm: <cast.closer>
        lines:
          - they: did you leave me the grinder like that
          - me: Like what
          - they: like a beach
          - me: We had a queue to the door until I left. Did you leave me no lids?
          - they: "yes"
          - me: Call it even
  - episodes:
      - mail: Coffee for crew
        who: <cast.film>
        thread:
          - they: >-
              Shooting round the corner next week. Need 45 coffees at 6, maybe 60, maybe not at 6. Can you do that, and
              could you turn off your music and your grinder whenever we're rolling? We'll thank you in the credits.
          - me: >-
              We can do flasks for 60 from when we open, paid in advance. The music can go off. The grinder can't,
              unless you want to hire the shop, and for that you'd need my manager.
          - they: Flasks then. Make it 35.
  - episodes:
      - mail: Findings from routine visit
        who: <cast.clean>
        thread:
          - they: >-
              No evidence of rodent activity was found. Small flies were noted at the floor drain beneath the bar, which
              contained a build-up of milk and grounds. A gap of 12 mm was observed under the yard door. One monitoring
              box had been moved and was being used to prop that door open. I should be grateful if it could be left
              where it was placed.
          - me: >-
              Thanks. The box is back and we've got a proper wedge. I've added the drain to the closing list and
              reported the gap.
      - todo: Do the floor drain
        text: >-
          Gloves, the long brush, hot water, then the enzyme stuff. Show <cast.closer.first> where the cover lifts. Not
          straight after eating.
  - episodes:
      - dm: <cast.quick>
        lines:
          - they: Man at table 4 has asked what time I finish. Third day running
          - me: Do you want me to take his table, or ask him to go?
          - they: I want to not have to decide
          - me: Ok. Go and do the stock room. I'll tell him it stops or he doesn't come in
          - they: What did he say
          - me: That he was being friendly. He's left. It's in the book, and I've told lates
  - episodes:
      - meeting: <project> catch-up
        who: [<cast.boss>, <cast.social>]
        place: Back table
        notes: >-
          Customers who hear about it are keen, but we only mention it when there's no queue, which is when there are no
          customers.

          The sign is behind the cake dome. Moving it to where people wait.

          No script at the till. <cast.boss.first> wanted one, and I said that nobody would say it.

          Keep a tally for two weeks.
  - episodes:
      - mail: A table for our memory group
        who: <cast.care>
        thread:
          - they: >-
              I run a small group for people with dementia and their partners, and we'd love to meet somewhere ordinary
              for a change. There would be eight of us. It helps if the music is low and nobody is hurried over their
              money. One lady may try to clear your tables, as she ran a cafe for thirty years.
          - me: >-
              We'd like that. Late morning is calmest, and I can keep the big table furthest from the grinder. I'll come
              and take the orders so that nobody has to queue. She's welcome to a cloth.
  - episodes:
      - dm: <cast.roast>
        lines:
          - they: What did you get from the new Ethiopian? I am writing the card.
          - me: Sort of tea? And lemon
          - they: I have bergamot, white peach and jasmine.
          - me: Two customers said it tasted like it had gone off
          - they: Were they taking milk?
          - me: "Yes"
          - they: Then I shall put "best enjoyed black".
  - episodes:
      - mail: Your timesheet
        who: <cast.pay>
        thread:
          - they: >-
              1. You did not clock out on two days, and the system believes that you worked for 31 hours continuously.

              2. You have recorded no breaks at all this month.

              3. If you took them, please enter them. If you did not, you must be paid for them and I must tell
              <cast.boss.first> why.
          - me: >-
              I left at the usual time on both. I took about half of the breaks and have put those in. The others I
              really didn't get, as there's nobody to cover the bar when there are only two of us.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.social>
            says: >-
              New review 😬 two stars. "Supervisor refused to make my cappuccino extra hot and gave me a lecture on
              proteins"
          - me: It was one sentence
          - {who: <cast.vet>, says: Just make it hot love}
          - {who: <cast.owner>, says: "Could we reach out and invite her to a tasting?"}
          - me: I'll just make it hot
  - episodes:
      - dm: <cast.new>
        lines:
          - they: I did a heart!!
          - me: Photo?
          - they: The man put a lid on it
          - me: They do that. I believe you
          - they: It might have been more of an onion
  - episodes:
      - note: Handover
        text: |-
          Grinder is two notches finer than usual, new batch.
          Out of large lids until the van comes, use the soup ones.
          Blue scarf behind the till, owner is coming back.
          Table 6 rocks again.
          Don't sell the lemon cake on the top shelf, it's an order.
          <project> leaflets are under the counter, please actually hand them out.
  - episodes:
      - mail: Lids
        who: <cast.cups>
        thread:
          - me: >-
              The new lids don't fit the medium cups. They seem to, and then come off when someone takes a sip. We've
              paid for one shirt so far.
          - they: >-
              Oh no, I'm so sorry! The factory has changed the rim by a millimetre and kept the same code. I'll swap all
              four cases. In the meantime I have a black one that definitely fits, if you don't mind it saying Enjoy.
  - episodes:
      - dm: <cast.closer>
        lines:
          - they: can you take my late next week, got a gig
          - me: I've got lectures. Have you asked <cast.vet.first>?
          - they: she did my last two
          - me: <cast.social.first>?
          - they: hes in the band
          - me: Then I think you have a problem
  - episodes:
      - channel: <room>
        lines:
          - {who: <cast.owner>, says: "Had a thought about <project> in the night. What if it had more of a story?"}
          - me: What would we do differently on the counter?
          - {who: <cast.owner>, says: Let's not get into the weeds yet!}
          - {who: <cast.baker>, says: Does it change what I bake}
          - {who: <cast.owner>, says: Not as such}
          - {who: <cast.baker>, says: Good}
  - episodes:
      - dm: <cast.boss>
        lines:
          - they: Chain's opening across the road. Free coffee all their first week.
          - me: How worried are we?
          - they: If we drop 15% I lose a person off mornings.
          - me: Which person
          - they: Don't ask me that yet.
      - note: Counting the door
        text: |-
          Before: about 210 sales by ten. Their first three days: 140, 133, 151.
          We've lost the ones who are running for the bus. The sitters have all stayed.
          Went over in a hat. Coffee's fine, annoyingly. 90 seconds from paying to cup. Ours is five minutes.
          Saw two of our regulars, who both looked at the floor.
      - mail: Fighting back!
        who: <cast.owner>
        thread:
          - they: >-
              I think this is a real opportunity to remind people who we are. I'm picturing a board outside with
              something cheeky about soulless corporations, and a slow bar, where we hand pour single origins and really
              talk to people about the farms. It would take about seven minutes a cup, but what a seven minutes. What
              does the floor think?
          - me: >-
              The people we've lost are the ones in a hurry, so I think slower would be hard. Could we try a separate
              queue for filter, tap and pour your own? And I'd skip the board. Their supervisor lent us a roll of till
              paper.
      - channel: <team>
        lines:
          - me: Fast lane starts next open. Filter only, reader at the end of the counter, they pour it themselves
          - {who: <cast.quick>, says: They'll nick it}
          - {who: <cast.vet>, says: Some will love. Most won't}
          - {who: <cast.closer>, says: who cleans the puddle}
          - me: Me, before I go
      - meeting: Takings since the chain opened
        who: [<cast.boss>, <cast.pay>]
        place: Back office
        notes: >-
          Down 9 per cent, from 30 in the first week. About 35 a day use the fast lane, and two or three don't pay.

          Nobody goes, but the fourth person on mornings now starts an hour later. That's <cast.new.first>, and five
          hours a week.

          <cast.boss.first> will tell him. I asked that he get first refusal on cover.
      - dm: <cast.new>
        lines:
          - they: It's ok about the hours
          - they: Sorry, would it be disloyal if I did a couple of evenings over the road?
          - me: No. Do you want a reference?
          - they: Yes please. They have a machine that does the milk by itself
          - me: Don't get used to it
  - episodes:
      - dm: <cast.baker>
        lines:
          - they: Binned 31 pastries from your shop. I made those
          - me: I know. We can't sell them next day
          - they: Then order fewer
          - me: Then we run out by ten and <cast.boss.first> asks why the case is empty
          - they: Then find someone who's hungry
      - mail: Could you use leftover pastries?
        who: <cast.care>
        thread:
          - me: >-
              We throw away twenty or thirty pastries and some sandwiches most days, all made that morning. Would they
              be any use to the centre? I haven't asked my manager yet, as I wanted to know first whether it's a real
              idea.
          - they: >-
              They would be very welcome at our drop-in. Everything would have to be labelled with its allergens, and we
              can't take sandwiches unless they have been kept cold all the way. The difficulty is fetching them. I have
              a volunteer with a shopping trolley, but only twice a week.
      - channel: <team>
        lines:
          - me: Leftover pastries are going to the community centre twice a week. Bag by type, one label on each bag
          - {who: <cast.closer>, says: so thats lates doing it}
          - me: It's about five minutes
          - {who: <cast.closer>, says: its always about five minutes}
          - {who: <cast.quick>, says: Also those leftovers are my dinner}
          - me: Staff take theirs first. Sorry, I should have asked you both before I arranged it
      - dm: <cast.closer>
        lines:
          - they: trolley lady didnt come. bags sat there all night
          - me: Did anyone ring?
          - they: ring who
          - they: took me 20 min btw. i timed it
          - me: Ok. I'll print the labels in the morning so you only have to stick them, and put her number by the till
      - page: Leftovers for the centre
        text: |-
          Staff first, two each.
          Pastries and cake only. Nothing with cream, and no sandwiches.
          Labels are ready printed in the folder. Anything with nuts goes in its own bag.
          Still enter it all in the waste log, marked D, or the order will never come down.
          If nobody has come by closing, ring once and then bin it.
      - mail: Thank you from the drop-in
        who: <cast.care>
        thread:
          - they: >-
              I wanted you to know that the almond ones cause a small stampede. One of our men said that he has walked
              past your window for years and wondered what they were like. I did notice that there were fewer last time,
              and hope that we haven't done anything wrong.
          - me: >-
              Not at all. Counting them properly showed that we were ordering too many, so my manager has cut the order.
              I hadn't thought about that happening. There should still be a bag most times.
  - episodes:
      - dm: <cast.social>
        lines:
          - they: Entered you for the latte art throwdown 🏆 it's only 16 people
          - me: Why would you do that
          - they: <cast.quick.first> said no
          - me: I can do a tulip and that's it
          - they: There's a grinder for first prize
      - dm: <cast.roast>
        lines:
          - they: I hear that you are representing us. Send me photographs of ten pours.
          - me: Sent
          - they: Your milk is too thick, and you lift the jug as though apologising.
          - me: Is any of it good?
          - they: Number seven is nearly central.
      - note: Pouring practice
        text: |-
          Use water with a drop of washing-up liquid, <cast.boss.first> has noticed the milk.
          Stop adding air sooner.
          Cup tilted, spout almost touching.
          Hand shakes when anyone watches. There's a whole lecture on this and knowing it doesn't help.
          Got <cast.vet.first> to stare at me for practice.
      - dm: <cast.quick>
        lines:
          - they: You're holding it wrong. Thumb on top
          - me: Oh. That's much better
          - me: Why didn't you enter? You'd win
          - they: Did it two years ago. Came second, he put it on the website, I got nothing
          - they: Go slower than you want to
      - channel: <team>
        lines:
          - {who: <cast.social>, says: Our supervisor went out in round two!! 🎉 Beat a man with a jug holster}
          - me: Then I had to pour a rosetta and did a sort of fern that had been run over
          - {who: <cast.vet>, says: "Round two love, that's the top half"}
          - {who: <cast.roast>, says: The winner was using our beans.}
      - todo: Give back the jug
        text: >-
          It's the one <cast.quick.first> keeps in her locker, and she didn't say that she'd put it in my bag. Wash it
          by hand. Ask if she'd show <cast.new.first> the thumb thing, on the clock.
  - episodes:
      - mail: Discrepancy on our statement
        who: <cast.office>
        thread:
          - they: >-
              Our statement shows fourteen pastries on a day when we received twelve. I also note a charge of 0.40 for
              syrup. Nobody in this office takes syrup. I realise that these are small sums, but I have to account for
              them.
          - me: >-
              You're right about the pastries, and I've had two credited. The syrup is a caramel that one of your
              directors adds when he collects. He did ask us not to mention it.
          - they: I see. Please leave it on.
  - episodes:
      - dm: <cast.vet>
        lines:
          - they: There's a girl been crying at table 2 for an hour, one tea
          - me: Should I go over?
          - they: No love. I've put some water down and a napkin and not looked at her
          - they: Just don't let <cast.new.first> ask if she's finished
          - me: I'll keep him on the till
  - episodes:
      - mail: Grinder
        who: <cast.fix>
        thread:
          - they: >-
              It was a stone. You get one now and then in the beans. It's chipped the burrs, so I've fitted new ones,
              and they'll run fast for the first ten kilos or so. Dial in more often this week. Whoever switched it off
              straight away saved you a motor.
          - me: >-
              That was our trainee, who thought he'd broken it. I'll tell him. Can I have the stone? The roaster won't
              believe me otherwise.
  - episodes:
      - dm: <cast.boss>
        lines:
          - they: Mystery shop. 82.
          - me: What did we lose it on
          - they: No name badge. Didn't offer a pastry. Toilet.
          - me: Was that me?
          - they: "\"Friendly but appeared to be revising.\""
          - me: They were flashcards. It was dead
          - they: Keep them under the counter.
  - episodes:
      - channel: <team>
        lines:
          - me: Card reader's down, cash only. I've put a sign up
          - {who: <cast.quick>, says: Nobody has cash. Nobody's read the sign}
          - {who: <cast.vet>, says: "I'm writing regulars on a list, they'll pay next time"}
          - {who: <cast.pay>, says: 1. Please keep the list. 2. "Tall Dave" is not sufficient.}
          - me: Back on. 14 on the list, 52 owed
      - dm: <cast.vet>
        lines:
          - they: Thirteen of the fourteen have paid up
          - me: Who's the other one?
          - they: The judge
  - episodes:
      - meeting: "Probation review: <cast.new.first>"
        who: [<cast.new>, <cast.boss>]
        place: Back table
        notes: |-
          Never late, and customers like him. Milk is nearly there.
          Freezes when there are more than five tickets, and won't ask for help.
          He had assumed that he was being let go, and had brought his apron washed.
          Passed. Next: twenty minutes on shots in the rush, with me beside him.
  - episodes:
      - mail: Lost property, and an apology
        who: <cast.run>
        thread:
          - they: >-
              One of our members has left a single running shoe with you, and we're not sure how. I also gather that
              some of us were stretching against your cake display. I've had a word. Would it help if we stayed outside
              when we're very muddy?
          - me: >-
              We have the shoe. Outside would help a lot, thank you, as it took half an hour to do the floor. I'll bring
              a jug of water and some cups out to you.
home_sagas:
  - firm: <Northfield|Eastgate|Kingsmead> Psychology Department
    learn:
      key: statistics
      value: passed a statistics resit after working through it with <cast.course.first>
    episodes:
      - chat: <cast.course>
        lines:
          - they: Marks are up. I can't look. Have you looked
          - me: "36"
          - they: Oh no. Out of?
          - me: A hundred, <cast.course.first>
          - me: I did it after an open and fell asleep on question 4
          - they: I feel awful, I was about to complain about 68
      - mail: Reassessment in statistics
        who: <outsider>
        thread:
          - they: >-
              As your mark for the class test was below the pass mark, you may take it once more. The result will be
              capped at 40. Your script shows that the calculations were mostly correct, but that you chose the wrong
              test in three questions out of five. I run a drop-in each week and have not seen you at it.
          - me: Thank you. The drop-in is always while I'm at work. Is there any other way of getting help?
          - they: I had not considered that. Send me your attempts at the practice sheets and I will mark them.
      - note: Which test
        text: |-
          Difference or relationship?
          Same people twice, or different people?
          Two groups: t. More: ANOVA. Counts in boxes: chi-square.
          Two grinders, ten shots each = independent. Same grinder before and after cleaning = paired.
          p is NOT the chance that I'm wrong.
      - event: Statistics practice with <cast.course.first>
        place: Library, group room
      - chat: <cast.mum>
        lines:
          - they: How are the exams going sweetheart
          - me: I've got to do one again
          - they: Is it the job? I could send a bit
          - me: You haven't got a bit. It's ok, I understand it now
          - they: I've told your aunt you're nearly a psychiatrist
      - chat: <cast.course>
        lines:
          - me: 71. Which counts as 40
          - they: That is so unfair
          - me: I don't even mind. I knew what every question wanted
          - they: Can you explain the paired one to me again actually
  - firm: <Second Byte|Fixwell|Circuit Lane> Repairs
    learn:
      key: backups
      value: keeps coursework backed up since <saga.firm> rescued a wet laptop
    episodes:
      - chat: <cast.flat>
        lines:
          - me: Don't use the kitchen table. I've knocked tea into my laptop
          - they: turn it off. do NOT put it in rice
          - me: It's in rice
          - they: was that my rice
          - me: My essay's on it. 2,000 words
          - they: take it to <saga.firm>, say you know me
      - mail: Your laptop
        who: <outsider>
        thread:
          - they: >-
              The keyboard and battery are gone, but the board has cleaned up and your files are all there. It's 165
              with used parts, and about a week. I wouldn't spend more than that on a machine of this age. I can copy
              your documents to a stick now if you need them. We also removed a quantity of rice.
          - me: Yes to both, please. There's a file called essay FINAL that I need more than I can say.
      - note: Finding 165
        text: |-
          Have 60 spare.
          No takeaways, eat the shop's leftovers: 40.
          Sell last year's textbook: 25.
          Walk to work for two weeks: 30.
          Paid reaction time study in the department: 10.
          Not asking Mum.
      - chat: <cast.old>
        lines:
          - they: Just let me pay it, it's nothing
          - me: It's not nothing to me, that's sort of the point
          - they: Sorry. That came out wrong
          - me: I know. Have you got an old one I could borrow for a week though
          - they: Yes! It has no letter Q
      - paid: <saga.firm>
        costs: 165
        category: education
        text: Laptop repair
      - chat: <cast.flat>
        lines:
          - me: It lives. And everything backs itself up now
          - they: you owe me a kilo of basmati
  - firm: <Open Ear|Lamplight|Evenline> Listening Service
    learn:
      key: volunteering
      value: is on the waiting list to train as a listener with <saga.firm>
    episodes:
      - chat: <cast.course>
        lines:
          - they: >-
              Everyone on our course has clinical experience except us. Someone's been volunteering since she was
              FOURTEEN
          - me: I listen to people all day
          - they: You can't put that
          - they: <saga.firm> are recruiting, I'm applying, do it with me
      - mail: Selection session
        who: <outsider>
        thread:
          - they: >-
              Thank you for applying. The next step is a group session with some short role plays. There is nothing to
              prepare. Those who are selected do eight weeks of training, and then commit to one shift a week, with one
              overnight a month. We ask you to think seriously about whether you have room for that.
      - event: Volunteer selection session
        place: <saga.firm>
      - chat: <cast.course>
        lines:
          - they: How was yours
          - me: She said her husband had left and I offered her a glass of water and three solutions
          - they: I cried. I was meant to be the listener
      - mail: Your application
        who: <outsider>
        thread:
          - they: >-
              We liked you very much. You are warm and not easily shocked. You do hurry to make things better, which we
              can train. What concerns us is that you start work so early, and would be coming off an overnight straight
              on to a shift. We'd like to hold your place for a later group, when you have fewer hours. Please don't
              take this as a no.
          - me: I did take it as a no for about an hour. You're right about the overnights. Please keep me on the list.
      - chat: <cast.mum>
        lines:
          - they: Shall I tell you about my week or are you busy
          - me: Tell me. I'm practising not giving advice
          - they: Are you ill
  - firm: <home.cafe>
    episodes:
      - chat: <cast.sib>
        lines:
          - they: can you do my psychology homework
          - me: No. What is it
          - they: the one with the dogs and the bell
          - me: Tell me what you think happened and I'll say warmer or colder
          - they: this is why nobody texts you
  - firm: <home.grocer>
    episodes:
      - chat: <cast.flat>
        lines:
          - they: was the blender too loud
          - me: It was midnight. I get up at half five
          - they: sorry. theres soup
          - me: I'm still annoyed. Which shelf
  - firm: <home.pub>
    episodes:
      - group: <friends>
        lines:
          - {who: <cast.old>, says: Dinner for my birthday! Found a place that does a tasting menu}
          - me: I might join you for a drink after, I've got reading
          - {who: <cast.flat>, says: same. lot of reading}
          - {who: <cast.old>, says: "Oh. Or <home.pub>?"}
          - me: Reading's cleared up
      - event: Birthday drinks for <cast.old.first>
        place: <home.pub>
        costs: <14|18|22>
        category: dining
  - firm: <Sure Step|Treadwell|Cobbler Row> Shoes
    episodes:
      - chat: <cast.mum>
        lines:
          - they: You were limping when I saw you
          - me: It's just my work shoes, the sole's gone
          - they: Your nan stood for forty years and look at her feet. Get proper ones
          - me: They're so ugly Mum
          - they: Nobody can see behind a counter
      - paid: <saga.firm>
        costs: <54|62|68>
        category: shopping
        text: Non-slip work shoes
  - firm: <home.bookshop>
    episodes:
      - chat: <cast.course>
        lines:
          - they: Do we need the ninth edition? It's 70
          - me: I've got the sixth for 8. The brain's in the same place
          - they: But the page numbers
          - me: Add 14. After chapter 5 add 31
      - paid: <home.bookshop>
        costs: 8
        category: education
        text: Second-hand cognitive psychology textbook
  - firm: <Saltire|Bridgeway|Foundry> Cognition Lab
    learn:
      key: coursework
      value: ran a small memory study with <saga.firm> that found no effect
    episodes:
      - note: Mini project idea
        text: >-
          <cast.vet.first> can hold nine orders in her head and forgets each one the second it's served. That's an
          actual effect, it's in chapter 7.

          Design: word puzzles, interrupt half of them, then a surprise recall test.

          Need 30 people. Not customers, the ethics form says so.
      - mail: Ethics form returned
        who: <outsider>
        thread:
          - they: >-
              Your project is approved subject to two changes. Since participants aren't told about the memory test, you
              need a debriefing sheet that explains why. You also may not recruit anyone whom you supervise at work,
              however willing they seem. You can have our small testing room at weekends or whenever it isn't booked.
          - me: Thanks, both changed. That was about half of my sample, so I'll start begging.
      - group: <friends>
        lines:
          - me: I need people to do puzzles for 15 minutes. I can pay in yesterday's brownies
          - {who: <cast.old>, says: "In! Is it an IQ test? I'd like to prepare"}
          - {who: <cast.flat>, says: whats the trick}
          - me: There's no trick
          - {who: <cast.course>, says: There's always a trick}
          - me: <cast.course.first> you're excluded
      - event: Testing participants
        place: <saga.firm>
      - chat: <cast.course>
        lines:
          - me: Ran it. Nothing. The two bars are the same height
          - they: Could you take out the weird ones?
          - me: If I drop <cast.flat.first> and one other it's nearly significant
          - they: Well then
          - me: I haven't got a reason to drop them except that. They're staying in
      - mail: Feedback on your project
        who: <outsider>
        thread:
          - they: >-
              This is a clear report of a null result, and I have given it 66. The effect often fails to appear, so you
              are in good company. The discussion apologises too much. With 22 participants you could only have detected
              something very large, and a sentence saying so would have done more than your page on what you might have
              done wrong.
  - firm: <home.takeaway>
    learn:
      key: sister
      value: helped <cast.sib.first> to apply for a first weekend job
    episodes:
      - chat: <cast.sib>
        lines:
          - they: can you get me a job at your place
          - me: No, you'd be working for me
          - they: ew
          - they: mum says i have to pay for my own phone
          - me: Is Mum ok for money?
          - they: idk they cut her hours
      - chat: <cast.mum>
        lines:
          - me: Why didn't you tell me about your hours?
          - they: Who told you that. It's only one day
          - they: You've got enough on
          - me: I could do 40 a month
          - they: You will not. Help your sister with her CV, she's put that she's good at sleeping
      - note: CV for <cast.sib.first>
        text: |-
          Babysitting, two years, same family. Ran the props for the school play. Never late for netball.
          One page. New mail address.
          Go in person, mid afternoon, never in a rush. Ask for the manager.
          Ask if the trial is paid.
      - chat: <cast.sib>
        lines:
          - they: did a trial at the garden centre cafe
          - me: And??
          - they: 4 hours of dishes. my feet actually hurt
          - they: do yours hurt like this every day
          - me: "Yes"
          - they: oh
          - they: i got it btw
      - paid: <saga.firm>
        costs: <22|26|29>
        category: dining
        text: Takeaway sent to Mum's for the new job
      - group: <family>
        lines:
          - {who: <cast.mum>, says: A lovely dinner has turned up and I know who did it. You shouldn't have}
          - {who: <cast.sib>, says: it was for ME}
          - me: First rule, write down your hours. They will get them wrong
          - {who: <cast.sib>, says: they already did}
  - firm: <home.pharmacy>
    episodes:
      - chat: <cast.flat>
        lines:
          - they: whys there a tub of cream in the fridge that says hands
          - me: It's for my hands. They've split from the sanitiser
          - they: ok good thing i asked
      - paid: <home.pharmacy>
        costs: <7|9|11>
        category: health
        text: Barrier cream and plasters
  - firm: <home.park>
    episodes:
      - chat: <cast.old>
        lines:
          - they: Do you ever get a weekend?
          - me: Mine's in the middle of the week and it has lectures in it
          - they: I could take a day off. I get 25, I never know what to do with them
          - me: Please don't tell me things like that. Walk round <home.park>?
          - they: Yes! Coffee after?
          - me: Anything but
      - event: Walk with <cast.old.first>
        place: <home.park>
