# How the persona lays out the report, week after week.
weekly_status_style:
  - subject: Weekly update
    next: 'Next:'
  - subject: Week ending
    next: 'Coming up:'
  - subject: Status
    next: 'Still to do:'

# Where one project stands. It tells of no events, since the week's records would not bear them out.
weekly_status_news:
  - >-
    The <document> is close to ready for <client.organisation>, though behind where I said it would
    be. What remains is the final checking, which is with <peer.first>.
  - >-
    Slow week. We're waiting on answers from <client.first> to <three|four|five> questions, and I didn't want
    to guess. Used the time to clear old items off the list.
  - >-
    The main risk at present is <problem>. I believe it's contained, and I don't expect it to move the
    end date, but there's little slack left if anything else comes up.
  - >-
    Good progress. The part I was most worried about turned out to be simpler than we'd allowed for,
    and we're about three days ahead. I'm not counting on keeping them.
  - >-
    There are <14..38> comments still open on the <document>. Most are wording. Two question the approach
    and need a conversation before I can deal with them.
  - Nothing to report. <peer.first> was pulled on to other things and I didn't get to it.
  - >-
    Spending looks slightly under what I allowed, but there are two charges from <supplier.organisation>
    still to come, so call it level.
  - >-
    <junior.first> is most of the way through the list of what has to be checked. <Two|Three|Four> items have been put
    aside for me, and I don't yet know whether they matter.
  - >-
    My sense is that <client.first> now cares more about having it soon than having it complete. There's
    nothing in writing, so we're carrying on as planned.
  - >-
    Going by how long things have really been taking, the end is about <a week|ten days> later than
    the plan says. I think that is a date we can keep to.
  - >-
    About <two thirds|three quarters> of the work is straightforward. The rest all has the same difficulty, so one
    answer should deal with it, once we have one.
  - >-
    We have most of what we need from <supplier.organisation>. About a tenth of it needs correcting,
    which I don't expect them to dispute.
  - >-
    More people are taking an interest than I expected, and each wants something slightly different.
    I mean to keep to what we set out to do, and may need your backing.
  - >-
    The checking is nearly done. The errors so far are small ones, <none of them urgent|all but two already put right>,
    and <peer.first> is to go over the corrections.
  - >-
    The opening of the <document> can be read in two ways and needs rewriting. A clearer version will
    commit us to a bit more, so I'd like you to see it.
  - >-
    Behind. I underestimated how much preparation it would need, and we're about a third of the way through what I hoped
    to finish.
  - >-
    Nothing is holding this up at present. We know what <client.organisation> want, and it's a matter
    of finding the hours.
  - >-
    Some points that I thought were settled may not be, at least in <client.first>'s mind. It's friendly
    so far. I'd like to get the history down on one page.
  - >-
    There are <8..15> items still open. They are mostly the difficult ones, so expect it to look slower
    from here.
  - >-
    Two parts of the <document> use the same term for different things. <peer.first> and I need to settle
    on one and go back over whatever is affected.
  - >-
    It makes sense to those of us who are close to it. I'm less sure that it would to anyone else, and
    there's one obvious question that we can't yet answer.
  - On track. Routine work, nothing that needs your attention.
  - >-
    About a day and a half behind, for no single reason. I expect to make it up. Otherwise as planned.
  - >-
    I'm inclined to leave one piece until later, if <client.first> doesn't mind. It's the least important
    and is holding up the rest.
  - >-
    It's too early to say how this will come out. What we have so far points the right way, but there
    isn't much of it and I wouldn't quote it.
  - >-
    <junior.first> is doing more of this now, with me checking. It's slower than doing it myself, but
    the work is sound.
  - >-
    This keeps being pushed back by more urgent things. No date has been missed, but it needs <two|three>
    clear days and I can't yet see where they are.
  - >-
    Our notes on this are in poor order, and too much is only in my head. I'd like to put that right
    before we go much further.
  - >-
    Still stuck on the approval. It has been with them for <12..19> days. <client.first> is apologetic and
    doesn't seem able to hurry it.
  - >-
    <peer.first> and I disagree about how much detail the <document> needs. We've each drafted a page our
    own way and will ask a reader to choose.
  - >-
    My main worry is that too much depends on <peer.first>, who has plenty else to do. The other risks
    are smaller than they were.
  - >-
    What we have from <client.organisation> is in several formats and partly out of date, so there's some sorting out to
    do before it's any use.
  - >-
    The timing looks all right. Two passages in the <document> are still confusing, and I'd like another
    go at them before anyone else reads it.
  - >-
    There are too many versions of the <document> about, which is my doing. I'm not certain that <supplier.first>
    has the latest, and will check.
  - >-
    Quiet, by design. There's little to be done while <client.organisation> are busy with a deadline
    of their own.
  - >-
    The outline of the <document> is agreed and the sections are shared out. Two are drafted. Mine isn't one
    of them.
  - >-
    There are three ways of doing the next part. I favour the one that we've used before, though it's
    probably the slowest.
  - >-
    Relations with <client.organisation> are good, largely thanks to <junior.first>. The work itself
    is about where it should be.
  - >-
    There's some older work on much the same problem, which may save us a week if it's sound. I haven't read enough of
    it to say.
  - >-
    This is growing. No single addition is large, but it's about a <fifth|quarter> bigger than what
    we started with, and the date is the same.
  - >-
    I'm comfortable with the approach. There are <6..10> points in the <document> that still need confirming, and one or
    two may have to come out.
  - >-
    We've caught up most of what we lost last month, mainly by doing two steps side by side. There's some
    risk of rework if the first one changes.
  - >-
    Down to corrections now. The list is short, and there's nothing on it that needs a decision from
    you.
  - >-
    The part that <supplier.organisation> would do is likely to cost more than I'd allowed. I'm looking
    at what could be left out, and whether we could do some ourselves.
  - >-
    There are <three|four|five> people whose view I'd still like before we go further. Two are hard to reach, and I may
    have to manage without them.
  - >-
    The routine parts are with <junior.first>, who has my notes. I'm still looking over everything,
    and expect to for a few weeks.
  - >-
    We reached the halfway point by my count. About <54..61>% of the time is used, so slightly worse than
    even.
  - >-
    I have doubts about one of our starting assumptions, which is that <client.organisation>'s dates
    and ours refer to the same thing. If not, some of it will need redoing.
  - >-
    The last part is behind us, apart from two small loose ends. The next hasn't properly begun.
  - >-
    Little visible progress. I spent my time on it reading, and now understand why the earlier attempt was
    abandoned. I'll tell you when we next talk.
  - >-
    It's proving hard to get time with <client.first>. I can go a little further without, but not much.
  - >-
    The <document> stands at <21..34> pages and ought to be about half that. Most of the detail can
    go to an appendix.
  - >-
    We're stretched, so only the parts with a date on them are moving. Nothing has been missed.
  - >-
    I'm not sure that <client.first> and I have the same idea of what finished looks like. I'd like
    to get that written down soon.

