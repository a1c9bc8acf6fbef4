# <job> is any bought service, from a survey to a carpet, so no scene may assume what it produces. A scene that the
# supplier starts has `opening`, and may have `reply` and `closing`, or a `follow_up` some days on, which `noted`
# answers. One that the persona starts has `outgoing` and `answer`, and may have `thanks`.
# <higher> is more than <price>, and <latest> is after <later>. Only a first mail may name <soon>.
# A `slow` reply needs some work, comes hours later and has no `closing`.
supplier_mails:
  - subject: Ballpark for the <job>
    opening: >-
      You asked for a rough idea on the <job>. Going by <what you told me on the phone|similar work we did last year>,
      think of something around <price>. Please don't put that in a budget yet, as <theirs.first> hasn't been through
      the detail.
    reply: >-
      Thanks, that's <about what I expected|a bit more than I'd hoped, but not alarming>. I'll wait for the proper
      figure.
    follow_up: >-
      <theirs.first> has now been through the <job>, and I was low: it comes out nearer <higher>. I had <left out the
      preparation|been working from last year's prices>.
    noted: <I'm glad I didn't pass the first number on|Thanks for coming back on it>. I'll need to think about that one.
  - subject: Pencilling in the <job>
    opening: >-
      We could start the <job> on <later>. That's in pencil, since it depends on <another job finishing on
      time|<theirs.first> being free>.
    reply: That would suit us. I won't tell anyone here until it's firm.
    follow_up: >-
      I'm glad I said pencil. <later> has gone, and the earliest start for the <job> is now <latest>. Sorry to mess you
      about.
    noted: <A pity, but we can live with it|Understood. Please tell me straight away if it looks like slipping again>.
  - subject: "<Job>: <progress|where we are>"
    opening: >-
      We're about <a third of the way|halfway|two-thirds of the way> through the <job>. <No surprises so far|The first
      part took longer than planned, but we've caught up>, and <peer.first> has been very quick with answers. Nothing
      needed from you.
  - slow: true
    subject: <Job> finished
    opening: >-
      That's the <job> complete. <theirs.first> has written a short handover note, including <two things
      we'd keep an eye on|a couple of points outside the brief that you may want to know about>. Could
      you look it all over by <soon.near> and tell me if anything's amiss?
    reply: >-
      <peer.first> and I have been through it. <It's good work, and we have nothing to add|We found
      two small things, which <peer.first> will send over, but overall we're pleased>. Please thank
      <theirs.first>.
  - subject: Three questions before we start
    opening: >-
      Before we begin the <job>:


      1. Who should we go to day to day?

      2. Has anyone attempted this for you before?

      3. If we have to choose between quick and thorough, which is it?


      <Short answers are fine|There's no hurry for the second, but I'd like the first before we begin>.
    reply: >-
      1. <peer>.

      2. <Once, years ago, and nobody can find the paperwork|No, you're the first|We had a go ourselves,
      which is why we rang you>.

      3. <Thorough. We only want to do this once|Quick, since <project> is waiting on it>.
    closing: That's all I need. I'll introduce myself to <peer.first>.
  - subject: Order number for the <job>?
    opening: Our system won't let me schedule the <job> without an order number. Do you have one yet?
    reply: >-
      <Not yet, it's somewhere in finance. I'll give them a prod|<peer.first> is raising it and will send it to you
      directly>.
  - subject: More to the <job> than we thought
    opening: >-
      Now that we're into the <job>, there's about <a fifth|a quarter|a third> more to do than the brief suggested.
      Nobody's fault: it couldn't be seen from outside.


      We can stop at what was agreed and give you a list of what's left, or carry on and do the lot for roughly <extra>
      more. The second is cheaper than having us back, but I know that budgets don't always work that way. We'll keep to
      the original scope until I hear.
    reply: >-
      Thanks for asking first. <Keep to what was agreed, please, and send the list|Could you send me what the extra
      covers, item by item? I can't judge it from a total>.
    closing: Of course. <theirs.first> is writing it up.
  - subject: Waiting on you for the <job>
    need: <the background material|the list of contacts|your comments on the outline>
    opening: >-
      We can't get much further with the <job> until we have <scene.need>. If it's not with us by <soon.near>, I'll have
      to lend <theirs.first> to another customer, and getting people back is always slow.
    reply: >-
      Sorry, <that was stuck in my outbox|I thought <peer.first> had sent it, and <peer.first> thought I had>. It's in
      the shared folder now.
    closing: Got it. We're moving again.
  - subject: Quote for the <job>
    opening: >-
      Our provisional price for the <job> is <higher>, <all in|with no extras>. I'm
      still to check it against <theirs.first>'s worksheet.
    follow_up: >-
      A correction in your favour. I had <added one line in twice|used the rate for new customers>
      on the <job>, so please read <price> and not <higher>.
    noted: <That's welcome|Thanks for owning up>. I've changed it in my notes.
  - subject: Two ways to do the <job>
    opening: >-
      We could do the <job> in one of two ways. The lean version, at about <price>, leaves <the preparation|the
      chasing and checking> to your people. The full one is nearer <higher>, and we do everything. Both
      figures are indicative. Either can be changed later, with a week's notice.
    reply: Thanks. How many hours of our time does the lean one really take?
    closing: About <15..30>, and mostly in the first week.
  - only: not remote
    subject: Visitor passes
    opening: >-
      <theirs> and one other will be with you <soon.on> to go over the details of the <job>. Could you
      let someone know to expect them? They <won't need looking after|should be no more than an hour>.
    reply: >-
      Done. They should ask for <peer.first>, <and bring something with their name on|and ring when they arrive>.
  - subject: Our rates
    opening: >-
      I wanted to tell you myself before the standard letter arrives. Our rates go up by <3..6>% from
      next quarter, the first rise in <two|three> years. Anything already quoted, including the <job>,
      stays at the old price.
    reply: >-
      Thanks for the notice. <I can't say I'm delighted, but it's not unreasonable|I'll pass it to whoever
      pays the bills here>.
  - subject: Invoice <2100..8900>, <job>
    opening: >-
      A polite reminder that our invoice for the first stage of the <job> is <8..21> days overdue. I expect it's just
      stuck somewhere.
    reply: Sorry about that. I'll ask finance where it has got to.
    follow_up: >-
      Please disregard my reminder about the <job> invoice. You had paid on time, and we'd <put it against another
      customer|missed it on the statement>. Rather embarrassing.
    noted: No harm done. I'll call off the search.
  - subject: A mistake on our side
    opening: >-
      I have to own up to something on the <job>. We <worked from the first version of your brief and not the revised
      one|skipped one of our own checks>, and about <two|three> days' work needs doing again. There's no charge, and
      we'll put in extra hours so that the finish doesn't move. I'm sorry.
    reply: >-
      I appreciate being told before we found it. Would you have <theirs.first> go over the rest too, just for peace of
      mind?
    closing: Already under way.
  - slow: true
    only: not hands_on
    subject: First look at the <job>
    opening: >-
      There's a first sample of the <job> ready for you to see, with details in the shared folder. It's
      deliberately only a small part. If we've got the wrong idea, now is the cheap time to say.
    reply: >-
      <You've got the right idea. It's a little more elaborate than we need, so feel free to simplify|Close.
      <peer.first> has left a few notes, and the first is the one that matters|That's better than what
      I had in my head. Carry on>.
  - subject: Still interested in the <job>?
    opening: >-
      We spoke about the <job> <a couple of months ago|some time back>, and I don't want to pester.
      Is it alive, asleep or dead? Any of the three is fine.
    reply: >-
      <Asleep. <project> is taking all our attention, so try me next quarter|Alive, just slow. I'm still
      making the case here|Dead for this year, I'm afraid, and nothing to do with your proposal>.
    closing: Thanks for letting me know. I've made a note on your file.
  - subject: New face on the <job>
    opening: >-
      <theirs> is joining us on the <job> and has <done a dozen of these|just come off a very similar one>. I've passed
      on all the background, so you shouldn't have to repeat yourself. Do tell me if you find you are.
  - subject: A gap has opened up
    opening: >-
      A customer has postponed, so we might be able to begin the <job> as early as <later>. I'm offering it to
      <two|three> people, so no promises. Interested?
    reply: Possibly. Let me see whether <peer.first> could be ready by then.
    follow_up: >-
      I'm afraid the early start for the <job> has gone: <the other customer has changed their mind again|someone said
      yes within the hour>. We're back to around <latest>.
    noted: Never mind. <It would have been a scramble for us|Do think of us if it happens again>.
  - only: not hands_on
    subject: Who has the last word?
    opening: >-
      A slightly awkward one. On the <job>, you asked us to keep things <simple|to the brief>, and <peer.first> has
      since asked for <several additions|something rather more ambitious>. We're happy with either, but can't do both.
    reply: >-
      Sorry to put you in the middle. <Stay with the original for now, and I'll talk to <peer.first>|Pause that part,
      please, until <peer.first> and I have sorted it out between us>.
  - subject: Would you be a reference?
    opening: >-
      <firm> are considering us for something like your <job>, and they'd like to speak to a customer.
      It would be ten minutes on the phone. Would you mind?
    reply: >-
      Not at all. I'll tell them that <the work has been good, though once or twice late|the final bill
      matched the quote|you tell us bad news early, which is what I'd want to know>.
    closing: <I'll take that. Thank you.|Very fair. Much appreciated.>
  - subject: Paperwork for the <job>
    opening: >-
      Our <insurance certificate|signed confidentiality agreement|method statement> for the <job> is now in the shared
      folder, as your people asked.
    follow_up: >-
      The document I uploaded for the <job> was <last year's|missing its last page>. The right one is there now, with
      "v2" in the name.
  - subject: Parcel on its way
    opening: >-
      The <printed pack|box of samples|signed contract> for the <job> has gone by courier and should reach you
      <soon.on>. The reference is <QX|LD|TR><410000..989999>. <It needs a signature|It's addressed to you and
      <peer.first>, to be safe>.
  - subject: '<Job>: a few days behind'
    opening: >-
      We've lost some time on the <job>, because <<theirs.first> has been ill|a firm we rely on let
      us down>. My best guess for finishing is now <latest>, but treat it as a guess.
    reply: >-
      Thanks for letting me know. That's tight for <project>, so anything you can claw back would help.
    follow_up: >-
      Better news on the <job>. We've borrowed someone from another team and now expect to finish on
      <later>, not <latest>.
    noted: <That's a relief. Thank you for pushing|Good. I'll let people here know>.
  - subject: How did we do?
    opening: >-
      Now that the dust has settled on the <job>, is there anything we should have done better? I could send you our
      survey, but I'd learn more from one honest line.
    reply: >-
      The work was good. <The quiet fortnight in the middle made people nervous, and a two-line update would have fixed
      that|The invoice was hard to match to the quote|We'd have liked more warning of how much of our own time it
      needed>.
    closing: Fair, and not the first time I've heard it. I'll take it up here.
  - subject: Before tax or after?
    opening: >-
      <peer.first> asked whether the <price> I mentioned for the <job> includes tax. I believe it does, but let me
      check.
    follow_up: >-
      I was wrong about the <job>: the <price> is before tax. Sorry for the muddle. The written quote will show both
      figures.
    noted: Thanks for checking. I'll tell <peer.first>.
  - subject: Something we noticed
    opening: >-
      This is outside our brief, so ignore it if you like. While working on the <job>, <theirs.first> heard two of your
      people mention <problem>, and each seemed to think that the other was dealing with it.
    reply: >-
      <We knew about it, but not that it had fallen between two stools|That's news to me>. Thank you, I'll follow it up.
  - subject: Our proposal runs out soon
    opening: >-
      Our proposal for the <job> lapses on <later>. That isn't a sales trick, it's just how long <our own suppliers hold
      their prices|I can keep the team free>. If you need longer, tell me and I'll see what I can do.
    reply: >-
      We may well. <The decision is tangled up with <project>|Two people here still haven't read it>. Could you stretch
      to <latest>?
    closing: <I can do that, but no further.|Probably. Let me ask, and assume yes unless you hear.>
  - only: not hands_on
    subject: Plan for the <job>
    opening: >-
      Here is how we propose to run the <job>.


      Week 1: we gather what we need from <peer.first> and agree what "done" means.

      Weeks 2 and 3: the work itself, with a short note from us each week.

      Week 4: you check it, we put right what you find, and we hand over.


      The usual cause of delay is <waiting for comments|a new opinion arriving in week 4>, so it's worth deciding now
      who gets a say. A start around <later> looks realistic, though I haven't booked anyone yet.
    reply: >-
      That looks sensible. It will be <peer.first> and me who get a say, and I'll keep everyone else at bay. <Could the
      weekly note include what's coming next, as well as what's done|Could we see something in week 2, however rough>?
    closing: Certainly. I'll add it to the plan.
  - subject: Rough price for the <job>?
    outgoing: >-
      We're thinking of having the <job> done <alongside <project>|next quarter>. Nothing's decided. Could you give me
      an order of magnitude, so I know whether it's worth writing a proper brief?
    answer: >-
      Somewhere between <price> and <higher>, depending mostly on <how much of a hurry you're in|how much is ready when
      we arrive>. That's a guess from one paragraph, so please don't hold me to it.
    thanks: I won't. That's enough to go on for now.
  - subject: Any news on the <job>?
    outgoing: It's gone quiet on the <job>, and I'm being asked. Is that good quiet or bad quiet?
    answer: >-
      <Good quiet. We've had our heads down and I forgot to tell you|Middling. We lost a few days and have made most of
      them up>. I'd expect to finish around <later>, and will confirm nearer the time.
    thanks: Thanks. A line now and then is all I need.
  - subject: Query on your invoice
    outgoing: >-
      Your invoice for the <job> has a line of <extra> for "<sundries|additional attendance|project administration>"
      that I can't find in the quote. What is it?
    answer: >-
      <It shouldn't be there. It belongs to another customer, and I'll reissue the invoice|It's the extra half day that
      <peer.first> asked for, badly labelled. I'll reissue it with a proper description>.
    thanks: Thanks. I'll wait for the new one.
  - subject: Not this time
    outgoing: >-
      I'm sorry to say that we won't be going ahead with your proposal for the <job>. <The money has been moved to
      <project>|We've decided to try it ourselves first>. I know it took work, and it was a good proposal.
    answer: >-
      Disappointing, but thank you for telling me. Most people just go silent. <You know where we are|I'll keep the
      notes in case it comes back>.
  - subject: Could the <job> be done in stages?
    outgoing: >-
      Could we split the <job> in two, with half now and half next quarter? It would <be easier on the budget|keep it
      clear of the busiest part of <project>>.
    answer: >-
      We could. It would add something like <extra>, since we'd set up twice, but let me work that out properly. <I'd
      put the dull half first|Don't leave more than three months between them>.
  - only: not remote
    subject: Praise for <theirs.first>
    outgoing: >-
      <theirs> has been excellent on the <job>: <patient with our changes of mind|early every time,
      and clear about what's needed from us>. I thought the boss should know.
    answer: >-
      <That's lovely to hear, and I've read it out to the office|Thank you for taking the trouble. I'll
      pass it on>.
  - only: not hands_on
    subject: Not quite what we asked for
    outgoing: >-
      <peer.first> and I have looked at the first part of the <job>, and it isn't there yet. <Two of the things in the
      brief are missing|The standard is uneven, as though two people did it without talking>. We've listed the points in
      the shared folder. I'd like them put right before you go any further.
    answer: >-
      I've been through your list and can't argue with <any of it|most of it>. I should have checked it myself before it
      reached you. We'll redo it at our own cost.
    thanks: Thank you. Let me know when it's ready for another look.
  - subject: Any room on the price?
    outgoing: >-
      We'd like to use you for the <job>, but <higher> is more than I can make a case for. Is there anything we could do
      at our end to bring it down?
    answer: >-
      If you <can be flexible on dates|do the preparation yourselves>, I might get it to about <price>. I need to run
      that past <theirs.first>, so it's not an offer yet.
    thanks: That could work. I'll wait to hear.
  - only: not remote
    subject: Small change to the <job>
    outgoing: >-
      Is it too late for a small change to the <job>? We'd like <the part that <peer.first> is waiting for done first|to
      see it once more before you finish|a one-page summary that I can pass on|<theirs.first> to talk our team
      through it at the end>.
    answer: >-
      <Not too late, and no charge. You caught us just in time|A bit late, but we'll manage. It may add a day at the
      end>.
  - only: [not hands_on, not remote]
    subject: What do you need from us?
    outgoing: >-
      I'd like the <job> to go more smoothly than the last thing we bought in. What do your best customers
      do that the others don't?
    answer: >-
      What a nice question. They name one person to decide things, they answer within a day, and they
      <tell us the real deadline|warn their own staff that we're coming>. That's about it.
    thanks: <Thanks. I'll see what I can do about the second.|That's helpful, thank you.>
