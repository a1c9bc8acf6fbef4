description: One of three writers whom the persona follows sends an essay, which may be read when there is time.
weight: 1.4
when: awake
apart: 4
with:
  scene: {pick: essay_letter_issues, apart: 170}
rounds:
  - do:
      - gmail_receive_message:
          sender: post@<scene.by.paper.slug>.example
          name: <scene.by.name>
          subject: "<scene.by.paper>: <scene.subject>"
          body: "<scene.text>\n\n<scene.by.name>\n\n--\n<scene.by.footer>"
        as: mail
  - after: [3h, 3d]
    when: free
    chance: 0.6
    do:
      - gmail_list_messages: {days_back: 7}
      - gmail_read_message: {message_id: <mail>}
        minutes: [3, 8]
