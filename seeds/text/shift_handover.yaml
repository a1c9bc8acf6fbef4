# A note has one item of each kind. Those of the trade are the day's ordinary figures, and may come round again.
shift_handover_layout:
  - >-
    <own.text>


    <stock.text>


    <building.text>


    <people.text>


    <paper.text>
  - >-
    - <own.text>

    - <people.text>

    - <stock.text>

    - <building.text>

    - <paper.text>


    <Ring if stuck.|Sorry for the list.|That's all I think.>
  - >-
    For whoever is in next


    1. <own.text>

    2. <building.text>

    3. <stock.text>

    4. <paper.text>

    5. <people.text>
  - >-
    <own.text>


    Stock: <stock.text>

    People: <people.text>

    Building: <building.text>

    Paperwork: <paper.text>
shift_handover_trade:
  - only: nurse
    text: >-
      <2..4> on the next theatre list. Bed <13..16> is nil by mouth from midnight.
  - only: nurse
    text: Bed <13..18> had a temperature of 38.<1..6>, cultures sent, hourly obs until reviewed. Everyone else stable.
  - only: nurse
    text: >-
      Drain out in bed <13..15>, site dry. Bed <16..22> still hasn't passed urine since the catheter came out, scan if
      nothing in two hours.
  - only: nurse
    text: >-
      Discharge for bed <13..22> is waiting on medicines only. Family know. Transport not booked until the bag is here.
  - only: nurse
    text: >-
      New admission in the side room is confused and has tried to get up <twice|three times>. Low bed, door open,
      falls chart started.
  - only: nurse
    text: >-
      Controlled drugs counted with <two.first>, correct. Pain pump in bed <13..20> will need a new bag in about <3..5>
      hours.
  - only: nurse
    text: Cannula in bed <13..21> resited. Antibiotic went in <40..70> minutes late as a result, so move the next dose.
  - only: nurse
    text: Bed <13..22> walked to the door and back with a frame. Heels red but blanching, keep them off the mattress.
  - only: chef
    text: >-
      <48..86> covers. Ran out of the special before the second sitting. Stock is cooling in shallow trays and must go
      in the walk-in.
  - only: chef
    text: >-
      Prep for next service: shallots, <2..4> litres of soup base, pick herbs, portion the tart. Dough is on its slow
      prove, leave it alone.
  - only: chef
    text: Table of <8..14> booked with one sesame allergy and one coeliac. Ticket is on the pass, separate boards.
  - only: chef
    text: Fryer oil changed. Back left burner is lazy, don't put anything on it that needs to boil.
  - only: chef
    text: <2..4> plates came back, all the same dish, all too salty. Sauce had over-reduced. Binned it, start fresh.
  - only: chef
    text: "Use first: roast squash, the opened cream, half a tray of braised leeks. Staff meal if nothing else."
  - only: chef
    text: Fish came in small, so we got <14..19> portions instead of 24. Front of house know to count it down.
  - only: chef
    text: Ice cream base is chilling and needs churning first thing. Pickles are dated, not ready for <3..5> days.
  - only: teacher
    text: Practical for the second years is trayed up, <12..15> sets. Acid is the dilute one, check the label anyway.
  - only: teacher
    text: <3..6> in my year group without a reason for absence. Rang home for all, got through to two.
  - only: teacher
    text: Lower set didn't finish the graphs, so start there. Books are in the green crate, <8..14> still to mark.
  - only: teacher
    text: Two phones confiscated and signed in at the office. One detention missed, to be set again.
  - only: teacher
    text: Microscopes counted back, <one has|two have> a cracked slide clip. Onion cells worked, cheek cells didn't.
  - only: teacher
    text: >-
      Friendship trouble in the year group again, same <three|four>. Seat them apart. Details are in the pastoral log,
      not here.
  - only: teacher
    text: "Circuit boards: <4..7> dead bulbs swapped. Power packs are locked to 6 volts, please leave them."
  - only: teacher
    text: <5..9> still to sit the topic test. Papers are in my tray, 40 minutes, calculators allowed.
  - only: electrician
    text: >-
      Rewire is first-fixed upstairs. Landing lights are disconnected and locked off, customer knows and has a lamp.
  - only: electrician
    text: >-
      Board change done and tested. One ring reads high, <0.9|1.1|1.3> end to end, suspect a loose terminal behind the
      kitchen units.
  - only: electrician
    text: No access at the second job, waited <20..35> minutes, card through the door. Needs rebooking.
  - only: electrician
    text: Van has about <15|20|30|40> metres of 2.5 left and no 6. Reload before the cooker job.
  - only: electrician
    text: Nuisance tripping traced to water in an outside light. Isolated, fitting to be replaced.
  - only: electrician
    text: <2..4> certificates still to write up. Readings are in the book in the glovebox.
  - only: electrician
    text: Apprentices chased and boxed the extension. Two boxes are too shallow, they know and will redo them.
  - only: electrician
    text: Smoke alarms linked and tested in <3..6> of the flats. Top floor tenant was asleep.
  - only: farm_manager
    text: <60..140> crates packed and in the cold store, oldest by the door. Two pallets are labelled for collection.
  - only: farm_manager
    text: Irrigation ran <2..4> hours on the bottom block. Leak at the third riser, clamped for now.
  - only: farm_manager
    text: Aphids starting in tunnel <2..5>, east end. Marked with canes. Don't spray, predators are on order.
  - only: farm_manager
    text: Small tractor is low on diesel and has a soft back tyre. Topper is still on it.
  - only: farm_manager
    text: Rabbits in under the fence by the brassicas again. Blocked one hole, there will be another.
  - only: farm_manager
    text: <18..40> trays sown and on the heated bench. Need misting twice a day until they show.
  - only: farm_manager
    text: Grade-outs were about <8..17> per cent, mostly size. Seconds are in the blue bins for the soup people.
  - only: farm_manager
    text: Headland by the ditch is too soft for anything with wheels. Go round by the track.
  - only: florist
    text: <7..15> orders made up and in the cooler, cards attached. One has no flat number, customer not answering.
  - only: florist
    text: Roses came in tight and are in warm water in the workroom. Do not put them in the cooler yet.
  - only: florist
    text: Funeral spray is greened up, flowers to go in last thing. Family asked for no lilies.
  - only: florist
    text: Threw out <2..4> wraps of stocks, slimy at the neck on arrival. Photos taken for a credit.
  - only: florist
    text: Hydrangeas flopped and are soaking head down in the sink. Should come back.
  - only: florist
    text: One delivery brought back, nobody in and no safe place. In water, sender told.
  - only: florist
    text: Contract vases are washed and crated. <3..6> still to collect from last week's wedding.
  - only: florist
    text: Eucalyptus is down to <2..4> bunches, so bulk out the hand-tieds with pittosporum.
  - only: veterinarian
    text: <2..4> staying in. Blocked cat is passing urine well, catheter stays for now. Owner updated.
  - only: veterinarian
    text: Spaniel's dental took <6..11> extractions. Slow to wake, eating now. Soft food and pain relief are bagged up.
  - only: veterinarian
    text: Bloods sent on the old collie. Owner is anxious and would like a call whichever way they come back.
  - only: veterinarian
    text: Rabbit in the end kennel has not eaten by itself. Syringe feed every <3..4> hours, count the droppings.
  - only: veterinarian
    text: Stray tabby, no chip, abscess lanced. Hisses but doesn't mean it. Shelter has been told.
  - only: veterinarian
    text: Drug register balanced with <one.first>. <3..7> repeat prescriptions are waiting for a signature.
  - only: veterinarian
    text: Ashes are back for two families. In the cupboard, not on the front desk. Neither has been rung yet.
  - only: veterinarian
    text: Coughing dog seen in the car park and room 2 disinfected anyway. Leave it empty till dry.
  - only: pharmacist
    text: <180..290> items done. <6..14> baskets are labelled and waiting for a final check, nothing urgent among them.
  - only: pharmacist
    text: >-
      Query with the surgery on a dose that has doubled. Basket is on the red shelf. Do not hand out until they ring
      back.
  - only: pharmacist
    text: <4..9> owings, mostly the same antibiotic liquid. Tried both wholesalers.
  - only: pharmacist
    text: Blister packs finished except one, who is just out of hospital and whose list doesn't match ours.
  - only: pharmacist
    text: >-
      Controlled drugs balance checked and correct. One supervised dose not collected, prescriber to be told if it's
      missed again.
  - only: pharmacist
    text: <2..5> fridge items bagged for delivery. The driver must bring them back if nobody is in.
  - only: pharmacist
    text: Emergency supply made of an inhaler, recorded, prescription to follow.
  - only: pharmacist
    text: Uncollected shelf cleared back to six weeks. <8..16> people texted.
  - only: site_manager
    text: >-
      <18..34> signed in, all signed out. Plot <4..19> is ready for plasterboard once the pipework has been
      photographed.
  - only: site_manager
    text: Scaffold on plot <5..22> has been altered by someone and is tagged out. Nobody on it until it's inspected.
  - only: site_manager
    text: Poured <12..26> cubic metres, cubes taken. Last wagon was late, so look at the joint by the garage.
  - only: site_manager
    text: Drain run behind plots <3..6> to <8..11> passed its air test. Can be backfilled.
  - only: site_manager
    text: Bricklayers lost <2..3> hours waiting for the telehandler. Load out for them before anything else.
  - only: site_manager
    text: <14..31> snags left on the next handover, mostly paint. Keys are in the cabin.
  - only: site_manager
    text: Windows for plot <7..20> are the wrong hand. Stacked under cover, not to be fitted.
  - only: site_manager
    text: Trench by the entrance is open and double fenced. Water main is marked in blue, hand dig only.
  - only: hotel_manager
    text: <78..96> per cent full, <9..24> arrivals still to come. Room <2..5>1<0..9> is off for a leaking shower.
  - only: hotel_manager
    text: Oversold by <one|two> on doubles. Upgrade the longest stay first, nobody should need walking.
  - only: hotel_manager
    text: Noise complaint from <3..5>0<1..9>, moved them and took breakfast off. Please ask after them.
  - only: hotel_manager
    text: Group of <16..32> leaves early. Bags down first, coach can't wait out front for more than ten minutes.
  - only: hotel_manager
    text: <2..4> cards declined at pre-authorisation. Notes on the bookings, be discreet.
  - only: hotel_manager
    text: Do-not-disturb has been on <2..4>2<0..9> for over a day. Rang and guest answered, is fine, wants towels only.
  - only: hotel_manager
    text: Housekeeping finished late, <6..12> rooms not yet inspected. Don't release them unseen.
  - only: hotel_manager
    text: Regular in the corner suite has a feather allergy. Bedding changed and checked by me.
  - only: musician
    text: Bowings are in the first <two|three> desks. Back desks still to copy from mine, from letter <D|F|K> on.
  - only: musician
    text: >-
      Cut agreed in the finale, bar <112..140> to <168..190>. Marked in pencil. One part wasn't on its stand and has
      missed it.
  - only: musician
    text: Section was behind the basses in the slow movement. Take ten minutes on it before the full call.
  - only: musician
    text: Spare cello is back in the store with a new A string, which will take a day to settle.
  - only: musician
    text: School visit box is repacked. <3..6> shakers missing and the picture cards need replacing.
  - only: musician
    text: Page turn in the second piece is impossible. Copies taped in for the inside players.
  - only: musician
    text: Seating moved half a metre in so we can see the leader. Floor is marked with white tape.
  - only: musician
    text: "Hire parts: <4..6> of ours collected and rubbed out. One has gone home with somebody."
  - only: physiotherapist
    text: <11..16> seen, <1..3> didn't turn up. Notes done except the last two.
  - only: physiotherapist
    text: Knee reconstruction at week <8..14> is swollen after a kickabout. No hopping until it settles, plan updated.
  - only: physiotherapist
    text: Calf pain in the last slot didn't look muscular. Sent for a same-day scan, please chase the result.
  - only: physiotherapist
    text: New graduate's shoulder patient is no better after <4..6> sessions. Joint appointment next time.
  - only: physiotherapist
    text: <2..4> exercise sheets still to send. The runner wants videos, not drawings.
  - only: physiotherapist
    text: Lent out a pair of crutches and the medium boot. Both in the loan book.
  - only: physiotherapist
    text: Insurer has approved <3..6> more sessions for the ankle. Front desk can book them.
  - only: physiotherapist
    text: Back class had <6..10>. One newcomer needs everything adapted for a wrist.
  - only: bus_depot_supervisor
    text: <41..48> out on time, <2..4> late off the yard. Lost one trip to a door fault.
  - only: bus_depot_supervisor
    text: Bus <2..6>1<0..9> is off the road with a ramp that won't stow. Keys are with the workshop, do not allocate.
  - only: bus_depot_supervisor
    text: Diversion is still on at the bridge, adding <6..11> minutes. Two stops are bagged.
  - only: bus_depot_supervisor
    text: One late duty still open. Two relief drivers asked, watch their rest hours before you say yes.
  - only: bus_depot_supervisor
    text: Mirror strike in the town centre, no injuries. Driver's report is in, camera footage requested.
  - only: bus_depot_supervisor
    text: <3..6> buses not through the wash. They're on the back row, send those first.
  - only: bus_depot_supervisor
    text: Ticket machine on <3..7>0<1..9> keeps rebooting. Swapped, faulty one is in the cage.
  - only: bus_depot_supervisor
    text: Charger <2..6> tripped and that bus is only at <55..70> per cent. Keep it on a short duty.
  - only: student_barista
    text: Grind went finer twice as it warmed up, now at 18 in, <36..40> out. Check it before the first drink.
  - only: student_barista
    text: <5..11> pastries left, marked down and logged. The almond ones went first again.
  - only: student_barista
    text: Oat milk down to <3..7> cartons. Whole is fine. Short dates are at the front.
  - only: student_barista
    text: Machine backflushed, baskets soaking. Left steam wand drips unless you close it hard.
  - only: student_barista
    text: Till was out by a few coins, counted twice. <2..4> refunds, all wrong milk.
  - only: student_barista
    text: Cold brew went on at the end of the shift and needs <14..18> hours. Time is on the tape.
  - only: student_barista
    text: Office order for <9..16> drinks is on the rail. They always come early.
  - only: student_barista
    text: New bag of the guest beans is very fresh and running wild. Use the older one first.
  - only: retired_volunteer
    text: <23..71> visitors, <4..12> of them children. Takings counted by two and in the safe.
  - only: retired_volunteer
    text: Donations box emptied and entered. <2..5> foreign coins and a button.
  - only: retired_volunteer
    text: A box of photographs was left at the desk. Entry form signed, nothing promised. On the quarantine shelf.
  - only: retired_volunteer
    text: Working model stuck <twice|three times>. Sign is on it. Please don't let anyone push it.
  - only: retired_volunteer
    text: Guidebooks down to <8..19>. Postcards counted, the aerial view is the only one that sells.
  - only: retired_volunteer
    text: Family history enquiry is half done. Ledger is out on the table with a slip in at the page.
  - only: retired_volunteer
    text: Humidity crept up to <58..63> in the end case. Gel changed, please read it again.
  - only: retired_volunteer
    text: Group of <12..24> have asked for the guided tour and tea. Two can't manage stairs.
  - text: <Steady|Busy|Slow> until <here.rush>, then non-stop. Finished about <15|20|30|40> minutes over.
  - text: Nothing out of the ordinary. <Here.spot> is cleaned down and set up, the rest is as you find it.
  - text: Behind from the start and never caught up. <Two|Three> routine jobs carried over, on the board.
  - text: Good day, everything on the board done. Started on <the back shelves|the cupboard tops|the labelling>.
