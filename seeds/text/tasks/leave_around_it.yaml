leave_around_it_occasion: [wedding, christening, family reunion, anniversary party, graduation, naming ceremony, ninetieth]
leave_around_it_reminder: [Sort out time off for the <matter>, Ask for leave for the <matter>, "<Matter>: put the leave in"]
leave_around_it_subject: [The <matter>, Date for the <matter>]
leave_around_it_says:
  - The <matter> is on <value>. Everyone's coming, so no excuses.
  - We've got the hall, which makes it <value> for the <matter>.
  - "It's settled: the <matter> will be <value>, from the morning on."
  - I've paid the deposit for the <matter>, and the day is <value>.
  - Tell work that the <matter> is <value>. It's the only day that the cousins can all do.
  - {only: brisk, text: "<Matter>: <value>. Be there."}
  - {only: warm, text: "I can't wait to have everyone together. The <matter> is <value>, and I've saved you a seat by me."}
  - {only: formal, text: The date of the <matter> has been fixed as <value>.}
leave_around_it_revised:
  - The hall double-booked us, so the <matter> is now <value>.
  - Don't shout, but we've moved the <matter> to <value>.
  - New date for the <matter>, because of the caterers. It's <value>.
leave_around_it_opener:
  - I'm in charge of the <matter>, heaven help me. Date as soon as I have one.
  - We're looking at halls for the <matter>. Keep your calendar loose.
  - You will come to the <matter>, won't you? I'll let you know the day.
leave_around_it_reported: [that the <matter> could be <value>, that one of the aunts has <value> down for the <matter>]
leave_around_it_excuse: [I was looking at last year's calendar., The hall gave me the wrong day., I got it muddled with the tasting.]
leave_around_it_aside: [No presents please., Bring any old photos that you have., There are beds for everyone.]
leave_around_it_back_says:
  - I'm driving us home from the <matter> on <value>. It'll take all day.
  - We come back from the <matter> on <value>, and won't be in until late.
  - The day for the drive home after the <matter> is <value>.
  - I've worked out the <matter> trip, and our day on the road back is <value>.
  - You're in my car for the <matter>, and it heads home <value>, first thing until dark.
  - {only: brisk, text: "Drive back from the <matter>: <value>, whole day."}
  - {only: warm, text: "So glad you're keeping me company for the <matter>. We'll drive home <value> and take our time."}
  - {only: formal, text: Our return journey from the <matter> will be on <value>.}
leave_around_it_back_revised:
  - Change of plan. We drive home from the <matter> on <value>.
  - My own time off has shifted, so the trip back from the <matter> is <value>.
  - Make it <value> for coming home from the <matter>.
leave_around_it_back_opener:
  - I'll drive you to the <matter> and back. Not sure yet which day we come home.
  - Don't buy a ticket for the <matter>, there's room in my car. I'll tell you about the way back.
  - I want to see a few people after the <matter>, so the drive home is still open.
leave_around_it_back_reported: [that you two might be back from the <matter> on <value>, that <driver.first> was thinking of <value> for leaving the <matter>]
leave_around_it_back_excuse: [I counted the days wrong., I'd forgotten when the car is due back., I was looking at the wrong month.]
leave_around_it_lieu_says:
  - For the <matter>, your one day in lieu is <value>. Leave it out of any request.
  - I owe you a single day, and I've set it against the <matter>. It's <value>, so don't book leave for that.
  - The day that I'm giving you back for the <matter> is <value>. Just the one, and it stays off the system.
  - About the <matter>, I've put your day in lieu on <value>. Any other days need requesting.
  - You have one free day from me towards the <matter>, and that day is <value>. No request needed for it.
  - {only: brisk, text: "<Matter>: your one lieu day is <value>. Don't book it."}
  - {only: warm, text: "You've earned a day back, so for the <matter> let that one day be <value>, with no form to fill in."}
  - {only: formal, text: "In connection with the <matter>, your single day in lieu is <value>. It should not be included in a request."}
leave_around_it_lieu_revised:
  - I need to move your day in lieu for the <matter>. It's now <value>.
  - Your one free day for the <matter> changes to <value>.
  - Cover has shifted, so the lieu day for the <matter> is <value> instead.
leave_around_it_lieu_opener:
  - You're owed a day for that late finish. I'll put it near the <matter> and tell you which.
  - No objection to the <matter>. One day can be in lieu, once I've seen who's in.
  - Before you request anything for the <matter>, let me pick your day in lieu.
leave_around_it_lieu_reported: [that your lieu day for the <matter> may be <value>, that <boss.first> was eyeing <value> as your free day for the <matter>]
leave_around_it_lieu_excuse: [I had someone else's line of the planner., Payroll can't take that date., I was a week out.]
leave_around_it_query:
  - >-
    Put in unpaid leave for <it>. I'm away from the day before it through the day <driver.first> drives us home. No working
    day more than I need after what <boss.first> said, in as few requests as that allows.
  - >-
    Can you request my time off for <it>? Unpaid, so keep the days to the minimum, and mind what <boss.first> told me. We
    travel all of the day before, and I'm gone until the drive back is over. No more requests than it takes.
  - >-
    need leave for <it>, unpaid. from the eve (on the road all day) to the day we drive back, inclusive. don't ask for
    anything <boss.first> has already given me, and only split the request if you have to
  - >-
    Book the fewest unpaid days that cover <it>, the whole day before it, and on to the end of <driver.first>'s drive home.
    <boss.first> had something to say about it too. Use as few requests as you can.
