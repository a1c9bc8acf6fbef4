description: The persona brings their own list of what they have done at work up to date.
weight: 0.6
when: work_end
apart: 10
only: shifts or not december or not holiday_soon
rounds:
  - do:
      - repeat: [4, 5]
        with:
          row: {pick: computer_work_rows}
        do:
          - workspace_append_to_file:
              path: Documents/Work/<my.computer.done>.csv
              text: '<today.iso>,"<project>",<row.kind>,"<row.what>"'
