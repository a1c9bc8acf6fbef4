description: The collections of the persona's reference library, and the three works that they cite most.
every: once
with:
  field: {pick: reference_library_fields}
rounds:
  - do:
      - claw_zotero_create_collection: {name: <field.core>}
        as: core
      - claw_zotero_create_collection: {name: Methods and evidence}
        as: methods
      - claw_zotero_create_collection: {name: <To sort|Unfiled|Read later>}
        as: unsorted
      - claw_zotero_save_item:
          {title: <field.textbook>, item_type: book, authors: <paper_byline.names>, year: <2008..2018>,
           venue: <paper_press>, collection_id: <core>}
        as: textbook
      - claw_zotero_save_item:
          {title: <field.handbook>, item_type: book, authors: <paper_byline.names>, year: <2012..2021>,
           venue: <paper_press>, collection_id: <methods>}
        as: handbook
      - claw_zotero_save_item:
          {title: <field.review>, authors: <paper_byline.names>, year: <2015..2021>, venue: <field.journal>,
           tags: [key], collection_id: <core>}
        as: review
