description: The notes that the persona has long kept on their computer, and the headings of the lists that grow.
every: once
with:
  kept: {pick: computer_kept}
rounds:
  - do:
      - for: <kept.files>
        do:
          - workspace_write_file: {path: <it.path>, content: <it.text>}
      - workspace_write_file: {path: Documents/Work/<my.computer.done>.csv, content: "logged,project,kind,what\n"}
      - workspace_write_file: {path: Documents/Home/<my.computer.jobs>.csv, content: "logged,where,what\n"}
      - workspace_write_file: {path: Documents/Home/<my.computer.meals>.csv, content: "logged,dish,out_of_5,note\n"}
