unpaid_bill_jobs:
  - {work: boiler repair, trade: Heating, costs: [140, 420], only: owner}
  - {work: chimney repointing, trade: Roofing, costs: [190, 520], only: owner}
  - {work: socket rewiring, trade: Electrical, costs: [160, 480], only: owner}
  - {work: drain unblocking, trade: Plumbing, costs: [95, 280], only: owner}
  - {work: window reglazing, trade: Glass, costs: [150, 440], only: owner}
  - {work: shower resealing, trade: Bathrooms, costs: [90, 230], only: owner}
  - {work: lock replacement, trade: Locksmiths, costs: [85, 260]}
  - {work: sofa reupholstery, trade: Upholstery, costs: [380, 900]}
  - {work: hallway painting, trade: Decorators, costs: [320, 780]}
  - {work: tax return, trade: Accountants, costs: [180, 450], only: not accountant}
  - {work: picture framing, trade: Framers, costs: [70, 260]}
  - {work: shelf fitting, trade: Joinery, costs: [180, 520]}
  - {work: carpet cleaning, trade: Floor Care, costs: [75, 210]}
  - {work: curtain relining, trade: Interiors, costs: [110, 320]}
  - {work: table refinishing, trade: Restoration, costs: [160, 420]}
  - {work: wardrobe assembly, trade: Home Services, costs: [70, 180]}
  - {work: watch servicing, trade: Watchmakers, costs: [90, 280]}
  - {work: moth treatment, trade: Pest Control, costs: [110, 260]}
  - {work: suitcase mending, trade: Leatherwork, costs: [45, 120]}
  - {work: amplifier overhaul, trade: Audio, costs: [80, 230]}
  - {work: furniture disposal, trade: Clearances, costs: [70, 190]}
unpaid_bill_subject: [Your <matter>, "<firm.organisation>: <matter> <reference>", <Matter> <reference>]
unpaid_bill_reported:
  - that the <matter> doesn't need paying until <value>
  - that we've got until <value> for the <matter>
  - that the <matter> is due around <value>
unpaid_bill_draft:
  - Would it be all right if I settled the <matter> on <value>? It's been an expensive month and
  - Thanks for the <matter>. Is there any chance it could wait until <value>, as I
  - Sorry to ask, but could I have until <value> for the <matter>? I'm waiting for
unpaid_bill_excuse:
  - That due date is for our trade customers.
  - The accounts software filled in the wrong payment terms.
  - I took the date from another customer's job.
  - Our bookkeeper tells me I picked the wrong terms.
  - I copied an old email and left the wrong terms in.
  - I counted from the wrong day.
unpaid_bill_aside:
  - Our bank details are the same as on the estimate.
  - The work is guaranteed for twelve months, so keep the paperwork.
  - If anything isn't right, tell us and we'll take a look.
  - only: brisk
    text: Receipt on request.
  - only: warm
    text: If you have a minute to leave us a review, it makes a real difference.
  - only: warm
    text: Do pass our name on if anyone you know needs us.
  - only: formal
    text: We will never ask you by email to pay into a different account.
unpaid_bill_guess:
  - "Money to keep back: <matter>, due maybe <value>?"
  - <Matter>. If they give as long as the last people did, it'd be due about <value>.
  - Working out what goes out when. Putting the <matter> down for <value>.
  - Leave enough in the account for the <matter>. Due <value> or so?
unpaid_bill_bill:
  - Here is our bill for the <job.work>, reference <reference>. It comes to <amount>, less a credit for the delay, which
    <owner.first> will give you. I'll send the due date separately. We don't collect automatically, so please pay by transfer.
  - Bill <reference> for the <job.work> is <amount>. <owner.first> promised you something off and will say how much, so
    deduct that and transfer the rest, quoting the reference. I'll tell you by when.
  - Your bill for the <job.work> is <amount> before the credit that <owner.first> is working out. Please pay the balance
    by bank transfer, marked <reference>. The due date will follow from me.
  - We have raised bill <reference> for the <job.work>, in the sum of <amount>. Take off the goodwill credit when you hear
    from <owner.first>, and send the remainder by transfer. I'll be in touch with the date for payment.
unpaid_bill_says:
  - Your <matter> is payable by <value>.
  - The <matter> falls due on <value>. Please quote <reference>.
  - Could you settle the <matter> by <value>? That's the due date. <There's a late fee after it.|We're a small firm, so it does help.>
  - I've put the <matter> through, and the last day for payment is <value>.
  - We need your transfer for the <matter> by <value>.
  - {only: brisk, text: "<Matter>: due <value>. Ref <reference>."}
  - {only: warm, text: "I've caught up with the paperwork at last! Your <matter> is due on <value>."}
  - {only: formal, text: "Payment of the <matter> should reach our account on or before <value>."}
unpaid_bill_opener:
  - I haven't forgotten that I owe you a due date for the <matter>.
  - Our bookkeeper is in this week, so I'll soon know when the <matter> is payable.
  - No need to pay the <matter> until I've given you the date.
unpaid_bill_tentative:
  - I haven't finished the paperwork, but the <matter> will probably be due on <value>.
  - Just so you can plan, it looks as if the <matter> will need paying around <value>.
  - {only: formal, text: "We anticipate that the <matter> will fall due on <value>."}
unpaid_bill_revised:
  - We've changed our payment terms, so the <matter> is now due on <value>.
  - We're moving to a new accounts system, and it has the <matter> as due on <value>. You have until then.
  - {only: brisk, text: "<Matter>: now due <value>."}
  - {only: warm, text: "A bit more breathing space on the <matter>. You now have until <value>."}
  - {only: formal, text: "Please note that the due date of the <matter> has been extended to <value>."}
unpaid_bill_credit_says:
  - The credit on your <matter> is <value>, so take that off what you send.
  - For keeping you waiting, I'm reducing the <matter> by <value>.
  - What you can deduct from the <matter> is <value>.
  - I promised you something off the <matter>, and the credit comes to <value>.
  - We won't reissue the <matter>. Just subtract your credit, which is <value>.
  - {only: brisk, text: "<Matter>: credit is <value>. Pay the rest."}
  - {only: warm, text: "You were so patient with us that I'm cutting the <matter> by <value>."}
  - {only: formal, text: "The credit to be set against the <matter> is <value>."}
unpaid_bill_credit_opener:
  - I'm working out what to take off your <matter>.
  - Sorry again that we ran late. I'll come back to you with a credit on the <matter>.
  - I'm looking at the job sheet to see what's a fair reduction on the <matter>.
unpaid_bill_alert: ["The <matter> from <firm.organisation> (<reference>) has <owed> left to pay by <due>, and I can find no payment for it."]
