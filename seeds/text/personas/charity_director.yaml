document: [funding bid, impact report, trustee paper, cash flow forecast, safeguarding plan, volunteer handbook,
  referral guide, appeal letter, case for support, grant agreement, risk register, food safety plan, monitoring return,
  partnership agreement, outcomes framework, press release, delivery budget, donor update, evaluation brief,
  role description, needs assessment, exit plan, allergen guide, consent form, collection schedule, spending statement]
bought_service: [independent evaluation, cost review, outcomes survey, van signwriting, volunteer training course,
  hygiene training, donor research, appeal mailing, database cleanup, safeguarding course, leaflet design,
  leaflet translation, bid writing support, community consultation, publicity campaign, campaign film, legal review,
  volunteer recruitment drive, food safety audit, accessibility audit, web page rebuild, feasibility study,
  staff counselling, booking system setup, van hire, interpreter cover]
equipment: [electric pallet truck, chest freezers, folding crates, platform scales, display fridges, insulated boxes,
  tables and chairs, contactless donation points, cargo bike, roll cages, delivery trolleys, catering ovens,
  refurbished laptops, privacy screens, pop-up gazebos, sign-in tablets, induction hobs, shelving bays,
  storage container, box trailer]
metric: [volunteer retention rate, shift fill rate, donor renewal rate, bid success rate, fresh food share,
  referral response rate, advice take-up rate, secured income share, on-time delivery rate, stock use rate,
  training completion rate]
problem: [a pallet of unlabelled tins, a van off the road, a grant paid three months late, a freezer left unplugged,
  too few drivers, a hall that was double-booked, a recall on donated cereal, mice behind the pasta,
  referrals with no phone numbers, a funder changing its form, a shortage of long-life milk, a queue out into the road,
  expired volunteer checks, costs charged to the wrong fund, a leaflet with the old address, a tail lift that sticks,
  a photo used without consent, yogurt with one day left, a gap in the temperature log, nobody to interpret,
  a match funder pulling out, households counted twice, a keyholder who did not turn up, an insurance exclusion,
  a leak over the dry store]
chore: [sign the thank-you letters, ring the lapsed donors, update the funding pipeline, check the restricted funds,
  draft the trustee update, read the incident book, countersign the banking, walk the warehouse,
  chase the grant payment, write a volunteer reference, check the van logs, update the risk register,
  return the councillor's call, review the referral numbers, proofread the newsletter, send the board minutes,
  check the fridge records, book staff supervisions, collect quotes for the report, renew the hall bookings,
  read the feedback cards, thank the school for its collection, update the cash forecast, file the consent forms,
  check the insurance schedule, visit the packing shift, prepare the talk, sign the birthday cards,
  review the waiting list, log the gifts in kind]
