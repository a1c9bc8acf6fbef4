description: The staff and students who write to the persona's student address, whom a welcome mail introduces.
every: once
with:
  tutor: {stranger: Campus}
  lecturer: {stranger: Campus}
  office: {stranger: Campus}
  classmate: {stranger: Campus}
  librarian: {stranger: Campus}
rounds:
  - do:
      - stumail_receive_message:
          {sender: <office.email>, name: <office>, subject: Who to contact this year, body: <campus_people_welcome>}
        as: welcome
      - stumail_read_message: {message_id: <welcome>}