shift_handover_stock:
  - text: <Here.stock_1> are down to the open pack. More are due, don't order again.
  - text: Found a full box of <here.stock_2> behind the <here.stock_3>, so ignore what I wrote on the board.
  - text: Delivery is checked but not put away. Heavy things are on the bottom, sorry.
  - text: One carton of <here.stock_4> came crushed. Set aside with a note on, not to be used.
  - only: not nurse
    text: Lent two packs of <here.stock_1> to the people next door. They say they'll replace them.
  - text: The <here.stock_3> have moved to the lower shelf so nobody needs the steps.
  - text: We have far too many <here.stock_2>. Somebody ordered boxes thinking they were packs.
  - text: No large bin bags. Double up the small ones, and don't overfill.
  - text: Samples of a different make of <here.stock_4> are in the <here.rest>. Try them and say what you think.
  - text: Returns box is taped and labelled by the door. Driver should take it, get a signature.
  - text: Paper towels are the wrong fold for the dispenser. They work if you put in half as many.
  - text: Counted the left side of the <here.store> only. Tape marks where I got to.
  - text: Older <here.stock_3> have a red dot on. Use those before opening the new ones.
  - text: The <here.tool> has turned up and is back where it belongs.
  - text: The <here.tool> is missing again. Last seen in <here.spot>.
  - text: Last of the floor cleaner is in the bucket. The blue stuff is not the same thing.
  - text: Empty crates are stacked outside for collection. We get charged if they wander.
  - text: Somebody has opened the <here.stock_1> from the bottom, so lift that box carefully.
  - text: Reorder card for the <here.stock_4> was on the floor. No idea how long, so check the level.
  - text: Spare batteries are now in the top drawer. The loose ones were all flat and have gone.
  - text: A box for another address was left with ours. Rang the carrier, it's by the door, unopened.
  - text: Topped up <here.spot> from the <here.store>, should last through <here.rush>.
  - text: Didn't get to the restocking at all. <Here.stock_2> are the urgent one.
  - text: New <here.stock_3> look different but are the same thing. Checked the code.
  - text: Tea bags finished. I've put some of mine in the tin.
  - text: First aid box refilled and the seal changed. Still short of a triangular bandage.
  - text: Bottom row of <here.stock_2> had got damp against the wall. Saved most, now up on a crate.
  - text: Printer is on its last toner, shaken once already.
  - text: Two packs of <here.stock_4> are put by with <one.first>'s name on. They are spoken for.
  - text: Used more <here.stock_1> than usual and can't see why. Keep an eye.
  - text: Hand soap refilled everywhere but the far sink, where the dispenser key won't turn.
  - text: Order list is on the clipboard. Add to it, please, even if you think I know.
  - text: Cardboard is flattened and tied but still inside, bin was full.
  - text: Driver came with no paperwork. I wrote what we got on the back of an envelope, in the tray.
  - text: Shelf labels for <here.stock_3> and <here.stock_4> were the wrong way round. Fixed.
  - text: Spill kit was used and has been made up again.
  - text: Nothing short that I know of, for once.
  - text: Marker pens all dried out bar one. It's on a string now.
  - text: Took the reserve pack of <here.stock_2>, so there is no reserve.
  - text: Clean cloths are back from the wash but still in the bag by the <here.rest>.
