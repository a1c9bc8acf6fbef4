# text/trade.yaml says how the trade's vocabulary is used, and text/sagas.yaml describes the episodes.
document: [sales brochure, valuation report, marketing plan, floor plan, tenancy agreement, inventory schedule,
  viewing summary, price list, agency contract, sale memorandum, landlord statement, rent review, comparables sheet,
  inspection report, offer summary, buyer guide, welcome pack, fee proposal, listing copy, chain summary,
  maintenance schedule, disclosure form, launch timetable, key register, applicant shortlist, market update]
bought_service: [drone photography, home staging, virtual tour, leaflet campaign, energy assessments, deep clean,
  garden landscaping, lock replacement, electrical inspections, damp survey, hoarding graphics, launch event,
  brochure printing, carpet replacement, hallway repaint, gutter repairs, boiler servicing, rubbish clearance,
  twilight photo shoot, measured survey, fire door inspection, promotional film, furniture hire, roof survey,
  newspaper advertising, intercom repair]
equipment: [laser measuring kits, electronic key cabinet, camera and lenses, lone worker alarms, window light panels,
  viewing tablets, thermal imaging camera, show flat sofas, display screens, sale boards, smart locks,
  illuminated signs, virtual tour camera, scale model, brochure stands, colour printer, sales desk furniture,
  industrial dehumidifiers, entry phones, parcel lockers]
metric: [asking price achieved, valuation conversion rate, occupancy rate, rent collection rate, sale completion rate,
  viewing attendance rate, local market share, tenancy renewal rate, feedback call rate, landlord retention rate,
  enquiry response rate]
problem: [a key that fits nothing, a buyer whose mortgage offer expired, a valuation below the agreed price,
  a loft conversion with no paperwork, a boundary fence in the wrong place, damp behind a wardrobe,
  a tenant who refuses viewings, a seller who changed her mind, a floor plan printed back to front,
  a board put up at the wrong house, an alarm nobody could silence, a reference that turned out false,
  a leak from the flat above, a missing parking permit, a chain that broke at the bottom,
  a listing with the wrong price, a lift out of order, a shared drive with no agreement, a meter that nobody can find,
  a solicitor who never rings back, building work next door, a double-booked viewing, a deposit sent with no reference,
  wasps in the show flat, service charges higher than advertised]
chore: [ring round for viewing feedback, confirm the viewings, chase the solicitors, sign the keys back in,
  write the listing copy, update the window cards, check proof of funds, ring the weekly vendor list,
  pull the comparables, order a sold board, book the photographer, clear out the old applicants, send the offer letters,
  check the floor plan measurements, log the mileage, follow up old valuations, read the meters,
  chase the tenant references, reorder the listing photos, update the chain notes, get spare keys cut,
  check the empty properties, send the renewal letters, return the portal enquiries, top up the brochures,
  book the inventory clerk, check the fee sheet, drop cards round the street, buy a completion gift,
  review the stale listings]
occasion: [morning meeting, pipeline review, new listings tour, lettings catch-up, vendor review, compliance briefing,
  monthly figures meeting, call-out session, arrears review, branch training hour, launch briefing]
pay: [{low: 2900, high: 3900, what: salary and commission}]
housing: [{low: 1050, high: 1400}]
supplier_trades+:
  - {who: <cast.photo>, job: portfolio reshoot}
  - {who: <cast.photo>, job: drone photography}
  - {who: <cast.photo>, job: virtual tour filming}
  - {who: <cast.photo>, job: branch promotional video}
  - {who: <cast.legal>, job: tenancy agreement redraft}
  - {who: <cast.legal>, job: title boundary correction}
  - {who: <cast.legal>, job: lease extension work}
  - {who: <cast.legal>, job: agency terms review}
  - {who: <cast.handy>, job: rental flat repaint}
  - {who: <cast.handy>, job: communal stair repairs}
  - {who: <cast.handy>, job: empty house clearance}
  - {who: <cast.handy>, job: back fence replacement}
  - {who: <cast.surveyor>, job: block condition survey}
  - {who: <cast.surveyor>, job: damp investigation}
  - {who: <cast.surveyor>, job: roof inspection report}
  - {who: <cast.surveyor>, job: measured building survey}
