rota_swap_scenes:
  - subject: swap with <relief>?
    ask: >-
      Would it be ok if me and <relief> swapped our next two shifts? My sister's moving house and I'm the only one who
      can drive the van. <relief> has said yes already. It's the same number of hours for both of us.
    answer: >-
      That's fine, you can both do the same jobs. I've changed the sheet. Ask <relief> to tell me as well, only so
      that I've heard it from both of you.
  - subject: Exams coming up
    ask: >-
      I've got exams in a few weeks and I'm a bit behind. Could I drop to one shift a week until they're over? I
      really don't want to lose my place, I can do loads afterwards.
    answer: >-
      Of course, and you won't lose your place. Write the dates on the sheet in the <here.rest> when you have them and
      I'll keep you off the day before each one too. Good luck.
  - subject: sorry about the other day
    ask: >-
      I'm really sorry I didn't turn up. I'd taken a photo of the rota before it was changed and was going by that. I
      know it left you short and I feel awful about it.
    answer: >-
      Thanks for writing. It was a hard day, but half of that is mine, because I changed it and didn't tell you. From
      now on I'll message anyone whose shift moves. Do check the board as well as the photo.
  - subject: Any extra hours
    ask: >-
      Just to say if there's anything extra going I'd be glad of it, even short notice or half days. I can be there in
      about half an hour. Happy to do cleaning or the <here.store> or whatever.
    answer: >-
      Noted, thank you. I haven't anything regular to give, and I don't want to promise. You'll be first call when
      someone drops out. It would help if you were signed off on the <here.kit>, so let's do that next time you're in.
  - subject: Bus times have changed
    ask: >-
      They've changed my bus and now I either get there 50 minutes early or 10 minutes late. I've been doing early but
      there's nowhere to wait. Would it be possible to start 15 minutes later and stay on 15?
    answer: >-
      Yes, let's try it for a month. Do come in and sit in the <here.rest> if you're ever early, you needn't stand
      outside. I'll tell the others so that nobody thinks you're late.
  - subject: three way swap (sorry)
    ask: >-
      This is a bit complicated. I'd do <relief>'s long shift, <relief> would do my short one, and then my friend who
      used to help here would do my other one, if she's still on the books?
    answer: >-
      The first two are fine. Your friend isn't on the books any more and her training has lapsed, so I can't say yes
      to that part. Leave that shift with me and I'll ask around, but it's yours until I tell you otherwise.
  - subject: Not well
    ask: >-
      I've been up all night with a stomach thing and don't think I should come in for my next one. I tried ringing
      but it was engaged. I could maybe do the second half if I feel better?
    answer: >-
      No, stay at home, and for two clear days after it stops. I'll sort out the shift. Drink plenty and let me know
      when you're on the mend.
  - subject: Question about the rota
    ask: >-
      I don't want to moan but I've had the <last finish|late one|weekend> <three|four|five> times running and
      <relief> hasn't had any. Is
      there a reason? I don't mind my share.
    answer: >-
      I've looked back and you're right. There's no reason, except that I copy the previous one and you never
      complained. I'll even it out on the next rota. Thanks for telling me.
  - subject: Family wedding
    ask: >-
      My cousin is getting married abroad and I'd need about two and a half weeks. It's not for a few months, but
      flights are going up and I wanted to ask before I book. I know it's long.
    answer: >-
      Go ahead and book. With that much notice I can plan round it. Put the dates in the diary as soon as you have
      them.
  - subject: my hours
    ask: >-
      I think I forgot to sign out on my last shift. I stayed about 40 mins over to help <one.first> finish. Not a big
      deal but I'm trying to keep track.
    answer: >-
      You did forget, and <one.first> confirms it. I've written it in and initialled it. It is a big enough deal,
      always tell me.
  - subject: Can I be on with someone else
    ask: >-
      This is awkward. Could I not be put on with <relief> for a bit? Nothing's happened at work, we shared a flat and
      it didn't end well. I can be professional, it's just tiring.
    answer: >-
      I can manage that most of the time but not always, as there are so few of you. I won't say anything. If it ever
      does become about work, come and tell me.
  - only: not nurse
    subject: Coming back after my ankle
    ask: >-
      The boot's off and I've been told I can work as long as I'm not standing the whole time. I'm going mad at home.
      Is there anything I could do?
    answer: >-
      Good news. Let's start with half shifts and a stool. There's labelling and a pile of filing that nobody has
      touched. Bring whatever the clinic gave you in writing, and no steps or carrying until they say so.
  - subject: Rota a bit earlier?
    ask: >-
      Is there any way the rota could come out sooner? My other job wants my availability three weeks ahead and I keep
      having to guess, and then I end up letting one of you down.
    answer: >-
      I can't get it to three weeks, I don't know enough by then. What I could do is give you the same two days every
      week, so that only the extras vary. Tell me which two would suit.
  - subject: Shift I picked up
    ask: >-
      I said yes to <relief>'s shift and have only just realised that it's straight after my own, so I'd be doing
      about 14 hours. I'm ok with it if you are!
    answer: >-
      I'm not, sorry. That's too long to be safe. Do your own and I'll split the other between two people. Kind of you
      to offer, but swaps need to come past me first for exactly this reason.
  - subject: Reference
    ask: >-
      I'm applying for a course and they want a reference from someone who's supervised me. It's an online form, about
      10 minutes. It wouldn't affect my shifts until next year, if I even get in.
    answer: >-
      I'd be glad to. Send me what you wrote in your application so that I can back it up with examples. I hope you
      get it.
