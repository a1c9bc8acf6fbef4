# The reasons suit any <equipment>, whether one thing or many, and explain why the sum is small.

purchase_request_outcomes:
  - status: Approved
    note: <Fine by me.|Go ahead.|OK, thanks for the detail.>
  - status: Approved
  - status: Approved
    note: <Yes. Let me know how you get on.|Makes sense.>
  - status: Approved
  - status: Withdrawn
    note: <Withdrawn by <report.first>, who found a way to borrow instead.|No longer needed, as the plan for
      <project> has changed.|Withdrawn. <report.first> will ask again when the need is clearer.>

purchase_request_reasons:
  - A short hire for <project>, so we can find out whether buying is worth it.
  - We've been borrowing from another team for <project>, and they've started to mind. This covers a few weeks
    of our own.
  - Top-up to an earlier order, as the price went up between the quote and the checkout.
  - This is only the deposit, which we get back if we cancel in time.
  - Found a reduced price that won't last long. Needed for <project> in any case.
  - Delivery and set-up, which weren't in the original price.
  - Replaces what got damaged during <project>. Cheapest like-for-like I could find.
  - I lose about <an hour|two hours> a week working round not having this.
  - The difference between the basic option and the one that does what <project> needs.
  - A paid trial. I'll write up whether it helped before asking for more.
  - <other.first> recommended this after using it on something similar. Smallest quantity they sell.
  - Needed before <client.organisation> next visit about <project>. Last time we improvised and it showed.
  - Extends what we have by a month, because <project> is running longer than planned.
  - Our share of a joint order with <other.first>.
  - As a fallback. If what we have fails at the wrong moment, <project> stops.
  - I compared three sellers. This is the middle one, as the cheapest can't deliver in time.
  - Support cover for a year. We skipped it last time and regretted it.
  - Came up at the <occasion> as the quickest thing we could fix. Entry-level option.
  - The first order was the wrong type (my mistake). This is the cost of the exchange.
  - Not urgent, but it would make <project> a good deal less fiddly. Starter option only.
