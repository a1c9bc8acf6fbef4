description: The persona tries a new record, by one of their own artists or by someone unknown to them.
weight: 0.8
when: free
apart: 3
with:
  record: {pick: spotify_new_records, apart: 170}
  album: {standing: spotify_library}
rounds:
  - do:
      - spotify_search_tracks: {genre: <record.genre>}
      - for: <record.songs>
        do:
          - spotify_release_track:
              {title: <it>, artist: <record.artist>, album: <record.album>, genre: <record.genre>, seconds: <150..260>}
            as: track
          - {spotify_play_track: {track_id: <track>}, minutes: [3, 4.3], if: not record.skipped}
          - {spotify_play_track: {track_id: <track>, seconds: <20..55>}, minutes: [0.5, 1], if: record.skipped}
      - spotify_search_tracks: {artist: <record.artist>}
      - repeat: [0, 6]
        with: {album: {standing: spotify_library}}
        do:
          - {spotify_play_track: {track_id: <spotify_any_track>}, minutes: [3, 4.3]}
