time_for_everyone_item:
  - Needs <one.name>, <two.name> and <three.name>. Each is going to tell me what they can't do.
  - With <one.name>, <two.name> and <three.name>, all at once. Wait for all three to send their limits.
  - No point without <one.name>, <two.name> and <three.name>. Asked them when they can manage.
time_for_everyone_events:
  - <project> <catch-up|check-in|planning>
  - Go through the <document>
  - Paperwork, do not book over
  - Refresher training
  - Monthly figures
  - Prepare for next week
  - Walk-round
  - Return calls
  - Shortlisting
time_for_everyone_query:
  - >-
    Book the review of <it> as a calendar event with the three people on my to-do. <minutes> minutes, the first time
    that suits them all, within my working hours and clear of my calendar and my video calls. Back to back is fine.
  - >-
    I have a to-do to book a review for <it>. Everyone has told me their limits. Send a calendar invitation for the
    earliest <minutes> minutes of my working day that fit, with no overlap with my events or video calls and no buffer.
  - >-
    find the very first <minutes> min when all three can do the review of <it> and put it in my calendar with them.
    work hours only, not over anything in my calendar or a video call, straight after something is ok
  - >-
    The review for <it> still isn't in the calendar. Add it there and invite the three who are needed, for <minutes>
    minutes, as early as their limits, my working hours, my calendar and my video calls allow. I don't need a gap either side.
time_for_everyone_from_says:
  - The first day I can do the <matter> review is <value>. Any day from then is fine.
  - I won't have read the <matter> sooner, so count me in from <value> onwards.
  - For the review of the <matter>, I'm available starting <value>, that day included.
  - My only limit for the <matter> review is that the earliest day is <value>.
  - You can have me for the <matter> on <value> or any day after.
  - {only: brisk, text: "<Matter> review, <value> at the earliest. Otherwise open."}
  - {only: warm, text: "I want to do the <matter> justice, and I'll be ready on <value>. That day or later suits me nicely."}
  - {only: formal, text: "I can attend the review of the <matter> on or after <value>."}
time_for_everyone_from_revised:
  - Things have moved, and my first possible day for the <matter> review is now <value>.
  - Change my earliest day for the <matter> to <value>, please.
  - I've replanned, and can review the <matter> from <value> onwards instead.
time_for_everyone_from_opener:
  - I need time with the <matter> before we meet. I'll tell you how soon I can be ready.
  - You asked about a review of the <matter>. I'll send you my earliest day.
  - I'm working out when I can first get to the <matter>.
time_for_everyone_from_reported:
  - that <one.first> can review the <matter> from <value>
  - that <one.first> won't be ready for the <matter> until <value>
time_for_everyone_out_says:
  - The only day I can't do the <matter> review is <value>.
  - Any day works for the <matter> except <value>.
  - I have just one day that's no good for the <matter> review, and it's <value>.
  - For the <matter>, keep off <value>. Every other day is fine by me.
  - My one blocked day for the review of the <matter> is <value>, all of it.
  - {only: brisk, text: "<Matter> review, any day but <value>."}
  - {only: warm, text: "I'm easy about the <matter> review! The single day I'd have to miss is <value>."}
  - {only: formal, text: "With the sole exception of <value>, I am free to review the <matter> on any day."}
time_for_everyone_out_revised:
  - My day out has moved. For the <matter> review, the only one to avoid is now <value>.
  - Swap the day I gave you for the <matter>. The one I can't do is <value>, and the rest are clear.
  - It's a different day that I'm tied up, so the <matter> review can be any but <value>.
time_for_everyone_out_opener:
  - There's one day I'll have to rule out for the <matter> review. I'll tell you which.
  - I'm in for the <matter> review, apart from a day that's still being fixed.
  - Before you book the <matter> review, let me find out when my course is.
time_for_everyone_out_excuse:
  - I had the wrong week open.
  - That's somebody else's course date.
  - The organisers sent out the wrong letter.
time_for_everyone_hour_says:
  - Whatever the day, the earliest I can start the <matter> review is <value>.
  - For the <matter>, I'm free each day from <value>, and not before.
  - Any day suits me for the <matter> review, as long as it starts at <value> or later.
  - I'm tied up daily until <value>. From then on I can do the <matter>.
  - My limit for the <matter> review is the time of day, which is <value> onwards.
  - {only: brisk, text: "<Matter> review, any day, <value> or later."}
  - {only: warm, text: "Pick whichever day you like for the <matter>. I'm all yours from <value>, just not earlier."}
  - {only: formal, text: "I can attend the review of the <matter> on any day, beginning no earlier than <value>."}
time_for_everyone_hour_revised:
  - My daily cover has changed, so for the <matter> I'm now free from <value>.
  - New earliest start for the <matter> review, whichever day it is. Make it <value>.
  - Replace the time I gave you for the <matter> with <value> onwards.
time_for_everyone_hour_opener:
  - The first part of my day is spoken for at present. I'll tell you from what time I can do the <matter>.
  - I'm happy to review the <matter>, but only from a certain hour. Let me confirm it.
  - I'll send you my earliest start for the <matter> review once the cover is settled.
time_for_everyone_hour_reported:
  - that <three.first> can do the <matter> from <value>
  - that the <matter> review can't start before <value>
