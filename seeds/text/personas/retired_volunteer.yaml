# text/trade.yaml says how the vocabulary is used, and text/sagas.yaml describes the episodes.
document: [grant application, cash flow forecast, restoration budget, appeal leaflet, conservation plan, trustee report,
  risk assessment, funding claim, donor list, work schedule, condition survey, insurance valuation, method statement,
  display text, volunteer rota, spending summary, newsletter article, sponsorship letter, opening programme,
  parts inventory, visitor guide, access audit, progress report, tender comparison, photographic record,
  maintenance log]
bought_service: [structural inspection, timber repairs, exterior repaint, leaflet printing, shot blasting, crane hire,
  timber treatment, alarm installation, signwriting job, pattern making, iron casting, drawings digitising,
  asbestos survey, drainage works, scaffold hire, paint analysis, ironwork repairs, lead paint removal, measured survey,
  access ramp build, interpretation panel design, wiring renewal, audio guide recording, lighting installation,
  conservation advice, weatherproofing work]
equipment: [display cabinets, visitor barriers, access ramps, interpretation boards, security cameras, scaffold tower,
  lifting jacks, welding set, air compressor, paint spraying kit, floodlight set, weatherproof covers,
  audio guide handsets, touchscreen kiosk, visitor benches, donation terminals, chain hoists, tool store,
  safety railings, costumed figures]
metric: [membership renewal rate, rota fill rate, visitor satisfaction score, tea room margin, share of objects
  catalogued, grant success rate, school rebooking rate, till accuracy, appeal response rate, shop margin, share of
  costs covered]
problem: [dry rot in the floor joists, a till that will not balance, a grant paid into the wrong account, pigeons in
  the roof, a shoebox of unclaimed receipts, a cracked casting, lead paint under the top coat, a key that nobody can
  find, a coach party that came unannounced, moth in the uniforms, a blocked downpipe, a loan with no paperwork, a
  quote that left out the tax, bolts of a thread no longer made, a gap in the weekend rota, a wasps' nest behind the
  panelling, damp in the archive store, a signatory who died years ago, a misprinted opening time, a donation with
  strings attached, a bearing worn oval, foreign coins in the collecting box, a drain that is on no plan, slates
  stolen from the stack, a member who paid three times]
chore: [count the donations box, bank the takings, make up the floats, reconcile the bank statement, enter the
  receipts, thank the new donors, read the meters, check the petty cash, update the cash book, chase the membership
  renewals, order till rolls, total the volunteer hours, file the grant letters, count the shop stock, bag the small
  change, repay the tea room shopping, print the trustee papers, wind the station clock, check the restricted funds,
  back up the accounts, collect the raffle stubs, check the card takings, get a second signature, update the asset
  register, empty the model railway coin slot, write up the visitor numbers, post the membership cards, redraw the
  appeal thermometer, sort the foreign coins, shred the old paying-in books]
occasion: [trustees meeting, finance committee, volunteer briefing, working party, members evening, collections
  committee, fundraising meeting, open day debrief, workshop tea break, budget meeting, safety walk]
supplier_trades+:
  - {who: <cast.examiner>, job: independent examination}
  - {who: <cast.examiner>, job: grant expenditure audit}
  - {who: <cast.examiner>, job: gift tax reclaim}
  - {who: <cast.examiner>, job: financial controls review}
  - {who: <cast.boiler>, job: boiler thickness survey}
  - {who: <cast.boiler>, job: hydraulic pressure test}
  - {who: <cast.boiler>, job: lifting gear examination}
  - {who: <cast.boiler>, job: repair procedure approval}
  - {who: <cast.broker>, job: rebuilding cost valuation}
  - {who: <cast.broker>, job: fire risk survey}
  - {who: <cast.broker>, job: collection valuation}
  - {who: <cast.broker>, job: open day insurance}
  - {who: <cast.roofer>, job: valley gutter relining}
  - {who: <cast.roofer>, job: workshop roof repair}
  - {who: <cast.roofer>, job: shed door rebuild}
  - {who: <cast.roofer>, job: skylight replacement}
