away_messages:
  - only: vacation
    who: <friend>
    lines:
      - they: drink later?
      - me: I'm in <trip.city>!
      - they: oh god you did say. ignore me. have fun
  - only: vacation
    who: <relative>
    lines:
      - they: Tried to ring, nothing urgent. Is it <trip.returns.near> you're back?
      - me: Yes. Sorry, phone was at the bottom of the bag. All ok there?
      - they: All fine. Just wondered
  - only: [vacation, not grew_up_in_china]
    who: <relative>
    lines:
      - me: What's your house number again? Writing an actual postcard
      - they: <12..88>. You'll be home before it gets here
      - me: I know
  - only: vacation
    who: <friend>
    lines:
      - they: how is it?? rested?
      - me: Getting there. Woke at the usual time and lay there thinking about work, which is annoying
      - they: takes me about four days
      - they: then I get a cold
  - only: vacation
    who: <friend>
    lines:
      - me: have been looking in estate agents' windows in <trip.district>
      - they: you do this every time
      - me: there was one with a balcony
  - only: vacation
    who: <relative>
    lines:
      - me: Had a horrible ten minutes, thought my wallet had been taken
      - they: Oh no!! Had it?
      - me: Other jacket. Still feel a bit sick
      - they: Keep your cards in separate places
  - only: [vacation, dog, not grew_up_in_china]
    who: <relative>
    lines:
      - me: Been sent a photo of <my.dog.name> asleep on someone else's sofa. Not pining at all
      - they: Well that's what you want really
  - only: [vacation, cat]
    who: <relative>
    lines:
      - they: Who's got <my.cat.name>?
      - me: A friend's going in. No sightings yet but the food is going down
  - only: [vacation, children]
    who: <relative>
    lines:
      - they: How's <my.child.name> enjoying it?
      - me: Bit of a meltdown earlier, too much walking and lunch was late. My fault
      - they: Have a quiet day. You were just the same
  - only: [vacation, partner]
    who: <mate>
    lines:
      - they: where are you
      - me: Outside, by the postcards. You said five minutes
      - they: there's an upstairs
      - they: have you got the room key
      - me: Yes
  - only: [work_trip, partner]
    who: <mate>
    lines:
      - they: where do we keep the spare fuses
      - me: Kitchen drawer, in the mint tin. Why
      - they: no reason
      - me: WHY
  - only: [work_trip, children, partner]
    who: <mate>
    lines:
      - they: <my.child.name> is a bit teary, wants to know how many more sleeps
      - me: Oh love. Say I'm home <trip.returns.on>. I'll ring at bedtime
  - only: work_trip
    who: <friend>
    lines:
      - they: is <trip.city> nice? never been
      - me: Couldn't tell you. The carpet in this building is blue
  - only: [work_trip, partner]
    who: <mate>
    lines:
      - me: Slept badly. Too hot, then too cold
      - they: me neither, heard every noise
      - they: hope today's ok
