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
unpaid_bill_says:
  - >-
    Thanks for having us do the <job.work>. The bill comes to <amount>, payable by bank transfer by <value>. Please
    quote <reference>.
  - >-
    Here is our bill for the <job.work>, reference <reference>. The total is <amount>, and it falls due on <value>. We
    don't take cards or collect automatically, so a transfer is best.
  - >-
    Bill <reference> for the <job.work> stands at <amount>. Could you transfer that by <value>? <There's a late fee
    after that.|We're a small firm, so it does help.>
  - only: brisk
    text: "Bill for the <job.work>: <amount>. Due <value>. Bank transfer please, ref <reference>."
  - only: brisk
    text: <amount> to pay for the <job.work>, bill no. <reference>. Transfer by <value> please.
  - only: brisk
    text: >-
      Your bill for the <job.work> is <amount>, labour and materials. Needs transferring by <value>. Put <reference> on
      it.
  - only: warm
    text: >-
      I hope you're happy with the <job.work>. Your bill is <amount>, to be transferred to our account by <value>, with
      <reference> as the reference.
  - only: warm
    text: >-
      I've caught up with the paperwork at last! The bill for the <job.work> is <amount>, due by <value>. A bank
      transfer marked <reference> would be lovely.
  - only: warm
    text: >-
      Thank you again for the work. The bill for the <job.work> came to <amount>, and if you could transfer it by
      <value> quoting <reference> I'd be very grateful.
  - only: formal
    text: >-
      Please find below the details of bill <reference> for the <job.work>. The sum of <amount> is payable by bank
      transfer no later than <value>.
  - only: formal
    text: >-
      Our bill for the <job.work> amounts to <amount> and is due on <value>. Kindly pay by bank transfer, quoting
      <reference>.
  - only: formal
    text: >-
      We write with regard to bill <reference> (<job.work>). Payment of <amount> should reach our account by transfer on
      or before <value>.
unpaid_bill_tentative:
  - >-
    I haven't finished the paperwork for the <job.work>. The bill should be <amount>, and will probably be due on
    <value>.
  - Just so you can plan, the bill for the <job.work> looks like <amount>, with payment around <value>.
  - only: brisk
    text: Bill for the <job.work> not done yet. Expect <amount>, due about <value>.
  - only: warm
    text: >-
      You asked what you'd owe for the <job.work>. I think the bill will be <amount>, and most likely due on <value>.
  - only: formal
    text: Our bill for the <job.work> is being prepared. We anticipate a total of <amount>, falling due on <value>.
unpaid_bill_revised:
  - We've changed our payment terms, so bill <reference> for the <job.work> is now due on <value>.
  - >-
    We're moving to a new accounts system, and it has bill <reference> (<job.work>) as due on <value>. You have until
    then to transfer the <amount>.
  - only: brisk
    text: "Bill <reference>, <job.work>: now due <value>. Still <amount>."
  - only: warm
    text: A bit more breathing space on the bill for the <job.work>. You now have until <value> for the <amount>.
  - only: formal
    text: Please note that the due date of bill <reference> for the <job.work> has been extended to <value>.
unpaid_bill_reported:
  - that the <matter> doesn't need paying until <value>
  - that we've got until <value> for the <matter>
  - that the <matter> is due around <value>
unpaid_bill_draft:
  - Would it be all right if I settled the <matter> on <value>? It's been an expensive month and
  - Thanks for the <matter>. Is there any chance it could wait until <value>, as I
  - Sorry to ask, but could I have until <value> for the <matter>? I'm waiting for
unpaid_bill_alert: ["The <matter> from <firm.organisation> (<amount>, <reference>) is due on <due>, and I can find no payment for it."]
unpaid_bill_excuse:
  - That due date is for our trade customers.
  - The accounts software filled in the wrong payment terms.
  - I took the date from another customer's job.
  - Our bookkeeper tells me I picked the wrong terms.
  - I copied an old email and left the wrong terms in.
  - I counted from the wrong day.
unpaid_bill_aside:
  - Our bank details are the same as on the estimate.
  - The work is guaranteed for twelve months, so keep this email.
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
