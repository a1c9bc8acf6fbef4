# text/trade.yaml says how each rule of the trade's vocabulary is used.
document: [launch brief, requirements doc, rollout plan, pricing memo, research readout, migration guide,
  release checklist, experiment plan, competitive teardown, support playbook, roadmap slide, metrics review,
  positioning statement, tracking spec, deprecation notice, beta invitation, incident postmortem, demo script,
  business case, interview guide, journey map, sales FAQ, decision record, opportunity assessment, permissions matrix,
  announcement post]
bought_service: [accessibility audit, diary study, penetration test, onboarding video, help centre rewrite, load test,
  pricing survey, icon set, German translation, analytics cleanup, demo environment, customer case study,
  win-loss study, API docs overhaul, churn analysis, launch microsite, participant recruitment, privacy assessment,
  interface copy review, browser compatibility test, clickable prototype, webinar production, illustration pack,
  market sizing, email template build, competitor benchmark]
equipment: [test phones, eye tracker, prototyping licences, usability lab cameras, session replay seats,
  survey tool upgrade, test laptops, interview recording kit, whiteboard display, analytics add-on, demo kiosks,
  load testing credits, screen reader licences, transcription subscription, dashboard screens, feature flag seats,
  demo tablets, test device rack, webinar studio kit, staging server]
metric: [activation rate, trial conversion, weekly retention, checkout completion, feature adoption, setup completion,
  renewal rate, crash-free session rate, search success rate, invite acceptance rate, self-service resolution rate]
problem: [duplicate invoices on renewal, a timeout on large exports, an empty state that confuses new admins,
  a single sign-on loop, missing events in the funnel, a permissions gap for guest users, slow search on big accounts,
  time zones drifting in reports, a feature flag left on in production, webhooks firing twice,
  a rate limit that our own app trips, invitations landing in spam, a migration that locks the accounts table,
  translated labels overflowing their buttons, an app store rejection, rounding errors on prorated plans,
  a dialog that traps keyboard users, test accounts skewing the numbers, a breaking change in a vendor library,
  stale data after switching workspaces, a customer relying on an undocumented endpoint,
  accented names garbled on import, an experiment with uneven groups, a staging environment nothing like production,
  a flaky test blocking the release]
chore: [triage the bug backlog, write the release notes, tag the interview transcripts, check the funnel dashboard,
  groom next sprint's tickets, update the public changelog, review the feature flags, answer the questions from sales,
  read the cancellation reasons, write acceptance criteria, recruit more beta testers,
  merge the duplicate feature requests, click through the staging build, refresh the demo data,
  watch a few session replays, update the roadmap dates, reply to the app reviews, close out the finished experiments,
  check the new event names, draft the stakeholder update, review the error messages, score the new ideas,
  tell customers their request has shipped, go through the escalated tickets, try the competitor's new release,
  record a feature walkthrough, check the help articles against the build, size the epics with engineering,
  send thank-yous to the interviewees, update the dependency board, read the lost-deal notes, set the sprint goal]
occasion: [sprint review, roadmap review, design critique, launch readiness check, product all-hands,
  backlog refinement, quarterly planning session, team retro, bug triage, incident review, research playback]
# Any colleague may send these, about any project. A choice that is used twice is a part of its own.
colleague_mails+:
  - subject: Nobody found the button
    action: <export|invite a teammate|save a draft|undo>
    opening: >-
      Watched five sessions on the <project> prototype. <Three|Four> people couldn't work out how to <scene.action>.
      It's under the three dots, and one of them <tried the browser menu|apologised to us|opened the help centre and
      searched for it>.
    reply: >-
      That's enough evidence for me. Put it on the page with a word on it, and let's try five new people before we
      touch anything else.
    closing: <Prototype is updated.|Changing it now.> Same task, same wording.
  - subject: Promised on a sales call
    feature: <custom roles|an on-premises version|two-way calendar sync|scheduled exports>
    opening: >-
      A prospect's notes say we "confirmed" <scene.feature> for next quarter. I can't find it anywhere on the roadmap.
      Did I miss something?
    reply: >-
      <You didn't. I'll find out what was actually said and correct it before they sign. I'd also like to know what
      they want <scene.feature> for, in case there's another way.|No, it's news to me too. I'll listen to the
      recording. If we did promise <scene.feature>, I want to be the one who takes it back, and before the contract.>
  - subject: Can we call the <project> test?
    lift: <4..11>%
    opening: >-
      The variant is up <scene.lift> after <three|four|five> days and the dashboard has gone green. We planned for two
      weeks. Tempted?
    reply: >-
      Very, but no. We haven't had a full weekly cycle, and the last early winner melted away. If the <scene.lift> is
      real it will still be there.
    closing: Closing the tab.
  - subject: Old endpoint
    count: <7..19>
    opening: >-
      We're down to <scene.count> accounts on the v1 endpoint. Unfortunately one is <our third-largest customer|a
      reseller with forty customers behind it>, calling it from a script whose author has left.
    reply: >-
      <Then mail won't do it. I'll ring them, and offer an engineer for an hour. For the rest, let's announce a short
      planned outage and see who notices.|Let's keep v1 alive for that one account, with an end date in writing, and
      switch off the others as planned. I'll make the call.>
  - subject: Flag is on
    opening: >-
      <project> is on for <5|10|20>% of accounts. Errors are flat. One ticket so far, and it's <a compliment|about
      something else|asking where the old button went>.
    reply: Lovely. Leave it there over a full billing run before we widen it.
  - subject: "<project>: what do we cut?"
    cut: <bulk editing|saved filters|the activity feed>
    opening: >-
      The estimate for the next <project> release has come back <two|three> weeks over. Most of the surprise is
      <scene.cut>, which looked small in the designs but <runs through the permissions code that everybody is afraid
      of|needs a separate access check on every row|behaves differently for each kind of guest user>. We could move
      the date, drop it, or ship it for admins only and skip the hard part. <The team would rather have a quick answer
      than a perfect one, because they're about to start on the data model|Marketing has already pencilled in the
      date|I have a preference but would like to hear yours first>.
    reply: >-
      <Admins only. They're the ones who asked for <scene.cut> in the first place. Let's keep the data model open to
      everyone else later, and I'll update the scope.|Drop it from this release. I'd sooner do <scene.cut> properly
      next time than explain half of it, and I'll tell the customers who asked.>
    closing: That gets us back inside the date. Telling the team.
  - subject: Activation fell off a cliff
    platform: <mobile|the desktop app|the web app>
    opening: >-
      Activation on <scene.platform> has been down <30|45|60>% since the last release. But support is quiet and
      revenue hasn't moved.
    reply: >-
      Smells like tracking. Compare the event count with rows in the database for <scene.platform> before anyone
      panics.
    closing: >-
      <Yes: the event was renamed. The users are fine.|The database looks normal. The event fires before consent now
      and gets dropped.>
  - subject: Error message
    text: <"Something went wrong (null)"|"Invalid entity state"|"Operation failed successfully">
    opening: >-
      A customer has sent us a screenshot from <project> that says <scene.text>. It means <their session expired|the
      file was too big|someone else was editing>.
    reply: Then it should say that, and what to do next. I'll write the words if you point me at the ticket.
  - subject: Why they cancelled
    reason: <the person who set it up left|they never got their data in|only one team ever used it>
    opening: >-
      I read last month's <23..41> cancellations. Most ticked "too expensive", but in the comments the commonest story
      is that <scene.reason>.
    reply: >-
      <So a discount wouldn't have saved them. Could we spot that in the usage data a couple of months earlier? I'd
      like to talk to three of them.|That box is just the quickest way out of the form. If the real story is that
      <scene.reason>, price is the wrong thing to fix. Can you find me a few who'd take a call?>
    closing: I'll pick three who wrote more than a line.
  - subject: Competitor launch
    what: <an assistant|a free tier|a template gallery>
    opening: >-
      Our favourite competitor has announced <scene.what>, and I've been forwarded the post <four|six|nine> times. Do
      we have a line?
    reply: >-
      <I'll try it first and then write a short note for sales. Meanwhile, ask anyone who forwards it whether a
      customer has brought it up.|Not yet, and I don't want to write one from a press release. I'll ask two customers
      who looked at both of us whether <scene.what> would have changed their minds.>
  - subject: Keyboard trap in <project>
    widget: <date picker|filter panel|confirmation dialog>
    opening: >-
      Tried <project> without a mouse. You can tab into the <scene.widget> and never get out, and the screen reader
      calls every control "button".
    reply: >-
      That blocks the next release. If the <scene.widget> is the shared component, let's fix it there so every other
      page gets it too.
    closing: It is the shared one. Ticket raised.
  - subject: What do we call it?
    name: <workspace|collection|hub>
    opening: >-
      In <project> the same thing is a "<scene.name>" on screen, a "group" in the docs and an "org unit" in the API.
    reply: Customers say "<scene.name>" on calls, so that wins. Change the docs, and leave the API alone with a note.
  - subject: Biggest account versus <project>
    rows: <80,000|200,000|450,000>
    opening: >-
      We tested <project> with a few hundred records. Our largest account has <scene.rows>, and on a copy that size
      the page takes <18..45> seconds. It does load, eventually.
    reply: >-
      Keep them out of the rollout for now. Would paging get us under three seconds? And let's leave an account with
      <scene.rows> records in staging for good.
    closing: Paging should do it. The total count is the slow part, so it may have to say "about".
  - subject: They're using it for what?
    opening: >-
      One of the beta accounts is using <project> to run <a school lunch rota|a sheep breeding register|their office
      football league>. They are our most active user by a mile.
    reply: I have to meet them. Would you introduce me?
  - subject: Downgrade question
    things: <dashboards|automations|integrations>
    opening: >-
      If someone has ten <scene.things> and drops to the plan that allows three, what happens to the other seven? The
      spec doesn't say, and at the moment the code deletes them.
    reply: >-
      <Never delete. Pause them, let the customer choose which three stay live, and bring the rest back if they
      upgrade. Adding it to the spec.|Yikes. Make all ten read-only until they pick three, and warn them on the
      downgrade screen. Nothing gets deleted because of a plan change.>
    closing: Good. I checked, and nobody has hit it yet.
  - subject: Demo account
    opening: >-
      Whoever renamed the demo company to "<Test McTestface|asdf DO NOT USE|Delete Me Ltd>": a prospect has now seen
      it, on a very large screen.
  - subject: Too many emails
    count: <9..16>
    opening: >-
      I signed up as a new customer and got <scene.count> emails from us in the first <two|three> days, from four
      different teams. Two of them welcomed me.
    reply: >-
      <Oh dear. Paste all <scene.count> into one page, in order. I think seeing it will do more than any argument.
      Then we keep the ones that help someone finish setting up.|And I bet each team thinks it sends two. Let's cap it
      at one a day for the first week, and make all <scene.count> compete for the places.>
  - subject: Security questionnaire
    ask: <customer-managed encryption keys|a choice of data region|automatic user deprovisioning>
    opening: >-
      Question <84..212> on a prospect's security form asks if <project> supports <scene.ask>. The draft answer is
      "Yes (planned)". It's due <soon.on>.
    reply: >-
      The answer is no. Say what we do today, and that we're considering <scene.ask> with no date. These forms end up
      attached to contracts.
    closing: Changed. I'll check the other "planned" ones too.
  - subject: App review rejected us
    why: >-
      <the reviewer couldn't log in|the account deletion link is too hard to find|a screenshot shows a feature that
      isn't in the build>
    opening: >-
      The mobile release was rejected because <scene.why>. It's a quick fix, but we go to the back of the queue.
    reply: Fix only that and resubmit. I'll hold the announcement until it's actually in the store.
  - subject: Top-voted request
    request: <dark mode|a timeline view|custom fields>
    opening: >-
      The request for <scene.request> has passed <300|450|600> votes. I matched the voters to accounts, though, and
      it's an odd picture. Most are on the free plan and a good share haven't logged in this year. Meanwhile the thing
      our paying admins keep raising on calls, which is <restoring deleted records|moving a user between teams|a
      single invoice for several accounts>, has <6..19> votes, because people like that don't visit the ideas board.
      I'm wary of us ranking by the number on the page.
    reply: >-
      So am I. Let's show votes next to active paying accounts from now on. The people who asked for <scene.request>
      still deserve an honest "not this year", and I'll post it.
  - subject: After the outage
    mins: <25..70>
    opening: >-
      During the <scene.mins> minutes that <project> was down, the status page stayed green, because <it's updated by
      hand|it only checks the login page>. Customers are crosser about that than about the outage.
    reply: >-
      So would I be. I'll say it plainly in the note to them, and the status page goes to the top of the follow-up
      list.
  - subject: Default on or off?
    effect: >-
      <changes the sort order people are used to|sends a weekly digest to the whole team|shows who has viewed a
      record>
    opening: >-
      The new <project> setting <scene.effect>. If it's off by default nobody will find it, and if it's on somebody
      will be furious.
    reply: >-
      <On for new accounts, off for existing ones, with a one-time prompt to the admin. Nobody should wake up to
      it.|Off for everyone at first, behind a flag, with a banner inviting admins to try it. If most of them keep it
      on, we have our answer.>
    closing: That's one extra flag. Fine by me.
  - subject: Can we remove it?
    feature: <the fax export|the classic editor|the map view>
    opening: >-
      Only <0.2|0.4|0.7>% of accounts touched <scene.feature> last quarter, and it breaks every time we upgrade
      anything.
    reply: >-
      <Probably. Send me who they are first. The last time we removed something nobody used, "nobody" turned out to be
      our oldest customer.|I'd love to. Hide <scene.feature> from new accounts now, and give the rest three months'
      notice and a way to get their data out.>
  - subject: Import files from the beta
    mess: <dates in three different formats|merged header cells|totals rows halfway down>
    opening: >-
      Of the first twenty spreadsheets people uploaded in the beta, <11..15> failed, mostly on <scene.mess>. Our test
      files were all far too tidy.
    reply: >-
      Real files are the spec, then. Show a preview, flag the rows we can't read, and bring in the rest. Can we build
      test files with <scene.mess>, minus the customer data?
    closing: Already started. They're horrible.
  - subject: Sprint went on interruptions
    share: <a third|half|two thirds>
    opening: >-
      About <scene.share> of last sprint went on "quick questions" sent straight to engineers. None was on the board,
      and <project> barely moved.
    reply: >-
      <Some of those were mine, sorry. Let's put every one on the board for a fortnight, however small, and I'll sort
      them before they reach anyone.|That explains a lot. Could one engineer take all the questions each week, so the
      rest get left alone? I'll tell sales and support where to send them.>
