# All are from <my.home_elder>, who lives alone and some way off.
family_mails:
  - subject: Bits and pieces
    body: >-
      This is too long for the phone, and I can't do those little keys anyway.


      The man came about the damp and says it isn't damp, it's a leak, which is apparently better. He has taken up two
      boards in the passage and gone away. I've put a chair over the hole.


      I saw the Hendersons in the market. She has had her hip done and he has grown a beard, and I didn't know either
      of them until they spoke. Their youngest is back living at home with a python. They asked after you and I said
      you were very busy, which I hope is right.


      The bus now goes round by the new estate and takes twenty minutes longer. The good greengrocer has gone and it's
      going to be nails.


      I have been sleeping badly but I think it's the pillow. Do you remember what make yours is? You said once that it
      was a good one.


      No other news. Don't feel you have to write back at length.
    reply: >-
      Please don't forget the hole is there in the night. Has he said when he's coming back?


      The label on my pillow has washed blank, but it's the firm sort with a dip in the middle. If the sleeping goes
      on, will you mention it to the doctor? All fine here. I am busy, but not too busy for news.
  - subject: The recipe, as promised
    body: >-
      You keep asking and I keep saying I just do it by eye, so this time I made it and weighed things as I went.


      2 big onions

      4 carrots

      1 mug of split peas, soaked overnight (you can't skip this, I've tried)

      6 mugs of water

      a bay leaf

      oil, more than you'd think, it came to 4 spoons

      vinegar


      Onions first, lid on, low, until they've collapsed. Then the carrots, grated and not chopped. Peas and water,
      boil hard for ten minutes and take off the scum, then leave it muttering for an hour and a half. Salt at the end,
      and a capful of vinegar. It should hold a spoon up when cold.


      The original had a bone in it but that stopped before your time. It came from the grandmother with the boarding
      house, who made it go round fourteen.


      Keep this somewhere, because I'm the only one who knows it now.
    reply: >-
      Grated! That's what I've been getting wrong. Thank you for weighing it all, I know that went against the grain.
      I've got the peas on the list, and I'm keeping this mail for good.
    learn:
      key: family recipe
      value: has the family's split pea soup recipe, in a mail from <my.home_elder.called>
  - subject: Back from the coast
    body: >-
      Well, I'm back, and I need a rest. The coach left at six and the driver talked the whole way.


      The hotel had been grand once. My room looked onto the kitchen fans but if you leaned out you could see a slice
      of sea. Meals were at fixed tables, and I was put with a retired magistrate and two sisters who weren't speaking,
      so I passed a lot of messages along with the salt. By the last night we were all quite fond of each other and
      swapped addresses, which none of us will use.


      We did a castle, a garden, a place where they make rope, and a boat trip to see seals, of which there was one.
      The best bit was the free afternoon, when I sat in a shelter with some chips and watched a man fail to launch a
      kite.


      I have 140 photographs, which I'll show you when I see you. I bought you a tea towel.
    reply: >-
      It sounds as if you enjoyed it in spite of yourself. Did you ever find out what the sisters had fallen out over?
      I'll look at all 140, and I do in fact need a tea towel.
  - only: not retired
    subject: Something I'd like your view on
    body: >-
      I have been turning this over and would like to know what you think, and not what you think I want to hear.


      I've been asked to be treasurer of the hall committee. Nobody else will. It's a few hours a week, they say, and
      I'd like to be useful, and I have noticed that some weeks I hardly go out.


      Against that, the last treasurer kept everything in a carrier bag, the roof needs doing, and there are two people
      on the committee who have been at war since the business with the piano. I lie awake over small things as it is.
      And it's all on the computer now.


      I said I would let them know by the end of the month. My feeling changes about every two hours. You do this sort
      of thing at work, don't you? Is it the kind of job that can be kept small?
    reply: >-
      I don't think it can be kept small, especially with a roof. But I think you'd be good at it and you sound a bit
      bored.


      Could you say yes for one year, on condition that somebody else goes through the carrier bag with you first? I
      can help with the computer side.
  - subject: Photographs, who's who
    body: >-
      I've finally been through the biscuit tin and pencilled names on the backs of the ones I'm sure of. There are
      about a dozen that I'm not, and I thought you might have heard something I haven't.


      1. Wedding, between the wars by the hats. The bride looks like us. Someone at the end of the row has been cut off
      with scissors.

      2. Three men and a motorbike outside a shop called Purvis.

      3. A girl on a donkey, and on the back, "Never again, love E."

      4. A very young soldier. There are four copies of this one, so he mattered to somebody.

      5. A house with a monkey puzzle tree.


      It's a strange feeling to think that everyone who could have told me in two seconds has gone, and that I sat
      across from them for years talking about the weather.


      I'm going to write on the backs of all ours, even the obvious ones.
    reply: >-
      The only one that rings a bell is the monkey puzzle. Wasn't there a story about an aunt who went as a housekeeper
      and ended up inheriting? I might have invented that.


      Don't throw any of them away. I'd like the soldier, if there are four.
  - subject: "Fwd: Fwd: WARNING to all householders"
    body: >-
      This was sent to me by someone from the walking group and I thought you should see it.


      "Police are warning that thieves are marking houses with small stickers and chalk signs. A circle means nothing
      worth taking, a cross means a person living alone. They are also leaving recordings of a crying baby outside
      doors. A lady in the next town was caught this way. DO NOT OPEN THE DOOR. Please send this to everyone you care
      about."


      I went out and looked, and there is a yellow mark on the pavement by my gate, a sort of arrow with a W. I have
      tried scrubbing it but it won't come off. I don't want to make a fuss. Should I ring somebody?
    reply: >-
      That message has been going round for about fifteen years and none of it has ever happened. The W is the water
      company marking their pipe, so please stop scrubbing it.


      You were right to ask, though. Send me these any time before you worry about them.
  - only: not retired
    subject: About the other day
    body: >-
      I didn't say what I meant on the phone and I've been cross with myself since, so I am putting it in writing.


      When I said we never see you, I wasn't adding up visits. I know what your weeks are like, and that the journey
      eats a day. It came out as a complaint because I'd been looking forward to talking and then I could hear you
      doing the washing up.


      What I meant was that I don't know much about your life now. You say "fine, busy" and ask about me, and I go on
      about the gutters, and then we ring off. I couldn't name one person you work with. I'd like to hear the dull
      things.


      That's all. You needn't do anything about it. I expect I am just as bad.
    reply: >-
      I was doing the washing up, and I'm sorry. I think I say "fine" because by the evening I can't face explaining
      who everybody is.


      I'll start you off with one. The thing taking most of my time is called <project>, and it is going more slowly
      than anyone hoped. Ask me about it next time and I'll sit down to answer.
  - subject: Clearing the back room
    body: >-
      I'm having a proper turn-out and this time I mean it. Please say if you want any of the following, otherwise it
      goes.


      - the sewing machine (works, weighs as much as a cow)

      - encyclopedias, 19 of the 20

      - the blue and white dishes that we never used in case they got broken

      - a box of board games, pieces not guaranteed

      - the picture of the ship

      - two deckchairs, one dangerous

      - the clock that has to be kept on its side


      There is also a shoebox of letters and cards from you over the years, which I'm keeping, so don't ask.


      I am not ill and I'm not moving. Everybody asks. I just went in there for the wrapping paper and couldn't reach
      it, and something snapped.
    reply: >-
      The ship, please, if nobody else has spoken for it. I used to stare at it when I was meant to be listening to
      people.


      I think you should start using the dishes. Don't try to lift the sewing machine on your own.
  - subject: Hospital, all the details
    body: >-
      I am sending this to save saying it five times. It's about cousin <Stan|Leo|Bernard>, and he is all right.


      He went over in the garden and lay there for a good while because he didn't want to bother anyone, with the alarm
      pendant hanging on the back of the kitchen door. The postman found him. Nothing is broken, but they kept him in
      for his blood pressure, which drops when he stands up. They have stopped one of his tablets.


      He's on the fourth floor, in the bed by the window, and has already fallen out with the man opposite. He needs
      pyjamas and his other glasses, which I'm seeing to. They won't send him home until someone has been to look at
      the stairs.


      He would like cards but will say he doesn't. No grapes. If you ring, do it after lunch and speak up.
    reply: |-
      Thanks for letting me know, and for doing all the running about. Poor man. I'll send a card.

      How are you managing yourself? Tell me if there are calls or forms I could take off you, I can do those from here.
  - subject: Your opinion on a computer
    body: >-
      Mine now takes eleven minutes to start, I timed it, and it says that it will soon no longer be supported, which
      makes two of us.


      I went to the big shop and a boy showed me three. One folds over backwards. One had 8 of something and one had
      16. He wanted me to have a protection plan and a cloud. I said I would think about it and went and had a coffee.


      All I do is mail, the bank, photographs, looking things up and the odd game of patience. I would like a big
      screen and keys that go down properly. I don't want it to talk to me.


      Is the cheap one a false economy? And what happens to everything that's on the old one? I don't like to think of
      it at the tip with my tax in it.
    reply: >-
      The middle one will be plenty. Get the 16, say no to the plan, and try typing a few lines on it in the shop.


      Don't get rid of the old one yet. I'll copy everything across next time I'm there, and then we can wipe it
      properly.
  - only: spring
    subject: Spring report
    body: >-
      Everything has come at once here. The pear tree over the wall is out, there's frogspawn in next door's old sink,
      and a pair of something small are going in and out of the hole by the bathroom pipe. I have stopped using the fan
      so as not to upset them.


      I washed all the curtains in a fit of enthusiasm and they have come back two inches shorter. I also got the
      bicycle out, pumped up the tyres, and put it back.


      The evenings make such a difference. I walked up to the top road after supper without a coat and there were lambs
      running along the wall in a gang. I don't think I'd realised how low I had got over the winter until it lifted.


      Is anything out where you are? I always picture you surrounded by concrete, which I know is unfair.
    reply: >-
      It is unfair, <home.park> is full of blossom. I'm glad it has lifted. I didn't know you'd been low, and I wish
      you'd said. Will you tell me next winter, while it's going on?
  - only: autumn or winter
    subject: Dark evenings
    body: >-
      I've had the heating on since the start of the week and feel I have lost some sort of contest.


      To get through the evenings I have started a jigsaw of a harbour, 2,000 pieces, about 900 of them sky. It's on
      the dining table, so I'm eating off a tray until further notice. I've also been going to a thing at the library
      where someone reads a story aloud and then we talk about it. I thought it would be childish but it's the best
      hour of the week. Last time a man who never speaks said that the story was just like his marriage, and we all
      looked at the carpet.


      The car down the road with the alarm has been sold, thank heaven.


      Have you got a decent coat? The one I last saw you in was more of a gesture. Tell me what you're reading.
    reply: >-
      I have a decent coat, it just isn't the one I wear. The library group sounds wonderful.


      I'm reading the same book as last time you asked, three pages a night until it falls on my face. Do the edges and
      the boats and leave the sky for visitors.
