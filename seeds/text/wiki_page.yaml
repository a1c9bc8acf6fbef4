# A page has a `title` and `blocks`. A proposal has `supplier` and `status`, and any other page a `kind`.
# `addition` is what the persona may append later, and `new_status` what a proposal may become.

wiki_page_scenes:
  - title: <project> catch-up, <today>
    kind: Meeting notes
    blocks:
      - {text: "Present: <me.first>, <author.first>, <second.first>"}
      - {type: bullet, text: 'The <document> is <nearly there|behind, mostly for want of figures|with <client.organisation>
          for comment>.'}
      - {type: bullet, text: Long discussion of <what to leave out|who the audience really is|whether the
          dates still hold>. No conclusion.}
      - {type: todo, text: <author.first> to <list the options|ask <client.first> directly>}
      - {type: todo, text: <second.first> to <check the numbers|book time with the people affected>}
    addition:
      - {text: <author.first>'s action is done. <second.first>'s is carried over.}
  - title: "<project>: call with <client.organisation>, <today>"
    kind: Meeting notes
    blocks:
      - {text: '<client> for them, <me.first> and <author.first> for us.'}
      - {type: bullet, text: They are <pleased with the pace|worried about disruption|under pressure to show
          something>.}
      - {type: bullet, text: They <had not seen the latest <document>|would like fewer people copied in>.}
      - {type: quote, text: <Just tell us what you need from us and when.|I'd rather hear it's late than wonder.>}
      - {type: todo, text: <me.first> to send a summary}
    addition:
      - {text: 'Summary sent. <client.first> had one correction, a job title.'}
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
    kind: How-to
    blocks:
      - {text: 'Allow <an hour|longer than you think>. Written by <author.first>, who learnt the hard way.'}
      - {type: bullet, text: Look at how it was left last time before you change anything.}
      - {type: bullet, text: Do the straightforward ones first and keep a list of the odd ones.}
      - {type: bullet, text: 'Take the odd ones to <second.first> together, not one by one.'}
      - {type: bullet, text: 'Say in the team channel when it''s done, so that nobody does it twice.'}
    addition:
      - {text: 'If you''re interrupted, note where you got to. It all looks the same afterwards.'}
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
  - kit: <wiki_page_kit>
    title: Getting <scene.kit.what> to work
    kind: How-to
    blocks:
      - {type: bullet, text: <scene.kit.first>}
      - {type: bullet, text: <scene.kit.second>}
      - {type: bullet, text: <scene.kit.last>}
    addition:
      - {text: 'Failing that, switch it off at the wall and count to twenty.'}
  - title: "Joining <project>: first week"
    kind: How-to
    blocks:
      - {type: todo, text: Get access to the folder and the channel}
      - {type: todo, text: 'Read the <document>, and note what makes no sense'}
      - {type: todo, text: Half an hour with <author.first> on <how we got here|who's who|what has already
          been tried>}
      - {type: todo, text: <Listen in on a call with <client.organisation>|Say hello to <supplier.first> at
          <supplier.organisation>|Sit in on the <occasion>>}
      - {text: Your confusion is useful for about a fortnight. Write it down.}
    addition:
      - {type: todo, text: Ask <second.first> what isn't written down anywhere}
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
      - {text: 'Came up on <project>. <<author.first> noticed it by chance.|We heard about it from <client.organisation>,
          which is the part that stings.>'}
      - {type: heading, text: Why}
      - {type: bullet, text: <A check was skipped in a busy week and never restarted.|An assumption from the
          start was never revisited.>}
      - {type: bullet, text: 'The warning signs were in two places, and nobody saw both.'}
      - {type: heading, text: Changes}
      - {type: todo, text: <second.first> to add a step to the checklist}
    addition:
      - {text: The checklist is updated. No recurrence so far.}
  - title: Is the <occasion> working?
    kind: Retro
    blocks:
      - {text: <author.first> asked everyone for one thing to keep and one to drop.}
      - {type: bullet, text: "Keep: <hearing what other people are stuck on|the real examples>."}
      - {type: bullet, text: "Drop: <reading slides aloud|going round the table>."}
      - {type: quote, text: '<I find out more in the five minutes afterwards.|It''s useful about one time
          in three, but I never know which.>'}
    addition:
      - {text: 'My vote is for written updates beforehand, and discussion only.'}
  - title: "<project>: questions people keep asking"
    kind: Reference
    blocks:
      - {type: heading, text: 'Will this mean more work for me?'}
      - {text: '<A little at first.|For most people, no.> We''ll tell you before anything changes.'}
      - {type: heading, text: 'Why is it taking so long?'}
      - {text: <Most of the time goes on waiting for answers.|We would rather check twice than do it twice.>}
      - {type: heading, text: 'Who do I complain to?'}
      - {text: '<author.first>, who will listen, or <me.first>, who can do something about it.'}
    addition:
      - {type: heading, text: 'Is it too late to suggest something?'}
      - {text: 'No, but it''s getting that way.'}
  - title: Working with <client.organisation>
    kind: Reference
    blocks:
      - {type: bullet, text: "Main contact: <client>, <client.title>."}
      - {type: bullet, text: 'They <read on their phones, so keep it short|circulate everything internally,
          so write for strangers>.'}
      - {type: bullet, text: <Silence does not mean agreement.|"Interesting" means no.>}
    addition:
      - {type: bullet, text: 'Number your questions, or only the last gets answered.'}
  - title: "<project>: ideas for later"
    kind: Reference
    blocks:
      - {text: Not promises. Add your name so that we can ask what you meant.}
      - {type: bullet, text: <A one-page version of the <document>|A proper photo record|A short talk for
          the rest of the company> (<author.first>)}
      - {type: bullet, text: <Go back to the same people in six months|Compare notes with another team> (<second.first>)}
      - {type: bullet, text: <Get rid of the manual copying|Proper diagrams> (<report.first>)}
    addition:
      - {type: bullet, text: Ask <client.organisation> what they would drop (<me.first>)}
  - title: Notes from <a conference|a webinar|a visit to <stranger.organisation>>
    kind: Reference
    blocks:
      - {text: By <author.first>. The useful parts only.}
      - {type: bullet, text: '<Everyone has the same problems as us, with better slides.|They do less than
          we do, and finish it.>'}
      - {type: bullet, text: <stranger> was good on <measuring before you change anything|admitting what went
          wrong>.}
      - {type: bullet, text: "Worth trying on <project>: <a weekly list of what we're waiting for|letting\
          \ the newest person run the review>."}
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
  - title: "<supplier.organisation> proposal: <service> (revised)"
    supplier: <supplier.organisation>
    status: Revised
    new_status: <Shortlisted|On hold>
    blocks:
      - {text: 'Second version, after we said that the first was more than <project> needs.'}
      - {type: bullet, text: "Gone: <the opening workshop|the printed report|the follow-up visits>."}
      - {type: bullet, text: We would do the <preparation|scheduling> ourselves.}
      - {type: bullet, text: <Payment in two halves.|The timetable is unchanged.>}
    addition:
      - {text: Closer. Our own time needs counting before we call it cheaper.}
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
    last: Keep papers off it, as the other end hears thunder.
