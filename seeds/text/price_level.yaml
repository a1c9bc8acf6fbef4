# For <my.price_level.times>: what list prices are multiplied by, in the persona's currency and at their own shops.
price_level:
  - {only: london or manchester or edinburgh, times: 0.<82..98>}
  - {only: dublin or berlin or paris, times: 1.0<0..9>}
  - {only: toronto or vancouver or halifax, times: 1.<24..40>}
  - {only: melbourne or sydney or perth, times: 1.<35..55>}
  - only: [not london, not manchester, not edinburgh, not dublin, not berlin, not paris, not toronto, not vancouver,
      not halifax, not melbourne, not sydney, not perth]
    times: 1.<10..28>
# For <my.living_cost.times>: what pay, rent and fares are multiplied by. It is never below 1, since some spending is
# the same everywhere and the accounts must stay in credit.
living_cost:
  - {only: [not american, not southern], times: 1}
  - {only: united_states, times: 1.3}
  - {only: [american, not united_states], times: 1.4}
  - {only: [southern, not american], times: 1.5}
