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
equipment: [handheld scanners, pallet trucks, stretch wrapper, ratchet straps, wheel chocks, thermal label printers,
  freezer jackets, dash cameras, floor scales, roll cages, dock lights, packing benches, spill kits,
  forklift batteries, voice picking headsets, safety barriers, temperature probes, load bars, convex mirrors,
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
