description: One of the casual staff writes about their hours, and the persona looks at the rota and answers.
weight: 0.55
only: [hands_on, not teacher, not musician, not electrician, not site_manager, not physiotherapist]
with:
  scene: {pick: rota_swap_scenes, apart: 170}
  here: {value: <hands_words>}
  any_one: {person: colleague, voice: brisk}
  floor: {value: <hands_floor>}
  one: {value: <floor.one>}
  casual: {text: <hands_casual>}
  relief: {text: <hands_relief>}
  address: {text: <casual.slug>@homemail.example}
rounds:
  - do:
      - workmail_receive_message:
          sender: <address>
          name: <casual>
          subject: <scene.subject>
          body: "Hi <me.first>,\n\n<scene.ask>\n\n<casual>"
        as: mail
      - workmail_list_messages: {}
      - workmail_read_message: {message_id: <mail>}
      - sheet_list_workbooks: {query: hours}
      - calendar_list_events: {date: <today>, days: 14}
      - workmail_send_message:
          to: <address>
          subject: "Re: <scene.subject>"
          body: "Hi <casual>,\n\n<scene.answer>\n\n<me.first>"
          reply_to_message_id: <mail>
