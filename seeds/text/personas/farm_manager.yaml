# text/trade.yaml says how each rule of the trade's vocabulary is used, and text/sagas.yaml what a saga is.
document: [cropping plan, spray record, nutrient budget, irrigation schedule, harvest forecast, drainage map,
  rotation plan, yield summary, planting list, labour estimate, soil report, gross margin sheet, pest monitoring log,
  seed order, field risk assessment, traceability record, hedgerow plan, variety trial report, picking plan,
  water use return, cultivation diary, grading summary, lease review, erosion plan, audit checklist, weed map]
bought_service: [lime spreading, hedge cutting, ditch clearance, soil scanning, borehole test, contract spraying,
  deer fencing, track resurfacing, tunnel reskinning, contract ploughing, residue testing, hive hire, compost haulage,
  subsoiling job, drain jetting, nematode survey, land levelling, pump overhaul, windbreak planting, drone crop survey,
  mulch laying, gateway widening, rabbit control, stone picking, culvert replacement, trellis installation]
equipment: [harvest trailer, picking crates, moisture probes, insect mesh, drip irrigation kit, inter-row hoe,
  mounted sprayer, electric pruners, tripod ladders, platform scales, water bowser, weather station, seed drill,
  electric fencing, flame weeder, sprinkler lines, bulk bins, booster pump, handwash trailer, crop fleece]
metric: [marketable yield, first-grade share, germination rate, order fill rate, box renewal rate,
  transplant survival rate, irrigation uniformity, harvest forecast accuracy, crate return rate, picker return rate,
  machine availability]
problem: [a burst irrigation main, clubroot along the headland, pigeons under the netting, a collapsed field drain,
  a blocked drill coulter, a hard pan at spade depth, rabbits inside the fence, a batch of seed that barely germinated,
  aphids on the young growth, a trailer sunk to its axles, drip lines chewed by mice,
  a gateway too narrow for the planter, wireworm after the old grass, a crust on the seedbed,
  mislabelled transplant trays, a sheared drive shaft, docks coming through the mulch, a filter clogged with algae,
  a gate left open by walkers, a patch of sour soil, downy mildew in the low corner, a fallen tree across the track,
  slug damage on the outer rows, a flat battery in the weather station, two plantings ready at once]
chore: [check the insect traps, read the water meter, flush the drip lines, grease the planter,
  write up the spray records, walk the boundary fence, count the empty bins, sharpen the harvest knives,
  send the availability list, dip the diesel tank, empty the rain gauge, sign off the crew hours,
  check the cold store log, patch the tunnel cover, order more crate liners, turn the compost heap, take soil samples,
  move the irrigation reel, calibrate the scales, check the bait boxes, clear the culvert grille,
  update the field diary, count the seed stock, wash out the sprayer, test the fruit firmness,
  tighten the trellis wires, roll up the spare mesh, restock the field first aid kit, check the trailer lights,
  label the trial rows]
occasion: [yard briefing, crop walk, partners meeting, harvest planning session, toolbox talk, packhouse catch-up,
  margin review, variety tasting, audit rehearsal, machinery review, crew lunch]
pay: [{low: 3100, high: 4000, what: salary}]
housing: [{low: 900, high: 1300}]
supplier_trades+:
  - {who: <cast.plants>, job: extra leek transplants}
  - {who: <cast.plants>, job: tomato grafting run}
  - {who: <cast.plants>, job: module compost trial}
  - {who: <cast.plants>, job: strawberry plant propagation}
  - {who: <cast.water>, job: borehole pump overhaul}
  - {who: <cast.water>, job: cold store fan replacement}
  - {who: <cast.water>, job: irrigation filter refit}
  - {who: <cast.water>, job: water meter installation}
  - {who: <cast.labour>, job: hand-weeding gang}
  - {who: <cast.labour>, job: stone picking gang}
  - {who: <cast.labour>, job: crew induction training}
  - {who: <cast.labour>, job: orchard pruning crew}
  - {who: <cast.digger>, job: ditch clearance}
  - {who: <cast.digger>, job: track resurfacing}
  - {who: <cast.digger>, job: culvert replacement}
  - {who: <cast.digger>, job: hedge cutting}
