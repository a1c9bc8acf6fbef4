# text/trade.yaml says how the trade's vocabulary is used, and text/sagas.yaml how a saga is told.
document: [book proposal, grant application, chapter draft, reading list, course outline, literature review,
  ethics submission, conference paper, archive handlist, exhibition text, interview guide, impact statement,
  annotated bibliography, lecture script, journal article, consent form, data management plan, interim report,
  source reader, workshop programme, marking rubric, permissions log, research timeline, editorial introduction,
  fellowship case, teaching pack]
bought_service: [interview transcription, microfilm scanning, book indexing, map drawing, copy editing,
  letter translation, tape restoration, picture research, panel printing, podcast editing, workshop catering,
  database hosting, ledger conservation, website build, live captioning, archive photography, census data entry,
  film digitisation, volume rebinding, rights clearance, coach hire, lecture filming, poster design,
  audience evaluation, display case hire, handwriting recognition]
equipment: [audio recorders, overhead scanner, microfilm reader, archive boxes, interview microphones, camera stand,
  book cradles, storage server, transcription workstation, map cabinet, seminar projector, fieldwork laptop,
  negative scanner, tape digitising deck, display cases, exhibition panels, touchscreen kiosk, reading room camera,
  archive shelving, listening posts]
metric: [seminar attendance, student satisfaction score, on-time marking rate, thesis completion rate,
  grant success rate, offer acceptance rate, open access share, course pass rate, survey response rate,
  transcription accuracy, first-year retention rate]
problem: [a box missing from the archive, a footnote that leads nowhere, a file closed for a hundred years,
  two men with the same name in the census, an unreadable reel of microfilm, a photograph with no known owner,
  an interviewee who withdrew consent, a gap in the minute books, a double-booked lecture hall,
  a set text that is out of print, a referee who never replied, a quotation that was never said, mould in the ledgers,
  street numbers that changed halfway, a shorthand nobody can read, a collection that has been renumbered,
  a recording drowned by a clock, a speaker without a visa, a chapter twice the agreed length,
  a reading room closed for repairs, dates in two different calendars, a budget that forgot the overheads,
  a clash in the exam timetable, a translation that skips a page, a database full of variant spellings]
chore: [mark the late essays, check the footnotes, write the student references, return the library books,
  order the archive boxes, revise the lecture slides, read the thesis chapter, label the archive photographs,
  circulate the committee papers, correct the proofs, update the reading list, answer the extension requests,
  referee the journal article, set the exam questions, confirm the seminar speaker, moderate the second marking,
  transcribe the petition, chase the contributors, approve the minutes, write the book review,
  log the supervision meetings, renew the reader ticket, read the applications, scan the seminar sources,
  update the publication record, thank the archivist, draft the abstract, clear the image permissions,
  sort the offprints, reply to the family historian]
occasion: [department meeting, research seminar, exam board, teaching committee, library committee, faculty board,
  reading group, graduate workshop, ethics panel, staff student forum, admissions meeting]
pay: [{low: 4800, high: 6600, what: salary}]
housing: [{low: 1100, high: 1800}]
supplier_trades+:
  - {who: <cast.archive>, job: microfilm scanning}
  - {who: <cast.archive>, job: ledger conservation}
  - {who: <cast.archive>, job: parish register digitisation}
  - {who: <cast.archive>, job: volume rebinding}
  - {who: <cast.transcribe>, job: interview transcription}
  - {who: <cast.transcribe>, job: diary typing}
  - {who: <cast.transcribe>, job: cassette transfer}
  - {who: <cast.transcribe>, job: lecture captioning}
  - {who: <cast.pictures>, job: picture research}
  - {who: <cast.pictures>, job: rights clearance}
  - {who: <cast.pictures>, job: glass negative scanning}
  - {who: <cast.pictures>, job: exhibition print order}
  - {who: <cast.venue>, job: workshop catering}
  - {who: <cast.venue>, job: conference room hire}
  - {who: <cast.venue>, job: public lecture reception}
  - {who: <cast.venue>, job: lecture livestream}
