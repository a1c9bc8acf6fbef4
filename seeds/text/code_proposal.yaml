code_proposals:
  - title: Reviews are taking too long
    body: >-
      I went through the last 40 pull requests. The small ones get looked at the same day. Anything
      over about 400 lines waits three or four days and then gets approved without comments, which is
      the worst of both.


      Suggestion: keep them under 400 where we can, and for bigger ones the author walks the reviewer
      through it. Generated files wouldn't count.
    lines:
      - {other: Some changes don't split. I'd rather have one big one than five that make no sense alone.}
      - me: >-
          I'd try it as a guideline, with no bot enforcing it. Could you rerun the numbers in a couple
          of months?
  - title: Write down why we decided things
    body: >-
      Twice lately I've started undoing something odd and then found out that it was deliberate. The
      reasons are in chat threads, or in the heads of people who have left.


      Could we keep a folder of short notes, one per decision: what we chose, what else we considered,
      and what would make us change our minds? Half a page each. I'm not proposing that we go back and
      write old ones.
    lines:
      - {me: Yes from me. I'd want them readable by someone who doesn't know the code.}
      - {other: we had this on the wiki and it died}
      - {they: "That's why I want it in the repo, where it shows up in search."}
  - title: Should we merge the two repositories?
    body: >-
      A change to shared settings needs two pull requests in the right order, and in between the build
      is broken. It has caught each of us at least once.


      For: one change, one review, one history.

      Against: slower builds unless we filter by path, and open branches would need redoing.


      I think it's about three days of work.
    lines:
      - {other: It'll be two weeks. It's always two weeks.}
      - {me: 'How often does it actually bite?'}
      - {they: Maybe monthly}
      - {me: 'Then not now, but keep this open and add a line each time it happens.'}
  - title: Notes on the broken main branch
    body: >-
      Main was red for most of a day recently. Two pull requests each passed alone: one renamed a function
      and the other added a call to the old name. They were merged a few minutes apart. The failure
      mail went to a list that we all filter.


      Nobody did anything wrong. Options are to require branches to be up to date before merging, which
      means more waiting, or just to make the failure louder.
    lines:
      - {me: Louder first. The expensive part was not knowing.}
      - {other: Agree. And whoever sees it should feel free to revert without asking.}
  - title: A coverage threshold?
    body: >-
      Coverage is <58..71>% and has slipped a little each quarter. I don't care much about the number,
      but the untested parts are mostly error handling, which is also where our last few bugs were.


      We could fail the check when a change lowers it, or only show the uncovered lines in the review.
    lines:
      - {other: 'Against failing. Last place I worked, people wrote tests with no assertions to get
          past it.'}
      - {me: Showing the lines seems harmless.}
      - {they: "OK, I'll look at what that takes."}
  - title: Close issues that nobody will do
    body: >-
      Some of our open issues describe things that no longer exist. It makes the list useless for deciding
      what's next, and people file duplicates because they can't find anything.


      I'd like to close whatever has had no activity for a year, with a polite note. They stay searchable
      and can be reopened.
    lines:
      - me: >-
          Not automatically, please. Some were reported by people who'd take it badly. I'll go through
          them with you.
      - {they: It's a long list}
      - {me: 'Oldest twenty, then, and see how it goes.'}
  - title: Things only one of us knows
    body: >-
      I listed the jobs that have only ever been done by one person: renewing the certificates, restoring
      from backup, adding a build runner, and whatever it is that happens to the archive.


      Documentation alone won't do it, since we never find out that it's wrong. Next time each comes
      up, someone else should do it while the usual person watches and keeps their hands off the keyboard.
    lines:
      - {other: Two of those are me and I'd be delighted.}
      - {me: "Good. Start with the restore, it's the one we'd need in a hurry."}
  - title: Using code assistants
    body: >-
      Some of us are and some aren't, and we've never talked about it. I reviewed something recently
      that called an option which doesn't exist, with a test that mocked it.


      I don't want a ban. I'd like us to agree that the author has run it and can explain every line,
      and that no real data or keys get pasted anywhere.
    lines:
      - {other: 'That was mine, fair enough.'}
      - {me: Those two seem right. I don't think we need to label which lines came from where.}
  - title: Build minutes have doubled
    body: >-
      We went over the included allowance last month for the first time. Most of it is the full suite
      running on draft pull requests and on changes that only touch documentation. There's also a nightly
      build of a branch that was abandoned long ago.


      Skipping those would bring us well under. The risk is a docs-only change that isn't.
    lines:
      - {me: Kill the nightly one regardless.}
      - {other: 'I use drafts precisely to get the tests run. Can there be a label to opt in?'}
      - {they: sure}
  - title: Time for small fixes
    body: >-
      There's a class of annoyance that is never important enough to schedule: the misleading log line,
      the script that has to be run twice, the test that takes a minute. Each costs little but we all
      step round them daily.


      Could we have one day a month for only these? Rule would be that it has to be finished that day.
    lines:
      - {me: "I like it, though I can see it being the first thing dropped when we're busy."}
      - {other: I'd rather just fix them as I go and not need permission}
      - {they: "But we don't, do we"}
  - title: Agree what the labels mean
    body: >-
      We have urgent, high, important and p1, and I can't tell which outranks which. There are also
      both bug and defect. <12..20> labels have been used once.


      Proposal: one label for the kind of thing, and one optional label for "drop what you're doing".
      Order in the list does the rest.
    lines:
      - me: >-
          I made at least two of those, sorry. A few of my saved searches use them, so warn me before
          deleting.
      - {they: Will do.}
  - title: Squash when merging?
    body: >-
      History is full of "wip" and "fix typo", and bisecting keeps landing on commits that don't build.
      Squashing would give one commit per pull request with its description as the message.


      We'd lose the individual steps, though they would still be visible on the pull request.
    lines:
      - {other: I take trouble over my commits and I'd be sorry to lose them.}
      - {me: "No strong view. Could it be the author's choice?"}
      - {they: "That's what we have now, and everyone presses the default."}
