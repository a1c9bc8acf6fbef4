description: The persona takes a ride across town, is charged as it ends, and sometimes rates the driver.
weight: 0.6
when: morning
apart: 2
with:
  home: {standing: neighbourhood}
  out: {slot: [0, 0], minutes: 60, when: free}
  scene: {pick: town_rides}
  driver: {text: <given_name>}
  minutes: {text: <scene.minutes>}
  metered: {sum: [<minutes>, <scene.km>, <1..4>], times: <my.price_level.times>}
  fare: {sum: [<metered>], times: 0.65}
  app: {text: <my.ride_app>}
  pickup: {moment: <out.start>, plus: <22..28>}
  dropoff: {moment: <pickup>, plus: <minutes>}
rounds:
  - rounds:
      - at: <pickup>
        after: [-12m, -8m]
        do:
          - if: scene.bought
            with: {spent: {amount: [14, 38], step: 0.05}}
            do:
              - finance_post_transaction:
                  {amount: <spent>, merchant: <scene.from>, category: <scene.category>, description: <scene.bought>,
                   city: <persona.city>}
          - rides_quote: {city: <persona.city>, pickup: <scene.from>, dropoff: <scene.to>}
          - rides_record_ride:
              {city: <persona.city>, pickup: <scene.from>, dropoff: <scene.to>, pickup_at: <pickup>, fare: <fare>,
               minutes: <minutes>, distance_km: <scene.km>, driver: <driver>}
            as: ride
          - rides_get_ride: {ride_id: <ride>}
            minutes: [2, 6]
      - at: <dropoff>
        after: [1m, 4m]
        do:
          - finance_post_transaction:
              {amount: <fare>, merchant: <app>, category: transport, description: <scene.from> to <scene.to>}
          - gmail_receive_message:
              {sender: receipts@<app.slug>.example, name: <app>, subject: Your ride with <driver>,
               body: <town_ride_receipt>}
          - chance: 0.55
            with: {verdict: {pick: town_ride_verdicts}}
            do:
              - rides_get_ride: {ride_id: <ride>}
              - rides_rate: {ride_id: <ride>, rating: <verdict.stars>, comment: <verdict.comment>}
