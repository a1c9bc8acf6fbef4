document: [mood board, brand book, logo sheet, colour palette, type specimen, concept deck, creative brief,
  packaging artwork, icon set, poster series, print specification, signage schedule, social toolkit, competitor audit,
  shot list, case study, stationery suite, label layout, website mockup, storyboard draft, naming shortlist, asset list,
  illustration brief, tone guide, pattern library, launch flyer]
bought_service: [product shoot, proofing run, foil blocking, packaging prototype, custom lettering, image retouching,
  screen printing, window vinyl, illustration commission, font licence, trademark search, web copywriting,
  sign painting, embossed cover run, logo animation, location photography, book binding, tote bag run, copy translation,
  set styling, exhibition panel printing, poster printing, display stand build, consumer test, brochure printing,
  voiceover recording]
equipment: [drawing tablets, colour reference library, cutting plotter, electric guillotine, calibrated monitors,
  colour viewing booth, proofing printer, spray booth, studio lighting kit, storage drives, presentation screen,
  large-format scanner, rendering workstation, display plinths, design laptop, vinyl cutter, binding equipment,
  roll laminator, camera kit, sample cabinets]
metric: [billable share of hours, first-proof approval rate, pitch win rate, on-time artwork rate,
  timesheet completion rate, brand recall score, preflight pass rate, client satisfaction score, repeat business share,
  template adoption rate, contrast pass rate]
problem: [a missing font, a logo supplied as a screenshot, artwork with no bleed, a barcode that will not scan,
  an orange that prints brown, placeholder text in the final file, a cutter guide at the wrong scale,
  a name that is already taken, broken image links, a translation twice as long, white text set to overprint,
  feedback on an old version, a discontinued paper, a fold through a face, an expired photo licence,
  a file too big to send, a symbol that vanishes when small, two clients who disagree, a watermark left in a mockup,
  ink cracking on the spine, a wrong phone number, a corrupted master file, legal copy that will not fit,
  labels that peel in the fridge, a page count that will not bind]
chore: [export the logo files, resize the social posts, fill in the timesheet, package the artwork, mount the boards,
  relink the images, name the layers, cut out the product shots, check the bleed, order paper samples, kern the wordmark,
  update the mockups, make the client amends, trim the dummies, back up the working files, find reference images,
  log the image credits, test the barcode, print at actual size, tidy the swatches, compress the deck, scan the sketches,
  redraw the icons, proofread the captions, return the props, change the scalpel blades, check the colour contrast,
  archive the old routes, photograph the samples, book the courier]
occasion: [studio crit, morning stand-up, resourcing meeting, creative review, pitch rehearsal, show and tell,
  briefing session, project wash-up, type workshop, studio lunch, portfolio review]
pay: [{low: 2350, high: 2650, what: salary}]
housing: [{low: 780, high: 1100}]
supplier_trades+:
  - {who: <cast.print>, job: brochure reprint}
  - {who: <cast.print>, job: foil-blocked invitation run}
  - {who: <cast.print>, job: folding carton run}
  - {who: <cast.print>, job: poster and flyer run}
  - {who: <cast.paper>, job: custom paper making}
  - {who: <cast.paper>, job: cover stock order}
  - {who: <cast.paper>, job: bespoke envelope run}
  - {who: <cast.paper>, job: sheeting and trimming job}
  - {who: <cast.sign>, job: window vinyl installation}
  - {who: <cast.sign>, job: painted fascia}
  - {who: <cast.sign>, job: exhibition panel set}
  - {who: <cast.sign>, job: reception lettering}
  - {who: <cast.photo>, job: product shoot}
  - {who: <cast.photo>, job: staff portrait session}
  - {who: <cast.photo>, job: location shoot}
  - {who: <cast.photo>, job: image retouching}
