description: On a trip the persona finds somewhere for dinner, and pays for whoever has come along.
weight: 0.3
when: away
only: vacation
apart: 1
with:
  scene: {pick: away_meals, apart: 170}
  party: {pick: trip_parties}
  cover: {amount: [<scene.low>, <scene.high>], step: 0.05}
  spent: {sum: <cover>, times: <party.size>}
  dinner: {moment: <today>, hours: [19, 21]}
rounds:
  - rounds:
      - at: <dinner>
        do:
          - finance_post_transaction:
              {amount: <spent>, merchant: <scene.place>, category: dining, description: <scene.bought>,
               city: <trip.city>}
          - browser_search_web: {query: <scene.search>, device: phone}
            if: scene.search
          - notes_create: {title: <scene.place>, content: <scene.note>}
            if: scene.note
          - claw_wechat_list_chats: {}
            chance: 0.5
