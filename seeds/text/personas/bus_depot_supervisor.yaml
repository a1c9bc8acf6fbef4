# text/trade.yaml says how each rule of the trade's vocabulary is used, and text/sagas.yaml describes the episodes.
document: [duty sheet, running board, route risk assessment, diversion notice, incident report, lost mileage return,
  driver briefing, rota pattern, vehicle allocation, punctuality report, route learning guide, layover plan,
  defect summary, complaint response, timetable draft, overtime record, controller log, stop list, fare chart,
  contingency plan, training record, relief schedule, passenger count, radio procedure, destination code list,
  safety bulletin]
bought_service: [stop marking, seat deep clean, radio coverage survey, conflict training course, camera system upgrade,
  tree cutting, shelter repair, ramp servicing, livery wrap, roadside passenger survey, mystery traveller audit,
  destination sign programming, timetable printing, graffiti removal, standby coach hire, stop flag replacement,
  route video filming, kerb raising, terminus lighting repair, audio announcement recording, leaflet drop,
  swept path study, journey time survey, ticket machine reprogramming, turning circle patching, agency driver cover]
equipment: [handheld radios, body cameras, temporary stop signs, spare ticket machines, passenger counters, cab screens,
  wheelchair ramps, destination displays, tracking units, timetable cases, luggage racks, dash cameras, driver tablets,
  card validators, queue barriers, next stop screens, driver seats, cab heaters, solar stop lights, reversing sensors]
metric: [on-time departure rate, share of mileage operated, vehicle availability, driver attendance,
  walk-round check rate, passenger satisfaction score, duty cover rate, smooth driving score, ramp reliability,
  complaint closure rate, trainee pass rate]
problem: [a flat battery at the front of the row, three drivers sick at once, a ticket machine that will not log on,
  a road closed without notice, a car parked in the turning circle, a ramp stuck halfway out, a wrong destination code,
  a diesel spill by the pumps, a low branch over the route, a missing set of keys, a radio dead spot,
  a relief driver at the wrong stop, a duty with too short a break, temporary lights at both ends, a bus left unfuelled,
  a cracked windscreen, a door that reopens itself, an out-of-date running board, a stop moved without telling us,
  buses arriving in threes, a jammed yard gate, a driver who has not learnt the route, a camera that was not recording,
  a smashed shelter, a mirror lost to a skip]
chore: [walk the yard, check the signing-on sheet, cover the open duties, code the lost mileage,
  download the camera footage, check the driving licences, post the diversion notice, ring the sick list,
  audit the defect cards, book the return-to-work chats, log the lost property, approve the duty swaps,
  check the rest periods, test the spare radios, answer the open complaints, ride with the new driver,
  reprint the running boards, count the spare keys, check the spill kit, order the uniform trousers, write the handover,
  chase the accident forms, clear the old notices, check the first departures, sign off the overtime,
  book the driver medicals, inspect the terminus, update the route learning list, pass on the commendations,
  empty the suggestions box]
occasion: [depot meeting, performance review, safety committee, engineering catch-up, union consultation,
  shift handover, drivers forum, schedules meeting, accident review, supervisors briefing, service change briefing]
supplier_trades+:
  - {who: <cast.charge>, job: charger cable replacement}
  - {who: <cast.charge>, job: load management upgrade}
  - {who: <cast.charge>, job: charger inspection}
  - {who: <cast.charge>, job: extra charging bay}
  - {who: <cast.clean>, job: seat deep clean}
  - {who: <cast.clean>, job: graffiti removal}
  - {who: <cast.clean>, job: depot floor degrease}
  - {who: <cast.clean>, job: fleet fumigation}
  - {who: <cast.roads>, job: yard line painting}
  - {who: <cast.roads>, job: temporary stop build}
  - {who: <cast.roads>, job: depot entrance resurfacing}
  - {who: <cast.roads>, job: diversion signing}
  - {who: <cast.health>, job: eyesight screening}
  - {who: <cast.health>, job: cab ergonomics assessment}
  - {who: <cast.health>, job: fatigue awareness course}
  - {who: <cast.health>, job: night worker medicals}
