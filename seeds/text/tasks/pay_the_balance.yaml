pay_the_balance_jobs:
  - {work: alcove bookcase, trade: Carpentry, extra: cable cutouts, spare: unused plywood}
  - {work: bedroom redecoration, trade: Painters, extra: radiator enamelling, spare: unopened primer}
  - {work: roman blinds, trade: Soft Furnishings, extra: blackout interlining, spare: leftover linen}
  - {work: window seat, trade: Woodcraft, extra: soft-close hinges, spare: spare foam}
  - {work: headboard recovering, trade: Upholstery Studio, extra: deep buttoning, spare: surplus velvet}
  - {work: pantry fit-out, trade: Storage, extra: spice racking, spare: returned brackets}
  - {work: splashback retiling, trade: Tiling, extra: brass edging, spare: unopened adhesive, only: owner}
  - {work: patio relaying, trade: Paving, extra: drainage channel, spare: returned slabs, only: owner}
  - {work: side gate rebuild, trade: Fencing, extra: keyed latch, spare: unused posts, only: owner}
pay_the_balance_quote:
  - |-
    <owner.organisation>
    Quote <number> for <me.name>

    <Matter>, labour and <standard|premium|mid-range> materials: <quoted>, tax included.
    Extras are priced separately. A deposit secures the booking. Our account is <account>.
  - |-
    Quote <number>
    From <owner.name>, <owner.organisation>

    To supply and complete the <matter> in a <plain|matt|satin> finish, for a fixed <quoted> including tax.
    Anything added later is on top. Deposit first, balance afterwards, both to account <account>.
pay_the_balance_closing:
  - >-
    That's the <matter> finished. The balance is quote <number> plus the <extra>, less your deposit, the credit from
    <office.first> for the <spare>, and the cash that <helper.first> handed over on site. <helper.first> has the slip for
    that. Please put <reference> on the transfer, not the quote number.
  - >-
    We're all done on the <matter>. Our invoicing is down, so would you mind doing the sum? Start from quote <number>,
    the one you accepted, and add my price for the <extra>. Take off the deposit, <office.first>'s credit for the
    <spare>, and what <helper.first> paid us in cash (ask, as I didn't note it). The reference for this one is <reference>.
  - >-
    I hope you're pleased with the <matter>. What's left to pay is quote <number> and the <extra>, minus three things:
    the deposit, the <spare> credit that <office.first> deals with, and <helper.first>'s cash, for which we'll take
    <helper.first>'s word. One transfer please, marked <reference>.
pay_the_balance_todo: [Pay <owner.organisation> for the <matter>, "<Matter>: settle up with <owner.organisation>"]
pay_the_balance_other_job: [Sticking door (separate job), Coat hooks (separate job), Call-out for the loose shelf]
pay_the_balance_extra_says:
  - The <matter> that you asked for will add <value>.
  - My price for the <matter> is <value>, on top of the quote.
  - I've put the <matter> on your account at <value>.
  - For the <matter> I'm charging <value>, fitted.
  - As agreed, we're including the <matter> for a further <value>.
  - {only: brisk, text: "<Matter>: <value> on top."}
  - {only: warm, text: "Good call on the <matter>, you'll be glad of it. That adds <value>."}
  - {only: formal, text: "The additional charge for the <matter> is <value>."}
pay_the_balance_extra_revised:
  - The supplier has changed their price, so the charge for the <matter> is now <value>.
  - Make it <value> for the <matter>.
  - I've repriced the <matter> at <value>.
pay_the_balance_extra_opener:
  - Yes, we can add the <matter>. I'll tell you the cost.
  - I've noted that you want the <matter> too. Price to follow.
  - I'm ringing round about the <matter> for you.
pay_the_balance_extra_aside: [We'll sweep up before we leave., It won't hold the job up.]
pay_the_balance_extra_excuse: [I measured it wrongly., That was the trade price for another size.]
pay_the_balance_extra_reported: [that the <matter> would add <value>]
pay_the_balance_credit_says:
  - Your <matter> is <value>, to come off the balance.
  - I've raised the <matter> for <value>.
  - The merchant took it all back, so the <matter> comes to <value>.
  - You can deduct <value> from your last payment, which is the <matter>.
  - The <matter> on your account stands at <value>.
  - {only: brisk, text: "<Matter>: <value> off."}
  - {only: warm, text: "A little good news, your <matter> is <value>."}
  - {only: formal, text: "We have applied the <matter>, in the sum of <value>."}
pay_the_balance_credit_revised:
  - The <matter> has been reissued for <value>.
  - After a recount at the yard, the <matter> is now <value>.
  - Please use <value> for the <matter> instead.
pay_the_balance_credit_opener:
  - We over-ordered for your job, so I'm arranging the <matter>.
  - I do the books for <owner.first>, and will let you know about the <matter>.
  - The <matter> is waiting on a returns note. I'll send the amount.
pay_the_balance_credit_excuse: [That returns note was for another address., I had the restocking fee wrong.]
pay_the_balance_cash_says:
  - The <matter> that I handed over for you was <value> in all.
  - Found the slip for the <matter>. I gave them <value>.
  - Your envelope of <matter> had <value> in it, and they got the lot.
  - They signed for the <matter>, and the total was <value>.
  - Altogether the <matter> I passed on came to <value>.
  - {only: brisk, text: "<Matter>: gave them <value> total."}
  - {only: warm, text: "They were ever so nice. The <matter> I gave them was <value>."}
  - {only: formal, text: "According to the slip, the <matter> amounted to <value>."}
pay_the_balance_cash_revised:
  - Looked at the slip again, and the <matter> was <value> in all.
  - Change the <matter> to <value>.
  - I now think I misled you on the <matter>. The total was <value>.
pay_the_balance_cash_opener:
  - I let them in and handed over the <matter>. I'll find the slip.
  - They've had the <matter> from me. Will tell you how much when I'm home.
  - The slip for the <matter> is in my other jacket, bear with me.
pay_the_balance_cash_excuse: [That slip was from the window cleaner., Their handwriting is dreadful.]
pay_the_balance_cash_reported: [that the <matter> came to <value>]
pay_the_balance_query:
  - Pay what's left on <it>, with the reference they asked for, and tick it off my to-do list.
  - Can you settle the balance for <it>? Use their reference, then mark the to-do done.
  - I need to finish paying for <it>. Work out what's still owed, send it with the right reference and close the to-do.
  - Send the final payment for <it>, referenced the way they want, and complete the to-do for it.
