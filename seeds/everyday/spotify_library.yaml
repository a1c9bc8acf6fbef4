description: The albums that the persona keeps going back to, which follow from their taste.
every: once
for_each: spotify_shelf
rounds:
  - do:
      - spotify_release_track:
          {title: <each.one>, artist: <each.artist>, album: <each.album>, genre: <each.genre>, seconds: <165..240>}
        as: one
      - spotify_release_track:
          {title: <each.two>, artist: <each.artist>, album: <each.album>, genre: <each.genre>, seconds: <165..240>}
        as: two
      - spotify_release_track:
          {title: <each.three>, artist: <each.artist>, album: <each.album>, genre: <each.genre>, seconds: <165..240>}
        as: three
      - spotify_release_track:
          {title: <each.four>, artist: <each.artist>, album: <each.album>, genre: <each.genre>, seconds: <165..240>}
        as: four
      - spotify_release_track:
          {title: <each.five>, artist: <each.artist>, album: <each.album>, genre: <each.genre>, seconds: <165..240>}
        as: five
      - spotify_release_track:
          {title: <each.six>, artist: <each.artist>, album: <each.album>, genre: <each.genre>, seconds: <165..240>}
        as: six
