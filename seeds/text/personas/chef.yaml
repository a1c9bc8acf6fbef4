# text/trade.yaml says how each rule of the trade's vocabulary is used, and text/sagas.yaml describes the episodes.
document: [prep list, costing sheet, allergen matrix, menu draft, plating guide, order sheet, staffing rota,
  delivery schedule, function sheet, recipe folder, wastage report, stock forecast, food safety plan, service briefing,
  wine pairing list, supplier price comparison, running order, temperature record, butchery yield table,
  tasting write-up, section checklist, table plan, portion chart, dietary summary, hire list, margin forecast]
bought_service: [marquee hire, food photography, agency cook cover, refrigerated van hire, crockery commission,
  linen hire, floral display, glassware hire, field kitchen hire, publicity campaign, promotional film, lighting design,
  furniture hire, agency waiter cover, live music booking, shelf life testing, allergen testing, menu design,
  booking page build, signage package, generator hire, recipe booklet printing, cold trailer rental,
  bespoke uniform order, temporary extraction install, overnight cleaning crew]
equipment: [blast chiller, vacuum packer, copper pans, pasta extruder, induction hobs, planetary mixer, charcoal grill,
  holding cabinet, ice cream machine, plate warmers, heated pass, smoking cabinet, dry ageing fridge, carving trolley,
  meat slicer, insulated food carriers, serving platters, prep counter, water baths, dough sheeter]
metric: [gross margin on food, hygiene audit score, on-time ticket rate, dessert take-up, fish yield, guest return rate,
  delivery accuracy, seat occupancy, temperature log completion, specials sell-through, rota fill rate]
problem: [a short fish delivery, a split hollandaise at the start of service, an oven that runs hot at the back,
  a blocked floor drain, a double-booked private room, an allergy that nobody passed on, a tray of unlabelled sauces,
  a jump in the price of butter, a freezer door left ajar, a ticket printer that drops orders,
  a pilot light that will not stay lit, gritty spinach, a custard that would not set, too few matching plates,
  an agency cook who never arrived, a stock that caught overnight, a dish that takes too long to plate, underripe pears,
  a leaking dishwasher, a misprinted menu, a power cut during prep, a starter that loses money, dough that overproved,
  a late change in guest numbers, a weak extraction fan]
chore: [count the dry store, ring in the fish order, cost the new starter, sign off the fridge temperatures,
  write the rota, calibrate the probes, check the dates in the walk-in, update the allergen folder, taste the pickles,
  sharpen the house knives, chase the dairy credit, plan the staff meals, weigh the trim from the lamb,
  rewrite the larder prep list, book the oil collection, check the blue plasters, return the empty crates,
  brief the floor on the specials, photograph the new plates, defrost the chest freezer, order more cloths,
  check the delivery notes, scale up the bread recipe, go through the large bookings, sign the training record,
  season the new pans, relabel the spice shelf, check the canopy filters, count the side plates, test the vegan dessert,
  approve the kitchen hours, proofread the menu]
occasion: [menu tasting, staff briefing, kitchen meeting, margin review, bookings run-through, managers meeting,
  wine tasting, allergen refresher, service debrief, rota planning session, supplier tasting]
supplier_trades+:
  - {who: <cast.fish>, job: oyster bar}
  - {who: <cast.fish>, job: shellfish order}
  - {who: <cast.fish>, job: smoked salmon batch}
  - {who: <cast.fish>, job: fish butchery training}
  - {who: <cast.grower>, job: herb garden planting}
  - {who: <cast.grower>, job: contract salad crop}
  - {who: <cast.grower>, job: courtyard planter refit}
  - {who: <cast.grower>, job: heritage tomato trial}
  - {who: <cast.fridge>, job: cold room overhaul}
  - {who: <cast.fridge>, job: extraction duct clean}
  - {who: <cast.fridge>, job: dishwasher rebuild}
  - {who: <cast.fridge>, job: range reconditioning}
  - {who: <cast.dry>, job: cheese trolley stock}
  - {who: <cast.dry>, job: own-label olive oil}
  - {who: <cast.dry>, job: dry store restock}
  - {who: <cast.dry>, job: gift hamper packing}
