# text/trade.yaml says how the trade's vocabulary is used, and text/sagas.yaml how a saga is written.
document: [account plan, territory review, tender response, price proposal, demo report, call plan, pipeline summary,
  competitor comparison, site survey, service agreement, loan agreement, compliance matrix, discount request,
  customer reference, quarterly forecast, installation checklist, loss review, launch brief, lead list, payback model,
  application note, renewal schedule, pitch deck, visit report, training outline, commission forecast]
bought_service: [crate shipment, stand build, balance recalibration, demo unit refurbishment, brochure reprint,
  seminar catering, customer survey, product video, lifting gear hire, negotiation course, mailing list cleanup,
  decontamination visit, case study shoot, temperature mapping, trade press advertising, webinar hosting,
  tender proofreading, market study, demo crate build, storage unit rental, installation crew, banner printing,
  electrical safety test, customs brokerage, venue hire, customer credit review]
equipment: [flight cases, powered stair climber, demo pipette sets, badge scanners, pop-up display walls,
  seminar projectors, reference weights, temperature loggers, hydraulic lift trolley, presentation screens,
  portable sample freezer, demo balance, spare rotor, demo laptops, mobile demo benches, sales tablets, dry shippers,
  demo microscope]
metric: [quote win rate, quota attainment, gross margin, service attach rate, contract renewal rate,
  demo conversion rate, forecast accuracy, lead response rate, on-time delivery rate, account coverage,
  customer satisfaction score]
problem: [a purchase order with the wrong address, a demo unit stuck at another site, a frozen capital budget,
  a competitor quoting below cost, a crate damaged in transit, an expired quote, a buyer who has changed jobs,
  a tender portal that rejects our files, a longer lead time from the factory, a lab with the wrong power supply,
  an account on credit hold, a discontinued rotor, duplicate leads from the trade show, a grant that has been delayed,
  a price list with old part numbers, a bench too weak for the instrument, a software licence that will not activate,
  a missing calibration certificate, an engineer booked in two places, a vendor form that needs three signatures,
  samples that thawed on the way, a discount nobody approved, a loading dock with no ramp,
  a customer firewall that blocks our software, a brochure with the old specification]
chore: [log the visit notes, update the close dates, chase the open quotes, plan the next route,
  ring the trade show leads, submit the mileage, book the demo unit, check the tender portals, renew the site badges,
  restock the brochures, send the seminar invitations, review the expiring contracts, clean up the dead opportunities,
  confirm the installation dates, ask for a customer reference, read the new grant awards, reprice the standing orders,
  check the commission statement, charge the demo laptop, return the loan pipettes, fill in the vendor forms,
  listen to a recorded call, send the revised specification, thank the lab managers, photograph the serial numbers,
  scan the receipts, update the competitor notes, follow up the demo results, check the back orders,
  empty the car of boxes]
occasion: [forecast call, pipeline review, regional meeting, deal desk, product briefing, territory planning session,
  service handover, quarterly business review, sales huddle, pricing committee, loss debrief]
pay: [{low: 4600, high: 6400, what: salary and commission}]
housing: [{low: 1600, high: 2200}]
supplier_trades+:
  - {who: <cast.freight>, job: demo fleet move}
  - {who: <cast.freight>, job: freezer crane lift}
  - {who: <cast.freight>, job: roadshow crate run}
  - {who: <cast.freight>, job: trade-in collection round}
  - {who: <cast.expo>, job: stand build}
  - {who: <cast.expo>, job: seminar room set-up}
  - {who: <cast.expo>, job: stand graphics reprint}
  - {who: <cast.expo>, job: portable display refit}
  - {who: <cast.calib>, job: demo balance recalibration}
  - {who: <cast.calib>, job: freezer temperature mapping}
  - {who: <cast.calib>, job: reference weight certification}
  - {who: <cast.calib>, job: loan pipette overhaul}
  - {who: <cast.lease>, job: lease portfolio review}
  - {who: <cast.lease>, job: trade-in valuation}
  - {who: <cast.lease>, job: customer credit screening}
