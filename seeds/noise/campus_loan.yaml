description: The university library holds a book for the persona, lends it, and takes it back.
weight: 0.25
only: shifts or not december or not holiday_soon
with:
  book: {pick: campus_loan_books, apart: 170}
  barcode: {text: "3<1000..9999><1000..9999>"}
  until: {day: [7, 10]}
rounds:
  - do:
      - stumail_receive_message:
          {sender: library@campus.example, name: University Library, subject: "Ready to collect: <book.title>",
           body: <campus_loan_ready>}
        as: mail
      - stumail_list_messages: {}
      - stumail_read_message: {message_id: <mail>}
  - after: [3h, 2d]
    with: {due: {day: [28, 31]}}
    do:
      - stumail_receive_message:
          {sender: library@campus.example, name: University Library, subject: Loan receipt, body: <campus_loan_lent>}
  - after: [12d, 20d]
    do:
      - stumail_list_messages: {query: Loan receipt}
      - stumail_receive_message:
          {sender: library@campus.example, name: University Library, subject: Return receipt, body: <campus_loan_back>}
