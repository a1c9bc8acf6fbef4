description: The persona copies the casual staff's hours from the signing-in sheet, adds them up and hands them in.
weight: 0.55
apart: 11
only: [hands_on, not teacher, not musician, not nurse, not electrician, not physiotherapist, not bus_depot_supervisor]
with:
  any_one: {person: colleague, voice: brisk}
  floor: {value: <hands_floor>}
  one: {value: <floor.one>}
  boss: {person: manager}
  casual: {text: <hands_casual>}
  relief: {text: <hands_relief>}
  remark: {pick: casual_hours_remarks}
rounds:
  - do:
      - sheet_list_workbooks: {query: hours}
      - sheet_create_workbook: {name: Hours to <today.iso>, initial_sheets: [Hours]}
        as: book
      - sheet_set_range:
          workbook_id: <book>
          sheet: Hours
          start_cell: A1
          values:
            - [Name, First week, Second week, Sheet signed]
            - [<my.hands_crew.first>, <8..22>, <8..22>, "Yes"]
            - [<my.hands_crew.second>, <4..16>, <4..16>, <Yes|Yes|One day missing>]
            - [<my.hands_crew.third>, <6..18>, <6..18>, "Yes"]
            - [<my.hands_crew.fourth>, <4..12>, <4..12>, <Yes|Yes|By text>]
            - [<my.hands_crew.fifth>, <10..24>, <10..24>, <Yes|Initials only>]
            - [<my.hands_crew.sixth>, <4..14>, <4..14>, "Yes"]
        minutes: [10, 25]
      - sheet_compute: {workbook_id: <book>, sheet: Hours, range: "B2:B7", op: SUM}
      - sheet_compute: {workbook_id: <book>, sheet: Hours, range: "C2:C7", op: SUM}
      - workmail_send_message:
          to: <boss.email>
          subject: Hours to <today>
          body: "<me.greets> <boss.first>,\n\n<casual_hours_cover> <remark.text>\n\n<me.signs>"
