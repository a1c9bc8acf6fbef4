# Nothing here is ever left for the persona to pay by hand.
work_circular_scenes:
  - only: not retired
    from: <my.payroll_bureau>
    box: clientservices
    subject: Changes to how hours and adjustments are sent to us
    text: >-
      Dear <me>,


      You are receiving this because <persona.company> has listed you as someone who sends us, or confirms, information
      about other people's pay. If that is no longer so, please tell us who has taken over.


      From <later> we will stop accepting hours and adjustments in the body of an email. This change is being made to
      improve the accuracy and security of payroll data and applies to all clients. Instructions received by email after
      that date will be returned unprocessed.


      WHAT YOU WILL NEED TO DO


      Enter changes on the monthly return in the client portal. It opens already filled in with each person's standard
      pay, so in a month with no changes you need only confirm it. For each change we need:


      - the person's payroll number as well as their name

      - the dates on which the work was done or the absence fell

      - the number of hours, as a decimal

      - whether the change is for this month only or is to continue


      Please take particular care over decimals. Seven and a half hours is 7.5. Entries in hours and minutes are not
      converted, and the client is responsible for the accuracy of the return.


      STARTERS AND LEAVERS


      Tell us about a starter as soon as they accept, even if some details are missing. Payment cannot be made until a
      starter record has been created. For a leaver we need the last working day and any holiday owed in either
      direction. Overpayments arising from late notification are the responsibility of the employer.


      SICKNESS


      We need the first and last day, including days on which the person would not have worked. We do not need the
      reason, and ask you not to send us medical notes.


      IF YOU MISS THE CUT-OFF


      The cut-off itself is not changing. If we have no return we will pay standard amounts and carry any adjustments to
      the following month. A supplementary run is possible in cases of hardship, at the request of <boss> as our
      principal contact.


      CHECKING THE DRAFT


      You will still receive a draft before anything is paid. It will now mark anyone whose pay differs from the
      previous month by more than a tenth. Marked lines must be reviewed before the draft is confirmed. Amendments after
      confirmation may be chargeable.


      HELP


      A recorded demonstration of 18 minutes is available in the portal, and for the first two months we will telephone
      you if something looks wrong.


      Kind regards,

      <signer>

      Client Services, <my.payroll_bureau>


      This message is intended for the addressee only. We will never ask for bank details by email.
  - only: not retired
    from: <my.payroll_bureau>
    box: notices
    subject: An error in the year-to-date figures on some payslips
    text: >-
      Dear <me>,


      We are writing to everyone whose pay we process for <persona.company>, regarding a display error affecting certain
      payslips. Your pay was correct, the right amounts were passed to the tax authority and to your retirement plan,
      and there is nothing to repay.


      What happened


      The copy of each payslip that is kept in our portal has a box showing totals for the year to date. After a
      software update, that box left out the first month of the tax year for some employees. The monthly figures were
      unaffected, as was the summary sent to you by mail. The fault was present for 23 days. It was identified following
      a customer query and has now been resolved.


      Whether it affects you


      It can only matter if you downloaded a payslip from the portal during that time and gave it to somebody as
      evidence of your income, for example a lender, a letting agent or a benefits office. In that case your earnings
      for the year will have appeared lower than they are. We are not able to tell who downloaded what, which is why we
      are writing to all of you.


      What we have done


      All the stored copies have been replaced. A corrected one has the letter R after the document number at the bottom
      right. We have recalculated the totals for every employee independently of the software, and an outside accountant
      has checked a sample of 200. We have also changed our procedure so that a query about arithmetic is always looked
      at by a second person before it is answered.


      What you may wish to do


      1. If you keep your own copies, download them again and discard the earlier ones.

      2. If you gave one to a third party, reply with their name and your reference with them. We will send you a signed
      letter of explanation within two working days. We will not contact them ourselves unless you ask.

      3. If you believe that you were refused something, or offered worse terms, as a result, please tell us, and a
      director will look into it.


      Questions we have been asked


      Was my information seen by anyone else? No. This was an error of calculation and nobody had access who should not.


      Do I need to tell the tax authority? No. Their figures come from a separate file, which was right.


      My totals still do not match my own sum. The usual reason is that the box shows taxable pay, which is after
      certain deductions. If that does not account for it, we will gladly go through it with you.


      Who should I contact? Please direct queries to our service desk, quoting your payroll number. Your employer is
      unable to amend portal documents.


      We apologise for any inconvenience caused.


      Yours sincerely,

      <signer>

      Operations Director, <my.payroll_bureau>
  - only: not large_employer
    from: <my.work_insurer>
    box: policies
    subject: "<persona.company>: changes to your policy wording at renewal"
    text: >-
      Dear <me>,


      We have sent renewal terms to <boss>. As you are a named contact for claims, we are sending you this summary of
      changes to the wording, which take effect on <later>. It is for information. The premium is collected
      automatically under the existing arrangement.


      1. Excess

      The amount that you bear on each claim for loss of or damage to property becomes <excess>. For escape of water it
      is double that. There continues to be no excess on claims for injury to employees.


      2. Property away from your premises

      Cover now extends to equipment kept at an employee's home, without each address having to be listed. Theft from an
      unattended vehicle is covered only in daytime, where the item was out of sight and there are signs of forced
      entry. Items that are simply found to be missing at a count are not covered. See General Exclusion <4..9>(c).


      3. Rechargeable batteries

      Following a number of serious fires, it is now a condition that batteries larger than that of a laptop are not
      left charging in an unoccupied building or on an escape route. This includes those of bicycles and scooters
      belonging to staff. Only the maker's charger may be used.


      4. Payments made as a result of deception

      We will consider a claim only where a new or altered bank account was verified by a call to a number already known
      to you, and a note was made of the call. A reply to the message that requested the change is not verification.


      5. Borrowed and hired items

      These are covered for up to 30 days at a time. If you hire equipment, check with us before accepting the hire
      firm's own damage waiver, as duplicate cover may apply.


      6. Telling us about possible claims

      The period for notifying a circumstance that might lead to a claim is reduced from 30 days to 21. It runs from
      when anyone in a supervisory position becomes aware of it. A circumstance includes any suggestion by one of your
      <public>, spoken or written, that they have suffered loss or harm and hold you responsible. Notifications that
      come to nothing do not affect your premium.


      7. Outside contractors

      You must take reasonable steps to confirm that anyone doing work for you has liability insurance of their own.
      Keeping a copy of their certificate is sufficient.


      What has been removed

      Cover for cash in transit is reduced by half, and the extension for goods at exhibitions is withdrawn.


      What we ask you to do

      Please pass on points 2, 3 and 6 to your colleagues, since a condition applies whether or not the person concerned
      knew of it. If there is any that you cannot comply with, tell us before the renewal date. Failure to comply with a
      condition may result in a claim being reduced or declined.


      This summary does not form part of the contract. The full wording, of 84 pages, is in your online account and
      prevails in the event of any difference.


      Yours sincerely,

      <signer>

      Commercial Underwriting, <my.work_insurer>
  - from: <my.work_insurer>
    box: riskadvice
    subject: "Claims bulletin: four cases from members like you"
    text: >-
      Dear <me>,


      Twice a year we describe some claims that we have recently closed, in the hope that other members can avoid them.
      Details have been changed and the members have given their permission.


      CASE 1: RECORD KEEPING


      A member received a lawyer's letter about advice said to have been given on the telephone 26 months earlier. The
      employee concerned had left and remembered nothing. She had, however, been in the habit of writing three lines
      after every call, and her note recorded that she had warned the caller of the very thing complained of. The claim
      was withdrawn within a month. In a similar case with no note the claim could not be defended and was settled for a
      five-figure sum.


      A useful note has the date, who said what, and anything that the other person decided against. Notes should be
      made at the time and must not be altered subsequently.


      CASE 2: SLIPS AND TRIPS


      A visitor tripped over a delivery that had been left in a corridor for three days and sustained a fractured wrist.
      The member was unable to produce a record of housekeeping inspections and liability was conceded. The settlement
      included loss of earnings and legal costs.


      Falls on the level remain our largest class of injury claim, well ahead of anything involving machinery.


      CASE 3: ESCAPE OF WATER


      A flexible hose beneath a sink failed on the first evening of a holiday. Water ran for about 80 hours. The member
      was covered for the damage but had insured against only three months of interruption, and drying out alone took
      four months. Paper records stored on the floor were lost, while those on the lowest shelf, a hand's breadth
      higher, survived. When the leak was found, it took a further 40 minutes to locate the stop valve.


      Members should ensure that stop valves are labelled and accessible. This applies equally if you keep work
      equipment at home.


      CASE 4: ADMISSION OF LIABILITY


      After a mistake, a manager wrote to the person affected promising to "cover whatever this ends up costing you". A
      claim for consequential loss followed. Because liability had been accepted without our agreement, the member had
      to meet part of the cost itself.


      An apology does not in itself prejudice cover. No offer or promise of payment should be made without our prior
      written consent.


      ALSO NOTED


      Claims for lost laptops and phones fell for the third year. Claims arising from disputes with employees rose by a
      fifth, and in most of them the member had rung our advice line only after acting. The line is included in your
      policy and calls are not counted as claims.


      A self-assessment of 20 questions is available in your account. It takes approximately 15 minutes to complete and
      does not affect your premium.


      With best wishes,

      <signer>

      Risk Advice, <my.work_insurer>


      You receive this bulletin as a named contact on a commercial policy. It is general guidance and does not alter
      your cover.
  - only: not retired
    from: <my.pension_scheme>
    box: members
    subject: We are changing how the standard fund is invested
    text: >-
      Dear <me>,


      This notice goes to everyone who holds, or is entitled to open, an account with us through <persona.company>. It
      concerns the Standard Fund, in which nine out of ten members are invested. You do not have to do anything, and
      this notice is provided for your information.


      How it works now


      While you are more than ten years from your chosen retirement age, about three quarters of your savings are held
      in company shares. Over the final ten years we move them gradually into bonds and cash. This was designed when
      most members used their whole account, on the day they retired, to buy a guaranteed income.


      Why we are changing it


      Only one member in eight now does that. Most leave their money invested and draw on it over twenty years or more.
      For them, holding so much cash at retirement has meant lower growth with little benefit. In addition, members
      close to retirement were hurt when bond prices fell sharply a few years ago, in the part of the fund that we had
      described as lower risk. A number of you wrote to us about that, and the trustees accept that the description was
      not good enough.


      What will change


      - For younger members, the proportion in shares will rise from 75 to 85 per cent.

      - The gradual move will begin fifteen years before retirement and will end with 40 per cent still in shares.

      - Up to 5 per cent will be invested in things such as water, power and housing projects, which cannot be sold
      quickly.

      - The yearly charge will go from 0.41 to 0.44 per cent of your account.


      What it could mean


      Our advisers estimate that a member who joins at 25 might retire with between 4 and 7 per cent more, after
      charges. This is not a promise. Your balance will also move about more. In a very bad year a younger member could
      see it fall by a third. Members who switched to cash after previous falls have generally done worse than those who
      did nothing.


      When


      The change will be made in four steps beginning on <later>. For three working days around each step you will not
      be able to switch funds or transfer out. Contributions will be received as usual. The cost of buying and selling,
      estimated at 0.06 per cent, is borne by the fund.


      Who should look more closely


      Please consider your options if you are within five years of retiring, if you intend to take everything as cash,
      or if the retirement age on our records is not the one that you have in mind. Unless you have told us otherwise we
      assume 65, and all the timing follows from it.


      If you prefer, you can choose among six other funds, including one that follows religious principles and one that
      excludes fossil fuels. There is no charge for switching. Neither we nor your employer can advise you on what is
      best for you.


      Yours sincerely,

      <signer>

      Chair of Trustees, <my.pension_scheme>


      The value of investments can go down as well as up.
  - only: not retired
    from: <my.pension_scheme>
    box: members
    subject: Your questions from the annual members' meeting, answered
    text: >-
      Dear <me>,


      Just over 300 people joined this year's meeting and we ran out of time with many questions unanswered. We promised
      to write to all members and eligible staff. These were the most frequent.


      Who gets my savings if I die?

      The trustees decide, guided by your nomination form. A will does not cover it. Fewer than four in ten members have
      completed the form, and some of those forms are twenty years old. An out-of-date nomination may delay payment. You
      can name anyone, including friends or a charity, and it takes five minutes online.


      Am I paying in enough?

      We cannot tell you personally. As a rough guide, someone who pays only the minimum throughout a full working life
      might expect the plan to replace about a quarter of their earnings, in addition to any public pension. You may
      wish to review your contribution rate annually. Ask your employer whether they match additional payments, as some
      do.


      I have small accounts from earlier jobs. Should I combine them?

      It is simpler and may be cheaper, and we do not charge for it. But some older plans carry guarantees that are lost
      on transfer. Ask the other provider in writing whether yours does before you move anything.


      I cannot afford it at the moment. Can I stop?

      Yes, and you can start again. Your employer's payments will normally stop as well, so you give up more than you
      save. Reducing your rate may be possible instead. If you do stop, we will remind you once a year.


      What happens during parental leave or long sickness?

      It depends on whether you are being paid. Gaps of this kind, together with part-time work, are the main reason why
      women in the plan reach 60 with about a third less than men. You can make up missed payments later.


      Why does the projection on my statement change so much?

      It is calculated on assumptions that we are required to revise each year, and small changes are magnified over
      decades. It is also shown in today's prices. Treat it as an indication of whether you are roughly on course.


      Why did it take so long to answer the telephone?

      We moved to a new administration system and underestimated the work. At the worst point the average wait was 26
      minutes and transfers were taking nine weeks. The figures are now six minutes and four weeks, which is still
      outside our standard. The administrator's fee has been reduced accordingly.


      Someone has offered me early access to my money. Is that allowed?

      Almost certainly not. Except in serious ill health, it cannot be taken before the minimum age. Unauthorised
      payments may be subject to a significant tax charge. We never telephone you unexpectedly.


      How are trustees chosen?

      Three of the seven are elected by members. One place falls vacant this year and nominations close on <later>. No
      financial background is needed, and it takes about twelve days a year.


      Yours sincerely,

      <signer>

      Secretary to the Trustees, <my.pension_scheme>
  - only: [not remote, not large_employer]
    from: <my.premises_agent>
    box: management
    subject: "Notice to occupiers: roof and drainage works"
    text: >-
      Dear Occupier,


      We write as managing agents to give notice of works at the premises used by <persona.company>. This has been sent
      to every contact on our list, so you may receive it more than once.


      Background

      A survey has found that the covering on the rear section of the roof is at the end of its life and that two of the
      rainwater pipes are cracked. Patch repairs have been made on five occasions in three years. The owner has now
      agreed to renew that section completely.


      Programme

      The contractor expects to begin setting up on or after <later> and to need about seven weeks, depending on the
      weather. The first week is for scaffolding, the second and third for stripping the old covering, and the remainder
      for the new work and clearing away. The stripping will be the noisiest part.


      How you will be affected

      Access. All entrances and fire exits will remain open. One will be through a covered walkway, wide enough for a
      wheelchair but not for a pallet. Please warn anyone who delivers to you.

      Parking and bins. A skip and a cabin will occupy part of the rear area throughout. The bins will be moved to the
      side.

      Noise. We have asked that drilling be done early in the day where possible. If there are particular occasions on
      which quiet is essential, give us a week's notice and we will try to accommodate them. Requests are subject to the
      contractor's programme.

      Smell. The adhesive has a strong odour, which we are advised is not harmful. Keep rear windows closed on the days
      concerned.

      Dust. Some may fall from ceilings directly below. We suggest covering equipment and anything else that is
      sensitive.

      Privacy. Workers will be passing upper windows. Please consider what can be seen of your <public> and your
      screens.

      Water. The supply will be off for one period of about three hours, of which you will have separate notice.


      Security

      The scaffold will be alarmed and the ladders removed each night. You should nevertheless tell your insurer that it
      is there, as many policies require this. The contractor's staff will wear marked clothing and have no reason to
      come inside unaccompanied. Welfare facilities will be provided within the site compound.


      Condition beforehand

      Our surveyor will call to photograph ceilings and walls before work begins. Please point out any existing stains
      or cracks. It will be difficult to consider a claim for damage in any area to which we were not given access.


      Cost

      The works are being met from the reserve fund and no additional payment is sought from occupiers. We are not able
      to offer any allowance for disturbance.


      Birds

      If nesting birds are found, work on that part must stop until they have left. Any resulting change to the
      programme will be notified.


      Please address any concerns to this office and do not give instructions to the workers directly. We apologise in
      advance for the inconvenience.


      Yours faithfully,

      <signer>

      Property Manager, <my.premises_agent>
  - only: [not remote, not large_employer]
    from: <my.premises_agent>
    box: management
    subject: Running costs for the building, and matters from our inspection
    text: >-
      Dear <me>,


      I have sent the yearly statement of shared running costs to <boss>, and am copying the commentary to you as a
      day-to-day contact. No payment is needed. The year ended slightly under budget and the difference will be credited
      automatically.


      WHERE THE MONEY WENT


      Heating and lighting of common parts came to 9 per cent less than forecast, following the change to sensor lights.
      I am aware that the one in the rear passage goes off too soon, and it is to be adjusted.


      Cleaning rose by 7 per cent, in line with the contractor's wages. Several people have said that the standard has
      fallen. The specification is unchanged and the matter has been raised with the contractor.


      Repairs were 18 per cent over. The main items were the outer door closer, replaced twice, and three visits to
      clear the same drain. The engineer's report attributes the blockages to wipes and coffee grounds.


      Waste collection was over by 12 per cent, entirely because of charges for recycling bins rejected as contaminated.
      One bag of food is enough for the whole bin to be refused.


      Insurance of the building rose by 11 per cent. We obtained three quotations and stayed with the existing insurer.
      In answer to a question, we do receive a commission, and it is shown in note 6.


      The contingency was not needed, which is why the total is under.


      FROM THE INSPECTION


      I walked round recently and found things generally in good order. I should be grateful for your help with the
      following.


      1. A fire door was being held open with a wedge. This contravenes the fire risk assessment and must be
      discontinued. If the door is a real obstacle to your work, we can fit a holder that releases when the alarm
      sounds.

      2. Flattened boxes and some broken chairs were stored in front of the electrical cupboard. A clear metre is
      required.

      3. One extension lead was plugged into another.

      4. There is a damp mark low on an inside wall which was not recorded at the previous inspection. Please report
      such things, however minor.

      5. A notice has been fixed to the outside of the building with screws. Consent should have been sought. Please
      submit a retrospective application.


      KEYS AND CONTACTS


      Our records show more keys issued than you have told us of holders. Could somebody let me have a current list when
      convenient? Of the two emergency numbers that we hold for you, one is no longer in service.


      THE COMING YEAR


      The budget is 4 per cent higher. It provides for the five-yearly electrical test, which will require the power to
      be off for part of a day, and for repainting the railings. The request for covered bicycle parking has been put to
      the owner again. A response is awaited.


      Receipts may be inspected at this office by appointment.


      Kind regards,

      <signer>

      Property Manager, <my.premises_agent>
  - from: <my.workplace.body>
    box: standards
    subject: "Consultation: proposed changes to the code of practice"
    text: >-
      Dear <me>,


      The Council is consulting members on the first full revision of our code of practice in nine years. The draft is
      shorter than the present code, at 12 pages against 31. Most of the changes are of wording, but five are of
      substance and we would particularly like your views on those.


      1. Being open about mistakes

      At present members must answer truthfully if asked. The draft would require you to tell <public> about a mistake
      that has affected them, even where they are unlikely ever to find out. The working group was unanimous on the
      principle and divided on the threshold. The draft says "more than trivial". Is that clear enough to act on?


      2. Automated tools

      A new clause says that you remain responsible for anything produced with the help of software, must be able to
      explain it, and must not put confidential information into a service without knowing what becomes of it. We
      considered requiring members to declare every such use, and concluded that this would soon be meaningless. Some on
      the Council disagree.


      3. Supervising others

      Those who delegate a task would have to satisfy themselves that the person is able to do it, and be reachable
      while it is done. Members in small workplaces have told us that they cannot always be reachable. We would like
      examples, and suggestions for what would be reasonable.


      4. Working when unfit

      The present clause mentions only illness, drink and drugs. The draft adds exhaustion. It also places a duty on
      members who arrange other people's work not to create conditions in which the code cannot be kept. We recognise
      that many of you have little control over staffing. The duty would be met by raising the matter in writing with
      someone who has.


      5. Conduct outside work

      We receive a growing number of complaints about what members have said online in a private capacity, many from
      people who have had no dealings with them. We propose to consider these only where they involve dishonesty,
      harassment or a breach of confidence. This is narrower than our present practice.


      What we have decided against

      We do not propose compulsory re-examination, which was suggested by an outside review. The evidence that it
      improves practice is weak, and the cost would fall hardest on part-time members.


      How to respond

      The form on the members' site has nine questions, and you may answer as few as you like. Responses from teams are
      welcome, as are plain letters. An account of a real situation in which the draft would have helped or hindered is
      worth more to us than general approval. Please remove anything that would identify another person.


      The closing date is <later>. We will publish a summary of what was said and what we changed. Any new code would
      apply six months after adoption, and not to anything done before.


      Our last consultation drew replies from 3 per cent of members, most of them retired or in senior posts. We should
      very much like to hear from those in their first five years.


      Yours sincerely,

      <signer>

      Chair, Standards Committee

      <my.workplace.body>
  - from: <my.workplace.body>
    box: membership
    subject: Your membership, and a new way of recording your learning
    text: >-
      Dear <me>,


      Your membership continues for another year and there is nothing that you need do to renew it. The subscription of
      <fee> is met through your employer's group arrangement and is collected automatically.


      We are writing mainly about continuing development, where the rules change from your next membership year.


      Why

      Until now we have asked for 30 hours a year. When we examined a sample of records, we found that 40 per cent of
      all hours were logged in the last two weeks before the deadline, and that members tended to choose whatever was
      available and came with a certificate. Many told us that the things they had really learnt from did not seem to
      count.


      What we will ask for

      We will no longer count hours. Each year you should record six entries, of which:


      - at least two were planned, to meet a need that you had identified

      - at least one arose from something unexpected in your work

      - at least one involved discussion with someone outside your own workplace


      For each, say what happened, what you took from it and what difference it has made to your <public> or colleagues.
      About 150 words is enough. You do not need to use any particular model of reflection, or to describe your
      feelings.


      An example that would be accepted

      "We had <trouble>. I had assumed that a colleague was checking for this and she had assumed that I was. I asked
      two people at other workplaces how they divide it up, and we now name one person each week. It has not recurred in
      four months, though that may be chance."


      An example that would not

      "Attended conference. Very informative."


      Common questions

      Do courses still count? Yes, if you can say what came of them. It is acceptable to record that a course confirmed
      your existing practice.

      I work part time. Is it reduced? No, but those away for more than six months of the year need make only three
      entries.

      Could an entry about a mistake be used against me? Records are read only by our reviewers, who do not see your
      name, and are not passed to employers. Do not identify anyone else.

      What about what I have already logged? It remains in your account and satisfies the current year.


      Checks

      One record in forty is chosen at random for review. If yours falls short you will be told why and given three
      months. Failure to respond to a review request may lead to suspension of membership.


      Also included in your membership

      Members tend to forget the legal helpline, the library's postal loans and the benevolent fund, which made 62
      grants last year and could have made more. The <persona.city> group meets informally and is looking for someone to
      take over its mailing list.


      Please check that we have a private address for you as well as this one. Each year we lose touch with several
      hundred members when they change jobs.


      With good wishes,

      <signer>

      Head of Membership, <my.workplace.body>
  - from: <my.workplace.body>
    box: research
    subject: "The state of the profession: what 2,140 of you told us"
    text: >-
      Dear <me>,


      Thank you to everyone who took part in this year's workforce survey. The full report is on the members' site. The
      main findings are summarised below.


      Most of you still like the work. Seventy-one per cent would choose it again, about the same as five years ago. But
      only 44 per cent would recommend it to a young relative, down from 58. In the comments, the difference is nearly
      always explained by hours or housing costs.


      Pay has risen by 3.4 per cent at the median. The gain was concentrated among those who changed employer, who
      averaged 9 per cent, against 2.6 for those who stayed. The gap between men and women is negligible under the age
      of 30 and reaches 13 per cent by 45. Members in the largest cities earn more and, after rent, have less.


      Unpaid time averages 4.2 hours a week. It is highest among those who supervise between two and five people, who
      have typically kept all their former duties. Two thirds of that group had no training before taking charge of
      others. If this describes you, you are also the most likely to have said that you often think of leaving, and the
      least likely to have told anyone.


      Recording and administration were named as the chief frustration for the fourth year running. Of those whose
      employer had brought in a new system to reduce it, 22 per cent said that it had, and 39 per cent that they now
      kept both the new record and the old.


      Rudeness from <public> is reported to be rising, with 36 per cent experiencing it at least monthly. We asked what
      helped. Notices and policies made no measurable difference. Having a manager who took over the conversation, or
      followed it up, made a large one.


      Newcomers are arriving by more routes. Almost a third of those who joined in the last three years came from
      another occupation, at an average age of 37. They are more satisfied than any other group. The point at which we
      lose people is between the third and sixth year.


      Small workplaces scored better than large ones for being listened to and worse for training, equipment and being
      able to take a day's sickness without guilt.


      Some cautions. Respondents chose to take part, and those with strong feelings may be over-represented. We heard
      from too few people on casual terms to report on them separately, and they are probably the worst off. Results for
      the question on the <metric> are not reported owing to inconsistent responses.


      What we will do. The Council has agreed to produce a short, free course for first-time supervisors, and to publish
      pay ranges by region so that members have something to take into a conversation. It did not agree to recommend a
      minimum rate, by nine votes to seven. The arguments on both sides are in the minutes.


      If you would be willing to be interviewed for the next stage, which concerns why people stay, please reply to this
      message. It takes 40 minutes and you would not be named.


      Yours,

      <signer>

      Research Officer, <my.workplace.body>
  - from: <my.work_insurer>
    box: support
    subject: "The staff support line: a guide for people who manage others"
    text: >-
      Dear <me>,


      The policy held by <persona.company> includes a confidential support line for everyone who works with you, paid or
      unpaid, and for adults living with them. Across our members only about four people in a hundred use it in a year,
      and most of those heard of it from their manager. We are therefore writing to explain what it does.


      What is available


      Counselling. After a first call of about half an hour, a person may be offered up to six sessions by telephone, by
      video or face to face. The usual wait is eight days. It suits difficulties such as bereavement, anxiety or the end
      of a relationship. It is not a substitute for medical care, and those who need longer treatment are helped to find
      it.


      Money. Advisers can go through a budget, explain letters from creditors and say which debts to deal with first.
      They do not lend or sell anything.


      Legal information. Housing, family, consumer and neighbour problems are the usual subjects. We cannot advise a
      caller on a dispute with their employer.


      Care. Help with finding and paying for care for an elderly or disabled relative. This is the least known part of
      the service and the most highly rated.


      Aches and strains. A telephone assessment by a physiotherapist, generally within two working days.


      What you will be told


      Nothing about any individual, including whether they rang. Employers receive one total each year. Confidence is
      broken only where there is a serious risk to life or to a child. Please do not ask someone whether they have
      called, or make it a condition of anything.


      How to mention it


      People can hear "have you tried the helpline?" as a way of ending the conversation. It goes better if you listen
      first, deal with whatever part of the problem is caused by work, and then offer the line for the rest. Be
      specific: "they have people who know about care home fees" is more use than "support is available". Mention it to
      everyone from time to time, so that nobody feels singled out.


      The service does not replace the employer's duty to assess and manage workload.


      For you as a manager


      You can ring to talk through a conversation that you are dreading, without naming the person. Frequent subjects
      are a colleague who seems to be drinking, someone returning after a death, a change in a person's behaviour, and
      personal hygiene. After a distressing event involving staff or <public>, we can arrange for somebody to speak to
      the team. We usually advise waiting a few days, and attendance should be voluntary.


      If you believe that someone is in immediate danger, stay with them and call the emergency services first.


      Getting in touch


      The number is on the policy schedule and in your online account. Calls are answered at all hours, and interpreters
      are available. Callers need give only the name of their workplace. If you have one of our posters with a green
      border, please take it down, as the number on it is no longer in use.


      Kind regards,

      <signer>

      Member Support, <my.work_insurer>
  - only: remote
    from: <my.work_insurer>
    box: riskadvice
    subject: "Working from home: what is and is not covered"
    text: >-
      Dear <me>,


      <persona.company> has told us that you work mainly from home. We are often asked where the employer's insurance
      ends and the householder's begins, so we have set out the position below.


      Equipment that belongs to your employer

      This is covered by us against theft, fire and accidental damage, at your home and while you travel with it. You
      need not add it to your own policy. Spilt drinks account for nearly half of all claims, and pets for a further
      tenth. If it happens, switch the machine off, do not try to dry it with heat, and report it that day. Nobody is
      expected to pay for an accident.


      Your own things

      Your desk, chair, phone and any computer of your own are not covered by us, even while you are using them for
      work. Most household policies allow clerical work at home without extra charge, but some require to be told. If
      you rent, look at your agreement as well.


      Injury

      You are covered for an injury that arises from your work, wherever you do it. A strain caused by an unsuitable
      workstation may qualify. A scald while making lunch would not ordinarily do so. Report either, and let us decide.
      Discomfort that has lasted more than a week should be mentioned to your manager, since it is usually cheap to put
      right at that stage.


      Visitors

      Please do not receive <public> or suppliers at home without speaking to us. Neither our policy nor, in all
      likelihood, your own would respond if one of them fell on your stairs. A colleague who comes to work with you for
      a day is covered.


      Working somewhere else

      Cafes, libraries and trains are covered, except for equipment left unattended, however briefly. Equipment left in
      the care of a third party is regarded as unattended. Work from another country is covered for up to 30 days in a
      year, provided that your employer agreed beforehand. There may be tax consequences, on which we cannot advise.


      Information

      Other members of your household should not use the work computer. Consider who can overhear your calls, including
      voice-operated speakers. Papers should be returned for shredding and not put out with household recycling. If a
      device is lost, the first call should be to whoever can lock it remotely, and the second to the police for a
      reference number.


      Fire

      Do not charge a laptop on a bed or sofa. Stop using any device whose case has begun to bulge, and do not put it in
      the post. We see several claims a year from portable heaters run from the same extension lead as the computer.


      Being alone

      One of our members did not discover for two days that an employee had been taken seriously ill, as no contact
      procedure was in place. Make sure that your employer has your present address and the number of somebody nearby,
      and agree what should happen if you do not appear.


      If you move house, or begin to work from a shed or other outbuilding, please let us know.


      Yours sincerely,

      <signer>

      Risk Advice, <my.work_insurer>
  - only: large_employer
    from: <my.premises_agent>
    box: helpdesk
    subject: New arrangements for repairs, cleaning and waste
    text: >-
      Dear colleague,


      We look after the buildings of <persona.company> under contract, and are writing to everyone who has reported a
      fault in the past year. From <later> there will be some changes to how requests are handled.


      One way in

      At present faults reach us by telephone, through three mailboxes, on paper and by people stopping our staff in
      corridors. About a fifth are reported more than once and some are never logged. In future please use the online
      form, or telephone if there is danger. Our technicians have been told not to take on jobs in passing. Work cannot
      be scheduled or parts issued without a job number.


      What to tell us

      Give the number on the door frame, as well as what you call the room. Requests without a location code may be
      delayed. Say what is happening and what it prevents you from doing, and name someone who can let us in. Report
      each fault separately, since a tap and a light go to different people.


      How long it will take

      Priority 1, danger to people or loss of an essential service: attendance within one hour.

      Priority 2, a room cannot be used: same or next working day.

      Priority 3, inconvenient: seven working days.

      Priority 4, appearance only: when we are next working in that area.


      The priority is set by our desk from your description. It cannot be selected by the requester. Attendance means
      that we have come and made things safe, and the repair itself may wait for parts. We accept that jobs have been
      shown as closed at that point, and this will stop.


      What is not a repair

      Shelves, extra sockets, moving furniture and anything else that was not there before count as new work, and need a
      request from your department. Specialist equipment, including the <kit>, remains with its own supplier. Please do
      not bring in tools and do it yourself. Parts of the older buildings contain materials that must not be drilled.


      Temperature

      This is our commonest call. The heating is controlled by zone and takes about a day to respond. A portable heater
      placed near a sensor turns off the heating for everybody else in that zone. If a room is persistently
      uncomfortable we will leave a recorder in it for a week.


      Cleaning and waste

      The hours of cleaning are unchanged, but more will be done in the daytime. Cleaners will not move papers or wash
      crockery. Individual bins in offices are being replaced by shared recycling points. Arrangements for hazardous and
      confidential waste stay as they are.


      The backlog

      There are 412 open jobs more than three months old. We will write to the person who reported each to ask whether
      it is still needed, and will close it if we have no answer in three weeks. Closed jobs cannot be reopened and a
      new request will be required.


      Regards,

      <signer>

      Contract Manager, <my.premises_agent>
  - only: large_employer
    from: <my.premises_agent>
    box: projects
    subject: Room use survey, and replacement of door locks
    text: >-
      Dear colleague,


      This message covers two pieces of work that we have been asked to carry out for <persona.company>. Please pass it
      on to anyone in your area who does not regularly read mail.


      1. ROOM USE SURVEY


      For two weeks from <soon>, a member of our staff with a clipboard will look into each room several times a day and
      count the people in it. They will not record names or what anyone is doing, and will not enter where a door is
      marked as private or where <public> are being seen in confidence.


      The survey has been commissioned because there are fourteen outstanding requests for more space and no money for
      building. A smaller exercise last year found that bookable rooms were reserved for 78 per cent of the day and
      occupied for 41, mostly because of repeating bookings made by people who had since left.


      We have been asked whether this is a step towards taking rooms away. No decisions have been made, but it would be
      misleading to say that none could follow. Departments will see the figures for their own areas and be able to
      comment before the report is written. If a room has to be kept empty for a reason, for instance for emergencies or
      for breaking bad news, please tell us so that this can be noted. Rooms should be used as normal during the survey
      period.


      Store rooms are included. We will be listing any that cannot be safely walked into.


      2. DOOR LOCKS


      The present card readers are no longer supported by their maker, and we have been keeping them going with parts
      from doors that were taken out. Replacement begins on <later> and will proceed one corridor at a time. Each door
      takes about ninety minutes, including some drilling. A door that must be kept secure will not be left unattended
      while its lock is off.


      Existing cards will go on working if they have a small printed triangle on the back. Older ones will be exchanged
      without charge, and the same photograph can be used.


      Access rights will not be copied over automatically. We found that some long-serving staff can open nearly every
      door, having kept the rights from each post that they have held. Heads of department, in your case <boss>, will be
      sent a list to confirm. If you need to get into somewhere only occasionally, mention it to them, as those are the
      cases most likely to be missed.


      The new doors sound an alarm if held open for more than 45 seconds. Where trolleys or deliveries regularly pass
      through, we can lengthen that. All will release when the fire alarm sounds, and can always be opened from the
      inside.


      The system records which card opened which door, and keeps this for 90 days. It has been agreed with staff
      representatives that the record will be consulted only after a security incident, and will not be used to check
      timekeeping.


      Keypad locks that departments have fitted for themselves will be removed.


      Thank you for your patience,

      <signer>

      Projects Office, <my.premises_agent>
