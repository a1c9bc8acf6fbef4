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
