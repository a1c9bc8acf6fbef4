description: Each supplier has two lines of work, which stay theirs in every routine. No record is made.
every: once
with:
  first: {person: supplier}
  first_main: {pick: bought_service}
  first_side: {pick: bought_service}
  second: {person: supplier}
  second_main: {pick: bought_service}
  second_side: {pick: bought_service}
  third: {person: supplier}
  third_main: {pick: bought_service}
  third_side: {pick: bought_service}
  fourth: {person: supplier}
  fourth_main: {pick: bought_service}
  fourth_side: {pick: bought_service}
rounds:
  - do:
      - contacts_search: {query: <first.organisation>}
