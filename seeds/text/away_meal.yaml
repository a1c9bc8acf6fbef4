# `low` and `high` are for each person.
away_meals:
  - {place: <trip.restaurant>, bought: Dinner, low: 26, high: 40,
     note: "Best meal of the trip. Ask for the back room. The beans with lemon and burnt onion, try at home."}
  - {place: <trip.market>, bought: Food stalls, low: 9, high: 15}
  - {place: <given_name>'s Pizza, bought: Dinner, low: 13, high: 20, search: <trip.city> what's on tomorrow}
  - {place: <trip.district> Mini Market, bought: Picnic things, low: 6, high: 11, search: blister plaster or leave it}
  - {place: <firm_word> Tap Room, bought: Bar meal, low: 17, high: 26}
  - {place: Terrace at <trip.view>, bought: Dinner and drinks, low: 30, high: 44,
     note: "Paying for the view. Have a drink here and eat somewhere else."}
  - {place: <firm_word> Noodle Bar, bought: Dinner, low: 12, high: 18, search: last bus to <trip.district>}
  - {place: Café <surname>, bought: Set menu, low: 19, high: 28, search: how much to tip in <trip.city>}
  - {place: The <firm_word> Canteen, bought: Dinner, low: 15, high: 23, search: day trips from <trip.city> no car}
  - {place: <given_name> & Sons, bought: Small plates, low: 22, high: 34,
     note: "No sign, green door, two streets behind the hotel. Fills up by 8."}
  - {place: Falafel <given_name>, bought: Takeaway, low: 8, high: 13}
