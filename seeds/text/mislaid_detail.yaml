# `words` are tried in turn. `event` is then looked for in the calendar.
mislaid_details:
  - {words: [recipe, soup, lentils]}
  - {words: [address, moved, new flat]}
  - {words: [dentist, <home.dentist>], event: dental}
  - {words: [haircut, <home.salon>], event: hair}
  - {words: [warranty, guarantee, receipt]}
  - {words: [book, novel, library]}
  - {words: [birthday, present], event: birthday}
  - {words: [plumber, leak, repair]}
  - {words: [film, <home.cinema>], event: film}
  - {words: [restaurant, table, booked], event: dinner}
  - {words: [borrow, lent, drill]}
  - {words: [prescription, <my.clinic>, results]}
  - {only: children, words: [trip, uniform, <my.school>]}
  - {only: dog or cat, words: [vaccination, <my.vet>], event: vet}
  - {only: car, words: [tyres, service, <my.garage>]}
  - {only: [owner, not australian], words: [boiler, gutter, <my.home_handy>]}
  - {only: not owner, words: [tenancy, deposit, <home.agent>]}
