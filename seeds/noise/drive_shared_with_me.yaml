description: Someone at work or at home shares a file, and the persona reads it and may add a line.
weight: 0.9
when: lunch
with:
  file: {pick: drive_received_files, apart: 170}
  home: {standing: neighbourhood}
  boss: {person: manager}
  peer: {person: colleague}
  junior: {person: report}
  supplier: {person: supplier}
  friend: {person: friend}
  relative: {person: family}
  job: {text: <project>}
rounds:
  - do:
      - drive_receive_file:
          {name: <file.name>, owner: <file.by>, owner_email: <file.by.email>, content: <file.text>}
        as: shared
        if: not file.adds
      - drive_receive_file:
          {name: <file.name>, owner: <file.by>, owner_email: <file.by.email>, content: <file.text>, role: editor}
        as: shared
        if: file.adds
      - drive_list_files: {shared_with_me: true}
      - {drive_get_file: {file_id: <shared>}, minutes: [1, 6]}
      - {drive_edit_file: {file_id: <shared>, content: <file.adds>, append: true}, if: file.adds}
