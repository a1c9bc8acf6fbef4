description: The online shop mails some suggestions, and the persona may follow one.
weight: 0.8
apart: 5
when: awake
with:
  issue: {pick: shop_newsletter_issues}
  lines: {text: ""}
  last: {text: ""}
rounds:
  - do:
      - repeat: [5, 8]
        with:
          idea: {pick: shop_staples}
          listed: {sum: [<idea.price>], times: <my.price_level.times>}
          price: {amount: [<listed>, <listed>], step: 0.05}
          last: {text: <idea.query>}
          lines: {text: "<lines><idea.name>, <price>\n<idea.about>\n\n"}
      - gmail_receive_message:
          sender: offers@<my.shop.slug>.example
          name: <my.shop>
          subject: <issue.subject>
          body: "Hello <me.first>,\n\n<issue.opening>\n\n<lines><shop_newsletter_footer>"
        as: mail
      - chance: 0.4
        do:
          - gmail_list_messages: {}
          - gmail_read_message: {message_id: <mail>}
          - shop_search_products: {query: <last>}
