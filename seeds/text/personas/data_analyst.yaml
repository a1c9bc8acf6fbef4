document: [data dictionary, metric glossary, dashboard spec, test design, results readout, lineage map,
  reconciliation pack, requirements note, access matrix, backfill plan, incident review, source mapping,
  forecast review, user guide, privacy assessment, cost estimate, cutover checklist, quality report, sampling plan,
  schema proposal, executive summary, support runbook, assumptions log, retention schedule, validation workbook,
  store briefing]
bought_service: [address cleansing, shopper survey, competitor price check, performance tuning review, catchment study,
  footfall count, product attribute tagging, user training course, penetration test, dashboard usability study,
  shelf photo audit, external data extract, connector build, licence audit, model validation, demographic data refresh,
  receipt panel study, archive restore, accessibility review, load testing, store geocoding, store timing study,
  anonymisation review, design workshop, backup recovery drill, taxonomy cleanup]
equipment: [ultrawide monitors, analyst workstation, handheld scanners, test till, wall displays,
  noise-cancelling headsets, docking stations, test server, security keys, loan laptops, shelf cameras, standing desks,
  interactive whiteboard, store tablets, encrypted drives, video conferencing kit, network storage unit, graphics cards,
  label printers, door counters]
metric: [on-time load rate, forecast accuracy, on-shelf availability, loyalty scan rate, dashboard adoption rate,
  test coverage, product match rate, coupon redemption rate, stock record accuracy, request turnaround rate,
  pickup fill rate]
problem: [a join that doubles every sale, a store reporting in the wrong time zone,
  barcodes with the leading zero stripped, a till feed that arrived empty, returns counted as sales,
  a fiscal calendar one week out, weights recorded as unit counts, a column renamed without warning,
  an expired service account, test transactions in the live table, two products sharing a code,
  a filter left on in the board pack, a closed store still in the averages, a backfill that overwrote good data,
  negative stock on bananas, a query that ran all weekend, a promotion with no end date,
  costs loaded per case instead of per unit, a lookup kept on one laptop, deposits counted as revenue,
  a dashboard cached since last month, a control group that got the coupon, postal codes read as numbers,
  a supplier file with merged cells, a category tree with a loop in it]
chore: [check the overnight loads, rerun the failed store feeds, reconcile sales to the ledger, map the new products,
  review the open pull requests, clear the request queue, update the store list, refresh the price index,
  drop the scratch tables, document the margin view, check the warehouse spend, review dashboard access,
  write the trading commentary, fix the flaky freshness test, archive the unused reports, load the promotion calendar,
  spot-check some receipts, send the supplier extracts, update the holiday flags, tune the slow basket query,
  label the chart axes, rebuild the customer segments, check the forecast errors, answer the store comments,
  update the on-call notes, trim the alert list, validate the backfill, export the waste figures,
  tag the sensitive columns, prepare the training examples]
occasion: [trading meeting, data stand-up, sprint review, backlog session, metrics council, category review,
  analytics show and tell, period close review, incident debrief, forecast meeting, quarterly planning]
pay: [{low: 4300, high: 5600, what: salary}]
housing: [{low: 1350, high: 1900}]
supplier_trades+:
  - {who: <cast.cloud>, job: warehouse tuning review}
  - {who: <cast.cloud>, job: archive restore}
  - {who: <cast.cloud>, job: query training course}
  - {who: <cast.cloud>, job: backup recovery drill}
  - {who: <cast.pos>, job: till feed upgrade}
  - {who: <cast.pos>, job: self-checkout data export}
  - {who: <cast.pos>, job: test till installation}
  - {who: <cast.pos>, job: receipt format change}
  - {who: <cast.panel>, job: shopper survey}
  - {who: <cast.panel>, job: competitor price check}
  - {who: <cast.panel>, job: catchment study}
  - {who: <cast.panel>, job: store exit interviews}
  - {who: <cast.cons>, job: margin model rebuild}
  - {who: <cast.cons>, job: pipeline test suite}
  - {who: <cast.cons>, job: forecast validation}
  - {who: <cast.cons>, job: dashboard audit}
