# People and firms who are not contacts. `sender` is a firm's sender name, and `line` the end of a lasting number.
phone_outside_scenes:
  - lines:
      - they: >-
          Hi <outsider.first> its <caller.first>, the trailer is <fee> for the day not <higher_fee>, and you can have it
          from 8 on <soon.weekday>. Bring your own straps
      - me: I think you have the wrong number. No trailer wanted here
      - last: So sorry! A 7 for a 1. Have a good one
  - sender: <my.courier>
    lines:
      - they: >-
          <my.courier>: a parcel for your neighbour <home.neighbour> was going to be left with you today between 13:00
          and 15:00, as their chosen safe place.
      - last: >-
          <my.courier>: change of plan. <home.neighbour> was at home and has signed for the parcel. We will not be
          calling at your door.
