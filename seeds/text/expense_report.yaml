# Invented, so that any of them can be a few hours from any persona's city.
town: [Ashbourne Vale, Brackenford, Caldermouth, Dunmarrow, Elderwick, Foxhollow, Glenarvon, Harrowmere, Islington Falls, Kettlebridge, Lowenport, Marlstead, Netherby, Ormsgate, Penhallow, Ravensholt, Saltmarsh Bay, Thornwick]
expense_report_trip: ["Visit to <client.organisation>, <town>", "<town>: two days with <client.organisation>", "On site at <client.organisation> (<town>)"]
expense_report_hotel:
  - {merchant: <The <town> Arms|Hotel <town>|<surname> House>, category: lodging, description: "One night, <town>", costs: [95, 190], when: evening}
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
expense_report_query:
  - File my expenses for the <client.organisation> visit. Everything I paid for in <town> on that trip, in one report, leaving out any charge that was refunded.
  - I still haven't claimed for my work trip to <town>. Put in one report for what I spent there during it, and skip whatever I got back.
  - "expense report please: all my <town> charges from the days I was there for <client.organisation>, except refunded ones."
expense_report_where:
  - It gets recharged to them, so it has to be a report in finance and not a claim in the expenses app.
  - Do it as a finance report, as the expenses app can't bill a client.
expense_report_leaving:
  - Heading to <town> now for <client.organisation>. They've sorted the train. Back late tomorrow, and on my phone in between.
  - "Reminder that I'm in <town> today and tomorrow. <client.first> is picking me up, so I'll only see messages in the gaps."
  - On the way to <town>, on <client.organisation>'s ticket. I'll keep the receipts for the rest.
