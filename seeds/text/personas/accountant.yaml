# text/trade.yaml says how each rule of the trade's vocabulary is used, and text/sagas.yaml describes the episodes.
document: [year-end file, tax computation, cash flow forecast, engagement letter, trial balance, fixed asset register,
  management accounts pack, bank reconciliation, payroll summary, sales tax return, aged debtors report,
  dividend voucher, stock valuation, loan account schedule, records request, accruals schedule, fee estimate,
  client risk assessment, representation letter, depreciation schedule, query list, business plan, mileage analysis,
  disclosure checklist, planning memo, profit projection]
bought_service: [file quality review, ledger data conversion, specialist tax opinion, independent stock count,
  property valuation, contract redraft, temporary bookkeeper cover, goodwill appraisal, pension scheme audit,
  records scanning, share valuation, capital allowances survey, payroll migration, forensic ledger review, lease review,
  debt recovery action, plant appraisal, till system integration, bank data recovery, company restructuring advice,
  employment status opinion, bookkeeping catch-up, title search, customs duty review, software training course,
  solvency assessment]
equipment: [records scanner, bookkeeping laptops, fireproof cabinet, stocktake scanners, fieldwork tablets,
  archive shelving, payroll workstation, backup server, receipt capture licences, forecasting software,
  audit toolkit licences, secure file store, portable monitors, document safe, cash counting machines, payslip printer,
  loan computers, data extraction software, encrypted drives, job costing module]
metric: [on-time filing rate, fee recovery rate, share of chargeable hours, client retention rate,
  records received rate, first-review pass rate, portal take-up, fee collection rate, bank feed match rate,
  payroll accuracy, quote acceptance rate]
problem: [a missing month of bank statements, a suspense account that will not clear, sales entered twice,
  a van bought in the wrong name, a bank feed that dropped a fortnight, receipts faded to blank,
  a dividend with no paperwork, opening balances that do not agree, a stock figure that is plainly a guess,
  a family holiday posted to travel, a loan nobody had mentioned, takings that do not match the till,
  an employee on the wrong tax code, a lease treated as a purchase, a penalty notice sent to an old address,
  a director who will not sign, a negative cash balance, deposits counted as income, a customer who has gone bust,
  tax reclaimed on exempt costs, a locked prior year that somebody reopened, wages paid from a personal account,
  a lapsed agent authority, a grant posted to sales, two transposed digits]
chore: [review the draft accounts, sign the covering letters, chase the missing statements, post the year-end journals,
  finish the timesheet, clear the review points, check the filing list, raise the month's fees,
  reconcile the client account, ring the tax office, update the permanent file, log the training hours,
  return the client's records, check the payroll totals, write off the old time, renew the identity checks,
  read the tax bulletin, agree the loan balances, draft the dividend minutes, answer the lender's reference,
  send the payment reminders, roll forward the working papers, check the depreciation rates, file the signed accounts,
  go through the debtors list, sign the training record, price the new enquiry, scan the tax notices,
  recheck the mileage claims, close the dormant files]
occasion: [partners meeting, workflow meeting, fee review, tax update, file review, deadline check, staff lunch,
  billing session, compliance briefing, training hour, client list review]
supplier_trades+:
  - {who: <cast.software>, job: ledger data conversion}
  - {who: <cast.software>, job: client portal setup}
  - {who: <cast.software>, job: payroll module rollout}
  - {who: <cast.software>, job: staff software training}
  - {who: <cast.it>, job: server replacement}
  - {who: <cast.it>, job: backup restore drill}
  - {who: <cast.it>, job: phone system upgrade}
  - {who: <cast.it>, job: office network recabling}
  - {who: <cast.lawyer>, job: engagement terms redraft}
  - {who: <cast.lawyer>, job: partnership agreement update}
  - {who: <cast.lawyer>, job: office lease review}
  - {who: <cast.lawyer>, job: fee recovery claim}
  - {who: <cast.reviewer>, job: cold file review}
  - {who: <cast.reviewer>, job: tax update course}
  - {who: <cast.reviewer>, job: money laundering audit}
  - {who: <cast.reviewer>, job: procedures manual rewrite}
pay: [{low: 4300, high: 5600, what: drawings}]
housing: [{low: 1300, high: 1850}]
# Small clients who are not in the cast.
accountant_client: [Pellow Joinery, Tansy Florists, Brackwell Motors, Oxlip Bakery, Dunmarrow Roofing, Kittiwake Cycles,
  Haverly Opticians, Scarth Scaffolding, Mossgate Laundry, Yarrow Kennels, Fennimore Print, Corbel Tiling]
