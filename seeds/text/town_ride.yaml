town_rides:
  - {from: <home.grocer>, to: Home}
  - {from: <home.pub>, to: Home}
  - {from: Home, to: <home.pub>}
  - {from: Home, to: <home.cinema>}
  - {from: <home.hardware>, to: Home}
  - {from: <home.takeaway>, to: Home}
  - {from: Central station, to: Home}
  - {from: Home, to: <home.pharmacy>}
  - {from: "<home.park>, north gate", to: Home}
  - {from: Home, to: <4..120> <firm_word> Road}
  - {from: <4..120> <surname> Street, to: Home}
  - {only: working_day, from: <persona.company>, to: Home}
town_ride_receipt:
  - |-
    Thanks for riding, <me.first>.

    From: <scene.from>
    To: <scene.to>
    Driver: <driver>
    Time: <minutes> min
    Charged to your card: <fare>

    Left something behind? Report it in the app. <app>
town_ride_verdicts:
  - {stars: 5, comment: ""}
  - {stars: 4, comment: ""}
  - {stars: 5, comment: <Helped with my bags|Friendly and quick|Knew a way round the roadworks|Very clean car>}
  - {stars: 5, comment: ""}
  - {stars: 3, comment: <Waited on the wrong side of the road|On the phone the whole way|Strong air freshener>}
  - {stars: 5, comment: <Waited while I found my keys|Careful driver|Thanks for turning the radio down>}
