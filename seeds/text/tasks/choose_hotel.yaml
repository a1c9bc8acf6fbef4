choose_hotel_occasion: [lantern festival, folk gathering, oyster fair, book festival, river regatta, puppet carnival, pottery show, choir contest]
choose_hotel_walk: [<walk> minutes on foot from the main square., The main square is a walk of <walk> minutes., Allow <walk> minutes to walk to the main square.]
choose_hotel_subject: [Your tickets for the <matter>, "<Matter>: your day"]
choose_hotel_says:
  - Your two tickets for the <matter> are for <value>.
  - We have allocated the days for the <matter>, and yours is <value>.
  - The day on which your party is booked into the <matter> is <value>. Gates open at ten.
  - I've put you and your guest down for <value> at the <matter>.
  - Your passes to the <matter> are valid on <value> only.
  - {only: brisk, text: "<Matter>, two tickets: <value>."}
  - {only: warm, text: "We can't wait to see you both at the <matter>. Your day is <value>."}
  - {only: formal, text: I confirm your admission to the <matter> on <value>.}
choose_hotel_revised:
  - We were oversubscribed, so your tickets for the <matter> have moved to <value>.
  - The programme has been rearranged, and your day at the <matter> is now <value>.
  - I've reissued your passes to the <matter> for <value>.
choose_hotel_opener:
  - Thanks for entering the ballot for the <matter>. You have two places, and I'll tell you which day.
  - You're on the list for the <matter>. We hand out days in batches.
  - I look after ticketing for the <matter>, and will be in touch about your day.
choose_hotel_excuse: [I was reading the line above yours., That batch was issued in error., Our ticketing system had last year's dates in it.]
choose_hotel_aside: [Everything happens in and around the main square., Wristbands are collected at the gate., The centre is closed to cars all day.]
choose_hotel_budget_says:
  - The hotel for the <matter> is my treat, up to <value> for the whole stay.
  - I've put aside <value> for your room at the <matter>. That's for both nights together.
  - For the <matter>, keep the hotel bill to <value> in all and I'll cover it.
  - My limit for your hotel at the <matter> is <value>, total.
  - I've done my sums, and the present comes to <value> for the whole stay at the <matter>.
  - {only: brisk, text: "<Matter> hotel: <value> at most, all in."}
  - {only: warm, text: "Do enjoy the <matter>. I can stretch to <value> for the two nights, and I won't hear any argument."}
  - {only: formal, text: I should like to pay for your stay at the <matter>. The ceiling for the whole bill is <value>.}
choose_hotel_budget_revised:
  - I've looked at the account again. Make it <value> in total for the <matter> hotel.
  - New limit for the whole stay at the <matter>, which is <value>.
  - Forget my last figure for the <matter>. The hotel can come to <value> altogether.
choose_hotel_budget_opener:
  - I never got you a proper present, so let me pay for the hotel at the <matter>. I'll tell you how much.
  - Don't book anywhere for the <matter> until I've given you a figure.
  - I'd like to chip in for the <matter>. Let me see what I can manage.
choose_hotel_budget_reported: [that you might be getting <value> for the <matter> hotel, that the present for the <matter> was going to be about <value>]
choose_hotel_budget_excuse: [I was looking at the wrong account., I'd left the insurance out of my sums., That was the figure for something else.]
choose_hotel_need_says:
  - The one thing I need from our hotel at the <matter> is <value>. Nothing else matters.
  - I'm down to a single demand for the <matter> hotel, and it's <value>.
  - For the <matter>, any hotel will do so long as it has <value>. That's my only condition.
  - All I ask of wherever we stay for the <matter> is <value>.
  - I've decided. My one must-have for the <matter> is <value>.
  - {only: brisk, text: "<Matter> hotel, sole requirement: <value>."}
  - {only: warm, text: "So excited for the <matter>! Only one wish for the hotel, which is <value>."}
  - {only: formal, text: My only stipulation for our hotel at the <matter> is <value>.}
choose_hotel_need_revised:
  - Swap my one condition for the <matter> hotel. It's <value> now.
  - Changed my mind about the <matter>. The only thing the hotel needs is <value>.
  - Instead of what I said, just find us <value> at the <matter> hotel.
choose_hotel_need_opener:
  - Yes to the <matter>, and to sharing a room! I get one condition on the hotel. Still choosing it.
  - Count me in for the <matter>. I'll tell you what I need from the hotel.
  - Before you book for the <matter>, I'll have one request.
choose_hotel_need_reported: [that <friend.first> might want <value> at the <matter> hotel, that <friend.first> was going on about <value> for the <matter>]
choose_hotel_need_excuse: [I was thinking of my other trip., That was the wine talking., I'd never actually use it.]
choose_hotel_query:
  - >-
    Book a standard room for <friend.first> and me for <it>, arriving the day before our tickets and leaving the day after.
    Shortest walk to the main square that we can get, within what <payer.first> is paying and with what <friend.first> needs.
  - >-
    We still have no hotel for <it>. One standard room, two of us, the night before our day and the night of it. Of those
    that fit <payer.first>'s limit and <friend.first>'s condition, take the nearest to the main square.
  - >-
    can you reserve somewhere for <it>? standard room for two, two nights starting the day before we go in. as close to the
    main square as possible without going over <payer.first>'s figure or losing <friend.first>'s must-have
  - >-
    Hotel for <it>, please: the closest to the main square that suits <friend.first> and stays inside <payer.first>'s budget.
    We're sharing a standard room, from the eve of our ticket day to the morning after it.
