# A diary, kept now and then.
diary_entries:
  - text: >-
      Nothing is wrong, the weeks just go.


      Tried to remember what I did last month and got: <a long wait at a crossing|a wet coat|a wrong number>, a good
      sandwich, and being annoyed about <project>. That can't be all of it. Sat here for five minutes trying to get
      more, and there was a conversation about keys.


      So, for the record, today. Woke before the alarm. There was a man on a ladder singing. Ate <home_dinner>.
      Somebody had left a child's drawing of a horse on the wall by <home.corner_shop>, with a stone on it so it
      wouldn't blow away, and it was still there when I came back.
  - text: >-
      Bad mood all day and I can't find the start of it. Snapped at someone who was only asking. Then was too nice to
      them afterwards, which was worse.


      Possible causes: slept badly, no lunch until three, something that was said to me on the stairs, the general
      state of the kitchen. It's probably the lunch. It usually is, and every time I go looking for some deeper reason
      first and upset myself more.


      Went round the block, felt slightly better, came back and looked at my phone for an hour.


      Tomorrow: eat at a normal time. <Bed earlier.|Say sorry once and leave it.|Do the kitchen before sitting down.>
  - text: >-
      Still thinking about the last long talk I had with <friend.first>. I noticed that I'd been waiting for a gap to
      say my thing, and then when the gap came I didn't have a thing.


      We've known each other so long that I assume I know what's coming, and I was wrong twice. I had no idea about the
      worry over money, or that the trip last year had been so miserable. I'd seen the pictures and been jealous.


      I give advice too quickly. It's a way of closing the subject. The one useful thing I said was "that sounds
      awful", and I only said it because my mouth was full and I couldn't manage anything longer.
  - text: >-
      Dream: I was back at school but at my present age, and nobody thought it odd. There was an exam in a subject
      called Harbours. I had a pen that only wrote other people's names. Then it was the house we stayed in once by the
      sea, with an extra room behind the wardrobe that I'd somehow always known about and had been meaning to clear.


      I get the extra room one a few times a year and always wake up pleased, and then disappointed.


      Awake from about five. Listened to the first buses. Should probably stop having coffee after lunch.
  - text: >-
      Thinking about money, without looking anything up. It's probably not as bad as I've been carrying around.


      It isn't the big things. It's the small amounts that I don't stop to think about, a few here and a few there, on
      days when I'm tired or in a hurry and can't be bothered to compare. None of it is wicked. But I couldn't tell you
      what most of it was, and I'd rather have spent it on something I remember.


      Not going to make a budget, I never keep to them. Just going to leave things in the basket for two days first.
      Keeping the coffee.
  - text: >-
      Someone asked how I came to be <persona.role.a> and I gave the usual answer, which has a beginning and a middle
      and makes it sound planned.


      What really happened is that one thing fell through, somebody mentioned something in a corridor, and I needed to
      pay the rent. If that person had been off sick I'd be doing something else in another city and would have a story
      about that.


      I don't think I mind. I am good at parts of it, and there are afternoons when I look up and two hours have gone.
      I'd just like to choose the next thing on purpose, whatever and whenever it is.
  - text: >-
      An old man fell outside <home.pharmacy>. I was nearest. I didn't do much, put my coat under his head and kept
      talking while a woman rang for help. His name was <Ivor|Sal|Dennis|Mr Haddad|Walter> and he was mostly worried
      about his <eggs|glasses|wife waiting at home>.


      It took about twenty-five minutes for them to come. He held my sleeve the whole time. Then they took him off and
      everyone dispersed and I sat on a wall for a bit because my hands were shaking, and then came home without going
      in anywhere.


      No way of finding out how he is. I keep thinking about it. Ought to do a first aid course.
  - text: >-
      Things that were good this week, since I only ever write in here to moan:


      Clean sheets and rain at the same time.

      Somebody <held the door when I had my hands full|ran after me with a glove|let me go first>.

      Understood something about <my.home_club.topic> that I've been nodding along to for weeks.

      Slept right through, <twice|three nights running>.

      Remembered something <my.home_parent.called> said years ago and laughed in the street.

      Found the scissors.


      Not good: the thing in my shoulder, the news, and <the state of the fridge|too many late nights|still not
      drinking enough water>.
  - text: >-
      Thinking about the time last year when I left the phone in the other room for an evening. Reached for it, by my
      count, fourteen times, including once while I was thinking about how well I was doing.


      The first hour was itchy. I wanted to look up the height of an actor, and whether you can freeze cooked rice, and
      I still don't know. Then I sorted a drawer, and read forty pages, and it was only half past nine. I had forgotten
      that evenings are long.


      When I fetched it there were two messages, both from shops.


      Haven't done it since and I don't know why not.
  - text: >-
      Went past the first place I lived in <persona.city>. They've painted the door and someone has a bike on the
      balcony. The laundry is a wine bar.


      I remember being cold there and not knowing anyone and walking about on days off so as to have been somewhere.
      I'd have said I was unhappy. But standing there I missed it badly, the mattress on the floor, knowing what every
      single thing I owned was.


      I suppose in ten years I'll stand outside where I am now and miss this, and won't remember the admin. Tried to
      feel that in advance when I got home. Managed about a minute.
  - text: >-
      Said yes to something again that I should have said no to. I heard myself do it. There was a pause, and I can't
      stand a pause.


      Now I'll resent it for two weeks and do it well and be asked again. It isn't their fault, they asked a question
      and I answered.


      <friend.first> says to have a sentence ready, so: "Let me check and come back to you." That's all. It isn't even
      a no. I know that I won't think of it at the time.


      To be fair, about half the good things in my life came from not being able to say no. That's the trouble.
  - text: >-
      Caught sight of myself in a shop window and thought, who's that tired person, before I realised.


      Taking stock. <My shoulders are up round my ears most of the day|I get out of breath sooner than I'd like>. Eyes
      sore by the evening. Sleep is all right when I let it be. Teeth, no comment.


      Don't want a regime. I have had regimes. Would settle for: outside every day, a vegetable at lunch, in bed before
      I'm exhausted. Three things. See if I can do two of them most days until the end of the month.
  - only: winter
    text: >-
      Dark so early now. Cold feet all day and no wish to do anything.


      I always think I should fight the winter, and it only makes me feel that I'm losing. This evening I gave in. Had
      the lamp on and a blanket round me, mended a pocket, and didn't try to make anything of it.


      The people opposite have a lamp in the same place as mine and we seem to go to bed at the same time. I wouldn't
      know them in the street. When they went away for a week I felt quite abandoned.


      Bulbs are showing in the tub by <home.cafe>, a few anyway.
  - only: summer
    text: >-
      Light until late. Everyone's windows are open and you can hear the whole street's dinners, forks and somebody's
      piano practice and a row about a hose.


      Sat out until I couldn't see the page. I get a slightly panicky feeling in summer that I'm wasting it, that other
      people are at lakes. Then I ask them and they have been doing the ironing.


      Want to, before it's over: swim outside once, eat a peach over the sink, stay out late enough to need a jumper.
      That's a low enough bar.


      Bitten on both ankles.
