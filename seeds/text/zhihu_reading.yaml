zhihu_handle:
  - <Half a Pomelo|Old Cat on the Wall|North Window|Slow Train 4417|Not a Morning Person|Three Bowls>
  - <Anonymous user|Anonymous user|Passing Through|Account in hibernation>
  - <Lin|Xu|Gao|Song|Zheng|Cao> <Yifan|Muyang|Zhiqiu|Wanru|Jingxing>
  - <Rain on Tin|Fish Without a Bicycle Lane|Mountain Outside|Late Persimmon|One More Page>
  - <Uncle|Little|Old> <Radish|Walnut|Compass|Teapot|Heron>
zhihu_reading_questions:
  - title: People who moved back after years abroad, what was hardest to get used to?
    topic: Living abroad
    answers:
      - >-
        Back three years after nine away. I was ready for the working hours. I was not ready for having no history: no
        credit record, no social insurance years, a phone number that had been given to someone else. For six months I
        was a middle-aged new graduate at every counter. The other thing is that my friends had not been waiting. They
        were glad to see me, once, and then went on with their lives. It took about two years to have people to call on
        an ordinary evening.
      - >-
        Messages at ten at night that expect an answer. On the other hand my father had a fall last winter and I was
        there in forty minutes. I complain every day and haven't regretted it.
  - title: Why does the same dish taste different when I cook it abroad?
    topic: Cooking
    answers:
      - >-
        Mostly the stove. A flat electric ring loses its heat as soon as the vegetables go in, so they release water
        and stew. Use a heavy flat pan, heat it for longer than feels right, dry the leaves properly and cook half as
        much at a time. Second, the vegetables are different varieties, bred to travel, with thicker skins and more
        water. Salt aubergine and cucumber first. Third, check your soy sauce. The export version of the same label may
        be another recipe.
      - I asked my mother to cook while I filmed. She had told me "a little oil". It was about five tablespoons.
  - title: How do you look after ageing parents from another city or country?
    topic: Family
    answers:
      - >-
        What has helped, in order. A neighbour with a key, whom I thank properly every year. A photo of every medicine
        box and hospital report in one album. Grab rails and a night light, put in before they were needed and against
        their wishes. A paid companion for hospital visits, because they will tell me that the doctor said it was
        nothing. And calling at a fixed time for ten minutes, which works better than an hour now and then. The camera
        was a mistake. They hung a towel on it, and they were right.
      - >-
        I am the sibling who stayed. Please don't ring with suggestions. Ask which part you can take over, such as
        bookings or bills, and then do it without being reminded.
  - title: Why are high-speed railway stations so often far from the city?
    topic: Transport
    answers:
      - >-
        I work in route design. At 350 km/h the minimum curve radius is about seven kilometres, so the line cannot
        swerve to meet every town. Going through the centre means demolition or a tunnel, and slowing all the trains
        that don't stop. That is the engineering reason, and it explains perhaps half of the cases. The rest is that
        the local government pays for the land, and would like a new district to sell. Where the city was growing
        anyway, it has reached the station within ten years. Where it wasn't, you get a very large square.
  - title: What is a habit that really improved your sleep?
    topic: Health
    answers:
      - >-
        Getting up at the same time, including after a bad night. I used to go to bed at nine to catch up, and lie
        there for three hours learning to associate the bed with worry. The clinic told me to spend less time in bed,
        which sounded mad. The first two weeks were miserable and then it worked. If you snore heavily and are sleepy
        all day, ignore all this and get tested, as that is a different problem.
      - Changed jobs.
      - >-
        I realised that I stayed up because it was the only time that belonged to me. Taking an hour for myself
        straight after dinner did more than any pillow.
  - title: Is it normal to have fewer and fewer friends as you get older?
    topic: Relationships
    answers:
      - >-
        At school you saw the same people daily with nothing to do, and you mistook that for being good at friendship.
        Now it takes arranging, and each side reads the other's silence as a lack of interest. I went through my
        contacts and wrote to eight people. Two didn't reply, one tried to sell me insurance, and five were plainly
        delighted. I now see one of them every month. Somebody has to be the one who always asks, and I have stopped
        keeping score.
      - Normal, and I don't think it always needs fixing. I have two. When I had thirty I was lonelier.
  - title: Why can my child understand our dialect but not speak it?
    topic: Language
    answers:
      - >-
        Because answering in Mandarin has always worked. Understanding and producing are separate skills, and a child
        will not do the harder one without a need. The usual pattern takes three generations: grandparents speak it,
        parents speak it to the grandparents, children only hear it. Correcting or laughing at their accent speeds this
        up. What helps is time with someone who really speaks nothing else, and other children who use it. The passive
        knowledge isn't wasted, though. Adults who had it pick up the sounds much faster than outsiders do.
  - title: What do people outside your trade always get wrong about it?
    topic: Work
    answers:
      - >-
        Lift maintenance. People fear that the cable will snap. There are several, any one of which holds the car, and
        a brake besides. Nearly all the serious accidents that I know of came from someone forcing the doors and
        climbing out. A stuck lift is a safe place with air in it. Press the bell and sit down.
      - >-
        Hospital pharmacist. You think that I am only fetching a box and can't see why it takes so long. I am reading
        your other prescriptions. About twice a day I ring a doctor, and you never find out.
      - Librarian. I have not read a book at work in eleven years.
  - title: How did people keep in touch over long distances before telephones were common?
    topic: History
    answers:
      - >-
        My grandfather worked in the north-west for nineteen years and came home every second year. A letter took
        twelve days. He numbered them, so that my grandmother would know if one was lost. She couldn't read much, so
        the primary school teacher read them out and wrote her replies, and as a result there is nothing private in any
        of the two hundred that we have. They are about coal, shoes and money orders. Telegrams were charged by the
        character and meant illness. She said that she was frightened of the sound of a motorbike until she was old.
  - title: Is an expensive rice cooker worth it?
    topic: Cooking
    answers:
      - >-
        I did a blind test with eleven colleagues, three cookers and two kinds of rice. Everyone could tell the fresh
        rice from the old rice. Only four could tell the middle cooker from the one that cost five times as much, and
        one of them preferred the cheaper. The very cheapest did lose, with a wet top and a hard bottom. So buy a
        middling one with a removable inner lid, buy rice in small bags, and soak it for twenty minutes.
      - If you are taking it abroad, check the voltage. Mine has been a bread bin for two years.
  - title: My English test scores are high. Why can't I follow conversation at lunch?
    topic: Language
    answers:
      - >-
        The test has one speaker, one subject and no chewing. Lunch has five speakers and is mostly about television
        that they saw as children. A good part of what you are missing isn't language at all. What worked for me was to
        talk to people singly, where they adjust to you without noticing, and to admit when I was lost. "Who's that?"
        is a perfectly good contribution, and people enjoy explaining. After six years I follow nearly everything, and
        still think of my joke when the subject has changed.
  - title: What should I do about a thyroid nodule found at a routine check?
    topic: Health
    answers:
      - >-
        I am an ultrasound doctor. Machines are now good enough to find one in a large share of healthy adults, and the
        great majority are harmless. Look for the grading on the report and take it to an endocrinologist, who will
        tell you whether to repeat the scan or to take a sample. Size alone says little. Keep the pictures, and if
        possible go back to the same hospital, because a change of one millimetre between two operators means nothing.
        No tea or massage will dissolve it. Please don't send me your reports; I can't judge them from a message.
  - title: What is life like after leaving a big city for a county town?
    topic: Work
    answers:
      - >-
        Fourth year. Salary is a third of what it was, the flat is three times the size, and I go home for lunch. I
        save about the same. What I underestimated is that there are perhaps three employers for someone like me, so I
        can't afford to fall out with anyone, and everyone knows my parents. Things get done through acquaintances,
        which is pleasant when you have them. I miss being a stranger. I go to the provincial capital once a month, see
        a film alone, and come back quite content.
      - >-
        Lasted fourteen months. The people who write happy answers to this question usually have a government post or
        family property. Check which you have.
  - title: Why do old photographs of ordinary streets move us more than those of famous places?
    topic: Photography
    answers:
      - >-
        The famous place still looks the same, so the picture tells you nothing. The street has a shop sign, a kind of
        bicycle basket and a way of standing that all disappeared without anyone announcing it. I help at a city
        archive. We have thousands of pictures of the pagoda and not one of the inside of a public bathhouse or a grain
        shop queue. If you want to leave something useful, photograph your kitchen without tidying it, and the road to
        work, and write the date on it.
  - title: Should I lend money to a relative who has asked for a large sum?
    topic: Family
    answers:
      - >-
        I handle such cases in a local court. Lend only what you could lose without telling your spouse a story.
        Transfer it by bank with the word "loan" in the note, and get a signed paper with the amount and the date for
        repayment. If they are offended by the paper, you have learnt something cheaply. Above all, do not stand as
        guarantor instead because it feels like less. It is the whole debt, with interest, at a time that you don't
        choose.
      - >-
        I give a tenth of what is asked and say that it needn't come back. Nobody has asked twice, and we all still eat
        together.
  - title: How can I start reading books again after years of only reading my phone?
    topic: Reading
    answers:
      - >-
        Don't begin with the great work that you feel you owe. Begin with a detective story, or something that you
        loved at fourteen. The first twenty minutes will itch, and that passes in about a week. Leave the book open,
        face down, where you usually sit, and charge the phone somewhere that you have to stand. Give up on anything
        after fifty pages without guilt. I read two books in five years, then nineteen last year, of which I would
        admit to about six.
  - title: Why does winter in the south feel colder than in the north?
    topic: Science
    answers:
      - >-
        The popular answer is humidity, but at five degrees the air holds so little water that it hardly changes how
        heat is conducted. Damp clothes and bedding matter somewhat more. The main thing is the buildings. A northerner
        spends twenty minutes at minus fifteen and the rest of the day at plus twenty-two. A southerner spends all day
        at eight, sitting still, beside walls that are also at eight and draw heat from the body by radiation. And then
        somebody's mother opens the window for fresh air.
  - title: What did you only understand about your father after you grew up?
    topic: Family
    answers:
      - >-
        He used to sit in the van for ten minutes after parking, and I thought he didn't want to see us. He drove
        deliveries and was shouted at all day. Last month my daughter asked why I stand so long at the bottom of the
        stairs before coming up.
      - >-
        That he was simply not a very kind man, and that it wasn't because of anything I did. I know that this isn't
        the sort of answer that gets votes here. I am leaving it for whoever has read the others and felt worse.
  - title: How do you keep a mainland phone number and bank card working while living abroad?
    topic: Living abroad
    answers:
      - >-
        Before leaving, move to the cheapest plan that keeps the number, switch on roaming, and set an automatic
        top-up. Receiving texts is generally free. Put the card in an old phone that stays in a drawer, and turn it on
        monthly. Make a small transaction on each bank card twice a year, or it may be frozen as dormant. Then look at
        the expiry date of your identity card. When that passes, everything stops at once, and some banks will only
        update it at the counter. Rules differ by province, so ring and ask.
  - title: Do you regret your choice of university subject?
    topic: Education
    answers:
      - >-
        I chose it in two days, at eighteen, from a thick book, on the advice of an uncle who had heard that it was the
        subject of the century. Of thirty in my class, four work in it. For years I was bitter about that. Now I do
        purchasing for a hospital, and the habit of asking what the control group was turns out to be useful about
        weekly. I don't regret it exactly. I do think it odd that we prepared twelve years for the exam and one weekend
        for the form.
  - only: doctoral_student
    title: How do you get through the middle years of a doctorate?
    topic: Graduate study
    answers:
      - >-
        The start has courses and the end has a deadline. The middle has nothing, and all your classmates are buying
        flats. I kept a list of what I had done each day, because the list of results was empty. I wrote the methods
        chapter early, badly, to have something with page numbers. And I found one thing outside, in my case badminton,
        where effort led to improvement within a month. If you have not wanted to get up for several weeks, that is no
        longer about the thesis, and you should see someone.
      - It is a training certificate. Five people will read it. Finish.
  - only: doctoral_student
    title: What jobs are there in China for someone with an overseas ecology doctorate?
    topic: Graduate study
    answers:
      - >-
        I came back two years ago and sent 34 applications. The top universities want several first-author papers and
        offer a six-year contract that many don't survive. Provincial universities ask less and may give a permanent
        post, with heavy teaching and little equipment. Botanic gardens and institutes are in between. Outside there is
        impact assessment, carbon accounting and a few foundations. Watch the age limits on the young researcher
        grants. Start going to domestic conferences a year before you finish, as nobody here knows your supervisor.
  - only: doctoral_student
    title: Is planting trees always good for the environment?
    topic: Ecology
    answers:
      - >-
        It depends on what was there before and how much it rains. Where annual rainfall is under about 400 mm, dense
        plantations draw down the deep soil water, grow for fifteen years and then stall, and the grass beneath them
        has gone by then. Natural grassland is not failed forest. In wet regions, closing a hillside and leaving it
        alone often does better than planting. The difficulty is that seedlings can be counted at an inspection, and
        leaving things alone has no budget line.
  - only: game_producer
    title: Why do so many mobile games feel the same?
    topic: Game development
    answers:
      - >-
        Eight years as a systems designer. Getting one player to install costs more than most will ever spend, so a
        project is approved only if someone can forecast its revenue, and you can only forecast what has been done
        before. We did once make something new. Testers loved it, finished it in a week and left satisfied, which was a
        disaster. Then we added daily tasks, a pass and a card pool, one at a time, each for a good reason. You have
        probably seen the result and not been able to remember its name.
      - Different ones come out every month. They cost as much as a milk tea and you didn't buy them.
  - only: game_producer
    title: What does a game producer actually do?
    topic: Game development
    answers:
      - >-
        Speaking as a programmer: with a good one, I don't know. Requirements arrive complete, the art is there when I
        need it, and I hear about the boss's new idea only after it has been dropped. With a bad one I know exactly,
        because they are at my desk asking how it's going. The best I worked with cut a third of the features in the
        second month and was hated until we shipped on time.
  - only: game_producer
    title: Why do games that do well at home often fail overseas?
    topic: Game development
    answers:
      - >-
        People blame the theme, but I have seen the numbers for a dozen launches and it is usually duller than that.
        The package is too big for the phones and networks. The first hour assumes that you have played ten similar
        games and know what all the icons are. Events open at three in the morning. Support answers in two days, by
        machine. And the overseas team has no programmers of its own, so every fix waits behind the domestic version.
  - only: import_manager
    title: Why does a mug that leaves the factory at 8 yuan sell abroad for ten times as much?
    topic: Foreign trade
    answers:
      - >-
        Follow it. Box, inland haulage and port fees make it 10. Sea freight and duty, 13. The importer stores it for
        four months, breaks some, and is paid two months after delivery, and sells at 25. The shop pays rent and wages
        at local rates, includes sales tax in the price, and will clear a third of the stock at half price. Each of
        them ends up with under a tenth. Many factory owners have done your sum and opened their own online shop, and
        then discovered advertising costs and returns.
  - only: import_manager
    title: What is the hardest part of running an overseas office for a Chinese company?
    topic: Foreign trade
    answers:
      - >-
        You work the local day and then the head office day. Head office thinks that you have gone soft because your
        staff leave at five. The staff think that you hide things, because decisions arrive overnight with no reasons.
        Most of my job is explaining each to the other, and neither regards it as work. Go back at least twice a year
        and eat with the production and finance people. When you need an order moved up, that counts for more than your
        title.
      - Nobody remembers you at promotion time. Agree in writing what job you are coming back to.
  - only: import_manager
    title: How do you keep up a child's Chinese when growing up abroad?
    topic: Language
    answers:
      - >-
        Speaking survives if you keep to it at home. Reading is what goes, at about eight, when the books that they can
        read in Chinese are far more babyish than those they can read in English. We gave up on handwriting, which was
        causing all the tears, and put the time into reading aloud and comics. One summer with cousins did more than
        two years of weekend school. My son now reads slowly and types with pinyin. It is less than I hoped for, but he
        talks to his grandmother without me.
  - title: What is it like to run a small breakfast shop?
    topic: Work
    answers:
      - >-
        My parents have had one for seventeen years, steamed buns and soy milk, outside a housing estate. The alarm
        goes at ten to three. The dough was started the night before, and how much yeast depends on the weather, which
        my father judges by opening the window. The first customers are street cleaners and taxi drivers at half past
        five, then schoolchildren, then office workers, who are all late. By ten it is over, and they wash up, buy for
        the next day, sleep, and chop filling in front of the television.


        They sell about nine hundred buns on a good day and clear a little more than two factory wages. They close for
        eight days a year. When they put the price up by half a yuan, people who had come daily for a decade stopped
        speaking to them for a month.


        It paid for my degree. My mother can no longer fully close her right hand. When I see videos about leaving the
        office to open a little shop, I don't comment.
      - >-
        Did it for five months and lost 90,000 yuan. I counted the people going past, but not which side of the road
        they walked on. In the morning nobody crosses a road for breakfast.
  - title: Why do I feel like a guest when I go home?
    topic: Living abroad
    answers:
      - >-
        Because you are treated as one. They have bought the fruit that you liked at seventeen, and your room has been
        cleared of the things that are normally stored in it. Everyone is on good behaviour for twelve days, and it's
        tiring for both sides.


        It changed for me the year that I stayed for seven weeks, for a visa delay. In the third week my mother stopped
        cooking specially and told me to take the rubbish down. I found out that my father naps in the morning now, and
        that they have a whole quarrel about the balcony which had been suspended for my visits. I was bored quite
        often. It was the first time in years that I'd seen how they actually live. If you can't stay longer, try going
        at an ordinary time of year, and not telling the relatives.
  - title: How does a parcel get across the country in two days for a few yuan?
    topic: Transport
    answers:
      - >-
        I managed a sorting centre. The long-distance part is nearly free: a big truck holds over ten thousand small
        parcels, so a thousand kilometres costs well under one yuan each, provided that it's full. Sorting is a few
        tenths, by machine, at night. The expensive parts are the two ends, where a human has to touch it.


        At the sending end, the low price is only for merchants who hand over thousands at once, ready labelled, in the
        same few towns. That is why you pay four times as much to post one. At the receiving end the courier gets about
        one yuan a parcel, and can only live on that by leaving two hundred of them at a pickup point. When you
        complain that it wasn't brought to the door, he is fined the earnings of fifty parcels. You are entitled to
        complain. I am just telling you where the price comes from.
  - title: Adults who learnt to swim late, how did you do it?
    topic: Sport
    answers:
      - >-
        At 38, after two failed courses. Both had begun with the leg movements, and my trouble was that I believed I
        was about to die. The third teacher spent four whole lessons on putting my face in, breathing out, floating,
        and above all standing up again from floating. Once I knew that I could always get my feet down, the rest took
        a month.


        Get goggles that don't leak, go at least twice a week, and pick an hour with no children's classes, for the
        sake of your pride. I can now do 800 metres of slow breaststroke. I still don't like it when the floor slopes
        away, and I would not call myself safe in a river.
      - >-
        Breathe out under water. That's all. I had been trying to breathe both out and in during the half second that
        my head was up.
  - title: Is it worth paying off a mortgage early?
    topic: Money
    answers:
      - >-
        The arithmetic is simple: if the loan rate is higher than what you can safely earn, repaying wins. Ignore the
        claim that there is no point once you have "already paid most of the interest". Interest each month is charged
        on what you still owe, at the same rate, whichever year you are in.


        What the arithmetic leaves out is that you can't get the money back. A colleague put everything into his loan
        and was laid off four months later, with a smaller debt and nothing to pay it with. Keep a year's expenses
        first, and more if your parents' insurance is thin. After that it is largely temperament. I repaid, and have
        slept better than the difference in rates can explain.
  - title: What small thing did a teacher do that you still remember?
    topic: Education
    answers:
      - >-
        In the second year of middle school I couldn't pay for the class trip and said that I got carsick. Our form
        teacher told me that she needed someone to carry the first aid box and count heads, that it was a nuisance of a
        job, and that the school covered the fare of whoever did it. I counted heads very seriously all day. I was a
        teacher myself for three years before it occurred to me that no school has such a rule.
      - >-
        Read my essay aloud as an example of how not to write. I am 41 and edit a magazine, and I still can't send
        anything without hearing it in his voice.
      - Said "I don't know, I'll look it up", and came back the next day with the answer.
  - title: Why don't tomatoes taste as they did when we were children?
    topic: Cooking
    answers:
      - >-
        I breed vegetables. It isn't only nostalgia. The soft pink kinds that you remember split easily and last three
        days, which was fine when they came from the edge of town by tricycle. A tomato that travels two thousand
        kilometres has to be firm, and the genes that slow softening also slow the making of aroma. It is picked before
        it's ripe, and then chilled, which does further harm. Growers are paid by weight, and more fruit per plant
        means less sugar in each.


        Good varieties exist and are coming back, at about three times the price, since they yield half as much. In the
        meantime buy small ones, in season, and keep them out of the fridge. Also, you were eight, and had been running
        about all afternoon.
  - title: How do you stop comparing yourself with old classmates?
    topic: Relationships
    answers:
      - >-
        I noticed that I wasn't comparing myself with any one of them. I had taken one person's salary, another's flat,
        a third's marriage and a fourth's holidays, and assembled a classmate who doesn't exist. When I ask whether I
        would swap with any single one entirely, including their parents, their health and their Sunday nights, the
        answer has so far been no.


        That said, envy is sometimes information. Most of their news did nothing to me, but one person's translation
        being published spoiled my whole week. It took me another year to admit why.
      - You don't stop. At about forty-five people begin to fall ill, and the comparison changes to something else.
  - title: What should you know before accompanying a relative into hospital?
    topic: Health
    answers:
      - >-
        After three stays with my mother. Make one page with diagnoses, operations, allergies and every medicine with
        its dose, and print several. Keep reports in date order. Ward rounds are early and last two minutes, so have
        your questions written down, three at most, and be there. Ask the nurses about everything practical; they know
        more about how she really is than anyone.


        Bring a power strip, straws, a basin, non-slip slippers and earplugs. Appoint one family member to talk to the
        doctors, and one to tell the relatives, so that you aren't repeating it all evening. Take turns from the first
        night, before you are exhausted. And talk to the family at the next bed, who have been there a week longer and
        know which lift works.
  - title: Why are there so many different words for the same food across China?
    topic: Language
    answers:
      - >-
        Look at which foods. Rice, beans and millet are called much the same everywhere, because they are older than
        the dialects' separation. The ones with twenty names are the potato, the sweet potato, maize and the tomato,
        which all arrived within the last five centuries, by several routes at once. Each place named the newcomer
        after whatever it resembled, and added a word for foreign. So the potato is a kind of bean in one region, a
        kind of taro in another and a kind of egg in a third, and the same word means potato in one province and sweet
        potato in the next.


        You can roughly trace the routes by mapping the names. They are now disappearing quickly, mainly because of
        shopping apps.
  - title: Has anyone really managed to use their phone less?
    topic: Habits
    answers:
      - >-
        From seven hours a day to about three, for over a year. Time limits didn't work, as I just pressed ignore. A
        grey screen worked for a week. What lasted was an alarm clock, so that the phone sleeps in the kitchen, and
        removing the short video apps while still allowing myself to watch them in the browser, where they are so
        awkward that I get fed up.


        I should say that the four hours did not turn into reading and exercise. Perhaps one did. The others turned
        into sleeping, pottering about and noticing that I was rather lonely, which the phone had been taking care of.
        That needed dealing with separately.
      - Read all 400 answers to this question on my phone. Very inspiring.
  - title: What happens to villages when only old people are left?
    topic: Society
    answers:
      - >-
        Ours had 600 people when I was born and has about 70. The school closed first, and that took the young mothers
        to the county town. Then the clinic, then the bus went down to one a day. The odd thing is that the houses have
        never been better: three floors, tiled, built with city wages and lived in for ten days a year. The road is
        paved and there is fast internet.


        The flat land is rented to one man with machines. The terraces have gone back to scrub, and there are wild
        boar. The old people are not as miserable as articles say. They grow vegetables, play cards and check each
        morning whose chimney is smoking. What worries them is that there are no longer eight men strong enough to
        carry a coffin.
  - title: How do you disagree with a foreign colleague without giving offence?
    topic: Work
    answers:
      - >-
        "Foreign" is too wide. I have had a manager who said "this is wrong" and then invited me to lunch, and another
        who said "I just have one tiny thought" when he meant start again. Watch how they disagree with each other, and
        copy that.


        My own error was to stay silent in the meeting, out of respect, and raise my objection privately afterwards. To
        them the meeting was where the decision got made, so I seemed first to have agreed and then to be going behind
        people's backs. Now I say "I'm not convinced yet, can I come back to you?" It buys me time to find the words,
        and puts on record that I haven't said yes.
  - title: What is worth doing before your grandparents are gone?
    topic: Family
    answers:
      - >-
        Go through the photographs with them and write the names on the back. Film them cooking, hands and all. Record
        them talking to each other, and not to you, since with you they use their careful voice.


        I did a formal interview with my grandfather about the great events of his life, and I have never listened to
        it. What I play is eleven seconds that I recorded by accident, in which he is asking whether I have eaten and
        then shouting to my grandmother to ask where his glasses are.
      - >-
        Ask where the family graves are, exactly, and go there with them once. We have lost two. Nobody under eighty
        knew which hill.
  - title: Why does time seem to pass faster every year?
    topic: Science
    answers:
      - >-
        Two things get mixed up here: how long a period feels while it's going on, and how long it seems afterwards.
        They often run opposite ways. A dull afternoon drags and then leaves nothing, while a first week in a new city
        flies and afterwards seems like a month. Looking back, you judge length by how many distinct memories there
        are, and a routine year is stored more or less once.


        The popular idea that each year is a smaller fraction of your life is neat, but has little evidence behind it.
        In surveys, age makes a surprisingly small difference except when people are asked about whole decades. Feeling
        rushed makes a large one.
  - title: Is tea that costs thousands really different from tea that costs a hundred?
    topic: Cooking
    answers:
      - >-
        My family grows it. From fifty to about five hundred yuan a half kilo, you are paying for things that you can
        taste: spring leaf, hand picking, someone competent at the pan. From five hundred to two thousand, for things
        that a practised person can taste side by side, and for appearance, since every bud the same length takes a
        great deal of sorting. Above that you are paying for the name of the hill, three days' earliness and the box,
        and it is mostly bought by people who won't drink it and drunk by people who didn't buy it.


        At home we drink the broken leaf sifted out of the expensive grade. It's the same tea.
