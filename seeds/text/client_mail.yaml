# A scene that the client starts has `opening`, and may have `reply` and `closing`. One that the persona starts has
# `outgoing` and `answer`, and may have `thanks`. <theirs> works with the client, and <peer> with the persona.
# Only a first mail may name <soon>.
client_mails:
  - subject: Where are we on <project>?
    opening: >-
      I have to brief <our board|my director|our finance committee> <soon.on>, and <project> is bound to come up. What
      can I safely say? <Three sentences will do|I'd rather under-promise>.
    reply: >-
      You can say that <the groundwork is finished and the main work has begun|we're about halfway and within budget|the
      hardest part is behind us>. The one open point is the <document>, which <peer.first> is working through. I'd avoid
      giving them a date until that's done.
    closing: <That's what I needed, thank you.|Understood. They'll ask for a date anyway, and I'll look vague.>
  - subject: Comments on the <document>
    point: <the timetable|who pays for changes|what you need from our staff>
    opening: >-
      We've now all read the <project> <document>. I've merged <four|five|six> people's comments and removed the ones
      that cancel each other out.


      Most are small. The one I can't smooth over is <scene.point>, which <theirs.first> reads one way and I read
      another. If two of us in the same office can't agree on what it says, it probably needs rewriting.


      Otherwise people were <pleasantly surprised|broadly content, which for us is high praise>.
    reply: >-
      Thank you for merging them, which saves me a day. You're right about <scene.point>: <I was trying to cover two
      cases in one sentence|that passage predates our last conversation>. I'll rewrite it with a worked example.
    closing: An example would help a lot. I'll try it on <theirs.first> first.
  - subject: Not happy about this
    opening: >-
      I'll be direct. <We heard about <problem> from our own staff, and not from you|This is the second time I've had to
      ask for the <document>|Two of your people have given us two different answers on <project>>. I've been your
      advocate here, and it makes that harder.


      I'm not after a long apology. I'd like to know what will be different.
    reply: >-
      You're right, and I'm sorry. From now on everything on <project> comes to you from me, and you'll get a short note
      each week whether or not there's news. I'm finding out how it happened and will tell you that too.
    closing: <Thank you. Let's draw a line under it.|That's fair. I'll look out for the first note.>
  - subject: Introducing <theirs>
    opening: >-
      <theirs> has joined us and will be <handling the day-to-day on|keeping the records for|looking after the budget
      for> <project>. You still have me for anything contentious. What should <theirs.first> read first?
    reply: >-
      The <document>, but only the first <two|three> pages, as the rest will make more sense later. <peer.first> here is
      the best person for beginner's questions, and enjoys them.
  - subject: One small addition
    extra: <a second site|our regional team|a version for our senior people|last year's records>
    opening: While you're at it, could <project> also take in <scene.extra>? I assume it's more or less the same work.
    reply: >-
      It's less alike than it looks, I'm afraid. Adding <scene.extra> means roughly <two|three|four> more weeks. <I'd
      suggest finishing what we have and treating it as a follow-on|I can set out the cost properly if you'd like to
      weigh it up>.
    closing: <Ah. Leave it for now, then.|I did wonder. Let me see how badly it's wanted here.>
  - subject: Invoice <10400..19800>
    opening: >-
      Our accounts team have bounced your last invoice because <it has no order number on it|it's addressed to our old
      office|the description just says "services">. Nobody is disputing the amount. Could you have it reissued?
    reply: >-
      Sorry about that. I've asked our finance team to cancel it and send a corrected one, and to fix the template so
      that it doesn't happen next time.
    closing: <Thanks. I'll walk it down there myself.|Thank you. It should make the next payment run.>
  - subject: <A good word|Passing this on>
    opening: >-
      One of our <most sceptical managers|longest-serving people> said of <project>, unprompted, that it was "<actually
      quite good|less painful than expected|the first sensible thing we've done in years>". I thought you'd want to
      know. Please tell <peer.first> too.
    reply: <I may have that framed|That has cheered up the whole team>. <peer.first> is pretending not to be pleased.
  - subject: Supplier questionnaire, sorry
    opening: >-
      Our <procurement|compliance|risk> people have a new annual form for everyone we work with. It has <48..120>
      questions, <some about forklifts|several of them twice>. They want it by <later>. I can only apologise.
    reply: >-
      We've seen worse. <peer.first> has most of the answers from the last one. May we put "not applicable" where we
      need to?
    closing: Yes, but <give a reason each time or the portal rejects it|never leave a box empty, or it wipes the page>.
  - subject: Running late at our end
    owed: <the list of names|our comments on the <document>|last year's figures>
    opening: >-
      I promised you <scene.owed>, and I'm not going to manage it before <soon.near>. <We're in the middle of an
      audit|Half my team is off with the same cold|Our year end has eaten everything>. How much trouble does that cause?
    reply: >-
      <Not much. We'll reorder a few things and carry on|A little: it uses up the slack we had on <project>>. If part is
      ready sooner, send that on its own.
  - subject: Plain English?
    term: <baseline|dependency|contingency>
    opening: >-
      The <document> keeps mentioning the "<scene.term>". I nodded when you said it, and now I have to explain it to
      <theirs.first>. Help?
    reply: >-
      That's our jargon and my fault. I've replaced "<scene.term>" with ordinary words all the way through, and put a
      short example on the first page. If <theirs.first> still frowns, I'll have another go.
    closing: <Oh, is that all it means.|Much better. I could have written that myself, which I mean as praise.>
  - subject: Would you talk to a friend of ours?
    opening: >-
      A contact at <firm> is about to start something like <project> and asked who we use. May I pass on your name?
      <I've been honest about you, mostly favourably|They're pleasant, if slow to decide>.
    reply: Please do, and thank you. I won't discuss any of your details with them, of course.
  - subject: Our numbers don't match yours
    opening: >-
      Your report has the <metric> <3..9> points <higher|lower> than ours does for the same period. <theirs.first> has
      spotted it and won't let go. Which of us is wrong?
    reply: >-
      Possibly neither. <We count by the date something starts, and I think you count by the date it finishes|We leave
      out the cancelled ones, and I suspect you keep them in>. <peer.first> will rerun ours your way, so that we can see
      if the gap closes.
    closing: I checked, and that is how we do it. <theirs.first> is almost disappointed.
  - subject: Changes at <client.organisation>
    opening: >-
      You may see something about this, so I'd rather you had it from me. We're <merging two divisions|getting a new
      finance director|reviewing all outside spending>, and for a few weeks everything will take longer.


      I've been told that <project> is not in question. Even so, it would do no harm if I had a single page on what it
      has achieved so far, written for someone who has never heard of it and is looking for savings. Please keep this to
      yourself and <peer.first> for now.
    reply: >-
      Thank you for the warning, and it goes no further. I'll write the page around <what it would cost to stop now|the
      three results your own people have noticed>. I hope it isn't too unsettling for you personally.
    closing: <I've survived three of these. Thanks for asking.|Ask me in a month!>
  - subject: Resend?
    opening: >-
      Could you send the <project> <document> again? <Our mail filter ate it|I filed it somewhere very safe|The link has
      expired>.
    reply: >-
      <I've put it in our shared folder this time, where it should stay put|It's in our shared folder now. That copy is
      a little newer, so look at the last page again>.
  - only: not remote
    subject: Signed
    opening: >-
      The <project> paperwork is signed and on its way back to you. <It only took five people|Sorry it sat on a desk for
      so long>.
  - subject: Could we go faster?
    opening: >-
      I've been asked whether <project> could be ready by <later>. I said I'd ask, and promised nothing. What would it
      take?
    reply: >-
      Not all of it. We could have <the part your staff see first|a trial with one team> by then, provided
      that <we get answers from you within a day|nothing else is added>. The rest would follow as planned.
    closing: <That may be enough. They mainly want something to point at.|I'll put that to them and see.>
  - subject: Training for our people
    opening: >-
      About <12..45> of our staff will need to get their heads round <project>. They <work shifts|are spread over three
      sites|don't read anything longer than a page>. What has worked elsewhere?
    reply: >-
      Teach <three|four> of them properly and let them show the others, with a one-page guide to fall back on. Big
      sessions look efficient, and are forgotten in a week. <peer.first> can draft the guide.
    closing: I know just who to ask. <theirs.first> will be first in the queue.
  - subject: Who can see our information?
    opening: >-
      Our <legal team|data protection lead> is asking who at <persona.company> can see the material we've shared for
      <project>, and what happens to it afterwards.
    reply: >-
      Only the project team, which is <4..8> people including <peer.first> and me. At the end we return it or destroy
      it, whichever you prefer, and confirm that in writing. I can send names if they'd like them.
    closing: That should do. <They'll want it destroyed, they always do|I'll come back if they want the names>.
  - subject: Budget for next year
    opening: >-
      It's planning season here. Should I expect <project> to cost about the same next year, or more? I only need a
      direction for now.
    reply: >-
      <About the same, unless you widen it|A bit less, since the setting up is done|A little more, I think, as more of
      your people will be involved>. Please treat that as a guess and not a quote.
  - subject: Something odd
    opening: >-
      <theirs.first> has reported what sounds like <problem>. I only have it second-hand, and it's happened <once|twice>
      that we know of. Is it something you're aware of?
    reply: >-
      <Yes, we came across it ourselves and <peer.first> is on it|No, that's new to us, and I've asked <peer.first> to
      look>. Could <theirs.first> note down when it happened and what came just before?
    closing: I've asked. Expect more detail than you bargained for.
  - subject: We've picked an option
    choice: <the simpler option|the phased approach|the second option>
    opening: >-
      After more debate than it deserved, we're going with <scene.choice> on <project>. <theirs.first> held out to the
      end, mostly over <cost|timing|how it will go down with staff>, so a little reassurance there wouldn't hurt.
    reply: >-
      Good, it's what I'd have chosen. I'll update the <document> and give <theirs.first>'s concern a section of its
      own.
  - subject: A cheaper offer
    opening: >-
      In the spirit of no surprises: <firm> have approached my director, saying they could do the next stage of
      <project> for <a fifth|a quarter|a third> less. I don't want to switch, but I need something better than "we like
      them".
    reply: >-
      Thanks for being open about it. I'd ask them whether that includes <putting things right afterwards|the time it
      takes to learn how you work|support for your staff>, as that's usually where the gap is. I'll send a breakdown of
      ours so you can compare line by line.
    closing: <Good question. Their proposal is silent on it.|The breakdown will help. Keep it to a page if you can.>
  - subject: Fewer emails, please
    opening: >-
      I mean this kindly: I had <9..17> messages from your side last week on <project>, and I can't tell which ones need
      me.
    reply: >-
      Point taken. We'll gather things into one message, with anything that needs your decision at the top. I've told
      the team.
    closing: <Bliss.|Much obliged.>
  - only: not remote
    subject: Slow to answer for a few days
    opening: >-
      I'm <at a conference|visiting our other sites|on a training course> and back at my desk <soon.on>. If anything on
      <project> is waiting for me, I haven't forgotten it, <I'm just in a room with no windows|but I can't read it
      properly on a phone>.
  - subject: Is this normal?
    opening: >-
      We're a few weeks into this stage of <project> and <the grumbling has got louder|hardly anyone has said a
      word|people keep drifting back to the old way>. Should I be worried?
    reply: >-
      Not yet. We see that nearly every time at this point. What I'd do is sit with <two or three|a few> of them and
      watch, without a survey. If the same thing comes up twice, tell me and we'll deal with it.
    closing: <Reassuring. I'll go for a wander.|All right. I'll start with <theirs.first>, who won't spare me.>
  - only: not remote
    subject: Thanks for having us
    opening: >-
      Thanks to you and <peer.first> for showing us round the other week. <theirs.first> hasn't stopped talking about
      <the wall with the whole plan on it|how few meetings you seem to need|the biscuits>. It helped to put faces to
      names.
    reply: >-
      It was good to have you. <We learnt more from your questions than from a month of reports|We'd love to come and
      see your side some time>.
  - subject: Holding off for a bit
    opening: >-
      Could you hold off contacting our <front-line teams|site managers|finance people> about <project> until after
      <later>? They're <in their busiest spell|moving offices|changing systems>, and anything you send now will be
      ignored or resented.
    reply: Of course. There's plenty to do on the <document> meanwhile. I've let <peer.first> know.
  - subject: For the file
    opening: >-
      Just so that we both have it in writing, my understanding on <project> is:


      1. You draft the <document> and we comment once

      2. <theirs.first> supplies <the figures|the contact list|the background papers>

      3. Anything new goes on a list for later


      Shout if that's not what you took away.
    reply: >-
      That matches my notes. <I'd only add that "once" means one merged set of comments, if you can bear it|I've started
      the list for later, and it has two things on it already>.
  - subject: "<project>: this week"
    outgoing: >-
      A short update.


      Done: <the first full draft of the <document>|the checks we owed you|the changes from your last review>.

      Next: <going through it with <theirs.first>|a dry run at our end>.

      Watching: <problem>, which <peer.first> has in hand.


      Nothing needed from you.
    answer: >-
      <My favourite last line. Thanks.|Read and noted.|Thanks. Let me know if the thing you're watching starts to move.>
  - subject: "<project>: a delay, and what we're doing"
    outgoing: >-
      I'm sorry to say that the <document> will reach you about <three days|a week> later than I promised. We ran into
      <problem>, and I'd rather send it late than send something we'd have to take back.


      <<peer.first> is on it full time|We know the cause, and what's left is checking|<peer.first> has a way round it,
      which we're testing>. It doesn't affect <the overall finish|anything your staff will see>, and there's no extra
      cost to you. If the delay lands badly with anyone on your side, I'm glad to explain it to them myself.
    answer: >-
      <Not ideal, but I appreciate hearing before the deadline and not after|To be honest, we wouldn't have got to it in
      time anyway>. I'll let <theirs.first> know.
    thanks: <Thank you for taking it so well.|Thanks. You'll hear from me if anything changes.|I appreciate it.>
  - subject: A decision we need from you
    outgoing: >-
      One question is holding up <project>: do you want to <start with one team or with everyone at once|begin small or
      go all in>? Either works for us. An answer by <soon.near> keeps us on schedule.
    answer: >-
      <Start small. If it goes wrong I'd like few witnesses|All at once. If we phase it, the second half will never
      happen>.
    thanks: Clear, thanks. We'll plan on that basis.
  - subject: How are we doing?
    outgoing: >-
      We've been working together on <project> long enough for you to have opinions. What's one thing we should do
      differently? I won't be hurt.
    answer: >-
      Since you ask: <your documents assume I remember the last one, and I never do|you tend to bring us three options
      when I'd like a recommendation|I'm never sure whether to write to you or to <peer.first>>. Otherwise, no
      complaints.
    thanks: That's useful, and easy to fix. Thank you.
  - subject: May we mention you?
    outgoing: >-
      We'd like to describe <project> in <a talk|a short case study|a proposal for someone else>. Would
      <client.organisation> be happy to be named? You'd see every word first.
    answer: >-
      <Fine by me, as long as there are no figures in it|Our press office will take months. Call us "a long-standing
      client" and spare us both>.
    thanks: <Understood, we'll do that.|Of course. Thanks for the quick answer.>
  - subject: Gentle nudge
    outgoing: >-
      Have you had a chance to look at the <project> <document>? If it's too long, pages <2 and 3|4 and 5> are the only
      ones where I need your eye.
    answer: >-
      Guilty. I've now read those two, and <they're fine|my only quibble is that <theirs.first>'s job title is wrong>.
      Carry on.
  - subject: We overcharged you
    outgoing: >-
      Going through the <project> account, I found that we billed <half a day|one visit|a set of materials> twice. You
      hadn't noticed, but a credit note for <small> is on its way. Apologies.
    answer: >-
      <I don't think anyone has ever told us that voluntarily|Well, that's a nice surprise>. Thank you. I'll warn
      accounts, or they'll query it.
  - subject: Could we talk to a few of your people?
    outgoing: >-
      Before we go further with <project>, <peer.first> would like twenty minutes each with <three|four|five> of the
      people it will affect most. Ideally not the enthusiasts. Who would you suggest?
    answer: >-
      Start with <theirs>, who <has been here longest|thinks the whole thing is a mistake|keeps a private spreadsheet of
      everything> and will tell you who else to see. Say I sent you.
    thanks: Exactly the sort we're after. <peer.first> will get in touch.
  - subject: Saw your news
    outgoing: >-
      I saw that <client.organisation> <has opened a new site|was shortlisted for an award|has had a record year>.
      Congratulations! I hope some of the credit is reaching you.
    answer: >-
      Thank you! <So far it has reached me as extra work|There was cake, briefly>. It may mean more for <project> in
      time, but don't hold your breath.
  - subject: Early results on <project>
    outgoing: >-
      It's early, but the <metric> has risen <3..8> points since we started. I wouldn't put it in a report yet, as <it's
      only a few weeks of figures|one good week accounts for much of it>. I just thought you'd like some good news.
    answer: <Too late, I've told my director|I shall enjoy it privately>. When will you believe it yourself?
    thanks: If it holds for another <month|six weeks>. I'll tell you either way.
