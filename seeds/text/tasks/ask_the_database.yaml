ask_the_database_fund: [card spending, petty spending, incidentals budget, odds-and-ends fund, small purchases fund, running costs pot,
  kitty, everyday outgoings, minor expenses fund, spending allowance]
ask_the_database_item: [postage, printing, cleaning supplies, batteries, courier, storage boxes, labels, refreshments, parking, key cutting,
  stationery, first aid refill, extension lead, taxi, tape and fixings, signs, room hire, light bulbs, folders, laminating]
ask_the_database_query:
  - What's the total for <it>, from the database on my computer? Count purchases from the day <boss.first> asked for onwards, leave out the person <keeper.first> said, skip void entries, and take off what was refunded on the ones that count.
  - <boss.first> wants a figure for <it> and told me the start date. It's all in my SQLite file. Net of money we got back on those purchases, no voids, and without whoever <keeper.first> says is charged elsewhere. Exact amount, please.
  - "total up <it> from my .db file: purchases since <boss.first>'s start date, minus their refunds, nothing void, and not the person <keeper.first> told me to exclude. as money, unrounded."
  - How much have we really spent under <it> in the period <boss.first> set? Use the database in my documents. <keeper.first> named someone whose purchases don't belong. Void ones don't either, and refunds come off the purchase they're for.
ask_the_database_person_says:
  - The one person to leave out of the <matter> is <value>, whose purchases are charged elsewhere.
  - Everything bought by <value> comes off another budget, so keep it out of the <matter>. Everyone else counts.
  - For the <matter> total, count everybody except <value>.
  - I've traced the miscoded cards in the <matter>. They all belong to <value>, so that's who to exclude.
  - Only <value> is being recharged, and so shouldn't appear in the figure for the <matter>.
  - {only: brisk, text: "<Matter>: exclude <value>, nobody else."}
  - {only: warm, text: "Mystery solved! It's just <value> whose spending doesn't belong in the <matter>."}
  - {only: formal, text: "Purchases made by <value>, and by no one else, are to be omitted from the <matter>."}
ask_the_database_person_revised:
  - I gave you the wrong name for the <matter>. Exclude <value> instead.
  - The recharge has been switched, so the only person left out of the <matter> is now <value>.
  - For the <matter>, put the other one back in and take out <value>.
ask_the_database_person_opener:
  - Somebody's purchases are in the <matter> that shouldn't be. I'll find out whose.
  - Hold off totalling the <matter>. One person is paid for from another pot.
  - I'm going through the cards on the <matter>, as the figure looks high.
ask_the_database_person_aside: [Most people have had a replacement card by now., Don't delete any rows., The receipts are all accounted for.]
ask_the_database_person_excuse: [I misread a card number., The list of holders that I had was out of date.]
ask_the_database_person_reported: [that <value> is being left out of the <matter>, that spending by <value> doesn't count towards the <matter>]
ask_the_database_person_other: [Leave <value> out of the <other>., On the <other> it's <value> who is charged elsewhere.]
ask_the_database_since_says:
  - I need the <matter> totalled from <value> onwards, that day included.
  - The first day that counts for the <matter> figure is <value>.
  - Start the <matter> total with <value> and run to the last entry. What came before has been reported.
  - My report on the <matter> covers purchases made on or after <value>.
  - The new period for the <matter> opened first thing on <value>, so add up everything since.
  - {only: brisk, text: "<Matter> total: from <value> inclusive, to date."}
  - {only: warm, text: "When you get a moment, could I have the <matter> added up, beginning with <value> itself?"}
  - {only: formal, text: "Kindly state the <matter> for the period commencing on, and including, <value>."}
ask_the_database_since_revised:
  - Make the first day of the <matter> total <value> instead.
  - They've changed the period on me. The <matter> now counts from <value>, inclusive.
  - New starting day for the <matter>, which is <value>.
ask_the_database_since_opener:
  - I'll be wanting a total for the <matter>, once I know what period it's for.
  - I've been asked about the <matter>. Let me check where the last report stopped.
  - The <matter> is due a review. Dates to follow.
ask_the_database_since_aside: [One number will do., Nobody is in trouble., It feeds into next year's budget.]
ask_the_database_since_excuse: [I had an old report in front of me., I confused the day it was sent with the day it covered.]
ask_the_database_since_reported: [that the <matter> is being counted from <value>, that the period for the <matter> starts on <value>]
ask_the_database_since_other: [Count the <other> from <value>., The period for the <other> begins on <value>.]
ask_the_database_hint: [My notes say which file., I made a note of the file's name.]
ask_the_database_where_says:
  - All the purchases for the <matter> are in <value>, now that the spreadsheet has been retired.
  - The card feed for the <matter> goes into <value> on my computer. It holds nothing else.
  - Books for the <matter> are in <value>. Must give that file a better name.
