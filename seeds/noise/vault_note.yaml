description: The persona writes something down properly in their vault, links it to an index, and may add to it later.
weight: 1.3
when: free
with:
  note: {pick: vault_note_scenes, apart: 170}
  vault: {standing: vault_index}
  peer: {person: colleague}
  friend: {person: friend}
  folder: {text: Work}
  index: {value: <vault.work>}
rounds:
  - do:
      - {if: note.life, with: {folder: {text: Life}, index: {value: <vault.life>}}}
      - {if: note.reading, with: {folder: {text: Reading}, index: {value: <vault.reading>}}}
      - claw_obsidian_search: {query: <note.tag>}
      - claw_obsidian_create_note: {title: <note.title>, folder: <folder>, tags: [<note.tag>], content: <note.text>}
        as: made
        minutes: [4, 18]
      - claw_obsidian_get_note: {note_id: <index>}
      - claw_obsidian_add_link: {from_note_id: <made>, to_note_id: <index>}
      - claw_obsidian_get_backlinks: {note_id: <index>}
        chance: 0.6
      - claw_obsidian_list_notes: {folder: <folder>}
        chance: 0.6
  - if: note.later
    after: [4d, 14d]
    do:
      - claw_obsidian_search: {tags: [<note.tag>]}
      - claw_obsidian_get_note: {note_id: <made>}
      - claw_obsidian_append_to_note: {note_id: <made>, text: "\n<today.iso>: <note.later>"}
