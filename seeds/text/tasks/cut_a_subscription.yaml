cut_a_subscription_matter: [belt-tightening plan, outgoings review, budget squeeze, spending audit, thrift drive, direct debit cull]
cut_a_subscription_plans:
  - {trade: Audiobooks, plan: Two titles a month}
  - {trade: Cinema Stream, plan: Classic films in HD}
  - {trade: Yoga Online, plan: Unlimited classes}
  - {trade: Puzzles, plan: Daily crosswords and archive}
  - {trade: Languages, plan: Conversation course}
  - {trade: Sportcast, plan: Live matches}
  - {trade: Newsstand, plan: All magazines}
  - {trade: Arcade, plan: Games library}
  - {trade: Documentaries, plan: Nature and history}
  - {trade: Ancestry Search, plan: Parish and census records}
  - {trade: Cookery Club, plan: Recipes and video lessons}
  - {trade: Trail Maps, plan: Offline maps}
cut_a_subscription_list:
  - >-
    Could go: <firms>. Only one is going. It has to save at least the monthly figure that <adviser.first> works out,
    and of those that do I'll lose the cheapest. <relative.first> uses my shared logins and gets to protect one. Count a
    yearly plan as a twelfth. <repriced> is repricing my legacy tariff, so go by the new price.
  - >-
    One subscription out of these gets cancelled: <firms>. Rules. Not the one <relative.first> asks me to keep (they're
    all shared). It must cost as much a month as <adviser.first> says I need to save, or more. Cheapest that passes
    goes. Use prices from the next renewal, since <repriced> is changing my legacy tariff, and
    divide yearly ones by twelve.
  - >-
    Shortlist is <firms>, and nothing else is up for it. Drop the cheapest single subscription that still meets
    <adviser.first>'s monthly target, yearly prices spread over twelve months. They're shared with <relative.first>,
    who has one veto. <repriced> will be telling me a new price for my legacy tariff, which is the one that counts.
cut_a_subscription_target_says:
  - I've done the sums for the <matter>. Each month you need to save at least <value>.
  - The monthly target for the <matter> is <value>.
  - For the <matter> to work, the monthly saving has to be <value> at the least.
  - Been through the statements for the <matter>, and the gap to close each month is <value>.
  - The <matter> comes down to one number, the monthly saving, and that's <value>.
  - {only: brisk, text: "<Matter>, minimum monthly saving: <value>."}
  - {only: warm, text: "The <matter> is less scary than it looked! Each month you only have to find <value>."}
  - {only: formal, text: "By my calculation the <matter> requires a monthly saving of <value>."}
cut_a_subscription_target_revised:
  - Redid the <matter>, and the monthly target is now <value>.
  - "New monthly number for the <matter>: <value>."
  - With the insurance put in, the <matter> needs a monthly saving of <value>.
cut_a_subscription_target_opener:
  - I'll sit down with the <matter> this week and tell you what needs saving.
  - Got your figures for the <matter>. Give me a few evenings.
  - I've started a spreadsheet for the <matter>, heaven help us.
cut_a_subscription_target_excuse: [I counted the water twice., A formula was pointing at the wrong row., I had an old statement open.]
cut_a_subscription_target_guess: ["<Matter>: monthly saving maybe <value>?"]
cut_a_subscription_kept_says:
  - Of the <matter>, the only one I need you to keep is <value>.
  - My one pick from the <matter> is <value>. Do what you like with the others.
  - I've thought about the <matter>, and my veto goes on <value>.
  - If I can save just one of the <matter>, it's <value>.
  - Please leave <value> alone. The rest of the <matter> I can live without.
  - {only: brisk, text: "<Matter>: keep <value>, don't mind about the rest."}
  - {only: warm, text: "You're so good to ask about the <matter>. <value> is the one I'd really miss, and only that."}
  - {only: formal, text: "Among the <matter>, I should like <value> kept, and no other."}
cut_a_subscription_kept_revised:
  - Changed my mind about the <matter>. Keep <value> instead.
  - Swap my pick of the <matter> to <value>, please.
  - On the <matter>, my veto has moved to <value>.
cut_a_subscription_kept_opener:
  - I hear one of the <matter> is for the chop. Let me think which I'd miss.
  - Don't touch the <matter> until I've chosen my one.
  - I'll see which of the <matter> I really use and tell you.
cut_a_subscription_kept_excuse: [I'd muddled the names up., I was thinking of a different app.]
cut_a_subscription_price_says:
  - From <renews>, the monthly price of your <matter> is <value>.
  - We're restructuring our plans. Each month from <renews>, your <matter> will cost <value>.
  - Your <matter> renews on <renews> at a new monthly rate of <value>.
  - The monthly charge for your <matter> becomes <value>, starting on <renews>.
  - Your account page won't show it yet, but from <renews> the monthly fee for your <matter> is <value>.
  - {only: brisk, text: "<Matter>, monthly rate from <renews>: <value>."}
  - {only: warm, text: "Thanks for sticking with us! From <renews> your <matter> has a monthly price of <value>."}
  - {only: formal, text: "We give notice that from <renews> the monthly fee for your <matter> will be <value>."}
cut_a_subscription_price_revised:
  - The new monthly price of your <matter> has been amended to <value>.
  - We've moved your <matter> to another tier, so from <renews> the monthly rate is <value>.
  - "An update on your <matter>: the monthly fee from <renews> is now <value>."
cut_a_subscription_price_opener:
  - The plan behind your <matter> is being retired. I'll let you know the new price.
  - We're reviewing what your <matter> costs, and will be in touch before it changes.
  - A price change is coming to your <matter>. Details will follow.
cut_a_subscription_price_excuse: [That rate is for new members., The notice was meant for another region.]
cut_a_subscription_price_aside: [You can cancel at any time without a fee., Your saved items are not affected.]
cut_a_subscription_query:
  - Time to act on the <matter>. Cancel the subscription that my note's rules point to.
  - Can you finish off the <matter>? One subscription goes, and my note says how to choose. Cancel it.
  - I keep putting off the <matter>. Work out from my note which subscription has to go and cancel it.
  - Cancel whichever subscription loses under the <matter>. Shortlist and rules are in my notes.
