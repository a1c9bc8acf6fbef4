# A scene is a mail (`from`), or any of a charge in person (`paid`), a chat (`to`) and a `note`.
birthday_scenes:
  - to: <friend>
    learn:
      key: birthday of <friend.first>
      value: in <today.month>
    voice: brisk
    lines:
      - me: Happy birthday!! 🎂 Hope you're being spoiled
      - they: thank you!! so far i've had a card from the dentist and a voucher from a shoe shop
      - me: Mine is in the post, by which I mean my bag
      - they: wouldn't be my birthday otherwise
      - me: Doing anything?
      - they: dinner, bath, bed by ten. can't wait
  - only: not grew_up_in_china
    paid: Stem & Twine Flowers
    category: gifts
    low: 28
    high: 48
    bought: Birthday flowers
    to: <relative>
    learn:
      key: birthday of <relative.first>
      value: in <today.month>
    voice: warm
    lines:
      - me: Happy birthday! I've just ordered something, so it'll be a day or two late. Sorry
      - they: You shouldn't waste your money. Thank you though
      - me: Have you had a nice day?
      - they: Very quiet. Six cards. Next door brought a slice of cake and stayed rather a long time
      - me: How does it feel?
      - they: Same as yesterday but people keep ringing
  - note: Present ideas
    text: |-
      Write them down WHEN they say it.

      <my.home_parent.called>: decent secateurs or kitchen scissors, keeps complaining. Not another candle.
      <friend.first>: that out-of-print book about lighthouses, try Foxed Pages
      <home.neighbour>: large-print crosswords
      Anyone: the good olive oil

      In the cupboard already: 2 cards (one says 40), a scarf, paper with balloons
    voice: warm
  - only: not grew_up_in_china
    to: <relative>
    voice: warm
    lines:
      - they: Don't forget it's Aunt <Philomena|Greta|Noreen>'s 90th at the end of the month
      - me: I had completely forgotten. Is there a do?
      - they: Just tea at the home. She doesn't want presents, she says she's trying to get rid of things
      - me: A card then
      - they: A big one, with big writing. And put your surname, she knows three of you
  - paid: Tumbledown Toys
    category: gifts
    low: 14
    high: 30
    bought: Birthday present
    to: <friend>
    voice: warm
    lines:
      - me: What do six year olds like? It's my cousin's boy's birthday and I'm in a toy shop
      - they: Anything that fires something
      - me: His parents have to live with it
      - they: Torch. Head torch. They go mad for them
      - me: Got one with a red setting, and a book on caves. Thank you
  - from: <Marit Oyelaran|Colm Brandt|Tess Varga>
    address: <scene.from.slug>@postwren.example
    subject: "Secret: a book for <Jonty|Ines|Rufus>'s big birthday"
    body: >-
      Hello all,


      You're getting this because you knew my other half at some stage of life, and there's a birthday with a nought on
      the end coming up. I'm putting together a book. Could you send me a memory, a few lines is plenty, and a photo if
      you have one? Unflattering is fine.


      Please reply only to me, and not a word. I have had to make a new mail folder called "Gutters".
    reply: >-
      What a good idea. Mine: we once missed the last bus and walked nine miles home along the coast road, and I was
      assured the whole way that it was just round the next bend. I've never been so cross or laughed so much. I'll
      hunt for a photo.


      <me.first>
    voice: warm
