# A scene is a mail (`from`), or any of a charge in person (`paid`), a chat (`to`) and a `note`.
living_alone_scenes:
  - note: Cooking for one, what works
    text: |-
      Half a cabbage lasts two weeks. Half a bag of salad lasts an hour.
      Bread: slice and freeze the day it's bought.
      Make four portions, eat two, freeze two, LABEL.
      Loose carrots, loose onions. Ignore the three-for-two.
      Frozen spinach, ginger, herbs.

      Lay the table sometimes. I eat more slowly and it feels less like refuelling.
    voice: warm
  - to: <friend>
    voice: brisk
    lines:
      - they: well?? how was the date
      - me: Nice. Perfectly nice. Works in pensions, has a kayak
      - they: but
      - me: I knew in about four minutes, and then there were two more hours
      - they: did they ask you anything
      - me: Yes, loads, that's what's annoying. Nothing wrong at all
      - they: you going to say or just fade
      - me: I'll say. Drafting it now
  - paid: <home.cinema>
    category: leisure
    low: 9
    high: 15
    bought: One ticket, afternoon showing
    note: Films seen
    text: >-
      <Low Tide at Marrow Point|The Second Violin|Forty Days of Rain>. Went on my own, six people in. Slow first half,
      and I'd have worried about whoever I had brought. The scene where the father mends the chair without speaking is
      the best thing I've seen this year. Didn't understand who the letter was from. Stayed to the end of the credits,
      walked home the long way. 4/5
    voice: warm
  - to: <friend>
    voice: warm
    lines:
      - me: >-
          Odd request. I'm going up a ladder to do the top of the kitchen cupboards. If you don't hear in half an hour
          can you ring
      - they: Of course. Timer's on
      - me: Down. Alive. It's disgusting up there
      - they: That was quick! I do the same when I eat fish with bones in
      - me: Thank you for being my responsible adult
  - note: Can't sleep
    text: >-
      Realised I hadn't said anything out loud all day except "no bag, thanks". Mostly I like it. Today I didn't.


      It's worst when I've left the whole day empty thinking that will be restful. One fixed thing is enough, even the
      pool.


      Everyone assumes I'm busy and I assume they are. Could just ask. Ask <friend.first>.
    voice: warm
  - from: Kindling
    address: hello@<scene.from.slug>.example
    subject: Your week on Kindling
    body: >-
      Hi <me.first>,


      Your profile was seen <40..160> times this week. You have <2..5> new likes and one conversation that's gone
      quiet.


      Profiles with a full-length photo get more replies, and yours hasn't been updated in <4..9> months. Try a new
      prompt, such as "A small thing I'm fussy about".


      Need a break? You can pause your profile at any time without losing your matches.


      The Kindling team

      Manage notifications in Settings
    voice: warm
  - to: <relative>
    voice: warm
    lines:
      - they: Who would know if you were ill? I was lying awake thinking about it
      - me: Work would, by about ten past nine
      - they: And on a day off?
      - me: <home.neighbour> has a key, and I talk to <friend.first> most days
      - they: Would you send me their numbers. I won't use them
      - me: All right. But I'm fine, you know. I like it here
      - they: I know you do
  - paid: <home.canteen>
    category: dining
    low: 14
    high: 26
    bought: Lunch for one
    to: <friend>
    voice: brisk
    lines:
      - me: Took myself out to lunch. Book, window seat, pudding
      - they: love that. did they do the "just you?" thing
      - me: Yes, and took the other glass away with a flourish
      - they: i can never do it, i just look at my phone
      - me: First ten minutes are odd and then it's lovely. Heard an entire divorce at the next table
  - note: Jobs that need two people
    text: |-
      Save them up for the next visitor:
      - turn the mattress
      - hold the other end of the tape measure, bedroom
      - mirror, say when it's straight
      - get the big suitcase down
      - the jar of pickled peppers (since last month)
      - look at the mole on my back
    voice: warm
  - to: <friend>
    voice: warm
    lines:
      - me: Wedding invitation's come. No plus one, and the hotel only has doubles
      - they: Whose?
      - me: Someone from my old job. I'd know the bride and one other person
      - they: Do you want to go?
      - me: I want to have gone. With the train and a present it's a week's holiday
      - they: You can send a really nice card you know
      - me: I'll leave it on the shelf a few days
  - to: <friend>
    voice: brisk
    lines:
      - me: Guess who messaged. After two years
      - they: "no"
      - they: saying what
      - me: "\"Saw this and thought of you.\" A picture of a bridge"
      - they: what are you going to do
      - me: Nothing. I typed three different things and then did the washing up
      - they: good. you ok?
      - me: Bit stirred up. I'll be fine tomorrow
  - note: Ill kit
    text: >-
      After last time, when I had to go to <home.corner_shop> in a coat over pyjamas with a temperature. Keep in the
      top cupboard and DON'T raid:


      painkillers, thermometer

      rehydration sachets

      2 tins soup, crackers

      ginger cordial

      tissues

      spare phone cable long enough to reach the bed
    voice: warm
  - from: Long Table Suppers
    address: hello@<scene.from.slug>.example
    subject: Thanks for coming
    body: >-
      Hello <me.first>,


      Thank you for joining our last supper. There were <18..26> of you, nearly all strangers at the start, and we had
      to ask you to leave twice.


      Several people wanted the recipe for the carrots. They were roasted with cumin and orange, with a lot of dill at
      the end. Someone left a green umbrella.


      We don't pass on contact details, but if you'd like to reach someone you sat with, tell us and we'll ask them.


      Long Table Suppers
    reply: >-
      I had a much better time than I expected. If the retired surveyor on my left would like the name of that book,
      please pass on my address.


      <me.first>
    learn:
      key: eating out
      value: has been to Long Table Suppers, where strangers share a table, and enjoyed it
    voice: warm
  - to: <friend>
    voice: brisk
    lines:
      - they: second date?? you've gone quiet
      - me: It was good actually. Walked along the river for three hours
      - they: "!!!"
      - me: Don't. They're moving abroad in two months
      - they: oh for god's sake
      - me: I know. Told me at the very end, by the bins
      - they: will you see them again anyway
      - me: Haven't decided
  - only: not grew_up_in_china
    paid: Second Home Furniture
    category: home
    low: 25
    high: 70
    bought: Reading lamp
    to: <relative>
    voice: warm
    lines:
      - me: Bought an orange lamp. Nobody to talk me out of it
      - they: How orange?
      - me: Very
      - they: Will it go with anything?
      - me: No. I've moved the chair next to it and I've been sitting here an hour feeling pleased
      - they: Well that's what matters
  - note: Last day off, no plans
    text: |-
      Woke without the alarm. Coffee in bed, finished the book.
      Market: bread, a bag of bruised pears for next to nothing.
      Walked to the end of the canal to see what's there (a tyre depot).
      Stewed the pears. Rang <my.home_parent.called>.
      Bath at four in the afternoon.

      Writing it down because it was a good one and nothing happened.
    voice: warm
  - from: <home.district> Food Bank
    address: hello@<scene.from.slug>.example
    subject: Thanks for your first shift
    body: >-
      Dear <me.first>,


      Thank you for coming in to help with the sorting. Between you, the team dated and shelved <300..600> kilos, which
      cleared the whole of the back corridor. I'm sorry that you got the crate of unlabelled tins.


      There's no commitment. I send round a list of gaps each month and people take what they can. Closed shoes next
      time please, I should have said.


      Best wishes,

      Volunteer coordinator
    reply: |-
      I enjoyed it, tins included. Do put me on the list.

      <me.first>
    learn:
      key: volunteering
      value: sometimes sorts donations at the <home.district> Food Bank
    voice: warm
  - to: <friend>
    voice: brisk
    lines:
      - me: There's a noise in the wall
      - they: what kind
      - me: Ticking. Stops when I stand up
      - they: pipes cooling
      - me: You're sure
      - they: no but it's what i'd say if i was there
      - me: That'll do. Thanks
  - to: <friend>
    voice: warm
    lines:
      - they: >-
          Did you mind the other night, being the only one not in a couple? I thought afterwards we went on about
          kitchens
      - me: You did go on about kitchens
      - me: I don't mind that. I mind when the bill's split by "household"
      - they: Oh no. Did we do that?
      - me: It's fine. It's just every time
      - they: It isn't fine, I never thought. I'll say something next time so you don't have to
  - note: Things I'd do if I weren't waiting for someone to do them with
    text: |-
      the sleeper train
      the tasting menu at the place with no sign
      learn to dive, or at least to do a tumble turn
      see the eclipse, wherever the next one is
      buy the good pans

      Went down the list and only the tandem really needs anyone else. Price up the train.
    voice: warm
  - only: not chef
    to: <relative>
    voice: warm
    lines:
      - me: How long does cooked rice keep? I've made enough for a family again
      - they: A day, and cool it quickly
      - me: It's been three
      - they: Throw it out
      - me: It smells fine
      - they: <me.first>. Throw it out
  - paid: <home.district> Museum and Gardens
    category: leisure
    low: 8
    high: 18
    bought: Entry and a postcard
    note: Museum
    text: >-
      Joined the free tour by accident and was the only one, so had the guide to myself for an hour. She used to be a
      customs officer.


      - the blue in the big harbour picture was made from ground stone and cost more than the painter did

      - there's a dog painted out in the corner, you can see it from the side

      - top floor has a bench and nobody goes there


      Go back for the maps.
    voice: warm
  - to: <friend>
    voice: brisk
    lines:
      - me: Deleted the app again
      - they: how long this time
      - me: Until I forget what it's like. Someone opened with "so what's wrong with you then"
      - they: charming
      - they: for what it's worth i think your life looks pretty good
      - me: It is mostly. I'd just like someone else to decide what's for dinner once in a while
      - they: beans. there you go
  - to: <friend>
    voice: warm
    lines:
      - they: Can I come and work at your table some time? I'm going strange at home
      - me: Yes please. Do we have to talk?
      - they: Only at lunch
      - me: Perfect. Bring your own mug, I have two and one has pens in
      - they: I'll let you know when I've got a clear day
