# text/trade.yaml says how each rule of the trade's vocabulary is used, and text/sagas.yaml what a saga is.
document: [packing list, landed cost sheet, price list, range plan, sales forecast, inspection report,
  carton specification, care leaflet, origin declaration, shipping schedule, buyer presentation, product data sheet,
  barcode register, returns analysis, loading plan, compliance file, artwork brief, trading agreement, launch calendar,
  competitor review, sample log, markdown proposal, display guide, tariff ruling, warranty statement, factory brief]
bought_service: [food contact testing, carton drop test, catalogue shoot, relabelling job, container unloading,
  pallet fumigation, exhibition stand build, trademark search, packaging redesign, leaflet translation, factory audit,
  cargo survey, dishwasher trial, showroom display build, overflow storage, customs review, shopper panel,
  product video, gift set assembly, pre-shipment inspection, display unit prototype, catalogue printing,
  store demonstration, barcode relisting, recycling assessment, recipe development]
equipment: [barcode scanners, measuring instruments, colour matching booth, pallet wrapper, sample shelving,
  pallet scales, demonstration hobs, test dishwasher, label printers, photo lighting kit, carton sealer,
  display plinths, sample cases, humidity loggers, electric pallet truck, store display units, drop test rig, dock ramp,
  packing benches, banner stands]
metric: [order fill rate, on-time arrival rate, inspection pass rate, container fill rate, sell-through rate,
  gross margin, forecast accuracy, repeat order rate, stock availability, first-time clearance rate,
  five-star review share]
problem: [a container rolled to the next vessel, cartons crushed on the bottom tier,
  a barcode that scans as another product, a glaze two shades off the sample, lids that do not fit their jars,
  a customs hold for examination, a packing list that disagrees with the invoice, mould on the wooden handles,
  a spelling mistake on the gift box, a port surcharge nobody quoted, a missed delivery slot,
  a test report in the wrong company name, pallets too tall for the racking, a sudden move in the exchange rate,
  a sample lost by the courier, inner packs of four instead of six, a power cut at the kiln,
  a copy selling at half our price, labels that will not peel off, a seal number that does not match,
  plates that rock on the table, a minimum order we cannot reach, artwork sent in the wrong version,
  a strike at the terminal, care symbols left off the base]
chore: [check the vessel tracker, approve the carton artwork, update the landed costs, translate the buyer feedback,
  send the forecast to the factory, sign the sealed samples, chase the bill of lading, check the tariff codes,
  book the delivery slots, read the new reviews, reconcile the freight charges, update the price list,
  photograph the damaged cartons, register the new barcodes, go through the back orders, ring the production planner,
  tidy the showroom, check the test report dates, dispute the retailer deductions, weigh the new samples,
  fill in the product set-up forms, review the slow stock, confirm the inspection date, proofread the care leaflet,
  work out the container fill, visit two stockists, send the weekly figures to head office, return the empty pallets,
  check the exchange cover, order spare lids]
occasion: [range review, factory call, stock meeting, sales meeting, sample review, forecast round, margin review,
  shipping catch-up, head office briefing, quality review, office lunch]
pay: [{low: 4300, high: 5400, what: salary}]
housing: [{low: 1700, high: 2100}]
child:
  - {name: <Anna|Coco|Mia|Lulu>, she: she, her: her, hers: her, age: <7..10>}
  - {name: <Leo|Ethan|Max|Toby>, she: he, her: him, hers: his, age: <7..10>}
supplier_trades+:
  - {who: <cast.freight>, job: air freight shipment}
  - {who: <cast.freight>, job: container unloading}
  - {who: <cast.freight>, job: overflow storage}
  - {who: <cast.freight>, job: pallet fumigation}
  - {who: <cast.broker>, job: tariff code review}
  - {who: <cast.broker>, job: duty refund claim}
  - {who: <cast.broker>, job: customs ruling application}
  - {who: <cast.broker>, job: origin paperwork audit}
  - {who: <cast.lab>, job: food contact testing}
  - {who: <cast.lab>, job: carton drop test}
  - {who: <cast.lab>, job: dishwasher trial}
  - {who: <cast.lab>, job: glaze migration retest}
  - {who: <cast.studio>, job: catalogue shoot}
  - {who: <cast.studio>, job: product video}
  - {who: <cast.studio>, job: packshot retouching}
  - {who: <cast.studio>, job: gift box photography}