work_sagas:
  - firm: none
    road: <Cavendish Road|Marl Avenue|Pettifer Street>
    episodes:
      - dm: <cast.valuer>
        lines:
          - they: >-
              I have been to see the couple at <saga.road>. I sold it to them, as it happens, and to the people before.
              It is worth 610 on a kind day.
          - me: What are they hoping for?
          - they: >-
              Across the road have told them 695. They built the conservatory themselves and have allowed a good deal
              for it.
          - me: Will they come to us at 625?
          - they: They will not. And our director has seen the other firm's car outside.
          - me: So I'm about to be told to take it on at 695.
          - they: >-
              I should think so. I will leave my notes and the nearby sales on your desk, so that you have them when he
              asks.
      - mail: Disappointed with progress
        later: y
        who: <outsider>
        thread:
          - they: >-
              We are writing because we have now had only three viewings at <saga.road>, and one of those was, we
              believe, a neighbour. When you took the house on you spoke of a list of waiting buyers. We have kept it
              spotless and have been taking the dog out in the car each time. We feel that the photographs do not do
              justice to the conservatory and that the description should mention the loft boarding.


              We have had an offer accepted on a bungalow near our daughter and cannot keep those people waiting
              indefinitely. What do you intend to do?
          - me: >-
              I'm sorry, I know how much work each viewing is. I'll add the loft, but I don't think it's the
              photographs. The listing has been opened 2,100 times, which is a lot, and people are then choosing not to
              come. That nearly always means price. Could I come round and show you what else they can get for the same
              money?
      - note: "<saga.road>: at the kitchen table"
        text: >-
          Took the four that have sold nearby: 585, 602, 605, 618. He had a reason why each was worse.

          She asked why I'd agreed to 695 if I knew. Said that we'd wanted the business and I should have been firmer.
          Long silence.

          They need 640 to buy the bungalow outright. That's where the number comes from, not the conservatory.

          Agreed 650. Still too high, and I said so this time.
      - dm: <cast.viewer>
        lines:
          - they: >-
              I showed <saga.road> to a couple with twins this afternoon. They stayed for fifty minutes and measured the
              back bedroom, which is always a good sign.
          - me: Were the owners out?
          - they: She was. He was in the shed, and emerged to explain the guttering.
          - me: Oh no.
          - they: >-
              On the contrary, the husband was enthralled. They have sold theirs and are living with her mother, and I
              had the impression that it cannot go on.
      - mail: Offer on <saga.road>
        who: <outsider>
        thread:
          - me: >-
              I have an offer to put to you, of 608,000, from the couple with the twins. They have sold, their mortgage
              is agreed, and I've seen the paperwork for both. I pushed them up from 595 and I believe that this is all
              they have.


              I know it's well short of what you need. With your permission, I'd like to ring the agent for the
              bungalow. It has been empty for a year and you're their only buyers, so some of the gap might be closed at
              that end.
          - they: We have been for a long walk. You may ring them. We are not saying yes.
      - dm: <cast.chaser>
        lines:
          - they: Bungalow lot have come down 18. Grudgingly.
          - me: That leaves our sellers 14 short.
          - they: Daughter's lending 10. She rang me herself, don't let on to the father.
          - me: I'll ask <cast.boss.first> about trimming the fee.
          - they: Good luck with that.
          - me: He's knocked off 1,500. They've said yes.
          - they: Don't order the board until the survey's back.
      - meeting: Pricing to win instructions
        who: [<cast.boss>, <cast.valuer>]
        place: Back office
        notes: >-
          I brought the last twelve that we took on above <cast.valuer.first>'s figure. On average they took three times
          as long, and sold for slightly under what he first said. Four left us.

          <cast.boss.first>: you can't sell what you haven't got, and eight fees is better than none.

          No change of policy. He did agree that our own figure goes in the letter alongside the asking price, with a
          review at four weeks.

          <cast.valuer.first> says that he had this conversation with the previous director.
  - flat: <Flat 4, Garnet House|Flat 2, Sefton Buildings|Flat 7, Corder Court>
    episodes:
      - dm: <cast.repairs>
        lines:
          - they: <saga.flat> has reported mould again. 4th time. baby's on an inhaler now
          - they: <cast.landlord.first> says tell them to open a window
          - me: Has anyone been to look?
          - they: not since the last tenants. who also had mould. and the ones before
          - me: I let it to them. It had just been painted.
          - they: it's always just been painted
          - me: I'll go round between viewings.
      - note: Visit to <saga.flat>
        text: >-
          Black from skirting to sill along the whole outside wall of the bedroom. Cot has been moved into the living
          room. Shoes in the wardrobe are furry.

          Window vents open, heating on, washing goes to the launderette. She showed me the receipts.

          Bathroom fan makes a noise but won't hold a sheet of paper.

          Outside: green streak down the wall below the gutter.

          She asked if complaining means they'll be asked to leave. I said no. I need to make that true.
      - mail: Dampness at <saga.flat>
        who: <cast.surveyor>
        thread:
          - they: >-
              I inspected as instructed. There are two causes. The gutter outlet is broken, and has been discharging on
              to a solid wall for what I judge to be some years, so that the masonry is saturated. In addition, the
              bathroom fan is not connected to any duct and empties into the ceiling void.


              I found nothing in the occupants' way of living that contributes materially. I counted five layers of
              paint over earlier growth. The bedroom should not be slept in until the wall has been stripped and dried,
              and I would expect the works to cost in the region of 4,500.
          - me: Thank you. May I send this to the owner exactly as it is?
          - they: You may, provided that it is sent whole.
      - mail: Survey and repairs at <saga.flat>
        who: <cast.landlord>
        thread:
          - me: >-
              The report is attached. It's the building, not the tenants. It needs a new gutter, a duct for the fan and
              the bedroom wall replastered, about 4,500 in all. I'd also recommend halving the rent until they have the
              room back. Can I have your go-ahead?
          - they: >-
              Who told you to get a surveyor. Do the gutter. Paint the rest. Their term's up in a couple of months, give
              them notice and get me a couple with no kids. I have fourteen flats with you and I get a letter from
              across the road every week.
          - me: >-
              I'll book the gutter. I won't serve notice because they've complained, or advertise it that way, and I
              can't let it again as it is. I'm going to talk to <cast.boss.first>, and one of us will ring you.
      - meeting: <cast.landlord.first> and <saga.flat>
        who: [<cast.boss>, <cast.repairs>, <cast.rules>]
        place: Back office
        notes: >-
          His fourteen are worth about 19,000 a year to us.

          <cast.rules.first>: we hold a report saying that the room is unfit, so if we relet it the liability is ours as
          well. She has put that in writing.

          <cast.boss.first> was furious with me for ordering the survey without asking, and then looked at the photo of
          the cot.

          He'll ring him: full works or we hand back that flat. Not the other thirteen.

          Survey fee comes out of my commission.
      - mail: Bedroom wall
        later: y
        who: <cast.handy>
        thread:
          - they: >-
              Plaster's off. Came away by hand mostly. Gutter done, fan ducted to outside. Two dryers running, I've told
              the tenant I'll read the meter so she's not out of pocket. Needs ten days at least before we can plaster.
              Owner came by and asked could we skip the drying. Said no. He stood looking at it quite a while.
          - me: Thanks. Send me the meter readings and I'll get the electricity taken off her rent.
      - dm: <cast.repairs>
        later: y
        lines:
          - they: he's moved five of the flats across the road. letter came today
          - me: Which five?
          - they: the easy ones obviously
          - me: And <saga.flat>?
          - they: still ours. he's renewed them for a year, same rent. no reduction for the room
          - me: How's the baby?
          - they: didn't ask. she sent a photo of the wall
  - firm: none
    road: <Alma Terrace|Fenner Close|Bright Street>
    episodes:
      - channel: <team>
        lines:
          - who: <cast.chaser>
            says: >-
              <saga.road> chain. Five links, all meant to sign next week. First-time buyer at the bottom has just had
              his mortgage pulled.
          - me: Why??
          - who: <cast.chaser>
            says: Bought a car on finance. To celebrate.
          - who: <cast.broker>
            says: Oh mate. Not one of mine, is he?
          - who: <cast.chaser>
            says: No. Online outfit.
          - me: Three of the five are our fees. Nobody ring anybody until we know whether it can be fixed.
          - who: <cast.boss>
            says: That's the month. Fix it.
      - dm: <cast.broker>
        soon: y
        lines:
          - they: >-
              Had the lad in. Nice kid, white as a sheet. The car's 410 a month and it takes about 28k off what he can
              borrow
          - me: Can he give it back?
          - they: Still in the cooling-off period, by two days! He's driving it back now
          - me: Then will the lender reinstate?
          - they: >-
              Not that one. I've got another who'll look at it once the finance shows as cancelled. Three weeks if the
              wind's behind us
          - me: The top of the chain won't like three weeks.
      - note: "<saga.road> chain: who can wait"
        soon: y
        text: |-
          1. First-time buyer: living at home, can wait for ever.
          2. The Okafors, flat: baby due in seven weeks. Can wait, but only just.
          3. <outsider>, <saga.road>: packed, living out of one cupboard. Removals deposit lost if the date moves.
          4. The divorcing couple: will agree to anything provided that it wasn't the other's idea. Ring separately.
          5. Top: emigrating, flights booked. Other agent says they have a cash buyer in reserve. Probably a bluff.
      - mail: "<saga.road>: revised timetable"
        who: <cast.legal>
        thread:
          - they: >-
              I have your three messages. I am unable to tell the other parties that the mortgage is "basically there",
              since it is not. I have told them that a fresh application has been made.


              The sellers at the top will wait for twenty-one days and no longer, on condition that they are paid 2,400
              for storage and the changing of flights. Nobody in the chain has volunteered. I should add that my own
              client's searches expire shortly after that, so there is no room for a second delay.
          - me: Understood, and sorry about the messages. Leave the 2,400 with me. I'll see if it can be split.
      - dm: <cast.chaser>
        lines:
          - me: >-
              Whip-round so far: the lad's parents 1,000, Okafors 400, <outsider.first> 400. At link 4, he'll pay 150 if
              she does, and she'll pay 150 if he does.
          - they: That's 300 short.
          - me: I've told <cast.boss.first> that we're putting it in.
          - they: Told or asked?
          - me: Told, from the car, and then went into a tunnel.
          - they: Valuer's been to the flat by the way. Nine minutes. Could mean anything.
      - channel: <team>
        later: y
        lines:
          - who: <cast.broker>
            says: OFFER'S OUT. Just landed
          - who: <cast.chaser>
            says: Not done until it's signed. Wife at link 4 is now querying the curtain poles.
          - me: I will personally buy her curtain poles.
          - who: <cast.chaser>
            says: All five have signed. Dates fixed.
          - who: <cast.front>
            says: Oh thank goodness... I'll get the cards written
          - who: <cast.boss>
            says: Good. Get the fee sheets to accounts, and let me know the moving date when you have it.
      - mail: Thank you, and a question
        later: y
        who: <outsider>
        thread:
          - they: >-
              I am writing from among boxes. I wanted to thank you and your colleague for ringing every day, even when
              there was nothing to say, as I live alone and had begun to think that I would be in that one cupboard for
              good.


              I hope you won't mind my asking whether I will get the 400 back from anybody. I didn't like to ask at the
              time, but it does seem hard, when it was not my car.
          - me: >-
              It is hard, and I'm afraid that you won't. I ought to have made that clearer when I asked you. You were
              buying three weeks from people who could have walked away. I'm very glad you're through it.
  - firm: none
    road: <Vicarage Lane|Holm Oak Road|Tollgate Hill>
    episodes:
      - mail: The late Miss Averill, <saga.road>
        who: <cast.executor>
        thread:
          - they: >-
              I act in the estate of Miss Averill, who died at ninety-four in the house in which she was born. The
              beneficiaries are two nephews and a donkey sanctuary, in equal shares. I am bound to obtain the best price
              reasonably available and to be able to show that I did.


              The house has not been altered since about 1970 and is very full. The key is with the neighbour. Please
              let me have your advice in writing, and kindly remove nothing, as one of the nephews has already been in
              with a van.
          - me: >-
              I went round with our valuer. It needs everything, but it has the biggest garden in the road. We'd suggest
              a guide of 450,000, two open sessions and then written bids by a fixed time. That gives you a clear
              record. We'll leave the contents alone.
      - dm: <cast.rival>
        lines:
          - they: That probate on <saga.road>! My builder will give you 440 cash today, no viewings, no fuss
          - me: It's going to bids.
          - they: He'd give us the resale too. Two fees!! And he's always very appreciative at the end of the year
          - me: What does appreciative mean?
          - they: Nothing! Wine
          - me: I have to pass the offer on, so I will. With the bit about the resale.
          - they: You don't need to put that bit
      - channel: <team>
        later: y
        lines:
          - who: <cast.viewer>
            says: Forty-one parties came through <saga.road>. I had to operate a one-way system on the stairs.
          - who: <cast.trainee>
            says: Someone put their foot through the pantry floor, sorry. He's fine. He's still bidding
          - who: <cast.front>
            says: The neighbour's been in to say that people parked on her verge...
          - me: I'll take her some flowers. Did anyone ask about building in the garden?
          - who: <cast.viewer>
            says: Seven men in clean boots asked about nothing else.
      - mail: Our bid for <saga.road>
        who: <outsider>
        thread:
          - they: >-
              Please find our bid attached. I know you said that only the figure and the position count, but I wanted to
              say that I grew up three doors down and Miss Averill taught me piano in the front room. We would keep the
              pear tree and we would live there until we are carried out. We have two girls. It's every penny we have
              and some of my father's. If it's close, would you please tell them that?
          - me: >-
              Your bid has arrived safely and in time. I'll send the letter on with it, though I must warn you that the
              executor has a duty to the beneficiaries and little room for anything else. I can't tell you or anybody
              what the other figures are.
      - mail: Bids received
        who: <cast.executor>
        thread:
          - me: >-
              There were nine bids, and the schedule is attached. The highest is 521,000, from a developer, conditional
              on permission for a second house. Next is 503,000 cash with no conditions, from the builder who offered
              440 before, and who has said that he would resell through us. Third is 498,500, from a family with a
              mortgage agreed, whose letter I enclose.


              I'd advise against the conditional bid. Between the other two the builder is the safer, and you should
              weigh that advice knowing of our interest.
          - they: >-
              I have read the letter twice and wish that I had not. One nephew would take the family. The other would
              not, and the sanctuary may not. It must be the 503. Please tell the family before anyone else does.
      - note: Rang the piano family
        soon: y
        text: >-
          <outsider.first> said thank you for letting us know, and then couldn't go on. Rang back later to ask how much
          by. I said that I couldn't tell them until it's public, but that they hadn't been silly.

          Asked if they'd stay as first reserve. Yes.

          They want: that side of the park, a garden, will do work, up to 500.

          Nothing on the books. Put a letter through every door in the road.
      - dm: <cast.chaser>
        later: y
        lines:
          - they: <saga.road>. Builder's just tried to knock 25 off. Says he's found the roof.
          - me: He's seen the roof. He went up a ladder.
          - they: Executor's told him the price is the price. He's paid it. Signed an hour ago.
          - me: Oh. I'd got my hopes up for a second.
          - they: I know you had. Anything from your letters?
          - me: One old gentleman who might be ready in a year or two.
  - firm: none
    road: <Quarry Bank|Nightingale Walk|Sable Street>
    episodes:
      - dm: <cast.front>
        lines:
          - they: >-
              There's a young couple in the front office with suitcases... they say they've come for the keys to
              <saga.road>
          - me: That's not let. It isn't even to let, it's for sale.
          - they: They've got a tenancy agreement. It's got our logo on
          - they: They've paid two months to somebody called Martin
          - me: We haven't got a Martin.
          - they: I know... she's just working that out
          - me: Put them in the back room. I'm ten minutes away.
      - note: "Fake letting: what happened"
        soon: y
        text: >-
          Advert on a social site, with our photos, at about two thirds of the proper rent. "Martin" was away and
          couldn't meet, so he gave them the code to the lock box and they let themselves in to view.

          So he had the code. Same code on all our boxes, unchanged for over a year.

          Paid 2,600 by transfer. Both nurses, just arrived, know nobody.

          Rang their bank with them, and the police. They're in a hostel.

          Owner of <saga.road> doesn't know yet.
      - mail: "Lock boxes: immediate steps"
        soon: y
        who: <cast.rules>
        thread:
          - they: |-
              I have reviewed this and am sorry to say that part of it is ours.

              1. The code has been texted to at least sixty contractors and buyers.
              2. All nine boxes are to be taken down today.
              3. The owner must be told that strangers were in the house unaccompanied.
              4. I have found the same advert for two more of our empty properties and reported both.
              5. Our insurer asks that nobody admit liability or offer money.

              I appreciate that item 5 will be unwelcome.
          - me: >-
              It is. I'll do 2 and 3 now. I'd also like a notice on the inside of each front door saying that the place
              isn't to let, in case anyone else has been given a way in.
      - mail: Strangers in my house
        who: <outsider>
        thread:
          - they: >-
              I have had your message and I am appalled. I agreed to a key box because you told me it was standard and
              secure. My late mother's things are still in that house. How many people have been through? You don't
              know, do you? I want the locks changed at your expense and I want to know why I shouldn't take the house
              elsewhere.
          - me: >-
              No, I don't know, and I'm very sorry. We know of three sets of people. The locks have been changed at our
              cost, and I've checked each room against the photographs and found nothing missing, though you'd be the
              better judge. If you want to go to another agent we'll release you from the contract at once.
          - they: I will come and look for myself. Leave it off the market until I have.
      - dm: <cast.repairs>
        lines:
          - they: your nurses. the studio over the dry cleaner's just came back
          - me: They've no deposit left. And no references here.
          - they: asked the owner. she was a midwife. she'll take the deposit over six months
          - me: You're a marvel.
          - they: it smells of steam. don't oversell it
          - me: They've been in bunk beds with six strangers. I'll take them round at lunchtime.
      - meeting: After the fake adverts
        who: [<cast.boss>, <cast.rules>, <cast.front>]
        place: Back office
        notes: >-
          No more lock boxes. Contractors sign keys out from <cast.front.first>, who wants it known that this will be an
          hour a day.

          Photos get our name across the middle, over <cast.boss.first>'s objection that it looks cheap.

          Once a week <cast.trainee.first> searches for our pictures on other sites.

          The bank has recovered 900 of the 2,600. No word from the police.

          <saga.road> has gone across the road. I don't blame the owner.
      - page: If someone says they have rented from us
        text: >-
          Check the name against our own system before anything else. If it isn't there, take them somewhere private and
          tell them straight away, because the first hour matters for getting money back. Have them ring their bank from
          our phone, and then the police.


          Keep copies of the advert, the messages and the account details. Tell <cast.rules.first> and the owner on the
          same day. We never take money before an accompanied viewing, and nobody here uses a personal account or a
          private number. Find out where they are sleeping.
  - episodes:
      - mail: "<project>: not good enough"
        who: <cast.builder>
        thread:
          - they: >-
              Two reservations in five weeks. My bank wants six by the end of the quarter or they reprice the loan. I
              drove past at the weekend and the flag was down and there was a bin in front of the show unit.


              I'm not cutting the list price, it would wreck the valuations on the rest. Tell me what you're going to
              do, and don't say social media.
          - me: >-
              You're right about the flag. We've had 34 viewings, and I've rung every one. Fourteen gave the same
              reason, which is the annual service charge. It's nearly double what they pay in anything comparable. I'd
              like to go through it with you line by line before we spend anything on advertising.
      - meeting: "<project>: the service charge"
        who: [<cast.builder>, <cast.broker>]
        place: Show unit
        notes: >-
          The charge includes a part-time concierge and a residents' app. No viewer has asked about either. Without them
          it falls by 40%.

          <cast.builder.first> will drop the app. The concierge was her own idea and took longer.

          She wants to offer cash back on completion instead of a price cut. <cast.broker.first> said that it must be
          declared to lenders, who will knock it off the value. She asked who would tell them. I said we would.

          Paying buyers' legal fees instead, declared.
      - dm: <cast.boss>
        lines:
          - they: Had <cast.builder.first> on. Says you're being obstructive.
          - me: She wanted a cashback kept off the paperwork.
          - they: Everyone does incentives.
          - me: Declared ones. This would have our name on a form that's false.
          - they: Right. No. Obviously not.
          - they: Ring her this week and keep it friendly. She's got another site coming and I want us on the list.
      - mail: <project> reshoot
        who: <cast.photo>
        thread:
          - they: >-
              I've been back and I think you'll be pleased. The first set was done at midday with nothing in the rooms,
              and they looked like somewhere you'd be questioned. With the hired furniture and low sun it's another
              place.


              One thing. The developer rang me directly and asked if I'd take out the pylon. I said I'd ask you. I can
              choose an angle where the tree hides it, but I don't like to remove things that are there.
          - me: >-
              Leave the pylon in. They'll see it when they park, and then they'll wonder what else we've done. Use the
              tree for the first picture and include one where it's plain.
      - channel: <room>
        later: y
        lines:
          - me: Relaunch done. 19 parties through, all 14 of the service charge people invited back and 6 came.
          - who: <cast.trainee>
            says: I did a reservation!! My first one. I had to ask them how to spell their own name twice, sorry
          - who: <cast.broker>
            says: Three with me for mortgages, two look solid
          - who: <cast.viewer>
            says: The couple who liked the end unit have gone to think. She wants it. He is frightened of the pylon.
          - who: <cast.boss>
            says: How many in the book.
          - me: Five in all. She needs six.
      - dm: <cast.rival>
        lines:
          - they: >-
              I can get you your sixth! Mate of mine puts down a reservation, refundable, pulls out after the bank's
              been. Done it loads
          - me: No.
          - they: It's not even lying, he might like it
          - me: It's going on a report to her lender. No.
          - they: Suit yourself. It's your client
      - mail: Bank
        later: y
        who: <cast.builder>
        thread:
          - they: >-
              Went in with five. They've given me another month and charged me 4,000 for the privilege. So your
              principles have a price and I'm paying it.


              That said, all five are real, which I gather is more than can be said for the scheme up the road. Keep
              going. I haven't decided about the next site.
          - me: >-
              Understood. The pylon couple are coming back for a third look, with her father, who worked for the
              electricity company. I'll let you know.
  - firm: none
    road: <Withy Lane|Brook Parade|Osier Road>
    episodes:
      - dm: <cast.viewer>
        lines:
          - they: >-
              Something has been troubling me about <saga.road>. The electrical sockets downstairs are all at waist
              height.
          - me: Maybe someone used a wheelchair?
          - they: >-
              I wondered that, but there are three steps to the door. And the floors are tiled throughout, and the
              neighbours on both sides have slots beside their doorposts.
          - me: For flood boards.
          - they: That is what I thought.
          - me: The sellers' form says it's never flooded.
          - they: Yes. I looked.
      - mail: Your question about water
        who: <outsider>
        thread:
          - they: >-
              I'm not sure why this has come up now that we have a buyer. We had some water in six years ago, but it
              wasn't a flood as such, it was the drains backing up during a storm, and the authority has since done work
              on the culvert. We didn't claim on the insurance, precisely so that it wouldn't be on record. We ticked no
              because the question says flooding and we took that to mean the river.


              I'd remind you that you work for us. We would prefer that this wasn't raised.
          - me: >-
              I do work for you, and the most useful thing that I can tell you is that this would follow you after the
              sale. Water coming into the house is what the question means. Now that I know, I can't go on marketing it
              without saying so. How deep was it? If you have anything about the culvert, that will help a good deal.
          - they: About forty centimetres. We need to think.
      - mail: "<saga.road>: disclosure"
        who: <cast.rules>
        thread:
          - they: >-
              You asked where we stand.


              1. This is plainly something that a buyer would want to know, and we now know it.

              2. We cannot tell the buyers against the sellers' instructions and go on acting.

              3. If the sellers will not correct the form, we must withdraw, and may not pretend that it is for some
              other reason.

              4. Please give them a short time to decide, and confirm it in writing.


              I have saved their email.
          - me: >-
              Thanks. I've given them until <soon>. The buyers have already paid for a survey, so I don't want it to
              drift.
      - dm: <cast.boss>
        soon: y
        lines:
          - they: You're about to lose a done deal over a puddle six years ago.
          - me: Forty centimetres.
          - they: Who asked <cast.viewer.first> to look at sockets.
          - me: Nobody. She just does.
          - they: If they go across the road it'll be sold in a week with nothing said.
          - me: Probably.
          - they: I hate this job sometimes. Do what <cast.rules.first> says.
      - mail: Corrected form
        who: <outsider>
        thread:
          - they: >-
              We have amended the form, and attach the letter about the culvert and some photographs from the time. It
              has been on our minds all along, to tell the truth. One of us still gets up in the night when it rains.
              That is really why we're moving.


              Please put it to them as well as you can.
          - me: >-
              Thank you. I know what that took. I'll ring them myself and send everything together, including the fact
              that it has stayed dry through two worse storms since.
      - dm: <cast.chaser>
        lines:
          - they: <saga.road> buyers have pulled out.
          - me: Over the price? We could talk about that.
          - they: No. She said it's not the water, it's that the form said no. Wonders what else.
          - me: Can't argue.
          - they: Back on the market then. With it in the listing?
          - me: Third paragraph.
      - channel: <team>
        later: y
        lines:
          - me: >-
              <saga.road> agreed again, 14 under the first price. Buyer's a drainage engineer. He read the culvert
              letter in the hall and said it was a nice job.
          - who: <cast.chaser>
            says: I'll believe it when he's got insurance.
          - who: <cast.broker>
            says: He's got a quote already, big excess but it's cover
          - who: <cast.viewer>
            says: I am so glad. I have felt rather responsible.
          - who: <cast.boss>
            says: Fine. Get the memo out and put it on the board.
  - episodes:
      - dm: <cast.trainee>
        lines:
          - they: Sorry to bother you. Is it normal for a viewer to want to go round the same empty house three times
          - me: Who?
          - they: >-
              Mr Crale. It's not my viewing, it's <cast.viewer.first>'s. He always asks for her and always the last
              slot. She hasn't said anything but she asked if I was free to come along and she's never done that
          - me: What do we have on him?
          - they: Mobile number. No address. It says cash buyer
          - me: Thank you. You were right to say.
      - dm: <cast.viewer>
        soon: y
        lines:
          - me: <cast.trainee.first> mentioned Mr Crale. Can you tell me about him?
          - they: I did not want to make a fuss. He has done nothing that one could put in a report.
          - they: >-
              He stands in doorways. Last time he closed the front door behind us and put the chain on, and said it was
              habit. He knew which car was mine.
          - me: You're not meeting him again. Nor is anyone.
          - they: I taught fifteen-year-olds for thirty years and I was frightened in a bungalow. I feel very foolish.
          - me: You aren't. I booked two of those and never checked him.
      - note: Call with Mr Crale, for the file
        soon: y
        text: >-
          Told him that before anything further we need photo identification, proof of address and evidence of funds, at
          the office, and that any later viewing would be with two of us.

          His words, as near as I can get them: he finds it insulting, he has bought many properties, he and "the lady"
          had an understanding and he'll deal only with her. Asked twice what days she works.

          I said that we won't tell him, there will be no more viewings, and he's not to contact any of our staff again.
          He hung up. <cast.front.first> heard my end.
      - meeting: Working alone
        who: [<cast.boss>, <cast.rules>, <cast.viewer>, <cast.front>, <cast.repairs>]
        place: Back office
        notes: >-
          Went round the table. Everyone but <cast.boss.first> had a story, and none had been written down.
          <cast.repairs.first> was once locked in a cellar.

          The diary says where we are, but nobody looks at it. If someone didn't come back we'd notice at closing.

          Agreed: identity before any viewing of an empty home. Text <cast.front.first> on the way in and out.

          <cast.boss.first> worried about putting buyers off, then offered to do the late ones himself.

          Police have been told, and so have the other agents in the street.
      - page: Viewings on your own
        text: >-
          Park so that you can drive straight out. Let them go in first, and into every room first, and keep yourself
          between them and the door. Keep your keys and phone on you. Don't go into lofts or cellars.


          Text the office as you arrive and as you leave. If we haven't heard ten minutes after you were due out, we
          ring, and if you don't answer, someone comes. If you ring and ask for the blue folder on Marsh Road, we call
          the police. You may end any viewing at any time without a reason, and nobody will ask you about the fee.
      - dm: <cast.front>
        lines:
          - they: The manager from across the road came in... actually came in, through the door
          - me: What did he want?
          - they: >-
              To say thank you. They had the same man under another name. One of their girls left over it last year and
              never said why
          - me: Has he told the police?
          - they: Going now. <cast.boss.first> made him a coffee. It was very strange
      - dm: <cast.viewer>
        later: y
        lines:
          - they: I did the bungalow again today, with a pleasant couple from the bakery. I had been putting it off.
          - me: How was it?
          - they: Perfectly all right. I was four minutes late in texting and <cast.front.first> rang me twice.
          - me: Good.
          - they: They did not care for the kitchen.
  - firm: none
    road: <Laurel Grove|Dene Road|Ferrier Place>
    episodes:
      - mail: Sale of <saga.road>
        who: <outsider>
        thread:
          - they: >-
              As discussed, my wife and I are separating and the house is to be sold. I have moved out. Please deal with
              me, as she finds it all too upsetting, and send anything for her signature to my office. I want it gone
              quickly and am not going to quibble over the last twenty thousand. She may be awkward about viewings. If
              so let me know and I'll have my solicitor write.
          - me: >-
              Thank you. As you own it jointly, you're both my clients, and I'll need to take instructions from each of
              you directly. Everything that I send will go to both of you at the same time and in the same words. I've
              found that it's the only way this works. I'll ring her to arrange a visit.
      - dm: <cast.trainee>
        later: y
        lines:
          - they: Sorry, <saga.road> didn't go well. She was in, and she followed us round
          - me: Saying what?
          - they: That the neighbours have a drum kit. And that the dog died in the spot where they were standing
          - they: There was a fish cooking. It was ten in the morning
          - me: Third one like that. Did the buyers say anything?
          - they: They asked if she was ok
          - me: I'll go and see her.
      - note: "<saga.road>: talk with her"
        text: >-
          Two hours. She isn't too upset to read her mail, and hadn't known that <outsider.first> had said so.

          She's not against selling. Her son has final exams in three months, and nobody has told her where they're
          supposed to live. Half the equity won't buy anything near the school.

          She has never seen the mortgage statement.

          Told her that I can't advise one of them against the other, and that she needs her own solicitor.

          She'll go out for viewings if any sale has a long completion. I have to put that to <outsider.first>.
      - mail: Completion date
        who: <outsider>
        thread:
          - me: >-
              This is going to both of you. I suggest that we tell buyers from the outset that the house won't be
              available for four months. It will put off a few. In return, viewings would be in two fixed sessions a
              week with the house empty. I think that you'll get a better price this way than we're heading for now.
              Please each reply to say whether you agree.
          - they: >-
              I am paying a mortgage and a rent and this is four more months of both. I might have known she would get
              to you. However, I hadn't thought about the exams, and you needn't pass that on. Agreed.
      - dm: <cast.broker>
        lines:
          - they: The lady from <saga.road> came to see me, said you'd mentioned I exist
          - me: I can't know anything about it. I act for both.
          - they: Course. Just saying she walked out a bit taller than she walked in
          - me: Don't tell me.
          - they: Understood, I'll leave it there. She's got my number if she needs anything else
      - mail: "<saga.road>: division of proceeds"
        later: y
        who: <cast.legal>
        thread:
          - they: >-
              I have the memorandum of sale, thank you. The price and the date are agreed by both sellers. They are not
              agreed upon the division of the proceeds, which I shall hold until they are, nor upon the contents list,
              where each has claimed the garden bench and neither will accept the piano.


              Please do not attempt to mediate, as I understand that you have been doing. It does not affect the buyers
              unless the piano is still there on the day.
          - me: Understood, I'll keep out of it. For what it's worth, the buyers have a daughter who would like a piano.
      - dm: <cast.front>
        later: y
        lines:
          - they: Two cards have come for you from <saga.road>... separately
          - me: Nice ones?
          - they: >-
              One says thank you for treating her like a person. <outsider.first>'s says that you were scrupulously fair
          - me: That isn't meant kindly.
          - they: No, it's underlined. Shall I put them both in the window
          - me: No, just leave them on my desk please. I need to check that both forwarding addresses are on the file.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.front>
            says: Who has the keys to 18 Canning Street... they're not on the hook and not in the book
          - who: <cast.rival>
            says: Not me!
          - who: <cast.trainee>
            says: Not me, sorry
          - me: I've got people standing outside it in ten minutes.
          - who: <cast.front>
            says: Could everyone just check their coats
          - who: <cast.rival>
            says: Ok they were in my other jacket. Which is at the dry cleaner's
          - me: I'll ring my people. You can ring the owner.
  - episodes:
      - mail: Family arriving, tiny bit urgent
        who: <cast.relocate>
        thread:
          - they: >-
              I have the loveliest family coming over for the hospital, he's a consultant anaesthetist, and they have
              just one day to see things. They need four bedrooms, furnished, walking distance to a good school, a
              garden, no stairs for her mother, parking for two, and they have a very well-behaved Great Dane. Budget is
              2,200, which I know is a little tight! Could you line up six or seven? You always work miracles.
          - me: >-
              There's nothing in the city that does all of that at 2,200. I have a bungalow that will take the dog but
              is unfurnished and a bus ride from the school, and a furnished house by the school with stairs, at 2,650.
              I'd rather show them those two properly than five more that waste their day. Could you ask which thing
              they'd give up first?
          - they: You're an angel. They say the furniture. Never the dog.
      - mail: They adored it
        later: y
        who: <cast.relocate>
        thread:
          - they: >-
              They've said yes to the bungalow! The grandmother sat down in the garden and wouldn't get up, so that
              settled it. Now, the hospital insists on its own form of lease, with a clause letting them leave on a
              month's notice if his post ends. I'm sure that the owner won't mind. And might she put up a slightly
              higher fence? And could it all be ready a week early?
          - me: >-
              She'll accept two months' notice, after the first six. The fence can go up at their cost. A week early is
              possible if they don't mind the painter finishing round them.
  - episodes:
      - dm: <cast.trainee>
        lines:
          - they: >-
              I've written my first listing, could you check it? "This stunning property boasts a wealth of charm and
              must be viewed to be appreciated"
          - me: Which one is it?
          - they: The one-bed over the bookmaker's
          - me: What's actually good about it?
          - they: >-
              Um. It's really near the station. And the bedroom's at the back so it's quiet. And there's a massive
              cupboard
          - me: Write that. With the minutes to the station and the size of the cupboard.
          - they: Ok I'll redo it. I didn't measure the cupboard, I can go back after my next viewing
      - dm: <cast.trainee>
        lines:
          - they: Nine enquiries on the one-bed! Three of them mentioned the cupboard
          - me: There you are. Book them in fifteen minutes apart.
          - they: I've booked them all for the same time, sorry. Is that bad
          - me: It's an open house now. Take <cast.viewer.first>.
  - episodes:
      - mail: Your call about Mafeking Road
        who: <cast.surveyor>
        thread:
          - they: >-
              I understand that the buyers have told you that my report says the house is falling down. It does not. I
              cannot send it to you, but with their permission I can say that the cracking is old and has not moved in
              decades, and that the roof has perhaps ten years left. The words "further investigation" appear because I
              could not lift the carpets.


              They are first-time buyers and read it at midnight. I have offered to go through it with them by
              telephone, which I find few people take up.
          - me: Thank you. They asked for 30,000 off, so I'll urge them to ring you before I put that to the seller.
      - dm: <cast.chaser>
        lines:
          - they: Mafeking Road. They've spoken to the surveyor. Now want 2,000 towards the roof.
          - me: Seller will do 1,000 and leave the washing machine.
          - they: She was leaving it anyway.
          - me: They don't need to know how she feels about it. Try them.
          - they: Taken.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.front>
            says: The <project> brochures have come... 500 of them
          - me: How do they look?
          - who: <cast.front>
            says: Beautiful. The phone number is the kebab shop's
          - who: <cast.rules>
            says: Who approved the proof?
          - me: I did. I checked every room size and never looked at the bottom.
          - who: <cast.front>
            says: I can do stickers
          - me: >-
              Yes please, order 500. Keep the boxes in the back until they're done, and I'll ring the printer about the
              next run.
  - episodes:
      - dm: <cast.repairs>
        lines:
          - they: tenant at 9b says no hot water for 3 days and why has nobody come
          - me: Did they report it?
          - they: to you apparently. in the supermarket
          - me: Oh hell. They did. I wrote it on my hand.
          - they: plumber's going now. i've said it was a system error
          - me: Tell them it was me. I'll drop something round.
          - they: tell people to use the form. even in the supermarket
  - episodes:
      - mail: Rents
        who: <cast.landlord>
        thread:
          - they: >-
              Read that rents are up 12 per cent. Put all of mine up 12 per cent. Start with the old boy in Tanner
              Street, he's been on the same for years.
          - me: >-
              The 12 is for new lets in the centre. Yours are between 3 and 7 under the market, and I've attached a
              figure for each. Mr Pask is further under, but he's been there for twelve years, has never been a day late
              and paints the stairs himself. If he goes you'll have a month empty and a kitchen to replace, which is
              about four years of the increase. I'd suggest 4 for him.
          - they: 6. And the rest as per your list.
      - todo: Ring Mr Pask before the rent letter goes
        soon: y
        text: >-
          6 per cent. He shouldn't learn it from an envelope. Ask whether he's claiming everything he's entitled to, and
          whether the kitchen tap was ever done.
  - episodes:
      - dm: <cast.rival>
        lines:
          - they: Just so you know the Pembertons are mine. I registered them last year
          - me: I've shown them nine houses. I know their children's names.
          - they: First contact gets the commission! It's the rule
          - me: Your note says "tyre kickers, don't bother".
          - they: Still a note
          - me: I'll take it to <cast.boss.first>.
      - meeting: Commission on the Pembertons
        who: [<cast.boss>, <cast.rival>]
        place: Back office
        notes: >-
          Split 70 to me and 30 to <cast.rival.first>. Neither of us is happy, which <cast.boss.first> took as proof
          that it's fair.

          From now on an applicant lapses after ninety days without a real conversation.

          <cast.rival.first> spent the rest of the afternoon ringing everybody he has ever registered.
  - episodes:
      - mail: Couldn't shoot Rowan Crescent
        who: <cast.photo>
        thread:
          - they: >-
              I turned up as booked, but I've only done the outside. There was a teenager asleep in one bedroom who
              couldn't be moved, a motorbike in pieces in the dining room, and washing on every radiator. The owner said
              that I could just do it on the computer. I shifted what I could, but I'd rather come back than give you
              pictures that will sit there for six months. I'll only charge half for the wasted trip.
          - me: >-
              Sorry. I did send the checklist, but I should have gone round first. I'll spend an hour there with some
              boxes before you come back. When is the light best for the garden?
          - they: >-
              After three. Let me know when it's cleared and I'll send you a couple of dates. I'll need about an hour
              and a half.
  - episodes:
      - mail: Identity checks outstanding
        who: <cast.rules>
        thread:
          - they: >-
              Four of your files are incomplete and I cannot issue the sale paperwork.


              1. Weller: passport expired.

              2. Nakamura: the deposit is a gift from an aunt, and I have nothing from the aunt.

              3. Dunne: has sent a photograph of himself holding a fish.

              4. Castellane Investments: I cannot establish who owns it. It is owned by a second company, which is owned
              by a third.


              The first three are routine. Please come and see me about the fourth, and do not discuss it with the
              buyer.
          - me: >-
              I'll chase 1 to 3 today. I think Mr Dunne misunderstood "photo ID". I'll come in about 4 after my next
              viewing.
      - dm: <cast.rules>
        lines:
          - they: The company buyer has withdrawn, within an hour of my asking for the owner's name.
          - me: That was a full-price offer. What do I tell the seller?
          - they: That they were unable to complete our checks. Nothing further.
          - me: Is there anything further?
          - they: If there were, I could not tell you.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.trainee>
            says: Sorry, urgent, I've let the cat out at Beech Road. The indoor one
          - who: <cast.front>
            says: Oh no...
          - me: Which way did it go?
          - who: <cast.trainee>
            says: Under the fence. The viewers are helping me look
          - who: <cast.trainee>
            says: Got him! Back inside, all locked up
          - who: <cast.viewer>
            says: The Beech Road cat is a grey female.
          - who: <cast.trainee>
            says: This one's ginger
          - me: Stay there. I'm coming.
      - dm: <cast.trainee>
        soon: y
        lines:
          - they: The owner rang. The grey one was under the bed the whole time
          - me: So we only put in an extra one.
          - they: Yes. She was quite nice about it. I've written to next door as well
          - me: Good. Shut each door before you open the next, and read the pet line on the key tag.
  - episodes:
      - meeting: "<project>: viewing feedback"
        who: [<cast.viewer>, <cast.trainee>]
        place: Front office
        notes: >-
          Sixteen viewings since the last review, and two second visits.

          Liked: the light, the storage. Disliked: parking (nine people), and the smell in the entrance (five).

          <cast.viewer.first> has traced the smell to the bin store door, which doesn't close. <cast.handy.first> to fit
          a spring.

          Nothing to be done about parking, so it goes in the listing and we stop wasting afternoons.

          Start each viewing at the far end and finish in the best room.
  - firm: none
    episodes:
      - mail: Check-out at Lister Street
        who: <cast.handy>
        thread:
          - they: >-
              Been through it. Oven's bad. One blind broken. Carpet in the lounge has an iron-shaped burn, they'd put a
              plant on it. Rest is just four years of people living there. Owner was with me and wants the whole place
              repainted and recarpeted out of the deposit. Told him that's not my department. Photos sent.
          - me: >-
              Thanks. The carpet was nine years old when they moved in, so the burn's worth very little. I'll propose
              the oven clean, the blind and 60 for the carpet, and return the rest. Can you price the painting
              separately, for him?
      - mail: Our deposit
        who: <outsider>
        thread:
          - they: >-
              We've had your email about the deductions. We accept the oven and the carpet, fair enough, but that blind
              was broken when we moved in and we told someone at the time. I've searched and found the message, which is
              attached. It was to you. We need the money for the new place, so we would be grateful if this didn't drag
              on.
          - me: >-
              You're right, and I never added it to the inventory. The blind is off the list, and the balance has been
              released. Sorry for the bother.
  - episodes:
      - dm: <cast.boss>
        lines:
          - they: Board says you're on 4 for the month. Target's 7.
          - me: Two more with solicitors and one offer I'm working on.
          - they: Can't bank working on. How many calls this week.
          - me: I did seven viewings.
          - they: Viewings are vanity. Phones are sanity.
          - me: You said the opposite last month.
          - they: Need both. Do the old valuations list this week and send me who's still thinking of selling.
  - firm: none
    episodes:
      - mail: We keep missing out
        who: <outsider>
        thread:
          - they: >-
              This is the fifth flat we have applied for through you and not got. We both work, we have references, and
              we reply within minutes. I took unpaid time off for the last viewing and there were twenty people in the
              queue. Is there something wrong with our application? Someone told us that we should offer over the rent
              or six months up front, which we can't. I'd rather be told.
          - me: >-
              There's nothing wrong with it. You were second on two of them. Please don't offer more, as we don't take
              bids on rents. What has beaten you is the start date: you need to give a month's notice and others could
              move at once. I have one coming up that won't be free for five weeks, which for once suits you. I'll ring
              you as soon as I have the owner's say-so.
      - mail: The flat in Cordwain Street
        later: y
        who: <outsider>
        thread:
          - me: >-
              The owner has chosen you. It's at the advertised rent, starting in five weeks, so you won't be paying for
              two places at once. The referencing firm will send you each a link. They're slow with employers, so do
              warn yours to look out for it. Please don't hand in your notice until I've told you that the agreement is
              signed.
          - they: >-
              We've read this about ten times. Thank you. Could we come and measure for a sofa? And is it all right to
              ask about the mark on the kitchen ceiling now, or will that count against us?
          - me: >-
              Ask anything you like. It's from an old leak, fixed last year, and I'll see that it goes on the inventory.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.broker>
            says: Heads up, the lender's valuer has come in 15 under on the <project> sale
          - who: <cast.chaser>
            says: Of course he has.
          - me: What did he compare it with?
          - who: <cast.broker>
            says: Two on the main road and a repossession
          - who: <cast.valuer>
            says: >-
              I can give you three better ones, all within the year. I know the man. He does not like to be telephoned,
              but he will read a table.
          - me: Table it is. I'll hold off telling the seller until it's gone in.
      - channel: <room>
        later: y
        lines:
          - who: <cast.broker>
            says: Valuer's moved up by 8. First time I've ever known him shift
          - me: So 7 to find. The buyer can do 3.
          - who: <cast.chaser>
            says: Seller says 4 and not a penny more and she's taking the shed.
          - me: >-
              That adds up. Can you confirm the new price to both solicitors, and ask for the shed to come off the
              contents list?
  - episodes:
      - mail: "Empty property: insurance visits"
        who: <cast.executor>
        thread:
          - they: >-
              The insurers of the house in Priory Gardens require that it be inspected every seven days while it is
              unoccupied, and that a record be kept. I should be obliged if your office would undertake this. The water
              has been turned off. Please remove any post from view, and let me know if anything arrives that appears to
              be personal, as the deceased had a correspondent abroad whom we have been unable to trace.
          - me: >-
              We'll do that and send you the log monthly. There was an airmail letter on the mat today, with a return
              address. I haven't opened it, and it's on its way to you.
          - they: >-
              Thank you. I shall write to her. Please send the log to my secretary, quoting the address, as the insurers
              may ask for it.
  - episodes:
      - dm: <cast.front>
        lines:
          - they: Mrs Abara's in again asking what hers is worth...
          - me: That's the third time this year. Is she actually thinking of selling?
          - they: I don't think so. I think it's since her husband. She's brought a cake
          - me: I've got twenty minutes before my next one. I'll come through.
          - they: She says it's gone up, she's had the gate painted
  - episodes:
      - page: "<project>: before you do a viewing"
        text: >-
          Arrive ten minutes early. Lights on, blinds up, lids down, post off the mat. The main door key has to be
          pulled back slightly before it will turn. Don't use the visitor bay nearest the entrance, as a resident
          regards it as his.


          You will be asked about running costs, internet speed and who lives next door. The first two are on the sheet
          in the folder. If you don't know something, say so and write it down. Never guess at whether a wall can come
          out. Afterwards check every window, since viewers open them and don't mention it.
  - episodes:
      - mail: Enquiries on Garth Street
        who: <cast.legal>
        thread:
          - they: >-
              You asked what is holding this up. I raised fifteen enquiries five weeks ago and have answers to thirteen.
              Outstanding are the approval for the removal of the chimney breast, and the identity of whoever owns the
              passage at the side. The seller's reply to the latter was "everyone uses it", which is not a form of
              title.


              It does not assist when your office tells my client that it is "just waiting on the lawyers".
          - me: >-
              Point taken, and I'll pass it on. I'll go and sit with the seller and go through her drawers with her.
              She's 81, and I suspect that she hasn't understood what is being asked.
      - dm: <cast.chaser>
        lines:
          - me: Found the chimney certificate at Garth Street. In a recipe book.
          - they: And the passage?
          - me: Nothing. But she'll sign a statement that she's used it for 44 years.
          - they: That and an indemnity might do. Scan it, don't post it.
  - episodes:
      - dm: <cast.valuer>
        lines:
          - they: I wonder if you would take the three o'clock valuation at Hillcrest for me.
          - me: Of course. Are you all right?
          - they: >-
              Perfectly. It is only that it was my parents' house, and I find that I would sooner not see what has been
              done to it.
          - me: I didn't know. Anything I should look for?
          - they: There were some heights marked inside the airing cupboard door. You need not tell me either way.
      - dm: <cast.valuer>
        lines:
          - me: "Hillcrest: I said 540, and they're signing. Very well kept."
          - me: They're still there. The family have added their own children's alongside.
          - they: Ah.
          - they: 540 is a little light, I think. But thank you.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.boss>
            says: Across the road are doing half price fees. Banner and everything.
          - who: <cast.rival>
            says: Let's match it!
          - who: <cast.rules>
            says: We would need to sell nearly twice as many to stand still.
          - me: I've lost one to it so far. The others asked, and I showed them our sold prices against theirs.
          - who: <cast.boss>
            says: Not matching. But I want a banner.
          - who: <cast.front>
            says: Saying what...
          - who: <cast.boss>
            says: Not sure yet. Get me a price for one first, same size as the window.
  - firm: none
    episodes:
      - mail: Your board
        who: <outsider>
        thread:
          - they: >-
              There is a For Sale board of yours in my front garden. My house is not for sale. I have had two people
              knock, and my daughter has rung in tears to ask why she wasn't told. I believe that you want number 41 Elm
              Park Road, and this is 41 Elm Park Gardens. It has been hammered through a clump of irises which I have
              had for twenty years. Please remove it.
          - me: >-
              I'm very sorry. The mistake was on my order. I'll take it out myself between appointments, and I'd like to
              replace the irises if you'll tell me the variety.
          - they: >-
              The board has gone, thank you. I do not know the variety, as they came from my sister. I will see whether
              they recover.
  - firm: none
    episodes:
      - dm: <cast.repairs>
        lines:
          - they: arrears at 22 mill st. 7 weeks now. not answering
          - me: That's not like him. He's never missed.
          - they: owner wants the formal letter
          - me: Send it, but let me knock first. I'm passing.
      - note: 22 Mill Street
        soon: y
        text: |-
          He was in. Laid off two months ago and hasn't told anyone, including his family. Post unopened.
          Starts at a warehouse shortly, on less. Can manage the rent plus 120 a month, which clears it in about a year.
          Gave him the number for the debt advice place and waited while he rang.
          Owner to decide. I'll recommend it, as reletting would cost more. May still be a no.
      - mail: Rent arrears at 22 Mill Street
        who: <outsider>
        thread:
          - they: >-
              Thank you for explaining. I do feel for him, but people seem to think that landlords are all rich. That
              flat is my pension and there is still a loan on it, and I have had to take money out of my savings twice
              now to cover it. A year is a long time. What happens if he loses this job as well? My son thinks I'm being
              soft and should get him out while I can.
          - me: >-
              It's a fair worry, and it's your decision. If you ask him to leave, I'd expect three months or more with
              no rent, and you'd be unlikely ever to see the arrears. Under the plan you're better off from the first
              month. We can write it so that if he misses one payment, you're free to go ahead. He has made the first
              one early.
          - they: Very well, on that basis. Please don't tell him that I hesitated.
  - episodes:
      - mail: "<project>: weekly numbers"
        who: <cast.builder>
        thread:
          - they: >-
              Your report says "good levels of interest". I can't pay a plasterer with that. From now on I want
              enquiries, viewings, second viewings and offers, as numbers, with last week's next to them. One page. If
              it's bad I'd rather know.
          - me: >-
              Fair. This week: 23 enquiries (31 last week), 8 viewings (9), 2 second viewings (0), no offers (0).
              Enquiries are down because we've dropped off the first page of the portal. Both second viewers have
              somewhere to sell, so neither is quick.
          - they: >-
              That's what I wanted. Same layout every week please. Find out what it costs to get back on the first page.
  - only: winter
    episodes:
      - channel: <team>
        lines:
          - who: <cast.repairs>
            says: burst pipe at the empty one on cole st. neighbour says there's water coming out of the letterbox
          - me: I've got keys, I'm five minutes away. Where's the stopcock?
          - who: <cast.repairs>
            says: under the stairs behind the panel
          - me: Off. Kitchen ceiling's on the floor. Wasn't the heating meant to be left on low?
          - who: <cast.repairs>
            says: owner turned it off to save money. i have that in writing thank god
          - who: <cast.front>
            says: There's a viewing there at four... I'll cancel shall I
  - only: summer
    episodes:
      - dm: <cast.viewer>
        lines:
          - they: >-
              The top-floor flat at Regent Buildings was 34 degrees at two o'clock. The gentleman had to sit on the edge
              of the bath.
          - me: Can we do those first thing instead?
          - they: >-
              We could, although I wonder whether that is quite straight. They will have to live there at two o'clock.
          - me: True. Mornings, and tell them that it gets very hot. I'll ask the owner about blinds.
          - they: Thank you. I have left some water in the fridge.
  - firm: none
    episodes:
      - mail: Offer of 310, final
        who: <outsider>
        thread:
          - they: >-
              Further to our viewing, we'd like to offer 310. We know that it's on at 365 but we've done a lot of
              research online and the market is about to crash. The kitchen would need ripping out and the garden is
              north facing. We have nothing to sell, apart from our flat. This offer is open for 24 hours.
          - me: >-
              Thank you. I've put it to the owners in writing, as I do with every offer, and they've declined it. They
              turned down 348 last month. If your flat isn't yet on the market I'd be glad to look at it, as you'll be
              in a much stronger position once it's under offer.
          - they: OK would they take 345
  - episodes:
      - meeting: "<project>: launch arrangements"
        who: [<cast.boss>, <cast.front>, <cast.rival>]
        place: Front office
        notes: |-
          Registered buyers get a call two days before it goes online. List split by surname so that there's no arguing.
          One open session, in ten-minute slots, with two of us there.
          <cast.rival.first> wanted to say that half are already reserved. None is. We won't.
          <cast.front.first> does the window and needs the final prices a day ahead, "not as I'm laminating".
          <cast.boss.first> is ordering balloons.
      - todo: Ring my half of the <project> list
        soon: y
        text: >-
          Surnames A to L, 38 people. Check that each is still looking and whether their budget has changed. Book slots
          on the call. Take off anyone who has bought.
  - episodes:
      - dm: <cast.broker>
        lines:
          - they: Mate, you've only sent me two people this month
          - me: Most of mine have got their own broker.
          - they: <cast.rival.first> tells his that their offer goes to the top of the pile if they see me
          - me: It doesn't, and he can't say that.
          - they: I know, I know. They turn up hating me. I'd just like a few who came willingly
          - me: I'll mention you to the first-timers. And I'm going to have a word with him.
      - dm: <cast.rival>
        soon: y
        lines:
          - me: You've got to stop telling buyers their offer goes to the top if they see <cast.broker.first>.
          - they: I never said top! I said it helps
          - me: >-
              It doesn't help. They all get passed on the same. One complaint and <cast.rules.first> will have to go
              through every file you've got.
          - they: Are you going to tell her
          - me: Not if it stops.
          - they: You know I get 50 a referral and I've got two kids in nursery
          - me: I do know. It still has to stop.
  - firm: none
    episodes:
      - mail: Something we found
        who: <outsider>
        thread:
          - they: >-
              We bought 6 Paget Road through you a while ago. We've just had the bath panel off and found a tin with
              about forty letters in it, a medal and a child's tooth. We don't think that it belongs to the people we
              bought from, as the letters are from the fifties, addressed to a Mrs Orme. We don't like to throw it away.
              Would you have any way of tracing the family?
          - me: >-
              What a find. Our valuer has been here for longer than the files, and he thinks that he sold it for a Mrs
              Orme's son. I can't give you an address, but I'll write to the last one we have and pass on your details.
              It may come to nothing.
      - mail: The tin from Paget Road
        later: y
        who: <outsider>
        thread:
          - they: >-
              We thought you'd like to know that Mrs Orme's granddaughter has been to see us. Your letter was sent on
              from her late father's old address. The family knew that there had been an engagement before the
              grandfather, to somebody who was killed, but Mrs Orme never spoke of him and they didn't know his name.
              She read some of the letters at our kitchen table and then asked to see the bathroom. She thinks that the
              tooth is probably her father's. Thank you for taking the trouble, when there was nothing in it for you.
          - me: >-
              I'm so pleased that it found her. I'll tell our valuer, who remembered the name after twenty-six years and
              will be unbearable.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.repairs>
            says: scaffolding going up next door to <project>. 12 weeks apparently
          - me: Since when? I've got five viewings booked.
          - who: <cast.repairs>
            says: since about 7am
          - who: <cast.trainee>
            says: It's quite loud, sorry, I'm there now. I've been sort of miming
          - me: >-
              Find out what they're doing and when they break for lunch. We'll book round it and tell people beforehand.
          - who: <cast.trainee>
            says: >-
              New roof. They stop at half twelve for about an hour. I've got the foreman's number, I'll put it on the
              key tag
