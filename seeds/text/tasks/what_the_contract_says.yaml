what_the_contract_says_kind: [support plan, supply arrangement, standby cover, service retainer, priority service, call-out cover, managed service]
what_the_contract_says_elsewhere: [head office deliveries, pallet returns scheme, sample loan scheme]
what_the_contract_says_parties:
  - |-
    SERVICE AGREEMENT <number>
    Between <supplier.organisation> (the Supplier) and <persona.company> (the Customer), for the <matter>.
    1. The Supplier will provide the service with reasonable care from the Start Date. The Supplier will tell the Customer what that date is. It is not the day of signing.
    2. The Customer will choose a level of service before the Start Date, and pay its Monthly Fee within 30 days of each invoice.
what_the_contract_says_term:
  - |-
    3. The First Term begins on the Start Date and lasts for the months shown in the Schedule. Its last day is the day before the same date that many months later.
    4. The agreement then renews for 12 months, unless the Customer gives notice at least <days> days before the last day of the First Term.
    5. Days are calendar days, so ten days before day 25 of a month is day 15. If the last day for notice would be a Saturday or a Sunday, it is the Friday before. Public holidays make no difference.
what_the_contract_says_general:
  - |-
    6. Either party may end this agreement on 14 days' notice if the other is in serious breach and has not put it right.
    7. The Supplier will give 60 days' notice of any rise in its fees, and none applies in the First Term.
    8. An amendment has effect only once both parties have signed it. A later one prevails over an earlier one.
what_the_contract_says_schedule:
  - |-
    SCHEDULE: length of the First Term, by Monthly Fee
    Under <band1>: 6 months
    From <band1> and under <band2>: 9 months
    From <band2> and under <band3>: 12 months
    From <band3> and under <band4>: 15 months
    <band4> or more: 18 months
what_the_contract_says_notice:
  - |-
    AMENDMENT <place> to agreement <number> (<matter>), with <supplier.organisation>
    The period in clause 4 is replaced by <days> days. All other terms continue.
  - |-
    AMENDMENT <place>
    <supplier.organisation> and <persona.company> agree that under clause 4 of <number>, for the <matter>, notice must be given at least <days> days before the last day of the First Term.
what_the_contract_says_payment:
  - |-
    AMENDMENT <place> to agreement <number> (<matter>), with <supplier.organisation>
    The period in clause 2 is replaced by <days> days. All other terms continue.
what_the_contract_says_signed:
  - |-
    For the Supplier: /s/ <supplier.name>   Date: <today.iso>
    For the Customer: /s/ <boss.name>   Date: <today.iso>
what_the_contract_says_unsigned:
  - |-
    For the Supplier: /s/ <supplier.name>   Date: <today.iso>
    For the Customer: ______________   Date: __________
  - |-
    For the Supplier: ______________   Date: __________
    For the Customer: /s/ <boss.name>   Date: <today.iso>
what_the_contract_says_query:
  - What's the last day we can give notice on <it> so that it doesn't renew? The paperwork is in my PDFs. <supplier.first> gave the start date and <boss.first> chose the monthly fee.
  - I don't want <it> rolling over on us. From the contract as it stands, the start <supplier.first> confirmed and the level <boss.first> went for, what is the final day for notice?
  - "need the notice deadline for <it>, i.e. the latest day that stops the first renewal. see the saved contract. start date came from <supplier.first>, fee from <boss.first>"
  - By what day at the latest must we tell them if we're leaving <it> after its first term? Go by the agreement in my documents, with the fee <boss.first> settled on and <supplier.first>'s start date.
what_the_contract_says_start_says:
  - The start date for the <matter> is <value>.
  - I can confirm that the <matter> begins on <value>, and the contract runs from then.
  - We'll have everything in place for the <matter> to start on <value>. Take that as confirmed.
  - Day one of the <matter> will be <value>.
  - Our office has entered <value> as the official start of the <matter>.
  - {only: brisk, text: "<Matter> starts <value>. Confirmed."}
  - {only: warm, text: "We're all looking forward to it, and I'm glad to confirm <value> as the start of the <matter>."}
  - {only: formal, text: "For the purposes of our agreement, the <matter> commences on <value>."}
what_the_contract_says_start_revised:
  - We've had to move the start of the <matter> to <value>.
  - The confirmed start date for the <matter> is now <value>.
  - Please count the <matter> as beginning on <value> instead.
what_the_contract_says_start_opener:
  - I'm checking when we can staff the <matter>, and will confirm a start.
  - We still owe you a start date for the <matter>.
  - The <matter> is with our planners. You'll get a first day from me.
what_the_contract_says_start_aside: [Nothing is billed before then., I'll be your contact throughout., A welcome pack is on its way.]
what_the_contract_says_start_excuse: [Our planner had you down as another customer., I quoted the day of our own training.]
what_the_contract_says_start_reported: [that the <matter> starts on <value>, that they're beginning the <matter> on <value>]
what_the_contract_says_start_other: ["If you want the <other> too, that could start on <value>.", The <other> would begin on <value>.]
what_the_contract_says_fee_says:
  - I've chosen our level for the <matter>. The monthly fee is <value>.
  - Each month the <matter> will cost us <value>. I've told them that's the option we want.
  - We're taking the <matter> at a monthly fee of <value>.
  - The budget for the <matter> came through, and I've agreed a monthly charge of <value>.
  - For your records, the monthly fee that I settled on for the <matter> is <value>.
  - {only: brisk, text: "<Matter>, monthly fee: <value>. Agreed with them."}
  - {only: warm, text: "Thanks for your patience over the <matter>. I went for the level whose monthly fee is <value>."}
  - {only: formal, text: "I have elected the level of the <matter> for which the monthly fee is <value>."}
what_the_contract_says_fee_revised:
  - I've switched our level on the <matter>, so the monthly fee is <value>.
  - The monthly fee for the <matter> will be <value> instead.
  - After another talk with them, the <matter> now has a monthly fee of <value>.
what_the_contract_says_fee_opener:
  - They offer the <matter> at several levels. I'll pick one and tell you the fee.
  - I haven't decided how much of the <matter> we need.
  - I'm haggling over the monthly cost of the <matter>.
what_the_contract_says_fee_aside: [We'll see how they do before committing for longer., Keep all the paperwork together., It comes out of my budget.]
what_the_contract_says_fee_excuse: [I read across the wrong row of their price list., That level turns out not to be open to us.]
what_the_contract_says_fee_reported: [that the monthly fee for the <matter> is <value>, that we're paying <value> a month for the <matter>]
what_the_contract_says_fee_other: [The monthly fee for the <other> would be <value>., I was quoted <value> a month for the <other>.]
