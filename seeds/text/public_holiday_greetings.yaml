public_holiday_greeting_scenes:
  - only: [christmas_day, not grew_up_in_china]
    group: <family>
    lines:
      - {who: <relative>, says: "Merry Christmas all 🎄 Thinking of everyone today"}
      - me: Merry Christmas! Thank you for my present, it's just right
      - {who: <other_relative>, says: "Merry xmas. does anyone have AA batteries"}
  - only: new_years_day
    group: <friends>
    lines:
      - {who: <friend>, says: "happy new year you lot"}
      - me: Happy new year! I was asleep by 12.10
      - {who: <other_friend>, says: please type more softly}
  - only: [thanksgiving_day, not grew_up_in_china]
    group: <family>
    lines:
      - {who: <relative>, says: "Happy Thanksgiving! Grateful for every one of you."}
      - me: Happy Thanksgiving ❤️
      - {who: <other_relative>, says: "same. also how long do you do sweet potatoes"}
  - only: [good_friday or easter_monday or easter_sunday, not grew_up_in_china]
    group: <family>
    lines:
      - {who: <relative>, says: Happy Easter everyone 🐣}
      - {who: <other_relative>, says: "and you. eggs already half price at <home.grocer>"}
      - me: Happy Easter! Get me one
  - only: independence_day or canada_day or national_day
    group: <friends>
    lines:
      - {who: <friend>, says: "anyone know where you can see the fireworks without the crowds"}
      - me: Top of <home.park>, you get about the upper half of them
      - {who: <other_friend>, says: "Staying in with the dog, he hates it. Have fun"}
  - only: saint_patricks_day
    group: <friends>
    lines:
      - {who: <friend>, says: "happy Paddy's day ☘️ town is already impossible"}
      - me: And to you. Not going anywhere near it
  - only: [anzac_day or remembrance_day or armistice_day or memorial_day or veterans_day or victory_day,
      not grew_up_in_china]
    group: <family>
    lines:
      - {who: <relative>, says: "Went to the service at the memorial. More people than last year, lots of young ones."}
      - me: I'm glad you went. Were you on your feet the whole time?
      - {who: <relative>, says: Someone found me a chair.}
  - only: boxing_day or saint_stephens_day or second_day_of_christmas
    group: <friends>
    lines:
      - {who: <friend>, says: "everyone survive?"}
      - me: Just about. Living on leftovers
      - {who: <other_friend>, says: "One argument, about a board game. So a good year"}
  - only: [not shifts, not december, not new_years_day]
    group: <friends>
    lines:
      - {who: <friend>, says: forgot it was <today.holiday> and got up for work}
      - me: How far did you get
      - {who: <friend>, says: the bus stop}
  - only: [not december, not new_years_day, not grew_up_in_china]
    group: <family>
    lines:
      - {who: <relative>, says: "Very quiet here today with everything shut. What is everyone up to?"}
      - {who: <other_relative>, says: clearing out the cupboard under the stairs}
      - me: Nothing exciting. Got two loads of washing done
  - only: [shifts, working_day]
    group: <friends>
    lines:
      - {who: <friend>, says: hope everyone's had a nice day off}
      - me: Some of us were working
      - {who: <friend>, says: sorry!! thank you for your service}
  - only: [not winter, not december, not new_years_day]
    group: <friends>
    lines:
      - {who: <other_friend>, says: "Whole of <persona.city> is in <home.park> today"}
      - {who: <friend>, says: "I queued 25 min for a coffee"}
      - me: I looked at it and turned round
