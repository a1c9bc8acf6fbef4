description: The friends and the relative whose accounts the persona has saved.
every: once
with:
  one: {person: friend}
  two: {person: friend}
  three: {person: friend}
  relative: {person: family}
rounds:
  - do:
      - bank_save_payee: {name: <one>, account_number: <10000000..99999999>}
        as: one_id
      - bank_save_payee: {name: <two>, account_number: <10000000..99999999>}
        as: two_id
      - bank_save_payee: {name: <three>, account_number: <10000000..99999999>}
        as: three_id
      - bank_save_payee: {name: <relative>, account_number: <10000000..99999999>}
        as: relative_id