pay: [{low: 2700, high: 3300, what: pension}]
housing: [{low: 320, high: 480}]
work_sagas:
  - episodes:
      - mail: Examination of the mill engine boiler
        who: <cast.boiler>
        thread:
          - they: >-
              Not the report you wanted. Shell is good for its age and the fittings are a credit to your people. But I
              got the probe on the bottom of the firebox where the lagging had been holding water and I'm reading 5.8 mm
              where I need 8. Area about the size of a tea tray. Fourteen stays are wasted as well. I can't certify it
              and it's not to be lit, not even a small fire for the smell. Your foreman has already asked.


              It can be repaired by cutting out and letting in new plate. Coded welder only, and I'll want to see the
              procedure first.
          - me: >-
              Thank you for telling us plainly. I had better ask the treasurer's question: roughly how much, and is
              there any sense in repairing it, or shall we be back here in three years with a different tea tray?
          - they: >-
              Twenty to thirty thousand. Done properly and kept dry it should be good for thirty years. I can give you
              two welders' names.
      - note: What steam is worth to us
        text: >-
          Last year: 14 steaming days, average 212 visitors. Ordinary days average 31.

          Steaming days brought in 26,400 with tea room and shop. Coal, water treatment, inspection and extra
          insurance came to 7,900.

          So we lose about 15,000 a year without it, allowing for some who would come anyway.

          Free reserves 38,000. Policy says never below 25,000.

          The engine could be turned by an electric motor for about 4,000. I shall have to be the one who says so.
      - meeting: "The boiler: repair or electric drive"
        who: [<cast.chair>, <cast.engineer>, <cast.curator>]
        place: Booking hall
        notes: >-
          I put both sets of figures. <cast.engineer.first> said that if it goes round on a motor it is a fairground
          ride and he would not be here to see it.

          <cast.curator.first>, surprisingly, is for the motor, as repair means cutting out original plate.

          <cast.chair.first> asked who under seventy can fire it. Two, and one is moving away.

          Resolved to repair, provided that 15,000 is raised by appeal before any order is placed. Reserves find the
          rest. <cast.engineer.first> to train three new firemen as a condition.

          I voted for, against my own paper.
      - channel: <team>
        lines:
          - who: <cast.web>
            says: boiler appeal page is live. 340 in the first hour
          - who: <cast.tearoom>
            says: I've put a jar by the scones, dear, with a little chimney on it.
          - who: <cast.shop>
            says: >-
              A gentleman has given me 50 and wouldn't leave his name. I didn't know which button so it is in an
              envelope under the till.
          - me: >-
              Thank you all. Please keep appeal money apart from everything else, even the jar. It can only be spent
              on the boiler and I have to be able to show that.
          - who: <cast.engineer>
            says: How much so far
          - me: 2,115.
          - who: <cast.engineer>
            says: Is that ALL
      - dm: <cast.engineer>
        later: y
        lines:
          - me: I have had a delivery note for a sheet of boiler plate. Do you know anything about it?
          - they: It was a good price
          - me: We have raised 9,000 of the 15,000. The trustees said no orders.
          - they: Its not an order its a sheet of plate
          - me: How much?
          - they: 1,850. I paid it myself. Give it me back when you have it or dont
          - me: I can't have you lending us money by surprise. I shall have to tell <cast.chair.first>.
          - they: Tell her it has certificates
      - mail: The plate, and the appeal
        later: y
        who: <cast.chair>
        thread:
          - they: >-
              I have spoken to <cast.engineer.first>, who stood throughout. The plate will be recorded as an
              interest-free loan, with a letter, and he understands that it is not to happen again, in the sense that
              he always understands it.


              I see the appeal has stuck at a little over 12,000. He tells me that the welder has a gap coming and
              none after it for eight months. I do not like to go back on a resolution. Is there an honest way of
              finding the difference?
          - me: >-
              I think there is. We can reclaim tax on about two thirds of the gifts, which I had left out until it
              arrived, and it comes to 1,900. The model railway club has promised 500 in writing. That makes 14,600. I
              would be content to tell the trustees that we are 400 short and ask them to vote again with their eyes
              open. I should not be content to call it 15,000.
      - channel: <team>
        later: y
        lines:
          - who: <cast.chair>
            says: The trustees have voted to proceed, and found the last 400 among themselves before leaving the room.
          - who: <cast.engineer>
            says: Welder is booked
          - who: <cast.rota>
            says: >-
              Sorry, while everyone is pleased, I have four names for firing lessons! One is the girl from the tea
              room.
          - who: <cast.tearoom>
            says: She's very good with the urn.
          - me: >-
              It will be some months before there is a fire in it, so please don't promise visitors a date. The budget
              assumes no steam this year.
  - gap: <20|30|40>
    episodes:
      - dm: <cast.deputy>
        lines:
          - they: I've put the till sheets into a spreadsheet. Hope you don't mind.
          - me: Not at all. Does it tell you anything?
          - they: We're short by exactly <saga.gap> on nine days out of the last thirty.
          - me: We have always had unders and overs.
          - they: Not round ones. And never over.
          - they: It's the same person on the till all nine days.
          - me: I think I know who you are going to say. Don't put it on here. I'll come and find you.
      - note: Till differences, private
        text: |-
          All nine are Walter's afternoons. He has been with us for 22 years and gave us the platform bench.
          I initialled every one of those sheets and wrote "float?" on three.
          He isn't short of money, so far as I know.
          <cast.shop.first> says Walter has asked him twice lately which door is the way out. He took it for a joke.
          Only one person counts at closing, because I have never liked to suggest that two were needed.
          Say nothing until I have seen for myself.
      - mail: "In confidence: the till"
        who: <cast.chair>
        thread:
          - me: >-
              I sat in with Walter for an afternoon, on the pretext of learning the card machine. He is not taking
              anything. Twice he gave change for a large note when he had been handed a small one, and once he gave
              the same lady her change a second time. She gave it back. At closing he counted the drawer four times,
              got four answers, and wrote down the figure from the till roll. He was frightened and was hiding it very
              well.


              The loss is under 400 and I don't care about it. I don't know what to do about him.
          - they: >-
              Thank you for finding out before anybody used the other word. I have seen this with two colleagues and
              my own mother. He must come off the till, and he must not be made to feel that he has been caught. I
              think he should hear it from you, since he respects you, and I think he should be asked whether we may
              speak to his daughter. We do not go behind his back unless he is in danger.
      - meeting: What else Walter might do
        who: [<cast.rota>]
        place: Tea room, after closing
        notes: >-
          I have spoken to him. He said "I wondered when someone would." He offered to pay it back and I said there
          was nothing to pay. We may ring his daughter.

          He still knows every lever in the signal cabin and what it did.

          <cast.rota.first> will put him there as guide, always with a second person, mornings only as he is better
          then.

          He should not be locking up. She will ask for all the keys back from everyone, for a "key audit", and
          reissue them.

          She cried a little. So did I, in the car.
      - page: Cashing up
        text: |-
          Two people count, every time, and both sign. This applies to trustees and to the treasurer.
          Count the drawer before you look at the till total.
          Write down what is there, even if it is wrong. A difference is information and nobody will be cross.
          Leave the note you are given on top of the till until you have handed over the change.
          Anything over 5 either way, tell <cast.deputy.first> or me the same week.
          If you would like a rest from the till, for any reason or none, tell <cast.rota.first>.
      - channel: <team>
        lines:
          - who: <cast.tearoom>
            says: Two people to count, after all these years. Some of my ladies feel they're being accused.
          - me: Nobody is. It should always have been the rule and it's my fault that it wasn't.
          - who: <cast.tearoom>
            says: Well it has put backs up, dear, I'm only telling you. Pam says she'll stick to washing up.
          - who: <cast.secretary>
            says: It is in fact required by financial standing order 6, adopted in 1994.
          - who: <cast.shop>
            says: I am rather relieved, myself.
          - me: I'll come and see Pam.
      - dm: <cast.rota>
        later: y
        lines:
          - they: >-
              Sorry to bother you. Walter's daughter came in. He's been seen at the memory clinic and it's what we
              thought.
          - me: How is he?
          - they: He's stopped driving. She says that he asks every morning if it's a museum day.
          - they: I don't suppose you could fetch him sometimes? You're nearest. Sorry.
          - me: Yes, put me down.
          - they: >-
              He had a party of twelve in the cabin the other day and never missed a lever. Then he asked me who I
              was.
  - sum: <46,000|52,000|61,000>
    episodes:
      - mail: A bequest
        who: <cast.secretary>
        thread:
          - they: >-
              I have received a letter from the executors of a Miss Edith Marchbank, who was not a member and whom
              nobody can recall.

              1. She has left the museum <saga.sum>.

              2. It is given "for the upkeep of my father's engine".

              3. We have four engines, and there is no Marchbank in the accession register.

              I have acknowledged the letter and said nothing further. I suggest that the sum is not mentioned in the
              workshop.
          - me: >-
              Good heavens. That is more than a year's income. But if we can't tell which engine she meant, I don't
              think that we can spend a penny, and if it isn't one of ours it may not be ours at all. Could you ask
              the executors whether there are any papers? I will ask <cast.curator.first>, without saying why.
      - dm: <cast.engineer>
        lines:
          - they: Hear we have come into money
          - me: Who told you that?
          - they: Tea room
          - me: We may have. It is tied to one engine and we don't know which.
          - they: It will be the crane
          - me: Why?
          - they: Crane needs it most
          - me: That is not how wills work.
          - they: Alright. Let me know when you hear which
      - mail: Marchbank
        later: y
        who: <cast.curator>
        thread:
          - they: >-
              I have spent three happy days on this. There is no Marchbank among the drivers, the firemen or the
              fitters. I then tried the brickworks wage books, which you will remember I was urged to throw away, and
              there is an H. Marchbank from 1938 to 1961, described as "loco man". The brickworks had two locomotives.
              One was scrapped in 1957. The other is the small petrol shunter behind the goods shed, under the green
              sheet, which we have never restored or displayed and which the committee twice proposed to sell.


              The executors have sent a photograph of a girl of about six sitting on a bonnet. The pattern of rivets is,
              I believe, conclusive. I attach thirteen pages on the rivets.
          - me: >-
              That is a fine piece of work, and I take back what I said about the wage books. I have just been to look
              under the sheet. There is an elder bush growing through it.
      - meeting: The Marchbank bequest
        who: [<cast.chair>, <cast.secretary>, <cast.engineer>]
        place: Booking hall
        notes: >-
          The shunter could be made as new for about 14,000. That leaves most of the money with nothing to be spent
          on, while the main roof leaks.

          <cast.engineer.first> proposed putting the shunter under the leak, so that mending the roof is upkeep.

          I thought this a dodge. <cast.secretary.first>, to everyone's surprise, thinks a fair share of it may be
          proper, since an engine must be kept somewhere dry.

          Agreed to ask <cast.examiner.first> and the executors before doing anything.

          Bush to be removed regardless.
      - mail: Use of the restricted legacy
        later: y
        who: <cast.examiner>
        thread:
          - they: >-
              You may charge to the fund the restoration, its future maintenance and insurance, and a reasonable share
              of the building that houses it. I would regard floor area as a reasonable basis. By your plan the
              shunter would occupy nine per cent of the shed, so nine per cent of the roof. I understand that a figure
              of sixty was put forward on the ground that visitors need to stand well back.


              The balance must be held for the same purpose, even if that takes fifty years. You could apply to have
              the restriction widened, but I would not do so before you have restored the engine. It would look
              ungrateful.
          - me: >-
              Nine per cent it is. I shall open a separate account. It is an odd feeling to be so well off in one
              corner and so hard up everywhere else.
      - channel: <team>
        later: y
        lines:
          - who: <cast.engineer>
            says: Shunter is indoors. Engine turns over by hand. Initials HM punched inside the toolbox lid
          - who: <cast.curator>
            says: Please do not paint over them. Or clean them. Or, ideally, open the lid.
          - who: <cast.tearoom>
            says: >-
              I've seen the photo and I know who she was! Little lady in a mac, came every year, pot of tea for one.
              She always went round the back of the goods shed and I thought she was looking for the toilets.
          - who: <cast.schools>
            says: Oh, that's so sad. She never said?
          - me: It seems not. And we had it under a sheet.
          - who: <cast.chair>
            says: The photograph will go beside it, with her name.
  - episodes:
      - mail: Expiry of lease
        who: <cast.landlord>
        thread:
          - they: >-
              I write to remind you that the museum's lease of the yard and buildings expires in eighteen months. The
              present rent of 100 a year was fixed in 1987. The Corporation is now required to obtain best value from
              its holdings, and our valuers assess the market rent at 34,000. I am instructed to invite your
              proposals. I should add that an expression of interest has been received from a self-storage operator.
              This letter is not an offer and should not be taken to indicate any view.
          - me: >-
              Thank you for your letter, which I have read several times. Our entire income last year was 58,000. I
              shall put it to the trustees, but it may save time if I say now that the figure would close us. May we
              see the valuation? I should be interested to know whether the valuer went inside.
      - channel: <team>
        lines:
          - who: <cast.chair>
            says: You will have heard about the rent. Nobody is to write to the newspaper until I say so.
          - who: <cast.engineer>
            says: Too late
          - who: <cast.web>
            says: i can have a petition up in ten minutes
          - who: <cast.chair>
            says: Not yet. We shall begin by being reasonable.
          - who: <cast.secretary>
            says: I have the 1987 lease here and am reading it with attention.
          - me: >-
              Could everyone who has ever mended anything on this site send me a note of what and roughly when? I have
              an idea, but it needs adding up.
      - note: What we have put into their buildings
        text: >-
          From 37 years of cash books. Took four evenings.

          Roofs, three times: 118,000. Drains 21,000. Rewiring 30,500. Boundary wall after the lorry 9,000. Windows,
          doors and floors about 44,000.

          Total 222,500 in the money of the day, and no labour counted.

          Photograph from 1986 shows the goods shed with no roof and a tree in it.

          The valuer describes it as "well-maintained period industrial space". So we are to be charged for having
          maintained it.
      - mail: Clause 19
        who: <cast.secretary>
        thread:
          - they: >-
              I believe I have found something.

              1. Clause 19 provides that on any renewal, improvements made by the tenant are to be disregarded in
              fixing the rent.

              2. The valuation does not mention it.

              3. Clause 22 obliges us to remove all our fixtures on leaving, but by a schedule, the turntable and the
              mill engine belong to the landlord. They are protected structures and whoever holds the site must keep
              them in repair.

              I doubt whether the storage people have been told about point 3.
          - me: >-
              You have earned every cup of tea that you have ever had here. I'll cost the upkeep of both at commercial
              rates. I think we should get an hour of a proper lawyer to confirm it before we wave it about.
      - meeting: Meeting about the lease
        later: y
        who: [<cast.landlord>, <cast.chair>, <cast.secretary>]
        place: Corporation offices
        notes: >-
          <cast.landlord.first> had not seen the schedule. His copy stops at page 14.

          Gave him the 222,500, the 1986 photograph, and 19,000 a year as the cost of looking after his turntable
          without us.

          <cast.chair.first> mentioned the 1,100 schoolchildren and which board members' districts they come from.

          He said he was not empowered to agree anything, but asked off the record what we could manage. I said 2,000.
          <cast.chair.first> says I should have said 500.

          He was taken to the place as a boy, it turns out.
      - mail: Heads of terms
        later: y
        who: <cast.landlord>
        thread:
          - they: >-
              Following a revised valuation, I am authorised to propose a lease of twenty-five years at 3,600 a year,
              reviewed every five. The museum would remain responsible for all repairs. The Corporation would take
              back the strip of land along the north fence, presently occupied by what our surveyor describes as
              scrap, for disposal separately. The museum would be asked to admit local residents free on four days a
              year. I may say that this was not arrived at easily, and I would not advise asking for much more.
          - me: >-
              I am grateful, and I can guess at some of the trouble you have taken. I shall recommend it. The rent
              means putting up admission, but twenty-five years lets us apply for grants that we have been shut out
              of. The strip will be harder than the money. May we have six months to clear it?
      - dm: <cast.curator>
        lines:
          - they: I understand that you have given away the north siding.
          - me: I have recommended it. It was that or the whole yard.
          - they: There are nine wagons on it. One is the only surviving example of its type.
          - me: Which one?
          - they: It is not at present in a condition to be pointed out.
          - me: We can find room for three. I am sorry. Will you choose, or shall the committee?
          - they: I shall choose. I would ask you not to be there.
  - episodes:
      - mail: "<project> grant: interim claim"
        who: <cast.funder>
        thread:
          - they: >-
              Thank you for your interim claim. I am unable to release the payment of 8,400 as it stands. Three items
              were bought before the date of our award letter and are ineligible. Several receipts are illegible, and
              one appears to be for a cooked breakfast. You have also claimed 640 hours of volunteer time as your
              matching contribution, for which we require signed timesheets, and what you have sent is a letter from
              your foreman stating that it was "at least that". I do want to help you get this through. Could we have
              the evidence within the month?
          - me: >-
              I apologise for the breakfast, which was on the back of the receipt that I meant to copy. I accept the
              three early items. The hours were certainly worked, but I am afraid that nobody wrote them down as they
              went. I will see what can be honestly reconstructed. We have already spent the money, so you will
              understand my interest.
      - channel: <room>
        lines:
          - me: >-
              We need to show who worked on the <project> and when, or we lose the grant. Does anyone have any record
              at all?
          - who: <cast.engineer>
            says: I can write you out some timesheets
          - me: No, thank you. I mean a record made at the time.
          - who: <cast.rota>
            says: There's the fire register? Everyone signs in and out. But it doesn't say what they were doing, sorry.
          - who: <cast.web>
            says: my photos all have dates and you can see who's holding what
          - who: <cast.tearoom>
            says: I keep a book of who's had tea and where I carried it to.
          - me: Do you really?
          - who: <cast.tearoom>
            says: How else would I get the mugs back?
      - todo: Match the fire register to the tea book and the photographs
        text: >-
          One line for each person for each day. Count a day only where two sources agree, and take off an hour for
          lunch. <cast.deputy.first> to check my additions. Get each volunteer to sign their own page, dated now and
          not then.
      - dm: <cast.deputy>
        lines:
          - they: Finished checking. I make it 512 hours we can stand behind.
          - me: I had 518.
          - they: You counted Dennis twice. There are two Dennises but one was in hospital.
          - me: 512, then. That leaves us 128 short.
          - they: We're also 11 days from not being able to pay the roofer. Did you know?
          - me: I knew it was close.
          - they: I've done a forecast. It's one page. You might like to have one all the time.
      - mail: Asking for a little time
        who: <cast.roofer>
        thread:
          - me: >-
              I am sorry to have to write this. A grant that we were relying on has been held up over paperwork,
              through our own fault. I can pay half of your account now and the rest when it comes, which should be
              within six weeks. If that puts you in difficulty, please say, and I will ask the trustees to break into
              the deposit account.
          - they: >-
              Half is ok. Thanks for telling me, most just stop answering. Got wages to find so not longer than the
              six if you can help it. Your valley gutter is full of pigeon again by the way.
      - mail: Revised claim accepted in part
        later: y
        who: <cast.funder>
        thread:
          - they: >-
              I have not previously been offered a tea book as evidence, but my manager agrees that it is a
              contemporaneous record, and a good deal better kept than many. We accept the 512 hours. With the
              ineligible items removed and the shortfall in matching time, the payment will be 6,930, and it has been
              released.


              You may make up the missing hours before the final claim. I enclose our timesheet, which was also
              enclosed with the award letter. I should warn you that the file will be marked as having needed
              intervention, which assessors can see if you apply again.
          - me: >-
              Thank you for your patience. The mark is deserved. I found the first timesheet still in the envelope. We
              are 1,470 worse off for my not reading to the end, and I have told the trustees so.
      - page: Working on a grant-funded job
        text: >-
          Buy nothing until the treasurer has seen the award letter. A bargain bought a week early costs us the whole
          price.

          Sign the sheet on the clipboard before you wash your hands. Name, hours and what you did.

          One receipt for museum things and another for your own. Till receipts fade, so hand them in the same week.

          Photograph it before, during and after.

          The funder's sign must stay up, and is not to be used for mixing paint on.
  - episodes:
      - mail: An offer
        who: <cast.donor>
        thread:
          - they: >-
              Came round with the grandchildren. Good little place, badly lit. My father started with one lorry
              hauling coal out of your yard and I'd like to do something in his name. 40,000. For that I'd want the
              main hall called after him, our lorry in the middle of it, and the firm's name on your sign out front. I
              don't want a committee, I want a yes or a no. Have your money person ring me.
          - me: >-
              I am the money person, and thank you. It is the largest offer that we have ever had from someone living.
              I'm afraid there will have to be a committee, but I will try to make it a short one. Could you tell me
              about the lorry, and particularly how long it is?
          - they: 1964 eight-wheeler, 30 foot. Better than new. We did her in metallic.
      - channel: <team>
        lines:
          - who: <cast.curator>
            says: >-
              I must record my dismay. The vehicle is twenty years too late for the yard's coal trade, and it is
              purple.
          - who: <cast.schools>
            says: The children would love it though!
          - who: <cast.engineer>
            says: 40 thousand is a roof
          - who: <cast.tearoom>
            says: And the hall's already called after Mr Pettifer, who started the museum. His widow still comes in.
          - who: <cast.secretary>
            says: There is no minute naming it. It appears that people simply began.
          - me: >-
              Please let us not settle this on here. And please nobody tell Mrs Pettifer until there is something to
              tell.
          - who: <cast.tearoom>
            says: Oh dear.
      - meeting: The haulage offer
        who: [<cast.chair>, <cast.curator>, <cast.secretary>]
        place: Booking hall
        notes: >-
          To get the lorry in we would have to put two wagons outdoors and widen the door, about 7,000. So it is
          really 33,000.

          We have no policy on naming. Nobody has ever wanted to.

          Mrs Pettifer has sent word that she doesn't mind at all, from which we understand that she minds very much.

          <cast.curator.first> has found the father in the weighbridge books, 1949 onward, twice fined for
          overloading.

          I am to go and see <cast.donor.first>, decline the hall and the sign, and try to come away with something.
          <cast.chair.first> thinks I have a harmless manner.
      - note: Visit to the haulage yard
        text: >-
          Kept waiting 25 minutes, then given two hours.

          Said no to the hall first, to get it over. He went red and said that he could give it to the golf club.

          Showed him the weighbridge book. His father's signature, every morning at ten to six for nine years. He put
          his glasses on and went through every page. He had never seen his father's writing as a young man.

          He laughed at the fines.

          Nothing agreed. He has kept the photocopies.
      - mail: Second thoughts
        later: y
        who: <cast.donor>
        thread:
          - they: >-
              Been thinking. You can keep your hall. I want that weighbridge hut done up exactly as it was, stove and
              all, with the book open at his page and his name over the door. Lorry comes on event days and parks on
              the plate where people can see what she weighs. 15,000. It's less because it's a smaller building, I'm
              not daft.
          - me: >-
              That seems to me a much better memorial, and the trustees have agreed to it with thanks. I should be
              honest that the hut will take only about 9,000. May we put the rest towards the general running of the
              place? It is the hardest money to come by, as nobody wants their father's name on the electricity. I'll
              send a short letter setting it out, including that the name stays for twenty-five years.
          - they: Fifty years. Spend the rest on some lights.
      - dm: <cast.engineer>
        lines:
          - they: So you went for 40 and came back with 15
          - me: Yes.
          - they: And the roof still leaks
          - me: It does. I have been lying awake doing that sum.
          - they: I would have taken the purple lorry
          - me: I know you would. You may be right.
          - they: Mrs Pettifer brought a cake in. Didnt say what for
  - episodes:
      - mail: The books
        who: <cast.deputy>
        thread:
          - they: >-
              I've now been through a full month with you and I hope you won't mind some observations. The cash book
              is beautiful and it's accurate to the penny. But it exists in one copy, in ink, and goes home in your
              car. Each figure is then written out again in the analysis book and a third time for the trustees. Only
              you can get into the bank. Only you know that "K" means the man who brings the coal.


              There's a package for small charities at 12 a month that would take the bank entries in by itself. I'm
              not trying to take over. But if you were ill we couldn't pay anybody.
          - me: >-
              I don't mind, or not much. I have kept books this way since I was a booking clerk of seventeen, and when
              I write a figure by hand I notice if it is wrong. I am not convinced that a machine will. But I can't
              answer your last point. Let us run both for a month and compare, and I shall try not to hope that yours
              loses.
      - dm: <cast.web>
        lines:
          - me: I am trying to get into the new accounts and it wants me to prove that I am not a robot.
          - they: click the squares with buses in
          - me: One of them is a coach.
          - they: it means that too
          - me: >-
              Now it has sent a number to my telephone, and when I go to look at the number the first thing
              disappears.
          - they: stay there i'm coming over
          - they: don't press anything
      - note: Parallel month, results
        later: y
        text: >-
          Mine: 4,318.62. Hers: 4,288.62.

          Spent two hours finding her 30. It was mine. I had carried a 3 as a 6 from the foot of page 88, the first
          time in years that I know of.

          The machine, for its part, has decided that the boiler inspector is Entertainment, and put a restricted gift
          in with the general money.

          Month end took me nine hours. It took her fifty minutes.

          I enjoy the nine hours. That is not a reason to give the trustees.
      - meeting: Keeping the accounts from now on
        who: [<cast.deputy>, <cast.chair>]
        place: Office
        notes: >-
          The package becomes the official record from the start of next quarter. <cast.deputy.first> does the
          entering.

          I check every line against the paper and look after the restricted funds, where it can't be trusted.

          <cast.deputy.first> and <cast.chair.first> both to have their own access to the bank. Any payment needs two
          of us.

          <cast.chair.first> asked how long I mean to go on. I hadn't expected the question and said three years. She
          wrote it down.

          Cash books to go to the archive. <cast.curator.first> is delighted.
      - page: If the treasurer is not available
        text: >-
          Insurance, electricity, water and the alarm are all collected automatically. Nothing will be cut off.

          The floats are in the safe, in the toffee tin. The other tin is foreign coins.

          There are five restricted funds, listed inside the cover of the blue file. They are not ours to borrow from,
          whatever the workshop says.

          K is the coal merchant. Mrs B is the cleaner. "Vicar" is not a vicar, he repairs the clock.

          The annual return is the only thing with a penalty. <cast.examiner.first> knows the date.

          One life member pays every year regardless. Thank him and send it back.
      - dm: <cast.deputy>
        later: y
        lines:
          - they: The trustees liked the new report. The chart especially.
          - me: They asked more questions than they have in ten years.
          - they: Is that good?
          - me: I think it means that they never understood the old one. That has been a little hard to swallow.
          - they: I noticed you've still got a red book on the go.
          - me: It is only for my own interest.
          - they: What did you make last month?
          - me: The same as you.
  - episodes:
      - mail: A letter of claim, I'm afraid
        who: <cast.broker>
        thread:
          - they: >-
              Hope you're all keeping well! Not such a jolly one, this. Insurers have had a letter from lawyers for a
              Mrs Lomax, who says she caught her foot in the rails where they cross the yard and broke her wrist,
              about five months ago. They're a bit put out to be hearing of it from her first, as the policy says
              you'll tell them within thirty days. Could you dig out the accident book, any inspection records and any
              photos? And please don't get in touch with the lady, however much you'd like to.
          - me: >-
              I remember it. We sat her in the tea room, and she said it was her own silly fault and sent a card
              afterwards. It didn't occur to me that it was an insurance matter. I'll send what we have. Does the late
              notice mean that they may refuse to cover us?
          - they: >-
              They've reserved their position, which is their way of keeping you awake. Let's see what's in the book.
      - channel: <team>
        lines:
          - me: Where is the accident book? It is not on its hook.
          - who: <cast.tearoom>
            says: Under the urn, dear, it's been levelling it.
          - me: "Found the entry. In full: \"Lady fell. Tea.\""
          - who: <cast.shop>
            says: That was me. I am so sorry. There wasn't much room in the box.
          - who: <cast.secretary>
            says: The safety walk of the previous year noted the gap beside the rail. Action was assigned to "all".
          - who: <cast.engineer>
            says: I said it wanted filling
          - me: Did anybody fill it?
          - me: I take it not.
      - mail: What to send the insurers
        who: <cast.chair>
        thread:
          - they: >-
              It has been put to me by one of the trustees, whom I shall not name, that the safety walk note is only a
              rough jotting and that nobody has asked for it specifically. I have given my view. I should like yours
              independently, as you will be signing the form.
          - me: >-
              They asked for any inspection records and it is one. It has to go. If we held it back and it came out,
              we would lose the cover altogether, and deserve to. I spent some years investigating mishaps on the
              railway and it was never the accident that finished people. Besides, we knew about the gap and she did
              break her wrist.
          - they: Quite. That was my view also, at greater length.
      - meeting: Walking the yard for trip hazards
        who: [<cast.engineer>, <cast.rota>, <cast.secretary>]
        place: Yard
        notes: |-
          Borrowed the visitor wheelchair and pushed <cast.secretary.first> round in it. Stuck four times.
          Rail gaps at both crossings to be filled with rubber strip, 620. The workshop will fit it.
          Step down from the lamp room to be painted white. Hose to be hung up. Point lever by the toilets to be fenced.
          Each item now has one name and a date against it.
          Nine of our own volunteers admit to having fallen at that crossing. None had told anyone.
      - mail: Settled
        later: y
        who: <cast.broker>
        thread:
          - they: >-
              Good news of a sort! Insurers have agreed to deal with it, and I gather that your sending the awkward
              note unprompted did you no harm. They've settled with Mrs Lomax at 7,800. She's a piano teacher and lost
              a term's pupils, so it wasn't a try-on. Your share is the 500 excess, which they'll collect with the
              premium. That will be going up by about 900 at renewal, though I'll do my best with the photos of your
              new crossings. You're free to write to her now if you wish.
          - me: >-
              Thank you. I didn't know about the piano, and I am ashamed of some things that I thought when the letter
              came. I will write.
      - page: If somebody is hurt
        text: >-
          See to them first. The first aiders' names are by the telephone.

          Then write down their name and how to reach them, the time, exactly where, what they say happened, what the
          ground was like and who saw it. Use as many lines as you need.

          Take a photograph of the place before anything is moved.

          Tell the treasurer, however small it seems. The insurers must hear within thirty days.

          You may say that you are sorry. You may still offer tea.

          Volunteers count as people.
  - episodes:
      - note: Tea room, the true cost of a scone
        text: |-
          Flour, butter, jam, cream, napkin and oven come to 1.12. We charge 1.50 and have done for nine years.
          Allowing for those eaten by volunteers (31 per cent) we lose 12 on every hundred baked.
          Tea is all right. Soup is a scandal.
          Tea room takings 11,200, costs 10,900, for about 2,400 hours of unpaid work.
          The garden centre charges 3.80 and theirs are bought in.
          I am not looking forward to this.
      - mail: Tea room prices
        who: <cast.tearoom>
        thread:
          - me: >-
              I have been going through the figures, and I attach a sheet. I wonder if we might look at the prices,
              which have not moved for a long while although butter has doubled. I suggest 2.80 for a scone and 4.50
              for soup, and that volunteers pay something towards what they eat. None of this is any reflection on you
              or your ladies.
          - they: >-
              I have read your sheet. I didn't know that I was being weighed. For your information I have been buying
              the jam myself since my husband died, and the eggs are from my sister, so your figures are wrong. Some
              of those men in the workshop don't get a hot meal anywhere else and I will not stand there with my hand
              out. If the trustees think that somebody else could do it better they have only to say. The keys are on
              the hook.
      - channel: <team>
        lines:
          - who: <cast.shop>
            says: Is the tea room shut? There are people looking through the glass.
          - who: <cast.rota>
            says: Sorry, <cast.tearoom.first> is having a few days off, and so it seems are all the others.
          - who: <cast.engineer>
            says: What have you DONE
          - me: I sent a spreadsheet.
          - who: <cast.web>
            says: i've made instant coffee for a coach party. they were quite rude
          - who: <cast.chair>
            says: Treasurer, a word when you have a moment.
      - meeting: Making it up with <cast.tearoom.first>
        who: [<cast.tearoom>]
        place: Her kitchen
        notes: >-
          Took flowers. Apologised for writing when I should have come.

          The jam and eggs are worth about 700 a year, so it is worse than I thought and she has been hiding it out of
          her pension.

          She knows exactly who needs feeding: five men, all widowers. The rest could pay and she has often thought
          so.

          She thinks 2.80 is wicked but that visitors would pay 2.50, and more for a cheese one.

          Her real grievance is that the workshop gets a budget and a line in the annual report and she gets "thanks
          to the ladies".
      - page: Tea room arrangements
        text: >-
          Visitors' prices are on the new board. <cast.tearoom.first> sets them and will look at them once a year.

          Tea is free to volunteers, as ever. There is a box by the hatch for anything else. Put in what you think
          right. Nobody is watching it and nobody is to comment.

          Soup for volunteers is now a charge on the museum, under Welfare.

          All ingredients are to be claimed for, including jam. If you would like to give them, claim and then donate,
          so that it shows.

          The tea room has its own budget and reports to the trustees like any other department.
      - dm: <cast.tearoom>
        later: y
        lines:
          - they: Have you counted the box, dear?
          - me: 163. I had guessed 60.
          - they: And has anyone complained about the scones?
          - me: One, that they were too cheap and he felt uneasy.
          - they: Well I'm not putting them up again.
          - me: I wouldn't dream of asking. You made 410 last month, which is more than the shop.
          - they: You may tell the shop that. There's a cheese one put by for you.
  - episodes:
      - dm: <cast.shop>
        lines:
          - they: I am so sorry to trouble you. I think I have charged a lady 450 for a fridge magnet.
          - me: Is she still there?
          - they: Yes, she is being very nice about it.
          - me: Press the button with three lines, then Refund. I'll come across.
          - they: I have pressed something and now it is in Dutch.
          - me: Leave it as it is and I'll do the refund. Ask her to keep her card out.
      - todo: Check that the magnet refund has gone through
        soon: y
        text: >-
          450.00 out and 4.50 in. Ring the lady when it shows, her number is on the back of the till roll. Ask
          <cast.web.first> whether the machine can query anything over 100.
  - episodes:
      - mail: Our visit, and a slightly awkward question
        who: <cast.teacher>
        thread:
          - they: >-
              The children are so excited about coming, and we've been doing the railways all term. I have an awkward
              question. The coach has gone up to 390 and with your 3 a head I have to ask parents for nearly 10 each. I
              already know of eight who won't be able to, and who will keep their child home with a cold rather than say
              so. The school has nothing left in the pot. Is there any chance of a reduction? I quite understand if not,
              I know you run on a shoestring too.
          - me: >-
              Please bring all of them, and send us whatever comes in without telling me who paid. We have a small
              fund left by a former driver for just this, and I can put 100 from it towards the coach as well. The
              only condition is that we get some drawings afterwards, since I have to show that it was spent on
              something.
          - they: Thank you so much. You are going to get sixty drawings.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.engineer>
            says: Need 14 bolts for the <project>. Old thread. 9 each
          - me: Nine each! For a bolt?
          - who: <cast.engineer>
            says: They have to be made
          - me: Would modern ones do, where they don't show?
          - who: <cast.curator>
            says: They would not.
          - who: <cast.engineer>
            says: Or I make them myself if we buy a die. 85
          - me: That is 41 cheaper. Buy the die.
          - who: <cast.engineer>
            says: Will do. Receipt will be in your tray
  - episodes:
      - mail: A few queries on the accounts
        who: <cast.examiner>
        thread:
          - they: >-
              The books are in their usual good order and I have only four questions. What is the receipt of 212
              described as "man with van, brass"? Why does the shop stock include 1,400 copies of a history of the
              branch line, valued at cost, when you sold six last year? Is the payment to "Cat" a person? And lastly,
              a small thing, I could not find the minute approving the purchase of a lathe.
          - me: >-
              The first is scrap from the workshop floor, and I have now got a proper receipt. The books should be
              written down, I agree, but the author is a trustee and I have been putting it off. The cat is a cat, and
              I have moved it to pest control.


              You could not find the minute because there isn't one. I learnt of the lathe when I walked into it. It
              will be put to the next meeting for approval after the event, and I would not object if you mentioned it
              in your letter.
  - episodes:
      - note: Donations box, counted
        text: >-
          Notes 85. Coins 61.40.

          Also seven foreign coins, two buttons, a token for a car wash, a milk tooth in a twist of paper and a note
          reading "for the trane".

          Up by a third since we changed to the clear box and I began seeding it with a few notes. People give what they
          see.

          Must remember that 15 of it is mine.
  - episodes:
      - mail: An opportunity which will not recur
        who: <cast.curator>
        thread:
          - they: >-
              I have learnt that the original nameboard from our own station is to be sold at auction. It is enamel,
              nine feet long, and has been on the wall of a restaurant since 1971. The estimate is 1,500 to 2,000. I
              am aware that the acquisitions budget stands at 140. I would only observe that it is the single object
              most closely connected with this site that we do not possess, that I have been looking for it for
              thirty-one years, and that I am seventy-nine.
          - me: >-
              I can't find 2,000, and with the auctioneer's charges it would be 2,600. If you can get pledges for
              1,500 I will ask the trustees for 500 more. You must then give me a limit in writing and let somebody
              else do the bidding. I have seen you at a jumble sale.
      - dm: <cast.curator>
        later: y
        lines:
          - they: It went for 4,200. To a telephone.
          - me: I am so sorry. <cast.deputy.first> said that she stopped at our figure.
          - they: She did, quite correctly. I had to be given a glass of water.
          - me: I'll return the pledges.
          - they: >-
              I have asked the auctioneer to forward a letter to the buyer, in case he would consider a loan. I shall
              write to those who pledged.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.rota>
            says: Sorry everyone, I've nobody at all for the gate on the next open day. Could anyone possibly?
          - who: <cast.schools>
            says: I would but I'm being a Victorian.
          - who: <cast.web>
            says: i can do till 1
          - who: <cast.secretary>
            says: I can take the afternoon, provided that I may sit.
          - me: I can cover the gap if I may bring the dog.
          - who: <cast.rota>
            says: Thank you! Sorry. Now, the car park...
  - episodes:
      - mail: <project>, had a look
        who: <cast.roofer>
        thread:
          - they: >-
              Been up. Its not the slates its the nails, all rusted through, whole side is sitting there out of habit.
              Can patch the worst for 600 and youll be ringing me after every wind. Strip and relay using your own
              slates about 5,800. Will need 200 more to match, I know where theres some on a chapel. No rush my end
              but dont let anybody stand by the north wall. Photos attached, ignore the one of my dinner.
          - me: >-
              Thank you. I have roped off the wall. We can manage the patch now, and I shall go looking for the rest,
              for which funders will want three quotes. I am sorry to put you through that when we both know who will
              do it. I take it that the chapel has finished with them?
          - they: Its being knocked down. Ill get you a receipt.
  - episodes:
      - dm: <cast.web>
        lines:
          - they: can we take memberships online? i could set it up in an afternoon
          - me: What does it cost?
          - they: about 2%
          - me: And what do we do about the 90 members who send a cheque with a letter about their operation?
          - they: they can still do that
          - me: Then yes. Who gets the letters from the others?
          - they: there's a comments box
          - me: Very well, go ahead. Please show <cast.deputy.first> how the money will appear on the statement.
  - episodes:
      - mail: Notice of the members' meeting
        who: <cast.secretary>
        thread:
          - they: >-
              I am preparing the notice and require the following.

              1. Your report, not exceeding two pages.

              2. Confirmation that you are willing to stand again. There is no other candidate, nor has there been
              since 2009.

              3. Your proposal on subscriptions.

              I should warn you that Mr Ainsley has given notice of his usual question on the cost of postage, and has
              this year divided it into parts.
          - me: >-
              Report attached, and I am willing. I propose that the subscription goes from 15 to 18, with no change for
              anyone who tells me privately that it is a difficulty. Postage was 412. I will bring the breakdown with
              me, so that he can have an answer on the night. Please let me see the notice before it is printed.
  - episodes:
      - meeting: A handling box for schools
        who: [<cast.schools>, <cast.curator>]
        place: Lamp room
        notes: >-
          <cast.schools.first> wants real things that children can touch. <cast.curator.first> does not want anything
          touched.

          We have 63 hand lamps, of which 41 are identical. He conceded that two of them are "less identical than the
          rest" and could go in the box.

          Also a guard's whistle (to be washed), a ticket punch, a lump of coal and a cap.

          Cost 45 for the box and wipes.

          The punch will need a supply of card, and a rule about ears.
  - episodes:
      - mail: "Renewal: volunteers over 80"
        who: <cast.broker>
        thread:
          - they: >-
              Renewal terms are in and they're not bad at all, up four per cent. One little wrinkle! The personal
              accident section now stops at age 80, and excludes anyone over 75 from ladders, machinery and "hot
              work". I said I didn't suppose that would affect many of your people. Could you let me have rough
              numbers?
          - me: >-
              It would affect the whole of the workshop but two. Our average age is 74, and the only man who can set
              the valves is 86. Please go back to them, or try elsewhere. You may say that we have had no workshop
              injury in twelve years, and that the ladders are mostly held.
          - they: >-
              Ah, I see. Leave it with me and I'll try two other insurers. Could you send a list of ages and duties, no
              names needed?
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.curator>
            says: I have scraped through the paint on the <project> and found seven layers. The earliest is a brown.
          - who: <cast.engineer>
            says: We have bought the green
          - who: <cast.curator>
            says: The green is 1950s.
          - me: How much green have we bought?
          - who: <cast.engineer>
            says: 20 litres. Mixed special. Cant go back
          - me: Then I propose that we are restoring it to its condition in the 1950s.
          - who: <cast.curator>
            says: I shall want that on the label.
  - episodes:
      - dm: <cast.deputy>
        lines:
          - they: There's a payment of 4 a month going out to something called RWY BENEV. Since 1991.
          - me: That is the widows' fund. We have always paid it.
          - they: It was wound up in 2006.
          - me: Then where has it been going?
          - they: The bank's finding out. They think there's a holding account. It could be 900.
          - me: I have ticked that off every month for years.
          - they: I've stopped it. They'll need a letter signed by two trustees before they return anything.
  - episodes:
      - mail: Your outcomes
        who: <cast.funder>
        thread:
          - they: >-
              Thank you for the draft application for the <project>. The work is well costed. Section 4, however, asks
              what difference the project will make to people and communities, and you have written "It will stop it
              falling down." I do not doubt this, but the panel scores that section out of forty. Who will take part
              who does not at present? What will they learn or feel? How will you know? You may find that you are
              doing more of this than you think.
          - me: >-
              I have asked around and been rather surprised. We have two lads sent by the college who had never held a
              file, a man recovering from a stroke who comes to paint, and several widowers who say that it gets them
              out of bed. I had thought of them as the labour. I will ask whether they mind being an outcome, and send
              you another draft.
  - episodes:
      - note: Electricity, where it goes
        text: >-
          Read the meter at closing and again at opening, three times. We use 19 units a night with nobody here.

          Found: two heaters in the archive (needed), a heater in the workshop under a pot of glue, the urn, and a
          fridge in the mail van that no one will admit to, containing one bottle of milk.

          Timer for the urn, 9. Fridge off. Glue to be negotiated.

          Should save about 900 a year, which is 300 children.
  - episodes:
      - mail: Using your place for a do
        who: <cast.donor>
        thread:
          - they: >-
              Want to have the firm's long service dinner at yours. Eighty people, sit down, among the engines. I'll
              bring caterers, heaters and a band. What do you charge? And can they go on the footplate after.
          - me: >-
              We have never been asked, so I have rung round, and I propose 900 for the evening. We would need a
              licence for the drink, which I can get, and six of our people on duty, who would like to be fed. No
              naked flames, and the heaters must be electric. They may go on the footplate before dinner with
              pleasure, but not after.
          - they: 900 is too cheap, you'll never get anywhere. Call it 1,200. Point taken on the footplate.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.shop>
            says: Somebody has left six boxes of railway magazines at the gate again.
          - who: <cast.curator>
            says: Which years?
          - me: No.
          - who: <cast.curator>
            says: I only asked which years.
          - me: >-
              We have four complete sets, and the floor of the store has a bow in it. They go on the table at 20 for
              1, or for pulp.
          - who: <cast.web>
            says: there's a note. "my late husband would have wanted you to have these"
          - me: I'll write to her. Is there an address on it? Put the boxes in the dry for now.
  - episodes:
      - mail: Complaint from a neighbouring occupier
        who: <cast.landlord>
        thread:
          - they: >-
              The Corporation has received a complaint from a resident of the new apartments concerning the sounding
              of a whistle, hammering before ten o'clock, and "an industrial smell". I am obliged to pass it on and to
              draw your attention to the covenant against nuisance. I am aware that the development is named The
              Sidings and was marketed with a photograph of your premises. I should be grateful for a response that I
              can put on the file.
          - me: >-
              For the file: we will keep hammering until after ten and limit the whistle to once an hour. I can do
              nothing about the smell, which is oil. We should like to invite all the residents round for tea and a
              look at what is making the noise. In my experience people mind it less once they have been allowed to
              pull the cord.
  - episodes:
      - dm: <cast.rota>
        lines:
          - they: >-
              Sorry, have you a minute? We've had a new volunteer three weeks running and I think we're about to lose
              her.
          - me: Why?
          - they: Nobody's given her anything to do. She sat in somebody's chair at tea and it went quiet.
          - me: What did she do before?
          - they: She was a welder on ships.
          - me: Does <cast.engineer.first> know that?
          - they: He didn't ask. He showed her where the brooms are.
          - me: I'll go over now and mention it loudly.
  - episodes:
      - mail: Your air receiver
        who: <cast.boiler>
        thread:
          - they: >-
              While I was with you I noticed a compressor behind the workshop door with a coat over it. It isn't on my
              schedule. The tank's dated 1974 and somebody has replaced the safety valve with a bolt. I've drained it
              and taken the fuse out of the plug. I'm not going to write it up if it's gone next time I come, and by
              gone I don't mean a bigger coat.
          - me: >-
              I knew nothing about it, which I realise is no comfort. I have watched it being cut in two. A new one is
              340 and has been ordered, and I have asked for it to be added to your list. I have also asked the workshop
              to list anything else on the site that holds pressure, and will send you that before your next visit.
  - episodes:
      - page: Claiming money back
        text: >-
          Ask before you spend more than 50.

          I need the receipt itself. A description of the receipt is not enough.

          Write on it your name and what the thing was for. "Bits" will be returned.

          Please claim within three months. Every year somebody brings me a carrier bag, and it makes nonsense of the
          figures.

          Please claim even if you don't want the money. You can give it straight back, but we need to know what this
          place really costs, and the next person to do your job may not be able to afford it.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.schools>
            says: >-
              A little boy has just asked me if the treasurer is the one who looks after the treasure, and can he see
              it.
          - me: Send him along.
          - me: I showed him the safe and let him hold a bag of coins. He asked if that was all.
          - who: <cast.tearoom>
            says: What did you say, dear?
          - me: That the rest was in the bank. He has gone back to his group, <cast.schools.first>, by the lamp room.
  - episodes:
      - mail: A wreath
        who: <cast.chair>
        thread:
          - they: >-
              You will have heard that we have lost Stanley Penny, who did the gardens and the lamps for so long. The
              family would like the hearse to pause at our gate, and I have said that we shall all be there and that
              the bell will be rung. I should like to send a wreath from the museum. <cast.secretary.first> tells me
              that charitable funds may not properly be used for it. I should be obliged if you would tell me that he
              is wrong.
          - me: >-
              I'm afraid that he is more right than not, though nobody would ever query it. There is no need, however.
              I put a tin out when I heard and it has 140 in it already.


              Stanley had a claim in for 11.60 for wallflowers, which I hadn't got round to paying. I find that I
              don't know what to do with it. I think I shall take it round to his wife.
  - episodes:
      - meeting: Shop stocktake
        who: [<cast.shop>, <cast.deputy>]
        place: Shop
        notes: >-
          Stock at cost 3,140, against 3,260 in the books. The difference is mostly pencils and small wooden engines,
          at the height of a child.

          Best sellers: whistles, fudge, the mug. Worst: the tie, of which we have sold none since the last count.

          Fudge on the top shelf was out of date and has been dealt with by the workshop.

          <cast.shop.first> has been putting his own money in when he thinks he has made a mistake. About 40 this
          year. Told him to stop, and repaid it.

          Order more whistles. Ties to be raffle prizes.
  - episodes:
      - dm: <cast.web>
        lines:
          - they: so a video of <cast.engineer.first> oiling the engine has got 400,000 views
          - me: Four hundred thousand people?
          - they: it's 9 minutes and he doesn't say anything. people are using it to get to sleep
          - me: Does it bring in any money?
          - they: 31 so far. and someone in brazil wants to send him a hat
          - me: Does he know?
          - they: no. i thought you could tell him
          - me: I will have a word. We ought to have his agreement before you put up any more.
  - episodes:
      - mail: Thank you, and something left behind
        who: <cast.teacher>
        thread:
          - they: >-
              Thank you all for a wonderful day. The drawings are in the post. I wanted to tell you that the boy who
              stayed behind with your signalman has hardly spoken in class since he joined us, and he talked the whole
              way home, mostly about bells. His mum has asked if he could come again.


              Less happily, we are missing one blue coat and one shoe. We also seem to have gained a brass thing about
              the size of an egg, which I found on the coach. I am so sorry. Is it important?
          - me: >-
              That is the best news I have had all month. I enclose a family ticket, good for a year. We have the
              coat, and the shoe was in the turntable pit. The brass thing is the oil cap from the crane and our
              foreman has been accusing his friends, so we would be glad of it back. No need for any inquiry.
  - episodes:
      - channel: <room>
        lines:
          - me: The <project> fund stands at <1,840|2,260|3,115>, with about 700 of that already promised for timber.
          - who: <cast.engineer>
            says: Thought there was more
          - me: There was, before the paint.
          - who: <cast.schools>
            says: Could we do sponsor-a-plank? People get their name on the back!
          - who: <cast.curator>
            says: In pencil.
          - me: I like it. What does a plank cost?
          - who: <cast.engineer>
            says: "22"
          - me: Then it's 35 a plank. <cast.web.first>, could you do a form?
  - episodes:
      - mail: Your reserves policy
        who: <cast.examiner>
        thread:
          - they: >-
              In reviewing the trustees' report I notice that the reserves policy reads, in its entirety, "The
              trustees aim to keep something by." I have let this pass before, but funders now look at it and I think
              that you could do better. It should say how much, why that much, and what you will do if you have more
              or less. Most small museums settle on between three and six months of running costs, with something
              extra if they have an old roof.
          - me: >-
              It was written by my predecessor, and I have always thought it rather complete. However, I have worked
              it out. Six months' costs and one bad surprise come to 25,000, which happens to be the figure that we
              have always used without knowing why. I attach a paragraph. Would you see whether it is dull enough?
  - episodes:
      - dm: <cast.secretary>
        lines:
          - they: >-
              A point on the raffle. Our permit covers tickets sold on the premises on the day. I learn that books
              have been on sale at the barber's.
          - me: How many has he sold?
          - they: Forty. He is our most successful outlet.
          - me: Can we get the other kind of permit?
          - they: For a fee of 40, with a return to be filed afterwards. It cannot be backdated.
          - me: Then apply, please, and I'll get the books back from him until it comes. Give me the receipt for the 40.
  - only: winter
    episodes:
      - channel: <team>
        lines:
          - who: <cast.engineer>
            says: Pipe gone in the gents. Water is off
          - me: Much damage?
          - who: <cast.engineer>
            says: Floor. And its come through into the store
          - who: <cast.curator>
            says: WHICH SIDE of the store
          - who: <cast.engineer>
            says: Magazines
          - who: <cast.curator>
            says: Oh. Well, that could have been worse.
          - me: >-
              Photograph everything before you mop. It will be under the excess, but I should like to be sure. Who was
              meant to drain it down?
          - who: <cast.rota>
            says: Sorry, I think I rubbed that job off the board by mistake.
  - only: summer
    episodes:
      - dm: <cast.tearoom>
        lines:
          - they: We've sold out of ices, dear, and it's not even busy yet.
          - me: How many did we have?
          - they: Forty-eight. The freezer won't take more.
          - me: What is our profit on each?
          - they: You know perfectly well, you've got it written down somewhere.
          - me: 1.10. I'll take the cool box to the cash and carry.
          - they: Thank you, dear. Two boxes of the plain and one of the chocolate, and we're low on napkins.
  - episodes:
      - mail: The bank's review of our account
        who: <cast.secretary>
        thread:
          - they: >-
              The bank has written to say that it must verify our "beneficial owners" within sixty days or close the
              account.

              1. We have none.

              2. The form does not allow that answer.

              3. It also requires the signature of a Mr Pettifer, who opened the account and has been dead for
              fourteen years.

              I have telephoned and was told that my call was important. I should be grateful if you would take it
              from here, as I became short with them.
          - me: >-
              I was on the line for an hour and ten minutes and reached a sensible young woman called Priya, who has
              given me her own extension. We are to list all the trustees as owners and write "not really" in the
              margin, or words to that effect. Each must take a passport to a branch. She needs a death certificate
              for Mr Pettifer. I would sooner not ask his widow, so I have sent for a copy.
  - episodes:
      - note: "For the newsletter: Treasurer's Corner"
        text: >-
          It costs 159 a day to keep this museum, open or shut. Insurance is 31 of that and electricity 27.

          The average visitor leaves 8.40 with us, including tea. So the first nineteen through the gate each day are
          only keeping the lights on.

          Thank the member who sends 5 every month with no name.

          Say something about legacies without seeming to be looking at anyone.

          Last time I ran to 900 words and was cut off in the middle of a sentence. Keep to 300.
  - episodes:
      - mail: Found something
        who: <cast.roofer>
        thread:
          - they: >-
              Had the boards up in the <project> and there was a tobacco tin pushed in behind. Inside is a pay slip
              from 1952, a betting ticket and a note saying whoever finds this the foreman is a swine. Left it in your
              office. Also found the joist next to it is like cake so thats another 180, thought Id give you the good
              news first.
          - me: >-
              Thank you for not pocketing it. Our curator has had to sit down, and has already identified the foreman.
              Go ahead with the joist. If you would like to put a tin of your own in before you close up, we have no
              objection, and I shan't ask what it says.
  - episodes:
      - dm: <cast.chair>
        lines:
          - they: >-
              I have had a letter from a visitor who says that a volunteer talked to her husband for fifty minutes
              about valve gear while she stood in the rain.
          - me: Does she say which volunteer?
          - they: She says that he had a beard, which does not narrow it.
          - me: Does she want her money back?
          - they: She wants a bench. I think she has a case.
          - me: There is 260 in the amenities fund. I'll look for one with a roof.
  - episodes:
      - mail: Visit from our trustees
        who: <cast.funder>
        thread:
          - they: >-
              Two of our own trustees would like to see a small project at first hand, and I have suggested yours.
              Please do not go to any trouble. They would like to meet volunteers and see the <project> as it is. I
              mention this because at the last place we visited everything had been repainted for the occasion, and
              they came away thinking that it did not need the money. One of them uses a stick. Neither knows anything
              about railways, and about forty minutes will be enough.
          - me: >-
              They will be very welcome, and I can promise that nothing will look as though it doesn't need the money.
              I'll take them round myself by the level route, and will ask two or three of the volunteers to be on hand.
              Please let me have some dates, and tell me if they will need a parking space by the gate.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.web>
            says: someone's left a review. "charming but the model railway ate my coin" 3 stars
          - who: <cast.shop>
            says: It does do that. You have to hit it just to the left of the slot.
          - me: It took 640 last year, which makes it our best-paid member of staff. Can it be mended?
          - who: <cast.engineer>
            says: Its a 1960s mechanism. It doesnt like the new coins
          - who: <cast.schools>
            says: Could we put up a sign saying where to hit it?
          - who: <cast.secretary>
            says: I would advise against.
          - me: >-
              I'll keep a dish of the right coins at the till. <cast.web.first>, please tell him that he may have
              another go.
  - episodes:
      - dm: <cast.deputy>
        lines:
          - they: A film company wants the yard for a day. They've offered 300 and "exposure".
          - me: What is it for?
          - they: An advert for a bank. They want fog, a porter and no modern signs.
          - me: Which bank?
          - they: Ours.
          - me: After the business with the forms? Ask for 2,500.
          - they: They said yes straight away.
          - me: >-
              Good. Ask for it in writing, with their insurance certificate, and check the date with <cast.rota.first>.
  - episodes:
      - mail: A loan which may not be a loan
        who: <cast.curator>
        thread:
          - they: >-
              A gentleman has called to say that the stationmaster's clock in the booking hall was only lent to us by
              his grandfather in 1983, and that he would like it back, as he has seen a similar one on television. The
              register says "from Mr Oddie" and nothing else. I have a distinct memory of old Mr Oddie saying that he
              was glad to see the back of it, but I am told that this is not a document. We have spent a good deal on
              it over the years. I have not slept.
          - me: >-
              I have been through the cash books. We have paid 2,340 for repairs and have insured it as our own since
              1985. I also found, in the newsletter for that year, a photograph of Mr Oddie beside it over the words
              "generous gift", and a letter from him in the next number complaining that his name was misspelt, and of
              nothing else. I suggest that we send the grandson copies, kindly, and offer to put the family's name on
              the label.
