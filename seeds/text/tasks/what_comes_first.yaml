what_comes_first_occasion: [wrap-up push, big tidy-up, evidence bundle, paperwork drive, readiness check, handover bundle]
what_comes_first_title: ["<Finish|Update|Send over|Redraft|Check> the <matter>", "<Matter> for <asker.first>"]
what_comes_first_item:
  - Part of the <occasion>. <asker.name> asked for it.
  - For the <occasion>, at <asker.name>'s request. Says it's urgent.
  - <asker.name> wants this for the <occasion>, and has chased once already.
  - One of the <occasion> jobs. Goes to <asker.name>.
  - <asker.name> mentioned it in passing. Belongs with the <occasion>.
what_comes_first_query:
  - >-
    Several of my to-dos say they're for <it>, and I don't trust their dates. Work out which of them is really needed
    soonest and set that one to high priority. Leave everything else, dates included.
  - >-
    Everyone says their bit of <it> is urgent. Going by what they've told me since, which of the to-dos that mention it
    is due first? Raise it to high, and change nothing else on the list.
  - >-
    of the to-dos whose description names <it>, mark the one that actually has to be done first as high priority. people
    have moved things since I wrote them down. just the priority, don't fix the dates or tidy up
  - >-
    Of the to-dos that I noted as part of <it>, which has the earliest real deadline now? Make it high priority. That's
    the only edit I want.
what_comes_first_says:
  - The day I need the <matter> from you is <value>.
  - Whatever I said when I first asked, the <matter> is due on <value>.
  - I've checked what hangs on the <matter>, and your deadline is <value>.
  - Please let me have the <matter> by <value>.
  - The real cut-off for the <matter> turns out to be <value>.
  - I'll be sitting down with the <matter> on <value>, so that's when it's due.
  - You can plan on <value> as the deadline for the <matter>.
  - I know I've been making a noise about the <matter>. The date that counts is <value>.
  - {only: brisk, text: "<Matter> due <value>."}
  - {only: brisk, text: "Top of my list is the <matter>. Deadline <value>."}
  - {only: warm, text: "I don't want to add to your pile, but I'll need the <matter> by <value>."}
  - {only: warm, text: "No panic at all about the <matter>, so long as I have it by <value>."}
  - {only: formal, text: "The <matter> is required by <value>."}
  - {only: formal, text: "I should be grateful to receive the <matter> no later than <value>."}
what_comes_first_revised:
  - The meeting it's for has moved, so the <matter> is now due on <value>.
  - New deadline for the <matter>, which is <value>.
  - I have to change the date on the <matter> to <value>.
  - Things have been reordered here, and I now want the <matter> by <value>.
  - Move the <matter> to <value> on your list, please.
what_comes_first_opener:
  - The date I gave you for the <matter> was off the top of my head. I'll get you the real one.
  - I'm finding out when the <matter> is truly needed.
  - Thanks for taking on the <matter>. I'll confirm the deadline.
  - There's some doubt about when the <matter> has to be in. I'll chase it.
what_comes_first_reported:
  - that the <matter> has to be in by <value>
  - that the deadline on the <matter> is now <value>
  - that nobody will look at the <matter> before <value>
what_comes_first_other:
  - The <other> is due on <value>. Someone else is doing that one.
  - In case you're asked, I've set <value> as the deadline for the <other>.
what_comes_first_guess:
  - The <matter> is most likely wanted by <value>.
  - Reckon on <value> for the <matter>.
what_comes_first_excuse:
  - I was looking at last year's timetable.
  - That's the date for a different committee.
  - I'd been told the meeting had moved, and it hasn't.
  - I counted back from the wrong day.
what_comes_first_dropped:
  - You can cross the <matter> off. The old one has turned up, and it will do.
  - I ended up doing the <matter> myself, so there's nothing for you to send.
  - We've decided to manage without the <matter>. Sorry if you'd made a start.
  - Good news, the people who wanted the <matter> have withdrawn the request, so I don't need it from you at all.
