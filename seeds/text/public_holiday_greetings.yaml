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
  - only: [easter_monday or easter_sunday, not grew_up_in_china]
    group: <family>
    lines:
      - {who: <relative>, says: Happy Easter everyone 🐣}
      - {who: <other_relative>, says: "and you. eggs already half price at <home.grocer>"}
      - me: Happy Easter! Get me one
  - only: independence_day or canada_day or national_day
    group: <friends>
    lines:
      - {who: <friend>, says: "happy <today.holiday>! anyone know where you can see the fireworks without the crowds"}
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
  - only: [not shifts, not december, not new_years_day, not thanksgiving_day, not independence_day, not canada_day,
      not good_friday, not easter_saturday, not easter_sunday, not saturday, not sunday]
    group: <friends>
    lines:
      - {who: <friend>, says: forgot it was <today.holiday> and got up for work}
      - me: How far did you get
      - {who: <friend>, says: the bus stop}
  - only: [not december, not new_years_day, not thanksgiving_day, not independence_day, not canada_day,
      not good_friday, not easter_sunday, not grew_up_in_china]
    group: <family>
    lines:
      - {who: <relative>, says: "Very quiet here for <today.holiday>. What is everyone up to?"}
      - {who: <other_relative>, says: clearing out the cupboard under the stairs}
      - me: Nothing exciting. Got two loads of washing done
  - only: [shifts, working_day, not christmas_day, not thanksgiving_day]
    group: <friends>
    lines:
      - {who: <friend>, says: hope everyone's had a nice day off}
      - me: Some of us were working
      - {who: <friend>, says: sorry!! thank you for your service}
  - only: [not winter, not november, not december, not new_years_day, not thanksgiving_day]
    group: <friends>
    lines:
      - {who: <other_friend>, says: "Whole of <persona.city> is in <home.park> for <today.holiday>"}
      - {who: <friend>, says: "I queued 25 min for a coffee"}
      - me: I looked at it and turned round
  - only: [thanksgiving_day, not grew_up_in_china]
    group: <family>
    lines:
      - me: Happy Thanksgiving everybody
      - {who: <relative>, says: "Happy Thanksgiving! Oven has been on since 7 and I've burned my thumb"}
      - {who: <other_relative>, says: "Happy Thanksgiving. Send a picture of the table"}
      - me: And run that under cold water
  - only: thanksgiving_day
    group: <friends>
    lines:
      - {who: <friend>, says: "happy thanksgiving all 🦃 we are <9..16> at a table for six"}
      - me: Happy Thanksgiving! Save me some pie
      - {who: <other_friend>, says: "Happy Thanksgiving, love you guys"}
  - only: christmas_day
    group: <friends>
    lines:
      - {who: <friend>, says: "merry christmas everyone 🎄"}
      - {who: <other_friend>, says: "Merry Christmas! I got <socks and a frying pan|two of the same book>"}
      - me: Merry Christmas, hope you all get a rest
  - only: [new_years_day, not grew_up_in_china]
    group: <family>
    lines:
      - {who: <relative>, says: "Happy New Year! Hope <today.year> is a healthy one for all of us"}
      - me: Happy New Year. Did you stay up?
      - {who: <relative>, says: "No but the fireworks woke me"}
  - only: canada_day
    group: <friends>
    lines:
      - {who: <friend>, says: "Happy Canada Day 🇨🇦 free pancakes at <home.park> if you can stand the line"}
      - me: Happy Canada Day! How long is the line
      - {who: <friend>, says: "past the washrooms"}
  - only: [independence_day, not grew_up_in_china]
    group: <family>
    lines:
      - {who: <relative>, says: "Happy Fourth! 🇺🇸 Our parade was two fire trucks and the school band"}
      - me: Happy Fourth! Did you get a spot in the shade?
      - {who: <other_relative>, says: "Happy 4th. Out of propane here, of course"}
  - only: good_friday
    group: <friends>
    lines:
      - {who: <friend>, says: "is anything open on good friday, I've no milk"}
      - me: Try <home.corner_shop>
      - {who: <friend>, says: "thanks. happy easter all"}
  - only: australia_day
    group: <friends>
    lines:
      - {who: <friend>, says: "anyone doing anything for the public holiday? trains are packed"}
      - {who: <other_friend>, says: "Not really a day I celebrate. Might have a swim"}
      - me: Keeping out of the sun mostly
  - only: [labor_day, american]
    group: <friends>
    lines:
      - {who: <friend>, says: "happy labor day. can't believe that was summer"}
      - me: I know. I went swimming twice
  - only: [not december, not new_years_day, not thanksgiving_day, not independence_day, not canada_day]
    group: <friends>
    lines:
      - {who: <friend>, says: "<home.cafe> is shut for <today.holiday> if anyone was thinking of it"}
      - me: Thanks, I was
