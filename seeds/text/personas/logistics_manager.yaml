# text/trade.yaml says how each rule of the trade's vocabulary is used.
document: [route plan, peak forecast, carrier scorecard, traffic management plan, loading procedure, driver handbook,
  slotting proposal, stock variance report, tender response, service level agreement, labour model, dock timetable,
  incident report, rate card, customs procedure, capacity study, cutover plan, damage claim summary,
  fleet replacement case, packing specification, site induction pack, contingency plan, fuel usage report,
  shift pattern proposal, returns process map, hazardous goods guide]
bought_service: [racking inspection, floor line marking, dock leveller service, forklift training,
  independent stocktake, yard resurfacing, wireless coverage survey, pest control treatment, trailer rental,
  temperature mapping, sprinkler test, roller door repair, lighting upgrade, security camera installation,
  location labelling, conveyor overhaul, weighbridge calibration, vehicle livery, drain clearance, perimeter fencing,
  manual handling course, telematics installation, roof leak repair, scrap pallet removal, route modelling study,
  high-level clean]
equipment: [handheld scanners, pallet trucks, stretch wrapper, load restraint kits, wheel locks, thermal label printers,
  freezer jackets, dash cameras, floor scales, roll cages, dock lights, packing benches, bunded pallets,
  forklift chargers, voice picking headsets, safety barriers, temperature loggers, strapping machine, pedestrian gates,
  platform steps]
metric: [on-time delivery rate, pick accuracy, trailer fill, stock accuracy, fleet availability,
  first-attempt delivery rate, order fill rate, scan compliance, damage-free rate, same-day putaway rate,
  backhaul rate]
problem: [a container held at the port, a dock leveller stuck halfway, a trailer loaded in the wrong drop order,
  a shortage of agency drivers, a bent racking upright, scanners dropping off the network, a chiller unit cutting out,
  pallets too tall for the beams, a seal number that did not match the paperwork, a low bridge on the planned route,
  barcodes that will not scan through the wrap, a load over its axle weight, two carriers booked on the same door,
  a wrong commodity code, a flooded corner of the yard, stock showing in a location that does not exist,
  a forklift charger tripping the power, a batch of crushed cartons, orders released twice,
  a queue of lorries out to the main road, missing proofs of delivery, mixed batches on one pallet,
  a tail lift that failed its check, pigeons in the loading bay, a delivery with no advance notice]
chore: [walk the yard, check the driver hours, review the overnight exceptions, confirm the agency numbers,
  chase the missing delivery notes, book the container slots, reconcile the pallet accounts,
  go through the vehicle defect sheets, check the fuel card report, review the cycle counts,
  send the carriers their volumes, read the near-miss cards, check the trailer temperatures, update the dock board,
  dispute the waiting time charges, order stretch film and labels, clear the quarantine cage,
  check the forklift licences, schedule the trailer services, audit the seal log, photograph the damaged stock,
  rebalance the delivery rounds, write the toolbox talk, dip the diesel tank, check the fire exits are clear,
  return the empty containers, update the fuel surcharge, list the slow-moving lines, review the harsh braking alerts,
  post the pick rates, test the dock door interlocks, check the roadworks notices]
occasion: [shift handover, morning stand-up, toolbox talk, safety committee, carrier review, peak planning meeting,
  operations review, driver briefing, stock loss review, transport planning meeting, warehouse walkround]
# Any colleague may send these, about any project. A choice that is used twice is a part of its own.
colleague_mails+:
  - subject: Upright hit in aisle <scene.aisle>
    aisle: <4..22>
    opening: >-
      Night shift clipped an upright in aisle <scene.aisle>. It's <bowed about a finger's width|creased just above the
      foot|sheared a floor bolt>. The driver reported it himself, straight away. The bays either side are emptied and
      coned off.
    reply: >-
      Good. Block those locations on the system too, or it'll send the next pallet straight back to aisle
      <scene.aisle>. Nothing goes in until it's been repaired. And thank him for owning up.
    closing: Blocked. We've lost <12|16|24> pallet spaces for now.
  - subject: Container free time runs out <soon.near>
    count: <three|four|five>
    opening: >-
      We have <scene.count> boxes on the quay and free time ends <soon.on>. They're full of <loose
      cartons|floor-loaded flat-pack|hand-stacked sacks>, so about four hours each to unload, and we have no spare
      door.
    reply: >-
      <Pull all <scene.count> anyway and stand them in the yard. Check how long we have to return the empties, and
      we'll work through them on the late shift.|Ask the line for three more days first, as they've given it before.
      If it's no, we bring in a weekend gang, which is still cheaper than <scene.count> boxes sitting on the quay.>
  - subject: Refused at the door
    why: <twenty minutes past the slot|on the wrong kind of pallet|one day short on shelf life>
    opening: >-
      The supermarket depot turned away <14..24> pallets for being <scene.why>. The driver is parked outside and
      asking what to do.
    reply: >-
      Get the refusal in writing with a name on it, then bring the load back. I'll speak to the customer. I don't want
      it going out again until we know how it came to be <scene.why>.
    closing: He has it in writing and he's on his way.
  - subject: Trailer <scene.trailer>
    trailer: <112..168>
    opening: >-
      Trailer <scene.trailer> is off the road with <a split curtain|an air leak|a cracked light cluster>. Please don't
      let anyone load it.
    reply: >-
      <Noted. I've taken <scene.trailer> off the board|Thanks. Put a lock on it, or nights will hook it up anyway>.
  - subject: Found the missing pallet
    goods: <kettles|olive oil|brake discs|printer paper>
    opening: >-
      The pallet of <scene.goods> we've been hunting for <two|three|five> weeks was <one level above its label|behind
      the empty cages|booked in as a single carton>. It has already been written off.
    reply: >-
      <Of course it has. Count it, book it back in and tell the customer before they reorder. Then have someone check
      whether anything else on the missing list went the same way.|Better late. I'll reverse the write-off and own up
      to the customer. Check the <scene.goods> for damage before any of it is picked.>
  - subject: Temperature trace
    peak: <9|10|12> degrees
    opening: >-
      The trace from the chilled run shows <scene.peak> for about <forty|fifty|seventy> minutes, <between the second
      and third drops|just after it left us>. The driver says <the doors were open while he queued|the unit cut out
      and he restarted it|he switched it off outside some flats and forgot>. Product probed fine at the last stop, and
      <nobody has complained|every drop was signed for>, but the customer will see the trace at the end of the month.
      We brought <four|six> pallets back from that trailer, and I've put them on hold in the chiller.
    reply: >-
      <Keep them on hold. I'll send the customer the trace and the probe readings now, with the list of drops. Whether
      <scene.peak> matters is for their quality people to decide.|They're not finding <scene.peak> in a monthly
      report. I'll ring their quality people now. Nothing on hold moves until they answer, and I'll need the probe
      readings.>
    closing: Readings are scanned and in the folder.
  - subject: "<project>: turning space"
    thing: <gatehouse|sprinkler tank|staff car park fence>
    opening: >-
      We coned out the <project> yard and tried it with a full-length trailer. Our best driver needed three shunts to
      get on the end door, because of the <scene.thing>.
    reply: >-
      <If it takes our best three, someone else will hit the <scene.thing>. Mark that door for rigids only, and let's
      see if angling the bays gets it back.|Better cones than concrete. Send me a video and I'll ask what it would
      take to move the <scene.thing>. Until then, plan as if we had one door fewer.>
  - subject: Out of hours
    short: <25|35|50> minutes
    opening: >-
      One of the trunk drivers ran out of driving time <scene.short> from home, after <a closure on the ring
      road|three hours waiting to be tipped>. He parked up properly and rang in.
    reply: >-
      He did right. Send a fresh driver out in the van to swap with him, and put the cause on his record sheet so it's
      there if anyone asks.
    closing: Van has left. I'm warning the customers with freight on that trailer.
  - subject: Same mispick, again
    pair: <the 500 ml and the 750 ml|the left-hand and right-hand brackets|the navy and the black>
    opening: >-
      <Nine|Twelve|Fifteen> of this week's mispicks are <scene.pair>. They're in neighbouring slots, in near-identical
      cartons.
    reply: >-
      <That's the slotting, not the pickers. Put them in different aisles and force an item scan on both.|Anyone would
      mix those up. Separate them, and put a photo of the right one on each beam. No one gets marked down for this
      week's.>
    closing: Moving them at the end of the shift.
  - subject: Seal didn't match
    load: <spirits|phones|cosmetics>
    opening: >-
      An inbound trailer of <scene.load> has arrived with a seal that isn't the one on the paperwork. The driver says
      <it was changed at the border|he picked it up like that>. We haven't opened it.
    reply: >-
      <Photograph the seal and the doors, and get the sender on the phone before it's cut. Then a full count, two
      people, under the camera, and write the mismatch on the delivery note.|Leave it shut. With <scene.load> I want
      the sender's say-so in writing before we touch it, and the driver stays to watch the count.>
  - subject: Coming back empty
    goods: <flat cardboard|bottled water|animal feed|empty jars>
    opening: >-
      The coast run comes home empty <three|four> days a week. There's a firm ten minutes from the last drop that
      needs <scene.goods> brought this way.
    reply: >-
      Worth a trial. Find out how long they take to load, because more than an hour and the driver won't get back
      within his day.
    closing: They say forty minutes. I'll believe it when we've timed it.
  - subject: Scanner dead spot at <project>
    opening: >-
      The scanners worked everywhere at <project> while it was empty. With a test load of <bottled drinks|tinned
      food|paper reels> in the racks, they drop out halfway down every aisle.
    reply: >-
      Stock soaks up the signal. The installer needs to measure it again with the racks full, so please leave the test
      load where it is.
  - subject: Near miss on door <scene.door>
    door: <2..12>
    opening: >-
      A visiting driver started to pull off door <scene.door> while the forklift was still in his trailer. <The loader
      shouted and he stopped|He moved about a metre>. Nobody is hurt. <He says he saw a green light, and it seems he
      was looking at the next door along|He'd been handed his paperwork early and took that to mean he was done|He
      took a wave from the yard as a signal to go>. His keys should have been on the hook in the office, but <it was
      busy and no one asked for them|the hatch was unattended when he arrived>. The forklift driver is <shaken and
      sitting in the canteen|more angry than frightened>.
    reply: >-
      That could have killed someone. No trailer gets opened until the keys are on the hook, however busy we are. Save
      the camera footage from door <scene.door>. I'm going to see the forklift driver, and I'll brief every shift
      myself.
    closing: Footage saved, and statements taken from both.
  - subject: Agency numbers
    came: <7..10>
    opening: >-
      We asked the agency for <13..16> pickers and got <scene.came>, two of them in <trainers|sandals|ordinary shoes>.
    reply: >-
      <Find boots for those two, or they can't go on the floor. Pick the timed deliveries first and let the counts
      wait. I'll ring the agency.|That's the third short day. I'll try the second agency for tomorrow. Move people
      over from returns, and nobody goes on the floor without safety boots.>
  - subject: Promotion nobody mentioned
    goods: <air fryers|garden chairs|energy drinks|scented candles>
    opening: >-
      Orders for <scene.goods> are running at <four|six|eight> times forecast. It turns out the customer has them on
      promotion. The pick face empties every twenty minutes.
    reply: >-
      Drop full pallets on the floor by the packing benches and pick straight from those. I'll ask how long it runs,
      and what else they have planned that we don't know about.
    closing: Done. It looks like a market stall but it's working.
  - subject: Pallet account
    owed: <240|380|515>
    opening: >-
      The pallet pool says we owe them <scene.owed> pallets. By our records it's nearer <60|90>. Most of the gap is
      one delivery point that never hands back empties.
    reply: >-
      <Dig out the signed notes for that address and we'll have those moved to their account. I'm not accepting
      <scene.owed> on the pool's say-so.|They tried this last year. I'll dispute the <scene.owed> in writing. Do a
      yard count this weekend, and have drivers get a voucher whenever they leave without empties.>
  - subject: Over on the drive axle
    over: <300|450|600> kg
    opening: >-
      The <drinks|tile|paper> load was fine on gross weight but <scene.over> over on the drive axle. Caught on our own
      weighbridge, luckily. All the heavy pallets were against the headboard.
    reply: >-
      Back on the door, spread them out and weigh it again. Let's add pallet weights to the load sheet, as the loaders
      can't balance what they can't see.
    closing: Reloaded and legal. It left half an hour late.
  - subject: Cat
    opening: >-
      There is a <ginger|tabby|very dirty white> cat living under the <pallet stacks|wash bay|spare trailer>. Nights
      have named it <Manifest|Shrinkage|Backorder>. Please look before you move anything.
  - subject: Customs query
    goods: <heated blankets|bicycle lights|steel shelving kits>
    opening: >-
      Customs have stopped the <scene.goods>. The invoice describes the whole shipment as "<parts|samples|general
      goods>", and the shipper is asleep for another six hours.
    reply: >-
      Ask for a corrected invoice so it's waiting when they wake, and send the broker the product sheet meanwhile.
      Don't amend anything ourselves. I'll tell the customer the <scene.goods> will be late.
  - subject: Signed for, but "never arrived"
    count: <3..8>
    opening: >-
      A shop says it was <scene.count> cartons short. We have a clean signature, <and a photo of the pallet in their
      doorway|and the wrap was intact|and the load weighed right going out>.
    reply: >-
      Send them that, nicely, and ask them to look in the back room. I'll have the location counted here too, in case
      we're <scene.count> over.
    closing: <They've found them, behind the bins.|Our count is spot on. They're still looking.>
  - subject: Reversing alarms
    hour: <four|half past four|five>
    opening: >-
      A resident behind <project> has written about reversing alarms at <scene.hour> in the morning. She attached a
      recording. To be fair, it's awful.
    reply: >-
      <The alarms stay on, but we can fit the white-noise kind and keep early moves on the far side of the building.
      I'll write back and tell her so.|I've listened, and I'd have written too. If the early trailers are parked nose
      out the night before, nobody has to reverse at <scene.hour>. I'll go and see her.>
  - subject: Stock move to <project>
    count: <900|1,400|2,200>
    opening: >-
      There are <scene.count> pallets to shift to <project>. We can do it in one weekend with orders stopped, or
      trickle it over three weeks and pick from both places.
    reply: >-
      Trickle the slow lines, since hardly anyone orders them, and move the fast ones in one go at the end. I don't
      want any product live in two places.
    closing: I'll split the list by how often each line is picked.
  - subject: Fuel figures
    unit: <21..48>
    opening: Unit <scene.unit> is using <12|15|18>% more diesel than the others on the same run, whoever drives it.
    reply: >-
      <Then it's the vehicle. Get the workshop to check unit <scene.unit> for a binding brake, and see whether the
      roof deflector has been knocked down.|Is it burning it or losing it? Compare the fuel card with the engine's own
      figure for unit <scene.unit>, and look under it after it's stood overnight.>
  - subject: Leaking drum
    stuff: <floor cleaner|cooking oil|screenwash>
    opening: >-
      A fork went through a drum of <scene.stuff> at goods-in. The drain cover was on in time and it's all soaked up,
      but that was the last of the spill kit.
    reply: >-
      Well done on the drain. Bring the kit over from the yard until it's refilled, and keep trucks off that patch
      until it's been scrubbed and dried.
  - subject: High winds <soon.on>
    opening: >-
      Strong gusts are forecast for <soon.near>, and the <estuary bridge|viaduct> will probably close to high-sided
      vehicles. The long way adds <40|55|70> minutes to <three|five> routes.
    reply: >-
      Plan on the long way now and move the delivery slots while there are some to be had. No empty curtainsiders out
      that day.
    closing: Replanned. Everyone still fits inside their hours.
