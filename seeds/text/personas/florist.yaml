# text/trade.yaml says how the trade's vocabulary is used, and text/sagas.yaml how a saga is told.
document: [stem list, price guide, wedding proposal, mood board, delivery schedule, costing sheet, care card,
  order form, seasonal calendar, recipe book, installation plan, waste log, sample album, class handout, booking terms,
  window sketch, sales forecast, hire inventory, staffing plan, risk assessment, promotional flyer, colour chart,
  conditioning guide, customer survey, sourcing policy, packing checklist]
bought_service: [product photography, website update, signwriting job, leaflet drop, packaging design, ribbon printing,
  display joinery, chilled van hire, lighting installation, promotional video, freelance florist cover,
  brochure printing, launch evening catering, advertising campaign, frame fabrication, staff training day,
  courier contract, prop hire, booking system setup, logo design, customer research, painting work, electrical work,
  waste collection contract, press campaign, label printing]
equipment: [display chiller, bucket washer, stem cutting machine, glass vases, scaffold tower, flower trolleys,
  card printers, steel workbenches, cargo bike, display plinths, arch frames, delivery crates, till system,
  shelving units, hurricane lanterns, market gazebos, drying cabinet, wreath stands, photography lights,
  ceramic planters]
metric: [gross margin, stem usage rate, on-time delivery rate, repeat order rate, quote acceptance rate,
  subscription renewal rate, locally grown share, five-star review share, vase return rate, first-attempt delivery rate,
  class fill rate]
problem: [a box of roses with grey mould, hydrangeas that would not drink, lilies still tight in bud,
  a flight held at customs, a cooler that froze the back row, two cards on the wrong bouquets,
  ribbon in the wrong ivory, a vase with a hairline crack, a venue with no water supply, thrips in the chrysanthemums,
  a price jump at the auction, a flat tyre on a full van, an address with no door number, pollen on a tablecloth,
  a blocked workroom sink, eucalyptus with black spots, stems shorter than we ordered,
  a website selling what we had run out of, an arch too tall for the doorway, hired stands that never came back,
  a bucket left without water, a card reader with no signal, roadworks outside the shop,
  dye running from the tissue paper, a hospital that refuses flowers]
chore: [scrub the buckets, condition the roses, recut the hydrangeas, place the market order, wire the buttonholes,
  change the window, water the houseplants, sharpen the knives, chalk up the prices, count the hire vases,
  plan the delivery route, write the gift cards, sweep out the cooler, weigh the green waste,
  photograph the new bouquets, moss the wreath frames, strip the foliage, bank the takings, return the market trolleys,
  cut the ribbon lengths, scrape the candle holders, hang the statice to dry, fold the delivery boxes,
  check the funeral times, cost the wedding quotes, top up the flower food, wipe the orchid leaves,
  refill the wrapping station, claim for the damaged stems, air out the van]
occasion: [morning huddle, wedding run-through, partners meeting, order planning session, staff breakfast,
  costing review, mock-up session, stock count, event debrief, workroom demonstration, season planning day]
pay: [{low: 2500, high: 3300, what: drawings}]
housing: [{low: 850, high: 1200}]
supplier_trades+:
  - {who: <cast.market>, job: imported rose order}
  - {who: <cast.market>, job: bulk foliage order}
  - {who: <cast.market>, job: orchid plant consignment}
  - {who: <cast.market>, job: dried flower shipment}
  - {who: <cast.grower>, job: contract planting}
  - {who: <cast.grower>, job: bulb growing trial}
  - {who: <cast.grower>, job: field workshop day}
  - {who: <cast.grower>, job: potted herb order}
  - {who: <cast.sundries>, job: branded ribbon run}
  - {who: <cast.sundries>, job: printed box order}
  - {who: <cast.sundries>, job: candlestick hire}
  - {who: <cast.sundries>, job: arch frame fabrication}
  - {who: <cast.fridge>, job: compressor replacement}
  - {who: <cast.fridge>, job: cold room rewiring}
  - {who: <cast.fridge>, job: display chiller installation}
  - {who: <cast.fridge>, job: van chiller fitting}
