# text/trade.yaml says how the trade's vocabulary is used, and text/sagas.yaml describes the episodes.
document: [rehearsal schedule, programme note, seating plan, tour itinerary, workshop plan, bowing guide,
  repertoire list, stage plot, audition notice, funding report, teacher pack, concert script, errata list,
  recording schedule, instrument list, season proposal, section rota, evaluation summary, technical rider,
  running order, deputy list, edit notes, player biography sheet, risk assessment, commission brief, sectional plan]
bought_service: [piano hire, part copying, concert recording, coach hire, harpsichord hire, programme printing,
  publicity photography, instrument freight, rehearsal room hire, concert filming, string arrangement, lighting design,
  audio mastering, surtitle translation, staging hire, acoustic survey, sign language interpreting, poster campaign,
  live stream, trailer edit, venue stewarding, audience research, truck hire, music licensing, reception catering,
  sound reinforcement]
equipment: [cello chairs, stand lights, string sets, flight cases, portable risers, cello podium, stage humidifiers,
  moulded earplugs, digital piano, score tablets, recording kit, quarter-size cellos, baroque bows, music stands,
  acoustic shields, radio microphones, percussion set, padded bass covers, equipment trolleys, portable speakers]
metric: [seat occupancy, subscriber renewal rate, school rebooking rate, audience satisfaction score, pupil attendance,
  first-time booker share, tour cost recovery, on-time parts rate, donor retention rate, teacher approval rating,
  player availability]
problem: [parts with different bar numbers, a hall with no heating, an organ tuned too sharp, an open seam on a cello,
  a coach with no room for the basses, an impossible page turn, a soloist stuck at the airport,
  a stage too small for the strings, a cut that nobody told the violas about, a buzzing light over the platform,
  hire parts covered in ink, a school hall booked for lunch, a missing customs stamp, chairs that slope backwards,
  a deputy who learnt the wrong symphony, traffic noise on the best take, a commission delivered late,
  a broken string with no spare, a misprint in the programme, a cello seat cancelled by the airline,
  a fire alarm during the slow movement, a floor that will not take spikes, concert clothes left at the last hotel,
  a rehearsal running into overtime, a click track that drifts]
chore: [mark the bowings, rub out the hire parts, change the strings, book a deputy, practise the solo,
  listen to the first edit, tune the school cellos, plan the next workshop, check the cello seat booking,
  write the programme note, send the section rota, tape the page turns, study the full score, collect the bow,
  fill the case humidifier, return the practice parts, choose the audition excerpts, send in the availability,
  arrange a tune for beginners, take the concert clothes to the cleaner, check the instrument papers,
  answer the letters from the children, book a practice room, copy fingerings for the section, update the biography,
  time the encore, order more rosin, write up the trial notes, thank the hosts, check the cuts against the score]
occasion: [section rehearsal, principals meeting, artistic planning session, players meeting, tour briefing,
  seating rehearsal, learning team catch-up, audition panel, season launch, listening session, read-through]
pay: [{low: 2800, high: 3500, what: salary}]
housing: [{low: 1000, high: 1350}]
supplier_trades+:
  - {who: <cast.luthier>, job: school cello overhaul}
  - {who: <cast.luthier>, job: double bass restoration}
  - {who: <cast.luthier>, job: baroque bow set}
  - {who: <cast.luthier>, job: instrument valuation round}
  - {who: <cast.sound>, job: live concert recording}
  - {who: <cast.sound>, job: album edit and master}
  - {who: <cast.sound>, job: education film soundtrack}
  - {who: <cast.sound>, job: archive tape transfer}
  - {who: <cast.hire>, job: new string parts}
  - {who: <cast.hire>, job: orchestral reduction}
  - {who: <cast.hire>, job: score engraving}
  - {who: <cast.hire>, job: schools arrangement}
  - {who: <cast.physio>, job: injury prevention course}
  - {who: <cast.physio>, job: seating assessment}
  - {who: <cast.physio>, job: string section screening}
  - {who: <cast.physio>, job: tour physio cover}
