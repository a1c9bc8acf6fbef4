description: The persona hunts through old decks for a slide to use again.
weight: 0.2
only: shifts or not december or not holiday_soon
with:
  stock: {standing: stock_decks}
  peer: {person: colleague}
rounds:
  - do:
      - slide_list_decks: {}
      - slide_list_decks: {query: <project>}
      - slide_list_decks: {owner: <peer>}
        chance: 0.5
      - for: <deck_hunt_decks.ids>
        as: deck
        do:
          - chance: 0.7
            do:
              - slide_open: {deck_id: <deck>}
              - repeat: [1, 3]
                do:
                  - slide_get_slide: {deck_id: <deck>, slide_index: <it>}
