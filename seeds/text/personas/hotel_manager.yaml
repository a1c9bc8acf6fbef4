document: [arrivals briefing, shift checklist, room allocation plan, guest notice, contingency plan, launch plan,
  supplier list, service standard, complaints summary, staffing forecast, rate sheet, snagging list, welcome letter,
  training record, cleaning schedule, desk script, occupancy forecast, amenity list, closure calendar, risk assessment,
  signage plan, night shift guide, review digest, opening budget, access guide, upsell guide]
bought_service: [publicity photography, mystery guest visits, staff training, signage installation, brochure printing,
  guest survey, website update, leaflet translation, launch reception, electrical work, deep clean, accessibility audit,
  wireless survey, software configuration, guest mailing, promotional video, agency cover, design consultancy,
  fire safety review, joinery work, advertising campaign, network cabling, storage hire, waste removal, decorating work,
  press event]
equipment: [luggage trolleys, key card encoders, two-way radios, display screens, service trolleys, card terminals,
  staff tablets, storage cages, garment steamers, document scanners, queue barriers, cordless vacuums, staff uniforms,
  hearing loops, guest tablets, illuminated signs, portable air conditioners, wheelchair ramps, lounge chairs,
  shelving units]
metric: [occupancy rate, guest satisfaction score, rooms-ready rate, direct booking share, breakfast capture rate,
  upsell conversion rate, review response rate, repeat guest share, inspection pass rate, call answer rate,
  loyalty sign-up rate]
problem: [a double-booked suite, a leak above the linen store, key cards that wipe themselves, a short linen delivery,
  a lift stuck between floors, a rooming list with no surnames, a rate loaded without breakfast,
  a night audit that would not close, drilling during crew rest, no hot water on the top floor,
  a coach blocking the entrance, a safe locked with nobody in the room, charges posted to the wrong folio,
  a smell of drains in the corridor, a false alarm from a shower, three attendants off sick,
  a card terminal that keeps dropping out, old photos on a booking site, curtains that do not meet,
  a cot promised to two families, a fire door wedged open, a deposit taken twice, luggage sent to the wrong floor,
  a thermostat wired backwards, a group arriving five hours early]
chore: [walk the guest corridors, count the desk float, answer the new reviews, check the arrivals list,
  sign off the rebates, spot-check five rooms, test the lift alarms, audit the master keys, chase the rooming list,
  update the out-of-order list, write the welcome cards, check the high balances, clear the luggage store,
  charge the radios, print the emergency guest list, approve the timesheets, check the fire exits,
  call the long-stay guests, release the unclaimed rooms, order key card wallets, review the no-shows,
  update the taxi numbers, read the night log, check the breakfast count, merge the guest profiles,
  inspect the uniforms, restock the first aid bag, ring round for spare rooms, check the function signs,
  reconcile the parking tickets]
occasion: [morning briefing, heads of department meeting, revenue meeting, function sheet meeting, front office huddle,
  safety committee, guest feedback review, forecast meeting, shift handover, staff awards, weekly walk-round]
pay: [{low: 2700, high: 3300, what: salary}]
housing: [{low: 880, high: 1250}]
supplier_trades+:
  - {who: <cast.laundry>, job: curtain cleaning}
  - {who: <cast.laundry>, job: duvet and pillow wash}
  - {who: <cast.laundry>, job: linen tagging}
  - {who: <cast.laundry>, job: banqueting linen hire}
  - {who: <cast.lifts>, job: lift door overhaul}
  - {who: <cast.lifts>, job: bedroom lock upgrade}
  - {who: <cast.lifts>, job: fire panel replacement}
  - {who: <cast.lifts>, job: emergency lighting repair}
  - {who: <cast.agency>, job: conference week staffing}
  - {who: <cast.agency>, job: night porter search}
  - {who: <cast.agency>, job: deep clean crew}
  - {who: <cast.agency>, job: banqueting cover}
  - {who: <cast.pms>, job: guest profile clean-up}
  - {who: <cast.pms>, job: restaurant till link}
  - {who: <cast.pms>, job: front desk training}
  - {who: <cast.pms>, job: booking engine set-up}
