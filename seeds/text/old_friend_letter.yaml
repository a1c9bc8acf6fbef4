# <sender> is someone from long ago, outside the cast, and a different person each time.
old_friend_letters:
  - only: [not retired, not student]
    subject: Long overdue
    body: >-
      I've started this three times since your last one and each time something boiled over, so it's going however it
      comes out.


      The big news is that we did leave the city in the end. We're renting half a farmhouse from a widow who lives in
      the other half and comes in without knocking. It's forty minutes to a pint of milk. The children took about a day
      to go feral and I took about five months to stop crying in the car, which I hadn't expected, since it was my
      idea. I think what I missed was being nodded at. It's better now. I do the accounts for the feed merchant three
      days a week and I know everybody's business.


      My father's much the same. He knows me most days. Last time he asked after you, by name, and wanted to know if
      you ever got that bicycle back, so you're lodged in there somewhere when a lot else has gone.


      What about you? Still in <persona.city>? I realise I don't know what your days look like any more, and I used to
      know what you had for breakfast. There's a spare bed here, if you can stand a cockerel.
    reply: >-
      It was so good to see your name come up. I'm sorry about the five months, I wish I'd known.


      Still here, still at <persona.company>. The days are fuller than they are interesting, but I like the people and
      I've got a café where they know my order. Please tell your father that I never did get the bicycle back and that
      I still look for it.


      I would love to come. Let me get through the next stretch and look at trains.
    learn:
      key: old friend in the country
      value: <sender> has left the city for half a farmhouse, and has offered a spare bed
  - only: [not retired, not student]
    subject: News, of a sort
    body: >-
      I'd rather you heard this from me than worked it out from a change of address. Robin and I separated a few months
      ago. Nobody did anything. We had a weekend with the house to ourselves for the first time in years, and by the
      second evening we both knew.


      It has been very civil, which people seem to find disappointing. We did the books and the saucepans with coloured
      stickers. I have a one-bedroom place over a dry cleaner's, always warm, and I've found out that I don't know what
      television I like. I'm all right in the week. Days off are long.


      The hard part has been friends choosing, or being so careful not to choose that they don't ring either of us. You
      knew us both from the start, and I want to say that you needn't pick. Robin would be glad to hear from you too.


      Don't send anything wise. Tell me something ordinary, what you had for dinner or who is annoying you at work.
    reply: >-
      I'm so sorry. I read it twice standing in the kitchen.


      Ordinary, as requested: dinner was <home_dinner>, eaten out of the pan. Somebody at work has started saying
      "going forward" and now I hear it everywhere. The bathroom light needs a bulb that no shop stocks.


      I'll write to Robin as well. And I'm often about on days off, if you want a voice while you do the ironing.
  - only: [not retired, not student]
    subject: Greetings from the night shift
    body: >-
      It's ten past three here and everyone on the ward is asleep at once, which never happens, so you get a letter.


      Yes, I really did it. Second year of nursing at my age, in a class where one girl asked if I remembered the war.
      The studying is harder than it was, things go in and fall out again, but I'm better than the young ones at
      talking to people and at not minding being shouted at. I failed drug calculations the first time and had a very
      black week. Passed the resit with 100%, which is the pass mark.


      Money is dreadful. We've sold the car and I know the price of every lentil. But I used to sit in that office
      feeling my life go by like a bath emptying, and I haven't felt that once. Last week I sat with a man who had
      nobody, until the end, and then went and ate a sandwich, and thought, well, that needed doing and I did it.


      You were the only one who didn't tell me to think about my pension. I haven't forgotten. How is everything with
      you? There's a bell going, I'll stop.
    reply: >-
      I did think about your pension, I just didn't say. I'm so glad. You sound like yourself again.


      Nothing here to compare. Work is busy, I'm well, and I keep meaning to get more sleep. Tell me when you qualify,
      because I'd like to be there and clap.
  - only: not student
    subject: Found this and had to write
    body: >-
      We've been clearing my mother's loft and I have found the magazine. All four issues, in a carrier bag, with the
      staples rusted through. I had forgotten that you did the horoscopes and that every one of them said the same
      thing in a different order. There's also a furious editorial by me about the price of crisps.


      It has sent me down a hole of looking people up. Big Martin is a judge. Priya has five children and a vineyard. I
      can't find any trace of Dominic at all, which bothers me more than I'd have thought. Do you ever hear of him? The
      last I knew he was going to work on boats.


      Mum has gone into a flat with a warden and is much happier than she'll admit. The house goes on the market next
      month. I stood in my old room and felt nothing, and then got upset about the airing cupboard.


      I can scan the magazines if you'd like them. I'd understand if not. I'm the same, a bit fatter, still at the
      water company, still meaning to leave.
    reply: |-
      Please scan them, and then let's never show anyone.

      I had one postcard from Dominic about ten years ago, from a port, no address. I've wondered too.

      Give your mum my love. I ate an awful lot of toast in that kitchen and I don't think I ever thanked her.
  - subject: Six months in
    body: >-
      You asked what it's really like, so here is the version I don't post.


      The light is wonderful and the tomatoes taste of something. I have also spent <seven|nine|twelve> mornings in the
      same government corridor trying to get a number that you can only apply for if you already have a different
      number. My language is good enough to start conversations and not good enough to get out of them. I told the
      landlord that the boiler was pregnant.


      Work is fine. They eat lunch together, sitting down, for an hour, and think there's something wrong at home if
      you stay late. I've made one and a half friends. Everyone is warm, but they have all known each other since
      nursery and there aren't any vacancies.


      What I miss is being funny. Here I'm a pleasant slow person who agrees with things. Some evenings I put on the
      traffic reports from home just to hear the names of the roads.


      I've said I'll give it two years. If you ever felt like posting a box of proper tea I would weep. Send gossip,
      however small.
    reply: >-
      One and a half is good going for six months. It took me longer than that in <persona.city>, and I spoke the
      language.


      Send me the address, with all its numbers, and I'll see about tea. Gossip is thin. <friend.first> says hello.
      Ring me some time and be funny for an hour, I'll just listen.
  - subject: All clear
    body: >-
      I didn't tell many people at the time, so forgive me if this is the first you've heard. They found something at a
      routine check last year, and I have spent the months since being operated on and then slowly poisoned, by very
      nice people. The scan last week was clear. They don't say cured, they say "see you in six months".


      I expected to feel wonderful, and mostly I feel as if I'd got off a long flight. Everyone wants me to have
      learned something. I've learned where to park at the hospital. My hair is coming back curly.


      The reason I'm writing to you in particular is that during the worst of it I couldn't read or watch anything, and
      I used to go through that walk we did, the five days along the river, stage by stage, trying to get the bridges
      in order. It got me through a lot of nights. I never could remember the name of the place where the landlady
      dried our socks in the oven.


      I'd like to do a bit of it again when I have the legs. And go to your check-ups, please.
    reply: >-
      I had no idea. I'm so glad, and so sorry you went through it, and I won't ask what you've learned.


      It was <Aldersey|Nether Coombe|Withy Bridge>. She did them on a baking tray. I still have the map, with our times
      pencilled on. Say when, and we'll do whichever bit is flattest.
    learn:
      key: promised walk
      value: means to walk part of a river path again with <sender>, who has been ill
  - subject: She's here
    body: >-
      Just a quick one, typed with my left thumb. Our daughter arrived three weeks ago, nine days late and then all in
      a rush. Everyone is well. She has a lot of black hair and the expression of someone who's been given the wrong
      room.


      You know how long we waited, and that we'd more or less stopped. I keep expecting somebody to come and say
      there's been a mistake. I'm also more tired than I knew was possible, and yesterday I put the kettle in the
      fridge and stood waiting for it. Feeding has been hard and nobody warns you how boring and how frightening it is
      at the same time.


      Thank you for never asking "any news?" in all those years. You were about the only one.


      No presents please, we have forty tiny cardigans. Come and see her when we've worked out how to get dressed. Tell
      me about the outside world. Are there still restaurants?
    reply: >-
      Oh, this is the best thing I've heard all year. Congratulations to you both.


      There are still restaurants, and you aren't missing much. Don't answer this. When you want a visitor who brings
      dinner, washes up and leaves after an hour, send me one word.
  - only: [not retired, not student, not grew_up_in_china, not australian, not american]
    subject: From your old teacher
    body: >-
      Your card was forwarded by the school and reached me after some adventures. How kind of you to write. Of course I
      remember you. You sat by the radiator and argued.


      I have been retired for twelve years now. I lost my wife four years ago, and for a while did very little, but I
      have since taken on an allotment and a pupil, a boy from two doors down who is being failed by fractions. I find
      I still enjoy the moment when the face clears.


      One sends some thousands of children out of the door and hears what became of perhaps thirty, generally from the
      newspaper and not always for good reasons. So I was very pleased to learn that you are <persona.role.a>, and that
      something I said was of use. I have no memory of saying it. It sounds rather better than my usual standard.


      My granddaughter has set up this mail for me and I am told that I need not sign it, but I shall. Do write again
      if you have time. I am particularly interested in how things work.
    reply: >-
      I'm delighted that it found you, and very sorry about your wife.


      You did say it, on a wet afternoon, when I wanted to give up. I'll write properly about how my work works, with a
      diagram. Good luck to the boy and his fractions. He's in good hands.
  - only: [not retired, not student]
    subject: The shop
    body: >-
      Well, we've closed. You may have seen the notice. Seven years, which I'm told is above average. The rent went up
      by a third and the bus stop moved, and between them that was that.


      The last week was the busiest we ever had. People I'd never seen came in to say what a loss it was. I managed not
      to say anything. We paid every supplier and both the staff, and I'm prouder of that than of anything else we did.
      I have the sign in the garage and no idea what to do with it.


      For now I'm driving a delivery van for a supermarket, and I'm a bit embarrassed at how much I like it. I finish,
      and it's finished. I've slept through the night for the first time since we opened. Sam says I've stopped
      grinding my teeth.


      You lent me your whole weekend to paint that ceiling, and I wanted to say it wasn't wasted, or I don't think so.
      How are things at <persona.company>? I'm ashamed how long it is since I asked anybody anything.
    reply: >-
      I hadn't seen, and I'm sorry. It was a lovely shop and it wasn't wasted. I'd paint the ceiling again.


      Paying everyone is no small thing. Work is all right, thanks, the usual mix. Keep the sign. Let me know when you
      have a day off from the van and I'll come over.
  - only: not student
    subject: Annual report
    body: >-
      Apologies for the round robin, but there are forty of you and one of me.


      It has been a year of plumbing. The downstairs was under water in the first month, and we lived upstairs with a
      microwave until the fourth. The insurers have been everything you would expect. Our eldest has left for college
      and communicates by forwarding receipts. The younger one has given up the oboe, to general relief, and taken up
      the drums.


      I was passed over for the job I'd been doing unpaid for a year, sulked, and have now trained the person who got
      it, who is unfortunately very good. Chris ran a half marathon and has been told by a doctor not to do it again.
      We lost dear old Pepper at sixteen, in her basket, in the sun. We said no more dogs. The new one is called
      Radish.


      We had a week by a lake where it rained and we all read, and I think it was the happiest I've been.


      We are always here and the floors are new. Do come. (<me.first>, I still have your casserole dish.)
    reply: >-
      I look forward to this every year. I'm sorry about Pepper, and about the job. Keep the dish until I come and
      fetch it, which gives me a reason to. Love to all, and to Radish.
  - only: not student
    subject: Something I should have said
    body: >-
      This will come out of nowhere. I've been seeing a counsellor, for other reasons, and it has had me going back
      over things, and I keep arriving at that last year in the shared house.


      I left you with the final bills and the cleaning and the row with the landlord, and then I was so ashamed that I
      didn't answer your messages, and then it had been too long. When we ran into each other at that wedding you were
      perfectly friendly and I hid by the coats. I was drinking a good deal more in those days than anybody knew. It's
      been three years now since I had any.


      I'm not asking for anything, and you don't have to reply. I only wanted to say that I know what I did, and that
      you'd been a good friend to me.


      Life is quiet. I mend bicycles, I have a small flat with a lot of plants, and I go to bed early. I hope yours is
      good. I always thought it would be.
    reply: >-
      Thank you for writing. I've taken a little while over it.


      I was angry for about a year, and after that I mostly just missed you. I didn't know about the drinking and I
      wish I had. Three years is a great thing.


      I'm not sure what comes next, but I'm glad to have your address.
  - only: [not retired, not student]
    subject: You'll never guess who I sat next to
    body: >-
      I was on a train last week, in the wrong seat as it turned out, and the person whose seat it was turned out to be
      our old boss. The one with the whistle. I'd have known the cough anywhere.


      I had two hours of it and I have to report that it was lovely. Eighty-one now, tiny, on the way to see a
      great-grandchild, with a flask. Remembered us as "the two who were always laughing in the stockroom", and said we
      were the best they ever had, which is not what was said at the time. I asked about the whistle. Apparently it was
      because of being too shy to shout.


      All those years I've been telling that as a story about a tyrant, and I do the voice. I don't know what to do
      with it now.


      It made me think how long it is since I saw you. I'm well, still teaching swimming, permanently smelling of
      chlorine. We have moved twice and I've lost your address in both moves. Are you still <persona.role.a>? Do you
      still laugh at the wrong moment?
    reply: >-
      Too shy to shout! I feel terrible. I do the voice as well.


      Yes to both questions. I'm in <persona.city>, and there's a sofa if you ever have a gala up this way. I can't
      pass a stack of cardboard boxes without thinking of you.
  - only: [not student, not australian, not american]
    subject: A favour, and some news
    body: >-
      I'll do the favour first so that you don't spend the whole letter waiting for it. My niece is seventeen and
      thinks she might want to do what you do. Nobody in the family knows anything about it, and the careers teacher
      gave her a leaflet about the army. Could she send you a few questions? She is very serious and will have numbered
      them. Please be truthful, including about the boring parts.


      News: I've been made head of department, by the process of everyone else leaving. I've had a tooth out. We got
      the allotment after six years on the list, and it is entirely bindweed and buried carpet. I go up there after
      work and dig for an hour, and have never been so happy or had such bad nails.


      I ran into your old neighbour, who still thinks that we were married. I didn't have the heart.


      I do miss you. It's stupid that it takes a niece.
    reply: >-
      Of course she can. Give her this address, and tell her there's no such thing as a silly question, though I may be
      slow. I'll put in the boring parts, there's no shortage.


      Congratulations on the department and the carpet. I miss you too.
  - subject: Letter from the boat
    body: >-
      We have now been living aboard for a year, so I'm allowed an opinion.


      It is fifty-seven feet long and as wide as a bed. Everything is either damp or on fire. I know, at all times,
      exactly how much water, gas and electricity we have, and how full the toilet is, and I can't believe that I used
      to just turn things on. We have to move every two weeks, so my commute varies from ten minutes to two hours, and
      more than once I've cycled home to the wrong place.


      In the winter we were frozen in for nine days and I would have sold it for a bus ticket. But this morning I had
      my coffee on the roof and a kingfisher used the tiller. The neighbours are the best I've ever had, and if they
      aren't, you untie.


      It hasn't saved any money. People should be told that.


      I had to get rid of nearly all my books and kept twelve, one of which is yours, with your name in it. I'm sorry.
      You can have it back if you come and get it.
    reply: |-
      I have been wondering for years who had that. Keep it, I'm honoured to have made the twelve.

      I would like to come, in a warm month, when the toilet is at its emptiest. How does one find you?