home_sagas:
  - firm: <Wayfarer|Steadway> Driver Assessment
    learn:
      key: driving
      value: passed a voluntary assessment, and no longer drives after dark
    episodes:
      - chat: <cast.daughter>
        lines:
          - they: What happened to the side of the car
          - me: A gatepost. It is only paint.
          - they: Your own gatepost? That's been there 30 years?
          - me: It was dark and it was raining.
          - they: That's the second thing this year. I'm not having a go. I just think we should talk about it
          - me: I have held a clean licence for fifty-one years.
          - they: I know. That's sort of what I mean
      - chat: <cast.driver>
        lines:
          - me: My daughter thinks I should give up the car.
          - they: Should you
          - me: Of course not.
          - they: You went through that red by the bakery with me in it
          - me: You never said.
          - they: I was holding on
          - they: >-
              We had a medical and an inspector in the cab every two years and thought nothing of it. Get somebody to
              ride with you
      - mail: Booking an assessment
        who: <outsider>
        thread:
          - me: >-
              I understand that you offer assessments for older drivers. I should like to know what is involved, and
              who is told the result. I am enquiring of my own accord, more or less.
          - they: >-
              Most of our clients say much the same. It is about an hour in your own car, on roads that you normally
              use, with an assessor who is himself retired. It isn't a test and you can't lose your licence by it. The
              report goes to you and nobody else. If we thought that you were unsafe we would tell you so, frankly,
              and leave it with your conscience. The fee is 65, paid on the day. We ask that you have had your eyes
              examined within the year.
      - event: Driving assessment
        place: <saga.firm>
        costs: 65
        category: transport
      - note: What the assessor said
        text: >-
          Safe, and better than average at reading the road ahead.

          Too slow joining the main road. I am not turning my head far enough to the side, and have been using the
          mirror and hoping.

          Missed a cyclist. He saw her and I did not. She was never in danger but I did not see her.

          He asked how I find headlights and I told him the truth, which I haven't told anyone.

          Advice: neck exercises, extra mirror, back to the optician, daylight only. Come again in a year.
      - paid: <my.garage>
        costs: 28
        category: transport
        text: Blind spot mirrors, fitted
      - chat: <cast.daughter>
        lines:
          - me: I have been assessed and I attach the report, all of it. I shall not be driving after dark any more.
          - they: You did that on your own?
          - they: Thank you. I've been rehearsing a speech for weeks
          - me: You may give it if you like.
          - they: No. What about your evening things?
          - me: I shall have to ask for lifts. I am not going to enjoy it.
          - they: You drove me to swimming at 6am for seven years. Ask
  - firm: <Kingsway|Marlpit> Model Supplies
    learn:
      key: grandson
      value: comes round for help with maths, which is done with timetables and a model railway
    episodes:
      - chat: <cast.daughter>
        lines:
          - they: <cast.grandson.first> got 31% in his maths mock. He's shut himself in his room
          - they: Tutors are 45 an hour. You did timetables for years, could you have a go
          - me: I don't know how they teach it now.
          - they: Nor does he
          - me: Does he want me to?
          - they: He wants to be left alone to die. I'll drop him round
      - chat: <cast.grandson>
        lines:
          - they: do i need to bring anything
          - me: A pencil, and the paper that you got wrong.
          - they: its all of it
          - me: Then we shan't be short of material.
          - they: is nan doing lunch
          - me: She is.
          - they: k
      - event: Maths with <cast.grandson.first>
        place: Dining table
      - note: <cast.grandson.first>, first go
        text: >-
          Went badly. I said "but it's simple" twice and he stopped speaking.

          He can do the arithmetic. He cannot see what a graph is for, and has been copying the shapes.

          Afterwards he found my old train graph in the loft, the big one with the diagonal lines, and asked why they
          cross. I said that's where they pass each other. He said so the steep ones are faster.

          That is gradient. He had got it wrong four times that morning.

          Get the layout down.
      - paid: <saga.firm>
        costs: <24|31|38>
        category: leisure
        text: Track cleaner, two lengths of rail and a stopwatch
      - chat: <cast.grandson>
        lines:
          - they: we did simultaneous equations today
          - they: its just the two trains thing
          - me: It is exactly the two trains thing.
          - they: why dont they just say that
          - they: i told sir and he said thats not the method
          - me: Did you get the right answer?
          - they: yh
          - me: Then learn his method as well, to keep him happy. You get marks for it.
      - group: <family>
        later: y
        lines:
          - who: <cast.daughter>
            says: "Retest: 48%. Pass is 50"
          - who: <cast.grandson>
            says: 2 marks
          - me: That is seventeen better than last time. What did you drop?
          - who: <cast.grandson>
            says: circles. trains dont do circles
          - who: <cast.brother>
            says: I never passed mathematics and it has made no difference to me.
          - who: <cast.daughter>
            says: Not helpful Uncle <cast.brother.first>
          - me: There is a turntable at the museum. Come round on your next free day and bring a tape measure.
  - firm: <Elmfield|Northern General> Orthopaedics
    learn:
      key: household
      value: learnt to cook and run the house while <cast.partner.first> had a hip replaced
    episodes:
      - chat: <cast.partner>
        lines:
          - they: The hospital's rung, there's a cancellation. They can do my hip almost at once
          - me: That's good. Isn't it?
          - they: It is. I'm just looking at the calendar. No bending for six weeks
          - they: You'll have to do everything
          - me: I am perfectly capable.
          - they: Where do we keep the hoover bags?
          - me: I shall find out.
      - mail: Preparing for your partner's return home
        who: <outsider>
        thread:
          - they: >-
              You are named as the person who will be at home after the operation. Most patients leave on the second
              day. Before then please take up loose rugs, raise the chair and bed to the heights on the attached
              sheet, and move everyday things to waist level. She must not bend beyond a right angle or cross her
              legs. Dogs should be kept from jumping up. You will be shown how to give a small daily injection and to
              put on her stockings, which takes longer than you would think.


              Carers often neglect to eat. Former nurses and midwives tend to do too much too soon, and we rely on you
              to report it.
          - me: >-
              Thank you. The chair is up on blocks and I have drawn up a chart for the tablets. I will do my best
              about the last point, but I have never yet stopped her doing anything.
      - paid: Homeease Mobility
        costs: <58|74>
        category: health
        text: Raised seat, grabber and long shoehorn
      - note: The house, as dictated from the ward
        text: |-
          Washing machine: 40, the second button, never the third. Her blue cardigan doesn't go in at all.
          Sheets are changed weekly. I had thought it was less.
          Dog's tablet goes in cheese.
          There is a birthday book. Three cards are due and apparently I have been sending them for forty years.
          Mrs Adair across the road is looked in on every other day. I did not know this.
          Potatoes take twenty minutes. Everything else has to be worked back from them, like a connection.
      - group: <family>
        later: y
        lines:
          - who: <cast.daughter>
            says: How's the patient
          - me: Home, and has walked to the gate. Sore at night. I have made a pie.
          - who: <cast.daughter>
            says: You MADE a pie
          - me: It was ready at ten past nine, but yes.
          - who: <cast.grandson>
            says: pic
          - who: <cast.brother>
            says: I have lived on toast for years and can advise.
          - me: I am more tired than I ever was on nights. I don't know how she has had time for anything else.
      - chat: <cast.partner>
        lines:
          - they: Are you downstairs? I don't like to shout
          - me: In the kitchen. What do you need?
          - they: Nothing. I had a bit of a cry, I think it's the tablets. I hate being done for
          - me: I know. I'm not very good at it.
          - they: You're getting better. You warmed the towel
          - me: It was on the pipe by accident.
          - they: Well leave it there by accident again
      - chat: <cast.partner>
        later: y
        lines:
          - they: Physio's signed me off the second stick! I can have my kitchen back
          - me: I thought I might keep two dinners a week.
          - they: Did you
          - me: And I have rearranged the cupboard by frequency of use.
          - they: I saw. I've been saving it up until I was stronger
          - they: You can keep the dinners. And Mrs Adair prefers you, she says you don't tell her what to do
  - firm: <Stonecraft|Harker> Memorials
    learn:
      key: brother
      value: is on speaking terms again, after the two of them had their parents' headstone restored
    episodes:
      - chat: <cast.brother>
        lines:
          - they: >-
              I visited the grave. The stone is leaning and Mother's dates cannot be read. I assume that you have not
              been.
          - me: Not for a while, no.
          - they: Something should be done. I would see to it myself but I did the funeral.
          - me: That was twenty-six years ago, and I paid half.
          - they: You paid half eventually.
          - me: I'll get a price.
      - mail: Your parents' headstone
        who: <outsider>
        thread:
          - they: >-
              We have inspected the memorial. It has sunk on one side and the cemetery has marked it as unsafe, so
              they will lay it flat if nothing is done. To lift it, put in a new foundation, clean it and repaint the
              letters would be 640.


              While there, our mason noticed a further line at the foot, which had gone below the turf. It reads "Also
              Peter, aged 3 days". Would you like that recut with the rest? It is rather worn and would be a further
              45.
          - me: >-
              Thank you. I think there must be some mistake, as there were only the two of us. Could you hold on while
              I ask my brother?
      - chat: <cast.brother>
        lines:
          - me: The mason says that there is a Peter on the stone. Aged three days.
          - they: Yes.
          - me: You knew?
          - they: I was six. He was between us. I was sent to Aunt Vi's and when I came back the pram had gone.
          - me: Why did nobody ever tell me?
          - they: You came along and they were so pleased. I was told not to spoil it.
          - they: I had the line put on when Mother died. I asked them to keep it low.
      - chat: <cast.partner>
        soon: y
        lines:
          - me: I had another brother. <cast.brother.first> has known all his life.
          - they: Oh my love. Where are you?
          - me: On the bench by the pond. The dog is being very good.
          - they: >-
              They used to just take them away, you know. I had mothers in their eighties tell me, who'd never told a
              soul
          - me: I always thought that he simply didn't like me.
          - they: He was six and nobody asked him how he was. Have him to lunch
      - paid: <saga.firm>
        costs: 685
        category: family
        text: Headstone reset and all lettering recut
      - event: Cemetery with <cast.brother.first>, then lunch
        later: y
        meal: lunch
        place: Hillside Cemetery
      - chat: <cast.brother>
        lines:
          - they: They have made a decent job of it. I thought the gold a little bright.
          - me: It will tone down. I'm glad that he is above the grass.
          - they: I have put 342.50 through your door.
          - me: There was no hurry.
          - they: I know. I found a photograph of the pram, if you would care to see it some time. It is only a pram.
          - me: I should like to very much.
  - firm: <Greenway|Metro Link> Buses
    learn:
      key: campaigning
      value: helped to save part of the local bus service, by rewriting its timetable
    episodes:
      - chat: <cast.walker>
        lines:
          - they: Have you seen the notice at the stop? They're taking off the 27!
          - me: I hadn't. I don't often use it.
          - they: Well I do and so does half the hill. How are we to get to the doctor's?
          - they: I'm getting up a committee. You know about timetables
          - me: Trains.
          - they: It's the same thing with steering. Bring the dog, it's at mine
      - event: Bus committee
        place: <cast.walker.first>'s front room
      - note: Counting the 27
        text: >-
          Sat at the stop for three mornings with a flask. The company says four passengers a journey and I am sorry
          to say that they are right.

          But it reaches the station three minutes after the train has gone, every hour. And it gets to the surgery at
          five past, when appointments are on the hour.

          It stands for 19 minutes at the far end doing nothing.

          The 14 stands for 22 at the other.

          One bus could do both if the 27 ran eight minutes earlier and left out the business park. Need squared
          paper.
      - mail: "Service 27: a suggested working"
        who: <outsider>
        thread:
          - me: >-
              I enclose a timetable and vehicle diagram which would keep the 27 running with no extra bus or driver,
              by working it through with the 14. It also restores the train connection. I planned railway timetables
              for nineteen years and have allowed for meal breaks. You will separately be receiving a petition, and a
              lady.
          - they: >-
              Thank you for this. We get a good many letters but I've never been sent a diagram, and I've had it on my
              desk all week. It nearly works. You've allowed six minutes for the bridge, and at school times it's
              fifteen, so it falls apart before half past nine and after three. Between those hours I think I could do
              it. I can't save the early or the evening journeys, or Sundays. I have met the lady.
      - chat: <cast.walker>
        later: y
        lines:
          - they: Five buses a day instead of twelve. I call that a defeat
          - me: It was going to be none.
          - they: The girl at number 40 starts work at eight. What's she to do?
          - me: I don't know. I tried it every way and I can't get her there.
          - they: You did go and tell them it could be done cheaper. I wanted to chain myself to something
          - me: You still can.
          - they: I'm thinking about it
      - event: First run of the new 27
        later: y
        place: Bus stop on the hill
      - chat: <cast.walker>
        lines:
          - they: Thirteen on it! I counted. And we caught the train
          - me: With four minutes in hand. I was more nervous than I have been for years.
          - they: <cast.grower.first> is taking the girl at 40 in his van, he goes that way for manure
          - me: Does she mind?
          - they: She has the window down
          - they: Now. The library
  - firm: <Oakhaven|Larchmont> Rehabilitation Unit
    learn:
      key: old friend
      value: visits Len, an old driver, every week since his stroke, and goes over the old routes with him
    episodes:
      - group: <friends>
        lines:
          - who: <cast.grower>
            says: Has anyone seen Len at the end house? His bin's been out three days.
          - who: <cast.walker>
            says: His curtains were shut when I went by. I didn't like to knock.
          - me: I have a key. I'll go now.
          - me: He is alive. He was on the kitchen floor. The ambulance is here and they think it's a stroke.
          - who: <cast.walker>
            says: Oh dear God. How long had he been there?
          - me: They don't know. I was going to call in the other day and I didn't.
      - mail: Visiting your friend
        later: y
        who: <outsider>
        thread:
          - they: >-
              Your friend has asked us to write to you, as he has no family nearby. He has been moved to us and is
              making progress with his right leg. His understanding is intact, but he has great difficulty finding
              words, and this makes him angry. Please do visit. Allow him time, don't finish his sentences and don't
              pretend to have understood. Things learnt by heart long ago, such as songs or prayers, sometimes come
              more easily and can be a way in. He has declined the singing group, using one of the words that he does
              still have.
          - me: >-
              I'll come as often as you let me. He knows no prayers that I am aware of, but I have an idea about
              something else that he had by heart.
      - event: Visit Len
        place: <saga.firm>
        costs: 4
        category: transport
      - note: Visiting Len
        soon: y
        text: >-
          First ten minutes were dreadful. He couldn't get "tea" and threw the spoon.

          Then I said, right, you're on the down main leaving platform 2, what's your first signal? And he told me. Then
          the next. He did seven miles, every signal, speed and bridge, without a stumble.

          The speech therapist came and stood in the door.

          He still couldn't get "tea".

          Bring the route diagrams. Bring his own razor. Cancel his newspaper.
      - chat: <cast.driver>
        lines:
          - they: Went in to see Len. Couldnt think what to say. He taught me to drive
          - me: Did he say anything?
          - they: Kept on about four legs. Thought he meant the chair
          - me: He means the dog. I'll ask if it's allowed.
          - they: Dont ask. Just walk in
      - event: Visit Len, with <my.dog.name>
        place: <saga.firm>
      - chat: <cast.driver>
        later: y
        lines:
          - they: Len is home. They have put rails all over, its like a ship
          - me: I was there earlier. We have got as far as the junction, and he asked for tea.
          - they: Is he wearing that alarm button
          - me: He said no. I told him that in that case I should ring every morning.
          - they: And
          - me: He is wearing the button.
  - episodes:
      - chat: <cast.grower>
        lines:
          - they: Your runner beans want a deeper trench than that, if you don't mind my saying.
          - me: I was burying the dog's bone. It had been left on the stairs.
          - they: Ah. Well it's a good spot for beans.
          - they: I've more seed than I can use, I'll drop some over. You'll want to put newspaper in the bottom.
          - me: Thank you. I hadn't planned on beans.
          - they: No hurry, they'll keep. I'll leave the packet on your step.
  - firm: Railway Staff Pension Office
    episodes:
      - mail: Confirmation that you are still living
        who: <outsider>
        thread:
          - they: >-
              From time to time we ask our pensioners to confirm their continued entitlement. Please sign the attached
              declaration in the presence of a person of standing who is not a relative, and return it at your
              convenience. Your pension will continue to be paid as usual in the meantime. If the addressee has died,
              please accept our condolences and tick box C.
          - me: >-
              I attach the form, witnessed by the vet. I am pleased to confirm the position. You have my grade wrong,
              as you did last time, but as it doesn't affect the money I mention it only for the record.
  - episodes:
      - chat: <cast.partner>
        lines:
          - they: Where are you? You only went for a stamp
          - me: I met a man I used to work with.
          - they: That was two hours ago
          - me: We had got on to the resignalling.
          - they: Your lunch is in the oven and I'm going to my class. The dog's been fed, whatever you're told
          - me: Do we need anything while I'm here?
          - they: Just the stamp, and milk if you're passing. Turn the oven off when you get in
  - episodes:
      - chat: <cast.daughter>
        lines:
          - they: Have you two done the power of attorney forms yet
          - me: They are on the sideboard.
          - they: They were on the sideboard last year
          - me: I have read them. I have some queries on section 7.
          - they: It's only in case. I'm not going to put you in a home
          - me: I know. It is just an odd thing to sign. I'll do it this week.
      - paid: Harcourt Notaries
        costs: <120|160>
        category: family
        text: Witnessing of powers of attorney
  - episodes:
      - chat: <cast.walker>
        lines:
          - they: <my.dog.name> was very slow on the hill, I thought.
          - me: I thought so too. Stiff first thing, and has started waiting to be lifted into the car.
          - they: Mine had drops for that and was like a puppy for two more years.
          - me: I have been telling myself that it's me who is slower.
          - they: Well it's both, dear, but only one of you will go to the doctor if put on a lead.
      - paid: <my.vet>
        costs: <64|79|88>
        category: pets
        text: Examination and joint medicine
  - episodes:
      - group: <family>
        lines:
          - who: <cast.grandson>
            says: for history i have to interview someone who remembers the olden days
          - me: Which olden days?
          - who: <cast.grandson>
            says: 1990s
          - who: <cast.brother>
            says: I have trousers from then that I regard as new.
          - who: <cast.daughter>
            says: I remember the 1990s!! I'm right here
          - who: <cast.grandson>
            says: has to be a primary source
          - me: I should be glad to. Send me your questions first and I'll look out some photographs.
  - episodes:
      - note: Things in the loft, to be decided
        text: >-
          Uniform overcoat. Museum has six. Still fits.

          Rule books, 1972 onward, with all the amendments pasted in. Nobody will want them and I can't put them in
          the bin.

          <cast.daughter.first>'s school reports and a clay hedgehog.

          Retirement clock, in its box. It has never kept time.

          Slides, about 2,000. In most of them <cast.partner.first> is at the edge, holding the coats, beside an
          engine. Have those ones printed.
  - firm: <Silverprint|Keepsake> Photo Lab
    episodes:
      - mail: Your cine film
        who: <outsider>
        thread:
          - they: >-
              We have transferred the three reels that you left with us. Two are in good condition and show trains.
              The third had begun to decay and we have saved about four minutes. It appears to be a wedding, outside a
              brick church, in a high wind. There is no charge beyond what you paid at the counter. We would suggest
              making a copy of the file, and not keeping the reel in the house, as it smells of vinegar and will
              affect the others.
          - me: >-
              That is our wedding. We had thought that it was lost, and my father is in it, whom my grandson has never
              seen moving. Thank you for taking the trouble. Could you make two more copies, and tell me what I owe? You
              may dispose of the third reel.
  - episodes:
      - chat: <cast.partner>
        lines:
          - they: Do you know what's coming up next month?
          - me: The car's service.
          - they: Try again
          - me: I was joking. I have booked a table.
          - they: Have you really?
          - me: I shall have by the time you get home.
          - they: Not the place by the level crossing. You don't listen when the barriers go
      - event: Dinner with <cast.partner.first>
        meal: dinner
        place: The Old Granary
        costs: <72|86|94>
        category: dining
  - episodes:
      - chat: <cast.grandson>
        lines:
          - me: My telephone has started reading everything out loud and I can't make it stop.
          - they: triple click side button
          - me: It has now said that out loud, in the library.
          - they: lol
          - they: press it 3 times fast
          - me: That has done it. Thank you. How are you getting on generally?
          - they: fine
  - episodes:
      - group: <friends>
        lines:
          - who: <cast.walker>
            says: Quiz at the community hall again, who's in? We need someone who knows about anything after 1985.
          - who: <cast.grower>
            says: I can do gardening and flags.
          - me: I can do rivers, and I will keep the score, since they got it wrong last time.
          - who: <cast.walker>
            says: They got it wrong in our favour and you went up and TOLD them.
          - me: It was the principle.
          - who: <cast.grower>
            says: Well, that's three of us. I can bring the van if anyone wants a lift.
      - event: Quiz night
        meal: dinner
        place: Community hall
        costs: 6
        category: leisure
  - episodes:
      - note: Woke at ten past four again
        text: >-
          Twelve years retired and still on early turn.

          Made tea without putting the light on. Heard the first freight go over the viaduct, about six minutes down by
          my reckoning.

          Things I could do at this hour without waking <cast.partner.first>: the crossword, the ironing, write down
          what I remember of the old control office before it goes. <cast.daughter.first> gave me a book for that and I
          have filled in my name.

          Start with the smell of it.
  - episodes:
      - chat: <cast.brother>
        lines:
          - they: I am told that I must now order my tablets by computer.
          - me: You can still ring them. Press 4 and wait.
          - they: I pressed 4 and was played violins for half an hour.
          - me: Shall I set it up for you? It would take ten minutes.
          - they: I do not wish to be beholden.
          - me: You can give me lunch.
          - they: Very well. Come on a day that suits you, and tell me what papers I should have ready.
