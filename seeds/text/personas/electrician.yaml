# text/trade.yaml says how the vocabulary is used, and text/sagas.yaml describes the episodes.
document: [circuit schedule, test certificate, condition report, method statement, cable calculation, load assessment,
  lighting layout, isolation plan, materials takeoff, daywork sheet, variation quote, handover pack, snag list,
  containment drawing, single line diagram, shutdown notice, commissioning record, risk assessment, remedial estimate,
  earthing report, socket layout, labour forecast, maintenance schedule, emergency lighting log, permit request,
  defects summary]
bought_service: [core drilling, trench excavation, scaffold tower hire, floor chasing, asbestos survey,
  thermal imaging survey, switchboard build, fire stopping, scissor lift hire, generator hire, cable jointing,
  plaster patching, temporary site lighting, data cabling, buried cable trace, lightning protection test,
  alarm commissioning, fibre splicing, roof access scaffold, earth electrode install, duct laying, concrete scanning,
  traffic management, arc flash study, ceiling reinstatement, power quality survey]
equipment: [multifunction tester, thermal camera, power logger, cable locator, wall chasers, dust extractors,
  hydraulic crimper, conduit benders, podium steps, core drill rig, cable winch, site transformers,
  temporary distribution boards, tool vaults, lighting towers, drum jacks, rotary laser, cordless tool kits,
  mobile access tower, arc flash suits]
metric: [first-time fix rate, certificate pass rate, on-time arrival rate, quote win rate, chargeable share of hours,
  snag closure rate, van stock accuracy, customer satisfaction score, van check completion rate, apprentice
  attendance, same-day paperwork rate]
problem: [a borrowed neutral on the landing lights, a screw through a buried cable, a board with no spare ways, water
  in an outside junction box, a circuit that nobody can trace, perished rubber cable above the ceiling, a missing
  earth on the lighting, boxes plastered over, a collapsed duct, a melted shower isolator, rodent damage in the roof
  space, a breaker that trips at random, a locked meter cupboard, a drum of the wrong cable, labels that match
  nothing, a steel beam across the cable route, dimmers that buzz, a corroded earth rod, suspected asbestos behind the
  fuse box, a kitchen fitted over the sockets, downlights buried in insulation, reversed polarity at the garage, an
  undersized supply, a pipe run through our tray, a discontinued range of breakers]
chore: [restock the van, write up the test results, sign the apprentice logbooks, charge the drill batteries, return
  the empty drums, label the new board, check the ladders, hand in the timesheet, order more glands, weigh in the scrap
  cable, photograph the first fix, mark up the drawings, check the tester leads, empty the dust extractor, book the
  lift, chase the back order, count the lockout padlocks, return the site keys, price the extras, check the van tyres,
  drop off the dead lamps, print the circuit charts, ring the tenant about access, measure the cable run, sort the
  fixings boxes, close the finished jobs, get the dayworks signed, wash the dust sheets, replace the chaser blades,
  hand in the fuel receipts]
occasion: [toolbox talk, yard meeting, labour planning meeting, safety stand-down, job handover, apprentice review,
  van inspection, certificate audit, pre-start briefing, cost review, wiring rules update]
supplier_trades+:
  - {who: <cast.counter>, job: lighting package}
  - {who: <cast.counter>, job: cable order}
  - {who: <cast.counter>, job: van stock refill}
  - {who: <cast.counter>, job: containment package}
  - {who: <cast.hire>, job: scissor lift hire}
  - {who: <cast.hire>, job: standby generator hire}
  - {who: <cast.hire>, job: scaffold tower hire}
  - {who: <cast.hire>, job: mini digger hire}
  - {who: <cast.panels>, job: switchboard build}
  - {who: <cast.panels>, job: control panel rebuild}
  - {who: <cast.panels>, job: busbar modification}
  - {who: <cast.panels>, job: metering panel}
  - {who: <cast.college>, job: rescue training}
  - {who: <cast.college>, job: testing refresher course}
  - {who: <cast.college>, job: apprentice mock assessments}
  - {who: <cast.college>, job: wiring rules update course}
