description: The persona writes something down on their computer, so as not to work it out twice.
weight: 1.3
when: free
apart: 3
with:
  note: {pick: computer_notes, apart: 366}
  friend: {person: friend}
rounds:
  - do:
      - workspace_write_file: {path: Documents/Notes/<today.year>/<note.file>.md, content: <note.text>}
        minutes: [6, 25]
