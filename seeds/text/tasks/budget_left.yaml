budget_left_event: [wrap party, launch party, kick-off social, celebration supper, completion party, team dinner,
  launch reception, closing reception, thank-you dinner, celebration lunch]
budget_left_parts: [buffet, marquee, minibus, band, photo booth, cake, bunting, drinks order, trestle hire, trophy set,
  heater rental, table linen, cleaning crew, coffee cart]
budget_left_subject: [Money for the <matter>, <Matter> - the total, What we can spend on the <matter>]
budget_left_name: [<Matter> spending, "<Matter>: running costs", <Matter> kitty]
budget_left_note:
  - This list is behind. <boss> sets the budget. Besides me, <buyers> have each ordered one thing.
  - <buyers> each placed one order, and their final prices aren't entered. For the overall budget, go by <boss>.
  - The budget is whatever <boss> has agreed. One order each from <buyers>, which may not all be here yet.
budget_left_refund:
  - We've had <refund> back on the <part> for the <matter>. It returns to that budget.
  - A refund of <refund> on the <part> has been credited to the <matter>.
  - You overpaid for the <part>, so <refund> has gone back into the pot for the <matter>.
budget_left_total_says:
  - The budget for the <matter> is <value>, and that has to cover everything, spent or not.
  - I've agreed <value> in total for the <matter>.
  - From first purchase to last, you have <value> for the <matter>.
  - We can put <value> towards the <matter>. That's the whole budget, not what remains.
  - I've found the money for the <matter>, and the full allocation is <value>.
  - {only: brisk, text: "<Matter>: total budget <value>."}
  - {only: warm, text: "People have earned the <matter>, so I've made the whole budget <value>."}
  - {only: formal, text: "The overall budget for the <matter> is approved at <value>."}
budget_left_total_revised:
  - The total budget for the <matter> has changed to <value>.
  - I've had to redo the figures, and the <matter> now gets <value> altogether.
  - Please work to a new overall budget of <value> for the <matter>.
budget_left_total_opener:
  - I'm seeing what can be found for the <matter>, and will give you a total.
  - Yes to the <matter>. The budget is still to come from me.
  - I know that you need a figure for the <matter>. Bear with me.
budget_left_total_reported: [that the <matter> has a budget of <value>, that there's <value> for the <matter>]
budget_left_total_other: [The budget for the <other> is <value>., I've allowed <value> in all for the <other>.]
budget_left_total_excuse: [That money was already promised elsewhere., I read across the wrong row., I was thinking of last year.]
budget_left_total_aside: [Please make sure there's something for vegetarians., No speeches from me this time.]
budget_left_order_says:
  - I've ordered the <part> for the <matter>. The full price is <value>, any deposit included.
  - The <part> for the <matter> is booked, and costs <value> from start to finish.
  - We're committed to <value> in all for the <part> at the <matter>.
  - I've said yes to the <part> for the <matter>, at a total of <value>.
  - Counting anything already paid, the <part> for the <matter> comes to <value>.
  - The order for the <part> at the <matter> is signed. The whole bill is <value>.
  - My bit of the <matter> is sorted. The all-in price of the <part> is <value>.
  - For your sheet on the <matter>, the total agreed for the <part> is <value>.
  - {only: brisk, text: "<Matter>: <part> ordered, <value> in total."}
  - {only: brisk, text: "Booked the <part> for the <matter>. Whole cost <value>."}
  - {only: warm, text: "You'll love the <part> I've booked for the <matter>! It's <value> altogether."}
  - {only: formal, text: "I have placed the order for the <part> for the <matter>, at a full price of <value>."}
budget_left_order_revised:
  - I've altered the order, and the <part> for the <matter> is now <value> in all.
  - The full price of the <part> for the <matter> has become <value>.
  - They've requoted the <part> for the <matter> at a total of <value>, and I've accepted.
  - Make the whole cost of the <part> at the <matter> <value>.
budget_left_order_opener:
  - I'll take care of the <part> for the <matter>, and tell you what it costs.
  - I'm ringing round about the <part> for the <matter>.
  - Leave the <part> for the <matter> to me. Price to follow.
  - I know somebody who can do the <part> for the <matter>.
budget_left_order_tentative:
  - The <part> for the <matter> looks like being <value> in all.
  - I've had a rough total of <value> for the <part> at the <matter>.
budget_left_order_reported: [that the <part> for the <matter> cost <value>, that we owe <value> for the <part> at the <matter>]
budget_left_order_other: [I've booked the <part> for the <other> at <value>., The <part> for the <other> is <value> in all.]
budget_left_order_excuse: [They sent me someone else's confirmation., That was for a package we aren't having.,
  I misheard them on the phone.]
budget_left_order_aside: [They'll need somewhere to unload., They came well recommended., I've given them my number for the day.]
budget_left_query:
  - Fill in Left to spend, in the Amount column of my sheet for <it>. Allow for everything we've committed to, not just
    what's listed. That one cell only, to two decimals.
  - How much is really left for <it>, counting orders that aren't on the spreadsheet yet? Put the exact number under Amount
    on the Left to spend row, and don't add rows.
  - my sheet for <it> is behind. work out exactly what's left after all payments and commitments, and enter it in the
    Amount column by Left to spend. touch nothing else
  - I need the true balance for <it>, with what people have ordered taken off. It goes in the sheet's Left to spend row,
    under Amount, unrounded. Leave the other cells.
