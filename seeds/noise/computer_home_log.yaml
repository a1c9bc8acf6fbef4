description: The persona catches up on the list of jobs done at home.
weight: 0.4
when: day_off
apart: 20
rounds:
  - do:
      - repeat: [4, 4]
        with:
          row: {pick: computer_home_rows, apart: 200}
        do:
          - workspace_append_to_file:
              path: Documents/Home/<my.computer.jobs>.csv
              text: '<today.iso>,<row.where>,"<row.what>"'
