description: The persona takes a ride across town, is charged, and sometimes rates the driver.
weight: 0.5
when: free
apart: 2
with:
  home: {standing: neighbourhood}
  scene: {pick: town_rides}
  driver: {text: <given_name>}
  minutes: {text: <11..24>}
  fare: {sum: [<minutes>, <2..6>], times: 0.7}
  app: {text: <my.ride_app>}
rounds:
  - do:
      - rides_quote: {city: <persona.city>, pickup: <scene.from>, dropoff: <scene.to>}
      - rides_record_ride:
          {city: <persona.city>, pickup: <scene.from>, dropoff: <scene.to>, fare: <fare>, minutes: <minutes>,
           driver: <driver>}
        as: ride
      - rides_get_ride: {ride_id: <ride>}
        minutes: [2, 6]
  - after: [80m, 110m]
    when: awake
    do:
      - finance_post_transaction: {amount: <fare>, merchant: <app>, category: transport,
          description: <scene.from> to <scene.to>}
      - gmail_receive_message:
          {sender: receipts@<app.slug>.example, name: <app>, subject: Your ride with <driver>,
           body: <town_ride_receipt>}
      - chance: 0.55
        with: {verdict: {pick: town_ride_verdicts}}
        do:
          - rides_get_ride: {ride_id: <ride>}
          - rides_rate: {ride_id: <ride>, rating: <verdict.stars>, comment: <verdict.comment>}
