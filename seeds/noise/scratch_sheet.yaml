description: The persona works something out in a small workbook, and goes back to it on later days.
weight: 0.3
only: [not hands_on, shifts or not december or not holiday_soon]
with:
  scene: {pick: scratch_sheet_scenes, apart: 170}
  author: {person: colleague}
  second: {person: colleague}
  manager: {person: manager}
  report: {person: report}
  home: {standing: project_page}
  client: {value: <home.client>}
  supplier: {person: supplier}
  project: {text: <home.project>}
  document: {text: <document>}
  occasion: {text: <occasion>}
  earlier: {day: [-20, -9]}
  past: {day: [-8, -1]}
  soon: {day: [3, 9]}
  later: {day: [14, 24]}
  added: {text: ""}
rounds:
  - do:
      - sheet_list_workbooks: {}
      - sheet_create_workbook: {name: <Scene.name>, initial_sheets: [<scene.tab>]}
        as: book
      - sheet_set_range: {workbook_id: <book>, sheet: <scene.tab>, start_cell: A1, values: <scene.rows>}
        minutes: [6, 25]
      - workmail_list_messages: {query: <project>}
        chance: 0.5
      - sheet_get_range: {workbook_id: <book>, sheet: <scene.tab>, range: "A1:C5"}
  - repeat: [1, 2]
    after: [1d, 7d]
    do:
      - sheet_list_workbooks: {}
      - sheet_open: {workbook_id: <book>}
        minutes: [5, 45]
      - sheet_insert_row: {workbook_id: <book>, sheet: <scene.tab>, after_row: 1, values: <scene.new_row>}
        if: [scene.new_row, not added]
      - with: {added: {text: done}}
      - sheet_get_range: {workbook_id: <book>, sheet: <scene.tab>, range: "A1:C6"}
