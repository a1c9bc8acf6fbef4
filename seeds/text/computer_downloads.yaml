computer_downloads:
  - name: <Aldermere|Corvina|Hallam>_WM<610..890>_quick_guide.pdf
    text: |
      WASHING MACHINE: QUICK GUIDE

      Everyday 40     2 h 10   Cottons and mixed loads, up to 8 kg
      Eco             3 h 35   Uses least energy. It is slow because it soaks instead of heating.
      Quick           0 h 28   Up to 2 kg, lightly worn. Not for towels.
      Wool            0 h 45   The drum rocks and does not turn. This is not a fault.

      Leave a hand's width above the load. The time shown is an estimate and may go up as well as down.
    overleaf: |
      IF A CODE APPEARS

      E<11..14>  No water. Check that the hose is not kinked.
      E<21..24>  Not draining. Clean the filter behind the lower flap.
      UB   Load unbalanced. Add two towels to a single heavy item.
      CL   Child lock. Hold Spin and Delay together for three seconds.

      The door stays locked for two minutes after the end. Pulling does not shorten this.
  - name: what-goes-where-<today.year>-<100..999>.pdf
    text: |
      <persona.city>: WHAT GOES WHERE
      A residents' guide from the Waste Less Neighbours group

      YES, empty and loose: bottles, jars, cans, clean foil rolled to the size of a fist, flattened cardboard.
      NO: anything in a tied bag, drinking glasses, receipts, wet paper, the greasy half of a pizza box.
      NEVER: batteries, or anything with one sealed inside. They start fires in the trucks. That includes
      toothbrushes, light-up shoes and cards that play a tune.

      A quick rinse is enough. Labels can stay on.

      The arrows on a package do not mean that it is collected here. If in doubt, leave it out: one hopeful item
      can spoil a load. Last year's finds included <a bowling ball|a wedding dress> and <14..31> garden hoses.
  - name: <my.home_club.name.slug>-welcome-v<2..9>-<today.year>.pdf
    text: |
      <my.home_club.name>
      Notes for new members (draft: comments welcome)

      We meet at <my.home_club.venue>. Use the side door, as the front bell rings in a room that nobody is in.

      Bring yourself. After a few weeks most people turn up with <my.home_club.kit>, but please borrow before you
      buy. We have a cupboard full of <my.home_club.stuff>.

      Nobody is assessed. Everybody here finds <my.home_club.hard> difficult, including those who say otherwise.
      The best advice that we have is this. <my.home_club.tip>.

      Chairs go back in stacks of six. The mug with the <lighthouse|owl> on it belongs to someone.

      From time to time we get ambitious, and there is talk of <my.home_club.event>. You may say no. It has never
      yet worked, but you may.
  - name: shelf-assembly-<40100..49999>.pdf
    text: |
      <TOLVIK|BRANNA|ESKE> five-shelf unit
      Two people, 40 minutes. You need a cross-head screwdriver and a hammer.

      A  Side x 2        D  Dowel x 12
      B  Fixed shelf x 3 E  Cam lock x 12
      C  Loose shelf x 2 F  Nail x 24

      1. Lay both sides on the carton, grooves facing in and towards the same edge.
      2. Fit the dowels. Do not glue.
      3. Add the fixed shelves, raw edge to the back. Turn each cam half a turn only.
    overleaf: |
      4. Measure both diagonals. They must be equal BEFORE the back is nailed on.
      5. Stand the unit up, lifting from the middle.
      6. Fix it to the wall with the strap. Wall screws are not supplied, because walls differ.

      If the raw edge of a shelf now faces you, return to step 3. Two spare nails are included.
  - name: desk-and-back-leaflet-<1000..9999>.pdf
    only: not hands_on
    text: |
      <my.clinic>
      NECK AND SHOULDERS: A LEAFLET FOR PEOPLE WHO SIT

      There is no perfect posture. The best position is the next one, so change it every half hour.

      Put the top of the screen at eye level. A laptop cannot be right for both eyes and hands: raise it, and use
      a separate keyboard. If you lean in to read, make the text larger.

      Three things to do while something loads:
      1. Draw the chin straight back, as if avoiding a kiss. Five times.
      2. Lift the shoulders to the ears, hold, and let them fall.
      3. Stand in a doorway with your forearms on the frame, and step through gently.

      Stiffness that eases as you move is common. Speak to us about numbness, weakness or pain that wakes you.
  - name: on-your-feet-leaflet-<1000..9999>.pdf
    only: hands_on
    text: |
      <my.clinic>
      FEET AND LEGS: A LEAFLET FOR PEOPLE WHO STAND

      Standing still is harder on the legs than walking. Shift your weight, rise onto your toes now and then, and
      rest one foot on a low step when you can.

      Buy work shoes at the end of the day, when your feet are largest. Two pairs worn in turn last longer than two
      worn one after the other. The cushioning gives out long before the top looks worn.

      Afterwards:
      1. Stretch each calf against a wall for 30 seconds, knee straight and then bent.
      2. Roll the arch over a cold bottle.
      3. Lie for ten minutes with your legs up.

      Get advice the same day if one calf is hot, swollen or painful.
  - name: repair-cafe-<today.iso>.pdf
    text: |
      <Tinkers' Table|The Mending Room|Second Wind> REPAIR CAFE
      What we learnt from our first <300|400|500> repairs

      Lamps: nine in ten fixed. It is nearly always the cord or the switch.
      Vacuum cleaners: eight in ten, and most were only blocked.
      Clothes: nearly all. A zip that gapes usually needs its slider squeezed, not replacing.
      Toasters: half. Please shake it out at home.
      Printers: we would rather not talk about printers.

      One item each. Bring its charger and any piece that fell off. You sit with the repairer and hold things,
      since the idea is that next time you won't need us. We cannot take microwaves.

      Oldest patient so far: a sewing machine from <1926..1949>, which needed oil. Cake is by donation.
  - name: street-history-trail-<10..99>-<today.year>.pdf
    text: |
      LOOK UP: A SHORT WALK ROUND THE OLD WORKS QUARTER
      About 50 minutes, level all the way

      1. Start at the corner of Tanner Street. Above the phone shop you can still read HATS RENOVATED, best in low sun.
      2. Number <14..38> has a door on the second floor with nothing outside it. The hoist went for scrap.
      3. The bend in Conduit Lane follows a stream, which is still there. Listen at the grating.
    overleaf: |
      4. The row of six houses has seven chimneys. The builder's brother was owed a favour and never got his house.
      5. The grooves in the school wall were worn by children sharpening slate pencils.
      6. End at the horse trough, given by a Miss <Averill|Pomfret|Lathom>, who disliked people and said so in her will.

      Compiled by volunteers. Corrections are received with interest and some resentment.
  - name: power-cut-card-<10000..99999>.pdf
    text: |
      <my.household_firms.power>
      IF THE LIGHTS GO OUT: print this, since you will not be able to look it up

      Look outside. If the street is lit, the fault is probably yours. Unplug whatever you last switched on and
      reset the switch that has dropped.

      If the street is dark:
      - Turn off the stove and the iron, which will come back on when you have forgotten them.
      - Leave one lamp on, so that you know.
      - Keep the fridge shut. It holds for about four hours, and a full freezer for up to two days.
      - Never bring a barbecue or a generator indoors.
      - Knock on the door of anyone who lives alone.

      Stay well away from fallen cables. We will never phone to ask for a payment to reconnect your street.
  - name: library-loans-<today.iso>.csv
    text: |
      title,author,format,renewals,status,my_note
      The Salt Accountant,Imre Valdane,Hardback,0,Returned,Read in two nights and guessed wrong
      A Short History of the Ladder,Petra Oyelaran-Voss,Paperback,<1..3>,Returned,Better than it has any right to be
      Nine Winters at Karsk,Tobias Wrenfield,Hardback,3,Returned,Got as far as the second winter
      What the Tide Keeps,Marisol Eddery,Audio,0,Returned,Slept through the confession twice
      Mend It Badly,Corin Ashgrove,Paperback,<1..2>,Returned,Copied out the page on darning
      The Understudy's Dog,Hana Birkenshaw,Large print,0,Returned,Only copy they had and very restful
      Soup for Pessimists,Odile Farrant,Hardback,2,Returned,The stain on page <40..90> was already there
      An Atlas of Wrong Turnings,Leopold Nkemelu,Hardback,1,Returned,Would like to own this one
      Small Hours,Ysolde Carrick,Poetry,0,Returned,Three that I liked and one I keep thinking about
      The Lodger Upstairs,Imre Valdane,Paperback,0,Returned,Same plot as his other one and fooled again
  - name: club-survey-responses-<today.iso>.csv
    text: |
      response,member_for,best_thing,one_change,would_help_with
      1,Under a year,Nobody minds when I get it wrong,Name badges for the first month,Tea
      2,Over five years,The people,Start when we say we start,Nothing more than I already do
      3,One to five years,Two hours without my phone,More time on <my.home_club.topic>,Putting out chairs
      4,Over five years,It gets me out of the house,The heating,Keys
      5,Under a year,Being a beginner at something,Explain the jokes,The web page
      6,One to five years,"The time <my.home_club.disaster>",A longer break,Driving people home
      7,One to five years,Getting slowly less bad,A shorter break,Posters
      8,Over five years,It has not changed,Do not change anything,Stopping changes
      9,Under a year,Someone noticed when I missed a week,Better biscuits,Biscuits
      10,One to five years,Walking home afterwards,Fewer surveys,Ask me nearer the time
  - name: <Harbour-Lights|Odd-Reels|Back-Row>-film-notes-<11..94>.pdf
    text: |
      FILM SOCIETY NOTES
      The Ferry Does Not Wait (<1961..1974>, <88..104> minutes, subtitled)
      Directed by Ilka Marovane

      A ticket collector on a river crossing learns that a bridge is to be built, and decides to tell no one.

      Marovane had money for nineteen days and a boat for twelve, which is why so much of the last act takes place
      in a waiting room. The collector was played by the ferry's real cook. He never acted again, and said that
      he had not acted then.

      Watch the geranium in the ticket office, which is the only sign of how much time is passing. The long shot
      near the end is not a fault in our copy.

      Members' scores for last time: <21..30> loved it, <6..12> did not, 1 came for a different film.
  - name: first-aid-at-home-<100..999>.pdf
    text: |
      FOUR THINGS WORTH KNOWING BY HEART
      A handout from the Steady Hands community course

      BURNS. Cool running water for twenty minutes, which is far longer than it feels. Take off rings. No ice,
      no butter. Cover loosely with cling film.

      CUTS. Press hard, and do not keep lifting the cloth to look.

      NOSEBLEEDS. Lean forward, not back. Pinch the soft part for ten minutes by the clock.

      SOMEONE COLLAPSES. If they do not respond and are not breathing normally, call the emergency number on speaker
      and push hard and fast in the centre of the chest. The call handler will count with you.

      In a crowd, point at one person and give them the job. "Somebody call for help" is heard by everybody as
      meaning somebody else.
  - name: <Tollgate|Harvest-Moon|Ferrymen>-rules-<2..5>e-<100..999>.pdf
    text: |
      RULES OF PLAY
      For 2 to 5 players. 45 minutes, or two hours the first time.

      Each player takes a barge, four coins and a secret cargo card. Whoever was most recently on a boat begins.

      On your turn do ONE of these: move up to three spaces downstream, load one crate, or close a lock.
      A closed lock costs every barge behind it one coin, paid to the player who closed it.

      The game ends when the second barge reaches the sea. Not the first.
    overleaf: |
      QUESTIONS WE ARE OFTEN ASKED

      Can I move upstream? Only with the mule.
      Do I pay at my own lock? Yes, to the bank. Everybody gets this wrong.
      Are promises binding? Those kept within the same turn are.
      Can cheese share a barge with the goat? For one turn.
      What about a tie? The player with fewer coins wins, having evidently tried harder.
  - name: <my.school.slug>-reading-at-home-<10..99>.pdf
    only: children
    text: |
      <my.school>
      READING AT HOME: WHAT HELPS

      Ten minutes on most days does more than an hour on Sunday. Comics count. So do recipes, joke books and the
      same book for the ninth time.

      When your child is stuck on a word, count to five in your head before you help. If they miss more than about
      one word in ten, the book is one for you to read to them.

      Please go on reading aloud after they can do it themselves. They can follow stories far harder than those
      that they can read, and that is where new words come from.

      Instead of "what happened?", try "who would you least like to sit next to?"

      Books that have been in the bath should be returned anyway. We have seen worse.
  - name: pet-hazards-<1000..9999>.pdf
    only: dog or cat
    text: |
      <my.vet>
      ORDINARY THINGS THAT ARE NOT SAFE

      Dogs: grapes and raisins, chocolate (the darker the worse), sugar-free gum, corn cobs, cooked bones.
      Cats: lilies, including the pollen and the water in the vase; thread and ribbon; flea treatment meant for dogs.
      Both: onions, antifreeze, and human painkillers.

      If you think that something has been eaten, phone us at once. Do not wait for signs, and do not try to make
      your pet sick. Have the packet in your hand, and tell us roughly how much, how long ago and what they weigh.

      Nobody here will tell you off. Our own practice dog has had <two socks|a whole fruit cake> and a staff
      pass, and we would always rather have the call that turns out to be nothing.
  - name: dashboard-lights-<100..999>.pdf
    only: car
    text: |
      <my.garage>
      WHAT THAT LIGHT MEANS: keep this in the glovebox

      Red means stop somewhere safe. Amber means soon. Green and blue are only telling you things.

      Red oil can: engine off now. It is about pressure, and topping up later will not undo it.
      Red thermometer: stop and let it cool. Never open the cap hot.
      Red battery: it is not charging, and you have only a short while.
      Amber engine, steady: drive gently and call us. Flashing: pull over.
      Amber horseshoe with a mark in it: a soft tyre. Common on the first cold morning.

      They all come on when you start, which is the car checking its bulbs. A piece of tape over the light is not
      a repair, though we admire the neatness of some that we see.
  - name: before-you-pass-it-on-<10..99>.pdf
    text: |
      <persona.company>
      BEFORE YOU PASS IT ON: a one-page check for any document

      [ ] The first three lines say what it is and what the reader should do
      [ ] It has a date and a name on it, and the word "final" is not in the title
      [ ] Every total has been added up again since the last change
      [ ] Names are spelt as their owners spell them
      [ ] Nothing is left over from the one that you copied it from. Look in the footer.
      [ ] Comments and hidden columns are gone
      [ ] Any abbreviation would be understood by someone in their first week
      [ ] It can be read on a phone, and in black and white

      Then read the numbers aloud to another person. Most of our mistakes were visible to anyone but the author.

