# A thread in `channel` opens with `post`, by <author>, or with `my_post`, and `lines` are the replies.
# `emoji` is the others' reaction to the opening post, and `voice` the author's, where it is marked.

office_chatter_scenes:
  - only: not remote
    channel: <general>
    post: >-
      <The fire alarms are being tested|The window cleaners are coming|Someone is coming to test every plug we have>
      <soon.on>. <Carry on as normal|Apologies in advance for the disruption>.
    emoji: '+1'
  - only: not remote
    channel: <general>
    post: >-
      The fridge is being emptied <soon.on>. Anything without a name goes, <tub and all|including whatever
      is in the green box|and that includes the jar that predates me>.
    emoji: <joy|+1>
    lines:
      - who: <second>
        says: <The mustard is mine, I'll label it|Does that include the freezer bit?>
  - channel: <general>
    post: >-
      Please welcome <stranger>, who's with us <on a short placement|for a few weeks as a temp|on work
      experience> in <author.department>. Do say hello.
    emoji: <wave|tada>
    lines:
      - me: Welcome, <stranger.first>! <Ask us anything|The good mugs are on the top shelf>
  - only: not remote
    channel: <general>
    post: >-
      <Found|Handed in>: <a bike light|one earbud|a set of keys with a wooden fish on|a pair of reading glasses>,
      <by the door|by the kettle|on the ground outside>. Ask me if you think <it is yours|you know whose>.
    emoji: eyes
  - only: not hands_on
    channel: <general>
    post: >-
      <The wifi|The shared drive|The phone system> will be down for about <half an hour|an hour> after close
      of business <soon.on>, for maintenance.
    lines:
      - who: <second>
        says: Do we need to do anything?
      - who: <author>
        says: <No, it should come back by itself|Only finish up before it goes off>
  - only: not remote
    channel: <general>
    broken: <office_chatter_broken>
    post: >-
      <scene.broken.what>. <scene.broken.meanwhile>. <Someone's due to look at it <soon.on>|It's been reported>.
    emoji: <cry|+1>
  - channel: <general>
    post: >-
      The <staff|workspace|internal comms> survey closes <soon.on>. <31..68>% of you have answered. <It's
      anonymous and takes five minutes|I will keep posting this>.
    my_emoji: white_check_mark
    lines:
      - who: <second>
        says: <Done|Done, at length>
  - channel: <general>
    post: >-
      There's a fake email going round about <a missed delivery|a password expiring|a gift voucher from the
      boss>. <It's a convincing one|It even has our logo>. If you clicked, no shame, just say so quickly.
    emoji: <+1|eyes>
    lines:
      - who: <second>
        says: <Got it twice|The spelling was too good, that's what tipped me off>
  - only: not remote
    channel: <general>
    post: >-
      <The bake sale|The book swap|The sponsored stair climb> raised <raised> for <the food bank|the hospice|the
      animal shelter>. Thank you all!
    emoji: <heart|clap|tada>
    my_emoji: heart
  - only: [not hands_on, not remote]
    channel: <general>
    post: >-
      Visitors from <client.organisation> are coming <soon.on>. Please <wipe the whiteboards|move the
      boxes out of the corridor|keep anything confidential off the printers>.
    emoji: '+1'
    lines:
      - who: <second>
        says: <Will do|Do you know roughly what time?>
  - only: not hands_on
    channel: <general>
    post: >-
      <Slides|The recording|Notes and answers> from the <occasion> <can be found|can now be found> in the
      usual folder. <We ran out of time for questions, so send any more my way|Thanks to everyone who spoke>.
    emoji: <pray|+1>
  - channel: <general>
    post: >-
      <Congratulations|A round of applause> to <second.first>, who has <passed an exam that took a year
      of evenings|finished a long course|been put forward for an award> and wasn't going to tell anyone.
    emoji: <tada|clap>
    lines:
      - who: <second>
        says: <I was getting round to it. Thank you!|Well, this is embarrassing. Thanks all>
      - me: <Brilliant, well done|Thoroughly deserved>
  - only: not remote
    channel: <general>
    post: >-
      We're looking for <two more first aiders|another fire marshal|a few people to show students round>.
      Training provided<, and a lanyard|>. Message me.
    lines:
      - who: <second>
        says: <I'll do it|Interested, messaging you>
  - only: [not hands_on, not remote]
    channel: <team>
    post: >-
      Has anyone got <the adaptor for the big screen|the key to the stationery cupboard|the clicker|the
      good scissors>? It isn't in the usual place.
    emoji: <eyes|joy>
    lines:
      - who: <second>
        says: <...in my bag. Sorry|Try <third.first>'s desk, things migrate there>
  - only: not hands_on
    channel: <team>
    my_post: Anything for the <occasion> agenda? So far I have <project> and <"AOB"|not much else>.
    lines:
      - who: <second>
        says: >-
          <Five minutes on how we hand work over, please|Can we talk about how many things we've got on at
          once>
      - who: <author>
        says: <Nothing from me|I've a short update, no slides>
  - only: not hands_on
    channel: <team>
    post: >-
      <Head down on|Going quiet to finish> the <project> <document>. <Ring if it's urgent|Notifications off
      for a bit>.
    emoji: <+1|muscle>
  - channel: <team>
    post: Whose turn is it to <chore>?
    emoji: eyes
    lines:
      - who: <second>
        says: <I did the last one|Not it>
      - me: <Mine, I think. Sorry|I'll do it, if someone takes the notes at the <occasion>>
  - channel: <team>
    my_post: >-
      <Good week for|Nice progress on> <project>. <<second.first> and <author.first> did the heavy
      lifting|<second.first> in particular got something unstuck that I'd given up on>.
    emoji: <clap|raised_hands>
  - only: not hands_on
    channel: <team>
    post: >-
      <TIL|Only just discovered> you can <schedule a message to send later|paste without the formatting|reopen
      a tab you closed by accident|search inside one channel>. <How long has everyone known?|Years, I've wasted.>
    my_emoji: <joy|bulb>
    lines:
      - who: <second>
        says: <Oh, <author.first>|Wait, WHAT>
  - only: not hands_on
    channel: <team>
    post: >-
      Does anyone have a good example of <document.a>? <Ideally a short one|I'd rather not start from nothing>.
    lines:
      - me: >-
          <The <project> one is decent|Try the one from <project>>. Ignore <the last page|the formatting>
      - who: <author>
        says: <Perfect, thanks|Just the thing>
  - only: not remote
    channel: <team>
    post: >-
      <Train's stopped outside the station|Flat tyre|Waiting for a plumber who said "ten minutes" an hour
      ago>, so I'm on my phone and slow to reply.
    lines:
      - who: <second>
        says: <Good luck|Nothing's on fire, don't worry>
  - only: not hands_on
    channel: <team>
    post: >-
      I have <a spare hour|a gap while I wait on <client.organisation>>. Anyone need <something proofread|a
      second opinion|a dull job done>?
    emoji: <raised_hands|heart>
    lines:
      - who: <second>
        says: <Yes! Sending you the <document>|You'll regret this. DMing you>
  - channel: <team>
    post: >-
      If <stranger.first> from <stranger.organisation> rings, it's a sales call, <whatever they say about
      "following up"|and no, I'm not expecting it>.
    lines:
      - who: <second>
        says: <Too late, I was nice to them|Third time this week>
  - only: not remote
    channel: <random>
    post: >-
      <Lemon cake|Far too many samosas|A tray of baklava|Slightly burnt flapjacks> in the kitchen. <No occasion|Left
      over from a family do|Please save me from myself>.
    emoji: <yum|heart_eyes>
    my_emoji: yum
    lines:
      - who: <second>
        says: '<Can confirm: excellent|On my way>'
  - channel: <random>
    debate: <office_chatter_debate>
    post: 'Settle an argument: <scene.debate.q>?'
    emoji: popcorn
    lines:
      - who: <second>
        says: <scene.debate.one>
      - me: <scene.debate.two>
  - channel: <random>
    tip: <office_chatter_tip>
    post: 'Recommendations please: <scene.tip.q>'
    lines:
      - who: <second>
        says: <scene.tip.a>
      - who: <author>
        says: <Sold|That'll do nicely, thanks>
  - only: [not hands_on, not remote]
    channel: <random>
    post: >-
      Free to a good home: <a desk lamp|a box of jam jars|a child's scooter|an exercise bike, barely used,
      obviously>. <You collect|First to reply>.
    lines:
      - who: <second>
        says: <Ooh, me please|I'll take it, and explain at home later>
      - who: <author>
        says: <Yours|Done!>
  - channel: <random>
    clue: <office_chatter_clue>
    post: Crossword help. <scene.clue.q>
    lines:
      - who: <second>
        says: <scene.clue.a>
      - who: <author>
        says: <Oh that's infuriating|I'd never have got that>
  - only: not remote
    channel: <random>
    post: >-
      The new place <on the corner|by the station|where the key cutter used to be> does <very good dumplings|a
      falafel wrap the size of a forearm|proper noodle soup>. <Queue's long but quick|Take napkins>.
    emoji: <yum|eyes>
    lines:
      - me: <Noted, thank you|Is there anywhere to sit?>
  - channel: <random>
    post: >-
      <Ran my first 10k|Passed my driving test, third go|Finished the jumper I started knitting two years
      ago>. Telling everyone, including you.
    emoji: <tada|clap>
    my_emoji: tada
    lines:
      - who: <second>
        says: <Amazing!|Hero>
  - only: not hands_on
    channel: <random>
    my_post: >-
      Need something to work to with no words in it. <<project> <document> to write|The drilling next door
      has won>.
    lines:
      - who: <second>
        says: >-
          <Film soundtracks. Makes spreadsheets feel heroic|Ten hours of rain on a tent|Old video game music,
          it's built for concentrating>
      - me: <Trying it|Weirdly, this is working>
  - only: not remote
    channel: <random>
    post: >-
      There's <a heron on the roof opposite|a dog waiting by the door|a man outside trying to get a sofa into
      a very small car>. If anyone wants a look.
    emoji: <eyes|heart_eyes>
    lines:
      - who: <second>
        says: <Dropping everything|Updates please>
  - only: not retired
    channel: <general>
    post: >-
      Payroll have asked me to pass on that the cut-off for changes is coming up for the next pay run. If you
      have extra hours or new bank details, get them in by <soon.near>.
    lines:
      - who: <second>
        says: Does that include things that are waiting for a manager to approve?
      - who: <author>
        says: They need to be approved by then, so chase your manager
      - who: <third>
        says: Is pay day the same?
      - who: <author>
        says: Yes, no change
    emoji: '+1'
  - only: retired
    channel: <general>
    post: >-
      I am adding up volunteer hours for the annual report. If you have done any that aren't in the signing-in book,
      please let me have them by <soon.near>. A rough figure will do.
    lines:
      - who: <second>
        says: Does work done at home count?
      - who: <author>
        says: Yes, but put it down separately
      - who: <third>
        says: And travelling?
      - who: <author>
        says: No, sorry
    emoji: '+1'
  - only: not hands_on
    channel: <team>
    post: >-
      Has anyone else been signed out of everything since the update? I've had to do the code on my phone
      <four|five|six> times today.
    lines:
      - who: <second>
        says: 'Yes'
      - who: <third>
        says: Yes, and my signature has gone
      - me: Same here. IT know, there's a ticket open. They say restarting twice helps
      - who: <author>
        says: Twice?
      - me: That's what it says
  - channel: <random>
    voice: warm
    post: >-
      I'm doing a sponsored walk for the hospice that looked after my grandad. <15..26> miles, and I've done
      very little training. No pressure at all, but message me if you'd like the link
    lines:
      - who: <second>
        says: Send it over. Break your boots in first
      - me: Me too please. Good luck
      - who: <author>
        says: Thank you both, that's really kind
    emoji: heart
  - only: not remote
    channel: <general>
    post: >-
      The side door isn't closing properly. It looks shut but doesn't latch unless you pull it. It was found
      open first thing. Please check behind you until it has been repaired.
    lines:
      - who: <second>
        says: It's been like that for a couple of weeks, I assumed it had been reported
      - who: <author>
        says: It hadn't. It has now
    emoji: '+1'
  - only: not hands_on
    channel: <team>
    my_post: >-
      I'm putting together a list of the regular jobs that only one of us knows how to do. Could you each
      reply with yours? No need to write instructions yet.
    lines:
      - who: <author>
        says: The quarterly return, and anything involving the old database
      - who: <second>
        says: I'm the only one who knows how to <chore>, I think
      - who: <third>
        says: >-
          Renewing the shared subscriptions. They're all tied to my mail address, which is probably bad
      - me: It is a bit. Thanks, that's more than I expected
  - channel: <random>
    voice: brisk
    post: anyone know a decent plumber. mine has retired
    lines:
      - who: <second>
        says: Depends where you are, mine won't cross town
      - who: <third>
        says: I have one who's good but you have to book about a month ahead
      - who: <author>
        says: its more of a this week situation
      - who: <second>
        says: I'll send you the number anyway
  - only: not hands_on
    channel: <general>
    voice: formal
    post: >-
      Please note that the letter template has been updated, as the old one carried an out-of-date registration
      number. If you keep your own copy, delete it and download the new one.
    lines:
      - who: <third>
        says: Do we need to reissue anything that's already gone?
      - who: <author>
        says: No. Only documents sent from now on.
      - who: <second>
        says: The new one has a different font in the footer, is that deliberate?
      - who: <author>
        says: It is not. I shall upload it again.
  - channel: <team>
    post: >-
      I've had a call from someone saying they're from <supplier.organisation> and asking who approves our
      payments. I said I'd ring back and they hung up.
    lines:
      - me: Good. Did you get a number?
      - who: <author>
        says: Withheld
      - who: <second>
        says: I had something similar last week, I thought it was a sales call
      - me: I'll tell finance, and check with <supplier.first> in case it really was them
    emoji: eyes
  - only: not hands_on
    channel: <team>
    post: >-
      Could we try to put a line in meeting invitations saying what they're for? I had three this week called
      "Catch-up" and prepared for the wrong one.
    lines:
      - who: <second>
        says: One of those was mine, sorry
      - me: Yes, fair. I'm guilty as well
      - who: <third>
        says: And whether we need to read anything first
    emoji: '+1'
  - channel: <random>
    post: >-
      Has anyone done an evening language class and stuck with it? I've been using an app for a year and can't
      say anything.
    lines:
      - who: <second>
        says: Did two terms. It was good but you have to do the homework
      - who: <third>
        says: I found someone to swap conversation with, half an hour each way. Much more useful and free
      - me: I lasted five weeks, so don't ask me
      - who: <author>
        says: The swap sounds terrifying but probably right
  - only: winter
    channel: <general>
    post: >-
      There's a nasty cold going round and we've had <three|four|five> people off with it. If you've got it,
      please rest. Nobody will thank you for struggling on.
    lines:
      - who: <second>
        says: Day nine here. The cough hangs about
      - who: <third>
        says: Get well soon everyone
    my_emoji: '+1'
  - only: [summer, not remote, not farm_manager, not site_manager, not electrician]
    channel: <general>
    post: >-
      We know that it's very warm in the building. There are <three|four|six> fans to share, so please don't
      take one for yourself. Keeping the blinds down on the sunny side does help.
    lines:
      - who: <second>
        says: Can we prop the fire door?
      - who: <author>
        says: No, sorry
      - who: <third>
        says: Is the water cooler meant to be making that noise
  - only: [summer, farm_manager or site_manager or electrician]
    channel: <general>
    post: >-
      There's a box of sun cream and some big water bottles in the store now. Take what you need, and do the heavy jobs
      early on hot days where you can.
    lines:
      - who: <second>
        says: Any hats?
      - who: <author>
        says: On order
  - only: not hands_on
    channel: <team>
    voice: warm
    post: >-
      I've made a little checklist for sending things outside, after I attached the wrong file the other
      week. It's six lines. Pinning it here in case it's useful to anybody else!
    lines:
      - who: <second>
        says: Can you add "check who's in cc"
      - who: <author>
        says: Added
      - me: Thanks. I'd put opening the attachment after you've attached it at the very top
    emoji: raised_hands
  - only: not retired
    channel: <general>
    post: >-
      The pension provider is running a question session <soon.on>. It's general information only and they
      can't give personal advice. It will be recorded.
    lines:
      - who: <second>
        says: Will they cover moving an old one in from a previous job?
      - who: <author>
        says: I'll ask them to
      - who: <third>
        says: I've never managed to sign in to mine
      - who: <author>
        says: You aren't the only one, I'll ask about that too
  - only: retired
    channel: <general>
    post: >-
      The volunteers' telephone list is being reprinted <soon.on>. Please tell me if your number has changed, or the
      person we should ring if you are taken ill.
    lines:
      - who: <second>
        says: Take my landline off please, we've given it up
      - who: <author>
        says: Done
      - who: <third>
        says: Could it be in bigger type this time?
      - who: <author>
        says: It would go on to two sides, but yes

# Choices that several parts of one scene must agree on.
office_chatter_broken:
  - only: not hands_on
    what: The lift is out of action
    meanwhile: Ring reception if the stairs are a problem for you or a visitor
  - what: The dishwasher has died
    meanwhile: Please wash your own things for now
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
    two: Not on its own, no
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
