public_mail_scenes:
  - only: [not nurse, not musician]
    subject: Thank you
    greeting: To whoever is in charge,
    thread:
      - they: >-
          My father tripped on the pavement outside your entrance last week, and one of your people came out with a
          chair and a first aid box and stayed with him until I arrived. I was too flustered to ask their name. He
          thinks it was <one.first>, or something like it. He has a black eye and a cracked pair of glasses but is
          otherwise himself, and has told the story to everyone he knows. I would be grateful if you could pass on our
          thanks. I also think we may still have your blanket.
      - me: >-
          Thank you for letting us know, as we had been wondering how he was. It was <one.first>, and I'll pass this
          on. We've reported the paving slab. There's no hurry at all about the blanket.
    tell: The man who fell outside is fine apart from a black eye. His family have written to thank you, <one.first>
  - only: [not musician, not site_manager]
    subject: Nobody answers your phone
    greeting: Hello,
    thread:
      - they: >-
          I have now rung <four|five|six> times over two days. Twice it rang out, once I was cut off, and once
          somebody said "hang on" and put the receiver down on a table, where I listened to your staff talking for six
          minutes. I only had a simple question, which I have since had answered elsewhere. I am writing because I
          assume you would want to know.
      - me: >-
          I do want to know, and I'm sorry. We don't have anyone whose only job is the phone, and during <here.rush>
          it gets left. That doesn't excuse leaving you on the table. I've asked everyone to take a number and ring
          back when they can't talk.
      - they: Thank you for replying. It might help if your message said when the bad times are.
  - only: [not large_employer, not musician, not electrician]
    subject: Noise from your bins
    greeting: Dear Sir or Madam,
    thread:
      - they: >-
          I live in the flats behind you. Your bins are being emptied before six, and the lorry reverses the whole
          length of the lane with its beeper going. I have a baby of four months. I have kept a diary, which I can
          send, and it has happened on <7..11> occasions. I don't want to go to the authorities, but my neighbour says
          that it's the only thing that works.
      - me: >-
          I'm sorry, I had no idea that they were coming so early. Our contract says not before seven. Please do send
          the diary, as dates will make it much harder for them to argue. I've rung them, and been told that the round
          was changed and a supervisor will look at it. I can't promise how quickly.
      - they: Diary attached. They came at 5.50 again, for what it's worth.
  - only: not teacher
    subject: Work experience
    greeting: Dear Manager,
    thread:
      - they: >-
          I am 15 and we have to find a placement for one week next term. I am interested in <persona.company> because
          I like practical things and I don't want to sit at a desk. I am punctual, hard working and a good team
          player. I have a certificate in swimming. My teacher says I have to ask if you have insurance. I have tried
          <six|nine> other places. Thank you for reading this.
      - me: >-
          Thank you for writing, and for doing it yourself. I'm afraid that we can't take anyone under sixteen for a
          whole week. If your school would accept it, you could come for a couple of hours with an adult, see what we
          do and ask anything you like. Do try us again next year.
  - only: not large_employer
    subject: Raffle prize?
    greeting: Hi there,
    thread:
      - they: >-
          I'm on the committee of the <Holly Lane|Brookside|Weir Street> playgroup and we are raising money to replace
          our outdoor surface, which has been condemned. We're asking local employers whether they could give a raffle
          prize. It needn't be anything grand! A voucher, a hamper, or even a look behind the scenes would be
          wonderful. All donors are thanked on our banner. I'm sure you get a lot of these.
      - me: >-
          We do get a lot, and the budget for them has gone for this year. I can put your poster up in the <here.rest>
          and sell a book of tickets among the staff, if that's any use. Drop them in marked for me.
      - they: That's really kind, I'll bring two books just in case!
  - subject: Filming request
    greeting: Hi,
    thread:
      - they: >-
          I'm a final year film student making a ten minute documentary about people who work with their hands. I'd
          love to spend a day <here.at> with one camera and a sound person. We'd be completely invisible. We can't pay
          but you would get a credit and a copy. Our deadline is quite soon as another location fell through.
      - me: >-
          It sounds like a nice project, but I have to say no to a whole day. We would need consent from everybody who
          came into shot, including <here.public>, and there isn't room for two more people during <here.rush>. If
          close-ups of hands and a short interview would do, I can ask whether anyone is willing.
      - they: Thanks, I think we've now found a bakery. Really appreciate you replying though, nobody else did.
  - only: [not nurse, not musician, not teacher, not electrician]
    subject: Staff smoking by my gate
    greeting: Hello,
    thread:
      - they: >-
          Two of your staff have taken to having their cigarettes by my side gate, I suppose because it is out of your
          sight. The smoke comes straight in at my kitchen window and I picked up <14..30> ends at the weekend. They
          are perfectly pleasant and always say hello, which is why I haven't liked to say anything to them.
      - me: >-
          I'm sorry about that, and thank you for being so patient. I'll speak to everyone, without saying who wrote,
          and someone will come and sweep up. Please tell me if it starts again.
    tell: Smokers, not by the neighbours' gates please. It's going in at their windows. And take your ends with you
  - only: [not nurse, not electrician, not site_manager]
    subject: An old photograph
    greeting: Dear all,
    thread:
      - they: >-
          While clearing my late aunt's house I found a photograph of about twenty people standing outside what I am
          fairly sure is your building, or whatever stood there before. On the back it says "Outing, 1961" and some
          first names. She is third from the left, in the hat. I live abroad and have nobody to leave it to. Would you
          like it, and does anyone there know what the place was in those days?
      - me: >-
          We would love it, thank you. Nobody here goes back that far, but <two.first> thinks that the wall on the
          left is still standing, and suggests that the local history room at the library would have the street
          directories. If you post it to me I'll have it framed for the <here.rest>, with her name underneath.
  - subject: Complaint
    greeting: To the manager,
    thread:
      - they: >-
          I wish to complain about the attitude of a young member of your staff, who when I asked a perfectly
          reasonable question said "I don't know" and walked off. I stood there for some minutes. I have dealt with
          <persona.company> for many years and standards are not what they were. I would like to know what action will
          be taken.
      - me: >-
          I'm sorry that you were left standing. I have spoken to the person concerned, who had gone to find someone
          who did know, and came back with me to find that you had left. They should have told you that's what they
          were doing, and they understand that now. If you tell me the question, I'll answer it myself.
      - they: It is no longer relevant. I note that you have taken their side.
  - only: [not nurse, not musician, not teacher, not electrician, not site_manager]
    subject: Your sign
    greeting: Dear <persona.company>,
    thread:
      - they: >-
          I pass your premises every day and feel that I must point out that the notice by your entrance reads
          "Visitor's must report on arrival". There should be no apostrophe. I taught for thirty-four years, and I am
          afraid that it has begun to spoil my walk. I would be happy to supply a corrected version, laminated, at my
          own expense.
      - me: >-
          You're quite right, and I must have walked past it a thousand times. I've printed a new one. Thank you for
          the offer, but we do have a laminator.
  - only: [not nurse, not musician, not teacher, not electrician]
    subject: Is this your cat?
    greeting: Hi,
    thread:
      - they: >-
          Sorry for the odd message. Our cat has been missing for five days and someone on the neighbourhood group
          thinks they saw him going in at your back door. He's grey with one white foot, quite fat, no collar. He
          likes cupboards and boxes. Could you possibly check any sheds or stores that don't get opened much? The
          children are beside themselves.
      - me: >-
          I've been through the <here.store> and all the outside cupboards with a torch, and I'm sorry, he isn't here.
          One of the staff has seen a grey cat on the wall behind the garages at the end of the lane. I've asked
          everyone to keep an eye out.
      - they: He was in the garages!! Thin and furious but fine. Thank you so much.
  - subject: Research interview, 30 minutes
    greeting: Dear <me>,
    thread:
      - they: >-
          I am a postgraduate researcher studying how people in non-office jobs pass on what they know to newcomers. I
          am looking for supervisors who would be willing to be interviewed for about thirty minutes, by phone or in
          person. The study has ethical approval, and neither you nor your workplace would be named. An information
          sheet is attached. I can offer a small book token.
      - me: >-
          I'm interested, but I'm not much good at answering on the spot. If you can
          send the questions, I'll answer them in writing or as voice notes over a week or two.
  - only: [not musician, not teacher, not nurse]
    subject: Any vacancies
    greeting: Hello,
    thread:
      - they: >-
          I was made redundant last year after <16..23> years in a warehouse and am looking for anything part time. I
          have no experience in your line but I am fit, I turn up, and I have a clean licence and a first aid
          certificate. I've been filling in online forms for months and never hear back, so I thought I'd try writing
          to a person. I live ten minutes away.
      - me: >-
          Thank you for writing. We have nothing open at present and I don't want to give you false hope. We do take
          on casual help from time to time, and living nearby counts for a lot. With your permission I'll keep your
          message, and get in touch if that changes.
      - they: Yes please keep it. Thanks for answering.
  - only: [not nurse, not musician, not teacher, not electrician, not australian]
    subject: Light shining into bedroom
    greeting: Hello,
    thread:
      - they: >-
          The security light on the side of your building seems to have been knocked, and now points straight at our
          bedroom. It comes on every time a fox goes by, which is more often than you would think. We've tried thicker
          curtains. Could someone tilt it down a bit?
      - me: >-
          Sorry about that. I think a delivery van caught it. We've been up and angled it at the ground, and turned
          the sensor down. We can't tell from here what it looks like from your side, so let me know if it needs more.
      - they: Much better, thank you.
  - subject: Something that was said to me
    greeting: Dear <me.first>,
    thread:
      - they: >-
          You won't remember me. I had dealings with you some months ago, at a time when things were very bad at home,
          and I was rude to you about something trivial. You asked if I was all right, and waited for the answer. I
          wasn't, and that evening I rang my sister. Things are a good deal better now. I have been meaning to
          apologise ever since, and to say that it mattered.
      - me: >-
          Thank you for taking the trouble to write. There's nothing to apologise for. I'm very glad that you rang
          your sister, and that things are better.
  - only: [not large_employer, not musician]
    subject: Spare boxes
    greeting: Hiya,
    thread:
      - they: >-
          I noticed you put out a lot of good strong cardboard boxes. We're moving in a few weeks and I wondered if we
          could have some before they get flattened? About 20 would do it. Can collect whenever suits.
      - me: >-
          You're welcome to them. We haven't room to save twenty at once, but there are usually five or six after a
          delivery. Knock at the side door and ask. We'll need to peel our labels off first, and please don't climb
          into the bin for them.
  - only: [not nurse, not musician]
    subject: Damage to my car
    greeting: Dear Sir/Madam,
    thread:
      - they: >-
          My car was parked in the road outside your premises for about two hours, and when I came back it was
          spattered down one side with something like paint. I have been quoted a considerable sum to remove it. I
          believe that one of your staff or suppliers is responsible and would like your insurance details and any
          camera footage.
      - me: >-
          I'm sorry about your car. I have asked everyone who was here, and nobody knows of it. Our camera covers the
          doorway only, but I've had that day saved in case your insurer wants it. I can't accept responsibility on
          what we know, and I have passed your message to <boss.first>, who deals with our insurance.
      - they: I will be taking this further.
  - subject: Talk for our group
    greeting: Dear <me>,
    thread:
      - they: >-
          I arrange the speakers for a club of retired people, which meets monthly in a church hall. We are about
          forty strong and have recently had talks on bees, canals and fraud. Your name was suggested by a member.
          Would you consider telling us about an ordinary day in your work? Forty minutes, then questions and tea. We
          have a projector, though it is safer not to depend on it. We are booking for next year.
      - me: >-
          I'm flattered, and I've never done such a thing. If next year really is soon enough, then yes in principle.
          Write again when you are fixing dates and I'll see what I can arrange. I'd bring things to pass round
          instead of slides.
  - only: [not large_employer, not musician, not electrician]
    subject: Directions on your website are wrong
    greeting: Hi,
    thread:
      - they: >-
          Just so you know, the map on your site puts you on the other side of the railway line. I followed it and
          ended up at a tyre place, where the man said that it happens most days and drew me a map. I was twenty
          minutes late as a result and nobody seemed to believe me.
      - me: >-
          Thank you, and I'm sorry if we looked doubtful. I've just tried it and you're right. I've passed it to the
          person who looks after the site and sent a correction to the map company. I think we owe the tyre place some
          biscuits.
    tell: >-
      Our map pin is in the wrong place, on the far side of the railway. If someone's late and says they got lost,
      they did
  - only: not musician
    subject: My son's questions
    greeting: Hello,
    thread:
      - they: >-
          My son is six and has decided that he wants your job. He has dictated the following and I promised to send
          it. 1. What time do you get up. 2. What is the biggest thing you have. 3. Has anything ever gone on fire. 4.
          Do you get lunch. Please don't feel that you have to answer.
      - me: >-
          Please tell him: 1. Earlier than I would like. 2. The thing that takes most people to move is the
          <here.kit>. 3. Only toast. 4. Yes, but sometimes I eat it standing up. He should practise tidying things
          away, because that's a lot of the job.
      - they: He has asked me to read this out four times. No progress on the tidying.
  - subject: Request for information you hold about me
    greeting: Dear Sir or Madam,
    thread:
      - they: >-
          Please send me a copy of all the information that you hold about me, including notes, messages between staff
          and any camera recordings. I understand that you are obliged to do so. I do not wish to give a reason.
          Please confirm that you have received this.
      - me: >-
          I confirm that we have received it, and you don't need to give a reason. I have passed it to <boss.first>,
          who handles these requests and will need to check your identity before anything is sent. If there is a
          particular period that you are interested in, saying so will speed things up.
  - only: [not nurse, not musician, not teacher, not electrician]
    subject: Water running down the lane
    greeting: Hello,
    thread:
      - they: >-
          I walk my dog past the back of your place, and for about a week there has been water trickling from a pipe
          high up on the wall. There's a green streak under it now. It may be meant to do that, but I thought I'd
          mention it as you probably never see that side.
      - me: >-
          We never do, and it isn't meant to. It was an overflow from a stuck valve, which we've freed. It must have
          wasted a great deal. Thank you for bothering.
  - subject: Hard of hearing
    greeting: Hello,
    thread:
      - they: >-
          I am deaf and lip-read. When I last dealt with you, the person I spoke to kept turning away to do things
          while talking, and when I asked them to repeat it they said "never mind, it's not important". I know that
          you're busy and I'm sure it wasn't meant unkindly. But I would like to be the one who decides whether it is
          important. Could you also note that I can't take phone calls? I have had three voicemails from you.
      - me: >-
          You're right, and I apologise. I have put a note against your name that we write and don't ring. I'd like to
          read your second and third sentences to the team, without your name, as they put it better than I could.
          Would you mind?
      - they: Please do. Facing me and a pen and paper is really all it takes.
  - only: [not nurse, not teacher]
    subject: Partnership opportunity
    greeting: Hey team!
    thread:
      - they: >-
          I'm a local content creator with <4..9>k engaged followers and I LOVE what you're doing at
          <persona.company>. I'm putting together a series on hidden gems and everyday heroes in <persona.city> and
          would love to feature you. My packages start with one reel and three stories, and I'm open to gifted
          collaborations. When's good for a quick call?
  - subject: Well done to <junior.first>
    greeting: Hello,
    thread:
      - they: >-
          People are quick to complain so I thought I would do the opposite. I had a muddle that was entirely of my
          own making, and <junior.first> sorted it out without once making me feel a fool, then wrote down what would
          happen next so that I wouldn't forget. I gather <junior.first> is one of the more junior staff. I hope that
          this can go on a file somewhere.
      - me: >-
          It can and it will. Thank you. I've printed it for <junior.first> and sent a copy to <boss.first>. We don't
          get many of these, and they get read more often than you might think.
    tell: Lovely message in about <junior.first>, it's on the board in the <here.rest>
  - only: >-
      nurse or veterinarian or pharmacist or physiotherapist or chef or florist or student_barista or hotel_manager or
      retired_volunteer
    subject: Left waiting
    greeting: Hello,
    thread:
      - they: >-
          I waited <25..45> minutes on my last visit while people who came after me were dealt with. Nobody told me
          why or how long it would be. I could see that you were short-handed and I don't blame the staff, but I had a
          parking ticket running out and would have gone to top it up if I had known.
      - me: >-
          I'm sorry. I've looked into it and you were simply missed: each of two people thought that the other was
          looking after you. You should have been told about the wait in any case. We now have one person keeping
          track of who is next when it's busy.
  - only: nurse
    subject: Mum's stay on your ward
    greeting: Dear nurses,
    thread:
      - they: >-
          Mum came home ten days ago after her bowel operation and has just walked to the end of the road. She doesn't
          remember much of the first days, but she does remember somebody washing her hair, and says that was when she
          decided that she would get better. One thing: we were given her injections but no bin for the needles, and
          it took several calls to get one. Otherwise I can't fault you.
      - me: >-
          That's lovely to hear, and I'll find out who did the hair. You should have had a sharps bin and I'm sorry.
          It isn't on our discharge checklist, which I hadn't noticed until you wrote, and I've asked for it to be
          added. Tell her not to lift anything heavier than a kettle yet.
  - only: nurse
    subject: Missing dentures
    greeting: Dear Charge Nurse,
    thread:
      - they: >-
          My husband came to you with a full set of teeth and has come home with the top ones only. He was moved
          twice, once at night. He can't eat properly and is too embarrassed to see anyone. I have rung three times
          and been told each time that someone will look.
      - me: >-
          I am very sorry. I've searched both bays myself and rung the laundry and the kitchen, without luck. They
          weren't listed on his property form when he was moved, and they should have been. I have reported the loss
          and asked the patient liaison office to contact you about having them replaced.
  - only: chef
    subject: The lentil dish
    greeting: Dear Chef,
    thread:
      - they: >-
          We ate with you for our anniversary and I have thought about the lentils under the roast carrots ever since.
          I've tried three times at home and mine taste of lentils. I quite understand if it's a secret. My wife
          thinks that it's vinegar and I think that it's some kind of smoked thing.
      - me: >-
          You're both right. Cook them in stock with a charred onion, and dress them while they're hot with sherry
          vinegar, smoked paprika and about twice as much oil and salt as seems decent. Leave them an hour. They're no
          good from the fridge.
  - only: chef
    subject: Allergy question before booking
    greeting: Hello,
    thread:
      - they: >-
          My daughter is 17 and has a severe allergy to cashews and pistachios. She would like to come to you for her
          birthday. Most places either say "we can't guarantee anything" or are so breezy that I don't trust them.
          Could you tell me what really happens in your kitchen?
      - me: >-
          We use pistachios in one dessert, so they are in the building, kept in a sealed tub on the pastry section.
          No cashews. Her food would be made by one cook with clean pans and boards, and carried out separately. I
          can't call it zero risk. I would steer her away from all the desserts, and make her something in the main
          kitchen.
      - they: That's the first straight answer I've had. We'll book.
  - only: teacher
    subject: Science homework
    greeting: Dear <me>,
    thread:
      - they: >-
          My son spent two hours in tears over the sheet on balancing equations, and I couldn't help as I was never
          any good at it. He says that everyone else understands and he doesn't want to ask. I've told him to stop and
          have signed his planner. Please don't let him know that I wrote.
      - me: >-
          You did the right thing, it was meant to take twenty minutes. He is far from the only one, about a third of
          the class got stuck, which tells me that I went too fast. I'll teach it again with counters, and get to his
          table early without making anything of it.
  - only: teacher
    subject: Detention
    greeting: Hello,
    thread:
      - they: >-
          My daughter tells me that she has been given a detention for asking a question. I find this extraordinary in
          a science lesson. She will not be attending until I have had an explanation.
      - me: >-
          The question was whether a ruler would burn, and she asked it while holding one in the flame, without
          goggles, after a warning. Nobody was hurt. She is able and usually good company, but I have to be strict
          about burners, and the detention stands.
      - they: She had not mentioned the ruler. She will be there.
  - only: electrician
    subject: Since your visit
    greeting: Hello,
    thread:
      - they: >-
          Ever since you changed our fuse box the power goes off when we use the old chest freezer in the garage. It
          never did this in twenty years with the old box, so I can only think that something has been wired wrongly.
          I'd like it put right at no charge.
      - me: >-
          I can see why it looks that way. The new board detects current leaking to earth, which the old one couldn't,
          so it has very likely found a fault that the freezer already had. Please unplug it and move the food. I'll
          test both the freezer and our work for nothing, and if it's us I'll say so.
  - only: electrician
    subject: Your apprentice
    greeting: Dear <me.first>,
    thread:
      - they: >-
          I am 84 and was dreading having the floors up. I want you to know that your young apprentice put every piece
          of furniture back exactly where it was, having taken photographs first, and reset the clock on my cooker,
          which has been wrong since my husband died. I have one switch in the hall that doesn't seem to do anything.
          Is that right?
      - me: >-
          Thank you, I'll make sure that gets passed on. The switch is for the new outside light, which only comes on
          after dark, so leave it down. We should have labelled it, and will when we're next passing.
  - only: farm_manager
    subject: Footpath through your field
    greeting: Dear Farm Manager,
    thread:
      - they: >-
          The path across your lower field has been ploughed up and there's no sign of where it goes. Our walking
          group had to go round the edge, where we were soaked by an irrigator. We have used this route for many years
          and I'd be glad to know when it will be put back.
      - me: >-
          Sorry about the soaking. We cultivated it last week and I should have run the tractor along the line
          straight away. That's now done, with a cane at each end. Please keep dogs to the path there, as it's going
          into salad.
  - only: farm_manager
    subject: Gleaning
    greeting: Hi,
    thread:
      - they: >-
          I volunteer with a community kitchen, and from the road I can see what looks like a whole bed of vegetables
          going over. Would you let a few of us pick what you can't sell? We have our own crates and insurance, and we
          feed about <60|80|100|120> people a week.
      - me: >-
          Those are oversize and the buyer won't have them, so yes, gladly. No more than eight people, boots, no
          children or dogs, and ring at the gate so that someone can walk you in. Don't go into the next bed, however
          it looks.
  - only: [florist, not australian, not summer]
    subject: Flowers dead in three days
    greeting: Hello,
    thread:
      - they: >-
          I was sent one of your bouquets for my birthday and the roses had hung their heads by the third day. I
          haven't told the friend who sent them, as I know they weren't cheap. They've been on the windowsill above
          the radiator with plenty of water. Photo attached.
      - me: >-
          I'm sorry, they should do a week. The radiator won't have helped, but from the photo those necks were weak
          to begin with, and I had doubts about that batch. I'd like to send you fresh ones, and your friend needn't
          know. Cut the stems and keep them somewhere cool.
  - only: florist
    subject: Dad's flowers
    greeting: Dear <me.first>,
    thread:
      - they: >-
          I didn't manage to thank you at the time. When I said that he only really cared about his vegetable patch I
          didn't expect you to take me at my word. The kale and the runner bean flowers made everyone smile, which I
          hadn't thought possible that day. Mum has kept the rosemary. Is there a way of getting it to root?
      - me: >-
          It was a pleasure to make. Take pieces about a finger long, strip the lower leaves and put five or six round
          the edge of a pot of gritty compost with a bag over. Some should take. If none do, come in and I'll give you
          a plant from the same grower.
  - only: veterinarian
    subject: I keep wondering
    greeting: Dear <me.first>,
    thread:
      - they: >-
          It's three weeks since you put Bonnie to sleep and I keep going over it. She ate a bit of chicken that
          morning and wagged at you. Did I do it too soon? Or if I'd brought her in when she first started drinking
          more, would it have been different? I'm sorry to bother you with this.
      - me: >-
          It's no bother, and nearly everyone asks. I've reread her notes. Her kidneys had been failing for a long
          time before there was anything for you to see, and a few weeks would not have changed the end. She had very
          few good days left. She went on a day when she could still enjoy chicken, and I would have chosen the same
          for my own dog.
  - only: veterinarian
    subject: Cost of dental
    greeting: Hello,
    thread:
      - they: >-
          I was told a figure for my cat's teeth and ended up paying half as much again. Nobody rang me. I'd have said
          yes, but I would have liked to be asked, and it was embarrassing at the desk.
      - me: >-
          You should have been rung. The X-rays showed three more bad roots, and we tried your home number once while
          she was under, but not your mobile, which was on the form. That was our mistake. I have asked for the
          difference to be looked at, and the office will write to you.
  - only: pharmacist
    subject: Tablets look different
    greeting: Dear Pharmacist,
    thread:
      - they: >-
          My blood pressure tablets have always been small and pink and this month they are white and oval. The box
          has a different name on it as well. I haven't taken any for four days, in case they are someone else's. I
          didn't like to make a fuss at the counter.
      - me: >-
          I've checked your record, and they are the same medicine and strength from another maker. Please start them
          again today, one as usual, and don't make up the missed ones. We ought to have told you. Bring the box in if
          you'd like me to look, and I'll take your blood pressure while you're here.
  - only: pharmacist
    subject: Privacy at the counter
    greeting: Hello,
    thread:
      - they: >-
          When I collected my prescription your assistant called out my name and then asked, across the shop, whether
          I had used the cream before, and said what it was for. My neighbour was in the queue. I have been coming to
          you for years and I am thinking of going elsewhere.
      - me: >-
          I am sorry. That should not have happened, and I understand why you're upset. We have a private room and you
          ought to have been offered it. I have gone over this with all the counter staff. If you do stay with us, I
          can mark your record so that I hand your items out myself.
  - only: site_manager
    subject: Cracks in my wall
    greeting: Dear Site Manager,
    thread:
      - they: >-
          Since your roller started, the cups rattle in my cupboard, and I have found a crack above the living room
          door that I am sure is new. I am at number <12..40>, backing on to your fence. I have been told that
          builders always say it was there before.
      - me: >-
          I won't say that without looking. We had the houses along that side photographed before we began, so we can
          compare, and you're entitled to a copy of yours. I've asked for a vibration monitor on your boundary, and
          we'll use the smaller roller within twenty metres of it until we have readings.
  - only: site_manager
    subject: Can we see our plot?
    greeting: Hi,
    thread:
      - they: >-
          We're buying plot <6..21> and drive past most evenings. The roof seems to have been half done for ages, and
          the sales office just says it's on schedule. Could we pop in and measure for curtains? We'd only be five
          minutes and we have our own wellies.
      - me: >-
          I can't let you in while the scaffold is up, I'm afraid. The roof was waiting for ridge tiles, which have
          now come. Sales will arrange a proper visit once the stairs are in. Don't order curtains from the drawings,
          as the openings shrink a little with the plaster.
  - only: hotel_manager
    subject: Rabbit left in room
    greeting: Hello,
    thread:
      - they: >-
          We checked out of <2..4>1<0..9> and have got home without my daughter's toy rabbit. It is grey, was once
          white, and has one ear sewn on with blue thread. It was probably in the bed. I can't overstate how serious
          this is. We'll pay for any kind of postage.
      - me: >-
          We have him. He had gone down the chute with the sheets and was caught before the wash. He's going by
          tracked post, with our compliments. I attach a picture of him at the reception desk in case it helps at
          bedtime.
  - only: hotel_manager
    subject: Our stay
    greeting: Dear Duty Manager,
    thread:
      - they: >-
          We asked for a quiet room and were put next to the service lift, which ran from five. When I rang down I was
          told that the hotel was full, though the website was still selling rooms. Breakfast was good. I travel a
          great deal and don't usually write.
      - me: >-
          I'm sorry. Your request was on the booking and was overlooked. There were two rooms free, of a higher grade,
          and the night porter didn't think that he was allowed to offer them. He is, and now knows it. I have
          refunded that night to your card.
  - only: musician
    subject: The encore
    greeting: Dear <me>,
    thread:
      - they: >-
          I was in the third row at your last concert and have been trying to find out what the encore was. It was
          slow, began with the cellos alone, and I think it may have been a folk song. My husband, who has dementia
          and rarely speaks now, hummed it all the way home.
      - me: >-
          It's an old lullaby, in an arrangement that one of our violas made, so you won't find it on sale. We have a
          rough recording from a rehearsal, and I've asked whether I may send it to you for use at home. Thank you for
          telling me. I read your message out to the section.
  - only: musician
    subject: Too old to start?
    greeting: Hello,
    thread:
      - they: >-
          You came to my grandson's school and I was there as a helper. I am 67 and have wanted to play the cello
          since I was nine. I have some arthritis in my left hand and can't read music. Please tell me frankly if it's
          a silly idea.
      - me: >-
          It isn't silly. Rent before you buy, ask for a low string height, and find a teacher who likes adults. Ten
          minutes twice a day will be kinder to your hand than an hour at once. It will sound bad for about a year.
          I'm not taking pupils, but can give you two names.
  - only: physiotherapist
    subject: I ran it!
    greeting: Hi <me.first>,
    thread:
      - they: >-
          You said to let you know. Half marathon done, 2 hours <11..29>, and the tendon didn't make a murmur. I
          thought of you every time I did those awful heel drops on the stairs. Can I stop doing them now?
      - me: >-
          Brilliant, well done. And no, sorry. Twice a week, heavy, for as long as you want to keep running. Take an
          easy week first, and expect it to be a bit stiff for a couple of mornings.
  - only: physiotherapist
    subject: Not getting better
    greeting: Hello,
    thread:
      - they: >-
          I've had five sessions and my shoulder is the same. To be frank I expected more massage and fewer rubber
          bands. A man at my club had an injection and was fine in a week. I can't keep paying to be watched doing
          exercises.
      - me: >-
          That's fair to raise. Your range has improved by about twenty degrees, but if the pain hasn't changed then I
          understand that it doesn't feel like progress. An injection can be reasonable at this stage, and I'm happy
          to write to your doctor. It works best with the exercises carried on, and you can do those at home without
          paying me.
  - only: bus_depot_supervisor
    subject: Bus drove straight past
    greeting: To the depot,
    thread:
      - they: >-
          I was at the stop by the library with my arm out, in the rain, and your bus went by half empty. The driver
          looked right at me. The next was 30 minutes and I lost an hour's pay. This is the second time.
      - me: >-
          I'm sorry. I have checked the tracking and the camera. That bus was running late and had been told by
          control to set down only, but its display still showed the normal destination, so you had no way of knowing.
          That's our fault, and I have asked customer services to send you a week's travel.
      - they: I'd rather it just stopped, but thanks.
  - only: bus_depot_supervisor
    subject: Driver on the last bus
    greeting: Hello,
    thread:
      - they: >-
          My 15 year old got on the wrong bus, with a dead phone, and ended up at the terminus in the dark. Your
          driver let her ring me, then waited with the doors shut and the lights on until I got there, which must have
          been in his own time. I'd like him to know what that meant.
      - me: >-
          Thank you. I know who it was from the duty sheet, and he hadn't mentioned it, except to book off eighteen
          minutes late. I'll give him your message myself and it will go on his record.
  - only: student_barista
    subject: Wrong milk
    greeting: Hi,
    thread:
      - they: >-
          I asked for oat and I'm fairly sure that I got dairy, as I was unwell all afternoon. It's an intolerance and
          not an allergy, but for someone else it could be worse. It was very busy and the cups were all lined up with
          no lids on.
      - me: >-
          I'm really sorry. I can't tell for certain what happened, but two drinks being swapped on the bar is quite
          likely. We now put a sticker on the cup as well as writing on it, and say the milk out loud when we hand it
          over. I've logged it and told the manager.
  - only: student_barista
    subject: The table by the window
    greeting: Hi all,
    thread:
      - they: >-
          I've just handed in my thesis, about two thirds of which was written at your window table on one filter
          coffee at a time. Nobody ever made me feel that I should leave, and somebody once brought me a broken
          brownie when I was crying at a spreadsheet. You're in the acknowledgements.
      - me: >-
          Congratulations!! We did wonder where you'd gone. As someone with my own deadlines I find this very
          encouraging. Bring it in and show us, the filter's on the house.
  - only: retired_volunteer
    subject: My grandfather's lamp
    greeting: Dear Sir or Madam,
    thread:
      - they: >-
          In about 1994 my mother gave you a signal lamp that belonged to her father. I visited with my own children,
          having told them all about it, and it was nowhere to be seen. The person on the desk had never heard of it.
          If it isn't wanted, we would like it back.
      - me: >-
          I'm sorry for the disappointment. It is here, and I have just been to look at it. We can show only about a
          fifth of what we hold. It was an outright gift, so I can't simply return it, but give us a little notice and
          we'll have it out for the children to hold. We know nothing about your grandfather, and would like to.
  - only: retired_volunteer
    subject: Error on a label
    greeting: Dear Curator,
    thread:
      - they: >-
          The photograph by the stairs is captioned 1952. It cannot be earlier than 1956, as the footbridge has the
          later pattern of handrail, and the poster on the left advertises a fare that was not introduced until that
          summer. I raised this in the visitors' book two years ago.
      - me: >-
          We have no curator, only volunteers, but I have been over it with a magnifying glass and I think you're
          right. The date came from the back of the print. We'll change it to "about 1957". You wouldn't care to join
          us, I suppose? There are some four thousand more.
  - subject: Wrong information
    greeting: Hello,
    thread:
      - they: >-
          I rang before coming and was told by one of your colleagues that I didn't need to bring anything or tell
          anyone. When I got there, after two buses, I was told the opposite by someone else, who seemed to think that
          I was making it up. I didn't get the name of the first person. I don't want anyone to get into trouble, but
          I took an afternoon off for it and I would like to know which of them was right.
      - me: >-
          The second person was right about what's needed, but should not have doubted you, and I'm sorry about the
          wasted afternoon. I have found an old sheet by the phone that says exactly what you were told. It has gone
          in the bin. If you write to me before you next come, I'll make sure that you are expected.
  - subject: Interpreter
    greeting: Dear Sir/Madam,
    thread:
      - they: >-
          I am writing for my mother, who has little English. She has had dealings with you twice, and both times
          nodded and agreed to everything and understood almost none of it. She is too polite to say. I work away and
          can't always come with her. Is there anything that can be written down, so that I can translate it for her
          over the phone afterwards?
      - me: >-
          Thank you for telling me, we had no idea. Yes, we can write down the main points each time and she can send
          you a photo. If you let me know her language, I'll find out whether anyone here speaks it and whether we can
          get a telephone interpreter. Please tell her that asking us to slow down is no trouble at all.
      - they: She says that you are all very nice and talk very fast. I will send the details.
  - subject: Returning to the work
    greeting: Dear <me>,
    thread:
      - they: >-
          I hope you don't mind my writing. I did a job very like yours until <9..14> years ago, when I stopped to
          look after my husband. I am now on my own and thinking of going back, but I expect that everything has
          changed and I'm afraid of being the slow one. I'm not asking for a position. I only wondered whether someone
          who does it now would tell me if I am being unrealistic.
      - me: >-
          I don't think that you are. There is more recording than there was, and more of it is on screens, but the
          work itself you would recognise in five minutes. The association that publishes <here.journal> has advice
          for people coming back, and can tell you what you'd need to renew. Your feet will hurt for a month. Do write
          again if you get stuck.
  - subject: Who sent the chocolates
    greeting: Hello,
    thread:
      - they: >-
          I left a large tin of chocolates for the team about two weeks ago, with a card, and haven't heard anything.
          I don't need thanking, but I gave it to a young man in the corridor and have since begun to wonder whether
          he worked there.
      - me: >-
          He does, and it reached us, and I'm ashamed to say that it was gone within the day. The card had come off,
          so we didn't know who to thank. Thank you very much. It arrived in the middle of a hard week.
    tell: Mystery of the big tin of chocolates is solved, and I've said thank you from all of us
  - subject: Overheard
    greeting: Hello,
    thread:
      - they: >-
          I am not sure whether this is a complaint. While I was waiting I could hear two of your people through a
          door, talking about someone who had just left. It wasn't cruel exactly, but they did the voice. I found
          myself wondering what they would say about me, and I didn't ask the question that I had come to ask.
      - me: >-
          I'd call it a complaint, and a fair one. People let off steam, but it shouldn't be at anyone's expense or
          within anyone's hearing. I will raise it with the whole team. I'm sorry that it put you off, and if you'd
          like to send me your question I will answer it privately.
  - subject: Question for a novel
    greeting: Dear <me>,
    thread:
      - they: >-
          I am writing a crime novel in which a character has your job, and I want to get it right. Could someone be
          hidden <here.at> for two days without being noticed? Also, what would she have in her pockets, and what
          would she be annoyed about? I have read a good deal online but it all sounds like recruitment material.
      - me: >-
          Not for two days, somebody would want the space. Pockets: two pens, one dead, a key that she should have
          handed back, and a list on a scrap of cardboard. She would be annoyed that someone has taken the
          <here.tool>. Please don't give her time to sit and think over a hot drink.
      - they: This is more use than everything else put together. I shall have to move the body.
  - subject: You have the wrong person
    greeting: Hi,
    thread:
      - they: >-
          I keep getting messages from <persona.company> meant for somebody with a similar name. That's the third. I
          have never had anything to do with you and live four hundred miles away. There was nothing very private in
          them but I imagine the other person is wondering why you never write.
      - me: >-
          Thank you, and I'm sorry for the nuisance. We had copied an address from a handwritten form and missed a
          letter. It has been corrected, and I have reported it as we're required to. I'd be grateful if you would
          delete the three messages.
  - only: [not teacher, not electrician, not site_manager]
    subject: Visiting with an autistic son
    greeting: Hello,
    thread:
      - they: >-
          My son is nineteen and autistic, and will be with me when I next come to you. He manages well if he knows
          what to expect. Could you tell me when it is least busy, whether there are any sudden noises, and if there's
          somewhere we could step aside to? A photo of the way in would help a lot. He may not answer if spoken to,
          but he does understand.
      - me: >-
          Of course. Avoid <here.rush> if you can. The noises are the phone, a door that bangs, and now and then an
          alarm test, which I can warn you about if you tell me the day. There is a corner with two chairs that we can
          keep clear. I've attached pictures of the entrance and of what you see when you are through it.
      - they: Thank you. He has been studying the pictures and would like to know what is in the cupboard.
  - only: musician
    subject: Coughing, and a request
    greeting: Dear <me>,
    thread:
      - they: >-
          I was the person who coughed all through the slow movement at your last concert, and then had to climb over
          <six|nine> people to get out. I have been mortified ever since. I have a lung condition and had thought that I
          was having a good day. I've been coming for nineteen years and am wondering whether I ought to stop. Does it
          put you off very badly? I would prefer the truth.
      - me: >-
          The truth is that I heard it and had forgotten it by the next bar. Please don't stop coming. If you tell the
          box office, they will keep you a seat on the aisle by the side door, and the ushers will let you back in
          between movements. You would also be welcome at an open rehearsal, where we make far more noise than you do.
  - only: [musician, not summer]
    subject: A cello in the attic
    greeting: Hello,
    thread:
      - they: >-
          We have found a cello in my late uncle's loft. It has two strings and a crack down the front, and there is a
          label inside with an Italian name and the date 1721. My brother has looked it up and is very excited. I
          found your name on the orchestra's site and wondered if you could tell from the attached photos what we
          ought to insure it for.
      - me: >-
          I'm sorry to disappoint your brother, but those labels were put in many thousands of factory instruments
          about a hundred years ago, and from the photos yours looks like one of them. Some are very decent. Take it
          to a proper repairer, who will tell you whether the crack is worth mending. Don't glue anything or tighten
          the strings, and keep it away from the heating.
      - they: Thank you. He has taken it fairly well. My daughter is now asking if she can have lessons.
  - only: musician
    subject: Piece for eight cellos
    greeting: Dear <me>,
    thread:
      - they: >-
          I am a retired engineer and have been composing privately for some years. I attach the score of a work for
          eight cellos, lasting about fifty minutes, together with a computer recording. It has never been played by
          people. I would be grateful for any remarks, and naturally if the orchestra wished to give the first
          performance I would not ask a fee.
      - me: >-
          Thank you for trusting me with it. I have no say in programmes, and we don't have eight cellos, so I can't
          offer a performance. I read through the first ten pages. The opening is lovely, but some of the chords need
          five fingers, and nobody gets a rest. If you made a three-minute version for four players, an amateur group
          would very likely try it, and you would learn a great deal from hearing them.
