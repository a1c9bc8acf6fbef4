vault_wander_stops:
  - {notes: [<vault.work>, <vault.reading>, <vault.life>]}