work_sagas:
  - episodes:
      - dm: <cast.leader>
        lines:
          - they: Something is under pitch in your section. High passages only. It's been three concerts.
          - me: I know.
          - they: It's <cast.desk.first>.
          - me: I know that too. I sit eighteen inches from him.
          - they: Then why am I the one saying it
          - me: Because he taught me how to do this job. Give me a couple of weeks.
          - they: <cast.maestro.first> has started looking over. You have less than that.
      - note: "<cast.desk.first>: what I've noticed"
        text: |-
          Only above the harmonic, and only in loud tutti. Alone in the band room he's dead in tune.
          Came in early twice after the horns had the cue.
          Has begun turning his whole head to me when I speak. Laughed in the wrong place at the break.
          Left hand is as good as ever. So is the sound.
          He has sat in front of the trumpets for thirty-one years.
          I don't think it's his playing. How do I say that to him?
      - mail: Our conversation
        who: <cast.desk>
        thread:
          - they: >-
              I left rather abruptly and should like to put my position in writing. I have been a member of this
              orchestra since before you could hold a bow, and I auditioned for your chair, as you know, and have never
              once made that your difficulty. If there is a complaint about my work there is a procedure, and I would
              prefer it to being taken for coffee.


              There is nothing the matter with my hearing. I shall be obliged if the subject is not raised again.
          - me: >-
              There's no complaint and I haven't started any procedure. I'm sorry about the coffee, it was a cowardly
              way to do it. You have never made it my difficulty and I've always known what that cost. I won't bring it
              up again, but I can't say that I was mistaken. The orchestra pays for a test for any player, and the
              results go only to the player. I'm booking mine.
      - dm: <cast.stage>
        lines:
          - me: Could the trumpets go a metre further back, and a screen behind the first desk of cellos?
          - they: can do. who's it for
          - me: Me. I've been finding it loud.
          - they: right
          - they: i'll put it a bit to your left then. for you
          - me: Thank you.
          - they: he helped me load the truck the night my dad died. say no more
      - mail: A result
        later: y
        who: <cast.desk>
        thread:
          - they: >-
              I went, chiefly in order to be able to tell you that you were wrong. I have lost a great deal at the top
              on the left side and a fair amount on the right. The young man showed me a graph like the edge of a cliff.
              It appears that in a tutti I have not been hearing myself for perhaps two years, and have been playing
              from memory of where the notes are.


              There are devices, which he says musicians generally hate for six months. I have not told my wife. I
              should like to know, frankly, whether I have been making a fool of myself.
          - me: >-
              No. Two people noticed, and both have exceptional ears. Playing that well for two years without hearing it
              is extraordinary. I'd like to find a way through the six months, if you would. May I talk to
              <cast.boss.first> with you in the room?
      - meeting: Adjustments for <cast.desk.first>
        who: [<cast.desk>, <cast.boss>]
        place: General manager's office
        notes: >-
          The orchestra pays for the aids, and for a small pickup so that he can have his own sound in one ear.

          Screen stays. Brass on higher risers wherever the hall allows.

          He asked to sit out the exposed divisi in the next two programmes. I hadn't been going to suggest it.
          <cast.young.first> covers those lines.

          <cast.boss.first> raised early retirement, as she has to. He said, "Noted."

          He'll tell the section himself. Hearing tests to be offered to everyone, with a sign-up sheet this time.
      - dm: <cast.leader>
        later: y
        lines:
          - they: Better. Not right, but better.
          - me: He says everything sounds like cutlery.
          - they: Will it get right?
          - me: I don't know. He doesn't either. He's asked me to tell him when it's time, and I've said I will.
          - they: Will you?
          - me: I hope so.
          - they: I've put my name down for the test. Don't tell the seconds.
  - firm: <Corvane|Skerry|Altavia> Air
    episodes:
      - channel: <team>
        lines:
          - me: >-
              The cello's been dropped. They made me put it in the hold on the way back from that last date, and the
              case has a tyre mark on it.
          - who: <cast.tours>
            says: You had a SEAT for it. I have the booking.
          - me: They changed the aircraft and said it wouldn't strap in.
          - who: <cast.bass>
            says: How bad...
          - me: >-
              Crack in the front, from the bottom edge up past the bridge. I've let the strings down. I can't look at it
              any more.
          - who: <cast.tours>
            says: Did you get a damage report before you left the airport
          - me: Yes. I sat on the floor until they wrote one.
      - mail: Your cello
        who: <cast.luthier>
        thread:
          - they: >-
              I have had the front off. The crack is 31 centimetres long and runs directly over the soundpost, which is
              the worst place for it. It is clean, however, and you did well to slacken the strings and not to touch the
              edges. It will need to be glued, and a patch of new spruce let in from the inside. I have some of about
              the right age.


              It will be sound, and you will hardly see it. It will be worth about a third less, which is a matter for
              your insurers. You will want to know whether it will have the same voice. Usually, very nearly. I shall
              need it for some weeks, and please do not ring.
          - me: >-
              Thank you. I've had it since I was twenty-two and I've never been without it for more than a few days. Do
              whatever it needs. Have you anything that I could borrow?
          - they: One of my own, finished last year. It is rather loud.
      - mail: Your baggage claim
        later: y
        who: <outsider>
        thread:
          - they: >-
              Thank you for contacting us about your item. We are sorry that your experience fell short of our usual
              standards. Our records show that the item was accepted as checked baggage, for which our liability is
              limited, and that fragile articles are carried at the passenger's own risk. As a gesture of goodwill we
              would like to offer a travel voucher for 150, valid for twelve months. We have also refunded the unused
              seat, less an administration fee. We look forward to welcoming you on board again soon.
          - me: >-
              I don't accept this. The item had a ticket and a boarding pass, and was taken from me at the aircraft door
              by your staff, over my objection. The repair is 7,800. I've passed the matter to the orchestra's insurers,
              who'll be in touch. Please keep the voucher.
      - dm: <cast.leader>
        lines:
          - they: What are you playing on
          - me: A loan. It's a year old. Is it awful?
          - they: No. I can hear you for once.
          - me: It's like driving a van. Everything speaks straight away, there's nothing to coax.
          - they: You say that as though coaxing was the point.
          - me: I've spent years learning how to get round that instrument's bad notes.
          - they: >-
              Well it balances better with the violas. Keep it for the next programme if she'll let you. When is yours
              back?
      - meeting: Instruments on flights
        who: [<cast.tours>, <cast.boss>, <cast.bass>]
        place: Orchestra office
        notes: >-
          Insurers will pay for the repair and the loss in value, and go after the airline themselves. Premium will
          rise.

          From now on, if a cello is refused the cabin, the player stays with it and takes a later flight at the
          orchestra's cost, even if that means missing a rehearsal. I gave in at the gate because I thought I'd be in
          trouble.

          <cast.tours.first> will check the aircraft type on the day before, and carry each airline's own policy,
          printed.

          <cast.bass.first> observed that his has always gone in the hold and nobody has ever called a meeting.
      - mail: Ready
        later: y
        who: <cast.luthier>
        thread:
          - they: >-
              It is closed up and has been under tension for several days without moving. I have fitted a new post, a
              shade further from the bridge. You may collect it when you like.


              You will hate it at first. It has been in pieces and is stiff, and you have been playing something else
              and your arm has changed. Play long slow notes for a fortnight before you form a view, and do not bring a
              colleague to listen. I should like mine back, when you can bear to.
          - me: I'll come between rehearsals. I'm more nervous than I've been for any concert.
      - note: The cello, back
        text: >-
          Can only find the crack with a torch.

          C string is the same. D is better, and the wolf on F sharp has almost gone. The A has lost something, a sort
          of grain that it had when played very softly. <cast.desk.first> says that he can't hear any difference. I can.

          May come back, may not.

          Was sorry to hand back the loan, which I hadn't expected. Asked what she wants for it, then wished I hadn't.
  - boy: <Idris|Mateo|Kacper>
    episodes:
      - mail: One of our pupils
        who: <cast.head>
        thread:
          - they: >-
              Quick one. The boy who wouldn't give the cello back at the end of your last visit is <saga.boy>. He's
              nine, joined us last year, has hardly spoken since and is in my office most days for throwing things. His
              teacher says that he's been drawing cellos. He has asked when you're coming again, in a whole sentence.


              I have no music budget and no music teacher. Family's in one room in temporary housing. Is there anything
              you can do, and if there isn't please say so, because I don't want it dangled.
          - me: >-
              I remember him. He found the harmonics by himself in about a minute. I won't dangle anything. Let me see
              what I can put together, and please don't tell him yet.
      - dm: <cast.schools>
        lines:
          - me: Have we a half-size cello that isn't spoken for?
          - they: One! It's got a sticker of a dinosaur on it and three strings
          - me: And any money for lessons for one child?
          - they: Oh. No. The grant's for whole classes, they're really strict. I'm so sorry
          - me: What if I stay on for half an hour after each visit?
          - they: >-
              You can't be alone with him, so we'd need a member of staff. And I have to say this, what happens when
              you're on tour? We've had people start things before
          - me: That's the right question. I'll ask <cast.young.first> if she'd share it.
      - meeting: Lessons for <saga.boy>
        who: [<cast.schools>, <cast.young>, <cast.head>]
        place: Head teacher's office
        notes: >-
          Half an hour a week, <cast.young.first> and I taking turns, with a teaching assistant in the room.

          The cello lives at school, since there's nowhere at home. He can have it for fifteen minutes each morning
          before the others come in.

          <cast.head.first> wanted it to depend on good behaviour. I asked that it not be something that can be taken
          away. She'll try it.

          He gets a calendar showing who's coming when, including the gaps.

          Mother has signed. She asked twice what it would cost.
      - dm: <cast.young>
        later: y
        lines:
          - they: >-
              Sorry, I think I've ruined it. I corrected his thumb and he pushed the cello over and went under the table
          - me: Is he hurt? Is it?
          - they: He's fine. Bridge came off. He thought he'd killed it, he was howling
          - me: What did you do?
          - they: >-
              I didn't know what to do so I just sat on the floor and put the bridge back up, and he came out to watch.
              Then he wanted to do the pegs
          - me: That doesn't sound ruined.
          - they: We didn't play a single note though
      - page: "Teaching <saga.boy>: what works"
        text: >-
          For whoever is going in. Same chair, same corner, and start with the same open-string game. Show him and let
          him copy. Don't move his hands for him, and ask before you touch the cello while he's holding it.


          He can't yet read words well, so don't bring notation. He can play back nearly anything after two hearings. If
          he goes under the table, carry on playing something low and slow. Tell him five minutes before the end, and
          tell him who is coming next time. If that changes, the school must know beforehand.
      - mail: <saga.boy> is moving
        later: y
        who: <cast.head>
        thread:
          - they: >-
              Bad news, or good, depending. The family's been given a proper flat, right across the city. He leaves us
              at the end of next week. I've only just found out. It happens all the time and I never get used to it.


              He played in assembly, by the way. Four notes and the thing with the harmonics. Two hundred children dead
              silent. He's asked if the cello knows he's going. I said I'd ask you.
          - me: >-
              I'm glad about the flat, and I'm wretched. The cello goes with him, and I'll square that at our end. Can
              you give me the name of the new school, and ask his mother whether I may write to them?
      - dm: <cast.schools>
        lines:
          - they: I've put the half-size down as on long loan. Very long!
          - they: >-
              New school's outside our area so we can't go in. But there's a weekend music centre near them with free
              places, and I've done the form
          - me: Did the school answer you? They haven't answered me.
          - they: Not yet
          - me: Will anyone take him, at the weekend? His mother works.
          - they: I don't know. I'll ring in a month. That's all we can do really
  - firm: none
    comp: <Ilse Marrowby|Tova Renquist|Anouk Delacorte>
    episodes:
      - mail: A wonderful idea
        who: <cast.maestro>
        thread:
          - they: >-
              I have been awake with this. <saga.comp> has agreed to write for us, and over dinner it became clear that
              the piece wants to be for solo cello and strings, and that the cello wants to be you. Not a concerto, she
              hates the word. She spoke of a person walking out across a frozen lake. Eighteen minutes, perhaps
              twenty-five.


              I have told her that you will be thrilled, and <cast.boss.first> that it will cost no more. The music will
              come very soon. Are you thrilled?
          - me: >-
              I'm thrilled and a bit alarmed. I haven't sat out in front for six years. When is very soon? I'd need the
              solo part at least five weeks ahead, and I'd like to meet her before she has written too much.
      - dm: <cast.library>
        later: y
        lines:
          - they: |-
              The new piece has arrived, in part.
              1. There are twelve pages out of a promised thirty.
              2. Page 7 is a drawing.
              3. Your lowest string is to be tuned down a fourth, during the piece, while playing.
          - me: While playing?
          - they: The instruction is "imperceptibly".
          - me: Is there an ending?
          - they: There is a note to say that it will be short.
      - mail: Your list
        who: <outsider>
        thread:
          - they: >-
              I'm <saga.comp>'s assistant, and she has asked me to answer as she is too upset to. She has had your list
              of fourteen things that are "not possible". She says that every one has been tried on the computer, and
              that she was told you were adventurous. The chord at bar 88 is the centre of the whole work and was
              written on the day that her brother died. She wonders whether another cellist might be found.
          - me: >-
              Please tell her that I'm sorry. It was a tired, rude list and I should have come in person. The chord at
              88 needs five fingers and a longer hand than anybody has, but I didn't know what it was, and now I want
              very much to find a way. Could I bring the cello to her for an afternoon?
      - note: Afternoon with <saga.comp>
        text: >-
          Played her the fourteen. Six she changed at once on hearing them. Five turn out to be possible and I was being
          lazy. Three still open.

          Bar 88: I take three notes and <cast.desk.first> takes the other two, unseen, from inside the orchestra. She
          cried, and said it's better, because someone else is holding it up.

          Retuning: geared peg, from <cast.luthier.first>.

          The drawing is how the bow should move. It makes complete sense once she does it with her arm.

          Still no ending.
      - channel: <team>
        lines:
          - who: <cast.leader>
            says: For the record the strings have had the last nine pages for one day.
          - who: <cast.bass>
            says: Mine just says "as ice" for four minutes...
          - who: <cast.maestro>
            says: Friends, it will be clear when we are inside it!
          - who: <cast.library>
            says: There is a new last page on your stands. Please destroy the previous new last page.
          - me: >-
              I know it's been horrible. Thank you. Could we have ten minutes on the join into 88, even if nothing else?
          - who: <cast.leader>
            says: You can have my ten from the symphony.
      - mail: The premiere
        later: y
        who: <cast.hall>
        thread:
          - they: >-
              Numbers as promised. 512 in, 61 per cent, about what we expect with a living composer. Nine left during
              it. Two complaints, one asking for a third of the ticket price back. On the other hand we've had more
              letters than for anything this year, and front of house say that a man stayed in his seat through the
              whole interval.


              The Courier gave it three stars and called you "committed". Can't see us taking it again, but I'm glad we
              did it.
          - me: >-
              Thanks for sending these. The peg slipped near the end and I played the last page a quarter-tone out, so
              "committed" is fair. I'd love to see the letters, if the writers wouldn't mind.
      - dm: <cast.library>
        later: y
        lines:
          - they: The printed score has come from the publisher. You may like to see the first page.
          - me: Is it dedicated to the brother?
          - they: >-
              It is. Beneath that it says that the solo part is edited by you. And the last page is now marked to be
              played a quarter-tone flat.
          - me: That was an accident!
          - they: It is now the text. No further performances are listed at present.
  - episodes:
      - mail: Next season's contracts
        who: <cast.boss>
        thread:
          - they: >-
              I am writing to the principals before the full company meeting. It has been in many ways a remarkable
              year, with audiences up and the schools work widely admired, and the board has asked me to pass on its
              gratitude.


              The city has reduced our grant by 18 per cent. Having looked at everything else, the board proposes to cut
              the guaranteed weeks from 42 to 37, and to engage the back desk of each string section by the concert
              instead of on salary. In your section that would affect <cast.young.first>. I should be grateful if you
              would keep this to yourself until the meeting.
          - me: >-
              I understand that the money has gone. But I can't sit in front of her for a week knowing this, and I don't
              think that you should ask the principals to. Please bring the meeting forward. And could we see the
              figures for everything else that you looked at?
      - dm: <cast.young>
        soon: y
        lines:
          - they: Sorry, is something going on? Everyone on the front desks has gone really nice
          - me: >-
              There's going to be a meeting about money. I've been asked not to say more, and I'm not going to pretend
              there's nothing.
          - they: Is it me
          - they: I've just signed a lease
          - me: Nothing has been decided. Come to the meeting, and sit with me.
          - they: Ok. Sorry. Thank you for not saying it's fine
      - meeting: "Players' meeting: the cuts"
        who: [<cast.bass>, <cast.leader>, <cast.desk>, <cast.young>]
        place: Band room
        notes: >-
          31 present. <cast.bass.first> took us through the figures. The gap is 190,000.

          Guest soloists and conductors cost more than all the back desks together.

          Proposed by <cast.desk.first>: everybody drops to 39 weeks and nobody loses a salary. Some of the winds
          objected that it's a string problem. It got personal.

          <cast.leader.first> is against: she says that the best people will leave. She may be right.

          Carried 19 to 10, with two abstaining. <cast.bass.first> and I take it to the board.
      - mail: The orchestra's difficulties
        who: <cast.patron>
        thread:
          - they: >-
              Your general manager has been to see me, and I gather that the players have offered to take a cut in order
              to keep the young ones. I was rather moved, and also cross, as nobody told me that things were so bad
              until they wanted something.


              The Foundation does not pay for deficits. It could, however, endow a chair or two for three years. I
              should want them named for my late husband, and I should like, just occasionally, to hear something with a
              tune.
          - me: >-
              Thank you. I can't bargain over programmes, and I'd be in trouble if I tried, but I'll pass that on with
              feeling. If you'd like to see what you would be paying for, come and sit in the middle of the cellos at a
              rehearsal. We have a spare chair, for the moment.
      - meeting: With the board's finance group
        later: y
        who: [<cast.boss>, <cast.bass>]
        place: Orchestra office
        notes: >-
          Agreed: 39 weeks for all, for two seasons. Back desks stay on salary. The Foundation covers two of them.

          Three guest soloists replaced by our own principals, with no extra fee.

          <cast.maestro.first> has given up a tenth of his fee, without being asked. <cast.boss.first> is doing the same
          and didn't want it minuted.

          One foreign tour goes. So does the second coach, so we'll have the basses on our knees.

          Still 22,000 short. Nobody knows where from.
      - dm: <cast.bass>
        lines:
          - they: Vote's in... 26 to 8 to accept
          - me: That's better than I thought.
          - they: First oboe's asked for leave to go and audition abroad. And the horns aren't speaking to me
          - me: You did it well. I know it's no comfort.
          - they: Three weeks' pay... I've taken on four more pupils. One of them's a dentist
          - me: I'm looking for extra work too. Do you want me to talk to the horns, or leave it for a bit?
      - dm: <cast.young>
        lines:
          - they: I know everyone's poorer because of me and the other back desks. I don't know how to be in the room
          - me: It's because of the city. People voted for the orchestra they want to play in.
          - they: Eight didn't
          - me: No, and they had reasons, and they'll still lend you a pencil. Don't try to work out who.
          - they: I've been practising till midnight so that I'm worth it
          - me: Please stop doing that.
  - episodes:
      - mail: Your left hand
        who: <cast.physio>
        thread:
          - they: >-
              Good to see you, though I wish you'd come when it started and not five weeks later! The tingling in your
              ring and little fingers is from the nerve at the elbow, which is being stretched every time you fold that
              arm up. There's slight weakness already. It's very likely to recover if we act now.


              I want ten days with no playing at all, a towel round the elbow at night to keep it straight, and no
              leaning on it or holding your phone on that side. After that we build up from five minutes. I know that
              you've got the big solo coming. I also know you'll be tempted to do just a bit, and I'll be able to tell.
          - me: >-
              Ten days is longer than I've stopped since I was nine. Would it be very stupid to do the solo first and
              then rest?
          - they: Yes.
      - dm: <cast.boss>
        soon: y
        lines:
          - me: I've been told to stop playing for a bit. It's a nerve in my left arm. I'm so sorry about the timing.
          - they: Please do not apologise. How long have you been playing on it?
          - me: Five weeks or so.
          - they: I wish that you had felt able to say. Who should take the solo?
          - me: By rights <cast.desk.first>. But he's never liked that one, and I think he'll say <cast.young.first>.
          - they: I shall leave it to you. You can still do the talking in schools, if you would like to be occupied.
      - mail: The solo
        who: <cast.desk>
        thread:
          - they: >-
              Thank you for offering it to me first, which was correct. I played it in my second season, adequately, and
              have no wish to find out what has become of it since. Give it to <cast.young.first>. I shall sit beside
              her and turn.


              May I add that I had something similar at about your age and told nobody, and have not felt the tip of my
              little finger since. Do as the woman says.
          - me: I never knew that. Thank you. I'll tell her today, and I'll try to keep out of the way.
      - dm: <cast.young>
        lines:
          - they: Sorry, could I ask about your fingering at the top of the second page? I can't make it work
          - me: Then don't use it. What do you do naturally?
          - they: Stay on the D string. But you always go across
          - me: I go across because my cello has a bad note there. It isn't an interpretation.
          - they: Oh! I've been copying that for a year
          - me: Play it your way. I'm not going to come to the rehearsal.
      - note: Listening from row M
        text: >-
          First time that I've heard the orchestra from the front in years. We're quieter than I thought, and we look
          miserable.

          Cellos are late off the long notes. I'd always blamed the basses.

          <cast.young.first> took the solo slower than I do and didn't slide. It was simple and the hall stopped
          coughing. <cast.maestro.first> kissed her hand.

          I was proud, and then on the way home I felt sick with jealousy. Both true.

          Fingers: tingling only in the mornings now.
      - mail: Building back up
        later: y
        who: <cast.physio>
        thread:
          - they: >-
              Strength is nearly equal, so you can start. Five minutes twice a day, low positions, no vibrato, and add
              five minutes every other day so long as there's no tingling an hour afterwards. If there is, go back two
              steps. Set a timer and stop in the middle of the phrase.


              From the video, I'd also like your spike two centimetres shorter, so that the elbow opens. It'll feel
              wrong for a month. Half rehearsals when you reach forty minutes. And from now on, a real break in every
              hour, not one spent doing bowings.
          - me: >-
              Did my five minutes. It sounded like a door and I've seldom been so happy. Spike is shortened, under
              protest.
      - channel: <team>
        later: y
        lines:
          - me: >-
              Back for first halves from the next rehearsal. Thank you all for covering, and particularly
              <cast.desk.first> and <cast.young.first>.
          - who: <cast.leader>
            says: Good. Don't be a hero.
          - who: <cast.stage>
            says: your chair's been in the truck. didn't let anyone else have it
          - who: <cast.bass>
            says: Is it true you said we look miserable...
          - me: Not you especially.
          - who: <cast.bass>
            says: Well, welcome back... we start with the slow movement, and the bowings have changed at letter C
  - episodes:
      - mail: "Sessions: plan"
        who: <cast.sound>
        thread:
          - they: >-
              We've got the church for three sessions, 64 minutes of music. That's tight. I'll take each movement whole
              twice, then patch. Your solo in the Nocturne goes last on day two, when the traffic's died down.


              Tell your section: no watches, no leather shoes, no page turns in the rests. I'll put a spot mic about a
              metre off your bridge. Don't play to it. If I say "lovely, one more", it wasn't.
          - me: >-
              Understood. Could the solo go a little earlier? By the end of six hours I won't have much left. And is
              there any heating? The last time we were there the pitch dropped all afternoon.
          - they: Heating's on until we start, then off, it ticks. Solo stays where it is. Buses.
      - channel: <team>
        lines:
          - who: <cast.stage>
            says: church is open. loo's across the graveyard, key's on a wooden spoon
          - who: <cast.leader>
            says: There is a bird in here.
          - who: <cast.stage>
            says: aware
          - who: <cast.maestro>
            says: It is singing in the right key! Can we not keep it?
          - who: <cast.tours>
            says: We are 25 minutes down and overtime starts at ten SHARP
          - me: Cellos, whoever's stomach that was in take 14, there are bananas in my case.
      - note: After the Nocturne session
        text: >-
          Seven takes. The first was the real one, and I cracked the top note. Two to six got more and more careful.
          Seven was clean and I can't remember playing it.

          Ran out of time at two minutes to ten.

          Hands so cold by the end that I was warming them on the tea urn.

          <cast.sound.first> said "we have it somewhere".

          Didn't sleep. Kept on doing the shift on my own arm.
      - mail: First edit
        later: y
        who: <cast.sound>
        thread:
          - they: >-
              First edit's in the folder. Comments by bar number, one list per section, please.


              Your solo is take 7 with bars 12 to 15 from take 4 and the last note from 5. Nine joins. It's immaculate.
              Elsewhere there's a chair at 2:41 in the finale that I can't lose, and the cellos are flat at bar 60 of
              the first movement in every take, so I've nudged you. Don't tell me you can hear it.
          - me: >-
              I can't hear it, and thank you. The solo is perfectly in tune and I wouldn't know that it was me. Could I
              hear take 1 again, with only the top note replaced?
          - they: Can't. You were louder and slower in 1, nothing cuts into it. It's all or none.
      - meeting: "Listening: which Nocturne"
        who: [<cast.maestro>, <cast.leader>, <cast.sound>]
        place: Control room
        notes: |-
          Played both, without saying which was which.
          <cast.maestro.first> chose take 1 at once, and then changed his mind when the crack was pointed out.
          <cast.leader.first> chose the edit. A crack is charming once, she says, and a record gets played fifty times.
          <cast.sound.first> wouldn't vote, then admitted that he'd kept take 1 on his own phone.
          Left to me. I have until the master goes off.
      - dm: <cast.leader>
        lines:
          - me: I've gone with the edit.
          - they: Oh.
          - me: You voted for it!
          - they: I know. I assumed you'd overrule me.
          - me: I kept imagining every cellist I was at college with, getting to that note.
          - they: That's a bad reason.
          - me: Yes. It's gone off now.
      - mail: Master approved
        later: y
        who: <cast.sound>
        thread:
          - they: >-
              Master's approved and with the label. Out in about eight months, they say, so a year. You're credited by
              name for the solo, and I've checked the spelling. The bird is audible once, in the gap before track 6, and
              I've left it.


              Take 1 attached, tidied up a bit. Not for release. Thought your family might like it.
          - me: That's kind of you. I've sent it to my father, who won't notice the note.
  - episodes:
      - mail: A little dream of mine
        who: <cast.festival>
        thread:
          - they: >-
              I've been meaning to write since that magical evening you gave us. I wonder if you and your marvellous
              section might come and do something for four cellos, in the old grain barn, at dusk? Just an hour,
              anything you like. I see candles. We're a tiny festival, as you know, and run mostly on love, but I'm sure
              that we can find something for you all, and there's always supper. Do say yes. I've rather gone ahead and
              put it in the brochure.
          - me: >-
              It sounds lovely, and I'll ask them. We're three, so I'd have to bring in a fourth. I do need a figure and
              not "something", though, before I ask anyone to give up a free evening. I'd suggest 300 each plus travel.
              Is the barn dry, and does it have a floor?
          - they: Of course, of course, that sort of region. It has a very historic floor.
      - meeting: "Four cellos: programme"
        who: [<cast.desk>, <cast.young>]
        place: Band room
        notes: >-
          An hour is a lot of cello. Order: the old dances, the slow hymn, <cast.young.first>'s arrangement of the film
          tune, the tango, and the long Elegy last.

          Top part rotates, so that everyone gets the tune and everyone gets the boring one.

          <cast.desk.first> knows a retired player who'll do fourth and has a large car.

          Three rehearsals, in our own time.

          <cast.desk.first> asked if I had the fee in writing. I said more or less.
      - dm: <cast.stage>
        lines:
          - me: Could I borrow four proper chairs and some stand lights? It's for the grain barn.
          - they: that barn
          - they: take the spike boards too. and a tarp. and your own extension lead
          - me: He says it's dry.
          - they: he said that about the marquee
          - they: candles + hay btw. ask where the extinguisher is and watch his face
      - note: The barn
        later: y
        text: >-
          Ninety people on bales, and more standing outside. No candles, after I asked.

          Best acoustic I've played in this year. All that wood.

          Rain came through on to the fourth cello in the tango, and she moved her chair without dropping a beat.

          <cast.young.first>'s arrangement got the most applause, and two people asked where to buy it.

          <cast.desk.first> smiled, in public.

          Supper was crisps. <cast.festival.first> had gone by the time we'd packed up, and so had the envelope, if
          there was one.
      - mail: Our fee
        later: y
        who: <cast.festival>
        thread:
          - me: >-
              Thank you again for having us. I'm writing because none of the four of us has been paid, and I've left a
              couple of messages. It's 1,200 plus 140 for travel. I've already paid our guest out of my own pocket, as
              she came on my word. Could you tell me when to expect it?
          - they: >-
              How mortifying. People are still talking about that Elegy. The truth is that we're waiting on a grant, and
              the treasurer has had a hip. I had also, I confess, remembered it as 300 between you. Might you consider
              half now, and a really prominent slot next year?
      - dm: <cast.bass>
        lines:
          - they: Heard about the barn... he did the same to the wind quintet
          - me: Why did nobody tell me?
          - they: They were embarrassed. So's everyone. That's how he's lasted eight years
          - me: What worked?
          - they: >-
              Write to the chair of his trustees, not him. Attach the email with the figure. Very polite. Mention you're
              asked by colleagues whether to accept his invitations...
          - me: I hate this.
          - they: I've got a template
      - mail: All settled
        later: y
        who: <cast.festival>
        thread:
          - they: >-
              I gather that you've been in touch with our chair, which I must say I found a little wounding between
              friends. The full amount has gone to you today. I do hope that this won't cast a shadow. I was thinking,
              for next year, of eight cellos, on a barge.
          - me: >-
              It has arrived, thank you, and I've paid the others. It was one of the nicest concerts I've done, and I'd
              come again. It would be with a contract and half in advance, and on land.
  - episodes:
      - mail: The bows
        who: <cast.maestro>
        thread:
          - they: >-
              I have been listening to some old, old instruments, and I am ashamed of how we have been playing the early
              symphonies. So much butter! I want it all taken off. No vibrato, short bows, open strings that bite like
              an apple. I have asked <cast.library.first> to rub out everything and we start again from the composer's
              own slurs.


              <cast.leader.first> is not yet persuaded. I know that you did some of this at college. I count on you to
              be my ally in the bass, where all revolutions begin.
          - me: >-
              I'd enjoy trying it, but I won't be anybody's ally against <cast.leader.first>. It's also a lot to ask in
              three rehearsals, from people who've played these pieces one way for decades. Could the principals have a
              session with you first?
      - dm: <cast.library>
        lines:
          - they: |-
              I have been asked to erase the string parts.
              1. Those bowings were put in by the founding leader and have been used for forty years.
              2. Some are in the hands of people who have died.
              3. I do not wish to do it.
          - me: Could we buy a clean set and keep the old one?
          - they: It is 340. There is no budget.
          - me: Take it from the cello chairs money. We can slope for another year.
          - they: Thank you. I shall order the clean set, and put the old one in the archive with a note of its dates.
      - meeting: "Principals: the new style"
        who: [<cast.maestro>, <cast.leader>, <cast.bass>]
        place: Conductor's room
        notes: >-
          Played the opening both ways. The new way is exciting and out of tune, since there's no vibrato to hide in.

          <cast.leader.first>: the audience pays for our sound and it took twenty years to make. Also that he'll have a
          new idea by next season, and she'll be left to put it back.

          <cast.maestro.first> said she was frightened. She left.

          <cast.bass.first> and I stayed and did bowings.

          Nothing agreed. Rehearsals start regardless.
      - dm: <cast.leader>
        lines:
          - they: You looked as though you were enjoying that.
          - me: I was, a bit. He shouldn't have said it.
          - they: >-
              He's right, that's what's annoying. I've vibrated on every note since I was seven. I don't know what I
              sound like without.
          - me: >-
              Do you want to find out with nobody listening? I've a spare old-style bow, and I can borrow a violin one.
          - they: Not in this building.
          - me: My kitchen.
          - they: Is the cat still there
      - page: "Early symphonies: string style"
        text: >-
          Agreed between the concertmaster and the principals. Vibrato isn't banned. Use it on the long note that
          matters in a phrase, and know which one that is. Hold the bow a few centimetres up the stick if it helps. Let
          slurs die away and lift between them.


          Open strings are welcome, so tune them with care, cellos and violas with the fifths slightly narrow. Repeated
          bass notes go somewhere: follow the harmony and don't count. The slow movement keeps more warmth than the
          others. That was a negotiation, and it is not to be reopened in rehearsal.
      - mail: The symphony
        later: y
        who: <cast.patron>
        thread:
          - they: >-
              I have been coming to this orchestra for twenty-six years, and I should like to know what you have all
              done. It sounded as though the instruments had been left out in the rain. The minuet was taken at a speed
              at which nobody could have remained upright. My companion, who is forty, thought it the best thing she had
              ever heard, and we had words in the taxi.


              I will say that I noticed the violas, for the first time. Is it going to be like this from now on?
          - me: >-
              Only for the early pieces, and I doubt that we've got it right yet. Thank you for telling me, since most
              people just say "lovely". If you can face it, do come to the repeat. It's settling down, and the minuet is
              now slower, by popular demand from the players.
      - channel: <team>
        lines:
          - who: <cast.maestro>
            says: >-
              Dear friends, what a journey. Now, for the big Serenade I have been listening to some records from a
              hundred years ago. They SLIDE, everywhere, it is like warm honey! We must learn this
          - who: <cast.leader>
            says: There it is.
          - who: <cast.library>
            says: I shall not be erasing anything.
          - who: <cast.bass>
            says: So the butter's going back on...
          - me: Same kitchen, <cast.leader.first>?
          - who: <cast.leader>
            says: Yes.
  - episodes:
      - dm: <cast.library>
        lines:
          - they: |-
              The cello parts for <project> are overdue for bowing.
              1. I gave you the first desk copy nine days ago.
              2. I have to transfer it to the others by hand.
              3. The violins have now changed theirs, so that whatever you have done will need doing again.
          - me: It's in my case, two thirds done. What have they changed?
          - they: Everything from letter F now begins on an up bow.
          - me: That puts us at the tip for the loudest note in the piece.
          - they: I only copy them.
      - dm: <cast.leader>
        soon: y
        lines:
          - me: Letter F. Could you live with us going the opposite way for four bars?
          - they: It'll look untidy.
          - me: It'll sound like a loud note.
          - they: Take an extra bow in the bar before and we meet at G.
          - me: That works. I'll tell <cast.library.first>, gently.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.tours>
            says: <project> travel. Coach leaves the stage door 08:15. That is when it LEAVES.
          - who: <cast.bass>
            says: Is there a stop...
          - who: <cast.tours>
            says: One. Twenty minutes. I will be counting.
          - me: Can the cellos ride inside? The locker was freezing last time and we spent the rehearsal tuning.
          - who: <cast.tours>
            says: If three people double up. Volunteers?
          - who: <cast.tours>
            says: Anyone
          - me: I'll buy them breakfast.
          - who: <cast.tours>
            says: >-
              Thank you, that's enough people. Cellos go on the back two rows, strapped in. Be there ten minutes early
              to load.
  - episodes:
      - mail: Condition of returned material
        who: <cast.hire>
        thread:
          - they: >-
              The set of parts recently returned by your orchestra has been inspected. Cello desk 2 has fingerings in
              ballpoint pen on six pages, and on the last page a drawing of a conductor. Under clause 8 of our terms
              of hire, markings must be in soft pencil and erased before return. We therefore propose to charge the
              orchestra for a replacement part. Your librarian has referred me to you.
          - me: >-
              The pen was there when it reached us. Our librarian photographs every part on arrival, and I attach page
              3, with the date. The fingerings are very bad and we didn't use them. The drawing is of somebody with a
              beard, and our conductor hasn't got one.
          - they: >-
              The charge is withdrawn, and I have noted the damage against the previous hire. Please thank your
              librarian for the photograph.
  - episodes:
      - dm: <cast.schools>
        lines:
          - they: The thank-you letters have come from the seven-year-olds! Want the highlights?
          - me: Always.
          - they: "\"Thank you for coming. I liked it when it stopped and we could ask questions\""
          - they: "\"Is it your real job\""
          - they: "\"The low note went in my tummy and I thought about my grandad\""
          - me: Can I keep that last one?
          - they: After I've scanned it for the funders!
      - todo: Answer the class's letters
        soon: y
        text: >-
          One reply to all, large print, with a photo of the inside of the cello. Questions to cover: is it heavy, is
          the horse all right, how much do I earn, have I ever been sick on it.
  - episodes:
      - mail: Your next visit
        who: <cast.head>
        thread:
          - they: >-
              Few changes. The hall's being used for vaccinations so you're in the dining room, and you'll need to be
              out by 11:40 for the tables. It's now three classes, not two, as I have a teacher off. One girl wears ear
              defenders and may leave, please don't make anything of it. One boy will tell you that he plays the cello.
              He doesn't.


              Also there's a fire drill at some point that I'm not supposed to tell you about.
          - me: >-
              All fine. With ninety we'll do more singing and less passing the cello round. Would the girl like to come
              in beforehand and feel it with her hand while I play very softly? Only if she wants to. I'll keep the case
              open near the door.
      - note: Dining room workshop
        text: |-
          Ninety is too many. Lost the back row after ten minutes, and got them back with the storm game.
          Fridge hums a B flat, so we used it as the drone.
          The girl came early, kept her hand on the cello's back for the whole tune, and stayed for half of the session.
          The boy who doesn't play the cello does, a little. Somebody has shown him. Tell <cast.head.first>.
          Drill came in the quiet bit.
  - episodes:
      - dm: <cast.young>
        lines:
          - they: Sorry about the entry in the slow movement. I want to die
          - me: It was one note.
          - they: It was one note in a bar's silence. On the radio
          - me: True. It was in tune, and very well supported.
          - they: Did <cast.maestro.first> say anything
          - me: He thinks it was the violas. Write "WAIT" in the part, and never think about it again.
          - they: >-
              Ok. I've marked it. Could we go from a few bars before at the next rehearsal, just so I've done it right
              once
  - episodes:
      - meeting: "<project>: cello sectional"
        who: [<cast.desk>, <cast.young>]
        place: Rehearsal room 2
        notes: >-
          The fast passage: everyone was using a different fingering and shifting in different places, hence the smear.
          Now all shifting on the beat. <cast.desk.first>'s version, which is the best.

          Pizzicato is early. Watch the bass player's hand, not the stick.

          Divisi by desk and not by player, so that the turns work.

          Mutes: off during the long rest, one at a time.

          Didn't get to the last movement. Look at it at home, from 210.
  - episodes:
      - mail: Pre-concert talk
        who: <cast.hall>
        thread:
          - they: >-
              Our speaker's dropped out. Could you do twenty minutes before the concert? Usually about sixty people,
              average age 75, they know more than you'd think and one of them will correct your dates. No slides, the
              projector's gone. They like it when you bring the instrument. You'd be done 35 minutes before you're on.
              Fee is 80 and a sandwich.
          - me: >-
              Yes, if I can finish 45 minutes before, as I need to be quiet for a bit. I'll play them the bass line of
              the symphony on its own, and show how you can tell the whole story from it. No dates.
          - they: >-
              Fine, I'll bring it forward ten minutes. It's in the upstairs foyer. Tell me if you need a stand or a
              particular chair.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.stage>
            says: whoever left a black shoe in the truck. one. left foot
          - who: <cast.bass>
            says: Could be anyone's... we all dress the same
          - who: <cast.leader>
            says: Somebody went home in one shoe and hasn't noticed?
          - me: It's mine. I've been playing in one of my own and one from lost property.
          - who: <cast.stage>
            says: ok its in the cab. put the other one back in the box when you get a minute
  - episodes:
      - mail: The buzz
        who: <cast.luthier>
        thread:
          - they: >-
              I have found your buzz. It was not the seam, nor the bass bar, nor any of the things that you had lain
              awake over. The little nut on the A string adjuster had worked loose. I have tightened it with my fingers.
              There is no charge.


              While I had it I noticed that the bridge is beginning to lean towards the fingerboard, and that you have
              not cleaned under the strings for some time. Your bow also needs hair. You have perhaps two thirds of it
              left, all on one side.
          - me: >-
              I'm relieved and ashamed. I'll drop the bow in and use the spare. Would you show me again how to pull the
              bridge back? I always lose my nerve.
  - episodes:
      - dm: <cast.tours>
        lines:
          - they: >-
              Need from you for the customs list: maker, year, value, and what the bow is made of. ALL of it. Including
              the tip.
          - me: The tip's white. I've always assumed bone.
          - they: "\"Assumed\" gets it confiscated. Last year they kept a bassoon for nine days."
          - me: I'll ask <cast.luthier.first> for a certificate.
          - they: Or take the carbon one.
          - me: It's like playing with a tent pole.
          - they: Up to you. I need to know which bow before the list goes in, with a photo of each end.
      - mail: Your bow tip
        who: <cast.luthier>
        thread:
          - they: >-
              I have looked at it under the glass, and I am sorry to say that it is ivory, as one would expect at that
              date. You can apply for a permit, which takes some months and must be stamped at every border. Or I can
              replace it with a synthetic one, which takes two days. It will weigh the same to a tenth of a gram and you
              will not be able to tell, although you will say that you can. I would keep the old one for you in an
              envelope.
          - me: Replace it, please. I'll tell <cast.tours.first>, who will be pleased with me for the first time.
  - firm: none
    episodes:
      - mail: Request for a lesson
        who: <outsider>
        thread:
          - they: >-
              I am 58 and took up the cello three years ago, after I was widowed. I sit in row C, on your side, and I
              hope you won't mind my saying that I watch your bow arm throughout. My teacher is very patient, but I've
              been stuck on the same piece for eight months and I wonder if I'm wasting everybody's time. Would you
              consider giving me one lesson, and telling me truthfully if there's any point?
          - me: >-
              I'd be glad to, as long as your teacher knows. I can tell you now that there's a point. Eight months on
              one piece would make anybody stale, so bring something easy that you like as well, and a duet if you have
              one. We can use a room here before a rehearsal.
      - note: Lesson with <outsider.first> from row C
        text: >-
          Gripping the bow as though it might be snatched. Tried it with two fingers and a thumb, and the sound doubled.
          <outsider.first> looked round to see who it was.

          Good ear. Stops at every mistake, so has never got to the end of anything.

          Made us go through the duet without stopping.

          Needs other people more than lessons. Passed on the number of the late starters' orchestra.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.schools>
            says: For the <project> family session I need a volunteer to be a swan, a bear and a slow train!
          - who: <cast.bass>
            says: I'm always the bear...
          - who: <cast.schools>
            says: You're such a good bear
          - me: I'll do the train. Could I not be the swan this once? I've been the swan about four hundred times.
          - who: <cast.leader>
            says: I'll be the swan.
          - who: <cast.schools>
            says: Really?!
          - who: <cast.leader>
            says: Yes. Send me the music and tell me how long you want it to last.
  - episodes:
      - dm: <cast.maestro>
        lines:
          - they: >-
              A tiny thought about your phrase in the andante. It is beautiful, but it is a person remembering. Could it
              be a person who has forgotten?
          - me: Slower?
          - they: No, no. Further away
          - me: Quieter, then.
          - they: Not quieter. As if from another room, where the window is open
          - me: I'll try it over the fingerboard with less vibrato.
          - they: Yes, try that. We will take it once with just the cellos and violas, and see if it carries to the back
  - episodes:
      - mail: Extra players
        who: <cast.boss>
        thread:
          - they: >-
              I have been reviewing what we spend on deputies, and I am grateful for the care that you take in choosing
              them. The standard is always remarked upon.


              It has been pointed out, however, that your list has had the same five names on it for six years, that
              four of them were at college with you, and that nobody can discover how one gets on to it. We have had a
              letter from a young player, who has written three times without an answer. I attach it, and wonder what
              you think.
          - me: >-
              I think she has a point, and I've found her letters in my inbox, flagged. I book those five because I
              never have to worry. I'll hold an afternoon of short hearings for anyone who has written in, behind a
              screen, with <cast.desk.first>.
      - meeting: Hearings for the deputy list
        later: y
        who: [<cast.desk>, <cast.young>]
        place: Rehearsal room 2
        notes: |-
          Heard nine, ten minutes each, screened. Then five minutes each playing beside me.
          Three go on the list. Number 7 was the best by a distance, and turned out to be the one who wrote the letter.
          Number 4 was dazzling alone and didn't listen at all.
          Everyone gets two lines of real comment. I'll write them.
          Do it yearly. I also have to tell two old friends that they'll be hearing from me less.
  - episodes:
      - dm: <cast.stage>
        lines:
          - they: next venue. stage is 7m by 4 and there's a font in it
          - me: Where do the cellos go?
          - they: behind the font
          - me: Will I be able to see the leader?
          - they: if you lean
          - they: also no spikes in the floor, it's 600 yrs old and there's a bishop under it
          - me: Bring the boards. Could we swap with the violas?
          - they: >-
              already asked, they need the room for their stands. i'll mark your spots when i get there and you can
              check the sightline
  - episodes:
      - page: "<project>: notes for deputies"
        text: >-
          Thank you for coming in. We tune a little above standard pitch, from the oboe, basses first. We play slightly
          after the beat, so go with the concertmaster's bow and not with the stick. Inside player turns. Pencil only,
          and please leave our fingerings in.


          All repeats are taken unless crossed out, and the ones crossed out in blue are back in. A pair of spectacles
          drawn over a bar means look up. Dress is plain black, with long sleeves. Bring a mute and something to eat. If
          you get lost, keep the bow moving just above the string and I'll show you the next letter.
  - episodes:
      - mail: A small favour
        who: <cast.patron>
        thread:
          - they: >-
              My granddaughter is to be married, and has set her heart on a cello as she comes in. I have told her that
              I know just the person. It would be only ten minutes or so, and then perhaps a little something during the
              photographs, and the drinks. She wants a song from a film, which I expect you can pick up. Naturally you
              would be most welcome to a glass of champagne. I would not insult you by offering money.
          - me: >-
              How lovely, and congratulations to her. I'm afraid that I keep my free days free, or I'd have none. May I
              recommend <cast.young.first>, from my section? She plays beautifully and makes her own arrangements. For
              the ceremony and drinks the usual fee is 350, and I promise that she won't be insulted.
          - they: I see. Yes, I suppose that it is work. Please send me her number.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.library>
            says: >-
              Errata for <project>. Cellos, bar 47: the third note is E flat. Bar 112: the rest is missing. Bar 180:
              ignore the word "tacet".
          - who: <cast.desk>
            says: I have been playing E natural there since I joined.
          - who: <cast.library>
            says: It has been wrong since you joined.
          - me: I rather like the E natural.
          - who: <cast.maestro>
            says: So do I! What does the manuscript say?
          - who: <cast.library>
            says: It is not legible at that point. I shall ask the publisher, and until I hear please play the E flat.
  - episodes:
      - dm: <cast.bass>
        lines:
          - they: Rehearsal went four minutes over again... third time
          - me: I know. He was in the middle of something good.
          - they: >-
              He's always in the middle of something good. Second bassoon missed her train and paid the childminder an
              extra hour
          - me: I didn't know that.
          - they: It'd come better from a principal. He thinks I just like clocks
          - me: All right. I'll talk to him.
      - dm: <cast.maestro>
        soon: y
        lines:
          - me: >-
              Could we make a point of stopping on time? People have trains and children, and they won't tell you
              themselves.
          - they: But of course! Am I late? Nobody has said
          - me: Most days, by a few minutes. They stop listening at five to, in any case.
          - they: This is terrible. I shall ask for a clock on my stand
          - me: >-
              There is one, but I don't think you can see it from there. I'll ask <cast.stage.first> to move it, and to
              give you a sign at five to.
  - episodes:
      - mail: Broadcast balance
        who: <cast.sound>
        thread:
          - they: >-
              Heard you weren't happy with the relay. Had a listen back. You're right that the cellos vanish in the
              second half. Somebody moved your mic stand in the interval to get the piano on, and it spent forty minutes
              pointing at a radiator. I can rescue a bit from the main pair for the repeat. Won't be perfect. Have asked
              for the position to be taped on the floor in future.
          - me: >-
              Thanks for checking. I only knew because my father rang to ask if I'd been ill. Whatever you can do for
              the repeat would be welcome, mainly around letter K, where we have the tune for once.
  - episodes:
      - meeting: "<project>: what to tell the funders"
        who: [<cast.schools>, <cast.boss>]
        place: Orchestra office
        notes: >-
          Reached 640 people, against a target of 800. Two sessions were cancelled by the hosts.

          The form asks for evidence of "increased resilience". We have smiley-face sheets and some quotes.

          <cast.boss.first> would like to count the audience twice where they came twice. <cast.schools.first> and I
          would rather not. Giving both figures.

          I'll write a page on one session, as it really went, including what didn't work.

          Ask for less next time and go to fewer places more often.
  - episodes:
      - dm: <cast.desk>
        lines:
          - they: I should like to raise the matter of the stand.
          - me: Is it too high again?
          - they: It has been migrating towards you for some months. I am now reading the left-hand page at an angle.
          - me: I'm sorry. I think I pull it when I mark things.
          - they: You do. I have put a small piece of tape on the floor.
          - me: You could have just said.
          - they: I did not like to interrupt the rehearsal. If it stays on the tape I shall manage perfectly well.
  - episodes:
      - mail: Warm-up session for the strings
        who: <cast.physio>
        thread:
          - they: >-
              Thanks for getting so many of them to come! A few things that I noticed, with no names. Nearly everybody
              goes from a cold street to full speed in under two minutes. Several are taking painkillers before concerts
              as a matter of routine, which worries me. And the cellists all carry their cases on one shoulder, you
              included.


              I've attached a six-minute routine that can be done in a corridor in concert clothes. It only works if
              someone senior is seen doing it.
          - me: >-
              I'll do it by the stage door where everyone has to pass. I didn't know about the painkillers. Could you
              leave some appointment slots that people can book without going through the office? I think that's what
              stops them.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.leader>
            says: Whose phone was that.
          - who: <cast.bass>
            says: Row F... she let it ring out and then it did the voicemail noise
          - who: <cast.stage>
            says: front of house say she was mortified. it was her daughter's baby arriving
          - who: <cast.leader>
            says: Oh.
          - who: <cast.leader>
            says: What was it
          - who: <cast.stage>
            says: girl
          - me: Shall we send a card? It was very nearly in the right key.
  - episodes:
      - mail: Sales for <project>
        who: <cast.hall>
        thread:
          - they: >-
              We're at 38 per cent and I'd want 55 by now. The title isn't telling anybody what it is, and the picture's
              a grey square. Marketing want a player to do a thirty-second video, on a phone, saying why they like it.
              No jargon, and don't say "journey". You were suggested as the least frightening. Can you get it to me in
              the next couple of days?
          - me: >-
              I'll do it after rehearsal, and play the eight bars that I always look forward to. Could you also try some
              cheap seats on the platform side? The parents from our schools often ask, and then see the price.
          - they: Can do forty at 8. Send me the schools.
      - mail: Video
        who: <cast.hall>
        thread:
          - they: >-
              It's had 11,000 views, which is about ten times our usual. I should tell you that most of the comments are
              about the man eating a banana behind you. Sales now 52 per cent, and all forty cheap seats have gone. Some
              of those families haven't been in the building before, so I've asked the ushers to go easy on clapping
              between movements. Could you do another, with him in it?
          - me: That's our principal bass. I'll ask him at the next rehearsal. Is thirty seconds still the right length?
  - episodes:
      - dm: <cast.young>
        lines:
          - they: >-
              Can I ask you something in confidence? There's a number two job going in another orchestra and I wondered
              about trying. Sorry. I love it here
          - me: You should. It's good for you even if you don't get it. What are the excerpts?
          - they: The usual plus the horrible scherzo
          - me: Play them to me, cold, after you've run up the stairs. That's what it'll feel like.
          - they: You're not offended?
          - me: I'd be sorry to lose you. That's my problem.
      - dm: <cast.young>
        later: y
        lines:
          - they: Out in the first round. Four minutes. They said thank you in the middle of a bar
          - me: Oh, I'm sorry. How did you play?
          - they: Bow shook in the slow one. Scherzo was actually good
          - me: I did fourteen before I got this. In one I was stopped while tuning.
          - they: Fourteen??
          - me: Write down what happened while it's fresh, then have a day off.
  - only: winter
    episodes:
      - channel: <team>
        lines:
          - who: <cast.tours>
            says: The church is <degrees.cold_room> degrees. That is well under the contract minimum. I have told them.
          - who: <cast.bass>
            says: We're entitled not to play...
          - who: <cast.stage>
            says: got two blowers going. might make 15
          - who: <cast.leader>
            says: There are 200 people in coats who've paid.
          - me: >-
              Cellos will play if we can keep our coats on, and the cases stay shut until it's warmer. It's the sudden
              change that cracks them. Not near the blowers, please.
          - who: <cast.tours>
            says: Coats approved. DARK coats.
  - only: summer
    episodes:
      - dm: <cast.stage>
        lines:
          - they: outdoor one. stage faces west so you'll have sun on you the whole first half
          - me: Then we can't use our own instruments. The varnish goes soft.
          - they: thought so. got the school cellos in the truck, the full size ones
          - me: The orange ones?
          - they: it's all going through speakers anyway
          - me: Fine. Clothes pegs for the music?
          - they: got plenty. bring water and a hat for the soundcheck, theres no shade backstage either
  - firm: <Folio Lane|Marlpit> Publishing
    episodes:
      - mail: Programme biography
        who: <outsider>
        thread:
          - they: >-
              We are going to press with the season book and your biography is 340 words, where we have room for 90. It
              also says that you have "recently" done something which, on checking, was nine years ago. Could you send a
              shorter one? This year we're asking every player to include one fact that is not about music. So far
              seven have said that they enjoy walking.
          - me: >-
              Here you are, at 84 words. I've taken out the prizes, which nobody has heard of. For the fact: I swim
              three times a week, slowly, and live with a baker and a cat. If there's a choice of photograph, please not
              the one where I'm in a field.
  - episodes:
      - meeting: "<project>: running order"
        who: [<cast.maestro>, <cast.leader>, <cast.stage>]
        place: Conductor's room
        notes: >-
          As planned it's 2 hours 25, with three stage moves. <cast.stage.first> says that each is six minutes, whatever
          <cast.maestro.first> believes.

          Swapping the second and third pieces saves a move.

          The short new piece was going to be dropped. I argued for losing the overture instead, since everybody's heard
          it. Overture goes.

          Cellos play without a break for the whole second half, so no encore with a tune for us, please.

          <cast.maestro.first> will speak for "one minute". Allow seven.
  - episodes:
      - dm: <cast.schools>
        lines:
          - they: >-
              Care home visit feedback! They loved it. One thing though, the manager asked if next time you could not do
              the sad one
          - me: Did it upset someone?
          - they: A lady cried all the way through
          - me: >-
              She held my sleeve afterwards and said that it was the first time she'd been allowed to. She asked for it
              again.
          - they: Oh. That's not on the form
          - me: Could I ring the manager? I'd play it in the lady's own room, if that's easier for them.
          - they: Yes do. I'll hold off replying
  - episodes:
      - mail: Permission to arrange
        who: <cast.hire>
        thread:
          - they: >-
              You ask whether you may arrange sixteen bars of the Lantern Suite for beginner cellists, for use in
              schools. The work remains in copyright, and the composer's estate does not as a rule allow simplification.
              I have nevertheless put it to his daughter, who is ninety. She consents, provided that the tune is not
              altered, that no copies are sold, and that she is sent a recording of the children playing it. A licence
              is attached, at no fee.
          - me: >-
              Please thank her very much. The tune will be intact, since I'll be playing it while they do the open
              strings. She should be warned that there are thirty of them and they've been learning for only a term.
          - they: She was a primary teacher, and says that she knows what to expect.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.tours>
            says: Rooming for <project> is on the board. Tell me NOW if there's a problem, not in the lobby.
          - who: <cast.desk>
            says: I would ask not to be next to the trumpet.
          - who: <cast.young>
            says: Sorry, is there anywhere to practise? I got a note under the door last time
          - who: <cast.tours>
            says: Conference room until ten. Mutes after.
          - me: Ground floor or a lift for the cellos, please. It was five flights at the last place.
          - who: <cast.tours>
            says: >-
              There is a lift but it's small, so allow time. I've asked for you all on the first floor. Room numbers
              when we get there.