pay: [{low: 3000, high: 3700, what: salary}]
housing: [{low: 1050, high: 1400}]
work_sagas:
  - gp: <63|64>
    episodes:
      - mail: Food margin, last period
        who: <cast.books>
        thread:
          - they: >-
              Food margin for the last period was <saga.gp> per cent against a budget of 70. Sales were level. Purchases
              were up by nearly a fifth, and the closing stock does not account for it.


              I have checked for invoices entered twice and found none. I have not yet sent the pack to
              <cast.owner.first>, but I cannot hold it beyond <soon.near>. Please tell me whether there is anything I
              should know, such as a large event bought for and not yet billed.
          - me: >-
              Nothing like that. It hasn't felt like a wasteful month either, which worries me more. Send her the pack
              as it is. Could you give me spend by supplier for the last three periods, with quantities if you have
              them?
      - dm: <cast.owner>
        lines:
          - they: Seen the pack. <saga.gp>.
          - they: Is someone stealing?
          - me: I don't think so. I'd like a week before anyone says that word in the building
          - they: That's my mortgage, that gap.
          - me: I know. We're weighing everything in and everything that goes in the bin
          - they: A week then.
      - channel: <team>
        lines:
          - me: >-
              Scales are by the back door. Every box gets weighed before it's signed for, and the bins get weighed at
              close. Nobody is in trouble
          - who: <cast.sous>
            says: drivers are going to love that
          - who: <cast.porter>
            says: Bins with the bag or without.
          - me: With. Just the same way every time
          - who: <cast.grill>
            says: Yes chef
          - who: <cast.commis>
            says: Do peelings count if they go in the stock? Sorry
          - me: Only what leaves the building
      - note: "Margin: what the scales say"
        text: >-
          Deliveries: all within 2 per cent. Nobody is shorting us.

          Bins: 11 to 14 kg a night, mostly shells and peel. Normal.

          Pulled six lamb portions from the drawer: 236, 241, 228, 250, 239, 244. The card says 190.

          Fish: 175 on average against 150.

          The card on the wall is the old one, from when lamb went out on the bone. I changed the dish and never
          reprinted it.

          Butter also up 22 per cent since I last costed anything.
      - dm: <cast.grill>
        lines:
          - me: What weight are you cutting the lamb to?
          - they: 240 chef. Like on the wall
          - me: That card was for on the bone. It should have come down months ago, that's my fault
          - they: I did think it looked big
          - me: And the fish?
          - they: I go by eye. Didnt want it looking mean next to the lamb
          - me: Scales for both from now on. And if something looks big, tell me
          - they: Yes chef
      - meeting: Food margin
        who: [<cast.owner>, <cast.books>]
        place: Table 9
        notes: >-
          Showed them the weights. Portions explain about four points, dairy prices about one and a half. The rest I
          can't find.

          <cast.owner.first> asked how I stood at the pass for months and didn't see it. No good answer.

          Lamb back to 190, with more of the beans. Fish to 155.

          She wanted every main put up by two. Settled on the lamb only.

          <cast.books.first> will send me the ten biggest price movements each period. I recost those dishes the same
          week.
      - page: Portion weights
        text: >-
          These replace every card on the wall. If you find an old one, bring it to me.


          Lamb rump 190 g trimmed. Fish for a main 155 g, skin on. Fish for a starter 70 g. Pork chop 260 g on the bone.
          Duck, one leg. Beans 140 g, which is the small ladle level. Butter for the table 20 g a head.


          Ten grams either way is fine. Weigh every piece as you cut it and write the number of portions on the tub.
          Ends and offcuts go in the labelled tray for lunch or staff meal, and are not added to a portion to use them
          up.


          When a dish changes, the card changes the same day. That is my job, and anyone may remind me.
      - mail: The lamb
        who: <cast.regular>
        thread:
          - they: >-
              I hesitate to raise this, having been so well looked after, but three of our members have now
              independently remarked that the lamb is both smaller and dearer than it was. One of them is a retired
              surveyor and I am inclined to trust his eye. The beans are excellent, and there are certainly plenty of
              them. May I tell the table that it was an off night?
          - me: >-
              I'm afraid your surveyor is right. For some months we were serving a quarter more than we charged for,
              through my own mistake, and the restaurant couldn't carry it. I'm sorry the correction has been so
              noticeable. The shoulder for two is the better buy if you come hungry.
      - mail: Food margin, since the change
        later: y
        who: <cast.books>
        thread:
          - they: >-
              The interim figure is 68.4 per cent. Lamb sales are down by fourteen portions a week, and most of those
              guests appear to have moved to the chicken. I would not call it a trend until we have a full period.
  - tbl: <4|7|12>
    episodes:
      - channel: <team>
        lines:
          - who: <cast.floor>
            says: >-
              Before anyone hears it second hand: a guest on table <saga.tbl> had a reaction at the last service. She
              had told us sesame. She used her own injector, went off in an ambulance talking, and her husband has rung
              to say she's home.
          - me: >-
              Thank you. Nothing from that service gets thrown away. I want the ticket and every tub that touched her
              plates
          - who: <cast.sous>
            says: ticket says sesame, i called it, we did the carrots without the seeds
          - who: <cast.commis>
            says: I plated it. I used clean spoons I'm sure I did
          - me: Nobody guess in here please. I'll talk to each of you
      - note: Table <saga.tbl>, what she ate
        soon: y
        text: |-
          Bread and butter: own flour, no seeds on that bench.
          Carrots, no seed mix, green dressing.
          Hake, not touched, she was already unwell.
          Green dressing: herbs, vinegar, mustard, blended oil.
          The oil tin is a different colour from usual. Small print on the back: contains 5 per cent sesame oil.
          Delivery note says "sub" next to it. Signed by us. The matrix still says the dressing is clear.
      - mail: "Substituted oil: urgent"
        soon: y
        who: <cast.dry>
        thread:
          - me: >-
              You sent us two tins of a blended dressing oil in place of our usual. It contains sesame, and a guest of
              ours went to hospital. The only warning was the word "sub" on the delivery note. I need the full
              specification, the date you first sent it, and to know which other kitchens have had it, because they
              should be rung now.
          - they: >-
              I was so sorry to read this and I hope your guest is recovering. Your usual line was out of stock and the
              system selected the nearest match on price and pack size. It went to you once, on the last delivery but
              one. The specification is attached. I have escalated to our technical team, who are contacting fourteen
              other accounts. I am asked to add that customers remain responsible for checking labels on receipt.
          - me: >-
              We are, and we didn't. Please mark our account as no substitutions, on anything. I would rather go
              without.
      - dm: <cast.commis>
        soon: y
        lines:
          - they: Chef can I ask, was it me
          - me: No. It was in the oil before it got anywhere near you. You did everything on the card
          - they: I made the dressing though. I saw the tin was different
          - me: So did I, I walked past it for three days. Nobody had ever told you to read the back
          - they: I haven't really slept
          - me: Come and find me before you change. We'll get a coffee outside
      - meeting: Allergen incident review
        who: [<cast.owner>, <cast.floor>, <cast.sous>, <cast.pastry>]
        place: Private room
        notes: |-
          Floor did it right: allergy taken, repeated back, on the ticket. Ambulance called within two minutes.
          Kitchen followed a matrix that was wrong.
          <cast.owner.first> has reported it to the inspector and the insurer.
          <cast.pastry.first> keeps a photo of every label she uses and has done for years. We copy her.
          <cast.sous.first> thinks a quarantine shelf will be ignored on a busy day. Possibly. Doing it anyway.
          I write to the guest myself, and say what happened.
      - page: When a product changes
        text: >-
          Anything with a new brand, pack or label goes on the red shelf by the back door, unopened.

          Only the head chef or sous chef takes it off. Read the whole label, photograph it, compare it with the photo
          in the allergen folder.

          If the allergens differ, change the matrix and tell the floor before it is used.

          Anything decanted carries the product name and the date.

          If you need it and neither of us is there, the dish is off.
      - mail: She has replied
        later: y
        who: <cast.floor>
        thread:
          - they: >-
              The lady from table <saga.tbl> rang and asked me to pass something on, as she didn't feel up to writing.
              She is quite well now. She said yours was the first letter she has ever had from a restaurant that told
              her what the ingredient actually was, and she has sent the name of the oil to her support group. She
              doesn't want the dinner we offered and she doesn't think she will come back. I said that we understood.
              I've left the note on her booking record all the same.
          - me: Thanks for taking the call. I'd feel the same in her place.
  - episodes:
      - dm: <cast.sous>
        lines:
          - they: can i have a dish on the <project>
          - they: a whole one. mine start to finish
          - me: What have you got?
          - they: celeriac baked in salt crust, cracked at the table, brown butter, pickled walnut
          - me: How long in the oven?
          - they: 2 and a half hrs
          - me: Cook it for the next tasting. Costed
          - they: already costed
      - meeting: "<project>: tasting"
        who: [<cast.sous>, <cast.owner>, <cast.floor>, <cast.wine>]
        place: The pass
        notes: >-
          Celeriac: the best thing on the table, better than either of mine. Slightly salty at the edge.

          <cast.floor.first> timed the cracking at four minutes a table, and salt went on the carpet.

          Takes the whole bottom oven for the afternoon.

          <cast.wine.first> wants an oxidised white with it.

          I said crack it in the kitchen and send slices. <cast.sous.first> said then it's only celeriac. Left it there,
          not in a good way.
      - channel: <room>
        lines:
          - who: <cast.pastry>
            says: >-
              Two points about the celeriac. 1. The bottom oven is where the bread goes. 2. The crust uses 30 egg whites
              a batch, and those are my meringues.
          - who: <cast.sous>
            says: it's one oven for one afternoon
          - who: <cast.pastry>
            says: It is every afternoon that we serve it.
          - me: Could it go in at close, on the falling heat?
          - who: <cast.sous>
            says: haven't tried
          - me: Try it. And make the crust with flour and water
          - who: <cast.porter>
            says: Not down my sink.
      - mail: Serving the celeriac
        who: <cast.floor>
        thread:
          - they: >-
              I didn't want to go on about it at the tasting, with <cast.sous.first> standing there, but I should
              explain why I pulled a face. On a full night I have four people on the floor for sixty guests. If one of
              them is at a table for four minutes with a hammer, then somebody else's plates are sitting under the lamps
              and somebody is waving for a bill. The gap between tables 5 and 6 is also too narrow for a side table, so
              it would have to be done over a guest's shoulder. I thought it was delicious and I'd hate to be the reason
              it doesn't go on. I only ask that whoever decides has carried it through the room once.
          - me: >-
              That's reasonable. Nothing is settled. I'll carry one through myself before we open and see how bad it is.
      - mail: the dish and some other things
        who: <cast.sous>
        thread:
          - they: >-
              overnight works. better actually, it's sweeter.


              i want to say something and i'm no good at it out loud. i've been here three years and every time i bring
              you a dish it goes on with one thing changed, and then it's yours. i don't think you know you do it. i'm
              not leaving or anything. but people i trained with have their names on menus and i've got a notebook. if
              it has to be sliced in the kitchen then fine but i'd rather it didn't go on.
          - me: >-
              I read this a few times. I went back through the old menus meaning to show you that you were wrong, and I
              counted five.


              It gets cracked at the table. You work out with <cast.floor.first> how to do it in under two minutes
              without wrecking his carpet. I won't touch the plate, and your name goes under it.
      - channel: <room>
        later: y
        lines:
          - who: <cast.floor>
            says: >-
              Trial run with a deep wooden tray and a small mallet: one minute forty, nothing on the floor. The next
              table ordered one just from watching.
          - who: <cast.sous>
            says: 14 sold
          - who: <cast.wine>
            says: And nine glasses of the weird white!! I've had that case for two years
          - who: <cast.events>
            says: Could I have a photo for the <project> mailing? Sorry, I know you're busy
          - who: <cast.sous>
            says: after 3
      - dm: <cast.sous>
        lines:
          - me: I still think it wants some acid
          - they: i know you do
          - they: you keep looking at it
          - me: I haven't said anything
          - they: put a bit more of the walnut vinegar in the other day. not because of you
          - me: Understood
  - episodes:
      - dm: <cast.porter>
        lines:
          - they: Walk-in says 7.
          - me: Has the door been open?
          - they: No. Fan sounds wrong. Since I came in.
          - me: Probe the milk and the chicken for me
          - they: Milk 5. Chicken 4.
          - me: OK. Meat and fish into the section fridges, I'll get the engineer
      - mail: "Cold room: findings of visit"
        soon: y
        who: <cast.fridge>
        thread:
          - they: >-
              Engineer attended and found the evaporator iced and the system low on refrigerant. Leak traced to the
              coil, which is corroded, probably by vinegar fumes from open containers. Defrosted and recharged as a
              temporary measure. Holding 3 degrees on departure.


              Option A: replace coil, 1,450, part in about a week.

              Option B: replace coil and condensing unit, 4,900. The compressor is fourteen years old and drawing high
              current.


              We recommend B. No warranty can be given on the existing compressor.
          - me: Thanks. The vinegar will be my pickles. If it were your money, how long would you give that compressor?
          - they: >-
              It could be two years or it could be two weeks. We can take a current reading at each visit and advise if
              it rises.
      - dm: <cast.owner>
        lines:
          - me: Cold room quotes are with you. I want the full job
          - they: 4,900 with the rent due. No.
          - me: If it dies with a full load we lose half that in stock
          - they: If. Do the coil.
          - me: Can I have it noted that I asked
          - they: Noted. Do the coil.
      - channel: <team>
        later: y
        lines:
          - who: <cast.porter>
            says: Walk-in is off. No noise at all. 14 degrees.
          - who: <cast.sous>
            says: the new coil's only just gone in
          - me: It'll be the compressor. Everything high risk goes in the bin, weigh it and photograph it first
          - who: <cast.grill>
            says: The duck as well chef? Thats three days work
          - me: The duck as well
          - who: <cast.floor>
            says: We have 58 booked. What can I tell them?
          - me: Four starters, three mains. Give me half an hour
      - note: Cold room losses
        soon: y
        text: |-
          Duck legs, confit, 36. Lamb, 9 kg. Chicken, 12 birds. Hake, 6 kg.
          Cream 14 litres, milk 20, all the soft cheese.
          Veal stock 30 litres, two days to replace.
          Kept: whole veg, pickles, hard cheese, butter (smells fine, cooking only).
          About 1,900 at cost. <cast.books.first> needs the photos and the temperature sheets.
          Last good reading was 3 degrees at close, so no way of knowing how long it was warm.
      - mail: Insurance claim for stock
        later: y
        who: <cast.books>
        thread:
          - they: >-
              The insurer has declined the claim. The policy excludes refrigeration plant over ten years old unless it
              is under a maintenance contract, and ours lapsed last year. With the emergency call-out, the hired trailer
              and the new unit, the total is 7,260. <cast.owner.first> has seen the figure. She has asked me to
              reinstate the contract and to price an alarm that telephones someone.
          - me: >-
              Put my number on the alarm first and <cast.porter.first> second. He lives nearest and he has already
              offered.
      - dm: <cast.owner>
        lines:
          - they: New unit running?
          - me: 2 degrees, steady. You can hear yourself think in the yard
          - they: Go on, say it.
          - me: I wasn't going to. The pickles have lids now
          - they: Right. Thank you for getting dinner out.
  - n: <54|58|62>
    episodes:
      - mail: A gorgeous little wedding!
        who: <cast.planner>
        thread:
          - they: >-
              I have the sweetest couple who had their first date with you and would love to take the whole restaurant,
              <saga.n> guests, on <deadline>. They are very relaxed and just want everything in big dishes down the
              middle of the table. One small thing: the groom's grandmother makes a rice dish that is at every family
              occasion, and they wondered if she could bring it along? It would mean the world. <cast.events.first>
              thought it would probably be fine!
          - me: >-
              We'd be glad to have them, and sharing dishes suit us. I can't serve rice that was cooked in a home and
              driven across town, though. It's one of the easiest ways to make a room ill. Would she come in and teach
              it to me?
      - dm: <cast.events>
        lines:
          - they: I'm so sorry, I only said probably
          - me: It's OK. What else did you say probably to
          - they: A cheese tower
          - they: And something hot at midnight
          - me: Kitchen's cleaned down by half ten
          - they: I know, sorry. Could it be toasties? <cast.bar.first> says he'd do them
          - me: If he cleans the press
      - note: The grandmother's rice
        later: y
        text: |-
          She is 84 and brought her own pot.
          Wash five times. Soak 40 minutes in water as salty as soup.
          Boil until it breaks in three between finger and thumb.
          Oil, sliced potato on the bottom, rice heaped, five holes with the spoon handle. Cloth round the lid.
          Lowest flame, 50 minutes. She tests the side of the pot with a wet finger.
          Saffron ground with sugar, over ice, never hot water.
          My first go: "for the family, no". Second: she ate some.
      - channel: <team>
        lines:
          - who: <cast.sous>
            says: tried the wedding rice in the big trays. no crust, just a sort of mat
          - me: It needs the depth. How many heavy pots have we got?
          - who: <cast.porter>
            says: Four. One rocks.
          - who: <cast.sous>
            says: need seven and that's every burner
          - who: <cast.grill>
            says: I can do the lamb all on charcoal and give you mine
          - me: Do that. I'll borrow three pots
      - mail: Tiny update on numbers
        who: <cast.planner>
        thread:
          - they: >-
              Just a teeny change, we are now nine more, as some cousins who had said no have found flights. Two are
              vegan and one is a child who only eats white things. The couple are hoping that since it's all sharing, it
              might stretch without changing the price? Also the speeches have moved to before the main course, only
              twenty minutes or so.
          - me: >-
              We can seat nine more if the cake goes in the bar, but they'll be charged the same as everyone else.
              Sharing dishes are made of portions too. The speeches matter more: the rice has to be turned out when it's
              ready and it won't wait. Please put them after the main, or give me someone who will stop the best man.
          - they: Totally understand!! They'll pay for the extras. Speeches after.
      - mail: "Wedding: where we have got to"
        who: <cast.events>
        thread:
          - they: >-
              I've tried to put everything in one place, because I know it has been coming at you in bits, and I'm sorry
              about that.


              The deposit is in. Three long tables, with the pushchairs in the private room. The florist needs an hour
              and a sink, and I have told her she can't have yours. The band is three people and they need feeding, as
              does the photographer, so that's four more plates that weren't in the numbers. The cheese tower is off,
              they've gone back to cake. The grandmother's daughter rang to ask whether we have the right rice, and has
              given me the name of a shop.


              Is there anything you need from me that I haven't thought of?
          - me: >-
              This is really useful, thank you. The band can eat what we eat, at five. Send me the name of the shop and
              I'll go myself. I still need to know where the two vegans are sitting.
      - page: "Wedding, <deadline.day>: kitchen running order"
        later: y
        text: |-
          Day before: lamb marinated, aubergines burnt and drained, saffron ground. Borrowed pots seasoned.
          13:00 rice washed and soaking. 15:30 parboil.
          16:15 charcoal lit. 17:00 flatbread, herbs, dips on the tables.
          17:10 seven pots on. Nobody lifts a lid.
          18:00 turn out. The grandmother is invited to the pass to see the first one, so the floor must be dry.
          Vegan pot is oil only and has tape on the handle. Plain rice and bread for the child.
          Toasties are the bar's business.
  - firm: <Garland|Redbrick|Northfield> Lettings
    episodes:
      - dm: <cast.pastry>
        lines:
          - they: I would like to raise something that is not about pastry.
          - me: Go ahead
          - they: >-
              1. <cast.grill.first> has been in before me three days running, and I start at seven. 2. There is a
              sleeping bag behind the flour. 3. I have not said anything to him.
          - me: Thank you. Does anyone else know?
          - they: <cast.porter.first>, I think. He has started leaving the water heater on.
      - dm: <cast.grill>
        soon: y
        lines:
          - me: Have you got ten minutes after lunch, in the yard
          - they: Is it the duck chef
          - me: Your cooking's fine. It's the sleeping bag
          - they: Its only til I get sorted. Landlord sold up. I was on my cousins floor but theyve got the baby now
          - they: I havent touched any stock
          - me: I never thought you had. How long?
          - they: Nine nights
          - they: Please dont tell the others
      - note: Before I talk to <cast.owner.first>
        text: >-
          He's had nine nights on a concrete floor and hasn't dropped a plate. I noticed he was thinner and thought he'd
          taken up the gym.

          What he takes home would cover a room. It's the deposit and the first month together that he can't do.

          Could lend it myself, just about, but then I'm his boss and he owes me money.

          The hospitality charity does hardship grants. Form takes three weeks and needs a letter from us. Start it
          anyway.

          Ask him first whether I can tell her. If he says no I'll have to tell him I must.
      - meeting: "Private: housing"
        who: [<cast.owner>]
        place: Office
        notes: |-
          Told her, with his agreement.
          He cannot sleep here. No alarm in the store, and the insurance would be void. She was firm and she is right.
          He has enough for rent but no deposit, as the last one hasn't been returned.
          She will advance the deposit and take it back over eight months. I expected a fight.
          Until then, the room over her garage, two weeks at most.
          I'm to write the reference. Take him off the late closes so he can get to viewings.
      - mail: Employment reference for a tenancy
        who: <outsider>
        thread:
          - they: >-
              We have received an application for a room in a shared house from <cast.grill>, who gives you as his line
              manager. Please confirm his job title, length of service, whether the position is permanent, and whether
              his hours are guaranteed. Please note that we cannot take tips or service charge into account in assessing
              affordability. The room continues to be advertised until references are complete.
          - me: >-
              He is a chef de partie on a permanent contract of 45 guaranteed hours and has been with us for over two
              years. He has never once been late. Our bookkeeper will send three payslips separately. If his basic pay
              falls short of your formula, please ring me before you turn him down.
      - dm: <cast.sous>
        lines:
          - they: why is <cast.grill.first> off all the closes
          - they: i've done four in a row
          - me: He's got something on outside work. It's for a couple of weeks
          - they: we've all got something on outside work
          - me: I know. I'll take the next two myself
          - they: not the point but ok
      - dm: <cast.grill>
        later: y
        lines:
          - they: Got the keys chef
          - me: That's really good. What's it like?
          - they: Small. Window faces a wall. Its got a lock
          - they: Electric hob
          - me: Do you need anything moving? I can ask about the van
          - they: Put me back on closes. I told <cast.sous.first> why, she's bringing me a duvet
      - todo: "Kitchen rota: even out the closes"
        text: >-
          <cast.sous.first> is owed three early finishes. <cast.grill.first> wants the hours back. Ask
          <cast.books.first> to keep the advance off the sheet that gets pinned up.
  - episodes:
      - mail: Hake
        who: <cast.fish>
        thread:
          - they: >-
              Hake going up a third from next week and staying there. Two boats sold, the rest are landing abroad for
              better money. Can still get it but you won't like it.


              Have plenty of grey mullet, off the open coast not the harbour. Half the price. Also ling. Nobody wants
              either. Say if you want a box to look at.
          - me: >-
              Hake is on the <project> and it's the best seller on the main menu, so that hurts. Send one of each and
              I'll cook them side by side.
      - note: Fish trial
        text: >-
          Ling: firm, bland, falls into big flakes. Needs 20 minutes in salt. Fine for a pie.

          Mullet: very good. Fatty, skin crisps like bass. Scales everywhere. Must take out the black lining and the
          blood line or it's muddy.

          Yield 41 per cent against 52 for hake, so the saving is less than it looks.

          Gave both to the floor blind. Six of seven preferred the mullet. Told them what it was and two changed their
          minds.
      - channel: <room>
        lines:
          - me: Mullet replaces hake on the <project>, same garnish. Trying it on the main menu first
          - who: <cast.floor>
            says: I'll do my best, but the word grey is not a help to us. Could it be silver mullet?
          - me: It's called what it's called
          - who: <cast.wine>
            says: It's fantastic with the orange wine though!
          - who: <cast.events>
            says: The wording has already gone out with hake on, sorry. Shall I send a correction?
          - me: Wait a few days
      - mail: Fish sales
        later: y
        who: <cast.books>
        thread:
          - they: >-
              Portions of the fish main over the last five services: 7, 5, 9, 4, 6. The average with hake was 19. Eight
              portions were written off. The margin on each plate is better and the margin on the dish as a whole is
              worse. You asked me to tell you if it fell below ten.
          - me: I did. Give it one more week. I'm going to get the floor to eat it again.
      - meeting: Selling the mullet
        who: [<cast.floor>, <cast.wine>, <cast.sous>]
        place: Bar
        notes: >-
          <cast.floor.first> says guests ask "what's it like" and the new staff answer "it's quite strong". None of them
          has said bass.

          Older guests remember it as a harbour fish and won't be moved.

          Agreed: a slice of it cured goes out free with the bread for a week. Staff say where it was caught.

          <cast.sous.first> thinks we should just pay for hake and charge for it.

          If it isn't at twelve a night after that, she wins.
      - dm: <cast.sous>
        later: y
        lines:
          - they: 9, 11, 10, 8
          - me: I can count
          - they: so
          - me: So hake goes back on, at four more. Mullet stays as the cured starter, that's actually selling
          - they: for what it's worth i liked it better
          - me: Everybody who ate it liked it better
      - mail: Order change
        who: <cast.fish>
        thread:
          - me: >-
              Back to two boxes of hake, please, at the new price, and one small mullet twice a week for curing. I did
              try. I couldn't get them to order it.
          - they: Understood. Two hake, one small mullet, starting next delivery. Will keep you the thick ones.
  - firm: Evening Courier
    episodes:
      - channel: <team>
        lines:
          - who: <cast.floor>
            says: >-
              I'm fairly sure we had the critic from the Evening Courier in at the last service. Booked under another
              name, table 2, ordered three starters for two people and asked who made the plates.
          - who: <cast.sous>
            says: table 2 waited 35 min for mains
          - who: <cast.bar>
            says: i gave her the wrong vermouth as well mate. sorry
          - me: What came back on the plates?
          - who: <cast.porter>
            says: Half the pork. Rest clean.
      - mail: Fact check for a restaurant review
        who: <outsider>
        thread:
          - they: >-
              I am checking a review that is due to run shortly. Could you confirm the spelling of your name, how long
              you have been head chef, whether the bread is made on the premises, and the breed of the pork? We would
              also like to send a photographer for half an hour, who will need the pork, the leeks and the custard tart.
              I'm afraid I can't tell you anything about what the piece says.
          - me: >-
              The name is as below, and it's five years. Bread is made here every day by <cast.pastry>, who also makes
              the tart, and I'd be grateful if she were named. The pork is a saddleback cross. Any afternoon between
              three and five suits for the photographer.
      - dm: <cast.owner>
        lines:
          - they: Photographer's been. Any clue?
          - me: He only takes the pictures. He spent longest on the tart
          - they: I keep going over that night. We were one short on the floor.
          - me: And I had two big tables land together. It wasn't our best
          - they: Last place she went for closed in six months.
          - me: That place was closing anyway
          - they: Should I put more staff on for the week after, or fewer?
          - me: I don't know. Leave the rota as it is until we've read it
      - mail: It's out
        later: y
        who: <cast.owner>
        thread:
          - they: >-
              Three out of five. Pasting the bit that matters.


              "The leeks are as good as anything I have eaten this year and the custard tart is worth crossing town for.
              But the main courses arrive late and in a defensive crouch. My pork had five accompaniments, each
              carefully made, and had gone cold while they were arranged. Somebody in that kitchen is a very good cook
              who does not quite believe it."


              Thoughts?
          - me: Not yet. Ask me after service.
      - note: Pork
        text: >-
          Loin, belly croquette, apple, burnt onion, cabbage, mustard sauce, crackling crumb. That's six, she missed
          one.

          Timed it: 11 movements, 95 seconds a plate. Table of four, first plate sits nearly five minutes.

          When it went on it was a chop and cabbage. Croquette was to use the belly. Apple was because someone asked.
          Can't remember why the onion.

          Still think "crouch" is cheap.
      - meeting: After the review
        who: [<cast.sous>, <cast.pastry>, <cast.floor>, <cast.grill>]
        place: Kitchen
        notes: >-
          Read it aloud so that nobody has to pretend they haven't.

          <cast.pastry.first> needs a second set of tart rings. Sold out by eight every night since.

          <cast.grill.first> said the pork has been going out warm at best for a while. Asked why he didn't say. He said
          he did.

          Pork goes back to chop, cabbage, mustard. Belly goes to lunch.

          Going through the <project> dishes the same way: nothing over six movements.

          <cast.floor.first> asks that nobody replies to her online.
      - channel: <room>
        lines:
          - me: Cut two garnishes from each of the <project> mains. New photos are on the wall
          - who: <cast.sous>
            says: plates look naked
          - who: <cast.grill>
            says: Ticket times down to 16 min though
          - who: <cast.floor>
            says: >-
              One gentleman asked where the croquette had gone, and was quite upset. Otherwise nothing but empty plates.
          - who: <cast.pastry>
            says: Forty-four tarts. I will need another hour in the morning, or somebody to line the rings for me.
  - firm: none
    episodes:
      - mail: Complaint regarding odour and noise
        who: <outsider>
        thread:
          - they: >-
              I live in the second-floor flat directly behind your premises. Since you began cooking over charcoal I
              have been unable to open my bedroom window, and my washing smells of meat. There is also a fan which runs
              until nearly one in the morning, and somebody empties bottles into a bin at a similar hour. I have
              mentioned this twice to a young man in your yard. I am keeping a diary, as the city advises, and would
              prefer not to have to submit it.
          - me: >-
              I'm sorry, neither message reached me. The bottles I can stop at once. The smoke I need to look into.
              Would you let me come and stand at your window during a service, so that I know what you're getting?
      - channel: <team>
        lines:
          - me: No glass in the outside bin after ten. Crate it and tip it in the morning
          - who: <cast.bar>
            says: crates where mate, i've got no floor as it is
          - who: <cast.porter>
            says: Under the stairs. I will move the potatoes.
          - me: And who did the woman from the flats speak to?
          - who: <cast.grill>
            says: Me chef. I thought she was just chatting
      - note: Visit to the flat
        text: >-
          She's right. Our duct ends about a metre below her sill and the wind takes it straight in. Could tell when the
          lamb went on.

          Fan is a low hum you feel in the bed frame.

          She works early shifts at the sorting office and is up at half four.

          Has lived there 19 years. We've had the grill for one.

          Said I'd write within the week with something definite.
      - mail: "Extract discharge: options"
        who: <cast.fridge>
        thread:
          - they: >-
              Further to survey. The duct terminates below the neighbouring eaves and was adequate for gas cooking only.
              Fan mounts have perished, hence the vibration.


              1. New mounts and a run-on timer: 380.

              2. Extend duct by three metres with a high-velocity cowl: 2,700, plus access tower. Landlord's consent
              required.

              3. Electrostatic filter: 8,800, with monthly cleaning.


              Item 1 will deal with the noise. Item 2 should deal with most of the smoke, but we do not guarantee
              against odour.
          - me: Please book the first straight away. I'll take the second to <cast.owner.first>.
      - dm: <cast.owner>
        lines:
          - they: Or we stop using charcoal. Free.
          - me: It's on a third of the plates, and it's half the point of the <project>
          - they: Can she shut us down?
          - me: She can get us a notice, and then we'd be doing the 8,800 one
          - they: Landlord will take a month to answer.
          - me: Then I'll light it at six and let it die at nine until he does
          - they: Fine. Get the tower price fixed first.
      - mail: What we are doing about the smoke
        who: <outsider>
        thread:
          - me: >-
              The fan has new mounts and now switches itself off at half past eleven. We have asked the landlord for
              permission to take the duct above your roof line, and will pay for it as soon as he agrees. Until then the
              charcoal is lit for three hours in the evening and not at all at lunch. I know that isn't the same as
              none.
          - they: >-
              The fan is a great deal better and I have slept. The smell is much as it was, for fewer hours. I will hold
              on to the diary for the time being, but I shall go on keeping it. Thank you for the tart.
      - mail: The new chimney
        later: y
        who: <outsider>
        thread:
          - they: >-
              Your landlord was evidently quicker than you feared. Men came with a tower and the pipe now goes well
              above my window. I have given it a few days before writing. On most evenings I can smell nothing, and I
              have put washing out twice. When the air is very still it comes down again at about eight o'clock, though
              not as it used to. I do not expect you can do anything about that. One of the men stood in my window box,
              and I should like that replaced. It was a plain green one, about two feet long.
          - me: >-
              Thank you for letting me know, and for putting up with it for so long. I'll bring a box round, with
              compost. Please do keep noting the still evenings, as the engineer says he can adjust the fan speed if
              there's a pattern.
  - episodes:
      - dm: <cast.commis>
        lines:
          - they: Chef I've cut myself, it's not bad
          - me: How not bad
          - they: Tip of my thumb on the mandoline. <cast.porter.first> has put a dressing on and says hold it up
          - me: If it's still bleeding in ten minutes you're going in a taxi. Bin the fennel
          - they: All of it?
          - me: All of it. Then we do the accident book together
      - todo: Order a cut glove for the mandoline
        soon: y
        text: Small and medium. The guard has been missing for months and everybody knew, including me.
      - page: Using the mandoline
        text: >-
          Glove on the hand that holds the food, every time, including for one radish. It hangs on the hook above the
          larder bench.


          Stand the mandoline on a damp cloth over a tray, never over a bowl. Stop when the piece is the size of an egg
          and put the rest in the stock tub. Do not talk to anyone who is using it, and do not answer if you are.


          Wash it yourself straight away and put it back with the blade wound down. It never goes in the sink.


          Any cut goes in the accident book, however small, and whatever you were slicing goes in the bin.
  - episodes:
      - mail: Rather a lot of beetroot
        who: <cast.grower>
        thread:
          - they: >-
              You'll remember I resowed the bottom field after the first lot seemed to have failed. Well, it hadn't
              failed, it was only sulking in that heavy clay, and now both sowings have come at once. I have about 200
              kilos of beetroot and nowhere cool to keep it. They're lovely, mostly the long dark sort. I could let you
              have them at half the usual if you could take a good quantity, and I wouldn't mind what size.
          - me: >-
              I'll take 60 kilos over two deliveries. We'll pickle half and put a soup on at lunch. Try <cast.charity>
              at <cast.charity.organisation> for some of the rest, he has a van.
      - channel: <team>
        lines:
          - me: 30 kg of beetroot coming. Gloves on
          - who: <cast.pastry>
            says: Not on my bench, and not in my mixer.
          - who: <cast.bar>
            says: can i have the peelings
          - who: <cast.sous>
            says: what for
          - who: <cast.bar>
            says: a syrup maybe. leave them in a tub and i'll grab it
  - episodes:
      - mail: "Partners' dinner: dietaries"
        who: <cast.firm>
        thread:
          - they: |-
              Final list for the partners' dinner, 16 covers.

              2 vegetarian
              1 coeliac
              1 no pork, no alcohol (including in sauces)
              1 no onion or garlic
              1 "keto"
              1 pregnant, not announced, so please do not put it on a place card.

              They need to be out by ten. Please confirm each in writing, as last year's venue did not.
          - me: >-
              All confirmed. The sauce will be made without wine for the whole table and the cheese will all be
              pasteurised, so neither of those guests gets a different plate. Is the onion an allergy or an intolerance?
              It's in the stock, so I need to know how far to go.
          - they: Intolerance. She says stock is fine. Seating plan to follow.
      - mail: "Partners' dinner: feedback"
        later: y
        who: <cast.firm>
        thread:
          - they: >-
              Feedback was good. The coeliac partner says it is the first of these dinners at which she has had bread.
              Two points for next time. The private room was too warm by the main course and nobody could find how to
              open the window. Also the senior partner would have liked a potato. I have passed your bill to our
              accounts department. Please hold the equivalent date next year and confirm that the price will be the
              same.
          - me: >-
              Glad it went well. The window has a catch at the top and I'll have the floor show the host.
              <cast.events.first> will hold the date. I can't fix a price a year ahead, but I'll give you one three
              months before, and I've made a note about the potatoes.
  - episodes:
      - dm: <cast.bar>
        lines:
          - they: mate have you got any lemons
          - me: I had a case this morning
          - they: yeah
          - they: have you got any other lemons
          - me: Order your own, it's been coming out of my food cost all year
          - they: fair. can i have 6 til then
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.events>
            says: Sorry, quick one about the <project>. Someone's asking if we can do it fully vegan for two?
          - me: With three days' notice, yes
          - who: <cast.pastry>
            says: The dessert will be a different dessert. I will not make that one with coconut oil.
          - who: <cast.events>
            says: Lovely, thank you! And could one of them be nut free too
          - who: <cast.pastry>
            says: Then I need to know which nuts, and the date, before I order.
      - mail: Special diets for the <project>
        who: <cast.pastry>
        thread:
          - they: >-
              So that this does not have to be invented afresh for each booking, I propose the following.


              1. One alternative dessert only: poached fruit, a sorbet of the poaching liquid, and an oat crisp. It
              contains no dairy, egg or nuts.

              2. Without the crisp it is also free of gluten.

              3. I make six each time, first thing, before any nuts are out.

              4. I cannot promise no traces, because I have one bench and one mixer. Guests should be told that in those
              words when they book, and not at the table.


              Please ask <cast.events.first> to stop offering anything else.
          - me: Agreed on all four. I'll give her the wording for the confirmation mail.
  - episodes:
      - mail: Important update on your dairy pricing
        who: <cast.dry>
        thread:
          - they: >-
              As a valued partner we wanted to give you early visibility of some movements across our dairy category.
              Owing to continued pressure in the cream market, unsalted butter will rise by 9 per cent and double cream
              by 6 per cent from the start of next month. The good news is that we are launching an exciting culinary
              blend which performs just like butter in most applications. I'd love to drop in a sample!
          - me: >-
              No blend, thanks. What could you do on butter if I took it in 10 kg blocks and committed to 40 kg a week?
          - they: I can hold you at 4 per cent on the blocks for six months. I'll get that loaded on the system.
      - note: Butter, where it goes
        text: |-
          About 46 kg a week. Pastry 21, table 9, sauces and basting 13, three unaccounted for.
          Table butter: a third comes back untouched and has to be binned. Smaller pat, and offer more.
          Blocks need cutting down with the wire. Twenty minutes twice a week, larder section.
          Brown butter can be made from the ends and what's left on the papers.
          Not touching the pastry.
          Recost the tart, the mash and the fish sauce when the first new delivery note comes.
  - episodes:
      - note: Staff meal, next five
        text: |-
          Chickpea and chard stew, flatbread from the spare dough.
          Fried rice, fresh-cooked. Egg on the side.
          <cast.commis.first>'s turn: she wants to do her dad's dal. Give her an hour and leave her alone.
          Fish trim pie, with a leek one for the floor.
          Baked potatoes.
          No pasta this week, there have been remarks. Everyone sits down, including <cast.porter.first>.
  - firm: <Sentry|Clearway> Pest Control
    episodes:
      - dm: <cast.porter>
        lines:
          - they: Droppings. Dry store. Behind the rice.
          - me: How many
          - they: Few. Small. Fresh.
          - they: There is a gap where the new pipe goes through.
          - me: Everything off the bottom shelf, anything in paper gets binned. I'll ring the pest people
          - they: Already put wire wool.
      - mail: Pest control visit report
        who: <outsider>
        thread:
          - they: >-
              Attended following a report of mouse activity. Light evidence found in the dry store only. No evidence in
              food preparation areas. Entry point at pipe penetration had been well plugged by site staff and has now
              been sealed with mortar. Six monitors placed. Recommendations: keep sacks in lidded bins, fit a bristle
              strip to the yard door, and do not prop the door open. Follow-up visits are included in your contract.
      - channel: <team>
        lines:
          - me: >-
              We've had a mouse in the dry store. The hole is sealed and there are monitors down, please don't move them
              or mop under them
          - me: Sacks go in the new bins as soon as they're opened. Yard door stays shut
          - who: <cast.grill>
            says: Its 38 degrees on my section with that door shut chef
          - me: I know. I've asked for a price on a mesh screen
          - who: <cast.floor>
            says: Should I say anything to my team? I'd rather they heard it properly.
          - me: Yes, tell them. Nothing was found near food, and if anyone sees anything I want to know the same minute
  - episodes:
      - mail: Anything going spare?
        who: <cast.charity>
        thread:
          - they: >-
              Our usual supermarket collection has fallen through and I have ninety to feed <soon.on> with, at present,
              onions. I'm writing round everyone. Anything at all would help, especially protein or something I can make
              a soup from. We can collect at the back door at whatever time is least nuisance, and I still have your two
              big tubs from last time, washed.
          - me: >-
              I can do 20 litres of chicken stock, about 5 kg of cooked white beans and a crate of carrots too bent to
              serve. All chilled and labelled, the stock has celery in it. Come at half three. Keep the tubs.
          - they: That's the soup sorted. Thank you, it's a weight off.
      - mail: Thank you, and a favour
        later: y
        who: <cast.charity>
        thread:
          - they: >-
              We fed ninety-six in the end and there was none left. Several people asked who had made the stock.


              I have a favour to ask, and please say no if it's too much. Our volunteers are willing but mostly cook for
              two at home, and when they multiply a recipe by forty it goes wrong, usually with the salt or with things
              catching on the bottom. Would you or one of your cooks come for an hour some time and show them how to
              handle a big pot? We have six burners, of which four work, and very blunt knives.
          - me: >-
              Yes, I'd like to. It would have to be a morning, before I start here. I'll bring <cast.commis.first>, who
              has just learnt all this and will explain it better, and a stone for the knives. Send me a few dates.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.wine>
            says: I've found THE wine for the <project>! Tiny producer, two hectares, tastes like wet slate and quince
          - me: How much a glass
          - who: <cast.wine>
            says: Well
          - who: <cast.owner>
            says: How much.
          - who: <cast.wine>
            says: 19. But it's a small glass!
          - who: <cast.owner>
            says: Too much. Bring two or three under 12 and we'll taste those.
      - meeting: "<project>: pairings"
        who: [<cast.wine>, <cast.owner>, <cast.sous>]
        place: Bar
        notes: >-
          Tasted seven wines against the three savoury courses.

          The cheap white is better with the first course than the dear one. <cast.wine.first> took some time to accept
          this.

          Both reds turn metallic with the greens. I'll drop the anchovy from the dressing and we'll try again.

          Cider with the cheese, everybody agreed.

          Pairing comes to five glasses of 100 ml. <cast.owner.first> wants it under half the price of the food.

          Still nothing for people who don't drink, apart from apple juice. <cast.bar.first> to be asked.
  - episodes:
      - dm: <cast.floor>
        lines:
          - they: >-
              Table 6 have sent the duck back as raw. It looks perfect to me, but he's with his in-laws and I think he
              has committed himself.
          - me: I'll do him a new one cooked through
          - they: Thank you. Could it be quick? The other three have stopped eating out of politeness.
          - me: Six minutes. Take theirs back and we'll keep them hot
          - they: You're very good.
  - episodes:
      - page: Closing the kitchen
        text: >-
          Sauces and stocks into shallow trays and chilled before anything is cleaned. Nothing warm goes in the walk-in
          with a lid on.

          Change every tub, label with the day made. Do not relabel.

          Orders go in before you change. Look in the fridge first.

          Fryer off and filtered. Charcoal into the steel bucket, lid on, out in the yard, away from the bins.

          Pull the stoves out on the last night of the week.

          Fridge readings on the sheet, the real ones.

          Last out: gas valve, back door, lights.
  - firm: none
    episodes:
      - mail: Trial shift
        who: <outsider>
        thread:
          - they: >-
              I am nineteen and have been working in a burger place for a year. I ate at your restaurant for my mum's
              birthday and haven't stopped thinking about the leeks. I don't have any qualifications but I am quick and
              I don't mind cleaning. I would work for free for a week to show you. I have my own knife, only one. Sorry
              if this is the wrong address.
          - me: >-
              It's the right address. I've no job at the moment and I don't take people unpaid, but you can come for one
              paid day and see whether you like it. If you do, I'll tell you which kitchens near here are hiring and
              which to avoid. Ring in the afternoon and ask for me. Bring flat shoes with a grip.
      - note: Trial day, the lad from the burger place
        later: y
        text: >-
          Twenty minutes early. Own apron, ironed.

          Knife work slow and dangerous, nobody has ever shown him the claw. Better by the afternoon.

          Wipes down without being told and says "behind". Knows how to work a ticket rail, more than some I've had from
          college.

          Tasted everything he was offered. Had never eaten a mussel.

          <cast.porter.first> gave him a lift home, which I have not known him do.

          Paid for eight hours. Give him the two names, and keep his number.
  - episodes:
      - meeting: "<project>: costing"
        who: [<cast.books>, <cast.owner>]
        place: Office
        notes: |-
          Food comes to 31 per cent of the price as drafted. Target is 28.
          <cast.books.first> pointed out that I had left off bread, butter and the sweets with coffee, so really 33.
          Dropping the crab from the first course gets two points. Cheese becomes a supplement.
          <cast.owner.first> asked about a smaller dessert. I said she could ask <cast.pastry.first> herself.
          Price stays where it is. Recost once we have real waste figures.
      - mail: "<project>: revised costing"
        who: <cast.books>
        thread:
          - they: >-
              I have rerun the sheet with the changes agreed. Food now stands at 29.2 per cent of the price net of tax.
              That assumes every seat is sold. At four fifths full it is 32, because you buy for the full number
              regardless.


              I have not included the extra porter's hours or the laundry, which belong under other headings, but you
              should know that together they come to about three a head. Two ingredients have no price against them:
              "green oil" and "the crumb". Please tell me what they are made of.
          - me: >-
              Green oil is parsley stalks and the plain oil, call it 6 a litre. The crumb is old bread and butter. I can
              order closer to the real number if <cast.events.first> closes bookings two days ahead.
  - firm: <Brigade|Mise> Chef Agency
    episodes:
      - dm: <cast.sous>
        lines:
          - they: agency guy is here
          - me: Any good?
          - they: he's brought tweezers
          - they: asked him for 5kg of onions sliced 40 min ago
          - me: Put him on picking herbs and get <cast.commis.first> on the onions
          - they: she's already on them. do i sign his timesheet or do you
      - mail: Your recent temporary chef booking
        who: <outsider>
        thread:
          - they: >-
              We hope that you were happy with your recent booking. Please confirm the attached timesheet, which shows
              twelve hours at the senior chef de partie rate with no break taken. If we do not hear from you within two
              working days the hours will be treated as approved. We would also be grateful if you could rate the worker
              from one to five. Please remember that a fee applies should you wish to engage him directly.
          - me: >-
              He did nine and a half hours and sat down to staff meal with the rest of us for thirty minutes. I've
              corrected the sheet. He was polite and clean, but he is not a senior anything and I'd like the commis rate
              applied. Please don't send him to a busy kitchen on his own, it isn't fair on him.
  - episodes:
      - mail: The flour has changed
        who: <cast.pastry>
        thread:
          - they: |-
              You will have noticed that the bread has been flat for three days. It is not the starter.

              1. The mill has moved on to a new batch of wheat. I rang them. Protein is down from 12.6 to 11.4.
              2. I have taken the water from 78 to 73 per cent and added a fold.
              3. It will take me about four bakes to get it right.
              4. Until then I would be grateful if people stopped squeezing it and looking at me.
          - me: Understood, and I was one of the squeezers. Do you want a sack of something stronger to blend in?
          - they: No. I would rather learn this one.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.floor>
            says: A table of eight hasn't turned up and isn't answering. They had pre-ordered two whole shoulders.
          - who: <cast.sous>
            says: which have been in for five hours
          - who: <cast.owner>
            says: Did we take a card?
          - who: <cast.events>
            says: No, sorry, he sounded so nice
          - me: Shoulder goes on as a special, pulled, with the beans. What's left is staff meal
          - who: <cast.owner>
            says: Cards for six and over. From now.
      - mail: Wording for card guarantees
        who: <cast.events>
        thread:
          - they: >-
              Here's what I've drafted for the confirmation, could you check the food part?


              "For tables of six or more we ask for a card to hold the booking. Nothing is taken unless you cancel with
              less than 48 hours' notice or don't arrive, in which case we charge 25 a head. Dishes ordered in advance
              are cooked specially and are charged in full."


              The man with the shoulders did ring back, by the way. His father had been taken into hospital and he
              simply forgot us. I felt awful, as I'd left two quite cross messages.
          - me: >-
              The wording is fine. Add that we'll use our judgement in an emergency. You weren't to know about his
              father.
  - episodes:
      - mail: "Fwd: Food hygiene inspection"
        who: <cast.owner>
        thread:
          - they: >-
              From the inspector. Thoughts?


              "Following my unannounced visit, I confirm that standards were found to be good. The following require
              attention.


              1. The seal on the larder fridge is split and cannot be cleaned.

              2. The hand basin by the pastry section was obstructed by a trolley.

              3. Your written procedures do not cover vacuum packing, which I observed in use.


              No revisit is planned. Please send evidence of item 3 within 28 days."
          - me: >-
              All fair. The seal is on order and the trolley has been found another home. I will send her the procedure
              within the week.
      - todo: Write the vacuum packing procedure
        text: >-
          Cooked food only in that machine. Shelf life, labelling, who is trained, how the bar is cleaned. Copy to the
          inspector with a photo of the new seal.
  - episodes:
      - dm: <cast.commis>
        lines:
          - they: I've got my college practical coming and it's jointing a chicken in 8 minutes. I'm on 14
          - me: Where do you lose it?
          - they: The oyster. I keep going back for it
          - me: You're doing all the chickens until the exam, then. Pop the hip first and the knife finds it
          - they: Thank you chef!!
      - dm: <cast.commis>
        later: y
        lines:
          - they: 7 min 40 and I got a merit
          - they: He took marks off because my board was messy
          - me: He's right, it is. Well done
          - me: Tell <cast.grill.first>, he's been pretending not to wonder
  - episodes:
      - mail: A dish from some years ago
        who: <cast.regular>
        thread:
          - they: >-
              My wife and I will shortly have been married forty years, and I have been trying to recall a dish she had
              with you in your first month. It was a kind of dumpling, green, in a clear broth, and she has measured
              everything since against it. I appreciate that it has long left the menu and that you have a business to
              run. If it could be managed for two, without her knowing, I should be more obliged than I can say.
          - me: >-
              Chard and ricotta, in a broth made from cheese rinds. I found it in an old notebook with a stain over the
              quantities, so I'll have a practice first. Tell <cast.events.first> the date and say nothing when you
              order. It will just arrive.
      - mail: With our thanks
        later: y
        who: <cast.regular>
        thread:
          - they: >-
              She knew what it was before the bowl was on the table. I had prepared a few words and did not in the event
              need them, nor could I have got through them. She has asked me to tell you that it was exactly as she
              remembered, although between ourselves she thought there used to be four dumplings and not three. We were
              both touched that you came out. I am sorry that I kept you so long on the subject of the old premises
              across the road, when I could see that you were wanted in the kitchen.
  - episodes:
      - channel: <room>
        lines:
          - me: Plates for the <project>. How many of the wide grey bowls have we really got?
          - who: <cast.porter>
            says: 31. Four chipped.
          - me: We bought 60
          - who: <cast.porter>
            says: Yes.
          - who: <cast.floor>
            says: They don't stack, that's the trouble, they slide off the tray.
          - me: White ones then. Put the chipped four aside and I'll redo the photo
  - episodes:
      - mail: No boats
        who: <cast.fish>
        thread:
          - they: >-
              Blowing hard, nothing's been out for three days and won't before <soon.near>. Anyone offering you day boat
              fish this week is lying. Have farmed trout, mussels, and some smoked haddock. Let me know by ten.
          - me: 15 kg of mussels and a box of the haddock. I'll reprint the menu. Thanks for saying so.
      - channel: <team>
        soon: y
        lines:
          - me: >-
              No fresh fish for a few days, the boats can't get out. Mussels with cider for a starter, smoked haddock
              with leeks and a poached egg for the main
          - who: <cast.floor>
            says: Thank you. What should we say if people ask why the place up the road has sea bass?
          - me: That it's farmed, and there's nothing wrong with that, but we don't buy it
          - who: <cast.sous>
            says: mussels need bearding, all hands at 3
          - who: <cast.commis>
            says: What do I do with the open ones?
          - who: <cast.sous>
            says: tap them. if they don't close, bin
          - me: Allergens change on both dishes. Molluscs, sulphites, egg, milk. Sheet is updated
  - episodes:
      - dm: <cast.owner>
        lines:
          - they: Gas bill up 30%. Thoughts?
          - me: First one in lights all six burners and they stay on til close
          - they: Why?
          - me: Habit. It's how everyone was taught. Two of the igniters don't work so nobody wants to relight
          - they: Cost of igniters?
          - me: About 40 each
          - they: Order them. Send me the meter readings once they're in.
      - note: Gas, meter readings
        later: y
        text: |-
          Before: 41 units on an ordinary day.
          Burners off between jobs: 35.
          Solid top lit at four and not at nine in the morning: 30. Stocks go on the induction ring instead.
          Grill lit only for service: 28.
          Kitchen is about four degrees cooler in the afternoon, which has done more to persuade people than the bill.
          Slipped back to 36 on my day off. Speak to <cast.sous.first>.
  - episodes:
      - note: "<project>: ideas, not for anyone yet"
        text: |-
          Start with something hot in a cup, straight away, before they've got their coats off.
          Onion cooked in whey. Tried it once, too sweet. Needs something bitter.
          One course with no garnish at all.
          The rice pudding skin as its own thing? Ask <cast.pastry.first> on a good day.
          Nothing that needs a speech from the waiter.
          Check what <cast.grower.first> will really have before falling in love with any of this.
  - episodes:
      - dm: <cast.sous>
        lines:
          - me: The way you spoke to <cast.commis.first> over the shallots
          - they: they were wrong
          - me: They were. The whole bar heard about it
          - they: i got ten times worse at her age
          - me: So did I, and I used to be sick on the bus in. Tell her what's wrong with the shallots and stop there
          - they: fine
          - they: do i have to say sorry
          - me: I would
  - firm: none
    episodes:
      - mail: Dinner for our followers
        who: <outsider>
        thread:
          - they: >-
              I run a food account with 48k followers, mostly local, and we'd love to feature you! We would come as a
              party of four, try a good spread of the menu with drinks, and create one video and three stories. We don't
              charge for a first collaboration, we only ask that the meal is hosted. We do bring a small light. When
              would work?
          - me: >-
              Thanks for thinking of us. We don't give meals in return for coverage, but you'd be very welcome to book
              like anyone else. The window table at lunch has good daylight, so you wouldn't need the lamp.
  - episodes:
      - meeting: Service charge split
        who: [<cast.floor>, <cast.owner>, <cast.sous>, <cast.bar>]
        place: Private room
        notes: |-
          Kitchen gets 30 per cent at present. <cast.sous.first> asked for 40, with the hours written out.
          <cast.floor.first> says his people are on a lower basic and two would leave.
          Nobody had noticed that the porters aren't in the pool at all. Agreed at once that they go in.
          The rest not agreed. <cast.books.first> to run last quarter three ways.
          Bad atmosphere at staff meal afterwards.
      - mail: "Service charge: three models"
        later: y
        who: <cast.books>
        thread:
          - they: >-
              As requested, last quarter reworked, with the porters included throughout.


              A. Kitchen 30 per cent. A full-time waiter loses 22 a month, a cook loses 14, a porter gains 118.

              B. Kitchen 40 per cent. Waiter loses 131, cook gains 76, porter gains 157.

              C. One pool, shared by hours worked. Waiter loses 204, cook gains 139, porter gains 231.


              You and <cast.floor.first> are excluded in each case. Any change must be put to the staff in writing
              beforehand. I have no view.
          - me: >-
              Thank you. I'd like C and I don't think we would keep the floor if we did it. Could you try 35, brought in
              over two quarters?
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.bar>
            says: who's got the blowtorch
          - who: <cast.pastry>
            says: It is my blowtorch, I have it, and it is staying here.
          - who: <cast.bar>
            says: just for one rosemary sprig
          - who: <cast.pastry>
            says: I need it through service. You can have it after ten, if it comes back filled.
  - episodes:
      - mail: Something in the lettuce
        who: <cast.grower>
        thread:
          - me: >-
              One of your lettuces reached table 5 with a live slug in it. The washing is our job and I've dealt with
              that. But the last two crates have had far more than usual and we're losing a third to holes. Is it going
              to be like this for a while?
          - they: >-
              Oh dear, I am sorry. We lost the ducks to a fox, and I hadn't appreciated how much of the work they were
              doing in the tunnels. I won't use pellets, so I'm out there with a torch. I'll pick from the raised
              benches for you until the new ducks are old enough, and I've knocked a crate off your account.
  - episodes:
      - todo: Stocktake before the period closes
        text: >-
          Walk-in, freezers, dry store, in that order. Weigh the open sacks, no guessing. Count the stocks and confit at
          cost. <cast.books.first> wants the sheet the same night, and legible.
      - dm: <cast.books>
        soon: y
        lines:
          - they: Your stock sheet shows 40 kg of saffron.
          - me: Grams
          - they: I assumed so. It would have been our best month.
          - me: Anything else?
          - they: Page 3 has no total for dairy. Please send it when you can.
  - episodes:
      - mail: Tasting for a couple, and a cake question
        who: <cast.planner>
        thread:
          - they: >-
              I have another pair who would adore to come and taste, and they've asked whether both mothers could come
              too, and a sister who is "a real foodie". Is the tasting complimentary? They're also having a cake made by
              a friend and wondered if your team could just pop the tiers together and add the flowers on the day.
          - me: >-
              The tasting is free for the couple if they book, and anyone else pays the lunch price. We'll cut and serve
              the cake if it comes with a list of ingredients, but the friend needs to build it. Our pastry chef once
              had somebody else's cake collapse in her hands and she won't do it again.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.sous>
            says: dry run for the <project>. second course took 9 min to plate for 12
          - me: Where's it going?
          - who: <cast.sous>
            says: picking the herbs onto it one at a time
          - who: <cast.commis>
            says: I could dress them in a bowl first and do it in one pinch?
          - me: Show me
          - who: <cast.sous>
            says: 4 min. looks better too annoyingly
      - page: "<project>: who does what on the pass"
        text: >-
          Plates are laid out in rows of six, hot, before anything leaves the stove. Everyone moves left to right and
          nobody goes back.


          First: <cast.grill.first> with the main item. Second: <cast.sous.first> with the vegetables. Third:
          <cast.commis.first> with the herbs, dressed in the bowl, one pinch. I sauce, wipe and send.


          Special diets are plated first, on the blue-rimmed plates, and carried by <cast.floor.first> himself. We cook
          two spare of every course. No one eats the spares until the last table has been cleared.
  - episodes:
      - dm: <cast.wine>
        lines:
          - they: I have thirteen open bottles that won't last. Any use to you?
          - me: Reds into the braise bucket. Whites I'll take for the mussels
          - they: One's a really serious old one that a table left half of! It seems a crime
          - me: Then give it to the cooks after close and tell them what it is
          - they: Oh I'd LOVE to. Can I bring the map?
          - me: OK, after clean-down. Keep it to five minutes, they've got buses
      - channel: <team>
        later: y
        lines:
          - who: <cast.wine>
            says: Thank you to everyone who stayed for the old bottle! Sorry it ran to forty minutes
          - who: <cast.commis>
            says: I really liked it. I didn't know wine could taste of mushrooms on purpose
          - who: <cast.grill>
            says: Missed my bus but it was good
          - who: <cast.floor>
            says: >-
              Could my lot come next time? Half of them have never tasted anything above the house red, and they're the
              ones selling it.
          - me: Let's do it before service instead, once a fortnight. One bottle, one dish, and everybody spits
          - who: <cast.owner>
            says: Open bottles only.
  - episodes:
      - mail: Complaint from a partner
        who: <cast.firm>
        thread:
          - they: >-
              One of our partners hosted a client lunch with you the other day and tells me it took an hour and fifty
              minutes. She had said on arrival that they had an hour. The client left before the main course. I
              recommended you, so this has come back to me. I need to know that it won't recur before I book anything
              else.
          - me: >-
              I've found the ticket and there's no time on it, so the kitchen paced it as a normal lunch. That's our
              failure. We've refunded the mains. For your bookings I suggest they choose by mail that morning, and I'll
              have both courses down inside 45 minutes.
          - they: That would work. I will try it once.
      - page: Lunch against the clock
        text: >-
          If a table says that they have to be away, the floor writes the time they must leave at the top of the ticket
          and tells the pass out loud.


          Those tickets go to the front of the rail. Mains are started when the starters go, without waiting to be
          called. The floor steers them away from the duck and the whole fish, which take 25 minutes whatever we do. The
          bill goes down with the coffee.


          If we aren't going to make it, the pass tells the floor at once, and the guest is told while there is still
          time to change the order.
