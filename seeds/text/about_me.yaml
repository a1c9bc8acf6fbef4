# Each gives the diet, the seat and the coffee.
about_me_notes:
  - title: Things forms keep asking me
    content: >-
      So I can paste instead of thinking.


      Dietary requirements: <persona.preferences.diet>

      Seat: <persona.preferences.seat>, if there's a choice

      Drink, when someone's doing a run: <persona.preferences.coffee>

      Fun fact: <I once came third in a sandcastle contest, as an adult|I can name every bone in the hand|I have never
      finished a crossword>
  - only: not retired
    title: About me (for the team intro page)
    content: >-
      I'm <me.first>, and I live in <persona.city>. Outside work I go to <my.home_club.name> when I can, and read. I
      can be bribed with <persona.preferences.coffee.a> at almost any hour. If you're ordering food, put me down as
      "<persona.preferences.diet>", and if you're picking seats, I'll take the <persona.preferences.seat>.


      (Too long? They asked for three lines.)
  - title: My usuals
    content: |-
      At the café: <persona.preferences.coffee>. They've started making it before I ask.
      On any long journey: the <persona.preferences.seat> seat. Tried the other way once and sulked for three hours.
      For set menus and weddings: just write "<persona.preferences.diet>", the long explanation only confuses people.
  - title: For bookings
    content: |-
      Food: <persona.preferences.diet>
      Seat: <persona.preferences.seat>
      Usual coffee: <persona.preferences.coffee>
      Doctor: <my.clinic>
      Name as on passport: <me>
