staff_notice_scenes:
  - only: [not nurse, not teacher, not musician, not electrician]
    who: <boss>
    subject: Parking
    body: >-
      We have had a letter from the residents behind us about cars left across dropped kerbs, and on one occasion
      across a garage. I don't know that they belong to any of us, but two of the descriptions are familiar.


      Please use the marked spaces or the far end of the road, even if it means a few minutes' walk. The space by the
      delivery door is for deliveries, including when you are "only dropping something off". If you finish after dark
      and are uneasy about the walk, tell me and we will find an arrangement.
  - only: [not musician, not electrician]
    who: <two>
    subject: Lockers
    body: >-
      There are more of us than there are lockers, and <four|five|six> have been locked for months with no name on.
      Please put your name on yours by <later>. After that the unnamed ones will be opened, with two people present,
      and the contents bagged and kept for a month.


      If you are only here now and then, please use the day lockers on the bottom row and leave the key in when you
      go.
    reply: >-
      Mine is the one with the dent, I'll label it. I think the end one was <casual>'s, who has lost the key and is
      too embarrassed to say.
  - only: [not musician, not electrician]
    who: <boss>
    subject: Personal phones
    body: >-
      I have been asked to make the position clear, as it is being applied differently by different people.


      Phones may be carried, on silent. They may be used for work messages and to look things up. They should not be
      out in front of <here.public> for anything else, or at any time when you are using equipment or carrying
      something. If you are waiting for an important call, tell whoever is in charge and step away to take it.


      Please come and see me if this causes you a difficulty.
  - only: [not teacher, not musician]
    who: <two>
    subject: Workwear order
    body: >-
      I am putting in the order for work clothing on <later>. The sheet is on the <here.rest> door. Please write your
      size and what you need, and don't write "same as last time", because I have no record of last time.


      The supplier has changed the cut and they come up small. There are samples to try on in the box under the table.
      Old items with our name on should come back to me and not go to a charity shop.
    reply: >-
      Could you add two spare tops in medium and large for the casuals? They're borrowing from the lost property at
      the moment.
  - only: not musician
    who: <boss>
    subject: Thank you
    body: >-
      The last few weeks have been heavier than any of us expected, and I know that a number of you have stayed late,
      skipped breaks and done jobs that are not yours. It has been noticed, by me and by several <here.public> who
      have taken the trouble to say so.


      I can't promise that it will ease straight away. I am looking at whether we can bring in more help at the worst
      times, and will tell you when I know. In the meantime there is fruit and something less healthy in the
      <here.rest>.
    reply: >-
      Thanks for sending that, it went down well. If you do find any extra hours, <here.rush> is where we need them.
  - only: [not nurse, not musician, not electrician]
    who: <two>
    subject: Water off on <soon>
    body: >-
      The water company is replacing a valve in the street on <soon>, and says that our supply may be off or weak for
      up to two hours. They cannot tell me which two.


      I will fill the large containers beforehand for hand washing and drinks. Please don't start anything that needs
      a lot of water without checking the tap first. When it comes back it may be cloudy, so run it until it clears.
  - who: <boss>
    subject: Staff survey results
    body: >-
      Thank you to the <61..78> per cent who filled this in. In short:


      You like the people you work with and think that the work matters.

      Most of you would know how to raise a concern.

      Fewer than half think that anything would happen if you did.

      The lowest scores were for breaks, storage and hearing about changes in time.


      I am not going to announce ten initiatives. I will start with the last of those, since it is within my control,
      and report back. The written comments were blunt in places and I have read them all.
  - only: [not musician, not electrician]
    who: <two>
    subject: The fridge
    body: >-
      The fridge in the <here.rest> will be emptied on <soon>. Anything without a name and a date will be thrown away,
      container and all. I am sorry about the containers, but I opened one last time.


      Also, somebody's lunch has now gone missing on three occasions. It may be an honest mistake, as a lot of the
      tubs look alike. If you are ever stuck without food, there is bread in the freezer and soup in the cupboard, and
      nobody is counting.
  - only: not musician
    who: <boss>
    subject: Gifts and tips
    body: >-
      A question has come up about what we may accept. Chocolates, biscuits, cards and the like are fine and should be
      shared. Anything more substantial, and anything at all from a supplier, should be written in the book in the
      office, whether or not you accepted it.


      Nobody is in trouble. Someone was offered tickets by a firm that is hoping for our business, and very properly
      asked. If refusing would cause real offence, say thank you and bring it to me.
  - who: <two>
    subject: Emergency contact details
    body: >-
      We needed to ring someone's family recently and the number we had was for a house they left six years ago. All
      was well in the end.


      There is a form in your pigeonhole. Please fill it in even if nothing has changed, and put it in the sealed box
      by <later>. There is a space for anything you would want an ambulance crew to be told, such as allergies. That
      part is optional and stays in the envelope unless it's needed.
    reply: Mine's in the box. The casuals don't have pigeonholes, so if you give me six more forms I'll hand them out.
  - only: not musician
    who: <boss>
    subject: Photographs and social media
    body: >-
      A picture taken <here.at> was posted on a personal account last week. It was a nice picture and kindly meant,
      but a list of names could be read on the wall behind. It has been taken down.


      Before you post anything from work, look at the background, and ask everybody who is in it. Don't post about
      <here.public>, even without names, as people recognise themselves. If you see us criticised online, please don't
      reply on our behalf. Send it to me.
  - only: [not nurse, not musician, not electrician]
    who: <two>
    subject: Signing in and out
    body: >-
      On three days last week the sheet showed people still in the building at midnight. I take it that they were not.


      The sheet is what we would use to count heads in a fire, and somebody could be sent in to look for you. Please
      sign out whenever you leave, including at lunch, and don't sign for each other. Contractors and drivers who come
      past the door go on it too.
  - only: [not nurse, not teacher, not musician, not electrician, not site_manager]
    who: <boss>
    subject: Energy use
    body: >-
      Our electricity use is up <11..19> per cent on last year, and the meter shows that a good part of it is at times
      when there is least going on.


      I have put green stickers on the things that can be switched off when not in use and red on those that must
      never be. If it has no sticker, ask. Please don't economise on light where you're working or on hot water for
      washing. Suggestions are welcome, particularly from those who are last out.
    reply: >-
      The <here.kit> has a green sticker, but it needs a while to get going again. Could we leave it on until after
      <here.rush>? Otherwise people will just peel the sticker off.
  - only: [not nurse, not teacher, not musician, not electrician, not site_manager]
    who: <two>
    subject: Work experience student
    body: >-
      A student from the college will be with us for a few days next month, if the paperwork comes back. They are
      sixteen, so they may not use machinery, lift anything heavy or be left alone with <here.public>.


      I need three or four people who would each have them for half a day. The last one spent most of the week folding
      things and wrote in her report that the job was "mainly folding". I would like to do better.
    reply: >-
      I'll take a half day, preferably not their first. They can follow me through <here.rush> and see what it's
      really like.
  - only: [not large_employer, not musician, not electrician]
    who: <boss>
    subject: Working alone
    body: >-
      Following a conversation with our insurers, anyone who finds themselves alone in their part of the building
      should:


      keep the outside doors locked

      have a charged phone on them, and not in a bag

      stay off ladders and leave heavy jobs

      message a colleague when they leave


      If you are the one who is expecting the message and it doesn't come, ring. If there is no answer, ring me,
      whatever the hour. I would much prefer a false alarm.
  - who: <two>
    subject: Sponsored walk
    body: >-
      Some of us are doing the hospice's <10|12|15> kilometre walk again, and there is room for more. It is flat, and
      there is soup at the end. Families and dogs are welcome.


      If you would prefer to sponsor, the form is by the kettle. Please don't feel that you must, as I know there have
      been a lot of collections lately. Last year <six|nine|fourteen> of us walked.
  - only: [not teacher, not musician]
    who: <boss>
    subject: Coming in when you are ill
    body: >-
      I know that people drag themselves in because they don't want to leave the others short. Last month one person
      did so with a stomach bug, and we were then short of four.


      If you have been sick or had diarrhoea, stay away until 48 hours after it stops. If you have a temperature, stay
      away. Ring, as early as you can, and speak to a person. You do not have to find your own replacement, and nobody
      should be asking you to.
    reply: >-
      Agreed. It's the casuals who come in regardless, because they're afraid of not being asked again. It would help
      if they heard this from you directly.
  - only: [not musician, not electrician, not site_manager]
    who: <two>
    subject: Painting by the back door
    body: >-
      The decorators will start on the walls by the back door on <later> and expect to take three days. One side will be
      kept
      open throughout. The paint is water based, but tell me if the smell bothers you.


      Everything has to come off the walls and the floor before then. If you have put up a notice that you still need,
      take it down yourself and keep it. I counted <23..37>, of which one announces a party held two years ago.
  - who: <boss>
    subject: If a journalist rings
    body: >-
      You may have seen a story in the local paper about another organisation in our line of work. It has nothing to
      do with us, but a reporter has been ringing round for comment.


      If you are approached, be polite, take a name and number and say that someone will call back. Please don't say
      "no comment", and don't chat, as there is no such thing as off the record at the door. If <here.public> ask
      about it, you can say truthfully that we do things differently and that I am happy to talk to them.
  - only: [not musician, not electrician]
    who: <two>
    subject: Tea money
    body: >-
      The tin is empty, and I have been buying the milk myself for a fortnight. I don't mind once.


      It works out at a few coins a week each if everybody who drinks it puts in. There is a list inside the cupboard
      door. Those who bring their own needn't pay, and casual staff and visitors are our guests. There has been a
      request for oat milk, which I will get if at least two people will use it before it goes off.
    reply: Sorry, I'm one of the guilty ones. I've put in for this month and last.
  - only: not musician
    who: <boss>
    subject: Reporting near misses
    body: >-
      We had <two|three> near misses reported in the last quarter. I would love to believe that.


      A near miss is anything that made you say "that was lucky". There are now cards by the first aid box which take
      half a minute, and you needn't put your name. Nobody will be disciplined for something that they report
      themselves. I will read each one, and put up a list of what was done, including where the answer was nothing and
      why.
  - only: not musician
    who: <two>
    subject: Labelling things in the <here.store>
    body: >-
      I have spent a good part of this week in the <here.store> and every shelf now has a label. The number in the
      corner is the level at which we reorder. If you take something and that leaves fewer than the number, move the
      yellow card to the hook on the door. That is all you have to do.


      Please don't put things in a gap because it is a gap. If something has no home, leave it on the table and I will
      give it one.
    reply: >-
      It looks much better. The number for <here.stock_1> is too low, though, we can get through that in a day. Could
      you double it?
  - only: [not musician, not electrician]
    who: <boss>
    subject: Visitors on <later>
    body: >-
      A small group from a similar organisation is coming on <later> to see how we do things. They are not inspecting
      us. They have had a difficult year and asked if they could look round somewhere that works.


      Please carry on as normal, and answer their questions frankly, including about what we get wrong. They would
      especially like to see <here.rush>. I have warned them that nobody will have time to talk during it.
  - only: [not musician, not electrician]
    who: <two>
    subject: Bicycles
    body: >-
      A bicycle was stolen from the railings last week, in daylight, with its cable lock cut. It belonged to <relief>,
      who had had it for a month. The camera points the other way.


      Until we have something better, bikes may be brought through to the back, provided that they don't block the
      exit. Batteries for electric ones must not be charged indoors. If anyone has an old bike that they could lend,
      <relief> is at present walking fifty minutes each way.
  - who: <boss>
    subject: Speaking up
    body: >-
      I want to repeat something that is in the handbook but that nobody reads. If you see something that you think is
      unsafe, dishonest or unkind, you can tell the person in charge, or me, or use the outside number on the poster,
      which does not come to me.


      That includes remarks passed off as banter, and it includes the behaviour of <here.public> and suppliers towards
      you. This isn't prompted by any one event. You don't need proof, and you don't need to be the person it happened
      to.
  - only: [not musician, not electrician, not site_manager]
    who: <two>
    subject: Computer update on <soon>
    body: >-
      The shared computer is being updated on <soon> and will be out of use for about an hour. Anything saved on the
      desktop will be lost. There are at present <84..140> things saved on the desktop, many of them called "new
      document".


      If one is yours, move it to the shared folder. Afterwards you will each need to log in as yourself, and it will
      lock after five minutes.
    reply: >-
      The blank check sheets are on there, I've moved them. Five minutes is going to be hard for anyone wearing
      gloves. Could you ask again about fifteen?
  - only: [winter, not nurse, not teacher, not musician, not electrician]
    who: <boss>
    subject: Getting in during bad weather
    body: >-
      With the worst of the weather probably still to come, a reminder of what we do. Nobody is expected to make a
      journey that they think is unsafe. Ring as soon as you know, so that we can work out who is within walking
      distance.


      If we have to cut back what we do, I will put a message in the team channel. Please don't rely on hearing from
      someone else. Whoever is first in should see to the path before anything else, and keep a dry pair of socks
      here.
  - only: [summer, not musician]
    who: <boss>
    subject: Working in the heat
    body: >-
      When it is very hot, please do heavy jobs in the coolest part of the day, and take ten minutes somewhere cooler
      every hour. Water bottles may be kept near you, with lids. Lighter clothing is fine, but closed shoes and any
      protective kit stay on.


      Headache, cramp and feeling sick are early signs. Confusion is an emergency. Keep an eye on each other and on
      older <here.public>. Fire doors may not be propped open for air, however tempting.
  - only: autumn
    who: <two>
    subject: Flu jabs
    body: >-
      Vouchers for a free flu jab are in the office for anyone who wants one, including casual staff. It takes ten
      minutes, and you can go in work time if you clear it with whoever is in charge.


      It is entirely up to you and no list is kept of who has had it. I only need to know how many vouchers have gone,
      so please tick the sheet. A sore arm for a day is usual, so perhaps not just before a lot of lifting.
  - only: electrician or farm_manager or site_manager or bus_depot_supervisor
    who: <boss>
    subject: Thefts from yards in the area
    body: >-
      The police have been in touch about a run of break-ins nearby. They are taking diesel, cable, batteries and hand
      tools, usually after someone has called by day to ask about scrap.


      Please lock the <here.store> whenever you leave it, take keys out of everything, and park the largest vehicle
      across the doors at the end of the day. Note the registration of anyone who comes asking. If you find someone
      here at night, don't go in. Ring the police from a distance.
  - only: nurse or veterinarian or pharmacist or physiotherapist
    who: <two>
    subject: Hand hygiene audit
    body: >-
      This month's observed audit came out at <81..92> per cent, against a target of 95. As usual we are good after
      contact and less good before, and gloves are being treated as a substitute. Three wristwatches were seen.


      Two of the dispensers were empty at the time, which is hardly the fault of the person standing at them, and they
      are now on the daily check. I will repeat the audit within the month without saying when.
  - only: chef or florist or student_barista or hotel_manager
    who: <boss>
    subject: Refund trick going round
    body: >-
      Two businesses on the street have been caught by the same pair. One makes a small purchase and keys something
      into the card machine while the other asks a question, and a large refund goes to their card.


      Keep the machine in your hand or in sight, and look at the slip before they leave. Refunds now need a
      supervisor. If you think it is happening, don't confront them. Cancel the sale, say that the machine is playing
      up, and fetch someone.
  - only: not musician
    who: <boss>
    subject: Review of how we work
    body: >-
      Over the next couple of months someone from outside will be spending a few days with us, watching how the work
      flows and asking questions. I know what people assume when they hear that, so let me say that it is not about
      cutting jobs, and that no individual is being timed or assessed.


      I have asked for it because we keep solving the same problems. Please be as frank with them as you are with each
      other. You will see the report when I do, in full.
    reply: >-
      Thanks for the warning. Could they come for a whole day, start to finish? The last person who did this arrived
      after <here.rush> and concluded that we had spare capacity.
  - only: [not nurse, not musician]
    who: <two>
    subject: First aiders wanted
    body: >-
      When I laid the list of first aiders over the rota, I found several stretches with nobody on at all. We need two
      more.


      The course takes a day, in work time, and the certificate lasts three years. You don't need any background, and
      being squeamish is less of a bar than you would think. Most of it is plasters and knowing when to ring. Please
      give me your name by <later>. If nobody comes forward I will ask around.
    reply: >-
      <casual> is interested but thinks that casuals aren't allowed. Are they? It would cover some of the worst gaps.
  - only: [not musician, not electrician, not site_manager]
    who: <boss>
    subject: Contractors on the premises
    body: >-
      Last week a contractor worked above a ceiling for two hours without anyone knowing that he was there. He had
      been let in by one person, who then went off duty.


      From now on, anyone who comes to do work signs in, is told what to do if the alarm goes, and is given the name
      of one of us, who remains responsible for them or hands them on. Ask whether they will be making dust or heat,
      or turning anything off. If they are doing something that looks unsafe, you may stop them, and I will support
      you.
  - only: not musician
    who: <two>
    subject: "Forms: old versions"
    body: >-
      There are at least three versions of the weekly check sheet in circulation, because people photocopy the last
      one in the folder, which is itself a photocopy. The oldest is now so faint and crooked that the final column has
      fallen off the edge.


      The current one says "version 6" at the bottom. I have put fifty in the tray and a master in a yellow sleeve.
      Please destroy any others that you find, including those in your locker, and please do not write on the master.
  - who: <boss>
    subject: Yearly conversations
    body: >-
      It is time for everyone's yearly conversation with the person they report to. The form has been cut to one page,
      with three questions: what has gone well, what gets in your way, and what you would like to learn.


      It should take half an hour, sitting down, somewhere with a door. It should not be done while walking along a
      corridor, as I gather several were last year. Nothing said in it should come as a surprise to either of you.
      Please have them finished within the next two months.
    reply: I'll get mine booked in. May we use your office when you're out?
  - only: [not electrician, not site_manager]
    who: <two>
    subject: Scent and sprays
    body: >-
      Someone who works here has asthma that is set off by aerosols and strong perfume, and has had two bad spells
      this month, both just after people had been getting changed. They have agreed to my writing but would prefer not
      to be named.


      Please use roll-on and not spray in the <here.rest>, and go lightly with scent. I have taken away the automatic
      air freshener.
  - only: [not nurse, not musician]
    who: <boss>
    subject: Borrowing equipment
    body: >-
      I have no wish to be petty, but things that are borrowed for the weekend have a way of being needed before they
      come back. We recently bought a replacement for something that turned out to be in a colleague's garage.


      Nothing is to go home without being written in the book and agreed by whoever is in charge. Anything with a
      motor or a blade doesn't go at all, as we aren't insured. If you have something now, just put it back. I shan't
      be watching to see who.
  - only: not musician
    who: <two>
    subject: Noticeboard and how you hear about things
    body: >-
      Several people have told me that they didn't know about something which had been mailed to everybody. It turns
      out that about a third of us seldom open work mail, having no time or place to do it.


      I shall therefore print anything important and pin it on the left half of the board in the <here.rest>, with the
      date, and take it down after a month. The right half is for whatever you like. I appreciate that those who most
      need to know this won't read it, so please tell them.
  - only: musician
    who: <two>
    subject: Marking hired parts
    body: >-
      The hire library has charged us for cleaning the last set of parts, and has sent photographs. They include
      ballpoint, highlighter, a shopping list and a drawing of the conductor.


      Please use soft pencil only, and don't rub out the printed cues or the library's own numbers. If you take a part
      home, sign for it. Leave it on the stand after the last performance, and not in your case, as one missing part
      holds up the return of the whole set and we pay by the week.
    reply: >-
      I'll go through the cello parts myself before they go back. Could we keep a copy of the bowings this time? It
      took me two evenings to put them in.
  - only: musician
    who: <boss>
    subject: Hearing tests and sound levels
    body: >-
      We had levels measured during a recent rehearsal, and those who sit directly in front of the brass and
      percussion are getting more in three hours than is advisable in a day.


      We will be trying a wider gap and higher risers where the platform allows, and rotating desks in the louder
      programmes. Screens are available, but placed badly they make things worse for the player behind, so please
      don't move them yourselves. Hearing tests and moulded earplugs are free to all players, including regular
      extras. The results go to you and to nobody else.
  - only: musician
    who: <two>
    subject: Cases backstage
    body: >-
      At the last concert the passage behind the platform was so full of open cases that the stage crew could not get
      the piano through, and a bow was very nearly trodden on. The hall has written to us about it, since that passage
      is also the way out in a fire.


      Cases should be closed and left on the tables in the <here.rest>, with cellos and basses along the far wall.
      Please take phones and wallets on with you or use the lockable trunk, as the room is not attended while you
      play.
