# A thread in `channel` opens with `post`, by <author>, or with `my_post`. Replies come in the order second, me, author,
# third, each from the person it is named after. `emoji` is the others' reaction to the opening post.

office_chatter_scenes:
  - channel: <general>
    post: <The fire alarms are being tested|The window cleaners are coming|Someone is coming to test every
      plug in the building> <soon.on>. <Carry on as normal|Apologies in advance for the disruption>.
    emoji: +1
  - channel: <general>
    post: The fridge is being emptied <soon.on>. Anything without a name goes, <tub and all|including whatever
      is in the green box|and that includes the jar that predates me>.
    second: <The mustard is mine and it's fine|Some of that has tenancy rights by now>
    emoji: <joy|+1>
  - channel: <general>
    post: Please welcome <stranger>, who's with us <on a short placement|for a few weeks as a temp|on work
      experience> in <author.department>. Say hello, and explain your acronyms.
    me: Welcome, <stranger.first>! <Ask us anything|The good mugs are on the top shelf>
    emoji: <wave|tada>
  - channel: <general>
    post: "<Found|Handed in>: <a bike light|one earbud|a set of keys with a wooden fish on|a pair of reading\
      \ glasses>, <on the stairs|by the printer|in the big meeting room>. Reception is the place to ask."
    emoji: eyes
  - channel: <general>
    post: <The wifi|The shared drive|The phone system> will be down for about <half an hour|an hour> after
      close of business <soon.on>, for maintenance.
    second: Do we need to do anything?
    author: <No, it should come back by itself|Only finish up before it goes off>
  - channel: <general>
    broken: <office_chatter_broken>
    post: <scene.broken.what>. <scene.broken.meanwhile>. <Someone's due to look at it <soon.on>|It's been
      reported>.
    emoji: <cry|+1>
  - channel: <general>
    post: The <staff|workspace|internal comms> survey closes <soon.on>. <31..68>% of you have answered. <It's
      anonymous and takes five minutes|I will keep posting this>.
    second: <Done|Done, at length>
    my_emoji: white_check_mark
  - channel: <general>
    post: There's a fake email going round about <a missed delivery|a password expiring|a gift voucher from
      the boss>. <It's a convincing one|It even has our logo>. If you clicked, no shame, just say so quickly.
    second: <Got it twice|The spelling was too good, that's what tipped me off>
    emoji: <+1|eyes>
  - channel: <general>
    post: <The bake sale|The book swap|The sponsored stair climb> raised <raised> for <the food bank|the hospice|the
      animal shelter>. Thank you all!
    emoji: <heart|clap|tada>
    my_emoji: heart
  - channel: <general>
    post: Visitors from <client.organisation> are coming <soon.on>. Please <wipe the whiteboards|move the
      boxes out of the corridor|keep anything confidential off the printers>.
    second: <Best behaviour, understood|Does this mean the good biscuits>
    emoji: +1
  - channel: <general>
    post: <Slides|The recording|Notes and answers> from the <occasion> <can be found|can now be found> in
      the usual folder. <We ran out of time for questions, so send any more my way|Thanks to everyone who
      spoke>.
    emoji: <pray|+1>
  - channel: <general>
    post: <Congratulations|A round of applause> to <second.first>, who has <passed an exam that took a year
      of evenings|been asked to speak at a conference|had an article published> and wasn't going to tell anyone.
    second: <I was getting round to it. Thank you!|Well, this is embarrassing. Thanks all>
    me: <Brilliant, well done|Thoroughly deserved>
    emoji: <tada|clap>
  - channel: <general>
    post: We're looking for <two more first aiders|another fire marshal|a few people to show students round>.
      Training provided<, and a lanyard|>. Message me.
    second: <I'll do it|Interested, messaging you>
  - channel: <team>
    post: Has anyone got <the adaptor for the big screen|the key to the stationery cupboard|the clicker|the
      good scissors>? Not where it should be, and neither is my patience.
    second: <...in my bag. Sorry|Try <third.first>'s desk, things migrate there>
    emoji: <eyes|joy>
  - channel: <team>
    my_post: Anything for the <occasion> agenda? So far I have <project> and <"AOB"|not much else>.
    second: <Five minutes on how we hand work over, please|Can we talk about how many things we've got on
      at once>
    author: <Nothing from me|I've a short update, no slides>
  - channel: <team>
    post: <Head down on|Going quiet to finish> the <project> <document>. <Ring if it's urgent|Notifications
      off for a bit>.
    emoji: <+1|muscle>
  - channel: <team>
    post: Whose turn is it to <chore>?
    second: <I did the last one|Not it>
    me: <Mine, I think. Sorry|I'll do it, if someone takes the notes at the <occasion>>
    emoji: eyes
  - channel: <team>
    my_post: <Good week for|Nice progress on> <project>. <<second.first> and <author.first> did the heavy
      lifting|<second.first> in particular got something unstuck that I'd given up on>.
    emoji: <clap|raised_hands>
  - channel: <team>
    post: <TIL|Only just discovered> you can <schedule a message to send later|paste without the formatting|reopen
      a tab you closed by accident|search inside one channel>. <How long has everyone known?|Years, I've wasted.>
    second: <Oh, <author.first>|Wait, WHAT>
    my_emoji: <joy|bulb>
  - channel: <team>
    post: Does anyone have a good example of <document.a>? <Ideally a short one|I'd rather not start from
      nothing>.
    me: <The <project> one is decent|Try the one from <project>>. Ignore <the last page|the formatting>
    author: <Perfect, thanks|Just the thing>
  - channel: <team>
    post: <Train's stopped outside the station|Flat tyre|Waiting for a plumber who said "ten minutes" an hour
      ago>, so I'm on my phone and slow to reply.
    second: <Good luck|Nothing's on fire, don't worry>
  - channel: <team>
    post: I have <a spare hour|a gap while I wait on <client.organisation>>. Anyone need <something proofread|a
      second opinion|a dull job done>?
    second: <Yes! Sending you the <document>|You'll regret this. DMing you>
    emoji: <raised_hands|heart>
  - channel: <team>
    my_post: The team folder has <40..90> files called some version of "<notes|Untitled|draft>". If any are
      yours, rename or bin by <soon.near> please.
    second: <I feel seen|At least ten are mine>
    emoji: <see_no_evil|+1>
  - channel: <team>
    post: If <stranger.first> from <stranger.organisation> rings, it's a sales call, <whatever they say about
      "following up"|and no, I'm not expecting it>.
    second: <Too late, I was nice to them|Third time this week>
  - channel: <random>
    post: <Lemon cake|Far too many samosas|A tray of baklava|Slightly burnt flapjacks> in the kitchen. <No
      occasion|Left over from a family do|Please save me from myself>.
    second: "<Can confirm: excellent|On my way>"
    emoji: <yum|heart_eyes>
    my_emoji: yum
  - channel: <random>
    debate: <office_chatter_debate>
    post: "Settle an argument: <scene.debate.q>?"
    second: <scene.debate.one>
    me: <scene.debate.two>
    emoji: popcorn
  - channel: <random>
    post: My <cat|toddler|neighbour's parrot> just <joined a call with <client.organisation>|made several
      remarks during a call with <supplier.organisation>>. <Best contribution of the meeting|They've asked
      for a repeat appearance>.
    second: <Promote immediately|Was it minuted?>
    emoji: joy
  - channel: <random>
    tip: <office_chatter_tip>
    post: "Recommendations please: <scene.tip.q>"
    second: <scene.tip.a>
    author: <Sold|That'll do nicely, thanks>
  - channel: <random>
    post: "Free to a good home: <a desk lamp|a box of jam jars|a child's scooter|an exercise bike, barely\
      \ used, obviously>. <You collect|First to reply>."
    second: <Ooh, me please|I'll take it, and explain at home later>
    author: <Yours|Done!>
  - channel: <random>
    my_post: Autocorrect just turned <"kind regards" into "kind regrets"|"I'll be there shortly" into "I'll
      be there shorty"|"see attached" into "see attacked"> in a mail to <supplier.organisation>. <Noticed
      one second after sending|Caught it, just>.
    second: <Honestly an improvement|Adopting this>
    emoji: <joy|skull>
  - channel: <random>
    post: The plant by <the printer|the window|reception> <has a new leaf|is looking very sorry for itself|is
      standing in an inch of water>. Who's been watering it?
    second: Me, every day
    third: <...also me|Ah. So have I>
    emoji: <seedling|joy>
  - channel: <random>
    clue: <office_chatter_clue>
    post: Crossword help. <scene.clue.q>
    second: <scene.clue.a>
    author: <Oh that's infuriating|I'd never have got that>
  - channel: <random>
    post: The new place <on the corner|by the station|where the key cutter used to be> does <very good dumplings|a
      falafel wrap the size of a forearm|proper noodle soup>. <Queue's long but quick|Take napkins>.
    me: <Noted, thank you|That's my packed lunch doomed>
    emoji: <yum|eyes>
  - channel: <random>
    post: <Ran my first 10k|Passed my driving test, third go|Finished the jumper I started knitting two years
      ago>. Telling everyone, including you.
    second: <Amazing!|Hero>
    emoji: <tada|clap>
    my_emoji: tada
  - channel: <random>
    post: "Whoever <microwaved fish|put the empty milk back in the fridge|left one second on the microwave>:\
      \ <I'm not angry, I just want to understand|I hope you're proud>."
    second: <No comment|I was under a lot of pressure>
    emoji: <joy|eyes>
  - channel: <random>
    my_post: Need something to work to with no words in it. <<project> <document> to write|The drilling next
      door has won>.
    second: <Film soundtracks. Makes spreadsheets feel heroic|Ten hours of rain on a tent|Old video game music,
      it's built for concentrating>
    me: <Trying it|Weirdly, this is working>
  - channel: <random>
    post: There's <a heron on the roof opposite|a dog in reception|a man outside trying to get a sofa into
      a very small car>. This is not a drill.
    second: <Dropping everything|Updates please>
    emoji: <eyes|heart_eyes>

