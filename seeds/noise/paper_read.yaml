description: The persona saves a paper of their field, and more often than not reads it and makes a note.
weight: 0.7
with:
  paper: {pick: paper_read_papers, apart: 170}
  library: {standing: reference_library}
  venue: {text: <paper_journal.name>}
  shelf: {value: <library.core>}
rounds:
  - do:
      - if: paper.general
        with: {venue: {text: <paper.general>}, shelf: {value: <library.methods>}}
      - claw_zotero_search: {query: <paper.tag>}
      - claw_zotero_save_item:
          {title: <paper.title>, authors: <paper_byline.names>, year: <2019..2025>, venue: <venue>,
           abstract: <paper.abstract>, tags: [<paper.tag>, to-read], collection_id: <shelf>}
        as: item
      - claw_zotero_get_item: {item_id: <item>}
      - claw_zotero_list_items: {collection_id: <shelf>}
  - after: [3h, 8d]
    chance: 0.85
    do:
      - claw_zotero_list_items: {tag: to-read}
      - claw_zotero_get_item: {item_id: <item>}
      - claw_zotero_open_pdf: {item_id: <item>}
        minutes: [12, 40]
      - claw_zotero_add_note: {item_id: <item>, text: <paper.note>}
      - claw_zotero_tag_item: {item_id: <item>, tag: read, replaces: to-read}
      - claw_zotero_list_notes: {item_id: <item>}
        chance: 0.4
