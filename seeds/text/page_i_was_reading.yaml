page_i_was_reading_pitches:
  - <firm> would do it in <3..6> weeks for <price>, with one senior person throughout. Expenses are extra.
  - A fixed fee of <price>. They want a full day with us at the start, and then work mostly on their own.
  - <Price>, in two stages, and we can stop after the first. Their references are all from much larger organisations.
  - The longest document of the lot. <firm> ask <price>, and include <2..4> rounds of changes.
  - They came recommended. <Price> is an estimate and not a cap, and they could not start for <2..5> weeks.
  - <firm> suggest doing a small part first, as a trial. The whole job would be <price>.
  - A team of <2..4>, mostly junior, for <price>. Good on method, thin on how they would hand over.
  - <Price> including a follow-up visit. They questioned our brief in places, mostly with reason.
  - Short and to the point. <firm> quote <price>, half of it up front.
  - They have done this <3..9> times for people like us and sent samples. <Price>, valid for sixty days.
page_i_was_reading_query:
  - The <matter> proposal I spent ages reading <day.on>, set its status to Shortlisted.
  - I read one of the <matter> proposals properly <day.on> and liked it, but I forget whose. Mark that one Shortlisted.
  - can you move the <matter> proposal I had open for so long <day.on> to Shortlisted
