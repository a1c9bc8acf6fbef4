# A scene has a `party`, a `title`, a `place`, an `agenda`, and `minutes` if it is the kind that gets written up.
booked_meetings:
  - only: not hands_on
    party: <booked_meeting_team>
    title: '<project>: <what''s left|replanning|the next six weeks>'
    place: <booked_meeting_room>
    agenda: >-
      Go through everything still open and put a name on each item. <Bring your own list|No need to
      prepare>.
    minutes: >-
      <17..34> items open, of which <3..6> turned out to be done already.

      <peer.first> takes the <document>. <other.first> looks into <problem>.

      Nobody wanted <the tidying up at the end|the reporting>, so it's mine.

      Aiming to have the list halved by <due>.
  - only: not hands_on
    party: <booked_meeting_pair>
    title: <Document> page-turn with <peer.first>
    place: <booked_meeting_room>
    agenda: Read the <project> <document> together, start to finish, and settle the comments as we go.
    minutes: >-
      Got as far as page <5..12>. <The summary promises more than the rest delivers|Two sections say the same thing in
      different words>. <peer.first> will fix that, and I'll finish the remaining comments alone.
  - only: not remote
    party: <booked_meeting_team>
    title: "<project>: what went wrong"
    place: <booked_meeting_room>
    agenda: A look back at how we ran into <problem>. What happened and in what order, not whose fault it was.
    minutes: >-
      First signs were there <nine days|two weeks> before anyone raised it. <peer.first> noticed, but assumed it was
      known.

      Root of it: <a check that only one person knew how to do|a change that was agreed in passing and never written
      down>.

      <other.first> to add a step to the <document>. <Good, calm discussion|A bit defensive at first|We were lucky it
      wasn't worse>.
  - party: <booked_meeting_manager>
    title: <project> budget with <boss.first>
    place: <boss.first>'s office
    agenda: Spend to date, the forecast, and <whether we can afford the <job>|what we'd give up if asked for 10%>.
    minutes: >-
      <boss.first> is <relaxed about the total but wants fewer surprises|not convinced by the forecast, and wants a
      worst case next to it>. <No new money, and no cut either|Asked why <outside help|staff time> is running ahead, and
      I didn't have a good answer|Anything unspent may be wanted back at year end>. Revised sheet by <due>.
  - party: <booked_meeting_report>
    title: '<junior.first>: <development chat|goals check-in>'
    place: <booked_meeting_room>
    agenda: Not a status update. What's going well, what's dull, and what to try next.
    minutes: >-
      <junior.first> wants <more dealings with people outside|to own something from start to finish|to
      get better at presenting>, and is tired of always being the one to <chore>. Fair.

      I'll look for an opening on <project>.

      Feedback for me: <I rewrite things instead of explaining what's wrong|I'm hard to catch, so small
      questions pile up>.
  - only: [not hands_on, client_work, not student]
    party: <booked_meeting_client>
    title: '<client.organisation>: <project> review'
    place: <booked_meeting_client_place>
    agenda: Progress since last time, the <metric>, and anything that's bothering them.
    minutes: >-
      <client.first> is <happy on the whole|polite, but clearly under pressure from above>. Most of
      the time went on <problem>.

      They want <shorter updates|more warning when we need something from them>.

      <peer.first> to send the revised <document> by <due>.
  - only: not hands_on
    party: <booked_meeting_client>
    title: Walk <client.first> through the <document>
    place: <booked_meeting_client_place>
    agenda: >-
      First showing of the <project> <document> to <client.organisation>. <peer.first> leads, and I
      take the questions.
    minutes: >-
      Went well until <the timetable|the part that mentions them>, where <client.first> went quiet.
      It turns out <they had understood something different|one of our dates is wrong>. Worth knowing.
      We'll rework that section and leave the rest.
  - party: <booked_meeting_supplier>
    title: "<Job>: scoping with <supplier.organisation>"
    place: <booked_meeting_room>
    agenda: What's in, what's out, and what they need from us before they can price it.
    minutes: >-
      <supplier.first> asked good questions, <two|three> of which we couldn't answer. <They suggest starting with a
      small trial|They think our timing is optimistic>. No figures discussed. <peer.first> to send background, and a
      written proposal follows.
  - party: <booked_meeting_supplier>
    title: "<supplier.organisation> handover: <job>"
    place: <booked_meeting_room>
    agenda: <supplier.first> takes us through what was done and what we have to look after from here.
    minutes: >-
      Mostly as briefed. <3..7> small things to put right, at their cost, by <due>. <peer.first> now holds the
      paperwork. Next time: <involve the people affected earlier|write a tighter brief>.
  - only: not hands_on
    party: <booked_meeting_team>
    title: Dry run for the <occasion>
    place: <booked_meeting_room>
    agenda: Once through the <project> slides against the clock. <other.first> plays the awkward audience.
    minutes: >-
      <6..12> minutes over. Cutting <the history|the second chart> and opening with the result. We had no answer to
      "<why now?|what if we did nothing?|who else has tried this?>", so <peer.first> is finding one.
  - only: [not hands_on, not remote, not student]
    party: <booked_meeting_pair>
    title: "<Metric>: dig into the numbers"
    place: <peer.first>'s desk
    agenda: Work out why the <metric> <jumps about so much|differs between our two reports>.
    minutes: >-
      Largely explained: <late entries get counted in the wrong month|a few very large cases swamp the rest>. The
      underlying trend is <flat|gently up>. <peer.first> will write down one definition and we'll all use it.
  - only: [not hands_on, product_work]
    party: <booked_meeting_team>
    title: <project> <pre-mortem|risk session>
    place: <booked_meeting_room>
    agenda: >-
      Imagine it's six months on and <project> has failed. Everyone writes down why, and then we compare.
    minutes: >-
      Top three:

      1. <Too much lives in one person's head|We lose people to other work>

      2. <Nobody outside the team really wants it|The scope grows a little every week>

      3. A repeat of <problem>


      All three of us had the first one. <other.first> will add them to the <document>.
  - only: not remote
    party: <booked_meeting_pair>
    title: Coffee with <peer.first>
    place: <Kitchen|Café on the corner|The bench outside>
    agenda: >-
      <Long overdue. No agenda|<peer.first> wants to sound me out about something|Catch up on everything that isn't
      <project>>.
  - party: <booked_meeting_team>
    title: 'Interview: <outsider>'
    place: <booked_meeting_room>
    agenda: >-
      <First|Second> interview for the <fixed-term|part-time> post. Currently at <outsider.organisation>.
      Score separately before we confer.
    minutes: >-
      Strong on <detail, with real examples|dealing with people>, thinner on <working without a clear
      brief|anything with numbers>. Asked good questions. <peer.first> is keen, and <other.first> wants
      to see the others first.
  - party: <booked_meeting_team>
    title: Shortlist for the <job>
    place: <booked_meeting_room>
    agenda: Read the proposals beforehand, please. The aim is to get down to two.
    minutes: >-
      Dropped <the cheapest, which had misread the brief|the glossiest, which never said who would do the work>. Little
      between the remaining two. <peer.first> is phoning references before we choose.
  - only: [not hands_on, not remote]
    party: <booked_meeting_report>
    title: Show <junior.first> how I <chore>
    place: My desk
    agenda: <junior.first> does it while I watch. Write the steps down as we go.
  - party: <booked_meeting_manager>
    title: "<boss.first> / <me.first>: priorities"
    place: <boss.first>'s office
    agenda: There is more on the list than fits. Agree what waits.
    minutes: >-
      <project> stays at the top. <The <document> can wait a month|The <job> can wait until next quarter>, and
      <boss.first> will say so to anyone who complains. Asked about extra help: <not this quarter|maybe, if I can show
      what it would free up>.
  - only: [not hands_on, client_work]
    party: <booked_meeting_client>
    title: '<client.organisation>: plans for next year'
    place: <booked_meeting_client_place>
    agenda: Listening, not selling. What's changing for them, and where does <project> fit?
    minutes: >-
      Their year is about <cutting costs|opening new sites|replacing old systems>. <project> is safe
      so long as it's seen to help with that. <client.first> mentioned, on the way out, that <a competitor
      has been calling|their director is leaving>. Follow up by <due>.
  - only: not hands_on
    party: <booked_meeting_team>
    title: '<project>: <settle it|decision time>'
    place: <booked_meeting_room>
    question: >-
      <press on or wait for more information|revise the <document> or start again|do it ourselves or
      get help>
    agenda: >-
      We've been round this three times by mail: <scene.question>? <peer.first> and <other.first> get
      five minutes each.
    minutes: >-
      The question was whether to <scene.question>. <Closer than the mails suggested|Heated, but useful|Took
      most of the time to find the crux>: the real disagreement is about <how much time we have|how
      much risk to take>. Going with <<peer.first>|<other.first>>'s approach for now, with a check on
      <due>.
  - only: [not hands_on, not remote]
    party: <booked_meeting_pair>
    title: Clear out the <project> folder
    place: <peer.first>'s desk
    agenda: Keep, archive or bin. <Oldest first|We stop when the time's up, finished or not>.
  - party: <booked_meeting_supplier>
    title: "<supplier.organisation>: how it's going"
    place: <<booked_meeting_room>|Their office>
    agenda: >-
      A general review with <supplier.first>. From us: <slow replies|invoices that don't match the quotes>. Ask what we
      do that annoys them.
    minutes: >-
      <supplier.first> took our point without fuss. Theirs: <our briefs change after work starts|they hear from too many
      of us>. Both fair. <peer.first> will gather our requests into one list from now on.
  - only: [not hands_on, not student]
    party: <booked_meeting_team>
    title: Ideas for raising the <metric>
    place: <booked_meeting_room>
    agenda: Bring three each. At least one should cost nothing.
    minutes: >-
      <11..19> ideas, mostly versions of the same four. Trying first: <a weekly look at the ones that
      are slipping|removing one step altogether|going through the last ten that went wrong>. <other.first>
      runs it and reports by <due>.
  - only: [not hands_on, not remote]
    party: <booked_meeting_client>
    title: Clear the air with <client.first>
    place: <client.organisation>
    agenda: In person, about <problem>. Let them finish before we explain anything.
    minutes: >-
      <Less frosty than feared|A hard first twenty minutes, then better|They had brought a list>. What upset them was
      <hearing it late|having to chase us>, more than the thing itself. Promised a written account by <due>.
      <<peer.first> was very good|I talked too much|Parted on decent terms>.
  - only: [not hands_on, not remote]
    party: <booked_meeting_pair>
    title: <peer.first>'s idea for <project>
    place: <booked_meeting_room>
    agenda: >-
      <peer.first> thinks there's a <much simpler|much cheaper> way and needs a whiteboard to explain
      it.
    minutes: >-
      The idea is to <reuse what we did last year instead of starting fresh|ask for the missing material
      now and stop working round it>. Could save <two|three> weeks. I couldn't see anything wrong with
      it. Asking <other.first> to look too.
  - only: not remote
    party: <booked_meeting_team>
    title: "Options: <equipment>"
    place: <booked_meeting_room>
    agenda: <other.first> has been reading up on the <equipment> and will take us through it. Just looking at this
        stage.
    minutes: >-
      <Better than I expected|Fine, though the small print took half the session>. <peer.first> doubts we'd get enough
      use
      out of it. Comments to <other.first> by <due>.
  - only: not hands_on
    party: <booked_meeting_report>
    title: Feedback on <junior.first>'s <document>
    place: <booked_meeting_room>
    agenda: Easier to talk through than to leave thirty comments. It's a good first attempt.
    minutes: >-
      Main point: <put the conclusion first|say what you'd do, not just what the options are|one chart, one message>.
      <junior.first> saw it straight away, and also caught an error in my own figures. Next draft by <due>.
  - only: not hands_on
    party: <booked_meeting_team>
    title: Estimates for the next stage of <project>
    place: <booked_meeting_room>
    agenda: Everyone guesses privately first. Then we talk about the biggest gaps.
    minutes: >-
      Guesses ran from <3..5> weeks to <9..12>. The gap was nearly all about <how long reviews take|whether the old
      material can be trusted>. Quoting a range, not a date, until <peer.first> has checked.
  - only: not hands_on
    party: <booked_meeting_manager>
    title: Brief <boss.first> before the <occasion>
    place: <<boss.first>'s office|<booked_meeting_room>>
    agenda: The three questions most likely to come up on <project>, and what to say to each.
  - only: [not hands_on, not remote, product_work]
    party: <booked_meeting_client>
    title: Visit to <client.organisation>
    place: <client.organisation>, main reception
    agenda: >-
      See how their people really work before we take <project> any further. <Bring photo ID|<client.first>
      meets us at the desk>.
    minutes: >-
      Should have gone months ago. They <keep a paper list beside the official one|do in two steps what
      we assumed took six|are interrupted every few minutes>, which changes a good part of the <document>.
      <peer.first> has photos.
  - party: <booked_meeting_team>
    title: Who does what on <project>
    place: <booked_meeting_room>
    agenda: Two things were done twice last month, and one not at all.
    minutes: >-
      <peer.first>: the <document>, and anything from outside.

      <other.first>: the figures and the schedule.

      Me: chasing, and keeping the list up to date.

      Written on the wall for now. See by <due> whether it has stuck.
  - only: not hands_on
    party: <booked_meeting_pair>
    title: Write the brief for the <job>
    place: <booked_meeting_room>
    agenda: One page, written in the room. What we want, by when, and how we'll know it's good.
  - only: not hands_on
    party: <booked_meeting_pair>
    title: '<project>: get the dates straight'
    place: <booked_meeting_room>
    agenda: >-
      Put everything we have on <project> in date order and see where the gaps are. <peer.first> is
      bringing the older papers.
    minutes: >-
      Got through <about half|two thirds> of it. There's a gap of <5..9> weeks with nothing in it, and
      two papers that give different dates for the same thing. <peer.first> will ask <client.first>.
      I'm typing up the list, by <due>.
  - only: not hands_on
    party: <booked_meeting_client>
    title: '<client.first>: questions on <project>'
    place: <booked_meeting_client_place>
    agenda: >-
      We have <6..12> questions that are easier asked than written. <peer.first> to take the note.
    minutes: >-
      <client.first> answered most of them, and will have to look up <two|three>. <Less sure of the
      order of events than I'd expected|One answer doesn't match what we had in writing, so check that>.
      Suggested that we also speak to <outsider>. Send our note over for correction by <due>.
  - party: <booked_meeting_pair>
    title: Catch <peer.first> up on <project>
    place: <booked_meeting_room>
    agenda: Where it stands, who has been told what, and where the papers are.
    minutes: >-
      Went through it from the beginning. <peer.first> hadn't heard about <problem>, and asked <two|three>
      things that I couldn't answer. I'll look those up. Nothing changes hands for now.

