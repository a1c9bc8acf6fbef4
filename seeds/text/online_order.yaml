# `tip` is the shop's word about this item. Only something with a `fault` is ever sent back.
online_orders:
  - shop: <online_order_clothes>
    item: <navy|moss green|charcoal> <cotton jumper|cord overshirt>
    low: 42
    high: 78
    tip: Wash it cool and inside out, and it will keep its colour.
    fault: <The sleeves come down past my knuckles.|The colour is nothing like the photo.>
  - shop: <online_order_clothes>
    item: <yellow|black|olive> rain jacket
    low: 65
    high: 120
    tip: Fabric softener ruins the coating, so leave it out.
    fault: <The zip catches on the lining every time.|It's too tight across the shoulders.>
  - shop: <online_order_clothes>
    item: <striped|plain grey|ribbed> socks (five pairs)
    low: 16
    high: 28
    tip: Wash cold and do not tumble dry.
  - shop: <online_order_clothes>
    item: <white canvas trainers|grey felt slippers>
    low: 34
    high: 68
    tip: Try them on a clean floor until you're sure of the size.
    fault: <They pinch at the toe.|My heel lifts out with every step.>
  - shop: <online_order_clothes>
    item: <linen|brushed cotton> pyjamas
    low: 36
    high: 60
    tip: They're cut a little large, to allow for the first wash.
    fault: <A seam was already coming undone.|I could fit in them twice.>
  - shop: <online_order_home>
    item: cast iron <frying pan|griddle>
    low: 28
    high: 55
    tip: Dry it on the hob after washing, and wipe it with a little oil.
    fault: The base isn't flat, so it rocks on the hob.
  - shop: <online_order_home>
    item: <rust|slate blue|oatmeal> <duvet cover|bedspread>
    low: 45
    high: 85
    tip: It will feel crisp at first and soften after two or three washes.
    fault: <I ordered the wrong size, which is my own fault.|There's a pale streak right across the middle.>
  - shop: <online_order_home>
    item: set of <four|six> <glass storage jars|stoneware bowls>
    low: 22
    high: 44
    tip: They're happy in the dishwasher. The packing is paper and can all be recycled.
    fault: <Two of them arrived chipped.|One was in pieces and another is cracked.>
  - shop: <online_order_home>
    item: <clip-on reading lamp|small brass table lamp>
    low: 24
    high: 52
    tip: A warm white bulb is in the box, tucked under the flap.
    fault: <It buzzes whenever it's on.|The switch only works one time in three.>
  - shop: <online_order_home>
    item: <folding drying rack|bamboo shoe rack>
    low: 24
    high: 42
    tip: No tools needed. Two spare feet are included.
  - shop: <online_order_home>
    item: <teal|mustard|white> bath towels (pair)
    low: 26
    high: 48
    tip: Wash them once on their own before use, as new towels shed.
  - shop: <online_order_gadgets>
    item: <wireless earbuds|over-ear headphones>
    low: 45
    high: 120
    tip: Charge fully before pairing for the first time.
    fault: <The left side cuts out every few minutes.|They hurt after half an hour.>
  - shop: <online_order_gadgets>
    item: <two|three>-metre braided charging cable
    low: 9
    high: 16
    tip: This item fits through most letterboxes.
  - shop: <online_order_gadgets>
    item: <slim|pocket> power bank
    low: 20
    high: 38
    tip: Contains a lithium battery, shipped part-charged.
    fault: It never charges past the second light.
  - shop: <online_order_gadgets>
    item: <kitchen radio|sunrise alarm clock>
    low: 28
    high: 60
    tip: Pull the plastic tab from the backup battery before setting the time.
    fault: <The display is too bright, even on its lowest setting.|It loses about five minutes a day.>
  - shop: <online_order_gadgets>
    item: electric toothbrush heads (pack of <four|six>)
    low: 12
    high: 24
    tip: For hygiene reasons, opened packs cannot be returned.
  - shop: <online_order_books>
    item: second-hand <atlas of rivers|history of lighthouses|field guide to mosses>
    low: 11
    high: 29
    tip: <A previous owner has pencilled in the margins, mostly to disagree.|The spine has faded, but the pages are
      clean.>
  - shop: <online_order_books>
    item: <bread|noodle|one-pot> cookbook
    low: 16
    high: 30
    tip: This is the revised edition, with both weights and cups.
  - shop: <online_order_books>
    item: 1,000-piece <harbour|night sky|greenhouse> jigsaw
    low: 15
    high: 26
    tip: The finished size is 68 by 48 cm.
    fault: The picture on the pieces isn't the one on the box.
  - shop: <online_order_books>
    item: boxed set of <three|four> <detective|science fiction|sea> novels
    low: 22
    high: 40
    tip: The slipcase has a little shelf wear, as described.
  - shop: <online_order_sport>
    item: <quick-dry swimming towel|mesh swim bag>
    low: 13
    high: 25
    tip: Rinse the chlorine out now and then and it'll last for years.
  - shop: <online_order_sport>
    item: <cork exercise mat|foam roller>
    low: 20
    high: 45
    tip: There's a ten-minute starter routine printed inside the wrapper.
    fault: It still smells strongly of glue after a good airing.
  - shop: <online_order_sport>
    item: <18|22>-litre day pack
    low: 38
    high: 72
    tip: The rain cover is hiding in the bottom pocket.
    fault: <The straps dig in however I set them.|One of the buckles snapped straight away.>
  - shop: <online_order_sport>
    item: <red|steel|dark green> insulated flask
    low: 18
    high: 32
    tip: Warm it with hot water first and your drink stays hot for hours longer.
    fault: It leaks at the lid, as my bag found out.

