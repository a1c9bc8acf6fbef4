# A scene is a mail (`from`), or any of a charge in person (`paid`), a chat (`to`) and a `note`.
house_and_garden_scenes:
  - from: <my.home_handy>
    address: <scene.from.slug>@postwren.example
    subject: Gutter at the back
    asks: >-
      Hello,


      The gutter over our back door overflows at the corner whenever it rains hard, and the wall underneath is going
      green. I can't see anything in it from the bedroom window. Could you have a look when you're next nearby? The
      side gate is unlocked.


      Thanks,

      <me.first>
    body: >-
      Hi, had a look on my way past. Tennis ball in the top of the downpipe and about a bucket of moss behind it.
      Cleared it. One bracket has cracked so it sags a bit, I'll swap that when I've got a brown one on the van. No
      charge for today, was only ten mins. Your shed felt is lifting by the way.


      <my.home_handy>
    learn:
      key: odd jobs
      value: <my.home_handy> does small repairs on the house
    voice: warm
  - note: House jobs, by how much they worry me
    text: |-
      Soon:
      - sealant round the bath, black at the tap end
      - back gate, bottom hinge
      - find out why the landing light flickers

      This year:
      - paint the outside sills before they go soft
      - more insulation over the back bedroom

      When rich:
      - kitchen floor
      - the window that has fog inside it

      Crack over the dining room door: same as the photo from last year. Stop looking at it.
    voice: warm
  - only: [not electrician, not site_manager, not farm_manager, not grew_up_in_china]
    paid: <home.hardware>
    category: home
    low: 9
    high: 24
    bought: Tap cartridge and tape
    to: <relative>
    voice: warm
    lines:
      - me: Fixed the dripping tap myself
      - they: Well done! Washer?
      - me: Cartridge. Two trips to the shop because there are two kinds
      - they: Did you turn the water off first
      - me: The second time, yes
  - only: spring
    paid: Greenacre Garden Centre
    category: home
    low: 24
    high: 58
    bought: Compost, seeds and bedding plants
    note: Sowing
    text: |-
      Kitchen windowsill: tomatoes (6, not 30 like last year), basil
      Outside once the nights are mild: beans along the fence, courgette x2
      Straight in: radish, lettuce, a short row every couple of weeks
      Sweet peas by the back door

      Label them. The lolly sticks are in the shed.
      The bed by the wall gets no sun after two, stop putting things there.
    voice: warm
  - only: spring or summer
    to: <friend>
    voice: warm
    lines:
      - me: Slugs have had every one of the <lettuces|beans|dahlias>. Overnight
      - they: Eggshells?
      - me: They walked over them. Copper tape, same
      - they: My gran went out with a torch and a bucket at 11 every night
      - me: Did it work?
      - they: No but it got her out of the house
  - only: summer
    note: Watering
    text: |-
      Pots and tomatoes: every evening, two cans
      New shrub by the fence: a full can twice a week even if it's rained
      Beans: when flowering
      Lawn: never, it comes back

      Butt is down to a third. Washing-up water is fine on the flowers, not on anything we eat.
      Feed tomatoes weekly now the first ones have set.
    voice: warm
  - only: [autumn, not australian, not grew_up_in_china]
    paid: Greenacre Garden Centre
    category: home
    low: 14
    high: 36
    bought: Bulbs and leaf sacks
    to: <relative>
    voice: warm
    lines:
      - me: Put in 60 bulbs. My back has gone
      - they: Tulips?
      - me: Half, and half those little daffodils
      - they: Put some wire over or the squirrels will have them
      - me: One was watching me the whole time
      - they: You'll be glad in the spring
  - only: [winter, not australian, not austin]
    note: Cold snap, house
    text: |-
      Outside tap: turned off inside and drained.
      Pipe in the loft by the tank: lagging has slipped, tied it back on.
      Back bedroom radiator cold at the top, bled it, got a cupful of black water.
      Draught is coming from the letterbox, not the door.
      Pots moved against the wall. Geranium probably too late.

      Heating on low if away. It's cheaper than a ceiling.
    voice: warm
  - from: <home.district> Planning Office
    address: hello@<scene.from.slug>.example
    subject: Notice of an application near your property
    body: >-
      Dear owner or occupier,


      We have received an application for a single-storey rear extension, <3..5> metres deep, with two roof lights, at
      a property adjoining or near yours. The drawings can be seen online or at the library.


      You may comment within 21 days. We can take into account loss of light, overlooking, appearance and parking. We
      cannot take into account loss of a view, the effect on property values, or noise during building. Comments are
      published with your name.


      Planning Office
    voice: warm
  - from: <home.neighbour>
    address: <scene.from.slug>@postwren.example
    subject: The tree by the fence
    body: >-
      Dear <me.first>,


      I hope you won't mind my writing. Your <sycamore|ash|cherry> has put on a great deal this year and one branch now
      rests on my shed roof when it is windy. I hear it at night. I am fond of the tree and don't want it down, only
      lifted a little.


      My nephew has a pole saw and would do it from my side, if you have no objection. I believe I am supposed to offer
      you the wood.


      Yours,

      <home.neighbour>
    reply: >-
      Of course, and I'm sorry, I hadn't noticed from this side. Please go ahead, as long as nothing is nesting in it.
      Your nephew is welcome to the wood.


      <me.first>
    voice: warm
  - only: not australian
    from: Hearthguard Boiler Care
    address: hello@<scene.from.slug>.example
    subject: Your boiler service record
    body: >-
      Dear <me>,


      Our engineer has filed the record of your annual service.


      Flue and ventilation: pass

      Combustion readings: within limits

      System pressure: low, topped up

      Magnetic filter: cleaned, moderate sludge

      Carbon monoxide alarm: working, expires next year


      Engineer's comment: "Boiler is <11..15> yrs old, parts still available. Cupboard should not be used for storing
      paint."


      The service is included in your plan, which is collected automatically.


      Hearthguard Boiler Care
    voice: warm
  - to: <friend>
    learn:
      key: the house
      value: there are old red and black tiles under part of the hall carpet
    voice: brisk
    lines:
      - me: Took up a corner of the hall carpet to see what's underneath
      - they: and??
      - me: Tiles! Red and black, original I think
      - they: omg
      - me: Then a bit further along, concrete
      - they: oh
      - me: I've put the carpet back
  - paid: <home.hardware>
    category: home
    low: 12
    high: 30
    bought: Paint testers and a roller
    note: Paint, spare room
    text: |-
      Patches on the window wall and behind the door.

      "Oat": nice in the morning, like a plaster by evening
      "Pale Fern": best so far
      "Harbour": too dark, would be good in a bigger room
      "Chalk": can't find where I painted it

      Room is about 28 sq m of wall, so 5 litres for two coats. Fill the shelf holes first.
    voice: warm
  - from: <my.home_handy>
    address: <scene.from.slug>@postwren.example
    subject: Fence
    asks: >-
      Hello,


      Two of our fence panels are leaning badly after the wind, on the left as you look from the house. Is it a matter
      of propping them, or is the whole run on its way out? No rush, I'd just like to know what to expect.


      <me.first>
    body: >-
      Hi, panels are ok, it's the post between them, rotted off at the ground. I can bolt a concrete spur to it and
      you'd get another 5 years. Wouldn't do the whole run yet. Check your deeds first as I think that side might be
      next door's. I've wedged it for now, don't lean anything on it.


      <my.home_handy>
    reply: |-
      Thanks. I'll dig out the deeds before we do anything.

      <me.first>
    voice: warm
  - only: [not florist, not farm_manager, not grew_up_in_china]
    to: <relative>
    voice: warm
    lines:
      - they: What's that plant by your gate with the silvery leaves? I meant to ask
      - me: No idea, it came with the house. I cut it to the ground once by mistake and it loved it
      - they: Could you do me a cutting?
      - me: How?
      - they: Bit the length of a pencil, no flower on, in a pot with a bag over
      - me: I'll do three and one might live
