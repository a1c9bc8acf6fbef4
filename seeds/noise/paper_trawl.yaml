description: The persona follows a reference list and saves what looks useful, with no time to read it.
weight: 0.25
only: shifts or not december or not holiday_soon
with:
  library: {standing: reference_library}
rounds:
  - do:
      - claw_zotero_list_collections: {}
      - repeat: [1, 3]
        with: {found: {pick: paper_trawl_titles, apart: 170}}
        do:
          - claw_zotero_save_item:
              {title: <found.title>, authors: <paper_byline.names>, year: <2006..2024>, venue: <paper_journal.name>,
               tags: [to-read], collection_id: <library.unsorted>}
            as: item
          - claw_zotero_get_item: {item_id: <item>}
          - claw_zotero_open_pdf: {item_id: <item>}
            chance: 0.5
            minutes: [1, 5]
          - chance: 0.3
            do:
              - claw_zotero_add_to_collection: {item_id: <item>, collection_id: <library.core>}
              - claw_zotero_remove_from_collection: {item_id: <item>, collection_id: <library.unsorted>}
      - claw_zotero_list_items: {collection_id: <library.unsorted>}
