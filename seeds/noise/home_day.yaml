description: The small arrangements of a working day, with the partner or with whoever helps with the child.
weight: 9
when: morning
only: [working_day, partner or children]
apart: 1
with:
  home: {standing: neighbourhood}
  day: {day: [0, 0]}
  # Held so that no outing, and no other talk of who is home when, falls on the same day.
  supper: {slot: [0, 0], minutes: 30, hours: [19, 19]}
  parent: {value: <my.home_parent>}
  helper: {person: family}
  subject: {pick: home_day_topics}
  early: {text: <drop_off|fetching>}
  project: {text: <project>}
  boss: {person: manager}
  peer: {person: colleague}
  dropped_off: {moment: <day>, hours: [9, 9.9]}
rounds:
  - do:
      - {if: parent.who, with: {helper: {value: <parent.who>}}}
      - {if: partner, with: {helper: {person: partner}}}
  - if: children
    at: <dropped_off>
    do:
      - claw_wechat_list_chats: {}
      - claw_wechat_get_chat: {chat_id: <helper.chat>}
      - {if: early is drop_off, with: {talk: {pick: home_day_child_morning}}}
      - {if: early is fetching, with: {talk: {pick: home_day_child_fetching}}}
      - do: &talk
          - claw_wechat_send_message: {chat_id: <helper.chat>, content: <talk.ask>}
            if: talk.ask
          - claw_wechat_receive_message: {chat_id: <helper.chat>, sender: <helper>, content: <talk.they>}
          - claw_wechat_send_message: {chat_id: <helper.chat>, content: <talk.me>}
            if: talk.me
          - claw_wechat_receive_message: {chat_id: <helper.chat>, sender: <helper>, content: <talk.last>}
            if: talk.last
      - {calendar_list_events: {date: <day>}, chance: 0.6}
      - {gmail_list_messages: {days_back: 1}, chance: 0.5}
  - at: <day>
    when: work_end
    do:
      - claw_wechat_list_chats: {}
      - claw_wechat_get_chat: {chat_id: <helper.chat>}
      - {if: subject.topic is coming_home, with: {talk: {pick: home_day_coming_home}}, do: *talk}
      - {if: subject.topic is work, with: {talk: {pick: home_day_work}}, do: *talk}
      - {if: subject.topic is kitchen, with: {talk: {pick: home_day_kitchen}}, do: *talk}
      - {if: subject.topic is house, with: {talk: {pick: home_day_house}}, do: *talk}
      - {if: subject.topic is child, with: {talk: {pick: home_day_child_evening}}, do: *talk}
      - {if: subject.topic is dog, with: {talk: {pick: home_day_dog}}, do: *talk}
      - {if: subject.topic is cat, with: {talk: {pick: home_day_cat}}, do: *talk}
      - {claw_wechat_list_chats: {}, chance: 0.6}
      - {claw_wechat_browse_moments: {}, chance: 0.4, minutes: [1, 6]}
      - {gmail_list_messages: {days_back: <1..2>}, chance: 0.5}