home_sagas:
  - firm: <Lamplight|Corn Exchange> Players
    learn:
      key: amateur theatre
      value: played the inspector for the <saga.firm>, and can learn lines in the car
    episodes:
      - chat: <cast.actor>
        lines:
          - they: >-
              Darling, catastrophe. Our Inspector has been posted abroad and we open in a matter of weeks. I need
              someone who can walk into a drawing room and look at it suspiciously
          - me: I haven't acted since school.
          - they: You tell people a box room is a nursery six times a day
          - me: How many lines?
          - they: A handful
          - me: How many, <cast.actor.first>
          - they: Two hundred and twelve
      - chat: <cast.partner>
        lines:
          - they: Two evenings a week?? On top of darts?
          - me: Only until the show. I can say no.
          - they: You've already said yes, there's a hat on the stairs
          - me: He left it in the car.
          - they: Right. I've put the rehearsals on the fridge in green. You're doing the early dog walks to make up
          - they: And I'm not testing you after ten o'clock
      - note: Lines I keep losing
        later: y
        text: >-
          Act 1: "Nobody is to leave this house" comes BEFORE the telephone.

          Act 2: it's the Colonel who had the key and the niece who had the ladder. I gave away the ending at the last
          rehearsal.

          Stop saying "if you'd like to come through".

          Record the other parts with gaps and play them between viewings. Turn it off before clients get in the car.

          Don't look at the ceiling. <cast.actor.first> says I appear to be checking it for damp.
      - mail: Dress rehearsal and costume
        later: y
        who: <outsider>
        thread:
          - they: >-
              A few notes from wardrobe and front of house. Your raincoat has been taken up and is on the rail with your
              name on. Please supply your own black shoes, and do not wear a watch that lights up. The French windows on
              the set do not open, whatever it says in the script, so go round.


              Cast subscriptions are 30, which you can pay at the door. We have sold 61 seats, of which I see that 14
              are to your mother.
          - me: Thanks, all noted. I didn't know about the 14. Could they be put somewhere that I can't see them?
      - event: The play
        meal: dinner
        place: <saga.firm> Hall
        costs: 30
        category: leisure
      - group: <family>
        lines:
          - who: <cast.mum>
            says: Well I thought you were the best one in it and so did everybody I asked xx
          - who: <cast.uncle>
            says: I had identified the murderer by the interval, but it was creditably done.
          - who: <cast.niece>
            says: the bit where you forgot and just stared at the vicar for ages was actually really tense
          - me: That was about nine seconds. It felt like a fortnight.
          - who: <cast.mum>
            says: Was that not meant xx
      - chat: <cast.actor>
        lines:
          - they: The newsletter calls you "audible throughout". From Marjorie that is a rave
          - me: I've been flat ever since. I keep wanting to go to rehearsal.
          - they: Yes, that's how it gets you
          - they: We're doing a farce next. There's a part with nine doors
          - me: Ask <cast.partner.first>. I mean it, it's her turn to have evenings.
  - firm: <Thimble|Carter Row> Clearances
    learn:
      key: uncle's house
      value: helps <cast.uncle.first> to clear a little at a time, and never throws anything out without asking
    episodes:
      - chat: <cast.mum>
        lines:
          - they: >-
              Your uncle's had a fall, he's all right, he went over a pile of magazines. The ambulance girl said she
              couldn't get the chair down the hall xx
          - me: When were you last inside?
          - they: He always meets me at the gate. Years now I think about it
          - they: You're good with houses. Will you go xx
          - me: I'll go. Don't tell him why.
      - event: Call on <cast.uncle.first>
        place: <cast.uncle.first>'s house
      - note: <cast.uncle.first>'s house
        soon: y
        text: >-
          Paths about a foot wide. Railway magazines, jars, six vacuum cleaners, every newspaper since Gran died. He
          sleeps in the armchair because of what's on the bed.

          Heater is a few inches from the paper. No smoke alarm that I could reach. Back door can't be opened.

          It's all in order. He found a 1994 timetable in ten seconds.

          I've seen a dozen like it, always after the funeral. I used my work voice and he noticed.
      - chat: <cast.uncle>
        lines:
          - they: I have received a leaflet from a clearance firm. I take it that this is your doing.
          - me: It was, and it was clumsy. I'm sorry.
          - they: I am not an instruction. I am not dead and it is not for sale.
          - me: I know. I'm frightened of the heater. That's all it is, really.
          - they: I will concede the heater.
          - they: And possibly the hall. Nothing is to go in a skip.
      - mail: A small job, slowly
        who: <outsider>
        thread:
          - me: >-
              My uncle has agreed to clear his hall and the way to the back door, and no more. There are about two
              thousand railway magazines, which he'll part with only if they go to someone who wants them. He'll need to
              look at everything. Is that a job that you'd take?
          - they: >-
              It's most of what we do. I'd come on my own with the small van, no name on the side. Half a day is 160.
              There's a preserved railway that takes magazines for its shop, and they'll write him a thank-you letter,
              which I find matters. We stop when he says stop.
      - event: Clearing the hall with <cast.uncle.first>
        place: <saga.firm>
        costs: 160
        category: family
      - paid: <home.hardware>
        costs: 72
        category: family
        text: Oil-filled radiator and two smoke alarms
      - chat: <cast.uncle>
        later: y
        lines:
          - they: I have had a most civil letter from the railway. They had been lacking the whole of 1981.
          - me: That's wonderful. How's the hall?
          - they: It echoes. I do not altogether like it.
          - they: >-
              I have been into the garden by the back door. You may come again, if you wish, and we might consider the
              bed.
  - firm: <Redbrick|Keel> Lettings
    learn:
      key: niece's flat
      value: helped <cast.niece.first> to win her deposit back from <saga.firm>
    episodes:
      - chat: <cast.niece>
        lines:
          - they: i can't believe i'm asking you this
          - they: old landlord's keeping the whole deposit. 1400. for "cleaning and general condition"
          - me: Did you sign an inventory when you moved in?
          - they: there was a thing on a tablet. the guy was double parked
          - me: Send me everything. Any photos at all, even of parties.
          - they: this doesn't change my views on your profession
      - note: <cast.niece.first>'s deposit
        text: |-
          Claimed: cleaning 380, repainting 600, mattress 270, "administration" 150.
          Move-in report says "walls: marked throughout". So much for the repainting.
          Her birthday photo from the first week shows the same stain on the mattress, behind someone's head.
          No receipts for anything. The admin charge isn't in the agreement.
          The oven really was filthy. Concede 70.
          She writes it and I check it. Take out "parasites".
      - mail: Deposit for my niece's former flat
        who: <outsider>
        thread:
          - me: >-
              I'm helping my niece, who has written to you twice without a reply and has authorised me to follow up. She
              accepts 70 for the oven. For the rest, please send receipts and say how you have allowed for the condition
              recorded in your own move-in report. Otherwise she'll refer it for adjudication. I should mention that I'm
              in the trade.
          - they: >-
              Thanks for your email. The deductions are in line with our standard schedule. As a gesture of goodwill the
              landlord is prepared to return 500 in full and final settlement, if accepted within 48 hours.
      - chat: <cast.niece>
        lines:
          - they: should i just take it. i really need 500
          - me: That's what they're counting on. You'd very likely get nearly all of it, but it could be weeks.
          - they: easy for you to say
          - me: It is. I'll lend you the 500 until it comes, and if you lose, keep it.
          - they: do you do this to people. the 48 hours thing
          - me: I've sent that email. Not lately.
          - they: huh
      - paid: <cast.niece>
        soon: y
        costs: 500
        category: family
        text: Loan until her deposit comes back
      - chat: <cast.niece>
        later: y
        lines:
          - they: THEY FOLDED. day before the deadline for their evidence. 1330
          - me: Yes!! Well done.
          - they: my flatmate wants you to look at hers. and a guy from work
          - they: i'll pay you back when it clears. or in instalments. realistically instalments
          - me: Instalments are fine.
          - they: mum says i have to say you're one of the good ones. i said there's no such thing structurally
  - firm: <Goodpaw|Steady On> Dog Training
    learn:
      key: dog's routine
      value: <my.dog.name> frets when left for long, and has a midday walk with <cast.walker.first>
    episodes:
      - chat: <cast.partner>
        lines:
          - they: >-
              Note through the door from downstairs. Says <my.dog.name> howls from about eleven until one of us gets
              back
          - me: Every day?
          - they: "\"For some months.\" She didn't like to say"
          - me: I thought the dog just slept. I used to pop home between viewings.
          - they: When did you last do that?
          - me: A while ago.
      - paid: <my.shop>
        costs: 32
        category: pets
        text: Small camera, to see what the dog does
      - note: What the camera showed
        text: |-
          08:20 we leave. Sits facing the door.
          08:55 fetches my slipper, goes back to the door.
          10:40 starts. Stops whenever anyone passes on the stairs, then starts again.
          Didn't touch the food toy until I came in, and then ate it all at once and acted as if nothing had happened.
          I watched it in the car outside a valuation and had to wait a bit before going in.
      - mail: Dog distressed when left
        who: <outsider>
        thread:
          - me: >-
              Our dog howls for hours when we're at work. We've only just found out. We both work full time and we rent,
              so I'm worried about the neighbours as well as the dog. I've attached some video. Is it fixable?
          - they: >-
              Usually it can be made a lot better. From the video I'd call it moderate, as there's a long calm spell
              before it starts, which gives us something to build on. Please don't use anything that punishes the noise.
              The hard part is that while we train, the dog shouldn't be left for longer than that calm spell, so you'll
              need cover. A home session is 85, paid on the day. Have a vet check first, too.
      - chat: <cast.walker>
        lines:
          - they: >-
              Of course I'll have <my.dog.name>! I'm out with my two at half ten anyway and then they all just lie in
              the kitchen
          - me: You have to let me pay you.
          - they: Don't be silly. Well, you could look at my lease some time, I don't understand a word of it
          - me: Done. I'll get a key cut.
          - they: What's your surname by the way? I've only got you in my phone under the dog
      - event: Trainer's visit
        place: <saga.firm>
        costs: 85
        category: pets
      - chat: <cast.partner>
        later: y
        lines:
          - they: Three hours ten on the camera and not a sound. Asleep on your side of the bed
          - me: Best yet. Have you seen downstairs?
          - they: Took her some biscuits. She says it's much better, apart from when the post comes
          - they: I've made a chart
          - me: Thanks love. I'll tell the trainer, and ask whether we try for longer yet or stay at three hours.
  - firm: <District|Riverside> Darts League
    learn:
      key: darts
      value: got over a bad spell of not being able to let go of the dart, and throws faster now
    episodes:
      - chat: <cast.darts>
        lines:
          - they: what happened to you at the match
          - me: I don't know. I couldn't let go of it. My arm went forward and my fingers wouldn't open.
          - they: saw
          - they: our kev had that. 2 years
          - me: Two YEARS?
          - they: dont look it up
          - me: I already have.
      - note: "Darts: things to try"
        text: >-
          Fine in the kitchen. Fine in the warm-up. Only happens when somebody's chalking.

          Tried: heavier darts (no), a pint first (no), two pints (worse).

          Kev says throw with no target, at a blank wall of cork, fifty a day. And hum.

          It began the week that I missed double 16 for the match, and the week two sales fell through. Probably not a
          coincidence.

          It's a pub game. Why do I care this much?
      - chat: <cast.darts>
        lines:
          - me: Drop me for the next one. I'm costing us legs.
          - they: "no"
          - me: I'm serious. Put the new lad in.
          - they: new lads in anyway. your going on 4th
          - they: weve been bottom 3 for 11 years. nobodys here for the winning
          - me: That's the nicest thing you've ever said.
          - they: bring the raffle money
      - paid: <my.shop>
        costs: 24
        category: leisure
        text: Cork tiles and spare flights
      - event: Darts, home match
        later: y
        meal: dinner
        place: <home.pub>
        costs: 18
        category: dining
      - mail: League results and notices
        who: <outsider>
        thread:
          - they: >-
              Results for the week are attached. Captains are reminded that cards must be signed by both sides. The
              committee has received a query as to whether a player may hum. There is nothing in the rules against it,
              provided that it stops while the opponent is throwing. The player concerned won a leg, in 41 darts, and
              the result stands.
          - me: Thank you. I'll keep it down.
      - group: <friends>
        lines:
          - who: <cast.darts>
            says: for the record. double 4. first leg in 2 months
          - who: <cast.walker>
            says: I don't know what that means but hooray!
          - who: <cast.actor>
            says: What does one hum?
          - me: The hold music from a firm of solicitors. It's the only thing that works.
  - firm: <Fairstone|Ledger Lane> Money Advice
    learn:
      key: household money
      value: budgets on basic pay alone, and puts commission in a separate account
    episodes:
      - chat: <cast.partner>
        lines:
          - they: I was looking for the car insurance and found a credit card statement. I didn't know we had that one
          - they: 3,800?
          - me: >-
              It's mine. It's from when those three sales fell through. I was going to clear it with the next good
              month.
          - they: That was last year
          - me: There's been a good month since. I bought the sofa.
          - they: I LIKED that sofa. I'd not have had it if I'd known
      - note: What I actually earn
        text: >-
          Twelve months of payslips. Best month was nearly double the worst. I've been living as though the best one is
          normal and the others are bad luck.

          Card: 3,800 at 24%, minimum going out automatically. 70 a month of that is interest.

          Lunches in the car: about 160 a month. Parking fines: 210 in the year. Completion gifts out of my own pocket:
          340.

          I tell buyers to be realistic all day long.
      - mail: Budgeting on commission
        who: <outsider>
        thread:
          - me: >-
              I'm paid a basic plus commission, which varies a lot, and I've run up a card. Nothing's overdue. My
              partner and I would like to see someone together, if that's possible. I'm a bit embarrassed, as I work
              next to a mortgage adviser and can't face asking him.
          - they: >-
              We see a great many people in sales, and the appointment is free. Please bring a year of statements each.
              The usual approach is to live on the lowest month, send everything above that to a separate account and
              pay yourself a level amount from it. It's dull and it works. You're coming early, which makes it much
              easier.
      - event: Money appointment, both of us
        place: <saga.firm>
      - chat: <cast.partner>
        lines:
          - they: I've been thinking about what she said. I do make it hard to tell me things
          - me: You don't. Well. You do get the ruler out.
          - they: I'd rather know and be annoyed
          - me: Then there's also a parking fine from the other day. Paid already.
          - they: I'm annoyed
          - they: Thank you
      - paid: <home.hardware>
        costs: 21
        category: home
        text: Flask and a sandwich box
      - chat: <cast.partner>
        later: y
        lines:
          - me: Commission's in. I've moved it across without even looking at it for long. Card's under 3,000.
          - they: Well done love. At this rate it's gone in seven months
          - me: Is there a line on the chart for a takeaway?
          - they: Yes, there's 25 left for this month. Can you order, I won't be back until after you
  - firm: none
    episodes:
      - chat: <cast.mum>
        lines:
          - they: Number 12 has a board up and it's not one of yours! What are they asking xx
          - me: I don't know, Mum, it's not one of ours.
          - they: Can't you look. She's always been very close about her kitchen
          - me: 425. There are photos.
          - they: Send them
          - they: Well. So that's where the money went xx
      - chat: <cast.mum>
        lines:
          - they: I've booked a viewing at number 12 xx
          - me: Mum, no. People like you are the bane of my life.
          - they: I've said I'm downsizing. I'm taking Pauline
          - me: It's bigger than yours.
  - firm: <Kerbline|Smartfix> Body Repairs
    episodes:
      - chat: <cast.partner>
        lines:
          - me: Don't be cross. I've reversed into a gatepost.
          - they: Are you hurt? Whose?
          - me: Fine. A client's. I'd just told them how generous the driveway was.
          - they: How bad
          - me: Bumper and a light. The post is unmarked.
      - mail: Bumper repair
        who: <outsider>
        thread:
          - they: >-
              Thanks for the photos. We can reshape and paint the bumper without replacing it, and fit a used light
              unit. It'd be 240, pay on collection, which is probably less than your excess. We need it for one day. We
              noticed older scuffs on all four corners, and could do those too, or leave them if you expect more.
          - me: Just the new one, thanks. I use the car for work, so I'd need it back the same day.
      - paid: <saga.firm>
        costs: 240
        category: transport
        text: Rear bumper and light
  - firm: none
    episodes:
      - chat: <cast.walker>
        lines:
          - they: Sad news, old Major died. The three-legged one, with the man in the cap
          - me: Oh no. He was always at the gate before us.
          - they: The man's still coming every morning. Just walks round with the lead in his pocket
          - me: Do we know his name?
          - they: No! Six years! I thought some of us might walk with him
          - me: I'll be there. He can hold <my.dog.name>, who pulls, so he'll feel needed.
      - event: Walk with Major's owner
        place: <home.park>
      - chat: <cast.walker>
        lines:
          - they: He's called Leonard. He was a piano tuner
          - me: He told me. He says he's usually there about the same time, so I said we'd look out for him.
  - firm: none
    episodes:
      - chat: <cast.partner>
        lines:
          - they: We are going to my cousin's for dinner and you are not to value it
          - me: I never say anything.
          - they: You pace the rooms. I've seen your lips move
          - me: What if they ask?
          - they: They will ask. Say you're off duty
      - paid: <home.corner_shop>
        costs: 17
        category: gifts
        text: Wine and flowers for dinner
      - chat: <cast.partner>
        lines:
          - they: "\"About 380, more if you lost the hatch\""
          - me: He asked three times!
          - they: His dad built that hatch
          - me: I'll send a card.
  - firm: <Solewise|Archway> Podiatry
    episodes:
      - mail: Heel pain
        who: <outsider>
        thread:
          - me: >-
              I have a stabbing pain under my left heel, worst for the first few steps in the morning and after driving.
              I'm on my feet a lot and climb about forty flights of stairs a day, often in socks because people ask me
              to take my shoes off. Could I get an appointment on a day off?
          - they: >-
              That sounds very like the band under the foot, and hard floors in socks won't be helping. A first
              appointment is 58. Bring the shoes that you wear most, not the ones you think I'd like to see.
      - event: Podiatrist
        place: <saga.firm>
        costs: 58
        category: health
      - note: Heel
        soon: y
        text: >-
          Calf stretch against a wall, 3 x 30 seconds, whenever I'm waiting for someone who's late. So about six times a
          day.

          Roll it on a frozen bottle in the evening.

          The smart shoes are to go. She bent one in half to show me.

          Carry indoor shoes for the shoes-off houses.

          Three to six months. I asked if there was a quicker way and she said everyone asks that.
  - firm: none
    episodes:
      - group: <family>
        lines:
          - who: <cast.mum>
            says: Who is having me for my birthday. I don't want any fuss xx
          - who: <cast.niece>
            says: last year you said that and then cried
          - who: <cast.uncle>
            says: I am unable to host.
          - me: We'll do it. Lunch at ours, and the dog will be walked first this time.
          - who: <cast.mum>
            says: Only if it's no trouble. I've made a little list of who to ask xx
          - me: Mum, this is nineteen people. We have five chairs.
      - paid: <home.grocer>
        costs: 84
        category: groceries
        text: Food for Mum's birthday lunch
      - event: Mum's birthday lunch
        meal: lunch
        place: Home
  - firm: none
    episodes:
      - chat: <cast.actor>
        lines:
          - they: >-
              A delicate matter. I have written a novel, and there is an estate agent in it. Would you read it for
              accuracy?
          - me: Happy to. Is he the murderer?
          - they: The victim. Rather early
          - me: How long is it?
          - they: 190,000 words, but you're dead by page 30
      - chat: <cast.actor>
        later: y
        lines:
          - me: Read my bit. We don't get 10 per cent, nobody says "des res", and he couldn't afford that car.
          - they: But did you LIKE it
          - me: I read on to page 200, and I didn't have to.
          - they: I shall have that on the cover
  - firm: <Thornfield|Eastside> Allotment Society
    episodes:
      - mail: Waiting list
        who: <outsider>
        thread:
          - they: >-
              We are updating the waiting list for plots. You joined it four years ago at number 88 and are now number
              31. Please confirm that you wish to remain. We are sometimes asked if there is any way of moving up more
              quickly, and there is not. Members of the list are welcome at our open morning, where there will be a
              plant stall.
          - me: >-
              Yes, please keep us on. I wasn't going to ask. Out of professional interest, though, has the corner one
              with the green shed been cultivated lately?
          - they: Its tenant is ninety and in excellent health.
  - firm: none
    episodes:
      - chat: <cast.darts>
        lines:
          - they: customer says her agent told her the roof was fine. was it you
          - me: Which road?
          - they: linnet st
          - me: I said it looked fine from the pavement.
          - they: it does from the pavement
          - me: How bad?
          - they: felts gone on the back slope and the battens are rotten. sending her a price. she might ring you
  - firm: none
    episodes:
      - chat: <cast.partner>
        lines:
          - they: Your work phone's in the bread bin. Before you panic
          - me: Why??
          - they: You answered it during the film. And at the lights. And in the bath, I heard you
          - me: That was an offer!
          - they: It'll be an offer in the morning. You can have it back after breakfast
      - event: Cinema, no phones
        meal: dinner
        place: <home.cinema>
        costs: 26
        category: leisure
      - chat: <cast.partner>
        lines:
          - me: Four missed calls and they were all the same man asking if there's a shed.
          - they: And is there?
          - me: No.
          - they: Glad we didn't miss the ending for it
  - firm: <Silver Birch|Harlequin> Dance Studio
    episodes:
      - chat: <cast.partner>
        lines:
          - they: I've booked us a taster class. Ballroom. You said I could pick the next thing
          - me: I was thinking of a restaurant.
          - they: I know you were. Flat shoes, and they swap partners, so you can't hide
          - me: What if there's a client there?
          - they: Then you'll be holding them
      - event: Ballroom taster class
        place: <saga.firm>
        costs: 24
        category: leisure
      - chat: <cast.partner>
        lines:
          - they: Verdict?
          - me: I liked the one where you mostly walk. The teacher said I steer people as if I'm showing them out.
          - they: I loved it. I'm going to sign up whether you do or not
          - me: Go. I'll come to every other one, if Gerald can spare you.
  - firm: none
    episodes:
      - chat: <cast.niece>
        lines:
          - they: doing a zine about the housing crisis. can i interview you. anonymously. as the enemy
          - me: Do I get to see it first?
          - they: "no"
          - me: Go on then.
          - they: q1 how do you sleep
          - me: In a rented flat, same as you. I can't afford anything I sell.
          - they: wait seriously
          - they: that ruins my whole angle
      - event: Coffee and interrogation with <cast.niece.first>
        place: <home.cafe>
        costs: 13
        category: dining
  - firm: <Greyfriars|Tallow Street> Record Office
    learn:
      key: family history
      value: traced the house where Mum was born through <saga.firm>, and took her to see it
    episodes:
      - chat: <cast.mum>
        lines:
          - they: >-
              I was trying to tell Pauline where I was born and I can't find it on the map. Providence Place. We left
              when I was six. Did I dream it xx
          - me: I've never heard of it, and I know every street round there.
          - they: >-
              There was a pump and a wall with glass on top. Your uncle says it was Prospect Place but he was a baby xx
          - me: I'll ask someone.
      - mail: Providence Place
        later: y
        who: <outsider>
        thread:
          - they: >-
              Thank you for your enquiry. Your mother is right. Providence Place was a court of eight houses behind the
              old brewery, and most of it was pulled down for the ring road. However, the two houses at the far end were
              kept and renumbered, and are now 2a and 2b Brewery Walk. The rate book has your grandfather at number 8,
              which would be 2b.


              We hold a photograph taken by the health inspector before the clearance, with some children in it. A print
              is 15, paid when you order.
          - me: I sold 2b three years ago. I described it as an artisan's cottage. Yes please to the print.
      - paid: <saga.firm>
        soon: y
        costs: 15
        category: gifts
        text: Print of Providence Place
      - chat: <cast.mum>
        lines:
          - me: I've found it, and it's still standing. I know the people and they say you can come and look.
          - they: Oh I couldn't. What would I wear xx
          - they: Is the copper still there
          - me: It's a wine fridge.
          - they: There were seven of us in that house. What did it go for
          - me: I'll tell you when you're sitting down.
      - event: Take Mum to see where she was born
        place: Brewery Walk
      - group: <family>
        lines:
          - who: <cast.mum>
            says: >-
              They have taken the wall out and it is all one room. I stood where our bed was. The girl gave me a coffee
              out of a machine. I am second from the left in the photo with no socks xx
          - who: <cast.uncle>
            says: I am presumably in the pram. I withdraw Prospect Place.
          - who: <cast.niece>
            says: gran you look so cross
          - who: <cast.mum>
            says: I was, he'd told us to stand by the drain xx
          - me: She didn't say a word all the way home. First time ever.