work_sagas:
  - batch: <2308|2415|2522>
    sold: <1,860|2,140|2,390>
    episodes:
      - dm: <cast.care>
        lines:
          - they: >-
              I've got a second teapot handle. Came away while she was pouring. Tea all over the table, luckily not on
              her
          - me: Second? When was the first?
          - they: About three weeks ago. I replaced it and logged it as transit damage, which I'm now not happy about
          - me: Do you have the number from the base of both?
          - they: <saga.batch> and <saga.batch>
          - me: Please ask both for the pieces, we pay for the courier. I am stopping that batch in the warehouse.
      - mail: Teapot handles, batch <saga.batch>
        who: <cast.qc>
        thread:
          - they: >-
              I have checked the retained samples and the records.

              1. The handle is joined to the body with slip before firing. Both parts must be equally damp.

              2. On that date the casting line stopped for four hours. The bodies waited and the handles were made
              fresh.

              3. The joint looks perfect under the glaze but has a fine crack inside.

              4. I hung 5 kg from twenty pots. All passed. I then filled them with boiling water thirty times and
              repeated. Three failed.

              5. Our standard test is done cold. I wrote that standard.
          - me: >-
              Thank you for being so quick and so frank. Three in twenty is very high. Are you sure it is only this one
              day of production?
          - they: I tested the day before and the day after, forty each. No failures. I am sure of those two days.
      - mail: Teapots
        who: <cast.boss>
        thread:
          - they: >-
              Two complaints from <saga.sold> sold. Nobody hurt. Replace for anyone who asks, send a gift. A public
              recall will be seen by every buyer we have, and by the chairman. In twenty years this company has never
              recalled. Think carefully.
          - me: >-
              I have thought carefully. By our own test about 15 per cent will fail, and they fail when full of boiling
              water, often above somebody's knees. Here we are obliged to tell the safety regulator once we know, and we
              know. If a child is scalded next month, they will ask for the date of <cast.qc.first>'s mail. Buyers here
              see recalls every week. What they do not forgive is finding out later. I need your agreement by
              <soon.near>, and I must tell you that I will have to notify in any case.
          - they: You have put me in a difficult position. Do it. That batch only.
      - meeting: Teapot recall
        who: [<cast.care>, <cast.shed>, <cast.sales>, <cast.books>]
        place: Showroom
        notes: >-
          Regulator notified. Notice says stop using it, full refund, no receipt needed. A photo of the base and the
          handle knocked off is proof enough.

          <cast.shed.first> has 612 in quarantine and will break them himself.

          <cast.sales.first> rings every stockist before the notice goes out. He wanted to call it a "quality exchange".
          No.

          <cast.care.first> gets a temp for a month. Anyone who reports a burn comes straight to me.

          <cast.books.first>: insurance covers the notices and freight but not the refunds.
      - mail: "Recall: store action"
        who: <cast.chain>
        thread:
          - they: >-
              Blocked at tills within the hour, posters up in all branches. We can email about 700 buyers from loyalty
              data. You'll be charged per store for the withdrawal plus admin, as per terms. Technical want your revised
              test method before any other teapot ships. For what it's worth, you rang me before I read it somewhere,
              which isn't what happened with the last supplier who did this. They aren't a supplier now.
          - me: >-
              Thank you. The new method is attached: thirty hot cycles and then the load, on every batch. Please do send
              the email. It will reach more people than anything that we can do.
      - channel: <team>
        later: y
        lines:
          - who: <cast.care>
            says: >-
              Recall so far: 804 accounted for. One more handle came off before the lady saw the notice. Small burn on
              her wrist, she's seen a nurse
          - me: I have spoken to her. She was kinder than I would be.
          - who: <cast.sales>
            says: 804's pretty good isn't it? They told us to expect 20%
          - who: <cast.care>
            says: It's over a thousand still in people's kitchens
          - who: <cast.shed>
            says: one came back with a plant in it
          - me: We keep the notice on the front page. I'll ask for a second email.
      - dm: <cast.qc>
        lines:
          - they: My bonus for this half year is cancelled. I expected it.
          - me: That is not right. You found the cause in two days.
          - they: I also signed the batch.
          - me: I will write to <cast.boss.first>.
          - they: Please do not. It would make it longer.
          - they: The hot test found a bad batch of jugs this week. They did not leave the factory.
  - box: <7714|8203|9356>
    days: <12|16|19>
    episodes:
      - channel: <room>
        lines:
          - who: <cast.ship>
            says: Box ending <saga.box>, <project>. Rolled at transhipment. New ETA plus <saga.days> days.
          - who: <cast.sales>
            says: No no no. That's the one for the catalogue launch!
          - me: How much of the launch order is in it?
          - who: <cast.ship>
            says: All of it.
          - who: <cast.sales>
            says: I told them it was basically here
          - me: When did you tell them that?
          - who: <cast.sales>
            says: When it was basically here
      - mail: Your rolled container
        soon: y
        who: <cast.freight>
        thread:
          - they: >-
              Not the news you wanted, I know! The line dropped a sailing and bumped about four hundred boxes, so you're
              in good company. I've asked for priority on the next one, and they've said they will "note" it. I did look
              at pulling it out and flying the goods from the hub, but it's in the middle of a stack and would need
              clearing there first. If the factory has any more on the floor I can get you air space, at roughly nine
              times the sea rate. Crockery is heavy stuff.
          - me: >-
              Please quote for 600 kg and for 1,500 kg from the factory. And for the future, I would like to know what a
              direct service costs. We chose this one to save very little.
      - dm: <cast.plan>
        soon: y
        lines:
          - me: Do you have any <project> finished in the factory? Anything at all.
          - they: Should be OK, I think there is some
          - me: Please go and look, I will wait.
          - they: Sorry. There are 380 mugs and 200 bowls. Plates are only seconds
          - they: Also no gift boxes, the printer needs 10 days
          - me: Plain boxes with the right barcode?
          - they: That we can do tonight. Really can, I am standing next to them
      - mail: "<project> launch: delay"
        who: <cast.chain>
        thread:
          - me: >-
              I am sorry to tell you that the launch order will be <saga.days> days late, because the shipping line left
              our container at the hub. I can fly in enough mugs and bowls, in plain boxes, for a display in your twenty
              largest stores by the launch date, at our cost. There would be no plates until the container arrives. I
              know that you were told something more hopeful, and I apologise for that too.
          - they: >-
              Catalogue's printed with the plates on page 3. I'll take the twenty stores. Late delivery charge applies
              to the full order, 5 per cent. And the end-of-aisle goes to someone else, I can't hold it empty. Next time
              I'd like dates from your shipping person and not from sales.
      - meeting: Cost of the late container
        who: [<cast.books>, <cast.ship>, <cast.sales>]
        place: Meeting room
        notes: >-
          Air freight plus the late charge takes the whole margin on the first order and a little more. The line owes
          nothing; <cast.books.first> has read the back of the bill.

          We had allowed five days of slack. <cast.ship.first>'s record of the last 30 boxes shows that one in four is
          later than that.

          Launch orders now go direct, with three weeks in hand, split over two vessels if more than one box.

          Only <cast.ship.first> gives dates to customers. <cast.sales.first> unhappy, says that he'll look as if he
          doesn't know.
      - channel: <room>
        later: y
        lines:
          - who: <cast.ship>
            says: <saga.box> discharged. Cleared. Truck booked.
          - who: <cast.shed>
            says: its in. 2 cartons wet at the door end rest fine
          - who: <cast.shed>
            says: 1140 cartons by hand, three of us, if anyone upstairs fancies it
          - who: <cast.grad>
            says: I'll come down!
          - me: Me too, after my call.
          - who: <cast.shed>
            says: ok. gloves are by the roller door
      - mail: "<project>: first figures"
        later: y
        who: <cast.chain>
        thread:
          - they: >-
              Full range now in all stores. Mugs are 30 per cent over plan in the twenty that had them early, plates
              under everywhere. Could be that they missed the catalogue, could be the plates. I'm not repeating plates
              until I've seen eight weeks. Send me a price on a mug four-pack. Also two store managers say customers
              liked the plain brown box, so you might think about that.
          - me: >-
              The four-pack price will be with you shortly. The brown box is cheaper for us as well, so I will certainly
              think about it.
  - rate: <6.5|7|8.5>
    n: <23|27|31>
    episodes:
      - mail: Classification of the lidded jars
        who: <cast.broker>
        thread:
          - they: >-
              In preparing your latest entry I examined a sample for the first time, having previously worked from the
              description "storage jar, glass". The lid is bamboo with a silicone seal, and the body, which I had
              understood to be glass, is glazed stoneware. That is a different heading and carries duty <saga.rate>
              points higher. I find that the same description has been used on <saga.n> entries over three years. I have
              entered this shipment correctly. You will need to decide what to do about the others.
          - me: >-
              Thank you for telling me. The first version of that jar was glass. When we changed it we kept the item
              number, and I think nobody changed the description. What are my choices?
          - they: >-
              Properly speaking, one. If you disclose it you pay the duty and interest. If they find it, there is a
              penalty as well, and they will look at everything else.
      - dm: <cast.books>
        lines:
          - they: I have worked out the jars. It comes to about two months of this office's profit.
          - me: Is there anything in the budget?
          - they: There is the showroom refit.
          - me: Then there is no showroom refit.
          - they: I should also point out that at the correct duty we have been selling the small one at a loss.
          - me: For three years?
          - they: Since the material changed, yes. I shall send you a new price for it.
      - mail: The jar duty
        who: <cast.boss>
        thread:
          - they: >-
              Customs have not asked. The new shipments are correct. Why go and knock on their door? The amount is
              large, and it falls in a year when I have promised the chairman that your office will pay for itself.
              Other companies would simply be correct from now on.
          - me: >-
              Because the change of code on the same item number is exactly what their computer looks for, and our
              broker is not allowed to pretend she does not know. We also have a trusted importer status that gets our
              containers out in one day instead of five. I would not like to lose it. I have cancelled the showroom, so
              the year's result will be about the same. The mistake was made in my office and I will write that in the
              report.
          - they: Write also that the factory changed the material without a new number. It is not only yours.
      - channel: <team>
        lines:
          - me: >-
              We are checking every item against what customs has been told it is. 340 items. The real object on the
              table, please, not the photo.
          - who: <cast.grad>
            says: Is a trivet kitchenware or an article of cork?
          - me: That is the kind of question. Put it on the list for <cast.broker.first>.
          - who: <cast.ship>
            says: 212 done. 4 wrong.
          - who: <cast.shed>
            says: can i have my samples back at some point
          - who: <cast.ship>
            says: 2 of the 4 are in our favour.
          - who: <cast.books>
            says: I should like those two first.
      - mail: Disclosure accepted
        later: y
        who: <cast.broker>
        thread:
          - they: >-
              Customs have accepted the disclosure without penalty. Interest is charged, and the total will be drawn
              from your duty account in the ordinary way. The two items on which you overpaid may be reclaimed, and
              recover about a fifth of it. The officer remarked that the schedule was unusually clear, which I pass on
              for the young man who made it.

              The trivet, since he keeps asking, is an article of cork. I have had a most interesting correspondence
              about it.
          - me: >-
              That is a relief. I will tell him both things. From now on you will get a physical sample of each new item
              before its first shipment.
      - mail: The little jar
        who: <cast.indie>
        thread:
          - they: >-
              I see the little jar's gone up by nearly a fifth! I've got ladies who buy one a month, they're working
              their way along the spice shelf, and one of them has only got as far as cumin. I'm sure you have your
              reasons and I don't want to be a moaner. But is there any chance of a last case or two at the old price,
              so I can warn them?
          - me: >-
              We had been paying too little duty on it, by our own error, and the old price was below our cost. You can
              have three cases at the old price. I will put them on your next delivery. The new price applies after
              that.
      - page: When a product changes
        text: >-
          A new material, a new size or a new country of manufacture means a new item number. No exceptions, even if it
          looks the same.

          The factory tells <cast.ship.first> before the first production, with the weight of each material.

          <cast.broker.first> sees a sample and gives the code in writing.

          <cast.books.first> recalculates the landed cost before any price is quoted.

          Descriptions on invoices say what the thing is made of. "Jar" is not a description.
  - episodes:
      - mail: New design, chairman's choice
        who: <cast.boss>
        thread:
          - they: >-
              The chairman has personally selected the new dinner set. Red and gold, peonies, 56 pieces, in a satin
              case. It is first in its class on the domestic platforms. Every overseas office will take one container.
              Pictures attached. Send me your launch plan and the name of the store that will have it.
          - me: >-
              Thank you. It is beautifully made, and my own parents would love it. Before I give a quantity I would like
              to show it to some buyers and shoppers, because households here are small and mostly buy four of a thing.
              Could I have three samples by air?
          - they: Samples yes. The quantity is one container.
      - channel: <team>
        later: y
        lines:
          - who: <cast.brand>
            says: The peony set has arrived. I don't know what to say
          - who: <cast.shed>
            says: case weighs 19 kilos
          - who: <cast.care>
            says: Gold rim so no microwave, no dishwasher. That's my whole inbox right there
          - who: <cast.sales>
            says: I quite like it!
          - who: <cast.grad>
            says: What's the tiny dish for?
          - me: Bones.
          - who: <cast.brand>
            says: I have sent them a mood board every quarter for three years. Every one was grey
      - meeting: Shopper panel on the peony set
        who: [<cast.brand>, <cast.grad>, <cast.sales>]
        place: Showroom
        notes: >-
          Twelve shoppers. None would buy the set. Nine said that it reminded them of a restaurant. Nobody had a
          cupboard for it.

          But when <cast.grad.first> put out pieces singly, seven picked up the rice bowl, and five the lidded cup. "If
          it was just that, on a white table."

          Two with Chinese parents went quiet and took photographs. One asked about New Year gifts.

          <cast.brand.first> admits that she had not expected this.

          I was a little hurt by the restaurant comments, which surprised me.
      - dm: <cast.grad>
        lines:
          - they: Can I ask, why can't we just tell head office no?
          - me: Because the chairman chose it, and <cast.boss.first> has already told him yes.
          - they: But if it won't sell
          - me: Then we must find a way to say yes to something else.
          - they: Is that what the message meant? My app translated it as "study and study"
          - me: "\"We will study it.\" That means no. You are learning."
      - mail: "Peony: launch plan"
        who: <cast.boss>
        thread:
          - me: >-
              Our research shows that the design is strongest here as a gift. I therefore propose to honour it as a
              limited collection: a pair of rice bowls and a lidded cup, each boxed with a card about the painter. This
              is 4,000 boxes, which is a third of a container, and can share with <project>. We would also take twenty
              full sets, for the showroom and for wedding customers. A limited collection can be priced higher, and I
              can send the chairman a photograph of it in a good shop window.
          - they: 6,000 boxes and fifty sets. He will want the photograph before the board meets.
      - mail: My window
        later: y
        who: <cast.indie>
        thread:
          - they: >-
              Well, I've done it, the whole window, with the big set in the middle on a bit of black velvet and the
              bowls going up either side. People are stopping! I've sold twelve pairs and six cups. Nobody's bought the
              big one but a gentleman has been in twice to look at it. Your photographer came and made me take down my
              opening hours. How long do you need it to stay? Only I've got the jam pans waiting.
          - me: >-
              Two more weeks would be wonderful, and the display set is yours to keep. You have helped me more than you
              know. The chairman has the picture on his phone and is showing it to people.
      - dm: <cast.books>
        later: y
        lines:
          - they: "Peony after the first weeks: bowls are ahead of plan and cups are near it."
          - me: And the full sets?
          - they: Three sold. They occupy five pallet spaces, and at this rate will be with us for some years.
          - me: Please put them under marketing.
          - they: <cast.brand.first> has already refused them.
          - they: Leave them where they are for now, and I shall raise it at the stock meeting.
  - cut: <7|8|9>
    episodes:
      - mail: Terms for next year
        who: <cast.chain>
        thread:
          - they: >-
              Heads up before the formal letter. We're asking all homeware suppliers for <saga.cut> per cent off cost
              and payment at 90 days instead of 60. I've had a quote from a factory down the road from yours for
              something very close to <project>, at 22 per cent under you. I'd rather not move, your quality's good and
              you answer the phone. But I have a target. Come back to me by <deadline>.
          - me: >-
              Thank you for the warning. I will come back with a proper answer. Could I see their sample? I know most of
              the factories on that road, and would like to be sure that we are comparing the same thing.
      - meeting: What we can afford
        who: [<cast.books>, <cast.sales>, <cast.ship>]
        place: Meeting room
        notes: >-
          After rebates, charges and returns we make 11 per cent on this account, not the 24 that <cast.sales.first>
          quotes. <saga.cut> off leaves almost nothing.

          90 days would need an overdraft that head office must guarantee.

          They are 40 per cent of turnover. Without them we could not keep the warehouse or two of the jobs. This does
          not leave the room.

          <cast.ship.first>: if they took whole containers straight to their depot we would save about 6 per cent in
          handling.

          <cast.sales.first> wants to just say yes.
      - mail: Comparison of two dinner plates
        later: y
        who: <cast.lab>
        thread:
          - they: >-
              We have tested the two plates as requested. Sample A (yours) weighs 640 g and absorbs 0.4 per cent water.
              Sample B weighs 590 g and absorbs 2.8 per cent, indicating a lower firing temperature. In edge impact, B
              chipped at about two thirds of the energy. Both comply with the limits for lead and cadmium. After 125
              dishwasher cycles neither showed any change.

              You asked whether B could be described as poor. It could not. It is an adequate plate.
          - me: Thank you. I had hoped for a worse one. I will pass on the whole report as it is.
      - dm: <cast.boss>
        lines:
          - they: How much must we give
          - me: I think 4, if they take direct containers. And not the 90 days.
          - they: The factory cannot lose this volume. Kiln three runs for them
          - me: I know. My father's old workmates are on kiln three.
          - they: You may go to 6. Do not lose it
          - me: If they know we cannot lose it, I will.
          - they: Then do not let them know
      - mail: Our proposal
        who: <cast.chain>
        thread:
          - me: >-
              I attach an independent test of both plates. Theirs is a reasonable product and chips more easily; you
              will know what a return costs you. Our offer is 5 per cent off the six biggest lines if you take them as
              full containers into your own depot, with prices held for eighteen months. Payment stays at 60 days. I
              cannot do 90, and prefer to say so now than to agree and then let you down.
          - they: >-
              Appreciate you sending the bits that didn't help you. 5.5, 75 days, and I'm moving the basic white to the
              other lot whatever happens. That's my last go, I've had to argue for it.
          - me: Then yes. I am sorry about the white.
      - channel: <team>
        lines:
          - me: The big account is renewed for eighteen months. We lose basic white, which is about a fifth of it.
          - who: <cast.sales>
            says: Still a result!! Drinks?
          - who: <cast.shed>
            says: so less coming through here
          - me: About a third less, with the direct containers.
          - who: <cast.shed>
            says: what does that mean for my two lads
          - me: >-
              No change this year. After that it depends on finding other customers. I will come down and talk to them.
          - who: <cast.shed>
            says: today if you can. theyve heard something
      - page: Depending less on one customer
        text: |-
          Aim: no account above 30 per cent within two years.
          Hotels and restaurants: slow to win, but they reorder for years. <cast.sales.first> to visit two a week.
          Independents: 85 now. Lower the minimum order and see whether the small ones grow.
          Storage for other importers, to fill the empty racks. <cast.shed.first> has a contact.
          Not doing: discount chains, or selling below our stockists online.
          <cast.books.first> will report profit by customer every month, after all deductions.
  - episodes:
      - mail: Grey marks on the new plates
        who: <cast.hotel>
        thread:
          - they: >-
              I regret to report that the 2,400 plates supplied for our restaurants are developing grey lines across the
              surface after only five weeks. They resemble pencil marks and do not come off in the dishwasher. Guests
              have sent plates back as dirty. Our executive chef considers the glaze defective, and I am instructed to
              ask for full replacement at your expense. I should add that we chose this finish on the assurance of your
              sales representative that it was suitable for hotel use.
          - me: >-
              I am very sorry. I would like to see them in your kitchen, and to take away six plates and a few of your
              knives. In the meantime I will lend you 600 glossy white from stock, so that nobody is served on a marked
              plate.
      - note: Hotel kitchen visit
        text: >-
          Marks are only where people cut. None on side plates.

          Knives are new, bought at the same time as the plates. Heavy, cheap steel.

          Plates are stacked 40 high, hot, and slid off the pile. Unglazed foot rubs on the face below.

          The man on the dishwasher has found that a powder cleaner takes it off, and has been doing 50 a night on his
          own. Nobody asked him.

          Our own leaflet says matt glaze is "for the home". I checked in the car.
      - mail: "Metal marking: findings"
        later: y
        who: <cast.lab>
        thread:
          - they: >-
              The marks are not scratches in the glaze. They are metal, rubbed off the knives on to it. A matt glaze is
              rough under the microscope and acts as a fine file. With the hotel's knives your plate marked after 20
              strokes, and with a hardened knife after 150. Your glossy plate did not mark with either. Three other
              makers' matt plates behaved much as yours did.

              The plate is therefore not defective. Whether it was a sensible thing to sell to a hotel is not a
              laboratory question.
      - dm: <cast.sales>
        lines:
          - me: Did you tell the hotel that the matt was suitable?
          - they: I said it was really popular with restaurants. Which it is!
          - me: Did you know that it marks?
          - they: I'd heard it can a bit
          - they: They loved the colour and it was the end of the quarter
          - me: I also signed the order and I also knew. So we both go to see them.
          - they: Am I in trouble?
          - me: We will talk about that after.
      - dm: <cast.qc>
        lines:
          - they: >-
              I have made a trial with a half-matt glaze. 1. It looks 80 per cent the same. 2. No marks at 200 strokes
              with the bad knife.
          - me: That is very good. How soon?
          - they: Seven weeks, with the sea.
          - they: 3. I have also polished the foot. It adds a small cost but they will stack them whatever you say.
          - me: Please send ten by air.
          - they: They have already left.
      - mail: Proposal on the plates
        who: <cast.hotel>
        thread:
          - me: >-
              The test report is attached. The plates are not faulty, and your knives make it worse, but we should not
              have recommended that finish to you, and we knew enough not to. We will replace all the dinner plates with
              the satin glaze you have seen, without charge. I ask that you keep the side plates and bowls, which are
              not affected, and let us have the old dinner plates back. Until then we will supply the cleaning powder.
          - they: >-
              That is acceptable, and more candid than I am used to. I had prepared a longer letter. I must tell you
              that the chef has not forgiven you and that the order for our new property has gone elsewhere. I would
              expect to invite you to quote for the one after.
      - page: What we may recommend for hotels
        text: >-
          Glossy and satin glazes with a rolled edge: yes.

          Matt glaze: side plates, bowls and cups only. Nothing that meets a knife.

          Metal rims, wooden handles and reactive glazes: no.

          Every new trade customer gets twelve pieces to use for a month, with their own cutlery and dishwasher, before
          we accept an order.

          If they insist on something unsuitable, say so in writing and keep the reply.
  - episodes:
      - dm: <cast.grad>
        lines:
          - they: Is this us? Our <project> canister, on a marketplace, at less than we pay for it
          - they: They've even used our photo. That's <cast.brand.first>'s hand
          - me: Buy three. Use your home address and I will pay you back.
          - they: Ooh. Undercover
          - me: Keep all the packaging, especially any tape or labels.
      - channel: <room>
        later: y
        lines:
          - who: <cast.grad>
            says: The fakes have come. I can't tell the difference
          - who: <cast.shed>
            says: same weight to the gram
          - who: <cast.brand>
            says: Our logo's been ground off the base. You can feel the dip
          - who: <cast.care>
            says: One's got a pinhole in the glaze, and this lid's a bit oval
          - me: Then I don't think they are copies.
          - me: Nobody mention this to the factory yet, please.
      - mail: Three canisters
        who: <cast.qc>
        thread:
          - me: >-
              I am sending you photographs of three canisters bought here, with the base mark ground away. Each has a
              small fault. Please look at the mould number inside the foot and tell me what you think. I am writing only
              to you for now.
          - they: >-
              1. They are ours. Mould 14, which has a small scar that I know.

              2. All three have faults for which I would reject. Two still have a trace of my red pencil.

              3. Rejects go to a contractor to be crushed for road fill. We pay him by the tonne and he gives a
              certificate.

              4. I have never seen the crusher.

              5. The contractor is a relative of somebody. I would prefer that the question came from overseas.
      - mail: Rejected goods on sale here
        who: <cast.boss>
        thread:
          - me: >-
              Our own rejects are being sold in this market, at least 2,000 pieces by the seller's count of reviews. I
              identified them from the mould marks. They appear to be leaving through the waste contract. Some rejects
              are only ugly, but some failed for safety, and the buyer cannot tell which. Two customers have asked me
              why they pay more than the internet. I make no accusation against any person. I ask that rejects are
              broken inside our own gate.
          - they: Who else has seen this?
          - me: My office. Nobody at the factory has been told by me who is responsible, because I do not know.
          - they: Leave it with me. Do not write about it again.
      - mail: Price match triggered
        who: <cast.online>
        thread:
          - they: >-
              Our system has found your canister elsewhere at 44 per cent less and has automatically matched it. Under
              the margin guarantee the difference is charged back to you, 318 units so far. Your price competitiveness
              score has dropped to amber. If you believe the match is wrong you can raise a ticket, but it's matched on
              image and the image is identical.
          - me: >-
              The image is identical because it was stolen. Those are unbranded rejects, and the marketplace has now
              removed the listing at our request; their confirmation is attached. Please restore the price and reverse
              the charge.
          - they: Price restored. Can reverse from the date you told us, not before. Sorry, it's how it's built.
      - dm: <cast.plan>
        later: y
        lines:
          - they: There is a new machine behind kiln two. Very loud
          - me: A crusher?
          - they: Yes. Now every reject goes in and two people sign
          - me: And the old contractor?
          - they: He has the canteen contract now
          - me: I see.
      - dm: <cast.grad>
        lines:
          - they: That seller's back under a new name. Only 140 left in stock though, and it's going down
          - me: Then it is the end of what he had. Report the photo again.
          - they: So did anyone get caught?
          - me: The problem has been solved.
          - they: OK. Reported, I'll check again in a week
          - me: Thank you. Keep the screenshots in the folder.
  - episodes:
      - mail: Hours
        who: <cast.ship>
        thread:
          - they: >-
              I need to raise something and would rather do it in writing. In the last month I had 61 messages from the
              factory after nine at night. I counted. I answered 58. If I don't answer they ring, or they ask you and
              you answer, and then I look slow. I was added to a group called Urgent that has 43 people in it. I like
              the job. I've been offered an interview somewhere else and I haven't said no yet.
          - me: >-
              Thank you for telling me before and not after. I did not know the number, but I cannot say that I did not
              know. Please give me two weeks. Starting now, do not answer anything in the evening, and I will not answer
              for you either.
      - note: The 61 messages
        text: >-
          Went through them with <cast.ship.first>.

          Truly could not wait: 3. All were cut-off times for a vessel.

          Wanted a "received": 29.

          Asking for something already in the shared sheet: 17.

          Sent to everyone, needed nobody: 12.

          They are not being rude. It is their working day, and their own manager expects a reply in minutes. I did the
          same to the overseas offices for six years and thought that they were lazy.
      - dm: <cast.plan>
        lines:
          - me: >-
              Can I ask you something privately? When you message <cast.ship.first> and she doesn't reply, what happens
              to you?
          - they: Nothing, it is fine
          - me: Really.
          - they: >-
              At the evening meeting my manager reads out who has open items. If overseas has not confirmed, it is my
              open item
          - me: So you need something to show by the meeting.
          - they: Yes. Sorry. I did not know she minded, she always puts a thumb
          - me: What if there was one list, answered every day before you arrive?
          - they: If my manager agrees, that is better for me also
      - mail: A daily list in place of messages
        who: <cast.boss>
        thread:
          - me: >-
              I propose one shared list between the factory and this office. The factory adds questions during its day,
              and we answer every one before its next morning. For a vessel cut-off or a safety matter they ring me, at
              any hour. I believe that it will be faster, since at present questions are lost among the greetings. I
              should also say that staff here cannot be required to work at night without pay, and that I am close to
              losing the best coordinator we have had.
          - they: >-
              When I opened the first overseas office I slept in it. Young people are different. Try it for one month.
              If one container misses one ship, we go back.
      - meeting: The daily list, two weeks on
        later: y
        who: [<cast.ship>, <cast.grad>, <cast.books>]
        place: Meeting room
        notes: >-
          140 questions, all answered on time. Evening messages to <cast.ship.first> are down to four, all from one
          person in the carton store.

          One near miss: a change of cut-off was put on the list instead of being phoned. <cast.ship.first> caught it
          with 50 minutes to spare. Red box added at the top.

          <cast.grad.first> has written the headings in both languages. Two were wrong in a funny way, and the factory
          has kept them.

          <cast.books.first> asked who covers my evenings. I moved to the next item.
      - dm: <cast.ship>
        later: y
        lines:
          - they: I went to the interview.
          - me: I thought you might. How was it?
          - they: More money. Bigger. Their coordinator was eating lunch at 4.
          - they: I've told them no.
          - me: I am very glad.
          - they: I'd still like to talk about the money.
          - me: That is fair. Bring me their figure and I will see how near I can get.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.shed>
            says: opened the <project> box and shut it again. little piles of dust under the wooden trays
          - who: <cast.shed>
            says: and something walked
          - me: Doors closed and taped, please. Has anything gone into the warehouse?
          - who: <cast.shed>
            says: 6 cartons. back in now, swept up after
          - who: <cast.ship>
            says: Free time on the container ends in 3 days.
          - me: Did you catch the something?
          - who: <cast.shed>
            says: its in a mug with a saucer on
      - mail: Live insects in a cleared container
        soon: y
        who: <cast.broker>
        thread:
          - they: >-
              You were right to stop. Although the container has been released, a live timber pest must be reported to
              the plant health authority, and I have done so on your behalf. An officer will collect the specimen. The
              container is not to be moved or opened meanwhile. They will order treatment, destruction or re-export,
              depending on what it is.

              I see that the shipment has a fumigation certificate. It is dated two days before the trays were made,
              according to the packing list. I expect the officer will see that too.
          - me: >-
              I had not noticed that. I will find out why before they ask. Can the ceramics be separated from the wood?
              They are four fifths of the value.
          - they: I shall ask. Do not count on it.
      - dm: <cast.plan>
        soon: y
        lines:
          - me: Why is the fumigation certificate dated before the trays existed?
          - they: The trays come from an outside workshop. They were late
          - they: The fumigation was booked already so we did the container with what we had
          - me: And put the trays in after.
          - they: The workshop said the wood was oven dried, so should be OK
          - they: I wanted to catch the ship. You had said it was very important
          - me: I did say that. Next time tell me the price of catching it.
      - mail: Container charges so far
        who: <cast.freight>
        thread:
          - they: >-
              Just so it isn't a shock later! The line is charging detention daily now, and it doubles from day eight.
              Then there's the trip to the treatment yard and back, two lifts, and the gas itself. The good news is that
              it's a common powder-post beetle and not one of the ones they get excited about, so they'll let you
              fumigate the lot and keep the ceramics. The trays have to be burnt. I've asked the line for goodwill and
              they have offered two days, which for them is practically a hug.
          - me: >-
              Please take the two days and book the first treatment slot. Who tests the air before my staff go inside? I
              want that in writing.
          - they: >-
              The fumigator gives a clearance certificate. I'll make sure he does it at the far end too and not only by
              the doors.
      - meeting: After the beetles
        who: [<cast.shed>, <cast.ship>, <cast.books>, <cast.sales>]
        place: Warehouse office
        notes: >-
          Twelve days lost and 900 trays destroyed. Insurance excludes infestation.

          Our next five containers will be inspected at the port. <cast.ship.first> is adding a week to each.

          <cast.sales.first> has orders for the tray and mug set. Offer the mugs alone at a lower price.

          <cast.shed.first> wants traps along the dock wall and a proper look at all wood already in stock. Agreed.

          I have asked that the cost go to the tray workshop and not to <cast.plan.first>'s section. I do not know if it
          will.
      - mail: Visit to the tray workshop
        later: y
        who: <cast.qc>
        thread:
          - they: |-
              I went without telling them.
              1. There is a drying oven. It was being used to store bicycles.
              2. Boards are kept outside on the earth. Moisture was 19 per cent. It should be under 12.
              3. The owner was ashamed and gave me tea. He has eight workers and we are most of his business.
              4. I have given him one month. He must send the oven chart with each batch, and I will measure on arrival.
              5. I have also found a second workshop.
          - me: >-
              Thank you. Keep both, if he passes. And please make it a rule that nothing goes into a container after it
              has been treated, whoever is shouting, including me.
      - dm: <cast.shed>
        later: y
        lines:
          - they: traps are clear. 3 weeks now
          - me: Good. I never thanked you properly. Most people would have just unloaded it.
          - they: nearly did. was going for my lunch
          - they: inspector never brought my mug back
          - me: Take one from the showroom.
          - they: ta
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.brand>
            says: Box proof for <project> is back. Who can spot it
          - who: <cast.grad>
            says: "\"Dishwasher save\""
          - who: <cast.brand>
            says: That's one
          - who: <cast.care>
            says: "\"Do not use on naked fame\""
          - who: <cast.brand>
            says: I sent them the right text! Why do they retype it
          - me: >-
              The printer's software can't open your file, so someone copies it by eye. Send it as outlines, then there
              is nothing to type.
          - who: <cast.brand>
            says: Three years and nobody told me that
          - me: I only found out when I asked just now.
      - todo: Approve the second proof for <project>
        soon: y
        text: >-
          Read it backwards, word by word, with <cast.grad.first>. Scan the barcode from a printout at full size. Check
          the weight against the real thing.
  - episodes:
      - mail: Deduction notice
        who: <cast.chain>
        thread:
          - they: >-
              You'll see a deduction on this month's remittance for 14 pallets delivered with labels on the short side.
              Depot manual says long side, changed in the last edition. I don't set these and can't waive them, so no
              point ringing me. There's a disputes form on the portal. You have 30 days.
          - me: >-
              Understood. We have photographs of all fourteen as they left, with labels on all four sides, because our
              supervisor does not trust manuals. I have put them on the portal. May I ask how often disputes are
              answered? We have five open, the oldest from eight months ago.
          - they: Send me the five numbers. Not promising.
      - dm: <cast.books>
        later: y
        lines:
          - they: Three of the old deductions have been repaid, without any explanation.
          - me: And the pallet labels?
          - they: Rejected. They say that the photographs do not show the date.
          - me: They have the date in the corner.
          - they: I have pointed that out. It is my third letter, and I do not expect to win.
  - episodes:
      - mail: Rates for next month
        who: <cast.freight>
        thread:
          - they: >-
              Brace yourself! The lines have announced a general increase of about a third from the first of the month,
              plus something new called an equipment imbalance charge. Between us, I doubt all of it will stick, as the
              ships aren't that full. I can fix you for six months at about 12 per cent over today, or you can float and
              take your chances. If it were my money I'd fix half. But I said that last time and was wrong, so do feel
              free to ignore me.
          - me: >-
              Please fix half. For the fixed half I want it written that the space is guaranteed too. Last time we had a
              very good rate on ships that we could not get on.
  - episodes:
      - dm: <cast.grad>
        lines:
          - they: Why do we sell plates in fours here and the factory packs in tens?
          - me: At home a table is ten people. Also four is unlucky, it sounds like death.
          - they: So every set we sell is a bit cursed
          - me: The packing ladies thought it very strange at first.
          - they: Should I not have put 4444 as the new item number
          - me: It doesn't matter here, but the factory will prefer another. Take the next free one.
  - episodes:
      - mail: One lid
        who: <cast.indie>
        thread:
          - they: >-
              I've a customer, a lovely man, recently on his own, who has broken the lid of a casserole his wife bought
              from me. It's one of yours but from before your time, the green one with the acorn knob. I've told him
              it's long discontinued and shown him the new one, and he was very polite and didn't want it. I don't
              suppose there's such a thing lying about anywhere? It's the 24 cm. I know it's not worth the stamp.
          - me: >-
              We have none here, but the factory keeps two of everything that it has ever made, in a room above the
              canteen. I will ask. Please don't promise him.
      - dm: <cast.qc>
        lines:
          - they: I found the green lid. There are two.
          - me: Are you allowed to release one?
          - they: The rule says that two must be kept for ten years. It is thirteen.
          - they: >-
              It will come with the next samples. I have packed it myself. Tell him the green may be a little different,
              his has been used.
          - me: Thank you. No charge to anybody.
  - episodes:
      - mail: Content score below threshold
        who: <cast.online>
        thread:
          - they: >-
              38 of your listings are under our new content threshold of 80 and will be suppressed from search from
              <soon>. Main gaps: fewer than six images, no video, no "lifestyle in use" shot, and the field "occasion"
              is empty. Titles need to follow brand, material, type, size, colour, and be under 60 characters. Bulk
              template attached. Don't change the column order or it fails silently.
          - me: >-
              We will fill in the fields this week. I cannot make 38 videos in that time. Would one video for each range
              be counted? Also, what should we put as the occasion for a colander?
          - they: Range video is fine. Most people put "everyday". "Housewarming" gets more traffic.
      - todo: Fill in the listing template
        soon: y
        text: >-
          <cast.grad.first> does titles and occasions. Check that the capacity is in both units. Upload five first to
          see if it fails.
  - episodes:
      - mail: <project> shoot, few things
        who: <cast.studio>
        thread:
          - they: >-
              got the samples. two of the bowls are visibly different whites, which one is right? also your brief says
              "warm family meal" and the budget says no models so it's going to be one hand, mine. planning on lentils,
              a torn loaf and some figs. please don't send the plastic lemons again. and head office's note asking for
              the steam to be "more prosperous", i'm going to need that translated further
          - me: >-
              The bluer white is right; the other is an early sample and should not have gone. The note only means more
              steam. Could one picture have rice or noodles in it? About a fifth of our customers here use the bowls for
              that, and they have never seen it in our catalogue.
          - they: yes good. you'll have to come and do the chopsticks, i'll put them somewhere offensive
      - channel: <room>
        later: y
        lines:
          - who: <cast.brand>
            says: <project> pictures are in and they're gorgeous
          - who: <cast.sales>
            says: Love the noodle one! Can I have it for my slides
          - who: <cast.care>
            says: Can we have one next to something for size? People keep thinking the small bowl is the big bowl
          - who: <cast.brand>
            says: It's next to a fig
          - who: <cast.care>
            says: Nobody knows how big a fig is
          - me: Add one plain picture with a ruler, as the last image.
  - episodes:
      - dm: <cast.books>
        lines:
          - they: The exchange rate has moved four per cent against us since the price list went out.
          - me: How much is covered?
          - they: Sixty per cent of the next quarter. Nothing after that.
          - me: Head office thinks it will come back.
          - they: Head office is on the other side of the transaction.
          - me: True. Cover up to 80, and half of the following quarter.
          - they: I shall need that in a mail.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.care>
            says: >-
              One star for <project>: "Arrived quickly, beautiful, exactly as described, bought for my daughter who did
              not thank me"
          - who: <cast.brand>
            says: Can we get it removed?
          - who: <cast.care>
            says: Doesn't break any rules
          - who: <cast.sales>
            says: Offer her a free mug!
          - me: Don't offer anything for a review, it is against the site's terms.
          - who: <cast.care>
            says: I've just said we're glad it arrived safely and we hope her daughter comes to love it
          - who: <cast.care>
            says: No reply so far. Still 4.6 overall so I'll leave it there
  - episodes:
      - mail: "Migration results: <project>"
        who: <cast.lab>
        thread:
          - they: >-
              Eleven of the twelve items comply comfortably. The mug with the orange interior gives a cadmium result at
              85 per cent of the limit. That is a pass and the certificate will say so. I mention it because the same
              item gave 30 per cent last year, and because results vary between pieces by more than the margin you have
              left. Bright oranges and reds are sensitive to firing temperature. Please tell me if you would like
              further pieces tested.
          - me: >-
              Thank you, I would much rather know. Please test six more from different cartons. I will hold the orange
              until you have.
      - mail: Orange glaze
        later: y
        who: <cast.qc>
        thread:
          - they: >-
              1. The pigment supplier was changed by Purchasing in the third month. I was not informed.

              2. The new pigment has the same code and a certificate. It is 18 per cent cheaper.

              3. I have returned to the old supplier and locked the remaining bags in my office.

              4. I understand that your six further samples all passed. Even so, I suggest that future orange goes on
              the outside only, with white inside.
          - me: >-
              They did, the highest at 88 per cent. I agree about white inside, and <cast.brand.first> thinks that it
              looks better anyway. Please keep the bags until Purchasing has answered you in writing.
  - episodes:
      - dm: <cast.shed>
        lines:
          - they: packing list says 840. i make it 828
          - me: Counted twice?
          - they: three times. seal was good. gap at the top of the last row about 12 cartons big
          - me: So they never went in.
          - they: photo sent
          - me: Thanks. Book in 828.
      - dm: <cast.plan>
        soon: y
        lines:
          - me: We are 12 cartons short on the last container. Seal was intact.
          - they: Impossible, I will check
          - they: Sorry. They are here behind the door. The loader put them there to sit on
          - me: Please send with the next one, and a corrected invoice, because I have paid duty on them.
          - they: OK! I will send the corrected invoice first, please check the carton numbers
  - episodes:
      - mail: Continuity of supply
        who: <cast.hotel>
        thread:
          - they: >-
              Our board requires an undertaking that the pattern in our banqueting rooms will remain available for ten
              years. We lose about 18 per cent of cups and 9 per cent of plates annually, and were left in great
              difficulty by a previous supplier, with the result that one of our hotels has three slightly different
              saucers. Would you confirm in writing? I should also like replacements to be available within five working
              days, in any quantity.
          - me: >-
              I can promise five years, with twelve months' notice after that and a last order of any size. I would like
              to say ten, but I could not be sure of keeping it. We will hold three months of your usual breakage here
              for five-day delivery, if you agree to buy what is left when you change pattern.
          - they: >-
              Five years is less than the board asked for, but I shall put it to them. Kindly send it on letterhead.
  - episodes:
      - channel: <team>
        lines:
          - me: Some boxes of pastries have come from head office. They are in the kitchen, please help yourselves.
          - who: <cast.shed>
            says: whats in the middle
          - me: Salted egg yolk.
          - who: <cast.shed>
            says: thought it was apricot. bit of a shock
          - who: <cast.grad>
            says: I've had three
          - who: <cast.books>
            says: Are these to be recorded as a gift or as a sample?
          - me: Just eat one.
          - who: <cast.shed>
            says: having another go now i know
  - episodes:
      - meeting: Slow stock
        who: [<cast.books>, <cast.sales>, <cast.shed>, <cast.brand>]
        place: Warehouse, aisle 6
        notes: >-
          Walked the aisle so that everyone had to look at it. 46 pallets have not moved in a year.

          Fondue sets: my order. Sell to a clearance buyer at cost or below, outside our stockists' towns.

          Egg cups: bundle with <project> as a gift with purchase.

          Odd cups without saucers: give to the charity that furnishes flats for refugees. <cast.shed.first> will drive
          them.

          <cast.sales.first> is sure that the tagines will come back. He has three months.
      - mail: Write-down
        who: <cast.boss>
        thread:
          - they: >-
              You have written down sixteen lines. The goods are not broken and do not go bad. Why are they worth less?
              In the factory we have stock from nine years ago and it is still at full value in the books.
          - me: >-
              Because here we pay for every pallet every week, and on these we have now paid more in rent than they cost
              to make. The auditor also requires it. The biggest line was my own forecast, and I have put a note on what
              I got wrong.
  - episodes:
      - dm: <cast.sales>
        lines:
          - they: Great news, I've sold 2,000 of the <project> mug in sage green!
          - me: We do not make it in sage green.
          - they: Not yet!
          - me: Minimum for a new colour is 5,000, and 14 weeks. What did you tell them?
          - they: Six weeks ish
          - me: Please ring them now, before they print anything.
          - they: They'll take 3,000 if they can have it to themselves. And they can wait
          - me: Then I will ask. But this is luck, not a method.
      - dm: <cast.plan>
        soon: y
        lines:
          - me: Could you do 3,000 in a new colour, if we pay for the glaze trial?
          - they: Should be OK
          - me: Is that yes, or should be OK?
          - they: It is yes if it can go in the kiln with the grey. Same temperature
          - they: What is sage? The dictionary says a wise old man
          - me: A grey-green leaf. I will send a colour chip.
  - episodes:
      - mail: New packaging declaration
        who: <cast.broker>
        thread:
          - they: >-
              From next year importers above a certain size must report the weight of all packaging they bring in, by
              material, and pay a charge on it. You are just above the size. You will need the weight of each box,
              sleeve, bag, tie and piece of tape for every item. Foam attracts much the highest rate. I am telling
              clients now because the factories generally say that they have this information, and it generally turns
              out that they do not.
          - me: >-
              Thank you. I will ask the factory, and we will weigh the main items ourselves to check. Could you send the
              form and the list of materials?
      - channel: <team>
        lines:
          - who: <cast.grad>
            says: Day 3 of weighing packaging. The 12 piece set has 31 separate bits in it
          - who: <cast.grad>
            says: Each cup is in a bag, in foam, in a box, in a box
          - who: <cast.care>
            says: People send me photos of the pile
          - who: <cast.shed>
            says: take the foam out and ill be sweeping up cups
          - me: >-
              We will try folded card on one item and drop it from a metre. If <cast.shed.first> can break it, the foam
              stays.
          - who: <cast.shed>
            says: ok. which item and how many can i use
  - episodes:
      - dm: <cast.ship>
        lines:
          - they: Vessel's in. Can't collect. No release from origin.
          - me: Why not?
          - they: Factory's forwarder is holding the bill. Unpaid local charge.
          - me: How much?
          - they: About the price of lunch. Storage here is 10 times that per day.
          - me: Who has to approve it over there?
          - they: Three people. One's at a wedding.
          - me: I know his assistant. Give me twenty minutes.
          - they: Released.
  - episodes:
      - mail: You're cheaper than I can buy it
        who: <cast.indie>
        thread:
          - they: >-
              I don't like to grumble but a woman stood in my shop for twenty minutes while I showed her the whole of
              <project>, and then ordered it on her phone in front of me. She showed me the price, she thought I'd be
              pleased for her. It's less than I pay you once I've added the tax. I've stocked you since you were one
              person and a van. Is there any point in my carrying on with it?
          - me: >-
              I am sorry, that is a horrible thing to happen. The website is selling at a loss for a promotion, and the
              law does not let me tell them what to charge. What I can do is give independent shops two colours that
              nobody online will have. Would you help me to choose them? I will also take back anything from that range
              you no longer want.
          - they: Well, that's something. Not mustard.
  - episodes:
      - mail: Visitors
        who: <cast.boss>
        thread:
          - they: >-
              A delegation from the city trade bureau will be in your area and may visit the office. Six people, perhaps
              nine. Date not fixed. Prepare a banner, a short speech and a photograph with local staff. They should see
              our goods in a famous store. Lunch should be Chinese, they will have had enough of the other kind.
          - me: >-
              Understood. I will have the banner made without a date. Please send their names in order of rank, and tell
              me if anyone does not drink or eat meat. The store does not allow groups to take photographs, so I will
              ask the buyer as a favour.
      - dm: <cast.boss>
        later: y
        lines:
          - they: Delegation is cancelled. Budget
          - me: The banner has just come.
          - they: Keep it. What does it say
          - me: Warmly Welcome Leaders to Inspect and Guide.
          - they: Store it flat. They may come later in the year
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.care>
            says: >-
              Three people this week say the <project> bowl gets too hot to hold in the microwave while the soup stays
              cold
          - me: Old bowls or new?
          - who: <cast.care>
            says: All had them a year or so. All use a dishwasher
          - who: <cast.qc>
            says: >-
              Then water is entering through the foot. Please weigh one, dry it in an oven for two hours, and weigh
              again.
          - who: <cast.grad>
            says: 412 g before, 403 after
          - who: <cast.qc>
            says: That is underfired. Send me the base numbers.
          - me: Replace all three now, <cast.care.first>, and search the old mails for "hot".
      - dm: <cast.care>
        soon: y
        lines:
          - they: Searched. Seven more over the year, all the same two base numbers
          - me: Any burns?
          - they: No, just annoyed. <cast.qc.first> says it was one kiln car near the door, about 300 bowls
          - me: Can we find who bought them?
          - they: The ones from our own site, yes. 84 people
          - me: >-
              Write to them with a replacement, and ask the shops to put up a card. I will ask <cast.lab.first> whether
              it must be reported.
  - episodes:
      - meeting: Trade fair stand
        who: [<cast.brand>, <cast.sales>, <cast.books>]
        place: Showroom
        notes: >-
          Same 24 square metres costs 14 per cent more, and they have moved us behind a pillar.

          Last time: 140 cards collected, 9 new accounts, 6 still ordering. <cast.books.first> says that it paid back in
          16 months.

          <cast.sales.first> says people think you have gone bust if you aren't there.

          Go, but take only <project> and two other ranges. Last time we showed everything and looked like a market.

          No hired plants. Tea served in our own cups.
      - todo: Ask the fair about the pillar
        soon: y
        text: >-
          Request the corner in hall 2 or a reduction. Mention that it is our sixth year. Get the exact size of the
          pillar in case we must use it as a shelf.
  - episodes:
      - dm: <cast.grad>
        lines:
          - they: I think I've done something bad. I sent the price list to a stockist and it had the hidden columns in
          - me: Which columns?
          - they: Cost. And what the big chain pays
          - me: Which stockist?
          - they: <cast.indie.first>
          - me: It could be much worse. I will ring him. From now on only PDF goes outside.
          - they: I'm so sorry
          - me: I once sent my own salary to the whole of the export department. Go and have lunch.
      - mail: That spreadsheet
        who: <cast.indie>
        thread:
          - they: >-
              Thanks for ringing. I'd like to tell you I hadn't looked, but I had. I've deleted it and I shan't say a
              word. I was surprised how little you make, to be honest, I'd always pictured you doing rather well out of
              me. I was less pleased to see what the big boys pay, but I suppose they don't ring up for one gravy boat.
              Tell the lad not to lose any sleep.
          - me: >-
              You are very good about it, thank you. Their price is for 400 cartons at a time. I will tell him, and send
              you the proper list as a PDF.
  - episodes:
      - mail: Breakage rate on single orders
        who: <cast.online>
        thread:
          - they: >-
              Damage on your dinner sets is running at 6.2 per cent against a category average of 2.5. Above 5 for
              another month and they get delisted automatically. It's nearly all the large plate, bottom corner. Your
              box is built for a pallet and we're putting it in a van by itself with a bag of dog food on top. We can
              overbox for a fee per unit or you can fix it at source. Let me know which.
          - me: >-
              Please overbox for now and charge us. We will make a postal version with corner protection, which will
              take about ten weeks to arrive. Could you send back five broken ones exactly as the customer received
              them? I would like the factory to see.
      - channel: <team>
        later: y
        lines:
          - who: <cast.shed>
            says: drop tests on the new postal box. 10 drops, corners edges faces. nothing broke
          - who: <cast.grad>
            says: Then he threw it down the stairs
          - who: <cast.shed>
            says: thats the real test
          - me: And?
          - who: <cast.shed>
            says: one saucer
          - me: Good enough. Please write down the ten drops, with photos, and I will send it to the customer.
  - episodes:
      - note: Shop visit, <project>
        text: >-
          Big branch by the station. We are on the bottom shelf, below their own brand.

          Two of six items have no price ticket. Display mug has a chip and somebody's coffee in it.

          Assistant says that people ask if it goes in the oven. It does, but it is only written underneath.

          Watched for 30 minutes. Nine people picked up a mug and all turned it over. Two put it down after reading
          the base. Price, or where it is made? Could not tell.

          Tidied the shelf. Was asked where the towels are.
  - episodes:
      - dm: <cast.brand>
        lines:
          - they: For the website, can we say "designed here"? Everyone else does
          - me: Who designed it?
          - they: Well I chose the colour
          - me: Mrs Wen designed it. She has been in the mould shop for thirty years.
          - they: I just think people like it better if it doesn't say China so big
          - me: I know they do. I would still like to try the truth, with her photograph.
          - they: OK. Sorry, that came out wrong
          - me: It's all right. Test both if you want.
      - channel: <team>
        later: y
        lines:
          - who: <cast.brand>
            says: The page about Mrs Wen and the mould shop is the most read thing we've ever put up
          - who: <cast.brand>
            says: Sales about the same either way, in fairness
          - who: <cast.plan>
            says: She has printed it and put it on the wall. She asks why you chose the photo with the old apron
          - who: <cast.care>
            says: Someone's written in to ask if she'd make a butter dish
          - me: Please thank her, and ask which photo she prefers. We can change it.
  - episodes:
      - mail: "Credit limit: kitchen shop group"
        who: <cast.books>
        thread:
          - they: >-
              The three-shop group in the suburbs has placed an order twice its usual size, and has not paid for the
              last two. Our credit insurer withdrew cover on them this week without giving a reason. In my experience a
              large order from a slow payer means that somebody else has stopped supplying them. <cast.sales.first> says
              the owner is a great character and has a boat. I recommend that we do not ship.
          - me: >-
              I agree. Offer to send a third of it for payment in advance, and I will ring the owner myself so that it
              is done with respect. Please check that our terms say the goods remain ours until paid for, and that he
              signed them.
  - episodes:
      - mail: Possible stoppage at the terminal
        who: <cast.freight>
        thread:
          - they: >-
              A quick one to put on your radar. The crane drivers have voted for action and talks are going about as
              well as you'd expect. Nothing's been called yet. You've two boxes on the water that could be caught. I can
              divert to the next port and bring them by rail, which adds five days and a fair bit of money for certain,
              or leave them, and it's either nothing or three weeks. I need to know by <soon.near>, when the manifest
              closes.
          - me: >-
              Divert the one with <project>, because we are nearly out. Leave the other, which is mostly stock that we
              have plenty of.
      - dm: <cast.ship>
        later: y
        lines:
          - they: Strike's off. Settled overnight.
          - me: And our diverted box?
          - they: On a train. The one we left has already been delivered.
          - me: Of course.
          - they: Rail bill to follow. <cast.books.first> wants a cost code.
          - me: Put it under freight, with a note that it was my decision.
  - episodes:
      - page: Signing a sealed sample
        text: >-
          Look at it in the light box and then by the window. Compare with the last sealed sample, never with a
          photograph.

          Put it on the glass shelf and press the rim to see if it rocks.

          Fill it, pour from it, and wash it. Try the lid in every position.

          Sign and date three: one for us, one for <cast.qc.first> and one for the production line.

          For variable glazes also sign the lightest and the darkest that we will accept. Whatever we sign as the limit,
          most of the order will be near it.
  - episodes:
      - dm: <cast.boss>
        lines:
          - they: Next year's target. Plus 30 per cent
          - me: The market here is growing by 2.
          - they: The other overseas offices have accepted
          - me: Did they reach this year's?
          - they: That is a separate matter
          - me: I can show you 9 with names of customers beside it. 14 if we get a second hotel group.
          - they: Write 20. I will remember that you said 14
          - me: All right. I will show both figures, with the customers listed under each.
          - they: Send the table
  - episodes:
      - mail: "Factory audit: working hours"
        who: <cast.chain>
        thread:
          - they: >-
              Your factory's social audit has come back amber. Fire and wages fine. The issue is hours: packing section
              did 68 a week for five weeks running, and twelve people had no rest day for 20 days. I need a corrective
              action plan signed by the factory manager by <soon>. Repeat finding next time goes red and I can't place
              orders.
          - me: >-
              You will have the plan, and I do not dispute the finding. I must mention that those five weeks were when
              your order was doubled and brought forward by a month. I accepted that, so it is my responsibility. The
              plan will say that we need ten weeks for any increase above a quarter, and I will have to hold to it.
          - they: Noted. Put it in, I'll show it to my planner.
  - episodes:
      - dm: <cast.care>
        lines:
          - they: A man's sent a photo of his pan lid in about a thousand bits. It went off by itself in the cupboard
          - me: Is he hurt?
          - they: No. He thinks it's a poltergeist or that we're criminals
          - me: Toughened glass can do that, from a chip weeks earlier. It is rare. How many have we had?
          - they: Two in four years, out of 30,000ish
          - me: >-
              Send a new lid, and explain without saying that it is his fault. Keep the batch number in the safety log.
          - they: He'd like a steel one
          - me: So would I. I'll ask.
  - episodes:
      - mail: Idea!!
        who: <cast.sales>
        thread:
          - they: >-
              Been thinking in the car. A woman with 200,000 followers who does videos of her fridge has messaged asking
              for the whole of <project> for free, plus a fee, and she'll do three posts. I think it could be huge! Her
              kitchen's amazing. My daughter says she's a bit over but my daughter says that about everything. Can I say
              yes? I've sort of said probably.
          - me: >-
              Send the goods and no fee, with a discount code so that we can count. She must mark it as a gift. If the
              code brings fifty orders we can talk about paying for the next one.
      - dm: <cast.brand>
        later: y
        lines:
          - they: "Fridge lady's code: 7 orders"
          - me: And the retired teacher who reviews teapots?
          - they: 61. He's got 3,000 followers and films it on the floor
          - me: What did we send him?
          - they: Nothing, he bought it. He says the spout is "nearly right"
          - me: Ask him what would make it right. I am serious.
  - episodes:
      - meeting: Forecast for the factory shutdown
        who: [<cast.ship>, <cast.sales>, <cast.books>]
        place: Meeting room
        notes: >-
          Planning ahead for the next long holiday. The factory closes for three weeks, and in practice it is six before
          quality is normal, since some workers do not return.

          Order ten weeks of extra cover on the top 40 items only. Last time we did it for everything and still have
          some.

          Nothing new is to be made in the last week before or the first two after.

          <cast.ship.first> will book space early. <cast.books.first> warns that cash will be at its lowest just then.

          <cast.sales.first> to get real numbers from customers, in writing.
