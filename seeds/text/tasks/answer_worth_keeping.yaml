answer_worth_keeping_events: [cousins reunion, dormitory reunion, hometown get-together, belated housewarming, joint birthday outing, badminton crowd send-off, godparents anniversary]
answer_worth_keeping_outings: [private hotpot room, dumpling workshop, guided tea tasting, karaoke suite, group pottery lesson, chartered boat trip, calligraphy session]
answer_worth_keeping_title:
  - Where can I book <outing.a> in <city>?
  - Who does a good <outing> in <city>, and what does it really cost?
  - Any first-hand recommendations for <outing.a> around <city>?
answer_worth_keeping_detail:
  - Please give prices with tax, group limits and opening days. The websites never do.
  - For a mixed group of adults. Real totals please, not the advertised ones.
  - Only places you've been to yourself. No adverts.
answer_worth_keeping_answer:
  - We used <firm> last month. <each> a head plus <fee> for the booking, up to <most> people. Closed <shut>.
  - Conclusion first, go to <firm>. They take <most> at most, and charge a flat <fee> and then <each> each. Not open on <shut>.
  - Thanks for the invite. <firm> looked after my parents beautifully. It's <each> per person on top of a <fee> hire charge. Maximum <most>, any day but <shut>.
  - I've tried four, and only went back to <firm>. Room for <most>. Reckon on <fee> fixed and <each> a person. They rest on <shut>.
  - <firm> doesn't look like much from outside. Don't be put off. <fee> per group plus <each> per guest, no more than <most>, never on <shut>.
  - My office went to <firm>. The bill was <each> each and a <fee> service charge for the party. The limit is <most>, and they shut on <shut>.
  - Nobody has mentioned <firm>, so I will. Groups of up to <most>, daily except <shut>. You pay <fee> once, then <each> for everyone who comes.
  - Ten years in this city, and my answer is <firm>. Avoid <shut>, when they're closed. <each> a head, <fee> set-up on top, <most> places.
  - The owner of <firm> is from my home town, so I'm biased. Up to <most> guests at <each>, with <fee> added to the bill. No bookings on <shut>.
  - For something quiet, <firm>. They won't squeeze in more than <most>, or open on <shut>. The price is <fee> plus <each> per person.
answer_worth_keeping_gone:
  - A warning for anyone reading the older answers. <firm> closed for good this week. I found the shutters down.
  - I rang <firm> on the strength of this thread. They've stopped taking groups altogether.
  - Late to this, but <firm> has just lost its lease and cancelled every booking, ours included.
answer_worth_keeping_day_opener:
  - I'm asking everyone which day works for the <matter>.
  - Leave the date of the <matter> to me, I'll pin people down.
  - We really must fix a day for the <matter>. I'm on it.
answer_worth_keeping_day_says:
  - The <matter> is on <value>.
  - Everyone can do <value>, so that's the day for the <matter>.
  - I've settled the <matter> for <value>. Keep it free.
  - Put <value> in your diary for the <matter>.
  - After much herding, we're holding the <matter> on <value>.
  - {only: brisk, text: "<Matter>: <value>. Fixed."}
  - {only: warm, text: "We have a day! The <matter> is on <value>, and I can't wait."}
  - {only: formal, text: "The date chosen for the <matter> is <value>."}
answer_worth_keeping_day_revised:
  - I've had to move the <matter> to <value>.
  - Two people's shifts changed, so the <matter> is now on <value>.
  - New day for the <matter>, it's <value>.
answer_worth_keeping_day_reported: [that the <matter> is on <value>, that <planner.first> picked <value> for the <matter>]
answer_worth_keeping_day_excuse: [I was looking at an old poll., I'd counted a maybe as a yes., That's the day of something else entirely.]
answer_worth_keeping_day_aside: [Any time of day is fine., You're still finding the place?, Someone should bring a proper camera.]
answer_worth_keeping_budget_opener:
  - The <matter> is my treat. I'll tell you what I can spend.
  - Let me look at my account before you book anything for the <matter>.
  - I'm holding the kitty for the <matter>, and will give you a limit.
answer_worth_keeping_budget_says:
  - The most we can spend on the <matter> is <value>, for everyone together.
  - Keep the whole bill for the <matter> within <value>.
  - The total budget for the <matter> is <value>, fees and all.
  - I've counted what there is for the <matter>, and it comes to <value> in all.
  - You can go up to <value> altogether for the <matter>, and no further.
  - {only: brisk, text: "<Matter>: <value> tops, whole group."}
  - {only: warm, text: "Find us somewhere nice for the <matter>! There's <value> to cover the lot."}
  - {only: formal, text: "The bill for the <matter> should not exceed <value> in total."}
answer_worth_keeping_budget_revised:
  - I've redone the sums, and the total for the <matter> is now <value>.
  - Make the overall limit for the <matter> <value> instead.
  - The pot for the <matter> has changed. It's <value> in all.
answer_worth_keeping_budget_reported: [that there's <value> for the <matter>, that <payer.first> can put <value> towards the <matter>]
answer_worth_keeping_budget_excuse: [I was looking at the wrong account., I added it up half asleep., I'd muddled it with the present money.]
answer_worth_keeping_budget_aside: [People can pay their own fares., No need to spend it all., Keep the receipt for me.]
answer_worth_keeping_heads_opener:
  - I'll collect the replies for the <matter> and give you a number.
  - Chasing people about the <matter>. Head count soon.
  - I've started a list of who's coming to the <matter>.
answer_worth_keeping_heads_says:
  - There'll be <value> of us at the <matter>, counting you and me.
  - The head count for the <matter> is <value>, everyone included.
  - All the replies are in for the <matter>. We're <value> in total, with you.
  - Book the <matter> for <value> people. That includes you.
  - My list for the <matter> has <value> names, yours among them.
  - {only: brisk, text: "<Matter>: <value> people, you included."}
  - {only: warm, text: "Lovely turnout for the <matter>, <value> of us including you!"}
  - {only: formal, text: "Including yourself, <value> people will attend the <matter>."}
answer_worth_keeping_heads_revised:
  - Numbers for the <matter> have changed. We're <value> now, with you.
  - Make it <value> in all for the <matter>.
  - The latest count for the <matter> is <value>, everyone included.
answer_worth_keeping_heads_reported: [that <value> people are coming to the <matter>, that <counter.first> has <value> down for the <matter>]
answer_worth_keeping_heads_excuse: [That was last year's list., I miscounted the couples., I'd mixed up two group chats.]
answer_worth_keeping_heads_aside: [No small children this time., Nobody has mentioned allergies., We all want to be together.]
answer_worth_keeping_query:
  - "I follow a Zhihu question about <outing.a>. Collect the most upvoted answer that would actually work for <it>, given <planner.first>'s day, <counter.first>'s numbers and <payer.first>'s budget. Just the one."
  - "For <it> we want <outing.a>. On the Zhihu thread I'm following, add to my collection the top-voted suggestion that we could really book: day from <planner.first>, head count from <counter.first>, money from <payer.first>."
  - "zhihu, the <outing> question. which answer works for <it> (<planner.first> set the date, <payer.first> the limit, <counter.first> knows how many)? collect it, highest votes if several do"
  - "Save one answer to my Zhihu collection from the <outing> question: the best-voted place that's open, big enough and affordable for <it>. <planner.first>, <counter.first> and <payer.first> have sent me the details."
