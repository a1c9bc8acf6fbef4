stock_decks_template:
  - |-
    # Presentation title
    Name, team, date
    > Make a copy. Please do not edit the original.
    # Slide heading
    - First point
    - Second point
    - No more than five
    # Picture slide
    ! Placeholder with the logo at bottom right
    # Thank you
    Contact details here
stock_decks_opener:
  - |-
    # <me>
    <persona.role>, <persona.company>
    # Where I fit
    - <persona.department>
    - Based in <persona.city>
    ! Team photo, out of date
    > Thirty seconds at most.
    # Questions
    <persona.work_email>