work_sagas:
  - lift: <31|34|38>
    episodes:
      - mail: "Quick one: win-back coupon results!"
        who: <cast.mkt>
        thread:
          - they: >-
              Quick one! The win-back coupon has finished and the numbers look incredible. We sent 10 off a 50 shop to
              40,000 members who hadn't been in for six weeks, and <saga.lift>% came back within the month!! The agency
              says they've never seen anything like it. I'd love to take it to the exec meeting and ask for budget to
              run it all year.


              Could you just give it your blessing and maybe make the chart look nicer? I only need one slide. We did
              keep back that group you asked for, I haven't looked at them since they didn't get anything.
          - me: >-
              Glad it went out cleanly. I'll need a couple of days, because the people who didn't get anything are the
              ones I want to look at. Could you hold the slide until then?
      - dm: <cast.jun>
        lines:
          - they: I've run the holdout
          - they: I think I've done it wrong
          - they: They came back almost as much. 2 points lower
          - me: How many in the group?
          - they: 4,000. I checked they didn't get the email, and I checked it again a different way
          - me: >-
              Then you probably haven't done it wrong. Pull their gaps between visits for last year, I bet a lot of them
              just shop every couple of months
          - they: Oh. So they weren't lapsed
          - me: Some of them were on holiday
      - meeting: "Win-back coupon: what the holdout says"
        who: [<cast.mkt>, <cast.ds>, <cast.jun>]
        place: Small meeting room
        notes: >-
          Coupon group <saga.lift>% returned, holdout two points fewer. About 800 extra visits, and we gave the discount
          on roughly 9,000 baskets. Loses money on any margin we tried.

          <cast.mkt.first> asked if the holdout could have heard about it from friends. Possible, but the codes were
          single use.

          <cast.ds.first>: the effect is probably above zero, can't say much more.

          One bright spot from <cast.jun.first>: among people who used to come weekly and then stopped, the gap is 9
          points. Found after the fact, so needs its own test.

          <cast.mkt.first> has already told her director the big number. Went quiet after that.
      - dm: <cast.head>
        lines:
          - they: Got a minute? Marketing's director says we're "being negative about the coupon". What's the headline
          - me: It cost about 90k and most of them were coming back anyway
          - they: Sure?
          - me: "Yes"
          - they: Ok I'll back it. Did you have to tell her in front of two other people though
          - me: No. I didn't think about it
          - they: Maybe go and see her
      - mail: The coupon slide
        who: <cast.mkt>
        thread:
          - me: >-
              I should have shown you those numbers on your own first, and I'm sorry I didn't. You kept a holdout when
              the agency told you not to bother, and that's the only reason we know anything.


              I've drafted a slide you could use. It says the broad version doesn't pay, that we found out for the price
              of one mailing, and that there's a group of about 5,000 former weekly shoppers where it might. It asks for
              a second, much smaller test. Change whatever you like.
          - they: Thanks. It was a pretty bad afternoon. I'll use it, but I'm taking out the word "merely".
      - channel: <team>
        later: y
        lines:
          - who: <cast.mkt>
            says: Exec said yes to the small test! No to the year-round budget obviously
          - who: <cast.ds>
            says: For what it is worth, 5,000 is on the thin side (we would need half of them as controls).
          - who: <cast.mkt>
            says: HALF
          - me: Half. Sorry
          - who: <cast.mkt>
            says: Ok. Send me the list once you've split it and I'll get the email drafted
      - page: Testing an offer
        text: >-
          Before anything is sent, write down who it's for, the one number that will decide it, and how big a change
          would pay for the discount.


          We draw the holdout at random from the final list. It can't be the people with no email address, or a region.
          Nobody looks at results until the agreed date.


          "Lapsed" now means three times a member's own usual gap between visits. The old six-week rule caught 22,000
          people who were shopping as normal.


          The person who owns the campaign sees the result first.
  - store: <27|43|58>
    episodes:
      - mail: Your waste report is wrong
        who: <cast.fran>
        thread:
          - they: >-
              Your report has my store <saga.store> as worst in the chain for produce waste, 9.4%, four periods running.
              I now have someone from head office coming to coach my produce manager, who has been with me sixteen years
              and is close to quitting over it.


              I have stood by the bins. We don't throw out any more than my other two stores, and they're mid-table. I
              don't know what your computer is doing but I'd like it looked at before I lose her.
          - me: >-
              I've checked the calculation and it matches what's scanned as waste in the store, so I don't think the
              report is at fault. That doesn't explain what you're seeing at the bins, though. Could I come and watch
              for a morning?
          - they: Six o'clock. Bring a coat, it's a cold room.
      - note: Store <saga.store>, back room
        text: >-
          She scans everything. Every bruised apple, every outer lettuce leaf, weighed. Neatest back room I've seen.

          Went on to his second store. Same size bin, about as full. They scan whole cases and tip the loose stuff
          without scanning. "It comes out in the count."

          So it lands in unknown loss, which is on a different report, owned by Finance, and isn't ranked.

          Told him in writing that the report wasn't at fault. Need to take that back.
      - channel: <team>
        lines:
          - me: Plotted recorded waste against unknown loss for all stores. It's nearly a straight line going down
          - who: <cast.ds>
            says: Correlation about -0.8, if I am reading it correctly. So the ranking mostly measures who scans.
          - who: <cast.ops>
            says: i could have told you that the top five have a scanner thats been in a drawer since the refit
          - me: They got a prize last year
          - who: <cast.ops>
            says: i know i handed it to them
          - who: <cast.bi>
            says: want me to pull the league table
          - me: Not until we have something to put there
      - meeting: "Produce waste: one measure"
        who: [<cast.ops>, <cast.fin>, <cast.bi>]
        place: Room 2B
        notes: >-
          Proposal: rank on total loss, meaning delivered less sold less stock change, however it was recorded. Store
          <saga.store> goes from last to 11th.

          <cast.fin.first> agrees with the measure, but counts are only every four weeks, so no weekly figure. Stores
          will miss that.

          Bonuses for this year were set on the old one. <cast.fin.first> won't reopen them. <cast.ops.first> argued and
          lost.

          Add "share of loss that was scanned" as a second column, where high is good.

          Coaching visit cancelled.
      - mail: You were right about the report
        who: <cast.fran>
        thread:
          - me: >-
              I told you the report wasn't at fault, and it was. It punished stores for recording waste accurately, and
              your produce manager records it better than anyone in the chain: 96% of her loss is scanned, against an
              average of 55%.


              From next period we rank on total loss. She comes 11th. You should know that your other two stores drop,
              one of them a long way. I'm told that this year's bonuses won't be recalculated. I asked.
          - they: >-
              I'll print this for her. She's lost about 600 in bonus for doing it right so I'll be making that up
              myself. Don't like the news about the other two but I believe it.
      - dm: <cast.ops>
        later: y
        lines:
          - they: nine managers have phoned me about the new table
          - me: Angry?
          - they: seven angry two asking where you get batteries for the scanner
          - me: Recorded waste is going to shoot up for a while. Can you warn the exec it isn't real
          - they: you write it ill say it
      - mail: From my produce manager
        who: <cast.fran>
        thread:
          - they: >-
              She wants to know why watermelon is counted in units when it's delivered and in weight when it's thrown
              out, since she thinks that's costing her half a point. I said you'd know.
          - me: I didn't, and she's right. It affects pumpkins as well. Please tell her she can write to me directly.
  - episodes:
      - dm: <cast.de>
        lines:
          - they: did you change something on the basket dashboard
          - me: Added the year-on-year tab a few weeks ago. Why
          - they: warehouse bill is 19k. normally 7
          - me: That can't be me
          - they: one query. 2,900 runs. scans every receipt line we've ever had
          - they: it's on the wall screen in merchandising, refreshes every 10 min, all night
          - me: Oh no
          - they: i've unplugged the screen
      - mail: Warehouse overspend was my query
        soon: y
        who: <cast.head>
        thread:
          - me: >-
              Before you get it from Finance: we're about 12,000 over on the warehouse this month and I caused it. I
              wrapped the date column in a function to line up fiscal weeks, which stops the warehouse from skipping old
              data. On my test sample it took two seconds. In production it read six years of receipts every ten
              minutes.


              It's fixed, and now reads a summary table. <cast.de.first> found it. We had no spending alert, or we'd
              have known in a day. I'm going to ask the vendor whether they'll forgive any of it.
          - they: >-
              Thanks for telling me straight. Not the end of the world but it's most of what I had put by for training.
              Do a short write-up, no sackcloth.
      - mail: One-off overage
        who: <cast.cloud>
        thread:
          - me: >-
              A badly written query of mine ran on a loop for three weeks and took us 12,000 over. Nobody read the
              results. Is there anything you can do?
          - they: >-
              Thanks so much for reaching out, and please know that you're in great company! I've had a word with my
              leadership and I think there's a real opportunity here. If you were to move to a three-year commitment at
              our next tier, I could make the whole overage disappear and lock in a 14% saving on unit price. The tier
              also unlocks our cost governance suite, which would have flagged this right away. I'd need a signature by
              the end of our quarter. Can I put some time on the calendar?
      - meeting: Warehouse costs
        who: [<cast.de>, <cast.fin>, <cast.head>]
        place: Room 2B
        notes: >-
          <cast.fin.first> worked the offer through. The commitment is nearly double what we use, so it would cost 160k
          more over three years to save 12. Declined.

          <cast.de.first> says the governance suite is a spending cap and an email, and she can build both in an
          afternoon.

          Listed the twenty dearest queries while we were at it. Six feed dashboards nobody has opened this year.

          Overspend comes out of training. That means the conference <cast.jun.first> and <cast.bi.first> were going to.
          I'll tell them.
      - dm: <cast.bi>
        lines:
          - me: I have to tell you the conference is off this year. It's paying for my query
          - they: ah
          - they: had kind of told people i was going
          - me: I know. I'm sorry
          - they: yep. ok
          - they: for the record i approved that PR
          - me: You approved it in forty seconds because I said it was tiny
      - page: "Incident review: warehouse overspend"
        text: >-
          What happened: a dashboard query read the full receipts table on every refresh for 20 days. Extra cost 12,100.


          Why it wasn't caught: the test data is too small to be slow, review doesn't show cost, and the bill is only
          seen monthly.


          Changed: queries on receipts are refused without a plain date filter. Daily spend is posted to the team. Wall
          screens refresh hourly and stop outside office hours. Pull requests show estimated data read.


          Not changed: we still have no realistic test data. Nobody has time.
      - mail: A little good news
        later: y
        who: <cast.cloud>
        thread:
          - they: >-
              I know the commitment wasn't the right fit at this time, and I totally respect that. I did keep pushing
              internally, and I've been able to get you a one-time goodwill credit of 3,000, no strings. I also noticed
              your usage is now running about a fifth below where it was before all this, so I'd love to find time to
              understand whether you're still seeing value.
          - me: >-
              Thank you, that's appreciated, and it's enough for one conference ticket. We are seeing the same value. We
              switched off some things.
  - episodes:
      - dm: <cast.plan>
        lines:
          - they: >-
              Hello, sorry to bother you. They tell me my spreadsheet is being retired and the system will order the
              berries. Is that right?
          - me: That's the proposal. The model beat the manual orders on last year's data
          - they: I'm sure it did. Does it know about the regatta?
          - me: What regatta
          - they: Never mind. I expect it's very good.
          - me: No, tell me
      - meeting: "Berry orders: model against planner"
        who: [<cast.plan>, <cast.ds>]
        place: <cast.plan.first>'s desk
        notes: >-
          His workbook has 41 tabs and goes back fourteen years. One tab is just dates: fairs, graduations, pay days at
          the two big plants, when the farm stands open.

          He also cuts the order when the grower's voice sounds wrong on the phone, meaning soft fruit.

          <cast.ds.first> pointed out that his orders run 6% high on average. <cast.plan.first> says that's on purpose,
          an empty shelf costs more than a wasted box. Our test scored both errors the same.

          Agreed a live trial: twenty stores each, matched in pairs, scored on margin after waste.
      - channel: <team>
        later: y
        lines:
          - who: <cast.ds>
            says: Early berry results (please do not quote). Model is ahead in 14 pairs of 20.
          - who: <cast.cat>
            says: So we can switch it on everywhere??
          - who: <cast.ds>
            says: I did ask you not to quote.
          - me: It's ahead by a little on ordinary days. Let it run
          - who: <cast.plan>
            says: Well done to it. I'd keep an eye on the lake stores, there's a tournament coming.
          - me: Should we override?
          - who: <cast.ds>
            says: Then it would not be a trial.
      - mail: no strawberries at the lake
        who: <cast.ops>
        thread:
          - they: >-
              three of my stores had no berries from friday lunchtime right through the weekend with two thousand people
              in town for the tournament and the managers are telling me it was an experiment and that somebody at head
              office knew. is that true because if it is i would like to know who i explain that to the customers or you
          - me: >-
              It's true. <cast.plan.first> warned us, and I agreed to leave the orders alone so as to keep the trial
              clean. The lost sales were about 4,800. I could have overridden them and dropped those days from the
              results, and didn't think of it until afterwards. I'll ring the three managers myself.
          - they: do that and next time tell them theyre in an experiment
      - mail: "Berry trial: recommendation"
        later: y
        who: <cast.head>
        thread:
          - me: >-
              Headline: use the model, and keep <cast.plan.first> in charge of it.


              On ordinary days the model made 2.1% more margin after waste, mostly by ordering less for small stores
              early in the week. On the nine store-days with a local event he beat it by so much that the overall
              result is close to a draw.


              I recommend that the model drafts every order and he can change any of them, giving a reason. His events
              tab becomes a proper table that store managers can add to. This doesn't deliver the half a post that was
              in the business case.
          - they: Clear, thanks. The half a post is going to be a conversation. Leave that with me.
      - todo: Load <cast.plan.first>'s events tab into the warehouse
        text: >-
          630 rows. Dates are in four formats and some just say "weekend after the fair". Sit with him for those. Keep
          his comments column as it is.
      - dm: <cast.plan>
        later: y
        lines:
          - they: I only changed nine orders out of 300 this week. I had lunch sitting down.
          - me: How does it feel?
          - they: A bit odd, to be truthful. It's quite good on blueberries.
          - they: I still do the spreadsheet at home, just to see.
          - me: Tell me when it disagrees
          - they: Oh I will.
  - episodes:
      - mail: A small addition to our weekly file
        who: <cast.dairy>
        thread:
          - they: >-
              Hope all's well with you and the dog! We're getting great use out of the weekly sales file. Our insights
              team wondered if you could add a couple of columns: the loyalty number (scrambled, of course), the time of
              purchase and the rest of what was in the basket. They'd like to see what else our yogurt buyers pick up. I
              mentioned it to <cast.cat.first> over lunch and he thought it would be no problem, and we'd be happy to
              look at the fee. Could it start with the next file?
          - me: >-
              That's a much bigger change than it sounds, since it turns store totals into individual people's shopping.
              I'll have to ask our privacy officer. The next file will be the usual one.
      - dm: <cast.cat>
        lines:
          - they: Why is the creamery telling me you said no??
          - me: I said I'd ask
          - they: It's anonymous. It's 80k a year
          - me: It also shows them every competitor's prices and volumes, and our own label
          - they: Ok that part I don't love
          - they: Can't you just take those out
          - me: Let me talk to <cast.priv.first> first
      - dm: <cast.priv>
        soon: y
        lines:
          - they: Could someone with that file work out who a member is?
          - me: Not from the number, it's hashed
          - they: That is not quite what I asked.
          - me: If they knew a couple of times and places the person had shopped, maybe
          - they: How many is a couple?
          - me: I'd have to test it
          - they: Please do. Use yourself, and nobody else.
      - note: Finding myself in the extract
        text: >-
          Used only what a friend might know. Home store plus buys dog food: 3,100 members. Add one visit at the lake
          store on a known day: 4. Add roughly what time: 1.

          Then I could see two years of my own shopping, including the pharmacy counter and the month I lived on cereal.

          Took six minutes.

          Counted across the table without looking at anyone: three known visits single out 91% of members.
      - meeting: Basket data for suppliers
        who: [<cast.priv>, <cast.cat>, <cast.head>]
        place: Legal meeting room
        notes: >-
          Showed the six minutes. <cast.cat.first> asked me to stop scrolling.

          No row-level data leaves, hashed or not. <cast.priv.first> will put that in writing.

          What they actually want is which categories go with their yogurt. We can work that out here and send the
          totals, with nothing under 50 households and no rival brands named.

          <cast.cat.first> thinks that's worth 25k at best and he's probably right.

          <cast.priv.first> asked whether anyone has been sent this kind of file before. Nobody knew. I'm to check.
      - mail: Past extracts
        who: <cast.priv>
        thread:
          - me: >-
              I've been through the outgoing folder. One case: four years ago an agency was sent eight weeks of hashed
              baskets for about 60,000 members, for a segmentation. The contract says they'd delete it afterwards. I
              can't find any confirmation, and the agency has since been bought.
          - they: >-
              Thank you. I had hoped you would find nothing. I will write to the new owner. Please preserve the file as
              it was sent, and the covering message, and do not open it again.
      - mail: What we can offer
        later: y
        who: <cast.dairy>
        thread:
          - me: >-
              We can't share baskets, but I've attached a sample of what we can do each month: the categories bought
              with your range, how often buyers come back, and how many are new to yogurt. The surprise is that your big
              plain tubs mostly go out with cucumbers and garlic, and hardly ever with fruit or cereal.
          - they: >-
              Well, our insights people are sulking, but our brand manager has had the cucumber page up on her wall
              since it arrived. We've been advertising it as a breakfast for nine years. I'll talk to <cast.cat.first>
              about the price.
  - gap: <184|212|237>
    episodes:
      - mail: "Period sales: difference to ledger"
        who: <cast.fin>
        thread:
          - they: >-
              The board pack and your dashboard disagree, and a director has noticed.


              1. Ledger net sales for the period are <saga.gap>,000 lower than the dashboard.

              2. Last period the difference was under 20,000, which I tolerated.

              3. I have been asked which figure is right and would like to answer this week.


              I attach the ledger by store and day. I do not need it to be nil. I need every part of it to have a name.
          - me: >-
              Understood. I'll start with whether it's spread evenly or sitting in a few stores. <cast.jun.first> will
              work on it with me, it's a good way to learn where everything is buried.
      - dm: <cast.jun>
        lines:
          - they: Found some of it!
          - they: We count gift cards when they're sold and again when they're spent
          - they: That's 96k, there was a promotion on them
          - me: Good find. That's been wrong for years then, just small
          - they: Bottle deposits are another 31
          - they: And then I'm stuck
          - me: Sort what's left by day and see if it's lumpy
          - they: Very lumpy. One store, one day, 50k
      - mail: "Store 19: repeated transactions"
        who: <cast.pos>
        thread:
          - me: >-
              Store 19 shows 1,140 transactions twice on one day. The copies have new IDs but the same till, time and
              items. The store says that its network was down that afternoon. Can you explain what the tills do when
              they reconnect?
          - they: >-
              When connectivity is lost, transactions are stored locally and forwarded on restoration. If no
              acknowledgement is received within thirty seconds the batch is forwarded again. A new message ID is
              assigned to each attempt. This is working as designed. Consumers of the feed are expected to deduplicate
              on till number, business date and receipt sequence, as described in appendix F of the interface guide.
              Customers were charged once only.
          - me: Our copy of the guide ends at appendix D. Could you send the current one?
      - channel: <team>
        lines:
          - who: <cast.de>
            says: read appendix f. we've been deduping on the wrong key since the feed was built
          - me: How many other outages?
          - who: <cast.de>
            says: 63 store days in three years
          - who: <cast.head>
            says: Does last year's growth number change?
          - me: From 3.1 to 3.0, on the dashboard. The ledger was always right, they go by the cash
          - who: <cast.de>
            says: i can backfill but every saved export in the building will stop matching
          - who: <cast.head>
            says: Do it, and tell people first
      - meeting: "Sales: agreeing a definition"
        who: [<cast.fin>, <cast.jun>, <cast.de>]
        place: Finance meeting room
        notes: >-
          <cast.jun.first> presented. Gift cards, deposits, repeats and late-night sales booked to the next day explain
          all but 412.

          <cast.fin.first> wants the dashboard to show ledger sales only. I said stores need a figure at 7 am and the
          ledger takes nine days.

          So two names: Till Sales (next morning) and Net Sales (after close). Plain "sales" is not to appear on
          anything.

          The bridge between them runs daily and alerts above 0.1%.

          <cast.fin.first> asked about the 412.
      - page: Till Sales and Net Sales
        text: >-
          Till Sales is what went through the tills, less returns and tax, by the day on the receipt. It now leaves out
          gift card purchases and bottle deposits. It's ready each morning and is the one to use for running a store.


          Net Sales comes from the ledger after period close and includes accounting adjustments. Use it for anything
          going to the board, the bank or the auditors.


          History has been restated for three years. If an old export doesn't match, the old export is the one that's
          wrong. Please don't average the two.
      - dm: <cast.jun>
        lines:
          - they: I found the 412
          - me: You didn't have to do that
          - they: I know. It's a coin-operated horse outside store 7
          - they: They bank it with the takings but it isn't on a till
          - me: Have you told <cast.fin.first>?
          - they: >-
              Yes, she's adding it to the bridge as its own line. I've asked the store to send us the amount each period
  - episodes:
      - dm: <cast.bi>
        lines:
          - they: so we have 614 dashboards
          - me: How many were opened last quarter?
          - they: "140"
          - they: 9 are called Sales Final
          - me: And we're meant to check them all against <project>
          - they: could just delete the rest and see who screams
          - me: Hide, not delete. And warn people
          - they: yep
      - mail: Retiring unused reports
        who: <cast.head>
        thread:
          - me: >-
              I'd like to switch off 474 dashboards that nobody has opened for three months. They slow the morning
              refresh by about fifty minutes, and several show figures on definitions that we dropped years ago. Every
              one would otherwise need testing for <project>.


              Owners get a notice, then the report is hidden, and after ninety days it's deleted. Anything can be
              brought back in five minutes on request. A third of the owners have left the company, so I don't expect
              many replies.
          - they: Yes please. Check none of them belongs to anyone on the top floor first.
      - channel: <room>
        later: y
        lines:
          - who: <cast.bi>
            says: 474 hidden. refresh finished at 6:10, new record
          - who: <cast.cat>
            says: Where's my cheese tracker??
          - who: <cast.bi>
            says: you last opened it 14 months ago
          - who: <cast.cat>
            says: I like knowing it's there
          - me: It's back. Anyone else, just ask here
          - who: <cast.de>
            says: nice and quiet
      - mail: No pickup list this week?
        who: <cast.bank>
        thread:
          - they: >-
              I hope I'm writing to the right person. Every morning for about five years we've had an automatic email
              from you listing which stores have surplus for us and roughly how many crates. It stopped a few days ago.
              We assumed there wasn't any, so the vans didn't go, and now a store manager has rung to ask why he's had
              to throw out two pallets of bread and dairy.


              We plan all six routes from that list. If it's been discontinued we'll manage, but I'd be grateful to
              know.
          - me: >-
              It hasn't been discontinued. I switched it off by mistake in a clear-out, because our usage figures count
              people who open a report and not people who get it by email. It's running again and the current list is
              attached. I'm very sorry about the food.
      - meeting: "Report clear-out: what we missed"
        soon: y
        who: [<cast.bi>, <cast.de>, <cast.ops>]
        place: Room 2B
        notes: >-
          23 of the hidden reports had email subscriptions. Seven went outside the company. One was the freezer
          temperature summary that store managers file for inspections. All restored.

          <cast.bi.first> had seen the subscriptions table and assumed that it was old. I signed off the list without
          asking what "opened" meant.

          <cast.ops.first> puts the food lost at about 3 tonnes.

          Anything that somebody acts on daily moves out of the dashboard tool into a monitored job with a named owner.

          The other 450 stay hidden.
      - todo: Rebuild the pantry pickup list as a proper job
        text: >-
          Alert if it hasn't gone by 6. Send it even when there's nothing, saying so. Put a human's address at the
          bottom. Ask <cast.bank.first> what she'd change while I'm in there.
      - mail: The new list
        later: y
        who: <cast.bank>
        thread:
          - they: >-
              The new version is a real improvement, thank you. Splitting chilled from ambient means I can send the
              refrigerated van only where it's needed, which I've wanted for years and never knew who to ask. The
              drivers like having the back door phone numbers.


              We had a thin week and some families went home with less, and I won't pretend otherwise. If your team ever
              wants to see where it all goes, we can always use people on the sorting tables.
          - me: We'd like that. I'll find a morning when the three of us can come.
  - episodes:
      - mail: "Need a chart: price cut worked"
        who: <cast.cat>
        thread:
          - they: >-
              I cut own-label pasta sauce by 15% and volume is up 40. I'm in front of the exec <soon.on> and want to do
              the same across forty more lines. Can you do me one chart, units before and after, big green arrow? Don't
              need a study. Just the chart.
          - me: >-
              I can do that chart, but somebody in the room is going to ask about margin and about the brands next to
              it, so I'll look at those too and send you the lot.
      - dm: <cast.ds>
        lines:
          - me: >-
              Can you sanity check something? Sauce is up 40% but it went on an end display the same week in most stores
          - they: Most, or all? (It matters a good deal.)
          - me: 52 of 70. The small ones don't have the space
          - they: Then you have eighteen stores with only the price change, though they are not typical.
          - me: Up 12% there
          - they: I would believe something between 8 and 16. It needs about 45 to break even, I think?
          - me: "43"
      - mail: "Sauce: three charts"
        who: <cast.cat>
        thread:
          - me: >-
              The first chart is the one you asked for. The second splits the stores: up about 50% where it had the end
              display, and 12% where only the price changed. The third is the whole sauce shelf, where profit is down
              about 1,900 a week, since most of the extra jars came out of the brand beside it.


              My reading is that the display worked and the price cut didn't pay for itself. I wouldn't extend it to
              forty lines on this evidence.
          - they: >-
              You're looking at one shelf. People judge the whole store on ten prices and sauce is one of them. That
              won't show up in six weeks of jars. I'll use the first chart.
      - dm: <cast.head>
        lines:
          - me: <cast.cat.first> is taking one of my three charts to the exec, with our team's name on it
          - they: Is the chart wrong?
          - me: No. It's just misleading by itself
          - they: Is he wrong about price image?
          - me: I don't know. I can't measure it from till data
          - they: Then I'll ask that the other two go in the appendix, and you ask the research people if they can
      - mail: Does one price change how shoppers see us?
        who: <cast.panel>
        thread:
          - me: >-
              Is there anything in your tracker that would show whether cutting one staple changes people's view of our
              prices overall?
          - they: >-
              Not for a single item, I am afraid. The sample is 400 a quarter and the effect would be far inside the
              margin of error. I can tell you which prices your shoppers are able to recall to within ten per cent,
              which is a fair guide to those that matter. They are milk, eggs, bananas, bread, butter, coffee and,
              somewhat to my surprise, pasta sauce. Of the forty further lines on your list, only five are recalled by
              more than one shopper in twenty.
      - meeting: "Price cuts: which lines"
        later: y
        who: [<cast.cat>, <cast.fin>, <cast.head>]
        place: Merchandising corner
        notes: >-
          Exec liked the arrow, then the finance director read the appendix. Sent back for a smaller plan.

          Told <cast.cat.first> he was right that people know the sauce price. He'd like that in writing.

          Sauce stays down. Five more lines get cut, in half the stores, with no displays. Thirty-five dropped.

          <cast.fin.first> books it as a marketing cost of about 6,000 a week, so nobody expects it back from the shelf.

          We still have no way to tell whether it works. Review in six months regardless.
      - dm: <cast.cat>
        lines:
          - they: No hard feelings on the sauce
          - me: None
          - they: Next time I'm just going to make the chart myself
          - me: >-
              Ok. Send it over first if you'd like it checked. I'll have the store split for the five lines to you this
              week
  - episodes:
      - dm: <cast.jun>
        lines:
          - they: Can I ask about the trading meeting
          - they: You said I'd present the availability numbers one day
          - they: I was wondering if that could be not for a long time
          - me: I was going to suggest the next one. What's the worry?
          - they: That someone asks something and I don't know
          - me: They will. You say you'll find out. Shall we do a dry run?
          - they: Ok. Yes. Ok
      - meeting: "Dry run: availability"
        who: [<cast.jun>, <cast.bi>]
        place: Small meeting room
        notes: >-
          22 slides for a five-minute slot. The finding is on 19: gaps are worst in the early evening, and two thirds of
          the missing items are in the store's own back room.

          It's a really good piece of work. She checked it by walking three stores on her own time.

          Cut to three slides, finding first. Method goes in a spare section.

          <cast.bi.first> played an awkward director and enjoyed it too much.

          I said I'd sit at the side and stay out of it.
      - dm: <cast.jun>
        soon: y
        lines:
          - me: That went well, I thought
          - they: Did it
          - me: The finding landed. They're going to try an afternoon fill in ten stores
          - they: You answered all the questions
          - me: Not all
          - they: There were five. I knew four of them
          - they: It's fine. They were looking at you anyway
      - note: After the trading meeting
        soon: y
        text: >-
          She's right. <cast.ops.first> asked about the small stores, there was a gap of maybe two seconds, and I filled
          it. After that everyone addressed me. The minutes say that I presented.

          Did the same to <cast.bi.first> last year, now that I think of it.

          Get the minutes corrected. Send the follow-up questions to her without answering them first. Next time don't
          go.
      - mail: "Afternoon fill trial: who to talk to"
        who: <cast.ops>
        thread:
          - me: >-
              You asked me for the list of ten stores. The analysis was all <cast.jun.first>'s, as the corrected minutes
              now say, and she'll be running the trial. She knows the data much better than I do and has stood in the
              back rooms. Please go straight to her. I'm not being copied in.
          - they: fine does she answer her phone because i dont do the chat thing when im driving
          - me: She will if she knows it's coming. I'll warn her.
      - channel: <team>
        later: y
        lines:
          - who: <cast.jun>
            says: >-
              First results from the afternoon fill. Evening gaps down from 7.9% to 5.2% in the ten stores, no change in
              the comparison stores
          - who: <cast.jun>
            says: Two stores didn't really do it and I've left them in, so it's if anything an underestimate
          - who: <cast.ds>
            says: That is the correct way to handle it.
          - who: <cast.cat>
            says: What about weekends??
          - who: <cast.jun>
            says: I don't know yet. I'll find out
          - who: <cast.head>
            says: Great stuff. Can you bring it to trading?
      - dm: <cast.jun>
        lines:
          - they: You weren't there
          - me: No. How was it?
          - they: I went red and I said "basically" about thirty times
          - they: Someone asked about labour cost and I had the slide
          - me: I heard. <cast.ops.first> says you told her she was reading the chart wrong
          - they: She was
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.cat>
            says: Dashboard's broken. Dairy is showing zero
          - me: Loads all look fine. Can you send a screenshot of the whole window?
          - who: <cast.cat>
            says: Sent
          - me: Top right, you've got the store filter set to the fuel station
          - who: <cast.cat>
            says: I didn't set that
          - who: <cast.bi>
            says: it remembers from last time
          - who: <cast.cat>
            says: Ok I can see it now. Can you make it open on all stores for me
  - episodes:
      - mail: "Evidence request: sales report logic"
        who: <cast.audit>
        thread:
          - they: >-
              As part of our testing of system-generated reports, please provide the following for the weekly margin
              report:


              (a) the query as it stood at period end;

              (b) a list of all changes in the year, with the approver of each;

              (c) a screenshot of the report being run, showing parameters, row count and the system clock.


              Please do not crop the screenshot. We were unable to accept last year's for that reason.
          - me: >-
              All three are attached. There were fourteen changes. You'll see that I approved number nine myself, at
              5:40 in the morning, when the load had failed and nobody else was up. <cast.de.first> reviewed it later
              that day and her comment is included.
          - they: Thank you. I shall have to record number nine as an exception, with a compensating control.
  - episodes:
      - dm: <cast.de>
        lines:
          - they: <project> load failed
          - me: What on?
          - they: product description with a line break in it. "artisan sourdough" newline "DO NOT ORDER"
          - me: Who types that in the description
          - they: bakery. there are 31 more
          - me: Can you strip them and I'll ask bakery what they're trying to do
          - they: done
      - dm: <cast.de>
        lines:
          - me: Bakery have no way to block a product so they write it in the name. It's been printing on shelf labels
          - they: incredible
          - me: ok. send me the ticket number, i'll leave the cleanup in until they've fixed the names
  - episodes:
      - mail: "Quick one: fun facts for the newsletter"
        who: <cast.mkt>
        thread:
          - they: >-
              Quick one! We're doing a "year in your basket" piece for members and I need five or six fun facts. Most
              popular item, busiest hour, that sort of thing. And is there one customer who's bought a crazy amount of
              something? We could do a little profile! No rush, but the designer's waiting.
          - me: >-
              Bananas are top in every store but one, where it's limes. The busiest hour is late Sunday morning. Members
              bought enough spaghetti to go round the world six times, laid end to end, and I've attached the working
              since somebody will write in.


              No individual customers, sorry. People don't enjoy finding out that we've noticed.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.bi>
            says: new <project> page is up, have a look
          - who: <cast.ops>
            says: i cant tell the good stores from the bad ones theyre all brown
          - who: <cast.bi>
            says: they're red and green
          - who: <cast.ops>
            says: not to two of my managers theyre not and i printed it
          - me: Blue and orange, and put the number in the cell. It should survive a black and white printer
          - who: <cast.bi>
            says: yep. 10 min
  - only: spring or autumn
    episodes:
      - dm: <cast.ds>
        lines:
          - they: >-
              Something odd. Last year's data has an hour in which the all-night stores sold precisely double. And
              another with nothing at all.
          - me: Clocks changing
          - they: Ah. Yes. I have spent rather a long time on that (I had a theory about shift workers).
          - me: There's a UTC column, it's just badly named. ts2
          - they: I would never have guessed.
      - todo: Rename ts2 and describe it
        soon: y
        text: >-
          Keep the old name as an alias for a couple of months. Nine views use it. Add a line to the dictionary about
          the two odd nights.
  - episodes:
      - mail: "<project>: first impressions"
        who: <cast.cons>
        thread:
          - they: >-
              I've had three days in the <project> code. You asked me to be blunt.


              The logic is mostly right. The trouble is that margin is worked out in four places, in three different
              ways, and the one everybody trusts depends on a file in your personal folder called fixes_v2. If you were
              ill for a fortnight nobody could close the period.


              I can rebuild it in twelve days. Or you could do it in six, if somebody kept people away from you. I'd
              recommend the second, although it's less good for me.
          - me: >-
              That's fair. The file started as two rows. I'll ask for the six days, but I've asked before, so please put
              it in your report in those words.
      - dm: <cast.head>
        lines:
          - they: Read the consultant's note. What's fixes_v2?
          - me: 340 cost corrections that Merchandising never put in the system
          - they: Can you have three days?
          - me: I can move it somewhere shared in three. It'll still be there
          - they: Let's do that for now
  - episodes:
      - dm: <cast.ops>
        lines:
          - they: why is store 31 down 18 percent the manager swears nothing has changed
          - me: >-
              It's all weekday mornings, and it starts on one particular day. Baskets are the same size, there are just
              fewer
          - they: staffing
          - me: Doesn't look like it. Anything outside? Roadworks?
          - they: hang on ill drive past
          - they: theyve moved the bus stop
          - me: I'll add a note to the chart
  - episodes:
      - mail: Restatement of market share
        who: <cast.panel>
        thread:
          - they: >-
              I am writing ahead of this month's release to let you know that we have reweighted our household panel to
              the latest population estimates. Smaller households and renters had been under-represented. As a result
              your share in the home region moves from 11.4% to 10.8%, and all history moves with it. The trend is
              unaffected.


              I appreciate that 11% has been mentioned in your company's public statements. A technical note is
              attached, and I am happy to join a call.
          - me: >-
              Thanks for the warning. Could you send both series side by side for two years? If people see one line
              sitting under the other all the way along, they'll understand. If they see only the new number they'll ask
              who lost the 0.6.
      - dm: <cast.head>
        lines:
          - they: Top floor wants to know who lost the 0.6
          - me: Did they get the chart?
          - they: They got a photo of part of the chart
          - me: >-
              I'll bring up a printout with both lines on it. The research firm said they'd join a call too if that
              helps
  - episodes:
      - meeting: "<project>: what is it for"
        who: [<cast.head>, <cast.cat>, <cast.ops>]
        place: Room 2B
        notes: >-
          Asked each of them what they'd do differently once they had it.

          <cast.cat.first>: wants to see everything by everything. Pressed, he'd use it to pick lines to drop, twice a
          year.

          <cast.ops.first>: one list per store, five things to fix, on a phone, before opening.

          These are different products. <cast.head.first> thought we were building a third.

          Doing <cast.ops.first>'s first because it's daily. <cast.cat.first> gets a spreadsheet and seemed happier with
          that than with the original plan.
  - episodes:
      - dm: <cast.bi>
        lines:
          - they: can i get prod write access
          - me: What for?
          - they: fix one row. store 64 is in the ocean on the map
          - me: Longitude missing its minus?
          - they: yep
          - me: Fix it in the store system or it'll be back in the morning. Property own that, I'll send you the name
          - they: that'll take a week
          - me: Probably
  - episodes:
      - mail: Comparison stores
        who: <cast.fran>
        thread:
          - they: >-
              Your scorecard compares my downtown store with "similar stores" and I'm always under. I finally got
              somebody to tell me which they are. All four have parking. I have a bike rack. My customers buy what they
              can carry, so of course my basket is smaller. Who picked these?
          - me: >-
              A clustering did, on floor area and local income, and it doesn't know about parking. It should. There are
              only three other stores without any, and against those you're first on visits per member and second on
              basket. I'll change the grouping at the next period so that it doesn't move mid-way.
          - they: >-
              Fine. Send me the three so I know who I'm up against, and let me see the new page before it goes to my
              managers.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.de>
            says: supplier cost file came as a photo of a screen
          - who: <cast.jun>
            says: I can type it in, it's only 80 rows
          - me: Please don't, they'll do it every week. I'll ask for the real one
          - who: <cast.de>
            says: they replied. it's the same photo in a spreadsheet
          - who: <cast.jun>
            says: I've typed it in
  - episodes:
      - dm: <cast.priv>
        lines:
          - they: A member has asked for everything we hold about her. Does your team hold anything beyond purchases?
          - me: Segment, predicted spend, and a score for how likely she is to leave
          - they: What is her segment called?
          - me: Oh. "Cherry Pickers"
          - they: She will see that. Are there others?
          - me: "\"Beige Diet\". \"Sad Singles\". They came from an agency"
          - they: Hers goes out as it stands. Please rename them all for the future.
      - todo: Rename the customer segments
        soon: y
        text: >-
          Say what they buy and nothing about who they are. Test: could I read it out to the member? Check with
          <cast.mkt.first> which campaigns filter on the old names.
  - episodes:
      - mail: "Advance notice: change to the transaction feed"
        who: <cast.pos>
        thread:
          - they: >-
              Please be advised that release 14.2 will be deployed to pilot stores <soon.on>. The field DISC_AMT,
              currently a positive number, will be supplied as a negative number for consistency with other products.
              The field name and type are unchanged, and therefore no action should be required by consumers of the
              feed.
          - me: >-
              We subtract that field, so we would start adding discounts to sales, in some stores only, with no error
              anywhere. Is there anything in the message that says which release a till is on?
          - they: The release number is present in the header. Your feedback has been passed to the product team.
      - channel: <team>
        later: y
        lines:
          - me: >-
              Sign flip from the till vendor is handled, keyed on release number. There's a test now that discounts
              can't make a basket dearer
          - who: <cast.de>
            says: test already failed
          - me: On the pilot stores?
          - who: <cast.de>
            says: no. 2 years of a coupon at store 12 that adds to the bill
  - episodes:
      - meeting: "Interview debrief: analyst intern"
        who: [<cast.head>, <cast.ds>]
        place: Small meeting room
        notes: >-
          Three candidates, same exercise, with duplicates planted in the data.

          First built a very handsome model on the duplicates. Second found them, said so, and ran out of time. Third
          has worked a till and asked whether voids were included, which none of us had thought about.

          <cast.ds.first> prefers the second, I prefer the third. <cast.head.first> says the post may not be funded
          after all and he'll know soon.

          Nobody to be told anything yet, which I don't like.
  - episodes:
      - dm: <cast.fin>
        lines:
          - they: >-
              Two questions on your <project> estimate. 1. Is the saving of 400,000 per year or in total? 2. Where does
              it come from?
          - me: Per year, and it was a range. 50 to 400
          - they: The paper says 400.
          - me: I didn't write the paper
          - they: It is now in next year's budget.
          - me: Can it come out?
          - they: I can make it 200 if you send me the range with a date on it.
  - episodes:
      - page: Asking us for a number
        text: >-
          Tell us what you're deciding and when. "Should we keep opening store 22 at six?" gets a better answer than
          "sales by hour", and usually a faster one.


          Say which stores, which weeks, and whether you mean till sales or the ledger. If you have a figure already and
          ours will be compared with it, send it along.


          Small things take a day or two. Ask in the channel, because direct messages get lost and somebody else may
          know the answer. If it's for the board, say so at the start.
  - episodes:
      - mail: Our numbers have fallen off a cliff?
        who: <cast.dairy>
        thread:
          - they: >-
              Bit of a panic here. This week's file shows our two-litre milk down 100% in all stores, and my boss has
              seen it. I've been into one of your stores and it's right there on the shelf, I bought one to be sure.
              Have we been delisted and nobody's told me?
          - me: >-
              You haven't. Your new carton has a new barcode, and it was set up under a supplier code with a typo in it,
              so it fell out of your file. Sales are actually up 2%. A corrected file is attached, with old and new
              joined together. If you tell me before a pack change I can link them in advance.
  - only: winter
    episodes:
      - channel: <team>
        lines:
          - who: <cast.plan>
            says: Storm warning's out. Bread, milk and batteries are going already.
          - who: <cast.ds>
            says: The forecast will take this for a trend, I am afraid, and order the same next week.
          - me: I'll flag the three days as abnormal. And the two after, when nobody comes
          - who: <cast.plan>
            says: Leave the marshmallows in, they always stay up for a while.
          - who: <cast.ops>
            says: four stores closing early ill send you which
  - only: summer
    episodes:
      - dm: <cast.cat>
        lines:
          - they: Ice cream's down 22% on last year. What went wrong??
          - me: Same week last year was a heatwave
          - they: I can't say weather again, I said weather last time
          - me: Last time you were up
          - they: That was the range review
          - me: Adjusted for temperature you're flat both times
          - they: Ok. Send me the adjusted one with both years on it and I'll put it in the pack
  - episodes:
      - dm: <cast.jun>
        lines:
          - they: I've done something bad
          - they: I sent the store ranking to all store managers instead of to <cast.ops.first>
          - they: The draft one. With my comments column
          - me: What's in the comments?
          - they: Mostly "check this". One says "suspiciously good"
          - me: >-
              Ok. Don't recall it, that makes people open it. Send two lines saying it's a draft. I'll ring the
              suspicious one
      - dm: <cast.jun>
        soon: y
        lines:
          - me: >-
              Spoke to him. He laughed, and then said they'd been scanning the staff lunches as sales, so you were right
          - they: I still feel sick
          - me: I once sent the whole company a file called stupid_request. It wears off
  - episodes:
      - mail: "Invitation: share your story"
        who: <cast.cloud>
        thread:
          - they: >-
              I wanted to reach out because we're putting together our regional customer day and your name came up right
              away. We'd love a twenty-minute session on how <project> has transformed decision-making across the
              business. Our team would help with the slides and make sure the messaging really lands. There's a speaker
              dinner the night before, and you'd get a very nice vest.
          - me: >-
              Thanks for thinking of me. It hasn't transformed anything yet. I could do twenty minutes on finding
              duplicate transactions, with real examples, in my own slides.
          - they: >-
              Thanks, that could work for the technical track. Let me check with the events team and come back to you on
              a slot.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.ds>
            says: I have been unable to reproduce last month's <project> figure. I get 4.6 where the slide has 4.9.
          - me: Same query?
          - who: <cast.ds>
            says: The very same.
          - who: <cast.de>
            says: product tree gets overwritten. someone moved hummus from deli to produce
          - me: So history changes every time they reorganise
          - who: <cast.de>
            says: said this two years ago
          - me: You did. Can we start keeping a daily copy at least
          - who: <cast.de>
            says: there's a snapshot table already, goes back two years. i'll post the name, join on date
  - episodes:
      - note: On call, notes for next time
        text: >-
          04:50 alert, 11 stores missing. Waited, and nine arrived by themselves. The other two had a power cut.

          Held the morning email for 40 minutes, then sent it with a banner. Nobody mentioned the delay. Three people
          asked why sales were down, directly under the banner.

          The runbook's phone number for the till help desk is a dentist now.

          Move the alert to 05:30. Nothing can be done before then anyway.
  - episodes:
      - mail: A figure for our annual report
        who: <cast.bank>
        thread:
          - they: >-
              Could you tell me how much food your stores gave us over the last year? Our own records say 412 tonnes,
              from the van scales, but your company's website says "over two million meals", and a board member has
              asked me why those don't match. I don't want to embarrass anyone. I'd just like to print a number I can
              explain.
          - me: >-
              Use yours. Ours is the retail value of everything scanned as donated, divided by a cost per meal that I
              can't find a source for. It includes things you turn away at the door, and flowers. I've asked our
              communications people to switch to your weights, and they're thinking about it.
  - episodes:
      - dm: <cast.mkt>
        lines:
          - they: Quick one! Our top member spent 190,000 last year. Should we send a hamper?
          - me: Which store?
          - they: 14!
          - me: That's the card the cashiers keep by the till for people who forgot theirs
          - they: Noooo
          - they: Who's been getting the points?
          - me: Don't know. I'll take it out of the member figures and ask <cast.ops.first> to talk to the store
  - episodes:
      - meeting: One to one with <cast.bi.first>
        who: [<cast.bi>]
        place: Coffee point
        notes: >-
          Wants to do more engineering and fewer charts. Says he's been asked to move a logo seven times this quarter,
          and has counted.

          I raised the two releases that went out without review. He says reviews sit with me for three days. Checked
          afterwards: median is 2.6.

          He'll pair with <cast.de.first> one afternoon a week if she agrees. I'll do reviews first thing.

          He asked about pay. Told him that I don't know and will ask.
      - dm: <cast.de>
        lines:
          - me: Would you take <cast.bi.first> for an afternoon a week? He wants to learn the loads
          - they: does he talk
          - me: Not much
          - they: ok. get him read access to the load repo first and he can start on the failed jobs
  - episodes:
      - mail: "User access review: leavers"
        who: <cast.audit>
        thread:
          - they: >-
              We compared the list of warehouse accounts with the list of leavers supplied by your HR department. Six
              people who left during the year still have active accounts. Five have not logged in since. The sixth, a
              former pricing analyst, appears to log in every night at 02:00. Please explain.
          - me: >-
              The five are now disabled. The sixth is a scheduled job that he set up under his own name, which loads
              competitor prices. It runs from our own server, and I've attached the logs showing no other activity. We
              have moved it to a service account and closed his. We weren't on HR's leaver notification, and now are.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.head>
            says: >-
              Exec have seen a demo where you type a question and it answers from the data. Can someone try it on ours
          - me: Tried twenty questions. Twelve right, three refused, five wrong
          - who: <cast.head>
            says: That's not bad?
          - me: The wrong ones look exactly like the right ones. It used the table called sales
          - who: <cast.de>
            says: nobody should use the table called sales
          - who: <cast.ds>
            says: In fairness, so did I, for my first four months.
          - me: If we tidy the names it might be decent. I'd like to do that anyway
  - episodes:
      - mail: Minimum order on small stores
        who: <cast.plan>
        thread:
          - they: >-
              I hope you don't mind a long one. I've noticed that the six smallest stores throw away fresh herbs every
              single week, and I don't think it's anybody's fault. The case is twelve, they sell about five, and the
              system won't let the shelf go empty, so along comes another twelve. I've mentioned it over the years, but
              it's only a few bunches and I've never been able to say what it adds up to. Would that be hard to work
              out, for everything and not only herbs? Only if you have time.
          - me: >-
              It took an hour, and I wish you'd asked years ago. There are 214 lines where a case is more than a small
              store can sell before it expires. It comes to about 130,000 a year. List attached, worst first. It's your
              find, so you should be the one to take it to <cast.cat.first>.
      - dm: <cast.plan>
        later: y
        lines:
          - they: He's asking the herb people about sixes. He called it "his case size initiative".
          - me: Do you mind?
          - they: >-
              Not really. He says they'll have a price for sixes in a week or two. I'll go down the rest of the list in
              the meantime.
  - episodes:
      - dm: <cast.ds>
        lines:
          - they: Might I have a second opinion? My model for who will leave the loyalty scheme is 99.7% accurate.
          - me: That's too good
          - they: That was my feeling.
          - me: What's the top feature?
          - they: A field called status_cd.
          - me: That's set when they close the account
          - they: Yes. I see. Without it, 64%. I shall go for a short walk.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.head>
            says: Need a red/amber/green for <project> for the steering pack
          - me: Amber. It works, but two of the source feeds have no owner
          - who: <cast.head>
            says: Amber means I have to write a recovery plan
          - me: What does green mean
          - who: <cast.head>
            says: Nobody reads it
          - me: Then amber, please. I'll draft the plan
      - todo: Half a page on the unowned <project> feeds
        soon: y
        text: >-
          Which two, what breaks when they're late, and who I think should own them. Ask those people before their names
          go in a steering pack.
  - episodes:
      - mail: Handover and what I didn't finish
        who: <cast.cons>
        thread:
          - they: >-
              My days on <project> are used up. The tests are merged and documented, 64 of them. Three fail, and should:
              they're real problems in the cost data and I haven't silenced them. Somebody will want to.


              I didn't get to the returns logic. My notes are in the repository. One more thing, which is outside my
              remit. Your junior reviewed my code more carefully than anyone has in years and apologised in every
              comment. Somebody should tell her to stop apologising before a competitor does.
          - me: >-
              Thanks for all of it. I've passed that on to her, and will bring it up at her review. I'll keep the three
              red.
  - episodes:
      - mail: what do i tell them about the queue number
        who: <cast.ops>
        thread:
          - they: >-
              the new queue time figure says store 9 is under a minute and i was stood in it for six on my own day off
              so either im unlucky or its useless. can you tell me in normal words how it knows because i am not going
              to shout at anyone or give anyone a prize until i understand it
          - me: >-
              It doesn't see the queue. It measures the gap between one customer paying and the next one's first item,
              and assumes that short gaps mean people are waiting. That tells you whether there's a line but nothing
              about how long it is. I inherited the name and should have changed it. Please don't use it for prizes. If
              you want real waits, somebody has to stand there with a watch.
          - they: right ill get a watch
  - episodes:
      - dm: <cast.head>
        lines:
          - they: Do you have two mins. Not bad
          - me: Sure
          - they: Doing the pay review and I need three things you did this year, in words the top floor would know
          - me: Mostly I stopped some things from being wrong
          - they: I know. Can any of them be an increase in something
          - me: Increased the number of things that are right
          - they: Let's go with the ones that saved money. Send me three with rough amounts and I'll write it up
  - episodes:
      - mail: Out of stocks that aren't on your report
        who: <cast.fran>
        thread:
          - they: >-
              Your availability report gives me 98% and I can walk down any aisle and count ten holes. I did it on the
              way to writing this. Canned chickpeas have been empty for nine days and your report says that I have 36.
              I've looked in the back, on top of the racking and in the manager's office. I don't have 36. And because
              the computer thinks I do, it won't send any more. How many other things is it doing this with?
          - me: >-
              The report only knows about a gap when the stock record says zero, so it misses exactly the ones you're
              describing. I can look for products that normally sell every day and have suddenly stopped while showing
              stock. Give me a few days. Would you be willing to check a list for me, shelf by shelf?
          - they: Send it. No more than fifty.
      - meeting: Stock that isn't there
        later: y
        who: [<cast.plan>, <cast.ds>]
        place: Room 2B
        notes: >-
          He checked all fifty. 38 were really empty, 7 were on the shelf behind something else, 5 were fine and just
          hadn't sold.

          <cast.ds.first> can put a probability on each, from how unusual the run of zeros is. No use for slow lines,
          where a week without a sale means nothing.

          <cast.plan.first> says most of it starts at delivery, when a similar case is picked and nobody scans it. He
          expects we'll find too many kidney beans wherever we're short of chickpeas.

          Checked during the meeting. We do.
      - dm: <cast.ops>
        lines:
          - me: I'd like to send each store ten items a day to go and look at
          - they: ten is fine eleven and theyll ignore it what do they do when its empty
          - me: Zero the record and it reorders
          - they: that counts as loss against them
          - me: The loss has already happened
          - they: i know that and you know that
          - me: I'll ask <cast.fin.first> for an amnesty for the first month
      - mail: "Stock corrections: one-off"
        who: <cast.fin>
        thread:
          - they: >-
              I have considered your request.


              1. Corrections made from your daily list will be charged centrally for one period, and not to the stores.

              2. I estimate 140,000. This would have surfaced at the annual count in any case, but I would have had
              longer to prepare people.

              3. Your availability measure will presumably fall as the records become true. Please explain that before
              it happens.
          - me: >-
              Thank you. It'll go from 98 to about 94. I've written a paragraph for the trading pack, and I'll put a
              marker on the chart so that nobody has to remember why.
  - episodes:
      - mail: can you do the schedules from the sales
        who: <cast.ops>
        thread:
          - they: >-
              somebody upstairs has seen your chart of sales by quarter hour and wants to know why we cant just schedule
              people to match it so short shifts at the peaks and send them home in between. ive been asked to ask you
              how much it would save. i will say that i worked those shifts once and you cant get a second job or a
              babysitter round them but i was asked to ask
          - me: >-
              I can work it out, and I will, but I'd like to put the cost of people leaving next to it. Four stores
              tried split shifts a few years ago, so there may be something to go on. Can you get me their leaver
              numbers? I don't have access to staff data and would only need totals.
      - note: Split shifts, the four stores
        text: >-
          Hours saved: 3.8%.

          Cashiers leaving went from 40% a year to 67%, while the other stores stayed flat. New cashiers scan about a
          fifth slower for two months. Hiring and training is 1,900 a head, according to HR.

          Net saving is somewhere between slightly negative and 1%.

          Only four stores and one had a new manager. I want this answer, so get <cast.ds.first> to try to break it.
      - dm: <cast.ds>
        lines:
          - they: >-
              I have tried to break it, as requested. Without the store that changed manager, the effect on leavers is
              about half as large.
          - me: So it might save money
          - they: It might save 2%. (Or nothing.) I am sorry, I know what you were hoping.
          - me: No, that's why I asked. It goes in as nothing to 2
      - dm: <cast.head>
        later: y
        lines:
          - they: They're going to try it in six stores. Volunteers only, with a premium for the split
          - me: Did they read the part about leavers?
          - they: That's why it's six and not seventy
          - me: Can we measure it properly this time
          - they: You're down to do it
  - episodes:
      - mail: "Recall: contacting purchasers"
        who: <cast.priv>
        thread:
          - they: >-
              A supplier has recalled one batch of soft cheese because of listeria. Merchandising would like to contact
              members who bought it. I am content that safety justifies this, including members who have opted out of
              marketing. Can you identify them? How soon? And how many will you miss?
          - me: >-
              Within the hour. The tills don't record batches, so I'll take everyone who bought that product in the 31
              stores that received it, from the first delivery onward. That's 2,260 members, some of whom will have had
              a different batch. About a third of sales had no card, and I can't reach those at all. For 300 of the
              members we have only a phone number.
          - they: >-
              Proceed. The message must not contain an offer of any kind. Please tell <cast.mkt.first> that I said so.
      - channel: <team>
        soon: y
        lines:
          - who: <cast.mkt>
            says: Recall emails are out, 71% opened already. Best open rate we've ever had, which feels awful
          - who: <cast.jun>
            says: I'm ringing the phone-only ones with customer care. Done 40
          - who: <cast.jun>
            says: One lady is pregnant and had it in her fridge. She hadn't opened it
          - who: <cast.de>
            says: tills now refuse the barcode
          - me: Thanks all. I'm saving the query so that next time it's five minutes
      - page: Finding purchasers in a recall
        text: >-
          You need the barcodes, the stores that received the batch and the first delivery date. Ask Supply Chain, and
          don't wait for a perfect list. Too many people is better than too few.


          Include pickup orders, where the item may have been a substitute and won't be in what the customer ordered. We
          missed 44 of these at first.


          <cast.priv.first> approves the list before it's used. It goes only to customer care, and is deleted after
          thirty days. Record how many buyers could not be identified.
  - episodes:
      - mail: Why your survey and your tills disagree
        who: <cast.panel>
        thread:
          - they: >-
              You asked why 46% of your shoppers tell us that they buy organic produce regularly, when your tills show
              9%. I do not think that either figure is an error. People answer for the person they intend to be, and
              "regularly" can mean twice a year. Some also buy it elsewhere, although our receipt panel suggests that
              this accounts for only five points or so.


              I would use the survey to learn what people would like to see on the shelf, and the tills to decide how
              much of it to order.
          - me: >-
              That's very helpful. Merchandising were about to double the range on the strength of the 46. May I forward
              this as it is? It'll go down better from you.
      - dm: <cast.cat>
        lines:
          - they: So they're lying??
          - me: They're hoping
          - they: What do I do with hoping
          - me: Try the bigger range in eight stores?
          - they: Ten. And I want the good stores
          - me: It has to be a mix or we won't learn anything
          - they: Fine
  - episodes:
      - mail: Estimate for the returns work
        who: <cast.cons>
        thread:
          - they: >-
              You asked what it would take to finish the returns logic for <project>. Five days if returns can be
              matched to the original receipt, and I've looked, and a quarter can't. Stores key them in by hand when the
              customer has no receipt, often against whichever product is nearest.


              You could pay me fifteen days to guess cleverly. Or you could leave them unmatched, show them as one line,
              and say so. They're 0.3% of sales. I'd do that, and spend the money on somebody to answer your support
              channel.
          - me: >-
              One line it is. You keep talking us out of hiring you. I'll put a note on the page so that the next person
              doesn't think we forgot, and I'll pass your last sentence to <cast.head.first>.
  - episodes:
      - meeting: Store visit with the team
        who: [<cast.jun>, <cast.bi>, <cast.de>]
        place: Store 22
        notes: >-
          Two hours on the shop floor, as <cast.bi.first> and <cast.de.first> had never been behind the doors.

          The manager reads our dashboard on a shared computer that takes four minutes to log in. She has her assistant
          copy six numbers on to a whiteboard. Two of them aren't on the front page.

          No signal in the chiller, so scans queue up and arrive with the wrong time. That explains the 11:00 spike in
          waste.

          <cast.de.first> fixed their label printer.

          Put her six numbers at the top.
      - dm: <cast.bi>
        lines:
          - they: front page is now six numbers
          - me: Any complaints?
          - they: one. regional director misses the map
          - me: Did he use it?
          - they: he used to show it to visitors
          - me: Give him a link to just the map
  - episodes:
      - mail: Spreadsheets used in the period close
        who: <cast.audit>
        thread:
          - they: >-
              Our planning this year includes end-user tools. Please list any spreadsheet maintained by your team whose
              output reaches the financial statements, stating for each who may edit it, how changes are reviewed, and
              where it is backed up. A nil return is acceptable but, in our experience, unusual.
          - me: >-
              There's one: the estimate of loyalty points that will never be redeemed. It's in a shared folder that nine
              people can edit, changes aren't reviewed, and the main assumption is 18%, typed into a cell by someone who
              left before I came. I've recalculated it from five years of history and get 14%. I have told
              <cast.fin.first>, who would like to speak to you.
          - they: >-
              Thank you. Please send me the workbook and your recalculation, and restrict editing in the meantime. I
              will arrange a time with her.
