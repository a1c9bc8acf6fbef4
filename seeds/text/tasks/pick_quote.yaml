pick_quote_items:
  - Courier runs
  - Photocopying
  - Stationery
  - Postage
  - Storage boxes
  - Sticky labels
  - Batteries and chargers
  - Tea and coffee
  - Parking
  - Taxi fares
  - Extension leads
  - Cleaning materials
  - Ring binders
  - Spare keys
  - Printer ink
  - Laminating
  - Packing tape
  - Waste collection
  - Name badges
  - Sandwiches for the planning meeting
  - Memory sticks
  - Padlocks
  - Marker pens
  - Wall planner
  - Envelopes
  - Thank-you cards
  - Shelf brackets
  - Clipboards
  - Small repairs
  - Delivery charges
  - Training session
  - Extra licences
  - Outside check
  - Temporary help
  - Travel
  - Replacement parts
pick_quote_workbook: ["<project> orders, <today.month>", "<project> bought-in work from <today.month>"]
pick_quote_subject: ["<firm.organisation> quote: <matter>", "<Matter>, price from <firm.organisation>"]
pick_quote_says:
  - Thanks for thinking of us for the <matter>. We can do it for <value>, all in, and have it finished on <ready>.
  - I've costed the <matter> with the team. It comes to <value> including everything, with completion on <ready>.
  - Our price for the <matter> is <value>, with no extras. The earliest we could complete is <ready>.
  - >-
    I've been through what you sent about the <matter>. The total is <value>, and with the work we already have booked
    we'd finish on <ready>.
  - only: brisk
    text: "<Matter>: <value> all in. Done on <ready>."
  - only: brisk
    text: Can do the <matter> for <value>, tax included. Finish date <ready>.
  - only: brisk
    text: Price for the <matter> is <value>, fixed. We'd complete on <ready>, no sooner.
  - only: brisk
    text: "Numbers for the <matter>: <value> total, ready <ready>."
  - only: warm
    text: We'd be really glad to take on the <matter>. You would have it on <ready>, for a total of <value>.
  - only: warm
    text: >-
      Thank you for waiting while I worked this out. The <matter> comes to <value> with everything in, and we'd be
      finished on <ready>.
  - only: warm
    text: >-
      The <matter> is just our sort of job. I can do it for <value>, nothing on top, and have it all done on <ready>.
  - only: warm
    text: I've kept the <matter> as low as I can, at <value> in total. We'd have it wrapped up on <ready>.
  - only: formal
    text: We are pleased to quote <value> for the <matter>, inclusive of all charges. Completion would be on <ready>.
  - only: formal
    text: Further to your enquiry, our fixed price for the <matter> is <value>. The work would be completed on <ready>.
  - only: formal
    text: Our quotation for the <matter> is <value> in total, with a completion date of <ready>.
  - only: formal
    text: >-
      Having reviewed your requirements, we can undertake the <matter> for <value>, tax included, to be completed on
      <ready>.
pick_quote_tentative:
  - As a rough guide, the <matter> would be about <value>, for <ready>.
  - Before I've spoken to the team, I'd put the <matter> at <value>, finishing on <ready>.
  - Going by the last one we did, the <matter> might come to <value>, done on <ready>.
  - only: brisk
    text: Ballpark for the <matter> is <value>, ready <ready>.
  - only: warm
    text: So you have something to go on, I'd guess <value> for the <matter>, and we'd be done on <ready>.
  - only: formal
    text: Our preliminary estimate for the <matter> is <value>, for completion on <ready>.
pick_quote_revised:
  - We've looked at the <matter> again, and the price is now <value>. Completion stays <ready>.
  - One of our own costs has changed, which makes the <matter> <value>, still for <ready>.
  - only: brisk
    text: "New price on the <matter>: <value>. Same date, <ready>."
  - only: warm
    text: Sorry to send you a second figure, but I've reworked the <matter> and it's now <value>. Still <ready>.
  - only: formal
    text: Please note that our quotation for the <matter> is amended to <value>. The date of <ready> is unaffected.
pick_quote_reported:
  - that <firm.organisation> would do the <matter> for <value>
  - that the price from <firm.organisation> for the <matter> is <value>
  - that <firm.organisation> were talking about <value> for the <matter>
