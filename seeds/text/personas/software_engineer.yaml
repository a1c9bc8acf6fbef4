# text/trade.yaml says how the trade's vocabulary is used, and text/sagas.yaml how a saga is told.
document: [design proposal, migration plan, incident review, rollback runbook, threat model, capacity forecast,
  interface specification, load test report, integration guide, decision record, data dictionary, release checklist,
  deprecation notice, alerting policy, test strategy, dependency inventory, recovery procedure, error catalogue,
  retention schedule, onboarding guide, latency analysis, cost breakdown, sequence diagram, rollout timeline,
  access matrix, schema reference]
bought_service: [penetration test, database health check, compliance assessment, cryptography review,
  traffic simulation, documentation rewrite, accessibility audit, licence scan, failover exercise,
  integration certification, query tuning workshop, external code audit, log archive transfer, cloud spend review,
  support team training, client library port, network segmentation test, backup verification, dashboard redesign,
  privacy assessment, error message translation, data cleansing, usability study, source code escrow,
  architecture review, tracing setup]
equipment: [hardware security keys, test card terminals, ultrawide monitors, staging server, build machine,
  developer laptop, test phones, network switches, battery backup units, firewall appliance, load testing rig,
  storage array, encrypted drives, signing module, test tablets, profiling workstation, dashboard screens,
  memory upgrades, failover routers, smart card readers]
metric: [authorisation rate, webhook delivery rate, test coverage, build pass rate, automatic match rate,
  cache hit rate, deploy success rate, retry recovery rate, on-time payout rate, patch compliance,
  actionable alert share]
problem: [a deadlock between refunds and captures, an exhausted connection pool, a certificate that expired unnoticed,
  a settlement file with no trailer, clock drift on one host, a queue consumer stuck on one message,
  a migration that locked the table, rounding differences in the fees, a memory leak in the worker,
  webhooks arriving out of order, a feature flag left on in staging, replica lag during the export,
  an undocumented decline code, a test that fails at month end, a retry storm after a timeout,
  a full disk on the log host, a breaking change in a minor release, a missing index on payouts,
  stale exchange rates in the cache, a rate limit at the bank, merchant names cut off mid-character,
  a job that ran twice, an alert routed to nobody, a sandbox that behaves unlike production,
  a circular dependency between services]
chore: [review the open pull requests, drain the dead letter queue, remove the old feature flags,
  rotate the staging certificates, update the runbook links, triage the new error reports, bump the base images,
  quarantine the flaky tests, write the on-call handover, check the slow query log, prune the stale branches,
  refresh the sandbox data, tune the noisy alerts, tag the client library release, fill in the interview scorecard,
  check the backup restore, close the finished tickets, regenerate the API reference, drop the unused indexes,
  review the access list, estimate the backlog, clear the deprecation warnings, update the changelog,
  replay the failed webhooks, delete the idle test environments, read the bank bulletins, fix the broken dashboard,
  archive the old partitions, record the sprint demo, renew the security training]
occasion: [stand-up, sprint planning, retrospective, architecture review, on-call handover, backlog refinement,
  sprint demo, engineering all-hands, incident debrief, reliability review, roadmap session]
pay: [{low: 5200, high: 7400, what: salary}]
housing: [{low: 1450, high: 2200}]
supplier_trades+:
  - {who: <cast.bank>, job: terminal certification}
  - {who: <cast.bank>, job: settlement file migration}
  - {who: <cast.bank>, job: new currency setup}
  - {who: <cast.bank>, job: backup link installation}
  - {who: <cast.cloud>, job: log archive transfer}
  - {who: <cast.cloud>, job: database version upgrade}
  - {who: <cast.cloud>, job: failover exercise}
  - {who: <cast.cloud>, job: cloud spend review}
  - {who: <cast.audit>, job: penetration test}
  - {who: <cast.audit>, job: compliance gap assessment}
  - {who: <cast.audit>, job: network segmentation test}
  - {who: <cast.audit>, job: cryptography review}
  - {who: <cast.fraud>, job: fraud model retraining}
  - {who: <cast.fraud>, job: rule set review}
  - {who: <cast.fraud>, job: chargeback history import}
  - {who: <cast.fraud>, job: device fingerprinting setup}
