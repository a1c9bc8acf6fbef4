# <day> is one of the next two days, on which the persona works.
child_pickup_scenes:
  - only: not summer or june or february
    lines:
      - me: >-
          <Can you get|Are you ok to fetch|Could you do pickup for> <my.child.name> <day.on>? I <won't be out in
          time|can't see myself getting away>
      - they: <Yes|Should be fine>. Normal time or after club
      - me: After club. They shut at <5.30|5.45|6> and they charge if you're late
      - they: Which door
      - me: <The side one, press the buzzer|Round by the hall>. You have to sign the sheet
      - they: ok
  - only: not summer or june or february
    lines:
      - they: Who's doing the morning <day.on>
      - me: You if you can. Gate opens <8.30|8.35|8.40>
      - me: It's <PE|swimming|library> so <my.child.she> needs the <blue|green|other> bag as well
      - they: Where is it
      - me: <On the hook|In the wash, I'll put it by the door|Under the coats I think>
      - they: And lunch?
      - me: <School lunch that day|I'll make it, it'll be in the fridge>
  - only: not summer or june or february
    lines:
      - me: >-
          <my.home_other_parent> has offered to take <my.child.name> home with theirs <day.on> and do dinner. So you
          don't need to go to the school
      - they: Oh good. Fetch from there then?
      - me: Yes please, about <6|6.30>. Number <12..58>, the one with the <hedge|yellow door|trampoline>
      - they: Does the school know
      - me: I'll put a note in the bag
      - they: We owe them about <three|four> now
  - only: not summer or june or february
    lines:
      - me: >-
          After school club is cancelled <day.on>, they've got nobody to run it. Any chance you could be there for
          <3.15|3.20|3.30>?
    later:
      - they: Sorry just seen this
      - they: Its tight. I could do about 10 mins after
      - me: They keep them in the office if it's only that
      - they: Ok then. Tell <my.child.her> so <my.child.she> doesnt think we forgot
      - me: Will do, thank you
  - only: not summer or june or february
    lines:
      - they: <my.child.name> says theres something <my.child.she> has to bring in <day.on>?
      - me: First I've heard
      - they: A <shoebox|jam jar|baby photo|white t shirt>. For a project
      - me: Nothing in the bag. I'll ask <my.home_other_parent>, they always know
    later:
      - me: Yes it's real. Can you take it when you do drop off, I'll leave one out
      - they: 👍
  - only: not summer or june or february
    lines:
      - they: I was the last one at pickup last time. <my.child.name> was sitting with <my.home_teacher> with coat on
      - me: Oh no. Was <my.child.she> upset?
      - they: Said not. Very quiet on the way back though
      - they: It was the <bus|traffic|roadworks>, I left the same time as always
      - me: I know. Are you still all right for <day.near>?
      - they: Yes I'll go earlier
  - only: not summer or june or february
    lines:
      - me: >-
          When you get <my.child.name> <day.on> can you look in lost property for the <grey jumper|water
          bottle|raincoat>
      - they: Is it named
      - me: It was. Might have washed off
      - me: And the reading book needs to come home, we've had the same one <two|three> weeks
      - they: Lost property, book. Anything else
      - me: No that's it
  - only: not summer or june or february
    lines:
      - they: Is it me <day.on> or you
      - me: You. Both ends, sorry
      - they: I thought I was only the afternoon
      - me: That was last week
      - they: Right. Can we write it down somewhere, I cant keep it in my head
      - me: It's on the fridge
      - they: Thats last months
  - only: not summer or june or february
    lines:
      - me: I said we'd bring <my.home_other_parent>'s youngest back as well <day.on>, hope that's ok. Only for an hour
      - they: You might have asked first
      - me: I know, sorry. I was put on the spot
      - they: Any allergies
      - me: <No nuts|None|Just fussy>. Toast is fine
      - they: Fine
  - only: not summer or june or february
    lines:
      - me: There's a space at breakfast club <day.on> so you could drop <my.child.her> from <7.30|7.45>
      - they: That helps. Do they actually feed them
      - me: Cereal and toast. <My.child.she>'ll say <my.child.she> didn't get any
      - they: Do I need to pay on the door
      - me: No it's all done
      - they: Ok will aim for 8
  - lines:
      - me: I'll be back after bedtime <day.on> most likely. Can you do dinner and bath?
      - they: Yes. What will <my.child.she> eat
      - me: >-
          <Pasta, there's sauce in the freezer|Rice and peas|There's some soup left>. Hair needs washing but don't
          fight over it
      - they: Lights out at 8?
      - me: <7.45|8>, then ten mins reading. No tablet whatever <my.child.she> tells you
      - they: Ok
  - lines:
      - they: >-
          <my.child.name> was <sniffing a lot|rubbing one ear|a bit pale> earlier. What do we do <day.on> if its worse
      - me: No temperature when I checked. I think <my.child.she>'s just tired
      - they: I could do the morning at a push. Not the afternoon
      - me: Ok. I'll ask <my.home_other_parent> as a backup
      - me: Let's see how <my.child.she> sleeps
    later:
      - me: <Asleep|Just looked in>. <Not hot|Had some water, says it doesn't hurt now>. I think we carry on as normal
      - they: Ok good
  - lines:
      - me: Have you got <my.child.name>'s <helmet|lunchbox|other shoes>? Needed for <day.near>
    later:
      - they: Sorry was on the phone. Yes in my bag from the other day
      - they: Also a stone and half a sandwich
      - me: Keep the stone, <my.child.she>'ll ask
      - me: Can you bring it when you fetch <my.child.her>
      - they: Will try and remeber
  - lines:
      - they: Can we swap <day.near>? Ive been given an appointment right at pickup time
      - me: I really can't, I'm working. Can it move?
      - they: Its taken <5|6|8> weeks to get this one
      - me: No keep it. I'll try <my.home_other_parent>
    later:
      - me: Sorted, they'll have <my.child.her> till you're done
      - they: Thanks. Sorry
  - only: [summer, january or july or august, not july or not london, not july or not manchester]
    lines:
      - me: Holiday club <day.on> is <9 to 3|8.30 to 4|9 to 3.30>, can you do the end?
      - they: Thats not a full day
      - me: I know. Late pickup was already full when I booked
      - they: Is it at the school
      - me: No the sports hall. You're on the form. They may ask for ID
      - they: Ok. Send me the address again nearer the time
  - only: [summer, january or july or august, not july or not london, not july or not manchester]
    lines:
      - they: What's happening with <my.child.name> <day.on>, is that a club day
      - me: No, nothing booked. <my.home_other_parent> can do the morning
      - they: So me from lunch
      - me: If you can. Pool or library, or just a film, I don't mind
      - they: How many more weeks of this
      - me: Don't. Hat and sun cream if you go out
  - only: [summer, january or july or august, not july or not london, not july or not manchester]
    lines:
      - me: They're going on a trip from holiday club <day.on> so drop off is half an hour earlier
      - they: Where to
      - me: <A farm|The woods|Some sort of ropes place>. Packed lunch, old shoes, no money
      - they: Back the usual time?
      - me: They say so but last time the bus was 40 min late
      - they: I'll take a book
