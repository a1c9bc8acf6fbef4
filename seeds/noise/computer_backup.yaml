description: The persona plugs in the backup drive, and the program adds to its log.
weight: 0.45
when: free
apart: 18
with:
  trouble: {pick: computer_backup_troubles}
rounds:
  - do:
      - workspace_append_to_file: {path: Backups/<my.computer.backup.lower>.log, text: <computer_backup_run>}
        minutes: [4, 20]
