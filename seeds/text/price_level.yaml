# For <my.price_level.times>: what list prices are multiplied by, in the persona's currency and at their own shops.
price_level:
  - {only: london or manchester or edinburgh, times: 0.<82..98>}
  - {only: dublin or berlin or paris, times: 1.0<0..9>}
  - {only: toronto or vancouver or halifax, times: 1.<24..40>}
  - {only: melbourne or sydney or perth, times: 1.<35..55>}
  - only: [not london, not manchester, not edinburgh, not dublin, not berlin, not paris, not toronto, not vancouver,
      not halifax, not melbourne, not sydney, not perth]
    times: 1.<10..28>
