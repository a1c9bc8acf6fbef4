description: The long notes and files that the persona wrote in earlier years, and has kept.
every: once
for_each: things_kept_papers
with:
  scene: {value: <each>}
  drive: {standing: personal_drive}
  home: {standing: neighbourhood}
  friend: {person: friend}
  relative: {person: family}
rounds:
  - do:
      - drive_create_file: {name: <scene.title>, content: <scene.text>, parent_file_id: <scene.filed>}
        if: scene.filed
      - notes_create: {title: <scene.title>, content: <scene.text>}
        if: not scene.filed
