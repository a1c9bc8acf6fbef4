description: The persona writes something up for work, and whoever it is shared with may add to it.
weight: 0.95
when: work
only: shifts or not december or not holiday_soon
with:
  file: {pick: drive_work_files, apart: 170}
  drive: {standing: personal_drive}
  boss: {person: manager}
  peer: {person: colleague}
  junior: {person: report}
  supplier: {person: supplier}
  job: {text: <project>}
  client: {value: <job.client>}
  paper: {text: <document>}
rounds:
  - if: [not chef, not student_barista]
    do: &write
      - drive_list_files: {parent_file_id: <drive.work>}
      - {drive_list_files: {query: <job>}, chance: 0.5}
      - drive_create_file: {name: <file.name>, content: <file.text>, parent_file_id: <drive.work>}
        as: made
        minutes: [8, 35]
      - drive_list_files: {shared_with_me: true}
      - {drive_share_file: {file_id: <made>, person: <file.share.email>, role: editor}, if: file.share}
  # Those who serve food and drink do this between the rushes.
  - if: chef
    with: {lull: {slot: [1, 3], minutes: 30, hours: [15, 16.5]}}
    rounds: [{at: <lull.start>, after: [1m, 20m], do: *write}]
  - if: student_barista
    with: {lull: {slot: [1, 3], minutes: 30, hours: [10, 11]}}
    rounds: [{at: <lull.start>, after: [1m, 20m], do: *write}]
  - if: file.they
    after: [3h, 5d]
    do:
      - drive_receive_edit: {file_id: <made>, editor: <file.share>, content: <file.they>, append: true}
      - drive_list_files: {}
      - drive_get_file: {file_id: <made>}
      - {drive_list_versions: {file_id: <made>}, chance: 0.5}
