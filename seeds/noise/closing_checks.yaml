description: The persona works down the end-of-day checklist, keeps a copy, and tells the team of anything odd.
weight: 1.3
when: work_end
apart: 2
only: [hands_on, not large_employer, not musician, not electrician, not physiotherapist,
  not teacher or not december or not holiday_soon]
with:
  here: {value: <hands_words>}
  team: {standing: channel_team}
  any_junior: {person: report}
  any_one: {person: colleague, voice: brisk}
  floor: {value: <hands_floor>}
  junior: {value: <floor.junior>}
  one: {value: <floor.one>}
  casual: {text: <hands_casual>}
  relief: {text: <hands_relief>}
  odd: {pick: closing_checks_oddities, apart: 170}
rounds:
  - do:
      - notes_list: {query: checks}
      - todo_list_tasks: {status: pending}
      - notes_create: {title: End-of-day checks <today>, content: <closing_checks_list>}
        as: note
        minutes: [6, 18]
      - notes_get: {note_id: <note>}
      - claw_slack_list_messages: {channel_id: <team.id>}
      - claw_slack_post_message: {channel_id: <team.id>, text: <odd.says>}
        as: post
      - claw_slack_receive_reaction: {message_id: <post>, emoji: thumbsup, user: <one>}
        chance: 0.6
