description: The supermarket mails its offers for the week, with a recipe.
weight: 0.9
apart: 6
when: awake
with:
  home: {standing: neighbourhood}
  recipe: {pick: grocer_offers_recipes, apart: 170}
  ends: {day: [6, 6], when: awake}
  lines: {text: ""}
rounds:
  - do:
      - repeat: [6, 9]
        with:
          item: {pick: grocer_offers_items}
          lines: {text: "<lines><item>: <double points|triple points|<20|30|50> bonus points>\n"}
      - gmail_receive_message:
          sender: club@<home.grocer.slug>.example
          name: <home.grocer>
          subject: "<recipe.name>, and your offers this week"
          body: <grocer_offers_mail>
        as: mail
      - chance: 0.4
        do:
          - gmail_list_messages: {}
          - gmail_read_message: {message_id: <mail>}
            minutes: [0.3, 3]