work_sagas:
  - run: <4,000|5,000|6,000>
    episodes:
      - dm: <cast.acct>
        lines:
          - they: Hiya, tiny thing, have you got the file that went to print for the arts trust brochure?
          - me: yes, why
          - they: Could you look at the back cover
          - me: looks ok?
          - they: The box office number
          - me: oh no
          - me: two digits are swapped. I retyped it because the paste brought the formatting
          - they: Ok. Don't panic. They've all been delivered
      - mail: The brochure
        soon: y
        who: <cast.arts>
        thread:
          - they: >-
              I gather you've heard. The number belongs to a retired man who has had about thirty calls so far and has
              been extremely nice about it. He's started telling people what's on.


              We have <saga.run> copies in boxes and 300 already out. I know that I signed the proof, and I've been
              looking at my signature all morning. We've no money to reprint and the mailing is meant to go next week. I
              haven't told my director yet. Is there anything at all that can be done?
          - me: >-
              I'm so sorry. The number was right in the copy you sent and I typed it wrong. Please don't send any more
              out. I'm talking to our printer now and <cast.acct.first> will ring you as soon as we know what's
              possible.
      - mail: Options
        soon: y
        who: <cast.print>
        thread:
          - they: >-
              Reprint's 3,100 and eight days. Or a sticker. I've got some of the same stock left, so if I print the
              whole blue panel and not just the number it'll look like it was meant. 190. But someone has to put them
              on, and my finishers are booked solid.


              For what it's worth I've been doing this 34 years and I once did a calendar with no 9th of June.
          - me: >-
              Stickers please, <cast.cd.first> has approved it. I'll send artwork within the hour, and I've had three
              people ring the number. I'll put them on myself.
      - channel: <team>
        lines:
          - me: I'll be in the meeting room with the brochures for the foreseeable, sorry if you need it
          - who: <cast.art>
            says: 1. You're doing them by eye. 2. I've made you a jig
          - who: <cast.mid>
            says: shove up, I can do an hour. mine was a wine label that said 75 litres
          - who: <cast.motion>
            says: bringing a speaker mate
          - who: <cast.copy>
            says: I also read that proof. I shall take a box.
          - me: you really don't have to
          - me: thank you
      - meeting: "Brochure: what went wrong"
        who: [<cast.cd>, <cast.art>, <cast.acct>]
        place: Meeting room, among the boxes
        notes: >-
          All stickered and back with the client. Mailing two days late.

          I'd prepared a speech. <cast.cd.first> stopped me and asked who checked it. Answer: me, then the client.
          <cast.art.first> was off and the job was marked as too small to wait.

          <cast.cd.first> says that was her decision.

          Nothing goes to print on one pair of eyes. Never retype numbers.

          She asked me to write the checklist. Didn't say whether it affects my review and I didn't ask.
      - page: Before it goes to print
        text: >-
          Print it at full size and read it on paper, away from your desk.


          Ring every phone number. Type in every web address. Scan every code with a real phone. Check each date against
          a calendar, including the day of the week. Compare prices with the client's original, with one person reading
          aloud.


          Read the cover and the biggest words last and slowest, since nobody checks those.


          A second person initials the printout. If no one is free, it waits.
      - mail: All out
        later: y
        who: <cast.arts>
        thread:
          - they: >-
              They've gone, and two people have complimented the raised panel on the back. We've sent the gentleman a
              pair of tickets, and he has asked for a brochure so that he can get the times right. I've asked
              <cast.acct.first> if we can have you again for the next one, since I imagine that you will never get a
              phone number wrong as long as you live.
          - me: I'd love to, thank you. And I'm sorry again for the trouble it caused your box office.
  - episodes:
      - dm: <cast.cd>
        lines:
          - they: need a third route for <project>. <cast.sen.first> and <cast.mid.first> have one each
          - they: doesn't have to win. just needs to be different
          - me: Me? yes! when for
          - they: next crit
          - me: Is there anything you'd want me to avoid, or lean towards?
          - they: "no"
      - note: <project>, third route
        text: >-
          60 thumbnails and they all look like things I've saved from other people.

          Tried cutting the letters out of black paper with the big scissors, because the scalpel was in use. They're
          lumpy and they lean on each other. Better than anything I did on screen.

          Tidied them up and it died. Go back to the scan.

          Is it an idea or is it just a texture? Need one sentence for why.
      - meeting: "<project>: crit"
        who: [<cast.cd>, <cast.sen>, <cast.mid>]
        place: The wall
        notes: >-
          <cast.sen.first>'s is beautiful. <cast.mid.first>'s has about forty mockups. Mine was six sheets of paper and
          I began by saying that it wasn't finished.

          <cast.cd.first> looked for a long time, took down five and left the one I nearly didn't pin up. Said "that".

          <cast.sen.first>: the S is upside down, but keep it. Needs a version that works small.

          <cast.mid.first> asked how it does a form or a legal line. It doesn't yet.

          Goes in the deck as route 3.
      - mail: "<project>: consolidated feedback on the three routes"
        later: y
        who: <cast.corp>
        thread:
          - they: >-
              Thank you for the presentation. Feedback from our nine stakeholders is consolidated below.


              Route 1 was felt to be premium but possibly cold.

              Route 2 was felt to be safe, which some saw as a strength.

              Route 3 divided the room. Two people thought that it had been done by a child. However, it was the only
              one that anybody could describe the next day, and our managing director has put it on her door.


              We would like to proceed with route 3. Could the edges be made smooth?
          - me: >-
              Thank you, that's wonderful to hear. I'll talk to the team about the edges, and <cast.acct.first> will
              come back to you with next steps.
      - dm: <cast.cd>
        lines:
          - they: <cast.sen.first> is going to lead <project> from here
          - me: Oh. ok
          - me: Did I do something wrong?
          - they: no. it's 200 assets and a difficult client
          - they: you'll be on it
          - me: Doing what?
          - they: what he needs
      - dm: <cast.sen>
        lines:
          - they: >-
              I wanted to say that I know how this feels, because it happened to me with a cheese. I have been trying to
              cut the rest of the alphabet and mine look like a sensible man pretending.
          - me: they're not bad
          - they: >-
              They are. Would you do all the letters, and the numerals? I'll deal with the grid and the meetings, and
              I'll show you how to space it and make it a font.
          - me: what about the smooth edges
          - they: I have shown them a smooth one. They hated it, as I had hoped.
          - me: I'll get the big scissors
      - channel: <room>
        later: y
        lines:
          - who: <cast.sen>
            says: >-
              The <project> alphabet is installed on everybody's machine. 94 characters, three versions of each vowel.
          - who: <cast.motion>
            says: made them fall over, look
          - who: <cast.mid>
            says: ok that's annoyingly good
          - who: <cast.copy>
            says: There is no semicolon.
          - me: cutting one now
          - who: <cast.cd>
            says: good
  - episodes:
      - dm: <cast.studio>
        lines:
          - they: >-
              Your timesheet shows 3 hours on the <project> icons. The building log has you leaving after nine on three
              evenings. What were you working on?
          - me: the icons
          - they: For how long in total?
          - me: maybe 16? but it was only budgeted for 3 and I'm just slow
          - they: Please put 16.
          - me: won't that make the job look bad
          - they: It will make it look like what happened.
      - meeting: Hours
        who: [<cast.studio>, <cast.sen>]
        place: Kitchen table
        notes: >-
          Went back through two months. I've left off about 70 hours.

          <cast.studio.first> quotes new jobs from old timesheets. She has just priced another icon set at 3 hours
          because of mine, and it's going to <cast.mid.first>.

          <cast.sen.first> says that it would take him 10. Nobody could do it in 3.

          He asked where the time goes. Mostly I get stuck and make more versions so as not to have to ask.

          New rule for me: stuck for half an hour, show someone.
      - dm: <cast.mid>
        lines:
          - they: so you're why I've got 3 hours for 24 icons
          - me: I'm so sorry
          - they: lol it's fine she's changed it
          - they: I did the same my first year. ended up crying in a stationery shop
          - me: what happened
          - they: >-
              nothing. nobody noticed. that's the thing, they don't know you're doing it so they're not even grateful
          - they: go home at six
      - note: Where a day actually goes
        later: y
        text: >-
          Timer on for a week. Designing: about 4 hours a day. Exporting and renaming: 1.5. Looking for files: 40 min.
          Little favours nobody books: 1 hour.

          Asked for help five times. Longest answer took four minutes. <cast.art.first> showed me a batch export that
          does in one click what I've done by hand since I started.

          Left on time three days of five, and didn't know what to do with the evening.
      - mail: <project> is over budget
        who: <cast.acct>
        thread:
          - they: >-
              Just a tiny heads up, now that the real hours are in, <project> is showing 22% over, and <cast.cd.first>
              has asked me why. It's not a telling off! But could you split yours into the original brief and things the
              client added? I've a feeling that I've been saying yes to a lot of quick extras, and I can only charge for
              them if I can point at them.
          - me: >-
              I've been through the emails. 31 hours were extras, mostly new sizes and the version for their conference.
              The list is attached with dates. About 12 were me going round in circles, and I've marked those too.
          - they: Oh gosh, 31. Ok. That's a phone call for me then.
      - dm: <cast.studio>
        lines:
          - they: >-
              The client has agreed to pay for most of the extras. You also have two days in lieu, which I have added.
          - me: I didn't know that was a thing
          - they: They need to be taken within three months. Send me the dates when you know them.
  - episodes:
      - mail: A sign, if it's not too small a job
        who: <cast.baker>
        thread:
          - they: >-
              I was told that you're the one who'll be looking after me, as I can't afford the others! The shop needs a
              new sign and something for the bags. My mother opened it and the sign is hers, but the B fell off and
              people have started calling us the akery.


              I don't want to look like those places with one loaf in the window. My customers are mostly over sixty and
              I don't want them thinking that the prices have gone up. Come any time after the morning rush. Must go,
              timer.
          - me: >-
              It's not too small at all, it's the first one I've had to myself. I'll come and take some photos and
              measurements, and I'd love to see anything old that you've kept.
      - meeting: "Bakery: first ideas"
        who: [<cast.baker>]
        place: At the bakery
        notes: >-
          Showed the clean one, lower case, lots of space, oatmeal colour. She said that it was very smart, and then
          offered me a bun and talked about something else.

          A customer looked over and asked if they were being turned into a dentist.

          On the way out saw the price tickets. She writes them in marker, the way her mother did, with a little flick
          on the 7s. Took 30 photos.

          She'd told me exactly what she didn't want and I made it anyway.
      - dm: <cast.sen>
        lines:
          - me: can I use a client's handwriting as the logo or is that cheating
          - they: >-
              It's the opposite of cheating. Have her write it fifty times, big, while you talk to her about something
              else. The good one will be around number forty, when she's bored.
          - me: and then redraw it?
          - they: As little as you can bear. Fix only what would look like a mistake at three metres wide.
          - me: <cast.cd.first> hasn't seen it
          - they: Show her afterwards.
      - mail: "Bakery fascia: your drawing"
        who: <cast.sign>
        thread:
          - they: >-
              Got your artwork. Nice. Few things. You've drawn the fascia at 4200 and I make it 4200 at the top and 4140
              at the bottom, the building leans. There's a drainpipe through your Y. And the thin strokes are 4 mm,
              which I can't cut and you couldn't see from over the road.


              Cut letters would be 1,400. For her money I'd have it painted. I've got a man who'd do it in a day and
              he'd make that handwriting look like handwriting.
          - me: >-
              I took the drainpipe out of the photo to make the mockup look nicer and then forgot that it existed.
              Painted sounds better anyway. New drawing attached, moved left, with the strokes thickened. Could I come
              and watch?
      - dm: <cast.art>
        lines:
          - they: >-
              Bakery bags. 1. It's one colour on brown paper, your cream won't exist. 2. Minimum order's 20,000, where's
              she keeping them
          - me: I didn't ask
          - they: 3. Rubber stamp, 35. She uses the bags she's got
          - me: she does 300 bags a day though
          - they: Has she got a teenager
          - me: two
      - mail: It's up
        later: y
        who: <cast.baker>
        thread:
          - they: >-
              Well, I stood across the road in my apron and had a little cry. It looks as if it's always been there.
              Three people have told me that they're glad I didn't change it, which I hope you take the right way.


              You used Mum's 7 in the street number, from the old ticket I showed you. I didn't know that you were going
              to. The stamp is a great success except that my youngest has done the cat's bowl, the wall and his arm.
              There's a box for you behind the counter.
          - me: >-
              That's the best review I could have had. I should have asked about the 7, I'm glad it was all right. I'll
              come for the box.
      - dm: <cast.cd>
        lines:
          - they: walked past the bakery
          - me: oh! what did you think
          - they: we lost money on it
          - they: gap between the a and k is big
          - they: put it on the website
  - firm: <Counterform|Longstem> Type
    episodes:
      - mail: Unlicensed use of Halcyon Grotesk
        who: <outsider>
        thread:
          - they: >-
              I run a two-person type foundry. I was pleased to see our typeface on the <project> material, and then
              less pleased to find no licence under your studio's name or your client's. The embedded font is our trial
              version, which is for testing only. You can tell because the trial has no proper ampersand.


              I assume that this is an oversight, as it usually is. It took me three years to draw. Could somebody get
              in touch?
          - me: >-
              Thank you for writing so politely. I'm passing this to our studio manager straight away and one of us will
              reply properly very soon.
      - dm: <cast.studio>
        soon: y
        lines:
          - me: I think the font email is me. I put the trial in for the first concept and it just stayed
          - they: Did you tell anyone that it was a trial?
          - me: I meant to
          - they: Is there anything else on your machine that we have not bought?
          - me: there's a folder from college
          - they: How many?
          - me: about 2,000
          - they: Please do not open anything. I am coming over.
      - meeting: Font licence
        who: [<cast.cd>, <cast.studio>, <cast.acct>]
        place: Meeting room
        notes: >-
          Proper licences for print, web and the client's staff come to 2,400. Never quoted.

          <cast.acct.first> doesn't want to ask the client. <cast.mid.first> had suggested swapping to a free lookalike.
          <cast.cd.first> said no, we don't do that to people who draw things.

          Studio pays for print, client is asked for the rest, as they'd always have had to.

          College folder deleted. Three other jobs checked and clean.

          I write the apology. Asked if it should come out of my pay, and <cast.cd.first> looked at me as if I'd said
          something rude.
      - mail: "Halcyon Grotesk: licence and apology"
        who: <outsider>
        thread:
          - me: >-
              The licences have now been bought, and the order number is below. It was me who used the trial. I chose it
              out of about forty because of the lower-case g, and then I didn't tell anybody that it needed paying for.
              I'm sorry. The files have been remade with the real version.
          - they: >-
              Received, and thank you. There's no penalty. Most people send a lawyer or say that an intern did it. The g
              took four months, so I'm glad somebody noticed. Do use the alternate figures, nobody ever finds them. If
              you have good photos of the work I'd like to show it.
      - mail: Unbudgeted font cost
        who: <cast.corp>
        thread:
          - they: >-
              I have been told that we must pay 1,500 for a typeface which we have already approved. I will raise the
              order, as I understand that there is no alternative, but I have had to explain this to procurement and it
              has not reflected well on me or on the studio. Please confirm whether any other element of the design is
              rented.
          - me: >-
              I'm sorry for putting you in that position. Two photographs are licensed for three years, and everything
              else is yours outright. I've attached a sheet listing each item, its owner and when it runs out.
      - page: Trial fonts
        text: >-
          Trials are fine for sketching and for first presentations. Install them in the TRIAL set, which turns their
          names red in the menu.


          Before a route is shown, look up what the font would cost that client, and put the figure in the speaker
          notes. Web and app licences are separate, and some are yearly.


          When a route is chosen, tell <cast.studio.first> the same day. We never send font files to a client or a
          printer. They buy their own.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.cd>
            says: we're pitching for the ferry company. unpaid. four other studios
          - who: <cast.copy>
            says: I thought that we had a policy against those.
          - who: <cast.cd>
            says: we do
          - who: <cast.studio>
            says: I have moved what I can. Everyone keeps their other deadlines.
          - who: <cast.mid>
            says: so evenings
          - me: I've never done a pitch, I'm up for it
          - who: <cast.mid>
            says: bless
      - note: On the ferry, research
        text: >-
          Went over and back twice. Nobody looks at the logo. They look for which queue, and whether they've time for a
          coffee.

          The crew have taped up 23 home-made signs.

          Regulars call the boats by their funnel colours, never their names.

          Timetable is 6 pt, grey. A woman asked me to read it to her.

          Felt sick on the second crossing. Sketches from then are poor.
      - meeting: "Ferry pitch: where we are"
        who: [<cast.cd>, <cast.sen>, <cast.mid>, <cast.copy>]
        place: The wall
        notes: >-
          Main idea is a wave that becomes a bird. It looks great on the side of a boat.

          I showed the taped-up signs and my redrawn timetable, by funnel colour. <cast.copy.first> liked it.
          <cast.cd.first> said that pitches aren't won on timetables. It goes in the appendix.

          My jobs: 30 mockups, uniforms, cups, the boards.

          <cast.sen.first> has to leave at five for his kids and was apologising for it.
      - dm: <cast.motion>
        lines:
          - they: you still here mate
          - me: putting a bird on a cup
          - they: render says 3 hours. there's cold pizza
          - me: is it always like this
          - they: twice a year. you get a weird sort of high and then a cold
          - me: I've been looking at it so long it's stopped being a bird
          - they: don't say that in front of <cast.cd.first>. it's a moustache, we all know
      - mail: "Ferry: the result"
        later: y
        who: <cast.acct>
        thread:
          - they: >-
              I wanted to let everyone know individually, since you all worked so hard. We didn't get it. We were a very
              close second, although I've since heard that two of the others were as well. They've gone with the studio
              that does their parent company, and are keeping the old logo with a brighter blue.


              They said lovely things about the energy. Please put your hours down, all of them, under New Business. And
              could you take the boards off the wall before <cast.cd.first> gets in?
          - me: >-
              That's a shame. Boards are down and behind the plan chest. It was 41 hours. Does it always feel this flat?
          - they: Yes, lovely, it does. Have a long lunch.
      - dm: <cast.acct>
        later: y
        lines:
          - they: Funny one! The ferry's operations man rang. Not marketing, the one in the fleece
          - me: the one who didn't say anything?
          - they: He read the appendix. He wants the timetable
          - me: just the timetable?
          - they: Just that. It's about two days' fee
          - me: does <cast.cd.first> know
          - they: She said "hm"
      - todo: Ferry timetable, real version
        text: >-
          Get the proper sailing data from operations. Nothing under 11 pt. Has to survive their office printer and a
          wet noticeboard. Test it on passengers, from the quay.
  - episodes:
      - dm: <cast.studio>
        lines:
          - they: <cast.intern.first> is going to sit with you for her next stretch, and you will be setting her work.
          - me: me? I've only just found out where the envelopes are
          - they: That makes you the best person to tell her.
          - me: what if she's better than me
          - they: Then the work will be done sooner.
      - dm: <cast.intern>
        lines:
          - they: >-
              Finished the menus! I also changed the typeface because it felt a bit tired, and I had a go at the logo
          - me: oh wow ok
          - me: they look really nice!
          - they: Yay! Shall I send them to the client?
          - me: not just yet, I'll just have a tiny look
          - they: Amazing. What's next?
      - dm: <cast.art>
        lines:
          - they: Why are you redoing the intern's menus at seven at night
          - me: they're off brand and the prices don't line up
          - they: Does she know
          - me: I said they were really nice
          - they: 1. She'll do it again. 2. She'll put them in her portfolio. 3. She'll find out
          - me: I didn't want to be horrible
          - they: Am I horrible
          - me: a bit. it's useful though
      - meeting: Menus, with <cast.intern.first>
        who: [<cast.intern>]
        place: Bench outside
        notes: >-
          She had already found my version on the server. More upset about that than about anything I had to say. Said
          that at her last placement nobody told her anything and then they didn't keep her on.

          Went through both, side by side. The typeface belongs to the client and isn't ours to be tired of. Showed her
          decimal tabs.

          My brief had been "have a play with these".

          Her way of grouping the drinks is better than mine. Putting it back.
      - page: Briefing an intern
        text: >-
          Say what it's for, who will see it and when it's due. Say which parts are fixed and which are theirs to
          change. Show one finished example.


          Look at it after the first hour, before they've done all twelve.


          If it's wrong, say so that day, and let them be the one to fix it. If there truly isn't time, tell them that
          you're taking it over and show them afterwards.


          Make sure that they leave with at least one real thing that they're allowed to show.
      - dm: <cast.intern>
        lines:
          - they: Second lot are in the folder. I didn't touch the typeface, though I want it known that I suffered
          - me: checked them. the allergen key is too small and page 3 has a widow. otherwise ready
          - they: That's it?
          - me: that's it. I'd tell you
          - they: Can I tell you one? Your file names are really confusing
          - me: yeah ok. fair
  - episodes:
      - mail: Showed it round
        who: <cast.found>
        thread:
          - they: >-
              Showed the new jar labels to some people over the weekend. My wife likes the green one. Her sister, who
              did art, says that green doesn't sell. My son says it should be more like a trainer. I woke up at four and
              did a version myself, attached, it's only rough, I did it in the slides program. Can you do something like
              that but professional? Also the name needs to be bigger. I've remortgaged for this so it has to be right.
          - me: >-
              Thanks for sending it, it helps to see what you're picturing. I'll go through it with the team and we'll
              come back with a next step.
      - channel: <team>
        lines:
          - me: round 7 on the jars. he's done his own, it has a flame on it
          - who: <cast.mid>
            says: do exactly what he asks, badly, and put ours next to it
          - who: <cast.sen>
            says: Please don't. They always choose it.
          - who: <cast.copy>
            says: He is not really asking for a flame. He is frightened.
          - who: <cast.acct>
            says: We quoted for three rounds btw!
          - me: he's only ever seen them on a screen, huge. could we put them on an actual shelf
          - who: <cast.cd>
            says: go
      - todo: Make up dummy jars for the shelf test
        text: >-
          Three of ours, three of his with the flame, done properly and no sabotage. Fill them, empty ones look wrong.
          Ask the deli on the corner if we can borrow a shelf before the lunch rush.
      - meeting: Shelf test
        who: [<cast.found>, <cast.acct>]
        place: The deli
        notes: >-
          Put both among the real jars and stood him at the door.

          He couldn't find his own. Six others have flames. Found the green one at once.

          But he's right about the name, it can't be read from two metres. And the shelf rail hides the bottom 15 mm,
          which is where I'd put the flavour.

          A customer picked ours up and tried to buy it. He had to go outside for a minute.

          Green, name up 30%, flavour to the top.
      - mail: One last thought
        who: <cast.found>
        thread:
          - they: >-
              Happy with the green. Signed form attached. Just one thing, the sister-in-law wonders about a small flame.
          - me: >-
              I'm really glad. There's a little heat scale on the side, one to three, which is dots at the moment. I
              could make those flames, and they'd be doing a job. Picture attached. After that it does need to go to the
              printer, or you'll miss your filling date.
          - they: Perfect. She's delighted. Send it.
      - mail: Jar labels
        later: y
        who: <cast.print>
        thread:
          - they: >-
              On press now and the green's holding well. You'd specced a paper label. Asked your client what's in the
              jar and he says it's mostly oil, so I've moved you to a coated one or they'd be see-through after the
              first spoonful. Same price. Thought you'd want to know for next time.
          - me: I would never have thought of that. Thank you. Could you keep me a few off the roll?
      - dm: <cast.acct>
        later: y
        lines:
          - they: Jar man's been on. He's in four shops!
          - me: I know, I went and looked. I turned them all to face the front
          - they: He wants a fourth flavour. He says it should be quick as it's the same
          - me: has he done a sketch
          - they: Not sure, I'll forward his email. Can you give me a rough number of hours?
  - episodes:
      - dm: <cast.studio>
        lines:
          - they: >-
              Your review with <cast.cd.first> is coming up. Please fill in the form beforehand. You have put "fine"
              under every heading.
          - me: I didn't want to sound big-headed
          - they: >-
              It is also the one occasion in the year on which pay is discussed. I mention that as a matter of
              procedure.
          - me: am I allowed to ask?
          - they: People do.
      - dm: <cast.mid>
        lines:
          - me: can I ask something awkward. what were you on at my stage
          - they: oh we're doing this. good
          - they: 2k more than the ad for your job said. and that was three years ago
          - me: oh
          - they: did you negotiate
          - me: I said thank you before she'd finished the sentence
          - they: lol. write down a number and then stop talking. the stopping is the hard bit
      - note: For the review
        text: >-
          Things I do now that I didn't: send my own artwork, talk to printers, look after two students, run small jobs.
          Billable 78%.

          Salary survey says that I'm in the bottom quarter for the city.

          Ask for 3,000. Don't say "just" or "sorry" or "I totally understand if not".

          Also ask: is my work any good. I can't tell from "ok".
      - meeting: Review
        who: [<cast.cd>]
        place: Cafe across the road
        notes: >-
          She had notes, a whole page, going back months. Had noticed things I didn't think anyone saw.

          Good: ideas by hand, care, people like working with me. Weak: type at small sizes, I show too many options, I
          apologise for work before anyone's looked.

          "ok" means that it's good. If it isn't she says more.

          Said the number. Lasted about three seconds and then said that I totally understood if not.

          She'll look at the figures. It's been a thin year.
      - mail: pay
        later: y
        who: <cast.cd>
        thread:
          - they: >-
              can't do 3. can do 1,200 from the next pay review, and the studio pays for the evening type course
              <cast.sen.first> did. look again in six months if the two retainers renew.


              i know it's under. i'm not going to tell you it's about passion. if you get offered more somewhere tell me
              before you say yes.
          - me: >-
              Thank you for being straight about it. I'd like to take the course. Could the six months go in the
              calendar now, so that I don't have to work up to it again?
          - they: done
      - dm: <cast.mid>
        lines:
          - they: well??
          - me: 1,200 and a course
          - they: hm. it's something
          - me: it's about 20 a week after tax. I've been pricing cheese
          - they: did you stop talking
          - me: not really. she's going to look again in six months
  - episodes:
      - dm: <cast.sen>
        lines:
          - they: >-
              Have you got a moment? It's about your symbol for <project>, the two leaves. I don't want you to be
              alarmed.
          - me: I'm alarmed
          - they: >-
              I was looking through an old annual at home. Page 212, a seed merchant, fifty years ago. I've left it on
              your desk.
          - me: that's my logo
          - me: I've never seen this, I swear
          - they: I believe you. There are only so many things to do with two leaves.
      - note: Did I copy it
        text: >-
          Went through everything I saved for the mood board. Not there. Went through my college folders. It's there,
          tiny, in the corner of a photo of somebody's wall, from second year.

          So I have seen it. No memory of it at all.

          The sketchbook shows me getting there in nine steps, and it felt like finding it.

          The firm closed decades ago. Nobody would know. The client has already said that they love it.
      - meeting: "<project>: the symbol"
        who: [<cast.cd>, <cast.sen>, <cast.acct>]
        place: Meeting room
        notes: >-
          Told them about the photo.

          <cast.acct.first> asked if it matters, legally, with the firm gone. Probably not.

          <cast.cd.first> said that somebody would post the two side by side within a week, and that we'd sold it as
          new. It's withdrawn.

          She also said that it was a good mark then and it's a good mark now, so at least my taste is sound.

          I get four days for another. <cast.acct.first> rings the client, and I follow up in writing.
      - mail: The symbol we showed you
        who: <cast.corp>
        thread:
          - me: >-
              As <cast.acct.first> explained, we found that the symbol is very close to one designed many years ago for
              another company. It wasn't deliberate, but we don't think that you should build on something that isn't
              wholly yours. There's no charge for the replacement, and the schedule moves by a week.
          - they: >-
              Thank you for disclosing this. It is inconvenient, as I had shown it to our board and one of them has had
              it put on a cake. Please confirm what checks will be made on the next one. I would prefer it to be as
              similar as possible while being entirely different.
      - channel: <room>
        lines:
          - me: >-
              three new symbols for <project> on the wall. all image searched, and <cast.sen.first> has been through his
              books
          - who: <cast.mid>
            says: middle one
          - who: <cast.copy>
            says: The middle one.
          - who: <cast.motion>
            says: left one looks like a bum mate sorry
          - me: taking down the left one
          - who: <cast.cd>
            says: middle. not as good as the leaves. it'll do
      - todo: Add a lookalike check to the logo steps
        text: >-
          Image search in black and white, both ways up. Trademark register for the client's class. Ten minutes with
          <cast.sen.first>'s annuals. Do it before the client sees anything.
  - episodes:
      - dm: <cast.art>
        lines:
          - they: >-
              Your <project> file. 1. No bleed on page 4. 2. Body text is in four-colour black. 3. Eight swatches
              called New Swatch. 4. There's a photo of a dog off the edge of the page
          - me: sorry. fixing. the dog is for morale
          - they: Dog can stay in your copy
          - me: resent
          - they: 5. Page 4 again
  - episodes:
      - mail: Logo for a colleague
        who: <cast.corp>
        thread:
          - they: >-
              A colleague in our regional office needs the logo "in a higher resolution". I sent him the vector file and
              he says that it will not open. He has since taken a photograph of a van and is proposing to use that.
              Could you supply something that he cannot get wrong?
          - me: >-
              I've attached one file, called USE THIS ONE, which will drop into a document or a slide and has a clear
              background. If he tells me what it's for, I'm happy to lay it out for him. It'd take ten minutes and might
              be safer.
          - they: >-
              It is for a banner four metres wide. I have given him your address and asked him to send the supplier's
              specification.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.acct>
            says: Feedback on <project>! They love it. They'd just like it to feel more premium but also more accessible
          - who: <cast.copy>
            says: Naturally.
          - me: did they point at anything when they said it
          - who: <cast.acct>
            says: The bottom left, sort of?
          - me: that's the price. I think it's just too small
          - who: <cast.acct>
            says: Sent your new one. They say that's exactly it!
  - episodes:
      - mail: Samples, and a little something
        who: <cast.paper>
        thread:
          - they: >-
              It was so nice to meet someone who smells the swatches! I've put in the three weights you asked about,
              plus one made with spent barley that I think you'll fall for. Do fold them before you choose. The 350
              cracks against the grain, and the warm white will make any photo of a person look slightly unwell.


              I can make you a blank dummy at the real size for nothing, and people never ask. It's the only way to know
              whether it'll stay shut.
          - me: >-
              Yes please to the dummy: 48 pages, in the 120 with the 270 cover. I did fall for the barley, and then I
              saw the price, so I'm keeping the sample on my desk.
  - episodes:
      - dm: <cast.place>
        lines:
          - they: Hello. I hope that this is not a bad time. I have finished the task you gave me. Kind regards
          - me: great! when did you finish?
          - they: Before lunch. I did not want to interrupt.
          - me: oh no, always interrupt. what have you been doing since?
          - they: Looking at the server.
          - me: come and help me trim these. also we're getting noodles and you're coming
  - episodes:
      - meeting: <project> shoot
        who: [<cast.photo>, <cast.sen>]
        place: Photographer's studio
        notes: >-
          Fourteen shots on the list, got twelve.

          My job was dust, fingerprints and holding a piece of white card. Four hours on the first shot, which
          <cast.photo.first> says is normal.

          The dummy I made had a seam showing, and I rebuilt it on the floor. Bring three next time.

          Forgot to leave room for the headline in the wide ones until <cast.sen.first> asked where it was going.

          My left hand is in shot 9.
      - mail: Selects
        who: <cast.photo>
        thread:
          - they: >-
              Good day, that. Contact sheets are in the folder, so star the ones you want and I'll retouch those. Go
              easy, the fee covers twelve. Just so it's said, the licence is for web and brochure, two years. If they
              turn up on a bus I'll be sending a friendly note with a number on it. Your hand's come out very well.
          - me: >-
              Twelve starred. I've put the usage in the file names so that nobody can miss it. Could you do something
              about my thumbnail?
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.studio>
            says: Someone has been using spray adhesive in the stairwell again. The landlord's agent has stuck to it.
          - who: <cast.motion>
            says: not me
          - who: <cast.mid>
            says: not me, for once
          - me: it was me, the booth was full of boards. sorry
          - who: <cast.studio>
            says: Thank you. There is a solvent under the sink, and gloves.
          - who: <cast.art>
            says: Booth's clear now. Boards are by the plan chest if anyone's looking
  - episodes:
      - mail: Just a few logos
        who: <cast.arts>
        thread:
          - they: >-
              The poster is gorgeous and everyone adores all that empty space at the bottom. Which is lucky, as I've now
              had the list of funders. There are fourteen. The city's has to be the biggest, the foundation's has to be
              no smaller than the city's, and one is only available as part of a letterhead. I'm so sorry. I know what
              it does to you all.
          - me: >-
              It's ok, I've been warned about this. I've put them in one strip, all in a single colour, and matched them
              by eye. The city's is the tallest and the foundation's is the widest, so each of them is the biggest. I
              redrew the letterhead one.
          - they: >-
              That all looks fine to me, thank you. I have to send it to each of them for approval, so it may be a few
              days.
  - episodes:
      - dm: <cast.sen>
        lines:
          - they: May I show you something about your paragraph? It isn't wrong.
          - me: please
          - they: >-
              Squint at the right-hand edge. Do you see how it makes a sort of belly? And the quotation mark is pushing
              the first line in. Hang it in the margin.
          - me: oh. that's so much better. why is that so much better
          - they: >-
              It's just a cleaner edge to read down. There's a setting for it in the paragraph style, so do the other
              pages while you're in there.
  - episodes:
      - dm: <cast.copy>
        lines:
          - they: You have cut four words from my headline.
          - me: it didn't fit on two lines
          - they: One of them was "not".
          - me: oh god
          - they: Ask me, next time. I can nearly always make it shorter, and I enjoy being needed.
          - me: can you do it in 28 characters
          - they: Twenty-six. Sent.
  - episodes:
      - mail: "<project>: site measure"
        who: <cast.sign>
        thread:
          - they: >-
              Went to measure for the <project> window. Your drawing has one big pane. It's three, with a door in the
              middle that slides behind the left one. When it opens your two lines of text will overlap, and I'd have a
              look at what they spell. Photo and sizes attached. Also anything at eye level has to show up against a
              dark room, so not the navy.
          - me: >-
              Thank you, I've just tried it with tracing paper and I see what you mean. Everything's now on the fixed
              panes, in white. I'll come along to the next measure if you'll have me.
  - episodes:
      - channel: <room>
        lines:
          - me: ran the <project> colours through the contrast checker and white on the coral fails. by a lot
          - who: <cast.mid>
            says: it's the whole look though
          - who: <cast.sen>
            says: How far does the coral have to move?
          - me: till it's basically brick. or we keep it and use the dark plum for text
          - who: <cast.mid>
            says: plum's actually fine. ugh
          - who: <cast.cd>
            says: plum. check before we present next time
  - episodes:
      - dm: <cast.motion>
        lines:
          - they: mate your layers
          - me: what's wrong with them
          - they: layer 1, layer 1 copy, layer 1 copy 7, "aaa", and "dont"
          - they: i need the eyes separate so it can blink
          - me: the eyes are in dont
          - they: ok. can you split it out and resend, i'll do the backgrounds meanwhile
      - todo: Rebuild the character file for <cast.motion.first>
        text: >-
          One layer for each thing that moves, named. Draw the bits hidden behind the arms, or there's a hole when it
          waves. Text left live.
  - firm: none
    episodes:
      - mail: Portfolio advice?
        who: <outsider>
        thread:
          - they: >-
              I'm in my final year on the course you did, and our tutor said that you'd got a job at a real studio. I've
              sent 60 applications and had two replies. Would you look at my portfolio and tell me what's wrong with it?
              How did you get in? Everyone says to just be yourself, and I don't know what to do with that.
          - me: >-
              I had a look and there's good work in it. I'd cut it from fourteen projects to six and open with the bus
              tickets, which is the only one I haven't seen a version of before. Your email address is only on the last
              page.


              I sent about 70. I got this because somebody dropped out of a placement and I could start the next day.
              I'd like to say it was more than that. Come in for a coffee if you want.
  - episodes:
      - dm: <cast.acct>
        lines:
          - they: Are you still there? Teeny one. They need <project> as a square
          - me: sure
          - they: And a tall one. And a really long thin one for the top of an email
          - me: how many altogether
          - they: There's a spreadsheet
          - me: <cast.acct.first> there are 46 rows
          - they: Some are the same!
          - me: I can do ten before I go. can you ask which ten
  - episodes:
      - meeting: "<project>: press check"
        who: [<cast.art>, <cast.print>]
        place: The print works
        notes: >-
          First time seeing a press. Much louder and bigger than I'd thought.

          First sheet looked perfect to me. <cast.art.first> had them take the magenta down twice. Then I could see it.

          It dries lighter on uncoated, so you pass it a bit heavy.

          Fixing one picture shifts everything in line with it on the sheet, so choose which matters.

          They made me sign it. Kept a sheet, and carried it home on the bus like a window.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.studio>
            says: The server is 98% full. The largest folder is called "old new" and belongs to nobody.
          - who: <cast.mid>
            says: do not delete old new
          - who: <cast.sen>
            says: I believe that the only copy of our own logo is in there.
          - me: 300 GB of it is mine, I've been saving a copy every time I change anything
          - who: <cast.art>
            says: Every time
          - me: I've got it down to 40. can do more once the live jobs have gone out
  - episodes:
      - mail: Price list
        who: <cast.baker>
        thread:
          - they: >-
              Flour's gone up again so I've got to change the prices, and I hate to bother you for six numbers. I tried
              doing it myself on the file you sent but it says I haven't got the font and then everything went into the
              corner. Is there a way I could do it without it costing me each time? Don't worry if not.
          - me: >-
              There is, and I should have set it up that way. I've made a version with blank spaces where the prices go,
              so you can print a stack and write them in yourself. There's no charge for this one, I've checked with
              <cast.studio.first>.
  - episodes:
      - dm: <cast.cd>
        lines:
          - they: seen the <project> layouts
          - me: ok! any thoughts?
          - they: why is it all centred
          - me: I thought it felt calmer?
          - they: is that why
          - me: no. I couldn't get it to work ranged left
          - they: bring the ones that didn't work
      - dm: <cast.cd>
        lines:
          - they: second one you threw away
          - me: really? the gap at the top bothered me
          - they: gap's the good bit
  - episodes:
      - page: Where things go on the server
        text: >-
          Each job has five folders: Brief, Reference, Working, Presented and Artwork.


          Presented holds exactly what the client saw, with the date at the front of the name, and is never edited. When
          they ask for "the one from before", it's in there.


          Number your versions. Don't call anything final. Linked images go in the job folder and never on your desktop,
          or they'll be missing for everyone else. Only <cast.art.first> saves into Artwork.
  - episodes:
      - mail: Made some logos with AI
        who: <cast.found>
        thread:
          - they: >-
              My son showed me one of these image generators and we did 200 logos for the gift box in ten minutes. Some
              are pretty good? Not trying to do you out of a job. Just wondering what I'm paying for, no offence. Best
              six attached.
          - me: >-
              None taken, and the third one has a nice feel. They're pictures, so they would need redrawing to print,
              and none of them looks related to your jars. Two have your name spelt differently. If it's the ribbon idea
              that you like, I can work that into what you've already got in a couple of hours.
      - dm: <cast.sen>
        lines:
          - me: do you think there'll be junior designers in ten years
          - they: I don't know. I was told that it was over when clients got computers, and some of it was.
          - me: the third one was actually fine
          - they: Yes. I thought so too.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.acct>
            says: We're shortlisted for the regional design awards!!
          - who: <cast.mid>
            says: how much is the dinner
          - who: <cast.studio>
            says: 185 a seat. We can afford three.
          - who: <cast.cd>
            says: me <cast.sen.first> and whoever did the most on it
          - who: <cast.mid>
            says: that's the junior
          - me: I only did the rollout
          - who: <cast.mid>
            says: that's what the most is
          - me: I don't own a jacket
  - episodes:
      - note: Things I've been nodding at
        text: >-
          Creep: the middle pages stick out in a stapled book.

          Knockout: no ink there.

          Lockup: logo and words in a fixed arrangement.

          Scamp: a rough.

          Wash-up: meeting after a job, no sink.

          "Interesting" from <cast.sen.first>: no.

          "Parked": dead.

          Still don't know what a brand platform is. Asked <cast.copy.first> and he sighed.
  - episodes:
      - mail: "<project>: quote"
        who: <cast.print>
        thread:
          - they: >-
              500 is 410. 1,000 is 455. It's nearly all setup so she may as well have the thousand. Your size is 6 mm
              too wide to get four on a sheet. Trim that and I can knock 70 off. Foil adds 260 and a week, and on type
              that small it'll fill in and look like a row of fillings. Up to you.
          - me: >-
              I had no reason for those 6 mm, so they're gone. No foil. Could you tell me your sheet sizes, so that I
              can start from them next time?
          - they: Chart attached. Allow 10 mm on the long edge for the gripper. Send new artwork when it's ready.
  - episodes:
      - dm: <cast.intern>
        lines:
          - they: Is it ok if I post the <project> stuff? Just a little corner of it on my story
          - me: no, sorry, it's not public. they made us sign a thing
          - they: Oh
          - they: How not ok would it be if it had been up for twenty minutes
          - me: take it down now. how many saw it
          - they: 31. Mostly my cousins
          - me: ok. we have to tell <cast.acct.first>. I'll come with you
  - episodes:
      - meeting: "<project>: client presentation"
        who: [<cast.cd>, <cast.acct>, <cast.corp>]
        place: Client's boardroom
        notes: >-
          First one I've been taken to. Job was to click.

          Their screen made everything purple. <cast.cd.first> shut the laptop and passed round the printouts, which I
          had thought were a waste of paper.

          She talked for ten minutes about their customers before showing anything. Never said "we like".

          The finance man asked who drew the pattern, and she pointed at me. I said "hello".

          No decision. They want to live with it.
  - only: winter
    episodes:
      - channel: <team>
        lines:
          - who: <cast.studio>
            says: It is time for the studio's greetings card, which by custom falls to the junior.
          - me: what's the brief?
          - who: <cast.copy>
            says: It must be festive without reference to any festival.
          - who: <cast.mid>
            says: and every designer in town gets one and judges it
          - who: <cast.art>
            says: No foil, no die cut, standard envelope
          - who: <cast.cd>
            says: have fun with it
  - episodes:
      - dm: <cast.mid>
        lines:
          - they: you ok? you went quiet after crit
          - me: yeah. just everyone's was better
          - they: today yeah
          - me: thanks
          - they: >-
              I mean it's one day. mine got binned three times last month, you just didn't notice because it wasn't you
          - me: does it stop feeling like that
          - they: it gets shorter. come and get a coffee
  - episodes:
      - mail: "<project>: translated versions"
        who: <cast.corp>
        thread:
          - they: >-
              Please find attached the <project> copy in three further languages. I am told that the German is somewhat
              longer. The layout has been approved and should not change. The Arabic has been pasted into the
              spreadsheet by a colleague who does not read it.
          - me: >-
              Thank you. The German fits if I take the headline down a size. I'm not confident about the Arabic, as the
              letters have come through unjoined, which I'm fairly sure is wrong, and the whole layout should run the
              other way. I can't check it myself. Could we have a native reader set or at least proof it?
              <cast.acct.first> can send a cost.
          - they: >-
              You are right, our regional office has confirmed it. Please send the cost and tell me how many days it
              will add.
  - episodes:
      - dm: <cast.place>
        lines:
          - they: >-
              Hello. My college needs a supervisor's report. It asks whether I have "shown initiative". I understand if
              not. Kind regards
          - me: you reorganised the entire swatch drawer without being asked
          - they: I was not sure if that was allowed.
          - me: and you spotted the wrong date on the poster
          - they: I waited two hours to mention it.
          - me: I'm putting yes, and "should speak up sooner". I had the same on mine
  - episodes:
      - channel: <room>
        lines:
          - me: "case study for <project>: do we show the real photos or the mockups"
          - who: <cast.mid>
            says: mockups. the real one has a fire extinguisher in front of it
          - who: <cast.sen>
            says: I do like to see that a thing exists.
          - who: <cast.copy>
            says: I have written that we "went on a journey". I would like somebody to stop me.
          - me: I'll go and move the fire extinguisher
          - who: <cast.studio>
            says: Ask the site manager first, please. The camera is in my cupboard.
  - episodes:
      - mail: "Festival programme: here comes everything"
        who: <cast.arts>
        thread:
          - they: >-
              I hear that you're doing the programme by yourself this year, how exciting! It's 64 pages and 112 events.
              The copy is in the attached document, except for the events that are in the spreadsheet, and about a dozen
              that are still in people's heads. Some artists have sent beautiful photographs and some have sent a
              picture of themselves at a wedding.


              Everyone has been told that they get sixty words. The poets have sent four hundred. Do say if anything's
              unclear, I've lost the ability to tell.
          - me: >-
              Thank you, I've had a first look. Could we agree on one place where the copy lives, and a last day for
              changes? I'll send a plan of the pages with gaps marked, so you can see what's missing and wave it at
              people.
      - dm: <cast.sen>
        lines:
          - they: How are you building the programme, if I may ask?
          - me: a page at a time. I'm on 19
          - they: With styles?
          - me: I've been copying the last box and typing over it
          - they: Ah. And when they ask for all the times to be bold?
          - me: they wouldn't
          - they: I have an hour free. It will feel like going backwards, and then you'll get a week of your life back.
      - meeting: "Programme: page plan"
        who: [<cast.arts>, <cast.acct>]
        place: Meeting room
        notes: >-
          Laid all 64 pages on the floor.

          Two new events take it to 66, which can't be stapled. It's 64 or 68, and 68 goes into the next postage band.

          <cast.arts.first> will cut the chair's welcome from two pages to one, if we say that it was a design decision.
          Lost my big opening picture too.

          She asked for all the times to be bold. Did it in four seconds while she watched.

          Copy closes at the end of the week, and she means it.
      - mail: Tiny changes (sorry)
        who: <cast.arts>
        thread:
          - they: >-
              I know that copy has closed. The puppet company has split up, and both halves are coming, separately. One
              venue has changed its name. And our headliner's agent says that the photo is from before the beard and
              can't be used. There are 41 other small things, marked on a scan, in pencil, by three people who sometimes
              disagree.
          - me: >-
              I've done 38 of them, the puppets and the beard. The other three contradict each other, so they're listed
              below for you to choose. This has to be the last round, or we lose the press slot and it won't arrive
              before you open. I'm not saying that to be firm, I've asked the printer and it's true.
      - channel: <team>
        later: y
        lines:
          - who: <cast.art>
            says: Programme's in. 1. It's straight. 2. I can't find anything
          - me: I can. page 41, the caption's a point too big
          - who: <cast.sen>
            says: There is always one. It's a lovely piece of work.
          - who: <cast.mid>
            says: saw a man on the bus circling things in it
          - me: WHICH BUS
          - who: <cast.cd>
            says: index is good
  - episodes:
      - mail: Quick job, between us
        who: <cast.found>
        thread:
          - they: >-
              A mate of mine is opening a barber's and needs a logo. Told him that you're the one who actually does the
              work. He can't pay studio prices so I said you'd probably do it on the side for cash, 300 or so. No need
              to bother the others with it. I've given him your name. Also if you ever fancied doing my bits direct, I'm
              sure that we could come to an arrangement.
          - me: Thanks for thinking of me, that's really kind. Let me have a think and come back to you.
      - dm: <cast.mid>
        lines:
          - me: hypothetically if a client offered you cash work on the side
          - they: jar man
          - me: how did you know
          - they: he asked me last year lol
          - they: barber's probably fine if you ask. doing HIS stuff direct is how you get sacked
          - me: it's 300 though
          - they: I know. read your contract and then go and ask her, she likes being asked
      - meeting: Outside work
        who: [<cast.cd>, <cast.studio>]
        place: Meeting room
        notes: >-
          Contract says nothing for the studio's clients, and anything else with permission.

          <cast.cd.first> fine about the barber, since we'd never take it. My own laptop, my own fonts, my own time.

          She said that 300 is too little and he'll be more trouble than someone paying 3,000. Half up front.

          <cast.studio.first> gave me a one-page agreement and told me that I'd have to declare the income.

          <cast.cd.first> wasn't cross about the other suggestion. Said that she'd have a word, in a way that made me
          glad I'm not him.
      - mail: Your friend's barber shop
        who: <cast.found>
        thread:
          - me: >-
              I've checked with the studio and I'm allowed to talk to your friend, so do pass on my personal address. It
              would be 600, with half at the start. Anything for your own business needs to keep going through
              <cast.acct.first>. I hope that's all right. You get a lot more people than me on it, even if I'm the one
              sending the files.
          - they: >-
              Understood, had a call from your boss. He says 600 is too much and his niece is doing it. No hard
              feelings.
      - dm: <cast.mid>
        lines:
          - they: how's the barber
          - me: went with his niece
          - they: you had a lucky escape
          - me: I'd already done some sketches
          - they: of course you had
          - me: only a couple of evenings. I'll keep them for the portfolio maybe
  - episodes:
      - dm: <cast.acct>
        lines:
          - they: >-
              Could you mock up the <project> packs with the new claim on? It's "100% natural and planet positive", nice
              and big, with some leaves
          - me: what does planet positive mean
          - they: I think it's more of a feeling?
          - me: is the pack even recyclable
          - they: The lid is
          - me: ok. I'll start it but can I ask <cast.copy.first>
      - mail: "\"Planet positive\""
        who: <cast.copy>
        thread:
          - they: >-
              You asked whether you are being precious. You are not. The phrase means nothing, they cannot support it,
              and the advertising regulator has lately begun to notice such things. Colouring the plastic to resemble
              brown paper, which I see is also requested, is the same claim made without words, and that part would be
              yours.


              I have found that clients are unmoved by ethics in the abstract but attend closely to the cost of pulping
              forty thousand packs. I suggest that we ask them what is true, and see whether any of it is interesting.
          - me: >-
              Thank you. I didn't know that I was allowed to question the brief. Would you come with me when I raise it?
              I'll do both versions so that it doesn't look as if I just didn't want to.
      - meeting: "<project>: what can we say"
        who: [<cast.corp>, <cast.acct>, <cast.copy>]
        place: Video call
        notes: >-
          Asked what has actually changed. The pack is 18% lighter than before, and the factory runs on its own solar
          panels for part of the year. Nobody had thought that worth mentioning.

          <cast.corp.first> will take "planet positive" to their lawyers, and looked relieved to have a reason.

          She still wants the brown paper effect. It tested well.

          I said that people would put it in the paper bin. Voice wobbled but I said it.

          She'll consult.
      - mail: "<project>: decision on claims"
        later: y
        who: <cast.corp>
        thread:
          - they: >-
              Our legal team has advised against "planet positive", and we will use "18% less plastic" as you proposed.
              The leaves may stay, provided that there are no more than two.


              The kraft paper effect is retained. I raised your point, and it was felt that the disposal instructions on
              the back are sufficient. Please proceed to artwork.
          - me: >-
              Understood, and thank you for raising it. I've made the disposal instructions a bit larger and moved them
              next to the opening, where there was room. Artwork will follow once it's been checked.
      - dm: <cast.sen>
        lines:
          - me: I feel a bit grubby doing the fake paper
          - they: Yes. You got one of the two, which is above my average.
          - me: have you ever refused a job
          - they: >-
              Once. It was easier than I had expected, and someone else did it. I still think that it was worth doing,
              but I'd save it.
          - me: I made the texture slightly worse on purpose
          - they: I noticed. Put it back, please.
  - episodes:
      - mail: "Templates: our staff are struggling"
        who: <cast.corp>
        thread:
          - they: >-
              The presentation template that you supplied has now been in use for a month. I attach seven examples of
              what has been done with it. I should warn you that some are upsetting.


              Staff report that the headings allow only five words, that there is nowhere to put a table, and that the
              typeface turns into something else when they send it to customers. Our sales team has gone back to the
              old one and is hiding it from me. Could the guidelines be made stricter?
          - me: >-
              I've looked through all seven. I don't think that stricter rules will help, since most of these are
              people trying to fit in things they really need. I designed it with made-up words. Could I sit with one
              or two of them while they make a real presentation?
      - note: Watching people use my template
        text: >-
          Sales man has 40 rows of prices and ten minutes. Doesn't know that layouts exist, he duplicates the last slide
          and deletes things.

          The lovely pale grey is invisible on their projector.

          Finance lady stretched the logo because it was "in the way", and it was.

          Nobody has opened the guidelines. They're 74 pages and I spent three weeks on them.

          Both apologised to me for not being creative.
      - dm: <cast.art>
        lines:
          - me: do you know how to make a table style in the slides program
          - they: 1. Yes. 2. Don't tell anyone
          - me: I've been rebuilding it round their ugliest real deck
          - they: Use a font they've already got
          - me: it's so plain though
          - they: It'll be that font by the time it's emailed anyway. This way you get to choose where the lines break
      - mail: New template
        later: y
        who: <cast.corp>
        thread:
          - me: >-
              Here's the second version. It has room for long headings, three kinds of table and a slide for when you
              just have a lot to say. It uses a typeface that is on everybody's computer. The logo is smaller and can't
              be moved. The instructions are the first slide, and there are five of them.


              It's less striking than the first one, and I'd understand if you were disappointed.
          - they: >-
              I was, slightly. However, the sales team has adopted it without being told to, which has never happened
              with anything. The gentleman whom you sat with asks me to say that the price table is "the business".
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.studio>
            says: >-
              <cast.sen.first> and <cast.mid.first> are both out, and <cast.cd.first> is on a train. A client is in
              reception for a meeting that is not in the diary.
          - who: <cast.acct>
            says: >-
              Oh no that's mine, I'm twenty minutes away! It's <cast.baker.first>, she's only come to look at the box
              samples
          - me: I know where they are. I can show her?
          - who: <cast.acct>
            says: Would you? Don't agree to anything!
          - me: ok
          - me: I may have agreed to a small thing
      - mail: The small thing
        soon: y
        who: <cast.acct>
        thread:
          - they: >-
              No harm done, and she said that you were lovely! Just so you know for next time, a window in a cake box
              needs a new cutter, which is about 400, and I'd got her price down by using a standard one. I've rung and
              explained and she quite understands.


              The magic words are "that's a nice idea, let me find out what it would involve". I say them about thirty
              times a day. I said them to my dentist.
          - me: >-
              I'm sorry, I thought it was just a hole. I've asked the printer, and he has an old cutter with a window
              from somebody else's job, only 5 mm different. Would that be any use? I haven't said anything to her.
          - they: Oh, well done. Yes!
  - episodes:
      - mail: Bad news about your grey
        who: <cast.paper>
        thread:
          - they: >-
              I'm so sorry to be the one to tell you, but the mill has stopped making the pale grey that you chose for
              <project>. They dropped nine colours with no warning, and I've been ringing round like someone with a
              death in the family. I've found 600 sheets in our other warehouse and put your name on them.


              After that there's a cooler grey from another mill, or you could print the colour on to white, though the
              edges will give it away. Samples of both are in the post. Look at them by a window.
          - me: >-
              Thank you for saving the 600. I built the whole palette round that grey. I've looked by the window, and
              the cooler one makes our red look cheap, so I think I need to change the red. Is there a way of telling
              which papers are likely to last?
          - they: >-
              Not really, I'm afraid, though the main ranges are safer. Shall I send bigger sheets of both so you can
              test the red?
  - episodes:
      - meeting: "Show and tell: my turn"
        who: [<cast.cd>, <cast.sen>, <cast.mid>, <cast.motion>]
        place: Kitchen table
        notes: >-
          Did ten minutes on fruit stickers, which I've been keeping in a notebook since I was twelve. Nearly changed it
          to something cleverer the night before.

          Went too fast and finished in six.

          <cast.sen.first> wanted to know how they print so small and got out his magnifier. <cast.motion.first> has a
          cousin who collects them.

          <cast.cd.first> took a photo of one page and didn't say why.

          First time that I've talked for that long here without saying sorry.
      - dm: <cast.cd>
        lines:
          - they: the fruit stickers
          - me: yes?
          - they: try that for <project>. lots of small ones, no main logo
          - me: oh. that could be really good
          - they: might not be. half a day
          - they: bring the notebook back in
  - episodes:
      - mail: That picture on the hoarding
        who: <cast.photo>
        thread:
          - they: >-
              Hope you're well. Funny thing, I was stuck at the lights and found myself looking at one of my own
              pictures, about six metres high, on a hoarding for <project>. Looked great, actually. Only we licensed
              that one for web and brochure. I'm sure that it's just got passed along by someone who didn't know.
              Outdoor for a year would be 900. Who should I talk to?
          - me: >-
              I'm afraid that it was me who sent it. They asked for "the big version" and I didn't ask what for. I've
              told <cast.acct.first>, who'll ring you and sort it out with the client. I'm sorry. I do know that it's
              how you make your living.
          - they: No drama. Ask what it's for, that's all. And tell them they've cropped off the best bit.
  - episodes:
      - dm: <cast.studio>
        lines:
          - they: You have been holding your wrist in meetings.
          - me: it's just a bit fizzy. it's from cutting out all those product shots
          - they: For how long?
          - me: three weeks or so
          - they: >-
              Your chair is too low, your screen is a laptop, and you are using the trackpad. I have a stand and a
              tablet in the cupboard. Please also see a doctor, in working hours.
          - me: I didn't want to make a fuss
          - they: <cast.sen.first> did not make a fuss, and had six weeks in a splint.
  - episodes:
      - mail: "Wayfinding for <project>: arrows"
        who: <cast.sign>
        thread:
          - they: >-
              Been through your sign schedule. It's very tidy. I walked it on site with the drawings, though, and if you
              follow signs 4, 7 and 9 to the toilets you end up back at 4. Sign 12 is on a door that's always propped
              open, so it faces the wall. And you've got the room names at 1,800, which is fine for me but no good from
              a wheelchair.


              Print them on paper, tape them up and send in someone who's never been. Cheaper than aluminium.
          - me: >-
              Thank you, I did it all from the plan. I've taken <cast.place.first> over with a roll of tape and told him
              nothing. He found the toilets on the second attempt, after I turned one arrow round, and he found two
              places where he wanted a sign and there wasn't one. New schedule attached, with everything lowered.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.copy>
            says: We need a name for the <project> loyalty card. I have sixty, of which fifty-eight are taken.
          - who: <cast.motion>
            says: card mate
          - who: <cast.copy>
            says: Thank you.
          - me: what do the staff call it now?
          - who: <cast.acct>
            says: Just "the stampy"
          - who: <cast.mid>
            says: lol that's better than all sixty
          - who: <cast.copy>
            says: It is. I shall write a rationale and we shall charge for it.
          - me: can I draw the stamp
  - firm: <Brightpath|Larkhill> Recruitment
    episodes:
      - mail: "Exciting opportunity: midweight designer"
        who: <outsider>
        thread:
          - they: >-
              I came across your profile and was blown away by your work. I'm recruiting for a fast-growing financial
              app that's looking for a rockstar designer to own everything visual: brand, product, social, video and
              some light coding. You'd be the only designer, reporting straight to the founder, so there's loads of room
              to make your mark. The salary is about a third above what you're likely to be on. Do you have ten minutes
              for a chat?
      - dm: <cast.sen>
        lines:
          - me: can I ask you something not as my boss. a recruiter's written. a third more, only designer there
          - they: That's a lot of money, and I wouldn't think less of you. Who would you ask when you were stuck?
          - me: nobody I suppose
          - they: I did it at your age. I got very fast and no better for three years. But I also paid off a loan.
          - me: I think I'm not ready. I just liked being asked
          - they: Keep the email. It's good to have one in a drawer.
  - episodes:
      - dm: <cast.art>
        lines:
          - they: Barcode on the <project> label. What have you done to it
          - me: made it a bit shorter. and it's in the brand red
          - they: 1. Scanners use red light. To them that's a blank space
          - me: oh
          - they: 2. It needs the white either side, that's not a margin you can have back
          - me: can it be dark green
          - they: Print it and take it to the corner shop. If it beeps you can have it
          - me: ok the green one scans. putting the white back and resaving now
  - episodes:
      - page: Making a dummy that looks real
        text: >-
          Print on the real stock if we have it. Score before you cut, while there's still something to hold, and use
          the back of the blade.


          Change the blade far more often than seems reasonable. Cut on the waste side of the line, with the ruler over
          the part that you're keeping. Three light passes. Plasters are in the second drawer.


          Run a matching pen along any white edges. Put something inside so that it weighs what it should, because the
          first thing a client does is pick it up. Make a spare.
  - episodes:
      - mail: Someone's copied us
        who: <cast.baker>
        thread:
          - they: >-
              I don't know if I should be cross or flattered. The new cafe by the station has bags with a stamp on, in
              handwriting, and even a little wheat ear like the one you did. My eldest says we should sue. It did upset
              me a bit, as it's my own writing on ours and it feels like they've borrowed my coat. Is there anything to
              be done?
          - me: >-
              I went and bought a coffee there to see. It's a handwriting font, and the wheat is from a stock library,
              so I don't think that they've taken anything you could stop. I asked <cast.cd.first> and she says the
              same. Both their e's are identical, and yours never are. I was cross too, if that helps.
          - they: Thanks for looking. I'll leave it then, and tell my eldest to do the same.
  - episodes:
      - channel: <team>
        lines:
          - me: has anyone got the meeting room, I need somewhere to lay out 90 business cards
          - who: <cast.mid>
            says: why are there 90
          - me: everyone at the client has a different length job title and one has three phone numbers
          - who: <cast.art>
            says: Did you type them
          - me: no!! merged from their spreadsheet
          - who: <cast.art>
            says: Good
          - me: their spreadsheet has the managing director as Manging Director
          - who: <cast.acct>
            says: Oh! Send me a list of anything odd and I'll check it with them before we print
  - episodes:
      - meeting: "<project>: wash-up"
        who: [<cast.acct>, <cast.sen>, <cast.mid>]
        place: Kitchen table
        notes: >-
          Went round on what we'd do differently.

          The person who could say yes wasn't in the room until round three. <cast.acct.first> will ask who that is at
          the start.

          We showed a route that none of us liked, to make up the numbers, and lost two weeks talking them out of it.

          I said that I'd only heard the feedback second hand and kept solving the wrong thing. Expected that to go down
          badly. <cast.acct.first> said that I can join the calls, on mute to begin with.
  - episodes:
      - dm: <cast.motion>
        lines:
          - they: mate is this the final logo for <project>
          - me: "yes"
          - they: only i've animated it and now there's one on the server with a rounder R
          - me: oh. I tweaked it. it's only a tiny bit
          - they: it's 250 frames
          - me: I'm so sorry. I didn't think anyone had started
          - they: just shout when you change stuff. is it better at least
          - me: ...not really
          - they: then i'm keeping mine and you're changing it back
  - episodes:
      - mail: Come and get some boxes
        who: <cast.print>
        thread:
          - they: >-
              We're clearing the back room and there's a cabinet of wood type that's been there since before my time.
              Poster sizes, mostly complete, some worm. Boss wants it in the skip. You're the only customer who's ever
              asked to see round, so it's yours if you can shift it. Weighs about the same as a piano. There's a little
              proofing press too but I'm keeping that, I've decided.
          - me: >-
              Yes please!! I've asked <cast.studio.first> and she says that it can go by the plan chest if it's treated
              for the worm first and nobody calls it a feature. <cast.motion.first> can borrow a van. Would you show me
              how to ink it properly? I'll bring biscuits.
