# text/trade.yaml says how each rule of the trade's vocabulary is used, and text/sagas.yaml what a saga is.
document: [story memo, records request, interview transcript, source list, reply letter, fact check, legal note,
  methodology note, picture brief, publication plan, reader callout, opening draft, case study, event timeline,
  ownership chart, graphics brief, grant report, podcast script, newsletter essay, corrections log, document index,
  appeal letter, question list, explainer outline, impact summary, consent record]
bought_service: [title search, company filings search, hearing transcript, damp survey, document translation,
  drone footage, archive retrieval, opinion poll, commissioned illustration, interactive map, accounts analysis,
  outside legal opinion, audio mix, court file copying, mould testing, leaflet drop, data entry job,
  freelance picture shoot, video subtitling, statistical review, microfilm scanning, reader event staging,
  document authentication, interview interpreting, leaflet printing, valuation opinion]
equipment: [voice recorders, radio microphone kits, encrypted laptops, document scanner, video camera, lighting kit,
  field phones, telephoto lens, fireproof safe, temperature loggers, thermal camera, air quality monitors, noise meter,
  camera drone, podcast mixing desk, editing workstation, mapping software licences, secure storage server]
metric: [article completion rate, newsletter open rate, subscriber retention rate, records request success rate,
  on-time filing rate, named source share, callout response rate, appeal win rate, returning reader share,
  clean copy rate, local readership share]
problem: [a source who has stopped answering, a report with every figure blacked out,
  two councillors with the same surname, a spreadsheet released as a photograph,
  a recording drowned by an air conditioner, a landlord registered at a car wash, minutes that leave out the vote,
  a letter from a libel lawyer, a case study who has changed her mind, boundaries redrawn halfway through the data,
  a meeting moved into private session, a caption naming the wrong street, a records fee nobody budgeted for,
  a statement that answers a different question, a deleted planning file,
  totals that differ between two official reports, a dissolved company still collecting rent,
  a court list published after the hearing, an embargo broken by a rival, a quote nobody can find in the notes,
  a tip that turned out to be a grudge, a map with the wrong districts, a press office that never rings back,
  a page cut by half at the last minute, a missing appendix]
chore: [read the committee papers, chase the overdue records requests, check the planning list,
  transcribe the interview, ring round the councillors, update the contacts book, date the notebooks,
  send the reply letters, check the spelling of every name, go through the tips inbox, read the spending data,
  book a photographer, file the newsletter, check the court lists, back up the recordings, update the story diary,
  answer the reader letters, ring the case studies back, check the register of interests, cut the feature to length,
  write the captions, archive the source pages, redact the tenancy papers, look through the tender notices,
  check the company filings, read the inspection reports, add links to the explainer, practise the shorthand,
  log the gifts and hospitality, send cuttings to the interviewees]
occasion: [morning conference, forward planning meeting, legal read, features pitch, audience review, newsdesk huddle,
  corrections review, investigations catch-up, page meeting, newsroom briefing, ethics discussion]
pay: [{low: 2600, high: 3400, what: salary}]
housing: [{low: 900, high: 1250}]
supplier_trades+:
  - {who: <cast.records>, job: title search}
  - {who: <cast.records>, job: company filings search}
  - {who: <cast.records>, job: ownership trace}
  - {who: <cast.records>, job: archive deed retrieval}
  - {who: <cast.interp>, job: tenant interview interpreting}
  - {who: <cast.interp>, job: leaflet translation}
  - {who: <cast.interp>, job: video subtitling}
  - {who: <cast.interp>, job: tenancy papers translation}
  - {who: <cast.survey>, job: damp survey}
  - {who: <cast.survey>, job: fire door inspection}
  - {who: <cast.survey>, job: mould testing}
  - {who: <cast.survey>, job: repair cost assessment}
  - {who: <cast.scribe>, job: hearing transcript}
  - {who: <cast.scribe>, job: budget meeting transcript}
  - {who: <cast.scribe>, job: interview backlog typing}
  - {who: <cast.scribe>, job: podcast transcription}