pay: [{low: 3300, high: 4400, what: wages}]
housing: [{low: 1050, high: 1500}]
work_sagas:
  - time: <4:10|4:25|4:40>
    episodes:
      - mail: Power off again
        who: <cast.baker>
        thread:
          - they: >-
              It has gone off again, that's three times now. Always about <saga.time> in the morning and always the
              same switch, the third one along. I push it back up and it stays up and then it's fine all day. Trouble
              is the prover is on it and this time I was out the back and didn't notice for half an hour. I lost
              ninety croissants. I know you're busy but I am lying awake waiting for it, and I don't get much lying
              down as it is.
          - me: >-
              Sorry, that's a rotten start to a day. It's the earth leakage device that's going, so something is
              letting a bit of current out where it shouldn't. Please don't tape it up or wedge it. I'll come and test
              that circuit once your ovens are off. In the meantime could you write down what is running when it goes?
              Everything, even the radio.
      - note: Bakehouse tripping, first visit
        text: >-
          Insulation good on all four circuits. Device trips at 24 mA on ramp test, which is normal. Standing leakage
          9 mA with everything I could switch on.

          Mixer flex is scuffed and was wet where it passes the sink. Replaced it. Probably that.

          His list: prover, small mixer, two fridges, radio, fly killer.
      - mail: It wasn't the mixer
        who: <cast.baker>
        thread:
          - they: >-
              Sorry to say it went again, <saga.time> near enough on the dot. The mixer wasn't even plugged in. I
              don't want to be funny about it but am I going to be charged for each visit? My wife does the books and
              she has asked.
          - me: >-
              No, you won't pay for that one. I saw a bad flex and stopped looking, which was my mistake. I'm going to
              leave a recorder clamped in the board for a few nights. It's a yellow box and it needs to stay plugged
              in.
      - channel: <team>
        lines:
          - me: >-
              Bakehouse trips at <saga.time> most mornings. Tests clean in the daytime. Logger shows leakage climbing
              from 9 to 27 mA over about five minutes, then bang. Ideas?
          - who: <cast.solar>
            says: something on a timer surely, water heater? sign lights?
          - me: Water heater's on another circuit. Sign is off by then.
          - who: <cast.oldhand>
            says: has he got a freezer room...
          - me: Walk-in, out the back. Supposed to be on its own supply.
          - who: <cast.oldhand>
            says: >-
              supposed to be... that was a butchers once. they took the drain heater off the nearest socket. look at
              the defrost clock
          - who: <cast.senior>
            says: theres a grey cable behind the flour bins, i did say
          - me: You did.
      - todo: "Bakehouse: force a defrost with the clamp on"
        text: >-
          Wind the freezer clock round by hand and watch the leakage. Take a 40 W drain heater, a fused outlet and 15
          m of cable in case.
      - mail: Found it
        who: <cast.baker>
        thread:
          - me: >-
              It was the little heater that keeps your freezer drain from icing up. It comes on with the defrost, once
              a night, and its casing had split, so as the ice melted the water got in. Somebody years ago fed it from
              your bakery sockets, which is why it took the prover with it. I've fitted a new one and moved it on to
              the freezer's own supply. I ran three defrosts while I was there and the reading didn't move. The
              recorder can stay a few more nights to be sure.
          - they: >-
              I would never have thought of that in a hundred years. I set that clock myself so it would defrost while
              I was in the building. Thank you. I'll believe it after a few more mornings if you don't mind.
      - dm: <cast.boss>
        later: y
        lines:
          - they: Bakehouse. 11 hours booked, 6 charged. Why
          - me: First visit I changed the wrong thing. Told him he wouldn't pay for it.
          - they: Thats 2. Other 3?
          - me: Back and forth to the logger. It's held every night since.
          - they: Fine this once. Ask me before you give hours away
  - episodes:
      - dm: <cast.junior>
        lines:
          - they: Sorry are you still up in the riser
          - they: I think I got a bit of a shock. Im ok
          - me: Which cable? Don't touch anything. Sit down where you are, I'm coming.
          - they: The lighting one in the store room. I thought it was off, the breaker was off with your lock on
          - me: Did it go across you or just the hand?
          - they: Just my fingers I think. Sorry
          - me: You're getting checked over whatever you say. Stay put.
      - mail: "Electric shock at <project>: account required"
        soon: y
        who: <cast.safety>
        thread:
          - they: >-
              Thank you for telephoning so promptly, and I am relieved that the hospital found nothing wrong with
              <cast.junior.first>. As with any shock, a written account is required from the supervising electrician
              while memories are fresh. It should cover which circuit was isolated, by whom, how it was proved dead
              and where each person was standing. I would stress that the purpose is learning. The store room is to be
              left as it is until it has been seen by <cast.tester.first>.
          - me: >-
              I isolated lighting circuit 4 and put my lock on it. I proved it dead at the first fitting in the
              corridor, and checked the indicator before and after. I then told <cast.junior.first> that the lights
              were dead and he could take down the corridor and the store room. I went up a floor. I did not test in
              the store room, because the chart has it on circuit 4 and its light was off. He didn't test either,
              because I had told him it was dead. The lamp turned out to have blown.
      - mail: Store room findings
        who: <cast.tester>
        thread:
          - they: >-
              The store room fitting is supplied from circuit 7, by way of a joint above the door frame that appears
              on no drawing. The chart is wrong and has been for a long time. Your isolation of circuit 4 was sound.


              That does not alter the fact that a conductor was handled without being tested at the point of work. I
              also found that <cast.junior.first> has no voltage indicator of his own. He tells me he borrows yours,
              and yours was upstairs with you.
      - meeting: Review of the shock at <project>
        who: [<cast.boss>, <cast.safety>, <cast.tester>]
        place: Yard office
        notes: >-
          Cause: wrong chart, dead lamp, and me saying "it's dead" about a point I hadn't tested.

          First-years have never been issued indicators. Nobody could say why. <cast.boss.first> will buy one each,
          with a proving unit and a padlock.

          Every point is proved by the person about to touch it, with the supervisor watching.

          A note goes on my file for twelve months. I didn't argue.

          <cast.safety.first> wants me to do the toolbox talk myself.
      - page: "Proving dead: what happened in the store room"
        text: >-
          I told an apprentice a light was dead because the chart said so and the lamp was out. It was live from
          another circuit. He was on fibreglass steps and was lucky.

          1. Isolate, lock, keep the key on you.

          2. Check your indicator on the proving unit.

          3. Test every combination of conductors at the point where you will work.

          4. Check the indicator again.

          5. New fitting, new test. This applies even if I have just told you it's dead.
      - dm: <cast.senior>
        lines:
          - they: hes testing everything like four times
          - they: took him 20 min to change a switch
          - me: Let him.
          - they: i know im just saying. he didnt eat his lunch either
          - me: Thanks for telling me. I'll put him on tray with me for a few days, nothing to connect.
      - dm: <cast.junior>
        lines:
          - they: Sorry to bother you. My mum wanted me to ask if I'm in trouble for it
          - me: No. I am, a bit, and that's right. She can ring me if she wants.
          - they: Ok thanks. I did think about packing it in
          - me: I thought you might. Still thinking?
          - they: Not as much
  - boxes: <14|17|22>
    episodes:
      - channel: <room>
        lines:
          - who: <cast.senior>
            says: theyve boarded the whole east side at <project>
          - who: <cast.senior>
            says: no holes. cant see a single one of our boxes
          - me: All of it? We hadn't tested that side.
          - who: <cast.senior>
            says: skimmed too
          - who: <cast.junior>
            says: I counted off the drawing, it should be <saga.boxes> boxes
          - who: <cast.boss>
            says: Photos before they covered it?
          - me: Some. I'll go through my phone.
      - mail: "<project>: boxes boarded over"
        soon: y
        who: <cast.builder>
        thread:
          - me: >-
              Your dryliners have closed up the east side without cutting out for us. There are <saga.boxes> boxes
              behind finished plaster, and I hadn't signed that area off as ready. We can find them with a magnet and
              the drawing, but it's most of a day for two, and there'll be some making good. I'll need a daywork sheet
              signed before we start.
          - they: >-
              Programme had you out of there already. Boarders were stood about so I let them go in. Nobody told me
              you weren't done. Find your boxes, I'm not signing anything for it, and I've got painters coming so be
              neat.
      - note: <project>, east side, after opening up
        text: >-
          All <saga.boxes> found. Two neat misses to be filled.

          Socket circuit reads 0.02 megohms live to earth. Split it down to the leg between the third and fourth
          outlets. Board screw straight through the cable.

          Photo from first fix shows the cable in the right zone but NO steel plate on that stud. Plates on the studs
          either side. That one is ours.

          Hours so far: me 7, <cast.senior.first> 7.
      - mail: Contra charge from the builder
        who: <cast.estimator>
        thread:
          - they: >-
              We have received a notice deducting <860|940|1,120> for replastering and delay at <project>. Before I
              answer:

              1. Did we tell them in writing that the area was not ready?

              2. Is there a signed daywork sheet?

              3. Was the damaged cable protected as specified?

              If the answers are no, no and no, I would prefer to hear it from you.
          - me: >-
              1. Not in writing, but their own close-up sheet has a space for my signature and it's blank. I have a
              picture of it.

              2. No, he refused, and I have that in a mail.

              3. No. We missed one plate out of about sixty. I ran out and meant to go back. I'd sooner own up to that
              than have him find it.
      - meeting: "<project>: who pays for the east side"
        who: [<cast.builder>, <cast.estimator>]
        place: Site cabin
        notes: >-
          Started badly. <cast.builder.first> says we were two days late, I say we were waiting on his studwork. Both
          true.

          Blank close-up sheet settled the boxes. He signs for 9 of our 14 hours.

          We stand the new cable leg and one patch of plaster.

          Deduction withdrawn, he says. <cast.estimator.first> wants it in writing.

          From now on I spray a green dot on the floor when a wall may be closed.
      - channel: <room>
        lines:
          - me: >-
              New arrangement at <project>. No green dot, no boarding. Only I spray the dot, after it's tested and
              photographed.
          - who: <cast.senior>
            says: what if youre not here
          - me: Then ring me and send pictures.
          - who: <cast.stores>
            says: got 200 stud plates in, take a whole box this time
          - who: <cast.accounts>
            says: The deduction is still on their latest remittance. Who told you it was withdrawn?
          - me: He did, to my face.
          - who: <cast.estimator>
            says: I shall write again.
  - episodes:
      - mail: <cast.senior.first> and the practical assessment
        who: <cast.college>
        thread:
          - they: >-
              I've marked <cast.senior.first>'s mock practical and wanted you to hear before she gives you her
              version. Her installation was the neatest in the group and she finished forty minutes early. She failed
              on fault finding, with two out of seven. She guesses, quite cleverly, and when the guess is wrong she
              has nothing to fall back on. Her logbook has plenty of new work and hardly any diagnosis. Is she getting
              the chance on site? There's a place at the next sitting, but I won't enter her unless you think she's
              ready.
          - me: >-
              Probably not enough. When it's a fault the customer is standing there and the clock's running, so I take
              the meter and she holds the torch. I hadn't noticed how often. Hold the place, please, and give me a bit
              of time with her.
      - dm: <cast.senior>
        lines:
          - they: so she told you
          - me: She did. Two out of seven.
          - they: the rig was stupid. nobody gets faults like that
          - me: What did you test first on the lighting one?
          - they: i thought it was the switch
          - me: That's not what I asked.
          - they: ok
          - they: can we not do this in front of <cast.junior.first>
      - dm: <cast.stores>
        lines:
          - me: Is the old training board still behind the cable racks?
          - they: under about a ton of tray yes
          - me: Can I have it on the bench? And any dead switches and breakers out of the scrap bin.
          - they: ive got a breaker that looks on and isnt, been saving it
          - they: dont leave it out, i need that bench
      - page: Fault finding on the yard board
        text: >-
          Supply stays off. Everything here can be found with a dead test.

          Before touching the meter, write down what works, what doesn't, and what changed.

          Say what reading you expect, then take it. Split the circuit in half and test again.

          No cover comes off without a reading that points at it.

          <cast.senior.first> so far: first go 3 of 7 in 95 minutes, second 4 of 7, third 6 of 7 in 80. Still jumps on
          open neutrals.
      - mail: Flat 9, bedroom sockets
        later: y
        who: <cast.agent>
        thread:
          - they: >-
              Tenant says two of you came and the young woman did everything while the older one sat on the stairs.
              Sockets are working so no complaint as such, but the landlord will ask why it took an hour and a half.
              Can I have a line for the file?
          - me: >-
              She's in her final year and I was supervising. The fault was a burnt neutral behind a wardrobe in the
              other bedroom, which she traced by testing, without pulling the flat apart. I checked the repair and the
              readings. I might have been twenty minutes quicker, so the office will charge the hour.
      - mail: Result of the second mock
        later: y
        who: <cast.college>
        thread:
          - they: >-
              Six out of seven, and she talked me through every reading. She then dropped marks on the installation
              for a loose gland, which has never happened before, and was furious. It's a comfortable pass overall and
              I've put her name forward for the real thing. I do still need your signature on units 8 and 11, and the
              dates filled in properly. "Various" won't get past our verifier.
          - me: Good. She hasn't said a word, but she bought the coffees. I'll go through the job sheets for the dates.
      - dm: <cast.senior>
        lines:
          - they: can i do the next call out on my own
          - me: You can do it with me in the van.
          - they: thats not on my own
          - me: No.
          - they: ok. can you tell <cast.desk.first> so she puts my name on it
  - episodes:
      - mail: Replacing our main switchboard
        who: <cast.care>
        thread:
          - they: >-
              The owners have finally approved the new board, which I know you've been asking for. What worries me is
              the day itself. We have thirty-four residents. Five are on air mattresses, two have oxygen machines, and
              there's the medicines fridge, the call bells and the lift. Several people get very distressed if lunch
              is late or the television goes off. Your office said "about six hours without power" as though it were
              nothing, and I'm afraid I can't agree to that. Is there another way of doing it?
          - me: >-
              There is. It costs a bit more, but we can bring in a generator and keep the things that matter running
              on temporary leads. I'd like to walk round every room with you and whoever knows the equipment best, and
              list what can't go off even for a minute.
      - meeting: Shutdown walk-round at the lodge
        who: [<cast.care>, <cast.tester>]
        place: Manager's office at the lodge
        notes: >-
          Must stay on: oxygen in rooms 6 and 19, five mattresses, medicines fridge, call system, fire panel, one
          lounge with TV and kettle.

          Nurses put both oxygen users on cylinders for each changeover.

          Lift parked and locked. Everyone who wants to be downstairs comes down first.

          Kitchen does a cold lunch. Off at 9:30 after the medicines round, back by 3:30.

          No leads across corridors. All overhead on hooks.
      - mail: Generator for the care home
        who: <cast.hire>
        thread:
          - me: >-
              I need a silenced 20 kVA set for one day, with a distribution box and 100 m of leads. It'll be outside
              bedrooms, so the quietest you have. Could it come the afternoon before, so that I can run it on load?
          - they: >-
              We can supply a 20 kVA super-silenced unit with earth spike. Please note that delivery on the preceding
              day is charged as a second day under our conditions, and that fuel is charged on return. The hirer is
              responsible for security overnight. Kindly confirm that the access is at least 2.6 metres wide.
          - me: Second day is fine. Gate is 2.9.
      - channel: <team>
        later: y
        lines:
          - me: Lodge is off and on the generator. Old board's out.
          - me: Problem. Kitchen submain is 200 short of the new terminals.
          - who: <cast.oldhand>
            says: they always are... ive got crimps and shrink for that size, half an hour away
          - me: Yes please.
          - who: <cast.desk>
            says: >-
              The manager's just rung, the side door has unlocked itself and a gentleman is in the car park!! He's
              fine, someone's with him
          - me: >-
              Door magnets. They weren't on my list. <cast.junior.first> is going to stand at that door until we're
              back on.
          - who: <cast.junior>
            says: Im there now
      - mail: After the shutdown
        who: <cast.care>
        thread:
          - they: >-
              Thank you all for your hard work. The power was back at ten past four, which was later than promised but
              we managed. Your young man was lovely with the residents and has been asked for since.


              I do have to report the door, as a resident left the building unaccompanied, if only for three minutes.
              I should have thought of it too. Could you give me something in writing about why it opened and whether
              it would do the same in an ordinary power cut?
          - me: >-
              It would. The locks are meant to release in a fire, and they have a battery that should hold them for
              some hours otherwise. The battery was nine years old and lasted twenty minutes. I should have asked
              about the doors on our walk round. I've replaced it and checked the other three, one of which was as
              bad. You're welcome to attach this to your report.
      - page: Shutdowns in occupied buildings
        text: >-
          Ask about: medical equipment, fridges, call bells, fire panel, lift, phones, sump pumps, boiler controls,
          DOOR LOCKS and gates.

          Test every standby battery beforehand by pulling its supply. A green light tells you nothing.

          Measure the existing tails against the new board's drawing. Carry crimps for every size on site.

          Whatever time you think it will be back on, tell them an hour later.
  - flat: <Cobden|Alma|Prospect> Street
    episodes:
      - note: <saga.flat> rental, inspection
        text: |-
          No earth on either lighting circuit, and brass switches throughout.
          Shower cable undersized, insulation browned at the isolator. Disconnected with tenant's agreement.
          Hole in the fuse box cover that would take a child's finger. Blanked it.
          Kitchen sockets run off a flex under the sink.
          Unsatisfactory. Tenant has two small children and now only the bath.
      - mail: <saga.flat> report
        who: <cast.agent>
        thread:
          - they: >-
              Landlord has seen your report and isn't happy. He says it passed five years ago and nothing has changed.
              He wants to know if the lighting and the kitchen can go down as recommendations so it comes out
              satisfactory, and he'll see to them when the tenant leaves. He has eleven properties with us and you do
              all of them. I'm only passing it on. Reply in writing please.
          - me: >-
              I can't change it. If a wire comes loose behind one of those brass switches the plate goes live and
              nothing trips. I don't know how it passed before. If money's the trouble there is a cheaper way than a
              rewire: plastic switches and insulated fittings, a new shower cable and a proper kitchen circuit. That's
              about a day and a half, and I could sign it afterwards.
      - dm: <cast.boss>
        lines:
          - they: Had the <saga.flat> landlord on. 25 minutes
          - me: I'm not changing it.
          - they: Didnt ask you to. Are you sure though
          - me: I've got the readings and photos.
          - they: Get <cast.tester.first> to look. If she agrees thats the end of it
          - they: Its a lot of work to lose
      - mail: Second opinion, <saga.flat>
        who: <cast.tester>
        thread:
          - they: >-
              I have been through your results and photographs. I agree with you on the lighting, the shower and the
              kitchen, and the outcome stands.


              I do not agree with items 7 and 9. An old colour code and a board without spare ways are not defects,
              and listing them beside the real dangers lets the owner say you are padding the report. Please take them
              out and reissue it. You also left the earth electrode box empty where it should say not applicable.
          - me: Fair enough. I was annoyed by the time I got to page three. Reissued with both taken out.
      - mail: "<saga.flat>: he's going elsewhere"
        later: y
        who: <cast.agent>
        thread:
          - they: >-
              He's had somebody else in who has passed it. I have the certificate here, one page, done in what the
              tenant says was a quarter of an hour. He's moving his other ten to the same man. Not my decision. Off
              the record, what am I supposed to do with two reports that say opposite things?
          - me: >-
              I can't advise you on the legal side, but you have mine and you can't unread it. I'd show both to your
              director. Has the shower been reconnected? If it's on the same cable, please tell the tenant not to use
              it.
          - they: It has. I've told her.
      - dm: <cast.desk>
        later: y
        lines:
          - they: Guess what's come in! <saga.flat>, all the remedials
          - me: From the landlord?
          - they: From the agency. Their director said fix it or they stop managing it
          - me: And the other ten?
          - they: No, those have gone I'm afraid. <cast.boss.first> has been very quiet
          - me: Put it in as early as you can. I'll do the shower first.
  - n: <48|60|72>
    episodes:
      - channel: <room>
        lines:
          - who: <cast.junior>
            says: Sorry, is it normal for the new panels to flicker? Three of them are at <project>
          - me: Not normal. Same row?
          - who: <cast.junior>
            says: No all over. One has gone off now
          - who: <cast.senior>
            says: make that five
          - me: Leave them in and put tape on each one. Get me the batch number off a driver.
          - who: <cast.junior>
            says: 2291B on all of them
      - mail: Failing light panels, batch 2291B
        who: <cast.counter>
        thread:
          - me: >-
              Of the <saga.n> panels you supplied for <project>, nine have now failed or are flickering, after less
              than two weeks switched on. They're the ones you sent in place of what we ordered. All nine drivers are
              from one batch, and so are most of the rest. I don't want to go back for them one at a time. What can
              you do?
          - they: >-
              Bring the nine in and I'll swap them over the counter, no bother. For the rest I have to go to the
              maker, and they'll say it's your supply, they always do. Sold 600 of these and yours is the first I've
              heard. Get me some voltage readings and I'll lean on the rep.
      - todo: Log the supply at <project> for the panel claim
        text: >-
          Three days at the lighting board. Check the neutral is tight first, in case it really is us. Keep two dead
          drivers back, don't hand them all over.
      - channel: <team>
        lines:
          - me: Supply at <project> is steady, no spikes. Anyone else fitted the cheap panels lately?
          - who: <cast.solar>
            says: >-
              yes!! six in a dentist and two have died, I thought I'd done something, I've been back twice in my own
              time
          - who: <cast.oldhand>
            says: opened one up... capacitor's swollen like a pea
          - who: <cast.stores>
            says: theres 12 more on my shelf, same batch
          - me: Don't let them out. <cast.solar.first> can you send me your dates?
      - mail: Maker's answer on the drivers
        later: y
        who: <cast.counter>
        thread:
          - they: >-
              They've put their hands up. Wrong component went in for one production run. They'll send <saga.n> new
              drivers plus enough for your other job and what's in your stores. Labour they will only pay at 6 a
              fitting, and as a credit. I know. I've told them that doesn't get the steps off the van. I can put
              another 150 on from the branch and that's me at my limit.
          - me: >-
              Thanks for pushing. It's two of us for a day and a half, so we're still well down. I'll pass it to the
              office. Next time something's out of stock please ring me before you swap it.
          - they: I did ring. Your estimator said yes because they were 4 cheaper.
      - meeting: Substituted materials
        who: [<cast.estimator>, <cast.boss>]
        place: Yard office
        notes: >-
          Net loss on the panels about 520 after credits.

          <cast.estimator.first> did approve the swap. He points out that we won the job by less than the saving, and
          that I've fitted that make before without complaint. Also true.

          Agreed: any change of make goes to whoever is fitting it, by message, before the order.

          Not agreed: whether the hours go against my job figures. <cast.boss.first> will think about it.
  - episodes:
      - channel: <team>
        lines:
          - me: >-
              Van's been broken into. Side door peeled down from the top, outside the wholesaler. I was in there ten
              minutes.
          - who: <cast.desk>
            says: Oh no!! Are you all ok?
          - me: We're fine. Both drills, the chaser, the crimper and my tester have gone.
          - who: <cast.senior>
            says: and my bag
          - who: <cast.senior>
            says: all my hand tools. 3 years of buying them
          - who: <cast.oldhand>
            says: same thing happened to the roofers... they watch the car park
          - who: <cast.boss>
            says: Police reference then ring me
      - mail: List for the insurer
        soon: y
        who: <cast.accounts>
        thread:
          - they: >-
              I need make, model, serial number and proof of purchase for each item. The asset list shows one drill on
              your van and you've reported two. Where did the second come from? Excess is 500. Before you ask, the
              policy covers company tools only. Employees' own are excluded.
          - me: >-
              The second came off the spare van when mine was being repaired and never went back. Serials attached for
              everything but the crimper.


              <cast.senior.first>'s kit comes to about 640. We require apprentices to have their own tools and I told
              her to leave them in the van. She can't replace that on her wages. Is there really nothing?
          - they: Not from the insurer. Anything else is a question for <cast.boss.first>.
      - mail: Results held on the stolen instrument
        who: <cast.tester>
        thread:
          - they: >-
              Had you downloaded the <project> results before the tester was taken? I have nothing from you after the
              first board. If they existed only in its memory, those circuits will have to be tested again. I cannot
              accept figures from recollection. You may borrow the spare instrument, which is in calibration, but its
              leads need to be nulled each time as the button sticks.
          - me: >-
              I hadn't. Eighteen circuits. <cast.junior.first> wrote six of them in his notebook for practice, with
              the date and the instrument number. Would you take those?
          - they: Yes, if he signs the page. Twelve, then.
      - dm: <cast.boss>
        lines:
          - me: Can the firm do anything about <cast.senior.first>'s tools?
          - they: If I do it for her I do it for everyone
          - me: Everyone hasn't been robbed.
          - they: Half. Rest on the account, she pays it off at 20 a week
          - me: She's working with my old pliers and a screwdriver out of a cracker.
          - they: Half. And a vault in the van
      - channel: <team>
        lines:
          - who: <cast.stores>
            says: theres a crate by the hatch for <cast.senior.first>, if youve got two of anything
          - who: <cast.oldhand>
            says: put in some side cutters and a level... older than she is
          - who: <cast.solar>
            says: strippers and a nearly new set of drivers from me, I bought the wrong size
          - who: <cast.tester>
            says: I have left a torque screwdriver. It has a certificate.
          - who: <cast.senior>
            says: just seen it
          - who: <cast.senior>
            says: dont know what to say. thanks
          - who: <cast.senior>
            says: ill get it on the van before we go out
      - mail: Your tester
        who: <cast.counter>
        thread:
          - they: >-
              Long shot. Lad came in asking if we sold a charger for a tester like yours, didn't seem to know what it
              was for. I said I'd order one and took a number. Could be nothing. I've given it to the police with your
              reference.
          - me: >-
              Thanks. Mine has a melted corner on the lid, if he brings it in. I've not heard a thing from them since
              the first day.
      - dm: <cast.stores>
        later: y
        lines:
          - they: vault is bolted in and the door skin is done
          - they: two keys, dont keep both on the same ring
          - me: It's taken up half the floor.
          - they: you wanted it
          - they: claim paid less the crimper. nothing back on that phone number
  - episodes:
      - mail: "<project> board: drawing for approval"
        who: <cast.panels>
        thread:
          - they: >-
              Please find attached revision B of the general arrangement for the <project> distribution board. The
              enclosure is 1,800 high by 900 wide by 350 deep, with bottom entry and the door hinged on the left.
              Manufacture is fifteen working days from signed approval. No metal will be cut until it is received, and
              alterations afterwards are chargeable.
          - me: >-
              Checked the ways and ratings against the schedule and they're all correct. Signed copy attached. Please
              get it going, the builder is on at me daily.
      - channel: <room>
        lines:
          - who: <cast.senior>
            says: tray is all in to the switch cupboard at <project>, looks really good
          - who: <cast.junior>
            says: Photo coming. I did the bends
          - me: That's tidy. Both of you.
          - who: <cast.tester>
            says: It is. Is the board top entry? I thought I saw bottom on the drawing.
          - me: Let me look.
          - me: It's bottom. I signed it.
      - mail: Can the entry be changed?
        soon: y
        who: <cast.panels>
        thread:
          - me: >-
              I've made a mistake on the approval. All our cables come from above, and I signed for bottom entry. How
              far along are you, and is there any way to turn it round?
          - they: >-
              The enclosure is folded and painted and the busbars are mounted. Reversing it would mean a new
              enclosure, at 1,380 and a further twelve working days.


              There is an alternative. We can supply a cableway 300 wide to bolt on one side, so that your cables pass
              down it and enter beneath. That would be 410, with no delay. You would need 1,200 of clear wall and
              about two metres more on every cable.
      - note: <project> cupboard, measured twice
        text: >-
          Wall is 1,260 clear between the door frame and the water pipe. Fits with 60 spare if the cableway goes on the
          right.

          Door opens past 90 degrees, just.

          Ten of twelve cables not pulled yet. Of the two that are, one has enough slack. The other is 1.4 m short and
          will have to come out. Can reuse it for the shorter run to the plant room.
      - meeting: "<project> board: cost of the change"
        who: [<cast.boss>, <cast.estimator>]
        place: Yard office
        notes: |-
          Told them it was my signature and that I only checked the electrical side of the drawing.
          Cableway 410, extra cable about 190, half a day to repull.
          <cast.estimator.first> had 500 of contingency in the job, now gone.
          <cast.boss.first> asked where I was when I signed it. In the van, on my phone.
          Approval drawings get printed from now on and carried to the wall they're going on.
      - mail: Switch cupboard
        later: y
        who: <cast.builder>
        thread:
          - they: >-
              That board's a lot wider than the one on my drawing. Was going to put the cleaner's shelf there.
              Anything I should know?
          - me: >-
              We added a cableway down the side, at our cost, because I ordered the entry wrong. It doesn't affect
              your dates. You couldn't have had a shelf there in any case, as the space in front of the board has to
              stay clear.
          - they: Fine. I'll find somewhere else for the shelf. When's it going live?
  - episodes:
      - dm: <cast.junior>
        lines:
          - they: Sorry, the wholesaler says they don't have a long weight and to wait at the end of the counter
          - they: Its been 25 minutes
          - me: Who sent you?
          - they: One of the plumbers
          - they: Oh
          - me: Come back. Bring two boxes of 20 mm saddles so it wasn't wasted.
  - episodes:
      - mail: No hot water, 14 <Mill|Chapel|Union> Row
        who: <cast.agent>
        thread:
          - they: >-
              Tenant has had no hot water for three days and says the heater is dead. Plumber's been and says it's
              electrical. Landlord will go up to 200 without a quote. Key is with us, there's a cat that mustn't get
              out.
          - me: >-
              Been. There's an unmarked switch in the kitchen cupboard that feeds the heater, and a box of cereal had
              been pushed against it. I tested the element and thermostat while I was there and both are fine. Switch
              now has a label. It'll be the minimum call-out. Cat is still in.
  - episodes:
      - mail: "Certificate returned: <project>"
        who: <cast.tester>
        thread:
          - they: >-
              I am returning this unsigned. Circuit 6 shows a loop impedance lower than the figure you recorded at the
              origin, which is not possible unless there is a parallel path or a slip of the pen. Circuits 8 to 11
              have identical insulation readings. That may be so, if they were all beyond the range of the instrument,
              but then please use the greater-than sign.
          - me: >-
              Circuit 6 is 0.81, I typed 0.18. I've checked against my pad and attached a picture. The others were all
              off the scale and I've corrected them.
          - they: Thank you. Signed.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.stores>
            says: who has the big hole saw set
          - who: <cast.solar>
            says: not me I gave it to <cast.oldhand.first>
          - who: <cast.oldhand>
            says: gave it back... or gave it to somebody
          - me: We had it at <project> but I'm fairly sure it came in.
          - who: <cast.stores>
            says: the case came in
          - me: Sorry. I'll look behind the seats when we stop and bring it in.
  - episodes:
      - dm: <cast.desk>
        lines:
          - they: Can you squeeze in a little one on your way back? Lady says a socket smells of fish
          - me: That's not a little one. Ask her to switch it off at the board now, and unplug whatever's in it.
          - they: Oh! Really?
          - me: It's what the plastic smells like when it overheats. Send me the address.
          - they: Sent. She's turned it off, she'd had the drains man out twice
      - note: Fishy socket, for the job sheet
        soon: y
        text: >-
          Loose live terminal, with a 2 kW heater on it most of the day. Back of the socket charred through. Cut back
          80 mm to clean copper, new box and socket. Checked the other six in the room and tightened two. Showed her
          the old one and she wants to keep it for her son.
  - episodes:
      - mail: Three wholesaler tickets with no job number
        who: <cast.accounts>
        thread:
          - they: >-
              These are on the statement under your name: 84.20, 12.75 and 231.60. The reference on the first is
              "van", the second is blank and the third says "same as before". I can't close the month until they're
              costed to something.
          - me: >-
              The 231.60 is trunking for <project>. The 84.20 really is van stock, connectors and blades mostly. I
              don't recognise the 12.75. Can you see what it was?
          - they: A flask.
          - me: That's mine, then. Take it out of my wages, sorry.
  - only: summer
    episodes:
      - channel: <team>
        lines:
          - who: <cast.safety>
            says: >-
              Owing to the heat, roof space work is to be finished by ten and limited to twenty minutes at a time,
              with a second person at the hatch. Water is available from stores.
          - who: <cast.solar>
            says: measured 54 degrees under the tiles and my phone shut itself off
          - me: We've six downlights left to wire from above. I'll swap the day round and do the board after.
          - who: <cast.desk>
            says: I'll ring your customer and warn her!
          - who: <cast.stores>
            says: the water is not cold before anyone asks
  - only: winter
    episodes:
      - dm: <cast.senior>
        lines:
          - they: cable wont strip its like wire coat hanger
          - they: sheath just cracked when i bent it
          - me: Was that drum in the van all night?
          - they: yeah
          - me: >-
              Cut back past the crack and put the drum in the cabin by the heater for an hour. Don't pull any in until
              it's soft.
          - they: can i go in the cabin by the heater for an hour
          - me: Carry on with the boxes while it warms up. We'll bring the drums in overnight from now on.
  - episodes:
      - mail: Second-hand oven
        who: <cast.baker>
        thread:
          - they: >-
              I've seen a three-deck oven going very cheap from a place that's closing down. The man says it just
              plugs in. I've attached a photo of the plate on the back, sorry about the thumb. He wants an answer
              quickly as someone else is interested. Could you tell me if it would go where the racks are?
          - me: >-
              Please don't pay him yet. That plate says 21 kW, three phase. You have about 8 spare when everything's
              on. It would need a bigger supply from the street, which is usually thousands and takes months. If he
              has a single deck, around 6 kW, I could wire that in a morning.
          - they: Oh. I had already measured the door. Thank you, I'll ask.
  - episodes:
      - mail: "Scissor lift at <project>: continuing hire"
        who: <cast.hire>
        thread:
          - they: >-
              Our records show that the six-metre scissor lift remains on hire at the above site, now in its third
              week. As the original order was for four days, I am writing as a courtesy. Charges continue until an
              off-hire number has been issued.
          - me: >-
              We finished with it on day four and I told your driver when he was delivering to someone else. Doesn't
              that count?
          - they: >-
              I am afraid that drivers cannot accept off-hires. Your number is 55817, effective today. I may add that
              the hour meter shows nineteen hours of use since the date you mention, so you may wish to speak to the
              other trades.
      - dm: <cast.boss>
        soon: y
        lines:
          - me: >-
              Lift at <project> ran on two extra weeks. My fault, never got a number. But the duct fitters have been
              using it.
          - they: Proof?
          - me: Hour meter, and their foil tape all over the rails.
          - they: Send it me. Take the key out next time
  - episodes:
      - page: What stays on the van
        text: |-
          Top shelf: sockets, switches, back boxes in both depths, blank plates.
          Middle: breakers for the three makes we see most, two of each rating. Glands, grommets, sleeving.
          Floor: one drum each of lighting and power cable, earth wire, 10 m of flex.
          Door: lockout kit, first aid, eyewash, dust sheets, overshoes.
          If you take the last but one, write it on the lid. Food does not go in the fixings drawers.
  - episodes:
      - mail: Mrs Abery's lamp
        who: <cast.care>
        thread:
          - they: >-
              This is a small thing and I'm almost embarrassed to ask. One of our ladies has a bedside lamp that her
              husband made, and it failed the appliance test, so it's been taken out of her room. She keeps asking
              where it is. We've offered her a new one but of course it isn't the same. Is it the sort of thing that
              can be mended?
          - me: >-
              Almost certainly. Leave it at reception and I'll pick it up when I'm passing. It'll be a good bench job
              for <cast.junior.first>.
      - dm: <cast.junior>
        lines:
          - they: Lamp is done. New flex, holder and plug and I earthed the brass bit. Can you check it
          - me: Tested, it's a pass. Nice job on the cord grip.
          - they: There's writing under the felt, 1968 and some initials. I stuck the same felt back on
          - me: Good. You can take it in to her yourself.
  - episodes:
      - channel: <room>
        lines:
          - me: Kitchen drawing for <project> has changed again. Island has moved 400 towards the window.
          - who: <cast.senior>
            says: the duct is in the floor. under concrete
          - me: I know.
          - who: <cast.estimator>
            says: Two things. 1. Do not lift a tool until I have an instruction. 2. Which revision is this?
          - me: F. We built to D. Never saw an E.
          - who: <cast.estimator>
            says: Nor did I. I shall price it from D.
  - episodes:
      - dm: <cast.solar>
        lines:
          - they: >-
              are you any good with three phase motors, I'm at a farm doing panels and he's asked me to look at a pump
              and I said yes for some reason
          - me: What's it doing?
          - they: hums, doesn't turn, trips after a few secs
          - me: Sounds like it's lost a phase. Lock it off and check the three fuses, then across the windings.
          - they: middle fuse gone!! windings all the same
          - me: Find out why it went before you put another in. Does the shaft turn by hand?
          - they: no. oh there's baler twine in it
  - episodes:
      - meeting: Progress review for <cast.junior.first>
        who: [<cast.college>, <cast.junior>]
        place: Yard canteen
        notes: >-
          Attendance full. Practical work good, if slow.

          Behind on the maths, mainly rearranging formulas. He hadn't told me. <cast.college.first> has a lunchtime
          group he can join.

          Logbook needs photos with him actually in them.

          Asked what he wants more of, he said conduit. Asked what less of, he said nothing, then sweeping.

          I'll have him work out the voltage drop on real jobs before I do.
  - episodes:
      - mail: Temporary power
        who: <cast.builder>
        thread:
          - they: >-
              Site supply keeps tripping and I've got nine men doing nothing. Your board. Need it sorted or a bigger
              breaker put in.
          - me: >-
              I've had a look. There were two heaters, a kettle, a microwave and a mixer on one outlet, through a reel
              that was still wound up and too hot to hold. I've cut the plug off the reel. You're not getting a bigger
              breaker, but I can run a separate circuit to the cabin for about two hours' labour.
          - they: Do the circuit. Put it on a daywork sheet and I'll sign it.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.oldhand>
            says: anyone going near the old cinema... don't trust the main switch. one blade stays in
          - me: Since when?
          - who: <cast.oldhand>
            says: since about 1998
          - who: <cast.tester>
            says: Has that ever been reported in writing?
          - who: <cast.oldhand>
            says: i wrote on it
          - who: <cast.tester>
            says: I will raise it with the owner. Until it is replaced, please isolate upstream.
  - episodes:
      - mail: Hours check before I tender
        who: <cast.estimator>
        thread:
          - they: |-
              I am pricing a job much like <project> and would value a sanity check.
              1. Tray at high level, 140 metres: I have 35 hours.
              2. Eighty light fittings: 40 hours.
              3. Test and certify: 8 hours.
              The building will be occupied, but I am told that the staff are very accommodating.
          - me: >-
              Tray's about right if there's a lift. Fittings are fine. Testing is 16 at least, it's never been 8. And
              occupied means moving desks and hoovering every afternoon, so add an hour a day for each of us.
          - they: I have put 12 for testing and added your hour a day. I will let you know if we are shortlisted.
  - episodes:
      - dm: <cast.senior>
        lines:
          - they: my uncle wants me to do his garage at the weekend. cash
          - me: What's he want?
          - they: small board, few sockets, cable down the garden
          - me: You can't sign for it yet and you're not insured. If it goes wrong that's your apprenticeship.
          - they: everyone does it
          - me: Put it through the firm at staff rate. You do the work, I'll test it.
          - they: he wont pay that
          - me: Then he's not paying you enough to risk it.
  - episodes:
      - todo: Send the tester for calibration
        text: >-
          Sticker runs out at the end of the month. Download the results first, include all three leads, and get the
          spare from <cast.tester.first> before it goes.
      - dm: <cast.stores>
        later: y
        lines:
          - they: your tester is back
          - they: passed but they changed the green lead, broken inside the plug
          - me: That'll be why continuity kept wandering. I'd been blaming <cast.junior.first>.
          - they: you going to tell him
          - me: Yes.
  - episodes:
      - mail: Textured ceiling at <project>
        who: <cast.safety>
        thread:
          - me: >-
              Before we cut twelve downlight holes in the back rooms: the ceiling has an old swirled coating, and the
              survey we were given says "no access" for that part. I've stopped and moved us on to the corridor. Can
              we get it sampled?
          - they: >-
              You were quite right to stop. A sample will be arranged, and results are generally received within three
              working days. In the meantime nothing is to be drilled, scraped or screwed into it, including by other
              trades, and I should be grateful if the doors could be taped.
      - channel: <room>
        later: y
        lines:
          - who: <cast.safety>
            says: >-
              The ceiling samples from <project> have been returned and no asbestos was detected. Work may be resumed,
              with the usual masks.
          - who: <cast.senior>
            says: so 3 days for nothing
          - me: Three days to find out. Holes are marked, take the extractor.
          - who: <cast.boss>
            says: Who pays for the standing time
  - episodes:
      - dm: <cast.desk>
        lines:
          - they: Mr Penhale has rung to say you left a mess. I said that didn't sound like you!
          - me: Which one was he?
          - they: Extra sockets in the study, cream carpet
          - me: We sheeted it all. Did he say where?
          - they: Handprint on the loft hatch and clippings in the flower bed
          - me: The clippings are probably fair. I'll call in with a sponge.
          - they: Thank you!! He did say the sockets are very level
  - episodes:
      - mail: Cable going up
        who: <cast.counter>
        thread:
          - they: >-
              Heads up, copper's jumped and all cable goes up <7|8|9> per cent with the next price file. I can hold
              today's price on anything you order before then, and keep it here for a month. If you've got a big pull
              coming on <project> I'd get it on order. Also your two empty drums have a deposit on them, they're no
              use to you as tables.
          - me: >-
              Thanks. I'll measure up the submains and get the office to send an order. I'll drop the drums back next
              time we're passing with room in the van.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.desk>
            says: >-
              Lovely review just in! "Arrived when they said, explained everything, and the young lad took his boots
              off without being asked"
          - who: <cast.junior>
            says: That was the bungalow I think
          - who: <cast.solar>
            says: aw well done
          - who: <cast.desk>
            says: Four stars
          - who: <cast.senior>
            says: FOUR
          - who: <cast.desk>
            says: No complaints in it though! I'll put it on the website
  - episodes:
      - note: Car charger survey, <Ash|Holm|Rowan> Close
        text: >-
          Supply is shared with next door, looped through the hall cupboard. The network will have to separate it
          before we add anything.

          Board is full. Small separate enclosure by the meter.

          Run is 19 m, round two corners and under a path. He thought it would be "just through the wall".

          Peak load with shower and cooker leaves very little, so it needs the charger that turns itself down.

          He has already ordered the car.
  - episodes:
      - mail: Smoke alarm chirping, again
        who: <cast.agent>
        thread:
          - they: >-
              Same tenant, fourth call. You changed the alarm last visit and she says it still beeps every minute, all
              night. She's talking about withholding rent. Can you please sort it once and for all.
          - me: >-
              I stood in the hall for ten minutes and she's right, there is a beep. It isn't ours. There was an old
              battery alarm in a box on top of the wardrobe, left by whoever lived there before. I've taken it away. I
              should have listened for it last time before I changed a good alarm, so that one is not being charged.
  - episodes:
      - dm: <cast.boss>
        lines:
          - they: Need to borrow <cast.senior.first> for a few days. <cast.solar.first> is short
          - me: I've got the big pull at <project>. Can't do it with one first-year.
          - they: When
          - me: Soon as the duct's clear. Builder keeps saying any day.
          - they: So not now. She goes. You get her back for the pull
          - me: Does she know?
          - they: You tell her
  - episodes:
      - mail: Replacement breaker for an obsolete board
        who: <cast.panels>
        thread:
          - me: >-
              Photo attached of a 160 A moulded case breaker that won't reset. The maker's long gone. The customer
              would like to avoid a whole new board. Have you anything that fits?
          - they: >-
              That range was discontinued some twenty years ago. Reconditioned units are offered by dealers, but I
              would not fit one without a test report. We can make an adaptor plate and copper links to take a current
              breaker, for which I should need the fixing centres and the bar spacing to the nearest millimetre.
              Please measure with the board dead. A photograph with a tape in it is not sufficient.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.senior>
            says: someone has unplugged our battery charger at <project> to charge a vape
          - who: <cast.senior>
            says: all 4 batteries flat
          - me: Hand tools till they're up. There's plenty of glanding to do.
          - who: <cast.junior>
            says: Sorry I think it might have been me that unplugged it, for the hoover. Not the vape
          - who: <cast.senior>
            says: ok. ive put tape over the plug. first one should be up in 40 min
  - episodes:
      - mail: Parking penalty, your van
        who: <cast.accounts>
        thread:
          - they: >-
              A notice has come for your van, loading bay, 52 minutes. Company pays if you were loading and you pay if
              you weren't. Which was it?
          - me: >-
              Loading for the first twenty. Then the shop showed me a scorched isolator and I wasn't going to walk
              away from it to move the van. The job sheet has the times and a photo.
          - they: I'll appeal it with the job sheet. They usually say no. If so I'll cost it to the job.
  - episodes:
      - dm: <cast.oldhand>
        lines:
          - me: >-
              Did you ever work on <project>? There's a steel conduit going into the floor by the stairs and I can't
              find the other end.
          - they: green paint on it?
          - me: Yes.
          - they: goes to an outside light that isn't there now... by the bins. we capped it
          - me: It's live.
          - they: then somebody's uncapped it
          - me: Found it. Behind ivy, with a bread bag taped over it. Disconnected at both ends now.
  - episodes:
      - meeting: Ladder and steps inspection
        who: [<cast.safety>, <cast.stores>]
        place: Yard
        notes: >-
          Extension ladder passed. Tall steps passed, new tag.

          Short steps failed: one foot missing, with a wedge of cable sheath taped on in its place. That was me. Cut
          up on the spot so nobody rescues them.

          Eyewash is out of date and the first aid kit has no plasters left.

          <cast.stores.first> will order steps. Borrowing <cast.oldhand.first>'s until then.
  - episodes:
      - mail: Would you talk to our new intake?
        who: <cast.college>
        thread:
          - they: >-
              We're looking for someone to give twenty minutes to the new starters on what the first year on site is
              really like. We had a company director last time and he showed slides about turnover. No preparation
              needed, and there's a sandwich in it. Bring something burnt if you have it, they always like that.
          - me: >-
              I'm not much of a speaker, and I don't think I'd get the morning off. Have you thought of asking
              <cast.senior.first>? She remembers it better than I do and they'd listen to her. I can lend her a whole
              box of burnt things.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.boss>
            says: Scrap copper came to <310|365|420>. Usual rules, goes in the breakfast fund
          - who: <cast.oldhand>
            says: it was more when we stripped it
          - who: <cast.stores>
            says: nobody is stripping it, last time there was blood on my bench
          - who: <cast.solar>
            says: can we go somewhere that does something other than fried this time
          - me: Apprentices sorted most of it, let them pick.
          - who: <cast.senior>
            says: the place by the wholesaler is fine, they do other stuff
  - episodes:
      - mail: The couple with the extension, please read before you go
        who: <cast.desk>
        thread:
          - they: >-
              Sorry, this is a long one! Mr and Mrs Tolland had their extension wired by a friend of the builder's,
              who has stopped answering his phone. The inspector won't sign the building off without an electrical
              certificate and they can't draw the last of their loan until he does. She was in tears on the phone.
              They've been living upstairs with a camping stove and a baby for five months. She asked if we could
              "just pop round and sign it" and I said I didn't think it worked like that but that you were very nice.
              It's all plastered and painted. I've put you down for two hours, is that enough?
          - me: >-
              It'll do for a first look. You're right, I can't certify somebody else's work as if it were mine. I can
              inspect it and write down what I find, and the inspector may accept that. Please don't let her think
              it's a formality. Could you ask if they took any photos while the walls were open?
      - note: Tolland extension, first look
        text: >-
          Looks smart from the front. Took off eight accessories.

          Kitchen circuit is open at one end, so the whole lot is hanging on a single leg. No sleeving anywhere. Hob
          is on cable meant for sockets.

          Downlight joints are twisted and taped, lying in the insulation.

          Floor heating mat reads dead short to earth. It's under about 3,000 worth of stone.

          Her photos show two cables running diagonally behind where the shelves are going.

          Told them not to use the hob or the floor. He went and stood in the garden.
      - mail: Tolland remedials
        who: <cast.estimator>
        thread:
          - they: >-
              I have priced your list and it comes to 4,650.

              1. I have assumed that we rewire the kitchen entirely, since I do not trust what we cannot see.

              2. Making good is excluded.

              3. The heated floor is excluded, as I am not taking up another man's stone.

              I understand that they have very little left. I sympathise, but once we touch it our name is the only
              one that anybody will be able to find.
          - me: >-
              I agree about the name. But I think we can do it with less damage. There's a void behind the units, so
              the hob and the broken leg can be run at low level without opening a wall. The two diagonals have to
              come out. The downlights can be redone through their own holes. That's nearer three days than six. Would
              you look again on that basis? He's handy and will do his own filling.
          - they: 2,380, with a written warning that it may rise. I shall hold you to the three days.
      - channel: <team>
        lines:
          - me: Anyone know a way of finding a break in a floor heating mat without lifting the whole floor?
          - who: <cast.solar>
            says: >-
              thermal camera! if you can get a bit of current down it safely it warms up as far as the fault and then
              stops
          - who: <cast.tester>
            says: >-
              On a current-limited supply, please, and not from the mains. I have a reflectometer that will give you
              the distance along the wire.
          - who: <cast.oldhand>
            says: its by the door... its always by the door. they screw the threshold strip down
          - me: Can I borrow both?
          - who: <cast.tester>
            says: You may borrow me with them. I should like to see it.
      - dm: <cast.senior>
        later: y
        lines:
          - they: was it by the door
          - me: No. Middle of the room, somebody nicked it with a trowel. One tile up, repaired, reads fine.
          - they: dont tell <cast.oldhand.first>
          - they: ive done 11 of the 14 downlights. two had been getting hot, the tape was like toffee
          - me: Bag them and write on which hole they came from.
          - they: ok. need 3 more connector boxes if youre going to the van
      - mail: "Tolland: wording for the inspector"
        who: <cast.tester>
        thread:
          - they: >-
              I have drafted the covering letter. It says which circuits we installed and certify, and which we have
              only inspected and tested, with the limits of what could be seen. The inspector has told me by telephone
              that he will accept it in that form.


              Mrs Tolland has asked whether we would give a statement if they pursue the builder. I said that we would
              supply our report and photographs, and would answer questions of fact. Please keep the parts you
              removed, labelled, for at least a year, and do not offer her any opinion about the man himself, however
              tempted.
          - me: >-
              Understood. They're in a box in stores with her name and the job number on, and the photos are on the job
              sheet.
      - dm: <cast.accounts>
        later: y
        lines:
          - they: Tolland. Quoted three days, you've booked four and a half.
          - me: The second diagonal went behind a steel. It took a whole day by itself.
          - they: Did you tell them it would be more?
          - me: I told them it might be. Not a figure.
          - they: Then I can't bill it. They've asked to pay over three months as it is.
          - me: Does <cast.estimator.first> know?
          - they: Not yet. Tell him before he sees the job costing, please.
  - episodes:
      - mail: Job sheets going on tablets
        who: <cast.boss>
        thread:
          - they: >-
              From now on all job sheets, photos and hours go on the app. Tablets in stores, one per van. No more
              paper. Office is spending two days a week reading your handwriting and we're billing a month late. Your
              van goes first because you complain in writing. Tell me what's wrong with it and don't tell the others
              it's rubbish till you've told me.
          - me: >-
              All right. I'll keep the pad going alongside for a bit in case it loses anything. Does it work with no
              signal? Half our day is in basements.
          - they: Salesman says yes
      - channel: <room>
        lines:
          - me: >-
              Day's sheet for <project> has vanished. Filled it in down in the plant room, came up the stairs and it
              went back to the login screen.
          - who: <cast.desk>
            says: Oh no! I can see you arrived and then nothing. It thinks you're still there
          - who: <cast.senior>
            says: it wont let you finish a job without a customer signature. theres no customer its a building site
          - who: <cast.junior>
            says: I signed one as Site, sorry, was that wrong
          - who: <cast.accounts>
            says: Is that who Mr Site is.
          - me: I've got it all on the pad. I'll put it in again.
      - page: "Tablet trial: what works and what does not"
        text: >-
          Good: photos land on the right job. Last visit's notes are there when you pull up. Parts list saves ringing
          stores.

          Bad: loses the sheet if the signal drops before you press save. Can't be worked in gloves. Nineteen taps to
          book one socket. Hours only go in by the whole job, so I can't split a day between the two apprentices.

          Time per sheet: paper about 4 minutes, tablet about 11.

          It also records where the van is all the time, including evenings. Nobody told us that.
      - dm: <cast.oldhand>
        lines:
          - they: is it true that thing follows you home
          - me: It logs the location, yes. I've raised it.
          - they: not bothered about that really
          - they: >-
              its the writing... i can't see it. and i'm not quick with spelling, the office knows what i mean on
              paper
          - me: >-
              You can make the letters bigger, and you can talk to it and it types. Want ten minutes in my van, before
              the others are in?
          - they: might do
          - they: dont put that in your report
      - meeting: "Tablet trial: carry on or stop"
        who: [<cast.boss>, <cast.desk>, <cast.accounts>]
        place: Yard office
        notes: >-
          <cast.accounts.first> says our van's jobs were billed in 3 days against 26 for the rest. That decided it,
          it's staying.

          Offline saving exists but is in the dearer plan. <cast.boss.first> will pay for it, and had some words about
          the salesman.

          Tracking goes off outside working hours, and everyone gets told in writing what is recorded.

          Signature becomes optional on site jobs.

          I asked for 15 minutes a day of paperwork time on each van. Got 10.

          Asked that voice notes count as a job description, for anyone who prefers. Agreed.
      - channel: <team>
        later: y
        lines:
          - who: <cast.desk>
            says: First full week with every van on the tablets and I have NO sheets to chase!!
          - who: <cast.solar>
            says: mine's in a sandwich bag for the roof, works fine
          - who: <cast.stores>
            says: two cracked screens already, they are not kneeling mats
          - who: <cast.desk>
            says: >-
              Also whoever is doing the voice notes, they're wonderful, I now know the whole history of the swimming
              baths
          - who: <cast.oldhand>
            says: it doesn't tell you when to stop
          - me: Still can't split the apprentices' hours. I'm doing that on the pad.
  - episodes:
      - mail: "Emergency lights: can the test be quieter?"
        who: <cast.care>
        thread:
          - they: >-
              Your office has written to say that the long test of the emergency lights is due, and I do understand
              that it has to be done. Last time nobody warned the residents, and when the little green lights went out
              and the corridor lamps came on, one of our gentlemen who was in the navy got everybody on his landing up
              and into their coats. It took until supper to settle them. Could it be done a wing at a time, perhaps
              while they are at the singing? And could whoever comes wear a badge? They do like to know who people
              are.
          - me: >-
              Yes to both. It has to run for the full period, and the batteries are flat for a while afterwards, so
              doing half at a time is safer anyway. If your gentleman would like to come round with us and tick them
              off on the list, he'd be welcome. Just let the office know when the singing is.
      - note: Lodge emergency lights, east wing
        later: y
        text: |-
          31 fittings, 27 lasted. Failed: outside room 4, sluice, top of the back stairs, garden door.
          Back stairs one changed on the spot. Other three need batteries, on order.
          Mr Garrity held the clipboard and found one in the linen store that isn't on our schedule. It's 32.
  - episodes:
      - mail: Price for the extras
        who: <cast.builder>
        thread:
          - they: >-
              Client walked round <project> and wants more of everything. Six more sockets, outside tap lit, speakers
              in two ceilings, something called a boot dryer. Told him it wouldn't be much as you're here anyway.
              Crack on and we'll sort the money at the end.
          - me: >-
              Happy to do them, but not on that basis. Last time we sorted it at the end it took five months. Four of
              the six sockets are on walls that are already finished, so they're not cheap, and I need to know what
              the boot dryer draws before I can say which circuit it goes on. I've listed it all with hours and sent
              it to <cast.estimator.first>. You should have a price in a day or two. If you sign it I'll start
              straight away. I'd not tell the client any more figures until then.
          - they: He's been told 300.
      - dm: <cast.estimator>
        lines:
          - they: The extras come to 1,140. Has any of it been started?
          - me: No.
          - they: None at all?
          - me: I put a draw string in the ceiling while it was open.
          - they: That is all right. Nothing further, please, until I have a signature.
  - episodes:
      - mail: Tenant's bill has tripled
        who: <cast.agent>
        thread:
          - they: >-
              Top flat at Weir Terrace. She's one person, out all day, and her electricity is three times what the
              couple below pay. Supplier says the meter's fine. She thinks she's being robbed and the landlord thinks
              she has a heater she isn't admitting to. Can you go and settle it? One hour authorised, findings in
              writing, and please don't take sides in front of her.
          - me: >-
              With everything in her flat unplugged the meter was still turning. Her board feeds the stair lights, the
              outside lights, the door entry and a tumble dryer in the basement that the whole house uses. It looks as
              if hers was the owner's flat before the building was split up. I switched that circuit off to prove it
              and a man came up from downstairs with wet washing.


              The shared parts need a meter of their own. I didn't say anything about refunds, but she was standing
              next to me and she can add up.
          - they: That's been let like that for nine years. Don't send this to anyone else yet.
  - episodes:
      - dm: <cast.junior>
        lines:
          - they: Sorry to ask. Do you know if the wages can be paid early ever
          - me: Sometimes. What's happened?
          - they: My moped needs a new clutch and I've been getting two buses. Its why I was late those times
          - me: I wish you'd said. I'd have moaned less.
          - they: Sorry
          - me: >-
              I come past the end of your road. Be on the corner and I'll pick you up till it's fixed. I'll ask
              <cast.accounts.first> about an advance.
      - mail: Advance for your first-year
        who: <cast.accounts>
        thread:
          - they: >-
              He can have 200, taken back over eight weeks. He has to ask me himself and sign for it, it can't come
              through you. While I had his file out I noticed that he's never claimed his travel to college, which
              he's entitled to and which comes to more than the advance. The form was in his starter pack. Nobody
              reads the starter pack. Send him up and tell him I don't bite.
          - me: Thanks. I'll send him up when we're next in the yard, and I'll tell him to bring his bus tickets.
  - episodes:
      - mail: Lights for the window
        who: <cast.baker>
        thread:
          - they: >-
              My daughter says the shop looks like a waiting room and the bread looks grey, and now she's said it I
              can't stop seeing it. She has sent me pictures of a place with those bulbs where you can see the wire
              inside, about twenty of them on ropes. Is that a big job? I'd want it to look nice but I do have to be
              able to clean them, flour gets on everything. I could go to about 600 if it was spread out.
          - me: >-
              She's right about the grey. Your tubes are a very cold white, which is hard on anything brown. I'd keep
              ropes away from flour, though. For your money I would put a short track over the counter with four warm
              spots, and change the tubes at the back for sealed fittings you can wipe. I'll bring one spot on a lead
              and we can point it at a loaf before you decide.
          - they: >-
              You could really see the difference on the loaf. Yes please. Could you send the price so I can show my
              wife?
  - episodes:
      - page: Before you drill
        text: >-
          Look at the other side of the wall. Actually go round.

          Look above and below for sockets, switches, radiators and taps, and assume that something runs between them.

          Use the detector, then don't trust it.

          Find the water shut-off first and check that it turns.

          Tape on the bit for depth. Hammer action off for tiles and for the last part of the way through.

          In a concrete floor or beam, nothing deeper than the fixing without asking me. Some have tensioned steel in
          them.

          If you do hit something, say so at once. I have hit two pipes and a fish tank.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.senior>
            says: cleaners at <project> say they get a tingle off the sink
          - me: Nobody touches it. Tape it off. Which sink?
          - who: <cast.senior>
            says: tea point. we havent even worked in there
          - me: Doesn't matter. I'm coming down.
          - me: >-
              70 volts between the tap and the socket earth. Water heater element has split and its earth was never
              connected. Isolated and locked.
          - who: <cast.tester>
            says: Was that circuit within our scope?
          - me: No. It's the existing installation.
          - who: <cast.tester>
            says: Then please issue a danger notice before you leave, and have someone sign for it.
          - who: <cast.senior>
            says: they said its been doing it for months. they thought it was static
