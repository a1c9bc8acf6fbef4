description: The persona puts a playlist together for some purpose, or follows one that a friend or relative made.
weight: 0.4
when: free
with:
  list: {pick: spotify_playlists, apart: 170}
  maker: {person: [friend, family]}
rounds:
  - do:
      - spotify_list_playlists: {}
      - spotify_create_playlist: {name: <list.name>, description: <list.about>}
        as: playlist
        if: not list.theirs
      - if: list.theirs
        do:
          - spotify_release_track:
              {title: <list.theirs>, artist: <list.artist>, genre: <list.genre>, seconds: <170..250>}
            as: opener
          - spotify_follow_playlist:
              {name: <list.name>, description: <list.about>, owner: <maker>, track_ids: [<opener>]}
            as: playlist
          - {spotify_play_track: {track_id: <opener>}, minutes: [3, 4.2]}
      - repeat: [6, 11]
        with:
          album: {standing: spotify_library}
          track: {value: <spotify_any_track>}
        do:
          - {spotify_search_tracks: {query: <album.each.album.lower>}, chance: 0.5, if: not list.theirs}
          - spotify_add_to_playlist: {playlist_id: <playlist>, track_id: <track>}
