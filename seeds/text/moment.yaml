# A post is `theirs` (by <author>) or `mine`. Then come a `comment` by <other>, what `i_say`, and a `reply` by <author>.
moment_photo: [IMG_<1000..9999>.jpg]
moment_posts:
  - theirs: <First|Third|Fifth> attempt at <sourdough|bagels|focaccia>. <Structurally sound|Edible, if you have good teeth>.
    images: [<moment_photo>]
    i_say: <I volunteer for testing|That looks properly good>
    reply: <The photo is of the good side|Careful, I'll bring some round>
  - theirs: <11..19> km, <one wrong turn|two blisters|no phone signal>, and this at the top.
    images: [<moment_photo>, <moment_photo>]
    comment: <Where is this?|Worth it for that view>
    i_say: Take me next time
    reply: <You'd have to get up at six|Only if you carry the sandwiches>
  - theirs: <Flat-pack wardrobe|New bookcase|Chest of drawers> done. <3..7> screws left over. <Nobody lean on it|I'm sure it's fine>.
    images: [<moment_photo>]
    comment: Is the <back|top> on upside down?
  - theirs: Does anyone want <courgettes|lemons|rhubarb>? <I was given a sack of the stuff|A neighbour keeps leaving it all on my step>. Please.
    images: []
    i_say: <I'll take some!|Save me a bagful>
    reply: <You're getting more than you want|No backing out>
  - theirs: The sky <on the way home|from the kitchen window|over the supermarket, of all places> the other night.
    images: [<moment_photo>]
  - theirs: Gave blood <yesterday|this week>. Took twenty minutes and they give you a biscuit. Go if you can.
    images: []
    comment: <Well done you|What kind of biscuit>
  - theirs: <Found in a second-hand book|Tucked in a library book>, a shopping list that just says "<string, gin, apologise|eggs, ladder, courage>". I hope they're all right.
    images: [<moment_photo>]
    i_say: <That's a whole novel|I need to know how it ended>
  - theirs: Finished the <scarf|blanket|hat> I started <two|three|four> years ago. Taking no questions about the shape.
    images: [<moment_photo>]
    comment: <It has character|I love it, whatever it is>
    i_say: <Do you take commissions?|One for me next please>
    reply: <Allow several years for delivery|Never again>
  - theirs: To the stranger who <ran after me with my wallet|held the bus|carried my case up the station stairs> this week, thank you. I was too flustered to say it properly.
    images: []
  - theirs: Looking after a neighbour's <cat|elderly spaniel|tortoise> for a few days. <I have been given four pages of instructions|We are not yet on speaking terms>.
    images: [<moment_photo>, <moment_photo>]
    i_say: <That FACE|More photos, urgently>
    reply: <Don't be fooled|I have about two hundred>
  - theirs: Painted the <hall|bathroom|kitchen>. The tin said "<Morning Mist|Quiet Sage|Warm Pebble>". It is <grey|hospital green|beige>.
    images: [<moment_photo>]
    comment: <It might dry differently|I quite like it?>
  - theirs: Litter pick by the river. <14..31> bags, <a traffic cone|one roller skate|half a shop dummy> and a lot of tea. Lovely people.
    images: [<moment_photo>]
    i_say: <Good on you|Tell me when the next one is>
  - theirs: Recommend me a book. Conditions are under 300 pages, <nobody dies|no dual timelines|no one returns to their home town>.
    images: []
    comment: That rules out everything I own
    i_say: <I have just the thing, I'll lend it to you|Ask at <home.bookshop>, they've never been wrong>
    reply: <Knew I could count on you|Thank you!>
  - theirs: <Ten|Fifteen|Twenty> years since this was taken. <Same coat|I still think about that sandwich>.
    images: [<moment_photo>]
    comment: <You haven't changed|So young!>
  - theirs: In the sea. <Briefly|For nearly a whole minute>. Will be mentioning it for some time.
    images: [<moment_photo>]
    i_say: <I can hear this photo|Heated pool or nothing for me>
  - theirs: Puzzle finished. <999|1,499> pieces. I don't want to talk about it.
    images: [<moment_photo>]
    comment: Have you looked <in the vacuum cleaner|under the box>?
    i_say: <This is the saddest thing I've seen all week|It'll turn up the day you give it away>
  - theirs: <Taking a break from this app for a bit|Trying a week of no phone after dinner>. Ring me like it's the old days.
    images: []
  - mine: <20..40> lengths at <home.pool> <yesterday|this week>, and was overtaken throughout by <a woman of about eighty|a man doing what looked like no stroke at all>.
    images: []
    comment: <Slow and steady|My hero. Not you>
    i_say: <I'm choosing to be inspired|Thank you for your support>
  - mine: The <fern|rubber plant|spider plant> has a new leaf. Please respect our privacy at this exciting time.
    images: [<moment_photo>]
    comment: <Congratulations to the whole family|It has your eyes>
  - mine: <home.park>, <doing its best|looking like a postcard|with nobody in it for once>.
    images: [<moment_photo>, <moment_photo>]
    comment: <Lovely|That second one should be framed>
  - mine: Made <dumplings|flatbreads|gnocchi> from scratch. Three hours to make, <six|nine> minutes to eat, flour in rooms I never went in.
    images: [<moment_photo>]
    comment: <Recipe?|Doing it again soon, I hope?>
    i_say: <I've blocked most of it out. Ask me in a month|Once I've finished cleaning we can talk>
  - mine: The to-read pile is now <taller than the bedside table|holding up a lamp>. I blame <home.bookshop>.
    images: [<moment_photo>]
    comment: <Third from the top is great|Start with the thin one>
    i_say: <Promoted to the top|That's what I said about all of them>
  - mine: Sign in the window of <home.hardware>. "<Back in 5 mins (from when, we won't say)|Yes we have it. No you won't find it|We do not know what that bit is called either>."
    images: [<moment_photo>]
  - mine: <home.neighbour> downstairs left <a jar of soup|a bag of plums|a cutting in a yoghurt pot> at the door, no note, no reason. I like living here.
    images: [<moment_photo>]
    comment: <That's so nice|Keep that neighbour>
  - mine: Got off a stop early and found <a mural I'd never seen|a tiny garden between two offices|a shop that only sells buttons>. All this time in <persona.city>.
    images: [<moment_photo>]
    comment: Where?!
    i_say: <Behind the station. I'll show you|Not sure I could find it again>
