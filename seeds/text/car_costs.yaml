# Fuel is listed more than once, so that it comes up more often.
car_costs:
  - &fill {what: "Fuel, pump <1..8>", at: <station>, low: 41, high: 68, pumped: true}
  - *fill
  - *fill
  - *fill
  - *fill
  - {what: Fuel and screenwash, at: <station>, low: 48, high: 72, pumped: true}
  - {what: Fuel, at: <Bypass|Hilltop> Services, low: 20, high: 20}
  - {what: Car wash<| and vacuum>, at: Suds Lane Car Wash, low: 8, high: 16}
  - what: Parking
    at: Baywise
    low: 3
    high: 9
    receipt: "Your parking session has ended.\n\nLocation: <Market Street|Library Yard|Station Approach|Canal Basin>,
      <home.district>\nDate: <today>\nPaid by card: <spent>\n\nThis includes the service fee. Do not reply to this
      message."
  - what: <Wiper blades|Headlight bulb|Oil top-up|Tyre valve>
    at: <my.garage>
    low: 14
    high: 34
    receipt: "<scene.what>, done while you waited on <today>. <spent> paid by card, with thanks.\n\nWe also checked the
      tyre pressures. <The back left was a little low.|All four were fine.|The spare needed air.>\n\n<my.garage>"
  - {only: winter, what: Screenwash and a demister pad, at: <station>, low: 7, high: 13}
