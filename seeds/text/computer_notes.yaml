# The names that one person gives things on their computer.
computer:
  - shot: <Screenshot_|Capture_|screen-|Snip_>
    done: <done|what-i-did|work-log|small-wins>
    jobs: <jobs-done|upkeep|fixed-and-when>
    meals: <cooked|dinners|recipes-tried>
    backup: <Keepsafe|Stowaway|Twofold>
    drive: <BLUEBRICK|SPARE|ATTIC|LIFEBOAT>

computer_kept:
  - files:
      - path: Documents/Home/<where-things-are|read-this-first|if-something-breaks>.md
        text: |
          # Where things are

          - Water shuts off <under the kitchen sink|behind the washing machine>. Stiff: use a cloth.
          - Fuse box: <by the front door, above the coats|in the hall, behind the mirror>. The label that says
            "spare" is the fridge.
          - Passport and certificates: the <green|red|grey> box file, <top of the wardrobe|bottom desk drawer>.
          - Power is with <my.household_firms.power>, internet with <my.household_firms.broadband>.
          - Backup drive (<my.computer.drive>): <in the sock drawer|behind the cookbooks>, away from the laptop.
      - path: Documents/Home/looking-after-<my.dog.name.slug>.md
        only: dog
        text: |
          # <my.dog.name>, for whoever has the lead

          Two meals, <one level scoop|a mug and a half> each, whatever you are told with the eyes. No grapes, no
          cooked bones. Comes back for cheese and for nothing else. Fine with other dogs, wrong about
          <scooters|men in hats|delivery vans>. Towel by the door: front paws first or there is a wrestle.
          Registered at <my.vet>.
      - path: Documents/Home/feeding-<my.cat.name.slug>.md
        only: cat
        text: |
          # <my.cat.name>

          Half a pouch morning and night, dry food topped up. Ignores the water bowl and drinks from the glass
          by the bed, so leave it full. If you can't see a <my.cat.looks> cat, try <the laundry basket|behind the
          towels> before you panic. Shut the bathroom window. Registered at <my.vet>.
      - path: Documents/<packing|packing-list|what-to-take>.md
        text: |
          # Packing

          - [ ] Chargers, and the long cable
          - [ ] <Earplugs|Eye mask>, toothbrush, something for headaches
          - [ ] One <warm layer|pair of socks> more than seems sensible
          - [ ] A bag for dirty clothes
          - [ ] One book. Not three.

          Left behind so far: <a charger, twice|a good scarf|one shoe, somehow>. Look under the bed.
      - path: Documents/Work/<words-for-my-bio|bio|about-me>.txt
        text: |
          <me>, <persona.role>, <persona.company>. Based in <persona.city>.
          If they want something human: member of <my.home_club.name>, and yet to master <my.home_club.hard>.
          Do not let them use the photo with the <lanyard|wet hair|plant growing out of my head>.

