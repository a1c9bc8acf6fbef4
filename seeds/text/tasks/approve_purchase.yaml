approve_purchase_subject: ["<Matter>: <sign-off|what you can approve|spending>", Budget for the <matter>]
approve_purchase_says:
  - >-
    I've been through the numbers. On the <matter> you can approve up to <value> yourself. Anything above that has to
    come to me.
  - <requester.first> will be putting in for the <matter>. Your ceiling there is <value>, all in.
  - I've looked at what's left once the regular orders are paid for, and your limit for the <matter> is <value>.
  - We went over on two smaller things this year, so I'm capping what you can sign off for the <matter> at <value>.
  - I don't need to see the <matter> request unless it's over <value>. Up to that figure it's your decision.
  - only: brisk
    text: "<Matter>: your limit is <value>. Over that, send it to me."
  - only: brisk
    text: Budget's done. You can sign off up to <value> on the <matter>, tax and delivery included.
  - only: brisk
    text: Up to <value> on the <matter> is your call. No more without me.
  - only: brisk
    text: Checked the pot for the <matter>. You're cleared to <value>, and that's a hard limit.
  - only: warm
    text: >-
      I finally got half an hour with the budget. You're very welcome to approve the <matter> yourself up to <value>,
      and if it's more just pass it to me.
  - only: warm
    text: >-
      I know <requester.first> is keen to get the <matter> ordered, and I don't want to be the hold-up. You can say yes
      to anything up to <value>.
  - only: warm
    text: >-
      Thanks for keeping on top of the <matter>. I've set your limit at <value>, which is what I could find without
      taking it from somewhere else.
  - only: warm
    text: >-
      So that you're not waiting on me for the <matter>, go ahead up to <value>. Any higher and we'd need a chat first.
  - only: formal
    text: >-
      I confirm that you may authorise spending of up to <value> on the <matter>. Any request above that sum should be
      referred to me.
  - only: formal
    text: >-
      Having reviewed our commitments, I have set your approval limit for the <matter> at <value>, inclusive of delivery
      and tax.
  - only: formal
    text: For the record, your authority in respect of the <matter> extends to <value> and no further.
  - only: formal
    text: >-
      The allocation for the <matter> has been agreed. You may approve a request of up to <value> without reference to
      me.
approve_purchase_tentative:
  - I'm still working through the budget, but your limit for the <matter> is likely to be around <value>.
  - >-
    I'm waiting on two invoices before I know what's left. My guess is that you'll be able to approve up to <value> on
    the <matter>.
  - For planning purposes, I'm thinking of <value> as your limit on the <matter>.
  - only: brisk
    text: "<Matter>: probably <value> for your limit."
  - only: brisk
    text: First pass at the budget has you at about <value> for the <matter>.
  - only: warm
    text: <requester.first> caught me about the <matter>. I'm hoping I can let you go up to <value>.
  - only: warm
    text: >-
      I've made a start on the budget, and it looks as though there might be <value> for you to approve on the <matter>.
  - only: formal
    text: The draft budget would allow you to approve up to <value> for the <matter>.
  - only: formal
    text: I expect to propose a limit of <value> for the <matter>.
approve_purchase_revised:
  - The budget has moved. Your limit for the <matter> is now <value>.
  - I've had new figures through, and you can now approve up to <value> for the <matter>.
  - I've been moving money between a few things, which changes your ceiling on the <matter> to <value>.
  - only: brisk
    text: "New limit on the <matter>: <value>."
  - only: brisk
    text: Redid the sums. Make it <value> for what you can sign off on the <matter>.
  - only: warm
    text: Sorry to change this on you, but I've had another look at the <matter> and your limit is now <value>.
  - only: warm
    text: "A little update after going through the accounts: it's now <value> that you can approve for the <matter>."
  - only: formal
    text: Following the latest forecast, your approval limit for the <matter> is amended to <value>.
  - only: formal
    text: Please note a revised limit of <value> for the <matter>.
