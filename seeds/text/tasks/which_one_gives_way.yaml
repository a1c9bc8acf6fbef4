which_one_gives_way_subject: ["<project>: when meetings clash", "Supplier meetings on <project>", A rule for <project>]
which_one_gives_way_rule:
  - >-
    If two supplier meetings on <project> ever clash, don't come to me. The order that's worth more over all its
    instalments, at the supplier's latest price, keeps its time. The other goes to the <spare>, which <keeper.name> sets.
  - >-
    We upset the wrong firm last time we had a clash, so here's how it works on <project>. Add up every instalment of each
    order as it's priced now. The smaller order's meeting moves to the <spare>. <keeper.name> says when that is.
  - >-
    There's bound to be a clash between suppliers on <project> sooner or later. Never mind who booked first. Whoever we're
    paying less in total, on current prices and counting all instalments, gets moved to the <spare>. That's
    <keeper.name>'s to arrange, and the firms have all agreed to it.
which_one_gives_way_pointer:
  - I've written down what to do when supplier meetings on <project> clash. It's in the file "<title>" that I've shared with you.
  - For any clash between meetings on <project>, my rule is in "<title>", which you'll find in your drive.
  - If you're ever double-booked on <project>, follow what I've put in the shared file "<title>". It says which meeting gives way in a clash.
which_one_gives_way_title: ["<Matter> <review|planning|walkthrough|sign-off>", "<firm.organisation>: <matter>", "<Matter> with <firm.first>"]
which_one_gives_way_terms:
  - The order is paid in <count> equal instalments. <firm.name> is sending the amount.
  - <firm.organisation> bill this in <count> instalments, all the same size. Go over the schedule of work.
  - Agreed so far, <count> equal instalments and no deposit. Price to come from <firm.first>.
which_one_gives_way_query:
  - The meeting on <it> got moved on top of something else. Sort out the clash in my calendar the way <boss.first> told me to.
  - I'm double-booked since the meeting on <it> moved. <boss.first> has a rule for which one gives way, so apply it.
  - my meeting about <it> now overlaps another supplier. move whichever <boss.first> would say, to where it's meant to go
  - Two meetings clash, and one is about <it>. Fix my calendar by <boss.first>'s rule, and keep the length of the one you move.
which_one_gives_way_price_says:
  - Each instalment for the <matter> will be <value>.
  - We've priced the <matter>, and one instalment comes to <value>.
  - For the <matter>, the amount per instalment is <value>.
  - You'll be paying for the <matter> in the instalments we agreed, each of them <value>.
  - I've done the payment schedule for the <matter>. Every instalment is <value>.
  - Our accounts people have set the instalment on the <matter> at <value>.
  - {only: brisk, text: "<Matter>, per instalment, is <value>."}
  - {only: warm, text: "I've kept the <matter> as keen as I could. A single instalment works out at <value>."}
  - {only: formal, text: "The sum payable at each instalment of the <matter> is <value>."}
which_one_gives_way_price_revised:
  - The scope of the <matter> has changed, so each instalment is now <value>.
  - We've repriced the <matter>. It's the same number of instalments, each <value>.
  - Please amend the instalment on the <matter> to <value>.
  - Having looked again at the <matter>, I make each instalment <value>.
which_one_gives_way_price_opener:
  - I'm working out the instalments for the <matter>, and will send you the amount.
  - You'll have a price for the <matter> from me before we meet.
  - We're costing the <matter> now. The payment schedule will follow.
which_one_gives_way_price_reported:
  - that each instalment on the <matter> is <value>
  - that the <matter> is being billed at <value> a time
which_one_gives_way_price_excuse:
  - I'd used another customer's rates.
  - There was a broken formula in our sheet.
  - I priced a version of the job that you never asked for.
which_one_gives_way_spare_says:
  - The <matter> is <value>.
  - I've fixed the <matter> for <value>, should anything need to move.
  - If you have to bump someone, the <matter> I'm holding is <value>.
  - There's one <matter>, and it's <value>.
  - I've got the room for the <matter>, which will be <value>.
  - {only: brisk, text: "<Matter> is <value>. Room's held."}
  - {only: warm, text: "I hope you won't need it, but the <matter> is all yours on <value>."}
  - {only: formal, text: "The <matter> has been reserved for <value>."}
which_one_gives_way_spare_revised:
  - We lost the room, so the <matter> is now <value>.
  - I've had to shift the <matter> to <value>.
  - The <matter> has been swapped with another team's, and becomes <value>.
which_one_gives_way_spare_opener:
  - <boss.first> has asked me to find a <matter> for meetings that get bumped. I'll tell you when it is.
  - I'm after a room for the <matter>. Time to follow.
  - The <matter> is mine to arrange, so watch for a message.
which_one_gives_way_spare_reported:
  - that the <matter> is <value>
  - that <keeper.first> had got <value> for the <matter>
