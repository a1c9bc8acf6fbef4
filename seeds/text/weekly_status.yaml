# How the persona lays out the report, week after week.
weekly_status_style:
  - subject: Weekly update
    next: 'Next:'
  - subject: Week ending
    next: 'Coming up:'
  - subject: Status
    next: 'Still to do:'

# A week on one project, under the project's name.
weekly_status_news:
  - >-
    The <document> went to <client.organisation>, two days later than I said. They have acknowledged it but
    not commented yet. <peer.first> did most of the final checking.
  - >-
    Slow week. We're waiting on answers from <client.first> to <three|four|five> questions, and I didn't want
    to guess. Used the time to clear old items off the list.
  - >-
    We ran into <problem>. It took about two days to sort out and I believe it's contained. No effect on the
    end date so far, but it has used up most of our slack.
  - >-
    Good progress. The part I was most worried about turned out to be simpler than we'd allowed for, and we're
    about three days ahead. I'm not telling the client that yet.
  - >-
    Comments came back on the <document>: <24..58> in all. Most are wording. Two question the approach and
    need a conversation, which I've asked for.
  - Nothing to report. <peer.first> was pulled on to other things and I didn't get to it.
  - >-
    Went through the spending line by line. We're slightly under, but two charges from <supplier.organisation>
    haven't come through yet, so call it level.
  - >-
    <junior.first> finished the first pass through the background material and has written a useful summary.
    It shows a gap of about four months in what we were given.
  - >-
    Had a long call with <client.first>. Their priorities have shifted a little, towards speed and away from
    completeness. Nothing in writing yet, so we're carrying on as planned.
  - >-
    Redid the plan with real durations from the work so far. The end moves by about a week. I think this version
    is one we can keep to.
  - >-
    We tried the approach on a small sample. It worked for <15..18> of 20 cases. The others all failed in
    the same way, which is encouraging as it suggests one cause.
  - >-
    <supplier.organisation> delivered their part. About a tenth had to go back for correction. They didn't
    argue and have promised a quick turnaround.
  - >-
    Mostly meetings. Three separate groups wanted to be briefed, and each asked for something slightly different.
    I've said no to two of the requests and am thinking about the third.
  - >-
    Finished the checking. Found <4..9> errors, one of which would have been embarrassing. All corrected,
    and <peer.first> has verified the corrections.
  - >-
    I rewrote the opening of the <document> after two readers took opposite meanings from it. It's shorter
    now and commits us to a bit more.
  - >-
    Behind. I underestimated how much tidying the source material would need, and we're about a third of the
    way through what I hoped to finish.
  - >-
    We have a decision from <client.organisation> at last, and it's the option we recommended. Work restarted
    the same day.
  - >-
    A new person has appeared on the client side and is asking about things we settled months ago. I've sent
    the history and offered a call. Friendly so far.
  - >-
    Closed <8..15> open items and added <3..7>. What's left is mostly the difficult ones, so expect the rate
    to drop.
  - >-
    <peer.first> found that two parts of the work were using different definitions of the same thing. We've
    agreed one, and are going back over what's affected.
  - >-
    Showed work in progress to a few people from outside the team. They followed it without help, but all
    of them asked a question that we can't yet answer, about upkeep.
  - On track. Routine work, nothing that needs your attention.
  - >-
    Lost a day and a half to access problems after the folder permissions were changed. Sorted now. Otherwise
    as planned.
  - >-
    I've taken one piece out of this stage, with <client.first>'s agreement. It was the least valuable and
    was holding up the rest. It's on the list for later.
  - >-
    First look at the <metric> since we made the changes. It's moving the right way, but it's only a few weeks
    of figures and I wouldn't quote it.
  - >-
    <junior.first> ran the working session for the first time, with me listening. It overran, but we came
    out with what we needed.
  - >-
    We were asked at short notice for a summary for the client's senior people. That took most of two days
    and pushed the planned work back. It was well received, I'm told.
  - >-
    Wrote up the method while we still remember it. Doing so turned up one step that nobody can justify, so
    we've dropped it.
  - >-
    Still stuck on the approval. It has been with them for <12..19> days. <client.first> is apologetic and
    doesn't seem able to hurry it.
  - >-
    <peer.first> and I disagree about how much detail the <document> needs. We've each drafted a page our
    own way and will ask a reader to choose.
  - >-
    Went through the risks with the team. Removed four that have passed and added one, which is that too much
    depends on <peer.first>.
  - >-
    Got the missing information from <client.organisation>. It's in a different format from the first lot
    and partly handwritten, so there's some retyping to do.
  - >-
    The trial run went ahead. Timing was fine. The instructions confused people in two places and have been
    rewritten.
  - >-
    A mistake of mine: I gave <supplier.first> an old version to work from. Caught after a day. They've been
    decent about it and there's no extra cost.
  - >-
    Quiet, by design. We agreed to leave it alone for a week while the client's people are busy with their
    own deadline.
  - >-
    The outline of the <document> is agreed and the sections are shared out. Two are drafted. Mine isn't one
    of them.
  - >-
    We compared three ways of doing the next part and have picked the dullest, because it's the only one that
    we've done before.
  - >-
    <client.first> passed on some praise from their side, mainly for <junior.first>. I've forwarded it. The
    work itself is about where it should be.
  - >-
    Found that another team did something very similar two years ago. Their files have saved us perhaps a
    week, and show one approach that isn't worth trying.
  - >-
    Scope is creeping again. Three small requests this week, all made directly to <peer.first>. I've asked
    for them to come through me.
  - >-
    The independent read-through is done. No objection to the conclusions, but the reviewer wants sources
    for <6..11> statements that we'd treated as common knowledge.
  - >-
    We've caught up most of what we lost last month, mainly by doing two steps side by side. There's some
    risk of rework if the first one changes.
  - >-
    Spent the week on corrections. Not interesting, but the list is now empty for the first time since we
    began.
  - >-
    The estimate from <supplier.organisation> came in higher than I'd allowed. I've asked what could be left
    out, and am looking at whether we could do part ourselves.
  - >-
    Spoke to <four|five|six> of the people who will be using the result. They're less worried than their managers
    said they'd be, and mostly want to know the dates.
  - >-
    Handed the routine parts to <junior.first>, with notes. A few things were missed in the first days, none
    serious.
  - >-
    We reached the halfway point by my count. About <54..61>% of the time is used, so slightly worse than
    even.
  - >-
    An assumption we made at the start has turned out to be wrong: the client's figures are by calendar month
    and ours are by four-week period. Converting them now.
  - >-
    Sign-off received for the last stage, with two minor conditions. Both were dealt with the same day.
  - >-
    Little visible progress. I spent my time on it reading, and now understand why the earlier attempt was
    abandoned. I'll tell you when we next talk.
  - >-
    The client cancelled our review for the second time. I've sent the material anyway and said that we'll
    go ahead on that basis unless we hear.
  - >-
    Cut the <document> from <31..44> pages to <16..22> by moving the workings to an appendix. Nobody has missed
    anything yet.
  - >-
    Two people were unwell for part of the week, so we did only what had a date on it. Nothing has been missed.
  - >-
    Agreed with <client.first> how we'll judge whether this has worked. Three measures, all of which they
    already collect. We should have done it at the start.

