description: An exchange of messages with the partner, at the time of day that the scene calls for.
weight: 1.5
when: awake
only: partner
with:
  scene: {pick: partner_chats, apart: 170}
  home: {standing: neighbourhood}
  partner: {person: partner}
  friend: {person: friend}
  workday: {day: [1, 4]}
rounds:
  # A first round happens as the routine begins, so this one is left out: the scene chooses its own hour.
  - chance: 0
    do:
      - claw_wechat_list_chats: {}
  - if: scene.arriving
    at: <workday>
    when: work_start
    rounds: &exchange
      - if: not scene.learn
        do: &sitting
          # The evening meal is held, as in home_day, so that the two never settle the same day.
          - if: scene.arriving or scene.leaving or scene.evening or scene.supper
            with: {supper: {slot: [0, 0], minutes: 30, hours: [19, 19]}}
          - claw_wechat_list_chats: {}
          - claw_wechat_get_chat: {chat_id: <partner.chat>}
          - for: <scene.lines>
            do:
              - claw_wechat_receive_message: {chat_id: <partner.chat>, sender: <partner>, content: <it.they>}
                if: it.they
              - claw_wechat_send_message: {chat_id: <partner.chat>, content: <it.me>}
                if: it.me
          - if: scene.bought
            with: {price: {amount: [9, 24]}}
            do:
              - finance_post_transaction:
                  {amount: <price>, merchant: <home.grocer>, category: groceries, description: <scene.bought>,
                   city: <persona.city>}
          - claw_wechat_list_chats: {}
            chance: 0.6
          - claw_wechat_browse_moments: {}
            chance: 0.5
            minutes: [1, 8]
          - gmail_list_messages: {days_back: <1..3>}
            chance: 0.5
      - if: scene.learn
        after: [1m, 2m]
        learn: {<scene.learn.key>: <scene.learn.value>}
        do: *sitting
  - if: scene.working
    at: <workday>
    when: work
    rounds: *exchange
  - if: scene.lunch
    at: <workday>
    when: lunch
    rounds: *exchange
  - if: scene.leaving
    at: <workday>
    when: work_end
    rounds: *exchange
  - if: scene.evening
    at: <workday>
    when: evening
    rounds: *exchange
  # These are out and about, so they hold time that an outing might have taken.
  - if: scene.day_off
    do:
      - with: {errand: {slot: [1, 7], minutes: 60, when: day_off, hours: [10, 16]}}
  - if: scene.day_off
    at: <errand.start>
    after: [5m, 25m]
    when: day_off
    rounds: *exchange
