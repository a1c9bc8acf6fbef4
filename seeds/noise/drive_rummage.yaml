description: The persona hunts through the drive for something, and opens an old file on the way.
weight: 0.3
when: awake
with:
  drive: {standing: personal_drive}
rounds:
  - do:
      - drive_list_files: {}
      - repeat: [1, 3]
        do:
          - drive_list_files: {query: <<project>|<document>|list|notes|recipe|checklist|draft>}
      - {drive_list_files: {parent_file_id: <drive.old>}, chance: 0.4}
      - drive_get_file: {file_id: <drive_old_file>}
