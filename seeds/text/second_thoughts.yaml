# A question that is hard to answer well. `answer` is the persona's second attempt, hours or days later.
second_thoughts_mails:
  - only: not remote
    from: <boss>
    subject: '<project>: honest view?'
    question: Between us, if we were deciding today, would you still start <project>?
    answer: >-
      <I've thought about it|Sorry to be slow>. The short answer is <yes, but with more time allowed|yes,
      though not for the reasons we gave at the time>. I'd like to tell you why in person.
  - only: not hands_on
    from: <peer>
    subject: Why wasn't I included?
    question: I see the <project> <document> went round without my name on the list. Was that deliberate?
    answer: >-
      It wasn't, but I can see how it looked. <I copied an old list|I was trying to spare you another long document>,
      and I should have asked. You have it now, and nothing is settled until you've read it.
  - only: [not hands_on, client_work]
    from: <client>
    subject: Whose mistake was it?
    question: >-
      My director wants to know whether the trouble with <problem> began on your side or ours. What
      shall I say?
    answer: >-
      I've been back through the record. <It began with us, and was made worse by a slow answer from
      your side. I'd lead with the first half|Each of us assumed that the other was checking>. I'd be
      glad to put my name to a joint note.
  - from: <junior>
    subject: Am I ready?
    question: There's a more senior post coming up in another team. Do you think I'd have a chance? Please be honest.
    answer: >-
      I wanted to answer this properly. You'd have a chance. Your work on <project> is at that level, and the gap is
      <speaking up when senior people are wrong|that you haven't yet run anything from start to finish>. I'd be sorry to
      lose you, and I'll help you apply.
  - from: <supplier>
    subject: Where did we fall short?
    question: >-
      I gather that our bid for the <job> wasn't the favourite. Could you tell me how far off we were, and who else was
      in the running?
    answer: >-
      I can't discuss the others, I'm afraid. I can say that <yours read as if it had been written for someone else|we
      couldn't tell who would really be doing the work>, and that mattered more than the price.
  - from: <boss>
    subject: How is <peer.first> getting on?
    question: >-
      I'm gathering views for reviews. How have you found working with <peer.first> on <project>? A few lines will do.
    answer: >-
      <peer.first> is <the most thorough person on it|the one people go to when they're stuck>. The other side of that
      is <a reluctance to show anything unfinished|taking on too much and not saying so>. I've said both to <peer.first>
      directly.
  - from: <peer>
    subject: Tiny favour
    question: Could you write up my notes from the last meeting for me, just this once? You're so much quicker at it.
    answer: >-
      Not this time, sorry. <project> has all of my week. <I'll send you my notes on how I do it|Have a go, and I'll
      check the first few>.
  - only: [not hands_on, client_work]
    from: <client>
    subject: A gesture on the fee?
    question: >-
      Given the bumps on <project>, I wonder whether you'd consider <a reduction|doing the next stage
      at no charge>. What do you think?
    answer: >-
      I understand why you ask. It isn't something I can settle alone, so I've raised it with <boss.first>,
      along with a fair account of what went wrong. I don't want to hint at an outcome before I have
      one.
  - only: not hands_on
    from: <peer>
    subject: What did you think?
    question: You didn't say much after my piece at the <occasion>. Was it all right?
    answer: >-
      The content was right, and you handled the questions well. <The first five minutes were background that the room
      already had|There was too much on each slide, so people read instead of listening>. I kept quiet because I was
      still thinking, not because it was bad.
  - from: <boss>
    subject: One more thing for your plate
    question: Would you take over <the <job>|the yearly review of our suppliers>? It shouldn't be much work.
    answer: >-
      I could, but something would have to give, and the likeliest thing is the <project> <document>. If you're content
      for that to be <two|three> weeks later, let's talk about it.
  - only: not hands_on
    from: <junior>
    subject: You changed my draft
    question: I noticed that the <document> that went out was quite different from mine. Was it that bad?
    answer: >-
      No, it wasn't. I was in a hurry and rewrote it when I should have talked to you, and I'm sorry. <Your structure
      survived, and so did all your figures|About half my changes were only taste>. Next time you get comments and keep
      the pen.
  - only: client_work
    from: <client>
    subject: Can you guarantee it?
    question: Can you give me your word that we've seen the last of <problem>? I need a yes or a no.
    answer: >-
      Then it has to be no, because I won't promise what I can't be sure of. We've dealt with the cause
      that we found, and added a check that would catch it early. I think a repeat is unlikely.
  - from: <supplier>
    subject: Tickets
    question: >-
      We have two spare seats for <the cup match|a concert|an awards dinner> next month and thought of you. Would you
      like them?
    answer: >-
      That's kind, but I'll say no while we're still talking about the <job>. I'd feel awkward, however innocent it is.
      I hope they find a good home.
  - from: <peer>
    subject: Back me up?
    question: >-
      I'm going to argue at the <occasion> that <project> should <be put back a quarter|get another person|be cut in
      half>. Can I say you agree?
    answer: >-
      Please don't, as I only half do. I agree about the problem and I'll say so in the room, but I'm not yet sold on
      the remedy.
  - only: not hands_on
    from: <boss>
    subject: Why is this late?
    question: I was expecting the <project> <document> last week. What happened?
    answer: >-
      <We lost four days to <problem>|I underestimated it>, and I should have told you as soon as I knew. It's about
      three-quarters done. You can see it as it stands if that would help.
  - from: <outsider>
    subject: Reference for a former colleague
    question: >-
      <given_name> <surname> has applied to <outsider.organisation> and says that you once worked together. Would you
      hire them again?
    answer: >-
      We overlapped only briefly, and some years ago, so I can't give you a fair answer. What I saw was <careful and
      reliable|quick and good-humoured>. Someone more recent would serve you better.
  - only: not remote
    from: <peer>
    subject: Is something going on?
    question: You and <boss.first> have had the door shut a lot lately. Should I be worried about <project>?
    answer: >-
      No. It's <next year's budget|a contract renewal>, and very dull. If anything did affect <project>, I'd push for
      you to hear it early.
  - only: client_work
    from: <client>
    subject: A different person, perhaps
    question: >-
      This is delicate. A couple of my team find <peer.first> rather <abrupt|hard to follow>. Could
      someone else deal with us?
    answer: >-
      Thank you for telling me, as it can't have been easy to write. <peer.first> knows <project> better
      than anyone, so I'd like to try a quiet word first. If it's no better in a month, I'll think again.
  - only: not hands_on
    from: <junior>
    subject: A mistake from last month
    question: >-
      I've just noticed that the <project> <document> I sent to <client.organisation> <last month|a
      few weeks ago> still had <two|three> of our comments in the margin. Nobody has mentioned it. Should
      I say something, or leave it?
    answer: >-
      Thank you for telling me. I've reread the comments, and they're <blunt but nothing we wouldn't
      say aloud|mostly about commas>. Send a clean copy with a one-line apology. Everyone does this
      once.
  - only: not student
    from: <peer>
    subject: Rounding
    question: >-
      The <metric> looks a lot better if we <leave out the first month|start the chart from the low
      point>. Any objection?
    answer: >-
      Yes, sorry. Someone will ask about the missing part, and then that's all they'll remember. Show
      the whole thing, and add a note about the bad patch.
  - from: <boss>
    subject: If you had to lose one
    question: Purely hypothetically, if you had to do without <the <job>|a tenth of the <project> budget>, could you?
    answer: >-
      Hypothetically, yes, at the price of <a later finish|more of <peer.first>'s time than we can spare>. If it stops
      being hypothetical, I'd like a week to offer you something less painful.
  - from: <client>
    subject: Between ourselves
    question: >-
      I gather that you've also been talking to <outsider.organisation> about <project>. Could you give
      me an idea of what they said?
    answer: >-
      I'm sorry, but I can't, any more than I'd tell them what you've said to me. If anything comes
      up that you ought to have the chance to answer, I'll put it to you directly.
  - from: <peer>
    subject: My name on it
    question: >-
      I did a fair amount of the early work on <project>, and I notice that I'm not mentioned anywhere.
      Was that a decision?
    answer: >-
      It wasn't, and I'm sorry. I've looked back, and <the first outline|most of the groundwork> was
      yours. I'll say so wherever it comes up from now on, and I've told <boss.first>.
  - from: <junior>
    subject: Could I come off <project>?
    question: >-
      I don't want to let anyone down, but I've been doing the same part of <project> for <two|three>
      months and I'm not learning much. Is there any chance of a change?
    answer: >-
      Not straight away, as there's nobody to take it over. I do see the point. If you'll write down
      how you do it, I'll talk to <boss.first> about sharing it out.
