stale_procedure_scheme: [travel allowance, training bursary, clothing allowance, meal subsidy, parking rebate, book grant,
  childcare top-up, phone allowance, late-taxi fund, wellbeing grant]
stale_procedure_subject: [<Matter> - the maximum, How much on the <matter>, Decision on the <matter>]
stale_procedure_receipts_title: ["<Matter>: receipts", Paperwork for the <matter> (original notes)]
stale_procedure_receipts_guide:
  - Keep an itemised receipt for anything that you claim under the <matter>. A card slip isn't enough.
  - A clear photo of the receipt will do for the <matter>, so long as it shows the seller and what was bought.
stale_procedure_limit_title: ["<Matter>: what you can claim", <Matter> in brief, Planning around the <matter>,
  <Matter> for new starters]
stale_procedure_limit_guide:
  - The <matter> pays back what you really spent, and is not a flat sum. One person can claim <stated> at most, and
    anything beyond that is their own cost.
  - Anyone on the project can use the <matter>, part-timers included. Add up your receipts before you start, because the
    maximum for each person is <stated>.
  - Ask yourself whether you'd have spent the money but for the project. If not, the <matter> covers it, up to a ceiling
    of <stated> a person.
stale_procedure_closing_title: ["<Matter>: getting paid", Sending in a claim for the <matter>, <Matter> checklist,
  Common questions on the <matter>]
stale_procedure_closing_guide:
  - Claims under the <matter> are paid together in one run, so there's no gain in chasing. The last day to put one in is
    <stated>.
  - Fill in the form for the <matter> in one sitting, as it doesn't save. Claims close on <stated>, and late ones are
    returned.
  - You can hold on to receipts and claim the <matter> all at once. Just don't miss the closing date, which is <stated>.
stale_procedure_signer_title: ["<Matter>: the form", <Matter> step by step, Why <matter> claims get sent back,
  Before you submit for the <matter>]
stale_procedure_signer_guide:
  - Most rejected claims for the <matter> lack the second signature. Sign yours, then take it to <stated>, who
    countersigns them all.
  - List each item on a line of its own, and total the column. Forms for the <matter> are countersigned by <stated>.
  - Your own supervisor doesn't need to see a claim under the <matter>. The one countersignature comes from <stated>.
stale_procedure_code_title: ["<Matter>: the box at the top", Coding a claim for the <matter>]
stale_procedure_code_guide:
  - Write cost code <stated> on every form for the <matter>. I typed that from memory, so if <boss.first>'s
    page in Notion differs, the slip is mine.
  - Accounts can't pay the <matter> without its cost code, which <boss.first> sets in Notion. Use <stated>, unless I've
    miscopied it, since the Notion page is the master.
stale_procedure_code:
  - All claims under the <matter> are to carry cost code <code>, and no other.
  - I've had one cost code opened for the <matter>. It is <code>.
stale_procedure_advice:
  - Keep a copy of whatever you hand in.
  - The money arrives with your pay, on a separate line.
  - If you shared a cost, only the person who paid should claim.
  - Lost a receipt? Most sellers will reprint one.
  - Please write in capitals on the paper form.
  - Fines and tips can't be claimed.
  - Staples jam the scanner, so use a clip.
  - Put the project's name at the top, or it ends up in the general pile.
stale_procedure_limit_says:
  - I've decided that the most anyone can claim under the <matter> is <value>.
  - The ceiling on the <matter> is <value> a person.
  - Having seen the budget, I'm setting the <matter> at a maximum of <value> each.
  - If people ask about the <matter>, they can have up to <value> and no more.
  - We'll pay each person's receipts under the <matter> as far as <value>.
  - {only: brisk, text: "<Matter>: <value> a head, maximum."}
  - {only: warm, text: "I'm glad to have this settled. The <matter> goes up to <value> for each person."}
  - {only: formal, text: "The individual maximum under the <matter> is fixed at <value>."}
