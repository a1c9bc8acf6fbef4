# text/trade.yaml says how the trade's vocabulary is used, and text/sagas.yaml describes the episodes.
document: [board pack, investor update, pitch deck, cash forecast, pricing proposal, launch plan, product brief,
  hiring plan, churn analysis, sales playbook, security questionnaire, onboarding guide, incident report,
  partner agreement, competitor review, customer case study, release announcement, migration plan, revenue model,
  interview summary, data processing addendum, support handbook, technical proposal, demo script, roadmap memo,
  reseller terms]
bought_service: [penetration test, trademark search, contract review, pricing study, explainer video, trade show stand,
  landing page build, interface translation, usability study, accessibility audit, database tuning, customer survey,
  contract developer, sales coaching, icon design, privacy assessment, load testing, direct mail campaign,
  product photography, code audit, help centre rewrite, market research, launch event catering, lead list research,
  podcast sponsorship, onboarding video]
equipment: [receipt printers, barcode scanners, test tablets, card readers, developer laptop, pilot shop kits,
  demo counter, exhibition displays, label printers, build server, touchscreen tills, cash drawers, design workstation,
  testing tool licences, video kit, demo kiosks, mobile routers, test phones]
metric: [trial conversion rate, customer retention rate, gross margin, activation rate, demo attendance rate,
  support satisfaction score, weekly active share, annual plan share, payment success rate, onboarding completion rate,
  sales win rate]
problem: [a printer driver that stopped working, a rejected app update, text messages blocked as spam,
  a rounding error in the tax totals, a customer import full of duplicates, a hosting bill that doubled,
  a parts catalogue with stale prices, a webhook that fires twice, an expired certificate, a pilot shop with no signal,
  a contract stuck with their lawyers, a competitor giving away a year free, a slow ticket search,
  a migration that locked the main table, a demo account full of rude test names, tablets too old to update,
  a time zone bug in the reminders, a trial that never expired, a reseller promising features we lack,
  two dashboards that disagree, a wave of failed card renewals, an undocumented supplier feed,
  a shop sharing one login among nine people, labels that fade in sunlight, a feature flag left on]
chore: [draft the investor update, update the cash forecast, ring a cancelled customer, review the sales pipeline,
  sign the option grants, read the support queue, check the payroll run, update the share register,
  prepare the board slides, answer the security questionnaire, follow up the investor introductions, try the new build,
  listen to a sales call, tidy the data room, review the hosting costs, write the release note,
  thank the referring shops, check the failed renewals, book some shop visits, read the contract markup,
  reset the demo account, cancel the unused software seats, send the receipts to the accountant,
  rank the feature requests, rehearse the pitch, reply to the job applicants, check the trial signups,
  circulate the board minutes, renew the domain names, proofread the pricing page]
occasion: [all-hands, board meeting, pipeline review, sprint demo, roadmap session, metrics review, founders catch-up,
  support round-up, incident review, quarterly planning day, morning stand-up]
pay: [{low: 3600, high: 4600, what: salary}]
housing: [{low: 1300, high: 1750}]
supplier_trades+:
  - {who: <cast.lawyer>, job: customer terms rewrite}
  - {who: <cast.lawyer>, job: trademark filing}
  - {who: <cast.lawyer>, job: option scheme update}
  - {who: <cast.lawyer>, job: reseller contract review}
  - {who: <cast.payments>, job: card reader certification}
  - {who: <cast.payments>, job: merchant account migration}
  - {who: <cast.payments>, job: fraud rules set-up}
  - {who: <cast.payments>, job: payout report build}
  - {who: <cast.books>, job: tax credit claim}
  - {who: <cast.books>, job: annual accounts preparation}
  - {who: <cast.books>, job: share valuation}
  - {who: <cast.books>, job: sales tax review}
  - {who: <cast.security>, job: penetration test}
  - {who: <cast.security>, job: cloud access review}
  - {who: <cast.security>, job: mobile app audit}
  - {who: <cast.security>, job: backup recovery drill}
