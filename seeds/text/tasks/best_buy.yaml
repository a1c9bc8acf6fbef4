best_buy_needs:
  - {use: camping, kind: cool box, measure: Capacity, unit: litres, smallest: 40, step: 10, price: 75}
  - {use: street party, kind: trestle table, measure: Length, unit: cm, smallest: 150, step: 30, price: 70}
  - {use: garden party, kind: festoon cable, measure: Length, unit: feet, smallest: 50, step: 15, price: 55}
  - {use: cellar, kind: sack truck, measure: Safe load, unit: kg, smallest: 100, step: 50, price: 65}
  - {use: stairwell, kind: folding ladder, measure: Reach, unit: cm, smallest: 280, step: 50, price: 115}
  - {use: road trip, kind: roof bag, measure: Capacity, unit: litres, smallest: 300, step: 75, price: 85}
  - {use: outdoor cinema, kind: projection sheet, measure: Width, unit: cm, smallest: 200, step: 50, price: 60}
  - {use: boat weekend, kind: power station, measure: Capacity, unit: Wh, smallest: 250, step: 100, price: 190}
best_buy_line: ["<Classic|Tourer|Everyday|Trade|Weekender|Original|Stowaway|Allrounder> <A|C|E|S|X><2..9>"]
best_buy_query:
  - >-
    My shop cart is full of options for <it>. Buy the one that's cheapest with delivery, as long as it meets
    <measurer.first>'s minimum and is promised in time for <planner.first>, and isn't a make that I've sworn off. Just delete the others.
  - >-
    Please finish off <it>. Of the ones in my cart, I want whichever costs least all in, is as big as <measurer.first>
    said and is promised by <planner.first>'s date, bar any brand I've said never again to. Order that one and remove the rest, no need to save them.
  - >-
    I never got round to <it>. Keep one in the shop cart, bin the others and pay. It has to reach <measurer.first>'s figure
    and be sure to arrive by when <planner.first> needs it. Nothing from a maker I've given up on. After that, lowest total including delivery.
  - >-
    About <it>. Order one of the candidates in my cart and drop the rest for good. <measurer.first> gave me a minimum and
    <planner.first> a deadline, which the listing has to meet. Skip any brand that I've noted to avoid. Cheapest once delivery is added, please.
best_buy_vow_title: [Shopping lessons, Note to self, Brands, For next time]
best_buy_vow:
  - Never buy anything made by <shunned> again, however cheap. The handle came off in a week and they never answered.
  - No more <shunned>. Third thing of theirs to fall apart, and I had to pay the postage to send it back.
  - Avoid <shunned> from now on. The guarantee turned out to cover nothing at all.
  - I'm done with <shunned> for good. It arrived cracked and they blamed me.
best_buy_size_opener:
  - Don't order the <matter> until I've worked out how big it needs to be.
  - I'll do the measuring for the <matter> and send you a minimum.
  - The last one we had was too small, so let me do the sums for the <matter>.
best_buy_size_says:
  - The <matter> needs to be at least <value>.
  - I've worked it out, and the minimum for the <matter> is <value>.
  - Anything from <value> up will do for the <matter>.
  - For the <matter>, don't go below <value>. More is fine.
  - The smallest we can get away with for the <matter> is <value>.
  - {only: brisk, text: "<Matter>, <value> minimum."}
  - {only: warm, text: "I had fun with a pencil and paper, and the <matter> wants to be <value> or more."}
  - {only: formal, text: "By my calculation the <matter> must be no less than <value>."}
best_buy_size_revised:
  - I've redone the sums, and the minimum for the <matter> is now <value>.
  - Change the figure for the <matter> to at least <value>.
  - On a second look, what the <matter> needs is <value> or more.
best_buy_size_reported: [that the <matter> has to be at least <value>, that <value> is enough for the <matter>]
best_buy_size_guess: ["<Matter>, <value> should do?", "By eye I'd say <value> for the <matter>."]
best_buy_size_excuse: [I mixed up my units., I copied the wrong number off the envelope., I slipped a line in the sum.]
best_buy_size_aside: [I don't mind what colour., The make doesn't matter., We'll find somewhere to keep it.]
best_buy_day_opener:
  - I'll tell you when we need the <matter> by, once the plans are firm.
  - Thanks for getting the <matter>. I'll come back to you with a deadline.
  - I'm still juggling dates, so I can't say yet when the <matter> has to be here.
best_buy_day_says:
  - The <matter> has to be with you by <value>.
  - The last day that the <matter> can arrive is <value>.
  - I'm collecting the <matter> from you on the evening of <value>, so it must have come by then.
  - As long as the <matter> turns up by <value>, we're fine. Any later is no use.
  - The deadline for the <matter> is <value>.
  - {only: brisk, text: "Need the <matter> by <value>."}
  - {only: warm, text: "It's all coming together! We just need the <matter> there by <value>."}
  - {only: formal, text: "The <matter> should be delivered no later than <value>."}
best_buy_day_revised:
  - Plans have moved, and the <matter> is now needed by <value>.
  - There's a new deadline for the <matter>, which is <value>.
  - We've changed the dates, so the <matter> must come by <value> instead.
best_buy_day_reported: [that the <matter> is needed by <value>, that <planner.first> wants the <matter> by <value>]
best_buy_day_excuse: [I had the wrong weekend in my head., I was going by an old plan., The others hadn't agreed to that.]
best_buy_day_aside: [I'll bring the car round for it., Tell me what I owe you., Keep the box in case.]
best_buy_blurb:
  - <need.measure> <size> <need.unit>. Sent from the maker's next batch, to reach you by <arrives>. <best_buy_caveat>
  - Taking orders now for delivery by <arrives>. <best_buy_caveat> <need.measure> <size> <need.unit>. Two-year guarantee.
  - Hard-wearing and easy to store. <need.measure> <size> <need.unit>. Comes from our overseas warehouse, arriving by
    <arrives>. <best_buy_caveat>
  - Finished to order, and promised by <arrives>. <best_buy_caveat> <need.measure> <size> <need.unit>.
best_buy_caveat:
  - Your order will show the shop's standard estimate, which does not apply to this item.
  - Go by this date, and not by the automatic one at checkout.
  - The earlier date on your order confirmation is for warehouse stock only.