home_sagas:
  - firm: Towpath Physiotherapy
    learn:
      key: running injury
      value: has a sore heel tendon from standing and running, and does calf raises daily
    episodes:
      - chat: <cast.runner>
        lines:
          - they: you were limping the last 2k
          - me: I wasn't
          - they: I was behind you. left side
          - me: It's just stiff first thing. And after service. And on stairs
          - they: how long
          - me: Couple of months?
          - they: go and see someone or I'm not running with you
      - mail: Appointment for heel pain
        who: <outsider>
        thread:
          - me: >-
              I have pain at the back of my left heel, worst for the first few steps of the day. I run about 35 km a
              week and I'm on my feet ten hours a day in a kitchen, which I can't change. Do you have anything on my
              days off?
          - they: >-
              We do, and I've sent a link to the diary. The first appointment is an assessment, paid at the desk on the
              day. Please bring shorts, your running shoes and also whatever you wear at work. With cooks and
              hairdressers it is very often the work pair that tells us most. Don't rest it completely in the meantime,
              but leave out hills and anything fast.
      - event: Physio assessment
        place: <saga.firm>
        costs: 68
        category: health
      - note: "Heel: what the physio said"
        text: |-
          Tendon, not torn. Three months at least.
          Calf raises off a step, 3 x 15, slow down, twice a day. Can do them on the cellar stairs.
          Pain up to 3 out of 10 is allowed if it's gone by morning.
          Flat easy running only, every other day, 5 km.
          My clogs are worn through on the outside edge. She held one up to show a colleague.
          No half marathon.
      - paid: Brigade Workwear
        costs: 84
        category: shopping
        text: Kitchen shoes with a raised heel
      - chat: <cast.runner>
        later: y
        lines:
          - me: I'm out of the half. Do you know anyone who wants a place
          - they: oh no. sorry
          - they: I'll ask on the ward
          - me: I did 5k at the pace of a man with a pram. He overtook me actually
          - they: I'll do the slow ones with you. I need recovery days anyway
          - me: Thanks. Flat route though, and no more than 5k. Send me your shifts
      - chat: <cast.partner>
        lines:
          - they: Were you doing your calf things on the bath at one in the morning
          - me: Sorry. I'd missed the second set
          - they: Is it helping at least?
          - me: Walked to the kettle today and didn't think about it until afterwards
          - they: That's good. Use the hall step though, the bath creaks
      - mail: Your progress and next steps
        later: y
        who: <outsider>
        thread:
          - they: >-
              Thanks for sending your pain diary. The morning stiffness is down from twenty minutes to about five, which
              is what I would hope for at this stage. The two bad days both followed double shifts and not runs, so
              please don't read them as a setback.


              You can now do the raises on one leg with a rucksack, starting at 5 kg, and drop to once a day. Add no
              more than a kilometre a week to the running. If there is any job at work that you can do from a stool, do
              it from a stool. Most people stop the exercises as soon as it feels better and are back with us in six
              months.
  - firm: Inkwell Bindery
    learn:
      key: family recipes
      value: has written down and bound their mother's recipes
    episodes:
      - chat: <cast.mum>
        lines:
          - me: Mum how do you make the barley soup
          - they: The usual way. Love Mum
          - me: I've tried three times and it's not the same
          - they: You are probably using good stock. Love Mum
          - me: Have you got any of it written down? Any of the things?
          - they: What for
      - group: <family>
        lines:
          - me: I want to get Mum's recipes on paper. Requests?
          - who: <cast.brother>
            says: the cheese pie. the pink pudding from the canteen
          - who: <cast.mum>
            says: I am not dying you know
          - me: Nobody said you were
          - who: <cast.mum>
            says: The pink pudding was for 200. I don't know it any smaller.
          - who: <cast.brother>
            says: thats fine
      - event: Cooking at Mum's, bring the scales
        place: Mum's kitchen
      - chat: <cast.brother>
        lines:
          - they: how was it at mums
          - me: Slow. I had to catch everything in a bowl on its way to the pan
          - they: did she seem alright to you
          - me: She sat down twice. She said it was to let me catch up
          - they: she does that with me now as well
          - me: She couldn't get the lid off the mustard. I've never seen her hand anyone a jar
          - they: "no"
          - they: get the stuffing one as well while youre at it
      - note: Mum's recipes, weighed behind her back
        text: >-
          "Some flour" = 240 g, three times running, to within 5 g.

          "A bit of marg" = 110 g.

          The cup is the blue one with no handle, 190 ml.

          Soup: water, no stock. She grates one of the carrots and leaves the rest in lumps. That's the whole
          difference.

          Cheese pie has mustard powder and a raw onion.

          Told me while rolling that she was offered a hotel job at 22 and Grandad said no. Never heard that before.
      - mail: Three copies of a small book
        who: <outsider>
        thread:
          - me: >-
              I have about forty pages of family recipes with a few photographs, and I'd like three copies that will lie
              flat and survive a kitchen. Is that too small a job for you?
          - they: >-
              Not at all, we do a lot of these. I'd suggest sewn sections with a wipeable cloth cover, which comes to 96
              for the three, taken by card when you approve the proof. Leave a few blank pages at the back. If you have
              anything in her handwriting, even a shopping list, it makes a nice endpaper.
      - paid: <saga.firm>
        costs: 96
        category: gifts
        text: Three bound copies of Mum's recipes
      - chat: <cast.mum>
        later: y
        lines:
          - they: The book has come. It is very smart. Page 12 is wrong, I never put that much salt.
          - me: I weighed it Mum
          - they: I have corrected it in pen. I have shown it to next door and the woman who does my feet.
          - they: You did not need to put that about the hotel. But leave it in. Love Mum
  - firm: Lantern Street Baths
    learn:
      key: time with partner
      value: keeps one early swim and breakfast a week with <cast.partner.first>
    episodes:
      - chat: <cast.partner>
        lines:
          - they: I worked out that we've been awake in the same room for five hours this week
          - me: That can't be right
          - they: I counted the bit where you were looking for your keys
          - me: I'm sorry. It's been a heavy run
          - they: >-
              It's always a heavy run. I'm not having a go. I went to another leaving do by myself and someone asked if
              we were still together
          - me: What did you say
          - they: I said as far as I know
      - note: When are we both free
        text: |-
          He's out 7:40 to 5:30. I'm out from mid-morning to ten or later.
          Shared day off: one, and I sleep through a third of it and do orders in the evening.
          Nights: he's tried waiting up and it wrecks him.
          That leaves before half seven in the morning.
          Things I've said I'd do before: leave early once a week (lasted twice). Don't offer that again.
      - chat: <cast.partner>
        lines:
          - me: What if I got up with you once a week. Properly up. Swim and breakfast
          - they: You'd have had five hours' sleep
          - me: I can go back to bed after
          - they: You hate swimming
          - me: I hate it less than that conversation
          - they: OK. Let's try it on a day off first so I can see how bad you are
      - event: Swim with <cast.partner.first>
        place: <saga.firm>
        costs: 13
        category: leisure
      - chat: <cast.partner>
        lines:
          - they: I waited in the hall until ten to
          - me: I know. I don't even remember turning the alarm off
          - me: I'm really sorry
          - they: I went anyway
          - me: Can we try again this week rather than next
          - they: Put the phone on the other side of the room.
      - paid: <saga.firm>
        costs: 58
        category: leisure
        text: Ten early swims, shared card
      - chat: <cast.partner>
        later: y
        lines:
          - they: That's twice now
          - me: I didn't know any of that about your head of department
          - they: I've been telling you since last year. You're usually asleep
          - me: Same again next week. I want to know what happens
          - they: You left your goggles in my work bag
  - firm: Ridgeway Trailers
    learn:
      key: family and money
      value: declined to go into a food trailer with <cast.brother.first>, and helps with recipes only
    episodes:
      - chat: <cast.brother>
        lines:
          - they: got a proposition. dont say no yet
          - me: "No"
          - they: horsebox. converted. loaded chips. festivals
          - they: your name my van. 6 grand each
          - me: Have you ever cooked chips for more than four people
          - they: thats where you come in
      - mail: "Converted catering trailer: details"
        who: <outsider>
        thread:
          - they: >-
              Your brother asked me to copy you in as his business partner. The unit is a 1998 horse trailer with a
              serving hatch, twin gas fryer, hand basin and fairy lights. It has had two owners since conversion, each
              for one season. The gas certificate has lapsed but should be a formality. There's been a lot of interest,
              so I'd suggest viewing soon.
          - me: >-
              I'm not his partner, but I'll come and look. What is the output of the fryer, and is there any
              refrigeration?
          - they: I believe the last people used cool boxes.
      - event: Look at the horsebox with <cast.brother.first>
        place: <saga.firm>
      - note: Horsebox sums
        text: |-
          Fryer does about 35 portions an hour, flat out.
          Good festival: 8 busy hours a day, 2 days, 560 portions at 8 = 4,480.
          Pitch 1,300. Food 1,100. Gas, fuel, boxes 350. One helper 400.
          Leaves 1,330 between two, if it doesn't rain.
          All on weekends, when I'm at work. So it's him alone.
          Floor is soft by the door. He's already thought of a name.
      - chat: <cast.brother>
        lines:
          - me: I've sent you the sums. I'm not going in, and I don't think you should buy that one
          - they: you could have just said you dont think im up to it
          - me: It's the fryer that isn't up to it
          - they: im 46 and my knees are gone. i cant do ladders for another 20 years
          - me: I didn't know it was that bad
          - they: well you dont ask
      - group: <family>
        lines:
          - who: <cast.mum>
            says: Have you two fallen out. Love Mum
          - who: <cast.brother>
            says: "no"
          - me: "No"
          - who: <cast.mum>
            says: Well I wish one of you would ring the other. Love Mum
      - chat: <cast.brother>
        later: y
        lines:
          - me: >-
              <cast.cook.first> needs a hand on his market stall, early mornings. Paid. You'd see if you like the public
              before spending anything
          - me: And if you still want to do chips after, I'll write you the menu
          - they: is he a shouter
          - me: Not any more
          - they: send me his number
  - firm: Hollin Property Management
    learn:
      key: home cooker
      value: got the landlord to replace the cooker, and now cooks at home on days off
    episodes:
      - chat: <cast.partner>
        lines:
          - they: The oven's tripped the whole flat again
          - me: Was it on its own or with the kettle
          - they: On its own. I was doing a potato
          - they: That leaves one ring and the grill
          - me: I'll write to them
          - they: You said that about the second ring. You'd never put up with it at work
      - mail: "Cooker: repair request"
        who: <outsider>
        thread:
          - me: >-
              The oven in our flat now cuts the power whenever it is switched on, and three of the four rings don't
              heat. The cooker was here when we moved in and is on the inventory. Could you send someone? I'm at home
              until about ten most mornings.
          - they: >-
              Thank you for contacting the maintenance team. Your request has been logged as non-urgent, as you retain a
              means of heating food. Before we instruct a contractor, please confirm that the appliance is switched on
              at the wall and that the clock has been set. Tenants who are unfamiliar with cooking appliances may find
              our video guide helpful.
          - me: The clock is set. I'm a head chef. Please send someone.
      - chat: <cast.neighbour>
        lines:
          - they: >-
              Dear <me.first>, I gather from the smell of toast that you are still without an oven. Mine is used twice a
              year and you are welcome to it. Regards, <cast.neighbour.first>
          - me: That's so kind. Could I do a tray of something on my day off? You'd get a third
          - they: A quarter would be ample. They replaced my boiler only when I began asking for things by a date.
      - mail: "Cooker: electrician's report and a date"
        later: y
        who: <outsider>
        thread:
          - me: >-
              Your electrician has been and has labelled the cooker unsafe to use, so we no longer have a means of
              heating food. Please confirm by <soon> that it will be replaced. Otherwise I will buy an equivalent and
              ask the owner to meet the cost.
          - they: >-
              The owner has approved a replacement from our standard range, at no charge to you. It is a four-zone
              ceramic model in white. We are unable to consider the gas range in the link you sent. The installer will
              ring you to arrange access and will take the old one away.
      - paid: Corner Greengrocer
        costs: 31
        category: groceries
        text: Things for the first dinner on the new cooker
      - event: Dinner at ours, <cast.neighbour.first> coming down
        meal: dinner
        place: Home
      - chat: <cast.partner>
        later: y
        lines:
          - they: That's the first time you've cooked me something here that wasn't eggs since about last year
          - me: It runs 15 degrees cold
          - they: It was lovely. You used every pan we own
          - me: I forget there's nobody behind me washing them
          - they: I've done most of them. The big tray is still soaking
  - firm: Eastgate Language Rooms
    learn:
      key: language
      value: is learning spoken Portuguese with a tutor on days off
    episodes:
      - chat: <cast.cook>
        lines:
          - they: >-
              remember the old boy who did the pots at our first place. he's turning 80, his daughter's after messages
              on video
          - me: He taught me to gut a sardine. Six years and I never learnt more than good morning and the swearing
          - they: none of us did
          - me: I'd like to do mine in Portuguese
          - they: you've got about a month
      - mail: Portuguese, complete beginner
        who: <outsider>
        thread:
          - me: >-
              I'd like a few lessons, one to one, on my days off. To begin with I only need to say about a minute's
              worth to an old colleague from Madeira, but I've worked beside Portuguese speakers for twenty years and
              it's embarrassing how little I have.
          - they: >-
              What a nice reason. We have a tutor from Porto with daytime hours free. A block of four is 120, paid by
              card on booking. Write out what you want to say in plain English and bring it along, and she will build
              the lessons around that. She warns that she won't let you simply memorise the sounds.
      - paid: <saga.firm>
        costs: 120
        category: education
        text: Four Portuguese lessons
      - event: Portuguese lesson
        place: <saga.firm>
      - note: For the video
        text: |-
          Parabéns = happy birthday. Tenho saudades = I miss.
          Aprendi muito consigo = I learnt a lot with you.
          Pão is through the nose. Without the nose it's a stick, or worse.
          The thing he always called me does not mean "little chef". It means turnip.
          Slow down. Swallow the ends of words. Look at the camera.
      - chat: <cast.cook>
        later: y
        lines:
          - me: Sent it. Nine takes
          - they: daughter says he watched yours three times
          - they: and he's got some corrections
          - me: Course he has
          - they: you stopping now?
          - me: No, I've got the hang of the past tense nearly. I'll carry on a bit
  - episodes:
      - chat: <cast.neighbour>
        lines:
          - they: >-
              Dear <me.first>, I do not wish to complain, but your washing machine reaches its spin at about a quarter
              to one, and is a little under B flat. Regards, <cast.neighbour.first>
          - me: I'm so sorry. It's my whites, I put them on when I get in. I'll use the timer and run it in the morning
          - they: Thank you. Any time after seven. I am up in any case.
      - chat: <cast.neighbour>
        lines:
          - they: >-
              Dear <me.first>, I have to go in for a small procedure on my eye and they will not let me leave unless
              somebody collects me. I would not ask, but my niece cannot get away and I know that you are sometimes at
              home in the mornings. Regards, <cast.neighbour.first>
          - me: Of course. Have they given you a date?
          - they: >-
              Not yet. They say it will be early and that I shall be finished by ten. I am told it is nothing at all,
              but I find I am rather dreading it.
          - me: Let me know as soon as you hear and I'll go in late. I'll leave you some soup as well
          - they: That is good of you. Nothing with lentils.
  - firm: Whetstone & Strop
    episodes:
      - mail: Your knife is ready
        who: <outsider>
        thread:
          - they: >-
              We have finished the 24 cm carbon steel. The broken tip has been reground, which has cost you about 8 mm,
              and we thinned it behind the edge as it had become rather wedge-shaped over the years. The handle was
              loose and has been repinned. We kept the burn mark as you asked. The card you left will be charged when it
              goes in the post.
          - me: Thank you. It was my first proper knife and I was opening a jar with it, so I deserved worse.
      - paid: <saga.firm>
        costs: 46
        category: shopping
        text: Knife repair and postage
  - episodes:
      - group: <friends>
        lines:
          - who: <cast.cook>
            says: who's free for dinner at mine. nothing fancy
          - who: <cast.runner>
            says: me if it's after my run of nights
          - me: Me. What shall I bring?
          - who: <cast.cook>
            says: nothing. and you're not allowed in the kitchen
          - me: I only turned it down a bit
          - who: <cast.cook>
            says: just bring a bottle. i'll send some dates
  - firm: Golden Ladle Noodle House
    episodes:
      - chat: <cast.partner>
        lines:
          - they: Where do you want to go on your day off? I'm booking nothing with a tasting menu
          - me: The noodle place with the strip lights
          - they: Again?
          - me: I just fancy it. We can walk there and we won't need to book
      - event: Noodles with <cast.partner.first>
        meal: dinner
        place: <saga.firm>
        costs: 34
        category: dining
  - episodes:
      - chat: <cast.mum>
        lines:
          - they: There is a chef on the television who has his own range of pans. He is younger than you. Love Mum
          - me: Good for him
          - they: Are you eating
          - me: I'm surrounded by food all day
          - they: That is not what I asked.
          - me: Toast, mostly
          - they: I will bring a pie.
  - firm: Bramley Dental
    episodes:
      - mail: Following your check-up
        who: <outsider>
        thread:
          - they: >-
              As discussed, there is more enamel wear than we would expect at your age, together with signs of grinding.
              Tasting acidic food many times a day is the likely cause. Please rinse with water after tasting, and wait
              half an hour before brushing. The impression for your night guard has gone to the laboratory. It was paid
              for at reception and we will text you when it is back.
      - paid: <saga.firm>
        costs: 145
        category: health
        text: Check-up and night guard
  - episodes:
      - chat: <cast.runner>
        lines:
          - they: they're short of marshals for the kids' fun run. I put you down
          - me: Do I have to run
          - they: you stand at a corner and point
          - me: Can I shout
          - they: just point and clap. they give you a bib, I'll send the course map
      - event: Marshal at the junior run, corner 3
        place: Reservoir car park
      - chat: <cast.runner>
        lines:
          - they: thanks for doing that. the organiser wants you back
          - me: I enjoyed it more than I expected. One little boy stopped at my corner and said he'd had enough
          - they: what did you do
          - me: Walked the rest with him. He told me about his hamster
          - they: so who was on corner 3
          - me: Ah
          - they: it's fine, they mostly know the way. I'm on nights from next week so I'll be useless for a bit
  - firm: Dog Ear Books
    episodes:
      - paid: <saga.firm>
        costs: 27
        category: shopping
        text: Second-hand book on preserving
      - chat: <cast.partner>
        lines:
          - they: A parcel has come that is the shape of a cookbook
          - me: It's out of print
          - they: We said one in, one out
          - me: I'll take one to work
          - they: OK. It's on the hall table, I had to sign for it
  - episodes:
      - chat: <cast.cook>
        lines:
          - they: mixer's died. 60kg of dough to do for the market
          - me: By hand??
          - they: unless you know someone
          - me: I've got an old 20 litre in Mum's shed. Only does one speed and it walks across the floor
          - they: i love you
          - me: I'll tell her you're coming for it. Bring someone, it's heavy
      - chat: <cast.cook>
        lines:
          - they: got through it. 140 loaves, sold out by ten
          - me: How was the mixer
          - they: took four batches and it smells of burning but yes
          - they: new motor for mine is 700. that's basically the month
          - me: Do you need a hand with it?
          - they: no. maybe. ask me next week
          - they: some days i miss just getting a wage
          - me: Some days I'd swap. Keep the mixer as long as you want
  - firm: Evermere Pensions
    episodes:
      - note: Things to do on a day off that aren't food
        text: |-
          Haircut.
          Find out what the pension letter was about.
          Ring <cast.brother.first> back.
          Bike has had a flat since I don't know when.
          Read the novel <cast.partner.first> gave me, at least far enough to discuss.
          Sit in the park. Don't go via the market.
      - mail: "Your workplace pension: annual summary"
        who: <outsider>
        thread:
          - they: >-
              This is a copy of the summary that we posted to you, which you asked to have by email. Contributions from
              you and your employer have been received each month and no action is required. Our records suggest that
              you may also have up to five small pensions from earlier employers. People who have changed jobs often can
              lose track of these. If you would like us to trace them, reply with the name of each employer and the
              approximate dates. There is no charge for tracing.
          - me: >-
              Please do. I've listed seven restaurants below as best I can. Four have closed, and I'm not sure that the
              second one ever put me on the books.