home_sagas:
  - firm: <Steady Paws|Good Company|Loose Lead> Dog Training
    learn:
      key: dog training
      value: taught <my.dog.name> to stay home alone calmly, with help from <saga.firm>
    episodes:
      - mail: Barking when left alone
        who: <outsider>
        thread:
          - me: >-
              A neighbour has left us a polite note to say that our dog, <my.dog.name>, barks when we're out. I set up
              an old phone to record it. It starts about four minutes after the door shuts and goes on, with breaks, for
              up to two hours. There's pacing too. I had no idea, since there's never any damage. I have a spreadsheet
              if that's useful.
          - they: >-
              The video is more useful than the spreadsheet, but bring both. What you describe sounds like distress, so
              please don't try a bark collar or telling off. We work up from absences so short that nothing happens,
              sometimes just seconds. The hard part for most people is that the dog shouldn't be left for longer than
              that in the meantime, so you'll need some cover. The first visit is 120, with follow-up by message.
      - event: Trainer visit for <my.dog.name>
        place: <saga.firm>
        costs: 120
        category: pets
      - chat: <cast.park>
        lines:
          - me: >-
              Big favour. Could you have <my.dog.name> a few days a week for a while? We can't leave the house,
              basically
          - they: Course I can. We're only walking about anyway
          - me: I'll pay you
          - they: You will not. You can look at my printer
          - me: Deal. No cheese please, whatever you're told
          - they: We'll see how we get on
      - note: Door practice
        later: y
        text: >-
          Day 1: 20 s, fine. Day 2: 45 s. Day 3: 90 s, whined at the keys. Day 4: picked up keys and sat down again, 15
          times. Day 5: 3 min. Day 6: tried 10 because the curve looked good. Howling. Day 7: back to 1 min.

          Trainer says that it isn't a curve and to stop extrapolating.
      - chat: <cast.partner>
        lines:
          - they: I'm on the stairs. How long do I have to stay out here
          - me: 12 minutes. I'm watching the camera
          - they: The lady from downstairs has asked if we've had a fight
          - me: What did you say
          - they: That it's for the dog. She brought me a chair
          - me: Lying down!! Head on paws
          - they: Me or
      - chat: <cast.park>
        later: y
        lines:
          - me: 55 minutes, asleep for 40 of them. We went out for an actual coffee
          - they: That's grand. So you won't be needing me
          - me: We're a long way off a working day. Would you keep doing one or two?
          - they: I was hoping you'd say that. I've bought a bowl
  - firm: <Copper Kettle|Brass Rail|Tin Whistle> Tavern
    learn:
      key: quiz
      value: plays in <cast.quiz.first>'s quiz team at <saga.firm> and covers rivers and flags
    episodes:
      - group: <friends>
        lines:
          - who: <cast.quiz>
            says: Fourth again. FOURTH. We need to talk about why
          - who: <cast.grad>
            says: Because the other teams know more things?
          - who: <cast.quiz>
            says: I've kept every answer sheet for two years. Somebody here does this for a living
          - me: I'd be delighted
          - who: <cast.park>
            says: I only come for the fries
      - note: Quiz sheets, 61 nights
        text: >-
          Above the room on science, music (<cast.partner.first>) and anything before 1980 (<cast.park.first>). Level on
          film. Geography 41%, and it comes up every time.

          Crossed-out answers: 88. The first answer was right in 52 and the replacement in 19.

          Nearly all of the replacements are in <cast.quiz.first>'s handwriting.

          Work out how to say that.
      - chat: <cast.quiz>
        lines:
          - me: Two findings. One, somebody should learn rivers. I'll do it
          - they: And two
          - me: When we change an answer we usually change it to a wrong one
          - they: Who's we
          - me: It's a team-level pattern
          - they: It's me isn't it
          - me: 71 of the 88
          - they: Wow. Ok. I asked
      - chat: <cast.partner>
        lines:
          - they: Did you really send her a chart
          - me: It was a small chart
          - they: >-
              She organises the whole thing, she books the table, she remembers everyone's birthday. She's had a rotten
              year and it's the one night she's in charge of something
          - me: She asked me to look
          - they: She asked you to say it was geography
          - me: Yeah. I'll call her
      - event: Quiz night
        meal: dinner
        place: <saga.firm>
        costs: 32
        category: dining
      - group: <friends>
        lines:
          - who: <cast.grad>
            says: SECOND
          - who: <cast.park>
            says: Never thought I'd see it
          - who: <cast.quiz>
            says: I would like it recorded that I changed one answer and it was right
          - me: Recorded. It was my river, too
          - who: <cast.quiz>
            says: Same table next time. Bring your flags
          - who: <cast.grad>
            says: What do we do with a voucher for a car wash
  - firm: <Plainsail|Evenkeel> Credit Counselling
    learn:
      key: brother's money
      value: helped <cast.bro.first> onto a repayment plan through <saga.firm> and does not lend him money
    episodes:
      - chat: <cast.bro>
        lines:
          - they: >-
              hey you're good at stats. if i've got a system for basketball that's hitting 58% how much should i be
              putting on each game
          - me: Over how many bets?
          - they: like 40
          - me: That could easily be luck. Can you export the whole history from the app?
          - they: the whole thing or since the system
          - me: The whole thing
      - note: <cast.bro.first>'s export
        soon: y
        text: >-
          1,906 bets over 19 months. Won 47%. Down 8,340.

          The system is the last 43, and he started counting the day after the worst week.

          Stakes double after a loss. A third placed after midnight. Deposits come from two different cards.

          I don't think he has ever seen the total. The app shows winnings on the front page and this takes five taps.

          Don't send a chart. Go and see him.
      - event: Walk with <cast.bro.first> and <my.dog.name>
        place: River path
      - chat: <cast.bro>
        lines:
          - they: didn't sleep much
          - me: No. Me neither
          - they: i thought it was like 3
          - they: could you lend me enough to clear the one card. i'd pay you instead of them
          - me: >-
              I've thought about it a lot and no. I'll come with you to see someone, and I'll sit there while you close
              the account
          - they: that's kind of a crappy answer
          - me: I know
          - they: don't tell mom
      - mail: Your brother's appointment
        later: y
        who: <outsider>
        thread:
          - they: >-
              Your brother has asked me to send you a copy of what we agreed, as the person who will check in with him.
              Both card issuers have accepted a plan at reduced interest, of 240 a month, which goes out of his account
              automatically on pay day. He has excluded himself from the betting apps for five years and has the details
              of a weekly group. There is nothing for you to pay, and we generally advise relatives not to.


              It helps to ask how he is before asking about the money. Slips are common and are best met calmly.
          - me: Thank you. I'll try to get them in that order.
      - chat: <cast.mum>
        lines:
          - they: >-
              Is something going on with your brother? He came for dinner and didn't look at his phone once. He dried
              the dishes.
          - me: You'd have to ask him
          - they: So there is.
          - me: He's ok. He's sorting something out and I think he'll tell you
          - they: >-
              I did the books for a car dealer for 30 years, I know what sorting something out means. I won't ask. I'll
              send him home with soup.
      - chat: <cast.bro>
        later: y
        lines:
          - they: 23 days
          - me: How are you?
          - they: bored. games are really long when you don't have anything on them
          - they: told mom. she already knew somehow
          - me: Want to come and walk the dog?
          - they: yeah ok
  - firm: <Reedbed|Lanternlight> Community Hall
    learn:
      key: band concert
      value: ran the tickets and seating for <cast.partner.first>'s school band concert
    episodes:
      - chat: <cast.partner>
        lines:
          - they: >-
              Small disaster. The school gym's floor is being redone and I have 64 children and a concert and nowhere to
              put them
          - me: Can you move the date?
          - they: The trombones have only just peaked
          - me: What do you need
          - they: A hall, 300 chairs and someone who likes lists
          - me: I'll make some calls
      - mail: Hall for a school band concert
        who: <outsider>
        thread:
          - me: >-
              I'm helping my partner find a room for a school concert: 64 players aged eleven to fourteen, and their
              families. There's almost no budget. What could you do?
          - they: >-
              We could let you have the main hall for 250, which is our rate for youth groups, if you set out and stack
              the chairs yourselves. The limit is 280 people including performers, and I do count. There's no piano. The
              stage takes about forty, so your percussion would be on the floor. The school can settle with us directly
              afterwards out of the door money.
      - note: Concert seats
        text: >-
          280 less 64 players less 6 helpers is 210. Requests so far: 263.

          Three per family, then a waiting list. Separated parents count as two families, <cast.partner.first> has
          marked which and who can't be in the same row.

          Four wheelchair spaces.

          Last year about 12% didn't come, but I'm not overbooking a fire limit.

          Open the rehearsal to anyone who misses out.
      - paid: <Quickleaf|Inkwell> Copy Shop
        costs: 38
        category: leisure
        text: Concert programmes and tickets
      - chat: <cast.partner>
        lines:
          - me: One of the clarinets is missing from the programme. I sorted the list and lost the last row
          - they: Which
          - me: Zuniga
          - they: Oh no. She's the one who nearly quit
          - me: I'm doing 210 stickers
          - they: I love you. Could she have a little star
      - event: School band concert
        later: y
        meal: dinner
        place: <saga.firm>
      - group: <family>
        lines:
          - who: <cast.mum>
            says: What a lovely concert. I recognised nearly all of the pieces.
          - who: <cast.bro>
            says: the kid on cymbals is my hero
          - me: 278 in the room, and 61 left over after the hall
          - who: <cast.mum>
            says: <cast.partner.first> looked so happy. Did you get to see any of it?
          - me: The last one, through the door
  - firm: <Sunnybank|Railside> Community Garden
    learn:
      key: volunteering
      value: keeps the rain gauge records for <saga.firm>
    episodes:
      - chat: <cast.park>
        lines:
          - they: You know I read the rain gauge at the community garden
          - me: I didn't
          - they: Every morning for 22 years. It's all in notebooks. The committee wants the shelf back
          - they: Seems a shame to bin them. Would they be any use to anyone?
          - me: Please don't bin them. How many?
          - they: Two shoe boxes
      - event: Collect the rain notebooks
        place: <saga.firm>
      - note: Rain notebooks
        text: >-
          About 8,000 readings, pencil, very legible. T means trace. A dash means dry, and a blank means he was away,
          which is 61 days in 22 years.

          Gauge was moved once, "away from the pear".

          Margins have other things: first swifts, his dogs' birthdays, "M. to hospital", and five weeks later just "M."
          He took the reading that day. 4 mm.

          Type the numbers. Ask before typing the margins.
      - mail: Would anyone want 22 years of rain?
        later: y
        who: <cast.grad>
        thread:
          - me: >-
              A friend has daily rainfall for one spot in town, hand read, almost no gaps. I've typed in about half. Is
              it any use to your lot, or am I just being sentimental?
          - they: >-
              Oh, it's of use. It isn't my area but I walked it down the corridor to our urban drainage person, who made
              a noise I've never heard from her. The official gauge is at the airport and misses half the downpours in
              town, so she's been modelling street flooding from the wrong rain. She wants to know the make of the
              gauge, how high it is off the ground, and whether he'd mind being thanked in a paper. It'll take three
              years to come out, tell him, they all do.


              Also hello, I owe you about four emails. I'm drowning in marking.
      - chat: <cast.park>
        lines:
          - me: The university wants your rain. They'd put your name on it
          - they: Get away
          - me: Numbers only. I left the margins out, I wasn't sure
          - they: You read them then
          - me: I did. I'm sorry about M
          - they: She bought me the gauge. You could put her name instead, if they're not fussy
      - paid: <Quickleaf|Inkwell> Copy Shop
        costs: 46
        category: gifts
        text: Poster print of 22 years of rainfall, framed
      - chat: <cast.park>
        later: y
        lines:
          - they: It's up in the shed. People keep finding their wedding day on it
          - me: Good
          - they: I've put you down to read it when I'm at my sister's. Eye level, bottom of the curve
          - me: I'll be there
  - firm: <Hearthside|Two Spoons> Kitchen Store
    learn:
      key: household budget
      value: splits shared costs with <cast.partner.first> by income and no longer itemises them
    episodes:
      - chat: <cast.partner>
        lines:
          - they: Why have I got a request for 4.17
          - me: Your half of the dish soap and the light bulbs
          - they: We have lived together for six years
          - me: It's just so it's fair
          - they: You put my birthday dinner under Miscellaneous
          - me: It's a one-off
          - they: It's ANNUAL. Can we talk about this at home, properly
      - note: What <cast.partner.first> said
        soon: y
        text: >-
          That he feels audited. That he earns about two thirds of what I do and half of everything isn't the same for
          him. That he's been skipping lunch out with the other teachers, and bought reeds for three kids from his own
          money and hid the receipt from me.

          I had all the figures and never once divided by income.

          I said that it calms me down to know where it all goes. He said he knows, and could I be calm about my own
          half.
      - chat: <cast.mum>
        lines:
          - me: How did you and Dad do money?
          - they: One pot for the house and a bit each that was nobody's business. Why?
          - me: You never tracked his bit?
          - they: I was a bookkeeper, dear, it nearly killed me. But no.
          - me: What did he spend it on?
          - they: I have no idea. He always seemed to have a new hat.
      - mail: Proposal (short, no attachments)
        who: <cast.partner>
        thread:
          - me: >-
              We each put into the house pot in proportion to what we take home, which is 60 from me and 40 from you.
              Rent, food, bills and the dog come out of that. Whatever's left is our own and I don't see yours. No more
              requests. I'd like to keep one chart, of the pot, which I'll look at by myself.


              I also worked out what you've overpaid in six years. I'd like to talk about that too.
          - they: >-
              Accepted, with love. I don't want the back pay, I want you to never tell me the number. You may buy us a
              frying pan that's flat.
      - paid: <saga.firm>
        costs: 79
        category: home
        text: Frying pan
      - chat: <cast.partner>
        later: y
        lines:
          - me: There's a large box here for you
          - they: "Yes"
          - me: It's shaped like a horn
          - they: It's from my bit
          - me: I wasn't going to ask
          - they: You're doing so well
  - firm: Corner Market
    episodes:
      - chat: <cast.mum>
        lines:
          - they: Your store has moved the raisins again.
          - me: I don't do that part
          - they: >-
              And they were out of the small tins of tomatoes, second week. I told the young man that you'd look into
              it.
          - me: Please stop giving them my name
          - they: He was very interested.
      - chat: <cast.mum>
        lines:
          - me: I did look. The system thought they had 48 tins. Someone's corrected it
          - they: They're in! I bought six in case.
          - me: Good. Let me know if they run out again and I'll pass it on to the store
  - firm: <Parkview|Elm Street> Animal Hospital
    episodes:
      - chat: <cast.partner>
        lines:
          - they: Don't panic. How many socks did you have on the radiator
          - me: Four
          - they: There are three and <my.dog.name> won't look at me
          - me: Call the vet. I'm leaving now
      - paid: <saga.firm>
        soon: y
        costs: 145
        category: pets
        text: Urgent visit, swallowed sock
      - chat: <cast.park>
        lines:
          - they: How's the patient?
          - me: Fine. They gave an injection and up it came. Then a second sock that we didn't know about
          - they: Poor thing. Glad you caught it quick. We'll be at the usual gate when you're both up to a walk
  - firm: <Longview|Clearwater> Opticians
    episodes:
      - event: Eye test
        place: <saga.firm>
        costs: 85
        category: health
      - chat: <cast.partner>
        soon: y
        lines:
          - me: I need glasses for the screen
          - they: That explains the face
          - me: What face
          - they: The one you make at the laptop. I thought it was the numbers
          - me: She says look at something far away every twenty minutes
          - they: Do you want me to come and help pick frames? Check if your work plan covers any of it
  - firm: Graduate School
    episodes:
      - mail: A favour, and feel free to say no
        who: <cast.grad>
        thread:
          - they: >-
              I have a student finishing this year who is very good and has just worked out that there are no jobs. She
              thinks going into industry means she's failed, and I'm the wrong person to tell her otherwise, because at
              two in the morning I think so too, and then I look at my contract, which is for nine months. Would you
              talk to her? Tell her what you actually do all day. You always seem to have finished work when you've
              finished work, and I can't picture it.
          - me: >-
              Of course, give her my number. I'll tell her that it's mostly finding out why two numbers differ, that
              people use the answer the same week, and that I missed research badly for a year and now only when I read
              your emails.


              Nine months again? Come for dinner and tell me.
  - firm: <Puzzlewood|Rainy Day> Games
    episodes:
      - paid: <saga.firm>
        costs: 27
        category: leisure
        text: Jigsaw, 2,000 pieces
      - chat: <cast.partner>
        lines:
          - they: Where are we supposed to eat
          - me: It's only for a week or so
          - they: Why are they all in baking trays
          - me: Sorted by number of knobs
          - they: Is this fun? Are you having fun?
          - me: So much
      - chat: <cast.partner>
        later: y
        lines:
          - me: 1,999
          - they: I'll look under the couch when I get in. Can we have the table back after that
  - firm: <Maple Court|Ridgeline> Property Management
    episodes:
      - mail: Laundry room survey
        who: <outsider>
        thread:
          - they: >-
              Dear resident, following our recent survey we are pleased to report that 100% of residents are satisfied
              with the new app-operated laundry machines. Thank you to all who took part. The coin machines will be
              removed shortly.
          - me: >-
              Could I ask how many replied? The survey was only in the app, so anybody who couldn't get the app to work
              wouldn't have seen it. The lady below us has no smartphone and has been washing things in the bath.
          - they: There were four responses. We will leave one coin machine in place for the time being.
  - firm: Family
    episodes:
      - group: <family>
        lines:
          - who: <cast.mum>
            says: I read that people who eat walnuts live two years longer.
          - me: People who can afford walnuts live two years longer
          - who: <cast.bro>
            says: here we go
          - who: <cast.mum>
            says: Well I've bought you both a bag.
          - me: Thank you
          - who: <cast.bro>
            says: thanks mom. i'll get mine next time i'm over
  - firm: <Trailhead|Red Barn> Pet Supply
    episodes:
      - paid: <saga.firm>
        costs: 64
        category: pets
        text: Orthopaedic dog bed
      - note: New dog bed, first week
        later: y
        text: >-
          Nights on the new bed: 0. On the box it came in: 3. On our bed: 4.

          Tried my old sweater on it. Sweater was removed and taken to the box.

          <cast.partner.first> has had two naps on it.

          Past the point of sending it back.
  - firm: <Blue Heron|Night Owl> Diner
    episodes:
      - chat: <cast.quiz>
        lines:
          - they: Are you around on your day off? Not quiz. I just need to not be in my apartment
          - me: Yes. Breakfast?
          - they: Please. I don't want advice
          - me: Ok. I'll bring the dog
      - event: Breakfast with <cast.quiz.first>
        place: <saga.firm>
        costs: 36
        category: dining
      - chat: <cast.quiz>
        soon: y
        lines:
          - they: Thanks for that. You only started one sentence with "statistically"
          - me: Any time. I mean it
  - firm: Public Library
    episodes:
      - mail: Spreadsheet help sessions
        who: <outsider>
        thread:
          - they: >-
              Thank you for offering to help at our drop-in. To give you an idea, last time we had a man making a list
              of his records, a woman starting a cleaning business who needed to work out her hours, and somebody who
              had been sent a spreadsheet and wanted it to go away. Please don't touch their keyboards, even when it
              would be quicker. We find that's the hardest thing for people who are good at it.
          - me: Understood. I'll try one session and sit on my hands.
      - event: Spreadsheet drop-in
        place: Branch library
      - chat: <cast.partner>
        soon: y
        lines:
          - they: How was it
          - me: >-
              I showed a woman how to drag a formula down and she made me do it again so she could film it for her
              sister
          - me: Best reaction I've had to anything all year
  - firm: Corner Market
    episodes:
      - chat: <cast.partner>
        lines:
          - they: Which line should I get in
          - me: Shortest basket count, not fewest people
          - they: I picked the one with the cashier I like
          - me: How's that going
          - they: Slowly. Her son got into college
