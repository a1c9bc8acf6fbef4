description: The persona goes back to their standard references for a page number or a figure.
weight: 0.25
only: shifts or not december or not holiday_soon
with:
  library: {standing: reference_library}
rounds:
  - do:
      - claw_zotero_list_collections: {}
      - repeat: [1, 3]
        with: {term: {pick: citation_check_terms}}
        do:
          - claw_zotero_search: {query: <term.words>}
      - for: <citation_check_works.items>
        do:
          - chance: 0.6
            do:
              - claw_zotero_get_item: {item_id: <it>}
              - claw_zotero_open_pdf: {item_id: <it>}
                minutes: [2, 12]
      - claw_zotero_list_items: {tag: <to-read|read|key>}
