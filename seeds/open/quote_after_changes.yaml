category: multi_d_tradeoff
maybe_services: [drive, phone]
description: >-
  Three suppliers have quoted for one job, and have since added charges, discounts or delays. One condition rules out
  the one that looks best. The person wants the cheapest that qualifies told to go ahead, at its final price.