work_sagas:
  - n: <312|427|586>
    episodes:
      - channel: <team>
        lines:
          - who: <cast.support>
            says: >-
              Is anything going on with duplicates? I've got five merchants with customers charged twice, including a
              woman who's now overdrawn because of a sofa.
          - who: <cast.sre>
            says: nothing red. we had a 90 second db failover earlier but it recovered by itself
          - me: Can you give me one payment id?
          - who: <cast.support>
            says: Sent you three.
          - me: Same idempotency key on both charges. That isn't supposed to be possible. Opening an incident.
          - who: <cast.sre>
            says: both inside the failover window
          - me: Pausing automatic retries until we know more.
      - dm: <cast.staff>
        soon: y
        lines:
          - me: >-
              We check the idempotency key against the replica. During the failover it was 40s behind, so the retry
              looked new.
          - they: It read from the primary when I wrote it.
          - me: I moved it. Last year, to take load off.
          - they: There was a comment.
          - me: It said "do not move".
          - they: Yes.
          - me: It didn't say why.
          - they: No. Fair.
      - mail: Duplicate collections from our members
        soon: y
        who: <cast.gyms>
        thread:
          - they: >-
              I am informed by our front desks that a number of members have had their fee taken twice. Several have
              cancelled, and one has posted about it on a local forum in terms I would not repeat. We learnt of this
              from our own customers and have as yet had nothing from you beyond a line on a status page about "elevated
              errors".


              I require, in writing, the number of members affected, the date on which each will be repaid, and your
              position on any bank charges they have incurred. I should also like to know why I ought to believe that it
              will not happen at the next collection.
          - me: >-
              You should have heard from us directly, and I'm sorry. 64 of your members were charged twice, out of
              <saga.n> people in all. The list is attached. Every second charge has been reversed, though banks can take
              five working days to show it. <cast.support.first> will repay overdraft charges on sight of a statement.


              The cause was a fault in our check for repeated requests, during a brief database outage. That check has
              been corrected, and I'll send you the full review when it's written.
      - meeting: "Incident review: duplicate charges"
        who: [<cast.sre>, <cast.staff>, <cast.support>, <cast.boss>]
        place: Video call
        notes: >-
          <saga.n> duplicate charges in 90 seconds. First merchant told us after 50 minutes; we had no alert.

          Cause: key lookup on a lagging replica (my change). No unique constraint behind it, because the table is
          partitioned by day.

          <cast.support.first>: the status page wording made things worse. Merchants read "errors" as failed payments
          and charged people a third time by hand.

          Actions: separate keys table with a constraint (me), duplicate alert (<cast.sre.first>), plain wording for the
          status page (<cast.support.first>).

          <cast.boss.first> asked me to take "my fault" out of the write-up.
      - dm: <cast.qa>
        lines:
          - they: Tried the new keys table with the database killed mid-request. What should the second request get?
          - me: The stored response from the first.
          - they: And if the first never finished?
          - me: A 409 until the lock expires.
          - they: When does it expire?
          - me: It... doesn't. OK. Good catch.
          - they: So that customer can never pay?
          - me: Correct. Adding a timeout and a lookup at the bank.
      - page: Why idempotency keys are read from the primary
        text: >-
          A merchant who gets no answer will send the same request again, usually within a second. That is most likely
          when the database is unwell, which is also when replicas are furthest behind. A replica will say that it has
          never seen the key, and the card is charged twice. This happened to <saga.n> people.


          Keys now live in their own unpartitioned table with a unique constraint. A request that dies halfway holds its
          key for two minutes, after which we ask the bank what became of it before doing anything else.


          This costs about 4 ms a request. If you are here to win that back, talk to me or <cast.staff.first> first.
      - channel: <team>
        later: y
        lines:
          - who: <cast.sre>
            says: forced a failover in prod with the new table. 71 seconds, 1,904 retries, 0 duplicates
          - me: Thanks. I couldn't watch.
          - who: <cast.support>
            says: The sofa lady has had her fees back. The gyms are staying but they've asked for a month's credit.
          - who: <cast.boss>
            says: Which they're getting. Thank you all, closing this one.
      - mail: Your incident review
        later: y
        who: <cast.gyms>
        thread:
          - they: >-
              I have read the review that you sent, with the help of my son. I do not pretend to follow the part about
              replicas, but I note that it says plainly what was done wrong and when, and that you have since caused the
              same failure deliberately and come through it. That is more than I have had from our bank in similar
              circumstances.


              Nine members did not return. I shall be asking your commercial people to bear that in mind at renewal. In
              the meantime, please add my mobile number to whatever list you keep of persons to be told at once.
          - me: It's added, and <cast.support.first> has tested it. I'm sorry about the nine.
  - gap: <0.37|0.43|0.61>
    episodes:
      - mail: A small difference in the fee account
        who: <cast.recon>
        thread:
          - they: >-
              I am sorry to trouble you with what will seem a trifle. The fee account has been out by <saga.gap> against
              the bank's statement since the last close. I have re-added it by merchant and by day, and it is not a
              timing difference, as it neither clears nor reverses.


              My colleagues suggest that I write it off, and I am permitted to. But in my experience a small difference
              is quite often two large ones facing in opposite directions, and I would prefer to know. My workbook is
              attached; the relevant tab is the ninth.
          - me: >-
              Not a trifle. I can't get to it myself this week, but it would be a good way for <cast.junior.first> to
              learn the ledger, if you don't mind questions.
      - dm: <cast.junior>
        lines:
          - they: >-
              I've been on <cast.recon.first>'s difference for a couple of days and I think I might be being stupid.
              Every single payment I check is right
          - me: How many have you checked?
          - they: About 200, by hand
          - me: Oh no. Ask me sooner next time. Sum by currency first, then cut the date range in half until it moves.
          - they: That's so much more sensible
          - me: And try refunds. It's nearly always refunds.
      - dm: <cast.junior>
        lines:
          - they: >-
              Found something! When there's a partial refund we round the fee we give back, and then round what's left
              separately
          - they: So it can be a cent out either way. 18,000 times one way and nearly the same the other
          - me: So he was right about two big ones.
          - they: Is it bad?
          - me: Depends whether it evens out per merchant. Does it?
          - they: No. Anyone whose prices end in 5 always loses
      - meeting: Rounding on partial refunds
        who: [<cast.recon>, <cast.junior>, <cast.pm>]
        place: Video call
        notes: >-
          <cast.junior.first> presented. 41 merchants have been overcharged over three years, the worst by 212. Others
          were undercharged by about the same in total.

          <cast.pm.first> would fix it going forward and say nothing, as nobody has noticed.

          <cast.recon.first> pointed out that the overcharged money isn't ours, whatever the net.

          Decision: repay the 41, don't chase the rest.

          Fix: work out the remainder by subtraction. Add a property test that the parts always sum to the whole.
      - mail: Unexpected money?
        later: y
        who: <cast.charity>
        thread:
          - they: >-
              I hope you're the right person, your name was on the notice. We've had a credit of 14.82 described as a
              "rounding adjustment" and our treasurer, who is a volunteer and very thorough, won't let me bank it under
              anything until he knows what it is. Is it a donation? If so we would need to know who from, so that we can
              thank them. I did read the explanation but I'm afraid I got lost at "pro rata".
          - me: >-
              It's your own money coming back. When you refunded part of a payment, for example one place on a guided
              walk, we sometimes kept a cent too much of our fee. It added up to 14.82. Your treasurer can put it down
              as a refund of card fees. Sorry for the puzzle.
          - they: That's perfectly clear, thank you. He is delighted and says he always thought so.
      - channel: <team>
        lines:
          - who: <cast.junior>
            says: >-
              I've written my first property test! It makes up ten thousand payments and refunds them in random pieces
          - who: <cast.qa>
            says: Did it find anything?
          - who: <cast.junior>
            says: It found that you can refund zero, and we charge a fee for it
          - who: <cast.staff>
            says: Known.
          - who: <cast.qa>
            says: Known by whom?
          - who: <cast.staff>
            says: Me.
          - me: Separate ticket, <cast.junior.first>. Keep this change to the rounding.
      - todo: Review the rounding fix from <cast.junior.first>
        text: >-
          Check currencies with no decimals and with three. Corrections must be new ledger entries, never edits. Let him
          press deploy himself.
      - dm: <cast.recon>
        later: y
        lines:
          - they: Good news. The fee account agreed exactly at this close.
          - me: That's all <cast.junior.first>. I'll tell him.
          - they: I have written to him, and copied his manager's manager.
          - they: I will keep an eye on it for two more closes and then take it off my list.
  - episodes:
      - dm: <cast.mid>
        lines:
          - they: so i got annoyed at the <project> worker and rewrote it
          - they: its 9x faster and half the code. pr is up
          - me: That's 6,400 lines. And it's not in a language we run.
          - they: its really not hard to pick up tbh
          - me: When did you do this?
          - they: evenings mostly
          - me: I'll read it properly. I can't promise more than that.
      - mail: Your rewrite of the <project> worker
        who: <cast.mid>
        thread:
          - me: >-
              I've spent most of a day on it, and it's good work. The batching is better than anything I'd have come up
              with.


              I'm not going to approve it. Five of us take the pager and only you could debug this half asleep. It also
              drops three behaviours that look like accidents in the old code and are there for particular merchants;
              I've marked them. I think most of the speed comes from the batching and would carry over to what we have.
              Would you try that?
          - they: >-
              i think this is the wrong call. by that logic we can never use anything new, because nobody knows it until
              we use it. and if those three things matter so much why is there no test for any of them?


              i'll do the port if you're telling me to. i'd like it to go to architecture review though, and not just be
              decided by you in an email.
          - me: That's reasonable. I'll put it on the agenda. You're right about the tests.
      - meeting: "Architecture review: <project> worker"
        who: [<cast.mid>, <cast.staff>, <cast.sre>]
        place: Video call
        notes: >-
          <cast.mid.first> showed the benchmark: 340 jobs a second now, 3,100 with hers. Peak demand is about 120.

          <cast.sre.first> would need a new build pipeline, base image and profiler. Two weeks, which she doesn't have.

          <cast.staff.first>, to my surprise, likes the language and thinks we should try it on something that doesn't
          move money.

          Outcome: not for this worker. <cast.mid.first> may use it for the log shipper, and teach two people.

          She didn't say much after that.
      - dm: <cast.boss>
        later: y
        lines:
          - they: >-
              quick one, how's <cast.mid.first> doing? She's turned her camera off all week and she asked me what the
              process is for changing teams
          - me: She's sore about the rewrite.
          - they: Was it the right decision?
          - me: Yes. But she told me three times that the worker was awful and I said "later" each time.
          - they: Have you said that to her?
          - me: No.
          - they: Might be worth it 🙂
      - dm: <cast.mid>
        lines:
          - me: You raised the worker three times before you rewrote it and I brushed you off. I shouldn't have.
          - they: four
          - they: but ok. thanks
          - they: ported the batching btw. only 5x
          - me: I said most of the speed would carry over, so that's me wrong too.
          - they: a bit
          - they: added tests for the three weird things. one of those merchants closed two years ago
      - channel: <room>
        later: y
        lines:
          - who: <cast.sre>
            says: batched worker is on all hosts. queue wait p99 went from 11s to 2s, db cpu down a fifth
          - who: <cast.pm>
            says: Amazing!! Can I put this in the merchant newsletter?
          - me: Put <cast.mid.first>'s name on it.
          - who: <cast.mid>
            says: log shipper session is open to anyone who wants to learn, so far its <cast.staff.first> and nobody
          - who: <cast.junior>
            says: I'd like to, if complete beginners are allowed
      - note: After the rewrite
        text: |-
          If someone complains about the same thing twice, ask them for a one-page proposal and give them a day for it.
          Anything over 500 lines gets talked about before it's written.
          She hasn't withdrawn the question about changing teams. Don't pester.
  - episodes:
      - mail: Big on-sale coming
        who: <cast.tickets>
        thread:
          - they: >-
              We've landed a stadium tour. 180,000 seats, all released at once, in a few weeks. Last time we did a third
              of that and your API started throwing 429s four minutes in, and I spent the afternoon being shouted at by
              a promoter.


              Your sales guy says you "scale automatically". I don't want to hear that. I want a number, payments per
              second, that an engineer has seen with their own eyes. If it's under 600 I'm splitting traffic with
              another provider.
          - me: >-
              The most I've seen with my own eyes is 260. I don't know where it breaks. Give me a week or so to find out
              and I'll send you the result whatever it is. Can you send the per-second curve from last time?
      - channel: <team>
        lines:
          - who: <cast.sre>
            says: load test 1. flat at 310/s, then latency goes vertical
          - who: <cast.sre>
            says: cpu is 20% everywhere. nothing is busy, its all waiting
          - who: <cast.staff>
            says: Balance row.
          - me: Every payment updates the merchant's balance, and they're all the same merchant. One lock.
          - who: <cast.qa>
            says: Why didn't the old load tests show it?
          - me: They spread traffic over a thousand made-up merchants.
          - who: <cast.pm>
            says: Can we just get a bigger database?
          - who: <cast.staff>
            says: No.
      - mail: Capacity for your event
        who: <cast.cloud>
        thread:
          - they: >-
              I heard from <cast.sre.first> that you have a big day coming, how exciting! I'd love to help. For a
              workload like this many of our customers move up to the dedicated memory tier, which I could offer at 20%
              off with a twelve-month commitment. I've attached a comparison.


              Separately, and do this whichever way you go: your load balancer needs warming for a jump of that size, or
              it will drop connections for the first few minutes. It's free, but we need three days' notice and it isn't
              in the console.
          - me: >-
              We're stuck on a row lock, so the bigger tier wouldn't help. I had no idea about the load balancer,
              though. Yes please. <cast.sre.first> will send the details.
      - meeting: Hot balance row
        who: [<cast.staff>, <cast.sre>, <cast.recon>]
        place: Video call
        notes: >-
          Options: split the balance into 32 rows and sum them, or stop updating it live and roll it up every few
          seconds.

          <cast.staff.first> prefers the split, since refunds need a true balance to check against. Going with that, for
          this merchant only, behind a flag.

          <cast.recon.first> needs his daily report to show one line. Will add a view.

          Still unknown: what the bank will take. Nobody has ever asked them.
      - mail: Peak transaction rate
        later: y
        who: <cast.bank>
        thread:
          - me: >-
              We expect up to 700 authorisations a second for about fifteen minutes, from one merchant. Our own side has
              now been tested to 900. Is there any limit at yours?
          - they: >-
              Thank you for your enquiry. Your connection is provisioned for 400 transactions per second, as set out in
              Schedule 4 of the service description. Traffic above this level is declined with response code 91. An
              increase may be requested on the attached form and is subject to a lead time of ninety days. I have asked
              whether this might be expedited and have been able to obtain a temporary ceiling of 500, which I hope is
              of some assistance.
      - mail: The number
        who: <cast.tickets>
        thread:
          - me: >-
              It's 500. We can do 900, but our bank can't, and I couldn't move them further. If you let people out of
              your waiting room at that rate you'll sell out in about four minutes of payments. Above it you'll get
              declines that look like the customer's fault.
          - they: >-
              Not what I asked for. I'll send you 70% and the rest goes elsewhere. At least it's a real number, the
              other lot said "unlimited".
      - channel: <team>
        later: y
        lines:
          - who: <cast.sre>
            says: on-sale done. peak 488/s, p99 840ms, no 5xx
          - who: <cast.support>
            says: Not one ticket from them. I kept refreshing in case the queue was broken.
          - who: <cast.pm>
            says: Do we get the other 30% back now??
          - me: He hasn't said. He sent a thumbs up.
          - me: Leaving the flag on until <cast.recon.first> has closed the day.
  - episodes:
      - dm: <cast.sec>
        lines:
          - they: I need you now, please, and not in a channel.
          - they: >-
              1. My scan found card numbers in the application logs. 2. They come from your service. 3. The oldest is 26
              days old.
          - me: We mask the card field everywhere. Which line?
          - they: The one that prints the whole request when it cannot be parsed.
          - me: So it can't find the field to mask it.
          - they: Yes. Do not copy any examples into a ticket.
          - me: Removing the line now.
      - meeting: Card numbers in logs
        soon: y
        who: [<cast.sec>, <cast.sre>, <cast.boss>]
        place: Video call
        notes: >-
          1,140 numbers, all from one merchant who sends a trailing comma. No security codes.

          Log line removed and deployed within the hour.

          Logs are readable by 58 staff. Search history shows that nobody opened those entries before <cast.sec.first>.

          Copies: the search cluster, the cold archive and, <cast.sre.first> thinks, the error tracker.

          <cast.boss.first> asked whether it counts as an incident if nobody saw it. <cast.sec.first> says yes, and that
          the assessor must be told.

          I approved that log line in review. It took me four minutes.
      - channel: <team>
        soon: y
        lines:
          - who: <cast.sre>
            says: search cluster purged. error tracker purged. archive is a problem
          - who: <cast.sre>
            says: its write-once for 400 days. we set it up that way for the last audit
          - who: <cast.qa>
            says: So we can't delete it because of compliance and can't keep it because of compliance?
          - who: <cast.staff>
            says: Each day has its own key. Destroy the keys.
          - who: <cast.sec>
            says: That loses all other logs for those days. Export them clean first.
          - me: I'll write the filter.
      - dm: <cast.junior>
        lines:
          - they: It was my log line, wasn't it. I looked at the history
          - me: You wrote it and I approved it, and nothing in our tooling objected.
          - they: Am I in trouble? I'd rather know
          - me: No. Your name isn't in the report and nobody has asked for it.
          - they: I feel sick about it
          - me: >-
              I know. Want to write the scrubber with me? It goes in the logger, so it won't matter what anybody prints.
          - they: Yes please
      - mail: Reported storage of card data
        who: <cast.audit>
        thread:
          - they: >-
              Thank you for your prompt disclosure. Before I can determine how this affects your assessment I shall need
              the following: the change record that introduced the logging and the one that removed it; a list of every
              system to which the logs are forwarded; access records for the whole period; and evidence of destruction
              for each copy, witnessed by a second person.


              Please also explain why your scan, which your policy describes as weekly, took 26 days to detect the data.
              Screenshots must show the system clock.
          - me: >-
              The first four are attached. On the scan: it does run weekly, but it samples 1% of lines, and these were
              rare. It now reads everything. We've also put a filter in the logging library that masks anything which
              passes the card checksum, with tests.
      - channel: <team>
        lines:
          - who: <cast.support>
            says: >-
              Why have some order numbers turned into asterisks in the logs? I'm trying to help a man who sells
              bicycles.
          - who: <cast.junior>
            says: Oh no. His are 16 digits, so about one in ten will pass the checksum
          - me: We'll check the leading digits too. Search by payment id for now, sorry.
          - who: <cast.sec>
            says: I would rather mask too much than too little.
      - mail: Outcome of review
        later: y
        who: <cast.audit>
        thread:
          - they: >-
              I have examined the evidence and am satisfied that the data has been destroyed and was not accessed. The
              matter will appear in your report as a finding, remediated. It will not prevent certification. I shall
              test the new filter myself at the next visit, and will expect the policy to describe the scan as it is
              actually performed.
  - episodes:
      - mail: Pager load
        who: <cast.boss>
        thread:
          - they: >-
              I've been looking at the on-call export, and I wish I'd done it sooner. There were 143 pages last month,
              51 of them in the night. Two people have mentioned sleep in their one-to-ones, and I noticed that you've
              taken five swaps from others without giving any back.


              I can't get another person this year. I could probably defend two weeks of the team's time on it if
              there's a plan with a number at the end. Would you and <cast.sre.first> put something together? Please
              don't do it in your evenings, that would rather miss the point.
          - me: >-
              Yes. I take the swaps because I don't have kids to wake up, but I admit it's getting to me. We'll start by
              going through what the 143 actually were.
      - page: What paged us last month
        text: >-
          143 pages. 61 were queue depth, and all cleared by themselves within ten minutes. 29 were disk above 80% on
          hosts that tidy up at 85. 18 were one merchant's webhook endpoint being down, which we can do nothing about.
          14 were the same event reported by a second monitor. 12 were the overnight export running long.


          That leaves 9 where somebody had to act. In 3 of those the person on call took over twenty minutes to respond,
          having assumed that it was queue depth again.


          Proposal: page only when payments, refunds or payouts are failing or late. Everything else becomes a ticket
          for working hours.
      - meeting: Which alerts to delete
        who: [<cast.sre>, <cast.staff>, <cast.mid>]
        place: Video call
        notes: >-
          Went through all 74 rules. Deleted 31, turned 28 into tickets, kept 15.

          <cast.staff.first> objected to losing queue depth, which once caught a real outage. Replaced with age of the
          oldest message.

          <cast.mid.first> wants the author of an alert to be the first one it wakes. Not adopted.

          Nobody could say what "heartbeat-legacy-2" watches. I said delete it. <cast.staff.first> wasn't sure, but
          couldn't give a reason.
      - channel: <team>
        later: y
        lines:
          - who: <cast.sre>
            says: first full week on the new rules. 4 pages, 0 at night
          - who: <cast.mid>
            says: i kept checking my phone was on
          - who: <cast.junior>
            says: Same, I paged myself to make sure
          - who: <cast.boss>
            says: This is lovely. I'm going to show it to everyone.
      - channel: <team>
        lines:
          - who: <cast.recon>
            says: Good day, all. The bank has had no refund file from us for two days. Is that intended?
          - me: No. Looking.
          - me: The sender hung on a dead connection. No errors, so nothing fired.
          - who: <cast.staff>
            says: heartbeat-legacy-2.
          - me: Yes. That's what it watched.
          - who: <cast.support>
            says: How many refunds? I'd like to get ahead of it.
          - me: About 2,300, two days late. Sending now.
      - mail: Late refunds
        who: <cast.market>
        thread:
          - they: >-
              We had 188 refunds that your API reported as succeeded but which didn't reach cardholders until two days
              after the usual time. Ids attached. Our support team told those buyers to check with their banks, which
              was wrong and made us look evasive.


              Two requests. Could "succeeded" mean that the bank has accepted it, with some other status before that?
              And could you tell us when it's late, even if you don't yet know why?
          - me: >-
              Both fair. I removed the monitor that would have caught this, while cutting down our alerts. There's a new
              one that checks for the bank's acknowledgement, and it notifies affected merchants. A new status would
              break people who rely on the present one, so I'll add a separate timestamp field for when the bank
              accepted it.
      - note: Alert clean-up, where it ended
        later: y
        text: |-
          11 pages in the last three weeks, 8 of them real. Worth doing.
          One bad deletion. Next time silence a rule for a month, and find out what it does, before removing it.
          Every rule now has a sentence saying what a merchant would notice.
          Still owed four swaps. Ask for them.
  - episodes:
      - dm: <cast.pm>
        lines:
          - they: >-
              Hey! Tiny thing. I may have told the marketplace that the next piece of <project> would be ready in three
              weeks
          - me: Which piece?
          - they: The bulk endpoint. It's just the one we have but with a list, right?
          - me: What happens when item 400 of 1,000 fails?
          - they: ...the others work?
          - me: Maybe. That's the sort of thing that takes eight weeks.
          - they: Ah. It's in their renewal
      - page: "<project> bulk endpoint: estimate"
        text: >-
          Accepting a list and storing it as a job: 1 week. Processing with per-item results and safe retries: 2 to 3
          weeks. Stopping one large job from starving other merchants: 1 to 2 weeks. Cancelling a job halfway: 1 week,
          and I don't yet know what it should mean. Documentation, sandbox and client libraries: 1 week.


          Total 6 to 8 weeks for two people, assuming that neither is on call, which one of them will be.


          Adding people won't shorten the second item. I haven't seen what the merchant actually asked for, only the
          line in the contract.
      - meeting: "<project>: the three weeks"
        who: [<cast.pm>, <cast.boss>, <cast.mid>]
        place: Video call
        notes: >-
          <cast.pm.first> apologised, then asked if we could skip the tests.

          <cast.boss.first> asked what we could do in three weeks. I said nothing that I'd want to be paged for, which
          wasn't helpful.

          <cast.mid.first> asked whether anybody had spoken to their engineer. Nobody has. The request came from their
          finance director through our sales team.

          I'll write to <cast.market.first> before we decide anything.
      - mail: What do you need bulk for?
        who: <cast.market>
        thread:
          - me: >-
              We've been asked to build you a bulk endpoint, and before I design the wrong thing I'd like to know what
              problem it solves. How many items, how often, and what do you do when one fails?
          - they: >-
              First I've heard of it, but I can guess. Once a month I send about 9,000 requests, one per seller. Your
              limit is 25 a second and I get throttled, so with backoff it takes most of an hour and finance stand
              behind my chair. Each one is independent and I already handle failures.


              I'd prefer not to move to a bulk endpoint, since I'd have to rewrite all that. If I could do 150 a second
              for a couple of minutes I'd be finished before they'd found me.
      - channel: <room>
        lines:
          - me: They don't want bulk. They want a higher rate limit for two minutes a month.
          - who: <cast.pm>
            says: WAIT really
          - who: <cast.sre>
            says: 150/s is fine if its not on the hour
          - who: <cast.qa>
            says: Is the limit per merchant or per key? They have six keys
          - who: <cast.mid>
            says: per key lol. they could have had 150 the whole time
          - me: Let's not advertise that. I'll add a proper burst allowance.
      - todo: Add a burst allowance for <project>
        text: >-
          Token bucket per merchant, default unchanged. Ask <cast.qa.first> to try it with several keys at once. Tell
          <cast.market.first> when it's in the sandbox.
      - dm: <cast.pm>
        later: y
        lines:
          - they: Their run took 70 seconds and they've signed!
          - they: Legal say the contract still has the words "bulk endpoint" so I've got to get a side letter
          - me: Will you bring me to the call next time?
          - they: 100%. Absolutely
          - they: I'll forward the invite for the next one. Can you check the wording of the side letter when it comes?
  - episodes:
      - channel: <team>
        lines:
          - me: >-
              I'd like to finally switch off v1 of the API. It's 0.3% of traffic and about a quarter of our special
              cases.
          - who: <cast.staff>
            says: Third attempt.
          - who: <cast.support>
            says: Who's left on it? Please don't say the little ones.
          - me: 23 merchants. It's the little ones.
          - who: <cast.support>
            says: They won't read an email with "deprecation" in it. Let me write it.
      - mail: Your letter about the old connection
        who: <cast.charity>
        thread:
          - they: >-
              Thank you for the very clear letter. I'm afraid it has caused some alarm here. Our donations page was made
              nine years ago by a trustee's nephew, who has since moved abroad and become a shepherd. Nobody has touched
              it since and we're rather frightened to. It brings in about a fifth of our income, mostly from people
              giving small amounts every month.


              We had a quote from a web company and it was more than we spend on the otters. Is there any chance that we
              could be left as we are? We would be no trouble.
          - me: >-
              I can't leave it for ever, but we won't switch you off without something that works in its place. You may
              not need a web company, as we have a ready-made page that you can link to. The monthly givers are the part
              I need to look into. Please don't accept the quote yet.
      - dm: <cast.staff>
        lines:
          - me: >-
              Monthly payments made through v1 have no stored agreement reference. If I move them, do they all have to
              re-enter their cards?
          - they: No. Use the first transaction id. Bank accepts it.
          - me: Is that written down anywhere?
          - they: It is now.
          - me: And why does v1 take amounts as strings with a comma?
          - they: First customer sent them that way. We had one customer.
      - meeting: Switching off v1
        later: y
        who: [<cast.support>, <cast.staff>, <cast.pm>]
        place: Video call
        notes: >-
          23 at the start. 11 have moved, 5 turned out to be test scripts, 6 can use the ready-made page with help. 1
          has never answered.

          <cast.support.first> will do screen shares with the six. I'll migrate the saved cards.

          We'll turn v1 off for one hour as a rehearsal, announced, and see who shouts.

          <cast.pm.first> worked out that this has cost more than those merchants pay us in five years. Carrying on
          anyway.
      - channel: <team>
        lines:
          - who: <cast.sre>
            says: v1 rehearsal, 20 min in. the silent merchant is retrying every 5s
          - who: <cast.support>
            says: They've just phoned! It's a car park. The barrier won't go up.
          - me: Turning it back on.
          - who: <cast.support>
            says: The emails were going to someone who retired. They're being very nice, considering there's a queue.
          - who: <cast.qa>
            says: Can the barrier be updated?
          - who: <cast.support>
            says: The firm that made it doesn't exist.
      - mail: It works!
        later: y
        who: <cast.charity>
        thread:
          - they: >-
              I wanted you to know that the first monthly gifts have come through on the new page, all 412 of them, and
              nobody had to do a thing. I was so nervous that I came in early to look. We have also had our first ever
              donation from somebody on a phone, which apparently wasn't possible before. I've put some of our calendars
              in the post to your office, as I didn't know where you sit.
      - page: What is left of v1
        text: >-
          The v1 service is off and its 14,000 lines are deleted.


          One route survives, as a 90-line adapter in front of the current API. It accepts a single kind of charge from
          a single merchant, whose parking barriers cannot be updated. They expect to replace them within two years.
          Amounts arrive as strings with a comma.


          Do not add anybody else to it. <cast.support.first> has a mobile number for the site that is answered.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.support>
            says: >-
              Three merchants are saying good customers are getting declined. One's a locksmith, so these are people
              standing outside their own front doors.
          - who: <cast.sre>
            says: auth rate 91.2, normally 93.5. slid over four days, no step
          - me: We haven't shipped anything near that path.
          - who: <cast.mid>
            says: its not the bank. the extra ones never get that far, the fraud check is blocking them
          - me: I'll ask the vendor.
      - mail: Rise in blocked payments
        soon: y
        who: <cast.fraud>
        thread:
          - me: >-
              Your service is blocking about three times as many of our payments as it did a week ago. Chargebacks
              haven't changed and merchants say that the customers are real. Twenty request ids attached. Has the model
              been updated?
          - they: >-
              No model changes our side in the last 30 days. Replayed your twenty and they score the same as they did
              live, so it's working as designed. Scores reflect the signals sent. Could be a shift in your traffic. You
              can always raise your threshold in the console. Setting this to solved, reply to reopen.
          - me: >-
              Reopening. I've looked at our traffic and it's the same merchants and the same cards. Which signals are
              driving the scores?
      - dm: <cast.boss>
        lines:
          - they: >-
              quick one, I'm being asked if we should drop the fraud vendor. You were quite strong about them at
              stand-up
          - me: They closed my ticket twice without reading it. I'm fairly sure they've changed something.
          - they: Sure enough for me to say so upstairs?
          - me: Yes.
          - they: OK, I will.
      - mail: Signal breakdown
        who: <cast.fraud>
        thread:
          - they: >-
              Got the data team to pull it. Top factor on all twenty is the number of different cards seen from one IP
              address in an hour. Over 4,000 in each case. Addresses are all in the same private range. Started at about
              10% of your requests and has gone up daily.


              So either you have one very busy shopper or you're sending us the address of your own proxy.
          - me: >-
              It's our proxy. We've been moving traffic to a new one in stages and it puts the customer's address in a
              different header. You were right, and I was short with you. Sorry.
      - meeting: "Review: false fraud blocks"
        who: [<cast.sre>, <cast.mid>, <cast.support>]
        place: Video call
        notes: >-
          About 3,900 good payments blocked over nine days.

          The proxy rollout was in the infrastructure calendar. I only checked our own deploys.

          Gradual rollout hid it, since no graph had a step in it.

          Fixed the header. We now refuse to send a private address, and alert on block rate by merchant.

          <cast.support.first> wants a list per merchant so that they can contact lost customers. <cast.mid.first> has
          it half done.
      - dm: <cast.boss>
        soon: y
        lines:
          - me: It was us. I need to take back what I said about the vendor.
          - they: Ah. Procurement have already asked two others for quotes
          - me: I'll write to whoever you told. It should come from me.
          - they: Thank you. It's fine, really. Maybe "I suspect" next time
          - me: Yes.
      - todo: Put infrastructure changes on our deploy timeline
        text: >-
          One feed for services, proxies, flags and database settings. <cast.sre.first> has the hook. Show the
          percentage for staged rollouts.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.qa>
            says: Why does the <project> build fail about one time in twelve?
          - who: <cast.mid>
            says: just rerun it
          - who: <cast.qa>
            says: I've been rerunning it for a month. Has anyone looked?
          - me: It's the test that lists refunds. No ORDER BY, so it passes whenever the database feels like it.
          - who: <cast.qa>
            says: Does the real endpoint have an ORDER BY?
          - me: No, it doesn't. I'll raise a ticket for that and fix both together.
      - todo: Give the refund list a stable order
        text: >-
          Sort by creation time, then id. Paging can skip or repeat rows at present, so check whether any merchant has
          reported missing refunds.
  - episodes:
      - mail: Webhook signature fails on some events
        who: <cast.market>
        thread:
          - they: >-
              About 1 in 700 of your webhooks fails signature verification. All the failures have a non-ASCII character
              in the customer's name. If I re-encode the body with those characters escaped, the signature matches, so I
              think that you sign one serialisation and send another.


              Minimal example attached, with the raw bytes, and a script that reproduces it against the sandbox. It
              began with your release of about two weeks ago. We're queuing the failures, so there's no data loss and no
              great hurry.
          - me: >-
              Exactly right. A library upgrade changed the default in the sender and not in the signer. We now sign the
              bytes that go out, and I've replayed your 53 events. I've added your script to our tests, if you don't
              mind.
          - they: Go ahead. All 53 verified.
      - page: Signing webhooks
        text: >-
          Serialise the event once, into bytes. Sign those bytes, store those bytes and send those bytes. Retries send
          the stored copy, with a fresh timestamp and signature. Nothing between the signer and the socket may parse the
          body.


          Merchants make the mirror image of this mistake: their framework parses the request and they verify a
          re-encoded version. If somebody reports that only some signatures fail, ask whether the failures have accents
          or emoji in them before you ask anything else.
  - episodes:
      - dm: <cast.junior>
        lines:
          - they: Is there a way to undo a force push? Asking in a calm way
          - me: Almost always. Which branch?
          - they: Mine and, it turns out, <cast.mid.first>'s
          - me: Don't run anything else. Paste me the output of git reflog.
          - they: Sent
          - me: Fourth line down is hers. Make a branch from it and push that.
          - they: It's all there, thank you. I'll tell her and ask her to check the last commit
      - channel: <team>
        soon: y
        lines:
          - me: I've turned on force-push protection for any branch with more than one author. This isn't about anyone.
          - who: <cast.junior>
            says: It's about me
          - who: <cast.mid>
            says: i didnt even notice tbh
          - who: <cast.sre>
            says: i once deleted the production dns zone in my second week
          - who: <cast.staff>
            says: Dropped the merchants table. There were four merchants. Rang them.
  - episodes:
      - mail: Mandatory change to the authorisation message
        who: <cast.bank>
        thread:
          - they: >-
              Please find attached Technical Bulletin 47, which runs to 112 pages. Your attention is drawn to section
              9.3, under which the field indicating whether a payment was initiated by the cardholder, hitherto
              optional, becomes conditional. The conditions are given in Appendix F. Messages that do not comply will
              attract a fee per transaction from the next release.


              Kindly confirm your readiness by return. Our test environment will support the change shortly after it
              takes effect.
          - me: >-
              Appendix F in our copy says "This page intentionally left blank". Could you send the conditions? And how
              should we test beforehand?
          - they: >-
              A corrected bulletin will be issued in due course. I have referred the question of testing to our
              certification team under reference 48213.
      - todo: Read bank bulletin 47
        text: Section 9.3 and the change log at the back. Find out what we send now for saved cards and for retries.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.sre>
            says: >-
              whoever is adding a column for <project>, your migration has been waiting on a lock for 40s and everything
              is queued behind it
          - who: <cast.mid>
            says: its a nullable column, its instant
          - who: <cast.sre>
            says: its instant once it gets the lock. theres a finance report holding it
          - me: Cancel it, we'll go again after the report.
          - who: <cast.mid>
            says: cancelled
          - who: <cast.sre>
            says: recovered. 212 slow requests, none failed
          - me: I'll put a two-second lock timeout in the migration template.
      - dm: <cast.recon>
        soon: y
        lines:
          - they: >-
              Good day. I gather that my report was involved in some unpleasantness. I had no idea that it could be in
              anybody's way.
          - me: Not your fault. How long does it run for?
          - they: About fifty minutes. I start it and go for a walk.
          - me: Could I see the query? And I'd like to point it at the replica.
          - they: By all means. I inherited it, and have only ever added to the end.
          - me: It runs in nine seconds with an index.
          - they: Thank you. I shall compare the totals with the old version before I rely on it.
  - episodes:
      - meeting: "Interview debrief: backend candidate"
        who: [<cast.boss>, <cast.mid>, <cast.qa>]
        place: Video call
        notes: |-
          Didn't finish the exercise, but was the only one so far to ask what happens if the transfer is sent twice.
          <cast.mid.first>: slow, and didn't know the standard library. No.
          <cast.qa.first>: wrote the failing test first and read the error messages. Yes.
          Me: weak yes. I talked too much in the first ten minutes and that cost them time.
          No agreement. <cast.boss.first> will offer a second, shorter session with different people.
      - dm: <cast.boss>
        later: y
        lines:
          - they: That candidate's taken something else, they didn't want a fifth round
          - me: Can't blame them.
          - they: No. Back to the pile
          - me: Can we cut a round before the next one?
  - episodes:
      - mail: Payout does not agree to sales
        who: <cast.gyms>
        thread:
          - they: >-
              Our sales report for the last day of the month shows a figure some 1,840 higher than the corresponding
              payout, after fees. This is the third month in which the two have differed and my auditors have begun to
              take an interest. Your support desk has twice sent me a link to an article. I should be grateful for an
              explanation from somebody who knows how the figures are produced.
          - me: >-
              Your report runs midnight to midnight in your own time zone, and our payout day ends at midnight UTC.
              Payments in between land in the next payout. I've attached the 46 concerned, which come to exactly your
              difference. If you use the report called "By payout" it will always agree. It ought to be the default, and
              I've asked for that.
          - they: That agrees. I note that the article does not mention it.
      - dm: <cast.pm>
        lines:
          - me: Can we make "By payout" the default report? It's the fourth finance director this quarter.
          - they: Love it. Is it a big job?
          - me: One line.
          - they: >-
              Ooh. It'd change the numbers that everyone sees when they log in, though. We'd need a banner, an email and
              a help article
          - me: So not one line.
          - they: I'll get it on the roadmap for next quarter!
  - episodes:
      - dm: <cast.sec>
        lines:
          - they: You still have write access to the production database from an incident five months ago.
          - me: I keep it in case there's another.
          - they: 1. That is what the emergency role is for. 2. It takes ninety seconds. 3. You wrote the page about it.
          - me: It took fourteen minutes last time, because the approver was asleep.
          - they: Then I will fix that. I am still removing this.
          - me: OK.
      - mail: "Emergency access: changes"
        who: <cast.sec>
        thread:
          - they: >-
              Following our conversation, and two similar ones.


              1. A request for the emergency role is now granted at once if an incident is open. Approval happens
              afterwards.

              2. It lasts for one hour and every statement is recorded.

              3. I will read the recordings.

              4. Standing write access has been removed from all six people who had it, including the Chief Technology
              Officer, who was not pleased.


              Please try it once while nothing is on fire, and tell me how long it takes.
          - me: Forty seconds, including finding my key. That's fine. I'll update the on-call page with the new steps.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.junior>
            says: Sorry, is staging down for everyone or just me?
          - who: <cast.qa>
            says: Since when?
          - who: <cast.sre>
            says: someone pointed a load test at it and went to lunch
          - who: <cast.mid>
            says: oh
          - who: <cast.mid>
            says: stopped
          - who: <cast.sre>
            says: give it ten min, its got 2 million fake emails to not send
      - dm: <cast.qa>
        soon: y
        lines:
          - they: Are we sure that they're all fake?
          - me: Staging addresses are all rewritten to our own test domain.
          - they: Including the copy-to field?
          - me: Checking.
          - me: The copy-to field isn't rewritten. It's empty in all the test data, by luck.
          - they: Shall I raise a ticket or would you like to?
          - me: I'll just fix it. It's three lines.
  - episodes:
      - page: "<project>: how to run it locally"
        text: >-
          Copy the example settings file and start the containers. The first run takes about ten minutes, mostly the
          fake bank. Seed data gives you three merchants: one ordinary, one suspended, and one with a very long name in
          Greek, who finds most of the bugs.


          Amounts ending in 51 are declined, and amounts ending in 68 time out after thirty seconds. If everything is
          declined, your container's clock has drifted while the laptop slept; restart it.


          Last followed from scratch by <cast.junior.first>, who found four missing steps. If you find a fifth, add it
          here.
      - dm: <cast.junior>
        lines:
          - they: >-
              Found a fifth missing step in the <project> setup, sorry. It needs a database extension that isn't
              mentioned
          - me: Don't be sorry, add it.
          - they: >-
              I wondered about making it a script instead, so that it can't go out of date? And running it in the build
              once a week?
          - me: Yes. That's much better than the page.
          - they: Oh good. I've sort of already done it
  - episodes:
      - mail: Your data transfer charges
        who: <cast.cloud>
        thread:
          - they: >-
              I was looking over your account ahead of our quarterly chat and noticed that traffic between zones has
              tripled, and is now your third-largest line. It all seems to come from one service reading about 40 MB
              from a cache in another zone, several times a second. That might be intentional! If so, we have a private
              link product that would bring the unit price down. If not, I thought you'd want to know before your
              finance team does.
          - me: >-
              Not intentional. We were fetching the whole card range table on every lookup because of a typo in a cache
              key. It's fixed. Thank you, that was decent of you.
      - dm: <cast.sre>
        later: y
        lines:
          - they: transfer bill is down 3,100 a month
          - me: From one character.
          - they: can you add it to the cost notes, finance will ask why it dropped
          - me: Will do, with a link to the fix.
  - episodes:
      - dm: <cast.support>
        lines:
          - they: >-
              Have you got two minutes? A bakery says we've lost a payment of 840 for a wedding cake and she's in tears.
          - me: Found it. Authorised but never captured, and the hold ran out after a week.
          - they: So she's made the cake and not been paid?
          - me: Yes. Her account is on manual capture. She probably ticked it without knowing.
          - they: Can we take it now?
          - me: No, the customer has to pay again. I can tell you who else has holds about to lapse.
          - they: Please.
      - todo: List merchants with lapsing holds
        soon: y
        text: >-
          Manual capture on, and no capture ever made. Send to <cast.support.first>. Suggest a reminder mail on day five
          to <cast.pm.first>.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.pm>
            says: Small naming thing for <project>, is it "cancelled" or "voided" in the API?
          - who: <cast.staff>
            says: Voided.
          - who: <cast.support>
            says: No merchant has ever said voided to me.
          - who: <cast.mid>
            says: we already have both. and "canceled" with one l on payouts
          - who: <cast.qa>
            says: Do they mean the same thing?
          - me: Two of them do.
          - who: <cast.pm>
            says: I'll start a doc!
      - meeting: "<project>: words for things"
        who: [<cast.pm>, <cast.support>, <cast.staff>]
        place: Video call
        notes: >-
          Fifty minutes on one word.

          "Cancelled" is for anything stopped before money moved, and "refunded" for anything after. "Voided" stays in
          the ledger and the bank messages, where merchants can't see it.

          The payouts spelling can't be changed without breaking people, so it'll be documented with an apology.

          <cast.support.first> read out six tickets from merchants who thought that "captured" meant fraud. Left for
          another day.
  - episodes:
      - mail: Sample of changes
        who: <cast.audit>
        thread:
          - they: >-
              As part of the annual assessment I have selected 25 production changes at random. For each, please provide
              the ticket, the approval by a person other than the author, and the test results.


              I note in advance that item 17 was authored and approved within the same minute, and that its description
              reads, in full, "fix". I should be glad of some context.
          - me: >-
              All 25 are attached. Item 17 was a one-line rollback during an outage. <cast.staff.first> and I were on a
              call and he was watching me type it. The incident record is included, with times.
          - they: Accepted. Please record such cases as emergency changes in future.
      - page: Making an emergency change
        text: >-
          If payments are failing and you know the fix, make it. Have a second person watching if anybody is awake. Put
          the emergency label on the pull request, which lets it merge without waiting and opens a ticket for you.


          Within one working day, somebody who wasn't involved reviews it, and you write two sentences on what it was
          for. The assessor samples these, and will read your description aloud.


          A deadline is not an emergency, and nor is a demo.
  - episodes:
      - meeting: <project> retrospective
        who: [<cast.pm>, <cast.qa>, <cast.junior>, <cast.mid>]
        place: Video call
        notes: >-
          Went well: smaller pull requests, and <cast.qa.first> seeing designs before they're built.

          Badly: reviews wait two days on average, and most of them are waiting for me.

          <cast.junior.first> said that he doesn't approve things because he assumes his approval doesn't count. It
          does.

          Trying: any two people can merge, and I'm only required on ledger changes.

          Last time's actions: one of four done.
  - episodes:
      - dm: <cast.recon>
        lines:
          - they: >-
              Good day. May I ask whether there is a merchant called "asdf asdf"? They appear to have taken 1.00 on each
              of 340 days.
          - me: That's our production health check. It makes a real payment and refunds it.
          - they: It has not refunded one since the end of last quarter.
          - me: Oh. Whose card is it?
          - they: I believe it is the company card of <cast.staff.first>.
          - me: I'll fix the refund step and let you tell him.
      - channel: <team>
        lines:
          - who: <cast.staff>
            says: Who has been spending a unit a day on my card.
          - me: The health check. It's refunded now, all of it, and it has its own card.
          - who: <cast.staff>
            says: I assumed it was parking.
          - who: <cast.qa>
            says: Why didn't the health check fail when the refund failed?
          - me: It logged a warning and reported healthy.
          - who: <cast.qa>
            says: So what does it check?
          - me: The charge and the refund, as of today. It fails if either does.
  - episodes:
      - mail: Your API is slow
        who: <cast.tickets>
        thread:
          - they: >-
              Seeing 2+ seconds on every call since our release. Nothing changed on our side that would affect this.
              Need it looked at now.
          - me: >-
              Our side of your requests is taking 180 ms, as usual. What has changed is that each one arrives on a new
              connection, from an address on another continent. Before your release they were reused and came from
              nearby. Graph attached. Did part of your checkout move?
          - they: Someone deployed to the wrong region. Ignore.
      - dm: <cast.support>
        lines:
          - they: He's given that ticket one star.
          - me: It was his own deploy.
          - they: I know. The comment says "resolved it ourselves".
          - me: Does that go on your figures?
          - they: It does. I'm fine. I'm going to have a biscuit.
          - me: I'll put connection reuse on the merchant dashboard so that he can see it for himself next time.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.boss>
            says: Reminder that self-reviews are due. A paragraph or two is plenty!
          - who: <cast.staff>
            says: Same as last year.
          - who: <cast.boss>
            says: You do have to paste it in, though
          - who: <cast.junior>
            says: Is it bad if mine is four pages?
          - me: Send it to me and I'll tell you which bits are the achievements. You'll have left them out.
      - note: Self-review, rough
        text: |-
          Things that didn't break: hard to write about. Get uptime from <cast.sre.first>.
          Reviewed 310 pull requests. Wrote fewer than last year, and mind that more than I expected.
          <cast.junior.first> ships by himself now.
          To improve: I answer questions that were put to other people.
  - episodes:
      - dm: <cast.qa>
        lines:
          - they: What's the largest amount we accept?
          - me: There's no limit in the API. The bank's field is twelve digits.
          - they: And if I send thirteen?
          - me: It should be rejected.
          - they: Would you like to know what happens?
          - me: Go on.
          - they: It drops the first digit and approves it. Sandbox only so far
          - me: Please don't try it anywhere else. Fixing.
      - mail: Maximum transaction amount
        who: <cast.bank>
        thread:
          - me: >-
              We've found that your test system accepts an amount which is too long for the field, discards the leading
              digit and approves the remainder. We now reject these ourselves, but you may want to check whether your
              live system does the same. Trace attached.
          - they: >-
              Thank you for bringing this to our attention. The specification states that the field shall not exceed
              twelve digits, and the behaviour on receipt of thirteen is undefined. I have nevertheless referred your
              trace to our platform team, who may contact you directly. Kindly supply a telephone number.
  - episodes:
      - mail: Hundreds of tiny donations
        who: <cast.charity>
        thread:
          - they: >-
              We've had over six hundred donations of 1.00 since I last looked, which at first I thought was a school
              project. But most have failed, and the names are things like "Jjj Kkk". I've started on the thank-you
              letters for the ones that went through, but there are no addresses. Is this something we should be pleased
              about?
          - me: >-
              I'm afraid not. Someone is using your page to test stolen cards. You haven't been broken into, and your
              supporters' details are safe. I've switched on a check that should stop it, refunded the 71 that succeeded
              and removed our fees for all of them. No letters needed.
          - they: Oh, how horrid. Thank you for being so quick.
      - meeting: Card testing on small merchants
        who: [<cast.sec>, <cast.support>, <cast.mid>]
        place: Video call
        notes: >-
          Third charity this month. They're chosen because their pages take any amount and need no login.

          The protection exists but is off by default, and is called "velocity controls", under Advanced.

          Turning it on for everyone with a donation page. <cast.mid.first> checked a year of data and it would have
          blocked four real gifts, all from one sponsored swim.

          <cast.sec.first> wants the owners of the 71 cards told. Only their banks can do that, so we'll report them.

          <cast.support.first> will rename the setting.
  - episodes:
      - channel: <room>
        lines:
          - me: <project> change is at 5% of traffic. Errors flat, latency flat.
          - who: <cast.sre>
            says: memory is creeping on the canary. 30mb an hour
          - me: Could be the cache warming up.
          - who: <cast.sre>
            says: could be
          - me: I'll leave it at 5 and look again later.
      - channel: <room>
        soon: y
        lines:
          - me: >-
              It wasn't the cache. I put the payment id in a metric label, so it was keeping a counter for every
              payment.
          - who: <cast.sre>
            says: classic
          - me: Rolled back, fixed, at 5% again.
          - who: <cast.sre>
            says: flat. go to 25 when you like
  - episodes:
      - dm: <cast.boss>
        lines:
          - they: quick one, would you ever want to manage? No vacancy, I'm just meant to ask
          - me: I've got two reports and I lie awake about both.
          - they: That's not a no
          - me: >-
              I had one afternoon last week with no meetings and wrote a parser, and it was the happiest I've been in
              months.
          - they: OK, I'll put "not at this time" and we can look at it again at your next review
      - mail: Notes from our career chat
        who: <cast.boss>
        thread:
          - they: >-
              Writing this down so that it's somewhere other than my head. You'd like to stay technical, you'd like one
              day a week without meetings, and you're not sure what the next level is for, apart from being
              <cast.staff.first>. I said I'd find out, and I've now read the framework, which says "sets direction
              across teams" and not much else.


              I think you do a fair bit of that already, but mostly in private messages where nobody sees it. Would you
              consider writing more of it down in public? I know that it feels like showing off. I can't make a case out
              of things that I only hear about by accident.
          - me: That's accurate. I'll try. Can I start with the meeting-free day and see if the writing follows?
  - episodes:
      - mail: Scheduled maintenance
        who: <cast.fraud>
        thread:
          - they: >-
              Heads up that scoring will be unavailable for up to 20 minutes during our database upgrade <soon.on>.
              Calls will time out. Most customers just let payments through for the duration. No action needed.
          - me: >-
              When your calls time out we wait eight seconds each, so that would take us down too. Could you return an
              error straight away instead?
          - they: Will ask. Probably not.
      - todo: Put a circuit breaker on the fraud call
        text: >-
          Open after ten timeouts. Let small payments through and hold large ones for review. Agree the cut-off with
          <cast.sec.first>.
      - channel: <team>
        later: y
        lines:
          - who: <cast.sre>
            says: fraud vendor maintenance is over. breaker opened after 6s, closed by itself 17 min later
          - me: 2,140 small payments went through unscored, 31 large ones held.
          - who: <cast.support>
            says: I've been through the 31. Thirty were fine and one was a man buying twelve identical watches.
          - who: <cast.sec>
            says: Please rescore the 2,140 now that they are back.
          - me: Running. Four look bad so far, I'll send them to <cast.support.first>.
  - episodes:
      - dm: <cast.mid>
        lines:
          - they: can you look at my <project> pr, its been 2 days
          - me: Sorry. Looking now.
          - me: Why the sleep on line 88?
          - they: it fails without it
          - me: Do you know why?
          - they: no and i was hoping you wouldnt see it
          - me: You publish the event before the transaction commits. Use the outbox.
          - they: ok. will push a fix after lunch, can you look again then
      - page: Publishing events from a transaction
        text: >-
          Don't send to the queue from inside a database transaction. The consumer can receive the event before the
          commit, look for the row and find nothing. If the transaction then rolls back, you have announced a payment
          that never happened.


          Write the event to the outbox table in the same transaction. The relay sends it after the commit, at least
          once, so consumers must cope with repeats.


          If adding a sleep makes your test pass, it is very probably this. <cast.mid.first> found three more by
          searching the code for the word.
  - episodes:
      - page: Things we believe about money
        text: >-
          Amounts are whole numbers in the smallest unit, with a currency beside them. Never a float, even in a test or
          a chart.


          Not every currency has two decimal places. Ask the currency table.


          Ledger entries are never changed or deleted. A mistake is corrected by another entry that points at the first.


          A timeout from the bank means that we don't know. It doesn't mean declined.


          A refund can arrive after a dispute, and a dispute after a refund. Both have happened in the same second.
      - channel: <team>
        lines:
          - me: I've put up a page of things we believe about money. Additions welcome, if they've actually bitten us.
          - who: <cast.recon>
            says: "May I propose: the bank's day, the merchant's day and our day are three different days."
          - who: <cast.support>
            says: The name on the statement is the only thing that the customer remembers.
          - who: <cast.mid>
            says: currencies get discontinued. ask me how i know
          - who: <cast.staff>
            says: Negative zero.
          - who: <cast.junior>
            says: What happened with negative zero?
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.support>
            says: >-
              A merchant is asking why their statement text shows as one long word that stops halfway. Their customers
              think it is fraud and are ringing up.
          - me: We strip spaces when it's over 22 characters. What's the full name?
          - who: <cast.support>
            says: I'll send it privately. Can they choose their own short one?
          - me: There's a field for it, but it isn't in the dashboard. I'll set it by hand.
          - who: <cast.pm>
            says: Adding to the backlog!
      - mail: Name shown on members' statements
        who: <cast.gyms>
        thread:
          - they: >-
              It has come to my notice that our collections appear on members' bank statements under the name of our
              holding company, which none of them has heard of. I am told that this accounts for some forty disputed
              payments a month, each of which costs us a fee. Your colleague <cast.support.first> believes that it can
              be altered but that only an engineer can do it. I find that surprising, but should be obliged if you
              would.
          - me: >-
              Done: it now shows the name over your doors and a phone number. Some banks take a few days to pick it up,
              and a few will go on showing whatever they like. I find it surprising too, and I'm using your letter to
              get it into the dashboard.
  - episodes:
      - mail: Settlement file resent
        who: <cast.bank>
        thread:
          - they: >-
              Owing to an operational matter, the most recent settlement file was transmitted twice, under different
              names. The second is identical to the first except for 14 records, which have been corrected. Please
              disregard the first, unless you have already processed it, in which case please disregard the second and
              apply the corrections manually. We are not able to indicate which records they are.
          - me: >-
              We'd processed the first. I've compared them and found 16 differences, listed in the attachment. Can you
              confirm the other two?
          - they: Sixteen is correct.
      - dm: <cast.recon>
        soon: y
        lines:
          - me: 16 corrections from the bank are in the ledger, each linked to its original.
          - they: Thank you. I had found fifteen and was becoming uneasy.
          - me: The last one is a currency code. Same amount.
          - they: Ah. Very good.
  - episodes:
      - meeting: Restore drill
        who: [<cast.sre>, <cast.junior>]
        place: Video call
        notes: |-
          <cast.junior.first> drove, from the runbook alone, with us on mute.
          Backup restored in 52 minutes against a target of 60. Row counts and ledger totals match.
          Lost 15 minutes because step 6 links to a page in the wiki that we stopped using.
          The decryption step needs a tool which is only on <cast.sre.first>'s laptop. That would have been fatal.
          Repeat next quarter with someone else.
      - todo: Take the restore tool off one laptop
        text: >-
          Build it in the pipeline and keep a copy with the backups, in the other account. Fix the link in step 6. Print
          the runbook, since the wiki may be down as well.
  - episodes:
      - dm: <cast.staff>
        lines:
          - they: Read your <project> design.
          - me: And?
          - they: Section 4 is unnecessary.
          - me: That's the part that lets us add other providers later.
          - they: Are there other providers.
          - me: There might be.
          - they: I built that in once. Six years. Still one provider.
          - me: I'll move it to an appendix.
      - note: <project> design, after comments
        text: >-
          Cut section 4. It's now five pages from eight.

          <cast.qa.first> asked what happens if the rollback is itself rolled back. I don't know yet.

          <cast.sec.first> wants the retention period stated.

          Nobody commented on the part that I'm really unsure about, which is the backfill. Either it's fine or they
          stopped reading before it. Move it to the top and say that I'm unsure.
  - episodes:
      - channel: <team>
        lines:
          - me: I've dropped off the call three times, sorry. My connection is terrible.
          - who: <cast.qa>
            says: Was that your cat?
          - me: That was <my.cat.name> on the router, which may be related.
          - who: <cast.boss>
            says: We got as far as "the real problem is" and then you froze
          - me: I'll write it up.
      - page: The real problem, as I was saying
        soon: y
        text: >-
          We have three services that each believe they decide whether a payment can be refunded. They agree about 99.9%
          of the time. The rest arrives in <cast.support.first>'s queue as a button that is shown and then doesn't work.


          I'd like the ledger to be the only one that decides, and the other two to ask it. That's about two weeks' work
          and adds one call to the dashboard's payment page. There's nothing to show a merchant at the end of it, apart
          from thirty fewer tickets a month. Comments welcome, especially from anyone who knows why the second copy was
          made.
  - episodes:
      - mail: Docs and API disagree
        who: <cast.market>
        thread:
          - they: >-
              Small one. Your reference says that the list endpoint returns at most 100 items and that asking for more
              is an error. In fact, asking for 500 returns 500. We've been relying on that for a year without noticing.
              Which is right? I'd sooner change now than find out during a release.
          - me: >-
              The docs are right and the check is missing. Several merchants rely on it, so I'm changing the docs to say
              500 and enforcing that. You don't need to do anything. It will be in the next changelog.
      - todo: Check the reference against what the API really does
        text: >-
          Generate requests from the published schema, just over each limit, and run them against the sandbox. Start
          with the list endpoints. Tell <cast.market.first> what else turns up, as she will find it anyway.
  - episodes:
      - dm: <cast.junior>
        lines:
          - they: I'm shadowing on call and I keep waking up to check my phone. Does that stop?
          - me: Mostly. It will wake you, I promise, it's a horrible noise.
          - they: What if it goes and I don't know what to do?
          - me: Acknowledge, see if payments are going through, and call me. That's a complete and correct response.
          - they: Even at 3am?
          - me: I'd be annoyed if you didn't.
      - dm: <cast.junior>
        lines:
          - they: >-
              It went off! Payout file late. I acknowledged it and looked at the runbook and it said wait 15 minutes, so
              I waited, and it came
          - me: That's the job.
          - they: I didn't call you. Was that wrong?
          - me: No. Did you get back to sleep?
          - they: No, I was too pleased
          - me: Start late, then. That's a rule for everybody, it isn't a favour.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.pm>
            says: Could we get a rough number of merchants who'd use the next bit of <project>? Just ballpark
          - me: 1,260 have called a related endpoint in the last 90 days.
          - who: <cast.pm>
            says: Perfect!!
          - me: That includes test accounts and anyone who did it once by accident. Real and regular, 85.
          - who: <cast.pm>
            says: I've already pasted the first one
          - me: Can you swap it before it goes round? I'll send you the query.
      - mail: Corrected <project> numbers, and a favour
        who: <cast.pm>
        thread:
          - they: >-
              I've sent round the corrected slide with 85 on it and it went fine, actually! Someone asked who the 85
              are, and it turns out that they're about 40% of our volume, which is a much better story than the one I
              had.


              So now I'm wondering if I could just have a little dashboard where I can look these things up myself
              without bothering you? Just merchants by endpoint by week, with the fake ones taken out. And maybe by
              country. And size. It would save you loads of time in the long run!
          - me: >-
              I've saved the query with a date picker and the test accounts filtered out. Link attached. It runs on the
              replica, so you can't hurt anything. If you still want country and size in a month, ask me again.
