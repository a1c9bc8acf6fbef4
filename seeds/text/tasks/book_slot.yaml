book_slot_note: [How I want my mornings, Mornings, Rule for mornings]
mornings_says:
  - only: not hands_on
    text: >-
      Mornings are the only time I get real work done. From now on, anything I arrange myself starts at <value> at the
      earliest.
  - only: not hands_on
    text: >-
      New rule for my mornings, after another week of getting nothing written. I don't set up meetings that start before
      <value>.
  - only: hands_on
    text: >-
      Mornings go wrong whenever I'm sitting in a meeting while everyone is getting started. From now on, anything I
      arrange myself starts at <value> at the earliest.
  - only: hands_on
    text: >-
      I'm needed on my feet at the start of the day. Rule for mornings: I don't set up meetings that start before
      <value>.
  - "Keep being late for things I booked myself. So, mornings: no meeting that I arrange is to start before <value>."
book_slot_events:
  - <Occasion>
  - <project> <catch-up|check-in>
  - Interview debrief
  - Budget catch-up
  - <project> planning
  - Mentoring session
  - Go through supplier prices
book_slot_says:
  - For the <matter>, <value> is the day I can do. I've kept all of it clear, so pick any time.
  - I've moved a few things and freed up <value> for the <matter>. Any time that day.
  - <Value> works for going through the <matter>. I can fit around you, just send an invite.
  - only: [not hands_on, not remote]
    text: The <matter> needs us in one room. I'm in the office on <value> with nothing booked, so pick any time.
  - only: [not hands_on, not remote]
    text: I'd rather go through the <matter> face to face. I'll be in on <value>, any time.
  - only: remote
    text: >-
      The <matter> will be quicker on a call than in comments. I have no meetings at all on <value>, so take your pick.
  - only: hands_on
    text: >-
      I've got someone to cover for me on <value>, so I can sit down with you over the <matter> at any point that day.
  - only: hands_on
    text: There are enough of us on <value> that I can step away for the <matter>. Whatever time suits you.
  - only: brisk
    text: "<Matter>: I can do <value>. Any time, send an invite."
  - only: brisk
    text: Free all day <value>. Let's get the <matter> done then.
  - only: brisk
    text: <Value> for the <matter>. You pick the time.
  - only: [brisk, hands_on]
    text: Checked the rota. Can do the <matter> on <value>, any time.
  - only: warm
    text: I'd love to get the <matter> off both our lists. I'm free on <value>, whenever is easiest for you!
  - only: warm
    text: Good news, I've managed to keep <value> clear for the <matter>. Just pop something in at any time
  - only: [warm, hands_on]
    text: I've swapped with someone so we can do the <matter> without being called away. It's <value>, any time you like
  - only: formal
    text: >-
      I am available throughout <value> to go through the <matter>. Please send an invitation for whatever time suits
      you.
  - only: formal
    text: I have set aside <value> for the <matter>, and have no preference as to the time.
  - only: [formal, hands_on]
    text: I have arranged cover for <value>, and can meet about the <matter> at any time that day.
book_slot_tentative:
  - Trying to sort out a day for the <matter>. <Value> is the likeliest.
  - I might be free on <value> for the <matter>, if something else moves.
  - only: [not hands_on, not remote]
    text: For the <matter>, I may be able to get into the office on <value>.
  - only: hands_on
    text: If I can get cover, I could do the <matter> on <value>.
  - only: hands_on
    text: The rota isn't out, but <value> looks possible for the <matter>.
  - only: brisk
    text: <Matter>, maybe <value>.
  - only: warm
    text: I haven't forgotten the <matter>! I'm hoping for <value>.
  - only: formal
    text: I may be able to offer <value> for the <matter>.
book_slot_revised:
  - A different day would be easier for me. Let's do the <matter> on <value> instead.
  - Sorry, switching days for the <matter>. It's <value> now, any time.
  - only: [not hands_on, not remote]
    text: I'd rather come in on a different day, so make it <value> for the <matter>.
  - only: hands_on
    text: I've had another look at the rota. Make it <value> for the <matter>.
  - only: hands_on
    text: Cover is easier on a different day, so the <matter> moves to <value>.
  - only: brisk
    text: <Matter> now <value>. Suits me better.
  - only: warm
    text: So sorry, I need to move us! It's <value> for the <matter> now.
  - only: formal
    text: I regret that I must change the day for the <matter> to <value>.
book_slot_reported:
  - that <peer.first> is free on <value> for the <matter>
  - that <value> is when <peer.first> wants to do the <matter>
  - that you and <peer.first> are doing the <matter> on <value>
  - that <peer.first> was keeping <value> for the <matter>
book_slot_draft:
  - Any chance you could do <value> for the <matter>? If not I suppose we could
  - I was looking at <value> for the <matter>, but I don't know what you've got on, so
  - We still need to sit down over the <matter>. Would <value> be
  - Could the <matter> wait until <value>? I've got rather a lot on and
book_slot_query:
  - >-
    Put <minutes> minutes in my calendar with <peer.first> for <it>, on the day <peer.first> said they can do
    it. As early as my calendar and my rule about mornings allow, and invite them.
  - >-
    Send <peer.first> a calendar invite for <it>, <minutes> minutes, on the day <peer.first> gave me for it.
    Earliest gap I have, but stick to what I decided about mornings.
  - >-
    need a calendar invite for <minutes> mins with <peer.first> on <it>, on the day <peer.first> told me
    they're free for it. first free slot that day that doesn't break my mornings rule
book_slot_excuse:
  - I was looking at the wrong week.
  - I forgot I have the dentist that day.
  - That turns out to be the day of my training course.
  - I had already promised that day to someone else.
  - My phone was showing an old version of my calendar.
  - only: hands_on
    text: I misread the rota.
  - only: hands_on
    text: The swap I was counting on has fallen through.
  - only: not hands_on
    text: I've been put in an all-day workshop then.
book_slot_aside:
  - I've got a list of questions, mostly small.
  - I'll bring what I have so far.
  - No need to prepare anything.
  - I've only got about halfway through it.
  - only: hands_on
    text: Somewhere we won't be interrupted, ideally.
  - only: not hands_on
    text: My comments are in the margin if you want a look first.
  - only: brisk
    text: Shouldn't take long.
  - only: warm
    text: It'll be nice to catch up properly too.
  - only: formal
    text: I will read the latest version beforehand.
