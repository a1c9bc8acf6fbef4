urgent_voicemail_things:
  - {thing: armchair, trade: Antiques, costs: [180, 420]}
  - {thing: touring bicycle, trade: Cycles, costs: [260, 640]}
  - {thing: beach hut week, trade: Lettings, costs: [150, 380]}
  - {thing: pottery course place, trade: Studios, costs: [120, 290]}
  - {thing: sewing machine, trade: Haberdashery, costs: [140, 360]}
  - {thing: balloon flight, trade: Ballooning, costs: [170, 320]}
  - {thing: record player, trade: Audio, costs: [130, 410]}
  - {thing: narrowboat weekend, trade: Boatyard, costs: [320, 690]}
  - {thing: writing desk, trade: Salvage, costs: [150, 440]}
  - {thing: wool rug, trade: Weavers, costs: [160, 480]}
# Each says "holding ... for you", and then asks for a call. No other phrase here may.
urgent_voicemail_message:
  - >-
    Hello, it's <seller.name> at <firm>. We're still holding the <matter> for you, but I need you to ring me back on
    this number by the last day I gave you, or it goes to the next person.
  - >-
    Hi <me.first>, <seller.first> from <firm>. I'm holding that <matter> for you, and somebody else is asking. Could you
    call me back before your time runs out? It has to be by phone, I'm afraid.
  - >-
    This is <firm>, <seller.first> speaking. We are holding the <matter> for you until you ring to confirm. You've had
    the deadline from me and the price from <cashier.first>. Thank you.
  - >-
    Oh, hello, it's <seller.first> at <firm>. Just to say I'm holding the <matter> for you as promised. Do call me back
    by the date I told you, as I can't keep it after that.
  - >-
    <seller.name>, <firm>. Still holding the <matter> for you. Ring me on this number by the cut-off or I'll have to
    let it go. Thanks.
urgent_voicemail_alert:
  - <seller.name> of <firm> left a voicemail. Ring back by <day> or you lose the <matter> (<price>).
urgent_voicemail_day_opener:
  - Thanks for your enquiry about the <matter>. I've put your name on it, and will tell you how long I can keep it.
  - It was good to speak about the <matter>. I'm asking how long we can set it aside.
  - The <matter> is reserved in your name for now. I'll send you the cut-off.
urgent_voicemail_day_says:
  - Your last day to confirm the <matter> is <value>.
  - I can keep the <matter> in your name up to and including <value>.
  - The reservation on the <matter> runs out at closing time on <value>.
  - You have until the end of <value> to say yes to the <matter>.
  - {only: brisk, text: "<Matter>: last day to confirm is <value>."}
  - {only: brisk, text: <Matter> is kept through <value>. No longer.}
  - {only: warm, text: "Do take your time over the <matter>. The last day I can keep it is <value>."}
  - {only: warm, text: "I'd love the <matter> to go to you, and you have until the end of <value> to decide."}
  - {only: formal, text: Your option on the <matter> expires at the close of business on <value>.}
  - {only: formal, text: The final date for confirming the <matter> is <value>.}
urgent_voicemail_day_revised:
  - I can give you longer on the <matter>. Your last day is now <value>.
  - The other customer has gone quiet, so the <matter> can wait until the end of <value>.
  - We've extended your reservation of the <matter> to <value>.
urgent_voicemail_day_tentative:
  - I may be able to keep the <matter> until <value>.
  - The cut-off for the <matter> will probably be <value>.
urgent_voicemail_day_reported:
  - that you've got until <value> for the <matter>
  - that they'd keep the <matter> until <value>
urgent_voicemail_day_guess:
  - They'll surely keep the <matter> until <value>?
  - Decide about the <matter>. By <value>, at a guess.
urgent_voicemail_day_excuse:
  - That date was on another customer's ticket.
  - The owner won't allow that long.
  - I turned over two pages of the diary.
  - That is only for people who have left a deposit.
urgent_voicemail_day_aside: [There's been a fair bit of interest., We shut for lunch at one., You're under no obligation.]
urgent_voicemail_price_opener:
  - <seller.first> has asked me to price the <matter> for you. I'll be in touch.
  - I do the accounts at <firm>, and am working out a figure for the <matter>.
  - You'll have the price of the <matter> from me shortly.
urgent_voicemail_price_says:
  - The price of the <matter> is <value>, with everything included.
  - We can do the <matter> for <value>.
  - I've worked out the <matter>, and it comes to <value>.
  - If you go ahead with the <matter>, there will be <value> to pay in all.
  - {only: brisk, text: "<Matter>: <value> all in."}
  - {only: warm, text: "I've sharpened my pencil, and the <matter> is yours for <value>."}
  - {only: formal, text: The total price of the <matter> is <value>.}
  - {only: formal, text: We are pleased to offer the <matter> at <value> inclusive.}
urgent_voicemail_price_aside: [Nothing is due yet., We take cards., A receipt comes with it.]
