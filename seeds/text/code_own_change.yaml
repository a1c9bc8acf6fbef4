# Pull requests, whoever writes them. `fix` is the commit that answers the review.
code_changes:
  - only: software_engineer
    title: Lock the charge row before refunding
    branch: refund-lock
    files: [refunds/service.go]
    body: >-
      Two partial refunds arriving together could both pass the balance check and refund more than was
      captured. Seen once in staging. Takes a row lock first, and adds a test with 20 goroutines.
    review: We hold that lock across the processor call now. That can be 30s.
    answer: Good point. Reserving the amount and committing first, then calling out.
    fix: Reserve the refund before calling the processor
    repository: <team.main>
  - only: software_engineer
    title: Reject a reused idempotency key with a different body
    branch: idem-hash
    files: [api/idempotency.go]
    body: >-
      We return the cached response even if the amount has changed, so the merchant thinks the new amount
      was charged. Now stores a hash of the request and returns 422 on mismatch.
    review: Is the hash over raw bytes? Some SDKs reorder keys on retry.
    answer: It was. Canonicalising first.
    fix: Hash the canonical form
    repository: <team.main>
  - only: software_engineer
    title: Add jitter to webhook retries
    branch: webhook-jitter
    files: [webhooks/retry.go]
    body: >-
      When a big merchant comes back up we hit them with everything in the same second and knock them
      over again.
    review: "Does the total retry window stay the same? It's in the public docs."
    answer: Yes, the last attempt is still pinned to 72h.
    repository: <team.main>
  - only: software_engineer
    title: Handle three-decimal currencies in fees
    branch: minor-units
    files: [money/fees.go]
    body: Fee rounding assumed two decimals. Nobody is live in an affected currency yet, so no backfill.
    review: There's another hardcoded 100 in the statement renderer.
    answer: and one in the CSV export. both gone
    fix: Use the currency exponent everywhere
    repository: <team.main>
  - only: software_engineer
    title: Stop logging the billing address
    branch: redact-address
    files: [log/redact.go]
    body: The whole request struct was logged on validation errors. Switches to an allowlist of fields.
    review: "What about what's already in the logs?"
    answer: "Ages out in 30 days. I've told security, they're fine with that."
    repository: <team.main>
  - only: software_engineer
    title: Page payouts by cursor
    branch: payout-cursor
    files: [payouts/list.go]
    body: >-
      Offset paging takes <6..11>s for the largest merchant and skips rows when new payouts land. The
      old parameter keeps working.
    review: "created_at isn't unique, batch payouts share it."
    answer: Added id as a tiebreak, with a test on a page boundary.
    fix: Order by created_at and id
    repository: <team.main>
  - only: software_engineer
    title: Ignore out-of-order processor events
    branch: event-order
    files: [processor/events.go]
    body: >-
      A late "authorised" was moving captured payments backwards. Transitions now go through a table
      of allowed moves.
    review: "I'd like a metric for the dropped ones, or we'll never know if the table is wrong."
    answer: Added.
    fix: Count ignored transitions
    repository: <team.main>
  - only: software_engineer
    title: Skip bank holidays in payout dates
    branch: payout-holidays
    files: [payouts/schedule.go]
    body: >-
      We promise arrival on days when banks are shut and support gets the calls. Uses the calendar of
      the destination bank.
    review: The calendar file ends next year. What happens then?
    answer: Silently nothing, which is bad. A test now fails 90 days before it runs out.
    fix: Fail early when the calendar is running out
    repository: <team.main>
  - only: software_engineer
    title: Index ledger entries by account and date
    branch: ledger-index
    files: [migrations/ledger_index.sql]
    body: >-
      Balance queries scan the table. On a copy of production this takes p95 from <700..950> ms to 12.
      Built concurrently.
    review: "Doesn't this make the single column index redundant?"
    answer: It does. I'll drop it separately once this has been used for a week.
    repository: <team.main>
  - only: software_engineer
    title: Drain workers on shutdown
    branch: drain
    files: [worker/main.go]
    body: Each deploy kills a few jobs mid-flight, which then wait five minutes to be retried.
    review: Grace period is 30s and you wait 60.
    answer: oops
    fix: Wait 25 seconds
    repository: <team.main>
  - only: software_engineer
    title: Parse negative lines in settlement files
    branch: settlement-sign
    files: [recon/parser.go]
    body: >-
      The processor writes chargebacks with a trailing minus. We read them as positive, hence the mismatches.
    review: Is that fixture real data?
    answer: Real layout, invented references and amounts.
    repository: <team.main>
  - only: software_engineer
    title: Remove the old tokenisation path
    branch: rm-token-v1
    files: [cards/token_v1.go]
    body: Flag has been at 100% for two months. Deletes about <900..1400> lines.
    review: Sandbox still has it off for two accounts.
    answer: Both ours. Flipped them.
    repository: <team.main>
  - only: data_analyst
    title: Net returns off weekly sales
    branch: net-returns
    files: [models/sales/weekly.sql]
    body: >-
      Finance net returns and we didn't, which is the 0.<4..8>% gap that they keep asking about. History
      is restated.
    review: By return date or original sale date?
    answer: Return date, same as finance. Added to the column description.
    fix: Document the return date rule
    repository: <team.main>
  - only: data_analyst
    title: Exclude refits from like-for-like
    branch: lfl-refits
    files: [models/sales/like_for_like.sql]
    body: >-
      Stores closed for a refit last year show as huge growth this year. Drops a store-week if either
      year had under five trading days.
    review: That also drops holiday weeks for the small stores.
    answer: Hm, yes. Using the closures table instead.
    fix: Use recorded closures
    repository: <team.main>
  - only: data_analyst
    title: Count weighed items as one unit
    branch: weighed-units
    files: [models/sales/basket.sql]
    body: Loose produce has grams in the quantity column, so a bag of bananas was 800 items in the basket.
    review: Deli counter too?
    answer: Yes, anything with the sold-by-weight flag.
    repository: <team.main>
  - only: data_analyst
    title: Deduplicate resent till batches
    branch: till-dedupe
    files: [models/staging/till_lines.sql]
    body: >-
      A till that loses its connection sends the batch again. Keeps the latest by store, till, receipt
      and line.
    review: Receipt numbers wrap at 9999, you need the date in there.
    answer: "didn't know that, thanks"
    fix: Add trading date to the key
    repository: <team.main>
  - only: data_analyst
    title: Load stock snapshots incrementally
    branch: stock-incremental
    files: [models/stock/daily.sql]
    body: >-
      Full rebuild takes <48..70> minutes and finishes after the store managers have looked. Now reloads
      the last three days.
    review: Corrections can come up to a week late.
    answer: Made it ten days, still under five minutes.
    fix: Widen the reload window
    repository: <team.main>
  - only: data_analyst
    title: Keep category history
    branch: category-history
    files: [models/products/hierarchy.sql]
    body: >-
      When buying moved hummus from Deli to Chilled, last year moved with it. Adds valid-from and valid-to.
    review: Which view do the dashboards get? Buyers will want the current one.
    answer: Current by default, as-was is a toggle.
    repository: <team.main>
  - only: data_analyst
    title: Handle the 53rd week
    branch: week-53
    files: [models/calendar.sql]
    body: >-
      Prior-year comparison subtracted 52 from the week number. Now joins on the comparable week from
      the finance calendar.
    review: Can you add a test that each week has exactly one match?
    answer: Done.
    fix: Test the comparable week
    repository: <team.main>
  - only: data_analyst
    title: Leave staff cards out of loyalty figures
    branch: staff-cards
    files: [models/loyalty/members.sql]
    body: Our top customer shops 140 times a day. It's the card kept at a service desk.
    review: "Are there others like it that aren't flagged as staff?"
    answer: <11..19>. Excluding anything above ten visits a day.
    fix: Filter shared cards
    repository: <team.main>
  - only: data_analyst
    title: Split waste from markdowns
    branch: waste-split
    files: [models/stock/waste.sql]
    body: Reduced-to-clear items were counted as waste at full cost even when they sold.
    review: Bakery will look a lot better overnight. Warn someone.
    answer: "Note is on the dashboard, and I've told the regional leads."
    repository: <team.main>
  - only: data_analyst
    title: Fail when a store is missing
    branch: store-freshness
    files: [tests/stores_reported.sql]
    body: One store sent nothing for four days and we only heard from its manager.
    review: "Warn rather than fail? I don't want one store blocking the rest."
    answer: OK. Warns at one, fails at five.
    fix: Warn for a single store
    repository: <team.main>
  - only: data_analyst
    title: Attribute online orders to the picking store
    branch: online-store
    files: [models/sales/online.sql]
    body: They all sat under a dummy store, so availability looked wrong wherever picking happens.
    review: Does this feed the bonus figures?
    answer: No, those filter on channel. Checked before and after.
    repository: <team.main>
  - only: game_producer
    title: Save progress when the app is backgrounded
    branch: save-on-pause
    files: [Scripts/Save/SaveManager.cs]
    body: Players who take a call on the results screen lose the level. Writes on pause, to a temp file
      first.
    review: How long does the write take on the cheap test phone?
    answer: "About <30..60> ms, well inside what we're given."
    repository: <team.main>
  - only: game_producer
    title: Compress the harbour textures
    branch: harbour-atlas
    files: [Art/Harbour/atlas.meta]
    body: Takes <18..34> MB off the download.
    review: The sky has visible banding now. Art won't accept it.
    answer: Left the sky as it was, costs 2 MB.
    fix: Exclude the sky
    repository: <team.main>
  - only: game_producer
    title: Use server time for daily rewards
    branch: server-time
    files: [Scripts/Rewards/Daily.cs]
    body: Changing the phone's clock gives unlimited rewards. There is a video about it.
    review: What do offline players get?
    answer: It waits until they connect. Streak is kept.
    repository: <team.main>
  - only: game_producer
    title: Give level <23..48> two more moves
    branch: level-moves
    files: [Levels/chapter3.json]
    body: Pass rate is 9% and it's our biggest drop-off. Bot runs put this at about 24%.
    review: Star thresholds need to move too or everyone gets three.
    answer: Raised them.
    fix: Adjust star scores
    repository: <team.main>
  - only: game_producer
    title: Retry unfinished purchases at launch
    branch: pending-purchases
    files: [Scripts/Shop/Receipts.cs]
    body: If the connection drops after payment, the gems never arrive. Most of our refund requests
      are this.
    review: Can it grant twice?
    answer: Server checks the transaction id. Tried it ten times in flight mode.
    repository: <team.main>
  - only: game_producer
    title: Keep buttons clear of the notch
    branch: safe-area
    files: [Scripts/UI/SafeArea.cs]
    body: The close button on offers is under the camera on some phones.
    review: Tablets in landscape have a big gap now.
    answer: fixed, was applying it twice
    fix: Apply the inset once
    repository: <team.main>
  - only: game_producer
    title: Pool the match particles
    branch: particle-pool
    files: [Scripts/Board/Effects.cs]
    body: Big combos drop to 20 fps from allocation. Holds 55 now.
    review: Some come back in the previous colour.
    answer: Reset on release.
    fix: Reset tint
    repository: <team.main>
  - only: game_producer
    title: Add missing glyphs to the font
    branch: font-glyphs
    files: [Fonts/main.asset]
    body: Some player names show as boxes on the leaderboard. Adds a fallback font.
    review: Size?
    answer: 3 MB, loaded only on that screen.
    repository: <team.main>
  - only: game_producer
    title: Let returning players skip the tutorial
    branch: skip-tutorial
    files: [Scripts/Tutorial/Flow.cs]
    body: After a reinstall you play five minutes before you can sign in.
    review: The skip needs its own event or the funnel will look broken.
    answer: Added.
    fix: Log tutorial_skipped
    repository: <team.main>
  - only: game_producer
    title: Pause music during ads
    branch: ad-audio
    files: [Scripts/Audio/Mixer.cs]
    body: Both play at once.
    review: Does it come back if the ad fails to load?
    answer: It didn't. Does now.
    fix: Resume on ad error
    repository: <team.main>
  - only: product_manager
    title: Let approvers delegate
    branch: delegation
    files: [src/approvals/delegate.ts]
    body: Requests get stuck when an approver is away. Adds a delegate and a date range, behind a flag.
    review: Can I delegate to someone and have them approve their own request?
    answer: You could, yes. Blocked now.
    fix: Forbid self-approval
    repository: <team.main>
  - only: product_manager
    title: Export large reports in the background
    branch: async-export
    files: [src/reports/export.ts]
    body: "Anything over about 20,000 rows times out. We now mail a link when it's ready."
    review: Does the link need a login?
    answer: Yes, and it expires after a day.
    repository: <team.main>
  - only: product_manager
    title: Show which import rows failed
    branch: import-errors
    files: [src/import/result.tsx]
    body: Today it says "Import failed" and nothing else. Lists row, column and reason.
    review: Row numbers are one off from what they see in a spreadsheet.
    answer: Header row. Fixed.
    fix: Count the header
    repository: <team.main>
  - only: product_manager
    title: Keep filters in the URL
    branch: url-filters
    files: [src/lists/filters.ts]
    body: "Back button loses your filters, and views can't be shared."
    review: Search text can contain names, and URLs go to analytics.
    answer: Stripped before sending.
    fix: Drop the query from page events
    repository: <team.main>
  - only: product_manager
    title: Record role changes in the audit log
    branch: audit-roles
    files: [src/admin/audit.ts]
    body: Who changed whose role, from what to what. Came up in two security reviews.
    review: Changes from directory sync have no actor.
    answer: They show as "Directory sync".
    repository: <team.main>
  - only: product_manager
    title: Send the digest in the user's time zone
    branch: digest-tz
    files: [src/notify/digest.ts]
    body: The morning digest reaches some customers at bedtime.
    review: Will anyone get two on the day we switch?
    answer: Some would have. Guarded.
    fix: At most one digest in 20 hours
    repository: <team.main>
  - only: product_manager
    title: Don't count deactivated users as seats
    branch: seat-count
    files: [src/billing/seats.ts]
    body: Admins hit the limit with people who left long ago.
    review: Has finance seen this? It lowers some bills.
    answer: Yes, <9..21> accounts, they have the list.
    repository: <team.main>
  - only: product_manager
    title: Make the date picker work by keyboard
    branch: picker-keys
    files: [src/ui/DatePicker.tsx]
    body: Arrow keys, enter and escape. From the accessibility audit.
    review: Focus goes to the top of the page on close.
    answer: Returns to the field now.
    fix: Restore focus
    repository: <team.main>
  - only: product_manager
    title: Warn before leaving an unsaved form
    branch: unsaved
    files: [src/forms/guard.ts]
    body: Long forms are lost on a stray click.
    review: It fires when nothing has been typed.
    answer: Defaults were counting as edits.
    fix: Compare with initial values
    repository: <team.main>
  - only: product_manager
    title: Undo for bulk archive
    branch: bulk-undo
    files: [src/lists/bulk.ts]
    body: Support restores these by hand about twice a week.
    review: Ten seconds seems short.
    answer: It's what design asked for. They can still be restored from the archive.
    repository: <team.main>
  - only: startup_founder
    title: Take a deposit at booking
    branch: deposits
    files: [src/tickets/deposit.ts]
    body: Shops are faking this with a negative line item. Adds a real deposit that comes off the final
      bill.
    review: What if the job ends up cheaper than the deposit?
    answer: Showed a negative total. Offers a refund now.
    fix: Refund the excess
    repository: <team.main>
  - only: startup_founder
    title: Find customers by the last digits of their phone
    branch: phone-search
    files: [src/customers/search.ts]
    body: It's how every counter actually looks people up.
    review: Numbers are stored with spaces in about half the rows.
    answer: Added a digits-only column.
    fix: Normalise phone numbers
    repository: <team.main>
  - only: startup_founder
    title: Hold texts overnight
    branch: quiet-hours
    files: [src/sms/send.ts]
    body: An owner closed tickets at 1am and woke <14..30> customers. Queues until the shop opens.
    review: and shops with no opening hours set?
    answer: Nine o'clock local.
    repository: <team.main>
  - only: startup_founder
    title: Fit tickets on narrow receipt printers
    branch: narrow-print
    files: [src/print/ticket.ts]
    body: The barcode is cut off on 58 mm paper.
    review: Tested on a real one?
    answer: The one under my desk, and a customer sent a photo of theirs.
    repository: <team.main>
  - only: startup_founder
    title: Reserve parts when a quote is accepted
    branch: reserve-parts
    files: [src/parts/stock.ts]
    body: Two jobs could be promised the same last screen.
    review: Cancelled jobs never give it back.
    answer: They do now.
    fix: Release on cancel
    repository: <team.main>
  - only: startup_founder
    title: Wipe device passcodes on collection
    branch: wipe-passcodes
    files: [src/tickets/close.ts]
    body: We keep them forever and have no reason to.
    review: They're in the ticket history too.
    answer: Ugh. Scrubbed there as well.
    fix: Remove from history
    repository: <team.main>
  - only: startup_founder
    title: Let customers approve quotes by link
    branch: quote-link
    files: [src/quotes/approve.tsx]
    body: Saves the phone call. Records time and amount.
    review: If the shop edits the quote, the old link approves the new price.
    answer: Link is tied to a version now.
    fix: Expire links on edit
    repository: <team.main>
  - only: startup_founder
    title: Shrink photos before upload
    branch: photo-size
    files: [src/tickets/photos.ts]
    body: Storage is our second biggest cost and shop wifi is slow.
    review: "Can you still see a hairline crack? That's what they're for."
    answer: At 2000 px yes. Compared a dozen.
    repository: <team.main>
  - only: startup_founder
    title: Grace period for failed cards
    branch: card-grace
    files: [src/billing/dunning.ts]
    body: We locked a shop out mid-morning over an expired card. Now a banner for 14 days, then read-only.
    review: Show the banner to owners only, customers can see that screen.
    answer: yep
    fix: Owners only
    repository: <team.main>
  - only: startup_founder
    title: Link warranty returns to the first job
    branch: warranty
    files: [src/tickets/warranty.ts]
    body: So that shops can see which parts come back.
    review: These will drag down average job value.
    answer: Left out of that report.
    fix: Exclude warranty jobs
    repository: <team.main>
  - only: research_scientist
    title: Remove contaminants using the blanks
    branch: blanks
    files: [pipeline/decontam.py]
    body: >-
      Drops variants that are more prevalent in extraction blanks than in samples. <20..45> go, mostly
      the usual kit genera.
    review: This should be per extraction batch. We changed kit lot halfway.
    answer: Redone by batch, six more removed.
    fix: Group by extraction batch
    repository: <team.main>
  - only: research_scientist
    title: Fix the seed for rarefaction
    branch: rarefy-seed
    files: [pipeline/diversity.py]
    body: Diversity values changed slightly with each run, so the table never matched the text.
    review: Better to average over many draws than to fix one.
    answer: Mean of 100 now, seeded.
    fix: Average repeated draws
    repository: <team.main>
  - only: research_scientist
    title: Validate the sample sheet
    branch: sheet-check
    files: [pipeline/samples.py]
    body: >-
      A spreadsheet turned some site codes into dates again. Checks codes and duplicate barcodes before
      anything runs.
    review: Please report all the errors at once.
    answer: Done.
    fix: Collect errors
    repository: <team.main>
  - only: research_scientist
    title: Truncate reverse reads earlier
    branch: trunc-len
    files: [config/trim.yaml]
    body: Quality falls off after 200 on the last run and we were losing <35..50>% at the filter.
    review: Is there enough overlap left to merge?
    answer: 28 bases for the longest amplicons. Merge rate is 94%.
    repository: <team.main>
  - only: research_scientist
    title: Pin the taxonomy database
    branch: pin-taxonomy
    files: [config/reference.yaml]
    body: The new release renames several phyla, and two of us had different figures from the same reads.
    review: Put the version in the output too, for the methods section.
    answer: In the header of every table.
    fix: Write the version
    repository: <team.main>
  - only: research_scientist
    title: Restrict permutations to within site
    branch: permute-site
    files: [analysis/permanova.py]
    body: "Cores from one site aren't independent. The depth effect holds, season goes to p = 0.08."
    review: So the season paragraph has to change.
    answer: I'm afraid so. Better now than in review.
    repository: <team.main>
  - only: research_scientist
    title: Express gene copies per gram dry weight
    branch: dry-weight
    files: [analysis/qpcr.py]
    body: We were using wet weight, and moisture differs a lot between sites.
    review: Three samples have no moisture value and come out as zero.
    answer: Missing now, and listed in the log.
    fix: Keep missing values missing
    repository: <team.main>
  - only: research_scientist
    title: Drop chloroplast and mitochondrial reads
    branch: organelles
    files: [pipeline/filter.py]
    body: Up to a fifth of the reads in surface samples.
    review: Check that you haven't lost the cyanobacteria with them.
    answer: "Filter is at order level, they're still there."
    repository: <team.main>
  - only: research_scientist
    title: Use a colour-blind safe palette
    branch: palette
    files: [figures/style.py]
    body: Also keeps each phylum the same colour across figures.
    review: Fourteen colours is too many in any palette.
    answer: Top eight and Other.
    fix: Group rare phyla
    repository: <team.main>
  - only: research_scientist
    title: Ask for less memory on the cluster
    branch: cluster-mem
    files: [config/cluster.yaml]
    body: We request 128 GB and use 19, and queue for a day because of it.
    review: The pooled step peaks higher.
    answer: That one keeps 64.
    fix: Separate limit for pooling
    repository: <team.main>
  - title: Cache dependencies in CI
    branch: ci-cache
    files: [ci/pipeline.yaml]
    body: >-
      Each run downloads everything again. With a cache the build goes from <11..16> minutes to about
      five.
    review: "The key should include the lock file, otherwise we'll test against stale versions."
    answer: Right, changed.
    fix: Key the cache on the lock file
    repository: <team.tooling>
  - title: Rewrite the setup instructions
    branch: setup-docs
    files: [README.md]
    body: >-
      Followed them on a clean machine and got stuck three times. Removes two dead steps and adds the
      missing one about certificates.
    review: Step 4 only works if you already have access. Say who to ask.
    answer: Added.
    fix: Say how to get access
    repository: <team.tooling>
  - title: Freeze the clock in date tests
    branch: freeze-clock
    files: [tests/test_dates.py]
    body: These fail if the build runs across midnight, or on the last day of a month.
    review: Could you freeze it on an awkward date, so that we keep the coverage?
    answer: Leap day it is.
    fix: Use a leap day
    repository: <team.tooling>
  - title: Scan commits for secrets
    branch: secret-scan
    files: [hooks/pre-commit]
    body: Nothing has leaked, but there was a near miss with a settings file. Runs locally and in CI.
    review: "How slow is it? If it's more than a second people will skip it."
    answer: 0.3s, only looks at staged files.
    repository: <team.tooling>
  - title: Delete unused scripts
    branch: prune-scripts
    files: [scripts/legacy.py]
    body: None of these has been touched in two years and nothing refers to them.
    review: I run the archive one by hand every quarter.
    answer: Restored, with a comment that says so.
    fix: Keep the archive script
    repository: <team.tooling>
  - title: Add a dry run to the cleanup script
    branch: dry-run
    files: [scripts/cleanup.py]
    body: Prints what would be deleted and stops.
    review: I'd make that the default and have a flag for the real thing.
    answer: Agreed. The scheduled call passes the flag.
    fix: Default to dry run
    repository: <team.tooling>
  - title: Exit with an error when the upload fails
    branch: exit-code
    files: [scripts/upload.py]
    body: The exception was caught and printed, so the step showed green with nothing uploaded.
    review: How long has it been like that?
    answer: "Since it was written. Only two uploads actually failed, I've redone both."
    repository: <team.tooling>
  - title: Format everything
    branch: reformat
    files: [format.toml]
    body: No behaviour change. Big diff, sorry. Best merged quickly.
    review: This is going to conflict with everything I have open.
    answer: Run the formatter on your branch first and it rebases cleanly. Tried it on one.
    repository: <team.tooling>
  - title: Put a timeout on outgoing requests
    branch: timeouts
    files: [lib/http.py]
    body: The default is none. One call hung for <5..9> hours.
    review: 10s is too short for the big downloads.
    answer: "It's per read, not total, so those are OK as long as bytes keep coming."
    repository: <team.tooling>
  - title: Shrink the build image
    branch: slim-image
    files: [images/build.conf]
    body: Two stages, and no compilers in the final one. 1.<2..9> GB down to 400 MB.
    review: Time zone data has gone with it.
    answer: Good catch, no test noticed.
    fix: Add time zone data
    repository: <team.tooling>
  - title: Check settings at start-up
    branch: settings-check
    files: [lib/settings.py]
    body: A missing variable currently shows up much later as a confusing error somewhere else.
    review: Don't print the values in the message.
    answer: Names only now.
    fix: Leave values out of errors
    repository: <team.tooling>
  - title: Shorten the pull request template
    branch: pr-template
    files: [templates/pull_request.md]
    body: Nobody reads the eleven checkboxes. Now it asks what, why and how it was tested.
    review: "I did use the one about rollback, for what it's worth."
    answer: "ok, that one's back"
    fix: Keep the rollback question
    repository: <team.tooling>
  - title: Retry the artefact download
    branch: retry-download
    files: [ci/fetch.py]
    body: About one build in twenty dies on a reset connection. Three tries with a pause.
    review: It retries on 404 as well, which will never help.
    answer: Only on connection errors and 5xx now.
    fix: Don't retry client errors
    repository: <team.tooling>
  - title: Read files as UTF-8
    branch: utf8
    files: [lib/files.py]
    body: Crashes on one colleague's laptop whenever a name has an accent.
    review: Spreadsheet exports start with a byte order mark, does that survive?
    answer: It ended up in the first column name. Handled.
    fix: Strip the byte order mark
    repository: <team.tooling>
  - title: Split the slow tests out
    branch: slow-tests
    files: [ci/pipeline.yaml]
    body: Six tests take most of the time. They now run in a parallel job.
    review: Still required before merge?
    answer: Yes, same check.
    repository: <team.tooling>
  - title: Expire old build artefacts
    branch: artefact-expiry
    files: [ci/retention.yaml]
    body: We're at <85..96>% of the storage quota. Keeps 30 days.
    review: Tagged builds need to be kept for good.
    answer: Exempted.
    fix: Keep tagged builds
    repository: <team.tooling>
  - title: Check links in the docs
    branch: link-check
    files: [docs/check_links.py]
    body: Found <12..31> dead ones, fixed here too.
    review: I don't want merges blocked because somebody else's site is down.
    answer: Fair. Only internal links fail the build.
    fix: Warn on external links
    repository: <team.tooling>
  - title: Cancel superseded builds
    branch: cancel-builds
    files: [ci/pipeline.yaml]
    body: Pushing three times queues three builds and everybody waits.
    review: Not on main, please.
    answer: Branches only, see the condition on line 14.
    repository: <team.tooling>
  - title: Write output files atomically
    branch: atomic-write
    files: [lib/files.py]
    body: >-
      An interrupted run leaves half a file, which the next step reads without complaint. Writes to
      a temp name and renames.
    review: Temp file has to be on the same disk for that to work.
    answer: Moved it next to the target.
    fix: Use the target directory
    repository: <team.tooling>
  - title: Log in UTC
    branch: utc-logs
    files: [lib/logs.py]
    body: Half our logs are local time and half aren't. It cost me an hour lining them up.
    review: Anything parsing the old format?
    answer: One saved search, updated.
    repository: <team.tooling>
  - title: Stop tests sharing a temp folder
    branch: test-tmp
    files: [tests/conftest.py]
    body: They pass alone and fail together, depending on order.
    review: "nit: the fixture name doesn't say what it does"
    answer: renamed
    fix: Rename the fixture
    repository: <team.tooling>
  - title: Test the restore script
    branch: restore-test
    files: [scripts/restore.py]
    body: >-
      We have backups but had never restored one. It didn't work: wrong path. Fixed, and now exercised
      against a scratch copy.
    review: Can this be pointed at the live one by mistake?
    answer: It refuses any target that isn't empty.
    repository: <team.tooling>
  - title: Generate the changelog from titles
    branch: changelog
    files: [scripts/changelog.py]
    body: The hand-written one is four months behind.
    review: Then our titles need to be better. Half of mine say "fix".
    answer: "It opens a draft, so there's a chance to edit."
    repository: <team.tooling>
  - title: Quieten the deprecation warnings
    branch: warnings
    files: [lib/dates.py]
    body: <200..600> lines of them per run, hiding anything real. All from the same two calls.
    review: Can we make new ones fail the tests, so it stays clean?
    answer: For our own code, yes.
    fix: Treat our warnings as errors
    repository: <team.tooling>
  - title: Quote paths in the sync script
    branch: quote-paths
    files: [scripts/sync.sh]
    body: Breaks on any folder with a space in its name.
    review: Line 31 too.
    answer: thanks
    fix: Quote the last one
    repository: <team.tooling>
  - title: Add owners for each folder
    branch: owners
    files: [OWNERS]
    body: So that reviews get requested automatically. Based on who has touched what.
    review: I'm down for the docs because I once fixed a typo.
    answer: Changed to the whole team.
    fix: Share the docs
    repository: <team.tooling>
code_failure:
  - <1..4> failed, <180..420> passed
  - Timed out after <10|15|20> minutes
  - Import error during collection
  - Snapshot differs in <2..4> files
code_repair:
  - Fix the test
  - Update fixtures
  - Add the file I forgot
  - Rebase and fix conflict
  - fix tests
code_success:
  - Passed in <2..8>m <10..59>s
code_approval:
  - LGTM
  - Thanks, looks good.
  - 👍
  - OK by me.
  - Makes sense.
  - Ran it locally, fine.
  - Good to go
  - Fine, thanks for explaining.