work_sagas:
  - bride: <Imogen|Carys|Philippa>
    episodes:
      - mail: "<saga.bride>'s wedding: one tiny thought"
        who: <cast.planner>
        thread:
          - they: >-
              <saga.bride> adored the proposal, truly, she cried. Just one tiny thought. She's seen a picture (attached)
              of a sort of cloud of flowers hanging over the dance floor and wonders if we could have that as well as
              the tables, or possibly instead of some of them but so that it doesn't look like less. The budget is the
              same, but I told her that you're a magician.


              It's the barn with the lovely old beams, and we're only a few weeks off now, so a quick yes would be
              heaven. Her mother would also like to discuss the word "blush".
          - me: >-
              That picture has about three thousand stems in it and I think it was made by a computer, as one of the
              roses has a handle. We could do something two metres across, mostly gypsophila and dried grasses, if the
              twelve tall table pieces become bud vases. I'm not saying yes until <cast.rigger.first> has seen the
              beams.
      - dm: <cast.rigger>
        lines:
          - they: Been to the barn. Beam is oak, 5.2m up, sound. Owner doesn't know what it's rated for
          - they: What does the cloud weigh
          - me: <cast.weddings.first> says it'll be light as air.
          - they: In kilos
          - me: Frame 14, mesh 6, flowers maybe 25. More if the roses are in water tubes.
          - they: >-
              Call it 60. Two steel wires and a safety on each. I want a tower, not a ladder, and 3 hrs with nobody
              under it
          - me: I'll ask for four.
      - meeting: Cloud mock-up
        who: [<cast.weddings>, <cast.rigger>, <cast.apprentice>]
        place: Workroom
        notes: |-
          Made a quarter of it and hung it from the stock room door frame.
          Took 70 minutes and 11 bunches of gypsophila, so the whole thing is 44 bunches. I quoted for 30.
          You can see the mesh from underneath, which is where everyone will be. Spray it white first.
          <cast.weddings.first> wants 120 roses in it. Settled on 50, on the low side where they show.
          Build in four sections here and bolt together on site. Measured the van: 4 cm to spare.
      - mail: Gypsophila and blush roses
        who: <cast.market>
        thread:
          - me: >-
              I need 45 bunches of the large-headed gypsophila and 150 blush roses, 50 cm, for the barn wedding. Same
              rose as the sample you gave me, please, as the bride's mother has matched a hat to it.
          - they: >-
              Gyp no problem, 7.40 a bunch if you take the full box. Your rose is short, farm's had a bad flush. Can do
              75 of it. Make up the rest with the one next to it on the chart, touch more peach, same money. Nobody will
              know by candlelight. Or there's a garden rose that's dead on for colour at 3.10 a stem but it shatters if
              you look at it. Tell me by close, I've got someone else after the 75.
          - me: Hold the 75 and give me the peachy one for the rest. I'll put those up in the roof.
      - channel: <team>
        later: y
        lines:
          - who: <cast.driver>
            says: at the barn gate its locked
          - who: <cast.rigger>
            says: Ceremony chairs are set out under the beam. I asked for it clear
          - me: >-
              <cast.planner.first> says the owner has gone for feed, twenty minutes. Keep the van in the shade and start
              moving chairs when you're in.
          - who: <cast.weddings>
            says: Section three has been SAT ON by a crate. I can save it. Nobody speak to me
          - who: <cast.apprentice>
            says: do i put the peach ones high or the blush ones high?? they look the same in here
          - me: Then it doesn't matter. Keep going.
          - who: <cast.rigger>
            says: Up, level, safeties on. 58 kilos
      - mail: The cloud!
        who: <cast.planner>
        thread:
          - they: >-
              Everyone is talking about it. The photographer lay on the floor. <saga.bride> says it was the best thing
              about the day, and then corrected herself. I have already shown it to two other couples and told them it's
              very reasonable!


              One tiny thing. The barn are asking for 150 for extra cleaning, as apparently it dropped little white bits
              into everything all evening, including the cake. I said I was sure you wouldn't mind. And her mother felt
              that some of the roses were on the peach side.
          - me: >-
              I'm so glad she loved it. I'll split the cleaning with you, since I did warn about the shedding in the
              proposal. Please don't tell anybody else that it's reasonable until I've added it up.
      - dm: <cast.books>
        later: y
        lines:
          - they: I have costed the barn wedding.
          - they: >-
              1. Flowers were 410 over. 2. Tower hire was not in the quote. 3. Nor was taking it down at midnight. 4.
              You made 62.
          - me: Per cent?
          - they: No.
          - me: Then I've been underquoting these. Can you send me the breakdown?
          - they: It is in the folder. Please look at it before you price the next one.
      - page: "Hanging work: how to quote"
        text: >-
          Make a quarter of it before you give a price. Count the stems and the minutes, and multiply by five, because
          the joins swallow more than you'd think.


          Separate lines for the site visit, tower hire, two people to put it up and two to take it down at night rates,
          and cleaning. <cast.rigger.first> sees every fixing point first and his word is final.


          A two-metre cloud is 2,900. If that loses the job, it loses the job. Gypsophila never goes above food.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.tributes>
            says: Roses from the last delivery are dropping. Orchids have gone papery.
          - me: The orchids? They normally last a month.
          - who: <cast.counter>
            says: >-
              I've had two back this week as well. One was the lady who buys for her sister in the home, and she was so
              nice about it I felt worse
          - who: <cast.tributes>
            says: Snapdragons bare by the second day.
          - me: Cooler says <degrees.fridge> degrees. I'll get on to the market.
      - mail: Poor stock, three deliveries running
        who: <cast.market>
        thread:
          - me: >-
              I've binned about a third of the last three deliveries. Roses shattering, orchids wilting, delphiniums
              dropping on the bench. Photos attached. I've had customers bring flowers back, which doesn't happen to me.
              I'd like a credit for 340 and I'd like to know whether you've been giving me old stock.
          - they: >-
              Twenty-six years and nobody's asked me that. Same boxes went to nine other shops, not a murmur. Those
              roses were cut four days before you had them, I can show you the labels. I'll do you half as it's you, but
              it's not my flowers. Different farms, different countries, all going over the same way, that's something
              your end. Look at your buckets.
          - me: My buckets are spotless. I'll take the half.
      - todo: Bleach everything
        soon: y
        text: >-
          All buckets, the cooler shelves, knives and the hose. Fresh tub of flower food in case the old one has gone
          off. Keep five roses out in the shop as a test.
      - mail: Report on your cold room
        who: <cast.fridge>
        thread:
          - they: >-
              Further to our visit. The unit is holding within its set range and the humidity is satisfactory. The
              door seal is perished at the lower corner, the condenser was heavily fouled, and the compressor, which is
              nineteen years old, is drawing more current than I would like. None of this would account for the losses
              you describe.


              Our engineer did remark on a quantity of apples and pears on the bottom shelf. It is outside our remit,
              but we also look after a fruit importer and I understand that they go to some lengths to keep the two
              apart. The call-out is covered by your service plan.
      - dm: <cast.junior>
        soon: y
        lines:
          - me: Are the apples in the cooler yours?
          - they: >-
              Yes, I'm sorry, are they in the way? My neighbour has a share in an orchard store and I've been bringing
              in a crate for everyone. I put them at the back so as not to be a nuisance.
          - me: How long have they been there?
          - they: About three weeks. Why?
          - me: Ripe fruit gives off a gas that ages flowers.
          - they: Oh, no. Oh, good God. All of it was me?
          - me: I saw them every day and moved them to get at the ferns. I know better and you didn't.
          - they: Please take it out of my wages.
          - me: No.
      - mail: I owe you an apology
        soon: y
        who: <cast.market>
        thread:
          - me: >-
              It was apples. A crate of them in my own cooler. Please cancel the credit, and I'm sorry for what I said
              about old stock. I'd had a bad morning and I went for the nearest person.
          - they: >-
              Had a bloke once kept bananas in the van, lost a whole wedding. Credit's cancelled. It did sting, I won't
              say it didn't. Mine's a tea with two sugars, I'm on the stand from three. Got some very nice stocks
              coming, 60 cm, I'll put you two wraps by.
      - channel: <team>
        later: y
        lines:
          - me: No fruit in the cooler, ever, including lunch. I've put a small fridge in the office.
          - who: <cast.counter>
            says: >-
              I've rung everyone I could think of who bought in those weeks. Nine are having a fresh bunch. One man said
              he'd assumed that was how long flowers last
          - who: <cast.junior>
            says: I have made a sign. I've also made a crumble, if that isn't in poor taste.
          - who: <cast.tributes>
            says: New roses are on day seven. Fine.
      - page: What shortens the life of flowers
        text: >-
          Ripening fruit, van exhaust, cigarette smoke and dying flowers all give off the same gas. Orchids, sweet peas,
          delphiniums, snapdragons and waxflower feel it first. So: no fruit in the cooler, engine off while loading,
          and the green bin emptied every night and kept outside.


          After that it's dirty water. If you wouldn't drink out of the bucket, don't put a stem in it. No leaves below
          the water line, a clean slanting cut, and flower food measured, because half a dose feeds the bacteria without
          killing them.


          Tell customers about the fruit bowl. Most of them keep the vase right beside it.
  - episodes:
      - mail: The lettered tribute
        who: <cast.funeral>
        thread:
          - they: >-
              I am sorry to have to write. The lettered tribute for the family whose service we conducted today was made
              as NANNA. The family spell it NANA, and that is how it appears on the order of service and on the stone of
              her late husband. The eldest daughter noticed as the hearse drew up.


              My bearer was able to turn it so that it was less prominent, but it was seen, and she was very distressed
              at a moment when I would have wished to spare her. I have said only that I would look into it. In eighteen
              years I have not had to write you such a letter, and I should like to know what happened before I see them
              again.
          - me: >-
              I'm so sorry. I'll find out today and tell you exactly, whatever it is. There will be no charge for any of
              their flowers.
      - dm: <cast.tributes>
        soon: y
        lines:
          - me: The NANNA. What did the ticket say?
          - they: Two Ns.
          - me: Who took it?
          - they: Phone. From their office. My writing.
          - me: Did they spell it out?
          - they: Don't remember. I didn't read it back.
          - they: I always read it back.
          - me: I know you do.
          - they: I'll go and see the daughter if she wants.
      - mail: What happened with the lettering
        soon: y
        who: <cast.funeral>
        thread:
          - me: >-
              The order was taken by phone and wasn't spelt back. That's our mistake, whatever was said at your end. If
              the family would accept it, we'd like to make the tribute again, correctly, for when the ashes are buried.
              I'd also like to write to the daughter, if you think that it wouldn't intrude.
          - they: >-
              Thank you for being straightforward. I have since found that our own arrangement form has it both ways on
              the same page, so I do not think the fault is entirely yours. A letter would be proper. As to the tribute,
              she has said that she does not want to see letters again, but that her mother grew sweet williams and she
              had been sorry not to have any. The interment will be private and I shall let you have the day.
      - mail: Any sweet williams at all?
        who: <cast.grower>
        thread:
          - me: >-
              A long shot. I need a couple of handfuls of sweet williams for a family that we let down. They don't have
              to be good, they just have to look as if they came out of somebody's garden. The market only has the tall
              imported sort.
          - they: >-
              It's been a week of mending the tunnel door here, so I've been in there more than usual and you're in
              luck. There's a self-sown patch at the warm end which has no idea what month it is. They're short and a
              bit mixed and the slugs have been at some. I can cut you thirty stems or so and bring them with your
              usual. I don't want anything for them. Strip them well, as the leaves go slimy.
      - meeting: Taking funeral orders
        who: [<cast.tributes>, <cast.counter>, <cast.web>]
        place: Workroom
        notes: >-
          Anything with words in it now needs to be seen in writing: ribbon, card or letters.

          <cast.web.first> will make a one-page proof, with the lettering drawn large, to go to the funeral office for a
          tick.

          <cast.counter.first> says that families who walk in often can't face checking. Ask them to write it down
          themselves, and keep that piece of paper.

          <cast.tributes.first> asked for the phone to be moved away from her bench. She has been answering it with her
          hands full for years, and I hadn't noticed.
      - dm: <cast.tributes>
        lines:
          - they: Posy's gone with <cast.driver.first>.
          - me: I saw it. It was lovely.
          - they: Tied it with string. Thought she would have.
          - me: Are you all right?
          - they: Been awake a bit.
          - they: Be glad of some ordinary wreaths.
      - mail: The interment
        later: y
        who: <cast.funeral>
        thread:
          - they: >-
              The ashes were buried in the presence of the three daughters. The eldest held your posy throughout and in
              the end took it home with her instead of leaving it, which I think you may take as a good sign. She has
              not replied to your letter and I would not expect her to.


              The new proof sheets are a little more work for my office, but we shall get used to them. I have two
              services to send you, details to follow in writing.
  - episodes:
      - mail: "Lobby flowers: review"
        who: <cast.hotel>
        thread:
          - they: >-
              New general manager has been going through every contract. He's asked why we spend 380 a week on something
              that dies. He's had a firm in who do artificial, changed four times a year, for about a third of that.
              I've seen the samples and I hate to say it but from two metres you can't tell.


              I've got you a chance to respond. He likes numbers and he doesn't like lilies. I'd keep it to one page. No
              promises, he's already got rid of the pianist.
          - me: >-
              Thank you for the warning. I'll send something within the week. Would he let me come and sit in the lobby
              for an hour first?
      - dm: <cast.partner>
        lines:
          - they: >-
              I hear that the hotel is wobbling. I got that account by walking in with a bucket of delphiniums and
              refusing to leave.
          - me: It's 14% of our turnover.
          - they: >-
              It is also our shop window to everyone with money in this town. You must not drop your price. Once you do
              they know you were overcharging.
          - me: I may have to drop something.
          - they: Then drop flowers, and let them see the gap.
          - me: He'd be delighted with the gap, that's the trouble.
      - note: An hour in the hotel lobby
        text: >-
          84 people came through. 11 photographed the big arrangement, 6 touched it to see if it was real, and one
          wedding couple were shown it on their tour.

          Nobody looked at the two by the lifts or the one on the landing.

          Restaurant bud vases are hidden behind the menus.

          Water in the big one was low and smelt a little. That's day five, and nobody tops it up.

          The gap is really between one thing people love and nine that they don't see.
      - meeting: Hotel proposal
        who: [<cast.weddings>, <cast.books>, <cast.driver>]
        place: Office
        notes: >-
          <cast.books.first>: the nine small pieces make most of the profit, as they use leftovers. The big one barely
          pays.

          <cast.weddings.first> would sooner die than do artificial, but agreed that orchids in pots are alive.

          Offer: keep the big one fresh weekly with a midweek top-up, orchids elsewhere swapped every six weeks, nothing
          on the landing. 255 a week.

          <cast.driver.first> can do the top-up on his way back from the hospital.

          Leaves us about 50 a week worse off in profit.
      - mail: Decision on flowers
        later: y
        who: <cast.hotel>
        thread:
          - they: >-
              He read your page. The bit about people photographing it went down well, he went and looked us up and it's
              in half our tagged pictures. So the big one stays.


              He doesn't want the orchids though. Everything else is going artificial from next month. So it's 190 a
              week for the centre table only, six months, then review. I know that's not what you wanted. Could your
              driver collect your nine vases? And he asks if you'd dust the artificial ones while you're here.
          - me: >-
              I'll take the 190, and thank you for fighting for it. We'll collect the vases. I'm afraid that we won't be
              dusting.
      - channel: <team>
        lines:
          - me: We've kept the hotel's centre table and lost the rest. Nobody's hours are changing for now.
          - who: <cast.driver>
            says: got the vases back theres only eight
          - who: <cast.counter>
            says: What are the fake ones like?
          - who: <cast.driver>
            says: good actually
          - who: <cast.weddings>
            says: I shall make that centre table so magnificent that they look like LAUNDRY
          - me: You'll make it for 70 in flowers.
      - dm: <cast.books>
        later: y
        lines:
          - they: The waste figure has risen since the hotel changed.
          - me: That's the short stems that used to go in their little vases.
          - they: Can they be sold?
          - me: <cast.apprentice.first> has been putting them in jam jars by the till at 6 each.
          - they: So that is what "misc" is. It came to 114 last week. Please give it a button.
      - mail: Weddings, separately
        who: <cast.hotel>
        thread:
          - they: >-
              Different subject, different budget. Our events team is redoing the list of suppliers we recommend to
              couples, and I've put you on it. About thirty weddings a year, maybe a third use the list. Catch is that
              the hotel wants 10% of anything booked through it, and you'd need to show insurance for five million.


              For what it's worth, somebody has already stolen two of the artificial arrangements. Never happened with
              yours.
          - me: >-
              Thank you, I'd like to be on it. I'll have to add the 10% to the price, and I'll tell couples so if they
              ask. The insurance certificate is attached. Who should I speak to in events about loading times?
  - episodes:
      - dm: <cast.books>
        lines:
          - they: I must raise the restaurant again.
          - they: >-
              1. They owe for fourteen weeks, which is 1,330. 2. I have sent three statements. 3. We delivered again
              this week.
          - me: He's always paid in the end.
          - they: He has always paid some of it in the end.
          - me: He sent soup round when I had flu.
          - they: I have not entered the soup.
          - me: All right. I'll write.
      - mail: Your account
        who: <cast.chef>
        thread:
          - me: >-
              I hate writing these. Your account is fourteen weeks behind and stands at 1,330. I pay the market every
              week, so I've been carrying that myself. Could you let me know when you can clear it?
          - they: >-
              Mortified. Had no idea it was that much, we've changed accountants and it's all in a box. Leave it with
              me, it'll be with you in days. The tables looked sensational this week by the way, a critic was in and I
              saw her sniff one. Come and eat, bring someone, on me. Also can we do something bigger on the bar for a
              private party? Nothing mad.
          - me: Thank you. Let's get the account straight first and then talk about the bar.
      - channel: <team>
        lines:
          - who: <cast.driver>
            says: did the restaurant. fish man was there asking for cash
          - who: <cast.driver>
            says: and the linen people have taken their cloths back
          - who: <cast.counter>
            says: The girl who does their front of house was in for a card and she says they were paid late twice
          - me: Let's keep that in here, please.
          - who: <cast.books>
            says: Nothing has been received.
      - dm: <cast.partner>
        lines:
          - they: You will stop delivering, of course.
          - me: If the tables are bare, people will know that he's in trouble.
          - they: >-
              That is not your affair. I carried a dress shop for a year once because I was fond of her. I was left with
              a debt and a hat.
          - me: I know.
          - they: Go in person, before lunch, and do not sit down or accept anything to eat.
      - meeting: Seeing <cast.chef.first> about the account
        who: [<cast.chef>]
        place: The restaurant
        notes: >-
          I sat down, and had coffee.

          His rent went up by a third and he's behind with everyone. He showed me the list and we are ninth largest.

          He thinks that he can trade out of it by closing two lunches and doing the pastry himself.

          Agreed: 70 a week off the debt by standing order. New flowers are cash on delivery, cut from 95 to 30, one
          stem a table.

          No bar piece. He signed the back of a menu.
      - dm: <cast.books>
        later: y
        lines:
          - they: Two payments of 70 have arrived. The third has not.
          - me: I'll ring him.
          - they: I would also like to provide for half of it as a bad debt.
          - me: That feels like giving up on him.
          - they: It is only for the year-end figures. I will keep sending the statements.
      - mail: This week's
        who: <cast.chef>
        thread:
          - they: >-
              Sorry, missed one, the walk-in died and it was that or the fish. Sent 100 to make up a bit. Your one stem
              thing is getting compliments, people think it's a concept.


              I know you could have pulled the plug like the laundry did. I haven't forgotten. Can't say yet how this
              ends but we were full twice last week.
          - me: >-
              Got the 100, thank you. That leaves 1,090. Keep it coming, even when it's small, and tell me beforehand if
              you're going to miss one.
      - page: Trade accounts
        text: >-
          New accounts pay on delivery for the first three months. After that, thirty days.


          At 45 days <cast.books.first> tells me, and I ring them that week. At 60 days deliveries go back to cash until
          it's cleared. This applies to people I like.


          <cast.driver.first> is not to be asked to argue about money on the doorstep. If there's no payment he brings
          the flowers back and we deal with it from here.
  - episodes:
      - dm: <cast.apprentice>
        lines:
          - they: so theres a young florist competition and my college tutor says i should enter and i said id ask you
          - they: its a hand tied, a buttonhole and a surprise item, all timed
          - me: How long for the hand-tied?
          - they: 25 mins
          - me: You take about 50.
          - they: i know but theyre really good 50 min ones
          - me: They are. Enter, and we'll do one against the clock every morning.
      - note: Timing <cast.apprentice.first>
        text: |-
          Day 1: 47 min. Takes it apart three times.
          Day 2: 41. Doesn't lay her stems out first, so she's stripping leaves with one hand.
          Day 3: 33, spiral went the wrong way halfway and she carried on. Good.
          Day 4: 36, cried.
          Her colour sense is better than mine. Put rust with lilac and I was about to stop her.
      - channel: <team>
        lines:
          - who: <cast.apprentice>
            says: does anyone have a wiring trick, my buttonhole heads keep falling off
          - who: <cast.tributes>
            says: Wire's too heavy. Come here at lunch.
          - who: <cast.weddings>
            says: And you must have a THEME. Mine was Drowned Ophelia and I came second
          - who: <cast.tributes>
            says: Out of three.
          - who: <cast.junior>
            says: I can hold a stopwatch, if that's of use. I can also provide an example of how not to do it.
          - who: <cast.web>
            says: Can I film it? People love a journey 🌱
          - who: <cast.apprentice>
            says: "no"
      - mail: Sponsoring your young star
        who: <cast.sundries>
        thread:
          - they: >-
              A little bird tells me you have someone in the regional heat! We'd love to support her. I could let her
              have a full toolkit, apron and her choice of our new metallic ribbons at no cost. All we'd ask is that she
              wears the apron, uses at least two of our products visibly, and does a short post. While I'm writing, the
              glitter spray is on three for two until the end of the month.
          - me: >-
              That's kind, and I've asked her. She'd love the knife and snips, but the rules don't allow logos and she'd
              rather not commit to the ribbon. If that's no good to you I'll buy them.
          - they: Go on then, have the knife on me. Tell her good luck.
      - dm: <cast.tributes>
        lines:
          - they: You're helping her too much.
          - me: I only showed her where the gap was.
          - they: You put your hand in and moved it. Three times.
          - me: It's quicker than explaining.
          - they: You won't be there.
          - they: <cast.partner.first> used to make you stand in the yard till I'd finished. Worked.
          - me: I'll go and do the invoices.
      - meeting: Mock competition
        who: [<cast.apprentice>, <cast.tributes>, <cast.junior>]
        place: Workroom
        notes: |-
          Full run, with <cast.junior.first> timing and <cast.tributes.first> judging.
          Hand-tied 26 minutes. Binding point a little loose.
          Buttonhole good, and survived being thrown across the room.
          Surprise item (I gave her a colander): froze for eight minutes, then made something very nice.
          <cast.tributes.first> gave 61 out of 100 and says that she has never given more than 70.
          Clean the bench as you go. They mark the floor.
      - dm: <cast.apprentice>
        later: y
        lines:
          - they: 5th
          - they: out of 14
          - me: That's a good result for a first go. How do you feel?
          - they: nonsense. the surprise was a HAT
          - they: >-
              i finished the hand tied with 2 mins left and then i fiddled and it went over and they took 5 marks off.
              id have been 3rd
          - me: What did the judges write?
          - they: "\"exceptional colour, must learn when to stop\""
          - me: Bring the sheet in. And the hat.
      - channel: <team>
        lines:
          - me: >-
              From now on <cast.apprentice.first> is making shop bouquets without having them checked. They go out with
              her initials on the ticket like everybody else's.
          - who: <cast.counter>
            says: I've sold the rust and lilac one already, to a man who said he didn't normally notice flowers
          - who: <cast.apprentice>
            says: WHAT
          - who: <cast.tributes>
            says: Buckets still need doing.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.web>
            says: >-
              We've had a one-star review and it's getting shared 😬 "Paid 65 for a bunch of weeds, nothing like the
              picture, ruined my mother's 80th"
          - who: <cast.web>
            says: There's a photo. 40 comments so far
          - who: <cast.weddings>
            says: WEEDS. That is ammi and scabious
          - who: <cast.counter>
            says: I remember that order, she lives abroad and couldn't get home for it
          - me: Nobody reply. Send me the order and the picture that she chose from.
      - dm: <cast.web>
        soon: y
        lines:
          - me: The website shows big pink roses and we sent a meadow bunch.
          - they: It does say "seasonal flowers will vary" underneath
          - me: How big?
          - they: Quite small. And you have to scroll
          - they: That photo's four years old but it's our best seller by miles, so I didn't want to touch it
          - me: How many of those have we sent that didn't look like it?
          - they: ...most?
      - note: Reply to the review, drafts
        soon: y
        text: >-
          1. Explains what scabious is and what it costs. No.

          2. Points out the small print. No.

          3. Mentions that her mother rang to thank us. True, but it's point-scoring.

          Sent: You chose roses from our picture and we sent something quite different. That's our fault and I'm sorry,
          especially for such a birthday. I've refunded you and would like to take your mother the roses.
      - dm: <cast.partner>
        lines:
          - they: >-
              A woman at my bridge club has shown me this review. I see that you have apologised in public. I would
              never have done that.
          - me: She was right, though.
          - they: It was a far better bouquet than the one in the photograph.
          - me: It was. But she didn't order it.
          - they: In my day they said a price and a colour and trusted one.
          - me: In your day they couldn't see a picture.
      - mail: What people actually ordered
        who: <cast.web>
        thread:
          - they: >-
              I went through the last three months of web orders like you asked 📊 There were 412. 171 picked the pink
              roses photo, and from the tickets I think about 30 of those got pink roses. Only four complained, but 70%
              of the rose people never ordered again, against about half for everything else. So I think they've just
              been going away disappointed without saying.


              Also nearly two thirds are sending from another town and never see what turns up, unless their mum sends a
              picture, and mums take terrible pictures. Sorry, I should have looked at this ages ago.
          - me: >-
              So should I. I've been thinking of the picture as a suggestion, and they've been thinking of it as what
              they bought. Bring this to the meeting and let <cast.weddings.first> see the numbers.
      - meeting: Website pictures
        who: [<cast.web>, <cast.counter>, <cast.weddings>]
        place: Shop, after closing
        notes: >-
          Went through all 22 products. Nine show flowers that we seldom have.

          Two ranges from now on. Four fixed designs that we make exactly as shown, and "florist's choice", with six
          different real examples and the warning at the top.

          <cast.weddings.first> thinks that the fixed ones are dreary. They are, a bit.

          <cast.web.first> will photograph every order before it leaves and send it to the buyer. About two minutes
          each.

          <cast.counter.first> will ring if a main flower has to change.
      - todo: Reshoot the bouquets for the website
        text: >-
          Daylight, by the side door, with somebody holding them so that people can see the size. Use the middle price,
          not the large.
      - channel: <team>
        later: y
        lines:
          - who: <cast.driver>
            says: took the roses to the 80 yr old. she says she preferred the first lot
          - who: <cast.web>
            says: Daughter's changed it to three stars. "Dealt with promptly" 🤷
          - who: <cast.web>
            says: >-
              Online orders are down about 8% since the new photos, but no complaints, and people keep replying to the
              pictures to say thank you
          - me: Leave it as it is and we'll look again in a month.
  - episodes:
      - mail: Some thoughts on <project>
        who: <cast.partner>
        thread:
          - they: >-
              I called in while you were at the market and had a look at what is being done about <project>. I did not
              like to say anything in front of the staff, beyond one or two remarks.


              I cannot see that it is what people come to us for. We have always been a proper florist, and I notice
              that there were no spray carnations in the shop at all, and that the price of a simple bunch is now
              written on a slate. I am told that <project> has had a good deal of your time and some 2,000 of the firm's
              money. I own half of that money. I do not wish to interfere, but I should like to be asked, and I should
              like to see some figures.
          - me: >-
              You're entitled to the figures and I should have brought them to you. I'll ask <cast.books.first> to put
              them together. I would rather you said things to me than to the staff, though. <cast.apprentice.first>
              thought that she was being sacked.
      - dm: <cast.books>
        lines:
          - me: Can you do me a page on <project> for <cast.partner.first>? Make it look as good as is honest.
          - they: >-
              1. Spent, 2,340. 2. Extra sales that I can trace to it, 1,900, on which the margin is about 800. 3. Your
              time, not counted.
          - me: It's early days.
          - they: I can put that as a footnote.
          - they: >-
              You may also like to know that we turned away 31 requests for carnations last month. <cast.counter.first>
              keeps a tally.
          - me: Why does nobody tell me these things?
          - they: You pull a face.
      - dm: <cast.counter>
        lines:
          - me: Tell me about the carnation tally.
          - they: >-
              Oh, it's not a secret! It's mainly the older ones going up to the cemetery. They want something for under
              ten that'll last three weeks in the wind
          - they: >-
              There's a gentleman who came every fortnight for nine years and he goes to the petrol station now. He
              still waves
          - me: I didn't know that.
          - they: Well you're in the back, love
      - meeting: "Partners' meeting: <project>"
        who: [<cast.partner>, <cast.books>]
        place: Office
        notes: >-
          <cast.partner.first> read the page twice and found an error in the addition, in our favour.

          I said that the shop she left me was losing customers to the supermarket every year and couldn't stay as it
          was. She said she knew that, and it was why she had asked me. Neither of us had meant to raise our voice.

          <project> carries on, with another look at the figures in three months.

          Carnations come back.

          She'll come in for coffee once a month, by arrangement, and see the books.
      - mail: "Standing order: add carnations"
        who: <cast.market>
        thread:
          - me: >-
              Please add four wraps of spray carnations and two of chrysanthemums to my weekly order, mixed colours. No
              remarks.
          - they: >-
              Done. 0.28 a stem, 60 cm, starts with your next order. There's some new ones in antique shades, sort of
              tea-stained, that are selling well for weddings. I'll put half a wrap in so you can see them. Regards to
              <cast.partner.first>.
      - channel: <room>
        lines:
          - me: >-
              <project> is carrying on. Please put anything that you spend on it through <cast.books.first> with the
              name on, even string.
          - who: <cast.weddings>
            says: Who ordered these divine coffee-coloured ruffly things? I want them for everything
          - who: <cast.tributes>
            says: They're carnations.
          - who: <cast.counter>
            says: My cemetery gentleman's been in! I went out and fetched him off the pavement
      - dm: <cast.partner>
        later: y
        lines:
          - they: Thank you for the coffee. I thought the shop looked well.
          - me: Thank you.
          - they: I still do not care for the slate.
          - me: I know.
          - they: >-
              I wondered whether I might do an hour on the bows some time. My hands are not good, but I find the
              afternoons long.
          - me: Come whenever you like. There's a stool.
  - episodes:
      - dm: <cast.junior>
        lines:
          - they: I'm sorry to bring this up, but would it be all right if I wore gloves? My hands have got rather sore.
          - me: Of course. Show me?
          - they: Photo sent. It looks worse than it is.
          - me: That's split right across the fingertips. How long?
          - they: Five or six weeks. I thought that it was just what happens and one toughened up.
          - me: Some of it is. That isn't. Please see a doctor, in work time.
      - channel: <team>
        lines:
          - me: Who else has bad hands? Truthfully.
          - who: <cast.tributes>
            says: Everyone.
          - who: <cast.apprentice>
            says: mine itch after the alstroemeria but only for a day or so
          - who: <cast.weddings>
            says: I have not had a fingerprint since I was twenty-two
          - who: <cast.counter>
            says: I use the udder cream from the farm shop
          - who: <cast.driver>
            says: mine are fine
          - me: Right. I've been careless about this.
      - mail: What the clinic said
        later: y
        who: <cast.junior>
        thread:
          - they: >-
              I thought it best to put this in writing. The patch tests show that I am allergic to something in
              alstroemeria and tulips, and more mildly to chrysanthemums. I am told that it won't go away and generally
              worsens with exposure. Ordinary latex or vinyl gloves are no use, as it goes through them.


              The doctor asked whether I could do a different job, and I said that I had only just stopped doing one. I
              do understand that a florist who can't touch three of the commonest flowers is not much of a bargain, and
              if you feel that it can't work I would much rather you said so now.
          - me: >-
              I don't feel that. It's three flowers out of about two hundred, and I know a very good florist who hasn't
              touched a primula in thirty years. Let's sit down and work out how. Stay on the till and the dry work
              until the cracks have closed.
      - mail: Nitrile gloves
        who: <cast.sundries>
        thread:
          - me: >-
              I need nitrile gloves that are thin enough to wire in, with a long cuff, in three sizes, and cotton
              liners. It has to be nitrile. Also an unscented hand wash to replace the pink stuff.
          - they: >-
              Can do! The long cuff ones are 11.50 a hundred, or 9.90 if you take ten boxes, and they come in black,
              which looks smarter on the shop floor. I'll drop in some samples since the sizes run small. Liners I'll
              have to get from our catering side. You're the third shop this year, funnily enough. Could I tempt you to
              a lavender barrier cream? On second thoughts, probably not.
      - meeting: Working round the allergy
        who: [<cast.junior>, <cast.tributes>, <cast.apprentice>]
        place: Workroom
        notes: >-
          Conditioning is where the sap is, so <cast.apprentice.first> takes those three flowers and <cast.junior.first>
          takes all the roses and foliage. She's pleased; he has the thorns.

          He gets his own knife and cloth, with blue tape on.

          Chrysanthemum bases for funeral work stay with <cast.tributes.first>. It means that he can't learn letters,
          which he'd wanted to.

          <cast.apprentice.first> to wear gloves for alstroemeria too, before she goes the same way.
      - page: Looking after your hands
        text: >-
          Wear the black gloves for conditioning, for bleach, and for any of these: alstroemeria, tulips, daffodils,
          hyacinths, chrysanthemums, primulas, euphorbia and ivy. Change them when they're wet inside. Monkshood is
          poisonous through a cut, so ask before you touch it.


          Wash, dry properly and use the plain cream before every break. Wipe the bench after cutting.


          If a rash lasts more than a week, tell me. Sore hands aren't something that you have to earn.
      - dm: <cast.junior>
        later: y
        lines:
          - they: A small report. Nine fingers are now intact.
          - me: And the tenth?
          - they: A rose. Quite unrelated.
          - they: >-
              I did have a flare-up after sweeping, so I suppose it's on the floor too. I don't think that it will ever
              be quite right.
          - me: Gloves for sweeping, then. Tell me if it gets worse, and don't wait six weeks.
      - dm: <cast.tributes>
        lines:
          - they: Letters can be done in spray roses. Or moss.
          - me: For <cast.junior.first>?
          - they: Dearer, but some families prefer it. Next one that comes in, he can do with me.
          - me: Have you told him?
          - they: You tell him. He'll thank me and I haven't time.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.driver>
            says: bouquet for number 14 the woman wont take it
          - who: <cast.driver>
            says: read the card and gave it back
          - who: <cast.counter>
            says: Oh dear. That's the third one he's sent her
          - me: Bring it back. Did she say anything?
          - who: <cast.driver>
            says: said please dont come again. she looked scared to be honest
          - me: Then we don't. <cast.web.first>, block that address for orders from him, and refund this one.
      - page: When someone doesn't want the flowers
        soon: y
        text: >-
          If a person refuses a delivery or asks us to stop, we stop. Put a note on the address, so that it shows on the
          till and the website.


          Tell the sender only that we couldn't complete the order, and refund it. Don't say whether anyone was in, what
          they said or whether they still live there.


          If the person asks who sent something anonymous, fetch me. We ask the sender's permission first, and if they
          refuse we take no more orders from them.
  - episodes:
      - mail: This week from the field
        who: <cast.grower>
        thread:
          - they: >-
              We've had deer in. They came through the bottom hedge and took the tops off one whole bed, very neatly, as
              if they'd been trained. So there's less than I promised of nearly everything with a bud on it. I do have
              plenty of foliage, some lovely scented geranium from the tunnel, and a grass that I've lost the label for.


              The list is attached, with the usual warning that it's what I hope for when I look out of the window.
              Could I have my buckets back? You have nineteen and I'm cutting into a baby bath.
          - me: >-
              Sorry about the deer. I'll take all the geranium and five bunches of the mystery grass. We've found
              sixteen buckets, and I suspect that the others are at a wedding venue.
      - todo: Find three of the grower's buckets
        text: >-
          Black, with a green dab of paint underneath. Ask <cast.rigger.first> what he left where. If they don't turn
          up, give her three of ours.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.web>
            says: >-
              Posted about <project> three ways to see what works. Close-up of flowers, 41 likes. Nice graphic with the
              details, 12. <cast.driver.first> holding a bucket and looking annoyed, 930 😂
          - who: <cast.driver>
            says: take it down
          - who: <cast.counter>
            says: Somebody came in and asked for him
          - me: Did any of it lead to an order?
          - who: <cast.web>
            says: Two. Both from the graphic
          - me: Then keep the graphic, and ask him before you do that again.
  - episodes:
      - mail: Peonies?
        who: <cast.planner>
        thread:
          - they: >-
              My lovely new couple have set their hearts on peonies, masses of them, in a true cornflower blue. I did
              say that I wasn't sure they'd be in season for their date, and she said that she has seen them online all
              year round. It's the only thing she has asked for, apart from the doves. Could you work your magic and let
              me have a ballpark? They're thinking of around 600 for everything, including the church.
          - me: >-
              There's no such thing as a blue peony in any month, I'm afraid. The ones that she's seen are silk or
              edited. For real blue I can offer delphiniums or hydrangea, with white garden roses for the big ruffled
              shape. 600 would cover her bouquet, three bridesmaids, buttonholes and one good arrangement that moves
              from the church to the meal. I'm happy to show her in the shop.
          - they: I'll break it to her gently. Could I bring them both in to see you? Late afternoon is best for them.
      - meeting: Showing the blue peony couple round
        who: [<cast.planner>, <cast.weddings>]
        place: Shop
        notes: >-
          Put out delphinium, hydrangea, cornflower and tweedia, with white garden roses.

          She'd had the picture on her phone for six years and was a bit tearful. It turns out that the blue is for her
          dad's football team; he died when she was at school.

          <cast.weddings.first> suggested binding the stems with a strip of his scarf. That settled it, and she no
          longer minds what the flowers are.

          Budget is really 750. Church arrangement to travel with an usher.
  - episodes:
      - dm: <cast.counter>
        lines:
          - they: >-
              There's a little boy here with 2.40 in coins who wants something for his mum because he's broken a lamp
          - me: How bad is the lamp?
          - they: He says it was her favourite
          - me: Three gerberas and some greenery, and wrap it properly. Take the 2.
          - they: I've already done the ribbon
          - they: He's asked for a receipt
      - channel: <team>
        lines:
          - who: <cast.counter>
            says: The lamp boy's mother has been in! She wanted to pay the difference and I said there wasn't one
          - who: <cast.counter>
            says: So she's ordered for her sister's birthday and her office
          - who: <cast.books>
            says: I wondered about the bouquet for 2.00. I had put it down as an error.
          - me: No, that was me. I'll write it on the ticket next time we let something go cheap.
  - episodes:
      - mail: Prices next week
        who: <cast.market>
        thread:
          - they: >-
              Heads up. Freight's gone up again and two flights are cancelled, so anything imported is silly money. Red
              roses 50 cm up 40%. White the same. Eucalyptus short and what there is has soft tips, wouldn't touch it.
              Lisianthus is good and cheap, so's the waxflower.


              If you've got white work quoted at the old price, tell me now and I'll buy forward. No use crying to me on
              the day.
          - me: >-
              I have a wedding with 200 white roses, quoted eight months ago. Buy me 120 and I'll make up the rest with
              lisianthus. What have you got instead of eucalyptus?
          - they: Pistachio or olive. Olive's nicer. Done on the 120.
      - todo: Add a price clause to the wedding terms
        text: >-
          Something plain: if the market moves by more than a fifth, we may swap like for like, and will say so first.
          Show it to <cast.books.first>.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.counter>
            says: Does anybody know anything about an order that just says "Margaret, yellow, 40, NOT the usual"
          - who: <cast.tributes>
            says: Not my writing.
          - who: <cast.apprentice>
            says: not mine
          - who: <cast.weddings>
            says: It has a certain flair but no
          - who: <cast.driver>
            says: theres three margarets
          - me: It's mine. Give me a minute.
          - me: I've no idea. Make something yellow, and we'll see who comes in.
      - dm: <cast.counter>
        soon: y
        lines:
          - they: A Margaret's been. She said it was just what she wanted and how clever of you to remember
          - me: Oh, thank goodness.
          - they: Only now there's another lady here asking for her yellow ones
          - me: Is she a Margaret?
          - they: No, but they're FOR a Margaret
          - me: Give her a chair. Five minutes.
  - episodes:
      - mail: An unusual request
        who: <cast.funeral>
        thread:
          - they: >-
              We are arranging the funeral of a gentleman who drove a road roller for forty years, and the family ask
              whether it could be represented in flowers. They have supplied a photograph, which I attach. It is green
              with red wheels and they are particular about the chimney.


              It would need to travel on the roof of the hearse, so must not exceed 90 cm in length or 40 in height. I
              have not given them a figure. They are not well off, but the depot has had a collection.
          - me: >-
              We can do it flat, side on, for 180, or in the round for 340. I'd suggest flat, as it reads better from
              the pavement and stands up afterwards. <cast.tributes.first> will send a drawing.
      - dm: <cast.tributes>
        later: y
        lines:
          - they: Roller's done. Chimney is a leek.
          - me: It's wonderful. Is that his number plate?
          - they: Seeds.
          - me: That must have taken hours.
          - they: Did it at home.
  - episodes:
      - dm: <cast.rigger>
        lines:
          - they: >-
              Church for the next wedding. No nails, no tape, no wire on the woodwork, nothing on the altar, nothing on
              the font
          - me: What does that leave?
          - they: Floor
          - they: And the flower ladies' pedestals stay where they are. One of them followed me round
          - me: Freestanding columns either side of the door, then. How's the step?
          - they: Slopes 4 degrees. I'll bring wedges and 2 sandbags each
      - mail: The church flower ladies
        who: <cast.planner>
        thread:
          - they: >-
              A tiny diplomatic thing! The head of the church flower rota has been on to the bride's mother. She says
              that it's the custom for wedding flowers to be left for the services afterwards, and she has already stood
              her team down for that week. But we'd planned to whisk the columns off to the reception. I said I was sure
              that there was a lovely solution and that you'd know what it was.
          - me: >-
              The columns have to go, as they're doing two jobs and the stands are mine. I'll make one ordinary pedestal
              arrangement to stay behind, for 65, and leave her all our offcuts in a bucket. Let me ring her myself.
              They usually just want to be asked where the tap is.
  - episodes:
      - meeting: "<project>: what it really costs"
        who: [<cast.books>, <cast.weddings>]
        place: Office
        notes: >-
          Costed one typical piece stem by stem. We'd been guessing 18 and it's 26.40.

          Nobody had counted foliage, "because it's only green". It's a fifth of the total.

          <cast.weddings.first> adds three or four stems at the end of everything, by feel. He says that he doesn't. We
          counted.

          Either the price goes up by 5 or the recipe is kept to. Trying the recipe first, with a card on the bench.
      - channel: <room>
        lines:
          - who: <cast.weddings>
            says: I have made one to the recipe and it looks like a tax return
          - who: <cast.counter>
            says: I thought it was nice
          - me: You can have one extra stem, from the short bucket.
          - who: <cast.weddings>
            says: Fine. It will want more foliage at the back though
          - me: Try it and cost it, and we'll look at both.
  - episodes:
      - mail: Pollen
        who: <cast.hotel>
        thread:
          - they: >-
              A guest brushed past the lobby flowers in a cream jacket and has an orange stripe down the sleeve.
              Housekeeping went at it with a wet cloth and it's now a lot bigger. She's speaking at a conference here.
              What do we do, and who's paying for the cleaner? I thought you took those bits off.
          - me: >-
              Stop wetting it. Let it dry, lift what you can with sticky tape and put it in direct sun for an hour,
              which often clears it. We do take them off, but buds open after we've left. Send me the cleaning bill, and
              I'll leave those flowers out of yours from now on.
          - they: Sun worked, mostly. She wore a scarf.
      - todo: Make a list of what the hotel can't have
        soon: y
        text: >-
          Lilies and anything else that drops pollen, berries that stain, strong scent near the restaurant, and alliums
          (the water smells of onion). Pin it above the bench and give <cast.hotel.first> a copy.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.driver>
            says: van smells
          - me: Of what?
          - who: <cast.driver>
            says: pond
          - who: <cast.apprentice>
            says: a bucket went over last week, i thought i got it all
          - who: <cast.driver>
            says: its under the floor
          - me: Take the mats out when you're back and leave the doors open. It's the stocks, they're cabbages really.
      - mail: Something for your van
        who: <cast.sundries>
        thread:
          - they: >-
              Your driver mentioned a certain atmosphere when I passed him at the lights. We do a moulded tray liner
              with a lip, cut to fit, for 140, and a foam block with holes that holds twelve buckets upright on a
              roundabout, for 58. I've sold the block to nearly every shop on my round and nobody has ever sent one
              back. I could throw in a can of our Spring Meadow freshener, though I'm told that it mostly adds to
              things.
          - me: Two of the blocks, please. I'll think about the liner. No freshener, as he has to sit in it.
  - episodes:
      - mail: Discontinued ribbon
        who: <cast.sundries>
        thread:
          - they: >-
              A quick heads-up before it goes in the newsletter. The mill is dropping the moss green double satin that
              you've had for ever. The replacement is called Woodland and they say it's identical. I've put a length in
              the post and, between us, it's a bit more like a snooker table.


              I have 34 rolls of the old one left in the warehouse and could do you the lot at 15% off. I've also got a
              very exciting new line in hessian with lights in.
          - me: That green is on every bouquet that we've sent for twenty years. I'll take all 34. No to the hessian.
      - dm: <cast.books>
        lines:
          - they: There is a charge of 289 for ribbon. Is that a slip of the decimal point?
          - me: No. It's about three years' worth.
          - they: Where will it be kept?
          - me: Upstairs, on the top shelf with the boxes. I'll move the old vases to make room.
  - episodes:
      - dm: <cast.apprentice>
        lines:
          - they: ive killed the hydrangeas
          - they: all ten, theyre like wet tissues
          - me: Fill the big sink and put them in head first, right under. Recut the stems.
          - they: under the WATER?
          - me: They drink through the petals. Give it 45 minutes.
          - they: oh my god
          - they: 9 came back. is this allowed
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.counter>
            says: >-
              Customers keep asking me about <project> and I don't really know what to tell them. Is there a leaflet?
          - who: <cast.web>
            says: There's a code they can scan
          - who: <cast.counter>
            says: Mine don't scan, love, they've got their glasses in the other bag
          - me: I'll write three sentences and we'll put them on a card by the till.
      - page: "<project>: what to say at the counter"
        text: >-
          Tell them that it's something we're working on and that we'd like to know what they think. Don't quote a price
          or a date from memory; the current sheet is in the red folder, under the till.


          If they're interested, take a name and phone number in the book, with a word about what they wanted. I ring
          people back at the end of each week.


          If they say that they preferred things as they were, write that down too.
  - episodes:
      - mail: Can we eat these
        who: <cast.chef>
        thread:
          - they: >-
              Pastry section has been taking the little blue ones out of your table vases and putting them on the
              desserts. Looks fantastic. Only just found out. Are they all right? Also the frilly pastel ones that smell
              nice.
          - me: >-
              No. Please stop straight away and bin anything that's plated. The blue ones are larkspur and the frilly
              ones are sweet peas, and both are poisonous. Nothing from us is fit to eat in any case, because of what
              it's sprayed with. If anyone has swallowed some, ring the poisons line now. <cast.grower.first> grows
              proper edible ones and I'll put you in touch.
          - they: >-
              Christ. Only got as far as the staff tasting, and they picked them off. All binned. Words have been had.
      - page: Flowers and food
        soon: y
        text: >-
          Nothing that comes from the market is food, even if the same plant is sold as edible elsewhere. It has been
          sprayed with things that aren't allowed on crops.


          For cakes, use <cast.grower.first>'s unsprayed flowers, or wrap the stems and put them in picks on a disc of
          card, so that nothing touches the icing. Never use larkspur, delphinium, sweet pea, lily of the valley,
          hydrangea, ranunculus, gypsophila or ivy on a cake, whatever the picture shows.


          Every delivery to a restaurant or caterer now gets a "not for eating" tag. Tell the kitchen as well as the
          front desk.
  - episodes:
      - dm: <cast.junior>
        lines:
          - they: May I ask a foolish question? A gentleman wants something that says sorry but doesn't admit anything.
          - me: What's his budget?
          - they: He says that depends on what she knows.
          - me: Nothing red, and nothing too large. Big looks guilty. Soft colours, about 50.
          - they: Thank you. And for the card?
          - me: He has to do that himself.
      - dm: <cast.junior>
        lines:
          - they: The gentleman is back. He'd like the same again, but larger.
          - me: So she knew.
          - they: It would appear so. He asks whether we do anything by subscription.
          - me: We do. The form is in the red folder, and it's the first month in advance.
  - episodes:
      - mail: Your compressor
        who: <cast.fridge>
        thread:
          - they: >-
              At the routine service our engineer found the compressor running for longer than it should to hold
              temperature. It may go on for two years or fail next week; I am unable to be more precise. A replacement
              fitted at a time of your choosing would be 1,450. The same job as an emergency would be about 2,100, with
              a wait of up to four days for the part. In my experience they fail when the room is fullest.
          - me: I can't do 1,450 this quarter. Is there anything that would at least warn me?
          - they: A sensor that telephones you is 85. It will not, of course, mend anything.
      - todo: Fit a temperature alarm in the cooler
        text: >-
          Set it to ring me, then <cast.tributes.first>, at <degrees.warm_fridge> degrees. Ask the butcher whether
          we could use his cold room in an emergency.
      - channel: <team>
        later: y
        lines:
          - me: >-
              The cooler alarm rang me in the middle of the night and I drove over in my pyjamas. The door had been left
              open an inch.
          - who: <cast.apprentice>
            says: oh no was that me
          - me: It was me. There was a trolley wheel in the way.
          - who: <cast.tributes>
            says: Rang me too.
          - me: Sorry. At least we know that it works. Nothing lost.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.apprentice>
            says: theres a frog in the foliage box
          - who: <cast.tributes>
            says: Alive?
          - who: <cast.apprentice>
            says: very. hes tiny and bright green
          - me: >-
              Put a jar over it with a damp leaf, and don't let it outside, it's come a long way. I'll ring the reptile
              rescue.
          - who: <cast.web>
            says: Photo first please 🐸
          - who: <cast.counter>
            says: The rescue man's been. He says it's the second from that farm. He bought some freesias
  - episodes:
      - meeting: "<project>: who does what"
        who: [<cast.counter>, <cast.web>, <cast.junior>]
        place: Shop, before opening
        notes: >-
          Messages about <project> are arriving in four places, and two people were answered twice with different
          prices.

          Everything goes in the order book from now on, however it came in. <cast.web.first> copies the online ones
          across each morning.

          <cast.junior.first> offered to make a spreadsheet. Said yes, so long as the book stays.

          Broke off for a customer and didn't restart.
  - episodes:
      - mail: Tiny change to numbers
        who: <cast.planner>
        thread:
          - they: >-
              Just a teeny update for our next one! We've gone from ten round tables to four long ones, which I assume
              is the same flowers just in a line. There are also two more bridesmaids, one of whom is a dog. And the
              groom's mother would like a corsage after all, but not pinned, and not on the wrist. Everything else is
              exactly the same apart from the venue.
          - me: >-
              Four long tables is 24 metres to cover, so it's about half as much again. I've attached a revised quote,
              with a cheaper version that uses more candles. The corsage can go on a magnet or her bag. I need the dog's
              neck measurement. What do you mean, apart from the venue?
      - dm: <cast.rigger>
        lines:
          - they: New venue is a boat
          - me: She said that it was "on the water".
          - they: Moored, but it moves. Gangplank 70cm wide. Headroom 1.9. No naked flames
          - me: So no candles and nothing tall.
          - they: And everything stuck down. Loading depends on the tide
          - me: Right. Can you get the loading times from them? I'll redo the quote once we have those.
  - episodes:
      - dm: <cast.counter>
        lines:
          - they: You know the gentleman who has the one white rose every week for his wife
          - me: Yes.
          - they: He's not been for three weeks. I keep putting one by
          - me: Have we got a number?
          - they: Only an address, from a delivery years ago. Would it be nosy?
          - me: Ask <cast.driver.first> to knock when he's passing, and take the rose.
      - channel: <team>
        lines:
          - who: <cast.driver>
            says: rose man is ok. done his hip
          - who: <cast.driver>
            says: was there 40 min he made me look at photos
          - who: <cast.counter>
            says: Oh thank goodness
          - who: <cast.driver>
            says: said id drop one in weekly til hes walking. its on the way
          - me: It isn't, but yes.
  - episodes:
      - dm: <cast.books>
        lines:
          - they: The till was 20 short on two days and 40 over on another.
          - me: So it's right.
          - they: It is wrong three times.
          - they: >-
              I believe that people are taking money for the coffee run and putting it back later. I should like there
              to be a tin.
          - me: There was a tin. It's got pins in it now.
          - they: Then I shall bring one from home.
      - page: Closing the till
        text: >-
          Count it twice, away from the window. Leave the float at 120, in small notes and coins, and write the rest on
          the slip before you look at what the machine says it should be. If they differ, write down the difference and
          leave it. Please don't make it right out of your own purse, as <cast.books.first> can tell.


          Coffee, milk and parking come out of the shortbread tin, with a receipt or at least a note. Flowers for
          yourself are at cost and go in the staff book. Anything from the short bucket at closing time is free.
  - episodes:
      - note: Market, this morning
        text: |-
          Good: lisianthus, spray roses, the dark snapdragons.
          Left: freesias (tiny), anything dyed.
          Bought two wraps of something brown and speckled that I have no order for and can't afford.
          <cast.market.first> says that the stand opposite is closing, which makes three since I started.
          Parking ticket avoided by about a minute.
      - channel: <team>
        lines:
          - me: The speckled things are slipper orchids and they're 3.50 a stem. Please sell them.
          - who: <cast.weddings>
            says: I have taken them all for a sample
          - me: Put them back.
  - episodes:
      - mail: Collection times
        who: <cast.funeral>
        thread:
          - they: >-
              May I ask that tributes reach us a full ninety minutes before the cortege leaves? On two recent occasions
              your van has arrived as we were loading. Nothing was late, strictly speaking, but my staff photograph each
              item and list the cards for the family, and it does not do for us to be seen hurrying. I appreciate that
              the new one-way system has not helped.
          - me: >-
              Understood, and I'm sorry. We'll make you the first call from now on. For early services, could we bring
              them the afternoon before, if you have somewhere cool?
          - they: Certainly. Please use the side entrance before five, and ask for whoever is on duty.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.rigger>
            says: Shelving for <project>. How much does a full bucket weigh
          - me: About 12 kilos for the big ones.
          - who: <cast.rigger>
            says: And how many
          - who: <cast.weddings>
            says: Oh, masses
          - who: <cast.rigger>
            says: Number
          - me: Eighteen, on three levels.
          - who: <cast.rigger>
            says: Then not on that wall. It's plasterboard. I'll build it standing
      - mail: The new shelving
        who: <cast.partner>
        thread:
          - they: >-
              I see that there is a new structure in the passage for <project>. It is very solidly made, and I have told
              the young man so. I would only mention that the hatch to the stopcock is behind it, as we discovered in my
              time at some cost, and that the wall there runs with damp whenever the people upstairs have a bath. I do
              not suppose that it is written down anywhere. There are a number of things of that kind, and it occurs to
              me that I am the only one who knows them.
          - me: >-
              Thank you, I had no idea. <cast.rigger.first> is putting it on wheels. Would you walk round with me one
              day and tell me the rest? I'll bring a notebook.
  - episodes:
      - dm: <cast.web>
        lines:
          - they: Someone's offering us "exposure" in return for flowers for her birthday party. 48k followers
          - me: How many flowers?
          - they: An arch, 6 tables and a swing
          - me: Where are the followers?
          - they: I checked. About 300 live anywhere we deliver
          - me: Send her the price list, nicely.
          - they: Sent. No answer yet, I'll let you know if she comes back
  - episodes:
      - mail: What shall I sow for you?
        who: <cast.grower>
        thread:
          - they: >-
              I've had the seed catalogues all over the kitchen table and the dog has walked on them. Before I order,
              I'm asking my three shops what they would really buy, as opposed to admire. Last time everybody begged for
              the brown sunflowers and I composted four hundred.


              If you could promise to take a certain amount each week through the season I'd hold the price and give you
              first pick. I know that it's a lot to ask when neither of us knows what the weather will do.
          - me: >-
              I can promise 120 a week in the season, your choice, as long as a third of it is white or cream. More of
              the small filler things, please, and all the scented foliage that you can bear to grow. I'm sorry about
              the sunflowers. I think that was me.
      - note: "Local flowers: what I've promised"
        text: |-
          120 a week to <cast.grower.first>, in season. That's about a seventh of what I spend.
          Tell <cast.market.first> before he notices.
          Her stems are shorter and last two days less, but they smell of something and people ask what they are.
          Can't promise them for weddings by name. Put "the best of the field that week" in proposals.
          Check with <cast.books.first> that I can afford it, which I should have done first.
  - only: summer
    episodes:
      - channel: <team>
        lines:
          - me: It's going to be very hot. Nothing outside after ten, and the window display goes in the cooler.
          - who: <cast.driver>
            says: van is like an oven already
          - me: Two short runs then, and nothing left on a doorstep. If they're out it comes back.
          - who: <cast.tributes>
            says: Wet newspaper on the wreaths.
          - who: <cast.counter>
            says: I'll ring the afternoon ones and check that somebody will be in
  - only: winter
    episodes:
      - channel: <team>
        lines:
          - who: <cast.apprentice>
            says: i cant feel my feet. can we have the heater on for just a bit
          - who: <cast.tributes>
            says: Stand on cardboard.
          - me: In the office, with the door shut. The tulips will blow open if it's on out here.
          - who: <cast.junior>
            says: I have brought in six pairs of my late father's fishing socks, should anyone want them.
          - who: <cast.apprentice>
            says: yes please
  - episodes:
      - dm: <cast.weddings>
        lines:
          - they: A bride has just asked me to match a colour from a photograph of a SMOOTHIE
          - me: Can you?
          - they: Of course I can, that's not the point
          - they: She's also brought her mother, her sister and a friend who "did her own"
          - me: Do you want me to come through?
          - they: Yes please. Bring the colour chart and the blue folder if you can find it
      - todo: Send the smoothie bride her quote
        text: >-
          Dusky raspberry, with a little cream. Put in writing that natural colours vary. One consultation is included
          and the next is charged.
  - episodes:
      - mail: Proposal in room 12
        who: <cast.hotel>
        thread:
          - they: >-
              Guest is proposing and wants petals from the door to the bed, a heart on the bed, and the question spelt
              out on the floor. Budget 150. He's out with her for two hours this afternoon and that's the window. Last
              time someone did this with red ones we had to replace a duvet cover. Can you?
          - me: >-
              Yes, with pale pink on the bed and red only on the hard floor. The words take about 60 roses by
              themselves, so for 150 he can have the path, the heart and a question mark. <cast.apprentice.first> will
              come.
          - they: Fine. Use the service lift.
      - dm: <cast.apprentice>
        soon: y
        lines:
          - they: done it!! looks amazing
          - they: will they tell us what she said
          - me: They never do.
          - they: thats so unfair
  - episodes:
      - meeting: "<project>: first thoughts from the floor"
        who: [<cast.counter>, <cast.tributes>, <cast.apprentice>]
        place: Workroom, over tea
        notes: |-
          Asked what's getting in the way.
          <cast.tributes.first>: the boxes for it are stacked where she puts finished wreaths.
          <cast.counter.first>: customers like it when it's explained, but it takes five minutes and there's a queue.
          <cast.apprentice.first> had a page of ideas. Two are good and one involves a bicycle.
          Boxes go upstairs. I'll cover the till for the lunchtime rush for a couple of weeks and see for myself.
