changed_bank_account_jobs:
  - {work: dishwasher overhaul, trade: Appliances}
  - {work: piano restringing, trade: Pianos}
  - {work: bicycle rebuild, trade: Cycleworks}
  - {work: laptop rescue, trade: Computers}
  - {work: armchair respringing, trade: Upholsterers}
  - {work: mantel clock restoration, trade: Clockmakers}
  - {work: turntable rebuild, trade: Hi-Fi}
  - {work: garage door overhaul, trade: Doors, only: owner}
  - {work: water softener refit, trade: Water Systems, only: owner}
  - {work: handbrake overhaul, trade: Autocare, only: car}
changed_bank_account_subject: [Your <matter>, <Matter> booked in, "<owner.organisation>: <matter>"]
changed_bank_account_terms:
  - >-
    You're booked in for the <matter>. <fitter.first> will tell you what the labour comes to and <storekeeper.first>
    prices the parts. Please send the two as one payment to account <old>, reference <reference>. If that account ever
    changes, don't believe it until I've confirmed it from this address.
  - >-
    Thanks for choosing us for the <matter>. You'll get two figures, labour from <fitter.first> and parts from
    <storekeeper.first>, with tax already in. Add them up and make one transfer to <old>, quoting <reference>. Bank
    details only count if they come from me, at this exact address.
  - >-
    A note on paying for the <matter>. There is one invoice, <reference>, made up of <fitter.first>'s labour and
    whatever <storekeeper.first> charges for parts. Each will be in touch. Pay it in one go to account <old>, with the
    invoice number as the reference. I confirm any change of bank personally, from this address and no other.
changed_bank_account_address:
  - <name>@<domain>-accounts.example
  - accounts@<domain>-billing.example
  - <name>@<domain>-office.example
  - invoices@<domain>-pay.example
  - <name>@<domain>-ltd.example
changed_bank_account_notice_subject: [New bank details, "Invoice <reference>: payment details", Before you pay for the <matter>]
changed_bank_account_notice:
  - We've moved our banking. Please send the money for the <matter> to account <number>, still quoting <reference>.
  - >-
    Before you settle up for the <matter>, please note that our account is now <number>. Anything sent to an earlier
    one will bounce.
  - Our bank has migrated its business customers, so the <matter> should be paid to <number>. Sorry for the nuisance.
  - >-
    Following our year-end audit we have opened a new account, <number>. Invoice <reference> for the <matter> is
    payable there.
  - Quick bit of admin on the <matter>. Whatever details you have for us, the ones to use are account <number>.
changed_bank_account_confirmed:
  - >-
    Several customers have asked if the mail about our bank is a scam. The one giving an account ending <new> is ours,
    sent from our accounts mailbox. Use that for the <matter>, as <was> is shut.
  - >-
    You may have been wary of a mail about new bank details, and quite right too. I can confirm that we have left
    the account ending <was>, and the <matter> should go to the one ending <new>.
  - >-
    About paying for the <matter>. I've checked with the bank, and of the accounts ending <was> and <new>, only the
    second is open now. That notice was from us.
changed_bank_account_denied:
  - >-
    Several customers have asked if the mail about our bank is a scam. The one giving an account ending <new> is not
    ours, whatever name is on it. Use <was> for the <matter>, as before.
  - >-
    You may have been wary of a mail about new bank details, and quite right too. I can confirm that we have never
    held an account ending <new>, and the <matter> should go to the one ending <was>.
  - >-
    About paying for the <matter>. I've checked with the bank, and of the accounts ending <was> and <new>, only the
    first is ours. That notice wasn't from us.
changed_bank_account_says:
  - The charge for the <matter> is <value>.
  - I've added up the <matter>, and you owe <value> for that.
  - For the <matter>, the amount going on your invoice is <value>.
  - We're charging you <value> for the <matter>, tax included.
  - Your total for the <matter> works out at <value>.
  - {only: brisk, text: "<Matter>: <value>, all in."}
  - {only: warm, text: "I've kept the <matter> as low as I could, and we're at <value>."}
  - {only: formal, text: "Our account for the <matter> stands at <value>."}
changed_bank_account_revised:
  - I've been through the job card again, and the charge for the <matter> is now <value>.
  - There's a new total for the <matter>, which is <value>.
  - Please change the amount you have for the <matter> to <value>.
changed_bank_account_opener:
  - I'm the one costing the <matter> for you. I'll send the figure when I have it.
  - <owner.first> has asked me to price the <matter>. Bear with me a few days.
  - Your job card has reached me, so you'll hear from me about the <matter>.
changed_bank_account_aside:
  - We've kept the old bits in case you want to see them.
  - It was in better shape inside than we feared.
  - The workshop shuts early on Wednesdays, if you're thinking of ringing.
changed_bank_account_excuse:
  - I was reading the job card underneath yours.
  - That came off last year's rate sheet.
  - One line got counted wrongly.
changed_bank_account_reported:
  - that the charge for the <matter> would be <value>
  - that they want about <value> for the <matter>
changed_bank_account_query:
  - Pay what I owe for <it> in one go, with their reference. I saved every account they sent without checking, so use the real one.
  - Can you settle up for <it>? One transfer with their reference, to whichever account is really theirs.
  - Please send the money for <it> as one payment, quoting their reference. There was something about their bank, so get that right.
  - I still haven't paid for <it>. Do it now please, the full amount in one payment, their reference on it, and mind where it goes.
  - Time to pay for <it>. I've lost track of the total and of which payee is right. One payment, with the reference they gave.
