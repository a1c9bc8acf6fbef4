# Each comes from `box`@`from`.example. None asks for money or needs an answer.
private_broadcasts:
  - from: <home.bookshop>
    box: hello
    subject: <What we're reading|From the front table|Staff picks, with arguments>
    body: >-
      Hello readers,


      The shop is divided over <The Salt Ledger|A Year of Small Weather|The Understudy's House>. Half of us think it's
      the best novel in years, and the other half would like those evenings back. Come and take a side.


      On safer ground, everyone loves <a short history of glue|a memoir by a night-train guard|a book of walks that all
      end at a bakery>, which is far funnier than it needs to be.


      To the customer who asked for "<the blue one that was on the radio|the one with a bird on it, or a hat>": we
      think we've found it. It's behind the counter.
  - from: <home.bookshop>
    box: hello
    subject: "Book group: <scene.book>"
    book: <The Orchard Tax|Nine Ferries|Mrs Aldous Goes Under|The Quiet Floor>
    body: >-
      The book group meets <soon.on>, after closing, to talk about <scene.book>. <It's short, so there is still
      time.|It's long, and not having finished has never stopped anyone.> New faces are welcome. We have <12..16>
      chairs and a step stool.
  - from: <home.district> Library
    box: notices
    subject: Your reservation is ready
    body: >-
      Dear <me>,


      <The Mapmaker's Apprentice Speaks|How Bridges Stay Up|Soup for Every Mood|Letters from a Cold Island> is waiting
      on the reservations shelf, under the first three letters of your surname. We'll keep it until <soon>, after which
      it goes to the next reader.


      <home.district> Library
  - from: <home.district> Library
    box: notices
    subject: We've renewed your loans
    body: >-
      Dear <me>,


      Nobody is waiting for the <2..4> items you have out, so we have renewed them for another three weeks. You don't
      need to do anything.


      <home.district> Library
  - from: <home.district> Library
    box: news
    subject: <More than books|Did you know we lend this?>
    body: >-
      Your card now lets you borrow <a sewing machine|a telescope|a carpet cleaner|a ukulele> for a week at a time.
      It's the latest addition to the Library of Things, which began with one drill and has taken over a cupboard.


      Also, the <upstairs reading room|local history room> is open again after its leak, and we are looking for
      volunteers to <take books to housebound readers|help people with their phones> for an hour a week. Ask at the
      desk.
  - from: <home.pool>
    box: info
    subject: Pool closed <soon.on>
    body: >-
      The main pool will be closed all day <soon.on> for <a schools' gala|work on the filters|lifeguard assessments>.
      The courts and studio are open as usual, and lane swimming is back the next morning. Sorry for the disruption.
  - from: <home.cinema>
    box: programme
    subject: <This week's films|Now showing|On our screens>
    body: >-
      NEW: <Low Tide at Marrow Point|The Second Violin|Forty Days of Rain>. <A slow-burning thriller that earns its
      last ten minutes.|Funny for an hour, and then very sad.>


      STILL HERE: <Paper Astronauts|The Long Lunch>, because you keep coming.


      ONE NIGHT ONLY: a restored <silent comedy with live piano|monster film in its original terrible colour>,
      <soon.on>. Seats are <small>.


      Films start fifteen minutes after the listed time. We still don't sell anything that rustles.
  - from: <home.grocer>
    box: offers
    subject: <me.first>, <this week's offers|prices down on your regulars>
    body: |-
      Picked for you, from what you buy most:

      - <Tinned tomatoes|Chickpeas|Red lentils>, three for two
      - <Olive oil|Basmati rice|Peanut butter>, <15|20|25>% off
      - <Laundry liquid|Kitchen roll|Washing-up liquid>, double points

      Offers end <soon.on>. Just scan your card at the till.
  - from: <home.grocer>
    box: offers
    subject: Your points update
    body: >-
      Hi <me.first>,


      You have <420..1900> points. Spend them at any till, or give them to the <home.district> food bank, where
      customers' points bought <300..900> meals last month. Your most-bought item was <bananas|onions|sparkling water>.
  - from: <home.grocer>
    box: care
    subject: "Product recall: own-brand <scene.food>"
    food: <sesame crackers|vegetable stock cubes|dark chocolate buttons|tomato relish>
    body: >-
      We are recalling one batch of our own-brand <scene.food> because <the label does not mention mustard|some packs
      were not properly sealed>. The batch code, printed on the base, is L<2000..8999>.


      If you have one, don't eat it. Bring it to any branch for a full refund, with or without a receipt. No other
      products are affected, and we are sorry for the trouble.
  - from: <home.cafe>
    box: hello
    subject: <News from behind the counter|A small change>
    body: >-
      Hello, regulars. <We've finally fixed the wobbly table, and some of you have already said you miss it.|There's a
      bench outside now. It took eight months and two permits.|We have a new grinder, so you can hear each other
      again.> Bring your own cup before <soon> and you'll get two stamps instead of one.
  - from: <home.bakery>
    box: hello
    subject: "New on the shelf: <scene.loaf>"
    loaf: <fig and walnut|potato and rosemary|black sesame|caraway rye>
    body: >-
      After a good many failures, which the staff have bravely eaten, our <scene.loaf> loaf goes on sale <day_off.on>.
      We're baking <30..60> and can't reserve them, not even for relatives. Whatever is left at closing goes to the
      night shelter, as always.
  - only: not owner
    from: <home.agent>
    box: office
    subject: "<home.building>: <scene.job> <soon.on>"
    job: <fire alarm test|window cleaning|gutter clearing|stairwell painting>
    body: >-
      Dear resident,


      Our contractor will be at <home.building> <soon.on> for the <scene.job>. They will not need to enter your flat,
      and you do not have to be at home. There is no charge to tenants.


      We apologise in advance for any noise.


      Property Management

      <home.agent>
  - only: not owner
    from: <home.agent>
    box: office
    subject: Items in the common areas
    body: >-
      Dear resident,


      At a recent inspection we noted <two bicycles and a clothes airer|a mattress|a quantity of shoes> on the
      <first|second|top> floor landing. The stairs are the building's fire escape and must be kept clear. This message
      goes to every flat, so please disregard it if the description means nothing to you.


      <home.agent>
  - only: not owner
    from: <home.building> Residents
    box: list
    subject: <Whose parcel?|Parcel in the hall>
    body: >-
      Dear all,


      A <long thin|very heavy|faintly ticking> box has been under the letterboxes for <four|five|six> days. The label
      got wet and all I can make out is a 2, or possibly a 7. I have taken it in for safety. Knock loudly, as I have
      the radio on.


      <home.neighbour> (ground floor)
  - only: not owner
    from: <home.building> Residents
    box: list
    subject: The recycling, again
    body: >-
      Dear neighbours,


      I don't like to be the one who writes these. However, the recycling was refused this week because somebody had
      put in <a frying pan|a bag of potting soil|most of a chair>. I have fished it out myself, using the tongs.


      Boxes should be flattened. It takes a moment, and I find it rather satisfying. If anyone is unsure what goes
      where, I have made a chart and pinned it inside the bin store.


      On a happier note, thank you to whoever has been <watering the pots by the front step|oiling the gate|bringing
      the bins back in>. It has been noticed.


      <home.neighbour> (ground floor)
  - only: not owner
    from: <home.building> Residents
    box: list
    subject: Sorry in advance, <day_off.near>
    body: >-
      Hi everyone, we're having a few people round <day_off.on> for <a birthday|a belated housewarming|a send-off>.
      We'll turn the music down by <10.30|midnight>. If it's too loud, bang on the door, or better still come in and
      have a drink.


      Top floor, the red door
  - only: not owner
    from: <home.building> Residents
    box: list
    subject: Anyone got <scene.thing>?
    thing: <a long ladder|a radiator key|a very large saucepan|a socket set>
    body: >-
      Hello from the first floor. Could anyone lend us <scene.thing> for an afternoon? It seems silly to buy one for a
      single job. Will return it promptly, with <biscuits|a slice of whatever we bake next>.
  - from: Friends of <home.park>
    box: volunteers
    subject: Work morning <day_off.on>
    body: >-
      Dear Friends,


      Last time <11..26> of you turned out, and we <cleared the pond of duckweed and one scooter|dug the brambles out
      of the old rose bed|repainted every bench on the top path>. Thank you.


      We meet again <day_off.on>, at ten by the kiosk, to <spread woodchip|mend the willow fence|weed round the young
      trees>. Tools and gloves are provided and no skill is needed. Come for half an hour if that's what you have.


      Sightings this month include <a kingfisher, twice|bats over the pond|an owl, heard but not seen>. Please don't
      give the ducks bread, however they look at you.
  - from: The <home.district> Bulletin
    box: editor
    subject: "<That crossing, again|Crossing plan draws a crowd|Crossing: residents have their say>"
    body: >-
      The long argument over a crossing outside <home.grocer> filled another public meeting this week. It ran to
      <two|three> hours, of which some twenty minutes concerned the crossing.


      In brief: the empty unit by the station is to become <a launderette|a bicycle workshop|yet another barber's>. The
      school's <chess team|steel band|robot club> has reached the regional final. The clock on the old bank is right
      again, for reasons nobody can explain.


      Letters: a reader asks whether it is just him or the pigeons are getting bigger.


      The Bulletin is written by volunteers. Forward it to a neighbour.
  - from: <home.transit>
    box: updates
    subject: Planned works <day_off.on>
    body: >-
      No trains will call at <home.district> <day_off.on> while we <replace track|renew signals|repair the platform
      roof>. Replacement buses leave from outside the station every <10|15|20> minutes, and your travel card works on
      them as usual. Please allow extra time.
  - from: <home.transit>
    box: updates
    subject: How was your journey?
    body: >-
      You travelled with us recently, and we'd like to know how it went. The survey has <8..14> questions and takes
      about four minutes. Everyone who answers by <soon> goes into a draw for <large> of travel credit.
  - from: Tolliver & Twill
    box: news
    subject: <Up to 40% off|The ends of the rolls|Last few in your size>
    body: >-
      Hi <me.first>,


      We made too many <cord shirts|striped tops|canvas jackets>, mostly in a colour the designer calls
      <"moss"|"biscuit"|"storm"> and the warehouse calls something else. They're reduced until <soon>, or until they're
      gone.


      You get these mails because you have an account with us. Unsubscribe at any time.
  - from: Ampersocket
    box: deals
    subject: <48 HOURS ONLY|Price drop on something you viewed|Still thinking it over?>
    body: >-
      The <portable projector|robot vacuum|label maker|e-reader> you looked at is now <10|15|20>% off. Only <3..9> left
      at this price. Free delivery on orders over <large>. Manage your mail preferences in your account.
  - from: Tarn Outfitters
    box: news
    subject: "Route of the month: <Heron Ridge|the Quarry Loop|Three Bridges>"
    body: >-
      Hey <me.first>,


      This one is <9..16> km, you can reach the start by bus, and there's only one climb, though you'll remember it. Go
      <clockwise|anticlockwise> to get the view at lunch rather than behind you. The stretch after the second gate is
      boggy whatever the weather.


      The map is free on our site. Take water, and tell someone where you're going.


      Tarn Outfitters
  - from: Foxed Pages
    box: letters
    subject: We bought a library
    body: >-
      Hello,


      Last week we cleared the house of a retired <ship's engineer|geography teacher|stage manager>, and came away with
      <31..70> boxes. We're a third of the way through. So far there's a lot of <polar exploration|poetry|detective
      fiction>, a shelf on canals, and a pressed flower in nearly everything.


      It always feels like getting to know someone slightly too late. We're listing the books as we go, from <small>,
      and leaving the flowers in.


      All at Foxed Pages
  - from: One Good Dinner
    box: kitchen
    subject: <Beans, but listen|The tin of beans dinner>
    body: >-
      This is for the night when you've nothing in. Fry <an onion|two leeks|a lot of garlic> in more oil than feels
      right. Add <smoked paprika|cumin and a pinch of chilli|rosemary>, then a tin of white beans with their liquid.
      Crush about a third with the back of the spoon and let it bubble for ten minutes. Finish with <lemon|a splash of
      vinegar> and eat it on toast.


      Several of you wrote to say last week's recipe did not serve four. You are right. It served me, twice.
  - from: One Good Dinner
    box: kitchen
    subject: In defence of <scene.veg>
    veg: <cabbage|cauliflower|carrots>
    body: >-
      If you think you don't like <scene.veg>, somebody boiled your childhood. Cut big pieces, oil and salt them, and
      roast in the hottest oven you have until the edges look like a mistake. Meanwhile stir <tahini, lemon and
      water|peanut butter, lime and soy sauce> together. It will seize up and then relent. Pour it over.


      That's all. Rice, if you need convincing that it's dinner.
  - from: The Long Way Round
    box: letters
    subject: "No. <112..240>: On <scene.topic>"
    topic: <queues|waiting rooms|slow lifts>
    body: >-
      I spent some of this week reading about <scene.topic>, and the people whose job is to make them bearable. Their
      great discovery is that we hardly mind waiting. What we mind is not knowing for how long, and suspecting that
      someone else is doing better. Put up a sign, or a mirror, and the complaints stop, though nothing has got any
      faster.


      I tried this at home by announcing that dinner would be in seven minutes. It was forty, but morale was excellent.


      Also worth your time: <a man who has mapped every bench in his town|why old recipes never give quantities|the
      last factory that makes typewriter ribbon>.
  - from: Shoebox Lane Photos
    box: memories
    subject: <On this day|Remember this?>
    body: >-
      <me.first>, we found <6..24> photos from this day <2..7> years ago. They seem to feature <a beach|a birthday
      cake|a very large sandwich|the inside of a pocket>. Open the app to see them. Only you can view your memories.
  - from: Shoebox Lane Photos
    box: account
    subject: New sign-in to your account
    body: >-
      Your account was opened on <a tablet|a laptop|a web browser> near <persona.city> today. If that was you, there's
      nothing to do. If not, you can review your devices under Settings in the app.
  - from: Chattermoth
    box: coach
    subject: <Your Spanish misses you|Five minutes today?|Your week in Spanish>
    body: >-
      Hola, <me.first>! You practised on <1..3> of the last seven days. You can now say "<the tortoise needs a
      lawyer|my aunt is under the table|these are not my onions>". Your weakest topic is <the past tense|numbers|asking
      the way>. One short lesson keeps it fresh.
  - from: Tunewell
    box: legal
    subject: We're updating our <terms|privacy notice>
    body: >-
      Hello <me.first>,


      Our updated wording takes effect on <soon>. We have <explained more clearly how long we keep listening
      history|added a section on shared playlists|made it easier to download your data>. Your free account stays as it
      is, and you don't need to do anything.
  - from: <home.district> Food Bank
    box: team
    subject: <Thank you, and what we're short of|This month's shelves>
    body: >-
      Dear supporter,


      Last month we made up <180..420> parcels. One went to a man who came back a fortnight later, in his new work
      boots, to put a bag of shopping in the donation crate.


      We have plenty of pasta, truly. We're short of <tinned fruit, cooking oil and shampoo|rice, coffee and
      nappies|tinned fish, jam and toothpaste>. The crate is by the exit at <home.grocer>.


      With thanks from all the volunteers
  - from: <home.pharmacy>
    box: care
    subject: <Out-of-date medicines?|What's at the back of your cabinet?>
    body: >-
      Please don't bin or flush old medicines. Bring them to the counter, in their packets if you have them, and we'll
      dispose of them safely. While you're in, we can check your blood pressure for free. It takes five minutes, with
      no appointment.
  - from: <home.takeaway>
    box: orders
    subject: <Not cooking tonight?|A little something from us>
    body: >-
      Collect your order in person before <soon> and we'll add <a free side|a free drink|extra rice>. Just mention this
      message. Our phone is working again, and thank you to everyone who walked round to tell us it wasn't.
  - from: <home.district> Repair Café
    box: fixers
    subject: Next session <day_off.on>
    body: >-
      Bring us your broken things <day_off.on>, in the hall behind the library. Last time we saw <28..52> items and
      saved most of them, including <a toaster older than its owner|a bear with no ears|a radio that turned out to
      contain a coin>. One item each, please, and no microwaves. It's free, and there's tea while you wait.
  - from: <my.clinic>
    box: reception
    subject: Changes to how you book
    body: >-
      Dear patient,


      From next month, requests for routine appointments should be made through the form on our website, which is open
      from 7am. A clinician reads every request, and you will hear back within two working days. If you cannot use the
      form, ring as usual and a receptionist will fill it in with you.


      Last month <88..160> appointments were missed without notice. Please cancel if you no longer need yours.


      This mailbox is not monitored.
  - from: <home.district> Waste and Recycling
    box: noreply
    subject: <Food waste collections are coming to your street|Your new food scraps service|Changes to your collections>
    body: >-
      Dear resident,


      Over the next <four|six|eight|ten> weeks every household will receive a small kitchen caddy, an outdoor bin with
      a locking handle and a roll of liners. Flats will share a larger bin.


      Yes please: peelings, leftovers, bread, tea leaves, coffee grounds.

      No thanks: packaging of any kind, liquids, garden waste.


      <Please wait for the card giving your start date|Collections will be weekly, on your usual day|A leaflet will
      follow with the date of your first collection>.


      You are subscribed to service updates.
  - from: <home.dentist>
    box: reception
    subject: <A new dentist joins the practice|Practice news|Changes to our team>
    body: >-
      Dear <me>,


      We are pleased to welcome Dr <surname>, who joins us <from a hospital department|from a practice across
      town|after some years abroad|on three days a week> and has a particular interest in <nervous patients|children's
      teeth|gum health|root treatment>. Some patients will be moved to the new list to shorten waiting times. If you
      would prefer to stay with your present dentist, tell reception at your next visit.


      <Our opening hours are unchanged|Please give a day's notice if you need to cancel|The first-floor room is reached
      by stairs only>.


      <home.dentist>
  - from: Old Students' Association
    box: alumni
    subject: News from your old school
    body: >-
      Dear <me.first>,


      The science block, where many of you will remember the smell, has been demolished. A time capsule was found in
      the foundations, but water had got in.


      Mr <surname> retires this year after <29..36> years of teaching geography, and messages for his book are welcome.


      We have lost touch with about half of your year. If you are in contact with anyone, please forward this.


      To stop hearing from us, reply with REMOVE.
  - from: Lifeline Blood Service
    box: donors
    subject: Stocks are low in <persona.city>
    body: >-
      Dear <me>,


      You once asked to hear from us when donors are needed. We currently hold <3..4> days' supply of some blood
      groups, against a target of six. There are spaces at the <home.district> session <soon.on>.


      Giving takes about an hour in all. Eat beforehand and drink plenty. You may need to wait if you have recently had
      a tattoo, dental work or a trip abroad.


      Lifeline Blood Service
  - only: autumn
    from: <home.pharmacy>
    box: care
    subject: Flu vaccinations are now available
    body: >-
      Dear customer,


      This season's flu vaccine has arrived. You can book online or walk in, though there may be a wait at lunchtime.
      It takes about two weeks to give protection, and a sore arm for a day or so is common. Please postpone if you
      have a fever.


      Ask at the counter whether you qualify for a free dose.


      <home.pharmacy>
  - only: winter
    from: <home.district> Night Shelter
    box: team
    subject: Extra beds are open
    body: >-
      Dear friends,


      With the cold nights we have opened the church hall as well, and had <24..41> guests last night. We need men's
      socks, gloves and new underwear, in medium and large. We cannot take duvets.


      If you see someone sleeping out, tell our outreach team where and when, and they will visit. You don't need to
      wake the person or know their name.


      Thank you,

      The shelter team
  - only: summer
    from: <persona.city> Water
    box: updates
    subject: Please use water wisely
    body: >-
      Dear customer,


      Demand has been <15..28>% above normal during the warm weather, and some homes on high ground have had low
      pressure in the evenings. There are no restrictions at present. You can help by taking shorter showers, running
      only full loads and leaving lawns to go brown.


      We know that we have to play our part, and have repaired <200..600> leaks this month.


      This is a service message about your supply.
  - only: spring
    from: Friends of <home.park>
    box: volunteers
    subject: Plant sale <day_off.on>
    body: >-
      Dear Friends,


      Our plant sale is <day_off.on>, by the kiosk, until we run out. There will be tomatoes, herbs, a great many
      geraniums and some things whose labels washed off. Bring a box.


      Please keep dogs out of the pond for the next few weeks, as the moorhens are nesting. The long grass on the bank
      has been left on purpose, and there is no need to report it.
  - only: student
    from: <persona.city> Student Saver
    box: deals
    subject: Your student status needs no renewal this term
    body: |-
      Hi <me.first>,

      Good news, we've confirmed your enrolment automatically. New this month near you:
      - 15% off at <home.bookshop>
      - two for one at <home.cinema>, afternoons only
      - off-peak swims at <home.pool> for <small> a week

      Show the app at the till. Offers can't be combined. Unsubscribe in Settings.
  - only: retired
    from: <home.district> Third Age Circle
    box: secretary
    subject: This month's talks and groups
    body: >-
      Dear members,


      Our next speaker, <soon.on>, is a former harbour pilot, on "Forty Years of Other People's Ships". The hearing
      loop has been repaired.


      The French conversation group is full. The slow walking group has become rather fast, and a slower one is being
      formed. Would whoever took the wrong navy raincoat last time please look in the pocket, as the owner needs his
      tablets.
  - only: owner
    from: Latch & Gable Estates
    box: valuations
    subject: A house near you has just sold
    body: >-
      Dear homeowner,


      We have just agreed a sale in <home.district>, within <9..21> days and above the asking price, and have <4..9>
      disappointed buyers still looking for a house with a garden.


      If you have ever wondered what yours is worth, we offer a free valuation with no obligation.


      If your property is already on the market with another agent, please disregard this message. Unsubscribe.
  - from: The <home.district> Bulletin
    box: editor
    subject: Library hours, a new clinic, and roadworks
    body: >-
      LIBRARY. Opening hours are to be cut by <six|eight|ten> a week from next quarter, under a plan to avoid closing
      any branch outright. The late evening will be kept after a petition of <600..1400> names. Staff say the
      children's story time is safe.


      HEALTH. Work has started on the extension to <my.clinic>, which will add four consulting rooms. The car park will
      be half its usual size until it is finished.


      ROADS. The gas main under Station Road is being replaced. Expect temporary lights for about nine weeks. Traders
      have asked us to say that they are open.


      THANKS. The family of the late Mrs <surname> thank everyone who lined the street. She ran the playgroup for
      thirty-one years.


      The Bulletin is written by volunteers. Send items to the editor, in plain text please.
  - from: The <home.district> Bulletin
    box: editor
    subject: Your letters
    body: >-
      We had more post than usual about the cycle lane. A selection follows.


      "I have counted, and between two and three on a weekday it was used by nine people. Meanwhile the ambulance sits
      in the queue." (Name supplied)


      "Your correspondent might try counting at half past eight, when my two children and about sixty others use it to
      get to school. They did not before, because I wouldn't let them."


      "Nobody has mentioned that the bus stop is now on an island. I am partially sighted and have stopped using it."


      "Could whoever is responsible sweep it? It is all glass."


      The transport office tells us that a review is due after twelve months and that the bus stop is being looked at.
      This correspondence is now closed, unless anyone has something new to say.
  - from: The <home.district> Bulletin
    box: editor
    subject: "From the archive: the year of the flood"
    body: >-
      A reader has lent us her father's diary for the week when the river came over, sixty years ago.


      The water reached the second step of what is now <home.pharmacy>. The baker carried on upstairs and lowered
      loaves to a rowing boat. Two hundred people slept in the school, where, he notes, "the Misses Aldous brought
      their own sherry". Nobody drowned, but the smell lasted until the following summer, and some houses in the lower
      streets still show a line of salt through the wallpaper.


      The present embankment was built four years later. The river authority says that it is sound, and is inspected
      annually, but that it was designed for the rainfall of the time.


      There is a small brass marker on the wall of <home.pub>, at about chest height. We would be glad to borrow any
      photographs.
  - from: <my.home_club.name>
    box: secretary
    subject: Minutes of the committee meeting
    body: >-
      Dear members,


      Present: five. Apologies: three.


      1. The minutes of the last meeting were agreed, with the spelling of the treasurer's name corrected.

      2. Membership stands at <24..41>, up two. Average attendance is a little over half that.

      3. We have a small surplus, owing to the raffle. Session fees will stay as they are.

      4. The caretaker at <my.home_club.venue> asks that chairs be stacked no more than six high, and that we stop
      propping the fire door.

      5. The website still shows last year's times. Nobody present knew how to get into it.

      6. It was agreed in principle to look into <my.home_club.event>.

      7. Any other business: biscuits. Deferred.


      Members are welcome to attend committee meetings, though none ever has.


      The Secretary
  - from: <my.home_club.name>
    box: secretary
    subject: Results of the members' survey
    body: >-
      Dear members,


      Thank you to the <14..22> of you who filled in the form.


      Most of you come for the company first and to improve second. Nearly everyone finds the room either too hot or
      too cold. About half would like more help with <my.home_club.topic>, and we are asking around for someone to lead
      a session.


      Three newer members said that it was hard to know where to sit or whom to talk to in the break. That was
      uncomfortable to read, and we are grateful. From now on one of the committee will be on the door, and we ask old
      hands to talk to one person they don't know before talking to one they do.


      There was no agreement at all about changing the night.


      The Secretary
  - from: <home.district> Adult Learning
    box: courses
    subject: Places left on short courses
    body: >-
      Dear learner,


      There are still places on the following, all at the old technical college:


      Bicycle maintenance, four weeks. Bring your own bicycle, reasonably clean.

      Sign language for beginners, ten weeks.

      Emergency first aid, one day, with certificate.

      Write your family's story, six weeks.

      Upholstery: a footstool, eight weeks. Materials extra.

      Spreadsheets without fear, five weeks.


      Conversational Italian and both pottery classes are full, with waiting lists. Courses with fewer than eight
      people a week before the start will be cancelled, so please don't leave it until the day. Reduced fees are
      available, and you need not explain your circumstances at the desk.


      You are on this list because you once asked for a brochure.
