# <author> raises a question, <second> gives a view, and the persona makes the call.
# `record` is its line on the project page.

project_decision_scenes:
  - only: [not hands_on, client_work]
    updates: <project_decision_updates>
    question: >-
      The weekly <project> update to <client.organisation> takes me <an hour|ages> and I'm not sure
      it's read. Keep going?
    view: >-
      <<client.first> reads the first paragraph, I think|They'd notice if it stopped altogether>
    call: <scene.updates.call>
    record: <scene.updates.record>
  - order: <project_decision_order>
    question: "Next stage of <project>: start with the hard part, or clear the quick jobs?"
    view: <The hard part could change everything else|Either's doable, I just need to know which>
    call: <scene.order.call>
    record: <scene.order.record>
  - only: not hands_on
    where: <the wiki|the project folder>
    question: There are <three|four> copies of the <project> <document> in circulation. Can we pick one home
      for it?
    view: <Anywhere but email|Yes please, I've just commented on a dead one>
    call: <Scene.where>. Links only from now on, no attachments
    record: The <document> lives in <scene.where>. Share links to it, not copies.
  - only: [not hands_on, not product_work]
    extra: <a translated version|a longer appendix|a printed summary|a comparison with last year>
    question: <client.organisation> would like <scene.extra> added to <project>. In or out?
    view: <It's more work than it sounds|Nice to have, but nobody's free>
    call: Out for now. I'll tell <client.first> and put it on the later list
    record: Not adding <scene.extra> at this stage. <me.first> to tell <client.organisation>.
  - question: <supplier.organisation> are getting different answers from different people on <project>. One
      contact?
    view: <Guilty. Yes|It should be <author.first>, who knows the detail>
    call: Agreed. <author.first>, it's you, and the rest of us go through you
    record: <author> is the single contact for <supplier.organisation> on this project.
  - squeeze: <project_decision_squeeze>
    question: We can't fit everything into this stage of <project>. Move the date or trim?
    view: <We're about a week over, by my count|No strong view, as long as it isn't "work faster">
    call: <scene.squeeze.call>
    record: <scene.squeeze.record>
  - only: [not hands_on, product_work]
    question: >-
      We're reporting <five|six|seven> different numbers for <project>. Which one do we actually steer
      by?
    view: The <measure> is the only one anybody asks about
    call: Then that's the headline, and the rest go in an appendix
    record: The headline measure is the <measure>. Other figures move to an appendix.
  - only: not hands_on
    question: Do we <patch up|keep extending> the <project> <document> or start again? It's <been through
      six authors|mostly exceptions by now>.
    view: <Starting again would be quicker|I can't find anything in it>
    call: Start again, and keep the old one for reference. <second.first>, will you do the skeleton?
    ack: <Yes, gladly|Will do>
    record: The <document> will be rewritten from scratch, with an outline from <second>. The old one is kept
      for reference.
  - only: not hands_on
    question: Twice now the <project> <document> has gone out with <the wrong date|an old figure|a name misspelt>
      in it. Do we want a second reader?
    view: <Yes, if it's ten minutes and not a committee|I'm happy to be it>
    call: Yes. <second.first>, it's you, no ceremony
    record: <second> reads the <document> before any version leaves the team.
  - only: [not hands_on, not product_work]
    history: <project_decision_history>
    papers: <correspondence|figures|photos|supplier paperwork>
    question: I'm sorting out the old <scene.papers> for <project>. How far back do we go?
    view: <It gets messier the further you go|Anything past a year is rarely opened, but when it is, it matters>
    call: <scene.history.call>
    record: <scene.history.record>
  - question: On <project>, do we stop and deal with <trouble> now, or work round it?
    view: <The workaround costs us a bit every single day|It'll only be harder later>
    call: Deal with it now. <author.first>, take what time you need and tell me what slips
    record: Other work waits while <author> deals with <trouble>.
  - only: [not hands_on, not remote, product_work]
    question: >-
      Feedback on <project> is coming in by mail, chat and word of mouth. <I've lost track|Some of it contradicts
      the rest>.
    view: One list, with who said it and when?
    call: Yes. One list, everything on it. <author.first> to keep it
    record: All feedback goes on one list, with its source and date. <author> keeps it.
  - only: not hands_on
    rough: <project_decision_rough>
    question: <client.first> is asking to see the <project> <document>. It's not ready. Show it anyway?
    view: <They'll fixate on the typos|Better they object now than at the end>
    call: <scene.rough.call>
    record: <scene.rough.record>
  - only: [not hands_on, not product_work]
    job: <the data entry|the proofreading|the scanning|the typing up>
    question: For <project>, do we do <scene.job> ourselves or get someone in?
    view: <Briefing an outsider would take as long as doing it|We'd learn a lot from doing it>
    call: Ourselves, split three ways. We'll think again if it drags
    record: >-
      We do <scene.job> in house, shared between <me.first>, <author.first> and <second.first>.
  - only: not hands_on
    list: <tracker|risk list|contact sheet|issue log>
    question: The <project> <scene.list> has <19..28> columns. I fill in four. Can we prune?
    view: <I added some of those and I don't know what they mean|Seconded>
    call: Keep your four. Hide the others for now, don't delete them
    record: The <scene.list> is cut to the four columns that <author.first> uses.
  - only: not hands_on
    question: Should we freeze changes to the <project> <document> at some point? It moves every time I look.
    view: <Please. I've checked it three times|I've one more edit, then yes>
    call: Last edits by <soon.near>. After that, typos only
    record: The <document> is frozen after <soon>, apart from corrections.
  - only: [not hands_on, product_work]
    asking: <project_decision_asking>
    question: >-
      To find out what people make of the <project> <document>: survey, or sit down with a few of them?
    view: >-
      <Surveys get ignored, but interviews take days|Depends whether we want numbers or reasons>
    call: <scene.asking.call>
    record: <scene.asking.record>
  - only: not hands_on
    question: Who's writing the <project> <document>? <<second.first> and I have both started one|I thought
      <second.first> was, <second.first> thought I was>.
    view: <Happy to bow out|I'd rather review than write>
    call: <author.first> writes, <second.first> reviews, I stay out of it until the end
    record: <author> writes the <document> and <second> reviews it.
  - only: not hands_on
    count: <11..24>
    question: We have <scene.count> "someday" items on <project> that nobody's touched in ages. Keep or close?
    view: <If they matter they'll come back|Could we each rescue one?>
    call: Everyone can save one. Close the rest
    record: The <scene.count> dormant items are closed, apart from one rescued by each person.
  - only: product_work
    news: <the new timetable|the narrower scope|the change of approach>
    question: >-
      When do we tell the other teams about <scene.news> on <project>? <People are starting to ask|There
      are some odd versions going round>.
    view: <Sooner. The rumours are worse than the facts|Once we can say what it means for them>
    call: A short note by <soon.near>, saying what we know and what we don't. I'll write it
    record: <me.first> sends the other teams a short note on <scene.news> by <soon>.
  - only: not hands_on
    fault: <project_decision_fault>
    question: Found <a wrong total|a mislabelled table|an out-of-date paragraph> in the <project> <document>
      that <client.organisation> already have. Own up now, or fix it next time round?
    view: <I doubt they've noticed|It doesn't affect the conclusion, for what it's worth>
    call: <scene.fault.call>
    record: <scene.fault.record>
  - question: <supplier.organisation> want to <swap the person on our job|deliver in two batches instead of
      one|use their own template> for <project>. Any objection?
    view: <Not if the dates hold|Mild, but I'll live>
    call: Fine, as long as the dates don't move. <author.first>, get that from <supplier.first> in writing
    record: <supplier.organisation>'s change of arrangements is accepted, provided that the dates hold. <author>
      to get this in writing.
  - only: not hands_on
    slack: <project_decision_slack>
    question: >-
      The <project> <document> took <three|four|five> days less than planned. Do we pull everything
      forward?
    view: <I'd hold on to them|The next part may well overrun>
    call: <scene.slack.call>
    record: <scene.slack.record>
  - only: not hands_on
    audience: <<client.organisation>|someone new to the subject|whoever picks it up after us>
    question: The <project> <document> is trying to please three audiences. Who is it really for?
    view: <That's why it's so long|I've been wondering since page two>
    call: <Scene.audience>. Everyone else gets a covering note
    record: The <document> is written for <scene.audience>. Others get a covering note.
  - only: client_work
    question: >-
      Two people at <client.organisation> are giving us opposite instructions on <project>, about <the
      level of detail|what comes first|who gets consulted>. Whose do we follow?
    view: <We shouldn't be the ones refereeing|Whichever we pick will be wrong>
    call: Neither yet. I'll ask <client.first> for one answer, and we park that part until then
    record: >-
      Work affected by conflicting instructions from <client.organisation> is paused until <client.first>
      gives one answer.
  - only: not hands_on
    piece: <the handover notes|the summary for <client.organisation>|the final checks|the background section>
    question: I'd like to take on <scene.piece> for <project>, if nobody minds. It'd be new to me.
    view: <All yours|I'm happy to look over it>
    call: Yes, go for it. Use <second.first> as a sounding board
    record: <author> takes on <scene.piece>, with support from <second>.
  - question: >-
      People keep finding out about changes to <project> second hand. Should we tell everyone each time, or
      save it up?
    view: Save it up. If there's a message every day they'll stop reading
    call: >-
      One round-up a week, and anything that changes what somebody has to do goes to that person directly,
      the same day
    ack: Makes sense
    record: Changes go out in a weekly round-up. Anyone directly affected is told the same day.
  - only: product_work
    question: >-
      Do we try the new way of doing things on <project> with everyone at once, or start with a couple
      of people?
    view: A couple first. But pick someone who doesn't like the idea, or we'll learn nothing
    call: Start with two, one keen and one not, for a fortnight. Then we look at it
    record: New arrangements are tried by two people for a fortnight before going further.
  - question: >-
      When something on <project> gets agreed in passing, nobody writes it down, and we've now had two different
      memories of the same conversation. What do we want to do?
    view: I don't want a form for it
    call: >-
      No form. Whoever asked the question posts the answer in the channel, one line. If it isn't there it
      wasn't agreed
    ack: I can live with that
    record: Anything agreed in conversation is posted in the channel by the person who asked.
  - question: >-
      <supplier.organisation> have offered a cheaper alternative for their part of <project>. They say it's
      just as good. Take it?
    view: They said that last time and we spent the saving on putting it right
    call: Ask for a sample and compare the two properly. Until then we stay with what we have
    record: >-
      No switch to the cheaper alternative from <supplier.organisation> without comparing a sample.
  - question: >-
      I'm the only one who knows where we are with <project>, and that worries me a bit. Should someone else
      be keeping up with it?
    view: I could, but I'd need to do some of it. Just reading about it won't stick
    call: Yes. <second.first> takes a real piece of it, and the two of you compare notes each week
    ack: OK, send me something small to begin with
    record: <second.first> takes on part of the work, so that two people know it.
  - only: [not hands_on, not product_work]
    question: >-
      We have two different dates for the same thing on <project>, one from <client.first> and one from
      the paperwork. Which goes in the <document>?
    view: <The paperwork, it was written at the time|I'd give both>
    call: Use the paperwork, and add a note that <client.first> remembers it differently
    record: Where dates conflict, the <document> follows the papers and notes the difference.
  - question: >-
      <supplier.first> still hasn't come back to us about <project>. It's been <8..15> days. Keep waiting
      or try someone else?
    view: Anyone else would have to start from nothing
    call: One more try, by phone. If there's nothing by <soon.near> we ask elsewhere
    record: <supplier.organisation> have until <soon> to reply, after which we ask elsewhere.
  - only: [not hands_on, not remote]
    question: >-
      Some of the <project> papers have people's home addresses in them. Is it ok for those to be in
      the shared folder?
    view: I'd rather they weren't. Half the building can open it
    call: No. <author.first>, move them to a restricted folder and leave a note saying who to ask
    ack: Can you add me? I need two of them
    record: Papers with personal details are kept in a restricted folder. <author> controls access.
  - only: [not hands_on, not product_work, not remote]
    question: >-
      Do we keep the paper originals for <project> once they're scanned? There are <two|three|four>
      boxes now
    view: Some of the scans are hard to read, I've had to go back twice
    call: >-
      Keep them until it's all finished. Label the boxes, and anything borrowed goes back to its owner
    record: Originals are kept until the work is finished. Borrowed ones are returned once copied.
  - only: not hands_on
    question: >-
      The <project> <document> calls the same thing by <two|three> different names. Can we pick one?
    view: >-
      <I'd use whatever <client.organisation> call it|The shortest, as long as we explain it once>
    call: Use the one in the earliest papers, and mention the others the first time it comes up
    record: The <document> uses one term throughout, taken from the earliest papers.
  - only: not hands_on
    question: >-
      I've turned up something interesting on <project>, but it's a side issue and would take about
      a week to follow up. Go after it?
    view: >-
      <Not now. We said that about the last one too|Could it change the main point? If not I'd leave
      it>
    call: Write half a page so that we don't lose it, then back to the <document>
    record: The side issue that <author> found is noted and left until the <document> is done.
  - only: hands_on
    question: The things for <project> keep getting used for everyday jobs. Can they go somewhere separate?
    view: There's half a shelf in the store if we move the empty boxes
    call: Use that, and label it. If you have to take something, tell <author.first>
    record: Supplies for <project> have their own labelled shelf. <author> keeps track of them.
  - only: hands_on
    question: When am I meant to do my bit of <project>? I've been called away <three|four> times now
    view: I can take your usual jobs for an hour if I know beforehand
    call: Do that, twice a week, whenever it's least busy. Sort out the days between you
    record: <second> frees <author> for an hour twice a week to work on this.
  - only: hands_on
    question: Some of the part-timers haven't heard about <project>. They don't look on here
    view: Sheet on the wall?
    call: Yes, and tell them in person when they're next in. <author.first>, can you tick off who's been told
    record: Part-time staff are told in person, with a notice as well. <author> keeps the list.
  - only: hands_on
    question: Do we need a practice run for <project>? It would mean <two|three> of us staying on
    view: I'd feel better for one
    call: One, an hour at most. Put the time down as worked
    record: There will be one practice run of up to an hour, counted as working time.
  - only: product_work
    question: If the next <project> change goes wrong, how do we put it back? I can't find that written anywhere
    view: I know roughly. Never tried it
    call: <second.first>, write it down, and <author.first> tries it from your notes before we go ahead
    record: The steps for undoing a change are written down and tried before it goes out.
  - only: product_work
    question: <Four|Five|Seven> small faults still open on <project>. Do they hold up the next stage?
    view: One can lose what somebody has entered. The rest are cosmetic
    call: Fix that one first. List the others as known and carry on
    record: Only the fault that loses entries holds up the next stage. The rest are listed as known issues.

