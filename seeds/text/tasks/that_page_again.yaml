that_page_again_title:
  - <Kit>, model <model> - <shop>
  - <model> <kit>, prices and delivery - <shop>
  - Buy <kit> (<model>) - <shop>
  - <Kit> <model>, full specification - <shop>
  - <model> <kit>, in stock - <shop>
  - <Kit>, <model> range, trade prices - <shop>
that_page_again_buyer_opener:
  - Several people have views on the <matter>. I'll put one of them in charge.
  - I want a single buyer on the <matter>, and I'll tell you who.
  - The <matter> needs an owner before we end up with two of everything.
that_page_again_buyer_says:
  - The buyer for the <matter> is <value>.
  - I've put <value> in charge of the <matter>.
  - The <matter> will be placed by <value>, and nobody else.
  - Anything to do with the <matter> goes through <value>, who's doing the buying.
  - I've handed the <matter> to <value>.
  - {only: brisk, text: "<Matter>: <value> is buying."}
  - {only: warm, text: "You'll be glad to hear that <value> has agreed to take on the <matter>."}
  - {only: formal, text: "I have authorised <value> to place the <matter>."}
that_page_again_buyer_revised:
  - I've moved the <matter> over to <value>.
  - There's been a swap, and the buyer for the <matter> is now <value>.
  - From here on the <matter> is with <value>.
that_page_again_buyer_reported: [that <value> is placing the <matter>, that <boss.first> gave the <matter> to <value>]
that_page_again_buyer_other: [The buyer for the <other> is <value>., I've handed the <other> to <value>.]
that_page_again_buyer_excuse: [I had two orders confused., I hadn't seen the rota., I spoke too soon.]
that_page_again_buyer_aside: [Pass on anything useful you've found., It needn't be the cheapest., Check the delivery charge this time.]
that_page_again_number_opener:
  - I'm raising the paperwork for the <matter>, and will send you its number.
  - The <matter> can't go out without a purchase order. I'll set one up.
  - I've had the request for the <matter>. Number to come.
that_page_again_number_says:
  - The purchase order number for the <matter> is <value>.
  - Use <value> on everything for the <matter>.
  - I've entered the <matter> as <value>.
  - The <matter> has its number, which is <value>.
  - Please file anything about the <matter> under <value>.
  - {only: brisk, text: "<Matter> is <value>."}
  - {only: warm, text: "All set up for you! The <matter> goes under <value>."}
  - {only: formal, text: "The reference allocated to the <matter> is <value>."}
that_page_again_number_revised:
  - I had to raise the <matter> again, so its number is now <value>.
  - The <matter> has been renumbered as <value>.
  - Please switch to <value> for the <matter>.
that_page_again_number_reported: [that the <matter> is under <value>, that <clerk.first> raised <value> for the <matter>]
that_page_again_number_other: [The number for the <other> is <value>., I've entered the <other> as <value>.]
that_page_again_number_excuse: [That number belongs to someone else's order., I copied it from the line above., That entry never saved.]
that_page_again_number_aside: [Invoices without it get sent back., Keep the delivery note., It stays open until the end of the quarter.]
that_page_again_query:
  - "Whoever's now the buyer for <it> rang me <day.on>, and straight after we spoke I opened the page they recommended. Bookmark that page in my browser, in a folder named just the PO number from <clerk.first>."
  - "I've lost a page. It's the first one I opened after taking a call <day.on> from the person <boss.first> has ended up putting on <it>. Add a browser bookmark, folder name exactly the order's PO number (<clerk.first> sent it)."
  - "<day.on> I picked up a call from whoever has <it> now, then went right to a product page. bookmark that one pls, folder = its PO number as <clerk.first> gave it, nothing else in the name"
  - "Find the page I went to first after talking on the phone <day.on> with <boss.first>'s current buyer for <it> (they rang me). Bookmark it in the browser, with only <clerk.first>'s PO number as the folder."
