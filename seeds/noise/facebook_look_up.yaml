description: The persona looks someone up, or searches the local group for something half remembered.
weight: 0.3
when: awake
with:
  fb: {standing: social_circle}
  home: {standing: neighbourhood}
  someone: {person: [friend, family]}
rounds:
  - do:
      - claw_facebook_browse: {}
      - {claw_facebook_browse: {author: <someone>}, chance: 0.7}
      - repeat: [1, 3]
        with: {words: {pick: facebook_searches}}
        do:
          - claw_facebook_search: {query: <words>}
      - {claw_facebook_browse: {saved: true}, chance: 0.3}
