description: The persona drafts a short deck, and comes back to finish it and run through it.
weight: 0.3
only: shifts or not december or not holiday_soon
with:
  talk: {pick: deck_drafted_talks, apart: 170}
  stock: {standing: stock_decks}
  matter: {text: <project>}
  peer: {person: colleague}
  junior: {person: report}
rounds:
  - do:
      - slide_list_decks: {}
      - slide_open: {deck_id: <stock.template>}
        chance: 0.6
      - slide_write_deck: {name: <talk.name>, outline: "# <talk.name>\n<me>\n<talk.first>"}
        as: deck
        minutes: [15, 40]
      - slide_get_slide: {deck_id: <deck>, slide_index: 2}
  - after: [2h, 3d]
    do:
      - slide_open: {deck_id: <deck>}
      - slide_append_slides: {deck_id: <deck>, outline: <talk.rest>}
        minutes: [8, 25]
      - repeat: [2, 3]
        do:
          - slide_get_slide: {deck_id: <deck>, slide_index: <it>}
      - slide_present: {deck_id: <deck>}
        chance: 0.7
        minutes: [4, 12]
