# A scene is a mail (`from`), or any of a charge in person (`paid`), a chat (`to`) and a `note`.
dog_days_scenes:
  - only: not veterinarian
    from: <my.vet>
    address: hello@<scene.from.slug>.example
    subject: "<my.dog.name>: flea and worm treatment ready"
    body: >-
      Dear <me>,


      The next three months of <my.dog.name>'s flea and worm treatment are ready to collect from reception. They are
      covered by your health plan, so there is nothing to pay.


      The dose goes by weight and we have not weighed <my.dog.name> for a while. Do pop onto the scales in the waiting
      room when you come. No appointment is needed. Give the tablet with food, and avoid swimming for two days after
      the spot-on.


      <my.vet>
    voice: warm
  - from: <my.home_walker>
    address: <scene.from.slug>@postwren.example
    subject: <my.dog.name> today
    body: >-
      Hi <me.first>,


      Good walk, an hour round <home.park> with the usual two. Just so you know, <my.dog.name> found most of a sandwich
      under a bench and had swallowed it before I got there. Looked like cheese, no onion or raisins that I could see.


      Also the clip on the lead is sticking open. I used one of mine, but I'd replace it before you go near a road.


      <my.home_walker>
    reply: |-
      Thanks for telling me, and for spotting the clip. I'll get a new lead.

      <me.first>
    learn:
      key: dog walker
      value: <my.home_walker> sometimes walks <my.dog.name>
    voice: warm
  - only: [not veterinarian, not grew_up_in_china]
    paid: <my.vet>
    category: pets
    low: 58
    high: 96
    bought: Consultation, grass seed removed
    to: <relative>
    voice: warm
    lines:
      - me: Just back from the vet. <my.dog.name> had a grass seed between the toes
      - they: Is that what the licking was?
      - me: Yes. It had gone in about a centimetre. <price> and a cone for five days
      - they: Poor thing. How is the cone going
      - me: <Hates it. Keeps trying to get it off|Ok so far, have to take it off for meals>
  - only: not australian
    note: <my.dog.name>, recall practice
    text: |-
      Long line, quiet end of <home.park>, before breakfast.

      Comes back from: sniffing, other people, a ball
      Doesn't: squirrels, the man with the whippets, anything dead

      Call ONCE. Best treats only for this. Call back and let go again a few times so it doesn't always mean home.
      7 out of 10 last time. Never tell off on arrival, however long it took.
    voice: warm
  - paid: Muddy Paws Grooming
    category: pets
    low: 35
    high: 55
    bought: Bath, tidy and nails
    to: <friend>
    voice: brisk
    lines:
      - me: <my.dog.name> has been to the groomer and come back half the size
      - they: pics
      - me: Won't look at the camera. Smells of coconut and is ashamed
      - they: how long till it's undone
      - me: <Not long I expect|They said come back in <6|8|10> weeks>
  - note: For whoever has <my.dog.name>
    text: |-
      Food: one scoop morning and evening, in the tub with the clip lid. Will claim not to have been fed.
      Walks: two. On the lead near roads and picnics.
      Scared of: the vacuum, men on ladders, one particular drain
      Never: grapes, chocolate, cooked bones, chewing gum
      Sofa: officially no
      Vet: <my.vet>, under my surname

      Whining at the back door at night usually means it.
    voice: warm
  - to: <friend>
    voice: warm
    lines:
      - me: Another dog went for <my.dog.name> in the park. No blood but I'm still shaking
      - they: Oh no. Was the owner there?
      - me: Way behind, shouting "he's friendly"
      - they: They always are. Is <my.dog.name> ok?
      - me: Seems to be. Stuck to my leg the whole way home
      - they: Check under the fur later, punctures can hide. And sit down with a cup of tea
  - from: Good Bowl Pet Supplies
    address: hello@<scene.from.slug>.example
    subject: We're changing the recipe of <my.dog.name>'s food
    body: >-
      Hi <me.first>,


      From next month the adult dry food that you buy will be made with barley in place of maize, and the pieces will
      be slightly smaller. The bag goes from 12 kg to 11.4 kg.


      To avoid an upset stomach, mix old and new over seven days, starting with a quarter of the new. Feeding amounts
      are printed on the side.


      The Good Bowl team


      You are receiving this because you have bought this product.
    voice: warm
  - to: <relative>
    voice: warm
    lines:
      - they: Is <my.dog.name> any better?
      - me: Much. Two days of plain rice and it's all back to normal
      - they: Did you find out what it was?
      - me: The corner of a sponge turned up. I won't say where
      - they: Oh for goodness sake
      - they: Keep them under the sink
  - only: summer
    note: Hot weather, <my.dog.name>
    text: |-
      Walk before 8 or after 8. Back of hand on the pavement for five seconds first.
      Wet towel on the kitchen floor, ignored so far.
      Frozen carrot = ten minutes' peace.
      Sign up at the pond about algae, so NO swimming there until it comes down.
      Check ears and armpits for ticks after the long grass. Hook is in the key bowl.
    voice: warm
  - only: winter
    paid: Good Bowl Pet Supplies
    category: pets
    low: 14
    high: 28
    bought: Light-up collar and paw balm
    to: <friend>
    voice: warm
    lines:
      - me: Bought <my.dog.name> a light-up collar for the dark walks
      - they: does it help
      - me: <Yes actually, I can see it from right across the park|Think so. Needs charging every few days>
      - they: 😂 do they do them for people
  - only: not veterinarian
    from: <my.vet>
    address: hello@<scene.from.slug>.example
    subject: <my.dog.name>'s check-up notes
    body: >-
      Dear <me>,


      A summary of <my.dog.name>'s recent check, for your records. Heart and lungs sound normal. Eyes and ears are
      clear. There is moderate tartar on the upper back teeth, which daily brushing should hold for now.


      Weight is up <6..9>% on last year. We would like to feel the ribs more easily. Please weigh the food, cut it by a
      tenth, and count treats as part of the ration. The soft lump on the chest is fatty and harmless, but tell us if
      it changes.


      <my.vet>
    learn:
      key: dog's health
      value: <my.dog.name> is a little overweight, and the vet has cut the food by a tenth
    voice: warm
  - to: <friend>
    voice: brisk
    lines:
      - they: saw you across the park earlier, you didn't hear me
      - me: Sorry! Was I shouting?
      - they: you were saying "drop it" in a lot of different voices
      - me: It was someone's glove
      - they: did they get it back
      - me: <Yes, bit wet. They were nice about it|Left it on the fence>
  - from: <my.home_walker>
    address: <scene.from.slug>@postwren.example
    subject: Group walks
    body: >-
      Hi everyone,


      A couple of changes. The farmer has put sheep in the top field, so we'll be using the river path for a while and
      the dogs will come home wetter. If you leave a towel by the door I'll do feet and bellies.


      Please also check that the phone number on your dog's tag is current. I had one slip a collar last week (back in
      two minutes, all fine) and the number was for a house they'd left years ago.


      <my.home_walker>
    voice: warm
