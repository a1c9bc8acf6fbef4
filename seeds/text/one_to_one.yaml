# What the persona writes down after the weekly talk with their manager.

one_to_one_scenes:
  - only: not hands_on
    text: >-
      Mostly <project>. <manager.first> thinks <we're trying to do too much at once|the plan is fine and the
      story around it isn't|I'm being too patient with <client.organisation>>.

      Me: <come back with what I'd cut|one page, plain words>.
  - only: not student
    text: |-
      - <project>: <fine, no questions|a bit behind, <manager.first> relaxed about it>
      - <report.first>: <ready for something bigger|needs a win>
      - I should <write less and talk more|flag things earlier>
  - text: >-
      Short one, <manager.first> <had to dash|was between two other things>. Nothing new. Didn't get to <project>,
      bring it next time.
  - text: >-
      Talked about where I want to be in two years. I said <more depth, not more people|I'd like a bigger
      team, eventually|I don't know>. Homework: <list what I enjoyed in the last six months|talk
      to two people who've done it>.
  - only: not hands_on
    text: |-
      Went through the <project> <document> together.
      <manager.first>'s test: <could someone act on page one alone?|what would a sceptic go for first?>
      Not there yet. Another pass by <later>.
  - text: >-
      Told <manager.first> that we ran into <problem>. <Calmer than I expected.|Not thrilled, but glad to
      hear it from me.> Wants <the cause, not the culprit|a note when it's closed, nothing in between>.
  - text: >-
      Workload. Listed everything out loud and it took <six|eight> minutes. Agreed <<project> can tick over
      for a bit|I stop polishing internal documents>. <manager.first> will <fend off new requests|have a word
      with <other.first>>.
  - text: >-
      Feedback for me: <clear in writing, rushed in the room|I answer before people have finished asking|I
      make it look too easy, so nobody knows when I need help>. <Stung slightly. True.|Heard that before.>
  - only: [not remote, not student]
    text: >-
      Asked what's the biggest worry just now. <Costs, as ever.|Too many things started, too few finished.|Relying
      so much on a couple of big relationships.> Worth framing <project> with that in mind.
  - only: [not student, not hands_on]
    text: >-
      <client.organisation>: <manager.first> has known <client.first> for years. Advice: <never bring a problem
      without a date|ring, don't write|let them think of it first>.

      Also <moaned about the traffic|ten minutes on holidays past>.
  - only: not remote
    text: >-
      Walked round the block instead of sitting. No agenda. Useful bit: <<other.first> feels left out
      of <project>|people read my silence as disagreement|the <occasion> matters more than I thought>.
  - only: not hands_on
    text: >-
      Disagreed about <project>. I want to <slow down and check|get something out and learn>, <manager.first>
      the opposite. Left it that I'll <write down both cases|get <other.first>'s view> and we'll look again.
  - only: not student
    text: >-
      The <metric>. <manager.first> wants <the trend, not the weekly wobble|to know what we'd do differently
      if it fell|one chart, the same one every time>. Ask <other.first> for help.
  - only: not hands_on
    text: >-
      Me: <chase <supplier.organisation>|finish the <document>|get <report.first> in front of <client.organisation>>

      <manager.first>: <find out who's really deciding on <project>|read the thing I sent|introduce me to
      someone who's done this before>

      Both carried over from before, if we're honest.
  - only: not hands_on
    text: >-
      Rehearsed my bit for the <occasion>. <Lose the first three slides.|Say the number, then stop.|The ask
      is buried.> <manager.first> will <back me on the timing|ask the awkward question first, so it's a friendly
      one>.
  - only: not remote
    text: >-
      Good one. <<client.first> has been saying nice things.|<project> got a mention at the <occasion>.> Pass it on
      to <report.first> and <other.first>. Asked what I should do more of: <"exactly that, but sooner"|"be
      a bit more of a nuisance">.
  - text: >-
      Raised the friction with <other.first>. <manager.first>'s read: <we're both right about different things|it's
      about who gets asked first, not the work>. Try a direct conversation before anything else.
  - only: [not student, not hands_on]
    text: >-
      Spend on <project>. <Nothing alarming.|A couple of lines creeping.> <manager.first> wants <a forecast,
      not a history|to hear about surprises while they're small>. Tidy the workbook.
  - text: >-
      <manager.first> asked for feedback, for once. Said <priorities change and I hear about it sideways|one-word
      replies make me nervous|I'd like the why as well as the what>. Taken well, I think.
  - only: [not student, not hands_on]
    text: >-
      If we had one more person, what would they do? I said <the unglamorous half of <project>|take
      <supplier.organisation> off my plate>. Purely hypothetical, <manager.first> said. Twice.
  - only: [not student, not hands_on]
    text: >-
      <supplier.organisation>: are they still right for us? Me: <good work, slow replies|fine while <supplier.first>
      is involved>. No change for now. Keep a few examples, good and bad.
  - text: >-
      Looked at my goals. <Two on track, one I'd forgotten existed.|One no longer makes sense given <project>.>
      Reword and send by <later>.
  - only: not student
    text: >-
      Team mood: <tired but OK|better since <project> started moving|a bit scattered>. <manager.first> suggests
      <finishing one thing visibly|asking each of them what they'd drop>.
  - text: >-
      Both distracted. Covered <project> in five minutes, then <talked about a book <manager.first> is reading|tried
      to get the screen to work>. No actions.
  - only: not hands_on
    text: >-
      Asked for more say over <the order we do things in|what we promise <client.organisation>>. <manager.first>:
      <"you already have it, use it"|yes, provided there are no surprises>. Huh.
  - only: not hands_on
    text: >-
      Post-mortem on the last <occasion>. <I over-prepared the wrong part.|It went better than it felt.> Follow
      up with <other.first>, who had a point about <project>.
  - only: not hands_on
    text: >-
      <manager.first> wants a view on what comes after <project>. Not a plan, <three options and a favourite|just
      a page>. Start by asking <<client.first>|the team> what annoys them most.
  - text: >-
      Went through what's coming over the next month. Two busy patches, and the second clashes with <project>.
      <manager.first> says to plan for being one person short, since we usually are.

      Me: work out what can be done early.
  - only: not student
    text: >-
      Mostly about <report.first>. Work is good, but slow to ask for help, and lost most of a day last week
      that way. <manager.first> suggests that I check in at a set point and stop waiting to be asked. Also
      said that I was the same.
  - only: [not student, not hands_on]
    text: >-
      <manager.first> had a comment passed on from <client.organisation>, that we're hard to get hold of.
      No details. I said I'd want an example before changing anything, which came out more defensive than
      I meant.

      To do: ask the team whether anything has been missed.
  - only: not student
    text: >-
      Training records. Two of mine have lapsed and one of <report.first>'s. Needs sorting before anyone checks.

      Asked about a proper course for myself. Not no, but not this quarter.
  - text: >-
      Asked about the <equipment> again. <manager.first> wants to know what we spent last time and what happens if we
      wait a year. I don't have numbers. Look them up and bring it back.
  - text: >-
      Talked through how we ran into <problem>. Agreed that it was handled all right on the day. <manager.first>
      is more bothered that it could happen again and that only I would know what to do. Write it down and
      walk <other.first> through it.
  - text: >-
      Said that I've been finishing late most days. <manager.first> asked what I was doing in the last hour,
      and it's mostly things that other people could do if I'd shown them. Pick one and hand it over.

      Nothing else.
  - only: not student
    text: >-
      Costs are being looked at everywhere. Nothing specific for us yet. <manager.first> would like two or
      three savings that we could offer before being asked. Thought of one (we over-order from <supplier.organisation>).
      Need to think about others.
  - text: >-
      Interrupted twice and ran out of time. Got a yes on changing how we <chore>. Didn't get to my own question, again.
      Put it first next time.
  - only: not student
    text: >-
      <manager.first> wanted my view of <other.first>, for their review. Said reliable, very good with new
      people, doesn't like changes of plan. Gave one example of each. Asked for it not to be quoted word for
      word.
  - only: not student
    text: >-
      The <metric>. Went through the last three months. The dip lines up with when we were short-handed, which
      <manager.first> accepts but says won't satisfy anyone higher up. Wants one thing that we're doing about
      it.
  - text: >-
      Not much from either of us. <project> is moving. <manager.first> asked how things were outside work
      and we talked about that for a while.

one_to_one_place:
  - {only: [not remote, not hands_on], name: <Small meeting room|<manager.first>'s office|Quiet room>}
  - {only: hands_on, name: <The office|Staff room>}
  - {only: remote, name: Video call}
