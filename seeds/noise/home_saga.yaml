description: >-
  Something in the persona's private life unfolds over some weeks, through chats, mail, the calendar and the card, and
  the persona is the richer for it. text/sagas.yaml describes the episodes.
weight: 1.5
when: free
with:
  saga: {pick: home_sagas, apart: 365, default: {firm: none}}
  home: {standing: neighbourhood}
  family: {standing: family_chat}
  friends: {standing: friends_chat}
  friend: {person: friend}
  relative: {person: family}
  outsider: {stranger: <saga.firm>}
  deadline: {day: [60, 80], when: day_off}
rounds:
  - for: <saga.episodes>
    as: step
    after: [16h, 4d]
    after_if: {step.soon: [20m, 3h], step.later: [7d, 14d]}
    with:
      soon: {day: [3, 9], when: day_off}
      latest: {text: ""}
      subject: {text: ""}
    rounds:
      - if: step.mail
        for: <step.thread>
        after: [30m, 9h]
        when: awake
        with:
          sender: {value: <step.who>}
          recipient: {value: <step.who>}
        do:
          - if: not latest
            with: {subject: {text: <step.mail>}}
          - gmail_list_messages: {}
          - if: it.they
            with: {text: {text: <it.they>}}
            do:
              - gmail_receive_message:
                  {sender: <sender.email>, name: <sender>, subject: <subject>, body: <mail_frame>, reply_to_message_id: <latest>}
                as: latest
              - gmail_read_message: {message_id: <latest>}
          - if: it.me
            with: {text: {text: <it.me>}}
            do:
              - gmail_send_message:
                  {to: <sender.email>, subject: <subject>, body: <private_reply_frame>, reply_to_message_id: <latest>}
                as: latest
          - with: {subject: {text: "Re: <step.mail>"}}
      - if: step.chat
        do:
          - claw_wechat_get_chat: {chat_id: <step.chat.chat>}
          - for: <step.lines>
            do:
              - claw_wechat_receive_message: {chat_id: <step.chat.chat>, sender: <step.chat>, content: <it.they>}
                if: it.they
              - claw_wechat_send_message: {chat_id: <step.chat.chat>, content: <it.me>}
                if: it.me
      - if: step.group
        do:
          - claw_wechat_get_chat: {chat_id: <step.group.id>}
          - for: <step.lines>
            do:
              - claw_wechat_receive_message: {chat_id: <step.group.id>, sender: <it.who>, content: <it.says>}
                if: it.says
              - claw_wechat_send_message: {chat_id: <step.group.id>, content: <it.me>}
                if: it.me
      - if: step.event
        rounds:
          - do:
              - if: not step.meal
                with: {held: {slot: [1, 8], minutes: [60, 90, 120], when: day_off}}
              - if: step.meal is lunch
                with: {held: {slot: [1, 8], minutes: [90, 120], when: day_off, hours: [12, 13.5]}}
              - if: step.meal is dinner
                with: {held: {slot: [1, 8], minutes: [90, 120], when: day_off, hours: [18, 20]}}
              - calendar_list_events: {date: <held.day>}
              - calendar_create_event:
                  {title: <step.event>, start_time: <held.start>, end_time: <held.end>, location: <step.place>}
                as: event
          - at: <held.end>
            do:
              - calendar_get_event: {event_id: <event>}
              - finance_post_transaction:
                  {amount: <step.costs>, merchant: <step.place>, category: <step.category>, description: <step.event>, city: <persona.city>}
                if: step.costs
      - if: step.paid
        do:
          - finance_post_transaction:
              {amount: <step.costs>, merchant: <step.paid>, category: <step.category>, description: <step.text>}
          - finance_list_transactions: {}
      - if: step.note
        do:
          - notes_list: {}
          - notes_create: {title: <step.note>, content: <step.text>}
  - if: saga.learn
    learn: {<saga.learn.key>: <saga.learn.value>}
    do:
      - calendar_list_events: {date: <today>, days: 7}