pay: [{low: 3800, high: 4700, what: salary}]
housing: [{low: 1000, high: 1400}]
supplier_trades+:
  - {who: <cast.trucks>, job: dock leveller service}
  - {who: <cast.trucks>, job: roller door repair}
  - {who: <cast.trucks>, job: reach truck overhaul}
  - {who: <cast.trucks>, job: battery charger installation}
  - {who: <cast.agency>, job: stocktake staffing}
  - {who: <cast.agency>, job: forklift training}
  - {who: <cast.agency>, job: container unloading crew}
  - {who: <cast.agency>, job: high-level clean}
  - {who: <cast.haulier>, job: stock transfer}
  - {who: <cast.haulier>, job: trailer rental}
  - {who: <cast.haulier>, job: scrap pallet removal}
  - {who: <cast.haulier>, job: racking transport}
  - {who: <cast.works>, job: yard resurfacing}
  - {who: <cast.works>, job: floor line marking}
  - {who: <cast.works>, job: perimeter fencing}
  - {who: <cast.works>, job: drain clearance}
work_sagas:
  - episodes:
      - mail: Pick rate
        who: <cast.director>
        thread:
          - they: >-
              You're at 94 lines an hour. Best site does 121. I want 110 by the end of the quarter. They put a league
              table on a screen by the canteen and it went up 9% in a month. Screen is on its way to you.
          - me: >-
              I'll get you a plan for 110. Their site is mostly small cartons on one level and a third of ours is bulky,
              so I doubt it's all effort. I'll try the screen on one shift and watch errors alongside it.
      - channel: <team>
        lines:
          - who: <cast.shift>
            says: Screen's been up three days. Rate 103.
          - me: That's quick.
          - who: <cast.shift>
            says: They're fighting over the easy orders. Nobody will touch aisle 14.
          - who: <cast.dispatch>
            says: >-
              and I had two wagons waiting 40 mins for the heavy stuff because it all got left till last, drivers not
              happy
          - who: <cast.stock>
            says: Mispicks are 11 this week against a usual 4.
          - who: <cast.shift>
            says: Bottom name is the man who does the heavy ones for everybody. He's 59. He ate in his car.
      - dm: <cast.systems>
        lines:
          - me: Can you tell how much of a picker's hour is walking?
          - they: from scan gaps yeah. approx 58%
          - they: top 40 products = nearly half of all lines and they're spread over 11 aisles
          - me: Why?
          - they: put wherever there was a hole when they first came in. never reslotted
          - me: If they were all by the packing benches?
          - they: model says 112. call it 107 irl
      - meeting: Moving the fast lines
        who: [<cast.shift>, <cast.stock>, <cast.systems>, <cast.safety>]
        place: Canteen
        notes: |-
          Screen is off. I told the floor it was my decision to put it up and a bad one.
          Top 40 go to aisles 1 and 2, heavy ones at waist height.
          <cast.shift.first> says two aisles will jam with eight trolleys in them. Spread over three, one way.
          <cast.stock.first> wants lookalike products kept apart.
          About 60 hours of overtime to move it.
      - dm: <cast.director>
        lines:
          - they: Told the screen is off.
          - me: Yes. Rate went up 9 and errors nearly trebled. Two late departures. We're moving stock instead.
          - they: You gave it a week.
          - me: It was enough.
          - they: I'd have liked a call first. It's 110 either way.
          - me: Understood.
      - channel: <team>
        later: y
        lines:
          - who: <cast.systems>
            says: "first full wk after the move: 108.4. mispicks 3"
          - who: <cast.shift>
            says: Legs are better. They've noticed.
          - who: <cast.goodsin>
            says: >-
              Please note it is harder for my team. We must now refill those aisles twice in a shift, with pickers in
              the way.
          - me: Fair. Try refilling during their break and tell me if it's not enough.
      - mail: Quarter figure
        later: y
        who: <cast.director>
        thread:
          - they: >-
              108. Not 110. I've reported it as a miss. Separately, have your analyst send her method to the other four
              sites.
          - me: >-
              Will do. I'd like her name to stay on it, and she should present it herself. The screen is now showing
              departure times, which people do look at.
  - episodes:
      - dm: <cast.dispatch>
        lines:
          - they: can I tell you something and you not go straight out there
          - me: Go on.
          - they: >-
              one of the night trunk drivers, you'll know which, he told me he doesn't remember the last ten miles
              coming in, he woke up on the rumble strip. he was shaking. he says it's the second time
          - me: Where is he now?
          - they: in my office with a tea
          - me: Keep his keys. I'm walking over, slowly. He isn't driving home either.
      - note: Driver stood down
        soon: y
        text: >-
          Hours all legal, checked back three months. 26 years without a claim.

          Sleeps eight hours and wakes exhausted. Wife has moved to the spare room because of the snoring.

          Said nothing because he thinks he'll lose his licence and the house.

          Off driving from now. Told him his pay stays the same, night allowance included. I have not cleared that with
          anyone.
      - mail: "Night driver: pay while off the road"
        who: <cast.director>
        thread:
          - me: >-
              I've taken a driver off the road with suspected sleep apnoea, which he reported himself. The ordinary wait
              for a sleep study is four months. A private one is 420 and takes a week. I've put him in the yard and
              promised him his usual pay, which is 310 a month over the yard rate. Cover is about 600 a week.
          - they: Pay for the study. You shouldn't have promised the allowance, policy is rate for the job.
          - me: I know. There are 30 other drivers watching to see what happens to the one who owned up.
          - they: Twelve weeks. Not a precedent.
      - channel: <team>
        lines:
          - who: <cast.planner>
            says: night trunk is covered by agency for now. he doesn't know the hub so add 20 min
          - who: <cast.shift>
            says: Lads are asking why there's a trunk driver sweeping my yard.
          - me: He's on other duties for a bit and it isn't disciplinary. That's all anyone needs.
          - who: <cast.planner>
            says: ok. he's helping in the trailer park if anyone needs him. i've booked agency to the end of the month
      - mail: Occupational health report
        later: y
        who: <cast.safety>
        thread:
          - they: >-
              He's said I can share this with you. It's apnoea, and severe, he was stopping breathing about forty times
              an hour. He's had the machine for a few nights and says he'd forgotten what being awake was like. He has
              told the licensing people himself. The doctor wants to see the machine's readings before passing him fit,
              so no date yet. Can I ask you something? Our driver medical form only asks "do you have a sleep disorder".
              Who would ever tick that?
          - me: >-
              Nobody. He didn't know he had one. Draft some better questions, and put at the top what happens to your
              pay if you say yes. I'll have to fight for that line, so leave it in pencil.
      - meeting: Return to driving
        who: [<cast.fleet>, <cast.dispatch>, <cast.safety>]
        place: Transport office
        notes: |-
          Passed fit, with a yearly review. Days only for the first fortnight, and two runs with an assessor.
          He wants to tell the other drivers himself.
          Since word got round, two more have asked about the test.
          <cast.fleet.first> to fit a socket in his cab for the machine.
          <cast.director.first> hasn't agreed the pay guarantee in general. It remains case by case.
  - episodes:
      - mail: "RECALL: batch 4471"
        who: <cast.foods>
        thread:
          - they: >-
              Possible metal in the tomato sauce, 500 g jars, batch 4471. Stop everything. I need to know how many you
              received, how many you hold, and where every other case went. Two hours. This is not an exercise.
          - me: >-
              Batch is blocked on the system and we're taping off the locations now. One loaded trailer has been stopped
              at the gate. You'll have the figures inside two hours, from me.
      - channel: <team>
        soon: y
        lines:
          - who: <cast.stock>
            says: Received 1,440 cases. Despatched 912 to seven addresses. We should hold 528.
          - who: <cast.shift>
            says: Counted 480.
          - me: Count again, and look in the pick face and damages.
          - who: <cast.shift>
            says: Did. 480.
          - who: <cast.planner>
            says: nothing on the stopped trailer, had it stripped
          - me: I'm sending her 48 unaccounted for. I won't guess. Keep looking.
      - mail: The 48 cases
        soon: y
        who: <cast.stock>
        thread:
          - they: |-
              1. They were delivered, to a wholesaler, recorded as batch 4417.
              2. One inbound pallet held both batches, with 4471 underneath. Only the top label was scanned.
              3. I found it because we have apparently shipped 48 more of 4417 than we ever received.
              4. The wholesaler has 41 on the shelf. Seven have been sold to cafes and they are telephoning them.

              Elapsed time is four hours and ten minutes.
          - me: >-
              Good work. I've rung the customer with the eighth address. Please keep every label and scan record just as
              it is.
      - dm: <cast.goodsin>
        lines:
          - they: >-
              Excuse me. I have looked at the record and it was I who received that pallet. I wish to say so before
              someone else must.
          - me: Thanks. What does the procedure tell you to scan?
          - they: One label for each pallet.
          - me: And is that what you did?
          - they: Yes. But I saw that the wrap had been done twice, and I thought it strange.
          - me: Then help me write the new one. You're not in trouble.
      - meeting: Recall review
        who: [<cast.foods>, <cast.stock>, <cast.goodsin>]
        place: Meeting room
        notes: >-
          All 1,440 accounted for. Six of the seven sold cases recovered, one had been used. No injuries reported.

          <cast.foods.first> is recording a failure against the two hours. Accepted.

          Her factory tops up short pallets with the next batch and doesn't mark them. She didn't know, and went out to
          make a call.

          We check top and bottom layers, and split anything mixed. Adds about a minute a pallet. She won't pay for it.
      - page: "Recall: first hour"
        text: |-
          Block the batch on the system, then physically. Stop loaded vehicles.
          One person talks to the customer.
          Received must equal held plus despatched plus written off. If it doesn't, say so at once.
          Check neighbouring batch numbers for the opposite error.
          Recalled stock goes in the cage, and leaves only on written instruction.
      - mail: Trace test result
        later: y
        who: <cast.foods>
        thread:
          - they: >-
              Unannounced test: 52 minutes, 100%. Corrective action closed. Collection of the quarantined stock is
              booked. I need a destruction count signed by two people.
          - me: Thanks. You'll have it. There are nine pallets in the cage, and storage on them runs until they go.
  - episodes:
      - mail: Rates
        who: <cast.haulier>
        thread:
          - they: >-
              Ive not put you up in three years and I cant carry on. Insurance is up a third, tyres the same, and your
              yard keeps my lads two hours a load for nothing. I need 14 percent or Ill have to put the wagons on other
              work. Not a threat I just did the books with the wife and we made less than our own drivers
          - me: >-
              I'd rather hear it now than lose you. I won't get 14 through. Let me look at the waiting first, because if
              that's right it's our fault and costs us nothing to mend. Can I come over to your yard?
      - dm: <cast.planner>
        lines:
          - me: How long do <cast.haulier.first>'s lorries really sit here?
          - they: gate to gate avg 1h52. ours are 40 min
          - me: Why the difference?
          - they: we load our own first. always have
          - they: he does 22 loads a wk so thats 26 hours of wagon doing nothing
          - me: What would a big carrier charge for his runs?
          - they: 4% less on paper. they wont do the farm drops and they dont answer at 5am
      - meeting: At <cast.haulier.first>'s yard
        who: [<cast.haulier>, <cast.planner>]
        place: His office, over the workshop
        notes: |-
          He showed us the books without being asked. Two of the six vehicles are near the end.
          If he's turned round in 45 minutes he can fit a second local run on three vehicles.
          Offered: 6%, fixed loading slots, and waiting paid after an hour.
          He wants paying in 14 days more than he wants the last few per cent. Didn't shake on it.
      - mail: Subcontract rates
        who: <cast.director>
        thread:
          - they: Why am I paying 6% more when procurement has a quote for 4% less? That's 31,000 a year between them.
          - me: >-
              The cheaper quote leaves out nine rural drops and charges for failed deliveries. With those put back the
              gap is about 8,000. He has missed two deliveries in 1,100. He also covered us at no notice fourteen
              times last year. I think that's worth 8,000, and I'd like 14-day payment too.
          - they: 5%. 21 days. One year, then it goes to tender.
      - channel: <team>
        lines:
          - me: From now on outside hauliers are loaded in slot order, same as ours.
          - who: <cast.dispatch>
            says: our drivers are going to hate that, they've always gone first, I'm just saying
          - who: <cast.shift>
            says: Means picking his loads earlier.
          - me: Yes. And we pay him if he's here over an hour, so it'll show.
          - who: <cast.dispatch>
            says: >-
              ok I'll put a notice up in the drivers' room, can you be around when they come in because they'll want
              to hear it from you
      - mail: New arrangement
        later: y
        who: <cast.haulier>
        thread:
          - they: >-
              Signed and in the post. Its not what I asked for. Turnround was 50 minutes last week Ill give you that,
              bar one day when it was two and a half hours and Ive billed you for it. Im selling the oldest wagon and
              not replacing it so its five from now on, dont ring me for a sixth
          - me: >-
              Understood, and the waiting charge is right, I've passed it. I'm sorry about the sixth. I'll give you as
              much warning of the tender as I'm allowed.
  - episodes:
      - dm: <cast.shift>
        lines:
          - they: One of the agency lads fainted on the bay. He's OK. Hadn't eaten.
          - me: Since when?
          - they: Two days he says. Showed me his payslip. Did 40 hours and took home less than half what he should.
          - me: What's been taken off?
          - they: Transport. Boots. Vest. Something called admin.
          - me: Get him a meal. Ask if I can have a copy, and tell him he won't lose shifts over it.
      - note: Agency payslips
        text: |-
          Spoke to six, one at a time, with <cast.goodsin.first> translating for two.
          Four are paid properly. Two come in the same minibus and are paid by a firm I've never heard of.
          Both charged for boots that we supply free.
          Both have their own documents and bank cards and say they can leave when they like. Asked twice.
          Gave them the labour helpline number. Tell <cast.director.first> today.
      - mail: Who employs the people you send us?
        who: <cast.agency>
        thread:
          - me: >-
              Two of the workers you supply are being paid by another company, with deductions that take them well below
              the legal minimum. Our agreement doesn't allow subcontracting. I need a list of everyone on our site, who
              pays them and what has been deducted. Nobody is to be taken off our shifts in the meantime.
          - they: >-
              I feel ill reading this. When you needed twelve extra at short notice I couldn't fill it, and I borrowed
              five from a man another branch had used. I pay him the full rate and I never asked to see payslips. I
              should have told you. You'll have the list today, and I've told my own director.
      - meeting: Agency audit
        who: [<cast.agency>, <cast.safety>, <cast.director>]
        place: Meeting room
        notes: >-
          Five workers, over nine weeks, underpaid by 6,840 in all.

          The agency takes all five onto its own books and repays them now, without waiting to recover it.

          The other firm has been reported to the labour inspectors.

          <cast.director.first> wanted to end the contract. I argued that the five would be the first to lose. Final
          warning.

          Our part: I asked for twelve people at 14 hours' notice and didn't ask how.
      - dm: <cast.goodsin>
        later: y
        lines:
          - they: >-
              I have asked them, as you wished. Four have received the money. The fifth has not come since the minibus
              stopped, and his telephone is off.
          - me: Does anyone know where he lives?
          - they: One thinks he has gone to a cousin in another city.
          - me: I'll give that to the inspector. The agency must hold his money.
          - they: The others now have no way to come for six o'clock. They are walking.
          - me: I hadn't thought of that. Leave it with me.
      - page: "Temporary staff: checks"
        text: >-
          Each month, talk to five temps chosen by us, away from their coordinator, and look at a payslip if they're
          willing.

          Boots, vests and induction are free. Say so on the first day.

          Look out for shared addresses or bank accounts, and one person who answers for others.

          Lift-share list is by the clock. Those who come by bus may start with the first one.
      - mail: Monthly check
        later: y
        who: <cast.agency>
        thread:
          - they: >-
              Here are this month's payroll records for everybody on your site, all paid by us directly. The 1,120 for
              the fifth man is still in a separate account and I've written to the only address we have. I also have to
              tell you I can only fill eight of the ten you've asked for next week. I'd have said ten before.
          - me: Eight is fine, thank you for saying. Keep trying him.
  - episodes:
      - mail: Exciting news (and a tiny favour)
        who: <cast.homeware>
        thread:
          - they: >-
              We've had the most amazing response to the new garden and storage ranges, so our buyers have gone big!
              There's a bit more coming than I put in the forecast. I think it's 14 containers rather than 5, and I've
              just been told they're already on the water. I'm sure it'll fly out. You can squeeze it in, can't you? You
              always do!
          - me: >-
              Nine extra containers is about 500 pallets and I have 140 spaces free. I'll find an answer, but it will
              cost something and it won't all be in this building. Please send the packing lists and arrival dates to
              <cast.imports.first> straight away.
      - mail: Homeware containers
        who: <cast.imports>
        thread:
          - they: >-
              Sorry, this is long. Eight are on one vessel and six on the next, a week behind, although the first is
              running late so they may in fact arrive together, which would be worse. They are all loose loaded, so it's
              about four hours each to unload by hand, and we can manage two a day at the very most. I asked the line
              about leaving some on the quay and the price made me sit down. Sorry not to have anything more cheerful.
          - me: >-
              That's what I needed. Ask the customer which four she needs first, by product, and book those. I'll look
              for somewhere to tip the rest.
      - channel: <team>
        lines:
          - who: <cast.stock>
            says: We are at 97% full. Above 92 we spend more time moving pallets to reach other pallets than picking.
          - who: <cast.contracts>
            says: Slight wrinkle, her contract has no cap on volume. I was rather pleased with it at the time
          - who: <cast.stock>
            says: She also has 210 pallets here which have not moved in a year.
          - who: <cast.safety>
            says: Can I just check nobody's thinking of the fire aisles?
          - who: <cast.shift>
            says: Somebody was.
          - me: Nothing in the aisles. <cast.stock.first> send me the 210 with what she's paid to store them.
      - mail: That shed you asked about
        who: <cast.haulier>
        thread:
          - they: >-
              Its my brother in laws, used to be potatoes. 9000 square foot, dry, good floor, no racking and no dock so
              youd need a ramp and your own forklift. Four miles from you. He wants twelve weeks minimum and paying
              monthly up front. Theres an alarm but its more of a dog. I can do the shuttle at the usual rate if its
              after ten
          - me: >-
              That could do. I'll bring <cast.safety.first> and somebody from the insurer to look, and I expect they'll
              want a real alarm and extinguishers. Ask him not to let it to anyone else for a week. Does it smell? It's
              cushions and throws going in.
          - they: Bit
      - meeting: "Homeware: space"
        who: [<cast.homeware>, <cast.contracts>, <cast.stock>]
        place: Warehouse floor, aisle 19
        notes: |-
          Walked her to the old stock. She had never seen it. Storage so far exceeds what the cushions cost.
          She'll clear 150 pallets to a discounter.
          The remaining overflow goes to a shed that <cast.haulier.first> knows, for twelve weeks, at cost plus 5%.
          She was upset at the bill and said that nobody had ever told her we could be full. True.
      - channel: <team>
        later: y
        lines:
          - who: <cast.goodsin>
            says: Container 14 is empty. That is the last. 31,000 cartons by hand.
          - me: Thank you, all of you. Any injuries?
          - who: <cast.goodsin>
            says: One sore back, reported. And we are very tired of lanterns.
          - who: <cast.planner>
            says: >-
              shuttle from the shed is running 2x a day not 1. the thing thats selling is the thing we put over there
          - me: >-
              OK. Bring those back here and send the planters over instead. <cast.stock.first> can give you the
              locations.
      - mail: "Homeware: amended terms"
        who: <cast.contracts>
        thread:
          - they: >-
              Good news on the whole! She has signed a cap of 900 pallets, with six weeks' notice above that and double
              storage on anything over a year old. One wrinkle: she's asked for a break clause in return, and mentioned
              she's been to look at a bigger place up the road. I think it's just a bit of pride. We made nothing on the
              overflow once the second shuttle is counted.
          - me: >-
              Give her the break clause. If she keeps growing like this she will outgrow us, and I'd like to know early.
              Put me down for a call with her buyers every month, since they know before she does.
  - episodes:
      - mail: "Line stoppage: notice of claim"
        who: <cast.parts>
        thread:
          - they: >-
              Our assembly line stood for 94 minutes because your 06:00 delivery arrived at 08:10. Under schedule 4 the
              charge is 120 per minute, or 11,280. I require a root cause report within five working days, in our
              format, which is attached. "Traffic" will not be accepted as a root cause.
          - me: >-
              I'm sorry for the stoppage. You'll have the report in time. I am not accepting or disputing the charge
              until I've been through the timings.
      - dm: <cast.planner>
        soon: y
        lines:
          - they: tracker says left here 04:50, on time. at their gate 05:41
          - me: 05:41? He says 08:10.
          - they: thats when it was booked in. sat outside 2h29
          - me: Why didn't the driver ring?
          - they: >-
              agency, first time there. new guard said he wasnt on the list so he parked up and waited like he was told
          - they: he rang the office number. nobody's in it till 7 and then nobody played the message
      - todo: Root cause report for <cast.parts.first>
        text: >-
          Tracker trace, driver's statement, the voicemail with its time, and the mail in which we sent the driver's
          name. Check when that mail actually went.
      - mail: Root cause report
        who: <cast.parts>
        thread:
          - me: >-
              The report is attached. Our vehicle reached your gate at 05:41 and was refused because the driver was not
              on your list. We changed the driver the evening before and sent you his name at 21:15, to an address that
              isn't read overnight. He then rang us and we missed the call. Your own staff, who were waiting for the
              parts, didn't ring us or the gate until 07:55. I think the fault is shared.
          - they: >-
              The gate log confirms your times. However, schedule 2 requires driver names by 16:00. The claim stands.
      - meeting: Stoppage claim
        who: [<cast.parts>, <cast.contracts>, <cast.dispatch>]
        place: Their plant, gatehouse then office
        notes: >-
          Stood at the gate with him. You can see the lay-by from his window.

          He holds only 40 minutes of stock by the line, on instruction from above, and was the one who got shouted at.

          Settled at 4,500.

          Gate will admit any of our vehicles by number plate and check the name afterwards.

          Our night calls divert to the shift supervisor. Any timed load not booked in within 15 minutes raises an
          alarm.
      - channel: <team>
        later: y
        lines:
          - who: <cast.shift>
            says: Alarm went at 06:15 for the parts run. Rang the driver. He was on their dock, they'd not scanned him.
          - who: <cast.dispatch>
            says: that's three false ones now, people are going to start ignoring it
          - me: >-
              Keep ringing every time for the moment. <cast.systems.first> can it use the tracker instead of their scan?
          - who: <cast.systems>
            says: yep, need a few days
  - episodes:
      - mail: Electric van trial
        who: <cast.director>
        thread:
          - they: >-
              Group has two electric vans on loan for a month. You're getting them. Board wants to order twelve. I need
              a yes or no with figures.
          - me: >-
              Fine. I'll put them on ordinary town rounds with ordinary drivers. If we pick the easy routes we'll learn
              nothing.
      - mail: "Electric vans: first observations"
        later: y
        who: <cast.fleet>
        thread:
          - they: >-
              I have weighed both vehicles. Payload is 310 kilos less than the diesels, which rules out the drinks
              rounds. The stated range is 200 miles. Loaded, with the tail lift in use, I have recorded between 118 and
              131. The nearest workshop qualified to touch them is 45 miles away. I note also that they are so quiet
              that I was nearly struck by one in my own yard. I have no complaint about the build quality, so far.
          - me: >-
              Thank you. Please get a reversing sounder on both before they move again, and keep the daily log going.
              Which rounds are under 100 miles and under the weight?
          - they: Seven of the eighteen.
      - channel: <team>
        later: y
        lines:
          - who: <cast.dispatch>
            says: van 2 is on 31% and it's due out in twenty minutes, it was plugged in all night I saw it
          - who: <cast.fleet>
            says: The breaker tripped at 01:40, when the forklift chargers came on.
          - who: <cast.planner>
            says: swapping it onto the short round. diesel takes the other
          - me: So we can't charge two, never mind twelve.
          - who: <cast.dispatch>
            says: driver's gutted, he's the one who said he'd never get in it and now he won't get out
      - mail: "Site supply: options"
        who: <cast.works>
        thread:
          - they: |-
              Our survey shows that your supply peaks at 91% of capacity, in the early hours. There are three options.

              A. Timers, so that vans and forklifts charge in turn. About 2,000, and supports three vans.
              B. Managed charging with new cabling to the yard. About 24,000, and supports six.
              C. A new substation. Upwards of 140,000, and the network operator is quoting eighteen months.

              Twelve vans would require option C. You would also need the landlord's consent to trench.
      - dm: <cast.dispatch>
        lines:
          - they: can I put in a word for the vans before you all decide
          - me: Go ahead.
          - they: >-
              the lad with the bad knee says no clutch has changed his life, and the care home on round 3 asked if we
              could always send the quiet one because it doesn't wake anybody
          - they: but they're all driving with the heater off in case they run out, and they won't tell you that
          - me: What are they coming back with?
          - they: 30, 35 percent
          - me: Then tell them to put it on. I need the figures for how people will really drive them.
      - meeting: "Van trial: result"
        who: [<cast.fleet>, <cast.planner>, <cast.director>]
        place: Transport office
        notes: |-
          1,900 miles, no failed deliveries, one near thing. Energy cost per mile is under half of diesel.
          Four of five drivers prefer them. Less tired at the end of the day.
          Recommend six with option B, on the seven rounds that suit.
          <cast.director.first> says the twelve has already been in a press release.
          <cast.fleet.first> wants it minuted that we haven't seen them in a hard frost.
      - dm: <cast.director>
        later: y
        lines:
          - they: Board's approved six for you. Other six go to a site that hasn't checked its supply.
          - me: Shall I send them the survey?
          - they: Already have.
          - they: Delivery is nine months. Cabling comes out of your capital, so the canteen waits.
          - me: I told the floor the canteen was this year.
          - they: Then you'll have to tell them.
  - episodes:
      - mail: Losses in the spirits cage
        who: <cast.stock>
        thread:
          - they: |-
              1. We have lost 19 cases of the same whisky in eight weeks. Nothing else in the cage is out.
              2. They go in ones and twos, and show up as shortages claimed at delivery.
              3. Every load was checked and signed for as complete when it left.
              4. The claims come from five different shops, on three different drivers' rounds.

              The value is 3,400 and the customer will see it on the monthly report.
          - me: >-
              Then he should hear it from me first. Keep this between us, and put a second check on that line without
              announcing it. Can you find anything else the five shops have in common?
      - mail: Shortages
        who: <cast.beverages>
        thread:
          - they: >-
              Thank you for telephoning. I have dealt with your firm for nineteen years and I would not like to think
              ill of anybody there. My finance director is less sentimental and is asking for searches of staff and
              cameras in the vehicles. I have told him that you shall have three weeks. I should like to come and see
              the cage for myself, if that would not be taken amiss.
          - me: >-
              Come whenever you like, unannounced if you prefer. We'll credit the 19 cases now. I don't want to search
              60 people on what I know at present.
      - dm: <cast.shift>
        lines:
          - they: Floor knows. They think you think it's them.
          - me: I don't know who it is. Have the double checks shown anything?
          - they: Every one right going out. Still had two claims.
          - me: So it's after the door.
          - they: Drivers won't thank you for that.
          - me: No. Don't say it to them yet.
      - dm: <cast.systems>
        lines:
          - they: got something. 3 drivers, 5 shops, but same drivers mate on 14 of the 15 claims
          - me: Oh no.
          - they: wait tho. he's on 90% of ALL drinks runs so that means almost nothing
          - they: >-
              better one: all 5 shops = same franchise owner. and claims are always phoned in next day, never at the
              door
          - me: Do other shops ever claim on that whisky?
          - they: 0 out of 61
          - me: I nearly pulled that lad in. Thank you for the second look.
      - meeting: Whisky claims
        who: [<cast.beverages>, <cast.stock>, <cast.dispatch>]
        place: At the cage, then my office
        notes: >-
          Showed <cast.beverages.first> the pattern. It doesn't prove anything about the shop owner, or his staff.

          For those five shops: count at the door with the manager, photograph, both sign. No claims accepted
          afterwards.

          He'll tell the owner it is a new procedure. He has known the man's father for years and was visibly unhappy.

          No searches and no cab cameras.
      - mail: Since the new procedure
        later: y
        who: <cast.beverages>
        thread:
          - they: >-
              There has not been a single claim since your people began counting at the door. I have had lunch with
              the gentleman concerned, who tells me that he has lately parted with an area manager, and neither of us
              pursued it. We shall not recover the money. I have instructed that half of your credit be returned.
              Would you please tell your staff that I never doubted them? I am sorry for the unpleasantness.
          - me: >-
              Thank you. I'll tell them that the losses weren't here and that you have said so in writing. It's been a
              sour few weeks on the floor and that will help.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.planner>
            says: ran the <project> rounds thru the new routing software. says 11 vehicles, we use 13
          - me: What's it assuming?
          - who: <cast.planner>
            says: 8 min a drop everywhere. and that a truck fits down the lane behind the market
          - who: <cast.dispatch>
            says: and it's sent someone to the school at half past three, you can't get near it
          - me: Put the real drop times in for a week and run it again.
      - channel: <room>
        later: y
        lines:
          - who: <cast.planner>
            says: with real times its 12. annoyingly one of its ideas is good
          - me: Which?
          - who: <cast.planner>
            says: does the north loop backwards, misses the bridge queue. going to try it with one driver first
  - episodes:
      - mail: Forklift hours
        who: <cast.trucks>
        thread:
          - they: >-
              Annual meter readings are in. Reach truck 3 has done 2,710 hours against 2,000 in the contract. Excess is
              2.10 an hour, so 1,491 to pay. Trucks 5 and 6 are both under 1,200. Hours are per machine and can't be
              pooled, see clause 8.
          - me: >-
              I've read clause 8 and you're right. Would you pool them from now on if we extend by six months? Meanwhile
              I'll find out why everyone wants number 3.
      - dm: <cast.shift>
        lines:
          - me: Why does everybody take reach truck 3?
          - they: Seat's not split.
          - me: That's it?
          - they: 5 and 6 have been reported since last year.
          - me: OK. I'm ordering two seats. Once they're in, rotate the trucks by shift so the hours even out.
  - episodes:
      - dm: <cast.goodsin>
        lines:
          - they: >-
              Excuse me. A visiting driver has been in his cab since four this morning, and asks if he may use a toilet.
              The sign says staff only.
          - me: Of course he may. Who put the sign up?
          - they: It was there before me. He says at most places he must use a bottle.
          - me: Take it down. Show him the kettle too, and walk him along the marked path.
      - todo: Somewhere for visiting drivers
        text: >-
          Toilet, chair, hot drink, reached without crossing the yard. Ask <cast.works.first> about the old gatehouse
          store. Sign with pictures, for those without the language.
  - episodes:
      - mail: Fire drill
        who: <cast.safety>
        thread:
          - they: >-
              Well, that was interesting! Four minutes fifty to clear the building, which is fine. But the roll call
              said everyone was out, and I had asked one of the cleaners to stay behind in the canteen with me. She
              isn't on any list. Nor were two visiting drivers or the man mending door 6. Who do you think should own
              that? I don't mind how it's done as long as it works at three in the morning.
          - me: >-
              I'll own it. Everybody who comes through the gate goes on one sheet, and the gatehouse brings it to the
              assembly point. Run the next one on nights, and don't tell me when.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.dispatch>
            says: >-
              driver on round 7 is stuck, the customer's forklift man has gone to the dentist and they want him to
              handball 4 pallets of tiles
          - me: No. How long till he's back?
          - who: <cast.dispatch>
            says: they say an hour which means two
          - who: <cast.planner>
            says: he can do drops 5 and 6 and loop back, adds 14 miles
          - me: Do that. Tell them there's a charge for the second call.
  - episodes:
      - mail: Fine passed on
        who: <cast.foods>
        thread:
          - they: Retailer has fined us 750 for a delivery 35 minutes early. Deducting it from your account.
          - me: >-
              We arrived early and waited outside. Their gate then called us in, and booked the time they called us. The
              tracker and the driver's photo of the gate ticket are attached. Please dispute it with them. I don't
              accept the deduction.
          - they: Disputed. They take 90 days. Deduction on hold. Tell your drivers to refuse if called in early.
  - episodes:
      - dm: <cast.fleet>
        lines:
          - they: >-
              I have examined the daily check sheets for the last month. One driver has recorded no defects on 22
              consecutive days, at precisely 05:30.
          - me: Is the vehicle that good?
          - they: >-
              I put a luggage label on his inside rear tyre three days ago, reading "bring this to the office". It is
              still there.
          - me: I'll see him when he's in. Is it only him?
          - they: I have put out four more labels. Two have come back.
          - me: Then it's the start time. They've ten minutes for checks and keys and paperwork. I'll make it twenty.
  - episodes:
      - meeting: "<project>: costs review"
        who: [<cast.director>, <cast.contracts>]
        place: By phone
        notes: |-
          Cost per pallet is 6% over plan. Labour is on target. The gap is electricity and shrink wrap.
          Wrap use has doubled since we went to a thinner, cheaper film, because everyone goes round twice. Going back.
          <cast.director.first> wants the lighting on sensors, with a payback under two years or not at all.
          <cast.contracts.first> to check whether energy can be passed on. He thinks not.
  - episodes:
      - mail: Wooden packing held
        who: <cast.imports>
        thread:
          - they: >-
              I'm sorry to say that one of the <project> shipments has been stopped at inspection because two of the
              crates have no heat treatment stamp. The goods themselves are perfectly fine. The choice is to have the
              whole lot fumigated, at 680 and about five days, or sent back, which I assume nobody wants. The shipper
              says the stamp is there but on the underside. I did ask whether someone could look underneath and was told
              that isn't how it works.
          - me: >-
              Fumigate. Get the customer's agreement in writing first, as it's their cost. Then ask the shipper to
              photograph the stamps before loading from now on. It's not your fault, by the way.
  - only: winter
    episodes:
      - channel: <team>
        lines:
          - who: <cast.shift>
            says: Yard's iced. Gritted the walkways and the ramp. Ran out before the trailer park.
          - who: <cast.fleet>
            says: Three trailers have sheet ice on the roof. They are not to leave until it is off.
          - who: <cast.planner>
            says: thats the first three out. 45 min late minimum
          - me: Then they're late. Nobody climbs up, use the gantry. <cast.dispatch.first> start ringing customers.
          - who: <cast.dispatch>
            says: on it, and the hill farm says don't even try
  - only: summer
    episodes:
      - dm: <cast.safety>
        lines:
          - they: I've just put a thermometer in the container they're unloading. Guess?
          - me: 35?
          - they: 44 at the nose. They've been in there over an hour. Would you do it?
          - me: No. Pulling them out now. We'll do containers first thing only, twenty minutes on and twenty off.
          - they: Thank you. And water at the door, not across the yard?
          - me: Yes.
  - episodes:
      - dm: <cast.dispatch>
        lines:
          - they: >-
              one of the van lads found an old lady on her kitchen floor on his round, saw her through the door, he's
              stayed till the ambulance came and now he's two hours down and worried he's in trouble
          - me: He isn't. Is he OK?
          - they: bit wobbly. she was talking
          - me: Bring him in if he wants. Who can take his last eight?
          - they: already split them, nobody moaned for once
      - todo: Letter of thanks for the van driver
        text: On paper, to his home, copy on file. Take that day out of his on-time figures.
  - episodes:
      - mail: Yard surface
        who: <cast.works>
        thread:
          - they: >-
              We have inspected the failed concrete in front of doors 3 to 5. The slab has broken where trailer legs are
              dropped, and water is getting beneath it. A patch would cost 2,800, take one day and last perhaps a year.
              Replacing the strip with a reinforced pad would cost 13,500, and each door would be closed for seven days
              while it cures. We can do one door at a time for a further 1,500. I do not recommend the patch, as this
              would be the third.
          - me: >-
              Please quote formally for the pad, one door at a time. I can't lose three together. Could you put a steel
              plate over the worst of it in the meantime? A trailer leg went in four inches the other day.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.shift>
            says: Nights left 14 loads picked, 2 not. Printer on bench 3 down. Somebody's had the good pallet truck.
          - who: <cast.goodsin>
            says: I have it. I apologise. Ours pulls to the left.
          - who: <cast.shift>
            says: Also they've left the bay like a tip again.
          - me: They say the same about us. I'll come in early and see a handover for myself.
      - note: Handover, seen for myself
        text: |-
          Nights finish on the hour and days start on the hour, so they pass in the car park.
          The mess is from the last trunk, which lands ten minutes before the end. Nobody has time to clear it.
          Overlap the two supervisors by 15 minutes, paid. Walk the bay together.
  - episodes:
      - mail: A sad photo
        who: <cast.homeware>
        thread:
          - they: >-
              A customer has posted a picture of one of our egg cups arriving in a box you could keep a dog in, with
              about a mile of paper, and it's had 4,000 likes. Our founder has seen it. I know it's only one parcel but
              we do say on the website that we care about packaging! Could you find out what happened?
          - me: >-
              We ran out of the two smallest cartons for a day and a half, and the packers used what they had so as not
              to miss the collection. About 300 went out like that. You supply the cartons and we told you too late.
              We'll now count them weekly and warn you at three weeks' stock.
  - episodes:
      - dm: <cast.systems>
        lines:
          - they: found why <project> stock goes negative overnight
          - me: Go on.
          - they: despatch confirms upload at 23:55, receipts at 00:10. so for 15 min we've shipped stuff we never had
          - they: and the customer's report runs at midnight
          - me: So all those mails from them were about nothing?
          - they: yep. moved receipts to 23:30
          - me: Thanks. Write me two lines I can send them, and check tomorrow's report before it goes.
  - episodes:
      - page: "<project>: before any new lane starts"
        text: |-
          Drive it once in the vehicle that will do it, at the time it will run.
          Record bridge heights, weight limits and where the driver can take a break.
          Get a name and a mobile number at the far end.
          Ask who unloads, with what, and what happens when that person is off.
          Photograph the entrance for the driver's notes.
          Cost it with the return leg empty.
  - episodes:
      - mail: "Quick one: can we store batteries?"
        who: <cast.contracts>
        thread:
          - they: >-
              I've got a lovely prospect, electric bikes, 300 pallets, three years, and they'd pay a good bit over our
              usual rate. One small wrinkle is that about 60 of the pallets are spare batteries. I've said I can't see
              it being a problem. Could you give me a yes so I can get the proposal out?
          - me: >-
              Not yet. Our insurance excludes lithium batteries in bulk, and the sprinklers weren't designed for them.
              They'd need a separate store away from the building. Get me the data sheets and I'll have it priced, but
              please tell them now that it's an open question.
      - dm: <cast.contracts>
        later: y
        lines:
          - they: Battery store came out at 46,000. They've gone elsewhere, to someone who didn't ask
          - me: Sorry. I know you'd put the work in.
          - they: It was my quarter, that one
          - me: I know.
  - episodes:
      - dm: <cast.goodsin>
        lines:
          - they: >-
              May I ask your advice. Two men on my team were my friends when I drove the truck with them. Now they come
              back late from break and smile at me.
          - me: Have you said anything?
          - they: I have made a general announcement.
          - me: >-
              They know it's about them, and so does everyone else. Take each one aside. Say the time he came back and
              ask him to stop.
          - they: And if he is offended?
          - me: He may be, for a week. Do you want me there?
          - they: No. Thank you. I think that would be worse.
      - dm: <cast.goodsin>
        later: y
        lines:
          - they: >-
              I have spoken with both. One said sorry. The other now calls me "boss" in a certain way, but he is on
              time.
          - me: That'll do for now. Well done.
  - episodes:
      - mail: Mirror damage
        who: <cast.fleet>
        thread:
          - they: >-
              We have replaced nine nearside mirrors in six months, at 280 each. I had put this down to carelessness
              and was preparing a memorandum. On plotting the reports, however, I find that seven occurred on the same
              road, and on going to look I found a tree. It has grown out over the carriageway at a height of about
              eight feet. There is a quantity of mirror glass beneath it. I have taken photographs.
          - me: >-
              Good thing you went. Send your photographs to the roads department and I'll have <cast.planner.first>
              route round it until it's cut. Has any driver been marked down for one of those seven? If so I want it
              taken off.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.stock>
            says: The <project> count is finished. 2,214 locations, 31 wrong, net difference 86 in value.
          - who: <cast.contracts>
            says: 86! That's basically perfect, can I tell the customer?
          - who: <cast.stock>
            says: It is 4,100 over and 4,014 under. They happen to cancel.
          - who: <cast.contracts>
            says: Ah
          - me: Give them both figures. <cast.stock.first> what's the biggest single cause?
          - who: <cast.stock>
            says: Inner packs counted as cases. Nineteen of the 31.
  - episodes:
      - mail: Returnable containers
        who: <cast.parts>
        thread:
          - they: >-
              According to our records you hold 412 of our blue returnable containers. According to yours, 260. They
              cost 18 each and we are now packing in cardboard for want of them. Please carry out a physical search of
              your premises and report the result. I would mention that on my last visit I observed one in use as a
              waste bin.
          - me: >-
              We've searched. There were 260 in the proper place and 71 more around the building, holding everything
              from wrap to somebody's tomato plants. Those have been washed and are on the next run. I can't find the
              other 81 and I don't believe they all came here. Shall we both sign for them at each handover, and split
              the loss?
          - they: Agreed, on this occasion.
  - episodes:
      - dm: <cast.director>
        lines:
          - they: Visiting with two board members. 40 minutes. What will they see?
          - me: A warehouse. It'll be mid-pick, so busy.
          - they: Don't paint anything.
          - me: Wasn't going to. They'll need flat shoes and to stay off their phones on the floor.
          - they: I'll warn them. Send me the arrival instructions and where to park.
      - note: Board visit
        text: |-
          Stayed 70 minutes.
          One asked a picker what would make his job easier and got a full answer about the trolley wheels.
          The other asked why we don't have robots.
          <cast.shift.first> stopped the chairman stepping over the yellow line, by the collar.
          Trolley wheels approved on the spot. I've been asking for a year.
  - episodes:
      - mail: Could you take someone on a trial?
        who: <cast.agency>
        thread:
          - they: >-
              This is a bit outside the usual. I have a man who's been out of prison for four months, for something he's
              been completely open about and which wasn't theft or violence. He got his forklift ticket inside. He has
              turned up early to every appointment I've given him and five sites have said no without meeting him. Would
              you see him?
          - me: >-
              Send him in. He'll do the same truck test as everybody, and if he passes he starts on goods-in like any
              other temp. I have to check what the bonded stock rules say, so not the cage for now. Nobody on the floor
              needs to know unless he tells them.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.shift>
            says: Door 8 won't come down. Chilled load next to it.
          - me: Move the load to 2. Has anyone rung <cast.trucks.first>?
          - who: <cast.shift>
            says: Four hour response he says. That was five hours ago.
          - me: Ringing him.
          - me: Engineer's 30 minutes out. Chain across it till then please, it's a four foot drop.
          - who: <cast.shift>
            says: Chain's on.
  - episodes:
      - mail: Our calendar, and a notebook
        who: <cast.beverages>
        thread:
          - they: >-
              You asked for our promotional calendar for the coming year, and I enclose it, with the caution that our
              sales people regard it as a work of imagination. More useful, perhaps, is a notebook which I have kept
              since I began, showing cases despatched against the temperature. Above 24 degrees for three days together,
              mixers double. I have had it typed up. I shall not be here for ever and somebody ought to have it.
          - me: >-
              Thank you, I've read all of it. <cast.systems.first> has put it against the last three years of our
              figures and it beats your official forecast by a distance. We're going to use it for booking labour. She'd
              like to meet you, if you have an hour on your next visit.
  - episodes:
      - dm: <cast.planner>
        lines:
          - they: road to the ring road is shut for 6 wks for gas works. found out from the sign
          - me: Diversion?
          - they: official one goes under a 3.9m bridge. our trailers are 4.2
          - me: Tell every driver in person and put it on the keys. And the visiting ones.
          - they: doing a map. long way round is +12 min each way
          - me: I'll ring the roads people about their sign before someone follows it.
  - episodes:
      - meeting: Drivers' meeting
        who: [<cast.dispatch>, <cast.fleet>]
        place: Drivers' room
        notes: |-
          Fifteen came.
          Main complaint: they don't learn their start time until the afternoon before, so can't plan anything at home.
          Will try fixing start times a week ahead, within a one-hour band. <cast.planner.first> hasn't been told yet.
          Shower has been cold for a month. Nobody had reported it.
          Asked about pay. Said I had nothing to tell them, which went down as expected.
  - episodes:
      - mail: Battery care
        who: <cast.trucks>
        thread:
          - they: >-
              Engineer reports two of your traction batteries were dry to the plates. That's neglect, not wear, so not
              covered. One will recover. The other is 3,900. Watering is the customer's job, weekly, it's on the
              sticker.
          - me: >-
              I've checked, and you're right. One man always did it without being asked, and when he moved to nights
              nobody knew it was a job. Please quote for the battery, and for an automatic filling system on all six.
      - todo: Ask what else gets done without anyone knowing
        text: >-
          Go round the long servers with <cast.shift.first>. Batteries, drains, the compressor, the gate. Write them
          down with a name and a deputy.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.safety>
            says: >-
              We're at 200 days without a lost-time injury and head office wants to send a banner. Can I say I'd rather
              they didn't?
          - who: <cast.contracts>
            says: Why ever not? Customers love those
          - who: <cast.safety>
            says: Because a man hid a cut hand from me last week so as not to spoil the number.
          - me: No banner. Ask if we can have the money for better gloves.
          - who: <cast.shift>
            says: Gloves would help. The large ones split at the thumb.
  - episodes:
      - mail: Your paperwork
        who: <cast.haulier>
        thread:
          - they: >-
              My lad got to the far end with 18 pallets and notes for a different load altogether. Sat three hours while
              your office found the right ones. Whoever had his notes must have had the same. Its two clipboards next to
              each other on the same nail
          - me: >-
              You're right, and the other one was ours, sixty miles the opposite way. Bill me the three hours. Notes now
              go in a pouch on the last pallet loaded, and the driver checks the trailer number before he signs.
  - episodes:
      - dm: <cast.stock>
        lines:
          - they: >-
              There are 6 pallets of biscuits which will be too short-dated for the shops in nine days. The customer's
              instruction is to destroy them.
          - me: They're still fine to eat?
          - they: For ten weeks. Destruction costs them 390.
          - me: Ask if they'd sign them over to the food bank. We pass it empty most days.
      - dm: <cast.stock>
        lines:
          - they: They have agreed, provided that we obtain a receipt and strike through the barcodes.
          - me: Good. How many barcodes?
          - they: 576 cases. I have one volunteer and could do with another for about two hours.
  - episodes:
      - note: Budget, first go
        text: >-
          Wages up 4% whatever I write.

          Volume: <cast.contracts.first> says plus 12. Using plus 4.

          Two trailers are due for replacement. Ask for three, expect one.

          Agency spend would fall by about 18,000 with four more permanent staff, but headcount is frozen and agency
          isn't. Try again anyway.

          Roof. Don't forget the roof.
  - episodes:
      - mail: A pregnant picker
        who: <cast.safety>
        thread:
          - they: >-
              One of the pickers has told me she's expecting, and she's happy for you to know but not the floor yet.
              We've been through her job together. She wants to carry on as normal and is worried about being "put in a
              corner with the labels". I'd like her off the heavy aisle and the steps, and able to take a break without
              asking. Can we do that without it being obvious?
          - me: >-
              Yes. <cast.systems.first> can change which orders go to her scanner, and needn't be told why. If anybody
              notices, I'm trying something with the zones. Tell her congratulations, and that she decides when it's
              announced.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.contracts>
            says: >-
              Customer's asking if <project> could take orders up to 6pm instead of 4, same next day delivery. I said
              I'd ask nicely
          - who: <cast.planner>
            says: routes lock at 5
          - who: <cast.shift>
            says: Pick finishes at 9 as it is.
          - me: How many orders would come in those two hours?
          - who: <cast.systems>
            says: if its like the others, not extra ones. same orders just later. approx 40% shift
          - me: Then it's an evening shift, and it has a price. I could do ten urgent orders a day up to 6 for nothing.
          - who: <cast.contracts>
            says: I'll try them on the ten
  - episodes:
      - mail: Weight on the bill of lading
        who: <cast.imports>
        thread:
          - they: >-
              Sorry to trouble you, it may be nothing. The container due in for <project> is declared at 14 tonnes, but
              I added up the packing list, which I don't normally do, and it comes to nearly 22. I then did it again in
              case it was me. If the list is right, the haulier has booked the wrong sort of trailer. The shipper's
              office is closed for a holiday and I can't get anybody.
          - me: >-
              You were right to add it up. Assume 22. Ask the port to put it over the weighbridge before it's collected,
              and warn the haulier now so that he can change the trailer. If we lose a day, we lose a day.
      - dm: <cast.imports>
        lines:
          - they: It weighed 22.4. They had left a whole product off the declaration.
          - me: Good catch. Has the haulier got it?
          - they: Yes, on the bigger trailer. He was quite nice to me.
          - me: Send the shipper the weighbridge bill, and add up their next three as well.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.shift>
            says: Nights had a pallet come down in 11. Top beam, pushed through from the other side. Nobody under it.
          - who: <cast.safety>
            says: Oh goodness. Is the driver all right? And who found it?
          - who: <cast.shift>
            says: He reported it himself. Aisle's taped off.
          - who: <cast.stock>
            says: Those pallets are 100 mm longer than standard. The supplier changed them last month.
          - me: So there could be more overhanging at the back. How many have we got up high?
          - who: <cast.stock>
            says: Twenty-six.
          - me: >-
              Both aisles shut until they're down at floor level. Thank the driver from me, I'll ring him when he's up.
  - episodes:
      - mail: Audit findings
        who: <cast.foods>
        thread:
          - they: >-
              Audit result is a B. Three minors. Bait box 14 missing. Glass register not updated for the new clock in
              goods-in. One employee wearing a plaster that wasn't blue. One major: allergen stock stored above
              non-allergen in two locations. I need corrective actions in ten days with photographs. I expect an A from
              a site of your size.
          - me: >-
              The two locations were emptied while your auditor was still here. The system allowed it because the sesame
              products were set up without the allergen flag, from a sheet which didn't list it. We've checked all 340
              of your lines against the packs and found four more. Could your technical people confirm the attached? The
              three minors are done and the photographs are in the same file.
          - they: >-
              Confirmed, the sheet was ours. The major stands until the next audit. Send your corrective action form
              within 14 days.
  - episodes:
      - dm: <cast.shift>
        lines:
          - they: Need a word about the radio.
          - me: What about it?
          - they: >-
              Nights have it on one station, days another, goods-in want their own music. Someone's cut the plug off.
          - me: Can people hear the trucks over it?
          - they: Not when it's turned up.
          - me: >-
              Then it's one volume, marked on the dial, and a rota for the station. Goods-in get their turn like
              everyone else.
          - they: Some won't like that.
          - me: I know. Send them to me.
  - episodes:
      - meeting: Absence review
        who: [<cast.shift>, <cast.safety>]
        place: Meeting room
        notes: >-
          Absence is 6.1%, up from 4.4. Head office wants letters sent to everyone with three spells.

          That's nine people. Went through them one by one. Two are backs from container work, one is nursing a parent,
          and one has a child in and out of hospital.

          Three do look like a pattern, always next to a rest day. <cast.shift.first> will see those three and I'll sit
          in.

          No letters to the other six. Offer the carer a later start.

          Backs: rotate the container team daily and price a conveyor.
  - episodes:
      - mail: Blocked interceptor
        who: <cast.works>
        thread:
          - they: >-
              Our drainage crew attended the standing water by the vehicle wash. The oil interceptor is full and appears
              not to have been emptied for at least three years. In heavy rain it will be passing straight to the brook.
              You may have it emptied once, for 950, or take a six-monthly contract at 700 a visit with a level alarm
              included. In either case I advise that the wash is not used until it has been done, and that you consider
              whether the discharge should be reported.
          - me: >-
              The wash is shut and coned off. We'll take the contract, first visit as soon as you have a tanker. I've
              walked down to the outfall and there is a sheen on the water, so <cast.safety.first> is reporting it today
              and we've put an absorbent boom across. Please send me your crew's photographs for the file.
