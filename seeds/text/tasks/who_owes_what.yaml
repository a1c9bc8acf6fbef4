who_owes_what_scenes:
  - {outing: narrowboat hire, venue: Boatyard, extra: marina parking}
  - {outing: glamping weekend, venue: Meadows, extra: sleeping bag rental}
  - {outing: balloon ride, venue: Ballooning, extra: launch site taxi}
  - {outing: sea kayaking course, venue: Paddle School, extra: wetsuit rental}
  - {outing: chef's table dinner, venue: Dining Rooms, extra: late coach seat}
  - {outing: glassblowing day, venue: Glass Studio, extra: studio apron}
  - {outing: vineyard stay, venue: Vineyard, extra: tasting wristband}
  - {outing: falconry day, venue: Falconry, extra: leather gauntlet}
  - {outing: thermal spa break, venue: Spa, extra: robe rental}
who_owes_what_split:
  - >-
    The <matter> went on my card. Agreed to split it evenly between the <heads> of us, me included. Any refund the place
    promises comes off first, even if it hasn't landed. <friend.first> is paying for my <extra> and knocks that off.
    Cash that <friend.first> gives <other.first> for me counts as paid, like a transfer.
  - >-
    <Matter>: <heads> equal shares, one of them mine. They owe us a refund, so take that off the total straight away.
    <friend.first> is getting my <extra> and deducts all of it, then sends the rest in bits or gives <other.first> cash,
    which is as good as giving it to me.
  - >-
    What we said about the <matter>. A share is what I paid, less the refund they're arranging, divided by <heads>.
    From <friend.first>'s take off my <extra> (<friend.first> is covering it), any transfers for this, and whatever cash
    is handed to <other.first>.
who_owes_what_agreed:
  - Thanks for fronting the <matter>. Make a note of how we're splitting it, or we'll both forget.
  - The way you wrote down the <matter> money sounds fair to me. Mine may come in instalments.
  - Glad one of us took notes on who pays what for the <matter>.
who_owes_what_unrelated: [pizza last week, phone charger, raffle tickets, that paperback, plant sale]
who_owes_what_refund_says:
  - Your <matter> comes to <value> for the whole party.
  - We have set the <matter> at <value>. It goes back to your card with our next payment run.
  - I'm putting the <matter> through at a total of <value>.
  - As you qualify for the group rate, the <matter> is <value> altogether.
  - I've worked out the <matter> on your booking and make it <value>.
  - {only: brisk, text: "<Matter>: <value> in total. Card, next run."}
  - {only: warm, text: "Good news on the <matter>, you'll be getting <value> back between you."}
  - {only: formal, text: "I confirm that the <matter> amounts to <value> in all."}
who_owes_what_refund_revised:
  - Accounts have recalculated the <matter>, and it's now <value>.
  - The <matter> has changed to <value> in total.
  - Please put the <matter> down as <value> instead.
who_owes_what_refund_opener:
  - We charged your party the wrong rate, so I'm looking into a <matter> for you.
  - Your <matter> is with me. I'll tell you the amount once it's checked.
  - I've opened a request for the <matter>, and will be back with a figure.
who_owes_what_refund_excuse: [I had the size of your party wrong., That was the weekday tariff., I opened another booking.]
who_owes_what_refund_aside: [Refunds can take a few weeks to show., Nothing else about the booking changes.]
who_owes_what_outlay_says:
  - Your <matter> cost me <value>.
  - I paid <value> for your <matter>.
  - Found the receipt for your <matter>, and it was <value>.
  - The amount to knock off for your <matter> is <value>.
  - Checked my card, and your <matter> went through at <value>.
  - {only: brisk, text: "Your <matter>: <value>."}
  - {only: warm, text: "Your <matter> is all sorted! It came to <value>."}
  - {only: formal, text: "For your records, I spent <value> on your <matter>."}
who_owes_what_outlay_revised:
  - Looked again, and your <matter> was actually <value>.
  - Make that <value> for your <matter>.
  - My statement has your <matter> at <value>, so use that.
who_owes_what_outlay_opener:
  - I've paid for your <matter>. Will dig out how much.
  - Remind me to tell you what your <matter> cost.
  - Your <matter> is done, and the receipt is in a coat somewhere.
who_owes_what_outlay_excuse: [That was the receipt for mine., I was looking at the wrong line., The print had half rubbed off.]
who_owes_what_outlay_reported: [that your <matter> cost <value>, that <friend.first> spent <value> on your <matter>]
who_owes_what_cash_says:
  - The <matter> that <friend.first> gave me for you is <value> in all.
  - I've counted <friend.first>'s <matter>, and there's <value>.
  - <friend.first>'s <matter> adds up to <value>. It's safe in my drawer.
  - In total I'm holding <value> for you, which is the <matter> from <friend.first>.
  - Opened the envelope with <friend.first>'s <matter> in it. It comes to <value>.
  - {only: brisk, text: "<Matter> from <friend.first>: <value> total."}
  - {only: warm, text: "I feel like a bank! <friend.first>'s <matter> is <value> altogether."}
  - {only: formal, text: "The whole of the <matter> I have had from <friend.first> is <value>."}
who_owes_what_cash_revised:
  - Recounted <friend.first>'s <matter>, and the total is <value>.
  - Change <friend.first>'s <matter> to <value> in all.
  - I now make the <matter> from <friend.first> <value> altogether.
who_owes_what_cash_opener:
  - <friend.first> has left the <matter> with me. Haven't counted it yet.
  - I've got an envelope for you from <friend.first>, the <matter>.
  - Apparently I'm the courier for <friend.first>'s <matter>. I'll tell you how much.
who_owes_what_cash_excuse: [It had got mixed up with my own money., I had two envelopes and picked the wrong one.]
who_owes_what_cash_reported: [that the <matter> from <friend.first> came to <value>]
who_owes_what_query:
  - How much does <friend> still owe me for <it>, going by what we agreed?
  - <friend> wants to square up for <it>. What's left to pay me, the way we said we'd split it?
  - Work out what I'm still due from <friend> for <it>. I noted how we'd do it at the time.
  - What's outstanding from <friend> on <it>, once everything we agreed is taken off?
