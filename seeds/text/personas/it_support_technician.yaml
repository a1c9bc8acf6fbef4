# text/trade.yaml says how each rule of the trade's vocabulary is used, and text/sagas.yaml describes the episodes.
document: [build checklist, user guide, known error record, change request, rollback plan, floorwalking rota,
  asset report, test script, outage notice, handover note, patching schedule, escalation matrix, site survey,
  pilot feedback, support model, call script, loan agreement, disposal log, licence summary, incident timeline,
  quick reference card, port map, training handout, ticket analysis, access review, deployment plan]
bought_service: [data migration, secure disposal run, network cabling, wireless survey, device imaging, asset tagging,
  electrical safety testing, equipment move, user training, warranty extension, accessibility audit, courier contract,
  security assessment, load testing, floorwalking cover, software packaging, installation work, training video,
  guide printing, licence review, out-of-hours support, configuration review, data cleansing, supplier workshop,
  backup test, integration work]
equipment: [docking stations, loan laptops, network tester, asset label printers, spare chargers, wired headsets,
  privacy filters, rugged cases, network switches, test server, charging trolley, barcode readers, spare monitors,
  wireless access points, drive duplicator, backup power units, mobile routers, test phones, web cameras, security keys]
metric: [first-contact fix rate, call answer rate, caller satisfaction score, patch compliance rate,
  on-time resolution rate, self-service share, asset match rate, loan return rate, phish reporting rate,
  build success rate, starter readiness rate]
problem: [a dock that drops the second screen, an expired certificate, a print queue that will not clear,
  a floor socket patched to nothing, a laptop asking for its recovery key, a driver that breaks the webcam,
  accounts locking out every hour, a mailbox at its limit, a starter nobody told us about, a swollen battery,
  a switch unplugged for a heater, a macro that only runs on one machine, asset tags on the wrong boxes,
  a profile that takes ten minutes to load, a wireless dead spot, a licence pool with none spare,
  an update that restarts mid-meeting, a folder dragged into another folder, two devices with one address,
  a keyboard set to the wrong language, a comms cupboard with no key, tickets routed to a disbanded team,
  a scanner that mails to a leaver, a clock six minutes out, a delivery with no power leads]
chore: [image the new laptops, chase the overdue loans, clear the voicemail queue, update the asset register,
  wipe the returned phones, close the resolved tickets, test the meeting room screens, restock the spare chargers,
  label the patch leads, disable the leaver accounts, prepare the starter kits, check the failed updates,
  log the warranty returns, empty the disposal cage, rewrite the printing guide, ring back the aged tickets,
  charge the loan pool, count the headsets, review the locked accounts, tidy the build bench, check the backup report,
  reassign the unowned tickets, test the chamber microphones, box up the faulty docks, update the phone greeting,
  check the toner alerts, sort the cable drawer, book the pool van, read the change calendar, do a practice exam]
occasion: [desk stand-up, change board, problem review, queue review, team huddle, incident debrief, knowledge session,
  security briefing, service review, rollout check-in, department briefing]
pay: [{low: 2350, high: 2750, what: salary}]
housing: [{low: 780, high: 1100}]
supplier_trades+:
  - {who: <cast.print>, job: copier relocation}
  - {who: <cast.print>, job: plotter overhaul}
  - {who: <cast.print>, job: card release installation}
  - {who: <cast.print>, job: print room service}
  - {who: <cast.hardware>, job: laptop imaging}
  - {who: <cast.hardware>, job: screen repair batch}
  - {who: <cast.hardware>, job: warranty extension}
  - {who: <cast.hardware>, job: meeting room installation}
  - {who: <cast.vendor>, job: records import}
  - {who: <cast.vendor>, job: test system set-up}
  - {who: <cast.vendor>, job: report customisation}
  - {who: <cast.vendor>, job: administrator training}
  - {who: <cast.recycler>, job: secure disposal run}
  - {who: <cast.recycler>, job: disk shredding}
  - {who: <cast.recycler>, job: server room clearance}
  - {who: <cast.recycler>, job: old phone wiping}
