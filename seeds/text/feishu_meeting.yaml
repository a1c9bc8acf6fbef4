feishu_meeting_calls:
  - group: <cn.running>
    who: <cn.money>
    title: Overseas budget check
    minutes: >-
      1. Spending is <3..7>% over plan, about half of it from the exchange rate.

      2. <me> explained that local suppliers bill late, so last month looked lower than it was. Finance asks for an
      estimate at each month end.

      3. <cn.boss> wants travel and outside services shown separately.

      4. The request for extra help was not reached and is carried over.
  - group: <cn.making>
    who: <cn.maker>
    title: Working across the time difference
    minutes: >-
      A question that needs two replies now takes three days.

      Agreed: put the background, the options and your own preference in the first message. Use pictures. Long voice
      messages should have a line of text.

      <me> asked that decisions made at lunch be written in the group.

      <cn.maker> asked for fewer things to be marked urgent.

      No agreement on a shared tracking sheet.
  - only: game_producer
    group: <cn.making>
    who: <cn.maker>
    title: Version scope review
    minutes: |-
      Estimates come to <58..70> person-days against 45 available.
      Keep: new chapter, sweep button, login fixes.
      Move: friend gifts, profile frames.
      <me> argued for keeping account linking, since it causes the most tickets. Kept, without the reward screen.
      <cn.quality> needs five clear days and notes that last time there were two.
      Text must be final before it goes to translation.
  - only: game_producer
    group: <cn.running>
    who: <cn.ops>
    title: Review of the double reward incident
    minutes: >-
      The reward mail was sent twice to about <8..14>,000 accounts, because the tool showed a timeout and the operator
      pressed again.

      We will not take anything back. Those who got it once will get a second.

      Actions: tool to refuse an identical mail within an hour (<cn.maker>); a second person checks any mail to all
      players (<cn.ops>); player notice (<me>).

      No individual is to be penalised.
  - only: game_producer
    group: <cn.making>
    who: <cn.design>
    title: Home screen clean-up
    minutes: |-
      There are now <19..26> icons and up to 11 red dots on the home screen.
      <cn.design> showed a version with events under one entry. Everyone prefers it.
      <cn.ops> is worried that offers will be seen less, and wants two to stay outside.
      <me> showed a recording of a new player closing five pop-ups in a row.
      Decision: at most two pop-ups per login. Icons to be tested on one server.
  - only: game_producer
    group: <cn.running>
    who: <cn.boss>
    title: Which language next
    minutes: >-
      Compared Portuguese, Turkish and Thai. Portuguese has the most players already using English. Thai needs work on
      fonts and line breaks.

      The game is now about <310..380>,000 characters of text, and each version adds more, so the cost does not stop.

      <me> pointed out that support would also have to answer in it.

      First translate only the store page and watch installs.
  - only: game_producer
    group: <cn.making>
    who: <cn.quality>
    title: Old bug triage
    minutes: |-
      Went through <70..95> bugs older than six months.
      Closed 31 whose screens no longer exist. Merged 12 duplicates.
      Raised two: battle speed resets after an update, and names with accents cannot be searched.
      The fishing exploit stays, as players think it is a feature.
      The rest were not reached. <cn.quality> asks people to stop filing "feels wrong" with no description.
  - only: game_producer
    group: <cn.making>
    who: <cn.design>
    title: Outsourced art quality
    minutes: >-
      Second batch needed <three|four> rounds of changes, against one for the test piece. We think the artist was
      swapped.

      Our brief was also unclear on the light direction, and changed once.

      <cn.design> will make a page of right and wrong examples. Sketches to be approved before any colouring.

      <me> to ask for the named artist in the next order. Not changing vendor for now.
  - only: game_producer
    group: <cn.running>
    who: <cn.ops>
    title: Merging the quiet servers
    minutes: |-
      Four early servers have too few active guilds to fill the guild war.
      Problems: duplicate names, and the top guild of a weak server becomes nobody.
      The older account keeps its name, and the other gets a free rename. Rankings are paid out before the merge.
      <me> wants two weeks' notice to players. <cn.maker> wants a rehearsal on a copy first. Date after that.
  - only: game_producer
    group: <cn.running>
    who: <cn.ops>
    title: Player survey readout
    minutes: |-
      <2..4>,<100..900> replies, mostly from long-term players.
      Top request is shorter daily tasks. They now take about 35 minutes.
      Story is rated higher overseas than at home, although most skip it.
      <cn.boss> asked why we should want people to play less. Long discussion.
      Will try letting unfinished tasks carry over for one day. <me> to translate a sample of the written comments.
  - only: import_manager
    group: <cn.making>
    who: <cn.maker>
    title: Production schedule, next eight weeks
    minutes: >-
      Forming is full for five weeks. Decal and packing have room.

      Two overseas orders and a domestic hotel order want the same kiln time. <cn.boss> decided that the hotel goes
      first.

      <me> objected that one customer charges for late delivery. That order will be split, with plates first.

      Forecasts from overseas have been about a fifth too high, and production asks for firm orders only.
  - only: import_manager
    group: <cn.making>
    who: <cn.quality>
    title: Handle cracks, cause and action
    minutes: |-
      <14..27> mugs returned with a crack at the lower join, all from two production days.
      Cause: handles were cast the day before and were drier than the bodies.
      Handles will be kept covered and used in the same shift. Pull test goes from 5 to 20 pieces per batch.
      <me> will have remaining stock from those days set aside.
      The customer's report form must be completed in English; <cn.quality> drafts and <me> corrects.
  - only: import_manager
    group: <cn.making>
    who: <cn.design>
    title: New range, sample review
    minutes: |-
      Looked at 14 pieces by video. Colours could not be judged on screen, so tiles will be sent.
      Go ahead: low bowl, butter dish, utensil pot.
      Change: dinner plate down to 27 cm, to fit dishwashers. Mug up to 380 ml.
      Drop: lidded soup cup.
      <me> asked for a smoother foot ring, as it scratches tables. Polishing adds a step, and <cn.maker> will cost it.
  - only: import_manager
    group: <cn.running>
    who: <cn.ops>
    title: Freight forwarder comparison
    minutes: |-
      Three offers. The cheapest has high charges at destination, and ends up about the same.
      Our present forwarder rolled <three|four> bookings in six months but answers the phone at night.
      <me> cares most about free days at the port: 14, not 7.
      Give the second firm two containers as a trial. <cn.ops> to ask the present one to match the free days.
  - only: import_manager
    group: <cn.running>
    who: <cn.money>
    title: Slow stock in the overseas warehouse
    minutes: >-
      <22..34> items have not moved in a year and take up about 40 pallet spaces.

      Finance does not want to sell below cost. <me> showed that storage will exceed their value within another year.

      Shipping them back is not worthwhile.

      Agreed to offer the ten worst to a clearance buyer, without our brand on the cartons. Review the others
      afterwards.
  - only: import_manager
    group: <cn.making>
    who: <cn.quality>
    title: Preparing for a customer's factory audit
    minutes: >-
      Went through last year's findings. Dust extraction in glazing is done. The second exit in the carton store is
      blocked again.

      <me> stressed that hours records must be the real ones, including the busy months. The customer accepts an
      improvement plan, but not two sets of books.

      Needle and blade logs need bringing up to date.

      <cn.maker> will walk the route with the supervisors.
  - only: import_manager
    group: <cn.running>
    who: <cn.boss>
    title: Trade fair stand
    minutes: >-
      Same size as last time, since the corner position costs a third more.

      <me> wants fewer products, laid as on a table. <cn.boss> wants the full range to be seen. Compromise: tables in
      front, one wall of shelves behind.

      Samples go by sea with a regular order, two of each.

      Of <90..140> cards collected last time, four became customers. Follow-up was too slow.
  - only: import_manager
    group: <cn.running>
    who: <cn.ops>
    title: Packing for online orders
    minutes: |-
      Breakage is under 0.5% on pallets but about <3|4|5>% when retailers post single sets.
      Our boxes were designed for shelves. Retailers deduct the refunds from our payments.
      A mailing box for the five best sellers would need separate item numbers, and so double the stock lines.
      Start with the dinner set only. <me> will post ten to different addresses and report what arrives.
