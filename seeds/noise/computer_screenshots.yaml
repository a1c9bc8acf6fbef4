description: The persona takes a couple of screenshots of things to come back to.
weight: 0.5
when: free
apart: 6
rounds:
  - do:
      - repeat: [2, 2]
        with:
          shot: {pick: computer_screenshots, apart: 200}
        do:
          - workspace_write_file:
              path: Pictures/Screenshots/<my.computer.shot><today.iso>_<it>.png
              content: <shot>
