casual_hours_cover:
  - The casuals' hours for the fortnight are in the sheet, checked against the signing-in book.
  - I've done the hours for the last two weeks. They're in the usual place.
  - Hours sheet is ready for you to look at.
casual_hours_remarks:
  - text: <casual> is higher than usual because of staying on for a late delivery. I asked, so it's not a mistake.
  - text: One of <relief>'s days is from memory, as the book had gone missing. <one.first> remembers the same times.
  - text: Nothing unusual this time.
  - text: I've counted the hour that they spent on training, as they were asked to come in for it.
  - text: >-
      <casual> was sent home early when it was slack. I've left the full shift in, since that was my decision and not
      theirs.
  - text: >-
      The total is up again. It's nearly all the last half hour of the day, which I'd like to talk about at some
      point.
  - text: >-
      <casual> and <relief> swapped a shift and both signed on the wrong line. The sheet has it the right way round.
  - text: There's an hour and a half for <relief> that I missed off the last one. Sorry.
  - text: Lower than last time, mostly because I couldn't get anyone for two of the gaps and did them myself.
  - text: I've rounded to the nearest hour, up as often as down. Say if you want the minutes.
  - text: <casual>'s sevens look like ones, so I checked those in person.
  - text: <relief> has asked for a copy of their own line, which I assume is fine.