home_sagas:
  - firm: Chaozhou Riverside Eye Hospital
    learn:
      key: father's eyes
      value: father had a cataract operation at home in Chaozhou, and a cousin looked after him
    episodes:
      - chat: <cast.cousin>
        lines:
          - they: I'm not supposed to tell you this
          - they: >-
              Your father poured tea on the table beside the cup. Twice. I took him to be checked and it's cataracts,
              both eyes, the left is bad
          - me: How long has he known?
          - they: Since last year. He said you're busy and flights are expensive
          - me: He reads my messages every day
          - they: He holds the phone against his nose. Or I read them to him
      - chat: <cast.ba>
        soon: y
        lines:
          - me: Ba, I have heard about your eyes. Don't blame <cast.cousin.first>.
          - they: It is a small matter. Everybody my age has it.
          - me: Then everybody has the operation. I will come back for it.
          - they: You will not. It takes fifteen minutes. You would fly a whole day to sit in a corridor.
          - they: The child has school. Do your work properly.
          - me: Then I choose the hospital.
          - they: Not the expensive lens.
      - mail: "Your father's operation: questions from family"
        who: <outsider>
        thread:
          - me: >-
              I am writing from overseas about my father, who has given permission for you to speak with me. He lives
              alone, on the fourth floor with no lift, and takes tablets for blood pressure. He will tell you that he
              needs no help. What care will he really need afterwards, and is the more expensive lens better for him?
          - they: >-
              We will do the left eye first, as a day case. For a man who mainly reads and walks, the standard lens with
              spectacles is entirely suitable, and I would choose it for my own father. He will need someone with him
              the first night, and three kinds of drops four times a day. He must not lift, bend low or get water in the
              eye for two weeks. Patients who live alone usually do well with the surgery and badly with the drops.
      - chat: <cast.partner>
        later: y
        lines:
          - me: It is happening now. I can't do anything, I keep looking at the clock
          - they: Eat something
          - me: I should have gone
          - they: Maybe. When my mother was in hospital I did not go either
          - me: Do you still think about it?
          - they: "Yes"
          - they: I will collect <my.child.name>. Stay by the phone
      - group: <family>
        lines:
          - who: <cast.cousin>
            says: All done! He's home with a plastic shield on, telling me I'm cutting the ginger wrong
          - me: Thank you. Thank you. I've made a chart for the drops, can you print it large?
          - who: <cast.ba>
            says: The doctor was very young.
          - who: <cast.ba>
            says: The kitchen wall is filthy. Nobody told me.
          - who: <cast.cousin>
            says: I told you for two years
      - chat: <cast.cousin>
        lines:
          - me: I want to send you something for all the days you took off
          - they: Don't. I'll be angry
          - me: Then what can I do?
          - they: >-
              I don't mind doing it. I mind a little that he tells the neighbours about you the whole time and I'm the
              one standing there with the drops
          - me: I didn't know that. I'm sorry
          - they: It's ok. I just wanted to say it once. Second eye is in two months
      - chat: <cast.ba>
        later: y
        lines:
          - they: I have looked again at the photographs you sent this year.
          - me: All of them?
          - they: The child has lost teeth. You have white hairs on the left side.
          - me: I have had them a while.
          - they: Eat black sesame. Sleep earlier.
          - me: Ba, please say thank you to <cast.cousin.first>. In words.
          - they: She knows.
  - firm: <Bright Bridge|Little Lantern|Four Seas> Chinese School
    fee: <120|140|160>
    learn:
      key: child's Chinese
      value: <my.child.name> has left the weekend character class for a drama class in Mandarin at <saga.firm>
    episodes:
      - mail: <my.child.name>'s progress
        who: <outsider>
        thread:
          - they: >-
              I am writing because <my.child.name> has not handed in the character homework for four weeks, and scored 3
              out of 20 in dictation. In class <my.child.she> understands everything but answers in English. Last lesson
              <my.child.she> told me that there is no point because phones can do it. This is a common age for children
              to give up. We find that progress depends mostly on the home, and suggest thirty minutes of copying each
              day.
          - me: Thank you for telling me. I was told that there was no homework. We will talk about it at home.
      - chat: <cast.partner>
        soon: y
        lines:
          - me: Four weeks of homework was behind the radiator
          - they: I know. I found it last week
          - me: And you said nothing?
          - they: I hated copying too. And I lived there
          - me: In ten years <my.child.she> will not be able to talk to my father
          - they: They do not talk now. Only hello, and showing the teeth
          - they: Shouting in Chinese will not make <my.child.her> like Chinese
      - chat: <cast.mate>
        lines:
          - me: Did yours keep it up?
          - they: Older one no. I forced her till 13, tears every week, now she won't order in a restaurant
          - they: Younger one I gave up on. He got addicted to some cartoon about cultivators and reads better than me
          - me: So the method is to give up
          - they: The method is they need something they want that's only in Chinese
          - they: And forget handwriting. When did you last write anything by hand
      - note: What <my.child.name> said
        text: |-
          In the car, not looking at me.
          It is on the same morning as everyone's parties.
          The other children have grandmothers at home and are better.
          "You're only cross in Chinese. You're funny in English." I did not know that.
          Likes: the Monkey King, doing voices, the snack.
          Try: I read one chapter aloud at bedtime, with voices, and do not correct anything.
      - mail: Changing class
        who: <outsider>
        thread:
          - me: >-
              I would like to take <my.child.name> out of the character class. I see that you also have a drama group
              after school, which is doing the Monkey King. Is there a place? I understand that there will be less
              writing, and we accept that.
          - they: >-
              There is a place, as we are short of demons. I must tell you frankly that children who leave the character
              class seldom return to it, and <my.child.she> will not be ready for the graded exam. But they do have to
              learn their lines from the script. The term is <saga.fee>, by card on our website.
      - paid: <saga.firm>
        costs: <saga.fee>
        category: education
        text: Drama group, one term
      - group: <family>
        later: y
        lines:
          - me: "Video: <my.child.name> as Second Demon. Eight lines, all from memory."
          - who: <cast.cousin>
            says: So fierce!! And such a foreign accent, it's adorable
          - who: <cast.ba>
            says: The third tone is wrong throughout.
          - who: <cast.ba>
            says: Tell the child that the demon should hold the spear lower. I will demonstrate on the next call.
          - me: <my.child.name> says when?
  - firm: Engineers Registration Board
    fee: <310|360|420>
    learn:
      key: partner's registration
      value: their partner passed the technical part of the engineers' assessment and is resitting the interview
    episodes:
      - chat: <cast.partner>
        lines:
          - they: Letter from the board. They will accept my degree
          - me: At last!
          - they: But not my experience, unless each project is signed by my supervisor
          - me: Old Director Ma? He must be 80
          - they: 83. The institute has been merged twice
          - they: Seven bridges. They are all still standing, they could go and look
          - me: We will find him
      - mail: Evidence of overseas experience
        who: <outsider>
        thread:
          - me: >-
              I am helping my partner with his application, and he has listed me as his contact. His design institute no
              longer exists under that name, and one of his two supervisors has died. The other is retired and does not
              read English. Would you accept a statement in Chinese with a certified translation, together with drawings
              that carry my partner's name in the title block?
          - they: >-
              Thank you for your enquiry. A translated statement is acceptable if the referee's own qualification is
              shown. Drawings may be submitted in support. Please note that the career report must describe what the
              applicant personally did. Reports from some countries tend to say "we" throughout, and are returned for
              that reason. The assessment fee of <saga.fee> is paid on submission.
      - chat: <cast.cousin>
        later: y
        lines:
          - they: Found your Director Ma! He's in a care home near the west lake, sharp as anything
          - they: >-
              He remembered <cast.partner.first> straight away. Said he was the only one who checked the sums of his
              superiors
          - me: Did he sign?
          - they: All seven, and stamped them. Then he wrote two more pages nobody asked for
          - me: What do I owe you for the taxi
          - they: Stop it
      - paid: <saga.firm>
        costs: <saga.fee>
        category: education
        text: Assessment fee for <cast.partner.first>
      - chat: <cast.gate>
        lines:
          - me: >-
              May I ask a favour? Could you read <cast.partner.first>'s report, only for the English? It is 14 pages
              about bridges
          - they: Of course!
      - chat: <cast.gate>
        lines:
          - they: >-
              OK the English is fine. But he says "some small contribution was made to the foundation design". What did
              he do?
          - me: He designed the foundation.
          - they: Then he has to say so! Here if you say small they believe you
          - me: He says it feels like boasting.
          - they: Tell him to keep going until he feels slightly sick, that's about the right level
      - chat: <cast.partner>
        later: y
        lines:
          - they: Result. Technical, pass. Interview, not yet
          - me: Oh. What did they say?
          - they: >-
              "Did not demonstrate challenging a client." They asked what I would do if I disagreed. I said I would
              check my calculation again
          - me: That is the right answer
          - they: Not here. Can resit in six months
          - me: Are you all right?
          - they: I am going to walk a bit. Don't wait for dinner
      - note: For the resit
        text: >-
          He came here for my job. I should say that I know this, and not only think it.

          He did challenge a client, over the pier at the east crossing, and was moved off the project for it. He has
          never counted it because he lost.

          <cast.gate.first>'s brother-in-law is an engineer and will do a practice interview.

          I take over the school run on two more days.

          Do not ask how the studying is going.
  - firm: <Sprocket|Jumping Bean|Cloud Nine> Party Rooms
    fee: <180|210|240>
    learn:
      key: birthday party
      value: gave <my.child.name> a first party with classmates, at <saga.firm>
    episodes:
      - chat: <cast.gate>
        lines:
          - me: >-
              <my.child.name> wants a birthday party "like normal people". Last birthday we had noodles at home. It
              seems this did not count, and a party is owed. What is normal?
          - they: >-
              Ha! Two hours, about ten kids, one activity, beige food, cake, and a bag of plastic junk to take home
          - me: And what do I cook for the parents?
          - they: Nothing. They leave
          - me: They leave their children with a stranger and get no food?
          - they: It's the whole point
      - mail: Party for ten children
        who: <outsider>
        thread:
          - me: >-
              I would like to book a party for ten children of about <my.child.age>. Could you tell me what is included?
              One child cannot have nuts and one eats only halal. May we bring some food of our own? Also, is it usual
              to invite the whole class? I do not want to offend anybody.
          - they: >-
              Lovely! Our standard package is <saga.fee> for ten, paid on the day, with an hour of games, a host and a
              tea. The kitchen is nut free and we can do everything vegetarian. You're welcome to bring a cake and
              extras as long as there's an ingredients list. Ten is perfectly normal. Just don't hand the invitations
              out in front of the others!
      - chat: <cast.partner>
        lines:
          - me: Only four have replied. What if nobody comes
          - they: Then we have six spare bags
          - me: I am serious
          - they: I know. You checked your phone in the night
          - me: Should I make dumplings? <my.child.name> said please don't bring anything weird
          - they: Make them. Leave them in the car. Decide there
      - chat: <cast.gate>
        lines:
          - me: Six people have not answered. Have I done something wrong?
          - they: No!! Nobody ever answers. I haven't answered and we're definitely coming
          - me: You are one of the six.
          - they: See
          - they: I'll give the class chat a kick
      - event: <my.child.name>'s party
        place: <saga.firm>
        costs: <saga.fee>
        category: family
      - group: <friends>
        lines:
          - who: <cast.gate>
            says: Lovely party! Mine was sick in the car, always the sign of a good one
          - me: Twelve came. One was a brother whom nobody had mentioned.
          - who: <cast.mate>
            says: Did the dumplings come out of the car
          - me: Three fathers stayed and ate them in the car park. Sixty.
          - who: <cast.shuttle>
            says: and i wasnt invited
          - me: <my.child.name> said it was "quite normal". I am very proud.
  - firm: <Greenway|Parkview|Elm Court> Building Management
    learn:
      key: neighbour
      value: has made peace with the downstairs neighbour about cooking smells, and had the kitchen fan mended
    episodes:
      - mail: A reminder to residents
        who: <outsider>
        thread:
          - they: >-
              We have received a complaint regarding strong cooking odours in the stairwell, said to come from your flat
              in the evenings. While we celebrate the diversity of our residents, we would remind you that under your
              lease you must not cause a nuisance to others. Please be mindful when preparing ethnic foods and consider
              keeping a window open. No further action will be taken at this stage, but a note has been placed on your
              file.
      - chat: <cast.mate>
        soon: y
        lines:
          - me: Look at this. "Ethnic foods." It was cabbage and garlic
          - they: I got the same letter my first year. I ate sandwiches for a month and cried
          - me: I feel like everyone on the stairs is looking at me
          - they: >-
              Two separate things. The letter is rude, make them take it back. But check your fan, the fans here are
              toys
          - me: It makes a lot of noise
          - they: Noise is not suction. Hold a tissue to it
      - chat: <cast.partner>
        lines:
          - they: Took the cover off the fan. The duct is not connected to outside
          - me: Where does it go?
          - they: Into the space above the ceiling. Then I think down the pipe shaft
          - me: To downstairs?
          - they: To her bedroom cupboard, by my estimate
          - me: For three years?
          - they: I have made a drawing
      - mail: Kitchen extractor, and your letter
        who: <outsider>
        thread:
          - me: >-
              We have found that our extractor duct was never connected to the outside wall and discharges into the
              shared shaft. A drawing and photographs are attached. This is a defect of the building, and also a fire
              risk. Please repair it. I would also like the note removed from our file, and I would ask you not to use
              the words "ethnic foods" to anybody again. All food belongs to some people. The smell would have been the
              same from bacon.
          - they: >-
              Thank you for the very detailed drawing. A contractor has been instructed and will check the other flats
              on your side. The note has been removed. I am sorry if any offence was caused by the wording, which is
              from a template.
      - note: Downstairs
        text: |-
          Went down with oranges. Mrs Halloran, about 75.
          She showed me the cupboard. All her coats smell of our dinner. I would have complained too, and sooner.
          She never said "ethnic". She wrote "frying". She has kept a copy and insisted that I read it.
          She had been too embarrassed to knock.
          Offered to pay for cleaning the coats. Refused. She would like to know what the one with star anise is.
      - chat: <cast.partner>
        later: y
        lines:
          - they: Fan is connected. Tissue stays up
          - me: And downstairs?
          - they: She has returned the bowl. With scones in it
          - me: Now we must return the bowl with something
          - they: I can take it down next time we make the beef
          - me: Yes. Not too much chilli for her
  - firm: <Eastside|Victoria Park|Harbour> Badminton Club
    fee: <30|36|42>
    learn:
      key: badminton
      value: plays doubles in the club tournament at <saga.firm>, after a long time of only booking courts
    episodes:
      - chat: <cast.shuttle>
        lines:
          - they: club tournament. ive put us in the doubles
          - me: I have not played a match since university
          - they: you played for your university??
          - me: For my department. In China that is nothing, my aunt is better than me
          - they: im putting us in division b then
          - me: Please put C
      - paid: <saga.firm>
        costs: <saga.fee>
        category: leisure
        text: Tournament entry and shuttles
      - chat: <cast.shuttle>
        lines:
          - they: can i say something about practice
          - me: Of course
          - they: when i miss one you say "never mind" in a way thats much worse than swearing
          - me: I am sorry. What should I say?
          - they: tell me what i did
          - me: You stand in the middle, you hold it like a frying pan and you watch my shot instead of them.
          - they: ok wow. that was all ready to go
      - event: Doubles tournament
        place: <saga.firm>
      - group: <friends>
        lines:
          - who: <cast.shuttle>
            says: won 3 lost 1. out in the semi
          - who: <cast.gate>
            says: That's brilliant! Who beat you?
          - me: A married couple with a combined age of 138. They did not run at all.
          - who: <cast.shuttle>
            says: he had a knee brace on each knee
          - who: <cast.mate>
            says: Never play old people. They know where it's going
          - me: I cannot lift my arm. I have not thought about work for five hours.
      - chat: <cast.shuttle>
        lines:
          - they: the old couple want us for their league team. every week
          - me: I can't promise every week, the factory rings in the evenings
          - they: what happens if you dont pick up for an hour
          - me: I don't know. I have never tried
          - they: ill say every other week
          - me: Say every week. I will put the phone in the shoe bag
  - firm: Corner Stores
    episodes:
      - group: <family>
        lines:
          - who: <cast.ba>
            says: "Article: Seven Foods That Must Never Be Eaten Together. Number Four Has Killed Many."
          - who: <cast.cousin>
            says: Uncle that's the same one as last month
          - who: <cast.ba>
            says: Last month it was six.
          - me: Ba, we have eaten number four every week of my life. You cooked it.
          - who: <cast.ba>
            says: Read it anyway when you have time.
          - who: <cast.ba>
            says: Is the child wearing a vest?
          - me: Yes, Ba.
  - firm: <Golden Ox|Sea Bridge> Parcels
    fee: <46|58|64>
    episodes:
      - chat: <cast.cousin>
        lines:
          - me: I'm sending a box. Fish oil for Ba, the hand cream for your mother, shoes for your boy. What else?
          - they: Nothing! We can get everything here now, and faster
          - they: Maybe two of that chocolate
          - they: Check the shoes aren't made here, last time he was so disappointed
          - me: They are made 40 km from your house
          - they: Cut the label out
      - paid: <saga.firm>
        costs: <saga.fee>
        category: gifts
        text: Parcel to Chaozhou
      - chat: <cast.ba>
        later: y
        lines:
          - they: The box has come. You have wasted money again.
          - me: Are you taking the fish oil?
          - they: I have put it in the glass cabinet where visitors can see.
          - me: It is for swallowing, Ba. It has a date on it.
          - they: The box is good strong cardboard. I have kept that too.
  - firm: Corner Stores
    episodes:
      - chat: <cast.gate>
        lines:
          - me: >-
              The teacher wrote that <my.child.name> is "a real character who is never short of something to say". Is
              this good?
          - they: Ah
          - they: It means talks in class
          - me: And "is beginning to explore fractions"?
          - they: Can't do fractions
          - me: Why do they not say so?
          - they: They think they have!
      - note: School report, translated
        soon: y
        text: >-
          Talks too much. Cannot do fractions. Handwriting is bad.

          "Kind to younger children" is really what it says, according to <cast.gate.first>, and they don't put it for
          everyone.

          There is no rank in class. Stop asking.

          Fractions: ten minutes after dinner, with real cake or oranges. <cast.partner.first> will do it, as I become
          impatient.

          Praise the kindness first.
  - firm: <Hillcrest|Station Road> Parking Services
    episodes:
      - mail: Appeal against a parking notice
        who: <outsider>
        thread:
          - me: >-
              I received a notice for not paying at the shopping centre. I attach my receipt, which shows that I paid
              for the full time. I typed the letter O in my number plate where it should be a zero. The machine accepted
              this. I have parked there every week for three years and have always paid. Please cancel the notice.
          - they: >-
              We have considered your appeal. It is the motorist's responsibility to enter the registration correctly.
              However, as a payment has been located, on this occasion the notice has been cancelled and there is
              nothing to pay. This should not be taken as a precedent.
      - chat: <cast.partner>
        lines:
          - me: I won the parking appeal
          - they: How long did you spend
          - me: Two evenings
          - they: The fine was less than one hour of your salary
          - me: That is not the point
          - they: OK. Can you buy rice on the way
  - firm: <Jade Garden|Lucky Harbour|Old Shantou> Restaurant
    fee: <78|92|108>
    episodes:
      - chat: <cast.mate>
        lines:
          - they: New place. The cook is from your town, really from there, I heard him shouting
          - me: Does he do the rice rolls with the peanut sauce?
          - they: Not on the menu. You have to ask in dialect
          - me: I have not spoken it to anyone but Ba for three years
          - they: I'm paying this time, don't start
      - event: Lunch with <cast.mate.first>
        meal: lunch
        place: <saga.firm>
        costs: <saga.fee>
        category: dining
      - chat: <cast.mate>
        lines:
          - they: You went to the toilet and PAID
          - me: You did it last time
          - they: That's an old trick, I'm ashamed I fell for it
          - me: He went to the same middle school as me. I nearly cried into the soup
          - they: I saw. I pretended it was the pepper
  - firm: Corner Stores
    episodes:
      - chat: <cast.partner>
        lines:
          - me: Why is there another box of plates in the hall
          - they: You brought it
          - me: Those are seconds, they were going to be thrown away
          - they: We are three people. I counted 94 plates
          - they: <my.child.name> has never seen two that match
          - me: I will take some to the school fair
          - they: OK. Until then I will put the box under our bed
  - firm: <my.school>
    episodes:
      - mail: "Culture week: could you help?"
        who: <outsider>
        thread:
          - they: >-
              We're holding a culture week and wondered if you might come and talk to the class for twenty minutes about
              China. Anything would be wonderful: traditional dress, dragons, calligraphy, perhaps some fortune cookies?
              <my.child.name> was a little shy when I mentioned it but I'm sure would be very proud. We have a
              projector, which sometimes works.
          - me: >-
              I would be happy to. I do not own traditional dress and first saw a fortune cookie here. But my home town
              makes a large part of the world's cups, and I could bring wet clay, a mould, and a film of my father's
              kiln. Each child can look under a mug at home and find where it came from. Let me ask <my.child.name>
              first, and I will confirm.
          - they: Oh, that's so much better. Sorry about the cookies!
      - chat: <cast.partner>
        lines:
          - me: <my.child.name> agrees to the talk on conditions
          - they: Which
          - me: No singing, no baby photographs, and I must not say "in China children do more homework"
          - they: That is reasonable. Which day? I can help carry
          - me: Not fixed yet. I will ask the teacher
  - firm: Corner Stores
    episodes:
      - chat: <cast.mate>
        lines:
          - they: Have you two decided? About staying
          - me: The contract is renewed each year so we decide each year not to decide
          - they: That's what we did. Then one day the kids were from here
          - me: >-
              When I go back I can't even pay for a taxi, all the apps have changed. When I am here I am the Chinese one
          - they: "Yes"
          - me: That's all? Yes?
          - they: It doesn't get solved. Buy a proper sofa, you've had that folding thing for three years
  - firm: <Rootstock|Potting Shed> Garden Centre
    fee: <22|28|35>
    episodes:
      - chat: <cast.ba>
        lines:
          - me: I want to grow garlic chives on the window ledge. The ones here have no taste.
          - they: Use a deep pot. Do not cut the first growth. Water with the water from washing rice.
          - they: I will post you seeds.
          - me: You can't, Ba, it's not allowed. They have dogs at the airport.
          - they: For chives?
          - me: I will find some here.
      - paid: <saga.firm>
        costs: <saga.fee>
        category: home
        text: Trough, compost and garlic chive plants
      - chat: <cast.ba>
        later: y
        lines:
          - me: Photo. What do you think?
          - they: Thin.
          - they: They need more sun. But they are alive. Your mother's were also thin the first year.
          - me: I didn't know that.
          - they: She blamed the pot.
  - firm: <my.garage>
    fee: <95|120|140>
    episodes:
      - chat: <cast.partner>
        lines:
          - they: I have reversed into the post at the supermarket
          - me: Are you hurt?
          - they: At 3 km per hour. Only the light is broken
          - me: Never mind. Can you still drive it?
          - they: Yes. I will take it to <my.garage>
          - they: <my.child.name> has promised not to tell you, so please be surprised
      - paid: <my.garage>
        costs: <saga.fee>
        category: transport
        text: Rear light unit
