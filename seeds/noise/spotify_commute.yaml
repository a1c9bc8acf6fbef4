description: On the way to work the persona starts an album, and may tire of it and put on another.
weight: 1.5
when: morning
only: [working_day, not remote]
apart: 1
with:
  album: {standing: spotify_library}
  other: {standing: spotify_library}
  player: {pick: spotify_commute_players}
rounds:
  - do:
      - spotify_list_playlists: {}
        chance: 0.4
      - spotify_search_tracks: {query: <album.each.artist.lower>}
      - for: <spotify_opening>
        do:
          - {spotify_play_track: {track_id: <it>, device: <player.name>}, minutes: [3, 4.3]}
      - chance: 0.85
        do:
          - spotify_play_track: {track_id: <album.five>, device: <player.name>, seconds: <6..35>}
            minutes: [0.3, 0.6]
          - {spotify_list_history: {}, if: not car}
          - {spotify_search_tracks: {artist: <other.each.artist>}, if: not car}
          - {spotify_play_track: {track_id: <other.six>, device: <player.name>}, minutes: [3, 4.3]}
          - {spotify_play_track: {track_id: <other.two>, device: <player.name>}, minutes: [3, 4.3]}
          - {spotify_play_track: {track_id: <other.four>, device: <player.name>}, minutes: [3, 4.3]}
      - {spotify_play_track: {track_id: <other.one>, device: <player.name>}, minutes: [3, 4.3], chance: 0.5}
