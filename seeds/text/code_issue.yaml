code_issues:
  - only: software_engineer
    title: Ledger and settlement differ by a tiny amount each day
    label: bug
    body: >-
      Small, always in our favour, only on days with converted payments. It has been written off as
      rounding but it's growing with volume.
    lines:
      - {they: They round per transaction and we round per batch.}
      - {me: Then we should match them. Needs finance to agree what happens to the history.}
  - only: software_engineer
    title: Latency spike at the top of every hour
    label: performance
    body: p99 on charge creation triples for about 40 seconds. No matching rise in traffic.
    lines:
      - {they: the statement job reads from the primary}
      - {me: It's meant to use the replica.}
      - {they: 'env var was never set in prod. set now, graph is flat'}
    state: closed
  - only: software_engineer
    title: Sandbox accepts expired cards
    label: bug
    body: A merchant built against it and got a surprise on going live.
    lines:
      - {they: "Some people's test suites have hardcoded old dates, we'd break them all."}
      - {me: 'Announce it first, then. Leaving open.'}
  - only: software_engineer
    title: Dead letter queue has no alert
    label: reliability
    body: Found <40..200> messages in it by accident. Oldest is five weeks.
    lines:
      - {they: 'All for one closed account, luckily. Alert added at more than 0 for an hour.'}
    state: closed
  - only: software_engineer
    title: Decline reasons are too vague
    label: api
    body: We map about thirty processor codes to "declined". Merchants can't tell whether to retry.
    lines:
      - {they: We mustn't expose the stolen card ones.}
      - {me: Agreed. A retryable flag might be all they need.}
  - only: software_engineer
    title: Dispute webhook sent before the dispute is readable
    label: bug
    body: Fetching it straight away gives 404 about one time in fifty.
    lines:
      - {they: 'replica lag?'}
      - {me: 'No, we publish inside the transaction. Should go through the outbox like the others.'}
  - only: data_analyst
    title: Margin over 100% on some lines
    label: data-quality
    body: <20..60> products, all new in the last month. Cost price is negative or zero.
    lines:
      - {they: Buying enter a placeholder until the supplier confirms.}
      - {me: I'll show them as unknown. Can't fix the source.}
  - only: data_analyst
    title: Two definitions of availability
    label: definitions
    body: >-
      Supply chain use system stock above zero, stores use the gap scan. They're five points apart and
      both are on the board pack.
    lines:
      - {they: 'Which one is right?'}
      - {me: 'Neither, really. Renaming both would be a start.'}
  - only: data_analyst
    title: Footfall is zero for one store
    label: data-quality
    body: Since the start of the month. Conversion shows as infinite.
    lines:
      - {they: Rang them. There's a promotional banner hanging in front of the counter.}
    state: closed
  - only: data_analyst
    title: Store dashboard takes 40 seconds to open
    label: performance
    body: Managers have given up and are asking for spreadsheets again.
    lines:
      - {they: 'It loads all stores and then filters. Changed the default, 4s now.'}
      - {me: 'Much better, thanks'}
    state: closed
  - only: data_analyst
    title: Multibuy discount lands on one item
    label: bug
    body: In a meal deal the drink takes the whole discount and looks loss-making.
    lines:
      - {they: That's how the till sends it. We'd have to spread it by price.}
      - {me: 'The drinks buyer has asked three times, so I think we have to.'}
  - only: data_analyst
    title: Who uses the old basket table?
    label: cleanup
    body: Costs more to build than anything else. One service account reads it weekly.
    lines:
      - {they: No idea whose that is}
      - {me: Will ask around before turning it off.}
  - only: game_producer
    title: Crash on launch on 2 GB phones
    label: crash
    body: >-
      Up from 0.4% to 1.<3..9>% of sessions since the last update. Reviews are starting to mention it.
      Can we get this in the next build?
    lines:
      - {they: 'Event art is all loaded at start. I can defer it, about two days.'}
      - {me: "Do it, I'll move the profile frames out."}
  - only: game_producer
    title: Event timer shows negative time
    label: bug
    body: After the event ends the banner stays and counts down below zero until you restart.
    lines:
      - {they: 'Fixed from config, no build needed.'}
    state: closed
  - only: game_producer
    title: Translated text overflows shop buttons
    label: localisation
    body: Three languages, screenshots from QA attached. The price is what gets cut off.
    lines:
      - {they: 'Auto-shrink makes it unreadable. Can we get shorter strings?'}
      - {me: Asking the translators for 12 characters max.}
  - only: game_producer
    title: Store review rejected the build
    label: release
    body: >-
      They say the odds for the mystery chest must be visible before purchase. We have them, behind
      the info icon.
    lines:
      - {they: 'moved under the button, resubmitted'}
      - {me: Approved. Thanks for staying on it.}
    state: closed
  - only: game_producer
    title: Impossible scores on the leaderboard
    label: live-ops
    body: Top <5..12> all have the same maximum number. Players have noticed.
    lines:
      - {they: 'Removed them. Real fix is validating moves on the server, which is weeks.'}
      - {me: 'Not this milestone. Add a cap for now?'}
  - only: game_producer
    title: Phone gets hot on the map screen
    label: performance
    body: Mine lost 10% in a quarter of an hour just sitting there.
    lines:
      - {they: "Can't reproduce. Which phone?"}
      - {me: The office one with the cracked corner.}
  - only: product_manager
    title: Search misses names with accents
    label: bug
    body: >-
      Reported by two customers. Typing the name without the accent finds nothing, so they create a
      duplicate.
    lines:
      - {they: 'Needs a reindex, about a day for the big accounts.'}
      - {me: 'Worth it. Can it run without downtime?'}
      - {they: Yes.}
  - only: product_manager
    title: Invitations expire too soon
    label: onboarding
    body: <25..40>% of invited users click after the 48 hours are up, and the page gives them no way
      forward.
    lines:
      - {they: 'Seven days now, with a button to ask for another.'}
    state: closed
  - only: product_manager
    title: Custom fields in the API
    label: request
    body: >-
      They're in the UI and in exports but not in the API. Blocking one renewal and mentioned in five
      other calls.
    lines:
      - {they: Read is easy. Write means validation for nine field types.}
      - {me: "Would read-only ship this quarter? I'll check if it's enough for them."}
  - only: product_manager
    title: Report total differs from its export
    label: bug
    body: Customer sent both. The screen leaves out archived items and the file includes them.
    lines:
      - {they: 'Which do you want?'}
      - {me: 'The file should match the screen. Needs a release note, someone will be relying on it.'}
  - only: product_manager
    title: No usage events from the new settings page
    label: analytics
    body: I can't tell if nobody uses it or we aren't tracking it.
    lines:
      - {they: We're tracking it.}
      - {me: Oh.}
    state: closed
  - only: product_manager
    title: Read-only role
    label: request
    body: Auditors get full access at present because there is nothing less.
    lines:
      - {they: 'Does it take a paid seat?'}
      - {me: Undecided. Don't start until I've talked to sales.}
  - only: startup_founder
    title: Half of trials never create a ticket
    label: onboarding
    body: Watched six recordings. They all stall at tax settings, which we ask for first.
    lines:
      - {they: could default by country and ask at first invoice}
      - {me: Yes. Smallest version of that please.}
  - only: startup_founder
    title: Work offline at the counter
    label: request
    body: When a shop's internet goes they can't book anything in. Two cancellations mention it.
    lines:
      - {they: Proper sync is months. A printable blank ticket is an hour.}
      - {me: Do the hour. Keeping this open.}
  - only: startup_founder
    title: Ticket numbers skip
    label: bug
    body: An owner thinks staff are deleting jobs and pocketing the cash.
    lines:
      - {they: Abandoned drafts use up a number. Nothing was deleted.}
      - {me: Ringing him now before he sacks someone.}
    state: closed
  - only: startup_founder
    title: Text message costs doubled
    label: costs
    body: Volume is only up 15%.
    lines:
      - {they: 'The new default template has an emoji, which makes every message three segments. Removed.'}
    state: closed
  - only: startup_founder
    title: Move stock between branches
    label: request
    body: Every customer with more than one shop asks.
    lines:
      - {they: Stock has no location at all in the schema.}
      - {me: 'I know, I wrote it. Rough size?'}
      - {they: three weeks}
  - only: startup_founder
    title: Only I can deploy
    label: chore
    body: It runs from my laptop with my keys. Not OK when I'm on a plane.
    lines:
      - {they: 'Moved to CI, did one myself to check.'}
    state: closed
  - only: research_scientist
    title: Two samples look swapped
    label: data
    body: An upstream sample clusters with the outfall ones and vice versa. They were in adjacent wells.
    lines:
      - {they: My notebook doesn't show anything odd. There's DNA left for both.}
      - {me: 'Resequence them. No relabelling on a hunch, leave both out until then.'}
  - only: research_scientist
    title: Can't reproduce figure 3
    label: reproducibility
    body: The script reads a file from the home folder of someone who has left.
    lines:
      - they: >-
          Found it on the old backup drive. It's the main table minus two low-depth samples. Scripted
          that step.
    state: closed
  - only: research_scientist
    title: Mock community is missing a member
    label: data
    body: Seven of eight recovered, on both runs.
    lines:
      - {they: One mismatch to our forward primer.}
      - {me: Then we under-detect that group everywhere. Needs a sentence in the discussion.}
  - only: research_scientist
    title: Deposit the raw reads
    label: paper
    body: The journal wants accession numbers at submission.
    lines:
      - {they: 'The archive rejects our coordinates, and four samples have no collection date.'}
      - {me: Dates are in the yellow field book.}
  - only: research_scientist
    title: Run effect in the ordination
    label: analysis
    body: Second axis separates the sequencing runs almost perfectly.
    lines:
      - {they: 'Run is confounded with year, unfortunately.'}
      - {me: We have six samples that were on both. Start with those.}
  - only: research_scientist
    title: Scratch space is nearly full
    label: chore
    body: Cluster admins have written twice.
    lines:
      - {they: 'Deleted intermediates, <2..5> TB back. Raw reads untouched.'}
    state: closed
  - title: Build fails at random
    label: flaky
    body: >-
      About one run in ten, passes on retry. People have stopped reading the failures, which worries
      me more.
    lines:
      - {they: Always on the same runner. Its disk was nearly full.}
      - {me: 'No failures in the last twenty runs, closing.'}
    state: closed
  - title: Test data is out of date
    label: chore
    body: It predates several changes, so things pass there that fail for real.
    lines:
      - {they: We can't just copy the real data.}
      - {me: 'No. A generator would do, if anyone gets a quiet day.'}
  - title: Licences of our dependencies
    label: chore
    body: I've been asked for a list and we don't have one.
    lines:
      - {they: "Generated and attached. One has no licence at all, it's 20 lines and easily replaced."}
    state: closed
  - title: Too many stale branches
    label: cleanup
    body: There are <60..140>. Any objection to deleting those untouched for a year?
    lines:
      - {they: 'keep the two starting with spike, the rest can go'}
      - {me: Done}
    state: closed
  - title: Error messages don't say what to do
    label: usability
    body: "\"Unexpected state\" was sent to me in a screenshot and I couldn't tell them what it meant\
      \ either."
    lines:
      - {they: "It's raised in nine places. Which was it?"}
      - {me: That's rather the problem.}
  - title: Runtime version is nearing end of support
    label: chore
    body: We should move before it becomes urgent.
    lines:
      - {they: "Tried it. Two libraries aren't ready, one has a fix waiting for release."}
      - {me: 'OK, look again next month.'}
  - title: Former staff still have access
    label: security
    body: Went through the member list and found <two|three> who left last year.
    lines:
      - {they: 'Removed. No activity from them since they went. One owned a deploy token, replaced.'}
    state: closed
  - title: Nobody understands the release script
    label: docs
    body: "It works, but its author has gone and it's 600 lines."
    lines:
      - {they: I can write down what it does next time I run it. Not volunteering to rewrite it.}
