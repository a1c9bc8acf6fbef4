page_changed_directory: [tradefinder, whosupplies, localfirms, quotecompare]
page_changed_prices:
  - |-
    <Service>, from <firm.organisation>
    Standard package: <rate>
    Rush package, inside three days: <rush>
    Prices include tax. We confirm dates by phone, and ask for nothing until the work is done.
    A booking charge of <charge> is added to every order.
  - |-
    What we charge for <service>
    Our standard package is <rate>, with tax. If it can't wait, the rush package is <rush>.
    Most customers book about a month ahead. You can cancel for free up to a week before.
    Small print: all orders also carry a <charge> administration fee.
page_changed_copy:
  - |-
    <firm.organisation> offers <service>. Standard package: <rate> plus a <charge> fee, which comes to <all_in>.
    We gather listings once a year and they may be out of date. The firm's own prices are at <host>/prices.
page_changed_query:
  - I think <firm.organisation> changed their prices page. Send whoever <boss.first> put in charge of ordering <it> one web notification with the all-in standard price on the firm's own site now. By sms if that's above what <firm.first> quoted me, otherwise by email.
  - Check what the website of <firm.organisation> now asks for the standard package, fees and all, against <firm.first>'s quote for <it>. Then give that website total to the person <boss.first> said is ordering, through the web notifier. Use sms if it's higher than the quote, and email if not.
  - "<it>: is the current online price at <firm.organisation> (standard, everything included) over the quote from <firm.first>? if so sms, if not email. one message via web notify, stating the online total, only to whoever <boss.first> has placing the order"
  - Before <it> gets ordered, the person <boss.first> gave it to should know the full standard price that <firm.organisation> show on their own page today. Send them that figure as a web notification, on the sms channel if it exceeds <firm.first>'s quote and on email otherwise.
page_changed_quote_says:
  - Our figure for the <matter> is <value>, with everything included.
  - For the standard package on the <matter>, I'm quoting <value> all in.
  - I've costed the <matter>, and the total with fees and tax is <value>.
  - You can put <value> in your budget for the <matter>. That's our quote, with no extras.
  - The whole of the <matter> comes to <value> on our quote, charges and all.
  - {only: brisk, text: "<Matter>: <value>, all in."}
  - {only: warm, text: "We'd be so pleased to do the <matter>, and our all-in quote is <value>."}
  - {only: formal, text: "Our quotation for the <matter>, inclusive of all charges, is <value>."}
page_changed_quote_revised:
  - I've reworked our quote for the <matter>, and it's now <value> all in.
  - Please use <value> as our total for the <matter> instead.
  - Our inclusive figure for the <matter> has changed to <value>.
page_changed_quote_opener:
  - Thank you for asking us about the <matter>. A figure will follow.
  - I'm putting together a quote for the <matter>.
  - Our rates are being reviewed, so give me a little while on the <matter>.
page_changed_quote_aside: [Orders go through our website., We have room in the diary., Do ask if you'd like references.]
page_changed_quote_excuse: [I used the wrong rate card., That was another customer's figure.]
page_changed_quote_reported: [that they quoted <value> for the <matter>, that the quote for the <matter> was <value>]
page_changed_quote_other: [The <other> would be <value> all in., For the <other> I'd quote <value>.]
page_changed_owner_says:
  - The order for the <matter> will be placed by <value>.
  - I've put <value> in charge of ordering the <matter>.
  - Anything about the price of the <matter> should go to <value>, who is doing the ordering.
  - Buying the <matter> is now a job for <value>, and nobody else.
  - It's <value> who will book and pay for the <matter>.
  - {only: brisk, text: "Ordering the <matter>: <value>."}
  - {only: warm, text: "You have enough on, so I've asked <value> to place the order for the <matter>."}
  - {only: formal, text: "Responsibility for ordering the <matter> rests with <value>."}
page_changed_owner_revised:
  - I've passed the ordering of the <matter> to <value> instead.
  - Change of hands on the <matter>. The order is now with <value>.
  - It will be <value> who orders the <matter> after all.
page_changed_owner_opener:
  - Someone needs to own the order for the <matter>. I'll say who.
  - Don't order the <matter> yourself. I'm finding someone with a card.
  - I'm seeing who has time to book the <matter>.
page_changed_owner_aside: [I don't need copying in., Their site is a bit of a maze., We have the budget either way.]
page_changed_owner_excuse: [I forgot who has a company card., I hadn't looked at the leave calendar.]
page_changed_owner_reported: [that <value> is ordering the <matter>, that the order for the <matter> is with <value>]
page_changed_owner_other: [The <other> is being ordered by <value>., I've asked <value> to book the <other>.]
