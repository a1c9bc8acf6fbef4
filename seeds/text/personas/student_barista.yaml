# text/trade.yaml says how the trade's vocabulary is used, and text/sagas.yaml how a saga is written.
document: [opening checklist, allergen matrix, weekly rota, recipe card, waste log, cleaning schedule, training record,
  order sheet, tasting notes, price list, handover note, incident report, temperature record, menu draft, cash summary,
  catering quote, risk assessment, counter plan, stock count, customer survey, induction guide, staff briefing,
  sales recap, event plan, costing sheet, feedback digest]
bought_service: [product photography, menu printing, sign painting, cup printing, promotional video, website update,
  leaflet drop, counter joinery, electrical work, plumbing work, till upgrade, staff training day, packaging design,
  logo design, customer research, advertising campaign, launch event, van hire, uniform embroidery, window graphics,
  mystery shopping programme, equipment hire, food safety audit, ordering system setup, courier contract,
  lighting installation]
equipment: [espresso grinder, batch brewer, ice machine, display fridge, undercounter dishwasher, cargo bike,
  touchscreen tills, water boilers, automatic tampers, insulated urns, folding tables, menu screens, sandwich presses,
  bar stools, storage shelving, mobile counter, label printers, filtration system, commercial blenders,
  ordering tablets]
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
supplier_trades+:
  - {who: <cast.milk>, job: milk fridge installation}
  - {who: <cast.milk>, job: bulk milk dispenser}
  - {who: <cast.milk>, job: festival stock order}
  - {who: <cast.milk>, job: chilled trailer hire}
  - {who: <cast.fix>, job: espresso machine rebuild}
  - {who: <cast.fix>, job: grinder overhaul}
  - {who: <cast.fix>, job: water treatment upgrade}
  - {who: <cast.fix>, job: dishwasher replacement}
  - {who: <cast.cups>, job: printed cup run}
  - {who: <cast.cups>, job: branded apron order}
  - {who: <cast.cups>, job: crockery replacement}
  - {who: <cast.cups>, job: retail bag printing}
  - {who: <cast.clean>, job: kitchen deep clean}
  - {who: <cast.clean>, job: drain relining}
  - {who: <cast.clean>, job: pest proofing work}
  - {who: <cast.clean>, job: floor resealing}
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
        soon: y
        lines:
          - me: Has anyone served Mr Quillan lately? Tall, grey coat, pays in coins
          - {who: <cast.closer>, says: not on lates}
          - {who: <cast.quick>, says: He left half his coffee last time. Never does that}
          - {who: <cast.social>, says: "I could put a post out? 🙏"}
          - me: No, he'd hate that. Does anyone know where he lives?
          - {who: <cast.vet>, says: "The flats behind the library, I don't know the number"}
      - dm: <cast.boss>
        soon: y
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
        later: y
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
        later: y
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
        soon: y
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
        soon: y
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
        later: y
        lines:
          - they: Machine's back. We were 900 down.
          - me: Filter's tripled though, and the insurance office want to stay on flasks
          - they: Better margin. Fine.
          - me: I've written the change date on the water filter in marker
          - they: What else on that sheet are we ticking?
          - me: I'll go through it with <cast.fix.first> when she's next in. There are a couple I'm not sure about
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
        later: y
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
        later: y
        lines:
          - they: <cast.quick.first> opened the other shop. Ready 10 minutes early.
          - me: Told you
          - they: Can you do one extra, just this once
          - me: No, sorry
          - they: OK.
          - me: Thanks. I'll ask on the swaps channel if anyone wants it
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
          - they: I'll slice them for almond ones. Send them back on the van. Next time just move them out of the sun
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
          - {who: <cast.social>, says: "Heart is fine! I'll come over about half ten when the light's good"}
  - episodes:
      - dm: <cast.closer>
        lines:
          - they: did you leave me the grinder like that
          - me: Like what
          - they: like a beach
          - me: We had a queue to the door until I left. Did you leave me no lids?
          - they: "yes"
          - me: Ok. I'll brush it out before I go if you bring a sleeve up at close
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
          - they: Then I shall put "best enjoyed black". Please send me any further comments at the end of the week.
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
          - me: Ok. I'll add it to the recipe card so we all do the same
  - episodes:
      - dm: <cast.new>
        lines:
          - they: I did a heart!!
          - me: Photo?
          - they: The man put a lid on it
          - me: They do that. I believe you
          - they: I'll try again on the next one and shout you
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
          - me: Put it on swaps then, and tell <cast.boss.first> if nobody takes it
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
          - me: Ok. Put my work address down and let me know which evenings, for the rota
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
          - they: Thank you for explaining. Please leave the syrup on, and send a corrected statement.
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
              That was our trainee, I'll tell him. I've put a note on the grinder about dialling in. Do the burrs come
              under the service contract, or should I warn the office?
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
          - they: One of the office lot, I think he's away. I'll leave it on the list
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
  - firm: none
    episodes:
      - mail: Noise from your shop before six
        who: <outsider>
        thread:
          - they: >-
              I live in the flat directly above you and have done for six years without complaining. For about a month
              now I have been woken at around five by crates being dropped, then again when your shutter goes up, and
              then by a banging that goes on all morning and comes up through the bedroom floor. I drive a night bus and
              get to bed at three. I came down once to say something but there was a queue and I felt stupid. I was
              given this address by the young man who does the afternoons. I would like to know what has changed and
              whether it can be changed back.
          - me: >-
              I'm sorry, I had no idea that anybody slept up there in the mornings. I'm usually the one who opens, so
              the shutter is me. I don't know about the crates, as they come before I do, but I'll ask the dairy. Could
              you tell me a bit more about the banging? Is it regular, like a machine, or does it come and go?
          - they: Two or three knocks, then a gap of about a minute. Worst between eight and nine.
      - channel: <team>
        lines:
          - me: >-
              The flat upstairs is getting a banging through the floor all morning. Two or three knocks, about once a
              minute. Started a month ago. Any ideas?
          - who: <cast.quick>
            says: That's us knocking out
          - who: <cast.vet>
            says: We've always knocked out love
          - who: <cast.closer>
            says: i screwed the knock tube to the pillar about a month ago. it kept falling over
          - me: Does the pillar go all the way up?
          - who: <cast.closer>
            says: i mean its a pillar
          - me: Ok. Can you take it off again when you're in please
      - mail: Delivery time and the yard
        who: <cast.milk>
        thread:
          - me: >-
              Our upstairs neighbour is being woken by the milk at about five. Has the round changed? And is there any
              way that the crates could be put down more gently, or left at the front, away from the bedroom window?
          - they: >-
              Round changed last month, you're second drop now instead of ninth. Can't move you back, there's a school
              after you that has to have it by six. Can't leave it at the front, it gets pinched. Driver's got 40 drops
              and I'm not going to tell him to tiptoe. If you put something soft down by the gate he'll put them on it.
              He's been told about leaving the radio on.
      - todo: Mat for the milk crates
        text: >-
          Take the old rubber mat from behind the dishwasher, scrub it and put it inside the yard gate. Tape a note
          above it for the driver. Ask <cast.boss.first> for a can of grease for the shutter runners.
      - meeting: Neighbour upstairs
        who: [<cast.boss>, <cast.closer>]
        place: Back office
        notes: >-
          Knock tube is back on the floor, on a folded mat. It does fall over. <cast.closer.first> will weight the base.

          Shutter greased. Still loud for the last half metre. A new motor would be 1,600 and <cast.boss.first> says no.

          She has checked the lease, and deliveries aren't meant to come before six. Nobody has ever raised it and she
          would like it to stay that way.

          I can come in by the yard door and leave the shutter until we open, which is half an hour later.

          I'm to reply, and not mention the lease.
      - mail: Some improvement
        later: y
        who: <outsider>
        thread:
          - they: >-
              The banging has stopped, thank you, and I hardly hear the shutter now. The milk still wakes me about two
              mornings in five. I think there is a different driver on those days who doesn't use the mat. Somebody left
              a card for free coffee in my door, which was kind, but I don't drink it. I have written to the landlord to
              ask what hours you are allowed deliveries. It isn't aimed at you personally and I wanted you to hear it
              from me.
          - me: >-
              Thanks for telling me. I'll ask the dairy again about the relief driver. I'll have to let my manager know
              about the landlord, and it's probably best if you write to her from here on, as I can't change the
              delivery contract. I'm glad that the rest is better.
      - dm: <cast.boss>
        soon: y
        lines:
          - me: Upstairs has written to the landlord about delivery hours
          - they: Did you mention the lease.
          - me: "No"
          - they: OK. Forward me the whole thread.
          - they: If it goes to after six you'll be putting it away during setup.
          - me: I know. I'd need the pastries done the night before
          - they: We'll see what they say.
  - episodes:
      - mail: A change to the house blend
        who: <cast.roast>
        thread:
          - they: >-
              The Brazilian lot that makes up sixty per cent of the house blend is finished, and the new crop from that
              farm has been offered to us at a price which we cannot pay. I have replaced it with a coffee from Peru,
              which I consider to be better. It is denser and a little brighter. You should begin from 18 grams in and
              40 out, in 30 seconds, and expect to grind finer. The first bags will reach you with your next delivery.
              The label is unchanged. I do not propose to announce it, since in my experience customers who are told of
              a change will taste one whether it is there or not.
          - me: >-
              Thanks, I'll put the new recipe on the grinder. If someone asks me directly I'm going to say that it's
              changed, if that's all right. We have about four kilos of the old one left. Should I use that up first?
          - they: Keep one kilo back, sealed, for comparison.
      - channel: <team>
        lines:
          - who: <cast.vet>
            says: Three of mine have asked if the milk's off. It isn't, I've smelt it
          - who: <cast.quick>
            says: It's the new blend. It's sour in a latte
          - who: <cast.roast>
            says: It is not sour. It has acidity. Are you reaching 30 seconds?
          - who: <cast.quick>
            says: "Yes"
          - who: <cast.closer>
            says: i like it tbh
          - me: I've remade seven so far. I'll keep a tally by the till, just put a line for each one that comes back
          - who: <cast.vet>
            says: The taxi lads have gone without saying anything, that's worse
      - dm: <cast.roast>
        lines:
          - me: 31 remakes in four days. Normally it's about 6. Nearly all are large milk drinks
          - they: People dislike change. It will settle.
          - me: Could we test it? Three cups, two the same, pick the odd one out. We did it in a perception practical
          - they: I know what a triangle test is.
          - me: Sorry
          - they: How many subjects would you need?
          - me: About 30 to be worth doing. And with milk, how they actually drink it
          - they: Very well. I shall pour, and you will not tell me which is which.
      - meeting: Blind tasting, old and new blend
        who: [<cast.roast>, <cast.vet>, <cast.quick>]
        place: Shop, back table
        notes: >-
          32 customers did it, small lattes, cups marked underneath.

          21 picked the odd one out. Guessing would give about 11, so they can tell.

          Of those 21, 15 preferred the old one.

          Black, staff only: five of the six of us preferred the new one.

          I didn't vary the order for the first ten people, so the odd cup was always the coldest. <cast.roast.first>
          noticed. Without those ten it's 14 of 22, which still stands.

          84 per cent of what we sell has milk in it. He asked for that figure twice.

          He took the score sheets away with him.
      - mail: House blend, second revision
        later: y
        who: <cast.roast>
        thread:
          - they: >-
              I have taken the Peruvian component forty seconds further in the roaster and reduced it to half of the
              blend. This removes a good deal of what I bought it for. It is, however, sweeter in milk, which I have
              confirmed by drinking nine lattes. The recipe is now 18 grams in and 36 out, in 28 seconds. Please discard
              the earlier card. The lighter roast will be sold separately in retail bags, for those who want it. I
              should be obliged if you would continue the tally for two more weeks and send it to me directly, and not
              by way of the channel.
          - me: >-
              Will do. I've dialled it in and it's easier to work with as well, it doesn't run away when the hopper gets
              low. Could we have a few of the retail bags for the shelf? Two of the people at the tasting asked for that
              one.
      - dm: <cast.vet>
        later: y
        lines:
          - me: Remakes are back down to 8 a week
          - they: It's better. It's still not what it was
          - me: No. Have the taxi drivers been back?
          - they: Two of them. The others have found somewhere with parking
          - they: Can you put more small cups on the order love, we're on the last sleeve
          - me: Adding them now
  - episodes:
      - mail: Proposed prices
        who: <cast.pay>
        thread:
          - they: |-
              1. Milk has gone up twice since we last changed the board, and cups once.
              2. Every hot drink will rise by 0.30. The list is attached.
              3. The extra charge for oat and soya will go, as <cast.owner.first> feels strongly about it.
              4. The till will update by itself overnight. The chalkboard and the printed menus will not.
              5. Please make sure that no old price is on display, since we would have to honour it.
              6. Staff should not apologise.
          - me: >-
              Thanks. Could we put up a small notice a week beforehand? A lot of the early customers have the exact
              money ready in their hand and I'd rather they didn't find out at the front of the queue. Also the list has
              the small mocha costing more than the medium.
          - they: 1. Yes to the notice. 2. Corrected, thank you.
      - page: "Price change: what to say"
        text: >-
          Milk, cups and wages have all gone up, and this is our first rise in sixteen months. That's all you need to
          say. Don't get into what the shop makes on a cup.

          Oat and soya no longer cost extra, so those customers are paying slightly less than before. Tell them.

          If a regular is short because they brought the old money, take what they have, once, and ring the difference
          as goodwill so that the drawer balances.

          Full stamp cards are still worth any drink.

          If somebody wants to argue, fetch the supervisor and carry on with the queue.
      - channel: <team>
        lines:
          - who: <cast.quick>
            says: Been told we're robbers 4 times and it's not even busy
          - who: <cast.new>
            says: Sorry, a man says the sign in the window still has the old price, I gave it to him for that
          - me: That was right. I forgot the window, taking it down now
          - who: <cast.social>
            says: Oat people are thrilled if that helps 🌱
          - who: <cast.vet>
            says: The two sisters have shared one pot between them. They've never done that
          - who: <cast.quick>
            says: Notice wages are in the reason. Mine's the same
      - dm: <cast.pay>
        later: y
        lines:
          - they: 1. Goodwill on your shifts comes to 46.20 since the change. 2. On the other shifts it is 5.10.
          - me: Oh. I didn't think it was that much
          - they: It is the same few amounts at the same times each day.
          - me: It's about six people. Mostly pensioners. I've been letting it run on
          - they: Your own page says once.
          - me: I know
          - they: I have to show it in the monthly figures. I thought you would prefer to raise it first.
          - me: Yes. Thank you
      - meeting: Prices, first weeks
        who: [<cast.boss>, <cast.pay>]
        place: Back office
        notes: >-
          Cups sold down 3 per cent, takings up 5. <cast.boss.first> is satisfied.

          Told her about the goodwill. She said that it isn't mine to give, and that it makes the others look mean when
          they charge properly. <cast.new.first> has already been told "the other one lets me off".

          It stops now. I tell the six myself.

          I asked about a cheap small filter between the rush and lunch, when the batch gets poured away anyway.
          <cast.pay.first> will cost it. No promise.

          Pay review is separate and wasn't discussed.
      - note: Telling the regulars
        text: |-
          Four were fine, and one hadn't noticed and was embarrassed, and tried to pay it all back.
          The man with the spaniel said he quite understood. Hasn't been in since.
          The sisters are staying on one pot. <cast.vet.first> takes them extra hot water.
          Ask <cast.pay.first> about the filter price again at the end of the month.
  - episodes:
      - dm: <cast.baker>
        lines:
          - they: Who is writing the date labels at your shop
          - me: Whoever unpacks. Why?
          - they: Got a tray back with a sandwich dated the 41st
          - they: And the egg labelled as cheese. Second time
          - me: Was any of it sold?
          - they: Don't know. That's your end
          - me: I'll go through the fridge now and find out who did it
      - note: Labels
        text: >-
          Checked two weeks of temperature sheets and labels against the rota. All the odd ones are
          <cast.social.first>'s. Numbers swapped round, 14 and 41, 3.6 and 6.3.

          He always offers to do the floor if someone else will do the sheet. I thought that he was being nice.

          His posts are fine, but he dictates those.

          I've made jokes about his handwriting in front of people.

          Ask him somewhere that isn't the bar. Don't diagnose him, I've had one lecture on it.
      - dm: <cast.social>
        lines:
          - me: Thanks for talking earlier. I didn't mean to spring it on you
          - they: It's ok. I got tested at school, I just don't put it on forms any more
          - they: Last place took me off the till and then I sort of stopped getting shifts
          - me: That won't happen because of me. But the labels do have to be right
          - they: I know 😞 it's worse when it's loud and someone's waiting
          - me: What would help?
          - they: Not copying. If I can pick from a list I'm fine
          - they: Do you have to tell <cast.boss.first>
          - me: I have to tell her about the labels. The rest is up to you
      - mail: Day labels and a printer
        who: <cast.cups>
        thread:
          - me: >-
              Do you do anything for food labelling that doesn't involve writing by hand? We have about fourteen
              products, each with its own allergens and shelf life, and we label sixty or so items a day. It would need
              to work with wet hands and not need a computer.
          - they: >-
              We do! The kitchen printer with the touch screen is 340, and you just press a picture of the product and
              it works out the date by itself. That one's out of stock for about six weeks, I'm afraid. What I can send
              straight away is rolls of coloured day dots at 4.50, and we can print your fourteen product names with
              their allergens on ordinary sticky labels, 38 for a thousand. Quite a lot of my cafes try that as a
              stopgap and never bother with the printer. I'd just need the wording from your baker.
      - meeting: Labelling
        who: [<cast.boss>, <cast.social>, <cast.baker>]
        place: Back office
        notes: >-
          <cast.social.first> told them himself. <cast.boss.first> asked what he needed and wrote it down.

          Going with printed names and coloured dots for everybody. No printer for now.

          <cast.baker.first> will put the name labels on in the kitchen, since she knows what's in them. She says that
          she suggested this two years ago.

          Fridge readings: photograph the display, and copy it on to the sheet after the rush.

          One egg sandwich probably was sold as cheese. No complaint. It goes in the incident book.
      - dm: <cast.baker>
        later: y
        lines:
          - they: No wrong labels in two weeks
          - me: Good. Thanks for doing them at your end
          - they: Adds 15 minutes. I want it on my hours
          - me: I'll tell <cast.pay.first>. Do you need more of any?
          - they: Egg and the vegan one. And stop sending my trays back wet
  - episodes:
      - mail: Additional order for visitors
        who: <cast.office>
        thread:
          - they: >-
              We have auditors with us for three days next week, and I should like to add to the usual order for that
              period. There will be four of them. Two take black coffee, one takes tea with the bag left in, and the
              fourth has not replied. Please could these be put on a separate receipt, marked "visitors", as they are
              charged to a different code. I should also like six plain pastries each day, nothing that flakes, since
              they will be handling original documents. Would you confirm the additional cost before I raise the order?
          - me: >-
              That's fine. Four drinks and six pastries come to 31.80 a day, so 95.40 for the three, on their own
              receipt. For not flaking I'd suggest banana bread or the oat slice. I'll put the fourth down as a filter
              with milk on the side, and you can change it on the day.
          - they: The oat slice, please. I will send the dates with the order number.
  - episodes:
      - dm: <cast.new>
        lines:
          - they: Sorry, I've burnt my hand a bit. It's fine
          - me: On what? Is it under the tap?
          - they: The hot water spout. I did it for a minute
          - me: Twenty minutes, cool not freezing. Take your ring off now. I'm coming up from the cellar
          - they: There's a queue though
          - me: <cast.quick.first> has the queue. Stay at the sink
      - note: "Accident book: scald"
        soon: y
        text: >-
          Back of the left hand, red patch about the size of an egg, one small blister. Filling a teapot while turned
          round to answer a customer.

          Twenty minutes under the tap, then film. Sent him to the pharmacy, who dressed it and said to see a doctor if
          it spreads or weeps.

          The spout has been spitting sideways for a while. We all stand to the right without thinking, and nobody had
          told him.

          Burn dressings in the box were out of date.

          Paid to the end of his shift. Tell <cast.boss.first> and <cast.fix.first>.
      - mail: Hot water spout
        who: <cast.fix>
        thread:
          - me: >-
              Our hot water spout spits to the left and has scalded somebody. I've taped it off and we're using the
              kettle. Is this something that I can sort out, or does it need you?
          - they: >-
              You can do it. Machine off and cold first. The end unscrews, there's a little mesh inside and it'll be
              half blocked. Soak it in descaler for an hour, rinse, put it back with the rubber washer the same way up.
              If the mesh has a hole in it don't use it, tell me and I'll post one. Should be done monthly. Hope the
              lad's all right.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.boss>
            says: Need the <project> tally from the last two weeks. Who has it.
          - me: Mornings are on the clipboard. 143, with one day missing when the pen went
          - who: <cast.closer>
            says: didnt know lates were meant to be counting
          - who: <cast.boss>
            says: It was in the handover.
          - who: <cast.closer>
            says: which one
          - me: I wrote it on the back of the sheet, sorry, that's probably why
          - who: <cast.boss>
            says: Count from now. Both shifts. Front of the sheet.
      - mail: "<project>: two weeks of counting"
        later: y
        who: <cast.boss>
        thread:
          - me: >-
              Here are the numbers for <project>, with both shifts this time. Mornings 151, lates 64. That's about one
              customer in twenty before noon and one in twelve after, so it does better when there's time to talk, even
              though the total is lower. Weekends are much the same as weekdays. The question we get most is whether it
              applies at the other shop, and none of us knows. It adds about twenty seconds at the till, which only
              matters between eight and nine. I'd suggest that we don't bring it up during that hour unless somebody
              asks.
          - they: Fine on the hour. Other shop, not yet. Keep counting to the end of the month.
  - episodes:
      - mail: Notice of a change to waste collection
        who: <cast.clean>
        thread:
          - they: >-
              On our last three visits the recycling bin was found to contain paper cups, coffee grounds and, on one
              occasion, a full carton of milk. The load was therefore treated as general waste, at an additional charge
              of 18 per lift. Cups cannot be accepted as paper, whatever may be printed on them, because of the lining.
              It was also observed that the bin is not locked and that some of the material, including a child's car
              seat, is unlikely to have come from your premises. A lockable lid can be supplied. Photographs are
              attached for your records.
          - me: >-
              Thank you. The cups are us: it says recyclable on the side and we've been telling customers so. Is there
              anywhere that does take them? Yes to the lock, please, with two keys.
          - they: A separate cup collection is available fortnightly. I have sent the rates to your manager.
      - page: Which bin
        text: >-
          Blue: flattened cardboard, rinsed milk bottles and cans. Nothing wet, and no bags.

          Brown: grounds, tea leaves, filter papers and food. Don't fill it above the line or nobody can move it.

          Black: everything else, and for now that includes our own cups and lids. If a customer asks, say that they
          need a special collection and we don't have one yet.

          The yard bin is locked. The key is on the hook with the toilet key. Lock it again even if you're coming
          straight back.
  - episodes:
      - dm: <cast.quick>
        lines:
          - they: Rota has me closing then opening again
          - me: Let me look
          - me: So it does. That's under ten hours between
          - they: And I'm 50 minutes each way
          - me: I didn't do this one but I should have seen it. I can swap you with <cast.vet.first> if she's ok with it
          - they: Don't ask her as a favour to me. It shouldn't be on there
          - me: Ok. I'll take it to <cast.boss.first>
      - dm: <cast.boss>
        lines:
          - me: <cast.quick.first> is on a close and then an open. It's the third time for somebody this month
          - they: Software does it. Doesn't look across midnight.
          - me: Could I check the rota before it goes out? It'd take ten minutes
          - they: Yes. You get it a day early. Don't move anything, just tell me.
          - they: I'll do that open myself.
  - episodes:
      - mail: Using the shop for a scene
        who: <cast.film>
        thread:
          - they: >-
              Different job from usual. Need a cafe interior for one scene, two people breaking up at a window table.
              Half a day, 15 crew, we'd put everything back. Director has been in and likes your tiles. Would need a
              real barista in the background making drinks silently. There's 400 in the budget, could maybe go to 500.
              Need to know this week as we have a launderette on hold as the backup.
          - me: >-
              I've passed this to <cast.boss>, who decides. So that you know, a morning is worth a good deal more than
              500 to us, so you'd have a better chance with an evening after we close. Steaming milk can't be done
              silently, but somebody could wipe things. Whoever it is would need paying for the hours.
          - they: Scene's set at breakfast but we can light it. Will ring her.
      - dm: <cast.boss>
        later: y
        lines:
          - me: Did anything happen about the filming?
          - they: Offered them an evening at 650. They went with the launderette.
          - me: Oh well. <cast.social.first> will be sad
          - they: He'd had a haircut. They still want coffees, he'll write to you.
  - episodes:
      - dm: <cast.closer>
        lines:
          - they: someone was in the toilet 40 min at close. had to knock
          - they: hes ok. was having a wash i think. had all his stuff with him
          - me: Older man, green rucksack?
          - they: yeah
          - me: He has a tea most mornings. He's never any trouble
          - they: i know i just didnt know what to say and i was on my own
          - they: missed my bus
          - me: I'll ask <cast.care.first> if there's anywhere with showers. And you shouldn't be closing alone
      - mail: Somewhere to wash
        who: <cast.care>
        thread:
          - me: >-
              One of our regulars seems to be sleeping out and has been washing in our toilet. I don't want to embarrass
              him or stop him coming in. Is there anywhere nearby with showers that I could mention, and is there a good
              way of bringing it up?
          - they: >-
              We have two showers, open on weekday mornings, with towels and a washing machine, and nobody has to give a
              name. There's a housing adviser here once a week too, but I wouldn't lead with that. I'll drop in some of
              our little cards. I would put a few by the sugar and in the toilet, so that he can take one without being
              handed it. If you do speak to him, just tell him what time you lock up, as you would anybody. He may well
              know about us already and have his reasons.
  - episodes:
      - channel: <team>
        lines:
          - me: Power's gone, whole street. Don't open the fridges
          - who: <cast.new>
            says: Sorry, what do I do about the people who've paid
          - me: >-
              There's enough in the flask for about ten filters. Anyone else, write down the name and amount and we'll
              refund when the till's back
          - who: <cast.vet>
            says: Chemist says two hours
          - who: <cast.boss>
            says: Note the time. Fridge temps when it's back. Over 8, bin the food.
          - who: <cast.quick>
            says: Are we being paid for this
          - who: <cast.boss>
            says: Yes. Clean something.
      - note: Power cut
        soon: y
        text: >-
          Off for an hour and fifty minutes.

          Big fridge 5.5, fine. Display fridge 10, so binned 17 sandwiches and 6 yoghurts, all in the waste log with a
          photo.

          Five refunds, four done. Still owed: woman in a yellow coat, one large latte. It's on a note on the till.

          Machine took 25 minutes to come back up to pressure.

          The shutter can't be lowered without power unless you have the winding handle, and nobody knows where that is.
          Ask <cast.boss.first>.
  - episodes:
      - mail: Club anniversary, a cake question
        who: <cast.run>
        thread:
          - they: >-
              The club is ten years old next month and we'd like to mark it after one of our runs, nothing grand! Would
              your baker be able to do a cake for about forty? Several of us are vegan, one is coeliac, and our chairman
              can't have nuts, so I do realise that I may be describing a bowl of fruit. We have about 70 in the kitty.
              Failing that, would you mind very much if we brought our own and borrowed a knife? We'd all be buying
              drinks as usual, of course.
          - me: >-
              Congratulations! I've asked the baker. She can do two vegan banana loaves and a tray of brownies for 64,
              but she uses nuts and flour in the same kitchen every day and won't say that anything is safe for those
              two. You're welcome to bring something sealed from a shop for them, and I'll give it its own plate and
              knife. She needs a week's notice.
          - they: That's very sensible, thank you. I'll put it to the committee and come back to you with a date.
  - episodes:
      - meeting: One-to-one with <cast.quick.first>
        who: [<cast.quick>]
        place: Yard
        notes: >-
          Twenty minutes, on the crates.

          Her right wrist aches after a long stretch on shots, and has for a couple of months. She hadn't said because
          she doesn't want to be put on the till.

          She tamps about 300 times a shift, and the counter is too high for her.

          Agreed to swap positions every hour in the rush, all of us, so that it isn't about her.

          She'll see a doctor if it's no better in two weeks. Wants it written in the accident book now, with the date.
          Done.

          Asked if there was anything about me. I say "when you get a sec" when I mean now.
      - mail: Automatic tamper
        who: <cast.fix>
        thread:
          - me: >-
              One of our baristas is getting wrist pain from tamping. Are the automatic ones any good, and what do they
              cost? I'd need to make a case to my manager.
          - they: >-
              They're good. About 850 new. I've a used one out of a shop that closed, 380 with three months' guarantee.
              Needs a socket and 15 cm of counter. Shots come out more even as well, so you waste less, which is the bit
              to tell your manager. Meantime she's pressing too hard, they all do. Once it stops moving it's done. Elbow
              up, wrist straight. I can hold the used one till the end of the month.
  - episodes:
      - mail: A thought about <project>
        who: <cast.owner>
        thread:
          - they: >-
              I was in the shop the other day, just sitting in the corner being a customer, and I was so moved by how
              hard you all work. It did strike me that nobody mentioned <project> to me once! I wonder whether the team
              really feels that it's theirs. I'd love to get everybody together one evening, phones off, maybe some
              pizza, and just dream a bit about where it could go. No agenda and no hierarchy. Totally optional, of
              course, although it would mean a lot to me to see everyone there. Would you sound people out? You always
              know how to put things.
          - me: >-
              I think that nobody mentioned it because they knew who you were. I've asked around. People would come if
              it's paid and finishes by eight, since some of us are up at five. Two have evening commitments. If it's
              unpaid I think you'd get me and <cast.social.first>. It might help to send one or two questions
              beforehand.
          - they: Of course, paid, I should have said! Let me check with <cast.pay.first>.
  - episodes:
      - dm: <cast.vet>
        lines:
          - they: That's a fake twenty in the drawer love. Feel it
          - me: Oh no. It's like printer paper
          - me: I think I took that. Man who bought one cookie, in the rush
          - they: They always buy one cookie
          - me: Does it come out of my pay?
          - they: No and don't let anyone tell you it does. Put it in an envelope and write the time on
          - they: And ring the other shop, he'll be walking there now
      - mail: Counterfeit note
        who: <cast.pay>
        thread:
          - me: >-
              I accepted a fake twenty during the morning rush. It's in an envelope in the safe with the time and what I
              remember of him, and the drawer will be 20 short. The other shop had him about half an hour later and
              refused it.
          - they: |-
              1. Thank you for telling me before I found it.
              2. I will hand it in at the bank and write off the loss.
              3. Please ask <cast.boss.first> to save the camera recording, as it is wiped after a week.
              4. The testing pen in your drawer is four years old and will have dried out. I am sending two.
              5. Nobody is to follow or challenge him if he returns.
  - only: summer
    episodes:
      - channel: <team>
        lines:
          - me: Ice machine can't keep up. We were out by half ten
          - who: <cast.quick>
            says: It's 34 behind the bar. I put the fridge thermometer there
          - who: <cast.social>
            says: I can run to the supermarket for bags 🧊
          - me: >-
              Yes please, four, and keep the receipt. Everyone take five minutes in the stock room each hour, and drink
              some water
          - who: <cast.baker>
            says: Get my chocolate things out of that window
          - me: Moving them now
          - who: <cast.boss>
            says: Fan coming from the other shop. Door stays shut or the fridges struggle.
  - only: winter
    episodes:
      - dm: <cast.new>
        lines:
          - they: Sorry, my bus hasn't come, they're saying the hill's closed with ice
          - they: I could walk it, it'd be about an hour?
          - me: Don't walk down that hill. Wait and see if they start running, and text me
          - they: Will you be on your own?
          - me: Till <cast.vet.first> gets in. It's dead anyway, I've had four people
          - they: Do I lose the hours
          - me: I don't know. I'll ask, and I'll say that you tried
  - episodes:
      - page: Closing the bar for the next shift
        text: >-
          Before you hand over, whatever the queue is doing:

          Fill both hoppers and write the roast date on the tape. Bring up enough milk for two hours, oldest at the
          front. Change the cloths and the sanitiser. Empty the knock tube.

          Write down the current recipe, and which way the grind has been moving.

          List anything that has been promised to a customer, with a name: orders, things put by, refunds.

          Count the drawer together and both sign.

          If you've left something undone, put that too. It's much less annoying to read it than to find it.
      - dm: <cast.closer>
        lines:
          - they: read your page. fine. can we have one for what you lot need at open
          - me: Yes please. Do you want to write it?
          - they: not really
          - they: tell me the top three
          - me: Steam tips soaked and put back on. Dishwasher drained. Chairs not stacked in front of the fridge
          - they: didnt know about the chairs. where else do they go
          - me: By the window? I'll try it and see if the door still opens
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
        later: y
        lines:
          - me: 71. Which counts as 40
          - they: That is so unfair
          - me: I don't even mind. I knew what every question wanted
          - they: Well I'm proud of you. Do you want to do the next practice sheet together as well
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
        soon: y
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
        later: y
        costs: 165
        category: education
        text: Laptop repair
      - chat: <cast.flat>
        lines:
          - me: It lives. And everything backs itself up now
          - they: good. theres a bag of rice on the list when youre next at the shop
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
        later: y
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
          - they: Oh right. Well the boiler man came, finally. I'll ring you, it's too long to type
  - firm: <home.cafe>
    episodes:
      - chat: <cast.sib>
        lines:
          - they: can you do my psychology homework
          - me: No. What is it
          - they: the one with the dogs and the bell
          - me: Tell me what you think happened and I'll say warmer or colder
          - they: ugh fine. hang on ill get the sheet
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
          - me: That I can do. What time?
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
        later: y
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
        later: y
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
        soon: y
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
          - they: ah ok. ive moved it to the door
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
          - me: Maybe just a sandwich. I'll meet you at the main gate
      - event: Walk with <cast.old.first>
        place: <home.park>
  - firm: <Westbrook|Highfield|Ashgrove> Student Office
    learn:
      key: group work
      value: gave a group presentation on sleep and memory, after sorting out who did what
    episodes:
      - chat: <cast.course>
        lines:
          - they: Groups are up for the presentation. It's you, me and someone called Lucan who I've never seen
          - me: What's the topic
          - they: Sleep and memory. 15 minutes, 30% of the module, and we all get the same mark
          - they: I've made a shared document and a timetable. Is that too much
          - me: No that's good. All your meetings are when I'm at work though
          - they: Oh no. All of them?
          - me: I can do after three, or my days off
      - note: Presentation, who's doing what
        text: |-
          <cast.course.first>: introduction, and the two nap studies.
          Me: shift workers, and what's wrong with measuring sleep by asking people.
          Lucan: the brain part and the conclusion. Hasn't opened the document.
          Five slides each at most. References on the slide, not at the end.
          Find the paper with the nurses. The library only has it from the year after.
      - chat: <cast.course>
        lines:
          - they: Three messages and nothing. I think we should report him
          - they: Also I've redone your slides, I hope that's ok, just the fonts and some of the words
          - me: You've taken out my whole second study
          - they: It made it look like we weren't sure
          - me: We aren't sure. That was the point of it
          - me: I did those at ten at night after a shift. Please ask me first
          - they: Sorry. I'll put it back. I'm just really stressed
      - mail: A member of our group
        who: <outsider>
        thread:
          - me: >-
              I'm writing about the group presentation for the cognition module. One of our three hasn't answered any
              messages or come to a meeting, and we don't know whether he is still on the course. We don't want to get
              him into trouble. Should we prepare his part as well, and will we be marked as a group of three?
          - they: >-
              Thank you for letting us know. I can't discuss another student's circumstances, but I can tell you that he
              is still registered and that we are in touch with him. Please prepare on the basis that there will be two
              of you. The module leader has agreed to ten minutes instead of fifteen, and you will not be penalised for
              leaving out his section. If he does get in contact, it would be helpful if you could find him something
              small to do. You will each need to complete the contribution form afterwards, separately.
      - event: Presentation run-through with <cast.course.first>
        place: Library, group room
      - chat: <cast.course>
        later: y
        lines:
          - they: 67!! The comments say the bit on self-report was the strongest part
          - they: So you were right about the second study
          - me: Your timing saved us though. I'd have gone on for an hour
          - they: What did you put for Lucan on the form? He did send that diagram in the end
          - me: Just that. One diagram, and we used it
          - they: I put something meaner and now I feel sick. He looked awful when I saw him
          - me: You could ask if they'll let you change it
          - they: Maybe. I'll think about it
  - firm: <Meadowbank|Parkway|Riverside> Dental School
    learn:
      key: teeth
      value: had two fillings done by a student at <saga.firm>
    episodes:
      - chat: <cast.flat>
        lines:
          - they: why are you eating on one side
          - me: Tooth. It's only with cold things
          - they: you said that a month ago
          - me: A check-up's 60 before they've even done anything
          - they: my cousin went to <saga.firm>. students do it, its nearly free
          - they: takes ages but someone checks everything
          - me: Students like me?
          - they: hopefully not
      - mail: Becoming a patient
        who: <outsider>
        thread:
          - me: >-
              I've had pain in a lower back tooth for about six weeks, with cold drinks and now sometimes at night. I
              haven't seen a dentist for three years. I'm a student and work shifts, and I was told that you take
              patients at a reduced cost. How does it work, and how long is the wait?
          - they: >-
              We can offer you an assessment on one of your free days, as we've had a cancellation. Treatment is carried
              out by fourth-year students, and each stage is checked by a qualified tutor, so please allow three hours
              for each visit. There is a charge of 15 a visit for materials. We can only accept you if your needs are
              suitable for teaching. Two missed appointments mean discharge, because your student's progress depends on
              them. If you develop swelling or a fever in the meantime, do not wait for us, but seek emergency care.
      - event: Dental assessment
        place: <saga.firm>
        costs: 15
        category: health
      - chat: <cast.mum>
        lines:
          - me: Been to the dentist. Two fillings, and one's quite deep
          - they: Oh sweetheart. You never had a single one at home
          - me: It's sipping sweet coffee for eight hours apparently. It's how often, more than how much
          - they: Why didn't you say it was hurting
          - me: You'd have worried
          - they: Well I'm worrying now so you saved nothing. Do you want me to come with you
          - me: It's three hours Mum. I'll be fine. I'll ring you after
      - event: Fillings
        later: y
        place: <saga.firm>
        costs: 15
        category: health
      - note: Teeth, what she said
        text: |-
          Deep one may ache for a few weeks. If it wakes me up or throbs, ring, because that would mean the root.
          Drink the coffee in one go and then have water. No syrup.
          Spit, don't rinse. Little brushes, the pink size.
          Not straight after being sick or orange juice.
          Check-up in six months, with a different student, as she'll have moved on to children.
          Fill in her feedback form, it counts towards her mark.
      - chat: <cast.flat>
        later: y
        lines:
          - they: hows the tooth
          - me: Better. Still knows about ice cream
          - me: Thank your cousin for me
          - they: will do. do they do wisdom teeth
          - me: I can ask. Is yours bad?
          - they: on and off. send me the email
  - firm: <Cedar|Beacon|Linwood> Memory Clinic
    learn:
      key: careers
      value: spent a day shadowing an assistant psychologist at <saga.firm>
    episodes:
      - chat: <cast.mum>
        lines:
          - they: Your aunt was asking what you'll be when you've finished and I didn't know what to tell her
          - me: Nor do I really
          - they: But you'll be a psychologist
          - me: Not straight away. That's another degree, and you need a couple of years' experience to get on it
          - they: Another one? Who pays for that
          - me: It depends. I'm looking into it
          - they: I'm not getting at you. I just thought this was the last bit
      - note: After the degree
        text: >-
          Clinical: about one in six get on, most after several tries. Need an assistant job first, and those want
          experience too.

          Research: liked the practicals more than I expected. Would need a master's.

          Support work: could start now, pays less than the shop.

          Stay and manage a shop: it has been hinted at. Wouldn't hate it, which worries me.

          I've never actually seen what a psychologist does all day. Write to five places and ask.
      - mail: Could I shadow somebody for a day?
        who: <outsider>
        thread:
          - me: >-
              I'm a psychology undergraduate, trying to decide whether to aim for clinical training. I work five shifts
              a week so I can't offer to volunteer regularly, but I would be very grateful for a single day watching
              what your team does. I supervise in a coffee shop and am used to older customers, including some with
              dementia. I understand if it isn't possible.
          - they: >-
              We get a lot of these and usually say no, but you are the first to ask for only one day. You could sit in
              with our assistant psychologist, provided that each patient agrees. You'll need to sign a confidentiality
              form and bring photo identification. Please wear something plain and don't take notes in the room. I
              should warn you that much of the day is scoring tests and writing letters, and that we have no paid posts
              coming up.
      - event: Shadowing day
        later: y
        place: <saga.firm>
      - chat: <cast.course>
        lines:
          - they: Well?? What was it like
          - me: Two assessments, about two hours each. Then adding up. Then a meeting about parking
          - me: I can't say much about the people. One of them knew it was going badly and kept apologising to us
          - they: Oh that's awful
          - me: The assistant was so good with it. She's 27 and has applied for training three times
          - they: THREE
          - they: Has it put you off
          - me: No. I sort of hoped it would
      - mail: Thank you for the day
        who: <outsider>
        thread:
          - me: >-
              Thank you for having me, and please thank your assistant, who answered questions all through her lunch. I
              hadn't understood how much of the work is making somebody comfortable enough to fail at things in front of
              you. I would like to go on with this if I can afford to. Is there anything that you'd suggest I do in the
              next year?
          - they: >-
              You were no trouble, and one of the relatives mentioned that you had noticed she needed a chair. Get the
              best mark that you can, as we sift on that first. Choose a final project with older adults if there is
              one. Paid care work counts with us for as much as unpaid work in a clinic, so don't let anyone persuade
              you to work for nothing. Write again when you have graduated.
      - chat: <cast.mum>
        lines:
          - me: You can tell her I want to work with people with memory problems. It'll take about six more years
          - they: Six!
          - they: Like your grandad had?
          - me: Yes, like that
          - they: Well that's worth doing. They were very good to him at that place. Will you be able to eat
          - me: I'll keep some shifts on
  - firm: <home.grocer>
    episodes:
      - chat: <cast.flat>
        lines:
          - they: electric is 38 more than last month. its gone out already
          - me: How?? I'm never here
          - they: might be the heater in my room
          - they: or the oven. i did a lot of slow things
          - me: Can we not go halves on that bit? I've got 52 until I'm paid
          - they: yeah no thats fair. ill cover the extra
          - they: didnt know it was that tight
          - me: It's just this month. Books
      - note: Until pay day
        text: |-
          52, nine days.
          Bus: walk there, ride back. 16.
          Food: lentils, onions, tinned tomatoes, oats, frozen peas, bread. About 19. Lunch at work.
          Printing for the lab report: 3.
          Leaves 14. Phone goes out the day after I'm paid, checked.
          Say no to anything with a ticket.
      - paid: <saga.firm>
        costs: <18.6|19.4|21.15>
        category: groceries
        text: Lentils, oats, tins and bread
  - firm: <Northfield|Eastgate|Kingsmead> Library Services
    episodes:
      - mail: Item recalled by another reader
        who: <outsider>
        thread:
          - they: >-
              The following item on your account has been requested by another reader and its due date has been brought
              forward: Research Methods for the Behavioural Sciences, fourth edition, copy 3 of 3. Please return it to
              any branch, or to the drop box outside the main entrance, within seven days. It cannot be renewed. An
              electronic copy is available, limited to two readers at a time. There is nothing to pay on your account.
          - me: >-
              I'll bring it back this week. Is there any chance of the library getting more copies? There are about 180
              of us on the module, and the electronic one is always in use except very early in the morning.
          - they: >-
              Thank you, I have passed that to the subject librarian. In the meantime we can scan one chapter for you
              free of charge. Just reply with the chapter number.
      - chat: <cast.course>
        lines:
          - me: Someone's recalled the methods book off me and I'm halfway through chapter 9
          - they: Oh no
          - they: I think that might have been me. It doesn't tell you who has it
          - me: You could have just borrowed it!
          - they: I didn't know! Shall we share? You have it on your days off
          - me: Ok. I'll get them to scan 9
  - firm: <home.cinema>
    episodes:
      - chat: <cast.old>
        lines:
          - they: Are you around this week? Could do with seeing someone who isn't from work
          - me: Day off, yes. Everything ok?
          - they: Had my review. They've extended my probation by three months
          - they: >-
              I haven't told my parents. I don't really understand what I'm meant to be doing all day and it's too late
              to ask
          - me: That sounds horrible. I thought you loved it
          - they: I like the lanyard and the money
          - me: Film and then talk? It's cheap before five
          - they: Yes please
      - event: Film with <cast.old.first>
        place: <saga.firm>
        costs: <7|8.5|9>
        category: leisure
      - chat: <cast.old>
        later: y
        lines:
          - me: Did you ask her?
          - they: I did. She's given me a list, and we're going to meet every week
          - they: She said she wished I'd asked in the first month
          - me: How do you feel
          - they: Stupid. Bit better. Thanks for listening to all that
  - firm: <home.cafe>
    episodes:
      - chat: <cast.sib>
        lines:
          - they: are you awake
          - me: Just. What's up
          - they: how do you know if youre having a panic attack
          - me: Is it happening now?
          - they: no it was in maths. couldnt breathe and my hands went fizzy
          - they: dont tell mum
          - me: That does sound like one. They're horrible but they pass. I'm ringing you, pick up
      - chat: <cast.sib>
        lines:
          - me: How was today
          - they: ok. did the breathing out thing once
          - they: went to the school nurse like you said. she was alright actually
          - me: Good. I still think Mum should know, and a doctor if it keeps happening. I'm not qualified for anything
          - they: i know youre not
          - they: can you be there when i tell her
          - me: Yes. I'll come on my day off
      - event: Round at Mum's with <cast.sib.first>
        place: Mum's
      - chat: <cast.mum>
        lines:
          - they: Thank you for coming. I didn't say the right things did I
          - me: You were fine. You didn't tell her to calm down
          - they: I've rung the doctor, they can see her in two weeks
          - they: Did you have them? You'd have said
          - me: A couple, in first year. I'll tell you about it some time
  - firm: <Ink Spot|Copy Corner|Page One> Print
    episodes:
      - note: "Essay plan: does willpower run out?"
        text: |-
          2,500 words. Have 300, and they're the title and a quotation.
          1. The original studies, biscuits and radishes.
          2. Why everyone believed it.
          3. The big replication, 23 labs, nearly nothing.
          4. What's left: tiredness is real, but it may be about what you can be bothered with.
          Last feedback said "describes well, evaluate more". So say what I think at the start of each section.
          No examples from the shop this time.
          500 words after each shift, before sitting on the bed.
      - chat: <cast.flat>
        lines:
          - me: Can you read something and tell me if it makes sense? You don't need to know anything
          - they: how long
          - me: Eight pages
          - they: leave it on the cooker
          - they: ok read it. i got lost on page 5, you say the same thing twice and then the opposite
          - me: That's the evaluation
          - they: then say thats what youre doing. rest is good
      - paid: <saga.firm>
        costs: <2.4|3.2|3.8>
        category: education
        text: Printing, essay draft and two articles
  - firm: <home.pool>
    episodes:
      - chat: <cast.course>
        lines:
          - they: >-
              Do you do anything that isn't work or the course? I've been told to get a hobby by the wellbeing person
          - me: I used to swim
          - they: Would you go with me? I only do the kind with your head up
          - me: It's cheap in the afternoon with a student card. I'm not talking about the module in the water
          - they: What about in the changing room
          - me: "No"
      - event: Swim with <cast.course.first>
        place: <saga.firm>
        costs: <3.5|4.2|4.8>
        category: leisure
      - chat: <cast.course>
        lines:
          - they: I ache everywhere. I slept for nine hours though
          - me: Me too. First time my feet haven't hurt in weeks
          - they: Same time next week?
          - me: If the rota lets me. I'll know in a couple of days
