zhihu_answering_questions:
  - title: What do you wish you had known before moving to <persona.city>?
    topic: Living abroad
    answer: >-
      I live here now. Finding somewhere to rent is the worst part, because they want a local history that you cannot
      have yet, so bring more savings than the guides say and book somewhere temporary for a month. See a dentist and
      get spare glasses before you leave. Don't fill your case with seasonings, you can buy nearly all of them.
      Everything needs an appointment. People are friendly straight away and become friends very slowly, and for the
      first year I took that personally.
  - title: Does your personality change when you speak another language?
    topic: Language
    answer: >-
      In English I am more polite and a bit simpler. I say no more easily, perhaps because the words don't weigh as
      much. For a long time people here thought that I was quiet and serious, which would amaze my old classmates.
      Lately it has gone the other way too: I learnt my work in English, and when I explain it at home I sound as if I
      don't understand it. I still count in Chinese.
  - title: How do you deal with jet lag on trips home?
    topic: Living abroad
    answer: >-
      Only my own experience. I change my watch at boarding and eat by the new time. On arrival I stay outdoors as long
      as I can, and don't lie down "for ten minutes" in the afternoon. It still takes most of a week. I have stopped
      fighting the early waking and go out for breakfast when the first stalls open, which has become my favourite part
      of the visit.
  - only: doctoral_student
    title: What is ecological fieldwork really like?
    topic: Ecology
    answer: >-
      Doctoral student here. About a third is driving and carrying, a third is looking for the marker that you left
      last time, and the rest is kneeling and counting. One day outside makes roughly three days of sorting and data
      entry. You will rarely see an interesting animal. If you are choosing this subject because you love nature, also
      check that you can tolerate statistics, since that is most of the year. I do still like it, particularly the
      first hour in the morning.
  - only: doctoral_student
    title: How should I write to a possible supervisor abroad?
    topic: Graduate study
    answer: >-
      I wrote about twenty and had five replies, so this is partly from failure. Keep it to one screen. Say what you
      have done with your own hands, name one of their papers and ask a real question about it, and say whether you
      need funding. Leave out "your esteemed university" and your ranking in competitions that they have not heard of.
      My early letters were mostly praise, and none of those was answered. One reminder after two weeks is fine.
  - only: game_producer
    title: Do game developers read player feedback?
    topic: Game development
    answer: >-
      I am a producer on a mobile game, and yes, more than is good for us. It looks as if we don't because the version
      that you are playing was finished two months ago and the next is already locked. What gets acted on fastest is
      something like "on this phone, at this stage, I did this and that happened". Players are nearly always right
      about what feels bad, and the suggested fix often breaks something else. Sometimes we agree with you and lose the
      argument internally, and can't say so.
  - only: game_producer
    title: How can I get into game production with no experience?
    topic: Game development
    answer: >-
      Hardly anyone starts as a producer. The ones that I know came from testing, localisation or operations. Join a
      weekend game jam and be the person who makes sure that something is handed in. In interviews I ask what you cut
      and how you told the person who had made it. A long list of games played doesn't help much, but a page on why one
      game's first ten minutes works does. Be aware that hiring is slow at the moment.
  - only: import_manager
    title: Why do foreign buyers stop replying after getting a quotation?
    topic: Foreign trade
    answer: >-
      I sell homewares from an overseas office, so I see these buyers in person. Often they only needed a third price
      to compare. Or the range will be decided in five months and they have nothing to tell you. Writing "any update,
      dear friend" every week gets you filtered. Make the quotation complete: carton size, weight, minimum order, lead
      time and test reports, so that they can work out a landed cost without asking. Then write again only when you
      have something new.
  - only: import_manager
    title: How can I tell whether tableware is good quality?
    topic: Home
    answer: >-
      I work for a manufacturer, and won't name it. Put it on a flat table and see if it rocks. Run a finger round the
      foot, which should be smooth. Hold it to the light at an angle and look for pinholes. Tap it: a dull note can
      mean a crack. If you can feel the pattern standing on top of the glaze where the food goes, it will wear, and I
      would not use it daily. Weight and whiteness tell you very little.
