paying_back_friends:
  - {who: <book.one>, payee: <book.one_id>}
  - {who: <book.two>, payee: <book.two_id>}
  - {who: <book.three>, payee: <book.three_id>}
paying_back_relatives: [{who: <book.relative>, payee: <book.relative_id>}]
# The money is sent between `before` and `then`.
paying_back_scenes:
  - {for: taxi, low: 9, high: 18, then: [{me: sent}, {they: "👍"}],
     before: [{me: "I never gave you anything for that taxi did I"}, {they: "oh. no. <owed> but don't worry"}]}
  - for: dinner, sorry
    low: 24
    high: 46
    before:
      - they: Hate to ask but did you ever send your half of that dinner? I can't see it and I'm a bit short this month
      - me: Oh no. I set it up and never pressed confirm. I'm so sorry. <owed>?
      - they: yes
    then: [{me: Gone now. Please just tell me sooner next time}, {they: "got it, thanks. felt awkward"}]
  - for: <given_name> present
    low: 10
    high: 25
    before:
      - {they: "ok the present came to <owed> each in the end. two people dropped out", me: what did you get}
      - {they: the good frying pan and a voucher}
    then: [{me: Paid. Can you sign the card for me}, {they: already did}]
  - family: true
    for: flowers
    low: 15
    high: 28
    before:
      - they: I sent the flowers from both of us. They were dearer than I thought, delivery was extra.
      - {me: "Thanks for sorting it. What's my half?"}
      - they: <owed>. No hurry
    then: [{me: "Done. Did they say anything?"}, {they: Not yet}]
  - for: coffee beans
    low: 11
    high: 19
    before: [{they: "bulk coffee order has landed, your bag is <owed>"}, {me: "is it the same one as last time"}]
    then: [{me: paid anyway}, {they: "no they'd run out. this one says plum on it"}]
  - for: cash
    low: 20
    high: 20
    before: [{me: "Just found a note to myself that says 'owe <to.who.first> <owed>'. Any idea?"},
             {they: the market! that stall only took cash}]
    then: [{me: Right. Sent}]
  - family: true
    for: photo book
    low: 18
    high: 32
    before:
      - they: The photo books have come. They've cut the top off everyone on page 6 but the rest is very nice
      - {me: "How much was my copy?"}
      - {they: You don't need to pay me, me: How much}
      - they: <owed> with the postage
    then: [{me: It's in your account}, {they: Silly. Thank you x}]
  - for: sponsorship
    low: 15
    high: 15
    before:
      - they: collecting the sponsor money now, you put yourself down for <owed>. I'm paying it in all together
      - {me: "Course. How are the knees"}
      - they: bad
    then: [{me: "Sent. Well done, I couldn't have"}]
  - for: mug
    low: 12
    high: 22
    before:
      - me: Did you find another of the mug I broke?
      - they: I did but you really don't have to
      - {me: I'd feel better}
      - they: fine it was <owed>
    then: [{me: there}, {they: "you're getting the plastic one from now on"}]
  - for: drinks
    low: 13
    high: 27
    before:
      - they: going through my card. the tab from <home.pub> that time, I make yours <owed>
      - me: That seems a lot? I only had two
      - they: and the food
      - me: oh yeah
    then: [{me: paid}]
  - family: true
    for: spare keys
    low: 9
    high: 16
    before: [{they: "Had the spare keys cut, one set is for you. <owed> if you're offering. The gold one sticks"}]
    then: [{me: Sent. Hang on to them until I see you}, {they: Ok}]
  - for: fuel
    low: 20
    high: 20
    before:
      - me: Let me give you something for fuel, you've driven the last three times
      - they: I won't say no. the price of it
      - {me: "<owed> ok?"}
    then: [{they: more than ok thank you}]
  - only: children
    for: trampolines
    low: 12
    high: 19
    before:
      - they: Trampoline place was <owed> for <my.child.name> incl the special socks they make you buy
      - me: Thanks again for that, I've heard about nothing else
    then: [{me: Sent}, {they: I still have the socks btw}]
  - only: dog or cat
    for: pet food
    low: 8
    high: 17
    before: [{they: "found the receipt from when I got pet food for you, <owed>"}, {me: "That was ages ago! sorry"}]
    then: [{me: done}, {they: no worries x}]
  - for: printing
    low: 6
    high: 12
    before: [{me: "what did the print shop charge you for my bits"}, {they: "<owed>, they did it in colour by mistake"}]
    then: [{me: ok sent}]
