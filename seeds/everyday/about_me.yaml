description: A note of the persona's own likes and dislikes.
every: once
with:
  scene: {pick: about_me_notes}
rounds:
  - do:
      - notes_create: {title: <scene.title>, content: <scene.content>}
