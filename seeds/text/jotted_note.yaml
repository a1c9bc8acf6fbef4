# Notes that nobody else will read. `afterthought` is sometimes added to the end some days later.
jotted_note_scenes:
  - title: Call with <client.first>
    content: |-
      <client.organisation>, re <project>
      - <happy overall, twitchy about timing|hasn't read the <document> yet|new boss wants to "understand the value">
      - <wants fewer, shorter updates|asked who else has done this|kept coming back to what happens afterwards>
      - I owe: <a one-pager|an example|a straight answer on dates>
    afterthought: <Sent. No reply yet.|Done, and it went down fine.>
  - title: <Brain dump|Everything in my head>
    content: |-
      <chore>
      <project> <document>, <the ending|the numbers|just start it>
      reply to <other.first>
      <supplier.first>?? <did I ever answer|waiting on them or on me>
      <printer code|new notebook|find the charger>
      something else, it'll come back to me
    afterthought: "<It came back: thank <report.first>.|About half done.>"
  - only: not hands_on
    title: What to say at the <occasion>
    content: |-
      1. <project> is <in decent shape|slower than planned, and why>
      2. <The thing we got wrong, before anyone else says it|One real example>
      3. What I need: <a decision|a name|to be left alone for a fortnight>

      <Slow down. Stop when finished.|Don't apologise for the slides.>
    afterthought: "<Cut point 2 if short of time.|Tried it aloud: seven minutes. Needs to be five.>"
  - title: Feedback for <report.first>
    content: >-
      Good: <spotted the gap in the <document> before I did|stayed calm with <client.first>|writes notes people
      actually read>.

      Work on: <asking sooner when stuck|putting the conclusion first|saying no to <other.first>>.

      Give the example, not the adjective.
    afterthought: <Said it. Taken well.|Told them. They already knew.>
  - title: <project> worries
    content: >-
      <Only <other.first> understands the middle part.|We've never tried it end to end.|Everyone agrees, which means
      nobody's read it.>

      <The dates assume nobody is ever ill.|<client.organisation> haven't really said yes, they've just not said no.>

      Which of these can I do anything about?
    afterthought: <Less bad written down.|Mentioned the first one to <manager.first>.>
  - title: Reply to <other.first> (not sending)
    content: >-
      <I did tell you. It's in the thread. It's in the thread TWICE.|If it was that simple we would have done it
      already.|You can't skip the discussion and then reopen the decision.>


      What I actually need: <ten minutes and a yes or no|their objections in one list>. Say only that.
    afterthought: Glad I didn't send it.
  - title: Questions for <supplier.organisation>
    content: |-
      - who's actually doing the work, <supplier.first> or someone junior
      - <what do they need from us, and by when|what counts as an extra>
      - <what went wrong on their last job like this|can we see something half-finished>
  - only: not retired
    title: <Things that went well|For review time>
    content: |-
      Keep adding to this, I never remember.
      - <got <project> unstuck|talked <client.organisation> out of a bad idea|<document> went through first time>
      - <report.first> <ran a meeting without me|now handles <supplier.organisation> alone>
    afterthought: "- <<manager.first> used my summary word for word|<other.first> asked for my advice, unprompted>"
  - title: <document> outline
    content: |-
      For <project>.
      Why now (3 lines)
      <What we know / what we're guessing|Options, including doing nothing>
      What I recommend
      <What it costs us|What could go wrong>

      <Two pages MAX.|Write the summary last.>
    afterthought: Order's wrong. Recommendation goes first.
  - title: Idea
    content: >-
      <Swap jobs with <other.first> for a day and see what we each think is mad.|One page per project, same five
      headings, so nobody has to ask.|Ask <client.organisation> what they'd cut, instead of what they want.|Keep a list
      of decisions we reversed and why.>
    afterthought: <Still like this.|Less clever than it seemed.>
  - only: [not hands_on, not student]
    title: <metric>, thinking
    content: |-
      <Flat for weeks, then a jump.|Drifting down, slowly.|Up, but nobody can tell me why.>
      Real, or the way we count?
      Split by <new vs returning|week|who recorded it> before saying anything. <other.first> will have the raw numbers.
    afterthought: <Mostly the counting.|Looks real. Small, but real.>
  - title: After the <occasion>
    content: >-
      <<manager.first> went quiet at the dates. Ask why.|<other.first>'s question was the right one and I
      waffled.|Twenty minutes on the title, two on the substance.>

      Next time <send it round beforehand|start with the ask|bring one option, not three>.
  - only: not hands_on
    title: Where I got to
    content: >-
      <project> <document>: done as far as <the second table|the risks|page <3..7>>. <Figures after that are OLD, don't
      trust them.|Everything in capitals is a placeholder.>

      Pick up with <<other.first>'s comments|the bit I've been avoiding>.
  - title: Who's who at <client.organisation>
    content: >-
      <client>, <client.title>. <Decides, but likes to be seen consulting.|Quick by phone, slow by mail.>

      <stranger.first> (surname?) <keeps the diary, be nice|sits in, says nothing, writes everything down|asks the
      detailed questions>.
  - only: not hands_on
    title: Stop doing
    content: |-
      - <rewriting <report.first>'s drafts instead of commenting|answering messages the second they land>
      - <saying "should be fine" before checking|volunteering because the silence is awkward>
      - <opening the tracker as a way of not working|making slides nobody asked for>
    afterthought: <Did all three this week.|One out of three.>
  - title: What happened, in order
    content: |-
      <project>, before I forget.
      We ran into <problem>. <other.first> noticed first. <I heard later that day.|Came straight to me.>
      <Nobody was careless, it just wasn't clear whose job it was.|We'd talked about this exact risk and moved on.>
      In case anyone asks.
  - title: Waiting on
    content: |-
      <client.first>: <comments|a date|the list they promised>
      <other.first>: <figures for <project>|their half of the <document>>
      <supplier.first>: <revised paperwork|an answer, any answer>
      Chase <soon> if still nothing.
    afterthought: <<other.first> done.|<supplier.first> replied, sort of.>
  - title: Could hand over
    content: >-
      To <report.first>: <chore>. <Would be slower at first, then better than me.|Show once, watch once, then leave
      alone.>

      Keep: <anything touchy with <client.organisation>|the <project> <document>>.

      Why haven't I already?
  - title: Interview questions I liked
    content: |-
      <Tell me about something you changed your mind on.|What's a job you did that nobody noticed?>
      <What would your last team say you're bad at?|Explain your last project as if I'm your neighbour.>
      (from <other.first>)
  - title: <project>, if I started again
    content: |-
      <Talk to the people affected in week one, not week six.|Half the scope.|Agree what finished looks like.>
      <Fewer people in the room.|Get <other.first> in earlier.>
      Not too late for some of that.
  - title: Before I talk to <manager.first>
    content: >-
      What I want: fewer things at once, or a clear order.

      Not complaining about <other.first>. Keep off that.

      Examples: <project> slipped twice because I was pulled onto other things. I found out about the last change from
      <client.first>.

      If the answer is "everything's a priority", ask which one I should be late with.
    afterthought: Didn't get to it, ran out of time. Try again.
  - title: Mistake, <project>
    content: |-
      Gave <client.first> a figure from memory and it was the old one. Noticed on the way home.
      Correct it first thing, by phone, no long explanation.
      Check whether it went into the <document> as well.
      Stop answering on the spot when I could say "let me look".
    afterthought: Told them. They hadn't written it down anyway. It was in the <document>, fixed.
  - only: hands_on
    title: Noticed on the way round
    content: |-
      - <report.first> is doing two people's jobs when it gets busy and not saying
      - the notice by the door is a year out of date
      - we run out of the same three things every week, so why do we order them monthly
      - ask <supplier.first> if deliveries could come earlier

      Typed standing up, tidy later.
  - only: [not student, not retired]
    title: Next two years?
    content: |-
      Like: the people mostly, knowing what I'm doing, bits of <project>
      Don't: being the one who remembers everything
      Would I want <manager.first>'s job? The money yes. The week, no.
      Could ask <stranger.first> at <stranger.organisation> how they made the move.

      No decision needed. Look at this again after a holiday.
