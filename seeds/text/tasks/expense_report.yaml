# Invented, so that any of them can be a few hours from any persona's city.
town:
  - {name: "<Verrano|Kessling|Montavel|Orlenne|Tarvisk|Belcastra|Drevnik|Halvern|Sorrenay>"}
  - {name: "<Ostravel|Calvessa|Lindaro|Merovin|Quenneby|Ruvelle|Zellmark|Anselmont|Iverdal>"}
  - {name: "<Fort Ansley|Tolliver Junction|Mount Corwin|Dunleavy Springs|Harlan Forks|Lake Verrill>", only: american}
  - {name: "<Pruitt Falls|New Castalia|Galloway Bend|Bascom Ridge|East Lomond|Sutter Crossing>", only: american}
  - {name: "<Mount Garrow|Tallowan|Kinross Downs|Burralong|Darrow Creek|Wendaree>", only: southern}
expense_report_trip: ["Visit to <client.organisation>, <town>", "<town>: two days with <client.organisation>", "On site at <client.organisation> (<town>)"]
expense_report_hotel:
  - {merchant: <<town> Central Hotel|Hotel <town>|<surname> House>, category: lodging, description: "One night, <town>", costs: [95, 190], when: evening}
expense_report_charges:
  - {merchant: <town> Cabs, category: transport, description: "Taxi, <town>", costs: [11, 38], when: awake}
  - {merchant: <surname>'s Grill, category: dining, description: "Dinner, <town>", costs: [24, 68], when: evening}
  - {merchant: <firm_word> Coffee, category: dining, description: "Coffee and pastry, <town>", costs: [5, 12], when: morning}
  - {merchant: <town> Transit, category: transport, description: "Day ticket, <town>", costs: [5, 14], when: morning}
  - {merchant: <given_name>'s Deli, category: dining, description: "Sandwiches, <town>", costs: [8, 19], when: awake}
  - {merchant: <surname> News, category: dining, description: "Water and snacks, <town>", costs: [4, 11], when: awake}
  - {merchant: <firm_word> Print Shop, category: office, description: "Printing, <town>", costs: [9, 42], when: awake}
  - {merchant: Station Lockers, category: transport, description: "Left luggage, <town>", costs: [5, 13], when: awake}
  - {merchant: <firm_word> Desks, category: office, description: "Desk for the day, <town>", costs: [18, 40], when: morning}
  - {merchant: Lucky Bowl, category: dining, description: "Takeaway, <town>", costs: [12, 26], when: evening}
  - {merchant: <firm_word> Cycles, category: transport, description: "Bike hire, <town>", costs: [6, 18], when: awake}
  - {merchant: <surname> Electricals, category: office, description: "Phone charger, <town>", costs: [14, 32], when: awake}
  - {merchant: <town> Shuttle, category: transport, description: "Shuttle bus, <town>", costs: [7, 21], when: awake}
  - {merchant: <surname> Bakery, category: dining, description: "Breakfast, <town>", costs: [6, 15], when: morning}
  - {merchant: <given_name>'s Kitchen, category: dining, description: "Soup and bread, <town>", costs: [8, 17], when: awake}
  - {merchant: <firm_word> Juice Bar, category: dining, description: "Cold drinks, <town>", costs: [4, 10], when: awake}
  - {merchant: <surname> Private Hire, category: transport, description: "Minicab, <town>", costs: [14, 44], when: evening}
  - {merchant: <town> Tramways, category: transport, description: "Two-day tram pass, <town>", costs: [9, 29], when: morning}
  - {merchant: The <firm_word> Brasserie, category: dining, description: "Set menu, <town>", costs: [19, 46], when: evening}
  - {merchant: <surname>'s Noodle House, category: dining, description: "Noodles, <town>", costs: [12, 31], when: evening}
  - {merchant: <surname> Stationers, category: office, description: "Markers and flip chart, <town>", costs: [6, 30], when: awake}
  - {merchant: <town> Copy Centre, category: office, description: "Binding, <town>", costs: [5, 28], when: morning}
expense_report_query:
  - File my expenses for the <client.organisation> visit. Everything I paid for in <town> on that trip, in one report, leaving out any charge that was refunded.
  - I still haven't claimed for my work trip to <town>. Put in one report for what I spent there during it, and skip whatever I got back.
  - "expense report please: all my <town> charges from the days I was there for <client.organisation>, except refunded ones."
expense_report_where:
  - It gets recharged to them, so it has to be a report in finance and not a claim in the expenses app.
  - Do it as a finance report, as the expenses app can't bill a client.
expense_report_leaving:
  - >-
    Heading to <town> now for <client.organisation>. They've sorted the travel. Back late tomorrow, and on my phone in
    between.
  - >-
    Reminder that I'm in <town> today and tomorrow. <client.first> is picking me up, so I'll only see messages in the
    gaps.
  - On the way to <town>, on <client.organisation>'s ticket. I'll keep the receipts for the rest.
  - Off to <town> for the two days with <client.organisation>. Call if it's urgent, I won't be looking at mail much.
  - Setting off for <town>. <client.organisation> booked the journey, and I'll claim the room and meals when I'm back.
  - In <town> with <client.first> until tomorrow evening. Anything you want me to raise while I'm there?
expense_report_outing:
  - they: What time do you want to set off for <town> <outing.on>?
    me: Early, if you can face it. It's a fair way
  - they: Still on for our day out in <town> <outing.on>?
    me: Yes! No work talk
  - they: There's a market in <town> <outing.on>, we could start there
    me: Good idea. I'll bring a bag
  - they: I've sorted getting us to <town> and back <outing.on>, so you can get the food
    me: Deal
  - they: That exhibition in <town> doesn't need booking, we can just turn up <outing.on>
    me: oh good. one less thing
  - they: My cousin might meet us for an hour when we're in <town> <outing.on>. Is that ok
    me: Of course
  - they: How much walking are we doing in <town> <outing.on>? Deciding on shoes
    me: Quite a lot I think
  - they: Can we not be too late back from <town> <outing.on>, I'm shattered this week
    me: Fine by me, we'll see how we go
  - they: Looking forward to <town> <outing.on>. Ages since we had a whole day
    me: Me too. I need it
  - they: The second-hand bookshop in <town> is open <outing.on>, I checked
    me: Then that's where we're going first
  - they: do we need cash for <town> <outing.on>
    me: doubt it, I'll have my card
  - they: Remind me to bring the camera when we go to <town> <outing.on>
    me: I'll try. Charge it this time
expense_report_rules:
  - Leave off anything under <clerk.first>'s minimum too, and the category that <client.first> won't pay for.
  - <clerk.first> gave me a minimum per charge and <client.first> ruled out one category, so drop those as well.
  - It also has to respect what <clerk.first> said about small charges and what <client.first> refuses to cover.
expense_report_least_says:
  - For your <matter>, the smallest single charge that can go on the report is <value>.
  - The minimum per charge on the <matter> is <value>. Anything under that comes out of petty cash.
  - On the <matter>, leave off each charge that comes to under <value>.
  - I can only process a line of the <matter> if it is at least <value>.
  - Each charge in the <matter> has to reach <value> by itself, or it stays off the report.
  - {only: brisk, text: "<Matter>: no line under <value>."}
  - {only: warm, text: "To spare us both the tiny receipts, the minimum for each charge in the <matter> is <value>."}
  - {only: formal, text: "The threshold for including a charge in the <matter> is <value>."}
expense_report_least_revised:
  - The minimum per charge on the <matter> has changed to <value>.
  - Finance have reset the threshold, so each charge in the <matter> must now reach <value>.
  - For the <matter>, use <value> as the minimum per charge instead.
expense_report_least_opener:
  - I'll be processing your <matter>, and am asking finance how small a charge can be.
  - There will be a minimum per line on the <matter>. I'll get you the figure.
  - Hold the little receipts for the <matter> until I've checked the threshold.
expense_report_least_reported:
  - that the minimum per charge on the <matter> is <value>
  - that nothing under <value> can go in the <matter>
expense_report_least_excuse: [I had last year's threshold in my head., That figure is for overseas trips.]
expense_report_barred_says:
  - Of your <matter>, the one category that we won't pay for is <value>.
  - We'll cover the <matter> in every category except <value>.
  - Please keep the <value> category out of the <matter>. All the others are fine.
  - Our only exclusion on the <matter> is whatever your card files under <value>.
  - For the <matter>, charges in the <value> category are yours to bear, and we accept the other kinds.
  - {only: brisk, text: "<Matter>: any category but <value>."}
  - {only: warm, text: "I did try! We can take all of the <matter> apart from the <value> category."}
  - {only: formal, text: "The sole category excluded from the <matter> is <value>."}
expense_report_barred_revised:
  - Our policy has changed. The only category barred from the <matter> is now <value>.
  - Forget the earlier exclusion on the <matter>. It's just the <value> category that we can't pay.
  - The one excluded category for the <matter> has been switched to <value>.
expense_report_barred_opener:
  - I'm checking which of your <matter> we're allowed to pay.
  - Our accounts people exclude one kind of spending, and I'll find out which applies to the <matter>.
  - Before you send us the <matter>, let me look at our policy.
expense_report_barred_reported:
  - that the <value> category is barred from the <matter>
  - that they won't pay for the <value> part of the <matter>
expense_report_barred_excuse: [I was reading the policy for our own staff., That rule is from another contract.]
