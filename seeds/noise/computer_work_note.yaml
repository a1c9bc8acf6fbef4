description: The persona thinks something through about a project, in a file that nobody else will see.
weight: 0.5
apart: 9
only: shifts or not december or not holiday_soon
with:
  note: {pick: computer_work_notes, apart: 120}
  job: {text: <project>}
  peer: {person: [colleague, report]}
  paper: {text: <document>}
  snag: {text: <problem>}
rounds:
  - do:
      - workspace_write_file: {path: Documents/Work/<job.slug>/<today.iso>-<note.file>.md, content: <note.text>}
        minutes: [8, 30]
