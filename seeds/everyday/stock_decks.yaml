description: The template and the introductory deck that the persona takes slides from.
every: once
with:
  peer: {person: colleague}
rounds:
  - do:
      - slide_receive_deck: {name: <persona.company> template, owner: <peer>, outline: <stock_decks_template>}
        as: template
      - slide_write_deck: {name: <Intro slides|About me slides|Standard opener>, outline: <stock_decks_opener>}
        as: opener