work_sagas:
  - firm: <Halyard|Northlight|Tessellate> Ventures
    episodes:
      - mail: Runway
        who: <cast.money>
        thread:
          - they: >-
              I have closed the month and rebuilt the forecast on what we have actually collected, leaving out the
              pipeline. We have cash for nine months and one week. The last board pack said twelve.


              The difference is made up of hosting, two annual customers who moved to monthly, and a tax refund that I
              had counted and now think will arrive late. None of it is dramatic. A raise takes about six months,
              however, so I do not think that we can treat it as next year's problem. The workbook is in the finance
              folder, and the tab to look at is the one called Plain.
          - me: >-
              I've read it twice hoping to find a mistake. Thank you for not softening it. I'll tell <cast.chair.first>
              myself. Could you make a version in which we raise nothing at all, so that I know what that looks like?
      - dm: <cast.chair>
        soon: y
        lines:
          - me: Runway is nine months, not twelve. Details in your inbox. I think we need to go out now.
          - they: Saw it. Growth is 4% a month. That's a hard raise.
          - me: Churn's under 2. Shops don't leave.
          - they: Investors don't get excited about shops not leaving.
          - they: I'll make five intros. Fix slide 3, nobody believes the market size.
      - note: Investor meetings so far
        later: y
        text: >-
          14 first meetings, 3 second.

          Passed, market too small: 6. Passed, "too early": 2. Passed, "too late": 1. No reply: 4.

          <saga.firm> still in. Their partner's mother ran a shoe repair kiosk and he didn't need the problem explained.

          What lands: the photo of the paper tickets, and the retention chart. What doesn't: anything with the word
          platform.

          I've stopped sleeping properly. Not telling the team every no.
      - mail: Following our partners' meeting
        later: y
        who: <outsider>
        thread:
          - they: >-
              I'm writing for <saga.firm>, and I wanted to do it properly since you gave us so much of your time. We
              have decided not to go ahead. Your customer calls were the best we've heard this year, and one man offered
              to come in and tell us in person. Where we couldn't get to was the size of the outcome. At your prices you
              would need a third of all the repair shops in the country to return our fund, and I wasn't able to
              persuade my partners that payments would close the gap.


              I argued for it and lost. Please do keep me on your updates.
          - me: >-
              Thanks for giving me the real reason. I'm disappointed, and I think you're wrong about payments, but I
              haven't got the numbers to show it yet. You're on the list.
      - meeting: If nobody invests
        who: [<cast.cto>, <cast.money>]
        place: Back room, door shut
        notes: >-
          Went through the no-raise version. Break-even in ten months if growth holds, so two months short.

          Closing the gap: no new hires, stop paid ads, founders defer a fifth of salary if cash falls below four
          months, offer two months free for paying annually.

          <cast.cto.first> asked what the version with redundancies looks like. <cast.money.first> had it ready. Two
          people. Not doing it now.

          Ask existing investors for a small bridge. Tell the team the real number.
      - channel: <team>
        lines:
          - me: >-
              As I said at the all-hands: the raise didn't come off, we have a bit over eight months of cash, and
              there's a plan to reach break-even without anyone losing their job. Ask me anything, here or privately.
          - who: <cast.backend>
            says: What would have to happen for the plan to change?
          - me: Growth under 2% for three months running. If we get there you'll hear it from me that week.
          - who: <cast.mobile>
            says: Sorry to ask, but I'm applying for a mortgage. Will you still sign the employer letter?
          - me: Yes. Send it over.
          - who: <cast.support>
            says: Wish you'd said sooner. We all knew something was up, you kept wearing a jacket.
      - mail: Bridge
        later: y
        who: <cast.chair>
        thread:
          - they: >-
              We'll do 200 on a note, 20% discount, if the angels find another 75. I had to push for it. Don't read it
              as enthusiasm.


              Conditions: monthly cash report, and no hiring without coming back to the board. Get to break-even and you
              can raise when you like or never. Papers from our counsel shortly.
          - me: >-
              Thank you. I have 60 from the angels and one still to ring. Annual prepayments have brought in another 48,
              which is more than I expected. We accept the conditions.
  - episodes:
      - mail: Conditions for renewal
        who: <cast.chain>
        thread:
          - they: >-
              As you know, our agreement comes up for renewal shortly. The branches are broadly content. However, our
              new finance director has asked why we pay for 38 separate shops at close to list price, and I did not have
              a good answer.


              We would be prepared to sign for three years on the following basis: a reduction of 30 per cent; a stock
              transfer module built to our specification, which is attached; and an undertaking that you will not supply
              any other phone repair business with more than ten branches. I should tell you that we have had a
              demonstration from another vendor.
          - me: >-
              Thanks for setting it out so plainly. I'd like to keep you, and I'm not going to answer all three in a
              hurry. May I visit a couple of branches to see how transfers are done now? I'll come back with a proposal
              after that.
      - dm: <cast.sales>
        lines:
          - they: Three years!! We have to take this
          - me: They're 22% of revenue. Take 30 off that and build them a module, and what's left?
          - they: The logo! Every pitch I do starts with them
          - me: And the exclusivity kills the next five pitches.
          - they: Those are maybes. This is real
          - me: I know it is. Let me see the branches first.
      - note: "Branch visits: stock transfers"
        text: >-
          The spec is 41 pages. What really happens: a branch is out of a screen, posts in a staff group chat, and
          someone brings one over on the bus. Nobody records it, so the stock is wrong in both places and head office
          thinks it's theft.

          They need: see who has one, tap to request, scan out, scan in.

          Neither manager had heard of the spec. Both had seen the rival demo and said it took twelve taps to book in a
          phone.
      - meeting: What we offer the chain
        who: [<cast.sales>, <cast.cto>, <cast.money>, <cast.support>]
        place: Big table
        notes: >-
          Transfers: <cast.cto.first> reckons five weeks for the simple version, and anyone with two shops would use it.
          The 41 pages would take most of a year.

          Price: 12% off for two years, paid annually. <cast.money.first> says that below 18% off they cost us more in
          support than they're worth.

          Exclusivity: no.

          <cast.sales.first> wants it minuted that he thinks we'll lose them. Minuted.

          If we do, we lose about three months of runway.
      - mail: Our proposal
        who: <cast.chain>
        thread:
          - me: >-
              Here is what we can do. We'll build transfers as your branch managers described them to me, within two
              months and at no charge, and it will be available to other customers as well. We'll take 12 per cent off
              for a two-year term paid annually. We can't offer exclusivity at any price, because it would make us too
              dependent on you to be a safe supplier.


              I've attached my notes from the branches. I think they explain most of your stock losses.
          - they: >-
              Thank you. This is some way from what was asked. I shall pass it on, but you should not assume a
              favourable reply. In the meantime, please send instructions for exporting our data.
      - dm: <cast.sales>
        later: y
        lines:
          - they: They've asked for the export. Nothing since. I've left two messages
          - me: Don't leave a third.
          - they: I'm not sleeping over this one
          - me: Me neither. Did the export go?
          - they: Same day. <cast.support.first> even tidied it up for them, I could have cried
          - me: Good. That's how I'd want to be left.
      - mail: Renewal
        later: y
        who: <cast.chain>
        thread:
          - they: >-
              We will renew for one year, not two, at 15 per cent off, for 31 branches. The seven in the north are to
              try the other system, at the finance director's wish, and we shall compare them in due course.


              Your note on stock losses was read with interest. A member of staff who had been under some suspicion has
              received an apology. Please send the paperwork to me directly.
          - me: >-
              Agreed, and the paperwork is on its way. I'm sorry to lose the seven. We'll keep their records intact in
              case they come back.
  - lost: <212|187|240>
    episodes:
      - channel: <team>
        lines:
          - who: <cast.support>
            says: Phones are going mad. Shops are saying today's tickets have vanished.
          - who: <cast.backend>
            says: >-
              Confirmed. A cleanup job ran against the live database. I have stopped it and put everything in read-only.
          - who: <cast.cto>
            says: my script. wrong connection string
          - me: Never mind whose. How much, and can we get it back?
          - who: <cast.backend>
            says: About three hours of tickets. I am checking the backups now.
          - me: Status page says exactly that, please. I'll take calls with <cast.support.first>.
          - who: <cast.support>
            says: Tell them to go to paper and not hand anything back without a name.
      - dm: <cast.backend>
        soon: y
        lines:
          - they: |-
              Where we are:
              1. The nightly backup restored correctly.
              2. The continuous backup had been failing silently for five weeks.
              3. I rebuilt most of the gap from the text message and printer logs.
              4. <saga.lost> tickets across 64 shops cannot be recovered.
          - me: So there are that many things on shelves with no owner attached.
          - they: Yes. I can give each shop the times at which they were created, and nothing else.
          - me: Do that. When did you last sleep?
          - they: I would rather finish.
      - mail: Three watches
        who: <cast.watches>
        thread:
          - they: >-
              I have in my safe three watches which were left with me on the morning of your difficulty. One is a gold
              pocket watch of considerable value. I do not know whose they are. In fifty-one years with a duplicate book
              this never once occurred, and I gave up the book on your personal assurance.


              I do not write in order to be offered a free month. I should like to know what you propose that I say to a
              person who comes in and tells me that the gold one is his.
          - me: >-
              You're right, and I'm very sorry. I did give you that assurance. Each of those customers was handed a
              printed slip, and the number on it will fall between two that we still have, so I've attached the three
              numbers that must be yours. Nobody else could know them. If anyone has lost the slip, ring me on my own
              phone. If a watch goes to the wrong person, we will pay for it.
      - meeting: "Incident review: deleted tickets"
        who: [<cast.cto>, <cast.backend>, <cast.mobile>, <cast.support>]
        place: Big table
        notes: >-
          The script could reach live data from a laptop. Four of us had that access, including me, and I haven't needed
          it for two years. Removed.

          The backup alert went to the mailbox of a contractor who has left.

          Restore drill monthly, by a different person each time.

          <cast.support.first> wants each shop mailed its own open tickets every night, so that they're never wholly
          dependent on us. Yes.

          <cast.cto.first> said very little.
      - page: What happened to your tickets
        text: >-
          For all customers. We ran a maintenance job against the wrong database and deleted about three hours of your
          work. A backup that should have covered this had stopped working, and we hadn't noticed. We recovered most of
          it, but <saga.lost> tickets are gone. If any were yours, we have rung you.


          Nobody outside the company was involved, and nothing was disclosed. We have removed the access that made it
          possible, and we now test our backups by restoring them. You will also get a list of your open jobs by mail
          each night, which you can print. This month will not be charged to any shop that lost a ticket.
      - dm: <cast.cto>
        lines:
          - they: four cancellations citing it
          - me: Five. It could have been fifty.
          - they: i've told juniors off for less
          - me: Do you want me to be angry? I can try.
          - they: might help
          - me: I was, for about an hour. Then I remembered that I cancelled the monitoring tool to save 90 a month.
          - they: didn't know that was you
      - mail: The gold watch
        later: y
        who: <cast.watches>
        thread:
          - they: >-
              All three have been claimed, each with the correct slip. The nightly list arrives and I print it. I have
              nevertheless resumed the duplicate book, and shall be running the two side by side. Please let me know
              when the first test of your backups has been carried out.
  - episodes:
      - dm: <cast.money>
        lines:
          - they: >-
              The first 140 shops still pay the launch price of 19 a month. New ones pay 59. The old ones cost us about
              24 each to serve.
          - me: I know. I told some of them it wouldn't go up.
          - they: Did you say for how long?
          - me: I may have said "ever".
          - they: In writing?
          - me: I'll look.
      - mail: Changing prices for early customers
        who: <cast.lawyer>
        thread:
          - they: >-
              Your standard terms allow a change of price on sixty days' notice, so for most of the 140 there is no
              difficulty. The twelve emails that you found are another matter. "This price is yours for as long as you
              want it" is clear, it came from the chief executive, and they signed up in reliance upon it. It is
              unlikely that any would sue over such a sum.


              My own view, for which I shall not charge, is that twelve shops at 19 is a cheap way to be someone whose
              word is good.
          - me: >-
              Agreed, the twelve stay. I'm less sure about the ones I said it to across a counter, because I can't
              remember who they were.
      - meeting: Price change for early shops
        who: [<cast.money>, <cast.support>, <cast.growth>]
        place: Big table
        notes: >-
          19 goes to 39, with ninety days' notice. Still well under list.

          <cast.money.first>'s model: we come out ahead unless more than half leave. He expects 15.

          Anyone who says that I promised gets believed, with no proof needed. <cast.money.first> thinks this will be
          abused.

          <cast.growth.first> had drafted "exciting changes to your plan". Replaced with a plain letter from me.

          <cast.support.first> wants it sent early in the week, so that it doesn't land on their busiest day.
      - mail: Your letter
        who: <cast.bikes>
        thread:
          - they: >-
              I got the letter, and the bit at the bottom saying it doesn't apply to me. That's nice but I'm in a group
              with about forty other shops and I've spent two days defending you, so you can hear it too. It isn't the
              twenty. It's that their rent's gone up and their parts have gone up and you were the one thing that
              hadn't. And it says "we've added so much", when half of them only use the tickets and never asked for the
              rest.


              The cobbler by the station does nine jobs a day. He isn't going to write to you, he'll just go back to
              raffle tickets.
          - me: >-
              Thank you. I did the sums on the average shop, and he isn't one. How many in your group would you say are
              his size? And would you mind if I rang him?
          - they: Eight or ten. Ring after four, he can't hear with the machine on.
      - channel: <team>
        lines:
          - me: >-
              Change to the price change. There'll be a small plan at 19: one user, tickets and texts, up to 200 jobs a
              month. Open to anyone.
          - who: <cast.sales>
            says: Anyone?? My trials will all pick that!
          - who: <cast.money>
            says: This was not in the model.
          - me: I know. Most of your trials are over 200 jobs. I checked this time.
          - who: <cast.backend>
            says: We have no means of enforcing a job limit. It is about a week of work.
          - who: <cast.support>
            says: Good. Who's telling the nine who already cancelled?
          - me: I am.
      - mail: "Price change: outcome"
        later: y
        who: <cast.money>
        thread:
          - they: >-
              Now that the replies are in: of the 140, 81 have accepted 39, 24 have moved to the small plan, 12 were
              exempt in writing, and 18 have gone. Five said that you had promised them in person. I had expected forty
              to say so, and withdraw my remark.


              Monthly revenue is up by 1,278. Against that, five newer shops have moved down from 59, which takes off
              200. It is about half of what I forecast, and it was worth doing.
          - me: Thanks. The cobbler is one of the 18. He was very polite about it.
  - episodes:
      - dm: <cast.cto>
        lines:
          - they: can we talk. not about the sprint
          - me: Of course. Now?
          - they: rather write it first
          - they: >-
              i haven't enjoyed a day here in about a year. i do one to ones and approve holidays and then i code from
              10 till 1 because that's the only time
          - they: i looked at a job ad. didn't apply. but i read it twice
          - me: I'm glad you told me. I hadn't seen it, and I should have. Walk round the block when you're ready?
      - note: Walk with <cast.cto.first>
        soon: y
        text: >-
          He talked for an hour, which is a record.

          Hates: managing, board meetings, being asked for dates. Finding out from sales calls what I've promised.

          Still likes: the hard problems, and the shops.

          He said that it's been my company for a while and he just has shares in it. That hurt, and I argued, which was
          the wrong thing to do.

          Last time we had a meal without a laptop: neither of us could remember.

          He isn't leaving yet. He said "yet".
      - dm: <cast.chair>
        lines:
          - me: "In confidence: <cast.cto.first> is close to burning out. I'm working on it, but you should know."
          - they: How much is vested?
          - me: That's your first question?
          - they: It's my job to ask it. Second question is what only he knows.
          - me: Billing, and the sync engine.
          - they: Fix that either way. And get a coach. I've seen this end more companies than competitors have.
      - meeting: "Founders: who does what"
        who: [<cast.cto>]
        place: The noodle place
        notes: >-
          He keeps the title and the architecture, and gets three clear days a week to build.

          I take the engineers' one-to-ones for a quarter. We ask <cast.backend.first> if she'd run planning, without
          assuming that she wants to.

          I give no date to a customer until he has seen it in writing.

          He comes to the board for the technical item only.

          Lunch every other week, no agenda.

          Review in three months, and he's allowed to say it hasn't worked.
      - dm: <cast.backend>
        lines:
          - they: |-
              I have thought about running planning.
              1. I will do it for one quarter.
              2. I do not want to be a manager, and would like that remembered.
              3. If I say that a sprint is full, it has to be full for you as well.
          - me: Yes to all three. Hold me to the last.
          - they: I shall. You added two things to this one.
          - me: They're tiny.
          - they: Please move them to the next sprint, then. I shall send the plan round afterwards.
      - page: How billing works
        text: >-
          Dictated by <cast.cto.first> and typed by me, so the mistakes are mine. Renewals run in one nightly job,
          oldest account first. It is safe to run twice. It is not safe to stop halfway, and nobody else knew that.


          Failed cards are retried after one, three and seven days, and then a person rings. Shops are never locked out
          automatically. There are fourteen accounts with special deals that are written straight into the code, each
          with a comment saying "ask the CEO". I recognise nine. Sync engine to follow, when he can face it.
      - dm: <cast.cto>
        later: y
        lines:
          - they: rewrote the search. 4 seconds to 90ms
          - me: I saw! Two shops have already noticed.
          - they: did it in daylight and everything
          - me: How's the rest?
          - they: bit better. ask me again at the review
          - they: you cancelled lunch btw
          - me: I did. Rebooking now.
  - firm: <Harcastle|Penn & Dray|Mordaunt> Law
    rival: <Fixwell|Benchmate|Tickety>
    episodes:
      - mail: "Fwd: <saga.rival> raises 30 million"
        who: <cast.chair>
        thread:
          - they: >-
              See below. They say they're going after independents, free for the first year. Two of my partners have
              already sent it to me. Thoughts?
          - me: >-
              They've been in car workshops until now, and their product assumes that everything has a number plate.
              That won't last. I'd rather see what our customers do than guess. Give me a couple of weeks and I'll bring
              numbers.
      - channel: <team>
        lines:
          - who: <cast.sales>
            says: Lost three trials to <saga.rival> this week. FREE is very hard to argue with!
          - who: <cast.growth>
            says: They're bidding on our name in search too 😤 cost per click has tripled
          - who: <cast.support>
            says: They've rung half our shops. One got a hamper.
          - who: <cast.mobile>
            says: Their app is quite nice, sorry. The photo thing is better than ours
          - who: <cast.cto>
            says: it is
          - me: OK. Nobody slags them off to a customer. Send me the name of anyone who's wavering.
      - mail: Other lot
        who: <cast.appliance>
        thread:
          - they: >-
              Being straight with you. <saga.rival> have offered us a year free plus six tablets. That's about 4,000 to
              me. I like you, but I've got a van needs a gearbox. Can you match it? Need to tell them soon.
          - me: >-
              I can't match it, and I wouldn't blame you. Before you sign, ask them three things: what year two costs,
              whether you have to use their card processing and at what rate, and how you get your data out. If the
              answers are good, go, and we'll help you move.
          - they: Will ask.
      - meeting: Do we answer <saga.rival>?
        who: [<cast.sales>, <cast.growth>, <cast.money>, <cast.design>]
        place: Big table
        notes: >-
          <cast.sales.first> wants six months free for new shops. <cast.money.first> showed that we'd be out of cash
          before they noticed. No.

          Their contract, which a shop sent us, is three years, with card fees at 3.4%. A typical shop pays more in
          total by month 14.

          <cast.growth.first> builds a calculator with honest inputs, including the cases where they win.

          Stop bidding against them on search.

          <cast.design.first> says that we should just copy the photo feature. Agreed.
      - mail: Comparison page on your website
        later: y
        who: <outsider>
        thread:
          - they: >-
              I act for <saga.rival>. My client's attention has been drawn to a calculator on your website which
              purports to state its charges. Those charges are confidential, and the comparison is in my client's view
              misleading, in that it omits a volume rebate. My client requires that the page be removed within seven
              days, failing which it reserves all of its rights.
          - me: >-
              Thank you for your letter, which I've passed to our lawyer. If you send me the terms of the rebate, I'll
              add it to the calculator on the same day.
      - mail: Their letter
        who: <cast.lawyer>
        thread:
          - they: >-
              They have half a point. The rate appears in their own published help pages, so it is not confidential, but
              the rebate exists and does affect larger shops. Add it, date the page, and link to your sources. I would
              also take out the little picture of a mousetrap. With those changes I do not expect to hear from them
              again.
          - me: All done, and the page is dated. I'll send you anything else that comes from them.
      - mail: Decision
        who: <cast.appliance>
        thread:
          - they: >-
              Going with them. Rebate makes it about even for us and I need the cash this year, not in three. No hard
              feelings. Your lad's been very good about the export.
          - me: None at all. Thanks for telling me straight.
      - dm: <cast.support>
        later: y
        lines:
          - they: That's 14 gone to <saga.rival> in all. But the appliance people rang just now.
          - me: And?
          - they: >-
              Not switching after all. Installer didn't turn up twice and it can't do a job with two visits. She'd not
              signed.
          - me: Did she say anything else?
          - they: Wants a call about the price. I said you'd ring this week.
  - firm: <Pocket Rescue|Corner Phone Clinic|Second Screen Repairs>
    episodes:
      - dm: <cast.design>
        lines:
          - they: Have you got ten minutes to look at something depressing?
          - they: The smart diagnosis feature. 600 shops have it. Guess how many used it more than once last month
          - me: Two hundred?
          - they: Nine
          - me: That can't be right. It gets the best reaction in every demo.
          - they: From investors, yes. Would you come and watch some people not use it?
      - note: Three shops with <cast.design.first>
        text: >-
          Phone shop: tech knows what's wrong before the customer has put it down. Said our suggestions were "what my
          nephew would say".

          Bike shop: hands too oily to type symptoms.

          Camera shop: used it once, it said water damage, he quoted on that and was wrong.

          All three spent ages on the phone chasing people to collect finished jobs. The bike shop has 31 bikes waiting
          and is renting a garage for them.

          I spent five months on diagnosis. It was my idea and nobody could talk me out of it.
      - mail: Diagnosis feature
        who: <cast.chair>
        thread:
          - me: >-
              I'm planning to withdraw smart diagnosis. Nine shops use it, it costs 1,400 a month to run and it takes
              about a fifth of an engineer. I know it was on the front of the last two board packs. What the shops want
              is help getting finished jobs collected and paid for, and I'd like to put the time there.
          - they: It's the only thing in your deck my partners remember. Can't you leave it up and stop working on it?
          - me: >-
              I thought about that. But it gave a shop a wrong answer that cost him money, and if we leave it up I'll go
              on demonstrating it.
          - they: Your call. I think it's a mistake for the next round.
      - meeting: Switching off diagnosis
        who: [<cast.design>, <cast.mobile>, <cast.backend>, <cast.sales>]
        place: Big table
        notes: >-
          Thirty days' notice. I ring the nine.

          <cast.sales.first> has two deals where it's on the order form. He'll tell them, and they may walk.

          <cast.mobile.first> built most of it and asked if it was because it wasn't good enough. It works as specified.
          The specification was mine.

          Next: automatic reminders for uncollected jobs, with a pay link and an optional storage fee. Two weeks, tested
          in three shops first.

          <cast.backend.first> said that she raised this a year ago. She did.
      - mail: Please don't remove the diagnosis tool
        who: <outsider>
        thread:
          - they: >-
              You rang and I was with a customer. I am one of the nine, apparently. I took over my uncle's shop eight
              months ago with no training and that tool is how I learned. I use it on nearly every job, to check I
              haven't missed anything. I understand it's business but I wanted you to know it wasn't useless to
              everyone.
          - me: >-
              Thank you, that means a lot, and I'm sorry. I'm still going to switch it off. We've exported the
              checklists behind it as a document that you can keep, and our support lead, who ran a bench for ten years,
              has offered to be on the end of a phone for you. She means it.
      - channel: <team>
        later: y
        lines:
          - who: <cast.design>
            says: First results from the collection reminders. Bike shop has gone from 31 waiting to 12
          - who: <cast.support>
            says: She's given notice on the garage.
          - who: <cast.mobile>
            says: It's literally three text messages
          - who: <cast.sales>
            says: Lost one of the two deals btw. The other never knew what it was
          - me: Thanks, all. I'll put both in the board pack.
  - episodes:
      - mail: A quick update on one of your merchants
        who: <cast.payments>
        thread:
          - they: >-
              Hope all's well! Our risk team has flagged some unusual activity at one of your shops, Rapid Gadget
              Clinic, which joined three weeks ago. They've taken 18,400 across 23 payments, all keyed in by hand, and
              we've now had the first four disputes. The funds have already been paid out to them.


              Just a friendly reminder that under section 9 of our partnership, any losses that can't be recovered from
              the merchant sit with the platform. We've also paused payouts for all your merchants while we take a look.
              Do shout with any questions!
          - me: >-
              All of them? There are 210 shops that buy parts and pay wages out of that money. Please ring me now. I'm
              closing the account in question.
      - dm: <cast.onboard>
        soon: y
        lines:
          - they: >-
              I set up Rapid Gadget, I'm so sorry, he was really nice and in a hurry because he was opening that week
              and his bank letter hadn't come so I ticked it as seen and meant to go back and I've just looked at the
              address and it's a car wash
          - me: Thank you for telling me before I found it.
          - they: Am I going to be sacked
          - me: No. Has anyone else been ticked without being seen?
          - they: Two but they're real, I've been to one
          - me: Get their letters today. And I'm the one who set a target for same-day activation.
      - mail: Where's my money
        who: <cast.bikes>
        thread:
          - they: >-
              Three days' card takings haven't arrived. I've got a wholesaler who won't release an order and an
              apprentice to pay. Your status page says "delays affecting some payouts", which is the sort of thing you
              used to laugh at. What is going on, and when?
          - me: >-
              Someone used a fake shop to run stolen cards, and the processor has frozen everyone while it checks. Your
              money is safe but I don't have a date. I've rewritten the status page to say that. We're advancing up to
              three days' takings from our own account to any shop that needs it, and yours has just gone.
      - meeting: Payout freeze
        who: [<cast.money>, <cast.support>, <cast.cto>]
        place: Back room
        notes: >-
          37 shops have asked for an advance, 52,000 in all. <cast.money.first> says that we can bear it for two weeks
          and no longer.

          The processor wants documents for every shop that joined in the past six months. <cast.support.first> and
          <cast.onboard.first> are splitting the list.

          <cast.cto.first> is adding a cap on keyed payments for new accounts, and a seven-day hold.

          Police report made. They gave us a number and no hope.

          I've asked <cast.chair.first> whether she knows anyone senior there.
      - mail: Payouts restored
        later: y
        who: <cast.payments>
        thread:
          - they: >-
              Great news, payouts are flowing again, and everything that was held will land within two working days!
              Thanks so much for your patience, and for the call from your chair to our managing director, which
              certainly raised the profile.


              The final loss on the merchant is 16,950 including dispute fees, which we'll deduct automatically from
              your revenue share over the next six months. We'll also be holding a small reserve going forward. We
              really value the partnership!
          - me: >-
              Noted on the loss, which is ours. I want it in the contract that one bad merchant can't freeze the rest.
              Our lawyer will send wording, and I should tell you that I'm talking to another processor.
      - page: Checking a new shop before payments go on
        text: >-
          Tickets can be switched on at once. Payments wait until two different people have seen: proof of the bank
          account in the business's name, the owner's identity, and the shop itself, by a live video call that includes
          the street outside.


          Being in a hurry is not a reason to skip anything. It is a reason to tell <cast.money.first>. There is no
          longer a target for how quickly payments are activated. For the first month, keyed payments are capped and
          payouts are held for seven days. Say so at the start, as honest shops don't mind.
  - firm: <Corvane|Ambleside Holdings|Partsline Group>
    episodes:
      - mail: Exploring a closer relationship
        who: <outsider>
        thread:
          - they: >-
              I lead corporate development at <saga.firm>. As you'll know, we distribute parts to some nine thousand
              repair businesses, and your name keeps coming up when we ask them what they use. We have been considering
              whether to build something similar or to join forces with a team that has already done it.


              I'd welcome a confidential conversation about what that might look like, up to and including an
              acquisition. We can move quickly where there is a fit. Would you be open to dinner?
          - me: >-
              I'm happy to have dinner. We aren't for sale, but I'd be interested in getting your catalogue into our
              product, so there's something to talk about either way.
      - dm: <cast.chair>
        later: y
        lines:
          - me: <saga.firm> said a number at dinner. Seven million, part of it held back for three years.
          - they: Cash or paper?
          - me: Mostly cash.
          - they: We'd get our money back and a bit. Wouldn't block it, wouldn't thank you.
          - they: What do you want?
          - me: I don't know. I thought I'd know instantly.
      - note: If we sold
        text: >-
          After the investors' preference and fees, <cast.cto.first> and I would each get enough for a house, over three
          years. Staff options: between a used car and a deposit.

          They'd steer every parts order to their own warehouse. The shops would notice within a week.

          I'd report to a Vice President of Digital.

          I'd sleep.

          Caught myself looking at houses.

          Haven't told <cast.cto.first> the number yet, and every day that I don't makes it worse.
      - dm: <cast.cto>
        later: y
        lines:
          - me: <saga.firm> want to buy us. Seven. I should have told you the morning after.
          - they: when was the dinner
          - me: Over a week ago.
          - they: right
          - they: i'd take it. just so you know. i'm not saying we have to
          - me: OK. Then we should at least find out if it's real.
          - they: and don't do that again
      - mail: Letter of intent from <saga.firm>
        who: <cast.lawyer>
        thread:
          - they: >-
              I have read it. The price is not binding and the ninety days of exclusivity are. Forty per cent of the
              consideration depends on parts sales through your product, which they would control. Their request list
              asks at the outset for your customers by name, with what each spends on parts and with whom.


              That list is worth a great deal to a distributor whether or not it buys you. I would offer totals only,
              until there is a binding price, and thirty days. Their response will tell you what they came for.
          - me: Please send exactly that. My co-founder agrees.
      - mail: Next steps
        later: y
        who: <outsider>
        thread:
          - they: >-
              Thank you for your counsel's comments. Unfortunately our process does require customer-level data at this
              stage, and without it I'm unable to take the matter to our investment committee. In addition, priorities
              here have shifted somewhat following a budget review. I suggest that we pause, and perhaps revisit next
              year. We remain very open to a catalogue integration on our standard terms.
          - me: Understood. Please send the standard terms, and confirm that you've deleted what we shared.
      - meeting: After <saga.firm>
        who: [<cast.cto>, <cast.money>]
        place: Back room
        notes: >-
          Cost: 6,200 in legal fees and most of my attention for a month. Two product decisions sat waiting.

          Don't know whether they were ever serious.

          <cast.cto.first> had told his parents. He's flat, and I said I was sorry.

          Agreed that any approach is shared with him on the same day. Each of us wrote down the number at which we'd
          say yes. His is a good deal lower than mine.

          Not telling the team, on <cast.money.first>'s advice. Uneasy about that.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.design>
            says: >-
              Tried <project> at a real counter. The main button is exactly where people put down the customer's phone
          - who: <cast.mobile>
            says: Oh no. So it gets pressed?
          - who: <cast.design>
            says: Four times in an hour
          - me: Can it go top right?
          - who: <cast.design>
            says: That's where the mug goes. Could we try press and hold?
          - who: <cast.mobile>
            says: Half a day. Sorry, probably a day
          - me: Do it, and take it back to the same shop.
      - channel: <room>
        later: y
        lines:
          - who: <cast.design>
            says: Went back with press and hold. No accidental presses all morning
          - who: <cast.design>
            says: >-
              But the owner didn't know you had to hold it, so he thought it was broken and rang support while I was
              standing there
          - who: <cast.support>
            says: He did. I could hear her in the background.
          - who: <cast.mobile>
            says: I could make it fill up like a little bar while you hold?
          - me: Yes, try that. Test it in a shop that hasn't seen it before, and let me know how it goes.
  - episodes:
      - dm: <cast.sales>
        lines:
          - they: Quick one! If a prospect had been told <project> was included at no extra cost, how bad would that be
          - me: Has a prospect been told that?
          - they: Five shops, lovely people, ready to sign
          - me: For how long?
          - they: I didn't put an end on it as such
          - me: Twelve months, in the order form, and you ring them to say so before they sign.
          - they: On it!
      - dm: <cast.sales>
        lines:
          - they: They signed! Didn't even blink at the 12 months
          - me: Good. So you needn't have given it away.
          - they: Maybe! Sending the form over, they want to start next week
  - episodes:
      - mail: Nine transactions
        who: <cast.books>
        thread:
          - they: >-
              I am trying to finish the quarter and have nine card payments of yours with no receipt. The list is
              attached. Most are small, but I do need to know about 340 at a pawnbroker, 89 at a shop called Vape
              Kingdom, and the same cobbler four times in one week.


              I would also remind you that the company card and your own are different colours, and that there is a
              grocery shop on here again.
          - me: >-
              The pawnbroker was six old tablets for testing. Vape Kingdom also mends phones, and I had a screen
              replaced so as to watch their process. The cobbler was the same idea, and I now have very good shoes, so
              call two of those personal. I've paid back the groceries.
          - they: Thank you. A photograph at the time would save us both this correspondence.
  - episodes:
      - mail: Findings so far
        who: <cast.security>
        thread:
          - they: >-
              Two days in. One high, three medium, usual pile of lows.


              The high: the page where a customer checks on a repair uses a sequential number. Change the number and you
              see somebody else's name, phone and device. I stopped after confirming it on your test accounts. Also,
              shops are typing customers' unlock codes into the free notes field, which isn't encrypted. That one's not
              strictly your bug but it'll be your headline. Don't wait for the report.
          - me: >-
              Thanks. The links are being changed to random ones now, and we're going through the logs for anyone who
              has walked the numbers. We'll add a proper field for codes that wipes itself on collection. Can you retest
              both before you finish?
      - dm: <cast.backend>
        soon: y
        lines:
          - they: Status links are fixed and the old ones are dead. I have read ninety days of logs.
          - me: And?
          - they: >-
              Nobody stepping through numbers, other than the tester. We do not keep logs for longer, so I cannot speak
              for before.
          - me: Then that's how we word it to the shops. I'll draft, you check.
  - episodes:
      - dm: <cast.growth>
        lines:
          - they: Results from the postcard test!! 📬 500 sent, 21 trials
          - they: vs the online ads, same money, 6 trials
          - me: Really? Postcards?
          - they: >-
              They pin them up behind the till apparently. One guy signed up off a card we sent to the shop next door
          - me: How many of the 21 have booked in a real job?
          - they: 8 so far
          - me: Send another 1,000 before we get excited. Different town.
      - mail: Postcards, round two
        later: y
        who: <cast.growth>
        thread:
          - they: >-
              The second batch is in and it's not as good, sorry! 1,000 cards, 19 trials, so about half the rate. I went
              back through the first lot to see why, and it turns out that one of our happiest customers is in that town
              and had been telling everyone, so the card was only the reminder.


              New idea: only send cards to streets within a few miles of a shop that loves us, and put that shop's name
              on, if they agree. It's a smaller list, around 2,200. Can I try 300?
          - me: >-
              Yes, and thanks for digging instead of averaging the two. Ask each shop properly, on the phone. Some won't
              want their competitors to have what they have.
  - episodes:
      - mail: "Fwd: 10 metrics every founder must track"
        who: <cast.chair>
        thread:
          - they: Saw this. You report three of them. Thoughts?
          - me: >-
              Four of the others don't mean much at our size, and one is the same as another upside down. I'll add
              payback period and revenue by signup month, which are fair. Payback is 14 months, and I'd like it to be
              under 12.
          - they: Fine. Send the pack earlier this time.
  - episodes:
      - meeting: "<project>: what we cut"
        who: [<cast.cto>, <cast.design>, <cast.backend>]
        place: Big table
        notes: >-
          We're about three weeks over, so something goes.

          Out: custom colours, the export, and the settings page (we pick the defaults).

          Stays: undo. <cast.design.first> has watched too many people hit the wrong thing with a queue behind them.

          I tried to keep the dashboard and was outvoted.

          <cast.backend.first> wants it recorded that "later" has so far always meant never, and that the export should
          be dropped outright or given a date. Dropped.
      - page: "<project>: not in this version"
        text: >-
          So that sales and support say the same thing: there are no custom colours, no export and no settings page.
          Please don't tell anyone that they are coming. If a shop asks, find out what they were trying to do and put
          their words in the channel, with the shop's name.


          If ten shops ask for the same thing we'll look again. One large shop asking ten times counts as one.
  - episodes:
      - dm: <cast.support>
        lines:
          - they: >-
              Man from the vacuum shop called <cast.onboard.first> an idiot for twenty minutes. Third time he's done it
              to someone.
          - me: Is there a recording?
          - they: Yes. Don't listen over lunch.
          - me: Listened. I'm ringing him. One more and he gets thirty days and his data.
          - they: He pays for three sites.
          - me: I know what he pays.
      - dm: <cast.support>
        lines:
          - they: Vacuum man sent a message. Says "no offence was meant to the boy".
          - me: Is that an apology?
          - they: It's the most he's got. Turns out his wife did the computer side and she's in hospital.
          - me: Ah. Can someone do his end-of-day with him for a bit? Not <cast.onboard.first>.
          - they: Already am.
  - firm: <Summit Circle|Vanguard Row|Laurel Peak> Media
    episodes:
      - mail: Speaking opportunity
        who: <outsider>
        thread:
          - they: >-
              Congratulations! You have been shortlisted as one of our Forty Visionary Leaders Transforming Retail
              Technology. The honour includes a two-page profile, a digital badge and a crystal trophy, presented at our
              gala dinner. There is a nominal production contribution of 2,900. Places are strictly limited, and several
              of your competitors have already confirmed. May I send over the agreement?
          - me: No thank you. Please take me off the list.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.mobile>
            says: Sorry everyone, the app update has been rejected again
          - who: <cast.cto>
            says: what for this time
          - who: <cast.mobile>
            says: The reviewer couldn't log in. Because the demo shop's trial ran out
          - who: <cast.support>
            says: Meanwhile the scanner fix is in that update and I've got 30 shops typing barcodes.
          - me: Can we ask for a fast review?
          - who: <cast.mobile>
            says: Asked, they say up to two days. I've extended the demo shop's trial and resubmitted
  - episodes:
      - mail: A suggestion
        who: <cast.watches>
        thread:
          - they: >-
              Your program sends my customers a message when a job has been with me for fourteen days, apologising for
              the delay. A longcase clock takes five months. There is no delay. I have had a lady in tears who supposed
              that something had gone wrong, and another gentleman has now been apologised to nine times.


              I should also be grateful if the word "device" could be avoided. It is a clock.
          - me: >-
              I've turned that message off for your shop, and we'll make the number of days something that each shop
              sets. You can change "device" under Settings, Wording, but as it's hard to find I've done it for you. It
              now says "timepiece". Tell me if you would prefer something else.
          - they: >-
              Thank you. "Clock or watch" would be more exact, if there is room. Kindly confirm that no more of those
              messages are waiting to go.
  - episodes:
      - dm: <cast.money>
        lines:
          - they: Hosting was 6,900 last month. It is usually 4,100.
          - me: Did we grow 70% without my noticing?
          - they: We did not.
          - me: I'll ask.
      - dm: <cast.cto>
        soon: y
        lines:
          - they: found the hosting thing. one shop attaches a 4k video to every ticket and we make six copies
          - they: also a test cluster i left on
          - me: Which is bigger?
          - they: cluster, about two thirds of it
          - me: Turn it off, and shrink the videos. Don't stop him filming, it's how he wins disputes.
  - episodes:
      - dm: <cast.mobile>
        lines:
          - they: >-
              Sorry, awkward question. I was trying to explain my options to my girlfriend and realised I don't
              understand them. Are they worth anything?
          - me: >-
              Not awkward. Today, nothing you could spend. They might be one day, and the likeliest single outcome is
              still zero.
          - they: Oh. Ok
          - me: >-
              Investors get their money back first, and you'd have to pay to exercise. I'll write it out with numbers
              for everybody.
          - they: That'd be good, thanks. No rush
      - page: Your share options, in plain words
        text: >-
          An option is the right to buy a share later at a price fixed now. A quarter of yours become yours after one
          year, and the rest monthly over the next three. If you leave, you have a limited time in which to buy them,
          and there may be tax to pay.


          If the company is sold, investors are repaid before anyone else. In a small sale that can leave nothing.
          <cast.money.first> has a sheet which shows what you would get at three different prices, and will go through
          it with you privately. Please don't borrow or plan against any of them.
  - episodes:
      - mail: Something I noticed
        who: <cast.bikes>
        thread:
          - they: >-
              Not a complaint for once. I had a customer in whose dad had died, and she'd brought his bike to be done up
              for her son. I typed in the frame number and there was every service for six years, with my notes, and one
              said "wants it to last for the grandson". I'd forgotten writing it. I printed it for her.


              Anyway I thought your people might like to know that, since they mostly hear from me about the printer.
              The printer is still doing the thing.
          - me: I read this out to everyone and it went very quiet. Thank you. Someone will ring about the printer.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.backend>
            says: <project> is switched on for 10% of shops. No errors so far.
          - who: <cast.growth>
            says: Can I announce it?? 🎉
          - who: <cast.backend>
            says: Please do not. Ninety per cent of the recipients would not have it.
          - who: <cast.growth>
            says: It's scheduled for an hour from now, I'll pull it
          - me: How many of the 10% have touched it?
          - who: <cast.backend>
            says: Four.
          - me: Let's ring a few of the others before we go wider.
  - firm: <Quillfeather|Oakbyte|Marlin Row> Software
    episodes:
      - mail: Reference for a former intern
        who: <outsider>
        thread:
          - they: >-
              One of your former interns has applied to us for a junior developer post and has given your name. We would
              be grateful for your view of her technical ability, reliability and teamwork, and whether you would employ
              her again. A few lines will do. We hope to decide within the week.
          - me: >-
              She was with us for three months and fixed our label printing, which had defeated two senior people, by
              going and sitting in a shop until it went wrong. She was slow to ask for help at first and got better. I'd
              have hired her if I'd had the money, and I'm a little put out that you can.
  - episodes:
      - meeting: Pipeline, line by line
        who: [<cast.sales>, <cast.money>]
        place: Back room
        notes: >-
          46 open deals worth 9,800 a month on paper.

          Removed everything with no reply in thirty days: 21 gone, including the one that has been at 90% since last
          year.

          Real and near: 9. Mostly phone shops that came by referral.

          <cast.sales.first> took it well, then less well.

          A deal isn't counted from now on until they've imported their customers. <cast.money.first> will forecast from
          that and from nothing else.
  - episodes:
      - dm: <cast.onboard>
        lines:
          - they: >-
              So the sewing machine shop wants to bring their old records over and I said of course, what format, and
              it's index cards, about four thousand, in shoeboxes, and they've already posted them
          - me: To us?
          - they: They're here. I'm sitting next to them
          - me: How many of those customers have been in during the past two years?
          - they: There's a red dot on those she says. Maybe 300?
          - me: Do the red dots, and send the boxes back insured. Ask for a sample first next time.
  - episodes:
      - mail: Texts not arriving
        who: <cast.appliance>
        thread:
          - they: >-
              Customers aren't getting the "engineer on his way" texts. Four wasted calls so far, nobody home. That's
              half a day of a van. Your screen says delivered. They're not. What's going on.
          - me: >-
              One mobile network has started treating our messages as spam because of the short link, and it reports
              them as delivered anyway. We've taken the link out of yours, and tests are getting through. I'll send a
              list of everyone on that network who's booked with you this week, so you can ring them. I'm sorry about
              the van.
          - they: Got the list. Arriving now. Want the half day off my next month.
      - todo: Credit the appliance shop and list the others affected
        soon: y
        text: >-
          Half a day of a van, as agreed. Find every shop whose texts had the short link, and tell them before they ask.
  - firm: <Hartwell|Bramley Cross|Stannard> Commercial Property
    episodes:
      - channel: <team>
        lines:
          - who: <cast.money>
            says: The landlord is putting the office up by 18% at renewal. Average attendance is five.
          - who: <cast.design>
            says: I'd really miss it. My flat is one room
          - who: <cast.backend>
            says: I would not miss it.
          - who: <cast.support>
            says: I can't take calls with sales in my ear either way.
          - who: <cast.sales>
            says: Rude! Fair though
          - me: I'll counter at 6 and look at the smaller unit downstairs. Nobody's losing a desk without being asked.
      - mail: Your lease renewal
        later: y
        who: <outsider>
        thread:
          - they: >-
              Thank you for your counter-proposal. My client cannot accept 6 per cent but, in view of your record as a
              tenant, would agree to 10 on a two-year term. The ground-floor unit that you viewed is available at a
              third less than you now pay, though I should mention that it shares a wall with the drum school. We would
              need your decision before the notice date.
          - me: >-
              We went back to the ground-floor unit at four o'clock and heard what you mean. We'll stay where we are at
              10 per cent, if we can have a break clause at twelve months and the heating is looked at.
  - episodes:
      - mail: Board minutes
        who: <cast.lawyer>
        thread:
          - they: >-
              In tidying your company records I find that there are no signed minutes for three of the last five board
              meetings, and that two option grants refer to an approval which, on paper, never took place. This is
              common and can be cured, but it is exactly what a future investor's lawyers will find, at your expense. I
              attach a written resolution ratifying the grants. Please do not backdate anything.
          - me: >-
              The approvals did happen, but my minutes are in a notebook. I'll type them up with today's date on the
              signature and get the resolution round the board.
      - todo: Type up the missing board minutes
        soon: y
        text: >-
          Three meetings, from the green notebook. Circulate with the ratifying resolution. Ask <cast.money.first> to
          take the minutes in future.
  - episodes:
      - dm: <cast.growth>
        lines:
          - they: Can I put "trusted by 1,000+ repair shops" on the homepage?
          - me: We have about 600.
          - they: 1,040 have ever made an account 🙂
          - me: Some of those are me.
          - they: "\"Hundreds of\" sounds so small though"
          - me: Use the number of repairs. It's over two million and it's true.
          - they: Ooh ok that's better actually
  - episodes:
      - meeting: "<project>: feedback from the pilot shops"
        who: [<cast.design>, <cast.support>, <cast.onboard>]
        place: Video call
        notes: >-
          Five shops, three using it daily.

          One stopped because the only person who understood it works part time. One never started and was too polite to
          say.

          Everyone ignores the welcome tour. Two had written their own instructions on tape stuck to the counter, and
          these were better than ours. <cast.design.first> has photos.

          Use their wording. <cast.onboard.first> to train two people in each shop, never one.
  - episodes:
      - mail: Exciting changes to your pricing
        who: <cast.payments>
        thread:
          - they: >-
              I wanted to reach out personally ahead of a notice you'll be getting. To keep investing in a world-class
              experience, we're simplifying our fees, and the fixed charge per transaction will be moving from 0.10 to
              0.18. For most partners the impact is minimal! It takes effect in sixty days and there's nothing you need
              to do.
          - me: >-
              Our shops take a lot of very small payments: watch batteries, keys, inner tubes. On those this is nearly
              another one per cent, and I've promised them a flat rate. I'd like the old fee kept on anything under 15.
              Our volume has doubled since we signed.
          - they: Totally hear you. Let me take that to the pricing team, though I can't promise anything!
      - mail: "Small payments: where we landed"
        later: y
        who: <cast.payments>
        thread:
          - they: >-
              Thanks for bearing with me! I've been in to bat for you, and while we aren't able to keep the old fee, I
              can offer 0.14 on transactions under 10, in return for extending your agreement by eighteen months. I
              think that's a really strong outcome and it did need sign-off from quite high up. The offer is open until
              the end of the quarter.
          - me: >-
              Thanks for trying. Eighteen months is worth much more to you than that is to us, so we'll take the
              increase and stay free to leave. We'll absorb it for existing shops.
  - episodes:
      - dm: <cast.backend>
        lines:
          - they: You pushed a change to the live system late the other night.
          - me: It was one word on a button.
          - they: |-
              1. It was not reviewed.
              2. The word was also a translation key.
              3. For six hours the button said "btn_collect_v2" in two languages.
          - me: Oh no. Sorry.
          - they: I would like to remove your ability to do that.
          - me: Yes. All right. Can I still open pull requests?
          - they: Yes, with one reviewer, like everyone else. I shall change the permissions now.
  - firm: The Mender's Gazette
    episodes:
      - mail: Question from a journalist
        who: <outsider>
        thread:
          - they: >-
              I'm writing a piece for The Mender's Gazette on whether people really are repairing more, or whether it's
              just something they tell surveys. You must have data across a lot of shops. Could you share anything on
              volumes and what's being brought in? I'd also be interested in which makers are the hardest to get parts
              from. I need it by the end of next week.
          - me: >-
              We can give you totals, with no shop identifiable. In shops that have been with us for two years, jobs are
              up 9 per cent, and the things brought in are about eight months older. One job in seven is abandoned
              because the part costs too much or can't be had. I won't name makers, as our shops depend on them, but I
              can introduce you to two owners who might.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.sales>
            says: Any chance of a date for <project>? Just roughly! Just for me!
          - who: <cast.cto>
            says: "no"
          - who: <cast.sales>
            says: A season?
          - who: <cast.backend>
            says: We will know more when the current piece of testing is finished.
          - me: Tell them what works today and sell that. If it isn't enough, I'd rather they waited.
          - who: <cast.sales>
            says: They won't wait, that's the thing
  - episodes:
      - note: Six cancelled shops, rung
        text: |-
          Closed down: 2. One retired, one beaten by the rent.
          Sold, and the new owner has his own system: 1.
          Never got started, paid for seven months without logging in: 1. Refunded four. We should have noticed.
          "Too many updates, the buttons keep moving": 1.
          Wouldn't say, sounded embarrassed: 1.
          Nobody mentioned price or any missing feature, which is all that we ever discuss.
      - dm: <cast.onboard>
        soon: y
        lines:
          - me: Could you pull a list of shops that are paying and haven't made a ticket in a month?
          - they: >-
              Yes! It's 23, I had it already because I was worried about them, but I wasn't sure if I should ring in
              case it reminded them to cancel
          - me: Ring them. If they want to cancel, help them.
          - they: Ok, I'll start with the oldest and write down what they say in the sheet
  - episodes:
      - dm: <cast.support>
        lines:
          - they: I want to talk about pay. Not in a corridor.
          - me: OK. Say the headline now so I can come prepared.
          - they: I'm on 60% of what the newest engineer gets and I'm the reason half the shops stay.
          - me: I don't dispute either half of that.
          - they: Good. Bring a number.
      - meeting: "Pay: <cast.support.first>"
        who: [<cast.support>]
        place: Back room
        notes: |-
          She brought three adverts for comparable jobs, all 15 to 20% higher. She hasn't applied.
          Offered 8% now, more options, and a review at break-even. She said that options don't pay for her boiler.
          Settled on 11% with no extra options. <cast.money.first> has found it from the events budget.
          She also wants one day a month off the phones to fix causes. Yes.
          It shouldn't have taken her asking.
  - episodes:
      - mail: Security questionnaire
        who: <cast.chain>
        thread:
          - they: >-
              Our insurers require all suppliers to complete the attached questionnaire, which has 214 questions. I
              appreciate that some may not be proportionate to a firm of your size. Please give particular attention to
              section F, on the guarding of your data centre, and section K, in which you are asked to name your Chief
              Risk Officer and the members of your crisis committee.
          - me: >-
              Completed and attached. We rent our servers, so section F is answered by our host's certificate. I am the
              named contact for section K. We answered "no" to 31 questions, and I've marked the six that we intend to
              change. Let me know if the insurers need anything else.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.growth>
            says: Back from the trade fair! 74 badges scanned, feet destroyed
          - who: <cast.sales>
            says: At least 20 are hot!
          - who: <cast.support>
            says: How many were students after the free screwdrivers
          - who: <cast.growth>
            says: ...some
          - who: <cast.money>
            says: The total cost was 5,300. I will count paying shops in ninety days.
          - me: Thanks both. Ring the real ones this week while they remember us. Did the banner come home?
          - who: <cast.growth>
            says: It's in my car, I'll bring it in. Uploading the scans now
  - episodes:
      - mail: "Intro: possible adviser"
        who: <cast.chair>
        thread:
          - they: >-
              Met a man who was a senior VP at a big retail software firm. Would advise you for 1%. Very well connected.
              Thoughts?
          - me: >-
              I had coffee with him. He's pleasant, but he has never sold anything for less than six figures and he
              suggested that we take shop owners to golf. One per cent is more than our support lead has. I've offered a
              day rate if we ever need him.
          - they: OK. He's a friend of a partner here so be nice.
  - episodes:
      - page: "<project>: how we'll know it worked"
        text: >-
          Written beforehand so that we can't move the posts. Eight weeks after a shop gets it, we want a third of them
          to be using it every week without having been reminded, and support contacts about it to be under ten a week.


          If it's between a tenth and a third, we visit shops and have one more go. Under a tenth, we take it out.
          Mentions in demos, kind remarks and our own usage don't count. <cast.backend.first> owns the query, and I
          don't get to edit it.
      - channel: <room>
        soon: y
        lines:
          - me: I've written down what success means for <project>. Objections now, please, and not in eight weeks.
          - who: <cast.design>
            says: Is a third fair? Lots of shops have no reason to use it
          - me: Good point. A third of those it applies to. Can you define that before we look at any numbers?
          - who: <cast.design>
            says: Will do
  - firm: <Halcyon Audio|Brightvane|Orlo>
    episodes:
      - mail: Unauthorised use of service documentation
        who: <outsider>
        thread:
          - they: >-
              I write on behalf of <saga.firm>. It has come to our attention that your service hosts copies of our
              confidential service manuals and circuit diagrams, which are licensed only to authorised repair centres.
              We have identified 14 such files. We require their removal within ten days, together with the names and
              addresses of the businesses that uploaded or accessed them.


              We would prefer to resolve this cooperatively, but will take such steps as are necessary to protect our
              intellectual property and the safety of our customers.
          - me: >-
              I acknowledge your letter. We don't publish any manuals, but our customers can attach files to their own
              jobs, and I'll find out what is there. You'll have a full reply within the ten days.
      - dm: <cast.backend>
        lines:
          - they: >-
              I have found the files.

              1. They are attachments in six shops' accounts.

              2. They are private, except that one shop posted a share link on a forum. That link has been opened 3,100
              times.

              3. Share links never expire. That was our decision.
          - me: Which shop?
          - they: A hi-fi repairer. One man. He has been with us for three years.
          - me: Don't delete anything yet. Can you turn off just the public link?
          - they: Done.
      - mail: "<saga.firm>: where you stand"
        who: <cast.lawyer>
        thread:
          - they: >-
              Now that you have notice, you should keep the public link disabled, or you risk becoming liable
              yourselves. The private copies are a greyer matter, and I would tell the shops of the complaint and let
              them decide.


              You are under no obligation to hand over names without a court order, and your privacy terms promise that
              you will not. They may apply for one. Contesting it would cost perhaps 8,000, and you would quite possibly
              lose. In my experience about one in five who write such a letter goes on to do so. I would refuse
              politely, and not make a speech of it.
          - me: We'll refuse. I had a speech drafted, so thank you.
      - channel: <team>
        lines:
          - who: <cast.support>
            says: Are we giving them the names or not. Shops are asking, it's all over the forum.
          - me: Not without a court order. If one comes we'll tell the shops first.
          - who: <cast.growth>
            says: This could be HUGE for us, can I do a post? Tiny startup stands up for repair ✊
          - me: No. It's one man's living, and he hasn't asked to be a campaign.
          - who: <cast.money>
            says: For the record, 8,000 is a little over a week of runway.
          - who: <cast.cto>
            says: links expire after 30 days now. should always have
      - mail: "Fwd: The manuals were me"
        who: <cast.support>
        thread:
          - they: >-
              This came into the queue from the hi-fi man. Tell me what to say and I'll ring him.


              "I put that link up because they stopped supporting those amplifiers nine years ago and won't sell the
              manual at any price, and people were throwing them in skips over a two-penny resistor. I didn't think
              about it coming back on you. I've been sick with worry, I rent my workshop and I've no money for lawyers.
              If it's easier to give them my name I would understand."
          - me: >-
              Tell him we aren't going to. He should take the forum post down, though, since his username on it is also
              the name of his shop. I've attached the details of a repairers' association that gives its members free
              legal advice. He should ring them before anybody contacts him, and keep the manuals somewhere of his own.
      - mail: Their reply
        later: y
        who: <cast.lawyer>
        thread:
          - they: >-
              They note your position with disappointment, accept that the public link is gone and reserve their rights.
              I read that as the end of it, although they will never say so. I recommend that you publish a short
              procedure for complaints of this kind, so that the next one does not land on your desk. My time on this
              comes to five hours.
          - me: >-
              Thank you. Procedure going up this week. I hear that he has had a letter from them directly, so they found
              him anyway.