work_sagas:
  - owner: <Varley|Ostrander|Quill>
    flats: <143|168|191>
    episodes:
      - mail: Same handwriting
        who: <cast.tenants>
        thread:
          - they: >-
              This may be nothing. At our advice night three different people brought in notices to leave, from three
              different landlords, in three different parts of town. One of our volunteers, who used to work in a bank,
              laid them side by side and pointed out that the envelopes are all in the same handwriting. All three had
              complained about repairs in the last two months. The companies are called Aster Lettings, Bryony Homes and
              Campion Residential. I don't have the time or the money to find out who they are, but you might.
          - me: >-
              It might be just one agent with three clients, but I'd like to see. Can you ask the three whether I may
              have copies, envelopes included? I won't contact any landlord until I've spoken to them.
      - mail: "Aster, Bryony, Campion: results"
        who: <cast.records>
        thread:
          - they: >-
              I have completed the three searches and took the liberty of continuing through the alphabet. There are
              eleven companies, ending at Knapweed. Each has a different director, but nine of the directors share two
              addresses, and every property was bought with a loan from the same private lender, <saga.owner> Capital.
              That firm has one shareholder.

              Between them the companies hold <saga.flats> flats. None holds more than nineteen. You may know better
              than I do why that should be. The titles are attached in date order. I have not enjoyed a job so much in
              some time.
          - me: >-
              Twenty is where the council's large landlord inspections start. Thank you. Could you get me the loan deeds
              for any three?
      - channel: <room>
        lines:
          - me: "For <project>: 11 companies, <saga.flats> flats, one lender, all just under the inspection threshold."
          - who: <cast.boss>
            says: Does he own them or just lend to them
          - me: On paper he lends.
          - who: <cast.boss>
            says: Then we haven't got it yet
          - who: <cast.data>
            says: >-
              ran the addresses against repair complaints. 4x the city rate. old buildings though, so call it 2x like
              for like
          - who: <cast.cub>
            says: I can doorstep the directors!
          - me: With me, and not before I've written the questions.
      - note: Director of Foxglove Lets, on her doorstep
        text: |-
          74, retired cleaner. Cleaned Mr <saga.owner>'s office for 12 years.
          "He asked me to sign some things and I get a hamper." Didn't know she had 17 flats.
          Has never seen a bank statement. Post for the company gets collected by his driver.
          Told her twice who we were and that it was for publication. She understood. Then asked if she was in trouble.
          Gave her the law centre's number. Notebook 41, pp. 12 to 19. <cast.cub.first> has it recorded.
      - mail: "<saga.owner>: advice on the draft"
        who: <cast.lawyer>
        thread:
          - they: >-
              I have read the draft and the bundle. It is publishable with changes.

              1. We can prove that he controls the companies. We cannot prove that he owns them. Please use "controls"
              throughout, the headline included.

              2. "To dodge inspections" asserts a motive. Say what the threshold is and what each company holds. The
              reader can count.

              3. "Revenge evictions" must go, unless it is in a tenant's mouth and his denial follows.

              4. He is to have every allegation in writing and three clear working days.

              5. I see no need to name the cleaner.
          - me: Agreed on all five, though I'm sorry to lose 2. The letter goes today by mail and by hand.
      - meeting: "<saga.owner>: his lawyers' letter"
        who: [<cast.boss>, <cast.lawyer>]
        place: Editor's office
        notes: >-
          Nine pages, marked not for publication. Denies ownership, which we don't allege. Does not deny control.

          One real point: two of the flats were sold last year. They are right. I had used the older titles. Figure
          corrected, and <cast.records.first> is rechecking the rest.

          They say we harassed an elderly woman. The recording shows her offering us tea.

          <cast.lawyer.first> content. <cast.boss.first> has told the editor, who asked what our insurance excess is and
          then said yes.

          Tenants to be rung before it goes up.
      - mail: Statement on linked landlords
        later: y
        who: <cast.press>
        thread:
          - they: >-
              Further to your article, the following may be attributed to a spokesperson: "The council takes the
              condition of private rented homes extremely seriously. The way in which connected companies are treated
              under the inspection scheme is being kept under review."

              For background and not for quoting, the enforcement team had noticed four of the eleven and were told that
              there was no legal basis to add them together. They have your chart on the wall. Any change would need a
              vote, and I would not expect one this year.
          - me: >-
              Thanks. I'll use the statement and say that no date has been set. Will any of the flats be inspected in
              the meantime?
          - they: Six have been. I can't yet tell you what was found.
      - mail: After the story
        later: y
        who: <cast.tenants>
        thread:
          - they: >-
              Two of the three notices have been withdrawn, with no explanation. The third family had already gone, to
              her sister's, five of them in one room. She asked me to tell you she doesn't regret talking to you, but I
              think you should ring her anyway. We've had nineteen more of his tenants through the door since it ran.
              People keep asking me what happens to him now and I don't know what to say.
          - me: >-
              So far, nothing. I'll ring her today. Please keep a list of the nineteen, and I'll go back to it in three
              months.
  - cllr: <Pardoe|Whitlock|Amesbury>
    episodes:
      - dm: <cast.boss>
        lines:
          - they: Councillor <saga.cllr> on the phone. Says she voted AGAINST closing the day centre
          - me: She put her hand up with the rest. I was there.
          - they: For the closure or for the amendment
          - me: Let me look at the recording.
          - me: Oh no.
          - they: How bad
          - me: It's in the second paragraph and she's in the picture.
      - channel: <team>
        soon: y
        lines:
          - me: >-
              I've made a bad mistake in the day centre story. I had Cllr <saga.cllr> voting for closure. She voted to
              delay it, then against. I took the wrong show of hands.
          - who: <cast.sub>
            says: I have amended the web version and put a note at the top. The print edition is beyond help.
          - who: <cast.web>
            says: It's had 14,000 reads and it's in two big neighbourhood groups. I'll post the correction under each
          - who: <cast.courts>
            says: >-
              I once reported a man as sentenced who had only come to fix the radiator. It passes, though not quickly.
          - who: <cast.boss>
            says: Ring her before you do anything else
      - note: Call with Cllr <saga.cllr>
        soon: y
        text: >-
          25 minutes. Mostly listened.

          Her own mother goes to the centre. She broke with her group to vote against and has been dropped from a
          committee for it.

          Since our story: 60 messages, and someone shouted at her in the chemist's.

          Doesn't want "a line on page two". Wants the same size, same place.

          Said I'd put that to the editor and couldn't promise it.

          She asked why I didn't ring to check. I didn't have an answer.
      - meeting: Where the correction goes
        who: [<cast.boss>, <cast.sub>, <cast.lawyer>]
        place: Editor's office
        notes: >-
          <cast.sub.first>: corrections go in the column, always, and if we move one for a councillor we must move them
          for everybody.

          <cast.lawyer.first>: unlikely to be defamatory, but the code says due prominence, and the error was on page
          five with a photograph.

          I argued for page five. <cast.boss.first> agreed in the end, at the foot of the page and with the word
          "sorry".

          I offered to write a piece on her rebellion. <cast.boss.first> says not now, as it would look like payment.
      - mail: Wording of the correction
        who: <cast.sub>
        thread:
          - they: >-
              I propose the following. "Our report on the closure of the Elm Road day centre said that Councillor
              <saga.cllr> voted for it. She voted against. The error was ours and we are sorry."

              You had suggested adding that two votes were taken in quick succession. I have left that out. It is true,
              but it is an excuse, and the reader does not need it. I have also removed "inadvertently", since nobody
              supposes that we did it on purpose. Please confirm that you are content.
          - me: >-
              I'm content, thank you. Could you tell me which day it will run, so that I can let her know beforehand?
      - page: Reporting a vote
        text: >-
          Write down the exact words of what is being voted on before the hands go up.

          If we name how anybody voted, confirm it with the clerk or with them. A show of hands seen from the press
          bench is not enough.

          Amendments are taken first. Someone who supports an amendment may oppose the motion, and often does.

          If there is no time to check, give the numbers and leave out the names.

          Added after my own error in the day centre story.
      - dm: <cast.web>
        lines:
          - they: Thought you'd want to know, the correction post got 900 views
          - me: Against 14,000.
          - they: About 17 by the end. Sorry
          - they: The old screenshot is still going round. I reply when I see it
          - me: Send them to me and I'll do it. She's not taking my calls, by the way.
          - they: Give it time?
  - ref: <4471|5238|6902>
    fee: <2,400|3,100|3,850>
    episodes:
      - mail: "Request <saga.ref>: fire risk assessments"
        who: <cast.press>
        thread:
          - they: >-
              I am asked to let you know the outcome of your request for the current fire risk assessments of the
              council's 22 tower blocks. It has been determined that locating and reviewing the documents would take an
              estimated 130 hours, and a fee of <saga.fee> would therefore be payable before work is begun. It is also
              considered that parts may be exempt on security grounds. You may wish to narrow your request. You have the
              right to an internal review.
          - me: >-
              That's nearly six hours a document. These are supposed to be reviewed every year, so I'd have hoped
              someone could lay hands on them. Please treat this as a request for review, and send me the working behind
              the estimate.
      - dm: <cast.data>
        soon: y
        lines:
          - they: saw your towers refusal. dont ask for the reports
          - me: What do I ask for?
          - they: >-
              the tracker. theres always a spreadsheet with one row per block. ask for the column headings first, they
              cant say that takes 130 hours
          - me: And then ask for the columns by name.
          - they: and say you want it as a spreadsheet or theyll print it and scan it wonky
          - me: Sending now.
      - mail: Grounds of appeal, request <saga.ref>
        who: <cast.lawyer>
        thread:
          - they: >-
              I have tightened your draft.

              1. Lead with the fact that two neighbouring authorities publish theirs on their websites. It disposes of
              the security argument.

              2. Their estimate allows 90 minutes to "locate" each report. Either that is wrong or it is itself a matter
              of public concern. Say so once, politely.

              3. I have removed the paragraph beginning "It beggars belief". The person who reads this did not make the
              decision and can reverse it.

              4. The commissioner's backlog is fourteen months, so it is in our interest to win here.
          - me: >-
              Thank you. Sent as amended. They have twenty working days to answer, and I'll copy you in when they do.
      - channel: <room>
        later: y
        lines:
          - me: The tracker has come. Might be one for <project>. 22 rows.
          - who: <cast.data>
            says: 7 have no date in the "last assessed" column
          - who: <cast.boss>
            says: Seven towers never checked?
          - who: <cast.data>
            says: or seven cells nobody filled in. not the same thing
          - me: That may be why it took 130 hours to find them. I'll put it to the council.
          - who: <cast.boss>
            says: Could hold the front
          - me: Please don't yet.
      - mail: The seven blocks
        who: <cast.press>
        thread:
          - they: >-
              I have been round the houses on this and can now give you the position. Four of the seven were assessed on
              time and the spreadsheet was not updated; copies are attached. Two were assessed by a contractor that has
              since gone out of business, and the reports cannot be found. One, Garnet House, has not been assessed for
              five years. It was left off a list when the housing areas were merged. An assessor is there now.

              I would ask you to reflect that we have been open about this.
          - me: >-
              I'll say that the council confirmed it when asked, and that it first sought a fee. Have the residents of
              Garnet House been told? I'd rather they didn't get it from me.
          - they: Letters are being delivered by hand today.
      - meeting: "Towers story: how hard to go"
        who: [<cast.boss>, <cast.web>, <cast.photo>]
        place: Newsdesk
        notes: >-
          It's one block unchecked and two with no paperwork. Smaller than seven, and solid.

          <cast.web.first> wanted "death trap" from a resident's quote. No: we don't know that it is unsafe, and 300
          people have to sleep there.

          <cast.photo.first> found two stair doors that don't close. Those go in, with the council's response.

          Run a box on what to do if you live there, and publish all the reports we hold.

          Page three. <cast.boss.first> a bit flat about it.
      - mail: "Request <saga.ref>: outcome of review"
        later: y
        who: <cast.press>
        thread:
          - they: >-
              The internal review has been completed and your complaint is partly upheld. It is accepted that the
              estimate was not reasonable, and the fee is withdrawn. It has further been decided that assessments for
              all blocks will be placed on the website as they are renewed. The one for Garnet House lists 31 actions,
              of which four are urgent and have been completed.

              You have nine other requests open with us. If there are any that you no longer need, the team would be
              very grateful to hear it.
          - me: That's good news, and I'll report it. I can drop two. The one about the consultants I would still like.
  - name: <Dalia|Noemi|Samira>
    episodes:
      - dm: <cast.local>
        lines:
          - they: Sorry, have you got a sec? I think I've found the person for <project>
          - they: >-
              <saga.name>. Care worker, two boys, fourteen months in one motel room. She does their tea in the kettle
          - me: Will she be named?
          - they: She says yes. Pictures too. She's really angry
          - me: Does she understand it stays online? And that the boys' school will see?
          - they: I think so. I'm not sure I said it that clearly
          - me: Go back and say it that clearly. Take <cast.interp.first>.
      - mail: A note after the interview
        who: <cast.interp>
        thread:
          - they: >-
              I hope it is all right to write separately. Your colleague was very gentle and the interview went well.
              There are two things. When she said the manager "visits" the room, I translated it so, but the word she
              used is closer to "lets himself in". I should have stopped and asked. Second, when we were leaving she
              asked me whether the newspaper would be getting her a flat. I said I was only the interpreter. I think she
              may believe that this is an exchange.
          - me: >-
              I'm very glad you wrote. Both matter. Could you join a call with her, so that I can ask about the first
              and be plain about the second? We can't get her anything, and she needs to know that before she decides.
      - dm: <cast.photo>
        lines:
          - they: Done the motel
          - they: Boys' backs only, no uniform. Her at the window
          - they: Best frame is the homework on the ironing board
          - me: Can you tell which motel it is?
          - they: Carpet's a giveaway. Can crop
          - they: She asked me twice when it's coming out. Didn't look like someone looking forward to it
      - mail: <saga.name> wants to pull out
        who: <cast.local>
        thread:
          - they: >-
              I'm really sorry. She rang me in tears. Someone at the housing office told her, in a friendly way, that
              it's best not to make a fuss while her case is being looked at. She wants her name and the pictures taken
              out, and maybe all of it. I know it's laid out and I know she signed. I told her I'd ask. I feel like I've
              let everyone down, her most of all, and I don't think I can be the one to tell her no.
          - me: >-
              You haven't, and nobody's going to tell her no. She isn't a politician. Tell her now that nothing runs
              until she says so. Then write down exactly what she says was said to her, and by whom.
      - meeting: Motel piece without <saga.name>
        who: [<cast.boss>, <cast.local>, <cast.lawyer>, <cast.photo>]
        place: Small meeting room
        notes: >-
          <cast.boss.first> annoyed: two pages, three weeks' work, and she consented twice. Accepts it all the same.

          She will allow it with another name, no job and no faces. <cast.lawyer.first> thinks the housing office will
          still know who she is, and she must be told that.

          The manager letting himself in can't be put to the motel without identifying her. Hold it, and look for other
          residents.

          The "don't make a fuss" remark is a story if we can find two more. Not now.

          Ironing board picture leads.
      - channel: <room>
        lines:
          - who: <cast.web>
            says: >-
              Motel piece is doing really well for time spent, nearly four minutes! Lots of people asking how to help
          - who: <cast.local>
            says: Nine offers of a microwave. She's not allowed one in the room
          - who: <cast.biz>
            says: Anonymous case study though. Council will just say they can't comment on what they can't identify
          - me: They have said that.
          - who: <cast.boss>
            says: It's a good piece. Would have been better with a name. Next
      - dm: <cast.local>
        later: y
        lines:
          - they: She's still there. I rang
          - me: How is she?
          - they: Okay. She liked that we put in about the boys' reading
          - they: I keep thinking I should be doing something
          - me: Ring her once a month and put it in the diary. And take your day off, you've moved it twice.
          - they: Yeah. Sorry. I will
  - episodes:
      - mail: A document you may find of interest
        who: <cast.fund>
        thread:
          - they: >-
              A person known to one of our trustees has passed us the attached, and it seemed best to send it straight
              on. It appears to be a memorandum from the deputy chief executive, recommending that the Fenner Street
              allotments be sold to a named developer before any tender, and that "the consultation be managed
              accordingly". I make no comment on it and naturally the Foundation has no view on what you publish. I am
              told that it has also gone to at least one other outlet.
          - me: >-
              Thank you. Can you tell me anything about how the person came by it, or ask whether they'd speak to me? I
              have a photograph of a printout and nothing else, and can't do much with that.
      - channel: <team>
        soon: y
        lines:
          - who: <cast.boss>
            says: Allotments memo. How soon
          - me: When I know it's real.
          - who: <cast.biz>
            says: The Lantern blog has it. They're going this week, I heard
          - who: <cast.cub>
            says: It's got the crest and a reference number and everything
          - who: <cast.boss>
            says: I don't want to be second on this
          - me: Neither do I. Give me two days.
          - who: <cast.sub>
            says: >-
              The deputy chief executive has never in his life written "going forward". I have cut a great many of his
              letters.
      - dm: <cast.data>
        lines:
          - they: your memo. reference number is a real one
          - me: That's good?
          - they: its the number of a report on dog bins
          - they: also the crest is the one off the website, has the same stray pixel. letterhead version is different
          - me: Could someone have retyped a real memo to protect themselves?
          - they: could have. cant rule it out. but then why fake a signature
      - meeting: "Allotments memo: publish or not"
        who: [<cast.boss>, <cast.lawyer>, <cast.biz>]
        place: Editor's office
        notes: >-
          Against: wrong reference, web crest, no source we can speak to. The job title under the signature was
          abolished before the date at the top.

          For: <cast.biz.first> has confirmed that the developer did meet officers twice. It could be a false document
          about a true thing.

          <cast.boss.first> asked about reporting that it is "circulating". <cast.lawyer.first>: repeating it is
          publishing it.

          Not running. I will request the notes of both meetings.

          <cast.boss.first> wants it understood that if it's real, this was my call.
      - mail: Allotments, can you come on?
        who: <cast.radio>
        thread:
          - they: >-
              Lantern's memo is everywhere, phones are going mad, there's a march planned. Can't see anything on your
              site. Have you missed it?? Need someone who knows the planning side for four minutes, down the line is
              fine. Presenter will ask if the deputy chief exec should resign. Let me know in the next hour or I'll get
              the blogger.
          - me: >-
              We've had it for a while and haven't been able to authenticate it. I can come on and say that, and explain
              how land sales are meant to work, but I won't discuss resignations. I'd be careful how your presenter
              describes it.
          - they: Hm. Not much of an item. Going with the blogger. Will stick "alleged" in.
      - mail: Allotments document
        later: y
        who: <cast.press>
        thread:
          - they: >-
              You will have seen that the blog has taken down its article. For the record, the document was not produced
              by the council, and a former plot holder has been spoken to by the police. The officer named in it has had
              a very unpleasant week, and so have his children. It was noticed here that you did not run it.

              Your request for the notes of the two developer meetings is being processed. I am told that no notes were
              taken.
          - me: >-
              I'm sorry about his family. It doesn't change the request, though. Two meetings about public land with no
              notes is something I'll be writing about, and I'll need a comment.
      - dm: <cast.boss>
        lines:
          - they: You were right about the memo
          - me: It was mostly <cast.data.first> and <cast.sub.first>.
          - they: We lost 40 subscribers for "covering it up". None have come back
          - me: I've got 400 words on the meetings with no notes.
          - they: Send it over. Probably page 9, depends what else comes in
  - gone: <three|four>
    episodes:
      - mail: "Union meeting: the restructure"
        who: <cast.biz>
        thread:
          - they: >-
              You'll have seen the all-staff about "a more agile newsroom". I've had the real version. They want to save
              the equivalent of <saga.gone> salaries, either through jobs or out of everything else, and head office has
              a list of beats ranked by page views per hour worked. Council meetings are bottom. Below gardening.
              They're proposing we stop attending and use software to summarise the webcast. I need examples of stories
              we only got by being in the room, with dates. Not speeches about democracy, they've heard those.
          - me: >-
              I'll go through my notebooks. Off the top of my head, the leisure centre sale came from a corridor, and
              the webcast is switched off for anything confidential, which is when I see who goes in.
      - dm: <cast.web>
        soon: y
        lines:
          - they: I feel awful, that ranking came from my dashboard. I didn't know what they wanted it for
          - me: Is it wrong?
          - they: No. But it's only views. Want me to run it by what people read just before subscribing?
          - me: Does that help me?
          - they: Don't know yet! Might not
          - they: OK council stuff is 3rd of 19. Planning mostly. Budget stories are still dreadful, sorry
      - note: Only because we were there
        text: |-
          Last 12 months: 61 meetings, 212 hours, 88 stories.
          Could have been done from the webcast: 57. More than I expected.
          From papers handed round and never put online: 9.
          From the public gallery or the corridor: 17, including the leisure centre and the bus passes.
          From noticing who left the room: 5.
          Meetings that produced nothing at all: 14. Licensing and audit mostly.
      - channel: <team>
        lines:
          - me: Tried the summary software on the last planning committee, next to my own notes.
          - me: Got all 9 decisions right. Faster than me.
          - who: <cast.boss>
            says: Awkward
          - me: >-
              It also gave an objector's speech to the chair, and said the public "welcomed" the incinerator. They were
              slow-clapping.
          - who: <cast.sub>
            says: It spells better than several of you.
          - who: <cast.courts>
            says: >-
              They tried something similar with the court lists when I was younger, only then it was a man called Derek.
          - who: <cast.biz>
            says: Put both halves in the submission. They'll check.
      - meeting: "Restructure: our counter-proposal"
        who: [<cast.boss>, <cast.biz>, <cast.web>, <cast.courts>]
        place: Canteen
        notes: >-
          Offer: stop attending licensing, audit and the ceremonial meetings. Use the software there as an alert, never
          as copy.

          Keep planning, housing and full council in person.

          Savings to come from the freelance budget, the second floor lease and not filling the vacant sports job.

          <cast.courts.first> said he could go to four days if it came to it. <cast.biz.first> told him not to offer
          anything.

          <cast.boss.first> will take it up but says he can't be seen to have written it.
      - mail: Outcome
        later: y
        who: <cast.boss>
        thread:
          - they: >-
              Heard back. No compulsory redundancies this round. We lose the second floor, most of the freelance money
              and the taxis. You keep planning, housing and full council. Everything else is webcast. They want a weekly
              planning newsletter out of you in return, on top, and they'll look at it all again in a year. I know
              that's more work for the same money. It's the best I could get. Don't forward this.
          - me: >-
              Understood, and thanks. I'd like to be able to go to audit when there's something in the papers. I'll do
              it in my own time if need be.
          - they: Don't tell me that. Just go.
      - dm: <cast.biz>
        lines:
          - they: People are calling it a win
          - me: Isn't it?
          - they: Two freelancers just lost half their income and they weren't in the room
          - me: I hadn't thought about them.
          - they: No. I'm ringing them now, you could do one
          - me: Give me the one who does the suburbs.
  - episodes:
      - dm: <cast.sub>
        lines:
          - they: >-
              I have a query on your trainee's piece about the market rents. The stallholder's quotation in paragraph
              six is very good.
          - me: It is, isn't it.
          - they: >-
              It is also, word for word, in a community newsletter from last year. I looked because it had a semicolon
              in it.
          - me: Has it gone up?
          - they: No. I have it here.
          - me: Hold it, please. I'll talk to her.
      - dm: <cast.cub>
        soon: y
        lines:
          - me: Can you show me the stallholder in your notebook?
          - they: Which one?
          - me: Paragraph six.
          - they: >-
              So he did say basically that. He said it really badly and then he said "it's all in that newsletter, use
              that"
          - me: Did he say those words to you?
          - they: Not those exact ones
          - they: Is this a big deal? He told me to
          - me: Yes. Bring your notebooks, all of them. I'm not going to shout.
      - meeting: Quotes in the market story
        who: [<cast.cub>, <cast.boss>]
        place: Small meeting room
        notes: >-
          She wrote "told this paper" over words that he told someone else a year ago. He did point her to them. She
          sees now why that isn't the same.

          Asked if there were others. She said she "tidies". Her shorthand is about 60 words a minute and she has been
          filling gaps from memory, and hiding it.

          <cast.boss.first>: I check her last 20 stories, ringing the people quoted. No bylines until that's done. If
          anything is invented she is out.

          I signed off all 20.
      - note: Checking the twenty
        later: y
        text: >-
          47 people quoted. Reached 41.

          36 say that's what they said.

          4 say it's the gist but not their words. None minds. One says it was an improvement.

          1 matters: a head teacher said the roof was "a worry" and we printed "a danger". She got a call from her
          governors and never complained to us.

          Nobody invented. Everyone exists and remembers being interviewed.

          Several said she was the only reporter who ever came.
      - mail: The audit of <cast.cub.first>'s stories
        who: <cast.boss>
        thread:
          - me: >-
              Results attached. No fabrication. Five quotes were not verbatim and one of those changed the meaning, so
              it needs a correction and a letter, which she should write. I think she should stay. She has been filing
              five stories a day with shorthand that can't keep up, and I knew her speed and never asked how she was
              managing. I'd like her down to three a day until she passes 100, and recording everything.
          - they: >-
              She stays. Written warning, on file a year. Four a day, I can't do three. And you read her notes against
              her copy until I say stop, which is your punishment.
      - page: Quotation marks
        text: >-
          What is inside them was said, in those words, to us.

          You may drop an "um" or a false start. You may not swap a word, join two remarks or mend the grammar.

          If you didn't get it down, paraphrase, or ring back and ask again. People don't mind.

          Words said to someone else are credited to where they appeared, with the date, even when the speaker tells you
          to use them.

          Record whenever you can, and say that you are. Keep notebooks for three years.
      - dm: <cast.cub>
        later: y
        lines:
          - they: Head teacher wrote back. Two lines. She says thank you and she'd rather not be contacted again
          - me: That's her right.
          - they: I know. I feel horrible
          - they: Got 80 in the practice test
          - me: Good. Send me the bus story with the recording.
          - they: The quotes are so boring now
          - me: They're fine. Put the time on the recording next to each one so I can find it.
  - n: <412|468|530>
    episodes:
      - channel: <room>
        lines:
          - who: <cast.web>
            says: Idea for <project>! Reader survey on deposits. Did you get it back, how much did they keep, what for
          - who: <cast.data>
            says: self selecting. only angry people will fill it in
          - who: <cast.web>
            says: Angry people are readers too
          - me: It's fine for finding cases. We just can't turn it into a percentage.
          - who: <cast.boss>
            says: Do it. I'll want a number though
          - who: <cast.data>
            says: here we go
      - mail: Your deposit survey
        who: <cast.tenants>
        thread:
          - they: >-
              I've sent it to our whole list and we're taking paper copies round the laundrettes, as a lot of the people
              who get stung worst aren't going to fill in a form on a newspaper site. Could we have the responses
              afterwards? It would be gold for our casework, and we could contact people about joining. Also I noticed
              you ask "did you cause any damage", which some of our members found a bit insulting.
          - me: >-
              Thank you for the paper copies, which will really help. I can't share responses, as people are giving them
              to us and we've promised that. I'll put your advice line on the thank-you page with two others. The damage
              question stays, because it's the first thing any agent will ask me.
      - dm: <cast.data>
        later: y
        lines:
          - they: <saga.n> responses. mostly what youd expect
          - they: but 58 mention a charge for "oven restoration". same two words
          - me: Same agent?
          - they: same agent. same amount exactly, studio or five bed
          - me: Any of them send an invoice?
          - they: nine. invoice numbers are all 1047
          - me: All of them?
          - they: and one of the flats didnt have an oven
      - mail: Gleam Oven Restoration
        who: <cast.records>
        thread:
          - they: >-
              I can find no company, trading name or tax registration for Gleam Oven Restoration. The address on the
              invoice is a lock-up garage, let to a man with the same surname as the agency's branch manager. I would
              caution that it is not a rare surname. The telephone number was, until two years ago, advertised by that
              branch as its out-of-hours line; I attach an archived page. I have stopped there, since the next step
              would be to ring it, and that is your department.
          - me: I rang it. It was answered with the agency's name. Thank you very much.
      - meeting: "Oven charges: before we publish"
        who: [<cast.boss>, <cast.lawyer>, <cast.data>, <cast.web>]
        place: Newsdesk
        notes: >-
          We have 23 tenants with documents, 11 willing to be named. Say 23. Leave out the 58.

          Agency's head office says it was "unaware" and has suspended a member of staff. They ask for a week.
          <cast.boss.first> gave them a day.

          <cast.lawyer.first>: do not use "fraud". Do not name the manager, since we can't show who kept the money.

          <cast.web.first> has built a template letter for claiming it back.

          No percentage anywhere. <cast.data.first> will check the headline personally.
      - mail: Ovens
        who: <cast.radio>
        thread:
          - they: >-
              Loved the ovens. Can you do ten past seven, and can you bring the woman who didn't have one? We'll credit
              the paper at the top and the bottom this time, I've written it on the presenter's hand. Agency won't come
              on but they've sent a statement saying they'll refund "any affected customer who contacts us", so have a
              line ready on that.
          - me: >-
              She's willing, first name only. My line is that they know exactly who they charged and shouldn't need to
              be asked. I've put that to them, so it's fair to say on air.
      - mail: "Impact report: deposits"
        later: y
        who: <cast.fund>
        thread:
          - they: >-
              For our trustees' meeting I am asked to supply one measurable outcome from each grantee. I gather that
              your deposits work has led to refunds. Could you give me a total, and the number of households? An
              estimate would do. If there has been any change in law or policy, that would go in a different box and be
              weighted more heavily.
          - me: >-
              The agency has now written to 310 former tenants. I've confirmed 47 refunds myself and would rather you
              used that. No change in law. Consumer protection officers say that they are "assessing", and I'll tell you
              if it becomes more than that.
  - who: <Tolliver|Brandreth|Maddox>
    episodes:
      - dm: <cast.courts>
        lines:
          - they: >-
              I thought you would want to know that Edna <saga.who> has died. Ninety-one. She chaired housing for
              nineteen years, before your time and for a good deal of mine.
          - me: The one who built the Larches?
          - they: Built it, and lived in it until last month. She once had me removed from a meeting by the ear.
          - me: Will you write it?
          - they: >-
              I was too fond of her. You had better. I shall leave the cuttings on your desk, with the son's number.
      - note: <saga.who> obituary, calls
        text: >-
          Left school at 14, laundry, union, council at 33. 4,200 homes built in her time.

          Son: "She was out every night of my childhood." Not said bitterly. Or not only.

          Old opponent: never read a report, never forgot a tenant's name.

          Cuttings: she also cleared Canal Street. 600 families, mostly immigrants, many not rehoused. Called it "a
          nest" in the chamber.

          Nobody I've rung has brought that up.
      - mail: Edna
        who: <cast.tenants>
        thread:
          - they: >-
              I hear you're asking about Canal Street. I wish you wouldn't, not this week. She's the reason half my
              members have a roof, and she was still coming to our meetings on a frame at eighty-nine. Everybody cleared
              slums then and everybody talked like that. The people who want to sell off the Larches would love to see
              her pulled down a peg. There'll be time for all that later. Can't she just have her day?
          - me: >-
              I understand, and most of the piece is about what she built. But I've now spoken to two people who were
              children in Canal Street, and they read the paper too. This is the one time we'll sum up her life. Did she
              ever talk about it to you?
          - they: Once. She said she'd thought she was right. That's all she said.
      - meeting: "<saga.who> obituary: the Canal Street passage"
        who: [<cast.courts>, <cast.sub>, <cast.boss>]
        place: Subs' desk
        notes: >-
          Three paragraphs of eighteen, starting at the ninth. Not in the headline.

          <cast.courts.first> thinks that the quotation is fair and wishes it weren't. He found the original page to
          check it.

          He also found our own leader from that week, which cheered her on. One sentence on that goes in.

          <cast.sub.first> has confirmed the dates of birth and marriage from the certificates. The family's notice has
          one wrong.

          I'll ring the son first so that he doesn't come on it cold.
      - channel: <team>
        later: y
        lines:
          - who: <cast.sub>
            says: >-
              We have had fourteen letters on the <saga.who> obituary. Eight think it a disgrace that we mentioned Canal
              Street, and four that we buried it.
          - me: And the other two?
          - who: <cast.sub>
            says: One corrects the name of the laundry. He is right. One is about parking.
          - who: <cast.photo>
            says: Did the funeral. Whole estate out on the balconies
          - who: <cast.photo>
            says: Son nodded at me. Didn't come over
          - who: <cast.boss>
            says: Run three each way
      - mail: Canal Street, a thought
        who: <cast.local>
        thread:
          - they: >-
              Sorry if this is a bad time. One of the women you spoke to for the obituary came to the front desk with a
              biscuit tin. It's photographs of the street, about eighty, with names on the back. She says nobody has
              ever asked before and there are maybe twenty of them left who remember. I wondered if I could record them,
              slowly, between other things. It isn't news and I know we haven't got the space.
          - me: >-
              Do it. Scan the photographs and take the tin back yourself the same day. Start with the oldest person.
              I'll worry about space when you've got six.
  - episodes:
      - mail: "Embargoed: housing strategy"
        who: <cast.press>
        thread:
          - they: >-
              Please find attached the draft ten-year housing strategy, strictly embargoed until the committee papers
              are published. The headline commitment is to 12,000 new homes, which is believed to be the most ambitious
              in the city's history. The cabinet member is available for ten minutes by telephone. It would be
              appreciated if questions could be supplied in advance. Images of the cabinet member in a hard hat are at
              the link.
          - me: >-
              Embargo noted. I don't send questions, but the subject will be how many of the 12,000 were also in the
              last strategy. I've counted 7,300 on the same sites. If I have that wrong, I'd be glad to be told before I
              ring.
          - they: It is not wrong. They would be described as "carried forward".
      - dm: <cast.sub>
        soon: y
        lines:
          - they: >-
              Your introduction says that the council has "re-announced" 7,300 homes. I do not believe that is a word.
          - me: It's what they've done.
          - they: Might we say "announced again"? It is one character longer.
          - me: Fine.
          - they: You also have "affordable" eight times without saying what it means.
          - me: I'll add a line after the first one. It's up to 80 per cent of market rent.
  - episodes:
      - dm: <cast.photo>
        lines:
          - they: Your job. Man with the ceiling
          - me: Did he show you?
          - they: Yes. It's bad. But he wants to point at it
          - me: Can you get one where he isn't pointing?
          - they: Got him making tea under it with an umbrella hooked on the cupboard. He does that anyway, I didn't ask
          - me: That's the one. Get his age? I forgot.
          - they: 67. And it's Stephen with a ph, you've got it wrong on the job sheet
  - episodes:
      - mail: "Inspection for <project>: flat 14"
        who: <cast.survey>
        thread:
          - they: >-
              I inspected the flat with the tenant present. Mould covers about 4.5 square metres of the bedroom's
              outside wall. The landlord's letter attributes it to drying clothes indoors. Moisture readings rise
              towards a cracked downpipe on the other side of that wall and are normal elsewhere, including the room
              where the clothes are dried. The extractor fan is not connected to any duct.

              You may quote the above. Please do not quote me as saying that it caused the child's asthma, which you
              asked on the telephone. I am not a doctor.
          - me: >-
              Understood, and I won't. May I send your readings to the landlord when I ask for comment? It may get the
              pipe mended, apart from anything else.
          - they: You may. Send the whole report and not an extract.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.web>
            says: >-
              Headline test on the <project> piece! A is "Council misses repairs target for third year". B is "'I've
              waited 400 days for a door'"
          - who: <cast.web>
            says: B is winning by miles
          - who: <cast.sub>
            says: She waited 391 days.
          - me: She did say 400.
          - who: <cast.sub>
            says: Then she rounded up, and we know that she did.
          - who: <cast.web>
            says: "\"A year without a front door\"?"
          - me: It has a door, it doesn't lock.
          - who: <cast.web>
            says: "\"A year with a door that won't lock\". Going once"
          - who: <cast.sub>
            says: That is accurate. Please change the standfirst to match.
  - episodes:
      - mail: Budget meeting transcript
        who: <cast.scribe>
        thread:
          - they: >-
              Here's the budget meeting, all five hours and ten minutes. I've marked 23 places as inaudible, nearly all
              the gentleman who turns away from the microphone to glare at people. At 3:42:15 somebody near your
              recorder says "well that's the libraries gone" and I couldn't tell who, so I've put Unknown Male. I wasn't
              sure whether the mayor said "fifteen" or "fifty" million at 1:08 and have flagged it, as I imagine it
              matters. I did feel sorry for the lady from the swimming club.
          - me: >-
              Thanks, that was quick. It's fifteen, I've checked the papers. The other voice was someone in the gallery,
              so leave it as it is.
      - todo: Pull the library figures from the transcript
        soon: y
        text: >-
          The finance director gives three different savings, at 0:52, 2:17 and 4:30. Ask which one is in the budget.
  - episodes:
      - dm: <cast.cub>
        lines:
          - they: They've just voted to exclude press and public. Do I have to go?
          - me: Did they give a reason?
          - they: "\"Commercial sensitivity.\" It's the stadium lease"
          - me: >-
              Stand up, say who you are, and ask the chair to minute which exemption and why it outweighs the public
              interest.
          - they: Now?? Everyone's looking
          - they: Did it. Voice went weird. They had a huddle
          - they: Still chucked out but they're doing the first half in public
          - me: Well done. Wait outside, and ask the clerk afterwards what was decided.
  - episodes:
      - mail: Request to remove an old article
        who: <cast.lawyer>
        thread:
          - they: >-
              A man has asked us to take down your report of his eviction hearing six years ago. It is the first result
              for his name and he says that he has been refused three tenancies.

              1. The report was accurate and we have no obligation.

              2. He was a private person, the arrears were modest, and he was one of five examples.

              3. Our policy is not to unpublish, but it allows us to remove a name or hide a page from search engines.

              4. The editor would like your view.
          - me: >-
              I remember him. He'd been ill. The piece was about the court's backlog and works perfectly well without
              his name. Take it out and add a note that we have. Could we look at the other four without waiting for
              them to ask?
          - they: That would be a change of policy. I shall raise it, but do not expect a quick answer.
      - mail: Note on the amended court report
        who: <cast.sub>
        thread:
          - they: >-
              The name has been removed from the text, the caption and the address of the page, where it was also
              lurking. I have added at the foot: "This article was amended to remove the name of a private individual.
              Its substance is unchanged." I should like it understood that I am uneasy. The bound volumes in the
              basement still say what they said, and I was brought up to think that the record is the record. But I
              gather that landlords do not consult the basement.
          - me: >-
              Thank you. I'm uneasy too. I rang to tell him and he asked how long it takes to drop out of the search
              results. I said that I didn't know. Could <cast.web.first> find out?
  - episodes:
      - dm: <cast.biz>
        lines:
          - they: Are you doing something on the Harbour Gate developer
          - me: Maybe. Why?
          - they: Because their finance director just cancelled lunch with me and said "ask your colleague"
          - me: I sent them questions about the affordable units.
          - they: I've been working on him for 5 months. You could have said
          - me: It was on the list.
          - they: Nobody reads the list
      - meeting: "Harbour Gate: who does what"
        who: [<cast.biz>, <cast.boss>]
        place: Newsdesk
        notes: >-
          <cast.biz.first> has their lender getting nervous. I have them asking to drop 40 affordable flats. Probably
          the same story.

          Joint byline, alphabetical. She does the money and I do the council.

          Neither of us contacts the company again without telling the other.

          She doesn't want her source's figures used in my questions, because only three people have seen them. Agreed.

          <cast.boss.first> wants it in 900 words. We both said that's impossible.
  - episodes:
      - mail: Two minutes on the tax rise
        who: <cast.radio>
        thread:
          - they: >-
              Guest's dropped out. Can you explain the property tax rise in two mins for someone doing the school run?
              No percentages, no "levy", no "revenue account". Just what it costs, what they get and whose fault it is.
              Usual fee, i.e. a mug. Quiet room please, last time we could hear a cat.
          - me: >-
              Yes. It's about the price of a coffee a week for an average home, and they get slightly less than before,
              because care for old people and children takes two thirds of it. I'll do it from the office. What time do
              you need me, and which number will you ring?
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.local>
            says: >-
              Sorry, has anyone dealt with a Mr Abara? He's at the front desk with three carrier bags of documents about
              a wall
          - who: <cast.courts>
            says: Since before you were born. It was a different wall then.
          - who: <cast.boss>
            says: "No"
          - me: Give him twenty minutes and ask for the one page he'd keep if there were a fire.
          - who: <cast.local>
            says: He's chosen a page
          - who: <cast.local>
            says: It's actually quite interesting? The council seems to have sold the same strip of land twice
          - who: <cast.courts>
            says: I did not know that. I should get both titles before you say anything to him.
      - mail: Strip of land behind Mercer Row
        who: <cast.records>
        thread:
          - they: >-
              Your reader is correct. A strip about a metre wide appears in two registered titles, having been conveyed
              by the council once to his predecessor and again, sixteen years later, to the supermarket. It is a
              draughtsman's error and there is a routine procedure for correcting it, which nobody appears ever to have
              told him about. I doubt that it is of interest to anyone but him. I enclose the form.
          - me: >-
              Probably not a story, no. <cast.local.first> is going to take it round and help him fill it in. Thank you.
  - episodes:
      - mail: Interim report on <project>
        who: <cast.fund>
        thread:
          - they: >-
              A gentle reminder that your interim report is due by <soon>. The template has changed and now asks for
              your theory of change, in not more than 200 words, and for the number of "underserved voices centred". I
              appreciate that this is not how you would put it. I also note that only a third of the grant has been
              drawn. Unspent funds cannot be carried over, and the trustees tend to read an underspend as a want of
              ambition.
          - me: >-
              I'll get it to you. The underspend is because the records came free on appeal, which I'd hoped would count
              in our favour. May I move the balance to interpreting and a surveyor? We have interviewed 34 people so
              far, nine of them in another language.
          - they: That would be acceptable. Please call it "community access".
      - todo: Write the interim report for <project>
        soon: y
        text: >-
          Use last time's for the structure. Get the readership figures from <cast.web.first> and the receipts for the
          title searches.
  - episodes:
      - dm: <cast.data>
        lines:
          - they: evictions up 300% in one district. before you get excited
          - me: I'm already excited.
          - they: its from 2 to 8
          - me: Oh.
          - they: >-
              real story is the one next door. flat at about 240 a year for a decade and nobodys ever written it because
              it never goes up
          - me: Who's the landlord?
          - they: 60% is the council
          - me: Send me that.
      - mail: Evictions by the council in one district
        who: <cast.press>
        thread:
          - me: >-
              Court records show about 240 eviction orders a year in the Eastfield district for the past ten years, of
              which roughly 60 per cent were sought by the council. That is three times its rate on its other estates.
              Our working is attached, so that your officers can check it. Does the council accept the figures? Is
              arrears policy applied differently at that office, and has anyone looked into why? I would need a response
              by <soon>.
          - they: >-
              The figures are not disputed. It is pointed out that an order does not always lead to a household leaving.
              As to why, I have asked three people and have been given three answers, and I would rather come back to
              you late than send you any of them.
  - episodes:
      - mail: Complaint about your colleague
        who: <cast.press>
        thread:
          - they: >-
              I am asked to raise a concern. Your trainee is reported to have approached the director of housing in a
              supermarket, at the weekend, while he was with his family, and to have asked about the repairs contract.
              It is felt that this was not appropriate. All enquiries should be directed through this office. I would
              prefer to deal with it informally and have not copied your editor.
          - me: >-
              I've asked her. She said who she was, asked one question, and left when he declined. I agree that it
              shouldn't have been in front of his children and have told her so. I'd add that we have asked your office
              for an interview with him five times since the contract was let. Could we have one?
          - they: I will ask again.
  - episodes:
      - note: Planning committee
        text: |-
          Item 4, 212 flats on the dairy site: approved 6 to 5, chair's casting vote. Confirmed with the clerk.
          Affordable share down from 30 to 12 per cent. Viability report not published. Ask for it.
          Item 5, a dormer window: 55 minutes. Item 4 got 35.
          Woman in the green coat, 3rd row, has lived opposite for 50 years and is in favour. Got her number.
          One member left for item 4 and came back after. Why?
      - dm: <cast.courts>
        lines:
          - me: Do you know why Cllr Ferris would step out for the dairy site?
          - they: >-
              His wife's brother has the demolition firm. He always steps out, he is scrupulous about it. It is on the
              register, under her maiden name.
          - me: So no story.
          - they: None at all. The clerk will have minuted it, if you want to be sure.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.boss>
            says: <project> needs to lose 400 words. Ad's come in
          - me: Which 400?
          - who: <cast.sub>
            says: I would suggest the history of the funding formula.
          - me: That's the part that explains why it happens.
          - who: <cast.sub>
            says: It is, and I have read it three times and could not tell you.
          - me: Give me 15 minutes and I'll do it in two sentences.
          - who: <cast.web>
            says: Long version can stay online! Just tell me which file is which
  - episodes:
      - mail: The leaflet for <project>
        who: <cast.interp>
        thread:
          - they: >-
              I have translated your appeal for people to come forward, but I want to check before it is printed. You
              wrote "we are investigating". The ordinary word for that is the one used for the police, and for some of
              the older people it will be the end of the conversation. I suggest something like "we are asking and
              listening". Also "confidential" needs a whole sentence, saying who will not be told. And I would put a
              messaging number. Nobody is going to send an email.
          - me: >-
              Yes to all three. For the sentence: we won't give your name to your landlord, the council or any official,
              and won't print it unless you agree. I think the English one would be better that way too, so I'm changing
              it.
      - channel: <room>
        later: y
        lines:
          - who: <cast.local>
            says: 600 leaflets out for <project>. Grocers, two churches, the mosque and the barber
          - who: <cast.local>
            says: Nine replies so far, all voice messages
          - who: <cast.web>
            says: Nine is good! The online form got two
          - me: >-
              <cast.interp.first> can do them in one batch. Nobody run them through a translation app please, we
              promised who would hear them.
          - who: <cast.cub>
            says: Was about to. Not now obviously
  - episodes:
      - dm: <cast.boss>
        lines:
          - they: Hamper's arrived for you. From the people building the marina
          - me: What's in it?
          - they: Does it matter
          - me: No. Can it go back?
          - they: Cheese won't survive. Food bank, and write and tell them
          - me: Will do. I'll put it in the register.
  - episodes:
      - mail: Why did you quote him?
        who: <cast.tenants>
        thread:
          - they: >-
              I have to say a lot of us were disappointed with the rent piece. You gave four paragraphs to the
              landlords' association, and let him say that most of his members own one flat and are struggling. We found
              you six families. They took time off work. And then it reads as if there are two sides and who can say. I
              thought you understood what's going on out there. Some of the committee are asking whether it's worth
              helping next time.
          - me: >-
              I'm grateful to the families, and they have the first twelve paragraphs. I checked what he said and it's
              true of his members, though not of who owns most of the flats, and the piece says both. I'm always going
              to ring the other side. If I've got a fact wrong, tell me and I'll correct it. I'm happy to come and hear
              it from the committee.
      - note: Tenants association committee
        text: >-
          About 20 there. Took it for an hour.

          Fair: the picture was of the landlord, smiling, and none of the families. I never saw the page. Ask to in
          future.

          Fair: we said rents "rose". Somebody raised them.

          Not fair: that we're in the agents' pocket because of the property ads. Said so.

          One of the six families has since had notice. May be unconnected. Get the date.

          They'll keep talking to me. <cast.tenants.first> walked me to the bus and didn't say much.
  - episodes:
      - dm: <cast.web>
        lines:
          - they: Comments on your hostel story have gone bad. I've closed them
          - they: >-
              Also someone's posted your photo and says he knows which bus you get. I've screenshotted and reported it
          - me: Which account?
          - they: I'd rather you didn't go and look
          - me: Is he right about the bus?
          - they: I don't know which bus you get
          - they: I've told <cast.boss.first>. Sorry, I know you'd have said not to
      - meeting: Threat after the hostel story
        who: [<cast.boss>, <cast.lawyer>, <cast.web>]
        place: Editor's office
        notes: |-
          Reported to the police, and we have a reference. The same account has gone after two councillors.
          <cast.web.first> will read my mentions for a fortnight so that I don't have to.
          <cast.lawyer.first> is getting my home address taken off the public registers.
          Front desk has his picture. Someone goes with me to the next public meeting.
          <cast.boss.first> offered to take my name off the follow-up. I said no. Didn't sleep much, though.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.courts>
            says: >-
              Latest possession list: 46 cases before one judge in three hours. I make that under four minutes each. I
              mention it in case it is of use to the housing department.
          - me: How many tenants turned up?
          - who: <cast.courts>
            says: Thirteen. Those who did mostly got more time. Those who did not, did not.
          - me: Is it always like that?
          - who: <cast.courts>
            says: For years. I suppose I had stopped seeing it.
          - me: Can I sit in with you next time? I'll bring a stopwatch.
      - todo: Arrange to sit in on the possession list
        soon: y
        text: >-
          Ask the usher about taking notes. Get <cast.data.first> to draw up a tally sheet. Find out who runs the duty
          advice desk.
  - episodes:
      - mail: "Style: people without homes"
        who: <cast.sub>
        thread:
          - they: >-
              I am revising the entry in the style book and would value your opinion. At present it permits "the
              homeless", which I dislike, as I do "the elderly". A charity has written to urge "people experiencing
              homelessness", which will not go into any headline that we have. I also find that we use "rough sleepers"
              and "homeless" as though they were the same, and I gather from your own reports that they differ by a
              factor of about forty. What do the people concerned say?
          - me: >-
              Mostly they say "I'm homeless", or they don't think of themselves as that at all because they're on a
              sofa. I'd go with "homeless people", and be specific whenever we can: sleeping outside, in a hostel, in a
              motel. The factor of forty is the thing worth putting in the book.
  - episodes:
      - dm: <cast.local>
        lines:
          - they: >-
              Sorry, daft question. A woman's told me loads and then at the door said "that's all off the record
              obviously"
          - me: Had you said you were a reporter?
          - they: Yes, notebook out and everything
          - me: Is she an official?
          - they: School cook
          - me: >-
              Then ring her, read her the two bits you want, and ask what she's worried about. It's usually one detail.
          - they: It was the name of the school. She's fine with the rest
  - episodes:
      - mail: Nothing, I am afraid
        who: <cast.records>
        thread:
          - they: >-
              I have been through the purchase of the mayor's house, as you asked. It was bought on the open market
              after seven weeks on sale, at a price within three per cent of the two neighbouring houses, with an
              ordinary mortgage. The seller shares a surname with the paving contractor but is, so far as I can trace
              through four generations, no relation. The extension had permission. I am sorry to have nothing better for
              your money.
          - me: >-
              That's a perfectly good answer, and I'm glad to have it before I asked anyone a silly question. I'll tell
              the person who tipped me off, who won't believe it.
      - dm: <cast.boss>
        lines:
          - they: Mayor's house?
          - me: Clean.
          - they: Completely?
          - me: Even the extension.
          - they: Two days that took. What else have you got
          - me: Nothing ready. I'll go through the planning list.
          - they: Need something by four
  - episodes:
      - page: Before a <project> piece goes to the lawyer
        text: >-
          Number every factual statement in the draft and put its source beside it: document and page, or notebook and
          date.

          Everyone criticised has had the specific points in writing, with a fair deadline. Attach the letters and any
          replies in full.

          List what we believe but cannot prove, so that it doesn't creep into the headline, captions or social posts.

          Check that house numbers, number plates and children can't be made out in the pictures.

          Say which sources are confidential. Do not write down who they are.
  - episodes:
      - dm: <cast.photo>
        lines:
          - they: Need a picture for "council finances"
          - me: Outside of the town hall?
          - they: Used it 9 times this year. Done it in rain, through railings, reflected in a puddle
          - me: They're turning off every other streetlight on the ring road to save money.
          - they: When
          - me: Already started.
          - they: OK. Which stretch? I'll go after dark
          - me: North side, between the two roundabouts. It's in appendix F, I'll send you the page.
  - episodes:
      - mail: A recording I think you didn't mean to send
        who: <cast.scribe>
        thread:
          - they: >-
              I started on the file marked "interview 3" and the interview finishes at 41 minutes, but the recorder was
              left running. There's another twenty minutes in which the gentleman, who I think believed it was off, says
              a number of things about his manager and his own health. I stopped typing as soon as I realised and
              haven't listened to the end. I've sent you up to 41 minutes only. Would you like me to delete my copy?
          - me: >-
              Yes please, and thank you. He did think it was off, and so did I. I'll cut it from mine too and let him
              know that it happened.
  - episodes:
      - meeting: Ideas for <project>
        who: [<cast.data>, <cast.local>, <cast.cub>, <cast.web>]
        place: Small meeting room
        notes: >-
          <cast.local.first>: follow one stairwell for a year. Everyone likes it. Nobody knows where the time comes
          from.

          <cast.cub.first>: apply for 50 flats as two made-up people and compare replies. That's deception, so it needs
          the editor and <cast.lawyer.first> first, and a reason we can't get it another way.

          <cast.data.first>: has six years of inspection records and hasn't opened them. Will do so.

          <cast.web.first>: the most searched question on our site is how to get on the housing list, and we've never
          answered it. Doing that first.
  - episodes:
      - dm: <cast.cub>
        lines:
          - they: Council's just put out a 300 page report with no warning
          - me: Which one?
          - they: "\"Independent review of governance, final\". Release says it finds \"much to commend\""
          - me: Skip the summary. Go to the recommendations, then search for "however" and "not provided".
          - they: 41 howevers
          - they: Oh wow. Page 212. They lost the deeds to the market
          - me: Three paragraphs now, and we'll read the rest properly after.
  - episodes:
      - mail: Awards entries
        who: <cast.biz>
        thread:
          - they: >-
              Regional press awards close <soon.on> and the company will only pay for four entries. I'm putting in for
              business. Sport have bagged one. That leaves two, and <cast.boss.first> says you and <cast.photo.first>
              unless you don't want it. You need three pieces and 300 words on why you're marvellous. If you're going to
              be high-minded about it like last year, tell me now so someone else can have the slot. Dinner's not paid
              for.
          - me: >-
              Give mine to <cast.local.first>, for the young journalist category. His piece on the lift at the sheltered
              flats was the best thing we ran, and he'll never put himself forward. I'll write his 300 words.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.data>
            says: map for <project> is up on the test site. please try to break it
          - who: <cast.cub>
            says: My street's in the river
          - who: <cast.data>
            says: which street
          - who: <cast.cub>
            says: Wharf Lane
          - who: <cast.data>
            says: ok thats everything with wharf in it. anything else
          - who: <cast.sub>
            says: The key runs from pale red to dark red, and does not say which is bad.
          - me: >-
              At full zoom you can pick out single houses. Can we stop it at street level? Some of those are one family.
          - who: <cast.data>
            says: yep good point. an hour
      - page: "<project>: how we made the map"
        text: >-
          The figures are repair complaints recorded by the council over three years, obtained by a records request.

          We removed 1,120 duplicates, where the same fault was reported at the same address within a month.

          Areas with fewer than ten rented homes are left grey, so that no household can be identified.

          A dark area may have worse housing, or tenants who are more willing to complain. The data cannot tell us
          which.

          About 6 per cent of addresses could not be placed. Tell us if you think we have something wrong.
  - episodes:
      - mail: Your question about the cracks
        who: <cast.survey>
        thread:
          - they: >-
              You sent me six photographs from a reader and asked whether the building is about to fall down. I cannot
              say from photographs, and would not trust anybody who did. Five show what looks like ordinary shrinkage of
              plaster. The sixth shows a stepped crack in outside brickwork, wider at the top, with a coin for scale. If
              it is new or growing, she should report it to the council's dangerous structures officer today, and I
              would ask you to pass that on before doing anything about an article.
          - me: >-
              Passed on, and she's rung them. They came within three hours and have fitted gauges. They don't think
              anybody needs to move out. I'll leave it until there are readings.
  - episodes:
      - dm: <cast.boss>
        lines:
          - they: Big advertiser's been on to the publisher. The estate agents. About your piece on bidding wars
          - me: Is anything wrong in it?
          - they: "No"
          - me: What do they want?
          - they: A nice feature about their 50th anniversary
          - me: And?
          - they: And commercial can write it and label it. I'm only telling you so you don't hear it in the lift
          - me: Should I go easy on the follow-up?
          - they: No. Same as you would have. Let me see it before it goes to the subs
  - episodes:
      - mail: Calling on the family
        who: <cast.local>
        thread:
          - they: >-
              I've been asked to go to the family of the man who died in the bedsit fire, and I've never done one. I've
              been sitting in the car round the corner for a quarter of an hour. I'm sorry to bother you. What do I
              actually say? It feels like the worst thing you could do to a person, turning up like this, and I keep
              hoping they'll be out.
          - me: >-
              Notebook in your pocket. Say who you are, that you're sorry, that we'll be writing about him and would
              like to get it right. If they say no, leave a card and don't go back. Many people want to talk. Ask what
              he was like and how to spell his name. Ring me afterwards whichever way it goes.
          - they: His sister kept me two hours. He bred canaries. She's given me a photo from a wedding.
      - dm: <cast.local>
        lines:
          - they: Sister's rung. She's bought six copies
          - me: Was she all right with it?
          - they: She said we got the canaries right
          - they: She also said he'd reported the wiring twice. She's got his phone
          - me: Don't rush her. When she's ready, ask if we can photograph the messages.
          - they: After the funeral I thought
          - me: Yes.
  - episodes:
      - note: Coffee with the former housing officer
        text: >-
          Background only. No name in here.

          Says the list is "cleaned" yearly: a letter goes out, and anyone who doesn't reply in 14 days is removed. Sent
          to the last address, which for homeless people is the one they lost.

          Thinks about 2,000 a year come off that way. That's the fall the council boasts about.

          Left on bad terms, so allow for that.

          Ask for: the template letter, removals by reason, number later reinstated.
      - todo: Request the housing list removals
        soon: y
        text: Three years, by month and reason code. Word it broadly so that it doesn't point to anyone.