computer_notes:
  - file: club-what-finally-helped
    text: |
      # <my.home_club.session>: what finally helped

      Months of being bad at <my.home_club.hard>, and then somebody says one sentence while stacking chairs.

      > <my.home_club.tip>.

      Tried it <twice|three times> since. It works when I remember it beforehand, and not when I remember it
      halfway through, so it is now on a card that lives with <my.home_club.kit>.

      ## Practice that I will really do

      - <Ten|Fifteen> minutes, before eating, not after
      - Only the part that goes wrong. Starting from the beginning is a way of avoiding it.
      - Stop on a good one

      Ask next time about <my.home_club.topic>. Everyone nods when it comes up and I suspect that half of
      them are nodding the way I am.
  - file: questions-for-the-family
    text: |
      # Ask <my.home_parent.called>, while I think of it

      1. Who is the man with the bicycle in the photo by the stairs? I have been told both "Uncle <my.home_kin.uncle>"
         and "nobody, he was passing".
      2. What did Aunt <my.home_kin.aunt> really do for a living before she married?
      3. Why did we stop seeing <my.home_kin.cousin> for <six|nine|eleven> years?
      4. What was the first wage, and what did it go on?
      5. The soup. Actual quantities. "Enough" is not a quantity.

      Direct questions get "oh, I don't remember". What works is getting a detail wrong on purpose and being
      corrected for twenty minutes. Do it while our hands are busy, and write it down the same night, in the
      words that were used.
  - file: <lentil-soup|the-soup-that-works>
    text: |
      # Red lentil soup, as <friend.first> makes it

      Taken down at the stove, so the amounts are what I saw and not what was claimed.

      - 2 onions, cooked for a full <15|20> minutes
      - 2 carrots, grated
      - 250 g red lentils, rinsed until the water clears
      - 2 tsp cumin, 1 tbsp tomato paste
      - 1.4 litres stock
      - 1 lemon

      Fry the paste until it turns brick red before any liquid goes in. This is the step that I had been
      missing. Simmer 25 minutes, blend only half, lemon off the heat. Melt butter with <dried mint|paprika>
      and pour it over at the table.

      Feeds four. Sets like cement overnight; loosen with water and salt it again.
  - file: sleep-experiment
    text: |
      # Two weeks of trying to sleep properly

      | Tried | Nights | Verdict |
      |---|---|---|
      | No coffee after <noon|1pm> | <9..12> | Yes, annoyingly |
      | Phone in the kitchen | <4..7> | Yes, but I went to visit it |
      | Window open a crack | <6..9> | Better, until the <traffic|birds> started |
      | Herbal tea | 3 | Up at three for the bathroom |
      | Rain sounds | 2 | Lay there listening for the loop |

      The thing that made most difference wasn't on the list: writing tomorrow's first job on a scrap of paper.
      Apparently I have been staying awake in order to remember it.

      Keeping the coffee rule and the paper. Giving the tea to <friend.first>.
  - file: present-ideas
    text: |
      # Presents, noted when people let things slip

      **<friend.first>** has complained twice about <a blunt bread knife|a bike light that falls off|cold hands>.
      Also picked up a <green|yellow|dark blue> enamel jug in a shop, carried it round and put it back.

      **<my.home_parent.called>** wants nothing and means it. What went down best was the photo with everyone's
      names written on the back. Do that again, with the older ones. Nothing that needs charging.

      **For anyone, in a hurry:** good olive oil, wool socks, a really sharp pair of kitchen scissors.

      Not again: candles, anything with a joke on it, a book that I want them to have read.

      There is wrapping paper <under the bed|behind the coats>. Stop buying wrapping paper.
  - file: wifi-what-i-tried
    text: |
      # The dead spot in the bedroom

      So that I don't do all this again in a year.

      - Restarting the router: nothing, but felt like action
      - Router off the floor and onto the shelf: <11..16> Mbps became <31..44>
      - Turning it away from the <mirror|microwave>: a little more
      - Channel from automatic to <1|6|11>: the evening dropouts stopped. Everybody in the street was on the same one.
      - Foil behind the aerial, from a video: no, and I was seen

      The slower band gets through the wall and the fast one doesn't, so they now have different names.
      Settings are at the address on the sticker underneath. <my.household_firms.broadband> will offer to rent
      me a booster. I do not need the booster.
  - file: a-day-for-visitors
    text: |
      # When someone comes to <persona.city> for one day

      Tested on <friend.first>'s cousin, who was polite but visibly finished by four.

      1. Breakfast at home. Nobody wants to wait for a table straight off a journey.
      2. One high place first, so that they can see where everything is.
      3. Walk down, by the back streets. Let them find something themselves.
      4. Market for lunch. Everybody picks their own and there is no bill to fight over.
      5. ONE museum, <ninety minutes|one floor>, and only if it rains.
      6. An hour of nothing, shoes off.
      7. Dinner within walking distance.

      What they talked about afterwards was the hardware store and a dog on the bus. Plan less.
  - file: clearing-out
    text: |
      # The big clear-out: where I got to

      Done: the drawer of cables (<19..34> cables, <4..7> of which fit something I own), the shoes, under the sink.

      Not done: the box from the last move that is still taped shut. Either it holds nothing that I need or it
      holds the <good scissors|other curtain>.

      ## Rules that held up

      - Would I carry it up three flights of stairs?
      - Keep one of a set, photograph the rest
      - The bag leaves the same day, or I go through it again

      Ask whether <my.home_club.name> can use the folding table. <friend.first> wants the lamp. Letters are
      exempt, and so is the ugly bowl, and I don't have to explain the ugly bowl.
  - file: toast-draft
    text: |
      # A few words for <friend.first>, if I am ever asked

      Under two minutes. One story, not four.

      The story is the night of the <missed last train|flooded tent|locked-out neighbour>: everyone else discussing
      whose fault it was, and <friend.first> already gone, and back in twenty minutes with a plan and a bag of
      oranges. Nobody has ever learnt where the oranges came from.

      The point, which I should say once and plainly: some people ask if there is anything they can do, and
      some people turn up.

      Leave out: the haircut, anyone's ex, the word "journey".

      End on the name and lift the glass, so that they know it's over. Read it aloud first. I always speed up
      at the part that I mean.
  - file: plants
    text: |
      # Plants: who wants what

      | Plant | Where | Water | State |
      |---|---|---|---|
      | Rubber plant | By the window | When the pot feels light | Smug |
      | Fern | Bathroom | Twice a week | Recovering |
      | Spider plant | Top shelf | When it goes pale | <3..7> babies |
      | The one from <friend.first> | Desk | Unknown | Unknown |

      Everything that has died here died of kindness. Yellow and soft is too much water, brown and crisp is
      too little. Lift the pot before reaching for the jug.

      The little flies came in with the <cheap compost|supermarket basil>. Letting the top dry out and watering
      from the saucer got rid of them in three weeks. Quarter turn whenever I pass.
  - file: things-my-child-said
    only: children
    text: |
      # <my.child.name>, aged <my.child.age>

      Writing these down because I was sure that I'd remember the last lot.

      - On being asked about <my.school>: "It was the same but with fish."
      - "When you were little, was it now yet anywhere?"
      - Of my job: "You mostly say sorry, I'm just finishing something."
      - "I'm not tired, my eyes are just doing a long blink."
      - After losing at cards: "Let's play again but I've already won."
      - To a snail, quietly: "Take your time."

      The third one has stayed with me rather.

      The real news never comes at the gate. It comes about <ten minutes after lights out|halfway through the
      bath>, to the ceiling, and only if I don't ask a follow-up question.
  - file: lunchbox-findings
    only: children
    text: |
      # What comes back in the lunchbox

      Three weeks of evidence on <my.child.name>.

      **Always eaten:** cold pasta, cucumber in sticks, cheese in cubes, anything in the small blue pot.

      **Always back:** cucumber in circles (a different vegetable), crusts, banana with a mark on it.

      **Swapped, I have learnt:** the raisins, at a rate of one box for <two crackers|a turn with a pencil>.

      It turns out that the trouble is time and not taste. Whoever finishes first gets outside first, so
      anything that needs peeling or unscrewing loses. Start the orange. Loosen the lid.

      Letting <my.child.her> pack it the night before from three things that I chose has halved what comes
      home. The note with a drawing is "embarrassing" and was found kept in a coat pocket.
  - file: recall-training
    only: dog
    text: |
      # Getting <my.dog.name> to come back

      The old word is worn out. I have shouted it so often at a departing dog that it now means "carry on".
      New word: "<Here-here|Biscuits|This way>", and it is only ever said when I would bet money on it.

      | Where | Came, out of 10 |
      |---|---|
      | Kitchen | 10 |
      | Outside, nobody about | <8..9> |
      | Park, long line | <5..7> |
      | Park, somebody's picnic | 0 |

      Pay every time, and then let go again, so that coming back isn't the end of the fun. Running the other way
      works better than walking towards. Never be cross on arrival, however long it took and whatever has been
      rolled in.
  - file: cat-and-the-carrier
    only: cat
    text: |
      # <my.cat.name> and the carrier

      Last time took forty minutes and a sleeve. The nurse at <my.vet> says the mistake is that it only comes
      out on bad days.

      - Week 1: carrier in the living room, door off. Stared at from the hall.
      - Week 2: my old <sweatshirt|scarf> inside. Sat on top of it.
      - Week 3: treats at the back. Went in with the hind feet left outside, as insurance.
      - Week 4: found asleep in it. I said nothing and left the room.

      Next is the door back on, then shut for a count of five, then once round the kitchen. On the day, a towel
      over the top, and carry it in both arms like a cake, not by the handle.
  - file: that-noise-in-the-car
    only: car
    text: |
      # The noise, for <my.garage>

      Because it never does it when they are listening.

      - A light <knock|rattle>, front <left|right>, about as loud as a knuckle on a table
      - Over small bumps at low speed. Big bumps, nothing.
      - Worse in the first ten minutes, and in the cold
      - Braking makes no difference. Nor does steering.
      - Not there at speed, or I can't hear it

      Ruled out: the water bottle, the coins in the door, the ice scraper, my sunglasses. Emptied the whole of
      <my.car> onto the path to establish this.

      <friend.first> says drop link, with the confidence of someone who once had a drop link. Describe it and
      let them say. Ask to see the old part.
  - file: paint-and-measurements
    only: owner
    text: |
      # Paint and sizes, room by room

      | Room | Walls | Finish | Left over |
      |---|---|---|---|
      | Hall | <Oat Milk|Wet Sand|Candle End> | Washable | Half a can |
      | Kitchen | <Sea Fret|Pale Fennel> | Eggshell | A jam jar |
      | Bedroom | <Pigeon Wing|Late Plum> | Matt | Nothing |

      The ceiling white and the woodwork white are not the same white. Found out the hard way, above the door.

      Alcove: <88..94> cm at the floor and 2 cm less at the top. Nothing in this house is square. The turn of
      the stairs passes nothing longer than <186..198> cm.

      A pipe runs straight down from the left edge of the bathroom mirror. DO NOT DRILL THERE. <my.home_handy>
      has been very nice about it.
  - file: for-when-i-move-out
    only: not owner
    text: |
      # What was already like that

      For the day when somebody walks round with a clipboard. I have photos of all of it from the first week.

      - Burn on the counter left of the stove, the size of a pan
      - Bedroom blind: <two|three> bent slats, cord knotted
      - Crack across one bathroom tile, behind the door
      - Pale square on the living room floor where someone else's rug was
      - Second key only works if pulled back a hair

      Mine, to be honest about: the hook in the hall, and the scuff from getting the <desk|sofa> in.

      Their shower head and their terrible lampshade are in a bag on top of the wardrobe. Put both back, and
      take mine with me.
  - file: getting-fit-again
    only: sporty
    text: |
      # Why the knee hurt, and what fixed it

      Went back through the weeks. It wasn't the shoes. I added distance and hills in the same week because the
      weather was nice, and then did it again.

      ## Twice a week, boring, effective

      - Step-downs off the bottom stair, 3 x <10|12>, slowly, kneecap over the second toe
      - Side plank, <30|40> seconds each side
      - Calf raises while the kettle boils
      - One-leg bridges, until I start bargaining

      An ache that has gone by morning is allowed. One that changes how I go downstairs is not.

      Easy days have to be easy enough to talk in whole sentences. <friend.first> has offered to test this, being
      able to talk in whole paragraphs.
  - file: cooking-for-one
    only: [single, not children]
    text: |
      # Cooking for one without eating the same thing until Thursday

      Cook a part and not a meal. One tray of roast vegetables has been, in order: dinner, a sandwich, something
      under an egg, and soup.

      - Bread goes in the freezer sliced, on the day that I buy it
      - Ginger freezes, and grates better for it
      - Herbs stand in a glass like flowers and last <nine|ten> days
      - Half a can of coconut milk will never be used. Freeze it or use it all.
      - Label things. The brown one was not <stew|gravy>.

      Lay the table anyway. It takes a minute, and I taste the food. Ask <friend.first> over when a recipe
      really can't be divided by four.
  - file: long-journeys
    only: travels
    text: |
      # What I know about being away for work

      The bag stays half packed, with its own toothbrush and its own charger. Every disaster has come from
      borrowing one of them "just for tonight".

      On arriving: ask for a room away from the lift, hang the shirt in the bathroom while I shower, and use the
      clips of a hanger to hold the curtains shut. Then walk round the block once, or I will have been to a city
      and seen a carpet.

      Eat a real lunch, since dinner may be <peanuts|a mint>. Photograph the room number.

      One shoe goes in the safe with the passport. I have never yet left a hotel in one shoe.

      Unpack the same night. Otherwise it is there for a week.
  - file: how-i-actually-learn
    only: student
    text: |
      # What has worked this year, honestly

      Highlighting: no. I own several entirely yellow chapters and could not tell you what is in them.

      Shutting the book and writing down what it said: horrible, and the only thing that sticks. The gaps show
      at once. Do it again after two days and after a week.

      Explaining it to <friend.first>, who doesn't know the subject and keeps saying "but why": very good. Costs
      one coffee.

      For writing, stop in the middle of a paragraph whose end I know, so that tomorrow begins downhill.
      <Three|Four> hundred bad words before opening any messages.

      The quiet floor of the library is too quiet; I listen to it. The table by the <stairs|printers> is right.
  - file: things-only-i-know
    only: retired
    text: |
      # Things that only I know how to do

      <friend.first> had a dreadful time last year finding out how anything in the house worked, so here is a
      start, in no order.

      The hall clock is wound on Sundays, eleven turns, never backwards. It gains two minutes and I like it so.

      The shed door opens if you lift and then pull. The key is a formality.

      The rose by the fence came as a cutting from Aunt <my.home_kin.aunt>. Cut it much harder than seems kind.

      The jars of screws are sorted by what they came out of, not by size. I accept that this system ends with me.

      The photographs are named on the back as far as the blue album. Must do the rest.
