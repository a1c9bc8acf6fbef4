description: A notice goes to everyone from the manager or a colleague, and the persona sometimes answers it.
weight: 1.6
only: [hands_on, not teacher or southern or not july, not teacher or southern or not august,
  not teacher or not southern or not january, not teacher or not december or not holiday_soon]
with:
  scene: {pick: staff_notice_scenes, apart: 170}
  here: {value: <hands_words>}
  any_two: {person: colleague, voice: formal}
  floor: {value: <hands_floor>}
  two: {value: <floor.office>}
  boss: {person: manager}
  casual: {text: <hands_casual>}
  relief: {text: <hands_relief>}
  soon: {day: [3, 8]}
  later: {day: [14, 25]}
rounds:
  - do:
      - workmail_receive_message:
          sender: <scene.who.email>
          name: <scene.who>
          subject: <scene.subject>
          body: "<Dear all|Hi all|Hello everyone|All>,\n\n<scene.body>\n\n<scene.who.signs>"
        as: mail
      - claw_slack_list_channels: {}
      - workmail_list_messages: {}
      - todo_list_tasks: {status: pending}
        chance: 0.5
      - workmail_read_message: {message_id: <mail>}
        minutes: [1, 4]
      - workmail_send_message:
          to: <scene.who.email>
          subject: "Re: <scene.subject>"
          body: "<scene.reply>\n\n<me.first>"
          reply_to_message_id: <mail>
        if: scene.reply