home_sagas:
  - firm: <my.vet>
    fee: <165|190|215>
    learn:
      key: cat's health
      value: <my.cat.name> has an overactive thyroid and takes a tablet every day
    episodes:
      - chat: <cast.upstairs>
        lines:
          - they: >-
              Dear <me.first>, I hope you will not think me interfering. When I fed <my.cat.name> the other evening I
              picked the creature up and there is nothing there. It is all fur. Yet the dish was cleared in a moment.
          - me: I thought it was just age. And there's been a lot of shouting at 4am.
          - they: Yes, I hear it. It is roughly an F sharp.
          - me: I'm so sorry. I'll ring the vet.
      - event: <my.cat.name> to the vet
        place: <my.vet>
        costs: <saga.fee>
        category: pets
      - mail: Blood results for <my.cat.name>
        who: <outsider>
        thread:
          - they: >-
              The results are back and, as we suspected, the thyroid level is about three times what it should be. That
              accounts for the weight loss, the appetite and the noise at night. The good news is that the kidneys look
              reasonable and this is very treatable. We'll start with one tablet a day, at about the same time, and
              retest in a month. The first pot was included in what you paid. Please don't crush them, and wash your
              hands afterwards. Most cats will take one in a little food.
          - me: >-
              Thank you, that's a relief. I feel terrible for not noticing. My hours are irregular, so how much does
              "about the same time" matter?
          - they: A couple of hours either way is fine. Mornings suit most people.
      - group: <friends>
        lines:
          - me: How do you get a tablet into a cat. Serious answers only
          - who: <cast.flack>
            says: Cream cheese!
          - me: Ate the cheese, left the tablet, clean
          - who: <cast.quiz>
            says: Towel. Wrap like a parcel. 80% success in my experience
          - me: I have been to the chemist for plasters
          - who: <cast.flack>
            says: Have you been checking behind the sofa? Mine used to hold it in his cheek
          - me: Just looked. There are some back there, so that's several missed. I'll ask the vet if it matters
      - chat: <cast.upstairs>
        lines:
          - they: >-
              Dear <me.first>, I had no difficulty. I put it in a morsel of sardine, followed at once by a second morsel
              with nothing in it, so that one is hurrying to get to the next. It is how I taught scales.
          - me: That worked. That actually worked. Thank you
          - they: You might leave the pot with me on your late days. I am always in.
      - note: <my.cat.name>, tablets
        later: y
        text: |-
          One each morning. Sardine, then more sardine.
          Tick the calendar on the fridge so that <cast.upstairs.first> and I don't both do it.
          Weights: 3.1 at the vet, 3.2, 3.3 on the kitchen scales in the mixing bowl.
          Ring if there is vomiting or scratching at the face.
          Slept until 6 twice this week.
  - firm: <Pinder|Galloway|Stroud> Property Management
    learn:
      key: own landlord
      value: got the bathroom ceiling mended by writing formally to <saga.firm>, after months of putting it off
    episodes:
      - chat: <cast.bro>
        lines:
          - they: is that a bucket in the back of your photo
          - me: It's only when upstairs has a bath
          - they: how long
          - me: A while. Five months
          - they: dont you literally write about this
          - me: I don't want to be the tenant who complains. The rent's below market and they haven't noticed
          - they: wow
      - mail: Leak in bathroom ceiling
        who: <outsider>
        thread:
          - me: >-
              Sorry to bother you. There's a small drip through my bathroom ceiling, which I think I mentioned a while
              ago. It's not urgent, but the patch is now about the size of a tea tray and has started to sag a bit.
              Whenever someone is passing would be great. Thanks so much, and sorry again.
          - they: >-
              Thank you for contacting <saga.firm>. Your request has been logged as Priority 4 (cosmetic). We aim to
              respond to Priority 4 requests in due course. Did you know that most damp is caused by everyday living?
              Our leaflet, Condensation and You, is attached.
      - chat: <cast.flack>
        soon: y
        lines:
          - me: Read what I sent the agents and tell me the truth
          - they: You said sorry twice and "would be great"
          - they: You made a deputy mayor cry
          - me: That was work
          - they: So put your work signature on it, they'll be round in an hour
          - me: Can't. That's using the paper for myself, it's a sacking offence
          - they: Then write what you'd tell a reader to write
      - mail: Formal notice of disrepair
        who: <outsider>
        thread:
          - me: >-
              I reported a leak by telephone five months ago and in writing recently. Part of the ceiling has now come
              down, next to the light fitting. Dated photographs are attached. This is a leak from the waste pipe above
              and is not condensation. Under clause 11 of my lease the landlord must keep the structure and pipes in
              repair. Please confirm within three working days when the work will be done, failing which I will ask the
              council to inspect.
          - they: >-
              Apologies, this appears to have been miscategorised. A plumber will attend to the flat above and a
              plasterer will follow. Please do not use the light. While reviewing your file we noticed that the rent has
              not been looked at for some time, and we may be in touch separately about that at renewal.
      - chat: <cast.upstairs>
        lines:
          - they: >-
              Dear <me.first>, a young man has had the side off my bath and tells me it has been running into your flat
              since goodness knows when. Why ever did you not say? I should have had showers.
          - me: That's exactly why I didn't say.
          - they: Foolish. I am sending down a cake.
      - note: For next time I interview a tenant
        later: y
        text: |-
          It took me five months, and I know the law and have no children and speak the language.
          The minute I complained they mentioned the rent. Nothing I could prove was a threat.
          I've been asking people "why didn't you report it sooner?" Stop asking it like that.
          Ceiling's done. They didn't paint it.
  - firm: <Foxed Page|Wrenfield|Halfmoon> Books
    learn:
      key: book
      value: has sent a proposal for a book about one street to <saga.firm>, and is rewriting the sample chapter
    episodes:
      - mail: Have you thought about a book?
        who: <outsider>
        thread:
          - they: >-
              I'm an editor at a small non-fiction press, and I've been reading your housing pieces for a couple of
              years. I wonder whether you have ever thought of writing at length. I don't mean a policy book, of which
              there are plenty. I should say at once that our advances are tiny and that I can promise nothing. But if
              you had an outline and a chapter, I would read them with real interest.
          - me: >-
              I have thought about it, for about six years, and have a folder. The idea is one street, every house,
              everyone who has lived there in a century and what they paid. Let me see whether the folder has a chapter
              in it.
      - chat: <cast.mum>
        lines:
          - me: A publisher has asked to see a chapter. It's nothing definite so please don't tell anyone
          - they: Oh darling!!! A BOOK
          - they: I've only told Jean
          - me: Mum
          - they: And the man who does the gutters but he won't say anything. Will it have your picture on?
          - me: There isn't a book. There are 900 words and I hate them
      - event: Write the sample chapter
        place: Central library, reading room
      - chat: <cast.quiz>
        later: y
        lines:
          - they: Read it. Do you want encouragement or marks
          - me: Marks
          - they: 6/10. Every paragraph is one sentence long and you tell me the ending in the first line
          - me: That's how news works
          - they: I know. I felt I could stop at any point
          - they: The lodger with the trombone was good. More of him
          - me: OK. I'll see if there's anything more on him in the archive. Thanks for reading it
      - mail: Sample chapter
        later: y
        who: <outsider>
        thread:
          - they: >-
              Thank you for this. I like the idea very much and the research is extraordinary. I took it to our meeting,
              and I'm afraid the answer for now is not yet. It reads as a series of excellent reports, and everyone felt
              the lack of somebody to follow. You are nowhere in it. Why this street? I suspect that there's a reason
              and that you have been trained to leave it out. If you felt like having another go I would gladly look
              again, with no deadline.
          - me: >-
              That's fair, and a friend said much the same. There is a reason: my grandmother was evicted from number
              30. I'll need to think about whether I can write that, and ask my mother.
      - chat: <cast.mum>
        lines:
          - me: Would you mind if I wrote about Gran and number 30?
          - they: I wondered when you'd ask
          - they: I was six. I remember the mattress on the pavement and being told to sit on it so nobody took it
          - me: You've never told me that
          - they: Well you never had your notebook out. Come for lunch. Bring it if you like x
  - firm: The <Drayman|Blue Posts|Pilot Boat>
    fee: <18|22|26>
    learn:
      key: quiz team
      value: plays in a pub quiz league at <saga.firm>, and covers rivers and politics
    episodes:
      - group: <friends>
        lines:
          - who: <cast.quiz>
            says: >-
              League position: 3rd. Two points off 2nd with the deciding night to come. I have analysed our last 400
              wrong answers
          - who: <cast.flack>
            says: Of course you have
          - who: <cast.quiz>
            says: >-
              31% geography, 24% music after we turned thirty. 12% are cases where someone had it right and was talked
              out of it
          - me: By whom
          - who: <cast.quiz>
            says: I'd rather do that privately
      - chat: <cast.quiz>
        soon: y
        lines:
          - they: It's you. 38 of 48
          - me: I only ask how people know
          - they: You say "what's your source for that" and she loses her nerve
          - me: That's a reasonable question
          - they: She was right about the capital, the horse and the cheese
          - they: You're on rivers. Learn the top 30 and otherwise say nothing
      - note: Rivers
        text: |-
          Longest on each continent: done.
          Which capitals are on which: 14 of 25.
          Keep mixing up the two that begin with D and go into the same sea.
          On the night: first answer stands. Do not ask anyone how they know.
      - event: Quiz league decider
        meal: dinner
        place: <saga.firm>
        costs: <saga.fee>
        category: dining
      - group: <friends>
        lines:
          - who: <cast.quiz>
            says: "Final: 2nd, by one point. Best ever finish"
          - who: <cast.flack>
            says: I'd like it recorded that I was right about the drummer and nobody cross-examined me
          - me: It nearly killed me
          - me: Not one question on rivers
          - who: <cast.quiz>
            says: There was one. You were at the bar
          - who: <cast.upstairs>
            says: Congratulations to you all. I could have told you the opera.
      - chat: <cast.quiz>
        lines:
          - they: Would your neighbour actually come? We lose 2.1 points a night on classical
          - me: She's 81 and there are stairs
          - they: I've checked, there's a side door
          - me: I'll ask her. What time would she need to be there, and could you drive?
  - firm: <Meridian|Northgate|Clearview> Water
    learn:
      key: job offer
      value: was sounded out for a press office job at <saga.firm>, and decided to stay a reporter
    episodes:
      - chat: <cast.flack>
        lines:
          - they: Don't bite my head off. <saga.firm> want a head of media. I know the recruiter and I've mentioned you
          - me: I'm not looking
          - they: It's nearly double. Home by half five. They have a dentist
          - me: A dentist
          - they: You told me you'd been chewing on one side since last year
          - me: Send it. I'm not saying anything
      - mail: Informal conversation
        who: <outsider>
        thread:
          - they: >-
              Your name has been passed to me in connection with a senior communications role. We are looking for
              somebody who understands how journalists think, as we enter a period of heightened stakeholder interest in
              our river outfalls. The package includes a bonus, private health cover and a generous pension. Would you
              be open to an exploratory chat, in complete confidence? There would be no commitment on either side.
          - me: >-
              I'd be willing to hear more. I should say that I don't cover your company, and that if this went any
              further I would have to tell my editor. Could you say what "heightened interest" refers to?
          - they: There is a report due which we would want to get ahead of. Best discussed by phone.
      - note: Stay or go
        text: >-
          Go: could save for a deposit in 4 years instead of never. Teeth. Evenings. The paper may not exist in ten
          years.

          Go: <cast.flack.first> is happy and isn't a worse person.

          Stay: I like finding out. I'd know things and my job would be when to say them.

          Stay: spent the whole call wondering what's in the report.

          Not a reason: what people at work would think.

          If not now, probably not ever.
      - chat: <cast.bro>
        lines:
          - me: If someone offered you double to do a job you'd be a bit ashamed of
          - they: "yes"
          - me: I haven't finished
          - they: i get spat at on the number 12. yes
          - they: is it illegal
          - me: "No"
          - they: then i dont understand the question. but youre not going to take it so why are you asking
      - mail: Withdrawing
        who: <outsider>
        thread:
          - me: >-
              Thank you for your time on the phone. I've thought about it properly and I'm going to stay where I am.
              It's a good job and I'm sure you will fill it easily. So that you know where you stand: what you told me
              was in confidence, and I won't use it or pass it to colleagues. I have told my editor that we spoke, and I
              won't be writing about the company.
          - they: >-
              Sorry to hear that, and thank you for being so straight. Do keep in touch. People often feel differently
              in a year or two.
      - chat: <cast.flack>
        lines:
          - me: I said no. Are you cross
          - they: No. A bit. I wanted someone to have lunch with
          - they: I miss it you know. Election nights mostly
          - me: Come and do the count with me next time. You can hold the crisps
          - they: Go to the dentist anyway
  - firm: <Allegro|Bechmann|Corvin> Piano Services
    fee: <80|95|110>
    learn:
      key: piano
      value: takes piano lessons from the neighbour upstairs, in return for help with her paperwork
    episodes:
      - chat: <cast.upstairs>
        lines:
          - they: >-
              Dear <me.first>, might I trouble you? I have had a letter about my pension which I have read four times.
              Either they owe me a great deal or I owe them.
          - me: Bring it down, or I'll come up. Official letters are the one thing I'm good at.
          - they: There are some others. They are in the piano stool.
          - me: How many others?
          - they: It no longer shuts.
      - note: The piano stool
        text: |-
          63 letters, oldest 3 years. Most are nothing.
          Pension: they owe her. Underpaid since her husband died. Form filled in, she has signed, posted.
          She's been paying to insure a car she sold. Cancelled, with her on the phone beside me.
          Her eyes are worse than she lets on. She can't read anything on grey paper. Asked them all for large print.
          Won't hear of money. Says she will "think of something".
      - chat: <cast.upstairs>
        lines:
          - they: >-
              Dear <me.first>, I have thought of something. You will come for half an hour each week and I shall teach
              you the piano.
          - me: That's very kind but I'm completely unmusical
          - they: Nobody is. You type with all your fingers, I have heard you.
          - they: I must warn you the instrument has not been tuned since I stopped having pupils.
          - me: Then let me get that done, at least.
      - mail: Tuning an old upright
        who: <outsider>
        thread:
          - me: >-
              I'd like to have a neighbour's piano tuned, as a present. It's a tall upright, about ninety years old, and
              hasn't been touched for six or seven. Second floor, no lift. She was a professional and will be standing
              behind you.
          - they: >-
              I know the instrument, and the lady. She failed me at grade five. It will have dropped a good way, so I'll
              bring it up gently and may need to come back. Call it <saga.fee> for both visits. Please tell her I have
              been practising.
      - paid: <saga.firm>
        costs: <saga.fee>
        category: gifts
        text: Piano tuning for <cast.upstairs.first>
      - event: Piano lesson
        place: Upstairs
      - chat: <cast.mum>
        later: y
        lines:
          - me: I can play eight bars of a minuet. Hands separately
          - they: We paid for a year of recorder and you hid it in the coal shed
          - me: She's more frightening than Mr Dunn
          - me: >-
              After the lesson she played something herself, with her eyes shut. I've lived under that for years and
              never knew she could still do it
          - they: Oh that's lovely. Take her some soup x
  - firm: Corner Stores
    episodes:
      - group: <family>
        lines:
          - who: <cast.mum>
            says: Who is Realist1958 and why does he say you can't write
          - me: Mum don't read the comments
          - who: <cast.mum>
            says: I have replied to him
          - who: <cast.bro>
            says: oh no
          - me: Please tell me you didn't say you were my mother
          - who: <cast.mum>
            says: No I didn't say that. I only said he was being rude and should read it properly
      - chat: <cast.mum>
        lines:
          - they: They have removed my comment!
          - me: I know. I asked them to
          - they: He's still up there
          - me: He's allowed to think I can't write
          - they: Well I've written to the editor. On paper
          - me: Please don't do that again, Mum. It's awkward for me
  - firm: <Jungle Jim|Tumbletown> Play Barn
    fee: <24|29|34>
    episodes:
      - chat: <cast.bro>
        lines:
          - they: >-
              any chance you could have the twins for a couple of hours on your day off. ive been given a split shift
          - me: Both?
          - they: they come as a set
          - me: What do they like now?
          - they: running. one of them bites but only the other one
          - me: OK. I'll take them somewhere padded
      - event: Twins to soft play
        place: <saga.firm>
        costs: <saga.fee>
        category: family
      - chat: <cast.bro>
        lines:
          - they: what did you say to them. theyre still going "and how do you spell that"
          - me: We played reporters
          - they: one of thems asked me for a comment on bedtime
          - me: They came back with all four shoes that day, I'd like that noted
          - they: cheers again. really. got me out of a hole
  - firm: <Ace|Keyhole|Latchford> Locksmiths
    fee: <85|105|120>
    episodes:
      - chat: <cast.upstairs>
        lines:
          - me: I'm so sorry, are you up? I've left my keys at the council offices and they're shut
          - they: Dear <me.first>, I am, but you took back the spare to have it copied and I have not seen it since.
          - me: It's in the flat. Oh God.
          - they: >-
              Come up and telephone somebody from the warm. I can hear the cat through the floor, and it is not taking
              it well.
      - paid: <saga.firm>
        soon: y
        costs: <saga.fee>
        category: home
        text: Locked out, door opened
      - note: Keys
        soon: y
        text: |-
          Took him twenty seconds with a piece of plastic. He says always to use the deadlock.
          Spare back to <cast.upstairs.first>. Another to <cast.bro.first>.
          Mine were under the press bench. Security has them.
      - chat: <cast.bro>
        lines:
          - me: I've posted you a spare key. Can you put it somewhere the twins won't find it
          - they: ok
          - they: which lock is it
          - me: Both. The long one's the deadlock, you have to pull the door towards you
          - they: ill never remember that
          - me: It's on the label
  - firm: <Riverside|Union Street> Library
    episodes:
      - mail: Overdue item
        who: <outsider>
        thread:
          - they: >-
              Our records show that you still have "Municipal Drainage and the Growth of the City, Volume 2", which has
              been renewed the maximum of twelve times. We no longer charge fines, so there is nothing to pay. However,
              another reader has now reserved it. This has not happened before in the history of the book, and we would
              be grateful if you could bring it back.
          - me: >-
              I'm so sorry, it'll be in the returns box this week. I don't suppose you're allowed to tell me who it is?
              I feel that we should meet.
          - they: >-
              I'm afraid we can't give out readers' details. The returns box is by the side entrance and is emptied
              every morning.
      - chat: <cast.quiz>
        lines:
          - me: Someone else has reserved my drainage book
          - they: Your what
          - me: I've had it for a year. I'm leaving them a note
          - they: What does it say
          - me: "\"Chapter 9 is wrong about the culvert\", and my email"
          - they: Let me know if they write
  - firm: Corner Stores
    episodes:
      - chat: <cast.flack>
        lines:
          - they: Well?? How was the architect
          - me: Nice. Tall. We talked for three hours
          - they: That's great!
          - me: I know about the divorce, the mortgage and a procurement issue at the practice
          - they: And what does the architect know about you
          - me: That I have a cat
          - they: You interviewed them. You did it again
      - chat: <cast.flack>
        soon: y
        lines:
          - me: Got a message. "Lovely to meet you, felt very listened to, didn't feel a spark"
          - they: Oh love. Are you ok
          - me: Yes. Bit flat. I'd have gone again
          - they: Come round, I've got half a lasagne and a terrible film
          - me: Give me an hour
  - firm: <Quickstitch|Heel Bar|Cobbler's Last> Repairs
    fee: <38|45|52>
    episodes:
      - mail: Your satchel
        who: <outsider>
        thread:
          - they: >-
              We've had a look at the bag. The strap can be restitched and we can put a new base in, which comes to
              <saga.fee>. The ink will not come out. I should tell you that you could get a new one for not much more.
              We found a memory card, two pens and a visitor's pass in the lining, and have put them in an envelope.
          - me: >-
              Please go ahead. It was my father's and I'd rather keep it going. Please hang on to the envelope and I'll
              collect it with the bag. When should it be ready?
      - paid: <saga.firm>
        costs: <saga.fee>
        category: shopping
        text: Satchel strap and base
      - chat: <cast.mum>
        later: y
        lines:
          - me: Got Dad's bag back from the menders. They've done a nice job
          - they: Oh good. Did they keep the initials?
          - me: Yes. New strap stitching is a bit pale but it'll darken
          - they: >-
              He had that for his interview at the water board. I've been thinking about him a lot this week, I don't
              know why
          - me: Do you want me to ring?
          - they: After my programme x
  - firm: Corner Stores
    episodes:
      - chat: <cast.mum>
        lines:
          - they: >-
              A nice man came to the door and says my roof tiles are dangerous. He can do it for cash as he's in the
              area
          - me: Don't give him anything. Did he leave a card?
          - they: A leaflet. It says established 1985 and Trusted
          - me: There's no address on it is there
          - they: There's a mobile
          - me: The company was set up seven weeks ago. Ring the man who does your gutters and ask him to look.
      - chat: <cast.mum>
        lines:
          - they: Gutter man says the roof is fine. One tile, and he's pushed it back
          - me: Good
          - they: I feel such a fool. I'd got my bag out
          - me: You asked first, which is more than most people do. Tell Jean, he'll have done the whole road
          - they: She's paid him
          - me: Oh no. Tell her to ring the bank now. I'll send you the number to report it
  - firm: <Lumen|Regal|Little Star> Cinema
    fee: <11|13|15>
    episodes:
      - chat: <cast.quiz>
        lines:
          - they: Old newspaper film at <saga.firm>. Hats, typewriters, people shouting down two phones. Interested?
          - me: "Yes"
          - they: "Condition: you don't tell me what they'd never get past the lawyer"
          - me: I'll save it for the bus
      - event: Film with <cast.quiz.first>
        place: <saga.firm>
        costs: <saga.fee>
        category: leisure
      - chat: <cast.quiz>
        lines:
          - they: You were crying at the bit with the presses
          - me: There were forty people in that newsroom. I counted
          - they: How many have you got now?
          - me: Nineteen, with sport
  - firm: <Brightside|Canal Walk> Dental
    fee: <70|85|95>
    episodes:
      - mail: We haven't seen you for a while
        who: <outsider>
        thread:
          - they: >-
              Our records show that you have rearranged your hygienist appointment four times. We understand that life
              gets busy! However, patients who have not attended for two years are removed from our list, and there is
              at present a long wait to rejoin it. We have some appointments outside office hours, which you can book
              through the link. Payment is taken on the day.
          - me: >-
              Please don't take me off. They all fell on council meetings. I've booked one on a day off and will be
              there.
      - event: Hygienist
        place: <saga.firm>
        costs: <saga.fee>
        category: health
      - note: Dentist
        text: >-
          Gums are worse than last time, two pockets at the back on the left. Small brushes every night, the red size.

          I'm grinding my teeth. She asked about stress. A guard would help but isn't cheap, so ask what it costs in
          instalments.

          Old filling on the lower right is cracked and needs the dentist proper.

          Less coffee sipped all day, or at least water after it.

          Next one in six months. Book it away from the budget meetings.
  - firm: Corner Stores
    episodes:
      - group: <family>
        lines:
          - who: <cast.bro>
            says: theyre cutting the 31 route. were not supposed to know yet
          - me: Is that you telling me or you telling me?
          - who: <cast.bro>
            says: its me moaning in the family chat
          - me: Then I haven't heard it. And I couldn't write it anyway, you're my brother
          - who: <cast.mum>
            says: How will Jean get to the hospital
          - who: <cast.bro>
            says: two buses
          - who: <cast.mum>
            says: Somebody should put that in the paper
          - me: There'll be a consultation, Mum. She should write in. I'll help her with it
