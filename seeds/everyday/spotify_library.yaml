description: The albums that the persona keeps going back to, which follow from their taste.
every: once
for_each: spotify_shelf
rounds:
  - do:
      - spotify_release_track: &track
          {title: <each.one>, artist: <each.artist>, album: <each.album>, genre: <each.genre>, seconds: <165..260>}
        as: one
      - {spotify_release_track: {<<: *track, title: <each.two>}, as: two}
      - {spotify_release_track: {<<: *track, title: <each.three>}, as: three}
      - {spotify_release_track: {<<: *track, title: <each.four>}, as: four}
      - {spotify_release_track: {<<: *track, title: <each.five>}, as: five}
      - {spotify_release_track: {<<: *track, title: <each.six>}, as: six}
