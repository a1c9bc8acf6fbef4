qq_chat_talks:
  - chat: <qq.school>
    lines:
      - {who: <qq.joker>, says: went past the school. the old science block is gone}
      - {who: <qq.monitor>, says: Since last year. It's going to be a sports hall}
      - {who: <qq.deskmate>, says: "and the noodle place by the back gate?"}
      - {who: <qq.joker>, says: phone shop}
      - {me: no!! I was planning to go next time I'm back}
      - who: <qq.monitor>
        says: They only moved, they're behind the post office. The son runs it now, it's not as good
  - chat: <qq.school>
    lines:
      - who: <qq.monitor>
        says: >-
          <qq.teacher> has been in hospital for a small operation and is home now. A few of us are going to visit. If
          you want to add a line to the card, send it to me
      - {who: <qq.deskmate>, says: "what happened?"}
      - {who: <qq.monitor>, says: Gallstones. Nothing to worry about}
      - {me: "Please write that I still check my working twice, and get well soon"}
      - {who: <qq.joker>, says: "don't mention me, it'll slow the recovery"}
  - chat: <qq.school>
    lines:
      - who: <qq.joker>
        says: Dear friends, I have found a part-time job, 300 yuan a day, only need a phone, add this number
      - {who: <qq.monitor>, says: His account's been stolen. Don't click}
      - {who: <qq.deskmate>, says: I knew from "dear friends"}
      - {me: "has someone rung him?"}
      - {who: <qq.monitor>, says: Ringing now}
  - chat: <qq.school>
    lines:
      - {who: <qq.deskmate>, says: "found our sports day photo at my mum's. [photo]"}
      - {who: <qq.deskmate>, says: "who is third from left in the back? I can name everyone else"}
      - {who: <qq.joker>, says: transferred in second year. Zhang something}
      - {me: "sat by the window, very good at chemistry. left after one term"}
      - {who: <qq.monitor>, says: I've got the register somewhere}
      - {who: <qq.deskmate>, says: it's going to bother me all day}
  - chat: <qq.school>
    lines:
      - {who: <qq.monitor>, says: "Thinking about a reunion next year. Rough numbers please, 1 if you'd come"}
      - {who: <qq.deskmate>, says: "1"}
      - {who: <qq.joker>, says: 1 if it's not karaoke}
      - {me: "0.5. depends on flights, I'd need a few months' warning"}
      - {who: <qq.monitor>, says: That's 2.5 out of <46..54>. Is anyone else still reading this group}
  - chat: <qq.school>
    lines:
      - {who: <qq.joker>, says: <me.first> how much is a haircut there}
      - {me: "about <five|six> times what you pay, and you have to book"}
      - {who: <qq.joker>, says: do they wash it}
      - {me: sometimes that's extra}
      - {who: <qq.joker>, says: come home}
  - chat: <qq.school>
    lines:
      - who: <qq.monitor>
        says: >-
          Does anyone know a good knee doctor at the city hospital? For my dad. I can't get an appointment with any of
          the senior ones
      - {who: <qq.joker>, says: "slots open at 7 in the app, be on the page at 6.59"}
      - {who: <qq.deskmate>, says: "my aunt saw someone at the second hospital, much shorter wait. I'll ask the name"}
      - {who: <qq.monitor>, says: Thanks both}
      - {me: hope it's nothing serious}
  - chat: <qq.school>
    lines:
      - {who: <qq.deskmate>, says: dreamt about the maths exam again. turned over the paper and there was another side}
      - {me: I get that one. mine is that there was a mistake and we all have to resit}
      - {who: <qq.joker>, says: I never turned it over in real life either}
  - chat: <qq.school>
    lines:
      - {who: <qq.joker>, says: the metro has reached our end of town}
      - {who: <qq.joker>, says: 25 minutes to the railway station}
      - {me: there were only fields there}
      - {who: <qq.monitor>, says: "You've been away too long, it's all towers. Half of them empty"}
      - {me: I just looked on the map and couldn't find my own way to school}
  - chat: <qq.school>
    lines:
      - who: <qq.monitor>
        says: Sorry everyone, please vote for number <12..48>, my colleague's daughter, calligraphy contest. Once a day
      - {who: <qq.deskmate>, says: voted}
      - {me: it wants a mainland number}
      - {who: <qq.joker>, says: number 7 is better}
  - chat: <qq.dorm>
    lines:
      - {who: <qq.roommate>, says: left work at 11 again}
      - {who: <qq.roommate>, says: manager sent "are you there" at 11.20}
      - {who: <qq.bunkmate>, says: don't answer}
      - {who: <qq.roommate>, says: already did}
      - {me: "how long has it been like this?"}
      - {who: <qq.roommate>, says: since the reorg. two people left and nobody replaced them}
      - {me: "are you looking?"}
      - {who: <qq.roommate>, says: too tired to look}
  - chat: <qq.dorm>
    lines:
      - {who: <qq.bunkmate>, says: "in the old city for work, went to eat at canteen 2"}
      - {who: <qq.bunkmate>, says: "they don't take cash, a student had to pay for me"}
      - {me: is the potato and aubergine still there}
      - {who: <qq.bunkmate>, says: yes. same auntie. same shaking ladle}
      - {who: <qq.roommate>, says: did you go up to our room}
      - {who: <qq.bunkmate>, says: face scanner on the door now. it has air conditioning!}
  - chat: <qq.dorm>
    lines:
      - {who: <qq.roommate>, says: need English help. client wrote "let's park this for now". good or bad}
      - {me: "not good. means they don't want to talk about it, maybe ever"}
      - {who: <qq.roommate>, says: I told my boss they were keeping a space for us}
      - {me: oh dear}
      - {me: "ask them when would be a good time to come back to it. if there's no date, you know"}
  - chat: <qq.dorm>
    lines:
      - {who: <qq.bunkmate>, says: signed up for a half marathon}
      - {who: <qq.roommate>, says: you got someone else to run your fitness test}
      - {who: <qq.bunkmate>, says: that was a long time ago}
      - {me: "how far can you go now?"}
      - {who: <qq.bunkmate>, says: 4 km. I've bought the shoes}
      - {me: "go slower than you think, and don't add too much each week"}
  - chat: <qq.dorm>
    lines:
      - {who: <qq.roommate>, says: anyone watching The Salt Merchant's Clerk}
      - {who: <qq.bunkmate>, says: ep <18..26>. can't believe the uncle}
      - {me: "STOP I'm on 6, they come out late here"}
      - {who: <qq.bunkmate>, says: the uncle is very nice and nothing happens}
      - {who: <qq.roommate>, says: "it drags in the middle, watch at 1.5"}
  - chat: <qq.dorm>
    lines:
      - {who: <qq.bunkmate>, says: landlord is selling. one month to get out}
      - {me: "what does the contract say?"}
      - {who: <qq.bunkmate>, says: a month's rent as compensation. he says we're friends so no need}
      - {who: <qq.roommate>, says: get it in writing before you give back the keys}
      - {who: <qq.bunkmate>, says: fourth move in five years. I never unpacked two of the boxes}
  - chat: <qq.dorm>
    lines:
      - {me: "does either of you still have our graduation photos at full size? mine were on a dead laptop"}
      - {who: <qq.roommate>, says: they were in the group files}
      - {who: <qq.roommate>, says: expired}
      - {who: <qq.bunkmate>, says: I might have them on a drive at my parents'. remind me at new year}
  - chat: <qq.dorm>
    lines:
      - who: <qq.roommate>
        says: >-
          a wedding invitation from someone down our corridor. haven't spoken since graduation. how much do I have to
          give
      - {who: <qq.bunkmate>, says: I got it too. 200 and don't go}
      - {who: <qq.roommate>, says: isn't that too little}
      - {me: I didn't get one}
      - {who: <qq.bunkmate>, says: that's the benefit of emigrating}
  - chat: <qq.dorm>
    lines:
      - {who: <qq.bunkmate>, says: "health check results. fatty liver (mild), a nodule (watch), neck (bad)"}
      - {who: <qq.roommate>, says: everyone has a nodule}
      - {me: "did a doctor go through it with you, or have you just been searching"}
      - {who: <qq.bunkmate>, says: searching. until 3}
      - {me: please go and ask a real one}
      - {who: <qq.bunkmate>, says: mm}
  - chat: <qq.cousins>
    lines:
      - who: <qq.elder>
        says: My mum has bought a mattress with magnets in it. From a lecture where they give out eggs
      - {who: <qq.younger>, says: how much}
      - {who: <qq.elder>, says: I'm not going to say}
      - {me: "can it go back?"}
      - who: <qq.elder>
        says: She doesn't want it to. She says the young man calls her every day, which is more than I do
      - {me: ouch}
      - {who: <qq.elder>, says: "Yes"}
  - chat: <qq.cousins>
    lines:
      - {me: "how does your mum do the pickled long beans? mine have gone soft and there's white stuff on top"}
      - {who: <qq.elder>, says: "Did any oil get in? She says it's always oil"}
      - {me: maybe the chopsticks}
      - {who: <qq.elder>, says: "Start again. Dry the beans completely, more salt, a spoon of strong liquor"}
      - {me: how much salt}
      - {who: <qq.elder>, says: She says "enough"}
  - chat: <qq.cousins>
    lines:
      - {who: <qq.younger>, says: went back to the village. the roof of the old house is leaking over the stove}
      - {who: <qq.elder>, says: The uncles have been discussing it for three years}
      - {who: <qq.younger>, says: "tiler says 6000 yuan, or it'll be the beams next"}
      - {me: I'd put in a share}
      - {who: <qq.elder>, says: "It isn't the money, it's whose house it is. Let me talk to my dad"}
  - chat: <qq.cousins>
    lines:
      - {who: <qq.elder>, says: "Warning, there was a storm in your country on the news and the aunts are worried"}
      - {me: that's about a thousand km from me}
      - {who: <qq.elder>, says: I told them. Post a photo of yourself looking dry}
      - {me: "[photo]"}
      - {who: <qq.elder>, says: Now they say you're thin}
  - chat: <qq.cousins>
    lines:
      - who: <qq.elder>
        says: >-
          Primary school homework. Make a model of a bridge "with the help of a parent". It is midnight and the child
          is asleep
      - {who: <qq.younger>, says: chopsticks and hot glue}
      - {me: "triangles, lots of triangles"}
      - {who: <qq.elder>, says: Another parent has just posted theirs. It has lights}
  - chat: <qq.cousins>
    lines:
      - {who: <qq.younger>, says: what do I call grandma's younger brother's son's wife. she's coming to dinner}
      - {who: <qq.elder>, says: "Biao shen, I think. Or is it jiu ma, which grandma?"}
      - {me: just say auntie and pour the tea}
      - {who: <qq.younger>, says: I'm going to smile and say nothing}
  - chat: <qq.cousins>
    lines:
      - {who: <qq.elder>, says: "I'm sending you a parcel. Dried mushrooms, chilli flakes, socks. Anything else?"}
      - {me: "you don't have to! nothing with meat or seeds, they'll take it at customs"}
      - {me: "maybe the <black|blue> pens, 0.5"}
      - {who: <qq.elder>, says: "They don't have pens?"}
      - {me: not those ones}
  - chat: <qq.cousins>
    lines:
      - {who: <qq.younger>, says: "scanned the old album. this is all of us on the flatbed tricycle [photo]"}
      - {me: why am I crying}
      - {who: <qq.elder>, says: You'd dropped your ice lolly. Then you were given mine}
      - {me: I don't remember that at all}
      - {who: <qq.elder>, says: I do}
  - chat: <qq.cousins>
    lines:
      - {who: <qq.elder>, says: "My dad's phone is full again. 9,000 good morning pictures"}
      - {who: <qq.younger>, says: I cleared it last month}
      - {who: <qq.elder>, says: He's also installed four cleaning apps}
      - {me: "is there a simple mode?"}
      - {who: <qq.elder>, says: He's insulted by it}
  - chat: <qq.younger_chat>
    lines:
      - {who: <qq.younger>, says: are you busy}
      - who: <qq.younger>
        says: I've got two offers. one at the water company at home, one at a startup in Shenzhen for nearly double
      - {me: "which do you want?"}
      - {who: <qq.younger>, says: everyone says water company}
      - me: >-
          that isn't what I asked. work out the rent first, double may not be double. and ask the startup how long
          their money lasts
      - {who: <qq.younger>, says: "can you ask that??"}
      - {me: "yes"}
  - chat: <qq.younger_chat>
    lines:
      - {who: <qq.younger>, says: failed the driving test again. reverse parking}
      - {me: "how far off?"}
      - {who: <qq.younger>, says: "mirror over the line. the machine just announces it, in front of everybody"}
      - {me: lots of people need three goes}
      - {who: <qq.younger>, says: "that was the third. don't tell my mum, she thinks it's next month"}
  - chat: <qq.younger_chat>
    lines:
      - {who: <qq.younger>, says: "are these trainers cheaper where you are [photo]"}
      - {me: hang on}
      - {me: more expensive. and made about an hour from your house}
      - {who: <qq.younger>, says: ok never mind}
  - chat: <qq.younger_chat>
    lines:
      - {who: <qq.younger>, says: how did you get your English listening up}
      - {me: "same ten minutes of a programme over and over, writing down every word. very boring"}
      - {who: <qq.younger>, says: is there a way that isn't boring}
      - {me: "I still miss half of it when several people talk at once, if that helps"}
      - {who: <qq.younger>, says: it doesn't}
  - chat: <qq.younger_chat>
    lines:
      - {who: <qq.younger>, says: "one game? we need a fifth"}
      - {me: "my ping is 300, you'll all hate me"}
      - {who: <qq.younger>, says: you can just stand there}
      - {me: not today. next time I'm back}
      - {who: <qq.younger>, says: you said that last time}
  - chat: <qq.deskmate_chat>
    lines:
      - {who: <qq.deskmate>, says: do you ever think about moving back}
      - {me: about once a week. then something nice happens here and I stop}
      - {me: "why?"}
      - {who: <qq.deskmate>, says: no reason. everyone I used to eat with has left or had a baby}
      - {me: I'm sorry. we should have a proper call}
      - {who: <qq.deskmate>, says: yes when things calm down}
  - chat: <qq.deskmate_chat>
    lines:
      - {me: couldn't remember how to write "sneeze" by hand just now}
      - {who: <qq.deskmate>, says: nobody can write sneeze}
      - {me: or "key"}
      - {who: <qq.deskmate>, says: ok that one's you}
  - chat: <qq.deskmate_chat>
    lines:
      - {who: <qq.deskmate>, says: I've still got your comic. volume <4..9>. it was inside a dictionary}
      - {me: I accused my cousin of losing that}
      - {who: <qq.deskmate>, says: do you want it back}
      - {me: keep it till I come. the rest of the set went to the paper collector years ago}
  - chat: <qq.deskmate_chat>
    lines:
      - who: <qq.deskmate>
        says: had a row with my mum. she went through my cupboards while I was at work and "tidied"
      - {me: "did she throw anything out?"}
      - {who: <qq.deskmate>, says: my old letters. said they were damp}
      - {me: she probably meant well}
      - {who: <qq.deskmate>, says: I know she meant well. I wanted you to be on my side}
      - {me: "sorry. that's awful, I'd be furious"}
  - chat: <qq.deskmate_chat>
    lines:
      - {who: <qq.deskmate>, says: "can you look at a label for me, it's vitamins a colleague brought back [photo]"}
      - {me: one a day with food. it says not with blood thinners}
      - {who: <qq.deskmate>, says: my dad's been taking three}
      - {me: "is he on anything else? take the bottle to his doctor, I only know what the words mean"}
      - {who: <qq.deskmate>, says: ok will do}
  - chat: <qq.deskmate_chat>
    lines:
      - {me: a place has opened here that says it does food from our province}
      - {who: <qq.deskmate>, says: "and?"}
      - {me: sweet. everything sweet. but the owner's from two counties over and we talked for half an hour}
      - {me: first time I've spoken dialect out loud in months}
      - {who: <qq.deskmate>, says: so you'll be going back}
      - {me: probably}
  - chat: <qq.deskmate_chat>
    lines:
      - {who: <qq.deskmate>, says: passed the accounting exam!!! 61}
      - {me: "!!! pass is 60?"}
      - {who: <qq.deskmate>, says: not one mark wasted}
      - {me: so pleased for you. that's two years of weekends}
      - {who: <qq.deskmate>, says: there's another level. not thinking about it}
  - only: january
    chat: <qq.cousins>
    lines:
      - {who: <qq.younger>, says: no train tickets for new year. number <200..600> on the waiting list}
      - {who: <qq.elder>, says: Try buying to a later stop and getting off early}
      - {who: <qq.younger>, says: tried}
      - {who: <qq.elder>, says: We could fetch you from the provincial capital if you can get that far}
      - {me: prop me up on the table with a phone like last time}
  - only: june
    chat: <qq.school>
    lines:
      - {who: <qq.monitor>, says: "University entrance exam month. Have you seen the essay question?"}
      - {who: <qq.joker>, says: "read it three times, don't know what it's asking"}
      - {me: I couldn't write 800 characters on anything now}
      - {who: <qq.deskmate>, says: I still remember it rained and my dad stood outside both days}
  - only: november or december
    chat: <qq.dorm>
    lines:
      - {who: <qq.roommate>, says: 6 degrees indoors. typing in gloves}
      - {who: <qq.bunkmate>, says: "heating's on here, I'm eating an ice cream"}
      - {who: <qq.roommate>, says: I'm leaving this group}
      - {me: "electric blanket under the desk, it's the only way"}
  - chat: <qq.school>
    lines:
      - {who: <qq.joker>, says: who remembers the name of the geography teacher who drew maps with both hands}
      - {who: <qq.deskmate>, says: Teacher Pei}
      - {who: <qq.monitor>, says: That was history. Geography was the one with the thermos}
      - {who: <qq.joker>, says: they all had a thermos}
      - {me: he could do the whole coastline without looking. I still can't place half the provinces}
      - who: <qq.monitor>
        says: I saw him in the park last year, writing on the ground with water. He didn't know me
      - {who: <qq.joker>, says: well there were sixty of us a year}
  - chat: <qq.school>
    lines:
      - who: <qq.monitor>
        says: >-
          The school is collecting for its anniversary. They want "outstanding alumni" to send a photo and 200
          characters
      - {who: <qq.joker>, says: I have a forklift licence}
      - {who: <qq.monitor>, says: "<me.first> you should, you're abroad"}
      - {me: "being abroad isn't an achievement, I just bought a ticket"}
      - {who: <qq.deskmate>, says: "there's a donation code at the bottom, that's what it's for"}
      - {who: <qq.monitor>, says: It's voluntary}
  - chat: <qq.school>
    lines:
      - {who: <qq.joker>, says: thinking of going electric. anyone got one}
      - who: <qq.monitor>
        says: Two years. Very cheap in town. Don't go on the motorway in the holidays, I queued three hours to charge
      - {who: <qq.joker>, says: can you put a charger in your compound}
      - {who: <qq.monitor>, says: Took five months and a carton of cigarettes}
      - {who: <qq.joker>, says: ours says the transformer is full}
      - {who: <qq.deskmate>, says: get a scooter like everyone else}
  - chat: <qq.school>
    lines:
      - who: <qq.deskmate>
        says: >-
          my uncle's oranges didn't sell this year, the buyer backed out. 5 kg box, 35 yuan with postage. sorry to
          advertise
      - {who: <qq.monitor>, says: Two boxes}
      - {who: <qq.joker>, says: are they sweet}
      - {who: <qq.deskmate>, says: they're ugly but sweet}
      - {me: "I'll take one, send it to my aunt. I'll message you the address"}
      - {who: <qq.deskmate>, says: "thank you all, really"}
  - chat: <qq.school>
    lines:
      - {who: <qq.monitor>, says: "Did anyone else feel that?"}
      - {who: <qq.joker>, says: thought it was my chair}
      - {who: <qq.deskmate>, says: the lamp's swinging}
      - {me: "what's happened??"}
      - {who: <qq.monitor>, says: "Small earthquake, 4.<1..6>, next prefecture. No damage they say"}
      - {me: "ok. everyone at home all right?"}
      - {who: <qq.joker>, says: my whole building's outside comparing slippers}
  - chat: <qq.dorm>
    lines:
      - {who: <qq.roommate>, says: can I ask something boring. do you two put anything in the personal pension account}
      - {who: <qq.bunkmate>, says: "opened it for the free rice, never paid in"}
      - {me: I don't even know which country I'll be old in}
      - {who: <qq.roommate>, says: I did the calculator and had to lie down}
      - {who: <qq.bunkmate>, says: plan is still the three of us and a courtyard}
      - {who: <qq.roommate>, says: you snore}
  - chat: <qq.dorm>
    lines:
      - {who: <qq.bunkmate>, says: I have to give a talk to 200 people and I feel sick}
      - {me: "learn the first three sentences by heart, after that it runs by itself"}
      - {who: <qq.roommate>, says: "don't hold paper, it shows the shaking"}
      - {who: <qq.bunkmate>, says: what if they ask something I don't know}
      - {me: say you'll find out}
      - {who: <qq.bunkmate>, says: my director will be in the front row}
      - {who: <qq.roommate>, says: he'll be on his phone}
  - chat: <qq.dorm>
    lines:
      - {me: bit low this week. nothing's happened. just tired of doing everything in a second language}
      - {me: even buying stamps I rehearse first}
      - {who: <qq.bunkmate>, says: hug}
      - {who: <qq.roommate>, says: do you want advice or do you want us to be stupid for a while}
      - {me: stupid please}
      - {who: <qq.roommate>, says: "[sticker]"}
      - {who: <qq.bunkmate>, says: "[sticker]"}
      - {me: thanks. that'll do}
  - chat: <qq.dorm>
    lines:
      - {who: <qq.roommate>, says: we said we'd do a trip together once we all had jobs}
      - {who: <qq.bunkmate>, says: "north-west loop, 8 days, I've had the route saved for years"}
      - {who: <qq.roommate>, says: I get 5 days' leave}
      - {me: when I'm back the relatives book every meal}
      - {who: <qq.bunkmate>, says: a weekend somewhere then}
      - {who: <qq.roommate>, says: yes let's look into it}
  - chat: <qq.dorm>
    lines:
      - {who: <qq.bunkmate>, says: "our old lecturer is doing livestreams. calculus. <20..60>,000 people watching"}
      - {who: <qq.roommate>, says: we couldn't get 30 into the room}
      - {me: is he still wiping the board with his sleeve}
      - {who: <qq.bunkmate>, says: yes! people send him rockets and he tells them to stop wasting money}
      - {me: send the link. I might finally understand series}
  - chat: <qq.cousins>
    lines:
      - who: <qq.elder>
        says: |-
          Can one of you tell my mother that microwaves don't make food radioactive. She's sent the video to everyone
      - {who: <qq.younger>, says: tried. she says I'm young}
      - {who: <qq.elder>, says: "<me.first>, say that foreigners all use them"}
      - {me: she'll say that's why they look like that}
      - {who: <qq.elder>, says: Find an article with a doctor in a white coat then. An old one}
      - {me: looking}
  - chat: <qq.cousins>
    lines:
      - {who: <qq.younger>, says: been set up with someone again. dad's colleague's relative}
      - {who: <qq.elder>, says: "And?"}
      - who: <qq.younger>
        says: we both showed each other the messages from our mums and then had quite a nice hotpot
      - {me: "seeing each other again?"}
      - {who: <qq.younger>, says: "no. we agreed to say we're \"chatting\", that gets us both two months"}
  - chat: <qq.cousins>
    lines:
      - who: <qq.elder>
        says: They're redoing the family register book and want everyone's details. Daughters go in this time
      - {me: "what do they need?"}
      - {who: <qq.elder>, says: "Name, birth date, education, where you live. And 200 yuan a head"}
      - {who: <qq.younger>, says: says we're descended from a prime minister}
      - {who: <qq.elder>, says: Everyone is}
      - {me: "I'll send mine. can you get me a copy? I'd like to see it"}
  - chat: <qq.cousins>
    lines:
      - {who: <qq.younger>, says: what time is it there}
      - {me: you ask this every time}
      - {who: <qq.younger>, says: I know but it's still weird}
      - {who: <qq.elder>, says: I have your city on my weather app. I look at it more than ours}
      - {me: that's sweet}
      - {who: <qq.elder>, says: I don't know how to remove it}
  - chat: <qq.cousins>
    lines:
      - {who: <qq.elder>, says: My dad has been told to stop smoking and drinking. Blood pressure 170}
      - {me: "is he taking the tablets?"}
      - {who: <qq.elder>, says: When he feels dizzy}
      - {me: "they don't work like that, it has to be every day"}
      - {who: <qq.elder>, says: I KNOW}
      - {who: <qq.elder>, says: Sorry. It's just me here dealing with it}
      - {me: "I know. would it help if I rang him?"}
      - {who: <qq.elder>, says: Maybe. He behaves for you}
  - chat: <qq.younger_chat>
    lines:
      - {who: <qq.younger>, says: can you check my English self introduction}
      - {who: <qq.younger>, says: "\"I am a outgoing and hardworking person with strong ability of pressure\""}
      - me: |-
          an outgoing. and "I work well under pressure". but everybody says that, tell them one thing you actually did
      - {who: <qq.younger>, says: I haven't done anything}
      - {me: "you organised that whole tournament, 16 teams"}
      - {who: <qq.younger>, says: "that counts?"}
      - {me: of course it counts}
  - chat: <qq.younger_chat>
    lines:
      - {who: <qq.younger>, says: a friend wants me to go in on a milk tea franchise. 80k each}
      - {me: "have you seen the accounts of one that's already open?"}
      - {who: <qq.younger>, says: the company showed us. pays back in 8 months}
      - {me: not the company's. sit outside one for a whole day and count cups}
      - {who: <qq.younger>, says: you sound like my dad}
      - {me: please just do it before you sign anything}
      - {who: <qq.younger>, says: ok ok}
  - chat: <qq.younger_chat>
    lines:
      - {me: "did you get the postcard? I sent it two months ago"}
      - {who: <qq.younger>, says: what postcard}
      - {who: <qq.younger>, says: "we have a letterbox?"}
      - {me: "downstairs, by the meters"}
      - {who: <qq.younger>, says: nobody has the key. I can see something in there though}
  - chat: <qq.deskmate_chat>
    lines:
      - {who: <qq.deskmate>, says: "started learning the guzheng. adult class, me and five retired ladies"}
      - {me: you always wanted to!}
      - {who: <qq.deskmate>, says: "they practise three hours a day, I'm bottom of the class"}
      - {who: <qq.deskmate>, says: takes ten minutes just to tape the nails on}
      - {me: send a recording}
      - {who: <qq.deskmate>, says: absolutely not}
  - chat: <qq.deskmate_chat>
    lines:
      - {who: <qq.deskmate>, says: someone I trained has been made my team leader}
      - {me: "oh no. did you apply?"}
      - {who: <qq.deskmate>, says: nobody said you could apply. I thought they'd just notice}
      - {me: are you going to say anything}
      - {who: <qq.deskmate>, says: I said congratulations and bought everyone coffee}
      - {me: that's so like you}
      - {who: <qq.deskmate>, says: I know. I'm so angry}
  - chat: <qq.deskmate_chat>
    lines:
      - {me: "what was that thing we used to buy at the gate, flat, spicy, in a clear packet with a cat on"}
      - {who: <qq.deskmate>, says: the factory was shut down. hygiene}
      - {me: that explains the taste}
      - {who: <qq.deskmate>, says: "there's a posh version now, 12 yuan. it's too clean"}
      - {me: I've been thinking about it for two days}
  - chat: <qq.deskmate_chat>
    lines:
      - who: <qq.deskmate>
        says: sorry I never answered your last long message. I wanted to do it properly and then it was three weeks
      - {me: "don't worry, I do the same"}
      - {who: <qq.deskmate>, says: "everything's fine. work, mum, teeth"}
      - {me: "teeth?"}
      - {who: <qq.deskmate>, says: "root canal. three visits. tell you another time, boss is coming"}
