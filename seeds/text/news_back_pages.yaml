news_desk_sports: [{category: Sports, source: Full Time Report, author: <Kit Maddern|Sunniva Roake|Leo Tarrant>}]
news_desk_entertainment: [{category: Entertainment, source: Foyer, author: <Cleo Vantongeren|Abel Morrish>}]
news_back_page_stories:
  - desk: <news_desk_sports>
    tags: [football]
    headline: Goalkeeper's late header earns Port Averly a replay
    text: >-
      Port Averly goalkeeper Tomas Brandl scored in the sixth minute of added time to force a 2-2 draw with Kingsmead,
      who play two divisions higher. He had come forward for a corner against his manager's instructions.

      Kingsmead had led twice and hit the post in between. Their coach made nine changes and said afterwards that he
      would do the same again. The replay is worth about a third of the smaller club's annual income. Brandl, who works
      as a surveyor, was at fault for the first goal.
    comments: [Keeper was fouled for their second anyway]
  - desk: <news_desk_sports>
    tags: [marathon, running]
    headline: Pacemaker keeps going and wins marathon
    text: >-
      A runner hired to lead the first two-thirds of the Valmora marathon went on to win it by <31..58> seconds. Edna
      Kiprel, 24, had never raced the distance. She said that she looked round at the point where she was due to stop,
      saw nobody, and felt fine.

      The favourites had let her go, assuming that she would step off the course. Organisers confirmed that pacemakers
      are registered entrants and that she will get the prize as well as her fee. She had no drinks waiting at the last
      three stations.
  - desk: <news_desk_sports>
    tags: [tennis]
    headline: Players ask for curfew after match ends at 3am
    text: >-
      The tennis players' council has called for a ban on starting matches after 10.30 at night, following a
      quarter-final that finished in front of about two hundred people. The winner, Matteo Iriarte, got to bed at six
      and lost the next round in straight sets.

      Tournaments sell evening sessions separately and broadcasters want two matches in each. Average match length has
      grown by about a fifth in twenty years, which players blame on slower courts and heavier balls. The tour said it
      would review the schedule after the season.
  - desk: <news_desk_sports>
    tags: [cycling]
    headline: Breakaway sent the wrong way with the finish in sight
    text: >-
      Three riders who had led for most of the fourth stage of the Tour of the Marches lost their advantage when they
      followed a camera motorcycle into the exit for team cars. The bunch passed while they were lifting their bicycles
      over a barrier.

      The jury let the result stand, since riders are responsible for knowing the course. Stage winner Joris Maelbeek
      said he took no pleasure in it. The organiser has apologised, and said that the marshal for that junction had been
      moved to deal with a parked van.
    comments: [Rule is the rule but that is brutal.]
  - desk: <news_desk_sports>
    tags: [basketball]
    headline: Centre switches to underarm free throws and improves
    text: >-
      Dario Okonde of the Redwater Kilns has made <74..81> per cent of his free throws since he began shooting them
      underarm, up from 48. Opponents had been fouling him deliberately late in games, and he was often left on the
      bench for the final minutes.

      Coaches have long known that the method gives a softer arc, but few players will use it. Okonde practised for four
      months with the doors locked. He said that the noise from away crowds was about what he had expected and that he
      had not reported any of it.
  - desk: <news_desk_sports>
    tags: [injuries, research]
    headline: League to fund study of knee injuries in women's game
    text: >-
      Twelve clubs will share medical and training records in a three-year study of ligament injuries, which female
      footballers suffer at several times the male rate. Twenty-six players in the top division are currently out with
      them.

      Researchers will look at fixture congestion, pitches, boots and access to strength coaching at a young age. The
      lead investigator said anatomy had received most of the attention although it was the one thing that could not be
      changed. A warm-up known to cut the risk is used regularly by only a third of youth teams.
  - desk: <news_desk_sports>
    tags: [swimming]
    headline: Swimmer, 91, sets record as the only entrant
    text: >-
      Agathe Lorrimer has set an age-group record for the 400 metres backstroke, in a category in which nobody had
      previously finished. She took a little over fourteen minutes and was two lengths behind the next youngest swimmer,
      who is 78.

      Lorrimer took up racing after a hip replacement and trains three mornings a week, travelling by bus. She said that
      she had miscounted and was prepared to do two more. She has entered the 200 metres at the next meeting, where she
      will have a rival.
  - desk: <news_desk_sports>
    tags: [chess]
    headline: Teenager holds champion to a draw after seven hours
    text: >-
      Fifteen-year-old Nilufar Sadiq defended a rook ending for more than sixty moves to draw with the top seed at the
      Brenholt Open. Computers showed that she was lost for a single move, shortly after the sixth hour, but Viktor
      Halasz had forty seconds left and missed it.

      The result gives her the second of three qualifying performances needed for the grandmaster title. Her federation
      does not pay for travel, and her school has allowed her one more tournament this year. Halasz stayed for half an
      hour to go through the game.
  - desk: <news_desk_sports>
    tags: [tickets, fans]
    headline: Club drops demand pricing after empty-seat protest
    text: >-
      Eastmoor United will return to fixed ticket prices after thousands of supporters stayed outside for the first
      fifteen minutes of a match. Under the system introduced this season, the cost of the same seat had varied
      threefold.

      The club said that some games had become cheaper, but accepted that families could not plan. It will make up part
      of the income by reducing the discount for older fans, which the supporters' trust says was not discussed. A
      further meeting has been promised.
    comments: [Give with one hand., Shows it works when people stick together]
  - desk: <news_desk_sports>
    tags: [sailing]
    headline: Solo sailor finishes last, 61 days after the winner
    text: >-
      Henrik Aubert has completed the Three Capes solo race in last place, having sailed the final third with a rudder
      made from a cabin door. Thirteen of the twenty-nine starters retired.

      He had food for 140 days and took 163, living towards the end on half rations and a birthday parcel that he had
      opened early. The winner came back from holiday to take his lines. Aubert, a former teacher who mortgaged his
      house to enter, said that the boat was for sale and that he did not expect to race again.
  - desk: <news_desk_sports>
    tags: [rugby, safety]
    headline: Lower tackle height cuts head clashes in amateur trial
    text: >-
      Head-to-head contact fell by <30..45> per cent in amateur rugby leagues that required tackles below the chest, an
      analysis of two hundred filmed matches shows. There was a small rise in tacklers being struck by knees and hips.

      Penalties doubled in the first two months and then returned to near their old level. Reported concussions did not
      change significantly, which the authors say may reflect better reporting. The rule will be kept. There is no plan
      yet to apply it to professionals, and coaches say that children copy what they watch.
  - desk: <news_desk_sports>
    tags: [athletics, medals]
    headline: Shot putter receives gold medal after rivals' disqualification
    text: >-
      Marta Evensen has been presented with a championship gold medal after the two athletes who beat her were
      disqualified on retests of stored samples. She finished third at the time, lost her funding the following year,
      and now drives an ambulance.

      She was offered a ceremony at a major event and chose her old school's sports field. Evensen said that she was
      pleased, but that a medal could not return the four years in which she had believed she was not good enough. No
      prize money will be paid.
  - desk: <news_desk_sports>
    tags: [hockey]
    headline: Bottom club ends run of <19..27> defeats
    text: >-
      The Norhaven Pilots have won a hockey match for the first time in more than a year, beating third-placed Selby
      Cross 1-0 despite having four shots to their opponents' forty-one. The goal went in off a defender.

      Coach Bram Tolliver, who has kept his job throughout, said that the team had played better in at least ten of the
      defeats. Home attendances have risen during the run. The club remains nine points adrift, and will be without two
      defenders for its next match because of injury.
    comments: [I was there!! Lost my voice]
  - desk: <news_desk_sports>
    tags: [golf, water]
    headline: Golf course lets its fairways go brown
    text: >-
      The host of next year's Coastal Open will water only its greens and tees, cutting consumption by about <55..70>
      per cent. The club has spent four years replacing its grass with varieties that go dormant in dry weather.

      The ball runs much further on the firm ground, and two bunkers have been moved as a result. Some members have
      resigned, and a broadcaster asked whether the turf could be dyed. The head greenkeeper said the course now looked
      much as it did in photographs from the 1930s.
  - desk: <news_desk_sports>
    tags: [climbing]
    headline: Climber completes route after six years of attempts
    text: >-
      Ines Carvalho has made the first ascent of an overhanging limestone route that she began trying six years ago. She
      estimates that she fell from the same move, near the top, more than two hundred times.

      The solution came from a shorter climber who suggested a foothold she had dismissed. Carvalho has proposed a grade
      but says that it needs confirming by others. The cliff is closed for part of each year for nesting birds, and she
      succeeded two days before the restriction began. She said she felt mostly tired.
  - desk: <news_desk_sports>
    tags: [referees, video]
    headline: Video reviews to be limited to one minute
    text: >-
      Football's Premier Conference will stop video reviews after sixty seconds next season, with the original decision
      standing if no error has been found. The longest check this year took nearly seven minutes.

      The league's own figures show that reviews have raised the share of correct decisions from 93 to 97 per cent, and
      officials concede that the limit will give some of that back. Referees will announce the outcome to the crowd.
      Clubs voted fourteen to six in favour, and rejected a proposal to abandon the system altogether.
    comments: [Wait until it costs one of the fourteen a goal.]
  - desk: <news_desk_entertainment>
    tags: [film, review]
    headline: "Review: The Ferryman's Daughter takes its time"
    text: >-
      Ana Belisle's second film follows a woman who returns to an island to sell her father's boat and finds that he has
      promised it to three different people. Little else happens for two hours, and for most of them that is enough.

      Ruth Okafor-Lane is very good as someone who cannot finish a sentence in her first language. The last twenty
      minutes add a storm and a confession, neither of which is needed. See it in a cinema, since half of it takes place
      at dusk. Four stars.
    comments: ["Fell asleep, woke up, same boat."]
  - desk: <news_desk_entertainment>
    tags: [television]
    headline: Repair show is the year's surprise ratings success
    text: >-
      A programme in which retired engineers mend municipal clocks has drawn larger audiences than the costly fantasy
      series it was scheduled to fill in for. Keeping Time was made by a crew of five and has no presenter.

      Its most watched episode spends a quarter of an hour on the cutting of one gear. A third of viewers are under
      thirty-five, which the channel cannot explain. A second series has been ordered, although the producers say they
      are running short of both clocks and engineers, and have resisted a request to add a competition.
  - desk: <news_desk_entertainment>
    tags: [books, prizes]
    headline: Fiction prize goes to novel rejected 31 times
    text: >-
      The Aldermoor Prize has been won by Salt Ledger, a first novel about a bookkeeper in a failing fish cannery. Its
      author, Dorothea Quill, is 63 and wrote it over nine years while working in a school office.

      The publisher, which has two employees, printed eight hundred copies and has had to borrow to pay for a reprint.
      The chair of the judges said the decision took five hours and was not unanimous. Quill said that she would replace
      her boiler and had no plans to give up her job.
    comments: [114th in the library queue.]
  - desk: <news_desk_entertainment>
    tags: [music, touring]
    headline: Mid-sized bands cut tours as costs rise
    text: >-
      Bands that can fill a room of five hundred are playing about a third fewer dates than a decade ago, a survey of
      managers has found. Van hire, hotels and crew have all risen faster than ticket prices, and smaller towns are the
      first to be dropped.

      The folk group Harrow and Tern published accounts for a sold-out tour on which each member cleared less than the
      driver. Shirts made the only profit. Venue owners are asking for a small levy on arena tickets, which two
      promoters have agreed to try.
  - desk: <news_desk_entertainment>
    tags: [art, museums]
    headline: Gallery's copy turns out to be the original
    text: >-
      A painting of a kitchen maid that has hung in a staff corridor for sixty years is the work of Liesbeth van Aerden
      herself, the Morland Gallery says. X-rays show that the artist moved a jug and painted out a cat, changes that a
      copyist would have had no reason to make.

      The finding is awkward for a larger museum, whose version has no such revisions. It said that it looked forward to
      studying the evidence. The two pictures may be shown side by side next year if insurance can be agreed.
  - desk: <news_desk_entertainment>
    tags: [theatre]
    headline: Usher goes on after lead and understudy fall ill
    text: >-
      A performance of The Winter Lodger went ahead with a member of the front-of-house staff in the title role. Callum
      Adeyo, a drama graduate, had watched the play more than <70..110> times from the back of the stalls. He carried a
      script and looked at it twice.

      The audience was offered refunds and six people took them. The company said that it had only one understudy for
      four parts, as is now common. Adeyo played three more shows, and has since returned to selling programmes.
  - desk: <news_desk_entertainment>
    tags: [television, subtitles]
    headline: Half of viewers now leave subtitles on
    text: >-
      Some <51..58> per cent of people watch drama with subtitles most of the time, and the young do so more than the
      old, according to an industry survey. Most said that they had no hearing difficulty.

      Sound engineers point to thin televisions with speakers facing the wall, mixes made for cinemas, and a quieter
      style of acting made possible by small microphones. Two streaming services now offer a setting that raises speech.
      Deaf viewers' groups welcomed the trend but said automatic captions were making the quality worse.
    comments: [Thought it was my ears., They all mumble.]
  - desk: <news_desk_entertainment>
    tags: [games]
    headline: Game about sorting post sells two million copies
    text: >-
      Dead Letter Office, in which players work out where badly addressed envelopes were meant to go, has become one of
      the year's best-selling games. It was made by two sisters, one of whom did the job for six years.

      There is no score and no time limit. The story emerges from about four hundred letters, all handwritten by friends
      and relatives, which has made translation slow. The pair have turned down an offer for the studio and say their
      next project will be smaller and is at least two years away.
  - desk: <news_desk_entertainment>
    tags: [music, orchestra]
    headline: Violin left on train is returned after nine days
    text: >-
      A violinist has been reunited with the eighteenth-century instrument that she left in a luggage rack. It had been
      handed in the same evening and recorded by the lost property office as a small guitar, so that searches of the
      database found nothing.

      Mirela Stanescu, who has it on loan from a foundation, went to the depot in person and saw the case on a shelf. It
      needed only tuning. She paid the standard storage fee and has invited the cleaner who found it to a concert.
  - desk: <news_desk_entertainment>
    tags: [film, archives]
    headline: Lost silent comedy found in a parish hall
    text: >-
      Five reels discovered under a stage have been identified as The Borrowed Ladder, a 1924 comedy known until now
      only from a poster. It is the sole surviving film directed by Hattie Sorrel, who made at least fourteen.

      The stock is highly flammable and had been stored beside a heater. Archivists have saved all but about four
      minutes, which unfortunately include the explanation of why the ladder was borrowed. The restored print will tour
      with a pianist, and will afterwards be free to watch online.
  - desk: <news_desk_entertainment>
    tags: [television, review]
    headline: "Review: second series of Low Tide runs aground"
    text: >-
      The first series of this coastal thriller had one body and six suspects. The second has five bodies, a conspiracy
      reaching the capital, and a detective whose own sister is now involved. It is a great deal less interesting.

      Joan Tremayne is still worth watching, particularly in the interview scenes, and the fourth episode, set entirely
      in a stuck car, shows what the writers can do. But eight hours is three too many, and the ending exists to set up
      a third run. Two stars.
    comments: [Harsh. We watched it in two nights.]
  - desk: <news_desk_entertainment>
    tags: [audiobooks, voices]
    headline: Narrators win right to refuse synthetic copies
    text: >-
      Three audiobook publishers have agreed not to build artificial voices from a narrator's recordings without
      separate written consent and payment. The deal follows a complaint by an actor who heard herself reading a book
      that she had never seen.

      Titles read by software will be labelled. The performers' union said that the agreement protected established
      names but would not bring back the manuals and textbooks on which beginners used to learn. Publishers say most
      such books would otherwise never be recorded. The terms will be reviewed in two years.
  - desk: <news_desk_entertainment>
    tags: [dance]
    headline: Ballet company retires its 50-year-old snow
    text: >-
      The Meridian Ballet is replacing the paper snow that it has swept up, sieved and reused since the 1970s. Tests
      found that it now consisted in large part of dust, hairpins and sequins, and dancers had complained of coughing.

      The new flakes fell too fast in rehearsal and have been recut in a different shape, at which the lighting had to
      be redone. The stage manager has kept a jar of the old supply. The rest is being sold in small bags to raise money
      for the dancers' retraining fund.
  - desk: <news_desk_entertainment>
    tags: [comedy, obituary]
    headline: Radio comedian Lennie Farrago dies at 88
    text: >-
      Lennie Farrago, who for twenty-six years played the unhelpful clerk in the radio comedy Enquiries, has died at
      home, his family said. He appeared in more than six hundred episodes and never once gave a caller the information
      requested.

      Born above a dry cleaner's, he worked in a real ticket office until he was thirty-four. Colleagues remembered a
      shy man who marked his pauses in pencil and disliked improvising. He turned down a television version. He is
      survived by his wife, Oona, and two daughters.
    comments: [My dad used to pull the car over to listen. RIP]
  - desk: <news_desk_entertainment>
    tags: [festivals, music]
    headline: Festival takes a year off and may not return
    text: >-
      The Long Meadow festival will not be held next year, its founders have announced. The event, which drew
      <12..18>,000 people, needed to sell nineteen tickets in twenty to break even, and buyers now wait until they have
      seen the forecast.

      Suppliers who once accepted payment afterwards want it in advance. More than forty independent festivals have
      closed or paused in two years. Those who carried tickets over will be refunded automatically. The farmer who owns
      the site said that no decision had been made about later years.
  - desk: <news_desk_entertainment>
    tags: [books, translation]
    headline: Translators' names to go on the cover
    text: >-
      Larch and Finch will print the translator's name on the front of all its foreign fiction and pay a royalty from
      the first copy sold. Publishers have traditionally left the name inside, in the belief that readers avoid
      translated books.

      Sales figures suggest otherwise: such fiction has grown by <18..30> per cent in five years, chiefly among readers
      under thirty-five. A translators' association welcomed the change, but said that fees had not moved in a decade
      and that members were increasingly asked to correct machine drafts for half the rate.
