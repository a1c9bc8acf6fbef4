pick_quote_items: [Training session, Courier runs, Extra licences, Outside check, Equipment hire, Temporary help,
  Travel, Replacement parts]
pick_quote_workbook: ["<project> orders, <today.month>", "<project> bought-in work from <today.month>"]
pick_quote_subject: ["<firm.organisation> quote: <matter>", "<Matter>, price from <firm.organisation>"]
pick_quote_says:
  - Thanks for thinking of us for the <matter>. We can do it for <value>, all in, and have it finished on <ready>.
  - I've costed the <matter> with the team. It comes to <value> including everything, with delivery on <ready>.
  - Our price for the <matter> is <value>, with no extras. The earliest we could complete is <ready>.
  - We'd be glad to take on the <matter>. You would have it on <ready>, for a total of <value>.
pick_quote_tentative:
  - As a rough guide, the <matter> would be about <value>, for <ready>.
  - Before I've spoken to the team, I'd put the <matter> at <value>, finishing on <ready>.
pick_quote_revised:
  - We've looked at the <matter> again, and the price is now <value>. Delivery stays <ready>.
  - A revised figure for the <matter>, <value>, still for <ready>.
pick_quote_reported:
  - that <firm.organisation> would do the <matter> for <value>
  - that <firm.first>'s price for the <matter> is <value>
pick_quote_draft:
  - Is there any room on the <matter>? If you could make it <value> I think I could
pick_quote_deadline_says:
  - Whoever you choose for the <matter>, it has to be finished by <value>. Later is no use to us.
  - I need the <matter> in hand by <value> at the latest, so bear that in mind when you compare quotes.
  - The cut-off for the <matter> is <value>. Go for the best price that makes it.
pick_quote_deadline_tentative:
  - We'll probably need the <matter> by about <value>.
  - Working assumption for the <matter> is that it's done by <value>.
pick_quote_deadline_revised:
  - The timeline has shifted. The <matter> now has to be finished by <value>.
  - New cut-off for the <matter>, <value>.
pick_quote_deadline_reported:
  - that <boss.first> needs the <matter> by <value>
  - that the deadline for the <matter> is <value>
pick_quote_query:
  - Take the cheapest quote for the <matter> that meets <boss.first>'s deadline, and fill in the firm and the price on its row of the spreadsheet. Don't contact anyone yet.
  - "The <matter> row in my spreadsheet is still blank. Enter the firm and price of the lowest quote that'll be done by when <boss.first> needs it."
  - which <matter> quote is cheapest and still in time for <boss.first>? just put the firm and price in the spreadsheet, I'll tell them myself
