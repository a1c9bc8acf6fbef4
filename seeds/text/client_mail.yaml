# A scene that the client starts has `opening`, and may have `reply` and `closing`. One that the persona starts has
# `outgoing` and `answer`, and may have `thanks`. <theirs> works with the client, and <peer> with the persona.
# Only a first mail may name <soon>.
# A `slow` reply needs some work, comes hours later and has no `closing`.
client_mails:
  - only: client_work
    subject: Where are we on <project>?
    opening: >-
      I have to brief <our board|my director|our finance committee> <soon.on>, and <project> is bound
      to come up. What can I safely say? <Three sentences will do|I'd rather under-promise>.
    reply: >-
      You can say that <the groundwork is finished and the main work has begun|we're about halfway and
      within budget|the hardest part is behind us>. The one open point is the <document>, which <peer.first>
      is working through. I'd avoid giving them a date until that's done.
    closing: >-
      <That's what I needed, thank you.|Understood. They'll ask for a date anyway, and I'll look vague.>
  - slow: true
    subject: Comments on the <document>
    point: <the timetable|who pays for changes|what you need from our staff>
    opening: >-
      We've now all read the <project> <document>. I've merged <four|five|six> people's comments and
      removed the ones that cancel each other out.


      Most are small. The one I can't smooth over is <scene.point>, which <theirs.first> reads one way
      and I read another. If two of us in the same office can't agree on what it says, it probably needs
      rewriting.


      Otherwise people were <pleasantly surprised|broadly content, which for us is high praise>.
    reply: >-
      Thank you for merging them, which saves me a day. You're right about <scene.point>: <I was trying
      to cover two cases in one sentence|that passage predates our last conversation>. I'll rewrite
      it with a worked example.
  - only: client_work
    subject: Not happy about this
    opening: >-
      I'll be direct. <We heard about <problem> from our own staff, and not from you|This is the second
      time I've had to ask for the <document>|Two of your people have given us two different answers
      on <project>>. I've been your advocate here, and it makes that harder.


      I'm not after a long apology. I'd like to know what will be different.
    reply: >-
      You're right, and I'm sorry. From now on everything on <project> comes to you from me, and you'll
      get a short note each week whether or not there's news. I'm finding out how it happened and will
      tell you that too.
    closing: <Thank you. Let's draw a line under it.|That's fair. I'll look out for the first note.>
  - subject: Introducing <theirs>
    opening: >-
      <theirs> has joined us and will be <handling the day-to-day on|keeping the records for|looking after the budget
      for> <project>. You still have me for anything contentious. What should <theirs.first> read first?
    reply: >-
      The <document>, but only the first <two|three> pages, as the rest will make more sense later. <peer.first> here is
      the best person for beginner's questions, and enjoys them.
  - only: product_work
    subject: One small addition
    extra: <a second site|our regional team|a version for our senior people|last year's records>
    opening: >-
      While you're at it, could <project> also take in <scene.extra>? I assume it's more or less the
      same work.
    reply: >-
      It's less alike than it looks, I'm afraid. Adding <scene.extra> means roughly <two|three|four>
      more weeks. <I'd suggest finishing what we have and treating it as a follow-on|I can set out the
      cost properly if you'd like to weigh it up>.
    closing: <Ah. Leave it for now, then.|I did wonder. Let me see how badly it's wanted here.>
  - only: client_work
    subject: Invoice <10400..19800>
    opening: >-
      Our accounts team have bounced your last invoice because <it has no order number on it|it's addressed
      to our old office|the description just says "services">. Nobody is disputing the amount. Could
      you have it reissued?
    reply: >-
      Sorry about that. I've asked our finance team to cancel it and send a corrected one, and to fix
      the template so that it doesn't happen next time.
    closing: >-
      <Thanks. I'll walk it down there myself.|Thank you. It should make the next payment run.>
  - subject: <A good word|Passing this on>
    opening: >-
      <My director|A colleague of mine who is hard to please|<theirs.first>> read the <project> <document>
      and said, unprompted, that it was <the clearest thing on the subject so far|very thorough|easy
      to follow>. I thought you'd want to know. Please tell <peer.first> too.
    reply: >-
      <Thank you, that's good to hear|That's kind of you to pass on>. <peer.first> did much of the checking,
      and I've forwarded your mail.
  - only: client_work
    subject: Supplier questionnaire, sorry
    opening: >-
      Our <procurement|compliance|risk> people have a new annual form for everyone we work with. It
      has <48..120> questions, <mostly about insurance and data|and a declaration at the end>. They
      want it by <later>. I can only apologise.
    reply: >-
      We've seen worse. <peer.first> has most of the answers from the last one. May we put "not applicable"
      where we need to?
    closing: >-
      Yes, but <give a reason each time or the portal rejects it|never leave a box empty, or it wipes
      the page>.
  - subject: Running late at our end
    owed: <the list of names|our comments on the <document>|last year's figures>
    opening: >-
      I promised you <scene.owed>, and I'm not going to manage it before <soon.near>. <We're in the middle of an
      audit|Half my team is off with the same cold|Our year end has eaten everything>. How much trouble does that cause?
    reply: >-
      <Not much. We'll reorder a few things and carry on|A little: it uses up the slack we had on <project>>. If part is
      ready sooner, send that on its own.
  - slow: true
    subject: Plain English?
    term: <provisional position|working assumption|reference period>
    opening: >-
      The <document> keeps mentioning the "<scene.term>". I nodded when you said it, and now I have
      to explain it to <theirs.first>. Help?
    reply: >-
      That's our jargon and my fault. I've replaced "<scene.term>" with ordinary words all the way through,
      and put a short example on the first page. If <theirs.first> still frowns, I'll have another go.
  - only: client_work
    subject: Would you talk to a friend of ours?
    opening: >-
      A contact at <firm> needs help with something like <project> and asked who we use. May I pass
      on your name? <I've been honest about you, mostly favourably|They're pleasant, if slow to decide>.
    reply: Please do, and thank you. I won't discuss any of your details with them, of course.
  - only: product_work
    subject: Our numbers don't match yours
    opening: >-
      Your report has the <metric> <3..9> points <higher|lower> than ours does for the same period.
      <theirs.first> has spotted it and won't let go. Which of us is wrong?
    reply: >-
      Possibly neither. <We count by the date something starts, and I think you count by the date it
      finishes|We leave out the cancelled ones, and I suspect you keep them in>. <peer.first> will rerun
      ours your way, so that we can see if the gap closes.
    closing: I checked, and that is how we do it. I've told <theirs.first>.
  - only: client_work
    subject: Changes at <client.organisation>
    opening: >-
      You may see something about this, so I'd rather you had it from me. We're <merging two divisions|getting
      a new finance director|reviewing all outside spending>, and for a few weeks everything will take
      longer.


      I've been told that <project> is not in question. Even so, it would do no harm if I had a single
      page on what it has achieved so far, written for someone who has never heard of it and is looking
      for savings. Please keep this to yourself and <peer.first> for now.
    reply: >-
      Thank you for the warning, and it goes no further. I'll write the page around <what it would cost
      to stop now|what has been settled and what is still open>. I hope it isn't too unsettling for
      you personally.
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
  - slow: true
    subject: Could we go faster?
    opening: >-
      I've been asked whether <project> could be ready by <later>. I said I'd ask, and promised nothing.
      What would it take?
    reply: >-
      Not all of it. We could have <the first part|a draft of the <document>> by then, provided that
      <we get answers from you within a day|nothing else is added>. The rest would follow as planned.
  - only: product_work
    subject: Training for our people
    opening: >-
      About <12..45> of our staff will need to get their heads round <project>. They <work shifts|are
      spread over three sites|don't read anything longer than a page>. What has worked elsewhere?
    reply: >-
      Teach <three|four> of them properly and let them show the others, with a one-page guide to fall
      back on. Big sessions look efficient, and are forgotten in a week. <peer.first> can draft the
      guide.
    closing: I know just who to ask. <theirs.first> will be first in the queue.
  - slow: true
    subject: Who can see our information?
    opening: >-
      Our <legal team|data protection lead> is asking who at <persona.company> can see the material
      we've shared for <project>, and what happens to it afterwards.
    reply: >-
      Only the project team, which is <4..8> people including <peer.first> and me. At the end we return
      it or destroy it, whichever you prefer, and confirm that in writing. I can send names if they'd
      like them.
  - only: client_work
    subject: Budget for next year
    opening: >-
      It's planning season here. Should I expect <project> to cost about the same next year, or more?
      I only need a direction for now.
    reply: >-
      <About the same, unless you widen it|A bit less, since the setting up is done|A little more, I
      think, as there is more to it than when we began>. Please treat that as a guess and not a quote.
  - only: client_work
    subject: Something odd
    opening: >-
      <theirs.first> has reported what sounds like <problem>. I only have it second-hand, and it's happened
      <once|twice> that we know of. Is it something you're aware of?
    reply: >-
      <Yes, we came across it ourselves and <peer.first> is on it|No, that's new to us, and I've asked
      <peer.first> to look>. Could <theirs.first> note down when it happened and what came just before?
    closing: I've asked, and <theirs.first> will write to you directly.
  - only: client_work
    subject: We've picked an option
    choice: <the simpler option|the phased approach|the second option>
    opening: >-
      After more debate than it deserved, we're going with <scene.choice> on <project>. <theirs.first>
      held out to the end, mostly over <cost|timing|the risk>, so a little reassurance there wouldn't
      hurt.
    reply: >-
      Good, it's what I'd have chosen. I'll update the <document> and give <theirs.first>'s concern
      a section of its own.
  - only: client_work
    subject: A cheaper offer
    opening: >-
      In the spirit of no surprises: <firm> have approached my director, saying they could do the next
      stage of <project> for <a fifth|a quarter|a third> less. I don't want to switch, but I need something
      better than "we like them".
    reply: >-
      Thanks for being open about it. I'd ask them whether that includes <putting things right afterwards|the
      time it takes to learn how you work|work that's urgent>, as that's usually where the gap is. I'll
      send a breakdown of ours so you can compare line by line.
    closing: >-
      <Good question. Their proposal is silent on it.|The breakdown will help. Keep it to a page if
      you can.>
  - subject: Fewer emails, please
    opening: >-
      I mean this kindly: I had <9..17> messages from your side last week on <project>, and I can't
      tell which ones need me.
    reply: >-
      Point taken. We'll gather things into one message, with anything that needs your decision at the
      top. I've told the team.
    closing: <Thanks, that will help.|Much obliged.>
  - only: not remote
    subject: Slow to answer for a few days
    opening: >-
      I'm <at a conference|visiting our other sites|on a training course> and back at my desk <soon.on>. If anything on
      <project> is waiting for me, I haven't forgotten it, <I'm just in a room with no windows|but I can't read it
      properly on a phone>.
  - only: product_work
    subject: Is this normal?
    opening: >-
      We're a few weeks into this stage of <project> and <the grumbling has got louder|hardly anyone
      has said a word|people keep drifting back to the old way>. Should I be worried?
    reply: >-
      Not yet. We see that nearly every time at this point. What I'd do is sit with <two or three|a
      few> of them and watch, without a survey. If the same thing comes up twice, tell me and we'll
      deal with it.
    closing: >-
      <Reassuring. I'll go for a wander.|All right. I'll start with <theirs.first>, who won't spare
      me.>
  - only: not remote
    subject: Thanks for having us
    opening: >-
      Thanks to you and <peer.first> for showing us round the other week. <theirs.first> <found it very
      useful|has a couple of questions, and will write separately>. It helped to put faces to names.
    reply: >-
      It was good to have you. <We learnt more from your questions than from a month of reports|We'd
      love to come and see your side some time>.
  - subject: Holding off for a bit
    opening: >-
      Could you hold off contacting our <office|records people|finance people> about <project> until
      after <later>? They're <in their busiest spell|moving offices|changing systems>, and anything
      you send now will be ignored or resented.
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
  - subject: '<project>: this week'
    outgoing: >-
      A short update.


      Done: <the first full draft of the <document>|the checks we owed you|the changes from your last
      review>.

      Next: <going through it with <theirs.first>|a dry run at our end>.

      Watching: <problem>, which <peer.first> has in hand.


      Nothing needed from you.
    answer: >-
      <Thanks for the update.|Read and noted.|Thanks. Let me know if the thing you're watching starts
      to move.>
  - subject: '<project>: a delay, and what we''re doing'
    outgoing: >-
      I'm sorry to say that the <document> will reach you about <three days|a week> later than I promised.
      We ran into <problem>, and I'd rather send it late than send something we'd have to take back.


      <<peer.first> is on it full time|We know the cause, and what's left is checking|<peer.first> has
      a way round it, which we're trying>. It doesn't affect <the overall finish|anything else that
      we've agreed>. If the delay lands badly with anyone on your side, I'm glad to explain it to them
      myself.
    answer: >-
      <Not ideal, but I appreciate hearing before the deadline and not after|To be honest, we wouldn't
      have got to it in time anyway>. I'll let <theirs.first> know.
    thanks: >-
      <Thank you for taking it so well.|Thanks. You'll hear from me if anything changes.|I appreciate
      it.>
  - only: product_work
    subject: A decision we need from you
    outgoing: >-
      One question is holding up <project>: do you want to <start with one team or with everyone at
      once|begin small or go all in>? Either works for us. An answer by <soon.near> keeps us on schedule.
    answer: >-
      <Start small. I'd like to see it working first|All at once. If we phase it, the second half will
      never happen>.
    thanks: Clear, thanks. We'll plan on that basis.
  - only: client_work
    subject: How are we doing?
    outgoing: >-
      We've been working together on <project> long enough for you to have opinions. What's one thing
      we should do differently? I won't be hurt.
    answer: >-
      Since you ask: <your documents assume I remember the last one, and I never do|you tend to bring
      us three options when I'd like a recommendation|I'm never sure whether to write to you or to <peer.first>>.
      Otherwise, no complaints.
    thanks: That's useful, and easy to fix. Thank you.
  - only: client_work
    subject: May we mention you?
    outgoing: >-
      We'd like to describe <project> in <a talk|a short case study|a proposal for someone else>. Would
      <client.organisation> be happy to be named? You'd see every word first.
    answer: >-
      <Fine by me, as long as there are no figures in it|Our press office will take months. Call us
      "a long-standing client" and spare us both>.
    thanks: <Understood, we'll do that.|Of course. Thanks for the quick answer.>
  - subject: Gentle nudge
    outgoing: >-
      Have you had a chance to look at the <project> <document>? If it's too long, pages <2 and 3|4
      and 5> are the only ones where I need your eye.
    answer: >-
      Guilty. I've now read those two, and <they're fine|my only quibble is that <theirs.first>'s job
      title is wrong>. Carry on.
  - only: client_work
    subject: We overcharged you
    outgoing: >-
      Going through the <project> account, I found that we billed <half a day|one visit|a set of materials>
      twice. You hadn't noticed, but a credit note for <small> is on its way. Apologies.
    answer: >-
      <I don't think anyone has ever told us that voluntarily|Well, that's a nice surprise>. Thank you.
      I'll warn accounts, or they'll query it.
  - only: product_work
    subject: Could we talk to a few of your people?
    outgoing: >-
      Before we go further with <project>, <peer.first> would like twenty minutes each with <three|four|five>
      of the people it will affect most. Ideally not the enthusiasts. Who would you suggest?
    answer: >-
      Start with <theirs>, who <has been here longest|thinks the whole thing is a mistake|keeps a private
      spreadsheet of everything> and will tell you who else to see. Say I sent you.
    thanks: Exactly the sort we're after. <peer.first> will get in touch.
  - subject: Saw your news
    outgoing: >-
      I saw that <client.organisation> <had a good write-up in the press|was shortlisted for an award|has
      just marked an anniversary>. Congratulations! I hope some of the credit is reaching you.
    answer: >-
      Thank you! <So far it has reached me as extra work|There was cake, briefly>. It shouldn't change
      anything on <project>.
  - only: product_work
    subject: Early results on <project>
    outgoing: >-
      It's early, but the <metric> has risen <3..8> points since we started. I wouldn't put it in a
      report yet, as <it's only a few weeks of figures|one good week accounts for much of it>. I just
      thought you'd like some good news.
    answer: >-
      <Too late, I've told my director|I shall enjoy it privately>. When will you believe it yourself?
    thanks: If it holds for another <month|six weeks>. I'll tell you either way.
  - subject: '<project>: a date to check'
    slow: true
    opening: >-
      You have <the first letter|the original agreement|the site visit> down as <March|April|May> of
      last year. <theirs.first> thinks it was <June|July>, and has a diary entry that seems to bear
      that out. It may not matter, but I'd hate for it to be repeated if it's wrong. Where did yours
      come from?
    reply: >-
      I've been back through the file. Mine came from <a summary written some months afterwards|a note
      of a phone call>, so the diary is the better source. Could <theirs.first> send me a picture of
      the page? I'll change it once I've seen that.
  - subject: More papers for <project>
    opening: >-
      We've been clearing <a cupboard|an old mailbox|my predecessor's desk> and have found <a folder|two
      box files|about forty messages> to do with <project>. I haven't read them and don't know if there's
      anything new. Do you want the lot, or shall I try to pick out what matters?
    reply: >-
      All of it, please, and in the order you found it. <peer.first> will check it against what we already
      have. <Copies are fine for now|If anything is written on the backs, we'd like those too>.
    closing: >-
      <Will do. It will take me a few days to copy.|All right. I'll ask <theirs.first> to make a start.>
  - subject: Tried to ring
    opening: >-
      I rang <twice|earlier> and got your voicemail. It's about <project>, and isn't urgent. <theirs.first>
      has asked whether the <document> can be passed to someone outside <client.organisation>, and I
      didn't want to say yes without asking.
    reply: >-
      Sorry to miss you. I'd prefer that it wasn't, as <it's still a draft|it names people who haven't
      seen it yet>. If you tell me who it's for and what they want to know, I can write them a paragraph.
  - subject: The scan you sent
    outgoing: >-
      Thank you for the <project> papers. Pages <3 and 4|6 and 7|8 and 9> have come through <cut off
      down the right-hand side|too faint to read>, and I think one sheet is missing, as the numbering
      jumps. Could someone have another go? A photo from a phone would do.
    answer: >-
      Sorry about that. <theirs.first> is redoing the two pages. We don't have the missing sheet either.
      <It seems to have been like that when it came to us|I'll ask the person who had the file before
      me>.
    thanks: Thanks. I'll note it as missing for now.
  - subject: Who should I write to?
    outgoing: >-
      My last two mails to <theirs> about <project> have <bounced|had an automatic reply with no date
      on it>. I only need <a copy of one letter|a name confirmed|a yes or no on one paragraph>. Is there
      someone else I should be asking?
    answer: >-
      <theirs.first> <has moved to another part of the organisation|is away for a while>, and we should
      have told you. Send it to me for now. I don't know that side of things as well, so please spell
      out what you need.
  - subject: '<project>: anything I should be doing?'
    opening: >-
      I haven't heard anything on <project> for <a couple of weeks|a while>, and I'm not sure whether
      you're waiting for me or I'm waiting for you. I've looked back through my mail and can't see a
      question that I've missed.
    reply: >-
      You haven't missed anything, and I should have said. We're waiting on <a reply from a third party|some
      records that we asked for>, and I've chased once. There's nothing for you to do until that comes.
      I'll write when it does, or in a fortnight if it hasn't.
    closing: <Fine, thanks. I'll stop worrying.|Thanks. I'll tell <theirs.first>, who was asking.>
  - only: not product_work
    subject: Spelling of a name
    opening: >-
      A small thing. In the <project> <document> you have <theirs>'s surname spelt two ways, and the
      job title is the one from before <the reorganisation|last year's promotion>. It's the first thing
      that <theirs.first> will look at.
    reply: >-
      Thank you, and apologies to <theirs.first>. I've corrected the name in <three|four|five> places.
      What should the title be? I took it from your website.
    closing: The website is out of date. I'll get the exact wording and send it on.
  - only: not product_work
    subject: Something I should have mentioned
    slow: true
    opening: >-
      Going back over what I told you about <project>, I said that <nothing had been put in writing|there
      had only been one meeting>. That isn't quite right. <theirs.first> has reminded me of an exchange
      of mails, about <eighteen months|two years> ago, that I was copied on and had forgotten. I don't
      think it changes much, but you had better judge.
    reply: >-
      Thank you for telling me, and it's much better to know now. Please forward the whole chain, with
      any attachments. I've looked at where I relied on that, and it's <one paragraph|two places> in
      the <document>, which I'll leave alone until I've read them.
  - only: not client_work
    subject: How would you like to be described?
    outgoing: >-
      I'd like to mention <client.organisation> in what I'm writing on <project>. Could you confirm
      the full name as you'd want it printed, and your own title? If you would prefer not to be named
      yourself, just say.
    answer: >-
      <client.organisation> is right, with no "the". I'm <client.title>. I'm happy to be named, but
      please make it clear that <the conclusions are yours|I was speaking for myself>.
    thanks: Of course. Thank you.
  - only: not client_work
    subject: Would you come and speak?
    opening: >-
      We hold an open meeting a few times a year, usually <20..45> people, and <theirs.first> wondered
      whether you'd talk about <project> at one. Twenty minutes and questions. We can't pay, though
      we'd cover your fare. There's no date yet, as I wanted to ask first.
    reply: >-
      I'd be glad to in principle, but not until <project> is further on. At present I'd be answering
      most questions with "I don't know yet". Could you ask me again in <two|three> months?
    closing: I will. I've made a note.
  - only: not client_work
    subject: Someone you might talk to
    opening: >-
      I mentioned <project> to <theirs>, who was here for <14..26> years before me and remembers a good
      deal that was never written down. <theirs.first> is willing to talk, prefers the phone to mail,
      and does go on a bit. Shall I pass on your number?
    reply: >-
      Yes please. Could you say that I'd like to take notes, and that I'll check before using anything?
      I'm mostly interested in <how things were decided at the time|what was tried before>.
  - only: not client_work
    subject: '<project>: request for records'
    outgoing: >-
      For <project> I'm trying to find out what <client.organisation> holds from the last <three|five|ten>
      years. I don't need anything copied yet. A list would do, or the name of whoever would know. If
      there's a form for this, please point me to it.
    answer: >-
      There is a form, but don't fill it in yet, as it goes to a queue. <theirs> looks after all that,
      and I've forwarded your mail. The recent years should be easy. The older ones are <in storage|on
      a system that we no longer use>, and I can't promise.
    thanks: Thank you. I'll start with the recent ones.
  - only: not client_work
    subject: When will it be out?
    opening: >-
      A few people here have asked when they'll be able to read something on <project>. I said I'd find
      out. Also, would we get any warning? I'd like to tell <my director|our committee> before they
      come across it.
    reply: >-
      There's no date yet. It has to be read by <two|three> people here first, and that is never quick.
      I'll let you know when it's about to appear, though I can't promise much notice.
    closing: Understood. A day would be enough.
  - only: not client_work
    subject: I don't think that's fair
    slow: true
    opening: >-
      I've heard how you summed up our part in <project>, and I have to say that I don't recognise it.
      It makes it sound as though we knew and did nothing. We raised it <twice|three times> and were
      told that it was someone else's responsibility. <theirs.first> is quite upset.
    reply: >-
      Thank you for writing to me directly. I've reread my notes, and they don't mention your raising
      it, so either I missed that or it didn't come up. Do you have the dates, or anything in writing?
      If so I'll put it in. I can't undertake to change the rest.
  - only: not client_work
    subject: Permission to use a picture
    outgoing: >-
      There's <a photograph|a map|a chart> in your last annual report, on page <6..19>, that I'd like
      to use for <project>. Is it yours to give, and how should it be credited?
    answer: >-
      I had to ask. It was made for us by a freelancer, and we can't find what was agreed. <theirs.first>
      is writing to them. I'd expect a yes, but please hold off until we hear.
    thanks: I'll wait. There's another that I can use if not.
  - only: not client_work
    subject: Can't help with this one
    outgoing: >-
      Would <client.organisation> be able to share the figures behind what you told me about <project>?
      Totals by year would be enough, with nothing that identifies anyone.
    answer: >-
      I've asked, and I'm afraid the answer is no for now. <They haven't been checked, and we've been
      caught out before|The numbers are small enough that people could be recognised>. There's a published
      summary, which is <two|three> years old. Sorry not to be more use.
  - only: not client_work
    subject: A paragraph for our newsletter
    opening: >-
      We'd like to tell our own people about <project> in the next newsletter. Could you let me have
      about <80|100|150> words by <later>? Plain language, please, and a way to get in touch if anyone
      has something to add.
    reply: >-
      Yes, gladly. I'll keep to what we're looking at and why, since it's too soon to say what we've
      found. Please give my work address for replies, and let me see it if it gets cut.
  - only: not client_work
    subject: Your question about <project>
    opening: >-
      Sorry to have taken <two|three> weeks over this. I've now asked everyone who might know, and have
      had two different answers. <theirs.first> says that it was decided here. Our files suggest that
      we were only told afterwards. I'd trust the files, but they aren't complete.
    reply: >-
      Thank you for going to so much trouble. I'll say that accounts differ, and give both. If anything
      else turns up I'd still like to see it, however late.
  - only: not client_work
    subject: Thanks for your time
    outgoing: >-
      Thank you for talking to me about <project>. There's one thing in my notes that I can't make out.
      Did you say that it had been going on for <thirteen months, or thirty|fifteen weeks, or fifty>?
    answer: >-
      The first, and that's from memory, so please say "about". I enjoyed the conversation. Do come
      back if there's anything else.
