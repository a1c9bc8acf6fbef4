description: Music on shuffle while the persona cooks or clears up.
weight: 1.4
when: evening
apart: 1
with:
  speaker: {text: <kitchen speaker|living room speaker>, fixed: true}
rounds:
  - do:
      - spotify_list_playlists: {}
      - spotify_list_history: {}
        chance: 0.5
      - repeat: [12, 19]
        with:
          album: {standing: spotify_library}
          track: {value: <spotify_any_track>}
        do:
          - {spotify_play_track: {track_id: <track>, device: <speaker>}, minutes: [3, 4.3]}
