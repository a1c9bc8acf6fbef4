description: The persona works something out in a small workbook, and goes back to it on later days.
weight: 1
with:
  author: {person: colleague}
  second: {person: colleague}
  manager: {person: manager}
  report: {person: report}
  client: {person: client}
  supplier: {person: supplier}
  project: {text: <project>}
  document: {text: <document>}
  occasion: {text: <occasion>}
  earlier: {day: [-20, -9]}
  past: {day: [-8, -1]}
  soon: {day: [3, 9]}
  later: {day: [14, 24]}
  scene: {pick: scratch_sheet_scenes}
rounds:
  - do:
      - sheet_create_workbook: {name: <Scene.name>, initial_sheets: [<scene.tab>]}
        as: book
      - sheet_set_range: {workbook_id: <book>, sheet: <scene.tab>, start_cell: A1, values: <scene.rows>}
        minutes: [6, 25]
  - after: [1d, 4d]
    do:
      - sheet_open: {workbook_id: <book>}
        minutes: [5, 60]
      - sheet_insert_row: {workbook_id: <book>, sheet: <scene.tab>, after_row: 1, values: <scene.new_row>}
        if: scene.new_row
        chance: 0.6
  - after: [1d, 7d]
    chance: 0.65
    do:
      - sheet_open: {workbook_id: <book>}
        minutes: [5, 60]
  - after: [3d, 14d]
    chance: 0.3
    do:
      - sheet_open: {workbook_id: <book>}
        minutes: [5, 30]