shift_handover_building:
  - text: The <here.kit> stopped once and was fine after a restart. In the fault book.
  - text: Tap in the <here.rest> needs an extra quarter turn or it drips.
  - only: not nurse
    text: Outside light by the back door is out. Take a torch for the bins.
  - text: <Here.store> lock is stiff. Pull the door towards you while turning.
  - text: Bucket under the drip by the <here.store> is meant to be there.
  - text: Cleaned the filter on the <here.kit>. It was bad. Should be weekly.
  - text: One toilet is out of use, sign on the door, reported.
  - text: Alarm panel showed a low battery and then cleared itself. Note the time if it comes back.
  - text: Window in <here.spot> wouldn't latch. It's tied shut for now.
  - text: Trolley has a wheel that locks going backwards.
  - text: Socket nearest the door is taped over. Loose faceplate, don't use.
  - text: Hot water took ages to come through. Run it before you need it.
  - text: Cordless phone was left off its base and is flat. Charging.
  - text: Mat at the entrance keeps curling. Turned it round, might need replacing.
  - text: Something is rattling in the vent above <here.spot>. Only when the door is open.
  - text: Wet paint on the frame of the <here.rest> door, dry by the time you read this I hope.
  - text: Sink is draining slowly. Plunged it, slightly better.
  - text: I've left the <here.kit> unplugged on purpose so it can dry out. Fine to use.
  - only: not nurse
    text: Gate padlock has been oiled, so mind your sleeves.
  - text: Doorbell isn't sounding at the back. Listen out for deliveries.
  - text: Bin lid has come off its hinge. Brick on top keeps the birds out.
  - text: Somebody had changed the timer on the lights. Put back as it was.
  - text: Top shelf in the <here.store> is bowing. Took the weight off, please don't reload it.
  - text: Kettle tripped the switch twice. It's in the office with the plug taped, use the old one.
  - text: Extinguisher had been moved to hold a door. Back on its bracket.
  - text: No faults to report.
  - text: Floor in <here.spot> was mopped last thing and may still be tacky.
  - only: not nurse
    text: Chair with the cracked leg is out by the bins.
  - only: not nurse
    text: Graffiti on the side wall, small, nothing offensive. Photographed.
  - text: Computer wants to update. I've put it off twice, let it when there's a gap.
  - text: Smell of drains near the back earlier, gone after I ran the taps.
  - text: Ceiling tile outside the <here.store> has slipped. Cone underneath.
  - text: Lead on the <here.tool> shelf isn't ours. Left by a contractor, I think.
  - only: not nurse
    text: Back door is sticking and looks shut when it isn't. Push it.
  - text: Steps have lost a rubber foot and are tagged. Use the short pair.
  - only: not nurse
    text: Read the meters, figures are inside the cupboard door.
  - text: Noticeboard fell down. Everything from it is in a pile on the table.
  - text: Extension lead across the walkway is gone and is not to come back.
  - only: [not musician, not teacher]
    text: Fridge in the <here.rest> has been defrosted. Unclaimed tubs are on the drainer.
  - text: Sensor light in the <here.store> goes off if you stand still. Wave.
