# For <my.home_city>: its airport, its mean highs in Celsius and its share of wet days. Other cities have none.
home_city:
  - {only: chicago, airport: ORD, january: 0, july: 29, rainy: 0.34}
  - {only: austin, airport: AUS, january: 17, july: 36, rainy: 0.23}
  - {only: boston, airport: BOS, january: 3, july: 28, rainy: 0.35}
  - {only: pittsburgh, airport: PIT, january: 2, july: 28, rainy: 0.41}
  - {only: seattle, airport: SEA, january: 9, july: 25, rainy: 0.42}
  - {only: denver, airport: DEN, january: 7, july: 32, rainy: 0.23}
  - {only: toronto, airport: YYZ, january: -1, july: 27, rainy: 0.38}
  - {only: vancouver, airport: YVR, january: 7, july: 22, rainy: 0.45}
  - {only: halifax, airport: YHZ, january: 0, july: 24, rainy: 0.43}
  - {only: london, airport: LHR, january: 8, july: 24, rainy: 0.3}
  - {only: manchester, airport: MAN, january: 7, july: 21, rainy: 0.41}
  - {only: edinburgh, airport: EDI, january: 7, july: 19, rainy: 0.36}
  - {only: dublin, airport: DUB, january: 8, july: 20, rainy: 0.36}
  - {only: berlin, airport: BER, january: 3, july: 25, rainy: 0.29}
  - {only: paris, airport: CDG, january: 8, july: 26, rainy: 0.3}
  - {only: melbourne, airport: MEL, january: 27, july: 14, rainy: 0.3}
  - {only: sydney, airport: SYD, january: 27, july: 18, rainy: 0.28}
  - {only: perth, airport: PER, january: 31, july: 18, rainy: 0.22}
