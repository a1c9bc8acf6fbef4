page_i_was_reading_pitches:
  - <firm> quote <price>, with one senior person in charge throughout. Travel is extra.
  - A fixed fee of <price>. They want to visit first, and would then need very little from us.
  - <Price>, paid in two stages. Their references are all from much larger organisations.
  - >-
    A long document, much of it about their history. <firm> ask <price>, which allows for <2..4> changes of mind on our
    side.
  - They came recommended. <Price> is an estimate and could go up, and they could not start for <2..5> weeks.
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
  - "We had proposals in for <it>. The one I spent ages reading <day.on>, set its status to Shortlisted."
  - "I read one of the proposals for <it> properly <day.on> and liked it, but I forget whose. Mark that one Shortlisted."
  - "of the proposals for <it>, can you move the one I had open for so long <day.on> to Shortlisted"
