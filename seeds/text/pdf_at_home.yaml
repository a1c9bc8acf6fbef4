pdfs_at_home:
  - from: <my.household_firms.home>
    file: contents-policy-wording.pdf
    title: Your contents policy wording
    mail: >-
      We have rewritten our policy booklet in plainer language. Your cover and your premium have not changed, and you
      do not need to do anything. Please keep this copy in place of the old one.
    pages:
      - >-
        Contents insurance. Policyholder: <me>. Policy HC<10000..99999>.


        What is covered. Your belongings inside the home, against fire, theft, storm, flood and water escaping from
        pipes or appliances. We replace items as new, except clothes and linen, for which we deduct for wear. Food in
        a freezer is covered after a power cut of more than six hours.
      - >-
        What is not covered. Wear and tear, damp, insects and damage by pets. Theft when there is no sign of forced
        entry and the home was lent or let. Any loss after the home has been empty for more than <30|45|60> days in a
        row. Bicycles and phones away from the home, unless your schedule lists them.
      - >-
        Making a claim. Stop further damage if you safely can. Report a theft to the police within 24 hours and keep
        the reference. Photograph damaged items and do not throw them away until we agree. Tell us within 30 days. The
        excess shown in your schedule is taken off each claim, and is doubled for escape of water.
  - from: Brennock Appliances
    file: brennock-wm7140-manual.pdf
    title: WM 7140 washing machine, instructions for use
    mail: >-
      Thank you for your enquiry. A copy of the instructions for your model is attached. Printed copies are no longer
      available for this range. This request has now been closed.
    pages:
      - >-
        Programmes. Cottons 40 or 60: up to 7 kg, 2 h 35. Eco: up to 7 kg, 3 h 40; it takes longer because it soaks at
        a lower temperature. Synthetics: 3 kg, 1 h 20. Wool: 1.5 kg, 45 min, spin limited to 800. Quick: 2 kg of
        lightly soiled items, 28 min. The time shown is an estimate and may change during the wash.
      - >-
        Care. Leave the door and drawer ajar between washes. Wipe the fold of the door seal weekly. Once a month run
        Cottons 90 with the drum empty. Every three months, unplug the machine, open the flap at the lower right,
        drain through the small hose and unscrew the pump filter. Remove coins and fluff, and screw it fully home.
      - >-
        Problems. Machine moves when spinning: level the feet and tighten the locknuts. Clothes still wet: the load
        was unbalanced, so add a towel and spin again. White marks: use less powder. Door will not open: wait two
        minutes after the end. To release the child lock, hold Temp and Spin together for three seconds.
  - only: not student
    from: Longacre Pensions
    file: pension-annual-guide.pdf
    title: Your yearly guide to your pension
    mail: >-
      This year's member guide is attached. It is for information only. For your security it does not show your
      balance, which you can see by signing in. We will never phone you to suggest moving your savings.
    pages:
      - >-
        The year in brief. The Balanced Fund, in which most members are invested, returned <3..7>.<1..9>% after
        charges. Shares rose in the first half and gave some of that back. Bonds were little changed. At the year end
        the fund held 58% shares, 31% bonds, 7% property and 4% cash. Past returns are not a guide to future ones.
      - >-
        Charges. The yearly charge is 0.<35..55>% of your savings and is taken automatically. There is no fee for
        changing funds. In the ten years before your chosen retirement date we gradually move savings to lower-risk
        funds, so it matters that we hold the right date.
      - >-
        Things to check. Four in ten members have not told us who should receive their savings if they die. A will
        does not always settle this. Check also that we have a personal mail address for you, and whether you have
        pensions from earlier jobs that you have lost track of.
  - from: <my.bank>
    file: account-terms-changes.pdf
    title: Changes to your account terms
    mail: >-
      We are making some changes to our personal account terms in two months' time. A summary is attached. If you are
      happy with them you need do nothing. If not, you may close your account without charge.
    pages:
      - >-
        Section 6, payments. Where we suspect that you are being deceived, we may now delay a payment for up to three
        working days while we make enquiries. We will tell you unless the law prevents us. Section 9, statements.
        Paper statements will be sent quarterly instead of monthly. Online statements are kept for seven years.
      - >-
        Section 12, cards. Replacement cards will no longer have raised numbers, and have a notch on one edge to help
        you find the right way round. Section 15, unused accounts. An account with no activity for three years may be
        made dormant. The money remains yours. We have also renumbered some sections and corrected typing errors.
  - from: <home.dentist>
    file: looking-after-your-gums.pdf
    title: Looking after your gums
    mail: >-
      We are sending our updated advice sheet to all patients, as the guidance on rinsing has changed since many of
      you first joined us. There is no need to reply.
    pages:
      - >-
        Brush for two minutes, last thing at night and at one other time, with a fluoride toothpaste. Angle the
        bristles towards the gum and use small movements. Spit, but do not rinse, as water washes the fluoride away.
        If you use mouthwash, do so at a different time of day. Wait half an hour after fruit juice or wine before
        brushing.
      - >-
        Clean between the teeth once a day, before brushing. Use the largest small brush that fits without force; most
        people need two sizes. Bleeding is common for the first ten days and is a reason to continue. Contact us if it
        lasts beyond three weeks, if a tooth feels loose, or if an ulcer has not healed in that time.
  - from: <my.household_firms.water>
    file: water-quality-report.pdf
    title: Drinking water quality in <home.district>
    mail: >-
      Each year we publish the results of tests on the water in your supply zone. This year's report is attached. This
      is not a bill.
    pages:
      - >-
        We took <410..690> samples from customers' taps in your zone. All but two met every standard. One showed
        raised iron after a burst main, and was clear when retested. The other was traced to a dirty tap in the
        property concerned. Average results: pH 7.<2..8>, chlorine 0.4 mg/l, nitrate <6..18> mg/l.
      - >-
        Common questions. Water that looks milky and clears from the bottom up contains only air. A taste of chlorine
        fades if a covered jug is kept in the fridge. Older buildings may have lead pipes, which are dull grey and
        soft; we will test free of charge. A toilet that runs constantly can waste 300 litres a day.
  - from: <home.transit>
    file: network-changes.pdf
    title: Proposed changes to routes in <home.district>
    mail: >-
      You are receiving this because you have a registered travel card. The attached leaflet explains what we are
      proposing for your area. No decision has been made.
    pages:
      - >-
        Why change? Journeys in the morning peak are still below their level of five years ago, while weekend travel
        is up by <11..19>%. Route 14 spends a third of its time in traffic on the bridge and fewer than two in three
        of its buses run on time. The proposals use the same number of vehicles and drivers as now.
      - >-
        Route 14 would be split in two at the station. Through passengers would change there at no extra fare. Route
        31 would run every 12 minutes instead of 20, and serve the hospital. Route 52 would be withdrawn. About 140
        people a day would have more than 400 metres further to walk, and we particularly want to hear from them.
  - from: <home.district> Library
    file: three-local-walks.pdf
    title: Three walks around <home.district>
    mail: >-
      The local history group's walks leaflet is out of print, so we are sending it to everyone on the library's
      mailing list. It prints best on both sides of one sheet.
    pages:
      - >-
        Walk 1, Trades (3 km, level). Start at the library steps. Turn left and look up at the hoist above
        <home.hardware>, once a grain store. Take the second passage on the right. The grooves in the corner stone
        were worn by cart wheels. Continue to the old fire station, and return past <home.bakery>.
      - >-
        Walk 2, Water (5 km, some steps). From the main gate of <home.park>, follow the dip in the grass, which marks
        a buried stream. It can be heard through the grating by the tennis courts. Leave by the north gate and keep
        downhill to the pump house. The path is muddy after rain.
      - >-
        Walk 3, The View (4 km, steep). Climb the 112 steps behind <home.pub> and turn right along the reservoir wall.
        The bench at the far end faces the centre of <persona.city>. Come down through the cemetery, which is locked
        at dusk. There are no toilets on this route.
  - only: not owner
    from: <home.agent>
    file: tenant-handbook.pdf
    title: Tenant handbook for <home.building>
    mail: >-
      Please find attached the new edition of our handbook. It does not alter your tenancy agreement. We would draw
      your attention to the section on condensation.
    pages:
      - >-
        Repairs. Report all repairs through the web form, with a photograph. Emergencies (no water, no power, a leak
        that cannot be contained, a door that will not lock) are attended within 24 hours, urgent repairs within five
        working days and others within 28. Light bulbs, batteries and blockages caused by hair or fat are your
        responsibility.
      - >-
        Condensation. Cooking, washing and breathing put several litres of water into the air each day. Use lids on
        pans, run the fan after showers, and keep furniture a hand's width from outside walls. Report any mould that
        returns after cleaning. We will give at least 24 hours' notice of a visit.
      - >-
        Living here. Please keep noise down between 11pm and 7am. Ask before painting or fixing anything heavier than
        a picture. Short-term letting is not allowed. When you leave, the flat is compared with the inventory,
        allowing for fair wear and tear.
  - only: owner
    from: Ridgeline Roofing
    file: roof-inspection.pdf
    title: Roof inspection report
    mail: >-
      Here is the report from the free check that we did while working on your street. There is nothing to pay and
      nothing urgent. Give us a ring if you would like any of it priced.
    pages:
      - >-
        Inspected from a ladder at the eaves and with a pole camera, in dry weather. The loft was not entered. Main
        roof: generally sound for its age. <Three|Four|Five> tiles are cracked or have slipped on the rear slope.
        Ridge: mortar is missing over about a metre, but the tiles are still firm. Moss is moderate on the shaded
        side.
      - >-
        Flashing has lifted at one corner and could let in driven rain. The rear gutter falls away from its outlet and
        holds water. We suggest dealing with the tiles, flashing and gutter together within a year. We do not
        recommend pressure washing or coatings. With this work the roof should last another fifteen years or more.
  - only: car
    from: Waymark Breakdown
    file: breakdown-cover-terms.pdf
    title: Your breakdown cover explained
    mail: >-
      We have updated the booklet that describes your cover. The price is unchanged and is collected automatically. We
      suggest saving a copy to your phone.
    pages:
      - >-
        We will come to your vehicle if it breaks down more than 400 metres from home, and try to repair it for up to
        an hour. If we cannot, we will take it and up to five people to a garage within 25 km. Parts and fuel are
        extra. Flat batteries, punctures and keys locked inside are included. You may call us five times in a year.
      - >-
        If you break down on a fast road, leave by the door away from the traffic and wait behind the barrier. We do
        not cover a repeat of the same fault within 28 days, vehicles that are already at a garage, or recovery from
        floods or sand. Animals travel at the driver's discretion.
  - only: children
    from: <my.school>
    file: family-handbook.pdf
    title: Family handbook
    mail: >-
      Our handbook has been revised with the help of the parents' association, and is attached. The main changes are
      to the sections on illness and on devices. Paper copies are available from the office.
    pages:
      - >-
        Illness. Tell the office before the start of the day. Children may come in with a cold, but must stay at home
        for 48 hours after sickness or diarrhoea. We can give medicine only if it is in its original box and you have
        signed the form. Inhalers are kept in the classroom.
      - >-
        Belongings. Please name everything. Phones and watches that can send messages are handed in on arrival. We are
        a nut-free school, which includes chocolate spread and pesto. Toys and trading cards stay at home, as swaps
        have caused a good deal of upset.
      - >-
        Worries. Speak to the class teacher first, at the end of the day rather than the start. We aim to answer
        messages within two school days. Please do not approach another family's child about a disagreement, or
        discuss it in class chat groups.
  - only: dog or cat
    from: <my.vet>
    file: household-hazards.pdf
    title: Household hazards for pets
    mail: >-
      We have seen several poisonings lately, all of which recovered, and have put together the attached sheet for our
      clients. Please share it with anyone who looks after your pet.
    pages:
      - >-
        Dangerous to dogs: chocolate, grapes and raisins, onions, the sweetener xylitol, and mouldy food. Dangerous to
        cats: all parts of lilies, including pollen and vase water, and flea treatments made for dogs. Dangerous to
        both: antifreeze, rat and slug bait, and human painkillers, even a single tablet.
      - >-
        Ring us at once, and do not wait for symptoms. Tell us what was eaten, how much and when, and bring the
        packet. Do not try to make your pet sick; salt water can be fatal in itself. Treatment works best within two
        hours. Out of hours, our usual number transfers to the emergency service.
