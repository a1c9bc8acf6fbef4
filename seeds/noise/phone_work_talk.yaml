description: Texts, calls and voicemail with a colleague, a client or a supplier, on a small matter that ends there.
only: [not teacher or southern or not july, not teacher or southern or not august,
  not teacher or not southern or not january, shifts or not december or not holiday_soon]
weight: 2.55
with:
  scene: {pick: phone_work_scenes, apart: 170, default: {voice: ""}}
  home: {standing: neighbourhood}
  job: {text: <project>}
  outsider: {stranger: any}
  past: {day: [-6, -2]}
  soon: {day: [2, 4]}
  # Never the same weekday as `soon`.
  later: {day: [12, 15]}
  small: {amount: [4, 12], step: 0.5}
  fee: {amount: [25, 70], step: 5}
  higher_fee: {sum: [<fee>, <5|10|15>]}
  price: {amount: [140, 460], step: 10}
  higher_price: {sum: [<price>, <20|35|60>]}
rounds:
  - do:
      - {if: scene.from is manager, with: {who: {person: manager}}}
      - {if: scene.from is colleague, with: {who: {person: colleague, voice: <scene.voice>}}}
      - {if: scene.from is junior, with: {who: {person: report, voice: <scene.voice>}}}
      - {if: scene.from is client, with: {who: {person: client, voice: <scene.voice>}}}
      - {if: scene.from is project_client, with: {who: {value: <job.client>}}}
      - {if: scene.from is supplier, with: {who: {person: supplier, voice: <scene.voice>}}}
      - with: {other: {person: colleague}, third: {person: [colleague, report]}}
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
            do:
              - with: {framed: {text: <text_frame>}}
              - phone_receive_text: {number: <who.phone>, name: <who>, body: <framed>, is_read: <phone_was_read>}
                if: way is typed
              - with: {framed: {text: <voicemail_frame>}}
              - phone_log_call: {number: <who.phone>, name: <who>, kind: missed, voicemail: <framed>}
                if: way is spoken
          - claw_slack_receive_message: {channel_id: <who.dm>, sender: <who>, text: <it.chat>}
            if: it.chat
          - if: it.mail
            with: {sender: {value: <who>}, text: {text: <it.mail>}}
            do:
              - workmail_receive_message:
                  {sender: <who.email>, name: <who>, subject: <it.subject>, body: <mail_frame>}
                as: mail
              - {workmail_get_message: {message_id: <mail>}, minutes: [2, 6]}
  - if: scene.later
    after: [1h, 4h]
    do:
      - {for: <scene.later>, do: *turn}