work_sagas:
  - pct: <31|32|33>
    episodes:
      - mail: letter from tax
        who: <cast.plumber>
        thread:
          - they: >-
              got a brown envelope says they are checking my return for the year before last and want all bank
              statements and job books. havent slept. have i done something. do i ring them. wife says dont ring them
          - me: >-
              Your wife is right, please don't ring them. Send me a photo of every page, including the back. We will
              have had a copy, but ours often comes later.


              A check doesn't mean that they think you have done anything. Some are picked because a figure looks
              unusual and some at random. It will probably take a few months, and all the letters will go through me.
              Don't throw anything away, and don't tidy anything up either. If there is something you'd rather I heard
              from you first, this is a good time.
      - dm: <cast.tax>
        soon: y
        lines:
          - me: You've seen the enquiry letter for <cast.plumber.first>. What are they after?
          - they: >-
              1. His margin fell from 44 to <saga.pct> per cent that year. 2. He banked no cash at all. 3. They have
              asked for the private account, to which they are not yet entitled.
          - me: He had a bad contract that year, a block of flats
          - they: Then we shall need to show it job by job. Did we ask about cash at the time?
          - me: There's a tick on the checklist
          - they: A tick is not an answer. I should get him in.
      - meeting: "Tax enquiry: going through the job books"
        who: [<cast.plumber>, <cast.tax>]
        place: Meeting room
        notes: >-
          Flats contract: quoted 38,000, cost him 41,500 after the redesign. Accounts for ten points of the drop. He has
          the mails.

          Asked about cash three times. Third time: "only small stuff", taps and washers for pensioners. Went on diesel
          and lunches.

          His diary marks them with a C. We counted 61 in the year, about 3,900.

          <cast.tax.first> explained that telling them first roughly halves the penalty, and that they will assume the
          same for other years.

          He asked if the diary could get lost. Told him we would have to stop acting. He said he was joking.

          He will ring me when he has talked to his wife.
      - mail: ok
        who: <cast.plumber>
        thread:
          - they: >-
              talked to her. tell them. she found the other 2 diaries in the loft its about the same each year. how bad
              is it going to be i have got the apprentice to think about
          - me: >-
              Thank you, that can't have been an easy evening. On three years at about that level I make it 3,700 of
              tax, some interest, and a penalty of perhaps 700. They will normally take it in instalments. Nobody is
              going to court and the apprentice is safe. Drop the diaries at reception and I'll have the letter ready
              for you to read before it goes.
      - todo: Disclosure letter for <cast.plumber.first>
        text: >-
          Flats contract first, with the cost sheet. Then the cash, year by year from the diaries. Claim the diesel he
          paid for out of it. Decline the private statements politely. <cast.tax.first> to read before he does.
      - mail: "Tax enquiry: proposed settlement"
        later: y
        who: <cast.tax>
        thread:
          - they: >-
              The inspector has replied about <cast.plumber.first>. I copy the letter in full.


              "Thank you for your letter and enclosures. I accept the explanation of the gross margin. I also accept the
              figures for omitted cash sales, and do not intend to look at earlier years. I am unable to allow the
              additional fuel in the absence of receipts.


              I regard the omission as deliberate, since the jobs were separately marked, but have given the full
              reduction for cooperation. Tax, interest and penalty together come to 5,310. If your client agrees, please
              return the enclosed form within thirty days."
          - me: >-
              Thank you. I will take his instructions. He will want to pay over twelve months, so could you ask them to
              confirm that this is acceptable?
      - dm: <cast.tax>
        soon: y
        lines:
          - me: 5,310. I'd told him about four and a half
          - they: You should not have given him a figure.
          - me: I know. Is the fuel worth fighting?
          - they: It is worth 280 and would cost him 600 of my time. No.
          - me: I'll ring him. And I want the cash question on the checklist changed so it needs a sentence
          - they: I have a draft from last year. I will send it to you and to <cast.audit.first>.
      - mail: signed
        later: y
        who: <cast.plumber>
        thread:
          - they: >-
              signed it and posted it. more than you said but its done. have got one of them card machines now. did a
              tap for an old girl and she paid with her watch
  - episodes:
      - dm: <cast.ledger>
        lines:
          - they: Have you got a minute about the hardware shop... it's not really a bookkeeping thing
          - me: Of course
          - they: >-
              She's put her own money in again. Third time. It comes from a savings account I've not seen before and I
              think it's what her husband left
          - me: How much altogether?
          - they: 27,000 since last year. And she's stopped paying herself
          - they: She asked me not to make anything of it
          - me: I'm glad you did. I'll say I noticed it in the quarter's figures, which I should have
      - note: "Hardware shop: the position"
        text: |-
          Sales down 9, 11 and 14 per cent in three years. Trade customers have gone to the warehouse on the ring road.
          Losing about 1,600 a month before she takes anything.
          Stock 88,000 at cost. At least a third hasn't moved in two years.
          Owes suppliers 19,000, all within terms. No bank debt.
          She owns the building. Two empty floors above, full of stock.
          Key cutting, paint mixing and repairs make 60 per cent of the margin from a fifth of the floor.
          At this rate the savings last two more years. She is 67.
      - mail: Your quarterly figures
        who: <cast.shop>
        thread:
          - me: >-
              I have been through the quarter and would like to come and see you, after closing if that is easier. The
              shop has been relying on money from you personally, and I think we should look at that together before any
              more goes in. There is no charge for the visit.
          - they: >-
              I am perfectly aware of what has gone in, having written the cheques. My grandfather kept this shop open
              through worse, and my father through two recessions, and neither of them was advised to by his accountant.
              If you are coming to tell me to close, you may save your petrol. If you have something else to say, I lock
              up at half past five. Use the side door, as the bell on the front is for customers.
      - meeting: "Hardware shop: options"
        who: [<cast.shop>]
        place: Back of the shop
        notes: |-
          Took the figures on one sheet. She checked the additions.
          Three courses: carry on until the savings go; close and let the building; or halve the shop and let the rest.
          She will not discuss the second.
          Her real worry is her assistant, who has been there 31 years and would not get another job.
          Showed her the margin by counter. She had not known that keys made more than tools.
          Would not agree to a clearance sale. "People will think we are in difficulty."
          Nothing decided. She gave me a hinge for my gate and would not be paid.
      - dm: <cast.senior>
        lines:
          - they: I have had a telephone call from <cast.shop.first>, who says you have been measuring her premises.
          - me: I suggested letting half. She's spending her widow's money on it
          - they: >-
              I did her father's books, you know. I have seen this coming for five years and could never find the
              moment.
          - me: Would she take it better from you?
          - they: >-
              I fear she rang so that I should overrule you. I said that I had seen your figures and they were right.
              She put the receiver down rather carefully.
      - mail: Letting part of a shop
        later: y
        who: <cast.lawyer>
        thread:
          - they: >-
              <cast.shop> has been to see me and says that I may copy you in. A picture framer is interested in the
              left-hand half, which has its own door. I have advised a five-year lease with a break at three, and that
              the tenant should pay for the partition in return for three months free. She has added a condition that he
              is not to sell picture hooks. Could you let me know whether the rent should go to her personally or to the
              business, and whether there is any sales tax point I should cover?
          - me: >-
              I had no idea she had gone ahead, so thank you. To her personally, please, as she owns the building, and
              no tax on the rent. At 950 a month, with the lower heating and insurance, the shop comes to within about
              300 of breaking even.
      - mail: Stock
        later: y
        who: <cast.shop>
        thread:
          - they: >-
              We are holding what I have called a Reorganisation Event. It has taken 6,140 in four days, including a
              mangle. A number of people have told me how much they love the shop, whom I had never seen before. I
              understand from your sheet that I shall still be losing a little each month. I consider that I can afford
              a little, and I do not wish to discuss it again until the year end.
          - me: >-
              That is your decision to make, and it's a very different sum from before. Please keep the sale takings on
              a separate line for <cast.ledger.first>.
  - client: <accountant_client>
    firm: none
    episodes:
      - dm: <cast.payroll>
        lines:
          - they: I'm so sorry, I've done something awful. I sent the <saga.client> payslips to the wrong person
          - me: OK. Who got them, and how many?
          - they: >-
              All nine. To a man at another client with the same first name. It filled in the address and I didn't look
          - me: Were they protected?
          - they: No, the owner could never open them so I stopped
          - they: I've tried recall and it says failed
          - me: Don't send anything else. I'll ring him now. Write down the time it went
      - meeting: Payslips sent in error
        soon: y
        who: [<cast.audit>, <cast.payroll>, <cast.office>]
        place: Meeting room
        notes: >-
          Nine payslips: names, addresses, pay, tax numbers. One shows a deduction under a court order. No bank details.

          Recipient opened the first, saw it wasn't his, and has confirmed in writing that he deleted it.

          <cast.audit.first> says the court order makes it reportable to the privacy regulator. I thought it borderline.
          Reporting it.

          I tell the client by phone, then each employee by letter.

          <cast.payroll.first> offered to resign. Told her no.

          She runs 47 payrolls in the last four days of the month, alone. None of the partners knew the number.
      - mail: My payslip
        who: <outsider>
        thread:
          - they: >-
              I work at <saga.client> and have had your letter. You say the risk is low. It may be low to you. There is
              something on my payslip that I have not told anybody at work or most of my family, and now a man I don't
              know has it, in a place where everyone knows everyone. I would like to know who he is and whether mine was
              the one he opened. I would also like to know why it was sent with no password when my gas bill has one.
          - me: >-
              You are entitled to be angry, and I should not have used the word low in writing to you. I have asked him
              again and the one he opened was not yours. I can't give you his name, but he has no connection with your
              employer. There was no password because we took it off for convenience, which was wrong. If you would like
              to talk, I will ring at any time that suits you, or you can take it to the regulator, whose details are in
              the letter.
      - channel: <team>
        lines:
          - who: <cast.cloud>
            says: >-
              payslips all go through the portal from next run. each employee gets their own login, nothing attached to
              mail ever again
          - who: <cast.payroll>
            says: Sorry, but about a third of them haven't got an email address, or it's their wife's
          - who: <cast.cloud>
            says: they can get one
          - who: <cast.ledger>
            says: Some of these men are sixty and work up ladders...
          - me: Portal for those who can, sealed envelopes for the rest. And address autofill goes off for everybody
          - who: <cast.semi>
            says: That's going to be really annoying
          - me: "Yes"
      - mail: "Breach report: no further action"
        later: y
        who: <cast.audit>
        thread:
          - they: >-
              The regulator has answered as follows. Please see that the review it mentions is on the file.


              "We have considered the report that you submitted. We note that the disclosure was to a single known
              recipient, that it was contained on the same day, and that those affected were informed. We do not propose
              to take further action. We recommend that you review whether staff workload contributed to the incident,
              and keep a record of that review. This decision may be revisited if we receive a complaint or if a similar
              incident is reported."
      - dm: <cast.payroll>
        lines:
          - me: >-
              From next month <cast.trainee.first> checks every run before it goes, and twelve of the small ones move to
              the week before
          - they: Thank you. I feel terrible taking his time
          - me: He needs the payroll hours for his training record
          - they: I still read every address out loud. <cast.desk.first> must think I've gone odd
          - they: Has the man written again?
          - me: No. I don't think he will
  - firm: <Garrick|Thorne|Maddox> Accountants
    episodes:
      - mail: Accounts for the bank
        who: <cast.builder>
        thread:
          - they: >-
              Bank wants the accounts by <deadline> to renew the overdraft. Your draft shows 41k profit. They need to
              see 100 or they'll cut the limit.


              The school job is as good as finished and there's 70k of extras on it we haven't billed. Put that in work
              in progress and we're there. Send me the new version.
          - me: >-
              I can include extras that the customer has agreed to pay for. Could you send me the signed variations, or
              mails from their surveyor, or anything else that shows it? I'll go through whatever you have straight
              away.
      - dm: <cast.semi>
        lines:
          - they: Been through the school folder. 14 variations. Three signed, 11,200
          - they: Five the surveyor has rejected in writing. The other six he's never been sent
          - me: So 52
          - they: Also there's a letter claiming damages for late completion that nobody gave us. 18k
          - me: Where was that?
          - they: In the folder, folded in half
          - me: So it may be lower than the draft. Put it all on one page for me please
      - meeting: "Building company: work in progress"
        who: [<cast.builder>, <cast.semi>]
        place: Their site office
        notes: >-
          Took him through the fourteen. He says rejections are how surveyors open the bidding and he always gets two
          thirds. Past jobs show about a third.

          Says the damages letter is a try-on. Has not asked a lawyer.

          I offered 52 with a note describing both claims, and to go to the bank with him with a forecast.

          He said he pays us 16,000 a year and his golf partner's accountant would sign it by lunchtime.

          Said that if the limit is cut he lays off six men, and asked if I wanted their names.

          Left without agreement.
      - mail: The building company
        who: <cast.senior>
        thread:
          - they: >-
              I have had <cast.builder.first> on the telephone for forty minutes. I do not ask you to sign anything you
              think wrong. I would only observe that work in progress has always been a matter of judgement, that he has
              never yet failed to pay a creditor, and that his is the largest fee in the office. Is there no figure
              between yours and his at which an honest person might arrive? I have found over the years that there
              generally is.
          - me: >-
              I've looked for one. If I take a third of the unsigned extras, on his own history, and ignore the damages
              altogether, I get to 71. That doesn't reach his 100 either, and I'd have left out a claim that I know
              about, in accounts that I know are going to a lender. <cast.audit.first> has read the file and agrees. If
              you want to take the job over I won't make a fuss, but I can't put my name to it.
          - they: No. I had not been told about the damages. Leave it as you have it.
      - mail: Professional enquiry
        later: y
        who: <outsider>
        thread:
          - they: >-
              We have been asked to act for <cast.builder.organisation> in the preparation of its annual accounts.
              Please let us know whether there is any professional reason why we should not accept, and supply the last
              trial balance, the asset register and the tax computations. The director has stressed that the matter is
              urgent. His authority for you to reply is enclosed.
          - me: >-
              The papers are attached. We prepared draft accounts for the year, which the director did not approve. We
              differed over the value of unagreed variations on one contract and the treatment of a claim for delay. I
              suggest that you ask to see the surveyor's letters before you accept.
      - dm: <cast.office>
        lines:
          - they: Do I take the builder off the list or not. It's 16,000 out of the budget
          - me: Leave it a week
          - they: He owes 4,300 as well.
          - me: I know
          - they: >-
              <cast.semi.first> has heard we're not replacing the printer and has drawn conclusions. You might say
              something to the staff.
          - me: I will. Nobody's job depends on it
      - mail: Bank
        later: y
        who: <cast.builder>
        thread:
          - they: >-
              Other lot read your letter and wanted 9k up front and the same bits of paper. Haven't got time. Do your 52
              and the forecast and come to the bank with me.


              Don't take this as me agreeing with you. I'll be getting prices for next year.
          - me: >-
              Understood. The forecast will need your order book and a list of retentions. <cast.semi.first> can come
              for them whenever you're ready. I think there's a reasonable case for keeping most of the limit, and I'll
              make it as well as I can.
  - episodes:
      - dm: <cast.trainee>
        lines:
          - they: Results are out. I passed law but I failed tax again. 46
          - they: I wanted to tell you before you saw the list. I know the contract says two attempts
          - me: I'm sorry. That's a horrible thing to open at your desk
          - they: I really did do the work. I did every past paper twice
          - me: I believe you. Go and have a walk, and we'll talk properly in a day or two
          - they: Is it ok if I just carry on with the bank rec, I'd rather
      - mail: Training contract
        who: <cast.audit>
        thread:
          - they: >-
              I am sorry to be the one to raise it, but clause 9 provides that a second failure in the same paper ends
              the firm's support, and we applied it to a trainee six years ago. A third sitting with tuition and study
              leave will cost about 2,600. I have nothing against the young man. My concern is that if we waive the
              clause because we like him, we shall have no answer to the next person, or indeed the last. If you wish to
              propose an exception, please put the grounds in writing.
          - me: >-
              That's fair. Let me find out why he failed before I propose anything. He does real computations for me
              every week and they're right.
      - note: "<cast.trainee.first>: mock paper under exam conditions"
        text: >-
          Sat him in the meeting room with last sitting's paper, three hours. <cast.tax.first> marked it.

          Q1 23 out of 25. Q2 21 out of 25. Q3 6. Q4 not started.

          Spent 85 minutes on the first question. Found he was 40 out and went back through it until he had it.

          Did all his practice at home with no clock.

          This is exactly what I have trained him to do on client files.

          Also: I cancelled three of his study days in the run-up, for deadlines. Had forgotten until I looked at the
          timesheets.
      - meeting: "Partners: a third attempt"
        who: [<cast.senior>, <cast.audit>]
        place: Senior partner's room
        notes: >-
          Put it that the firm did not keep its side: three of ten study days withdrawn, by me.

          <cast.audit.first> accepts that as a ground which would not apply to everyone. Wants it minuted in those
          terms.

          <cast.senior.first> failed the same paper twice himself, which was news to both of us.

          Agreed: firm pays the tuition, he pays the exam fee. No pay rise until he passes. No fourth attempt.

          Study days can in future be moved only with the consent of a second partner.
      - mail: Thank you, and my plan
        who: <cast.trainee>
        thread:
          - they: >-
              Thank you for the letter. I've read it several times and I understand that it's the last go. I have made a
              timetable, attached, which has 14 weeks with two timed questions each weekday and a full paper every other
              weekend. I've also given up five-a-side for now. I wanted to say that I don't think it was the study days,
              I think it was me, and I wouldn't want you to have got into trouble with the other partners over it.


              <cast.tax.first> has offered to do lunchtimes with me. I am a bit frightened but have said yes.
          - me: >-
              It was some of each. The timetable is too full: take out one evening a week and keep the football. The
              only thing you need to learn is to leave a wrong answer and turn the page.
      - dm: <cast.tax>
        later: y
        lines:
          - they: A report on your trainee. I take the paper away after 45 minutes whether he has finished or not.
          - me: How's he taking it?
          - they: The first time he held on to it.
          - they: >-
              He has now attempted all four questions twice, scoring 54 and 58. His balance did not agree on either
              occasion and he has survived.
          - me: Thank you for giving up your lunches
          - they: We shall carry on twice a week until the sitting. He needs more work on losses.
  - client: <accountant_client>
    episodes:
      - mail: An exciting next step for your practice
        who: <cast.software>
        thread:
          - they: >-
              I wanted you to hear it from me first that our desktop product will be retired on <deadline>. We know that
              change can feel daunting, which is why we've built a migration journey that moves each client to the cloud
              in as little as fifteen minutes! Your practice has 112 ledgers on desktop. After that date they'll open as
              read-only. Pricing moves from one practice licence to a simple per-client subscription. The new price list
              and a migration guide are attached.
          - me: >-
              By my arithmetic that takes us from 2,400 a year to about 14,800. Please confirm that I've understood. I'd
              also like to know how many years of history come across, and what happens to part-paid sales.
          - they: >-
              That's right at list price, though I'm sure we can do something for year one. Two years of history. I'll
              check on the other thing!
      - meeting: Ledger migration
        who: [<cast.cloud>, <cast.ledger>, <cast.office>]
        place: Meeting room
        notes: >-
          <cast.cloud.first> has tried two rivals. Cheaper, but neither handles job costing and we would have to retrain
          everyone. Staying, reluctantly.

          Of the 112, about 30 are so small that a spreadsheet would do. <cast.ledger.first> will pick them out.

          <cast.office.first> wants the subscription passed on at cost and shown separately. Agreed.

          Pilot with <saga.client>, as it has a bit of everything.

          <cast.cloud.first> thinks ten a day. <cast.ledger.first> thinks two.

          Print a full ledger for every client before touching it.
      - channel: <team>
        lines:
          - who: <cast.cloud>
            says: <saga.client> is across. 19 minutes. trial balance agrees to the penny
          - who: <cast.ledger>
            says: The total agrees... but it's showing customers owing money from four years ago
          - who: <cast.cloud>
            says: that's just allocation
          - who: <cast.ledger>
            says: It's sent them reminders
          - who: <cast.cloud>
            says: what
          - who: <cast.ledger>
            says: The owner's just rung. 38 of them went out overnight. One was to a man who's died
          - me: Turn it off now please. <cast.ledger.first>, send me the list and I'll ring the owner
      - mail: Reminders sent without our knowledge
        soon: y
        who: <cast.software>
        thread:
          - me: >-
              Your conversion dropped the matching between old sales and receipts, and then a setting that is on by
              default mailed demands to 38 of our client's customers for sums they paid years ago. One went to a widow.
              I've spent an afternoon apologising. I need that setting off for every ledger before it's converted, and
              I'd like to know what you propose about the cost of rematching.
          - they: >-
              I'm really sorry that was your experience. Smart Chase is on by default because most customers love it,
              but I've had it disabled across your account. The allocation behaviour is a known limitation and is on our
              roadmap. I can't offer cash, but I've got approval for 40 per cent off the first year, and six hours with
              one of our migration specialists.
      - dm: <cast.cloud>
        lines:
          - they: i should have checked the settings. i was showing off with the 19 minutes
          - me: A bit. You also warned us two years ago that this was coming and we didn't listen
          - they: <cast.ledger.first> isn't speaking to me
          - me: She's known those customers for twenty years. Ask her to write the checklist with you
          - they: she'll want to tick everything on paper
          - me: That's fine. Show me the list before you convert another one
      - page: Converting a ledger
        text: >-
          Written by <cast.ledger.first> and <cast.cloud.first>. Allow half a day.


          Before: finish the bank reconciliation, print the aged lists and the trial balance, and take a backup to the
          archive drive. Ring the client and tell them not to enter anything.


          After: check that reminders are off. Agree the trial balance, then agree each customer and supplier to the
          printed list, by name. Rematch anything part paid. Check the sales tax period and the lock date. Connect the
          bank feed from the day after the last reconciled item, or it will bring in duplicates.


          A second person initials the sheet before the client is given access.
      - channel: <team>
        later: y
        lines:
          - who: <cast.office>
            says: 14 converted, 29 moved to spreadsheets, 69 to go. Four clients have refused the subscription.
          - who: <cast.cloud>
            says: doing three a day now, no incidents
          - who: <cast.ledger>
            says: I will say the bank feed is nice. I did a whole quarter before my tea went cold
          - me: Thank you both. Send me the four and I'll ring them
  - firm: <accountant_client>
    episodes:
      - dm: <cast.semi>
        lines:
          - they: Something's off at <saga.firm>. Can I show you before I say it out loud
          - me: Go on
          - they: >-
              A supplier called Northway Sundries. 300 to 600 a month, always round about the 20th, no paperwork for any
              of it
          - they: Their bank account is the same as one on the payroll
          - me: Whose?
          - they: The woman who does their books. The one who makes us lunch
          - me: How far back have you looked?
          - they: Three years. 16,400
      - meeting: "<saga.firm>: payments to a supplier"
        who: [<cast.audit>, <cast.semi>]
        place: Compliance partner's room
        notes: >-
          <cast.audit.first> took us through it slowly. We know that two account numbers match. We do not know why. The
          owner may be paying her extra this way, which is a different problem.

          Nobody contacts the bookkeeper or asks for more records.

          I see the owner alone, away from the premises, and ask an open question.

          <cast.audit.first> will consider separately whether the firm has to report anything, and will not be telling
          us.

          We prepared the two earlier years and did not notice. He is notifying our insurers.

          <cast.semi.first> to copy everything as it stands.
      - note: "<saga.firm>: meeting with the owner"
        text: >-
          Met at the garden centre cafe. Asked what Northway supplies. Never heard of them.

          Showed the two account numbers. Long silence, then asked if banks ever reuse them.

          She has been there fourteen years and has a key to the house. The payments start the month her son went into a
          clinic. The owner worked that out, I didn't.

          Owner approves the payment run on a phone, as one total.

          Asked me why we hadn't seen it before. Said we don't audit, and that it's a fair question all the same.

          Advised: lawyer first, bank access second, say nothing until both are done.
      - mail: "<saga.firm>: outcome of the interview"
        later: y
        who: <cast.lawyer>
        thread:
          - they: >-
              I attended with our mutual client. The employee admitted it at once and produced a notebook in which she
              had recorded every sum, apparently meaning to repay. Her total is 17,150, somewhat higher than yours. She
              has resigned.


              Our client does not wish to go to the police, against my advice, and understands that the insurers will
              not pay without a report. I am drawing up an agreement for repayment at 250 a month. Please let me have a
              reconciled figure, and tell me whether the earlier tax returns need to be corrected.
          - me: >-
              The difference is two payments from before the period we looked at, and her figure is right. Tax was
              reclaimed on some of the false entries, so there is a small correction to make. I'll deal with that at no
              charge.
      - dm: <cast.semi>
        lines:
          - they: I keep thinking about her asking if I wanted more soup
          - me: I know. You did it properly
          - they: Would you have spotted it?
          - me: I didn't, twice
          - they: It took thirty seconds. I only sorted by account number because I was bored
          - me: Then write it up and we'll do it on every job
      - page: Checks on every client who has a bookkeeper
        text: >-
          Export the supplier and payroll bank details and look for matches. Look also for two suppliers sharing an
          account.


          Pick the five largest suppliers you have never heard of and ask to see a bill from each.


          Ask the owner, and not the bookkeeper, who can add a payee and who sees the bank statement. Write down the
          answer.


          Tell the client beforehand that we do this for everybody. It is not an audit, and the engagement letter still
          says so. If you find something, stop, and speak to a partner before you speak to anyone at the client.
      - mail: Books
        who: <outsider>
        thread:
          - they: >-
              I am the owner's eldest at <saga.firm> and I'm going to be doing the books for the time being, as there is
              nobody else and the family doesn't want a stranger in. I have never done anything like it. I can't find
              how to do the wages and there is a drawer of things with her writing on that nobody wants to open. Could
              someone come and sit with me? We're all a bit flat here.
          - me: >-
              Of course. <cast.ledger> will ring you to fix a morning, and we'll run the wages from here until you're
              ready. Leave the drawer for her.
  - episodes:
      - mail: "Fees: the bottom forty"
        who: <cast.office>
        thread:
          - they: >-
              You asked for the list. Forty clients where we recover less than half our time. Thirty-one are
              <cast.senior.first>'s. Twelve haven't had an increase in over ten years. One pays 180 for a full set of
              accounts and a tax return, and brings eggs.


              Together they cost us about 38,000 a year in written-off time. The rent review adds 9,000 and the staff
              are due a rise. I have sent this list to the partners three years running.
          - me: >-
              I know you have. I'll take it to the meeting myself this time. Could you add each client's profit, so we
              can see who really can't pay?
      - meeting: "Partners: fees"
        who: [<cast.senior>, <cast.audit>, <cast.office>]
        place: Meeting room
        notes: >-
          With profits added, the forty split in two. Fifteen are barely making a living. Twenty-five are doing well,
          and one has just bought a boat.

          <cast.senior.first> said that these people came to him when he had one room over a shoe shop.

          <cast.audit.first> proposed full rates for all. I proposed the twenty-five only, in two steps. Carried, with
          <cast.senior.first> not voting.

          The fifteen stay as they are, and are recorded as a decision.

          I write the letter. <cast.senior.first> asked to sign his own.
      - page: "Fee letter: wording"
        text: >-
          Use this as it stands, and ring the client before it arrives.


          "We have not changed your fee since (year). In that time your business has grown and the rules have become
          more demanding, and the work now takes us about (number) hours. From your next year end the fee will be
          (amount), and the year after (amount). It can be paid monthly.


          Part of our time goes on sorting records. If you would like to bring the fee down, we will gladly show you how
          to do some of that yourself."


          Do not apologise more than once. Do not offer a discount on the phone.
      - mail: fee
        who: <cast.plumber>
        thread:
          - they: got your letter. 900 to 1400 is a lot. bloke at the merchants pays 600 online
          - me: >-
              It is a big step, and it's our fault for leaving it so long. The online firm would be fine if you sent
              them tidy records. Last year we spent twelve hours on your receipts, some of which were wet. If you
              photograph them as you go, I can do it for 1,100. What's your hourly rate now, compared with when you came
              to us?
          - they: fair enough. its doubled. will try the photos
      - dm: <cast.office>
        later: y
        lines:
          - they: 25 letters written. 16 have gone.
          - me: Where are the other nine?
          - they: On <cast.senior.first>'s desk under the barometer.
          - me: How long?
          - they: Since you gave them to him. I'm not asking him again.
          - me: I'll go in
      - mail: The remaining letters
        later: y
        who: <cast.senior>
        thread:
          - they: >-
              You were very tactful, and I have now signed eight. I took them round by hand, which occupied two days and
              a good deal of cake. Nobody was offended. One told me that he had assumed for years that we were not much
              good, since we were so cheap, and I have been thinking about that more than I should like.


              The ninth I shall not send. He lent me the deposit on this building when the bank would not, and has never
              once mentioned it. You may charge the difference against my share.
          - me: There's no need for that. We'll move him to the fifteen. Thank you for doing the others.
      - channel: <team>
        later: y
        lines:
          - who: <cast.office>
            says: Fee letters, final score. 20 accepted, 2 negotiated, 2 gone elsewhere.
          - who: <cast.semi>
            says: Which two?
          - who: <cast.office>
            says: The boat, and the man with the driving school.
          - who: <cast.ledger>
            says: Oh, I liked him...
          - who: <cast.payroll>
            says: Sorry to ask, but does this mean the pay review is going ahead?
          - me: Yes. You'll each have a letter once the partners have agreed the figures
  - episodes:
      - mail: BIG news!!
        who: <cast.salon>
        thread:
          - they: >-
              The unit by the station has come up and I've as good as said yes! Eight chairs, gorgeous windows. The
              agent says someone else is after it so I need to sign really soon. The bank just wants a forecast, can you
              do one that shows it working? I've had a go myself and it makes 90,000 a year!


              Also one of my ladies says I should put it in a separate company so that if it goes wrong I don't lose
              anything. Is that right?
          - me: >-
              Congratulations on finding it. Please don't sign until I've seen the lease, whatever the agent says. I'll
              do a forecast, but it has to show whatever it shows. Send me yours, and a year of takings by stylist. Your
              customer is half right: a separate company protects you until you give a personal guarantee, and they will
              ask for one.
      - note: "Second salon: her figures and mine"
        text: >-
          Hers: eight chairs full from the first day, six days a week. No sales tax taken off the prices. No wages for a
          manager.

          Existing salon runs at 71 per cent after nine years.

          She personally brings in 38 per cent of its takings. If she is at the station, who does her clients?

          Mine: four chairs to start, 45 per cent rising to 65. Loses 31,000 in year one, level in month 17.

          Fit-out 58,000. Lowest cash point is minus 84,000. She has 22,000.

          Lease is ten years with no break.
      - meeting: "Second salon: the forecast"
        who: [<cast.salon>, <cast.trainee>]
        place: Meeting room
        notes: >-
          She was upset, and said I had never been keen on anything.

          Went through it line by line. She corrected me on colour, where the margin is better than I had, and on
          commuters, who will come at seven in the morning. Both fair. Brings break-even to month 13.

          She had not understood that the guarantee covers all ten years' rent, 260,000, or that it reaches her house.

          <cast.trainee.first> asked whether she could rent chairs to self-employed stylists. Worth modelling.

          She will let <cast.lawyer.first> see the lease. She still means to do it.
      - mail: "Station unit: the lease"
        later: y
        who: <cast.lawyer>
        thread:
          - they: >-
              I have been through the draft with <cast.salon>. As offered it was a full repairing lease of a building
              with a flat roof of uncertain age. The landlord has now conceded a break at the third year, a schedule of
              condition, and a guarantee limited to twelve months' rent. He gave way rather quickly, from which I infer
              that the other interested party may not exist. He will not move on the rent. I have told her that it is
              now a lease which a sensible person could sign, and that whether she should is a question for you.
          - me: >-
              That's far better than I expected. The most she can lose is now about 95,000 including the fit-out, which
              would hurt but wouldn't take the house.
      - mail: Just tell me what you'd do
        later: y
        who: <cast.salon>
        thread:
          - they: >-
              Bank has said yes to 60. I've been awake since four. Everyone else is telling me to go for it and you're
              the only one who's seen the numbers. Would you do it? Don't say it depends!
          - me: >-
              I wouldn't, but I have had the same desk for sixteen years and you shouldn't go by me.


              I think it's a little more likely to work than not. If it does, you'll be about 35,000 a year better off
              from the third year, and you will cut much less hair, which is the part you like. If it doesn't, you can
              get out after three years and spend about five paying it off. If you go ahead, open with four chairs,
              leave the back room unfitted, and send me the takings every week.
      - dm: <cast.desk>
        lines:
          - they: >-
              <cast.salon.first> has just been in, she couldn't stop. She's left a signed lease for the file and a
              bottle of something pink.
          - me: How did she seem?
          - they: Terrified and very happy. She says to tell you six chairs.
          - me: We said four
          - they: I'll scan the lease and put the original in your tray.
      - todo: "Second salon: set up the weekly figures"
        text: >-
          One sheet: takings, chairs filled, wages, bank balance, against forecast. Redo the forecast for six chairs.
          Agree with her now what cash level means we sit down and talk, while she is still calm.
  - episodes:
      - dm: <cast.desk>
        lines:
          - they: >-
              There's a gentleman downstairs with three carrier bags and a cool box. No appointment. He says he hasn't
              done a tax return for a while.
          - me: How long is a while?
          - they: He's counting on his fingers.
          - they: Six years. He's a window cleaner. He looks as if he might leave.
          - me: Give him a tea and don't let him. I'll be five minutes
      - note: Window cleaner, six years behind
        soon: y
        text: >-
          Stopped opening the post when his marriage ended. Letters are in the cool box, still sealed.

          Opened them together. Estimated demands total 31,000, which is what has been frightening him.

          Real profit is probably 17,000 a year, so the true tax is a small part of that.

          Has round books for every year, very neat.

          Identity checked. Authority signed. Oldest year first.

          I ring the tax office to get collection put on hold. Told him to bring any new letter here unopened if that's
          easier.
  - episodes:
      - mail: Quick one about the dog
        who: <cast.salon>
        thread:
          - they: >-
              One of my ladies says her husband puts their dog through the business as security! Can I do that with
              Coco? She's in the salon every day and the clients love her, she's on all our posts. Also can I claim my
              own hair, as I'm basically an advert? And the trip to Lisbon, I did look in a lot of salon windows.
          - me: >-
              No to Coco, unless she's a good deal larger than in the photographs. No to your own hair, although the
              products you use in the salon are already claimed. Lisbon was a holiday.


              There is something you can have and aren't claiming: you wash all the towels at home. Count the loads for
              a typical week and I'll put in a fair figure for it.
          - they: 14 loads!! I never thought of that
  - client: <accountant_client>
    episodes:
      - channel: <team>
        lines:
          - who: <cast.trainee>
            says: >-
              The <saga.client> balance sheet is out by 270 and I've been through it three times. I've checked the bank,
              the debtors and all the journals.
          - who: <cast.ledger>
            says: Does it divide by nine
          - who: <cast.trainee>
            says: Yes, 30. Why?
          - who: <cast.ledger>
            says: Then you've swapped two figures round somewhere, love. Look for something like 1,410 and 1,140
          - who: <cast.trainee>
            says: Accruals. 2,850 for 2,580. That's taken me since ten.
          - me: Next time ask after half an hour. It's what the channel is for
  - client: <accountant_client>
    firm: <Hearthstone|Keystone> Home Loans
    episodes:
      - mail: Accountant's reference for a mortgage
        who: <outsider>
        thread:
          - they: >-
              Your client, the owner of <saga.client>, has applied to us for a residential mortgage. Please complete the
              attached certificate, giving salary, dividends and net profit for three years. Please also confirm that
              the business will continue to generate at least this income for the term of the loan, and that the
              applicant can afford the repayments. The form must be signed by a qualified accountant and stamped. We
              cannot accept amendments to the wording.
          - me: >-
              I attach the three years' figures, which agree with the returns as filed. I have struck out the last two
              statements. I can't know what any business will earn over twenty-five years, and affordability is your
              assessment to make. Your underwriters have accepted the form from us like this before.
          - they: Thank you. The case has been referred and we will respond within ten working days.
      - note: "<saga.client>: call about the mortgage"
        later: y
        text: >-
          Owner rang, upset. The lender has taken income as 29,000 and will lend a good deal less than they need. They
          have already told the children about the house.

          Asked whether I could do last year again with fewer expenses in, just for the lender. Said no: I can't give
          the lender one profit and the tax office another, and the expenses were real.

          The lender has used only salary and dividends. Some will also count profit left in the company, which makes
          about 44,000.

          Gave the names of two brokers. Promised to send the figures the same day that one of them asks.

          Should have warned about this when we first talked about keeping the dividends low.
  - client: <accountant_client>
    episodes:
      - note: On hold to the tax office
        text: >-
          10:05 rang about the <saga.client> refund, now nine weeks old.

          10:52 answered. Wrong department, transferred.

          11:20 cut off.

          11:22 rang again. Reviewed two sets of accounts.

          12:14 very helpful man. The refund was picked for a security check and a letter should have gone out, but
          didn't. He has released it. Allow fifteen working days.

          No reference number, he says they don't give them. Time not chargeable.
      - todo: Check that the <saga.client> refund is on its way
        text: >-
          Look at the online account, and tell the owner either way. They have a supplier waiting on it. If it still
          shows as held, write to complaints and don't ring again.
  - episodes:
      - mail: Phishing test results
        who: <cast.it>
        thread:
          - they: >-
              Sent the fake mail to all 11 of you. It claimed to be a client sharing bank statements. Five clicked. Two
              typed in their login. One of those was a partner. One person rang me to check, that was <cast.desk.first>.


              Not naming anyone, but you hold tax records for 400 businesses. I want sign-in approval on phones for
              everybody, no exceptions for seniority. Half a day to set up, 320.
          - me: >-
              Go ahead. I was one of the five, I'm afraid. It arrived when I was waiting for some statements.
              <cast.senior.first> doesn't have a smartphone, so he'll need one of the key fob things.
          - they: Will order one. I'll ring <cast.office.first> to fix the half day.
  - client: <accountant_client>
    episodes:
      - dm: <cast.semi>
        lines:
          - they: Can I ask why you changed my letter to <saga.client>
          - me: Which bit?
          - they: All of it. It was correct
          - me: It was. It also said "overdrawn participator loan account" in the first line
          - they: That's what it is
          - me: >-
              They need to know they've taken out 14,000 more than the company made, and what to do by when. Put that
              first and the proper name after
          - they: Fine. Can you mark it up next time instead of rewriting, I don't learn anything otherwise
          - me: Yes. That's fair
  - firm: <accountant_client>
    episodes:
      - meeting: "<saga.firm>: year-end meeting"
        who: [<cast.semi>]
        place: Their premises
        notes: |-
          Sales up 8 per cent, profit down 3,000. The owner had been expecting a good year and took some convincing.
          Wages and insurance account for it. Prices were last raised 26 months ago.
          Showed that 5 per cent on prices covers it even if one customer in twenty goes.
          Two old debts written off, 1,380.
          Wants a new van. Advised waiting until the tax is paid.
          Accounts signed. <cast.semi.first> to send the payment dates on a single page, large type.
      - mail: After our meeting
        who: <outsider>
        thread:
          - they: >-
              Thanks for coming out to <saga.firm>. I've been thinking about what you said on prices and I know you're
              right but I can't face doing it to the regulars, some of them have been with us from the start. Would it
              be daft to put it up for new customers only? Also you said something about a payment on account and I
              nodded but I didn't follow it. Is that extra tax or the same tax early?
          - me: >-
              It's the same tax early, and it comes off next year's bill. New customers only isn't daft, but they are
              about a fifth of your sales, so it gets you a fifth of the way. You could give the regulars three months'
              notice. In my experience most won't remark on it.
  - episodes:
      - mail: "Annual file review: findings"
        who: <cast.reviewer>
        thread:
          - they: >-
              I examined six files, two for each partner. All six sets of accounts were materially correct. Of yours,
              one was graded satisfactory and one as needing improvement.


              On the latter, stock rose by 60 per cent and the only evidence is a note reading "spoke to client, OK". I
              do not doubt that you spoke to the client, but I cannot tell what you asked or why you were satisfied. The
              engagement letter is also nine years old and refers to a service that you no longer provide. Please send
              me an action plan within a month.
          - me: >-
              Thank you. He had bought a competitor's stock at auction, and I saw it piled to the ceiling, but I accept
              that none of that is on the file. I'll add a note with the date on which I'm actually writing it. We will
              reissue engagement letters as each year end comes round.
      - dm: <cast.audit>
        lines:
          - they: You will have seen the review. I had two satisfactories.
          - me: Congratulations
          - they: I mention it only because I should like to use your stock note at the training hour. Without the name.
          - me: They all know my writing
          - they: Thank you. I will send you the page beforehand, in case you wish to add anything.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.office>
            says: Timesheets. Four missing from last week, two of them partners.
          - who: <cast.cloud>
            says: there's a timer built in, you literally press a button
          - who: <cast.senior>
            says: I have mine on a card and will hand it to <cast.desk.first>.
          - me: Mine's in now, sorry
          - who: <cast.office>
            says: You have put 11 hours to "general".
          - me: Sorry. Most of that was two year ends, I'll split it from my diary
  - episodes:
      - mail: A counterfeit note
        who: <cast.shop>
        thread:
          - they: >-
              We have taken a forged fifty, from a well-spoken man who bought a packet of fuses. The bank has kept it
              and given me a receipt. I have therefore lost the fuses and the change, and my cash book will not balance
              for the first time since my father's stroke. Kindly tell me in which column it should go. I do not wish to
              put it under Sundries.
          - me: >-
              I'm sorry, that's a mean thing to have happen. Leave the sale in takings as usual, and enter the fifty on
              the payments side as "Loss, forged note". Pin the bank's receipt to the page. It is an allowable expense,
              and the book will balance.
  - client: <accountant_client>
    episodes:
      - dm: <cast.payroll>
        lines:
          - they: >-
              Sorry to bother you. <saga.client> have just rung to say somebody left three weeks ago and they forgot to
              tell me
          - me: Has he been paid?
          - they: A full month. It went this morning
          - me: Work out what he was really due, with holiday
          - they: He had six days untaken so it's only 412 over
          - me: >-
              Draft a polite letter for them to send. They should ask, and offer instalments. It isn't our error, so
              don't say sorry in it
          - they: I'll try
  - client: <accountant_client>
    episodes:
      - mail: "In the post: late filing penalty"
        who: <cast.desk>
        thread:
          - they: >-
              This came from the registry and I thought you would want it straight away.


              "Our records show that the annual return for <saga.client> was received two days after the due date. A
              penalty of 150 has been charged. You may appeal within thirty days if there was a reasonable excuse.
              Pressure of work, reliance on another person and lack of a reminder are not normally accepted as
              reasonable excuses. This message has been sent to you as the registered agent, and a copy has been posted
              to the business."
      - dm: <cast.office>
        soon: y
        lines:
          - me: The <saga.client> penalty. Was that them or us?
          - they: Us. Signed copy came back in time and sat in the portal. The alert goes to a mailbox nobody reads.
          - me: Then we pay it. I'll ring before their copy lands
          - they: Already told <cast.cloud.first> to redirect the alerts. I checked, there are no others.
          - me: Thank you
          - they: First in four years. I'm extremely annoyed.
  - episodes:
      - mail: truck
        who: <cast.plumber>
        thread:
          - they: >-
              dealer says if i buy the double cab before year end i get the whole lot off my tax so its basically free.
              42k. is that right
          - me: >-
              It isn't free. At best you would save about a quarter of the price in tax, and be over 30,000 poorer. That
              model has rear seats and may well count as a car, in which case the relief is spread over many years and
              cut down for private use. Send me the specification before you pay a deposit. Do you need a truck?
          - they: paid the deposit already. spec attached
      - mail: "The double cab: how it will be taxed"
        who: <cast.plumber>
        thread:
          - me: >-
              I have been through the specification with <cast.tax>. With the second row of seats it counts as a car.
              You would get relief on only a small part of the price each year, less a share for your private mileage,
              so the saving in the first year is about 600. The single cab version is a van, and nearly all of it could
              be claimed at once. It may be worth asking whether the dealer will move your deposit across.
          - they: where do the kids sit. will ask him
  - episodes:
      - page: Taking on a new client
        text: >-
          See them in person or on video, with photo identification and a proof of address. For a company, find out who
          really owns it and check each person with a quarter or more.


          Ask why they are leaving their last accountant, then write to that accountant. Do no work until there is a
          reply or three weeks have passed.


          Look at the records before you quote. Ask what proportion of takings is cash.


          The engagement letter must be signed and the monthly payment set up before <cast.office.first> opens a file.


          We do not take on anyone who asks at the first meeting what they can get away with.
  - firm: none
    episodes:
      - mail: Bookkeeping for a bereaved family
        who: <outsider>
        thread:
          - they: >-
              My husband ran a small decorating business and you did his accounts, though I never met you. He died three
              weeks ago, quite suddenly. There are letters coming about tax and a man says he is owed for paint, and two
              customers have paid deposits for work. I don't know what I am allowed to touch. I'm sorry to write out of
              the blue but your name was on the folder.
          - me: >-
              I am so sorry. He came in every year with his figures in the same blue folder and always asked after my
              family.


              Nothing here is urgent, and you don't personally owe any of it. Please don't pay anybody for now. I will
              tell the tax office, which stops the letters, and I'll write to the paint supplier and the two customers.
              When you feel able, I can come to the house and we'll go through the folder together. There won't be a
              bill for this.
      - todo: The decorator's estate
        text: >-
          Notify the tax office and stop the reminders. Write to the paint merchant and both deposit customers. Ask
          <cast.lawyer.first> whether there is a will. He was due a refund, so do the final return early. Take him off
          the mailing list before the newsletter goes.
  - client: <accountant_client>
    episodes:
      - channel: <team>
        lines:
          - who: <cast.semi>
            says: <saga.client> stock sheet has come in. It says "about the same as last year"
          - me: What did last year's say?
          - who: <cast.semi>
            says: "\"Say 8,000\""
          - who: <cast.audit>
            says: That will not do for the file.
          - me: >-
              Agreed. <cast.trainee.first>, would you like a morning out? Count the twenty dearest lines and photograph
              the rest
          - who: <cast.trainee>
            says: Yes please. Do I need boots?
  - episodes:
      - dm: <cast.tax>
        lines:
          - they: >-
              The new guidance on working from home has been published. 1. It is 41 pages. 2. It contradicts itself at
              paragraphs 12 and 30.
          - me: Does it change anything for our people?
          - they: For about sixty of them, by roughly 40 a year each.
          - me: So it costs more to explain than it saves
          - they: About that, yes. I shall prepare a table so that we all claim on the same basis.
      - page: "Use of home: what to claim"
        text: >-
          From <cast.tax.first>'s table.


          Paperwork at the kitchen table, a few hours a week: use the flat rate and ask nothing further.


          A room used mainly for the business: take heat, light and insurance, divide by the number of rooms, then by
          the share of time. Keep one year's bills on the permanent file and revisit every third year.


          Stock kept in a garage or shed: by floor area.


          Never describe a room as used only for business without speaking to her first, because it can affect the tax
          when the house is sold.
  - firm: Central Library
    episodes:
      - mail: Talk for our start-up evening
        who: <outsider>
        thread:
          - they: >-
              I organise a monthly evening at the library for people who are starting to work for themselves. We usually
              get about twenty, mostly cleaners, dog walkers, cake makers and the odd electrician. Would someone from
              your firm give a half-hour talk on tax? I should say that there is no fee, and that the last accountant we
              had used 54 slides and two people decided not to start their businesses after all.
          - me: I'd be happy to, and I'll bring our trainee. No slides. Send me two or three dates.
      - note: Library talk
        text: |-
          Open a second bank account.
          Put a quarter of everything into a third one and pretend it isn't there.
          Photograph receipts the same day.
          Write down the miles.
          Register now, even if you earn nothing yet.
          The first bill can be for a year and a half. Say this twice.
          Most of you don't need an accountant yet.
          Open the envelopes.
  - client: <accountant_client>
    episodes:
      - dm: <cast.ledger>
        lines:
          - they: The till readings for <saga.client> have got a gap in... eight days
          - me: Were they shut?
          - they: No, there's card money coming in. I think the roll ran out and nobody put a new one in
          - me: Can you get the totals off the till's memory?
          - they: I've asked. The lad who knows how is going to ring me
          - me: If not, use the card takings and the usual cash share, and mark it as an estimate
          - they: Will do. I'll take them some rolls
  - firm: <Summit|Crossgate> Practice Brokers
    episodes:
      - mail: Confidential approach
        who: <outsider>
        thread:
          - they: >-
              I act for a national group which is acquiring well-regarded local practices, and yours has been identified
              as an excellent fit. Partners typically receive a multiple of recurring fees, part on completion and the
              remainder over three years, and are freed from administration to focus on what they love. Clients benefit
              from our central processing hub. Might you have twenty minutes for an informal conversation? I have not
              written to your fellow partners.
          - me: >-
              No, thank you. We aren't looking to sell. I have passed your message to my fellow partners, and would be
              grateful if you took us off your list.
      - dm: <cast.senior>
        lines:
          - they: I did not reply to that broker, but I confess that I worked out the sum.
          - me: So did I
          - they: >-
              I am seventy-one. I do not say that I am going anywhere. But you and <cast.audit.first> would have to find
              the money to buy me out one day, and we have never discussed how.
          - me: No. I've been avoiding it because I didn't want you to think I was counting
          - they: And I because I did not wish to see you relieved. Perhaps the three of us might have lunch.
          - me: I'd like that. I'll look out the partnership agreement
          - they: It should be in the safe. Ask <cast.office.first> for the key, and take three copies.
  - client: <accountant_client>
    episodes:
      - meeting: Workflow
        who: [<cast.office>, <cast.semi>, <cast.trainee>, <cast.ledger>]
        place: Meeting room
        notes: >-
          23 jobs in the office, nine waiting on clients. Oldest has been here 14 weeks, for want of one loan statement.

          Six are waiting for my review. <cast.office.first> read out the dates.

          <cast.semi.first> asked to sign off the small sole traders herself. Agreed for a trial of ten, and I'll look
          at three of them afterwards.

          No job to be started in future until the records are complete. <cast.ledger.first> doubts we'll stick to it.

          <saga.client> to be moved up, as the bank is asking.
      - dm: <cast.semi>
        later: y
        lines:
          - me: I've looked at three of your ten. Nothing I'd change in the figures
          - they: But
          - me: One of them made 9,000 last year, working full time. Did you talk to her?
          - they: I sent the accounts with the standard letter
          - me: Give her a ring. She may be entitled to help, and she may want somebody to say it's all right to stop
          - they: I wouldn't know how to start that conversation
          - me: Come and sit in on one of mine first
  - episodes:
      - mail: lad
        who: <cast.plumber>
        thread:
          - they: >-
              taking on my nephew 5 days a week in my van with my tools. he says he wants to be self employed so thats
              easier for everyone yes
          - me: >-
              I'm afraid it isn't up to him, or to you. If he works your hours in your van and can't send somebody else,
              he is an employee, and if it's looked at later you pay his tax as well as your own. It adds about 14 per
              cent to his cost. <cast.payroll.first> needs his full name, date of birth and start date. Please also tell
              your insurer before he goes up a ladder.
          - they: he started already. will get his birthday
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.desk>
            says: The archive people are coming for the old boxes. Anything with a red sticker will be shredded.
          - who: <cast.senior>
            says: I should like to look through them first.
          - who: <cast.office>
            says: There are 140. They are all past the retention date.
          - who: <cast.audit>
            says: We are in fact obliged to destroy them.
          - who: <cast.senior>
            says: One of them contains my first cash book.
          - me: Take that one out and let the rest go?
          - who: <cast.desk>
            says: I'll find it. Do you know roughly which year is on the box?
  - episodes:
      - mail: "Service disruption: an update"
        who: <cast.software>
        thread:
          - they: >-
              You may have noticed that some customers were unable to submit returns for a period of around six hours.
              We know that this fell on a filing deadline and that this isn't the experience you expect from us. Our
              engineers identified an expired certificate. Returns showing as Pending may or may not have been received,
              so we recommend that you check each one individually and avoid resubmitting, as this can create
              duplicates.
          - me: >-
              We have seventeen showing as Pending. Please send me a letter on your headed paper giving the times of the
              outage, which I will need for any appeals.
      - todo: Check the seventeen pending returns
        text: >-
          Look each one up on the tax office's own site and save the receipt. Resubmit only those that are not there.
          List any that are now late, and appeal them together with the outage letter.
  - client: <accountant_client>
    episodes:
      - dm: <cast.trainee>
        lines:
          - they: >-
              Could I ask something awkward? The owner of <saga.client> gave me an envelope when I dropped the records
              back. It's got 50 in it
          - they: I said I couldn't and he put it in my coat
          - me: You've done nothing wrong. It's just a thank you, but we don't take cash
          - they: Should I go back?
          - me: I'll send it back with a note, so it comes from me. Tell <cast.audit.first> for the gifts book
          - they: What about the biscuits
          - me: Those can go in the kitchen. Leave the envelope on my desk
  - episodes:
      - mail: Two directors who have fallen out
        who: <cast.lawyer>
        thread:
          - they: >-
              I am instructed by one of two sisters who own a catering company in equal shares, and I understand that
              you act for the company and for both of them personally. My client wishes to be bought out. She asks that
              you value her shares, and also that you let her know privately what her sister has been drawing. There is
              no shareholders' agreement. I appreciate that this may put you in some difficulty.
          - me: >-
              It does. I can't value the shares for one of them against the other, and I can suggest two independent
              people who could. As a director she is entitled to the company's records, and I will send the same pack to
              both sisters on the same day, with a note saying so. I'm very sorry to hear it. They started at their
              mother's kitchen table.
  - client: <accountant_client>
    episodes:
      - note: "<saga.client>: review points"
        text: |-
          1. Repairs up from 2,100 to 9,800. Is some of that new equipment?
          2. Only eleven months' rent. Accrue the twelfth.
          3. Loan interest has been posted with the repayments. Split it, using the lender's statement.
          4. Who is "K" and why were they paid 600 three times?
          5. Phone is claimed in full. Take off a private share as in earlier years.
          6. Last year's comparatives don't match the signed accounts by 12.
          Otherwise a tidy file. Tell <cast.trainee.first> so.
      - dm: <cast.trainee>
        lines:
          - they: >-
              I've cleared the <saga.client> points. The repairs included a new compressor so I've moved 6,200 to
              equipment
          - me: Good. And K?
          - they: It's the owner's mother. She covers the phone when they're busy. I wasn't sure if that was allowed
          - me: It is if she really does the work and the rate is sensible. She should be on the payroll though
          - they: She's 81
          - me: Age doesn't matter. Get her details and the dates she worked, and pass them to <cast.payroll.first>
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.office>
            says: Heating engineer says the upstairs radiators can be on or off. There is no in between.
          - who: <cast.tax>
            says: Off, please.
          - who: <cast.payroll>
            says: Sorry, I'm in fingerless gloves as it is
          - who: <cast.cloud>
            says: swap desks?
          - who: <cast.tax>
            says: I have had this desk for fourteen years.
          - me: Could we just buy <cast.payroll.first> a panel heater
          - who: <cast.office>
            says: I'll get two prices.
  - episodes:
      - mail: Paying by standing order
        who: <cast.shop>
        thread:
          - they: >-
              Your Practice Manager has written suggesting that I pay your fee monthly through the bank. I have always
              paid on the day that I receive your account, by cheque, delivered by hand, and I am not aware that it has
              ever been late. I should like to know whether this letter was sent to everybody or whether I have been
              singled out.
          - me: >-
              It went to everybody, and you are the last person who needed it. Please carry on exactly as you are.
              <cast.desk.first> would miss the visit.
  - episodes:
      - dm: <cast.audit>
        lines:
          - they: >-
              The professional indemnity renewal asks whether any partner is aware of a circumstance that might give
              rise to a claim, other than those already notified. I need your answer in writing.
          - me: None that I know of
          - they: Please think for longer than that.
          - me: There's the cafe where we claimed a relief late. They got it in the end
          - they: Were they out of pocket?
          - me: Four months' interest. They never mentioned it
          - they: I shall list it. Please send me the client reference and the dates.
  - firm: none
    episodes:
      - mail: Work experience
        who: <outsider>
        thread:
          - they: >-
              I am in my last year but one at school and we have to find a week's placement. I like maths and my careers
              teacher said accountancy, though I don't really know what you do all day. My mum has a nail bar and I do
              her spreadsheet. I can get the bus to you. I have tried four other places and they said no because of
              confidentiality. The school has a form for insurance which I have attached.
          - me: >-
              We can take you. You would sign the same confidentiality promise as everyone here, and we'll keep you away
              from anyone you might know. You'll spend a day with each part of the office and do a small set of accounts
              from start to finish, for a made-up business. Bring your mum's spreadsheet if she doesn't mind.
              <cast.office> will deal with the form and the dates.
