family_mail_frame:
  - only: not grew_up_in_china
    letter: "Dear <me.first>,\n\n<scene.body>\n\n<Love,|Much love,>\n<called>"
    reply: "<scene.reply>\n\nLove,\n<me.first>"
  - only: grew_up_in_china
    letter: "<me.first>,\n\n<scene.body>\n\n<called>"
    reply: "<called>,\n\n<scene.reply>\n\n<me.first>"
# A scene marked `parent` is from <my.home_parent>. The rest are from <my.home_elder>, who lives alone and some way off.
family_mails:
  - only: not grew_up_in_china
    subject: Bits and pieces
    body: >-
      This is too long for the phone, and I can't do those little keys anyway.


      The man came about the damp and says it isn't damp, it's a leak, which is apparently better. He has taken up two
      boards in the passage and gone away. I've put a chair over the hole.


      I saw the <Hendersons|Maloneys|Da Silvas|Kowalskis|Pritchards> in the market. She has had her hip done and he has
      grown a beard, and I didn't know either of them until they spoke. Their youngest is back living at home <with a
      python|with two children|after the divorce|to save for a deposit>. They asked after you and I said you were very
      busy, which I hope is right.


      The bus now goes round by the <new houses|hospital|retail park> and takes twenty minutes longer. The good
      greengrocer has gone and it's going to be nails.


      I have been sleeping badly but I think it's the pillow. Do you remember what make yours is? You said once that it
      was a good one.


      No other news. Don't feel you have to write back at length.
    reply: >-
      Please don't forget the hole is there in the night. Has he said when he's coming back?


      The label on my pillow has washed blank, but it's the firm sort with a dip in the middle. If the sleeping goes
      on, will you mention it to the doctor? All fine here. I am busy, but not too busy for news.
  - only: not grew_up_in_china
    subject: The recipe, as promised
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
  - only: not grew_up_in_china
    subject: Back from the coast
    body: >-
      Well, I'm back, and I need a rest. The coach left at six and the driver talked the whole way.


      The hotel had been grand once. My room looked onto the kitchen fans but if you leaned out you could see a slice
      of sea. Meals were at fixed tables, and I was put with a retired magistrate and two sisters who weren't speaking,
      so I passed a lot of messages along with the salt. By the last night we were all quite fond of each other and
      swapped addresses, which none of us will use.


      We did a castle, a garden, a place where they make rope, and a boat trip to see seals, of which there was one.
      The best bit was the free afternoon, when I sat in a shelter with some chips and watched a man fail to launch a
      kite.


      I have 140 photographs, which I'll show you when I see you. I bought you <a jar of honey|some fudge|a bar of
      soap|a calendar>.
    reply: >-
      It sounds as if you enjoyed it in spite of yourself. Did you ever find out what the sisters had fallen out over?
      I'll look at all 140, and thank you for the present.
  - only: [not retired, not grew_up_in_china]
    subject: Something I'd like your view on
    body: >-
      I have been turning this over and would like to know what you think, and not what you think I want to hear.


      I've been asked to be treasurer of the <hall|bowls club|community centre|church hall> committee. Nobody else
      will. It's a few hours a week, they say, and I'd like to be useful, and I have noticed that some weeks I hardly
      go out.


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
  - only: not grew_up_in_china
    subject: Photographs, who's who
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
  - only: not grew_up_in_china
    subject: "Fwd: Fwd: WARNING to all householders"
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
  - parent: true
    only: [not retired, not grew_up_in_china]
    subject: About the other day
    body: >-
      I didn't say what I meant on the phone and I've been cross with myself since, so I am putting it in writing.


      When I said we never see you, I wasn't adding up visits. I know what your weeks are like, and that the journey
      eats a day. It came out as a complaint because I'd been looking forward to talking and then I could hear you
      doing the washing up.


      What I meant was that I don't know much about your life now. You say "fine, busy" and ask about me, and I go on
      about the price of things, and then we hang up. I couldn't name one person you work with. I'd like to hear the
      dull things.


      That's all. You needn't do anything about it. I expect I am just as bad.
    reply: >-
      I was doing the washing up, and I'm sorry. I think I say "fine" because by the evening I can't face explaining
      who everybody is.


      I'll start you off with one. The thing taking most of my time is called <project>, and it is going more slowly
      than anyone hoped. Ask me about it next time and I'll sit down to answer.
  - only: not grew_up_in_china
    subject: Clearing the back room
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
  - only: not grew_up_in_china
    subject: Hospital, all the details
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
  - parent: true
    only: not grew_up_in_china
    subject: Your opinion on a computer
    body: >-
      Mine now takes <six|eight|nearly ten> minutes to start, I timed it, and a box keeps coming up to say that it will
      soon no longer be supported.


      I went to the big shop and a boy showed me three. One folds over backwards. One had 8 of something and one had
      16. He wanted me to have a protection plan and a cloud. I said I would think about it and went and had a coffee.


      All I do is mail, the bank, photographs, looking things up and the odd game of patience. I would like a big
      screen and keys that go down properly. I don't want it to talk to me.


      Is the cheap one a false economy? And what happens to everything that's on the old one? I don't like to think of
      it thrown out with my tax in it.
    reply: >-
      The middle one will be plenty. Get the 16, say no to the plan, and try typing a few lines on it in the shop.


      Don't get rid of the old one yet. I'll copy everything across next time I'm there, and then we can wipe it
      properly.
  - only: [spring, not grew_up_in_china]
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
  - only: [autumn or winter, not grew_up_in_china, not september, not march, not australian or winter,
      not austin or winter]
    subject: Dark evenings
    body: >-
      I've had the heating on since the start of the week and feel I have lost some sort of contest.


      To get through the evenings I have started a jigsaw of <a harbour|a windmill|a mountain lake|a railway bridge>,
      2,000 pieces, about 900 of them sky. It's on the dining table, so I'm eating off a tray until further notice.
      I've also been going to a thing at the library where someone reads a story aloud and then we talk about it. I
      thought it would be childish but it's the best hour of the week. Last time a man who never speaks said that the
      story was just like his marriage, and we all looked at the carpet.


      The car down the road with the alarm has been sold, thank heaven.


      Have you got a decent coat? The one I last saw you in was more of a gesture. Tell me what you're reading.
    reply: >-
      I have a decent coat, it just isn't the one I wear. The library group sounds wonderful.


      I'm reading the same book as last time you asked, three pages a night if I'm lucky. I'll tell you if it's any
      good when I get to the end. Keep the heating on, please.
  - only: grew_up_in_china
    parent: true
    subject: Several matters
    body: >-
      This is too long for the phone so I am using the computer. There are four matters.


      First, the yearly check-up arranged by the old work unit is done. I went with an empty stomach at seven and was
      number <46|63|81>. There are some arrows on the report but the doctor says that everyone my age has arrows. Less
      salt, and walk after meals.


      Second, the gas company has changed the meter. It is now paid on the phone in advance.
      <my.home_sibling.who.first> has shown me and I have written down the steps.


      Third, a letter came for you from your middle school, which is having its <sixtieth|seventieth|eightieth>
      anniversary. They want a photograph and two hundred characters on your achievements. I can write it if you are
      busy.


      Fourth, the vegetable market is being moved indoors for hygiene. The tofu woman is not going, as the rent is too
      high. I have her number.


      Nothing is needed here. Do not send anything.
    reply: >-
      Which lines have the arrows? Please photograph the whole report, including the last page.


      Don't write the thing for the school, I know what you'd put. I'll send them a few lines myself. I'm well and
      eating properly.
  - only: grew_up_in_china
    parent: true
    subject: Red braised tofu, the method
    body: >-
      You asked on the phone and I could not explain, so today I made it and measured with the white spoon.


      Firm tofu, one block

      Dried mushrooms, six, soaked from the morning. Keep the water

      Ginger, three slices

      Spring onion, white and green separate

      Light soy, two spoons. Dark soy, half

      Rock sugar, a piece like a fingernail

      Starch, a little, in cold water


      Cut the tofu as thick as your finger and leave it in hot salt water for ten minutes. Dry it well. Hot pan, then
      oil, then tofu, and do not touch it until it moves by itself when you shake the pan. This is where you always go
      wrong. Take it out. Fry the ginger, onion white and mushrooms, put the tofu back, add the seasonings and the
      mushroom water, but not the sand at the bottom. Small fire, lid on, eight minutes. Starch last, in two goes.


      Your grandmother used lard, but there was not much else in those days. If your stove is electric I do not know
      what to advise.
    reply: >-
      It is electric, but I'll manage. I never knew about the salt water, and I've been pouring the mushroom water away
      for years. I'm keeping this mail.
  - only: grew_up_in_china
    parent: true
    subject: Account of the trip
    body: >-
      I am back from the six-day tour to <Guilin|Yunnan|Zhangjiajie> with the retired colleagues. It was very cheap and
      now I know why.


      We got up at half past five every day. There were three scenic spots and five shops: jade, latex pillows, tea,
      silver, and a medicine made from something in a cave. In the jade shop the door was closed for two hours. The
      guide called us her family on the first day and by the fourth was not speaking to us. I bought only one pillow.


      The mountains were really as in the pictures. On the last morning there was mist and everybody went quiet, even
      Old <Qian|Meng|Shi>. I thought you would have liked it. We never took you anywhere when you were small because of
      the classes.


      Meals were ten to a table, eight dishes, mostly cabbage. Nobody was ill. I have <212|340|186> photographs and
      will send them a few at a time.
    reply: >-
      How much was the pillow? Next time please let me book you one without shops, it isn't that much more.


      I didn't mind about the classes. We could go somewhere together when I'm next back. Send the mist one first.
  - only: grew_up_in_china
    parent: true
    subject: Where things are kept
    body: >-
      Do not be alarmed. A former colleague passed away suddenly and the children could not find anything, and had to
      go to the notary five times. So I am writing it down.


      The property certificate and household book are in the wardrobe, inside the cover of the winter quilt. There are
      two bank books and one fixed deposit, which should not be taken out early. The pension goes into the card with
      the blue edge. The medical insurance card is in my coat. I will tell you the numbers by mouth when you come, not
      on the computer.


      Nobody owes us money except Uncle <my.home_kin.uncle>, and that should not be mentioned. We owe nobody.


      Your graduation certificates, the vaccination booklet and your milk teeth are in the second drawer of the desk.


      I am in good health. This morning I walked to the river and back. There is no need to telephone about this
      letter.
    reply: >-
      I was alarmed, but it's sensible and I've saved it. I'm sorry about your colleague. Were you close?


      I am going to telephone anyway. I can't believe you kept the teeth.
  - only: grew_up_in_china
    parent: true
    subject: The generation names
    body: >-
      The clan is revising the family register for the first time in thirty years, and a man came with a form. Each
      household gives <200|300> yuan and gets one copy.


      This time daughters are to be included, and also those overseas. They want your name, year of birth, highest
      degree and place of residence. I have put <persona.city> but there are two ways to write it in characters, and
      the man did not know either.


      I looked through the old volume. We came from Jiangxi nineteen generations ago, two brothers with one carrying
      pole. There is a poem of twenty characters that gives the middle name for each generation. You should have had
      the fourteenth, but by then nobody was following it and we chose something that sounded modern.


      Your great-grandfather has two lines. It says that he could write and that he repaired a bridge. I never knew
      about the bridge. Your great-grandmother has only her surname.


      Tell me if the details are right. Once it is printed it is for another thirty years.
    reply: >-
      Either way of writing it is fine. Please ask if they can put in great-grandmother's full name. Second Aunt might
      remember it.


      Could you copy out the poem for me? I'd like to know what I would have been called.
  - only: grew_up_in_china
    parent: true
    subject: Changes in our street
    body: >-
      You would not know the way home now. The underground has opened and exit C is where the bicycle repair man used
      to sit. He has moved twenty metres and mainly does batteries.


      The state shop where you bought your pens is a place for milk tea. Next to it is another place for milk tea. The
      bath house has been pulled down. The breakfast stall is still there, run by the son, and the fried dough is
      shorter. He asked if you still take no coriander.


      Parcels no longer come to the door. They go in a metal cupboard that sends a number to the phone, and after a day
      it charges. I go at once.


      Your primary school has a rubber running track and a guard with a long fork. At four o'clock the whole road is
      grandparents on scooters. The plane trees have been kept, I am glad to say, although they were cut back very
      hard.


      In our stairway only four of the old households are left. The rest are tenants and do not greet anyone. One has a
      very large dog which is quite polite.
    reply: >-
      I tried to find it on the map and couldn't tell which corner was ours. Tell him yes, still no coriander. I think
      about that breakfast more than you'd believe.


      The cupboard only charges half a yuan, you don't have to run.
  - only: grew_up_in_china
    parent: true
    subject: A question about my teeth
    body: >-
      I would like your opinion, as you can read the foreign material.


      Two back teeth on the left have been gone for some years and I chew on the right. Now a private clinic has opened
      by the bus station and they gave me a free examination and a bottle of cooking oil. They recommend implants.
      There are three kinds, domestic, imported, and a better imported, and the dearest is three times the cheapest. If
      I decide this month the second one is half price.


      The People's Hospital says that a removable one would do, but one has to queue from six and the doctor spoke for
      two minutes. Aunt <my.home_kin.aunt> has a removable one and keeps it in her pocket.


      I have calculated that if I live another twenty years the middle kind is about two yuan a day. But I do not like
      to be hurried, and the young woman has rung three times and calls me by a very familiar name.


      It is not a question of money, so do not send any.
    reply: >-
      Please don't go to the one that gives away oil. If you want implants, have them at the hospital, where they'll
      check your blood and the bone first. The domestic kind is fine.


      You can book on the phone now instead of queuing. I'll show you when we next talk. You can block the young woman.
  - only: grew_up_in_china
    parent: true
    subject: After our call
    body: >-
      I spoke badly on the phone and did not sleep well afterwards.


      When I mentioned that the neighbour's child comes for dinner every week I was only telling you the news. I did
      not mean that you should. We were the ones who told you to study and go as far as you could, and you did what you
      were told, so it would not be reasonable to complain now.


      It is only that I cannot picture your day. When you were at school I knew what time the bell went and what was in
      the canteen. Now I look at the weather for <persona.city> every morning and that is all I have. You say
      everything is fine and I say everything is fine, and then we have used four minutes.


      You could send a photograph sometimes of something ordinary. The road you walk along, or what is in the pot. It
      does not need to have scenery.


      That is all. Wear more when the season changes.
    reply: >-
      I was short with you too, and I'm sorry. I say it's fine because I don't want you lying awake over things that
      are finished by the time you hear of them.


      I'll take some pictures of the street and the kitchen. You'll say the kitchen is untidy.
