description: Talk of the break, in the days before Christmas and before New Year.
weight: 14
when: awake
apart: 1
only: [december, holiday_soon or christmas_day, not away]
with:
  coming: {text: <today.holiday.slug>}
  home: {standing: neighbourhood}
  friend: {person: friend, voice: brisk}
rounds:
  - do:
      - {if: christmas_day, with: {scene: {pick: year_end_christmas, apart: 170}}}
      - {if: [not christmas_day, coming is christmas-day], with: {scene: {pick: year_end_before, apart: 170}}}
      - {if: not scene, with: {scene: {pick: year_end_between, apart: 170}}}
      - claw_wechat_get_chat: {chat_id: <scene.who.chat>}
      - for: <scene.lines>
        do:
          - claw_wechat_receive_message: {chat_id: <scene.who.chat>, sender: <scene.who>, content: <it.they>}
            if: it.they
          - claw_wechat_send_message: {chat_id: <scene.who.chat>, content: <it.me>}
            if: it.me
