# text/trade.yaml says how each rule of the trade's vocabulary is used, and text/sagas.yaml describes the episodes.
document: [build programme, method statement, lifting plan, traffic layout, snag list, handover pack, scaffold register,
  induction briefing, drainage drawing, call-off schedule, progress report, fire plan, inspection record, permit log,
  daywork summary, delay notice, temporary works brief, waste return, quality checklist, labour forecast,
  service drawing, residents letter, risk assessment, plot file, pour record, logistics plan]
bought_service: [crane hire, road sweeping, drain survey, air leakage testing, builders clean, scaffold adaptation,
  soil testing, hoarding repair, mastic sealing, brick tinting, surface repairs, buried services survey, muck removal,
  tree surgery, traffic management, sound testing, night security, cabin relocation, core drilling, turf laying,
  glass polishing, dehumidifier hire, fall arrest netting, road marking, pump hire, safety training]
equipment: [rotating laser, cable locators, dust extractors, fence panels, pedestrian barriers, site generator,
  podium steps, boot wash station, tipping skips, plate compactor, lighting towers, two-way radios, drying heaters,
  floor protection, inspection tablets, storage container, fire alarm points, security cameras, water bowser,
  stair guards]
metric: [first-time inspection pass rate, snag closure rate, on-time handover rate, safety audit score,
  buyer satisfaction score, waste recycling rate, programme adherence, delivery accuracy, induction completion rate,
  airtightness pass rate, labour attendance]
