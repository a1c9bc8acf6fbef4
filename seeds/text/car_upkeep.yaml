# A scene is a mail (`from`), or any of a charge in person (`paid`), a chat (`to`) and a `note`.
car_upkeep_scenes:
  - from: <my.garage>
    address: hello@<scene.from.slug>.example
    subject: Vehicle health check report
    body: >-
      Dear <me>,


      Here is the report from your last visit.


      GREEN: lights, steering, exhaust, battery, coolant

      AMBER: front brake pads about <60..75>% worn

      AMBER: rear tyres 3 mm, slight cracking on the sidewall

      AMBER: small oil mist around the rocker cover, not dripping

      RED: none


      Amber items are safe for now. We'd expect the pads to need doing in about six months, sooner if you hear
      squealing.


      <my.garage>
    voice: warm
  - paid: Quickfit Corner Tyres
    category: transport
    low: 18
    high: 32
    bought: Puncture repair
    to: <friend>
    voice: brisk
    lines:
      - me: Screw in the back tyre. Third one since they started that building site
      - they: new tyre?
      - me: They could plug it, it was in the middle of the tread. <price>
      - they: you should send the builders the receipt
      - me: <Can't prove it's theirs|Ha. I'll go round the other way for a bit>
  - note: Car noise, to tell the garage
    text: |-
      Sort of a clonk, front left.
      Over speed bumps and turning right slowly. Not when braking.
      Worse cold. Gone after ten minutes.
      Started after the pothole by <home.grocer>?

      It is NOT the water bottle under the seat, I've checked. Try to record it, since it never does it for them.
    voice: warm
  - only: not grew_up_in_china
    paid: Suds Hand Car Wash
    category: transport
    low: 12
    high: 26
    bought: Wash and vacuum
    to: <relative>
    voice: warm
    lines:
      - me: Had the car cleaned inside and out. They handed me a bag of what they found
      - they: Anything good?
      - me: <Sunglasses|A glove|My old work pass>, some coins and <a lot of receipts|about six pens>
      - they: It always drives better clean, I don't care what anybody says
  - from: Steadway Motor Insurance
    address: hello@<scene.from.slug>.example
    subject: Your policy will renew automatically
    body: >-
      Dear <me>,


      Your comprehensive cover renews next month. You do not need to do anything, as the premium is collected
      automatically by monthly instalments.


      The new premium is <4..11>% higher than last year's. This reflects the rising cost of parts and repairs and is
      not due to any change in your record. Your no-claims discount now stands at <5..9> years. Windscreen cover and a
      courtesy car remain included.


      Please tell us if your mileage, job or overnight parking has changed.


      Steadway Motor Insurance
    voice: warm
  - to: <friend>
    voice: warm
    lines:
      - me: Do you know what gets tree sap off a windscreen? The wipers just spread it
      - they: Oh no! Has it gone hard?
      - me: Yes, little dots all over
      - they: Hot wet cloth, leave it on for ten minutes, then a bit of hand gel on whatever's left
      - me: Ok will try that, thanks
  - only: [winter, not grew_up_in_china]
    paid: <my.garage>
    category: transport
    low: 95
    high: 150
    bought: Battery, fitted
    to: <relative>
    voice: warm
    lines:
      - me: Car wouldn't start, just clicked. A neighbour jumped it and I went straight to the garage
      - they: Battery?
      - me: Yes. It was the original one, they were quite impressed
      - they: It's the cold that finishes them. Have you got a blanket in the boot?
      - me: I have now
  - from: <my.garage>
    address: hello@<scene.from.slug>.example
    subject: Manufacturer's recall, no charge
    body: >-
      Dear <me>,


      The maker of your car has issued a recall for a clip in the rear seat belt buckle, which in a small number of
      vehicles may not latch fully. The check takes about twenty minutes and is free.


      Parts are on back order, and we will write again when we have them. Until then the advice is to tug each rear
      belt after fastening it. The car may be driven as normal.


      Service desk

      <my.garage>
    reply: |-
      Thanks. Please put me on the list for when the parts come.

      <me>
    voice: warm
  - note: Car, numbers I always have to look up
    text: |-
      Tyres: 33 front, 31 back, 36 loaded
      Oil: 5W-30, takes about half a litre between services
      Wipers: 24 and 16 inch
      Locking wheel nut: in the glovebox, in a sock
      Fuel cap is on the LEFT

      Garage: <my.garage>. Ask for whoever did it last time, they'll have it on the card.
    voice: warm
  - only: not grew_up_in_china
    to: <relative>
    learn:
      key: car plans
      value: means to keep <my.car> for as long as it runs
    voice: warm
    lines:
      - they: Are you going to keep that car much longer?
      - me: As long as it keeps going. Why?
      - they: Someone here has gone electric and never stops talking about it
      - me: I did the sums. It'd take me nine years to break even
      - they: That's what I said to him
      - they: He took me round the block in it. It is very quiet
  - only: summer
    paid: <my.garage>
    category: transport
    low: 55
    high: 85
    bought: Air conditioning regas
    to: <friend>
    voice: brisk
    lines:
      - me: Finally got the air conditioning fixed. Two summers I've driven with the windows down
      - they: was it a big job
      - me: 40 minutes
      - they: <oh that's not bad|might get mine done. where did you go>
