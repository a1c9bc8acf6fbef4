reorder_enough_event: [open evening, training day, briefing morning, launch morning, public talk, information session,
  breakfast briefing, launch weekend, demonstration day, thank-you evening]
reorder_enough_goods: [<navy|maroon|teal|amber> <reorder_enough_thing>]
reorder_enough_thing: [raffle tokens, keyring tags, souvenir pencils, drinks vouchers, button badges, seed sachets,
  fridge magnets, cork coasters, picture postcards, wrapped mints]
reorder_enough_subject: [<Goods> - pack size, How the <goods> are packed, Your account and the <goods>]
reorder_enough_use: [Samples for the front desk, Spoilt by a leak in the cupboard, Given to a school party]
reorder_enough_notes:
  - Counted and ordered in single items, but sold only in whole packs. Our reorder quantity is out of date, so go by the
    pack size that <seller> last gave. <borrower> has some put by, which still show as stock.
  - Quantities here are single items. The supplier won't split a pack, and <seller> tells us the current size (the
    reorder quantity is an old one). The stock figure includes those that <borrower> has reserved.
reorder_enough_plan:
  - We're holding this on <held>. Everyone who comes gets <each> <goods>, and we don't want spares. <host> is taking
    names and gives the head count.
  - Booked for <held>. Allow <each> <goods> a head, with nothing added for wastage. For numbers, go by <host>.
  - On <held>. Each guest's bag has <each> <goods> in it, and no more are needed than that. <host> keeps the guest list.
reorder_enough_heads_says:
  - The head count for the <matter> is <value>, everyone included.
  - I've been down the list for the <matter>, and we have <value> people coming.
  - Please cater for <value> people at the <matter>. That's the whole lot.
  - With the duplicates weeded out, the <matter> stands at <value> guests.
  - The number to work to for the <matter> is <value> people.
  - {only: brisk, text: "<Matter>: <value> people in all."}
  - {only: warm, text: "Lovely response to the <matter>! We'll be <value> people altogether."}
  - {only: formal, text: "Attendance at the <matter> is confirmed at <value> persons in total."}
reorder_enough_heads_revised:
  - The list for the <matter> has moved, and it's now <value> people.
  - I've recounted for the <matter>. Make it <value> guests in all.
  - New total for the <matter>, which is <value> people.
reorder_enough_heads_opener:
  - Replies for the <matter> have started coming in. I'll give you a number once I've sorted them.
  - I'm keeping the guest list for the <matter>, so you'll get the head count from me.
  - The invitations for the <matter> have gone out. Numbers to follow.
reorder_enough_heads_reported: [that <value> people are coming to the <matter>, that the <matter> is up to <value> guests]
reorder_enough_heads_other: [We have <value> people down for the <other>., The <other> is set for <value> guests.]
reorder_enough_heads_excuse: [I had two copies of the list open., One group had been counted on the wrong sheet.,
  I was looking at who was invited and not who replied.]
reorder_enough_heads_aside: [Somebody has already asked about parking., We still need to find more chairs.]
reorder_enough_kept_says:
  - I need <value> of the <goods> left on the shelf for my own job, so please don't count on those.
  - Of the <goods> in the cupboard, <value> in all are spoken for by me.
  - My share of the <goods> is <value>. I haven't booked them out, but they're not free.
  - Please treat <value> of the <goods> as mine. That's everything I'll want.
  - I've put my name on a box of the <goods>, with <value> in it, and that's my whole claim.
  - {only: brisk, text: "Reserving <value> <goods> in total. Hands off."}
  - {only: warm, text: "Hope it's no bother, but I'm hanging on to <value> of the <goods> altogether."}
  - {only: formal, text: "The number of <goods> reserved for my use is <value> in total."}
reorder_enough_kept_revised:
  - Change of plan on the <goods>. I'm now keeping <value> back in all.
  - Make my reservation of the <goods> <value>, in place of what I said.
  - I've redone my sums, and my total for the <goods> is now <value>.
reorder_enough_kept_reported: [that <source.first> is sitting on <value> of the <goods>, that <value> <goods> are reserved]
reorder_enough_kept_excuse: [I had mixed up two jobs., I misread my own handwriting., That was last time's number.]
reorder_enough_pack_says:
  - The <goods> come in packs of <value>, and we can't split one.
  - For any new order, our <goods> are boxed in lots of <value>.
  - We supply the <goods> only in multiples of <value>.
  - A pack of the <goods> holds <value>. Please order whole packs.
  - The factory is sending us the <goods> sealed, <value> to a carton, so that's how we sell them.
  - {only: brisk, text: "<Goods>: <value> to a pack, whole packs only."}
  - {only: warm, text: "Just so it doesn't catch you out, the <goods> are <value> to a pack."}
  - {only: formal, text: "Further orders for the <goods> must be in multiples of <value>."}
reorder_enough_pack_revised:
  - The packing of the <goods> has changed to <value> a box.
  - We have new cartons for the <goods>, and they take <value>.
  - From now on the <goods> go out in packs of <value>.
reorder_enough_pack_excuse: [I was reading the line below in the catalogue., The warehouse gave me another product's carton.]
reorder_enough_pack_aside: [Anything already on order comes as it was placed., The price of each is unchanged.]
reorder_enough_query:
  - Order the <goods> we're still short of for <it>. Count what's free and what's on its way, and get the least they'll
    sell us that covers it.
  - We need enough <goods> for <it>. Put one order in, as small as the supplier allows, after whatever we can use from
    stock or have coming.
  - can you top up the <goods> for <it>? one order, just enough once you allow for usable stock and what's on order
  - Place an order for <goods> so that <it> is covered. No more than we have to buy, given what's available or ordered.