problem: [a soft spot in the footings, a drain laid with a backfall, trusses made to the wrong span,
  a cable that is on no drawing, mortar droppings in the cavity, a staircase of the wrong hand,
  a scaffold with ties removed, a concrete wagon two hours late, screed that will not dry,
  a nail through a heating pipe, bricks from two batches, a flooded service trench,
  a kitchen delivered to the wrong plot, a gang gone to another site, mud on the main road,
  a meter box on the wrong wall, a fence line out by a metre, plasterboard left in the rain, a missing lintel,
  a telehandler with a flat tyre, joists notched by the plumber, a manhole under a driveway, scratched glazing,
  a skip full of somebody's sofa, windows that miss their openings]
chore: [walk the scaffolds, call off the blocks, book the inspector, write up the site diary, sign the daywork sheets,
  check the perimeter fence, order the skips, update the plot board, photograph the cavity trays, chase the plasterers,
  check the operators' cards, read the meters, off-hire the spare plant, issue the dig permits, test the fire horn,
  snag the next plot, count the lintels, book the road sweeper, file the delivery tickets, bin the superseded drawings,
  check the loft insulation, label the plot keys, dip the diesel tank, inspect the drying room, confirm the concrete,
  mark up the programme, ring the utility firms, check the silt traps, induct the new starters,
  take the progress photos]
occasion: [morning briefing, trades meeting, build and sales meeting, cost review, safety stand-down, programme review,
  pre-start meeting, quality walk, site managers' forum, handover review, toolbox talk]
pay: [{low: 3700, high: 5000, what: salary}]
housing: [{low: 950, high: 1450}]
supplier_trades+:
  - {who: <cast.ground>, job: drain diversion}
  - {who: <cast.ground>, job: site entrance widening}
  - {who: <cast.ground>, job: spoil heap removal}
  - {who: <cast.ground>, job: attenuation pond dig}
  - {who: <cast.brick>, job: boundary wall rebuild}
  - {who: <cast.brick>, job: entrance piers}
  - {who: <cast.brick>, job: substation housing}
  - {who: <cast.brick>, job: garden retaining wall}
  - {who: <cast.scaffold>, job: gable scaffold adaptation}
  - {who: <cast.scaffold>, job: extra loading bay}
  - {who: <cast.scaffold>, job: stair tower}
  - {who: <cast.scaffold>, job: temporary roof}
  - {who: <cast.merchant>, job: paving supply}
  - {who: <cast.merchant>, job: fencing package}
  - {who: <cast.merchant>, job: roof truss order}
  - {who: <cast.merchant>, job: landscaping materials order}
work_sagas:
  - plot: <14|16|18>
    out: <280|310|340>
    episodes:
      - dm: <cast.engineer>
        lines:
          - they: can you come to plot <saga.plot>. dont bring anyone
          - me: What is it
          - they: was marking the drive and it wouldnt fit. house is <saga.out> too far east
          - me: The whole house?
          - they: whole house. its square, its level, its just in the wrong place
          - they: i set out off a station that had been clipped by a dumper. didnt check it against a second one
          - me: It's up to joists. Stay there, I'm coming
      - mail: Plot <saga.plot> is out of position
        soon: y
        who: <cast.contracts>
        thread:
          - me: >-
              Plot <saga.plot> has been built <saga.out> mm east of where it should be. It's our setting out, not the
              groundworker's. The side path to next door goes down to about 600 and the drive gains what the path loses.
              It is at first floor joists, and I have stood the bricklayers off it. <cast.engineer.first> found it
              herself and came straight to me. She has since checked every other plot from that station and they are all
              within 10. It's not sold.
          - they: >-
              Don't lay another brick. Don't tell Sales. Need three things: will planning wear it, does it cross a
              boundary, cost to take down. Want them by <soon.near>. Who checked her?
          - me: Nobody. I used to put a tape on every footing and I stopped when we got busy.
      - mail: "Plot <saga.plot>: where we stand"
        who: <cast.technical>
        thread:
          - they: >-
              Sorry to keep you waiting. The good part is that the planning officer thinks she could treat it as a minor
              amendment, and we own both sides so the boundary can be redrawn. I'm afraid the bad part is the gable.
              It's now under a metre from the line, which changes the fire rules, so the landing window would have to go
              or be fixed shut in fire glass. And, sorry, the side path is the only way to get a bin or a wheelchair to
              the back, and 600 doesn't comply. I have tried it every way round and can't find the width.
          - me: >-
              What if the path goes down the other side, where we've gained? The gate and the meter boxes would have to
              swap. Drains aren't in yet on that side.
          - they: Oh. Yes, that might work. Sorry, I should have seen that. I'll draw it.
      - meeting: "Plot <saga.plot>: keep it or take it down"
        who: [<cast.contracts>, <cast.qs>, <cast.technical>]
        place: Site cabin
        notes: >-
          <cast.qs.first> has demolition and rebuild at about nine times the cost of keeping it, plus seven weeks.

          Keeping it means path and meters on the west side, fire glass on the landing, a new title plan and the
          amendment fee.

          Keeping it. Buyer to be told in writing before they reserve. <cast.contracts.first> didn't see why;
          <cast.qs.first> said the lawyers would insist.

          Nothing goes on until the planning letter is in hand.

          <cast.contracts.first> wants <cast.engineer.first> given a written warning. I said that if she gets one I
          should too. Left there.
      - dm: <cast.engineer>
        lines:
          - they: heard you stuck your neck out
          - me: Who told you that
          - they: cabin walls are 40 thick
          - they: ive been checking everything 3 times. took me 2 hours to do a garage
          - me: Twice is enough, from two different stations. Then I put a tape on it before the concrete
          - they: ive concreted the stations in and put a barrier round each
          - me: Good. Go and get something to eat
      - mail: Standing time, plot <saga.plot>
        later: y
        who: <cast.brick>
        thread:
          - they: >-
              Hear you've got your letter and want us back on it. That gang's been off it since you stopped them and
              I've had to put them on garden walls, which they can't earn on. One's gone to the bypass job and won't be
              back. I'll be putting in for four days standing for three men, and cutting out and making good where the
              meter boxes move. Not looking for a row but it wasn't us that put it there.
          - me: >-
              No, it wasn't. I'll sign for the meter boxes and for two days, which is what they actually stood before I
              found them the walls. It's in my diary. They can have the next pair of semis, which is good straight work.
      - page: "Setting out: checks before any pour"
        text: |-
          Every plot is set out from one station and checked from another. Both go on the sheet.
          Manager or assistant tapes two corners to something fixed, such as a kerb or the next house, and signs.
          Stations are checked against each other weekly, and at once if anything has driven near them.
          If you hit a peg or a station, say so. Nobody will be charged for it.
  - plot: <21|23|25>
    episodes:
      - channel: <team>
        lines:
          - who: <cast.fork>
            says: all stop at plot <saga.plot>. digger has hit a cable
          - who: <cast.fork>
            says: big flash. driver is still in the cab
          - me: Tell him to STAY in the cab. Everyone else back 15 metres. Nobody touches the machine
          - who: <cast.assistant>
            says: I've rung the power company's emergency line. The occupied houses have all gone off.
          - who: <cast.labourer>
            says: there was a lad in the trench hes out hes sat on the kerb
          - me: Is he burnt?
          - who: <cast.labourer>
            says: dont think so. hes shaking. he cant hear great
          - me: Ambulance anyway. I'm one minute away
      - mail: "Cable strike: initial findings"
        soon: y
        who: <cast.safety>
        thread:
          - they: >-
              What I saw. A low voltage main, severed, at 380 mm deep, with no warning tape or sand over it. The drawing
              shows it two metres away at 600. A permit to dig, signed by your assistant that morning, with the box for
              a scan ticked. The locator in the groundworkers' van, with a flat battery. A tooth on the bucket melted to
              half its length. The young man was about a metre and a half from it.
          - they: >-
              What I want. No digging anywhere on the site until I say so. Statements from all four, taken separately.
              The last twenty permits. I should also like to know how many permits were signed that morning, and in how
              many minutes.
      - meeting: "Cable strike: how it happened"
        who: [<cast.safety>, <cast.assistant>, <cast.ground>]
        place: Site cabin
        notes: >-
          Seven permits signed in twelve minutes, in the cabin, with a queue at the door. <cast.assistant.first> asked
          if they had scanned and they said yes. That's how I showed her to do it.

          The ganger admits they didn't. They had dug the next plot with no trouble and he trusted the drawing.

          The cable was laid shallow by the utility's own contractor last year. We have no photo of it going in.

          <cast.ground.first> wanted to sack the ganger on the spot. <cast.safety.first> asked him not to, as he is the
          only one who's told the plain truth.

          The lad has been discharged. Ringing in one ear.
      - mail: Loss of power
        who: <cast.resident>
        thread:
          - they: >-
              I write on behalf of nineteen households who were without electricity for seven hours and ten minutes. We
              were told nothing for the first two. One resident works from home and lost a day's pay, several have lost
              the contents of their freezers, and the lady at number 6 keeps her insulin in the refrigerator and was
              extremely anxious. We learnt that a man had been taken away by ambulance only because my wife saw it. I
              should like to know how he is, and then I should like to know who is paying for the freezers.
          - me: >-
              He is home and should be all right, thank you for asking. We are paying. Have people send me a list, no
              receipts needed. You should have had someone at your doors within half an hour and I didn't think of it.
              If the lady at number 6 is willing, I would like to keep a note of anyone who depends on power, so that we
              go to them first.
      - dm: <cast.assistant>
        lines:
          - they: I keep going over it. I ticked the box. If he'd been one step closer I would have had to ring his mum.
          - me: I know. I've signed hundreds the same way and got away with it
          - they: I'm not sure I want to do this job if that's what a signature is.
          - me: That is what it is. I'd be more worried if you didn't feel it
          - they: That doesn't really help.
          - me: No. Do you want a couple of days?
          - they: I'd rather be here. Can I rewrite the permit?
      - page: Permit to dig
        text: >-
          Signed at the hole, never in the cabin.

          Watch the scan being done. The locator is tested first on the cabin supply. Services are sprayed on the ground
          and photographed.

          Hand dig within half a metre of any mark, with insulated tools. Nobody in the trench while the bucket is
          moving.

          Drawings are a rough guide to what somebody once intended.

          Every new service is photographed with a tape in the picture before it is covered.

          Book permits the day before. If there is a queue, the queue waits.
      - mail: Starting back
        later: y
        who: <cast.ground>
        thread:
          - they: >-
              Your man has let us start again. Four days with three machines stood, which I'll swallow, and I don't say
              that often. I've bought two new locators and put all the lads through the course. The new permits are
              costing me about half an hour a gang every morning, and I'll be wanting to talk about that on the next
              phase. Young Callum has jacked it in. Gone to work in his uncle's warehouse. I went round to see him and
              couldn't think of a reason why he shouldn't.
          - me: >-
              Nor can I. Let me have his address, I'd like to write. We'll stagger the permits so that your gangs aren't
              all waiting at once. The first scan under the new system found a duct that isn't on anything, by the way.
  - firm: none
    plot: <31|33|35>
    episodes:
      - dm: <cast.contracts>
        lines:
          - they: Need plot <saga.plot> in this period's figures. Region is one short.
          - me: It's a month off. The plaster's barely dry
          - they: Got ten days.
          - me: The screed's still wet. If I put floors on that they'll lift
          - they: Get dryers in. Have whatever labour you want. Not asking for my own amusement.
          - me: I'll try. I'm telling you now it won't be a good house
          - they: Noted. Date?
      - channel: <team>
        lines:
          - who: <cast.finisher>
            says: >-
              I've got a painter, a tiler, two sparks and the kitchen fitter in plot <saga.plot> and one staircase
              between them.
          - who: <cast.finisher>
            says: Painter is painting round the tiler.
          - who: <cast.sales>
            says: The buyers are SO excited that it's early! They've given notice on their flat!
          - me: Who told them a date?
          - who: <cast.sales>
            says: It came from head office, I thought you knew!
          - who: <cast.finisher>
            says: Screed's reading 88. Wants to be 75. Just so it's written down somewhere.
      - mail: "Plot <saga.plot>: final inspection"
        later: y
        who: <cast.inspector>
        thread:
          - they: >-
              I attended as requested and am unable to issue a certificate. The extract fan in the bathroom is not
              connected to any duct. Loft insulation is present but still in its rolls. The handrail came away in my
              hand. There is no hot water, and I was unable to test the drains as a van was parked on the cover. I
              stopped at fourteen items, since I am not your snagging service. I have always found your plots ready when
              you said that they were, and I was surprised to be called to this one.
          - me: >-
              I shouldn't have called you. I hadn't been in the loft, and I took somebody's word for the fan. I will go
              through it myself, top to bottom, and won't book you again until I'd live in it.
      - meeting: "Plot <saga.plot>: can it complete"
        who: [<cast.contracts>, <cast.sales>, <cast.finisher>]
        place: Show home
        notes: >-
          The fourteen items can be done in four days. The floor can't. Screed is at 82.

          I asked to drop it from the period. <cast.contracts.first> said no, and that it isn't his decision either.

          Buyers have nowhere else to go now, so a delay hurts them as well.

          Settled: they move in with carpet upstairs and sealed bare screed downstairs. We lay the floor when it's dry,
          move their furniture, and pay for two nights away.

          <cast.sales.first> will tell them. I said I'd go with her. <cast.finisher.first> said that he'd told us so,
          which he had.
      - mail: Our first week in plot <saga.plot>
        later: y
        who: <outsider>
        thread:
          - they: >-
              We have been in for a few days and I have attached our list, which has 63 things on it. I know some are
              small. But there is paint on every socket, the back door has to be kicked, and there are cracks opening
              over all the doors where I assume it was dried too fast. Our little boy can't play downstairs because of
              the dust off the floor. We saved for six years for this. Everyone we have dealt with has been nice, and I
              keep wondering why we were rung up and told it was ready early, when we were perfectly happy with the
              original date.
          - me: >-
              You have a right to wonder. It was brought forward to suit us, and it should not have been. I'm sorry. I
              have read all 63 and I don't dispute any. Our finishing foreman will do the door and reseal the floor
              straight away, and the rest in two visits at times you choose. The cracks are best left a few months and
              done once. My own number is below.
      - mail: "Plot <saga.plot>: cost of acceleration"
        later: y
        who: <cast.qs>
        thread:
          - they: >-
              You asked me to keep this separately, and I have. Dryers, overtime, redecorating twice, a replacement
              worktop, a failed inspection, the hotel, the removal men and the return visits so far come to a little
              over a third of the margin on the house. None of it falls in the period in which the sale was counted. The
              buyers have returned their survey and would not recommend us. I can put this in my monthly report as a
              line of its own, but you should be aware that it will appear under your name.
          - me: >-
              Put it in. It's my site. Could you show the date we were asked for and the date I'd given, side by side,
              with no comment?
      - dm: <cast.contracts>
        lines:
          - they: Saw the line in the cost report. So did the MD.
          - me: And?
          - they: Got asked why my site manager can't finish a house.
          - they: Told him why. Didn't enjoy it.
          - me: Thanks. Will it be different next time?
          - they: Doubt it. Get two ahead so I've got one in my pocket.
  - plot: <8|9|11>
    episodes:
      - mail: Damp at number <saga.plot>
        who: <cast.resident>
        thread:
          - they: >-
              I am writing for the couple at number <saga.plot>, who have reported a damp patch beside their living room
              window on three occasions and have been told each time that it is condensation and that they should open a
              window. I have kept a record for them. The patch appears between four and six hours after rain, but only
              when the wind is from the west. It does not appear after baths, cooking or the drying of laundry. I attach
              a graph. I do not believe that condensation knows which way the wind is blowing.
          - me: >-
              Nor do I. Those reports went to the call centre and I hadn't seen them. I will go round myself with a
              meter and a hose.
      - note: Number <saga.plot>, hose test
        text: >-
          Sprayed the west wall from the bottom up, 15 min a band. Nothing until I got above the window, then wet inside
          in 25 min.

          Weep holes over the lintel are dry throughout. They should be running.

          Put the camera in through a drilled joint. Tray is there but has no stop ends, and there's a heap of mortar on
          it.

          She has had the sofa pulled out from that wall for five months, and thought that it was her fault.

          Same gang did seven houses along that side.
      - mail: Trays on the first phase
        who: <cast.brick>
        thread:
          - me: >-
              We have opened up over a window at number <saga.plot>. No stop ends, and the tray is full of droppings.
              Photos attached. That was your gang, and they did six more facing the same way. I want all seven looked at
              and any bad ones put right.
          - they: >-
              That's one window. Those houses were signed off by your inspector and by you, and I've had half my
              retention back. If I remember right you had no stop ends on site for a month that year because your buyer
              was changing supplier, and we were told to crack on. I'll do this one as a favour. I'm not taking bricks
              out of six houses that aren't leaking on the strength of it.
      - dm: <cast.buyer>
        lines:
          - me: Did we run out of stop ends during the first phase?
          - they: Good news is I keep everything. Let me look
          - they: Ok. There's a gap of 5 weeks. I moved the order and the new lot had a minimum quantity
          - me: I've just found it in my own diary. "No stop ends, told brickies turn up ends of tray"
          - they: Is that allowed?
          - me: If it's done properly. I never went up and looked
      - meeting: The seven houses
        who: [<cast.brick>, <cast.qs>, <cast.inspector>]
        place: Site cabin
        notes: >-
          Camera survey done on all seven. Four have at least one bad tray, twelve openings in total. Only one is
          showing inside so far.

          Read out my diary entry before <cast.brick.first> could. The missing parts are ours; the mortar on the trays
          is his.

          He supplies labour. We supply access, materials and making good. <cast.qs.first> thinks I gave away too much.

          <cast.inspector.first> wants to see each one open, and again before it's closed.

          <cast.qs.first> asked whether we need to tell the three owners who haven't complained. We do.
      - dm: <cast.finisher>
        later: y
        lines:
          - they: Done ten of the twelve. New bricks stand out like a false tooth.
          - me: They'll weather. We can get them tinted if anyone minds
          - they: >-
              Number <saga.plot> made us lunch. The one at the end won't let us in, says there's nothing wrong with his
              house and we're not to devalue it.
          - me: His is the worst of the lot
          - they: I showed him the picture. He said that could be anyone's cavity.
          - me: I'll write to him so it's on file. The offer stays open
      - mail: "Number <saga.plot>: further readings"
        later: y
        who: <cast.resident>
        thread:
          - they: >-
              We have now had two spells of heavy rain from the west, of 14 and 22 millimetres, and the wall has
              remained dry. Water was observed running from the small holes above the window, which I understand is
              intended. The sofa has been put back. I am closing this item in my log. That leaves twelve, of which the
              most pressing is the street lamp outside number 2, which has been on continuously since we moved in.
          - me: >-
              Thank you, and for the graph, which is what got it taken seriously. The call centre now sends me anything
              that is reported twice. I'll chase the lamp.
  - episodes:
      - dm: <cast.fork>
        lines:
          - they: got my medical coming up
          - me: It's in the diary. Problem?
          - they: might be
          - they: left eye. been like looking through a bag for a while
          - me: How long is a while
          - they: since about the show home
          - me: Park it up where it is and come to the cabin. Bring your tea
      - note: Talk with <cast.fork.first>
        soon: y
        text: >-
          Optician told him months ago that it's a cataract. He didn't go back. Has been judging the loading bays by
          counting scaffold boards and from habit.

          Thinks he clipped a gutter once. I remember that gutter, and I blamed the roofer.

          He's 63, no sick pay to speak of beyond the basic, and reckons that if he comes off the machine he won't get
          back on.

          Told him he can't drive until he's passed. He asked for one more week. Said no.

          He left his keys on the desk and didn't finish the tea.
      - mail: Telehandler driver
        soon: y
        who: <cast.contracts>
        thread:
          - me: >-
              <cast.fork.first> is off the machine on medical grounds until he's had an eye operation, probably two or
              three months. I need an agency driver straight away. I want to keep him on at his usual pay in the
              meantime, running the gate and the compound. We have needed someone there since the first residents moved
              in, and he knows where everything on this site is.
          - they: >-
              No gateman in the budget. Can't pay two men for one seat. Give you four weeks, then it's sick pay. Should
              he have been driving last month?
          - me: No. He's told me that himself and I have written it down. I'll take the four weeks and come back to you.
      - channel: <team>
        lines:
          - who: <cast.assistant>
            says: >-
              The agency driver has put the roof tiles for 27 on 29, and the bricklayers have been waiting for mortar
              for an hour.
          - who: <cast.finisher>
            says: He's been through a manhole cover as well.
          - me: >-
              He's all right, he just doesn't know the site. <cast.fork.first> can you get on the radio and talk him
              round?
          - who: <cast.fork>
            says: been listening. didnt like to say
          - who: <cast.fork>
            says: tell him mortar first always. then tiles. go round by the substation its firmer
          - who: <cast.assistant>
            says: Could you maybe just tell him everything, all day?
      - mail: Materials variance
        later: y
        who: <cast.qs>
        thread:
          - they: >-
              Something has changed on your site and I should like to know what. In the past few days we have raised
              five credit claims for short or damaged deliveries, against two in the whole of the previous quarter. A
              skip exchange was cancelled as not needed. We have also off-hired a compactor and two tower scaffolds
              which, as far as I can tell, nobody had seen since last year. The total comes to rather more than a man's
              wages.
          - me: >-
              That's <cast.fork.first> on the gate. He counts everything off the lorry before he'll sign, and he goes
              through the skips. Would you send that mail to <cast.contracts.first> exactly as it is, and not mention
              that I asked?
      - dm: <cast.contracts>
        lines:
          - they: Had a mail from <cast.qs.first>. Very convenient.
          - me: Is it wrong?
          - they: She's never wrong. Keep him on the gate till he's fixed.
          - me: And after?
          - they: After he's a driver or he isn't. Don't push it.
      - dm: <cast.fork>
        later: y
        lines:
          - they: had it done. cancellation
          - they: 20 minutes. all that worry
          - me: How is it?
          - they: everythings very blue. you look older
          - me: Don't rush back. You need the medical and a half day's assessment before you get the keys
          - they: i know
          - they: ill ring when ive got the date for the medical. drops 4 times a day till then and no dust
  - val: <four|five>
    episodes:
      - channel: <team>
        lines:
          - who: <cast.labourer>
            says: container door is open and the locks on the floor
          - who: <cast.labourer>
            says: i havent gone in
          - me: Don't. Anything else?
          - who: <cast.finisher>
            says: Plots 40 to 43. Boilers gone off the walls. They've cut the pipes and not turned the water off.
          - who: <cast.assistant>
            says: There's a fence panel lifted at the back by the field, and tyre marks.
          - me: Stopcocks first, then photos, then nobody walks on the tyre marks. I'm ringing the police
      - note: Break-in, list for police and insurer
        soon: y
        text: >-
          Four boilers, fitted the day before. <saga.val> appliance sets from the container, delivered the day before
          that. One disc cutter. Plumber's own tools, all of them.

          Water ran all night in 41 and 42. Ceilings down in both kitchens, chipboard floors swollen.

          The damage will be three times what they took.

          Camera at the gate shows a fox.

          They went straight to the four plots out of twenty that had anything in.
      - dm: <cast.contracts>
        soon: y
        lines:
          - they: Somebody told them. Who's new?
          - me: About fifteen people, across six firms. And every delivery driver
          - they: Your labourer's got a record.
          - me: From when he was 16. He told us at interview. He's the one who found it
          - they: Just saying what'll be said.
          - me: Then it can be said to me. I'm not doing anything without a reason
      - dm: <cast.labourer>
        lines:
          - they: am i getting sacked
          - they: the plasterers have stopped leaving their stuff out when im about
          - me: No. Has anyone said anything to you?
          - they: not to me
          - they: i was at my nans that night you can ring her
          - me: I don't need to ring your nan. You're locking up with me, same as usual, and you'll be carrying the keys
          - they: ok
      - mail: Something you should know
        later: y
        who: <cast.merchant>
        thread:
          - they: >-
              I'm a bit embarrassed to be writing this. The police have been in to see us, because three other sites
              were done in the same fortnight, and each had had boilers from us a day or two before. They're interested
              in an agency driver we had on for a month, who has stopped answering his phone. Nothing is proved. But our
              delivery notes have the plot numbers on, and he would have carried them in himself. I wanted you to have
              it from me. I don't suppose there's much I can do, but I can get you four replacements off another branch.
          - me: >-
              Thanks for telling me, you didn't have to. Yes to the four, but hold them until I call each one off. Do
              you mind if I tell my site? Somebody here has been getting looks that he hasn't earned.
      - meeting: After the break-in
        who: [<cast.qs>, <cast.assistant>, <cast.finisher>]
        place: Site cabin
        notes: >-
          The insurer's excess is per plot, so we get back less than half. The plumber's tools aren't covered by anyone.

          Boilers and appliances now go in during the last week only. Water is turned off at every plot each night, and
          it's on the lock-up list.

          Camera tower moves to the field side.

          41 and 42 go back three weeks. I'll ring both buyers.

          Told the trades at the briefing what the police think. One plasterer went and shook <cast.labourer.first>'s
          hand. The other didn't.
      - dm: <cast.labourer>
        lines:
          - they: did a whip round for the plumber
          - they: got enough for a drill and most of a pipe bender
          - me: That was your idea?
          - they: yeah. he cried a bit it was horrible
          - me: Put me down for the rest of the bender
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.assistant>
            says: >-
              The groundworkers have found something in the trench for the new sewer. It's a sort of curved brick wall,
              and the soil next to it is black and smells like a road.
          - me: Stop the dig. Is anyone in it?
          - who: <cast.assistant>
            says: No. One of them has it on his gloves.
          - me: Gloves in a bag, and he washes now. Fence it off and sheet over whatever's been dug out
          - who: <cast.engineer>
            says: nothing on the site investigation. nearest borehole is 22m away
          - who: <cast.fork>
            says: my dad always called this the gas field. thought it was cows
      - mail: The brick tank
        soon: y
        who: <cast.technical>
        thread:
          - they: >-
              Sorry, I have been in the county archive, which I know we were supposed to have done before we bought the
              land. There's a map from about 1890 that shows a small private gasworks for the big house, right where you
              are. What you have found is probably the tar well. The desk study used the editions either side of it and
              it's on neither. The consultant is coming to take samples, and will rush them through the lab. She says
              please don't let it rain on the heap. I am really sorry about this.
          - me: >-
              Not your doing. I can move the gang on to the road for a week, but that sewer serves the next twelve plots
              and nothing can complete without it. Ask her whether we can go round.
      - mail: Rates for the black stuff
        who: <cast.ground>
        thread:
          - they: >-
              I've had a ring round. If it comes back hazardous, and I've smelt it so it will, the nearest tip that'll
              take it is ninety miles off and they charge by the tonne like it was saffron. Sealed wagons, suits,
              washdown, the lot. I'd allow for 400 tonnes to be safe. Best thing is to let me dig until it looks clean
              and we'll add it up afterwards. You know I'll see you right.
          - me: >-
              I know you will. We'll dig to where the consultant says, with her standing there, and clean soil goes in a
              separate heap. Every wagon gets a ticket signed by me or <cast.assistant.first>. Send <cast.qs.first> your
              rates before anything moves.
      - mail: Men in white suits
        who: <cast.resident>
        thread:
          - they: >-
              Several residents have observed persons in protective suits and masks working some sixty metres from our
              gardens, and there is a smell of creosote when the wind is that way. I asked at the sales office and was
              told that it was "routine drainage". I was an auditor for thirty-four years and have been told that a good
              many things were routine. There are children here, and two households grow vegetables. Please tell me what
              it is.
          - me: >-
              It is coal tar from a nineteenth-century gas plant that nobody knew about. The sales office said what
              they'd been told to, and I'm sorry. As far as we can tell it is confined to one brick tank in clay. The
              air is being monitored at the fence and you can see the readings. I have asked for the nearest gardens to
              be tested, and I'll come and talk to anyone who wants.
      - meeting: "Tar well: results and plan"
        later: y
        who: [<cast.contracts>, <cast.qs>, <cast.technical>]
        place: Site cabin
        notes: >-
          Hazardous inside the tank and for about a metre round it. Clean beyond that, and in the groundwater.

          Tank comes out whole. Sewer goes through on its original line in clean stone, with barrier pipe for the water
          supply nearby.

          <cast.contracts.first> was angry that I'd told residents before head office had agreed the wording, and
          angrier about offering garden tests. They are going ahead because it would now look worse not to.

          Five weeks lost on twelve plots. I can get two back.

          <cast.qs.first> is writing to the firm that did the desk study.
      - dm: <cast.qs>
        lines:
          - they: The groundworker has applied for 23 loads. You have signed 19 tickets.
          - me: Then it's 19
          - they: He says that four went before you arrived one morning.
          - me: The gate was locked and I have the key. Ask him for the tip's weighbridge receipts
          - they: I have. He now thinks that they may have been from another job.
          - me: Ok. Pay the 19. I'll scan the tickets over so you've got them with the application
      - mail: Garden results
        later: y
        who: <cast.resident>
        thread:
          - they: >-
              Thank you for the laboratory sheets, and for sitting in my kitchen for two hours while people asked you
              the same question. I have checked the figures against the published thresholds and agree that all six
              gardens are well below them. One family does not believe it and is talking about selling, and I do not
              think that anything will change their minds. I note in passing that the samples found only 90 millimetres
              of topsoil in my garden, where the specification says 150.
          - me: >-
              I thought you might notice that. I'll have it made up when the landscapers are next here, and I suppose I
              had better do the other five.
  - episodes:
      - dm: <cast.assistant>
        lines:
          - they: >-
              Can I ask how you get the roofers to do things? I've asked them three times to clear their offcuts off the
              scaffold and they just say "yes boss" and carry on.
          - me: I'll have a word
          - they: >-
              No, that's the problem. You have a word and it's done in five minutes, and then they know to wait for you.
          - me: Ah
          - they: The plasterer asked me the other day if the manager was about. I was holding the programme.
          - me: Come and find me at dinner. I think I've been making this worse
      - meeting: Giving <cast.assistant.first> her own plots
        who: [<cast.assistant>, <cast.finisher>]
        place: Site cabin
        notes: >-
          She takes the six on the east side, from roof to handover. She books the trades, and she signs their sheets,
          so nobody is paid for those plots without her.

          Anyone who comes to me about them is sent back to her, even if I know the answer.

          If I think she's wrong I tell her in the cabin, afterwards.

          <cast.finisher.first> asked what happens when she is wrong. Same as when I am.

          She wants to try booking the trades by a shared chart instead of ringing round. I don't think they'll look at
          it.
      - mail: Who is giving instructions?
        who: <cast.scaffold>
        thread:
          - they: >-
              Your assistant has refused to sign my handover on the east side because of a missing toe board and a
              loading gate that doesn't self-close, and says that there will be no hire paid until it's put right. My
              chargehand says you would normally sign and let him pick it up next visit. He's had to come back across
              town with a wagon for one board. Can you confirm whether this is how it is now?
          - me: >-
              That's how it is. Those are her plots and it's her signature. He is right that I have let it go before,
              and I shouldn't have.
          - they: Fine by me, as it happens. I've been telling him about those gates for a year.
      - dm: <cast.finisher>
        lines:
          - they: >-
              She's got the plasterers booked into 52 before the electrician's finished first fix. It's on her chart.
          - me: Have you told her?
          - they: I'm telling you.
          - me: Tell her
          - they: I did. She says he's promised to be out.
          - me: He won't be
          - they: No. Are you going to stop it?
          - me: No. I'm going to go and stand somewhere else
      - dm: <cast.assistant>
        lines:
          - they: >-
              They boarded over the landing before the cables were in. It's nine sheets to come down and the
              plasterers want a day's money. It's my fault, I took his word.
          - me: What are you going to do?
          - they: >-
              Pay the half day they actually lost, charge the boards to the electrician, and walk every plot before I
              release it to the next trade.
          - me: That's what I'd do
          - they: Did you know it was going to happen?
          - me: I thought it might
          - they: I'd rather you had said. It's not a training exercise, it's somebody's house.
      - note: East side, so far
        later: y
        text: >-
          She was right to be annoyed. Agreed that I say it once, plainly, and then it's her call.

          Her plots are two days behind mine, and a good deal tidier.

          Roofers cleared the scaffold the day she held their sheet. One of them is still rude, and she has put it in
          writing to his firm.

          The trades do look at the chart. The tiler asked why my side hasn't got one.
      - dm: <cast.assistant>
        lines:
          - me: Could you show me how the chart works
          - they: Of course! Do you want to do it now?
          - me: When there's nobody in the cabin
          - they: It is only dragging boxes.
          - me: Ok. I'll bring my list of plots and you can watch me put the first few in
  - plot: <56|58|60>
    episodes:
      - mail: A question about my kitchen wall
        who: <cast.purchaser>
        thread:
          - they: >-
              I hope you don't mind me writing to you directly, I got your address off the sign. I'm buying plot
              <saga.plot> and I walk past most evenings. I know that I'm not meant to look, but the scaffold has come
              down and I can see in through the back, and there seems to be a wall between the kitchen and the dining
              room. I paid for the open-plan option when I reserved. I'm probably wrong and it's just something
              temporary that holds the house up! But I haven't been sleeping, so I thought I'd ask.
          - me: >-
              I don't mind at all. It isn't temporary, and the drawing that I have shows a wall there. That doesn't mean
              you're wrong. Send me whatever you signed, and give me a couple of days to find out what's happened.
      - channel: <team>
        soon: y
        lines:
          - me: >-
              Plot <saga.plot>. Buyer has a signed, paid order for open plan. I've built the standard layout. Who had
              it?
          - who: <cast.sales>
            says: I sent it the same day, I've got the email!! Oh no, she's so lovely, she's already bought the table
          - who: <cast.technical>
            says: >-
              Sorry, I've found it. It came in while the plot numbers were being changed and I put it on the old number.
              Sorry.
          - me: So have I built an open plan one for somebody who didn't ask?
          - who: <cast.technical>
            says: Not yet. That one's only at slab.
          - who: <cast.finisher>
            says: That wall's holding the floor up, before anyone asks.
      - mail: "Plot <saga.plot>: options"
        who: <cast.qs>
        thread:
          - they: >-
              The contract allows us to withdraw an option and refund it, and that is what head office would ordinarily
              do. Opening the wall now requires a steel beam, two padstones, propping, and moving a radiator and the
              cooker circuit, at about four times what she paid. It would add a fortnight. There would also be a boxed
              beam below the ceiling, which the proper version does not have. I am obliged to recommend the refund. I
              assume that you are about to tell me why not.
          - me: >-
              Because she chose the house for it, and it's not plastered yet, so it will never be cheaper than now. I'd
              like to put both to her, with the beam and the delay explained. If she takes the refund, fine. I can find
              some of it by not hiring the second forklift.
      - meeting: Plot <saga.plot> with the buyer
        who: [<cast.purchaser>, <cast.sales>]
        place: On the plot
        notes: >-
          Boots and hat for her, and we stood in the kitchen. Held a length of timber up where the beam would be, so
          that she could see the drop.

          She apologised three times for being a nuisance.

          Her loan offer has about five weeks' slack, so a fortnight is all right but not much more.

          She wants it opened. Asked if the beam could be hidden; it can't without taking the floor out.

          She noticed that the outside tap she'd ordered isn't there either. Same piece of paper.
      - mail: "Plot <saga.plot>: new beam"
        later: y
        who: <cast.inspector>
        thread:
          - they: >-
              I have seen the beam in position and the engineer's calculation. The bearing at the party wall end is 85
              millimetres where 100 is specified. I appreciate that it is only 15 millimetres, and that the props have
              been struck. You may either obtain the engineer's written acceptance or provide a longer padstone and
              bearing. Please do not box it in until I have seen one or the other. It will need two layers of
              fire-resisting board when you do.
          - me: >-
              The engineer won't accept it, so the props are back in and we're redoing that end. It was cut to the
              drawing and the room is 15 wider than the drawing. I should have measured it. Could you come <soon.on>?
      - todo: Check every sold plot against its signed options
        text: >-
          Get the originals from <cast.sales.first>, not the summary sheet. Go by buyer's name as well as plot number.
          Staple a copy inside the front door of each plot. Start with anything not yet plastered.
      - mail: Thank you
        later: y
        who: <cast.purchaser>
        thread:
          - they: >-
              Thank you for letting me come in and see it with the wall gone. It's so light! I do notice the beam, I
              won't pretend I don't, but my dad says I can hang things from it. I'm told it has put completion back by
              nearly four weeks, and my lender was quite difficult, so I'd be grateful if nothing else could happen. I
              have promised myself that I'll stop looking through the fence. I did just notice that my front door is
              blue and I thought I'd picked green.
          - me: >-
              It will be green. The blue one is a site door that we hang so that the real one doesn't get scratched.
              Keep looking through the fence, you've been more use than our paperwork. The tap is on.
  - episodes:
      - mail: Rates
        who: <cast.brick>
        thread:
          - they: >-
              I'll come to the point. The big outfit over the other side of the bypass is paying fifteen per cent more a
              thousand, and they've had a man in the cafe handing out cards. I lost a gang the other week and my best
              two have been asked. I priced your job eighteen months ago. I'm not threatening anything, I'm telling you
              that I'll have one gang here by next month unless something moves.
          - me: >-
              I've seen the man in the cafe. The rate isn't in my gift and you know what <cast.qs.first> will say, but I
              will ask. What else would keep them? They must have a list.
      - dm: <cast.qs>
        lines:
          - they: >-
              It is a fixed price. If I reopen it for him I shall have the roofers and the plasterers in by the end of
              the week.
          - me: If he goes down to one gang I lose a house a fortnight
          - they: Then he is in breach, and we can recover the loss.
          - me: From a man with two vans
          - they: I did not say that we would get it. What do they actually earn in a week?
          - me: I don't know. Less than they should, they're always standing about
          - they: Then perhaps find out why.
      - note: Watched the bricklayers for two days
        text: >-
          Laying for about five hours out of eight and a half.

          Waiting for mortar first thing: 40 min, because the forklift does the roofers first.

          Waiting for a scaffold lift: most of one afternoon, with no other plot ready to go to.

          Carrying blocks from where they had been dropped, 30 metres off: an hour. Looking for the right lintel: 35
          min.

          Nearly all of that is me. They're paid by the brick, so I have been spending their money.
      - meeting: Keeping the bricklayers
        who: [<cast.brick>, <cast.scaffold>, <cast.fork>]
        place: Site cabin
        notes: >-
          The forklift starts half an hour early, and <cast.fork.first> sees that the tubs are out before they arrive.
          Overtime agreed for a month.

          Each gang always has a second plot loaded out to move to.

          <cast.scaffold.first> will do lifts on two days' notice if I stop ringing on the day and calling it urgent.

          Lintels come banded by plot. Costs a bit more.

          No change in the rate. <cast.qs.first> will pay weekly instead of monthly, which <cast.brick.first> says
          matters more than I'd think.

          They also want a microwave that works and somewhere to dry their coats.
      - channel: <team>
        lines:
          - who: <cast.fork>
            says: tubs out. all 3 gangs laying by ten to 8
          - who: <cast.fork>
            says: roofers have got the hump
          - who: <cast.assistant>
            says: The roofers would like to know why the bricklayers have a new microwave.
          - me: It's everybody's microwave
          - who: <cast.buyer>
            says: >-
              Good news, lintels by plot start next delivery. Bad news they've banded the first lot by the old plot
              numbers
          - me: Give them to <cast.labourer.first> with a marker pen
      - mail: Gangs
        later: y
        who: <cast.brick>
        thread:
          - they: >-
              Thought I'd let you know where we are. The lads' money was up about a fifth last week on the same rate, so
              they've stopped talking about it. My best two went anyway, they'd already shaken hands. One has since rung
              to say that it's chaos over there and they stand about all day, and I've told him I'll think about it. So
              you've got two gangs and an improver, not three. I'll want a proper rise on the next phase, mind.
          - me: >-
              Two I can live with. Have him back if he asks again, he's the only one who can do a decent arch. You'll
              get no argument from me about the next phase, for what that's worth.
  - episodes:
      - mail: Handover of the adapted bungalow
        who: <cast.housing>
        thread:
          - they: >-
              We have now allocated the wheelchair bungalow, to a man of thirty-four who has been in a hospital spinal
              unit for seven months and is fit to leave but has nowhere to go. His occupational therapist would like to
              visit with him before the fittings are finalised. I appreciate that you do not normally allow occupants on
              a live site, and that the house is being built to an approved standard in any case. I should be grateful
              if a way could be found.
          - me: >-
              We'll find one. I need a few days to get a hard surface to the door and clear the route, and I'll stop the
              plant while he's here. Better that he comes now, while I can still move things with a screwdriver.
      - note: Bungalow, visit with the tenant
        text: >-
          Everything is to the drawing and about half of it is wrong for him.

          He transfers to the left. The toilet is set out for the right.

          He's tall and has good arms, so the low worktop catches his knees. Doesn't want most of the grab rails: "I'm
          not ninety."

          Front threshold is within tolerance at 15 and he stuck on it twice with a bag on his lap.

          Can't reach the window handle over the sink. Can't get to the stopcock at all.

          He was a scaffolder. Had a good look at ours.
      - mail: Bungalow changes
        who: <cast.technical>
        thread:
          - they: >-
              Sorry, I have been through your list. The worktop, rails and window winder are easy. Handing the bathroom
              means breaking out the floor to move the drain, and I'm afraid the association's own specification
              requires the rails whether he wants them or not, for the next tenant. I feel a bit awful, because I've
              drawn about forty of these and have never actually watched anybody use one. Would it be all right if I
              came next time?
          - me: >-
              Come. For the rails, we'll put the plywood in the walls and leave them in a box in the cupboard, if
              <cast.housing.first> agrees. I want to do the drain. It's two days now, and he will be using that bathroom
              for forty years.
      - meeting: "Bungalow: who pays and when"
        who: [<cast.housing>, <cast.qs>]
        place: Site cabin
        notes: >-
          <cast.housing.first> has a small adaptations budget, but it can only be spent after handover, on a finished
          house. So officially we build it wrong and she pays someone to rip it out.

          <cast.qs.first> suggested that we quote for it as their adaptations contractor and simply do it first.
          <cast.housing.first> will ask, and thinks nobody will object if it isn't explained too clearly in advance.
          <cast.qs.first> wants it explained clearly, in writing. It will be.

          Adds three days. The hospital has been told.

          Threshold is ours to fix. In tolerance or not, it doesn't work.
      - dm: <cast.finisher>
        later: y
        lines:
          - they: Threshold's down to nothing. Had the door out twice and put a slot drain across.
          - me: Will it keep the rain out?
          - they: Had the hose on it half an hour. Dry.
          - they: >-
              Borrowed a chair off the therapist and went round the whole house in it. Moved the thermostat and rehung
              the bedroom door.
          - me: That wasn't on the list
          - they: No. Path to the bins is a disgrace as well. Falls sideways. I went in the hedge.
      - mail: "Bungalow: tenant has moved in"
        later: y
        who: <cast.housing>
        thread:
          - they: >-
              He moved in the other day, and asked me to tell you that the bathroom is right and that your loading bay
              on the corner plot needs another brace. He has not yet been able to use the garden, as the turf is too
              soft, and the dropped kerb at the end of the road is usually parked across by your contractors, so he
              cannot get to the shop. I should be grateful if that could be dealt with. We have two more of these in the
              next phase, and I shall try to allocate them earlier.
          - me: >-
              The kerb is coned off from now, and anyone who moves the cones is off the site. I'll put a strip of paving
              across the lawn. He is right about the brace.
  - episodes:
      - mail: Your blocks
        who: <cast.merchant>
        thread:
          - they: >-
              Really sorry, but the lorry with your blocks has failed its brake test and won't be out today. I can get
              you four packs on the small wagon to keep the lads going, but there's no crane on that so you would have
              to take them off yourselves. The rest will be first drop <soon.near>. I know I said that last time. Also
              the dense ones are on allocation, so if you know what you want for next month, now is the time to tell me.
          - me: >-
              Send the four, we'll fork them off. Not during the school run, please, or I'll have the head teacher down
              here again. Put me down for twenty packs of dense and I will firm it up when I've counted.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.engineer>
            says: footings at <project>, far corner is soft. probe goes in 600 by hand
          - me: How far does it run?
          - who: <cast.engineer>
            says: about 3m. looks like an old ditch
          - who: <cast.assistant>
            says: Concrete's booked for two hours from now, shall I cancel?
          - me: Push it back, don't cancel. Dig through to firm and step it. I'll ring the inspector
          - who: <cast.engineer>
            says: firm at 1900. thats another 4 cube
          - me: Photo with the staff in it, or we'll never agree the extra
  - episodes:
      - mail: "Site visit: dust"
        who: <cast.safety>
        thread:
          - they: >-
              What I saw. A man cutting paving with a disc saw, dry, in a cloud from which only his boots were visible.
              A water bottle for the saw, empty, ten feet away. A mask, round his neck, over a full beard. He told me
              that it was only one cut. There were forty cut slabs behind him. What I want. Water on every saw, a talk
              to all the trades, and proper hoods for those who will not shave. My father-in-law was a mason and I will
              bring a photograph of his oxygen cylinder if it helps.
          - me: >-
              No argument. The nearest tap is two hundred metres from where they're working, which is why it was empty,
              so I have moved the bowser. I've ordered two hoods. Bring the photograph, and do the talk yourself if you
              would. They have heard mine.
      - todo: Put a water point at the paving gang's end
        soon: y
        text: >-
          Bowser for now, standpipe when the main is live. Check the bottles on all four saws, as two have split hoses.
  - episodes:
      - dm: <cast.sales>
        lines:
          - they: >-
              Tiny favour! My couple for plot 37 have driven two hours and would just love to pop in and measure for
              curtains
          - me: There's no stairs in it
          - they: They only need downstairs!
          - me: >-
              There's a hole where the stairs go and a man working over it. No, sorry. I'll send <cast.labourer.first>
              to measure and take a video
          - they: >-
              Thank you! It's the lounge and the kitchen windows, width and drop. I'll give them a coffee while they
              wait
  - episodes:
      - mail: Early starts
        who: <cast.resident>
        thread:
          - they: >-
              The permitted hours on your planning consent begin at half past seven. On four of the last ten working
              days I have recorded a reversing alarm before seven, the earliest being 6.22. On each occasion it was a
              delivery lorry, which then waited outside number 3 with its engine running and its radio on. The occupant
              of number 3 is a night nurse. I attach the registrations. I should prefer to settle this with you than
              with the council.
          - me: >-
              So would I. Three of those four are the same haulier, who likes to beat the traffic. I've told them that
              anything arriving early will be sent away loaded, and that there is a lay-by on the main road to wait in.
              I will have to actually do it once before they believe me, so there may be one more noisy morning.
  - episodes:
      - dm: <cast.finisher>
        lines:
          - they: Bath in 19 has a chip in it the size of a thumbnail.
          - me: Who's been in?
          - they: >-
              Tiler says it was there. Plumber says it wasn't. Painter says he's never been upstairs, and there's paint
              in it.
          - me: Was the cover on?
          - they: Cover was on the landing.
          - me: Get the repair man. Split it three ways and let them complain
          - they: Right. I'll ring him. There's a worktop in 22 he can do on the same visit.
  - episodes:
      - mail: Dayworks
        who: <cast.ground>
        thread:
          - they: >-
              Few sheets attached that want your signature, going back a bit. Pumping out, moving your topsoil heap
              again, pulling a plasterer's van out, hand digging round the tree, and a day and a half for what the lads
              have put down as "various". I know you like them on the day, but you're a hard person to find. No rush,
              only my valuation goes in this week.
          - me: >-
              I've checked them against the diary. Topsoil and the tree, yes. Pumping is in your price. The van is
              between you and the plasterer. On one of the "various" days the site was shut. I am in the same cabin that
              I've always been in.
          - they: >-
              Right, I'll send those two in. I still think the pumping was more than we priced for, so I'll take that up
              with your surveyor.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.labourer>
            says: theres a bird nesting in the blocks by plot 45
          - who: <cast.labourer>
            says: 4 eggs. little brown one
          - me: Then that pack stays where it is. Put some fence round it, a good few metres
          - who: <cast.finisher>
            says: That's the pack in front of the garage door.
          - me: Then the garage waits. How long do they take?
          - who: <cast.labourer>
            says: looked it up about a month. can i be in charge of it
  - episodes:
      - mail: Fire stopping at the party walls
        who: <cast.inspector>
        thread:
          - they: >-
              On my visit I looked at the tops of the party walls in the terrace. In two of the four, the mineral wool
              between the wall and the roof covering has been cut short, leaving a gap through which I was able to pass
              my clipboard. It would have been covered by the end of the day. I do not think that it was deliberate; the
              roofer seems to have believed that it was there for warmth. Please have it made good and send me
              photographs, with the plot number visible in each.
          - me: >-
              Done, and photos attached. I had the tiles off the two you didn't look at as well, and one of those was
              short. I have explained to the roofers what it's for. One of them lives in a terrace and went rather
              quiet.
  - episodes:
      - dm: <cast.buyer>
        lines:
          - they: Good news, I've got your skirting 11% cheaper
          - me: Same profile?
          - they: Virtually
          - me: I've got four houses half done in the old one
          - they: You'd only see it where they meet
          - me: >-
              They meet in every corner. Get me enough of the old to finish those, and send a length of the new before
              you order a lorry load
          - they: >-
              It's already been ordered. I'll ring them and see if they can hold it. How many lengths of the old do you
              need?
  - episodes:
      - meeting: "<project>: trades meeting"
        who: [<cast.assistant>, <cast.finisher>, <cast.brick>, <cast.scaffold>]
        place: Site canteen
        notes: >-
          Four days behind on <project>, two of them weather.

          <cast.scaffold.first> has three plots standing finished that nobody has released, and we're paying hire on all
          of them. <cast.assistant.first> to walk them and off-hire.

          <cast.brick.first> wants the window formers before he gets to sill height, for once.

          Somebody is using the bath in an unfinished plot as a toilet. If I find out who, the whole firm goes.

          Next delivery of trusses needs the road clear. Vans in the car park, not outside the plot.
  - episodes:
      - mail: Ties removed
        who: <cast.scaffold>
        thread:
          - they: >-
              On our weekly inspection we found three ties taken out on the rear elevation of plot 28 and a run of
              inside boards lifted and not put back. I've pulled the tag, and nobody is to go on it until we have been.
              It'll be the window fitters or the renderers, it always is. I would far rather be rung up to move a tie
              than find it lying in the grass. This visit is chargeable, and if it happens again I'll be writing to your
              safety man.
          - me: >-
              It was the window fitters, who've admitted it. Ladder is off and it's signed. Charge it and I'll pass it
              on. I have written to our safety man myself, so you needn't wait. Can you move those ties to the piers, so
              that they aren't across the openings in the first place?
  - episodes:
      - dm: <cast.technical>
        lines:
          - they: Sorry, have you started the stairs on the three-bed type? There's a revision.
          - me: Six are in. What's changed
          - they: The newel moves 50 to clear the door. It was on revision F.
          - me: I've got D
          - they: Oh. Sorry. E and F seem to be in my outbox.
          - me: >-
              We noticed the door on the first one and moved the newel 50. Send it anyway so the drawing matches the
              house
  - firm: <Brookfield|Mill Lane> Primary School
    episodes:
      - mail: Visit by our class
        who: <outsider>
        thread:
          - they: >-
              I teach the six-year-olds at the school along the road, and they spend every playtime at the fence
              watching your digger. We're doing a topic on homes and I wondered whether we could visit, or whether
              someone could come and talk to them. I ought to mention that a few of the older ones have been daring each
              other to get in at weekends, so a word about that would be welcome too.
          - me: >-
              I can't have them on site, but I can bring the telehandler to your playground with some small hats, and
              they can lay a few bricks in sand. My assistant will do the talk, as I'd like them to see who runs
              building sites. Could you find out where the older ones are getting in? No names needed.
      - todo: Check the fence on the school side
        soon: y
        text: >-
          Teacher says behind the substation, where the ground dips. Double clip it and fill the gap underneath. Ladders
          off and locked every night.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.assistant>
            says: The crane driver says that it's gusting over his limit at the top and he won't lift the trusses.
          - who: <cast.contracts>
            says: Crane's costing a fortune. Doesn't look that windy.
          - me: You're in a car. If he says no it's no
          - who: <cast.assistant>
            says: He'll wait two hours in case it drops.
          - me: Fine. Get the joiners on floors in the meantime, and strap that stack down
          - who: <cast.contracts>
            says: Rebook it now then. Don't lose the slot as well.
  - episodes:
      - dm: <cast.labourer>
        lines:
          - they: can i ask about the bricklaying
          - they: one of them let me do a few on the garden wall at dinner and said i wasnt terrible
          - me: I saw. They weren't. Do you want to do it properly?
          - they: is there maths
          - me: Some. It'd be less money for two years and then a lot more
          - they: how much less
          - me: Come to the cabin and we'll work it out. Then I'll ask <cast.brick.first>, no promises
  - episodes:
      - mail: Snags on the four rented houses
        who: <cast.housing>
        thread:
          - they: >-
              Our clerk of works has inspected the four houses offered and has listed 112 items, attached. Most are
              decoration. He also remarks that the finish is noticeably below that of the houses for sale opposite, and
              that he found a private plot's rejected door, with the plot number still on it, hung in one of ours. I
              should like to think that this was an accident. Our tenants will live there for a good deal longer than
              your purchasers.
          - me: >-
              The door wasn't an accident, somebody thought that he was saving waste, and it has been changed. I walked
              both sides of the road after reading your mail and your clerk is right. The trades think that those houses
              matter less, and they have got that from somewhere. I'll snag them myself before you are asked back.
  - episodes:
      - dm: <cast.engineer>
        lines:
          - they: air test on 26 failed. 6.8, needs 5
          - me: Where's it going?
          - they: >-
              smoke pen says behind the bath panel, loft hatch, and a hole behind the kitchen units you could get a cat
              through
          - me: Tester still here?
          - they: for an hour
          - me: >-
              <cast.finisher.first>'s on his way with foam and a proper collar. Not mastic round the skirting, I want it
              actually fixed
          - they: "4.6"
  - episodes:
      - mail: Plant on hire to <project>
        who: <cast.qs>
        thread:
          - they: >-
              The hire report shows the following against <project>: one dumper, two mixers, a trench box, 140 fence
              panels and a dehumidifier. The dehumidifier has now been on hire for so long that we have paid for it
              three times. Please confirm which of these you still require, and which you can still find. I would remind
              you that telling the driver does not constitute off-hiring, and that I need the reference number.
          - me: >-
              Dumper and one mixer are in use. Trench box is off-hired, reference to follow. I make it 118 panels, and
              the rest are probably under the topsoil. The dehumidifier is in the drying room, where it's the most
              popular thing on the site. Can we just buy one?
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.fork>
            says: lorry at the gate with 14 kitchens
          - me: We ordered one. For plot 14
          - who: <cast.fork>
            says: he says its on his sheet
          - who: <cast.buyer>
            says: Good news is I can see what's happened
          - me: Take off the one and send him away. Don't sign for the rest, whatever he says
          - who: <cast.fork>
            says: ok. plot 14s is at the front so it'll take a while. can someone hold the traffic
  - episodes:
      - dm: <cast.assistant>
        lines:
          - they: >-
              One of the dryliners has been sleeping in his van in the car park. I saw the condensation when I opened
              up, three days running.
          - me: Which one?
          - they: The older one, who doesn't say much. He's been washing in the cabin.
          - me: He can't stay on site overnight. But don't start with that. I'll take him a tea
          - me: >-
              Marriage has gone. He's got a brother he hasn't told. He rang the trade helpline from my office and I've
              said the shower's his whenever he wants. Keep it to yourself
          - they: Of course. Is he all right?
          - me: I asked him that straight out. He says so. I'll ask again
  - episodes:
      - mail: Director's visit
        who: <cast.contracts>
        thread:
          - they: >-
              MD is doing the rounds, yours is <soon.near>. Will want to see <project> and the show home. Road swept,
              signs straight, everyone in the right colour vest. Lose the heap by the entrance. Don't bring up the
              drainage approval, the forklift or your cabin roof. He'll ask a labourer something, so pick one.
          - me: >-
              The road's swept every day. The heap is 600 tonnes of topsoil that we need, so it will be there, but I can
              have it patted smooth. He can talk to whoever he likes. If it's raining he will find out about the cabin
              roof for himself.
  - only: winter
    episodes:
      - channel: <team>
        lines:
          - who: <cast.engineer>
            says: minus 2 at the cabin. ground is like iron
          - me: No laying until it's 3 and rising. Is the new work covered?
          - who: <cast.assistant>
            says: Two plots are. The garden wall wasn't, and the joints have gone sort of fluffy.
          - me: >-
              That'll have to come down to where it's sound. <cast.labourer.first> grit the paths and the scaffold
              stairs before anything else
          - who: <cast.labourer>
            says: tap's frozen
          - who: <cast.fork>
            says: theres two drums of water in the drying room. use those for now
  - only: summer
    episodes:
      - page: Working in the heat
        text: >-
          Heavy work first thing. Roofers come off when the tiles are too hot to hold, and nobody argues.

          Water at every loading bay, changed at each break. The canteen is left open with the fan on.

          Shirts stay on. Sun cream is by the signing-in book.

          Anyone confused, sick or who has stopped sweating: shade, cold water on them, ambulance. Don't send them to
          sit in a van.

          Wet the bricks, mix small, and keep new concrete covered. Bowser on the haul road twice a day.
  - firm: none
    episodes:
      - mail: Cracks in my house
        who: <outsider>
        thread:
          - they: >-
              I live in the cottage backing on to your site. Since your roller started, my ornaments walk along the
              shelf, and I have now found a crack above the kitchen door and another on the stairs. This house has stood
              for a hundred and forty years. I have rung your head office twice and been sent a brochure. I am not
              against houses, people have to live somewhere, but I'd like someone to come and feel it.
          - me: >-
              I will come while it's running. We had your house photographed before we started, so we can compare, and
              I'll bring the pictures. I can put a gauge across each crack and a vibration monitor on your wall. In the
              meantime I've told them to turn the vibration off within thirty metres of you and make more passes.
      - note: Cottage, cracks
        text: |-
          Stairs crack is in the old survey, same length. The kitchen one isn't. Hairline, in the plaster only.
          Monitor is well under the damage limit, but I could feel it in my teeth, and I wouldn't like it either.
          Told her that we'll fill and paint the kitchen when the road's done. She'd like to be told which days.
  - episodes:
      - dm: <cast.finisher>
        lines:
          - they: Floor in 38 squeaks. Whole landing.
          - me: Glued?
          - they: >-
              There's glue on the joists. It went off before they laid the boards. They did the whole floor and then
              went for breakfast.
          - me: Can it be screwed?
          - they: If I knew where the pipes were.
          - me: There's a photo of every floor before it's decked. In the plot file
          - they: Didn't know that. I'll print it off and mark the pipes on the boards. Should be done in an hour or so.
  - episodes:
      - mail: Could I put something in the wall?
        who: <cast.purchaser>
        thread:
          - they: >-
              This is a slightly odd request. My grandad was a bricklayer, and he always left a coin and a note
              somewhere in every house that he built. He died before I reserved, and it's partly his money that I'm
              using. I have his old line pin, and I wondered if it could go inside somewhere, if it wouldn't cause damp
              or break any rules. I quite understand if not. Please don't go to any trouble.
          - me: >-
              It's no trouble. It can't go in the cavity, but there is a good dry spot in the loft, on top of the wall.
              Put it in a jar with a note and drop it at the sales office. I told the bricklayers, and the eldest would
              like to be the one to do it. We'll send you a photo so that you know where it is.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.assistant>
            says: The water company has moved the connection for <project> again. That's the third date.
          - me: What's the reason this time?
          - who: <cast.assistant>
            says: They came, but a van was parked near the trench, so they left. They didn't tell anyone they were here.
          - who: <cast.fork>
            says: saw them. 4 minutes
          - me: Next time one of us stands at that trench from opening until they come. With biscuits
          - who: <cast.contracts>
            says: Escalated. Know a man. Don't hold your breath.
  - episodes:
      - mail: Fire drill
        who: <cast.safety>
        thread:
          - they: >-
              What I saw. The horn was sounded without warning and the site was clear in four minutes, which is
              acceptable. The signing-in book showed 47 people and I counted 52. Two of the 47 were at home. A decorator
              in the furthest plot, wearing earphones, was still working when I went to find him a quarter of an hour
              later. What I want. A second horn at the far end, and a book that bears some relation to who is here.
          - me: >-
              Horn is ordered. The five extra came in by the residents' road, which is quicker from where they park, so
              I'm moving the book to where they really walk and locking the other way. Each foreman now answers for his
              own heads. Earphones were already banned, and I've reminded him.
  - episodes:
      - dm: <cast.qs>
        lines:
          - they: The plasterer has claimed plot 47 as complete.
          - me: He's not done the garage ceiling or the cupboard under the stairs
          - they: He says that those are ten minutes.
          - me: Then he can do them in ten minutes. If he's paid I won't see him again till the next phase
          - they: I shall hold ten per cent.
          - me: Fine. I'll tell him what's outstanding, and let you know when I've seen it finished
  - firm: <Vale|Eastern> Rivers Authority
    episodes:
      - mail: Silt in the brook
        who: <outsider>
        thread:
          - they: >-
              I am an officer with the river authority. Following a report from an angler I walked the brook below your
              site after the recent rain and found it running brown from your outfall for some 300 metres. Your
              settlement pond appears to be full of silt and is being bypassed by a hose. I have taken samples. At this
              stage I am asking you to stop the discharge and tell me what you intend to do. I shall visit again without
              notice.
          - me: >-
              The hose was a groundworker emptying a trench the quick way. It has been stopped, but the pond being full
              is down to me. It's being dug out now, and we are putting in straw bales, a silt fence and covers on the
              road gullies. Pumping will need a permit from me, like digging. I'll send photos, and you're welcome at
              any time.
      - todo: Add the outfall to the daily walk
        soon: y
        text: >-
          Fill a jar at the outfall and stand it on the cabin windowsill with the date on. If I can't read the date
          through it, stop pumping. Dip the pond weekly.
  - episodes:
      - note: "<project>: four weeks ahead"
        text: >-
          Roof trusses are on a six-week lead, so the next lot need calling off now, before the walls are up. Measure
          the wall plate anyway.

          Scaffold has to be down before the drains can go in along the back, and the renderer needs it up. Renderer
          first, and he doesn't know yet.

          Only one tiler between three sites. Book him and then ring him every week.

          Allow two days for rain. Tell <cast.contracts.first> one.
  - episodes:
      - dm: <cast.sales>
        lines:
          - they: There's a lady in the show home who's just measured the bed and says it isn't a real size!
          - me: It isn't
          - they: What do I say??
          - me: >-
              That a full-size double goes in, with about 450 down each side. She can try it in plot 12, I'll chalk it
              on the floor
          - they: She's also noticed there are no doors upstairs
          - me: >-
              They're taken off in the show home. Hers will have them, same style as downstairs. They're on the plan in
              the brochure
  - episodes:
      - mail: Pallets and a small thank-you
        who: <cast.merchant>
        thread:
          - they: >-
              Two things. You have about two hundred of our pallets, and there's a deposit on each, so if someone can
              stack them I'll collect and credit you. And we've got a table at the races coming up, lunch and all the
              trimmings, and I would love you to come as our guest. You've put a lot our way this year and never once
              shouted at my drivers.
          - me: >-
              Pallets will be by the gate, less a few that have turned into a bench. It's kind of you about the races
              but I'll say no, as I sign your tickets and I'd rather not have to think about it. If you want to do
              something, the lads would get through a tray of rolls.
  - episodes:
      - meeting: Home demonstration, plot 17
        who: [<cast.sales>, <cast.finisher>]
        place: Plot 17
        notes: >-
          An hour and a half with the buyers. Showed them the stopcock, fuse board, heating controls and how to take the
          filter out of the fan.

          Explained shrinkage cracks, and not to put anything heavy in the loft. He already has plans for the loft.

          They found five snags and <cast.finisher.first> pointed out three more that they had missed.

          She asked why the garden slopes. It's on the drawing, but nobody had shown her the drawing. <cast.sales.first>
          will start taking people through the levels when they reserve.
  - episodes:
      - channel: <room>
        lines:
          - me: >-
              Walked <project> just now. Insulation lying in a puddle, two open manholes with a pallet over them, and I
              counted 31 good bricks in the skip
          - who: <cast.assistant>
            says: The manhole covers came this morning, I'll get them on.
          - me: Before anything else please. A pallet is not a cover
          - who: <cast.labourer>
            says: i can get the bricks out
          - me: Not by climbing in. Get it tipped out first
          - who: <cast.buyer>
            says: Is the insulation a write-off? Only it's gone up again
  - episodes:
      - dm: <cast.contracts>
        lines:
          - they: Lending your forklift to the other site for two days. Theirs is broken.
          - me: Then I've got thirty men with nothing to lay
          - they: They've got fifty.
          - me: Hire one
          - they: Tried. Nothing till next week.
          - me: One day, and I get the afternoon before to load out. And it comes back with diesel in
          - they: >-
              Day and a half. Will tell them about the diesel. Low loader's being booked, they'll ring you with a time.
home_sagas:
  - firm: <Keystone|True Line|Plumb> Surveys
    learn:
      key: daughter's flat
      value: looked over a flat for <cast.daughter.first>, and is trying to give advice only when asked
    episodes:
      - chat: <cast.daughter>
        lines:
          - they: I've had an offer accepted on a flat. Before you say anything I love it
          - me: That's brilliant. How old is the building?
          - they: That's saying something
          - me: I only asked how old
          - they: You can come and look ONCE. No ladder. No meter
          - me: Small torch?
      - event: Look at <cast.daughter.first>'s flat
        place: The flat
      - note: The flat, what I saw
        soon: y
        text: |-
          Fresh paint on one wall only, the back bedroom, and a wardrobe in front of it. Gutter above has a tree in it.
          Somebody has taken out the chimney breast and I couldn't see what's holding up the rest.
          Floor runs off about 30 to the window. Old, doesn't bother me.
          Good light, good street, solid doors. I should have said those first. I didn't say them at all.
          She went quiet in the car.
      - chat: <cast.partner>
        lines:
          - they: She rang me. She's not angry exactly
          - me: There's half a ton of brick over where she wants to put the bed
          - they: I know. She said you walked in and looked straight at the ceiling
          - they: She'd bought biscuits to have in the kitchen with you
          - me: I didn't see any biscuits
          - they: No love
      - mail: Chimney support, your daughter's survey
        later: y
        who: <outsider>
        thread:
          - they: >-
              Your daughter has asked me to copy you in, and says that you will want the technical version. I got into
              the roof space. The remaining stack is sitting on two lengths of timber and some optimism, and needs a
              steel. It's a routine job, and I have given her a figure to take to the seller. The damp is just the
              gutter. Otherwise it is a sound building, better than most I see at the price, and I've told her so. She
              had already spotted the gutter, incidentally, and had a list of very good questions.
          - me: >-
              Thank you. That's what I thought about the stack, and I am glad to be told about the rest. I'll leave the
              negotiating to her.
      - chat: <cast.daughter>
        later: y
        lines:
          - they: Seller's doing the steel before completion. I got him to do the gutter too
          - me: Well done. That's better than I'd have got
          - me: It's a lovely flat. The light in that kitchen. I should have said so on the day
          - they: Yes you should
          - they: You can check the steel when it's in. You can bring the ladder
          - me: Will there be biscuits
          - they: I'll let you know when the builder's been. You'll have to go through the agent for the key
  - firm: <Ferryman|Old Quay|Tideway> Rowing Club
    fee: <24|30|35>
    learn:
      key: rowing
      value: rows in a veterans' four at <saga.firm>, now in the bow seat
    episodes:
      - chat: <cast.cox>
        lines:
          - they: Regatta entry's going in. I'm changing the order and I'm telling you before the others
          - me: Go on
          - they: New lad goes to stroke. You go to bow
          - me: I've stroked that boat nine years
          - they: Yes and the rate's been coming down for three of them
          - me: Right
          - they: Don't say right like that
      - chat: <cast.partner>
        lines:
          - me: Been dropped to bow
          - they: Is that the front? That sounds like a promotion
          - me: It's where you put the one you don't want to get rid of
          - they: Is he better than you?
          - me: He's 41
          - they: That's not what I asked. There's soup when you get in
      - event: Outing in the new order
        place: <saga.firm>
      - note: Rowing machine, 2k
        text: >-
          7.58. Was 7.31 four years ago, and I had been telling people about 7.40.

          From bow I can see all three of them. Two is late at the catch every stroke and must have been for years.
          Stroke rushes the slide when he's tired.

          Boat did go better. No getting round it.

          Do I say anything about two? Bow's allowed to talk.
      - event: Regatta
        later: y
        place: <saga.firm>
        costs: <saga.fee>
        category: leisure
      - group: <friends>
        lines:
          - who: <cast.cox>
            says: Second of five, by a length. Best we've done in that event since the old boat
          - who: <cast.oldhand>
            says: Watched from the bridge. Who was that doing all the shouting at the back?
          - who: <cast.cox>
            says: That was bow. Turns out bow has opinions
          - who: <cast.neighbour>
            says: Well done all! Is that why you were going up your front step sideways?
          - me: Yes. I'll admit that it's not a bad seat. You cross the line first
  - firm: <Handrail|Stay Put|Homeward> Adaptations
    learn:
      key: aunt's house
      value: put in rails and a half step for <cast.aunt.first>, who means to stay in her own house
    episodes:
      - chat: <cast.aunt>
        lines:
          - they: >-
              I am telling you this before the neighbour does. I sat down rather suddenly on the back step and remained
              there for a time.
          - me: How long a time?
          - they: It was a pleasant afternoon. About two hours.
          - me: Are you hurt? I'm coming over
          - they: A bruise. You may come, but you are not to bring any leaflets.
      - chat: <cast.brother>
        soon: y
        lines:
          - me: Auntie's had a fall. Two hours on the back step. She's all right
          - they: home then is it
          - me: She'd sooner die. I mean she has actually said so
          - they: cant have her here. stairs and the mud
          - me: Nobody's asking you to. I could do with you ringing her now and then
          - they: what would i say
      - event: Measure up at <cast.aunt.first>'s
        place: Her house
      - mail: Rails for an elderly relative
        who: <outsider>
        thread:
          - me: >-
              I'm in the building trade and will fit them myself, but I know what I'd put on a site and she won't have
              that. She is 84, five foot one, and has refused anything white, plastic or "like a lavatory at a station".
              I need a second stair rail, something at the back door and something by the bath. The back step is 230,
              which I plan to split in two.
          - they: >-
              We hear that a lot. We do an oak rail with brass brackets that looks as though it has always been there,
              and a bath rail that passes for a towel rail but is properly rated. Don't go by the standard heights. Have
              her stand with her arm down and measure to her wrist. And watch where the wallpaper is grubby, because
              that is where she's already holding on. It's all paid for at the time of ordering and comes in about three
              days.
      - paid: <saga.firm>
        costs: <145..210>
        category: family
        text: Oak stair rail, door rail and bath rail
      - event: Fit the rails and the step
        place: Her house
      - chat: <cast.aunt>
        later: y
        lines:
          - they: >-
              The banister is handsome and I have told the neighbour that it is original. I do not need it but I find
              that I use it.
          - me: Good. Are you wearing the alarm button?
          - they: It is quite safe in the drawer.
          - me: It's meant to be round your neck
          - they: >-
              I shall try it for a week. Your brother telephoned, which was a surprise. Would you bring a bulb for the
              landing when you next come?
  - firm: <Straightedge|Neat Joint> Tiling
    learn:
      key: bathroom
      value: finally finished the bathroom at home, with a tiler's help
    episodes:
      - chat: <cast.partner>
        lines:
          - they: Do you know what it's the anniversary of
          - me: Oh no
          - they: Three years since you took the tiles off the bathroom. I've got a cake
          - me: I'll do it. I just need a clear weekend
          - they: You hand over forty bathrooms a year
          - they: I've got a number for a man. I'm going to ring him unless that wall's done within the week
      - event: Choose tiles
        place: <Clay & Kiln|Four Walls|Glaze> Tiles
        costs: <220..310>
        category: home
      - note: Bathroom
        text: >-
          Wall is 18 out of plumb, which is why I stopped last time. Should really come off and be reboarded.

          If the wall's coming off, may as well move the pipes. If the pipes move, floor's up.

          That's how it got to three years.

          <cast.partner.first> says he doesn't care if it's plumb, he wants to have a shower without looking at a bin
          bag.
      - chat: <cast.oldhand>
        lines:
          - me: Would you tile on a wall that's 18 out?
          - they: In my own house? I've tiled on worse. What did I use to tell you
          - me: Loads of things
          - they: Good enough and done. You never could hear it. How many have you got on so far
          - me: Nine. I took four off again
          - they: Let the man ring the man
      - mail: Your bathroom
        who: <outsider>
        thread:
          - they: >-
              Your partner asked me to have a look, and said I should write to you as you'd have questions. It's two and
              a half days. I'll dub out the bad wall and you won't see it. Your nine are very nice but they will have
              to come off, as you've started from the corner. I have worked for site managers at home before and I have
              one condition, which is that you're not in the house. He has paid the deposit and I'll take the rest by
              card on the last day.
          - me: >-
              Understood. I started from the corner for a reason, but I expect you have heard that before. I'll be at
              work. There's a level in the hall if you want it.
      - paid: <saga.firm>
        later: y
        costs: <380..460>
        category: home
        text: Bathroom tiled and grouted
      - chat: <cast.partner>
        lines:
          - they: I've had two showers. I might have another
          - me: There's a bit of lippage behind the door
          - they: Is there
          - me: No. Not really. It's a good job
          - they: Thank you. I know what that cost you. Now, the landing
  - firm: <my.clinic>
    learn:
      key: skin check
      value: had a small skin cancer removed from one ear, and now wears a hat and sun cream
    episodes:
      - chat: <cast.partner>
        lines:
          - they: That thing on your ear has bled on the pillow again
          - me: It's where the hard hat rubs
          - they: >-
              It's been where the hard hat rubs for eight months. I wheel people to that clinic all day and they all say
              it's where something rubs
          - me: I'll ring when it's quieter
          - they: I've rung. I said I was you. I was very grumpy, they were convinced
      - event: Doctor, about the ear
        place: <saga.firm>
      - mail: Your appointment for a minor procedure
        who: <outsider>
        thread:
          - they: >-
              Following your consultation, the doctor believes that the lesion on your ear is a basal cell carcinoma.
              This is a common form of skin cancer which grows slowly and very rarely spreads. It will be removed here
              under local anaesthetic, which takes about forty minutes, and sent for examination. Please arrange for
              somebody to drive you home. You should avoid dusty environments, strenuous exercise and headgear that
              presses on the area for one week. There is nothing to pay.
          - me: >-
              Thank you. I work on a building site and have to wear a hard hat, so I will stay in the office. Could you
              tell me whether rowing counts as strenuous if it's done at my level?
          - they: The nurse says that it does.
      - event: Ear, minor op
        later: y
        place: <saga.firm>
      - chat: <cast.daughter>
        lines:
          - they: Why am I hearing the word CANCER from <cast.partner.first>
          - me: It's the small kind. It's already in a jar
          - they: You told me you were having something looked at
          - me: It was looked at
          - they: I'm 26. You don't get to decide what I worry about. How would you like it
          - me: I wouldn't. Sorry. Results in a few days and I'll ring you first
      - group: <family>
        later: y
        lines:
          - me: Letter's come. All out, clear margins, check in a year. Ear has a small notch
          - who: <cast.daughter>
            says: Good. Hat's in the post and you're wearing it
          - who: <cast.aunt>
            says: Thirty years out of doors with nothing on your head. I did say.
          - who: <cast.brother>
            says: got one like that on my neck
          - me: Then go to the doctor
          - who: <cast.brother>
            says: its where the collar rubs
  - firm: <Old Forge|Canal Bank|Tin Roof> Community Workshop
    learn:
      key: old foreman
      value: got <cast.oldhand.first> teaching at <saga.firm>, and drops in on him
    episodes:
      - chat: <cast.oldhand>
        lines:
          - they: Drove past your site. That gable wants a prop on it
          - me: It's got one, round the back. That's three times you've driven past this week
          - they: It's on my way
          - me: To where?
          - they: Well. I go to the big supermarket now, it takes longer
      - chat: <cast.partner>
        lines:
          - me: I think <cast.oldhand.first>'s in a bad way. He was parked across from the gate for an hour with a flask
          - they: Has he still not been to anything since Jean died?
          - me: He says he's very busy
          - they: Don't tell him he's lonely, he'll never speak to you again. Tell him you need something
          - me: I don't need anything
          - they: Then find someone who does
      - mail: Do you need anyone who can teach?
        who: <outsider>
        thread:
          - me: >-
              I know a retired general foreman, 74, a joiner by trade, who taught me most of what I know. He's on his
              own now and has too much time. He wouldn't come to anything that was for his benefit. If you had a real
              job that needed doing, and were a bit short-handed, he might.
          - they: >-
              We are more than a bit short-handed. We have a dozen people wanting to learn woodwork and a cupboard of
              donated planes that nobody can sharpen. I should warn you that it's very informal and some of our members
              have had hard times, so we can't have anyone who shouts. Bring him along to look at our roof, which really
              does leak, and we'll leave the planes where he can see them.
      - event: Look at a roof with <cast.oldhand.first>
        place: <saga.firm>
      - chat: <cast.oldhand>
        lines:
          - they: I know what you did
          - me: The roof does leak
          - they: Those planes were a disgrace. I've brought six home
          - they: I told a young woman that her joint was rubbish and she cried and I've been spoken to
          - me: You used to tell me that every day
          - they: Yes well. Apparently you say what's good about it first. I'm going back to apologise
      - chat: <cast.oldhand>
        later: y
        lines:
          - me: Haven't seen your car at the gate lately
          - they: Haven't had time. We're making planters for the station and nobody can measure
          - me: How's the young woman?
          - they: Made a box. Lid fits. I said so first
          - they: Evenings are still long, I won't pretend. Come for your tea sometime, I can do two things now
  - firm: <Boundary|Root & Branch> Tree Care
    learn:
      key: neighbour
      value: shared the cost of reducing the boundary tree with <cast.neighbour.first>
    episodes:
      - chat: <cast.neighbour>
        lines:
          - they: >-
              So sorry to bring this up, and do say no. It's about your big tree. We don't get any sun on the patio
              after about two now
          - me: It's been there longer than the houses
          - they: I know, and it's lovely! It's only that a bit came down on the greenhouse
          - me: When?
          - they: A few weeks ago. I didn't like to say
      - chat: <cast.partner>
        lines:
          - me: Next door wants the tree down
          - they: She said that?
          - me: She said it was lovely
          - they: It did break her greenhouse. What would you say if it was one of yours at work
          - me: I'd have had it surveyed years ago
          - they: Hm
      - event: Tree surgeon to look
        place: Home
      - mail: The tree on your boundary
        who: <outsider>
        thread:
          - they: >-
              It doesn't need to come down and I wouldn't want the job if it did. It has a fair amount of dead wood, and
              one long limb over next door with a weak fork, which I would not sit under. I suggest taking that back and
              thinning the crown by about a fifth. She'll gain perhaps an hour and a half of sun. It won't be the whole
              afternoon, and it's best that she hears that now. The old rope swing has grown into the branch and I'd
              like to cut it out. I take a card on the day.
          - me: >-
              Go ahead, and I will tell her about the hour and a half. The swing was my daughter's. If there's any of
              the seat left, put it by the shed.
      - paid: <saga.firm>
        later: y
        costs: <260..340>
        category: home
        text: Crown thinned, our share
      - chat: <cast.neighbour>
        lines:
          - they: Sun until half past three! We sat out in our coats specially
          - me: >-
              Good. You didn't have to pay half, it's my tree. I've got a pane for the greenhouse, I'll put it in when
              I'm next off
          - they: Oh you needn't! But thank you
          - they: While you're there, and do say no, there's a door that sticks
  - firm: <my.garage>
    episodes:
      - chat: <cast.partner>
        lines:
          - they: I've just been in your car. There's a brick in the footwell and something growing in the door pocket
          - me: It's a sample
          - they: We're taking your aunt out to lunch in that
          - me: I'll get it done
      - paid: <saga.firm>
        costs: <45..70>
        category: transport
        text: Full clean, inside and out, with a surcharge for mud
  - firm: <Crossroads|County> Farm Supplies
    episodes:
      - chat: <cast.brother>
        lines:
          - they: barn roof
          - me: What about it
          - they: some of its in the field
          - me: >-
              How many sheets? Don't go up there, they're the old brittle kind and you'll go straight through. And don't
              break them up, they might be asbestos
          - they: 3. already been up
          - me: Stay off it. I'll order you a test kit and find someone local. Send a photo
          - they: how
      - paid: <saga.firm>
        soon: y
        costs: <32..48>
        category: family
        text: Asbestos test kit and a tarpaulin, sent to <cast.brother.first>
  - firm: <Two Left Feet|Palais> Dance Studio
    episodes:
      - chat: <cast.partner>
        lines:
          - they: You know how you said I could pick anything for my birthday
          - me: I meant an object
          - they: One beginners' class. Nobody you know will be there
      - event: Dance class with <cast.partner.first>
        place: <saga.firm>
        costs: <20..32>
        category: leisure
      - chat: <cast.cox>
        lines:
          - they: My sister says she saw you doing a foxtrot
          - me: She's mistaken
          - they: She says you did all right. Anyway are you ok for the next outing, I need numbers
  - firm: <Ferryside|Back in Line> Osteopaths
    episodes:
      - chat: <cast.cox>
        lines:
          - me: Can't row. Back's gone
          - they: Doing what?
          - me: Picking up a sock
          - they: >-
              Thirty years of building sites. Right, I'll get a sub. See someone, and don't lie flat all day, it's the
              worst thing
      - event: Back appointment
        place: <saga.firm>
        costs: <48..68>
        category: health
      - note: Back
        soon: y
        text: >-
          Nothing slipped, just seized. Walk every hour. Knees to chest, and the one like a cat, twice a day. She says
          it's the two hours in the car and the cabin chair, and not the sock. Light paddling in ten days if I can put
          my own boots on.
  - firm: <Copper Pot|Green Door> Restaurant
    episodes:
      - chat: <cast.daughter>
        lines:
          - they: I'd like you to meet someone. Lunch. Be normal
          - me: What does he do?
          - they: Why is that first. He's an architect
          - me: I see
          - they: BE NORMAL
      - event: Lunch with <cast.daughter.first> and the architect
        meal: lunch
        place: <saga.firm>
        costs: <68..96>
        category: dining
      - chat: <cast.partner>
        soon: y
        lines:
          - they: I thought he was nice
          - me: He's never been on a site in the rain. But he listens to her
          - they: You drew a gutter on the napkin
          - me: I know, I went on a bit. I'll ring her and say we'd like to have them over here
  - firm: <The Crown|The Jolly Sailor|The Plough>
    episodes:
      - group: <friends>
        lines:
          - who: <cast.neighbour>
            says: Would anyone be up for the quiz? It's for the hospice and I've rashly taken a table
          - who: <cast.oldhand>
            says: I can do sport up to about 1990 and anything on timber
          - who: <cast.cox>
            says: I'll come if I hold the pen
          - me: Yes, but I'll be asleep by the music round, I'm up at half five
      - event: Charity quiz
        meal: dinner
        place: <saga.firm>
        costs: <15..28>
        category: leisure
      - group: <friends>
        soon: y
        lines:
          - who: <cast.neighbour>
            says: Seventh! Thank you all so much
          - who: <cast.cox>
            says: Good night out. I've still got someone's scarf in my car, blue one
  - firm: <Evergreen|Long View> Pensions
    episodes:
      - mail: Tracing your old pensions
        who: <outsider>
        thread:
          - they: >-
              We have now traced four of the five schemes from your earlier employers. Two are very small. The fifth
              firm went into liquidation and we are still waiting to hear. There is also a gap of nine years when you
              were self-employed and, as far as we can see, paid in nothing. On present figures, stopping at sixty would
              give you a little under a third of your current income. Working to sixty-six makes a considerable
              difference. A summary is attached, and no action is needed at this stage.
          - me: >-
              Thanks. I remember those nine years, and I bought a very good van. I don't know many people doing my job
              at sixty-six, so I would like to see what it looks like if I pay in more now and go to something lighter
              at sixty-two.
  - firm: <Seedling|Dig It> Garden Supplies
    episodes:
      - chat: <cast.partner>
        lines:
          - they: Something's had all the lettuces
          - me: I built that bed to keep things out. It's got a mesh lid
          - they: It's a beautiful bed. I think you've shut something in
      - paid: <saga.firm>
        costs: <11..19>
        category: home
        text: Lettuce plugs and copper tape
      - chat: <cast.partner>
        lines:
          - they: >-
              Found a couple of slugs under the lid. I've put the new plants in and taped round the top, they'll need
              watering
  - firm: <Sole Trader|Hobnail> Workwear
    episodes:
      - chat: <cast.aunt>
        lines:
          - they: I wish to give you something for your birthday that you will not put in a drawer. What do you lack?
          - me: Nothing really. Socks
          - they: I have given you socks since you were nine.
          - me: And I've worn every pair out. They're the only present I use every day
          - they: Very well. Order the sort you like and I shall reimburse you and be surprised.
      - paid: <saga.firm>
        costs: <24..38>
        category: shopping
        text: Wool boot socks, three pairs
  - firm: <my.bank>
    episodes:
      - note: Awake at four again
        text: >-
          Did I lock the diesel. Yes.

          Lintels for the corner plot. Ring about the tiler. The thing the inspector said that I pretended to
          understand.

          <cast.partner.first> says write it down and it'll leave me alone, so this is that.

          Can't remember when I last asked <cast.daughter.first> about anything but her car. That's the actual one.