work_sagas:
  - w: <96|98|101>
    episodes:
      - dm: <cast.service>
        lines:
          - they: at the university with the big cryden freezer
          - they: who did the site survey
          - me: Me. Why?
          - they: crate is off, unit is <saga.w> cm. lab door is 89
          - me: The lab manager told me it was a double door.
          - they: it is. other half has a fume hood bolted behind it
          - they: did you go and look
          - me: I did it by phone.
          - they: ok. its in the corridor
      - mail: Freezer
        soon: y
        who: <cast.prof>
        thread:
          - they: >-
              There is a freezer in my corridor. The safety officer has put a notice on it. I was told that it would be
              running by now and on that basis gave my old one to a colleague, who has filled it. Nine years of
              samples are in borrowed space on three floors. What do you propose.
          - me: >-
              This is my mistake. I took the door width over the phone when I should have come with a tape. Our engineer
              is checking whether it will pass with its own door and hinges off, and I'm getting a price for other ways
              in. None of it will be charged to you. I can have a small loan freezer there in two days, which would at
              least get your most important boxes back under your own alarm.
          - they: Send the small one.
      - mail: Getting it in
        who: <cast.freight>
        thread:
          - they: >-
              Went and had a look. With the door off it's still 2 cm over, so forget that. There's a window on the
              courtyard side that comes out, and we could lift it in with a small crane, 3,400 plus the glazier, and the
              university wants six weeks for the permit. Or we take it away and you sell him something narrower, 480 for
              the collection. If it's staying in that corridor much longer somebody should chock the wheels, because the
              floor slopes toward the stairs.
          - me: Thanks. Please chock it and pencil in the collection. I need to find out what I can offer him.
      - meeting: "University freezer: options"
        who: [<cast.boss>, <cast.credit>, <cast.service>]
        place: Video call
        notes: >-
          Two of the slim model would hold 8 per cent more than the one he ordered, and go through the door. List is
          5,900 higher. His grant is spent and he can't add anything.

          <cast.credit.first>: the big one is uncrated, so it goes back as ex-demo and loses about 2,000.

          <cast.boss.first> agreed to swap at no charge. The deal falls to 9 per cent margin, so no commission on it. I
          didn't argue.

          <cast.service.first> pointed out that two freezers need two circuits and give off more heat. He is going in
          person to check before I say a word to the customer.
      - mail: Two narrower freezers in place of one
        who: <cast.prof>
        thread:
          - me: >-
              We can replace the large freezer with two slim ones at no cost to you. You'd gain a little space, and if
              one ever fails you'd have somewhere to put things. Our engineer has measured the whole route and tested
              both outlets. You would lose about 40 cm of bench by the window. If you agree, they can be with you next
              week.
          - they: >-
              That is where the coffee machine is. Fine. I want the racks included, since the ones that I bought are for
              the other one.
          - me: Racks included.
      - page: "Site surveys: what has to be measured"
        text: >-
          For anything over 70 cm wide or 100 kg, somebody from this company walks the route with a tape. A customer's
          word, a floor plan or last year's survey does not count.


          Dock height, and whether there is a ramp.

          Every door, at its narrowest, with the closer and handle in place. Open both leaves.

          Elevator door, depth and weight limit.

          The tightest corner.

          The outlet: photograph it, and ask what else is on the circuit.

          Where the old unit is going, and when.


          Attach the photos to the order. <cast.desk.first> will not release it without them.
      - dm: <cast.service>
        later: y
        lines:
          - they: both in, both at minus 80
          - me: Thank you. How was he?
          - they: didnt come out of his office
          - they: the postdoc gave me a muffin. says theyre writing a grant with a centrifuge in it
          - me: Did she say what size?
          - they: no. ask her, shes in most mornings. install sheet is with the order desk
  - n: <14|16|18>
    episodes:
      - mail: "Invitation to tender: benchtop centrifuges"
        who: <cast.buyer>
        thread:
          - they: >-
              You are invited to submit a response for the supply of <saga.n> refrigerated benchtop centrifuges across
              our pathology sites, with five years of maintenance. The specification and the pricing workbook are
              available on the portal. Responses will be scored at 60 per cent for quality and 40 per cent for price.


              Suppliers are reminded that from the date of this notice no contact is to be made with laboratory staff on
              this subject. Questions are to be submitted through me, and the answers will be circulated to all bidders.
          - me: >-
              Received with thanks, and we intend to bid. For the record, our engineer has a routine visit booked at
              your main lab. I'll tell him not to discuss it.
      - dm: <cast.apps>
        soon: y
        lines:
          - me: Have you read the hospital spec? Anything we can't meet?
          - they: Line 23. Noise no greater than 54 dB at full speed. The Veltra is 56.
          - me: Nobody can hear two decibels.
          - they: To be precise, it is 54 with the small rotor. They have specified the large one.
          - me: So could we write "from 54"?
          - they: You could. I would not put my name on the compliance matrix.
          - they: >-
              Orbix quote exactly 54, incidentally. Line 31 is also copied from their brochure, with the spelling
              mistake.
          - me: Wonderful.
      - meeting: "Hospital centrifuges: bid or no bid"
        who: [<cast.boss>, <cast.apps>, <cast.legal>]
        place: Video call
        notes: >-
          Worth about 190,000 with the maintenance. The spec was clearly written from the Orbix sheet.

          <cast.boss.first> asked whether it's worth four days of my time. I said yes, since we have nine old units in
          there and the staff like them.

          Line 23 is scored, not pass or fail. We state 56 and offer the rubber mat.

          <cast.legal.first>: the draft contract has unlimited liability for lost specimens. We have to propose a cap,
          even if it costs marks.

          Price at 24 per cent off. Lead on the four-hour engineer response, which they can't match locally.
      - todo: Upload the hospital centrifuge bid
        text: >-
          Pricing workbook (don't unlock the cells), matrix signed by <cast.apps.first>, three references, insurance
          certificate, <cast.legal.first>'s letter on liability. Files under 10 MB each. Do it a day early and keep the
          receipt page.
      - mail: Outcome of tender
        later: y
        who: <cast.buyer>
        thread:
          - they: >-
              The evaluation has been completed and I regret to advise that your response was not successful. You were
              ranked second of four, with a score of 81.5 against 83.0. Your price was the lowest received. Full marks
              were awarded for service response. One mark was lost for noise. Four marks were lost on question 9, staff
              training, where the answer was found to refer throughout to a different organisation.


              A debrief may be requested within ten days. You are thanked for your interest.
          - me: >-
              Thank you for setting it out so clearly. I've just reread question 9 and I don't need to ask about it. I
              would still like the debrief, please. We will of course look after the existing units until they are
              replaced.
      - dm: <cast.boss>
        lines:
          - they: Saw the hospital moved to lost. Price?
          - me: No, we were cheapest.
          - they: The noise thing?
          - me: >-
              One mark. I pasted the training answer from the water authority bid and left their name in it. Five times.
          - they: Who proofread?
          - me: Nobody. I finished it in a motel at midnight.
          - they: That was 190 in my forecast.
          - they: What replaces it?
          - me: I don't have anything that size. I'll send you what I do have.
      - channel: <team>
        lines:
          - me: >-
              Lost the hospital centrifuges by 1.5 points on a copy and paste error of mine. From now on I'd like
              someone who didn't write the bid to read it cold. I'll do the same for any of you.
          - {who: <cast.rival>, says: "It's happened to all of us my friend. Not for that much, obviously"}
          - {who: <cast.assoc>, says: "I'd be glad to read them. I used to referee papers, I quite like it"}
          - who: <cast.legal>
            says: I am happy to as well, given two clear days. I received this one with three hours to go.
          - me: Understood. Thanks, both.
  - gap: <38|42|47>
    episodes:
      - dm: <cast.boss>
        lines:
          - they: You're <saga.gap>k short on what you committed for this period. What closes?
          - me: The startup's liquid handler. 68k. They've picked us, they're only waiting on funding.
          - they: Waiting how long?
          - me: She says days.
          - they: She said days last time.
          - they: Commit or upside?
          - me: Commit.
          - they: OK. It's gone up the line with your name on it.
      - mail: Nearly there!
        who: <cast.startup>
        thread:
          - they: >-
              Super sorry for the silence, it's been a crazy few weeks. The round is basically done, we're just waiting
              on one investor's lawyers. The team is desperate for the Aliqua, they're pipetting 40 plates a day by hand
              and one of them is in a wrist brace.


              So here's a thought. Could you ship now and bill us in 90 days? I can sign the order right away if that
              helps with your numbers, and I'm guessing it does! We'd be super happy to do a case study.
          - me: >-
              It would help, I won't pretend otherwise. Our usual terms are 30 days, so I'll have to take it to finance.
              Could you send your latest accounts and anything in writing from the investors?
      - mail: "Credit application: declined"
        who: <cast.credit>
        thread:
          - they: >-
              I have reviewed the papers that you forwarded. The company holds 212,000 in cash and spends about 95,000 a
              month. On day 90, therefore, absent new money, it will have been insolvent for roughly three weeks. The
              investor's letter is an expression of interest and says so twice.


              I can offer payment in advance, or half with the order and half before shipment. I appreciate that this is
              not what you need. I would add that I collected an instrument from a similar company last year, and found
              that the landlord had changed the locks with it inside.
          - me: >-
              I follow the arithmetic, but I've been in that lab and the science is real. If we make them wait they'll
              buy a used one. Would you look at it again if a leasing firm took the risk?
          - they: If a leasing firm pays us, I shall have no opinion at all.
      - mail: Your biotech customer
        who: <cast.lease>
        thread:
          - they: >-
              Always good to hear from you, and what an exciting little company! I pushed hard for this one.
              Unfortunately the underwriters want either two years of trading or a personal guarantee from the founders,
              secured on a home. With the guarantee I could do 36 months at about 2,250 and have you paid within the
              week. Shall I send her the forms, or would it come better from you? People often sign if it's put to them
              as a formality.
          - me: Don't send anything yet. I'll tell her, and I won't be calling it a formality.
      - meeting: Call with the startup
        who: [<cast.startup>, <cast.assoc>]
        place: Phone
        notes: >-
          Explained the guarantee. She has an apartment and said that she'd probably sign. I asked her to sleep on it
          and talk to her co-founder.

          <cast.assoc.first> asked what they really need for the next three months. It's only the plate filling step.

          Our old eight-channel dispenser would do that. Offered it on rental at 600 a month, to come off the price if
          they buy.

          She was relieved, and admitted that the lead investor has asked for more data.

          So there's no 68k this period. I have to tell <cast.boss.first>.
      - dm: <cast.boss>
        lines:
          - me: The startup's out of commit. It's a 600 a month rental for now.
          - they: I heard there was a lease on the table.
          - me: Against her home, with the round slipping. I didn't push it.
          - they: That's her decision, not yours.
          - me: She made it. I gave her time to.
          - they: Fine. My problem is that you said commit when you knew it was a maybe. I repeated it.
          - me: Yes.
          - they: For the next while, commit means I've seen the order number.
      - mail: Dispenser is a hit
        later: y
        who: <cast.startup>
        thread:
          - they: >-
              Just wanted to say the team loves the dispenser, they've named it Gerald. Wrist brace is off! No news on
              the round, we're running the extra experiments they asked for and should know more soon. First rental
              payment went out. Could you keep the Aliqua quote open a bit longer?
          - me: >-
              Glad to hear about the wrist. I can hold the price for another 60 days. Tell me how the experiments go
              either way.
  - episodes:
      - mail: Moisture results out of agreement
        who: <cast.qc>
        thread:
          - they: >-
              Since the Dryline analyser was installed, its results for skim milk powder have agreed with our oven
              method to within 0.1. Over the past nine days it has on fourteen occasions read 0.3 to 0.5 high. On the
              strength of those readings we held two batches, 38 tonnes in all, which the oven later showed to be in
              specification.


              I have gone back to the oven, which takes three hours in place of eight minutes. The plant manager has
              asked me why we bought your instrument. My log is attached. I should like to know what you intend to do,
              and when.
          - me: >-
              Thank you for the log. Our engineer will be with you as soon as I can get him there, and I've sent the
              figures to our applications scientist. I'll stay on this until you trust it again.
      - dm: <cast.service>
        lines:
          - they: been at the dairy 4 hrs. nothing wrong with it
          - they: weights fine, heater fine, ran their powder ten times, dead on
          - me: She's not making it up.
          - they: didnt say she was
          - me: Can we just swap the unit? It would calm things down.
          - they: can do. if its not the unit youll have two that are wrong and no more ideas
          - me: Give me a day.
      - mail: The dairy's log
        who: <cast.apps>
        thread:
          - they: >-
              I have plotted the readings against everything that she recorded. There is no relation to batch, operator
              or sample weight. To be precise, there is no relation to operator once one allows for time: all fourteen
              bad results fall between 2 and 4 in the morning, whoever was on duty. Our engineer tested it in the
              afternoon.


              Milk powder takes up water from the air very quickly. I should like to know what happens in or near that
              room at two o'clock. I doubt that it can be found out by email.
          - me: You mean somebody should go and stand there at two in the morning. I'll ask her for a night pass.
      - note: Night at the dairy
        text: >-
          Arrived 1.15. Humidity 38 per cent, readings fine.

          2.05: cleaning crew start the hot washdown in the filling hall. They moved it from 5 a couple of weeks ago.
          They prop the corridor door open for the hose.

          2.30: 79 per cent in the lab, window fogged.

          Samples for our analyser wait in open cups, up to 20 minutes. The oven samples go straight into lidded tins,
          which is why the oven is right.

          Open cup 0.4 high, lidded cup spot on. Did it three times.

          The open cups are the ones WE supplied, and our quick guide shows them without lids.
      - meeting: "Dairy: findings"
        who: [<cast.qc>, <cast.apps>]
        place: Video call
        notes: >-
          Showed the humidity trace and the paired results. She had it before we got to the second slide.

          She'll have a closer fitted to the door and move to screw-top jars.

          She asked whether our training had mentioned covering samples. It hadn't, and I said so.

          She wants 30 paired results across all shifts before she releases product on the analyser again.
          <cast.apps.first> will write the protocol.

          She will be claiming for the storage of the held batches. I said I couldn't agree to that myself.
      - mail: "Dairy: claim for 4,100"
        who: <cast.legal>
        thread:
          - they: >-
              I have the customer's letter. (a) Our terms exclude consequential loss, and the instrument was not
              defective. (b) I would therefore not pay this as a claim, and I should be grateful if you would stop
              describing it in writing as "our fault". (c) There is nothing to prevent a gesture of goodwill, provided
              that it is called one. A year's service cover costs us about 900 and lists at 2,400. (d) The quick guide
              ought to be corrected, and I have told <cast.product.first> so.
          - me: >-
              Understood on (b). I'll offer the year's cover and a case of jars. She'll notice that it's less than
              4,100.
      - mail: Analyser returned to use
        later: y
        who: <cast.qc>
        thread:
          - they: >-
              The thirty pairs agreed, and the analyser has been back in use for release testing since the start of this
              shift. I accept the service cover, although I note that it does not meet our costs. The second unit that
              we had discussed for the cheese plant will have to go out to three quotes now, as the plant manager
              insists. You may of course submit one. The night staff tell me that you brought doughnuts.
          - me: >-
              Thank you for giving us the time to find it. I'll quote with the others. Could you send me the closing
              date when you have it?
  - co: <Halcyard|Novabrook|Tessaly> Labs
    episodes:
      - dm: <cast.desk>
        lines:
          - they: >-
              Nice order just in from <saga.co>, 4 plate readers! Only it's come through under <cast.rival.first>'s name
              and I thought that was YOUR account
          - me: It is. I've been working on it for eight months.
          - they: Ship to is their new building, which is over the line on his side
          - they: The system goes by ship to
          - me: How much?
          - they: 112,400. Sorry. Don't shoot me
          - me: Not your doing. Can you leave it unbooked for a day?
          - they: No, but I can put a note on it
      - dm: <cast.rival>
        soon: y
        lines:
          - me: You've got my <saga.co> order.
          - they: I have an order for a building in my territory my friend
          - me: Have you ever been in it?
          - they: I dropped off a catalogue
          - me: I did three demos and a validation study.
          - they: And who's going to be driving out there every time a lamp goes for the next ten years? Me
          - they: You didn't call me when the brewery shipped to your side
          - me: That was one balance.
          - they: It's the principle
      - mail: "<saga.co>: who gets the credit"
        soon: y
        who: <cast.boss>
        thread:
          - me: >-
              I'd like you to look at the <saga.co> order. I have 23 logged activities since the first call, including
              the demos and the pricing approval. The people who chose us all sit at the old site, in my territory. The
              only thing on <cast.rival.first>'s side is the loading dock. I'm asking for full credit, and I'm happy for
              him to have the account from here on.
          - they: >-
              He's written too. His is longer. The plan says ship to, unless a split is registered before the order. Did
              you register one? Did you know about the new building?
          - me: No, and yes. I thought they would take delivery at the old site and move them later.
      - meeting: <saga.co> split
        who: [<cast.boss>, <cast.rival>]
        place: Video call
        notes: >-
          <cast.boss.first> gave us five minutes each.

          It came out that <cast.rival.first> did go in once, to see their facilities man, and got the bench power
          changed. I hadn't known.

          It also came out that I had kept quiet about the new building because I didn't want to share.

          Decision: 60 to me and 40 to him on this order. Service and consumables are all his.

          I introduce him properly, in person.

          She said that if it comes to her again she'll give it to the house.
      - mail: Adjustment to commission
        later: y
        who: <cast.credit>
        thread:
          - they: >-
              I have processed the split as instructed. Since the order was first booked wholly to your colleague, your
              share will appear one statement late, as a manual line. You asked whether the 60 per cent counts toward
              the higher rate. It counts toward quota, but leaves you 3,160 below the threshold, whereas the whole order
              would have taken you over. I have checked this twice, as I expected that you would ask.
          - me: I was going to. Thanks for checking.
      - note: Handing <saga.co> to <cast.rival.first>
        text: >-
          Lab head decides, but ask the senior technician first or she'll block it.

          Never ring before ten.

          They were promised a second training day, free. It isn't on the order. Tell him, and do it myself if he
          objects.

          They'll want a stacker within a year. I could leave that out. Put it in.
      - dm: <cast.rival>
        lines:
          - they: Good notes. The technician doesn't like me
          - me: She didn't like me for five months. Stop calling her my friend.
          - they: I have a soil lab opening a branch on your side by the way. Small
          - they: Registering a split. 50 50?
          - me: You've done the work?
          - they: Some
          - me: 60 40 to you, then.
  - episodes:
      - dm: <cast.inside>
        lines:
          - they: Not to be a snitch
          - they: But I booked 9 meetings for <cast.assoc.first> last month and none have a quote on them
          - they: And I only get paid if there's a quote
          - me: Were they good meetings?
          - they: They loved her! One sent a card
          - me: Leave it with me. And you can raise it with her yourself, you know.
          - they: I did, she said they weren't ready
      - note: Day on the road with <cast.assoc.first>
        text: >-
          Call 1: spent 50 minutes fixing their protocol, on a competitor's machine. They no longer need a new one.

          Call 2: customer said "we'd need it before the audit" and "what sort of money is it". She said that she'd send
          some literature.

          Call 3: excellent. Found out in ten minutes what I missed in two years (they freeze and thaw everything
          twice). Then thanked them and left.

          I jumped in on call 2 and took over. She didn't speak until the car.

          People tell her everything.
      - meeting: "Coaching: <cast.assoc.first>"
        who: [<cast.assoc>]
        place: Roadside diner
        notes: >-
          She says that when she was in the lab she used to hide from reps, and she can feel herself turning into one
          whenever price comes up.

          Thinks that our list prices are too high and is embarrassed to say them.

          Asked me not to take over again, even if it's going badly. Agreed.

          My closing lines make her cringe, so she wrote her own: "Would it be useful to know what it costs?" Then say
          the number and stop talking.

          She'll go back to call 3 alone. Target is four quotes, and no target for orders yet.
      - mail: <cast.assoc.first>'s numbers
        who: <cast.boss>
        thread:
          - they: >-
              She's at 31 per cent of ramp. The last two associates were at 70 by now. Is she going to make it? I'd
              rather know early. If the answer's no, Applications would probably have her. Give me a yes or no and a
              reason.
          - me: >-
              Yes. She gets further into a lab in one visit than I do in five, and none of her accounts has ever asked
              for a different rep. She doesn't ask for the business, and we're working on just that. She has one live
              opportunity worth about 20. I'd like six weeks before you talk to Applications, and I'd rather she didn't
              hear that it's been thought of.
          - they: Four.
      - dm: <cast.assoc>
        later: y
        lines:
          - they: I said it! I said the number
          - me: And then?
          - they: I counted the ceiling tiles. He said "hm" and got out a calculator
          - they: Then I'm afraid I offered him 10% off
          - me: Had he asked?
          - they: No. He looked sad
          - me: That's just his face, I've known him for years. Is there a quote?
          - they: There's a quote. I've put <cast.inside.first> on it
      - channel: <team>
        lines:
          - {who: <cast.desk>, says: "Order in for <cast.assoc.first>, a Veltra with two rotors, 17,820. Her FIRST"}
          - {who: <cast.inside>, says: YESSS}
          - {who: <cast.inside>, says: I booked that}
          - {who: <cast.apps>, says: "Congratulations. It is also the right rotor, which is not always the case."}
          - {who: <cast.rival>, says: Welcome to the dark side my friend}
          - {who: <cast.assoc>, says: Thank you all. I feel slightly ill}
          - me: All her own work. I was 200 miles away.
      - dm: <cast.assoc>
        lines:
          - they: Can I ask you something? Was there talk of moving me to Applications?
          - me: Who said that?
          - they: So there was
          - me: It was raised, and I said no. I should have told you.
          - they: I might have liked to be asked. I don't know what I'd have said
          - me: Do you want me to bring it up again?
          - they: Not yet. I've got three quotes out and I want to see what happens
  - episodes:
      - mail: Heads up on Lumora software 5.2
        who: <cast.product>
        thread:
          - they: >-
              I wanted to give you some early visibility, and please don't forward this. We're seeing a small number of
              reports suggesting that, in certain situations, version 5.2 may export plate data with two columns
              transposed. It seems to be limited to 384-well plates read in one particular direction. What's on the
              screen is correct. The factory is looking into it, and we're hopeful of a fix in the coming weeks. At this
              stage the thinking is to handle it reactively, as and when customers notice.
          - me: How would they notice? The numbers would look perfectly normal. How many of mine are on 5.2?
          - they: It looks like twelve, although not all would necessarily use those plates.
      - dm: <cast.apps>
        soon: y
        lines:
          - me: Have you seen the thing about 5.2?
          - they: I reproduced it in a quarter of an hour. Columns 23 and 24.
          - they: To be precise, that is where most people put their controls.
          - me: So what happens to the results?
          - they: >-
              Either the run fails its checks and they blame a student, or it passes and everything is scaled wrongly.
          - me: The professor's group is on it. They're writing up.
          - they: Then I think you know my view.
      - meeting: Lumora export fault
        who: [<cast.product>, <cast.legal>, <cast.boss>, <cast.apps>]
        place: Video call
        notes: >-
          <cast.product.first> wanted to wait for the patch, so as to announce the problem and the cure together. No
          date for it.

          I said that I'd be ringing my twelve whatever was decided, which went down badly. <cast.boss.first> told me
          not to make speeches.

          <cast.legal.first> settled it: now that we know, silence is the bigger risk.

          Written notice to all users as soon as she has cleared the wording. Reps ring first.

          The raw files are intact. <cast.apps.first> has a script that re-exports them correctly.

          No offers of compensation on the phone.
      - page: "Lumora 5.2: what to say on the call"
        text: >-
          Ring the person who runs the instrument, then the head of the lab. Don't leave it as a voicemail.


          1. We have found a fault in our software that may affect data which you have exported.

          2. It swaps columns 23 and 24, on 384-well plates only, when they are read by column.

          3. Your original files are correct and nothing is lost.

          4. Until the fix, read by row.

          5. Send us the raw files and we will return corrected exports within two days.


          Ask whether any of it has been published or sent to a client. Write down the answer and pass it to
          <cast.legal.first>. Don't say "glitch".
      - mail: Your telephone call
        who: <cast.prof>
        thread:
          - they: >-
              We have been through it. 61 plates. My student spent five weeks repeating an experiment that had worked
              the first time, and I told her, in front of the group, that she was careless. One figure in a submitted
              paper changes, though not the conclusion. I now have to write to the editor. I want a letter from your
              company that I can attach, saying whose error it was. Not from marketing.
          - me: >-
              You'll have it, signed by our head of quality. I'm very sorry about your student's five weeks. If it would
              help, our applications scientist will go through every corrected plate with her.
          - they: It would. I have apologised to her, which I did not enjoy.
      - dm: <cast.product>
        later: y
        lines:
          - they: Just circling back, 5.2.1 is out. How did your calls land, broadly?
          - me: Eight not affected. Three annoyed but fine. One has to correct a paper.
          - me: And the contract lab has put their next two readers on hold until they've audited us.
          - they: Ah. That's sort of what I was afraid of
          - me: I know. That was 50k of mine.
          - they: For what it's worth I did argue for telling people, before I mailed you. I was given the wording
          - me: I didn't know that. Sorry for the speech.
      - todo: Check that all twelve have installed 5.2.1
        text: >-
          Get a photo of the version screen from each, as "yes I think so" isn't enough. The dairy doesn't have a
          Lumora, so ignore the duplicate record. The contract lab needs the change note for its audit file.
  - leads: <143|158|171>
    episodes:
      - mail: "Your stand: decisions overdue"
        who: <cast.expo>
        thread:
          - they: >-
              I'm sorry to chase, but the organisers' order deadline for the regional lab show has nearly gone and I
              have nothing from you on power. If you're running the centrifuge live you'll need a dedicated circuit,
              which is 310 now and double that on site. I also need to know whether the bench has to take the freezer,
              as the standard one won't.


              You should know that the floor plan has changed. You're now behind a pillar, opposite the coffee. I've
              asked about moving, but the only other space is by the toilets.
          - me: >-
              Sorry, it's been sitting in my inbox. Yes to the circuit, and no freezer. We'll keep the pillar. Can we
              put something on it?
          - they: You can wrap it for 260. I'll need artwork straight away.
      - channel: <team>
        lines:
          - who: <cast.mkt>
            says: >-
              Lab show planning! 🎉 We have 500 stress balls shaped like cells and a draw for a coffee machine. Who's on
              the stand?
          - me: >-
              Me, <cast.assoc.first> and <cast.inside.first>. Could we skip the draw? We get every student in the
              building.
          - {who: <cast.mkt>, says: "I'm measured on scans, so no 🙂"}
          - {who: <cast.service>, says: what if we check peoples pipettes for free. takes 3 min. half will be out}
          - me: They'd have to know to bring them.
          - {who: <cast.mkt>, says: I can mail the attendee list. Ok I love this. Draw stays too}
          - {who: <cast.inside>, says: Do I need a suit}
      - note: Lab show, end of the day
        text: >-
          <saga.leads> scans. 52 people brought pipettes, 30 failed, and there was a queue round the pillar. While they
          waited they talked.

          Real ones: water authority (two balances, money approved), vet school (freezer died last week), a cannery that
          I've never heard of.

          <cast.inside.first> scanned a caterer and a man from Orbix.

          Centrifuge never got switched on. 310 wasted.

          <cast.service.first> didn't get lunch. Buy him dinner.

          My feet are finished.
      - dm: <cast.mkt>
        lines:
          - they: Hi! 👋 <saga.leads> leads from the show and the system says 6 have been contacted
          - me: Those are the six that matter.
          - they: >-
              That show was a third of my budget. If the rest sit there it gets reported as a failure and we don't go
              next year
          - me: A hundred of them wanted a coffee machine.
          - they: Then mark them as that! It takes ten seconds each. I just need them not to say NEW
          - me: Ok. I'll split them with <cast.inside.first>.
          - they: Thank you. You said that last year 🙂
      - dm: <cast.inside>
        lines:
          - they: So I'm on the coffee machine people
          - they: Number 88 is a grad student
          - they: But her boss is moving here from overseas and has to fit out a WHOLE LAB
          - they: From nothing
          - me: Who have they talked to?
          - they: Nobody!! She only came for the stress ball
          - me: I had that one marked as junk. Get us a call. You can lead it.
      - meeting: "New lab: first call"
        who: [<cast.inside>, <cast.apps>]
        place: Video call
        notes: >-
          The new group leader has start-up money of about 240,000, of which perhaps 90 is things that we sell. Nothing
          can be ordered until her appointment formally begins, which is months off.

          She has used Orbix all her career and likes them.

          <cast.inside.first> talked too fast but asked about the budget, which I'd have left to the second call.

          She wants a list by room with power and bench needs, for the builders. That's two days' work with no promise
          of anything. We'll do it.
      - mail: Show report
        later: y
        who: <cast.mkt>
        thread:
          - they: >-
              Here's what I'm sending upstairs, shout if it's wrong! Cost 11,900. All <saga.leads> leads now have a
              status (thank you 🙏), 14 qualified, 5 quotes, one order so far, the vet school's freezer. I've put the new
              lab in as 90,000 of pipeline. I've also described the pipette check as a marketing initiative, hope that's
              ok.
          - me: >-
              Put the new lab at 20 per cent, it's a long way off. And please give <cast.service.first> the credit for
              the pipettes by name. His manager thinks he had a day out.
  - unit: <D14|D22|D31>
    episodes:
      - dm: <cast.desk>
        lines:
          - they: Audit of the demo pool. Plate reader <saga.unit> is signed out to you for a two week trial
          - me: Sounds right.
          - they: FOURTEEN MONTHS ago
          - me: Ah. That's at the university. They're very close to a decision.
          - they: <cast.rival.first> has a customer waiting and finance want it back or sold
          - they: Is there a signed loan form? I can't find one
          - me: There was a handshake.
      - mail: The loan plate reader
        who: <cast.prof>
        thread:
          - me: >-
              I'm afraid that I have to collect the plate reader we lent you, or else turn it into a sale. It has been
              over a year. As it's now a used instrument I can offer it at 16,500 against a list price of 28,000, with a
              year's warranty. Could you let me know which you'd prefer?
          - they: >-
              Impossible. Three theses depend on it. I have no equipment money until the next grant. I had understood it
              to be a gift in all but name, and we have thanked you in a paper.
          - me: I saw, and thank you. I should have raised this a year ago. Who else uses it?
          - they: Everyone. There is a booking sheet.
      - dm: <cast.service>
        lines:
          - they: looked at <saga.unit> while i was there. 9,000 plates on the counter
          - they: lamp nearly done. theres a university asset sticker on it
          - me: They've tagged it?
          - they: and a name. and a rota
          - me: Did you get a photo of the rota?
          - they: thought youd ask. five different groups
          - me: You're wasted in service.
          - they: no im not
      - meeting: "Loan reader: who could pay"
        who: [<cast.prof>, <cast.assoc>]
        place: Biochemistry tea room
        notes: >-
          Five groups use it. His own is under half of the hours.

          None can buy equipment, but all have money for supplies, and anything under 5,000 needs no approval. He
          suggested five invoices for "consumables". I said that we can't describe it as something it isn't.

          <cast.assoc.first> knew from her own lab days that departments often have a shared equipment fund which nobody
          applies to. He had never heard of it.

          It needs one page and two co-signers. She'll give him the usage figures.

          I set a collection date, and said that I meant it.
      - mail: Disposal of demo asset <saga.unit>
        who: <cast.credit>
        thread:
          - they: >-
              The unit stands in our books at 13,900. You propose to accept 12,000, which I understand to be the ceiling
              of the university's fund. Were we to recover it, we should spend about 2,600 on a lamp, cleaning and
              freight, and should then own a tired instrument. I therefore approve the sale, with 90 days' warranty and
              no more.


              I am also suspending your access to the demo pool until the two other loans in your name have signed
              forms. One of them is a balance whose whereabouts are given as "car".
          - me: Thank you. The balance really is in the car. You'll have both forms this week.
      - mail: Fund
        later: y
        who: <cast.prof>
        thread:
          - they: >-
              They gave us the money. It appears that nobody else applied. The order will come from the department and
              will be wrong in some way. I assume that a new lamp is included.
          - me: Congratulations. The lamp isn't included, I'm afraid. It's 780, and it does count as a consumable.
          - they: Send one. Put it on a separate order and mark it for my technician.
      - channel: <team>
        lines:
          - who: <cast.desk>
            says: >-
              <saga.unit> is SOLD and off my list. New rule from finance, no loan leaves without a signed form and a
              return date, and I get to ring the customer myself when it's up
          - {who: <cast.rival>, says: So my customer who's waited six weeks gets what exactly}
          - me: The next one back. Sorry. I'll drive it to them myself.
          - {who: <cast.rival>, says: "Ok. I'll tell them two more weeks, send me the date when you have it"}
  - episodes:
      - dm: <cast.desk>
        lines:
          - they: The water authority's order has come in but it's for the price on your OLD quote
          - me: How old?
          - they: Expired five months ago. 640 under
          - me: It took them that long to get it signed. If I send it back it goes round again.
          - they: I know, but I can't book it without approval
          - me: Asking <cast.credit.first> now.
      - mail: Expired quote, water authority
        soon: y
        who: <cast.credit>
        thread:
          - me: >-
              Can we honour the old price on this one? It's 640 on 21,000, they have never paid late, and a new order
              would take them months to raise.
          - they: >-
              Approved, on this occasion. I note that it is the third such occasion. If you know that a customer takes
              six months, you might issue the quote for six months and price it accordingly.
  - episodes:
      - mail: Certificate missing from delivery
        who: <cast.qc>
        thread:
          - they: >-
              The reference weights arrived this morning without their calibration certificate. The box contained a
              certificate for a different set, belonging, it appears, to a prison. I cannot put the weights into use
              without the right one, and we have a customer audit coming. Please send ours, and tell me what you would
              like done with theirs.
          - me: >-
              I'm sorry about that. I've asked the calibration lab for a signed copy, and to find out who has yours.
              Please hold on to the other and I'll pick it up when I'm next passing.
      - mail: Transposed certificates
        who: <cast.calib>
        thread:
          - they: >-
              Two sets were packed at the same bench on the same afternoon, and the envelopes were exchanged. I have
              sent a signed duplicate directly to your customer. The measurements themselves are not affected. I have
              raised a nonconformance, and serial numbers will now be read aloud by a second person at packing.
  - episodes:
      - dm: <cast.inside>
        lines:
          - they: Got a live one
          - they: Wants 3 big centrifuges and a freeze dryer, no discount, shipped to a freight forwarder
          - they: Didn't even ask for a demo!!
          - me: What's the company?
          - they: It's a free mail address. He says the website's being redone
          - me: What does he want them for?
          - they: "\"General purposes\""
          - me: Don't quote. Send everything you have to <cast.legal.first>, and don't answer him.
      - dm: <cast.legal>
        soon: y
        lines:
          - they: >-
              Thank you for the referral. (a) The address is a mailbox shop. (b) We are declining, and I shall write to
              him.
          - they: (c) Please tell <cast.inside.first> that he did nothing wrong.
          - me: I will. Do you need anything else from us, or can I close the lead?
  - episodes:
      - note: Route, northern loop
        text: >-
          Day 1: vet school at 8.30 (park behind the barns), seed lab, then the brewery if there's time. Long drive
          after, fill up first.

          Day 2: mine assay lab, needs steel toes and the induction video done beforehand. College in the afternoon,
          only to be seen.

          Day 3: hospital, badge has expired, allow 30 minutes. Home.

          In the car: demo balance, two boxes of tips, the rotor that I owe the seed lab.

          No signal for most of day 2. Send the forecast before setting off.
  - episodes:
      - mail: Return of item
        who: <cast.buyer>
        thread:
          - they: >-
              A hamper bearing your company's card has been received in the pathology department. Staff are not
              permitted to accept gifts from suppliers, and it has been entered in the register. It is being held in
              this office and should be collected. It is understood that some of the cheese was consumed before the
              matter came to light.
          - me: >-
              My apologies. It went from our marketing list, and I should have had your sites taken off it. I'll see to
              that now. Please give what's left to a food bank if your rules allow, or else I'll collect it.
      - dm: <cast.mkt>
        soon: y
        lines:
          - me: >-
              Can you take every hospital and government address off the gift list? I've just been entered in a
              register.
          - they: Oh no 😬 that's like 40% of the list
          - me: Yes, all of them please. I'll send you mine so you can check against the list.
  - episodes:
      - channel: <room>
        lines:
          - {who: <cast.mkt>, says: "The <project> mailing went out! 📬 31% opened, 12 clicks, 2 replies"}
          - me: What did the replies say?
          - {who: <cast.mkt>, says: "One unsubscribe, and one asking if we still sell a part for something from 1998"}
          - {who: <cast.service>, says: we do actually. got two in the van}
          - {who: <cast.inside>, says: Can I have that as a lead}
          - me: Ring them. Anyone nursing a machine that old is going to need a new one.
  - episodes:
      - dm: <cast.boss>
        lines:
          - they: Your pipeline has 14 deals closing on the last day of the month. Coincidence?
          - me: That's the default date.
          - they: Six haven't been touched in 90 days. One contact is dead.
          - me: Retired.
          - they: Clean it up. I'd rather have a small number that's true.
          - me: It's going to drop by about a third.
          - they: Fine. Send me the new total when it's done.
      - todo: Clean out the pipeline
        text: >-
          Ring each of the six stale ones once, and close it as lost if there's no next step with a date. Real close
          dates on the rest. Keep the cannery, but move it out a quarter. Send <cast.boss.first> the new total before
          she finds it.
  - episodes:
      - mail: Quick favour?
        who: <cast.startup>
        thread:
          - they: >-
              Super quick one. We have investors touring the lab next week and it looks a bit empty. Is there any chance
              that we could borrow something big and impressive for a couple of days? It wouldn't even need to work!
              We'd take great care of it, and I'd make sure that your logo was facing out.
          - me: >-
              I can't lend one as scenery, I'm afraid. If they asked whether it was yours, we'd both be in an awkward
              spot. If you have real samples to run, I could book a proper demo for that day, with our scientist there
              and a sign that says it's on trial.
          - they: Ha, fair. Let me see if we have any samples.
  - episodes:
      - dm: <cast.service>
        lines:
          - they: did you tell the seed lab installation includes moving their old one to the basement
          - me: I may have said we'd help.
          - they: its 140 kg and theres no lift
          - me: I didn't know about the lift.
          - they: im not doing it. told them nicely
          - me: No, quite right. I'll get a crew in and pay it out of the deal.
      - mail: Stair job at the seed lab
        soon: y
        who: <cast.freight>
        thread:
          - they: >-
              Two men and a stair climber, 420, can fit it in when we're next out that way. It has to be empty,
              defrosted and have a decontamination form taped on the front or they won't touch it. Last one of yours had
              a tray of something still in it.
          - me: Go ahead. I'll get the form signed and look inside it myself.
  - episodes:
      - mail: University purchase terms
        who: <cast.legal>
        thread:
          - they: >-
              The order that you forwarded has the university's own conditions on the back. (a) They claim ownership of
              any intellectual property "embodied in the goods", which would be our centrifuge. (b) They require a
              ten-year warranty. (c) They may cancel at any time, including after delivery. I expect that nobody there
              has read them either. I attach our usual one-page letter. Please have it signed by someone in purchasing,
              and not by the professor, who has no authority to sign anything.
          - me: Will do. Can we ship in the meantime? He's asking daily.
          - they: No. Shipping is acceptance.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.product>
            says: Just to give everyone some visibility, Cryden lead times may be moving out slightly
          - me: From four weeks to what?
          - {who: <cast.product>, says: We're currently thinking in terms of ten to fourteen}
          - {who: <cast.rival>, says: SLIGHTLY}
          - {who: <cast.desk>, says: "It's the compressors. Orders already booked are safe, anything not booked is NOT"}
          - me: I have three quotes out that say four weeks. Ringing them now.
      - todo: Ring the three open freezer quotes
        soon: y
        text: >-
          Give them the new lead time before they order. Ask how old the one they're replacing is and whether it's
          already alarming. Offer a place on the list for the loan unit to whoever is worst off.
  - episodes:
      - meeting: Review of <project>
        who: [<cast.boss>, <cast.mkt>, <cast.credit>]
        place: Video call
        notes: >-
          Nine quotes and three orders so far in my territory, against a plan of five orders.

          <cast.credit.first> says that two of the three would have bought anyway, so the offer only cost us margin. I
          can't prove otherwise for one of them.

          <cast.mkt.first> wants another mailing. I'd rather have the money for two lunchtime seminars.

          <cast.boss.first>: one seminar, and she wants names of attendees with budgets.

          Nobody is to extend the offer price by word of mouth. That was aimed at me.
  - episodes:
      - dm: <cast.apps>
        lines:
          - they: The samples for the demo have arrived. They were sent in an ordinary envelope.
          - me: Weren't they meant to be frozen?
          - they: They were frozen when they were posted, I am told.
          - me: Can you run them anyway?
          - they: I can. The result will be poor and they will remember it as our instrument.
          - me: I'll ask for more and send them a proper shipper with dry ice.
          - they: >-
              Thank you. Please also ask for a sample list with concentrations, as the tubes have no proper labels.
  - episodes:
      - mail: Quote
        who: <cast.prof>
        thread:
          - they: >-
              Need a quote for a grant. Centrifuge, reader, two freezers, whatever else is plausible. About 120,000. Due
              in three hours.
          - me: >-
              Attached, at list price and valid for a year, so that you'll still have room when they cut you by a fifth.
              I've included service, since you can't add it afterwards. When do you hear?
          - they: Nine months. Success rate is 11 per cent.
      - dm: <cast.inside>
        soon: y
        lines:
          - they: Just saw a 120k quote go out!!!
          - they: Do I put it in the forecast
          - me: No. It's for a grant. File it under budgetary and forget you saw it.
  - episodes:
      - mail: Three agreements ending
        who: <cast.lease>
        thread:
          - they: >-
              I thought you'd like to know that three of your customers come to the end of their leases in the next few
              months: the seed lab, the brewery and the fertility clinic. If they do nothing, the agreements roll on at
              the same rate, which suits us very nicely! But it's also a natural moment for you to talk about an
              upgrade, and I could keep their payments about level. Shall we do some joint visits?
          - me: >-
              Thanks for the list. The clinic could use a new one. The other two have machines with years left in them,
              so I'll be telling them about the buyout. What's the figure?
          - they: One month's payment. We don't tend to advertise it.
  - episodes:
      - dm: <cast.assoc>
        lines:
          - they: I'm in a car park and I've just been shouted at, is that normal?
          - me: It happens. What for?
          - they: I walked into a lab without an appointment like you said and he was in the middle of something sterile
          - me: That's bad advice from me, then. Are you ok?
          - they: Yes. I'd have shouted too
          - me: Send him two lines to apologise, with no brochure. Get a coffee before the next one.
          - they: I've got one. I'm just going to sit here for a bit
  - episodes:
      - channel: <team>
        lines:
          - {who: <cast.rival>, says: "Anyone know what Orbix are doing on price? Just got undercut by 35%"}
          - me: >-
              Same at the college. It's the old model, they're clearing stock. Ask the customer how long parts are
              guaranteed.
          - {who: <cast.inside>, says: "My friend works there, I could get their price list"}
          - {who: <cast.legal>, says: Please do not.}
          - {who: <cast.inside>, says: Ok}
          - {who: <cast.inside>, says: "Will ask the customer about parts instead"}
  - episodes:
      - mail: Renewal of service agreement
        who: <cast.qc>
        thread:
          - they: >-
              Your renewal notice shows an increase of 9 per cent. I have gone through our records for the year. We had
              two planned visits, one of which was five weeks late, and one breakdown, attended the next day. At your
              hourly rates that would have cost 2,150. The agreement cost 3,800. Please explain why I should renew it.
          - me: >-
              On last year's figures, you shouldn't. What you're buying is the place in the queue, as customers without
              a contract are waiting about eight days at present. If the line can run for eight days without it, pay as
              you go. If not, I can hold last year's price for a two-year term, and I'll credit the late visit either
              way.
          - they: It cannot. Send the two-year version.
  - episodes:
      - dm: <cast.credit>
        lines:
          - they: Your expense claim includes 186 for a dinner described as "customers". I require names.
          - me: Four from the vet school. I'll add them.
          - they: The receipt shows five main courses and a child's portion.
          - me: One of them couldn't get a sitter.
          - they: I see. I shall need to put the child down as something.
          - me: Can it go under the same visit? I can pay that one myself if it's a problem.
          - they: It is 9.50, so I shall let it through. Please add the names and resubmit.
  - episodes:
      - page: Before any demo
        text: >-
          Ask what result would make them buy, and write it down in their words. If they can't say, it is too early for
          a demo.


          Find out who signs, and get that person into the room for the last ten minutes.

          Use their samples, but have <cast.apps.first> see the method first.

          The instrument needs an hour to reach room temperature after a night in a car.

          Bring an extension lead, our own laptop and our own water.

          Let the technician drive.

          Agree the collection date before you unpack.


          Send the data the same day, including the runs that went badly.
  - episodes:
      - mail: Shock indicator tripped
        who: <cast.freight>
        thread:
          - they: >-
              Crate for the college came off the trailer at our depot with the shock tag red. No marks outside. It was
              green when we collected, so it's happened with us and I'm not going to pretend otherwise. Do you want it
              delivered, or back to you for checking? If the customer signs for it clean, the insurers won't want to
              know.
          - me: >-
              Back to us, please, and send me photos of the tag. I'll tell the college it'll be late. Thanks for saying.
      - dm: <cast.service>
        later: y
        lines:
          - they: opened the college one. looks perfect. drive shaft is bent half a mm
          - they: would have run for a month then walked off the bench
          - me: Glad we didn't chance it. <cast.desk.first> is finding another.
  - episodes:
      - dm: <cast.boss>
        lines:
          - they: Need one slide on <project> for my review. Where are we?
          - me: Good conversations, a lot of interest.
          - they: Number.
          - me: 84k quoted, 22 booked.
          - they: Biggest risk?
          - me: Half of the 84 is one customer whose director hasn't seen it yet.
          - they: Put that on it. No photos.
      - todo: One slide on <project> for <cast.boss.first>
        soon: y
        text: >-
          Quoted, booked, next three to close with dates, and the risk. Check the booked figure with <cast.desk.first>,
          since mine includes an order that hasn't been keyed yet.
  - episodes:
      - mail: Supplier credentials
        who: <cast.buyer>
        thread:
          - they: >-
              It has been noted that your site access credentials have lapsed. Before further visits are made, evidence
              is required of current immunisations, a background check, and completion of the modules on hand hygiene,
              fire safety and patient privacy. It is recognised that you do not enter patient areas. The requirement
              applies nonetheless. Visits made in the meantime will be recorded as unauthorised.
          - me: >-
              Thanks for the warning. I'll get it all uploaded. Could I meet your lab manager in the cafe across the
              road until then?
          - they: There is no objection to that. Please allow five working days for the documents to be checked.
      - todo: Hospital access modules
        text: >-
          Three modules, about 40 minutes each, and they can't be skipped through. Ask <my.clinic> for my immunisation
          record. Upload everything as separate files.
  - episodes:
      - dm: <cast.desk>
        lines:
          - they: Your customer at the college has ordered the centrifuge with NO rotor
          - me: It was on the quote.
          - they: As an option. Purchasing took off all the options to save money
          - me: So they've bought a box that hums.
          - they: Do I ship it?
          - me: Hold it, I'll ring the lab. And I'll stop listing the rotor as an option.
  - episodes:
      - mail: Your things in our store
        who: <cast.expo>
        thread:
          - they: >-
              We're having a clear-out and I've found rather a lot that belongs to you! There are six banners (four with
              the old logo), a literature rack, about 2,000 brochures for something called the Veltra 200, and a box of
              mints that expired three years ago. Storage is going up to 45 a month for each pallet and you have two.
              Would you like to come and look, or shall I use my judgment?
          - me: >-
              Please keep the two current banners and the rack, and recycle the rest. We stopped making the 200 some
              time ago. Could you save me ten of those brochures, though? People who still own one ask for the rotor
              table on the back.
  - episodes:
      - channel: <room>
        lines:
          - me: For <project> I need one customer who'll take a reference call. Who have we got that's happy right now?
          - {who: <cast.service>, says: brewery}
          - {who: <cast.desk>, says: The brewery is on credit hold}
          - {who: <cast.service>, says: still happy}
          - who: <cast.assoc>
            says: The seed lab said something lovely last week, I could ask? I don't want to impose on them
          - me: Please ask. Two calls at most, and we check with them before each one.
          - {who: <cast.apps>, says: I would brief them that they may mention the noise. It will be more convincing.}
  - episodes:
      - dm: <cast.inside>
        lines:
          - they: Can I ask about going into the field
          - they: Not now obviously
          - they: But like when
          - me: There's no territory open. What do you think the job is?
          - they: Lunches?
          - they: Joking
          - me: Come out with me for two days. You can carry the balance and write up every call.
      - note: <cast.inside.first> on the road
        later: y
        text: >-
          Good with receptionists, and remembered every name. Fills every silence. Answered a question about rotor
          speeds by guessing, and was wrong: made him ring back and correct it. Surprised by how much of it is driving
          and waiting. Asleep by the second afternoon. Needs the basic science course before anything else, so ask
          <cast.boss.first> for the 900.
  - episodes:
      - mail: Demo balance out of tolerance
        who: <cast.calib>
        thread:
          - they: >-
              Your demonstration balance was received for its annual calibration and was found to read 2.1 mg high at
              100 g, against a tolerance of 0.3. The corner load error is also excessive. This pattern is usual in
              instruments that have been transported without the transit lock. It has been adjusted and now conforms. I
              am obliged to advise you to consider the validity of any measurements made since its last calibration.
          - me: >-
              Thank you. I did use it a few weeks ago to show a customer that theirs was reading low. I'd better give
              them a call.
  - episodes:
      - dm: <cast.rival>
        lines:
          - they: You got a minute? Not work
          - me: Sure, I'm parked.
          - they: Nodded off on the highway last week. Only a second. Woke up on the rumble strip
          - me: Are you all right? Have you told anyone?
          - they: Telling you. I'd done 600 miles to save a hotel night
          - me: Take the hotel. I've done the same. Do you want me to raise it without your name?
          - they: Yes. Don't make it a thing
      - mail: Long drives and hotel nights
        soon: y
        who: <cast.boss>
        thread:
          - me: >-
              Since the mail about travel costs, some of us have been driving home from places where we used to stay
              over. I did twelve hours in one day recently. Could you tell the team that a room is always fine after a
              long day? I think it needs to come from you.
          - they: >-
              That mail was about flights. Didn't realise. Sending something now. Is this about someone in particular?
          - me: It's about most of us.
  - episodes:
      - mail: Do you know anyone?
        who: <cast.startup>
        thread:
          - they: >-
              Random ask! We need a part-time lab manager, someone super practical who can make ordering and safety
              stuff just happen. You must meet everyone. Is there anybody good who's unhappy where they are? Totally
              confidential obviously.
          - me: >-
              I do know a few, but they work for my other customers and I'd never be let in again. If you send me the
              advert I'll put it on my own page, where anyone can see it. There's also a lab managers' association with
              a job board, and I'll send you the link.
  - episodes:
      - channel: <team>
        lines:
          - {who: <cast.boss>, says: New price list is live. Average 4% up. Open quotes stand until they expire.}
          - {who: <cast.rival>, says: Rotors are up 12}
          - {who: <cast.product>, says: That's more of a realignment}
          - me: What do I tell people on standing orders? The dairy will have it in a spreadsheet within the hour.
          - {who: <cast.credit>, says: Sixty days' written notice is required. I have prepared a letter.}
          - me: Can I ring mine before the letter goes?
          - {who: <cast.boss>, says: You have until <soon.near>.}
  - episodes:
      - note: Voice memo after the cannery, typed up
        text: >-
          Lab is one room over the boiler. One chemist, been there 22 years, does everything by hand and doesn't want a
          machine. Owner's daughter has just taken over and does.

          Don't sell over his head. What he hates is staying late for the last salt test. Start there.

          No money until the new labelling line is paid for.

          He keeps pigeons.

          Go back in two months with the titrator and let him try to beat it.
  - episodes:
      - dm: <cast.mkt>
        lines:
          - they: Could you post about <project> on your own profile? I've written something for you! 🚀
          - me: It says I'm "humbled and thrilled".
          - they: You can change the words
          - me: My customers are chemists. They'll be unbearable.
          - they: <cast.rival.first>'s got 200 likes
          - me: They're all other reps. Can I post a photo of a cracked rotor and how to spot one?
          - they: If you put the link at the end, fine
  - episodes:
      - mail: Ride-along with the chief executive
        who: <cast.boss>
        thread:
          - they: >-
              The chief executive wants a day in the field and I've given him to you. He hasn't seen a customer in two
              years. Three calls, not too far apart, back at the airport by five. He's asked for real ones and not just
              our friends. Don't take that too literally. Send me the list first, and clean your car.
          - me: >-
              I'd suggest the brewery, the dairy and the professor. The first loves us, the second will have a list, and
              the third may not look up. If he wants real, that's about the mix.
          - they: Fine. Do the brewery last, it's nearest the airport. Send me times.
      - mail: Proposed visit
        who: <cast.qc>
        thread:
          - me: >-
              Our chief executive is spending a day with me and I'd like to bring him to see you for 45 minutes, if you
              can spare it. There's nothing to sell. I'd be glad if you would tell him what you tell me.
          - they: >-
              He may come. He will need to remove his watch and any rings, and wear a hairnet like everybody else. I
              shall raise three matters: the time that it takes to reach a person on your service line, the price of
              sample pans, and invoices that do not quote our order number. I have sent these to you before, on four
              occasions, and attach those messages for his convenience.
      - note: Briefing for the chief executive
        text: >-
          Professor: don't call him by his first name. Don't say "solutions". He will ask for money for a student prize,
          and 500 would be well spent.

          Dairy: she is right about all three. Don't promise anything that we won't do, because she writes it down.

          Brewery: they'll offer a tasting and I'm driving.

          For the car, if he asks what I need: a second engineer. Say only that, and don't start on the commission plan.
      - dm: <cast.boss>
        later: y
        lines:
          - they: How did it go? He's been very quiet.
          - me: He rang our service line from her lab, on speaker, to show her it had improved.
          - they: And?
          - me: Nineteen minutes. We all stood there in hairnets.
          - they: Oh no.
          - me: >-
              He was good about it. He wrote a lot down. Then he told the professor we'd look at a 30% academic
              discount.
          - they: He WHAT
          - me: I've already had a mail asking when it starts.
      - mail: Academic discount
        who: <cast.prof>
        thread:
          - me: >-
              I need to correct something from our visit. There isn't going to be a general 30 per cent discount. Our
              chief executive was thinking aloud, and I should have said so at the time. What I can confirm is the 500
              for the student prize, for three years, and that I'll go on getting you the best price I can on each
              order.
          - they: >-
              I assumed as much. I have nevertheless told the dean, who was delighted, so you may hear from her. The
              prize will be named after the company if you make it 750.
      - channel: <team>
        later: y
        lines:
          - who: <cast.desk>
            says: Does anyone know why there are suddenly two temps on the service line? Not complaining
          - {who: <cast.service>, says: also someone from head office rang to ask how many miles i do}
          - me: He may have been listening after all. Any word on a second engineer?
          - {who: <cast.boss>, says: Under review. Don't tell customers.}
          - who: <cast.desk>
            says: And invoices now have the order number at the TOP. I asked for that in my first week here
  - episodes:
      - mail: Claim in your slides
        who: <cast.apps>
        thread:
          - they: >-
              I was sent your seminar slides by a customer, with a question that I could not answer. Slide 7 says that
              the Aliqua is "ten times more accurate than manual pipetting". To be precise, it was about three times
              more repeatable than one tired volunteer, at one volume, in a test that I ran myself. Accuracy was the
              same. I do not know where the ten came from, but I have now seen it in two other people's decks, credited
              to me.
          - me: >-
              I think it was five when I inherited the slide. I've taken it out and put in your actual graph. Could you
              give me one sentence that's true and that I can say without taking a breath?
          - they: >-
              I suggest "about three times more repeatable than by hand, in our own test". Please keep the volume on the
              graph.
      - todo: Replace slide 7 everywhere
        soon: y
        text: >-
          My seminar deck, the short deck and the <project> version. Send the corrected one to <cast.rival.first> and
          <cast.assoc.first>, and to the customer who asked, with a line to say that the old figure was wrong.
  - episodes:
      - dm: <cast.assoc>
        lines:
          - they: The college wants three quotes and they've asked if I could "find" the other two for them
          - they: She says that the last rep used to get a couple of dealers to send in high ones
          - me: No. That's rigging it, even when it's the customer who asks.
          - they: I thought so. She was so nice about it that I wondered if I was being a prig
          - me: Give her the names of two real competitors and let her write to them.
          - they: We might lose
          - me: >-
              We might. If only ours does what she needs she can write a sole source case, but it has to be her own
              words.
      - dm: <cast.assoc>
        later: y
        lines:
          - they: She got the other quotes. Orbix are 400 cheaper and she has to take it
          - me: I'm sorry. Log it as lost on price, and go and see her in a month anyway.
  - episodes:
      - mail: Things I need from you
        who: <cast.desk>
        thread:
          - they: |-
              I've got five of your orders that I can't release, so here they all are in ONE place.

              Brewery: no delivery contact. "Ask for Big Al" is not a contact.
              Vet school: the order says 110 volts and the quote says 230. One of them is wrong.
              Seed lab: tax form has expired.
              College: they want it delivered before their year end but NOT invoiced until after, which I can't do.
              Clinic: nothing wrong, I just don't believe the quantity. 200 boxes or 200 tips?

              I'm here until five if it's easier to ring.
          - me: >-
              Thank you, and sorry. It's 200 boxes, they really do get through them. I'm asking the vet school for a
              photo of the outlet. I'll tell the college no, and chase the other two from the car. I'll get you a full
              name and a mobile number for the brewery.
  - episodes:
      - meeting: "Lost order: call with the water authority"
        who: [<cast.assoc>]
        place: Phone
        notes: >-
          They bought the Orbix balances. I had assumed price, and had already told <cast.boss.first> it was price.

          In fact we were slightly cheaper. Their rep came in on the day that the old one failed, and left her own demo
          unit on the bench. I answered the same message two days later, with a brochure.

          No complaint about the product. They'll ask us again for the ovens next year.

          The lab manager said that I'm always very pleasant when I'm there.

          Change the loss reason in the system. Work out who else I haven't seen in six months.
home_sagas:
  - firm: <Tallgrass|Redgum|Ironbark> Decking
    learn:
      key: deck
      value: rebuilt the back deck with help from <cast.next.first>
    episodes:
      - chat: <cast.partner>
        lines:
          - they: My foot just went through the deck
          - me: Are you hurt??
          - they: Scraped. I was carrying the washing. It's like cake under there
          - me: I'll fix it at the weekend, it's only a board
          - they: You said that about the step
          - they: I'm getting someone to look
      - mail: Estimate for rear deck
        who: <outsider>
        thread:
          - they: >-
              Thanks for having me round. I'm afraid it's more than the one board. The board against the house was put
              on with no flashing, and water has been getting behind it for years. Five joists are soft at that end. The
              posts and the outer beam are good. To take up the decking, replace what's rotten and relay with new boards
              would be 6,800, and I couldn't start for ten weeks. Keep everyone off the half nearest the door until
              then.
          - me: >-
              Thanks for being thorough. That's a lot more than I'd expected. Is there any movement on the price if
              we're flexible on dates?
          - they: No, I've more work than I can do. If you're handy it isn't complicated, only heavy.
      - chat: <cast.next>
        lines:
          - they: >-
              Good day neighbour, I could not help seeing the man with the clipboard. If it is the deck, I built mine
              and have the saw, the jacks and nothing to do. Regards
          - me: He wants 6,800. Do you really think we could?
          - they: >-
              I think I could and you could carry things. Most of your boards can be turned over and used again. I will
              make a list.
          - me: I'd have to pay you something
          - they: You would not. You may take my bins out when I visit my daughter.
      - paid: <home.hardware>
        costs: <486|512|538>
        category: home
        text: Joists, flashing, hangers and screws for the deck
      - event: Deck with <cast.next.first>
        place: Back garden
      - chat: <cast.partner>
        lines:
          - they: How's it going out there, I'm afraid to look
          - me: Joists are in. I cut one 10 cm short and he just looked at it
          - me: I've taken two work calls and he's put my phone in his toolbox
          - they: I like him so much
          - they: <my.child.name> wants to know if <my.child.she> can do screws
          - me: Yes, there are 400
      - note: Deck, still to do
        text: >-
          Last four boards by the step (need to buy, the old ones split).

          Handrail is solid but not straight. Leave it.

          Oil it after a month, two coats, on a dry day.

          Return: jacks, long level, the good drill bit. Replace the blade that I ruined.

          Spent about a twelfth of the estimate.

          <cast.next.first> won't take anything. He mentioned twice that he eats on his own. Ask him to dinner, and not
          only once.
  - firm: <Minim|Treble House|Allegretto> Music School
    learn:
      key: family diary
      value: puts <my.child.name>'s events in the work calendar before booking any visits
    episodes:
      - chat: <cast.partner>
        lines:
          - they: Where are you? <my.child.she>'s on fourth
          - me: Still at the customer's. He wanted to see one more run
          - me: Leaving now, 40 minutes
          - they: Don't bother, it'll be over
          - they: <my.child.she> saved you a seat with <my.child.hers> coat
          - me: I'm so sorry. Did you film it?
          - they: "Yes"
      - chat: <cast.partner>
        lines:
          - me: I was thinking I'd get <my.child.her> that keyboard with the lights
          - they: Please don't buy anything
          - they: >-
              I'm not angry about one recital. It's that you say "definitely" to everyone and then I'm the one standing
              there explaining
          - me: That's fair
          - they: And don't say that's fair, that's your work voice
          - me: I don't know what to say then
          - they: Say maybe when it's maybe. We can cope with maybe
      - chat: <cast.dad>
        lines:
          - me: Did you ever miss stuff of ours when you were on the road?
          - they: all of it
          - they: your mother kept a list
          - me: Did it bother you?
          - they: not then
          - they: sold a combine the day of your sisters graduation couldnt tell you now who to
          - they: why what did you miss
          - me: Piano
          - they: theres always another piano one go to that
      - mail: Next chance to hear <my.child.name>
        who: <outsider>
        thread:
          - me: >-
              I missed the recital, and I wondered whether there's anything else coming up, however small. I'd also be
              grateful for all the dates that you have for the rest of the year.
          - they: >-
              <my.child.name> played very nicely, with one restart. We have an informal play-through every few weeks,
              just five or six children and whoever brings them, and you'd be welcome at the next. The dates are
              attached. I should mention that <my.child.she> has told me <my.child.she> doesn't want to do the next
              exam. I wouldn't push. Children often practise more when someone sits in the room, even someone who knows
              nothing about it.
      - note: Dates that don't move
        text: |-
          Put every school and piano date in the WORK calendar, with the drive home blocked out in front of it.
          On those days the last call is a near one.
          Tell <my.child.name> "yes" or "I don't know yet". Nothing in between.
          Sit in on practice when I'm home, phone in the kitchen.
          Don't announce any of this to <cast.partner.first>. Just do it.
      - event: Piano play-through
        later: y
        place: <saga.firm>
      - chat: <cast.partner>
        lines:
          - they: Well?
          - me: 50 minutes early. Sat through five other children. <my.child.she> played for about 90 seconds
          - me: Didn't look at me once
          - they: <my.child.she>'s just told me you clapped too loud and it was embarrassing
          - me: Oh
          - they: It was a good thing to do. Can you get milk on the way back
  - firm: <Courtesy|Greenlight|Safe Miles> Driver Assessment
    learn:
      key: father's driving
      value: father now drives only by day, after an assessment with <saga.firm>
    episodes:
      - chat: <cast.sis>
        lines:
          - they: There is a new dent in Dad's car. He says that a post moved.
          - me: He's always been hard on cars
          - they: >-
              It is the third this year. I followed him home from mine and he went through a stop sign without slowing.
          - they: I have taken him to his last four appointments, so I think that this conversation can be yours.
          - me: That's a bit pointed
          - they: It was meant to be.
      - chat: <cast.dad>
        lines:
          - me: Dad, how about one of those driver check-ups? I have to do them for work
          - they: your sister put you up to this
          - they: two million miles and never hurt anybody
          - me: Then you'll pass and she'll have to drop it
          - they: dont use the puppy dog close on me i taught you it
          - me: Is it working?
          - they: whos paying
      - paid: <saga.firm>
        costs: <140|160|175>
        category: family
        text: Driving assessment for Dad
      - mail: Assessment summary
        later: y
        who: <outsider>
        thread:
          - they: >-
              Your father has agreed to my sharing this. We drove for an hour on roads that he knows. His control of the
              car and his judgment of speed are good. He does not turn his head far enough to the left, because of a
              stiff neck, and relies on a mirror that was badly set. He missed two signs when we were driving toward low
              sun, and told me that headlights at night look "like dandelions".


              I see no reason for him to stop driving by day. I advise against driving after dark until he has had his
              eyes examined. He was good company, and tried to buy my car.
          - me: Thank you, that's more useful than anything we've managed. Did he accept the part about the dark?
          - they: He said that he would take it under advisement.
      - group: <family>
        lines:
          - {who: <cast.dad>, says: passed}
          - {who: <cast.sis>, says: "It was not a pass or fail, Dad. It says no driving at night."}
          - {who: <cast.dad>, says: says advise}
          - me: What do you go out for after dark anyway?
          - {who: <cast.dad>, says: cards}
          - {who: <cast.dad>, says: only thing i do go out for}
          - {who: <cast.sis>, says: I did not know that you still went.}
          - me: I'll put the <my.ride_app> app on your phone and it can go on my card
          - {who: <cast.dad>, says: not getting in a strangers car}
      - chat: <cast.sis>
        lines:
          - they: >-
              One of the card players is going to collect him. He arranged it himself and is telling everyone that it is
              to save fuel.
          - me: Good. I've booked the eye test and I'll take him
          - they: You will really take him? You will not be in another state?
          - me: I've blocked the day
          - they: Thank you. I am sorry that I was sharp. I get tired of being the one who lives nearest.
  - firm: <Heron Creek|Pinehollow|Long Acre> Golf Course
    learn:
      key: golf
      value: plays nine holes with <cast.golf.first>, mostly so that they can talk
    episodes:
      - chat: <cast.golf>
        lines:
          - me: That's three times you've cancelled. Scared?
          - they: busy
          - me: You've never been busy in your life
          - they: sold the clubs actually
          - me: What? The new ones?
          - they: wasnt using them
          - they: anyway hows things
      - chat: <cast.partner>
        lines:
          - me: <cast.golf.first> has sold his clubs. Is that odd?
          - they: I saw him in the library in the middle of a weekday. In a suit, with a flask
          - they: He pretended not to see me so I did too
          - me: Oh no
          - me: I sent him a photo of my bonus dinner last month
          - they: Ask him somewhere cheap. And don't fix it, just ask
      - chat: <cast.golf>
        lines:
          - me: I've got Dad's old set in the garage and a two for one voucher for the short course. Nine holes, walking
          - they: is there really a voucher
          - me: "No"
          - they: who told you
          - me: Nobody. Library
          - they: ten weeks. whole department went
          - they: havent told my parents
          - me: Come and hit something
      - event: Nine holes with <cast.golf.first>
        place: <saga.firm>
        costs: <38|44|48>
        category: leisure
      - note: For <cast.golf.first>, only if he asks
        text: |-
          He did purchasing for 15 years, and knows every trick that I use. Two of my suppliers might want that.
          His CV is four pages and starts with school.
          He said, twice, that he doesn't want to be a project.
          40 applications, two interviews. Money's all right for a few more months.
          He beat me by three with clubs from 1985.
      - chat: <cast.golf>
        later: y
        lines:
          - they: if you did know anyone. hypothetically
          - me: I know two. Want an introduction or just the names?
          - they: names. ill do it myself
          - me: Sent. The second one likes people to ring
          - they: rang. nothing now, maybe later in the year. nice bloke though
          - they: told my mum. she'd guessed
          - me: Same again soon?
          - they: im paying. and im keeping your dads putter
  - firm: <Plumbline|Clearwater|Stopcock> Plumbing
    learn:
      key: water leak
      value: knows where the water meter is, since <saga.firm> fixed a leak under the front lawn
    episodes:
      - chat: <cast.next>
        soon: y
        lines:
          - they: >-
              Good day neighbour, I do not wish to alarm you but there is a patch of your front lawn that squelches, and
              has done for a fortnight whatever the weather. Have you a sprinkler on a timer? Regards
          - me: No sprinkler. I thought it was just doing well
          - they: Turn off everything in the house and look at the meter. If the little wheel turns you have a leak.
          - me: Where would I find the meter
          - they: Under your recycling bin.
      - chat: <cast.partner>
        soon: y
        lines:
          - me: Everything's off and the wheel is going round
          - they: How fast?
          - me: I timed it. About 40 litres an hour
          - they: Since WHEN
          - me: Don't know. Pipe's ours from the meter to the house, I checked
          - they: That's the new sofa, isn't it
          - me: It might only be the cushions
      - mail: Leak on supply line
        who: <outsider>
        thread:
          - they: >-
              Found it with the listening stick, about two metres in from the meter, where a root has pushed a joint
              apart. Two ways to go. I can dig there and repair the joint for 420. Or I can replace the whole line for
              2,900, which I'd have to recommend, since it's the old grey pipe and they tend to go again. Up to you.
              I've left it turned off at the meter with a key, so you can put it on for showers.
          - me: How many of the ones that you patch go again within five years, roughly?
          - they: Maybe one in three.
          - me: Then we'll take the repair and our chances. As soon as you can, please.
      - paid: <saga.firm>
        costs: 420
        category: home
        text: Repair to the water line under the front lawn
      - note: "Leak allowance: what to send"
        text: |-
          The water company will credit half of the lost water, once, if it's repaired within 30 days.
          They need the plumber's receipt, a photo of the hole, and two meter readings a week apart.
          First reading taken, wheel dead still.
          Any credit comes off the automatic payment.
          Start putting 50 a month aside for the whole pipe.
      - chat: <cast.partner>
        lines:
          - they: There's a grave in our front lawn
          - me: It'll settle. <cast.next.first> has seed
          - they: <my.child.name> has put a cross on it and told the postman it's Grandpa
          - me: Please don't tell Dad
          - they: Ok. Can you put something round it for now so nobody turns an ankle
  - firm: <Lantern Hall|Old Gasworks|Corner Stage> Science Nights
    learn:
      key: public speaking
      value: gave a five-minute talk about an abandoned thesis at <saga.firm>
    episodes:
      - chat: <cast.college>
        lines:
          - they: I'm running a night where people talk for five minutes about an experiment that failed. I need a sixth
          - me: I haven't done an experiment in fifteen years
          - they: I know, I was at the next bench when you stopped. Do the snails
          - me: Nobody wants to hear about the snails
          - they: No slides and no selling. Can you even talk without a clicker?
          - me: Put me down
      - mail: Notes for speakers
        who: <outsider>
        thread:
          - they: >-
              Thanks for volunteering! You have five minutes, and there's a bell. The audience is about sixty, mostly
              research students, and they'll have had a drink. Please tell us what you were trying to find out, what
              went wrong and what you did next. It doesn't need a happy ending, and we actually prefer it without. Send
              me one line on how you'd like to be introduced.
          - me: Please say that I sell centrifuges and have two thirds of a master's degree.
      - note: Snails, five minutes
        text: |-
          Eight months measuring whether pond snails learn to avoid a light.
          Beautiful result. Told everyone, told Dad.
          Then found that the lamp warmed that end of the tank. They were only too hot.
          Could have redone it in three months. A rep came in that week and mentioned what he earned.
          I always tell it as a joke. Truth is I was ashamed and never went back to clear my bench.
          <cast.college.first> cleared it. Have I ever thanked her?
          Runs to 7 minutes. Cut the bit about the lettuce.
      - chat: <cast.partner>
        lines:
          - me: Can I do it for you once more after bedtime
          - they: That'll be the fifth time
          - they: It's better when you don't do the voices
          - me: I present every day, I don't know why I'm like this
          - they: I didn't know you'd never gone back. You told me you got headhunted
          - me: I sort of did
      - event: Talk at the failed experiments night
        later: y
        meal: dinner
        place: <saga.firm>
        costs: <14|18|22>
        category: leisure
      - chat: <cast.college>
        lines:
          - they: You went over the bell and I let you
          - me: Sorry. I lost my place at the bench bit
          - they: >-
              A student came up to me after. She's been sitting on a bad control for two months and she's going to tell
              her supervisor
          - me: Oh good. Or oh dear
          - they: I kept the snails, you know. They lived three more years
          - me: Thank you. I mean for all of it
          - they: We're doing another in a few months if you want to come and just watch
          - me: Yes, send me the date when you have it
  - firm: <Sparkle Bay|Suds|Blue Wave> Car Wash
    episodes:
      - chat: <cast.partner>
        lines:
          - they: Borrowed your car. What is the smell
          - me: Which one
          - they: There are seven coffee cups and something in the door that used to be a banana
          - they: <my.child.name> found a fork in <my.child.hers> seat
          - me: That's my office you're talking about
          - they: Can you get it cleaned please, I need it again for the school run
      - paid: <saga.firm>
        costs: <45|55|65>
        category: transport
        text: Full interior clean
  - firm: <my.school>
    episodes:
      - mail: Fundraiser totals
        who: <outsider>
        thread:
          - they: >-
              Thank you to all the families who took part in the chocolate drive. <my.child.name> sold 94 bars, the most
              in the school by some way. We did want to remind everyone that the idea is for the children to do the
              selling themselves, to friends and neighbours. A number of the forms give addresses at laboratories
              several hours away. The prize will be shared this year.
          - me: >-
              Understood, and sharing is quite right. I only left the box on the passenger seat and people asked.
              <my.child.name> did do our own street, and wrote all of the thank-you notes.
  - firm: <Juniper Room|Osteria Lume|The Larder Door>
    episodes:
      - chat: <cast.partner>
        lines:
          - they: My sister can have <my.child.name> for a few hours on our next free day. Shall we go out like people
          - me: Yes. Not anywhere with a laminated menu, I've had a week of them
          - they: <saga.firm>? I want to wear the green thing
          - me: Booking it
          - they: No talking about quota and I won't talk about gums
      - event: Meal out with <cast.partner.first>
        meal: dinner
        place: <saga.firm>
        costs: <96|112|128>
        category: dining
  - firm: <home.hardware>
    episodes:
      - chat: <cast.partner>
        lines:
          - they: Something is beeping and I can't find it
          - me: Every 30 seconds or so? Smoke alarm battery
          - they: I've taken down both. It's still going
          - me: >-
              There's a carbon monoxide one behind the boxes by the heater. Check it says low battery and not anything
              else
          - they: It says END
          - me: That means it's expired. I'll get a new one
          - they: These things only ever happen when you're out
      - paid: <home.hardware>
        soon: y
        costs: <34|39|44>
        category: home
        text: Carbon monoxide alarm and batteries
  - firm: none
    episodes:
      - chat: <cast.dad>
        lines:
          - they: hows the quarter
          - me: Behind
          - they: how many calls you making
          - me: It's not really like that now Dad, they don't let you in without an appointment
          - they: take a pie
          - me: To a hospital
          - they: everybody likes pie
          - they: your mother used to say i was no good to anyone the last week of a quarter. go home on time
  - firm: <home.park>
    episodes:
      - group: <friends>
        lines:
          - {who: <cast.college>, says: "Anyone want to do the 5k at <home.park>? Slowly"}
          - {who: <cast.golf>, says: whats the record}
          - {who: <cast.next>, says: "Good day all, I shall hold the coats. Regards"}
          - me: I sit in a car all week, I'll die. Yes
      - event: 5k with <cast.college.first>
        place: <home.park>
      - chat: <cast.college>
        lines:
          - they: 36 minutes! How are the legs
          - me: I had to lift them into the car with my hands
          - they: Mine too. They do it every week if you want to go again
  - firm: <Glimmer|Bright Acre|Sunpath> Solar
    episodes:
      - chat: <cast.partner>
        lines:
          - they: There's a boy at the door selling solar panels and I've said you'll ring him
          - me: Was he any good?
          - they: He was shaking. He read it off a card
          - me: Did he ask what our bill is?
          - they: "No"
          - me: Oh dear. Give me the number
      - mail: Thanks for the call
        who: <outsider>
        thread:
          - they: >-
              Thank you for your time on the phone. I understand that your roof faces the wrong way and that you won't
              be going ahead. Thanks also for the other forty minutes. I tried asking questions first like you said and
              got two appointments. My manager wants to know if you're looking for a job.
  - firm: <Gumleaf|Petal Lane|Wildstem> Flowers
    episodes:
      - chat: <cast.sis>
        lines:
          - they: It would have been Mum's birthday next week. I am going to the cemetery if you would like to come.
          - me: I'd like to. Is Dad going?
          - they: He goes by himself, early, and thinks that we do not know.
          - me: I'll get the flowers. The yellow ones?
          - they: Freesias. You ask every year.
      - event: Cemetery with <cast.sis.first>
        place: Hillside Cemetery
      - paid: <saga.firm>
        costs: <32|38|42>
        category: gifts
        text: Freesias
  - firm: <my.clinic>
    episodes:
      - chat: <cast.partner>
        lines:
          - me: Did the work health check. Blood pressure is "one to keep an eye on"
          - they: What were the numbers
          - me: 138 over 88. I had just come off a forecast call
          - they: And what did you have for lunch
          - me: It came in a bag
          - they: I'm putting the cooler in your car. You can eat what <my.child.name> eats
      - note: Car food
        soon: y
        text: >-
          Cooler, two ice packs, refill at the motel. Apples, nuts (unsalted, sadly), wraps made the night before. Two
          coffees, then water. Walk round the car park for ten minutes before each call instead of doing mail. Get it
          measured again at <my.clinic> in a couple of months.
  - firm: <Trailhead|Base Camp|Outpost> Outdoors
    episodes:
      - chat: <cast.partner>
        lines:
          - they: <my.child.name> says you promised camping
          - me: I said we'd see
          - they: <my.child.she>'s packed
          - me: What about the back garden? I can get a little tent
          - they: You two can. I'll be indoors with the whole bed
      - paid: <saga.firm>
        costs: <59|69|79>
        category: family
        text: Two-person tent
      - chat: <cast.partner>
        lines:
          - they: How was the wilderness
          - me: <my.child.she> slept nine hours. I had a tree root and the light from <cast.next.first>'s garage
          - me: Wants to leave it up for good
          - they: It's killing the grass
  - firm: <Copperleaf|Treetop|Arbor Line> Tree Care
    episodes:
      - chat: <cast.next>
        lines:
          - they: >-
              Good day neighbour, a matter of some delicacy. Your big tree has put a limb over my garage and it knocks
              in the wind. I have not liked to mention it. Regards
          - me: How long has it been doing that?
          - they: About three years.
          - me: Please always mention things! I'll get someone out
      - mail: Limb over neighbour's garage
        who: <outsider>
        thread:
          - they: >-
              I had a look from the lane. The tree is healthy, but that limb has a split where it joins and ought to
              come off before it chooses its own moment. Two of us for a couple of hours, 380 including taking the brush
              away. We'd need to stand on your neighbour's drive. There's a rope swing on the next branch, which can
              stay, though I'd replace the rope.
          - me: >-
              Please go ahead, he's happy about the drive. Could you leave the thick pieces? He wants them for his
              lathe.
      - paid: <saga.firm>
        later: y
        costs: 380
        category: home
        text: Removal of split limb
  - firm: <Wishbone|Toy Chest|Little Wonders> Toys
    episodes:
      - chat: <cast.partner>
        lines:
          - they: <my.child.name> has laid out all the things you've brought back from trips and is holding a shop
          - me: What's selling?
          - they: Nothing. It's 31 hotel soaps and a foam cell
          - they: I asked the price of a soap and <my.child.she> said "what's your budget"
          - me: That's my <my.child.name>
          - they: Then <my.child.she> said the price was only good for today
          - me: Ha. Tell <my.child.her> I'll take two soaps. Do we need anything from the shop?
  - firm: <home.bakery>
    episodes:
      - chat: <cast.sis>
        lines:
          - they: I have bought Dad's birthday present from both of us. Your half is 45.
          - me: Thanks. What did we get him?
          - they: A weather station. He can put the rainfall in his book.
          - me: He'll love that. I'll do the cake
          - they: Not chocolate, please, he leaves it. There will be six of us.
          - me: Ok, I'll order the lemon one
      - paid: <home.bakery>
        costs: <28|32|36>
        category: gifts
        text: Birthday cake for Dad
