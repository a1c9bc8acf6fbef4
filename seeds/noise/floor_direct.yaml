description: A quick run of direct messages with someone who is elsewhere in the building.
weight: 2.5
only: [hands_on, not teacher or southern or not july, not teacher or southern or not august,
  not teacher or not southern or not january, not teacher or not december or not holiday_soon]
with:
  scene: {pick: floor_direct_scenes, apart: 170}
  here: {value: <hands_words>}
  any_junior: {person: report}
  any_one: {person: colleague, voice: brisk}
  any_two: {person: colleague, voice: formal}
  floor: {value: <hands_floor>}
  junior: {value: <floor.junior>}
  one: {value: <floor.one>}
  two: {value: <floor.two>}
  boss: {person: manager}
  casual: {text: <hands_casual>}
  relief: {text: <hands_relief>}
rounds:
  - do:
      - calendar_list_events: {date: <today>}
        chance: 0.5
      - workmail_list_messages: {days_back: 1}
        chance: 0.5
      - claw_slack_list_channels: {is_private: true}
      - claw_slack_list_messages: {channel_id: <scene.who.dm>}
      - for: <scene.lines>
        do:
          - claw_slack_receive_message: {channel_id: <scene.who.dm>, sender: <scene.who>, text: <it.they>}
            if: it.they
          - claw_slack_post_message: {channel_id: <scene.who.dm>, text: <it.me>}
            if: it.me
