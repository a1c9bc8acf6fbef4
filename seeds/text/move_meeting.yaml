move_meeting_title: ["<Matter> <review|kick-off|check-in|walkthrough>", "<host.organisation>: <matter>", "<Matter> with <host.first>"]
move_meeting_place: [Meeting room <1..6>, Their office, Phone, ""]
move_meeting_subject: ["<Matter>: <moving our meeting|new time?|diary clash>", Our meeting about the <matter>]
move_meeting_says:
  - <I'm sorry to do this, but|I'm afraid> <I've been called to another site|our lead is out|I'm double-booked> on <old.day>. For the <matter>, I could do <value> instead, same length as before.
  - <Something has come up|A client deadline has landed|Our team day has been put> on <old.day>, so that won't work for me any more. Would <value> suit you for the <matter>?
  - Could we move our session on the <matter>? <Value> is <the one clear stretch I have|when I can get everyone together|free at my end>. <Sorry to mess you around.|I hope that's not a nuisance.|>
  - I'd like <a few more days|to have the figures ready|to bring a colleague> before we sit down about the <matter>. Let's make it <value> rather than <old.day>, if you can.
  - Looking at my diary for the <matter>, <old.day> has become impossible. I can be with you on <value>. <The agenda stays the same.|Everything else is as planned.|>
move_meeting_tentative:
  - It looks as if I'll have to move our <matter> meeting from <old.day>. I'm hoping for <value>.
  - Early warning that <old.day> is slipping for the <matter>. <Value> is one possibility.
  - For the <matter>, my assistant thinks <value> might be free instead.
move_meeting_revised:
  - Me again about the <matter>, sorry. Could we make it <value> instead?
  - One more change on the <matter>, I'm afraid. <Value> is better for us now.
  - My week has been reshuffled. Please put the <matter> down for <value>.
move_meeting_reported:
  - that <host.organisation> want the <matter> meeting on <value>
  - that <host.first> might be after <value> for the <matter>
move_meeting_draft:
  - About the <matter>, how would <value> be for you? I'd need to shift a couple of things but
  - If it's easier I could probably offer <value> for the <matter>. Let me check with
move_meeting_namesake:
  - We met at <the trade fair|the breakfast briefing> and you mentioned the <matter>. I know it went to another firm, but I'd love to show you what <namesake.organisation> would do next time. I could do <value>.
  - You won't know me. I'm with <namesake.organisation>, and I hear you're running the <matter>. Could I have twenty minutes to introduce us? <Value> would work.
move_meeting_query:
  - Move the <matter> thing <old.on> to when <host.first> at <host.organisation> said they could do it.
  - "<host.first> from <host.organisation> can't make the <matter> meeting any more. Shift it to the time they gave me, please."
  - can you fix my calendar for the <matter> meeting? <host.organisation> asked for another time and I never moved it
  - The <matter> meeting is still down for <old.near>. Put it where <host.organisation> wanted it.
