description: On a day off the partner goes out for an hour or two, and the persona stays in.
weight: 1.8
when: day_off
only: partner
apart: 2
with:
  home: {standing: neighbourhood}
  partner: {person: partner}
  # Held so that the calendar does not have the persona out meanwhile.
  at_home: {slot: [0, 0], minutes: 60, when: day_off, hours: [10, 16]}
rounds:
  - do:
      - with: {talk: {pick: home_day_off_out}}
  - at: <at_home.start>
    after: [2m, 40m]
    do:
      - claw_wechat_list_chats: {}
      - claw_wechat_get_chat: {chat_id: <partner.chat>}
      - do: &talk
          - {claw_wechat_send_message: {chat_id: <partner.chat>, content: <talk.ask>}, if: talk.ask}
          - claw_wechat_receive_message: {chat_id: <partner.chat>, sender: <partner>, content: <talk.they>}
          - {claw_wechat_send_message: {chat_id: <partner.chat>, content: <talk.me>}, if: talk.me}
          - claw_wechat_receive_message: {chat_id: <partner.chat>, sender: <partner>, content: <talk.last>}
            if: talk.last
      - {if: children, with: {talk: {pick: home_day_off_child}}, do: *talk}
      - {if: dog, chance: 0.6, with: {talk: {pick: home_day_off_dog}}, do: *talk}
      - {with: {talk: {pick: home_day_off_back}}, do: *talk}
      - {claw_wechat_browse_moments: {}, chance: 0.5, minutes: [1, 6]}
      - {gmail_list_messages: {days_back: <1..2>}, chance: 0.5}
