# text/trade.yaml says how the vocabulary is used, and text/sagas.yaml describes the episodes.
document: [witness statement, settlement agreement, advice note, case chronology, hearing brief, list of issues, loss
  schedule, disclosure list, privilege log, costs budget, engagement letter, mediation summary, grievance response,
  dismissal letter, staff handbook, consultancy contract, investigation report, written defence, closing submission,
  consultation script, diligence report, covenant review, exhibit index, appeal notice, research memo, bonus plan]
bought_service: [hearing transcript, binder printing, forensic laptop imaging, workplace investigation, mediation day,
  medical opinion, pension loss calculation, certified translation, document review, witness tracing, asset search,
  hearing interpretation, pay gap analysis, handwriting analysis, audio transcription, backup restoration,
  witness familiarisation, share option valuation, foreign law opinion, labour market report, phone data extraction,
  psychiatric assessment, costs audit, forensic accounting report, job evaluation study, disclosure hosting]
equipment: [review laptops, hearing tablets, encrypted drives, evidence safe, document scanner, courtroom monitors,
  redaction software, video link kit, exhibit cabinets, review platform seats, interview recorders, case room printer,
  bundling software, forensic workstation, secure storage server, witness room screens, transcript software licences,
  hearing room projector, data room licences, lockable file trolleys]
metric: [fee realisation rate, utilisation rate, early settlement rate, same-day time entry rate, client satisfaction
  score, pitch win rate, collection rate, budget accuracy, file audit pass rate, training completion rate, client
  retention rate]
problem: [a witness who has changed her account, an unsigned employment contract, two versions of the dismissal
  letter, a mailbox deleted after the claim arrived, a possible conflict of interest, a hearing moved at short notice,
  a covert recording, meeting notes written months later, a redaction that can be lifted, an insurer disputing cover,
  a claim against the wrong company, a witness who has moved abroad, a bonus promised by text message, gaps in the
  payroll records, a manager who keeps contacting the claimant, page numbers that differ between binders, an expert
  who missed the deadline, a policy that nobody ever issued, a late amendment to the claim, an offer that lapsed
  unread, a grievance that was never answered, a covenant copied from another country, fees running past the estimate,
  an interpreter booked for the wrong dialect, a reporter asking about the case]
chore: [record the time, review the draft bills, update the chronology, chase the signed statement, check the filing
  deadlines, write up the attendance note, mark up the settlement terms, run a conflict search, brief trial counsel,
  check the redactions, update the fee estimate, read the new judgments, close the dormant files, confirm witness
  availability, proofread the defence, recalculate the lost earnings, return the original documents, log the training
  hours, reply to the other side, check the exhibit references, draft the client update, book a witness room, report
  to the insurer, review the research note, send the document hold notice, approve the expert fees, prepare the
  seminar slides, chase the hearing date, file the client emails, update the case list]
occasion: [case review, know-how session, work allocation meeting, billing review, practice group lunch, pitch
  rehearsal, file audit, hearing debrief, associates forum, risk briefing, client seminar]
supplier_trades+:
  - {who: <cast.advocate>, job: written merits opinion}
  - {who: <cast.advocate>, job: appeal grounds drafting}
  - {who: <cast.advocate>, job: preliminary hearing}
  - {who: <cast.advocate>, job: advocacy workshop}
  - {who: <cast.investigator>, job: grievance investigation}
  - {who: <cast.investigator>, job: whistleblowing inquiry}
  - {who: <cast.investigator>, job: workplace culture review}
  - {who: <cast.investigator>, job: expenses fraud inquiry}
  - {who: <cast.printer>, job: hearing binder printing}
  - {who: <cast.printer>, job: disclosure scanning}
  - {who: <cast.printer>, job: exhibit pagination}
  - {who: <cast.printer>, job: closed file archiving}
  - {who: <cast.mediator>, job: mediation day}
  - {who: <cast.mediator>, job: team conflict facilitation}
  - {who: <cast.mediator>, job: early neutral evaluation}
  - {who: <cast.mediator>, job: boardroom mediation}
