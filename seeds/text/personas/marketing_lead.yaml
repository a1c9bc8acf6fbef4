# text/trade.yaml says how each rule of the trade's vocabulary is used, and text/sagas.yaml describes the episodes.
document: [creative brief, media plan, shot list, launch calendar, messaging guide, press release, retailer toolkit,
  campaign wrap-up, audience study, landing page copy, ambassador agreement, email sequence, film treatment,
  budget tracker, claims checklist, lookbook draft, competitor review, sponsorship proposal, usage rights log,
  seeding list, call sheet, window scheme, content calendar, positioning paper, test plan, sell-in deck]
bought_service: [location shoot, film edit, colour grade, catalogue print run, customer survey, focus group,
  voiceover recording, soundtrack licence, image retouching, window installation, trade stand build,
  podcast sponsorship, poster campaign, copy translation, illustration set, drone footage, mountain safety cover,
  model casting, search audit, brand tracking wave, swing tag printing, subtitling and dubbing, press mailing, van wrap,
  studio packshots, pop-up fit-out]
equipment: [action cameras, garment steamers, display mannequins, event gazebos, feather flags, lighting kit,
  radio microphones, camera drone, sample rails, printed backdrops, calibrated monitors, storage drives,
  waterproof camera housings, portable power stations, display tables, shop window screens, satellite phones, zoom lens,
  editing laptop, banner stands]
metric: [full-price sell-through, email open rate, repeat purchase rate, prompted awareness, video completion rate,
  checkout completion rate, new customer share, retailer display compliance, review approval score, on-time asset rate,
  event attendance rate]
problem: [samples in the wrong colour, an expired image licence, a discount code on a voucher site,
  a hero jacket stuck at the port, a tracking tag that fires twice, a location permit refused,
  adverts for a sold-out size range, a misspelt summit in the headline, a rival with the same slogan,
  an ambassador wearing another brand, a landing page that crawls on phones, a mailing caught by spam filters,
  a logo lost in the gutter, cloudless skies on a waterproofs shoot, a price that differs between tag and site,
  an embargo broken by a retailer, a claim with no test behind it, music cleared for one country only,
  window vinyls cut to the wrong size, a product feed with no pictures, a run of one-star reviews,
  a banner left at the last event, a model in an unbuckled harness, a budget line counted twice,
  subtitles that cover the product]
chore: [approve the social queue, proof the newsletter, pick selects from the shoot, update the launch calendar,
  chase the sample returns, check the advert spend, brief the copywriter, reply to the sponsorship requests,
  tag the image library, read the latest reviews, reconcile the agency hours, send kit to the gear testers,
  check the tracking links, refresh the homepage banner, write the product blurbs, collect the model releases,
  update the stockist list, pull the weekly numbers, sign off the swing tags, book the studio, ring the ambassadors,
  clip the press coverage, check stock behind the adverts, tidy the sample cupboard, review the search terms,
  draft the founder's letter, count the event kit, renew the music licences, look at what rivals are running,
  cut the deck to ten slides]
occasion: [trading meeting, creative review, range preview, campaign kick-off, content planning session,
  budget reforecast, sales conference, launch check-in, brand workshop, wrap-up session, marketing stand-up]
pay: [{low: 3900, high: 5400, what: salary}]
housing: [{low: 1300, high: 1850}]
supplier_trades+:
  - {who: <cast.photo>, job: location shoot}
  - {who: <cast.photo>, job: studio packshots}
  - {who: <cast.photo>, job: staff portrait session}
  - {who: <cast.photo>, job: archive retouching}
  - {who: <cast.agency>, job: regional poster campaign}
  - {who: <cast.agency>, job: search audit}
  - {who: <cast.agency>, job: podcast advertising run}
  - {who: <cast.agency>, job: audience study}
  - {who: <cast.printer>, job: catalogue reprint}
  - {who: <cast.printer>, job: swing tag run}
  - {who: <cast.printer>, job: shop window graphics}
  - {who: <cast.printer>, job: customer mailing}
  - {who: <cast.agent>, job: athlete speaking tour}
  - {who: <cast.agent>, job: ambassador film days}
  - {who: <cast.agent>, job: shop appearance series}
  - {who: <cast.agent>, job: guided customer weekend}
