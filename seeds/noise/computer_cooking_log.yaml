description: The persona notes what they have cooked lately, and what to change.
weight: 0.4
when: free
apart: 20
rounds:
  - do:
      - repeat: [4, 4]
        with:
          row: {pick: computer_cooking_rows, apart: 200}
        do:
          - workspace_append_to_file:
              path: Documents/Home/<my.computer.meals>.csv
              text: '<today.iso>,"<row.dish>",<row.stars>,"<row.note>"'
