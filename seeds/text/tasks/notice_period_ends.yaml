notice_period_ends_kind: [water cooler, franking machine, document shredding, indoor planting, storage unit,
  answering service, doormat laundering, vending machine, background music, archive box, backup broadband, air freshener]
notice_period_ends_subject: [Your <matter>, <Matter> - next term, About the <matter>]
notice_period_ends_terms:
  - Rolls over for a full year unless we give notice by email to <seller.email>, quoting the reference. The last day for
    that is the renewal date less the notice period, in calendar days. <seller> confirms the renewal date, <buyer>
    negotiated the notice period, and <biller> in their accounts team gives the price.
  - Renews itself for twelve months. To stop it, email <seller> (<seller.email>) with the reference. Count the notice
    period back from the renewal date in calendar days, and that is the last day to do so. Go by <seller.first> for the
    date, by <buyer> for the period, and by <biller> at the supplier for the cost.
notice_period_ends_date_says:
  - Your <matter> renews on <value>.
  - The renewal date that we hold for the <matter> is <value>.
  - Allowing for the weeks when service was suspended, the <matter> rolls over on <value>.
  - I've checked the start date, and the next term of the <matter> begins on <value>.
  - A fresh year of the <matter> will start automatically on <value>.
  - {only: brisk, text: "<Matter> renews <value>."}
  - {only: warm, text: "How the year has flown! Your <matter> comes round for renewal on <value>."}
  - {only: formal, text: "Please be advised that the renewal date of the <matter> is <value>."}
notice_period_ends_date_revised:
  - We've realigned our billing, so the <matter> now renews on <value>.
  - The renewal of the <matter> has been moved to <value>.
  - I've amended the <matter> on our system. Its renewal date is <value>.
notice_period_ends_date_opener:
  - I've taken over your <matter>, and am checking when it renews.
  - Our records for the <matter> show two start dates. I'll confirm the renewal date.
  - You asked when the <matter> comes up. I'm having the original fetched.
notice_period_ends_date_reported: [that the <matter> renews on <value>, that the <matter> runs until <value>]
notice_period_ends_date_excuse: [I had another branch's agreement open., I counted from the wrong installation date.]
notice_period_ends_date_aside: [Our driver says the side gate sticks., We have a new brochure if you'd like one.]
notice_period_ends_days_says:
  - The notice period on the <matter> is <value> days.
  - I've found the signed copy of the <matter>. They need <value> days' notice before it renews.
  - What I agreed with them on the <matter> is <value> days of notice.
  - To get out of the <matter>, we have to tell them <value> days ahead of renewal.
  - The side letter to the <matter> sets notice at <value> days, and that's what binds us.
  - {only: brisk, text: "<Matter>: <value> days' notice."}
  - {only: warm, text: "I dug out the <matter> for you, dust and all! Notice is <value> days."}
  - {only: formal, text: "Termination of the <matter> requires <value> days' notice before the renewal date."}
notice_period_ends_days_revised:
  - I've been back to them on the <matter>, and notice is now <value> days.
  - There's an amendment to the <matter> that makes the notice period <value> days.
  - Update on the <matter>. We need to give <value> days' notice.
notice_period_ends_days_opener:
  - I did the haggling on the <matter>, so I'll look up what notice we owe.
  - The <matter> isn't on their standard terms. I'll find the notice period for you.
  - I'm hunting for my file on the <matter>.
notice_period_ends_days_reported: [that the <matter> only needs <value> days' notice, that notice on the <matter> is <value> days]
notice_period_ends_days_excuse: [That was in a draft which nobody signed., I was reading the clause about price changes.]
notice_period_ends_cost_says:
  - The next year of your <matter> is priced at <value>, tax included.
  - On renewal, we'll invoice <value> in all for the <matter>.
  - Another twelve months of the <matter> will cost <value>.
  - The renewal charge for the <matter> has been set at <value>.
  - For your budgeting, the coming term of the <matter> comes to <value>.
  - {only: brisk, text: "<Matter>, renewal price: <value>."}
  - {only: warm, text: "We've kept it as low as we could! Renewing the <matter> is <value>."}
  - {only: formal, text: "The fee payable on renewal of the <matter> is <value>."}
notice_period_ends_cost_opener:
  - We're reviewing prices, and I'll send you next year's for the <matter>.
  - I look after the billing on your <matter>. The renewal figure will follow.
  - Your <matter> is in the batch that I'm repricing.
notice_period_ends_alert: ["The last day to give notice on the <matter> is <last>, and none has gone. It would renew at <cost>."]
notice_period_ends_notice:
  - Please take this as notice that we won't be renewing the <matter>, reference <reference>.
  - We've decided to end the <matter> (<reference>) when the present term runs out. This is our formal notice.
  - I'm giving notice on <reference>, our <matter>. Please don't roll it over.
