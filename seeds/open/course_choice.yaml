category: multi_d_tradeoff
maybe_services: [drive, phone]
description: >-
  The person must renew a qualification or learn a skill by a deadline. The courses on offer differ in date, price and
  whether they count, and the budget was revised. They ask which to take.
