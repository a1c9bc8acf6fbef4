same_fault_scenes:
  - {name: double-billing, booking: van booking}
  - {name: double-charging, booking: room booking}
  - {name: repeat-charging, booking: course booking}
  - {name: double-invoicing, booking: equipment rental}
  - {name: duplicate-billing, booking: courier booking}
  - {name: double-debiting, booking: hotel reservation}
same_fault_subject: [<Matter> - repair, What the <matter> fix covers]
same_fault_title: [<system> charge looks wrong, Problem with <fault.booking.a> in <system>, <system> billing query,
  Wrong amount taken by <system>, Can someone look at <system>?, <system> has overcharged us]
same_fault_report:
  - I made <fault.booking.a> in <system> for <booked>, priced at <charge>. <symptom>
  - This is about my <fault.booking> for <booked>. <system> gave the price as <charge>. <symptom>
  - "<symptom> It's the <fault.booking> for <booked>, price <charge>, made through <system>."
same_fault_doubled:
  - It has been charged twice.
  - The statement has two identical lines for it, a minute apart.
  - I only pressed confirm once, but we've paid for it two times over.
  - Accounts have asked why the same payment went out twice.
  - There's one confirmation and two debits.
  - The money was taken, and then taken again overnight.
  - I've had a second receipt for it, and both have been paid.
  - Our cost centre shows the charge, and a duplicate right under it.
  - It was billed when I booked, and billed in full again that evening.
same_fault_unlike:
  - It was only charged once, but to another team's cost centre.
  - There's a single payment, with a card fee on top that nobody mentioned.
  - I wondered if it had gone through twice. It hasn't, but our discount was left off.
  - The one charge for it was made in a foreign currency, and we lost on the exchange.
same_fault_correction:
  - Sorry, I copied the wrong date into this. The booking is for <booked>.
  - I've checked the confirmation, and it has always been for <booked>, not the day I put above.
  - Correction to my report, the date booked is <booked>. The rest is right.
same_fault_resolution: [The supplier's repair has reversed the second charge.]
same_fault_by_hand: [Checked with accounts and put right by hand., Credit note received., Refunded after a manual check.]
same_fault_reach_says:
  - Our repair for the <matter> reverses the second charge on bookings for days up to and including <value>, and no later.
  - On the <matter>, duplicates are refunded where the booking is for <value> or earlier. Later ones aren't fixed.
  - The fix for the <matter> is in. It undoes double charges only, and the last booked day that it reaches is <value>.
  - I've checked what the <matter> patch did. Bookings for any day through <value> have had the duplicate removed, and
    nothing else was touched.
  - If a booking is for a day after <value>, the <matter> repair misses it. All other double charges are put right.
  - {only: brisk, text: "<Matter>: duplicates cleared on bookings for days up to and including <value>. No others."}
  - {only: warm, text: "Some good news on the <matter>! Second charges are refunded on bookings for <value> or before, though not after."}
  - {only: formal, text: "The remedy for the <matter> extends only to duplicate charges on bookings for days no later than <value>."}
same_fault_reach_revised:
  - I've reread the logs on the <matter>. The last booked day that the repair covers is <value>.
  - An update on the <matter> fix, which turns out to cover bookings for days up to and including <value>.
  - The cut-off for the <matter> repair has changed. It covers bookings for <value> or earlier.
same_fault_reach_opener:
  - We've reproduced the <matter>, and I'll tell you how far the repair reaches.
  - I'm the engineer on the <matter>. A patch is being tested.
  - Apologies for the <matter>. I'll write when I know which bookings we can put right.
same_fault_reach_excuse: [I was looking at our test system., That came from another customer's run., I misread the log.]
same_fault_reach_aside: [Refunds show as a separate line., Nobody needs to book again.]
same_fault_cap_says:
  - On the <matter>, any ticket where the booking's price is over <value> stays open until I've seen the refund.
  - You can close <matter> tickets for bookings priced up to <value>. Dearer ones wait for me, fixed or not.
  - My line for the <matter> is a booking price of <value>. Above it, leave the ticket open.
  - I want to check the big refunds from the <matter> myself, so keep open any booking priced above <value>.
  - Don't close a <matter> ticket if the price of the booking is more than <value>. The rest I needn't see.
  - {only: brisk, text: "<Matter>: booking priced over <value>, ticket stays open."}
  - {only: warm, text: "Thanks for wading through the <matter>! Just leave me the tickets for bookings priced above <value>."}
  - {only: formal, text: "Tickets on the <matter> are to remain open where the booking price exceeds <value>."}
same_fault_cap_revised:
  - I'm moving my line on the <matter>. Keep tickets open where the booking's price is over <value>.
  - For the <matter>, the booking price above which a ticket waits for me is now <value>.
  - New threshold on the <matter>. Only bookings priced above <value> need stay open for me.
same_fault_cap_opener:
  - Accounts are twitchy about the <matter>. I'll tell you which tickets I want to see.
  - I'll want a look at the larger cases from the <matter>. Figure to follow.
  - I've heard about the <matter>, and am deciding how much of it to check myself.
same_fault_cap_reported: [that <matter> tickets over <value> have to stay open, that the line for the <matter> is <value>]
same_fault_sample_says:
  - For my check on the <matter>, please keep open every ticket raised by <value>. I need nobody else's.
  - I'm following one person's <matter> tickets through to the bank, and it's <value>. Leave those open.
  - My sample for the <matter> is the tickets from <value>, so they mustn't be closed yet.
  - The only <matter> tickets I need left open are the ones reported by <value>.
  - Whatever the fix does, hold the <matter> tickets that came from <value>. Those are my test cases.
  - {only: brisk, text: "<Matter>: keep open the tickets from <value>. Only those, for me."}
  - {only: warm, text: "A small favour on the <matter>. Could you leave open the tickets from <value>? They're my whole sample."}
  - {only: formal, text: "My audit of the <matter> is confined to tickets raised by <value>, which should remain open."}
same_fault_sample_revised:
  - I've switched my sample for the <matter>. Keep open the tickets from <value> instead.
  - For the <matter>, it's now only the tickets raised by <value> that I need open.
  - Change to my <matter> check, which will use the tickets from <value> and no others.
same_fault_sample_opener:
  - I've been asked to spot-check the refunds for the <matter>. I'll say whose tickets I need.
  - I'm auditing the <matter>, and will pick one person's cases to trace.
  - Before you clear up after the <matter>, I'll be choosing a sample.
same_fault_sample_excuse: [I had the wrong statement in front of me., I muddled two cost centres.]
same_fault_query:
  - Close the tickets that the supplier's fix for <it> really covers, bar any that <boss.first> or <checker.first> wants
    kept open. Don't touch the rest.
  - There's a repair in for <it>. Close whichever tickets it solves and leave the others alone. <boss.first> and
    <checker.first> each asked for some to stay open.
  - pls clear the helpdesk of tickets fixed by the repair for <it>, except what <checker.first> and <boss.first> said to
    hold. just close them, nothing else
  - Go through the tickets on <it> and close those the fix has dealt with. Respect what <boss.first> and
    <checker.first> said about keeping some open, and change nothing on the remainder.