supplier_trades+:
  - {who: <cast.agency>, job: load test}
  - {who: <cast.agency>, job: browser compatibility test}
  - {who: <cast.agency>, job: analytics cleanup}
  - {who: <cast.agency>, job: demo environment build}
  - {who: <cast.consultant>, job: pricing survey}
  - {who: <cast.consultant>, job: discount policy review}
  - {who: <cast.consultant>, job: market sizing}
  - {who: <cast.consultant>, job: competitor price benchmark}
  - {who: <cast.studio>, job: onboarding video}
  - {who: <cast.studio>, job: help centre rewrite}
  - {who: <cast.studio>, job: customer case study}
  - {who: <cast.studio>, job: illustration pack}
  - {who: <cast.panel>, job: participant recruitment}
  - {who: <cast.panel>, job: diary study panel}
  - {who: <cast.panel>, job: beta tester screening}
  - {who: <cast.panel>, job: admin interview round}
pay: [{low: 4600, high: 6200, what: salary}]
housing: [{low: 1400, high: 2000}]
work_sagas:
  - n: <212|187|240>
    episodes:
      - mail: Totals differ between screen and export
        who: <cast.insurer>
        thread:
          - they: >-
              I have spent the better part of two days on this, so forgive the length. At month end we export the ledger
              summary and agree it to the figure on your dashboard. This month they differ by 0.37. I assumed the fault
              was ours and had a colleague rekey the lot. I then went back through the previous year and found
              differences in seven of them, never more than 0.60, in both directions.


              I appreciate that the sums are trivial. Our auditors do not ask how large a difference is, however, only
              whether I can explain it, and at present I cannot. My workings are attached, one tab per month.
          - me: >-
              Thank you for the workings, which will save us a lot of time. I can reproduce it on the first tab. I
              don't know the cause yet and would rather not guess. An engineer is looking, and I'll write again when I
              have something you could show an auditor.
      - dm: <cast.staff>
        lines:
          - me: Have you got ten minutes for a 0.37 difference between dashboard and export?
          - they: don't need ten. dashboard sums then rounds, export rounds each line then sums
          - me: Which is right?
          - they: both. depends on the contract
          - they: i wrote one and a contractor wrote the other, four years apart
          - me: How many accounts would see it?
          - they: anyone with fractional unit prices. ask <cast.data.first>
      - mail: Accounts affected by rounding
        who: <cast.data>
        thread:
          - they: >-
              Of 1,940 accounts active in the past twelve months, <saga.n> have at least one month in which the two
              totals differ. The median difference is 0.21 and the largest is 14.80. Please note that I can only see
              who downloaded an export, and not what they did with it. About sixty fetch it on a schedule, which
              suggests that it feeds another system. If we alter past months, those sixty may find that closed periods
              no longer agree with their own books.
          - me: >-
              I had been about to propose recalculating everything, so I'm glad I asked. Could you send the sixty to
              <cast.support.first>?
      - meeting: "Rounding: which total wins"
        who: [<cast.staff>, <cast.data>, <cast.support>]
        place: Small meeting room
        notes: >-
          Round per line everywhere, since that is what customers' own ledgers do. The dashboard changes and the
          export does not.

          Closed months stay as they are, with a footnote on screen.

          <cast.staff.first> wanted a setting per account. I said no, as we would be testing two methods for ever. She
          thinks we'll be back here within a year.

          <cast.support.first> wants the notice out before the change, and a saved reply with a worked example.
      - page: How totals are rounded
        text: >-
          Each line is rounded to two decimal places, halves upward, and the total is the sum of the rounded lines.

          Example: three lines of 1.005 show as 1.01 each and total 3.03. The old dashboard showed 3.02.

          Months closed before the change keep their old dashboard figure and carry a footnote. Exports have always
          used the method above, so nothing downloaded in the past needs replacing.

          If a customer reports a difference in an open month, it is a new bug. Do not send them this page.
      - mail: Explanation for your auditors
        later: y
        who: <cast.insurer>
        thread:
          - me: >-
              The dashboard added unrounded lines, while the export rounded each line first. Your exports were right
              throughout, and the dashboard now follows them. I've attached a signed note with the method and your
              seven months reconciled.
          - they: >-
              I have agreed all seven to your note and passed it on. The audit senior is content. He has asked whether
              the note can be reissued each year with the current date, so I may trouble you again before the next
              audit. The footnote is also cut off when printed in portrait.
      - dm: <cast.support>
        lines:
          - they: >-
              Only four tickets on the rounding notice. One says "we had been posting this to a suspense account since
              we joined".
          - me: Did they ever tell us?
          - they: >-
              Two years ago. We closed it as could not reproduce. I've reread it and they explained it perfectly well.
          - me: Send it to me, I'll write to them myself.
  - episodes:
      - dm: <cast.apm>
        lines:
          - they: Sorry, is now ok? I've finished the spec for the <project> permissions work. It's a bit long
          - me: How long?
          - they: 31 pages. But 9 of those are appendix
          - me: Has anyone in engineering seen any of it?
          - they: Not yet, I wanted it to be right first
          - me: Let's take it to them as it is and see what they ask.
      - meeting: "<project> permissions: spec walkthrough"
        who: [<cast.apm>, <cast.eng>, <cast.staff>, <cast.design>]
        place: Large meeting room
        notes: >-
          Reached page 6. <cast.staff.first> asked what happens when the only admin leaves the company, and the spec
          doesn't say. <cast.eng.first> asked which of the 44 requirements could be dropped, and <cast.apm.first> said
          none.

          I then took over and ran the rest from the whiteboard. We came out with three roles instead of seven.

          <cast.apm.first> said nothing for the last twenty minutes. No estimate yet.
      - dm: <cast.eng>
        lines:
          - they: Two things about the walkthrough, if you don't mind.
          - they: >-
              1. The three roles are fine. 2. My team now thinks it's your project, and they've started bringing their
              questions to you.
          - me: I was trying to rescue him.
          - they: I know. But he had the admin case in appendix C. He was looking for the page when you stood up.
          - me: I didn't know that. I hadn't read the appendices.
          - me: Ok. Thanks for telling me.
      - mail: The walkthrough
        who: <cast.apm>
        thread:
          - me: >-
              I owe you an apology. I sent you into that room with a document I had only skimmed, and then took the
              pen off you. You had covered the last-admin case and I've told <cast.staff.first> so.


              It is still your project. I'd like you to write two pages: the problem, who has it, what we are leaving
              out and how we'll know it worked. Show them to one engineer while they're still rough. I won't come to
              the next session unless you ask me to.
          - they: >-
              Thank you, that means a lot. I did go home wondering whether I'm any good at this. I think I write so
              much because I'm scared of being asked something. Can I push back on one thing, sorry? Three roles
              leaves out the read-only auditor, and five of my eight interviews asked for that. I'd like to put it
              back.
          - me: Put it back, and use the five interviews when they argue.
      - channel: <room>
        later: y
        lines:
          - who: <cast.apm>
            says: Two-pager for permissions is up. Four roles. Custom roles are out of scope and I've said why
          - who: <cast.staff>
            says: read it. auditor role is cheap if it can't export
          - who: <cast.apm>
            says: It has to export, that's what they do all day. But only as a file, no scheduled feeds
          - who: <cast.staff>
            says: ok that's fine
          - who: <cast.eng>
            says: Then we'd say three sprints, with the migration as the risk.
          - who: <cast.design>
            says: <cast.apm.first> can I borrow you for the invite screen... there's a state I don't understand
      - note: For <cast.apm.first>'s review
        text: >-
          Evidence: held out for the auditor role against me and against engineering, from his own interviews. Cut 31
          pages to 2 without losing the hard case.

          To work on: shows things late. Agreed that he shares a draft on its second day, whatever state it's in.

          For me: read the whole thing before I put him in front of people. Two engineers still message me first, and
          I need to keep sending them back.
  - episodes:
      - mail: Packaging
        who: <cast.vp>
        thread:
          - they: >-
              Board wants to know why our biggest customers pay about what the middle ones do. I've signed
              <cast.consultant.first> for a short study. You're her contact. Don't let it turn into a rebrand.
          - me: Understood. Is a price rise for existing customers on the table, or only new plans?
          - they: Everything's on the table until I see numbers.
      - mail: "Packaging study: initial findings"
        later: y
        who: <cast.consultant>
        thread:
          - they: >-
              We have now completed eighteen interviews and analysed 310 survey responses. Three findings are
              sufficiently firm to share.


              First, customers do not regard seats as a fair measure, and many share logins to avoid them. Second,
              willingness to pay rises steeply with the number of sites that a customer operates. Third, your entry
              plan contains nearly everything that a large customer needs.


              We therefore recommend charging per site, with unlimited users. Modelling the effect on individual
              accounts falls outside the present engagement, although we should be pleased to quote for it.
          - me: >-
              Thank you. The shared logins match what support sees. We'll do the account modelling ourselves. Could
              you send the raw responses, and tell me how the survey defined a site?
          - they: The responses are attached. The term was left to the respondent's interpretation.
      - dm: <cast.data>
        lines:
          - they: >-
              I have run per-site pricing over current accounts. Revenue rises 19 per cent if nobody leaves, which is
              not a forecast.
          - me: Who gets hit?
          - they: >-
              71 per cent move by less than a tenth. But 38 accounts more than triple. They are nearly all care
              providers with many tiny locations.
          - me: Is <cast.health.organisation> one?
          - they: It is the worst. They have 46 sites, and 30 of those have two people or fewer.
      - mail: Could I try an idea on you?
        who: <cast.health>
        thread:
          - me: >-
              Nothing is decided, but we're looking at charging by location instead of by user, and you'd be more
              affected than most. I would sooner hear your reaction now than after an announcement.
          - they: >-
              I'm glad you asked, and I'm afraid I hate it. Some of our locations are a room above a pharmacy that a
              nurse opens twice a week. If each one costs money, I'll have them all entered as a single site, and then
              your reports will be useless to me. We've given you three references this year and I meant every word. I
              could defend paying somewhat more, because we do get more than we did. I couldn't defend triple, and I
              wouldn't try.
      - meeting: Packaging decision
        who: [<cast.vp>, <cast.data>, <cast.sales>, <cast.marketing>]
        place: Boardroom
        notes: >-
          I proposed keeping seats and moving the large-company features up a plan: about 8 per cent, at low risk.

          <cast.vp.first> chose per site, for new customers only, as a trial. Sites with under five people count as a
          quarter. Existing accounts are untouched during it.

          <cast.sales.first> is worried about explaining quarters on a call. <cast.marketing.first> needs a definition
          of a site that fits on the pricing page, and we don't have one.

          I disagreed and said so. I own the trial anyway.
      - todo: Define a site for the pricing trial
        text: >-
          Must cover a warehouse with two addresses, a shop inside another shop, and staff who work from home. Try it
          on ten real accounts with <cast.data.first>.
      - dm: <cast.sales>
        later: y
        lines:
          - they: 3 quotes out on per site. 2 loved it!! unlimited users is SO much easier to sell
          - me: And the third?
          - they: asked if a ship is a site
          - they: real question, they've got 12
          - me: >-
              I don't know. Hold that one and I'll ask <cast.vp.first>. Two out of three is better than I predicted,
              anyway.
  - episodes:
      - dm: <cast.research>
        lines:
          - they: >-
              I have a concern about the <project> interviews. Participant 4 and participant 9 are, I believe, the
              same man.
          - me: How sure are you?
          - they: >-
              He was an office manager the first time and a finance director the second. Same bookcase, same cough. He
              told the same story about a stapler order.
          - me: Are there others?
          - they: >-
              I am rewatching all twelve. I have doubts about three more. None of them could name the software they
              use now.
      - mail: Participants in our last round
        who: <cast.panel>
        thread:
          - me: >-
              We have good reason to think that five of the twelve people you recruited are not who they said, and
              that two of them are one person. <cast.research.first> has put timestamps in the attached sheet. We have
              already shown findings from this round to our leadership, so I need to know how these people were
              checked.
          - they: >-
              Oh no. I've watched the clips and there's no arguing with them, I'm so sorry. We were short on finance
              people with a few days to go, and my coordinator topped up from an open sign-up list instead of our own
              panel. Those only get the online screener. I should have told you at the time. We'll obviously credit
              all five and replace them at our cost, and I'll ring each replacement at their workplace myself. It will
              be slower, probably two weeks.
      - dm: <cast.research>
        lines:
          - they: >-
              With the five removed, the main finding does not stand. Four of the six who wanted an approval step were
              among them.
          - me: So two out of seven.
          - they: Yes, and one of those was lukewarm.
          - me: >-
              <cast.design.first> has been drawing approvals for a week. Could we wait for the replacements before
              saying anything?
          - they: I would prefer not to. My name is on the readout and people are quoting it.
          - me: No, you're right. I'll post it.
      - channel: <room>
        soon: y
        lines:
          - me: >-
              Please stop using the approvals finding from the last readout. Five participants turned out to be fake,
              and without them it's 2 of 7. <cast.research.first> caught it. We're rerunning those sessions.
          - who: <cast.design>
            says: oh... ok. I had just got the rejected state working
          - who: <cast.marketing>
            says: It's in my draft for the analyst briefing. Pulling it now. Is the rest safe?
          - who: <cast.research>
            says: The navigation findings hold with the seven. I have marked each slide.
          - who: <cast.eng>
            says: We'll take the search fixes next sprint instead.
      - page: Checking research participants
        text: >-
          Ask one open question in the screener that only a real user could answer, such as what they did at their
          last month end.

          Never reveal in the screener which answer qualifies.

          Confirm the employer through a work address or a call.

          At least a third of every round comes from our own customer list.

          In the first five minutes, ask them to describe the tool they use today. The moderator may end the session
          there, and the incentive is still paid.
      - mail: Replacement sessions
        later: y
        who: <cast.research>
        thread:
          - they: >-
              The five replacements are done, and all were who they said they were. None wanted an approval step.
              Three described something adjacent: they want to be told afterwards when a colleague changes anything
              large, and to be able to undo it. One keeps a paper diary for the purpose and showed it to me. I would
              call this a lead and not yet a finding. <cast.design.first> sat in on two sessions and thinks his
              history panel could be reused.
          - me: Thank you. Approvals comes off the plan. Please ask if we may photograph a page of the diary.
  - episodes:
      - mail: New list screen
        who: <cast.freight>
        thread:
          - they: >-
              You've changed the list screen. My night clerks did 140 entries an hour on the old one. Now 90. I have
              trailers waiting at the gate. Put it back.
          - me: >-
              I'm sorry. I've switched your account to the old screen, and it will show when they next sign in. It
              tested faster with everyone we tried, so we have missed something. Could two of us come and watch a
              shift?
          - they: Come if you want. Ask for the shift lead at the gatehouse. You'll need safety boots.
      - meeting: "Depot visit: watching the clerks"
        who: [<cast.freight>, <cast.design>]
        place: <cast.freight.organisation>, dispatch office
        notes: >-
          The clerks never touch the mouse or look at the screen. Left hand on the paperwork, right on the number pad.

          Enter used to move down a row. Now it opens the side panel, so they type the next three entries into a comment
          box before noticing.

          Old screen shows 38 rows on their monitors and ours shows 17.

          One clerk has been there fourteen years and has trained all the others from a laminated card.

          We tested only with people in their first month.
      - dm: <cast.design>
        lines:
          - they: I keep thinking about the laminated card
          - they: four months on that screen and I never once tried it without looking
          - me: Nor did I, and I signed off the test plan.
          - they: it IS better for new people though. I don't want to throw it out because of one depot...
          - me: We don't know that it's one depot. I've asked <cast.data.first>.
      - mail: Entry speed before and after the redesign
        who: <cast.data>
        thread:
          - they: >-
              The average time per entry fell by 11 per cent, which is the figure we announced. That is an average
              over users. If I weight by entries instead, it rose by 24 per cent. The reason is that 3 per cent of
              users make 58 per cent of all entries, and nearly all of them slowed down. They are spread over 74
              accounts. Only <cast.freight.organisation> complained to us, but nine others have begun uploading
              spreadsheets instead.
          - me: >-
              So both numbers are true and we chose the flattering one without knowing. I'll correct it at the
              all-hands. Please report both from now on.
      - channel: <team>
        lines:
          - me: >-
              Proposal for the list screen: Enter moves down again for everyone, and we add a compact view. The old
              screen stays until the heavy users are back to their old speed.
          - who: <cast.eng>
            says: >-
              1. Fine. 2. Keeping both screens costs us about a day a sprint, so I'd like an end to it written down.
          - who: <cast.staff>
            says: also the new one drops keystrokes while it saves. nobody slow would ever see it
          - me: Is that fixable?
          - who: <cast.staff>
            says: yes. not quickly
          - who: <cast.support>
            says: Please tell me before it goes out this time, the macros all have screenshots.
      - mail: Compact view trial
        later: y
        who: <cast.freight>
        thread:
          - me: >-
              Your clerks have had the compact view for a few shifts. We measure 131 an hour. Does that match what you
              see?
          - they: >-
              About that. Two of them like it. The senior one doesn't and has gone back to the old screen. 131 isn't
              140.
          - me: >-
              Agreed. We think the rest is the pause on saving, which is being worked on. She can keep the old screen
              until that's done.
  - episodes:
      - mail: Handover of the connector
        who: <cast.agency>
        thread:
          - they: >-
              Great news, the accounting connector is code complete, a week inside the estimate! The team have really
              enjoyed this one. All 62 acceptance tests are green and the handover pack is in the shared folder. If
              you could sign the acceptance form in the next few days, I can release the two developers to their next
              engagement. And I'd love to talk about a little case study when you have a moment.
          - me: >-
              Thanks. I've clicked through the demo account and it does what we asked. I'll have <cast.staff.first>
              look before I sign.
      - dm: <cast.staff>
        lines:
          - they: don't sign
          - they: it fetches every record every time. demo account has 200. our biggest has 1.4 million
          - me: What happens at 1.4 million?
          - they: the other end cuts us off after about 9 minutes and it starts again from the top
          - me: Didn't the brief cover that?
          - they: i searched. the brief says "keeps records in sync"
          - me: I wrote that.
      - mail: "Acceptance: large accounts"
        who: <cast.agency>
        thread:
          - me: >-
              I can't sign yet. The connector never finishes on accounts above roughly 80,000 records, which is most
              of the customers who asked for it. I accept that our brief gave no volumes. I do think an experienced
              team would have asked.
          - they: >-
              Totally hear you, and I want to get this right. I have to be fair to my side too, though. Our lead did
              raise volumes, in the second weekly report, under open questions, and we didn't get an answer, so we
              built to the sample. Incremental sync is about fifteen days. I'd need to treat it as a change request.
          - me: I've found it, on page 3. Let me talk to people here.
      - meeting: "Connector: who pays"
        who: [<cast.vp>, <cast.eng>]
        place: <cast.vp.first>'s office
        notes: >-
          Their question sat unanswered in three weekly reports, all addressed to me. We have no case for getting it
          free.

          Options: pay for fifteen days, do it ourselves in about twenty, or release to small accounts only.

          <cast.eng.first> would rather pay, provided one of his people pairs on it, since we have to maintain the
          thing.

          <cast.vp.first> agreed. It comes out of the money for the second connector, which slips. I tell
          <cast.sales.first>.
      - dm: <cast.sales>
        lines:
          - me: The second connector is moving back a quarter. The first needs more work, and that's my mistake.
          - they: ugh. ok
          - they: got 2 prospects waiting on it. can I say early next qtr??
          - me: Please don't give them a date. I'll join the calls if it helps.
          - they: yeah do. one of them's gonna walk I think
      - mail: Incremental sync is in
        later: y
        who: <cast.agency>
        thread:
          - they: >-
              Happy to report that the big test account did its first load in just under five hours, and updates now
              take around forty seconds. We came in at thirteen days, so that's all we'll charge for. Your engineer
              was a pleasure to have, and found a nasty one with deleted records.
          - me: >-
              Confirmed here, and the form is signed and attached. For any future work, please put open questions in
              the body of the mail, and ring me if one is still there a week later. I'll pass on the case study this
              time.
  - episodes:
      - mail: Notice of changes to the service
        who: <cast.retail>
        thread:
          - they: >-
              On two occasions this quarter, our store staff have arrived to find that screens had changed overnight.
              On the second, our service desk took 214 calls before ten o'clock.


              All our other suppliers submit changes to our change board. I must ask that you do likewise, with thirty
              days' written notice of every release, and that nothing be deployed to us without approval. Please
              confirm your acceptance, as I am due to report on the matter.
          - me: >-
              I'm sorry about those calls. I can't confirm this as written: we release about forty times a week, and
              almost all of it is invisible or a security fix. I do think you should never be surprised by a screen.
              May I bring you a counter-proposal?
          - they: You may. I shall record the item as open.
      - dm: <cast.eng>
        lines:
          - me: If we held visible changes for some accounts and let them out monthly, how bad is that?
          - they: >-
              Three things. 1. The flags exist, so holding is easy. 2. Someone has to decide what counts as visible,
              every time. 3. Support will be looking at a different product from the caller.
          - me: I can do 2.
          - they: You can for a month. Then it needs to be a tick box on the ticket.
          - me: Fair. I'll ask <cast.support.first> about 3.
      - meeting: Release notice with <cast.retail.organisation>
        who: [<cast.retail>, <cast.support>]
        place: Video call
        notes: >-
          What she really needs is time to reprint the till-side guide, which goes to ninety shops by internal post.
          Approval matters less than she first said.

          Offered: visible changes in a monthly batch, a preview account three weeks ahead, and screenshots. No veto.
          Security fixes go out at once.

          She asked for a freeze in their peak trading weeks. I didn't promise.

          <cast.support.first> needs a banner showing which version a caller is on.
      - page: Monthly release track
        text: >-
          Accounts on this track get visible changes once a month, after three weeks in preview.

          Visible means that a printed guide would become wrong: something is moved, renamed, removed or newly
          required. Colours and spacing do not count.

          The author ticks the box on the ticket. If unsure, tick it.

          Bug and security fixes are never held.

          The track is not a plan feature and is not to be offered in sales calls until we have run it three times.
      - channel: <team>
        later: y
        lines:
          - who: <cast.support>
            says: >-
              The monthly track has sprung a leak. Save became Save and close for everybody. <cast.retail.first> has
              written.
          - who: <cast.staff>
            says: text changes don't go through flags. they're in the translation file
          - me: I should have thought of that. Can we revert the string?
          - who: <cast.staff>
            says: done. holding strings per account is a couple of days
          - who: <cast.eng>
            says: We'll fit it in. It pushes the date picker out.
      - mail: The renamed button
        soon: y
        who: <cast.retail>
        thread:
          - me: >-
              The button was changed in error and has been changed back. Wording was travelling by a separate route
              that we hadn't held. That route is being closed, and until it is we're making no wording changes for
              anyone.
          - they: >-
              Thank you. We received nine calls, which is an improvement. The board has accepted your arrangement for a
              trial period. The question of the peak trading freeze remains on our log, and I shall raise it again.
  - episodes:
      - dm: <cast.marketing>
        lines:
          - they: >-
              I need one number for the <project> customer story. The draft says "saves teams ten hours a week". Can I
              keep it?
          - me: Where's it from?
          - they: Your kickoff deck, slide 4.
          - me: That was a target. I made it up to size the opportunity.
          - they: It's been in the sales deck since then. And <cast.studio.first> has animated it.
      - todo: Find everywhere the ten hours claim appears
        text: >-
          Sales deck, website, partner pack, the video, job adverts. Ask <cast.sales.first> what he says aloud on
          calls.
      - mail: Can we measure time saved?
        who: <cast.data>
        thread:
          - me: >-
              Is there anything in the <project> pilot data that would support a claim about time saved, of any size?
          - they: >-
              Not directly. We see time spent in our product, and nothing of what people did before. For the fourteen
              pilot accounts, the task takes a median of 12 minutes and is done nine times a week. To save ten hours,
              it would previously have had to take about 79 minutes each time. That is possible but I doubt it.
              Someone would have to watch them do it the old way. Two of the fourteen still have teams that do.
      - mail: Timing the old way
        later: y
        who: <cast.research>
        thread:
          - they: >-
              I observed seven people at the two accounts, over nineteen instances of the task. The old way took
              between 22 and 41 minutes, with a median of 31. That implies a saving of a little under three hours a
              week per team. I would add that nobody I spoke to mentioned time. What they dislike about the old way is
              not knowing whether a colleague has already done it, and I saw the same item handled twice on three
              occasions.
          - me: This is very useful. Can we quote any of them?
          - they: One has agreed, by job title only.
      - meeting: Replacing the ten hours claim
        who: [<cast.marketing>, <cast.sales>, <cast.research>]
        place: Small meeting room
        notes: >-
          New wording: "cut a half-hour job to twelve minutes", with a footnote on the sample. Lead with work not
          being done twice.

          <cast.sales.first> says three hours won't get a finance director's attention and that competitors claim far
          more. He may be right. He has agreed to change the deck.

          Two signed proposals quote ten hours. I'll speak to both customers.

          From now on, targets in my decks are labelled as targets on the slide itself.
      - mail: Change to the video
        who: <cast.studio>
        thread:
          - me: We need to replace the ten hours line. The new wording is attached. How much work is it?
          - they: >-
              It's the ending. The clock spins ten times and turns into the logo, and the voice says it twice. Two
              days of animation plus a new voice session, and she has a minimum booking. Or I cut the last eight
              seconds and finish on a plain card, half a day. It'll look a bit abrupt.
          - me: >-
              The plain card, please. Half a day is fine. Send me the new file and I'll get the old one taken off the
              site.
  - firm: none
    episodes:
      - dm: <cast.support>
        lines:
          - they: Can you look at ticket 48213 when you get a sec. I don't want an agent answering it.
          - they: >-
              A woman who's left her job at a customer. Her old manager is still posting comments under her name.
              "People are ringing me about things I never wrote."
          - me: He has her password?
          - they: >-
              He doesn't need it. Admins can change the email on any user. He pointed her account at himself to keep
              her saved reports.
          - me: And the name stays. Oh dear.
      - mail: Reassigned accounts
        who: <cast.data>
        thread:
          - they: >-
              You asked how often an admin changes a user's address to that of a different person. I cannot be
              certain, because people also marry and companies rename. Counting only cases where the first name in the
              address changes, there were 340 last year, across 205 accounts. In 290 of them the display name was
              changed too. That has the opposite effect to the one in the ticket: everything the leaver ever wrote now
              appears under the newcomer's name.
          - me: I hadn't even thought of that direction. Do we keep the old names anywhere?
          - they: For the past two years, yes.
      - meeting: When someone leaves
        who: [<cast.design>, <cast.staff>, <cast.support>]
        place: Small meeting room
        notes: >-
          Admins do this because deactivating a user kills their reports and schedules. There is no other way to keep
          them, and our own help article suggests it.

          Build: hand over a leaver's things to a colleague, then deactivate. Comments keep the name they were written
          under.

          <cast.staff.first> says storing the author's name on each comment means rewriting 90 million rows, slowly.

          Not blocking address changes until the handover exists.

          The help article comes down now.
      - mail: Comments under your name
        who: <outsider>
        thread:
          - me: >-
              I look after the product you wrote to our support team about. Your former employer's administrator has
              now closed the account, and the six comments made after you left show his name. He had no idea how it
              looked to others. He was following advice in our own help pages, which we have withdrawn. I'm sorry for
              the trouble it caused you.
          - they: >-
              Thanks for sorting it. One of those comments turned down a supplier I still deal with in my new job, and
              it was pretty awkward. Could you put in writing that it wasn't me, with the dates? I'd like to be able
              to forward something.
          - me: Of course. I've agreed the wording with their administrator, and the letter is attached.
      - dm: <cast.design>
        later: y
        lines:
          - they: handover flow is in the prototype... I've got stuck on private drafts
          - they: do they go to the manager? feels like reading someone's desk drawer
          - me: They belong to the company, strictly.
          - they: I know but we labelled them Private
          - me: Then they don't transfer. List how many there were and nothing else. We'll get complaints.
          - they: ok good. I'd rather have those ones
      - channel: <team>
        later: y
        lines:
          - who: <cast.staff>
            says: author names backfilled. anything older than two years we can't recover
          - who: <cast.eng>
            says: Handover is live for all admins. 41 uses so far, no errors.
          - who: <cast.support>
            says: One complaint about the drafts, quite a cross one. New help article is up.
          - me: Thanks all. Send the cross one to me.
  - episodes:
      - dm: <cast.vp>
        lines:
          - they: Need <project> on one slide for the board. Red amber or green?
          - me: Amber. The build is on track, but only 3 of the 8 pilot accounts have started.
          - they: Last time was amber too
          - me: For a different reason.
          - they: They won't remember the reason. Say what turns it green and who's doing it
          - me: Will do. Six accounts active, and it's me.
  - episodes:
      - mail: quick one - roadmap slide
        who: <cast.sales>
        thread:
          - they: >-
              Prospect wants the roadmap as a file to send round internally. I know you don't love that!! They're 400
              seats and the champion is really on our side. Can I just send the one from the all-hands?
          - me: >-
              Not that one, it has dates and two customers' names on it. I've attached the outside version, which has
              now, next and later. If there's one item they care about, tell me which and I'll say how sure we are.
          - they: perfect thx. it's sign-on, will confirm
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.staff>
            says: who decided <project> weeks start on sunday
          - me: Nobody, I think. Why?
          - who: <cast.staff>
            says: the chart library did. the export starts monday. so weekly totals never match
          - who: <cast.design>
            says: could it follow the user's region?
          - who: <cast.staff>
            says: then two people in one company get different totals
          - me: Account setting, default Monday. I'll write the ticket.
  - episodes:
      - mail: Backlog clear-out
        who: <cast.apm>
        thread:
          - they: >-
              Sorry for the long list. I've been through all 614 open tickets as you suggested. 203 haven't been
              touched in two years, 48 are duplicates and 17 are about a screen that no longer exists. I'd like to
              close those, but some have customers attached who will get an automatic mail saying "resolved", which
              seems a bit rude when we haven't done anything. Should I write to them one by one?
          - me: >-
              Good catch on the mail. Turn it off for the batch, and ask <cast.support.first> for a short honest note
              saying that we don't plan to do it. Only write personally where someone has asked in the past year.
      - dm: <cast.apm>
        lines:
          - they: All closed. 9 replies, mostly nice
          - they: One man said he'd retired but thanks for letting him know
          - me: Did anyone argue?
          - they: Two, about printing. I've reopened that one, I think they have a point
  - episodes:
      - meeting: "Interview debrief: product analyst"
        who: [<cast.data>, <cast.eng>]
        place: Small meeting room
        notes: >-
          Strong on the query exercise, and noticed the duplicated rows unprompted.

          Weak on the case: gave six metrics and wouldn't choose. <cast.data.first> thinks that is proper caution.
          <cast.eng.first> and I wanted an opinion.

          Scores were 4, 2 and 3, written down before we talked.

          No offer yet. We agreed that the case question is vague, and I'll rewrite it before we see anyone else.
      - todo: Rewrite the analyst case question
        text: >-
          Give a real decision and a deadline, so that refusing to choose is clearly wrong. Try it on <cast.apm.first>
          first.
  - episodes:
      - mail: A small thing from our night staff
        who: <cast.health>
        thread:
          - they: >-
              This isn't a complaint, more a plea. Your system signs people out after fifteen idle minutes, which I
              know we asked for. But if someone is halfway through a long note and gets called to a patient, they come
              back to a login page and the note has gone. One of our best nurses has started writing everything on her
              hand first. Is there any way to keep the timeout and not lose the words?
          - me: >-
              There should be. We can save the draft on our side as she types and bring it back after sign-in. I've
              checked with <cast.eng.first> and it's a small job, though not this sprint. Would she be willing to try
              it first?
          - they: I'm sure she would. I'll tell her somebody listened.
  - episodes:
      - dm: <cast.eng>
        lines:
          - they: Could I raise something about planning? You added two tickets after we'd committed.
          - me: They were tiny.
          - they: One was. The other touches tax calculation and has eaten three days.
          - me: I didn't realise. Do you want to drop it?
          - they: It's nearly done now. I'd just like them to come through me, even the tiny ones.
          - me: Ok. Sorry.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.data>
            says: >-
              The satisfaction score fell from 41 to 33 this month. Before anyone reacts, there were 58 responses, and
              the margin is about 20 points.
          - who: <cast.vp>
            says: Why did it fall?
          - who: <cast.data>
            says: I cannot say that it did.
          - me: I've read all the comments. No new theme, mostly speed and price as usual.
          - who: <cast.vp>
            says: Ok. Can we get more than 58
          - me: We only ask admins. I'll look at asking everyone, once a year each.
  - episodes:
      - mail: Screenshots for the <project> guide
        who: <cast.studio>
        thread:
          - they: >-
              We're halfway through and the product has changed under us twice. Eight screenshots are already wrong. I
              can keep retaking them at the day rate, or we draw simplified ones with grey bars for most of the text,
              which survive small changes and don't need translating. Drawn costs more up front, about a day and a half.
              Need an answer before we do chapter 4.
          - me: >-
              Drawn, please. Keep the real words on whichever button the step is about. <cast.design.first> can give
              you the component file, which should save some of that time.
  - episodes:
      - dm: <cast.design>
        lines:
          - they: do you have 5 min for a feeling
          - they: the <project> settings page has 23 toggles. every one is an argument we didn't finish
          - me: How many does anyone change?
          - they: <cast.data.first> says six
          - me: Put the other seventeen under Advanced for now, and we'll see who goes looking.
          - they: hmm... I'd rather remove some. can we look again once there's a month of numbers
  - episodes:
      - mail: Request for a list of subprocessors
        who: <cast.retail>
        thread:
          - they: >-
              Our data protection officer has noticed that your published list of subprocessors was amended last month
              to include a transcription service. We have no record of being notified. Please state what data of ours
              it receives, where that is held, and for how long.
          - me: >-
              It receives recordings of research interviews, and nothing from the product. Two of your staff took part
              in one, with signed consent. The recording is held in the same region as your account and deleted after
              ninety days. The notice went to your billing contact, which was the wrong person, and I've had your
              officer added.
          - they: That is satisfactory. Please delete the recording now in any event, and confirm.
      - todo: Have the <cast.retail.organisation> interview deleted
        text: >-
          Recording and transcript, including <cast.research.first>'s clips. Then confirm in writing to
          <cast.retail.first>.
  - episodes:
      - meeting: "<project>: how this could fail"
        who: [<cast.eng>, <cast.design>, <cast.support>, <cast.apm>]
        place: Large meeting room
        notes: >-
          Everyone wrote alone for ten minutes, as if it were a year on and had flopped.

          Most common: admins never switch it on, because the person who benefits isn't the admin. Four of us had
          that.

          <cast.support.first>: it works, but nobody can tell that it has, so they write in to ask.

          <cast.eng.first>: only one engineer understands the queue.

          Actions: <cast.design.first> sketches a way to ask your admin. <cast.eng.first> rotates the queue work.
          Nothing yet for <cast.support.first>'s.
  - episodes:
      - dm: <cast.staff>
        lines:
          - they: found a feature flag called temp_fix_demo. on for one account. three years old
          - me: What does it do?
          - they: skips validation on phone numbers
          - me: Which account?
          - they: <cast.freight.organisation>. they keep gate instructions in the phone field
          - me: Leave it on. Could you rename it so nobody tidies it away?
          - they: done
  - episodes:
      - mail: Webinar run-through
        who: <cast.marketing>
        thread:
          - they: >-
              We have 186 registered for the <project> webinar, so expect about seventy. You have twelve minutes for
              the demo. Last time you took twenty-five and we lost the questions, so I've attached a cut-down script:
              one task, start to finish, no settings. Please use the clean browser profile. I have three questions
              ready in case nobody asks any. Is there anything you'd rather I didn't let through?
          - me: >-
              Twelve it is. Let everything through, but if anyone asks about dates I'll be saying that we don't have
              one.
      - dm: <cast.marketing>
        later: y
        lines:
          - they: 64 came, 51 stayed to the end. Five asked for a call.
          - me: I ran over, didn't I.
          - they: Sixteen minutes. Better! I'll trim the bit where it was loading before the recording goes out.
          - me: Thank you. I'll send answers to the ones we missed.
  - episodes:
      - note: Lost deal call
        text: >-
          Twenty minutes with the operations lead who chose someone else. Our record says price.

          She says we were slightly cheaper. The other lot loaded her own data before the demo, so her team saw their
          own depots on screen, while we showed a made-up bakery.

          Never opened the trial. Didn't know we had a mobile app.

          Would look again in two years.

          Tell <cast.sales.first> privately before this goes in any deck.
      - dm: <cast.sales>
        soon: y
        lines:
          - me: Spoke to the one we lost. It wasn't price, they demoed with her own data.
          - they: she TOLD me price
          - me: I think it's the polite thing to say.
          - they: I asked for a sample file twice tbf. takes our side a week to load one anyway
          - me: A week? I didn't know that. Show me why.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.apm>
            says: Sorry, basic question. For <project>, does active mean signed in or actually did something?
          - who: <cast.data>
            says: In my dashboard, did something. In the board pack, signed in.
          - who: <cast.marketing>
            says: On the website it's anyone with a licence
          - me: >-
              Use <cast.data.first>'s. I'll get the board pack changed, and we'll have to explain why the number
              drops.
          - who: <cast.data>
            says: It will drop by about a third. I can restate the last four quarters so that they are comparable.
  - episodes:
      - mail: Leading zeros
        who: <cast.insurer>
        thread:
          - they: >-
              I write again about policy numbers. Ours begin with two zeros. Your export preserves them correctly, as
              I have confirmed in a text editor, but the spreadsheet program removes them on opening, and a temporary
              colleague has now twice loaded the shortened numbers into our claims system. I recognise that this is
              not strictly your fault. I wonder nonetheless whether anything can be done.
          - me: >-
              It happens to enough people that it's our problem. There's a workbook format under the small arrow
              beside Export, which marks that column as text. Hardly anyone finds it. I've made it the default for
              your account.
          - they: >-
              I had not noticed the arrow. I have tried it on last month's file and the zeros are intact. I shall
              update our desk instructions. Thank you.
  - episodes:
      - dm: <cast.vp>
        lines:
          - they: Saw a thing at a dinner. Should we have an assistant you can talk to?
          - me: To do what?
          - they: That's what I'm asking you
          - me: The top three support questions are all "where is X". It might help there. So might fixing the menu.
          - they: One page. Both options. No rush
      - page: Assistant or better navigation
        text: >-
          31 per cent of tickets ask where something is. Half of those concern four things: exports, user roles, tax
          settings and past statements.

          Moving those four: about three weeks, with no running cost.

          An assistant: a quarter to do well, a cost per question, and someone to check its answers. It would also
          tell us what people are looking for, in their own words.

          Recommendation: move the four, log searches that find nothing, and look again with that log in hand.
  - episodes:
      - mail: Thank-you vouchers
        who: <cast.panel>
        thread:
          - they: >-
              Hope all's well with you! Tiny wrinkle on the next round. Three of the people we've lined up work in the
              public sector and aren't allowed to accept the voucher, and one was a bit offended to be offered it.
              They're still keen to take part. Some clients offer a charity donation instead, would that suit? I'd
              just need you to pick two or three causes, as giving people a free choice turns into a lot of admin.
          - me: >-
              A donation is fine. <cast.research.first> will choose the causes. Please offer it to everyone from the
              start, so that nobody has to explain why they can't take the money.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.support>
            says: Who owns the mail that goes out when a trial ends? It's signed by someone who left before I joined.
          - who: <cast.marketing>
            says: Not in my tool
          - who: <cast.staff>
            says: it's a scheduled job on the old billing box
          - who: <cast.support>
            says: People reply to it. Where do the replies go?
          - who: <cast.staff>
            says: checking
          - who: <cast.staff>
            says: a mailbox. 1,100 unread
          - me: Can you give me access? I'll read the last few months.
      - note: Trial-end mailbox
        text: >-
          Read 160. About half are out-of-office. 34 ask for more time, and 12 ask how to pay. Passed those to
          <cast.sales.first>, though most are months cold.

          Commonest reason for needing longer: waiting for their own IT department.

          Replies now go to support. Worth testing a button that adds a week.
  - episodes:
      - dm: <cast.research>
        lines:
          - they: May I ask that you do not speak in the next session?
          - me: Was I that bad?
          - they: You said "and you'd probably click Share here" to a man who had not seen Share.
          - me: He was suffering.
          - they: He was about to show us where he expected it to be. I have had to discard the task.
          - me: Understood, sorry. I'll keep camera and mic off and send you any questions afterwards.
  - episodes:
      - meeting: "Quarterly goals: first draft"
        who: [<cast.vp>, <cast.eng>, <cast.data>]
        place: Boardroom
        notes: >-
          I brought five goals and <cast.vp.first> sent back two as being lists of things to ship.

          Kept: new accounts reaching a first useful result within a week, from 38 per cent to 50. <cast.data.first>
          warns that it swings by five points with the mix of sign-ups.

          <cast.eng.first> wants a fifth of the time for upkeep shown on the slide, so that it stops looking like
          slack. Agreed.

          Nothing settled on <project>. She wants revenue against it, and I think it's too early.
  - episodes:
      - mail: Translation test results
        who: <cast.agency>
        thread:
          - they: >-
              The team have finished the language pass on <project> and it's mostly really good news! 27 issues, only
              four serious. German labels overflow the main button, so it reads as half a word. In French, one
              sentence is stitched together from three pieces in English order. Dates in the filter are month-first
              whatever the setting. And "Clear" has been translated as in weather, in all five languages. Full sheet
              attached, with screenshots.
          - me: >-
              Thanks. The date filter is the one that could give somebody wrong figures, so that goes first. We'll add
              context notes for the translators on all the one-word labels. Can you retest just those four once
              they're fixed?
  - episodes:
      - dm: <cast.apm>
        lines:
          - they: A customer asked me on a call if we'd ever do payroll and I panicked and said it was a great idea
          - they: Sorry. Have I committed us?
          - me: No. But they may think so. What did they want it for?
          - they: I didn't ask
          - me: Write and ask. Say plainly that it isn't planned.
      - dm: <cast.apm>
        lines:
          - they: They don't want payroll! They want hours in a file their payroll people can read
          - they: We already do that, I sent the help page
          - me: Good. Did it work for them?
          - they: Haven't heard yet
  - episodes:
      - mail: Status page
        who: <cast.freight>
        thread:
          - they: >-
              System crawled for forty minutes at shift change. Your status page was green the whole time. What's it
              for?
          - me: >-
              It checks whether we answer at all, and we were answering, in about twelve seconds. That's no use to
              you. The cause was another customer's very large report, which now runs separately. I've asked for the
              page to go amber on slowness too, and have added the incident by hand.
          - they: Fine. Want a text when it happens. I don't sit watching a web page.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.design>
            says: trying the <project> screens in greyscale and I can't tell overdue from paid
          - who: <cast.eng>
            says: One of my team has been saying that for a year. He goes by the position of the filter.
          - me: Is it only the dots?
          - who: <cast.design>
            says: dots and the chart. I can add shapes to the dots quickly, chart is harder
          - me: Do the dots now. Would he mind checking the chart options?
          - who: <cast.eng>
            says: I'll ask him.
  - episodes:
      - mail: Permission to cite our work
        who: <cast.consultant>
        thread:
          - they: >-
              We are preparing a paper on discounting among business software firms, and should like to include an
              observation from our earlier benchmarking with you: that 61 per cent of discounts were granted in the
              final week of a quarter. You would be described only as a mid-sized vendor serving logistics, retail and
              healthcare. I should be grateful for your consent.
          - me: >-
              I've asked <cast.vp.first>, and I'm afraid it's no with that description. Any of our customers would
              recognise us and would know when to ring. If you pool the figure with at least five other firms and drop
              the sectors, we have no objection.
          - they: That is understood. We shall pool it.
  - episodes:
      - dm: <cast.support>
        lines:
          - they: >-
              Could you do a couple of hours on the queue some time? It's been a while and the new agents think
              product is a mailbox.
          - me: Yes. Give me ordinary ones, don't pick.
          - they: You'll get what comes. And use the macros, don't write essays.
          - me: Ok. Can you get me an agent login and put me next to someone?
      - note: Two hours on the support queue
        text: >-
          Closed 7. The agent next to me closed 26.

          Three were people who had been invited twice and clicked the older link. The error only says "invalid".

          To see a customer's plan, agents open a second tool and search again by hand, on every single ticket. Nobody
          has ever raised it because it isn't a customer request.

          Ticketed both. The second is probably worth more than anything in this sprint.
  - episodes:
      - mail: "Fwd: partnership?"
        who: <cast.vp>
        thread:
          - they: Their founder cornered me. Wants a "deep integration" and a joint announcement. Worth anything?
          - me: >-
              I looked. We have thirteen customers in common, and two use both products in the same team. They could
              build what they describe on our public interface without us. I'd offer a sandbox and a directory listing,
              and talk about announcements once fifty accounts use it.
          - they: Ok. You tell him. Copy me, and keep it friendly
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.eng>
            says: Hack day results. Winner by vote is undo for bulk delete, built in six hours.
          - who: <cast.sales>
            says: can we sell it?? when's it out
          - who: <cast.staff>
            says: it's not real. it just waits ten seconds before deleting
          - me: Would that cover most of the tickets, though?
          - who: <cast.support>
            says: About half. The rest notice the next day.
          - me: I'd take half. What would it need?
          - who: <cast.eng>
            says: Tests, and a decision about closing the tab. Call it a week.
  - episodes:
      - mail: Advisory group
        who: <cast.health>
        thread:
          - they: >-
              I'm going to step back from your customer advisory group for the next session, and I wanted to tell you
              why instead of pleading diaries. The last two were mostly slides. I enjoy seeing what's coming, but I
              could read that, and the only part I got anything from was ten minutes in the corridor with
              <cast.retail.first> about training new starters. If it were more of that I'd happily come back.
          - me: >-
              That stings a little because it's accurate. I'll send the slides beforehand, and give the time to two
              members' problems. Would you consider bringing the new starters one?
          - they: Let me see the agenda first, but quite possibly.
  - episodes:
      - dm: <cast.data>
        lines:
          - they: >-
              The <project> event for finishing a task has fired twice per task since the last release. The chart you
              posted is therefore double.
          - me: The one <cast.vp.first> put a rocket on?
          - they: Yes. The true figure is up 4 per cent.
          - me: Right. I'll correct it in the same thread. Can the history be repaired?
          - they: I can remove pairs within one second of each other. It will be very nearly right.
  - episodes:
      - page: "<project>: what we are not doing"
        text: >-
          Kept here so that the same requests get the same answer.

          Custom colours and logos: asked for by two prospects and no current user.

          Editing on a phone: viewing works, and fewer than 2 per cent of edits are attempted there.

          Importing history older than two years: the old records lack an owner.

          A separate approval for each field: see the ticket for why this gets out of hand.

          If you have new evidence on any of these, bring the customer's own words.
  - episodes:
      - mail: Retention of deleted records
        who: <cast.insurer>
        thread:
          - they: >-
              A question has arisen which I cannot answer from your documentation, although I have read it twice. When
              one of my staff deletes a record, the screen says that it has been permanently removed. Last month,
              however, your support team very kindly restored one for us that had been deleted three weeks earlier. I
              was grateful at the time. It has since occurred to me that I have signed a statement to our regulator
              that deleted records are irrecoverable, on the strength of your screen. Would you tell me which is the
              case?
          - me: >-
              The screen is wrong. A deleted record is hidden at once, kept for thirty days, and leaves our backups
              after a further thirty-five. Our contract says so, but you were entitled to believe what the product
              told you. I've attached the timings in a form you can send on, and we'll change the message.
          - they: >-
              Thank you. I shall amend the statement and send your timings with it. Please keep the thirty days, and let
              me know when the message has been changed.
      - dm: <cast.design>
        soon: y
        lines:
          - me: The delete dialog says permanently and it isn't. Can you reword it?
          - they: we wrote that to make people careful...
          - me: I know. A customer quoted it to a regulator.
          - they: oh no
          - they: "\"You can ask us to restore this for 30 days\"? though then why not let them do it themselves"
          - me: Wording first. Put the other in the backlog with his mail attached.
  - episodes:
      - meeting: "<project>: sorting the feedback"
        who: [<cast.research>, <cast.support>, <cast.apm>]
        place: Small meeting room
        notes: >-
          87 comments on cards. We sorted them separately and then compared.

          Largest pile: people can't tell whether their change has been saved. <cast.support.first> had filed these
          under four different tags, so it never showed up in her report.

          Nineteen cards come from one enthusiastic man. Counted him once.

          <cast.research.first> objects to ranking by number at all, since those who gave up wrote nothing. She will
          ring five accounts that tried it once and stopped.

          <cast.apm.first> drafts a ticket for the saved state.
      - mail: The five who stopped
        later: y
        who: <cast.research>
        thread:
          - they: >-
              I reached four of the five. None had a complaint about <project>, and two had some difficulty
              remembering it. In three cases the person who had tried it was not the person who does the work, and had
              meant to pass it on. The fourth had used it for a task that arises once a year, and fully intends to use
              it again. I would be cautious about describing any of them as having abandoned it, as the dashboard
              does.
          - me: >-
              So the gap is the handover to a colleague. I'd have spent a sprint on polish. I'll ask
              <cast.design.first> what it would take to send someone a link to the exact place.
  - episodes:
      - dm: <cast.eng>
        lines:
          - they: Have you a moment about the on-call rota? It's not strictly your area.
          - they: >-
              1. We had 14 night pages last month. 2. Twelve were the scheduled reports, which all run at midnight
              because that's the default in your form.
          - me: Does anyone need them at midnight?
          - they: I doubt it. They need them by breakfast.
          - me: >-
              Then the form could say "overnight" and you spread them out as you like. I'd leave alone anyone who
              changed the time on purpose.
          - they: That would do it. I'll write the ticket and bring it to planning, it should be about two days.
      - mail: Morning report
        later: y
        who: <cast.freight>
        thread:
          - they: >-
              Report used to be there at five past twelve. Now it's any time up to four. My night supervisor plans the
              loading off it at one. Who changed it?
          - me: >-
              I did. We spread out the reports that were on the default time, and I assumed that nobody read them
              before morning. Yours is pinned to midnight again. I'm checking who else opens theirs in the small
              hours, and will pin those too.
  - episodes:
      - mail: Release notes nobody reads
        who: <cast.marketing>
        thread:
          - they: >-
              I've pulled the figures for the monthly update mail. 19 per cent open it and 1 per cent click anything.
              Last month's had 23 items, beginning with "improved the performance of certain queries". I'd like to cut
              it to three things, each with a picture and who it's for, and put the full list on a page for the people
              who want it. That means somebody choosing the three, and some engineers' feelings being hurt. Can that
              somebody be you? I need them ten days ahead.
          - me: >-
              Yes. I'll choose by how many customers asked. Please keep the full list complete and dated, because
              <cast.retail.first> and <cast.insurer.first> read every line and will notice. Could we also write
              separately to whoever requested a thing when it ships? <cast.support.first> has the names.
          - they: Love that, if it can come from a person. I'll draft one.
  - episodes:
      - note: One-to-one with <cast.vp.first>
        text: >-
          She had twelve minutes.

          Thinks that I bring her too many options and not enough recommendations. Example: the three-way memo on the
          mobile app, which she says she still hasn't understood my view of.

          I asked what she'd need to see to back a larger team. She said one thing that moved revenue, with my name on
          it.

          Didn't get to the training budget or to <project>.

          Next time put the ask in the first line, and send it the day before.
