cash_book_outings: [steam rally, flower show, harbour regatta, kite festival, cider fair, castle trip, sheepdog trials,
  air display, folk gathering, caves excursion]
cash_book_stalls:
  - {who: <firm_word> Creamery, what: ice cream}
  - {who: <surname>'s Pies, what: lunch}
  - {who: <firm_word> Coffee Cart, what: coffee and a bun}
  - {who: <firm_word> Apiary, what: jar of honey}
  - {who: <surname> Prints, what: postcards}
  - {who: <firm_word> Fudge, what: bag of fudge}
  - {who: <surname> Nurseries, what: pot of thyme}
  - {who: <firm_word> Bookstall, what: old map}
  - {who: <firm_word> Shuttle, what: ride up the hill}
  - {who: <surname> Soapworks, what: soap}
  - {who: <firm_word> Press, what: apple juice}
  - {who: <surname> Pottery, what: egg cup}
cash_book_title: ["<Matter>: what I spent", Money at the <matter>, <Matter> spending, Where it went at the <matter>]
cash_book_tally:
  - "What I paid for, card and cash all muddled up:\n<listed>\n\nAlso put cash in <driver.first>'s fuel kitty and
    <booker.first>'s ticket kitty. They'll each say what my share is and return the rest. Only the shares count."
  - "From the receipts in my pocket. Some of these went on the card.\n<listed>\n\nPlus cash to <booker.first> for the
    ticket and to <driver.first> for fuel, with change to come. Enter what they say they're keeping."
  - "Before I forget:\n<listed>\n\nCan't remember which I tapped for. <driver.first> (fuel) and <booker.first> (ticket)
    had cash from me on the day. What I spent is whatever each settles on as my share."
cash_book_also:
  - "Found another receipt from the <matter> in my coat: <line>."
  - "One more from the <matter>, not sure how I paid: <line>."
  - "Left off my list for the <matter>: <line>."
  - "This was being used as a bookmark. From the <matter>: <line>."
  - "Knew there was something else at the <matter>. <line>."
cash_book_query:
  - >-
    Put the cash I spent at the <matter> into the Expenses app on my phone, one entry a payment, under the name of who I paid,
    all dated the day we went. Skip anything that went on the card or is in there already.
  - >-
    my phone's Expenses app is missing cash from the <matter>. I jotted down what I spent. add each missing cash payment
    separately under the date of the outing, including my shares of the kitties. payee is the name of the stall or
    person who got it. nothing from the card
  - >-
    Catch up the cash book on my phone (Expenses) for the <matter>. Every cash payment gets its own line on the day of the
    outing, my final shares of fuel and ticket too. Name whoever I paid as the payee. No card spending and no doubles.
  - >-
    Can you enter whatever I paid in cash at the <matter> in my phone's Expenses? One by one, dated that day, with
    the name of who I paid. Shares count. If it isn't on my card it was cash, but I may have put some in at the time.
cash_book_fuel_opener:
  - I still have your fuel cash from the <matter>. I'll work out your share and give you the change.
  - Good day at the <matter>! You put too much in for fuel. I'll tell you what I'm keeping.
  - I need to split the fuel for the <matter> properly. Your cash is safe in the glovebox.
cash_book_fuel_says:
  - Your share of the fuel for the <matter> is <value>, out of the cash you gave me.
  - I'm keeping <value> of your cash for the drive to the <matter>, and you'll get the rest back.
  - Put down <value> as your part of the fuel for the <matter>.
  - I've split the fuel for the <matter>, and yours comes to <value>.
  - {only: brisk, text: "<Matter>, your fuel share: <value>. Change to follow."}
  - {only: warm, text: "You were far too generous at the <matter>! I'll only take <value> of it for fuel."}
  - {only: warm, text: "Sums done at last, and your bit of the fuel for the <matter> is <value>."}
  - {only: formal, text: I shall retain <value> of your cash as your share of fuel for the <matter>.}
cash_book_fuel_revised:
  - I've split it again, and your fuel share for the <matter> is now <value>.
  - Change of sums on the <matter>. I'm keeping <value> of your cash for fuel.
  - Make it <value> for your part of the drive to the <matter>.
cash_book_fuel_guess:
  - My fuel share for the <matter>, <value> or so?
  - <driver.first> will probably keep about <value> for the <matter>.
cash_book_fuel_excuse:
  - My parking change had got in with it.
  - That was somebody else's share.
  - I was looking at the envelope from another trip.
cash_book_fuel_aside: [There's still mud in the back seat., Somebody left a hat in the car., Same again next year?]
cash_book_ticket_opener:
  - I'll work out how much of your cash the ticket to the <matter> took.
  - Still thinking about the <matter>. I owe you change from the ticket money, give me a bit.
  - We got a group rate at the <matter>, so I have to divide it up. I'll tell you your share.
cash_book_ticket_says:
  - Your ticket to the <matter> works out at <value>, which I'll take from the cash you gave me.
  - I'm charging you <value> for getting into the <matter>. The rest of your cash is coming back.
  - Your share of the group ticket for the <matter> is <value>.
  - Count <value> of your cash as spent on the ticket for the <matter>.
  - {only: brisk, text: "<Matter> ticket: your share is <value>."}
  - {only: warm, text: "I've an envelope of change for you! Your ticket to the <matter> comes to <value>."}
  - {only: warm, text: "Don't worry, your cash more than covers the <matter>. I'm keeping <value> for the ticket."}
  - {only: formal, text: "Your admission to the <matter> comes to <value>, to be met from the cash you left with me."}
cash_book_ticket_revised:
  - I've divided the group ticket differently. Your share for the <matter> is now <value>.
  - Looking again, I'll keep <value> for your ticket to the <matter>.
  - Change that figure for the <matter>. Your ticket comes to <value>.
cash_book_ticket_reported:
  - that <booker.first> is keeping <value> of yours for the <matter>
  - that tickets for the <matter> were <value> each
cash_book_ticket_excuse:
  - That's the price on the website, and we had a group rate.
  - I read the line above yours.
  - That stub was last year's.
