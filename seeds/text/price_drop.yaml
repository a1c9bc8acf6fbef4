price_drop_mail:
  - "Hello <me.first>,\n\nAn item on your wish list has dropped in price.\n\n<name>\nWas <was>, now <now>\n\nPrices and
    availability may change. You can turn off these alerts in your wish list settings.\n\n<my.shop>"
# A persona who is `put_off` takes it off the list.
price_drops:
  - query: air fryer
    category: Kitchen
    name: Two-drawer Air Fryer
    price: 139.00
    about: Two four-litre drawers that can be set to finish together.
    stars: 4
    review: Hardly use the oven now. It is enormous.
    put_off: true
    lines:
      - me: you've got an air fryer haven't you. the one I was looking at is down to <now>
      - they: had. gave it to my cousin
      - they: it took up the whole counter and I only ever did chips
      - me: hm. ok that's probably what I needed to hear
  - query: e-reader
    category: Electronics
    name: E-reader, 7 inch
    price: 149.00
    about: Waterproof, with a warm front light and page buttons.
    stars: 5
    review: Battery lasts me a month.
    lines:
      - me: Does your e-reader do library books?
      - they: Yes but it's a faff, you need a computer the first time. Why
      - me: One's dropped to <now>. Still thinking
  - query: cordless vacuum
    category: Home
    name: Cordless Vacuum
    price: 199.00
    about: Up to 40 minutes of running time. Wall dock included.
    stars: 3
    review: Forty minutes on low, more like eight on the setting that works.
    lines:
      - me: is <now> good for a cordless vacuum
      - they: can you replace the battery
      - me: doesn't say
      - they: then find out first. mine died at 2 years and that was that
  - query: wool coat
    category: Clothing
    name: Wool Blend Coat
    price: 165.00
    about: Knee length and fully lined, with deep pockets.
    stars: 4
    review: Warm and well cut. Resew the buttons.
    put_off: true
    lines:
      - me: the coat I wanted is finally reduced and they've got every size but mine
      - they: nooo
      - they: size up and big jumper?
      - me: I'd look like I'd borrowed it. never mind
  - query: projector
    category: Electronics
    name: Portable Projector
    price: 179.00
    about: Full HD with automatic focus and a built-in speaker.
    stars: 3
    review: Great in total darkness, otherwise forget it.
    lines:
      - me: Projector's gone from <was> to <now>. Film nights??
      - they: YES
      - they: do you have a blank wall though
      - me: I could move some things
  - query: binoculars
    category: Outdoors
    name: Binoculars 8 x 42
    price: 124.00
    about: Waterproof, with twist-up eyecups for glasses wearers.
    stars: 5
    review: Bright even at dusk. Lens caps fall off.
    lines:
      - me: you know about binoculars. 8x42 for <now>, yes or no
      - they: Right size. Try mine before you buy though, some people find them heavy round the neck after an hour
      - me: good idea thanks
  - query: rice cooker
    category: Kitchen
    name: Rice Cooker 1 L
    price: 109.00
    about: Settings for white rice, brown rice and porridge, with a delay timer.
    stars: 5
    review: Slow, but perfect every time.
    lines:
      - me: that rice cooker is <now> now. talk me out of it
      - they: can't, I use mine four times a week
      - me: I'll see how the month goes
  - query: desk chair
    category: Home
    name: Mesh Desk Chair
    price: 219.00
    about: Adjustable arms, seat depth and lumbar support.
    stars: 4
    review: Comfortable. Assembly needs two people.
    put_off: true
    lines:
      - me: Which chair did you get in the end? One on my list has come down to <now>
      - they: Second hand from an office clearance place, half that and much better made
      - me: Oh. I'll look there first then
