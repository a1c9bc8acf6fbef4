# What the persona writes down after the weekly talk with their manager.

one_to_one_scenes:
  - |-
    Mostly <project>. <manager.first> thinks <we're trying to do too much at once|the plan is fine and the story around it isn't|I'm being too patient with <client.organisation>>.
    Me: <come back with what I'd cut|one page, plain words>.
  - |-
    - <project>: <fine, no questions|a bit behind, <manager.first> relaxed about it>
    - <report.first>: <ready for something bigger|needs a win>
    - I should <write less and talk more|flag things earlier>
  - Short one, <manager.first> <had to dash|was between two other things>. Nothing new. Didn't get to <project>,
    bring it next time.
  - "Talked about where I want to be in two years. I said <more depth, not more people|I'd like a bigger team,\
    \ eventually|I honestly don't know>. Homework: <list what I enjoyed in the last six months|talk to two\
    \ people who've done it>."
  - |-
    Went through the <project> <document> together.
    <manager.first>'s test: <could someone act on page one alone?|what would a sceptic go for first?>
    Not there yet. Another pass by <later>.
  - Told <manager.first> that we ran into <problem>. <Calmer than I expected.|Not thrilled, but glad to hear
    it from me.> Wants <the cause, not the culprit|a note when it's closed, nothing in between>.
  - Workload. Listed everything out loud and it took <six|eight> minutes. Agreed <<project> can tick over
    for a bit|I stop polishing internal documents>. <manager.first> will <fend off new requests|have a word
    with <other.first>>.
  - "Feedback for me: <clear in writing, rushed in the room|I answer before people have finished asking|I\
    \ make it look too easy, so nobody knows when I need help>. <Stung slightly. True.|Heard that before.>"
  - Asked what's worrying people upstairs. <Costs, as ever.|Too many things started, too few finished.|Relying
    so much on a couple of big relationships.> Worth framing <project> with that in mind.
  - |-
    <client.organisation>: <manager.first> has known <client.first> for years. Advice: <never bring a problem without a date|ring, don't write|let them think of it first>.
    Also <moaned about the lifts|ten minutes on holidays past>.
  - "Walked round the block instead of sitting. No agenda. Useful bit: <<other.first> feels left out of <project>|people\
    \ read my silence as disagreement|the <occasion> matters more than I thought>."
  - Disagreed about <project>. I want to <slow down and check|get something out and learn>, <manager.first>
    the opposite. Left it that I'll <write down both cases|get <other.first>'s view> and we'll look again.
  - The <metric>. <manager.first> wants <the trend, not the weekly wobble|to know what we'd do differently
    if it fell|one chart, the same one every time>. Ask <other.first> for help.
  - |-
    Me: <chase <supplier.organisation>|finish the <document>|get <report.first> in front of <client.organisation>>
    <manager.first>: <find out who's really deciding on <project>|read the thing I sent|introduce me to someone who's done this before>
    Both carried over from before, if we're honest.
  - Rehearsed my bit for the <occasion>. <Lose the first three slides.|Say the number, then stop.|The ask
    is buried.> <manager.first> will <back me on the timing|ask the awkward question first, so it's a friendly
    one>.
  - "Good one. <<client.first> has been saying nice things.|<project> got a mention upstairs.> Pass it on\
    \ to <report.first> and <other.first>. Asked what I should do more of: <\"exactly that, but sooner\"|\"\
    be a bit more of a nuisance\">."
  - "Raised the friction with <other.first>. <manager.first>'s read: <we're both right about different things|it's\
    \ about who gets asked first, not the work>. Try a direct conversation before anything else."
  - Spend on <project>. <Nothing alarming.|A couple of lines creeping.> <manager.first> wants <a forecast,
    not a history|to hear about surprises while they're small>. Tidy the workbook.
  - <manager.first> asked for feedback, for once. Said <priorities change and I hear about it sideways|one-word
    replies make me nervous|I'd like the why as well as the what>. Taken well, I think.
  - If we had one more person, what would they do? I said <the unglamorous half of <project>|take <supplier.organisation>
    off my plate>. Purely hypothetical, <manager.first> said. Twice.
  - "<supplier.organisation>: are they still right for us? Me: <good work, slow replies|fine while <supplier.first>\
    \ is involved>. No change for now. Keep a few examples, good and bad."
  - Looked at my goals. <Two on track, one I'd forgotten existed.|One no longer makes sense given <project>.>
    Reword and send by <later>.
  - "Team mood: <tired but OK|better since <project> started moving|a bit scattered>. <manager.first> suggests\
    \ <finishing one thing visibly|asking each of them what they'd drop>."
  - Both distracted. Covered <project> in five minutes, then <talked about a book <manager.first> is reading|tried
    to get the screen to work>. No actions.
  - What breaks if <other.first> wins the lottery? <Most of <project>.|More than I'd like.> Get the basics
    written down, and have <report.first> shadow for a while.
  - "Asked for more say over <the order we do things in|what we promise <client.organisation>>. <manager.first>:\
    \ <\"you already have it, use it\"|yes, provided there are no surprises>. Huh."
  - Post-mortem on the last <occasion>. <I over-prepared the wrong part.|It went better than it felt.> Follow
    up with <other.first>, who had a point about <project>.
  - <manager.first> wants a view on what comes after <project>. Not a plan, <three options and a favourite|just
    a page>. Start by asking <<client.first>|the team> what annoys them most.
