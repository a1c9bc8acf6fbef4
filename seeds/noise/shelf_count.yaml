description: The persona counts the stores into a sheet, and corrects a line after a second look.
weight: 0.5
apart: 7
only: [hands_on, not teacher, not musician]
with:
  here: {value: <hands_words>}
  any_one: {person: colleague, voice: brisk}
  floor: {value: <hands_floor>}
  one: {value: <floor.one>}
  remark: {pick: shelf_count_remarks}
rounds:
  - do:
      - sheet_list_workbooks: {query: count}
      - sheet_create_workbook: {name: Stock count <today.iso>, initial_sheets: [Count]}
        as: book
      - sheet_set_range:
          workbook_id: <book>
          sheet: Count
          start_cell: A1
          values:
            - [Item, Packs on shelf, Should hold, Remarks]
            - [<Here.stock_1>, <2..9>, 8, <shelf_count_short>]
            - [<Here.stock_2>, <1..7>, 6, <remark.text>]
            - [<Here.stock_3>, <3..14>, 12, ""]
            - [<Here.stock_4>, <1..5>, 4, <shelf_count_short>]
            - [Bin bags, <1..6>, 4, ""]
            - [Paper towels, <2..12>, 10, <shelf_count_short>]
            - [Counted by <me.first> and <one.first>, "", "", ""]
        minutes: [15, 45]
      - sheet_get_range: {workbook_id: <book>, sheet: Count, range: "A1:D7"}
      - sheet_set_cell: {workbook_id: <book>, sheet: Count, cell: B4, value: <4..13>}
        chance: 0.5
      - sheet_open: {workbook_id: <book>}
