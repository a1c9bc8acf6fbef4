description: Music on the way to work, be it one album, a shuffle, one song over again or a hunt for the right one.
weight: 1.5
when: morning
only: [working_day, not remote]
apart: 1
with:
  album: {standing: spotify_library}
  other: {standing: spotify_library}
  player: {pick: spotify_commute_players}
  mood: {text: <album|album|shuffle|shuffle|change|restless|stuck>}
rounds:
  - do:
      - spotify_list_playlists: {}
        chance: 0.4
      - if: mood is restless
        repeat: [2, 6]
        with: {album: {standing: spotify_library}}
        do:
          - spotify_play_track: {track_id: <spotify_any_track>, device: <player.name>, seconds: <3..40>}
            minutes: [0.1, 0.7]
      - if: mood is stuck
        with: {song: {value: <spotify_any_track>}}
        do:
          - repeat: [2, 4]
            do:
              - {spotify_play_track: {track_id: <song>, device: <player.name>}, minutes: [3, 4.3]}
      - if: mood is album or mood is change or mood is restless
        do:
          - {spotify_search_tracks: {query: <album.each.artist.lower>}, chance: 0.5}
          - for: <spotify_opening>
            do:
              - {spotify_play_track: {track_id: <it>, device: <player.name>}, minutes: [3, 4.3]}
      - if: mood is change
        with: {album: {value: <other>}}
        do:
          - {spotify_list_history: {}, if: not car, chance: 0.5}
          - {spotify_search_tracks: {artist: <album.each.artist>}, if: not car}
          - for: <spotify_opening>
            do:
              - {spotify_play_track: {track_id: <it>, device: <player.name>}, minutes: [3, 4.3]}
      - if: mood is shuffle or mood is stuck
        repeat: [3, 11]
        with: {album: {standing: spotify_library}}
        do:
          - {spotify_play_track: {track_id: <spotify_any_track>, device: <player.name>}, minutes: [3, 4.3]}
      - spotify_play_track: {track_id: <other.five>, device: <player.name>, seconds: <40..140>}
        minutes: [0.7, 2.3]
        chance: 0.2
