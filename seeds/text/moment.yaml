# A post is `theirs` (by <author>) or `mine`. Then come a `comment` by <other>, what `i_say`, and a `reply` by
# <author>.
moment_photo: [IMG_<1000..9999>.jpg]
moment_posts:
  - theirs: >-
      <First|Third|Fifth> attempt at <sourdough|bagels|focaccia>. <Structurally sound|Edible, if you have good teeth>.
    images: [<moment_photo>]
    i_say: <I volunteer for testing|That looks properly good>
    reply: <The photo is of the good side|Careful, I'll bring some round>
  - theirs: <11..19> km, <one wrong turn|two blisters|no phone signal>, and this at the top.
    images: [<moment_photo>, <moment_photo>]
    comment: <Where is this?|Worth it for that view>
    i_say: Take me next time
    reply: <You'd have to get up at six|Only if you carry the sandwiches>
  - theirs: >-
      <Flat-pack wardrobe|New bookcase|Chest of drawers> done. <3..7> screws left over. <Nobody lean on it|I'm sure
      it's fine>.
    images: [<moment_photo>]
    comment: Is the <back|top> on upside down?
  - theirs: >-
      Does anyone want <courgettes|lemons|apples>? <I was given a whole sack|A neighbour keeps leaving them
      on my step>. Please.
    images: []
    i_say: <I'll take some!|Save me a bagful>
    reply: <You're getting more than you want|No backing out>
  - theirs: The sky <on the way home|from the kitchen window|over the supermarket, of all places> the other night.
    images: [<moment_photo>]
  - theirs: Gave blood <yesterday|this week>. Took twenty minutes and they give you a biscuit. Go if you can.
    images: []
    comment: <Well done you|What kind of biscuit>
  - theirs: Finished the <scarf|blanket|hat> I started <two|three|four> years ago. Taking no questions about the shape.
    images: [<moment_photo>]
    comment: <It has character|I love it, whatever it is>
    i_say: <Do you take commissions?|One for me next please>
    reply: <Allow several years for delivery|Never again>
  - theirs: >-
      To the stranger who <ran after me with my wallet|held the bus|carried my case up the station stairs> this week,
      thank you. I was too flustered to say it properly.
    images: []
  - theirs: >-
      Looking after a neighbour's <cat|elderly spaniel|tortoise> for a few days. <I have been given four pages of
      instructions|We are not yet on speaking terms>.
    images: [<moment_photo>, <moment_photo>]
    i_say: <That FACE|More photos, urgently>
    reply: <Don't be fooled|I have about two hundred>
  - theirs: >-
      Litter pick by the river. <14..31> bags, <a traffic cone|one roller skate|half a shop dummy> and a lot of tea.
      Lovely people.
    images: [<moment_photo>]
    i_say: <Good on you|Tell me when the next one is>
  - theirs: >-
      Recommend me a book. Conditions are under 300 pages, <nobody dies|no dual timelines|no one returns to their home
      town>.
    images: []
    comment: That rules out everything I own
    i_say: <I have just the thing, I'll lend it to you|Ask at <home.bookshop>, they've never been wrong>
    reply: <Knew I could count on you|Thank you!>
  - theirs: <Ten|Fifteen|Twenty> years since this was taken. <Same coat|I still think about that sandwich>.
    images: [<moment_photo>]
    comment: <You haven't changed|So young!>
  - theirs: >-
      <Taking a break from this app for a bit|Trying a week of no phone after dinner>. Ring me like it's the old days.
    images: []
  - only: not sporty
    mine: >-
      <20..40> lengths at <home.pool> <yesterday|this week>, and was overtaken throughout by <a woman of about eighty|a
      man doing what looked like no stroke at all>.
    images: []
    comment: <Slow and steady|My hero. Not you>
    i_say: <I'm choosing to be inspired|Thank you for your support>
  - mine: <home.park>, <doing its best|looking like a postcard|with nobody in it for once>.
    images: [<moment_photo>, <moment_photo>]
    comment: <Lovely|That second one should be framed>
  - mine: >-
      Just found the photo of my one go at <dumplings|flatbreads|gnocchi> from scratch. Three hours to make,
      <six|nine> minutes to eat, flour in rooms I never went in.
    images: [<moment_photo>]
    comment: <Recipe?|Doing it again soon, I hope?>
    i_say: <I've blocked most of it out. Ask me in a month|Once I've finished cleaning we can talk>
  - mine: The to-read pile is now <taller than the bedside table|holding up a lamp>. I blame <home.bookshop>.
    images: [<moment_photo>]
    comment: <Third from the top is great|Start with the thin one>
    i_say: <Promoted to the top|That's what I said about all of them>
  - mine: >-
      <home.neighbour> left <a jar of soup|a bag of plums|a cutting in a yoghurt pot> at the door, no note, no reason.
      I like living here.
    images: [<moment_photo>]
    comment: <That's so nice|Keep that neighbour>
  - mine: >-
      Got off a stop early and found <a mural I'd never seen|a tiny garden between two offices|a shop that only sells
      buttons>. All this time in <persona.city>.
    images: [<moment_photo>]
    comment: Where?!
    i_say: <Behind the station. I'll show you|Not sure I could find it again>
  - theirs: >-
      Two years today since we lost my godfather. He taught me to ride a bike and to always take the window down an
      inch. Still go to ring him when something breaks.
    i_say: Thinking of you x
    reply: Thank you x
    images: []
  - theirs: >-
      Does anyone know a reliable plumber who will actually turn up? Third one has now cancelled. Small job, leaking
      valve behind the toilet, we have a bowl under it.
    comment: Following, same problem
    i_say: They keep a list behind the counter at <home.hardware>, worth asking
    reply: Will try that, thanks
    images: []
  - theirs: >-
      Please sign if you have a minute. They want to cut the evening buses on the <14|27|52>, which is the only way a
      lot of people get home from the hospital. Closes at the end of the month.
    comment: Signed and shared
    images: []
  - theirs: >-
      PASSED. Fourth attempt. To everyone who sat with me going through the practice questions, I owe you, and to the
      examiner, sorry about the crying.
    comment: Congratulations!!! Knew you would
    i_say: Well done!! So pleased
    reply: Still can't believe it
    images: []
  - theirs: >-
      My account was sending messages about sunglasses. It wasn't me, don't click anything. I have changed the
      password. Sorry everyone.
    comment: I did wonder
    images: []
  - only: [autumn, not australian]
    theirs: >-
      Went out for a short walk and came back with three kilos of apples from a tree by the railway. Two crumbles so
      far. They're quite sour.
    i_say: Whereabouts? Or is it a secret
    reply: Past the footbridge, take a stick
    images: [<moment_photo>]
  - only: [winter, not australian, not austin]
    theirs: >-
      Frost on every single twig this morning and nobody else about. Couldn't feel my fingers so these are a bit
      crooked.
    comment: Beautiful
    images: [<moment_photo>]
  - only: [spring, not australian]
    theirs: The street with the cherry trees is doing its thing. It lasts about five days, go now.
    i_say: I always miss it. Going to try this year
    images: [<moment_photo>]
  - only: summer
    theirs: Ate outside, stayed until it got dark, bitten to pieces. Wouldn't change it.
    comment: Looks lovely
    images: [<moment_photo>]
  - only: dog
    mine: <my.dog.name> after the walk and <my.dog.name> after the bath. Not speaking to me at present.
    comment: Those eyes!
    i_say: Has since dried off on my bed
    images: [<moment_photo>]
  - only: cat
    mine: Bought <my.cat.name> a bed. Here is <my.cat.name> in the bag it came in.
    comment: Every time
    images: [<moment_photo>]
  - only: children
    mine: >-
      Portrait of me by <my.child.name>, age <my.child.age>. I'm told the lines on the forehead are "from the emails".
    comment: Frame it
    i_say: It's on the fridge, where I can't avoid it
    images: [<moment_photo>]
  - only: [owner, summer or autumn]
    mine: First proper harvest from the garden. Eleven beans and a courgette I didn't notice until it was too late.
    comment: Stuff it and bake it!
    images: [<moment_photo>]
  - only: sporty
    mine: Slowest 10k I've done in years, into the wind both ways somehow. Glad I went.
    comment: Still lapping everyone on the sofa
    images: [<moment_photo>]
  - only: [not summer, not australian or winter]
    mine: >-
      Found a child's glove, red with a fox on it, by the gate of <home.park>. I've put it on the railings. Please
      share if you know any families round there.
    images: [<moment_photo>]
