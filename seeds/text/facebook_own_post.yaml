facebook_own_posts:
  - says: Does anyone have a folding table I could borrow for a few days? Can collect.
    who: <fb.fixer>
    first: Got a pasting table if you don't lean on it
    then: I had one but I think I gave it to you?
    me: That'll do, thanks <fb.fixer.first>.
  - says: <home.park> looking its best. [photo]
    who: <fb.birder>
    first: There's a heron in the top left, did you see it?
    then: Lovely picture x
    me: I did not!
  - says: Looking for book recommendations. Last three I started were all too long and too sad.
    who: <friend>
    first: The Tide Tables. Short, only a bit sad
    then: I'll lend you the one I've just finished if I can find it
  - says: Found this while looking for something else. I think I'm about seven. [photo]
    who: <fb.singer>
    first: THE FRINGE
    then: Send me a copy of that one please, I haven't got it
    me: Will do, there are a few more in the same envelope.
  - says: >-
      If you live near <home.district>, <home.bookshop> will order anything and it's usually there in two days. I keep
      forgetting this, so I'm telling you too.
    who: <fb.baker>
    first: They found me an out of print bread book!
    then: Good to know
  - says: First loaf I've made that I'd let anyone else see. [photo]
    who: <fb.baker>
    first: Look at that crust! Give it ten more minutes next time and it'll be perfect
    then: Save me a slice
  - only: dog
    says: <my.dog.name> has had a bath and is not speaking to me. [photo]
    who: <friend>
    first: that FACE
    then: Poor thing. What was it this time?
    me: Something dead by the pond.
  - only: cat
    says: Bought <my.cat.name> a bed. Here is <my.cat.name> in the box. [photo]
    who: <fb.parent>
    first: Same with toddlers
    then: Give that cat a stroke from me
  - only: children
    says: <my.child.name> would like it known that this tower is taller than <my.child.she> is. [photo]
    who: <fb.parent>
    first: Mine would have that down in a second
    then: Getting so big! Tell <my.child.her> well done
