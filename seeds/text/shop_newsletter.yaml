shop_newsletter_footer:
  - "Prices are correct at the time of sending. Delivery is free on these items. You are receiving this because you have
    an account with <my.shop>. Change what we send you under Communication Preferences."
shop_newsletter_issues:
  - {subject: "<me.first>, running low on anything?", opening: Here are some everyday things that are easy to forget.}
  - {subject: Picked for you, opening: "Based on what you've browsed, we thought you might be interested in these."}
  - {subject: Popular in <persona.city>, opening: See what customers near you have been ordering this week.}
  - {subject: Our most reordered, opening: These are the items that customers come back for most often.}
  - {subject: Stock up for <today.month>, opening: "One order, one box, and the cupboard is full again."}
  - {subject: Small things that get used, opening: A few basics from across the store.}
