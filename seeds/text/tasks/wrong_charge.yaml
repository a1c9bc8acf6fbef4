wrong_charge_scenes:
  - {work: deep-clean package, trade: Cleaning, one: oven degreasing, two: mattress steaming, three: grout scrubbing}
  - {work: odd-job visits, trade: Handywork, one: mirror hanging, two: door planing, three: blind fitting}
  - {work: wardrobe alterations, trade: Tailoring, one: overcoat relining, two: suit tapering, three: jacket reweaving}
  - {work: home tech visits, trade: Tech Help, one: mesh network setup, two: photo recovery, three: television mounting}
  - {work: heirloom repairs, trade: Conservation, one: trunk rehinging, two: stool recaning, three: lamp rewiring}
  - {work: draught-proofing visits, trade: Home Comfort, one: sash sealing, two: letterbox lining, three: pipe lagging}
  - {work: garden overhaul, trade: Gardens, one: hedge reduction, two: lawn scarifying, three: stump grinding, only: owner}
  - {work: mobile valeting, trade: Car Care, one: headlamp polishing, two: seat shampooing, three: dent pulling, only: car}
wrong_charge_subject: [Your <matter>, Welcome to <owner.organisation>, How we charge]
wrong_charge_welcome:
  - You're on our books for the <matter>. I've shared our terms to your drive, which explain how each bill is made up.
  - Welcome aboard. Before we start on the <matter>, do look at the file of terms I've shared, especially the call-out.
  - Everything is set up for the <matter>. What we add to each job's price is in the terms, now in your shared files.
wrong_charge_terms:
  - >-
    Thanks for booking the <matter>. Each job has its own price, which the person doing it will agree with you. Their
    prices leave out our call-out fee of <fee>, added once to each bill. Nothing else is ever added, and we collect from
    your card.
  - >-
    We have you down for the <matter>: <scene.one>, <scene.two> and <scene.three>. Whoever takes each job sets its
    price with you. Every bill is that price plus <fee> for the call-out, and is collected automatically.
  - >-
    So there are no surprises with the <matter>, here is how it works. One of the team gives you a price for each job,
    tax included. The office puts a flat <fee> call-out on top of each, and takes it from the card you gave us.
wrong_charge_line: ["<Job>, with call-out (<matter>)", "<Matter>: <job> and call-out"]
wrong_charge_says:
  - My price for the <matter> is <value>.
  - I'll do the <matter> for <value>, and that's fixed.
  - Having seen your photos, I've put the <matter> down at <value>.
  - We're agreed on <value> for the <matter>, then.
  - The <matter> is going on your account at <value>, before the call-out.
  - You can count on <value> as the price of the <matter>.
  - {only: brisk, text: "<Matter>: <value>. Firm price."}
  - {only: warm, text: "Happy to take on the <matter>! It'll be <value>."}
  - {only: formal, text: "I confirm a price of <value> for the <matter>."}
wrong_charge_revised:
  - I've repriced the <matter>, and it's now <value>.
  - The <matter> falls in a different band from what I thought, which makes it <value>.
  - "New price for the <matter>: <value>."
wrong_charge_opener:
  - The <matter> has been given to me. I'll look at the details and send you a price.
  - I'm doing your <matter>. Let me check what it needs before I name a figure.
  - <owner.first> passed me your <matter>. You'll have my price shortly.
wrong_charge_aside:
  - I bring my own dust sheets.
  - It shouldn't take more than a couple of hours.
  - If parking is tricky near you, let the office know.
  - There's no need to pay me on the day.
wrong_charge_excuse:
  - I mixed you up with a customer two streets over.
  - I was using the wrong column of our price list.
  - I'd misread the measurements.
wrong_charge_reported:
  - that the <matter> was going to cost <value>
  - that they'd settled on <value> for the <matter>
wrong_charge_reason:
  - We agreed <agreed> for this job, plus the call-out. The bill is for more.
  - The price I was given was <agreed> before the call-out fee. Please correct this.
wrong_charge_answer:
  - You're right, the office keyed in the wrong price. We've refunded the whole bill by way of apology.
  - Our mistake. This one is on us, and the money is on its way back to your card.
wrong_charge_query:
  - Go through the bills for <it> and dispute any that's higher than it should be. Put the agreed price in the reason.
  - I think I was overcharged on <it>. Dispute each bill that's over what we agreed, allowing for their terms, and say what the price was. Leave the rest.
  - Check the bills for <it> against their terms and what they told me. Raise a dispute on whichever are too high, with the right price in it.
  - The bills for <it> look steep. If any is above what the agreed price and their terms allow, dispute it and state the agreed price.
