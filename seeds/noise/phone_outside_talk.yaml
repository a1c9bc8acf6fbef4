description: Texts, calls and voicemail from tradespeople, firms and strangers, who ring in working hours.
weight: 1.35
only: not public_holiday
with:
  scene: {pick: phone_outside_scenes, apart: 170, default: {name: ""}}
  home: {standing: neighbourhood}
  caller: {stranger: none}
  outsider: {stranger: none}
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
      - {if: scene.sender, with: {number: {text: <scene.sender>}}}
      - {if: scene.line, with: {number: {text: <my.phone_block.digits><scene.line>}}}
      - if: not number
        with: {line: {pick: phone_lines}, number: {text: <my.phone_block.digits><line>}}
      - for: <scene.lines>
        do: &turn
          - phone_receive_text: {number: <number>, name: <scene.name>, body: <it.they>, is_read: true}
            if: it.they
          - phone_receive_text: {number: <number>, name: <scene.name>, body: <it.last>, is_read: <phone_was_read>}
            if: it.last
          - phone_send_text: {number: <number>, body: <it.me>}
            if: it.me
          - phone_log_call: {number: <number>, name: <scene.name>, kind: missed, voicemail: <it.voicemail>}
            if: it.voicemail
          - phone_log_call: {number: <number>, name: <scene.name>, kind: missed}
            if: it.call is missed
          - phone_log_call: {number: <number>, name: <scene.name>, kind: <it.call>, seconds: <70..180>}
            if: [it.call, not it.call is missed]
            minutes: [2, 3]
          - if: it.told
            with: {sender: {value: <caller>}, text: {text: <it.told>}, way: {text: <typed|typed|spoken>}}
            do:
              - with: {framed: {text: <text_frame>}}
              - phone_receive_text:
                  {number: <number>, name: <scene.name>, body: <framed>, is_read: <phone_was_read>}
                if: way is typed
              - with: {framed: {text: <voicemail_frame>}}
              - phone_log_call: {number: <number>, name: <scene.name>, kind: missed, voicemail: <framed>}
                if: way is spoken
  - if: scene.later
    after: [1h, 4h]
    do:
      - {for: <scene.later>, do: *turn}
