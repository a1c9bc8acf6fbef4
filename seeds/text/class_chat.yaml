# `a`, `b` and `c` are the same three people in every scene.
class_chats:
  - only: not summer
    lines:
      - a: Sorry if this has been asked, is it PE kit <soon.on> or normal uniform?
      - b: Kit I think
      - c: The newsletter says uniform
      - b: Which newsletter
      - me: Last week's says uniform, but bring trainers in a bag
      - a: Thank you!! I can't keep up
  - only: not summer
    lines:
      - b: >-
          We've come home with a navy jumper, age 9-10, name tape says "Hollis" crossed out. Ours is missing, small
          burn on the cuff
      - me: We might have yours. <my.child.name>'s seems to have grown
      - me: Yes, burn on the cuff. I'll send it in
      - c: Hollis left two years ago, that one's been round all of us
  - only: not summer
    lines:
      - a: Can anyone explain question 4 on the maths sheet? With the bar and the boxes
      - c: You split the bar into 5 and shade 3
      - a: But why is there a second bar
      - me: We got 24 but there were tears
      - b: We got 40
      - c: I'm going to write "we tried" on it
  - only: not summer
    lines:
      - c: >-
          Just a heads up, ours was sick twice in the night so won't be in for a couple of days. Sorry to anyone who
          shared the crisps
      - a: Oh no, get well soon
      - b: That's five now
      - me: <my.child.name> says <my.child.she> feels "a bit wavy". Watching closely
      - c: Get a bucket ready is my advice
  - only: not summer
    lines:
      - a: >-
          Hi all, I'm doing a card for the classroom assistant who's leaving. No money, just get the children to write
          a line on a slip of paper and hand it to me at the gate
      - me: Lovely idea. Is it Miss or Mrs?
      - a: Ms I think
      - b: Didn't know she was going! Mine will be heartbroken
      - a: She's going to train as a teacher, so it's good news really
  - only: not summer
    lines:
      - b: >-
          Does anyone know what actually happened at lunch? I'm getting a story about a wall and someone being banned
          from football
      - c: I heard it was the whole class
      - me: <my.child.name> says "nothing" happened, and then that it wasn't fair
      - a: I'd rather we didn't name children on here. Best to ask <my.home_teacher>
      - b: I wasn't going to name anyone
  - only: not summer
    lines:
      - me: >-
          Has anyone got a spare cardboard tube? Apparently it's needed for a <lighthouse|rain stick|Roman column> and
          <my.child.name> has known for two weeks
      - c: I've got three, I'll bring them to the gate
      - me: You've saved us
      - a: WHAT project
      - b: It was in the book bag, under the banana
  - only: not summer
    lines:
      - c: Can people please not park on the zigzags. A little one nearly got hit this morning
      - a: It's always the same grey van
      - b: To be fair there's nowhere else since the roadworks
      - c: There's the church car park, it's four minutes' walk
      - me: Is it worth asking the school for cones?
      - c: I've asked. They had cones. Someone took them
  - only: not summer
    lines:
      - a: Are any of yours asking for a phone? Mine says everyone has one
      - me: <my.child.name> says the same. Not a chance for a few years
      - b: No phone here
      - c: Ours has an old one with no SIM, for music
      - a: So "everyone" is one child with no SIM. Thank you, very useful
  - only: not summer
    lines:
      - b: Two more adults needed for the library walk or it can't go ahead
      - a: Working, sorry
      - me: Can't this time, sorry. I'll try for the next one
      - c: I can if I can bring the baby
      - b: I'll check. That's one and a half
  - only: not summer
    lines:
      - c: Anyone recommend swimming lessons? We've been on the waiting list at <home.pool> since forever
      - me: Ring them, don't mail. We got moved up when someone dropped out
      - a: There's a woman who teaches in a hotel pool but it's double the price
      - c: Will ring. Thanks
  - only: summer
    lines:
      - a: >-
          How is everyone surviving the holidays? We're at <home.park> most mornings if anyone wants to run theirs
          about
      - b: Away till the end of the month, then desperate
      - me: <my.child.name> would love that, I'll message when I know my days
      - c: The splash pad's broken btw, save yourselves the walk
