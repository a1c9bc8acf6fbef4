description: A day's outing on holiday, looked up, paid for and reported to the family or posted.
weight: 0.7
when: away
only: vacation
apart: 1
with:
  scene: {pick: away_sights, apart: 170}
  party: {pick: trip_parties}
  family: {standing: family_chat}
  relative: {person: family}
  sets_out: {moment: <today>, hours: [10, 14]}
rounds:
  - rounds:
      - at: <sets_out>
        do:
          - browser_search_web: {query: <scene.search>, device: phone}
          - browser_visit_page: {url: "https://maps.example/<trip.city.slug>/<scene.place.slug>",
              title: <scene.place> - Maps, device: phone}
          - if: scene.costs
            with:
              ticket: {amount: [<scene.costs>, <scene.costs>]}
              spent: {sum: <ticket>, times: <party.size>}
            do:
              - finance_post_transaction:
                  {amount: <spent>, merchant: <scene.place>, category: leisure, description: <scene.bought>,
                   city: <trip.city>}
      - after: [90m, 4h]
        do:
          - claw_wechat_post_moment: {content: <scene.post>, images: ["IMG_<1000..9999>.jpg"]}
            if: scene.post
          - if: scene.lines
            for: <scene.lines>
            do:
              - claw_wechat_receive_message: {chat_id: <family.id>, sender: <relative>, content: <it.they>}
                if: it.they
              - claw_wechat_send_message: {chat_id: <family.id>, content: <it.me>}
                if: it.me
