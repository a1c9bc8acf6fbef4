# What the persona looks at. One sitting has several of these.
idle_browsing_moods:
  - {mail: <1..3>}
  - {mail: <1..3>, chats: <someone.chat>}
  - {mail: <2..7>, chats: <someone.chat>, moments: 20}
  - {mail: <1..2>, days_ahead: 7}
  - {chats: <someone.chat>}
  - {chats: <someone.chat>, moments: 10}
  - {moments: 20}
  - {moments: 40}
  - {spending: recent}
  - {spending: recent, mail: <3..7>}
  - {spending_search: <<home.cafe>|<home.grocer>|dining|groceries|utilities>}
  - {mail_search: <order|statement|booking|<my.clinic>|<home.pool>|<home.bookshop>>}
  - {chat_search: <recipe|book|photo|keys|dinner|film>}
