# `rows` start at A1. `new_row` is sometimes inserted under the heading on a later day.

scratch_sheet_scenes:
  - name: <project> open actions
    tab: Actions
    rows:
      - [Action, Who, Due, State]
      - [Finish the <document>, <author.first>, <soon.iso>, Started]
      - [Get comments from <client.organisation>, <me.first>, <later.iso>, <Asked|Chased once>]
      - [Confirm dates with <supplier.organisation>, <second.first>, <soon.iso>, Waiting]
      - [<Clear out old drafts|Update the contact list>, <report.first>, '', Not started]
    new_row: [Brief <manager.first>, <me.first>, <later.iso>, Not started]
  - name: <project> risks
    tab: Risks
    rows:
      - [Risk, Likelihood (1-5), Impact (1-5), What we do]
      - [<client.organisation> slow to respond, <3..5>, <2..4>, 'Ask early, give a date']
      - [Only <author.first> knows the detail, <2..4>, <4..5>, Write it down]
      - [Scope grows, <3..5>, 3, Keep a later list]
      - [<supplier.organisation> overbooked, <1..3>, <3..4>, Nothing yet]
    new_row: [Starting figures are wrong, 2, <4..5>, Spot check]
  - name: Where my time goes
    tab: Hours
    rows:
      - [What, Guess, Actual]
      - [Meetings, <8..10>, <12..16>]
      - [Mail and chat, <4..5>, <7..10>]
      - [<project>, <12..15>, <6..9>]
      - [Helping the team, 4, <3..6>]
      - [Thinking, 4, <0..1>]
    new_row: [Looking for files, 0, <1..3>]
  - name: <Metric> by week
    tab: Weekly
    rows:
      - [Weeks ago, Change (points), Comment]
      - [1, 0.<1..9>, '']
      - [2, -0.<1..9>, <Short week|Small sample>]
      - [3, 1.<1..9>, Check this one]
      - [4, 0.<1..9>, '']
      - [5, -1.<1..4>, Counting changed]
  - name: <project> options
    tab: Scores
    rows:
      - [Option, Speed, Cost, Quality, Gut feeling]
      - [Do it all now, <1..2>, <1..2>, 5, Too much]
      - [Two stages, 3, <3..4>, 4, Probably this]
      - [Bare minimum, 5, <4..5>, <1..2>, We'd be back in a year]
    new_row: [Do nothing, 5, 5, 0, For comparison]
  - name: Comments on the <project> <document>
    tab: Comments
    rows:
      - [Page, From, Comment, Response]
      - [1, <manager.first>, 'What''s the ask?', Moved to the top]
      - [<2..3>, <author.first>, Figure is out of date, Fixed]
      - [<4..5>, <client.first>, <Too technical|Wants an example>, To do]
      - [<6..8>, <second.first>, Contradicts page 1, It does]
    new_row: [1, <report.first>, Typo in the title, Oh dear]
  - name: Team load, rough
    tab: Days
    rows:
      - [Who, <project>, Other projects, Routine work, Note]
      - [<me.first>, <5..8>, <7..9>, <4..6>, '']
      - [<author.first>, <9..12>, <8..10>, <4..5>, More days than the month has]
      - [<second.first>, <2..4>, <9..12>, <3..4>, '']
      - [<report.first>, <4..7>, <2..4>, <5..7>, Has room]
  - name: <project> estimate
    tab: Days
    rows:
      - [Piece, Best, Likely, Worst]
      - [Preparation, <1..2>, <3..4>, <6..8>]
      - [The work itself, <6..9>, <11..15>, <20..28>]
      - [Review rounds, 2, <4..6>, <10..14>]
      - [Handover, 1, 2, <3..5>]
    new_row: [Waiting for answers, 0, <3..5>, <10..15>]
  - name: Who needs to know about <project>
    tab: People
    rows:
      - [Name, Cares about, Mood, Last spoke]
      - [<manager>, No surprises, Supportive, <past.iso>]
      - [<client>, <Dates|Disruption>, <Wary|Keen>, <earlier.iso>]
      - [<author>, Workload, Neutral, <past.iso>]
      - [<supplier>, A clear brief, Fine, <earlier.iso>]
  - name: <occasion> running order
    tab: Timings
    rows:
      - [Item, Who, Minutes]
      - [Since last time, <me.first>, 5]
      - [<project>, <author.first>, <10|15|20>]
      - [<Metric>, <second.first>, 10]
      - [Questions, All, <10|15>]
    new_row: [Welcome, <manager.first>, 2]
  - name: <project> feedback tally
    tab: Themes
    rows:
      - [Theme, Mentions, Typical remark]
      - [Didn't know it was happening, <5..11>, First I've heard]
      - [Takes too long, <4..9>, Fine once you get going]
      - [Unclear who to ask, <3..7>, I just ask <author.first>]
      - [Likes it, <6..14>, Better than before]
    new_row: [Other, <2..5>, Mostly about parking]
  - name: Who can do what
    tab: Skills
    rows:
      - [Job, <me.first>, <author.first>, <report.first>]
      - [<Chore>, Yes, Yes, Learning]
      - [Write the <document>, Yes, <With help|Yes>, No]
      - [Deal with <supplier.organisation>, Yes, No, <With help|No>]
      - [Present at the <occasion>, Yes, Reluctantly, Wants to]
  - name: <project> file audit
    tab: Folders
    rows:
      - [Folder, Files, 'Keep?', Note]
      - [Drafts, <40..120>, No, '']
      - [Sent to <client.organisation>, <8..25>, Yes, The record]
      - [From <supplier.organisation>, <10..40>, Yes, Needs renaming]
      - [Misc, <30..90>, "?", Afraid to look]
    new_row: [Misc 2, <5..20>, No, Copies of Misc]
  - name: <supplier.organisation> scorecard
    tab: Scores
    rows:
      - [Area, Out of 5, Why]
      - [Quality, <4..5>, Little to correct]
      - [Timekeeping, <2..3>, 'Late twice, warned us once']
      - [Communication, <3..4>, Good when it's <supplier.first>]
      - [Paperwork, <2..3>, References missing]
  - name: <project> plan against actual
    tab: Stages
    rows:
      - [Stage, Planned days, Actual days, Why]
      - [Agreeing the brief, 5, <8..14>, Diaries]
      - [Gathering material, 10, <9..12>, '']
      - [First draft, <7..8>, <5..6>, Reused an old one]
      - [Review, 3, <7..11>, Two extra rounds]
  - name: Team outing vote
    tab: Votes
    rows:
      - [Idea, For, Against, Remarks]
      - [Bowling, <2..5>, <1..2>, <author.first> is suspiciously keen]
      - [Long lunch, <4..7>, 0, '']
      - [Escape room, <1..3>, <3..4>, Too much like work]
      - [<Pottery|Boat trip|Cookery class>, <2..4>, 1, '']
    new_row: [Karaoke, 1, <5..7>, No]
  - name: <project> spot check
    tab: Sample
    rows:
      - [Batch, Checked, Errors, Kind]
      - [A, 25, <2..3>, Dates]
      - [B, 25, 0, '']
      - [C, 25, <4..8>, <Duplicates|Blank fields>]
      - [D, <11..19>, 1, Spelling]
  - name: Questions for <client.organisation>
    tab: Questions
    rows:
      - [Question, Asked, Answer]
      - ['Who has the last word on the <document>?', <earlier.iso>, '<client.first>, probably']
      - ['Can we see their earlier attempt?', <earlier.iso>, Looking for it]
      - ['Who else should we talk to?', <past.iso>, '']
    new_row: ['What would make <project> a failure for them?', Not yet, '']
  - name: Reports we produce
    tab: List
    rows:
      - [Report, How often, Hours each, Who reads it]
      - [<project> update, Weekly, <1..2>, <manager.first>]
      - [<Metric> summary, Monthly, <3..5>, <author.first> and <second.first>]
      - [Pack for the <occasion>, Each time, <4..7>, First page only]
      - [Activity log, Weekly, 1, 'Nobody?']
  - name: Interruptions, one week
    tab: Tally
    rows:
      - [Kind, Times, 'Could it have waited?']
      - [Where is the file, <6..13>, Yes]
      - [Quick question on <project>, <8..16>, About half]
      - [Sales calls, <2..5>, Forever]
      - [Real emergencies, 1, No]
    new_row: ['Me, checking mail', <30..60>, Yes]