home_sagas:
  - firm: <Oakum|Tidewell|Garner> Tile Centre
    learn:
      key: home project
      value: finished the utility room, and learnt to tile doing it
    episodes:
      - chat: <cast.partner>
        lines:
          - they: <my.child.name> had to draw a room in our house for school
          - they: It's the utility room. With the wires coming out of the wall. They're coloured in very accurately
          - me: They're not connected to anything.
          - they: It's been two years love
          - me: It needs tiling before I can put the sockets on.
          - they: Then I'm getting a tiler. And an electrician
          - me: Give me a month.
      - note: Utility room, what's actually left
        text: |-
          Fill the chase by the door. Tile 3.4 square metres, buy 4.
          Two double sockets, fan isolator, strip light under the cupboard.
          Pipe to the washing machine is in the way, ask <cast.angler.first>.
          Skirting is somewhere in the shed.
          Dog's bed has to go in the hall meanwhile.
      - paid: <saga.firm>
        costs: <142|168|185>
        category: home
        text: Wall tiles, adhesive, grout and spacers
      - chat: <cast.angler>
        lines:
          - me: First go at tiling. Started from the worktop and by the far corner I'm 12 mm out.
          - they: worktop isnt level
          - me: I fitted that worktop.
          - they: yep
          - they: get them off before it sets. batten on the wall, start from the middle
          - me: It set about an hour ago.
          - they: ill bring the bolster
      - mail: Another box of the sage green
        who: <outsider>
        thread:
          - me: >-
              I bought four square metres of the sage green gloss from you recently and have had to take some off
              again. Do you have one more box? The batch on mine is 0417.
          - they: >-
              We have none left from 0417, I'm afraid. The current batch is very slightly bluer, and you'd see it if
              they were side by side in daylight. Most people either mix the two at random or keep the new ones for
              somewhere hidden. I've put a box by under your name.
      - paid: <saga.firm>
        costs: 34
        category: home
        text: One more box of wall tiles
      - chat: <cast.partner>
        later: y
        lines:
          - me: Go and look in the utility room.
          - they: SOCKETS
          - they: Oh it's really nice. Are the ones behind the machine a different colour?
          - me: No.
          - they: Thank you. I mean it. Is the skirting going on too?
          - me: Once the grout's had a few days. I need to get adhesive for it.
  - firm: <Brightwater|Eastfield> Hearing Centre
    learn:
      key: father
      value: now wears hearing aids from <saga.firm>, and hears best one to one
    episodes:
      - chat: <cast.sister>
        lines:
          - they: Rang Dad 4 times. Nothing. Drove over in a panic and he's sat there with the TV on 60
          - me: He didn't hear me come in last time either.
          - they: He needs a hearing test. He won't take it from me
          - me: He won't take it from me.
          - they: You go round and fix things, he likes you. Say it while you're up a ladder
      - chat: <cast.dad>
        lines:
          - me: >-
              I've put that louder doorbell in for you. While I think of it, I have to get my ears checked for work.
              Want to come along and get yours done?
          - they: There is nothing wrong with my ears. People mumble. Dad
          - me: Then you'll pass and you can tell <cast.sister.first>.
          - they: Is there parking. Dad
          - me: Right outside.
      - event: Hearing tests with Dad
        place: <saga.firm>
      - mail: Your hearing test, and your father's trial
        who: <outsider>
        thread:
          - they: >-
              Thank you both for coming in. Your father has asked me to copy you on his results. He has a moderate to
              severe loss in the high frequencies, worse on the right, which is common in people who drove for years
              with the window down. He has a pair of aids on trial at no charge. Everything will sound tinny at first,
              and it's important that he keeps them in regardless.


              Your own test shows a small dip in both ears at the pitch we associate with power tools. It needs no
              treatment, but it won't come back, and I would wear protection for even short drilling jobs.
          - me: >-
              Thanks. I only had mine done to get him through the door, so that's a bit of a shock. I'll keep an eye
              on whether he wears them.
      - group: <family>
        lines:
          - who: <cast.sister>
            says: Dad are you wearing them
          - who: <cast.dad>
            says: They are in the box where they are safe. The fridge makes a terrible noise. Dad
          - me: It's always made that noise. Try two hours a day to start with.
          - who: <cast.sister>
            says: They don't work in the box
          - who: <cast.dad>
            says: I am aware of that.
      - paid: Safeguard Workwear
        costs: 46
        category: health
        text: Ear defenders, two pairs
      - chat: <cast.dad>
        later: y
        lines:
          - they: >-
              <my.child.name> telephoned and read me a whole chapter. I had not realised <my.child.she> does the
              voices.
          - me: Has done for ages.
          - they: Well I have told the woman I will keep them. They are no use in a cafe.
          - me: No, she said they might not be.
          - they: Please look at my fridge. Dad
  - firm: Parkside Juniors
    learn:
      key: volunteering
      value: helps to coach the junior football team
    episodes:
      - chat: <cast.coach>
        lines:
          - they: Huge favour!! My other helper has done his back in and I can't run training without a second adult
          - me: I don't know anything about football.
          - they: You don't need to! You put out cones and do up laces
          - they: And you're there anyway, I've seen you sitting in the car
          - me: How many weeks?
          - they: Hardly any 😊
      - mail: Volunteer registration
        who: <outsider>
        thread:
          - they: >-
              Thank you for offering to help with the juniors. Before you can take part we need the attached form, two
              references and a background check, which the club pays for. There is also an online safeguarding course
              of about ninety minutes. Please note that helpers should never be alone with a child other than their
              own, and should not give lifts without a parent's written agreement. Whistles are not provided.
          - me: Form attached and course done. I have a current first aid certificate from work, if that's any use.
      - event: Junior football training
        place: Recreation ground
      - chat: <cast.partner>
        soon: y
        lines:
          - they: <my.child.name> is upstairs and not speaking. What happened?
          - me: I took <my.child.her> off after ten minutes so the others got a turn.
          - they: Did you take anyone else off?
          - me: Not as early. I didn't want it to look like favourites.
          - they: Well it's worked. <my.child.she> says you call everyone else by their name and say well done
          - me: Oh. I'll go up when I've got the nets in.
      - note: Football, for next time
        text: |-
          Write the substitutions down before we start and stick to them. Same minutes for everyone, mine included.
          No queues, they start digging. One ball each.
          The small one with glasses won't ask for the toilet, so ask.
          Spare laces, pump, inhaler bag from <cast.coach.first>.
      - event: Junior football match
        place: Recreation ground
      - chat: <cast.coach>
        later: y
        lines:
          - they: Lost 6-2 and I've never been so proud, they PASSED
          - me: Twice.
          - they: Your little chart is brilliant, not one parent moaned
          - they: So his back's better but he's not that keen to come back...
          - me: <my.child.name> has already told everyone I'm staying.
          - they: I'll order you a jacket!
  - firm: <Stoutwood|Hedley> Fencing
    learn:
      key: neighbour
      value: shares the new side fence with <cast.neighbour.first>, who keeps a spare key
    episodes:
      - chat: <cast.neighbour>
        lines:
          - they: Good day. I thought you would wish to know that <my.dog.name> is in my kitchen.
          - me: I'm so sorry. How?
          - they: >-
              Under the third panel, I believe, and then by the cat flap, in part. I opened the door for the
              remainder.
          - they: There has been some loss among the seedlings.
          - me: Coming round now.
      - note: Side fence
        text: |-
          Five panels, three rotten at the bottom. Two posts move by hand.
          Deeds don't say whose it is. <cast.neighbour.first> thinks mine, I thought his.
          Paving slab over the hole for now.
          His climbing rose is tied all along it and was his wife's.
      - mail: Price for five panels
        who: <outsider>
        thread:
          - me: >-
              Could you price 9 metres of fence, 1.8 high, with concrete boards along the bottom to stop a dog
              digging? There's an old rose on the far side that has to survive.
          - they: >-
              Supplied and fitted it would be 980, including taking the old one away. We would have to cut the rose
              down to about knee height, as the lads can't work round it. They generally come back. Materials only is
              430 delivered if you'd rather do it yourself.
      - chat: <cast.neighbour>
        lines:
          - me: >-
              The fencers would cut the rose right down. If I do it myself we can untie it and lay it on your lawn,
              but it'll be slower and I'd need a hand.
          - they: I should much prefer that. I cannot lift, but I can hold things and I own a spirit level.
          - they: I insist on paying half.
          - me: It was my dog.
          - they: Then I shall pay for the posts, and we will say no more.
      - paid: <saga.firm>
        costs: 430
        category: home
        text: Fence panels, posts and base boards
      - event: Fence with <cast.neighbour.first> and <cast.angler.first>
        later: y
        place: Back garden
      - chat: <cast.neighbour>
        lines:
          - they: I have tied in the last of the rose. We lost only the one stem, and I have put that in water.
          - me: Glad to hear it. Sorry about the language when we hit that old footing.
          - they: I have heard worse.
          - they: >-
              I find I rather miss the visits. If you are ever out for a long day, I should be happy to have
              <my.dog.name>. By the gate.
          - me: I'll get you a key cut.
  - firm: <Stillwater|Alder Pool> Angling Club
    learn:
      key: pastime
      value: fishes with <cast.angler.first> at <saga.firm>, and sometimes takes <my.child.name>
    episodes:
      - chat: <cast.angler>
        lines:
          - they: club pairs match. put us down
          - me: I haven't had the rods out since last year.
          - they: i know. thats why
          - me: <my.child.name> keeps asking to come fishing. Would it be all right?
          - they: not to a match. five hours sat still
          - they: bring <my.child.her> on a practice
      - mail: Lapsed membership
        who: <outsider>
        thread:
          - me: I think my membership ran out. Can I rejoin, and what do I need for a child of <my.child.age>?
          - they: >-
              You can, and the committee has waived the joining fee as it's under two years. It is 55 for you and
              juniors go free with an adult. Barbless hooks only, and nets must be dipped at the gate. Children have
              to stay within arm's reach on the dam wall, where it is deep straight off. Pegs 11 to 14 are closed
              because of the bank.
      - paid: <saga.firm>
        costs: 55
        category: leisure
        text: Membership for the year
      - event: Fishing with <my.child.name> and <cast.angler.first>
        place: <saga.firm>
      - chat: <cast.partner>
        lines:
          - they: How was the fishing? I've only had <my.child.name>'s side
          - me: >-
              Four small ones and a tangle I had to cut out. Cried at the first hook, then wanted to do all the
              unhooking.
          - they: And you?
          - me: Never got a line in the water.
          - they: There's a tub in my fridge that's moving
          - me: That's bait for the match. I'll move it to the garage when I get in.
      - event: Pairs match with <cast.angler.first>
        later: y
        place: <saga.firm>
        costs: 15
        category: leisure
      - chat: <cast.angler>
        lines:
          - they: results are up. 11th of 14
          - me: That's my fault. I lost the big one at the net.
          - they: yep
          - they: good day though. first time ive been out the house on a day off since she left
          - me: I didn't know it had been like that. Same again in a couple of weeks?
          - they: go on then. bring the kid
  - firm: <Ledger Lane|Fairway> Business Advice
    learn:
      key: career
      value: costed going self-employed, and decided to stay on wages and save first
    episodes:
      - chat: <cast.angler>
        lines:
          - they: bloke i work with is retiring. selling his van and his customer list. sparky
          - they: thought of you
          - me: How much?
          - they: 14 the lot
          - me: Thousand? I haven't got that.
          - they: nobody has. youre always saying you could do it better
      - note: Going on my own, rough
        text: |-
          Van and list 14,000. Tester and tools 3,000. Insurance, registration, software about 2,800 a year.
          Say 46 weeks at 28 chargeable hours. To match my wages I need about 52 an hour before any profit.
          No sick pay. Quotes in the evenings.
          Savings 6,200, and that's the roof money.
          What happens to the two apprentices?
      - chat: <cast.partner>
        lines:
          - they: I found your sums on the back of the cereal box. Were you going to mention it?
          - me: When I knew if it was stupid.
          - they: I don't think it's stupid. I think I'd end up doing the books
          - they: And you're home for dinner now. That's worth a lot to me
          - me: I know. There's a free advice session, would you come?
          - they: Yes. I'll have questions
      - event: Advice session with <cast.partner.first>
        place: <saga.firm>
      - mail: Notes from our session
        who: <outsider>
        thread:
          - they: >-
              It was good to meet you both. To summarise, your hourly figure is realistic, but you have allowed
              nothing for late payers, and I would want to see four months of household costs in the bank before you
              start. You have about six weeks.


              I'd also be cautious about the customer list. From the pages you showed me, two thirds of the income
              came from one builder, who is under no obligation to use you. The van alone is worth perhaps 8,000.
              There's no charge for a second session if you want to come back when things have moved on.
          - me: >-
              Thanks for being straight with us. I'd not spotted that about the builder. I think we both knew on the
              way home.
      - chat: <cast.angler>
        lines:
          - me: Tell him thanks but no. Not this year.
          - they: fair enough
          - me: We're putting 200 a month by. See where it is in two years.
          - they: he sold it already anyway
          - me: You might have said.
          - they: only just heard. ill keep an ear out
  - episodes:
      - chat: <cast.partner>
        lines:
          - they: School wants a model lighthouse. "With help from an adult if needed"
          - me: I've got a flasher relay and some LED strip on the van.
          - they: It's meant to be <my.child.name>'s work
          - me: <my.child.she> can do the stripping and the screws.
          - they: A battery and a bulb. Promise me
      - paid: Hobby Corner
        soon: y
        costs: 13
        category: education
        text: Bulb holder, battery box and red paint
  - episodes:
      - chat: <cast.sister>
        lines:
          - they: Quick one. Light in the bathroom is dripping
          - me: Dripping water?
          - they: Only when someone has a shower upstairs
          - me: Turn the lights off at the board and leave them off. You need a plumber before you need me.
          - they: Can't you just seal the light
          - me: No. Sending you <cast.angler.first>'s number.
  - episodes:
      - chat: <cast.partner>
        lines:
          - they: Why did all the downstairs lights just go purple
          - me: Sorry. I was changing the schedule and pressed something.
          - they: I would like a switch. That I press and the light comes on
          - me: The switches still work.
          - they: They work if your phone agrees
          - me: Putting the kitchen back to normal. Can I keep the hall?
  - episodes:
      - chat: <cast.partner>
        lines:
          - me: <my.dog.name> has had a sock. I saw the end go.
          - they: Whose? How big?
          - me: One of my thick work ones. Vet says bring the dog straight in and they'll get it back up.
          - they: Oh for goodness sake. Do you want me to come?
          - me: No, stay with <my.child.name>.
      - paid: <my.vet>
        soon: y
        costs: <95|118|130>
        category: pets
        text: Consultation and injection, swallowed sock
  - episodes:
      - group: <family>
        lines:
          - who: <cast.dad>
            says: I have found your mother's recipe tin behind the boiler. Does either of you want it. Dad
          - who: <cast.sister>
            says: Is the ginger cake in there??
          - who: <cast.dad>
            says: There is a card that says Ginger Cake and then only "as usual but less".
          - me: I'd like to see them anyway. Could we take pictures and then <cast.sister.first> keeps the tin?
          - who: <cast.sister>
            says: Yes. Don't throw ANYTHING out Dad
  - firm: <Stride|Motion> Physiotherapy
    episodes:
      - mail: Exercises for your knee
        who: <outsider>
        thread:
          - they: >-
              As discussed, the swelling is in the sac in front of the kneecap and comes from kneeling. The joint
              itself seems sound. Please use proper pads, sit on a low box for socket work where you can, and do the
              three exercises on the attached sheet daily. If it becomes hot or red, see a doctor the same day. Your
              card payment went through at the desk, so there's nothing further to pay.
          - me: Thanks. I've got pads, they've just been living in the van. I'll try the box.
  - episodes:
      - group: <friends>
        lines:
          - who: <cast.coach>
            says: School fair needs someone to do the lights and the sound, can't think who 😇
          - me: Is it the same extension leads as last year?
          - who: <cast.coach>
            says: They're in the same bag
          - me: Then I'll bring my own.
          - who: <cast.angler>
            says: not doing the sponge stocks again
          - who: <cast.neighbour>
            says: I can offer a trestle table, if it is returned.
  - episodes:
      - chat: <cast.partner>
        lines:
          - they: Tooth is out!! It's under the pillow. Have you got any coins
          - me: I've got washers and a fuse.
          - they: There's a note with it as well. Asking what she does with them and whether it's a full time job
          - me: I'll get change when I take the dog out. Can you do the reply? I'll put it under once the light's off.
  - episodes:
      - note: Shed clear-out
        text: |-
          Keep: both ladders, the good vice, <my.child.name>'s old bike for <cast.coach.first>'s youngest.
          Tip: half bags of cement gone solid, paint from the last owners, the mower that I was going to fix.
          Offcuts of cable, four buckets. Weigh in.
          Fourteen old light switches. Kept the two nice ones. Kept five.
  - episodes:
      - chat: <cast.dad>
        lines:
          - they: A man came to the door and said my wiring is out of date and he could do it for cash. Dad
          - me: Did you let him in?
          - they: >-
              I told him my child is an electrician and asked for his registration number. He remembered another
              appointment.
          - me: Good. Your wiring's fine, I did it.
          - they: He has gone to number 12 so I have telephoned her.
  - firm: <Sunridge|Clearday> Salvage
    learn:
      key: home energy
      value: put six used solar panels on the garage, and tracks what they make
    episodes:
      - chat: <cast.angler>
        lines:
          - they: theyre stripping a school roof. panels going for nothing nearly
          - me: How old?
          - they: 8 years. bloke says they work
          - me: Blokes always do. I'd only want six, for the garage.
          - they: ill send you the yard
          - they: does she know
      - mail: Used panels
        who: <outsider>
        thread:
          - me: >-
              I hear you have some panels off a school roof. I'm after six that match, and I'd like to test them in
              your yard before I take them. Do you have any rail or clamps?
          - they: >-
              We have about ninety, all one make, at 30 each. They are sold as seen with no warranty. You're welcome
              to put a meter on them as long as you restack what you don't want. A few have brown marks on the cells
              and we'd let those go for 15. Rail is in a heap by the gate and is priced by weight. We don't deliver,
              and they won't go in an ordinary car whatever you may have been told.
      - paid: <saga.firm>
        costs: 215
        category: home
        text: Six used solar panels and mounting rail
      - chat: <cast.partner>
        lines:
          - they: Why are there six enormous sheets of glass against the garage
          - me: They were 30 each. They'll pay for themselves in a year.
          - they: Just those? Nothing else to buy?
          - me: There's an inverter. And an application to the network.
          - they: So how long
          - me: Three years. Four.
          - they: I'd have said yes you know. I would just like to be asked before they're on the drive
          - me: That's fair. Sorry.
      - paid: Safeguard Trade Counter
        costs: 340
        category: home
        text: Small inverter, isolators and cable
      - event: Panels on the garage roof, <cast.angler.first> lifting
        later: y
        place: Home
      - chat: <cast.neighbour>
        lines:
          - they: >-
              I hope you will forgive my mentioning it. For some twenty minutes each afternoon your new panels throw a
              very strong light into my sitting room.
          - me: Oh no. I never thought of that. How bad?
          - they: I have been doing the crossword in a hat.
          - me: >-
              I can drop the back edge by a few degrees, that should send it over your roof. Will you tell me if it
              doesn't?
          - they: You are most kind. I did not like to say.
      - note: Garage panels, first figures
        later: y
        text: >-
          Best day 6.1 units, worst 0.7. Lost a bit by flattening them but <cast.neighbour.first> says the glare has
          gone.

          Panel four is about a fifth down on the others. Should have tested all six and not just five.

          Spent 555. At this rate it's nearer five years.

          <my.child.name> reads the meter after school and writes it on the calendar, and has started turning my radio
          off.
  - firm: <Dolphin Lane|Northgate> Pool
    learn:
      key: swimming
      value: learnt to swim a length as an adult, at <saga.firm>
    episodes:
      - chat: <cast.partner>
        lines:
          - they: <my.child.name> has moved up a group at swimming and wants to race you
          - me: Tell <my.child.her> I've got a bad shoulder.
          - they: I said that last time. I was asked which one
          - they: You could just say you can't swim. Lots of people can't
          - me: I can swim. I just need to be able to put a foot down.
          - they: They do adult lessons. That's all I'm going to say
      - mail: Adult lessons
        who: <outsider>
        thread:
          - me: >-
              Do you do lessons for adults who can manage a few strokes but don't like being out of their depth? I'd
              prefer a time when the children's classes aren't on.
          - they: >-
              We do, and you would be very typical of the group. There are six at most, in the teaching pool to begin
              with, with the teacher in the water. The viewing gallery is closed during adult sessions. A block of
              lessons is 72. Please bring goggles, as most people find that being able to see makes the biggest
              difference. Nobody will ask you to go into the deep end until you suggest it yourself.
      - paid: <saga.firm>
        costs: 72
        category: leisure
        text: Block of adult swimming lessons
      - event: Swimming lesson
        place: <saga.firm>
      - chat: <cast.sister>
        lines:
          - me: Do you remember me going off the end of that jetty? I'd have been about six.
          - they: Do I remember. I was meant to be watching you
          - they: Why
          - me: I'm having lessons. Got my face in and it all came back.
          - they: Oh love. Dad went in with his boots on
          - they: I've felt sick about that for thirty years, I didn't know you even remembered
          - me: You were nine. I'm not blaming you. I blew some bubbles, it was fine.
      - event: Swimming lesson, main pool
        place: <saga.firm>
      - group: <family>
        later: y
        lines:
          - me: Did a full length. Deep end to shallow, so it got better as I went.
          - who: <cast.sister>
            says: "YES"
          - who: <cast.dad>
            says: Well done. I never cared for it myself. Dad
          - me: Then raced <my.child.name> over a width and lost by a long way.
          - who: <cast.sister>
            says: Did you let <my.child.her> win
          - me: No.
  - firm: <Hollin|Crestway> Roofing
    episodes:
      - mail: Stain on the bedroom ceiling
        who: <outsider>
        thread:
          - they: >-
              I've been up and had a look. The flashing round your chimney has lifted and two tiles below it are
              cracked. I can dress it back and swap the tiles for 240, which should see you through a couple of years.
              I'd be wrong not to tell you that the felt is going brittle all along that side and you will want to be
              thinking about the whole slope before long. Whoever ran the cable for your aerial stood in the wrong
              place, by the way.
          - me: >-
              Please do the 240 for now. We're saving for the rest. Could you give me a rough figure for the whole
              slope, so we know what we're aiming at?
      - paid: <saga.firm>
        costs: 240
        category: home
        text: Chimney flashing and two tiles
  - episodes:
      - chat: <cast.partner>
        lines:
          - they: Can you do pickup? Emergency at the surgery, we've got a man with half a tooth
          - me: I'm filthy, I've been under a floor.
          - they: They've seen you before
          - me: Ok. Is it the day with the recorder or the day with the kit?
          - they: Recorder. And there's a cardigan missing, have a look in the lost property
          - me: Got the child and the recorder. Got a cardigan.
          - they: Is it ours
          - me: Name label's washed out but I think so. Heading home now.
