description: The index notes of the persona's vault, from which all later notes hang.
every: once
rounds:
  - do:
      - claw_obsidian_create_note: {title: Home, tags: [index], content: <vault_index_home>}
        as: home
      - claw_obsidian_create_note: {title: Inbox, tags: [index], content: "Quick capture, newest last. Sort later.\n"}
        as: inbox
      - claw_obsidian_create_note: {title: Work, tags: [index], content: <vault_index_work>}
        as: work
      - claw_obsidian_create_note: {title: Life, tags: [index], content: <vault_index_life>}
        as: life
      - claw_obsidian_create_note: {title: Reading, tags: [index], content: <vault_index_reading>}
        as: reading
      - for: <vault_index_branches.notes>
        do:
          - claw_obsidian_add_link: {from_note_id: <home>, to_note_id: <it>}
