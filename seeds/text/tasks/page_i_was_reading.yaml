page_i_was_reading_pitches:
  - <firm> quote <price>, with one senior person in charge throughout. Travel is extra.
  - A fixed fee of <price>. They want to visit first, and would then need very little from us.
  - <Price>, paid in two stages. Their references are all from much larger organisations.
  - >-
    A long document, much of it about their history. <firm> ask <price>, which allows for <2..4> changes of mind on our
    side.
  - They came recommended. <Price> is an estimate and could go up if we add to the job.
  - <firm> suggest doing a small part first, as a trial. The whole job would be <price>.
  - A team of <2..4>, mostly junior, for <price>. Clear on how they would start, vague on how they would finish.
  - <Price> including a follow-up visit. They questioned our brief in places.
  - One page. <firm> quote <price>, half of it up front.
  - They have done this <3..9> times for people like us, and gave two names to call. <Price>, valid for sixty days.
  - <Price>. They are local and can come at short notice. Insurance certificate to follow.
  - <firm> would pass part of the job to another firm, which they don't name. <Price> in total.
  - <Price> if we can be flexible on dates, with a surcharge of <10..20> per cent if we can't.
  - A family business, going for <12..30> years. <Price>. The owner would do most of it personally.
  - Itemised line by line, coming to <price>. We could drop some lines and do those parts ourselves.
  - <Price>, payable on completion. Cancelling with less than two weeks' notice costs a third of that.
  - <firm> only started last year and say so. <Price>, and they ask whether they could use us as a reference.
  - They offer three levels. The middle one matches what we asked for, at <price>.
  - <Price> before tax. They can work around our hours at no extra charge.
  - Looks like their standard document with our name put in. <Price>. Terms run to <4..9> pages.
  - <Price>, with anything unsatisfactory put right free within <3..6> months.
  - They phoned with questions before writing. <Price>, on the assumption that we do the preparation.
  - <firm> are some distance away and would do most of the arranging by phone. <Price>, travel included.
  - <Price> for this job alone, or a little less if we agree to use them again next year.
  - Charged by the day, which they expect to come to <price>. They would warn us before going over.
  - <Price>. Their usual person is on leave, so we would be dealing with a deputy at first.
page_i_was_reading_query:
  - We had proposals in for <it>. Of the ones I spent ages reading <day.on>, set the quickest that we can afford to
    Shortlisted. Its listed price has to fit <boss.first>'s budget less what <keeper.first> is holding back.
  - This is about <it>. I read a few of the proposals properly <day.on>, and only those are in the running. Mark as Shortlisted the
    one with the shortest lead time whose listed price is within <boss.first>'s budget, after <keeper.first>'s reserve.
  - about <it>. <day.on> I had some of the proposals open for a good while. move the fastest of those we can pay for to
    Shortlisted. go by the listed price. we have <boss.first>'s budget minus what <keeper.first> keeps back
  - Take <keeper.first>'s reserve off <boss.first>'s budget for <it>. Among the proposals that I really read <day.on>,
    not just glanced at, which has the shortest lead time and a listed price within that? Set it to Shortlisted.
page_i_was_reading_budget_says:
  - The whole budget for the <matter> is <value>, before anything is held back.
  - I've approved a total of <value> for the <matter>.
  - You have <value> for the <matter>, and any reserve comes out of that.
  - The pot for the <matter> stands at <value> in all.
  - I've settled the overall budget for the <matter> at <value>.
  - {only: brisk, text: "<Matter>: total budget <value>."}
  - {only: warm, text: "I did my best for the <matter>, and we have <value> altogether."}
  - {only: formal, text: "The gross allocation for the <matter> is <value>."}
page_i_was_reading_budget_revised:
  - The total budget for the <matter> has changed to <value>.
  - After the forecast, I'm resetting the whole pot for the <matter> to <value>.
  - New overall figure for the <matter>, and it's <value>.
page_i_was_reading_budget_opener:
  - I'm seeing what we can find for the <matter>.
  - Don't commit to anyone on the <matter> until I've given you a budget.
  - The money for the <matter> is on my list for this week.
page_i_was_reading_budget_reported: [that the budget for the <matter> is <value>, that there's <value> for the <matter>]
page_i_was_reading_budget_other: [The total budget for the <other> is <value>., I've approved <value> for the <other>.]
page_i_was_reading_budget_excuse: [I read across the wrong row., That was from an old forecast.]
page_i_was_reading_held_says:
  - Out of the budget for the <matter>, I'm holding back <value> for extras.
  - The reserve on the <matter> is <value>, which can't go on the supplier's price.
  - Take <value> off the budget for the <matter>. That's my reserve for tax and surprises.
  - I've set aside <value> of the money for the <matter> as our reserve.
  - What I need kept back from the <matter> comes to <value> in all.
  - {only: brisk, text: "<Matter>: holding back <value>."}
  - {only: warm, text: "Sorry to be the cautious one, but I'm keeping back <value> on the <matter>."}
  - {only: formal, text: "The sum reserved from the budget for the <matter> is <value>."}
page_i_was_reading_held_revised:
  - I've redone the reserve on the <matter>, and it's now <value>.
  - The amount held back from the <matter> has changed to <value>.
  - Make my reserve for the <matter> <value> instead.
page_i_was_reading_held_opener:
  - I'm working out how much to keep back on the <matter>.
  - Not all the money for the <matter> can go to the supplier. I'll tell you my reserve.
  - There are always extras, so I'll be holding something back from the <matter>.
page_i_was_reading_held_reported:
  - that the reserve on the <matter> is <value>
  - that <value> is being held back from the <matter>
page_i_was_reading_held_other: [The reserve on the <other> is <value>., I'm holding back <value> on the <other>.]
