cancelled_flight_commitment: [sign-off meeting, panel hearing, funders' briefing, contract signing, final run-through, partners' presentation]
cancelled_flight_reason: [a shortage of crew, planned runway works, a strike by ground staff, an aircraft being withdrawn for repairs]
cancelled_flight_notice_subject: [Your flight from <city> has been cancelled, "Cancellation: <city> to <persona.city>"]
cancelled_flight_notice_body:
  - We are sorry that your flight from <city> on <lost> will not operate, owing to <reason>. You may move your booking to any of our flights on the route at no charge. Your outward flight is not affected.
  - Because of <reason>, we have had to cancel your departure from <city> on <lost>. We have not rebooked you. Please choose another flight under your existing booking; there is no fare difference to pay.
cancelled_flight_subject: ["<Matter>: date", When we need you for the <matter>]
cancelled_flight_says:
  - The <matter> starts at our <persona.city> office on <value>, and we need you in the room.
  - I now have everyone for the <matter>. It is fixed for <value>, here in <persona.city>.
  - Please put down <value> for the <matter>. It has to be in person, I'm afraid.
  - We have booked the big room for the <matter>, which begins <value>.
  - The time for the <matter> is <value>. We can't start without you.
  - {only: brisk, text: "<Matter>: <value>, <persona.city>, in person."}
  - {only: warm, text: "Good news, the <matter> has a slot at last: <value>. It'll be lovely to have you there."}
  - {only: formal, text: Your attendance is requested at the <matter> in <persona.city> on <value>.}
cancelled_flight_revised:
  - We have lost the room, so the <matter> moves to <value>.
  - Our chair has asked for a change. The <matter> is now <value>.
  - One more shuffle, sorry. Make it <value> for the <matter>.
cancelled_flight_opener:
  - I'm collecting everyone's availability for the <matter> and will send you a time.
  - We'll want you at the <matter> in person. Date to follow.
  - The <matter> is mine to arrange, so look out for a time from me.
cancelled_flight_reported: [that the <matter> might be <value>, that they were talking about <value> for the <matter>]
cancelled_flight_other: ["Separately, the <other> is <value>. You aren't needed for that one.", "For information only: we hold the <other> on <value>, without you."]
cancelled_flight_excuse: [I was reading last quarter's room bookings., Two of our people turn out to be away then., I mixed it up with another client's.]
cancelled_flight_aside: [Papers will go round beforehand., Reception will have your name., There's no need to prepare slides.]
cancelled_flight_driver_says:
  - The person collecting you off the <about> home is <value>, whichever day you land.
  - I've asked <value> to meet your <about> when you get back. Any day works.
  - For the <about> home, your driver from the airport is <value>.
  - Don't get a taxi after the <about> back. I've arranged for <value> to fetch you.
  - The airport run for your <about> home goes to <value>, who'll have the pool car all week.
  - {only: brisk, text: "Pick-up off the <about> home: <value>."}
  - {only: warm, text: "You'll be worn out after the <about> back, so <value> will be waiting at arrivals."}
  - {only: formal, text: I have arranged that <value> will meet you on your return by the <about>.}
cancelled_flight_driver_revised:
  - "Change of driver for the <about> home: it's now <value>."
  - I've swapped things round, so <value> will meet the <about> instead.
  - The pick-up off your <about> passes to <value>.
cancelled_flight_driver_opener:
  - I'll find someone to collect you off the <about> home.
  - You'll have boxes with you on the <about> back, so one of us will fetch you. I'll say who.
  - Leave the pick-up from the <about> with me.
cancelled_flight_driver_reported: [that <value> may be meeting your <about>, that the pick-up off the <about> could fall to <value>]
cancelled_flight_driver_excuse: [I had the wrong week's rota up., It turns out they have no car at the moment., I'd forgotten about their course.]
cancelled_flight_query:
  - >-
    They've cancelled my flight home from <city>. I could use longer there, so move me to the last one that lands at least
    two hours before <it>. <cancelled_flight_rest>
  - >-
    My flight back from <city> is off. Put me on the latest flight that still gets me in two hours or more ahead of <it>.
    <cancelled_flight_rest>
  - >-
    Airline has scrapped the return from <city>. I'll stay as long as I can, provided I land no less than two hours before
    <it>, so rebook me for that. <cancelled_flight_rest>
  - >-
    Can you rescue my <city> trip? The way home is cancelled. I want the very last flight that's down two hours before the
    start of <it>. <cancelled_flight_rest>
cancelled_flight_rest:
  - >-
    Then shift everything else I'd booked or put in the calendar around the old flight, keeping the same gaps (amend, don't
    book afresh), and add whoever's collecting me to the flight's calendar entry.
  - >-
    Whatever hangs on it needs to follow, with the same timings relative to the flight: change what's there, no new
    bookings or entries. Invite the person who's meeting me to the flight in my calendar, too.
