time_spent_tables:
  - [[Section, Pages, Done], [Background, <1..4>, "yes"], [Findings, <4..12>, "no"], [Costs, <1..3>, "no"], [Next steps, <1..2>, "no"]]
  - [[Option, Effort in days, Score], [Do nothing, "0", <1..3>], [Patch it, <3..9>, <4..7>], [Start again, <20..45>, <6..9>]]
  - [[Week, Planned, Actual], ["1", <10..20>, <8..22>], ["2", <20..35>, <15..38>], ["3", <35..50>, <28..52>]]
  - [[Risk, Likelihood, Impact], [Late input, <2..5>, <2..5>], [Scope grows, <2..5>, <3..5>], [Key person away, <1..3>, <3..5>]]
time_spent_query:
  - For my timesheet, how many minutes in all did I have the <matter> workings open from <first> to <last> inclusive? The real spreadsheet, not the copy.
  - I need to book my time on the <matter> workings spreadsheet (the original, ignore the copy). Total minutes from <first> up to and including <last>?
  - how many minutes did I spend in the <matter> workings between <first> and <last>, counting both days? don't count the copy