# Each shop writes in its own way.
online_order_clothes:
  - name: Tolliver & Twill
    prefix: TT
    ordered_subject: Thanks for your order (<number>)
    ordered: "Hi <me.first>,\n\n<Good choice.|It's yours.|Thanks for shopping with us.> Here's what you
      ordered:\n\n<Item>\nPaid by card: <price>\nOrder <number>\n\nWe'll write again when it leaves us. Returns are
      free for 30 days.\n\nTolliver & Twill"
    shipped_subject: Order <number> is on its way
    shipped: "Hi <me.first>,\n\nWe've folded, wrapped and posted your <item>. Expect the parcel
      <arrives.on>.\n\n<scene.tip>\n\nTolliver & Twill"
online_order_home:
  - name: Hearth & Peg
    prefix: HP-
    ordered_subject: Order <number> confirmed
    ordered: "Dear <me.first>,\n\nThank you for ordering the <item>. Your payment of <price>, which includes delivery,
      has gone through, and your order number is <number>.\n\nWe pack everything by hand, so please allow a day or
      two.\n\nWarm wishes,\nHearth & Peg"
    shipped_subject: We've sent your <item>
    shipped: "Dear <me.first>,\n\nOrder <number> has left our workshop and should reach you <arrives.on>. If you're
      out, the driver will try a neighbour.\n\nA word about your <item>. <scene.tip>\n\nHearth & Peg"
online_order_gadgets:
  - name: Ampersocket
    prefix: AS
    ordered_subject: "Order received: <item>"
    ordered: "Order: <number>\nCustomer: <me>\nItem: <item>\nQuantity: 1\nDelivery: standard, free\nTotal paid:
      <price>\n\nKeep this message as proof of purchase.\n\nAmpersocket"
    shipped_subject: "Dispatched: order <number>"
    shipped: "Your order <number> has been dispatched.\n\nItem: <item>\nCarrier: Hopper Parcels\nTracking:
      HX<10000000..99999999>\nEstimated delivery: <arrives>\n\n<scene.tip>\n\nAmpersocket"
online_order_books:
  - name: Foxed Pages
    prefix: F
    ordered_subject: Your Foxed Pages order, <number>
    ordered: "Hello <me.first>,\n\nThank you for your order of the <item>. We've taken <price> from your card, postage
      included. If you need to ask about it, the order is <number>.\n\nAll at Foxed Pages"
    shipped_subject: "In the post: <number>"
    shipped: "Hello <me.first>,\n\nYour <item> went in today's sack and ought to be with you <arrives.on>.
      <scene.tip>\n\nAll at Foxed Pages"
online_order_sport:
  - name: Tarn Outfitters
    prefix: TO-
    ordered_subject: Got it! Order <number>
    ordered: "Hey <me.first>,\n\nOrder <number> is in: one <item>, <price>, all paid. The warehouse crew will pick it
      shortly, and you'll hear from us once it's moving.\n\nSee you out there,\nTarn Outfitters"
    shipped_subject: Your gear is moving (<number>)
    shipped: "Hey <me.first>,\n\nYour <item> just left the warehouse, due <arrives.on>. No signature
      needed.\n\n<scene.tip>\n\nTarn Outfitters"