work_sagas:
  - over: <seven|eight|nine>
    episodes:
      - dm: <cast.rev>
        lines:
          - they: >-
              Heads up for the dental congress. 1. We are <saga.over> over on the opening night. 2. Last year twelve
              didn't show. 3. I'm comfortable.
          - me: Last year half of them were on flexible rates. How many are prepaid this time?
          - they: Most. But people get ill
          - me: Have you looked at who else has rooms if they all turn up?
          - they: Whole city is full, that's why the rate is so good
          - me: That's what worries me. Please close the booking sites at least
          - they: Closed. You'll see, we'll finish with one empty
      - mail: "Night report: four guests relocated"
        who: <cast.night>
        thread:
          - they: >-
              I have to report that we were unable to house four guests on the congress night.


              22:10. Last room issued. Four arrivals outstanding, all prepaid.

              22:15 to 23:05. I telephoned fourteen hotels. The nearest with rooms was at the airport.

              23:20. Three gentlemen accepted a taxi and were civil about it.

              00:45. Dr Anand arrived from a delayed flight. She was to give the opening lecture at 08:30 and had booked
              five months ago. She sat down on her suitcase and did not speak for some time. I made her tea and sent her
              in a taxi at 01:10.


              I was alone on the desk throughout. I should like it noted that I was given no list of whom to move.
          - me: >-
              It's noted, and it should have come from me. I saw the number and went home hoping. I'll ring all four
              myself and get them back here for the rest of their stays. Thank you for the tea, she has mentioned it.
      - mail: Dr Anand
        who: <cast.gm>
        thread:
          - they: >-
              She's written to the congress organisers and copied the owners. They put 300 nights a year with us.
              Thoughts?
          - me: >-
              She's back with us, in 601, first night refunded and both taxis paid. I met her at the door. She was
              polite and doesn't want anything else, which I think is worse.


              We moved her only because she was last through the door. Nobody had looked at who she was. I'd like half
              an hour with you and <cast.rev.first>, and I'd like <cast.night.first>'s report read first.
      - meeting: Overbooking on congress nights
        who: [<cast.gm>, <cast.rev>, <cast.desk>]
        place: General Manager's office
        notes: >-
          Four moves cost 1,460 in rooms and taxis. <cast.rev.first> says overselling earned about 19,000 last year, and
          nobody disputes it.

          The forecast used a no-show rate from mixed bookings. Prepaid guests nearly always come.

          Agreed: at most two over when the city is full. <cast.rev.first> wanted four.

          Day shift picks who would be moved and rings them before they travel.

          <cast.desk.first> will hold two rooms elsewhere by lunchtime on those days.

          <cast.gm.first> writes to the organisers.
      - page: When we have to move a guest
        text: >-
          Decide by mid-afternoon. Look first at one-night stays with no history with us, and ring to offer the move as
          a choice.


          Never move crew, anyone who has booked an accessible room, families with small children, or a person arriving
          alone after midnight.


          We pay for the other room, the taxi both ways and breakfast. Confirm the room with a named person at the other
          hotel before the taxi leaves. Send on any messages and parcels.


          Say that we sold too many rooms. Do not invent a burst pipe. Leave the list, in order, in the night folder.
      - channel: <team>
        later: y
        lines:
          - who: <cast.desk>
            says: Tried the new way for the trade fair. 2 over, rang five people, two were happy to go for a free night
          - who: <cast.rev>
            says: And then we had three no-shows and finished with empties. Just recording that
          - who: <cast.desk>
            says: Nobody sat on a suitcase though
          - me: Record both. We'll look again when we've had ten of these
          - who: <cast.night>
            says: It was a peaceful night and I thank you for the list.
      - mail: Congress next year
        later: y
        who: <cast.gm>
        thread:
          - they: >-
              Organisers have replied. We keep the delegates, speakers go across the square. About 40 nights lost. Could
              have been all of it.
          - me: Understood. I'll take Dr Anand's name off the marketing list so she doesn't get an offer from us on top.
  - firm: <Clearhouse|Tarrant> Pest Control
    room: <314|412|218>
    episodes:
      - dm: <cast.hk>
        lines:
          - they: >-
              Please come to <saga.room> without using the radio. The attendant has found spots along the mattress seam
              and I have one insect in a jar.
          - me: Is it what I think?
          - they: I believe so. The guest has departed. Nothing has left the room, including the trolley.
          - me: Blocking it now, plus both sides, above and below. Who's in those?
          - they: Two are vacant. There is a family above.
          - me: I'll move them myself. On my way
      - mail: Inspection findings, room <saga.room> and adjoining
        soon: y
        who: <outsider>
        thread:
          - they: >-
              Further to our visit, bed bugs are confirmed in <saga.room>, behind the headboard and in the luggage rack
              webbing. From the stages present we estimate three to four weeks. One live adult was found next door, by
              the shared socket. The other three rooms were clear.


              We recommend heat treatment of both rooms, about seven hours, with monitors left for a week. Please do not
              move furniture out beforehand. Linen should go in soluble bags. Remove aerosols, and your engineer will
              need to protect the sprinkler heads.


              This is no reflection on cleaning. They arrive in luggage.
          - me: >-
              Please go ahead with both, at your first free slot. Use the loading bay and ask for me. Could you put your
              last paragraph in the formal report as well? Our housekeeper is taking it very hard.
      - meeting: "Room <saga.room>: who do we tell"
        who: [<cast.gm>, <cast.hk>, <cast.fin>]
        place: Back office
        notes: >-
          Seventeen stays in the two rooms over four weeks.

          <cast.gm.first> is against writing: no complaints so far, and one screenshot would be online for years. I
          think people need to check their cases before it spreads at home. <cast.hk.first> agrees with me.

          <cast.fin.first> says the insurer has no objection provided we stick to facts.

          Settled on phone calls, by me, with a written note for anyone who asks. Refund on request.

          Desk is to answer truthfully if asked and fetch me.
      - todo: Ring the guests who stayed in <saga.room> and next door
        text: >-
          Seventeen. Say what we found and when. Hot wash, hot dryer, check the case seams with a torch. Offer a home
          inspection at our cost. Don't guess who brought them.
      - mail: One of my engineers
        who: <cast.corp>
        thread:
          - they: >-
              One of my engineers tells me you rang him about bed bugs. He'd been to a doctor with a rash and been told
              it was his washing powder. He has a baby at home. I need to know which of my other people were in that
              room, and why I heard it from him.
          - me: >-
              He was the only one of yours, I've checked both rooms against your account. An inspector has been to his
              house at our expense and found nothing, and will go back once more to be sure.


              You should have heard from me. I worked down the list of guests and never thought about who had booked
              them. I'm sorry. The contractor's report is yours if you want it.
          - they: Send it. I'm moving our bookings elsewhere until you have the all clear in writing.
      - channel: <team>
        later: y
        lines:
          - who: <cast.eng>
            says: >-
              monitors in <saga.room> and next door empty. second check also empty. sealed the sockets while i was there
          - who: <cast.hk>
            says: I have inspected both with a torch. I am satisfied.
          - who: <cast.rev>
            says: Can I sell them
          - me: Yes, certificate's in. I've sent it to <cast.corp.first> too
          - who: <cast.hk>
            says: >-
              Every headboard in the house will now come off the wall once a month. That is four minutes a room and I
              will need the hours.
          - who: <cast.gm>
            says: Put it in the forecast.
      - mail: Bookings reopened
        who: <cast.corp>
        thread:
          - they: >-
              Certificate received, you're back on our system. For what it's worth he says he'd stay again, since you
              were the ones who told him.
  - episodes:
      - mail: Notice of rest disturbance under clause 9
        who: <cast.crew>
        thread:
          - they: >-
              Our captain has reported that four crew members were woken at 10:40 by drilling, during a protected rest
              period. One first officer declared herself unfit and the service departed 95 minutes late with a standby.


              Clause 9.2 requires rooms free from works noise at all hours. This is the second report in the contract
              year. A third entitles us to terminate on thirty days' notice. Please provide the cause and your
              corrective action in writing.
          - me: >-
              I'm very sorry, and please pass that to the first officer. I don't yet know who was drilling, as nothing
              was scheduled on the fifth floor. I'll find out and write properly.
      - dm: <cast.eng>
        soon: y
        lines:
          - me: Was anyone drilling near the crew rooms the other morning?
          - they: not on 5
          - they: fitters were putting brackets up for <project> but that was down on 2
          - me: Which wall?
          - they: oh
          - they: the riser. its one lump of concrete all the way up. would sound like it was in the bed
          - me: Did they know about crew hours?
          - they: i told the boss. dont suppose he told the lad
      - meeting: Crew rest and <project> works
        who: [<cast.eng>, <cast.hk>, <cast.rev>]
        place: Room 508
        notes: >-
          Stood in 508 while <cast.eng.first> drilled on 2. Couldn't hear each other. From the courtyard end of 6 it's a
          faint hum.

          Also heard, without any drill: the service door, the ice machine, a trolley on the metal threshold.

          <cast.rev.first> objects to giving crew the courtyard rooms, which sell for 30 more. The contract is 4,300
          nights a year. He withdrew it.

          Crew move to 6. <cast.hk.first> cleans that corridor last.

          Contractors get a noise slip from the desk each day, or no key.
      - mail: Cause and corrective action
        who: <cast.crew>
        thread:
          - me: >-
              The noise came from a fitter three floors below, drilling into a wall that runs the height of the
              building. We had assumed distance was enough and had never tested it.


              From your next arrival:

              1. Crew have twelve rooms at the courtyard end of the sixth floor, away from that wall and the lifts.

              2. No power tools anywhere without a slip signed that day against your schedule.

              3. That corridor is not vacuumed until the last crew member is up.


              You'd be welcome to come and lie down in one.
          - they: Thank you. I shall take you up on that, without notice. The report remains on file.
      - channel: <room>
        lines:
          - who: <cast.desk>
            says: >-
              <project> fitter at the desk, wants to drill, crew are in bed till 2. He says he'll charge us waiting time
          - me: Is there anything quiet he can do?
          - who: <cast.eng>
            says: he can paint. ill find him something
          - who: <cast.fin>
            says: If there is to be waiting time I need it on a signed day sheet.
          - who: <cast.desk>
            says: >-
              Ok he's painting. I've given him a day sheet and told him to come back to the desk before he starts
              drilling
      - mail: "Site inspection: outcome"
        later: y
        who: <cast.crew>
        thread:
          - they: >-
              I stayed in 614 under my married name, on a day-sleep pattern. Noise was acceptable. I recorded nothing
              above 34 decibels.


              Two observations. The curtains leave a gap of about three centimetres, which falls across the pillow. And
              at 11:15 somebody knocked to check the minibar, in spite of the sign. As I am not operating crew, I shall
              not count this as a third report. I would ask you to consider that I might have been.
          - me: >-
              I have considered it, at some length. The minibar round is run by the bar, and I had left them off the
              briefing. The crew fridges are now emptied, so there is nothing to check. Magnetic strips are going on the
              curtains.
      - todo: Check the curtain strips in all twelve crew rooms
        text: Lights off, door shut, head on the pillow. 614 and 616 get the most sun.
  - short: <20|40|50>
    episodes:
      - mail: "Front desk float: repeated shortages"
        who: <cast.fin>
        thread:
          - they: >-
              The second desk float has been short on five occasions in three weeks, each time by exactly <saga.short>.
              Round sums are not usually miscounts.


              I have compared the dates with the rota. <cast.trainee.first> was on duty for all five, and nobody else
              for more than three. I draw no conclusion, but I am obliged to raise it, and I would like him taken off
              cash until it is explained. Please do not discuss it with the team.
          - me: >-
              I'll put him on phones and arrivals for now. I would be very surprised. He once chased a guest to the taxi
              rank with some coins. Can you send me the five count sheets?
      - dm: <cast.trainee>
        soon: y
        lines:
          - they: Sorry, can I ask something? Have I done something wrong?
          - they: Only I've been on phones three shifts running and my drawer login doesn't work
          - me: We're checking some differences in the float. I should have told you before I switched it off
          - they: Do you think I took it
          - me: I don't know what happened yet. I'd like to go through the dates with you, and you can bring someone
          - they: ok
          - they: I'd like <cast.porter.first> to come if that's allowed
      - meeting: Float differences
        who: [<cast.trainee>, <cast.porter>, <cast.fin>]
        place: Back office
        notes: >-
          <cast.trainee.first> very pale. Had written out everything he remembered of each shift.

          Went through the five dates. On the third, <cast.porter.first> asked whether those were the days the lady in
          207 went to the hospital. They were.

          She asks the desk to pay her taxi and put it on her bill. <cast.trainee.first> takes the cash out and posts
          it, as he was shown.

          He has been posting to Transport, a sale, where it should be Paid Out. So the system never expects the drawer
          to be lower.

          <cast.fin.first> to check the folio.
      - mail: "Float: reconciled"
        who: <cast.fin>
        thread:
          - they: >-
              I confirm five postings of <saga.short> on the folio for 207, under Transport, each with a driver's
              receipt stapled neatly behind the registration card. The guest was charged correctly. No money is missing
              or ever was.


              I have reversed and reposted them. His access is restored. I could have found this by searching the ledger
              for the amount, and I searched the rota first. I shall tell him so myself.
          - me: Thank you. I didn't look either.
      - dm: <cast.desk>
        lines:
          - they: You know he's been looking at other jobs
          - me: I didn't. Did he say so?
          - they: >-
              Left it open on the back computer. Everyone knew why he was on phones, it's a desk, it's four metres long
          - they: Also it was me who showed him Transport. I always fix it at close and never told him that bit
          - me: Will you tell him that?
          - they: Already did
          - me: What would help?
          - they: Stop being so nice to him. Give him the drawer on a busy shift and walk off
      - page: Paying out cash for a guest
        text: >-
          Taxis, flowers, pharmacy runs: anything where notes leave the drawer and go on a room.


          Use Paid Out. Transport is only for our own airport car. Have the guest sign the slip, and put the receipt in
          the drawer with the cash so that whoever counts next can see it.


          If a float is out, search that day's postings for the exact amount before doing anything else. The person who
          worked the drawer is told the same day and helps to look.
      - dm: <cast.trainee>
        later: y
        lines:
          - they: Balanced! 61 departures
          - me: I saw. Good
          - they: I'm going to stay till the end of my training year and then see. I thought I should say
          - me: That's fair. Thanks for telling me
  - firm: none
    episodes:
      - mail: Mr Lindqvist in 305
        who: <cast.porter>
        thread:
          - they: >-
              I don't like to put this in writing but I never catch you alone... You know Mr Lindqvist has come for a
              month every year since his wife died. This time he isn't right. He's asked me the way to the breakfast
              room three days running, and he chose the carpet in there, near enough. The other afternoon I found him at
              the tram stop in his slippers, waiting to meet her.


              I walked him back and we talked about boats. He'd be mortified if he knew I'd said. But I can't be on the
              door all hours...
          - me: You were right to say. I'll have coffee with him and ask the others what they've seen. Is there family?
          - they: A daughter, abroad. She sends a cake on his birthday, so we'll have the number somewhere...
      - dm: <cast.hk>
        lines:
          - me: Have your team noticed anything in 305?
          - they: His tablets are in a box with the days on it. The box has not changed since he arrived.
          - they: Also the kettle was put on empty twice. I have exchanged it for one that switches off.
          - me: How long have you known?
          - they: A week. We do not discuss what we see in rooms. I was not sure that this was different.
          - me: I think it is. I'm not sure either
      - meeting: Guest in 305
        who: [<cast.gm>, <cast.porter>, <cast.hk>]
        place: General Manager's office
        notes: >-
          Had coffee with him. Charming, knew my name, told me the same story twice. Asked if I might ring his daughter
          and he said "if you like, she worries". Taking that as a yes.

          <cast.gm.first>: we aren't a care home and the night shift is one man. Wants a departure date.

          <cast.porter.first> upset by that.

          Agreed: I ring the daughter, we offer the visiting doctor, he moves nowhere (a new room would confuse him
          more). Staff do not handle tablets.

          If he goes out after dark, <cast.night.first> goes to the door and talks to him.
      - mail: My father, room 305
        who: <outsider>
        thread:
          - they: >-
              Thank you for telephoning. I'm sorry I was sharp with you. I speak to him every week and he sounds exactly
              as always, and I did not want to hear it from a hotel.


              I have since rung his neighbour, who told me several things she had been keeping to herself. I have a
              flight booked and will be with you in a few days. Please have the doctor come, and put it on my card.
              Could I have a room near his? And please don't tell him I am coming because of this. Say I had some
              holiday to use.
          - me: >-
              You weren't sharp. I've kept 307 for you, next door. The doctor has been and will speak to you directly,
              with your father's agreement. We'll just tell him you're coming, and leave the reasons to you. He has had
              the same table at breakfast and somebody walks down with him.
      - channel: <team>
        lines:
          - who: <cast.night>
            says: >-
              At 03:20 Mr Lindqvist came down dressed and asked for his bill. I said the computer was resting. We played
              draughts until 04:30 and he went back up.
          - who: <cast.porter>
            says: who won...
          - who: <cast.night>
            says: He did, on merit.
          - me: >-
              Thank you. His daughter's with us from this shift on, in 307. Ring her if it happens again, she's asked us
              to
          - who: <cast.chef>
            says: Doing his herring. Nobody else eats it. Tell her no charge
      - dm: <cast.porter>
        lines:
          - they: they've gone... I put the cases in myself
          - they: he said see you next year and I said your room will be ready
          - me: Are you all right?
          - they: nineteen years he's been coming
          - me: Take a break, I'll stand on the door
          - they: five minutes then. mind the step, it's wet
      - mail: From the Lindqvist family
        later: y
        who: <outsider>
        thread:
          - they: >-
              We are home, and he has been seen at the memory clinic. It is what you thought. He is staying with us
              while we work out what comes next, and he complains that our breakfast is not up to standard.


              I found your porter's card in his wallet, with the hotel's address written large on the back and "show
              this to any driver". I don't know when he gave it to him. Would you thank him for me? I don't think we
              will be able to come again.
          - me: >-
              I've read this to him, and he has asked for a copy. We were very fond of your father, and of your mother
              too. If he'd enjoy a postcard now and then, there are several people here who would like to send one.
  - gap: <410|460|520>
    episodes:
      - dm: <cast.hk>
        lines:
          - they: >-
              I am short of 90 king sheets. It is the third delivery like this. Thirty rooms are stripped and cannot be
              made.
          - me: What does the delivery note say?
          - they: That we received them.
          - me: Can we borrow from the <project> stock?
          - they: I have done so already. It is finished.
          - me: Right. I'll warn the desk that check-in will run late and get on to <cast.laundry.first>
      - mail: Short deliveries
        soon: y
        who: <cast.laundry>
        thread:
          - me: >-
              We've been short on three deliveries, most recently by 90 king sheets, and had guests waiting in the bar
              until six. Your notes show full quantities. Can you tell me what's going on?
          - they: >-
              Our cages are counted by machine as they're packed so the notes will be right. We send back what you send
              us. If you're short it's usually because stock is sitting in cupboards on the floors or walking out with
              guests. In fact our system has you holding <saga.gap> pieces more than your agreed level, and I was about
              to write to you about a loss charge.
      - todo: Count every sheet in the building with <cast.hk.first>
        text: >-
          Beds, pantries, trolleys, chute, loading bay, cots. All in one pass before the van comes. Then count the next
          delivery off the van by hand, with the driver watching.
      - meeting: Linen count
        who: [<cast.hk>, <cast.fin>]
        place: Linen room
        notes: >-
          Delivery: note said 240 king, cage held 240 pieces, but 70 were doubles packed as king. The attendants find
          out at the bed, and throw them down the chute unused. So we pay to wash them again.

          Our side: 190 pieces hidden above the ceiling tiles in the fourth floor pantry. Attendants have been hoarding
          since the shortages began. <cast.hk.first> didn't know and is furious.

          Another 60 cut up as kitchen cloths.

          <cast.fin.first> thinks we should lead with the doubles. I'd rather tell him all of it.
      - mail: What we found, both ways
        who: <cast.laundry>
        thread:
          - me: >-
              We counted your last cage with your driver. Seventy of the 240 kings were doubles. Photos attached, with
              the blue hem thread showing. I think your machine counts pieces and can't tell sizes.


              We also found 190 of your pieces stored where they shouldn't have been, which are coming back to you, and
              60 that we have ruined and will pay for. Would you come and look at a cage with us?
          - they: >-
              Didn't expect the second paragraph. I've been down to the line. New doubles came in with nearly the same
              thread as the kings and the night sorters can't tell them apart under those lights. I'll come over.
      - meeting: "Linen: <cast.laundry.organisation>"
        who: [<cast.laundry>, <cast.hk>]
        place: Loading bay
        notes: >-
          He opened a cage himself and found nine doubles in the top bundle.

          Doubles get a black corner tag over the next month. Until then ours are hand sorted.

          Credit for six weeks of rewashing. Loss charge dropped apart from the 60.

          He won't pay for the bar drinks we gave waiting guests. Let it go.

          <cast.hk.first> gets a spare day's stock on site, under her key.
      - channel: <team>
        later: y
        lines:
          - who: <cast.hk>
            says: All rooms were ready at 14:40. This has not happened for seven weeks.
          - who: <cast.desk>
            says: We noticed!! Nobody to apologise to, didn't know what to do with myself
          - who: <cast.chef>
            says: Where are my cloths
          - who: <cast.hk>
            says: >-
              They were our sheets, Chef, and have gone back. I have put two dozen proper cloths on the next order for
              you.
  - guests: <110|120|135>
    episodes:
      - channel: <team>
        lines:
          - who: <cast.events>
            says: Lovely news, the Okafor-Brandt wedding has gone up to <saga.guests>! And they've found drummers!
          - who: <cast.desk>
            says: How many drummers
          - who: <cast.events>
            says: Only six! Just for the entrance
          - me: Where's the entrance and when? We've got 70 other rooms sold that night
          - who: <cast.events>
            says: Through the lobby, about ten? It'll be over in a flash
          - me: Can we sit down with the function sheet please
      - meeting: "Okafor-Brandt wedding: running order"
        who: [<cast.events>, <cast.chef>, <cast.desk>]
        place: Ballroom
        notes: >-
          Contract says music ends at midnight. <cast.events.first> has told the couple "one-ish". Nothing in writing,
          but she did say it.

          Drummers move to 20:00, before dinner. <cast.chef.first> needs to know to the minute.

          Wedding guests go on floors 1 and 2 as a buffer. <cast.desk.first> has 14 other bookings to shift upstairs.

          Letter to all other arrivals.

          I said we'd honour 00:30 with the courtyard doors shut.

          Bride's aunt is bringing her own rice for forty. <cast.chef.first> had not been told.
      - dm: <cast.chef>
        lines:
          - they: The rice
          - they: Cooked at her house. Comes in a car. Sits how long
          - me: I know. But it matters a lot to the family
          - they: Matters to me if forty people are sick
          - me: Could she cook it here?
          - they: In my kitchen
          - they: Hat and shoes. Eight in the morning. She does what I say
          - me: I'll ask
      - mail: "Night report: wedding"
        who: <cast.night>
        thread:
          - they: >-
              The function ended at 00:35 and I have no complaint of it. The difficulty came afterwards.


              01:10. About thirty guests continued in the bridal party's suite, with two of the drums.

              01:15 to 01:50. Nine calls from the third floor.

              01:25. I attended and was given cake.

              01:55. I attended again with the bride's mother, whom I had woken for the purpose. The party ended at
              once.


              A glass table top is cracked. The couple in 311 had an early hospital appointment and were very
              distressed. They had not received any letter, having booked that afternoon.
          - me: >-
              Thank you. I put the buffer round the ballroom and then gave them a suite right under the third floor, so
              that one is mine. I'll see 311 first.
      - mail: Rebates following the wedding
        who: <cast.fin>
        thread:
          - they: >-
              I have nine rebates from you for one night, totalling 1,180, and a table top at 240. Which of these is to
              be recovered from the wedding account? Clause 14 allows all of it. <cast.events.first> has been to see me
              twice to ask that we recover none.
          - me: >-
              The table, please. The bride's father has already offered. I'd leave the rebates with us: we chose the
              room, and we'd told them a later finish than the contract. It would be hard to start quoting clauses now.
          - they: Very well. They will appear against your department.
      - dm: <cast.events>
        lines:
          - they: They've sent the most gorgeous card! And her cousin wants to enquire for next year!
          - they: Are you still cross with me
          - me: A bit. I need to hear about things like one-ish before the couple do
          - they: I know. They look at you with their faces and it just comes out
          - me: >-
              For the cousin, suite on the first floor over the kitchen, and the bar stays open for residents so they've
              somewhere to go
          - they: Writing it down!
      - channel: <team>
        lines:
          - who: <cast.chef>
            says: Staff lunch is the aunt's rice. Her recipe. Not as good as hers
          - who: <cast.porter>
            says: had two plates...
          - who: <cast.trainee>
            says: Is there any left? Sorry, I was on the desk
          - who: <cast.chef>
            says: Kept you some
  - episodes:
      - mail: "Upgrade for <project>: what to expect"
        who: <cast.pms>
        thread:
          - they: >-
              The version you need for <project> is ready and we propose to install it overnight <soon.on>. The system
              will be unavailable for about two hours.


              Beforehand, please:

              Step 1. Print the in-house list, arrivals and balances.

              Step 2. Close all cashier shifts.

              Step 3. Cut spare keys for vacant rooms.


              Reservations, profiles and rates are carried over automatically. Most hotels notice nothing beyond the new
              colour of the buttons.
          - me: >-
              That night suits us, we're only two thirds full. Is there someone our night manager can ring, a person and
              not a queue? He'll be on his own.
          - they: He may ring me. I have sent him the number.
      - todo: Make up the downtime box
        text: >-
          Blank registration cards, paper room rack, pencils, spare keys in sealed envelopes, the standalone card
          terminal (charged). Show <cast.desk.first> and <cast.night.first> where it is.
      - dm: <cast.desk>
        lines:
          - they: Been clicking round the test copy of the new version. Where are the guest notes
          - me: On the profile?
          - they: There's a box called Comments and it has the first 50 characters
          - they: Mrs Adeyemi's says "Severe allergy, under no circumstances give her"
          - me: Give her what
          - they: EXACTLY
          - me: Don't touch anything. I'm writing to them
      - mail: Guest notes are cut off in the test copy
        who: <cast.pms>
        thread:
          - me: >-
              Profile notes stop at 50 characters in the new version. We have about 2,000 of them, and some are
              allergies, mobility needs and people who must not be told that a guest is here. We can't go live like
              this. Can you stop the install?
          - they: >-
              I have put it on hold. You are right, and I am sorry: the old free-text field is mapped to a short one,
              because the new version expects such things to be entered as coded preferences.


              I can export the full text to a spreadsheet and attach it to each profile as a document. It would not pop
              up at check-in. For anything that must pop up, somebody at the hotel will have to read the note and choose
              a code.
      - meeting: "<project>: old guest notes"
        who: [<cast.desk>, <cast.night>, <cast.trainee>]
        place: Back office
        notes: >-
          2,140 notes. Only 610 are for guests seen in the last two years, so start there. <cast.night.first> takes 300,
          the others split the rest.

          Code: allergies, access, privacy, room preferences.

          Read a sample. Some are plain rude ("moaner", "smells of soup", one about a guest's second wife). Guests can
          ask to see these. They are not to be carried over.

          <cast.desk.first> wants to keep some way of warning about people who abuse staff. Yes: date and what happened,
          no adjectives.

          Install goes back until we're done.
      - channel: <room>
        later: y
        lines:
          - who: <cast.trainee>
            says: Finished my share! One just says "ask about the goat", sorry, what do I code that as
          - who: <cast.porter>
            says: that's Mr Ferreira... leave it in, he likes to be asked
          - who: <cast.desk>
            says: Mine are done. 38 allergies, 12 privacy. Mrs Adeyemi is feathers btw
          - who: <cast.night>
            says: Mine are complete. I have removed some remarks of my own from earlier years.
          - me: Thank you all. Telling <cast.pms.first> she can go ahead
      - mail: Upgrade complete
        later: y
        who: <cast.pms>
        thread:
          - they: >-
              The upgrade was completed at 04:52, somewhat later than planned because the restaurant tills did not
              reconnect. Your night manager posted 23 bar bills by hand. All coded alerts have been checked against your
              spreadsheet and match.


              One known issue remains: folios print with the departure date on a second, otherwise empty page. This is
              expected to be corrected in a future release.
          - me: >-
              Thanks for staying up with him. We print about eighty folios a day, so I'd be glad to know which future
              release.
  - firm: none
    episodes:
      - mail: My stay in your "accessible" room
        who: <outsider>
        thread:
          - they: >-
              I booked room 104 because your website calls it fully accessible, and I rang beforehand to check. I use a
              powered wheelchair.


              The ramp at the side entrance was behind two bins. The bed is on a solid base, so my hoist could not go
              under it. The red cord in the bathroom had been tied up neatly out of reach. I slept in my chair and gave
              a presentation the next morning.


              Your staff were kind and kept saying sorry. I have had a refund and don't want a voucher. I would like to
              know whether anyone who runs the hotel has ever tried using that room.
          - me: >-
              No, we haven't, and I'm ashamed to have to say so. The cord is down and the bins have been moved. I am
              going to go through the room properly and will write again with what we find, including anything we decide
              not to do. I've taken the word "fully" off the website in the meantime.
      - meeting: Room 104 in the house wheelchair
        who: [<cast.eng>, <cast.hk>, <cast.porter>]
        place: Side entrance
        notes: >-
          Started from the street. Bell is too high. Corridor fire door takes two hands.

          In the room, couldn't reach the wardrobe rail, thermostat, kettle socket or spyhole. Armchair fills the
          turning space.

          Cord: attendants tie it up to mop. Nobody had told them what it's for. Pulled it, and it rings in the old
          switchboard room, which has been a store for six years. We waited ten minutes and no one came.

          <cast.eng.first> went off to deal with that before we'd finished.
      - dm: <cast.eng>
        lines:
          - they: cord now rings at the desk and on the duty phone. same for 106
          - me: Thank you. How long had it been like that
          - they: >-
              since the desk moved. i signed it off every year. i pulled it and the light came on and i ticked the box
          - me: We all walked past it
          - they: yeah well
          - they: bed on legs is 600. door opener is about 3800. rest i can do from the workshop
      - mail: Money for 104 and 106
        who: <cast.gm>
        thread:
          - me: >-
              I'm asking for 5,000: two beds with clearance for a hoist, and a powered opener on the corridor door.
              Everything else <cast.eng.first> is doing himself. At present a guest who can't manage that door can't get
              to breakfast, or out, without ringing us.
          - they: >-
              Beds yes. Door would have to come out of <project> and the owners have seen those numbers. Next year's
              budget. Cheaper way?
          - me: A magnet that holds it open and lets go on the alarm. About 700. It doesn't help with the street door.
          - they: Do that.
      - page: "Rooms 104 and 106: what to tell a caller"
        text: >-
          Give measurements and let the guest decide. Do not say "fully accessible".


          Side entrance by ramp, with a manual door and a bell at 95 cm. Room door 86 cm clear. Bed 52 cm high with 16
          cm underneath. Level shower with a folding seat. Transfer to the toilet is from the left in 104 and from the
          right in 106. We have no ceiling hoist.


          Ask whether they would like the armchair removed. The cord hangs to the floor at all times, and is tested
          before each arrival with somebody listening at the desk.
      - mail: "Room 104: what has changed"
        later: y
        who: <outsider>
        thread:
          - me: >-
              I said I would write. Both rooms now have beds that take a hoist, the corridor door stands open, and rails
              and sockets have been lowered. Measurements and photos are on the website.


              Two things you should know. The alarm cord would not have reached anyone even if you could have pulled it.
              That is fixed. And the street door is still manual, because I didn't get the money this year.
          - they: >-
              Thank you for telling me about the cord, although I rather wish I didn't know. The measurements are useful
              and I have passed them to a few people. I travel alone, so I'll stay elsewhere until the door is done. Let
              me know when it is.
  - episodes:
      - mail: Cathedrals and Castles, final list (really!)
        who: <cast.tour>
        thread:
          - they: >-
              Here at last is the list for our next lot, and apologies as ever. 42 plus driver. Mrs Pell and Mrs Dunmore
              were sharing but have fallen out since the brochure, so that's a twin into two singles if you can. One
              gentleman needs a fridge for his insulin. And the driver has asked not to be next to any of them, which
              I'm sure you understand!
          - me: >-
              I can do the singles, with the usual supplement, though they'll be on the same corridor. Fridge is
              arranged. The driver is in 119, by himself at the back. Please ask him to use the side street, as he can't
              turn in front.
  - episodes:
      - dm: <cast.trainee>
        lines:
          - they: >-
              Sorry, there's a man on the phone who says he's the husband of the lady in 402 and wants to know if she's
              checked in
          - me: What have you told him?
          - they: Only that I'd look
          - me: Say we can't confirm whether anyone is staying, but you can take a message in case
          - they: He's quite cross
          - me: Put him through to me. Then ring 402 and tell her someone called
      - dm: <cast.trainee>
        lines:
          - they: >-
              The lady from 402 came to the desk when she left. She said thank you for the other day. She didn't say why
          - me: We don't need to know. You did it right
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.eng>
            says: water off floors 3 and 4 for an hour, valve for <project>
          - who: <cast.hk>
            says: I was not informed. I have nine attendants on those floors.
          - who: <cast.eng>
            says: informing you now
          - me: How many guests still up there?
          - who: <cast.desk>
            says: Six stayovers, one's just ordered extra towels so I think she's about to get in the bath
          - me: Ringing her. <cast.eng.first> give me ten minutes
  - episodes:
      - mail: Disputed card payment, 3 nights
        who: <cast.fin>
        thread:
          - they: >-
              The cardholder for folio 88214 says that he never stayed with us. We have ten days to answer. Please send
              the signed registration card and anything else that places him in the building.
          - me: >-
              Registration card attached, with two signed bar bills and the lock report. He also left us a four-star
              review under his full name, mentioning the pillows. Screenshot attached.
      - mail: Folio 88214
        later: y
        who: <cast.fin>
        thread:
          - they: >-
              The bank has found for us. He had not recognised our company name on his statement. I have asked again for
              it to be changed to the name over the door.
  - episodes:
      - dm: <cast.rev>
        lines:
          - they: Two things. 1. Desk sold a walk-in at <89|95|99> when the rate was 160. 2. Why
          - me: It was one in the morning and we had 30 empty
          - they: He'll now turn up at one in the morning for ever
          - me: Possibly. Give nights a floor and they'll stick to it
          - they: "120"
          - me: I'll put it in the folder
  - episodes:
      - mail: Our lot, and some odd requests
        who: <cast.theatre>
        thread:
          - they: >-
              Writing from a train with no table so forgive me. We are fourteen this time. They come down from the show
              about eleven and will be ravenous, so is there any hope of soup, or anything that isn't crisps? Nobody
              should be hoovered near before noon. Our leading man will tell you he is entitled to a suite. He is not,
              it's not in his contract, please be firm. And wardrobe asks whether there's somewhere she could dry a
              dozen shirts overnight, as the theatre's machine has died.
          - me: >-
              Chef will leave soup and bread with the night manager. You're all on the fourth floor and housekeeping
              will start at the other end. Wardrobe can use our staff laundry if she asks for <cast.hk.first> first.
              I'll be firm.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.desk>
            says: Guests keep asking about <project> and we're all saying different things. Can we have one sentence
          - who: <cast.events>
            says: I've been saying it's going to be amazing!
          - who: <cast.desk>
            says: Yes and then they ask when
          - me: No dates to anyone. Say what's available during their stay and offer to note their interest
          - who: <cast.gm>
            says: Agree. No dates.
      - todo: Write the desk a card about <project>
        soon: y
        text: >-
          Three lines at most. What it is, whether it affects this stay, who takes questions. Tape it inside the key
          drawer.
  - episodes:
      - dm: <cast.hk>
        lines:
          - they: The sign has been on the door of <221|417|509> for two days. There is no answer to the telephone.
          - me: Any key use?
          - they: None since he arrived.
          - me: Meet me there. I'll go in first
          - me: "For the log: he's fine. Finishing a thesis, earplugs in, living on cereal bars"
          - they: >-
              I have left towels and cleared the cups. He has agreed to a service every second day, and I have put it on
              the sheet.
  - episodes:
      - mail: "Passenger lift 2: attendance report"
        who: <cast.lifts>
        thread:
          - they: >-
              Lift 2 was attended following a report of entrapment lasting 25 minutes. A key card was found lodged in
              the door track at the third floor and was removed. The door rollers were also observed to be worn, and
              replacement is recommended within three months.


              It was noted that an attempt had been made to open the doors with a kitchen implement. Staff should be
              reminded that this is not permitted.
          - me: >-
              Thanks. Please quote for the rollers. The implement was a guest's idea, but we lent it to him, and I have
              spoken to the person concerned.
  - episodes:
      - mail: Two stars
        who: <cast.gm>
        thread:
          - they: >-
              "Room fine, but the manager I spoke to was more interested in her clipboard, or his, I forget." Your
              shift. Thoughts?
          - me: >-
              I think it was me. He stopped me about parking in the middle of the fire panel test and I didn't look up.
              I'll answer it and say so.
          - they: Keep it short.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.chef>
            says: Breakfast forecast said 80. Did 143
          - who: <cast.chef>
            says: No eggs from half nine
          - who: <cast.rev>
            says: The sports group was loaded room only. They'd paid for breakfast on a separate contract
          - who: <cast.chef>
            says: Rowers. They were rowers
          - me: >-
              They're here two more mornings. I've corrected the count, and their coach says he'll send them down in two
              halves
  - episodes:
      - mail: Your three attendants
        who: <cast.agency>
        thread:
          - they: >-
              Great news, I've got two of your three confirmed! Sadly the lady you asked for by name has been snapped up
              elsewhere, but I have a super new starter who's really keen and has done lots of cleaning in her own time.
              Could somebody show her the beds?
          - me: >-
              We'll take her, but she'll be shadowing, so I'd expect the training rate for the first two shifts. And is
              that two including her or as well as her?
          - they: >-
              Including her, and yes to the training rate! I'm still working on the third and will let you know as soon
              as I hear back.
  - episodes:
      - dm: <cast.porter>
        lines:
          - they: there's been a cello in the luggage room since before the carpets were done... ticket 4471, no name
          - me: Anything in the case?
          - they: rosin and a bus ticket. and a repairer's label inside
          - me: Try the repairer, they may know whose it is
      - dm: <cast.porter>
        later: y
        lines:
          - they: cello's gone home... belongs to a music school. the lad who borrowed it told them it was stolen
          - me: Did they sign for it?
          - they: signed, and I took a copy of her card... I've closed the ticket in the book
  - episodes:
      - meeting: "<project>: desk briefing"
        who: [<cast.desk>, <cast.trainee>, <cast.porter>]
        place: Back office
        notes: >-
          Went through what changes for the desk. Mostly it's what we say on the phone and at check-in.

          <cast.porter.first> asked who tells the taxi firms and regulars. Nobody had thought of it. He will.

          <cast.desk.first> says the written version is too long to say aloud with a queue. Timed it at 50 seconds.
          She'll cut it.

          Interrupted twice by arrivals. Nights still need briefing.
  - episodes:
      - mail: Bills again
        who: <cast.corp>
        thread:
          - they: >-
              Four of last month's bills had no cost centre on them and one had a film and two beers charged to us. We
              cover room, breakfast and parking. I spend 900 nights a year with you and I shouldn't have to go through
              these with a ruler.
          - me: >-
              Corrected copies are attached and the extras are off your account. The cost centre was in a field that
              doesn't print. I've moved it on the company profile, so it should carry to every booking from now on. I'll
              check the next batch myself before it goes.
  - episodes:
      - mail: "Night report: alarm at 02:14"
        who: <cast.night>
        thread:
          - they: >-
              02:14. Detector in 416. I attended within the three minutes allowed and found a guest cooking noodles in
              the kettle, which had boiled dry. No fire.

              02:17. Panel reset before the general alarm.

              02:30. Guest supplied with a sandwich.


              I would mention that I took the stairs at a run and had ten seconds in hand. From the sixth floor I
              should not have managed it.
          - me: >-
              Thank you. I'm taking your last point to the safety committee, since it's the best argument for a second
              person on nights that we've had.
      - todo: Time the walk from the desk to 620
        soon: y
        text: >-
          By the stairs, at a normal fast walk, including reading the panel. Twice. Give both figures to
          <cast.gm.first>.
  - episodes:
      - dm: <cast.desk>
        lines:
          - they: Woman here with a ring light says she has 80k followers and was promised a suite
          - me: By whom?
          - they: "\"The hotel\""
          - me: Anything on the booking?
          - they: Standard double, booking site, non refundable
          - me: She can have the suite for 70 more like anyone else
          - they: She's paid it. Moved her to 602 and told housekeeping the double is free again
  - only: summer
    episodes:
      - channel: <team>
        lines:
          - who: <cast.eng>
            says: chiller is flat out and losing. top floor is <degrees.hot_room> degrees
          - who: <cast.desk>
            says: All 12 fans are out and there's a waiting list
          - who: <cast.hk>
            says: My attendants will take ten minutes in every hour in the basement. Rooms will be late.
          - me: Yes, do. <cast.rev.first> please stop selling the sunny side of 6
          - who: <cast.rev>
            says: That's nine rooms in peak week
          - me: We refunded five of them last time anyway
  - only: winter
    episodes:
      - dm: <cast.porter>
        lines:
          - they: >-
              lobby floor is like a rink with what they're bringing in on their boots... lady went over just now, caught
              her by the elbow
          - me: Is she hurt?
          - they: says not. I've got her name and room
          - me: Where are the long mats?
          - they: <cast.gm.first> had them taken up. spoils the marble
          - me: Put them back, I'll tell her
  - firm: none
    episodes:
      - mail: "Left in room 212: a rabbit"
        who: <outsider>
        thread:
          - they: >-
              We stayed with you on our way home and my son has left his toy rabbit, grey, one ear sewn back on with
              green thread. He is four and has not slept properly since. I know it may have gone with the sheets. Is
              there anyone you could ask? We'll pay anything for postage.
          - me: >-
              It isn't in the room, so I've asked our laundry to look. They handle a lot, and I don't want to raise his
              hopes yet.
      - mail: Rabbit
        who: <cast.laundry>
        thread:
          - they: >-
              Got it. Been through the tunnel washer so it's a lot paler than described. Green thread's held. It's in
              the cab with the driver, not in a cage.
          - me: Thank you, and whoever spotted it. I'll ring the mother and get it in the post.
  - episodes:
      - mail: <project> and the rate plan
        who: <cast.rev>
        thread:
          - they: >-
              Before I load anything for <project>:


              1. Is it something a guest would pay more for, or something they'd expect anyway?

              2. If more, can the desk explain it in one breath?

              3. Does it apply to contract rates? I vote no.


              I have pencilled in 12 a night. You talk to them and I don't.
          - me: >-
              They'd expect it anyway, I think. We already get remarks about parking being extra, and a second small
              line on the bill will annoy people more than a higher room rate would. Could you fold it in and see
              whether bookings drop?
          - they: Will test on weekends only. Four weeks.
  - episodes:
      - dm: <cast.events>
        lines:
          - they: Tiny thing! Is the Library Room free? I've got twelve people in the lobby for a training day
          - me: It's full of chairs from the ballroom. They're not on the function sheet
          - they: No, they're in my other diary
          - me: Give them coffee in the bar. <cast.porter.first> and I need twenty minutes
          - they: You're an angel. They also think there's lunch
          - me: >-
              I'll see what the kitchen can do. Get me numbers and any allergies, and put it on a function sheet please
  - episodes:
      - note: Master key audit
        text: >-
          Fourteen issued, thirteen seen. Number 9 (second floor) was signed out and not back in. <cast.hk.first> found
          it in a tunic in the staff laundry, washed. Still worked. Cancelled it anyway and cut a new one. Lock reports
          show no use after that shift.

          Two people are signing for each other to save queueing. Move the sheet to where the queue isn't.
  - episodes:
      - mail: "Diversion: rooms required"
        who: <cast.crew>
        thread:
          - they: >-
              An aircraft has been diverted with a technical fault. In addition to the contracted rooms I require nine
              for crew, within the hour, and would take up to forty for passengers at the distressed rate in schedule 2.
              Please state what you have.
          - me: >-
              Nine for crew, ready now. Twenty-two for passengers, of which eight are still being cleaned. We can do
              pasta for everyone. Please send families first, and a list if there is one.
          - they: Accepted. There is no list.
      - channel: <team>
        soon: y
        lines:
          - me: Thanks to everyone who stayed on for the diversion. 31 rooms checked in inside 40 minutes
          - who: <cast.desk>
            says: We're out of toothbrushes
          - who: <cast.fin>
            says: I have 19 meal vouchers and 47 meals. I should be grateful for the other vouchers.
  - episodes:
      - dm: <cast.desk>
        lines:
          - they: Can I say something about the rota
          - me: Go on
          - they: I've had four late-then-earlies this month. I get home at midnight and I'm up at half five
          - me: I hadn't counted. You never say no so I keep putting you there
          - they: I'm saying no
          - me: OK. I can't fix the one that's already out but there won't be any on the next
  - episodes:
      - page: "Smoking charge: what we need first"
        text: >-
          We have lost the last two disputes because all we had was "it smelt".


          Before posting the charge, two people attend and both sign. Photograph ash, ends or a covered detector, with
          the room number in one of the pictures. Note whether the window was open and whether the room next door smells
          too, as it travels through the bathroom vents.


          Write to the guest before charging the card. If there is only a smell, air the room and let it go.
  - episodes:
      - mail: "Door locks: battery warning"
        who: <cast.lifts>
        thread:
          - they: >-
              During the service visit for <project>, low batteries were recorded in 31 bedroom locks. All were fitted
              in the same week and may be expected to fail in the same week. Replacement can be undertaken at our
              standard rate, or by your own staff. A list is attached.
          - me: >-
              Thank you, we'll do them ourselves. That explains all the keys we've been recutting and blaming on
              people's phones.
      - dm: <cast.eng>
        lines:
          - me: 31 lock batteries, list in your tray
          - they: done 20. other 11 have people asleep behind them
          - me: When they check out is fine
          - they: going to do the rest of the house a floor a month so they dont all go together again
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.gm>
            says: Owners in <soon.on>, want to see <project>. Thoughts?
          - who: <cast.eng>
            says: theres not much to look at
          - who: <cast.events>
            says: I can do flowers!
          - me: >-
              I'd show them the guest comments and walk them round as it is. Last time we tidied so well they cut the
              maintenance budget
          - who: <cast.gm>
            says: Agreed. Send me the comments beforehand. Keep the flowers to the lobby.
  - episodes:
      - dm: <cast.chef>
        lines:
          - they: Room service order. 508. Ticket says no nuts. Allergy or doesn't like
          - me: Who took it?
          - they: Desk
          - me: Checking
          - me: Allergy, carries an injector. <cast.trainee.first> didn't ask, I've just rung her
          - they: Then she can't have the pesto. Remaking all of it. 15 min
          - they: They have to ask. Every time
      - todo: Put the allergy question on the desk order pad
        soon: y
        text: >-
          Printed, with two boxes, so the ticket can't go to the kitchen with neither ticked. Go over it with all three
          shifts.
  - episodes:
      - mail: A little whip-round
        who: <cast.tour>
        thread:
          - they: >-
              Our last group had a collection on the coach for your porter, who apparently mended a suitcase wheel and
              found somebody's hearing aid in a plant pot. It comes to <64|72|85> and a tin of toffees. The driver has
              it. They were very particular that it's for him and not for any pool, I hope that doesn't cause a
              diplomatic incident.
          - me: >-
              How kind. It goes to him if it's given to him by name. He will then share it out anyway, and we will
              pretend not to know.
  - episodes:
      - meeting: Mystery guest report
        who: [<cast.gm>, <cast.desk>, <cast.hk>]
        place: General Manager's office
        notes: >-
          81, down from 86.

          Lost marks: name not used at check-in, phone rang seven times, hair in the bath, no one asked about the stay
          at departure.

          Full marks for handling the planted complaint. <cast.desk.first> guessed it was the inspector at that point,
          because nobody real complains about a bulb so nicely.

          <cast.hk.first> wants the room number and the date.

          The phone rings seven times because there's one person on at lunch. <cast.gm.first> says that's a reason and
          the score is still 81.
  - episodes:
      - dm: <cast.trainee>
        lines:
          - they: Sorry, a guest wants to know if we can put rose petals in 603 and hide a ring in the dessert
          - me: Petals yes, white ones, red stains the sheets. Ring no, it goes on the plate under a cover
          - they: Ok! He's really nervous, he's been down three times
          - me: And don't let anyone say congratulations until we know
      - dm: <cast.trainee>
        lines:
          - they: 603 have asked for a second room
          - me: Ah. Different floor, staff rate, no remarks
          - they: Should I take the card about the champagne off the bill
          - me: Yes, take it off and put my initials on it. Let housekeeping know about the second room
  - firm: none
    episodes:
      - mail: Deliveries in the back lane
        who: <outsider>
        thread:
          - they: >-
              I live in the flats behind your kitchen. For three weeks somebody has been tipping bottles into a skip at
              ten to six every morning. I have rung twice and been told it would be passed on. I work nights at a care
              home twice a week and on the other days I would like to sleep. I would prefer not to go to the city about
              it.
          - me: >-
              It wasn't passed on, and I'm sorry. Our new breakfast porter has been clearing the bar's empties when he
              comes in, meaning to be helpful. They'll now stay indoors until nine. If it happens again, please ask for
              me by name.
  - episodes:
      - mail: Left a bit of a mess, I gather
        who: <cast.theatre>
        thread:
          - they: >-
              I've just heard about the towels. It's the blue body paint from act two, they are supposed to shower at
              the theatre and two of them sloped off. I am mortified. Tell me the damage and I'll stop it out of their
              touring allowance, and do please tell your housekeeper, of whom I am frightened, that it won't happen
              again.
          - me: >-
              Seven towels and a pillowcase, 68 at cost. She has put a stack of old dark ones in both rooms, and says
              that it came off the bath.
  - episodes:
      - mail: Rooms per attendant
        who: <cast.hk>
        thread:
          - they: >-
              I have been asked to raise the number of rooms per attendant from fourteen to sixteen, on the grounds that
              guests who decline a daily service save us time. I wish to explain why this is mistaken before it reaches
              the budget.


              A room that has not been entered for four days takes fifty minutes on departure. A room serviced daily
              takes twenty-eight. The bins are full, the shower has to be descaled, and there is usually food. I have
              timed forty of each. Two of my best people already wear wrist supports, and one takes tablets in order to
              lift the mattresses.


              You are on the floors more than anyone else in management. I would value your support, but only if you
              agree.
          - me: >-
              I think I agree, but I've never made up a room against the clock. Could I do a section with one of your
              team before the meeting? I'd be more use to you if I had.
          - they: You may. Wear different shoes.
      - note: A morning on the third floor
        text: >-
          Managed five rooms in the time she did nine, and she redid two of my beds. The king duvets are the worst of
          it. Trolley has a bad wheel and the pantry is at the far end, so about a quarter of the time is walking.

          For the meeting: stay at fourteen, or count a long-declined departure as two. Ask <cast.eng.first> about the
          wheel.
      - dm: <cast.gm>
        lines:
          - they: Read your note on housekeeping. Owners want fifteen.
          - me: Fifteen with the bad departures counting double comes out about where we are now
          - they: Will they notice that?
          - me: <cast.fin.first> will
          - they: I'll put it to them as fifteen and explain the counting. No promises.
  - firm: none
    episodes:
      - mail: Booking for my parents, confirmation 55170
        who: <outsider>
        thread:
          - they: >-
              My parents arrived at your hotel after a nine-hour journey and were told that there was no reservation. I
              have the confirmation in front of me, and the money left my account six weeks ago. Your receptionist found
              them a room, but they had to pay for it again, and my father, who is 81, now thinks that I never booked
              it.


              The website I used says to contact the hotel. The hotel said to contact the website. I have spent two
              hours on hold and would like one person to take responsibility for this.
          - me: >-
              I'll be that person. The site you used bought the room from a wholesaler, who cancelled it with us a month
              ago and seems not to have told anyone. We were never paid, but you clearly did pay.


              I've attached a signed letter saying so, with the cancellation record, which your card issuer should
              accept. I have also brought the room down to the price you originally booked. And I've been to see your
              father at breakfast and shown him your confirmation.
          - they: Thank you. He rang to tell me, which he doesn't often do. I've sent the letter to the bank.
      - dm: <cast.rev>
        lines:
          - me: Third one this quarter through that wholesaler. Can we cut them off?
          - they: 1. They're 4% of our nights. 2. They swear they don't resell. 3. They obviously do
          - me: So?
          - they: Warning letter. I'll make a test booking and catch them at it first
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.desk>
            says: Ambulance on its way for a man in the breakfast room, chest pain, he's conscious
          - me: >-
              I'm with him. <cast.porter.first> hold lift 1 and clear the front. Someone bring the defibrillator just in
              case
          - who: <cast.porter>
            says: front's clear... moving the taxis
          - who: <cast.chef>
            says: Sending everyone else to the bar. Buffet's going with them
          - who: <cast.desk>
            says: They're here
          - me: >-
              He's gone with them, talking. His wife's gone too. Please keep 318 exactly as it is and don't check it out
      - meeting: After the ambulance call
        soon: y
        who: [<cast.desk>, <cast.porter>, <cast.trainee>]
        place: Back office
        notes: >-
          Nine minutes from call to crew at the table.

          Went well: lift held, room cleared without fuss, <cast.trainee.first> fetched the wife's coat and his tablets
          without being asked.

          Didn't: the defibrillator cabinet was behind the easel for a function. The dispatcher asked for the street
          number and two of us didn't know it. It's now on every phone.

          <cast.trainee.first> was shaky afterwards and finished his shift anyway. I should have sent him for a break.

          Guest has had a stent and is expected to be fine.
      - mail: Room 318
        who: <cast.fin>
        thread:
          - they: >-
              Room 318 has been extended by four nights at a rate of nil. I assume that this is the lady whose husband
              is in hospital. I have no objection, but it needs a reason code and your initials, or the auditors will
              take it for a friend of yours.
          - me: >-
              It is. Coded and initialled. Her travel insurer may pay in the end, and she has asked for a bill to send
              them, so it could come back to us.
  - episodes:
      - mail: Site visit for <project>, can you be charming?
        who: <cast.events>
        thread:
          - they: >-
              I've got a lady coming who books for a big firm of surveyors, forty meetings a year, and she's heard about
              <project> and wants the full tour! Could you bump into us by accident in the lobby? It always goes down so
              well when the duty manager knows their name. She's Ms Castellane, tall, red glasses, has just had a new
              grandson.


              Also could I have a really nice standard room to show, one of the ones that's secretly bigger? And could
              nobody be mending anything?
          - me: >-
              I'll be in the lobby. I'd rather you showed her an ordinary standard room, because that's what her people
              will get and I'm the one they'll come to about it. 410 is made up and has good light. <cast.eng.first> has
              the ceiling down on 2, so use the other lift.
      - dm: <cast.events>
        lines:
          - they: She's giving us a trial meeting! Twelve people!
          - me: Well done. What swung it?
          - they: She asked to see the worst room in the building and I showed her 101
          - they: She said nobody's ever actually done it
          - me: Did you mention the bins?
          - they: I did, and she was fine about it. I'll send you the date and the rooming list when she confirms!
  - episodes:
      - mail: "Weekend night porter: a wrinkle"
        who: <cast.agency>
        thread:
          - they: >-
              Just a quick one, and nothing to worry about! The lovely chap we've been sending you for the last eight
              months has asked whether he could come onto your own payroll, and I gather somebody there may have
              encouraged him. We're always thrilled when a placement works out! I do just have to point to section 11 of
              our terms, which has a transfer fee of 15% of first-year pay. Alternatively he can stay with us for
              another twelve weeks and then go across for nothing. Let me know which you'd like!
          - me: >-
              That somebody was me, and I hadn't read section 11. He needs a proper contract to rent a flat, so twelve
              weeks is a long time for him. Would you take half the fee, given how much we've put through you this year?
          - they: I can do eight weeks and no fee, or two thirds now. That's truly my best!
      - todo: Tell the night porter where things stand
        soon: y
        text: >-
          Eight more weeks through the agency, as <cast.gm.first> won't pay the fee. Offer a letter for his landlord
          confirming the start date and pay. Say sorry for getting ahead of myself.
  - episodes:
      - mail: "Night report: a person in the lobby"
        who: <cast.night>
        thread:
          - they: >-
              At 01:40 a woman of about sixty came in and asked whether she might wait for a friend. She had two
              shopping bags. By 02:30 it was plain that there was no friend. She was clean and sober and sat very
              straight.


              I am aware of the instruction on non-residents. I gave her a pot of tea and let her stay in the chair
              behind the pillar until 05:30, when she thanked me and left before the first departures. This is the third
              occasion. I have not mentioned the other two, and I find that I would rather you knew.
          - me: >-
              Thank you for telling me. I won't ask you to put her out. I can't promise that <cast.gm.first> would say
              the same, and if she asks I'll tell her.


              There's an outreach team who will come at night, and who are said to be tactful. I've left their card in
              your folder. Perhaps ask the lady first.
      - mail: The lady with the bags
        later: y
        who: <cast.night>
        thread:
          - they: >-
              I gave her the card. She read it carefully, said that there had been some misunderstanding, and left. She
              has not been back. I have gone over what I said a number of times.
          - me: >-
              It was my suggestion, and I'm sorry. I've asked the outreach people to look out for her around the
              station. If she comes in again, just do the tea.
  - episodes:
      - page: "Lost property: how long we keep things"
        text: >-
          Passports, cards, phones, jewellery and cash go in the back office safe, with two signatures. Medicines go to
          the duty manager at once. Everything else is bagged with the room number and date, and kept for three months.
          Opened food and underwear are thrown away.


          We do not contact a guest to say that something has been found. We wait for them to ring us. Whoever answers
          the home telephone may not know that they were here. The exceptions are passports and medicines, when we ring
          the guest's own mobile and speak only to them.


          Chargers unclaimed after three months go in the lending drawer.
  - episodes:
      - mail: Annual review of crew accommodation
        who: <cast.crew>
        thread:
          - they: >-
              I attach the results of our crew survey for your property, 112 responses. Beds and cleanliness are above
              the network average. Check-in is well below it. Under clause 6.1 keys are to be ready on arrival, yet crew
              report queueing behind the public for up to fifteen minutes after a long duty.


              There are also nineteen separate comments about the absence of anything to eat at 04:00. One reads, in
              full, "an apple". I should be glad of your proposals.
          - me: >-
              Keys will be made up in advance and kept with the sign-in sheet at the porter's desk, so crew needn't come
              to reception at all. For early departures Chef will leave porridge in a warmer, with rolls and coffee.
              I suggest that we try both for a month, and would be grateful for any comments that reach you.
home_sagas:
  - firm: <Canal Street|Eastgate|Victoria Road> Baths
    learn:
      key: swimming
      value: can swim a kilometre of front crawl after lessons at <saga.firm>
    episodes:
      - chat: <cast.swim>
        lines:
          - they: Can I say something as a friend. You swim like someone carrying a tray
          - me: I keep my head up so I can see what's going on
          - they: Nothing's going on, it's a pool! There's a teacher at <saga.firm> who does adults on weekday mornings
          - me: I'd be in with the pensioners
          - they: They're all faster than you
          - me: Send me the link
      - mail: Adult lessons
        who: <outsider>
        thread:
          - me: >-
              I can do about twenty lengths of breaststroke but have never put my face in properly. I work weekends and
              am free early in the week. Is there a class for that?
          - they: >-
              There is, and you would be typical of it. We sell a card of six half-hour lessons, to use at any weekday
              class. Bring goggles that fit: press them on without the strap and they should stay for a second or two.
              We spend the first lesson at the wall breathing out, which some people find slow. Nearly everyone who
              thinks they are unfit is just holding their breath.
      - paid: <saga.firm>
        costs: 66
        category: leisure
        text: Card of six adult lessons
      - event: Swimming lesson
        place: <saga.firm>
      - chat: <cast.swim>
        soon: y
        lines:
          - they: Well??
          - me: I blew bubbles for half an hour next to a retired judge
          - me: Then tried a width and panicked. Properly, heart going. Stood up in a metre of water
          - they: Oh love. That's really common
          - me: I didn't know I was scared of it. I thought I just preferred breaststroke
          - they: Will you go back?
          - me: I've paid for six
      - note: Crawl, things she keeps saying
        later: y
        text: >-
          Breathe out the whole time my face is in. Look at the tiles. One goggle stays in the water when I turn. Slower
          than feels sensible. Kick less.

          Practised on my own after work: 2 lengths, then 4, then 10 with rests. Left side is hopeless, stick to the
          right for now.
      - event: Forty lengths with <cast.swim.first>
        later: y
        place: <saga.firm>
        costs: 6
        category: leisure
      - group: <friends>
        lines:
          - who: <cast.swim>
            says: Announcement. A kilometre, front crawl, face IN
          - who: <cast.cook>
            says: how long
          - me: 41 minutes. I was overtaken by a woman with a float
          - who: <cast.nbr>
            says: Many congratulations. I had wondered about the towels on the landing.
          - me: Going to sleep now
  - firm: <Clearsound|Linden|Parkside> Hearing
    learn:
      key: father's hearing
      value: father wears hearing aids from <saga.firm> and does best at a corner table
    episodes:
      - chat: <cast.sis>
        lines:
          - they: Have you rung Dad lately
          - me: Last week. He was a bit short with me
          - they: He's not short, he can't hear you. He's stopped going to the drivers' lunch. Says the food's gone off
          - me: He loves that lunch
          - they: I know. You're the one with weekdays free. Can you get him tested
          - me: He won't like it
          - they: "No"
      - chat: <cast.dad>
        lines:
          - me: I'm getting my ears checked on my day off, it's free. Come with me and we'll have lunch after?
          - they: Has your sister been on to you. Dad
          - me: "Yes"
          - they: There is nothing wrong with my ears. People mumble. Dad
          - me: Then it'll be a short appointment
          - they: I will come for the lunch. Dad
      - event: Hearing test with Dad
        place: <saga.firm>
      - mail: Your father's results and trial
        who: <outsider>
        thread:
          - they: >-
              Your father asked me to copy this to you. He has a moderate loss in the high frequencies, worse on the
              side that was next to the cab window for thirty years. He will hear that people are talking but miss the
              consonants, especially with background noise.


              He has a pair of aids on trial. Things will sound tinny at first and he should wear them all day
              regardless, starting at home. It helps if family face him and don't call from another room. Shouting
              doesn't help.
          - me: Thank you. He was very quiet at lunch. Is it usual to be upset? He kept looking at the chart.
          - they: Very usual. Give him a little while.
      - group: <family>
        lines:
          - who: <cast.dad>
            says: The fridge makes a terrible noise. Has it always. Dad
          - who: <cast.sis>
            says: "Yes"
          - who: <cast.dad>
            says: Also my own chewing. I have put them back in the box. Dad
          - who: <cast.sis>
            says: DAD
          - me: Try just the mornings? I'll ring at ten and you can tell me if I mumble
          - who: <cast.dad>
            says: All right. Mornings only. The woman said she can turn them down if I go back. Dad
      - event: Lunch with Dad, corner table
        later: y
        meal: lunch
        place: The Terminus Cafe
        costs: 34
        category: dining
      - chat: <cast.sis>
        lines:
          - me: He wore them. I asked for the corner and sat him with his back to the wall, and he got nearly all of it
          - they: Is he keeping them
          - me: He's paid for them. Wouldn't let me near the bill for those
          - they: And the drivers' lunch?
          - me: He says maybe next month. I didn't push
          - they: I'd have pushed
          - me: I know
  - firm: <Tinsmith|Arches|Old Depot> Market
    learn:
      key: friend's stall
      value: has worked the till at <cast.cook.first>'s dumpling stall and decided not to invest in it
    episodes:
      - chat: <cast.cook>
        lines:
          - they: my till person has gone to a festival and not come back
          - they: you're off when normal people work right
          - me: I spend five days a week being nice to a queue
          - they: so you're trained. one lunchtime. all the dumplings you can carry
          - me: One
      - event: Till at <cast.cook.first>'s stall
        meal: lunch
        place: <saga.firm>
      - chat: <cast.cook>
        lines:
          - they: 212 portions. record
          - they: you got them to stand in a LINE
          - me: You need a sign saying where to wait. And you're undercharging for the mushroom ones
          - they: ok so hear me out. there's a unit coming up, 24 seats. me in the back you out front
          - they: i'd need 15k and you
          - me: Are you serious
          - they: sending you a spreadsheet
      - note: The dumpling place
        text: >-
          For: my own door. No night reports. He can really cook. I was happy on that stall.

          Against: 15,000 is everything I have. His sheet has it full twice a night from week one, no wages for either
          of us until month five, nothing for breakages, card fees or the extractor. He hasn't opened his post since
          about spring last year.

          Redid it at 60% full. Runs out of money in month seven.

          Would we still be speaking?
      - chat: <cast.sis>
        lines:
          - me: If you had 15k would you put it in <cast.cook.first>
          - they: "No"
          - me: You haven't seen the numbers
          - they: Have you
          - me: "Yes"
          - they: And would you be asking me if they were good
      - mail: The unit
        who: <cast.cook>
        thread:
          - me: >-
              I've been round and round this and I'm going to say no. I wanted to write it down so I wouldn't soften it.


              I've attached your sheet with the things that were missing. I think it can work with about twice the money
              and a smaller rent, and I don't have twice the money. I also found out that I like being paid on the same
              day every month more than I'd thought. None of this is about the food.


              I'll help with a lease or a rota or an opening night whenever you want, for nothing.
          - they: ok. thanks for doing the numbers. bit gutted, going to be quiet for a few days
      - chat: <cast.cook>
        later: y
        lines:
          - they: unit went to a vape shop
          - me: I'm sorry
          - they: >-
              showed your sheet to the bank and they said it was the first sensible thing i'd brought them. maybe next
              year
          - they: put the mushroom ones up. nobody noticed
          - me: Are we all right?
          - they: yeah. mostly. come and eat
  - firm: <Hammond Row|Bellwether|Tessitura> Music
    learn:
      key: piano
      value: is learning piano from <cast.nbr.first> and can play one minuet
    episodes:
      - chat: <cast.nbr>
        lines:
          - they: >-
              Dear neighbour, I have had a small operation on my foot and am forbidden the stairs. Might I trouble you
              for milk and a brown loaf when you are next out? I shall of course pay.
          - me: Of course. I'll do a proper shop, put a list under my door. And your rubbish
          - they: You are very good. I dislike being obliged. Have you ever wished to play the piano?
          - me: I had a recorder once
          - they: Then we shall start from nothing, which is best.
      - event: First piano lesson
        place: Across the landing
      - paid: <saga.firm>
        costs: 19
        category: education
        text: First Pieces for the Adult Beginner
      - note: Piano
        text: >-
          Thumb is 1. Wrists level, as if holding an orange. Count aloud even though it's embarrassing. Bars 1 to 8,
          hands separately.

          I'm not to say sorry after each wrong note. She counted fourteen.

          Can practise on the ballroom piano if it's empty after my shift.

          Her list: tinned pears, the small tea bags, corn plasters.
      - chat: <cast.nbr>
        lines:
          - they: I could not help noticing that you did not come at the time we had said.
          - me: I'm so sorry. We had a flood on the second floor and I came home and fell asleep in my coat
          - they: I quite understand. I had put out the cups, that is all.
          - me: I should have sent a message. Can I come on my day off?
          - they: You may. Bring the left hand, which I suspect has been resting.
      - event: Piano, hands together
        place: Across the landing
      - chat: <cast.nbr>
        later: y
        lines:
          - they: >-
              The doctor says I may use the stairs again, so you are released from the shopping. I suppose that
              concludes our arrangement.
          - me: I've only got to the end of the first minuet
          - they: There are nine more in the book.
          - me: Then I'd better keep doing the heavy things. Potatoes and so on
          - they: >-
              That would be a help, thank you. Please go over bar 13 slowly before you next come, and bring the book.
  - firm: <Brightwell|Corner|Stillman> Photo Lab
    learn:
      key: family slides
      value: had the family's old slides scanned at <saga.firm> and made an album of them
    episodes:
      - group: <family>
        lines:
          - who: <cast.dad>
            says: >-
              Clearing the top cupboard. Six boxes of slides, your mother's. Projector is broken. Shall I throw them
              out. Dad
          - who: <cast.sis>
            says: "NO"
          - me: Don't touch them, I'll come and get them
          - who: <cast.dad>
            says: They are mostly of scenery. Dad
      - mail: Scanning about 400 slides
        who: <outsider>
        thread:
          - me: >-
              I have roughly 400 colour slides, thirty to forty years old, kept in a cupboard. Some have gone pink and a
              few have spots that might be mould. What would it cost to scan them, and do they leave your shop? They're
              the only copies.
          - they: >-
              They stay here, we do them in the back. For 400 it would be 140, including dust removal and colour
              correction. The pink usually comes back well. Mould eats the image, so those we can only clean and hope.
              Leave them in their boxes in the order they're in, and we'll photograph anything written on the mounts.
      - paid: <saga.firm>
        costs: 140
        category: family
        text: Scanning, six boxes of slides
      - chat: <cast.sis>
        later: y
        lines:
          - me: They're back. Sent you the folder
          - they: I'm at work, I can't look
          - they: I looked
          - they: She's not in any of them
          - me: She was holding the camera. There are three. Box 4, Dad must have taken them, her head's cut off in one
          - they: The one on the ferry
          - me: "Yes"
          - they: She's younger than you there
      - event: Going through the slides with Dad
        place: Dad's
      - note: Captions from Dad
        soon: y
        text: >-
          Box 1 is the honeymoon, and the scenery is where the car broke down.

          Box 2: the man with the ladder is Uncle Piet, not a stranger.

          Box 4, ferry: she was expecting <cast.sis.first> and hadn't told him yet.

          Box 5: me in a hotel lobby, about five, ringing the bell. He says they couldn't get me away from it.

          He knew the number of every bus in the background. Stopped at box 6, he was tired. That's the last holiday.
      - paid: <saga.firm>
        costs: 58
        category: gifts
        text: Two printed albums
      - group: <family>
        later: y
        lines:
          - who: <cast.sis>
            says: Album came. Thank you. I owe you half
          - who: <cast.dad>
            says: Mine is on the table. I have shown the man who came about the meter. Dad
          - me: We can do box 6 whenever you like, or not
          - who: <cast.dad>
            says: Not yet. Dad
  - firm: <Nightjar|Dunmow|Eider> Beds
    learn:
      key: sleep
      value: sleeps better with a blackout blind and the work chat muted at home
    episodes:
      - chat: <cast.swim>
        lines:
          - they: You sent me a message at 3.40 in the morning about whether I'd locked a luggage room
          - me: Oh no. That was for work
          - they: How often are you awake at 3.40
          - me: Most nights? I just check the night log and then I can drop off
          - they: That is not dropping off. Write it down for a week, I make all my new mothers do it
      - note: Sleep, so far
        later: y
        text: >-
          1: bed 23:30, awake 03:30 to 05:00, looked at phone.

          2: woke at 02:00 sure that I'd heard the fire panel. It was the fridge.

          3: day off, slept till 11, headache.

          4: four coffees, the last at three. Street lamp right in my eye.

          Average about five and a half hours. Nothing in the night log has ever needed me.
      - mail: Mattress enquiry
        who: <outsider>
        thread:
          - me: >-
              I'm after the mattress we have at the hotel where I work, which guests are always praising. It's your
              contract model, 1,000 springs, medium. Do you sell it to the public?
          - they: >-
              We do, at 890 for a double. I should say that we get this a lot, and people are sometimes disappointed.
              They slept well at the hotel because it was dark and they were away from home. How old is yours? If it's
              under eight years and has no dip I'd try a decent blind and pillow first. We sell those too.
          - me: It's four. That's an odd way to run a bed shop, but thank you.
      - paid: <saga.firm>
        costs: 84
        category: home
        text: Blackout blind and a firm pillow
      - chat: <cast.dad>
        lines:
          - me: How did you sleep when you were on earlies and lates?
          - they: Badly. Then your mother made me leave my cap in the shed. Dad
          - me: Did that work?
          - they: I could not think about the bus without the cap. Dad
          - me: I haven't got a shed
          - they: You have a hall. Dad
      - chat: <cast.swim>
        later: y
        lines:
          - me: Phone's been living in the hall with my name badge. Work chat muted, they can ring if it's real
          - they: And?
          - me: First two nights were worse. Then I did seven hours
          - they: Seven!
          - me: Once. Mostly six and a bit. Still wake up, I just lie there now
          - they: I'll take it
  - firm: Olive Yard
    episodes:
      - group: <family>
        lines:
          - who: <cast.sis>
            says: Lunch at mine, first weekend next month. Everyone's coming
          - me: I work weekends
          - who: <cast.sis>
            says: Still?
          - me: It's a hotel, they keep it open
          - who: <cast.sis>
            says: Can't you swap one
          - me: I've used my swaps. I could come for the leftovers after
          - who: <cast.dad>
            says: I will come over to you in the week instead if that suits. Let me know your days. Dad
  - firm: <Lastwell|Strider> Shoe Repairs
    episodes:
      - chat: <cast.swim>
        lines:
          - me: What shoes do you wear on the ward? I did 19,000 steps in a shift and my heel is on fire
          - they: Clogs, but you can't wear those with a suit. Is it worst first thing?
          - me: "Yes"
          - they: Roll it on a cold bottle, get insoles, and see someone if it's no better in a fortnight
      - paid: <saga.firm>
        costs: 47
        category: shopping
        text: Rubber soles and insoles for work shoes
  - firm: <Regent|Little Lantern> Cinema
    episodes:
      - event: Afternoon film, alone
        place: <saga.firm>
        costs: 9
        category: leisure
      - chat: <cast.cook>
        soon: y
        lines:
          - me: Had an entire cinema to myself
          - they: what did you see
          - me: Three hours about a shepherd. Slept through the middle
          - they: good?
          - me: What I saw of it, yes. Bit slow. Are you on the stall all week? I might come by
  - firm: <Marlin|Oakhurst> Lettings
    episodes:
      - mail: Access for boiler check
        who: <outsider>
        thread:
          - they: >-
              Our engineer will call to carry out the annual boiler check. As most tenants prefer, we have booked this
              for a weekend, between 8 and 1. There is no charge. Please make sure that somebody is at home.
          - me: >-
              I work every weekend, as I mentioned last year. Any Monday or Tuesday is fine and I'll be in all day.
              Otherwise my neighbour across the landing has a key.
          - they: Noted with thanks. We have rebooked it for the following weekend.
      - chat: <cast.nbr>
        lines:
          - me: Could you let the boiler man in when he comes? I've given up explaining
          - they: With pleasure. I still have your key. Is there anything that I should ask him while he is there?
  - firm: Harlow's Wine Bar
    episodes:
      - group: <friends>
        lines:
          - who: <cast.cook>
            says: how was the date
          - me: Fine. Nice. Works in pensions
          - who: <cast.swim>
            says: But?
          - me: I told the waiter table six had been waiting for their bill
          - who: <cast.cook>
            says: oh no
          - me: They had though
          - who: <cast.swim>
            says: Seeing them again?
          - me: Haven't heard
  - firm: <Spruce|Collar & Cuff> Dry Cleaners
    episodes:
      - paid: <saga.firm>
        costs: 28
        category: shopping
        text: Two work suits cleaned
      - mail: Found in your jacket
        who: <outsider>
        thread:
          - they: >-
              We found the following in your navy jacket and have kept them in an envelope at the counter: three plastic
              key cards, a small screwdriver, a foreign coin and a child's sock. The ink mark in the lining has faded
              but not gone.
          - me: Thank you. It all belongs at work, so please hold on to it. I'll pick up the envelope on my day off.
  - firm: Depot Social Club
    episodes:
      - chat: <cast.dad>
        lines:
          - they: >-
              A friend from the depot has a granddaughter getting married and wants to know can you get a discount. Dad
          - me: Which friend?
          - they: You do not know him. I said you run the place. Dad
          - me: I don't run it. I can ask about ten percent on bedrooms, if it's not a busy night
          - they: Ten is better than nothing. I will get the date and how many rooms and let you know. Dad
  - firm: <Greenhouse|Fern & Pot> Plants
    episodes:
      - chat: <cast.nbr>
        lines:
          - they: An orchid has appeared outside my door. Do you know anything about it?
          - me: They change the lobby ones when the flowers drop. I couldn't watch it go in the skip
          - they: That is the fourth. I have only so many windowsills.
          - me: I have nine
          - they: Then I shall keep this one, but no more, please. Do you know how often it should be watered?
  - firm: Corner Grocer
    episodes:
      - note: Eating like an adult
        text: >-
          Staff canteen five days, toast the other two. In the fridge: mustard, half a lemon, six tiny jams.

          On my days off make one big thing and freeze it. Lentil soup, the bean stew <cast.cook.first> showed me. Buy a
          pan with a lid. Sit at the table.
      - paid: <saga.firm>
        costs: 31
        category: groceries
        text: Lentils, beans, vegetables and freezer tubs
  - firm: Paper Moon Cards
    episodes:
      - chat: <cast.sis>
        lines:
          - they: You missed my birthday
          - me: It's not till the
          - me: Oh god
          - they: I got an automatic one from your hotel. Ten percent off
          - me: I am so sorry. I lose track of the date, I only know how full we are
          - they: I'm not really annoyed. I am a bit
      - paid: <saga.firm>
        soon: y
        costs: 42
        category: gifts
        text: Flowers and a card for <cast.sis.first>
  - firm: <Wheelhouse|Second Spoke> Cycles
    learn:
      key: commute
      value: has a second-hand bicycle from <saga.firm> for dry days
    episodes:
      - chat: <cast.swim>
        lines:
          - they: My neighbour's shop has a bike in that would fit you. Green, basket, three gears
          - me: I haven't ridden since I was about fifteen
          - they: How long did you wait for the first bus last week?
          - me: 25 minutes. In the dark
          - they: Go and sit on it at least
      - event: Look at the green bicycle
        place: <saga.firm>
      - mail: The green three-speed
        who: <outsider>
        thread:
          - they: >-
              Good to meet you. I've put new brake blocks and a chain on it and raised the saddle to where we had it.
              With lights and a decent lock it comes to 185. The hub ticks in second gear, which is normal for that type
              and not a fault. Bring it back after a month and I'll tighten everything for nothing.


              As you're out of practice I'd go along the river a couple of times before you try the main road, and cross
              any rails square on.
          - me: I'll take it. Could you add a trouser clip? I have to arrive looking as though I came by car.
      - paid: <saga.firm>
        costs: 185
        category: transport
        text: Second-hand bicycle, lights and lock
      - group: <family>
        lines:
          - me: Cycled to work! 22 minutes
          - who: <cast.sis>
            says: Helmet?
          - me: Borrowed one
          - who: <cast.dad>
            says: Never go up the inside of a bus. He cannot see you. I could not see them. Dad
          - me: I won't
          - who: <cast.dad>
            says: I mean it. Ring me when you get there, the first week. Dad
      - chat: <cast.swim>
        later: y
        lines:
          - they: How's the bike?
          - me: Three days out of five. Not when it rains, I can't do a shift in wet trousers
          - me: Dad has sent me a diagram of blind spots, in the post
  - firm: <Alder|Northgate> Dental
    episodes:
      - mail: Following your check-up
        who: <outsider>
        thread:
          - they: >-
              It was good to see you after rather a long gap. There is no decay, but the back teeth show a good deal of
              wear for your age and there is a hairline crack in one lower molar, which we will watch. This is nearly
              always from clenching. You mentioned that you smile a lot at work when you don't feel like it.


              I would recommend a guard to wear at night. We have taken the impression already, so just let us know, and
              the desk will charge the card you left with us.
          - me: >-
              Yes please, go ahead. I've started noticing it since you said. I seem to do it mostly when someone begins
              with "I don't usually complain".
      - paid: <saga.firm>
        later: y
        costs: 160
        category: health
        text: Night guard
  - firm: <Bluebell|Jumping Bean> Play Barn
    episodes:
      - chat: <cast.sis>
        lines:
          - they: Emergency. School's shut for a training day and I've got a hearing. It's your day off isn't it
          - me: It was
          - they: He's no trouble. No fizzy drinks, no screens before lunch, he'll tell you he's allowed
          - me: Drop him round
      - event: Nephew for the day
        place: <saga.firm>
        costs: 24
        category: family
      - chat: <cast.sis>
        soon: y
        lines:
          - they: Why is there a sign on his door saying do not disturb
          - me: We played hotels
          - they: He's folded the toilet paper into a point
          - they: He wants to know if I've had anything from the minibar
          - me: He was very good on complaints
          - they: Thank you. Really. I owe you one
  - firm: Hotel School Alumni
    episodes:
      - mail: Where are they now?
        who: <outsider>
        thread:
          - they: >-
              We are putting together a feature on your graduating year for the alumni newsletter and would love a few
              lines about your journey. Classmates who have replied so far include two general managers, a regional vice
              president and the founder of a group of island resorts. Please send 100 words and a recent photograph, and
              tell us the one piece of advice you would give to today's students.
      - chat: <cast.cook>
        lines:
          - me: Did you get the alumni thing
          - they: binned it
          - me: Two general managers. One of them couldn't carry soup
          - they: do you want to be a general manager
          - me: I don't know. I'd like to have been asked
          - they: what's your advice for today's students
          - me: Haven't thought of any. I'll probably leave it, they want it back quite soon and I've no decent photo
