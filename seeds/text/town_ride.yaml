town_rides:
  - {only: not car, from: <home.grocer>, to: Home, km: 2.4, minutes: <8..11>, bought: Heavy things and tins,
     category: groceries}
  - {from: <home.pub>, to: Home, km: 3.6, minutes: <10..14>, bought: Drinks, category: dining}
  - {from: Home, to: <home.pub>, km: 3.6, minutes: <10..14>}
  - {from: Home, to: <home.cinema>, km: 5.2, minutes: <14..19>}
  - {only: not car, from: <home.hardware>, to: Home, km: 2.9, minutes: <9..12>,
     bought: <Storage boxes|Clothes airer|Step stool>, category: home}
  - {from: <home.takeaway>, to: Home, km: 3.1, minutes: <9..13>, bought: Takeaway, category: dining}
  - {from: Central station, to: Home, km: 6.8, minutes: <18..24>}
  - {from: <home.bookshop>, to: Home, km: 4.4, minutes: <12..17>, bought: Books, category: shopping}
  - {from: "<home.park>, north gate", to: Home, km: 3.3, minutes: <9..13>}
  - {from: Home, to: <4..120> <firm_word> Road, km: 7.<0..9>, minutes: <19..25>}
  - {from: <4..120> <surname> Street, to: Home, km: 5.<0..9>, minutes: <15..20>}
  - {only: [working_day, not remote], from: <persona.company>, to: Home, km: 6.1, minutes: <17..25>}
town_ride_receipt:
  - |-
    Thanks for riding, <me.first>.

    From: <scene.from>
    To: <scene.to>
    Driver: <driver>
    Time: <minutes> min, <scene.km> km
    Charged to your card: <fare>

    Left something behind? Report it in the app. <app>
town_ride_verdicts:
  - {stars: 5, comment: ""}
  - {stars: 4, comment: ""}
  - {stars: 5, comment: <Helped with my bags|Friendly and quick|Knew a way round the roadworks|Very clean car>}
  - {stars: 5, comment: ""}
  - {stars: 3, comment: <Waited on the wrong side of the road|On the phone the whole way|Strong air freshener>}
  - {stars: 5, comment: <Waited while I found my keys|Careful driver|Thanks for turning the radio down>}
