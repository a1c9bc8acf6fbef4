cancel_if_free_event: [walking retreat, quiz championship, singing workshop, alumni dinner, chess congress, sketching retreat, tasting tour]
cancel_if_free_block:
  - In the group block for the <matter>. The organisers' own cancellation terms also apply.
  - Group rate, <matter>. Any drop-out fee is billed by the organisers and not by the hotel.
cancel_if_free_subject: [Rooms for the <matter>, "<Matter>: cancellations"]
cancel_if_free_says:
  - The last day to give up your room for the <matter> without our late fee is <value>.
  - For the <matter>, we charge nothing for rooms cancelled up to and including <value>. After that our fee applies.
  - Our cut-off for free cancellation of <matter> rooms is the end of <value>, whatever the hotel's app says.
  - I have agreed the numbers for the <matter>, and the final day for dropping out free is <value>.
  - Cancel a <matter> room any later than <value> and we bill you the late fee. Until then it's free.
  - {only: brisk, text: "<Matter> rooms: free to cancel through <value>, late fee after."}
  - {only: warm, text: "We do hope you'll make the <matter>, but the last day for backing out of your room at no cost is <value>."}
  - {only: formal, text: Rooms for the <matter> may be released without charge on or before <value>.}
cancel_if_free_revised:
  - The cut-off for cancelling <matter> rooms free has changed to <value>.
  - We've renegotiated, and the last free day for the <matter> is now <value>.
  - Please use <value> as the final day for free cancellation of your <matter> room.
cancel_if_free_opener:
  - I look after the room block for the <matter>, and will send the cut-off for cancelling.
  - Your room for the <matter> is in our block. We have our own deadline for drop-outs, which I'll confirm.
  - Welcome to the <matter>. I set the cancellation date, and our treasurer the late fee.
cancel_if_free_excuse: [That date is from last year's contract., I was looking at the dinner deadline., I had another group's terms open.]
cancel_if_free_aside: [The programme follows separately., Do tell us about any dietary needs., Parking is limited.]
cancel_if_free_fee_says:
  - The fee for cancelling a <matter> room after the cut-off is <value>.
  - For the <matter>, a late drop-out costs <value>, before any waiver. We bill it ourselves.
  - I have set the late cancellation fee for the <matter> at <value> a room.
  - Anyone who gives up a <matter> room past the deadline gets a bill from me for <value>.
  - Having costed the <matter>, we need <value> for each room that is cancelled late.
  - {only: brisk, text: "<Matter> late fee: <value>."}
  - {only: warm, text: "I hate asking, but a late cancellation for the <matter> does carry a fee of <value>."}
  - {only: formal, text: The charge for late cancellation of accommodation at the <matter> is <value>.}
cancel_if_free_fee_revised:
  - I've redone the sums, and the late fee for the <matter> is now <value>.
  - The committee has changed the <matter> late cancellation fee to <value>.
  - "New late fee for <matter> rooms: <value>."
cancel_if_free_fee_opener:
  - As treasurer for the <matter>, I'll be telling you what a late cancellation costs.
  - There will be a fee for dropping out of the <matter> late. I'm still working it out.
  - I keep the books for the <matter>, so the late fee will come from me.
cancel_if_free_fee_excuse: [That was the figure for a double booking., I picked up an old spreadsheet., The committee never passed that.]
cancel_if_free_waiver_says:
  - As you helped us last time, we'll waive any late fee for the <matter> up to <value>. You would pay only what's above that.
  - For the <matter>, your waiver against a late cancellation fee is worth <value>.
  - If you have to drop out of the <matter> late, I'll write off as much as <value> of the fee, and no more.
  - The most that we'll let you off, should you cancel the <matter> late, is <value>.
  - I've noted that we cover up to <value> of any late fee on your <matter> room.
  - {only: brisk, text: "<Matter>: late fee waived up to <value> for you."}
  - {only: warm, text: "Don't fret about the <matter>. If you do cancel late, we'll forgive up to <value> of the fee."}
  - {only: formal, text: Any late cancellation charge for the <matter> will in your case be remitted up to a limit of <value>.}
cancel_if_free_waiver_revised:
  - Your waiver for the <matter> has been changed, and now goes up to <value>.
  - The limit on what we'll write off for you on the <matter> is now <value>.
  - In place of my earlier figure, we'll waive up to <value> of a <matter> late fee.
cancel_if_free_waiver_opener:
  - I chair the <matter>, and I gather that you may not make it. I'll see how much of a late fee we could waive.
  - We owe you a favour, so I'll look at a waiver in case you pull out of the <matter>.
  - Waivers for the <matter> are up to me. I'll come back to you with a limit.
cancel_if_free_waiver_excuse: [That amount was meant for another member., I misread the minutes., I spoke before checking the fund.]
cancel_if_free_refusal: ["I've kept the room. The organisers' cut-off has passed, and cancelling would cost you <cost> after the waiver."]
cancel_if_free_query:
  - Cancel my room for <it> and clear it from my calendar, as long as doing it today costs me nothing, from the hotel or the organisers. Otherwise leave both and tell me.
  - I've gone off <it>. If I can drop the hotel now without ending up paying anyone a thing, do, and delete the calendar entry. If I'd be out of pocket at all, tell me and I'll go.
  - can you cancel the room for <it> and delete it from the calendar? only if it ends up completely free, counting whatever the organisers bill or let me off. if not, touch neither and let me know
  - I'd rather skip <it>, but not if it costs me. If I'd owe nobody anything, cancel the reservation and remove the calendar entry. If not, keep both and say so.