stale_procedure_limit_revised:
  - I'm changing the maximum on the <matter> to <value> a person.
  - The take-up isn't what I expected, so the <matter> is now capped at <value> each.
  - New ceiling for the <matter>, which is <value> a person.
stale_procedure_limit_opener:
  - People keep asking how far the <matter> stretches. I'll give you a figure.
  - I'm looking at what we can afford on the <matter>.
  - The maximum for the <matter> is mine to set, and I haven't forgotten.
stale_procedure_limit_reported: [that the <matter> goes up to <value>, that you can get <value> from the <matter>]
stale_procedure_limit_other: [The maximum on the <other> is <value> a person., I've capped the <other> at <value> each.]
stale_procedure_limit_excuse: [I divided by the wrong number of people., That was a figure from an old budget.]
stale_procedure_closing_says:
  - Claims under the <matter> close on <value>.
  - The last day on which I'll accept a form for the <matter> is <value>.
  - To make the payment run, I've set the <matter> deadline at <value>.
  - I'm shutting the books on the <matter> at the end of <value>.
  - People have until <value> to claim the <matter>, that day included.
  - {only: brisk, text: "<Matter> closes <value>."}
  - {only: warm, text: "Do nudge anyone who's hoarding receipts! The closing date for the <matter> is <value>."}
  - {only: formal, text: "The final date for claims under the <matter> is <value>."}
stale_procedure_closing_revised:
  - The payment run has moved, so the <matter> now closes on <value>.
  - I've changed the last day for the <matter> to <value>.
  - New deadline for claims under the <matter>, and it's <value>.
stale_procedure_closing_opener:
  - I'm processing the <matter>, and will set a closing date when I've seen the pay calendar.
  - The <matter> can't stay open for ever. I'll let you know the deadline.
  - Forms for the <matter> are piling up here, so I'll be naming a last day.
stale_procedure_closing_reported: [that the <matter> closes on <value>, that we have until <value> for the <matter>]
stale_procedure_closing_other: [Claims for the <other> close on <value>., The last day for the <other> is <value>.]
stale_procedure_closing_aside: [Half the forms so far have no name on them., My tray is the grey one.]
stale_procedure_signer_says:
  - Forms for the <matter> are to be countersigned by <value>, and nobody else.
  - I've given the countersigning of the <matter> to <value>.
  - The second signature on a claim for the <matter> has to come from <value>.
  - Send people with <matter> forms to <value>, who signs them off.
  - There's one countersigner for the <matter>, and it's <value>.
  - {only: brisk, text: "<Matter> forms go to <value> for signing."}
  - {only: warm, text: "I've found a kind soul to countersign the <matter>. It's <value>."}
  - {only: formal, text: "As sole countersignatory for the <matter> I have appointed <value>."}
stale_procedure_signer_revised:
  - The countersigning for the <matter> has passed to <value>.
  - I've had to swap signers on the <matter>. It's now <value>.
  - From here on, take <matter> forms to <value> instead.
stale_procedure_signer_opener:
  - I'm finding someone to countersign the <matter>.
  - The <matter> needs a second signature on each form, and I'm to choose whose.
  - I'll let you know who is signing for the <matter> once I've asked around.
stale_procedure_signer_other: [Forms for the <other> are signed by <value>., The countersigner on the <other> is <value>.]
stale_procedure_query:
  - In the knowledge base, archive any article in the guides category that's wrong about <it>. <boss.first> decides the
    amount and code, <clerk.first> the deadline and <organiser.first> who signs. Don't edit anything.
  - People are being misled on <it>. Check its KB guides (that category only) against what <boss.first>, <clerk.first>
    and <organiser.first> decided, and archive those that disagree. No rewriting.
  - archive whichever KB articles under guides contradict the decisions on <it> (<organiser.first> picks the signer,
    <clerk.first> the closing date, <boss.first> the max and code). leave everything else as is
  - Weed the guides category of the knowledge base for <it>. Anything at odds with where <boss.first>, <clerk.first> and
    <organiser.first> ended up gets archived, not corrected. The rest stay.
