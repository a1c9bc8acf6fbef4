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
equipment: [test phones, eye tracker, prototyping licences, conference camera, session replay seats,
  survey tool upgrade, spare laptops, research lab microphones, whiteboard display, analytics add-on, tablet stands,
  card reader kits, screen reader licence, transcription subscription, portable monitors, workshop supplies,
  demo tablets, device charging cabinet, webinar lighting, noise-cancelling headsets]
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
