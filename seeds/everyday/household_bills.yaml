description: A utility or a subscription sends its statement, and five days later collects the amount by itself.
every: month
day_of_month: 3
for_each: household_bills_accounts
when: awake
with:
  firm: {text: <each.firm>}
  account: {text: <each.account>}
  due: {day: [5, 5], when: awake}
rounds:
  - do:
      - {if: each.rate, with: {price: {sum: [<each.rate>]}}}
      - {if: not each.rate, with: {price: {amount: [<each.low>, <each.high>]}}}
      - gmail_receive_message:
          sender: accounts@<firm.slug>.example
          name: <firm>
          subject: <each.subject>
          body: <each.body>
        as: mail
      - bills_charge:
          {biller: <firm>, description: "<each.what>, collected automatically", amount: <price>, due_date: <due>}
        as: bill
        if: bills
      - gmail_read_message: {message_id: <mail>}
        chance: 0.4
  - at: <due>
    do:
      - bills_collect: {bill_id: <bill>}
        if: bills
      - finance_post_transaction:
          amount: <price>
          merchant: <firm>
          category: <each.category>
          description: <each.what> (automatic payment)
