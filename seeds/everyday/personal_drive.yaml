description: The folders of the persona's drive, and a few files that have been there for years.
every: once
with:
  home: {standing: neighbourhood}
rounds:
  - do:
      - {drive_create_file: {name: <Home|Personal|Life admin>, kind: folder}, as: private}
      - {drive_create_work_folder: {name: <Work|<persona.company>>}, as: work}
      - {drive_create_file: {name: <Old stuff|Archive|To sort>, kind: folder}, as: old}
      - drive_create_file: {name: Packing list, content: <drive_packing_list>, parent_file_id: <private>}
        as: packing
      - drive_create_file: {name: Measurements, content: <drive_measurements>, parent_file_id: <private>}
        as: measurements
      - drive_create_file: {name: Handover template, content: <drive_handover_template>, parent_file_id: <work>}
        as: template
