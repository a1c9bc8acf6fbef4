description: Someone's birthday comes round.
weight: 0.3
when: free
apart: 12
with:
  scene: {pick: birthday_scenes, apart: 170}
  home: {standing: neighbourhood}
  friend: {person: friend, voice: <scene.voice>}
  relative: {person: family, voice: <scene.voice>}
  workday: {day: [1, 4]}
  day_off: {day: [1, 7], when: day_off}
  parent: {value: <my.home_parent>}
rounds:
  - if: [not scene.paid, not scene.from]
    rounds: &at_home
      - if: not scene.learn
        do: &sitting
          - {if: parent.who, with: {relative: {value: <parent.who>}}}
          - if: scene.paid
            with: {price: {amount: [<scene.low>, <scene.high>], step: 0.5}}
            do:
              - finance_post_transaction:
                  amount: <price>
                  merchant: <scene.paid>
                  category: <scene.category>
                  description: <scene.bought>
                  city: <persona.city>
              - finance_list_transactions: {}
          - if: scene.to
            do:
              - claw_wechat_list_chats: {}
              - claw_wechat_get_chat: {chat_id: <scene.to.chat>}
              - for: <scene.lines>
                do:
                  - claw_wechat_receive_message: {chat_id: <scene.to.chat>, sender: <scene.to>, content: <it.they>}
                    if: it.they
                  - claw_wechat_send_message: {chat_id: <scene.to.chat>, content: <it.me>}
                    if: it.me
              - claw_wechat_list_chats: {}
                chance: 0.6
              - claw_wechat_browse_moments: {}
                chance: 0.5
                minutes: [1, 8]
              - gmail_list_messages: {days_back: <1..3>}
                chance: 0.5
          - if: scene.note
            do:
              - notes_list: {}
              - notes_create: {title: <scene.note>, content: <scene.text>}
      - if: scene.learn
        after: [1m, 2m]
        learn: {<scene.learn.key>: <scene.learn.value>}
        do: *sitting
  - if: scene.paid
    at: <day_off>
    when: day_off
    rounds: *at_home
  - if: scene.from
    at: <workday>
    when: lunch
    rounds:
      - do:
          - gmail_receive_message:
              {sender: <scene.address>, name: <scene.from>, subject: <scene.subject>, body: <scene.body>}
            as: mail
          - gmail_list_messages: {}
          - gmail_read_message: {message_id: <mail>}
          - gmail_send_message:
              to: <scene.address>
              subject: "Re: <scene.subject>"
              body: <scene.reply>
              reply_to_message_id: <mail>
            if: scene.reply
