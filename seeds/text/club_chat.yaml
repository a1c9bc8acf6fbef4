# `a`, `b` and `c` are the same three people in every scene. Each scene must suit every club in text/home.yaml.
club_chats:
  - only: [not summer, not australian or winter]
    lines:
      - a: >-
          Reminder that we're in the small room at <my.home_club.venue> next time, the big one's been taken for a blood
          donor session
      - b: Will we all fit?
      - a: If nobody brings a big coat
      - me: Is that the one past the kitchen?
      - a: Yes, second left. The light switch is outside, don't ask me why
  - lines:
      - b: Somebody left <my.home_club.kit> behind last time. I've got it at home
      - me: I think that's mine, sorry. Is there a bit of green tape on it?
      - b: There is
      - me: Thank you! I'd turned the place upside down
      - b: I'll bring it along
  - lines:
      - me: Can anyone help with <my.home_club.hard>? I've been at it all week and I'm getting worse
      - c: <my.home_club.tip>
      - a: That's how I was taught too. It took me about a year, so don't despair
      - me: I'll try that. Thanks
      - c: Come ten minutes early some time and I'll show you
    learn:
      key: working on
      value: <my.home_club.hard>, at <my.home_club.name>
  - lines:
      - a: >-
          The hall is putting its rate up from next quarter. We can absorb it for now but we really need four or five
          more regulars
      - b: Poster in the library?
      - c: We did that. We got one man and he wanted the yoga
      - me: I could put something on the neighbours' group
      - a: Please do. Say beginners welcome, first time free
  - lines:
      - c: Won't make it for a few weeks, having my knee done. Don't give away my place
      - a: Good luck! We'll miss you
      - me: Hope it goes smoothly. Shout if you need anything fetched
      - b: Who's going to do the urn
      - c: There's a knack. Fill it to the dent, not the line
  - lines:
      - a: We've been asked about <my.home_club.event> again. No date yet. Show of hands?
      - b: "Yes"
      - c: Depends when
      - me: I'd like to, if I'm good enough
      - a: You are. Last year <my.home_club.disaster>, so the bar is where you'd expect
      - b: We agreed not to bring that up
  - lines:
      - b: Good session last time I thought. <my.home_club.praise>
      - me: I enjoyed it. First time I haven't felt completely lost
      - a: The two new people said they'd be back
      - c: <Good, we need them|Did anyone get their numbers?>
      - b: One of them has already bought <my.home_club.kit>
  - lines:
      - c: Can I raise something. We're starting later and later and some of us have buses
      - a: That's fair. It's partly me, I get talking
      - b: It's hard to get there any sooner from work
      - me: Could we start on time and do notices in the break?
      - a: Let's try that. Latecomers just slip in
  - lines:
      - a: >-
          Sad news, <Arthur Penhale|Joyce Maddern|Len Okoro> died last week. Newer people won't have met, but the club
          was more or less founded in that front room
      - b: Oh I am sorry
      - c: Taught me everything. Terrifying, and never forgot a birthday
      - me: I've only heard the stories. Is there a card?
      - a: I'll bring one. The family have offered us a box of <my.home_club.stuff>
  - lines:
      - me: What should I get if I'm buying my own <my.home_club.buy>? I can't keep borrowing
      - b: Don't spend much yet
      - c: Disagree, buy once
      - b: You have five
      - a: Try a few of ours first and see what suits. Second-hand is fine
      - me: Ok. <I'll try a couple first then|Thanks all>
  - lines:
      - b: Who has the cupboard key?
      - a: Not me, I gave it to <group.c.first>
      - c: I put it back on the hook
      - b: Which hook
      - me: Is it the one on the red string? It was in the biscuit tin last time
      - b: <Ok will look there|Tried there. I'll ask the caretaker for the spare>
  - lines:
      - a: Annual meeting is coming round. We need a secretary, as I've now done six years of a two-year term
      - a: It's about an hour a month
      - c: It is not
      - me: I couldn't take it on but I could do the tea rota
      - a: I'll take that, thank you. Anybody else?
    learn:
      key: club job
      value: keeps the tea rota for <my.home_club.name>
  - lines:
      - c: Found a very good video on <my.home_club.topic>. 40 minutes but worth it
      - b: Is it the man with the beard? I can't stand him
      - c: No, <a woman|someone else>. Skip the first <5|10> mins
      - me: Watched half. I think I've been doing it wrong since I started
      - a: Don't change everything at once
  - lines:
      - me: Sorry I was so useless last time, I'd had a long day
      - a: Nobody noticed
      - b: I noticed, but only because I was copying you
      - c: Everyone has those. Turning up is most of it