home_sagas:
  - firm: Elder & Finch Legal
    learn:
      key: father's affairs
      value: holds a power of attorney for their father, and goes through his post with him monthly
    episodes:
      - chat: <cast.sister>
        lines:
          - they: Have you been in Dad's spare room lately
          - me: No, why
          - they: There are about thirty boxes of vitamins. And commemorative coins
          - they: I didn't say anything. I thought you'd know how to ask, you do money
          - me: Thirty?
          - they: I stopped counting. Some aren't opened
          - me: I'll go round
      - event: Dad's, to look at the post
        place: Dad's house
      - note: Dad's bank statements
        text: |-
          Vitamins, 59 a month since a phone call fourteen months ago.
          Coin club, 45 a month.
          Cover for a satellite dish he doesn't have. Two separate policies on the boiler.
          Seven charities, all of which came to the door. He wants to keep the lifeboats.
          About 3,100 a year altogether.
          He isn't confused. He knew what each one was. He said the vitamin girl rings every month and asks how he is.
          I was too brisk and he went and stood in the garden.
      - mail: Your visit
        who: <cast.dad>
        thread:
          - they: >-
              I have been thinking over what you said. I was responsible for the safety of forty trains a day and I do
              not care to be spoken to as though I were one of your clients with a carrier bag. Your mother dealt with
              people at the door and I never acquired the knack.


              That said, I have added it up myself and get the same figure. You may cancel the dish and one of the
              boilers. I will write to the coin people. I should prefer to tell the young lady personally.
          - me: >-
              I'm sorry, Dad. I went at it like a job because I was worried. I'll do those two and nothing else. Would
              you think about signing a power of attorney, just to keep in a drawer? It wouldn't give me any say while
              you can speak for yourself.
          - they: I will consider it if your sister is on it too.
      - mail: Power of attorney for your father
        who: <outsider>
        thread:
          - they: >-
              Your father has telephoned us and made an appointment. I should explain that he will be our client and not
              you, so I will see him alone for the first part, to be satisfied that he understands the document and that
              it is his own wish. You and your sister may then join us to sign. He has asked that you be able to act
              separately for everyday matters but only together for any sale of the house. He has already settled our
              fee, and was firm that you were not to.
      - event: Signing with Dad and <cast.sister.first>
        place: <saga.firm>
      - chat: <cast.dad>
        lines:
          - they: The vitamins have ceased. She was quite short with me in the end.
          - me: I'm sorry, Dad
          - they: It is of no consequence. There is a talk on semaphore signals at the library which I may attend.
          - me: Shall I come over once a month and we'll do the post together? I'll bring <my.child.name>
          - they: You may come for lunch. If there is post, there is post.
  - firm: Stepping Stones Learning
    learn:
      key: child's maths
      value: <my.child.name> finds number work hard, and has a weekly tutor who uses games
    episodes:
      - mail: <my.child.name> and number work
        who: <outsider>
        thread:
          - they: >-
              I take the small groups for maths at <my.school>, and the class teacher has asked me to get in touch.
              <my.child.name> reads very well and is a pleasure to have, but is still counting on fingers for sums
              within ten and has started asking to go to the toilet when maths begins. The other day <my.child.she> told
              me that it matters more for <my.child.her> because you are "a maths person for a job". I wondered how
              homework goes at home, and whether you might come in for a talk.
          - me: >-
              Thank you for telling me. Homework takes a long time and often ends in tears, and I'd assumed it was
              tiredness. I do it with <my.child.her> myself. Yes, we'll both come.
      - chat: <cast.partner>
        soon: y
        lines:
          - me: Did you see the mail about the maths
          - they: "Yes"
          - they: Can I say something without you getting huffy
          - me: Probably not
          - they: You sigh. When <my.child.she> gets one wrong. You do a little breath through your nose
          - me: I don't
          - they: I can hear it from the kitchen
          - me: I just can't see what there is not to get
          - they: I know. So can <my.child.name>
      - event: Talk about maths, both of us
        place: <saga.firm>
      - note: What the maths teacher said
        text: >-
          Doesn't see five dots as five. Has to count them every time. So everything built on top is memorised and falls
          off.

          May be a specific difficulty, may be a gap. Too soon to label.

          No timed tests. No "it's easy". No "we did this one already".

          Dice, dominoes, real coins. Ten minutes and stop, even if it's going well.

          Fingers are allowed.

          <cast.partner.first> takes over homework for now. I do games only.

          She has a weekly place free after school.
      - paid: <saga.firm>
        costs: 168
        category: education
        text: Six maths sessions for <my.child.name>
      - chat: <cast.partner>
        lines:
          - me: We played shops for half an hour. I was charged 9 for a potato
          - they: Thought it was meant to be ten minutes
          - me: I wasn't allowed to leave. I paid with a ten and got 1 back straight away, no fingers
          - they: Oh that's good
          - me: Then I paid for a 7 with a ten and got 5
          - they: And?
          - me: I let it go. We'd done enough for one day, I'll try that one again next time
      - mail: How we are getting on
        later: y
        who: <outsider>
        thread:
          - they: >-
              A short note after our first few sessions. <my.child.name> now recognises dice patterns at a glance and
              knows most of the pairs that make ten. Anything that crosses ten is still very hard, and I expect it will
              be for some time, so please don't be disheartened by the next school report. The bigger change is that
              <my.child.she> will now say "I don't know" and stay in the chair. I'd suggest we carry on weekly and think
              about a formal assessment in a year.
  - firm: Bough & Burr Tree Care
    learn:
      key: garden tree
      value: had the big sycamore reduced and kept it, after a disagreement with next door
    episodes:
      - chat: <cast.nextdoor>
        lines:
          - they: Your sycamore. Had a branch down on my greenhouse. Two panes
          - me: Oh no, I'm sorry. Was anyone in it? I'll pay for the glass
          - they: Done the glass. Its the tree I want to talk about. Wants to come out
          - me: It's got the swing on it
          - they: Its got my tomatoes in the dark from 2 o clock. Been meaning to say for six years
      - mail: "Sycamore: inspection and prices"
        who: <outsider>
        thread:
          - they: >-
              I've now been up the tree. It's about seventy years old and basically sound. The branch that fell had
              squirrel damage, and there are two more like it over your neighbour's side which should come off whatever
              you decide. There is a pocket of decay at an old cut, but it doesn't go far.


              Deadwood only: 280.

              Reduce the crown by a quarter and lift it on his side: 640, to be repeated about every five years.

              Fell and grind the stump: 1,900.


              I wouldn't fell it myself, but I don't have to live next to him. We take a card on the day.
          - me: Thank you. How much more sun would the reduction give him?
          - they: An hour or so. I wouldn't promise him more.
      - chat: <cast.partner>
        lines:
          - me: Over twenty years felling is actually cheaper than pruning. I've done a sheet
          - they: Don't show me the sheet
          - they: We bought the house because of that tree
          - me: I thought it was the school
          - they: You bought it because of the school
          - me: He has been very good about lending things
          - they: Then give him a bottle of something. Not my tree
      - chat: <cast.nextdoor>
        lines:
          - me: >-
              We've had it looked at and it's sound. We're having a quarter taken off, mostly your side, and all the
              dead wood. I can give you the report
          - they: So its staying
          - me: It is. I know it's not what you wanted
          - they: Right
          - they: Ill have my long ladder back when convenient
      - event: Tree surgeons here, move the car
        place: <saga.firm>
        costs: 640
        category: home
      - chat: <cast.partner>
        lines:
          - they: He didn't wave
          - me: He hasn't all week. He put our bin back though
          - they: The tree looks like it's had a bad haircut
          - me: They say it fills out
          - they: Hope so. Are they coming back for the logs or are those ours
      - chat: <cast.nextdoor>
        later: y
        lines:
          - they: Sun on the greenhouse til 3.20
          - me: That's a bit better than he said
          - they: Its not what Id have got with it out
          - me: "No"
          - they: You want to split those logs before they go hard. Ive got a maul
  - firm: Bellwether Singing Studio
    learn:
      key: singing
      value: sings in a community choir, and has now sung a short solo
    episodes:
      - chat: <cast.alto>
        lines:
          - they: Now don't be cross but I've put your name down for the eight bars in the second half
          - me: What eight bars
          - they: The solo! The usual person has nodules
          - me: I joined so I could stand at the back and not be in charge of anything
          - they: You're the only one who comes in at the right time. You count
          - me: Can I think about it
          - they: Of course! It's gone to the printer
      - mail: One or two lessons, for nerves
        who: <outsider>
        thread:
          - me: >-
              I've sung in a community choir for six years and have been given a short solo. I can do it in the car. At
              rehearsal, when everyone else stopped, my throat closed and almost nothing came out. I speak to rooms of
              people at work without any trouble, so I don't understand it. Is this something that a lesson or two could
              help?
          - they: >-
              It's very common, and yes. People who have only sung in a group have often never heard their own voice in
              a big room, and the surprise makes them hold their breath. I can't stop you being nervous but I can give
              you something to do while you are. A lesson is 42, paid on the day. Bring the music and a pencil, and be
              prepared to make some silly noises.
      - event: Singing lesson
        place: <saga.firm>
        costs: 42
        category: education
      - note: Eight bars
        text: |-
          Breathe out first. The in-breath looks after itself.
          Start breathing with the piano two bars before, as if already singing.
          Knees unlocked.
          Look at the exit sign, not at <cast.partner.first>.
          The high note is on "light". Think of it as further away rather than higher.
          If it cracks, carry on, and don't make the face.
          It lasts 26 seconds.
      - event: Choir concert, black shirt, folder
        later: y
        place: Assembly Hall
      - group: <family>
        lines:
          - who: <cast.sister>
            says: You were LOVELY. I cried and I wasn't even near the front
          - me: I was flat on the first note and my leg was going like a sewing machine
          - who: <cast.dad>
            says: I could hear every word, which is more than can be said for the rest of them.
          - who: <cast.sister>
            says: <my.child.name> told the whole row who you were
          - me: I heard. It was in the rest before the high bit
          - who: <cast.dad>
            says: The seats were very hard.
      - chat: <cast.alto>
        lines:
          - they: Well done you. Same again next time?
          - me: "No"
          - me: Possibly. Not if it's any longer
          - they: I'll put possibly. Also we need someone to look over the choir accounts
          - me: Sorry, no, I've too much on at work. I can give you a name
  - firm: Copperfield Cycle Hire
    learn:
      key: old friend
      value: walks or cycles with <cast.mate.first> about once a month since his separation
    episodes:
      - chat: <cast.mate>
        lines:
          - they: Dinner sometime? Anywhere. I'll pay
          - me: Love to, it's a bit mad at the moment. Next month?
          - they: Sure
          - they: She moved out by the way. Four months ago
          - me: Oh no. Why didn't you say?
          - they: Didn't come up
          - me: Forget next month. Come to ours on my next day off
      - event: <cast.mate.first> for lunch
        meal: lunch
        place: Home
      - chat: <cast.partner>
        lines:
          - they: He stayed seven hours
          - me: I know. Sorry
          - they: No I don't mind. He did the whole jigsaw with <my.child.name>. He looks dreadful
          - me: He earns four times what I do and he's been having cereal for dinner
          - they: Does he see anyone outside work
          - me: I think I'm it. And I've cancelled on him twice this year
      - mail: Thanks
        who: <cast.mate>
        thread:
          - they: >-
              Thanks for lunch. Sorry for going on. I sat in the car outside yours for a while afterwards, in case your
              neighbour mentions it.


              I used to tell people you'd thrown it away, going off to do plumbers. I thought you should know that, as
              I've been sitting here thinking the opposite. I have 212 people under me and I couldn't think of one to
              put down as my emergency contact. I've put you. Let me know if that's a problem.
          - me: >-
              It's not a problem. I did know about the plumbers, and there have been years when I thought you were
              right, usually when the roof needed doing.


              Have you said any of this to a doctor? I'm not trying to pass you on. And let's do something outdoors,
              it's easier than a table.
      - event: Canal path with <cast.mate.first>
        place: <saga.firm>
        costs: 24
        category: leisure
      - chat: <cast.mate>
        later: y
        lines:
          - they: Can't sit down. 31 km
          - me: You didn't have to race the man on the tandem
          - they: Saw the doctor. Got a leaflet and a thing in three weeks
          - me: Good. Will you go?
          - they: It's in the diary as a client
          - they: Same again next month? I've been looking at bikes
          - me: Yes. Send me a couple of dates and I'll check them at home
  - firm: Groundwell Drainage
    learn:
      key: house drains
      value: had a cracked drain under the patio relined, and knows where the inspection cover is
    episodes:
      - chat: <cast.partner>
        lines:
          - they: Downstairs loo is gurgling when the washing machine empties
          - me: It's done that for a while
          - they: Now the drain by the back door has come up. There's sweetcorn on the patio
          - me: Oh God
          - me: Keep <my.child.name> inside. I'll find someone
      - event: Drain people coming
        place: <saga.firm>
        costs: 135
        category: home
      - mail: Camera survey results
        who: <outsider>
        thread:
          - they: >-
              We cleared the blockage and put the camera down. At 4.2 metres from the back door the clay pipe has
              cracked at a joint and dropped slightly, and paper is catching on the lip. It will block again, probably
              within a few months. The video is attached.


              We can fit a patch liner from inside for 780 without lifting the patio, or dig and replace for about
              2,300. We'd be happy with the liner. It is worth trying your insurer, as some cover underground pipes.
              Nothing is owing for the visit, which was paid on the day.
          - me: >-
              Thank you. I've watched the video, and wish I hadn't at lunch. I'll try the insurer and come back to you.
      - note: "Drain: insurance"
        text: |-
          Policy covers "accidental damage" to underground pipes. Excludes "gradual deterioration".
          Rang. They say a crack in a sixty-year-old pipe is gradual unless I can say what the accident was.
          Excess is 500. I put it up from 150 two years ago to save 31 a year.
          So the most we'd get is 280, and lose the no-claims discount.
          Not claiming.
          House fund has 1,140 in it, which was going to be the stair carpet.
      - chat: <cast.partner>
        lines:
          - me: It's not worth claiming. It'll have to be the carpet money
          - they: Why isn't it worth claiming
          - me: The excess is quite high
          - they: How did it get quite high
          - me: It was the right decision on the information available
          - they: I have been catching my foot in that carpet for three years
          - me: I know. I'll tape it again
      - paid: <saga.firm>
        later: y
        costs: 780
        category: home
        text: Patch liner to the kitchen drain
      - note: Where things are, for the house file
        text: |-
          Inspection cover is under the third slab from the water butt. Lifts with a spade.
          Liner is at 4.2 m, guaranteed ten years. Certificate and video in the house folder.
          No wipes, no fat, no rice.
          Bucket of hot water down the gully now and then.
          Look at the excess again at renewal.
          Carpet fund restarted at 60 a month.
  - episodes:
      - chat: <cast.sister>
        lines:
          - they: Tiny question. If I haven't done my tax thing yet is that bad
          - me: Which year
          - they: The one that's due. And maybe the one before
          - me: You told me you'd done that one
          - they: I did it in the sense that I logged in
          - me: Bring everything round. You're taking <my.child.name> to the cinema while I do it
          - they: Deal!! Most of it's in my phone
      - event: <cast.sister.first>'s tax, kitchen table
        place: Home
      - chat: <cast.sister>
        lines:
          - me: >-
              All filed. You actually made a loss the first year so there's only the late penalty, and I've appealed
              that
          - they: You're an angel
          - me: You're charging less per class than the hall costs when fewer than six come
          - they: I know but they're such a nice group
          - me: I'm only saying it once
          - they: I know. I'll ask the hall if the small room is free
  - episodes:
      - note: "Pocket money: terms agreed with <my.child.name>"
        text: |-
          3 a week, in coins, at breakfast.
          Three jars: spend, save, give.
          I add 1 for every 10 that stays in the save jar for a month.
          No advances. (Asked twice during the meeting.)
          Not linked to tidying, which is done because you live here.
          Tooth money is outside the scheme.
          Signed by both parties and a bear.
      - chat: <cast.partner>
        lines:
          - they: Did you make our child sign a contract
          - me: It's more of a letter of understanding
          - they: >-
              The whole save jar has been spent on a slime kit. At the school fair thing, while I was talking to someone
          - me: That's allowed. That's how you learn
          - they: There are tears. The slime was smaller than the picture
          - me: No refunds from me. But I'll do a story when I'm in
  - firm: Hartley Road Opticians
    episodes:
      - mail: Your eye examination
        who: <outsider>
        thread:
          - they: >-
              Thank you for coming in. Your eyes are healthy and your distance vision has hardly changed. As we
              discussed, the difficulty with small figures is the normal change that begins in the forties, and making
              the spreadsheet larger will only work for so long. We have ordered a pair of office lenses, set for your
              screen and for papers on the desk. They are not for driving. Your payment has been received and we will
              text when they are ready, usually in about a week.
      - paid: <saga.firm>
        costs: 189
        category: health
        text: Eye test and office glasses
  - episodes:
      - group: <friends>
        lines:
          - who: <cast.alto>
            says: Quiz at the community hall, we need a fourth and somebody who knows about sport
          - who: <cast.nextdoor>
            says: I know about sport up to 1998
          - who: <cast.mate>
            says: I can do capitals and wine
          - me: I'll come if I'm not made to do the scoring
          - who: <cast.alto>
            says: Lovely, that's four. I'll put our name down, pay on the door
      - event: Quiz, bring cash for the raffle
        meal: dinner
        place: Community Hall
        costs: 12
        category: leisure
  - firm: none
    episodes:
      - mail: "Party for a classmate: can you stay?"
        who: <outsider>
        thread:
          - they: >-
              We haven't met properly, but I'm one of the two parents organising the joint party that <my.child.name>
              has been invited to. The venue has just told me that they need one adult for every five children, and I
              have nineteen children and my mother. Is there any chance that you could stay and not just drop off? It's
              mostly standing by the slide. There will be coffee. Also could you remind me of any allergies, as I have
              lost the piece of paper.
          - me: Yes, I can stay. No allergies. Let me know if you'd like me there early to help carry things in.
      - paid: Pocket Toys
        costs: 14
        category: gifts
        text: Present for a classmate's party
      - event: Class party, staying to help
        place: Tumbletown Play Barn
  - episodes:
      - chat: <cast.dad>
        lines:
          - they: >-
              Your mother would have been seventy-five on her next birthday. I propose to have the bench revarnished.
          - me: That's a nice idea. Do you want me to find someone?
          - they: I propose to do it myself. I require a lift and somebody to hold the other end.
          - me: Of course. Shall I ask <cast.sister.first>?
          - they: If she will wear proper shoes.
      - event: Mum's bench with Dad, take sandpaper and a flask
        place: The park, by the bowling green
  - episodes:
      - chat: <cast.partner>
        lines:
          - they: They've asked if I'll go on the on-call list for the scanner. One night in eight
          - me: Do you want to?
          - they: It's about 260 a month
          - me: That's not what I asked
          - they: >-
              I don't know. I'd like the money and I'd like to be the one who knows the new machine. I hate being rung
          - me: I can do the mornings after. We don't need the 260, if that helps
          - they: It doesn't really. I'll tell them I'll think about it
  - firm: Greenacre Garden Centre
    episodes:
      - note: "Vegetable bed: last year's results"
        text: |-
          Spent: compost 38, seed 17, netting 22, slug things 11. Total 88.
          Harvested: 41 courgettes, 9 carrots, about 2 kg beans, one strawberry (eaten by <my.child.name>, unverified).
          Shop value perhaps 45.
          Carrots don't like the clay. Stop trying.
          One courgette plant is enough.
          Do it again anyway, with more beans.
      - paid: <saga.firm>
        costs: 33
        category: home
        text: Compost, bean seed and canes
  - episodes:
      - chat: <cast.nextdoor>
        lines:
          - they: While youre there. If I sell a few old tools online do I have to tell anyone
          - me: Your own tools, for less than you paid? No
          - they: What if I bought them to do up
          - me: How many?
          - they: About 140 so far
          - me: Then yes, probably. Come round with a list, I'm not doing it over the fence
          - they: Forget I asked
          - me: Just what you paid and what you got for each. It may come to very little
  - firm: Little Otters Swim School
    episodes:
      - mail: Moving up a group
        who: <outsider>
        thread:
          - they: >-
              We're pleased to tell you that <my.child.name> has swum 25 metres on front and back and is ready for the
              next group. This is in the main pool, where <my.child.she> will be out of <my.child.hers> depth, and some
              children find the first couple of weeks a big step. Parents watch from the gallery and not the poolside.
              The monthly fee is unchanged and continues to be collected automatically. The badge and certificate are at
              reception.
      - chat: <cast.partner>
        lines:
          - me: 25 metres! Did you see it?
          - they: I was getting a coin for the locker
          - me: Oh no
          - they: I've said I saw it. If asked, it was mostly on the left
          - me: Who's sewing the badge on
          - they: I'll do it. Can you pick it up from reception next lesson