work_sagas:
  - jacket: <Corrie|Tarn|Scarp>
    share: <58|61|64>
    episodes:
      - dm: <cast.impact>
        lines:
          - they: >-
              I have just seen the swing tag for the <saga.jacket> jacket. It says "made from 100% recycled materials".
              May I ask where that came from?
          - me: The product sheet. It says 100% recycled nylon
          - they: >-
              That is the face fabric. The membrane, backer, tape and zips are not. By weight the garment is about
              <saga.share>%.
          - me: I shortened it to fit the tag
          - they: I thought that might be it. How many have been printed?
          - me: All of them. And it's the headline on the site
      - mail: <saga.jacket> swing tags
        soon: y
        who: <cast.printer>
        thread:
          - me: >-
              I need to change one line on the <saga.jacket> tag, and it's my error, nothing to do with you. Where have
              they got to, and what are my options short of starting again?
          - they: >-
              All 14,000 were delivered to your factory and I understand that about 9,000 are attached to garments. A
              reprint is eight working days. Alternatively I can supply a sticker to cover the line, in three days, but
              the tag is an uncoated board and the old wording may show through in a strong light. I would also point
              out that a plastic sticker will make the tag itself unrecyclable, and the reverse says "please recycle
              me". I can do a paper one with a starch adhesive at a little more.
      - meeting: The recycled claim
        who: [<cast.director>, <cast.impact>, <cast.sales>]
        place: Boardroom
        notes: >-
          <cast.director.first> asked who would ever know. <cast.impact.first> said anyone who reads our own materials
          page, where the breakdown is published.

          <cast.sales.first> says that two rivals make the same claim on the same construction. Probably true. Doesn't
          help us if someone complains.

          Site and adverts change now, to "recycled face fabric, <saga.share>% recycled by weight". Warehouse stock gets
          the paper sticker.

          About 2,200 are already in shops. We send stickers and ask nicely.

          Undecided: whether to write to the 640 people who have bought one. I think so. <cast.director.first> thinks
          it's making a story out of nothing.

          Cost comes out of my budget.
      - mail: Request to relabel stock
        later: y
        who: <cast.chain>
        thread:
          - they: >-
              I have your parcel of stickers. Our store colleagues are not available to correct suppliers' packaging,
              and our terms provide for a handling charge per unit where they are required to do so, which I shall be
              applying. I also note that we repeated your claim in our own catalogue in good faith. Our compliance team
              would now like evidence for every environmental statement on all twelve of your lines, by <soon>, failing
              which the statements will be removed from our website.
          - me: >-
              I accept the charge, and I'm sorry to have put you in that position. You'll have the evidence. Having been
              through it with our sustainability manager, I can tell you now that ten of the lines stand up. On two
              base layers we say "biodegradable" and have only the yarn maker's word for it, so please take that off.
      - mail: What we tell the people who bought it
        who: <cast.founder>
        thread:
          - they: >-
              I gather that there is a disagreement about writing to customers. When I had the stall I once sold a man a
              smock that I said was waterproof, and I believed it, and he came back the following week and stood in
              front of me dripping and did not say anything at all. I have thought about him on and off for thirty
              years. I don't understand most of what your department does, but I would like us to write, and I would
              like it to say that we got it wrong and not that we are on a journey. Offer them their money back. Sign it
              from me if that helps, or from yourself if you would rather own it.
          - me: Thank you. I'll sign it, since I wrote the line. It is five sentences long and there's no picture.
      - channel: <team>
        later: y
        lines:
          - who: <cast.care>
            says: >-
              Replies to the <saga.jacket> letter so far, 71. Mostly along the lines of "thanks for saying, keeping the
              jacket"
          - who: <cast.care>
            says: One says "I did not read the tag and resent being made to think about it"
          - who: <cast.ecom>
            says: refunds?
          - who: <cast.care>
            says: >-
              Nineteen. And one lady who bought it specifically for that reason and is really upset, I've been on the
              phone with her a while
          - who: <cast.social>
            says: someone's posted the letter, it's going down well mostly
          - who: <cast.social>
            says: should we share it??
          - me: No. We're not getting a campaign out of this.
      - page: Before any environmental claim goes out
        text: >-
          Say which part of the garment it applies to. If it is a percentage, say of what.

          <cast.impact.first> sees the final wording in the final layout, including tags, adverts and anything shortened
          to fit.

          The certificate or test goes in the claims folder first. A supplier's brochure is not evidence.

          Not to be used at all: eco, green, planet-friendly, biodegradable.

          If the true version doesn't fit in the space, leave it off.
  - dip: <4|5|6>
    episodes:
      - dm: <cast.mailer>
        lines:
          - they: >-
              This may be nothing. I was adding up the sales that each channel claims for last month, and it comes to
              163% of what we actually sold.
          - me: Everyone takes credit for the same order. Who's worst?
          - they: >-
              The adverts that follow people round after they have visited. They report eleven back for every one spent.
              But most of those people already had something in the basket.
          - me: You think they'd have bought anyway
          - they: I don't know. I think it would be possible to find out.
      - mail: Switching off retargeting for half the audience
        who: <cast.agency>
        thread:
          - me: >-
              We would like to run a test: no retargeting at all for a random half of site visitors, for a week to begin
              with, and compare what the two halves buy. Can you set that up, and give <cast.mailer.first> access to
              check the split?
          - they: >-
              Love the rigour! I would just sound a note of caution, as retargeting is your hardest-working line and
              really underpins the whole lower funnel. Going dark could mean leaving significant revenue on the table,
              and the algorithm will lose its learnings. The platform does offer its own lift study, which we've seen
              deliver some really positive stories for other clients. Might that be a softer way in?
          - me: I'd prefer one that isn't marked by the people selling the adverts. Please go ahead with ours.
      - channel: <team>
        lines:
          - who: <cast.ecom>
            says: rev is down <saga.dip>% wow. is this the test
          - me: It's only just started. And we'd see it in one half, not both
          - who: <cast.ecom>
            says: i have a target and someone has turned off half my best channel
          - who: <cast.mailer>
            says: >-
              The two halves are within a few orders of each other so far. But I would not read anything into that yet,
              either way.
          - who: <cast.ecom>
            says: then why are we down
          - who: <cast.director>
            says: Let it run. If it's down 10 I'm stopping it.
      - note: Retargeting test, result
        later: y
        text: >-
          With adverts: 2.91% bought. Without: 2.78%. <cast.mailer.first> says the gap is probably real but could be
          half or double that.

          So about one in twenty of the sales it claims are extra. Real return is around 0.5, against 11 on the
          dashboard.

          The dip was in both halves. A rival had a sale on.

          I have presented that 11 to the board four times, with an arrow next to it.

          Tell <cast.director.first> before she sees it anywhere else.
      - meeting: What to do with the retargeting money
        who: [<cast.director>, <cast.ecom>, <cast.mailer>]
        place: Boardroom
        notes: >-
          Told them the result, and that my past reports were wrong. <cast.director.first> asked how long I'd suspected.
          About a year, if I'm truthful.

          Spend drops by three quarters. <cast.ecom.first> keeps it for abandoned baskets on the expensive shells, where
          there's some sign that it works.

          I wanted the saving for reaching new people. She asked how I would prove that works, and I didn't have a good
          answer.

          She is taking half of it back as profit. I get the rest if it's run as a regional test with a control.

          <cast.mailer.first> to do brand search next. He looked alarmed.
      - mail: Our fee going forward
        who: <cast.agency>
        thread:
          - they: >-
              Thanks for sharing the results, super interesting, and we've taken a lot from them as a team. I do need to
              raise something a bit delicate. As our fee is a percentage of spend, the new plan takes your account below
              the level at which I can keep a dedicated planner on it. We'd be looking at moving you to our pooled
              service. I'll be frank, since you have been: I've thought for a while that that line was flattered, and
              there was never a good moment to say.
          - me: >-
              I appreciate that. It seems a bad arrangement for both of us if you're paid less for telling me the truth.
              Would you price a flat monthly fee, with the planner, and with two tests a year written in? I can't
              promise that it will get past <cast.director.first>.
      - dm: <cast.mailer>
        lines:
          - they: I hope I haven't caused trouble. I gather the budget is smaller because of me.
          - me: >-
              It's smaller because it wasn't doing anything. That was the best piece of work anyone's done here this
              year
          - they: Thank you. I ought to mention that I have now looked at the emails in the same way.
          - me: And?
          - they: >-
              The birthday one does not seem to add anything. The others are less clear, so I would like to run them for
              another month before I write it up.
  - ath: <Ines|Marit|Tove>
    episodes:
      - mail: A bit of news about <saga.ath>
        who: <cast.agent>
        thread:
          - they: >-
              I wanted you to hear this from me before it's online. <saga.ath> came off a boulder problem in training
              and has broken her heel in three places. She's had surgery and is in good spirits, considering. The
              expedition is off, obviously, and realistically she won't climb hard for a year. I know you had the film
              built round it. I'm also conscious that her contract has a clause about ninety days' inactivity, and she
              has been lying awake over it, so anything you can tell me would be a kindness.
          - me: >-
              I'm so sorry. Please give her our love, and tell her not to think about the film. I can't speak for the
              contract until I have talked to people here, and I don't want to say something comforting that I then have
              to take back. You'll hear from me by <soon.near>.
      - dm: <cast.director>
        soon: y
        lines:
          - they: Climber. What's the number?
          - me: >-
              Retainer for the rest of the term, plus the film deposit, which is gone either way. The clause lets us
              halve the retainer
          - they: So halve it.
          - me: She got hurt doing the thing we pay her to do. Every other athlete will know by the end of the week
          - they: That's a feeling. What do I get for the other half?
          - me: Give me a few days
      - meeting: What <saga.ath> could do from a sofa
        who: [<cast.product>, <cast.art>, <cast.agent>]
        place: Video call
        notes: >-
          <cast.art.first> wants a recovery film. <cast.agent.first> said, politely, that every injured athlete is made
          to do one, and that <saga.ath> does not want to cry on camera for a fleece.

          <cast.product.first> has been trying for two years to get proper time with her on the women's trousers. She
          has never been in one place long enough.

          It turns out that she alters all our kit herself, and has a list.

          Proposal: full retainer, two days a month in the sample room, no posting quota until she's walking.

          Nothing to fill the hole in the campaign calendar. That's still my problem.
      - mail: Notes from the first fitting day
        later: y
        who: <cast.product>
        thread:
          - they: >-
              She brought six pairs of our trousers, all of which she had unpicked. The waistband sits exactly under a
              harness, the thigh pocket cannot be reached with a leg loop on, and the knee articulation is 4 cm too low
              for anyone under 170 cm, because we graded it down from the men's block. I have raised the last point in
              three range reviews. It was accepted immediately when she said it, which I am trying not to mind. The
              changes will take fourteen months to reach the shops. Please do not announce them.
          - me: >-
              I won't. And I will make sure that it's minuted that you said it first. Could someone take a few pictures
              of the unpicked trousers, just for the record?
      - channel: <team>
        lines:
          - who: <cast.social>
            says: <saga.ath> has posted from the sample room!!
          - who: <cast.social>
            says: it's just her with her foot on a chair and a seam ripper, saying our trousers have never fitted her
          - who: <cast.social>
            says: it's her biggest post this year. what do i do
          - who: <cast.sales>
            says: Not ideal, I've got four thousand pairs of those to sell!
          - me: "Reply from us: \"She's right. We're working on it.\" Nothing else"
          - who: <cast.care>
            says: We've had thirty women write in with their own lists. Shall I send them to <cast.product.first>?
          - who: <cast.product>
            says: Yes. With their heights.
      - mail: Athlete contract
        who: <cast.director>
        thread:
          - they: >-
              Women's trouser sales down 12% since that post. Waiting list for a trouser that doesn't exist: 1,900. I
              can't bank a waiting list. Keep her on full pay to the end of the term, then we look again.
          - me: >-
              Thank you. I'll tell her manager. I would also like to take the injury clause out of the next round of
              contracts for all five athletes, and I know what you're going to ask, so I am working out the number.
          - they: Not this year.
  - discount: <25|30>
    episodes:
      - mail: Your sale
        who: <cast.indie>
        thread:
          - they: >-
              Had a man in here for forty minutes trying on three sizes of your shell. Made him a coffee. He then stood
              in my doorway and ordered it off your website at <saga.discount>% off, with a code you'd emailed him, and
              showed me, because he thought I'd be interested. That's less than I can sell it for and pay the rent. I
              took your first dozen jackets when nobody else would. I've got my next order in front of me and I'm
              finding it hard to pick up the pen.
          - me: >-
              I would be angry too. That code was meant for people who hadn't bought in two years, and only on old
              colours. Let me find out why it worked on a current shell. Could I come and see you, and not just write
              back?
      - dm: <cast.ecom>
        lines:
          - me: The win-back code is working on new season stock. Did you know?
          - they: yep. exclusions were killing conv so i took them off
          - me: When?
          - they: couple months ago. its done 9% of rev since
          - me: It's on every voucher site. We're undercutting our own shops all year round
          - they: my target is site rev. nobody gave me a target for <cast.indie.first>'s feelings
          - they: not being funny, thats literally how im paid
      - meeting: Visit to the shop
        who: [<cast.indie>, <cast.sales>]
        place: His stockroom
        notes: >-
          He keeps a tally behind the till of people who try on and leave. 23 last month for us, 6 for the next brand.

          He isn't against the website. He wants to know about promotions before his customers do, and one thing to sell
          that we don't.

          Our display is four years old and has a discontinued jacket on it.

          <cast.sales.first> says at least eight other shops feel the same and are just ordering less without saying
          why.

          Watched him fit a rucksack for half an hour. Nothing on our site does that.
      - note: Site discount v. shops, rough sums
        text: >-
          Code sales look like 9% of the site, but about two thirds were existing customers who'd paid full price
          before.

          Independent shops' forward orders are down 14%. That is more, in margin, than the code brings in, even on
          <cast.ecom.first>'s figures.

          Postal areas with a stockist have about twice the ONLINE sales per head. Could be that shops open where
          walkers live. Don't overclaim.

          The real trouble is that <cast.ecom.first> and <cast.sales.first> are paid to beat each other.
      - meeting: Promotions and the shops
        who: [<cast.director>, <cast.ecom>, <cast.sales>]
        place: Boardroom
        notes: >-
          Open code is withdrawn. Single-use codes only, old colours only.

          Two sales a year, with dates given to the shops six weeks ahead, and they may join in.

          One colour of the shell goes to independents alone. <cast.sales.first> had already promised this to three of
          them.

          <cast.director.first> won't change anyone's bonus mid-year, but takes the code revenue out of
          <cast.ecom.first>'s target.

          <cast.ecom.first> wants it noted that the site will miss its number and that he'll be the one on the slide.
          Noted.
      - mail: Order
        later: y
        who: <cast.indie>
        thread:
          - they: >-
              Got your letter with the dates. I've put the order in. It's a fifth down on last year, and I've given that
              wall space to somebody else, which I had already agreed before you came. If you stick to what you've said
              for a year we'll see. The green is a good colour. The new display came and the shelf is on upside down,
              but I've sorted it.
          - me: >-
              That's fair, and more than I expected. If you see a code that shouldn't exist, send it straight to me. I'd
              like to bring our two juniors to work a day in the shop, if you could stand it.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.art>
            says: recce pics for <project> are in the folder. the ridge is perfect. nobody for miles
          - me: Lovely. How long is the walk in with kit?
          - who: <cast.art>
            says: photographer says 2 hours. so 3
          - who: <cast.product>
            says: >-
              The samples are the only ones in existence and are needed for the sales meeting afterwards. Please do not
              sit on any rocks.
          - me: I'm staying here to mind the budget. Guide is booked, and what she says goes
          - who: <cast.art>
            says: yes yes
      - mail: <project>, day one
        later: y
        who: <cast.photo>
        thread:
          - they: >-
              Bad news first. Cloud was on the deck and gusting hard, and the guide turned us round below the ridge.
              Right call. One of the models has never been on a hill, whatever her card says, and was properly
              frightened. We spent three hours in a bus shelter and a cafe. I shot a bit while we waited because I can't
              sit still. Forecast for the second day is worse. I can hold the crew for a third at the weather rate, but
              I need to know in the next couple of hours.
          - me: >-
              Is she all right? There's no money for a third day, I spent the contingency on the guide. Get what you can
              low down and don't let anyone be talked into going higher. Send me whatever you have, including the bus
              shelter.
      - dm: <cast.art>
        soon: y
        lines:
          - they: we have no campaign. 0 of 14 shots on the list
          - me: I'm looking at the contact sheets. What's 0412
          - they: thats just them eating chips under the timetable
          - me: They look like people who've been for a walk. I've never seen that in one of our adverts
          - they: its not lit. her hood's crooked. theres a bin
          - they: ...0431 is better. where he's wringing out the glove
          - me: Can you mock up three by the review?
          - they: i'll do it but i want it known i had a ridge
      - meeting: "<project>: creative review"
        who: [<cast.director>, <cast.founder>, <cast.art>, <cast.sales>]
        place: Studio
        notes: >-
          Showed the three bus shelter layouts next to last year's summit.

          <cast.sales.first> says shops want a mountain, since it's how people know that it's an outdoor brand from
          across the street.

          <cast.founder.first> looked for a long time and said that it's the only picture we've ever made that he has
          been in.

          <cast.director.first> asked the cost of a reshoot, then said she liked the shelter.

          Going with it online and in the catalogue. Windows get a mountain from the library.

          Need a release from the cafe, and from the man at the edge of 0431.
      - mail: Usage on the shelter pictures
        who: <cast.photo>
        thread:
          - they: >-
              Glad you like them. Slightly awkward, but they aren't on the shot list, and I took them on my own camera
              on what you'd called a stand-down. I was going to put them in a personal project. I'm not trying to hold
              you up. You can have them on the same two years as the rest, no extra, if I get a printed credit and
              nobody retouches out the bin or warms up the sky. The man at the edge is called Dennis and he wants a hat.
          - me: >-
              Agreed on all counts, and I'll put it in writing. <cast.art.first> has already taken the bin out and will
              be told to put it back. Send me an address for the hat.
      - channel: <room>
        later: y
        lines:
          - who: <cast.mailer>
            says: >-
              Early figures, with the usual cautions. The shelter picture gets about a third more clicks than the
              mountain. Sales per click are slightly lower. Overall it is roughly level.
          - who: <cast.ecom>
            says: so a draw
          - who: <cast.care>
            says: People keep writing in to say which bus shelter they think it is. Nobody's been right
          - who: <cast.social>
            says: and sending their own!! i've got like 200 wet people at bus stops
          - me: A draw for a third of the shots. I'll take it. Next time we ask models what they've actually walked up
  - episodes:
      - mail: Jackets
        who: <cast.rescue>
        thread:
          - they: >-
              You asked if we'd like to renew the kit arrangement. We would. Forty jackets, same as before. The last lot
              have done three years and about 300 callouts. I see that the new agreement has a page on "content
              opportunities", including a film crew attending incidents. No. People we go out for are having the worst
              day of their lives. Happy to stand in a line by the vehicle for a photo.
          - me: >-
              Understood, and I'm sorry, that page came from our athlete template. I do have to show something for forty
              jackets, more than I used to. Could we talk about what you would be comfortable with? It may be that
              there's something you want said.
      - meeting: What the rescue team wants
        who: [<cast.rescue>, <cast.social>]
        place: Their base
        notes: >-
          Half of their callouts are people with a flat phone and no torch, within an hour of a car park. Very few are
          dramatic.

          They do not want more admiration, or more volunteers. They'd like fewer callouts.

          She dislikes our adverts: one person, alone, at dusk, on a ridge, carrying nothing. "That's a job for us."

          We could film a training night, with a volunteer as the casualty and labelled as such.

          Idea: what to put in your pocket, said by the people who come and get you. They see everything before it goes
          out.
      - dm: <cast.social>
        later: y
        lines:
          - they: first cut of the rescue one is in the folder
          - they: i've put music on and a bit where the helicopter comes over
          - they: be honest
          - me: It's very exciting. Was there a helicopter?
          - they: it's stock
          - they: it's SO flat without it, it's just a woman holding a torch
          - me: I know. Take it out anyway, and the music. Try it at 20 seconds, one object each
      - mail: Comments on the films
        who: <cast.rescue>
        thread:
          - they: >-
              Watched all six. Five are fine. In the fourth, Pete says a phone map is useless, which is Pete's opinion.
              We'd sooner they had one and a battery. Cut that. Your end card says "Be ready for anything" over a jacket
              with the price. The point is a torch that costs less than lunch. If it turns into a jacket advert I'll
              have the committee on me, and they'd be right.
          - me: >-
              Pete is cut. I have taken off the jacket and the price, which leaves our name, small, and your donation
              link. I'll get some grief for that here. We don't even sell torches.
      - dm: <cast.director>
        later: y
        lines:
          - they: Rescue films. 400k views, 31 orders. Explain.
          - me: They weren't meant to sell. It's the jacket deal plus two days of <cast.social.first>
          - they: Everything's meant to sell.
          - me: >-
              Searches for our name are up a bit. Three shops have asked to run them in store. I can't prove more than
              that
          - they: Then call it a donation and put it in that line. Don't call it a campaign.
          - me: Ok. That line's empty, by the way
          - they: I know.
      - mail: For your information
        later: y
        who: <cast.rescue>
        thread:
          - they: >-
              Jackets arrived, thanks. Two are the wrong size, will swap. We went out the other night for a couple who'd
              come down the wrong side. They had a torch and a whistle and had stayed put, so it took one hour and not
              five. She said she'd seen it on a video. Might not have been yours, there are others. Thought you'd want
              to know. Not for publication.
          - me: >-
              Thank you. It won't go any further than the two people who made them. Send me the sizes and I'll get those
              out.
  - firm: <Harbin Loxley|Pryce Aldous> Legal
    name: <Drift|Haar|Spindle>
    new: <Lowland|Byway|Outrun>
    episodes:
      - mail: Use of the name <saga.name>
        who: <outsider>
        thread:
          - they: >-
              We act for a footwear company which has held a registered trade mark for <saga.name>, covering clothing,
              for the past nine years. It has come to our client's attention, through a retailer's preview, that you
              intend to launch a fleece under that name. Our client requires your written undertaking within fourteen
              days that you will not do so, and that all materials bearing the name will be withdrawn. Our client would
              prefer to resolve this amicably, and reserves its rights.
          - me: >-
              I acknowledge your letter, and have passed it to our legal adviser, who will reply within the time that
              you give. Nothing has yet been offered for sale under that name.
      - dm: <cast.product>
        soon: y
        lines:
          - me: Did we ever do a trade mark search on <saga.name>?
          - they: It was my working name for the sample. I use weather words. I assumed that Marketing checked them.
          - me: And I assumed that it had been checked because it was on the spec
          - they: It is woven into the neck label of 6,000 garments.
          - me: Can the labels come out?
          - they: >-
              At about four minutes each. They have not left the factory, so it is possible, if I have a new name this
              week.
      - channel: <team>
        lines:
          - me: >-
              We need a new name for the fleece, fast. Short, sayable, not a place that anyone holds sacred, not taken.
              All suggestions welcome
          - who: <cast.sales>
            says: Toasty!
          - who: <cast.art>
            says: "no"
          - who: <cast.ecom>
            says: "\"Mens Womens Warm Grid Fleece\". seriously. its what people search"
          - who: <cast.founder>
            says: The first one I made was just called the Jumper and nobody was confused.
          - who: <cast.social>
            says: <saga.new>?
          - who: <cast.care>
            says: Could it please be something people can spell over the phone
          - me: Sending six to the lawyer, including the Jumper
      - note: Fleece names, what came back
        later: y
        text: >-
          Three are taken outright. One is free but is a mild insult in two of our export markets.

          The Jumper can't be registered, and means a pinafore dress to some customers.

          <saga.new> is clear. Nobody loves it. <cast.art.first> says it sounds like a building society.

          Lawyer says we might have won on the old name, as they've only ever used it on a sandal, but it would take a
          year and cost more than the fleece will make.

          To change: labels, tags, barcodes, 40 photos' file names, catalogue page 12, the film's voiceover.
      - mail: Catalogue, page 12
        who: <cast.printer>
        thread:
          - they: >-
              I have your correction. Unfortunately that section was printed before it reached me, though not yet bound.
              I can reprint the one sixteen-page section, which loses you four days. I have read through the rest as a
              precaution, and the old name also appears in the index and in a caption on page 31, where a woman is said
              to be wearing it. Those are in a different section, which has not gone on the press. Shall I alter them?
          - me: >-
              Yes to all of it, and thank you for looking. I searched the file for the name and missed the caption
              because it was hyphenated over two lines. The four days are fine.
      - dm: <cast.sales>
        lines:
          - they: >-
              Just showed the fleece to five shops, they all love it! They're all still calling it <saga.name> mind you
          - me: Please don't write that on anything. We've signed an undertaking
          - they: Course not. It's only on my order forms
          - me: <cast.sales.first>
          - they: >-
              Sorry! I'll bin those and print new ones. Can you send me the form with the right name and barcodes on?
      - page: Naming a product
        text: >-
          Samples get a number until a name has been cleared. No working names, because they stick.

          Marketing orders the search, in every country where we sell, and files the result with the spec. Allow three
          weeks.

          Ask a native speaker for each export market.

          Nothing is woven, printed or shown to a buyer until then.
  - firm: none
    episodes:
      - dm: <cast.social>
        lines:
          - they: um
          - they: can you look at the replies on the lake post
          - they: i tagged the location, i always tag the location
          - me: Reading. Who's the person with the long thread?
          - they: >-
              she lives there. she says since our post there's been cars all down the lane and someone's had a fire on
              the shore and an ambulance couldn't get by
          - they: it's got 3000 shares and they've found my own account
          - me: Lock yours now. Don't answer anything. Come and sit with me
      - meeting: The lake post
        soon: y
        who: [<cast.social>, <cast.care>, <cast.director>]
        place: Small meeting room
        notes: >-
          Post went up three weeks ago and did ten times our usual. It had directions in the caption. I approved it in a
          batch of twenty.

          We can't know how much of the traffic is us. It's on other accounts too. Not going to say that publicly.

          <cast.director.first> wanted it deleted and nothing said. <cast.care.first> says deleting is what people are
          waiting to screenshot.

          Agreed: take off the tag and directions, leave the post, say what we changed. I write to the resident under my
          own name.

          <cast.social.first> is off the replies until it dies down. I'll do them.
      - mail: Your post about our lake
        who: <outsider>
        thread:
          - me: >-
              I lead marketing here and I approved the post. I've read what you wrote about the lane and the ambulance,
              and I am sorry. We have removed the location and the directions. I would like to help put right what can
              be, and I'd prefer to ask you than to guess. One request: the person whose name is being passed round is
              junior and was following our usual practice.
          - they: >-
              I didn't share her name and I have asked people to stop. I don't want a voucher or a litter pick with your
              flags on it, we had that from a drinks company. There are nine houses here and one public toilet, four
              miles away. What we need is about sixty metres of posts along the verge so that people can't park on the
              bend. The town has had a quote for two years. You used our home as a backdrop and I don't suppose that
              anyone from your firm has even been.
      - dm: <cast.founder>
        lines:
          - they: >-
              I have been, as it happens. I swam there the summer before I started the firm and never told a soul where
              it was.
          - me: I know. I'm sorry. The posts cost about the same as one week of adverts
          - they: Then I should have thought that was simple.
          - me: <cast.director.first>'s worried that every village we've ever photographed will send a quote
          - they: Perhaps they should. I'll speak to her. No plaque, please.
      - page: Places in our pictures
        text: >-
          Name the region and nothing smaller, unless the place has a car park, toilets and someone whose job it is to
          look after it.

          No directions, grid references or "hidden gems". Strip the location from the file.

          No fires, no tents where they aren't allowed, no dogs loose near stock.

          If someone asks where it is, say that we don't share that, and suggest a map.

          Posts are approved one at a time.
      - dm: <cast.social>
        later: y
        lines:
          - they: reach is down about a fifth without the tags
          - they: just so you know before the trading meeting
          - me: I'll take that one. How are you doing?
          - they: ok. i still feel sick when the phone buzzes
          - they: someone said i should be made to drink the lake
          - me: >-
              Work will pay for you to talk to someone, and I'd like you to. And the app comes off your own phone, we're
              getting you a separate one
          - they: ok. yeah. thank you
      - mail: The posts
        later: y
        who: <outsider>
        thread:
          - they: >-
              The town's man had the posts in stock, so they are in already and the bend is clear. People now park
              further down, outside the Hendersons', who are not speaking to me. It is better than it was. I said that
              I'd let you know, so I am. I shan't be posting a thank-you and I hope you will not be posting anything
              either.
          - me: We won't. Thank you for telling me, and I'm sorry about the Hendersons.
  - episodes:
      - mail: The logo
        who: <cast.founder>
        thread:
          - they: >-
              I was in the studio looking for tape and saw some sheets on the wall with our goat on them, or what I take
              to be our goat, as it now has no beard and appears to be made of three triangles. Nobody had mentioned
              this. I drew that goat on the back of a ferry timetable, and I know that one leg is longer than the
              others, because people have been telling me so for three decades, usually while buying something. I don't
              want to be the old man who stops things. But I would have liked to be asked before it was on a wall.
          - me: >-
              You should have been, and that's my fault. It is only an exploration. The practical trouble is that the
              goat turns into a blob on a phone and the embroiderers can't do the beard below a certain size. Can I show
              you what I mean, before you decide how much you hate it?
      - dm: <cast.art>
        lines:
          - they: he SAW it??
          - me: It was on the wall
          - they: six weeks of work. its good. you said it was good
          - me: It is good. I also hadn't told him, because I was waiting for it to be so good that he couldn't object
          - they: great plan
          - me: Can we put both in front of some customers? Properly, without saying which is which
          - they: people always pick the one they know. thats not research thats a mirror
      - mail: Logo survey, first look
        later: y
        who: <cast.mailer>
        thread:
          - they: >-
              We had 1,140 replies from customers and 400 from a panel of walkers who do not buy from us. Customers
              prefer the old goat by about four to one, as predicted. The non-customers slightly prefer the new one and
              call it more "professional". However, when shown each for two seconds and asked later which brands they
              had seen, nearly twice as many remembered the old one. Several attributed the new one to a bank. I should
              say that about a tenth of all respondents believe that it is a dog.
          - me: >-
              That's really useful, especially the two-second test. Would you take <cast.art.first> through it yourself
              before the meeting? I don't want her to meet it for the first time on a slide.
      - meeting: The goat
        who: [<cast.founder>, <cast.art>, <cast.director>]
        place: Studio
        notes: >-
          <cast.art.first> presented, and conceded the memory result before anyone raised it.

          Showed <cast.founder.first> the current logo at phone size. He asked what the smudge was.

          <cast.director.first> had seen the cost of changing signs, labels and buttons, and was against the whole thing
          from that point.

          Decision: the goat stays. <cast.art.first> redraws it for small sizes only, with fewer lines and the long leg
          kept. New lettering goes ahead.

          I had pushed for the full change, and I still think that we look like a smaller firm than we are.
      - dm: <cast.art>
        lines:
          - they: he came down with the actual ferry timetable. its in a sandwich bag
          - they: >-
              the original is so much better than the one we've been using. someone traced it badly years ago and we've
              been copying the tracing
          - me: Really?
          - they: the line's got weight. it works at 16 pixels nearly as is
          - they: im still annoyed
          - me: You're allowed. Put the triangles in your portfolio, I'll sign it off
      - channel: <team>
        later: y
        lines:
          - me: >-
              The redrawn goat is in the brand folder, in three sizes. Please stop using any copy that you have on your
              desktop. Old stock and signs stay until they wear out
          - who: <cast.sales>
            says: Looks the same to me!
          - who: <cast.art>
            says: thank you
          - who: <cast.care>
            says: We've had one message since it went on the site. "Has the dog lost weight"
          - who: <cast.founder>
            says: I think it is very like him.
  - episodes:
      - mail: Marketing contribution for next season
        who: <cast.chain>
        thread:
          - they: >-
              We are finalising our brand partner programme. To retain your current position in store we would expect a
              contribution of four per cent of net purchases, up from two and a half. This secures the Silver package,
              comprising one window in twelve stores, inclusion in two emails and a place on our app's brand carousel.
              Partners who do not participate may find that their range is reviewed. I attach the rate card and should
              be grateful for confirmation by <soon>.
          - me: >-
              Thank you. Before I answer, could you send what last season's contribution delivered? We paid for windows
              in ten stores and I have never seen a photograph of one. I'm not refusing, but I will be asked.
      - channel: <team>
        lines:
          - me: >-
              Favour. If you're near one of the big chain's shops in the next few days, could you photograph wherever
              our stuff is? Just as a customer
          - who: <cast.sales>
            says: Done three! One window, very nice. One had our display stand with someone else's socks on it
          - who: <cast.care>
            says: Ours is behind the ski boots, or camping chairs, I couldn't get close
          - who: <cast.social>
            says: asked a guy where our jackets were and he said he didn't think they did them
          - who: <cast.social>
            says: he was standing next to them
          - me: That's sort of what I was afraid of. Keep them coming
      - note: Chain store check
        text: >-
          Twelve shops seen. Our window was up in three of the seven that should have had it. Graphics still in the tube
          in one stockroom.

          Two shops sell three times what the others do. Both have an assistant who owns one of our jackets and talks
          about it.

          They are 22% of our wholesale. We are well under 1% of their sales. No use pretending that we can walk away.

          Ask for something they can give cheaply and we value: time with shop staff.
      - meeting: Terms with the chain
        who: [<cast.chain>, <cast.sales>]
        place: Their head office
        notes: >-
          Showed the photographs without comment. She had not known, and was annoyed, mainly with her own stores. No
          refund.

          She needs the four per cent on her sheet; how it's made up matters less.

          Offered two and a half in cash, and the rest as jackets for shop staff and training mornings that we run,
          valued at retail.

          She'll take it at trade value, not retail. Windows to be photographed, or credited.

          <cast.sales.first> offered training in all sixty shops. I had said twenty.
      - dm: <cast.sales>
        lines:
          - they: I may have got carried away with the sixty
          - me: It's thirty days on the road. Who's doing it?
          - they: I thought we might share it!
          - me: I'll write the session and do the ones in town. The rest are yours
          - they: Fair. Can it be short? They get fifteen minutes before the doors open and half of them are eating
          - me: Three things about each jacket and a bucket of water. No slides
      - mail: "Staff training: early read"
        later: y
        who: <cast.chain>
        thread:
          - they: >-
              The first three stores to have had your session have each sold more of your jackets since than in the
              whole of last month. It is very early, and they are our better stores in any case. I have had a complaint
              from one manager about water on the floor. We would like to continue with the remaining stores, and I will
              send dates.
          - me: >-
              I'm glad that it's working. Sorry about the floor, we'll do that part outside from now on. Could you send
              the sales by store when you have a full month?
  - episodes:
      - dm: <cast.mailer>
        lines:
          - they: I am very sorry. The newsletter has gone to 84,000 people beginning "Hello FIRSTNAME".
          - me: Ah. Do the links work?
          - they: Yes. I tested six versions and then changed a comma.
          - me: Then leave it. No apology mail, that's just a second mail
          - they: The open rate is the highest this year.
          - me: Ok. Warn <cast.care.first> in case people write in, and do a test send after the last edit next time
  - episodes:
      - mail: "\"Waterproof\" in the windshirt copy"
        who: <cast.product>
        thread:
          - they: >-
              The draft page for the windshirt says that it "shrugs off rain". It has a hydrostatic head of about 300 mm
              and untaped seams. In the spray test the wearer was damp at the shoulders after six minutes and wet after
              ten. It is an excellent windshirt. I would be content with "wind resistant, dries quickly". I would
              also ask you to remove "bombproof" from the trousers, and "weightless" from an item that weighs 94 g.
          - me: >-
              All three are going. Could I use the six minutes? "Good for about six minutes of drizzle" is more use to
              somebody than anything I had, and it'll save some returns.
          - they: >-
              You may, if you say "light rain". Please send me the page again before it goes live, and I will attach the
              test report to it.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.art>
            says: <project> layouts v4 are up. please look at the picture before you look at the logo
          - who: <cast.ecom>
            says: can the button be above the fold
          - who: <cast.sales>
            says: Could the logo be a touch bigger? For the shops
          - who: <cast.product>
            says: The model's hood is on inside out.
          - who: <cast.art>
            says: oh for
          - me: Is there another frame with the hood right? Button yes, on mobile only. Logo stays as it is
          - who: <cast.art>
            says: there's two, i'll check them at full size. v5 will go in the same folder
  - episodes:
      - mail: An exciting opportunity!
        who: <cast.race>
        thread:
          - they: >-
              Hope you're well and getting out! Our title sponsor has just been bought by a pension fund and pulled out,
              so I have a once-only chance for you to put your name on the whole series. Five races, 3,200 runners, your
              logo on the arch, the bibs and the finishers' shirts. I'd need to know quite soon, as the shirts go to
              print. I could do it for a lot less than they paid. To be open with you, I could do it for almost
              anything.
          - me: >-
              I can't do the title, I'm sorry, there's nothing like that left. And I wouldn't want our name on 3,200
              cheap shirts that we didn't make. What I could do is kit out your marshals, who stand in the rain for nine
              hours in front of exactly our customers, and bring the repair table to two finishes.
          - they: The marshals will weep with joy. Doesn't solve my arch, but yes please!
  - episodes:
      - dm: <cast.care>
        lines:
          - they: >-
              Have you got a sec? We've had 14 people this week ask for "the orange one from the advert" and I can't
              find an orange anything
          - me: It's the red. It's been graded warmer
          - they: So when they order the red it's not going to be that colour
          - me: No. How many have come back?
          - they: Six. One says "I wanted to look like a sunset and I look like a postbox"
          - me: I'll get it matched to the real garment and swap it everywhere
      - todo: Get the red jacket regraded
        soon: y
        text: >-
          Send the retoucher an actual jacket. Replace it in the adverts, on the homepage and in the shops' image pack.
          Check the blue in the same set while we're at it.
  - firm: none
    episodes:
      - mail: Collab?
        who: <outsider>
        thread:
          - they: >-
              Hey team! I'm an adventure and lifestyle creator with a highly engaged community of 210k, and I've been a
              huge fan of your brand forever. I'm heading off on a big trip and would love to take you along. In
              exchange for a full kit for me and my partner plus my usual fee I can offer two reels and some stories.
              Your boots have always been my go-to! Media pack attached.
          - me: >-
              Thanks for getting in touch. We don't make boots. We only work with a handful of people, over several
              years, and we aren't adding anyone at the moment. I hope that the trip goes well.
  - episodes:
      - meeting: "<project>: what is it for"
        who: [<cast.director>, <cast.ecom>, <cast.art>]
        place: Boardroom
        notes: >-
          Asked everyone to write down the aim of <project> before we spoke. Got three answers: new customers, clearing
          the mid-layers, and "making people feel something".

          It can't do all three on this budget.

          <cast.director.first> chose new customers. Measure is first orders over eight weeks, against the same weeks
          last year.

          <cast.ecom.first> clears the mid-layers by email, separately, without the campaign pictures.

          I rewrite the brief to one page.
  - episodes:
      - mail: One of mine on a van
        who: <cast.photo>
        thread:
          - they: >-
              Passed one of your delivery vans on the ring road with my picture of the two lads on the slab down the
              side of it. Looked great. Licence for that was web and catalogue, two years, and it ran out some time ago.
              I'm assuming cock-up. I've attached what vehicle use would have been, backdated, with no penalty on it.
              Might be worth looking at what else is about.
          - me: >-
              It is a cock-up. The warehouse ordered the van themselves and took the picture from the shared drive. Your
              figure is fair and I've passed it for payment. I am moving everything expired into a locked folder, and I
              have already found another of yours in the canteen.
          - they: >-
              Thanks for sorting it quickly. Don't worry about the canteen. I'll send a list of what else has run out so
              you can check against it.
  - episodes:
      - dm: <cast.ecom>
        lines:
          - they: can we put "only 3 left" on product pages. tested +7% conv at my last place
          - me: When there are only 3 left, sure
          - they: it works better if its always 3
          - me: Then no
          - they: countdown timer?
          - me: Counting down to what
          - they: fine. real stock, shows under 5. ill put it on half the traffic first and send you the numbers
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.care>
            says: >-
              A man has sent in a jacket for repair that's 24 years old with a list of everywhere it's been, four pages,
              and he wants the same zip
          - who: <cast.social>
            says: omg can i have him
          - who: <cast.care>
            says: I asked. He says no thank you, he doesn't hold with it
          - who: <cast.founder>
            says: >-
              I remember that batch. The pockets are from a different cloth because we ran out. I should like to do the
              zip myself.
          - who: <cast.social>
            says: can i at least film the zip
          - me: Ask him about the zip and take no for an answer
  - episodes:
      - mail: Where your adverts appeared
        who: <cast.agency>
        thread:
          - they: >-
              Here's the placement report you asked for. The great majority of impressions were in premium, brand-safe
              environments. You'll see a bit of a long tail, which is totally normal. I should flag that around 30% of
              clicks came from a single torch app and a colouring game for toddlers, where we think there may be an
              element of accidental engagement. They did deliver a very efficient cost per click.
          - me: >-
              Please exclude all apps, and send me the whole list each month, tail included. Those clicks stayed on our
              site for an average of one second. I'd like to talk about a credit, since the plan that I signed said
              outdoor and news sites.
  - episodes:
      - dm: <cast.social>
        lines:
          - they: there's a trend where you throw your jacket off a cliff and it cuts to you wearing it
          - they: everyone's doing it, we'd need to go like today
          - me: Do they get the jackets back?
          - they: i think mostly
          - me: I'm going to say no to throwing things off cliffs
          - they: ok but you said no to the last four and then asked why we're not growing
          - me: That's true. Bring me the next one and I'll try to start from yes
  - firm: <Hill and Track|Far Cairn> Magazine
    episodes:
      - mail: Jacket for a group test
        who: <outsider>
        thread:
          - they: >-
              I'm putting together a test of eight lightweight waterproofs for the magazine and would like to include
              yours. I need a women's medium by <soon>, for six weeks. As ever I can't show you the copy beforehand, and
              I will be weighing it myself. Our advertising people may be in touch separately, which has nothing to do
              with me and makes no difference.
          - me: >-
              One is on its way, from ordinary warehouse stock. You'll find that it is about 12 g over the listed
              weight, as we changed the zip and the site hasn't caught up. The hood is cut for a helmet and needs the
              rear cord pulling in without one. I'm told that nobody finds the cord.
      - dm: <cast.product>
        later: y
        lines:
          - they: >-
              The magazine has rung to check a fact. We are third of eight. She liked the fabric and says that the hood
              is enormous.
          - me: I told her about the cord
          - they: She found the cord. She says that it is still enormous. I am afraid she is right.
  - episodes:
      - channel: <room>
        lines:
          - me: The stock for <project> is now three weeks behind the media. What can we move?
          - who: <cast.ecom>
            says: paid social i can pause in a minute
          - who: <cast.mailer>
            says: The emails can wait. The teaser has gone already, though, and it says "any day now".
          - who: <cast.art>
            says: posters are printed and booked. they're going up whatever
          - me: Then the poster link goes to a page that says it's late, with a tell-me-when box
          - who: <cast.ecom>
            says: preorders?
          - me: Not until the ship has actually left
  - episodes:
      - mail: Air freight for photo samples
        who: <cast.impact>
        thread:
          - they: >-
              I am compiling the transport figures and find that Marketing had 31 separate air shipments last year, most
              of them a single garment. It is a small part of our total, and I do not want to overstate it. But we tell
              customers that we do not fly stock, and somebody might reasonably think that this counted. Is there a
              reason why they cannot travel together?
          - me: >-
              Mainly that I ask for them one at a time, when I notice that I need them. If the shot list were fixed a
              month earlier it could be three or four boxes. I'll try that for the next shoot. In the meantime let's
              change the site to say that we ship stock by sea and fly some samples.
  - episodes:
      - meeting: "One-to-one: what <cast.mailer.first> wants next"
        who: [<cast.mailer>]
        place: Walk round the block
        notes: |-
          He has been offered an interview elsewhere and turned it down, but wanted me to know.
          Likes the analysis, dreads writing subject lines. I had been giving him more copy to build his confidence.
          Would like a statistics course. Asked him to find one and tell me the price.
          He finds it hard when I rewrite his work without saying why. I do do that.
          Presenting: he'll do two slides at the next trading meeting, sitting down.
  - episodes:
      - dm: <cast.director>
        lines:
          - they: Need 8% back from your budget. By <soon.near>.
          - me: Of the year or of what's left?
          - they: Year.
          - me: That's a quarter of what's left, most of it's committed
          - they: Understood. Send me what can go and what it costs to cancel the rest.
      - note: Finding 8%
        soon: y
        text: |-
          Can go: second trade show, the brand tracker's extra wave, the tote bags nobody asked for.
          Hurts: cutting the catalogue run by a third. Drop people who haven't ordered in four years.
          Not offering: athletes' retainers, the repair van.
          Gets to 6.5. Go in with that and see.
  - episodes:
      - mail: Talk in the shop
        who: <cast.indie>
        thread:
          - they: >-
              I do an evening now and then, forty chairs, slides, someone who's been somewhere. Can you send me one of
              your people? Not the one who did the desert, he went on for two hours about mindset. Someone who's done a
              thing my customers might do. I can't pay, but I'll shift a few jackets and there's wine.
          - me: >-
              How about someone from our own repair room? She walked the coast in weekends over six years, by bus, and
              she can tell people how to wash a waterproof, which is what they always ask anyway. She has never given a
              talk. I'd come and work the projector.
          - they: >-
              That'll do. Forty minutes plus questions. Send me her name and a couple of lines for the poster and I'll
              give you some dates.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.care>
            says: >-
              Can I raise the size guide again. It's a third of our contacts. The photo says the model is wearing a
              medium, and he's wearing a large with clips down the back
          - who: <cast.art>
            says: everyone clips
          - who: <cast.care>
            says: I know but then people buy a medium
          - me: How hard is it to add an unclipped picture, front and side, with his height and chest?
          - who: <cast.art>
            says: its ugly and its half a day
          - who: <cast.ecom>
            says: returns cost us more than half a day. per day
          - me: Top ten products first, then we'll look
  - episodes:
      - mail: Small thing about a photo
        who: <cast.agent>
        thread:
          - they: >-
              You may have seen the summit picture that one of my runners posted, and noticed that the jacket isn't
              yours. I wanted to get in first. His own was in a drop bag that went to the wrong checkpoint, and a
              marshal lent him that one in a hailstorm. He's mortified and has offered to take it down or blur the logo.
              It's doing rather well, unfortunately.
          - me: >-
              I had seen it. Leave it up, and for heaven's sake don't blur it. I would much prefer him to be warm. Does
              he need a second jacket so that there's one in each bag?
  - episodes:
      - dm: <cast.art>
        lines:
          - they: the stock library has started offering generated mountains. no permit no weather no models
          - they: <cast.ecom.first> has already made six
          - me: I saw. One has a stream running uphill
          - they: im serious. if thats where this is going tell me now
          - me: >-
              Not for anything with a person or a product in it. We're telling people that it works outdoors, so it has
              to have been outdoors
          - they: and backgrounds for banners
          - me: I don't know yet. I'm not going to promise you something I might lose
  - episodes:
      - mail: Paper for the catalogue
        who: <cast.printer>
        thread:
          - they: >-
              The recycled stock that you usually have is unavailable until after your date, as the mill is shut for
              maintenance. I can offer a similar sheet which is slightly greyer and will flatten your blues, or a
              certified virgin paper which will print beautifully. The first is also ten grams heavier, which I
              calculate takes each copy just over the postal weight band. I have put printed samples of both in the
              post. Please look at them by a window.
          - me: >-
              Thank you for catching the postage. If we trim five millimetres off the height, does the grey one get back
              under? I can live with flat blues more easily than with changing the statement on the back cover.
          - they: >-
              It does, by two grams, provided that there is no insert. I will make up a dummy at that size and weigh it
              in its wrapper before we print.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.social>
            says: comments on the <project> teaser are mostly nice
          - who: <cast.social>
            says: but about 30 people asking why there's nobody over a size 14 or over 40 in it
          - who: <cast.care>
            says: Our average customer is 47, for what it's worth
          - me: They've got a point. What sizes do we get samples in?
          - who: <cast.product>
            says: Medium only. Other sizes can be made if I am asked five months ahead.
          - me: >-
              Then I'm asking now for the next one. <cast.social.first>, say that it's fair and we haven't fixed it yet.
              Don't promise a date
  - episodes:
      - mail: Few bits for the trade show
        who: <cast.sales>
        thread:
          - they: >-
              All set for the show, just a few tiny things! I've told a couple of people that we'll have the new film on
              the stand, is there a new film? Also I said we'd do a breakfast. And a very nice distributor is expecting
              a brochure in his own language, I forget which, I've got his card somewhere. The stand is a metre narrower
              than last year, as I got us a better spot. Otherwise nothing for you to do at all!
          - me: >-
              There's no new film, but I can have last season's recut without the dates. Breakfast can be coffee and
              pastries if it's from your budget. Find the card and I'll get two pages translated. The back wall is built
              to the old width, so please send me the floor plan straight away, before you tell anybody anything else.
      - todo: Get the stand wall cut down by a metre
        soon: y
        text: >-
          Lose the left-hand panel and move the goat. Check that the rail still fits. Confirm the new width with the
          organisers, not with <cast.sales.first>.
  - episodes:
      - dm: <cast.mailer>
        lines:
          - they: >-
              About 29,000 people on the list have not opened or clicked anything for eighteen months. I think that they
              are why we are landing in junk folders.
          - me: Take them off?
          - they: >-
              I would send one message asking, and then yes. But the list size is on the board report, and it would drop
              by a third.
          - me: I'll deal with the board report. How many do you think will say stay?
          - they: Perhaps 600.
          - me: Do it. Plain text, no sad puppy
  - episodes:
      - meeting: Customer calls, first five
        who: [<cast.care>, <cast.mailer>]
        place: Small meeting room
        notes: >-
          Rang five people who had bought the top-end shell. Our profile for it is a 32-year-old alpinist.

          Two walk dogs, one watches her son play football, one inspects bridges. One does climb, but wears an old
          jacket for that to save the new one.

          All five mentioned the pockets. None mentioned breathability, which is the first thing on the page.

          Three first heard of us from somebody they knew.

          They like the mountain pictures and don't want to be shown a touchline. Five more calls before concluding
          anything.
  - episodes:
      - mail: Your banners
        who: <cast.race>
        thread:
          - they: >-
              Thanks again for the support, a brilliant day and only one person lost! I have your four flags and the
              gazebo in my garage. I'm afraid that the gazebo had an adventure during the prize-giving and one leg is
              now a different shape. Also, I know I promised you the runners' email addresses, but my daughter tells me
              that I can't just hand those over as they didn't tick anything. Is that right?
          - me: >-
              Your daughter is right, and please don't send them. If you put a line about us in your results mail, with
              a link, people can sign up for themselves. Was anyone hurt by the gazebo? If not, we have a spare leg.
  - episodes:
      - dm: <cast.founder>
        lines:
          - they: I have written my letter for the front of the catalogue. It is a little over.
          - me: It's 1,900 words and the space is 200
          - they: Which part would you lose?
          - me: >-
              The ring road, the decline of the apostrophe and most of the heron. The bit about mending your father's
              coat is lovely and it's nearly the right length by itself
          - they: The heron is the point of the coat.
          - me: >-
              I'll do a version at 200 with that kept in, and bring it down for you to read before it goes to the
              printer
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.ecom>
            says: <project> landing page takes 9 secs on a phone. its the video
          - who: <cast.art>
            says: its a 40 second film and it is the whole idea
          - who: <cast.ecom>
            says: 61% leave before it starts so its an idea nobody's having
          - me: Still frame first, film on tap. Can we get the file down as well?
          - who: <cast.art>
            says: if i pick the still
          - who: <cast.mailer>
            says: I could run both for a week, if that would settle it.
          - me: No need, nine seconds is nine seconds. Our customers are on one bar of signal half the time
  - firm: none
    episodes:
      - mail: Dissertation on outdoor brands
        who: <outsider>
        thread:
          - they: >-
              I am a final-year student writing about whether outdoor companies can credibly tell people to buy less
              while spending money on advertising. I have written to twelve brands and had two replies, both sending me
              their sustainability report. Would you be willing to answer six questions? The first is whether your own
              targets require you to sell more each year than the last.
          - me: >-
              They do, by about nine per cent. I don't have a tidy answer to your main question and I think about it
              fairly often. I can give you half an hour on the phone. You may quote me by job title, and I'd like to
              check any figures before you hand it in.
  - episodes:
      - note: "<project>: cutting the copy down"
        text: >-
          Headline has to work at six words on a poster and three on a phone.

          Crossed out so far: epic, elevate, unleash, adventure awaits, whatever the weather.

          Read the reviews for an hour. Best line is a customer's: "I forgot I had it on." Ask <cast.care.first> to find
          her and get permission.

          Check that it's true of the product we're actually showing.
  - episodes:
      - mail: "Product images: new specification"
        who: <cast.chain>
        thread:
          - they: >-
              From next season all images for our website must be supplied on a pure white background, square, with six
              views per colour, named according to the attached convention. Garments must be shown on an invisible
              mannequin. Lines without compliant images will not be listed. Please note that this replaces the
              specification issued four months ago, which required a pale grey background. We appreciate our partners'
              continued agility.
          - me: >-
              We reshot 140 items on grey for that. They were all cut out at the time, so we can drop them on to white
              without going back into the studio, but we only have four views. Would you accept four for lines that
              carry over, and six for anything new?
          - they: >-
              We can accept four views on continuing lines for one season. Please send a list of the product codes
              concerned to our content team.
  - boxes: <410|470|530>
    episodes:
      - mail: The van
        who: <cast.founder>
        thread:
          - they: >-
              I have been thinking that we might take the repair van round some small towns, the sort that have lost
              their outdoor shop, and mend whatever people bring, whoever made it. No selling. I would come myself for
              some of it. I know that you will want to know what it is for, and I have been trying to think of an answer
              in your language, and the best I can do is that I would like to. Could you make it look like a plan?
          - me: >-
              I can try. Mending other makers' kit is the part that will get people talking, and also the part that the
              repair room will worry about. Let me cost three towns before we say anything, and I'd like to take email
              addresses from those who want to give them.
      - meeting: "Repair van: three towns"
        who: [<cast.founder>, <cast.care>, <cast.product>]
        place: Repair room
        notes: >-
          Two machinists can do about 25 jobs a day between them, if it's zips, patches and cuffs. No taped seams on the
          road.

          <cast.care.first> wants bookings. <cast.founder.first> wants people just to turn up. Settled on half and half.

          Every day out is a day's backlog for customers who have already posted things in. The wait is at three weeks
          now.

          <cast.product.first> asked that we log every failure by maker and part. She has never had the chance to see
          inside so many rivals.

          I'll do local papers and a poster in the library. No paid adverts; we don't want a crowd.
      - channel: <team>
        later: y
        lines:
          - who: <cast.social>
            says: so the local radio picked it up
          - who: <cast.social>
            says: there's about 90 people here and we haven't opened the doors
          - who: <cast.social>
            says: a man has brought a horse blanket
          - me: Is anyone in charge of the queue?
          - who: <cast.social>
            says: <cast.founder.first> is going down it with a notebook telling everyone yes
          - me: Please stop him. Number the first 25, and give everyone else a freepost label
          - who: <cast.care>
            says: How many labels?? Those all come to us!
      - mail: The repair backlog
        later: y
        who: <cast.care>
        thread:
          - they: >-
              I don't want to be the one who spoils it, because I know it was a lovely day. But we've had <saga.boxes>
              parcels in on those labels, as people have been photocopying them, and two thirds aren't our make. The
              wait for our own customers has gone from three weeks to an estimated nine. I had a man on the phone who
              paid full price for a jacket with a lifetime repair promise and needs it for a trip, and he said, "So I'm
              behind a stranger's anorak." I didn't know what to tell him. The repair room haven't had a proper lunch in
              days.
          - me: >-
              The labels were my idea, made up on the spot, and I didn't think about where they'd land. I am sorry. Our
              own customers go to the front from now, starting with him. I'll cancel the label, write to the others with
              a true date, and pay for an outside workshop from my budget.
      - dm: <cast.founder>
        lines:
          - me: I think we have to put off the other two towns until the backlog's gone
          - they: I was afraid you would say so. It was the best day I have had at work in ten years.
          - me: I know it was. It wasn't for the people upstairs
          - they: No. I went in this morning and nobody looked up. I have said that I'll do zips until it is cleared.
          - me: Are you still any good?
          - they: >-
              A bit slow, but they are checking my work. Would you write to the other two towns? I should like them to
              know that it is only postponed.
      - note: Repair van, what to keep
        later: y
        text: >-
          Three local papers, one radio piece, 212 addresses. About 30 orders that I can trace. Cost four times the
          estimate, nearly all of it the labels.

          <cast.product.first>'s log: over half of all failures, on every make including ours, were the main zip slider.
          She is changing ours to one that can be swapped without unpicking.

          That's probably worth more than the rest put together, and won't show in any report of mine.

          Next time: bookings only, nothing taken away, and ask the repair room first.
  - episodes:
      - channel: <room>
        lines:
          - me: >-
              Translations for <project> are back. Could anyone who speaks anything have a look before they go to the
              distributors?
          - who: <cast.mailer>
            says: I have only school German, but I believe the headline says that the jacket is "leaky to air".
          - who: <cast.product>
            says: That is technically a fair rendering of breathable.
          - who: <cast.sales>
            says: Our man over there says nobody would say it like that and he's happy to redo it for a fleece!
          - me: >-
              Tell him yes, and a proper fee as well. I'll send the translator the pictures next time, she only had a
              spreadsheet
  - firm: none
    episodes:
      - mail: That is my photograph
        who: <outsider>
        thread:
          - they: >-
              I was surprised to open your newsletter and see a picture of my daughter and me on a beach. I posted it on
              my own account and tagged you because we like the coats. Somebody from your company commented with a
              heart. I did not take that to be a request to send my child's face to your entire mailing list. I'm not
              after money, but I would like to know how it happened and where else it has gone.
          - me: >-
              You're right, and I apologise. We are supposed to ask in writing and wait for a yes, and it was put in the
              wrong folder without that. It went in one newsletter and nowhere else. I have had the image removed from
              the server, so it will no longer load even in mails already sent, and our copies are deleted. We've also
              decided not to use customers' pictures of children at all.
  - episodes:
      - dm: <cast.care>
        lines:
          - they: >-
              There's a two-star review on the insulated jacket that <cast.ecom.first> wants taken down. It says the
              cuffs soak up water
          - me: Do they?
          - they: Well, yes
          - me: Then it stays. Can we answer it? Say that it's true and ask <cast.product.first> if it's being changed
          - they: She says next year's has a different binding and she'd like the reviewer's address to send a prototype
          - me: Good. Check the reviewer's happy for us to pass it on first, and send me the reply before you post it
  - episodes:
      - mail: "Podcast read: script for approval"
        who: <cast.agency>
        thread:
          - they: >-
              The hiking podcast has sent over their host read for sign-off. They've gone a little off-script, which is
              very much their authentic style. He gets the name right on the second go, and there's a bit where he says
              that he personally prefers wool but that yours is "fine if you like that sort of thing". We can ask for a
              re-record, though we would lose the slot. How do you feel about it?
          - me: >-
              I've listened twice and I would keep it. It's the only advert I have ever heard on there that I believed.
              The one thing that must change is the web address, as he's given one that belongs to a garden centre.
  - episodes:
      - meeting: "<project>: looking back"
        who: [<cast.art>, <cast.ecom>, <cast.mailer>, <cast.social>]
        place: Studio
        notes: >-
          Went through the work so far, with the original brief on the screen. Nobody had opened it since the first
          week.

          We made 64 separate assets. Five of them account for nearly all the results. Nineteen were never used.

          <cast.art.first> spent more time resizing than designing. Next time, six formats and no others.

          Sign-off took twelve days on average, of which seven were waiting for me.

          <cast.social.first> can now approve her own cut-downs of anything already agreed.