pay: [{low: 5600, high: 7600, what: salary}]
housing: [{low: 1800, high: 2500}]
work_sagas:
  - who: <Mr Okoro|Mr Lindqvist|Mr Baptiste>
    episodes:
      - dm: <cast.tech>
        lines:
          - they: >-
              Processed the depot manager's laptop for the <saga.who> claim. 6,412 items, 340 responsive. One you
              should see before the others.
          - me: Go on.
          - they: The final warning letter. Dated the 3rd of the month. File was created on the 24th.
          - me: He was dismissed on the 19th.
          - they: Yes.
          - me: Could it be a copy? Saved again under a new name?
          - they: >-
              Could be. But editing time is 52 minutes and there's no earlier version on the laptop, the server or in
              mail.
          - me: Don't tag it yet, and don't discuss it. Send me the properties.
      - mail: "Privileged: the final warning letter"
        who: <cast.hr>
        thread:
          - me: >-
              I need your help with something before we exchange documents. Our defence says that <saga.who> was
              handed a final written warning about two weeks before he was dismissed. He has always denied receiving
              it. The only electronic copy we can find was created five days after the dismissal.


              There may be an innocent explanation, and I'd like to hear it from the depot manager directly. Please
              don't raise it with him first, and please make sure that nobody opens, moves or tidies anything. Could
              you tell me when you first saw the letter yourself, and how it reached you?
          - they: >-
              Oh no. I've just been through my inbox. I asked him for the file when the appeal came in and he sent a
              scan the next day, so that would be the 25th. I remember being relieved because he's usually so bad at
              paperwork. I never asked to see the original. He has been with us for nineteen years and he's honestly
              not a devious man. I feel a bit sick. I won't say anything to him.
      - meeting: Interview with the depot manager
        who: [<cast.hr>, <cast.associate>]
        place: Client's head office
        notes: >-
          Explained that we act for the company and not for him.

          He held to the letter for about twenty minutes. Shown the properties, he said he gave the warning out loud
          in the yard on the 3rd, meant to confirm it, and "wrote up what I would have written" when HR asked.

          No witness to the conversation. His diary for the 3rd says "spoke to" and an initial.

          He did not seem to understand that this is serious until I said it would be put to him under oath.

          Advised him to take his own advice. <cast.associate.first> has a verbatim note.
      - mail: Paragraph 14 of the defence
        who: <cast.risk>
        thread:
          - they: >-
              Thank you for coming to me promptly. The position is not complicated, although it is unwelcome. We have
              filed a document which we now know to contain a false statement of fact. We did not know it at the time
              and no criticism attaches to you. We cannot, however, continue to rely on it, and the letter must be
              produced in its original electronic form.


              You require the client's instructions to correct the defence. If those are refused, we shall have to
              cease acting, and we may not tell the other side why. Please put the advice in writing and let me see it
              before it goes.
          - me: >-
              Understood. Draft attached. I expect her to agree, but her chief executive may want to know why we can't
              simply stop mentioning it, so I've dealt with that in the third paragraph.
      - mail: Board's decision
        who: <cast.hr>
        thread:
          - they: >-
              I took your letter to the board and it was the worst half hour I've had here. One of them did ask
              whether we could find a more commercial firm. In the end they've agreed, so please correct the defence.
              They also want it settled before anyone has to give evidence. You said at the start that it was worth
              about 15,000. What is it worth now? And what do I do about the depot manager? He's been off sick since
              you saw him.
          - me: >-
              Thank you, I know that wasn't easy. Once they see the amendment I would expect to pay between 35,000 and
              45,000, and I'd like authority for the top of that. The correction has to go first or with the offer. We
              can't settle while they're still relying on the old version.


              As for the manager, it needs a proper disciplinary process, run by someone other than you, since you are
              a witness to part of it. It can wait until he's fit.
      - dm: <cast.head>
        later: y
        lines:
          - they: Saw 42 on the settlement report. We told them 15
          - me: We told them 15 on the basis of a letter that didn't exist.
          - they: I know. Their chair doesn't see it that way
          - they: When did we first ask for the native file?
          - me: At disclosure. Five months in.
          - they: And he denied getting it from day one
          - me: Yes. I should have asked then.
          - they: Write something for the team
      - page: "Disputed documents: ask early"
        text: >-
          If the employee says that they never received a document, ask the client for the original electronic file
          before drafting the defence. A scan is not enough.

          Ask who wrote it, on what machine, how it was delivered and who saw that happen.

          Until you have the answers, plead what the client's records show and no more.

          Managers who do this rarely think of it as forgery. They think they are catching up on paperwork. Say in the
          first letter that nothing is to be created, completed or re-dated, and use those words.
  - name: <Ms Varga|Ms Adeyemi|Ms Castellan>
    episodes:
      - mail: She's gone to a competitor
        who: <cast.founder>
        thread:
          - they: >-
              <saga.name> resigned and I've just seen her on their website. Head of Sales. Thirteen years I carried that
              woman. She has a twelve month non-compete and I want it enforced, I want an injunction, and I want their
              chief executive to get a letter that ruins his lunch. Don't tell me what it costs.
          - me: >-
              I'm sorry, I know you thought a lot of her. I do have to tell you what it costs: about 60,000 to a first
              hearing, and you could be liable for her losses if we fail.


              The only contract I have is the one she signed as a sales assistant, which bars her from the whole
              industry anywhere in the world. A court is unlikely to enforce that. Did she sign anything on promotion?
              And is there any sign that she took information or has approached customers? That would be a much better
              case. Please have her laptop switched off and locked away, and don't let anyone have a look round it.
          - they: Never got round to a new contract. IT have had a look round it.
      - dm: <cast.trainee>
        lines:
          - they: I've found a case where a worldwide twelve-month covenant was upheld! Sending it now
          - me: Who was the defendant?
          - they: A man who'd sold his business for 40 million
          - me: And ours was on what, when she signed?
          - they: 21,000 plus commission
          - they: Ah
          - me: >-
              It's a useful case, for the other side. Find me three about junior staff who were promoted later, and
              read to the end.
      - mail: "Laptop: first results"
        later: y
        who: <cast.tech>
        thread:
          - they: >-
              Image taken. The client's IT logged in four times after she left, which has overwritten some access dates,
              so there are limits to what I can say.


              What survives: a USB drive was connected on her second to last day for thirteen minutes. 214 files were
              opened or copied in that window. 190 are photos of a horse. 21 are her own payslips and appraisals. The
              other three are the customer price list, the renewal calendar and a file called pipeline FINAL. No webmail
              uploads, no cloud sync, no printing out of the ordinary.
          - me: >-
              Thank you. Those three are the case. Can you say copied, or only opened? I need to know which verb I can
              put in a letter.
          - they: Copied for the price list. Opened for the other two.
      - meeting: What to do about <saga.name>
        who: [<cast.founder>, <cast.head>]
        place: Meeting room 4
        notes: >-
          Advised against suing on the non-compete. Prospects no better than one in four, and losing would tell his
          other six salespeople that theirs are worthless too.

          Recommended a letter on the price list only, seeking the drive, a sworn account and a promise to keep away
          from twelve named customers for six months.

          He called this surrender, twice. <cast.head.first> asked him which customers he was actually afraid of
          losing. There are four.

          Instructions: send the letter. He wants to see it first and has promised not to add to it.
      - mail: My changes to the letter
        who: <cast.founder>
        thread:
          - they: >-
              Made a few changes. Put back the bit about theft and added a paragraph about loyalty. Also copied it to
              the trade association.
          - me: >-
              Please tell me that you mean you'd like it copied, and haven't sent it. I can't allege theft, and
              circulating that would give her a claim against you that is better than yours against her. I've kept one
              sentence of yours, about the trust placed in her, because it's true and it helps. The rest needs to go
              as drafted.
          - they: Haven't sent it. Fine, use your version. Let me know the minute they answer.
      - mail: Her lawyers have replied
        later: y
        who: <cast.founder>
        thread:
          - me: >-
              We have a good result. She admits copying the price list, says that it was to check her last commission
              payment, and has handed over the drive. It shows no sign of the file having been opened since. She will
              swear to that and stay away from nine of the twelve customers, including your four, for five months. Her
              new employer has signed too. They won't pay your costs, which stand at 11,400. I recommend that you
              accept.


              Separately, we should get new contracts in place for the rest of the sales team.
          - they: Accept. Was there anything from her? Personally I mean.
          - me: Only through her lawyers, I'm afraid. She asks if she can have the photographs back.
      - dm: <cast.assistant>
        lines:
          - they: <cast.founder.first> rang while you were out. He didn't want to be put through to voicemail.
          - me: Is he cross about the bill?
          - they: No, he wanted to know if it would be all right legally to send her a card. Her horse has died.
          - me: Yes. Tell him to sign it and write nothing else.
          - they: I'll ring him back now. Do you want a note of it on the file?
  - episodes:
      - mail: Partnership round
        who: <cast.head>
        thread:
          - they: >-
              Committee wants business cases from anyone who'd like to be considered in the next couple of years. Six
              pages. Own clients, own revenue, what you'd build. I can realistically back one person from the team at
              a time and I've sent this to <cast.rival.first> too. Thoughts?
          - me: >-
              I'd like to be considered. Could you tell me how they count a client as mine? I do nearly all the work
              for three of yours and they ring me first, but the system credits all of it to you.
          - they: That's how they count it.
      - note: Business case, raw numbers
        text: >-
          Hours last year 1,790. Billed on matters I ran: 1.1 million. Credited to me as originator: 84,000.

          Actually mine: <cast.exec.first>, two referrals from the mediator, the dental chain that went bust.

          Could argue for the hotels. <cast.counsel.first> moved the work here after I did the other side of a case
          against her.

          What would I build? Investigations. We send out about 300,000 a year of it.

          Do I want this or do I want to have been asked.
      - dm: <cast.rival>
        lines:
          - they: So I gather we're both writing six pages
          - me: Apparently.
          - they: Can we agree not to be weird about it? I've got enough people to avoid in the kitchen
          - me: Agreed. How far have you got?
          - they: Finished, actually. Had it in a drawer since last year. I'm pitching an investigations practice
          - me: Are you.
          - they: Oh no
          - me: It was the obvious idea. It's fine.
      - mail: A favour, which you should feel free to refuse
        who: <cast.counsel>
        thread:
          - me: >-
              The firm is asking me to show which client relationships I have had a hand in. Would you be willing to
              say, in a few lines, how you came to instruct us? I realise it's an awkward thing to ask, and it will
              make no difference to anything if you'd prefer not.
          - they: >-
              I am glad to, and have written to your managing partner directly. I said that I came because of you and
              should probably follow you if you left, which I imagine is the only sentence he will read.


              Since you have asked for my view I will add something I did not tell him. You do too much yourself. I am
              regularly paying your rate for work that your associate could do, and when you are at a hearing nobody
              else knows the answer. I would think about that before asking for more.
      - meeting: "Business case: dry run"
        later: y
        who: [<cast.head>, <cast.deals>]
        place: Partners' dining room
        notes: >-
          Fifteen minutes to present, forty of questions.

          <cast.deals.first> asked what happens to the revenue if <cast.head.first> retires. I said it stays. He asked
          how I knew and I didn't have much.

          Both thought the investigations plan was sound, and noted that they'd heard it already.

          Good: client letter, hearing record, juniors ask to work with me.

          Weak: origination, no profile outside the firm, delegation. <cast.head.first> said that my hours are a mark
          against me at this level, which is the first I've heard of it in nine years.
      - mail: Where it's landed
        later: y
        who: <cast.head>
        thread:
          - they: >-
              Committee isn't putting anyone from Employment forward this round. Not you, not <cast.rival.first>. They
              want the group's numbers up first. I argued and lost.


              For what it's worth yours was the better paper and his was the better presentation. They'd look at a
              joint plan for investigations. They've also agreed that the hotels count as yours from now on, which
              costs me, so don't say I never give you anything. Take a day before you answer and don't ring any
              recruiters from the office.
          - me: >-
              Thank you for telling me straight, and for the hotels. I am disappointed. I'd like to know what number
              the group has to reach, because otherwise I expect to get this mail again next year.
      - dm: <cast.rival>
        soon: y
        lines:
          - they: You've had the mail?
          - me: I've had the mail.
          - they: Did yours say better paper, worse presentation? Mine said better presentation, worse paper
          - me: Word for word.
          - they: She's very efficient. Drink at some point? We could look at this joint thing or just complain
          - me: Yes, let's. Not this week, I've too much on. Send me your paper and I'll send mine.
  - episodes:
      - dm: <cast.assistant>
        lines:
          - they: Can I say something that's none of my business?
          - me: Of course.
          - they: >-
              <cast.associate.first> sent me a document for formatting at ten to three in the morning. That's the
              fourth time in two weeks. And she's had the same cardigan on for three days.
          - me: Her recorded hours are normal.
          - they: I'm sure they are.
          - me: Thank you. I hadn't seen it.
      - mail: Time report you asked for
        who: <cast.billing>
        thread:
          - they: >-
              Attached, last six weeks for <cast.associate.first>. Recorded average is 7.1 a day. Document system has
              her active for 12.4. Biggest gap is the <project> advice note, where she recorded 6 hours and saved 41
              versions over nine days. She also goes back and reduces entries after posting them, 23 times so far. I
              only see people put them up, as a rule. Not my area but I thought you'd want the detail.
          - me: It is what I needed, thanks. Please don't circulate it. I'll speak to her.
      - meeting: Catch-up with <cast.associate.first>
        who: [<cast.associate>]
        place: Cafe across the road
        notes: >-
          Asked about the hours. She apologised for being slow, then cried, then apologised for that.

          She cuts her time to what she thinks it would have taken me. She redrafts because my mark-ups come back so
          red, and she has been keeping them in a folder and counting the changes.

          I had no idea. Most of those changes are just how I would have put it.

          She doesn't want time off or HR involved. Sleeping about five hours.

          Agreed: record everything, write-offs are my problem. I see drafts at the two-hour mark, however rough. I
          mark errors and preferences in different colours.
      - mail: Rough draft, as agreed
        who: <cast.associate>
        thread:
          - they: >-
              I attach the <project> letter after two hours, as we discussed. I should say that it is not in a state
              in which I would normally show it to anyone. The second section is only headings, I have not checked the
              authority in paragraph 6, and I am not certain that the conclusion is right, although on balance I think
              it probably is. I would be happy to spend longer on it first if that would be a better use of your time.
          - me: >-
              This is fine, and the conclusion is right. There's one thing in red: the notice period is three months,
              as it was varied by the later letter. I started on the green and made myself stop. Fill in section two,
              check paragraph 6 and send it to the client in your own name. I don't need to see it again.
          - they: Just to confirm, you do not want to see it again at all?
      - dm: <cast.head>
        later: y
        lines:
          - they: Why has <project> got 19 hours written off
          - me: <cast.associate.first> is recording her real time now. It was always being spent.
          - they: I preferred not knowing
          - me: She was heading for a collapse. Some of that is down to how I supervise.
          - they: Is she all right
          - me: Better, I think. I'd like to keep her off the next deal that comes in from Corporate.
          - they: Then you're doing it
      - dm: <cast.associate>
        lines:
          - they: The client has replied to my letter. She says "thanks, very clear".
          - me: Good.
          - they: >-
              There is a typing error in the fourth paragraph. I noticed it afterwards. Should I send a corrected
              version?
          - me: Does it change the meaning?
          - they: No. It is a double full stop.
          - me: Leave it.
          - they: >-
              All right. I did also make an appointment with my doctor, about the sleeping. I thought I should mention
              it.
          - me: I'm glad. Put it in the diary as private and take as long as it takes.
  - who: <Mrs Dacosta|Mrs Whitlow|Mrs Imrie>
    episodes:
      - mail: Housekeeping supervisor's claim
        who: <cast.counsel>
        thread:
          - they: >-
              I have the budget for taking <saga.who>'s claim to a hearing and it exceeds what she is asking for. She
              was with us for twenty-six years, her post was removed in a restructuring, and she says it was her age.
              You assess our prospects at seventy per cent. We have offered 12,000, then 18,000, and she has not
              replied to either. She has no lawyer. I do not wish to spend 50,000 defeating a woman who made our beds.
              What do you propose?
          - me: >-
              Mediation, with the company paying for it and for an hour or two of independent advice for her. Letters
              from me plainly aren't working, and I suspect that she finds them frightening. I would suggest
              <cast.mediator.first>, who is good with people who are on their own. It would help a great deal if
              someone senior from the hotel came, and not only lawyers.
      - mail: Before we meet
        who: <cast.mediator>
        thread:
          - they: >-
              I've now had a long call with <saga.who>, and she's happy for me to pass on the following. She did get
              both offers. She didn't reply because each was headed with words she took to be a threat, and her son
              told her to sign nothing. She will come, and she'd like to bring him.


              She asked me three times whether the general manager would be there. I'd think carefully about that.
              Could you also leave the big binders at the office? And I'd be interested to know how she was told about
              the restructuring, because your summary passes over it in half a line.
          - me: >-
              It passes over it because I don't know. The file just says "informed". I'll find out, and I'll ask for
              the general manager.
      - dm: <cast.trainee>
        lines:
          - they: I've spoken to the hotel about how she was told. It's not great
          - me: Tell me.
          - they: >-
              Her pass stopped working. Someone processed the leavers list a day early. She was stood at the staff
              door with the morning shift going in past her, and security read it out off a screen
          - me: Did anyone ring her afterwards?
          - they: They sent the standard letter. It's not legally relevant though, is it? The selection was fine
          - me: Probably not. It's why there is a claim.
      - meeting: Mediation with <saga.who>
        later: y
        who: [<cast.mediator>, <cast.counsel>]
        place: Mediator's rooms
        notes: >-
          I kept the opening to three sentences. She had written hers out and it took twenty minutes. Nearly all of it
          was about the door.

          The general manager had not known. He apologised without looking at me first, which I'd advised against and
          which was the right thing.

          Money took under an hour after that: 21,000.

          She also wants her long-service pin, which was due the following month, and to come in once by the front
          entrance to say goodbye to her floor.

          Son objected to the confidentiality clause. Cut down to the amount only.
      - todo: Plain-language settlement for <saga.who>
        text: >-
          Two pages at most. No "hereinafter". Pin and visit go in as terms, with a named person responsible for each.
          Send to her adviser and post her a paper copy in large type.
      - mail: Signed, and one further matter
        later: y
        who: <cast.counsel>
        thread:
          - they: >-
              The agreement is signed and the payment has gone. I am told that the visit went well and lasted three
              hours.


              I have looked again at the two offer letters. They were correct, and I approved them, but I would not
              have answered them either. Please prepare a version for use with people who are not represented. I do
              not expect to be charged for it, as I think you will use it elsewhere.
          - me: >-
              That's fair on both counts. I'll have a draft to you shortly. You may also want to look at who can run
              the leavers list, as I understand that nothing has changed there.
      - page: Writing to someone who has no lawyer
        text: |-
          Say in the first lines who we are, that we act for the employer and that we cannot advise them.
          If the letter needs a legal heading, explain it underneath in one sentence.
          Put the offer on the first page. Say what they would be giving up.
          Allow at least three weeks, and tell them where free advice can be had.
          Leave out costs warnings unless a partner has approved one.
          Read it aloud to <cast.assistant.first> before it goes.
  - episodes:
      - dm: <cast.deals>
        lines:
          - they: >-
              Quick one. Buying a software co, 140 heads, signing v soon. Need employment DD, red flags only. Shd be
              nothing
          - me: When did the data room open?
          - they: 3 wks ago
          - me: And you're telling me now.
          - they: Didn't want to bother you. 2 pages max pls
          - me: Send me the link. I'll put <cast.trainee.first> on the contracts.
      - channel: <team>
        lines:
          - who: <cast.trainee>
            says: Odd thing in the data room for the software deal. The org chart has 140 people but payroll only has 88
          - who: <cast.rival>
            says: Ghosts! I had ghosts once
          - who: <cast.trainee>
            says: The other 52 are in a folder called Partners In Success. They all invoice monthly
          - me: Same amount every month?
          - who: <cast.trainee>
            says: Yes! And they get appraisals. One was Employee of the Year
          - who: <cast.knowhow>
            says: >-
              There is a note on contractor status in the precedent bank. It was updated recently and the test has
              become less forgiving.
          - me: Good spot, <cast.trainee.first>. Get me start dates and rates for all 52.
      - mail: "Software deal: one red flag"
        who: <cast.deals>
        thread:
          - me: >-
              There is one issue and it is a large one. Fifty-two of the workforce are engaged as contractors but are,
              on almost any test, employees. They work fixed hours on company equipment, can't work elsewhere and are
              managed like everyone else. Some have been there for six years.


              Back taxes, leave and benefits come to between 1.4 and 2.2 million. Worse, their agreements don't assign
              intellectual property, and thirty of them wrote the product. I recommend a specific indemnity with money
              held back, and signed assignments from all thirty as a condition of closing.
          - they: >-
              This is v unhelpful. Client is in love with this deal and seller has another bidder. Can we say "some
              risk" and rely on the general warranty? Everyone in that sector does it.
          - me: >-
              We can't. It has been disclosed, so the warranty won't respond. I'm happy to be the one who tells the
              client.
      - dm: <cast.deals>
        lines:
          - they: Have softened yr para slightly for the exec summary
          - me: You've taken out the number.
          - they: It's in appx 7
          - me: I need it on the first page or my name off the report. Sorry.
          - they: You know I sit on the committee that decides things about you
          - me: I do.
          - they: That was a joke
          - they: Fine. Page 1. You present it
      - meeting: Call with the buyer on the contractors
        who: [<cast.deals>, <cast.trainee>]
        place: Meeting room 2
        notes: >-
          Buyer's finance director went straight to the number and asked why she was hearing it this late.
          <cast.deals.first> said that the folder had been hard to find.

          She cares less about the tax than about the code.

          Instructions: hold back 1.8 million for two years, and no closing without assignments from the twelve core
          developers. She will take the risk on the other eighteen.

          Seller to be told at once. Signing slips about ten days.

          <cast.trainee.first> to draft the assignment, one page, nothing in it that hints at status.
      - dm: <cast.trainee>
        later: y
        lines:
          - they: All but one have signed! The last one is living on a boat and wants 25,000
          - me: What did he write?
          - they: The part that does the billing
          - me: Then I expect he'll get it. That's for the seller to pay, pass it across.
          - they: Is it bad that I rather admire him
          - me: Let me know when the signed copy is in, and update the closing list.
      - mail: Closed
        later: y
        who: <cast.deals>
        thread:
          - they: >-
              Deal closed, thx all. Holdback agreed at 1.6. Client pleased and has asked us to move the 52 on to
              proper contracts, so there's a job in it for you. Had to give 15% off the fee for the delay and have
              spread that across departments pro rata to time spent in the last fortnight.
          - me: >-
              Glad it's done. Spreading it that way puts most of the discount on Employment, for finding the problem.
              I'll take that up with <cast.head.first>. Could you mention <cast.trainee.first> in your note to the
              partners? It was his find.
  - episodes:
      - mail: Our principal witness
        who: <cast.advocate>
        thread:
          - they: >-
              I have now read the papers in the warehouse case, with pleasure as to the law and some unease as to Mr
              Harbin. His statement runs to forty-one pages and is a beautiful piece of work. He is said to have
              "formed the view, on balance, that the relationship of trust had been irreparably undermined". I have
              also read his emails, in the longest of which he achieves nine words. I wonder whether he and his
              statement have been introduced. Might we see him together before it is served?
          - me: >-
              Point taken. It's been through four drafts and I think that he has dropped out of it along the way. I'll
              arrange a meeting, and ask him to tell it from the beginning without the papers.
      - meeting: Conference with Mr Harbin
        who: [<cast.advocate>, <cast.associate>]
        place: Meeting room 6
        notes: >-
          Without the statement he is clear and rather likeable. He dismissed because the claimant drove a forklift
          with a man standing on the forks, and he once saw someone killed that way. That isn't in the statement at
          all.

          Given the statement, he could not find his own paragraph on the appeal, and did not know what
          "notwithstanding" meant.

          It came out that he reads with difficulty. He has never told the company. His wife read him the drafts.

          Start again, in his words, eight pages. <cast.associate.first> will read it to him aloud and he will correct
          it.
      - dm: <cast.associate>
        lines:
          - they: >-
              I have the new statement. It is seven pages. I am slightly worried that it contains the phrase "daft as
              a brush".
          - me: Did he say it?
          - they: Several times.
          - me: Then it stays.
          - they: He has also asked whether <cast.hr.first> needs to know about his reading. I said I would ask you.
          - me: >-
              She's the client, so I can't promise to keep it from her, and we need to ask for adjustments at the
              hearing. I'd like him to have the chance to tell her first. I'll ring him.
      - mail: Mr Harbin came to see me
        who: <cast.hr>
        thread:
          - they: >-
              He told me himself, standing up, with the door shut. Twenty-two years and I never guessed, he's always
              said he left his glasses in the truck. I've told him it changes nothing and I meant it. Please ask for
              whatever he needs. I'm a bit worried now about how many policies I've had him sign to say that he's read
              and understood. Does that hurt us?
          - me: >-
              A little. They will ask whether he read the claimant's written explanation before deciding. He says that
              his deputy read it out to him, twice, and the deputy confirms it, so we are adding a short statement
              from her. We'll ask for documents to be read aloud when he is questioned. I'd expect that to be granted
              without fuss.
      - channel: <team>
        later: y
        lines:
          - me: Warehouse case is over, decision reserved. Our witness was questioned for three hours.
          - who: <cast.rival>
            says: And? Did he survive?
          - who: <cast.associate>
            says: He was very good. He was asked whether he had considered a lesser sanction and he said yes, all night.
          - me: >-
              The appeal manager was much worse. She agreed with everything that was put to her, including two things
              that were opposites.
          - who: <cast.head>
            says: Prediction?
          - me: Win on the reason. Not sure on the appeal.
      - mail: The decision
        later: y
        who: <cast.advocate>
        thread:
          - they: >-
              You will have seen that we have lost, though in the least expensive manner available. The dismissal is
              held to have been for a proper reason, and Mr Harbin is described at paragraph 58 as "a transparently
              honest witness", which I hope somebody will read to him. The appeal is held to have been no appeal at all,
              the lady having spent sixteen minutes on it. The award is cut by three quarters for the claimant's own
              conduct and comes to a little over 4,000. I do not advise going further. We spent, I fear, all our anxiety
              on the wrong witness.
          - me: >-
              We did, and I gave her one hour of preparation to his five. I'll tell the client so.
              <cast.associate.first> is ringing him about paragraph 58.
  - episodes:
      - mail: Complaint about a regional director
        who: <cast.counsel>
        thread:
          - they: >-
              We have received an anonymous letter alleging that one of our regional directors has bullied at least
              four hotel managers, two of whom have left. He delivers the best results in the group and is close to
              the chief executive, who considers the letter malicious and would like it dealt with in a fortnight. I
              should like it dealt with properly. Can you investigate?
          - me: >-
              I shouldn't, because if it leads to a claim you'll want me to defend it and I can't be a witness as
              well. I recommend <cast.investigator.first>, who is thorough and won't be steered. A fortnight is not
              realistic with former staff to trace. Allow five weeks.


              Two things need deciding now: who receives the report, which should be a director other than the chief
              executive, and whether he stays in post meanwhile. I don't think you need to suspend him, but he
              shouldn't be setting those managers' bonuses while they are being interviewed.
      - page: "Terms of reference: regional director"
        text: >-
          The investigator will establish the facts of the conduct described in the letter, over the past three years,
          on the balance of probabilities.

          She will make no findings of law and no recommendation on sanction.

          She may interview anyone, including former employees, and will decide for herself whom.

          Witnesses will be told that confidentiality cannot be guaranteed.

          No attempt is to be made by anyone to identify the author of the letter.

          The report goes to the chair of the audit committee. Drafts may be checked for factual error only.
      - mail: A difficulty
        later: y
        who: <cast.investigator>
        thread:
          - they: >-
              I must tell you that two witnesses have withdrawn since I wrote to them. Both did so on the same
              afternoon and in nearly the same words. A third tells me that the director telephoned her "to see how
              she was", and mentioned in passing that he had seen the interview timetable. I gave that timetable to
              three people: you, the general counsel and the chief executive's assistant, who was booking the rooms. I
              shall record this in my report. I am not prepared to continue unless it is stopped.
          - me: >-
              It didn't come from this office, and I'm raising it with the client immediately. I advised that he could
              remain in post and I now think that was wrong. Please hold further interviews off site and book them
              yourself, at our expense.
      - meeting: Interference with the investigation
        who: [<cast.counsel>, <cast.head>]
        place: Video call
        notes: >-
          The chief executive passed on the timetable. He says that he thought it only fair.

          Advised that the director must now be put on paid leave, with no contact, and that the chief executive must
          be kept out of it altogether. Also that his own conduct has to be reported to the audit chair.

          <cast.counsel.first> agrees but pointed out that she reports to him. She asked for the advice in writing,
          bluntly worded, so that she has no choice.

          <cast.head.first> reminded me afterwards who signs our panel appointment. Sending it as drafted.
      - mail: Report delivered
        later: y
        who: <cast.investigator>
        thread:
          - they: >-
              My report has gone to the audit chair. Of nine allegations I have upheld five, found two not proved and
              rejected two. One of the witnesses who withdrew came back once he was on leave.


              I have your note on the draft. I have corrected the two dates. I have not adopted your suggestion that
              "humiliated" be replaced by "criticised in front of others". That is not a factual correction, and you
              wrote the terms of reference yourself.
          - me: You're right, and I withdraw it. Thank you for a careful piece of work.
      - mail: Outcome
        later: y
        who: <cast.counsel>
        thread:
          - they: >-
              The director has resigned, on his notice pay and nothing more. The announcement thanks him for his
              contribution, over my objection. One of the managers who left has asked for her job back and one has
              instructed lawyers, whose letter I enclose.


              The chief executive has been spoken to by the chair. He has since asked me to put our employment work
              out to tender, which he describes as routine. I shall have a vote, but only one. I am sorry. You gave
              the right advice.
          - me: >-
              Thank you for warning me. We'll tender like anyone else. On the enclosed letter, it's a good claim and I
              would try to resolve it early. I'll send you a figure once I have her salary history.
      - dm: <cast.head>
        lines:
          - they: Tender. Told you
          - me: You did.
          - they: Would have sent the same letter
          - they: Start on the pitch. Don't put this one in the case studies
  - episodes:
      - dm: <cast.trainee>
        lines:
          - they: Have you got a minute? I think I've done something
          - me: What is it?
          - they: I sent the <project> strategy note to the client, and it filled in the wrong Daniel
          - me: Which Daniel?
          - they: The one on the other side
          - they: I recalled it! It says the recall failed
          - me: When?
          - they: 50 minutes ago. I was hoping it would work
          - me: Don't send anything else. Come to my room and bring the laptop.
      - mail: Misdirected privileged mail, <project>
        soon: y
        who: <cast.risk>
        thread:
          - me: >-
              A four-page note giving our view of the merits and the client's settlement range went to the opposing
              lawyer by mistake. I rang him within ten minutes of learning of it and followed up in writing. He says
              that he opened it, saw the heading, read "the first paragraph or so" and has deleted it. The range is in
              the second paragraph. It was sent by <cast.trainee.first> at my request, and I had not asked him to
              protect the attachment.
          - they: >-
              Thank you. Please obtain his confirmation in a signed letter, including that it was not passed to his
              client. The note contains health information about an individual, so I must consider whether it is
              reportable, and I shall notify our insurers as a precaution.


              Our client must be told without delay, by telephone and then in writing, and must be told that they may
              take independent advice about it. Please do not describe it as a technical error.
      - note: Call to the client about the <project> mail
        soon: y
        text: >-
          Told her what was sent, to whom, and that it was our mistake. Did not name <cast.trainee.first>. She asked,
          and I said that it went out under my supervision.

          Long silence. She asked if they now know her top figure. I said that he says not, that I have no reason to
          doubt him, and that we should plan as though he does.

          She wants the note's cost off the bill and a call from <cast.head.first>.

          Sixteen minutes. Felt longer.
      - meeting: Review of the misdirected mail
        who: [<cast.risk>, <cast.trainee>]
        place: Risk office
        notes: >-
          Signed confirmation received from the other side. Not reportable, in <cast.risk.first>'s view. Reasons
          recorded.

          He was more concerned by the 50 minutes than by the mistake, and said so.

          <cast.trainee.first> asked if he would be dismissed. He will not. It goes in the incident register.

          Nine similar incidents in the firm this year, three by partners.

          Actions: suggested addresses off for the team, two-minute delay on outgoing mail, settlement figures never
          in the same document as merits advice.
      - dm: <cast.associate>
        later: y
        lines:
          - they: The other side on <project> have made a new offer. It is 500 below the top of our range.
          - me: Exactly 500?
          - they: Yes. It may be a coincidence. It is quite a round number.
          - me: It may. We can't prove anything and I'm not going to accuse him.
          - they: Should I tell <cast.trainee.first>?
          - me: He'll see it on the file. I'll tell him myself.
      - mail: "<project>: what it cost"
        who: <cast.head>
        thread:
          - they: >-
              Spoke to the client. She's staying. I've taken 7,500 off the bill, which is roughly the gap between
              where you thought it would end up and where it's heading. Comes out of our group's figures.


              The boy has written me a two-page apology. Please tell him once is enough. Is he any good otherwise?
              Thoughts?
          - me: >-
              Yes. He's quick, clients like him, and he was a bit too pleased with himself, which has worn off. I'd keep
              giving him real work. I'll speak to him about the apology, and I am checking his outgoing mail on this
              matter until it closes.
  - episodes:
      - mail: Quick sanity check
        who: <cast.hr>
        thread:
          - they: >-
              Hope you're well! Just a quick one. We have a lad in transport who's been late thirteen times and his
              manager has had enough. Can we let him go? He's only been with us five months. I should probably mention
              that he put in a complaint recently about drivers' hours being fiddled, but that's completely separate.
              The manager is keen to get it done.
          - me: >-
              Please don't, yet. Short service won't protect you if he says that the real reason was the complaint, and
              the timing would be on his side. When were the thirteen occasions, and was anything said about them before
              he complained? Is this the same manager whose records he complained about? And has anyone looked into the
              drivers' hours? That may be the bigger problem.
          - they: >-
              Nothing in writing, yes the same one, and no. When I said keen to get it done, I've just found out he
              did it at lunchtime.
      - todo: Reinstatement letter for the transport clerk
        soon: y
        text: >-
          Dismissal withdrawn, no break in pay, different line manager. Separate letter acknowledging the complaint
          and saying who will look into it. Must go before he sees a lawyer.
  - episodes:
      - dm: <cast.billing>
        lines:
          - they: you have 4 days with no time on them
          - me: I was at a hearing for three of them.
          - they: then it should be easy
          - they: also what is "thinking, 2.4"
          - me: It was a difficult point.
          - they: client's system rejects it. can i put analysis
          - me: Yes. I'll do the rest before I leave.
  - episodes:
      - mail: Clause 11.3
        who: <cast.exec>
        thread:
          - they: >-
              I apologise for writing again. I have been rereading my service agreement and am troubled by clause
              11.3, under which the company may "assign such other duties as it sees fit". There has been a meeting to
              which I was not invited, and the chairman was noticeably brief with me in the lift. Could they use this
              clause to move me aside? I should like to be prepared. I have drafted a letter reserving my rights,
              which I attach, and which my wife thinks I should not send.
          - me: >-
              I agree with your wife. The clause is standard, and it wouldn't allow them to strip out your role
              without consequences. Nothing you've described amounts to that, and a letter reserving your rights would
              tell the chairman that you have a lawyer. Keep a private, dated note of anything that concerns you, at
              home and on your own device. Do you know what the meeting was about?
          - they: >-
              I have since learnt that it concerned my ten-year presentation. I shall not send the letter, and will keep
              a note as you suggest. Thank you for answering so promptly.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.knowhow>
            says: >-
              An appeal decision has come out on holiday pay and commission. Three points. 1. Regular commission
              counts. 2. "Regular" is not defined. 3. The dissent is better reasoned and I expect it to go further.
          - who: <cast.rival>
            says: Do I have to read it or can I read you
          - who: <cast.knowhow>
            says: You have to read paragraphs 40 to 62.
          - me: I advised the opposite to a client about a month ago. With caveats, I hope.
          - who: <cast.associate>
            says: There were caveats. I have just checked.
          - me: Then I'll ring her before she reads it somewhere else.
          - who: <cast.head>
            says: Client alert by end of day pls. One page
  - episodes:
      - mail: "<project> binders: query"
        who: <cast.printer>
        thread:
          - they: >-
              Six sets, 1,840 pages each, all on the machine ready. Before I press go: your index jumps from 912 to
              931, there are 40 pages of spreadsheet that come out at about the size of a grain of rice, and tab 17 is
              somebody's lunch order. Do you want it as it stands? I need to know in the next couple of hours to make
              the van.
          - me: >-
              Thank you for looking. The gap is deliberate, as those pages were removed by agreement, so please put in
              a sheet saying so. Spreadsheets on the large paper, folded. The lunch order is, I'm afraid, evidence. It
              shows who was in the room.
          - they: Right you are. Extra 64 for the fold-outs.
  - episodes:
      - dm: <cast.assistant>
        lines:
          - they: The court office has rung. <project> has been taken out of the list, no judge available.
          - me: We've got five witnesses booked. One has moved an operation.
          - they: I did tell him that. He was very nice about it.
          - me: When are they offering?
          - they: Ten months.
          - me: Right. I'll ring the client. Could you stand down counsel and see what we can get back on the rooms?
          - they: Already started. Have you had any lunch?
  - episodes:
      - mail: Can I ban beards
        who: <cast.founder>
        thread:
          - they: >-
              New man in assembly has a beard like a hedge. Looks terrible when customers come round. Want a rule.
              Also while we're at it no tattoos, no shorts, and no talking about salaries.
          - me: >-
              In order. Beards: only where there is a real safety or hygiene need, such as a mask that has to seal,
              and even then you must consider religious and medical exceptions. A net would probably do in the clean
              room. Tattoos: you can ask for offensive ones to be covered. Shorts: yes, if it applies to everyone.
              Salaries: no. Please don't put that in writing anywhere, or say it. I can do you a one-page dress code
              for a fixed 600.
          - they: Do the dress code at 600. Send it to me first, not the works manager.
  - episodes:
      - meeting: Feedback on the <project> research note
        who: [<cast.trainee>]
        place: My room
        notes: |-
          Fourteen pages, answer on page thirteen. The answer is right.
          Asked him to tell me it in two sentences and he did so perfectly. Told him to write that at the top.
          Two cases cited from summaries. One was reversed on appeal. He had not checked and said so straight away.
          Cut "it is trite law" and all the Latin.
          He asked for more time with clients. Said he can lead the next routine call, with me listening.
      - dm: <cast.trainee>
        lines:
          - they: New version is two pages! It feels like I haven't done any work
          - me: It's much better. Keep the long one on the file.
          - they: Can I keep one bit of Latin
          - me: Which?
          - they: Never mind, I've taken it out. Saving it to the file now
  - episodes:
      - mail: "Conflict search: new enquiry"
        who: <cast.risk>
        thread:
          - they: >-
              Your proposed client, a marketing director seeking advice on her exit, is employed by a subsidiary of a
              company for which our property department is presently acting on a lease. The matters are unrelated, but
              the terms of that engagement prohibit us from acting against any member of the group. I am afraid you must
              decline. You may not tell her the reason. I note that she has already sent you eight attachments; please
              confirm whether you have opened them.
          - me: >-
              I opened the first, which was her contract, and stopped when I saw the parent company's name. I'll
              delete them all and give her three other names. It's a shame, as it is a good case and the lease is
              worth about a tenth of it.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.tech>
            says: <project> search terms are back. "Old" gives 88,000 hits.
          - me: That can't be right.
          - who: <cast.tech>
            says: It's matching folder, sold, told and Goldsmith. They insisted on wildcards both ends.
          - who: <cast.associate>
            says: I did raise that with them, although perhaps not firmly enough.
          - me: What do we get with whole words, near his name?
          - who: <cast.tech>
            says: "212."
          - me: Send them both numbers and the cost of reviewing each. They can have the 88,000 if they pay.
  - episodes:
      - mail: Your last bill
        who: <cast.counsel>
        thread:
          - they: >-
              I have approved the bill save for three items. I do not pay for two lawyers to attend one telephone
              call. I do not pay for "reading in" by someone who joined the matter for your convenience. And there is
              an entry of 0.3 hours for replying to my query about the previous bill, which I assume is an oversight.
              The total deducted is 1,265. The work itself was good.
          - me: >-
              The second and third are entirely fair, and I'm embarrassed by the third. On the first,
              <cast.associate.first> was there to take the note, which saved you my time in writing it up at nearly
              twice her rate. I'll remove it on this occasion, but could we agree that for calls with witnesses?
          - they: For witnesses, yes.
  - episodes:
      - dm: <cast.rival>
        lines:
          - they: Are you against a man called Prewitt on anything?
          - me: Once. Why?
          - they: >-
              He's sent me nine letters in four days. One of them is complaining that I haven't answered the one that
              came with it
          - me: >-
              He does that when his client's about to run out of money. Answer once a week, in one letter, very
              politely.
          - they: That's so boring
          - me: It is. Keep a list of what he's asked and when you replied, in case he raises it on costs.
  - episodes:
      - mail: Dates, and a thought
        who: <cast.mediator>
        thread:
          - they: >-
              I can offer you either of the two days you asked about for <project>. I wanted to mention that both
              sides have now sent me a confidential paper explaining that they are being entirely reasonable and that
              the other lawyer is the obstacle. I say this with affection. Have the two of you actually spoken, with
              voices? It might save your clients my fee, and I've plenty on.
          - me: >-
              We haven't, not since a rather bad call at the outset, and I suppose I have been enjoying the letters.
              I'll ring her. Please hold the first date in the meantime.
      - note: Call with the other side, <project>
        text: >-
          Twenty-five minutes, off the record. She was perfectly pleasant. Gap is smaller than the letters suggest on
          money, and wider on the reference. Her client wants it to say "outstanding" and ours will go to
          "satisfactory". Keep the mediation date.
  - episodes:
      - page: Before a witness gives evidence
        text: >-
          Read your statement twice and tell us now if anything in it is wrong.

          Listen to the question, answer that question, and stop. Silence is not your problem.

          "I don't know" and "I don't remember" are proper answers if they are true.

          If you are taken to a page, read it before you speak.

          During breaks in your evidence you cannot discuss the case with anyone, including us. We are not being
          unfriendly.

          Bring your glasses and something to eat. Do not talk in the lift.

          We will explain how it works. We will not tell you what to say.
  - episodes:
      - mail: The staff party (sorry)
        who: <cast.hr>
        thread:
          - they: >-
              I expect you can guess. I have one broken wrist, one supervisor who told the finance director what he
              really thinks of her, and two people from customer services who were found in a trailer. Most of it
              happened at a bar they went on to afterwards, so is that even our business? The operations director put
              his company card behind that bar, if it matters. I only went to the first part and I drove.
          - me: >-
              It does matter. Once he paid, the second venue is very likely to count as a work event. Record the wrist
              as an accident and tell your insurer. The supervisor needs a short investigation, and it makes a
              difference whether what he said was merely rude or was about her being a woman. The trailer is probably
              not your concern if both were willing and neither manages the other, but do check both of those,
              separately and kindly.
  - episodes:
      - dm: <cast.head>
        lines:
          - they: Seminar. Speaker's dropped out. You're doing 30 mins on monitoring staff
          - me: I haven't got slides.
          - they: <cast.knowhow.first> has some from two years ago
          - me: The law's changed since then.
          - they: Update them then. Marketing need a title and two lines from you
      - note: "Seminar: what they asked"
        later: y
        text: >-
          38 came, of 70 who accepted. Nobody asked about the law.

          Can we read messages on a personal phone if we pay the bill? Can we tell if someone's using a device to
          wiggle the mouse? One man asked about a tracker "for a friend".

          Follow up: the woman from the bus company, who has 900 staff and doesn't like her current firm.

          Ran eight minutes over. Cut the history next time.
  - episodes:
      - mail: Recording of an interview
        who: <cast.investigator>
        thread:
          - they: >-
              A point on which I should like your client's position. At the close of an interview the employee told me
              that she had recorded it on her telephone, and has also recorded some forty meetings with her manager
              over the past year. She has offered me all of them. I am inclined to listen to those that bear on the
              allegations, since they are the best evidence of what was said. Your client's policy forbids covert
              recording and the manager will no doubt object.
          - me: >-
              Please listen to them. They would very probably be admitted at a hearing, and I'd much prefer to know
              now. Ask for the complete original files and not extracts. The manager should hear any passage you
              intend to rely on. I'll advise the client not to discipline her for it while your investigation is open,
              which they will want to do.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.assistant>
            says: Whoever has left a wheeled case in reception with a sandwich on top, it has been there for two days.
          - who: <cast.rival>
            says: Not mine, mine has the bad wheel
          - who: <cast.associate>
            says: I think it may belong to the other side from the mediation. It has their label on.
          - who: <cast.risk>
            says: Please do not open it. I shall collect it and arrange for its return.
          - who: <cast.trainee>
            says: What about the sandwich
          - who: <cast.risk>
            says: Please throw that away, and let reception know that I am coming down.
  - episodes:
      - mail: The new share plan
        who: <cast.exec>
        thread:
          - they: >-
              The company has invited the senior team to exchange our existing options for units in a new plan, which
              is described as a simplification. The booklet is forty pages long and we are asked to sign promptly as a
              gesture of confidence. My colleagues have all signed. I should not like to seem difficult, but I should
              be grateful if you would glance at it.
          - me: >-
              I'm glad you sent it. At present you keep your vested options if you leave for any reason except
              dishonesty. Under the new rules you'd lose everything unless the board decides that you are a good
              leaver, and resigning never qualifies. On the last valuation that puts about 310,000 at their
              discretion. It's on page 33.


              I would ask for your vested awards to be carried over on the old terms. You can present it as a
              technical point. I can give you three sentences to send in your own name.
          - they: >-
              I have sent them. The chairman says that nobody else has read page 33, and asks me not to draw attention
              to it.
  - episodes:
      - dm: <cast.associate>
        lines:
          - they: >-
              I am sorry to interrupt. I make the deadline for the <project> response the 14th, but the diary has the
              16th.
          - me: Counting from when?
          - they: From the date on the notice. I think the diary counts from when we received it.
          - me: Let me look at the rule.
          - me: You're right. It runs from sending. Who entered it?
          - they: I believe it was you.
          - me: So it was. Change it, and thank you. Would you check my other entries from that week?
  - episodes:
      - mail: Availability and fee
        who: <cast.advocate>
        thread:
          - they: >-
              I should be delighted to take <project>, and have pencilled in the four days. My fee would be 14,000 to
              include preparation and the first day, and 2,500 for each day following. I ought to disclose that I have
              a case the week before which is listed for three days and is being conducted on the other side by a man
              who has never finished anything in three days. If you would sleep better with someone else, I shall not
              be wounded.
          - me: >-
              Thank you for the warning. The client has asked for you and will take the risk, provided that you can
              name someone who would read the papers as a reserve at no charge. They have also asked me to see whether
              14,000 could be 12,000, and I have now done so.
          - they: >-
              I could do it for 13,000, with the daily rate unchanged. My clerk will send you the name of a reserve and
              confirm the dates.
  - episodes:
      - meeting: Updating the settlement precedent
        who: [<cast.knowhow>, <cast.rival>]
        place: Library
        notes: >-
          Our template has grown to 19 pages. Nobody has ever taken a clause out.

          Cut: return of pagers, the second and third non-disparagement clauses, the list of 46 claims of which nine
          no longer exist.

          Add: plain statement that nothing prevents a report to a regulator or the police, or talking to a doctor.

          <cast.rival.first> wants to keep the repayment clause because it frightens people. <cast.knowhow.first> says
          it is unenforceable and that is a reason not to. Left for <cast.head.first>.

          Now 11 pages.
  - episodes:
      - mail: "Advice clinic: can we take this on?"
        who: <cast.trainee>
        thread:
          - they: >-
              I saw a woman at the free clinic who cleans offices and hasn't been paid for seven weeks. The agency
              says she was on a trial! She has texts giving her shifts and photos of the signing-in book. It's only
              2,100 but it's her rent. I know we usually act for employers but I'd really like to do it, and I've run
              the conflict search already. I think we could also claim for about six other things.
          - me: >-
              Yes, if Risk is content. Open it as a free matter and I'll supervise. Claim the wages and leave the
              other six, as she needs money quickly more than she needs a test case. Start with a short letter giving
              them seven days, and copy it to the company whose offices she cleaned.
      - dm: <cast.trainee>
        later: y
        lines:
          - they: They've paid! All of it! The building's owner rang them
          - me: Well done. Has it reached her account?
          - they: Yes. She's brought in a cake, am I allowed to accept it
          - me: Yes, just put it in the gifts register. Then send her a closing letter and close the file.
  - episodes:
      - channel: <room>
        lines:
          - me: "Draft reference for <project> has come back from the client. In full: \"He worked here.\""
          - who: <cast.rival>
            says: Accurate, fair and not misleading
          - who: <cast.associate>
            says: The agreed wording was four paragraphs. I could perhaps send it to them again?
          - me: Please. And point out gently that it's a term of the deal, so they would be in breach.
          - who: <cast.associate>
            says: They say the person who agreed it has left and the new one didn't like him either.
          - me: I'll ring.
  - episodes:
      - mail: Unpaid over 120 days
        who: <cast.billing>
        thread:
          - they: >-
              Three of yours on the aged list. The restaurant group owes 18,400 and has stopped opening my mails. The
              dentist says you told him not to worry about it. <cast.founder.first> has paid everything except 35 for
              photocopying, with a note. Finance committee wants to stop work on the first. Let me know what to put
              against each.
          - me: >-
              I'll ring the restaurant group's owner myself. We can't simply stop, as there is a filing due, but I will
              tell him that it's the last thing we do until he pays half. The dentist has misunderstood me, so please
              send him a statement and I'll add a note. Write off the 35 and close that one.
  - episodes:
      - dm: <cast.tech>
        lines:
          - they: Redactions on the <project> set were done with black highlighter in the word processor.
          - me: Meaning?
          - they: Select all, copy, paste. I can read every salary.
          - me: Has it gone out?
          - they: No. I check everything before it goes. It came from the client like that.
          - me: Thank you. Can you redo them properly? And I'd better ask what else they've sent to people that way.
          - they: 61 pages. One hour.
  - episodes:
      - mail: Someone is very ill and I don't know what to do
        who: <cast.hr>
        thread:
          - they: >-
              One of our planners has been told that she has months. She's 44. She came in to ask me, very calmly,
              whether she should resign so that we can fill the job. Her manager thought it would be kind to offer her
              a lump sum to go now and be with her children. I said I'd ask you about the paperwork. I've known her
              since she was on reception.
          - me: >-
              I'm so sorry. Please don't let her resign, and don't offer the lump sum. If she is still employed when
              she dies, your life cover pays her family four times her salary. If she has left, even by a day, it pays
              nothing. Keep her on the books whether or not she ever comes in, and check that her nomination form is
              up to date. Some policies will pay early on a terminal diagnosis, so send me yours and I'll read it
              straight away. There's no charge for this.
          - they: I had no idea. I nearly did it. Policy attached.
  - episodes:
      - todo: File the notice of change of address on <project>
        text: >-
          Client has moved its registered office and told nobody. Check whether anything was sent to the old one in
          the last month, and ask <cast.assistant.first> to ring the court office to be sure.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.head>
            says: Directory rankings out. We're still tier two
          - who: <cast.rival>
            says: I'm "personable". Again
          - who: <cast.knowhow>
            says: I am not listed, which is as it should be.
          - me: "\"Thorough and does not sugar-coat.\" I think I know who said that and I don't think it was praise."
          - who: <cast.assistant>
            says: They've used the old photo of you, the one with the hair.
          - who: <cast.head>
            says: Need 20 referees for next year. Ones who answer mail
  - episodes:
      - mail: Reference for a thief
        who: <cast.founder>
        thread:
          - they: >-
              Got a reference request for the storeman we got rid of over the missing copper. I want to tell them.
              They're a decent firm and I'd want to know.
          - me: >-
              I understand, but you never established that he took it. He resigned before the meeting, and you agreed to
              give dates and job title only. If you say more you'll be in breach, and if he loses the job you could be
              paying his wages. Send the standard two lines. Please don't ring them instead, as a call counts just the
              same. If they press you, say that it's company policy and refer them to me.
  - episodes:
      - note: Things to stop saying in advice
        text: >-
          "Arguably." Either I would argue it or I wouldn't.

          "Not without risk." Give a percentage.

          "As you will be aware." They aren't, that's why they asked.

          <cast.counsel.first> counted four "howevers" on one page and sent it back. Put the answer first, the number
          second and the reasons after, and stop at the bottom of the page.
  - episodes:
      - mail: Closing the night shift
        who: <cast.hr>
        thread:
          - they: >-
              This is confidential even from my own team for now. We've lost the supermarket contract and the night
              shift at the north depot has to go, which is sixty-three people. The board would like to announce it and
              have everybody gone by the end of next month. I've said that there are rules about this but I couldn't
              remember what they were. The operations director has already had the new rota printed, with the night
              shift not on it. I haven't slept properly since I heard. A lot of them are couples.
          - me: >-
              I'm sorry. At that number there are notice and consultation duties, and the penalty for getting them
              wrong is calculated per head, so it would cost far more than waiting. I'll send a timetable, but expect
              it to be nearer three months than one.


              Please have those rotas collected and kept, not destroyed, and ask him to stop planning as though it
              were decided. You need to be able to listen to alternatives and mean it. Could you send me a list of the
              sixty-three with start dates and ages, and mark anyone who is pregnant, on family leave or off sick?
      - meeting: "Night shift: planning the announcement"
        who: [<cast.hr>, <cast.associate>]
        place: Client's north depot
        notes: >-
          Announcement to be made in person, on the night shift, at the start and not the end. <cast.hr.first> will do
          it. The operations director wanted to send a video.

          Day shift has 14 vacancies and the south depot 9. Nobody had counted them.

          About a third of the shift would follow it better in another language. Two interpreters, and letters
          translated.

          Three people are on family leave and must be rung the same evening, before they hear it from a friend.

          <cast.associate.first> to draft the script and the questions and answers. Nothing in either is to say
          "exciting" or "journey".
      - dm: <cast.associate>
        later: y
        lines:
          - they: >-
              The staff representatives have put in a counter-proposal. It is handwritten, but I think it is rather
              good.
          - me: What is it?
          - they: >-
              A short twilight shift, for the two contracts that remain. They say that the day shift cannot load those
              in time and that management has not noticed. They have included lorry departure times.
          - me: Are they right?
          - they: I checked against the schedule and they appear to be. The operations director has replied "noted".
          - me: That won't do. He has to cost it and answer it. Draft something for <cast.hr.first>, and be blunt.
      - mail: Where we've ended up
        later: y
        who: <cast.hr>
        thread:
          - they: >-
              They were right about the lorries, and he's been quite gracious about it for him. So it's fifteen on the
              twilight shift, nineteen moving to days or south, and twelve who asked to go. That leaves seventeen who
              didn't want to and are going anyway. I've seen every one of them myself. One man thanked me, which was
              worse than the one who threw his pass. Could you check the seventeen payments before they're run? I don't
              trust myself with numbers at the moment.
          - me: >-
              Of course. Fifteen are right. Two have been worked out on basic pay without the night allowance and are
              each about 900 short, and I've marked them. You have done this about as well as it can be done. Is
              anyone looking after you?
  - episodes:
      - mail: Tips and service charge
        who: <cast.counsel>
        thread:
          - they: >-
              A short question, to which I should like a short answer. Our restaurants add a service charge, of which
              the company keeps fifteen per cent for what is called administration. Nobody can tell me what is
              administered. A waiter has asked to see the figures, politely and in writing, and has copied in a number
              of his colleagues. The finance director says that it has always been done and is worth 400,000 a year.
              Must we show him, and must we stop?
          - me: >-
              Show him, and stop.


              The menu tells guests that the charge goes to the team, and the staff handbook says the same. Whatever
              the general law allows, you have promised it twice. The exposure for past years is the larger question
              and I will need a week and the payroll data. Meanwhile please make sure that nothing at all happens to
              that waiter's shifts, including things that would have happened anyway.
          - they: >-
              Thank you. I have told the finance director, and payroll will send you six years of data. The waiter's
              manager has been spoken to.
  - episodes:
      - dm: <cast.trainee>
        lines:
          - they: I've done my hearing! It was nine minutes
          - me: And?
          - they: >-
              We got the extension. But the judge asked me when the claim was served and I didn't know. I said I'd
              take instructions and turned round and there was nobody there
          - me: What did you do?
          - they: Said I didn't know and could I look. She said that would be refreshing
          - me: That's the right answer. Put the five main dates on the front of the file next time.
          - they: Also I may have called her Your Majesty. Only once
          - me: Don't worry about it. Write up the order, put the new date in the diary and send both to the client.
