# A page has a `title` and `blocks`. A proposal has `supplier` and `status`, and any other page a `kind`.
# `addition` is what the persona may append later, and `new_status` what a proposal may become.
# A page that <author> wrote has `theirs`, the message with which they announce it.

wiki_page_scenes:
  - title: <project> catch-up, <today>
    kind: Meeting notes
    blocks:
      - text: 'Present: <me.first>, <author.first>, <second.first>'
      - type: bullet
        text: >-
          The <document> is <nearly there|behind, mostly for want of figures|with <client.organisation>
          for comment>.
      - type: bullet
        text: >-
          Long discussion of <what to leave out|who the audience really is|whether the dates still hold>.
          No conclusion.
      - type: todo
        text: <author.first> to <list the options|ask <client.first> directly>
      - type: todo
        text: <second.first> to <check the numbers|find the missing papers>
    addition:
      - text: <author.first>'s action is done. <second.first>'s is carried over.
  - title: '<project>: call with <client.organisation>, <today>'
    kind: Meeting notes
    blocks:
      - text: <client> for them, <me.first> and <author.first> for us.
      - type: bullet
        text: >-
          They are <pleased with the pace|worried about the dates|being asked about it by their own
          people>.
      - type: bullet
        text: They <had not seen the latest <document>|would like fewer people copied in>.
      - type: quote
        text: <Just tell us what you need from us and when.|I'd rather hear it's late than wonder.>
      - type: todo
        text: <me.first> to send a summary
    addition:
      - text: Summary sent. <client.first> had one correction, a job title.
  - title: <Occasion> notes, <today>
    kind: Meeting notes
    blocks:
      - {type: heading, text: Covered}
      - {type: bullet, text: "<project>: <steady|one snag, in hand|ahead, for now>."}
      - {type: bullet, text: The <metric> <has barely moved|is up a little>. <author.first> doubts <the sample|that
          it will last>.}
      - {type: heading, text: Not reached}
      - {type: bullet, text: '<How we hand work over|The state of the shared drive>, again.'}
    addition:
      - {type: bullet, text: "Added afterwards: <second.first> asked for the papers a day earlier next time."}
  - title: Check-in with <supplier.organisation>, <today>
    kind: Meeting notes
    blocks:
      - {type: bullet, text: <supplier.first> says they are <on schedule|a few days behind and expect to catch
          up>.}
      - {type: bullet, text: They need <our comments in one batch|a decision on the format|someone to answer
          the phone>.}
      - {type: bullet, text: We raised <the unlabelled files|the slow replies>. Taken on the chin.}
      - {type: todo, text: <author.first> to confirm both points in writing}
  - title: How to <chore>
    theirs: >-
      I've put a how-to in the wiki for one of the jobs that I keep being asked about. Tell me if a
      step is missing
    kind: How-to
    blocks:
      - text: Allow <an hour|longer than you think>. Written by <author.first>.
      - type: bullet
        text: >-
          <Look at how it was left last time before you change anything.|Check that nobody else has
          already started.|Get everything you need together first, including last time's notes.>
      - type: bullet
        text: >-
          <Keep a list of anything that you're unsure about, and carry on.|If something looks wrong,
          note it and leave it as it is.>
      - type: bullet
        text: Take your queries to <second.first> <together at the end|in one go>.
      - type: bullet
        text: Say in the team channel when it's done, so that nobody does it twice.
    addition:
      - text: If you're interrupted, note where you got to. It all looks the same afterwards.
  - title: Writing <document.a> that gets read
    kind: How-to
    blocks:
      - {type: bullet, text: '<Say what you want from the reader in the first three lines.|Decide who it is
          for, and picture them reading it on a train.|Write the conclusion first, then only what supports
          it.>'}
      - {type: bullet, text: <Give every number a date and a source.|Keep what we know apart from what we
          assume.|Say what has changed since the last version.>}
      - {type: bullet, text: '<Spell out acronyms, even ours.|If a section is only there to show effort, cut
          it.>'}
      - {text: 'The one for <project> is a fair model, <apart from its length|though the ending is weak>.'}
    addition:
      - {type: bullet, text: Read it aloud once before sending.}
  - only: not remote
    kit: <wiki_page_kit>
    title: Getting <scene.kit.what> to work
    kind: How-to
    blocks:
      - {type: bullet, text: <scene.kit.first>}
      - {type: bullet, text: <scene.kit.second>}
      - {type: bullet, text: <scene.kit.last>}
    addition:
      - {text: 'Failing that, switch it off at the wall and count to twenty.'}
  - title: 'Joining <project>: first week'
    kind: How-to
    blocks:
      - type: todo
        text: Get access to the folder and the channel
      - type: todo
        text: Read the <document>, and note what makes no sense
      - type: todo
        text: >-
          Half an hour with <author.first> on <how we got here|who's who|what has already been tried>
      - type: todo
        text: >-
          <Listen in on a call with <client.organisation>|Say hello to <supplier.first> at <supplier.organisation>|Sit
          in on the <occasion>>
      - text: Keep a list of anything that's unclear, so that we can add it here.
    addition:
      - type: todo
        text: Ask <second.first> what isn't written down anywhere
  - title: <project> retro, <today>
    kind: Retro
    blocks:
      - {type: heading, text: Went well}
      - {type: bullet, text: '<Showing rough work early.|<author.first> and <second.first> pairing on the
          hard part.|Short, regular updates.>'}
      - {type: heading, text: Didn't}
      - {type: bullet, text: <We waited nine days for an answer that took a minute.|Two people did the same
          job.|The review came too late to change anything.>}
      - {type: heading, text: Try next}
      - {type: bullet, text: <A date on every question we send.|One name on every job.|A look at the halfway
          point.>}
    addition:
      - {text: Looked back at this. We've kept it up about half the time.}
  - title: What we learnt from <trouble>
    kind: Retro
    blocks:
      - {text: 'Came up on <project>. <<author.first> noticed it by chance.|We heard about it from
          <client.organisation>,
          which is the part that stings.>'}
      - {type: heading, text: Why}
      - {type: bullet, text: <A check was skipped in a busy week and never restarted.|An assumption from the
          start was never revisited.>}
      - {type: bullet, text: 'The warning signs were in two places, and nobody saw both.'}
      - {type: heading, text: Changes}
      - {type: todo, text: <second.first> to add a step to the checklist}
    addition:
      - {text: The checklist is updated. No recurrence so far.}
  - only: product_work
    title: '<project>: questions people keep asking'
    kind: Reference
    blocks:
      - type: heading
        text: Will this mean more work for me?
      - text: <A little at first.|For most people, no.> We'll tell you before anything changes.
      - type: heading
        text: Why is it taking so long?
      - text: >-
          <Most of the time goes on waiting for answers.|We would rather check twice than do it twice.>
      - type: heading
        text: Who do I complain to?
      - text: <author.first>, who will listen, or <me.first>, who can do something about it.
    addition:
      - type: heading
        text: Is it too late to suggest something?
      - text: No, but it's getting that way.
  - title: Working with <client.organisation>
    kind: Reference
    blocks:
      - {type: bullet, text: "Main contact: <client>, <client.title>."}
      - {type: bullet, text: 'They <read on their phones, so keep it short|circulate everything internally,
          so write for strangers>.'}
      - {type: bullet, text: <Silence does not mean agreement.|"Interesting" means no.>}
    addition:
      - {type: bullet, text: 'Number your questions, or only the last gets answered.'}
  - title: '<project>: ideas for later'
    kind: Reference
    blocks:
      - text: Not promises. Add your name so that we can ask what you meant.
      - type: bullet
        text: >-
          <A one-page version of the <document>|A proper photo record|A short talk for colleagues> (<author.first>)
      - type: bullet
        text: <Look at it again in six months|Compare notes with another team> (<second.first>)
      - type: bullet
        text: <Get rid of the manual copying|Proper diagrams> (<report.first>)
    addition:
      - type: bullet
        text: Ask <client.organisation> what they would drop (<me.first>)
  - title: Notes from <a conference|a webinar|a visit to <stranger.organisation>>
    kind: Reference
    blocks:
      - text: By <author.first>. The useful parts only.
      - type: bullet
        text: >-
          <Most of their difficulties are the same as ours.|They take on fewer things at once than we
          do.>
      - type: bullet
        text: <stranger> was good on <measuring before you change anything|admitting what went wrong>.
      - type: bullet
        text: >-
          Worth trying on <project>: <a weekly list of what we're waiting for|letting the newest person
          run the review>.
  - title: "<supplier.organisation> proposal: <service>"
    supplier: <supplier.organisation>
    status: <Received|Under review>
    new_status: <Shortlisted|On hold>
    blocks:
      - {text: 'From <supplier>, for <project>.'}
      - {type: heading, text: Approach}
      - {type: bullet, text: 'A short scoping stage, then <3..6> weeks of work, with one round of changes.'}
      - {type: bullet, text: They need a named contact and <our existing material|two half-days of our time>.}
      - {type: heading, text: Our notes}
      - {type: bullet, text: '<Clear on what''s included, vague on when.|They know us, which saves a week
          of explaining.>'}
    addition:
      - {type: bullet, text: Ask what a second round of changes would involve.}
  - title: "<stranger.organisation> proposal: <service>"
    supplier: <stranger.organisation>
    status: Received
    new_status: <Declined|On hold>
    blocks:
      - {text: 'Unsolicited, from <stranger>. Filed in case it''s useful for <project>.'}
      - {type: bullet, text: '<12..30> pages, of which two are about us.'}
      - {type: bullet, text: <No price until we agree to a call.|The timetable looks optimistic.>}
      - {type: bullet, text: '<Another client''s name appears halfway through.|The examples are good, to be
          fair.>'}
    addition:
      - {text: Not for now. Worth a polite reply.}
  - title: "<supplier.organisation> proposal: <service>, in stages"
    supplier: <supplier.organisation>
    status: Under review
    new_status: <Shortlisted|Awaiting changes>
    blocks:
      - {text: <supplier.first> suggests splitting the job so that we can stop after the first part.}
      - {type: bullet, text: "Stage one: <a review of what we have|a small sample of the finished work>, in\
          \ about a fortnight."}
      - {type: bullet, text: "Stage two: the rest, scoped once stage one is in."}
      - {text: <author.first> <likes the way out|thinks that nobody ever stops after stage one>.}
    addition:
      - {type: todo, text: Check that we keep the stage one work if we stop}
  - title: "<stranger.organisation> proposal: <service>"
    supplier: <stranger.organisation>
    status: <Under review|Awaiting references>
    new_status: <Shortlisted|Declined>
    blocks:
      - {text: 'Recommended by a contact of <second.first>''s. Small firm, and <stranger> would do the work
          personally.'}
      - {type: heading, text: For}
      - {type: bullet, text: <Asked better questions than anyone else.|Could start almost at once.>}
      - {type: heading, text: Against}
      - {type: bullet, text: <No one to fall back on if <stranger.first> is ill.|Hasn't worked in our field
          before.>}
    addition:
      - {text: "Spoke to one of their clients: <thorough, a little slow|would use them again>."}
  - title: '<supplier.organisation> proposal: <service> (revised)'
    supplier: <supplier.organisation>
    status: Revised
    new_status: <Shortlisted|On hold>
    blocks:
      - text: Second version, after we said that the first was more than <project> needs.
      - type: bullet
        text: 'Gone: <the first visit|the printed report|the follow-up>.'
      - type: bullet
        text: We would do the <preparation|scheduling> ourselves.
      - type: bullet
        text: <Payment in two halves.|The timetable is unchanged.>
    addition:
      - text: Closer. Our own time needs counting before we call it cheaper.
  - title: "<supplier.organisation> proposal: ongoing support"
    supplier: <supplier.organisation>
    status: Received
    new_status: <On hold|Declined>
    blocks:
      - {text: <supplier.first> proposes a standing arrangement in place of job-by-job orders.}
      - {type: bullet, text: '<2..5> days a month, with <no carry-over|unused days carried for one month>.'}
      - {type: bullet, text: A reply within one working day.}
      - {type: todo, text: <author.first> to add up what we really used last year}
    addition:
      - {text: 'Our need comes in lumps, so this may not suit.'}
  - title: "<project>: what we're assuming"
    kind: Reference
    blocks:
      - {type: bullet, text: <client.organisation> can turn comments round in a week. <Untested.|True once
          so far.>}
      - {type: bullet, text: The old records are broadly right. <<author.first> has doubts.|Nobody has looked.>}
      - {type: bullet, text: <second.first> stays on it to the end.}
      - {text: 'If one of these turns out false, say so in the channel.'}
    addition:
      - {type: bullet, text: Nothing bigger comes along in the meantime.}
  - title: Checking <document.a> before it goes out
    kind: Guide
    theirs: >-
      I've written up how I check things before they go out, since a couple of people asked. It's in
      the wiki. Additions welcome
    blocks:
      - text: >-
          This takes about forty minutes for something of ordinary length. It should be done by someone
          who did not write it, and on the file that will be sent.
      - type: heading
        text: 'First pass: facts'
      - type: bullet
        text: >-
          Every number against its source. If you can't find the source in two minutes, ask the author.
      - type: bullet
        text: Totals add up, and the same figure is the same wherever it appears.
      - type: bullet
        text: >-
          Names, job titles and the names of organisations. These cause more offence than anything else.
      - type: heading
        text: 'Second pass: sense'
      - type: bullet
        text: >-
          Read only the summary, and write down what you think is being asked. Check that with the author.
      - type: bullet
        text: Look for anything that reads as a promise.
      - type: heading
        text: Last
      - type: bullet
        text: >-
          Comments and tracked changes removed. Search for names left over from whatever it was copied
          from.
    addition:
      - text: >-
          From <me.first>: also check the file's properties. We once sent one whose title still named
          another project.
  - only: client_work
    title: '<project>: who''s who at <client.organisation>'
    kind: Reference
    theirs: >-
      Made a page of who does what at <client.organisation>, because I keep mixing them up. Please correct
      anything I've got wrong
    blocks:
      - text: Kept by <author.first>. Please write nothing here that you wouldn't want them to read.
      - type: bullet
        text: >-
          <client>, <client.title>. Our main contact, and the only person who can agree a change. Answers
          quickly to short mails with one question.
      - type: bullet
        text: >-
          <given_name> <surname>, finance. Needs our reference on everything, and returns anything that
          lacks it.
      - type: bullet
        text: >-
          <given_name> <surname>, assistant to the director. The person to ask about diaries and rooms.
      - type: bullet
        text: >-
          <given_name> <surname>, operations. Knows how things are really done. Often away from a screen,
          so ring.
      - text: >-
          Their approvals go to a monthly meeting, and papers for it close a week beforehand. Missing
          that by a day costs us a month.
    addition:
      - text: >-
          Their finance contact has asked that we send one mail per query, as each gets its own ticket.
  - only: product_work
    title: How the <metric> is worked out
    kind: Reference
    theirs: >-
      There's now a wiki page on how that figure we all quote is calculated. Please link to it when
      you get asked
    blocks:
      - text: People get different answers, so this is the method behind the figure that we report.
      - type: bullet
        text: The period is the calendar month. A case belongs to the month in which it was closed.
      - type: bullet
        text: Duplicates and tests are left out. Cases cancelled by the other party are left in.
      - type: bullet
        text: >-
          The figure is taken on the fifth working day. Late entries after that are not added back,
          so a fresh export will differ slightly.
      - type: bullet
        text: Yearly figures are calculated from all the cases. Don't average the twelve months.
      - type: heading
        text: Known weaknesses
      - text: >-
          In a quiet month a handful of cases can move it by several points. The method changed two
          years ago, and earlier figures can't be compared. It says nothing about how badly the failures
          failed.
  - title: Buying something from a new supplier
    kind: Guide
    theirs: >-
      Having just been through setting up a new supplier, I've put the steps in the wiki while the pain is
      fresh
    blocks:
      - text: Allow two to three weeks. They can't start until this is finished, however small the job.
      - type: todo
        text: Check that we don't already have someone who does it. Finance can search by type of work.
      - type: todo
        text: Send them the supplier form. They need to return it with proof of insurance.
      - type: todo
        text: If they will see any personal information, there is a second form, and it is the slow one.
      - type: todo
        text: Finance ring them to confirm their bank details. Warn them, or they'll think it's a scam.
      - type: todo
        text: Raise the order, and give them the number before work begins.
      - text: >-
          The usual hold-up is a trading name that differs from the name on the bank account. Nobody tells
          you when a form has been rejected, so ask after a week.
    addition:
      - text: Sole traders can skip the section on company structure, though the form doesn't say so.
  - title: '<project>: where the files are'
    kind: Reference
    theirs: >-
      I've reorganised the <project> files and written a short page on what's where. Nothing has been
      deleted
    blocks:
      - type: bullet
        text: '01 Start: what we set out to do, and any changes to that. Read only.'
      - type: bullet
        text: >-
          02 Received: everything from <client.organisation>, as it arrived, in folders by date. Never
          edit these. Take a copy.
      - type: bullet
        text: '03 Working: ours. Untidy is fine.'
      - type: bullet
        text: '04 Issued: exactly what was sent, with the covering mail.'
      - type: bullet
        text: '99 Unsorted: what was there before. <120..340> files that I couldn''t identify.'
      - text: >-
          Begin file names with the date, year first, so that they sort. If you're looking for the latest
          <document> and there is one in both 03 and 04, they have only seen the one in 04.
      - text: Some early material is still in people's mailboxes. If it's yours, please drop it in 02.
  - title: Handling a complaint
    kind: Guide
    theirs: >-
      Draft page on what to do when someone complains is up in the wiki. It's mostly what we do already, but
      it wasn't written anywhere
    blocks:
      - text: >-
          A complaint is any message saying that we have let someone down, whether or not it uses the word.
      - type: bullet
        text: >-
          Acknowledge it the same day, and say when they will get a full answer. Don't explain or defend yet.
      - type: bullet
        text: Tell your manager, even if you think it's unfair or you can fix it yourself.
      - type: bullet
        text: Write down the sequence of events from the records before you talk to those involved.
      - type: bullet
        text: >-
          In the reply, answer each of their points in their order. Say what was our fault, what wasn't, and
          what happens next.
      - type: bullet
        text: Have someone else read it for tone.
      - text: >-
          If money, a legal threat or personal information is involved, stop and get advice before admitting
          anything. Log it when it's closed. Last year we logged <4..9>, and there were certainly more.
    addition:
      - text: >-
          Worth adding that a phone call before the written reply has settled most of the ones I've dealt
          with.
  - title: Abbreviations and odd terms
    kind: Reference
    theirs: >-
      Started a glossary page for new people. I've only done the ones I was too embarrassed to ask about
      myself
    blocks:
      - type: bullet
        text: >-
          The pack: the papers for the <occasion>. Also, confusingly, the welcome material for new staff.
      - type: bullet
        text: 'Amber: at risk of being late.'
      - type: bullet
        text: 'Issued: sent to someone outside. A thing can be final without being issued.'
      - type: bullet
        text: 'The old system: there have been two. Ask which.'
      - type: bullet
        text: >-
          Sign-off: written agreement from the person named in the brief. A cheerful phone call is not
          sign-off.
      - type: bullet
        text: 'Clean copy: one with the comments and tracked changes taken out.'
      - type: bullet
        text: 'Page-turn: a meeting at which a document is gone through line by line.'
      - type: bullet
        text: 'Parked: not being worked on, and nobody has been asked to restart it.'
    addition:
      - text: 'Close of play: means different hours to different people here. Give a time.'
  - title: '<project>: options for the next stage'
    kind: Discussion paper
    blocks:
      - text: Written to get my own thinking straight. Nothing here has been put to <client.organisation>.
      - type: heading
        text: A. Carry on as planned
      - text: >-
          Least explaining to do. It relies on information that has so far arrived late every time, and I
          don't see why that would change.
      - type: heading
        text: B. Do one part completely, then the rest
      - text: >-
          They would have something usable much sooner, and we'd find the problems while they are small. It
          takes perhaps a tenth longer overall, and someone has to choose which part goes first.
      - type: heading
        text: C. Pause until they are ready
      - text: >-
          Cheapest on paper. In practice we would lose <author.first> to other work and not get them back.
      - text: >-
          I lean towards B. <second.first> prefers A, on the ground that a finished part will be mistaken
          for the finished whole.
    addition:
      - text: >-
          Talked to <author.first>, who points out that under B the first part should be a typical one. The
          easiest would teach us nothing.
  - only: client_work
    title: 'Estimating: what our past work really took'
    kind: Reference
    theirs: >-
      I went back over our last dozen jobs and compared estimates with timesheets. Results are in the
      wiki. It's not flattering
    blocks:
      - text: >-
          Twelve finished pieces of work, estimate against recorded time. Timesheets are approximate,
          so treat this as rough.
      - type: bullet
        text: The middle case took <28..42>% longer than estimated. One came in under.
      - type: bullet
        text: >-
          The main work was estimated fairly well. The overrun was nearly all in getting started, dealing
          with comments and finishing off.
      - type: bullet
        text: Small jobs overran by more than large ones, in proportion.
      - type: bullet
        text: Jobs for a client that we already knew overran by half as much.
      - type: heading
        text: Suggested allowances
      - text: >-
          Add two days to anything for setting up. Assume three rounds of comments. For a new client
          add a further fifth. If the total then looks too high to be accepted, reduce the work and
          leave the allowances alone.
  - title: Taking notes at a meeting
    kind: Guide
    theirs: Since note-taking is going round everyone now, I've put a few pointers in the wiki
    blocks:
      - text: The reader is someone who wasn't there, looking for one thing, some months from now.
      - type: bullet
        text: >-
          Record what was decided, the main reason, and who does what by when. You don't need who said what,
          unless they ask for their disagreement to be noted.
      - type: bullet
        text: >-
          If you can't tell whether something was decided, interrupt and ask. Usually nobody else can tell
          either.
      - type: bullet
        text: An action has one name against it.
      - type: bullet
        text: Read the actions out before people leave.
      - type: bullet
        text: Send them within two days. Short and prompt is better than complete.
      - text: >-
          For meetings with clients or suppliers, keep our own remarks in a separate note. Assume that anything
          you circulate will be forwarded.
  - only: product_work
    title: '<project>: what we would hand over'
    kind: Checklist
    blocks:
      - text: >-
          A list of what <client.organisation> would need in order to carry on without us. Started early
          because it always gets left to the last week.
      - type: todo
        text: The current <document>, in a form that they can edit.
      - type: todo
        text: The workings, with a page explaining how they fit together.
      - type: todo
        text: A list of decisions and the reasons, from the project page.
      - type: todo
        text: What is known to be unfinished or fragile, including how we got round <trouble>.
      - type: todo
        text: Contacts at <supplier.organisation>, and what has been agreed with them.
      - type: todo
        text: A calendar of the things that must be done each month and each year.
      - text: >-
          We don't yet know who would receive all this. <client.first> says that it will be "the team".
          I'd like a name, and for that person to do it once while we are still around.
    addition:
      - text: >-
          <second.first> suggests recording a short walk-through as well, as nobody will read the page
          about the workings.
  - title: Sharing files with people outside
    kind: Guide
    theirs: >-
      After the last near miss I've written down how to share files outside safely. Two minute read, in the
      wiki
    blocks:
      - type: bullet
        text: Share with named people. "Anyone with the link" means anyone to whom it is ever forwarded.
      - type: bullet
        text: Share the file alone. If you share its folder, they'll see whatever is put there later.
      - type: bullet
        text: >-
          View only, unless they need to edit. Editors can see the version history, including what you deleted.
      - type: bullet
        text: >-
          In spreadsheets, look for hidden tabs and filtered rows. It's safer to paste the values into a new
          file.
      - type: bullet
        text: A black box drawn over text in a PDF doesn't remove the text.
      - text: >-
          If you send something to the wrong person, withdraw the link first and then tell your manager straight
          away. Recalling a mail doesn't work outside the organisation. Nobody has ever been in trouble here
          for reporting one promptly.
  - title: '<project>: what we have and where it came from'
    kind: Reference
    blocks:
      - text: Started because we keep asking each other. Add a line whenever something new comes in.
      - type: bullet
        text: >-
          From <client.organisation>: <3..6> batches of papers, sent by <client.first>. The second overlaps
          the first. Nothing from before <last spring|the year before last>.
      - type: bullet
        text: 'From <supplier.organisation>: one file, which <author.first> has checked.'
      - type: bullet
        text: 'Our own notes: <5..12> calls and meetings. Two are handwritten and not yet scanned.'
      - type: bullet
        text: 'Published material: in the Background folder, with the date on which each was saved.'
      - type: heading
        text: Asked for and not received
      - type: todo
        text: The attachment to <client.first>'s first mail, which never came through.
      - type: todo
        text: Anything from <stranger>, who has been written to twice.
    addition:
      - text: The attachment turned out to be something that we already had under another name.
  - title: Finding things in the old files
    kind: How-to
    theirs: >-
      I've written down how to find things in the old files, since I seem to be the only one who does
      it. In the wiki
    blocks:
      - text: >-
          Anything more than <three|four|five> years old is in the archive and won't come up in an ordinary
          search.
      - type: bullet
        text: >-
          Start with the index. It goes by the year in which the work finished, which may be well after
          it began.
      - type: bullet
        text: >-
          Try a person's surname as well as the name of the work. Older files were named after whoever
          ran them.
      - type: bullet
        text: >-
          Scans from before the changeover are pictures only, so searching inside them finds nothing.
          You have to page through.
      - type: bullet
        text: >-
          Paper has to be requested, and takes <2..5> working days. Ask for the whole box, as things
          are often in the folder next door.
      - text: >-
          If you find something misfiled, tell <author.first> and leave it where it is until the index
          has been changed.
    addition:
      - text: Mail from people who have left is kept separately, and needs a manager's permission.
  - title: '<project>: open questions'
    kind: Reference
    blocks:
      - text: >-
          Things that we don't know yet, most important first. When one is answered, say how we know.
      - type: todo
        text: >-
          Is the version of the <document> that <client.organisation> hold the same as ours? <author.first>
          thinks not.
      - type: todo
        text: >-
          Why is there nothing on file for <five|six|eight> weeks in the middle? It may only be that
          someone was away.
      - type: todo
        text: Does <trouble> affect anything that we've already sent out?
      - type: todo
        text: Who else needs to see it before it's final, and how long will they want?
      - type: todo
        text: Is the figure that everyone quotes an estimate or a count? <report.first> is tracing it.
    addition:
      - text: The figure is an estimate, and an old one. Please say "about" wherever it's used.
  - title: Before ringing someone you don't know
    kind: Guide
    theirs: >-
      Put some notes in the wiki on making first calls, mainly for the newer people. Add your own
    blocks:
      - type: bullet
        text: Check the file first, in case one of us has already spoken to them.
      - type: bullet
        text: >-
          Give your name and say that you're from <persona.company>, and why you're ringing. Ask whether
          it's a good time.
      - type: bullet
        text: >-
          Make sure that you have the right person before you go into any detail. In a message, leave
          only your name and number.
      - type: bullet
        text: Have your questions written down, with the one you most need at the top.
      - type: bullet
        text: Read back any names, dates and figures, and ask for spellings.
      - text: >-
          Write your note straight afterwards, with the date and time. If you promised to send something,
          do that before the next call.
  - title: '<project>: order of events'
    kind: Reference
    blocks:
      - text: From the papers only, without anyone's recollections. Exact dates are in the folder.
      - type: bullet
        text: First contact with <client.organisation>, by <phone|mail>. We have only the follow-up.
      - type: bullet
        text: >-
          About <two|three> weeks later: first meeting, with <client.first> and <author.first>. There
          are two sets of notes, which mostly agree.
      - type: bullet
        text: First outline of the <document>. It was sent to one person only.
      - type: bullet
        text: We ran into <trouble>. It isn't clear from the file who noticed.
      - text: >-
          <second.first> remembers another meeting between the last two, but there's nothing in anyone's
          calendar.
    addition:
      - text: The other meeting was a phone call. <second.first> has found the note.

# Choices that several parts of one scene must agree on.
wiki_page_kit:
  - what: the big meeting room screen
    first: Turn on the screen before you plug in, or it won't see you.
    second: No sound means it has chosen the wrong speaker.
    last: Leave the adaptor in the room.
  - what: the scanner
    first: Take out the staples. All of them.
    second: Over thirty pages, it gives up without saying so.
    last: Check the glass for your original.
  - what: the conference phone
    first: Dial first, then press the green button.
    second: Red lights mean that you are muted.
    last: Keep papers off it, as the microphone picks them up.
