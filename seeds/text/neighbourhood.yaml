# How the note of local things begins.
neighbourhood_home:
  - only: not owner
    text: |-
      Flat: <agent> manage <building>. Repairs go through their office.
      Spare key is with <neighbour> downstairs.
  - only: owner
    text: |-
      House: <my.home_handy> for small repairs. Fuse box is under the stairs.
      Spare key is with <neighbour> next door.
