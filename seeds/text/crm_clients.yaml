crm_clients_note:
  - <client.first> is the main contact.
  - Go through <client.first> for everything.
  - <Client.title>. Copy on anything that changes a date.
  - Carried over from the old spreadsheet, earlier history is in mail.
  - Direct line is better than the switchboard.
# One client of the standing record <book>.
crm_clients_one:
  - {id: <book.first_id>, person: <book.first>}
  - {id: <book.second_id>, person: <book.second>}
  - {id: <book.third_id>, person: <book.third>}
