description: The persona looks something up in the staff handbook, and may stray to a second page.
weight: 0.4
only: shifts or not december or not holiday_soon
with:
  page: {standing: staff_handbook}
rounds:
  - do:
      - claw_notion_list_pages: {}
        chance: 0.5
      - claw_notion_search: {query: <page.title>}
      - claw_notion_get_page: {page_id: <page.id>}
        minutes: [1, 6]
      - chance: 0.5
        with: {next: {standing: staff_handbook}}
        do:
          - claw_notion_get_page: {page_id: <next.id>}
            minutes: [1, 3]
