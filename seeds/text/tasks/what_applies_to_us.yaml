what_applies_to_us_feeds: [Contracting Bulletin, Purchasing Circular, Buyers Gazette, Procurement Register]
what_applies_to_us_duties:
  - {title: proof of insurance, text: Buyers are to hold a copy of the supplier's liability certificate before any work is done.}
  - {title: prompt payment, text: Undisputed invoices are to be settled within thirty days of receipt.}
  - {title: naming subcontractors, text: Anyone to whom part of the work is passed must be named in the order.}
  - {title: declaring interests, text: Whoever signs the order is to record any personal tie to the supplier.}
  - {title: keeping records, text: Quotations and correspondence are to be kept for six years.}
  - {title: deposits, text: No more than a quarter of the price may be paid in advance.}
  - {title: return of data, text: The order must say how the buyer's files will be returned or destroyed.}
  - {title: written variations, text: A change of scope counts only once both sides have confirmed it in writing.}
  - {title: disputes, text: Orders are to name a mediator to be tried before any claim is brought.}
  - {title: completion statements, text: The buyer is to sign a short statement when the work is accepted.}
  - {title: cancellation terms, text: Any charge for cancelling must be shown on the first page of the order.}
  - {title: travel costs, text: Travel may be charged only if it was itemised in the quotation.}
what_applies_to_us_scope:
  - This applies to any contract for services worth <side> than <sum> on which work <edge> <when> <day>.
  - Who is affected? Those buying in work that <edge> <when> <day>, and then only if the contract is for <side> than <sum>.
  - There are two tests, and both must be met. The contract value is <side> than <sum>, and the work <edge> <when> <day>.
  - The date of signing is immaterial. The notice covers work that <edge> <when> <day> under contracts of <side> than <sum>.
  - Contracts of <side> than <sum> are in scope, provided that work <edge> <when> <day>. All others are exempt.
  - After consultation, the rule is confined to a job priced at <side> than <sum> that <edge> <when> <day>.
  - Check your orders now. If one is for <side> than <sum> and the work <edge> <when> <day>, it is caught.
  - It binds buyers in every sector, where the agreed total is <side> than <sum> and the supplier <edge> <when> <day>.
  - Nothing need be done unless the work <edge> <when> <day> and is worth <side> than <sum>.
what_applies_to_us_round_up: [From the secretary's desk, This month in brief, Committee round-up, Odds and ends, Your letters answered]
what_applies_to_us_filler:
  - The enquiry line now opens an hour earlier, and the members' directory has been reprinted.
  - Thanks to all who came to the regional meeting. The slides are available on request.
  - Two seats on the committee fall vacant this year, and names are welcome.
  - Our survey on late payment drew a record response. Findings will follow.
what_applies_to_us_amended:
  - Separately, the sum in Notice <number> was misprinted. It should read <sum>. The rest of that notice is unchanged.
  - The committee has also reset the threshold in Notice <number> to <sum>, for all contracts. Its date is as published.
  - Members should amend their copies of Notice <number>, replacing the amount given there with <sum>.
what_applies_to_us_dropped:
  - Finally, Notice <number> is withdrawn and applies to nobody.
  - In view of the objections received, Notice <number> has been revoked in full.
  - Several of you asked about Notice <number>. It was issued in error, and is cancelled.
what_applies_to_us_start_opener:
  - We're fitting the <matter> into our schedule and will confirm the first day.
  - Thank you for choosing us for the <matter>. A start date is on its way.
  - I'll be your contact for the <matter>, and will let you know when we can begin.
what_applies_to_us_start_says:
  - Work on the <matter> starts on <value>.
  - Our first day on the <matter> will be <value>.
  - I have the team down to begin the <matter> on <value>.
  - You can expect us to make a start on the <matter> on <value>.
  - The schedule is done, and the <matter> begins on <value>.
  - {only: brisk, text: "<Matter>: we start <value>."}
  - {only: warm, text: "We're looking forward to the <matter>, and will get stuck in on <value>."}
  - {only: formal, text: "The commencement date for the <matter> is <value>."}
what_applies_to_us_start_revised:
  - Another job has moved, so we now start the <matter> on <value>.
  - Please change our first day on the <matter> to <value>.
  - We've rescheduled the <matter> to begin on <value>.
what_applies_to_us_start_reported: [that work on the <matter> starts on <value>, that <firm.organisation> begin the <matter> on <value>]
what_applies_to_us_start_excuse: [That was another customer's booking., The planner hadn't been updated., I read across the wrong row.]
what_applies_to_us_start_aside: [Nothing is needed from you beforehand., We'll ring the day before., Any paperwork can come straight to me.]
what_applies_to_us_worth_opener:
  - I'm still haggling over the <matter>. I'll tell you where we land.
  - I'll handle the price of the <matter>, if you watch the rules.
  - The contract for the <matter> is with me. Figure to follow.
what_applies_to_us_worth_says:
  - The contract for the <matter> is worth <value> in total.
  - We've agreed <value> for the <matter>, all in.
  - The order for the <matter> comes to <value>.
  - If anyone asks, the full contract value of the <matter> is <value>.
  - I shook hands on <value> for the whole of the <matter>.
  - {only: brisk, text: "<Matter> contract: <value> total."}
  - {only: warm, text: "Got there in the end! The <matter> will cost us <value> altogether."}
  - {only: formal, text: "The agreed contract sum for the <matter> is <value>."}
what_applies_to_us_worth_revised:
  - The scope has changed, which makes the <matter> <value> in total.
  - We've renegotiated the <matter>, and the contract is now for <value>.
  - The new total on the <matter> is <value>.
what_applies_to_us_worth_reported: [that the <matter> is costing <value>, that <boss.first> agreed <value> for the <matter>]
what_applies_to_us_worth_other: [The contract for the <other> comes to <value>., We've agreed <value> for the <other>.]
what_applies_to_us_worth_excuse: [I had a different quote in front of me., That version was never agreed., I added the lines up wrongly.]
what_applies_to_us_worth_aside: [Keep the figure to yourself for now., I don't want any surprises on compliance., It comes out of this year's money.]
what_applies_to_us_query:
  - "In my RSS reader, star the numbered <feed> notices that apply to our contract for <it> as things stand, and no others. <boss.first> agreed the price, <firm.first> gave the start and <planner.first> the finish."
  - "The <feed> feed has put out a run of notices. Which ones catch <it>, on <boss.first>'s figure, <firm.organisation>'s start date and <planner.first>'s end date? Star just those."
  - "need to know which <feed> notices we have to follow for <it>. star them in my feeds, only the ones that really apply (value from <boss.first>, first day from <firm.first>, last from <planner.first>)"
  - "Go through the <feed> in my feed reader and star each notice that binds us on <it>. It turns on what <boss.first> says it's worth, when <firm.organisation> begin and when <planner.first> has it ending."
what_applies_to_us_end_opener:
  - I'm drawing up the timetable for the <matter>, and will tell you when it ends.
  - The finish date for the <matter> is mine to fix. Give me a little while.
  - I need to see what follows the <matter> before I set its last day.
what_applies_to_us_end_says:
  - The <matter> finishes on <value>.
  - The last day of work on the <matter> is <value>.
  - I've fixed the end of the <matter> for <value>, whenever they start.
  - The timetable has the <matter> ending on <value>, and the supplier has agreed.
  - Work on the <matter> will run until <value>, when we sign it off.
  - {only: brisk, text: "<Matter> ends <value>."}
  - {only: warm, text: "There's light at the end of the tunnel! The <matter> wraps up on <value>."}
  - {only: formal, text: "The completion date for the <matter> is <value>."}
what_applies_to_us_end_revised:
  - I've reworked the timetable, and the <matter> now ends on <value>.
  - The last day of the <matter> has moved to <value>.
  - Please change the finish of the <matter> to <value>.
what_applies_to_us_end_reported: [that the <matter> ends on <value>, that <planner.first> has the <matter> finishing on <value>]
what_applies_to_us_end_other: [The <other> finishes on <value>., The last day of the <other> is <value>.]
what_applies_to_us_end_excuse: [I had an old timetable open., That is when the invoice is due., I miscounted the weeks.]
what_applies_to_us_end_aside: [The price isn't affected., I'll book a room for the sign-off., That allows for checking.]
