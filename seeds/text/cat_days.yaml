# A scene is a mail (`from`), or any of a charge in person (`paid`), a chat (`to`) and a `note`.
cat_days_scenes:
  - only: not veterinarian
    from: <my.vet>
    address: hello@<scene.from.slug>.example
    subject: <my.cat.name>'s blood results
    body: >-
      Dear <me>,


      <my.cat.name>'s routine blood results are back and are reassuring. Kidney and thyroid values are within the
      normal range. The urine was rather concentrated, so it would be worth encouraging more drinking: wet food at
      least once a day, and a wide bowl placed well away from the food.


      The shaved patch will grow back in about six weeks. We would repeat the test in a year.


      <my.vet>
    reply: |-
      That's a relief, thank you. The only water <my.cat.name> wants at present is from my glass.

      <me.first>
    voice: warm
  - note: <my.cat.name>, food
    text: |-
      Will eat: the chicken in jelly (licks off jelly, leaves chicken), the expensive biscuits
      Ate once, so I bought 48: the salmon pâté
      Won't: anything in gravy, anything from the fridge, anything that's been in the bowl 20 minutes

      Take the unopened ones to the shelter box at <home.grocer>.
    voice: warm
  - to: <friend>
    voice: brisk
    lines:
      - me: There is a live mouse somewhere in my kitchen and <my.cat.name> has gone to bed
      - they: brought in or resident
      - me: Brought in. Released. Lost interest
      - they: boot on its side along the wall, they run into it
      - me: That can't work
      - me: It worked
  - only: [not veterinarian, not grew_up_in_china]
    paid: <my.vet>
    category: pets
    low: 48
    high: 85
    bought: Consultation and eye drops
    to: <relative>
    voice: warm
    lines:
      - me: <my.cat.name> has a gummy eye. Drops three times a day for a week
      - they: How on earth do you do that
      - me: Towel, from behind, very fast. <Takes a few goes|About half goes in>
      - they: Is it serious?
      - me: No, probably a scratch. Back in a week if it's no better
  - note: Feeding <my.cat.name> while I'm out
    text: |-
      Half a pouch morning and evening, small handful of biscuits.
      Fresh water in the bowl AND the mug by the bath.
      Tray: scoop daily, bags under the sink.
      You may not see a cat. Try under the bed, left side. If the food's going, all is well.
      Don't leave the bathroom window open, or any string out.
      Carrier is on top of the wardrobe. Vet is <my.vet>.
    voice: warm
  - to: <friend>
    voice: brisk
    lines:
      - they: why were you online at 4.30am
      - me: <my.cat.name> has decided that's breakfast
      - they: don't give in, it teaches them
      - me: I know that. You try lying there while someone pushes your things off the shelf one at a time
      - they: timer feeder. then they shout at the feeder
      - me: Send me the one you mean
  - paid: Good Bowl Pet Supplies
    category: pets
    low: 22
    high: 45
    bought: Scratching post and litter
    note: Sofa arm
    text: |-
      New post goes right NEXT to the sofa arm, not across the room. Move it a few inches a week once it's being used.
      Double-sided tape on the corner for now.
      Don't pick <my.cat.name> up and do the paws on it, apparently that puts them off.

      So far has sat in the box it came in.
    voice: warm
  - from: Whisker Lane Rescue
    address: hello@<scene.from.slug>.example
    subject: How is <my.cat.name> getting on?
    body: >-
      Dear <me.first>,


      We like to check in with our adopters now and then, however long it has been. Our card for <my.cat.name> says
      "<my.cat.looks>, found behind a tyre shop, hides, bites brush". We would love to hear how things turned out, and
      a photograph for the office wall would make the volunteers' week.


      We have <38..64> cats in at present and are short of old towels, should you have any.


      With best wishes,

      Whisker Lane Rescue
    reply: >-
      Still bites the brush. Doesn't hide from me any more, and sleeps on my feet most nights. I'll look out a photo
      and some towels. Thank you for taking <my.cat.name> in when you did.


      <me.first>
    learn:
      key: cat's history
      value: <my.cat.name> came from Whisker Lane Rescue, after being found behind a tyre shop
    voice: warm
  - only: [not veterinarian, not florist]
    to: <relative>
    voice: warm
    lines:
      - they: I read that lilies are poisonous to cats. You haven't got any have you
      - me: No, I knew that one
      - they: Even the pollen it says
      - me: I know. Someone gave me some once and they lived on the landing
      - they: Well I thought I'd better say. Stroke from me
  - only: not veterinarian
    to: <friend>
    voice: warm
    lines:
      - me: <my.cat.name> has been sick on the only rug. There's a whole hard floor
      - they: Hairball or food?
      - me: Hairball. Seems perfectly cheerful
      - they: Cold water, blot, don't rub. And more brushing I'm afraid
      - me: How often is too often? That's twice this month
      - they: I'd mention it next time you're at the vet but I wouldn't rush
  - only: [winter, not australian, not grew_up_in_china]
    to: <relative>
    voice: warm
    lines:
      - me: <my.cat.name> has moved onto the router for the winter
      - they: Is that safe?
      - me: <I think so, it's only warm|Probably not, I keep lifting <my.cat.name> off>
      - they: Put a box by the radiator with an old jumper in
      - me: Did that. Has to be a jumper I'm still using apparently
  - from: PetTrace Register
    address: hello@<scene.from.slug>.example
    subject: Are <my.cat.name>'s microchip details up to date?
    body: >-
      Dear <me>,


      Each year thousands of found pets cannot be returned because their keeper has moved or changed number. We hold
      the following:


      Name: <my.cat.name>

      Species: cat

      Colour: <my.cat.looks>

      Keeper: <me>, <persona.city>

      Second contact: none given


      If this is correct, you need do nothing. Adding a second contact is free of charge.


      PetTrace Register. This mailbox is not monitored.
    voice: warm
