description: A colleague shares a deck and asks about it on Slack, and the persona pages through and answers.
weight: 1.1
only: shifts or not december or not holiday_soon
with:
  shared: {pick: deck_shared_decks, apart: 170}
  peer: {person: [colleague, report]}
  matter: {text: <project>}
rounds:
  - do:
      - slide_receive_deck: {name: <shared.name>, owner: <peer>, outline: "# <shared.name>\n<peer>\n<shared.slides>"}
        as: deck
      - claw_slack_receive_message: {channel_id: <peer.dm>, sender: <peer>, text: <shared.asks>}
      - slide_list_decks: {}
      - slide_open: {deck_id: <deck>}
        minutes: [2, 7]
      - repeat: [3, 3]
        do:
          - slide_get_slide: {deck_id: <deck>, slide_index: <it>}
      - claw_slack_post_message: {channel_id: <peer.dm>, text: <shared.answer>}
        if: shared.answer
      - claw_slack_receive_message: {channel_id: <peer.dm>, sender: <peer>, text: <shared.last>}
        if: shared.last
