lost_property_scenes:
  - thing: ring
    found: found a ring by the sink. plain gold band, quite small
    answer: Bring it to me and I'll lock it up. If anyone asks, get them to describe it first
    entry: >-
      Plain yellow metal ring, initials and a date inside. Found by <one.first> on the ledge over the sink. In a
      sealed envelope in the locked drawer, signed across by both of us.
    end: The ring has been claimed. She knew the date inside, and then she cried.
    closed: Returned to owner, inscription described correctly. Signed for.
  - only: not nurse
    thing: keys
    found: bunch of keys on the wall outside, 5 keys and a plastic lobster
    answer: Somebody's locked out then. I'll put a note on the door, without mentioning the lobster
    entry: >-
      Five keys on a ring with a red toy lobster and a gym tag. Outside wall, near the entrance. Found by <one.first>.
      Rang the gym, who will contact the member. Lost property box.
    end: A man came for the keys. The gym had rung him. He had already changed his locks.
    closed: Collected. Identified by the lobster.
  - thing: hearing aid
    found: Is this a hearing aid? Tiny beige thing with a clear tube, it was on the floor. Nearly swept it up
    answer: Yes, and they cost a fortune. Put it in a pot with a lid, not a tissue
    entry: >-
      One hearing aid, beige, red marker so right ear. Floor near the entrance, found by <one.first>. Seems undamaged.
      In a lidded pot in the locked drawer.
    end: Someone's daughter rang about the hearing aid and has been in for it. They had had the sofa apart.
    closed: Collected by the owner's daughter, name and number taken.
  - only: [not nurse, not bus_depot_supervisor]
    thing: cash
    found: there was some money folded up on the ground by the gate. three notes. no wallet or anything
    answer: Thanks for handing it in. We'll count it together and both sign
    entry: >-
      Three banknotes folded in half, with a shopping list inside (onions, stamps, card for <Jean|Mo|Auntie
      Pat|Rosa>). Found by
      <one.first>. Counted by two, amount written on the envelope. In the safe.
    end: Nobody has asked about the money.
    closed: Not claimed. Keep for three months, then the charity tin.
  - thing: phone
    found: someone's left a phone, cracked screen, 4% battery. keeps buzzing
    answer: Put it on charge and answer it if it rings. Don't try to unlock it
    entry: >-
      Black phone in a green case, cracked at one corner, picture of two dogs on the screen. Found by <one.first> on a
      windowsill. On charge in the office.
    end: The phone was the delivery driver's. He has collected it.
    closed: Returned. Owner unlocked it in front of <two.first>.
  - only: not nurse
    thing: toy elephant
    found: small knitted elephant in the puddle outside. very loved, very wet
    answer: Rinse it and sit it somewhere it can be seen from the street
    entry: >-
      Knitted elephant, grey, about 15 cm, one eye. Found outside by <one.first>. Washed, and put where passers-by can
      see it.
    end: The elephant has been spotted from a pushchair and there was a great deal of shouting.
    closed: Collected.
  - thing: glasses
    found: another pair of glasses. tortoiseshell, strong
    answer: In the box with the rest. I'll write them down
    entry: >-
      Prescription glasses, brown patterned frame, no case. Found by <one.first> near the signing-in sheet. That makes
      <6..11> pairs in the box.
    end: A woman came about glasses, tried on every pair, but none were hers.
    closed: Still here. Older pairs bagged for the optician's collection.
  - only: not nurse
    thing: notebook
    found: Found a black notebook, full of measurements and little drawings. No name in the front
    answer: Looks like somebody's whole working life. Any phone numbers in it?
    entry: >-
      Black pocket notebook with an elastic band, about two thirds used. Found by <one.first> on top of the meter
      cupboard. Left a message at a timber yard whose number is inside the cover.
    end: The notebook belongs to a joiner who was here months ago. He is sending his son for it.
    closed: Collected by the son.
  - thing: bank card
    found: bank card on the floor by the door, what do I do with it
    answer: Give it here. I'll ring the number on the back, we don't go looking for the person
    entry: >-
      Debit card, found by <one.first> inside the entrance. Number not written down. Rang the bank, who have stopped
      it and asked us to destroy it after a day. Locked drawer.
    end: The owner of the card came in, but had already been sent a new one. I told her it had been cut up.
    closed: Cut up and shredded, with a witness.
  - only: [not nurse, not musician]
    thing: jacket
    found: whose is the navy waterproof that's been on the end hook forever
    answer: I thought it was yours. I'll book it in
    entry: >-
      Navy waterproof jacket, large, good make. On the end hook in the <here.rest> for at least two months. Pockets:
      mints, one glove, a parking ticket. Nobody here owns it.
    end: I have asked everybody about the jacket. <relief> has been wearing it to take the bins out.
    closed: Unclaimed. Now the spare for wet jobs.
  - thing: walking stick
    found: someone's left a walking stick. how do you leave without your walking stick
    answer: Happens more than you'd think. Stand it somewhere it won't trip anyone
    entry: >-
      Folding walking stick, floral pattern, worn rubber foot. Found by <one.first> hooked over the rail outside.
      Address label half rubbed off, surname begins with H.
    end: >-
      The stick has been collected by a neighbour of the owner. I put a new rubber on it first, we had one in the
      drawer.
    closed: Collected on the owner's behalf.
  - only: not nurse
    thing: rucksack
    found: There's a rucksack by the entrance and nobody near it. Been there 10 mins
    answer: Don't move it. Ask around, I'm coming to look
    entry: >-
      Grey rucksack, open at the top, left in plain view. School books, a sports kit and a very old banana. Name on
      the books. Rang the school office, who will tell the family.
    end: A boy has been marched in by his mother to fetch the rucksack and say thank you.
    closed: Collected.
