# <parent>, <cousin> and the aunt are those of text/home.yaml. No tag gives the day of a lunar festival, so its scenes
# hold on either side of it.
family_in_china_scenes:
  - only: march or april
    chat: <family.id>
    lines:
      - parent: >-
          For Qingming this year it is our turn to arrange things. The path up to your grandparents has been washed out
          on one side
      - cousin: I can drive as far as the reservoir. After that it's walking
      - me: <my.home_parent.called> can you manage that hill?
      - parent: I have a stick.
      - cousin: No burning allowed now, there's a man at the bottom who checks bags. Flowers only
      - parent: Your grandfather had no use for flowers. I will take oranges and a small bottle
      - me: Please bow for me too. Tell them I'm well
      - parent: I tell them every year. I say you are abroad and it is not your fault
      - me: Does the lettering need doing again?
      - parent: The red has nearly gone from the second line. I have a brush and a small tin
      - me: Let me pay for the paint and the lunch at least
      - parent: It is eight yuan. Don't be silly
      - cousin: You can pay for my petrol
      - me: Ok. Send me a picture of the view, I can't remember which way it faces
      - parent: South east. It was chosen carefully
  - only: may or june
    chat: <parent.chat>
    lines:
      - parent: I have been soaking leaves for zongzi. Made <30|40|50>, and there is nobody to eat them
      - me: Give some to <cousin.first>
      - parent: Already. And the gatekeeper and the people opposite
      - me: I found some here, vacuum packed. The rice was hard in the middle
      - parent: How long did you boil
      - me: 10 minutes
      - parent: It needs 25. How much were they? No, don't tell me, I will only multiply it
  - only: september or october
    chat: <family.id>
    lines:
      - cousin: Work gave us mooncakes again. Five kernel. Does anybody want them
      - parent: Five kernel is the proper kind.
      - me: I'd take them, that's how long I've been away
      - parent: >-
          We have four boxes. One of them I think is the box I gave to Aunt <my.home_kin.aunt>, it has come round again
      - me: Here they sell them one at a time. I cut it in eight and make it last
      - parent: Can you see the moon from your window?
      - me: If I lean out of the kitchen. It's usually cloudy
      - parent: It is the same one anyway. Look when you can
  - chat: <family.id>
    lines:
      - parent: The residents' committee wants to put an elevator on the outside of our building. Everyone has to sign
      - me: That's good! You're always stopping on the stairs
      - parent: I am not stopping, I am reading the notices
      - cousin: How much per household
      - parent: >-
          It goes by floor. Ground floor nothing, top floor <58|62|70> thousand. The government pays some. For us about
          <35|38|42>
      - me: I can help with that
      - parent: >-
          Nobody is asking you. The problem is the ground floor. They say it will block their light and their flat will
          be worth less
      - cousin: They're right though
      - parent: >-
          They are right but they have been rude about it. Old <Liang|Cao|Du> on the fifth floor has not been
          downstairs since last winter. His son carries the vegetables up
      - me: Can it go ahead without them?
      - parent: >-
          In law two thirds is enough. But the next building did that and the ground floor grandmother sat in the hole
          for nine days
      - cousin: Ours paid the ground floor some compensation and then it was fine
      - parent: That has been suggested. Now the second floor wants some too
      - me: Who pays for the electricity and repairs afterwards? Ask that before you sign
      - parent: There will be a card, you pay each ride
      - cousin: >-
          Ask if it stops at your door or between floors. Lots of them stop at the half landing and you still have
          eight steps
      - parent: I did not think of that.
      - me: Can you take a photo of the drawing?
      - parent: It is on the wall by the gate, behind plastic. I will try when the sun is not on it
      - me: And don't argue with anyone
      - parent: I only say what is reasonable.
  - chat: <family.id>
    lines:
      - parent: My phone says the storage is full. I cannot receive pictures
      - cousin: It's all the good morning videos from your classmates' group
      - parent: Those are from people.
      - me: <my.home_parent.called> go to Me, then Settings, then General, then Storage
      - parent: Slowly
      - parent: I am at Me
      - me: The gear at the bottom
      - parent: There is no gear. There is Services and Favourites
      - cousin: Scroll down
      - parent: Now it is asking for my face
      - me: That's the payment page, go back
      - parent: It says <41|47|53> G. Is that a lot
      - me: Yes. Press the one that says cache, only that one. It won't delete any messages
      - parent: Will it delete your voice messages
      - me: "No"
      - parent: I have kept them all since you left. Some are only four seconds
      - me: It won't, I promise
      - parent: It has given me 2 G.
      - cousin: That'll last a week. There's also three cleaning apps on there, they're the ones making the adverts
      - parent: They told me the phone was in danger
      - cousin: I'll do it next time I'm over. Don't press anything that flashes
      - me: Do you want a new phone? That one's five years old
      - parent: No. I have just learned this one
      - parent: Now the letters have gone small.
      - me: Settings again, same place, it says font
      - parent: Tomorrow. My eyes are tired
  - chat: <family.id>
    lines:
      - cousin: >-
          Aunt <my.home_kin.aunt>'s younger one is getting married. Invitation came, it plays music and you can't turn
          it off
      - me: Which one is that, the tall one?
      - parent: The one who bit you.
      - me: Oh. Who's the other family?
      - parent: From the next county. They have a tile shop. The parents seem honest, the mother talks a lot
      - cousin: <28|32|36> tables
      - me: Should I send something if I'm not going?
      - parent: >-
          Of course. I have looked in the book. When you went to university they gave 600, and when your grandmother
          died 500
      - me: You still have the book?
      - parent: >-
          Everybody has the book. So with prices now it cannot be under 1000. I will put it in with ours and write your
          name
      - me: I'll pay you back
      - parent: We will see
      - cousin: I'm giving 800 and eating as much as possible
      - parent: You will be helping at the door, so you will not eat at all. She has already told me
      - cousin: Nobody told ME
      - me: Have they got somewhere to live?
      - parent: >-
          Both families paid the deposit. It isn't finished, it was meant to be last year. They go and look at it on
          days off
      - cousin: Half that development's stopped
      - parent: Do not say that at the wedding.
      - me: Should I record a message or something?
      - parent: Thirty seconds. Stand somewhere that looks foreign. And comb your hair
  - chat: <family.id>
    lines:
      - parent: >-
          Uncle <my.home_kin.uncle> says the old house in the village has a tree growing in the roof. He wants to know
          what everyone thinks
      - me: How bad is it?
      - parent: The back room is open to the sky. The beams in the front are still good
      - cousin: Does anyone even go there
      - parent: Once a year. But if it falls down the village can take back the plot, and then we are from nowhere
      - me: What would it cost to mend?
      - parent: >-
          Only the roof, <thirty|forty> thousand. He wants to knock it down and build three floors with a balcony, like
          the neighbours
      - cousin: For who?? The neighbours' one is empty too
      - parent: For people to see.
      - me: I'd rather mend it. I remember the well and the step where we ate watermelon
      - parent: The well is covered now. You fell off that step
      - cousin: If it's split between the families who gets which room
      - parent: That is why nothing has been done for ten years
      - me: I'll put in a share for the roof. I don't need a room
      - parent: Don't say that in front of them. Say you will think about it
      - cousin: Is grandma's sewing machine still in there
      - parent: And the big rice jar, and your grandfather's certificates. The damp has got the certificates
      - me: Can someone at least bring those out?
      - parent: I will tell him. He will say it is for the eldest to decide, and the eldest will say ask him
      - me: So what do I do
      - parent: Nothing. I am only informing you
  - chat: <family.id>
    lines:
      - me: >-
          Does anyone know how I renew my ID card from here? The bank app says it's expiring and it's going to freeze
          the account
      - cousin: I think you have to come in person, they do fingerprints
      - parent: I will go and ask at the police station. I know someone whose daughter is at the window
      - me: Don't go specially
      - parent: It is on the way to the market.
      - cousin: Some consulates do it now. Or there's a form to let family do it, but it has to be notarised
      - me: The consulate has no appointments for <two|three> months
      - parent: What is in the account
      - me: Not much. But the phone number's paid from it, and everything sends its codes to that number
      - cousin: Oh don't lose the number. My colleague did and she basically stopped existing
      - parent: I can put money on the number at the shop. How much
      - me: It's 8 a month
      - parent: I will put 200.
      - me: Thank you. Is the household book still in the wardrobe?
      - parent: I moved it somewhere safer
      - me: Where?
      - parent: I am thinking
      - cousin: Try the mooncake tin
      - parent: That is the bank books. It may be with the property certificate
      - me: No hurry. If you find it take a photo of my page, flat, with all four corners
      - parent: Last time you said my thumb was in it
      - me: It was over the number
      - parent: I will ask the neighbour's boy
  - chat: <family.id>
    lines:
      - parent: >-
          I have joined the university for the elderly. Calligraphy was full so I am in <electronic keyboard|phone
          photography|gourd flute>
      - cousin: Full? It only just opened
      - parent: >-
          People queued from four in the morning. Some have been in calligraphy for nine years and refuse to graduate
      - me: That's great <my.home_parent.called>. How many in the class?
      - parent: Forty. There is a class monitor, and a group chat, and homework
      - me: Is the teacher good?
      - parent: >-
          Very young. Speaks too fast and calls us all classmates. The one next to me used to be a deputy bureau chief
          and cannot accept correction
      - cousin: Are you the best
      - parent: It is not a competition. I am about sixth
      - me: How do you get there?
      - parent: Number <7|12|23> bus, free with the card after nine. Then we have noodles, everyone pays their own
      - me: I'm really glad. You were at home a lot
      - parent: I was busy at home.
      - cousin: Is there a show at the end
      - parent: There is a report performance. We have to buy a white shirt
      - me: Someone has to film it for me
      - parent: You will not be able to see me, I am in the third row
      - cousin: I'll zoom
      - me: Do you need any equipment? I can order it to your door
      - parent: No. The teacher says it is not the equipment
      - parent: The deputy bureau chief has bought the most expensive one and it has made no difference
  - chat: <family.id>
    lines:
      - cousin: >-
          Question for the person abroad. My colleague wants to send her son over there for school. She's asking is it
          good
      - me: How old?
      - cousin: 14. Marks are middling and she's scared he won't get into senior high
      - me: On his own??
      - cousin: With a host family
      - parent: Fourteen is too small. He will eat bread every day
      - me: >-
          It's a lot of money and he'd be very lonely at first. I was grown up when I came and I hardly spoke for three
          months
      - parent: You told us you had many friends.
      - me: I did later
      - cousin: The agent says the children there finish at three and are happy
      - me: They do finish at three. Does he want to go?
      - cousin: I don't think anyone's asked
      - me: >-
          Ask him. And tell her not to pay the agent anything for "guaranteed" places, the schools have their own forms
      - cousin: Can I give her your contact
      - me: I'd rather not, sorry. Last time I ended up checking essays for a year
      - parent: That was Second Aunt's neighbour. They gave us a box of pears
      - me: Send me her questions in one list and I'll answer them once
      - cousin: She's already sent me 19
      - cousin: Number 1 is which school is the best
      - me: I don't know that
      - parent: Three months? You never said
      - me: It was fine <my.home_parent.called>. It was a long time ago
      - parent: You should have said.
  - chat: <parent.chat>
    lines:
      - parent: Have you eaten
      - me: <Just now|Not yet|Yes>. You?
      - parent: <Noodles|Yesterday's rice, fried|Porridge and a salted egg>. Greens are <4|5|6> yuan a jin now
      - me: That's still so cheap. Here a tiny bag of pak choi is more than a whole lunch at home
      - parent: Still you must buy it. Don't save on food
      - parent: And don't drink it cold from the tap
  - chat: <parent.chat>
    lines:
      - parent: I saw on the news there was <a fire|a flood|a big accident> in your country
      - me: That's really far from here <my.home_parent.called>. About as far as you are from <Xinjiang|Harbin|Hainan>
      - parent: It looked near on the map
      - me: I didn't even know about it
      - parent: You should watch the news. Don't go out at night
      - me: Ok
  - chat: <parent.chat>
    lines:
      - parent: I called and you did not pick up
      - me: Sorry, it was the middle of the night here. Is something wrong?
      - parent: No. I counted the hours the wrong way
      - parent: Nothing important. The <osmanthus|jasmine|orchid> has flowered and I was going to show you
      - me: Send a photo
      - parent: A photo has no smell. Never mind
  - chat: <parent.chat>
    lines:
      - me: How do you do the tomato and egg so it isn't watery
      - parent: Take the skins off. Fry the tomato by itself until it is sauce. A little sugar
      - me: How much is a little
      - parent: A suitable amount.
      - parent: The tomatoes there are probably no good. Add a spoon of ketchup but don't tell people
      - me: Ok I'll try it
  - chat: <parent.chat>
    lines:
      - parent: Somebody telephoned and said they were the embassy and you had a parcel with false passports in it
      - me: That's a scam!! Did you give them anything?
      - parent: I hung up. The community police gave a talk about it, we each got a bag of eggs
      - parent: But I wanted to see you type something
      - me: I'm fine. I'm at home. If it's ever really me I'll say the name of our old cat
      - parent: Good. Don't write it here
  - chat: <parent.chat>
    lines:
      - parent: I aired your quilt today. Good sun
      - me: Nobody's sleeping in it
      - parent: It still needs airing. Your school books have silverfish. Can I sell the exercise books to the paper man
      - me: Yes. Keep the diaries and don't read them
      - parent: They have a lock.
      - parent: It was 14 kilos. He gave me <9|12|13> yuan
  - chat: <cousin.chat>
    lines:
      - cousin: Are you free, small thing
      - cousin: Can you look up what this face cream costs over there. Blue jar, I'll find the name
      - me: If it's the one from last time it's cheaper where you are
      - cousin: Really? But is ours real
      - me: Same factory I think
      - cousin: Hm ok. Never mind then
      - cousin: How are you anyway
      - me: Tired. Normal
  - chat: <cousin.chat>
    lines:
      - me: How did <my.home_parent.called> seem when you last saw each other? On video I only get the top of the head
      - cousin: Fine. Bit thinner maybe. Walks faster than me
      - cousin: Fridge is full of leftovers from who knows when. I threw some out and got told off
      - me: Thank you. I feel bad that it's always you
      - cousin: Don't start
      - cousin: You can take me out for hotpot for a week when you're back
      - me: Deal
  - chat: <elder.id>
    lines:
      - aunt: >-
          <me.first> it is Second Aunt. This is the writing on a bottle someone gave your uncle. It is all English. How
          many does he take
      - me: I can't see a picture Aunt, can you send it again?
      - aunt: It is going round and round
      - aunt: It is a white bottle with a fish
      - me: Probably fish oil, but don't let him start until I've seen the label. Is he still on the blood thinner?
      - aunt: "Yes"
      - me: Then ask his doctor first please
      - aunt: So much trouble. I will give it to someone else
  - chat: <elder.id>
    lines:
      - aunt: >-
          Do you remember <Pingping|Xiaolei|Dandan> who sat behind you in primary school? Has passed the civil service
          exam. Tax bureau
      - me: That's good, please say congratulations
      - aunt: Home by half past five every day and the canteen is free. Lives ten minutes from the parents
      - me: Sounds nice
      - aunt: I am not saying anything. Abroad is also good
      - aunt: How much is your rent
      - me: It's all right Aunt. How is your back?
  - only: children
    chat: <parent.chat>
    lines:
      - parent: Does <my.child.name> still understand when you speak Chinese
      - me: Understands everything. Answers in English
      - parent: You must pretend not to hear.
      - me: I try. At the end of the day I haven't got the energy
      - parent: I have bought character cards and the Monkey King with pinyin. They are heavy so they will go by sea
      - me: Thank you. <My.child.she> likes it when you read on video
      - parent: <My.child.she> walks away from the screen. But I go on to the end of the page
