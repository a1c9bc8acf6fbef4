description: The wholesaler writes to its account holders about prices, shortages or a recall, and the team may be told.
weight: 0.7
only: [hands_on, not nurse, not teacher, not musician, not bus_depot_supervisor]
with:
  scene: {pick: wholesaler_notice_scenes, apart: 170}
  here: {value: <hands_words>}
  team: {standing: channel_team}
  any_one: {person: colleague, voice: brisk}
  floor: {value: <hands_floor>}
  one: {value: <floor.one>}
  later: {day: [14, 25]}
  ref: {text: <20000..89999>}
  firm: {text: <my.hands_firms.wholesaler> <here.supplies>}
rounds:
  - do:
      - workmail_receive_message:
          sender: trade@<firm.slug>.example
          name: <firm>
          subject: <scene.subject>
          body: "Dear Customer,\n\n<scene.body>\n\n<wholesaler_notice_footer>"
        as: mail
      - workmail_list_messages: {}
      - workmail_read_message: {message_id: <mail>}
        minutes: [1, 4]
      - if: scene.tell
        do:
          - claw_slack_list_messages: {channel_id: <team.id>}
          - claw_slack_post_message: {channel_id: <team.id>, text: <scene.tell>}
            as: post
          - claw_slack_receive_reaction: {message_id: <post>, emoji: thumbsup, user: <one>}