weekly_status_next:
  - finish the <document> and get it read by someone who hasn't seen it.
  - chase <client.first>, and go higher if that doesn't work.
  - more of the same.
  - agree the order of the remaining work with <peer.first>.
  - check our figures against the client's before anything else goes out.
  - get firm dates from <supplier.organisation>.
  - a proper look at the budget, which I've put off twice.
  - write up what we've decided so far.
  - start on the part that we've been avoiding.
  - go through the open questions and close the ones that no longer matter.
  - prepare something short for the <occasion>.
  - <junior.first> to draft the next section, and I'll review.
  - try it on a harder example.
  - nothing planned until we hear back.
  - bring the plan up to date and send it round.
  - find out who has to approve the next stage, and how long they take.
  - tidy the folder so that someone else could find things in it.
  - talk to two or three more of the people affected.
  - deal with the remaining comments.
  - decide what we'd drop if time runs short.
  - a second check of the numbers, by someone other than me.
  - send <client.first> a summary and ask for corrections.
  - work out what the handover will involve.
  - ask <peer.first> for a fresh estimate.
  - get the last of the paperwork from <supplier.first>.
  - keep going, and try not to add anything.
  - list what we've assumed and ask the client to confirm it.
  - a dry run, if I can get everyone together.

# The end of a report, with the manager's `answer` if there is one.
weekly_status_asides:
  - text: Nothing needed from you this week.
  - text: >-
      One request: could you mention <peer.first>'s work to somebody senior? It has been very good and is
      the kind that nobody sees.
    answer: Gladly. Send me two sentences that I can use, with an example.
  - text: >-
      I'm spending about a day a week on requests from other teams that aren't in anyone's plan. I'm not asking
      you to do anything yet, but I've started keeping a list.
  - text: >-
      If I can only move one of these forward properly, which would you like it to be? I've been assuming
      the first.
    answer: The first. But don't let the other go completely silent, I get asked about it.
  - text: >-
      The team is tired. Nobody has complained, but small mistakes are creeping in. I'm going to keep next
      week light where I can.
    answer: Noted, and thanks for saying. Tell me if there's a deadline I can move for you.
  - text: Sorry that this is brief. I'll fill in the gaps when we talk.
  - text: >-
      <client.first> may ring you. It's nothing bad, they want to know whether we'd be interested in more
      work next year. I was noncommittal.
  - text: I've finished the compulsory training, so you should stop getting reminders about me.
  - text: >-
      Is this format still useful? I can make it shorter, or stop, if you get what you need from our catch-ups.
    answer: Please keep it. I don't always answer but I do read it, and I paste bits of it into mine.
  - text: >-
      <junior.first> asked me about prospects for promotion. I said that I'd find out how the process works
      this year. Who should I ask?
    answer: >-
      Me, unfortunately. The criteria are being rewritten. I wouldn't raise any hopes about timing until I've
      seen them.
  - text: Apart from that, a lot of time went on the <occasion> and the actions from it.
  - text: >-
      For information, <supplier.organisation> have been slower to answer lately. It may be nothing. I'm keeping
      an eye on it.
  - text: I said last time that I'd look into the <metric>. I haven't yet.
  - text: >-
      We could use a decision on whether the <document> has to follow the new template. It's about a day's
      work to convert it.
    answer: Leave it. New documents only.
  - text: No other news. Inbox is under a hundred for the first time in months.
  - text: >-
      I had a useful talk with someone at <firm> who has dealt with the same problems. I'll put the notes
      in the wiki when I've typed them up.
  - text: >-
      A warning that the next few weeks have several deadlines close together. It's manageable if nothing
      else arrives.
  - text: >-
      Thanks for stepping in with <client.organisation>. Their tone has been quite different since.
  - text: >-
      Both of these will need more outside spending than we planned, though not by much. I'll bring figures
      once I trust them.
    answer: >-
      Sooner is better, even if rough. I'm being asked for a forecast and would prefer to include it now.
  - text: >-
      <peer.first> has been showing <junior.first> how to <chore>, so that we have two people who can.
  - text: I've turned down a request to join another working group. You may hear about it.
    answer: I have. It's fine.
  - text: That's all. Shout if you want more detail on either.
  - text: >-
      The shared drive was very slow for much of the week. I've reported it, as have others, but a word from
      you might help.
  - text: >-
      I'd like ten minutes on a staffing matter when we next speak. It isn't urgent and nobody is leaving.
  - text: I've left out the smaller jobs, which are all ticking over.
  - text: >-
      Looking back at what I told you a month ago, I was too optimistic on both. I'm trying to allow for that
      in the above.
  - text: >-
      One good thing: the checklist we brought in has caught something for the third time, so I'm going to
      keep it.