home_sagas:
  - firm: <Three Tops|High Moor|Skyline> Trail Race
    fee: <68|75|85>
    learn:
      key: long race
      value: started the <saga.firm> and stopped at 38 km, and means to go back
    episodes:
      - chat: <cast.runner>
        lines:
          - they: >-
              They've released some late places for the 50k. You've been doing the long runs with me anyway. It's quite
              runnable
          - me: Last time you said runnable there was a chain bolted to the rock
          - they: Short chain
          - me: I've never gone past 32
          - they: It's just that and then a bit of a walk with snacks. There are 9 left
          - me: I'll ask at home
      - chat: <cast.partner>
        soon: y
        lines:
          - me: How would you feel about me doing a 50k
          - they: How much more training is that
          - me: Hardly any, it's really soon. One more morning, and I'd take <my.dog.name>
          - they: You said a morning last time and you came home and lay on the hall floor until four
          - they: Do it, but I want one day a week where we do something and you're awake for it
          - me: Deal
      - paid: <saga.firm>
        costs: <saga.fee>
        category: leisure
        text: 50k entry
      - note: 50k kit and plan
        later: y
        text: |-
          Required: waterproof, warm layer, torch, whistle, foil bag, a litre of water, own cup.
          Eat every 30 min from the start whether I want to or not. Potatoes worked, gels didn't.
          Walk every hill. Cut-off at 38 km is six and a half hours.
          Wear the old shorts. Do not test a sample from work on the day.
      - event: 50k race
        place: <saga.firm>
      - chat: <cast.runner>
        soon: y
        lines:
          - me: Stopped at 38. I was inside the cut-off. I just sat down in the tent and didn't get up
          - they: Hurt?
          - me: No. That's what's bothering me. Stopped eating at about 25 and then everything seemed pointless
          - they: That's just sugar. It feels like philosophy
          - me: Did you finish
          - they: Yes. It went fine
          - me: You came second didn't you
          - they: It was a small field
      - group: <family>
        lines:
          - who: <cast.twin>
            says: Tracker says you've been in a field for 19 hours. Should we send someone
          - me: I dropped out. I forgot to hand the thing back
          - who: <cast.mother>
            says: Thirty-eight kilometres seems to me more than enough for anybody.
          - who: <cast.twin>
            says: So my marathon is still the family record
          - who: <cast.partner>
            says: Not the moment!
          - me: It's all right. It's the record until next year
  - firm: <Steady|Good Manners|Long Lead> Dog Training
    fee: <70|85|95>
    learn:
      key: dog's recall
      value: walks <my.dog.name> on a long line near wildlife, and trains recall with a whistle
    episodes:
      - chat: <cast.partner>
        lines:
          - me: Don't panic, I've got <my.dog.name> back. Went after a deer on the top path and was gone 50 minutes
          - they: FIFTY
          - me: Came out on the road side. A woman in a van had stopped
          - they: You said the recall was fine now
          - me: It's fine when there's nothing better to do
          - they: I'm really cross. I'm glad you're both ok and I'm really cross
      - chat: <cast.park>
        soon: y
        lines:
          - they: I heard about your adventure from the lady with the two spaniels. I hope that you have recovered.
          - me: Does the whole park know
          - they: I should think so. We lost our first dog on that road, many years ago. I do not say it to upset you.
          - me: I didn't know that. I'm sorry
          - they: >-
              There is a sensible woman at <saga.firm>. She will tell you that it is your fault, but she does it
              quickly.
      - event: Recall lesson with <my.dog.name>
        place: <saga.firm>
        costs: <saga.fee>
        category: pets
      - mail: Notes from your session
        who: <outsider>
        thread:
          - they: >-
              Good to meet you both. <my.dog.name> is a nice dog who has learnt that being called means the fun is over,
              and that you'll say it six times anyway. That word is worn out, so we are starting again with a whistle.
              To begin with, blow it only indoors, and only when you have something wonderful in your hand. Outside it's
              the ten-metre line, on a harness, every time. Each chase is the best thing that has ever happened to a
              dog, and undoes a month. I know that you like to run together off the lead. I can't promise you will get
              that back where there are deer.
          - me: >-
              Thank you. That last part is hard to hear, as it's most of why I wanted a dog. We'll do it properly. Is it
              a problem if my wife and I whistle differently?
          - they: Buy two of the same whistle. And she was better at the timing than you, so let her start.
      - note: Whistle, progress
        later: y
        text: |-
          Kitchen: 10 out of 10. Hallway with the door open: 9.
          Park, on the line, nothing about: 8. Park with a squirrel: 0, and rope burn.
          Don't blow it if I wouldn't bet on it.
          Running with the waist belt is not as bad as I thought, except downhill.
      - chat: <cast.park>
        later: y
        lines:
          - me: <my.dog.name> turned away from a pigeon! Mid-stride. Came all the way back
          - they: I saw it from the bench. I very nearly applauded.
          - me: Still on the line in the woods. Maybe for good
          - they: >-
              They mind it much less than we do. Mine has not been above a walk for two years and considers his life a
              full one.
  - firm: <Little Acorn|Nightlight> Baby Shop
    learn:
      key: niece
      value: minds <cast.twin.first>'s baby now and then, so that her parents can sleep
    episodes:
      - group: <family>
        lines:
          - who: <cast.twin>
            says: 4 hours sleep total across two adults. Did a root canal on it. Personal best
          - who: <cast.mother>
            says: You both slept through from six weeks. I simply shut the door.
          - who: <cast.twin>
            says: Thanks Mother, very helpful
          - me: Anything we can do?
          - who: <cast.twin>
            says: No all under control
      - chat: <cast.partner>
        lines:
          - they: I saw your brother in the supermarket. He was just standing in front of the tinned tomatoes
          - me: He says it's under control
          - they: He had odd shoes on. Not odd socks
          - me: He'll never ask. Not me, anyway
          - they: Then don't offer, just tell him when we're coming
      - chat: <cast.twin>
        lines:
          - me: >-
              We're taking the baby round the park for three hours <soon.on> or whenever suits. You two are going to bed
          - they: You don't know anything about babies
          - me: I'm married to a teacher and I can follow instructions
          - they: There's a document
          - me: Of course there is
          - they: I'll send it over. Feeds and naps mostly. She has to wear the hat. Bottles will be made up in the bag
      - event: Minding the baby
        place: The park by <cast.twin.first>'s
      - chat: <cast.twin>
        lines:
          - they: Slept the whole three hours. Woke up and didn't know what year it was
          - me: She screamed for the first 40 min, then stared at <my.dog.name>, then went off. We lost the hat
          - they: Can I say something without it being a thing
          - they: I'm not enjoying it. I love her and I'm not enjoying any of it. Everyone said I would
          - me: It's not a thing. Have you said that to anyone else?
          - they: "No"
          - me: Would you say it to your doctor? I'll come back and push the pram while you go
          - they: Maybe. Yeah
      - paid: <saga.firm>
        costs: <12..22>
        category: gifts
        text: Replacement baby hat, and a spare
      - chat: <cast.twin>
        later: y
        lines:
          - they: Went. Apparently it's common in fathers, there's a questionnaire. I scored quite high
          - me: Naturally
          - they: Seeing someone in a couple of weeks. Don't tell Mother
          - me: I won't. Same again with the pram soon?
          - they: Please. She laughed at a spoon today. That was all right actually
  - firm: <Second Ascent|Kit Swap|Rummage> Gear Exchange
    learn:
      key: gear cupboard
      value: cleared out the spare kit through <saga.firm>, and keeps to one in, one out
    episodes:
      - chat: <cast.partner>
        lines:
          - they: I opened the hall cupboard to get the hoover and was hit by a tent
          - they: I've counted. You have 23 jackets. I have a coat
          - me: A lot of those are samples, they were free
          - they: The flat wasn't. I do my marking on the bed because the desk has rucksacks on it
          - me: Ok. That's fair
          - they: I'm not joking this time, I know I usually am
      - note: Kit audit
        text: |-
          Jackets 23, of which worn in the past year: 5. Rucksacks 7. Tents 3, for two people, one of whom doesn't camp.
          Samples marked NOT FOR RESALE can't be sold. Give those away.
          Keep: the red shell from my first shoot. No reason.
          Found <cast.partner.first>'s sewing machine, which we thought we had lost in the move.
      - mail: Selling some kit on commission
        who: <outsider>
        thread:
          - me: >-
              I have two tents, four rucksacks, a stove and about six jackets that I bought with my own money, all in
              good condition. I also have a dozen work samples that can't be sold. Do you take things on commission, and
              do you know anyone who could use the rest?
          - they: >-
              We do, it's sixty per cent to you, as credit or cash once they've sold. Bring them washed, and pitch the
              tents first to count the pegs. For the samples, there's a youth group we pass things to, who take kids on
              the hill in jeans otherwise. They need small sizes most. A word of warning, most people who come in to
              sell leave with something.
      - event: Take the kit in
        place: <saga.firm>
      - chat: <cast.runner>
        later: y
        lines:
          - they: Saw your blue tent in the exchange. Isn't that the one from the lightning night
          - me: Yes. Don't
          - they: I've bought it
          - me: You've got four tents
          - they: You can borrow it
      - chat: <cast.partner>
        lines:
          - they: I am sitting at the desk. I've put a plant on it
          - me: How's the cupboard
          - they: I opened it just to look. There's a stove in here I don't recognise
          - me: That replaced two stoves
          - they: One in one out from now on, and I get to see the one going out
  - firm: <Guildhall|Old Assembly> Lecture Society
    learn:
      key: mother's talk
      value: helped Mother prepare a talk on her years on the bench, for <saga.firm>
    episodes:
      - chat: <cast.mother>
        lines:
          - they: >-
              I have been asked to address the <saga.firm> on my years on the bench. They want "slides". I understand
              that this is the sort of thing you do.
          - me: It's one of the things. Send me what you've got
          - they: I have forty pages, which I propose to read out.
          - me: How long have they given you?
          - they: Thirty minutes. I read quite fast.
      - event: Going through Mother's talk
        place: Mother's dining room
      - note: Mother's talk
        soon: y
        text: >-
          First 14 pages are the history of the lower courts. The good part starts on 22: the boy she fined who came
          back years later to fit her boiler.

          Asked who it's for and what she wants them to think afterwards. She said that was an impertinent question,
          then couldn't answer it, then was quiet.

          Three cases, disguised. One she thinks she got wrong. She has never told me about that one.

          Six slides, pictures only. She won't have "journey".
      - chat: <cast.mother>
        lines:
          - they: I have considered your cuts and restored most of them.
          - me: It's your talk. Did you time it?
          - they: Fifty-five minutes. I have therefore taken them out again.
          - me: Is the one you got wrong still in?
          - they: For the present. I do not see why strangers should want to hear it.
          - me: It's the reason they'll believe the rest
      - event: Mother's talk
        later: y
        place: <saga.firm>
      - group: <family>
        lines:
          - me: She was brilliant. Eighty people and not a cough. Questions went on for half an hour
          - who: <cast.twin>
            says: Did she sentence anyone
          - who: <cast.mother>
            says: It was adequately received. I have been asked to repeat it elsewhere.
          - who: <cast.mother>
            says: >-
              I had not appreciated that there was a method to what you do, <me.first>. I had thought it was mainly
              choosing photographs.
          - me: Thanks. Keep the slides on the stick and I'll help you run through it again before the next one
  - firm: <Long Table|Juniper Room|Ninth Street> Cafe
    learn:
      key: work and friends
      value: turned down going into business with <cast.exagency.first>, and they are still friends
    episodes:
      - chat: <cast.exagency>
        lines:
          - they: I have had an IDEA and you are not to say anything until I've bought you lunch
          - me: Is it the agency again
          - they: >-
              It is a STUDIO. Two people. Outdoor and food clients only. No pitching, no timesheets, dog in the office
          - me: I'll have the lunch
      - event: Lunch with <cast.exagency.first>
        meal: lunch
        place: <saga.firm>
        costs: <16..28>
        category: dining
      - note: The studio idea, on paper
        text: |-
          He has one client, who is "basically certain". I'd be expected to bring two.
          We've got about four months' savings, and that's meant to be the start of a deposit.
          For: my own name on it. Never being asked for the number again. He's the best writer I know.
          Against: he has never sent a bill on time. I'd be the one asking for the number.
          I was excited for the whole walk home, which I haven't been for a while. Worth noticing.
      - chat: <cast.partner>
        lines:
          - they: You've been quiet. Is it the studio
          - me: I keep doing the sums hoping they'll come out differently
          - they: We could manage on mine for a bit if you really wanted it. I mean that
          - me: I know you do. I think I want to be asked more than I want to do it
          - they: Then tell him soon, he's already chosen a typeface
      - chat: <cast.exagency>
        lines:
          - me: I'm going to say no. I've thought about it properly and I'm sorry, I loved being asked
          - they: Right
          - they: Is it because you think I'd be a nightmare
          - me: >-
              Partly I like making one thing for years. And partly the paperwork would end up with me and I'd resent you
          - they: That's a yes then. I need to go and be wounded for a bit
      - chat: <cast.exagency>
        later: y
        lines:
          - they: I have finished being wounded. The certain client has gone with his nephew
          - me: Oh no. Are you ok for work?
          - they: Thin. I'm writing descriptions of taps
          - me: I can't hire a friend but I know two people who need a writer. Can I give them your name?
          - they: Yes please. Say I'm very busy
  - firm: <my.vet>
    episodes:
      - chat: <cast.partner>
        lines:
          - they: <my.dog.name> is limping, front left, and licking it
          - me: We went through long grass earlier. Can you see anything between the toes?
          - they: A little red hole. I'm not allowed a second look
          - me: Could be a seed gone in. I'll ring them
      - paid: <saga.firm>
        soon: y
        costs: <88..135>
        category: pets
        text: Grass seed removed from paw
      - chat: <cast.park>
        lines:
          - they: I see that <my.dog.name> is wearing the lampshade. Nothing grave, I trust.
          - me: >-
              Just a grass seed, between the toes. They got it all out. Short walks on the lead until it's closed up, so
              we'll be slow for a bit
  - firm: <Whistle Stop|Boathouse> Tea Room
    episodes:
      - chat: <cast.partner>
        lines:
          - they: I'm choosing the walk this time. It is 5 km, it's flat and there's a tea room
          - me: There's a little top just off that route, it'd only add
          - they: "No"
          - me: Ok
          - they: And you're not to wear the watch
      - event: Flat walk and the tea room
        meal: lunch
        place: <saga.firm>
        costs: <15..26>
        category: dining
  - firm: <Parkside|Elm Court> Pharmacy
    episodes:
      - chat: <cast.park>
        lines:
          - they: >-
              I am sorry to trouble you. I have a heavy cold and the old boy has not been out since breakfast. Might he
              join you, if you are going?
          - me: Of course. I'll knock on the way. Do you need anything?
          - they: >-
              Some lozenges, if you are passing. He will not go beyond the second bench, and there is no use in
              reasoning with him.
      - paid: <saga.firm>
        costs: <6..12>
        category: health
        text: Lozenges and tissues for <cast.park.first>
      - chat: <cast.park>
        lines:
          - me: He's back in his basket, I let myself out. We got to the third bench
          - they: He was showing off. Thank you. You are the only person I have spoken to for three days.
  - firm: <Stride|Cadence> Running Shop
    episodes:
      - chat: <cast.runner>
        lines:
          - me: What do you do about a toenail that's gone black
          - they: Nothing. It leaves
          - me: That's the second one
          - they: Your shoes are too small. I've thought so for a year
          - me: Why didn't you say
          - they: Wasn't sure. Go up half a size, and get measured after a run when your feet have swollen
      - event: Get measured for trail shoes
        place: <saga.firm>
        costs: <110..150>
        category: shopping
  - firm: <Scissors & Glue|Rainbow> Craft Supplies
    episodes:
      - chat: <cast.partner>
        lines:
          - they: Can you do me a poster for the class play? You do posters
          - me: I brief people who do posters. Who's the audience and what's the one thing they should take away
          - they: Parents. That it's on
          - me: Is there a budget
          - they: No. It only needs the title, the date and the hall. Never mind, I'll do it with the class
      - paid: <saga.firm>
        costs: <9..17>
        category: gifts
        text: Card and poster paint, as an apology
  - firm: <Ridge & River|Open Country> Trail Volunteers
    episodes:
      - mail: Path repair day
        who: <outsider>
        thread:
          - they: >-
              Thanks for signing up. We'll be clearing drains and resetting steps on the lower path, which gets a lot of
              wear from runners. Tools and gloves are provided. Wear something that you don't mind ruining and bring
              your own lunch. It's heavier work than people expect, and you are welcome to stop whenever you like.
              Sorry, no dogs, because of the mattocks.
          - me: >-
              I'm one of the runners, so it's about time. I will be there. I have no skills, but I can carry things
              uphill.
      - event: Path repair day
        place: <saga.firm>
      - chat: <cast.runner>
        soon: y
        lines:
          - me: Four of us, all day, built three steps. Three. I go up those in about a second
          - they: The ones by the gate? Good, that bit was getting really churned up. Let me know if they do another day
  - firm: <Keyhole|Brick Lane|Foundation> Mortgage Advice
    episodes:
      - mail: Following our chat
        who: <outsider>
        thread:
          - they: >-
              Thanks for sending over the figures. On your two incomes you could borrow enough for a two-bedroom place
              with a small yard, though probably not in the area where you rent now. The deposit is the obstacle. At
              your present rate of saving you are about three years away. I did notice a fair amount going on races,
              travel and the dog, but I'm not here to tell anyone how to live. There is no charge for this first
              conversation.
          - me: >-
              Thank you, that's clear, if a bit deflating. We'll stay put and keep saving, and come back to you when
              there's more to show.
      - chat: <cast.partner>
        lines:
          - me: Three years, she says
          - they: She said three years two years ago, the other one did. Shall we have chips
  - firm: <Lantern|Roxy> Picture House
    episodes:
      - group: <friends>
        lines:
          - who: <cast.runner>
            says: Mountain film night is on again. Six shorts
          - who: <cast.exagency>
            says: Will a man with a beard say that the real summit was inside him
          - who: <cast.runner>
            says: In about four of them
          - who: <cast.park>
            says: I should like to come, if it is not too loud.
          - me: I'll get four. I'm going to be counting logos, sorry in advance
      - event: Mountain films
        meal: dinner
        place: <saga.firm>
        costs: <40..56>
        category: leisure
  - firm: <Blot|Fresh Start> Upholstery Cleaning
    episodes:
      - chat: <cast.partner>
        lines:
          - they: <my.dog.name> rolled in something by the river and then got on the sofa while I was running the bath
          - me: What kind of something
          - they: It used to be a fish
          - me: I'll ring someone. Open all the windows
      - paid: <saga.firm>
        costs: <65..95>
        category: home
        text: Sofa cleaned
  - firm: <my.bank>
    episodes:
      - note: Things I said I'd do when work calms down
        text: |-
          Print the wedding photos. It has been four years and I approve other people's pictures all day.
          Learn to use a compass properly, instead of standing near someone who can.
          Ring Mother without a reason.
          One walk a month with no phone, where I don't think about whether it would make a good shot.
          It isn't going to calm down. Start with the photos.
  - firm: <Cold Water|Reedbed|North Shore> Swimmers
    episodes:
      - chat: <cast.exagency>
        lines:
          - they: I have taken up cold swimming and I need a witness
          - me: How long have you been doing it
          - they: I've bought the robe
          - me: I'll come once. I'm getting out when I want to and you're not to describe it afterwards
      - event: Cold swim with <cast.exagency.first>
        place: <saga.firm>
        costs: <6..12>
        category: leisure
      - chat: <cast.partner>
        soon: y
        lines:
          - they: How was it
          - me: I did four minutes and can't work my keys. He went in to the shins and has written 600 words
  - firm: <Smile|Archway> Dental
    episodes:
      - chat: <cast.twin>
        lines:
          - me: Professional question. Bit of a back tooth has come off on a frozen energy bar
          - they: Does it hurt with cold
          - me: Only when I breathe
          - they: When did you last go
          - me: I have a dentist in the family
          - they: >-
              Who is not allowed to treat you and wouldn't want to. Ring yours. And stop sipping that sports drink for
              four hours at a time, I can see it from here
      - paid: <saga.firm>
        costs: <95..160>
        category: health
        text: Filling, lower left
  - firm: <Wagtail|Home from Home> Dog Sitting
    episodes:
      - mail: Trial day for <my.dog.name>
        who: <outsider>
        thread:
          - me: >-
              I travel for work now and then and my wife is out all day teaching, so we need somebody reliable for
              <my.dog.name>. Friendly with people and most dogs, needs a good hour's walk, and will steal bread. Could
              we do a trial day before I actually need you?
          - they: >-
              Yes, I always insist on one. I have three at most, in my own house, and they are allowed on the furniture,
              so do say if that will cause trouble at home. Please bring the vaccination card, the usual food and
              something that smells of you. I send one photo at midday. I ask owners not to request more, as it's
              generally the owner who is pining.
      - paid: <saga.firm>
        costs: <28..42>
        category: pets
        text: Trial day for <my.dog.name>
