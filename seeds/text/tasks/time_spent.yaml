time_spent_tables:
  - [[Section, Pages, Done], [Background, <1..4>, "yes"], [Findings, <4..12>, "no"], [Costs, <1..3>, "no"], [Next steps, <1..2>, "no"]]
  - [[Option, Effort in days, Score], [Do nothing, "0", <1..3>], [Patch it, <3..9>, <4..7>], [Start again, <20..45>, <6..9>]]
  - [[Week, Planned, Actual], ["1", <10..20>, <8..22>], ["2", <20..35>, <15..38>], ["3", <35..50>, <28..52>]]
  - [[Risk, Likelihood, Impact], [Late input, <2..5>, <2..5>], [Scope grows, <2..5>, <3..5>], [Key person away, <1..3>, <3..5>]]
time_spent_query:
  - For my timesheet, how many minutes in all did I have the <matter> workings open, from the day <client.first> said that
    billing starts to <boss.first>'s cut-off, both included? The real spreadsheet, not the copy.
  - I need to book my time on the <matter> workings spreadsheet (the original, ignore the copy). Total minutes it was open
    in the billing period? <client.first> set the first day and <boss.first> the last, and both count.
  - how many billable minutes did I spend in the <matter> workings? it runs from <client.first>'s start date to
    <boss.first>'s cut-off, counting both days. don't count the copy
  - Add up the minutes that I had the <matter> workings open for this invoice, leaving out the copy. <boss.first> gave the
    last day that goes on it and <client.first> the first.
time_spent_subject: [Billing for the <matter>, "<Matter>: chargeable time", Your hours on the <matter>]
time_spent_first_says:
  - Time on the <matter> is billable from <value>, that day included.
  - The first day that you can charge us for on the <matter> is <value>.
  - Our order for the <matter> runs from <value>. Anything earlier is at your own cost.
  - Please start the clock for the <matter> on <value>.
  - The billing period for the <matter> has <value> as its first day.
  - {only: brisk, text: "<Matter>: bill us from <value>."}
  - {only: warm, text: "I've squared it with our accounts people, so do charge for the <matter> from <value> on."}
  - {only: formal, text: "Chargeable time on the <matter> is reckoned from <value> inclusive."}
time_spent_first_revised:
  - Our order has been reissued, so billing for the <matter> now runs from <value>.
  - I've had to change the first chargeable day on the <matter> to <value>.
  - New start date for your hours on the <matter>, which is <value>.
time_spent_first_opener:
  - I'm asking our accounts people from what date we can pay for time on the <matter>.
  - The order for the <matter> is still being dated. I'll tell you when billing starts.
  - Before you invoice for the <matter>, wait for a start date from me.
time_spent_first_reported: [that the <matter> is billable from <value>, that the clock on the <matter> runs from <value>]
time_spent_first_excuse: [I was looking at another order., "That was the date of the request, not of the order."]
time_spent_last_says:
  - The cut-off for time on the <matter> is <value>, that day included.
  - This invoice for the <matter> takes your hours up to the end of <value>.
  - The last day that goes on the bill for the <matter> is <value>.
  - Count your time on the <matter> through <value>. Anything later goes on the next invoice.
  - I'm drawing the line under billing for the <matter> at the close of <value>.
  - {only: brisk, text: "<Matter> hours: last day is <value>."}
  - {only: warm, text: "Sorry to bring up timesheets! For the <matter>, go up to and including <value>."}
  - {only: formal, text: "The final day of the billing period for the <matter> is <value>."}
time_spent_last_revised:
  - I've moved the cut-off for the <matter> to <value>.
  - The invoice run has changed, so the last day to count on the <matter> is now <value>.
  - Take your hours on the <matter> to the end of <value> instead.
time_spent_last_opener:
  - I'm deciding where to cut off the first invoice for the <matter>.
  - I'll need your time on the <matter>, and will tell you up to which day.
  - We should bill part of the <matter> soon. Cut-off to follow.
time_spent_last_reported: [that the cut-off for the <matter> is <value>, that hours on the <matter> count up to <value>]
time_spent_last_other: [The cut-off for time on the <other> is <value>., Bill the <other> up to the end of <value>.]
time_spent_last_aside: [Minutes are fine. I'll do the rounding., Last quarter's timesheets were very late.]
