description: The persona writes in a private diary.
weight: 0.6
when: evening
apart: 5
with:
  scene: {pick: diary_entries, apart: 170}
  home: {standing: neighbourhood}
  friend: {person: friend}
  relative: {person: family}
rounds:
  - do:
      - notes_list: {}
      - calendar_list_events: {date: <today>}
        chance: 0.4
      - notes_create: {title: "Diary, <today>", content: <scene.text>}
        as: entry
        minutes: [6, 20]
      - notes_get: {note_id: <entry>}
