members_bulletin_layout:
  - >-
    <Scene.headline>


    <scene.article>


    FROM THE POSTBAG

    <scene.letter>


    NOTICES

    <scene.notices>


    You receive <here.journal> as part of your membership. To change how often we write, visit
    <here.journal.slug>.example/preferences.
members_bulletin_scenes:
  - headline: One in three members works through breaks
    article: >-
      A third of the <1400..2600> members who answered our survey say that they take no proper break on most working
      days. The figure is highest among those who supervise others, and in workplaces with fewer than ten people on at
      once.


      Few said that they had been told to work through. The usual reasons were that there was nobody to hand over to,
      or that the work would only be waiting afterwards. One in five has nowhere to sit that is out of sight of
      <here.public>.


      Workplaces that did better had little in common except that breaks were given a time at the start of the day.
      The full tables are on the members' pages.
    letter: >-
      "Your article on staying hydrated was all very well, but the writer has evidently never worked a long way from a
      toilet." Name supplied
    notices: >-
      Nominations for the regional committee close on <later>. There are three seats and so far one candidate. The
      members' helpline has a new menu; for legal advice, choose the second option.
  - headline: Why new entrants leave in the second year
    article: >-
      Most effort to keep new staff goes into their first months, but our analysis of membership records suggests that
      the danger comes later. About <11..14> per cent leave the occupation in their first year and nearly twice as
      many in their second.


      In interviews, leavers described a point at which help was withdrawn and responsibility added, with no change in
      pay or title. "I stopped being new and nobody noticed I still didn't know things," said one. Pay was mentioned
      by most, but was seldom the first thing they raised.


      The report recommends a planned conversation at fifteen months, and some visible next step, however small. It
      found no benefit from welcome gifts.
    letter: >-
      "I have trained <eight|twelve> people in nine years and every one has gone to a bigger employer. I am proud of
      them and
      I am very tired." A member in the north
    notices: >-
      The mentoring scheme needs experienced members who can give an hour a month. Our accounts for last year have
      been published and show a small surplus.
  - headline: Feet, floors and what the evidence says
    article: >-
      Standing still is harder on the body than walking, according to a review of <28..44> studies of people who work
      on their feet. Discomfort in the lower back typically begins after about forty minutes in one place, and a short
      walk does more to relieve it than a short sit.


      Cushioned mats helped in most trials, though they bring a risk of tripping. Evidence for expensive insoles was
      weak. The most consistent finding concerned the age of shoes: midsoles lose much of their cushioning after six
      to nine months of daily use, well before the uppers look worn.


      The authors suggest alternating two pairs, and a low rail or box on which to rest one foot. Heel pain that lasts
      more than a few weeks should be seen.
    letter: >-
      "Thirty years in, my advice is to change your socks halfway through the day. It costs nothing and it is like
      being given new feet." Retired member
    notices: >-
      The hardship fund made <40..90> grants last quarter, most for rent and car repairs. Applications are
      confidential and are decided within two weeks.
  - headline: Supply costs up again, but more slowly
    article: >-
      Our basket of thirty everyday items cost <4..7> per cent more this quarter than a year ago, compared with a rise
      of <nine|ten> per cent in the year before. <Here.stock_1> rose most. Paper goods fell slightly for the first
      time in
      three years.


      The headline hides a growing habit of reducing pack sizes, which affected six items. Delivery charges and
      minimum orders have also gone up at most wholesalers, and these bear hardest on small workplaces with little
      storage.


      Members who had asked their supplier for a review got a reduction about half the time. Those who changed
      supplier saved more at first, but many found that prices had drifted back within a year.
    letter: >-
      "Three of us in the same street now order together and split the cases. It takes some bookkeeping, but we have
      not paid for delivery since." Name supplied
    notices: >-
      The price survey needs more members from rural areas. It takes ten minutes a quarter. Our office will be closed
      for staff training on <soon>.
  - headline: Consultation opens on record keeping
    article: >-
      The regulator is proposing to accept electronic records for all routine checks, provided that each entry shows
      who made it and cannot be altered without trace. Paper would remain acceptable.


      The association broadly supports the change, but has concerns about a clause requiring records to be produced
      "immediately" on request, which may be difficult where there is one shared device or a poor signal. We are also
      asking for confirmation that a photograph of a paper sheet will count as a copy.


      Nothing changes for the present, and members should be wary of software firms claiming that paper is about to be
      banned. Comments can be sent to our policy officer until <later>.
    letter: >-
      "We went over to a tablet last year. The checks now take twice as long, but I admit that nobody can fill in the
      whole week on the last day." A supervisor
    notices: >-
      A revised model risk assessment is on the members' pages. It is four pages shorter. Please discard the earlier
      version.
  - headline: Suddenly in charge
    article: >-
      Two thirds of members who lead a team had no training before they began. We asked some of them what they wish
      they had known.


      The commonest answer was that doing the job yourself, because it is quicker, stops working within weeks. Several
      spoke of the awkwardness of correcting former equals, and of leaving it until they were angry. "Say it the first
      time, when it's still small and you can be nice about it," said one.


      Others warned against promising to fix things that are outside your control, and against writing the rota to be
      liked. Nearly all said that they missed the work itself, and that keeping a hand in for part of each week was
      worth the inconvenience.
    letter: >-
      "Nobody told me that the conversation would stop when I walked into the staff room. It starts again after about
      a year." Name supplied
    notices: >-
      Our short course for new supervisors is full, and there is a waiting list. Recordings of last year's sessions
      remain available.
  - headline: Skin trouble is common and seldom reported
    article: >-
      Almost half of members have had sore or cracked hands in the past year, but fewer than one in ten told their
      employer. Occupational skin specialists say that early cases usually clear up, while those left for a year or
      more often become permanent.


      The main cause is plain water. Hands that are wet more than twenty times a day, or inside gloves for over two
      hours, lose their natural barrier. Hot water and incomplete drying make matters worse, particularly under rings.


      The advice is lukewarm water, patting dry, and an unscented cream at every break and at bedtime. Redness between
      the fingers is often the first sign. Anything that persists for a fortnight should be shown to a doctor, who
      should be told what you do for a living.
    letter: >-
      "We moved the cream from the cupboard to beside the kettle and now get through four times as much." A team
      leader
    notices: >-
      Posters on hand care are free to members in packs of five. The benevolent fund thanks the branch that raised a
      record sum with its quiz.
  - headline: Repair or replace?
    article: >-
      Members are keeping equipment for longer, with the average age of a main item now over nine years. Engineers we
      spoke to said that this is often sensible, as older machines tend to be simpler and better built, but that the
      decision is usually made in a panic on the day of a breakdown.


      Their rule of thumb is to replace when a single repair would cost more than half the price of new, or after a
      third call-out in a year. The availability of parts matters more than age. It is worth asking at each service
      whether any have been discontinued.


      All of them said that most of their visits come down to blocked filters, damaged leads and machines pushed too
      close to a wall.
    letter: >-
      "Ours is older than two of my staff. The manufacturer has asked if it can have it for its foyer when we have
      finished with it." Name supplied
    notices: >-
      The members' small ads have moved to the website. Please mark items as sold. We cannot vouch for anything that
      is offered there.
  - headline: Awards shortlist announced
    article: >-
      Twelve workplaces have been shortlisted from a record <140..230> entries for this year's awards. They include a
      team of four who cut their waste by half using a set of kitchen scales and a notebook, and an employer that has
      recruited a third of its staff from people returning to work after illness.


      The judges said that the best entries described one change and gave figures from before and after. They were
      less moved by mission statements. For the first time there is a category for colleagues in supporting jobs, such
      as cleaners, drivers and storekeepers, and it drew more nominations than any other.


      Winners will be announced at the annual conference. Every entrant receives the judges' comments.
    letter: >-
      "Once again the conference is on working days, in the capital, at a price that I could not put to my employer.
      Who is it for?" A member of 22 years
    notices: >-
      In reply to several letters, twenty free conference places will be allotted by ballot. Sessions will be
      recorded.
  - headline: When the checklist stops working
    article: >-
      A study in which observers watched routine checks at <18..35> workplaces found that about a fifth of ticked
      items had not been looked at. Staff were seldom being dishonest. On long lists, where the answer was nearly
      always yes, they had simply stopped seeing.


      Accuracy was much better where the list asked for a reading or a count in place of a tick, and where it followed
      the order in which a person would walk round. It fell sharply after the twelfth item. Lists tended to grow by
      one line after each incident, and none of the workplaces had ever taken a line off.


      The researchers suggest that a sheet with no faults on it for months should prompt a question, and that checkers
      should swap areas now and then.
    letter: >-
      "I once hid a note inside the cupboard that we all sign for daily, offering chocolate to the finder. It took
      nineteen days." Name supplied
    notices: >-
      Subscriptions are unchanged for the coming year and will be collected as usual. Members on reduced hours may
      qualify for the lower rate.
  - headline: Staying in the job past sixty
    article: >-
      The share of members aged over fifty-five has doubled in twenty years. Many want to carry on, but doubt that
      their knees, backs or sleep will allow it.


      Employers who keep older staff tend to make small changes early: shorter days in preference to fewer, more say
      over start times, better lighting, and a share of teaching in place of the heaviest work. Older members have
      fewer accidents than younger ones, but take longer to recover from them.


      The chief obstacle is that neither side likes to raise the subject. Staff fear being written off, and managers
      fear being accused of it. Our new guide suggests asking everyone, of any age, once a year, what would make the
      job easier to keep doing.
    letter: >-
      "When I left they asked me to write down what I knew. I managed half a page. They have rung me <six|nine> times."
      Retired member
    notices: >-
      Pension information sessions are being held online, and are repeated at different hours for those on shifts.
      They give general guidance only.
  - headline: "Abuse from the public: what members told us"
    article: >-
      More than half of members were shouted or sworn at in the past year, and <4..8> per cent were threatened.
      Younger members and those who work alone fared worst. Most incidents began with a wait, a price or a refusal.


      Only a quarter were reported. Members said that forms were too long, and that the first question they were asked
      was often what they had done to cause it. Where a manager had followed up in person within a day, staff were far
      less likely to be thinking of leaving, whatever happened to the offender.


      The association is pressing for better figures to be collected nationally. In the meantime we have produced a
      report card that fits in a pocket and has four questions.
    letter: >-
      "The great majority of <here.public> are delightful, and I wish we said so more often. I had one bad one last
      year and about two thousand good." Name supplied
    notices: >-
      The counselling line is open at all hours to members and their households. It is run independently, and we are
      not told who calls.
  - only: nurse
    headline: Getting patients out of bed sooner
    article: >-
      Surgical wards that sit patients out on the day of their operation are sending them home about a day earlier,
      according to an audit of <14..26> hospitals. The obstacles were seldom clinical. Drips and catheters left in
      "just in case", a shortage of suitable chairs and uncertainty over whose job it was accounted for most delays.


      One ward marked distances along its corridor and wrote each patient's target on the board by the bed. Another
      asked families to bring day clothes and proper shoes. Falls did not increase on either.


      The authors note that the gains disappeared on shifts that were two or more staff short.
    letter: >-
      "Please could whoever designs gowns try walking down a corridor in one while pushing a drip stand." A staff
      nurse
    notices: >-
      The wound care study day has been moved to a larger room. Members are reminded to check when their registration
      falls due.
  - only: chef
    headline: Shorter menus, shorter weeks
    article: >-
      Kitchens that have cut their menus to a dozen dishes or fewer report less waste and, more surprisingly, little
      change in takings. Of the <30..50> independent restaurants we followed, most used the saving in preparation time
      to shorten the working week.


      The difficulty is with regulars, who notice a missing dish more than a new one, and with tables where several
      diets must be met from a short list. Chefs who managed best built two dishes to be free of most allergens from
      the outset.


      Nearly all said that recruiting had become easier. Two have gone back to a longer menu, both in tourist areas.
    letter: "\"We weighed the bin for a month. It was bread, garnish and my own favourite dish.\" A head chef"
    notices: >-
      Entries for the young cook competition close on <later>. The allergen chart has been redrawn with larger boxes.
  - only: teacher
    headline: Practical work is being squeezed
    article: >-
      Pupils aged fourteen to sixteen now do hands-on science about half as often as they did ten years ago, and watch
      a video in its place in one lesson out of five. Teachers blame crowded courses, behaviour and the loss of
      technician hours, in that order.


      The research does not show that more practicals mean better marks. What seems to matter is whether pupils know
      what they are looking for before they start. Short experiments with one purpose did better than long ones that
      followed a recipe.


      Pupils who did practical work regularly were, however, a good deal more likely to choose a science afterwards.
    letter: "\"Our technician has retired and we have discovered that she was the department.\" A head of science"
    notices: >-
      Small grants for equipment are open until <later>. The guidance on storing reactive metals has been revised.
  - only: electrician or site_manager
    headline: Counterfeit breakers found in online orders
    article: >-
      Of <20..40> circuit breakers bought from online marketplaces for testing, a quarter failed to trip within the
      required time and two contained no tripping mechanism at all. All carried convincing markings and came in
      branded boxes.


      The fakes were on average a fifth lighter than the real thing, and the printing rubbed off with a damp thumb.
      Most were copies of discontinued types, which are sought for older boards.


      The installer is responsible for what is fitted, including parts supplied by the customer. Members are advised
      to buy through known wholesalers and to keep the paperwork with the certificate.
    letter: >-
      "I now charge more to fit what the customer has bought than to supply it myself, and I explain why." A
      contractor
    notices: Test instruments can be checked free at the regional meeting. Please bring your leads as well.
  - only: farm_manager
    headline: Storing winter water
    article: >-
      Applications to build on-farm reservoirs have doubled in three years, as growers face tighter limits on pumping
      in dry months. Those who have been through it say that digging is the quick part, and that surveys and
      permissions took eighteen months or more.


      A clay-lined store costs about a third as much as one with a sheet liner, so trial pits are worth doing early.
      Several growers wished that they had built larger. Others found that mending leaks and moving from rain guns to
      drip tape saved a fifth of their water before any earth was moved.


      Sharing with a neighbour can work, provided that the agreement says who goes short first.
    letter: >-
      "Our moisture probes have mostly confirmed what my father did with a spade, but he didn't have forty fields." A
      grower
    notices: >-
      The variety trial results are now available. A farm walk on mechanical weeding is planned, and clean boots are
      required.
  - only: florist
    headline: What a bouquet really costs to make
    article: >-
      When we asked <40..70> shops to time themselves, the average hand-tied took nineteen minutes from order to
      wrapping, against an estimate of ten. Few were charging for conditioning, for the stems that never sell, or for
      the conversation.


      Waste ran at between five and fifteen per cent of flowers bought, and was lowest in shops that sell by colour
      and mood without promising named varieties. Delivery lost money almost everywhere.


      Shops that added a stated labour charge to wedding quotes reported more questions but no fall in bookings. A
      costing sheet is on the members' pages.
    letter: >-
      "A bride showed me a picture of a flower that does not exist. It had been made by a computer. She took it well."
      A shop owner
    notices: >-
      The workshop on working without foam has a few places left. Please report any imported stems that arrive with
      live insects.
