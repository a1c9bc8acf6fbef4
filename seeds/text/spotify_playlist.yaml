# `theirs` is the opening track of a playlist that someone else made.
spotify_playlists:
  - name: <cooking|kitchen|chopping onions>
    about: about as long as a risotto
  - name: <Cleaning|Housework>
    about: Nothing slow
  - name: <today.month>
    about: what I've had on lately
  - name: <people over|dinner>
    about: can be talked over
  - name: <wind down|late>
    about: too many loud ones still, sort out
  - name: New playlist <2..7>
    about: tbc
  - name: <get up|mornings>
    about: for when the alarm isn't enough
  - only: car
    name: <long drive|Car>
    about: Downloaded, for where there's no signal
  - only: sporty
    name: <tempo|last 2k>
    about: Keep the order, don't shuffle
  - only: not hands_on
    name: <head down|Focus>
    about: Ones I know too well to listen to
  - only: children
    name: <my.child.name>'s picks
    about: chosen by <my.child.name>, do not delete
  - name: for <me.first>
    about: the first one is the one I was telling you about, rest you probably know
    theirs: Hold the Lift
    artist: Marisa Quillon
    genre: pop
  - name: Party (everyone add stuff)
    about: No songs over 6 minutes please
    theirs: Carpet Burn
    artist: Disco Janitor
    genre: disco
  - name: old favourites
    about: Copied from the CDs before they went
    theirs: Meet Me by the Clock
    artist: The Pemberleys
    genre: oldies
