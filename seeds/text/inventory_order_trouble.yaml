# `late` is what the delivery went on, and `spoilt` why half was written off. <item> is the product, as people say it.
inventory_order_troubles:
  - lines:
      - {they: '<shelf.supplier> just rang, my order for <item> is going to be 3 days late'}
      - {they: van broke down or something}
      - {me: 'Can we last?'}
      - {they: if nobody goes mad}
      - {me: OK. Tell the others please.}
    late: Late delivery, went straight out
  - lines:
      - they: >-
          Order confirmation for <item> has come back with a later date. They're waiting on their
          own supplier.
      - {me: did they offer anything instead}
      - {they: Only a dearer one.}
      - {me: we'll wait}
    late: Backlog from the late order
  - lines:
      - {they: 'I missed the cut-off at <shelf.supplier>, sorry. so the <item> will be on their next run'}
      - {me: 'When is the cut-off now?'}
      - {they: an hour earlier than it was. it's in tiny writing on the site}
    late: Caught up after the missed run
  - lines:
      - {they: '<shelf.supplier> are shut for a stocktake, nothing leaves for three days'}
      - {me: "First I've heard. What have we got with them?"}
      - {they: "mine is the <item>, haven't checked the rest"}
    late: Used as soon as it came
  - lines:
      - {they: only half the <item> came}
      - {they: note says the full amount}
      - {me: 'Did you sign for it?'}
      - {they: yes 😬 driver was blocking the entrance}
      - {me: Send me a photo of the note and the boxes. I'll book in what's actually here.}
    short: 'true'
  - lines:
      - {they: "<shelf.supplier> have short-shipped the <item>. It's marked on the note, no balance\
          \ to follow."}
      - {me: 'Thanks, booking in half.'}
    short: 'true'
  - lines:
      - {they: "half the <item> order isn't ours, it's got someone else's name on"}
      - {me: so they've got ours}
      - {they: probably. driver took theirs back}
      - {me: ok I'll only receive what we kept}
    short: 'true'
  - lines:
      - {they: "They're rationing <item>, every customer gets half of what they asked for"}
      - {me: 'For how long?'}
      - {they: The driver didn't know}
    short: 'true'
  - lines:
      - {they: delivery got left outside again and the bottom boxes are soaked. it's the <item>}
      - {me: 'How much can we use?'}
      - {they: half maybe}
      - {me: Writing the rest off. Keep the boxes until <shelf.supplier> have seen pictures.}
    spoilt: Water damage on delivery, photos taken for a credit
  - lines:
      - {they: I dropped the <item> coming in. I'm really sorry}
      - {me: 'Are you hurt?'}
      - {they: no. about half of it's had it though}
      - {me: 'Right. Use the trolley next time, even for one trip.'}
    spoilt: Dropped while unloading
  - lines:
      - they: >-
          There's a notice in with the <item>. One batch isn't to be used, and half of what just came
          is that batch.
      - {me: 'Put it somewhere separate and tape it up. Any of the older stock affected?'}
      - {they: 'No, I checked.'}
    spoilt: Batch withdrawn by the supplier, set aside for collection
  - lines:
      - {they: "something heavy's been stacked on the <item> in the van, half is crushed"}
      - {me: ugh. ok}
      - {me: I'll ask for a credit}
    spoilt: Crushed in transit
  - lines:
      - {me: "I've just cancelled your order for <item>. There's more at the back, under the other\
          \ boxes."}
      - {they: oh. I did look}
      - {me: It wasn't easy to see.}
    cancelled: 'true'
  - lines:
      - {they: 'ignore that order I put in, I clicked the wrong line'}
      - {me: 'The <item>? Cancelled.'}
      - {they: ty}
    cancelled: 'true'
  - lines:
      - me: >-
          Pulled your <shelf.supplier> order, on its own it's under their minimum and we'd pay carriage.
          It can go with the next big one.
      - {they: "Fine but please don't forget it, I get the complaints when we run out"}
    cancelled: 'true'
