receipts_total_job: [clear-out, tidy-up, set-up day, launch evening, storeroom refit, open morning, snagging round, move-in]
receipts_total_note: ["Written across the top in pen: <note>", "Handwritten at the foot: <note>", "On a sticky note: <note>"]
receipts_total_shops:
  - {shop: <surname> Hardware, one: FIXINGS ASSORTED, two: WORK GLOVES}
  - {shop: <firm_word> Stationers, one: BOX FILES, two: MARKER PENS}
  - {shop: <firm_word> Electrical, one: EXTENSION REELS, two: CABLE TIES}
  - {shop: <surname> Paints, one: EMULSION WHITE, two: ROLLER SLEEVE}
  - {shop: <firm_word> Packaging, one: DOUBLE WALL CARTONS, two: PARCEL TAPE}
  - {shop: <surname> Janitorial, one: FLOOR CLEANER, two: MOP HEAD}
  - {shop: <firm_word> Print, one: SIGNS A2, two: SIGN HOLDER}
  - {shop: <surname> Timber, one: SHELF BOARDS, two: BRACKETS PAIR}
  - {shop: <firm_word> Homestore, one: STORAGE CRATES, two: DOOR MAT}
  - {shop: <surname> Lighting, one: LED LAMPS, two: PLUG TIMER}
  - {shop: <firm_word> Catering Supplies, one: CUPS AND PLATES, two: TABLE COVER}
receipts_total_till:
  - |-
    <shop>
    Receipt <number>  <bought.iso>
    <one> <first>
    <two> <second>
    TOTAL <total>
    CARD  AUTH <auth>
receipts_total_slip:
  - |-
    <shop>
    <bought.iso>  TERMINAL <1..4>
    SALE  CONTACTLESS
    AMOUNT <total>
    AUTH <auth>  APPROVED
    CARDHOLDER COPY
receipts_total_return:
  - |-
    <shop>
    Customer services  <bought.iso>
    Original receipt <number>
    RETURNED <two>
    TOTAL <second>
    CREDITED TO CARD
receipts_total_quote:
  - |-
    <shop>
    No. <number>  <bought.iso>
    <one> <first>
    <two> <second>
    TOTAL <total>
    Prices held for 14 days. This is not a receipt, and no payment has been taken.
receipts_total_query:
  - How much can be charged to <it>? I scanned the receipts and wrote the job code on each (it's in my notes). Count what was really bought from the day <peer.first> gave, with <boss.first>'s cap on each purchase, less anything I took back.
  - Add up my photographed receipts for <it> (they carry the job code from my notes). Each purchase once, net of returns, only from <peer.first>'s start date, and none counting for more than <boss.first> allows.
  - "total for <it> from the receipt scans I marked with its code (see notes), please. actual spend after returns. <peer.first> said from what date, <boss.first> said the most one receipt can count for"
  - I need one figure for <it> out of my scans, which are a mess but labelled with the job code that I noted down. What did I end up paying, counting from the date <peer.first> told me, and cutting any big receipt down to <boss.first>'s limit?
receipts_total_cap_says:
  - The most that one receipt can count for on the <matter> is <value>. Anything above that goes to general costs.
  - For the <matter>, cap each receipt at <value>. A bigger one still counts, but only for that much.
  - I'll let the <matter> carry up to <value> of any single purchase, and find the rest elsewhere.
  - If a receipt for the <matter> comes to over <value>, put it down as exactly that.
  - The ceiling per receipt on the <matter> is <value>, with the excess left off.
  - {only: brisk, text: "<Matter>: trim each receipt to <value> at most."}
  - {only: warm, text: "Thanks for doing all that shopping. On the <matter>, count each receipt up to <value> and I'll see to the remainder."}
  - {only: formal, text: "Each purchase is chargeable to the <matter> up to a maximum of <value>."}
receipts_total_cap_revised:
  - I've changed the cap per receipt on the <matter> to <value>.
  - For the <matter>, trim big receipts to <value> instead.
  - The most that a purchase can count for on the <matter> is now <value>.
receipts_total_cap_opener:
  - The <matter> can't take the whole of the big purchases. I'll set a cap.
  - Hang on to your receipts for the <matter>. There'll be a limit on each.
  - I'm seeing how much of the shopping the <matter> can bear.
receipts_total_cap_aside: [Photos are fine., Tax stays in the figures., We'll get some use out of the leftovers.]
receipts_total_cap_excuse: [That's the limit for travel., I'd forgotten what else comes out of that pot.]
receipts_total_cap_reported: [that receipts for the <matter> are capped at <value>, that the <matter> takes up to <value> a receipt]
receipts_total_cap_other: [Receipts for the <other> are capped at <value>., On the <other> the limit is <value> a purchase.]
receipts_total_since_says:
  - Receipts count towards the <matter> if they're dated <value> or later.
  - The cost code for the <matter> opened on <value>. Purchases from that day on go to it, and earlier ones don't.
  - The first day of spending that I can put against the <matter> is <value>.
  - Anything bought for the <matter> before <value> has been dealt with, so start with that day.
  - For the <matter>, give me the receipts from <value> onwards, including the day itself.
  - {only: brisk, text: "<Matter> receipts: <value> onwards, inclusive."}
  - {only: warm, text: "Less for you to add up, as the <matter> only takes receipts dated on or after <value>."}
  - {only: formal, text: "Expenditure is attributable to the <matter> from <value> inclusive."}
receipts_total_since_revised:
  - The first day that counts for the <matter> is now <value>.
  - I've had the code for the <matter> redated, so count from <value> inclusive.
  - Start the receipts for the <matter> with <value> instead.
receipts_total_since_opener:
  - Some of the early shopping for the <matter> is already in the books. I'll tell you where to start.
  - I'm looking up when the code for the <matter> was opened.
  - Not every receipt for the <matter> will count. I'll send a date.
receipts_total_since_aside: [Go by the date printed on the receipt., Keep the paper ones until the year end., One total is all that I need.]
receipts_total_since_excuse: [That was when the code was asked for., I was in the wrong month's ledger.]
receipts_total_since_reported: [that receipts for the <matter> count from <value>, that the code for the <matter> opened on <value>]
receipts_total_since_other: [Receipts for the <other> count from <value>., The code for the <other> opened on <value>.]
receipts_total_code_says:
  - The job code for the <matter> is <value>. Write it on every bit of paper before scanning.
  - Shopping for the <matter> goes on the work card. Mark the receipts <value>.
  - Code to put on receipts for the <matter> is <value>. Scan them before they fade.
