description: Texts, calls and voicemail with a partner, a relative or a friend.
weight: 1.6
when: free
only: not public_holiday
with:
  scene: {pick: phone_private_scenes, apart: 170, default: {voice: ""}}
  home: {standing: neighbourhood}
  parent: {value: <my.home_parent>}
  outsider: {stranger: none}
  past: {day: [-6, -2], when: free}
  soon: {day: [2, 4], when: free}
  # Never the same weekday as `soon`.
  later: {day: [12, 15], when: free}
  small: {amount: [4, 12], step: 0.5}
  fee: {amount: [25, 70], step: 5}
  higher_fee: {sum: [<fee>, <5|10|15>]}
  price: {amount: [140, 460], step: 10}
  higher_price: {sum: [<price>, <20|35|60>]}
rounds:
  - if: not scene.daytime
    do: &sitting
      - {if: scene.from is partner, with: {who: {person: partner}}}
      - {if: scene.from is friend, with: {who: {person: friend, voice: <scene.voice>}}}
      - {if: scene.from is relative or scene.from is parent, with: {who: {person: family, voice: <scene.voice>}}}
      - {if: [scene.from is parent, parent.who], with: {who: {value: <parent.who>}}}
      - with: {other: {person: friend}, kin: {text: <who.title>}, signed: {text: <who.first>}}
      - {if: kin is mother, with: {signed: {text: Mum}}}
      - {if: kin is father, with: {signed: {text: Dad}}}
      - for: <scene.lines>
        do: &turn
          - phone_receive_text: {number: <who.phone>, name: <who>, body: <it.they>, is_read: true}
            if: it.they
          - phone_receive_text: {number: <who.phone>, name: <who>, body: <it.last>, is_read: <phone_was_read>}
            if: it.last
          - contacts_send_message: {contact_id: <who.contact>, message: <it.me>}
            if: it.me
          - phone_log_call: {number: <who.phone>, name: <who>, kind: missed, voicemail: <it.voicemail>}
            if: it.voicemail
          - phone_log_call: {number: <who.phone>, name: <who>, kind: missed}
            if: it.call is missed
          - phone_log_call: {number: <who.phone>, name: <who>, kind: <it.call>, seconds: <70..180>}
            if: [it.call, not it.call is missed]
            minutes: [2, 3]
          - if: it.told
            with: {sender: {value: <who>}, text: {text: <it.told>}, way: {text: <typed|typed|spoken>}}
            tags: by_close warm
            do:
              - with: {framed: {text: <text_frame>}}
              - phone_receive_text: {number: <who.phone>, name: <who>, body: <framed>, is_read: <phone_was_read>}
                if: way is typed
              - with: {framed: {text: <voicemail_frame>}}
              - phone_log_call: {number: <who.phone>, name: <who>, kind: missed, voicemail: <framed>}
                if: way is spoken
          - claw_wechat_receive_message: {chat_id: <who.chat>, sender: <who>, content: <it.chat>}
            if: it.chat
          - if: it.mail
            do:
              - gmail_receive_message:
                  {sender: <who.email>, name: <who>, subject: <it.subject>, body: "<it.mail>\n\n<signed>"}
                as: mail
              - {gmail_get_message: {message_id: <mail>}, minutes: [2, 6]}
  - if: scene.daytime
    when: day_off
    do: *sitting
  - if: scene.later
    after: [2h, 20h]
    do:
      - {for: <scene.later>, do: *turn}
