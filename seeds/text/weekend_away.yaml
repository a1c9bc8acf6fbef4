weekend_away_parties:
  - {only: [partner, children], size: 3, room: superior, room_factor: 1.3, entry: <trip.city> overnight,
     names: "<me>, <mate>, <my.child.name> (child)"}
  - {only: [partner, not children], size: 2, room: standard, room_factor: 1, entry: <trip.city> with <mate.first>,
     names: "<me>, <mate>"}
  - {only: [not partner, children], size: 2, room: standard, room_factor: 1, entry: <trip.city> with <my.child.name>,
     names: "<me>, <my.child.name> (child)"}
  - {only: [not partner, not children], size: 2, room: standard, room_factor: 1, entry: <trip.city> with <friend.first>,
     names: "<me>, <friend>"}
# `lines` are with the partner, or else a friend. `report` goes to the friends' group on the night, and `asked` answers
# it.
weekend_away_plans:
  - only: partner or not children
    search: one night in <trip.city> what to do
    lines:
      - they: have you got anything on <trip.leaves>? I need to be somewhere that isn't here
      - me: Nothing. <trip.city> for a night?
      - they: yes. can you book, I'll only dither
    report: In <trip.city> for the night. If you ever come, eat at <trip.restaurant>
    asked: ooh nice. where are you staying
  - only: partner or not children
    search: <trip.museum> exhibition dates
    lines:
      - me: That exhibition at <trip.museum> is about to close. Could go <trip.leaves> and stay over?
      - they: The one in <trip.city>? Long way for a museum
      - me: There's also dinner
      - they: Ok I'm in
    report: Came all the way to <trip.city> for an exhibition and it was two rooms. Good rooms, to be fair
    asked: Ha. Hotel any good?
  - only: partner or not children
    search: <trip.walk> distance difficulty
    lines:
      - they: someone at work did <trip.walk> in <trip.city> and said it was great
      - me: We could go <trip.leaves>, stay the night and walk it in the morning
      - they: how far is it
      - me: About <6..11> km. Mostly flat, it says
      - they: "\"mostly\""
    report: Carb loading in <trip.city> ahead of a very modest walk
    asked: you're not camping I hope
  - only: partner
    search: <trip.city> hotel deals <trip.leaves.month>
    lines:
      - me: There's a room in <trip.city> for <bill> on <trip.leaves>. Shall I?
      - they: Weren't we going to sort out the cupboards then
      - me: We were
      - they: Book it
    report: Greetings from <trip.city>, where we are not sorting out the cupboards
    asked: Very wise. What's the place like?
  - only: children
    search: <trip.city> with kids one night
    lines:
      - me: <my.child.name> has been on about <trip.museum> ever since someone in class went. Thinking <trip.leaves>
      - they: That's <trip.city> isn't it? Too far for a day
      - me: I know, it would have to be a hotel. Which <my.child.she> will like more than the museum
    report: <trip.city> with <my.child.name>. Three hours in the museum, one of them in the shop
    asked: Sounds about right. Staying over?
  - only: [children, not partner]
    search: <trip.city> cheap family room
    lines:
      - me: I've got <trip.leaves> and the day after both off for once. Where would you take a child for one night
      - they: <trip.city>? easy to get to and there's that market
      - me: oh that's a good idea
    report: <my.child.name> has ordered for both of us at <trip.restaurant> and is being very grand
    asked: love it. hotel ok?
  - only: partner or not children
    search: <trip.market> <trip.city> opening days
    lines:
      - they: We never did go to <trip.city>
      - me: <trip.leaves>? I'm free both days
      - they: Works for me. Nothing fancy, I'm a bit short this month
    report: Evening from <trip.city>. Feet hurt, very full
    asked: Didn't know you were away! Where did you end up staying
weekend_away_photos:
  - - A <brick|stone|white> building with a sign that reads <trip.museum>
    - A model of a town in a glass case
    - An old <map|poster|photograph> with a typed label under it
    - A <courtyard|staircase|row of rooftops> seen through a window
    - A ticket and a folded floor plan, held in one hand
