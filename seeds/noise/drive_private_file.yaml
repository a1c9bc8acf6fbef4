description: The persona writes a file of their own, may share it, and it may be added to some days later.
weight: 1
when: free
with:
  file: {pick: drive_private_files, apart: 170}
  drive: {standing: personal_drive}
  home: {standing: neighbourhood}
  friend: {person: friend}
  relative: {person: family}
rounds:
  - do:
      - {if: partner, with: {other_half: {person: partner}}}
      - drive_list_files: {}
      - drive_list_files: {parent_file_id: <drive.private>}
      - drive_create_file: {name: <file.name>, content: <file.text>, parent_file_id: <drive.private>}
        as: made
        minutes: [5, 25]
      - {drive_share_file: {file_id: <made>, person: <file.share.email>, role: editor}, if: file.share}
      - drive_get_file: {file_id: <made>}
  - if: file.adds or file.they or file.binned
    after: [1d, 9d]
    do:
      - {drive_receive_edit: {file_id: <made>, editor: <file.share>, content: <file.they>, append: true}, if: file.they}
      - drive_list_files: {}
      - drive_get_file: {file_id: <made>}
      - {drive_edit_file: {file_id: <made>, content: <file.adds>, append: true}, if: file.adds, minutes: [1, 6]}
      - {drive_trash_file: {file_id: <made>}, if: file.binned}