# Who comes. `lead` is the one who may ask for another time.
booked_meeting_pair:
  - lead: <peer>
    emails: [<peer.email>]
    names: [<me.name>, <peer.name>]
booked_meeting_team:
  - lead: <peer>
    emails: [<peer.email>, <other.email>]
    names: [<me.name>, <peer.name>, <other.name>]
booked_meeting_manager:
  - lead: <boss>
    emails: [<boss.email>]
    names: [<me.name>, <boss.name>]
booked_meeting_report:
  - lead: <junior>
    emails: [<junior.email>]
    names: [<me.name>, <junior.name>]
booked_meeting_client:
  - lead: <client>
    emails: [<client.email>, <peer.email>]
    names: [<me.name>, <client.name>, <peer.name>]
booked_meeting_supplier:
  - lead: <supplier>
    emails: [<supplier.email>, <peer.email>]
    names: [<me.name>, <supplier.name>, <peer.name>]

# One in five moves at the guest's request, and one in ten at the persona's wish.
booked_meeting_fates:
  - kept: as booked
  - kept: as booked
  - kept: as booked
  - kept: as booked
  - kept: as booked
  - kept: as booked
  - kept: as booked
  - moved: by the guest
    request: >-
      <I accepted too quickly|Sorry to be a nuisance|I've managed to double-book myself>, and can't do <first> after
      all. <Would <second> work instead?|Any chance of <second>?>
  - moved: by the guest
    request: >-
      <I now have <the dentist|a school appointment|a boiler engineer coming|an interview panel|the optician>|I've been
      called to something I can't get out of|I'm going to be <on a train|at our other site|driving back from a visit>>
      on <first.day>, right across our meeting. <Could we make it|How about> <second>?
  - moved: by the persona
booked_meeting_room: [<booked_meeting_venue.name>]
booked_meeting_venue:
  - {only: [not remote, not hands_on], name: Meeting room <1..4>}
  - {only: [not remote, not hands_on], name: <Small|Big|Corner|Upstairs> meeting room}
  - {only: [not remote, not hands_on], name: <Boardroom|Project room>}
  - {only: hands_on, name: <The office|Staff room>}
  - {only: remote, name: Video call}
booked_meeting_client_place:
  - <client.organisation>
  - Their office
  - <booked_meeting_room>
booked_meeting_agreed:
  - That works. I've moved the invitation.
  - No trouble, <second.weekday> it is. You should have the update.
  - Done. <It gives me longer to prepare, so no complaints|Same place, same agenda>.
  - <Yes, I'm free then|Fine by me|That suits me better, as it happens>. <Moved|Calendar updated|It's changed>.
