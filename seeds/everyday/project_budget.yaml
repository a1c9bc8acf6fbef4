description: Each project has a budget workbook.
every: once
for_each: project
with:
  project: {text: <each>}
  lines: {pick: project_budget_lines}
rounds:
  - do:
      - sheet_create_workbook: {name: <project> budget, initial_sheets: [Budget]}
        as: id
      - sheet_set_range:
          workbook_id: <id>
          sheet: Budget
          start_cell: A1
          values: [[Line, Planned (<persona.currency>), Spent by <today.iso>, Note]]
      - sheet_set_range: {workbook_id: <id>, sheet: Budget, start_cell: A2, values: <lines.rows>}
