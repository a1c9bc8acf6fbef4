# Each comes from `box`@`from`.example. None asks for money or needs an answer.
private_broadcasts:
  - from: <home.bookshop>
    box: hello
    subject: <What we're reading|From the front table|Staff picks, with arguments>
    body: |-
      Hello readers,

      The shop is divided over <The Salt Ledger|A Year of Small Weather|The Understudy's House>. Half of us think it's the best novel in years, and the other half would like those evenings back. Come and take a side.

      On safer ground, everyone loves <a short history of glue|a memoir by a night-train guard|a book of walks that all end at a bakery>, which is far funnier than it needs to be.

      To the customer who asked for "<the blue one that was on the radio|the one with a bird on it, or a hat>": we think we've found it. It's behind the counter.
  - from: <home.bookshop>
    box: hello
    subject: "Book group: <scene.book>"
    book: <The Orchard Tax|Nine Ferries|Mrs Aldous Goes Under|The Quiet Floor>
    body: |-
      The book group meets <soon.on>, after closing, to talk about <scene.book>. <It's short, so there is still time.|It's long, and not having finished has never stopped anyone.> New faces are welcome. We have <12..16> chairs and a step stool.
  - from: <home.district> Library
    box: notices
    subject: Your reservation is ready
    body: |-
      Dear <me>,

      <The Mapmaker's Apprentice Speaks|How Bridges Stay Up|Soup for Every Mood|Letters from a Cold Island> is waiting on the reservations shelf, under the first three letters of your surname. We'll keep it until <soon>, after which it goes to the next reader.

      <home.district> Library
  - from: <home.district> Library
    box: notices
    subject: We've renewed your loans
    body: |-
      Dear <me>,

      Nobody is waiting for the <2..4> items you have out, so we have renewed them for another three weeks. You don't need to do anything.

      <home.district> Library
  - from: <home.district> Library
    box: news
    subject: <More than books|Did you know we lend this?>
    body: |-
      Your card now lets you borrow <a sewing machine|a telescope|a carpet cleaner|a ukulele> for a week at a time. It's the latest addition to the Library of Things, which began with one drill and has taken over a cupboard.

      Also, the <upstairs reading room|local history room> is open again after its leak, and we are looking for volunteers to <take books to housebound readers|help people with their phones> for an hour a week. Ask at the desk.
  - from: <home.pool>
    box: info
    subject: Pool closed <soon.on>
    body: |-
      The main pool will be closed all day <soon.on> for <a schools' gala|work on the filters|lifeguard assessments>. The courts and studio are open as usual, and lane swimming is back the next morning. Sorry for the disruption.
  - from: <home.pool>
    box: info
    subject: <A word about lanes|Lost property, last call>
    body: |-
      Dear swimmers,

      Two bits of housekeeping. First, "fast", "medium" and "slow" describe how you are swimming today, not how you swam at nineteen. If someone taps your foot, let them by at the wall.

      Second, lost property is full. We have <23..61> pairs of goggles, a heap of towels and <one smart shoe|a set of false teeth|a trombone mouthpiece>. Anything unclaimed by <soon> goes to charity, or in the bin.

      The front desk
  - from: <home.cinema>
    box: programme
    subject: <This week's films|Now showing|On our screens>
    body: |-
      NEW: <Low Tide at Marrow Point|The Second Violin|Eleven Days of Rain>. <A slow-burning thriller that earns its last ten minutes.|Funny for an hour, then quietly devastating.>

      STILL HERE: <Paper Astronauts|The Long Lunch>, because you keep coming.

      ONE NIGHT ONLY: a restored <silent comedy with live piano|monster film in its original terrible colour>, <soon.on>. Seats are <small>.

      Films start fifteen minutes after the listed time. We still don't sell anything that rustles.
  - from: <home.cinema>
    box: programme
    subject: You choose the late film
    body: |-
      It's the audience's turn. Shall we show <the shark one|the one on the runaway train> or <the musical everyone pretends not to know by heart|the three-hour western>? Drop a ticket stub in either jar in the foyer by <soon>. The projectionist has a preference and has been asked to keep it private.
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
    body: |-
      Hi <me.first>,

      You have <420..1900> points. Spend them at any till, or give them to the <home.district> food bank, where customers' points bought <300..900> meals last month. Your most-bought item was <bananas|onions|sparkling water>.
  - from: <home.grocer>
    box: care
    subject: "Product recall: own-brand <scene.food>"
    food: <sesame crackers|vegetable stock cubes|dark chocolate buttons|tomato relish>
    body: |-
      We are recalling one batch of our own-brand <scene.food> because <the label does not mention mustard|some packs were not properly sealed>. The batch code, printed on the base, is L<2000..8999>.

      If you have one, don't eat it. Bring it to any branch for a full refund, with or without a receipt. No other products are affected, and we are sorry for the trouble.
  - from: <home.cafe>
    box: hello
    subject: <News from behind the counter|A small change>
    body: |-
      Morning, regulars. <We've finally fixed the wobbly table, and some of you have already said you miss it.|There's a bench outside now. It took eleven months and two permits.|We have a new grinder, so you can hear each other again.> Bring your own cup before <soon> and you'll get two stamps instead of one.
  - from: <home.bakery>
    box: hello
    subject: "New on the shelf: <scene.loaf>"
    loaf: <fig and walnut|potato and rosemary|black sesame|caraway rye>
    body: |-
      After a good many failures, which the staff have bravely eaten, our <scene.loaf> loaf goes on sale <day_off.on>. We're baking <30..60> and can't reserve them, not even for relatives. Whatever is left at closing goes to the night shelter, as always.
  - from: <home.agent>
    box: office
    subject: "<home.building>: <scene.job> <soon.on>"
    job: <fire alarm test|window cleaning|gutter clearing|stairwell painting>
    body: |-
      Dear resident,

      Our contractor will be at <home.building> <soon.on> for the <scene.job>. They will not need to enter your flat, and you do not have to be at home. There is no charge to tenants.

      We apologise in advance for any noise.

      Property Management
      <home.agent>
  - from: <home.agent>
    box: office
    subject: Items in the common areas
    body: |-
      Dear resident,

      At a recent inspection we noted <two bicycles and a clothes airer|a mattress|a quantity of shoes> on the <first|second|top> floor landing. The stairs are the building's fire escape and must be kept clear. This message goes to every flat, so please disregard it if the description means nothing to you.

      <home.agent>
  - from: <home.building> Residents
    box: list
    subject: <Whose parcel?|Parcel in the hall>
    body: |-
      Dear all,

      A <long thin|very heavy|faintly ticking> box has been under the letterboxes for <four|five|six> days. The label got wet and all I can make out is a 2, or possibly a 7. I have taken it in for safety. Knock loudly, as I have the radio on.

      <home.neighbour> (ground floor)
  - from: <home.building> Residents
    box: list
    subject: The recycling, again
    body: |-
      Dear neighbours,

      I don't like to be the one who writes these. However, the recycling was refused this week because somebody had put in <a frying pan|a bag of potting soil|most of a chair>. I have fished it out myself, using the tongs.

      Boxes should be flattened. It takes a moment, and I find it rather satisfying. If anyone is unsure what goes where, I have made a chart and pinned it inside the bin store.

      On a happier note, thank you to whoever has been <watering the pots by the front step|oiling the gate|bringing the bins back in>. It has been noticed.

      <home.neighbour> (ground floor)
  - from: <home.building> Residents
    box: list
    subject: Sorry in advance, <day_off.near>
    body: |-
      Hi everyone, we're having a few people round <day_off.on> for <a birthday|a belated housewarming|a send-off>. We'll turn the music down by eleven. If it's too loud, bang on the door, or better still come in and have a drink.

      Top floor, the red door
  - from: <home.building> Residents
    box: list
    subject: Anyone got <scene.thing>?
    thing: <a long ladder|a radiator key|a very large saucepan|a socket set>
    body: |-
      Hello from the first floor. Could anyone lend us <scene.thing> for an afternoon? It seems silly to buy one for a single job. Will return it promptly, with <biscuits|a slice of whatever we bake next>.
  - from: Friends of <home.park>
    box: volunteers
    subject: Work morning <day_off.on>
    body: |-
      Dear Friends,

      Last time <11..26> of you turned out, and we <cleared the pond of duckweed and one scooter|dug the brambles out of the old rose bed|repainted every bench on the top path>. Thank you.

      We meet again <day_off.on>, at ten by the kiosk, to <spread woodchip|mend the willow fence|weed round the young trees>. Tools and gloves are provided and no skill is needed. Come for half an hour if that's what you have.

      Sightings this month include <a kingfisher, twice|bats over the pond|an owl, heard but not seen>. Please don't give the ducks bread, however they look at you.
  - from: The <home.district> Bulletin
    box: editor
    subject: "<That crossing, again|Crossing plan draws a crowd|Crossing: residents have their say>"
    body: |-
      The long argument over a crossing outside <home.grocer> filled another public meeting this week. It ran to <two|three> hours, of which some twenty minutes concerned the crossing.

      In brief: the empty unit by the station is to become <a launderette|a bicycle workshop|yet another barber's>. The school's <chess team|steel band|robot club> has reached the regional final. The clock on the old bank is right again, for reasons nobody can explain.

      Letters: a reader asks whether it is just him or the pigeons are getting bigger.

      The Bulletin is written by volunteers. Forward it to a neighbour.
  - from: The <home.district> Bulletin
    box: editor
    subject: Five minutes with <scene.who>
    who: <the market's oldest stallholder|the school crossing warden|the keeper of the park kiosk>
    body: |-
      This week we talked to <scene.who>, who has been at it for <22..38> years.

      What has changed? "Everyone's got a wire in their ear. You say good morning and they jump."

      Best part of the job? "<Seeing children I knew turn up with children of their own.|The first half hour, before anyone wants anything.>"

      Any advice? "<Good socks.|Learn names. It costs nothing and people never get over it.>"

      Know someone we should meet? Tell us at the library desk.
  - from: <home.transit>
    box: updates
    subject: Planned works <day_off.on>
    body: |-
      No trains will call at <home.district> <day_off.on> while we <replace track|renew signals|repair the platform roof>. Replacement buses leave from outside the station every <10|15|20> minutes, and your travel card works on them as usual. Please allow extra time.
  - from: <home.transit>
    box: updates
    subject: How was your journey?
    body: |-
      You travelled with us recently, and we'd like to know how it went. The survey has <8..14> questions and takes about four minutes. Everyone who answers by <soon> goes into a draw for <large> of travel credit.
  - from: Tolliver & Twill
    box: news
    subject: <Up to 40% off, quietly|The ends of the rolls|Last few in your size>
    body: |-
      Hi <me.first>,

      We made too many <cord shirts|striped tops|canvas jackets>, mostly in a colour the designer calls <"moss"|"biscuit"|"storm"> and the warehouse calls something else. They're reduced until <soon>, or until they're gone.

      You get these mails because you have an account with us. Unsubscribe at any time.
  - from: Hearth & Peg
    box: news
    subject: How to look after <scene.thing>
    thing: <a wooden chopping board|wooden spoons|a wooden salad bowl>
    body: |-
      Dear <me.first>,

      Nothing to sell today. We're often asked how to look after <scene.thing>, and the answer is short. Never soak wood, and keep it out of the dishwasher. Scrub with salt and half a lemon when it smells of onion. Once a month, rub in a little food-safe oil and leave it overnight.

      Do that and you won't need to buy from us again for twenty years, which our accountant asks us not to mention.

      Hearth & Peg
  - from: Ampersocket
    box: deals
    subject: <48 HOURS ONLY|Price drop on something you viewed|Still thinking it over?>
    body: |-
      The <portable projector|robot vacuum|label maker|e-reader> you looked at is now <10|15|20>% off. Only <3..9> left at this price. Free delivery on orders over <large>. Manage your mail preferences in your account.
  - from: Tarn Outfitters
    box: news
    subject: "Route of the month: <Heron Ridge|the Quarry Loop|Three Bridges>"
    body: |-
      Hey <me.first>,

      This one is <9..16> km, you can reach the start by bus, and there's only one climb, though you'll remember it. Go <clockwise|anticlockwise> to get the view at lunch rather than behind you. The stretch after the second gate is boggy whatever the weather.

      The map is free on our site. Take water, and tell someone where you're going.

      Tarn Outfitters
  - from: Foxed Pages
    box: letters
    subject: We bought a library
    body: |-
      Hello,

      Last week we cleared the house of a retired <ship's engineer|geography teacher|stage manager>, and came away with <31..70> boxes. We're a third of the way through. So far there's a lot of <polar exploration|poetry|detective fiction>, a shelf on canals, and a pressed flower in nearly everything.

      It always feels like getting to know someone slightly too late. We're listing the books as we go, from <small>, and leaving the flowers in.

      All at Foxed Pages
  - from: One Good Dinner
    box: kitchen
    subject: <Beans, but listen|The tin of beans dinner>
    body: |-
      This is for the night when you've nothing in. Fry <an onion|two leeks|a lot of garlic> in more oil than feels right. Add <smoked paprika|cumin and a pinch of chilli|rosemary>, then a tin of white beans with their liquid. Crush about a third with the back of the spoon and let it bubble for ten minutes. Finish with <lemon|a splash of vinegar> and eat it on toast.

      Several of you wrote to say last week's recipe did not serve four. You are right. It served me, twice.
  - from: One Good Dinner
    box: kitchen
    subject: In defence of <scene.veg>
    veg: <cabbage|cauliflower|carrots>
    body: |-
      If you think you don't like <scene.veg>, somebody boiled your childhood. Cut big pieces, oil and salt them, and roast in the hottest oven you have until the edges look like a mistake. Meanwhile stir <tahini, lemon and water|peanut butter, lime and soy sauce> together. It will seize up and then relent. Pour it over.

      That's all. Rice, if you need convincing that it's dinner.
  - from: The Long Way Round
    box: letters
    subject: "No. <112..240>: On <scene.topic>"
    topic: <queues|waiting rooms|slow lifts>
    body: |-
      I spent some of this week reading about <scene.topic>, and the people whose job is to make them bearable. Their great discovery is that we hardly mind waiting. What we mind is not knowing for how long, and suspecting that someone else is doing better. Put up a sign, or a mirror, and the complaints stop, though nothing has got any faster.

      I tried this at home by announcing that dinner would be in eleven minutes. It was forty, but morale was excellent.

      Also worth your time: <a man who has mapped every bench in his town|why old recipes never give quantities|the last factory that makes typewriter ribbon>.
  - from: Shoebox Lane Photos
    box: memories
    subject: <On this day|Remember this?>
    body: |-
      <me.first>, we found <6..24> photos from this day <2..7> years ago. They seem to feature <a beach|a birthday cake|a very large sandwich|the inside of a pocket>. Open the app to see them. Only you can view your memories.
  - from: Shoebox Lane Photos
    box: account
    subject: New sign-in to your account
    body: |-
      Your account was opened on <a tablet|a laptop|a web browser> near <persona.city> today. If that was you, there's nothing to do. If not, you can review your devices under Settings in the app.
  - from: Chattermoth
    box: coach
    subject: <Your Spanish misses you|Five minutes today?|Your week in Spanish>
    body: |-
      Hola, <me.first>! You practised on <1..3> of the last seven days. You can now say "<the tortoise needs a lawyer|my aunt is under the table|these are not my onions>". Your weakest topic is <the past tense|numbers|asking the way>. One short lesson keeps it fresh.
  - from: Tunewell
    box: hello
    subject: <Your month in music|We noticed something>
    body: |-
      You listened for <9..38> hours last month, and played one song <14..41> times. We won't say which. Your mornings lean towards <piano|old soul|guitar bands>, and your evenings towards <film scores|rain sounds|disco>. There's a new mix in your library.
  - from: Tunewell
    box: legal
    subject: We're updating our <terms|privacy notice>
    body: |-
      Hello <me.first>,

      Our updated wording takes effect on <soon>. We have <explained more clearly how long we keep listening history|added a section on shared playlists|made it easier to download your data>. Your free account stays as it is, and you don't need to do anything.
  - from: <home.district> Food Bank
    box: team
    subject: <Thank you, and what we're short of|This month's shelves>
    body: |-
      Dear supporter,

      Last month we made up <180..420> parcels. One went to a man who came back a fortnight later, in his new work boots, to put a bag of shopping in the donation crate.

      We have plenty of pasta, truly. We're short of <tinned fruit, cooking oil and shampoo|rice, coffee and nappies|tinned fish, jam and toothpaste>. The crate is by the exit at <home.grocer>.

      With thanks from all the volunteers
  - from: <home.district> Museum and Gardens
    box: news
    subject: "Opening <soon.on>: <Lost and Found|Made Here|Small Things>"
    body: |-
      Our new display brings together <60..140> objects from the stores, most never shown before. The curator's favourite is <a thimble with a secret compartment|a ledger of complaints about a goat|a cake baked for a wedding that was called off>. In the glasshouse, the big <agave|lily> looks as though it may flower, but it has fooled us before.
  - from: <home.pharmacy>
    box: care
    subject: <Out-of-date medicines?|What's at the back of your cabinet?>
    body: |-
      Please don't bin or flush old medicines. Bring them to the counter, in their packets if you have them, and we'll dispose of them safely. While you're in, we can check your blood pressure for free. It takes five minutes, with no appointment.
  - from: <home.pub>
    box: bar
    subject: Quiz results, and an apology
    body: |-
      Well done to <The Usual Guesses|The Wrong Answers|Table Six>, who won with <38..47> out of 50. The quizmaster accepts that <a tomato is a fruit|Canberra is a capital|a spider is not an insect>, and asks that the matter now be dropped. The kitchen has a new <chilli|pie|flatbread>, and the dartboard has been moved further from the coats.
  - from: <home.takeaway>
    box: orders
    subject: <Not cooking tonight?|A little something from us>
    body: |-
      Collect your order in person before <soon> and we'll add <a free side|a free drink|extra rice>. Just mention this message. Our phone is working again, and thank you to everyone who walked round to tell us it wasn't.
  - from: <home.district> Repair Café
    box: fixers
    subject: Next session <day_off.on>
    body: |-
      Bring us your broken things <day_off.on>, in the hall behind the library. Last time we saw <28..52> items and saved most of them, including <a toaster older than its owner|a bear with no ears|a radio that turned out to contain a coin>. One item each, please, and no microwaves. It's free, and there's tea while you wait.