home_sagas:
  - firm: <Crux|Overhang|Gritstone> Climbing
    learn:
      key: climbing
      value: passed the lead climbing test at <saga.firm> on the second try
    episodes:
      - chat: <cast.climb>
        lines:
          - they: how many steps did you do this week
          - me: I'd rather not say.
          - they: you told me you hadnt been outside since the last time i saw you
          - me: I took the bins out.
          - they: im signing us up for the lead course. i need someone who can belay me on the big wall
          - me: That's the one where you fall further?
          - they: thats the one
      - mail: Lead course for two
        who: <outsider>
        thread:
          - me: >-
              My friend and I would like to do the lead course. She's much better than I am. I've been top-roping for
              about two years and am fine with heights as long as nothing surprising happens. Is that enough?
          - they: >-
              That's plenty. The course is one long session and then an assessment on another day, 95 each for both. We
              cover clipping, rope management, giving a soft catch and taking falls. You do have to take a real fall
              from above the clip to pass, and I mention that now because it's the part that people put off. Bring your
              own harness if it's under ten years old. If there's a big weight difference between you, tell the
              instructor at the start.
      - paid: <saga.firm>
        costs: 95
        category: leisure
        text: Lead course and assessment
      - event: Lead course and assessment with <cast.climb.first>
        place: <saga.firm>
      - chat: <cast.climb>
        lines:
          - they: you ok? you left fast
          - me: I was up there for six minutes. A child asked if I was stuck.
          - they: your belaying was perfect, he said so
          - me: I know the rope holds two tonnes. I'd read the standard. My hand just wouldn't open.
          - they: loads of people fail the fall
          - me: Did you?
          - they: no but i have no imagination
          - they: we'll do tiny ones. knee height. as many as it takes
      - note: Falls so far
        text: >-
          Clip at chest: 10, fine.

          Clip at waist: 12, fine after the first three.

          Clip at knee: 4, swore.

          Breathing out first helps. Counting down makes it worse. Looking at <cast.climb.first> helps, looking at the
          knot does not.
      - event: Lead assessment, second go
        later: y
        place: <saga.firm>
        costs: 15
        category: leisure
      - group: <family>
        lines:
          - me: Passed my lead climbing test. Had to fall about three metres on purpose.
          - who: <cast.sis>
            says: Why would you tell us that
          - who: <cast.dad>
            says: Well done. Who inspects the ropes? Dad
          - me: They do, weekly. There's a logbook.
          - who: <cast.dad>
            says: Good. Dad
      - chat: <cast.climb>
        lines:
          - they: so now you can lead
          - me: I can lead the easiest route in the building.
          - they: theres a group goes on weekday evenings. six or seven people, they get food after
          - me: I've already got a climbing partner.
          - they: you need more than one person. what if i get flu
          - me: I'd wait.
          - they: ive added you to the chat. no pressure, they post when theyre going
  - firm: <Brightframe|Keepsake> Transfers
    learn:
      key: family archive
      value: had the family's old tapes digitised by <saga.firm> and keeps the copies
    episodes:
      - group: <family>
        lines:
          - who: <cast.dad>
            says: >-
              Clearing the loft. There are 19 camcorder tapes and nothing to play them on. Shall I throw them out? Dad
          - who: <cast.sis>
            says: "NO"
          - who: <cast.sis>
            says: Mum's on those
          - me: Don't touch them. I'll sort it. It's only a cable and some software.
          - who: <cast.sis>
            says: You said that about the photos and that was four years ago
      - paid: <my.shop>
        costs: 74
        category: shopping
        text: Second-hand camcorder and capture cable
      - chat: <cast.sis>
        lines:
          - me: It's eaten one.
          - they: Which
          - me: The label says "Beach, and new kitchen".
          - they: You tested it on a REAL one?
          - me: They're all real ones.
          - they: Take them to someone who does this for a living. I'll go halves. I'm not discussing it
      - mail: Nineteen tapes, one damaged
        who: <outsider>
        thread:
          - me: >-
              I have 19 small camcorder tapes, about thirty years old, kept in a loft. One was chewed by a machine that
              I shouldn't have trusted, and about an arm's length is creased. They have the only recordings of my
              mother's voice. Can you help, and can I have the uncompressed files?
          - they: >-
              We can. It's 12 a tape, and I'll splice the damaged one for nothing. You will lose whatever was on the
              creased part, probably about a minute. Two of the sort you describe usually have a little mould, which we
              clean by hand. Bring a drive if you want the full files, as they're large. We don't watch them beyond
              checking the levels. People often find it easier to see them with somebody else the first time.
      - paid: <saga.firm>
        costs: 228
        category: family
        text: Transfer of 19 tapes
      - chat: <cast.sis>
        later: y
        lines:
          - me: Files are back. I meant to check one and I've been sitting here for three hours.
          - they: Is she in them much
          - me: Hardly. She's holding the camera. But she talks the whole time.
          - me: She tells Dad he's doing the barbecue wrong for thirteen minutes.
          - they: Oh god
          - they: Don't send it, I've got patients. Save it for when we're at his
      - event: Watching the tapes at Dad's
        place: Dad's house
      - chat: <cast.dad>
        lines:
          - they: >-
              Thank you for the memory stick. I have found how to make it go on the television. I had forgotten that she
              whistled. Dad
          - me: So had I. Sorry about the missing bit of the kitchen.
          - they: Never mind that. Could you do a second stick for your aunt? No hurry. Dad
      - note: "Tapes: where the copies are"
        text: >-
          Full files: my drive, a second drive at <cast.sis.first>'s, and the online backup. Checked that one restores.

          Small versions on Dad's stick, named by year and what happens.

          Originals back with Dad, in the wardrobe and not the loft.

          Tape 12, about 40 minutes in: she puts the camera down on the wall and forgets it, and walks into the picture.
          It's the only time. Two minutes, hanging out washing.

          Do the photos next. Really.
  - firm: <Fixit|Second Life> Repair Cafe
    learn:
      key: volunteering
      value: mends lamps and small electricals at <saga.firm>
    episodes:
      - chat: <cast.games>
        lines:
          - they: >-
              Odd request. The repair cafe where I do the tea has lost its electrical person, and I said I knew somebody
              in computers. I do realise that those aren't the same thing.
          - me: They really aren't. Dad taught me to solder when I was nine, that's about it.
          - they: That puts you well ahead of the field.
          - me: Would I have to talk to people?
          - they: Only about their toasters.
      - mail: Volunteering
        who: <outsider>
        thread:
          - they: >-
              <cast.games.first> tells me you might join us, which is wonderful. We run from the church hall and see
              about forty items a session. You'd be beside our retired lift engineer, who tests everything for safety
              before it leaves. We don't touch microwaves. The owner has to sit with you while you work, as the idea is
              that they learn something, though in practice they mostly tell you about their operations. Please bring
              any small screwdrivers that you're fond of and put your name on them.
          - me: I'll come once and see if I'm any use.
      - event: First shift at the repair cafe
        place: <saga.firm>
      - chat: <cast.dad>
        lines:
          - me: Did two lamps and a kettle. Beaten by a radio. It hums, and gets louder as it warms up.
          - they: Smoothing capacitor. Look for one with a domed top. Discharge it first. What make? Dad
          - me: No name, wooden case. It was her husband's.
          - they: Send me a photograph of the underside. Dad
          - they: A better photograph. Dad
      - paid: <my.shop>
        costs: 31.5
        category: leisure
        text: Capacitors, solder and a desoldering pump
      - chat: <cast.dad>
        lines:
          - they: >-
              I have drawn out the circuit from your pictures. It took two evenings. There are three to replace, not
              one. Dad
          - me: You didn't have to do that.
          - they: I enjoyed it. Dad
          - me: Do you want to come along next time?
          - they: I would only be in the way. What time does it start? Dad
      - event: Repair cafe, with Dad
        later: y
        place: <saga.firm>
      - chat: <cast.sis>
        lines:
          - they: Dad's just talked to me for 40 minutes. About a radio
          - me: It works. He didn't let me touch it.
          - me: Then he and the lift man argued about fuses until they stacked the chairs.
          - they: Is he going back?
          - me: He's labelled his screwdrivers.
      - mail: Thank you both
        later: y
        who: <outsider>
        thread:
          - they: >-
              I wanted to pass on that the lady with the radio came back, with nothing to mend, just to say that she has
              it on every morning. Our electrical table has gone from fixing about four things in ten to seven, and
              there's now a queue for your father specifically.


              One small matter. He has been turning some items away as "not worth the solder", which may well be true,
              but we do try to put it more gently. Could you have a word? And are you both free for the next session?
          - me: >-
              We'll both be there, and I'll have a word with him beforehand. Could we have a second extension lead for
              our table? We were taking turns last time.
  - firm: Home
    learn:
      key: side projects
      value: turned down a share in a friend's start-up after building its prototype
    episodes:
      - chat: <cast.old>
        lines:
          - they: ok hear me out
          - they: splitting bills but for people who share a boat
          - they: or a horse. anything with a vet or a mooring
          - they: I just need someone who understands ledgers for ONE weekend
          - me: What happened to the sandwich subscription?
          - they: the market wasnt ready
          - me: One weekend. And it doesn't touch real money, I'd have to clear that with work.
      - event: Building the prototype with <cast.old.first>
        place: <cast.old.first>'s kitchen
      - chat: <cast.old>
        lines:
          - they: showed it to a sailing club
          - they: they LOVED it
          - they: small thing, can it do thirds
          - me: It does thirds.
          - they: and reminders and receipts and an app
          - me: That's not a weekend.
          - they: 15% of the company
          - they: "20"
      - mail: Roadmap!!! (rough)
        who: <cast.old>
        thread:
          - they: >-
              Couldn't sleep so I wrote it all down. Phase one is what you've done plus logins, reminders, receipts and
              the app. Phase two is holiday cottages. Phase three we hold the money ourselves, which is where you really
              come in, I assume there's a licence or something but you'll know.


              I've not put dates except for phase one, which I've told the sailing club is next month. No pressure at
              all. I just haven't felt like this about anything since we were at the old place and used to stay late for
              fun. You were different at my kitchen table, you know. You were humming.
          - me: >-
              I did enjoy it. But holding people's money is about two years and a compliance officer, and I couldn't
              touch that part while I'm in my job. Please un-tell the sailing club. I need a few days to think about the
              rest.
      - note: The boat thing, for and against
        text: >-
          For: I enjoyed it more than anything at work this year. No reviews, no tickets. I like him.

          Against: four more evenings gone already. He hasn't charged anybody anything. The fun part is finished and the
          rest is password resets.

          I'd be on call for it, alone, for ever.

          Missed games night twice.

          I think I've known since the second evening.
      - chat: <cast.old>
        lines:
          - me: I'm going to say no. The code's yours, I've written up how to run it, and I'll answer questions.
          - they: is it the percentage
          - me: No. I don't want a second job.
          - they: you could have said before I put you on the slides
          - me: I didn't know I was on the slides.
          - they: right
          - they: ok
      - chat: <cast.games>
        lines:
          - me: Has <cast.old.first> said anything to you? He's not answering.
          - they: >-
              He said that you were risk-averse, and then he ate most of a cheese. I think he's more embarrassed than
              cross. He'd told his parents about you.
          - me: Should I do anything?
          - they: I'd leave it a bit. I'll seat you on the same team at something.
      - chat: <cast.old>
        later: y
        lines:
          - they: how do I restart it
          - me: Page one of the notes, second command.
          - they: thanks
          - they: the sailing club went back to their spreadsheet btw
          - me: I'm sorry.
          - they: got a man with alpacas interested
      - note: What to do with free evenings
        text: >-
          The thing I liked was making something small for a person who was in the room. I don't need a company for
          that.

          Ideas: a score sheet for <cast.games.first>. Something to read Dad's meter. The photos.

          Rules: finished in two sittings, no logins, no users I haven't had dinner with.

          Have dinner with <cast.old.first> and don't mention boats.
  - firm: <Threadline|Nimbus> Broadband
    learn:
      key: home network
      value: got a line fault fixed by <saga.firm> after logging every drop
    episodes:
      - note: Connection drops
        text: |-
          Sixteen in five days, each 2 to 4 minutes.
          Not the wifi: happens on a cable too. Not <my.cat.name>: happens when shut out of the room.
          Wrote a script to log the line stats every ten seconds.
          Noise margin collapses just before each one.
      - mail: Repeated loss of connection
        who: <outsider>
        thread:
          - me: >-
              My line drops about twice a day and I work from home. I've tried a different router and cable, at the main
              socket. The attached log shows the signal degrading before each drop, which suggests a fault outside.
              Could you send an engineer?
          - they: >-
              Thanks for getting in touch, and I'm sorry to hear you're having trouble with your wifi! I've run a test
              and your line is showing as healthy at the moment. Many issues can be fixed by turning the router off for
              thirty seconds and moving it away from fish tanks and mirrors. For security reasons we can't open
              attachments. Please monitor it for 72 hours and let us know how you get on.
      - chat: <cast.dad>
        lines:
          - me: Professional question. Line drops twice a day, tests fine in between.
          - they: Overhead or underground? Dad
          - me: Overhead, from a pole out the back.
          - they: Is there a tree? Compare your times with the wind. Dad
          - me: Dad, it matches. Nearly every one.
          - they: >-
              Rubbed through. Say "intermittent high resistance on the drop wire" and nothing else. Do not mention
              computers. Dad
      - paid: <my.shop>
        costs: 39
        category: office
        text: Mobile data stick, as a backup
      - mail: Intermittent high resistance on the drop wire
        later: y
        who: <outsider>
        thread:
          - me: I have an intermittent high resistance fault on the drop wire. It passes through a tree.
          - they: >-
              Thank you. This has been passed to our network team, and an engineer attended the pole without needing
              access to your home. The notes say that the cable was worn to the copper over about 20 cm and has been
              replaced and rerouted. We've credited your account with one week's service, which will come off your next
              automatic payment.
      - chat: <cast.dad>
        lines:
          - me: No drops since. It was the tree.
          - they: It is generally the tree. Did he use a proper clamp? Dad
          - me: I can't tell from here.
          - they: I will bring the binoculars. Dad
      - chat: <cast.sis>
        lines:
          - they: Why is Dad telling everyone he fixed your internet
          - me: He did, more or less.
          - they: You've got a degree in it
          - me: Mine stops at the wall. I had nine days of graphs and he asked if there was a tree.
          - they: He's been in a good mood all week. Can you break something else
          - me: I'll ask him to look at the doorbell. Are you going over this month?
  - firm: <Meeple|Tabletop> Corner
    learn:
      key: board games
      value: is teaching their sister's twins to design a board game
    episodes:
      - chat: <cast.sis>
        lines:
          - they: The twins want to "learn coding" and I've said you'll do it
          - me: When did I agree?
          - they: It's instead of a birthday present. You forgot the last one
          - me: They're nine. What do they want to make?
          - they: A game where you're a dentist but evil
          - me: I wonder where that came from.
      - event: Coding lesson with the twins
        place: <cast.sis.first>'s house
      - chat: <cast.games>
        lines:
          - me: >-
              Tried to teach two nine-year-olds to program. Forty minutes went on installing things and then one of them
              cried.
          - they: What did they enjoy?
          - me: Arguing about the rules. They filled three pages while I fixed the laptop.
          - they: >-
              Then they want to design a game, and the computer is in the way. Get blank cards and some cubes. I have a
              short talk on this, which I can give you now or in person.
          - me: In person.
      - paid: <saga.firm>
        costs: 26
        category: gifts
        text: Blank cards, dice and wooden cubes
      - note: Evil Dentist, rules so far
        text: |-
          Each patient has 6 teeth. Take teeth for gold, but if a patient screams, the inspector moves one space.
          Whoever goes first always wins. They haven't noticed. Let them find it.
          The card "Win The Game" has been negotiated down to one copy.
          They want a rule for everything that happened once. I know the feeling.
      - event: Playtest of the twins' game
        later: y
        place: <cast.games.first>'s flat
      - group: <family>
        lines:
          - who: <cast.sis>
            says: They haven't stopped talking about the man with all the games
          - me: He gave them two pages of written feedback. They've rejected all of it.
          - who: <cast.sis>
            says: This is not coding, by the way
          - me: They found a bug, worked out why and changed one rule at a time.
          - who: <cast.dad>
            says: I have been told I am to be the inspector. Dad
      - chat: <cast.sis>
        lines:
          - they: They've asked if it can go on a computer now so their friend can play
          - me: Really? They asked?
          - they: Don't get excited. Install everything BEFORE you come
          - me: I'll bring it ready. We'll only do the dice.
          - they: And they want to know if you'll come to the school thing where people talk about jobs
          - me: What would I say that I do?
          - they: Just what you do all day. Ten minutes. I'll send you the teacher's email
      - note: Jobs talk for the twins' class
        text: >-
          Ten minutes. No slides, no laptop.

          One child is the shop, one is the bank, one carries the note between them. Then the one with the note falls
          over. Did the shop get paid? How would you find out?

          That is the whole job.

          Expect: how much do you earn, have you made any games, can you hack.

          Wear proper trousers.
  - firm: <Purrfect|Whiskerworks> Feeders
    episodes:
      - paid: <saga.firm>
        costs: 69
        category: pets
        text: Automatic cat feeder
      - chat: <cast.climb>
        lines:
          - me: Bought an automatic feeder so <my.cat.name> would stop waking me at five.
          - they: did it work
          - me: <my.cat.name> has learnt that if you hit it, one biscuit comes out.
          - me: So now I'm woken at five by hitting.
          - they: put it in the bath
      - note: Feeder, modifications
        text: >-
          1. Against the wall: moved it.

          2. Books on top: sat on the books.

          3. In the bath: louder.

          4. Screwed to a board, with a baffle on the chute: quiet for two nights, then found that the power lead comes
          out and it dispenses on restart.

          5. Set the first meal for ten to five. Works. I am aware of who has won.
  - firm: Home
    episodes:
      - chat: <cast.dad>
        lines:
          - they: I have had a message that my parcel is held and I must pay 1.99. I am not expecting a parcel. Dad
          - me: It's a scam. Don't tap the link.
          - they: I have not. I rang the number to tell them their spelling was poor. Dad
          - me: Please don't do that either. Now they know that the number's live.
          - they: That would explain the other six. Dad
          - me: I'll set up the blocker next time I'm round.
      - event: Sorting out Dad's phone
        place: Dad's house
      - chat: <cast.dad>
        lines:
          - they: No nuisance messages since your visit. Also none from the chemist. Dad
          - me: Ah. I may have been too strict. Look in the folder called Filtered.
          - they: There are four from the chemist and one from you. Dad
  - firm: <Clackworks|Thock> Keyboards
    episodes:
      - mail: "Group order: production update"
        who: <outsider>
        thread:
          - they: >-
              Thank you for your patience, fourteen months in. The third colour sample has arrived and the beige is
              still slightly too green, so we have asked the factory for a fourth. We know that this is frustrating.
              Your order is paid in full and nothing further is due. We now expect to ship next quarter, and anyone who
              has moved since ordering can update their address by replying.
          - me: Address is the same. I'd forgotten about this entirely. Could you remind me what I ordered?
      - chat: <cast.games>
        lines:
          - me: I've apparently paid for a set of beige keycaps that has been fourteen months in the making.
          - they: >-
              That's nothing. I backed a game about lighthouse keeping six years ago. The designer has since married,
              divorced and found religion, and we get an update about each.
          - me: Do you think that yours will come?
          - they: Possibly next year. Do you want to bring the keyboard round when it arrives? I'd like to see it.
  - firm: Home
    episodes:
      - group: <friends>
        lines:
          - who: <cast.games>
            says: >-
              I'm proposing the big space one for next time. It's about seven hours with the teach, and I'd send a video
              beforehand.
          - who: <cast.climb>
            says: "no"
          - who: <cast.old>
            says: is that the one where I was out after 20 minutes and had to stay
          - me: I'm in if we eat first.
          - who: <cast.games>
            says: There's a shorter one about medieval wool.
          - who: <cast.climb>
            says: how short
          - who: <cast.games>
            says: Four hours.
      - event: Games at <cast.games.first>'s
        place: <cast.games.first>'s flat
      - chat: <cast.games>
        lines:
          - they: >-
              Thank you for coming. I've been going over the scores and I'm afraid that I taught the dyeing rule
              wrongly, so technically nobody won.
          - me: I came last by sixty points. I don't think it was the dyeing.
          - they: You spent the whole game building a very beautiful system that would have paid off in round nine.
          - me: How many rounds are there?
          - they: Eight. I'll send you the rule sheet, and we can try it again with the right dyeing.
  - firm: <Clearview|Northlight> Opticians
    episodes:
      - event: Eye test
        place: <saga.firm>
        costs: 45
        category: health
      - chat: <cast.sis>
        lines:
          - me: Turns out the headaches are because I need glasses.
          - they: I said that a year ago
          - me: I'd just been making the font bigger.
          - they: What size are you on
          - me: "18."
          - they: And when did you last see a dentist
          - me: Got to go.
      - paid: <saga.firm>
        later: y
        costs: 189
        category: health
        text: Glasses for screen work
      - chat: <cast.climb>
        lines:
          - me: Got the glasses. I hadn't realised how bad it had got.
          - they: are they helping with the headaches
          - me: So far. They feel odd on the stairs, but she said to give it two weeks.
          - they: mine did too. are you wearing them to climb or not
  - firm: Home
    episodes:
      - chat: <cast.climb>
        lines:
          - they: why did your lights all go red when i was round
          - me: That means the washing's finished.
          - they: and blue?
          - me: Rain, or a failed backup.
          - they: how do you just turn one on
          - me: There's a button, but it's updating.
      - note: Flat automation, to remove
        text: |-
          Hall sensor: triggered by <my.cat.name> all night.
          Bathroom light: goes off if you keep still.
          Anything that needs the internet to make a room less dark.
          Keep the washing one.
      - chat: <cast.dad>
        lines:
          - they: Your sister says you are having trouble with your lights. I have a box of ordinary switches. Dad
          - me: It isn't trouble exactly. They're just a bit over-engineered.
          - they: How many parts are there between your finger and the bulb? Dad
          - me: Seven, counting a server in another country.
          - they: I will put the box by the door. Dad
  - firm: <Longtable|Commons> Workspace
    episodes:
      - paid: <saga.firm>
        costs: 22
        category: office
        text: Day pass
      - chat: <cast.old>
        lines:
          - me: Tried a co-working place, to see some humans.
          - they: and
          - me: Spent five hours of it in a phone booth the size of a wardrobe, on the same calls as usual.
          - they: did you talk to anyone
          - me: Someone asked if a chair was free. I thought it went well.
      - mail: How was your day with us?
        who: <outsider>
        thread:
          - they: >-
              Thanks for trying us out! We noticed that you spent most of your visit in Booth 2, and wanted to mention
              that there's a ninety-minute limit, which we didn't like to knock about. If you come on a day with fewer
              calls, there's a shared lunch once a week and a quiet table by the window where people mostly ignore each
              other in a friendly way. A bundle of five days is a bit cheaper than singles. Also, you left a charger.
          - me: Sorry about the booth. The quiet table sounds about my level. I'll come for the charger and see.
  - firm: Home
    episodes:
      - chat: <cast.sis>
        lines:
          - they: Dad's birthday. I'm getting him the good secateurs and booking lunch. You're doing the cake
          - me: Can I buy it?
          - they: He'll know
          - me: I've got scales accurate to a tenth of a gram, how hard can it be.
      - note: Cake, attempt 1
        text: |-
          Sank in the middle. Oven says 180, thermometer says 155.
          Changed the flour and the tin at the same time, so learnt nothing.
          Baking powder expired before I moved in.
          Edible with a spoon.
      - group: <family>
        lines:
          - who: <cast.sis>
            says: Thanks everyone for Dad's lunch. Cake was surprisingly fine
          - me: It was version four.
          - who: <cast.dad>
            says: A very level cake. Thank you all. The secateurs are too good to use. Dad
          - who: <cast.sis>
            says: USE them
          - me: Who has my cake tin? I think I left it on the side at Dad's.
  - firm: <City|Central> Library
    episodes:
      - mail: Your reservation is ready
        who: <outsider>
        thread:
          - they: >-
              The novel that you reserved is now available, and will be held at the front desk for ten days. You were
              41st in the queue. Our records show that this is the second time you have reserved this title, and that on
              the previous occasion it was returned after three renewals. If you'd find it useful, we also have it as an
              audiobook.
          - me: Thanks, I'll collect it. I got to page 60 last time and I'm feeling confident.
      - note: Reading, attempt two
        later: y
        text: |-
          Phone in the other room. Twenty pages before bed.
          Keep a list of who everyone is, as they all have three names.
          Page 60 is where the farming starts. <cast.games.first> says push through, it's only forty pages.
          Page 112: something happened!
          Looked up one word and lost an hour to the history of scythes. Phone in the OTHER ROOM.
  - firm: Home
    episodes:
      - chat: <cast.games>
        lines:
          - they: You were rather subdued the other evening. No need to answer, I only wanted to say I'd noticed.
          - me: >-
              Just tired. I got paged twice in the night, and then I realised you lot were the first people I'd seen in
              person for nine days.
          - they: >-
              That's too many days. I walk round the reservoir most weekends, very slowly, if you'd like to be bored in
              company.
          - me: I would, actually.
      - event: Walk with <cast.games.first>
        place: The reservoir
      - chat: <cast.sis>
        lines:
          - they: Dad says you went for a walk. Are you ok
          - me: Why does everyone assume that something's wrong?
          - they: Is it
          - me: A bit flat, that's all. It's been better this week.
          - they: Come to us for dinner. Any week. You don't have to be invited, you just have to say so I can buy more
          - me: Thanks. I might.
          - they: Not might. Pick one