home_sagas:
  - firm: <St Brannock|Guildhall|Riverside> Singers
    learn:
      key: choir
      value: sings with <saga.firm> again, from the back row
    episodes:
      - chat: <cast.tenor>
        lines:
          - they: I have been asked to find out, tactfully, whether you are dead
          - me: I know. I've missed five.
          - they: Six. There is a woman in your chair. She brings her own pencil
          - me: I keep meaning to come and then something lands at six o'clock.
          - they: We're doing the big requiem. You LOVE the big requiem. You once cried at the rehearsal letters
          - me: Is it too late to be in it?
          - they: Write to the secretary and grovel
      - mail: Attendance and the concert
        who: <outsider>
        thread:
          - they: >-
              Thank you for your message. As you know, the rule is that members who miss more than a third of
              rehearsals do not sing in the concert, and we have had to apply it to others this term, including a
              midwife. However, the musical director is prepared to hear you. If you can sing the fugue from letter K
              to the end, alone, you may take part. There is also an all-day rehearsal, which is not optional. Scores
              are 18 from the librarian, and must be marked in soft pencil only.
          - me: That's more than fair, and I'm sorry to have put you in the position. I'll learn it.
      - paid: <saga.firm>
        costs: 18
        category: leisure
        text: Vocal score
      - chat: <cast.upstairs>
        lines:
          - they: Is that you doing the same eight bars
          - me: Oh God. Sorry. Were you asleep?
          - they: Was trying. Post nights
          - they: You go wrong at the same place every time. It goes up
          - me: I know it goes up.
          - they: Give me till 2 then do what you like
      - event: All-day choir rehearsal
        place: Methodist hall
      - chat: <cast.tenor>
        lines:
          - they: WELL? I was listening at the door but someone started stacking chairs
          - me: I got lost at the second entry and he stopped me. Then he said that at least I'd got lost in tune.
          - they: That's a yes!!
          - me: It's a yes if I stand next to the woman with the pencil.
          - they: She's called Maureen and she's actually a darling. I've been a beast about her
      - event: Choir concert
        later: y
        place: Old Assembly Rooms
      - chat: <cast.mum>
        lines:
          - they: Only me. That was lovely, I could see the top of your head nearly the whole time
          - they: Your aunt thought it was long
          - me: It is long. Thank you for coming. I had my phone off for four hours.
          - they: And did anything happen?
          - me: Nineteen mails. None of them mattered.
          - they: You looked like you did at school. I did get a bit teary
  - firm: <Quill|Larkspur> Bookbinding
    learn:
      key: family history
      value: had the memoir that <cast.aunt.first> dictated typed and bound
    episodes:
      - chat: <cast.aunt>
        lines:
          - they: >-
              I am disposing of things. There are eight notebooks here which will be no use to anyone as they are in
              shorthand. Do you want them or shall they go out.
          - me: What's in them?
          - they: My own remarks on the cases I took down, 1966 to 1989. Also on the judges.
          - me: Please don't throw them out. Could you still read them back?
          - they: Naturally I could. I am not going to type them.
          - me: If I came over with a recorder?
          - they: Bring a cake. Not lemon.
      - event: Notebooks with Aunt <cast.aunt.first>
        place: Aunt <cast.aunt.first>'s flat
      - note: Notebooks one to three
        text: >-
          She reads it straight off the page at dictation speed, with the punctuation.

          The judge who timed witnesses with an egg timer. The first woman she saw argue a case, who was asked whose
          secretary she was.

          She sat the first-year law exams by correspondence in 1971 and passed. Her father wouldn't pay for the
          second year. Nobody has ever told me this.

          Someone called R. appears a lot from notebook two. She skips those parts and says "and so on".
      - chat: <cast.mum>
        lines:
          - me: Did you know Aunt <cast.aunt.first> started a law degree?
          - they: Oh, we never mention that
          - they: She paid for your books you know, all the way through. I was to say it was from a fund
          - me: The bursary? I wrote a thank-you letter to the trustees.
          - they: She's got it in her bureau
          - they: Don't say I said
          - me: I won't. I need to sit down for a bit.
      - mail: Binding a short memoir
        later: y
        who: <outsider>
        thread:
          - me: >-
              I have about 90 typed pages of a relative's recollections and would like four copies properly bound. She
              is particular. Could you reproduce a page of her shorthand on the endpapers?
          - they: >-
              We'd be pleased to. For four copies I suggest sewn sections in cloth boards, at 55 each, with the title
              blocked on the spine. The endpapers are no trouble if you can send a flat scan. I would recommend that
              she sees a proof, as in our experience the author always finds something once it's too late. Do check
              what the page of shorthand says before you choose it. We had an unfortunate case with some Greek.
      - paid: <saga.firm>
        costs: 220
        category: gifts
        text: Four bound copies of the notebooks
      - chat: <cast.aunt>
        later: y
        lines:
          - they: The books have come. There is a comma wrong on page 40.
          - me: I'm sorry. Do you like it otherwise?
          - they: I see you have dedicated it to the Trustees of the Fund.
          - me: I thought they deserved it.
          - they: Your mother never could keep anything to herself.
          - they: It is very well bound. You may come again, there is the matter of R.
  - episodes:
      - chat: <cast.brother>
        lines:
          - they: hey. bit awkward. could you lend me 1500
          - me: What's happened?
          - they: >-
              nothing bad. guy at the shop is selling his tools and his stand and i could do mobile repairs on my days
              off
          - they: id pay it back
          - me: Like the 600?
          - they: wow ok
          - me: Sorry. That was unfair. Let me think.
      - note: Loan to <cast.brother.first>
        text: |-
          I can afford it and he knows that I can.
          The 600 was four years ago and I have apparently been waiting to bring it up.
          If it's a loan I'll watch him buy rounds and resent it. If it's a gift he'll feel twelve.
          He is very good with bikes. He has never asked for anything for a business before.
          100 a month, something in writing so that neither of us has to remember.
      - chat: <cast.brother>
        lines:
          - they: you sent me a CONTRACT
          - me: It's two pages.
          - they: it has "events of default"
          - they: it says what happens if i die
          - me: That's standard.
          - they: im your brother. forget it ill ask the bank
      - chat: <cast.exlaw>
        lines:
          - me: Was it so terrible to send my brother a loan agreement?
          - they: Did it have defined terms
          - me: He was "the Borrower".
          - they: Oh, love. He came to you with the first plan he's ever had and you did due diligence on him
          - me: I was trying to keep it from getting personal.
          - they: Yes, that's what's wrong with it. Have you asked him one thing about the actual bikes?
          - me: No.
      - chat: <cast.brother>
        lines:
          - me: I'm sorry about the contract. Tear it up. What would you charge for a service?
          - they: 45. 60 with cables
          - they: ive got 9 people already from the flats by the canal
          - me: That's really good. Could I just buy the tools, and you pay me back as it comes in?
          - they: yeah. thanks
          - they: i did keep the bit about insurance, that was useful actually
      - paid: Spoke & Sprocket Workshop
        costs: 1500
        category: family
        text: Tools and repair stand for <cast.brother.first>
      - chat: <cast.brother>
        later: y
        lines:
          - they: first 100 is in an envelope at mums
          - they: also i did your bike while you were at work. when did you last ride it
          - me: Two years ago?
          - they: there was a spider living in the bell
          - they: thats 45 off the total
  - firm: <Ashgrove|Belmont> Residential
    learn:
      key: neighbours
      value: led the tenants in getting the lift repaired, and now knows most of the building
    episodes:
      - chat: <cast.upstairs>
        lines:
          - they: Lift's out again. 19 days now
          - they: Mr Sandoval on 6 hasn't been outside since it stopped. I've been taking his shopping up
          - me: I didn't know there was anyone on 6.
          - they: He's been there 30 years. You're a lawyer aren't you
          - me: Employment. I don't know anything about leases.
          - they: You own a letterhead and a tone of voice
      - mail: The lift
        who: <outsider>
        thread:
          - me: >-
              I write on behalf of myself and eight other households. The lift has been out of service for three
              weeks. One resident, who is 84, cannot use the stairs. Clause 7 of our leases obliges the landlord to
              keep it in repair. Please tell me what is wrong with it, whether a part has been ordered and on what
              date, and what you propose to do for him in the meantime.
          - they: >-
              Thank you for contacting <saga.firm>. We are sorry to hear that you are experiencing an issue. Our
              contractor is aware and the matter has been escalated. We are unable to give a timescale at present.
              Residents are reminded that the stairs remain available and that items must not be left on landings.
              Your feedback is important to us and this ticket will now be closed.
      - event: Tenants' meeting about the lift
        place: Mr Sandoval's flat, sixth floor
      - note: "Lift: what we know"
        text: >-
          Fourteen people came. I had met two.

          Woman in 3B rang the lift company, pretending to be the agent. The part has been in stock all along. They
          won't fit it because last year's account hasn't been settled.

          Several want to stop paying rent. Talked them out of it for now.

          Plan: one letter to the owner directly, everyone signs, copy to the city's housing inspector. Shopping rota
          for Mr Sandoval. I have the heavy things.
      - mail: Lift repair and goodwill gesture
        later: y
        who: <outsider>
        thread:
          - they: >-
              Further to your letter to the freeholder, which has been passed to us, I can confirm that an
              administrative matter with the contractor has been resolved and that the lift has been returned to
              service. Without admission, the landlord will credit each household with three days' rent, which will be
              applied automatically. We would ask that future concerns be raised through the portal in the first
              instance.
          - me: >-
              Thank you. We asked for ten days and I think that we would get it, but the others would like to leave it
              there. Mr Sandoval's case is different and I'll be writing separately.
      - chat: <cast.upstairs>
        lines:
          - they: He's been out. Went to the barber and came back and went out again
          - me: I saw. He's left a jar of something on my mat.
          - they: Quince. We all got one
          - they: 3B wants to know if you do parking tickets
          - me: No.
          - they: Fair enough. I'll tell her to try the advice centre
  - firm: <Kindred|Second Glance> Introductions
    learn:
      key: dating
      value: tried an introductions agency, and has put the membership on hold
    episodes:
      - chat: <cast.exlaw>
        lines:
          - they: I've done something and you're not allowed to be cross
          - they: I've given your name to an introductions agency. A real one with a woman in it
          - me: I'm cross.
          - they: You said you'd do something about it when the big case finished. That was three big cases ago
          - me: I'm perfectly happy.
          - they: I know you are. Have two coffees and I'll never mention it again
      - mail: Your profile
        who: <outsider>
        thread:
          - they: >-
              It was lovely to speak to you. I've read the questionnaire and wonder if we might warm it up a little.
              Under "What are you looking for?" you have put "It depends", and under "Describe a perfect day" you've
              asked whether I mean a working day. You've also made some amendments to our terms and conditions, which
              nobody has done before. The trial is 120 for two introductions. I have a landscape gardener and an
              actuary in mind.
          - me: >-
              I'll have another go at it. The amendments were only suggestions, although your cancellation clause
              doesn't work. I'm happy to meet either.
      - paid: <saga.firm>
        costs: 120
        category: leisure
        text: Trial membership, two introductions
      - event: Coffee with the gardener
        place: Fennel Street Cafe
        costs: 14
        category: dining
      - group: <friends>
        lines:
          - who: <cast.exlaw>
            says: Report please
          - me: Very nice. Was unfairly dismissed from a garden centre in 2019. We went through it in some detail.
          - who: <cast.tenor>
            says: You took INSTRUCTIONS
          - me: It's out of time, unfortunately.
          - who: <cast.exlaw>
            says: Did you say anything about yourself at all
          - me: Not much, no. I don't think there'll be a second one.
      - event: Walk with the actuary
        place: Botanic gardens
      - chat: <cast.exlaw>
        later: y
        lines:
          - me: I liked the actuary. We walked round twice and I talked about Dad, which I never do.
          - they: Oh!! And?
          - me: And I've had a very kind message saying that there wasn't a spark.
          - they: Oh no. I'm sorry. Are you all right?
          - me: A bit flat. More than I expected. I've told the agency to leave it for now.
          - they: Come over soon and be climbed on by the twins
          - me: Yes please.
  - firm: <Cedar|Parkway> Heart Clinic
    learn:
      key: health
      value: has raised blood pressure, and walks part of the way home to bring it down
    episodes:
      - chat: <cast.upstairs>
        lines:
          - me: Medical question, feel free to ignore. The machine at the pharmacy said 158 over 98.
          - they: Had you been running
          - me: I'd been reading a mail.
          - they: Come up, I've got a proper cuff
          - they: Ok so that's 3 readings and I don't love any of them. See someone who isn't your neighbour
          - me: Is it urgent?
          - they: It's not ambulance. It's not next year either
      - mail: Results of your 24-hour monitor
        later: y
        who: <outsider>
        thread:
          - they: >-
              Your average daytime reading was 146/93, which is above the normal range. It fell appropriately during
              sleep, although the record suggests that this lasted five hours and ten minutes. The highest reading,
              171/104, coincides with a diary entry reading "call with P." Your heart tracing and blood tests are
              normal.


              The doctor is content to try a period without medication, with less salt, less caffeine and thirty
              minutes of walking on most days. Please take readings at home morning and evening and send us the
              averages. Given your father's history she would not want to wait indefinitely.
          - me: Thank you. Could you tell me how many coffees counts as less? I am starting from six.
      - paid: Wellspring Pharmacy
        costs: 48
        category: health
        text: Home blood pressure monitor
      - note: Salt, a shock
        text: |-
          Usual noodles: more than a whole day's worth. The soup I order when I'm being good is worse.
          Delivered dinners last month: 19.
          Can cook: eggs, the lentil thing, pasta. Learn two more.
          Get out of the car at the bridge and walk the rest, 28 minutes. Not on the phone, or it doesn't count.
          Don't tell Mum until there's a better number to tell her.
      - chat: <cast.mum>
        lines:
          - they: Only me. Your brother says you've got a blood pressure machine on your table
          - me: He's got a big mouth. It's a bit high, it's being looked at, and I'm fine.
          - they: That's what your father said
          - me: I know, Mum. That's why I went.
          - they: I'm not going to go on. I'm going to put some things in your freezer
          - me: No salt.
          - they: I cooked without salt for fourteen years, I know how it's done
      - note: Home readings
        later: y
        text: >-
          First week's average 144/92. Latest 137/87.

          Walked 16 days out of 21. Three coffees, four on hearing days.

          Clinic says better but not there, and to expect a tablet if it sticks at this. I argued, and the nurse
          waited until I'd finished.

          There is a heron under the bridge most evenings.
  - firm: <Pressed|Crease & Co> Cleaners
    episodes:
      - mail: Uncollected items
        who: <outsider>
        thread:
          - they: >-
              Our records show that we are holding two suits and five shirts of yours, the oldest since ten months ago.
              All were paid for when they were left. Under our conditions, items not collected within a year are given
              to charity. We also found a memory stick and a dental appointment card in a pocket, which are in an
              envelope at the counter.
          - me: >-
              Thank you for keeping them, and I'm sorry it's been so long. I'll come in for everything on my next free
              day. Please keep the envelope behind the counter.
  - episodes:
      - chat: <cast.mum>
        lines:
          - they: Only me. Jean's grandson has been sacked from the garden place and I said you'd give him a ring
          - me: Mum, I can't keep doing this.
          - they: It's only five minutes. He didn't do it
          - me: Do what?
          - they: She didn't like to say
          - me: Give him my number. One call. And please stop telling people at the hairdresser's.
  - episodes:
      - group: <family>
        lines:
          - who: <cast.mum>
            says: Who is coming for lunch on my birthday, I need to know for the chairs
          - who: <cast.brother>
            says: me
          - who: <cast.aunt>
            says: I shall come if it is not the place with the music.
          - me: I'll be there. I've booked it and I'm paying, no arguments.
          - who: <cast.brother>
            says: laptop or no laptop
          - me: That was once.
          - who: <cast.mum>
            says: It was twice dear but we understood
      - event: Mum's birthday lunch
        meal: lunch
        place: The Walnut Tree
        costs: <148|172>
        category: dining
  - episodes:
      - chat: <cast.upstairs>
        lines:
          - they: Your fern's in the hall with a note on saying free
          - me: It's dead.
          - they: It's not dead it's thirsty. I've got it in my bath
          - me: Keep it. I'm not a fit person.
          - they: Ok. Can you take the note off the wall, the tape's still there
  - episodes:
      - chat: <cast.tenor>
        lines:
          - they: I waited for forty minutes. I had the olives AND the bread
          - me: I'm so sorry. A client rang as I was putting my coat on and I lost track.
          - they: You could have sent one word
          - me: I could. There's no excuse.
          - they: I had something I wanted to tell you, that's all. It'll keep
          - me: Can I ring you now?
          - they: Not now. Perhaps in a day or two
      - paid: Stem & Twine
        costs: 42
        category: gifts
        text: Flowers for <cast.tenor.first>
  - episodes:
      - chat: <cast.exlaw>
        lines:
          - they: Twins have asked what your job is and I said you help when people are unkind at work
          - me: That's generous. I mostly act for the unkind.
          - they: They now want to bring a case against Miss Pym about the sandpit
          - me: Did they raise it informally first?
          - they: One of them bit her
          - me: Oh no. Is she all right? Do you have to go in?
  - episodes:
      - note: Books by the bed
        text: >-
          The long one about the whaling station: page 60 since last year.

          Two from <cast.exlaw.first>, must give back. One has been in the bath.

          The sleep one, unopened.

          Finished: four detective novels, all on trains, all with the same plot. Just buy the fifth and stop
          pretending.
  - firm: <Northlight|Harbour> Search
    episodes:
      - mail: A confidential in-house opportunity
        who: <outsider>
        thread:
          - they: >-
              Forgive the approach to your personal address. I am retained by a well-known manufacturer seeking its
              first head of employment law. It's a team of two, with no time recording, and the last person to hold a
              similar role tells me that she was generally home by six. The base is about a fifth below what I imagine
              you earn. Your name has come up twice. Would you be open to a conversation, with no commitment?
          - me: >-
              Thank you. I've read this more often than I meant to, but I would miss the hearings, so it's a no for
              now. I don't mind your keeping my details.
  - episodes:
      - chat: <cast.aunt>
        lines:
          - they: >-
              I have received a message saying that my parcel is held and I must pay a fee. I have not ordered a
              parcel.
          - me: It's a scam. Don't press anything.
          - they: I had no intention of it. I have replied correcting the spelling.
          - me: Please don't reply to them either.
          - they: Very well. I have deleted it. Need I tell the bank.
  - episodes:
      - chat: <cast.brother>
        lines:
          - they: whats the rule if your boss pays you late every month
          - me: How late?
          - they: week or so. hes nice about it
          - me: It's not allowed, and it usually means that he's short of cash. Are you getting payslips?
          - they: sometimes
          - me: Keep them, and write down your hours. I can draft you something.
          - they: no letters!! just wanted to know if i was being a mug
          - me: You're not. Tell me if it gets to two weeks.
  - episodes:
      - chat: <cast.mum>
        lines:
          - they: Only me. I've been going through the bureau and I can't find where your father's watch has got to
          - me: I've got it, Mum. You gave it to me after the funeral.
          - they: Did I? Oh good. I'd been blaming the man who did the gutters
          - me: Do you want it back?
          - they: No no. Does it go?
          - me: It stopped a while ago. I keep meaning to take it in.
          - they: He'd have had that seen to the same day
      - paid: Tolley Watch Repairs
        costs: <85|110>
        category: shopping
        text: Clean and service, Dad's watch
      - chat: <cast.mum>
        later: y
        lines:
          - me: >-
              Watch is going again. The man found Dad's initials scratched inside the back, with the date of every
              service.
          - they: That's him all over
          - me: I've had mine added underneath.
          - they: It always lost two minutes. Don't let them cure that, he allowed for it
