description: A daily note, which the persona means to keep every day and seldom does.
weight: 0.7
apart: 2
when: work_end
only: shifts or not december or not holiday_soon
with:
  aside: {pick: vault_daily_asides, apart: 170}
  vault: {standing: vault_index}
  peer: {person: colleague}
  boss: {person: manager}
  junior: {person: report}
  matter: {text: <project>}
  job: {pick: chore}
  second_job: {pick: chore}
  work: {pick: vault_daily_work, apart: 170}
  layout: {pick: vault_daily_layout, fixed: true}
rounds:
  - do:
      - claw_obsidian_list_notes: {folder: Daily}
      - claw_obsidian_get_note: {note_id: <vault.inbox>}
        chance: 0.6
      - claw_obsidian_create_note: {title: <today.iso>, folder: Daily, tags: [daily], content: <layout>}
        as: made
        minutes: [3, 9]
      - claw_obsidian_get_note: {note_id: <vault.work>}
        chance: 0.5
      - claw_obsidian_append_to_note: {note_id: <made>, text: "\n<aside.line>"}
      - claw_obsidian_search: {query: <matter>}
        chance: 0.6
      - claw_obsidian_get_note: {note_id: <made>}
