# `status` is what a job becomes around its due date, and one without it is never touched again. `done_as` is then
# added to the description.

small_job_scenes:
  - title: <Chore>
    description:
    priority: medium
    status: completed
  - title: <Chore>
    description: <Before the <occasion> if possible|Last time this took longer than it should have|Ask <report.first>
      to sit in and learn it>
    priority: medium
    status: completed
  - title: <Chore>
    description: <<other.first> asked|Overdue, and people have noticed|Half an hour, just do it>
    priority: high
    status: completed
  - only: not hands_on
    title: Read <report.first>'s draft of the <document>
    description: <Comments only, don't rewrite it|Look hardest at the numbers|Promised a quick turnaround>
    priority: medium
    status: completed
  - title: Send <client.first> <the notes from our call|a short update on <project>|the example I mentioned>
    description:
    priority: high
    status: completed
  - title: Chase <supplier.first> about <the paperwork|dates|the missing attachment>
    description: <Mailed once already. Ring this time|<supplier.organisation>, for <project>>
    priority: medium
    done_as: <Spoke to <supplier.first>, it's on its way|Left a message, got a mail back>
    status: completed
  - only: not hands_on
    title: Update the <project> <plan|list of dates|to-do list>
    description: >-
      <Half the dates are in the past|Take out what's closed|Add what came up at the <occasion>>
    priority: medium
    status: completed
  - only: not hands_on
    title: Slides for the <occasion>
    description: <Three at most|Reuse the last lot, change the chart>. Mainly <project>.
    priority: high
    status: completed
  - title: Reply to <other.first> about <project>
    description: <The long message I've opened four times|Answer is no, find a nice way|Needs an actual think>
    priority: medium
    status: completed
  - only: not hands_on
    title: <Tidy|Sort out> <my desktop|the downloads folder|the <project> folder|my bookmarks>
    description:
    priority: low
  - title: Finish the <data protection|fire safety|security awareness|manual handling> refresher
    description: <Second reminder|About 25 minutes, can't skip the videos>
    priority: medium
    done_as: Passed, <8|9|10> out of 10.
    status: completed
  - title: Check the <metric> figures
    description: <<other.first>'s number and mine don't match|<manager.first> has a different number from
      mine>
    priority: medium
    done_as: <Different date ranges. Both right.|Mine was stale.>
    status: completed
  - only: not remote
    title: Thank <other.first> for <the help with <project>|stepping in at the <occasion>|the introduction>
    description: <Properly, and copy their manager|In person>
    priority: low
    status: completed
  - title: Write up how to <chore>
    description: So that it isn't only in my head.
    priority: low
    status: in_progress
  - only: not hands_on
    title: Proofread the <project> <document>
    description: <Print it, I miss things on screen|Names, dates, totals>
    priority: medium
    status: completed
  - only: not hands_on
    title: Give <report.first> access to <the <project> folder|the old reports|the shared inbox>
    description:
    priority: medium
    status: completed
  - title: Read <the article <manager.first> sent|that long report everyone's quoting|the notes from the <occasion>
      I missed>
    description:
    priority: low
  - only: not hands_on
    title: Cut the <project> <document> down to <two pages|one page|something readable>
    description: <<manager.first> won't read more|Nobody is getting to the end>
    priority: medium
    done_as: <Got close enough.|Moved most of it to an appendix.>
    status: completed
  - title: Check the <project> budget against what's been invoiced
    description: <Something looks double-counted|Quick pass, not an audit>
    priority: medium
    status: completed
  - title: Introduce <report.first> to <client.first>
    description: Two-line mail. <Say what each can do for the other|Check with <report.first> first>.
    priority: medium
    status: completed
  - title: Feedback on <other.first> for <manager.first>
    description: <A paragraph, with examples|One strength, one thing to try>
    priority: medium
    status: completed
  - only: not hands_on
    title: <Restart the laptop and let it update|Get the laptop battery looked at|Replace my worn-out pass>
    description:
    priority: low
    status: completed
  - only: [not hands_on, not remote]
    title: Type up the whiteboard from the <project> session
    description: <Photo is on my phone|While I can still read it>
    priority: medium
    status: completed
  - title: Ask <supplier.organisation> for <an up-to-date contact list|their insurance certificate|the editable
      files>
    description: For the <project> file
    priority: medium
    done_as: <Asked. <supplier.first> is sending it over.|Received and filed.>
    status: completed
  - title: List the open questions on <project>
    description: <With a name against each|Split into ours and <client.organisation>'s>
    priority: medium
    status: completed
  - only: not hands_on
    title: Make a template for the <document>
    description: <Third time I've built it from scratch|Start from the <project> one>
    priority: low
    status: in_progress
  - only: not remote
    title: Return <other.first>'s <book|charger|umbrella>
    description:
    priority: low
    status: completed
  - only: not hands_on
    title: Think about what comes after <project>
    description: <An hour with a pen, no laptop|<manager.first> will ask sooner or later>
    priority: medium
  - only: not hands_on
    title: Go through <client.organisation>'s comments on the <document>
    description: <Do the easy ones, list the rest|<client.first>'s first, the others can wait>
    priority: high
    done_as: All answered bar <2..4>, which need a conversation.
    status: completed
  - title: <Write a short bio|Find a usable photo of myself|Write fifty words on <project>> for <the website|the
      newsletter>
    description: <other.first> has asked <twice|nicely>.
    priority: medium
    status: completed
  - title: Find the old <contract|sign-off email|figures> for <project>
    description: <Try the archive folder, then <other.first>|Definitely exists. Somewhere>
    priority: medium
    done_as: <Found, filed under the wrong year.|<other.first> had a copy.>
    status: completed
  - only: not hands_on
    title: Close off my actions from the <occasion>
    description: <Three, I think. Check the notes|At least the one with <manager.first>'s name next to it>
    priority: medium
    status: completed
  - title: Ring <client.first> back
    description: <Voicemail, no detail|About <project>, didn't sound urgent>
    priority: medium
    done_as: <Only wanted a file re-sending.|Five minutes, all fine.>
    status: completed
  - title: Draft a reference for <stranger.first>
    description: <Was with us on placement|Former temp>. <Short and warm|There's a form>.
    priority: medium
    status: completed
  - title: Go over the basics again with <report.first>
    description: Same small mistake twice now. Show it, then watch them do it
    priority: medium
    status: completed
    done_as: Done. They had been shown a different way by someone else
  - title: Check when my <first aid|fire safety|professional> certificate runs out
    description: <manager.first> is collecting dates. Should be in my mail somewhere
    priority: low
    status: completed
    done_as: Good for another <5..14> months
  - title: Ask <supplier.first> about the short delivery
    description: >-
      The note says <6..12> and we have one fewer. Find out whether it's following or should be credited
    priority: medium
    status: completed
    done_as: They're crediting it
  - only: not student
    title: Check the team's hours
    description: Look at <report.first>'s in particular, there was a late finish that isn't on there
    priority: high
    status: completed
  - title: Write down what happened with <problem>
    description: Dates, who was told, what we did. Half a page for <manager.first>
    priority: high
    status: completed
  - title: Find out who we last used for the <equipment>
    description: <other.first> thinks there's an account. Nobody has the details
    priority: low
  - title: Think of something to raise at the <occasion>
    description: Everyone has been asked to bring one thing that wastes time
    priority: low
    status: completed
  - title: Get <other.first>'s view on <project> before I commit
    description: Has done something like it before, and will know what I've forgotten
    priority: medium
    status: completed
    done_as: Useful. Says to allow twice as long for the paperwork
  - title: Update the phone list
    description: At least two numbers are wrong, and <supplier.organisation> isn't on it
    priority: low
    status: completed
  - title: Read the revised <lone working|complaints|data protection|sickness> policy
    description: Have to confirm that I've read it, and that the team has
    priority: medium
    status: completed
