deck_hunt_decks:
  - {ids: [<stock.opener>, <stock.template>]}