work_sagas:
  - witness: <Agnes Tarbet|Nora Quill|Edith Marrable>
    episodes:
      - dm: <cast.postdoc>
        lines:
          - they: >-
              Can I ask about something in your first book? Page 114, the laundry strike. The diary of <saga.witness>
          - me: The best source I ever found. Why?
          - they: I called it up to quote it. The notebook has a printer's code inside the back cover
          - they: That firm didn't exist until 31 years after the strike
          - me: It could have been rebound.
          - they: It's on the same sheet as the last entry
          - me: Send me the photograph.
          - they: I nearly didn't tell you
          - me: I'm glad you did. I will be, anyway.
      - mail: "The laundry diary: provenance"
        who: <cast.archive>
        thread:
          - me: >-
              Could you tell me what the accession file says about the diary of <saga.witness>? I used it heavily
              twenty-five years ago and took the catalogue date on trust. A colleague has given me reason to think that
              the notebook is a good deal later than the events in it.
          - they: >-
              I have the file before me. The item (D/412/3) was given by a niece, whose covering letter says that her
              aunt "wrote it all out when she retired, for the evening class". The cataloguer appears to have taken the
              dates from the entries. The letter has been in the file throughout, but accession files are not produced
              to readers unless requested, and I find no record that anybody has requested this one.


              There is no sign of an earlier notebook from which she might have copied. I shall amend the description to
              "memoir in diary form". I am sorry; I am aware of how often it has been cited, since we receive the
              enquiries.
      - note: What depends on the diary
        text: |-
          Chapter 4, almost entirely. The claim that the women planned the walkout a month ahead has no other source.
          The line about "we are not asking", which is in two textbooks and on a mural.
          Doesn't depend on it: the wage figures, the arrests, the outcome.
          I remember thinking that she wrote remarkably well for someone so tired. I put that in the book as praise.
          140 citations, by the library's count.
      - dm: <cast.medieval>
        lines:
          - me: You work with forgeries. May I ask what you'd do with a source that turns out to be decades late?
          - they: I should be delighted with it. A few decades is practically an eyewitness in my period.
          - me: I built a chapter on its being written the same night.
          - they: >-
              Then you have lost a chapter about a strike and gained one about an old woman, and what she wished to have
              happened. It is not a forgery. She did not tell you that it was a diary.
          - me: No. I told everybody else.
          - they: >-
              Publish it yourself, promptly, and without the word "nuance". I did not, once, and somebody did it for me.
      - meeting: "The diary: what to publish"
        who: [<cast.postdoc>, <cast.head>]
        place: My office
        notes: >-
          A short article, not just a correction slip.

          <cast.postdoc.first> doesn't want to be sole author of a piece that demolishes her own referee. Nor should I
          take the credit for finding it. Her name goes first, and I add a signed section on how I went wrong.

          <cast.head.first> asked if it could wait until after the research assessment. Then withdrew the question.

          Still to do: look for the evening class. If others wrote memoirs too, that's a real subject.
      - mail: A correction to the laundry book
        later: y
        who: <cast.press>
        thread:
          - me: >-
              I'm afraid that a main source in chapter 4 isn't what I said it was. It is a memoir, written decades
              afterwards. An article setting this out is attached, and will be published. I'd like the next printing to
              carry a new preface and a warning at the head of the chapter.
          - they: >-
              Oh, how wretched for you. I've read it and I think it's rather fine, if that's any comfort. We have about
              400 in the warehouse, which at the present rate is three years' worth, and I can't get them pulped. I can
              put a note in the electronic edition at once, and a preface when we reprint, up to four pages so long as
              the numbering doesn't move. I have to ask about the cover, since the quotation is on it. Did she at least
              say it?
          - me: She wrote it. I no longer know whether anybody said it.
      - mail: The mural
        who: <cast.museum>
        thread:
          - they: >-
              Heard about the diary. We've got "we are not asking" three metres high in the entrance hall and on the tea
              towels. Director wants to know if we have to paint it out. Please say no.
          - me: >-
              No. They're her words, and she was there. Change the date beneath it and say "remembering the strike".
              I'll pay for the new label if that helps.
          - they: It's 40, we'll manage. Send me the wording you want and I'll get it made with the next batch.
      - channel: <team>
        later: y
        lines:
          - who: <cast.postdoc>
            says: Our note on the laundry diary has been accepted. One reader called it "salutary"
          - who: <cast.empire>
            says: Good for you both. I've taught that chapter for ten years, I'll teach the two together now
          - who: <cast.digital>
            says: someone online is already calling it a scandal, but he has 14 followers
          - me: I've had a very kind letter from a man I once reviewed harshly, which was the worst part so far.
  - episodes:
      - dm: <cast.phd>
        lines:
          - they: >-
              I know that I said I'd have chapter five to you by now. It's very nearly there. I just found a reference
              to another set of minute books and I think it would be irresponsible not to look
          - me: How many volumes?
          - they: Thirty-one
          - me: How many words of the chapter exist?
          - they: It depends whether you count notes
          - me: I don't.
          - they: Then it's at more of a planning stage
      - mail: "Final submission date: your student"
        who: <cast.admin>
        thread:
          - they: >-
              Deadline: ten weeks. That's when <cast.phd>'s registration ends. He has had both extensions and the
              graduate office won't give a third without medical evidence. His funding stopped in his third year.


              Your last four supervision records all say "good progress, draft expected shortly". If he doesn't submit,
              those will be looked at. He's also down to teach three seminar groups, which you signed. Please tell me by
              return if you expect him to finish, as I need to find examiners or not.
          - me: >-
              I expect him to finish if I do my job, which I haven't been. I've enjoyed talking to him too much. Please
              find the examiners, and let me see what can be done about the teaching.
      - meeting: "Supervision: the real position"
        who: [<cast.phd>]
        place: My office
        notes: >-
          Asked him to open the folder in front of me. Four chapters, good. No introduction. Chapter five is 212 pages
          of notes and a first sentence in nine versions.

          He's working three nights a week in a hotel and hadn't liked to say.

          He thinks that the chapter will show the argument is wrong. Made him tell me why, and recorded it. It took 20
          minutes and is more or less the chapter.

          No more archives. 500 words a day, sent to me, unread unless he asks.
      - dm: <cast.empire>
        lines:
          - me: Is there any money anywhere for a student who's writing up? He's doing night shifts.
          - they: Hardship fund. 1,500 max, nobody applies because the form asks for bank statements
          - they: And there's a bequest for "a deserving young man of sober habits" that hasn't been touched in years
          - me: Is that legal?
          - they: They dropped the man part. Ask <cast.admin.first>
          - they: You might also ask why we admit people for four years and pay them for three
          - me: I might. Will you second it?
          - they: I proposed it in two previous years. You were in the chair
      - dm: <cast.phd>
        lines:
          - they: 540 today. They're bad
          - me: Good.
          - they: 610. I've contradicted chapter two
          - me: Make a note and keep going.
          - they: Nothing today, I'm sorry. I went to look at just one of the minute books
          - me: And?
          - they: It was mostly about a boiler
          - me: Then we know about the other thirty. 500, please.
      - mail: Chapter five, all of it
        later: y
        who: <cast.phd>
        thread:
          - they: >-
              It's attached. It is 13,000 words and the last section is really just a list. I ended up saying that the
              union didn't collapse because of the dispute, as I've been claiming for four years, but was already more
              or less a burial club. So the title of the thesis is now wrong. I'm sorry if this is a disaster. The
              bequest came through, and I've given up two of the nights. I've slept a great deal.
          - me: >-
              I read it at one sitting. It's the best thing in the thesis, and you only need to change about six
              paragraphs elsewhere, which I've marked. Cut the list. The title can be altered with a form.


              Now the introduction. Say what you found, in the order that you'd tell it to your mother. You may not read
              anything in order to write it.
      - todo: Read the whole thesis for <cast.phd.first>
        text: >-
          For sense and gaps only. No suggestions for further reading. Check that the abstract matches the new argument.
      - channel: <team>
        later: y
        lines:
          - who: <cast.admin>
            says: <cast.phd.first> submitted, with time in hand.
          - who: <cast.phd>
            says: I've already found a typo in the first line of the acknowledgements
          - who: <cast.medieval>
            says: It is traditional. Mine misspelt the name of my supervisor.
          - who: <cast.empire>
            says: Congratulations. Go to bed
          - me: Very well done. Don't open it again until I tell you the date of the examination.
  - episodes:
      - mail: "Curriculum review: would you?"
        who: <cast.head>
        thread:
          - they: >-
              I hesitate to ask, given what you already carry. The Dean has noticed that we offer 61 optional courses,
              of which 19 had fewer than eight students, and would like the number brought to 40. If we don't produce a
              scheme, one will be produced for us by somebody with a background in logistics.


              I need a chair whom both ends of the corridor will speak to, and the list has one name on it. I can offer
              no relief from teaching, but I could take you off the car parking working group. You would have my full
              support, which I may not always be able to show.
          - me: >-
              I'll do it, provided that one of the courses to go is mine. Could <cast.admin.first> send me five years of
              numbers? And I should like to stay off the parking group permanently.
      - page: "Curriculum review: what the figures show"
        text: >-
          Over five years, a third of our students have taken nothing before 1800, and half have taken nothing outside
          one continent. The three largest options all have "war" in the title.


          Of the 19 small courses, seven are timetabled first thing in the morning or last thing in the week, and five
          need a language. Four have not been revised since their authors were appointed. Small doesn't mean poor: the
          two with the best results are both on the list.


          Eleven courses exist only in the catalogue, their teachers having left or died. Removing those gets us to 50
          at no cost to anybody, and I propose to begin there.
      - mail: A memorandum on the proposed destruction of the syllabus
        who: <cast.medieval>
        thread:
          - they: >-
              I have read your paper. I pass over the word "offer", used as a noun. My course on charters has had six,
              four, seven, three and five students. Of those twenty-five, nine are now archivists, and are the reason
              that you can find anything when you visit a record office. It cannot be taught to forty people, because
              they must each hold the thing in their hands.


              I am aware that I am regarded as an obstacle. I have sat through four reviews, each of which abolished
              what the previous one introduced, and I have kept the papers. If the department believes that nothing
              happened before the steam engine, it should have the courage to say so in the prospectus. I shall be
              voting against, whatever it turns out to be.
          - me: >-
              The nine archivists are the best argument that anyone has sent me. May I have their names? I can't promise
              to save it in its present form. Would you consider teaching it in alternate years?
          - they: I would consider it an outrage. The names are attached.
      - meeting: Curriculum review group
        who: [<cast.medieval>, <cast.empire>, <cast.adjunct>, <cast.digital>]
        place: Seminar room 2
        notes: >-
          Eleven ghost courses removed without discussion.

          <cast.empire.first> won't accept a compulsory early period unless there's a compulsory non-Western one.
          <cast.medieval.first>, unexpectedly, agreed, and they are now a bloc.

          <cast.adjunct.first> pointed out that six of the courses proposed for "resting" are ones that she's paid by
          the hour to teach. None of us had looked at it that way.

          My course on the history of the post office goes. Nobody argued.

          Reached 44.
      - dm: <cast.adjunct>
        lines:
          - they: I hope I didn't speak out of turn in the meeting. I do see that the numbers have to come down
          - me: You didn't. How much of your pay is it?
          - they: About 40%. But I know that's not what the review is for
          - me: If there are two new compulsory courses, somebody has to run them. Would you want to?
          - they: Very much. Would it be a proper contract?
          - me: I don't know. I'll write it in as a condition and see if it survives.
          - they: Thank you. I won't count on it
      - channel: <team>
        later: y
        lines:
          - who: <cast.admin>
            says: "Vote on the curriculum: 14 for, 5 against, 3 abstentions, 1 spoiled."
          - who: <cast.digital>
            says: how do you spoil a show of hands
          - who: <cast.admin>
            says: Ask <cast.medieval.first>.
          - who: <cast.medieval>
            says: I was in favour of the parts that I wrote.
          - who: <cast.head>
            says: My thanks to the review group. It now goes to the Dean, who asked for 40 and will be receiving 44.
      - mail: The Dean's reply
        later: y
        who: <cast.head>
        thread:
          - they: >-
              He accepts 44, and has described the two compulsory courses to the faculty board as his idea, so they are
              safe. Charters survives in alternate years.


              On the convenor's post I did less well. He will not approve anything permanent. He has offered twelve
              months on a salary in place of hourly pay, which for <cast.adjunct.first> means being paid through the
              vacation for the first time, and nothing more. I have told her, and she thanked me, which I found hard. He
              also wonders whether you would care to do the same exercise for Philosophy.
          - me: >-
              It's better than it was, and I'll bring it back next year. Please tell him that I can't take on
              Philosophy. When will her contract be issued? She will need it for her landlord.
  - episodes:
      - mail: "Large grant call: a second phase for <project>"
        who: <cast.grants>
        thread:
          - they: >-
              The foundation has announced its large awards, and I think that a second phase of <project> would be
              competitive.


              1. The ceiling is 600,000 over four years.

              2. The success rate last time was 9%.

              3. The university may submit only two bids, so there is an internal sift.

              4. Their priority this year is "resilient futures". I appreciate that you work on the past, but they have
              funded historians who were willing to use the phrase.


              I would need a two-page outline, a list of partners and some idea of who would be employed. May I put your
              name down?
          - me: >-
              Yes. It would mean four years' salary for two young people, so I'll use any phrase they like. What I want
              to do is read a great many documents and find out what they say. I rely on you to translate.
      - dm: <cast.grants>
        lines:
          - they: I have read the outline. 1. It is beautifully written. 2. It does not say what you will find.
          - me: I don't know what I'll find. That's why it's research.
          - they: The panel will want three questions, a method and a chart.
          - me: May the chart have "think" on it, for the third year?
          - they: It may have "synthesis".
          - they: Also, the costing has come to 790,000. You have forgotten overheads.
          - me: What are they for?
          - they: Among other things, me.
      - meeting: "<project> bid: cutting it to fit"
        who: [<cast.grants>, <cast.postdoc>, <cast.digital>]
        place: Research Office
        notes: >-
          Need to lose 190,000.

          Out: the international conference, the app, and half of my own time.

          <cast.digital.first> says that the database needs 12,000 for upkeep after the end, or it will die like the
          last one. The funder doesn't pay for anything after the end. The library will be asked.

          <cast.postdoc.first> wrote the best section. The rules don't let her be named as an investigator, as her
          contract is temporary. She knew that already.

          Both posts kept.
      - mail: Letter of support
        who: <cast.museum>
        thread:
          - me: >-
              We're applying for a second phase of <project> and I'd like to name the museum as a partner. It would mean
              a small display in the fourth year and two workshops for schools. Could you give me a letter saying that
              you're keen? I'm afraid that I need it within days.
          - they: >-
              Yes, write it yourself and I'll sign. Two things. Put in real money for us this time, last project had 500
              for an exhibition and I built the plinths at home. 8,000 minimum. And don't say that we'll reach "new and
              diverse audiences" unless you're paying for the bus.
          - me: 9,000, and a bus. Draft attached.
      - channel: <room>
        later: y
        lines:
          - who: <cast.grants>
            says: The bid was submitted with nine minutes to spare. Thank you all.
          - who: <cast.digital>
            says: the portal turned all the accents into question marks btw
          - who: <cast.postdoc>
            says: Including in the name of our main overseas partner
          - me: How many hours did that take us, in all?
          - who: <cast.grants>
            says: I advise against working it out.
          - who: <cast.postdoc>
            says: About 340
      - mail: Outcome of the outline stage
        later: y
        who: <cast.funder>
        thread:
          - they: >-
              I am writing to tell you that your proposal has not been invited to the full stage. We received 214
              outlines and could take forward 20. Yours was ranked 23rd.


              The two assessors' comments are enclosed. You will see that the first found it too ambitious and the
              second insufficiently so. I am not permitted to discuss the panel's deliberations. I may, however, draw
              your attention to our small grants, which have no deadline, are decided by officers and are at present
              undersubscribed. The section on sources, if it were to reach me by itself with a budget under 30,000,
              would be read with interest.
          - me: >-
              Thank you for telling me so promptly, and for the last paragraph. I'll pass on to my colleague that it was
              her section.
      - dm: <cast.postdoc>
        soon: y
        lines:
          - me: We didn't get it. 23rd, and they took 20.
          - they: OK
          - they: I'd started looking at flats. Stupid
          - me: >-
              It wasn't. There's a small grant that we could probably have, for your part. It would be about seven
              months.
          - they: Then I'd be applying for things again in two
          - me: Yes.
          - they: Let's do it anyway. Can I have the afternoon
          - me: Of course.
      - todo: Cut the <project> bid down to a small grant
        text: >-
          Sources section only, under 30,000. Ask <cast.funder.first> whether <cast.postdoc.first> can lead it, since
          the rules for small awards may differ. Take out "resilient".
  - episodes:
      - dm: <cast.adjunct>
        lines:
          - they: >-
              Sorry to bother you with this as chair of the misconduct panel. I have an essay that cites an article by
              you that I can't find
          - me: Which?
          - they: "\"Bread and Belonging\", in a journal I also can't find"
          - me: I never wrote it. It's just the sort of title I would use, too.
          - they: Four of the fourteen references don't exist. The rest of it is very smooth
          - me: Is it like the student's other work?
          - they: No. Her other work is all over the place and much more interesting
      - mail: "Misconduct hearing: procedure"
        who: <cast.admin>
        thread:
          - they: >-
              Papers to the student five working days ahead, or it's void. She may bring one supporter. You need a
              second academic who hasn't taught her; I've asked <cast.medieval.first> as he's the only one free.


              Don't use the detection software score, Legal say that it isn't evidence. Invented references count as
              fabrication under regulation 14, for which the standard penalty is zero for the course with no resit. In
              her case that would mean losing her scholarship. This is the ninth case in the department this year and I
              have three more in my tray.
          - me: Thank you. Is the standard penalty compulsory or merely standard?
          - they: "\"Normally\". You have to give reasons in writing."
      - meeting: Misconduct panel
        later: y
        who: [<cast.medieval>, <cast.admin>]
        place: Head of Department's room
        notes: >-
          Student came alone. Admitted it before we'd asked anything.

          She had done the reading and brought her notes, 14 pages, handwritten. She put them into a chatbot to make it
          "sound like university", as she'd been told twice that her writing was too chatty. It added the references and
          she assumed that it knew better.

          One of those two comments was mine, in her first year.

          <cast.medieval.first> questioned her on the sources for ten minutes and says that she knows them.

          Zero for the essay, resubmission allowed, mark capped.
      - channel: <team>
        lines:
          - who: <cast.empire>
            says: I hear the panel went easy. I failed someone for the same thing last term and he's repeating a year
          - me: I can't discuss the case. But if the facts were the same, then one of us was wrong.
          - who: <cast.empire>
            says: That's no use to him
          - who: <cast.digital>
            says: we have 4 different policies in 4 course handbooks. mine says they can use it
          - who: <cast.medieval>
            says: Three hours, a pen, and a room with a clock. It was never broken.
          - who: <cast.adjunct>
            says: Some of mine can't write by hand for three hours, they've never had to
          - who: <cast.head>
            says: I sense a working group.
          - me: Please, no. Give me a week and I'll draft one page.
      - page: Using writing software in History essays (draft)
        text: >-
          You are responsible for every sentence and every reference that you hand in. If you cite something, you must
          have had it open in front of you. We may ask you to talk for ten minutes about any essay, and will pick some
          at random so that being asked is not an accusation.


          You may use software to check spelling and grammar. If you use it for anything more, say what you did in a
          note at the end. Your course convenor may set tighter rules, in writing.


          We would much rather read your own plain sentences. If a comment from one of us has made you think otherwise,
          come and ask what we meant.
      - dm: <cast.empire>
        lines:
          - they: Your page is fine. Ten minutes each for 180 students is 30 hours. Whose?
          - me: A sample of one in ten.
          - they: OK. And my student?
          - me: >-
              I've read the file. He denied it and hadn't done the reading, so it isn't the same. But nobody told him he
              could appeal the penalty alone.
          - they: I didn't know he could
          - me: Nor did I until I looked. I've asked <cast.admin.first> to write to him.
      - dm: <cast.adjunct>
        later: y
        lines:
          - they: The resubmission has come in. It begins "The thing about bread is"
          - me: Is it any good?
          - they: It's really good. It would have been near the top without the cap
          - me: Tell her that. And tell her that I said so, if she can stand to hear from me.
          - they: She's asked to change to a different personal tutor, actually. I think she's just embarrassed
          - me: That's her right.
  - episodes:
      - mail: "Offer of a collection: urgent"
        who: <cast.archive>
        thread:
          - they: >-
              We have been approached by the liquidators of a firm of pawnbrokers, which traded from the same premises
              for 130 years. The cellar contains what appears to be an unbroken run of pledge books. I estimate 90
              linear metres. The building is to be cleared in three weeks.


              I regret that we cannot take them. Our strongroom has 14 metres free, and some of the volumes show active
              mould. I am writing in the hope that the university may be better placed, as I know of no comparable
              series anywhere. Failing that, I am authorised to select six specimens, and the remainder will go for
              pulp.
          - me: >-
              Every coat and wedding ring pawned in that district for 130 years? They can't be pulped. Give me a few
              days. When can I see them?
      - dm: <cast.library>
        soon: y
        lines:
          - me: How much empty shelving does the library have?
          - they: Oh dear. In what sense?
          - me: Ninety metres, slightly mouldy.
          - they: >-
              I'm so sorry, I can't let mould within sight of the building. And we've just sent a floor of books off
              site to make a collaboration zone
          - me: Is there anywhere at all?
          - they: >-
              You didn't get this from me, but the old squash courts have been empty since the roof was done. Dry, no
              windows. Estates have forgotten them
      - note: In the pawnbroker's cellar
        text: |-
          1,140 volumes, by <cast.phd.first>'s count. Name, street, article, sum lent, date redeemed.
          Same suit pledged at the start of every week and fetched at the end, for nine years. Then not fetched.
          Tools go in during the strikes, blankets in the second month.
          Bottom two shelves have stood in water. About 150 are solid blocks.
          Last forty years have living people in them and can't be opened to readers.
          Coughed all the way home.
      - mail: The squash courts
        who: <cast.head>
        thread:
          - they: >-
              I have had a puzzled call from Estates, who understand that History has requested a sports facility. I
              said that I was fully aware of it, and should now be grateful to be made so.


              If this is what I suspect, I must tell you that there is no money, that the university will not accept
              ownership of anything it might have to insure, and that I still have in my office the twelve crates of a
              trade union which you rescued on a temporary basis in my first year.
          - me: >-
              It is what you suspect, and I ought to have asked first. The record office will own them, and we'd only be
              lending a room for two years while they raise money for an extension. I can cover the van and freezing the
              mouldy ones from my research fund, if I give up my conference. I'll take the crates too.
          - they: Eighteen months, in writing, and the crates go first.
      - channel: <team>
        lines:
          - me: Volunteers wanted for carrying ledgers up a cellar stair. Old clothes. Masks and sandwiches provided.
          - who: <cast.digital>
            says: in. bringing 6 students and a barcode printer
          - who: <cast.empire>
            says: Are the students being paid?
          - who: <cast.digital>
            says: in sandwiches
          - who: <cast.empire>
            says: Then I'll come and they can watch
          - who: <cast.medieval>
            says: I cannot lift, but I will sit at the top and write the list. Nobody else will do it properly.
          - who: <cast.admin>
            says: Risk assessment first, or nobody goes down.
      - meeting: "The pledge books: after the move"
        later: y
        who: [<cast.archive>, <cast.library>, <cast.phd>]
        place: The squash courts
        notes: >-
          968 volumes moved. 41 are at the freezer firm.

          131 couldn't be saved, including nearly all of one wartime decade. <cast.archive.first> made the decision and
          I argued for longer than was useful.

          Shelved on borrowed racking, in order, thanks to <cast.medieval.first>'s list.

          Humidity 58%. <cast.library.first> will read the meter weekly on his way in.

          No catalogue, no reading room and no budget. Access by appointment with me.
      - mail: A first enquiry
        later: y
        who: <cast.archive>
        thread:
          - they: >-
              You may like to know that the collection, now D/977, has had its first enquiry, following the paragraph in
              the local paper. A woman wishes to learn what became of her grandmother's sewing machine. I explained that
              the volumes are unindexed and that it would be a matter of chance. She has offered to come and index them,
              and says that she has four friends.


              I have known such offers to come to nothing, and also to run for twenty years. I have given her your name.
          - me: I'll meet her at the squash courts. Please warn her that there's no heating.
  - episodes:
      - mail: Three-parter, are you in?
        who: <cast.radio>
        thread:
          - they: >-
              Making a series on the great flood, 3 x 28 mins. Everyone says you're the person. Need you for a couple of
              hours in studio plus a walk along the river. Angle is the cover-up: council knew the embankment would
              fail, did nothing, 200 dead, files sealed. Fee is 250 all in. Recording very soon, sorry. Can you send me
              your five best facts?
          - me: >-
              I'd be glad to take part, but there wasn't a cover-up. There was a public inquiry, which sat for forty
              days and was printed. The files were closed because all files were. The engineer's warning was discussed
              in open committee and they voted to mend the embankment the following year, because of the cost. I find
              that more frightening, myself. And it was 61 dead.
          - they: Love that. "More frightening." Say exactly that on tape.
      - dm: <cast.digital>
        lines:
          - me: You've done broadcasting. Any advice?
          - they: short sentences. never say "it's more complicated than that", they cut there and use it as a sting
          - they: dont say anything as a joke
          - they: and dont repeat their question back, or youve said it
          - me: I've been lecturing for thirty years.
          - they: yes thats the problem
      - note: After the recording
        text: >-
          Two and a half hours, of which I gather about nine minutes will be used.

          She's quick and had read the inquiry, more than most of my students.

          Asked five times, in different ways, whether it was a cover-up. On the fifth I said "You could call it a
          cover-up, if you think that a thing can be hidden by printing it". Was pleased with this at the time.

          The river walk was good. Found the mark on the chapel wall.
      - channel: <team>
        later: y
        lines:
          - who: <cast.digital>
            says: um. the trailer for the flood series is out
          - who: <cast.digital>
            says: its you saying "you could call it a cover-up" and then thunder
          - who: <cast.empire>
            says: Oh no
          - who: <cast.medieval>
            says: I heard it in the bath. I thought that you sounded very well.
          - who: <cast.admin>
            says: Two people have rung the office wanting to give you documents.
          - me: There was a second half to that sentence.
      - mail: The trailer
        soon: y
        who: <cast.radio>
        thread:
          - me: >-
              Your trailer has me saying the opposite of what I said. I've spent twenty years telling people that this
              story is untrue, and the engineer's granddaughter, who lent me his papers on the strength of that, has
              just written to ask what I'm playing at. Please take it down. If the programmes do the same, I'd like to
              be removed from them.
          - they: >-
              Trailer was cut by marketing, I heard it when you did. Not an excuse. I've asked for it to be pulled, will
              take a couple of days. The programme has your whole sentence and episode 3 is basically your argument. Not
              supposed to share edits but rough cut attached, don't forward. Title's staying as Sealed, I lost that one.
              Would the granddaughter talk to me?
          - me: I've listened. It's fair, and the chapel is very well done. I'll ask her, but I wouldn't in her place.
      - todo: Write to the engineer's granddaughter
        text: >-
          By hand. Say what happened without blaming the producer for my own cleverness. Offer to return the papers.
          Mention the interview only at the end.
      - mail: Figures
        later: y
        who: <cast.radio>
        thread:
          - they: >-
              All three are out. 410,000 listens, best we've had for history. Granddaughter's bit is what everyone's
              writing in about, thank you for that. Quick skim of comments says about half now think it was budget cuts
              and the other half think you're part of the cover-up.


              Got anything on shipwrecks? Or poisonings.
          - me: >-
              My best-selling book has sold 2,300 copies, so I'm trying not to think about that number. I have nothing
              on poisonings. <cast.postdoc> is very good on adulterated milk, and speaks in short sentences.
  - episodes:
      - mail: Tape 14 for <project>
        who: <cast.transcribe>
        thread:
          - they: >-
              I've finished the latest batch and they're in the folder, but I wanted to mention number 14 before you
              read it. After your colleague says thank you and you hear the cups, the recorder's still running, and the
              lady talks for another twenty minutes. It's about a baby she had at seventeen, and where it went. I don't
              think that she knew it was on. She says that her sons have never been told.


              I'd typed most of it before I realised, I'm afraid. I've put that part in a separate file and not uploaded
              it. I've been thinking about her all week.
          - me: >-
              You did just right. Please keep it where it is for now and don't send it to anybody, including me. I'll
              speak to <cast.postdoc.first>, who did the interview.
      - dm: <cast.postdoc>
        soon: y
        lines:
          - me: Did you know that the recorder was still on at the end of 14?
          - they: Not until I got home
          - they: I was going to raise it
          - me: When?
          - they: >-
              It's the only first-hand account of that institution anyone has. The records were burnt. And she signed
              the form
          - me: She signed for an interview, and you'd told her that it was over.
          - they: I know
          - they: I know. I've just been not deleting it
      - meeting: Interview 14
        who: [<cast.postdoc>, <cast.library>]
        place: My office
        notes: >-
          <cast.library.first> says that the deposit agreement would allow a closure of fifty years, but only for what
          she knowingly gave.

          <cast.postdoc.first>'s view: deleting it without asking is also deciding for her, and women like her have been
          silenced enough. I hadn't thought of that.

          Mine: going back tells her that strangers have heard it.

          Agreed that she has a right to know either way. <cast.postdoc.first> will visit alone, with no recorder.

          I'll report it to the ethics panel, and stand aside as chair.
      - mail: Ethics report on <project>
        later: y
        who: <cast.head>
        thread:
          - they: >-
              I have taken the chair for this item, as you asked. The panel finds that there was a breach, in that a
              recording made without consent was kept for three weeks and sent to an outside contractor. It accepts that
              this was inadvertent at first. It was less happy about the three weeks.


              No further action will be taken against your colleague, and nothing goes on her file. The panel does note
              that the project's training consisted of "a chat with the principal investigator", and would like to see
              something in writing. I am sorry to be pompous. It is your own template.
          - me: The criticism is just. You'll have it shortly.
      - dm: <cast.postdoc>
        lines:
          - they: Been to see her
          - me: How was it?
          - they: She was very quiet and then she was angry. She asked who'd heard. I told her, me and one typist
          - they: She wants it wiped. And the rest of the interview too
          - me: All of it?
          - they: All of it. She gave me back the thank-you card
          - me: Then that's what we do. I'm sorry. You were right to go.
          - they: Doesn't feel like it
      - todo: Destroy every copy of interview 14
        soon: y
        text: >-
          Recorder card, laptop, shared folder, the backup and both files held by <cast.transcribe.first>. Take the two
          quotations out of the draft. Write to confirm it, in a plain envelope.
      - page: "<project>: ending an interview"
        text: >-
          Say aloud that you are turning the recorder off. Turn it off, show that the light is out, and put it in your
          bag. People often say the most important thing afterwards. If they do, listen. You may ask, another day,
          whether they'd like to record it.


          Play the last minutes of every recording before it goes to anyone else. If there is something on it that
          shouldn't be, tell me the same day.


          A person can withdraw at any time before deposit, without a reason. It has happened, and we lost a very good
          interview.
      - mail: All deleted
        who: <cast.transcribe>
        thread:
          - they: >-
              That's both files gone, and I've emptied the bin and checked the backup. Signed form attached. I haven't
              charged for that tape. I know that I can't write to her, but if anyone ever does speak to her again, I'd
              like her to know that the typist thought no less of her.
  - episodes:
      - mail: Gently, about the book
        who: <cast.press>
        thread:
          - they: >-
              I hope that term is treating you kindly. I've been asked to go through my list of contracts more than
              three years overdue, and I'm sorry to say that it's now a list of you and a man who I think may have died.


              I still want this book very much. But we have a new finance director, and anything without a manuscript or
              a firm plan is to be cancelled at the next review, with the advance written off or, he says, recovered.
              Could you tell me truthfully where it stands? I don't need it to be good news. I only need something that
              I can put in a box on a form.
          - me: >-
              Truthfully: five chapters of twelve, of which the first has been rewritten four times. I haven't added a
              word in fourteen months. I keep agreeing to things because they can be finished. May I have a week to
              think before you fill in the box?
      - note: Where the time went
        text: >-
          Went through last year's calendar.

          Committees and their papers: 410 hours. Teaching and marking: 520. References: 64 letters. Reading other
          people's manuscripts: 11.

          Book: nine days, three of them spent rereading what I had.

          Nobody made me do most of this.

          Chapters 6 to 12 need archives in four countries. I am not going to go to them. I think I've known that for
          some time.
      - dm: <cast.empire>
        lines:
          - me: Would you read five chapters and tell me if they're a book? You're the only one who'll be rude.
          - they: Send them
          - they: Read them. It's a book. It ends at the bottom of chapter five, you can hear it
          - me: It was meant to cover the whole century.
          - they: Nobody wants the whole century. Cut the first 20 pages, you're clearing your throat
          - me: Those are the ones that I rewrote four times.
          - they: I could tell
      - mail: A shorter book
        later: y
        who: <cast.press>
        thread:
          - me: >-
              Here is a proposal that you may not like. Not the big history of the household budget, but a book of
              70,000 words that stops at the first war. Five chapters exist. It needs a new opening and a conclusion,
              and I could deliver in nine months. I know that it isn't what you paid for.
          - they: >-
              I like it much better, and I wish that I'd had the nerve to suggest it. I can sell 70,000 words to people
              who aren't libraries. I'll have to get a fresh reader's report and reissue the contract, and the second
              half of the advance will be smaller, as there's less of it. Finance will want a sample of new writing as a
              sign of life. Could you let me have the opening in a few weeks? And what are you going to give up?
      - meeting: Giving something up
        who: [<cast.head>]
        place: Head of Department's room
        notes: >-
          Went in to resign from three committees.

          Library committee: accepted. Honorary degrees: accepted, with surprise that I was on it.

          The third she asked me to keep, as the alternative is <cast.medieval.first>. Kept it.

          She pointed out that whatever I drop lands on someone junior, and usually a woman. Agreed that she'll ask the
          other professors first.

          Came out having agreed to look over a strategy document.
      - dm: <cast.admin>
        lines:
          - they: Your door has a sign on it saying that you're not there. I can hear typing.
          - me: I'm writing until lunch.
          - they: I need one signature.
          - me: Is it urgent?
          - they: No. I'll leave it in your pigeonhole. End of the week is fine.
      - mail: The opening
        later: y
        who: <cast.press>
        thread:
          - me: >-
              6,000 words attached. It now begins with a woman dividing a wage into seven teacups, and the
              historiography has gone into a footnote, where I visit it.
          - they: >-
              The teacups are wonderful. I read it on the train and have already told Sales about them. The reader's
              report has come too, and is warm, apart from two pages regretting that you don't go on to cover the rest
              of the century. I propose that we ignore those. You've been moved off the list, and so has the other man,
              who turns out to be alive and in a bad mood.
  - episodes:
      - mail: Marks overdue
        who: <cast.admin>
        thread:
          - they: >-
              Marks were due at noon. I have 38 of your 44. The system locks <soon.on> and after that each one needs a
              form signed by the Dean.


              Also, you've given one student 68 in the box and "a clear 72" in the comments, and another has the
              feedback "see me about Belgium" and nothing else. They can see these now. Please fix both.
          - me: >-
              The six are in my bag and will be done before I sleep. It's 72. I have no recollection of what I meant
              about Belgium, and will reread the essay.
      - todo: Finish the last six essays
        soon: y
        text: >-
          Correct the 68. Write proper comments on the Belgium one. Go back over the first five that I marked, when I
          was still cross.
      - mail: "Second marking: two where we differ"
        who: <cast.adjunct>
        thread:
          - they: >-
              I've been through your sample and we're within a couple of marks on nearly all. There are two that I
              wanted to raise, if that's all right. You gave 74 to the one on the tram strike, which is beautifully
              written, but I don't think that it uses any sources except your lecture. And you gave 55 to the one on
              lodgers, which is a struggle to read, but she has found a set of rent books on her own and counted them. I
              may well be missing something, and I'm happy to go with yours.
          - me: >-
              You aren't missing anything. I was flattered by the first and tired by the time I reached the second.
              Shall we say 64 and 66? And please don't offer to go with mine when you're right.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.digital>
            says: ran the handwriting model over the <project> scans. 91% accurate!
          - who: <cast.postdoc>
            says: What's the 9%
          - who: <cast.digital>
            says: mostly names, places and numbers
          - who: <cast.postdoc>
            says: So the bits we need
          - me: It has somebody applying for relief on account of "a large family of herrings".
          - who: <cast.digital>
            says: it gets better if we correct 50 pages by hand
          - who: <cast.phd>
            says: I could do that. I'd be glad to, actually
          - me: >-
              You have other things to write. I'll do twenty if <cast.postdoc.first> does twenty and
              <cast.digital.first> does ten.
  - episodes:
      - mail: Quote for cover image
        who: <cast.pictures>
        thread:
          - they: >-
              The street scene with the handcart is ours. Inside use, black and white, one language, print only, five
              years: 85. Cover: 420. Add electronic, plus 50%. World rights, double. Cropping needs approval. Credit
              line must appear on the same page, and it's 23 words.
          - me: >-
              The photographer died over a century ago and the same picture is on the city library's website. What
              exactly would I be paying for?
          - they: Our scan.
      - dm: <cast.library>
        soon: y
        lines:
          - me: Does the city library have its own print of the handcart photograph?
          - they: >-
              They have the glass negative! I've just rung. It's 12 for a scan and they'd like a copy of whatever it
              goes in
          - they: >-
              It's also the other way round from the agency's. Theirs has been back to front for years, look at the shop
              sign
          - me: Thank you. Please order it, and I'll check whether I've described it the wrong way round anywhere.
  - episodes:
      - dm: <cast.adjunct>
        lines:
          - they: Would you have time to write me another reference? I'm sorry, I know that it's the seventh
          - me: Of course. What's this one?
          - they: Three years, teaching and research, other end of the country. They want it to address eight criteria
          - me: Send them over. And please stop apologising.
          - they: They want it before they've even shortlisted
          - me: They all do now. It's a disgrace.
      - todo: Reference for <cast.adjunct.first>
        text: >-
          Start afresh, the old letter has gone stale. Lead with the article. Get the figures for her teaching from
          <cast.admin.first>. Avoid "tireless" and "generous", which get people hired to do the washing-up.
      - dm: <cast.adjunct>
        later: y
        lines:
          - they: I got an interview! And then I didn't get the job. They had somebody already there
          - me: I'm sorry. Did they give any reason?
          - they: That I hadn't published enough for someone so long past the doctorate
          - me: Because you've been teaching our first year.
          - they: I didn't like to say that
          - they: They were very nice. They paid most of the train fare
  - episodes:
      - mail: Label text
        who: <cast.museum>
        thread:
          - they: >-
              Thanks for the label for the mangle. It's 340 words and has a footnote. Limit is 50, reading age twelve,
              and people are standing up with a child pulling at them. Can't use "gendered", "arguably" or "the long
              nineteenth century". What's the one thing you'd tell someone?
          - me: >-
              When a man died, his workmates often clubbed together to buy his widow a mangle. Neighbours paid her a
              small coin to squeeze their washing dry. Her children turned the handle before school. This one kept a
              family of six for nineteen years.
          - they: That's it. Why didn't you send that first?
      - note: At the museum, watching people read
        text: >-
          Stood near the mangle for half an hour. 40 went past, 17 stopped, 12 read to the end.

          One woman read it aloud to her mother, who said "we had one of those, it had my finger". They were there for
          ten minutes.

          Nobody read the introductory panel, on which I spent a week.

          Try the first-years on fifty-word labels in place of the source commentary. Harder, and quicker to mark.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.admin>
            says: Room change. The big first-year lecture is now in Chemistry B.
          - who: <cast.empire>
            says: That's 15 minutes from my previous class and I have 10
          - who: <cast.medieval>
            says: I have lectured there. There is a tap in the lectern.
          - me: What's happened to our own hall?
          - who: <cast.admin>
            says: Business School have it this term. I'll ask timetabling about the clash.
          - who: <cast.empire>
            says: Thanks. Copy me in
          - who: <cast.admin>
            says: Will do. Students have been emailed.
  - episodes:
      - mail: Your order for next visit
        who: <cast.archive>
        thread:
          - they: >-
              Of the twelve items that you have requested, seven will be ready. Two (PL/6/14 and 15) are unfit for
              production. One is held off site in a salt mine and requires ten days' notice. One has been missing since
              a move of premises before my time. The last, which you cite as "the big green one", I believe to be
              PL/9/2.


              May I remind you that the searchroom now closes for an hour at lunch, and that pencils only are permitted.
              I mention the latter because of last time.
          - me: >-
              Thank you. It is PL/9/2. Might I be allowed to look at the unfit ones without touching, if your
              conservator turned the pages? I need only one entry. Please order the off-site volume for the visit after.
  - episodes:
      - meeting: "Office hour: a student thinking of leaving"
        who: [<cast.admin>]
        place: My office
        notes: >-
          Second-year, has missed five weeks. <cast.admin.first> joined us for the rules.

          He isn't ill or idle. He drives his father to dialysis three mornings a week and the seminars are all in the
          morning. Didn't think that it counted as a reason.

          Can move to two afternoon groups. Qualifies for the carers' grant.

          Three automatic warning letters had gone out and none of us had telephoned.

          He'll think about it.
      - dm: <cast.admin>
        later: y
        lines:
          - they: Your second-year turned up to the afternoon group.
          - me: Oh, good.
          - they: Once. Then not.
          - me: I'll ring him again.
  - episodes:
      - dm: <cast.postdoc>
        lines:
          - they: >-
              Reports are back on my article. Reader 1 says publish. Reader 2 has written four pages and says that I've
              ignored the essential work on the subject
          - me: Whose?
          - they: Three things, all by the same man
          - me: Then we know who Reader 2 is.
          - they: Do I have to cite them? They're not relevant
          - me: One footnote, "for a different approach, see". Is anything in the four pages right?
          - they: Page three, annoyingly
          - me: Then do page three properly, and thank him for it.
  - episodes:
      - mail: Final numbers for the <project> workshop
        who: <cast.venue>
        thread:
          - they: >-
              Just chasing your final numbers, as the kitchen is asking! I have you down for 35, cabaret style, with a
              sandwich lunch and two teas. So far 19 have registered, of whom six have dietary needs and one has written
              "see previous correspondence".


              Also, your programme shows papers running straight through until two with lunch at half past twelve. Is
              one of those wrong? And will anybody need the slide carousel? One gentleman has asked.
          - me: >-
              Say 28, as historians don't register. Lunch is right and the programme is wrong. Rows, please, and not
              cabaret. If you really have a carousel he will be overjoyed.
          - they: We do! I'll get it dusted.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.library>
            says: >-
              I'm so sorry, but I've been asked to cancel 15% of our history journals. List attached, with downloads.
              Please shout if I've marked anything vital
          - who: <cast.medieval>
            says: All of them.
          - who: <cast.library>
            says: The one you wrote to me about last year was opened twice
          - who: <cast.medieval>
            says: Both times by me, and with great profit.
          - who: <cast.empire>
            says: >-
              Everything on Africa and Asia is on this list because it's cheap and small. The big bundle is 70% of the
              budget
          - who: <cast.library>
            says: I know. We aren't allowed to break the bundle
          - me: Can you send me the terms? I'll raise it at faculty board.
      - mail: "Journals: where we ended up"
        later: y
        who: <cast.library>
        thread:
          - they: >-
              Thank you for speaking at the board. I gather that it was the reading aloud of the publisher's profit
              margin that did it. The cut has come down from 15% to 9%, and I've been allowed to protect anything that
              is the only title we take on its part of the world.


              I'm afraid that still means losing fourteen, including the one that <cast.medieval.first> reads. I've
              found that the cathedral library has it, and they'll let him in if he rings the bell. I haven't told him
              yet, and wondered if you might be passing his door.
          - me: >-
              That's much better than I feared, and the protection was your idea, which I've told <cast.empire.first>.
              I'll speak to him this week. Could you send me the final list, and the cathedral's opening hours?
  - episodes:
      - mail: Annual report on <project>
        who: <cast.funder>
        thread:
          - they: >-
              Thank you for your report, which I read with pleasure. It is, however, a narrative of thirteen pages, and
              the trustees receive only the online form. Could you enter the number of "outputs", "engagements" and
              "beneficiaries" in the boxes provided?


              I note also that you have spent 31% of the travel budget and 140% of the budget for copying. Sums of up to
              a tenth may be moved between headings without permission. For more than that you need to ask me, which you
              may treat this as an invitation to do.
          - me: >-
              I hereby ask. The archives now charge for a day's photography roughly what the train used to cost. I have
              put 4, 7 and 312 in the boxes, the last being everyone who has been in a room with us.
          - they: >-
              Approved. I have noted the transfer on your file, and you need do nothing further until the next report.
  - episodes:
      - note: Lecture 7, for next year
        text: |-
          Too much. Reached the main point with four minutes left, as last year.
          They didn't know what a telegram was. Explain, or drop the joke.
          The shopping basket exercise worked; give it twenty minutes.
          A student asked how anyone knew what time it was. Couldn't answer properly. Find out.
          Slide 31 is upside down and has been since it was a real slide.
      - dm: <cast.phd>
        lines:
          - me: You'd know this. How did people without clocks get to work on time?
          - they: >-
              Oh! Hooters, church bells, and a woman with a pea-shooter who went round the windows. I have about forty
              references
          - me: Two would do.
          - they: I'll pick two and send them with the page numbers
  - episodes:
      - dm: <cast.medieval>
        lines:
          - they: I wish to correct the minutes. I am recorded as having "expressed concern".
          - me: What would you like?
          - they: I said that the proposal was illiterate and probably unlawful.
          - me: "\"Expressed grave concern\"?"
          - they: I should like the adjectives.
          - me: You can have one.
          - they: Very well. Illiterate. Kindly send me the amended page before it is circulated.
  - episodes:
      - mail: Quick fact check
        who: <cast.radio>
        thread:
          - they: >-
              Need this in an hour, sorry. Script says that people in the old days all died at 40, never washed, and
              never went more than five miles from their village. Presenter's already recorded it. OK?
          - me: >-
              None of it, I'm afraid. The average was low because so many babies died, and anyone who reached twenty had
              a fair chance of seventy. They washed a great deal, in basins. And they moved constantly, which is why I
              can never find them. Could he say "life was hard and often short"?
          - they: He's gone home. We'll cut the paragraph.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.postdoc>
            says: >-
              Found our man from the <project> sample in the next census. He's aged 4 years in 10 and has a different
              wife with the same name
          - who: <cast.phd>
            says: Could it be a cousin?
          - who: <cast.postdoc>
            says: Same glass eye
          - me: Enter it as probable and put the reasoning in the notes field.
          - who: <cast.digital>
            says: the notes field is 255 characters
          - who: <cast.postdoc>
            says: Not any more it isn't
      - page: "<project>: when two records are the same person"
        text: >-
          Certain: name, birthplace and at least two other members of the household agree. Probable: name and birthplace
          agree, with one distinctive detail such as an unusual trade. Possible: anything less. Only the first two go
          into the tables.


          Ages may be out by five years in either direction, and more for lodgers, whose landladies guessed. Spelling
          counts for nothing.


          Always record why you decided, and sign it. Don't merge two people because it would make a better story. I
          have done this myself and it took a year to undo.
      - dm: <cast.digital>
        lines:
          - they: the <project> database now has a "why i think so" box and people are writing essays in it
          - me: Is that a problem?
          - they: no its the best thing in there. <cast.phd.first> did 900 words on one lodger
          - they: can we publish them? its the only place ive seen anyone show their working
          - me: Ask the authors. And take out the one in which I call the census enumerator a drunk.
          - they: ok ill send a note round and see who objects
  - episodes:
      - mail: Open day
        who: <cast.head>
        thread:
          - they: >-
              I am short of somebody to give the sample lecture to applicants and their parents. It is twenty minutes,
              followed by questions, all of which will be about employment. Marketing have supplied slides, and ask that
              we use the one of the graduate who works for a bank.


              Last year's speaker chose to talk about famine, and applications fell. I wondered whether you had anything
              with a happier ending. I would not ask if I had not already asked everybody else.
          - me: >-
              I can do the coming of the seaside holiday, which has donkeys. I'll show the banker if I may also show the
              one who became a coroner's officer and says that she uses source criticism every day.
      - todo: Cut the seaside lecture to twenty minutes
        text: >-
          Keep the landlady's rules and the savings clubs. Take out the drownings. Get the current employment figures
          from <cast.admin.first>.
  - episodes:
      - dm: <cast.empire>
        lines:
          - they: Have you seen the workload model
          - me: I've seen that it exists.
          - they: An essay takes 18 minutes to mark. A doctoral student is 40 hours a year. Reading is not in it
          - me: At all?
          - they: There's "scholarly refreshment", 10 hours
          - me: What do I come out at?
          - they: 131%. I'm 140. They're going to fix it by changing the essay to 15 minutes
          - me: Put it on the agenda and I'll take it first, before people leave.
  - episodes:
      - mail: A word I can't get
        who: <cast.transcribe>
        thread:
          - they: >-
              Sorry to trouble you with a small thing. The gentleman on tape 22 keeps saying that his mother took in
              "slop work" and later that she was "on the sweating", and I've put both as heard but I didn't want it to
              look rude. There's also a word at 41 minutes which sounds like "tallyman". And do you want the budgerigar
              noted each time? It's fairly constant, and at one point he answers it.
          - me: >-
              All three are right. Slop work was cheap ready-made clothing, sewn at home for wretched pay, and the
              tallyman sold goods on weekly credit. Note the bird once at the start, and wherever it affects the
              conversation.
          - they: Lovely, thank you. I'll finish that one and send it with the next batch.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.digital>
            says: seminar speaker has just emailed, train cancelled, he can do it by video
          - who: <cast.medieval>
            says: Then I shall attend by letter.
          - who: <cast.admin>
            says: Wine's been ordered and can't go back.
          - me: >-
              We'll put him on the big screen and drink it in front of him. Could everyone please come? Last time there
              were five of us and one was waiting for the room.
      - channel: <team>
        soon: y
        lines:
          - me: Thank you to the fourteen who came. I'm sorry that nobody could tell him he'd overrun.
          - who: <cast.digital>
            says: he had us on mute. i waved for 10 min
          - who: <cast.adjunct>
            says: I thought the bit about the lighthouse keepers was really good though
  - episodes:
      - mail: Would you read a proposal?
        who: <cast.press>
        thread:
          - they: >-
              I have a proposal from a first-time author on the history of queuing, and you're the obvious reader. It's
              thirty pages and a sample chapter. I can offer 100, or 200 in books. I do see the irony of asking you to
              spend time on somebody else's book, and you're to say no if it's a nuisance. Six weeks would be fine.
          - me: >-
              I meant to say no, and then read it over lunch. It's very good. She should drop the theory chapter, which
              she has plainly been told to write, and she's wrong about rationing in a way that's easily mended. Report
              attached. You may tell her my name. I'll take the books.
  - episodes:
      - dm: <cast.admin>
        lines:
          - they: Your expenses have been rejected.
          - me: Why?
          - they: Receipt for the archive locker is handwritten and in another language.
          - me: It was two coins. The attendant wrote it specially.
          - they: They've bounced the whole claim, including the hotel.
          - me: Take the locker off.
          - they: Then it won't match the total you signed. New form. I've filled it in, just come and sign.
  - episodes:
      - meeting: Ethics panel
        who: [<cast.empire>, <cast.digital>, <cast.grants>]
        place: Committee room
        notes: >-
          Nine applications, seven approved.

          One undergraduate wishes to interview his own grandmother and has been asked by the form how he will recruit
          her and what he'll do if she becomes violent. Approved. <cast.grants.first> will ask again about a shorter
          form.

          One sent back: plans to name living informers from a foreign police file. <cast.empire.first> knows the
          country and says that people could be hurt.

          Ran over by twenty minutes.
  - episodes:
      - mail: A member of the public
        who: <cast.archive>
        thread:
          - they: >-
              A gentleman who uses our searchroom has asked me to forward the enclosed, which runs to 84 pages. He
              believes that he has shown his family to be descended from a royal duke, by way of a laundress mentioned
              in one of your footnotes. I have told him that professors are very busy. I should add that he has been
              coming every week since his wife died, and that his transcriptions are extremely accurate.
          - me: >-
              The duke is impossible, as he was abroad for the whole of the relevant year. But on page 60 he has found
              the laundress's own bank book, which I never knew existed. I'll write and tell him both things, the second
              first. Do you think that he'd like some more transcribing to do?
          - they: I think that he would like it very much.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.grants>
            says: The university would like a 30-second video about <project> for its website.
          - who: <cast.postdoc>
            says: Saying what
          - who: <cast.grants>
            says: 1. The problem. 2. The solution. 3. How it changes lives.
          - me: Everyone concerned has been dead for some time.
          - who: <cast.digital>
            says: i'll film you opening a box. people love a box
          - who: <cast.grants>
            says: They ask if you could wear white gloves.
          - me: One doesn't, with paper. It tears the pages.
          - who: <cast.grants>
            says: I know. They ask anyway.
      - mail: The <project> video
        later: y
        who: <cast.grants>
        thread:
          - they: >-
              The video has been approved, with changes.


              1. Your sentence beginning "We don't yet know" has been removed.

              2. Music has been added.

              3. The shot of the box is much admired and is also being used by Chemistry.

              4. You are captioned as Professor of Modem History. I have asked for this to be corrected, but the person
              who can do it has left.


              It has been viewed 63 times. I am required to ask whether you are aware of any resulting change in policy
              or practice.
          - me: >-
              None so far. Please do keep trying about the caption. Could you send me the link, so that I can put it in
              the report to the funder?
  - episodes:
      - dm: <cast.phd>
        lines:
          - they: I taught my first seminar on my own material and nobody spoke for what I think was a full minute
          - me: What had you asked?
          - they: "\"What did you all think?\""
          - me: >-
              Ah. Give them one sentence from the source and ask who wrote it and what they wanted. In pairs first. Then
              count to twenty and don't rescue them.
          - they: Twenty is so long
      - dm: <cast.phd>
        later: y
        lines:
          - they: Got to fourteen and somebody cracked! Then they argued for half an hour
          - me: About the source?
          - they: Partly about landlords in general
          - me: That will do.
  - episodes:
      - mail: Unlicensed use
        who: <cast.pictures>
        thread:
          - they: >-
              Our monitoring has found one of our images (women at a pithead, ref ending 2291) in a slide deck on your
              university's public site. No licence on file. Standard retrospective fee is 600. Please confirm removal
              and who to bill.
          - me: >-
              It was a lecture for enrolled students, which our library's agreement with you covers. It appears to have
              been made public by mistake when the website was moved, and has now been taken down. <cast.library> can
              send you the agreement. You may also like to know that your caption is wrong; it's a brickworks.
          - they: Confirmed, covered. No charge. Do you have a source for the brickworks?
  - episodes:
      - dm: <cast.head>
        lines:
          - they: Have you a moment? I have been asked to nominate somebody for the teaching prize and I thought of you.
          - me: Give it to <cast.adjunct.first>. Her evaluations are better than mine.
          - they: She isn't eligible. It is for permanent staff.
          - me: Then nominate her anyway and let them write back and say so.
          - they: That would be rather pointed.
          - me: Yes.
          - they: I shall need 500 words by the end of the week.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.admin>
            says: >-
              Offices are being inspected for fire load. No books on the floor, on top of cupboards or within a metre of
              the door.
          - who: <cast.medieval>
            says: That is where I keep the twelfth century.
          - me: Is there anywhere to put them?
          - who: <cast.admin>
            says: There's a skip.
          - who: <cast.library>
            says: Please don't, I'll come round with a trolley. And some of them may be ours
      - dm: <cast.library>
        lines:
          - they: I hope you don't mind, I found nineteen of ours in your room. One was due back before I was appointed
          - me: I'm using that one.
          - they: Of course, I'll renew that one. Shall I take the other eighteen back with me?
  - episodes:
      - meeting: "<project>: planning the edited volume"
        who: [<cast.postdoc>, <cast.empire>]
        place: Common room
        notes: >-
          Twelve chapters promised, five received. One of the five is on a different subject from its abstract, and
          better.

          The most senior contributor hasn't answered for eight months. <cast.empire.first> says drop him. I said that
          I'd write once more.

          Two are double the length. <cast.postdoc.first> has cut one as a sample and the author hasn't noticed.

          I still owe the introduction, so am poorly placed to chase anybody.
      - todo: Chase the late contributors to <project>
        text: >-
          Individually, and kindly. Tell each that nearly all the others are in. Give a date a month before the real
          one.
  - only: summer
    episodes:
      - channel: <team>
        lines:
          - who: <cast.digital>
            says: is anyone in the building? the lights in our corridor keep going off because nothing moves
          - me: I am. I've been waving at the sensor every ten minutes since breakfast.
          - who: <cast.admin>
            says: Someone's mother has asked me what you all do with your long holiday.
          - me: Resits, two theses to examine and an article that was due last year.
          - who: <cast.empire>
            says: Not reading this. Stop tagging me
  - only: winter
    episodes:
      - dm: <cast.admin>
        lines:
          - they: Heating's off in your wing. Part's on order.
          - me: My students are taking notes in mittens.
          - they: You can move to the room behind the boiler or cancel.
          - me: We're doing the fuel shortage, as it happens. I think we'll stay.
          - they: You can't, it's below the legal minimum. Boiler room.
  - episodes:
      - mail: Object, any idea?
        who: <cast.museum>
        thread:
          - they: >-
              Came in with a house clearance. Wooden, size of a hand, hinged, six holes, smells of aniseed. Donor thinks
              instrument of torture. Volunteers think butter. Photo attached with a biro for scale. Need to put
              something on the form.
          - me: >-
              No idea. I showed it round the common room and got a pill roller, a glove stretcher and something for
              castrating lambs, each with complete confidence. Our cleaner says that her grandmother had one and it's
              for making cough sweets.
          - they: Thanks, I'll put "possibly for sweet making". Could you ask if she'd talk to one of our volunteers?
