book_slot_note: [How I want my mornings, Mornings, Rule for mornings]
mornings_says:
  - Mornings are the only time I get real work done. From now on, anything I arrange myself starts at <value> at the earliest.
  - New rule for my mornings, after another week of getting nothing written. I don't set up meetings that start before <value>.
book_slot_events: [<Occasion>, <project> <stand-up|check-in>, Interview debrief, Budget catch-up, <project> planning, Mentoring session, Supplier scorecards]
book_slot_says:
  - I'm mostly out of the office these weeks, but I'll be in on <value> and free all day. Shall we do the <matter> then?
  - The <matter> needs us in one room. <Value> is my day in the office, and I've kept it clear, so pick any time.
  - For the <matter>, I can come into the office on <value>. Nothing in my diary yet, whenever suits you.
  - I'd rather go through the <matter> face to face. I'm in the office on <value>, any time.
book_slot_tentative:
  - For the <matter>, I may be able to get into the office on <value>.
  - Trying to sort out a day for the <matter>. <Value> is the front runner.
  - I think <value> could be my office day, if you want to do the <matter> then.
book_slot_revised:
  - My office day has moved. Let's do the <matter> on <value> instead.
  - Sorry, switching days for the <matter>. I'm in on <value> now.
book_slot_reported:
  - that <peer.first> is coming in on <value> for the <matter>
  - that <value> is when <peer.first> wants to do the <matter>
book_slot_draft:
  - Any chance you could come in on <value> for the <matter>? If not I suppose we could
book_slot_query:
  - Put <minutes> minutes in my calendar with <peer.first> for the <matter>, on the day they said they're in. As early as my calendar and my rule about mornings allow, and invite them.
  - Send <peer.first> a calendar invite for the <matter>, <minutes> minutes, on their office day. Earliest gap I have, but stick to what I decided about mornings.
  - "need a calendar invite for <minutes> mins with <peer.first> on the <matter> when they come in. first free slot that day that doesn't break my mornings rule"