shift_handover_people:
  - text: <casual> did <here.rush> without help for the first time and was fine.
  - text: <relief> went home early with a migraine. Got back safely, I checked.
  - text: <junior.first> missed a break and is owed it.
  - text: A man rang twice for <two.first> and wouldn't say what about. Number on the pad.
  - text: <casual> has a cut finger, dressed, keep away from wet jobs.
  - text: <relief> hasn't been shown the <here.kit> yet, so don't assume.
  - text: Someone was unhappy about being kept waiting and may write in. I apologised, <one.first> was there.
  - text: <one.first> stayed on to help me finish. Please don't leave the same jobs to <one.first> again.
  - text: <casual> and <relief> have swapped between themselves. I've agreed it and changed the sheet.
  - only: not nurse
    text: Neighbour came round about the noise from the bins. Lower the lids, don't drop them.
  - text: <junior.first> asked to practise the paperwork if there's a lull.
  - text: Cleaner says we keep leaving things on the floor, and is right.
  - text: A woman dropped off a form asking about work. In the tray, seemed sensible.
  - text: <boss.first> came through and asked about the boxes by the door. They have gone now.
  - text: <relief> has a new phone number, updated on the list.
  - text: Thank-you card came, it's on the board. Mentions <two.first>.
  - text: <casual> was twenty minutes late, buses. Rang ahead.
  - text: Relief driver didn't know where to bring things. I've shown him, may be a different one next time.
  - text: <junior.first> had a rough half hour with someone rude. OK now, but be nice.
  - text: Student rang about a placement. I said to put it in writing.
  - text: <relief> is fasting at the moment and would like the later break.
  - text: <one.first> knows the story on the thing with the yellow sticker. Ask before moving it.
  - text: Everyone in and on time.
  - text: <casual> has lost a name badge and is wearing a sticker.
  - only: not nurse
    text: Window cleaner came. Did the outside only.
  - text: <two.first> showed <relief> round the fire exits, sheet signed.
  - only: [not nurse, not musician, not teacher]
    text: Cold caller about our energy contract, says he spoke to "the manager". He didn't.
  - only: not teacher
    text: <casual> is keen on more hours if anything comes up.
  - text: Two of the casuals aren't speaking. Work is getting done. I'm watching it.
  - text: <junior.first> has a good idea about the layout of <here.spot>, worth hearing.
  - text: Contractor left without signing out. I rang, he's not still in the roof.
  - text: <relief>'s wrist is still sore from a fall at home. Light lifting only.
  - text: Somebody's relative waited outside for an hour. They can come in and sit, tell them.
  - text: I promised <casual> an answer about a locker and haven't got one.
  - text: <one.first> and I disagreed about the order of jobs. Did it <one.first>'s way and it was quicker.
  - text: <relief> brought in dumplings. Some left, tub needs returning.
  - text: Had to remind <casual> about the phone. Once is enough for now.
  - text: Former member of staff called in to say hello, sorry to miss everyone.
  - text: <two.first> took a long call from someone upset and has written it up.
  - text: We were one short for the middle of the day and managed, but only just.
