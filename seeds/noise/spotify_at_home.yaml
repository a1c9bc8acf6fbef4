description: Music, on shuffle or by the album, while the persona cooks or clears up.
weight: 2.2
when: evening
apart: 1
with:
  speaker: {text: <kitchen speaker|living room speaker>, fixed: true}
  mood: {text: <shuffle|shuffle|albums>}
rounds:
  - do:
      - spotify_list_playlists: {}
        chance: 0.7
      - spotify_list_history: {}
        chance: 0.4
      - if: mood is albums
        repeat: [1, 4]
        with: {album: {standing: spotify_library}}
        do:
          - {spotify_search_tracks: {query: <album.each.album.lower>}, chance: 0.6}
          - for: <spotify_opening>
            do:
              - {spotify_play_track: {track_id: <it>, device: <speaker>}, minutes: [3, 4.3]}
      - if: mood is shuffle
        repeat: [6, 24]
        with: {album: {standing: spotify_library}}
        do:
          - spotify_play_track: {track_id: <spotify_any_track>, device: <speaker>}
            minutes: [3, 4.3]
            chance: 0.9
            as: heard
          - spotify_play_track: {track_id: <spotify_any_track>, device: <speaker>, seconds: <4..50>}
            minutes: [0.1, 0.8]
            if: not heard
