description: >-
  A day's outing on holiday, looked up, travelled to, paid for, photographed and reported to the family or posted.
weight: 1.6
when: away
only: vacation
apart: 1
with:
  scene: {pick: away_sights, apart: 170}
  party: {pick: trip_parties}
  family: {standing: family_chat}
  relative: {person: family}
  sets_out: {moment: <today>, hours: [9.75, 12.5]}
  day_fare: {amount: [4, 8], step: 0.5, fixed: true}
  fares: {sum: <day_fare>, times: <party.size>}
rounds:
  - rounds:
      - at: <sets_out>
        do:
          - browser_search_web: {query: <scene.search>, device: phone}
          - browser_visit_page: {url: "https://maps.example/<trip.city.slug>/<scene.place.slug>",
              title: <scene.place> - Maps, device: phone}
          - if: not scene.on_foot
            do:
              - browser_visit_page: {url: "https://maps.example/<trip.city.slug>/directions",
                  title: <trip.hotel> to <scene.place> - Maps, device: phone}
                minutes: [3, 6]
              - finance_post_transaction:
                  {amount: <fares>, merchant: <trip.city> Public Transport, category: transport,
                   description: Day ticket, city: <trip.city>}
      - after: [30m, 70m]
        when: away
        do:
          - if: scene.costs
            with:
              ticket: {amount: [<scene.costs>, <scene.costs>]}
              spent: {sum: <ticket>, times: <party.size>}
            do:
              - finance_post_transaction:
                  {amount: <spent>, merchant: <scene.place>, category: leisure, description: <scene.bought>,
                   city: <trip.city>}
          - for: <scene.photos>
            if: caption
            do:
              - caption_save_image:
                  {image_path: Camera/IMG_<today.iso>_<1000..9999>.jpg, caption: <it>, confidence: 0.<81..97>}
                minutes: [2, 9]
          - browser_search_web: {query: <lunch|cafe|toilets> near <scene.place>, device: phone}
          - browser_visit_page: {url: "https://maps.example/<trip.city.slug>/nearby",
              title: Open now near <scene.place> - Maps, device: phone}
          - claw_wechat_send_message: {chat_id: <family.id>, content: "<[photo]|[2 photos]|[3 photos]> <scene.sent>"}
      - after: [2h, 4h]
        with:
          each_spent: {amount: [4, 13], step: 0.05}
          spent: {sum: <each_spent>, times: <party.size>}
        do:
          - finance_post_transaction:
              {amount: <spent>, merchant: <firm_word> <Cafe|Kiosk|Bakery>, category: dining,
               description: <Drinks|Sandwiches|Drinks and cake>, city: <trip.city>}
          - claw_wechat_post_moment: {content: <scene.post>, images: ["IMG_<1000..9999>.jpg"]}
            if: scene.post
          - if: scene.lines
            for: <scene.lines>
            do:
              - claw_wechat_receive_message: {chat_id: <family.id>, sender: <relative>, content: <it.they>}
                if: it.they
              - claw_wechat_send_message: {chat_id: <family.id>, content: <it.me>}
                if: it.me