home_sagas:
  - firm: <Clearview|Amberly|Northway> Driving Assessment
    learn:
      key: father's driving
      value: Dad has given up his car, and is driven to the allotment by the family
    episodes:
      - chat: <cast.brother>
        lines:
          - they: Seen the side of Dad's car?
          - me: No. What's he done
          - they: Says it was a trolley. It's green paint and it's four foot long
          - me: His gatepost's green
          - they: You need to talk to him. You do this at work
          - me: At work they're not Dad. You could come too
          - they: Flat out this month
      - event: Out with Dad, him driving
        place: Dad's
      - note: Dad's driving
        text: |-
          Smooth as ever on the gears. Reverses better than I do.
          Didn't see the cyclist at the roundabout. Didn't know he hadn't.
          Stopped at a green.
          Can't turn his head to the right.
          He now only goes by routes with no turns across traffic. Has done for a year, it turns out.
          If he were one of mine I'd have had the keys.
      - chat: <cast.dad>
        lines:
          - me: >-
              Dad, there's a place that does an independent driving check. Would you go? I'll pay, and whatever they say
              I'll accept
          - they: FIFTY ONE YEARS. TWO MILLION MILES. NO ACCIDENTS.
          - me: I know. You taught me
          - they: WHO WILL TAKE THE COMPOST.
          - me: We'd sort that out
          - they: WILL GO. TO PROVE POINT.
      - event: Dad's driving assessment
        later: y
        place: <saga.firm>
        costs: 95
        category: family
      - mail: Your father's assessment
        who: <outsider>
        thread:
          - they: >-
              Your father has agreed to my writing to you. His control of the vehicle is excellent, and it was a
              pleasure to meet a professional. However, he missed hazards to his right on four occasions and I had to
              use the brake once. I have advised him to stop driving and to see his doctor about his field of vision. He
              asked me whether I would let him carry my own children, and when I hesitated he put the keys on the desk.
              He may be low for a while. It helps if lifts are regular and don't have to be asked for.
          - me: >-
              Thank you for being straight with him. He hasn't said a word about it. I finish work early, so I can do
              afternoons.
      - group: <family>
        later: y
        lines:
          - me: >-
              Allotment run is me twice a week and <cast.daughter.first> once. <cast.brother.first> you've got the
              shopping
          - who: <cast.brother>
            says: Can I do it as a delivery
          - who: <cast.daughter>
            says: he wants to GO to the shop, that's the point
          - who: <cast.brother>
            says: Fine
          - who: <cast.dad>
            says: TOOK BUS TODAY. DRIVER HEAVY ON BRAKES. BEANS ARE IN THE PORCH FOR WHOEVER WANTS.
  - firm: <Highway|Keystone|Long Mile> Driver Training
    learn:
      key: daughter's plans
      value: <cast.daughter.first> is training for a lorry licence with <saga.firm>
    episodes:
      - chat: <cast.daughter>
        lines:
          - they: can i say something and you not do the face
          - me: You can't see my face
          - they: i want to do my lorry licence
          - they: >-
              i hate the office. i've hated it for two years. i keep thinking about going out with grandad in the
              holidays
          - me: You've got a degree
          - they: that's the face
      - chat: <cast.spouse>
        lines:
          - they: She rang me in tears. What did you say?
          - me: That it's 4am starts and lay-bys with no toilets and being talked to like dirt at back doors. All true
          - they: It paid for this house, love, and your dad's
          - me: I wanted her to have something easier
          - they: Well she's had it and she's miserable. Tell her something useful or keep out of it x
      - note: For <cast.daughter.first>, the useful version
        text: |-
          Medical first, before paying anybody.
          Avoid the brokers with the big adverts. Go to a school with its own vehicles and ask to see them.
          Rigid first. Keep the office job until she's passed.
          First year is the hard one, as insurers don't like new drivers.
          Not at my place. She'd never know if she was any good.
          Say sorry.
      - mail: Assessment drive, as a gift
        who: <outsider>
        thread:
          - me: >-
              I'd like to buy my daughter an assessment drive. She has held a car licence for seven years and has never
              driven anything bigger than a van. I'm in the trade, so please tell her the truth about how many days
              she'd need.
          - they: >-
              No problem. It's 70 for ninety minutes on our own ground, in an 18-tonne rigid. One of our instructors did
              twenty years on tankers and she is usually glad to talk about what the life is like for a woman. You're
              welcome to come, but we ask family in the trade to stay in the hut.
      - event: <cast.daughter.first>'s assessment drive
        place: <saga.firm>
        costs: 70
        category: gifts
      - group: <family>
        soon: y
        lines:
          - who: <cast.daughter>
            says: I DROVE A LORRY. killed one cone
          - who: <cast.dad>
            says: WHICH SIDE.
          - who: <cast.daughter>
            says: back left
          - who: <cast.dad>
            says: EVERYONE DOES. COME ROUND. WILL SHOW YOU WITH MATCHBOXES.
          - me: I stayed in the hut. She uses her mirrors, I'll say that
      - chat: <cast.daughter>
        later: y
        lines:
          - they: failed the hazard test by one mark. clicked too early apparently
          - me: That's seeing things before the computer does. Rebook it
          - they: already have. course is booked too, using my holiday
          - they: you still don't like it do you
          - me: I'll worry. I'm getting used to it
  - firm: <Mill Pool|Heron Reach|Withy Bank> Angling Club
    learn:
      key: friend
      value: keeps in close touch with <cast.angler.first>, who has had a hard year
    episodes:
      - chat: <cast.oldhand>
        lines:
          - they: >-
              Have you seen anything of <cast.angler.first>? I ran into him at the chemist and hardly knew him, he's
              gone so thin. He said he was fine but he had his slippers on
          - me: He's cried off the last three times. I thought it was his back
          - they: His wife's been at her sister's for months, did you not know?
          - me: No. He never said
          - they: Well they don't, do they
      - chat: <cast.angler>
        lines:
          - me: Going down to the water on my next day off. I'll pick you up
          - they: Not really been bothering
          - me: I've bought too much bait. I'll be outside, come or don't
          - they: Might
      - event: Fishing with <cast.angler.first>
        place: <saga.firm>
        costs: 16
        category: leisure
      - chat: <cast.spouse>
        soon: y
        lines:
          - they: How was he?
          - me: Three hours and he said nothing. Then packing up he said he doesn't see the point of much
          - they: Oh love. What did you say?
          - me: >-
              Asked him straight out if he'd thought of killing himself. Like they told us on the course. Hardest thing
              I've ever said
          - me: He said thought, not planned. He's going to ring the doctor. I've put the helpline in his phone
          - they: Bring him here for his tea x
      - chat: <cast.angler>
        lines:
          - me: Did you ring them
          - they: Engaged
          - me: Try now. I'll wait
          - they: Got one. End of the week
          - me: Want a lift?
          - they: "No"
          - they: "Yes"
      - event: Bank clearing with <cast.angler.first>
        later: y
        place: <saga.firm>
      - chat: <cast.angler>
        later: y
        lines:
          - they: Tablets make me feel sick. Meant to pass apparently. Seeing some woman to talk to as well
          - me: Any good?
          - they: Too soon to say. Had a shave
          - they: Club match next month. Put us both down
          - me: Done. Ring any time, I'm up at five anyway
  - firm: <Good Lead|Steady Paws|Fieldgate> Dog Training
    learn:
      key: dog training
      value: <my.dog.name> is learning to stay calm at the door, with help from <saga.firm>
    episodes:
      - mail: Barking at deliveries
        who: <outsider>
        thread:
          - me: >-
              Our dog has always barked at the door, but the other day got out past my legs and pinned a courier against
              his van. No bite. The firm has now marked our address as unsafe, which is awkward, as I run a depot and do
              the same to other people. <my.dog.name> is soft as butter otherwise. Can anything be done?
          - they: >-
              Very likely. From the dog's point of view it works every time: someone comes, I shout, they leave. A home
              visit is 85. Until then please put a closed door or a gate between the dog and the front step, every time,
              and don't tell <my.dog.name> off, since that just sounds like you joining in.
      - paid: <home.hardware>
        costs: 38
        category: pets
        text: Gate for the hall
      - event: Dog trainer, home visit
        place: <saga.firm>
        costs: 85
        category: pets
      - note: <my.dog.name> and the door
        text: |-
          Bell means go to the mat in the kitchen. Chicken arrives on the mat.
          Ten goes a day with the bell recorded on the phone, quiet at first.
          Film over the bottom of the front window.
          Both of us the same words. I say "mat", <cast.spouse.first> says "bed", that has to stop.
          Weeks, not days.
      - chat: <cast.mate>
        lines:
          - me: Need a favour. Can you come and ring my bell a few times in a hi-vis, holding a box
          - they: At last, a part I was born for. Do I get a van?
          - me: No. Just ring and walk off
          - they: Done six. Woman opposite has taken a photo of me
          - me: Four out of six on the mat. Same again in a couple of days?
      - chat: <cast.spouse>
        later: y
        lines:
          - they: Real parcel just came. Two barks and straight to the mat!!
          - me: Good dog
          - they: Then the window cleaner came and it all went to pot
          - me: We never trained for ladders
          - they: Gate stays up then. I've written to the courier people anyway x
  - firm: <Quickstep|Palais|Two Left Feet> Dance Studio
    learn:
      key: evenings
      value: goes to a dance class with <cast.spouse.first> at <saga.firm>, after a nap
    episodes:
      - chat: <cast.spouse>
        lines:
          - they: I worked out we were awake in the same room for nine hours last week
          - me: That can't be right
          - they: >-
              You're gone before I'm up and asleep in the chair by half eight. I'm not cross. I just watched a whole
              series next to you and you don't know who anyone is
          - me: What do you want to do?
          - they: One thing. Together. Out of the house. I get to pick x
      - mail: Beginners' ballroom
        who: <outsider>
        thread:
          - they: >-
              Thank you for your booking, which your wife has made for you both. She mentions that you may be reluctant.
              Most of our beginners have one of those in the couple! The block is 96 for two, taken from the card you
              gave. Wear shoes with a smooth sole, not work boots. We start with the waltz, and we don't make you change
              partners unless you want to.
          - me: Thank you. I should warn you that I have no sense of rhythm and get up at five.
      - paid: <saga.firm>
        costs: 96
        category: leisure
        text: Beginners' ballroom, two people
      - event: First dance class
        place: <saga.firm>
      - group: <friends>
        lines:
          - who: <cast.mate>
            says: A little bird tells me somebody was seen WALTZING
          - who: <cast.oldhand>
            says: Oh how lovely! You were always light on your feet round a pallet
          - me: I was told to stop steering her like a pump truck
          - who: <cast.angler>
            says: Any video
          - me: "No"
      - chat: <cast.spouse>
        later: y
        lines:
          - they: You fell asleep in the car outside the class
          - me: I know. I'm sorry. I did want to go in
          - they: I sat there for ten minutes and then went and danced with the teacher
          - me: I'll have an hour in bed beforehand. Properly, with an alarm
          - they: That's all I'm asking. I know you're tired x
      - event: Dance class, last of the block
        later: y
        place: <saga.firm>
      - chat: <cast.spouse>
        soon: y
        lines:
          - me: All the way round the room without stopping
          - they: You counted out loud the entire time
          - me: Shall I book the next lot?
          - they: Yes please. Same evening if they've got it. I'll ask about paying next time we're in x
  - firm: <Brookside|Hartley Road> Timber
    learn:
      key: shed
      value: rebuilt the garden shed with <cast.brother.first>, and has Mum's old things sorted at last
    episodes:
      - chat: <cast.spouse>
        lines:
          - they: Shed roof's gone in. Everything at the back is soaked, including those boxes from your mum's
          - me: I'll look when I'm home
          - they: They've been there six years, love. I think it's time x
      - note: Shed
        text: |-
          Roof boards rotten, back wall going. Floor and frame sound.
          4 sheets of ply, felt, 12 boards, tacks.
          Two people for the roof.
          Five boxes of Mum's. Two are pulp. Sewing things and the tin look all right.
          Haven't opened the tin.
      - chat: <cast.brother>
        lines:
          - me: >-
              Need a hand with the shed roof. And Mum's boxes got wet, you should see what's left before I throw any out
          - they: Just bin it, I don't want anything
          - me: Her recipe book's there
          - they: The red one?
          - me: Bit swollen but you can read it
          - they: I'll bring my saw. Yours is rubbish
      - paid: <saga.firm>
        costs: 148
        category: home
        text: Ply, felt and boards for the shed
      - event: Shed roof with <cast.brother.first>
        place: Home
      - group: <family>
        soon: y
        lines:
          - me: Roof's on. Only one argument
          - who: <cast.brother>
            says: It's out of square
          - me: The tin had every postcard Dad sent her from the road. About 200
          - who: <cast.daughter>
            says: oh my god. what do they say
          - who: <cast.brother>
            says: Mostly the weather and what he had for tea
          - who: <cast.dad>
            says: DID NOT KNOW SHE KEPT THEM. WOULD LIKE THEM BACK PLEASE.
          - me: Bringing them round
  - firm: Larch End Stores
    episodes:
      - chat: <cast.mate>
        lines:
          - they: Have you still got my ladder or have I still got yours?
          - me: You've got mine. And my jump leads
          - they: In that case could I also borrow the pressure washer, so it's all in one place
          - me: Fine, it's in the garage. Bring the ladder back when you come, I need to do the gutters
  - firm: Larch End Stores
    episodes:
      - chat: <cast.oldhand>
        lines:
          - they: >-
              They're knocking the old depot down! Flats. I went past on the bus and the canteen's open to the sky, you
              can see the dartboard. Thought a few of us might go and have a last look and then a drink
          - me: I did my first shift there. Count me in
          - they: I'll ring round. There's fewer to ring than you'd think
      - event: Old depot lot, drinks
        later: y
        place: <home.pub>
        costs: 27
        category: dining
  - firm: Larch End Stores
    episodes:
      - chat: <cast.spouse>
        lines:
          - they: >-
              <my.dog.name> has rolled in something. I can't describe it. I've shut the kitchen door and I'm going to
              work
          - me: Dead or fox?
          - they: I didn't ask
          - me: I'll get the shampoo on the way home
      - paid: <home.hardware>
        soon: y
        costs: 12
        category: pets
        text: Dog shampoo
  - firm: Larch End Stores
    episodes:
      - chat: <cast.daughter>
        lines:
          - they: can you help me get a sofa. it's free but it's third floor and has to go this week
          - me: Measurements of the sofa, your door and the turn on your stairs
          - they: it'll be fine
          - me: Measurements
          - they: ok it's 11cm too big
          - me: Do the feet come off?
          - they: THE FEET COME OFF
      - event: Move sofa with <cast.daughter.first>
        place: Her flat
        costs: 45
        category: family
  - firm: Larch End Stores
    episodes:
      - chat: <cast.dad>
        lines:
          - they: PHONE SAYS STORAGE FULL. HAVE NOT STORED ANYTHING.
          - me: It's the videos <cast.brother.first> sends you. I'll clear them when I'm round
          - they: ALSO CANNOT TURN OFF CAPITALS.
          - me: I'll look at that too. Leave it on charge and don't delete anything
  - firm: Larch End Stores
    episodes:
      - event: Blood pressure check
        place: <my.clinic>
      - note: What the nurse said
        soon: y
        text: |-
          148 over 92. Not tablets yet.
          Home readings morning and evening for a week, sitting down, before coffee.
          She asked how many coffees. I said four. It's seven.
          Walking round the warehouse doesn't count, as I keep stopping.
          Back in three months.
      - paid: <home.pharmacy>
        costs: 34
        category: health
        text: Blood pressure monitor
  - firm: Larch End Stores
    episodes:
      - group: <friends>
        lines:
          - who: <cast.mate>
            says: Quiz at <home.pub>, we need a fourth. There's a round on motorways
          - me: What time does it finish
          - who: <cast.mate>
            says: Half ten?
          - me: That's the middle of the night
          - who: <cast.oldhand>
            says: Come for the first half, we'll ask them to do roads early
          - me: I'll see how I am
  - firm: Larch End Stores
    episodes:
      - chat: <cast.spouse>
        lines:
          - they: Did you rearrange the freezer
          - me: Oldest at the front. There's a list on the door
          - they: There are LOCATION CODES
          - me: You can find the peas now
          - they: Well I can't find anything now. Can you put the bread back in the top drawer at least
  - firm: Larch End Stores
    episodes:
      - chat: <cast.brother>
        lines:
          - they: What are we getting Dad for his birthday
          - me: He wants a new wheelbarrow wheel
          - they: We can't give him a wheel
          - me: He's been very clear. He's sent the size
          - they: Ok get the wheel. I'll get a bottle to go with it. Let me know what I owe you
      - paid: <home.hardware>
        costs: 24
        category: gifts
        text: Wheelbarrow wheel for Dad
  - firm: Larch End Stores
    episodes:
      - chat: <cast.angler>
        lines:
          - they: Rod licence and club ticket due. Done mine. Don't let yours lapse
          - me: Thanks. How much
          - they: 58 the two
          - me: Doing it now. I went four times last year, that's nearly 15 a go
          - they: They want a new photo this year. Card comes in the post
      - paid: <home.district> Anglers
        soon: y
        costs: 58
        category: leisure
        text: Fishing licence and club ticket
  - firm: Larch End Stores
    episodes:
      - chat: <cast.mate>
        lines:
          - they: >-
              Thinking of getting a van and doing a bit of courier work. Be my own boss. What do you reckon, as a
              professional
          - me: What are they offering a parcel?
          - they: 90 a day guaranteed! Up to 200!
          - me: >-
              Take off the van, fuel, insurance for carrying goods, and the days it's broken. You'd clear about half
              what you're on
          - they: The man in the video had a boat
          - me: Come out with one of my lads for a day first. 110 drops
          - they: Is there a lunch hour
          - me: "No"
          - they: I'll think on
  - firm: Larch End Stores
    episodes:
      - chat: <cast.spouse>
        lines:
          - they: Your phone went four times in the night
          - me: Sorry. Trailer broke down and the new night man didn't know who to ring
          - they: I was awake till three after. I've got a full day too you know
          - me: I know. I'll sleep in the back room when it's like that
          - they: I don't want you in the back room, I want them to have a list
          - me: I'll write them one today
          - they: Thank you. There's a sandwich in the fridge you forgot x
  - firm: Larch End Stores
    only: summer or autumn
    episodes:
      - group: <family>
        lines:
          - who: <cast.dad>
            says: MARROW AVAILABLE. ALSO ONIONS.
          - who: <cast.daughter>
            says: grandad i still have the last one
          - who: <cast.brother>
            says: We're fine thanks
          - me: I'll take the onions. I can put the marrow in the canteen, someone on nights always has it
          - who: <cast.dad>
            says: WHO. WOULD LIKE TO KNOW WHAT HE DOES WITH IT.
          - me: A curry, I think. I'll ask for the recipe
          - who: <cast.dad>
            says: GOOD. WILL LEAVE THEM IN THE PORCH. BRING THE BAG BACK.
