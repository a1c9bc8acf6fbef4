description: A stray thought goes into the vault's inbox.
weight: 0.3
when: awake
with:
  vault: {standing: vault_index}
  friend: {person: friend}
  relative: {person: family}
rounds:
  - do:
      - claw_obsidian_get_note: {note_id: <vault.inbox>}
      - repeat: [1, 2]
        with: {thought: {pick: vault_capture_thoughts, apart: 170}}
        do:
          - claw_obsidian_append_to_note: {note_id: <vault.inbox>, text: "- <today.iso> <thought>"}
