meeting_minutes_cover:
  - Notes below. Corrections to me, please.
  - Here are the minutes. Sorry that they're late.
  - Minutes below, going to everyone who was there or sent apologies.
  - I've written this up from my scribbles, so do check anything with your name on it.
  - Draft minutes follow. I'll take silence as agreement.
  - For the record, and for those who had to leave early.

# Minutes by <sender>. The persona may send a `correction`, and `action` is the to-do that they take from them.
meeting_minutes_scenes:
  - only: product_work
    subject: 'Minutes: <project> steering group'
    minutes: >-
      Present: <boss> (chair), <me>, <peer>, <sender>. Apologies: <other>.


      1. Progress. <me.first> reported that the work is about two weeks behind the original plan and
      has not slipped further since the last meeting. The chair asked whether the time could be recovered.
      <me.first> thought some of it could.


      2. Budget. Spending is in line with work done. <peer.first> noted that the contingency has been
      drawn on twice and asked that any further use be reported.


      3. <Document>. Members had not all had time to read it. Deferred.


      4. Risks. The group felt that the list was too long to be useful, and asked for the top five only.


      5. Any other business. None.


      Actions: <me.first> to shorten the risk list by <due>. All to read the <document>.
    correction: >-
      One change under item 1, please. I said that we might recover a few days, and that I wouldn't
      plan on it. As written it sounds more hopeful than I was.
    action: Cut the <project> risk list to five
  - subject: Team meeting notes
    minutes: >-
      There: <me.first>, <peer.first>, <other.first>, <sender.first>.


      Round the table

      - <peer.first> is mostly on <project> and expects to be for another month.

      - <other.first> is dealing with the after-effects of <trouble>. Would welcome a second pair of eyes.

      - <me.first> passed on the main points from the managers' briefing. No changes that affect us.


      Shared mailbox

      Messages are being read and then left, so that everyone thinks someone else has answered. Two waited
      over a week. Agreed that whoever opens one either answers it or marks it unread. We'll see if that is
      enough before trying a rota.


      Templates

      There are at least three in use for the <document>. <peer.first> will pick one and archive the others.


      We didn't get to training plans. First item next time.
  - only: client_work
    subject: '<project>: note of meeting with <client.organisation>'
    minutes: >-
      For <client.organisation>: <client>. For us: <me>, <peer>, <sender>.


      <client.first> opened by saying that they are broadly content, but are being asked internally
      when they will see something. We showed the work to date. The response was positive, apart from
      some of the terms used, which mean something different in their organisation.


      Agreed:

      - We will adopt their terms. They will send a list.

      - The next <document> will have a one-page summary that can be passed on by itself.

      - No contact with their regional staff until <client.first> has written to them.


      Not agreed: whether the follow-up work is included in the present arrangement. Each side will
      check its own papers.


      <me.first> to look out the original wording by <due>.
    action: Find what we first agreed with <client.organisation> about follow-up work
  - only: not remote
    subject: 'Health and safety committee: minutes'
    minutes: >-
      Attending: <other> (chair), <peer>, <sender>. Copied to team leads.


      1. The minutes of the last meeting were accepted.


      2. Incidents. Two were reported in the quarter: a trip on a trailing cable and a minor scald.
      Neither led to time off. The cable has been rerouted.


      3. Evacuation drill. The building was cleared in <4..6> minutes <10..50> seconds, which is slower
      than last time. Several people went back for coats. One visitor had not been signed in and so
      was not counted.


      4. Workstation assessments. <58..76>% have been returned. Team leads are asked to remind their
      staff.


      5. Temperature. Complaints were received that the north side is too cold. Readings will be taken
      for a fortnight.


      6. Boxes are again being stored in front of the rear exit. The owner is asked to come forward.
  - subject: Notes from the <project> look-back
    minutes: >-
      <me.first>, <peer.first>, <other.first> and I spent an hour on how the last stage went.


      Went well

      - Showing <client.first> a rough version early. It changed what we did and saved a rewrite.

      - Having one person own the <document>.


      Went badly

      - We ran into <trouble>, and not everyone who needed to know was told.

      - Checking was squeezed into the last afternoon.

      - Decisions were made in private messages and had to be made again.


      Mixed views

      <other.first> found the daily check-ins useful. <peer.first> found that they broke up the morning.
      No conclusion.


      To try next stage

      1. Bad news goes in the channel the same day, even if the size isn't known.

      2. Checking gets its own line in the plan (<me.first>).


      We'll look at both again in <four|six> weeks.
    action: Put checking in the <project> plan as its own line
  - only: not student
    subject: 'Budget review: summary and actions'
    minutes: >-
      Present: <boss>, <me>, <other>, <sender>.


      Overall we are <2..4>% under budget for the year to date. <other.first> cautioned that this is
      mostly timing, and that the forecast for the full year is level.


      Travel is under. Software is over, because two renewals went up by more than was allowed for.
      Training is almost unspent, and <boss.first> reminded everyone that it can't be carried forward.


      There are <11..19> purchase orders more than six months old which are still holding money. Some
      are probably for work that was finished for less, or never done.


      Several costs for <project> have been coded to general expenses. They will be moved, which makes
      no difference to the total.


      Actions

      <me.first>: go through own old orders and say which can be closed, by <due>.

      <other.first>: recode the project costs.

      All: training requests to <boss.first>.
    action: Go through my old purchase orders for <other.first>
  - only: [product_work, not student]
    subject: 'Working group on the <metric>: first meeting'
    minutes: >-
      Members: <peer> (convenor), <me>, <other>, <sender>.


      The group has been asked to explain why the <metric> varies so much between teams and to recommend
      what, if anything, should be done.


      Most of the meeting went on definitions. It emerged that teams start counting at different points,
      and that one leaves out cases which it regards as not its fault. <other.first> thought that this
      might account for the whole difference. <me.first> thought it would account for about half.


      It was agreed that there is no sense in comparing teams until one month has been recalculated
      on a common basis. <peer.first> will circulate a definition.


      There was some concern that the results would be used as a league table. The convenor will seek
      an assurance.


      The group will meet three more times at most.
    correction: >-
      Thanks. I don't think I said half. I said that I doubted it was the whole explanation, but I have
      no figure. Could you take the number out before it starts getting quoted?
  - subject: <supplier.organisation> account review, notes
    minutes: >-
      <supplier> attended for <supplier.organisation>, and <me>, <peer> and <sender> for us.


      Of the last <8..12> orders, all but two were on time. <supplier.first> accepted responsibility for one.
      The other was held up by a late change from us.


      We raised that it is hard to reach anyone by phone after mid-afternoon. They will give us a direct number.


      They raised that our orders increasingly arrive marked urgent, and that they can no longer tell which
      ones are. They asked for a rough forecast each quarter, on the understanding that it would not commit
      us.


      Prices were not discussed, other than that they expect to review them at the usual time.


      Both sides described the relationship as good.


      Actions: <supplier.first> to send the number. <me.first> to send a forecast by <due>.
    action: Rough forecast of work for <supplier.organisation>
  - subject: 'Staff forum: what was raised'
    minutes: >-
      About <20|25|30|35> people came. <boss> answered for management.


      Q. Will the people who have left be replaced?

      A. Each post is being looked at separately. There is no freeze, but approvals are taking longer.


      Q. Why was the new timesheet system brought in without asking the people who use it?

      A. A group was consulted, but it is accepted that it was too small. A list of faults is being kept and
      the worst three are with the vendor.


      Q. Can the pay ranges be published?

      A. This is under discussion. No date could be given. Several people said that this was the answer last
      time.


      Q. Is there any money for a social event?

      A. A little. Volunteers are needed.


      Two questions that were sent in anonymously concerned individuals and were not read out. Whoever sent
      them is invited to speak to their representative.
  - subject: '<project> planning session: what we agreed'
    minutes: >-
      With <me.first>, <peer.first>, <other.first> and me.


      We listed everything left to do and got <28..41> items. Sorted into:


      Must happen this stage: the <document>, the checks, and anything that <client.organisation> have
      been promised in writing.

      Should: the guidance notes, and tidying up the old material.

      Not now: everything else, including the comparison with other organisations, which <other.first>
      argued for and would like recorded.


      The longest chain runs through <peer.first>, who has three things that each depend on the one
      before. We looked for a way to share them and didn't find one. So please keep other requests away
      from <peer.first> for the time being.


      We have assumed a week for comments, which may be optimistic.


      <me.first> will tell <client.first> what has been put back and why.
    action: Tell <client.first> what we've put back on <project>
  - subject: 'Incident review: agreed account'
    minutes: >-
      Present: <boss>, <me>, <peer>, <other>, <sender>. The purpose was to establish what happened when we
      ran into <trouble>. It was not to assign fault.


      <peer.first> knew first, mentioned it in passing and took the lack of reaction to mean that it was in hand. It was
      not. Nobody took charge until it was raised a second time.


      Once it was understood, the response was quick, and those affected were told on the same day. About
      <20..45> hours of staff time were spent in all.


      Contributing causes: the relevant check is done by one person and had lapsed during a busy period; the
      written procedure describes an older way of working; and there is no obvious place to report something
      that only looks odd.


      Recommendations: a second person to learn the check, and the procedure to be rewritten by those who
      use it. A proposal for an additional sign-off was not supported.
    correction: >-
      This is a fair account. Could you add that I was one of the people <peer.first> mentioned it to? At
      the moment it reads as though the delay was theirs.
  - only: not student
    subject: Leads' meeting, actions only
    minutes: >-
      Short meeting as <boss.first> had to go at half past.


      Carried over

      - Contact list for emergencies: still waiting on two teams.

      - Job descriptions: <other.first> has done three of seven.

      - Shared calendar of deadlines: nobody could remember whose this was. Now <peer.first>'s.


      New

      - Each lead to name one piece of work that could stop with little harm. <boss.first> stressed
      that "none" will not be accepted. By <due>.

      - <peer.first> to find out why new starters are waiting a week for accounts.

      - <me.first> and <other.first> to sort out between them who is answering <client.organisation>,
      who have had two different replies to one question.


      Closed

      - Review of standing meetings. Two have been dropped.


      For information: the audit visit is likely to be later than first announced.
    action: Name one piece of work we could stop, for <boss.first>
  - subject: '<Document> review panel: outcome'
    minutes: >-
      Panel: <peer> (chair), <other>, <sender>. <me> attended to answer questions on the <project> <document>.


      Outcome: accepted subject to minor changes, which the chair may approve without a further meeting.


      Required

      1. State at the start who the document is for and what they are asked to do.

      2. Give the date and source of the figures in the second table.

      3. Either support the claim that this is usual practice elsewhere, or remove it.


      Suggested

      4. The background section could be halved.

      5. One member found the diagram unhelpful. Another thought it the best part.


      The panel wished to record that the treatment of uncertainty was unusually clear.


      The panel also noted that it received the papers only the evening before, and asks for three working
      days in future. Revised text to the chair by <due>.
    action: Make the panel's changes to the <project> <document>
  - subject: Systems user group, notes
    minutes: >-
      <other.first> chaired. Each team sent someone, and I went for ours.


      Search. Everyone agrees that it's poor. We were told that it only looks at titles unless you tick
      a box under Advanced, which nobody present knew. It can't be made the default.


      Storage. We are at <81..93>% of the allowance. A third of that is recordings of meetings, most
      never played. From next quarter they'll be removed after ninety days unless marked to keep.


      Outside sharing. Links sent outside will soon expire after thirty days. Several people objected,
      as people go back to old links for years. IT will look at exceptions but made no promise.


      Requests. The most popular was to be asked to sign in less often. The answer was no.


      If you have anything for the next one, tell me and I'll take it along.
    correction: >-
      Thanks for going. Please add my voice on the expiring links. <client.organisation> use ours as
      their filing system for <project>, and will need some warning.
  - only: client_work
    subject: 'Kick-off notes: next stage of <project>'
    minutes: >-
      Attended: <me>, <peer>, <other>, <sender>, and <client> for the first half.


      Purpose. <client.first> described success as being able to explain the result to their own staff
      in five minutes without notes. This is rather different from the written brief, and we should
      keep both in mind.


      Roles. <me.first> leads and deals with the client. <peer.first> does the main work. <other.first>
      checks it and so should stay out of the drafting. I keep the plan and the notes.


      Ways of working. A short written update each week. Questions to be batched. Anything that changes
      cost or date goes through <me.first>.


      Known difficulties. Their records are incomplete for one period. A key person on their side is
      hard to get hold of.


      After the client left, we agreed that the timetable is achievable only if nothing goes wrong,
      and that we should say so now.
    correction: >-
      All accurate, but please make a copy without the last paragraph before this goes to <client.first>.
      I'll raise the timetable with them myself.
  - subject: Training and development meeting
    minutes: >-
      Present: <other>, <peer>, <me>, <sender>.


      Last year's courses were reviewed. The writing workshop was rated highly and people could name
      something that they now do differently. Views on the time management course were mixed. The online
      library has been used by <4..9> people, and will not be renewed.


      Requests this year are mostly for handling difficult conversations, working with figures, and
      presenting. <peer.first> pointed out that we have people who are good at all three, and suggested
      using them before paying outsiders. <me.first> agreed, provided that the time to prepare is recognised.


      Part-time staff have had noticeably less training than others, because sessions tend to fall on
      the same day of the week. This will be varied.


      Actions: <other.first> to cost the writing workshop again. <me.first> to outline an hour on reading
      a <document> critically, by <due>.
    action: Outline an hour's session on the <document>
  - subject: 'Workload meeting: who is on what'
    minutes: >-
      <boss.first>, <me.first>, <peer.first>, <other.first> and I went through the next eight weeks.


      On paper we have about <110..125>% of the work that we have people for. The peak is in weeks three
      and four, when <project> and the regular reporting coincide.


      Options discussed were bringing in a temp, asking <client.organisation> for more time, and putting
      off internal work. A temp would take too long to become useful. <boss.first> doesn't want to ask
      them yet. So the internal work moves: the template revision and the archive clear-out are both
      postponed, for the second time.


      That gets us to roughly 105%. <other.first> said that the figures leave out the small requests
      that fill about a day a week, and that the true position is worse. This was accepted but nothing
      was decided.


      We'll look again in a fortnight.
  - subject: 'Data protection check-up: notes and follow-up'
    minutes: >-
      <other> took <me>, <peer> and me through the yearly questions.


      What we hold. Mostly names and work contact details. <project> also has some interview notes, which
      are more sensitive and are in a restricted folder.


      Who can see it. The access list included two people who have changed teams and one who has left. Removed
      during the meeting.


      Where else it is. <peer.first> sometimes downloads files to work while travelling. This is allowed on
      a work laptop, but copies should be deleted afterwards, and probably haven't been.


      Suppliers. <supplier.organisation> received a contact list from us. Nobody was sure whether the agreement
      with them covers that.


      Mistakes. One mail went to the wrong person with the same first name. It was reported at the time and
      held nothing personal.


      Overall: no serious concerns. <me.first> to check the supplier agreement by <due>.
    action: Check what the <supplier.organisation> agreement says about personal data
  - only: product_work
    subject: 'Options meeting on <project>: no decision yet'
    minutes: >-
      Present: <boss>, <me>, <peer>, <other>, <sender>.


      The question was whether to carry on with the present approach or change to the one that <peer.first>
      has proposed.


      For changing: it would be simpler to maintain, and would have avoided <trouble>. <peer.first>
      estimates three weeks to switch.


      For carrying on: most of the hard work is done, the client has been told what to expect, and <other.first>
      thinks three weeks is nearer six.


      <me.first> favoured carrying on, and changing at the next natural break. <peer.first> said that
      there has never been a natural break.


      <boss.first> was not willing to decide between two estimates so far apart. <peer.first> and <other.first>
      will spend one day trying the new approach on a real piece of the work, together, and report a
      single figure. Until then nothing changes and nothing is to be said to <client.organisation>.
  - subject: Induction review with recent joiners
    minutes: >-
      <peer> and I met the <four|five|six> people who have joined most recently. Copied to everyone who supervises.


      All said that people were friendly. All but one had no working account on their first day.


      The welcome presentation was thought too early to be useful, as they had nothing to attach it to. They
      would have liked it after a month. What helped most was sitting in on a real piece of work and being
      given something small to finish in the first week.


      Abbreviations were mentioned by everybody. One person has compiled a list of <40..70> and is willing
      to share it.


      Two said that they didn't know what was expected of them by the end of probation, and hadn't liked to
      ask.


      Supervisors are asked to put that in writing in the first fortnight, and to request accounts as soon
      as an offer is accepted.
    correction: >-
      Useful, thanks. I'd like a copy of that list of abbreviations. On accounts, I did ask early last time,
      and was told that they can't be set up without a staff number, which isn't issued until the first day.
  - only: client_work
    subject: 'Quality sample: results meeting'
    minutes: >-
      Present: <other> (reviewer), <me>, <peer>, <sender>.


      Twelve finished pieces of work were picked at random and checked against our own procedure.


      Nine were in order. In two, the work had been reviewed but there was no record of it beyond the
      reviewer's memory. In one, from <project>, the version on file is not the version that was sent.
      The differences are small.


      No errors were found in the work itself.


      <peer.first> questioned whether the review form serves any purpose, as it is usually filled in
      afterwards. <other.first> replied that it is the only evidence we would have in a dispute, but
      agreed that a saved mail would do as well. The procedure will be changed to allow that.


      <me.first> to put the issued version on file by <due>. The next sample will be in six months.
    action: File the version we actually sent on <project>
  - subject: '<project>: notes from going through the papers'
    minutes: >-
      <me.first>, <peer.first> and I went through what we have on <project>.


      1. What's solid. The main sequence of events is supported by at least two things in writing. <peer.first>
      has checked the names and dates.


      2. What isn't. <Two|Three> points rest on one person's memory. <me.first> thought that they could
      stay if we say so. <peer.first> would take them out. Left until we see whether anything else turns
      up.


      3. What's missing. We have <client.organisation>'s replies but not always the letters that they
      were replying to. I'll ask <client.first>.


      4. The <document>. Agreed that it's too early to polish. Headings only for now.


      5. We ran into <trouble>, and nobody was sure whether that has been dealt with. <other.first>
      will know.


      <me.first> to list the doubtful points, with what would settle each, by <due>.
    action: List the doubtful points on <project>
  - subject: Subscriptions and reference books, notes
    minutes: >-
      Present: <boss>, <me>, <peer>, <other>, <sender>.


      The cost of our subscriptions has gone up by <9..17>% in two years, and we have been asked to
      bring it back to where it was.


      The main online service is used by everybody and was not discussed. Of the <6..9> others, two
      have not been opened this year and will be cancelled. <other.first> spoke for keeping a third,
      which is seldom needed but can't be had anywhere else. It stays for now.


      Printed copies will stop wherever we also have the online version. <peer.first> objected, and
      asked that the old volumes at least be kept. Agreed, if shelf space can be found.


      Several people turn out to be paying for things themselves. Please tell <boss.first> what, as
      it may be cheaper to share.


      This gets us about two thirds of the way. To be looked at again before the renewals.
    correction: >-
      Thanks. I think we said that the two would be cancelled at renewal, and not straight away. One
      of them is paid up for months yet, and I do use it for <project>.
  - subject: Lunchtime talks, planning notes
    minutes: >-
      <peer.first>, <other.first>, <me.first> and I met to plan the next few.


      Attendance has dropped from about <18..24> to <6..9>. Reasons suggested were the day, too little
      notice, and too many talks that were really progress reports. The best attended was the one in
      which somebody went through a mistake.


      Agreed:


      - Monthly instead of fortnightly.

      - Twenty minutes, with the rest for discussion.

      - Newer people to be asked first, and offered a practice run.

      - No recording, so that speakers can be frank.


      <other.first> would like one outside speaker each season. There's no money for fees, but we could
      cover a fare.


      <me.first> offered something on <project> once it's further along, and will send me a title by
      <due>. <peer.first> will find out about a room.
    action: Send <sender.first> a title for a talk on <project>
  - only: not client_work
    subject: Note of our conversation with <client.organisation>
    minutes: >-
      <client> for <client.organisation>. <me> and <sender> for us. About <35|40|45|50> minutes.


      <me.first> explained what <project> is and how far it has got. <client.first> had heard a rather
      different version and was glad to have it corrected.


      <client.first> said that they are willing to help, but are short of people, and asked for requests
      to be specific. General questions get passed round and nobody answers them.


      They hold more than we thought, though not in any order. Some of it concerns individuals and would
      need permission.


      Asked whether anyone else had been in touch on the same subject, <client.first> said once, about
      two years ago, and that nothing came of it.


      They asked to be told before anything that names them goes out. <me.first> said that we would
      try, and made no promise beyond that.


      <me.first> to send a short list of what we'd most like, by <due>.
    action: Send <client.first> a short list of what we need for <project>
  - only: not client_work
    subject: Work in progress meeting, notes
    minutes: >-
      There: <boss.first>, <me.first>, <peer.first>, <other.first>, <sender.first>.


      <me.first> talked through <project> for about a quarter of an hour. Points from the discussion:


      - <boss.first> asked what the one-sentence version is. There were two candidates, and the room
      preferred the narrower.

      - <peer.first> thought that something similar had been done elsewhere <three|four|five> years
      ago, and will look for it.

      - <other.first> asked what we'd expect to see if we were wrong, and whether anyone has looked
      for that. Not yet.

      - General feeling that the <document> should wait until that's been done.


      <peer.first> then raised <trouble>, which has come up again. No new ideas. <boss.first> will ask
      how other teams manage.


      We ran out of time for <other.first>'s turn, which goes first at the next one.
    correction: >-
      Thanks for these. On the third point, we have looked, though not very thoroughly. Could it say
      "only partly"?
