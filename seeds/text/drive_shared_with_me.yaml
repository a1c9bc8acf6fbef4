# The persona may edit a file only if they have something that they add to it (`adds`).
drive_received_files:
  - by: <boss>
    name: Priorities - draft, do not forward
    text: >-
      Sharing with a few of you before it goes wider.


      1. Finish what we have started. <job> first. Nothing new begins until something ends.

      2. Improve the <metric>. I know that there are arguments about how it is measured.

      3. Keep the people we have. Replacing someone costs us most of a year.

      4. Spend less on things bought in a hurry.


      Deliberately not on the list: growth for its own sake, and another reorganisation.


      I'd like to hear what you would have to stop doing to make this real. Tell me in person rather than in the
      margins.
  - by: <junior>
    name: My questions (running list)
    text: |-
      You said to save up the ones that aren't urgent.

      - When I <chore>, does anybody look at it afterwards? Just wondering how neat it has to be
      - Who gets the <document> and who is only copied?
      - Am I allowed to contact <supplier.organisation> myself or does it go through you
      - <peer.first> showed me a different way from yours. Which should I do?
      - Is there a course for any of this
      - Sorry if I've asked this before but what does the second column mean
    adds: >-
      Yes, contact them yourself and copy me. Do it <peer.first>'s way, mine is just older. The rest are easier to
      show you. You haven't asked before.
  - by: <peer>
    name: <job> - notes from my call
    text: |-
      Spoke to <supplier> for about 25 min. Typed as we went so excuse the state of it.

      - they CAN do it in two stages but the second would have to fit round their other work
      - need final details from us well ahead, "final meaning final"
      - the person who did the first assessment has left. notes are thin. may need to come and look again
      - asked if that's chargeable, got a long answer that wasn't no
      - they asked who signs at our end, I said I'd find out

      My feeling is that they're overstretched but don't want to lose it. Nothing agreed.
  - by: <peer>
    name: Shared lunch - who's bringing what
    text: >-
      Date to be decided, just getting an idea so we don't end up with six lots of hummus again. Please label anything
      with nuts. There's one microwave and no oven.


      <peer.first>: rice salad, serving spoons

      <junior.first>: crisps and drinks (can't cook, sorry)

      <boss.first>: "something", to be confirmed


      Still need: bread, anything green, a pudding, plates, and somebody to stay and wash up who isn't me.
    adds: '<me.first>: bread from <home.bakery> and a tomato salad. Can wash up.'
  - by: <supplier>
    name: Working with <supplier.organisation>
    text: >-
      A short guide for our customers.


      Requests: please put each one in a separate message, with your own reference in the subject line. Requests made
      by phone are not scheduled until confirmed in writing.

      Changes: there is no charge before we have started. After that we will tell you the cost before going ahead.

      Urgent work: ring as well as writing. We keep a little capacity back, but it goes quickly.

      Problems: tell us within five working days, with photographs or examples where possible.


      Your contact is <supplier>. We review this guide yearly and welcome comments.
  - by: <junior>
    name: <Document> - first go
    text: >-
      Not finished, but you said to share early.


      Purpose

      This document sets out the current position with regard to <job> and is intended to provide an overview of the
      various aspects.


      Current position

      Most of it is on track. One part is not, because we ran into <problem>. I wasn't sure whether to put that in.


      Next steps

      Continue to monitor.


      [I copied the headings from the old one. Is it meant to be longer? The old one is six pages]
    adds: >-
      Good start. Cut the Purpose paragraph. Yes, put the problem in, first, with what we're doing about it. For next
      steps say who and what. Short is fine.
  - by: <boss>
    name: Staff survey - our results
    text: >-
      <71..86>% of us replied. Share who agreed, with last year in brackets.


      I know what is expected of me: 84 (81)

      My colleagues help when I need it: 91 (90)

      I have what I need to do my job: 58 (66)

      My workload is manageable: 47 (55)

      Something will be done about this survey: 31 (38)


      The written comments are held back as some people could be identified. The main themes were equipment, short
      notice of changes, and training.


      I am not going to argue with any of it. Please read before we next meet and come with one thing that is within
      our own control.
  - by: <peer>
    name: Stuff that's broken
    text: |-
      Please add here instead of telling me in the corridor.

      Tap in the staff toilet, drips. Reported.
      Light by the back door flickers. Reported twice.
      Chair with the tape on, sinks. DO NOT just swap it with someone else's.
      Clock is <four|seven> minutes fast. Some people prefer it.
      Cupboard key snapped, half is still in the lock.
      Fridge freezes anything at the back.
    adds: Door closer on the way in has gone, it slams. Nearly had someone's fingers. - <me.first>
  - by: <peer>
    name: Notes from the trade show
    text: >-
      Went for the day, here's what was worth knowing.


      Everybody has the same trouble hiring that we do. One place has stopped asking for experience and trains from
      scratch, says it takes eight months and they stay longer.

      Saw three versions of the <equipment>. The dearest wasn't the best. Have leaflets.

      Best talk was somebody going through a failure step by step. Their version of <job> took twice as long as
      planned, mostly waiting for decisions.

      Worst was a sales pitch with a question mark in the title.


      Worth one of us going next year, not two. Take sandwiches.
  - by: <junior>
    name: Count - store cupboard
    text: >-
      Counted twice. First number is what's there, second is what the sheet says.


      Printer paper, reams: <6..9> / 14

      Pens, boxes: 2 / 2

      Bin bags, rolls: 11 / 4

      AA batteries: 0 / 24

      Hand soap refills: 3 / 5

      Plasters: only the tiny round ones

      Tape: 7 / 6


      Also a box with no label on the top shelf that I couldn't reach. I think the bin bags get ordered every time
      because they're kept behind the door where you can't see them.
  - by: <friend>
    name: Cabin weekend - options
    text: |-
      no dates yet, just vote

      A. The lake one. Sleeps 6, sauna, two hours away. Last bit is a track. One bathroom.
      B. Converted chapel. Gorgeous, near a station, but a bed is on a sort of shelf with a ladder. Dearest.
      C. Farm cottage. Cheap, ugly, huge table, pub in walking distance. Reviews mention a cockerel.

      all of them want half up front so I need real yeses before I book anything, not "sounds fun"

      <friend.first>: C then A
    adds: '<me.first>: C. Could live with A. Not sleeping on the shelf.'
  - by: <friend>
    name: cover letter v3 PLEASE be brutal
    text: >-
      Dear Hiring Team,


      I am writing to express my strong interest in joining your board as a volunteer trustee. I am a passionate and
      motivated individual with a proven track record of working both independently and as part of a team.


      I have used the community centre for six years, and when the boiler failed I organised the collection that
      replaced it in five weeks. I am comfortable with accounts and do not mind asking people for things.


      I believe I would bring a wealth of enthusiasm to the role and look forward to hearing from you.


      <friend>
    adds: Delete the first and last paragraphs. The boiler is the whole letter. Say how much you raised.
  - by: <relative>
    only: [not claw_qq, not grew_up_in_china]
    name: Family apple cake
    text: >-
      As near as I can get it. It was never written down so I weighed things as I went.


      3 big cooking apples, peeled and in chunks

      225 g flour and 2 teaspoons baking powder

      150 g sugar, plus some for the top

      125 ml oil

      2 eggs

      Cinnamon


      It will look like far too much apple and not enough mixture. That is correct. Square tin, medium oven, about 50
      minutes. Put foil over if the top is getting dark. Better on the second day.


      It used to have sultanas in but you always picked them out.
  - only: not grew_up_in_china
    by: <relative>
    name: What's in the boxes
    text: |-
      I've been through the family boxes at last. Put your name by anything you want, and the rest is going.

      1. School reports and drawings, all of ours mixed up
      2. The brown dinner service, 5 of everything
      3. Records, about forty, some warped
      4. Slides, hundreds, mostly of scenery
      5. Board games. Haven't checked for pieces
      6. Sewing box
      7. Curtains from two houses ago

      Please don't say keep it all unless you are going to keep it at yours.
    adds: '<me.first>: my bits of 1, and 6 if nobody else wants it. Don''t throw out the slides until I''ve looked.'
  - only: not grew_up_in_china
    by: <relative>
    name: Addresses for cards
    text: |-
      I've made a list of who we still send to, so that it's all in one place. Haven't typed the addresses in yet.

      The cousins (both lots)
      The old next door neighbours. They've moved, somewhere with Mill in it
      Aunt <Philippa|Rosalind|Winifred>, large print
      The couple from the holiday, who have sent one every year for twenty years though none of us can picture them
      The piano teacher, came back marked gone away

      Do you have anything more recent for the neighbours?
  - by: <friend>
    name: who owes what (dinner)
    text: >-
      ALL SETTLED, just keeping it because I was proud of the formula


      food split five ways evenly

      wine split between the three who had wine

      the extra bread nobody admits ordering: me

      tip: rounded up, split five ways

      taxi: only the two going north


      everyone's paid, thank you. next time can we please go somewhere that does separate bills or just all agree not
      to care
  - by: <friend>
    name: Camping list (master copy)
    text: >-
      make your own copy, don't tick things on mine


      Sleep: tent, pegs, MALLET, mat, bag, real pillow, earplugs

      Cook: stove, gas (check it's the screw kind), lighter, one pan, sharp knife, tin opener, washing up stuff

      Wear: warmer than you think, hat for bed, shoes you can get on in the dark

      Other: head torch, bin bags, toilet roll, chair, cards, battery pack


      Learned the hard way: put the tent up at home first. Don't pitch at the bottom of the slope or near the toilets.
      Nobody has ever used the frisbee.
  - by: <boss>
    name: Visitors - what to do
    text: >-
      After last month's confusion, when someone stood in the entrance for twenty minutes and was then handed a
      delivery.


      Whoever invites a visitor tells the rest of us who, when and why.

      Whoever sees them first says hello and fetches that person. Don't leave them to wander.

      They sign in and out, including contractors and people we've known for years.

      Put away anything with other people's names on it before they come through.

      If the alarm goes, your visitor is your responsibility.


      Inspectors and officials: be polite, ask for identification, and find me.
  - by: <supplier>
    name: <job> - information we still need
    text: |-
      Please fill in what you can. We are able to start without the last two.

      1. One person at your end for day-to-day questions:
      2. Anything that has been tried before, and why it was dropped:
      3. Any access or security arrangements we should know about:
      4. Whether others are working on this whom we should speak to:
      5. Your own reference for our paperwork:
      6. Whether we may mention you as a customer:

      Many thanks, <supplier.first>
    adds: 1 is me. For 2 and 4 talk to <peer>, who was here for the last attempt. I'll have to ask about the others.
