description: On a break, the persona catches up with messages. It leaves only log entries.
weight: 1.1
when: lunch
apart: 1
only: hands_on
with:
  team: {standing: channel_team}
  any_one: {person: colleague, voice: brisk}
  floor: {value: <hands_floor>}
  one: {value: <floor.one>}
  boss: {person: manager}
  general: {standing: channel_general}
rounds:
  - do:
      - claw_slack_list_channels: {}
      - claw_slack_list_messages: {channel_id: <team.id>}
        minutes: [1, 4]
      - claw_slack_list_messages: {channel_id: <general.id>}
        chance: 0.6
      - claw_slack_list_messages: {channel_id: <one.dm>}
        chance: 0.6
      - claw_slack_list_messages: {channel_id: <boss.dm>}
        chance: 0.4
      - workmail_list_messages: {days_back: 1}
      - claw_wechat_list_chats: {}
      - gmail_list_messages: {days_back: 1}
        chance: 0.7
      - todo_list_tasks: {status: pending}
        chance: 0.6
