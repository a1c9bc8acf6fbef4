description: An essay from a newsletter arrives, and is usually read.
weight: 1.6
when: awake
apart: 2
with:
  scene: {pick: newsletter_issues, apart: 170}
rounds:
  - do:
      - gmail_receive_message:
          sender: letters@<scene.from.slug>.example
          name: <scene.from>
          subject: <scene.subject>
          body: "<scene.body>\n\n<newsletter_footer>"
        as: mail
      - chance: 0.7
        do:
          - gmail_list_messages: {}
          - gmail_read_message: {message_id: <mail>}
            minutes: [2, 6]
