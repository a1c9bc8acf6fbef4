description: The persona looks for something to put on, and settles on nothing.
weight: 0.5
when: awake
rounds:
  - do:
      - spotify_list_history: {}
      - repeat: [3, 4]
        with: {album: {standing: spotify_library}}
        do:
          - spotify_search_tracks: {query: <<album.each.artist.lower>|<album.each.genre>|<album.each.four.lower>>}
          - {spotify_get_track: {track_id: <spotify_any_track>}, chance: 0.5}
          - spotify_search_tracks: {artist: <album.each.artist>}
      - spotify_list_playlists: {}