home_sagas:
  - firm: <Felt & Cork|Hushwell> Acoustics
    learn:
      key: practising at home
      value: practises in the back room on a padded platform from <saga.firm>, at hours agreed with the neighbour below
    episodes:
      - chat: <cast.partner>
        lines:
          - they: There's a letter from the new man downstairs. Two sides
          - me: Oh no. What does it say?
          - they: He works nights at the hospital. He says he has nothing against music but it's the same four bars
          - me: It's a hard four bars.
          - they: He says it comes down through the light fitting
          - they: He's been quite nice about it, which is worse
      - note: What he can hear
        text: >-
          Went down and stood in his bedroom while <cast.partner.first> bowed open strings. It's as loud as a radio in
          the room. I had no idea. The last people must have been saints.

          It's mostly the spike, straight into the joists. With the cello held off the floor it halves.

          Back room is over his kitchen, which is much better.

          He sleeps from nine until three. I practise from nine until twelve. <cast.partner.first> sleeps from two until
          five. There's no hour at which everyone is awake.
      - mail: Cello through a wooden floor
        who: <outsider>
        thread:
          - me: >-
              I'm a professional cellist in a rented flat, and the sound is going down the spike into my neighbour's
              bedroom. I can't alter the building or spend thousands. A practice mute helps, but I can't work with one
              all the time. Is there something that I could sit on?
          - they: >-
              Yes. Forget foam on the walls, which does nothing for this. You want a small floating platform: two layers
              of heavy board on rubber pads, big enough for chair and spike together. We do a kit at 185. It'll take out
              most of what goes through the structure. He'll still hear some through the air, like a distant television.
              It weighs 40 kilos, so have a friend in.
      - paid: <saga.firm>
        costs: 185
        category: home
        text: Floating practice platform
      - chat: <cast.swimmer>
        later: y
        lines:
          - me: Are you any good at carrying things upstairs?
          - they: it is literally my job
          - me: 40 kilos, flat, three floors. I'll do lunch.
          - they: what is it
          - me: A very small stage.
          - they: course it is
      - chat: <cast.partner>
        lines:
          - they: Met downstairs on the landing. He slept till three!
          - me: Thank God. So back room, platform, and slow stuff with the mute until eleven.
          - they: He says he can just hear it when he's making toast, and he was glad you'd got the four bars
          - me: Did you give him the loaf?
          - they: Yes. The cat has taken over the platform by the way
  - firm: <Halloway|Quill> Auction Rooms
    learn:
      key: old teacher
      value: visits <cast.teacher.first> to play to her, and has her marked copies of the solo suites
    episodes:
      - chat: <cast.teacher>
        lines:
          - they: >-
              I have decided to sell the cello. I have not been able to close my left hand for two years, and it is bad
              for it to lie there. You will come and play it to the man, so that he hears what it is.
          - me: Are you sure? There's no hurry, is there?
          - they: The stairs here are becoming a hurry. A person to help in the mornings costs money.
          - me: Of course I'll come.
          - they: Prepare something. Do not sight-read at me.
      - event: Play <cast.teacher.first>'s cello for the valuer
        place: <cast.teacher.first>'s flat
      - mail: Your teacher's cello
        who: <outsider>
        thread:
          - they: >-
              Thank you for playing, and she has asked that I write to you as well. I'm afraid that the label is not
              right. It is a good workshop instrument of about 1890, and not by the maker whom she has always believed
              in. The scroll and the inside work leave no real doubt. We would estimate 18,000 to 25,000, where I think
              she has been counting on five times that.


              It sounds far better than it has any right to, which I suspect is sixty years of her. I have not yet told
              her, and wondered whether you would prefer to.
          - me: I'll tell her. Is it worth getting a second opinion, or would I only be putting it off?
          - they: By all means get one. I should be delighted to be wrong, but I am not.
      - chat: <cast.twin>
        lines:
          - me: I have to tell an 86-year-old that her pension is a fake. Can you do some sums for me first?
          - they: Send me what she has and what the help costs.
          - they: >-
              OK. At 20k it buys about three years of mornings. She's also not claiming two things she's entitled to,
              which nearly doubles that.
          - me: You're wonderful.
          - they: She told me at twelve that I had the wrists of a clerk. I'm doing it for you.
      - chat: <cast.teacher>
        lines:
          - they: >-
              Thank you for coming to say it to my face. I have been thinking. I played the great concertos on a factory
              cello, and nobody knew.
          - me: It wasn't a factory. A workshop.
          - they: Do not soften. I find that I am rather pleased. I had always given the cello the credit.
          - me: What do you want to do?
          - they: >-
              Sell it, to a student. Not to a cupboard. And thank your sister for the forms. She had a good ear, that
              one.
      - note: <cast.teacher.first>'s music
        later: y
        text: >-
          She's given me the suites. Four copies, one for each time that she changed her mind, dated, the earliest held
          together with stamp paper.

          My own name is in the margin of the third, at a shift, with "will rush".

          The cello has gone for 21,000 to a girl in her second year, who has to send a recording every term.

          Go every few weeks and take my own. She has nothing to listen to in the flat now.

          She likes the seeded loaf.
      - event: Play to <cast.teacher.first>
        place: <cast.teacher.first>'s flat
  - firm: <Bandstand|Corn Street> Music Shop
    learn:
      key: playing with family
      value: plays easy duets with <cast.twin.first>, who has taken out her violin again, and does not correct her
    episodes:
      - chat: <cast.twin>
        lines:
          - they: Is my violin still at Dad's
          - me: Top of the wardrobe, I think. Why?
          - they: No reason. Insurance.
          - me: You've not asked about it in twenty years.
          - they: Forget it.
      - chat: <cast.dad>
        lines:
          - they: >-
              Your sister came and took the fiddle away! She said it was to be valued but she asked for the music stand
              too. I haven't said anything. Should I say anything?
          - me: No. Don't say a word, Dad.
          - they: I could look out the tape of you both at the festival
          - me: Absolutely not.
          - they: I'll just leave it by the machine
      - chat: <cast.twin>
        lines:
          - they: Hypothetically what strings should a person buy
          - me: I'll send a set. Does the hypothetical bow have any hair?
          - they: Something has eaten it.
          - me: I'll get that done too. How does it feel?
          - they: Horrible. I know exactly how it should sound and my hands are like feet.
          - they: I was better than you, you know. Until about fifteen.
          - me: I know you were.
      - paid: <saga.firm>
        costs: 96
        category: gifts
        text: Violin strings and a rehair, for <cast.twin.first>
      - event: Duets with <cast.twin.first>
        place: <cast.twin.first>'s house
      - chat: <cast.twin>
        lines:
          - they: You said "good" in your schools voice.
          - me: I didn't mean to.
          - they: And you slowed down for me. And you wrote in my part.
          - me: One fingering!
          - they: >-
              I stopped because there was only enough money for one of us to go on and I could do maths. Nobody asked me
              to. But I don't want to be your outreach.
          - me: I didn't know that was why.
          - they: No. Well.
      - note: About <cast.twin.first>
        text: >-
          Asked Dad. It's true. He says that he never asked her to, and he never stopped her either, and he thinks about
          it a lot.

          I've told the story for years as "she lost interest".

          Can't pay it back, and she'd hate me to try.

          Next time: no pencil. Play at the proper speed and let her swear. She picks the music.

          Ask about her work and listen to the answer.
      - chat: <cast.twin>
        lines:
          - me: >-
              I'm sorry. I'd like to do it again, if you would. I'll leave the pencil at home, and I could play the
              second violin part on your spare, which I can't do at all.
          - they: You'd be terrible.
          - me: Dreadful.
          - they: Yes, all right. I'd enjoy that.
          - they: The fingering was better, incidentally. I've rubbed it out.
  - firm: <Longlane|Open Water> Swim School
    learn:
      key: swimming
      value: learnt front crawl at <saga.firm>, and swam a kilometre for charity with <cast.swimmer.first>
    episodes:
      - chat: <cast.swimmer>
        lines:
          - they: pools doing a sponsored km. put us both down
          - me: I only do breaststroke. With my head out.
          - they: seen it. like a duchess
          - they: time you learned crawl. better for your neck an all
          - me: I don't like putting my face in.
          - they: nobody does. theres a class
      - mail: Adult lessons
        who: <outsider>
        thread:
          - me: >-
              I can swim, after a fashion, but I've never learnt front crawl and I panic a little with my face in the
              water. My hours are irregular, so I can't do a weekly class. Do you offer single lessons? I ought to
              mention that I need to be careful of my shoulders, for work.
          - they: >-
              We do, at 32 for half an hour, paid at the desk. Most adults who panic are holding their breath when they
              should be breathing out, and it's usually sorted in a couple of sessions. Bring goggles that fit. What's
              the work, so I know what to watch for?
          - me: Cellist. So I'm used to being told that I'm holding my breath.
      - event: Swimming lesson
        place: <saga.firm>
        costs: 32
        category: leisure
      - note: Crawl
        text: >-
          Breathe OUT under water. Hum, if it helps.

          Look at the floor. Roll, don't lift.

          Breathing every third stroke is just a slow waltz. Once I'd thought of that I did a whole length.

          She says I try to get everything right at once and then stop the moment it goes wrong. I say exactly this to
          pupils.

          Very odd to be bad at something with nobody minding.

          Fingertips go soft, so no swimming within three hours of playing.
      - chat: <cast.swimmer>
        later: y
        lines:
          - they: how many you up to
          - me: Fourteen lengths without stopping. It's forty, isn't it?
          - they: yep
          - me: I'm not going to make it.
          - they: do the rest duchess. nobodys checking
          - me: I'll know.
          - they: well youve got a bit yet. try 18 next time and have a rest at the shallow end
      - event: Sponsored kilometre
        place: <home.pool>
        costs: 20
        category: leisure
      - group: <friends>
        lines:
          - who: <cast.swimmer>
            says: 1km done. 38 mins. last out of the water, they were putting the covers on
          - me: Thirty-one lengths of crawl and nine of duchess.
          - who: <cast.singer>
            says: i am SO proud, i've sponsored you twice by accident
          - who: <cast.teacher>
            says: I do not see the purpose, but I am told that you did not rush.
  - firm: <Ovenbird|Early Door> Bakery Supplies
    learn:
      key: time together
      value: keeps one shared meal a day with <cast.partner.first>, and has worked a night at the bakery
    episodes:
      - chat: <cast.partner>
        lines:
          - they: Do you know we've been awake in the same room for about four hours this week
          - me: That can't be right.
          - they: I counted. I'm not including when you came in and I said something about rye
          - me: I leave you notes.
          - they: They're lovely notes. I feel like I live with a very affectionate lodger
      - note: Our hours
        text: >-
          Him: up 02:45, home about 13:00, sleeps 14:00 to 17:00, bed again at 21:30.

          Me: up at 08:00, practise, out before he's back, home at 23:00 on concert nights.

          Overlap on a working day: none, unless one of us gives up sleep.

          He has been to about sixty of my concerts, and slept through some, and I've teased him. I have never once seen
          him work.

          Ask if I can go in.
      - chat: <cast.partner>
        lines:
          - me: Could I come and do a night with you? On my day off. I'd be useful.
          - they: You wouldn't be useful
          - they: Really though?
          - me: Really.
          - they: Flat shoes and a hat. You're not going near the slicer or the oven with those hands
          - they: I'm stupidly pleased
      - paid: <saga.firm>
        costs: 18
        category: shopping
        text: Apron and baker's cap
      - note: The bakery
        text: >-
          03:20, radio on low, nobody talks. He shapes two loaves at once, one in each hand, 140 in twenty minutes, and
          each one is the same. He knows a dough's ready by the sound when he slaps it.

          He's quick and rather stern there. The others watch him for cues. He leads it just as I lead a section, and I
          never knew.

          I did ten rolls, which were sold as "rustic".

          The bread crackles as it cools. He made everyone stop so that I could hear.
      - chat: <cast.partner>
        lines:
          - they: The lads want to know when the apprentice is coming back
          - me: >-
              When I can lift my arms. I've been thinking: what if I come to you at half ten, on your break, before I go
              in? Most days.
          - they: On the flour sacks?
          - me: I'll bring the coffee.
          - they: That's twenty minutes out of your practice
          - me: I know what it is.
      - group: <family>
        later: y
        lines:
          - who: <cast.dad>
            says: Called at the bakery and found the two of them having breakfast in the yard on a crate. In that wind!
          - who: <cast.twin>
            says: Is this a crisis or a hobby
          - me: It's lunch for him. We've managed it eight days out of ten.
          - who: <cast.dad>
            says: I was given a bun
  - firm: <Binder & Daughter|Foxed Page> Bookbinding
    learn:
      key: father's collection
      value: Dad's concert programmes were bound by <saga.firm>, with his notes in them
    episodes:
      - chat: <cast.dad>
        lines:
          - they: >-
              I've been having a sort out and I'm afraid the programmes will have to go. There are 31 boxes and the
              spare room floor is bowing. Unless you want them?
          - me: All of my concerts?
          - they: Only the ones I got to. 612
          - me: Dad. I've nowhere to put them. But don't do anything until I've been over.
      - event: Go through the programmes with Dad
        place: Dad's
      - note: Dad's programmes
        soon: y
        text: >-
          He has written in every one. I never knew. Date, weather, where he parked, and a line about me.

          Age nine, school hall: "Dropped bow. Picked it up."

          College final: "Did not understand the piece. Could not see for the last part."

          First night in this job: "Front chair. Parked on a meter."

          The year I nearly gave up: "Thin. Ask about money?" He never did ask, but that was when the cheques for my
          birthday got bigger.

          Can't keep 31 boxes. Can't lose these.
      - mail: Binding some pages
        who: <outsider>
        thread:
          - me: >-
              I have about six hundred concert programmes, each with a handwritten note on the cast page. I'd like to
              keep just those pages, in order, as a book or two. They're all different sizes and some are on very cheap
              paper. It's for my father, who wrote them, or possibly it's for me. Is that something you could do?
          - they: >-
              It is. I'd mount each on a guard so that the sizes don't matter, and it would make three volumes, in
              cloth. If you do the cutting out and sorting yourself, it would be 270, paid on collection. Use a knife
              and a ruler, never tear, and don't mend anything with tape. Would you like some blank leaves at the end of
              the third?
          - me: Yes. Plenty, please.
      - chat: <cast.twin>
        lines:
          - me: >-
              There are 44 of yours in here too. Up to the youth orchestra. And then he's kept going: your graduation,
              and a pensions conference where you spoke.
          - they: He came to that??
          - me: "\"Row 2. Very clear. Did not follow it. Multi-storey.\""
          - they: I need a minute.
          - me: I'm putting them in, in date order, mixed up with mine.
      - paid: <saga.firm>
        later: y
        costs: 270
        category: gifts
        text: Three volumes, bound in cloth
      - chat: <cast.dad>
        lines:
          - they: >-
              I have been sitting with them all afternoon. You shouldn't have spent the money. I never meant anybody to
              read it, it's mostly parking
          - me: It's the best review I've ever had.
          - they: I see there are empty pages
          - me: About two hundred.
          - they: I'd better get the car serviced then
  - firm: none
    episodes:
      - chat: <cast.singer>
        lines:
          - they: >-
              darling emergency, can i sleep on your sofa, i've got a jump-in and the hotel they've booked is over a
              nightclub
          - me: Of course. There's the cat, though.
          - they: >-
              i'll take a pill. i won't be speaking from noon so don't be offended, and can the heating be off, and is
              there a big pan i can steam over
          - me: <cast.partner.first> gets up at quarter to three.
          - they: perfect i'll still be awake panicking
      - chat: <cast.singer>
        lines:
          - they: they want me back next season!!! left you flowers and i'm afraid i've taken your scarf
          - me: Wonderful! Keep it. Did you sleep?
          - they: not a wink, the cat sat on my throat. best i've sung in years
          - they: don't tell anyone but that was my first work in four months
          - me: I didn't know. Come and stay when there isn't an emergency.
  - firm: none
    episodes:
      - chat: <cast.swimmer>
        lines:
          - they: so these concerts. can anyone go
          - me: Yes! Do you want to? I can get you a seat.
          - they: what do i wear. when do i clap
          - me: Anything. Wait until other people have been doing it for a couple of seconds.
          - they: how long is it
          - me: About two hours, with a bar in the middle.
          - they: go on then
      - chat: <cast.swimmer>
        lines:
          - they: that was alright that
          - they: >-
              first one went on a bit. the slow one in the second half i dont know what happened, had to look at the
              ceiling
          - me: That's the one.
          - they: you pull a face when you play
          - me: So I'm told.
          - they: didnt know you were in charge of the others. you cant even pick a lane
  - firm: none
    episodes:
      - chat: <cast.partner>
        lines:
          - they: Have you seen <my.cat.name>? Not come for food
          - me: Not since I packed up. Try the airing cupboard.
          - they: Tried. Tried everywhere. I've been up and down the stairs with the biscuits
          - me: I left my old soft case open on the bed. Did you zip it up and put it away?
          - they: Oh no
          - they: Found. Top of the wardrobe, in the case, perfectly calm
      - paid: <my.shop>
        soon: y
        costs: 11
        category: home
        text: Lint rollers, pack of four
  - firm: <Needle & Nap|Blackwell Row> Alterations
    episodes:
      - mail: Concert clothes
        who: <outsider>
        thread:
          - me: >-
              My black concert jacket has worn through in a patch on the chest, where the cello rests, and the left knee
              of the trousers has gone shiny. I also need more room across the back, as I can hear the seam in loud
              passages. Can it be saved? It's twelve years old and I'm fond of it.
          - they: >-
              It can. I'd put a panel of matt cloth over the chest, with no buttons on that side to rattle, and let in a
              pleat behind each shoulder. It would be 65, when you collect. Bring the cello to the fitting, please, as
              it's no use my seeing you standing up. I did a trombonist last year and learnt that the hard way.
      - event: Fitting, with cello
        place: <saga.firm>
        costs: 65
        category: shopping
  - firm: none
    episodes:
      - chat: <cast.partner>
        lines:
          - me: Don't panic. I've cut my finger on a tin.
          - they: WHICH
          - me: Left, second. The side of it, not the tip.
          - they: How deep? Hold it up. I have told you and told you to leave tins for me
          - me: It's stopped. I've tried it on the string and it misses the place by about two millimetres.
          - they: I'm buying the electric opener and I don't want a discussion
      - paid: <home.pharmacy>
        soon: y
        costs: 9
        category: health
        text: Wound strips and liquid plaster
  - firm: none
    episodes:
      - chat: <cast.teacher>
        lines:
          - they: I heard the broadcast. You were flat in the second half, or else it was my wireless.
          - me: I think it may have been me.
          - they: The phrase at the end was good. You waited. You never used to wait.
          - me: Thank you. That means a great deal.
          - they: Do not begin doing it everywhere.
  - firm: <Tally|Greenbaize> Tax Services
    episodes:
      - mail: Your return
        who: <outsider>
        thread:
          - they: >-
              I've finished your return, and you're due a small refund, which will be paid automatically. I have allowed
              the strings, repairs, instrument insurance and the part of your rent that covers the practice room. I have
              not allowed the swimming, or the cat's scratching post, although I follow your argument that it protects
              the case.


              I notice that you've put nothing into a pension from your teaching and outside work for three years. You
              told me that the cello is your pension. You also told me that you would never sell it.
          - me: >-
              Both of those are true. My sister says the same thing, with charts. Could you suggest a monthly figure
              that I wouldn't notice very much?
          - they: Eighty. You'll notice it for about two months.
      - paid: <saga.firm>
        later: y
        costs: 150
        category: office
        text: Tax return
  - firm: none
    episodes:
      - group: <family>
        lines:
          - who: <cast.dad>
            says: Are we all free for a lunch any time soon? I've got a new way of doing potatoes
          - who: <cast.twin>
            says: I can do any weekend.
          - me: I can do almost no weekends. A Monday?
          - who: <cast.twin>
            says: Some of us have jobs on Mondays.
          - me: Some of us have jobs on Saturdays.
          - who: <cast.dad>
            says: I could do the potatoes twice
      - event: Lunch at Dad's
        meal: lunch
        place: Dad's
  - firm: none
    episodes:
      - chat: <cast.singer>
        lines:
          - they: did you see who's got the big prize. from our YEAR. he used to borrow my rice cooker
          - me: I saw. He's on the side of a bus.
          - they: are we happy for him
          - me: We're very happy for him.
          - they: he couldn't count
          - me: He still can't. I've accompanied him. Drink?
      - event: Drink with <cast.singer.first>
        meal: dinner
        place: <home.pub>
        costs: 24
        category: dining
      - note: After seeing <cast.singer.first>
        soon: y
        text: >-
          Went through our year. Of 22, nine are still playing for a living. One soloist, who she says is lonely and
          lives in airports. Two doctors, a priest, and one who died.

          At twenty I'd have thought of my job as the consolation prize.

          Tried to work out whether I still mind. About one day in thirty.
  - firm: <Stillwater|Lantern Yard> Pictures
    episodes:
      - chat: <cast.partner>
        lines:
          - they: What do you want to do on your day off? Anything but music
          - me: Somewhere silent. With no one tuning.
          - they: There's a photography show. Big empty deserts
          - me: Perfect.
      - event: Desert photographs with <cast.partner.first>
        place: <saga.firm>
        costs: 22
        category: leisure
      - chat: <cast.partner>
        lines:
          - me: I'm sorry. I couldn't help it. Who puts a cello on a loop in a gallery?
          - they: You asked the attendant who was playing
          - me: It was out of tune every ninety seconds.
          - they: Did you see any of the pictures?
          - me: Not many after that, sorry. It's on for a while yet, I wouldn't mind going again with earplugs.
  - firm: none
    episodes:
      - chat: <cast.dad>
        lines:
          - they: >-
              The lady next door's grandson wants to start the cello and I said you'd know what to buy. They've seen one
              on the internet for 89 including the case, in purple
          - me: >-
              Please stop them. Tell them to rent a quarter-size from a proper shop, it's about 20 a month and they swap
              it as he grows.
          - they: I'll go round now
          - they: Too late, it's come. It smells of glue
          - me: Then tell him it's magnificent, and I'll come and see if I can make it stay in tune.
      - event: Set up the purple cello
        soon: y
        place: Next door to Dad's
  - firm: <Fernway|Cable Street> Cycles and Trailers
    episodes:
      - chat: <cast.swimmer>
        lines:
          - they: saw you at the bus stop. driver went straight past you
          - me: They do, when they see the case. That was the second.
          - they: how heavy is it
          - me: Nine kilos, with the music. It's the wind that's the trouble. I get blown about like a door.
          - they: you want proper straps. hip belt. same as our bags
      - paid: <saga.firm>
        costs: 54
        category: shopping
        text: Rucksack harness for the cello case
      - chat: <cast.swimmer>
        lines:
          - me: The hip belt has changed my life. Why has nobody told me in twenty years?
          - they: you only talk to musicians
          - me: Three people have still asked if I wish I played the flute.
          - they: i get "anything for me" 40 times a day. you just smile
  - firm: none
    episodes:
      - chat: <cast.partner>
        lines:
          - they: You've been doing fingerings on my arm in your sleep
          - me: Sorry. Was it fast?
          - they: Quite fast. Same bit over and over, then you tutted
          - me: That'll be the finale. It's nearly there.
          - they: Could you do the other arm next time, I've got a burn on that one
          - me: What burn? Show me when I'm home.
      - paid: <home.pharmacy>
        soon: y
        costs: 12
        category: health
        text: Burn dressings for <cast.partner.first>