home_sagas:
  - firm: <Second Life|Mend It> Repair Cafe
    learn:
      key: father's pastime
      value: Dad mends radios as a volunteer at <saga.firm>, and likes to be asked for help
    episodes:
      - chat: <cast.sister>
        lines:
          - they: Have you spoken to Dad lately. Spoken, not sent a thumbs up
          - me: A couple of weeks ago?
          - they: Five. He's taken the toaster apart twice and there's nothing wrong with it
          - they: He doesn't see anyone. I go every week and I'm running out of things to say
          - me: I'm sorry. It's been a mad month.
          - they: It's been a mad four years
      - mail: Do you need someone for electronics?
        who: <outsider>
        thread:
          - me: >-
              My father repaired televisions and radios for 38 years, until the shop closed. He's 73, has his own tools
              and is better with a circuit than with small talk. He doesn't know that I'm writing. Do you have room for
              another volunteer?
          - they: >-
              Do we ever. We turn away anything with a valve in it at the moment. But in my experience they don't come
              if they think it's being done for their own good. Why not bring him along with something of yours that's
              broken, and we'll see if he can stand to watch us get it wrong?
      - chat: <cast.dad>
        lines:
          - me: >-
              Dad, my old radio's humming. There's a place where volunteers fix things. Would you come and make sure
              they don't wreck it?
          - they: It will be the smoothing capacitor. You do not need volunteers, bring it here. Dad
          - me: I'd like to see the place anyway, for work.
          - they: Very well. I shall not interfere. Dad
      - event: Repair cafe with Dad
        place: <saga.firm>
        costs: 10
        category: leisure
      - chat: <cast.sister>
        lines:
          - me: >-
              He lasted six minutes before he took the soldering iron off someone. Did three radios and a lamp. I sat
              there for two hours holding screws.
          - they: Is he going back?
          - me: He says their bench is a disgrace and somebody will have to sort it out.
          - they: Good
          - they: This doesn't count as you visiting forever by the way
      - chat: <cast.dad>
        later: y
        lines:
          - they: >-
              They book the jobs in on scraps of paper. It is chaos. I told them my child makes a program for that. Dad
          - me: You told them about it?
          - they: I said I had not seen it myself but understood it was well thought of.
          - me: I could show you. It's based on your ticket book. The numbers even start at the same place.
          - they: I did not know that. Bring it next time. Dad
  - firm: <Lintel|Goodacre> Mortgage Advice
    learn:
      key: buying a home
      value: >-
        was told by <saga.firm> to wait two years for a mortgage, and saves a fixed sum each month with
        <cast.partner.first>
    episodes:
      - chat: <cast.partner>
        lines:
          - they: The flat two floors up is for sale. Same as ours but with the balcony
          - me: How much?
          - they: Less than I thought. The mortgage would be about our rent
          - they: I'm not saying that one. I'm saying I'd like to find out if we could
          - me: OK. I'll find someone to ask.
      - mail: What you could borrow
        who: <outsider>
        thread:
          - they: >-
              Thank you both for the documents. I'm afraid this is less than you were hoping. Because you own more than
              a quarter of your company, lenders treat you as self-employed and look at its accounts, and those show a
              loss in each of three years. I understand that this is deliberate, but they don't. Most will count your
              income as nil.


              On your partner's salary alone you could borrow a little over half of what the flat would need. Two years
              of profit, however small, would change things entirely. There is no fee for this advice.
          - me: So my employees can get a mortgage on the salary I pay them, but I can't?
          - they: That is correct, yes. It comes up quite often.
      - chat: <cast.partner>
        lines:
          - me: Did you see the broker's mail?
          - they: "Yes"
          - me: I'm sorry.
          - they: >-
              I know you are. I said two years when you started and it's been four, and now it's two more from whenever
          - they: I'm not asking you to stop. I just want to be allowed to be fed up without you showing me a graph
          - me: No graph.
      - event: Money talk, phones at home
        place: <home.cafe>
        costs: 19
        category: dining
      - note: What we agreed about money
        text: >-
          400 a month each into the joint savings, on payday, and it's never lent to the company. Not even for a week.

          No personal guarantees without asking her first. I told her about the one on the office lease. That was the
          worst part.

          She covered 31,000 more than me in the first two years. She doesn't want it back, she wants it remembered.

          Look again in a year.

          Meanwhile, stop living as if we're about to leave. Put the pictures up.
      - paid: <home.hardware>
        costs: 34
        category: home
        text: Picture hooks and a spirit level
      - chat: <cast.partner>
        later: y
        lines:
          - they: Sold sign on the balcony flat
          - me: I saw. You OK?
          - they: Bit sad. The hall looks nice though
          - they: The big one's not straight
          - me: I'll have a look when I'm in. Do we need anything for dinner?
  - firm: <Overhang|Crux> Climbing Centre
    learn:
      key: climbing
      value: passed the lead climbing test at <saga.firm> at the second attempt, and leaves the phone in the locker
    episodes:
      - chat: <cast.climber>
        lines:
          - they: they're doing lead assessments. we've been on top rope for 2 years. i'm bored
          - me: I'm in. Is there anything to read?
          - they: no. you have to turn up and practise
          - they: you've bailed on 4 of the last 6
          - me: I'll put it in as a meeting.
      - event: Lead practice with <cast.climber.first>
        place: <saga.firm>
        costs: 18
        category: leisure
      - mail: Your lead assessment
        who: <outsider>
        thread:
          - they: >-
              Thanks for coming in. Your partner has passed. I can't sign you off this time. Your climbing and clipping
              were fine, but while you were belaying your watch lit up and you looked at it, with your climber above the
              third clip and slack out. It was about two seconds. That is the height at which people hit the floor.


              You're welcome to retake it after some more practice, and there is no charge for the second go.
          - me: You're right, and I didn't even know I'd done it. Thank you. I'll be back.
      - chat: <cast.climber>
        soon: y
        lines:
          - me: I'm really sorry. I've been feeling sick about it.
          - they: what was the message
          - me: Somebody had signed up for a trial.
          - they: great
          - they: i'm not being funny but i need to not think about that when i'm up there
          - me: Watch and phone in the locker. Every time. You can hold the key.
          - they: ok. i will actually hold the key
      - event: Lead assessment, second go
        later: y
        place: <saga.firm>
        costs: 18
        category: leisure
      - group: <friends>
        lines:
          - who: <cast.climber>
            says: passed. both of us. caught me off the roof from about 12 metres
          - who: <cast.old>
            says: No idea what that means but well done both
          - who: <cast.founder>
            says: two hours with no phone?? what happened
          - me: Nothing. Fifteen messages, and they'd sorted it out among themselves by the ninth.
  - firm: none
    learn:
      key: friendship
      value: stood by <cast.founder.first> when his company closed
    episodes:
      - chat: <cast.founder>
        lines:
          - they: you around? the round fell through. lead pulled out the day before signing
          - me: Oh no. How long have you got?
          - they: enough to pay everyone properly if i stop now. or 7 more weeks if i don't
          - me: What do you want to do?
          - they: i want someone to tell me to keep going
          - me: I can't tell you that. I can come over.
      - chat: <cast.partner>
        soon: y
        lines:
          - me: At <cast.founder.first>'s. He's closing it. Might be late.
          - they: Oh the poor man. Has he eaten
          - me: Cereal.
          - they: Bring him back here if he shouldn't be on his own
          - they: And are YOU all right
          - me: I keep doing his sums with our numbers.
      - paid: <home.takeaway>
        soon: y
        costs: 41
        category: dining
        text: Dinner for two, at <cast.founder.first>'s
      - note: Helping <cast.founder.first> wind down
        soon: y
        text: >-
          Staff first, in person, all on one morning. Then customers, with ninety days to get their data. Investors by
          phone, not by mail.

          I'm writing to everyone I know about his nineteen people. Can't take any myself.

          He needs a proper insolvency adviser before he pays anybody anything.

          Chairs and monitors: sell as one lot.

          Don't say "learnings". Don't say he'll be back.
      - chat: <cast.founder>
        lines:
          - they: told them. one of the engineers asked if i was ok and that's when i went
          - me: You did it properly. Not many do.
          - they: 11 of 19 have interviews already, 4 from your list
          - they: handed the keys back. i don't know what people do in the daytime
          - me: <cast.old.first> has odd days off. He goes and looks at rivers.
      - event: Drinks with <cast.founder.first> and <cast.old.first>
        meal: dinner
        place: <home.pub>
        costs: 32
        category: dining
      - chat: <cast.founder>
        later: y
        lines:
          - they: slept 9 hours. went to the dentist for the first time in 5 years
          - me: How was it?
          - they: bad
          - they: can i say something. when you talk about work i'm going to be weird for a bit. not your fault
          - me: Understood. I'll need another subject.
          - they: yeah you will
  - firm: <Fairlight|Meridian> Cardiology
    learn:
      key: health
      value: had harmless palpitations checked at <saga.firm>, and keeps to two coffees a day
    episodes:
      - chat: <cast.partner>
        lines:
          - me: Don't panic, but my heart's been doing a thing. Like it misses a step.
          - they: Since when
          - me: On and off for a month.
          - they: A MONTH
          - they: Ring the doctor. Now. I'm between patients and I will check
          - me: On hold.
      - event: Heart monitor fitted
        place: <saga.firm>
        costs: 120
        category: health
      - note: Symptom diary for the monitor
        text: >-
          07:10 coffee. 08:30 coffee. 09:15 flutter, reading mail. 10:00 coffee. 11:40 flutter, two in a row. 13:00
          forgot lunch, energy drink. 15:00 coffee. 16:20 long one, on a call about money. 18:00 coffee. 23:30 several,
          lying down. 02:45 awake, checked signups.

          I'm meant to hand this in. Considered leaving some of the coffees out.
      - mail: Your 48-hour recording
        later: y
        who: <outsider>
        thread:
          - they: >-
              The doctor has reviewed your recording and blood tests. There were about 900 early beats a day, which is
              under one per cent of the total, and no dangerous rhythm. Your heart is structurally normal and so is your
              thyroid. These beats are harmless, although unpleasant, and no medication is needed.


              She has read your diary, and asks me to say that she has seldom seen the cause set out so clearly. Please
              reduce caffeine gradually, eat at midday and aim for seven hours of sleep. Seek help at once if you faint
              or have chest pain.
          - me: That's a great relief. Thank you. Is tea counted?
          - they: Yes, at about half a coffee per cup. A copy of the report has gone to your own doctor.
      - chat: <cast.sister>
        lines:
          - they: <cast.partner.first> told me. Why didn't you
          - me: It turned out to be nothing.
          - they: Mum's was nothing for a year
          - me: I know. That's why I didn't.
          - they: Next time tell me while it's still something
          - me: I will. Day four of two coffees. My head is splitting.
      - paid: <home.grocer>
        costs: 16
        category: groceries
        text: Decaffeinated coffee and things for lunch
  - firm: <Granary|Weir House> Function Rooms
    learn:
      key: speeches
      value: gave the speech at <cast.old.first>'s fortieth birthday party, without slides
    episodes:
      - chat: <cast.old>
        lines:
          - they: >-
              So I'm having a party for my fortieth. Room over a bar. Would you say a few words? You're the
              one who does talks
          - me: I'd be honoured. How long?
          - they: Five minutes. And you will come won't you. Only you missed the last couple of things
          - me: I'll be there. Let me book the room, as my present.
          - they: You don't have to do that
      - mail: Upstairs room for forty people
        who: <outsider>
        thread:
          - me: >-
              I'm looking for a room for a friend's birthday, about forty people including some children and a
              grandmother who can't do many stairs. Nothing smart. We'd want a bar, some food and somewhere to plug in a
              playlist. What would that cost?
          - they: >-
              The back room is on the ground floor and holds fifty. Hire is 150, paid on the day, and guests can order
              from the kitchen, which does vegan and gluten-free. You can bring a cake. No confetti, please. There's a
              projector if you need one.
      - chat: <cast.partner>
        lines:
          - me: Sent you the speech. Be honest.
          - they: It's got three sections and a takeaway
          - me: Is that bad?
          - they: You mention your company twice and his wife once
          - they: What did he actually do for you? Start there
          - me: He lent me his bike for a year when mine was stolen and told me he had two. He didn't have two.
          - they: There you go
      - event: <cast.old.first>'s fortieth
        later: y
        meal: dinner
        place: <saga.firm>
        costs: 150
        category: gifts
      - group: <friends>
        lines:
          - who: <cast.old>
            says: Thanks everyone for coming. Still can't believe you knew about the bike
          - me: Your mum told me years ago.
          - who: <cast.climber>
            says: good speech. short
          - who: <cast.founder>
            says: someone's uncle explained tram signalling to me for an hour and i loved it
          - who: <cast.old>
            says: That's Des. He's asked for your number
      - note: After the party
        text: >-
          There were six people there I used to see every week. I didn't know that one had been divorced or another had
          had twins.

          Nobody asked about work, and for the first half hour I didn't know what to say.

          They do a quiz once a month. Go, even if late.

          <cast.old.first> walked to school for that whole year. It was three miles.
  - firm: none
    episodes:
      - chat: <cast.sister>
        lines:
          - they: Not chasing. But we're pricing up the loft and I wondered what my shares are worth these days
          - me: On paper about double. In practice you can't sell them to anyone.
          - they: So nothing
          - me: Not nothing. Just not a loft. I did say at the time.
          - they: You did. You said it very fast
          - me: I'll send you the proper update that the other investors get. I should have been.
  - firm: <Clasp|Yardley Row> Shoe and Bag Repair
    episodes:
      - chat: <cast.partner>
        lines:
          - they: Did you pick up my boots
          - me: Yes. Sorry it took a while.
          - they: You were gone an hour and a half. It's across the road
          - me: He's using a paper diary! I only asked a few questions.
          - they: Did you try to sell to the cobbler on our day off
          - me: Sort of. Sorry. They're by the door, he did the heels as well.
      - paid: <saga.firm>
        costs: 38
        category: shopping
        text: Boots resoled
  - firm: none
    episodes:
      - chat: <cast.dad>
        lines:
          - they: >-
              A man has telephoned from the computer company to say that I have a virus. I kept him talking for forty
              minutes. Dad
          - me: You didn't let him into anything?
          - they: Certainly not. I followed all his instructions on the microwave.
          - me: Dad, they put you on a list if you engage.
          - they: I had not thought of that. I shall put the phone down next time. Dad
  - firm: <Harbour Lights|Fig Tree> Restaurant
    episodes:
      - chat: <cast.partner>
        lines:
          - they: Do you know what this week is
          - me: Yes.
          - me: Give me a second.
          - they: Nine years
          - me: I knew that. I'm booking somewhere.
          - they: Somewhere with no signal
      - event: Anniversary dinner
        meal: dinner
        place: <saga.firm>
        costs: 128
        category: dining
      - chat: <cast.partner>
        lines:
          - they: That was lovely, thank you. We should go more than once a year
          - me: We should. Did you pick up my scarf?
          - they: It's in my bag
  - firm: <Lockstep|Attic> Self Storage
    episodes:
      - mail: Your storage unit
        who: <outsider>
        thread:
          - they: >-
              This is a courtesy note to say that the monthly charge for your unit will rise by 6 from next quarter. It
              is collected automatically and you need do nothing. Our records show that the unit was last opened two
              years and four months ago. If you no longer need it, we ask for fourteen days' notice.
          - me: Please take this as notice. I'd forgotten I had it.
      - event: Clear the storage unit
        place: <saga.firm>
      - note: What was in the storage unit
        text: >-
          400 T-shirts with the company's first name on them, all size small. The first prototype, in a biscuit tin. A
          futon. My degree certificate. <cast.partner.first>'s winter coat, which she accused her sister of taking.

          Kept the tin, the certificate and the coat. Shirts to the bike shop for rags.
  - firm: none
    episodes:
      - group: <family>
        lines:
          - who: <cast.sister>
            says: Family lunch at mine, since nobody else is offering. Who's bringing what
          - who: <cast.dad>
            says: I shall bring the folding chair. Dad
          - me: I'll do dessert.
          - who: <cast.sister>
            says: Made or bought
          - me: Bought. How many are we?
          - who: <cast.sister>
            says: Seven. No nuts please, and come before one
      - paid: <home.bakery>
        costs: 26
        category: family
        text: Fruit tart for lunch at <cast.sister.first>'s
  - firm: <Eastgate|Cobden> Secondary School
    episodes:
      - mail: Careers afternoon
        who: <outsider>
        thread:
          - they: >-
              I teach business studies at your old school, and your friend on the trams gave me your address. Would you
              talk to thirty fifteen-year-olds about starting a company? Most of them believe that it involves a rented
              sports car and a video channel. Twenty minutes plus questions, at any point next term. I can offer a
              visitor's badge and a biscuit.
          - me: >-
              Gladly. I'll bring my first year's bank statements, which ought to deal with the sports car. Could I bring
              a friend who mends phones as well? She left school at sixteen and they'll find her much more interesting.
          - they: Yes, do. I'll send some dates once the timetable is out, and the office will need both your names.
  - firm: none
    episodes:
      - chat: <cast.partner>
        lines:
          - they: You were talking in your sleep again
          - me: What did I say?
          - they: "\"That's a great question\""
          - they: Then nothing for ages
          - me: Sorry. Shall I take the sofa for a bit?
          - they: No. But the laptop lives in the kitchen now. I've bought you an alarm clock
          - me: How will I know if something's down?
          - they: They can ring. Leave the phone on loud in the hall
  - firm: <Spoke|Freewheel> Cycles
    episodes:
      - chat: <cast.climber>
        lines:
          - they: saw your bike outside the station with no saddle
          - me: WHAT
          - they: and no front wheel. how long's it been there
          - me: I got a taxi home after a late one and sort of forgot. Ten days?
          - they: go and get what's left
      - paid: <saga.firm>
        costs: 112
        category: transport
        text: Front wheel, saddle and a second lock
  - firm: none
    episodes:
      - chat: <cast.old>
        lines:
          - they: Quiz this week, we're a person short. You in?
          - me: Yes. Really yes. What are we weak on?
          - they: Anything after 2009
          - me: I haven't seen a film in four years.
          - they: You can do the writing then
      - event: Quiz night
        meal: dinner
        place: <home.pub>
        costs: 22
        category: dining
      - chat: <cast.old>
        lines:
          - they: Seventh out of nine! Best yet
          - me: I'm sorry about overruling you on the river.
          - they: You were very confident. That's what got us
  - firm: none
    episodes:
      - chat: <cast.partner>
        lines:
          - they: >-
              Rough day. The little boy I've been seeing for two years is moving away. He said my whole name at the end,
              with the r
          - me: Oh, love. That's huge.
          - they: I had to go and stand in the cupboard
          - me: Do you want solutions or dinner?
          - they: Dinner. Well done for asking
      - paid: <home.takeaway>
        costs: 36
        category: dining
        text: Dinner for two
  - firm: <Hearthside|Kindred> Pictures and Film
    learn:
      key: family recordings
      value: had Mum's old tapes copied by <saga.firm>, and shared them with Dad and <cast.sister.first>
    episodes:
      - chat: <cast.dad>
        lines:
          - they: >-
              I have found nine camera tapes behind the boiler. Your mother's writing is on them. I have repaired the
              camera but dare not run them through it in case it chews one. Dad
          - me: Don't try. I'll find somebody who does it properly. What do the labels say?
          - they: Seaside. Seaside 2. Shop. School Play (Long). The rest have come off.
          - me: I'll come and get them.
      - mail: Nine camcorder tapes
        who: <outsider>
        thread:
          - me: >-
              I have nine small camcorder tapes, about thirty years old, which were kept somewhere warm. Two have white
              spots on the reel. They're the only recordings that we have of my mother, so I'd rather you were slow than
              sorry. Do you do the work yourselves or send it away?
          - they: >-
              All done here, by me. The white is mould, which I clean off by hand before playing. It's 14 a tape and 20
              for the two mouldy ones, paid when you collect. I don't charge for blanks. I should warn you that the
              person who owned the camera is usually the one who isn't in the picture.
      - paid: <saga.firm>
        later: y
        costs: 124
        category: family
        text: Eight tapes copied, one blank
      - chat: <cast.sister>
        lines:
          - me: I've got the files. Haven't opened them.
          - they: Is she in them
          - me: They said about four minutes, in twelve hours. But you can hear her all the way through.
          - they: Oh god. I can't remember her voice. I realised last year
          - me: Shall we watch with Dad?
          - they: Yes. No kids. I'll bring food
      - event: Mum's tapes, with Dad and <cast.sister.first>
        place: Dad's
      - note: The shop tape
        text: >-
          41 minutes of an ordinary day. Dad with black hair. Sets stacked to the ceiling, each with a brown label.

          I'm under the counter, about seven, putting the ticket stubs in order. I have told investors that story so
          often that I'd begun to think I'd made it up.

          Mum, behind the camera: "Tell them what you're doing." Me: "Working."

          Dad named the fault on every television in shot, and then went to see to the kettle for a long time.
      - group: <family>
        lines:
          - who: <cast.dad>
            says: >-
              Thank you both for coming. I have watched Seaside 2 again. Please show me how to make it go back a little
              without returning to the start. Dad
          - who: <cast.sister>
            says: Left arrow, Dad
          - me: I'll put a sticker on it.
          - who: <cast.dad>
            says: It is the part where she drops the camera and laughs. Dad
  - firm: <Ferris|Long Acre> Language School
    learn:
      key: partner's work
      value: went to hear <cast.partner.first> give her first conference talk, and knows what it was about
    episodes:
      - chat: <cast.partner>
        lines:
          - they: They've accepted my talk. The stammering group one. Twenty minutes, main room
          - me: That's brilliant! When did you apply?
          - they: I told you. We were in the car
          - me: You did. Sorry. Do you want help with slides?
          - they: Maybe. Not if you're going to make it a pitch
      - note: Notes on <cast.partner.first>'s run-through
        text: >-
          31 minutes, needs to be 20.

          The first eight are thanking people and explaining the method. The boy ordering his own pizza is on slide 19
          and ought to be first.

          She reads the slides when she's nervous.

          I said all this in one breath, the way I would at work, and she shut the laptop.

          Should have begun with the fact that it's good. It is. I didn't know that she had set the whole group up
          herself, on no budget.
      - chat: <cast.partner>
        soon: y
        lines:
          - me: I was a pig about the talk. It's really good and I went straight to the fixes.
          - they: "Yes"
          - they: You were right about the pizza, which is annoying
          - they: The results have to stay though. These people want to see the numbers, they aren't buying anything
          - me: Understood. Can I come and watch?
          - they: It's 25 for guests and there's a session on swallowing first
      - event: <cast.partner.first>'s talk
        later: y
        place: <saga.firm>, main hall
        costs: 25
        category: education
      - group: <family>
        lines:
          - me: >-
              <cast.partner.first> gave her talk to two hundred people, and there was a queue afterwards to speak to
              her.
          - who: <cast.sister>
            says: Brilliant. Tell her well done from us
          - who: <cast.dad>
            says: Was the microphone satisfactory. Dad
          - me: It was. Three other clinics want to copy her group. My badge said "Guest of".
      - paid: <home.bookshop>
        costs: 22
        category: gifts
        text: Notebook for <cast.partner.first>
  - firm: <Bluegate|Tolland> Dental Laboratory
    episodes:
      - chat: <cast.sister>
        lines:
          - they: Your X-rays are back. You've ground a millimetre off your back teeth since I last got you in the chair
          - me: Is that a lot?
          - they: It's what I'd expect at sixty. One's cracked
          - me: Can it wait until after the next board meeting?
          - they: >-
              It can wait until it splits, then it's a crown. I'm ordering you a night guard. You're paying the lab, I'm
              not a charity
      - paid: <saga.firm>
        costs: 140
        category: health
        text: Night guard, at cost
      - chat: <cast.sister>
        later: y
        lines:
          - me: I've bitten through it.
          - they: That's not possible
          - me: "[photo]"
          - they: Ok. Drop it in and I'll ask the lab to remake it thicker
  - firm: none
    episodes:
      - chat: <cast.climber>
        lines:
          - they: who's watering my plants while i'm on this course
          - me: Me? I can do that.
          - they: 14 plants. instructions on each pot. the fern is not to be improved
          - me: What does that mean?
          - they: no sensors. no spreadsheet. water it
      - note: <cast.climber.first>'s plants
        text: >-
          Key is the one with green tape. Door sticks, lift and push.

          Fern: every other day, from the jug that's been standing. Cactus shelf: nothing, however sorry they look. The
          big one by the window: a whole bottle, once.

          Bring the post in.

          The thing in the bathroom was already like that. Photo taken as evidence.
      - chat: <cast.climber>
        later: y
        lines:
          - they: back. all alive. thanks
          - they: why is there a new fern
          - me: It's the same fern.
          - they: it has a price on
          - me: I missed four days and it dried out, so I replaced it. Sorry, I should have said.