shift_handover_paper:
  - text: Check sheets are signed up to now. Blank ones are running low.
  - text: Delivery notes are in the tray, not yet matched.
  - text: I haven't done the cleaning record. The cleaning itself is done.
  - text: One entry in the accident book, minor, page torn out and filed.
  - text: New notice about lifting is in the <here.rest>. Everyone to initial.
  - text: Post is opened. One thing for <boss.first>, looks official.
  - text: Keys counted, all present.
  - text: Key <3..9> is signed out and not back. Can't read the name.
  - text: Fault book has reached its last page. Starting another.
  - text: Visitors' book had three people with no time out. All definitely gone.
  - text: Petty cash tin has a receipt in it from me for milk and tape.
  - text: Draft rota is on the board in pencil. It is a draft.
  - text: Voicemail cleared, <2..5> messages, all dealt with but the one I couldn't hear.
  - text: Last month's sheets are boxed and need taking to the office.
  - text: Fire alarm test done and written in.
  - text: Manual for the <here.kit> is out on the side because I was reading it.
  - text: Shredding bag is full and tied, locked in the <here.store>.
  - text: The signing-in sheet got wet. Drying on the windowsill, still legible.
  - text: Found a form from weeks ago down the back of the drawer. Sent it on with an apology.
  - text: Phone list retyped. Bin any old ones you see.
  - text: Training folder is with <two.first>, not lost.
  - text: Waste collection slip is pinned up. We have to keep those.
  - text: Wiped the whiteboard but took a photo first.
  - text: Started the risk assessment for <here.spot>, got as far as the heading.
  - text: Two signatures missing from the weekly checks. Sticky tabs mark where.
  - text: Warranty card for the <here.tool> is filled in and wants posting.
  - text: Diary has something written in for next week that just says "van". Anyone?
  - text: Safety sheets for the cleaning products are now in the folder by the sink.
  - text: Survey from the wholesaler, optional, ignored.
  - text: Hours sheet is up to date. Check your own line.
  - text: Nothing outstanding.
  - text: Laminated the shut-down steps and stuck them on the <here.kit>.
  - text: The stamp was showing the wrong month for part of the day. Corrected by hand.
  - text: "Emergency contacts: still waiting on <casual> and <relief>."
  - text: Wrote to <boss.first> about the repairs list. No answer yet.
  - text: Suggestions box emptied, <two|three> slips, on the desk.
  - text: Old posters taken down, new insurance certificate up.
  - text: Couldn't log in for the last hour so those entries are on paper, clipped to the screen.
  - text: Pest book signed by the technician, nothing found.
  - text: My own notes from <here.rush> are on the pad. Please don't tear that page off.
