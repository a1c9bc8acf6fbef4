description: A member of the public writes with thanks, a complaint or an odd request, and the persona answers.
weight: 1.15
only: [hands_on, not teacher or southern or not july, not teacher or southern or not august,
  not teacher or not southern or not january, not teacher or not december or not holiday_soon]
with:
  scene: {pick: public_mail_scenes, apart: 170}
  here: {value: <hands_words>}
  team: {standing: channel_team}
  any_junior: {person: report}
  any_one: {person: colleague, voice: brisk}
  any_two: {person: colleague, voice: formal}
  floor: {value: <hands_floor>}
  junior: {value: <floor.junior>}
  one: {value: <floor.one>}
  two: {value: <floor.two>}
  boss: {person: manager}
  outsider: {stranger: any}
  address: {text: <outsider.name.slug>@<postbox|homemail|letterly>.example}
  latest: {text: ""}
  subject: {text: <scene.subject>}
rounds:
  - for: <scene.thread>
    after: [40m, 7h]
    do:
      - if: it.they
        do:
          - workmail_receive_message:
              sender: <address>
              name: <outsider>
              subject: <subject>
              body: "<scene.greeting>\n\n<it.they>\n\n<outsider>"
              reply_to_message_id: <latest>
            as: latest
          - workmail_list_messages: {}
          - workmail_read_message: {message_id: <latest>}
      - if: it.me
        do:
          - workmail_get_message: {message_id: <latest>}
          - workmail_send_message:
              to: <address>
              subject: <subject>
              body: "Dear <outsider.first>,\n\n<it.me>\n\n<me>\n<persona.company>"
              reply_to_message_id: <latest>
            as: latest
            minutes: [3, 12]
          - claw_slack_post_message: {channel_id: <team.id>, text: <scene.tell>}
            if: scene.tell
      - with: {subject: {text: "Re: <scene.subject>"}}