# Choices that several parts of one scene must agree on.
project_decision_updates:
  - call: Fortnightly, but with something real in each
    record: Updates to <client.organisation> go fortnightly, since the weekly ones had little in them.
  - call: Keep it weekly, cut it to five lines
    record: Updates to <client.organisation> stay weekly, at five lines or fewer.

project_decision_order:
  - call: Hard part first. I'd rather get the bad news early
    record: The hardest piece of this stage goes first, while there is time to recover.
  - call: Quick ones first. We need something to show <client.organisation>
    record: The quick jobs in this stage go first, so that <client.organisation> see progress.

project_decision_squeeze:
  - call: Hold the date and trim. I'll mark what goes
    record: Keep the date for this stage and trim its scope. <me.first> to mark what is dropped.
  - call: Take the extra week. I'd rather explain late than thin
    record: This stage gets one more week so that nothing is dropped.

project_decision_history:
  - call: A year. Archive the rest as it is
    record: We sort one year of the old <scene.papers> and archive the rest untouched.
  - call: All of it. We'll only do this once
    record: We sort and label all of the old <scene.papers>, however far back.

project_decision_rough:
  - call: Show it rough. Put DRAFT on every page
    record: <client.organisation> will see the <document> as a marked draft, so that they can object early.
  - call: One more pass first. First impressions stick with them
    record: The <document> gets one more internal pass before <client.organisation> see it.

project_decision_asking:
  - call: Conversations. Six good ones beat sixty tick boxes
    record: Views on the <document> will be gathered in about six conversations, not by survey.
  - call: Survey, five questions at most. We need to be able to say we asked everyone
    record: Views on the <document> will be gathered by a five-question survey, so that everyone is asked.

project_decision_fault:
  - call: Tell them, with the correction attached. I'll sign it
    record: We tell <client.organisation> about the error in the <document> now, and send a correction.
  - call: It changes nothing, so fix it in the next version and list it in the changes
    record: The error in the <document> is corrected in the next version, and listed there.

project_decision_slack:
  - call: Keep it in our pocket. Something will need it
    record: The days gained on the <document> are kept as slack, and no dates are brought forward.
  - call: Spend it on checking. That's always what gets squeezed
    record: The days gained on the <document> go to extra checking.