pick_quote_draft:
  - Is there any room on the <matter>? If you could make it <value> I think I could
  - The figure I had in mind for the <matter> was <value>. Is that anywhere near
  - Would you consider <value> for the <matter>? We may well have more work later, so
pick_quote_deadline_says:
  - Whoever you choose for the <matter>, it has to be finished by <value>. Later is no use to us.
  - I need the <matter> done by <value> at the latest, so bear that in mind when you compare quotes.
  - I've worked back from everything that depends on the <matter>, and it must be finished by <value>.
  - only: brisk
    text: Cut-off for the <matter> is <value>. Best price that makes it.
  - only: brisk
    text: <Matter> done by <value>, no later.
  - only: brisk
    text: "Hard deadline on the <matter>: <value>."
  - only: warm
    text: Thanks for chasing the <matter> quotes! I've promised it'll be finished by <value>, so that's our limit.
  - only: warm
    text: I don't mind who does the <matter>, as long as it's all done by <value>. I trust you on the rest.
  - only: warm
    text: I've got a date for you on the <matter>. We need it finished by <value>, and I can't stretch that, sorry.
  - only: formal
    text: The <matter> must be completed by <value>. Please discount any quotation that cannot meet that date.
  - only: formal
    text: I can confirm that the deadline for the <matter> is <value>.
  - only: formal
    text: We are committed to having the <matter> finished no later than <value>.
pick_quote_deadline_tentative:
  - We'll probably need the <matter> by about <value>.
  - Working assumption for the <matter> is that it's done by <value>.
  - only: brisk
    text: <Matter> deadline, maybe <value>.
  - only: warm
    text: In case the firms ask, I think we'll want the <matter> by <value>.
  - only: formal
    text: I expect the deadline for the <matter> to be <value>.
pick_quote_deadline_revised:
  - The dates around it have shifted. The <matter> now has to be finished by <value>.
  - I've just come out of a planning meeting, and the deadline for the <matter> is now <value>.
  - only: brisk
    text: "New cut-off for the <matter>: <value>."
  - only: warm
    text: Sorry, I know you're in the middle of the quotes, but we now need the <matter> by <value>.
  - only: formal
    text: The deadline for the <matter> has been revised to <value>.
pick_quote_deadline_reported:
  - that <boss.first> needs the <matter> by <value>
  - that the deadline for the <matter> is <value>
  - that the <matter> has to be done by <value>
pick_quote_query:
  - "Take the cheapest of the three quotes for <it> that meets <boss.first>'s deadline, and fill in the firm and the price on its row of the spreadsheet. Don't contact anyone yet."
  - "My spreadsheet still has a blank row for <it>. Three firms quoted. Enter the firm and price of the lowest that'll be done by when <boss.first> needs it."
  - "which of the 3 quotes for <it> is cheapest and still in time for <boss.first>? just put the firm and price in the spreadsheet, I'll tell them myself"
pick_quote_excuse:
  - I used the wrong price list.
  - That total was for another customer's job.
  - The hours had been entered wrongly on our costing sheet.
  - I had misread the quantities in your enquiry.
  - The tax had been worked out at the wrong rate.
  - I copied the figure from an unfinished draft.
pick_quote_aside:
  - We invoice on completion, and no deposit is needed.
  - I can put you in touch with a couple of customers if you'd like references.
  - We'd need one named contact at your end.
  - Our insurance details are available if you need them for your records.
  - If you go elsewhere, a quick line to say so would be appreciated.
  - only: brisk
    text: Any questions, call me.
  - only: brisk
    text: Need an order number to start.
  - only: warm
    text: Do say if anything's unclear, I'm always happy to talk it through.
  - only: warm
    text: It was good to hear what you're planning.
  - only: formal
    text: Our standard terms of business apply.
  - only: formal
    text: We would require written acceptance before starting work.
pick_quote_deadline_excuse:
  - That date is for a different part of the job.
  - I was working from an old plan.
  - I counted the weeks back wrongly.
  - I misunderstood what was agreed in the meeting.
  - Somebody had typed over the date in the plan.
pick_quote_deadline_aside:
  - Don't commit us to anyone just yet.
  - Keep the quotes we don't use, we may be asked for them.
  - Make sure their prices include tax.
  - only: brisk
    text: No need to copy me in.
  - only: warm
    text: Shout if any of them are being slow.
  - only: formal
    text: Please keep a note of how the choice was made.
