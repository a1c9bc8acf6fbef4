description: The persona clicks about in their vault, looking for something that they are sure they wrote down.
weight: 0.3
with:
  vault: {standing: vault_index}
rounds:
  - do:
      - claw_obsidian_get_note: {note_id: <vault.home>}
      - repeat: [1, 3]
        with: {wanted: {pick: document}}
        do:
          - claw_obsidian_search: {query: <wanted>}
      - claw_obsidian_search: {query: <project>}
      - for: <vault_wander_stops.notes>
        do:
          - chance: 0.6
            do:
              - claw_obsidian_get_note: {note_id: <it>}
              - claw_obsidian_get_backlinks: {note_id: <it>}
      - claw_obsidian_list_notes: {folder: <Daily|Work|Reading>}
      - claw_obsidian_view_graph: {note_id: <vault.home>}
        chance: 0.4
        minutes: [1, 4]