work_sagas:
  - count: <23|27|31>
    episodes:
      - dm: <cast.desk>
        lines:
          - me: >-
              Have you had a lot of dropped calls from the third floor? I've got <saga.count> tickets that all say the
              wireless went for a couple of minutes
          - they: yeah mate i just tell them forget the network and rejoin. works every time
          - me: It'd come back anyway by the time they've done that
          - they: still counts as a fix
          - me: They're nearly all between 12 and half 1
          - they: more people on at lunch innit
      - dm: <cast.network>
        lines:
          - me: >-
              Sorry to bother you. I think there's something wrong with the wireless on 3, east end. <saga.count>
              tickets in a month, nearly all at lunchtime.
          - they: access points are green
          - me: I know, but people are really dropping off
          - they: which devices. which band. what times exactly
          - me: I don't have all that
          - they: then i have a feeling and a green dashboard. come back with a list
      - note: Third floor dropouts, sat up there with a laptop
        text: >-
          Continuous ping from the hot desk by Planning. Lost it at 12.07 for 2 min, 12.19 for 3, 12.31 for 90 sec,
          12.48 for 4.

          Always a round number of seconds. Why?

          Only the older laptops, which sit on 2.4. My own stayed up until I forced it across.

          12.48 was when the man from Trees did his baked potato.

          The kitchen is behind that wall. Check before saying this to anyone.
      - dm: <cast.network>
        lines:
          - me: >-
              List attached. I also heated a mug of water for exactly 2 minutes, three times, and lost the ping for
              exactly 2 minutes, three times.
          - they: huh
          - they: meet me up there with the analyser
          - they: ok that microwave is the loudest thing i have ever seen on a spectrum. door's bent
          - me: So is it not the network?
          - they: >-
              access points are fine. attach that list to the ticket and raise something to get the microwave looked at
      - mail: Your request to replace a microwave
        who: <cast.change>
        thread:
          - they: >-
              Just flagging that this has come through as a standard change, and I'm not sure that we can own it, as a
              microwave isn't a configuration item. I did try Facilities for you. They say that it isn't on their
              register either, having been bought by a staff collection some years ago, so they can neither repair it
              nor remove it. Could you identify a business owner? In the meantime I've parked it as awaiting
              information, so it won't count against you.
          - me: >-
              The person who organised the collection has retired. The door doesn't shut properly, so I think it's a
              safety matter more than an IT one, and I have sent the photo to the health and safety officer. Separately,
              <cast.network.first> wants to move the older laptops on to the other band. Can I raise that one instead?
      - channel: <team>
        later: y
        lines:
          - who: <cast.lead>
            says: Quick one, why have I had a complaint from Planning that IT has confiscated their microwave
          - me: Health and safety took it. I did tell them where it was
          - who: <cast.senior>
            says: you'll not be forgiven for that... I moved a kettle once
          - who: <cast.network>
            says: zero drops on 3 since, for the record
          - who: <cast.lead>
            says: Well that's good. Can you write it up? And maybe don't go up there at lunchtime for a bit
      - page: Wireless drops at the same time every day
        text: >-
          Before telling anyone to forget the network, ask what time it happened and put it in the ticket. Search for
          others from the same floor.

          Networks need the asset tag, the band, the desk and the times to the minute. They will act on that.

          Go and sit there if you can. Leave a ping running and write down what is going on in the room.

          Causes so far: a damaged microwave.
  - first: <Dana|Robin|Morgan>
    last: <Pryor|Ashby|Keane>
    episodes:
      - mail: URGENT worker locked out at court
        who: <cast.social>
        thread:
          - they: >-
              One of my social workers is at court for a care hearing and her laptop says her account is disabled. Her
              phone has just reset itself in her hand. Her statement and the chronology are on there and she is due to
              give evidence in under an hour. Name is <saga.first> <saga.last>. I have been in your phone queue for nine
              minutes. Someone ring me.
          - me: Ringing you now. I think I know what this is, and I think I did it.
      - dm: <cast.lead>
        soon: y
        lines:
          - me: >-
              I need to tell you something. I did a leaver for <saga.first> <saga.last> and there are two of them. The
              leaver is in Parking. I disabled the social worker and wiped her phone, while she was at court
          - they: Ok. Is she back in?
          - me: >-
              Account yes, after about 25 minutes. Their solicitor had a paper copy. Phone has to be set up from scratch
          - they: And the Parking one?
          - me: Oh god. Still active. Doing it now
          - they: Do that, then go and get some air. We'll go through it properly, not this minute
      - mail: "Incident record: wrongful disablement"
        soon: y
        who: <cast.security>
        thread:
          - they: >-
              I am required to record this, and I should be grateful for your answers in writing. What identifier did
              the leaver form supply? What did you search on? Did the console display more than one result? Was the wipe
              a separate action, and were you asked to confirm it? I would add that the purpose is to establish what
              happened. People tend to answer these questions by telling me how sorry they are, and that is not
              information that I can use.
          - me: >-
              The form gave a name and a last day, and nothing else. I searched on the name. There were two results, but
              the window only shows one unless you scroll, and I didn't scroll. The wipe was a separate step and it did
              ask me to confirm. It showed that the phone had been used four minutes earlier, which should have stopped
              me. It was my eleventh leaver in a row and I was trying to finish before going on the phones.
      - meeting: Leaver process review
        who: [<cast.lead>, <cast.security>, <cast.senior>]
        place: Room 2.04
        notes: >-
          There are 38 pairs of staff with the same name. <cast.senior.first> knows most of them by heart, which is why
          it had not happened before.

          The form will require the payroll number, and we search on that alone.

          Disable on the last day, wipe three days later. <cast.security.first> dislikes the gap but accepts a remote
          lock in between.

          Anyone active in the last hour gets a phone call first.

          It goes on my record as an informal note. <cast.lead.first> says that is all it is.
      - mail: The phone
        who: <cast.social>
        thread:
          - me: >-
              I have set up her replacement and taken it over myself. Mail, calendar and contacts are all back. I
              couldn't recover her text messages or the photos that had not uploaded, which was about two weeks' worth.
              I have apologised to her, and I wanted to say it to you as well. We have changed how leavers are done so
              that it can't happen the same way.
          - they: >-
              Some of those photos were of a home visit and she will have to go back and do it again, with a family who
              did not want her there the first time. I'm telling you so you know what these things are for. She says you
              were decent about it and didn't blame the system. Leave it there.
      - dm: <cast.senior>
        lines:
          - they: you've had that leaver open 20 minutes...
          - me: Just checking it
          - they: I once deleted the whole of Cemeteries. shared drive, the lot. took four days to get back off tape
          - me: What happened?
          - they: people went on dying and they used a notebook... number matches, press the button
          - me: Pressed
  - episodes:
      - mail: The tablet device
        who: <cast.councillor>
        thread:
          - they: >-
              I am informed that committee papers are no longer to be printed and that I must read them upon the tablet
              with which I was issued. I have served on the planning committee for twenty-two years and have never once
              come to a meeting without having read every page. The last agenda ran to 412 of them. I have now made
              several attempts, and the thing goes dark whenever I pause to think. I am returning it by the internal
              post, and I should be obliged if you would tell whoever needs to be told.
          - me: >-
              I've got it here. The going dark is a setting, and I have changed it. I can't do anything about the
              printing decision, but before you give up on it, could I come and watch how you go through a paper agenda?
              Then I can see whether the tablet can do the same, and I'll tell you if it can't.
      - meeting: Tablet session with the councillor
        who: [<cast.councillor>]
        place: Members' room
        notes: >-
          He keeps a finger in the site plan while reading the report, and flips between them. Uses three colours of
          tab. Nobody had shown him split view or bookmarks.

          His taps register as long presses because his hand shakes a little. Lengthened the touch delay, and it made a
          big difference.

          Text up to 150%. Stylus is easier for him than a finger.

          I took the tablet out of his hands twice to do something faster. He pointed this out.

          He is writing the steps in a notebook, in his own words. Don't correct the words.
      - dm: <cast.lead>
        lines:
          - they: Quick one, you've got 1 hr 40 against a single ticket?
          - me: That's the councillor. He's getting there
          - they: I'm sure he is, but we had 14 abandoned calls while you were gone
          - me: Sorry. He's asked for another session
          - they: One more, and tell me when. There are 45 of them and if word gets round they'll all want you
      - mail: A humiliation
        later: y
        who: <cast.councillor>
        thread:
          - they: >-
              I regret to report that at committee, upon my rising to draw attention to the drainage condition, the
              tablet announced that it was installing something and showed me a revolving circle for nineteen minutes. I
              was obliged to share with the member beside me, with whom I have not agreed about anything since he was
              elected. The public gallery was full. I had prepared with some care, and had forty-one bookmarks. I do not
              blame you personally, but I had told people that I was getting on with it rather well.
          - me: >-
              I'm very sorry. That was an update that we push to all tablets after office hours, and nobody here thought
              about the fact that your meetings are after office hours too. Your bookmarks are all still there. I am
              asking for members' devices to be taken out of that schedule.
      - mail: Update window for members' tablets
        later: y
        who: <cast.change>
        thread:
          - they: >-
              Just flagging that this went to the board and was approved, with one amendment. Members' tablets will now
              update at three in the morning, provided that they're on charge. The board did ask why it had never come
              up before, and it turns out that it has happened at least five times, but members told the committee clerk
              and not us. Could you pick up the comms piece? Something short on leaving them plugged in.
          - me: >-
              Will do. I'll put it on a card in their pigeonholes, since the ones who need it won't see a mail. I've
              also asked the clerk to ring us when things go wrong in the chamber.
      - mail: Sent from the tablet
        later: y
        who: <cast.councillor>
        thread:
          - they: >-
              You will observe from the subject line how this comes to you. A sub-committee has since passed without
              incident, and I was able by means of the magnifying glass to find every mention of the word "temporary" in
              an application, which was most revealing. I continue to believe that the withdrawal of paper is a mistake
              and shall be moving a motion to that effect. A colleague has asked who taught me. I have said that I
              cannot recall, as I gather that your manager would prefer it.
  - n: <61|74|88>
    episodes:
      - channel: <team>
        lines:
          - who: <cast.placement>
            says: >-
              I have had three callers in a row asking whether a message about a pay adjustment is genuine. It appears
              to come from a real person in Payroll.
          - who: <cast.desk>
            says: got 2 as well. links to a sign in page, looks exactly like ours
          - me: It really is from her mailbox. I think she's been got. Ringing <cast.security.first> now
          - who: <cast.security>
            says: >-
              Thank you. Her sessions are revoked. Please do not tell callers merely to delete it. Ask each one whether
              they typed anything, and ask it kindly, or they will say no.
          - who: <cast.lead>
            says: All hands on phones please, I'll change the greeting
      - dm: <cast.security>
        soon: y
        lines:
          - they: >-
              The message reached 1,900 people and <saga.n> visited the page. I need each of them reset and spoken to.
              Can you take half?
          - me: Yes. How do I know it's really them I'm talking to?
          - they: Ring the number in the staff record. Do not accept a number that they give you.
          - me: >-
              Done 20 so far. One has a mail rule she didn't make, it moves anything with "bank" in it to a hidden
              folder
          - they: That is important and I had not looked for it. Please go back and check the other nineteen.
      - dm: <cast.desk>
        soon: y
        lines:
          - they: mate can i tell you something
          - they: i clicked it. before the calls started. put my details in and everything
          - me: Your normal account or your admin one?
          - they: normal. changed it straight after so its fine. im not on the list cos i did it on my phone
          - me: You have to tell <cast.security.first>. Changing it doesn't kick them out if they're already in
          - they: we're IT. i'll never hear the end of it
          - me: I know. But if you haven't in ten minutes I'm going to have to
          - they: wow ok
      - mail: Visits from personal devices
        who: <cast.security>
        thread:
          - they: >-
              A member of staff has come forward who entered credentials from a personal telephone, and who therefore
              did not appear in our logs. There was a live session on that account from overseas, which I have ended. It
              follows that my list of <saga.n> is incomplete. I intend to write to all staff, saying that anyone who did
              the same should ring the desk and that no action will be taken against them. Would you read the draft? I
              am told that my tone can be discouraging.
          - me: >-
              I would move the part about nobody being in trouble to the top, and take out "failure to disclose". It
              might also help to say that somebody in IT fell for it, if that person doesn't mind. Callers keep telling
              me how stupid they feel.
      - meeting: Phishing debrief
        who: [<cast.security>, <cast.lead>, <cast.desk>, <cast.placement>]
        place: Room 2.04
        notes: >-
          Another 17 rang after the all-staff mail. Four accounts had hidden rules. Two attempts to change salary bank
          details, both stopped by Payroll ringing back.

          First report reached us 6 minutes after the mail went out, and sat in the ordinary queue for 35. The report
          button will now raise a top priority ticket.

          Checking mail rules is added to the reset steps.

          <cast.desk.first> told the room himself that he was the one in IT. He did not look at me.

          The woman in Payroll has been off since. <cast.lead.first> is going to ring her.
      - dm: <cast.desk>
        lines:
          - me: Getting lunch, want anything?
          - they: im alright
          - they: would you actually have told him
          - me: Yeah. I'd have hated it
          - they: right
          - they: get us a can of something then
  - missing: <112|126|143>
    episodes:
      - mail: Laptops not seen for ninety days
        who: <cast.assets>
        thread:
          - they: >-
              The auditors have selected laptops for this year's sample. The register shows <saga.missing> as in use
              which have not connected to the network for ninety days or more. I attach the list by tag number. Each
              must be either physically sighted or reported as lost, and each that is lost must be assessed as a
              possible data breach. <cast.lead.first> tells me that you can be spared for this. Please do not mark any
              as found on the strength of somebody saying that they think it is in a drawer.
          - me: >-
              I'll start by mailing the named users and then go round. About a third of the names have left the council,
              so for those I'll try their managers. Is a photo of the tag good enough, or do I need to have touched it?
          - they: A photograph will do, if the serial number is also legible.
      - channel: <team>
        lines:
          - me: "Laptop hunt so far: 41 found. Nine in one cupboard in Housing, kept \"in case we get someone new\""
          - who: <cast.apprentice>
            says: found one holding up a monitor
          - who: <cast.apprentice>
            says: does it count if its holding up a monitor
          - me: Yes, photo of the tag please
          - who: <cast.senior>
            says: try the registrars' safe... and the boot of whoever does allotments
          - who: <cast.desk>
            says: theres 3 under my desk actually. was going to say
      - mail: Checking serial numbers against our records
        who: <cast.recycler>
        thread:
          - me: >-
              This is a long shot. I'm looking for some laptops that our register says are in use, and a lot of them are
              the same old model that you collected from us in bulk. Could you run the attached serials against what
              you've had? Our own paperwork for that collection just says "2 cages, mixed".
          - they: >-
              Not a long shot at all, it happens with every council we do. We had 48 of these. All were wiped or
              shredded and I've attached a certificate for each. We did send them at the time, to a gentleman whose
              address now bounces. If you give me a shared mailbox I'll use that from here on. We could also scan your
              tags as we load, it only adds ten minutes.
      - dm: <cast.assets>
        lines:
          - me: 48 went to the recycler and were never taken off. I've got certificates.
          - they: That is a great relief. It is also my register, and I signed that collection note.
          - me: The certificates went to someone who'd left
          - they: I ought to have noticed that they had not come. What remains?
          - me: Seven, after the depot turned up a few more
          - they: >-
              Then please let me have the tag numbers of the seven, with the last user and the date on which each was
              last seen.
      - mail: The seven unlocated laptops
        later: y
        who: <cast.security>
        thread:
          - they: >-
              Six of the seven were encrypted, and the console confirms it. I am content to record those as lost
              property. The seventh was built by hand for an election count, outside the usual process, and I can find
              no evidence that it was ever encrypted. Nobody can tell me what was on it. Unless it is found within the
              week I shall have to assume that it held the electoral roll, and notify accordingly. Is there anywhere
              that you have not looked?
          - me: >-
              I've done their office, the store and the hall where the count was. The only thing I haven't opened is the
              ballot boxes, because there are about three hundred and they're stacked on pallets. If I can borrow
              <cast.apprentice.first> and a ladder, we could lift each one and see if it's heavy.
      - note: Laptop hunt, final
        later: y
        text: >-
          Not in the ballot boxes. We lifted all of them. Found a flask and somebody's glasses.

          <cast.security.first> has made the notification. The audit finding is "limited assurance", which
          <cast.assets.first> says is the second worst.

          Good part: 30-odd usable machines back in stock, so the starters' waiting list is gone.

          New monthly report of anything unseen for 30 days comes to me. I suggested it, so I can't complain.
  - firm: <persona.company>
    episodes:
      - dm: <cast.apps>
        lines:
          - they: >-
              Are you the one who knows about old machines? (Sorry, <cast.senior.first> said to ask you, which I think
              means he doesn't want to.) There's a beige PC at the crematorium that has started clicking
          - me: Clicking like a fan or like a disk?
          - they: >-
              They held the phone up to it and I'd say disk. It runs the memorial book (the screen in the chapel that
              shows whose anniversary it is)
          - me: Is it backed up?
          - they: It isn't on the network. So, no
          - me: Tell them not to turn it off. I'm going over
      - note: Crematorium PC
        soon: y
        text: >-
          Nineteen years old. Program was written by a former superintendent's son. No installer, no source, licence is
          a dongle in the printer port.

          About 31,000 inscriptions. The paper books exist but stop twelve years ago.

          Copied the data folder first, then imaged the disk. 14 bad sectors. Took five hours.

          While I waited a man came in, stood in front of the screen until his wife's name came round, and left. They
          say he does it every year.

          It is still running. Don't know for how long.
      - mail: Importing memorial records
        who: <cast.vendor>
        thread:
          - me: >-
              We use your bereavement system for bookings, and I see that it has a memorial display module. I have about
              31,000 inscriptions in an old database file. Could they be imported, and roughly how long would it take?
              The machine that they are on is failing, so this is fairly urgent.
          - they: >-
              Thank you for contacting support. Data migration is a chargeable professional service and is not covered
              by your agreement. Our next available scoping workshop is in fourteen weeks. Please note that the
              inscription field in our module is limited to 120 characters and does not support line breaks or accented
              letters. Longer entries would be truncated. I will set this case to resolved, as no fault has been
              reported.
      - dm: <cast.senior>
        lines:
          - me: >-
              I've got the crematorium image booting as a virtual machine but it wants the dongle and nothing we own has
              that port
          - they: bottom drawer of my pedestal... under the modems
          - me: Why do you have this
          - they: they told me to throw it out in three separate clear desk campaigns
          - me: It works!! It's showing the names
          - they: >-
              good... check a few dates against the paper books before you take it back. and label that dongle, there
              isn't another
      - meeting: "Memorial book: what we do with it"
        who: [<cast.apps>, <cast.security>, <cast.change>]
        place: Room 2.04
        notes: >-
          <cast.security.first> will allow the old system to run as a virtual machine on a new small PC with no network.
          Exception for a year, in writing.

          Staff copy the data to an encrypted stick each week, and the stick lives in another building.

          Vendor's module is out: 4,000 of the verses are over the limit and families paid by the line.

          <cast.apps.first> has got the records into a spreadsheet. Nine are damaged, from the bad sectors. The office
          will look for the original order forms.

          <cast.change.first> asked how many other machines like this there are. Nobody knows.
      - mail: Thank you from the crematorium office
        later: y
        who: <outsider>
        thread:
          - they: >-
              I just wanted to let you know that the new little box has been running ever since you left and nobody has
              noticed any difference, which is what we hoped. We found the forms for eight of the nine. For the last we
              have only a surname and a date, so we have written to the address we had, though it was a long time ago. I
              have been doing the stick as you showed me. We have kept the old computer in the back, as none of us liked
              to put it in the cage.
          - me: >-
              Thank you for telling me. Keep it as long as you want, though I will need to come and take the disk out.
              If you hear back about the ninth, ring me and I'll put it in the same day.
  - episodes:
      - dm: <cast.lead>
        lines:
          - they: >-
              Quick one. <cast.apprentice.first> hasn't taken a call in three weeks, she's always on the build bench
              when it's her turn. Had you noticed?
          - me: Sort of. She's really good at builds so I've been letting her
          - they: >-
              She needs 40 logged calls for her assessment and she has 6. You're her buddy so I'm giving it to you first
          - me: I've never had to have a talk with anyone
          - they: Ask her a question and then don't say anything for longer than you'd like
      - meeting: Catch-up about the phones
        who: [<cast.apprentice>]
        place: Canteen
        notes: >-
          Asked, and waited. It took a while.

          On her sixth call a manager asked if there was a grown-up there, then put her on speaker so his office could
          hear her not knowing. She never told anyone.

          She is fine face to face. On the phone she can't see the screen and her mind goes blank.

          She doesn't want it reported. I said I'd have to tell <cast.lead.first> the reason but not the name.

          Plan: she listens to mine on the splitter, then I listen to hers. Three a day. I don't take over unless she
          taps the desk.
      - page: When you don't know the answer on a call
        text: >-
          You are allowed to say "I haven't seen that one, give me a minute". Nobody here knows most things.

          Get the name, a number to ring back and the asset tag first. After that nothing is lost if the call goes
          badly.

          Ask them to read out exactly what is on the screen. Ask when it last worked.

          Connect to their machine as soon as you can, so that you are both looking at the same thing.

          If someone is abusive you can end the call. Tell <cast.lead.first>, who will ring them.
      - dm: <cast.apprentice>
        lines:
          - they: you took over
          - me: I know, sorry. She was getting impatient
          - they: i didnt tap
          - they: i knew what it was. it was the num lock
          - me: It was the num lock. I'm sorry. I'll sit on my hands
          - they: can i do the next ones with <cast.placement.first> listening instead. no offence
          - me: Yeah, of course
      - dm: <cast.placement>
        lines:
          - they: >-
              I thought you would like to know that we did five calls together and she dealt with all of them. I could
              not have helped in any case, as I did not understand the problems.
          - me: Maybe that's the trick
          - they: >-
              In return she is showing me how to take the back off a laptop. I did give her one tip from the shop, which
              is to stand up when somebody is rude.
          - me: Does that work?
          - they: >-
              It seems to help. We have agreed to do five more when the queue is short, and I am keeping a count for her
              folder.
      - mail: Apprentice review
        later: y
        who: <cast.lead>
        thread:
          - they: >-
              Her assessor came in and she's at 21 calls, which he's happy with at this rate. She still goes pale when
              it rings, and she has told him that she wants to end up in the workshop and never speak to anyone, which
              is a perfectly good career. She did in the end tell me who the manager was, and I have had a word with his
              director. You should put this in your own appraisal. What would you say you learnt?
          - me: >-
              That I left it three weeks because it was handy having the builds done. And that I'm bad at watching
              someone be slow at something I can do. Most of the actual progress was <cast.placement.first>, so he
              should get a mention too.
  - gap: <9|11|14>
    episodes:
      - mail: Public computers logging people off
        who: <cast.library>
        thread:
          - they: >-
              I'm sorry to write to you directly, but the ticket has been closed twice as "working as designed". Our
              public computers end the session after an hour and wipe everything. I do understand why. But the housing
              application takes most people ninety minutes and can't be saved part way, and I have just had a woman lose
              hers for the second time, with her children sitting on the floor beside her. She didn't complain. She just
              asked if she could book for another day. Is there really nothing that can be done?
          - me: >-
              The second closure was me, and I hadn't understood what it was about. It is set that way on purpose, but
              that doesn't mean it has to stay so. Could I come and sit in for a morning and see it happen?
      - note: Morning at the branch library
        text: >-
          Eight PCs, full from opening. Of 19 sessions, 7 were council forms, 5 job applications, the rest printing and
          videos.

          The five-minute warning comes up BEHIND the browser. Nobody saw it. I didn't see it.

          Staff can extend a session, but only from the back office PC, and there is one person on the desk.

          Three people lost work while I was there. One had typed everything with one finger.

          The form that can't be saved is our own form.
      - meeting: Library sessions
        who: [<cast.security>, <cast.apps>, <cast.library>]
        place: Video call
        notes: >-
          <cast.security.first> will not keep anything between sessions: the last user's documents must never be there
          for the next. <cast.library.first> agrees with that.

          He has no objection to longer sessions. The hour was the libraries' own rule, from when there were queues, and
          nobody there remembers making it.

          Agreed: if no one has booked the machine, it offers another 30 minutes by itself. Warning goes on top, in
          large type.

          <cast.apps.first> says that save-and-return on the housing form is a licensed feature which Housing chose not
          to buy. She will ask again.

          I make the change at one branch first.
      - channel: <team>
        lines:
          - who: <cast.desk>
            says: library on the phone, all 8 public pcs stuck on a grey screen saying EXTEND? with no buttons
          - me: That's mine. Rolling back now
          - who: <cast.change>
            says: Just flagging that the change record says this was tested
          - me: It was, on the bench. The library monitors are smaller and the buttons are off the bottom of the screen
          - who: <cast.network>
            says: lol
          - me: They're back up. <saga.gap> minutes. I'll borrow one of their monitors and go again
      - mail: Second attempt
        who: <cast.library>
        thread:
          - me: >-
              The new version went on to your machines before opening, and this time I have tried it on every one of
              them myself. People get a large warning at ten minutes and again at two, with a button for more time if
              the machine isn't booked. You can also extend from the front desk now. I'm sorry about the grey screens.
              Would you let me know if anyone still loses work?
          - they: >-
              Nobody has so far! The lady I told you about came back and got to the end, and we printed her confirmation
              and she's put it in a plastic wallet. I ought to warn you that our gentleman who watches railway videos
              has discovered the button and was here for six hours. That's for me to deal with. Could the other branches
              have it too?
      - dm: <cast.apps>
        later: y
        lines:
          - they: >-
              Housing have come back about save-and-return (I sent them your note about the one finger). It's a no for
              this year, there's no budget
          - me: That's the actual problem though
          - they: >-
              I know. They did say they'd take out the page that asks for five years of addresses twice, which is
              something (it's about ten minutes)
          - me: I'll tell the library. Can we ask again next year?
          - they: I've asked every year for four years, so, yes
  - episodes:
      - mail: Desk figures, before the service review
        who: <cast.lead>
        thread:
          - they: >-
              I've attached everyone's numbers, and I wanted you to see yours before the meeting so that it isn't a
              shock. You closed 212 last month against a desk average of 290, and <cast.desk.first> did 371. Your
              satisfaction scores are the best we have, but only about one caller in fifteen fills that in, and upstairs
              only looks at the first column. I'm not worried about you. I do need something to say when I'm asked,
              though, because there is talk again of putting the desk out to contract. Have a think?
          - me: >-
              I didn't know the gap was that big. I know I stay on calls too long. Can I have an export of the raw
              tickets? I'd like to see where my time goes before I promise anything.
      - note: Going through the ticket export
        text: >-
          My median call is 11 min, desk is 7. Some of that is just me chatting, or fixing things they didn't ring
          about.

          I write long notes. About 3 min each.

          Same person, same fault, within 14 days: mine 6%, desk overall 19%, one person 31%. They get logged as new
          tickets so each one counts as another close.

          So part of the top score is the same printer five times.

          Don't want to be the one who says that. Could show it by fault and leave names off.
      - dm: <cast.senior>
        lines:
          - me: >-
              If you'd found something in the figures that made you look better and someone else look worse, what would
              you do
          - they: the repeats...
          - me: You know?
          - they: everyone does what gets counted. he's not a bad lad. and you ARE slow
          - me: Thanks
          - they: take them a thing to fix, not a person. and stop asking callers about their holidays
      - meeting: Service review
        who: [<cast.lead>, <cast.change>, <cast.desk>, <cast.senior>]
        place: Committee Room B
        notes: >-
          Showed repeats by fault, without names. Three faults make up 260 tickets a month: stale saved sign-ins on
          phones, one dock firmware, and the default printer resetting.

          <cast.desk.first> said straight away that most of the printer ones were his and he'd wondered why they kept
          ringing.

          Each becomes a problem record. I get half a day a week for them.

          <cast.change.first> pointed out that if it works our closed count will fall, and that this will look bad. He
          wasn't joking.

          Repeat rate goes on the report, as the fourth column.
      - channel: <team>
        later: y
        lines:
          - me: >-
              Dock firmware has gone out to all 600. Printer thing was an old logon script from a building we don't have
              any more, it's off now
          - who: <cast.desk>
            says: its so quiet. i dont like it
          - who: <cast.placement>
            says: The lady from Licensing rang anyway, to say that it had not happened.
          - who: <cast.senior>
            says: that script was mine...
          - me: It was very neatly written
          - who: <cast.lead>
            says: Average wait is under two minutes for the first time since I've been here!!
      - mail: How it went upstairs
        later: y
        who: <cast.lead>
        thread:
          - they: >-
              Mixed. The director liked the waiting times and has put your chart in her own slides, without your name,
              which is how you know she liked it. Finance saw that last week's ticket volume was down by a seventh and
              asked whether we need the agency cover. The contract idea is paused but not dead. Your own count has
              barely moved, so I do still need you to get a bit quicker, and I mean that. Could you try keeping notes to
              four lines for a month?
          - me: >-
              I'll try. I've made some canned text for the common ones. I feel a bit sick about the agency cover, as
              that wasn't what I was going for.
  - episodes:
      - mail: Cab tablets
        who: <cast.depot>
        thread:
          - they: >-
              These tablets in the bin lorries are no good. Five of twelve were dead by mid morning again. Crews can't
              log missed bins or blocked streets, so residents ring in and the call centre sends us back for bins that
              were never put out. That's two hours a day of a lorry. Your lot have swapped the tablets twice. I have
              told the crews to go back to the clipboard and I'm not asking, I'm telling you.
          - me: >-
              Understood. The ones that came back all tested fine on the bench, so swapping them again won't help. Could
              I go out with a crew and see what happens to one?
          - they: Yard gate at quarter to six. Boots. Don't be late, they won't wait.
      - note: Out with crew 7
        text: >-
          Tablet was on 100% in the yard and 12% by half nine, while in its cradle with the light on.

          Cradle is wired to the ignition, and the lorry's stop-start cuts it at every halt. It charges about ten
          seconds at a time, and each time the screen wakes to full brightness.

          Logging a missed bin is six taps and doesn't work in gloves. The driver uses his nose.

          The five that die are the five newest lorries.

          I lifted some bins. Can't raise my arms.
      - mail: Cradles cutting out in stop-start vehicles
        who: <cast.hardware>
        thread:
          - me: >-
              The vehicle cradles you sold us lose power whenever the engine stops, which on a bin round is several
              hundred times a shift. Is there a version that rides through that? Also, the listing said that these
              tablets work with gloves, and I can't make them.
          - they: >-
              Oh dear, that does sound frustrating! The cradles are performing to specification, so it wouldn't be a
              warranty matter, but there is a little delay timer that goes in the supply and holds it on for twenty
              minutes. They're very cheap, and your own workshop could fit them. I'll pop two in the post to try. Glove
              mode is there, but I believe it's switched off by your own security profile, along with the other display
              settings.
      - dm: <cast.security>
        lines:
          - me: Could I get glove mode allowed on the cab tablets? It's blocked in the baseline
          - they: I was not aware that I had blocked it. What is the risk if it is enabled?
          - me: The screen is more sensitive. Rain can set it off
          - they: That is not a security matter. You may have it. Is there anything else that I have forbidden them?
          - me: The lock after two minutes. They type a long passphrase at every street
          - they: That one I intended. Let me think about it.
      - meeting: Cab tablets, trial on two lorries
        later: y
        who: [<cast.depot>, <cast.apps>]
        place: Depot mess room
        notes: >-
          Both finished every shift above 80%. The workshop will fit timers to the rest as they come in for service.

          <cast.apps.first> has put "not out" on the first screen as one big button. Six taps down to two.

          Tablets stay unlocked while in the cradle and lock when lifted out. That was <cast.security.first>'s idea.

          Driver of crew 7 asked whether it reports how long they stop for. It does. I said so. That went down badly,
          and the union rep wants a meeting.

          <cast.depot.first> is keeping the clipboards in the cabs regardless.
      - mail: Tablets
        later: y
        who: <cast.depot>
        thread:
          - they: >-
              Workshop did the lot in the end and all twelve are lasting the shift. Go-backs are down from about thirty
              a day to eight. The tracking business is with the union and HR now and is nothing to do with you, though
              I'd have preferred you hadn't been so forthcoming. Crew 7 say you left a fleece in the cab. Also the mess
              room printer is broken, since you're the one who answers.
          - me: >-
              Glad they're lasting. I'll bring a roller for the printer when I come for the fleece. Could you log it as
              well, though? Otherwise it doesn't count as work.
  - episodes:
      - dm: <cast.placement>
        lines:
          - they: >-
              I have a gentleman who says that he is the chief executive's assistant, that she is about to go on stage,
              and that I must move her sign-in approval to a new telephone at once. He is being very pleasant.
          - me: Don't. Say you'll ring back on the number in the directory
          - they: He says that she has lost that one, which is the difficulty.
          - me: Then we ring her office. Ask his name
          - they: He has gone. Have I got us into trouble?
          - me: >-
              Her assistant is a woman and she's at her desk. Write down everything he said and send it to
              <cast.security.first>
      - channel: <team>
        soon: y
        lines:
          - who: <cast.security>
            says: >-
              A caller attempted to take over a senior account, and was refused by <cast.placement.first>. He knew the
              names of three staff and where she was speaking. Expect him to try again with someone else.
          - who: <cast.desk>
            says: nice one
          - who: <cast.placement>
            says: Thank you. I have added the time of the call and the number that was displayed to the ticket.
  - episodes:
      - mail: Second floor copier
        who: <cast.print>
        thread:
          - they: >-
              Been out to the one in Legal for the fourth time. Nothing wrong with it. The paper is being kept on the
              windowsill over the radiator with the wrapper off, so it's curling and jams in the duplex. I've told them
              and they say that's where it's always gone. Also took out nine staples and a bit of a treasury tag. Next
              call for the same thing is chargeable, sorry, not my rule.
          - me: >-
              Thanks. I'll take them up a box with a lid and put a plant on the windowsill so that there's no room.
              Could you leave the fault report on top of the machine? They are more likely to believe it from you.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.change>
            says: >-
              Just flagging that the <project> comms went out to all staff a few minutes ago, so you may get the odd
              call.
          - me: We've got 22 waiting. What did it say? We haven't seen it
          - who: <cast.change>
            says: Ah. The desk isn't on the all-staff list, is it
          - who: <cast.desk>
            says: it says "contact the service desk to book your slot". what slot
          - who: <cast.change>
            says: There'll be a booking sheet. It's with the designer.
          - me: I'm taking names on a spreadsheet for now. Can we see the next one first please
  - firm: <persona.company>
    episodes:
      - mail: Whole folder has vanished
        who: <outsider>
        thread:
          - they: >-
              The entire Tree Preservation folder has gone from our shared drive. It was there before lunch. It has
              thirty years of orders in it and we have an appeal coming up. Nobody here has touched anything. I think we
              may have been hacked, and I've told everyone to switch off their computers. Please treat this as top
              priority and let me know if I ought to inform the police.
          - me: >-
              It's all there. It had been dragged into the folder next to it, Travel Claims, which is easy to do with a
              twitch of the mouse. I have moved it back and the file count matches the backup. Everyone can switch on
              again. I can see who did it, but I don't think that it would help anybody.
          - they: >-
              Thank you, I can see it now and I have told the others. Is there any way of locking the top folders so
              that they can't be moved?
  - episodes:
      - dm: <cast.apprentice>
        lines:
          - they: this laptop wont sit flat
          - they: and the trackpad is sort of coming up
          - me: Is it plugged in? Unplug it. Don't press on it and don't try to open it
          - they: is it the battery
          - me: Yes. Metal box in the yard store, I'll come with you
          - they: the man said hes been keeping it shut with a bulldog clip
      - todo: Check the other laptops from the same batch for swelling
        soon: y
        text: >-
          Get the tag numbers from <cast.assets.first>. Ask users whether it rocks on the desk or the lid has stopped
          closing. Those that live on a dock all day first.
  - episodes:
      - mail: New starter, no kit
        who: <cast.social>
        thread:
          - they: >-
              I have an agency social worker sitting opposite me reading leaflets, at a day rate I won't repeat, because
              she has no laptop and no login. She has eighteen children on her caseload as of this morning. I'm told the
              form takes five working days. I only knew her name two days ago. What can you do.
          - me: >-
              I can have a loan laptop and her basic account ready in about two hours. The case system needs your
              approval and proof of her background check, which I can't skip, but if you reply with both I'll walk it
              round to <cast.apps.first> myself. For next time, you can put the form in as "name to follow" as soon as
              you know that someone is coming.
          - they: Nobody has ever told me that. Both attached.
  - episodes:
      - dm: <cast.network>
        lines:
          - they: who plugged something in at the annexe, ground floor, about 4 min ago
          - me: Me. There was a loose cable under the meeting table so I put it in the spare socket
          - they: where was the other end
          - me: Oh no
          - they: other socket. you made a loop. whole building's down
          - me: It's out. I'm so sorry
          - they: coming back now. that switch should have caught it so that half is mine
  - episodes:
      - mail: Design software licences
        who: <cast.assets>
        thread:
          - they: >-
              We pay for forty licences of the drawing package and the renewal is approaching. The usage report shows
              that fourteen have not been opened in six months. I have written to the fourteen, and all have replied
              that it is essential to their work. Could you find out, tactfully, what they use it for? Tag numbers are
              attached.
          - me: >-
              I've been round. Nine use it to open one kind of map file, which the free viewer does, so I've installed
              that and shown them. Three did not know they had it. One is on maternity leave and really does need it.
              The last wouldn't tell me, and opened it while I was standing there.
  - firm: <persona.company>
    episodes:
      - mail: Screen reader and the new expenses form
        who: <outsider>
        thread:
          - they: >-
              I work in Revenues and I use a screen reader. Since the expenses form was changed, every field is
              announced as "edit, blank", and the submit button is announced as "graphic". I have had to ask a colleague
              to do my claim, which means her seeing where I have been and why. I raised this a month ago and was
              advised to try a different browser. I've tried three. I would like someone to try it with their monitor
              switched off.
          - me: >-
              I have just done that and couldn't get past the second field. I'm sorry about the browser advice. It is a
              fault in the form, and I have sent the supplier a recording. Until it's fixed, Finance have agreed to take
              your claim by mail, straight to one named person. I'll keep the ticket open and in my own name.
      - mail: "Case update: form labels"
        later: y
        who: <cast.vendor>
        thread:
          - they: >-
              Thank you for the recording. We have now been able to reproduce the behaviour. It has been classified as
              an enhancement request and will be considered for a future release. Please let us know if we may close
              this case.
          - me: >-
              Please don't close it. The contract says that the product meets the accessibility standard, and our
              procurement officer is now asking about that clause. I'd like it reclassified as a defect, with a date.
  - episodes:
      - dm: <cast.desk>
        lines:
          - they: mate whats the fix for the planning system when it just shows a white box
          - me: It's in the knowledge base
          - they: yeah but youre quicker
          - me: >-
              It's opened on a monitor they don't have any more. Click it in the taskbar, then move it back with the
              arrow keys
          - they: legend
          - me: No worries. Search for "off screen" next time, it's the first article. Can you link it on the ticket
  - episodes:
      - meeting: "<project>: what the desk needs"
        who: [<cast.change>, <cast.apps>, <cast.lead>]
        place: Room 2.04
        notes: >-
          Asked for the three things most likely to go wrong, and who takes them when we can't fix them.
          <cast.change.first> thought that this was in the plan. It's a heading with nothing under it.

          <cast.apps.first> will give us a test login, so that we can see the screens that callers are describing.

          A ticket category of its own, or we will never be able to count them.

          Next batch of users not on the same day as the payroll run.

          I'm writing the one-page crib. <cast.lead.first> wants it readable by someone on their first week.
  - episodes:
      - mail: Messages from residents going astray
        who: <cast.councillor>
        thread:
          - they: >-
              A resident stopped me in the street to ask why I had ignored four messages about her drain. I was
              mortified, having received none of them. She tells me that her language in the first was somewhat strong,
              the drain being what it is. Is it possible that the council's machinery is censoring my correspondence? If
              so I should like to know upon whose authority, as being sworn at is a considerable part of the office.
          - me: >-
              It was the mail filter. It held her first message for the language and then distrusted the rest. I've
              released all four, and two from other residents. You get a daily list of held mail, from an address called
              "no-reply", which I think you may have been deleting. I have asked whether members can have that
              particular rule switched off.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.desk>
            says: anyone else getting "your connection is not private" on the intranet
          - me: Yes, and 9 in the queue. Certificate ran out at noon
          - who: <cast.network>
            says: not mine
          - who: <cast.apps>
            says: It's mine (sorry). The reminder goes to someone who left. New one's requested, about 40 minutes
          - me: What do we tell people? I don't want to teach 3000 staff to click past that warning
          - who: <cast.security>
            says: Quite so. Tell them to wait.
          - who: <cast.lead>
            says: Greeting's changed
  - firm: <persona.company>
    episodes:
      - mail: Access to a colleague's mailbox
        who: <outsider>
        thread:
          - they: >-
              One of my team is off sick and likely to be for some time. Could you give me access to her mailbox,
              please? There are supplier quotes in there that I need. It would also be useful to see what she has been
              sending generally, as there have been one or two issues. I am her line manager, so I assume that this is
              just a formality. I'd rather she wasn't notified.
          - me: >-
              I can't give that from the desk. It needs approval from HR and the information security officer, and she
              would normally be told. If you let me know the suppliers' names, they can approve a search for just those
              messages, which is usually done the same day. I can also put an automatic reply on, pointing people to
              you. The form is attached.
  - episodes:
      - dm: <cast.senior>
        lines:
          - me: >-
              Caller says her screen goes black every time she sits down. Not when she's standing. I've swapped the
              cable and the monitor
          - they: gas lift chair?
          - me: ...yes?
          - they: static spike off the cylinder. cheap video leads pick it up. give her one with the lumps on the ends
          - me: You're winding me up
          - me: It worked. Can I write that down somewhere
          - they: go ahead... there's a box of the shielded leads in the store, second shelf. we're down to about five
  - episodes:
      - mail: Your warranty return
        who: <cast.hardware>
        thread:
          - they: >-
              Thanks for sending in the laptop with the dead keyboard! Our repair centre has had a look and
              unfortunately they've found evidence of liquid, which takes it outside the warranty. They've attached some
              photos. They think it may be soup. I can offer a chargeable repair, or return it as it is for a small
              handling fee. Just let me know which you'd prefer!
          - me: >-
              The user told me that it had just stopped. Having seen the photos, I won't argue. Please send it back as
              it is, since the repair is over half the price of a new one and we can use the screen for another machine.
  - episodes:
      - channel: <room>
        lines:
          - me: >-
              Went round the first <project> users to see how they're getting on. 14 fine, 3 had small things I sorted
              on the spot, 2 haven't started because they were "waiting to be told"
          - who: <cast.change>
            says: That's great, so can I report that as green?
          - me: One of the 14 is only fine because the woman next to her does it for her
          - who: <cast.change>
            says: Amber-green?
          - who: <cast.apps>
            says: Could you send me the three small things? (They're never small when it's four hundred people)
          - me: In the sheet, second tab
  - episodes:
      - dm: <cast.lead>
        lines:
          - they: Quick one, are you ok? That last call sounded rough
          - me: He called me useless and asked what I get paid. It was a full mailbox
          - they: I've listened back. You were fine, and I'm going to ring him
          - me: Please don't make it a thing
          - they: >-
              It's the third time he's done it and the other two were to people who cried. It's already a thing. Take
              ten minutes
          - me: Ok. Thanks
  - episodes:
      - mail: Laptops for the community scheme
        who: <cast.recycler>
        thread:
          - they: >-
              I thought you might like to know what happened to the last load. Of 60 laptops, 44 were good enough to
              wipe and pass on, and they've gone to a homework club and a refugee job centre. It would have been 53, but
              nine still had the firmware lock on and we can't clear that, so they were stripped for parts. If someone
              could take it off before they go in the cage it would make a real difference. Chargers too, if you have
              any. We never get chargers.
          - me: >-
              I didn't know that, and it takes about a minute per machine. I'll add it to the disposal checklist. We
              have a crate of old chargers that nobody has been allowed to throw away, so I'll ask about those.
      - todo: Add the firmware lock to the disposal checklist
        soon: y
        text: >-
          Clear it after the wipe and before the tag comes off. Show <cast.apprentice.first>. Ask <cast.assets.first>
          whether the crate of chargers can go with the next collection.
  - episodes:
      - dm: <cast.placement>
        lines:
          - they: >-
              May I ask something that I ought to know by now? When people say that it is probably DNS, what are they
              saying?
          - me: >-
              It's the thing that turns a name into the actual address. Like looking up a shop in the phone book. If the
              book's wrong the shop is still there but nobody can find it
          - they: And so if I can reach it by the number but not by the name, it is the book.
          - me: Exactly that
          - they: Thank you, that helps. I shall try it by number on the next one and put the result in the ticket.
  - episodes:
      - mail: Self-service kiosk saying odd things
        who: <cast.library>
        thread:
          - they: >-
              Our returns kiosk has started telling people that their books are 19,000 days overdue. It's only since the
              power cut. Most people find it funny, but one elderly reader went home very upset and her son has been on
              the phone. I've hung a tea towel over it for now. The other kiosk is fine. No rush if you're busy, though
              there's a class visit coming and they do love the kiosk.
          - me: >-
              It has lost its clock, so the little battery inside has probably gone. I've set the time remotely, which
              will hold until the next power cut, and I'll bring a battery when I'm next your way. I checked and nothing
              was added to anyone's account. I'm happy to ring the son if that would help.
  - episodes:
      - meeting: Study time and the networking exam
        who: [<cast.lead>]
        place: Her office
        notes: |-
          The council pays for one attempt. If I fail, the resit is mine.
          I can have two hours a week when the queue is under ten. I said that it's never under ten. She said fifteen.
          Practice scores are 64 to 70 and the pass is about 75. Subnetting is fine now, wireless standards are not.
          <cast.network.first> will let me shadow a switch swap if I ask her myself.
          No second-line posts are expected this year. She didn't want me doing it on a false hope.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.apprentice>
            says: committee room screen isnt working and theres 12 people looking at me
          - me: Is the little box under the table lit up?
          - who: <cast.apprentice>
            says: "no"
          - me: Cleaners use that socket. Follow the lead back
          - who: <cast.apprentice>
            says: ok its on. they clapped
          - who: <cast.senior>
            says: >-
              there's a spare extension lead in the store... run it from the far wall when they've finished and tape it
              down
  - episodes:
      - mail: "Case update: slow searches in the licensing system"
        who: <cast.vendor>
        thread:
          - they: >-
              We have been unable to reproduce the slowness that you describe. On our test system, which contains 50
              records, searches complete in under a second. Please supply client logs, server logs, a network trace, the
              exact time of three occurrences and confirmation that antivirus has been excluded as a cause. If we do not
              hear from you within two working days the case will close automatically.
          - me: >-
              All of that was attached when I opened the case, and I have attached it again. We have 340,000 records. It
              takes 50 seconds if the surname box is left empty and two if it isn't, every time, on any machine. Could
              you try it with more than 50?
          - they: Thank you. This has been passed to second line, who may contact you to request logs.
  - firm: <persona.company>
    episodes:
      - mail: Not really a work question
        who: <outsider>
        thread:
          - they: >-
              I hope you don't mind me asking, you were so helpful with my docking station. My husband died a few months
              ago and all our photographs are on his laptop, and I don't know how to get into it. I know it isn't
              council equipment. The shop said that they could only wipe it. I could bring it in, and of course I would
              pay you. Please say if this is out of order.
          - me: >-
              I'm very sorry about your husband. I am not allowed to work on it here or to take money, but I can look at
              it with you in the canteen in my lunch break. If it's an older one the photos can often be read straight
              off the disk. If it is encrypted I won't be able to, but the maker has a process for next of kin and I can
              help you with the form. Please don't let anyone wipe it.
  - episodes:
      - dm: <cast.assets>
        lines:
          - they: Tag 40817 is recorded as issued to you.
          - me: That's my test laptop, it's on the bench
          - they: Tag 40817 is a plotter.
          - me: Then I've typed it wrong. Mine's 40871
          - they: >-
              I have corrected both records. Please use the scanner in future, and bring the laptop past my desk so that
              I can check the serial number.
  - episodes:
      - mail: "<project>: out-of-hours cover"
        who: <cast.change>
        thread:
          - they: >-
              Just flagging that the next step of <project> has to be done outside office hours, and we're looking for a
              volunteer from the desk to be on hand and test afterwards. It should only be an hour or two. There's no
              overtime code for this project, unfortunately, but it would be great visibility and there may be pizza.
              Can I put you down? I'll confirm the date once the board has met.
          - me: >-
              I'd like to see how it's done, so probably yes. The last "hour or two" ended after my last bus, though,
              and I paid for the taxi. If <cast.lead.first> agrees to time off in lieu and somebody can get me home, put
              me down.
          - they: Both very fair. Taking that away as an action.
  - episodes:
      - dm: <cast.desk>
        lines:
          - they: same woman locked out AGAIN. 4th time today. she swears shes typing it right
          - me: She probably is. Look at where the bad attempts come from
          - they: some tablet?? she says she hasnt got a tablet
          - me: Ask if she ever had one
          - they: gave it to her grandson. its been trying her old login from his bedroom for a week
          - me: Take it off her account, and it needs reporting, her mail was on it
      - page: Accounts that keep locking
        soon: y
        text: >-
          Check the source of the failed attempts before you unlock. If they come at regular intervals it is a device,
          not a person.

          Usual suspects: mail on an old phone, saved wireless details, a mapped drive, a session left open in a meeting
          room.

          Unlocking without finding it just books you another call.
  - episodes:
      - mail: Gate PC
        who: <cast.depot>
        thread:
          - they: >-
              The computer in the weighbridge hut is making a noise like a strimmer and turning itself off. It's done it
              three times and each time I've got lorries backed out on to the main road. It has been there since before
              me. Don't send me a link to a form, the form is on the computer.
          - me: >-
              I've been out and opened it. The fan was solid with grit, and there was a wasps' nest, empty, in the power
              supply. It's cleaned and running, but it won't last in there. I have asked for a sealed one with no fan,
              and left a spare under the counter, already set up, with the two cables marked in case it goes again.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.assets>
            says: >-
              Forty boxes have been delivered to the loading bay marked <project>. Nobody has given me an order number.
          - who: <cast.change>
            says: Ooh, those are early
          - me: They're in the rain a bit. <cast.apprentice.first> and I can bring them in if someone says where
          - who: <cast.assets>
            says: Nothing is to be opened until it has been tagged.
          - who: <cast.apprentice>
            says: what if one is already a bit open
          - me: Build room for now. I'll count them against the note
  - episodes:
      - dm: <cast.apps>
        lines:
          - they: >-
              Could you look at a spreadsheet for Parks? (I say spreadsheet. It has 41 tabs and it does their whole
              payroll for seasonal staff)
          - me: What's it doing?
          - they: >-
              Nothing, that's the trouble, since we blocked macros from the internet. Somebody mailed it to themselves
              so now it counts as from the internet
          - me: I can unblock that one copy. Who wrote it?
          - they: A student, one summer. He's a dentist now, I've checked
          - me: Ok it's running. I've put it somewhere that gets backed up, it was on a desktop
  - episodes:
      - note: Things to ask for at my appraisal
        text: |-
          A day a month with Networks, even just carrying things.
          Rights to release held mail without going through someone. It's ten tickets a week.
          To be told about projects before the all-staff mail.
          Evidence: 14 articles written, two of them in the top five. The thank-you from Registrars.
          Don't say "it's fine" when she asks about workload. Don't apologise first.
  - episodes:
      - mail: Toner going missing?
        who: <cast.print>
        thread:
          - they: >-
              You've had nine black toners for the machine in Customer Services since the last reading and it's only
              done enough pages for two. Office has flagged it and wants to know if someone's selling them. I said I'd
              ask you first. The machine orders by itself when it thinks it's low, so it could be the sensor, but then
              you'd have seven toners somewhere.
          - me: >-
              Found them. They're stacked in the first aid room, because the post room didn't know whose they were. So
              it's the sensor. Can you stop it ordering? I'll share these out among the other floors.
  - mins: <35|40|50>
    episodes:
      - dm: <cast.senior>
        lines:
          - they: saw your script for the starters...
          - me: >-
              It's not finished. It makes the account, the mailbox and the groups from the form. Takes 20 seconds
              instead of <saga.mins> minutes
          - they: who's checked it
          - me: Me, a lot
          - they: and when you're off and it goes wrong
          - me: It's got comments
          - they: so has everything I've ever had to switch off... show it to someone who'll be rude about it
      - mail: Review of your account creation script
        who: <cast.security>
        thread:
          - they: >-
              I have read it. It is clearly laid out, and I have three objections. It runs under your own administrative
              account, so that everything it does appears to have been done by you. It gives a new starter the same
              groups as a named colleague, which is how a receptionist here once came to be able to approve payments.
              And if it fails half way it carries on regardless and prints the word "Done". I do not wish to discourage
              you. The manual process has the second fault as well, and nobody has ever written it down where I could
              see it.
          - me: >-
              Thank you, that's all fair. I can fix the first and third. For the second I would need a list of what each
              job is actually supposed to have, and I don't think that one exists. Could I start with the five jobs that
              we get most often?
      - meeting: Standard access for the five commonest jobs
        who: [<cast.security>, <cast.apps>, <cast.placement>]
        place: Room 2.04
        notes: >-
          Care assistant, library assistant, call centre adviser, social worker, cleaner. Together about 60% of
          starters.

          Compared ten existing call centre advisers. No two have the same access, and one can still open the mayor's
          diary.

          <cast.apps.first> knows what most of the groups do. Eight nobody can explain, including one called TEMP2 with
          900 members.

          Agreed a short list for each job. Anything extra is asked for by the manager, by name.

          <cast.placement.first> will run the script from the instructions alone, to see whether someone other than me
          can.
      - dm: <cast.placement>
        lines:
          - they: >-
              I have run it for six starters and five went through beautifully. The sixth has an apostrophe in her
              surname and there is now a good deal of red writing.
          - me: Of course there is. Did it stop, or carry on?
          - they: It stopped, and said that nothing had been changed.
          - me: That's the bit I fixed! Ok. Do her by hand and I'll sort it out
          - they: >-
              Very well. I have saved the error message in the ticket for you, and will do hers from the old checklist.
      - mail: New starters can't see the duty folder
        later: y
        who: <cast.social>
        thread:
          - they: >-
              My last two new starters had their laptops and logins ready on day one, which has never happened before,
              so thank you. Neither can open the duty folder, which has also never happened before. They each lost an
              afternoon and one missed a referral. Has something changed, and did anybody think of asking us?
          - me: >-
              Yes, and no, and I'm sorry. We now give new social workers a standard set of access, and the duty folder
              turns out to depend on an old group that I left out because nobody knew what it was for. Both have it now.
              Could you spare someone for ten minutes to look over the list? I should have done that first.
      - channel: <team>
        lines:
          - me: >-
              Starter script is now the proper way to do the five standard jobs. It's in the shared repository, and
              <cast.placement.first> and <cast.apprentice.first> both know how to run it
          - who: <cast.desk>
            says: so what was TEMP2
          - me: The duty folder, the car park barrier and the colour printer on 4
          - who: <cast.senior>
            says: it was only meant to be for a fortnight...
          - who: <cast.lead>
            says: Lovely. Can it do leavers?
          - me: I'd like leavers to stay slow, if that's ok
  - episodes:
      - mail: A question about someone's browsing
        who: <cast.library>
        thread:
          - they: >-
              A man came to the desk saying that he was a detective, and asked what a particular member had been looking
              at on our computers. He had a card of some sort, and was quite put out when I said that I would have to
              ask. I didn't confirm that she was a member. He says he'll ring IT directly. I thought you had better be
              warned. I don't even know whether we keep that.
          - me: >-
              Thanks for the warning. We wouldn't give anything over the phone, whoever he is. A real request comes in
              writing to the information governance team, and they check it with the force. I've told the rest of the
              desk and passed it to <cast.security.first>. If he comes back, take his name and give him their address.
  - episodes:
      - channel: <room>
        lines:
          - me: Does anyone know why the <project> test account keeps getting disabled? Third time this week
          - who: <cast.security>
            says: >-
              It has no manager and no payroll number, and it signs in from four machines at once. I disable it each
              time that I see it.
          - me: It's meant to do that, it's for testing
          - who: <cast.security>
            says: Then it should say so in the description, with an owner and an end date.
          - me: Added. I've put myself
          - who: <cast.apps>
            says: Oh, is THAT what happened to mine (I've been making a new one every time)
  - episodes:
      - dm: <cast.apprentice>
        lines:
          - they: a woman gave me a box of chocolates for fixing her mouse
          - they: am i allowed
          - me: Small things are fine if you share them. There's a register for anything bigger
          - they: i only turned it on. theres a switch underneath
          - me: Did you tell her that?
          - they: i said it was a power issue
          - me: >-
              Ok. Show her the switch next time you're up there so she doesn't have to ring. And log it, it still counts
  - episodes:
      - mail: A tiny change to your standard laptop
        who: <cast.hardware>
        thread:
          - they: >-
              Just to let you know that your standard model has been refreshed, so the next order will be the lovely new
              version at the same price! It's practically identical. It's a touch thinner, as they've taken out the
              network socket and the card reader, and it uses a different charger. It should work with most of your
              existing docks, after an update. Shall I go ahead and swap it on the open order?
          - me: >-
              Please don't swap it yet. About two hundred of our staff sign in to a health system with a card, and we
              build every machine over a cable. Could you lend us one for a fortnight? And if there is any of the old
              model left in the warehouse, please hold it while I talk to my manager.
  - firm: <persona.company>
    episodes:
      - mail: Working from home, everything slow
        who: <outsider>
        thread:
          - they: >-
              Ever since I started working from home everything has been unbearably slow, and calls freeze every few
              minutes. It's the council laptop, because my son's games console works perfectly all day long. I have been
              asking for a new one for some time. I work in the summerhouse at the bottom of the garden, if that makes
              any difference, which I don't see why it should.
          - me: >-
              I've had a look while you were connected. The laptop is healthy, but it is getting a very weak signal.
              Could you try working next to the router for one morning, just as a test? If it's still slow there I'll
              swap the laptop, no argument.
          - they: >-
              It was fine in the kitchen, but I can't work there every day. Is there anything the council can supply to
              reach the garden, or do I have to buy it?
home_sagas:
  - firm: <Crux|Overhang|The Quarry> Climbing
    fee: <55|65|70>
    learn:
      key: climbing
      value: passed the lead climbing test at <saga.firm>, at the second attempt
    episodes:
      - chat: <cast.climb>
        lines:
          - they: I'm bored of top roping. Lead course, two sessions, I've put both our names down
          - me: That's the one where you fall off properly
          - they: That's the one where you learn to
          - me: How much? I've got about nine days of money and twelve days of month
          - they: <saga.fee>. Pay on the day
          - me: Ok. I'm going to be bad at the falling
      - event: Lead climbing course
        place: <saga.firm>
        costs: <saga.fee>
        category: leisure
      - chat: <cast.climb>
        soon: y
        lines:
          - me: Sorry about that. I don't know what happened, my hands just wouldn't open
          - they: You were up there twelve minutes
          - me: I could hear the instructor being patient
          - they: Your clipping was fine and your belaying's better than mine. You just have to let go once
          - me: It's not that I don't trust you
          - they: It's a bit that
      - mail: Your lead assessment
        who: <outsider>
        thread:
          - they: >-
              Thanks for coming on the course. I've signed you off for lead belaying but not yet for leading, as we do
              need to see a controlled fall from above the clip. This is really common and it's nothing to do with how
              strong you are. What usually works is lots of tiny ones. Start with the clip at your forehead, then your
              chest, then your waist, and only move on when it's boring. Ask at the desk when you're ready and any of us
              can retest you for free.
          - me: >-
              Thanks. I did think I'd be all right until I was up there. Is there a quieter part of the wall to practise
              on? I would rather not do it next to the children's party.
      - note: Falls log
        later: y
        text: |-
          First go: clip at forehead x10. Fine. Chest x6, swore.
          After a tea: chest x10, waist x2. Grabbed the rope on the second, don't do that.
          Next visit: couldn't do any. Tired, bad day at work. Went bouldering.
          Before leaving: waist x8. Breathing out as I let go helps. Counting down doesn't.
      - event: Lead retest
        place: <saga.firm>
      - group: <friends>
        lines:
          - who: <cast.climb>
            says: Somebody has a new tag on their harness
          - me: I made a noise on the way down but apparently that's allowed
          - who: <cast.captain>
            says: Well done!!! Please don't break anything, we've only got five players
          - who: <cast.school>
            says: you paid money to fall off a wall
          - me: Yes and I'd like to go again
  - firm: <Spoke|Freewheel|Second Gear> Cycles
    fee: <140|165|190>
    learn:
      key: bike
      value: rides a rebuilt bike from <saga.firm>, since the last one was stolen
    episodes:
      - group: <friends>
        lines:
          - me: Bike's gone. Outside the supermarket, ten minutes. They left the lock, in two pieces
          - who: <cast.captain>
            says: Oh no!! The green one?
          - who: <cast.climb>
            says: Cable lock?
          - me: Yes I know
          - who: <cast.school>
            says: check the selling sites, they put them up same day
          - me: I had that since I was 16
      - mail: Was my frame number on your records?
        soon: y
        who: <outsider>
        thread:
          - me: >-
              You serviced my bike last year, a green hybrid with a rack and one odd pedal. It has been stolen, and the
              police form asks for the frame number, which I never wrote down. I spend all day at work telling people to
              record serial numbers. Is there any chance that you have it?
          - they: >-
              Sorry to hear it. We do, it's on the job card, and I've attached a photo. I'll be straight with you, about
              one in twenty comes back. If you end up needing something, we rebuild donated bikes and sell them for what
              the parts cost, and you can take a bit off by doing the work yourself at our open workshop. Nothing
              pretty, which is an advantage.
      - chat: <cast.school>
        lines:
          - they: is this it?? listed an hour ago. green, rack
          - me: That's my pedal
          - they: right. we go round, I ask for a test ride, I ride off
          - me: No. I've sent it to the police with the frame number
          - they: they wont do anything
          - they: aaand its marked sold
          - me: Yeah
      - note: Bus vs bike
        text: |-
          Bus is 50 min door to door, bike was 22. A month of fares is about half a rebuilt bike.
          Contents insurance: didn't take the bike option, and the excess is more than it was worth anyway.
          Police have closed it. Got a leaflet.
          So, workshop. Proper lock this time, even if it costs a third of the bike.
      - event: Open workshop, building up a bike
        place: <saga.firm>
        costs: <saga.fee>
        category: transport
      - chat: <cast.mum>
        lines:
          - me: New bike. Well, new to me. I did the brakes and cables myself
          - they: It's very brown love xx
          - me: That's so nobody wants it
          - they: Did someone who knows about brakes look at the brakes xx
          - me: Yes Mum
          - they: I still look for the green one when I'm on the bus xx
  - firm: <my.bank>
    lent: <200|250|300>
    learn:
      key: lending to friends
      value: lent money to <cast.school.first>, got most of it back, and would rather not again
    episodes:
      - chat: <cast.school>
        lines:
          - they: awkward one. any chance you could sub me <saga.lent> til payday. card thing, long story
          - me: You earn nearly double what I do
          - they: I know its embarrassing. its literally 6 days
          - me: That's my whole emergency fund
          - they: 6 days. youre a hero
      - paid: Transfer to <cast.school.first>
        costs: <saga.lent>
        category: family
        text: Loan until payday
      - chat: <cast.climb>
        later: y
        lines:
          - me: If someone owed you money and then posted a picture of a tasting menu what would you do
          - they: Ask for it
          - me: I sent a jokey one. He sent a laughing face
          - they: That's because you sent a jokey one
          - me: I've known him since we were seven
          - they: Just ask him straight, with the amount and a date. Do it before you see him again
      - note: What to say to <cast.school.first>
        text: |-
          I need the <saga.lent> back. It was all I had put by, and I've been checking my balance before buying lunch.
          If you can't do it at once, tell me what you can do and when.
          No "no worries if not". No emoji.
          Send it and then go for a run so that I can't unsend it.
      - chat: <cast.school>
        lines:
          - they: sorry for not replying. I havent got it
          - they: >-
              I havent got any of it. theres 3 cards and one of those pay later things and I've been paying each one
              with the others
          - me: How much altogether?
          - they: dont know. I dont open them
          - me: Do you want me to come round and we open them? I'll just do the spreadsheet, I won't say anything
          - they: yeah ok
      - event: Going through the letters
        place: At <cast.school.first>'s flat
      - chat: <cast.school>
        later: y
        lines:
          - they: rang the debt advice people. they were actually nice. its a 4 year plan
          - they: sent you most of it, sold the coffee machine. rest will be in bits
          - me: Got it, thanks. Bits is fine
          - they: were you really checking your balance for lunch
          - me: "Yes"
          - they: im sorry
  - firm: <Northfield|Canal Street|Westgate> College
    learn:
      key: brother's plans
      value: helped <cast.brother.first> apply for a joinery apprenticeship at <saga.firm>
    episodes:
      - chat: <cast.mum>
        lines:
          - they: >-
              Can you talk to your brother. He says he's not applying for anything and he's not discussing it. He
              listens to you xx
          - me: He really doesn't
          - they: Tell him about computers, you've done so well xx
          - me: I reset passwords Mum
          - they: For the COUNCIL xx
      - chat: <cast.brother>
        lines:
          - me: Mum's worried. I've been told to tell you about computers
          - they: "no"
          - me: Fair. What do you actually like at school
          - they: nothing
          - they: made a stool
          - me: Send a picture
          - me: Wait you MADE that? There's no screws in it
          - they: thats the point
      - mail: Joinery apprenticeships, asking for my brother
        who: <outsider>
        thread:
          - me: >-
              My brother is seventeen and finishing school. His grades won't be good, particularly maths, but he has
              made some furniture that I think is really impressive, and I've attached a photo. Would he have any chance
              of a place? He doesn't know that I'm writing.
          - they: >-
              That's a tidy wedged tenon. He would have a chance, yes. If he misses the maths he can resit alongside,
              and a lot of ours find that it goes in better once it's about timber. We have an open workshop coming up
              and he should bring the stool. I'd gently say that the next mail needs to come from him. Employers pick
              the ones who ask their own questions, and we can always tell when the family has done the form.
      - chat: <cast.brother>
        lines:
          - they: why did you email them
          - they: mum told me
          - me: I was trying to help. They liked the stool
          - they: it was MY thing and now its a whole family project
          - me: You're right. Sorry. I'll leave it
          - they: whens the open thing
      - event: Open workshop with <cast.brother.first>
        place: <saga.firm>
      - group: <family>
        later: y
        lines:
          - who: <cast.mum>
            says: He has sent the form!! By himself!! He wouldn't let me read it xx
          - who: <cast.nan>
            says: Dear all, That is very good news. His grandfather could not put up a shelf. Love from Nan
          - who: <cast.brother>
            says: its only an application
          - me: I waited outside the whole time and didn't say a word, for the record
          - who: <cast.brother>
            says: you looked through the window
  - firm: <Metro|Floodlight|Cage> Five-a-Side League
    learn:
      key: football
      value: plays in goal for a mixed team in the <saga.firm>
    episodes:
      - group: <friends>
        lines:
          - who: <cast.captain>
            says: >-
              Bad news lovely people, our keeper's done her wrist and is out for weeks. Would anyone consider it? Anyone
              at all??
          - who: <cast.climb>
            says: I need my fingers
          - who: <cast.school>
            says: I've got a bad back and I dont want to
          - who: <cast.captain>
            says: <me.first> you've got good reach from the climbing...
          - me: I've never been in goal in my life
          - who: <cast.captain>
            says: That's not a no!!!
      - paid: <Touchline|Boot Room> Sports
        costs: <16..26>
        category: leisure
        text: Goalkeeper gloves, cheapest adult pair
      - event: Five-a-side, in goal
        place: <saga.firm>
      - chat: <cast.captain>
        soon: y
        lines:
          - me: Eleven
          - they: It was only nine really, two were own goals! And you saved that one with your face
          - me: I'm sorry. Everyone went so quiet
          - they: They were tired. Listen you're going down before they shoot, just stay big and let it hit you
          - me: That's the whole technique?
          - they: At our level yes. Please come back, if we forfeit again they throw us out
      - mail: League table and a reminder
        later: y
        who: <outsider>
        thread:
          - they: >-
              Dear all, the updated table is attached. A reminder that goalkeepers may not leave the area, and that this
              applies even if the keeper is new and has forgotten. Your team is bottom on goal difference with one match
              to play in this round, which is against the side directly above you. The bottom team goes into the lower
              division, which has the late slot on the pitch by the bins. Pitch fees have been collected from your
              captain as usual.
      - event: Five-a-side, bottom of the table match
        place: <saga.firm>
      - group: <friends>
        lines:
          - who: <cast.captain>
            says: 3 ALL!!! We're still going down but 3 ALL
          - me: I saved a penalty. I didn't move and he hit me with it
          - who: <cast.captain>
            says: Player of the match, by a vote of four to nothing
          - who: <cast.climb>
            says: So are you going back outfield
          - me: Don't know. I've sort of started liking it. I've ordered knee pads
  - firm: <Keystone|Doorstep|Harbour> Lettings
    learn:
      key: cooking
      value: can make Nan's barley stew, and cooks a batch for the week
    episodes:
      - note: Where the money went
        text: |-
          Went through the statement. 17 takeaways and 19 bought lunches last month. I thought it was about six.
          That's more than the climbing, the phone and the electricity together.
          I own one pan, and a sieve that came with the flat.
          Not going to pretend I'll give it up altogether. Get it down to four.
      - chat: <cast.nan>
        lines:
          - me: Nan how do you make the barley stew? I'm trying to learn to cook
          - they: Dear <me.first>, You put the things in the pot and leave it. Love from Nan
          - me: Which things and how much
          - they: >-
              Dear <me.first>, Enough barley. Carrots if they want using. You will know by the look. You had better come
              round. Love from Nan
      - event: Stew lesson
        meal: lunch
        place: Nan's kitchen
      - note: Nan's stew, with actual amounts
        soon: y
        text: >-
          I weighed things as she threw them in. 2 onions, 4 carrots, half a swede, 200 g barley, a tin of butter beans,
          1.5 litres stock.

          Onions in oil for 15 min, much longer than I'd think. Bay leaf. Lid half on for an hour.

          Spoon of vinegar at the end. She denied doing this and I watched her do it.

          She had to sit down twice. Says she always has. Mention to Mum?
      - paid: <Pot Luck|Hearth & Home> Kitchenware
        costs: <28..44>
        category: home
        text: Big pan, a knife and six tubs
      - chat: <cast.mum>
        lines:
          - me: Made Nan's stew. Burnt the first lot, second is nearly right. Five lunches!
          - they: I cook for 400 children a day and you go to your Nan xx
          - me: Sorry. You can do the next one
          - they: I'm only teasing. She's told the whole of her landing. She liked having you xx
          - me: She sat down a couple of times, is that normal?
          - they: It's her knees, I keep an eye. Go again though xx
  - firm: <Ferry Road|Millpond|Three Bridges> Runners
    fee: <18|22|26>
    learn:
      key: running
      value: ran a 10k with <saga.firm>, a little outside fifty minutes
    episodes:
      - chat: <cast.climb>
        lines:
          - they: There's a 10k very soon and it's not full. Flat, goes along the water. What's your best
          - me: 53 something, two years ago
          - they: You could go under 50
          - me: Could I though
          - they: I walk 14 miles a day with a bag. I'll pace you, you just have to not talk
      - paid: <saga.firm>
        costs: <saga.fee>
        category: leisure
        text: 10k entry
      - note: Under 50 plan
        text: >-
          5.00 a km. I can currently hold that for about 4.

          No time to get fitter. One set of 5 x 1 km to learn the pace, one easy run, then rest. Climbing counts as
          rest, according to nobody.

          Made a spreadsheet with a chart. That took longer than the first run.

          Left shin a bit sore. Keep to the grass.
      - mail: Information for runners
        later: y
        who: <outsider>
        thread:
          - they: >-
              Thank you for entering. Numbers are collected on the day from the scout hut, and please bring your own
              safety pins as we have run out. The course is two laps. The footbridge at 4 km is narrow and remains open
              to the public, including anglers. There is one water table, which you pass twice. Headphones are not
              allowed. Bags may be left in the hut at your own risk. Your entry has been paid in full and there is
              nothing more to do but turn up.
      - event: 10k race
        place: <saga.firm>
      - chat: <cast.climb>
        soon: y
        lines:
          - me: "50.19"
          - they: You did the first km in 4.31. I was shouting at you
          - me: I felt amazing
          - they: Everyone feels amazing
          - me: 19 seconds. That's the footbridge. That's that one man and his rod
          - they: It's the first km. Still three minutes off your best. There's another one in a couple of months
  - firm: <Brightline|Fibrely> Broadband
    episodes:
      - chat: <cast.mum>
        lines:
          - they: The internet has gone and there's a red light. I haven't touched anything xx
          - me: Is the thin cable still in the wall?
          - they: I only moved it to do behind the telly xx
          - me: So that's touching something. Push it in till it clicks
          - they: Green!! You are clever. While you're there, Pauline from work's printer xx
          - me: "No"
  - firm: <Lamplight|Corner Pocket> Cafe
    episodes:
      - chat: <cast.school>
        lines:
          - they: my cousins friend. funny, likes hills, works in a lab. coffee. I've already said yes for you
          - me: You can't keep doing this
          - they: one coffee
      - event: Coffee with the cousin's friend
        place: <saga.firm>
        costs: <7..13>
        category: dining
      - chat: <cast.school>
        lines:
          - they: well??
          - me: Really nice. Nothing there at all, on either side. We agreed on it quite early and then had a good chat
          - they: did you fix their phone
          - me: No. We swapped numbers but I don't think either of us will use them. Thanks for trying though
  - firm: <Bytecycle|Second Byte> Used Computers
    episodes:
      - mail: The small office PC you have listed
        who: <outsider>
        thread:
          - me: >-
              Is the little ex-office PC still available? I want it for practising on at home, so I don't mind the
              scratches. Could you tell me whether both memory slots work, and how loud it is? It would be running in
              the room where I sleep.
          - they: >-
              Still here. Both slots tested. It's silent unless you push it, but there is a very bright blue light on
              the front. No power lead, but I expect you've got a drawer full.
      - paid: <saga.firm>
        costs: <45..75>
        category: education
        text: Used mini PC for a home lab
      - note: Home lab
        text: >-
          Got two virtual machines talking to each other, then locked myself out of the router and had no internet until
          I found a paperclip. Write down the working settings BEFORE changing them. Tape over the blue light.
  - firm: <Suds|Bubble & Spin> Launderette
    episodes:
      - group: <friends>
        lines:
          - who: <cast.captain>
            says: Whose turn is it to wash the bibs? They've been in my hall a while and my flatmate has said something
          - me: I think it's mine, sorry. I'll take them to the launderette, my machine won't survive it
          - who: <cast.captain>
            says: Thank you!! There's also one shin pad and somebody's inhaler
      - paid: <saga.firm>
        costs: <6..11>
        category: home
        text: Team bibs, hot wash and dry
  - firm: <Mill Lane|Parade> Florists
    episodes:
      - chat: <cast.nan>
        lines:
          - they: >-
              Dear <me.first>, I have had a message from you saying that you have a new number and need money for a
              bill. I thought I would ask on the old number first. Love from Nan
          - me: That's not me!! Don't reply and don't send anything. You did exactly the right thing
          - they: Dear <me.first>, I thought not. It called me Grandma. Love from Nan
          - me: I'll block it next time I'm round. You're better at this than most of the council
      - paid: <saga.firm>
        costs: <12..20>
        category: gifts
        text: Flowers for Nan
  - firm: <Grip|Resole> Shoe Repairs
    episodes:
      - mail: Your climbing shoes
        who: <outsider>
        thread:
          - they: >-
              We've had a look at your shoes. The left has gone right through at the toe and into the rand, so it needs
              a toe cap as well as the half sole. If you had sent them a month earlier it would have been a simple job.
              It's still well under half the cost of new. The wear suggests that you drag that foot up the wall, in case
              that's of interest. We'll charge the card you gave us when they're posted.
          - me: >-
              Please go ahead with both. I have been told about the foot. I'll manage with hire shoes until they're
              back.
      - paid: <saga.firm>
        later: y
        costs: <38..52>
        category: leisure
        text: Climbing shoes resoled
  - firm: <Token|High Score> Arcade
    episodes:
      - chat: <cast.brother>
        lines:
          - they: can i stay at yours
          - me: What's happened
          - they: nothing. mums got her friends round and theyre doing karaoke
          - me: Sofa's yours if you tell her where you are. Bring a towel, I've only got the one
          - they: ok told her. getting the bus in a bit. have you got any food
      - event: Arcade with <cast.brother.first>
        place: <saga.firm>
        costs: <14..25>
        category: leisure
  - firm: <Tabletop|Meeple House> Games Cafe
    episodes:
      - group: <friends>
        lines:
          - who: <cast.school>
            says: board games? the place with 500 of them
          - who: <cast.climb>
            says: Only if it's one where the rules take under ten minutes
          - who: <cast.captain>
            says: Can we do a cooperative one, I still feel bad about last time
          - me: I'll read the rules beforehand
          - who: <cast.climb>
            says: Fine. Someone book a table, it was full last time
      - event: Board games
        meal: dinner
        place: <saga.firm>
        costs: <11..19>
        category: leisure
  - firm: <my.bank>
    episodes:
      - note: Pension letter, trying to understand it
        text: >-
          They take a bit over six per cent and the council puts in much more than that. I'd been thinking of opting out
          to get the rent down to something bearable.

          Retirement date on the statement is so far off that it looks like a typo.

          Asked <cast.senior.first> at work, who says that if I opt out he will personally re-enrol me.

          Staying in. Named Mum on the form.
  - firm: <Fold|Flatpack Friend> Furniture
    episodes:
      - chat: <cast.climb>
        lines:
          - me: >-
              Are you free to carry one end of a desk? It's free, it's four streets away, and I've been working off an
              ironing board
          - they: Does it come apart
          - me: The listing says "probably"
          - they: I'll bring my own keys
      - chat: <cast.climb>
        lines:
          - me: Thanks again. Sorry about your knuckle and the stairwell
          - they: Does it fit
          - me: Just about, under the window. I still need a chair, so tell me if you see one going
  - firm: <Hands On|Stride Right|Motion> Physiotherapy
    episodes:
      - chat: <cast.climb>
        lines:
          - me: Finger went pop on that crimpy blue one. Ring finger, it's a bit fat now
          - they: Pop you heard or pop you felt
          - me: Felt. I can still type
          - they: Get it looked at. I ignored mine and lost half a year
      - event: Physio for the finger
        place: <saga.firm>
        costs: <45..62>
        category: health
      - note: Finger
        soon: y
        text: >-
          Strain, not a rupture. Big holds only and no crimping until it stops being tender. Open hand. Putty twice a
          day, which I can do while on calls. Tape is for remembering, she says, it doesn't hold anything together.
  - firm: <Bright Spark|Fixit> Repair Cafe
    episodes:
      - mail: Could you help at our repair session?
        who: <outsider>
        thread:
          - they: >-
              Your name was given to us by someone at the climbing wall. We run a free repair session in the church
              hall, and we have three people for toasters and nobody for laptops. It's mostly slow machines and
              forgotten settings, and a lot of reassurance. There's no commitment, and there is cake. We quite
              understand if it is too much like work.
          - me: >-
              It is exactly like work, but I'll give it one go. I can bring my own screwdrivers. I'd like not to be
              responsible for anybody's only copy of anything, so could people be told to back up first?
      - event: Laptop table at the repair session
        place: <saga.firm>