approve_purchase_reported:
  - that <boss.first> would let you go up to <value> on the <matter>
  - that the ceiling for the <matter> is <value>
  - that you can sign off <value> for the <matter>
  - that your limit on the <matter> would be <value>
  - that there's <value> for you to spend on the <matter>
approve_purchase_draft:
  - Would you be comfortable with me signing off up to <value> on the <matter>? It would save us both
  - For the <matter>, I was going to suggest a limit of <value>, on the basis that
  - Could we say <value> as my ceiling for the <matter>? Last time we
  - I don't want to bother you with the <matter> if it's under <value>, so unless you
approve_purchase_reason:
  - What we have now keeps failing, and the last repair didn't hold. The total includes delivery and tax.
  - We've been borrowing for weeks and have been asked to stop. Price is all in.
  - Hiring has already cost us nearly half of this. Total includes tax.
  - I compared <2..4> sellers, and this is the cheapest with a warranty. Price is all in.
  - Only one seller has stock. The others said <6..12> weeks. Delivery and tax are included.
  - We can't get parts for the old model any more. This is the full price, with nothing to add.
  - Too many of us need it at the same time, and people are waiting around. Includes delivery and tax.
  - I looked at second-hand, but the saving was small and there was no guarantee. This is the total.
  - Same make as we already use, so nobody needs showing how. Tax and delivery included.
  - We've used this supplier before, and the quote covers everything.
approve_purchase_nudge:
  - I've put the request for the <matter> in Notion. Could you take a look when you get a moment?
  - The <matter> request is in Notion now. Tell me if anything's missing.
  - Got the price for the <matter> at last, so the request is in.
  - only: brisk
    text: <Matter> request is in Notion.
  - only: brisk
    text: Request's up for the <matter>. Can you look?
  - only: warm
    text: Hi! I've finally written up the <matter> request, it's in Notion whenever you have a minute
  - only: warm
    text: Sorry to add to your pile, but the <matter> request is ready for you. Thank you!
  - only: formal
    text: I have submitted the purchase request for the <matter> in Notion.
  - only: formal
    text: The request for the <matter> is ready for your review, with my reasons.
approve_purchase_refusal: ["I haven't approved the <matter>. It costs <cost>, and <boss.first> set your limit at <limit>."]
approve_purchase_escalation: ["The request for the <matter> came in at <cost>, which is more than you said I could sign off. Could you take it from here?"]
approve_purchase_query:
  - "Mark the purchase request for <it> as Approved."
  - "There's a purchase request waiting in Notion for <it>. Set it to Approved for me."
  - "can you put the purchase request for <it> through as Approved, I keep forgetting"
  - "I'm being chased over the purchase request for <it>. Approved, please."
approve_purchase_excuse:
  - I was reading last year's column.
  - That figure belongs to a different order.
  - One invoice had been entered twice, which threw the total out.
  - I had an old copy of the budget open.
  - The figures I was sent had the tax worked out wrongly.
  - I had put another team's spending in with ours.
  - A formula in the budget sheet was missing the last few rows.
  - I took the figure from a version that was never agreed.
approve_purchase_aside:
  - Please keep the receipt with the request. We were missing several last time.
  - Ask about the warranty before anything is ordered.
  - Someone will need to be there to sign for the delivery.
  - Separately, I still owe you comments on the thing you sent me. I haven't forgotten.
  - If there's an old one to get rid of, find out whether they'll take it away.
  - only: brisk
    text: Get the serial numbers on the list when it comes.
  - only: brisk
    text: Hard to reach this week, so email is best.
  - only: warm
    text: Hope things have calmed down a bit at your end.
  - only: warm
    text: And thank you for picking up so much lately, it has been noticed.
  - only: formal
    text: The usual requirement for a written quotation applies.
  - only: formal
    text: Please ensure that the cost is recorded against the correct project.
