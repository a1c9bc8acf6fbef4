usual_seat_visit: [site review, training visit, supplier audit, planning session, handover, inspection round]
usual_seat_subject: [Your arrival for the <matter>, "<Matter>: when to come"]
usual_seat_reason:
  - I booked your <city> flights for <day> while you were tied up. I had to guess at the fare and the seats, so sorry if they aren't your usual.
  - For <city> on <day> you're on our group booking, so the fare and the seats were picked for you, both ways. Just this once.
  - The hosts in <city> are paying for <day>, and they dictate the fare and where you sit. It's only for that trip.
  - I know it's not what you'd choose, but for <city> on <day> I need you next to me and on the same fare, so that we can work both ways.
  - The voucher that we're using up on your <city> flights on <day> only works for that fare and those seats. Back to normal afterwards.
usual_seat_own_reason:
  - "<city> on <day>: the site wouldn't give me my normal fare or seat either way. Took what it offered."
  - Travelling with a visitor to <city> on <day>, so matched their fare and sat beside them. Not my choice.
  - Had to use the airline credit for <city> on <day>, which fixed the fare and the seats. One-off.
usual_seat_says:
  - For the <matter>, please fly in on <value>. The morning flight is fine.
  - We'd like you to arrive for the <matter> on <value>.
  - Your day to travel out for the <matter> is <value>. Someone will meet you.
  - I've cleared it with the team here, so come out on <value> for the <matter>.
  - We are expecting you to land on <value> for the <matter>, and have a guest room ready.
  - {only: brisk, text: "<Matter>: fly in <value>."}
  - {only: warm, text: "It'll be good to have you for longer than a day. Fly over on <value> for the <matter>."}
  - {only: formal, text: Kindly arrange to arrive on <value> for the <matter>.}
usual_seat_revised:
  - Things have moved here. Please fly in on <value> for the <matter> instead.
  - Your arrival for the <matter> needs to be <value> now.
  - "New day to come out for the <matter>: <value>."
usual_seat_opener:
  - We'll put you up for the <matter>. I'll tell you which day to fly in.
  - Hold off booking for the <matter> until I've given you an arrival day.
  - I'm planning the <matter> now, and will say when we need you.
usual_seat_reported: [that they may want you out for the <matter> on <value>, that <host.first> mentioned <value> for your arrival at the <matter>]
usual_seat_excuse: [I had another visitor's dates up., The site is shut that day., I was going by an old schedule.]
usual_seat_aside: [Your pass from last time still works., Bring flat shoes., We'll sort out meals.]
usual_seat_back_says:
  - Fly home from the <matter> on <value>, please.
  - I've looked at cover, and your day to come back from the <matter> is <value>.
  - For the <matter>, book the return for <value>.
  - I want you on the flight back from the <matter> on <value>, no sooner and no later.
  - We've agreed that you leave the <matter> on <value>, by the afternoon flight.
  - {only: brisk, text: "Return from the <matter>: <value>."}
  - {only: warm, text: "Thanks for taking on the <matter>. Fly back on <value>, and have a quiet evening."}
  - {only: formal, text: Your return from the <matter> is approved for <value>.}
usual_seat_back_revised:
  - Change your return from the <matter> to <value>.
  - Cover has shifted, so fly back from the <matter> on <value>.
  - It's now <value> that I need you flying home from the <matter>.
usual_seat_back_opener:
  - I'll tell you how long we can spare you for the <matter>.
  - They choose when you go out for the <matter>, and I'll choose when you're back.
  - Let me check the planner before you book the way home from the <matter>.
usual_seat_back_reported: [that you might be flying back from the <matter> on <value>, that <boss.first> had <value> in mind for your return from the <matter>]
usual_seat_back_excuse: [I was looking at the wrong week., I'd forgotten who else is off., That was for someone else's trip.]
usual_seat_query:
  - >-
    Book my flights for <it>, out when <host.first> wants me and back when <boss.first> said. My usual fare and kind of seat
    for that route, both ways. Ignore the times when it wasn't up to me.
  - >-
    I need to get to <it> and home again, on the days <host.first> and <boss.first> gave. Get me my usual on that run, fare
    and seat: what I pick when I have a free choice, which I haven't always had.
  - >-
    flights there and back for <it> please (days from <host.first> and <boss.first>). same fare and sort of seat as I choose
    on that route when nothing forces my hand
  - >-
    Could you book both legs for <it>? <host.first> set the day out and <boss.first> the day home. Seat me and pick the fare
    as I normally would for that trip, not like any one-offs that were wished on me.
