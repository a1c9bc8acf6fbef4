move_the_check_up_visits:
  [thyroid review, cholesterol recheck, wrist follow-up, mole recheck, inhaler review, hearing retest, ankle follow-up,
   iron level review, sinus follow-up]
move_the_check_up_favours:
  [storage unit clearout, craft fair stall, piano move, shed demolition, van run, fence rebuild, attic clearout,
   charity bake marathon, greenhouse assembly]
move_the_check_up_clashes:
  [Call with the pension adviser, Phone the insurer back, Meter reader coming, Bank video appointment, Call about the phone contract,
   Collect the spare glasses, Passport photo appointment, Call with the tax office]
move_the_check_up_query:
  - >-
    I've been told <it> is booked too early. Move it to the first slot with the same clinician that they'll allow, where
    my calendar's free and it's not the day of <friend.first>'s <favour>. Work hours are fine. Move the calendar entry too.
  - >-
    Please rebook <it> for as soon as the clinician says it can be done, still with them. Nothing that overlaps my
    calendar, though back to back or in work time is OK, and I've promised <friend.first> the whole day of the <favour>.
    Update my calendar to match.
  - >-
    Can you shift <it>, at the clinic and in my calendar? Earliest opening with the same person that fits what they told
    me and overlaps nothing I have booked. During work is fine, but not on the day I'm helping <friend.first> with the
    <favour>.
  - >-
    The clinic wants <it> put back. Take the same clinician's first slot that's late enough, skipping any that overlap a
    calendar entry and the day of the <favour> with <friend.first>. I can step out of work. Keep my calendar in step.
move_the_check_up_opener:
  - I think your <matter> has been booked too soon. I'll check your notes and give you an earliest date.
  - We may need to put back your <matter>. I'll tell you how long to leave it.
  - I'm waiting to hear from the lab before I say when your <matter> can be.
move_the_check_up_says:
  - The earliest day for your <matter> is <value>. That day itself is fine.
  - Please have the <matter> on or after <value>, as it would tell us little any sooner.
  - I can do your <matter> from <value> onwards, that day included.
  - Having read your notes, the first day on which the <matter> makes sense is <value>.
  - Book the <matter> with me for <value> or any day after.
  - {only: brisk, text: "<Matter> on or after <value>, please."}
  - {only: warm, text: "Nothing to worry about, but let's have the <matter> no earlier than <value>."}
  - {only: formal, text: "Your <matter> should take place on <value> at the earliest."}
move_the_check_up_revised:
  - I've looked at your results again, and the earliest day for the <matter> is now <value>.
  - A change to my advice. The <matter> can be on or after <value>.
  - The lab's timings have altered, so the first possible day for the <matter> becomes <value>.
move_the_check_up_guess: ["<Matter>, from about <value>?", "If it's the same gap as last time, the <matter> could be from <value>."]
move_the_check_up_excuse: [I counted from the wrong visit., I had an old result in front of me., I was working from the wrong guideline.]
move_the_check_up_aside: [There is no need to fast beforehand., You can rebook in the app., Bring a list of anything that you take.]
move_the_check_up_favour_opener:
  - Thanks for saying you'd give me a day for the <matter>. Date to follow.
  - The date I first had for the <matter> is no good. I'll find another and tell you.
  - Are you still up for the <matter>? I'm just pinning down the day.
move_the_check_up_favour_says:
  - The <matter> is on <value>, and I'll need you all day.
  - I've fixed the <matter> for <value>. Please keep the whole day.
  - It's <value> for the <matter>, from first thing until we're done.
  - The day I need you for the <matter> is <value>.
  - Everything's booked for the <matter> on <value>, morning to evening.
  - {only: brisk, text: "<Matter> is <value>. All day."}
  - {only: warm, text: "You're a star for helping with the <matter>. We're doing it on <value>."}
  - {only: formal, text: "The <matter> will take up the whole of <value>."}
move_the_check_up_favour_revised:
  - I've had to move the <matter> to <value>.
  - New day for the <matter>, which is now <value>.
  - The other helpers can't make it, so the <matter> shifts to <value>.
move_the_check_up_favour_reported: [that the <matter> is on <value>, that <friend.first> is doing the <matter> on <value>]
move_the_check_up_favour_excuse: [I was looking at the wrong week., The van isn't free then after all., I misread the booking.]
move_the_check_up_favour_aside: [Wear old clothes., Lunch is on me., Bring gloves if you have any.]
