claim_within_limits_scenes:
  - {event: symposium, extra: laundry, shop: Cleaners, line: Express laundry}
  - {event: roundtable, extra: lounge, shop: Station Lounge, line: Lounge day pass with desk}
  - {event: masterclass, extra: luggage, shop: Bag Couriers, line: Luggage forwarding}
  - {event: forum, extra: roaming, shop: Mobile, line: Roaming data bundle}
  - {event: showcase, extra: upgrade, shop: Rail Desk, line: Seat upgrade for the way home}
  - {event: summit, extra: tailoring, shop: Stitchery, line: Same-day tailoring repair}
claim_within_limits_fare_merchant: [<town> Station]
claim_within_limits_fare_line: [Return rail fare paid on arrival, Open return by rail]
claim_within_limits_dinner_merchant: [<town> <Brasserie|Chophouse|Trattoria>]
claim_within_limits_dinner_line: [Dinner for one, Evening meal]
claim_within_limits_personal_merchant: [<town> <Gift Shop|Emporium>]
claim_within_limits_personal_line: [Souvenir tea towels, Fudge to take home, Jigsaw of the old town]
claim_within_limits_hotel_merchant: [<town> <Grand Hotel|Park Hotel|Lodge>]
claim_within_limits_hotel_line: [One night with breakfast, "Room and breakfast, 1 night"]
claim_within_limits_extra_merchant: [<town> <scene.shop>]
claim_within_limits_extra_line: [<scene.line>]
claim_within_limits_purpose:
  - Card charges made in <town>. <boss.first>'s rules for this trip are in Notion, "<title>".
  - One night in <town>. Read "<title>" in Notion before adding lines.
claim_within_limits_rules:
  - >-
    Claims for the <matter>. The usual daily limits apply, so claim up to the limit where a bill is over it. Wine comes
    off any meal, and <colleague.first> has the itemised receipts. The organisers are sending each of you a travel
    contribution (<host.name> will say how much), so claim only the rest of your fare. Personal shopping is out. So is
    the <scene.extra> charge, except for whatever sum I allow you myself.
  - >-
    For those who went to the <matter>: rooms and meals are repaid up to the limits in the expenses system, with wine
    taken off first. Ask <colleague.first>, who collected the receipts. Deduct from your fare the travel contribution
    that <host.name> promises you, paid yet or not. We don't cover souvenirs. We don't normally cover the <scene.extra>
    charge either, but I will tell you if I'm making an exception and for how much.
claim_within_limits_allowance_says:
  - As a one-off, you can claim <value> of the <matter> charge.
  - I'll make an exception for the <matter> charge, up to <value>.
  - The most I can allow for the <matter> charge is <value>, so claim that.
  - Put <value> of the <matter> charge on your claim and I'll pass it.
  - I've signed off <value> towards the <matter> charge. The rest is yours, I'm afraid.
  - {only: brisk, text: "<Matter> charge: OK up to <value>."}
  - {only: warm, text: "You shouldn't be stuck with the whole <matter> charge, so do claim <value> of it."}
  - {only: formal, text: "Exceptionally, I authorise <value> in respect of the <matter> charge."}
claim_within_limits_allowance_revised:
  - I'm changing what I allow for the <matter> charge to <value>.
  - The exception for the <matter> charge is now <value>.
  - Having looked at the budget, make it <value> for the <matter> charge.
claim_within_limits_allowance_opener:
  - You asked whether a <matter> charge is claimable. Not normally, but let me see what I can allow.
  - Any <matter> charge is outside policy, but leave it with me.
  - Don't put in a claim until I've decided what to do about a <matter> charge.
claim_within_limits_allowance_excuse: [That was what I'd agreed for someone else., I had the wrong budget line open.]
claim_within_limits_allowance_reported: [that you'd be allowed <value> for the <matter> charge]
claim_within_limits_wine_says:
  - The <matter> on your dinner bill came to <value>.
  - I've got your dinner receipt here, and the <matter> was <value>.
  - Take <value> off your dinner for the <matter>.
  - On the itemised bill, your <matter> adds up to <value>.
  - Your <matter> was <value> in total, and the rest was food.
  - {only: brisk, text: "Your <matter>: <value>."}
  - {only: warm, text: "Worth it, I hope! Your <matter> was <value>."}
  - {only: formal, text: "Your receipt shows <value> for the <matter>."}
claim_within_limits_wine_revised:
  - Looked at the receipt again, and your <matter> was <value>.
  - Change your <matter> to <value>.
  - The restaurant's copy has your <matter> at <value>, so use that.
claim_within_limits_wine_opener:
  - I'm on receipts for this trip, so I'll be the one telling you what any <matter> comes to.
  - Itemised dinner bills come to me. I'll work out the <matter> for you afterwards.
  - You'll need a figure for any <matter> when you claim. I'll send it once I've been through the receipts.
claim_within_limits_wine_excuse: [That was my own receipt., I read across to the wrong line.]
claim_within_limits_wine_reported: [that your <matter> came to <value>]
claim_within_limits_contribution_says:
  - Your <matter> from us is <value>.
  - We'll be paying you <value> as your <matter>.
  - The committee has set your <matter> at <value>.
  - Going by the distance you came, your <matter> works out at <value>.
  - I've put you down for a <matter> of <value>, to follow with our next payments.
  - {only: brisk, text: "<Matter>: <value>, paid to you direct."}
  - {only: warm, text: "It was lovely to have you with us. Your <matter> is <value>."}
  - {only: formal, text: "I am pleased to confirm a <matter> of <value>."}
claim_within_limits_contribution_revised:
  - Your <matter> has been recalculated as <value>.
  - Now that all the forms are in, your <matter> changes to <value>.
  - Please note a new amount for your <matter>, <value>.
claim_within_limits_contribution_opener:
  - You qualify for the <matter>, and I'll be in touch about the amount.
  - We have your form for the <matter>, and I'll send the figure after the event.
  - The <matter> depends on how many apply, so bear with me.
claim_within_limits_contribution_excuse: [That is the speakers' rate., I had you in the wrong distance band.]
claim_within_limits_contribution_aside: [The slides will go out separately., We'd welcome your feedback form.]
claim_within_limits_query:
  - Finish my draft claim for <it> and submit it. One line per card charge I can claim, tied to the transaction, for as much as I'm allowed.
  - I started an expenses claim for <it> and never added the lines. Put on all I'm entitled to, each citing its transaction, and send it in.
  - Can you fill in and submit the draft claim for <it>? A line for each claimable charge, linked to it, at the most the rules allow.
  - The claim for <it> is still an empty draft. Add what I can get back, one line per transaction and linked to it, then submit.
