description: The people on the floor sort out something small in the team's channel, between jobs.
weight: 3.2
only: [hands_on, not teacher or southern or not july, not teacher or southern or not august,
  not teacher or not southern or not january, not teacher or not december or not holiday_soon]
with:
  scene: {pick: floor_chat_scenes, apart: 170}
  here: {value: <hands_words>}
  team: {standing: channel_team}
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
  - with: {latest: {text: ""}}
    do:
      - workmail_list_messages: {days_back: 1}
        chance: 0.6
      - todo_list_tasks: {status: pending}
        chance: 0.5
      - claw_slack_list_channels: {}
      - claw_slack_list_messages: {channel_id: <team.id>}
      - for: <scene.lines>
        do:
          - claw_slack_receive_message: {channel_id: <team.id>, sender: <it.who>, text: <it.says>}
            if: it.says
            as: latest
          - claw_slack_post_message: {channel_id: <team.id>, text: <it.me>}
            if: it.me
      - claw_slack_add_reaction: {message_id: <latest>, emoji: <scene.emoji>}
        if: [latest, scene.emoji]