home_sagas:
  - firm: <Alder|Penny Lane|Northgate> Woodwind Repairs
    fee: <340|385|420>
    learn:
      key: partner's playing
      value: <cast.partner.first> performs on the clarinet again, after six years of only teaching
    episodes:
      - chat: <cast.partner>
        lines:
          - they: someone's dropped out of a quintet and they've asked me
          - they: actual concert. people on chairs
          - me: That's brilliant! You said yes?
          - they: said i'd think. haven't played in front of adults for six years and the good clarinet leaks
          - me: I could make you a practice plan
          - they: please don't
      - mail: Overhaul of a clarinet
        who: <outsider>
        thread:
          - me: >-
              My partner has a wooden clarinet that has been in its case for some years and leaks on the low notes. He
              may need it for a concert. What would it cost to put right, and how long would you need?
          - they: >-
              Hard to say without seeing it but after that long it will want all new pads and corks and the bore
              oiling. That's <saga.fee> if there are no cracks. About a week. He should bring it himself as I like to
              hear a person play before I set the springs.
      - chat: <cast.partner>
        lines:
          - they: did you write to a repair shop about me
          - me: Only to ask the price.
          - they: i said i was thinking. now it's a project
          - me: You're right. I'm sorry, I got excited. I'll leave it alone.
          - they: thank you
          - they: it's ok. send me the address and i'll think about it
      - paid: <saga.firm>
        later: y
        costs: <saga.fee>
        category: gifts
        text: Clarinet overhaul, early birthday present
      - chat: <cast.neighbour>
        lines:
          - they: >-
              I hope you will not think I am complaining. Is it <cast.partner.first> who plays the slow piece in the
              afternoons?
          - me: It is. Is it too loud? He can move to the other room.
          - they: Please do not move him. I only wondered what it was called. He always stops at the same place.
          - me: I'll ask. There's a concert, if you'd like to come with me.
      - event: <cast.partner.first>'s quintet concert
        later: y
        place: Old Meeting House
        costs: 24
        category: leisure
      - chat: <cast.partner>
        soon: y
        lines:
          - they: came in a bar early in the last movement
          - me: I couldn't tell. <cast.neighbour.first> cried in the slow one
          - they: the horn could tell
          - they: they've asked if i'm free for the next one. i said yes, before you ask
          - me: I'm so pleased. We're by the coats when you're ready
  - learn:
      key: family money
      value: lent <cast.brother.first> 600 for a coffee cart, and is being repaid slowly
    episodes:
      - chat: <cast.brother>
        lines:
          - they: got a business thing want your professional opinion
          - they: coffee cart. outside the builders merchants 6 to 9 then I do my round. bloke's selling one for 1800
          - me: Have you counted how many people go in at that hour?
          - they: loads
          - me: Count them. And how many are already holding a coffee.
          - they: fine. ill sit outside a few mornings and count
      - chat: <cast.brother>
        lines:
          - they: 143 people. 50 had a coffee. sat there 3 mornings
          - they: manager says I can have the corner by the sand if staff get theirs free
          - me: That's a lot better than I thought. How many staff?
          - they: didn't ask
          - they: also I'm 600 short
      - chat: <cast.partner>
        lines:
          - me: <cast.brother.first> wants to borrow 600. From my savings, not the joint one.
          - they: did he pay back the drone
          - me: Most of it.
          - they: it's your money. just don't lend it and then ask him for weekly figures, you'll both be miserable
          - me: I wasn't going to
          - they: ok. only lend what you won't mind losing
      - paid: Transfer to <cast.brother.first>
        costs: 600
        category: family
        text: Loan towards the coffee cart
      - chat: <cast.mum>
        later: y
        lines:
          - they: >-
              Hello love. Your brother looks dreadful, he is getting up at half past four. He says you think it's a
              good idea. I do hope you haven't given him money. Love Mum
          - me: I lent him a bit. He did his homework, Mum.
          - they: Well I lent him a bit too and he didn't mention yours. I shall say nothing. Love Mum
      - chat: <cast.brother>
        lines:
          - me: You borrowed from Mum as well?
          - they: grinder packed up first week. didn't want to tell you
          - they: doing 30 cups a day. need 38. there's 14 staff btw
          - me: I'd rather have known. Pay her back first.
          - they: yeah. sorry
          - they: tea's selling better than coffee and costs nothing so might be ok
      - note: Loan to <cast.brother.first>
        text: >-
          600 lent. Mum's 200 comes first, then 50 a month to me when he can.

          He has dropped the two quietest mornings and got the free drinks down to one each.

          I am not to ask about cups unless he brings it up.
  - firm: <Tabletop|Meeple Yard|Third Die> Print
    learn:
      key: board games
      value: helped <cast.gamer.first> finish Lock Keeper, and wrote its rulebook
    episodes:
      - group: <friends>
        lines:
          - who: <cast.gamer>
            says: Lock Keeper version 14 is ready. Canal boats, 2 to 4 players, 45 minutes. I need testers.
          - who: <cast.flatmate>
            says: version 13 was 45 minutes and I MISSED THE LAST BUS
          - who: <cast.gamer>
            says: That was the drought rule. It has been amended.
          - me: I'll come if we learn it from the rulebook and you don't speak.
          - who: <cast.gamer>
            says: All right. I will print two copies of the rules. Tell me which days you can do.
      - event: Lock Keeper playtest
        place: <cast.gamer.first>'s kitchen
      - note: Lock Keeper playtest
        soon: y
        text: >-
          35 minutes before the first move. The rules explain water levels on page 1 and how to win on page 9.

          Everybody loved flooding someone else's lock. Nobody bought a horse.

          <cast.flatmate.first> played the whole game thinking that tolls were bad.

          It's a good game with two other games stuck to it. Say that more kindly.
      - chat: <cast.gamer>
        lines:
          - me: I think you should cut the horses and the stock market.
          - they: The horses are the reason I started it.
          - me: I know. Nobody touched them.
          - they: Four people is not a sample.
          - they: I'd rather not discuss it for a bit.
      - chat: <cast.gamer>
        later: y
        lines:
          - they: I played it without horses against myself. 38 minutes.
          - they: It's better. I'm quite upset.
          - me: Could they be an expansion?
          - they: They are in a labelled bag. Would you do the rulebook? I can't see it any more.
          - me: Yes. Four pages, and I get to put winning first.
      - mail: Six prototype copies
        who: <outsider>
        thread:
          - me: >-
              Could you quote for six copies of a game with one folding board, 72 cards, a sheet of tokens and a
              four-page booklet? The files are attached.
          - they: >-
              Six copies come to 138 including boxes, paid by card when you approve the proof. Your card files have no
              bleed, so we've extended the borders by 3 mm. Please check the blue ones. Also the booklet says 70 cards
              and there are 72 in the file.
          - me: The proof is fine and 72 is right. Corrected booklet attached.
      - paid: <saga.firm>
        costs: 138
        category: gifts
        text: Six copies of Lock Keeper
      - group: <friends>
        later: y
        lines:
          - who: <cast.gamer>
            says: Two copies have gone to publishers. They say to allow six months.
          - who: <cast.flatmate>
            says: it has a BOX. it has your NAME on the box
          - me: Nine years! How do you feel?
          - who: <cast.gamer>
            says: Relieved, mostly. I have kept a copy for each of you. I will bring them next time.
  - firm: <Brightwell|Linden|Cornmarket> Hearing
    learn:
      key: mother's hearing
      value: Mum wears hearing aids, and follows best in a quiet place, face to face
    episodes:
      - chat: <cast.brother>
        lines:
          - they: you noticed mum's stopped answering the phone
          - me: She texts back straight away though.
          - they: yeah exactly
          - they: was round there and the telly's on 48. she didn't hear me come in
          - me: She left her quiz team too. She said it had got cliquey.
          - they: you tell her. she listens to you
      - chat: <cast.mum>
        lines:
          - me: Would you think about a hearing test? I'd come with you.
          - they: >-
              Hello love. There is nothing wrong with my hearing, people mumble. I suppose you two have been
              discussing me. Love Mum
          - me: A bit. We miss talking to you.
          - they: >-
              I ran a school office for 26 years and could hear a child lying through a wall. I will think about it.
      - mail: Hearing test for my mother
        later: y
        who: <outsider>
        thread:
          - me: >-
              My mother has agreed to a test on condition that nobody tries to sell her anything on the day. Can you
              promise that, and may I sit in?
          - they: >-
              Yes to both. The test takes about an hour and costs 45. We like a relative to come, as we use a familiar
              voice for one part of it. If aids would help she can borrow a pair for a month before deciding anything.
              Please let her answer the questions herself, even if you'd answer them differently.
      - event: Mum's hearing test
        place: <saga.firm>
        costs: 45
        category: health
      - chat: <cast.brother>
        soon: y
        lines:
          - me: Moderate in both ears, the high sounds. They had me read words from behind her and she got 9 of 20.
          - they: how'd she take it
          - me: Very quiet. She's got a pair on loan.
          - they: should I ring
          - me: Text first.
      - group: <family>
        later: y
        lines:
          - who: <cast.mum>
            says: >-
              Hello both. I have had them in all week. I did not know the fridge made that noise. Cutlery is
              unbearable. Love Mum
          - who: <cast.brother>
            says: keeping them?
          - who: <cast.mum>
            says: I have paid for the plain ones. They are no good in the cafe but I heard the doorbell.
          - me: What about the quiz?
          - who: <cast.mum>
            says: One thing at a time please.
  - firm: <Eastside|Canal Road|Victoria> Community Pool
    learn:
      key: swimming
      value: learnt to swim as an adult, and can manage a length
    episodes:
      - chat: <cast.flatmate>
        lines:
          - they: thinking of a lake day for my birthday at some point!! everyone in, no excuses
          - me: I'll mind the bags
          - they: you ALWAYS mind the bags
          - they: wait
          - they: can you not swim??? I lived with you for FIVE YEARS
          - me: No, I never learnt. I'm a bit embarrassed about it. Please don't put it in the group.
      - mail: Adult beginners
        who: <outsider>
        thread:
          - me: >-
              Do you teach adults who can't swim at all? I don't like putting my face in. I'd prefer a time when there
              isn't a children's class in the next lane.
          - they: >-
              We do, and you would be one of five, aged from 24 to 71. We use the teaching pool, where you can stand
              up everywhere, and it's closed to others during the class. A block of lessons is 84. Bring goggles that
              fit. Most people spend the first lesson just breathing out under water, so please don't expect to go
              anywhere.
      - paid: <saga.firm>
        costs: 84
        category: health
        text: Adult beginners' lessons
      - event: Swimming lesson
        place: <saga.firm>
      - chat: <cast.partner>
        soon: y
        lines:
          - me: Got water up my nose, panicked and grabbed a pensioner.
          - me: Everyone else floated. I don't think I want to go back
          - they: you're not used to being the worst at something
          - they: it's all breath, same as my lot. hum when you go under
          - me: That's annoyingly specific
          - they: come home, i've put the towels on the rail
      - event: Swimming lesson, big pool
        later: y
        place: <saga.firm>
      - chat: <cast.flatmate>
        later: y
        lines:
          - me: 25 metres. On my back, and I hit the end with my head.
          - they: I AM SO PROUD
          - they: lake???
          - me: No. I can't do it where I can't see the bottom. Maybe up to my waist.
          - they: waist is great. I'll stay in the shallow bit with you
  - firm: <Oakhurst|Marlow|Keystone> Property Management
    learn:
      key: neighbour
      value: holds a spare key for <cast.neighbour.first>, and shops for her when the lift is out
    episodes:
      - chat: <cast.neighbour>
        lines:
          - they: I am sorry to trouble you. Do you happen to know when the lift will be mended?
          - me: The sign just says awaiting parts. Are you managing the stairs?
          - they: I have not needed to go out.
          - me: It's been five days. What have you got in?
          - they: Plenty of crackers. I should not say no to some tea and a few apples.
      - paid: Corner Stores
        soon: y
        costs: <23..31>
        category: groceries
        text: Shopping for <cast.neighbour.first>
      - mail: Lift out of service
        who: <outsider>
        thread:
          - me: >-
              Our lift has been out for a week. At least one resident on the fourth floor can't use the stairs and
              hasn't left the building since. What part is needed, has it been ordered, and when is it due?
          - they: >-
              Thank you for contacting us. Your query has been logged. We are aware of an issue affecting the lift and
              are liaising with our contractor. We apologise for any inconvenience caused and will update residents in
              due course.
          - me: That doesn't answer any of the three questions. Has the part been ordered, yes or no?
      - note: "Lift: who said what"
        text: >-
          Rang the number on the plate inside the lift door. Their engineer quoted for a door motor the day after it
          failed. The quote has never been approved, and the part is in stock.

          Knocked on doors: 12 of 16 flats will sign. Second floor has a baby and a pushchair.

          <cast.neighbour.first> doesn't want to be named or described as vulnerable.
      - mail: "From twelve flats: please approve the lift quote"
        who: <outsider>
        thread:
          - me: >-
              The contractor tells us that the part is in stock and that they are waiting only for your approval. A
              letter from twelve flats is attached, and we have copied it to the building's owner.
          - they: >-
              I have looked into this and the quotation was sent to a colleague who is no longer with us. It has now
              been approved and the contractor will attend as soon as they can. We are unable to consider a reduction
              in rent for the period.
      - chat: <cast.neighbour>
        later: y
        lines:
          - they: The lift is going. I have been to the library and had my hair done.
          - they: >-
              I have put an envelope under your door for the shopping. There is a key in it as well, if you would not
              mind keeping it.
          - me: Of course. There's too much money here, though.
          - they: There is not. Please do not argue.
  - episodes:
      - chat: <cast.partner>
        lines:
          - they: why is there a board on the fridge with my name on three cards
          - me: It's only the house jobs. You move them across when they're done.
          - they: i know how it works. i'm not doing it
          - me: Ok. But I'm the only one who ever notices the bins
          - they: that's fair. say that then
          - they: i'll do bins and laundry for good. take the cards down
  - episodes:
      - chat: <cast.mum>
        lines:
          - they: >-
              Hello love. Jean asked what you do and I said computers. She asked if you make the programs and I said
              no. Then she asked if you are in charge of the people who do. Love Mum
          - me: Also no. I work out what they should make, and then try to persuade them.
          - they: That sounds like being a school secretary. I will tell her that.
          - me: Yes, tell her that. How is Jean? Is she home from her daughter's yet?
  - firm: <Stitch|Hem|Thimble> and Press
    episodes:
      - mail: Coat lining
        who: <outsider>
        thread:
          - me: >-
              The lining of my wool coat has torn at both armpits and one pocket has gone through. Is it worth
              mending?
          - they: >-
              From your photo yes, the cloth is good. Patching is 30 but it will tear again next to the patch. Whole
              new lining 95 with both pockets. We have navy, grey or a dark orange left from another job.
          - me: New lining please, in the orange.
      - paid: <saga.firm>
        later: y
        costs: 95
        category: shopping
        text: Coat relined
  - episodes:
      - group: <friends>
        lines:
          - who: <cast.flatmate>
            says: can we PLEASE pick a date to eat, it's been months
          - me: I'll make a poll
          - who: <cast.gamer>
            says: There are two open polls already.
          - who: <cast.flatmate>
            says: no polls. I'm booking the noodle place and whoever comes comes
      - event: Meal with <cast.flatmate.first> and <cast.gamer.first>
        meal: dinner
        place: Long Bowl Noodles
        costs: <26..38>
        category: dining
  - episodes:
      - chat: <cast.flatmate>
        lines:
          - they: can you read my cover letter. be honest but NOT work honest
          - me: >-
              Read it. The bit about running the whole festival when your boss was ill is in the last paragraph. Put
              it first.
          - they: isn't that showing off
          - me: It's a cover letter. Also you say sorry twice.
          - they: ok. ok. sending before I lose my nerve
      - chat: <cast.flatmate>
        later: y
        lines:
          - they: didn't get it. they had someone internal
          - me: Oh, I'm sorry. Want company?
          - they: not yet. maybe in a few days
  - episodes:
      - note: Phone out of the bedroom
        text: >-
          Night 1: lay awake wondering about the release.

          Night 2: got up to check it in the kitchen.

          Night 3: read 40 pages.

          Night 4: overslept, as we own no clock.

          Keep going, but buy one.
      - paid: Corner Stores
        costs: 14
        category: home
        text: Alarm clock
  - episodes:
      - chat: <cast.brother>
        lines:
          - they: what we getting mum
          - me: I was thinking a framed print of the old school.
          - they: she hated that school
          - me: She talks about it constantly!
          - they: yeah about hating it. get her the good secateurs I'll go halves
          - me: Ok, they're about 46. I'll order them, can you get the card?
      - paid: Greenhand Supplies
        costs: 46
        category: gifts
        text: Secateurs for Mum, from both of us
  - firm: <Fairmead|Kingsley|Westbrook> College
    episodes:
      - mail: Would you speak to our students?
        who: <outsider>
        thread:
          - they: >-
              We are looking for people to give a short careers talk to our sixteen and seventeen year olds, and your
              mother gave my colleague your address. It would be twenty minutes plus questions, some time next term.
              They respond best to people who did not know what they wanted to do at that age. I should warn you that
              the first question is always how much you earn.
          - me: >-
              I'd be glad to. I studied geography and got into this by answering a support line, so I can talk about
              that. Send me some dates once the timetable is fixed, and roughly how many students to expect.
  - episodes:
      - chat: <cast.partner>
        lines:
          - they: pupil's dad has paid me in plums again
          - me: How many?
          - they: a crate. they're very ripe
          - me: We can't eat a crate. Does he still owe for the other lessons?
          - they: he's between jobs and the kid's really good. i'm not chasing it
          - me: Ok. I'll get sugar and ask <cast.neighbour.first> for jars.
  - episodes:
      - chat: <cast.gamer>
        lines:
          - they: I am two hours into assembling a wardrobe and have a panel left over.
          - me: How big?
          - they: Structural, I would say.
          - me: Don't stand it up. I can come on my next day off.
          - they: Thank you. Could you bring a proper screwdriver? I'll send a photograph of step 14.
      - event: Help <cast.gamer.first> with the wardrobe
        place: <cast.gamer.first>'s flat