occasion: [board meeting, finance committee, staff catch-up, volunteer forum, fundraising review, safeguarding review,
  warehouse huddle, strategy day, annual meeting, members' panel, budget workshop]
pay: [{low: 2900, high: 3600, what: salary}]
housing: [{low: 820, high: 1250}]
supplier_trades+:
  - {who: <cast.shop>, job: bulk order of tinned food}
  - {who: <cast.shop>, job: supply of hamper goods}
  - {who: <cast.shop>, job: toiletries bulk order}
  - {who: <cast.shop>, job: baby milk and nappy order}
  - {who: <cast.fridge>, job: chiller overhaul}
  - {who: <cast.fridge>, job: cold room door replacement}
  - {who: <cast.fridge>, job: van fridge refit}
  - {who: <cast.fridge>, job: freezer alarm installation}
  - {who: <cast.land>, job: yard resurfacing}
  - {who: <cast.land>, job: loading bay lighting upgrade}
  - {who: <cast.land>, job: office partition work}
  - {who: <cast.land>, job: side gate replacement}
  - {who: <cast.farm>, job: bulk potato order}
  - {who: <cast.farm>, job: root vegetable supply run}
  - {who: <cast.farm>, job: supply of vegetable boxes}
  - {who: <cast.farm>, job: bulk onion and carrot order}
work_sagas:
  - episodes:
      - mail: Outcome of your continuation request
        who: <cast.grant>
        thread:
          - they: >-
              I wanted you to hear from me before the letter arrives. Our trustees have decided not to renew your core
              grant when it ends. This is no reflection on your work, which was described at the meeting as exemplary.
              They have adopted a new strategy focused on the root causes of poverty, and emergency food falls outside
              it.


              I appreciate that 60,000 a year is a substantial part of your unrestricted income, and that we have funded
              you for nine years. I did make those points. I would be glad to talk when you have had time to take it in.
          - me: >-
              Thank you for telling me yourself. I won't pretend it isn't a blow. It pays the rent and most of two
              salaries, the things nobody else will fund. I'd like that conversation once I've seen our treasurer.
      - meeting: Life without the core grant
        who: [<cast.tres>, <cast.chair>, <cast.ops>]
        place: My office
        notes: >-
          Free reserves are 3.4 months. With no change we fall below two by the middle of next year.

          <cast.tres.first> wants savings identified now and redundancy costs set aside. <cast.chair.first> wondered
          whether something might turn up.

          <cast.ops.first> listed what could go: second van (14k), the weekend session (9k), half the advice post (19k).

          I don't want to tell staff until there's a plan. <cast.ops.first> thinks that's wrong and that they'll guess.

          Left it that I'll wait two weeks.
      - dm: <cast.adv>
        lines:
          - they: Is my job going
          - me: Who told you that?
          - they: Nobody. There was a spreadsheet on the printer with my salary in yellow
          - me: I'm sorry. We've lost the core grant. Nothing is decided
          - they: I spend all day telling people to open their letters and face things
          - they: How long have you known
          - me: About a week
          - they: Right
      - channel: <team>
        lines:
          - me: >-
              I should have told you all this sooner. Our core grant isn't being renewed, which leaves a 60,000 hole
              next year. Everyone's pay is safe for this financial year. I'll put the same figures the trustees have on
              the kitchen table.
          - who: <cast.wh>
            says: we wondered why you were counting the vans
          - who: <cast.cook>
            says: Thank you for saying, my dear. It is worse not knowing.
          - who: <cast.fund>
            says: I've got four bids we could bring forward!
          - who: <cast.adv>
            says: I got people 310,000 in unclaimed support last year. If that's not root causes what is
          - me: Can you send me how you got that figure? I'd like to use it with the funder
      - mail: A different proposal
        who: <cast.grant>
        thread:
          - me: >-
              I'm not asking your trustees to reconsider. I would like to put something new to them.


              Last year our adviser saw 420 households, and secured 310,000 in income they were entitled to. Six in ten
              had stopped needing food from us within three months. Almost none of them would have walked into an advice
              centre. They came for a bag of shopping and she was sitting by the door.


              Would advice, with a fair share of the roof over it, fit the new strategy?
          - they: >-
              It might well. I would need the six in ten properly evidenced, and I should warn you that overheads are
              capped at 15%. Please avoid the word "parcel".
      - mail: Decision
        later: y
        who: <cast.grant>
        thread:
          - they: >-
              I am pleased to say that the trustees have awarded 38,000 a year for two years, restricted to the advice
              service. They were particularly struck by the statement from your adviser. I know that it is less than you
              had, and less flexible. The agreement will follow.
          - me: >-
              We're very grateful, and I've just been down to tell her. It leaves us 22,000 short on the things that get
              people through the door, and I hope you won't mind if I say so in every report.
      - meeting: Closing the gap
        who: [<cast.tres>, <cast.ops>, <cast.wh>]
        place: Warehouse office
        notes: >-
          Advice post is safe for two years.

          Weekend session ends with the financial year. About 45 households use it, most of them in work.
          <cast.ops.first> will try one late opening instead.

          Second van stays, as <cast.wh.first> showed that it brings in more food than it costs.

          No pay rise next year, mine included.

          Remaining 6k from reserves. <cast.tres.first> agreed and asked for her reluctance to be minuted.

          I tell the weekend volunteers in person, and first.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.wh>
            says: walk-in freezer is at minus 4 and climbing
          - who: <cast.ops>
            says: Since when?
          - who: <cast.wh>
            says: log says fine at 5 last night. alarm didn't ring anyone
          - me: What's in it?
          - who: <cast.wh>
            says: 2 tonnes. chicken mostly. and all of <cast.cook.first>'s meals
          - who: <cast.cook>
            says: Four hundred portions. Oh, no.
          - who: <cast.ops>
            says: Door stays shut. A, we find another freezer in the next three hours. B, we cook it
          - me: Both. I'll start ringing
      - mail: Your walk-in
        soon: y
        who: <cast.fridge>
        thread:
          - they: >-
              Compressor's burnt out. It's 22 years old and runs on a gas I can't buy any more, so there's no repair.
              New unit on your existing box is 7,800 fitted, and that's with nothing in it for me. Ten days to get one.


              Your alarm did go off. It dials a mobile, and the number belongs to someone who I think left you a while
              back.


              I've a trailer freezer sitting idle that you can borrow. It's noisy and it says Premium Seafood on the
              side.
          - me: >-
              Yes please to the trailer. I'll have to find the money before I say yes to the rest. Thank you for coming
              out so fast.
      - note: What we saved
        text: >-
          School kitchen took 600 kg. <cast.cook.first> and nine volunteers cooked until ten at night, 700 portions, out
          to the hostels.

          Lost about 500 kg that had gone soft by the door. <cast.wh.first> probed every case, and binned some that I'd
          have argued for. He was right to ignore me.

          Insurance covers stock that we bought. Donated stock has no cost, so no loss, they say.

          The alarm number was on my list of things to change.
      - dm: <cast.fund>
        lines:
          - they: >-
              This is an appeal! Broken freezer, clear price, photo of <cast.cook.first> in the steam. I can have it out
              in an hour
          - me: Go on. But say what happens if we raise more than we need
          - they: We never raise more than we need
          - me: Put the line in anyway
          - they: It does slightly spoil the ending. Ok
      - mail: "Freezer appeal: a difficulty"
        later: y
        who: <cast.tres>
        thread:
          - they: >-
              The appeal stands at 19,340, on which I congratulate everyone. However, the sentence allowing us to use
              any surplus for general purposes appears on the web page and not in the email, and some 13,000 came
              through the email. That money was given for a freezer and can be spent on nothing else.


              We may either buy a great deal of freezer or write to 212 people and ask. I know which is more tiresome,
              and I am afraid that I recommend it.
          - me: >-
              We'll write. I'll sign them all. Could running costs fairly count as freezer, for those who don't answer?
          - they: Electricity and servicing, yes, but no salaries. I shall set up a separate code for it.
      - mail: Your letter
        who: <cast.donor>
        thread:
          - they: >-
              Got your letter asking if you can spend my 500 on something else. Thirty years of giving to things and
              nobody's ever asked. Spend it on what you like. What else have you got that's 22 years old? I'd sooner
              hear before it breaks.
          - me: >-
              The roller door, the boiler and one of the vans. We've never had a list, because there was never any money
              to put beside it. We do now, and I've attached it.
      - channel: <team>
        later: y
        lines:
          - who: <cast.wh>
            says: new unit running. minus 21
          - who: <cast.admin>
            says: >-
              Of 212 donors, 171 have said to use it as we think best, and two have asked for it back. One has sent
              more.
          - who: <cast.ops>
            says: Alarm now rings me, then <cast.wh.first>, then the director. Tested all three
          - who: <cast.drv>
            says: Trailer's been emptied and washed out. Keys are in the office for when he collects
  - episodes:
      - mail: Something you need to know about the front table
        who: <cast.adv>
        thread:
          - they: >-
              A woman I've been working with for months has stopped coming. I rang her. Last time she was in, Maureen on
              the front table looked at her nails and said it was nice that she could afford to get them done. Her
              sister did them. For a job interview.


              She has two kids and she's been feeding them toast rather than walk past that table. It's the third story
              like this I've had. I know Maureen started this place in her garage and I know everyone's scared of her. I
              was on the other side of that table once and she did it to me.
          - me: >-
              I didn't know that last part. I'm so sorry. Can we get food to the family by van straight away? I will
              deal with Maureen myself.
      - dm: <cast.vol>
        lines:
          - me: Have you had complaints about Maureen?
          - they: Not complaints exactly
          - they: Two of the students asked to change shifts. I tend to put the gentle ones on with her to soften it
          - me: For how long?
          - they: Since Ron died really. It's all she's got, she's here before the shutters are up x
          - me: I know. It can't go on though
          - they: Please don't do it by letter x
      - meeting: Conversation with Maureen
        who: [<cast.vol>]
        place: Quiet room
        notes: >-
          Told her what was said and what came of it. She remembered, and said that it was only a remark. Then that in
          the garage days she knew every family and nobody took advantage.

          I said that she can't be on the front table. Offered the stock room, or showing new volunteers round.

          She asked if I knew who had interviewed me for my job.

          She left her tabard folded on the chair. <cast.vol.first> drove her home.

          I talked too much at the start and she didn't realise for ten minutes that it was serious.
      - mail: Maureen
        who: <cast.chair>
        thread:
          - they: >-
              I have had a long telephone call from Maureen, and letters from four volunteers of the older vintage, two
              of whom say that they will not be coming in until she is restored. There is a suggestion of writing to the
              newspaper.


              I do not question your authority in the matter. I merely wonder whether, given eighteen years' service,
              some form of words might be found which allowed her to return to her table on an understanding.
          - me: >-
              I've thought about little else, and no. People come to that table on the worst day of their year. If the
              board wants to overrule me it can, but I'd ask you to talk to <cast.adv.first> first. I would very much
              like Maureen back in some other job, and I've written to tell her so.
          - they: I have now spoken to <cast.adv.first>. I shall reply to the four myself.
      - page: Welcoming people
        text: >-
          Anyone who comes through the door has already decided that they need to. It isn't our job to check.


          We don't comment on anybody's phone, car, clothes, nails, cigarettes or dog, to them or to one another. We
          don't ask why they are back. If someone turns down an item, offer something else.


          If you are worried that something is wrong, tell the session lead afterwards.


          Everyone, including staff and trustees, swaps jobs every few months. No table belongs to anybody.
      - dm: <cast.vol>
        later: y
        lines:
          - they: Two of the four have come back. The other two have gone to the hospice shop
          - me: And Maureen?
          - they: I took her some soup. She's not coming
          - they: She asked who was doing the date labels and said they'd be doing it wrong
          - me: That sounds nearly hopeful
          - they: I wouldn't count on it x
      - dm: <cast.adv>
        later: y
        lines:
          - they: She came in. The one with the nails
          - me: How was she?
          - they: Stood outside a good while first. Took the full shop
          - they: Didn't get the job
          - me: Thanks for telling me
  - firm: Tidewell Credit
    gift: <40|45|50>
    episodes:
      - dm: <cast.fund>
        lines:
          - they: Are you sitting down. <saga.gift>,000. Unrestricted. They came to US
          - me: Who?
          - they: Their staff voted for us as charity of the year
          - me: Who, <cast.fund.first>
          - they: Tidewell Credit
          - me: The payday loan people
          - they: They say short-term lender
          - me: Don't reply yet
      - channel: <team>
        lines:
          - me: >-
              We've been offered <saga.gift>,000 by Tidewell Credit. The trustees will decide, but I want to take them
              your views.
          - who: <cast.adv>
            says: One in five of my clients owes them money. It's their own money coming back with a logo on
          - who: <cast.wh>
            says: it's 30 tonnes of food. nobody asks me where the beans came from
          - who: <cast.cook>
            says: The girls in their call centre chose us. Some of them have been to my class.
          - who: <cast.comms>
            says: Is it ok to say they want their name on the van? It's on page 3
          - who: <cast.drv>
            says: I park that outside people's houses
          - who: <cast.ops>
            says: A, refuse. B, take it with no branding. I don't think there's a C
      - note: Tidewell, for the board paper
        text: >-
          Trustees need a good reason to refuse money, and distaste isn't one. Harm to the people we serve is.

          Would someone in debt to them still tell <cast.adv.first> the truth? Would we still speak up about lending?

          We take from the supermarket, and some of its staff come to us. Where's my line exactly?

          I notice that I want the board to refuse so I needn't, and also that I've already spent it in my head.
      - meeting: "Trustees: the Tidewell offer"
        who: [<cast.chair>, <cast.tres>, <cast.adv>]
        place: Upstairs room
        notes: >-
          <cast.adv.first> spoke for five minutes, with one client's statement, name removed: borrowed 300, repaid 870.

          <cast.tres.first> in favour of accepting. Said that it's easy to be particular with other people's dinners.

          Members' panel had split down the middle.

          Voted 4 to 3 to accept only with no logo, no publicity, and a named person there who will freeze interest when
          we ring.

          <cast.chair.first> used his vote for the first time in six years. We still have no written policy.
      - mail: Charity partnership
        who: <outsider>
        thread:
          - they: >-
              Thank you for your letter, which I have discussed with the partnerships team at Tidewell. While we respect
              your position, visibility is an important part of how we engage our colleagues and communities, and we
              aren't able to proceed on an anonymous basis. We will be approaching the runner-up in our staff vote, a
              donkey sanctuary.


              On your separate point, I have passed your request to our collections manager, who says that your adviser
              may ring her directly. Her details are below.
          - me: >-
              Thank you for considering it, and please thank the staff who voted for us. We will certainly use that
              number.
      - dm: <cast.fund>
        lines:
          - they: I'm now <saga.gift>k behind a target I'd have hit
          - me: I'll tell the board that it isn't to count against you
          - they: It's not that. I just keep converting it into things
          - me: So do I
          - they: Do you think we were right?
          - me: I don't know
      - dm: <cast.adv>
        later: y
        lines:
          - they: Rang that collections woman about six clients. She's frozen five
          - me: That's something
          - they: It's about 4,000. I know it's not what we turned down
          - they: Told <cast.fund.first>. I've got four more to ring her about, just need their consent forms
  - episodes:
      - mail: "Unit 4: rent review"
        who: <cast.land>
        thread:
          - they: >-
              In accordance with the lease, I write to give notice of the five-yearly rent review. Having regard to
              recent lettings on the estate, my client proposes an increase from 24,000 to 37,500 a year.


              My client is aware of the nature of your work and has asked me to say that he admires it. He has, however,
              received an approach from a parcel firm. Kindly let me have your response within twenty-eight days,
              failing which the figure will be deemed agreed.
          - me: >-
              Please take this as formal notice that we don't agree the figure. I'll write fully once I've taken advice.
              Could you send me the lettings that you're relying on?
      - dm: <cast.ops>
        lines:
          - they: >-
              Went to see the two others on the market. A is cheap, up a flight of stairs, no loading door. B is lovely
              and two buses from anywhere
          - me: Cost of moving?
          - they: 30k with the freezer and racking. And shut for three weeks
          - me: So we can't leave
          - they: No. Don't let him know that
      - mail: The lease
        who: <cast.chair>
        thread:
          - they: >-
              I have spent an enjoyable evening with the lease, the first such in some years. Two points.


              First, clause 7(c) requires that improvements made by the tenant be disregarded on review. The mezzanine
              and the three-phase supply were ours, and he appears to have valued both. Secondly, the roof is the
              landlord's to repair, and I understand from <cast.wh.first> that there are nine buckets.


              I wonder whether anyone has kept a record of reporting it.
          - me: >-
              <cast.admin.first> has every letter, with photographs, going back four years. She has been waiting for
              someone to ask.
      - meeting: Rent review
        who: [<cast.land>, <cast.chair>, <cast.wh>]
        place: Warehouse floor
        notes: >-
          Held it downstairs on purpose, during packing.

          <cast.land.first> conceded the mezzanine almost at once. Disputes the power supply.

          <cast.wh.first> showed him the buckets and the stock we've written off. He photographed the roof.

          He came down to 31,000. <cast.chair.first> said 26,000 and then said nothing for what felt like a full minute.

          No agreement. Going to an independent surveyor would cost each side about 3,000.

          On the way out he asked how someone would get referred. Didn't say who for.
      - mail: "Unit 4: without prejudice"
        later: y
        who: <cast.land>
        thread:
          - they: >-
              My client is prepared to settle at 28,500, reached in two annual steps, and to renew the roof sheets over
              the dry store at his own expense. In return he asks that you give up the four parking spaces on the north
              side, which the parcel firm would like. The offer is open for fourteen days.


              I am obliged to you for the leaflet.
          - me: >-
              I'll recommend that to the trustees if we can keep one of the four for disabled visitors. And you're
              welcome. Whoever it is can ring me directly, and needn't come to the building.
          - they: One space is agreed.
      - channel: <team>
        lines:
          - me: Rent's settled and we're staying. Up 4,500 in the end, and we get a roof
          - who: <cast.wh>
            says: believe it when i see it
          - who: <cast.vol>
            says: Where are the volunteers going to park? Some of them can't walk from the main road x
          - me: I hadn't thought that through. Staff will have to use the street, me included
          - who: <cast.tres>
            says: It is 4,500 that we have not got. I shall revise the forecast and circulate it before the board meets.
  - firm: none
    episodes:
      - mail: Families who won't come to you
        who: <cast.school>
        thread:
          - they: >-
              I refer about thirty families a term to you and I've just found out that fewer than half go. I asked one
              mother why. She said that she'd queued outside once, on the main road, and her daughter's friend went past
              on the bus. Another said she was handed a bag with things her kids won't eat and felt she couldn't say.


              I'm now keeping cereal in my office, which isn't a system. Not a complaint. Thought you'd want to know.
          - me: >-
              I do want to know. We count who comes and have never counted who doesn't. Would either of them talk to me,
              anywhere they like?
      - meeting: Bags or shelves
        who: [<cast.wh>, <cast.adv>, <cast.cook>, <cast.ops>]
        place: Kitchen
        notes: >-
          Met three of the mothers. All said: let us choose, let us pay a little, and no queue outside.

          Proposal is shelves and baskets, booked times, 3 a visit or nothing if you can't.

          <cast.wh.first> against. Bags are fair and he can plan them. With shelves the first twenty people get the
          coffee.

          <cast.adv.first> against any charge at all.

          <cast.cook.first> says that she finds our lentils left on the wall outside every week.

          Try it at one session for a month. Honesty box, out of sight.
      - channel: <team>
        later: y
        lines:
          - who: <cast.ops>
            says: "First shelves session: 58 households, ran 50 minutes over"
          - who: <cast.wh>
            says: coffee gone by 10.20. as predicted
          - who: <cast.vol>
            says: One man stood in front of the tins for ages and then asked me which he was supposed to have
          - who: <cast.cook>
            says: Nobody took the marrowfat peas. Not one. We have been giving those out for years.
          - who: <cast.adv>
            says: People talked to me more. They're not holding two bags and trying to leave
          - me: What about the last people in?
          - who: <cast.wh>
            says: not much left for them. tins and some bread. need to sort that before next one
      - dm: <cast.wh>
        lines:
          - they: been thinking. if i hold back a third of the good stuff for each hour it evens out
          - me: That's more work for you
          - they: "yes"
          - they: also they're taking less. 9 kilos a household, bag was 12
          - me: Is that bad?
          - they: thought so. but there's nothing on the wall
          - they: still think bags were fairer
      - mail: The new way
        who: <outsider>
        thread:
          - they: >-
              I have been coming for about a year and I want to say I don't like the new system. I know other people do.
              I have bad anxiety and before I could be in and out in two minutes without speaking. Now a lady walks
              round with me being nice. I missed my time slot because of the bus and didn't like to come in late so I
              went home. Could I just have a bag please.
          - me: >-
              Yes, of course you can, and I'm sorry that you went home with nothing. There'll be one at the side door
              with your first name on it, any time during the session. You needn't speak to anybody. If you'd like to
              tell me by email what to leave out, do.
      - page: How sessions work now
        text: >-
          People choose from the shelves, with a basket, at a booked time. Late is fine. Waiting is indoors.


          Ask once whether they would like company going round, and accept the answer. Ready-packed bags are always
          available at the side door, and about one household in six prefers them.


          Popular items are put out in thirds through the session. Please don't fetch extra from the back for someone
          you like.


          The box by the exit is for anyone who wants to give something. Nobody stands near it.
      - mail: Numbers
        later: y
        who: <cast.school>
        thread:
          - they: >-
              Nineteen of my last twenty-four went. One of them told me she'd "been to the shop" and it took me a
              second. I'm keeping the cereal for the other five.
          - me: Thank you for starting it. If you ever find out about the five, I'd like to hear.
  - episodes:
      - dm: <cast.comms>
        lines:
          - they: Is it ok if I show you the appeal? I think it's the best thing I've done
          - they: It's Dana's story, the night she had one egg and gave it to her boy
          - me: It's very strong. Has she seen it?
          - they: She signed the form when we did the interview
          - me: And the photo?
          - they: From behind, and I've changed her name
          - me: All right. Send it
      - mail: Dana
        soon: y
        who: <cast.adv>
        thread:
          - they: >-
              Dana has been recognised. It's the coat, and you left in that her son plays the cornet. Somebody has
              posted it in the parents' group with a row of hearts, and another mother has left a bag of groceries on
              her step. Her son didn't know about the egg. He's eleven, and he read it at school.


              She signed that form fourteen months ago, in the same visit that she got her food. She says she didn't
              think she could say no. She wants it gone.
          - me: >-
              It's coming down now, everywhere we can reach. I approved it. Would she let me come and apologise, or
              would that be one more thing?
          - they: One more thing. Write to her.
      - dm: <cast.fund>
        soon: y
        lines:
          - they: It's raised 11,000 in four days. It's the best we've ever had. The printed one is at the mailing house
          - me: Stop it
          - they: That's 1,900 of print in the bin. Could we crop the coat?
          - me: "No"
          - they: No. I know. I had to ask
          - they: <cast.comms.first> is in the stock room and I think he's crying
      - meeting: Using people's stories
        who: [<cast.comms>, <cast.adv>, <cast.fund>]
        place: Quiet room
        notes: >-
          Told <cast.comms.first> that he followed our process, the process was bad and I signed it off. He doesn't
          believe me yet.

          <cast.adv.first> would like no personal stories at all. <cast.fund.first> says that appeals without one raise
          about a third as much.

          Agreed: never ask on a day when someone is getting help. They see the finished thing, and are told where it
          will go. Permission lasts for one use. Nothing about a child that the child doesn't know.

          Nineteen older stories on the website come down until re-asked.
      - mail: A matter I need to report
        who: <cast.chair>
        thread:
          - me: >-
              We published a mother's story with enough detail for her to be identified, and her child learnt something
              from it that she had kept from him. We had a signed form, but I don't think that we had her consent in any
              real sense. The material is withdrawn, at a cost of 1,900 and whatever the mailing would have raised. I
              approved it without asking her. I think that the board should consider whether to report it to the
              regulator.
          - they: >-
              Thank you for putting it so plainly. I think that we should, and I will draft it. I wonder whether you
              have been sleeping.
      - dm: <cast.comms>
        later: y
        lines:
          - they: I've rung all nineteen. Seven said yes, nine said no, three numbers don't work
          - they: One man was annoyed we took his down. He wants his real name on and a better photo
          - me: Good for him
          - they: Did Dana answer your letter?
          - me: No. She's still getting deliveries
          - they: Ok
  - episodes:
      - mail: "Invitation to tender: emergency food provision"
        who: <cast.city>
        thread:
          - they: >-
              The city intends to replace its present small grants with a single contract for emergency food, valued at
              210,000 a year for three years. Your organisation is encouraged to bid.


              The provider will deliver within 24 hours in all districts, verify eligibility, limit households to three
              awards a year, and submit monthly returns at individual level. Payment is quarterly in arrears. Your
              current grant of 25,000 will cease when the contract begins, irrespective of outcome. Questions must be
              submitted in writing.
          - me: >-
              Thank you. Two questions, in writing. What happens to a household on its fourth request? And who in the
              city will be able to see the names?
          - they: Responses will be circulated to all bidders in due course.
      - meeting: Do we bid
        who: [<cast.ops>, <cast.tres>, <cast.adv>, <cast.fund>]
        place: Upstairs room
        notes: >-
          It would grow us by half. <cast.fund.first> very keen.

          <cast.ops.first> costed it at 236,000 to do properly. We'd be subsidising the city from donations.

          <cast.tres.first>: paid in arrears means carrying 52,000, which is most of the reserves.

          Answers have come. Fourth request is "signposted". Names are open to other departments, including debt
          recovery.

          <cast.adv.first> says a third of her clients would vanish.

          If we don't bid, a catering firm probably gets it, and the six church pantries lose their grants either way.
      - note: Before I ring <cast.chair.first>
        text: >-
          Reasons I want it: three years without begging. Being the biggest. Not wanting to see someone else's van. Only
          the first is respectable.

          We were set up so that nobody would have to prove they were hungry.

          Could bid on our own terms and be ruled out, which at least puts it on the record.

          Ask the pantries to sign something with us.
      - mail: Why we will not be bidding
        later: y
        who: <cast.city>
        thread:
          - me: >-
              Our trustees have decided not to bid, and the six pantries named below have asked to join in this letter.


              We can't deliver the service for the price, and we won't pass names to a department that collects debts or
              turn a family away for asking a fourth time. Last year 38% of the households we saw needed more than three
              visits, mostly while waiting for a decision from a public office.


              We would gladly help to design something else. We will go on feeding whoever comes.
          - they: >-
              Your letter has been placed on the procurement file. I am not able to comment while the process is live.
      - dm: <cast.ops>
        later: y
        lines:
          - they: Heard from the depot. The caterers didn't bid either
          - me: Nobody did?
          - they: One firm, at 340k
          - me: So what happens now
          - they: A, they rewrite it. B, they keep the money
          - me: I hadn't really let myself think about B
      - mail: "Emergency food: interim arrangements"
        later: y
        who: <cast.city>
        thread:
          - they: >-
              The procurement has been discontinued. Existing grants will be extended for twelve months at their present
              level while options are reviewed. The balance of the budget has been returned to the centre as a saving.


              A working group is to be formed and you are invited to join it. I may add, outside the file, that the
              point about debt recovery had been made internally, by me, and that it was useful to have it from someone
              else.
          - me: I'll join. I'm glad about the grants and sick about the balance, and I expect you are too.
  - firm: none
    episodes:
      - mail: A letter from a solicitor
        who: <cast.admin>
        thread:
          - they: >-
              A letter has come from the executors of a Mr Aldous Penhale, who died earlier this year aged 88. He has
              left us one quarter of his estate, which they estimate at 70,000 for our share.


              He is not on the donor database. I did find him in the old referral books. He had four parcels, eight
              years ago, in the months after his wife's death. He is also, I think, the person who has put a jar of
              marmalade through the hatch every month without a note. There has been none since about the time he
              died.
          - me: >-
              Oh, the marmalade. Thank you for looking so carefully. Please don't tell <cast.fund.first> the figure
              until I've spoken to <cast.tres.first>.
      - mail: My uncle's will
        who: <outsider>
        thread:
          - they: >-
              I am Aldous Penhale's niece. I did his shopping and washing for six years and gave up a day's work a week
              to do it. He has left me the same as he left you. I am not going to contest it, I can't afford to. But he
              told me that I would have the piano and my aunt's sewing table, and they aren't in the will, so the
              executors say they must be sold unless all of the charities agree. The other two have sent me a form
              letter. I thought I would try you.
          - me: >-
              I'm very sorry about your uncle. I can't simply say yes, because the trustees have to be satisfied before
              giving up anything left to us, but I will ask them quickly and recommend it. Is there anyone else who
              heard him say so?
      - meeting: Penhale legacy
        who: [<cast.chair>, <cast.tres>]
        place: By phone
        notes: >-
          Piano and table valued at 900, our share 225. His neighbour confirms the promise. <cast.chair.first> is
          satisfied that there's a moral obligation and that we may act on it. He'll write to the other two charities,
          solicitor to solicitor.

          The house has to be sold first, so no money for a year or so. <cast.tres.first> forbids its appearing in any
          budget.

          She wants it all in reserves. I'd like some to go on home visits for the bereaved. Not settled.
      - dm: <cast.fund>
        lines:
          - they: Could we do a piece about him? Legacy leaflets never have anyone real in them
          - me: He never told anyone he'd been to us. His niece doesn't know
          - they: Ah
          - they: Just the marmalade, without the parcels?
          - me: I'll ask her. Not yet
      - mail: The piano
        later: y
        who: <outsider>
        thread:
          - they: >-
              It came on a van, and the table too. The other charities changed their minds after your chairman wrote.


              I still don't understand why he chose you, he never mentioned you. I was quite bitter about it and I'm a
              bit less so now. There are about sixty jars of marmalade in his pantry. Are you allowed to take them?
          - me: >-
              I'm so glad. We can't give out home-made food, I'm afraid, and never could. The volunteers have been
              having his on their toast for years and were very fond of it. We would love the sixty.
      - todo: Write to Mr Penhale's niece by hand
        text: >-
          From all of us, signed by the early shift. Nothing about the referral book. Ask <cast.drv.first> to collect
          the jars when he's out that way.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.wh>
            says: supermarket's sent 3 pallets
          - me: Lovely. Of what?
          - who: <cast.wh>
            says: one of tonic water. one of cake sprinkles. one of pumpkin flavour dog biscuits
          - who: <cast.cook>
            says: I can do nothing with that, my dears.
          - who: <cast.wh>
            says: costs us 90 a pallet to get rid of
          - me: I'll write to her
      - mail: What we can and can't use
        who: <cast.shop>
        thread:
          - me: >-
              We depend on what you send and I hate to grumble. But the last load had no food in it that anyone could
              make a meal from, and disposing of it costs us money. Could <cast.wh.first> see the list beforehand and
              say no to things?
          - they: >-
              Oh no, I'm so sorry! The depot is measured on tonnes donated so they do get a bit carried away. I'll ask
              about a list. It might mean that you get less overall, is that all right? I'll let you know when the
              depot manager gets back to me.
  - episodes:
      - dm: <cast.drv>
        lines:
          - they: Mr Okoro not answering. Curtains shut. Last week's bag still in porch
          - me: Can you see in?
          - they: No. Radio's on
          - me: Ring emergency services and stay there. I'll find his next of kin
          - they: Done
          - they: He's alive. On the kitchen floor. They're taking him
          - me: Well done. Come back, someone else can finish the round
          - they: Six more to do. I'll finish
      - meeting: Doorstep checks
        who: [<cast.drv>, <cast.ops>, <cast.vol>]
        place: Warehouse office
        notes: >-
          Last week's bag was left by a relief driver who didn't know that Mr Okoro always comes to the door. He had
          been down for about two days, so it wouldn't have changed this, but it could have.

          From now on no answer means a phone call the same day, and a second contact if that fails.

          31 of 80 delivery households have no second contact. <cast.vol.first> to ask.

          <cast.drv.first> has been to see him on the ward.
  - episodes:
      - mail: "<project>: monitoring return"
        who: <cast.grant>
        thread:
          - they: >-
              Thank you for the <project> return. I have one query. You report 340 beneficiaries against a target of
              300, but under "distance travelled" you have written "about four miles on average". The question refers to
              progress in wellbeing, on the five-point scale in annex C. Could you resubmit that section? I confess that
              it was passed round the office.
          - me: >-
              That was me, late at night. Corrected version attached. We have before-and-after scores for only 61
              people, as we don't like to hand out a questionnaire on someone's first visit, and I've said so.
  - episodes:
      - mail: Idea
        who: <cast.donor>
        thread:
          - they: >-
              Been thinking about your problem. What you need is an app. People with spare food put it on, people who
              need food pick it off the map. No warehouse, no vans. My nephew could build it. I'll put in 10,000 if you
              call it something with Grub in. When can you meet?
          - me: >-
              It's kind of you to be thinking about us. There are three such apps already, and many of the people we see
              run out of phone credit before they run out of food. Would you come out on the van for a morning first? If
              you still want the app afterwards, I'll meet your nephew.
      - mail: Van
        later: y
        who: <cast.donor>
        thread:
          - they: >-
              Went out with your driver. Fourteen flats, and five had no working cooker. Forget the app. What does a
              microwave cost if you buy twenty?
          - me: >-
              About 55 each. Some will need help with the electricity as well, so could it be fifteen microwaves and the
              rest on meters?
          - they: Fine. Make it twenty and the meters. Send the supplier's details to my office.
  - episodes:
      - dm: <cast.vol>
        lines:
          - they: The bank want to send 35 people for a team day
          - me: We can use eight
          - they: I said. They asked if there's a wall they could paint
          - me: That wall's been painted three times this year
          - they: It's getting quite thick x
          - me: Offer eight in the warehouse at 50 a head, and ask if anyone there can fix a spreadsheet
          - they: They've said yes to the 50! I should have asked for more
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.ops>
            says: <project> is 2,100 underspent and the funder wants it back if it's not used in time
          - who: <cast.wh>
            says: pallet truck
          - who: <cast.tres>
            says: A pallet truck is not in the approved budget.
          - who: <cast.cook>
            says: Could we not simply run it for longer?
          - me: I'll ask for an extension. They usually prefer that to a refund, it's less paperwork for them
          - who: <cast.wh>
            says: ok. let me know so i can change the order
  - episodes:
      - mail: Cabbages, if you can fetch them
        who: <cast.farm>
        thread:
          - they: >-
              Ground's been heavy and we're behind with everything. I've about four tonnes of cabbage that the buyer has
              turned down for being too big. Nothing wrong with them, they just don't fit the bag. I can't pay anyone to
              cut them so they'll be ploughed in unless you want them. You'd need a dozen people with boots, and I'd
              want your insurance certificate after last time with the ditch.
          - me: >-
              We want them. We can shift about two tonnes and I'll ring round for the rest. Certificate attached. Can I
              pay you something? You've lost the crop.
          - they: Put some diesel in the tractor and we'll say no more.
  - episodes:
      - dm: <cast.admin>
        lines:
          - they: >-
              There is a gentleman at the hatch with an envelope containing 2,000 in notes. He will not give his name.
          - me: Does he seem all right? Not confused?
          - they: Perfectly composed. He says that he had a good year.
          - me: Count it with <cast.ops.first> in front of him and offer a receipt
          - they: He has gone. We have both counted it and signed. It is 2,020.
          - me: Log it as anonymous and bank it, please
  - episodes:
      - mail: Board papers
        who: <cast.chair>
        thread:
          - they: >-
              Thank you for the papers, which run to 94 pages. I have read them, but I have reason to think that I am
              alone. At the last meeting we gave thirty-five minutes to the colour of the tabards and four to the
              budget.


              I wonder whether you might try giving us two pages, beginning with whatever is keeping you awake. I
              suspect that you write at such length so that we cannot say we were not told.
          - me: >-
              That's uncomfortably accurate. Two pages next time, with the rest available to anyone who asks. Could we
              also move the budget to the top of the agenda?
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.admin>
            says: >-
              A recall notice has come for the own-brand peanut-free cereal bars, batch 2291. They may contain peanuts.
          - who: <cast.wh>
            says: had 40 boxes. 26 on the shelf, pulled
          - me: So fourteen have gone out. Do we know who to?
          - who: <cast.ops>
            says: We know which session. 61 households, 9 with an allergy on file
          - me: Ring the nine now, then text everyone
          - who: <cast.adv>
            says: I'll take the ones who need an interpreter
          - who: <cast.ops>
            says: All nine reached. One had them in a lunchbox, unopened
      - todo: Write up the cereal bar recall
        text: >-
          Took 70 minutes from notice to last call. The notice had sat in the general inbox overnight. Get recalls sent
          to <cast.wh.first>'s phone as well.
  - episodes:
      - dm: <cast.comms>
        lines:
          - they: >-
              Local radio want you about the new poverty figures, is that ok? They also asked if we could bring "a
              hungry family"
          - me: Me yes. Family no
          - they: They said it's less likely to run without
          - me: Then it's less likely to run. Ask if the members' panel chair wants to do it, as a spokesperson
          - they: She says yes if she can talk about bus fares
          - me: That's fine. Send me the time and the producer's number when you have them
  - episodes:
      - meeting: "Supervision: <cast.ops.first>"
        who: [<cast.ops>]
        place: Walk round the estate
        notes: >-
          She has 19 days of time owed and has taken none. Says there's no one to hand to.

          Told me that I agree to things at events and she finds out when the person turns up. Gave three examples, all
          fair.

          Would like to lead on <project> without my sitting in. Agreed.

          Asked if she wants my job one day. She said not the way I do it.

          I'm to say "let me check with <cast.ops.first>" and practise until it comes naturally.
  - only: winter
    episodes:
      - channel: <team>
        lines:
          - who: <cast.adv>
            says: Fourth person this week handing back pasta because they can't afford to boil it
          - who: <cast.wh>
            says: can do kettle boxes. noodles, instant mash, cup soup. not much good in them
          - who: <cast.cook>
            says: I can send meals out cooked, if they have any way to warm them.
          - me: How much is left in the fuel fund?
          - who: <cast.admin>
            says: 340, which is about seven top-ups.
          - me: I'll ring some people
  - only: summer
    episodes:
      - mail: Holidays
        who: <cast.school>
        thread:
          - they: >-
              Six weeks with no school dinners. I have 140 children who rely on them and my caretaker will open the hall
              two days a week unpaid, which I'm not supposed to know. Can you do the food? Don't send a form.
          - me: >-
              Yes to two days. Our shelves are at their lowest now, so it'll be plain. Let the parents eat too, or
              they'll sit and say they've had something. No form, but I need allergies and a head count.
  - episodes:
      - mail: Your expenses
        who: <cast.tres>
        thread:
          - they: >-
              I note that you have claimed no mileage since last year, although I have seen your car full of crates on
              several occasions. I expect you think of this as a kindness. It means that our accounts understate what it
              costs to run this charity, that our bids do likewise, and that your successor, who may be poorer than you,
              will look extravagant. Please claim it. You may give it back afterwards if you must.
          - me: >-
              I hadn't thought about the successor. I'll go through my diary and work it out. I suspect that
              <cast.vol.first> does the same.
  - episodes:
      - dm: <cast.cook>
        lines:
          - they: My dear, a small thing. The men's cooking group does not want to finish.
          - me: The funding was for eight weeks
          - they: I know. They can all make an omelette now. But Mr Haas says it is the only day he speaks.
          - me: What does it cost without you?
          - they: Eggs. And somebody with a hygiene certificate.
          - me: Would one of them take the course?
          - they: Mr Haas might. I will ask him, and find out the dates and the fee.
  - firm: none
    episodes:
      - mail: Disgusted
        who: <outsider>
        thread:
          - they: >-
              I have given you 10 a month for six years. I have just read in your accounts that you spend more on
              salaries than on food. I thought that you were volunteers. I gave that money for hungry people and not for
              managers, and I would like to know what you personally are paid.
          - me: >-
              Thank you for six years, and for reading the accounts. We spend little on food because nearly all of it is
              given to us. What costs money is collecting it, keeping it safe, and helping people so that they don't
              need it again. My salary is in note 8. You'd be very welcome to come and see what the staff do, and judge
              for yourself.
          - they: I have cancelled. I may come and look.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.fund>
            says: Bid for <project> is due at noon and the portal has a 200 word limit that they didn't mention
          - me: How long is ours?
          - who: <cast.fund>
            says: "740"
          - me: Cut the history, and everything beginning "we are passionate"
          - who: <cast.fund>
            says: "410"
          - who: <cast.adv>
            says: Take out the bit explaining that poverty is bad
          - who: <cast.fund>
            says: Down to 198 and submitted. Confirmation's saved in the bids folder
  - episodes:
      - mail: Van chiller
        who: <cast.fridge>
        thread:
          - they: >-
              Serviced the van unit. It's fine. Reason it isn't holding temperature is the side door's open ten minutes
              at every stop while your driver has a chat. I'm not saying he shouldn't. Strip curtain would sort it, 140,
              or I've an offcut from a butcher's you can have for nothing if you don't mind it being red.
          - me: >-
              Red is fine, thank you. Could you fit it next time you're passing? <cast.wh.first> can tell you when the
              van is in.
  - episodes:
      - dm: <cast.vol>
        lines:
          - they: Bit delicate. One of the new volunteers has been taking a few things home in her bag
          - me: What sort of things?
          - they: Bread. Nappies once
          - me: Has anyone asked if she's all right?
          - they: I did. She volunteered because she couldn't face being referred
          - me: Then sign her up, privately, and she can shop after hours. She does have to stop the bag
          - they: Thank you. I was dreading you'd say something else x
  - episodes:
      - mail: Visit by the deputy mayor
        who: <cast.city>
        thread:
          - they: >-
              The deputy mayor would like to visit <project> <soon.on>, for twenty minutes, with a photographer. She
              would wish to be seen handing food to a resident. Please confirm that there is parking, and supply three
              positive messages.
          - me: >-
              She's welcome, before we open, and can be photographed packing with volunteers who've agreed to it. We
              don't photograph people receiving food. I would like ten of the twenty minutes to talk about how long the
              hardship fund takes to pay out, since that is the reason for a fifth of our referrals.
          - they: I will put your request to her office and let you know. The timetable is not in my hands.
  - episodes:
      - note: Talk for the lunch club
        text: >-
          Twelve minutes, after the pudding. Take the crate and unpack it: this is three days for one person.

          They always ask about big televisions. Answer it kindly.

          Say that half the households have someone in work. Don't say "food insecurity".

          Ask for monthly gifts and two drivers. Actually ask, last time I forgot and got a round of applause and a pen.
      - dm: <cast.fund>
        lines:
          - they: How did the lunch club go?
          - me: One driver, three monthly gifts and a man who explained budgeting to me
          - they: Did you ask?
          - me: I asked
          - they: Proud of you!
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.wh>
            says: oldest donation of the year so far. tin of pears, 19 years out of date
          - who: <cast.drv>
            says: Older than the work experience lad
          - who: <cast.comms>
            says: Is it ok to post it? People love those
          - me: Better not, whoever gave it may have been clearing their mother's kitchen. Post what we're short of
          - who: <cast.wh>
            says: milk, tinned fish, deodorant. no more pasta
  - episodes:
      - meeting: "<project>: members' panel"
        who: [<cast.adv>, <cast.ops>]
        place: Kitchen
        notes: >-
          Six members came, and were paid for their time.

          They dislike the word "vulnerable" in the <project> leaflet. One said that she's skint, which is different.

          The times suit us and clash with the school run.

          Asked why we need a date of birth. I said the funder wants it. Checked, and the funder only wants age bands.

          They asked what happened to their last suggestions. We had done two of five and never told them.
      - todo: Tell the panel what we did and didn't do
        text: >-
          One page, with reasons for the three we dropped. Post it, as two of them have no email. Take date of birth off
          the form.
  - episodes:
      - mail: Collection weekend
        who: <cast.shop>
        thread:
          - they: >-
              Exciting news, we've got you a slot for the in-store collection! A few new rules from head office, sorry.
              Volunteers have to stay behind the table, can't approach customers, and can't hand out shopping lists
              unless they're on our template. There'll also be ready-made donation bags at 5 each by the tills. Could
              you send me eight names for security?
          - me: >-
              Thank you, we'll be there. Could I see what's going in the ready-made bags? Last year it was mostly
              pasta, which we have plenty of, and we're very short of tinned fish. Names to follow.
  - episodes:
      - dm: <cast.adv>
        lines:
          - they: Won the appeal. The man with the lungs. 14 months backdated
          - me: Oh, well done. How is he?
          - they: Asked if he has to give the food back
          - me: And how are you?
          - they: Tired. There's 43 on the waiting list
          - me: Go home early
          - they: After this one
  - episodes:
      - mail: "Unit 4: complaints from neighbouring occupiers"
        who: <cast.land>
        thread:
          - they: >-
              I have received a complaint from the tile showroom that persons attending your premises have been sitting
              on its wall, and that one asked to use the lavatory. The occupier feels that this is discouraging
              customers. I should be obliged if you would take steps.
          - me: >-
              I'll go and see them. People arrive early because the bus is hourly, so we'll open the lobby sooner and
              put out chairs. I would rather they had rung me, as we're forty feet apart.
      - dm: <cast.ops>
        lines:
          - me: >-
              Went to the tile shop. He was embarrassed, mostly. He's offered to do our toilet floor with end of line
              stock
          - they: What colour?
          - me: Didn't ask. I've given him your number so he can come and measure
  - episodes:
      - mail: Message purporting to be from you
        who: <cast.admin>
        thread:
          - they: >-
              I received an email in your name asking me to buy 800 in gift cards for a family in crisis, and to keep it
              confidential. I did not act upon it. I thought you should know that it was quite convincing, as it is the
              sort of thing you might do. I was alerted by its having no typing errors.


              I have warned the others and <cast.tres.first>. One of the volunteers had got as far as the shop.
          - me: >-
              Thank you. Please tell the volunteer that nobody thinks the worse of them. I will never ask anyone for
              gift cards, and I'll say so at the next forum.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.comms>
            says: Is it ok to say <project> has "ended hunger" for 200 families? The funder's template says to be bold
          - who: <cast.adv>
            says: "No"
          - me: What do we actually know?
          - who: <cast.ops>
            says: 200 households used it at least once. 70 answered the survey, 52 said they skip fewer meals
          - me: Say that
          - who: <cast.comms>
            says: It's not very bold
          - me: Maybe not, but it's what we can show. Put the number surveyed in too
  - episodes:
      - mail: Prices
        who: <cast.farm>
        thread:
          - they: >-
              Dry spell, then too wet, and the potatoes are half what they should be, for everybody. I've held your
              price for two years and I can't any longer. It'll be 11 a sack from the next order, up from 8. I feel
              badly about it, knowing where they go. If you'd take them unwashed and all sizes I could do 9.
          - me: >-
              Please don't feel badly, you have to make a living too. We'll take them unwashed. <cast.wh.first> will
              complain about the floor. Could you leave out the very small ones for the delivery round? A lot of those
              people have bad hands.
  - episodes:
      - meeting: Trustee interview
        who: [<cast.chair>, <cast.tres>]
        place: Upstairs room
        notes: >-
          Candidate used us for five months three years ago, and now manages a care home's kitchen. Asked better
          questions about the accounts than some of the board.

          She can't do daytime meetings, and would need childcare paid. We've never offered it.

          <cast.chair.first> wondered whether she'd find the papers heavy going. She had found an error on page 6.

          Both want her. She's going to think about it, and said that she won't come just to be the one who's been poor.
  - episodes:
      - dm: <cast.wh>
        lines:
          - they: pantry at st brendan's has run out. asking if we can lend
          - me: How are we?
          - they: 3 weeks of tins. like to have 5
          - me: What would you do?
          - they: give them a pallet. they'd all come here otherwise
          - me: Do that. Is it a loan?
          - they: doubt we'll see it back. will book it out as a transfer
  - episodes:
      - mail: Your van
        who: <cast.donor>
        thread:
          - they: >-
              Saw your van at the lights. Back tyre's low and the lettering's peeling so it says FOO. Doesn't look good
              for either of us with my name on the door. Take it to my fleet man, he's expecting you. Don't send a thank
              you letter, I've a drawer full.
          - me: Thanks, I hadn't noticed the tyre. I've rung him and it's booked in.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.vol>
            says: Sad news, everyone. Bernard from the early shift died at home, peacefully. His daughter rang x
          - who: <cast.wh>
            says: ah no
          - who: <cast.drv>
            says: Fourteen years he did the tins
          - who: <cast.cook>
            says: I will make something for the family.
          - me: >-
              I'm so sorry. Anyone who wants to go to the funeral should, we'll manage the session. I'll ring his shift
              myself so they don't read it somewhere
          - who: <cast.wh>
            says: his mug's here. leaving it where it is
      - todo: Write to Bernard's daughter
        text: >-
          Ask <cast.vol.first> for the story about the labels. Get his start date from <cast.admin.first>. She mentioned
          a collection, so thank her and leave it at that.
  - firm: Southside Pantry
    episodes:
      - mail: An approach from the Southside Pantry
        who: <cast.chair>
        thread:
          - they: >-
              I was buttonholed at a funeral by the chairman of the Southside Pantry. Their coordinator is retiring,
              their treasurer is 84, and they have about four months' money. He asked, in a roundabout way, whether we
              might take them on. They see some ninety households a week from a church hall, in a district where we have
              nothing.


              I gave no undertaking. I wonder whether you would go and have a look, without its appearing to be an
              inspection. They are proud people, and I gather that they think us rather corporate.
          - me: >-
              I'll go and do a shift. I should say now that we can't absorb another loss-making service, however much I
              like them, and I expect I'll like them very much.
      - note: Southside, after a shift
        later: y
        text: >-
          Wonderful with people. Everyone is known by name and gets tea in a proper cup.

          No records to speak of. Chilled food is kept in the vestry, on the floor. The cash is in a tin at someone's
          house. Two volunteers drive people home, uninsured.

          They say a prayer before opening and you can't easily avoid it.

          Costs 16,000 a year. Run our way it would be 35,000, and I'm not sure it would be better.
      - meeting: "Southside: options"
        who: [<cast.ops>, <cast.tres>, <cast.wh>]
        place: Warehouse office
        notes: >-
          <cast.ops.first>: A, merge. B, supply them and do their books, and they stay themselves. C, let it close and
          send the van.

          <cast.tres.first> won't merge without knowing their liabilities, and they don't know them.

          <cast.wh.first> will deliver, but not until there's a fridge.

          Going with B for a year. Conditions: fridge, bank account with two signatures, safeguarding training, and the
          prayer moves to before the doors open.

          <cast.ops.first> asked what comes off her list to make room. I didn't have an answer.
      - mail: Your conditions
        later: y
        who: <outsider>
        thread:
          - they: >-
              Our committee has met about your offer to Southside. We accept the fridge, the bank and the training, with
              thanks. The prayer caused a long discussion and one resignation. We have said it with our guests for
              twenty-two years and nobody has ever complained.


              However, Mrs Oduya pointed out that a person who needs a bag of food is not well placed to complain, and
              after that there was not much to say. We will pray at a quarter to. We would like to keep our own cups.
          - me: >-
              Please keep the cups. I've been wondering since my visit why we use paper ones. I'm sorry about the
              resignation, and would be glad to write to the person if you think that it would help and not make things
              worse.
      - channel: <team>
        later: y
        lines:
          - who: <cast.drv>
            says: First drop at Southside done. Made to sit down and have cake
          - who: <cast.wh>
            says: fridge?
          - who: <cast.drv>
            says: In and working. Has a doily on it
          - who: <cast.admin>
            says: Their accounts have arrived, in a shopping bag. They are correct in every figure.
          - who: <cast.vol>
            says: Two of their ladies want to come and see how we do it. Or to tell us, I wasn't sure x
          - me: Either's fine. Let them come
  - episodes:
      - mail: "Evaluation of <project>: draft findings"
        who: <cast.grant>
        thread:
          - they: >-
              I have now read the independent evaluator's draft on <project>, which I believe you have also received. It
              finds that people valued it highly and that the staff are exceptional. It also finds no measurable
              difference, after six months, in how often participants went without food, compared with those on the
              waiting list.


              I should like to hear your view before I summarise it for our trustees. Some grantees at this stage ask
              the evaluator to look again at the wording. I mention that only so that you know I would notice.
          - me: >-
              I have read it twice and gone for a walk. I don't think that it's wrong. Let me talk to the team, who
              haven't seen it, and I'll send you a proper response. We won't be asking for changes, except that she has
              our name wrong on page 2.
      - meeting: "<project>: the evaluation"
        who: [<cast.adv>, <cast.cook>, <cast.fund>, <cast.ops>]
        place: Kitchen
        notes: >-
          Read the main finding aloud. Long silence.

          <cast.cook.first> asked if that means that it was for nothing. The report also says that people were less
          lonely, and that 14 got advice they wouldn't have had. That isn't what we promised the funder.

          <cast.adv.first> not surprised. People are short of money, and we didn't give them any.

          <cast.fund.first> has the old claim in three live bids. They need correcting. He asked if we must publish.

          I said yes. Not everyone agrees.
      - dm: <cast.fund>
        lines:
          - they: I've redone the three bids. They sound so much smaller
          - me: Are they true?
          - they: "Yes"
          - they: Everyone we're up against will be claiming to transform lives, and they haven't been evaluated
          - me: I know. It isn't fair
          - they: I just want it noted for when we don't get them
          - me: It's noted
      - mail: Our response to the evaluation
        later: y
        who: <cast.grant>
        thread:
          - me: >-
              We accept the findings. We said that <project> would reduce hunger over the long term and there's no sign
              that it has. It does feed people on the day, and it brings some who would never otherwise come within
              reach of our adviser. We'd like to use the remaining money to do that deliberately, and to try small cash
              grants for thirty households. The report will go on our website in full.
          - they: >-
              Our trustees have agreed to the variation, though not unanimously. One asked why we should go on funding
              something that did not work. Another said that it was the first evaluation she had believed in ten years.
              I cannot tell you how it will affect a future application.
  - episodes:
      - dm: <cast.admin>
        lines:
          - they: A volunteer has sent the delivery list to the wrong person. It has 34 names and addresses, with notes.
          - me: What sort of notes?
          - they: "\"Key under pot.\" \"Lives alone, slow to door.\" That sort."
          - me: Oh no. Who got it?
          - they: A man with the same first name as one of our drivers. He once sold her a sofa.
          - me: Get me his number, and ask <cast.ops.first> to come up. Tell her she did right to own up
      - meeting: Delivery list sent in error
        soon: y
        who: [<cast.ops>, <cast.admin>, <cast.vol>]
        place: My office
        notes: >-
          Recipient says that he deleted it unread and has confirmed in writing. Sounded decent. We can't know.

          Six entries say where a key is kept. Those people get a visit straight away, and a key safe at our cost. The
          rest get a phone call and a letter.

          Reporting it to the regulator. <cast.admin.first> has the form.

          Lists have been going by personal email for years, because our system is too hard to use on a phone. I knew
          that.

          Paper sheets from now on, signed out and shredded.
      - mail: "Data breach: for the board's information"
        who: <cast.chair>
        thread:
          - me: >-
              A list of 34 delivery clients was emailed to a member of the public by mistake. All 34 have been told, six
              key safes have been fitted, and the regulator has been notified. Most were untroubled. One lady is
              frightened and has stopped her deliveries, and <cast.adv.first> is trying to find another way to reach
              her.


              The volunteer has offered to resign and I have refused. She was doing it the way that we had shown her.
          - they: >-
              Thank you. I shall put it on the agenda. I wonder whether the trustees ought also to stop receiving
              confidential papers at addresses which we share with our spouses.
      - dm: <cast.vol>
        lines:
          - they: She came in for her shift. I wasn't sure that she would
          - me: How is she?
          - they: Checking everything four times. She's asked not to do lists any more
          - me: Let her choose. And the lady who stopped?
          - they: Her neighbour's collecting for her. It'll do for now x
  - episodes:
      - mail: A boy in my top year
        who: <cast.school>
        thread:
          - they: >-
              One of my older boys has been collecting from you on his own, for his mother, he says. I've now learnt
              that she hasn't been out of bed for some weeks and he is doing the cooking and getting his sister to
              school. I have made the referral to children's services.


              I'm not blaming anyone, but he's been coming to you for a month and he is eleven. Did nobody think it was
              odd?
          - me: >-
              Somebody should have, and I'll find out what happened. Thank you for acting. We'll deliver to the house
              from now on, with meals that only need heating, if the social worker agrees. Please tell him that he isn't
              in trouble and that the food won't stop.
      - meeting: "Safeguarding review: child collecting alone"
        who: [<cast.vol>, <cast.adv>, <cast.ops>]
        place: Quiet room
        notes: >-
          Four visits, and a different volunteer each time. Each thought that it was a one-off. Two slipped him extra
          biscuits. One did write it down, on the back of the stock sheet.

          We've trained people so hard not to ask questions that they didn't.

          Any child alone gets the food, and the session lead is told before they leave.

          Five-minute debrief after each session: was anyone worried about anyone?

          <cast.chair.first> informed.
      - page: If you are worried about someone
        text: >-
          You don't need to be sure, and you don't need to investigate. Tell the session lead before you go home. They
          will write it in the red book and decide what happens next.


          Always mention a child on their own, someone who seems confused or much thinner, an injury, or a person who
          isn't allowed to speak for themselves. Small things matter, because you may be the fourth person to have
          noticed.


          Never promise to keep a secret. If anyone is in danger now, ring the emergency services first.
  - episodes:
      - mail: My lads
        who: <cast.donor>
        thread:
          - they: >-
              Something's come up that I don't like. One of my machinists was seen at your place. I pay above the
              minimum and I give you a fair bit every year, and now I find I'm feeding my own staff through the back
              door. I want to know who else of mine goes. Not to make trouble. I want to sort it out.
          - me: >-
              I can't tell you whether anyone comes here, including him, and please don't ask him. I know that you mean
              well.


              What I can say in general is that working people mostly reach us for three reasons: hours that vary, a
              week off sick without full pay, and the wait for a first month's wages. You could look at those without
              needing a single name.
          - they: Don't like being told no. We don't pay the first three days sick. Never thought about it.
      - mail: Sick pay
        later: y
        who: <cast.donor>
        thread:
          - they: >-
              Changed it from next month. Also doing advances for new starters. Accountant says it'll cost about what I
              give you, so you'll be getting half this year. Thought I'd tell you myself.
          - me: >-
              That's the best reason for a smaller cheque that I've ever been given. Our fundraiser may take a day or
              two to see it that way. Would you say a few words about it at the business breakfast? They won't hear it
              from me.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.adv>
            says: The families in the hotel by the ring road have no kitchens. Kettle only, and some aren't allowed that
          - who: <cast.wh>
            says: how many
          - who: <cast.adv>
            says: 22 rooms. They've been taking our tins to be polite
          - who: <cast.cook>
            says: Could they not come and cook here? The kitchen is empty in the afternoons.
          - who: <cast.ops>
            says: Insurance, allergens, children near the hobs. Not no, just listing
          - me: Let me check with <cast.ops.first> before I say yes
          - who: <cast.ops>
            says: Thank you. Yes
      - mail: The afternoon kitchen
        later: y
        who: <cast.cook>
        thread:
          - they: >-
              My dear, I must tell you how it went. Five mothers came the first time and nobody spoke, they only cooked,
              very fast, as though it might be taken away. One had not made a meal for her own children in seven months.
              Her little boy would not eat it at first because he had forgotten it.


              They need things that we never have: the right flour, dried limes, a great deal more onions. And they do
              not want me to teach them anything, so I have been washing up. Could I have 40 a week for the market?
          - me: >-
              Yes. I'll find it. Let them write the list, or better still go and do the buying. Would they mind if I
              came and dried?
  - episodes:
      - mail: Restricted funds at the quarter
        who: <cast.tres>
        thread:
          - they: >-
              You will have seen that we have 148,000 in the bank and I have heard it said in the kitchen that we are
              therefore all right. I should be grateful if you would correct this.


              Of that sum, 97,000 belongs to particular projects, including 21,000 for <project>, and 9,000 is owed to
              the tax office and suppliers. What remains would keep us for a little under three months. We have 6,000
              that may only be spent on baby food, of which we have plenty, and nothing at all that may be spent on the
              drains.
          - me: >-
              I'll explain it at the staff catch-up, with jars. I have written to the baby food donor to ask whether
              she'd stretch to nappies. I can't think how to make anybody love the drains.
          - they: Thank you. I shall send you the figures by fund, on one page.
  - episodes:
      - mail: Some changes at our end
        who: <cast.shop>
        thread:
          - they: >-
              I wanted to give you a heads up, as I'd hate you to just notice. We're bringing in a new system that marks
              food down earlier in the day, and it's been really successful in the trial stores, so there'll be a lot
              less left over. Which is good news for waste! But it probably means about 40% less for you, mostly meat
              and dairy.


              I did ask whether we could make it up with a donation and I've been told that I can apply to the community
              pot, which is 500.
          - me: >-
              Thank you for the warning, which is more than we've had from anyone else. I can hardly complain that
              you're wasting less. It does mean that we'll have to buy protein, for the first time. Would your buyers
              let us order at cost? That would be worth far more than the 500, though I'll have that too.
      - meeting: Less surplus
        who: [<cast.wh>, <cast.tres>, <cast.fund>]
        place: Warehouse office
        notes: >-
          <cast.wh.first> has seen it coming: fresh intake is down a fifth in two years, across all the shops.

          Buying eggs, milk and tinned fish to fill the gap is about 1,400 a month.

          <cast.fund.first> says that people like giving tins more than money, though money goes three times as far.
          He'll try a "buy the eggs" monthly gift.

          <cast.tres.first> observed that we're turning into a shop with no takings.

          No answer yet on ordering at cost.
  - episodes:
      - dm: <cast.ops>
        lines:
          - they: You sent seven emails after midnight
          - me: I wasn't expecting replies
          - they: <cast.comms.first> answered one at 00:40
          - me: Oh
          - they: A, you stop. B, you learn to schedule them and we all pretend
          - me: I'd like to say A
          - they: I'll show you B
  - firm: <Aldermoor|Westhaven> University
    episodes:
      - mail: "Research request: lived experience of food poverty"
        who: <outsider>
        thread:
          - they: >-
              I am a postgraduate student researching shame and food aid. I would like to spend six weeks observing your
              sessions and to interview twenty service users, for about ninety minutes each, about their most difficult
              experiences. I have ethical approval. Unfortunately there is no budget for payments, but participants
              often find it empowering to be heard. Could I start next week?
          - me: >-
              Thank you for asking. You're the fourth this year, and our members have told us that they're tired of
              describing their worst day to people who never come back. Requests now go to their panel. They'll want
              people paid for their time, no observing during sessions, and a visit afterwards to tell them what you
              found.


              They have a question of their own, about bus fares, that nobody has studied. You might ask them about it.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.ops>
            says: The hall we use for <project> has a wedding in our slot. They forgot about us
          - who: <cast.vol>
            says: Can we text everyone?
          - who: <cast.admin>
            says: We have working numbers for 41 of 63 households.
          - who: <cast.drv>
            says: I can park outside and do it off the tail lift
          - who: <cast.adv>
            says: In front of a wedding? Nobody will come near
          - me: Round the corner by the library, and someone at the hall door to point the way. No tabard
          - who: <cast.vol>
            says: I'll do the door, I've got a nice hat x
  - episodes:
      - note: For the annual report, my page
        text: >-
          Draft began "another record year". More people needing us isn't an achievement. Start again.

          Say the number, and that I'm sorry about it. Then what we did well, then one thing that we got wrong.

          Thank the volunteers without "army" or "lifeblood".

          We used to say that our aim was to close. Took it out three years ago because it had started to sound silly.
          Ask <cast.chair.first> if it should go back.
  - episodes:
      - mail: "Unit 4: insurers' survey"
        who: <cast.land>
        thread:
          - they: >-
              The building's insurers have inspected the estate and have made three requirements in respect of your
              unit. Wooden pallets are not to be stored within ten metres of the wall. The forklift is not to be charged
              overnight unattended. The deep fat fryer is to be removed. Compliance is required within thirty days,
              failing which cover may be restricted. Kindly confirm in writing.
          - me: >-
              We'll move the pallets and charge the forklift by day. The yard is only nine metres deep, so could you ask
              whether a locked steel cage would do? We don't have a deep fat fryer. I think the surveyor saw a donated
              one, in its box, waiting to be a raffle prize.
          - they: >-
              A cage is acceptable. Please send photographs once the work is done, and I shall forward them to the
              insurers.
home_sagas:
  - firm: <Handrail|Homestead> Adaptations
    learn:
      key: mother's home
      value: mother has rails and a pendant alarm from <saga.firm> and means to stay in her own house
    episodes:
      - chat: <cast.mum>
        lines:
          - they: Before you hear it from Mrs Adair, I sat down rather suddenly in the bathroom. Nothing is broken.
          - me: When?? How long were you on the floor?
          - they: A week or so ago. Not long. I heard the whole of a concert.
          - me: Mum
          - they: This is why I did not tell you.
          - me: I'm coming round
      - chat: <cast.partner>
        lines:
          - me: Bruise from hip to knee. I said she should think about somewhere with a warden and she asked me to leave
          - they: You opened with that?
          - me: More or less
          - they: Would you do that to someone at work
          - me: No. I'd ask what they wanted
          - they: I'll go. I'll take my tape measure and talk about walls
      - mail: Visit to your mother
        who: <outsider>
        thread:
          - they: >-
              I called on your mother with your partner, whose drawings were very thorough. She has agreed to two rails
              in the bathroom, a second banister and a light on the landing that comes on by itself. She has declined a
              raised seat, a trolley and anything white and plastic. The rails can be had in brass.


              She will consider a pendant alarm provided that it rings a call centre and not you. The total is 420,
              which I understand you wish to put on your card without her seeing the figure.
          - me: That's right. Brass, please. I'm a little hurt about the call centre, but go ahead.
      - paid: <saga.firm>
        costs: 420
        category: family
        text: Rails and banister for Mum
      - event: Tea at Mum's
        place: Mum's
      - chat: <cast.mum>
        lines:
          - they: The banister is a good piece of wood. I have been going up and down for the pleasure of it.
          - me: I'm sorry about the warden
          - they: You were frightened. So was I. I should like to be asked, that is all.
          - me: Are you wearing the pendant?
          - they: It is very near me.
  - firm: <Cantabile|Northside Voices> Choir
    learn:
      key: choir
      value: sang a short solo with <saga.firm>
    episodes:
      - chat: <cast.choir>
        lines:
          - they: You have missed four rehearsals and it has been REMARKED on
          - me: I know. Work
          - they: >-
              It's always work. Also Pat's having her knee done so the eight bars in the second half are going begging
          - me: I'm not a soloist
          - they: I've told him you'll try
          - me: You had no right
          - they: None at all. Bring a pencil
      - mail: The eight bars
        who: <outsider>
        thread:
          - they: >-
              Thank you for singing for me. It is a true, plain voice and suits the piece better than a grander one
              would. You are flat on the way down because you have run out of air, and you have run out of air because
              you breathe like someone about to be interrupted.


              The solo is yours if you come to every remaining rehearsal with your phone in your coat. I have attached a
              recording of the accompaniment, slightly under speed.
          - me: I'll be there. The phone will be in the car.
      - paid: <saga.firm>
        costs: 45
        category: leisure
        text: Term's subscription and score
      - chat: <cast.partner>
        lines:
          - they: Are you in the garage with the engine off
          - me: Practising
          - they: <my.dog.name> is at the door joining in
          - me: Is it awful
          - they: The first thirty times were uncertain. That last one was nice
      - event: Choir concert
        later: y
        place: <saga.firm>
      - group: <friends>
        soon: y
        lines:
          - who: <cast.choir>
            says: Our soloist came in a bar early, stopped, and came in again like royalty
          - who: <cast.peer>
            says: I didn't notice! I cried, but I'm very tired
          - who: <cast.nbr>
            says: Heard it through the wall for a month. Best it's gone
          - me: My knees were going like a sewing machine. Pat can have it back
          - who: <cast.choir>
            says: Pat says it was "brave"
  - firm: <Greenway|Oakapple> Tree Care
    learn:
      key: garden
      value: had the old pear tree reduced by <saga.firm> and has planted a graft from it
    episodes:
      - chat: <cast.nbr>
        lines:
          - they: Your pear's got a fungus at the fork. Size of a plate. That limb's over my hives
          - me: It's been there a while, I thought it was rather handsome
          - they: It's eating the tree
          - me: We planted that when <cast.son.first> was born
          - they: I know. Get someone to look
      - mail: "Pear tree: inspection"
        who: <outsider>
        thread:
          - they: >-
              I've tapped and probed it, and the decay goes about halfway through the main fork. The limb over the fence
              needs to come off soon. You then have a choice. I can fell it for 650, or take the crown down by half for
              380, which will look brutal and might give you another five or ten years. I can't promise which.


              If it has sentimental value, I can graft a piece on to new stock. It'd be the same tree, in the way that
              matters to a pear.
          - me: >-
              Reduce it, please, and yes to the graft. My partner thinks that we should fell it and has done a diagram,
              but has given way.
      - group: <family>
        lines:
          - me: We're having the pear tree cut right back. <cast.son.first> I thought you should know
          - who: <cast.mum>
            says: It never gave a pear that one could eat.
          - who: <cast.son>
            says: which one is the pear
          - me: YOUR tree. With the swing
          - who: <cast.son>
            says: oh the swing tree. ok
      - paid: <saga.firm>
        costs: 380
        category: home
        text: Pear tree reduction and graft
      - chat: <cast.son>
        later: y
        lines:
          - they: drove past. it looks terrible
          - me: I know
          - they: didn't think i'd mind
          - they: did you keep any of the wood
          - me: It's all behind the shed
          - they: can i have the bit with the rope marks
      - chat: <cast.nbr>
        lines:
          - they: Jar of honey on your step. For the limb
          - me: Thank you. The graft's in a pot by the back door, it looks like a pencil
          - they: Keep it out of the wind and don't let it dry out
  - firm: <Spindle|Long Bench> Workshop
    learn:
      key: time at home
      value: keeps one day off a week clear for <cast.partner.first>, who repairs things at <saga.firm>
    episodes:
      - chat: <cast.partner>
        lines:
          - they: What time are you back
          - me: Sevenish? Just finishing a bid
          - they: I've alphabetised the spices
          - me: Again?
          - they: By country this time
          - they: I haven't spoken aloud since you left except to the dog
      - mail: Something I'd rather write down
        who: <cast.partner>
        thread:
          - they: >-
              I'm not good at saying this sort of thing so here it is as a list.


              I stopped work fourteen months ago. We said that you'd ease off too, and you have done more. I have
              painted everything. I don't want to volunteer at your place, so please stop suggesting it, I would just be
              someone else who works for you. I'm not asking you to give it up. I'm asking whether there is a date, even
              a distant one, or whether I should get on and make a life for the daytime by myself.
          - me: >-
              I've read this three times. There isn't a date, and I have let you think there was. I'm not ready, and I'm
              a bit afraid of what I'd be without it. You should make the daytime life. I'd also like to give you one
              whole day a week with no phone, and I know I've said that before.
      - chat: <cast.peer>
        lines:
          - me: Does yours ever ask when you're going to stop?
          - they: Mine stopped asking, and then left. So I'd take the asking as a good sign
          - me: That's bleak
          - they: >-
              It's meant to be useful. They'd replace either of us in twelve weeks, you know. I've seen the advert in my
              head
          - me: Would mine say "dynamic"
          - they: Go home, love
      - event: Long walk with <cast.partner.first> and <my.dog.name>
        place: The reservoir
      - chat: <cast.partner>
        later: y
        lines:
          - they: Went to that repair place. Mended a toaster and a woman's music box
          - me: Did you like it?
          - they: They're doing the shelving all wrong. I'm going back
          - me: You looked at your phone on the walk, by the way. I didn't
          - they: That was the map
          - they: What time are you back
          - me: Six. Really
      - event: Open day at the repair workshop
        place: <saga.firm>
        costs: 12
        category: leisure
  - firm: <Fairweather|Stillwater> Vets Referral
    learn:
      key: dog's health
      value: <my.dog.name> has stiff hips and does hydrotherapy at <saga.firm>
    episodes:
      - chat: <cast.partner>
        lines:
          - they: <my.dog.name> wouldn't jump into the car. Just stood and looked at it
          - me: Sulking?
          - they: No. Tried and sat down
          - me: Come to think of it the stairs have been slow
          - they: I've booked the vet
      - paid: <my.vet>
        costs: 210
        category: pets
        text: Hip X-rays for <my.dog.name>
      - mail: Referral for <my.dog.name>
        who: <outsider>
        thread:
          - they: >-
              Your vet has sent over the X-rays. There is arthritis in both hips, moderate on the left. It can't be
              reversed, but most dogs do very well with three things: shorter and more frequent walks, rugs on slippery
              floors, and losing some weight. Two kilos would do more than any tablet.


              We'd also suggest a few sessions on the water treadmill. Before you come, please write down everything
              that is eaten in a week, from everyone.
          - me: >-
              Thank you. We only give two measured meals, so I can't think where the weight comes from, but I'll ask
              around.
      - note: Who feeds the dog
        text: >-
          Me: crusts. <cast.partner.first>: end of every banana. <cast.nbr.first>: a biscuit over the fence, daily, for
          years apparently. Mum: "hardly anything", which is shortbread. The post woman. At the warehouse, at least five
          people, each in secret.

          About a third meal a day.

          Carrots from now on. Make a sign.
      - event: Hydrotherapy for <my.dog.name>
        place: <saga.firm>
        costs: 48
        category: pets
      - group: <family>
        later: y
        lines:
          - me: Down 600 grams, and walked up the ramp <cast.partner.first> built
          - who: <cast.son>
            says: the ramp has a handrail
          - who: <cast.mum>
            says: That animal looked at me for the whole of tea as though I had died.
          - me: Stay strong, Mum
          - who: <cast.mum>
            says: Very well. I shall put the tin away when you next come.
  - firm: <Hearth|Saltcellar> Bistro
    learn:
      key: son
      value: has a regular lunch with <cast.son.first> and tries to listen without fixing things
    episodes:
      - chat: <cast.son>
        lines:
          - me: Haven't heard from you for a bit. All well?
          - me: No need to reply if busy
          - me: Just a thumbs up would do
          - they: sorry. yeah. me and jo split up
          - me: Oh love. When?
          - they: month ago
          - me: A month! Do you need money? Are you eating? I know a very good counsellor
          - they: this is sort of why
      - chat: <cast.partner>
        lines:
          - me: Did you know about Jo?
          - they: Since last week. He came to borrow the drill
          - me: And you didn't say
          - they: He asked me not to. He said you'd make him a case
          - me: What did you say to him?
          - they: Nothing. We put up a shelf
      - note: Lunch with <cast.son.first>
        text: >-
          Don't bring leaflets. Don't bring food. Don't ask what happened. Don't say that I always had doubts, or that I
          loved Jo, though both are true.

          Count to ten when he stops talking.

          Phone in the car.
      - event: Lunch with <cast.son.first>
        meal: lunch
        place: <saga.firm>
        costs: 52
        category: dining
      - chat: <cast.peer>
        soon: y
        lines:
          - they: Well? Did you manage?
          - me: Twenty minutes on his bicycle gears. I nearly burst. Then it all came out over the coffee
          - they: And you said?
          - me: "\"That sounds hard\""
          - they: Textbook!
          - me: >-
              He said when he was small he used to think you had to be in trouble to get my attention. I haven't really
              got over that
      - chat: <cast.son>
        lines:
          - they: lunch was alright
          - me: It was
          - they: could do it again. not every week
          - me: Whenever you like
          - they: you can bring one thing of soup
  - firm: Corner Grocer
    episodes:
      - chat: <cast.partner>
        lines:
          - they: There is no food in this house
          - me: There's a tin of something
          - they: You moved nine tonnes this week
          - me: I'll stop on the way home
          - they: Ok. We need milk, bread and washing-up liquid as well
      - paid: <saga.firm>
        costs: 43
        category: groceries
        text: Something for supper, and breakfast
  - firm: <Lamplight|Inglenook> Books
    episodes:
      - chat: <cast.choir>
        lines:
          - they: Book group's at mine. Have you read it?
          - me: I've read the first chapter four times
          - they: It's about a famine, I thought you'd like it
          - me: Could we have one where rich people are unhappy in a nice house
          - they: Your turn to choose next. Bring crisps and nod
      - paid: <saga.firm>
        costs: 14
        category: leisure
        text: A detective novel
  - firm: <Ridge|Topcoat> Roofing
    episodes:
      - mail: Your back gutter
        who: <outsider>
        thread:
          - they: >-
              Had a look while I was next door. The stain in your back bedroom is from the gutter, which has a small
              birch tree growing in it. Cleared it, reset two brackets and put back a slate. The roof has maybe eight
              years left, so I'd start a jar. It came to 95, and your partner has paid by card and checked my ladder.
          - me: Thank you. I'd been meaning to ring someone since the tree was a seedling.
      - paid: <saga.firm>
        costs: 95
        category: home
        text: Gutter cleared and slate refixed
  - firm: <Willow|Old Mill> Tea Rooms
    episodes:
      - chat: <cast.peer>
        lines:
          - they: Lost our children's worker funding. Are you free to be sworn at near some cake
          - me: Always. Was it the one we both went for?
          - they: Yes. Did you get it
          - me: We did. I'm so sorry
          - they: Oh, I hate this. You're paying
      - event: Cake with <cast.peer.first>
        place: <saga.firm>
        costs: 19
        category: dining
  - firm: Crossword
    episodes:
      - chat: <cast.mum>
        lines:
          - they: Seven letters, "gives without hope of return". I have the third as N.
          - me: Donates
          - they: I thought that you would know. It does not fit with 4 down.
          - me: What have you got for 4 down?
          - they: I am not prepared to change 4 down.
  - firm: <Hive & Home|Meadow> Supplies
    episodes:
      - chat: <cast.nbr>
        lines:
          - they: Don't go in your shed
          - me: Why not
          - they: Some of my bees are in it
          - me: How many is some
          - they: Most
          - me: The mower's in there
          - they: Have mine. Give me a couple of days
  - firm: none
    episodes:
      - mail: Reunion dinner
        who: <outsider>
        thread:
          - they: >-
              A few of us from the old firm are getting together, twenty years since the merger, and your name came up.
              Everyone thinks it's marvellous, what you do. We've booked the tasting menu at the place on the quay,
              about 140 a head before wine. Do say you'll come, and you can tell us all how to be better people!
          - me: >-
              It's kind of you to think of me, and I'd like to see you all. I'll skip the dinner and come for a drink
              beforehand. I promise not to bring a bucket.
      - chat: <cast.partner>
        lines:
          - me: Do you ever wish I'd stayed at the firm?
          - they: When the boiler went
          - they: You were horrible then though
  - firm: <Bramley|Potting Shed> Nursery
    episodes:
      - paid: <saga.firm>
        costs: 37
        category: home
        text: Compost and three shrubs from the reduced shelf
      - chat: <cast.partner>
        lines:
          - they: These plants are dead
          - me: They're resting. They were going to be thrown out
          - they: You can't rescue surplus at the weekend as well
          - me: The middle one has a bud
          - they: I'll dig the holes
  - firm: <Parkside|Linden> Pharmacy
    episodes:
      - event: Blood pressure check
        place: <saga.firm>
      - note: Blood pressure
        text: >-
          152 over 94. Second go, 148. She asked if I was under any stress and I said no more than usual.

          Home readings for a week, morning and night, then take them to the doctor. Sit for five minutes first, and not
          while reading email.

          Less salt. Lunch is not four biscuits.
      - paid: <saga.firm>
        costs: 32
        category: health
        text: Blood pressure monitor
  - firm: Family
    episodes:
      - group: <family>
        lines:
          - who: <cast.son>
            says: what does everyone want for gran's birthday. i mean what does gran want
          - who: <cast.mum>
            says: I can read this, you know.
          - who: <cast.son>
            says: what do you want gran
          - who: <cast.mum>
            says: Nothing that needs charging, and not a goat for somebody else.
          - me: That was one year
          - who: <cast.mum>
            says: Gin.
  - firm: Neighbours
    episodes:
      - chat: <cast.nbr>
        lines:
          - they: Someone's left six bags of tins on your drive
          - me: Again? I keep telling people to take them to the warehouse
          - they: It's coming on to rain. Put them in my porch
          - me: Thank you. Is it mostly pasta
          - they: Didn't look. Come round when you're back, door's open