# Choices that several parts of one scene must agree on.
office_chatter_broken:
  - what: The lift is out of action
    meanwhile: Ring reception if the stairs are a problem for you or a visitor
  - what: The dishwasher has died
    meanwhile: The sink, I'm told, still works
  - what: The card reader on the side door isn't working
    meanwhile: Use the front, and please don't prop it open
  - what: The big printer is waiting for a part
    meanwhile: The small one is fine if you're patient

office_chatter_debate:
  - q: milk in first or last
    one: Last. This isn't a debate
    two: First, and I'm not sorry
  - q: is soup a meal
    one: Only with bread
    two: It's a drink with ambitions
  - q: inbox zero, or let it pile up
    one: <2..9>,<100..999> unread and at peace
    two: That number has made me feel ill
  - q: is it OK to reply to an email with only "thanks"
    one: Yes, manners cost nothing
    two: It costs me a notification

office_chatter_tip:
  - q: a book for a long journey, nothing improving
    a: I've a bag of trashy thrillers you can have
  - q: something to cook for six that can't go wrong
    a: Big tray of roast veg, feta, bread. Looks like effort
  - q: a present for a father who wants nothing
    a: Very good socks. Has never failed me
  - q: a houseplant that survives neglect
    a: Snake plant. Mine lived through a house move in a bin bag

office_chatter_clue:
  - q: "\"Gegs\", 9 and 4 letters"
    a: Scrambled eggs
  - q: "\"HIJKLMNO\", 5 letters"
    a: Water. H to O
  - q: "\"Die of cold\", 3 and 4 letters"
    a: Ice cube
  - q: "\"A stiff examination\", 4 and 6 letters"
    a: Post mortem. Sorry
  - q: "\"Bar of soap\", 3 letters, apparently nothing to do with washing"
    a: Pub. As in a soap opera
  - q: "\"Flower of London\", 6 letters"
    a: Thames. A thing that flows
