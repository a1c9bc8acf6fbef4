description: A utility or a subscription sends its statement, and some days later collects the amount by itself.
every: month
day_of_month: 3
for_each: household_bills_accounts
when: morning
with:
  firm: {text: <each.firm>, fixed: true}
  account: {text: <1000..9999>, fixed: true}
  flat_rate: {amount: [<each.low>, <each.high>], step: 0.5, fixed: true}
  metered: {amount: [<each.low>, <each.high>]}
  due: {day: [4, 8]}
rounds:
  - do:
      - gmail_receive_message:
          sender: accounts@<firm.slug>.example
          name: <firm>
          subject: <each.subject>
          body: <each.body>
        as: mail
  - after: [1h, 2d]
    when: free
    chance: 0.3
    do:
      - gmail_read_message: {message_id: <mail>}
  - at: <due>
    do:
      - finance_post_transaction:
          amount: <each.price>
          merchant: <firm>
          category: <each.category>
          description: <each.what> (automatic payment)
