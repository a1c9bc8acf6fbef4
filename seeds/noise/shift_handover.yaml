description: Before leaving, the persona writes down what the next person in needs to know, and passes it on.
weight: 1.5
when: work_end
apart: 2
only: [hands_on, not large_employer, not musician, not electrician, not physiotherapist,
  not teacher or not december or not holiday_soon]
with:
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
  own: {pick: shift_handover_trade}
  stock: {pick: shift_handover_stock, apart: 170}
  building: {pick: shift_handover_building, apart: 170}
  people: {pick: shift_handover_people, apart: 170}
  paper: {pick: shift_handover_paper, apart: 170}
rounds:
  - do:
      - notes_list: {query: handover}
      - todo_list_tasks: {status: pending}
      - claw_slack_list_messages: {channel_id: <team.id>}
      - notes_create: {title: Handover <today>, content: <shift_handover_layout>}
        as: note
        minutes: [4, 14]
      - notes_get: {note_id: <note>}
      - notes_share: {note_id: <note>, recipients: [<floor.next.email>]}
        chance: 0.7
