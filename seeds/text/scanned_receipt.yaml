# `costs` is the sum of the prices in `text`.
scanned_receipts:
  - at: <home.hardware>
    category: home
    what: Filler, sandpaper and paint
    costs: 30.39
    text: |-
      READY MIX FILLER 600G 5.49
      SANDPAPER ASSTD 5PK 3.25
      FILLING KNIFE 50MM 4.10
      MATT EMULSION CHALK WHITE 1L 14.95
      MASKING TAPE 24MM 2.60
    footer: >-
      Unused goods may be returned within 28 days with this receipt. Paint mixed to order, cut timber and keys cannot
      be returned. Thank you for shopping locally.
  - at: Stride & Welt
    category: shopping
    what: Walking shoes
    costs: 98.00
    text: |-
      FELLGATE LOW WALKING SHOE GRY 79.00
      MERINO SOCK 2PK 14.00
      PROOFING SPRAY 7.50
      MULTIBUY CARE OFFER -2.50
      Served by <given_name>
    footer: >-
      Try your footwear indoors on a clean floor. We will exchange or refund within 30 days if unworn outside and in
      the original box. Your rights over faulty goods are not affected.
  - at: Voltmere Electrical
    category: home
    what: Hand blender
    costs: 40.98
    text: |-
      BRENNOCK HB40 HAND BLENDER 600W 34.99
      S/N 40-<10000..99999>
      AA ALKALINE 8PK 5.99
      EXTENDED COVER DECLINED
    footer: >-
      KEEP THIS RECEIPT. It is your proof of purchase for the maker's 2 year guarantee. We take back your old small
      appliance for recycling free of charge.
  - at: <home.bookshop>
    category: gifts
    what: Book and card
    costs: 30.20
    text: |-
      VENN / ATLAS OF LOST CANALS HB 25.00
      GREETING CARD 3.20
      WRAP SHEET 2.00
      Loyalty stamps: <3..8> of 10
    footer: >-
      Gift receipt issued separately. Books in saleable condition can be exchanged within a month. We can order most
      titles in two working days.
  - at: The Linen Press
    category: home
    what: Pillows and pillowcases
    costs: 48.50
    text: |-
      PILLOW MEDIUM SUPPORT X2 32.00
      PILLOWCASE PAIR COTTON SAGE 12.00
      HAND TOWEL (SECONDS) 4.50
      Items: 4
    footer: >-
      For hygiene reasons pillows and duvets can only be returned sealed. Seconds are sold as seen. Wash dark colours
      separately before first use.
  - at: Heel & Key Bar
    category: shopping
    what: Boots reheeled
    costs: 26.50
    text: |-
      RUBBER HEELS, BOOTS, 1 PR 18.00
      RESTITCH BACK SEAM LEFT 6.00
      LACES 120CM BROWN 2.50
      Ticket <200..899> COLLECTED
    footer: >-
      Repairs are guaranteed for three months of normal wear. Soles are getting thin and will want doing next time.
      Goods left over 90 days are given to charity.
  - at: Copperpot Cookshop
    category: home
    what: Frying pan and peeler
    costs: 47.40
    text: |-
      CARBON STEEL PAN 26CM 36.00
      Y PEELER 3.95
      OVEN THERMOMETER 7.25
      PAPER BAG 0.20
    footer: >-
      Season your pan before use, see the card inside. Not for the dishwasher. Discolouring is normal and is not a
      fault. Returns within 28 days, unused.
  - at: Second Wind Charity Shop
    category: shopping
    what: Lamp, books and a shirt
    costs: 20.00
    text: |-
      ELECTRICAL - DESK LAMP (TESTED) 8.00
      BOOKS X3 4.50
      CLOTHING 5.50
      ROUND UP DONATION 2.00
    footer: >-
      Electrical items have been safety tested and may be returned within 14 days if faulty. We need volunteers, ask
      at the till. Please do not leave donations outside.
  - at: Packhorse Luggage
    category: shopping
    what: Backpack
    costs: 46.20
    text: |-
      DAYPACK 22L SLATE 54.00
      SALE 20% OFF -10.80
      LUGGAGE TAG 3.00
      You were served by <given_name>
    footer: >-
      Zips, seams and buckles are guaranteed for five years with proof of purchase. Sale goods are exchange or credit
      note only unless faulty. Tell us how we did at packhorse.example
  - at: Greenhaven Plant Centre
    category: home
    what: Pot and compost
    costs: 28.26
    text: |-
      GLAZED POT 21CM BLUE 13.99
      SAUCER 19CM 3.49
      HOUSEPLANT COMPOST PEAT FREE 10L 6.49
      LIQUID FEED 250ML 4.29
    footer: >-
      Hardy plants are guaranteed for a year. Houseplants and bedding are not. Show this receipt in our cafe today for
      a free refill of tea.
  - only: children
    at: Little Strides
    category: family
    what: Shoes for <my.child.name>
    costs: 45.00
    text: |-
      JUNIOR TRAINER NAVY 38.00
      SOCKS 5PK 7.00
      Fitted by <given_name>
      Left foot half a size larger, fitted to left
    footer: >-
      Free fit check after eight weeks. If they rub in the first fortnight, bring them back even if worn. Outgrown
      pairs can be left in our donation bin.
  - only: car
    at: Axle Motor Spares
    category: transport
    what: Wiper blades and a bulb
    costs: 39.97
    text: |-
      FLAT WIPER BLADE 600MM 13.99
      FLAT WIPER BLADE 450MM 11.99
      BULB H7 12V 55W 8.49
      SCREENWASH CONC 2.5L 5.50
    footer: >-
      Please check parts against the old ones before fitting. Bulbs and electrical parts cannot be returned once
      opened. Do not touch the glass of halogen bulbs.
  - only: dog or cat
    at: Paws & Provender
    category: pets
    what: Brush and blanket
    costs: 28.75
    text: |-
      SLICKER BRUSH MED 9.50
      FLEECE PET BLANKET 12.00
      ENZYME CLEANER 500ML 7.25
      Points earned today: 28
    footer: >-
      Accessories may be returned within 28 days if clean and free of hair. Opened food cannot be refunded but we will
      pass it to the shelter.
