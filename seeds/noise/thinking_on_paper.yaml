description: The persona writes at length for themselves, and may come back to it with an afterthought.
weight: 0.65
when: free
apart: 6
with:
  scene: {pick: thinking_on_paper_scenes, apart: 170}
  drive: {standing: personal_drive}
  home: {standing: neighbourhood}
  friend: {person: friend}
  relative: {person: family}
rounds:
  - do:
      - if: scene.filed
        do:
          - drive_list_files: {parent_file_id: <scene.filed>}
          - drive_create_file: {name: <scene.title>, content: <scene.text>, parent_file_id: <scene.filed>}
            as: file
            minutes: [20, 45]
      - if: not scene.filed
        do:
          - notes_list: {}
          - notes_create: {title: <scene.title>, content: <scene.text>}
            as: note
            minutes: [15, 40]
  - after: [7d, 14d]
    chance: 0.7
    do:
      - if: file
        do:
          - drive_get_file: {file_id: <file>}
          - drive_edit_file: {file_id: <file>, content: <scene.adds>, append: true}
      - if: note
        do:
          - notes_get: {note_id: <note>}
            minutes: [2, 5]
          - notes_update: {note_id: <note>, content: "<scene.text>\n\n<scene.adds>"}
