# <soon> and <later> are school days, one and two weeks on. The long holiday is July and August, or January in the
# south. English schools go on into July.
school_mails:
  - only: not summer or february
    subject: Class trip to <the water works|the castle|Hollin Farm>, <later>
    body: >-
      Dear families,


      <my.home_teacher>'s class will be out on a visit on <later>. The coach leaves straight after registration and we
      expect to be back by the end of the day, traffic permitting.


      Children will need:

      - a packed lunch in a bag they can carry (no glass, no nuts)

      - a waterproof coat, whatever the forecast

      - shoes that can get muddy


      Please do not send spending money. The cost is being met by the parents' association. Could you reply to confirm
      that your child may attend, and tell us if they get travel sick?


      School Office

      <my.school>
    reply: Yes, <my.child.name> may go. <My.child.she> can get queasy on coaches, so near the front if possible please.
    from: <my.school>
    address: office@<my.school.slug>.example
  - only: not summer or june or february
    subject: Head lice
    body: >-
      Dear families,


      We have had several reports of head lice in the lower school. Please check your child's hair this week with a
      fine comb on wet, conditioned hair, paying attention to the nape and behind the ears. If you find live lice,
      treat everyone at home on the same day and repeat after a week.


      Children do not need to stay off school. Long hair should be tied back. We do not tell families which children
      are affected, so please don't ask the staff at the gate.


      School Office

      <my.school>
    from: <my.school>
    address: office@<my.school.slug>.example
  - only: not summer or june or february
    subject: <my.child.name> bumped <my.child.hers> head today
    body: >-
      Dear <me>,


      This is to let you know that <my.child.name> had a bump to the head at morning break, in a collision with another
      child during a game of tag. A cold pack was applied and <my.child.she> sat in the office for fifteen minutes.
      <My.child.she> was alert, ate a biscuit and asked to go back to class.


      We write home after every head bump, however minor. Please seek medical advice if you notice vomiting, unusual
      sleepiness or a headache that gets worse.


      School Office

      <my.school>
    reply: Thanks for letting me know. I'll keep an eye on <my.child.her>.
    from: <my.school>
    address: office@<my.school.slug>.example
  - only: not summer or june or february
    subject: <my.child.name>'s writing
    body: >-
      Dear <me.first>,


      Nothing to worry about. I wanted to tell you that <my.child.name> wrote two full pages this week, a story about
      <a lighthouse keeper who is afraid of the dark|a dog who runs for mayor|a girl who finds a door in the swimming
      pool>, and agreed to read it to the class. Earlier in the year I was getting three lines and a drawing, so this
      is a real step.


      Spelling is still adventurous, and I have deliberately not marked it on this piece. I'd be grateful if you did
      the same when it comes home.


      Best wishes,

      <my.home_teacher>
    reply: Thank you for taking the time to write. We hadn't heard a word about it. I'll leave the spelling alone.
    learn:
      key: child's writing
      value: <my.child.name> has begun to write long stories at school, though the spelling lags
    from: <my.home_teacher>
    address: <my.home_teacher.slug>@<my.school.slug>.example
  - only: not summer or june or february
    subject: A quick word about break times
    body: >-
      Dear <me.first>,


      I've noticed <my.child.name> on <my.child.hers> own at break a few times lately, mostly walking round the edge of
      the field. When I asked, <my.child.she> said the others had changed the rules of the game. I don't think anyone
      is being unkind on purpose, but friendships in the class have shifted and <my.child.she> may be feeling it.


      I've moved the tables round and paired <my.child.her> with someone new for topic work. Has <my.child.she> said
      anything at home?


      Best wishes,

      <my.home_teacher>
    reply: >-
      <My.child.she> hasn't, but there have been a few stomach aches in the mornings and now I wonder. I'll try asking
      in a sideways way. Would you let me know how the new table goes?
    from: <my.home_teacher>
    address: <my.home_teacher.slug>@<my.school.slug>.example
  - only: not summer or february
    subject: Changes to school lunches
    body: >-
      Dear families,


      Our caterer is moving to a new three-week menu from <later>. Following the children's survey, the vegetable bake
      has been withdrawn and there will be a pasta option every day. Puddings will be fruit or yoghurt on three days
      out of five.


      If your child has an allergy, the kitchen already has the details and there is no need to send them again.
      Children may switch between school lunches and packed lunches at the start of any week, but not from day to day,
      as food is ordered in advance.


      School Office

      <my.school>
    from: <my.school>
    address: office@<my.school.slug>.example
  - only: not summer or june or february
    subject: Dress as a book character, <soon>
    body: >-
      Dear families,


      As part of Reading Week, children are invited to come as a character from a book <soon.on>. Please do not buy
      anything. A cardboard sign or a hat is plenty, and pyjamas count if they bring the bedtime story.


      No face paint, masks or weapons, including wands longer than a ruler. Children must be able to sit down and use
      the toilet without help.


      There will be a book swap in the hall, so send in one that has been outgrown if you can.


      School Office

      <my.school>
    from: <my.school>
    address: office@<my.school.slug>.example
  - only: not summer or june or february
    subject: Lateness and the side gate
    body: >-
      Dear families,


      Last month we recorded <61..140> late arrivals, nearly double the figure for the same time last year. Phonics and
      times tables are taught first thing, and a child who is ten minutes late each day misses most of them.


      From next week the side gate will be locked when the bell goes. After that, children must be brought to the
      office and signed in by an adult. We know about the roadworks and have written to the bus company. If mornings
      are difficult for any reason, please come and talk to us.


      School Office

      <my.school>
    from: <my.school>
    address: office@<my.school.slug>.example
  - only: not summer or february
    subject: "After-school clubs: your child's place"
    body: >-
      Dear <me>,


      Clubs were oversubscribed again, so places were drawn by lot. <my.child.name> has been given:


      <Gardening|Coding|Recorder|Drama> club (second choice)


      <My.child.she> is number <3..8> on the waiting list for football. Clubs begin the week after next and finish an
      hour after school. Please collect from the hall door and not from the playground. Children who miss three
      sessions without a reason will lose their place.


      School Office

      <my.school>
    reply: Thanks. <My.child.she>'ll take it, and please keep <my.child.her> on the football list.
    from: <my.school>
    address: office@<my.school.slug>.example
  - only: not summer or june or february
    subject: Newsletter <9..24>
    body: >-
      Dear families,


      It has been a busy couple of weeks. The youngest children have hatched <five|seven> chicks, the top class has
      been learning to ride bicycles on the road, and our cross-country team came <fourth|sixth> of fourteen schools in
      very heavy mud.


      Attendance stands at <93..96>%. Well done to Oak class, who keep the bear.


      The library is short of comics and joke books. We are also collecting clean yoghurt pots, but have enough egg
      boxes now, thank you.


      Finally, the lost property box holds <31..58> jumpers without names. They will be on tables outside the hall all
      next week.


      School Office

      <my.school>
    from: <my.school>
    address: office@<my.school.slug>.example
  - only: not summer or june or february
    subject: Times tables
    body: >-
      Dear families,


      We are working on the 6, 7 and 8 times tables this half of term. Five minutes a day does far more than half an
      hour once a week. Ask them out of order, and ask backwards too ("how many sevens in 42?"). The ones that nearly
      everybody trips on are 6 x 7, 7 x 8 and 6 x 8.


      Several of you have asked about the timed app. It is optional. If the countdown upsets your child, turn it off or
      use a pack of cards instead.


      Best wishes,

      <my.home_teacher>
    from: <my.home_teacher>
    address: <my.home_teacher.slug>@<my.school.slug>.example
  - only: not summer or june or february
    subject: Vision screening results for <my.child.name>
    body: >-
      Dear <me>,


      The school nursing team visited this week. <my.child.name>'s result was slightly below the expected level in the
      left eye. This is a simple screening check and many children who are referred turn out not to need glasses, but
      we recommend a full test with an optician in the next couple of months.


      <My.child.she> was very cooperative. A paper copy of this letter is in <my.child.hers> bag.


      School Office

      <my.school>
    reply: Thank you. <My.child.she> does sit very close to the television, now I think of it. I'll get it looked at.
    from: <my.school>
    address: office@<my.school.slug>.example
  - only: not summer or june or february
    subject: Group chats and online games
    body: >-
      Dear families,


      We have spent a good deal of time this week on a falling-out that began in the chat of an online game, outside
      school hours. Some of the language was upsetting, and at least one player in the group was not known to any of
      the children.


      Most of these services have a minimum age of 13. Please look at what your child is playing, check who can message
      them, and keep devices out of bedrooms at night. We will be covering this in class. A guide to the settings is on
      the school website.


      School Office

      <my.school>
    from: <my.school>
    address: office@<my.school.slug>.example
  - only: not summer or june or february
    subject: School photographs
    body: >-
      Dear families,


      The photographer will be in <soon.on> for individual and class pictures. Children should be in full uniform, even
      if it is their PE day. Brothers and sisters within the school will be photographed together unless you tell us
      otherwise.


      Proofs will come home in book bags about a week later. There is no obligation to order. We will do our best about
      hair, but we have 280 children and one comb.


      School Office

      <my.school>
    from: <my.school>
    address: office@<my.school.slug>.example
  - only: [not summer, not grew_up_in_china]
    subject: Please check the details we hold
    body: >-
      Dear <me>,


      Once a year we ask every family to confirm their child's record. For <my.child.name> we have:


      Class teacher: <my.home_teacher>

      First contact: <me>

      Other adult who may collect: <relative.first>

      Doctor: <my.clinic>

      Medical needs: none recorded

      Photographs on the website: no


      Please reply even if nothing has changed. During last term's heating failure we found that one number in six no
      longer worked.


      School Office

      <my.school>
    reply: All correct, thank you.
    learn:
      key: school pick-up
      value: <relative.first> is the other adult allowed to collect <my.child.name> from <my.school>
    from: <my.school>
    address: office@<my.school.slug>.example
  - only: not summer or june or february
    subject: "Fair: thank you, and the total"
    body: >-
      Dear families,


      The parents' association fair raised enough to replace the climbing frame's rotten platform and buy a class set
      of dictionaries. Thank you to everybody who baked, ran a stall or stayed to stack chairs. The teddy's name was
      Gerald.


      The association is down to four active members, two of whom have children leaving this year. Without new people
      there will not be a fair next time. Meetings are once a term and can be joined by phone.


      School Office

      <my.school>
    from: <my.school>
    address: office@<my.school.slug>.example
  - only: [winter, not australian, not austin]
    subject: If the school has to close for weather
    body: >-
      Dear families,


      With colder weather forecast, here is a reminder of our arrangements. We will stay open if enough staff can get
      in and the site is safe. Any decision to close will be made by 7am and sent by mail and text. Please do not ring
      the office, as there may be nobody in it.


      Children go outside every day unless it is icy, so they need a proper coat, a hat and named gloves. Spare socks
      in the bag are a good idea.


      School Office

      <my.school>
    from: <my.school>
    address: office@<my.school.slug>.example
  - only: spring
    subject: Sports day
    body: >-
      Dear families,


      Sports day is planned for <later>, on the field. Children should come in PE kit and a T-shirt in their house
      colour. <my.child.name> is in <Red|Green|Yellow|Blue> house. Please put on sun cream before school and send a
      water bottle.


      You are welcome to watch from behind the rope. Children stay with their class throughout, and we ask you not to
      call them over. Following last year's injury there will be no parents' race. If the grass is wet we will
      postpone.


      School Office

      <my.school>
    from: <my.school>
    address: office@<my.school.slug>.example
  - only: [summer, january or july or august, not july or not london, not july or not manchester]
    subject: "Holiday club: what to bring"
    body: >-
      Hello,


      We're looking forward to having <my.child.name> with us. Each day <my.child.she> will need a packed lunch, two
      snacks, a refillable bottle, a sun hat and a full change of clothes. We do water games whenever it's warm enough
      and everybody gets soaked.


      Please leave trading cards and electronics at home. Drop-off is at the sports hall door, and whoever collects
      must be on your form. Your booking is paid in full and there is nothing more to do.


      The Wildwood team
    from: Wildwood Holiday Club
    address: team@wildwood-club.example
  - only: [summer, january or july or august, not july or not london, not july or not manchester, friday]
    subject: How <my.child.name> got on this week
    body: >-
      Hello,


      A short note from the Otters group. <my.child.name> was quiet on the first morning but had made a friend by
      lunch, and the two of them have since built a den that other children need a password to enter. <My.child.she>
      tried archery and didn't care for it.


      We have one sandal and a blue lunchbox lid that may be yours. They're in the crate by the sign-in desk.


      The Wildwood team
    reply: The lid is ours. I don't recognise the sandal. Thanks for looking after <my.child.her> so well.
    from: Wildwood Holiday Club
    address: team@wildwood-club.example
  - only: [summer, january or july or august, not july or not london, not july or not manchester]
    subject: Ready for the new school year
    body: >-
      Dear families,


      We hope you are enjoying the break. The builders have nearly finished the new toilets and the hall floor has been
      sanded.


      Uniform is unchanged. Plain supermarket versions are fine and need not have the badge, and there is a rail of
      good second-hand items in the porch. Children need a named water bottle, indoor shoes and an old shirt for art.
      They do not need a pencil case.


      The office is staffed on some mornings only until term begins.


      School Office

      <my.school>
    from: <my.school>
    address: office@<my.school.slug>.example