pay: [{low: 2900, high: 3500, what: wages}]
housing: [{low: 850, high: 1250}]
work_sagas:
  - mins: <47|49|52>
    episodes:
      - dm: <cast.rookie>
        lines:
          - they: Sorry, I know I was late in again off the <project>. I'm not dawdling I promise
          - me: How late
          - they: 14. I only got 16 minutes of my break
          - me: Where are you losing it
          - they: Everywhere really. I wait for people to sit down, is that wrong? One of the others said I'll learn
          - me: No that's right. Keep doing it
          - me: You should have had your full break. Next time radio in and take it
      - mail: <project> running time
        who: <cast.sched>
        thread:
          - me: >-
              Drivers can't do the <project> in the <saga.mins> minutes on the board in the morning peak. I've had nine
              late reliefs this week and people are losing their breaks. It needs another six or seven minutes. Can you
              have a look.
          - they: |-
              I have looked.

              1. The tracking data give a median end-to-end time of one minute over schedule, which is within tolerance.
              2. Several drivers achieve it consistently. I can send their numbers.
              3. Seven minutes each way would require an additional bus and two duties, at about 160,000 a year.
              4. I receive a request of this kind for most routes.

              I am not saying that the drivers are wrong, but I would need more than their impression.
          - me: Send me the numbers of the ones who do it on time.
      - note: "<project>: rode it, three mornings"
        later: y
        text: >-
          Trip 1, with one of the on-time drivers. On time. Left the first stop two minutes early, went through on two
          ambers, pulled away with a woman still walking down the bus. Drove past one stop with a hand out.

          Trip 2, <cast.vet.first>. By the book. 8 late.

          Trip 3, drove it myself. 9 late and I'm not proud of one of the junctions.

          New crossing by the flats takes 90 seconds. Wasn't there when it was timed.

          <cast.control.first> says the worst trips get turned short, so they never reach the end and aren't in the
          figures at all.
      - dm: <cast.sched>
        lines:
          - me: Does your median include trips that get turned short
          - they: No. They have no arrival time.
          - me: That's 1 in 5 in the peak. They're turned because they're the latest
          - they: I had not appreciated that it was so many. That would bias it considerably.
          - me: Come and ride it. I'll get you a tea
          - they: I get rather sick on buses. But yes.
      - meeting: "<project>: running time"
        who: [<cast.sched>, <cast.gm>, <cast.union>]
        place: Manager's office
        notes: >-
          <cast.sched.first> rode two trips and has redone the figures with the short workings in. She now makes it 7
          over. Said so herself, first thing.

          <cast.gm.first>: no extra bus this year, not up for discussion.

          So the choice is the same buses less often, every 12 minutes and not every 10, or cut the end off the route.

          <cast.union.first> wants it minuted that drivers have been written to about lateness on a board that couldn't
          be worked. Letters to be withdrawn.

          Going for every 12. Needs the authority to agree.

          I have to speak to the three who were keeping time. They think they're the good ones.
      - mail: Proposed frequency reduction, <project>
        later: y
        who: <cast.authority>
        thread:
          - they: >-
              I have your company's application. You will understand that a reduction from six buses an hour to five
              will be reported as a cut, and that two elected members live on the route. However, our own monitoring
              suggests that passengers are at present receiving about five an hour in any case, two of them together.


              I am prepared to agree a trial of three months from <deadline>, in the morning peak only. If punctuality
              does not reach 85 per cent, the present timetable will be reinstated. The afternoon is not included, as no
              evidence was submitted for it.
          - me: >-
              Thanks. We'll take that. The afternoon is just as bad, I only didn't ride it because it isn't my shift.
              I'll ask my opposite number to.
      - channel: <room>
        lines:
          - me: >-
              New morning boards for the <project> are agreed, starting <deadline.day>. Seven minutes more each way.
              Until then, run late and run safe, and take your full break
          - who: <cast.vet>
            says: I first reported this in writing two years ago. I mention it only for completeness.
          - who: <cast.control>
            says: so i'm still turning them short til then
          - me: "Yes"
          - who: <cast.late>
            says: What about afternoons? My lot are going to ask
          - me: Ride it and write it down. I'll show you what she needs
  - bus: <4417|4432|4508>
    episodes:
      - channel: <team>
        lines:
          - who: <cast.control>
            says: >-
              code red. <saga.bus> in collision with a cyclist, mill road junction. ambulance on way. driver is
              <cast.vet.first>
          - me: Is the cyclist moving
          - who: <cast.control>
            says: conscious, talking. leg. 11 passengers none hurt
          - me: Going now in the van. <cast.alloc.first> you've got the desk
          - who: <cast.alloc>
            says: ok. spare driver going out to pick up the trip
          - who: <cast.eng>
            says: Don't let anyone move it till police say.
          - me: Nobody rings his wife. I'll do that
      - note: "Collision, <saga.bus>: at the scene"
        soon: y
        text: |-
          Arrived 07:52. Dry, daylight. Bus stopped part way through the turn, indicator still going.
          Cyclist is a woman about 30, taken to hospital, lower leg. Bike under the front overhang.
          <cast.vet.first> had put his jacket over her and got four witness names before I arrived.
          Breath test zero. Phone was in his bag, switched off, police saw it.
          He says he checked the mirror twice and she wasn't there. Said it about ten times.
          22 photos. Camera drive pulled and sealed, 08:40.
          Drove him home. He asked who was covering his second half.
      - mail: Suspension from driving of <cast.vet>
        who: <cast.union>
        thread:
          - they: >-
              I write on behalf of the above member, who has thirty-four years' service without a blameworthy accident
              and has been taken off the road before any fact has been established. He learned that he was "suspended"
              from a sheet on the allocator's window, where anybody could read it. I refer you to section 14 of the
              agreement, under which standing down after an incident is a welfare measure and is to be so described. I
              require the sheet to be changed, and sight of the footage at the same time as management.
          - me: >-
              You're right about the sheet. That's the code the system prints and I should have caught it. It's down,
              and I've rung him to say sorry. He's on full pay including his usual overtime. Police release the footage
              this week and you can sit next to me.
      - meeting: Footage review, <saga.bus>
        who: [<cast.union>, <cast.trainer>, <cast.gm>]
        place: Training room
        notes: >-
          Watched all five cameras, frame by frame.

          Signal on 6 seconds before the turn. Speed 9. Cab camera shows two mirror checks, as he said.

          She comes off the pavement from behind a parked van, 1.8 seconds before contact, after his second check.

          He stopped in under a metre. <cast.trainer.first> says that is why it was a leg.

          <cast.gm.first> asked if a third check would have caught it. Possibly. He was looking at the crossing by then,
          where he should have been.

          Finding: not preventable. Police taking no action.

          He doesn't want to see it.
      - dm: <cast.vet>
        lines:
          - me: You're cleared. Nothing you could have done. Letter's in the post but I wanted you to know now
          - they: Thank you. Is there any news of the young lady?
          - me: Broken in two places. She's home. They expect her to be all right
          - they: I am glad.
          - me: When do you want to come back
          - they: >-
              I drove the car to the shops and had to pull over when a boy went by on a bicycle. I have not told my wife
              that.
          - me: No rush then. Will you talk to the nurse
          - they: If you think it necessary.
      - mail: "Fitness report: <cast.vet>"
        later: y
        who: <cast.health>
        thread:
          - they: >-
              I have seen your employee, who has consented to this report. He is having a common reaction to a
              distressing event and has accepted a short course of counselling. There is no medical bar to his driving.
              I advise a graded return: first in the yard, then an empty vehicle with an instructor, then part duties in
              service. He should choose when to go through the junction concerned, but it should not be avoided
              indefinitely. He is anxious not to be made a fuss of. Please do not arrange any kind of welcome.
          - me: >-
              Understood, we'll keep it ordinary. I'll ask our instructor to ring him and fix the first session in the
              yard.
      - dm: <cast.trainer>
        later: y
        lines:
          - they: Had him out three hours. Still the smoothest driver we've got, it's like being on rails
          - me: Mill Road?
          - they: >-
              He asked for it. We went round four times. First time he sat through a whole green light and I just let
              him
          - they: He's doing about five mirror checks now, it'll settle
          - me: Is he ready
          - they: Half duties, and not in the dark to begin with. Put him with his regulars
      - dm: <cast.vet>
        later: y
        lines:
          - they: >-
              Duty 112 completed. I have to report that the bell on the upper rear pole is not working, and that a van
              is still being parked at the Mill Road corner.
          - me: I'll book the bell. I've written to the city about the van
          - me: How was it
          - they: A lady asked whether I had been on holiday. I said that I had.
  - firm: none
    driver: <Lenny|Des|Mick|Ronnie>
    episodes:
      - mail: Your driver on his phone
        who: <outsider>
        thread:
          - they: >-
              I was on your bus the other morning with my two-year-old and the driver was looking at his phone on and
              off for most of the way down the main road. It was down by his knee. I have attached a video, you can see
              the screen and you can see the street going past. I don't want to get anybody sacked but we went right by
              a school. I haven't put it online. I would like to know what you are going to do.
          - me: >-
              Thank you for sending it to us. I've watched it and I can identify the bus and the driver. He won't be
              driving while it is looked into. I may not be able to tell you the outcome in detail, but I will write
              again when it's finished.
      - dm: <cast.alloc>
        soon: y
        lines:
          - me: Take <saga.driver> off his duty when he gets in and send him to me
          - they: whats he done
          - me: Can't say
          - they: its <saga.driver> though. he taught you the routes
          - me: I know who he is
          - they: want me to say its about his holidays
          - me: No. Just say I want him
      - dm: <cast.hr>
        soon: y
        lines:
          - me: I shouldn't be the one investigating <saga.driver>. He was at my wedding
          - they: >-
              Thanks for flagging, that's the right call. I'll ask <cast.late.first> to do the fact-finding. You'll
              still need to give a statement about receiving the video and standing him down
          - they: Did he say anything when you told him?
          - me: He asked me to lose it
          - they: Oh dear. I'm afraid that has to go in
          - me: He was upset. He didn't mean it
          - they: You can say that too. But it has to go in
      - note: Statement, second go
        text: >-
          I received the video at 06:10 and recognised the driver. I pulled the cab footage for that trip. It shows the
          phone in use fourteen times in nine minutes with the bus moving.

          I stood him down at 09:35. He said his daughter was in labour and he was waiting for news. I believe that.

          He asked if I could lose the video. I said no. He did not ask again.

          I have known him nineteen years and have never had a complaint about his driving.

          If he had radioed I would have had him relieved in fifteen minutes.

          (Took out the paragraph about what he did for us when Dad died. <cast.hr.first> says it's not evidence.)
      - mail: Outcome of hearing
        later: y
        who: <cast.union>
        thread:
          - they: >-
              You will have heard that the member was dismissed. I argued for a final warning on grounds of service and
              circumstances, and might have got it, had the fact-finder not pulled four other days and found the same on
              three. I did not know that when I took the case. We shall appeal, as he is entitled to, but I have told
              him what I think.


              Off the record, there is feeling in the mess room that you could have had a word and left it there. I have
              said that you could not. I would not expect much conversation for a while.
          - me: I didn't know about the other days either. Thanks for saying that to them. Is he all right for money?
          - they: No. There is a collection. I should put in without your name.
      - channel: <team>
        lines:
          - me: >-
              New notice at the window. If you're waiting on news from home, tell the desk when you sign on and give
              them our number. We'll radio you and get you off the bus. No questions and no lost pay
          - me: Phones stay in the bag
          - who: <cast.alloc>
            says: somebodys written on it already
          - me: What does it say
          - who: <cast.alloc>
            says: rather not
          - me: Print another one
      - mail: Your report about a driver
        who: <outsider>
        thread:
          - me: >-
              I said I would write again. The matter has been through our disciplinary process and has been dealt with.
              I can't give you details. We have also changed how drivers get urgent messages from home. You were right
              to send it.
          - they: >-
              Thank you. I haven't seen him on the route since, and I feel a bit sick about it, he always used to wave
              to my son. I keep thinking I should have just said something to him at the time.
          - me: He was doing it and you had a child on board. Please don't take it on yourself.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.alloc>
            says: 5 of the electrics showing under 40%. all plugged in
          - who: <cast.eng>
            says: Chargers 7 to 11. Green lights, no charge.
          - me: What have we got spare
          - who: <cast.eng>
            says: Two diesels. One has no heater.
          - me: Put the low ones on school runs and bring them back for a top up. We're still going to drop two trips
          - who: <cast.control>
            says: which two
          - me: Not the first warehouse one. I'll come up
      - mail: Overnight charging faults
        who: <cast.charge>
        thread:
          - me: >-
              Third morning out of five that buses haven't charged. Different chargers each time. They show green when
              the shunter plugs in and they show green when I come in, and in between nothing's happened. We've lost 14
              trips. I need someone here at night to see it.
          - they: >-
              Really sorry about this. I've pulled the logs remotely and the sessions are all ending with "stopped by
              vehicle", so it does look like it's on the bus side, and I'd suggest raising it with the manufacturer.
              That said, we've a firmware update going out which improves a lot of things and I'm hopeful. I can get
              someone to you in about ten days.
          - me: The bus people say it's the chargers. I'm sending you each other's mails.
      - dm: <cast.late>
        lines:
          - me: Are they definitely plugging them in right on your shift
          - they: Yes mate, I've walked it myself the last two nights. All going when I left at one
          - me: Because the ones that fail are nearly all the back row and that's the last ones in
          - they: Are you saying it's my shunters?
          - me: I'm asking
          - they: >-
              You've put "late turn to check" on the handover four days running where everyone can read it. They've seen
              it. They're not happy and nor am I to be honest
      - note: "Chargers: came in at half one"
        text: >-
          Sat in the van facing the back row. All twelve charging at 01:30. Plugs all properly home.

          02:12 the wash started up for the deep cleans. Yard lights dipped. Five chargers clicked off together.

          Lights stayed green.

          They don't try again. Unplug and replug and they're fine.

          Cleaners only run the wash that late on some nights. Checked <cast.clean.first>'s sheet against my bad
          mornings. Matches all but one.

          So not the buses and not the shunters.
      - channel: <team>
        lines:
          - me: >-
              Charger fault is a voltage dip when the wash pump starts. Nothing to do with how they were plugged in. I
              put it on the late turn and I was wrong. Sorry to <cast.late.first> and to both shunters
          - who: <cast.late>
            says: Appreciated. They like the chocolate ones
          - who: <cast.eng>
            says: Said it was electrical.
          - who: <cast.control>
            says: you said it was drivers
          - who: <cast.eng>
            says: Right. I'll get someone to look at the pump supply.
      - mail: Moving the deep cleans
        who: <cast.clean>
        thread:
          - they: >-
              Got your message about not running the wash after midnight. I can do it but you need to know what it
              means. The buses for deep clean don't come in until half eleven. If my people can't wash until five
              they're in the way of your run-out, and three of them go on to day jobs at six. We moved to two o'clock
              because your company asked us to. I'm not cutting their hours because somebody put in the wrong cable.
          - me: >-
              Fair enough. What if I get the deep clean buses swapped onto boards that finish by eight, so you can wash
              them before the chargers start? Same hours for your people, different order.
          - they: That works if they really are in by eight. First time they aren't, I'm turning the wash on.
      - mail: Fix for the restart problem
        later: y
        who: <cast.charge>
        thread:
          - they: >-
              Your note with the times was really useful, thank you. We reproduced it on the bench. The charger drops
              out below a certain voltage, which is correct, but then logs it as the vehicle's doing and stays green,
              which isn't. A version that retries after two minutes is in testing. I'd rather not give you a date again.
              The proper cure is a soft starter on the wash pump, about 2,200, which would be for your own electrician.
              In the meantime I've set it to text you if any session stops early.
          - me: >-
              Please send the texts to the night shunter's phone. I'm asleep at two and I'd like to stay that way. I've
              put in for the soft starter.
  - episodes:
      - mail: Left at the stop, again
        who: <cast.access>
        thread:
          - they: >-
              At 08:14 the other morning I was at the library stop on the <project>, in plain view. The driver opened
              the front door, said "there's a buggy on", and closed it. He did not ask the parent to fold it. The next
              bus had a ramp that would not deploy. I reached my hospital appointment fifty minutes late and it had been
              given away.


              This is the seventh occasion this year. I attach the dates and fleet numbers, together with your company's
              six previous replies, which you will notice are identical. Please do not send me a seventh.
          - me: >-
              I won't. I've read all six and I'd be angry too. I am going to look at the footage and the ramp records
              and then I'd like to come and see you, if you're willing. It will take me about a week.
      - dm: <cast.eng>
        lines:
          - me: How many ramps are defective right now
          - they: Booked, two.
          - me: And if I went out and tried them all
          - they: Wouldn't know. Drivers are meant to cycle them on the walk-round.
          - me: I just did the front three rows. 5 out of 24 stuck, all ticked as OK
          - they: Grit in the tray. Ten minute job if anyone tells me.
          - me: I'm telling you
      - note: Why drivers don't ask
        text: >-
          Talked to nine, one at a time.

          The one from the library stop got screamed at by a father last year and a complaint went on his file. Nobody
          backed him. That would have been me.

          Four think it's first come first served.

          Most don't test the ramp because if it sticks out in the yard they're late and get asked why.

          None knew they're meant to radio so we can send a taxi. <cast.control.first> has had two such calls all year.

          I used to do the same. Shrug and point behind me.
      - meeting: Meeting with the Access Forum
        who: [<cast.access>, <cast.trainer>, <cast.gm>]
        place: Library meeting room
        notes: >-
          Told her what I found, including the ramps. <cast.gm.first> would have preferred less detail.

          <cast.access.first> doesn't want apologies or vouchers. Wants to know when she leaves the house that she'll
          arrive.

          She said the worst part is the whole bus looking at her as the cause of the delay.

          Asked for: driver asks properly, every time; a recorded announcement so it isn't personal; a taxi without
          having to argue; the figures each quarter.

          Agreed all but the announcement, which is head office.

          She offered to come to the depot. On condition that drivers get in the chair.
      - page: When a wheelchair user is waiting
        text: >-
          Stop, every time, even if you think the space is taken. Get the door to the kerb.


          If there is a buggy or luggage in the space, put the brake on and say: "This space is needed for a wheelchair
          user. I need you to fold it or move, please." Say it as an instruction. Wait. If you get a complaint for doing
          this, it will not go on your file.


          If they still won't, or the ramp fails, radio control before you move off. Tell the passenger what control
          says. We send a taxi if the next bus is more than ten minutes away.


          Cycle the ramp on your walk-round. A late start for a stuck ramp is booked to engineering and not to you.
      - channel: <team>
        later: y
        lines:
          - who: <cast.trainer>
            says: >-
              14 drivers through the session with <cast.access.first> so far. She had them reversing into the space
              while I drove round the yard
          - who: <cast.rookie>
            says: >-
              I did this for years in my old job and I still hit the pole. You can't see anything facing backwards, I
              didn't know which stop I was at
          - who: <cast.vet>
            says: I found it instructive. I had not realised how steep the ramp is when we stop short of the kerb.
          - who: <cast.union>
            says: The branch supports this, provided that it is in paid time.
          - me: It is. 114 to go
      - mail: Eighth occasion
        later: y
        who: <cast.access>
        thread:
          - they: >-
              I am sorry to say that I was unable to board again, as the space was occupied by another wheelchair user,
              which is nobody's fault. I am writing because the driver got out of her cab to tell me so, and radioed,
              and a taxi came in twelve minutes. It was not an accessible taxi. The second one was.


              I have entered it in my list, since I was late, but in a different colour. I look forward to the quarterly
              figures.
          - me: >-
              Thank you for telling me. I've had the taxi firm put a note on our account so they don't do that again.
              The figures will be with you at the end of the quarter, good or bad.
  - episodes:
      - mail: "Grievance: allocation of overtime"
        who: <cast.union>
        thread:
          - they: >-
              I am instructed by fourteen members to raise a collective grievance. Section 9 of the agreement requires
              that rest day working be offered fairly. From the posted sheets, which I have copied for six months, 61
              per cent of early turn overtime has gone to twelve drivers out of 128. All twelve have over fifteen years'
              service, and nine drove alongside you. No woman is among them.


              I make no allegation of dishonesty. The grievance is nevertheless against you by name, as the person who
              signs the sheet, and I thought that you should have it from me first.
          - me: >-
              I ring the people who pick up at four in the morning. That's all it is. If the other 116 want to answer
              their phones they're welcome to the work. I'm surprised at you.
      - dm: <cast.alloc>
        lines:
          - me: Have you seen this grievance
          - they: yep
          - me: It's rubbish isn't it
          - they: well
          - me: Well what
          - they: you give me the same names every time. i stopped asking
          - they: the new ones dont answer because weve never rung them. half of them arent even on the card
          - me: What card
          - they: the one you wrote when you started. its taped under the desk
      - note: Overtime, counted it myself
        text: |-
          Six months, 412 rest days worked. <cast.union.first> says 61 per cent to twelve people. I make it 63.
          Top earner had about 5,800 extra. <cast.rookie.first> has asked twice and had none.
          The card has 20 names. I wrote it four years ago. 51 drivers have joined since.
          Two of the twelve have been close to the limit on hours most weeks. One had that mirror off.
          Nobody ever gave me anything for it. It was just easy, and they were pleased to hear from me.
          Should not have sent that reply.
      - meeting: "Grievance hearing: overtime"
        who: [<cast.gm>, <cast.union>, <cast.hr>]
        place: Manager's office
        notes: >-
          Said at the start that the figures are right and I'm not contesting it. Apologised to <cast.union.first> for
          my mail.

          Two drivers spoke. One said she'd assumed you had to be invited. She has been doing deliveries on her days
          off.

          Upheld. No finding of deliberate favouritism. A note goes on my file for twelve months.

          <cast.union.first> asked for back pay for those who missed out. <cast.gm.first> refused. He reserves his
          position.

          Rotating list, on the wall, from next week.

          <cast.gm.first> said afterwards that my cover rate is the best in the company and she had never asked how.
      - page: "Rest day working: the list"
        text: >-
          Put your name in the book by the end of the week for any days you want in the week after. Say which hours you
          can be rung.


          Work is offered from the top of the list. If you work, or turn it down, you go to the bottom. If we can't
          reach you in five minutes we move on and you keep your place, twice.


          You will be skipped if you don't know the route or it would break your rest. The reason gets written next to
          your name.


          Under 45 minutes to departure, the desk can take whoever is in the building. That gets written down too.


          The list is on the wall and anyone can check it.
      - channel: <team>
        lines:
          - who: <cast.alloc>
            says: new list. took 7 calls to cover one duty. went out 12 late
          - who: <cast.control>
            says: noticed
          - me: It'll be slower for a bit. Book it to me
          - who: <cast.alloc>
            says: also two of the old crowd want a word. one says hes just bought a caravan on the strength of it
          - me: Send them in
          - who: <cast.rookie>
            says: I got a day! Thank you. Sorry I answered on the first ring, I was holding it
      - dm: <cast.union>
        later: y
        lines:
          - they: >-
              First figures from the list. 19 different drivers, and nobody with more than one day. I consider the
              matter closed, apart from the back pay.
          - me: We lost four more trips than usual
          - they: I saw. I shall not be raising that.
          - me: Are we all right, you and me
          - they: I did not enjoy it, if that is what you are asking.
          - me: Tea?
          - they: I am on the 10:42. Afterwards.
  - firm: none
    episodes:
      - dm: <cast.rookie>
        lines:
          - they: Can I ask you something a bit embarrassing
          - me: Go ahead
          - they: >-
              What do people do at the far end of the <project>? For the toilet. The petrol station's stopped letting us
          - me: Since when
          - they: About a month. The men go behind the substation. I've just been not drinking anything until I finish
          - they: I've had two water infections. That's what my sick days were
          - me: And I gave you an attendance letter for those
          - they: It's ok, you didn't know
      - note: Toilets at the ends of routes
        text: >-
          Asked round. 14 far ends.

          Proper key to a proper toilet: 5.

          Shop or cafe by goodwill: 4, and none open before seven.

          Nothing: 5, including the <project>. Longest gap on a duty is 4 hours 20.

          19 women drivers. Twelve say they don't drink on shift. Two men with prostate trouble said the same, once the
          door was shut.

          Petrol station stopped it because somebody left a mess, and a bus blocked their pumps.

          It's been in the suggestions box. I'd put it in the pile for head office.
      - mail: Toilet at the <project> terminus
        who: <cast.gm>
        thread:
          - me: >-
              We need a toilet at the outer end of the <project>. Drivers are going over four hours and making
              themselves ill. A plumbed cabin is about 19,000. A hired one is 45 a week. I'd also like one attendance
              letter taken off a file, I'll explain in person.
          - they: >-
              I agree that this isn't acceptable, and yes to the letter. Unfortunately capital is frozen until the new
              financial year, and the land is not ours, so even a hired unit needs a permit from the city. I've been
              told twelve weeks, and residents are consulted. Please do start that. Is there anything creative we could
              do locally in the meantime? I can find small sums from the welfare line without going to head office.
      - mail: Objection to portable toilet
        later: y
        who: <outsider>
        thread:
          - they: >-
              I have seen the notice on the lamp post and wish to object in the strongest terms. We already endure
              engines running from before six. We are now to look at a plastic lavatory from our front room. It will
              attract vandals and be pushed over. I might add that I have more than once seen your drivers relieving
              themselves behind the substation, and have photographs. Surely they can go before they set out, like
              anybody else.
          - me: >-
              The substation is the reason we've applied. It's about two hours there and back, and on some duties they
              don't get near a toilet for four. I will deal with the engines, which should be switched off. If you know
              of anywhere nearby that would let a driver in at six in the morning, I'd rather have that than the cabin.
          - they: You might try the bowling club. My husband is the treasurer. It has an outside door.
      - meeting: "Bowling club: use of the toilet"
        who: [<cast.vet>, <cast.rookie>]
        place: Bowling club pavilion
        notes: |-
          Treasurer showed us. Outside door, light, basin, hot water. 70 steps from the stand.
          They want 30 a week, a key safe, and nobody on the green.
          We pay for a clean twice a week. <cast.clean.first> has someone who lives close.
          Path is unlit. <cast.rookie.first> wouldn't use it in the dark as it is. We'll fit a lamp.
          <cast.vet.first> turns out to have played against them. It helped.
          Three months' trial. One complaint about mess and it ends.
          Withdraw the cabin application.
      - channel: <room>
        lines:
          - me: >-
              From now there's a toilet at the outer end of the <project>, side door of the bowling club. Get the key
              safe number from the desk. Lock the bus, engine OFF, tell control
          - who: <cast.control>
            says: just say "personal needs". i don't need details. some of you give details
          - me: If you're late leaving because you needed to go, that's a reason and it gets booked as one
          - who: <cast.rookie>
            says: Thank you. I had a whole flask of tea
          - who: <cast.union>
            says: Welcome. That leaves four termini.
          - me: I know
      - todo: "Toilets: the other four ends"
        text: >-
          Try the fire station, the cemetery lodge, the sports centre and the all-night bakery. Go in person, in
          uniform. Ask <cast.sched.first> to flag any duty with more than three hours between toilets. Put the cabin in
          next year's budget anyway.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.control>
            says: >-
              school bus stopped on the ring road. emergency door opened while moving. nobody out. driver refusing to
              carry on
          - me: Who's driving
          - who: <cast.control>
            says: <cast.rookie.first>. she's ok but shaky. says they've been throwing things at her since the estate
          - me: Tell her stay put, doors shut, she's done right. I'm coming with another driver
          - who: <cast.alloc>
            says: thats the third one this month whos asked to come off that run
      - mail: Pupils late, bus stopped
        soon: y
        who: <cast.school>
        thread:
          - they: >-
              Sixty of our pupils arrived 35 minutes late and several had an exam. I have had parents on the phone
              saying that children were locked in at the side of a main road. I understand that there was some
              silliness, but your drivers need to be able to manage young people. What happened?
          - me: >-
              Somebody opened the emergency door at speed with a small boy standing next to it. Before that the driver
              had been hit on the head with a full can. She stopped in a lay-by and kept them on board because it was
              safer than the road, which is what I'd want. I have it all on camera. I can't send it but you can come and
              watch it. I have no driver willing to do that run at present, so it needs to be soon.
          - they: I was not told about the door. I'll come before school.
      - meeting: "School run: footage"
        who: [<cast.school>, <cast.union>]
        place: Training room
        notes: >-
          She watched it twice and named five pupils.

          She pointed out something we had missed. The small boy by the door is being held there. It's the same boy on
          the other two days we pulled.

          She is dealing with that as a separate matter and left the room to ring someone.

          <cast.union.first> wants the run withdrawn until there is an escort. School has no money for one.

          Counted 81 on board. It's a 70 seat bus. The trouble is all among those standing.

          Agreed: five passes suspended two weeks, a teacher rides for a fortnight, I ask the authority about a second
          bus.
      - mail: Request for a second school vehicle
        who: <cast.authority>
        thread:
          - they: >-
              I have considered your request. The vehicle is licensed for 87 including standing passengers, so it is not
              overloaded within the meaning of the contract, and I have no budget for a duplicate. I note, however, that
              19 of the pupils board within walking distance of a stop on the ordinary service, which passes the school
              four minutes later with empty seats. Their passes are not at present valid on it. That is something which
              I can alter at no cost.
          - me: >-
              That would get everyone a seat. Please do. Can it be the older ones who move? They'll think it's a
              promotion.
      - dm: <cast.vet>
        lines:
          - me: >-
              I need one regular driver for the school run, same face every day. I'm asking you first but you can say no
          - they: I did it for nine years, in the days of their parents.
          - me: Is that a yes
          - they: >-
              I shall want the same vehicle each day, clean. They do not respect a dirty bus. I shall want a list of
              their names.
          - me: Not sure I'm allowed to give you names
          - they: Then I shall ask them.
      - dm: <cast.rookie>
        lines:
          - they: I feel like I failed at it. He's had no trouble at all
          - me: He's got 19 fewer kids and the worst five are walking
          - they: I suppose
          - me: You stopped the bus. If you'd pushed on to keep time that lad could have been out the door
          - they: Is he ok? The little one
          - me: School says he's being looked after. He sits at the front now
          - they: I'd like to try it again some time. Not yet
      - mail: Update on the bus
        later: y
        who: <cast.school>
        thread:
          - they: >-
              No incident since we met. The five will be back on shortly, and one has written your driver a letter,
              under supervision, which I enclose for what it's worth. The boy's mother has asked me to thank whoever
              kept the footage. He had told nobody.


              Your driver has apparently been making them say good morning individually, which adds four minutes. I have
              had one complaint about it from a parent and have ignored it. The teacher escort ends this week as I can't
              cover it any longer.
          - me: >-
              Thanks. I'll pass the letter on. We'll keep pulling the footage once a week for a while and I'll tell you
              if we see anything.
  - episodes:
      - mail: "New rota: four-day week option"
        who: <cast.gm>
        thread:
          - they: >-
              Head office has approved a trial of a four-day rota at one depot and I've put us forward. Same weekly
              hours, in four longer duties, with three rest days. It has cut leavers by a third where it's been tried,
              and we lost 31 drivers last year. It needs a majority in a ballot. I'd like you to be the face of it,
              since they'll listen to you in a way that they won't to me. Slides attached. Can you position it
              positively?
          - me: >-
              I'll explain it and I'll answer questions. I want to see the actual duties before I say it's good. Four
              days is fine if they aren't all thirteen hours with a hole in the middle.
      - dm: <cast.sched>
        lines:
          - me: Can I see the duties for the four day rota. The real ones
          - they: >-
              They are in draft. 1. Average length is 10 hours 20. 2. A quarter are split, with a spread of up to 12
              hours 40.
          - me: How long at the wheel in one go
          - they: Up to five hours 15. It is legal.
          - me: The slides say "up to 52 extra days off"
          - they: That is also true. I did not write the slides.
      - meeting: "Drivers forum: four-day rota"
        who: [<cast.gm>, <cast.union>, <cast.vet>, <cast.rookie>]
        place: Mess room
        notes: >-
          About 45 came. I put the real duties on the wall.

          Younger ones and those who live a long way out are keen. One day's less fuel and childcare.

          <cast.vet.first> said that at his age the tenth hour is not the same as the second. Several nodded who
          wouldn't have said it.

          <cast.rookie.first> can't do it at all, nursery shuts at six.

          Asked what happens to a day's holiday, is it 8 hours or 10. None of us knew.

          Asked if I'd have voted for it as a driver. Said I didn't think so. <cast.gm.first> was standing next to me.
      - dm: <cast.gm>
        lines:
          - they: I wish you'd told me beforehand that you were going to say that.
          - me: I didn't know I was going to be asked
          - they: You could have said that it depends on the person.
          - me: I could. They'd have known what it meant
          - they: >-
              I have spent a good deal of credit on getting this trial. If it falls, we go on losing people and I have
              nothing else to offer.
          - me: I know. I'm not against it for those who want it
          - they: That isn't what is on the ballot paper.
      - mail: Result of ballot
        later: y
        who: <cast.union>
        thread:
          - they: >-
              The result of the ballot on the proposed rota is as follows. For, 54. Against, 63. Spoilt, 2, one of which
              was a drawing. The proposal therefore falls.


              I would draw management's attention to the fact that 54 is not a small number, and that those members are
              now as aggrieved as the others would have been. Three have told me that they were staying only for this.
              The branch would not oppose a voluntary arrangement, provided that it did not leave the five-day rota with
              all the rubbish.
      - note: Two rotas side by side, back of an envelope
        text: >-
          54 want it. Say 32 lines to start.

          Give the four-day lines the long straight duties that nobody on five days likes anyway.

          No splits over 12 hours. Nothing over four and a half at the wheel.

          That leaves the five-day lot with shorter days but more of the splits. That's the rubbish <cast.union.first>
          means. About one extra a month each.

          <cast.sched.first> says it costs 1.5 duties more than now.

          One leaver costs about 9,000 to replace. Needs to save seven a year.

          Let <cast.gm.first> put it up as hers.
      - mail: Voluntary four-day lines
        later: y
        who: <cast.gm>
        thread:
          - they: >-
              Head office has agreed to 24 lines, not 32, for six months from <deadline>. They were not pleased to be
              asked twice. Places will go by application, and by lot if oversubscribed, as I don't want another argument
              about seniority. We're to report on leavers, sickness and incidents in the last two hours of duty, which
              was your suggestion.


              One of the three who were waiting for it has resigned anyway. I think that we might have kept him, and I
              expect you think so too. Let's move on.
          - me: I do think so. I'll get the notice up. Thanks for going back to them.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.alloc>
            says: 4 sick, 1 no show, 1 at the wrong depot. 2 spares
          - me: So four open. What's first out
          - who: <cast.alloc>
            says: 0548, 0602, 0610, 0631
          - me: >-
              Spares on the first two. Ask the 0640 if he'll go early and we'll roll them all forward till someone comes
              in
          - who: <cast.control>
            says: you'll run out about half seven
          - me: Then I'll take one myself. Drop a trip on a ten minute route before you touch anything hourly
          - who: <cast.alloc>
            says: no show just rang. thought it was his rest day. 25 min
      - note: Run-out, short of drivers
        soon: y
        text: |-
          81 of 83 out on time. Lost two trips, both on frequent routes, 19 km.
          I drove one rounder. First time in a few months. Forgot how low that sun visor is.
          The no-show had swapped with someone and neither put it in the book. Spoke to both.
          Two of the four sick are the same stomach bug, and share a car.
          Ring all four before I go home. Ask how they are before asking when they're back.
  - episodes:
      - mail: Emergency closure, Station Road
        who: <cast.roads>
        thread:
          - they: >-
              Burst main. Station Road shut both ways from now, probably five days. Signed diversion is via Chapel Lane,
              drawing attached. Two of your stops are inside the closure, we've bagged them. Any problems let me know.
          - me: >-
              Chapel Lane has a bridge at 3.4 metres and our double deckers are 4.4. Please get those signs changed
              before one of my drivers follows them. We'll go by the ring road and Foundry Street. I need the parking
              coned off on the Foundry Street corner and two temporary stops.
          - they: Bridge wasn't on our map. Changing them now. Cones within the hour, you'll have to do your own stops.
      - channel: <team>
        soon: y
        lines:
          - me: >-
              Station Road is shut. DO NOT follow the yellow signs, low bridge. Ring road then Foundry Street, both
              directions
          - who: <cast.control>
            says: calling it every 15 min and getting each one to read it back
          - who: <cast.alloc>
            says: maps at the window. making them sign
          - who: <cast.vet>
            says: There is a lady who boards in Station Road at 9:20 and does not see well. She will not read a notice.
          - me: I'll be there with the van putting the stops out. I'll look for her
  - firm: none
    episodes:
      - mail: "Lost on the bus: small grey rabbit"
        who: <outsider>
        thread:
          - they: >-
              My daughter left her toy rabbit on one of your buses, the <project>, some time around four. He is grey,
              was once white, and has one ear sewn on with blue thread. I know you must get hundreds of these. She has
              had him since she was in the special care unit and she has not slept. I've tried the lost property line
              but it says to allow five working days. Is there anyone who could just look?
          - me: >-
              The cleaners found him down the side of a seat. He's on my desk. You don't need to wait for lost property,
              come to the depot gate any time before one and ask for the supervisor, or I can send him out with a driver
              if you tell me your stop.
          - they: Oh thank God. We're coming now. She wants to know if he was frightened.
          - me: >-
              No, he's fine, just a bit dusty. Use the side gate and press the buzzer, and keep hold of her in the yard.
  - episodes:
      - dm: <cast.eng>
        lines:
          - they: 4421. Driver's booked it off for "funny noise".
          - me: What sort of noise
          - they: That's what I said.
          - me: I'll ask him
          - me: He says like a spoon in a cup, from the back, only turning left
          - they: That I can use.
          - they: Wheel nut cover loose. And under it two nuts backing off. Tell him good shout.
      - page: Writing a defect card
        text: >-
          The fitters can't fix "not right". Put down:


          Where on the bus. What it sounds, smells or feels like, in your own words. When it does it: braking, turning,
          cold, full, uphill. When it started. Any light on the dash, and what colour.


          Brakes, steering, wheels, doors, a red light or a smell of burning: stop where it's safe and radio. Don't
          bring it back to save us the trouble.


          If you've booked the same thing before and it's still there, write AGAIN and tell me. Nobody has ever been in
          bother here for a defect that turned out to be nothing.
  - episodes:
      - mail: First bus late again
        who: <cast.works>
        thread:
          - they: >-
              Your first bus got to us at 06:04 three times last week. Shift starts at 06:00. Our system docks fifteen
              minutes for one minute late and three lates is a warning, it's automatic, I can't override it. I've got 40
              people on that bus and good workers getting warnings. Can it leave earlier?
          - me: >-
              It's being held at the level crossing by a freight train that has changed its time. I can't alter the
              timetable without about eight weeks' notice to the authority, but I'll apply for five minutes earlier.
              Meanwhile I can send you the arrival time each morning from our tracking, if that would help get the
              warnings taken off.
          - they: It would. Head office will accept a third party delay if it's on letterhead. Send it weekly.
      - todo: Weekly arrival times for the warehouse
        text: >-
          Print the first bus arrivals from tracking, put them on headed paper and send to <cast.works.first>. Ask
          <cast.sched.first> to apply for five minutes earlier, and check it doesn't break the connection at the bus
          station.
  - episodes:
      - mail: "Lost mileage return: queries"
        who: <cast.authority>
        thread:
          - they: >-
              I have been through last period's return and have three queries. Nine trips are coded to traffic
              congestion, which is not deductible, although your own log shows that the driver had not signed on. One
              trip is coded to "swan". And the last journey on the <project> is shown as operated on a night when a
              member of the public says that she waited for it for an hour, and our tracking has no record of it. Please
              review these and resubmit within seven days.
          - me: >-
              The nine are miscoded and should be staff shortage. It's the first option in the list and I've spoken to
              the person. The swan was on the bridge and police closed the road, log attached. The last journey did run,
              but with a dead ticket machine, so it didn't track. However the footage shows it left six minutes early.
              She is right to complain and I'll write to her.
          - they: >-
              Thank you. The police closure is allowed. The early departure counts as not operated. Please resubmit with
              the corrected codes.
  - episodes:
      - dm: <cast.alloc>
        lines:
          - they: driver at the window. think you should come and stand near him
          - me: Smell?
          - they: mints. a lot of mints
          - me: Keep his keys. Tell him I need a word about his locker
          - me: Get a spare onto his duty and don't say why
          - they: done
      - note: For-cause test, 05:20
        soon: y
        text: |-
          Told him why, in my office, with a witness. He said he'd had a few at a christening and stopped by ten.
          Two readings twenty minutes apart. Both over the company limit, both under the legal one.
          He had not driven a bus. He had driven his car here.
          Stood down on pay, passed to <cast.hr.first>. Taxi home, car keys stay in the safe.
          Gave him the helpline card. He said he didn't need it and then took it.
          Thank <cast.alloc.first>. It's not an easy thing to say about someone you have your tea with.
  - firm: none
    episodes:
      - mail: Thank you to a driver
        who: <outsider>
        thread:
          - they: >-
              I want to thank the lady driving the <project> at about ten the other morning. My father has dementia and
              had got out of the house in his slippers. He got on her bus and asked for a street that was knocked down
              forty years ago. She sat him at the front, told him that it was on the way, and kept him chatting while
              she called it in. He thinks he had a lovely outing. I don't know her name but I would like somebody senior
              to be told.
          - me: >-
              Thank you for writing, and I'm glad he's home. Her name is <cast.rookie.first> and she used to work in a
              care home. I'll give her your message myself and it will go on her record. If you'd like to send us a
              photo of him and your number, we can keep them in the control room in case it happens again.
      - dm: <cast.rookie>
        soon: y
        lines:
          - me: Come and see me when you sign off
          - they: Oh no what have I done
          - me: Nothing. It's a thank you letter
          - they: Please could you put that in the first message next time, I've felt sick for a whole trip
          - me: Sorry, yes. It's from the family of that gentleman in slippers. I'm in the office till one
  - episodes:
      - dm: <cast.late>
        lines:
          - they: Handover, sorry it's a bit thin. Quiet night. 4409 is in the wrong row. Someone was sick on 4436
          - me: Is that everything
          - they: Think so
          - me: There's a bus shelter roof in the yard
          - they: Oh yes. That came back on top of 4415. Driver's doing a form
          - me: Is anybody hurt, does the city know, and where's the rest of it
          - they: Nobody hurt. Park Avenue. I've not rung the city, could you? Sorry
      - page: What goes in the handover
        text: >-
          Write it as you go and not at the end.


          Anyone hurt, assaulted or upset, and who has spoken to them. Any damage, ours or other people's, and who has
          been told. Buses off the road or parked out of order. Duties not covered for the morning, and who you have
          already rung, so that I don't wake them twice. Anyone who finished late and can't start on time because of
          their rest. Diversions starting or ending.


          If nothing happened, write that, so I know you didn't forget.
  - episodes:
      - mail: Needles
        who: <cast.clean>
        thread:
          - they: >-
              One of my cleaners got a needle in her hand the other night, pushed down between the back seats on 4428.
              She's been to the hospital and now has three months of blood tests to wait through. The driver had seen a
              man using at the back that afternoon and told nobody. If we'd known we would have used the tongs. I want
              it passed on when they see something. My people have names too, and not one of your drivers knows them.
          - me: >-
              I'm very sorry. You're right, and there's no way at present for a driver to tell you. I'm getting red tags
              made up to hang on the wheel, meaning search before cleaning, and I'll brief everyone at the window. If
              she wants our nurse or the counselling line, we'll pay. What is her name?
          - they: Blessing. She'd like the counselling. Tags by the end of the week please.
      - todo: Red tags for the cabs
        soon: y
        text: >-
          One per bus, in the defect card holder. Brief at signing on for three days to catch everybody. Add needles,
          glass and body fluids to the radio list. Card for Blessing, get the drivers to sign it.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.control>
            says: three <project> buses nose to tail at the bridge. 26 min gap behind
          - me: What happened
          - who: <cast.control>
            says: first one had a wheelchair and a man paying in coppers. other two caught up
          - me: Run the second one set down only to the end. Hold the third for six minutes
          - who: <cast.control>
            says: third one's due off for break
          - me: Then swap them. And get the driver to tell the passengers why, don't just sit there
          - who: <cast.control>
            says: ok. swapping them at the bus station, gap should be 12 by next trip
  - episodes:
      - meeting: "Trainees: ready for the road?"
        who: [<cast.trainer>, <cast.alloc>]
        place: Training room
        notes: >-
          Five passed their test, starting with mentors next week.

          <cast.trainer.first> is happy with three. One is a lovely driver but goes to pieces with the ticket machine.
          One is too confident, drove vans, takes corners like it.

          Van man goes with <cast.vet.first>.

          <cast.alloc.first> wants them all on the sheet in ten days. <cast.trainer.first> wants twenty. Settled on
          fifteen, and she can hold anyone back.

          No lates or school runs for their first month.

          Of the last six, two are left. Two leavers I spoke to said it was the shifts and that nobody talked to them.
      - note: "New drivers: first week alone"
        text: |-
          Be at the window when each one signs on the first day.
          Give them a decent bus.
          Ask <cast.control.first> to call them once, early, just to say they're doing fine.
          Find them at the end and ask what went wrong. Something will have.
          Tell them about my first day, when I took forty people into a supermarket car park.
          Lockers. Two still haven't got one.
          Ring at four weeks, which is when they pack it in.
  - episodes:
      - mail: "Periodic medical: action required"
        who: <cast.health>
        thread:
          - they: >-
              One of your drivers, whose name is on the attached certificate, attended for his periodic medical and did
              not meet the standard. I cannot give you the reason without his consent. He is unfit to drive passenger
              vehicles with immediate effect, pending treatment from his own doctor. I would expect this to be
              temporary, perhaps four to eight weeks. He is fit for other work that does not involve heights or moving
              vehicles. He was concerned about his pay and I said that you would speak to him.
          - me: >-
              Thanks. I've seen him and he has told me himself what it is. He stays on basic pay. I've got six months of
              lost property to sort and every timetable case in the bus station needs changing, so there's plenty to do.
              Please book his recheck now, so he has a date.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.gm>
            says: >-
              Head office are visiting the depot shortly, with two people from the parent company. Could we make sure
              that the yard and mess room are looking their best?
          - who: <cast.eng>
            says: Do they want to see it working or clean.
          - who: <cast.gm>
            says: Ideally both.
          - me: What time? If they want to see the depot they should come at five
          - who: <cast.gm>
            says: They are arriving at ten.
          - who: <cast.alloc>
            says: therell be nothing here but the broken ones
          - me: OK. I'll get the mess room done after run-out. They'll need jackets for the yard, how many?
  - firm: none
    episodes:
      - mail: Bus went straight past me
        who: <outsider>
        thread:
          - they: >-
              I was at the stop on Park Avenue at 7:41 and your bus drove straight past, half empty. The driver looked
              right at me. I was late for work and it's the second time. I pay a fortune for my pass and your drivers
              are rude and lazy. I want him disciplined and I want my taxi fare back.
          - me: >-
              I've looked at the footage. You were inside the shelter, sitting down, looking at your phone, and three
              routes use that stop. The driver slowed and you didn't look up or signal. I can see why it was annoying,
              but I won't be disciplining him and can't refund the taxi. I have reminded drivers to stop if in any
              doubt. A hand out makes it certain.
          - they: So it's my fault. Typical. I will be taking this further.
      - dm: <cast.gm>
        lines:
          - they: The Park Avenue complaint has come to me. Your reply was accurate.
          - me: But
          - they: >-
              But you told a customer that we had watched film of her looking at her phone. She found it creepy, and I
              rather see her point.
          - me: I was sticking up for the driver
          - they: You can do that without winning. I've sent her a week's travel.
          - me: Fine
  - episodes:
      - dm: <cast.vet>
        lines:
          - they: I wish to report that the tree outside number 40 Hill Road is now touching the upper deck.
          - me: Touching or hitting
          - they: It was brushing. Since the rain it has been knocking.
          - me: I'll get it cut. Can you get round it
          - they: By crossing the centre line, on a bend. I would prefer not to.
          - me: Single deckers on there until it's done
      - mail: Overhanging tree, Hill Road
        soon: y
        who: <cast.roads>
        thread:
          - me: >-
              There's a branch outside 40 Hill Road hitting our double deckers at about 4.2 metres. It's as thick as my
              leg and it's level with the front seats upstairs, where children sit. I've taken deckers off the route,
              which means leaving people behind in the peak. Photo attached, with our height pole.
          - they: >-
              It's a private tree so we have to write to the owner and give 28 days. Unless it's an immediate danger.
              Are you telling me it's an immediate danger?
          - me: Yes.
          - they: Crew will be there first thing.
  - episodes:
      - dm: <cast.hr>
        lines:
          - they: >-
              Just a nudge that one of your drivers has hit the trigger for a stage one attendance meeting. Four
              absences in six months
          - me: I know. His wife's having chemo. They're the days after her treatments
          - they: Oh, that's not on the system. He's put "stomach" each time
          - me: He doesn't want people knowing
          - they: >-
              If he'll tell me, I can recode them as carer's leave and they won't count. And we could plan the next ones
              so he isn't ringing in at 4am
          - me: He'll think it's a trick
          - they: Would it help if I came to the depot and didn't bring the laptop?
          - me: Yes. I'll ask him
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.control>
            says: ticket machines down. all of them. server end
          - me: Carry everyone, don't take cash, don't argue
          - who: <cast.gm>
            says: Do we know for how long? That is around 2,000 an hour.
          - who: <cast.control>
            says: supplier says they're aware
          - me: It also means we've no tracking. Drivers to call in at each end. <cast.control.first> have you got paper
          - who: <cast.control>
            says: found the old sheets. quite enjoying it
          - who: <cast.vet>
            says: We are running noticeably early, since nobody is paying. I am waiting time at the church.
      - mail: Ticket system outage
        who: <cast.authority>
        thread:
          - they: >-
              I understand that your ticket machines were out of action for three hours and ten minutes. Our system
              accordingly shows 214 trips as not operated and has generated a deduction. I do not suppose that this is
              correct, but I need some evidence to set it aside. I also need an estimate of the concessionary passengers
              carried, by a method that I can explain to an auditor.
          - me: >-
              Control kept a paper log of every departure, scanned and attached, nine pages. 212 ran. For passengers
              I've taken the same three hours from the last four weeks and averaged them. It was probably more, once
              word got round.
  - episodes:
      - note: Yard walk
        text: |-
          Row 3 parked too tight again, had to go sideways between 4412 and 4419.
          Two drivers crossing by the wash and not on the walkway. One was <cast.union.first>.
          Floodlight over the fuel bay still out. Third time reported.
          Spill kit has a sandwich in it and no granules.
          Bus left running with nobody in it, 6 minutes.
          Someone reversed without a banksman. Stopped him. He said he's done it for twenty years.
          Fox is back, under the training bus.
      - meeting: Safety committee
        who: [<cast.gm>, <cast.union>, <cast.eng>]
        place: Training room
        notes: >-
          Near miss last month: fitter stepped out between rows in front of a moving bus, in the dark. Nobody reported
          it. I heard in the mess room.

          <cast.eng.first> says drivers speed. <cast.union.first> says fitters wear black. Both true.

          Walkway goes the long way round, which is why nobody uses it. Move it to where people really walk.

          Floodlight: order was raised and sat waiting for a second quote. <cast.gm.first> approved it in the room.

          I'm to stand in the yard with the speed gun, one morning a week.
  - episodes:
      - dm: <cast.control>
        lines:
          - they: driver on the <project> says a man's been asleep upstairs for two round trips
          - me: Has he tried waking him
          - they: yes. he's fine. says he's got nowhere to be til the day centre opens and it's warm
          - me: Has he got a ticket
          - they: day ticket
          - me: Then he's a passenger
          - they: driver wants to know if he can give him half his sandwich
          - me: Up to him. Give him the outreach number as well, and let me know if he's still on at changeover
  - episodes:
      - mail: Cab seats on the new vehicles
        who: <cast.union>
        thread:
          - they: >-
              Nine members have now complained of back pain after driving the newest batch. The seat does not go far
              enough forward for anyone under about five foot five, who must either perch or stretch for the pedals. I
              am told that the cab was approved by a panel at head office. I have seen a photograph of the panel and
              they are all large men. I request an assessment, and that affected members be allocated other vehicles
              meanwhile.
          - me: >-
              I sat in one with <cast.rookie.first> and you're right, she can't get her heel on the floor. Give me the
              nine names and <cast.alloc.first> will keep them off that batch where he can. I can't promise it every
              day. <cast.eng.first> thinks that the runners can be moved forward 50 mm, but he needs the maker's say-so
              or it voids the warranty. I've asked the nurse to come and measure.
      - dm: <cast.eng>
        later: y
        lines:
          - they: Maker's come back on the seats. There's a second set of holes.
          - me: Already there?
          - they: Under the mat. They ship them on the back set.
          - me: How long to move them all
          - they: 20 min each. Two a night.
          - me: Will the tall ones still fit
          - they: Tried it with the big lad off nights. He's fine.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.sched>
            says: The <project> stop outside the supermarket is to move 80 metres east, at the request of the developer.
          - who: <cast.vet>
            says: That would place it immediately after the roundabout exit.
          - me: Has anyone tried stopping a bus there
          - who: <cast.sched>
            says: It has been drawn with a swept path program.
          - me: I'll take one down and park it. Bring the developer
      - note: Test at the proposed <project> stop
        text: >-
          Parked a 12 metre bus on the spot at 08:15. Tail overhangs the roundabout exit by a metre and a half. Queue
          was back round the island in 40 seconds.

          Kerb is too low for the ramp and there's a drain where it lands.

          Developer's drawing used a 10 metre bus. We haven't any.

          Another 25 metres along is fine, but it's in front of their show flat.

          They are going to think about it. Stop stays where it is for now.
  - episodes:
      - dm: <cast.alloc>
        lines:
          - they: two drivers want to swap rest days. then one of them wants to swap that with a third
          - me: Does it work
          - they: took me 20 min but yes. except the third one ends up with 8 and a half hours rest
          - me: Then no
          - they: he says he doesnt mind
          - me: I know he doesn't. No
          - they: what if he takes the 0712 instead of the 0540 and i move the spare
          - me: That's ten hours. OK. Write it in the book, all three sign
  - firm: none
    episodes:
      - mail: Hire of a bus for a funeral
        who: <outsider>
        thread:
          - they: >-
              My father drove for your company for 29 years, badge 2206, and retired some time ago. He died last week.
              He always said that he wanted to go to the crematorium by bus and we were never sure if he was joking, but
              we've decided that he wasn't. Is it possible to hire one to follow the hearse with the family? There would
              be about thirty of us. I don't know if anyone there would remember him.
          - me: >-
              I remember him. He showed me how to do the turn at the old bus station, and several here knew him much
              longer. I'm very sorry. There will be no charge. Tell me the date and time once you have them and I'll
              find a bus and a driver, there will be no shortage of volunteers. We can put his name and badge number on
              the front if you'd like that.
          - they: We would, thank you. The undertaker is confirming the date and I'll write as soon as I have it.
      - channel: <team>
        lines:
          - me: >-
              Some of you will remember badge 2206. He's died, and we're providing a bus for the family. Date to follow.
              I need a driver, in own time, full uniform
          - who: <cast.vet>
            says: I should like to do it. He was my mentor when I started.
          - who: <cast.eng>
            says: I'll pick a good one and get it polished.
          - who: <cast.union>
            says: The branch will send flowers. I will put up a list for those wishing to attend.
          - who: <cast.alloc>
            says: ill cover who i can. cant let more than six go
  - episodes:
      - meeting: "Performance: early turn"
        who: [<cast.gm>, <cast.sched>]
        place: Manager's office
        notes: >-
          First departures on time 96.1, target 97. Mileage operated 98.8, target 99.3.

          Two thirds of the late starts are buses blocked in by one that won't go. Asked again for the scrap vehicles to
          be moved so we get a lane back.

          Idling is worst in the company. It's drivers warming the cabs. <cast.gm.first> wants a campaign. I said fix
          the cab heaters first.

          Complaints down. Commendations up, though four are from the same man.

          I'm to produce an action plan. Same as the last one with the dates changed, and she knows it.
  - episodes:
      - dm: <cast.trainer>
        lines:
          - they: I've had one of yours in for his harsh braking score. Worst in the depot, red every week
          - me: And
          - they: He's a perfectly nice driver. So I looked, and he's nearly always on 4403
          - me: Go on
          - they: I took 4403 out myself and got a red before I'd left the yard. The sensor's hanging by one screw
          - me: He's had two letters about that score
          - they: I know, he's been creeping about like a hearse, poor love
          - me: I'll get them pulled and tell him myself
  - episodes:
      - mail: "Early finish: buses needed"
        who: <cast.school>
        thread:
          - they: >-
              Apologies for the notice. We have no water on site and are sending everyone home at 12:15. Can you bring
              the afternoon buses forward? About 190 pupils. Parents have been texted that buses will be provided, which
              I realise I should have asked you first.
          - me: >-
              I can do two of the three at 12:15. The third driver is on his legal break until 12:40 and I can't shorten
              it, so the estate bus will be about 12:55. Please keep those pupils inside the gate until you see it. I
              take it you don't want them again at the usual time. I'll have to let the authority know, as it's their
              contract.
          - they: Correct. Thank you. Estate children will be in the hall.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.control>
            says: driver spat at on the high street. over a fare. male's run off
          - me: Is he hurt
          - who: <cast.control>
            says: in the face. he's wiped it off and wants to carry on
          - me: >-
              No. Bus stays where it is, passengers onto the next one. Tell him keep the tissue, there's a swab kit in
              the cab
          - me: I'll fetch him
          - who: <cast.union>
            says: Please record it as an assault and not as a "customer incident".
          - me: It will be
      - note: After the assault
        soon: y
        text: >-
          He was fine in the van and then not fine in my office. Sat with him an hour.

          Fare was 40 short. He'd said "just get on" and the man did it anyway.

          Swab and footage to police, reference is on the form.

          Nurse has rung him about the infection risk, which is very low.

          Paid to end of duty and the next one. Doesn't count as sickness.

          The cab screen was down because it rattles and he can't hear people. Half of them are. Ask <cast.eng.first>
          about rubber strips.

          Ring him in two days, and again when the police drop it.
  - firm: none
    episodes:
      - mail: Engine noise in the early morning
        who: <outsider>
        thread:
          - they: >-
              We have recently bought one of the new houses behind your depot. We were not aware that there would be so
              much noise so early. From half past four there are engines, beeping, and someone who shouts numbers. There
              is also a horn sounded by every single bus. We have a baby. Could the buses not be started later, or
              somewhere else?
          - me: >-
              The depot has been here since 1931 and the first bus has to leave at five, so I can't do much about the
              engines. Drivers have to test the horn, but they don't have to do it by your fence, and I'll have it done
              at the front gate. I can also park the electric buses along your side. The person shouting numbers is me
              and I'll use the radio.
          - they: >-
              Thank you, it's a bit better. We can still hear the reversing beepers but I understand those have to stay.
  - episodes:
      - dm: <cast.gm>
        lines:
          - they: Your own appraisal is overdue. The form asks where you see yourself in three years.
          - me: Here
          - they: >-
              I can't put "here". There will be operations manager jobs coming up around the group and you could do one.
          - me: It's all meetings and I'd never see a bus
          - they: It is also nine to five, and about 8,000 more.
          - me: I pick my kid up from school every day. Not many can say that
          - they: That's a good reason. Is it the real one?
          - me: Mostly. I don't like writing reports
          - they: Then I'll put that down as a development need and we'll leave the rest open.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.rookie>
            says: Sorry, I've gone wrong on the <project>. I turned too early and I'm in a cul de sac
          - who: <cast.control>
            says: how many on
          - who: <cast.rookie>
            says: Six. They did try to tell me
          - me: Don't reverse. Brake on, hazards on. I'll be ten minutes and I'll see you back
          - who: <cast.rookie>
            says: A man has come out and offered me tea
          - who: <cast.vet>
            says: Is it Laburnum Close? We have all been down Laburnum Close.
          - me: That's the third this year. I'll get a marker put on the lamp post at the right turning
  - episodes:
      - mail: Planned shutdown of the chargers
        who: <cast.charge>
        thread:
          - they: >-
              We need to isolate the whole charging system for its annual inspection, which takes about six hours. We'd
              normally do this overnight to keep out of your way! Could you let me know a night that suits? We'll need
              the bays clear of vehicles and somebody to unlock the switch room. There will be three of us and a van.
          - me: >-
              Overnight is when we charge the buses. You want the middle of the day, when they're all out. Any weekday
              between nine and three. Report to the desk, wear orange, and park where you're told and not in the bay by
              the gate, which looks empty but isn't for long.
          - they: Of course, sorry, we mostly do offices. I'll send some dates.
  - episodes:
      - todo: Licence checks, last six drivers
        text: >-
          122 of 128 done. Four keep forgetting, one is on long-term sick, and one has had an excuse three times
          running. See that one in person. Nobody takes keys after the end of the week without it.
      - dm: <cast.hr>
        lines:
          - me: Licence check. One driver has picked up points in his own car and not told us. Speeding, twice
          - they: Is he still entitled to drive?
          - me: Yes. One more and he isn't
          - they: Then it's the not telling that's the issue. Normally a written warning. Did he say why?
          - me: Thought he'd be sacked. He's been sick about it for months
          - they: >-
              That's so often the way. Could we do a notice saying that points won't lose you your job but hiding them
              might?
          - me: Yes. Send me a form of words and I'll put it up at the window
  - episodes:
      - dm: <cast.late>
        lines:
          - they: Any chance you could hang on an hour at changeover one day next week? Got to take the dog to the vet
          - me: Can't go past two, I've got the school pick up
          - they: Two would do it
          - me: OK. You owe me from last time as well
          - they: I do. I'll do your uniform order
          - me: You'll do it or you'll say you'll do it
          - they: I'll do it. Leave the sizes list on the desk and I'll send it off
  - episodes:
      - mail: Extra shift, extra bus?
        who: <cast.works>
        thread:
          - they: >-
              We're putting on a twilight shift for about ten weeks, finishing at 02:00. Around 70 agency staff, most
              without cars. Last time they walked back along the bypass and one got clipped by a lorry. Can you run
              something? We'd pay, within reason.
          - me: >-
              I'd like to. The difficulty is a driver, as it falls between our last finish and our first start. If it
              can be 02:15, one trip to the town centre with three drop-offs, I can put it on the end of the night
              shunter's duty and cover him. Our commercial people will send a price. I need to come and see where a bus
              can turn when your lorries are queuing.
          - they: 02:15 is fine. Come any morning, ask for me at the gatehouse. Bring boots.
home_sagas:
  - firm: Westbrook Sleep Clinic
    learn:
      key: sleep
      value: has mild sleep apnoea, which is treated and declared at work
    episodes:
      - chat: <cast.partner>
        lines:
          - they: I recorded you the other night. I want you to listen to it
          - me: I know I snore
          - they: It's not the snoring. It's the bit where it stops. I counted to 25
          - me: I'm just tired, I'm up at four
          - they: You fell asleep at the table while <my.child.name> was telling you about volcanoes
          - me: If I go to the doctor with that they'll take my licence
          - they: You don't know that
          - me: I've seen it happen
      - chat: <cast.trucker>
        lines:
          - me: You've got one of those sleep machines haven't you
          - they: 3 years. why
          - me: Asking for one of my drivers
          - they: course you are
          - they: was off the road 5 weeks. got it all back. wish id gone ten years before
          - me: What made you go
          - they: woke up on the rumble strip with 40 ton behind me
          - they: tell your driver not to wait for that
      - mail: Home sleep study
        who: <outsider>
        thread:
          - me: >-
              My doctor has referred me. I should say that I hold a bus licence. I'm a supervisor and only drive now and
              then, but I need to know where I stand, and whether you tell my employer.
          - they: >-
              Thank you for letting us know, as we give priority to professional drivers. You collect a small recorder,
              wear it for one night in your own bed and bring it back. We don't contact your employer. If the study
              shows a condition that causes sleepiness you would have a duty to declare it. Severe cases must stop
              driving until it is controlled, which takes a few weeks, and mild ones can usually carry on. It is very
              unusual for somebody who accepts treatment to lose a licence for good.
      - event: Collect the sleep recorder
        place: <saga.firm>
      - note: "Sleep clinic: results"
        later: y
        text: >-
          14 stops an hour. Top end of mild. Worse on my back.

          Also I'm only in bed six hours, which she said would make anyone tired.

          Machine on loan. At least four hours a night or it doesn't count, and it tells them.

          Lose some weight if I can.

          Keep my licence so long as I use it and never feel sleepy at the wheel. Review to confirm.

          Told work. Took two minutes. I've sat on the other side of that conversation a dozen times and told them it's
          nothing to be ashamed of.
      - chat: <cast.partner>
        lines:
          - they: How was it? You had it on when I came up
          - me: Found it on the floor at two. Like sleeping with a hoover
          - they: <my.child.name> has told the class you're a fighter pilot
          - me: Nose is sore
          - they: Will you keep going with it?
          - me: Said I would
          - they: I slept right through for the first time in I don't know how long. I didn't realise I'd been listening
      - paid: <saga.firm>
        costs: 64
        category: health
        text: Different mask, nose only
      - mail: Your review
        later: y
        who: <outsider>
        thread:
          - they: >-
              Your machine shows an average of six hours' use a night, and the pauses in breathing are down to two an
              hour, which is normal. Your sleepiness score has fallen from 13 to 5. I am happy to confirm that the
              condition is controlled and that there is no restriction on your driving, and I attach a letter for your
              employer and the licensing office. We will check the data once a year. Do try to get to bed earlier as
              well, since the machine cannot add hours.
          - me: >-
              Thank you. Could you send me some of your leaflets? About thirty. I know a few people who should read one.
  - firm: Old Tramshed Trust
    learn:
      key: pastime
      value: helps to restore a 1978 double-decker with a preservation group
    episodes:
      - mail: 762 has been found
        who: <cast.anorak>
        thread:
          - they: >-
              I have news that I thought you should have before the newsletter. Number 762, new in 1978 and withdrawn
              from your own depot, has turned up on a fruit farm, where it has been used as a pickers' canteen. It is
              the last of the batch. I have checked the allocation records, and it is the vehicle on which you passed
              your test, during its final years in the training fleet.


              The farmer wants it gone. The Trust has a space but is short of people under seventy. The engine turns by
              hand. There is a certain amount of ivy. I do not ask for any commitment, only that you come and look.
          - me: >-
              I spend all week with buses, I don't need one on my day off. Is it the one with the dent over the cab
              door? I did that. I'll come and look but that's all.
      - event: Look at 762 with <cast.anorak.first>, old clothes
        place: The fruit farm
      - chat: <cast.partner>
        soon: y
        lines:
          - they: Well?
          - me: It's a wreck. Floor's gone at the back and there's been a hen in it
          - they: Good
          - me: The cab smells exactly the same
          - they: Oh no
          - me: It's only 20 a month towards the shed, and one morning a fortnight
          - they: The bathroom door has had no handle for a year
          - me: I'll do the handle first
      - paid: <saga.firm>
        costs: 60
        category: leisure
        text: Three months' share of the shed, number 762
      - note: "762: jobs"
        text: |-
          Stop the water getting in. Nothing else matters until then.
          Rear floor bearers, four rotten.
          Brakes, all of it. Not by us, get someone qualified.
          31 seats missing. <cast.anorak.first> knows a man.
          Gearbox unknown.
          Label every bolt, bag it, photo first.
          <cast.anorak.first> thinks five years. The others say ten.
          Argument already about which livery. Keep out of it.
          The dent stays.
      - event: Work morning on 762, bring <my.child.name>
        place: <saga.firm>
      - group: <family>
        later: y
        lines:
          - me: It runs. Twenty seconds, and you couldn't see across the shed for smoke
          - who: <cast.sister>
            says: Is this the bus? I thought you'd said no to the bus.
          - who: <cast.mum>
            says: your dad took a photo of you in front of that one with your pass certificate i will look for it
          - me: <my.child.name> pressed the starter. <cast.anorak.first> had to go and stand outside for a bit
          - who: <cast.sister>
            says: Is there asbestos in it?
          - me: Been checked
          - who: <cast.mum>
            says: found it i will keep it by the phone for when you come
  - firm: Parkside Juniors
    learn:
      key: junior football
      value: helps to coach <my.child.name>'s football team
    episodes:
      - chat: <cast.coach>
        lines:
          - they: >-
              Massive favour. Our other coach has done his back and I can't run training with one adult, it's the rules.
              You're always there anyway and you've got a loud voice
          - me: I don't know anything about football
          - they: They're children, nor do they. It's cones and shoelaces mainly
          - me: How long for
          - they: Just a couple of weeks!
          - me: OK, a couple of weeks. What do I need to fill in
      - mail: "New volunteer: checks and course"
        who: <outsider>
        thread:
          - they: >-
              Thank you for stepping forward. Before you can help we need a background check, for which the club pays,
              and you'll need to do the short safeguarding course. Until both are through you must stay within sight of
              the lead coach. Please also read the club code. At this age every child gets equal time on the pitch
              regardless of ability, and we do not publish scores. Parents who coach their own children often find that
              the hardest part, one way or the other.
          - me: >-
              I have a check already through work but I expect you need your own. Form attached. Equal time is no
              problem, I do rotas for a living.
      - note: Substitutions, 11 kids, 7 on, 40 minutes
        text: |-
          280 minutes between 11 is 25 each and a bit.
          Change two every five minutes. Everyone does a turn in goal across the month.
          The twins can't be on the same side of the pitch.
          The little one with the inhaler comes off when he says, not when the sheet says.
          Laminate it.
          Spare: shin pads, hair bands, one pair of socks.
      - event: Match, on the touchline with the sheet
        place: <saga.firm>
      - chat: <cast.coach>
        lines:
          - they: Don't take any notice of that dad
          - me: He said I lost them the game
          - they: You took his boy off at 2-1 because it was his turn. That's the policy
          - me: I did it in the middle of a corner
          - they: Yes maybe wait for the corner next time
          - they: Is <my.child.name> ok? Looked a bit down after
          - me: Wouldn't talk in the car. I'll find out
      - chat: <cast.partner>
        soon: y
        lines:
          - they: I got it out of <my.child.her> at bath time
          - me: Is it the dad shouting
          - they: No. You said well done to every single one of them except <my.child.her>
          - me: I didn't want to look like I had favourites
          - they: You called <my.child.her> "number 6"
          - me: Did I
          - they: You're allowed to like your own child, it isn't the depot
          - me: Is <my.child.she> still awake
      - paid: Touchline Sports
        costs: 29
        category: family
        text: Whistle, cones and a ball for the garden
      - chat: <cast.coach>
        later: y
        lines:
          - they: His back's better but he says he's enjoying the lie-ins. Would you stay on? You can say no
          - me: >-
              I asked <my.child.name>. I'm allowed as long as I use <my.child.hers> name and don't wear the work jacket
          - they: Brilliant!! Lost 7-1 by the way if anyone asks, not that we keep score
          - me: Everyone got 25 minutes
          - they: They did
  - firm: City College Evening Centre
    learn:
      key: study
      value: is taking a certificate in transport management, and has passed the first assignment
    episodes:
      - chat: <cast.sister>
        lines:
          - they: Mum says your work offered to pay for a qualification and you said no.
          - me: I said I'd think about it
          - they: That was last year.
          - me: It's essays. I haven't written one since I was 16 and I didn't finish that
          - they: You run a bus depot.
          - me: That's just knowing things. I can't put it in paragraphs
          - they: Enrol. I'll read your drafts, and I won't be like I was with your homework.
      - mail: "Certificate in transport management: enrolment"
        who: <outsider>
        thread:
          - they: >-
              Your place is confirmed and your employer has paid the fee. The course is taught online, with an
              occasional workshop in person, and needs about five hours a week. The first assignment is 1,500 words:
              "Critically evaluate an operational process in your organisation, with reference to relevant theory." Many
              of our students have been out of education for a long time, and study skills support is available. You
              will need the set book, of which second-hand copies are fine.
          - me: >-
              Thanks. Can I ask what "critically" means here? I don't want to run the firm down in writing when they're
              paying.
          - they: It only means saying what works, what doesn't and how you know. You are the third to ask.
      - paid: Chapter Two Books
        costs: 34
        category: education
        text: Operations management textbook, used
      - chat: <cast.sister>
        lines:
          - me: Sent you it. It's 410 words and I've said everything
          - they: Read it. It's a list of instructions.
          - me: It's how you do the run-out
          - they: Why do you park them in that order?
          - me: >-
              Because if the first one won't start you've lost the row, so you put your most reliable at the front, and
              a spare every third row so there's always one you can get at
          - they: That isn't in it.
          - me: That's obvious
          - they: To you. Write down everything that's obvious. It's called buffering, chapter 9.
      - event: Study workshop, take the book and a pen
        place: <saga.firm>
      - note: "Essay: what the tutor said"
        text: |-
          One point per paragraph. Say it, give an example, say what the book calls it, say whether the book's right.
          I'm allowed to disagree with the book.
          Talk it into the phone in the car park and type it up after.
          References: name, year, page. There's a button for it.
          She asked if anyone had ever suggested a test for dyslexia. Said no. She said no hurry.
          Best time is straight after shift, before school pick up. No good after tea.
      - mail: "Assignment 1: feedback"
        later: y
        who: <outsider>
        thread:
          - they: >-
              Mark: 58, a clear pass. This is an unusually well-observed account of a real operation, and your point
              that the textbook treats spare capacity as waste, whereas a passenger would not, is a properly critical
              one. The introduction is missing and the essay stops rather than concludes. You have cited one source,
              nine times. "Everyone knows" is not evidence, although in this case I believe you. For the next
              assignment, try to use three sources and leave a day to read it aloud.
      - group: <family>
        lines:
          - me: "58"
          - who: <cast.sister>
            says: That's a good mark for a first one. I got 54.
          - me: You never told me that
          - who: <cast.sister>
            says: No.
          - who: <cast.mum>
            says: is that out of 60
          - me: Out of 100 Mum
          - who: <cast.mum>
            says: well done love what is the next one about
  - firm: Rosemount Care Home
    learn:
      key: old instructor
      value: visits the instructor who taught them to drive buses, who is now in a care home
    episodes:
      - chat: <cast.trucker>
        lines:
          - they: you hear about old Walter from the training school
          - me: No. Don't tell me
          - they: not dead. in a home. had a stroke. my wifes sister works there, says nobody comes
          - me: He had a son didn't he
          - they: overseas
          - me: He failed me twice on my mock and I cried in the toilets
          - they: he threw my flask out the window
          - they: im never home. you finish at dinner time
      - mail: Visiting Walter
        who: <outsider>
        thread:
          - me: >-
              I'd like to visit one of your residents, Walter, who taught me to drive buses about twenty years ago. I'm
              not family and he may not remember me. Is that allowed, and is there anything I should know?
          - they: >-
              Of course it is, and I've asked him. He didn't know the name but he knew the badge number that you put
              under it. The stroke has affected his right side and his speech. He understands everything, but words come
              slowly and are sometimes the wrong ones, and he gets very cross if people finish his sentences. Early
              afternoon is best. He doesn't join in with our activities. He mostly sits at the landing window, which
              looks onto the main road.
      - event: Visit Walter
        place: <saga.firm>
      - chat: <cast.partner>
        soon: y
        lines:
          - they: How was it?
          - me: Awful for the first half hour. He's tiny. I talked about the weather
          - they: Oh love
          - me: Then a bus went past and he looked at the clock and said "four"
          - me: He meant it was four minutes down. He was right, I checked
          - me: He knows the whole timetable from that window. They think he just stares
          - they: Are you going back?
          - me: Said I'd bring him the new one
      - note: For Walter
        text: |-
          Timetables for both routes past the home, large print, on a clipboard.
          Sheet with the times down the side so he only has to tick or put a number. Left-handed, so big boxes.
          Fat pen.
          Clock with a second hand.
          Photo of the training school from <cast.anorak.first>.
          Soft mints, no toffees.
          Wait for him to finish. Count to ten. He used to make me do that at junctions.
      - paid: Corner Stationers
        costs: 23
        category: gifts
        text: Clipboard, clock and pens for Walter
      - mail: Walter's sheets
        later: y
        who: <outsider>
        thread:
          - they: >-
              I thought you'd like to know that Walter has filled in his sheet every day, and has asked for lunch to be
              brought to the landing. The speech therapist is now using the stop names with him and is getting much
              further than she did with the picture cards. Several of your drivers have started to wave or flash their
              lights, and I wondered if that was your doing. He doesn't wave back. He has asked me to tell you
              something, which took us a while, and which I believe is "one hand on the wheel, 2:15".
          - me: >-
              It was my doing. Tell him I know who was on the 2:15 and I'll have a word, and that I'll stop the waving.
              I'll be in on my next day off to collect the sheets.
  - firm: Plumbline Bathroom Supplies
    learn:
      key: home repairs
      value: retiled the bathroom, and now gets a plumber for anything with pipes
    episodes:
      - chat: <cast.partner>
        lines:
          - they: Another tile's come off in the shower. It just missed my foot
          - me: I'll stick it back
          - they: That's the fifth. The wall behind is like cake. Can we please get someone
          - me: They want 2,000 for that. I've got every afternoon free, I'll do it in a week
          - they: You said a week about the shed
          - me: The shed's up
          - they: It's our only bathroom
      - paid: <saga.firm>
        costs: 286
        category: home
        text: Wall tiles, backer board, adhesive and grout
      - note: Bathroom
        text: |-
          Day 1 tiles off. Day 2 board. Day 3 and 4 tile. Day 5 grout. Day 6 seal.
          Update: plaster came off with the tiles.
          Wall is 3 cm out of true top to bottom.
          Found a newspaper from 1987 and a wire that doesn't go anywhere.
          Can't cut tiles after half seven because of <my.child.name>'s bedtime, and I'm in bed at nine.
          Boards not up yet. Three days behind.
      - chat: <cast.partner>
        lines:
          - me: Don't panic. Where's the stopcock
          - they: WHAT
          - me: I've put a screw in a pipe
          - they: Under the sink behind the potatoes!!
          - me: Got it. It's off
          - me: There's a bit come through the kitchen ceiling
          - they: How big a bit
          - me: I've rung a plumber
      - paid: Rapid Response Plumbing
        soon: y
        costs: 165
        category: home
        text: Call-out and repair to a punctured pipe
      - group: <family>
        lines:
          - who: <cast.mum>
            says: it has been lovely having you all for showers but how much longer as i have my ladies coming
          - me: Nearly there Mum
          - who: <cast.sister>
            says: You said a week. I can give you the number of my tiler.
          - me: I don't need your tiler
          - who: <cast.mum>
            says: <my.child.name> says you said a word
          - me: It was a difficult corner
      - event: Grouting, nobody to use the bathroom
        place: Home
      - chat: <cast.partner>
        later: y
        lines:
          - they: I've just had a shower in my own house
          - me: And?
          - they: It's really nice. I mean it. You can only see the wonky row if you're sitting down
          - me: 451 all in. Against 2,000
          - they: Plus the kitchen ceiling
          - me: I'll do that. It's only an afternoon
          - they: I've booked a man
          - me: OK. How much is he and when's he coming
  - episodes:
      - chat: <cast.partner>
        lines:
          - they: Just so you know it was costume day and nobody told me until 7:50
          - me: Oh no. What did you do
          - they: Your spare work jacket and a colander. Road safety robot
          - me: That's good that
          - they: >-
              It wasn't good, we were both crying. I do every single morning on my own and sometimes I'd like you to
              know what it's like
          - me: I know. I'll go through the school bag when I pick up, every day, and do the lunch the night before
          - they: And the shoes. Just find the shoes
      - note: Night before list
        text: |-
          Empty the school bag right to the bottom. Read the letters.
          Lunch made and in the fridge.
          Shoes by the door, both.
          Reading book signed.
          Anything to dress up as, pay for or bring in goes on the calendar.
          Put <cast.partner.first>'s mug out with the bag in it.
          My own stuff in the downstairs toilet so I don't put the landing light on.
  - episodes:
      - chat: <cast.mum>
        lines:
          - they: which bus do i get to the new eye place
          - me: I'll drive you Mum
          - they: i dont want driving i have got my pass
          - me: The 14 from the end of your road, then cross over for the 6. Allow an hour
          - they: the 14 was late on market day i told the driver who i was
          - me: Please don't do that
          - they: alright which side of the road for coming back
  - firm: The Early Bird Cafe
    episodes:
      - chat: <cast.trucker>
        lines:
          - they: passing through on your day off. breakfast?
          - me: Go on. Usual place
          - they: got to be somewhere i can park 16 metres
          - me: Still glad you left?
          - they: pallets dont complain. dont say good morning either. went 3 days last week and only spoke to a barrier
          - me: We're hiring
          - they: no ta. ill message when im an hour out
      - event: Breakfast with <cast.trucker.first>
        place: <saga.firm>
        costs: 19
        category: dining
  - firm: Nightfall Blinds
    episodes:
      - mail: Your made-to-measure blackout blind
        who: <outsider>
        thread:
          - they: >-
              Thank you for your order, which has been paid in full. Your blind is being made to the sizes you gave,
              with side channels to stop light at the edges. We note your comment that you go to bed at half past eight.
              Many of our customers are shift workers, and they tell us that the gap under the door is the next thing
              you will notice. Please check the fit before drilling, as made-to-measure items can't be returned.
      - paid: <saga.firm>
        costs: 112
        category: home
        text: Blackout blind for the bedroom
      - chat: <cast.partner>
        later: y
        lines:
          - they: That blind is too good. I came up to bed and walked into the wardrobe
          - me: I didn't hear a thing
          - they: I know you didn't. I've got a mark
          - me: I'll get one of those plug in lights for the landing
          - they: And I overslept because I thought it was still night. We were late for school
  - episodes:
      - group: <family>
        lines:
          - who: <cast.sister>
            says: Mum's birthday. I have booked a table for eight o'clock.
          - me: I'm up at four the next day
          - who: <cast.sister>
            says: You're always up at four. It was that or half past five.
          - me: Half five's fine
          - who: <cast.sister>
            says: Nobody eats at half past five.
          - who: <cast.mum>
            says: i like half past five you get the early bird and i am home for my programme
          - who: <cast.sister>
            says: Fine. I'll ring them.
  - firm: Hedley Road Allotment Shop
    episodes:
      - note: Lawn
        text: >-
          Bare patch where the goal is. No point seeding until <my.child.name> gives up being a goalkeeper.

          Moss along the fence.

          Mower blade is blunt, it's chewing it. Take it off and do it with the file.

          Edges.

          Can't mow when I get home because of next door's baby's nap. Can't mow when I get up because it's four in the
          morning.

          Stripes are a waste of time but do them anyway.
      - paid: <saga.firm>
        costs: 21
        category: home
        text: Grass seed and lawn sand
  - firm: <my.school>
    episodes:
      - mail: "Careers morning: could you come in?"
        who: <outsider>
        thread:
          - they: >-
              We are inviting parents into <my.school> to talk about their jobs, and <my.child.name> has put you
              forward. The class has been told that you are in charge of all the buses in the city and can make them go
              wherever you like. It would be ten minutes and some questions. Anything that they can hold or try on goes
              down very well. So far we have two people who work in software and are struggling to explain it.
          - me: >-
              It's 83 buses and they don't listen. Yes, I'll come, if it can be after one o'clock. I can bring jackets,
              a radio and an old ticket machine that still prints. I'd like to do a bit about not running across in
              front of a bus, if that's all right.
      - chat: <cast.partner>
        later: y
        lines:
          - they: How did it go at school??
          - me: They printed about 200 tickets
          - they: Questions?
          - me: Have I ever run anyone over. Where do buses sleep. Why didn't I get a better job
          - they: Who asked that!
          - me: One of the boys. Teacher wants me back next year. I've left a jacket there, can you ask at the office
  - episodes:
      - group: <friends>
        lines:
          - who: <cast.anorak>
            says: >-
              I have two spare tickets for an illustrated talk on the trolleybus overhead of the eastern suburbs. It is
              in two parts, with an interval.
          - who: <cast.trucker>
            says: gutted. im in a layby 300 miles away
          - who: <cast.coach>
            says: Oh what a shame, I've got a thing
          - me: What time does it finish
          - who: <cast.anorak>
            says: Ten, if there are few questions.
          - me: Past my bedtime. Sorry
          - who: <cast.anorak>
            says: I quite understand. If anybody knows of someone who would like them, they are free.
  - firm: Crossways Tyres
    episodes:
      - chat: <cast.partner>
        lines:
          - they: There's a light on in the car. Like a horseshoe with an exclamation mark
          - me: Tyre pressure. How long's it been on
          - they: Not long
          - me: How long
          - they: Since we went to your mum's
          - me: I do walk-round checks on 83 buses and I never look at ours. There's a nail in the back one
          - they: Is it safe to drive? I need it for the big shop
      - paid: <saga.firm>
        costs: 88
        category: transport
        text: One tyre, fitted and balanced
  - episodes:
      - chat: <cast.sister>
        lines:
          - they: Are you awake? I assume you are.
          - me: Always. What's up
          - they: Can't sleep. They're restructuring and I have to reapply for my own job.
          - me: You'll get it. You frighten them
          - they: I'm 51 and the others are 35. I haven't told anyone, don't tell Mum.
          - me: I won't. Do you want ringing or leaving
          - they: Ringing, if you've got five minutes.
      - chat: <cast.sister>
        later: y
        lines:
          - me: Any news on the job
          - they: Interview's done. They asked where I see opportunities for disruption.
          - me: What did you say
          - they: I can't remember. They'll tell us by the end of the month.
          - me: Come for your tea on my day off. You don't have to talk about it
          - they: I might. Thank you.