home_sagas:
  - firm: <Quires|Old Bindery> Books
    learn:
      key: books
      value: sold four hundred books to <saga.firm> and got the dining room back
    episodes:
      - chat: <cast.spouse>
        lines:
          - they: Had the floor up in your study to look at that creak
          - they: The joists have dropped 22 mm in the middle
          - me: Is that a lot?
          - they: I've estimated the books at three tonnes. It's a bedroom. It was built for a bed
          - me: Could we put in a prop?
          - they: It would be in the middle of the kitchen
          - they: A quarter have to go. I'm not being funny
      - note: "Books: rules for getting rid of them"
        text: >-
          Go: anything that the library has and I haven't opened in ten years. Duplicates (31 so far). Review copies of
          books I disliked.

          Stay: anything annotated, inscribed, or by a student.

          Languages I was going to learn: go. Except one.

          After four hours: 46 to go, and I have read most of a history of canals standing up.

          <cast.spouse.first> has been taking things out of the "stay" pile and I've been taking them out of the other.
      - mail: Academic library for sale, in part
        who: <outsider>
        thread:
          - me: >-
              I have about four hundred books to dispose of, mostly modern social and economic history, in good
              condition. There is also a complete run of a leading journal over forty years, bound. Photographs of the
              shelves are attached. Would you care to make an offer?
          - they: >-
              Thank you for the pictures. I'll be frank, as I get one of these a week now that your generation is
              retiring. I can't take the journals at any price, and nor will anyone else; it's all online. Of the books,
              perhaps sixty are saleable, mainly the ones on railways and witchcraft. I could give you 280 for those and
              take the remainder away as a favour. I noticed three copies of one title on the laundry trade, and I'm
              afraid that I already have two that I can't shift.
          - me: I wrote that one. 280 will do.
      - chat: <cast.emeritus>
        lines:
          - me: I've been offered 280 for the reading of a lifetime.
          - they: You did well. I had to pay a man.
          - me: Did you miss them?
          - they: I have wanted perhaps five in nine years, and bought them again, in two cases my own copy.
          - they: Let the young ones pick over the rest first. It is pleasant to see where they go.
      - event: Students come to take what they want
        place: Home
      - chat: <cast.daughter>
        lines:
          - they: dad says youre getting rid of books?? are you ill
          - me: It's structural.
          - they: dont get rid of the big one with the ships you used to read me
          - me: That was a statistical history of the coal trade.
          - they: i know. i liked the fold out bits
          - me: It's in a box in the hall. I'll get it out again.
      - chat: <cast.spouse>
        later: y
        lines:
          - they: Joists have come back 6 mm
          - they: And I've seen the dining table. It's quite a nice one
          - me: We could have people round.
          - they: A parcel's come for you. It's book-shaped
          - me: That's for review.
          - they: Fine. It's on the stairs. I'll measure again in a month
      - note: Books I have needed since they went
        later: y
        text: >-
          Week 1: none.

          Week 2: the canal history, for a date. Found it online in ten seconds, which was somehow worse.

          Week 3: saw a second-year on the bus reading my old copy of something, with my undergraduate remarks in the
          margin. She was smiling, I think not at the text.

          The journals went for pulp. Forty years. <cast.spouse.first> took them while I was at work and hasn't
          mentioned it.
  - firm: <Evergreen|Lamplight> Home Care
    learn:
      key: mother
      value: spends one afternoon a week with their mother, recording her memories, to give their sister a rest
    episodes:
      - mail: About Mother, and please read to the end
        who: <cast.sister>
        thread:
          - they: >-
              I've started this several times. I took Mother to three appointments last week, did her shopping, and
              spent most of a day on hold about her hearing aids. Then she showed me your postcard, which is on the
              mantelpiece, and told me how busy you are.


              I know that you are. But I have a job too, it's just not one that anybody's impressed by. You send
              articles about old age and you ring on her birthday and you're lovely when you come, and I'm the one she's
              sharp with. I'm not asking for half. I'm asking for something regular that I don't have to organise or be
              grateful for. Please don't reply with something beautifully written.
          - me: >-
              You're right. I'll take one afternoon every week, and the hearing aids, and all the paperwork. And I'll
              pay for someone to do the cleaning, if she'll let them in. I'm sorry.
      - chat: <cast.mother>
        lines:
          - me: I thought that I might come over regularly, on my free afternoon.
          - they: Has your sister been speaking to you?
          - me: Yes.
          - they: I thought so. There is no need for a comma after "regularly".
          - me: Shall I bring anything?
          - they: Something to do. I cannot be visited, it is exhausting.
      - event: Afternoon at Mother's
        place: Mother's flat
      - mail: Help at home for my mother
        who: <outsider>
        thread:
          - me: >-
              My mother is 88, entirely sharp and rather unsteady. We'd like somebody for two hours a week to clean and
              change the bed. She was a head teacher, and has dismissed two previous helpers, one for saying "pop".
          - they: >-
              We know the type and we're fond of them. I have someone in mind who was a school secretary for twenty
              years and isn't easily frightened. It's 27 an hour, collected by card after each visit, and we'd always
              send the same person. She would call your mother by her title and surname until told otherwise. I suggest
              that you aren't there for the first visit, as it tends to go better without an audience.
      - paid: <saga.firm>
        costs: 54
        category: family
        text: Two hours' help for Mother
      - note: Mother, first recording
        text: |-
          Took the recorder for something to do. I've interviewed two hundred old women and never this one.
          She was sent away at six with a label on, and didn't speak for a month. I knew the first half of that.
          Wanted to be an engineer.
          Met Father at a lecture on soil, not at a dance as we were always told.
          Stopped me twice for asking leading questions, correctly.
      - chat: <cast.sister>
        later: y
        lines:
          - they: She's told me all about the recordings. She's been making notes for the next one
          - me: Do you mind?
          - they: A bit. You go for a month and get her life story. I've had ten years of the bins
          - me: I know.
          - me: She talks about you a lot on them. She says that you're the one with sense.
          - they: She's never said that to me
          - me: Minute 34. I'll send it.
      - chat: <cast.sister>
        lines:
          - they: Listened to it in the car park at the supermarket
          - they: The hearing aids are still whistling by the way
          - me: I'm on hold now. I'm ninth.
          - they: Good x
  - firm: <Scroll & Peg|Fiddlehead> Violins
    learn:
      key: music
      value: plays second violin in an amateur quartet, and has had lessons again after forty years
    episodes:
      - group: <friends>
        lines:
          - who: <cast.viola>
            says: >-
              News! The hospice has asked if our quartet would play at their open afternoon. Twenty minutes. I said
              yes!!
          - me: We've never played to anyone. That's the whole basis of the arrangement.
          - who: <cast.emeritus>
            says: I shall come. I am going deaf and can be relied upon to enjoy it.
          - who: <cast.fence>
            says: I hear you through the wall, you're not that bad on the slow ones
          - who: <cast.viola>
            says: We'll do slow ones
      - chat: <cast.viola>
        lines:
          - they: Can I say something, as a friend? In the second movement, where you have the tune for eight bars
          - me: I'm flat.
          - they: Only when you go up. And you sort of apologise with the bow
          - me: I took up second violin so as never to have the tune.
          - they: I know, lovely. Would you think about a lesson? And when did you last have that bow rehaired?
          - me: I'm not sure that it's ever been.
      - mail: Bow rehair, and a teacher
        who: <outsider>
        thread:
          - me: >-
              I have a bow that needs rehairing, and a violin that hasn't been looked at since I was a student. I also
              wonder whether you know of a teacher who would take on somebody of sixty with bad habits, for a specific
              emergency eight bars long.
          - they: >-
              Bring them both in. A rehair is 70, and if the strings are the same age as the hair you'll want a set,
              which is another 55. You may find that some of what you've been blaming on yourself is the equipment,
              though in my experience not all. My daughter teaches in the room over the shop. She's twenty-four and very
              direct. She has several adults and says that they're the same as children, except that they explain why
              they haven't practised.
      - paid: <saga.firm>
        costs: 125
        category: leisure
        text: Bow rehair and new strings
      - event: Violin lesson
        place: <saga.firm>
        costs: 40
        category: education
      - note: Violin, what she said
        text: |-
          Thumb is locked. Has been since about the age of twelve.
          Shift early and slowly, and listen on the way up.
          Practise the two notes either side of the shift, not the whole page from the top.
          "Why do you keep saying sorry?"
          Ten minutes a day.
          It's very odd to be bad at something in front of a young person. Remember this in office hours.
      - event: Quartet plays at the hospice
        later: y
        place: The hospice day room
      - chat: <cast.spouse>
        lines:
          - they: Car's round the side when you're ready
          - me: Well?
          - they: The cello got lost in the first one
          - me: I meant my eight bars.
          - they: Six were good
          - they: >-
              The woman next to me in the wheelchair was doing the fingering on her blanket. She wants to know if you're
              coming back
          - me: Tell her yes. I'm just getting my hands to stop shaking.
      - group: <friends>
        lines:
          - who: <cast.viola>
            says: They've asked us back!! And someone has requested "anything from a musical"
          - who: <cast.emeritus>
            says: I thought it went very well. I particularly liked the piece in which you all stopped and began again.
          - who: <cast.fence>
            says: Whatever you've been doing in the evenings, those same two notes, can it be different notes now
          - me: Which date did they suggest?
          - who: <cast.viola>
            says: They're going to send a few. I'll forward them
          - me: Thank you. Not too soon, please, I have another lesson booked.
  - firm: <Canopy|Heartwood> Tree Care
    learn:
      key: garden
      value: kept the old pear tree after <saga.firm> reduced it, and is on good terms next door again
    episodes:
      - chat: <cast.fence>
        lines:
          - they: Your pear tree's dropped a branch on my van
          - me: Oh no. Is there much damage?
          - they: Dent in the roof and the ladder rack
          - they: That's the second. I want it down, sorry. Grandkids play under there
          - me: It's older than the houses. It's on the first survey map, it was part of an orchard.
          - they: That's nice but it's on my van
      - chat: <cast.spouse>
        soon: y
        lines:
          - me: <cast.fence.first> wants the pear felled.
          - they: He's got a point. There's a fungus at the fork
          - me: You never said.
          - they: I did. You said "mm" and told me about the orchard
          - me: I've sent him a copy of the map.
          - they: Oh you haven't
          - they: Offer to pay for the van. Today. No enclosures
      - paid: <Panelcraft|Dentaway> Bodyworks
        costs: 210
        category: home
        text: Dent and ladder rack on <cast.fence.first>'s van
      - mail: Report on your pear tree
        who: <outsider>
        thread:
          - they: >-
              I've now climbed the tree and tested the main stem. It's about 140 years old, which is very good going.
              There is decay in the big limb over your neighbour's drive, and I could push a screwdriver in up to the
              handle, so that has to come off whatever you decide. The trunk is about 70% sound.


              You have two choices. Felling is 900. Or I take off that limb and reduce the rest by a third, for 520, and
              look at it every three years. It'll be lopsided and it won't live for ever, perhaps twenty years. I can't
              tell your neighbour that it's safe, as no tree is, but I'd park under it.
          - me: >-
              We'd like to reduce it. Would you be willing to say that last part to him yourself? He has stopped taking
              my word on the subject.
      - chat: <cast.fence>
        lines:
          - they: Your tree woman's been round. Knows her stuff
          - me: And?
          - they: I'll go with it. But if anything else comes off it goes, and I want that agreed now
          - me: Agreed.
          - they: And I didn't need the map
          - me: No. It was pompous of me, I'm sorry.
          - they: No harm done. Let me know what day she's cutting and I'll move the van
      - paid: <saga.firm>
        later: y
        costs: 520
        category: home
        text: "Pear tree: one limb removed, crown reduced"
      - chat: <cast.spouse>
        lines:
          - me: It looks dreadful. Like someone with an arm in a sling.
          - they: It'll fill out
          - they: I've kept some wood for grafting, so there'll be another whatever happens
          - me: How long before that one fruits?
          - they: Seven or eight years. <cast.fence.first> is having the big log for a bench
          - me: <my.cat.name> is sitting on the stump of the limb looking for the rest of it.
      - mail: Your pear, and the old orchard
        later: y
        who: <outsider>
        thread:
          - they: >-
              I hope you don't mind, but I sent a few leaves and one of your photographs of the fruit to a man who
              identifies old varieties. He thinks that it's a cooking pear that was grown for the jam factories, and he
              only knows of three others. That would explain why you've never been able to eat one. They want about four
              hours in a low oven.


              He'd like some cuttings for a collection, and asked whether anybody knew anything about the orchard. I
              said that I thought you might have a map.
          - me: >-
              We have been biting into them hopefully for twenty-six years. He's welcome to cuttings. I have the map,
              the sale particulars and the name of the tenant, and will try to keep it to a page.
  - firm: <Joiners Yard|Tenon> Training Centre
    learn:
      key: daughter
      value: is helping their daughter through a carpentry course at <saga.firm>, and trying not to advise
    episodes:
      - chat: <cast.daughter>
        lines:
          - they: so ive got a plan and i need you to not do the face
          - me: You can't see my face.
          - they: i can feel it
          - they: i want to train as a carpenter. proper course, evenings first then an apprenticeship
          - me: That's very interesting. Have you thought about furniture history? There's an excellent master's degree.
          - they: thats the face
      - chat: <cast.spouse>
        soon: y
        lines:
          - they: She's rung me. What did you say
          - me: I only mentioned a degree.
          - they: She's got a degree. She hated it. She did it for you
          - me: She's never said that.
          - they: No, well
          - they: She's been making things in my shed for a year. Go and look under the dust sheet
      - note: Under the dust sheet
        text: >-
          A stool, a box with a sliding lid, and four versions of the same joint, dated in pencil. Each is better than
          the one before.

          A notebook of mistakes, with drawings. It's a better research diary than most that I examine.

          I've been telling people she's "between things" for five years.

          Don't write her a letter. Ask her something that she knows and I don't.
      - chat: <cast.daughter>
        lines:
          - me: I looked in the shed. I hope that's all right. How do you get the lid to slide like that?
          - they: candle wax
          - they: and about nine goes
          - me: It's lovely. I was stupid the other day.
          - they: yeah
          - me: What does the course cost?
          - they: im not asking for money
          - me: I know. What does it cost?
          - they: 640. ive got 300
      - mail: Paying part of a student's fee
        who: <outsider>
        thread:
          - me: >-
              My daughter has a place on your evening course in bench joinery, and I'd like to pay 340 of the fee. Could
              you also tell me if there's a reading list, or anything that she should be doing to prepare?
          - they: >-
              That's no problem, you can pay by card and we'll put it against her name. There's no reading list. She
              needs boots, a pencil and to turn up. As she's an adult we can't discuss her progress with you, which I
              mention because some parents are surprised. For what it's worth, she brought a box to the interview and we
              don't often see that.
      - paid: <saga.firm>
        costs: 340
        category: education
        text: Part of <cast.daughter.first>'s course fee
      - group: <family>
        later: y
        lines:
          - who: <cast.daughter>
            says: week 3. made a window frame. it is a parallelogram
          - who: <cast.mother>
            says: Your great-grandfather was a wheelwright. I am glad that somebody is at last doing something useful.
          - who: <cast.sister>
            says: Can you look at my back door?
          - who: <cast.daughter>
            says: in about two years
          - me: I could do with some shelves.
          - who: <cast.daughter>
            says: dad says im not allowed
      - chat: <cast.daughter>
        later: y
        lines:
          - they: made you something. its on your desk. dont make a speech
          - me: It's a book rest.
          - they: its for when youre copying stuff out and you hold it open with the stapler
          - me: How did you know what angle?
          - they: watched you for 28 years
          - they: one of the joints is a bit gappy
          - me: I can't find it, and I'm not going to say anything else because it would be a speech.
  - firm: <Waymark|Stile & Gate> Outdoor
    learn:
      key: walking
      value: walks with an old colleague on most days off, and reads aloud to him now that his sight is failing
    episodes:
      - chat: <cast.emeritus>
        lines:
          - they: I must cry off our walk. I have a slight cold.
          - me: That's the third cold in a month. Shall I bring soup?
          - they: Please do not trouble.
          - me: I haven't had your comments on the crossword either.
          - they: It has become rather easy.
      - chat: <cast.viola>
        lines:
          - they: >-
              I shouldn't really say, but I saw <cast.emeritus.first> at the bus stop by the hospital and he didn't know
              me until I spoke. He was asking someone what number the bus was
          - me: He's been putting me off for weeks.
          - they: He had the dark glasses on that they give you after drops
          - me: Oh, the idiot.
          - they: Go round. Don't ask first
      - event: Call on <cast.emeritus.first>, unannounced
        place: <cast.emeritus.first>'s house
      - note: <cast.emeritus.first>
        text: |-
          It's the middle of both eyes. Injections may hold the left. He's known since before his birthday.
          Can see the edges of things. Can't read, or see faces, or kerbs. Fell by the canal, hence no walks.
          Six weeks of post on the hall table. Went through it; nothing dire.
          Has tried audiobooks and can't bear the way that they pronounce the Greek.
          Doesn't want "a rota". Said so twice.
      - paid: <saga.firm>
        costs: 44
        category: gifts
        text: Walking pole with a white band
      - chat: <cast.emeritus>
        lines:
          - me: I need to walk more, on doctor's orders, and I won't do it alone. You'd be doing me a kindness.
          - they: That is transparent full stop I am dictating this to the telephone
          - me: It works very well.
          - they: >-
              It does not know any Latin. Very well. You will say step up and step down and otherwise not refer to it
          - me: And afterwards I thought that I might read you something. I've never got through your historian.
          - they: Your quantities will be painful. Come at ten
      - event: Canal walk with <cast.emeritus.first>, then reading
        place: The canal bridge
      - chat: <cast.spouse>
        lines:
          - they: How was he
          - me: Three miles. He knows the whole path by the smells. Then I read for an hour and was corrected 26 times.
          - they: Did he enjoy it
          - me: >-
              He said that it was like hearing a piano moved downstairs. I'm to come again and start from the same
              place.
          - they: I'll do his bulbs, the hall's like a cave. I'll say we had spares
      - mail: Dictated, forgive errors
        later: y
        who: <cast.emeritus>
        thread:
          - they: >-
              I am told that this machine will send a letter if I talk at it. I wish to say that I was short with you on
              the towpath and that it was not about the puddle. I had been working for sixteen years on a commentary
              which I now shall not finish and I had not said so aloud until then.


              You asked whether a student might help and I said something unpleasant. If there is one who has Greek and
              can bear to be shouted at I could pay the usual rate. There are only two hundred lines to go. How does one
              stop it. Stop. Send
          - me: >-
              There's no need to apologise. I'll ask in Classics this week, and will tell them that it's paid and
              roughly two afternoons. Would you want to meet the person first? I can bring them with me next time.
  - firm: Home
    episodes:
      - chat: <cast.spouse>
        lines:
          - they: Where are you
          - me: Just leaving the library.
          - they: You said that at five
          - me: I found something.
          - they: It's in the oven. <my.cat.name> is in your chair and I've been telling the cat about my day
          - me: Twenty minutes. Really.
          - they: Bring milk
  - firm: <Crown & Anchor|Three Tuns> Quiz Night
    episodes:
      - chat: <cast.fence>
        lines:
          - they: Need a fourth for the quiz. There's a history round, you'll walk it
          - me: I'm not very good at dates.
          - they: Ha ha
      - event: Quiz with <cast.fence.first>
        place: <saga.firm>
        costs: 18
        category: dining
      - chat: <cast.fence>
        lines:
          - they: 3 out of 10
          - me: The question about the first railway was badly framed.
          - they: You argued with the quizmaster for five minutes
          - me: I did get the one about the biscuit.
          - they: Never mind. You left your scarf, I've put it over your gate
  - firm: Home
    episodes:
      - chat: <cast.daughter>
        lines:
          - they: are you watching the mill drama
          - me: I am. Nobody in that town would have had those teeth.
          - they: dad says youve been sent out of the room
          - me: I only said that the strike was in the wrong decade.
          - they: but do you think she should marry the overseer
          - me: Certainly not. He's obviously set the fire.
          - they: SO youre watching it properly
      - chat: <cast.mother>
        lines:
          - they: I am watching a programme about a mill. Is it accurate?
          - me: Not in the least.
          - they: >-
              I thought not. Your grandmother was in one from the age of thirteen and she never had time to stand on a
              moor.
          - me: I didn't know that it was thirteen.
          - they: You did not ask. She could lip-read across a room, which made her very difficult to live with.
  - firm: <Market Cross|Bellamy> Opticians
    episodes:
      - chat: <cast.spouse>
        lines:
          - me: Have you seen my reading glasses?
          - they: Which
          - me: Any.
          - they: One pair in the fridge door, one in the greenhouse, one on your head when you left
          - me: They aren't on my head now.
          - they: Try the bus company then. Or get some more on the way home
      - paid: <saga.firm>
        costs: 36
        category: health
        text: Reading glasses, three pairs
  - firm: Residents Association
    episodes:
      - mail: A few words for the newsletter?
        who: <outsider>
        thread:
          - they: >-
              We're putting together a special issue for the street's anniversary and somebody said that you were a
              historian. Could you do us 300 words on the old days? Something cheerful, with a ghost if possible. We've
              always understood that number 9 was a coaching inn, and that there's a tunnel.
          - me: >-
              I'd be glad to. I have to warn you that number 9 was built forty years after the last coach, and the
              tunnel is a drain. But number 14 was raided twice as an illegal margarine factory, and I can do a good
              deal with that.
          - they: The people at number 9 will be upset, they've named the house. Margarine is fine.
      - chat: <cast.fence>
        later: y
        lines:
          - they: Read your bit in the newsletter. Margarine
          - me: Did you like it?
          - they: Didn't know you could go to prison for it
          - they: Number 9 aren't speaking to you. Number 14 want a plaque
          - me: And the tunnel?
          - they: It's a drain, you're right. Have you got a spare copy? Wife wants one for her sister
  - firm: Home
    episodes:
      - chat: <cast.mother>
        lines:
          - they: I have read your article. There is a dangling participle on page 12.
          - me: Thank you. Did you like it otherwise?
          - they: It was very long. I thought the part about the rent collector was good.
          - me: That's the nicest review I've had.
          - they: I have lent it to a neighbour. Please bring another copy when you come.
  - firm: <Juniper|The Quince Tree> Restaurant
    episodes:
      - chat: <cast.spouse>
        lines:
          - they: You know what next week is
          - me: Of course.
          - they: Go on then
          - me: Is it the bins changing?
          - they: 33 years
          - me: I knew that. I've booked somewhere.
          - they: I've booked somewhere. Just turn up, and no marking
      - event: Anniversary dinner with <cast.spouse.first>
        place: <saga.firm>
        costs: 118
        category: dining
  - firm: Home
    episodes:
      - note: Retirement sums, at <cast.spouse.first>'s request
        text: >-
          At 63: manageable, if the roof holds. At 65: comfortable. At 67: he says that he'll have gone round the coast
          without me.

          What I'd miss: first-years in about week six. The photocopier. Being asked.

          What I wouldn't: see calendar.

          Would they replace me? No. The post would just go.

          Told him that I'd think about it after the book.
      - chat: <cast.spouse>
        lines:
          - they: Saw your sums. "After the book" isn't a date
          - me: It's a period.
          - they: I've bought the map anyway
      - chat: <cast.emeritus>
        lines:
          - me: How did you know when to retire?
          - they: I made a joke in a lecture and recalled making it to the father of a boy in the front row.
          - me: Did you regret going?
          - they: >-
              Bitterly, for a term. Then Margaret and I had six years, and I would not swap them for six more of the
              examination board.
          - they: I should not leave it too long. One assumes that the other person will be available.
  - firm: Home
    episodes:
      - chat: <cast.sister>
        lines:
          - they: Do you have Granny's recipe for the ginger cake? Mine never comes out right
          - me: I have the original. It says "flour, the usual" and "bake till done".
          - they: That's no help at all
          - me: There's a thumbprint in treacle. I've put it in an acid-free sleeve.
          - they: Of course you have
          - me: Mother says that she bought it from the corner shop and roughed it up with a fork.
          - they: WHAT
      - group: <family>
        lines:
          - who: <cast.sister>
            says: Mother, is it true about Granny's ginger cake?
          - who: <cast.mother>
            says: Perfectly true. She could not bake. She wrote out the recipe to give to a neighbour who kept asking.
          - who: <cast.daughter>
            says: ive been telling people its a family secret
          - who: <cast.mother>
            says: It was.
          - me: So the document is authentic and the contents are false. I may use this in a lecture.
          - who: <cast.sister>
            says: I have been trying to make that cake for THIRTY YEARS
  - firm: Home
    episodes:
      - chat: <cast.spouse>
        lines:
          - they: <my.cat.name> has been sick on something on your desk
          - me: On what?
          - they: Typed. Starts "In this essay I will"
          - me: Is the name visible?
          - they: Was
          - me: They all hand in a copy online as well, thank heaven. Had I written anything on it?
          - they: Only the first page. I've put it in a bag and wiped the desk