work_sagas:
  - bins: <84|96|112>
    episodes:
      - dm: <cast.orchard>
        lines:
          - they: Been in store two. It smells wrong.
          - me: Wrong how? The panel says 1.5 degrees.
          - they: Sweet. Like it does at the end.
          - they: Panel can say what it likes.
          - me: That's <saga.bins> bins we're counting on. I'll bring the hand probe.
          - me: 5.8 in the back stack. You're right.
      - mail: Store two running warm at the back
        soon: y
        who: <cast.water>
        thread:
          - me: >-
              The panel on store two shows 1.5 and has done for weeks, but I get 5.8 in the fruit against the back wall
              and 2.1 by the door. There are <saga.bins> bins of apples in there. No alarm has gone off. Can you get
              someone out, and is there anything we should do in the meantime?
          - they: >-
              I attended this morning and found the following. Fan one 2.9 amps, fan two 2.9 amps, fan three nil. The
              coil behind fan three is a solid block of ice, owing to a failed defrost heater. The control sensor hangs
              in the airstream of fan one, which is why the panel was content.

              I have thawed the coil and fitted a motor from the van. From the thickness of the ice I would say three
              weeks at the least. I cannot advise on the fruit.
      - mail: Firmness results, store two
        who: <cast.agro>
        thread:
          - they: |-
              I tested twenty apples from each of six positions.
              1. Door end: 6.9 kg. Normal, and will keep.
              2. Middle: 6.2 kg. Saleable, but I would move it within the month.
              3. Back two rows: 5.1 kg, with greasy skins and some yellowing. The supermarket minimum is 6.0.
              4. Cooling it again will slow the softening. It will not reverse it.
              I have left a tray from each position in the office, to see what a week at room temperature does.
          - me: Thank you. The back two rows are 28 bins. Is there any chance the sample was unlucky?
          - they: I repeated it before writing. 5.0.
      - meeting: What to do with the soft apples
        who: [<cast.boss>, <cast.pack>, <cast.books>]
        place: Farm office
        notes: >-
          28 bins below specification. <cast.pack.first> could grade out perhaps a third, but it would take three days
          and she doesn't trust what passes.

          <cast.boss.first> wanted to send them and see. I said no: one rejection and every load gets inspected for a
          year.

          Agreed: 22 bins for juice, 6 to the shop as cookers. Middle rows get packed next.

          <cast.books.first> to ask the insurer, though he thinks the cover needs a working alarm.
      - mail: 22 bins, if you can move quickly
        who: <cast.juice>
        thread:
          - me: >-
              We've had a fan fail and I have 22 bins of dessert apples gone too soft for the shelf. No rots to speak
              of, and the sugars are good. Could you take them within ten days?
          - they: >-
              Oh, what rotten luck, I'm sorry. Yes, I'd love them. Soft fruit turns to porridge in my press, so I'll
              have to mix it with something firmer and the yield will be down. I could only do the ordinary juice price,
              less a tenth. I feel bad even typing it. Could I have them in two lots, as I've nowhere cold to put them?
          - me: Two lots is fine. I'll take the price.
      - mail: Insurer's answer on store two
        later: y
        who: <cast.books>
        thread:
          - they: >-
              I am sorry to say they have declined. The policy covers deterioration after a breakdown provided the alarm
              was tested every quarter, and the last test I can find written down is fourteen months old. I did ask
              whether it mattered that the alarm would not have sounded anyway, given where the sensor was. Apparently
              it does not.

              After the juice and the shop sales we are down about two thirds of the value of those bins. I will show it
              on a separate line.
          - me: The tests were mine to do and I let them slide. Please put it that way to <cast.boss.first>, or I will.
      - page: Cold store checks
        text: |-
          Every working day: probe one apple at the door and one at the back wall. Write both on the sheet.
          Look up and see that all three fans are turning.
          Every quarter: warm the sensor in your hand until the alarm rings a phone. Sign for it.
          A gap of more than 1 degree between front and back means a call to <cast.water.organisation> the same day.
          Leave a hand's width between the last stack and the wall.
      - dm: <cast.orchard>
        lines:
          - they: Back wall 1.6. Door 1.4.
          - me: Good. And the smell?
          - they: Cold apples.
          - they: Sensor wants moving to the back wall. Ask him next time he's here.
  - only: not winter
    lot: <2217|3408|5126>
    episodes:
      - mail: "URGENT: foreign body complaint, bagged spinach"
        who: <cast.buyer>
        thread:
          - they: >-
              We have received a customer complaint of a fragment of clear hard plastic, approximately 14 mm, in a 200 g
              bag of your spinach, lot <saga.lot>. No injury is reported. In line with our supplier manual the line is
              suspended with immediate effect pending your investigation.

              Please provide a full trace (field, harvest crew, packing line, quantities and destinations) by close of
              business, and a root cause report within ten working days. Photographs of the fragment are attached.
          - me: >-
              Received. Lot <saga.lot> came off <project> and made 1,140 bags: 960 to you, 120 into our own boxes and 60
              to the shop. We are taking what remains off our shelves now, and you will have the crew and line sheets
              within two hours. Could the fragment itself be sent to us? I can't tell much from the photograph.
      - channel: <team>
        soon: y
        lines:
          - me: >-
              Spinach is stopped while we find where a bit of clear plastic came from. Curved, about the size of a
              fingernail. Anyone know of anything broken?
          - who: <cast.pack>
            says: Not my line. All 31 items on the register checked, twice.
          - who: <cast.mech>
            says: harvester lamp covers are fine, just looked
          - who: <cast.fore>
            says: Before anyone says it's the crew, they don't take bottles past the headland.
          - me: Nobody's saying that.
          - who: <cast.shop>
            says: Do I ring the box customers?? I don't want to frighten people
          - me: Yes, ring them. Say what was found and offer a credit.
      - dm: <cast.trainee>
        lines:
          - they: Have you got a minute? I think the plastic might be me and I feel sick about it
          - they: >-
              I ran over the rain gauge at <project> with the quad a few weeks ago. I picked up the pieces and bought a
              new one myself
          - me: How near the beds?
          - they: Right on the end of bed four. I really thought I'd got it all
          - me: Have you still got the pieces?
          - they: In my locker
          - me: Bring them to the office. I'm glad you told me. I wish it had been a few weeks ago.
      - meeting: "Spinach complaint: root cause"
        who: [<cast.pack>, <cast.fore>, <cast.trainee>]
        place: Packhouse office
        notes: >-
          The returned fragment fits the broken gauge. Part of a printed 5 carries across the join.

          Taped back together, the gauge is still missing two pieces. Crew found one on hands and knees. Beds three to
          five will be ploughed in.

          <cast.pack.first> pointed out that it also went through her washer and past two people on the belt. Belt was
          running fast that day to catch the lorry.

          <cast.trainee.first> didn't report it because he thought breakages came out of wages. <cast.fore.first> says
          half the crew think so too.
      - mail: Root cause report, lot <saga.lot>
        who: <cast.buyer>
        thread:
          - me: >-
              The report is attached. The fragment came from a field rain gauge, broken by a vehicle and not reported.
              We have destroyed the three nearest beds, replaced all gauges with metal ones set outside the cropped
              area, extended the breakage register to the fields and capped the speed of the inspection belt. Every
              member of staff has been told that accidental damage is never charged to them.
          - they: >-
              Thank you for a thorough response. Technical have reviewed it and are content to reinstate the line,
              subject to enhanced intake checks on the next six deliveries. Please note that the standard withdrawal
              charge will be deducted from your next remittance. Volumes will resume at 70 per cent, as we have made
              interim arrangements with another grower which we are obliged to honour.
      - dm: <cast.pack>
        later: y
        lines:
          - they: First spinach load accepted. They held the driver 50 minutes.
          - me: Five more of those to go.
          - they: Slow belt is costing me half an hour a day. Want it noted.
          - me: Noted. It stays slow.
          - they: Then I need the crew in earlier or the lorry later. Pick one.
          - me: I'll ask about the lorry.
  - only: not winter
    drop: <11|14|17>
    episodes:
      - channel: <room>
        lines:
          - who: <cast.fore>
            says: Far end of <project> is getting no water. Sprinklers barely turning.
          - who: <cast.mech>
            says: pumps running. sounds like its gargling tho
          - me: What's the gauge on the wellhead?
          - who: <cast.mech>
            says: 2.1 bar. should be 4
          - me: Run half the block at a time until we know. I'll get the borehole dipped.
          - who: <cast.fore>
            says: That's someone moving pipes all day, then.
      - mail: Borehole test results
        who: <cast.water>
        thread:
          - they: >-
              Rest water level is <saga.drop> metres lower than on the commissioning sheet. On a two-hour test the level
              fell to the pump intake after 47 minutes, whereupon it drew air. The pump itself is sound. The camera
              shows the screen about half blinded with iron deposits.

              You have three courses. Cleaning the screen is the cheapest and may restore a third of the loss. Lowering
              the pump gains six metres and no more. A new borehole would be some twelve times the cost of cleaning and
              needs a permit.

              None of these puts water back in the ground.
          - me: >-
              Please book the clean, and lower the pump while it's out. What would it take to pump slowly all night into
              a tank and irrigate from that?
          - they: A tank of 200 cubic metres and a booster set. It is what I would do.
      - mail: The proposed tank
        who: <cast.boss>
        thread:
          - they: >-
              I have read your paper. My father sank that borehole and it did not fail in the worst drought anybody here
              remembers, so you will forgive me for wondering whether we are simply using more than we did. We had no
              tunnels then and grew no salad. Before I agree to borrow for a steel tank that I shall see from my
              kitchen, I should like to know where the water goes. Does anybody actually know?
          - me: >-
              Not well enough. We have one meter, at the wellhead. I'll shut every valve overnight and see if it moves,
              and get back to you before asking again.
      - dm: <cast.mech>
        lines:
          - they: meter did 19 cubes overnight with everything shut
          - me: Nineteen?
          - they: >-
              found it. old spur to where the pig sheds were. running straight into a land drain so it never showed on
              top
          - me: How long has it been doing that?
          - they: years id say
          - they: capped it
      - meeting: "Water: leak, tank and what next"
        who: [<cast.boss>, <cast.books>, <cast.agro>]
        place: Farmhouse kitchen
        notes: >-
          The leak was about a fifth of what we pump. <cast.boss.first> was right and was gracious about it.

          With the screen cleaned we get 90 minutes before the pump draws air. Enough for an ordinary week.
          <cast.agro.first> calculates it is not enough for ten hot days together.

          Tank: not this year. <cast.books.first> would rather see the apple money in first.

          Approved: four sub-meters, and drip in place of sprinklers on <project>.

          I asked for it to be minuted that I still think we need the tank.
      - page: Who gets water when there isn't enough
        text: >-
          1. Anything planted in the last ten days.

          2. Tunnels.

          3. Leafy crops within two weeks of cutting.

          4. Trees under three years old.

          5. Roots and onions.

          Mature orchard and green manures go without. Pump for 80 minutes, rest for 60. Read all the meters at the
          start of each week.
      - channel: <room>
        later: y
        lines:
          - who: <cast.fore>
            says: Drip is down on <project>. Pressure good to the last row.
          - who: <cast.agro>
            says: Probes agree. Please do not run it longer because the surface looks dry. It is meant to.
          - who: <cast.trainee>
            says: I did wonder about that!
          - me: >-
              Thanks. Careful when hoeing please, the tape is only just under the surface. Joiners are in the pump
              house.
  - episodes:
      - dm: <cast.fore>
        lines:
          - they: Two of the agency people had no lunch again. I asked why.
          - they: They're getting about two thirds of what we think they get. Van and bed come out first.
          - me: Have you seen a payslip?
          - they: One. She doesn't want her name used.
          - me: She won't be named. Can you photograph it with the top folded over?
          - they: Done. There's also a line called "equipment". We supply the equipment.
      - mail: Deductions from the crew's pay
        who: <cast.labour>
        thread:
          - me: >-
              I need to understand what is being taken from the pay of the eight people you send us. I am told of
              charges for transport, lodging and equipment which together come to about a third of gross. Our agreement
              says no deductions beyond those required by law without our knowledge. Please send the last six weeks of
              payslips for all eight.
          - they: >-
              I'm sure there's a simple explanation! Transport and housing are completely optional and are provided by a
              partner of ours, so strictly they aren't our deductions, we only collect them. Everyone signs a form. I'd
              need to check with head office about sharing payslips. We've worked together a long time and I'd hate you
              to think anything was amiss.
          - me: Clause 9 lets us see them. Please send the forms as well, in the language they were signed in.
      - mail: Agency payslips, checked
        who: <cast.books>
        thread:
          - they: >-
              Apologies for the length of the attached. In short, the hours match our own sheets and the hourly rate is
              correct. The van is charged daily at more than a taxi shared eight ways would cost, including on two days
              when we sent them home for rain. The equipment charge appears to be for gloves, weekly, and I am afraid
              they are our gloves.

              The forms are all in English, and five are signed in what looks to me like the same hand. I may be wrong
              about that.
      - meeting: Agency crew
        who: [<cast.boss>, <cast.fore>, <cast.books>]
        place: Farm office
        notes: >-
          <cast.boss.first> wanted to end the contract at once. <cast.fore.first> against: the eight would lose the work
          and their beds on the same day.

          Agreed instead: agency repays gloves and rain days, and we see proof. Our own minibus does the pickup, free.

          The signatures go to the labour inspectors whatever the agency says. I will make the call.

          <cast.fore.first> to tell the eight first, with an interpreter who is nothing to do with the agency.

          Nobody from here has ever seen the house. That is our failing.
      - mail: Refunds and next steps
        who: <cast.labour>
        thread:
          - they: >-
              I've now been to the house myself and I'll be frank, I wasn't happy. We've stopped using that partner for
              new placements. The glove charge and the rain days go back to everyone in the next pay run, and I've
              attached the schedule. I do wish you had let us sort it out before going to the inspectors, as I've had a
              very difficult week and my other farms have been contacted.
          - me: >-
              Thank you for going. I understand it has been difficult, but I would make the same call again. We'll check
              the refunds with each person, and from now on I'd like two payslips a month, chosen by us.
      - dm: <cast.fore>
        later: y
        lines:
          - they: Seven have had the money.
          - me: And the eighth?
          - they: Left. Phone's off. His friend thinks he's gone to a chicken plant.
          - me: Because of this?
          - they: Don't know. He didn't like the inspectors coming.
          - me: Ask the friend to tell him it's waiting for him. I'll keep on at the agency.
      - todo: Chase the eighth refund
        text: Get it in writing from <cast.labour.first> that the money is held for him and not written off.
  - only: not winter
    episodes:
      - mail: tiny leeks
        who: <cast.chef>
        thread:
          - they: >-
              ate somewhere last week that had leeks the size of a pencil, whole, charred, root still on. i want them.
              nobody round here does them. could use 300 a week, maybe more, would put the farm's name on the menu. how
              hard can it be, you just pull them up earlier
          - me: >-
              Harder than that, but I have a thick-sown bed at <project> that was meant for transplants and is about
              that size now. I'll pull you a hundred to try. If they suit, we'll talk about price once I know how long
              they take to clean.
      - channel: <room>
        lines:
          - me: "<cast.trainee.first>, the baby leek trial is yours. Time everything: lifting, washing, bunching."
          - who: <cast.trainee>
            says: Brilliant, thank you! Do I count walking to the tap?
          - me: Everything.
          - who: <cast.pack>
            says: Not going through my washer. They'll wrap round the brushes.
          - who: <cast.trainee>
            says: First hundred took 1 hr 50. The outer skin has to come off each one with your thumbnail
          - who: <cast.fore>
            says: He was also meant to be hoeing.
      - mail: leeks, verdict
        who: <cast.chef>
        thread:
          - they: >-
              perfect. sold out by half eight. some were a bit fat, can you keep them between 8 and 10 mm. and roots
              whiter. going on the printed menu so i need to know they won't stop
          - me: >-
              I'm pleased they sold. Please hold the printing until you've seen a price. At 8 to 10 mm we'd throw away
              or replant more than half of what we lift, and I only have about six weeks of them in the ground.
          - they: already printed
      - mail: Baby leek costing
        who: <cast.books>
        thread:
          - they: >-
              Sorry, I know everyone is fond of these. Using <cast.trainee.first>'s timings, which are very complete,
              labour alone comes to 140 per cent of what we have been charging. That is before seed, land or the van. To
              earn what the same bed earns in ordinary lettuce we would need to charge a little over double. I have
              tried it assuming he gets a third quicker and it is still a loss.
      - meeting: "Baby leeks: carry on or stop"
        who: [<cast.trainee>, <cast.books>, <cast.pack>]
        place: Packhouse office
        notes: |-
          I set the first price off the top of my head and it was far too low.
          <cast.trainee.first> has found that a hose with a fan nozzle takes the skin off. 100 now takes 55 minutes.
          Most of the remaining time is sorting for size and scrubbing roots.
          Offer two prices: rinsed and mixed, 7 to 13 mm, at a third more than now, or fully prepared at double.
          If she takes neither we let the bed grow on.
      - page: Costing a new crop
        text: >-
          Before quoting anybody, grow one bed and time it.

          Count sowing, weeding, lifting, washing, packing and the walking in between. Use the full hourly cost, with
          holiday and insurance, which <cast.books.first> keeps up to date.

          Weigh what is thrown away as well as what is sold.

          Compare with lettuce, per bed and per week that the bed is occupied. A slow crop has to earn more.

          Samples are free and are called samples. Do not name a price on the phone.
      - mail: Two prices for the leeks
        who: <cast.chef>
        thread:
          - me: >-
              I undercharged you, which is my mistake, and I'll stand by it for what you've had. From the next order
              it's a third more for rinsed and mixed sizes, or double for graded and scrubbed. The sheet attached shows
              where the time goes. I'd also need four weeks' notice if they come off the menu.
          - they: |-
              double is insane. fine, mixed. my apprentice can scrub. fat ones can go in the soup
              send the lad who grows them in for dinner some time
      - dm: <cast.trainee>
        lines:
          - they: She's invited me to eat there! Is that allowed?
          - me: Of course. Go.
          - they: >-
              I've drawn up a sowing plan, every three weeks. Could you look? I wasn't sure what to allow for slow
              growth
          - me: Add a fortnight to each and sow a fifth extra. Otherwise it's right.
  - only: not winter
    episodes:
      - channel: <room>
        lines:
          - who: <cast.agro>
            says: >-
              I have found swollen roots on the brassicas by the gate at <project>. Please keep all vehicles out until I
              have a result.
          - who: <cast.fore>
            says: We were in there with the planter. It's been in two other fields since.
          - who: <cast.mech>
            says: and the trailer
          - me: Which two? Put it on the whiteboard. Nothing else goes in.
          - who: <cast.trainee>
            says: Is it bad?
          - who: <cast.agro>
            says: If it is clubroot, it lasts about twenty years.
      - mail: "<project>: laboratory result"
        later: y
        who: <cast.agro>
        thread:
          - they: >-
              1. Clubroot is confirmed.

              2. I pulled ten plants at each of forty points. It is confined to a fan of about a quarter of a hectare,
              spreading from the gateway.

              3. That pattern suggests it came in on wheels. Infected transplants would give rows.

              4. The pH at the gate is 6.1, which suits it. I want 7.3.

              5. I recommend no brassicas in that field for seven years, including mustard in the cover mix.

              6. Please do not accuse the nursery.
          - me: Too late on 6, I'm afraid. I rang them before this came and was fairly short.
      - mail: About your phone call
        who: <cast.plants>
        thread:
          - they: >-
              I haven't slept much since you rang. We sent compost and plants from the same batch for testing at our own
              expense, and the certificate is attached: nothing detected. Our trays are steamed between uses and never
              touch the ground. Another of my growers has already asked me about it, so somebody has been talking, and
              you'll understand what a rumour like that could do to a place our size.
          - me: >-
              I owe you an apology. Our own survey shows it came in at the gate, and I should have waited for that
              before picking up the phone. Send me the cost of the test. If you tell me who asked, I'll ring them myself
              and put it right.
          - they: Thank you. I'll send the name. I would rather just forget the test.
      - mail: Where was the machine before us?
        who: <cast.digger>
        thread:
          - me: >-
              We have clubroot spreading from the gateway where you unloaded for the ditching last year. I'm not making
              a claim and couldn't prove one. I would like to know where the machine had been, and to agree on washing
              from now on.
          - they: >-
              Couldn't tell you. Could have been any of thirty places. Beet lorries use that gate to turn as well. Happy
              to wash off if there's somewhere to do it but it's an hour and I'll be booking it.
      - meeting: Rotation without <project>
        who: [<cast.agro>, <cast.fore>, <cast.boss>]
        place: Farm office
        notes: >-
          Losing this field for brassicas puts the others on a four-year gap instead of five. <cast.agro.first> unhappy
          with that.

          So cabbage area comes down by a sixth. The lowest-margin order goes.

          Gateway patch to be limed and put down to grass. Work that field last in the day.

          <cast.boss.first> asked about resistant varieties. Useful, but they break down if we lean on them.

          The other two fields tested clear. Test again in a year.
      - page: Washing down
        text: >-
          Applies to our machines, contractors and boots, every time they leave <project>.

          Knock off the lumps in the field. Then the pressure washer on the concrete pad, wheel arches and tines
          included.

          Disinfectant only works on something already clean.

          Visiting machines are washed on arrival. We pay for the time.
      - dm: <cast.mech>
        later: y
        lines:
          - they: wash pad works. takes 25 min for the planter
          - me: Are people using it?
          - they: when your about
          - me: And when I'm not?
          - they: mostly. hose could do with being longer, doesnt reach the back of the trailer
  - episodes:
      - mail: The old orchard
        who: <cast.boss>
        thread:
          - they: >-
              <cast.books.first> has shown me the figures by block, and I gather the old orchard behind the house has
              lost money for five years running. I understand that you would like it out. I planted some of those trees
              with my father, so I am not the best judge, and I should be grateful if you would set out the case
              plainly. Please speak to <cast.orchard.first> before he hears it from somebody else.
          - me: >-
              I will. Plainly: it gives 14 tonnes a hectare against 48 from the young blocks, all of it picked from
              ladders, and less than half makes first grade. About one tree in five has canker in the trunk. I would
              take it out, rest the ground two years and replant on wires.
      - dm: <cast.orchard>
        lines:
          - me: Have you got ten minutes at break? It's about the old orchard.
          - they: I've heard.
          - me: Who from?
          - they: Man came to price the stumps. Asked me the way.
          - me: I'm sorry. That was the wrong order to do it in.
          - they: Yes.
      - mail: Trees
        who: <cast.orchard>
        thread:
          - they: >-
              I am not much for writing. There are 212 trees. You are right about most. Row nine is not what the map
              says. There are seven in it that were grafted from the trees that were here before, and I have never seen
              that apple anywhere else. Rough skin, keeps for months. The old man called it the Drover. I take a bag
              home every year. If they go, that is the end of it. I wanted that said.
          - me: >-
              I didn't know, and I've walked past them for years. Nothing will be touched until we've had them
              identified. Would you show me which seven?
      - mail: Row nine
        later: y
        who: <cast.agro>
        thread:
          - they: >-
              1. The fruit collection has compared leaf samples with its database. There is no match.

              2. That does not make it valuable. Many chance seedlings are unique.

              3. It does, however, have very little canker while standing among trees that are full of it, which
              interests me.

              4. They would like graft wood when the time is right.

              5. None of this changes the economics of the other 205.
      - meeting: "Old orchard: decision"
        who: [<cast.boss>, <cast.orchard>, <cast.books>, <cast.shop>]
        place: In the orchard
        notes: >-
          Rows one to eight come out. Row nine stays, with row ten for pollen and shelter.

          That leaves an awkward corner and costs about 300 new trees' worth of space. <cast.books.first> has the
          figure.

          <cast.orchard.first> to graft forty of the Drover on to modern roots.

          <cast.shop.first> thinks she can sell every one with a card telling the story.

          <cast.boss.first> asked to be told the date so that she can be out.
      - mail: Grubbing, eight rows
        who: <cast.digger>
        thread:
          - they: >-
              Can fit you in once the ground will carry the big machine. Three days. Roots shaken and heaped, trunks cut
              to lengths and left by the gate. Mark what's staying with something I can see from the cab, not a bit of
              string. Any pipes or cables in there I should know about?
          - me: >-
              One water pipe along the top hedge, which we'll flag. The two rows that stay will be fenced off in orange.
              Our foreman will be with you throughout, and if he says stop, stop.
      - dm: <cast.orchard>
        lines:
          - they: Fence is up round nine and ten.
          - me: Thanks. You don't have to be there when he comes, you know.
          - they: I'll be there.
          - they: Put me down for some of the wood.
  - boxes: <38|44|52>
    episodes:
      - mail: Box numbers, not good
        who: <cast.shop>
        thread:
          - they: >-
              I've been putting off sending this! We've lost <saga.boxes> box customers in three months and gained 12. I
              thought it was just people tightening their belts but it isn't slowing down. That new delivery app has
              been leafleting the whole of the north round with half price for the first month. Should we do an offer
              too? Or recipe cards? Or a fruit-only box? I've got lots of ideas, I just don't know which!
          - me: >-
              Before we give anything away, could you ring twenty who left and ask why? Don't try to win them back, just
              write down what they say.
      - channel: <team>
        lines:
          - who: <cast.shop>
            says: "Rang 20, got 16! Price: 3. Moved: 2. Too much of the same thing: 11!!"
          - who: <cast.shop>
            says: One lady said she had nine weeks of beetroot
          - who: <cast.pack>
            says: Boxes get what's left after the orders. Always have.
          - who: <cast.driver>
            says: i couldve told you that. number 40 gives hers straight to next door
          - me: Why didn't you?
          - who: <cast.driver>
            says: nobody asked
          - me: Fair. What else do you know?
          - who: <cast.driver>
            says: few things. ill come in the office when im back off the round
      - meeting: What goes in the boxes
        who: [<cast.shop>, <cast.pack>, <cast.driver>, <cast.books>]
        place: Farm shop, back room
        notes: >-
          Checked the packing sheets. It was twelve weeks of beetroot.

          I have been using the boxes to get rid of surplus. <cast.books.first> says they earn nearly twice per kilo
          what the supermarket pays.

          From now on the boxes are filled first. No item more than two weeks running, except potatoes, onions and
          carrots.

          <cast.shop.first> wants customers to choose everything. <cast.pack.first> says impossible. Trial: two dislikes
          each, north round only.

          <cast.driver.first> says people also miss being told what the odd things are.
      - dm: <cast.pack>
        lines:
          - they: Dislikes trial. 90 boxes, 41 different combinations.
          - they: Took till nearly two. Six went out wrong.
          - me: Would one dislike each be manageable?
          - they: One, from a list of five. Coloured sticker on the box.
          - me: <cast.shop.first> has already told them two.
          - they: Then she'll have to tell them again. Can't do two with the people I've got.
      - mail: Sticker system and first replies
        later: y
        who: <cast.shop>
        thread:
          - they: >-
              I did a morning on the packing line and I take it all back! One swap each it is. I've written to the north
              round to explain and only two grumbled. The most refused things are beetroot, fennel and celery, in that
              order.

              Also your paragraph about what's happening in the fields has had more replies than anything I've ever
              sent. Somebody wants to know if the tractor got out of the ditch. Could you do one every week?
          - me: >-
              I can manage every other week. Remind me the day before you send it. Tell them the tractor is out and no
              harm done.
      - mail: Boxes since the changes
        later: y
        who: <cast.books>
        thread:
          - they: >-
              It is too soon to be sure, so please forgive the caution. Cancellations have dropped from about four a
              week to between one and two, and five former customers have come back. Against that, packing takes three
              hours longer, and we now have some four tonnes of beetroot with no home, which the boxes used to absorb.
              On balance slightly better, I think. We are still well below where we were a year ago.
      - todo: Cut beetroot in the sowing plan
        text: Down by a third. Ask <cast.juice.first> whether he could use what is in store.
  - episodes:
      - dm: <cast.fore>
        lines:
          - they: Quad's gone over on the bank at <project>. <cast.mech.first> was on it. He's up and talking.
          - me: Coming now. Don't let him drive anything.
          - they: He says he's fine. He's holding his wrist.
          - they: Spot sprayer tank was on the back, full.
          - me: Any leaking?
          - they: Only water in it. He was testing the pump.
      - note: Quad overturn, what I saw
        soon: y
        text: |-
          Bank at <project>, about 18 degrees where the tracks end. Grass damp.
          He was going across the slope and the top wheel met a rut. Rolled once.
          100 litre tank on the rear rack. The plate says 60 kg maximum.
          Helmet was in the workshop. No roll bar.
          Rear tyres 3 and 7 psi.
          Hospital says badly sprained, nothing broken. I have driven the same line with the same tank.
      - mail: The accident
        who: <cast.boss>
        thread:
          - they: >-
              I have been to see him and taken a pie. He is chiefly embarrassed. I am not, I am frightened, because we
              buried a neighbour after just such a thing when I was thirty and I had let myself forget it. I want to
              know whether we ought to have those machines at all. Please do not tell me that everybody uses them.
          - me: >-
              We could manage without for most jobs, more slowly. Both are parked with the keys in my desk. Let me hear
              from the people who ride them and I'll bring you a proposal with a cost on it.
      - meeting: Quads
        who: [<cast.fore>, <cast.mech>, <cast.orchard>, <cast.trainee>]
        place: Workshop
        notes: |-
          Asked who had ever had a wheel lift. Every hand went up, mine included. None of it is in the book.
          Helmets aren't worn because there's one, it's too small and it lives in the wrong place.
          <cast.orchard.first> needs something narrow for the rows. Nobody else really needs a quad.
          Proposal: sell one, buy a used side-by-side with a cab frame and belts. Roll bar on the other, orchard only.
          <cast.mech.first> thinks this is a lot of fuss.
      - mail: Side-by-side
        who: <cast.books>
        thread:
          - they: >-
              <cast.boss.first> has approved it, and rather faster than I have known her approve anything. I am sorry to
              add that it uses up what was set aside for the new packhouse doors, and I have not yet told
              <cast.pack.first>. The dealer has one with 900 hours on it and will take the older quad in part exchange.
              Five helmets are ordered. I had to go round with a tape measure, which people found odd.
      - page: Small vehicles
        text: |-
          Side-by-side: belt on, always. Tanks go on this and on nothing else.
          Quad: orchard rows and hard tracks only. Your own helmet. No passengers.
          Slopes marked red on the yard map are driven straight up and down, or walked.
          Check tyres with the low-pressure gauge on the hook.
          If a wheel lifts, write it in the book. Nobody gets told off.
      - dm: <cast.mech>
        later: y
        lines:
          - they: new buggy needs a cv boot already
          - me: How's the wrist?
          - they: cant do up a hose clip
          - they: keep thinking about it tbh. tank landed about a foot from my head
          - me: Do you want to talk to someone? The farm would pay.
          - they: nah
          - they: maybe. ask me next week
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.driver>
            says: someones tipped a kitchen in the gateway at <project>. units, sink, the lot
          - who: <cast.fore>
            says: Can we get the trailer past?
          - who: <cast.driver>
            says: "no"
          - me: Photos first, before anyone moves it. Any grey sheeting, leave it alone.
          - who: <cast.driver>
            says: theres a delivery note in one of the drawers with an address on
          - me: Keep that.
      - mail: Something to block a gateway
        who: <cast.digger>
        thread:
          - me: >-
              We've had rubbish tipped at <project> for the third time. The town has the address we found but says
              clearing private land is down to us. Have you anything heavy enough to stop a van that I can still shift
              with the loader?
          - they: >-
              Got a length of concrete pipe, about a ton and a half. Yours for the haulage. Can drop it off next time
              I'm passing with the low loader.
  - episodes:
      - mail: Carrots for the little ones
        who: <cast.school>
        thread:
          - they: >-
              I hope you don't mind me raising this, because the flavour is lovely and the cooks all say so. The trouble
              is the size. Our peeling machine was bought for the straight sort, and with the big forked ones we're
              losing nearly half down the drain, and at two of the kitchens there's only one person on until ten, so
              she's finishing them by hand. I know we asked for second grade to keep the price down. Is there such a
              thing as a second grade that's only a bit wrong?
          - me: >-
              There is. At present you get everything that isn't first grade. We can give you the ones that are straight
              but too short or snapped, which should suit the machine. Same price. I'll send two sacks to try.
          - they: >-
              They went through beautifully. Thank you so much. Could we have that sort for all the kitchens from the
              next order?
  - only: not winter
    episodes:
      - dm: <cast.mech>
        lines:
          - they: clutch is going on the small tractor
          - me: How long has it got?
          - they: could be a month could be dinner time
          - they: have to split it. 3 days if the parts are right
          - me: Can it wait until we've finished hoeing <project>?
          - they: tell your trainee to get his foot off the pedal and it might
      - todo: Book the small tractor in
        soon: y
        text: Clutch kit and release bearing. Ask <cast.mech.first> to do the rear crank seal while it is apart.
      - mail: small tractor
        later: y
        who: <cast.mech>
        thread:
          - they: >-
              its in two halves. clutch was down to the rivets so good job we did it. flywheel is blued and has little
              cracks all over, can get it skimmed in town for not much or a new one is ten days. id skim it. also the
              brake pipe on the left is more rust than pipe so im doing that whether you say yes or not. nobody is to
              move anything on the bench, the bolts are laid out in order
          - me: >-
              Skim it, and yes to the pipe. Do the other side too. <cast.fore.first> will use the big tractor on narrow
              wheels until you've finished, so there's no need to stay late.
  - episodes:
      - mail: "<project>: soil results"
        who: <cast.agro>
        thread:
          - they: >-
              1. pH 6.4, down from 6.7. Lime within the year.

              2. Phosphate is high and has been for a decade. Please stop buying the compound fertiliser out of habit.

              3. Potash is low at the top end, where the soil is thinner.

              4. Organic matter is 3.1 per cent against 2.9. This is within the error of the test, so I would not put it
              in the newsletter.

              5. I counted four worms per spadeful. I should like ten.
          - me: >-
              Thanks. We have three tonnes of the compound in the shed, so that will have to go somewhere, but I'll
              order straight potash after that. How much do you want on the top end, and should the lime go on first?
      - mail: The fertiliser order
        who: <cast.books>
        thread:
          - they: >-
              Sorry to query this, but the merchant has rung to ask whether something is wrong, as we have ordered the
              same compound every year since before I came and this time we have not. He is holding six tonnes for us
              out of kindness. I said I would find out. He also mentioned that straight potash comes only in the large
              bags, and I do not know whether our loader can lift those.
          - me: >-
              Nothing's wrong, the soil just has all the phosphate it needs. Please thank him and let the six tonnes go.
              The loader is fine with big bags as long as the weight block is on the back.
  - episodes:
      - dm: <cast.pack>
        lines:
          - they: 140 crates short.
          - me: Since when?
          - they: Since the last count. Packing into cardboard.
          - me: <cast.driver.first> says the restaurant has a stack by the bins.
          - they: That's 30. Where's the rest?
      - mail: Our green crates
        soon: y
        who: <cast.chef>
        thread:
          - me: >-
              We're very short of crates and I'm told there are about thirty of ours in your yard. Could they be by the
              back door for the next delivery? We will have to start charging a deposit otherwise, which I'd rather not
              do.
          - they: can find 22. they'll be by the back door. will ask about the rest
  - episodes:
      - mail: "Promotional opportunity: cabbage"
        who: <cast.buyer>
        thread:
          - they: >-
              We are planning a Local Heroes feature across all twelve stores and would like to include your cabbage at
              a reduced retail for two weeks. We anticipate a threefold uplift in volume. As is customary we would look
              to the supplier to support the mechanic, in this case with 25 per cent off the cost price. We would also
              require a photograph of the grower, ideally holding the product. Please confirm by <soon>.
          - me: >-
              At 25 per cent I would lose money on each one, and three times as fast. I do have a heavy crop of large
              heads that are over your top weight. If you'll take those for the feature I can do 12 per cent.
          - they: I can accept the larger size at 15. Landscape format for the photograph, please.
      - mail: "Local Heroes: results"
        later: y
        who: <cast.buyer>
        thread:
          - they: >-
              I am pleased to share the outcome of the first few days of the feature. Cabbage volumes are running at 1.6
              times base, which is somewhat below forecast, and we are accordingly revising the remaining orders down by
              400 heads. Store feedback is that customers find the product large. Your photograph has been well
              received, although at two branches it has been displayed above the imported beans, which is being
              addressed.
          - me: >-
              Those 400 are already cut, on your forecast. They'll hold three weeks in our store, so I'd ask you to take
              them on the ordinary order afterwards, at the feature price. Can you confirm?
  - only: spring
    episodes:
      - channel: <room>
        lines:
          - who: <cast.trainee>
            says: >-
              There's a bird sitting on the ground in the middle of <project> and it won't move for the tractor. I think
              there are eggs
          - who: <cast.orchard>
            says: Plover.
          - me: Put a cane ten paces either side and go round.
          - who: <cast.fore>
            says: That's a bed and a half not getting hoed.
          - me: I know. It's about four weeks.
          - who: <cast.trainee>
            says: Four eggs!
      - mail: The plover
        who: <cast.boss>
        thread:
          - they: >-
              I have been down twice with my field glasses. There used to be thirty pairs on this farm, and we children
              were sent ahead of the harrow to move the nests and put them back afterwards. I had not seen one sitting
              for years. I understand it is costing us some weeds. Please charge them to me, so to speak, and thank the
              young man for stopping. Is there anything to be done about the crows?
          - me: >-
              Not much, except to keep away so that we don't show them where it is. I've moved the canes further out, as
              <cast.orchard.first> says crows learn what canes mean.
  - only: not winter
    episodes:
      - mail: Your lettuce trays are ready early
        who: <cast.plants>
        thread:
          - they: >-
              Just to warn you that your next batch has romped away and is ready a good week ahead. That's 60 trays of
              the green and 24 of the red. I can hold them in the cold house for five days or so, but after that they'll
              get leggy and I'd hate to send you something I'm not proud of. Is there any chance you could take them
              <soon.on>? If the ground isn't ready I do understand.
          - me: >-
              The beds aren't made yet, but send them and we'll stand them outside the tunnel to harden off. Please
              water them well before they're loaded. The top shelf was very dry last time.
      - dm: <cast.fore>
        lines:
          - they: 84 trays of lettuce just turned up. Did you know?
          - me: Yes. Sorry, I meant to tell you.
          - they: Where are they going?
          - me: Outside the tunnel for now, on pallets, with a net over.
          - they: And who's watering them?
          - me: <cast.trainee.first>, twice a day. I'll tell him now.
          - they: Please tell me first next time. I'd sent everyone to the far end.
  - episodes:
      - dm: <cast.books>
        lines:
          - they: Sorry to bother you. The diesel is about 300 litres adrift of the book.
          - me: Over how long?
          - they: Two months. I do not like to suggest anything.
          - me: Then don't yet. Did anyone write down the generator, when the power was off?
          - they: Ah. No.
          - they: That would be about 220, which leaves 80. I will enter it and check again next month.
      - note: Diesel
        text: |-
          Sheet by the pump is soaked and nobody can write on it. Put it in a box with a pencil on a string.
          The generator and the irrigation engine each get their own line.
          Dip the tank on the first working day of the month, same stick.
          Padlock has been hanging open since the key bent. New one.
          If we are still 80 out next time, think again. No talk of a camera until then.
  - episodes:
      - mail: Gentleman with a metal detector
        who: <cast.boss>
        thread:
          - they: >-
              A very polite man has called at the house asking to take a metal detector over <project>. He belongs to a
              club and has a certificate of insurance. My father always refused, on the ground that if anything were
              found we should have archaeologists. I confess I am curious. Would he be in your way?
          - me: >-
              Not if he keeps to bare ground, fills his holes and goes no deeper than the plough. Get the sharing of
              finds in writing. He's welcome to any bits of our cultivator he turns up.
      - channel: <room>
        later: y
        lines:
          - who: <cast.mech>
            says: detector man left a bucket at the workshop
          - me: Anything?
          - who: <cast.mech>
            says: 9 tines, a musket ball, and my 19mm spanner
          - who: <cast.boss>
            says: There was also a thimble, which I have kept.
  - episodes:
      - meeting: Audit rehearsal
        who: [<cast.pack>, <cast.agro>, <cast.fore>]
        place: Packhouse office
        notes: |-
          Picked a bag of carrots at random and traced it back to the seed lot in 52 minutes. Limit is four hours.
          Gaps: two training records unsigned, wash water test overdue, no soap at the field toilet.
          Spray store is in order, apart from one can with no label. <cast.agro.first> will arrange disposal.
          <cast.pack.first> wants the dog kept out of the yard on the day. Reasonable.
      - todo: Send off the wash water sample
        soon: y
        text: Sterile bottle from the office. Run the tap two minutes first. It has to reach the lab cold, the same day.
  - episodes:
      - mail: A small favour about the account
        who: <cast.juice>
        thread:
          - they: >-
              This is an awkward one. My biggest stockist has gone to ninety days without so much as a letter, and the
              bottle people want paying up front, so I'm a bit squeezed in the middle. Could I split what I owe you for
              the last load over three months? I could also pay some of it in juice, if the shop would have it. I
              completely understand if not. You've always been decent to me and I didn't want to just go silent.
          - me: >-
              Thanks for telling me. Three months is all right, and <cast.books.first> will send dates.
              <cast.shop.first> will take twenty cases against it. I'd want the first payment in before any more fruit
              leaves here.
      - mail: The juice account
        who: <cast.books>
        thread:
          - they: >-
              I have sent the three dates as you asked. Forgive me, but I ought to mention that this is the second time
              in eighteen months, and that last time the final payment took a further ten weeks. I like him as much as
              everybody does. If he were to fail we should be an ordinary creditor and would see very little. Might we
              at least set a ceiling on what he can owe at once? I had one load in mind.
          - me: >-
              Yes, that's sensible. One load, and I'll tell him myself so it doesn't come from you. Bear in mind that if
              he goes under we have nobody else for the outgrades, so I have my own reasons for keeping him going.
  - only: not winter
    episodes:
      - dm: <cast.fore>
        lines:
          - they: Crew want to go on piece rate for the bunching.
          - me: All of them?
          - they: The fast four.
          - me: And the others?
          - they: Would earn the same as now and feel worse. And I'd be checking every bunch for size.
          - me: What would you do?
          - they: Team bonus over 600 a day. Try it for two weeks.
          - me: OK. I'll clear it with <cast.books.first>.
      - dm: <cast.fore>
        later: y
        lines:
          - they: Bunching averaged 655. Two rejects.
          - me: Happy?
          - they: Fast four say they're carrying the rest. They are a bit.
          - me: Leave it running for now.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.shop>
            says: The honesty box was two dozen eggs and a sack of potatoes short again
          - who: <cast.shop>
            says: It's every week now!
          - who: <cast.driver>
            says: its the grey estate car. seen him twice
          - who: <cast.boss>
            says: >-
              I believe I know who that is, and he has lost his wife and his job in one year. Please leave it with me.
          - who: <cast.shop>
            says: Oh no. Of course
          - me: I'll put the seconds crate out there with a Free sign.
  - episodes:
      - mail: Annual service of the irrigation set
        who: <cast.water>
        thread:
          - they: >-
              The service is complete. Main pump 4.0 bar at 28 cubic metres an hour. Bearings quiet. The pressure vessel
              had lost its charge and has been restored to 2.5 bar, which should cure the rapid cycling you mentioned.
              The filter sand has formed channels and is doing very little; it should be replaced.

              I removed a mouse nest from the control panel. Somebody has bypassed the low-level cut-out with a piece of
              wire. I have removed that too, and would ask that it is not put back.
          - me: >-
              Go ahead with the sand. I'll have a word about the wire. It was tripping for no reason, so could you look
              at the float when you come?
      - dm: <cast.mech>
        soon: y
        lines:
          - me: Do you know anything about a bit of wire in the pump panel?
          - they: might do
          - me: If that runs dry it's a new pump.
          - they: it was cutting out every 10 min and you said get the water on i dont care how
          - me: I did say that.
          - me: Next time tell me how, and hang a label on it.
  - only: not winter
    episodes:
      - dm: <cast.trainee>
        lines:
          - they: I've drilled the radish at <project> and there's still loads of seed in the hopper. Is that normal?
          - me: How much is loads?
          - they: Most of it
          - me: Scrape back a metre of each row and count.
          - they: Row 1 is fine. Nothing in 2 or 3. There's a cobweb in the tube
          - me: Everyone does it once. Your wheel marks are still there, so go again with row 1 shut off.
  - only: not winter
    episodes:
      - mail: Could a class come and see?
        who: <cast.school>
        thread:
          - they: >-
              One of our head teachers has asked whether thirty eight-year-olds could come and see where their lunch
              comes from. She did a quiz and a good many of them thought potatoes grew on a bush. They'd come by coach,
              with five adults, and bring sandwiches. One child uses a wheelchair and one has a serious allergy to bee
              stings. I said I'd ask, but that you're a working farm and not to get her hopes up. They have no budget, I
              should say.
          - me: >-
              We'd be glad to, and there's no charge. The track to <project> is hard all the way, so the chair will be
              fine, and it's well away from the hives. Ask her to ring me about dates. Every child gets to pull
              something up.
      - page: School visits
        text: |-
          Coach parks by the shop. No vehicles move in the yard while children are in it.
          Route: tunnels, <project>, the cold store for one minute, then the washer.
          Workshop and spray store locked.
          Hands washed with soap and running water before any eating. Gel does not count.
          Allow twice as long as you think for worms.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.fore>
            says: Water standing at the bottom of <project> again. Same place.
          - who: <cast.orchard>
            says: Clay pipe runs to the ash tree. Roots.
          - me: It isn't on the drainage map.
          - who: <cast.orchard>
            says: No.
          - me: Could you put a cane where you think it is?
          - who: <cast.orchard>
            says: Done it.
      - mail: Drain at <project>
        later: y
        who: <cast.digger>
        thread:
          - they: >-
              Found it a foot from your man's cane. Four inch clay, solid with roots for eight metres. Replaced with
              sealed plastic past the tree and put a new end on at the ditch. Running well. Keep off it with anything
              heavy for a month. Half a day plus pipe.
          - me: Thanks. I'll draw it on the map this time.
  - only: not winter
    episodes:
      - mail: "Delivery rejected: courgette length"
        who: <cast.buyer>
        thread:
          - they: >-
              Please be advised that 36 cases were rejected at intake this morning. Of 50 units sampled, 7 exceeded the
              maximum length of 21 cm, against a tolerance of 10 per cent. The product is available for collection for
              24 hours, after which it will be disposed of at your cost. The shortfall will be recorded against your
              service level.
          - me: By how much were they over? The photograph seems to show about half a centimetre.
          - they: Between 4 and 9 mm. I do sympathise, but intake have no discretion.
      - dm: <cast.driver>
        lines:
          - they: got the 36 cases back on. where do you want them
          - me: Ten to the shop. Rest to the food bank if you're passing.
          - they: im not but i will
          - me: Thanks. Get a signature for the weight.
      - page: Cutting for the supermarket
        text: >-
          Their limit for courgettes is 21 cm. Ours is now 19, because they keep growing for some hours after cutting
          and because people measure the curved ones differently.

          There is a notch on each knife handle. If in doubt it goes in the shop crate.

          Cut every day. One missed day puts a third of the crop over.

          Packhouse measures ten from every fifth case and writes down the longest.

          A rejected load is photographed on their dock before the driver signs anything.
  - episodes:
      - dm: <cast.shop>
        lines:
          - they: A customer wants to know if we spray! What do I say? She's standing here
          - me: Say yes, some crops, when we have to, and she can see the records.
          - they: She's asking about the kale
          - me: Nothing on that. It's been under mesh.
          - they: And the apples?
          - me: Yes, for scab. Several times a year.
          - they: OK thanks. She wants to think about it
      - page: What to say about spraying
        text: >-
          We are not organic and must never say or imply that we are.

          Most vegetables are grown under mesh and hoed, and many get nothing at all. Apples, potatoes and onions are
          sprayed against fungal diseases in most years.

          Every application is recorded, with the waiting time before harvest. Anybody may see the record for what they
          are buying.

          Do not say "chemical-free" or "natural".

          If you don't know, take their number and I will ring them.
  - only: not winter
    episodes:
      - mail: Numbers for next month
        who: <cast.labour>
        thread:
          - they: >-
              Just firming up! You asked for ten and I can definitely promise six, with another four very likely. Three
              of the six were with you before, including the brother and sister you liked. The poultry plant has put its
              rate up and it's indoors, so I won't pretend it's easy at the moment. If you could guarantee 35 hours
              whatever the weather, it would help me enormously.
          - me: >-
              I can guarantee 30, and find wet-day work in the packhouse. I'm going to plan on six, so please tell me as
              soon as any of the four is real.
      - meeting: Planning for six
        who: [<cast.fore>, <cast.pack>]
        place: Packhouse office
        notes: >-
          Work in the plan comes to about 390 hours a week. Six extra people plus our own gives 310.

          Drop the second hand-weeding of the onions and accept smaller ones. Stop bunching beetroot and sell it loose.

          <cast.pack.first> can lend two people after the lorry has gone, but not on box days.

          <cast.fore.first> doesn't want overtime to be the answer. Last time people were making mistakes with knives by
          the end of the week.

          Card in the shop window for students. I'll ask last year's list first.
  - episodes:
      - meeting: Seed order
        who: [<cast.agro>, <cast.shop>, <cast.fore>]
        place: Farm office
        notes: |-
          Our main carrot has been withdrawn. Split between two replacements and compare them side by side at <project>.
          Drop the purple sprouts. <cast.shop.first> liked them but we sold 40 kg.
          <cast.fore.first> asks for the upright lettuce again, as it is quicker to cut and easier on backs.
          Germination test on everything left over before ordering. Parsnip gets thrown away regardless.
          Prices up about 9 per cent overall.
      - mail: Your sowing list, a few queries
        who: <cast.plants>
        thread:
          - they: >-
              Thank you for the list, which is the first I've had from anybody. Just three things. You've put 4,000
              celeriac where last year was 1,400, and I wondered if a finger slipped. The red cabbage you want is only
              available as treated seed, and I know some of your box customers ask. And two of your leek batches are
              down for the same week, which I can do, but you told me last year never to let you do that again.
          - me: >-
              Celeriac should be 1,400, well caught. Use the other red cabbage, the one we had before. And move the
              second lot of leeks back a fortnight, with my thanks.
  - episodes:
      - dm: <cast.orchard>
        lines:
          - they: Deer in the young trees.
          - me: How many damaged?
          - they: Nineteen. Six won't come back.
          - me: Where are they getting in?
          - they: Under. By the stream.
          - me: Take <cast.trainee.first> and a roll of the heavy net.
          - they: Right.
      - todo: Order six replacement trees
        soon: y
        text: Same variety and rootstock as the row. Ask for feathered two-year-olds, and get taller guards.
      - dm: <cast.trainee>
        lines:
          - they: Is it ok that <cast.orchard.first> didn't say anything for three hours?
          - me: That's normal. Did you get the net in?
          - they: Yes, pegged right down to the stream bed. He redid two of my knots
          - me: Only two?
          - they: And he gave me half a sandwich
          - me: Good. Can you both check it again in a week, in case they've tried somewhere else?
  - episodes:
      - mail: A letter from the new people at the cottages
        who: <cast.boss>
        thread:
          - they: >-
              I have had three pages from the couple at the end cottage. They object to the bird scarer, to mud on the
              road, to a tractor at ten past six, and to a smell. They say that they moved here for the peace. I am
              inclined to reply that it is a farm, but I thought I had better ask first whether they have a point about
              anything.
          - me: >-
              They do about the scarer. Its light sensor failed and it fired all night at least twice. That's mended and
              I've turned it to face away. We'll sweep the road after carting. The tractor and the compost I can't help.
              I'll call round with a box and my number.
      - note: Called at the end cottage
        text: |-
          Stayed an hour. He works nights at the hospital, which the letter didn't say.
          Their bedroom faces the yard gate. It's the reversing bleeper that wakes him, more than the engine.
          Ask <cast.mech.first> about the hissing kind.
          Said I'd text the day before we turn compost.
          She still thinks we shouldn't start before eight. Didn't agree to that. Took the box, though.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.pack>
            says: Label printer down. Lorry in 90 min.
          - who: <cast.mech>
            says: is it the one you hit
          - who: <cast.pack>
            says: It's the only one.
          - who: <cast.books>
            says: I have the old one under my desk, if that helps. Sorry, I should have said.
          - who: <cast.pack>
            says: Bring it.
          - me: Check the date format on the first label. That one does month first.
          - who: <cast.pack>
            says: Caught it. Loaded with 6 min spare.
  - episodes:
      - mail: Electricity by the half hour
        who: <cast.books>
        thread:
          - they: >-
              I hope this is not a nuisance. I asked the supplier for our half-hourly readings and something is drawing
              about six kilowatts all night, every night, over and above the cold stores. It began in the second week of
              last month. Over a year it would cost roughly what we make on the whole of the rhubarb. I have been round
              the office and it is not us.
          - me: That's when we started the propagation bench. I'll look.
      - dm: <cast.mech>
        soon: y
        lines:
          - me: Is the heated bench on a thermostat?
          - they: "yes"
          - they: probes hanging outside the tunnel tho
          - me: Since when?
          - they: since someone moved the trays id say. put it back in the sand
  - episodes:
      - mail: Cover crop for <project>
        who: <cast.agro>
        thread:
          - they: >-
              You asked about the twelve-species mixture in the catalogue.

              1. Four of the twelve will not establish on that soil.

              2. Two are brassicas and would spoil the rotation.

              3. Rye and vetch will do nine tenths of the job for two fifths of the price.

              4. If you want flowers by the road for the customers, say so, and I will add a strip of phacelia. That is
              a perfectly good reason but it is not agronomy.
          - me: Rye and vetch, then, and the strip by the road please. Send me the seed rates and I'll order it.
  - episodes:
      - dm: <cast.driver>
        lines:
          - they: van says add exhaust fluid or it wont start in 80km
          - me: How long has it been saying that?
          - they: it started at 2000
          - me: There's a can in the workshop. How far is the rest of the round?
          - they: about 75
          - me: Buy some at the next garage. Keep the receipt.
      - mail: the north round
        who: <cast.driver>
        thread:
          - they: >-
              While I think of it. The round has got in a silly order because every new customer just gets stuck on the
              end. I cross the bridge four times. Ive written it out how I would do it and its 19 km shorter, its on the
              back of a delivery note on your desk. Only thing is the lady at the almshouses would get hers after lunch
              not before and she does wait at the window for it, so I would want to tell her myself first.
          - me: >-
              That is nearly a thousand kilometres a year. Do it, and if you'd sooner keep her where she is and save 17,
              that's fine by me.
  - only: not winter
    episodes:
      - mail: what's good
        who: <cast.chef>
        thread:
          - they: >-
              redoing the menu. don't send me the list, i've read the list. what have you got that's really good right
              now that nobody's buying
          - me: >-
              Shoots off the old kale plants, which are sweeter than the leaves. Green coriander seed, from a bed that
              bolted in the tunnel. And a yellow-fleshed potato that looks terrible and is the best thing we grow. I'll
              put a bag of each on the van.
          - they: yes to potato. yes to the seed, all of it. no to the kale. send prices with the next delivery
  - episodes:
      - dm: <cast.trainee>
        lines:
          - they: I failed the sprayer test. Sorry. I know the farm paid
          - me: Which part?
          - they: The calibration sum. I can do it at home but he was standing there with the clipboard
          - me: Everything else passed?
          - they: "Yes"
          - me: Then it's one section to resit. We'll do one every day at break with me staring at you.
      - todo: Rebook the calibration section for <cast.trainee.first>
        soon: y
        text: Ask if he may use his own worksheet. Write out ten practice sums with our nozzles and speeds.
  - only: not winter
    episodes:
      - channel: <room>
        lines:
          - who: <cast.fore>
            says: Mesh has blown off at <project>. Half of it's in the hedge.
          - me: Torn?
          - who: <cast.fore>
            says: One sheet ruined. Two ok. Bags were every five metres, should be two.
          - who: <cast.trainee>
            says: We ran out of bags, I should have said
          - who: <cast.agro>
            says: >-
              How long was the crop uncovered? If more than a day, look under the leaves before you put it back, or you
              will be shutting them in.
          - who: <cast.fore>
            says: Looking now.
  - episodes:
      - mail: Remote monitoring offer
        who: <cast.water>
        thread:
          - they: >-
              I am asked by my office to tell all customers about our remote monitoring package, and the leaflet is
              attached. It reports pump pressure and flow to your telephone every minute, for a monthly charge. I should
              mention that it depends on a mobile signal, and that when I am in your pump house I have to walk to the
              top of the lane to ring in.
          - me: >-
              Thank you. We'll leave it for now, then. Let me know if they bring out one that works without a signal.
      - dm: <cast.mech>
        lines:
          - they: could do that pump alarm ourselves you know
          - me: How?
          - they: pressure switch and an orange beacon on a pole. see it from anywhere on the farm
          - me: Cost?
          - they: got a beacon off the old combine
          - me: Go on then. Not wired into their panel, or we lose the warranty.
  - episodes:
      - meeting: Rent review, <project>
        who: [<cast.boss>, <cast.books>]
        place: Farmhouse kitchen
        notes: >-
          The owner's agent is asking 30 per cent more, on the strength of what a solar firm paid up the road.

          <cast.books.first>: the field stands about 12 per cent before it earns nothing.

          We limed it and put in the water main at our own cost. I will dig out the receipts.

          Offer 8 per cent for a ten-year term. <cast.boss.first> will go to see the owner herself, as they were at
          school together.
      - dm: <cast.boss>
        later: y
        lines:
          - they: I have had tea with her. She knew nothing about the 30 per cent.
          - me: So where are we?
          - they: Ten per cent, and five years only. Her son has views.
          - me: I can live with ten. Five years means I won't plant trees on it.
          - they: No. I thought not.
      - todo: Draft the new terms for <project>
        soon: y
        text: >-
          Five years at ten per cent more. Add a clause that pays us back for unused lime and for the water main if the
          land is taken away early. Receipts are in the grey cabinet.
  - episodes:
      - dm: <cast.fore>
        lines:
          - they: One of the crew has a baby due and wants lighter work. She only told me today.
          - me: How far on?
          - they: Five months. Thought we'd let her go.
          - me: We won't. No lifting crates, nothing near the spray store. Would she do seeding and labels?
          - they: She'd like that. Same hours?
          - me: Same hours, same pay. I'll do the risk assessment with her, and you there if she wants.
      - mail: Maternity arrangements
        who: <cast.books>
        thread:
          - they: >-
              I have looked into it and she qualifies for paid leave, as she has been with us without a break for longer
              than she realised. I am afraid there are three forms. I have filled in what I can and marked the places to
              sign. She is also entitled to go to her appointments in working time, and I gather she has been taking
              those unpaid, so I have put seven hours back on her next payslip. I hope that was right.
          - me: >-
              Quite right, thank you. Could you go through the forms with her in person? She'll say she understands them
              whether she does or not.
  - only: not winter
    episodes:
      - mail: Compost change, please read
        who: <cast.plants>
        thread:
          - they: >-
              We're moving all our modules to a peat-free mix from the next sowing, and I wanted you to hear it from me.
              The plants are every bit as good but they behave differently. The top looks dry when it's wet underneath,
              so people overwater, and they run out of feed about four days sooner. The plugs are also a little more
              crumbly. Would you try a few trays through your planter before I do your whole order that way?
          - me: Send six and we'll try them at <project>.
      - channel: <room>
        lines:
          - who: <cast.fore>
            says: "New plugs: about one in twelve falls apart in the cups."
          - me: And if they're wetter?
          - who: <cast.fore>
            says: One in thirty. Soak them an hour before.
          - me: I'll tell the nursery. That'll do.
  - only: not winter
    episodes:
      - note: Walk round <project>
        text: |-
          Top end even, good colour. Bottom third patchy, follows the old hedge line.
          Fat hen at two leaves. Hoe this week or hand-weed next.
          Hydrant by the second gate is weeping.
          Dug three holes. Roots turn sideways at 22 cm in the wheelings.
          Hare. Ladybird larvae on the headland, so hold off on the aphids.
      - mail: Your patchy bottom third
        who: <cast.agro>
        thread:
          - they: >-
              You asked whether it is disease. It is not.

              1. The old aerial photograph shows a hedge and a pond there, removed about fifty years ago. The pond was
              filled with subsoil.

              2. The plants are short of air at the root, and look short of nitrogen as a result. More nitrogen will not
              help.

              3. Loosening to 30 cm when it is dry would help for two or three years.

              4. Or you could put the pond back. I am half serious.
          - me: >-
              Let's loosen it after this crop. Could you send me the photograph? <cast.boss.first> may remember the
              pond.
  - episodes:
      - dm: <cast.pack>
        lines:
          - they: Two fingers of a blue glove missing. Found at the break check.
          - me: What's been packed since the last one?
          - they: 14 crates of leeks. All still here.
          - me: Go through them.
          - they: Already are.
          - they: Found. Crate 9. Releasing the rest.
      - mail: Gloves
        who: <cast.pack>
        thread:
          - they: >-
              Third split glove this month. All from the cheap box we changed to. Thinner by a third, I measured. Saving
              is about the price of a sandwich a week. Each search stops four people for 25 minutes. Want to go back to
              the old ones. Have 18 boxes of the cheap left, workshop can have them. Need a yes today to catch the
              order.
          - me: >-
              Yes, go back to the old ones. Order enough for three months, and I'll tell <cast.books.first> why the
              price has gone up.
