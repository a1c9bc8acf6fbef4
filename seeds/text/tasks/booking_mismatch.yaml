booking_mismatch_event: [trade fair, practitioners' forum, skills workshop, industry congress, annual symposium, showcase, masterclass]
booking_mismatch_subject: ["<Matter>: dates", Arrangements for the <matter>]
booking_mismatch_says:
  - The <matter> opens on <value>, with registration from eight.
  - Day one of the <matter> is <value>.
  - The venue has confirmed, and the <matter> starts <value>.
  - We kick off the <matter> on <value>. Please be there for the first session.
  - The opening day of the <matter> is fixed as <value>.
  - {only: brisk, text: "<Matter> starts <value>."}
  - {only: warm, text: "We're so looking forward to welcoming you when the <matter> begins on <value>."}
  - {only: formal, text: Delegates are advised that the <matter> commences on <value>.}
booking_mismatch_revised:
  - The hall has changed our get-in, so the <matter> now starts <value>.
  - "A new first day for the <matter>: <value>."
  - To suit the opening speaker, the <matter> will begin on <value> instead.
booking_mismatch_opener:
  - The first day of the <matter> is under review with the venue. I'll confirm it.
  - Thanks for registering for the <matter>. I'll write about when we open, and a colleague about when we finish.
  - The start date that we printed for the <matter> may not hold. More from me soon.
booking_mismatch_reported: [that the <matter> may open on <value>, that somebody had <value> as the start of the <matter>]
booking_mismatch_excuse: [That date is for the exhibitors' crew., I copied it from an old programme., The venue has gone back on it.]
booking_mismatch_aside: [Badges are collected in the foyer., Lunch is provided., Let us know of any access needs.]
booking_mismatch_end_says:
  - The last day of the <matter> is <value>, running into the evening.
  - I've finished the programme, and the <matter> ends on <value>.
  - We close the <matter> on <value>, with the dinner.
  - The final sessions of the <matter> are on <value>, and there's nothing after that.
  - The <matter> runs up to and including <value>.
  - {only: brisk, text: "<Matter> finishes <value>."}
  - {only: warm, text: "Do stay to the very end of the <matter>, which is <value>. The last night is always the best."}
  - {only: formal, text: The <matter> will conclude on <value>.}
booking_mismatch_end_revised:
  - We've reworked the sessions, so the <matter> now ends on <value>.
  - The closing day of the <matter> has changed to <value>.
  - With the speakers that we now have, the <matter> finishes <value>.
booking_mismatch_end_opener:
  - I'm putting together the programme for the <matter>, and will tell you when it ends.
  - How long the <matter> runs depends on the speakers. I'll confirm the last day.
  - Several people have asked when the <matter> finishes. I should know shortly.
booking_mismatch_end_reported: [that the <matter> might wrap up on <value>, that people are expecting the <matter> to end <value>]
booking_mismatch_end_excuse: [I was working from a draft programme., That is when our own staff leave., I miscounted the sessions.]
booking_mismatch_query:
  - >-
    Something's off in my bookings for <it>. I should fly out the day before it starts and home the day after it ends, with
    the hotel for just the nights between. Change whichever doesn't fit, and leave the rest alone.
  - >-
    Check my flights and hotel against the real dates of <it>, would you? Arrive the day before, leave the day after it
    finishes. Amend what's wrong rather than rebooking, and touch nothing else.
  - >-
    pretty sure one booking for <it> has the wrong date. plan is to get in the day before it opens and go home the day after
    it closes, room to match. fix it by changing the booking, not cancelling
  - >-
    The dates weren't firm when I booked my trip for <it>. I want to land on the eve of day one, fly back the day after the last, and
    have a bed for exactly those nights. Alter the existing booking that's out.
