description: The persona writes to a firm's customer service about something small, and gets an answer of sorts.
weight: 0.3
when: free
with:
  scene: {pick: seller_questions, apart: 170}
  home: {standing: neighbourhood}
  firm: {text: <scene.firm>}
  address: {text: help@<firm.slug>.example}
rounds:
  - do:
      - gmail_list_messages: {}
      - gmail_send_message:
          {to: <address>, subject: <scene.subject>, body: "Hello,\n\n<scene.asks>\n\n<Thanks|Thank you|Regards>,\n<me>"}
        as: question
  - after: [14h, 3d]
    when: awake
    do:
      - gmail_receive_message:
          sender: <address>
          name: <firm>
          subject: "Re: <scene.subject>"
          body: <seller_question_answer>
          reply_to_message_id: <question>
        as: answer
      - gmail_list_messages: {}
      - gmail_read_message: {message_id: <answer>}
      - gmail_send_message:
          {to: <address>, subject: "Re: <scene.subject>", body: "<scene.last>\n\n<me.first>",
           reply_to_message_id: <answer>}
        if: scene.last