home_sagas:
  - firm: <Salon Azul|La Esquina> Tango
    learn:
      key: tango
      value: danced in the student evening at <saga.firm>, and is learning both to lead and to follow
    episodes:
      - chat: <cast.dance>
        lines:
          - they: >-
              They've put up the list for the student evening and I have written us down. One song, three minutes,
              people we know.
          - me: You've done what?
          - they: Two years we've been in the beginners' class. The teacher calls us the furniture.
          - me: It starts at nine at night. I get up at four.
          - they: So you will be relaxed.
          - me: I'll be unconscious.
          - they: Good, you anticipate less when you're tired.
      - mail: A private lesson before the student evening
        who: <outsider>
        thread:
          - me: >-
              <cast.dance> has entered us for the student evening and I'd like one lesson to ourselves first, in
              daylight if possible. We can both do the steps separately. Together, we tend to drift towards a wall and
              then argue.
          - they: >-
              Yes, I have seen this. Come for one hour on your free day, it is 60 for the two. Bring the song that you
              want, something slow with a clear beat, and please not the famous one. We will not learn any new figures.
              I think we will only walk, and I am going to make you change roles, because one of you is steering who
              should not be and I want you both to find out which.
      - event: Private tango lesson with <cast.dance.first>
        place: <saga.firm>
        costs: 30
        category: leisure
      - chat: <cast.dance>
        lines:
          - they: I have been thinking about what she said and I'm not offended.
          - me: You didn't speak in the car.
          - they: I was absorbing it. You are a better leader than I am. It's simply a fact, like height.
          - me: I spend all day getting large things through doorways.
          - they: And I liked following. I shut my eyes and it was very restful.
          - me: Shall we do it that way round, then?
          - they: Yes, let's. I'll tell her, and I'll send you the song.
      - paid: <Pivot|Suede & Sole> Dance Shoes
        costs: 78
        category: leisure
        text: Tango shoes, suede sole
      - event: Student evening, dancing with <cast.dance.first>
        later: y
        place: <saga.firm>
        costs: 12
        category: leisure
      - group: <friends>
        lines:
          - who: <cast.school>
            says: I filmed it!! You both look so SERIOUS
          - who: <cast.baker>
            says: didnt know you owned clothes that werent green
          - me: We lost the beat in the middle and just stood there for about eight bars.
          - who: <cast.dance>
            says: It's called a pause and two people complimented me on it.
          - who: <cast.school>
            says: Is it true you fell asleep in the coats afterwards
          - me: Briefly.
          - who: <cast.dance>
            says: There's another in six months. I've said nothing to anybody yet.
      - note: Tango, things to remember when leading
        text: |-
          Chest first, then the foot. Decide, then go; he can feel me dithering.
          Wait for him to finish. I always start the next thing early, as I do at work.
          If there's no room, stay where you are and shift weight. It counts as dancing.
          Stop looking at the table decorations.
          Nap from four to seven on class days, with an alarm, and not on the sofa with <my.cat.name>.
  - firm: <Steady Hands|Homesafe> Adaptations
    learn:
      key: aunt
      value: talked their aunt into a stair rail from <saga.firm>, and rings her early each morning
    episodes:
      - chat: <cast.aunt>
        lines:
          - they: Now don't fuss but I've had a little tumble. Nothing broken, only my dignity and the blue jug
          - me: When?
          - they: A few days ago. I missed the bottom stair with the washing
          - me: A few DAYS? How long were you on the floor?
          - they: Not long. I heard the whole of a play on the wireless
          - me: I'm coming round after work.
          - they: Then bring milk
      - mail: "Aunt <cast.aunt.first>: next steps"
        who: <cast.bro>
        thread:
          - they: >-
              I have now spoken to her twice and had two different accounts. At her age, a person who has fallen once is
              about twice as likely to fall again within the year. The house has thirteen stairs, no rail on the open
              side and the only bathroom at the top.


              I think we have to talk about somewhere more suitable, and have attached details of three developments,
              with a comparison of service charges. I realise that you see more of her than I do, and that it is easy to
              make spreadsheets from a distance. But she took us both in without a second's thought, and I would not
              forgive myself.
          - me: >-
              She'd last a month in one of those, and so would the warden. Please don't send her the brochures. Let me
              try making the house safer first. If she falls again I'll go and look at them with you.
      - chat: <cast.aunt>
        lines:
          - they: Your brother has sent me a booklet with a laughing couple on it
          - me: I asked him not to.
          - they: I've put it under the leg of the table
          - me: Would you have a rail on the stairs? If you have a rail I can get him off your back.
          - they: I'm not having white plastic. It looks like a lavatory
          - me: What about oak?
          - they: I might look at oak
      - mail: Stair rail for my aunt
        who: <outsider>
        thread:
          - me: >-
              My aunt needs a second handrail on a straight flight of thirteen stairs, and a handle by the bath. She
              won't have anything that looks medical. She may also tell your fitter that she doesn't need it and try to
              send him away with cake.
          - they: >-
              We get a lot of that. We can do a plain oak rail on brass brackets, stained to match the old one, and a
              chrome bar for the bath that passes for a towel rail. It's 380 fitted and takes a morning. I'd also put a
              brighter bulb on the landing and a strip of contrast on the bottom step, since that's nearly always the
              one that they miss. No charge for those. I generally say that it's for the visitors.
      - paid: <saga.firm>
        costs: 190
        category: family
        text: Half of the stair rail and bath handle, shared with <cast.bro.first>
      - event: Lunch at Aunt <cast.aunt.first>'s, to see the rail
        later: y
        place: Aunt <cast.aunt.first>'s house
      - group: <family>
        lines:
          - who: <cast.aunt>
            says: The man was very civil and had two slices. I have been hanging tights on it
          - who: <cast.bro>
            says: It is meant to be held.
          - who: <cast.aunt>
            says: I hold it when I'm not carrying anything
          - me: She's also agreed that I can ring every morning when I'm loading up, since she's awake anyway.
          - who: <cast.bro>
            says: And the alarm pendant?
          - who: <cast.aunt>
            says: It's quite safe, it's in the drawer
          - who: <cast.niece>
            says: i love her so much
      - chat: <cast.aunt>
        lines:
          - they: You were four minutes late ringing
          - me: There was a queue for the trolleys. Were you worried?
          - they: I was sitting on the stairs with my coat on in case it was you that had fallen
          - me: Were you holding the rail?
          - they: I was leaning on it. It's quite a good rail
          - they: What did you buy
          - me: Mostly white things. I'll bring you the bent ones.
  - firm: <Alder Row|Fairlight> Money Advice
    learn:
      key: pension
      value: has started a small pension after a session with <saga.firm>
    episodes:
      - chat: <cast.bro>
        lines:
          - they: May I ask a personal question? What pension do you have?
          - me: Half a flower shop.
          - they: I am serious.
          - me: So am I. There might be something from the garden centre, I was there for three years.
          - they: You are going to be lifting buckets at eighty.
          - me: <cast.partner.first> was at seventy-four.
          - they: I have found somebody who gives a free first hour. It is not me, you will be glad to hear.
      - note: For the money person
        text: |-
          Bring: last three years' drawings, the partnership agreement, the shoebox.
          What I spend: rent, car, <my.cat.name>, tango, coffee at the market. No idea about the rest.
          Savings: 2,100, but that's really the shop's emergency money.
          Don't make jokes the whole time.
          Ask what half a shop is worth. Be ready for the answer.
      - chat: <cast.school>
        lines:
          - me: How much have you got in your pension? Is that rude?
          - they: No idea, it just comes out. Work puts some in too
          - me: They just GIVE you some?
          - they: Yes? And sick pay and things
          - me: What's it like?
          - they: I've never thought about it. But I do have to go to a meeting about values
          - me: I might be able to stand that.
      - event: Free hour with the money adviser
        place: <saga.firm>
      - mail: Summary of our conversation
        who: <outsider>
        thread:
          - they: >-
              Thank you for coming in, and for the ranunculus. To recap: a small shop on a short lease is generally
              worth little more than its stock and fittings once the person who runs it leaves, so I would not count on
              your share for more than a year's income. I know that was hard to hear.


              You do have twenty or so working years ahead. Even 100 a month is worth starting, and more in the good
              months. I'd suggest a plain low-cost plan, and I have listed three. You have no cover if you can't work,
              which with your back concerns me more than the pension does. I have also enclosed a form to trace the
              garden centre scheme. There is no charge for any of this.
          - me: >-
              Thank you for being kind about the shoebox. I sat in the car for a while afterwards. I'll send the tracing
              form and start with the 100.
      - chat: <cast.baker>
        lines:
          - me: Have you got a pension?
          - they: ive got a sourdough starter
          - me: I've been told that the shop's worth nothing without me in it.
          - they: well yes
          - they: i worked that out about mine at 3 one morning. had a cry in the proving room
          - me: And then?
          - they: then the bread needed doing. send me the persons name
      - chat: <cast.bro>
        later: y
        lines:
          - me: They've traced the garden centre one. There's 6,840 in it.
          - they: That is considerably better than nothing. Please do not take it out.
          - me: I wasn't going to. I only thought about the van for a second.
          - me: I've filled in the forms for the new one too.
          - they: Thank you. I know I go on.
          - me: You do. Thanks for going on.
  - firm: <Northbank|Foundry Lane> School of Art
    learn:
      key: niece
      value: helped their niece put together a portfolio for <saga.firm>
    episodes:
      - chat: <cast.niece>
        lines:
          - they: can i tell you something and you not tell dad
          - me: Depends. Is anyone hurt?
          - they: "no"
          - they: i dont want to do economics. ive not sent the form. i want to do the art foundation
          - me: When was the form due?
          - they: its not yet. but he thinks its gone
          - me: I won't tell him, but I won't lie if he asks. Can I see your drawings?
          - they: theyre not good
      - event: <cast.niece.first> brings her sketchbooks
        place: Home
      - mail: Portfolio advice for an applicant
        who: <outsider>
        thread:
          - me: >-
              My niece is thinking of applying for your foundation year. She hasn't taken art at school for two years,
              but has fourteen sketchbooks, mostly people on buses. Is that any use, or does she need finished pieces?
              And does applying to you stop her from applying for a degree in something else?
          - they: >-
              Fourteen sketchbooks of people on buses is just what we like to see. We ask for about twenty pages showing
              how she looks at things, and we would rather have rough work than polished copies of photographs. It would
              help to include something large, something in colour and something made with her hands. Ours is a separate
              application, so she can hold a university offer at the same time, and many defer it for a year. There is a
              drop-in session each month where a tutor will look through her work.
      - paid: <Sable & Gesso|The Paint Box>
        costs: 47
        category: gifts
        text: Portfolio case, big paper and gouache for <cast.niece.first>
      - chat: <cast.bro>
        later: y
        lines:
          - they: >-
              She has been at your flat three times this month and came home with blue on her ear. Is there something I
              should know?
          - me: Yes, and she should be the one to tell you.
          - they: I see.
          - they: How long have you known?
          - me: A few weeks.
          - they: I would have told you, if it had been the other way about.
          - me: I know. I'm sorry. Look at the drawings before you say anything.
      - chat: <cast.niece>
        lines:
          - they: told him
          - they: he went and cleaned the car
          - they: >-
              then he came back and went through every single book. theres one of him asleep on the train and he looked
              at it for ages
          - me: What did he say?
          - they: that i have to send the economics form as well and defer
          - me: That's not unreasonable.
          - they: i KNOW its so annoying
      - group: <family>
        later: y
        lines:
          - who: <cast.niece>
            says: portfolio is IN. both forms are in. nobody talk to me
          - who: <cast.aunt>
            says: Well done pet. Am I in it
          - who: <cast.niece>
            says: youre page 4
          - who: <cast.bro>
            says: I am told that we hear in some months. The acceptance rate is 38 per cent.
          - me: Are you and I all right?
          - who: <cast.bro>
            says: We will be.
      - mail: A drawing
        who: <cast.bro>
        thread:
          - they: >-
              She has given me the one of me asleep on the train, and I should like to have it framed. I do not know how
              one goes about it, or what is suitable, and thought that you would.


              I have been cross with you for longer than was reasonable. I think it is because when we were young you
              did as you liked and I did the sensible thing, since one of us had to, and I had assumed that she took
              after me. It had not occurred to me that she was frightened to tell me. I would be grateful if, next time,
              you would give me a hint.
          - me: >-
              Plain oak, a wide mount, and glass that doesn't reflect. I'll take you to my framer. I know that I only
              got to do as I liked because you didn't, and I've never said so. I'll give you a hint.
  - firm: <Backbone|Upright> Physiotherapy
    learn:
      key: back
      value: does ten minutes of exercises from <saga.firm> before the market
    episodes:
      - chat: <cast.baker>
        lines:
          - they: saw you getting out of the car. you looked like a deckchair
          - me: It's my back. I only bent down to feed <my.cat.name>.
          - they: its never the sack of flour its always the teaspoon
          - they: go to my woman. shes horrible, shes brilliant
          - me: It'll wear off.
          - they: thats what you said last year
      - mail: Appointment for a bad lower back
        who: <outsider>
        thread:
          - me: >-
              A friend recommended you. I've had pain low down on the right for a couple of weeks, worse first thing and
              after driving. I'm a florist, so I stand on concrete and lift buckets all day, and I can't take time off.
              I'm hoping that there's something you can click.
          - they: >-
              I can see you on your next day off; the first visit is 58. I don't do much clicking. If you get numbness,
              weakness in the leg or any trouble with your bladder, don't wait for me, go to the emergency department.
              Otherwise keep moving and stay out of bed. Please have someone take a photo of you at your workbench when
              you aren't expecting it, and bring that, along with the shoes that you work in.
      - event: Physio, first visit
        place: <saga.firm>
        costs: 58
        category: health
      - note: Back exercises
        text: |-
          Knees side to side, 10. Bridge, 12. Opposite arm and leg, 8 each, slowly.
          Every day, BEFORE the car.
          Half-fill the buckets and carry two, one each side.
          I hold every bouquet on my left hip and lean. Twenty years of it. The photo was awful.
          Bench is 9 cm too low.
          <my.cat.name> gets underneath during the bridge.
      - chat: <cast.dance>
        later: y
        lines:
          - they: You were not at class. Is it the back?
          - me: Yes. I've been doing the exercises for nine days and it's exactly the same.
          - they: Every day?
          - me: Five of the nine.
          - they: I did mention your left side some time ago.
          - me: You mention a lot of things.
          - they: Send me a tick each morning. I shall be asleep, but I'll count them.
      - event: Physio, follow-up
        place: <saga.firm>
        costs: 46
        category: health
      - chat: <cast.baker>
        lines:
          - me: Put my socks on standing up.
          - they: told you. was she horrible
          - me: She said that I have the hips of a much older filing cabinet.
          - me: It still aches by the end of a wedding. She says it probably always will a bit.
          - they: mine too. keep doing the exercises though, i stopped and it came back
      - paid: <Trestle|Hardy> Timber
        costs: 16
        category: health
        text: Four blocks to raise the workbench
      - note: Back, six weeks on
        later: y
        text: |-
          Mornings are better. Driving is the same.
          Bench is up on blocks and everybody shorter than me is complaining.
          Exercises about five days in seven. <cast.dance.first> has 29 ticks.
          Holding bouquets on the right now, and they come out backwards.
          If it goes again: keep walking, heat, and ring her in the first week and not the third.
  - firm: <Old Mill|Waterside> Bistro
    learn:
      key: friendship
      value: has a standing breakfast with their oldest friend, since evenings and weekends never work
    episodes:
      - chat: <cast.school>
        lines:
          - they: So for my birthday I've booked the big table, everyone's coming, and I've given you loads of notice!!
          - me: Oh no. I've got two weddings that day, and a midnight clear-down.
          - they: Can't someone else do it?
          - me: Not two.
          - they: Right
          - they: It's just that's the fourth year
          - me: I know. I'll send something gorgeous.
          - they: I don't want flowers. I always get flowers
      - chat: <cast.baker>
        lines:
          - me: Am I a bad friend?
          - they: youre fine for me but i see you at 4am
          - me: I've missed her birthday, her housewarming and most of her divorce.
          - they: did you go to the wedding
          - me: I did the flowers. I was asleep in the van for the speeches.
          - they: hm
      - mail: What I meant
        who: <cast.school>
        thread:
          - they: >-
              I'm writing this down because I was snippy and I've felt bad since. I do understand about the shop, and
              I'm proud of you, I tell everybody. But I realised that when I got the all-clear after that scan I told
              six people before you, because I assumed you'd be busy or asleep, and you used to be the first. I hadn't
              even told you about the scan.


              I don't want a big thing made of it. I just don't want us to turn into people who say that we must meet
              up. And the flowers are always lovely, I shouldn't have said that.
          - me: >-
              I didn't know about any scan. I've read this three times. You're right, and I've been letting flowers
              stand in for turning up. I'm never going to be any good at Saturday nights. But I'm free and wide awake at
              hours when you're only commuting. Would you try breakfast? I'll come to your side of town.
      - event: Breakfast with <cast.school.first>
        place: <saga.firm>
        costs: 29
        category: dining
      - note: Things <cast.school.first> said, so I remember to ask
        text: |-
          Follow-up scan in six months. Put it in the calendar and go with her.
          New boss is called the Heron.
          Seeing someone, early days, a widower with a boat. Don't ask about the boat.
          She doesn't like gerberas and never has. Twenty years I've been sending them.
      - chat: <cast.school>
        later: y
        lines:
          - they: I have never been so early for anything in my life. Same again in two weeks?
          - me: Yes. I've written it in the order book so that I can't move it.
          - they: Same place, or shall we try the one by my office?
          - me: Yours. Send me the name and I'll find somewhere to park.
          - they: Will do. There's a car park behind the library ❤️
  - firm: Home
    episodes:
      - chat: <cast.niece>
        lines:
          - they: why dont you have any flowers in your flat. its weird
          - me: <my.cat.name> eats them, and half of them are poisonous.
          - me: Also I don't want to look at them when I get home.
          - they: you have one dead cactus
          - me: It's resting.
          - they: can i have the pot
      - paid: <Windowsill|Potting Shed> Plants
        costs: 7.5
        category: home
        text: Pot of cat grass
      - chat: <cast.niece>
        lines:
          - me: I now own a plant. It's grass, for <my.cat.name>.
          - they: does the cat like it
          - me: Sat on it.
          - they: is it meant to grow back
          - me: Supposedly. I've put it on the windowsill and watered it.
  - firm: <Thimble|Stitch in Time> Repairs
    episodes:
      - mail: Your waxed jacket
        who: <outsider>
        thread:
          - they: >-
              We've had a good look at the jacket. Both pockets have been cut through from the inside, we think by a
              knife or scissors, and the cuffs are past saving. We also found a quantity of wire, twelve pins and a
              bulb, which has sprouted. We can reline the pockets in canvas, bind the cuffs and rewax it for 64. I
              should say that a new one is not a great deal more.
          - me: Please mend it. Could you make the right pocket double thickness? And I'd like the bulb back.
      - paid: <saga.firm>
        later: y
        costs: 64
        category: shopping
        text: Jacket repair and rewax
      - chat: <cast.baker>
        lines:
          - they: is that a new coat
          - me: It's the old one, mended.
          - they: you smell like a tent
          - me: That's the wax. I put my knife in the pocket and it stayed there, I nearly wept.
          - they: what was the bulb
          - me: Don't know yet. It's in an egg cup on top of the fridge, out of reach of <my.cat.name>.
  - firm: <Regal|Little Lantern> Cinema
    episodes:
      - event: Afternoon film with <cast.baker.first>
        place: <saga.firm>
        costs: 11
        category: leisure
      - chat: <cast.baker>
        lines:
          - me: Did you see how it ended?
          - they: i went when they got on the train
          - me: I didn't see a train.
          - they: best sleep ive had in weeks. those seats
          - me: Same again next month? There's a three-hour one.
          - they: yes. text me the time and ill get cover for the ovens
  - firm: Home
    episodes:
      - chat: <cast.aunt>
        lines:
          - they: What is the thing in my front border with the purple bits
          - me: Can you send a picture?
          - they: I've sent it
          - me: That's your thumb and the sky.
          - they: Well it's about so high and your uncle never liked it
          - me: I only know them once they've been cut off, anyway. Leave it in and I'll look when I come.
      - event: Aunt <cast.aunt.first>'s front border
        place: Aunt <cast.aunt.first>'s house
      - chat: <cast.bro>
        lines:
          - me: The purple thing was a thistle. She's been feeding it.
          - they: Did you remove it?
          - me: She wouldn't let me. She says that it's the only thing out there making an effort.
          - they: How did she seem?
          - me: Beat me at cards and told me I look tired.
  - firm: <Harbour|Canal Street> Auction Rooms
    episodes:
      - mail: Your absentee bid
        who: <outsider>
        thread:
          - they: >-
              We are pleased to tell you that your bid was successful on lot 214, "a quantity of jugs". The total with
              premium is 43.20, which has been taken from the card that you registered. Please note that the lot is
              rather larger than the photograph suggested and comprises five boxes. Items should be collected within
              seven days. We do not provide wrapping.
      - paid: <saga.firm>
        costs: 43.2
        category: shopping
        text: Lot 214, jugs
      - chat: <cast.school>
        lines:
          - me: Would you like a jug?
          - they: How many have you got
          - me: Sixty-one. I only wanted the green one.
          - they: Take them to the shop!
          - me: I'll take some in. Do you want a couple first? There are some nice blue ones.
  - firm: Home
    episodes:
      - group: <friends>
        lines:
          - who: <cast.school>
            says: Who's around for a drink? Nothing late, say 9?
          - who: <cast.baker>
            says: 9 is late
          - me: 9 is the middle of the night.
          - who: <cast.dance>
            says: Nine is when one begins to think about dinner.
          - who: <cast.school>
            says: 6?
          - me: I could do 6 if I can leave at 7.
          - who: <cast.baker>
            says: "5"
      - event: Early drink with the others
        place: <The Nightjar|The Lock Keeper>
        costs: 19
        category: dining
      - group: <friends>
        lines:
          - who: <cast.school>
            says: That was so nice!! And I was home in time to do a whole wash
          - who: <cast.dance>
            says: I had never been in a bar while they were still mopping.
          - who: <cast.baker>
            says: best night out in years. in bed by half 7
          - me: Same again next month? Tell me which days are bad and I'll book.
  - firm: Home
    episodes:
      - chat: <cast.dance>
        lines:
          - they: >-
              My colleague's cousin is single, kind, has a full set of teeth (I have seen the X-rays) and keeps bees.
          - me: No, thank you.
          - they: You said that you would be open to things.
          - me: I meant a different brand of tea.
          - me: I like coming home and nobody needing anything, apart from <my.cat.name>.
          - they: Very well. Would you like some honey, with no conditions?
          - me: Yes.
      - chat: <cast.aunt>
        lines:
          - they: Your friend with the teeth says you've turned down a beekeeper
          - me: How do you even know him?
          - they: He did my plate. Are you lonely pet
          - me: Sometimes on my day off, about four o'clock. Not enough to do anything about it.
          - they: I was the same after your uncle. It passes off when you put the lamp on
          - me: It does.
  - firm: Home
    episodes:
      - note: Meals that aren't toast
        text: |-
          Big pan of beans on my day off, lasts three days.
          Baked potato, if I put it in before I sit down. Once I sit down it's over.
          The noodle thing that <cast.niece.first> showed me.
          Eat lunch AT lunchtime. Yesterday's was a bun at 5 am and half a bun at 3.
          Buy a vegetable that isn't ornamental.
      - paid: <Barrow|Corner> Greengrocers
        costs: 12.8
        category: groceries
        text: Leeks, carrots, potatoes and a cabbage
      - chat: <cast.school>
        lines:
          - me: I made soup. From ingredients.
          - they: Who are you
          - me: I caught myself stripping the lower leaves off the leeks and cutting them on a slant.
          - they: Was it nice?
          - me: Bit thin, but all right. There's enough for three more days.
  - firm: Home
    episodes:
      - chat: <cast.bro>
        lines:
          - they: >-
              It would have been Mum's seventieth next week. I thought that I might go up to the grave. I never know
              what to take.
          - me: She liked anemones. I'll make something small.
          - they: I did not know that. I was older, I ought to remember more than you.
          - me: I only know because Aunt <cast.aunt.first> told me.
          - they: Would you come?
          - me: Yes. Pick me up.
      - event: Cemetery with <cast.bro.first>
        place: The cemetery gates
  - firm: <Parkside|Old Town> Baths
    episodes:
      - event: Steam room and a swim
        place: <saga.firm>
        costs: 14
        category: leisure
      - chat: <cast.school>
        lines:
          - me: Two hours in the steam room and my fingers are clean for the first time this year.
          - they: Do you feel like a new person
          - me: A woman recognised me and asked about her orchid. I was in a towel.
          - they: What did you say
          - me: Told her to water it less. It was nice otherwise, you should come next time.
