unpaid_bill_jobs:
  - {work: boiler repair, trade: Heating, costs: [140, 420]}
  - {work: gutter clearing, trade: Roofing, costs: [90, 220]}
  - {work: lock replacement, trade: Locksmiths, costs: [85, 260]}
  - {work: socket rewiring, trade: Electrical, costs: [160, 480]}
  - {work: drain unblocking, trade: Plumbing, costs: [95, 280]}
  - {work: sofa reupholstery, trade: Upholstery, costs: [380, 900]}
  - {work: window reglazing, trade: Glass, costs: [150, 440]}
  - {work: hallway painting, trade: Decorators, costs: [320, 780]}
  - {work: tax return, trade: Accountants, costs: [180, 450]}
  - {work: oven repair, trade: Appliance Care, costs: [80, 240]}
  - {work: picture framing, trade: Framers, costs: [70, 260]}
  - {work: shower resealing, trade: Bathrooms, costs: [90, 230]}
  - {work: shelf fitting, trade: Joinery, costs: [180, 520]}
  - {work: carpet cleaning, trade: Floor Care, costs: [75, 210]}
unpaid_bill_subject: [Your <matter>, "<firm.organisation>: <matter> <reference>", <Matter> <reference>]
unpaid_bill_says:
  - Thanks for having us do the <job.work>. The bill comes to <amount>, payable by bank transfer by <value>. Please quote <reference>.
  - Here is our bill for the <job.work>, reference <reference>. The total is <amount>, and it falls due on <value>. We don't take cards or collect automatically, so a transfer is best.
  - Bill <reference> for the <job.work> stands at <amount>. Could you transfer that by <value>? <There's a late fee after that.|We're a small firm, so it does help.>
  - I hope you're happy with the <job.work>. Your bill is <amount>, to be transferred to our account by <value>, with <reference> as the reference.
unpaid_bill_tentative:
  - I haven't finished the paperwork for the <job.work>. The bill should be <amount>, and will probably be due on <value>.
  - Just so you can plan, the bill for the <job.work> looks like <amount>, with payment around <value>.
unpaid_bill_revised:
  - We've changed our payment terms, so bill <reference> for the <job.work> is now due on <value>.
  - A revised date for bill <reference> (<job.work>). You have until <value> to transfer the <amount>.
unpaid_bill_reported:
  - that the <matter> doesn't need paying until <value>
  - that <firm.organisation> give people until <value> for things like the <matter>
unpaid_bill_draft:
  - Would it be all right if I settled the <matter> on <value>? It's been an expensive month and
unpaid_bill_alert: ["The <matter> from <firm.organisation> (<amount>, <reference>) is due on <due>, and I can find no payment for it."]