weekly_status_next:
  - finish the <document> and get it read by someone who hasn't seen it.
  - chase <client.first>, and go higher if that doesn't work.
  - more of the same.
  - agree the order of the remaining work with <peer.first>.
  - check our figures against the originals before anything else goes out.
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
  - talk to two or three more people who know the background.
  - deal with the remaining comments.
  - decide what we'd drop if time runs short.
  - a second check of the numbers, by someone other than me.
  - send <client.first> a summary and ask for corrections.
  - work out what finishing it off will involve.
  - ask <peer.first> for a fresh estimate.
  - get the last of the paperwork from <supplier.first>.
  - keep going, and try not to add anything.
  - list what we've assumed and ask <client.first> to confirm it.
  - a read-through, if I can get everyone together.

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
      <client.first> may want a word with you at some point. It's nothing bad, and I can give you the
      background first.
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
  - text: Apart from that, I have some preparation to do for the next <occasion>.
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
  - text: I may ask you to have a word with <client.organisation> if things stay slow. Not yet.
  - text: >-
      Both of these will need more outside spending than we planned, though not by much. I'll bring figures
      once I trust them.
    answer: >-
      Sooner is better, even if rough. I'm being asked for a forecast and would prefer to include it now.
  - text: >-
      <peer.first> has been showing <junior.first> how to <chore>, so that we have two people who can.
  - text: I'd like to keep off any more committees or working groups for now. Is that all right?
    answer: Fine for the next few months. Send them to me.
  - text: That's all. Shout if you want more detail on either.
  - text: The shared drive is nearly full, and most of it isn't ours. A word from you might help.
  - text: >-
      I'd like ten minutes on a staffing matter when we next speak. It isn't urgent and nobody is leaving.
  - text: I've left out the smaller jobs, which are all ticking over.
  - text: >-
      Looking back at what I told you a month ago, I was too optimistic on both. I'm trying to allow for that
      in the above.
  - text: >-
      One good thing: the checklist we brought in has caught something for the third time, so I'm going to
      keep it.