computer_screenshots:
  - |
    <my.household_firms.broadband> speed check
    Download <31..88>.<0..9> Mbps    Upload <8..19>.<0..9> Mbps    Delay <11..38> ms
    Connected by wireless. Server: <persona.city>
    Your connection is good for video calls and for films on two screens at once.
    Slower than you expected? Stand next to the router and test again. If that is faster, the trouble is in your
    walls and not in our cable.
    [ Test again ]  [ Share result ]
  - |
    Printer status
    Cannot print in black because Cyan is low.
    Black <61..88>%   Cyan 2%   Magenta <30..55>%   Yellow <30..55>%
    1 document waiting: returns label (1 page, black and white)
    Using cartridges from other makers may affect your experience.
    Error 0x<4100..9899>. For help, print the troubleshooting guide.
    [ Order supplies ]  [ Cancel job ]  [ Remind me in 5 minutes ]
  - |
    Rungs: the daily word ladder, no. <412..980>
    COLD
    CORD
    CARD
    WARD
    WARM
    Solved in 4 steps, which is the fewest possible. Time <1..3>:<10..59>, with no hints.
    You were faster than <71..94>% of players today. The most common wrong turn was BOLD.
    Come back tomorrow for a new ladder.
    [ Share ]  [ See how others did it ]
  - |
    Ask the Fixers > Laundry > Candle wax on a tablecloth?
    Best answer, <140..620> found this helpful
    Do not rub it. Freeze it, crack off what you can, then put brown paper above and below and use a warm iron,
    moving to clean paper until nothing more comes through. Any dye that is left needs alcohol, not heat.
    Reply from the asker: Worked. My mother need never know.
  - |
    Storage
    <231..249> GB of 256 GB used
    Photos <88..104> GB    Programs <41..52> GB    Documents <3..9> GB    Other: the rest
    Suggestions
    Review <310..940> nearly identical photos
    Remove <4..9> installers that you have already used
    Empty the trash, last emptied <5..14> months ago
    "Other" holds files that the system needs or cannot identify, and cannot be viewed.
    [ Manage ]  [ Not now ]
  - |
    Oven and pan conversions
    160 C = 325 F    180 C = 350 F    200 C = 400 F    220 C = 425 F
    With a fan, go 20 C lower.
    1 cup flour = 125 g    1 cup sugar = 200 g    1 stick butter = 113 g
    A 20 cm square pan holds about as much as a 23 cm round one.
    Jump to recipe (after 14 paragraphs)
  - |
    Neighbourhood board > Free to collect
    Upright piano. Has been in the family for sixty years and in the hall for all of them. Most notes work. You
    will need four strong people and to have measured your own door, unlike the last person.
    Posted <2..9> hours ago. <11..34> people are watching.
    Top comment: Which notes?
    Reply: The popular ones.
  - |
    Choose a new password
    x At least 12 characters
    x One capital, one number and one symbol
    x Not that symbol
    x Must not resemble any of your last <8|10|12> passwords
    Your new password cannot be the same as the one that you just told us you had forgotten.
    For your security this page will expire in 0:<11..49>
    [ Start again ]  [ Contact us (sign-in required) ]
  - |
    Shortcuts that I wish I had known sooner (1 of 3)
    Reopen the tab you just closed: Ctrl + Shift + T
    Paste without the formatting: Ctrl + Shift + V
    Delete a whole word: Ctrl + Backspace
    Jump to the address bar: Ctrl + L
    Go back up a page: Shift + Space
    Saved by <2..9>,<100..999> people, most of whom will never look at it again
  - |
    The Evening Lantern > Letters
    Your correspondent asks how to make friends after thirty. Go to the same place at the same time every week,
    and be slightly bad at something in front of the same people. Stay to put the chairs away. It takes about a
    year and there is no quicker method. I am <78..91> and have just started again with the bassoon.
  - |
    Will it fit? Sofa delivery checker
    Sofa: <196..214> wide, 92 deep, 84 high (cm)
    Your narrowest door: <74..79> cm
    Result: NOT AS IT STANDS
    With the feet unscrewed the height is 72 cm, and it should pass on its side. Check for radiators, low lights
    and any turn within two metres of the door. We cannot remove windows.
    [ Try a smaller sofa ]
  - |
    Translate: photo of a label
    Detected language: unsure
    Wash with similar feelings. Do not wring, do not argue. The colour may leave at first, this is its character.
    Dry lying down in the shade. Small differences are proof of the hand and not a reason for sadness.
    Keep away from fire and from long Sundays.
    Was this translation helpful?  [ Yes ]  [ No ]
  - |
    Knots for people who know one knot
    No. 3: round turn and two half hitches
    Take the rope twice round the post. That holds the load while you think. Pass the end round the long part and
    through, then once more in the same direction. It can be untied under strain.
    Good for: washing lines, roof racks, boats that are not yours.
    Step 2 of 4
  - |
    Update ready
    This update improves stability and moves several things that you had learnt the position of.
    Estimated time: about <4..9> minutes
    Installing 1 of 3: 100% complete. Time remaining: <41..58> minutes
    Do not turn off your computer or close the lid.
    The following stopped the restart: Untitled document (unsaved, 1 word)
    [ Restart anyway ]  [ Try tonight ]
  - |
    Which plant is this?
    Best match, <81..96>%: bindweed
    A vigorous climber with white trumpet flowers. Grows back from any piece of root left in the soil. Usually
    regarded as a serious weed.
    Your question: How do I look after it? It is the only thing doing well.
    Community answer: You do not need to do anything. It will look after you.
  - |
    <my.shop> > Reviews > Folding step stool
    4 stars. Verified buyer
    Bought to reach the top cupboard. Can now see the top of the fridge, and wish that I could not. Folds flat,
    holds my weight, pinches a finger exactly once. The measurements given are for the box: the step itself is
    <21..23> cm high.
    <48..212> people found this helpful
