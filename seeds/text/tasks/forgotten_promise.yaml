forgotten_promise_note:
  - Promised by mail a while back. I think <client.first> has said something about the date since.
  - Found this on a scrap of paper while clearing up. Goes by mail. Can't remember where we left the deadline.
  - I gave a date, but <client.first> was going to confirm when they really need it.
  - Writing it down so that it doesn't slip. The day is whatever <client.first> last settled on.
forgotten_promise_made:
  - As we discussed, you'll have the <matter> from me by <first>. Tell me if you need it on a different day and I'll work to that.
  - I promise you the <matter> by <first>, unless you name another date, in which case I'll keep to yours.
  - I've put the <matter> down for <first>. If your timetable says otherwise, let me know and I'll follow it.
  - You were right to chase. I'll send the <matter> by <first>, or by whichever day you tell me you need it.
forgotten_promise_delivery:
  - "Here is the <matter>, finished, as promised: https://files.example/<matter.slug>"
  - The <matter> is done, and you can download it from https://files.example/<matter.slug>. Thanks for waiting.
  - I'm pleased to hand over the completed <matter>. It's at https://files.example/<matter.slug>
forgotten_promise_alert:
  - <owed.client> needs the <owed.matter> by <due>, and it has not been sent.
  - The <owed.matter> hasn't gone to <owed.client> yet, and is due on <due>.
forgotten_promise_says:
  - The day we need the <matter> from you is <value>.
  - I'll take you up on your offer, and ask for the <matter> by <value>.
  - Our timetable is fixed now, and it has the <matter> arriving by <value>.
  - Please work to <value> for the <matter>.
  - My people will be reading the <matter> on <value>, so that's your deadline.
  - Never mind the day you suggested for the <matter>. Ours is <value>.
  - {only: brisk, text: "<Matter> by <value>, please. Counting on it."}
  - {only: brisk, text: "Deadline for the <matter> is <value>."}
  - {only: warm, text: "It's good of you to fit round us. We'd like the <matter> by <value>."}
  - {only: warm, text: "I've told everyone here to expect the <matter> by <value>, and they can't wait."}
  - {only: formal, text: "We shall require the <matter> no later than <value>."}
  - {only: formal, text: "I confirm <value> as the date for delivery of the <matter>."}
forgotten_promise_revised:
  - Our board has changed its date, so we now need the <matter> by <value>.
  - Could you re-plan the <matter> for <value>? That's our new deadline.
  - Things have moved here, and the <matter> is now due on <value>.
  - I'm changing the day for the <matter> to <value>.
forgotten_promise_opener:
  - Thanks for your promise on the <matter>. I'll tell you the day we really need it.
  - I'm asking round here about when the <matter> has to be with us.
  - Our plans around the <matter> are still moving. A firm date will follow.
forgotten_promise_reported:
  - that they want the <matter> by <value>
  - that the client isn't expecting the <matter> until <value>
forgotten_promise_guess:
  - They'll probably want the <matter> by <value>.
  - Aim at <value> for the <matter>.
forgotten_promise_excuse:
  - I had the date of the wrong board meeting.
  - That was for a paper from another firm.
  - My director has overruled me.
  - I was reading an old version of our plan.