home_sagas:
  - firm: <Inkhouse|Drum & Blanket> Print Club
    learn:
      key: printmaking
      value: made a zine with <cast.uni.first> at <saga.firm> and sold it at a fair
    episodes:
      - chat: <cast.uni>
        lines:
          - they: there's a table going at the zine fair. half each?
          - me: we haven't got a zine
          - they: I have 200 drawings of people on the bus and nothing to do between cafe shifts
          - me: I could do the type
          - they: you could do something of your OWN, when did you last
          - me: ...yes ok. book it
      - mail: Induction and printing
        who: <outsider>
        thread:
          - they: >-
              You're both booked for the risograph induction, which is 35 each and includes an hour on the machine. We
              have black, blue, yellow and fluorescent pink, and the green is broken. Bring one greyscale file for each
              colour.


              It won't line up exactly and it'll smudge for ever. People who work in studios sometimes find this hard.
          - me: Thanks. How far out does it go, roughly, in millimetres?
          - they: See above.
      - event: Riso induction with <cast.uni.first>
        place: <saga.firm>
        costs: 35
        category: leisure
      - chat: <cast.uni>
        lines:
          - they: can I say something. you've put my drawings in a grid
          - me: it's a very loose grid
          - they: you sent me AMENDS. numbered
          - me: oh no
          - they: I know you've got the job and I haven't but this was meant to be the thing where that didn't matter
          - me: you're right. I'm sorry. you were always better than me and I don't know how to be about it
          - they: just be worse at it for a bit. cut something out
      - paid: <saga.firm>
        costs: 58
        category: leisure
        text: Half of the paper and printing, 60 copies
      - event: Zine fair
        later: y
        place: The old tram shed
      - group: <friends>
        soon: y
        lines:
          - who: <cast.uni>
            says: SOLD 41
          - who: <cast.climb>
            says: Profit?
          - me: minus 6 each, and we spent 30 on other people's zines
          - who: <cast.band>
            says: legends
          - who: <cast.uni>
            says: a woman from a publisher took one and didn't say anything. trying not to think about it
          - me: the page everyone liked is the one we printed upside down
  - firm: <Corner|Quickprint> Copy Centre
    learn:
      key: grandfather's lettering
      value: has learnt ticket lettering from <cast.grandad.first> and has his brushes
    episodes:
      - chat: <cast.mum>
        lines:
          - they: Grandad's been asking what it is you do again. I said logos. He said he used to do that
          - me: he was a butcher
          - they: He did all the window. Go and see him love, he doesn't see many people
          - me: I keep meaning to
          - they: I know you do
      - event: Visit Grandad
        place: Grandad's
      - note: Grandad's tickets
        text: >-
          He's kept a biscuit tin of them. BEST MINCE in red and black, one stroke for each part of the letter, no
          pencil lines. Did forty every morning before opening, for 45 years.

          Learnt from the man before him. Has never heard the word kerning and it's all perfect.

          Says O is two bananas.

          Hand shakes now until the brush touches the card and then it stops.

          Mine were "legible".
      - chat: <cast.grandad>
        lines:
          - they: HAVE YOU PRACTISED
          - me: a page every night. the S is impossible
          - they: S TOOK ME A YEAR. USE NEWSPAPER THE COLUMNS KEEP YOU STRAIGHT
          - me: I haven't got a newspaper
          - they: I WILL SAVE YOU MINE
          - me: you can turn the capitals off you know
          - they: I PREFER THEM
      - paid: <saga.firm>
        soon: y
        costs: 26
        category: gifts
        text: Booklet of Grandad's tickets, three copies
      - group: <family>
        later: y
        lines:
          - who: <cast.mum>
            says: He's taken the book to the doctor's and shown the whole waiting room
          - who: <cast.sis>
            says: why does it say TRIPE on the cover
          - me: it's his best one
          - who: <cast.grandad>
            says: PAGE 9 IS NOT MINE IT IS DENNIS. OTHERWISE VERY GOOD
          - who: <cast.grandad>
            says: COME AND GET THE BRUSHES. THEY WANT USING
          - me: are you sure?
          - who: <cast.grandad>
            says: KEEP THEM GREASED
  - firm: <Ledge|Crux> Climbing
    learn:
      key: budget
      value: keeps a simple budget that <cast.climb.first> set up and has a small emergency fund
    episodes:
      - chat: <cast.climb>
        lines:
          - they: Climbing?
          - me: can't, I've got 11 until pay day
          - they: That's nine days
          - me: I have rice
          - they: Where does it go?
          - me: I don't look, it makes it worse
          - they: Bring your laptop to the cafe at the wall. I'll pay, and I won't make a face
      - event: Money talk with <cast.climb.first>
        place: <saga.firm>
      - note: What <cast.climb.first> found
        text: >-
          She made one face.

          Lunches with the studio: 160 a month, because I don't like to say no. Seven subscriptions, two of them for the
          same thing. Design books: 70. Rides home after working late, which apparently I could have claimed.

          Rent is just a lot and that's not my fault, she said.

          Move 100 out on pay day before I see it. Lunch out once a week. Library.
      - paid: <Homely|Pots & Pans> Stores
        costs: 12
        category: home
        text: Lunch box and a flask
      - chat: <cast.climb>
        later: y
        lines:
          - me: told them I'd brought lunch and two others said oh thank god
          - they: See
          - me: I did redesign your spreadsheet
          - they: You've merged cells. It doesn't add up any more
          - me: but look at it
          - they: ok sorry, undoing it. can you resend the original just in case
      - chat: <cast.climb>
        lines:
          - me: bought a book. 45. it's about airline tickets
          - they: Is the 100 still there?
          - me: "yes"
          - they: Then it's your money, you don't have to confess
          - me: it's got a cloth spine
  - firm: <Cellar Door|The Boiler Room>
    learn:
      key: favours
      value: designs for <cast.band.first>'s band in return for an agreed fee and two rounds of changes
    episodes:
      - chat: <cast.band>
        lines:
          - they: we're doing an EP. you're doing the cover obviously
          - me: am I
          - they: can't pay but loads of people will see it
          - me: how many came to the last gig
          - they: it was raining
          - me: fine. ONE idea and you all have to agree
      - chat: <cast.band>
        lines:
          - they: so we love it
          - they: drummer wants a wolf
          - me: it's a photo of a launderette
          - they: wolf could be in the launderette
          - they: also we might be changing the name
          - me: I've hand lettered the name. it took two days off
          - they: it's only one word different
      - chat: <cast.climb>
        lines:
          - me: version 14 for <cast.band.first>. I'm doing it at midnight after doing the same thing all day
          - they: What would the studio charge?
          - me: like 2,000
          - they: Does he know that?
          - me: he thinks I press a button
          - they: Then tell him. You're getting angry with him for something he doesn't know
      - mail: The cover
        who: <cast.band>
        thread:
          - me: >-
              I'm putting this in an email so that it sounds like work, because it is. I've spent 31 hours on this and
              I've started not wanting to open your messages, which I hate.


              Attached is version 3, which is the best one, with the new name. You can have it for nothing. Any more
              changes are 25 an hour. Next time it's 150 and two rounds, and only one of you talks to me.
          - they: >-
              31 hours?? mate i thought it was like an evening. i feel terrible. we'll take 3. i'll deal with the
              drummer
      - event: EP launch
        later: y
        meal: dinner
        place: <saga.firm>
        costs: 14
        category: leisure
      - group: <friends>
        soon: y
        lines:
          - who: <cast.uni>
            says: the cover on the big banner!! I screamed
          - who: <cast.band>
            says: sold 22 tapes. nobody owns a tape player they just liked the box
          - me: thank you for the thank you. you didn't have to make me stand up
          - who: <cast.band>
            says: there's 40 in an envelope in your coat. don't argue
          - who: <cast.climb>
            says: Declare it
  - firm: <Keyhold|Brickwell> Lettings
    learn:
      key: flat
      value: got <saga.firm> to repair the damp wall by keeping a dated record
    episodes:
      - mail: Damp in the bedroom
        who: <outsider>
        thread:
          - me: >-
              Sorry to bother you. There's a bit of a black patch behind my wardrobe, and some prints I had stored there
              have gone wavy. It's probably nothing but I thought I should mention it. No rush.
          - they: >-
              Thank you for your message. Mould is generally caused by tenant lifestyle, such as cooking, bathing or
              drying clothes. Please see the attached leaflet. We have closed this request.
      - chat: <cast.mum>
        lines:
          - they: Did you say no rush
          - me: maybe
          - they: I have people ring me all day and the ones who say no rush get no rush. Is it on your chest?
          - me: bit of a cough
          - they: Right. Photos with dates, and say what you want and by when. Don't say sorry
          - me: it got my degree show prints mum
          - they: Oh love
      - paid: <Handy|Nuts & Bolts> Hardware
        costs: 23
        category: home
        text: Damp meter and mould spray
      - mail: "Bedroom wall: evidence and request for repair"
        who: <outsider>
        thread:
          - me: >-
              Attached is a four-page report. Page 1 shows the patch over time, with a ruler. Page 2 has meter readings,
              which rise after rain and not after showers. Page 3 is a photograph of the broken downpipe directly
              outside, with the patch drawn on at the same scale.


              Please repair the pipe and the wall, and confirm a date within seven days.
          - they: >-
              Thank you for the surveyor's report. Could you let us know which firm prepared it? A contractor has been
              instructed, at the landlord's expense.
      - group: <family>
        later: y
        lines:
          - me: pipe's fixed and they're replastering. they thought I'd hired a surveyor
          - who: <cast.sis>
            says: first useful thing your degree has done
          - who: <cast.mum>
            says: What about your prints?
          - me: they won't pay for those. I saved two
          - who: <cast.mum>
            says: I've still got the one in the hall. You can visit it
  - firm: <Palette|Easel & Co> Art Supplies
    learn:
      key: sister
      value: helped <cast.sis.first> with her portfolio, and she is applying for set design
    episodes:
      - chat: <cast.sis>
        lines:
          - they: don't tell mum
          - me: what did you do
          - they: nothing. i don't want to do pharmacy
          - they: i've been building the sets for the school play and i want to do that
          - me: that's a real job, people do that
          - they: i need a portfolio and i've got like photos of a cardboard castle
          - me: send me the castle
      - event: Photograph <cast.sis.first>'s models
        place: Mum's kitchen table
      - paid: <saga.firm>
        costs: 34
        category: gifts
        text: Portfolio case and mount board for <cast.sis.first>
      - chat: <cast.mum>
        lines:
          - they: I found a folder. Did you put her up to this?
          - me: no. I just took the photos
          - they: I see how tired you are and what you pay for that flat. I wanted one of you not to have to worry
          - me: I know. I do worry. I also like going in, most days
          - they: Is she any good?
          - me: she's better than I was. the stairs really turn
          - they: I'll have to have a think.
      - chat: <cast.sis>
        later: y
        lines:
          - they: mum's booked the open day. she's bringing a list of questions about pensions
          - me: that's a yes
          - they: i have to apply for pharmacy as well
          - me: fair
          - they: i changed your font btw
          - me: to what
          - they: you don't want to know
  - firm: Family
    episodes:
      - chat: <cast.mum>
        lines:
          - they: I saw your jam in the shop! I told the girl
          - me: which jam? I haven't done a jam
          - they: With the leaf
          - me: that's not us
          - they: Well I've bought four
          - me: it is a nice label
  - firm: <Secondhand Rose|Attic> Market
    episodes:
      - event: Flea market with <cast.uni.first>
        place: <saga.firm>
        costs: 17
        category: shopping
      - chat: <cast.uni>
        lines:
          - they: what did you actually get in the end
          - me: a box of old seed packets, a wooden R and some bus tickets
          - they: you went for a chair
          - me: I know. I'm sitting on the floor looking at them
  - firm: <Ledge|Crux> Climbing
    episodes:
      - event: Bouldering with <cast.climb.first>
        place: <saga.firm>
        costs: 13
        category: leisure
      - chat: <cast.climb>
        lines:
          - me: can't close my hand. how am I meant to use a mouse
          - they: You got the yellow though
          - me: on the ninth go
          - they: Rest it a couple of days. Same again next week if you're free?
  - firm: <Logic Board|Fixit> Repairs
    episodes:
      - mail: Your laptop
        who: <outsider>
        thread:
          - they: >-
              We've had it open. It was tea, as you said, with sugar, which you didn't. The board is fine after cleaning
              but the keyboard has to be replaced, 140 in all, and we'll charge your card when it's done. Your files are
              all there. You have 1,900 items on the desktop and no backup, and I'd be failing you if I didn't mention
              it.
          - me: >-
              Thank you so much. Everything I've ever made is on there. Please go ahead, and could you add the cheapest
              drive you'd trust?
      - paid: <saga.firm>
        costs: 185
        category: shopping
        text: Laptop keyboard and a backup drive
  - firm: The Lamplighter
    episodes:
      - group: <friends>
        lines:
          - who: <cast.band>
            says: how was the date
          - me: we went to the place with the menu in that font
          - who: <cast.uni>
            says: tell me you didn't
          - me: I only mentioned it once
          - me: and then explained
          - who: <cast.climb>
            says: How long for
          - me: they've said they're quite busy at the moment
  - firm: Family
    episodes:
      - chat: <cast.mum>
        lines:
          - they: Your cousin's asking if you'd do her wedding invitations. I said you'd love to
          - me: mum
          - they: It's only a bit of card. And the menus and a seating thing and a sign
          - me: ok but that's my present. I'm not buying a toaster as well
          - they: She's sending you some pictures. There's 200 or so
  - firm: <Life Room|Charcoal Club>
    episodes:
      - event: Life drawing
        place: <saga.firm>
        costs: 10
        category: leisure
      - note: Life drawing
        text: >-
          First time since college. Kept reaching for undo with my left hand.

          Two-minute poses were better than the long one, where I fussed a foot for half an hour.

          Nobody asked for a different version.

          Go again. Bring bigger paper.
  - firm: <Noodle Box|Steam Kitchen>
    episodes:
      - chat: <cast.uni>
        lines:
          - they: got to the last two for that junior job. didn't get it
          - me: oh no. did they say why
          - they: "\"more commercial experience\". for a JUNIOR"
          - me: come over, I'll get food
          - they: can we not talk about your work
          - me: I don't have a job, I've never heard of it
      - paid: <saga.firm>
        costs: 29
        category: dining
        text: Noodles for two
  - firm: <Portico|Nameplate> Hosting
    episodes:
      - note: My website
        text: >-
          Has said "new site coming soon" since graduation.

          This day off: chose a typeface, changed it, made a logo from my initials, hated it, went back to the first
          typeface. Projects uploaded: 0.

          Next time put up three things with a sentence each, and don't touch the logo.
      - paid: <saga.firm>
        costs: 18
        category: shopping
        text: Domain name, one more year
  - firm: Family
    episodes:
      - chat: <cast.sis>
        lines:
          - they: can you make me look less shiny in this
          - me: you look fine
          - they: and take out josh
          - me: he's got his arm round you
          - they: make it a scarf
          - me: done. what did josh do
          - they: nothing, just don't want him in it. can you send it full size
  - firm: <Suds|Spin Cycle> Launderette
    episodes:
      - paid: <saga.firm>
        costs: 9
        category: home
        text: Wash and dry, two loads
      - chat: <cast.uni>
        lines:
          - me: left a marker in my jeans and it's been through with everything
          - they: oh no. what colour
          - me: warm grey 3
          - they: so it all just looks a bit tired
          - me: yes. including the one shirt I wear for clients
          - they: I've got a black one you can borrow, it only smells slightly of coffee
          - me: can I come and get it
          - they: I'm on till close, come to the cafe
  - firm: Family
    episodes:
      - chat: <cast.grandad>
        lines:
          - they: YOUR MOTHER SAYS YOU ARE NOT EATING
          - me: I am eating. she saw my fridge on a bad day
          - they: WHAT DID YOU HAVE LAST NIGHT
          - me: toast
          - they: I WILL WRITE OUT MY BARLEY SOUP. IT COSTS NOTHING AND DOES THREE DAYS
          - me: thank you. could you do it in the red and black
          - they: IT IS FOR COOKING NOT FRAMING
          - me: can't it be both
          - they: BUY A TURNIP
