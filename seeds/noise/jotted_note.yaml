description: The persona jots a private note about work, and may reread it or add to it.
weight: 0.4
only: shifts or not december or not holiday_soon
with:
  scene: {pick: jotted_note_scenes, apart: 170}
  manager: {person: manager}
  report: {person: report}
  other: {person: colleague}
  supplier: {person: supplier}
  stranger: {stranger: any}
  project: {text: <project>}
  client: {value: <project.client>}
  document: {text: <document>}
  occasion: {text: <occasion>}
  soon: {day: [3, 8]}
rounds:
  - do:
      - notes_list: {}
      - notes_create: {title: <Scene.title>, content: <scene.content>}
        as: note
  - after: [1d, 7d]
    if: scene.afterthought
    chance: 0.4
    do:
      - notes_list: {}
      - notes_get: {note_id: <note>}
        minutes: [1, 5]
      - notes_update: {note_id: <note>, content: "<scene.content>\n\n<scene.afterthought>"}
