description: The bulletin of the trade's association arrives, with an article, a reader's letter and the small print.
weight: 0.9
apart: 7
only: [hands_on, not teacher or not december or not holiday_soon]
with:
  scene: {pick: members_bulletin_scenes, apart: 170}
  here: {value: <hands_words>}
  soon: {day: [3, 8]}
  later: {day: [14, 25]}
rounds:
  - do:
      - workmail_receive_message:
          sender: bulletin@<here.journal.slug>.example
          name: <here.journal>
          subject: "<here.journal>: <scene.headline>"
          body: <members_bulletin_layout>
        as: mail
      - workmail_list_messages: {}
      - workmail_read_message: {message_id: <mail>}
        chance: 0.7
        minutes: [2, 8]
