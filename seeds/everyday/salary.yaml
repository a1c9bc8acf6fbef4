description: The pay arrives with its slip, the same every month, and what was left of the last goes to savings.
every: month
day_of_month: 25
when: awake
with:
  money: {standing: bank_accounts}
  pay: {value: <money.pay>}
  tax: {sum: [<pay>], times: <my.salary_payer.tax>}
  pension: {sum: [<pay>], times: <my.salary_payer.pension>}
  gross: {sum: [<pay>, <tax>, <pension>]}
  number: {text: <10000..99999>, fixed: true}
  slip: {pick: salary_slips}
rounds:
  - do:
      - bank_sweep: {account_id: <money.current>, savings_id: <money.savings>, keep: <money.cushion>}
        if: bank
      - finance_post_transaction:
          amount: <pay.refund>
          merchant: <my.salary_payer.name>
          category: income
          description: <today.month> <my.pay.what>
      - gmail_receive_message:
          sender: payroll@<my.salary_payer.name.slug>.example
          name: <my.salary_payer.name>
          subject: <slip.subject>
          body: <slip.body>
        as: mail
      - gmail_read_message: {message_id: <mail>}
        chance: 0.4
