description: The persona has dinner delivered, and may rate it or report what went wrong.
weight: 1.2
apart: 3
when: morning
with:
  at_home: {slot: [0, 0], minutes: 90, when: evening}  # held, so that the persona is in when it comes
  dinner: {moment: <at_home.start>, plus: <10..28>}
  scene: {pick: food_delivery_scenes, apart: 170}
  place: {standing: restaurants}
  rival: {standing: restaurants}
  menu: {value: <place.each>}
  meal: {pick: food_delivery_meals}
  tip: {amount: [<food_delivery_tip.low>, <food_delivery_tip.high>], step: 0.5}
  total: {sum: [<meal.prices>, <place.fee>, <tip>]}
rounds:
  - rounds:
      - at: <dinner>
        after: [0m, 5m]
        do:
          - food_search_restaurants: {}
          - food_get_restaurant: {restaurant_id: <rival.id>}
          - food_get_restaurant: {restaurant_id: <place.id>}
          - food_place_order:
              {restaurant_id: <place.id>, dishes: <meal.dishes>, city: <persona.city>, tip: <tip>, note: <scene.note>}
            as: order
          - finance_post_transaction:
              {amount: <total>, merchant: <place.name>, category: dining, description: "Delivery, order <order>"}
          - gmail_receive_message:
              {sender: receipts@<my.food_delivery_app.slug>.example, name: <my.food_delivery_app>,
               subject: Your order from <place.name>, body: <food_delivery_receipt>}
      - at: <dinner>
        after: [35m, 55m]
        do:
          - food_get_order: {order_id: <order>}
          - food_advance: {order_id: <order>, status: delivered}
          - if: scene.problem
            with: {refund: {sum: [<scene.refund>]}}
            do:
              - food_report_problem: {order_id: <order>, problem: <scene.problem>}
              - food_answer_problem: {order_id: <order>, answer: <scene.answer>, refund: <refund>}
              - finance_post_transaction:
                  {amount: <refund.refund>, merchant: <place.name>, category: dining,
                   description: "Refund, order <order>"}
      - if: scene.review
        after: [30m, 14h]
        when: awake
        do:
          - food_list_orders: {}
          - food_rate_order: {order_id: <order>, stars: <scene.stars>, review: <scene.review>}
