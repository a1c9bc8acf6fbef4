# The speakers are those of text/family_in_china.yaml. Each scene holds on either side of the day itself.
spring_festival_scenes:
  - only: january
    chat: <family.id>
    lines:
      - parent: The sausages for New Year are hanging on the balcony. <10|12|15> jin this year. Pork has gone up again
      - cousin: They're already dripping on the downstairs people's quilt
      - parent: I put newspaper.
      - me: Did you do the sweet ones or the spicy
      - parent: Half and half. I would send some but you say they will be taken away
      - me: They will. No meat at all, they have a dog at the airport
      - parent: Then what will you eat for New Year
      - me: There's a Chinese supermarket, it has most things. I'll get a few people together
      - parent: Bought is not the same.
      - cousin: I'll eat your share, don't worry
      - parent: Is it really not possible to come back? Only for the first few days
      - me: >-
          It isn't a holiday here <my.home_parent.called>. And the tickets are <double|nearly three times> the normal
          price
      - parent: I know. I only ask so that I can tell people I asked
      - parent: Buy something red to wear at least.
  - only: january
    chat: <cousin.chat>
    lines:
      - cousin: What are we giving the little ones for New Year? If you give more than me I lose face
      - me: What was it last year
      - cousin: <200|300> each. But there's a new baby and the eldest is in senior high now
      - me: Same again and a bit more for the eldest? Can you put mine in real envelopes, I'll settle up with you after
      - cousin: Ok. I have to go to the bank for new notes anyway, they run out
      - cousin: And the old people?
      - me: I'll do that myself. It'll be sent straight back like always
      - cousin: Send it three times. Third time they keep it
  - only: january or february
    chat: <parent.chat>
    lines:
      - parent: What size is your door
      - me: Why?
      - parent: >-
          Old Teacher <Fang|Lu|He> writes Spring Festival couplets for the whole building. I asked for one more pair,
          for you
      - me: That's kind. I don't know if I'm allowed to stick things outside
      - parent: >-
          Then put them inside. The first line goes on the right as you face the door. Last time you had them backwards
          in the photo
      - me: By the time the post gets here it'll be the Dragon Boat Festival
      - parent: Then they are early for next year. Measure it
  - only: february
    chat: <family.id>
    lines:
      - parent: Spring Festival is not the same with one person missing. I counted the chopsticks wrong again
      - me: >-
          Happy New Year <my.home_parent.called>. Good health, everything as you wish 🧧 I'm saying it in writing too in
          case the video freezes
      - cousin: Happy new year!! May your boss be kind and your hair stay on
      - me: What's on the table this year? Tell me all of it
      - parent: >-
          Steamed fish, white cut chicken, braised pork, meatballs, lotus root, spring rolls, two greens, the soup, and
          eight treasure rice. Ten. It should be an even number
      - cousin: Nobody's allowed to finish the fish
      - parent: And you?
      - me: Dumplings, <cabbage and tofu|chive and glass noodle|carrot and mushroom>. With bought wrappers
      - parent: Bought wrappers don't close properly. Wet the edge
      - me: I know
      - cousin: Any decorations over there or nothing
      - me: <home.grocer> has one shelf with a paper lantern and some instant noodles on it
      - cousin: 😂
      - parent: Do people there know it is New Year?
      - me: Some do. They ask me what animal it is and then what that means about them
      - parent: >-
          Have you greeted Second Aunt? And Uncle <my.home_kin.uncle>? The older ones first, and by voice. Don't send
          them one of those pictures
      - me: I will
      - parent: And Aunt <my.home_kin.aunt>. She keeps a list of who has and who hasn't
      - cousin: It's true, I've seen it
      - me: Ok ok. What do I call her son-in-law again
      - parent: Just say Brother. He won't mind
  - only: february
    chat: <elder.id>
    lines:
      - aunt: <me.first>, Second Aunt wishes you a happy Spring Festival, smooth work, and peace in all four seasons 🌹🌹🌹
      - me: Happy New Year Second Aunt! Wishing you and Uncle good health
      - aunt: I have a red envelope for you. I will keep it here with last year's
      - me: I'm too old for one!
      - aunt: Until you come and fetch it you are not too old
      - aunt: Is it cold there? Do they give you the days off?
      - me: No days off, it's a normal week here
      - aunt: Not even one? What a place
  - only: february
    chat: <cousin.chat>
    lines:
      - cousin: New Year relatives report. Asked about my salary <4|5|6> times, about my weight twice
      - me: Anything about me?
      - cousin: Whether you're coming back for good, and whether you can get them milk powder
      - me: What did you say
      - cousin: That you're very busy and customs is strict
      - cousin: You're lucky you know, you miss all this
      - me: I'd swap. It's just an ordinary week here, I keep looking at everyone's photos
      - cousin: Ok sorry. I'll save you some of the peanut candy
  - only: february
    chat: <parent.chat>
    lines:
      - parent: For the fifteenth you must have tangyuan. Can you buy them there
      - me: Frozen ones, black sesame or peanut
      - parent: >-
          Do not thaw them. Water boiling first, and push them gently with the back of the spoon. When they float add
          half a bowl of cold water, twice
      - me: Mine always split
      - parent: The fire is too big.
      - parent: Not more than six. They are hard to digest
