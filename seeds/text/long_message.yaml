# Each line is a whole thought, as people write when they expect no quick answer. None asks anything of the persona.
long_message_scenes:
  - lines:
      - they: The man came about my oven and says the part is <sum>, which is less than I feared.
      - they: He can't fit it until <soon>, so I'm living out of one saucepan till then.
    later:
      - me: You can do a surprising amount in one saucepan, I managed most of a year
      - they: I've already had pasta three ways and it's only been two days.
  - lines:
      - they: I've been in a phone queue for forty minutes and they keep telling me that my call is important to them.
    later:
      - me: Did you ever get through, or are you still there, slowly ageing
      - they: Got through, explained it all, and was put through to the same queue again.
      - they: I know the hold music well enough now to do the harmony.
  - lines:
      - they: My evening class has moved to <soon> because the tutor has double-booked herself with her own holiday.
      - they: Nothing you need to do, I just wanted to complain to someone who wouldn't take her side.
    later:
      - me: I would never take her side. I don't even know what she teaches
      - they: Upholstery, and I've had half a chair in my hall since the first week.
  - lines:
      - they: >-
          Ignore what I said about that shop closing down, I walked past today and they're only having the floor done.
    later:
      - me: That's a relief, I'd already started telling people and looking sad about it
      - they: So had I. The owner says they've never been so busy, so maybe we helped.
  - lines:
      - they: >-
          Someone at my work has been putting passive-aggressive notes on the fridge, and today there was a note about
          the notes.
    later:
      - me: Please tell me there's going to be a note about the note about the notes
      - they: I've got it drafted, but I'm waiting until I can use somebody else's printer.
  - lines:
      - they: I finally took my watch in, and it turns out it only needed a battery and a clean, <small> all in.
      - they: To think I've been asking strangers the time for the best part of a year.
    later:
      - me: You do own a phone, I'm fairly sure you're using it now
      - they: It isn't the same. I like to be able to look at my wrist and sigh.
  - lines:
      - they: >-
          Do you remember the name of that film where they're all stuck in a hotel in the snow and nobody is who they
          say they are?
    later:
      - me: That's about nine different films. Was anyone in it, or was it just snow
      - they: There was a man with a moustache who turned out to be the sister's husband, or possibly the sister.
      - me: I'm going to be thinking about this all day now, thank you very much
  - lines:
      - they: The parcel I told you was lost has turned up at a house with my number in a completely different street.
      - they: The woman there had been using it as a doorstop and seemed sorry to see it go.
    later:
      - me: Was it at least all right inside, after its career in doors
      - they: Not a scratch, which is more than I can say for the replacement they'd already sent.
  - lines:
      - they: My dentist has put my check-up back to <later>, and I'm ashamed of how pleased I am.
    later:
      - me: That gives you a few more weeks to take up flossing and claim you always have
      - they: The plan is to start three days before, as is traditional.
  - lines:
      - they: I'm on a train opposite a man who is eating a whole roast chicken out of a bag, with real dignity.
      - they: He has brought his own salt and a cloth napkin, and I think I want his life.
    later:
      - me: Sorry, only just seen this. I need to know how it ended
      - they: He folded the bag, wiped the table and got off without a backward glance.
  - lines:
      - they: I said the quote for my gutters was <sum>, but I'd misread it and that's only for the front.
    later:
      - me: Do you need the back done? Nobody ever looks at the back
      - they: The back is the side with a small tree growing out of it, so unfortunately yes.
  - lines:
      - they: >-
          I've been made fire warden at work, on the grounds that I was out of the room when they asked for volunteers.
    later:
      - me: Do you get a hat? It's only worth doing if there's a hat
      - they: A tabard and a clipboard, and I can already feel the power changing me.
  - lines:
      - they: >-
          I tried that recipe you mentioned, only I didn't have half the things, so I swapped them for what was in the
          cupboard.
      - they: I have to tell you that it wasn't very nice and I don't know what you see in it.
    later:
      - me: Which half did you not have, just so I know what I'm being blamed for
      - they: The lemons, the herbs and the fish.
  - lines:
      - they: >-
          The library has written to say that the book I reserved last year has come in, and I have no memory of wanting
          it.
    later:
      - me: What is it? This is like getting a present from a stranger who knows you slightly
      - they: Six hundred pages on the history of salt. They're holding it until <soon>, so I suppose I'm going.
  - lines:
      - they: My neighbour has asked me to water her plants and left four pages of instructions, with a map.
      - they: One of them is only to have rainwater and another doesn't like being looked at.
    later:
      - me: Take a photo of each one now, so you can buy the same again if it comes to that
      - they: That's the most practical thing anyone has said to me all week.
  - lines:
      - they: I went in for one light bulb and have come out with a doormat, a bird feeder and no light bulb.
    later:
      - me: That shop does it to everyone, I think they pump something into the air
      - they: I'm not going back in. I'll just stop using that room after dark.
  - lines:
      - they: They've changed my bus route so it goes round the new estate, which adds ten minutes and picks up nobody.
    later:
      - me: Is it worth writing to someone, or is it one of those things that just is
      - they: There's a consultation open until <later>, and I intend to be their most consulted resident.
  - lines:
      - they: I had a dream that you'd opened a shop that only sold left shoes, and I was cross that you hadn't told me.
      - they: I woke up still a bit cross, so I thought I'd better mention it and clear the air.
    later:
      - me: I'm sorry you had to find out that way. It's been a very busy time for the business
      - they: Apology accepted, but I expect a discount.
  - lines:
      - they: The gym has refunded me <sum> for the months when the pool was shut, without my even asking.
    later:
      - me: I didn't know they could do that. I thought money only went in one direction there
      - they: I hadn't noticed that the pool was shut, which I've decided not to think about.
  - lines:
      - they: >-
          I've just spent ten minutes waving and smiling at someone across a car park who turned out to be a complete
          stranger.
    later:
      - me: Did they wave back? Because if so you have a new friend and it's too late
      - they: They came over and we had a nice chat, each waiting for the other to give a clue.
  - lines:
      - they: My glasses are ready, and with them on I can see that my whole kitchen needs repainting.
      - they: I can also see individual leaves on trees, which I'd assumed was something other people made up.
    later:
      - me: You could always take them off in the kitchen, it's much cheaper than paint
      - they: That's been my approach to the bathroom mirror and it's working well.
  - lines:
      - they: We had a training day where we had to build a tower out of spaghetti to learn about leadership.
    later:
      - me: And what did you learn about leadership from the spaghetti
      - they: That the person who talks most breaks the most spaghetti, which I already knew.
  - lines:
      - they: >-
          I told you the concert I'm going to was on <soon>, but I've just looked at the ticket properly and it's
          <later>.
      - they: I'm glad I checked, as I'd have been standing outside a darts match in my good coat.
    later:
      - me: You might have enjoyed the darts, you never know until you try
      - they: That's what worries me. I haven't got room for another interest.
  - lines:
      - they: There's a pigeon that has worked out how to get into our building, and it takes the lift.
    later:
      - me: I refuse to believe this without a photo, or at least a floor number
      - they: It gets out at the second, where the sandwiches are. Security have given it a name.
  - lines:
      - they: I've sold that exercise bike at last, for <sum>, to a man who says he's going to use it every day.
    later:
      - me: I hope you kept a straight face and told him it was very good for hanging coats on
      - they: I said it had been lightly used, which is true in the sense that I once sat on it.
  - lines:
      - they: >-
          I'm trying to cancel a magazine, and the only way is to ring between ten and twelve and be talked out of it.
    later:
      - me: Be strong. Tell them you're moving to sea and there's no letterbox
      - they: Too late, I've rung. I now get it half price and they're sending me a pen.
  - lines:
      - they: A child in the queue just asked me very loudly whether I was somebody's grandparent or just tired.
    later:
      - me: What did you say? There isn't really a good way out of that one
      - they: I said just tired, and she nodded as if she'd seen a lot of it.
  - lines:
      - they: The water is off in my street until this evening, and naturally I found out with a head full of shampoo.
    later:
      - me: Oh no. What did you do, or are you still standing there
      - they: I rinsed with what was in the kettle and a bottle of fizzy water, and my hair has never looked better.
  - lines:
      - they: I've been asked to give a short speech at a leaving do for someone I've spoken to twice.
      - they: So far I've got that he was always here and that he had a blue mug.
    later:
      - me: Say he never sought the limelight and the place won't be the same, then raise your glass quickly
      - they: That's perfect, and it has the advantage of being impossible to check.
  - lines:
      - they: >-
          I found <small> in a coat I haven't worn since last year, along with a shopping list that just says "the other
          thing".
    later:
      - me: Did you ever get the other thing, do you think
      - they: I can't have done, or I'd feel more complete.
  - lines:
      - they: My bank has sent me a letter to tell me that they're going to stop sending me letters.
    later:
      - me: I had one of those, and then a second to confirm that I'd had the first
      - they: I'm keeping mine, in case it turns out to be the last one and is worth something.
  - lines:
      - they: I take back what I said about that series, it gets much better once the brother leaves.
      - they: I watched four in a row last night and had to go and stand in the garden afterwards.
    later:
      - me: How many do I have to sit through before the brother leaves, roughly
      - they: Eleven, but some of them are quite short.
  - lines:
      - they: The shoes I sent back have been returned to me as the wrong shoes, which was my point in the first place.
    later:
      - me: At this rate they'll have travelled further than you ever would have in them
      - they: I've got until <later> to send them again, and I'm thinking of enclosing a drawing.
  - lines:
      - they: I'm in a waiting room with a fish tank, and I'm nearly sure that one of the fish is plastic.
    later:
      - me: Any update on the fish? I've been in suspense ever since I saw this
      - they: It moved just as they called my name, so I've had to leave with more questions than I came with.
  - lines:
      - they: >-
          I've started taking a packed lunch to save money, and so far I've eaten it by half past ten every day and then
          bought lunch.
    later:
      - me: So what you've really done is invent a second breakfast
      - they: At a cost of about <small> a day, yes, but morale is very high.
  - lines:
      - they: >-
          Somebody has left a piano on the pavement at the end of my road, and people keep stopping to play the same
          tune on it.
    later:
      - me: It's the one with two fingers, isn't it. It's always the one with two fingers
      - they: Mostly, but a woman with a shopping trolley has just played something so lovely that the bus waited.
  - lines:
      - they: I've had to change my password at work again, and it can't be like any of my last twelve.
      - they: I've run out of pets, streets and feelings, and I'm now on to things I can see from my desk.
    later:
      - me: Don't tell me any more or I'll be able to guess it
      - they: You wouldn't, and by tomorrow morning neither will I.
  - lines:
      - they: >-
          The cobbler says my boots aren't worth mending, and then mended them anyway for <small> while telling me so.
    later:
      - me: That's the best kind of shop. Did you get the lecture about polish as well
      - they: The full version, with a tin held up as an exhibit.
  - lines:
      - they: >-
          I replied to everyone by mistake this morning, and about two hundred people now know that I think it's a
          lovely idea.
    later:
      - me: It could have been so much worse. Was it a lovely idea, at least
      - they: It was about new bins. Three people have written to thank me for my positivity.
  - only: [not australian, not american]
    lines:
      - they: The tree outside my window is being cut back on <soon>, and I've got unexpectedly emotional about it.
    later:
      - me: They always look dreadful for a while and then come back thicker, like a bad haircut
      - they: I know, but there's a blackbird who uses the top branch and nobody has told him.
  - lines:
      - they: I've just been overtaken on the hill by a man of about eighty carrying two bags of compost.
    later:
      - me: He'll have had a head start of several decades, you mustn't compare yourself
      - they: He said "nearly there" as he went by, in a kind voice, and that's what hurt.
  - lines:
      - they: I opened the cupboard to get one tub and every lid I have ever owned came out at me.
      - they: I've matched them all up on the floor, and I have nineteen lids and six tubs.
    later:
      - me: I have the opposite problem, so between us we might make one normal household
      - they: I'm convinced that they turn into each other when the door is shut.
  - lines:
      - they: My phone has started telling me how long I spend on it, which I never asked for and consider rude.
    later:
      - me: How bad is it? You can give me the figure to the nearest working day
      - they: I'd rather not say, but some of it was spent looking at the figure.
  - lines:
      - they: >-
          The place I get my coffee has started making it as soon as they see me, and I don't want that one any more.
    later:
      - me: You can't tell them now. You'll have to drink it for life or move away
      - they: I've thought about going in wearing a hat and starting again as somebody else.
  - lines:
      - they: >-
          I went to look at a second-hand table, and the seller talked so fondly about it that I couldn't bring myself
          to take it away.
    later:
      - me: So you've been all that way to give a table a reference
      - they: We've agreed that she'll think it over until <soon>, and I came home with some rhubarb.
  - lines:
      - they: >-
          They're filming something in my street and have made it look like fifty years ago, which took them about ten
          minutes.
    later:
      - me: Are you in it? Have you been walking past slowly with a newspaper
      - they: I've been asked twice to stop looking out of my own window, so I like to think I've made an impression.
  - lines:
      - they: >-
          I've finished the jigsaw except for one piece of sky, and I've had the sofa apart and been through the vacuum
          bag.
    later:
      - me: Look under the box. It's always under the box, or stuck to your elbow
      - they: It was in my dressing gown pocket, where I'd put it so that I could be the one to finish.
  - lines:
      - they: >-
          The smoke alarm started chirping at three this morning, and I took down two before I found that it was a third
          I didn't know I had.
    later:
      - me: They wait until three on purpose, I've never heard one run low in daylight
      - they: It was in a drawer. It wasn't even protecting anything.
