description: The bank issues last month's statements, adds interest, and makes the standing transfer to savings.
every: month
day_of_month: 4
when: awake
with:
  money: {standing: bank_accounts}
  saving: {amount: [50, 150], step: 25, fixed: true}
  rate: {text: <2.1|2.75|3.2>, fixed: true}
  last: {day: [-10, -10], when: awake}
  notice: {pick: bank_statement_notices}
rounds:
  - do:
      - bank_issue_statement: {account_id: <money.current>}
      - bank_issue_statement: {account_id: <money.savings>}
      - bank_pay_interest: {account_id: <money.savings>, yearly_percent: <rate>}
      - bank_post_transfer:
          {from_account_id: <money.current>, to_account_id: <money.savings>, amount: <saving>,
           reference: Monthly saving}
      - gmail_receive_message:
          sender: statements@<my.bank.slug>.example
          name: <my.bank>
          subject: Your <last.month> statements are ready
          body: <bank_statement_mail>
        as: mail
      - chance: 0.5
        do:
          - gmail_read_message: {message_id: <mail>}
          - bank_list_statements: {account_id: <money.current>}