home_sagas:
  - firm: <Harker|Lowell|Tansy> Brass Repairs
    fee: <135|160|185>
    learn:
      key: band solo
      value: played the euphonium solo at the brass band's concert
    episodes:
      - chat: <cast.band>
        lines:
          - they: >-
              So. The slow air in the second half. Our first euph is having his teeth done and can't play for two months
          - me: "No"
          - they: I haven't asked yet!
          - me: I've been second euphonium for nine years for a reason
          - they: It's 32 bars. There's one high note. I've put the part through your door
          - me: Which high note
      - mail: Euphonium with a sticking third valve
        who: <outsider>
        thread:
          - me: >-
              I have an old four-valve euphonium whose third valve comes up slowly, and I've been getting away with it.
              I now have a solo. It also has a dent in the bottom bow from falling off a trailer. Could you look at it,
              and how long would you need it for?
          - they: >-
              Thanks for dropping it in. The valve casing is slightly out of round, which I can lap. It has also not
              been cleaned inside for a very long time, and I removed what I believe is straw. With new felts and the
              dent raised it comes to <saga.fee>. You should find the top register a good deal easier, as the water key
              was leaking.
      - paid: <saga.firm>
        costs: <saga.fee>
        category: leisure
        text: Euphonium valve, clean and dent
      - chat: <cast.partner>
        lines:
          - they: how many more times is it going to be that same bit
          - me: Till I get it three times running
          - they: <my.dog.name> has gone to sit in the bath
          - me: I'll go out to the shed
          - they: it is getting better. the start is really nice actually
      - note: Slow air, from rehearsal
        text: |-
          Breathe after bar 6 and bar 14, not in the middle of the phrase.
          I rush the quavers at letter C. Listen to the basses.
          The top note is in bar 27. More air and less lip. Hit it 4 times out of 7.
          Warm the instrument during the piece before, it goes flat sitting on my knee.
          Long notes, ten minutes a day. Lip is gone after 25 minutes so stop there.
          White shirt needs a button.
      - event: Band concert
        later: y
        place: Memorial Hall
      - group: <family>
        lines:
          - who: <cast.dad>
            says: I thought it went very well. One note got away from you but you went back for it. Dad
          - who: <cast.sis>
            says: Video is 4 minutes of the back of someone's head. Sounded good though
          - me: I split the top one. Knees were going the whole way through.
          - who: <cast.dad>
            says: The lady next to me had her handkerchief out. She may have had a cold. Dad
      - chat: <cast.band>
        lines:
          - they: Conductor wants to know if you'd do it again at the next one
          - me: Ask me when I've stopped hearing that note
          - they: Nobody minded. Have a think, he needs to know in a couple of weeks
          - me: OK. I'll hang on to the part for now
  - firm: <Clearwater|Linden|Eastgate> Hearing
    learn:
      key: father's hearing
      value: went with their father to have hearing aids fitted at <saga.firm>
    episodes:
      - chat: <cast.sis>
        lines:
          - they: Rang Dad. Asked about his knee and he told me about the boiler. Twice
          - me: He's all right face to face
          - they: He's lip reading you. You don't notice because you see him all the time
          - they: Forty years next to a vacuum pump. He needs a test
          - me: You tell him then
          - they: I'm not the one who's twenty minutes away
      - chat: <cast.dad>
        lines:
          - me: >-
              I'm getting my ears tested, for the tractor work. They do two for one. Will you come and keep me company?
          - they: I know what you are doing. Dad
          - me: Is that a no?
          - they: I will come if we can go to the ironmonger after. Dad
      - event: Hearing tests with Dad
        place: <saga.firm>
      - mail: Your results, and your father's
        who: <outsider>
        thread:
          - they: >-
              As your father agreed, I am copying you in. He has a moderate to severe loss in the higher frequencies in
              both ears, so he hears that people are speaking but misses the consonants. He has taken a pair of aids on
              a free trial. They need to be worn all day for several weeks before they stop sounding tinny.

              Your own test shows a dip at 4 kHz in the left ear, which is typical of noise. It is mild, but it will not
              recover, and I would urge you to wear protection.
          - me: Thank you. I only came as a decoy, so that's a bit of a shock. I will.
      - group: <family>
        later: y
        lines:
          - who: <cast.sis>
            says: How are the aids, Dad?
          - who: <cast.dad>
            says: The newspaper is deafening. They are in the drawer for best. Dad
          - who: <cast.sis>
            says: That's not how they work
          - me: Try just mornings this week. I'll wear my ear defenders if you do.
          - who: <cast.dad>
            says: We shall see. Dad
      - chat: <cast.dad>
        later: y
        lines:
          - they: There is a wren in my hedge. I thought they had all gone years ago. Dad
          - me: So you've got them in
          - they: Mornings only. Do not tell your sister. Dad
      - mail: Dad's hearing aids, keeping them
        later: y
        who: <cast.sis>
        thread:
          - they: >-
              The trial is nearly over and he says he'll keep them, but he's seen the price and is talking about sending
              one back. I've rung the shop and paid for both, and told him it was covered by a scheme. Please back me up
              if he asks. I don't want anything from you, you do all the driving. What I would like is for you to check
              the little wax filters when you're there, because he can't see to change them and he won't say. They're in
              the blue box by the bread bin. Also is he eating properly? He looked thin on the video.
          - me: >-
              Thank you, that's a lot of money. I don't like fibbing to him but I won't bring it up. I'll do the
              filters. He's eating, though it's mostly toast and eggs since he gave up the big shop. I'll start taking a
              hot meal over when I go. It would be good if you could come for a few days some time.
  - firm: <Brookes|Fairlie|Underhill> Drainage
    fee: <290|340|385>
    learn:
      key: septic tank
      value: had the septic tank emptied and its outlet mended by <saga.firm>
    episodes:
      - chat: <cast.partner>
        lines:
          - they: the shower's gurgling and there's a very green patch on the lawn
          - me: How green
          - they: when did we last have the tank emptied
          - me: Two years?
          - they: i've found the receipt. it's six
          - me: I'll dig down and have a look on my day off
          - they: you'll ring someone
      - mail: Septic tank backing up
        who: <outsider>
        thread:
          - me: >-
              Our tank hasn't been emptied for six years and the ground over the outlet is wet. It's a concrete
              two-chamber one, about 25 metres from the lane, with a narrow gate. Two people in the house. Could you
              empty it and tell me whether the soakaway has had it?
          - they: >-
              We carry 40 metres of hose so the gate is no problem. Please have both lids uncovered and any animals
              indoors. Emptying with a camera check is <saga.fee> including small repairs. If solids have gone through
              to the soakaway you could be looking at a new one, which is a much bigger job, but let's not get ahead of
              ourselves.
      - chat: <cast.lane>
        lines:
          - they: >-
              Saw the tanker! Is it the soakaway? Ours went the year we came. I've still got the drawings, and I did a
              lot of reading on reed beds
          - me: Just a broken outlet pipe, he thinks. We've been lucky.
          - they: Oh
          - they: Well if you ever do want to talk reed beds
          - me: I'll know where to come. Sorry about the smell.
      - paid: <saga.firm>
        costs: <saga.fee>
        category: home
        text: Tank emptied and outlet pipe replaced
      - note: Septic tank
        text: |-
          Lids are 4 paces from the washing line post, towards the plum.
          Empty every two years. He says the soakaway is tired but working.
          No fat, no wipes, go easy on bleach. Spread the washing over the week.
          Don't park on it.
      - chat: <cast.partner>
        later: y
        lines:
          - they: lawn's drying out
          - me: Told you it'd be fine
          - they: i've put a reminder in for 2 years anyway
          - me: Ok
  - firm: Hill Farmers Helpline
    learn:
      key: standing call
      value: rings their friend from college every week, since he went through a bad patch
    episodes:
      - chat: <cast.college>
        lines:
          - me: Haven't heard from you in a while. How did the sale go?
          - they: didnt go
          - me: Prices bad?
          - they: didnt get them loaded. all fine just behind with things
          - me: That's not like you
          - me: Shall I ring?
          - they: in the middle of something
      - chat: <cast.partner>
        soon: y
        lines:
          - me: <cast.college.first> has missed a sale and won't pick up. Third time I've tried.
          - they: is he still on his own up there
          - me: Since his mother went into the home
          - they: keep ringing. ring at dinner time when he's indoors
          - they: and ask him properly, don't talk about sheep for an hour
      - mail: Worried about a friend
        who: <outsider>
        thread:
          - me: >-
              A friend who farms alone has stopped opening his post and is missing sales. I got him on the phone at last
              and he said he's tired of all of it. I asked directly whether he had thought of harming himself and he
              said no, and I mostly believe him. I live too far away to drop in. What can I usefully do?
          - they: >-
              You did the right thing by asking, and it is fine to ask again. If you ever think he is in danger, ring
              the emergency services. Otherwise, unopened post is very often where it starts, and it is something we can
              help with. We have a volunteer near him, a retired sheep farmer, who will sit at the table and go through
              it. He has to agree to the visit. Do encourage him to see his doctor too. Regular short calls tend to help
              more than one long one.
      - chat: <cast.college>
        lines:
          - me: >-
              There's a retired sheep man near you who'll come and do the post with you. No charge, no forms. Can I give
              him your number?
          - they: dont need a social worker
          - me: He had 900 ewes
          - they: what breed
          - me: I don't know. Ask him.
          - they: go on then
      - note: Ring <cast.college.first>
        text: |-
          Every week, about seven, when he's in.
          Ask what he's eaten. Ask if he's booked the doctor.
          His sister's number is in the back of the diary.
          Don't offer solutions for the first ten minutes.
      - chat: <cast.college>
        later: y
        lines:
          - they: your man came. 2 feed sacks of envelopes
          - they: one was a cheque
          - me: How are you feeling?
          - they: bit better. not great. booked the doctor
          - me: Good. I'll ring as usual.
          - they: you dont have to keep doing that
          - they: but ok
      - mail: numbers
        who: <cast.college>
        thread:
          - they: >-
              your man says i should show these to somebody who knows me. dont ring about it just write. overdraft is at
              the limit and has been since mum went in. the support payment never came because i never sent the form, he
              thinks we can still appeal. 310 ewes and id be better with 200 and letting the top ground to next door.
              dad would have hated that. i cant tell any more if its sensible or if im just tired. sheet attached, its a
              photo sorry
          - me: >-
              I've been through it twice. It's sensible. The top ground loses you money even in a good year, and the
              rent would cover the interest with a bit over. Let it for one year only, so that you aren't deciding
              anything for good while you feel like this. Get the appeal in first. I've put a few notes on the sheet,
              and we needn't talk about it on the phone unless you want to.
  - only: not winter
    firm: <Quarry Road|Old Mill|Tollgate> Reclamation
    fee: <120|145|170>
    learn:
      key: bread oven
      value: built a clay oven in the garden with a neighbour
    episodes:
      - chat: <cast.lane>
        lines:
          - they: >-
              I have been reading about clay ovens. You have clay, and a corner doing nothing. I have a book and no
              corner
          - me: What does <cast.partner.first> say?
          - they: It was she who mentioned the corner
          - me: How big?
          - they: Hardly bigger than a kennel
      - note: Oven, what we need
        text: |-
          Inside 70 cm across. Base waist high, on the old slab behind the shed.
          One part clay to two of sharp sand, about 14 buckets. Straw in the second layer.
          Empty bottles under the floor for insulation. <cast.lane.first> is collecting them.
          At least three metres from the fence and the oil tank.
          Needs a roof of some sort or it will wash away. Two sheets of tin left from the wood store.
          Dry for a week before any fire.
      - mail: Firebricks
        who: <outsider>
        thread:
          - me: >-
              I'm after about thirty used firebricks, flat enough for the floor of a bread oven, and sixty ordinary ones
              for the base. Do you have any? I can collect.
          - they: >-
              We have firebricks out of an old bakery, a bit sooty but sound, and plenty of common reds. <saga.fee> the
              lot if you pick them out yourself. Bring gloves. Don't be tempted by the storage heater blocks next to
              them, people always are.
      - paid: <saga.firm>
        costs: <saga.fee>
        category: home
        text: Firebricks and reclaimed bricks
      - event: Build the oven with <cast.lane.first>
        place: Our garden
      - chat: <cast.lane>
        lines:
          - they: There is a crack. I could get a coin in it
          - me: You said a small fire for the first week
          - they: It began small
          - they: The book says cracks are part of the oven's character. It also says to start again if they're over 5mm
          - me: Fill it with slip and leave it a few days. I'll come and look
      - group: <friends>
        later: y
        lines:
          - me: First firing of the oven. Two flatbreads cremated, one raw, one very good.
          - who: <cast.lane>
            says: I maintain the door is 63 per cent of the dome height as specified
          - who: <cast.band>
            says: When are we invited??
          - who: <cast.college>
            says: looks like a molehill
          - me: When I can get two in a row right
  - firm: <Slipway|Lantern|Northbank> Dance Studio
    fee: <48|56|64>
    learn:
      key: dancing
      value: goes to a beginners' dance class with their partner, and leaves the phone in the car
    episodes:
      - chat: <cast.partner>
        lines:
          - they: you went in again. on your one day
          - me: Only to check the vents
          - they: three hours. i ate both lunches
          - me: I'm sorry
          - they: i'm not even cross any more which is what worries me
          - me: Can we talk when I'm in?
          - they: if you're awake
      - note: What we said
        soon: y
        text: |-
          She counted: I've been in on 9 of the last 11 days off.
          She doesn't mind harvest. She minds that it's never not harvest.
          <cast.fore.first> has offered to do the checks and I keep saying no. Why?
          One thing a week, booked and paid for, that she picks. Phone stays in the car.
      - chat: <cast.sis>
        lines:
          - me: Can I ask you something. Did Mum mind, about Dad never being off?
          - they: Of course she minded
          - they: We had one holiday in 14 years and he came home on day 3 for a calving
          - me: I don't remember her saying anything
          - they: Not to you. You were out in the yard with him
          - they: Why, what's happened
          - me: Nothing. Well, a bit of a row. I'm trying to sort it out
          - they: Ring me later if you want
      - mail: Beginners' class, two people
        who: <outsider>
        thread:
          - me: >-
              My partner has chosen your beginners' swing class. I should say that I have never danced and have been
              told I walk as if over ploughed land. Do we need special shoes, and do we have to change partners?
          - they: >-
              You sound like most of our beginners! Any clean shoe with a smooth sole is fine, just no boots. We do
              rotate partners, as people learn faster, but couples are welcome to stay together. The first class for
              two, with the practice session after, is <saga.fee>, paid at the door.
      - event: Dance class with <cast.partner.first>
        place: <saga.firm>
        costs: <saga.fee>
        category: leisure
      - chat: <cast.partner>
        lines:
          - they: you were counting out loud the whole time
          - me: It's the only way I know where I am
          - they: i had a lovely time
          - they: did you look at your phone in the interval
          - me: No. Nothing had happened anyway
          - they: good. i'll see if they've got places next month
  - only: not winter
    firm: <my.vet>
    fee: <110|135|155>
    episodes:
      - chat: <cast.partner>
        lines:
          - they: <my.dog.name> keeps shaking that left ear and crying
          - me: Could be a grass seed. Can you see anything?
          - they: won't let me near it
          - me: Book the first slot they've got, I'll pay. Don't poke.
      - paid: <my.vet>
        soon: y
        costs: <saga.fee>
        category: pets
        text: Sedation and seed removed from ear
      - chat: <cast.partner>
        lines:
          - they: vet rang to ask how the ear is. she says the seed just missed the drum
          - me: It looked less red to me. Did you do the drops?
          - they: one lot. it needs two of us really. 5 more days
  - firm: Crossroads Stores
    episodes:
      - group: <family>
        lines:
          - who: <cast.sis>
            says: I'm doing a photo book of the old dairy. Need names for the cows in the attached
          - who: <cast.dad>
            says: Left to right, Duchess, 114, Maud, Maud's daughter, and the one that kicked. Dad
          - who: <cast.sis>
            says: And who's the child on the gate?
          - who: <cast.dad>
            says: One of you two. Dad
          - me: It's me. Those are your boots though
      - mail: The photo book, and what I need from you
        who: <cast.sis>
        thread:
          - they: >-
              It's for Dad, so don't mention it again in the family chat, I shouldn't have. He thinks it's for me. I've
              scanned 140 and need to get to 60. Folder is shared. Please mark the ones that matter to you, and don't
              just pick the ones with machinery in. There's nothing at all from the year the herd was sold. Do you have
              any? I wasn't there, as you have pointed out in the past.
          - me: >-
              I've marked 22, only five with tractors. I have one from the sale, of him sweeping the parlour after the
              lorries had gone. I don't know if he'd want it in. I'll send it and you decide.
  - firm: <Ashdown|Coppice|Blackcap> Chimney Sweeps
    fee: <70|85|95>
    episodes:
      - mail: Your stove and flue
        who: <outsider>
        thread:
          - they: >-
              Swept today, certificate attached. I took out about a bucket and a half, with some tar near the top, which
              usually means wood that isn't dry or shutting the stove down overnight. The door rope was flat and I have
              replaced it. Your carbon monoxide alarm expired two years ago, so please get a new one. Card payment of
              <saga.fee> received with thanks.
          - me: >-
              Thanks. It's apple prunings mostly, and I've probably been burning them a year too soon. I'll get the
              alarm.
      - paid: <saga.firm>
        costs: <saga.fee>
        category: home
        text: Chimney swept and door rope
      - note: Firewood
        soon: y
        text: |-
          Left bay is two years old, burn that first. Right bay is last year's, leave it alone.
          Split anything thicker than my wrist. Under 20 per cent on the meter, tested on a fresh face.
          Get the tin back on the roof of the store.
          New alarm goes on the wall by the stairs. Write the date on it.
  - firm: Crossroads Stores
    episodes:
      - chat: <cast.sis>
        lines:
          - they: >-
              Your niece has to interview someone with an unusual job. I said farming isn't unusual, she says it is in
              her class
          - me: Go on
          - they: 1 what time do you get up 2 what is your favourite vegetable 3 are you rich
          - me: Quarter past five. Leek. No.
          - they: She needs full sentences
          - me: Get her to ring me after six then
      - chat: <cast.sis>
        later: y
        lines:
          - they: She got a star. Teacher has written "is this true?" next to the bit about the worms
          - me: What did she put?
          - they: That you count them for money
          - me: That's more or less right
          - they: She wants to know if you'll come in on careers day. I said you'd be busy
          - me: You could have asked me
  - only: not winter
    firm: Crossroads Stores
    episodes:
      - chat: <cast.lane>
        lines:
          - they: Small matter. My hens have been getting through to your side and I fear they've had your seedlings
          - me: I wondered. I'd been blaming pigeons.
          - they: I'm mortified. I've ordered a taller fence
          - me: They're going under, by the water butt. One plank would do it
          - they: I've ordered it now
      - chat: <cast.partner>
        lines:
          - they: there's a dozen eggs on the step with a note saying REPARATIONS
          - me: That'll be <cast.lane.first>
          - they: there's also a hen on the step
          - me: Put her back over, he'll only be upset
          - they: what did we lose in the end
          - me: All the chard and most of the sweet peas. I'll sow again
  - firm: <Stanway|Holt> Workwear
    fee: <95|115|130>
    episodes:
      - mail: Boots split after five months
        who: <outsider>
        thread:
          - me: >-
              The boots I bought from you five months ago have split across both toes where they bend. I attach
              photographs and the receipt. They've been worn every day, but they are sold as farm boots. Will you
              replace them?
          - they: >-
              Thank you for the photographs. The maker regards cracking at the flex point as wear where there has been
              contact with manure or fertiliser, so I am unable to replace them free. As a gesture I can offer the
              heavier model at a third off, which comes to <saga.fee>.
          - me: >-
              That's disappointing after five months, but I need boots. I'll take the heavier ones, same size. How long
              is delivery?
      - paid: <saga.firm>
        costs: <saga.fee>
        category: shopping
        text: Replacement boots
      - note: Boots
        text: >-
          New ones are half a size big, wear the thick socks.

          Maker says rinse them every night and keep them away from the stove. I have been standing them right beside
          it, which probably did for the last pair.

          Receipt is in the dresser drawer. Guarantee is six months.

          Old pair will do for the garden if I patch the left one.
  - firm: Crossroads Stores
    episodes:
      - group: <friends>
        lines:
          - who: <cast.band>
            says: Band needs a trailer for the chairs and the big drum. Anyone? Anyone with a trailer?
          - who: <cast.lane>
            says: I have a roof rack
          - who: <cast.band>
            says: Thank you. Anyone else
          - me: It's got compost in it
          - who: <cast.band>
            says: We don't mind!
          - me: You will. I'll hose it out.
      - chat: <cast.band>
        lines:
          - they: Thank you for the trailer. Bass drum smells a bit but he says it's improved the tone
          - me: Did everything get back?
          - they: All but one music stand and a chair that I don't think was ours
          - they: Also while I've got you, we need a treasurer
          - me: "No"
          - they: Worth a try. See you at practice x
  - firm: <Parkside|Bridge Street> Skin Clinic
    fee: <90|110|125>
    episodes:
      - chat: <cast.partner>
        lines:
          - they: that thing on the back of your neck is bigger
          - me: It's where my collar rubs
          - they: i took a photo of it last year while you were asleep. it's bigger
          - me: Send me it?
          - they: book it
      - event: Skin check
        place: <saga.firm>
        costs: <saga.fee>
        category: health
      - chat: <cast.partner>
        soon: y
        lines:
          - me: Sun damage, not cancer. She froze it off. Back in a year.
          - they: oh thank god
          - me: And I'm to wear a hat with a flap
          - they: i'm buying it. you don't get a say
      - mail: After your treatment
        who: <outsider>
        thread:
          - they: >-
              Following your visit, this is to confirm that one patch of sun-damaged skin on the back of the neck was
              treated by freezing. It may blister and should heal within three weeks. Keep it clean and do not pick the
              scab. Two smaller patches on the left ear and the back of the right hand were photographed and need no
              treatment at present. As you work outdoors we advise a high-factor sunscreen every day, including when it
              is overcast. Please come back sooner than a year if anything bleeds, grows or fails to heal. Your payment
              was received with thanks.
  - only: not winter
    firm: Crossroads Stores
    episodes:
      - chat: <cast.dad>
        lines:
          - they: I have your grandfather's scythe here and the stone. It wants using. Dad
          - me: I'd love it. I don't know how to set it though
          - they: It is set for a man of five foot four. You will have to stoop. Dad
          - me: Will you show me?
          - they: Come early while the grass is wet. Dad
      - event: Scythe lesson
        place: Dad's back garden
      - note: What Dad said about the scythe
        soon: y
        text: >-
          Keep the blade on the ground both ways. It slices, so don't chop.

          Take a narrow strip, about a hand's width each swing, and turn from the waist.

          Stone it every five minutes, before it feels blunt.

          Oil the blade and hang it high.

          He did two rows and then had to sit down. Said it was to watch me. He was quite out of breath, keep an eye on
          that.
  - firm: <Westfold|Three Parishes> Horticultural Society
    episodes:
      - mail: Would you judge our vegetable classes?
        who: <outsider>
        thread:
          - they: >-
              Our usual judge has retired and your name was put forward for our next members' show. There are fourteen
              classes and it takes about two hours, with lunch. I should warn you that two of our onion growers have not
              spoken for some years and that both will want a word with you afterwards. We can offer a bottle of
              something.
          - me: >-
              It's kind of you, but I'd be the wrong person. I grow for weight per hour and wouldn't know a show onion
              from a good one. My father showed for thirty years and is afraid of nobody. Shall I ask him?
          - they: Please do.
      - chat: <cast.dad>
        soon: y
        lines:
          - me: The horticultural society wants a vegetable judge. I've given them your name.
          - they: Which society. Dad
          - me: <saga.firm>
          - they: I know them. When is it and would I need a lift. Dad
          - me: I'll get them to ring you with the date. I can take you
          - they: Very well. Not before ten. Dad
