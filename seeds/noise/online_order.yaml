description: The persona orders from a small shop by its own website. It is charged, confirmed and shipped, and now and
  then goes back.
weight: 0.2
when: free
with:
  scene: {pick: online_orders, apart: 170}
  shop: {text: <scene.shop.name>}
  item: {text: <scene.item>}
  number: {text: <scene.shop.prefix><10000..99999>}
  price: {amount: [<scene.low>, <scene.high>], step: 0.5}
  arrives: {day: [4, 8]}
rounds:
  - do:
      - finance_post_transaction:
          {amount: <price>, merchant: <shop>, category: shopping, description: "<Item>, order <number>"}
      - gmail_receive_message:
          sender: orders@<shop.slug>.example
          name: <shop>
          subject: <scene.shop.ordered_subject>
          body: <scene.shop.ordered>
  - after: [14h, 2d]
    when: awake
    do:
      - gmail_receive_message:
          sender: orders@<shop.slug>.example
          name: <shop>
          subject: <scene.shop.shipped_subject>
          body: <scene.shop.shipped>
        as: shipped
      - gmail_read_message: {message_id: <shipped>}
        chance: 0.6
  - at: <arrives>
    after: [1d, 3d]
    when: free
    if: scene.fault
    chance: 0.2
    do:
      - gmail_send_message:
          to: orders@<shop.slug>.example
          subject: "Re: <scene.shop.shipped_subject>"
          body: "Hello,\n\nI'd like to return the <item> from order <number>. <scene.fault> <A refund is fine, no need
            for a replacement.|Could you refund it to my card?|I'd prefer a refund to an exchange.>\n\nThanks,\n<me>"
          reply_to_message_id: <shipped>
        as: request
  - after: [1h, 20h]
    when: work
    if: request
    do:
      - gmail_receive_message:
          sender: orders@<shop.slug>.example
          name: <shop>
          subject: "Re: <scene.shop.shipped_subject>"
          body: "Hello <me.first>,\n\n<Sorry about that.|That's a shame, and thanks for telling us why.> Show the code
            <1000..9999>-<1000..9999> at any parcel counter and they'll print a free label. We'll refund <price> as
            soon as the parcel reaches us.\n\n<shop>"
          reply_to_message_id: <request>
        as: label
      - gmail_read_message: {message_id: <label>}
  - after: [4d, 9d]
    when: work
    if: request
    do:
      - gmail_receive_message:
          sender: orders@<shop.slug>.example
          name: <shop>
          subject: Refund for order <number>
          body: "Hello <me.first>,\n\n<Your return has arrived|We have your parcel back>, and we've refunded <price>
            for the <item> to the card you used. <There's nothing more to do.|It should show today.>\n\n<shop>"
      - finance_post_transaction:
          {amount: <price.refund>, merchant: <shop>, category: shopping, description: "Refund: <item>, order <number>"}
