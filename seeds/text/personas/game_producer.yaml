# text/trade.yaml says how the vocabulary is used, and text/sagas.yaml describes the episodes.
document: [feature brief, release plan, event calendar, economy model, patch notes, milestone report, localisation
  kit, test plan, store listing, retention analysis, playtest summary, art brief, tutorial flow, rollback plan, reward
  table, incident review, sprint summary, submission checklist, pricing proposal, story outline, audio script,
  analytics spec, revenue forecast, community update, cut list, dependency map]
bought_service: [voice recording, launch trailer, remote playtest, device compatibility test, translation pass, key art,
  soundtrack mix, server load test, security audit, player survey, icon test, playable advert, accessibility review,
  linguistic testing, streamer campaign, cutscene animation, interface reskin, privacy review, support cover,
  cultural review, character concept art, press preview, store art refresh, script edit, sound effects pack,
  competitor teardown]
equipment: [test phones, test tablets, capture rig, device rack, build machine, drawing displays, audio monitors,
  foldable handsets, streaming kit, network test rig, profiling licences, playtest cameras, dashboard screens,
  asset server, reference monitor, demo kiosks, animation licences, render workstation, motion capture suit,
  demo laptops]
metric: [day-one retention, tutorial completion rate, crash-free session rate, payer conversion rate, event
  participation rate, store page conversion, sprint completion rate, bug fix rate, support satisfaction score, update
  adoption rate, translation coverage]
problem: [a crash on older tablets, a reward that can be claimed twice, German text overflowing its buttons, a build
  rejected by the store, an event timer in the wrong time zone, placeholder art in the release build, a leaderboard
  full of cheats, a memory leak on the map screen, purchases that arrive late, a tutorial step nobody can pass,
  missing characters in the font, an expired signing certificate, analytics events firing twice, a download that has
  grown too large, spoilers dug out of the patch, a merge that undid last week's fixes, saves lost when changing
  phones, a notification sent in the middle of the night, voice lines that do not match the subtitles, a button hidden
  under the camera cutout, two versions of the reward table, a login queue after maintenance, an advert with no close
  button, phones overheating in the boss fight, a spec that was translated wrongly]
chore: [triage the new bugs, play the latest build, translate the studio update, check the event settings, trim the
  backlog, approve the patch notes, update the roadmap, read the store reviews, answer the translator queries, chase
  the final art, check the price tiers, review the crash reports, write up the studio call, update the milestone
  tracker, sign off the screenshots, check the drop rates, schedule the notifications, charge the test phones, watch
  the playtest clips, lock the strings, review the reward mail, update the credits, confirm the maintenance window,
  check the download size, send feedback on the trailer, replay the tutorial, close the duplicate tickets, brief the
  support team, update the glossary, try the rival games]
occasion: [sprint review, bug triage, studio sync, release readiness call, roadmap review, team playtest, live
  operations review, retrospective, greenlight meeting, numbers meeting, art review]
supplier_trades+:
  - {who: <cast.voice>, job: voice recording}
  - {who: <cast.voice>, job: pickup session}
  - {who: <cast.voice>, job: character recasting}
  - {who: <cast.voice>, job: dialogue remaster}
  - {who: <cast.translator>, job: translation pass}
  - {who: <cast.translator>, job: glossary rebuild}
  - {who: <cast.translator>, job: store listing localisation}
  - {who: <cast.translator>, job: linguistic testing}
  - {who: <cast.lab>, job: remote playtest}
  - {who: <cast.lab>, job: tutorial usability study}
  - {who: <cast.lab>, job: accessibility review}
  - {who: <cast.lab>, job: player diary study}
  - {who: <cast.trailer>, job: launch trailer}
  - {who: <cast.trailer>, job: advert cutdowns}
  - {who: <cast.trailer>, job: character reveal video}
  - {who: <cast.trailer>, job: store preview video}
pay: [{low: 4000, high: 5400, what: salary}]
housing: [{low: 1350, high: 1900}]
work_sagas:
  - n: <3,100|4,400|5,200>
    episodes:
      - channel: <team>
        lines:
          - who: <cast.community>
            says: um. is the daily chest supposed to give 5000 gems
          - who: <cast.economy>
            says: It's supposed to give 50.
          - who: <cast.community>
            says: there's a thread called GO GO GO BEFORE THEY NOTICE 😬
          - me: <cast.engineer.first> can you turn the chest off from here or does it need the studio?
          - who: <cast.engineer>
            says: From here. Done.
          - who: <cast.analyst>
            says: It was live for 47 minutes. <saga.n> accounts claimed it.
          - me: Nobody post anything yet. Nobody take anything back yet either.
      - dm: <cast.liveops>
        soon: y
        lines:
          - they: it was me
          - they: pasted the column one row off. 5000 is the item id for the chest
          - me: OK. Thank you for telling me quickly. Who checked it?
          - they: nobody, <cast.associate.first> was in a meeting and it was only the daily
          - me: Did the tool warn you?
          - they: it warns on everything. i click through about 30 a day
          - me: >-
              Write down exactly what you did while you remember. Then have lunch. We'll fix the tool, I'm not
              interested in shouting.
      - mail: Options on the gems
        soon: y
        who: <cast.economy>
        thread:
          - they: >-
              So I've been round this a few times and I don't love any of them. 5,000 gems is about four months of
              free play, or a 40 pack. Option one is we take them back, but two thirds are already spent, so people go
              negative or lose the characters they pulled, and I think that's the worst week of our lives. Option two
              is we leave it, and then the 98 per cent who were asleep or at work feel robbed, and they kind of were.
              Option three is we give everybody 5,000, which is fair and popular and I estimate costs us most of a
              month's sales. There's a four, where the lucky ones keep it and everyone else gets something smaller
              spread over two weeks. That's a fudge. I think I'm for the fudge.
          - me: >-
              The studio wants option one. In the home version they have done it before, with an apology gift, and
              players accepted it. I've told them it won't go the same way here, but I can't prove that. Can you cost
              the fudge at 1,000 and at 2,000?
      - meeting: "The 5,000 gem chest: decision"
        who: [<cast.head>, <cast.economy>, <cast.community>]
        place: Big room, studio on video
        notes: >-
          No clawback. Lao Gao at the studio disagrees and asked for that to be written down.

          Everyone who missed it gets 1,500 over ten logins. <cast.economy.first> wanted 1,000, <cast.community.first>
          2,500.

          The 61 accounts that claimed it more than once by changing their clock lose the extra claims only.

          Announcement says it was our mistake and gives the real numbers. No jokes.

          <cast.head.first> asked who did it. I said the process did, and he let it go for now.
      - channel: <team>
        lines:
          - who: <cast.community>
            says: post is up. top reply is "so i lose 3500 gems for having a job"
          - who: <cast.community>
            says: second reply is nice though
          - who: <cast.support>
            says: 640 tickets so far. About half are people who say they definitely would have logged in.
          - me: Rating?
          - who: <cast.community>
            says: 4.5 down to 4.2 on new reviews
          - me: Leave the post as it is. If we raise it now we teach them that it works.
          - who: <cast.community>
            says: i know. i'm just the one who has to read it
      - page: Changing live rewards
        text: >-
          Every change needs a second person, including dailies. If nobody is free, it waits.

          The tool now blocks any reward more than five times the last value for that slot. Only a producer can
          override.

          We removed 22 of the 26 warnings. If you see one now, read it.

          Changes go to staff accounts for fifteen minutes first. Claim the reward yourself, on a phone.

          Anyone may switch a reward off without asking. You won't be blamed if it turns out to be fine.
      - mail: Effect of the gem incident
        later: y
        who: <cast.analyst>
        thread:
          - they: >-
              This is an early reading and I would not present it as final.

              1. Gem sales are down 14 per cent against forecast since the incident.

              2. Daily logins are up 6 per cent, which is probably the ten-day gift and should fade.

              3. Those who got the 5,000 are playing less than before. Many obtained the character they had been
              saving for and seem to have nothing left to want.

              I did not expect the third and would like to watch it for longer.
          - me: >-
              Thanks. I'll send it to the studio as it is, including the first point, which they will enjoy. Please
              keep watching the third. If it's real, it is a bigger problem than the chest.
  - episodes:
      - mail: Possible featuring for <project>
        who: <cast.store>
        thread:
          - they: >-
              Hope you're doing great! Our editorial team had a look at the <project> preview and there's some real
              excitement here. I can't promise anything, as you know, but we're putting together a collection and
              you're in the conversation for the top banner. We would need the final build about two weeks earlier
              than the date you gave me, plus support for large folding screens, which is a big priority for us right
              now. Would that be doable? No pressure at all! I'd just need to know in the next couple of days.
          - me: >-
              Thank you, that's very good to hear. Two weeks is a lot, so let me talk to the studio before I answer.
              Could you tell me what the top banner has meant for games of our size, even roughly?
          - they: I'm not able to share numbers, but partners tend to be very happy!
      - dm: <cast.head>
        lines:
          - they: Say yes
          - me: I haven't asked the studio yet.
          - they: Last time we had that banner it was 400k installs. Free
          - me: They'd have to work weekends. They already did for the last update.
          - they: They always say it's fine
          - me: They always say it's fine to you.
          - they: Net net I need a yes. Cut what you like
      - note: Studio call, what was said and what was meant
        text: >-
          Lao Gao: "There is some difficulty but we will overcome it." He said this about the guild update too and two
          people quit after.

          Xiaoman said nothing and was drawing the whole time.

          Messaged her after. Art is already staying until ten. One animator's wife is about to have a baby and he
          hasn't dared ask for the days.

          Folding screens means 31 layouts by hand.

          If I bring a cut list they'll accept it. They will never propose one, it looks like failing.
      - meeting: "<project>: what we cut for the earlier date"
        who: [<cast.head>, <cast.qa>, <cast.associate>]
        place: Small room
        notes: |-
          Out: the second boss, photo mode, animated shop banners. They move to the next update.
          Folding screens: the six most used screens done properly, the others centred with a border.
          <cast.qa.first> loses four days of testing and wants it noted that he is not signing for old tablets.
          I told the studio that the cuts are a demand from our side, so nobody there has to have asked for them.
          No Sunday working. I can't enforce this but I can see the commit times.
      - channel: <room>
        later: y
        lines:
          - who: <cast.engineer>
            says: <project> build submitted. Nine hours early.
          - who: <cast.associate>
            says: Amazing!! I'll send the studio a thank you
          - me: Send dinner. I'll give you the name of the place they like.
          - who: <cast.qa>
            says: 3 known crashes, all rare. List is pinned.
          - who: <cast.engineer>
            says: There were 40 commits on Sunday.
          - me: I saw.
      - mail: Update on the collection
        later: y
        who: <cast.store>
        thread:
          - they: >-
              Thank you so much for the huge effort on this, the team really noticed! I wanted to let you know
              personally that the top banner has gone in a different direction this time, as a major title moved its
              launch. The great news is that you'll be in the "More to explore" row, in position seven, in most
              regions. Please do keep us in the loop on your roadmap. We'd love to see the rest of those folding
              screen layouts!
          - me: >-
              Thanks for letting me know. I should tell you that about thirty people moved a lot to make that date, so
              next time I will need something firmer before I ask them. We'll send the roadmap when it's updated.
      - dm: <cast.head>
        lines:
          - they: Position seven. Is that even on screen
          - me: If you swipe twice. <cast.growth.first> guesses 25k installs.
          - they: My call. I'll own it upstairs
          - me: Could you tell the studio that yourself? I'll interpret.
          - they: Does it matter coming from me
          - me: Yes. And I'd like them to get the days back, as real days off.
          - they: Set up the call. Days I have to ask about
  - episodes:
      - mail: "Captain Bodkin: first submission"
        who: <cast.licensor>
        thread:
          - they: >-
              Thank you for the initial artwork for the Captain Bodkin collaboration. I regret that it cannot be
              approved. Our comments number 34 and are attached, but the principal ones are these. The Captain is a
              badger of mature years and has been drawn with the eyes of a kitten. He has four fingers, not five. His
              stripe must not be pink under any lighting. He does not wink, dance or make a heart with his hands.
              Finally, he appears to be holding a sword. I refer you to page 12 of the style guide: the Captain
              resolves conflict through seamanship.
          - me: >-
              Thank you for such careful notes. I'll translate them for our art team and come back with a revision.
              One question first, because it affects the design. Every character in our game needs some action in
              battle. Is there anything that he is permitted to do to an opponent?
          - they: He may look at them with disappointment.
      - dm: <cast.economy>
        lines:
          - they: So I've been thinking about disappointment
          - they: >-
              What if it's a real mechanic? He does no damage at all, he just looks at the enemy and their attack
              drops for three turns
          - me: Is that fun?
          - they: I tried it in the sheet and it's weirdly strong. Like he might be the best support in the game
          - me: Xiaoman won't be happy. She spent a week on the sword.
          - they: Could someone else have the sword
          - me: I'll ask. Write it up in short sentences, I have to translate it.
      - note: Badger notes, for Xiaoman
        text: >-
          Nobody at the studio grew up with him. They think he's ugly and that they were helping.

          Send three episodes with subtitles. The one with the lighthouse.

          Nearest comparison: imagine a foreign company gave the old turtle from our primary school reader long
          eyelashes.

          Of the 34 comments, 9 are really about the eyes.

          Don't translate "frankly alarming".
      - mail: "Captain Bodkin: third submission"
        later: y
        who: <cast.licensor>
        thread:
          - they: >-
              This is very much better. I showed the idle animation, in which he checks the barometer, to the
              creator's daughter, and she asked to see it again. Please pass that on to your artist.


              The artwork is approved. However, I have only now understood from your mock-up that he is to be obtained
              by means of a paid random draw. Our audience includes young children and we could not permit that. I
              appreciate that the contract is silent on the point. It does give us approval of "all contexts of use".
          - me: >-
              I'll pass it on, it will mean a lot to her. The draw is a real difficulty, because our forecast and your
              minimum guarantee were both based on it. I should have shown you that screen at the start. Let me find
              out what we can do.
      - meeting: Bodkin without the draw
        who: [<cast.head>, <cast.economy>, <cast.analyst>]
        place: Big room
        notes: >-
          Forecast with draw 380,000. Direct sale at 15: about 140,000. Guarantee already paid: 120,000.

          <cast.head.first> wanted to fight it on the contract. Legal thinks we would lose slowly.

          <cast.analyst.first> says 71% of players have never paid, and many say in surveys that they would if they
          knew what they were getting. She doesn't trust surveys.

          Decided: Captain is free for finishing the story. His boat and two coats are sold at fixed prices.

          Ask the licensor for two more weeks on the term in return.
      - channel: <team>
        later: y
        lines:
          - who: <cast.community>
            says: people are posting screenshots of the disappointed look with their own captions 😭 it's everywhere
          - who: <cast.support>
            says: >-
              A man wrote in to say he played it with his father, who has dementia and knew all the words to the song.
          - who: <cast.analyst>
            says: >-
              First figures. 1. Revenue is on course for about 165,000. 2. First-time payers are three times a normal
              event. 3. I cannot yet say whether they will pay again.
          - who: <cast.head>
            says: So under half the original forecast
          - me: Yes. And above the guarantee.
          - who: <cast.economy>
            says: Also he is much too strong and I'm not allowed to change him without approval
  - episodes:
      - mail: Drop at tutorial step 9
        who: <cast.analyst>
        thread:
          - they: >-
              I have been looking at why first-day retention in our regions is 31 per cent when the home version has
              44.

              1. The two are level until step 9 of the tutorial.

              2. We lose 22 per cent of new players between steps 9 and 14. The home version loses 4.

              3. It is the same in all our languages and on all devices, so I doubt that it is translation or
              performance.

              I can tell you where they leave. I cannot tell you why.
          - me: >-
              Step 9 is where the main screen opens up. I've seen it so many times that I can't see it any more. I'll
              ask <cast.lab.first> to put some new people in front of it.
      - mail: What we saw in the sessions
        later: y
        who: <cast.lab>
        thread:
          - they: >-
              We ran eight people, and the clips are in the folder. All of them liked the opening. When the main screen
              appeared, six said some version of "oh no". I counted 23 buttons and 14 red dots. Then five pop-ups
              arrived in a row, giving them seven kinds of currency. One woman put the phone down and said that it felt
              like opening her work mail.


              Two people tried to clear every red dot before playing and spent nine minutes on it. Nobody could say
              afterwards what any of the gifts was for. Three assumed that so many free things meant it would be
              expensive later. I would start with clip 4.
          - me: >-
              I watched clip 4 through my fingers. To me that screen looks generous and lively, like a good street
              market. An empty one would make me think the game was dying. I believe you, but I will have a hard time
              explaining it. Could I get subtitles on three of the clips?
      - channel: <team>
        lines:
          - me: >-
              Showed the studio the playtest clips. Long silence, then Lao Gao asked whether we had recruited people
              who play games.
          - who: <cast.associate>
            says: Oh no
          - me: His real objection is fair. If we have our own main screen, every future feature has to be built twice.
          - who: <cast.engineer>
            says: He's right.
          - who: <cast.economy>
            says: So what if it's the same screen and we just hide things? Unlock them by level, from a table
          - who: <cast.engineer>
            says: Table is fine.
          - me: I'll take him the table. I'll ask for his advice on it, that usually goes better.
      - page: "Quiet start: test plan"
        text: >-
          Half of new players get the present tutorial. Half get the quiet one.

          Quiet: five buttons at first, one more with each level up to 12. At most two red dots. Welcome gifts are
          collected in one parcel on the second day. No shop offer in the first session.

          Main measure is first-day retention. We also watch first-week spending, which the studio expects to fall.

          20,000 players in each half. Nobody looks at the result before then, including me.

          If spending falls by more than a tenth, we go back. I promised this.
      - dm: <cast.growth>
        lines:
          - they: quiet start is CRUSHING it
          - me: You're not supposed to look.
          - they: i glanced
          - they: 39 vs 31!! can i raise budgets
          - me: How many players?
          - they: like 900
          - me: No. And don't tell <cast.head.first>.
          - they: so about that
      - mail: "Quiet start: result"
        later: y
        who: <cast.analyst>
        thread:
          - they: >-
              The test has reached its sample.

              1. First-day retention is 35.2 against 31.4. This is real, and about half of what was being said in the
              kitchen.

              2. First-week spending per install is down 12 per cent, almost all from the starter offer that no longer
              appears in the first session.

              3. By my projection the extra players repay that in about two months, but it is a projection.

              I am aware that you promised to revert at ten.
          - me: >-
              I did. I want very much to argue about your third point, but if I move the line now they will never
              agree to another test. We revert. Can you set up a second version that is the same but has the starter
              offer put back?
      - dm: <cast.associate>
        lines:
          - they: >-
              Did you see Lao Gao's message? I ran it through the translator and it says "since you keep your word,
              the soup can be left on the fire"
          - me: He says that as we reverted without being asked, we can run the second test for as long as we like.
          - they: Oh that's nice!
          - me: He also wants the table for the home version. For older players, he says.
          - they: Is that him saying you were right?
          - me: I wouldn't put it to him that way. Can you send him the table and the unlock levels?
  - episodes:
      - dm: <cast.growth>
        lines:
          - they: new ad is doing 0.80 an install. normal is 3.10
          - me: Which one?
          - they: the pull the pin one. otter's in a pipe, lava's coming, player keeps choosing wrong
          - me: We don't have pins. Or lava.
          - they: we have an otter
          - me: Who approved it?
          - they: its a test!! tests dont need approval
          - me: How much have you spent on the test?
          - they: 38k
      - channel: <team>
        lines:
          - who: <cast.community>
            says: ok the one star reviews are now mostly "where is the pin game"
          - who: <cast.support>
            says: We have a reply template for it. I didn't enjoy writing it.
          - who: <cast.community>
            says: one is from a kid who says he's played for three days to get to the otter and is the otter ok
          - who: <cast.growth>
            says: everyone in the category runs these
          - who: <cast.loc>
            says: I was not asked to translate it, and the French says that the otter is in a tube of toothpaste.
          - me: <cast.analyst.first> can you pull what these players do after they install? Then we talk with numbers.
      - mail: Players from the pin advert
        who: <cast.analyst>
        thread:
          - they: >-
              1. First-day retention is 11 per cent, against 33 for our other adverts.

              2. Those who do stay behave normally and spend normally.

              3. Because the installs are so cheap, cost per retained player is 7.30 against 9.40. On that measure it
              is our best advert.

              4. The store rating has fallen by 0.2 since it began, which reduces free installs by an amount that I
              can only estimate within a wide range. At one end of the range we gain and at the other we lose.

              I am sorry that this is not the answer you wanted.
          - me: It isn't, but thank you. I was hoping the numbers would do my arguing for me.
      - meeting: The pin advert
        who: [<cast.head>, <cast.growth>, <cast.community>]
        place: Small room
        notes: >-
          I said it's a lie and I don't want my name in the credits of it. <cast.growth.first> said his target is cost
          per player and he didn't set it. <cast.head.first> agreed with both of us.

          <cast.community.first> read out six reviews.

          <cast.head.first> will not stop an advert that works. He will cap it at a quarter of spend.

          <cast.growth.first>'s idea: put pin puzzles in the game, so it's true. Everyone laughed and then nobody had
          a better one.

          I'm to ask the studio for ten levels.
      - note: Pin levels, studio's answer
        text: >-
          Expected a fight. They already have 60, made for the same reason two years ago and switched off. An intern
          did them.

          Need translating (40 words) and the otter swapped in.

          They're in the corner of the map from level 2.

          Played them all on the way home, and missed my stop. Annoying.
      - channel: <team>
        later: y
        lines:
          - who: <cast.support>
            says: "\"Where is the pin game\" tickets are down to almost none."
          - who: <cast.support>
            says: We now have "when are there more pin levels".
          - who: <cast.growth>
            says: so can the cap come off
          - me: The ad shows a level with a shark. Make it show one that exists and I'll stop complaining.
          - who: <cast.analyst>
            says: For information, 9 per cent of daily players now open only the pin puzzles and never the game.
          - who: <cast.community>
            says: i wrote back to the kid and told him the otter's fine
  - episodes:
      - dm: <cast.associate>
        lines:
          - me: How is <project> looking? The tracker's all green.
          - they: Good I think! The studio says it's basically done
          - me: Have you played it?
          - they: Not the newest one. The build hasn't come through for a little while
          - me: How long is a little while?
          - they: Um. Sixteen days
          - they: I did ask. They said it was almost there
          - me: OK. I'll call them. Don't change the tracker yet.
      - note: <project>, the real state
        soon: y
        text: >-
          Screens are done. Server side hasn't been started. The one programmer who knows it was moved to the studio's
          new game three weeks ago.

          They did tell us. It's in the weekly report, in Chinese: "resources are being flexibly coordinated". The
          machine translation says "resources are good".

          I read that report. I skimmed it because <cast.associate.first> was covering.

          Four weeks late at best.

          Marketing has booked things against the date.
      - meeting: "<project>: how we missed it"
        who: [<cast.associate>]
        place: Walk round the block
        notes: >-
          She suspected after the first week. Didn't say because she had no proof and didn't want to get the studio in
          trouble, or look as if she couldn't manage.

          I said I'd sooner hear ten wrong worries than miss one.

          She said, carefully, that it's hard when the real conversations happen in Chinese in a group she isn't in,
          and I come out and announce the result. That's true. It's quicker for me and I've let it go on.

          She will tell <cast.head.first> herself, with me there.
      - mail: <project> slipping
        who: <cast.head>
        thread:
          - they: >-
              <cast.associate.first> came to see me. Good that she did it herself. Net net we lose four weeks and
              about 9k in bookings we can't move. What I care about more is that the studio is taking people off our
              game for their new one and I found out by accident. How many others? And is she up to this job? Straight
              answers please.
          - me: >-
              Three others that I can find, all senior. The contract promises us a headcount and doesn't say who, so
              they have kept the number by adding graduates. I think that you should raise it with their boss, and ask
              for named people.


              She is up to it. She was working from a bad translation of a sentence that was meant to be overlooked,
              and I had the original and missed it too.
      - page: Reading studio status
        text: >-
          "Basically done": the parts you can see are done. Ask about the rest.

          "Should be no problem": nobody has looked yet.

          "There is some difficulty": it will not happen unless something changes.

          "We will study it": no.

          They have a list like this about us. "Interesting" and "just a thought" are on it.

          Green now means that you played it on a phone in the last five days. No build for five days is amber,
          automatically, and is nobody's accusation.

          Decisions made in Chinese get three lines in English the same day. That one is my job.
      - dm: <cast.associate>
        later: y
        lines:
          - they: I've put <project> back to amber
          - me: What happened?
          - they: >-
              Maybe nothing. Build came but the rewards screen is the same as last time, and when I asked, Xiao Tang
              said should be no problem
          - me: Good. What do you want to do?
          - they: I've asked him to share his screen and show me. With the interpreter, you don't need to come
          - me: I won't.
          - they: It feels really rude
          - me: It's a little rude. It's fine.
  - episodes:
      - mail: A refund request I'd like you to see
        who: <cast.support>
        thread:
          - they: >-
              I wouldn't normally pass these up. A woman has written about her husband's account. He's spent
              <11,200|13,600|9,800> in five months, mostly between one and four in the morning. She found out when a
              card was declined at the supermarket. She says he lost his job last year and that the guild is the only
              place where he's still important. She isn't rude at all. She asks if we can give any of it back and if
              we can make it stop.


              By policy I can't discuss the account with her, and used items aren't refundable. I have the template
              ready and I haven't been able to send it. He is also on our top players list, and we sent him a gift
              box.
          - me: >-
              Don't send the template. Tell her that a person is looking at it and that we would need to hear from
              him. Take him off all offers and messages now, that doesn't need anyone's permission. I'll find out what
              else we can do.
      - dm: <cast.analyst>
        soon: y
        lines:
          - me: How many accounts look like this one? High spend, rising, mostly at night.
          - they: It depends on the thresholds. With reasonable ones, about 140.
          - me: Share of revenue?
          - they: >-
              17 per cent. I should say that most may be wealthy people who sleep badly. I cannot see their
              circumstances.
          - me: Do we do anything that targets them?
          - they: >-
              The offer system raises the price of the next bundle each time one is bought. It has no upper limit. It
              was not aimed at anyone.
          - me: I approved that system.
      - meeting: Spending limits
        who: [<cast.head>, <cast.economy>, <cast.support>]
        place: Big room
        notes: >-
          The husband has now written himself. Two lines. He asks us to close the shop for him and let him keep playing.

          We have no way to do that. We can only ban.

          <cast.head.first> agreed to refund the last 60 days, as a one-off. He won't accept a cap for everyone: adults,
          their money, and 17% is a dozen jobs here.

          Agreed: a limit that players set themselves, a running monthly total in the shop, and a switch for support to
          block purchases.

          Not agreed: stopping the rising bundle prices. <cast.economy.first> to test a ceiling.
      - mail: Bundle ceiling
        who: <cast.economy>
        thread:
          - they: >-
              So I ran it with the ladder stopping at 50 instead of carrying on up, and it costs around 3 per cent
              overall, which is less than I thought and more than <cast.head.first> will like. I also want to say, and
              I don't really know who to say it to, that I built that ladder in an afternoon and was proud of it. It
              was a nice curve. I never pictured anyone on the top step. Anyway the sheet's attached, the tab called
              "old" is the old one.
          - me: >-
              I signed it, and I put the result in my annual review. Let's take the 3 per cent to him together. I
              think he would accept a ceiling of 100 if we ask for 50.
      - page: "Purchase blocks and limits: for support"
        text: |-
          Any player can ask us to block purchases for 30 days, six months or for good. Do it at once and don't ask why.
          A block can't be lifted early, by us or by them. Say so before you set it.
          Lowering a personal limit is immediate. Raising it takes seven days.
          Blocked players get no offers and no shop notifications.
          If a relative writes, we can't discuss the account, but we can explain all of this and pause marketing to it.
          Refunds above the usual amount still go to <cast.head.first>.
      - dm: <cast.support>
        later: y
        lines:
          - they: 212 people have set a limit so far. 19 asked for the full block.
          - me: More than I expected. And him?
          - they: Still logs in. He's been demoted in the guild because he can't keep up.
          - me: Has she written again?
          - they: No. I sent a note when the refund went through and didn't hear back.
          - they: I keep checking, to be truthful. I don't suppose we'll find out.
  - episodes:
      - mail: Game is too big
        who: <cast.portal>
        thread:
          - they: >-
              Numbers here are bad and I'll tell you why. Your download is 1.9 gigabytes. Typical phone in my market
              has 32 total and it's full of family videos. Data for your game costs about a day's wage. Six in ten who
              start the download never finish. Those who do, delete it when they need room for a wedding. Get it under
              300 megabytes or I can't justify the marketing we agreed. I have said this before, to your predecessor.
          - me: >-
              I found your mails to him, and I'm sorry that nobody answered properly. I don't know yet if 300 is
              possible. Could you send me two or three of the phones people really use? Second-hand is better. I'd
              like to have them on the table when I ask.
      - channel: <team>
        later: y
        lines:
          - who: <cast.qa>
            says: Phones from <cast.portal.first> arrived. Results on the most common one.
          - who: <cast.qa>
            says: Install 26 min. First load 94 sec. Crashes entering town, 5 of 5. Back of phone 46 degrees.
          - who: <cast.engineer>
            says: Looked inside the package. 410 MB is voice in languages the player didn't pick.
          - who: <cast.engineer>
            says: 230 is events that ended.
          - me: And the rest?
          - who: <cast.engineer>
            says: Textures. There is one 38 MB picture of a dumpling.
          - who: <cast.associate>
            says: Is it a really good dumpling
          - who: <cast.engineer>
            says: It's shown at 64 pixels.
      - meeting: Getting the download down
        who: [<cast.engineer>, <cast.qa>]
        place: Small room, studio on video
        notes: >-
          Easy: voice on demand, delete old events, shrink icons. Gets us to about 900.

          Harder: download each chapter when it's reached. About 420, five weeks of one programmer.

          Below that means half-size character art. Xiaoman refuses, she says people pay for those faces.

          Offered: small art by default on weak phones, full art downloads when you open the character page. She will
          look at it.

          Studio can't see why we care about a market worth 1% of revenue. I said it's 1% because of this. Not sure
          that's true.
      - mail: "440"
        later: y
        who: <cast.portal>
        thread:
          - me: >-
              We have a build at 440 megabytes. It isn't 300 and I don't think it will be. It runs on all three of
              your phones, at a lower frame rate, and the town no longer crashes. Later chapters download as you reach
              them, about 60 each. Would you try it?
          - they: >-
              Tried it. Gave it to my driver and my niece. Much better. One problem: it starts those chapter downloads
              on mobile data without asking. My niece lost her whole week's allowance in four minutes and is not
              speaking to me. Ask first, show the size, and let people fetch everything when they're on wifi at work.
              Fix that and I'll take 440.
          - me: That's our oversight. It will ask. Please let us pay for her data.
      - todo: Add a download prompt with the size in megabytes
        text: >-
          Three choices: now, on wifi only, everything at once. Strings to <cast.loc.first> first, they have to fit on
          a small screen. <cast.qa.first> to test with the connection dropping halfway.
      - mail: "Smaller download: first results"
        later: y
        who: <cast.analyst>
        thread:
          - they: >-
              1. In <cast.portal.first>'s region, completed downloads have risen from 41 to 78 per cent.

              2. Revenue there has risen by much less, about a fifth, from a low base. It will not repay the work this
              year.

              3. Completed downloads in our main markets have also risen, from 88 to 93 per cent. Nobody asked me to
              check this. It is worth roughly six times the second point.
          - me: >-
              So I was wrong about why we should do it, and it paid anyway. Please put all three in the report, in
              that order.
  - episodes:
      - mail: The ferryman's jokes
        who: <cast.loc>
        thread:
          - they: >-
              I need a decision about the new ferryman in <project>. In the original, I am told, every one of his 140
              lines is a pun on a classical poem. The translators have rendered them faithfully, with the result that
              he now says things such as "The moon is before the bed, but I suspect it is the fare." All nine teams
              have queried it. We can add footnotes, which I do not recommend, or we can let each language write its
              own jokes, which would cost about 3,000 and would mean that he says something different in each. The
              writer has marked the file "do not change".
          - me: >-
              I laughed at that line, which shows the problem. Every child at home knows the poem. Let me talk to the
              writer. She is 24 and it's her first character, and I think "do not change" means "please notice that
              this was hard".
      - note: Call with the writer about the ferryman
        text: >-
          Asked her to explain five of the jokes. Took 40 minutes and she was so happy.

          What matters to her: he failed the imperial exam five times and quotes poetry so that passengers will know
          he's educated. He always gets it slightly wrong, and it always ends up being about money. In the last scene he
          gets one right.

          None of that was in the kit. It just said "boatman, humorous".

          She'll let them rewrite if the last line stays true.
      - mail: Revised brief for the ferryman
        who: <cast.translator>
        thread:
          - they: >-
              Thank you for the new character notes, which the linguists have described as the most useful they have
              had from you. Each team will draw on verses that are taught in its own schools and are out of copyright.
              This is creative work and will be billed by the hour, estimated at 62 hours across nine languages.


              Our German linguist asks whether the final line might be the original poem, translated plainly, since by
              then the player will be listening. I pass this on although it is outside the brief.
          - me: >-
              Approved at 62 hours. I sent the German suggestion to the writer and she replied with a row of crying
              faces, which is a yes. Please do that in all nine.
      - mail: Ferryman session
        later: y
        who: <cast.voice>
        thread:
          - they: >-
              We got it all in three hours and he was wonderful. One thing you should know. For the last line he asked
              what the poem was about, and I said a man far from home looking at the moon, and he did it once, very
              plainly, and said he'd prefer not to do another. There's a small creak from his chair in it. I can have
              it cleaned but it'll take some of the breath with it. I've also sent a safety take from the
              read-through, which is perfectly fine and not as good.
          - me: >-
              Keep the creak, and we'll use that take. Please send the safety as well so that we have it on file, and
              thank him from me.
      - channel: <room>
        lines:
          - who: <cast.qa>
            says: "Bug: audible chair noise in the ferryman's final line. 10 of 10."
          - me: Won't fix.
          - who: <cast.qa>
            says: "Bug: ferryman subtitles don't match between languages."
          - who: <cast.loc>
            says: That is intended.
          - who: <cast.qa>
            says: "Bug: in Italian he is 40 characters over the box in 31 lines."
          - who: <cast.loc>
            says: That one is real, I am afraid. They got carried away.
      - dm: <cast.community>
        later: y
        lines:
          - they: so the ferryman. 84% of people skip his dialogue
          - me: I know. It's 85 for everyone else.
          - they: >-
              but the ones who don't have made a spreadsheet comparing all nine languages and tracking down every poem
          - they: it's got 30 contributors 🥹
          - me: Can you send me the link? I want to show the writer.
          - they: are you going to tell <cast.head.first> the 84
          - me: Yes, it goes in the monthly report with the other story numbers. I'll add the link.
  - episodes:
      - mail: Build rejected
        who: <cast.engineer>
        thread:
          - they: >-
              Store rejected the <project> build. Reason given: "app requests access to photos without explanation".
              We have asked for that since launch, for saving screenshots. Nothing changed. Options: appeal, about
              five days. Or add a sentence and resubmit, about two. Sentence needs nine languages.
          - me: >-
              Add the sentence. I know we're right, but I'd like the two days. I'll ask <cast.loc.first> for a rush
              job. Please don't let the studio slip anything else into the build while it's open.
          - they: They already asked. I said no.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.qa>
            says: <project> blocker. Open shop, rotate phone, receive a call, decline it. All prices show as 0.
          - me: Can you buy at 0?
          - who: <cast.qa>
            says: No. Charges the real price.
          - me: That's worse.
          - who: <cast.associate>
            says: How did you even find that?
          - who: <cast.qa>
            says: My mother rang.
          - me: Blocker agreed. I'll send it to the studio with the video.
  - episodes:
      - mail: "Bundle proposal: next steps"
        who: <cast.carrier>
        thread:
          - they: >-
              Thank you for your patience. I am pleased to say that the proposal to include a monthly gem pack with
              our youth tariff has passed the Content Steering Group. It now goes to the Commercial Review Board, and
              then to Brand. The Board has asked for a small number of additional items: a 190-question security
              assessment, confirmation that the game contains no gambling, violence or romance, and exclusivity in the
              territory for three years. We remain excited to move at pace.
          - me: >-
              Thank you for the update. We'll complete the assessment, although we sent your colleague a similar one
              last year and I attach it in case it helps. The game has cartoon battles and random draws, with the odds
              shown, and two characters are married. I would like the Board to see it before they rely on my
              description. We can't offer three years of exclusivity. Six months on this particular pack is possible.
  - episodes:
      - dm: <cast.liveops>
        lines:
          - they: push for the weekend event, ok to send? "Your friends miss you. They're starting to forget your face."
          - me: No.
          - they: it tested really well
          - me: I'm sure. Some people get that at a funeral.
          - they: "\"The harbour's busy and there's a boat with your name on it\""
          - me: Fine. Check the length in German, and that it goes by their local time.
          - they: yep local time is ticked. german fits. scheduling it
  - episodes:
      - mail: <project> trailer, round four
        who: <cast.trailer>
        thread:
          - they: >-
              Notes received. To be clear, we quoted two rounds and this is the fourth. Your marketing people want the
              logo sooner, your studio wants the logo later, and somebody called Kevin wants it "more epic but also
              cosy". I've now put back the shot I was asked to take out in round two. Happy to keep going at 650 a
              day, but I need one list from one person. Also the gameplay you sent has a debug menu open in the corner
              for the best six seconds.
          - me: >-
              That's fair, and I'm the one person from now on. Ignore anything that doesn't come from me. Logo at the
              end, keep the shot, and I'll get you a clean capture. I will approve one extra day. Please send the next
              cut to me only, and I'll collect any comments here into one list.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.community>
            says: someone's dug the next three characters out of the patch files and posted them
          - who: <cast.community>
            says: with stats
          - who: <cast.engineer>
            says: They were in the package. Not encrypted. I've raised it twice.
          - who: <cast.growth>
            says: tbh its doing better than our reveals do
          - who: <cast.economy>
            says: Those stats are placeholders! One of them has 9999 health because I was testing
          - who: <cast.community>
            says: yeah they're very excited about him
          - me: >-
              Don't confirm and don't take it down. Just say that unreleased things change. <cast.engineer.first>
              raise it a third time and copy me.
  - episodes:
      - meeting: <project> playtest debrief
        who: [<cast.lab>, <cast.economy>]
        place: Playtest lab
        notes: >-
          Six players. Nobody read the rules page, including the one who said afterwards that it needed a rules page.

          Four thought the grey button was disabled. It's the main button.

          Everyone understood trading as soon as they saw another player do it.

          They rated it 8 out of 10, but <cast.lab.first> says to ignore that and look at when they checked their own
          phones: minute 7, during the results screens.

          Change the button, cut two results screens, leave the rest alone.
  - episodes:
      - mail: Queries on the latest batch
        who: <cast.translator>
        thread:
          - they: >-
              Our linguists have 46 queries, of which these are blocking. String 2210 is the single word "Charge". Is
              it an attack, a payment or a battery? String 2288 is "{0} gave {1} to {2}", and several languages need
              to know the gender of all three. String 2301 reads "ask Xiaoman what this is called" and we should like
              to confirm whether it is to be translated. Screenshots would prevent most such questions, as I may have
              mentioned.
          - me: >-
              2210 is used for both the attack and the payment, which is our mistake, and I'm having it split. For
              2288, the first and third are players and we don't know their gender, so please use a form like "Gift
              from {0}". Don't translate 2301. It's a kind of hat. I'll send a test phone so that your team can see
              the game.
  - episodes:
      - dm: <cast.head>
        lines:
          - they: Why was revenue down 30% on the dashboard
          - me: The day before was the first of the month. Passes renew.
          - they: And the same day last month?
          - me: We're up 2.
          - they: OK. Can the dashboard say that
          - me: It does, in the second column.
          - they: Missed that. Move it to the first column when someone has a minute
  - episodes:
      - mail: A player who has died
        who: <cast.support>
        thread:
          - they: >-
              A guild has written in together. Their leader died suddenly, a retired bus driver who'd run it since
              launch. They can't promote anyone without her account, and the game will automatically kick her for
              inactivity in a few days and post "removed for laziness" in their chat. They're asking if we can stop
              that. They'd also like her character to stay standing in the guild hall, if it's possible. Her daughter
              has confirmed it all.
          - me: >-
              Yes to both. I've asked the studio to exempt the account and pass the leadership to whoever they choose.
              She can stay in the hall.


              I hadn't realised that message said laziness in English. The original is gentler, more like "has gone
              travelling". I'm changing it to that for everyone. Please tell them that we're very sorry.
      - todo: Change the inactivity message in all languages
        text: >-
          Use "has gone travelling". Ask <cast.loc.first> to check the other automatic guild messages for tone while
          she's there.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.associate>
            says: Just checking, is the <project> start time our time or the studio's?
          - who: <cast.liveops>
            says: server time
          - who: <cast.associate>
            says: Which is server time?
          - who: <cast.liveops>
            says: depends which server
          - who: <cast.engineer>
            says: Config is UTC. Admin tool shows studio time. Calendar shows yours.
          - me: And the banner art has the time painted on it.
          - who: <cast.liveops>
            says: which one
          - me: Not the right one. I'm getting it taken off. Use the config time everywhere, please.
  - episodes:
      - mail: A clause in your new contract
        who: <cast.voice>
        thread:
          - they: >-
              I've had the new actor agreement from your legal people and I can't send it out. Clause 9 lets you use
              the recordings "to develop and improve speech technologies", for ever. My actors know exactly what that
              means and three of your regulars have already rung me. The woman who plays your shopkeeper has done it
              for four years and never missed a pickup. If you mean to copy her voice, please say so and make her an
              offer. If you don't, take it out.
          - me: >-
              I hadn't seen that clause. It comes from a group template. We have no such plan for this game, but I
              can't speak for the group for ever, which I suppose is your point. I've asked for it to be removed and
              have been told that it needs approval from above. Could we do the next session on the old contract while
              I push?
          - they: Old contract is fine. I'll hold you to the pushing.
  - episodes:
      - dm: <cast.qa>
        lines:
          - they: Test phone 14 is missing.
          - me: Which is that?
          - they: Small one. Cracked corner. Only device we have on the oldest system we support.
          - me: When was it last seen?
          - they: Signed out to you.
          - me: It's at home. I was checking the tutorial and the cat pushed it behind the sofa. I'll bring it in.
          - they: Thanks. Need it for the next regression pass. Bring the cable too.
  - episodes:
      - page: How to write a bug for the studio
        text: |-
          One bug per ticket. Short sentences. It will be read through machine translation.
          Always attach a video, with touches shown.
          Say what you did, what happened and what you expected. Give the build number and the phone.
          No idioms and no sarcasm. "Great, the shop is broken again" was read as praise and closed.
          Don't write "it would be nice if" when it must be fixed.
          If a ticket comes back as "by design" and you disagree, bring it to me before you reopen it a third time.
  - episodes:
      - mail: Your subscription wording
        who: <cast.store>
        thread:
          - they: >-
              Hi! Quick friendly heads-up before it becomes an official one. Our policy team is looking at
              subscription screens, and your monthly pass shows the price per day in big type and the actual monthly
              price in small grey type underneath. They're going to want that the other way round. You'd have thirty
              days from a formal notice, but it would be wonderful if it never came to that. Also the close button
              seems to appear after a three-second delay? I'm sure that's a bug!
          - me: >-
              Thanks for the warning. We'll swap the prices in the next update. The delay isn't a bug, I'm sorry to
              say, but it will be gone as well.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.liveops>
            says: top of the leaderboard has 2,147,483,647 points
          - who: <cast.engineer>
            says: That's the largest number the field can hold.
          - who: <cast.liveops>
            says: he's written in asking where his prize is
          - who: <cast.support>
            says: He says that he practised.
          - me: Remove the score, move everyone up, and check the rest of the top hundred before prizes go out.
          - who: <cast.analyst>
            says: Seven more are impossible. Number 13 looks impossible but is real. She plays nineteen hours a day.
          - me: Can someone check that she's all right?
  - episodes:
      - meeting: Career chat with <cast.liveops.first>
        who: [<cast.liveops>]
        place: Kitchen
        notes: >-
          He wants to be a designer. Has wanted to since he was a forum moderator, and thinks nobody takes it
          seriously because he has no degree.

          He knows the game better than any of us. He also sent two events live with typos this quarter.

          Offer: he designs one small weekend event from start to finish, with <cast.economy.first> reviewing. One
          page first, including what he expects to happen, in numbers.

          I didn't promise a role. There isn't one.
      - mail: my event pitch
        later: y
        who: <cast.liveops>
        thread:
          - they: >-
              ok here it is. everyone has like 400 of the starter fish that are useless after level 10. so for one
              weekend a giant cat sits on the harbour and the whole server has to feed it fish until it moves. no
              shop, no ranking, one progress bar. cat gets visibly rounder. reward is a hat. i think 60% take part vs
              normal 42 because you dont need to be strong. art is just the existing cat scaled up. i know its not a
              page but thats all of it
          - me: >-
              I like it, and it doesn't need to be longer. Two questions for <cast.economy.first>: how many fish
              exist, and what happens if they finish in the first hour? Find that out and I'll ask the studio for a
              slot.
  - episodes:
      - mail: A name we cannot use
        who: <cast.loc>
        thread:
          - they: >-
              The new companion in <project> is called Pipi. I understand that this is a perfectly sweet name in
              Chinese. In French, German, Italian and Spanish it is what a small child says when it needs the
              lavatory. As he is a water spirit, and his special move is called Golden Stream, I do not think that we
              can rely on the goodwill of the players. I have attached five alternatives for each.
          - me: >-
              Oh dear. Yes. Take Pebble, and call the move Sunlit Tide. I'll explain to the studio, though I'm not
              looking forward to doing it on video. Has any voice been recorded yet?
          - they: Only the English, six lines. I will ask <cast.voice.first> to add them to the next session.
  - episodes:
      - dm: <cast.engineer>
        lines:
          - they: Signing certificate expires in 12 days.
          - me: Can you renew it?
          - they: Needs the account owner.
          - me: Who is that?
          - they: Someone called Marcus. Left three years ago. Code goes to his phone.
          - me: I think <cast.growth.first> still plays football with him.
          - they: Please ask. Then we move it to a shared account.
      - todo: Get the developer account moved out of a former employee's name
        text: >-
          Marcus is willing and will come by. Need him, <cast.engineer.first> and someone from Finance in one room for
          twenty minutes. List every other account that is in one person's name while we're at it.
  - episodes:
      - mail: Your prices
        who: <cast.portal>
        thread:
          - they: >-
              Your cheapest pack converts to about the cost of lunch for a family here. Nobody buys it. Competitors
              sell a tiny one for the price of a bus ticket, paid from phone credit, and sell millions. Most of my
              players have no bank card. Give me a small pack and local prices at roughly a third of yours.
          - me: >-
              I'd like to. The worry here is that players elsewhere will pretend to be in your country, which happened
              last time and ended with half of one guild apparently living at your airport. If the low prices are only
              available through phone credit, that mostly solves it, since they would need a local number. Can you
              send me the operators' fees? I hear that they take 40 per cent.
          - they: 45 for the two big ones. Sending the rate sheets. Setup takes about six weeks per operator.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.associate>
            says: A parcel's come from the studio! It's enormous
          - who: <cast.associate>
            says: It's all snacks. I can't read any of it
          - me: Red packets are spicy tofu. Green are peas. The brown one that looks like a sweet is beef.
          - who: <cast.growth>
            says: too late
          - who: <cast.loc>
            says: Is there anything without chilli?
          - me: The white rice crackers. Please take a photo of everyone eating, they'll want to see.
          - who: <cast.qa>
            says: The tofu is good. Requesting more.
  - episodes:
      - note: Notes on the rival's new game
        text: |-
          Played to level 15. In the first battle within 20 seconds, ours takes 95.
          No energy system. How do they stop people finishing it?
          Shop doesn't appear until day two, and I found that I was looking for it.
          Their map is our map with the river on the other side. But we took ours from somewhere too.
          Story is bad. Menus are so fast.
          Spent 10 for research. Then another 5, not for research.
  - episodes:
      - mail: Headcount for next year's plan
        who: <cast.head>
        thread:
          - they: >-
              Need your asks in one paragraph. Assume revenue flat. Assume I can get one hire across the whole floor
              and that Marketing has already asked for two. If the answer is a tool and not a person, even better.
          - me: >-
              One full-time interpreter and translator for production. I spend about fourteen hours a week doing it,
              <cast.associate.first> can't run a studio meeting without me or an agency booking, and when I am ill,
              decisions stop. We have tried the tools. They are fine for bug reports and dangerous for anything
              polite. It would cost less than we paid the agency last year plus one slipped update. If I can't have
              that, I don't want something else instead.
          - they: Noted. No promises. Send me the agency spend for last year and I'll put it in
  - episodes:
      - dm: <cast.community>
        lines:
          - they: can i take the forum off my phone for a few days
          - me: Of course. What happened?
          - they: someone didn't like the balance patch and found my sister's wedding photos
          - they: he hasn't done anything. he just posted one with "nice dress"
          - me: >-
              That's a threat. Screenshot it, send it to me, and don't look again. I'm telling <cast.head.first> and
              Legal now.
          - they: he's a big spender, i checked
          - me: I don't need to know that. He's banned.
          - they: ok. thank you. i feel stupid for shaking
      - page: Staff safety on community channels
        text: >-
          Nobody posts under their full name. Balance changes are signed by the team.

          Any mention of a staff member's family, home or private accounts is a permanent ban from the game and the
          forum. Spending is not looked up and makes no difference.

          The person targeted doesn't handle the case. Hand it to <cast.support.first> or a producer.

          We keep the evidence and will go to the police with you if you want.

          The company pays for a service that removes your address from search sites. Ask.
  - episodes:
      - mail: Colour-blind players and <project>
        who: <cast.lab>
        thread:
          - they: >-
              A small finding that wasn't in the brief. One of our participants is colour-blind, and he couldn't tell
              your red and green tokens apart at all. He didn't mention it until the end. He'd been getting through by
              tapping each one and listening, because they make slightly different sounds, and he assumed that the
              game was supposed to be hard. About one man in twelve will have some trouble. Giving each colour its own
              shape would fix it without needing a settings option.
          - me: >-
              Thank you, nobody here had noticed. I asked the studio and one of their own programmers said that he has
              the same problem and has been memorising positions for two years. Shapes are going in.
  - episodes:
      - channel: <room>
        lines:
          - me: <project> patch notes for review. Please actually read them.
          - who: <cast.economy>
            says: "\"Adjusted\" should probably say \"reduced\", they'll work it out in five minutes and be crosser"
          - who: <cast.community>
            says: yes please say reduced. and say why
          - who: <cast.loc>
            says: Line 6 promises "various optimisations". Are there any?
          - who: <cast.engineer>
            says: One.
          - me: Then it's "the map loads faster". Anything else?
          - who: <cast.qa>
            says: Line 9 isn't fixed.
  - episodes:
      - mail: Unapproved use of the Captain
        who: <cast.licensor>
        thread:
          - they: >-
              It has come to our attention that your official account has shared a drawing of Captain Bodkin in a
              bath, with the caption "mood". I understand that it is the work of a player. By sharing it you have made
              it a use under the agreement, and it was not submitted. The Captain is never seen without his cap. I
              must ask that it be removed, and that future posts be sent to me ten working days in advance.
          - me: >-
              It has been taken down, and I apologise. Ten days is difficult for this kind of post, as it will have
              stopped being funny. Could we agree a short list of things that are always acceptable and always not,
              and send you only the doubtful ones? The artist is fourteen, so I would be grateful if nobody wrote to
              her.
          - they: Nobody will write to her. It was rather well drawn. Send me a list.
  - episodes:
      - meeting: "Maintenance overran: review"
        who: [<cast.engineer>, <cast.support>, <cast.associate>]
        place: Small room
        notes: >-
          Announced two hours, took five and a half. The database change was tested on a copy one fiftieth the size.

          We posted "nearly there" three times. <cast.support.first> says that each one doubled the tickets.

          When we opened, everyone came in at once and it fell over again.

          Next time: rehearse at full size, announce double the estimate, update every half hour even with no news,
          and let people in by tenths.

          Apology gift was 300 gems. Some players are now asking for more maintenance.
  - episodes:
      - dm: <cast.economy>
        lines:
          - they: So this is probably nothing but have you noticed nobody spends the blue tokens
          - me: What are they for again?
          - they: That's sort of my point. I had to look it up and I made them
          - me: How many currencies do we have now?
          - they: Nineteen. Twenty with <project>
          - me: Could <project> use the blue ones instead of a new one?
          - they: Some people have 80,000. They'd finish it in a minute
          - me: And this is how we got to nineteen.
          - they: Yeah. I'll think about it
  - episodes:
      - mail: Demonstration for our executives
        who: <cast.carrier>
        thread:
          - they: >-
              Our leadership team would value a short live demonstration of the game on our network. I should mention
              that the room is on the lower ground floor, where we have no coverage, and that visitors may not use the
              wifi. None of the attendees plays games, although our chief commercial officer's son does. You would
              have seven minutes, following the item on roaming charges. Could you send your slides three weeks ahead
              for review?
          - me: >-
              I'm happy to come. The game needs a connection, so I suggest a two-minute recording, and I'll bring
              phones that they can try upstairs afterwards. I will keep it to three slides. Do you know what the son
              plays? It would help me to know what I'm being compared with.
  - episodes:
      - note: Before the studio call
        text: |-
          Thank them for the crash fix first, by name. It was Xiao Tang, not his lead.
          Ask about the animator's baby.
          Three things only: event tool access, the late art for <project>, string freeze.
          Don't raise the late art in front of everyone. Message Xiaoman before.
          <cast.head.first> wants me to say that he is "disappointed". Say "has high hopes".
          Stop answering in English when I'm tired.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.growth>
            says: icon test results. shouting face beat smiling face by 31%
          - who: <cast.loc>
            says: Our character does not shout at any point in the game.
          - who: <cast.growth>
            says: every icon in the top 50 is a guy shouting
          - who: <cast.community>
            says: i hate that i'd tap it
          - me: What came second?
          - who: <cast.growth>
            says: otter. 4% behind, within noise apparently
          - who: <cast.analyst>
            says: Within noise, yes.
          - me: Then use the otter. Run it for another week and send me the numbers.
  - episodes:
      - mail: Credits list, nearly done!
        who: <cast.associate>
        thread:
          - they: >-
              I've been through the credits for <project> and have a couple of questions, sorry! The studio's list
              leaves out everyone who has left, even people who did most of the work, and they say that's normal. The
              outsourced artists are just down as the company name. And the translators aren't in at all, because the
              agency doesn't like clients knowing who they are. I didn't want to make a fuss but it seemed a bit sad.
              Should I leave it?
          - me: >-
              Make the fuss. I was left off my first game for resigning a month before launch and I'm still angry. Put
              the leavers under "additional development", which the studio can accept without losing face. Ask the
              agency to let each translator choose. Use family name first for the studio people, with the characters
              beside it, and get each person to check their own.
  - episodes:
      - dm: <cast.liveops>
        lines:
          - they: a streamer with 900k followers is playing us RIGHT NOW
          - me: Did we pay him?
          - they: no!! he lost a bet
          - me: Is he enjoying it?
          - they: he's been stuck on 3-7 for 20 min and chat is screaming at him to upgrade his boat
          - they: can i send him gems
          - me: No. Leave him alone and write down where he gets confused.
          - they: he's gone. quit at 3-7, never opened the upgrade screen. i've clipped it with timestamps
  - episodes:
      - mail: Music in the <project> cut
        who: <cast.trailer>
        thread:
          - they: >-
              Problem. Everyone at your end has fallen for the temp track and it isn't ours. I put it in to cut
              against and wrote TEMP across the screen. Licence would be about 28,000 for a year, online only. I can
              get something written with the same tempo and feel for 1,800 but I won't have it copied note for note,
              so don't ask. Or there's your own soundtrack, which nobody's mentioned and has a very good bit with a
              bamboo flute.
          - me: >-
              Please try the flute, and I'll ask the studio for the separate tracks. I'll show it to people who haven't
              heard the temp. If it doesn't work, we'll go with the 1,800.
  - episodes:
      - mail: A correction
        who: <cast.analyst>
        thread:
          - they: >-
              I must correct a figure that I gave you. I reported that players in guilds stay four times as long, and
              I understand that this is now in a slide recommending that everyone be put in a guild automatically.

              1. Guilds unlock at level 12.

              2. People who reach level 12 have by definition stayed.

              3. Comparing like with like, the difference is about 15 per cent, and some of that will be the kind of
              person who joins things.

              I should have caught this before sending it.
          - me: >-
              Thank you for telling me. The slide is mine, and I liked the number too much to ask. It has been seen by
              <cast.head.first> but not by the owners, so I'll replace it. Fifteen per cent is still worth a small
              test.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.associate>
            says: Studio is asking if <project> can have just one more small thing before the freeze
          - me: What is it?
          - who: <cast.associate>
            says: Fishing
          - who: <cast.engineer>
            says: No.
          - who: <cast.associate>
            says: They say it's already built. Someone did it for fun
          - who: <cast.qa>
            says: That means it's not tested.
          - me: >-
              Tell them it looks lovely and it can lead the next update. Ask who made it, I'd like to thank him before
              he hears no.
  - episodes:
      - mail: Merging the old servers
        who: <cast.head>
        thread:
          - they: >-
              Finance has noticed that we pay for 44 servers and about a dozen have fewer than fifty people on them.
              Studio says merging is routine and they do it every month at home. Saves 6k a month. Any reason not to
              just do it?
          - me: >-
              No reason not to do it, but I wouldn't just do it. At home, players expect a merge and enjoy the fight
              that follows. Ours have been living on those servers like people in a village. There will be clashes of
              names, and whoever is number one on a quiet server becomes number 300 overnight. Give me a little time
              to find out who is on them. I'd like to tell them well ahead, and in a way that doesn't sound like a
              closing-down sale.
      - dm: <cast.community>
        lines:
          - they: i made a character on server 9 to have a look
          - they: there's 23 of them and they take turns winning the weekly ranking. there's a ROTA
          - me: That's against the rules, technically.
          - they: they let the nurse go twice because she'd had a bad month
          - me: Don't tell <cast.liveops.first>, he'll want to fix it.
          - they: they asked if i was new and gave me a boat 😭 i can't do this to them
          - me: What would make it less bad?
          - they: keep them together i think. and don't put them with server 2, those people are animals
      - meeting: "Server merge: how"
        who: [<cast.engineer>, <cast.community>, <cast.analyst>]
        place: Small room
        notes: >-
          Quiet servers merge with each other and not into the big ones. Saves 4,500 instead of 6,000.

          Duplicate names: the studio's tool gives the name to whoever has spent more. Changed to whoever had it
          first. The other gets a free rename.

          Guilds and friend lists carry over. Everyone gets a badge with their old server's number, and the final
          rankings are kept on a wall in the harbour.

          <cast.analyst.first> expects to lose 10 to 15% of these players whatever we do.

          <cast.engineer.first> wants a full rehearsal on a copy. Three weeks' notice to players.
      - mail: After the merge
        later: y
        who: <cast.support>
        thread:
          - they: >-
              Mostly calm, 88 tickets. Thirty are about names. One man has been Captain since launch and lost it to an
              account that was made four minutes earlier and hasn't logged in for two years. I think he has a point.


              The real trouble is the mailbox. Unclaimed gifts weren't carried over, which I gather the studio
              considers normal, and it turns out that a lot of these people used it as a savings account. One had 600
              messages in there. Server 9 held a sort of farewell on the dock and sent us a picture, which I've
              printed.
          - me: >-
              We rehearsed with empty mailboxes, so that's on my checklist and nobody else. <cast.engineer.first>
              still has the backup and will resend everything. Give Captain his name, and the same for anyone else who
              lost to a dead account. Where did you put the picture?
          - they: It's in the kitchen. I'll start on the name tickets and send you a count.
  - episodes:
      - mail: Your festival event
        who: <cast.portal>
        thread:
          - they: >-
              Your calendar has a feast event with roast pig and wine all over the loading screen, landing in the
              middle of our month of fasting. Nobody will riot. They'll just think you don't know we exist, which is
              about right. Also people here play at completely different hours that month, mostly between the evening
              meal and dawn, and your daily reset falls in the middle of it. Competitors move theirs. Can you do
              anything, or shall I just pause the marketing?
          - me: >-
              Thank you, I should have seen that. The event is the studio's and the date is fixed, but I can change
              the loading screen for your region and the pig can become a large dumpling. Moving the reset is harder
              because it's shared across servers. What I can do is to let daily rewards carry over for a day, so that
              nobody loses a streak. Would you send me your calendar for the whole of next year? I'd prefer to hear
              about these before the art is drawn.
          - they: Sent. What's in the dumpling?
          - me: Vegetables. It will say so.
  - episodes:
      - dm: <cast.associate>
        lines:
          - they: >-
              The studio's sent a document called final_final_v7_new and another called final_v8_old. Which do I use?
          - me: When were they saved?
          - they: The old one's newer
          - me: Then it's that one. Old probably means that it's the old design, which they have gone back to.
          - they: Should I suggest a naming system?
          - me: You can. I did, and there's a folder called naming_system_final_2.
          - they: I'll just put the link at the top of the <project> page and keep it up to date
          - me: Yes, do that. And check with Xiao Tang that it's the right one.
home_sagas:
  - firm: <Eastbridge|Lotus Gate> Medical Translation
    learn:
      key: father
      value: takes tablets for diabetes, and sends his readings every week
    episodes:
      - chat: <cast.cousin>
        lines:
          - they: is your dad ok now? he looked thinner at grandma's
          - me: What do you mean, now?
          - they: after the hospital
          - they: oh no
          - they: you didn't know
          - me: When? How long?
          - they: last month. six days. please don't say it was me, your mum made everyone promise
      - chat: <cast.mum>
        soon: y
        lines:
          - me: Ma, was Ba in hospital?
          - they: Who told you
          - they: It was nothing. His sugar was a little high. He fainted at the market a little
          - me: I called twice that week. You said he was out buying vegetables.
          - they: He had been buying vegetables
          - they: You are so far. What could you do. You would only not sleep
          - me: Please send me photos of all the papers. Every page.
      - mail: Discharge summary for translation
        who: <outsider>
        thread:
          - me: >-
              I have nine pages of my father's hospital records in Chinese. I can read the words, but I don't
              understand the medicine in either language, and I want to show them to my own doctor. Could you
              translate them, including the handwritten parts?
          - they: >-
              Certainly. It will be 135, and the translator is a former hospital pharmacist. She cannot advise you,
              but has asked me to point out two things so that you do not miss them. Page 6 recommends an eye
              examination within a month, and there is no record that it took place. And the last photograph is not
              from the hospital. It is a leaflet for a herbal product which claims to replace the tablets, and it has
              been annotated in the same pen as the appointment card.
      - paid: <saga.firm>
        costs: 135
        category: family
        text: Translation of Ba's hospital records
      - chat: <cast.dad>
        lines:
          - me: Ba, are you taking the tablets the hospital gave you?
          - they: >-
              I am conducting a comparison. Two weeks tablets, two weeks bitter melon capsules. I record the results.
          - me: And what do the results say?
          - they: Tablets 6.8 average. Capsules 10.9.
          - me: So?
          - they: The sample is still small.
          - me: You would fail a bridge for less than that.
          - they: That is a reasonable point. The capsules were expensive.
      - note: Ba, to arrange from here
        text: >-
          Eye clinic: booked through the hospital's app, needed Ma to read me the code three times.
          <cast.cousin.first> will go with them.

          Meter that sends the readings to my phone. He'll like the graph.

          Less rice porridge, it's the worst thing and he has it every morning.

          Spare key with the neighbour downstairs.

          Passport is valid. Keep enough in the account for a same-day ticket.

          Don't be angry with Ma. I didn't tell them when I was laid off either.
      - group: <family>
        later: y
        lines:
          - who: <cast.dad>
            says: >-
              Report. Eyes examined, no damage. Average this week 6.6. Walked 61,000 steps. The capsules have been
              given to your uncle.
          - me: Please don't give them to Uncle.
          - who: <cast.mum>
            says: We agreed we will tell you things from now on
          - who: <cast.mum>
            says: So I am telling you I have a tooth
          - me: What about the tooth?
          - who: <cast.mum>
            says: Nothing yet. I am just telling you
          - who: <cast.cousin>
            says: she told the whole eye clinic you booked it from abroad
  - firm: <Bamboo Grove|Four Tones> Language School
    learn:
      key: partner's Chinese
      value: can now hold a short call with the family without help
    episodes:
      - chat: <cast.partner>
        lines:
          - they: I want to be able to talk to your parents without you in the middle
          - me: They like you very much.
          - they: They like a man who waves and says he's eaten. It's been four years
          - me: I could teach you.
          - they: You tried. You sighed
          - me: It was one sigh.
          - they: I've found a class. I'm only telling you because there'll be flashcards on things
      - paid: <saga.firm>
        costs: <180|210>
        category: education
        text: Evening course for <cast.partner.first>, a present
      - chat: <cast.partner>
        later: y
        lines:
          - they: Question. Teacher says the way I say "what are you doing" is quite aggressive and where did I learn it
          - me: From me.
          - they: And the thing I say when I'm hungry is apparently what a toddler says
          - me: That one's from how I talk to <my.cat.name>.
          - they: So for four years I've been speaking to your father like an angry baby
          - me: You haven't, it's only a few words. What does she want you to say instead?
      - chat: <cast.mum>
        lines:
          - they: <cast.partner.first> sent me a voice message
          - they: By himself
          - me: What did he say?
          - they: He asked if my horse is in good health
          - they: I think he meant me. I said the horse is fine
          - me: Don't laugh at him, Ma.
          - they: I did not laugh. I played it to your aunts and they laughed. I have sent him seven corrections
      - event: Video call with my parents, <cast.partner.first> doing the talking
        place: Home
      - note: The call
        soon: y
        text: >-
          Sat on my hands for 25 minutes. He got through weather, food and his job.

          Then he held up a joint he'd cut, and Ba went off and came back with a stool that Grandpa made, and turned
          it over. They pointed at it for ten minutes with about six words between them.

          I didn't know Grandpa made that stool. I sat on it my whole childhood.

          Felt a little left out, which I didn't expect.
      - chat: <cast.dad>
        lines:
          - they: Please ask <cast.partner.first> the width of his chisel. I asked but the answer was a date.
          - me: You can ask him again yourself. Slowly.
          - they: I have. I am only verifying.
          - me: 12 millimetres.
          - they: Then he was correct and I misheard. Do not tell him that I checked.
  - learn:
      key: cat
      value: is on a measured diet, and the feeder has a lock
    firm: <Nibblewise|Petpantry> Support
    episodes:
      - chat: <cast.partner>
        lines:
          - they: Back from the vet. <my.cat.name> is 6.9 kilos
          - me: That's impossible. The feeder gives exactly 55 grams. I have the chart.
          - they: She did the thing where she feels for ribs and then looks at you
          - me: Are you giving treats?
          - they: No. Are you?
          - me: No.
          - they: Well one of the three of us is lying
      - paid: <my.vet>
        costs: <68|82>
        category: pets
        text: Check-up and diet food
      - note: Cat investigation
        text: |-
          Feeder log: four meals a day, 55 g in total, no errors.
          But a 2 kg bag should last 36 days and the last one went in 22.
          So about 35 g a day is leaving the feeder without being logged.
          Not <cast.partner.first>, he was offended in a convincing way.
          Put the old phone on the shelf, recording.
      - group: <friends>
        lines:
          - me: >-
              Solved. At 3 in the morning <my.cat.name> puts one arm up the chute and hooks the wheel. About five
              biscuits each time. Forty times a night.
          - who: <cast.indie>
            says: That's a variable reward schedule! You've built your cat a mobile game
          - who: <cast.roomie>
            says: The concentration on that little face
          - who: <cast.shuttle>
            says: Good wrist
          - me: >-
              Sometimes nothing comes out, and that only makes it more exciting. I know exactly what I'm looking at
              and I feel terrible.
      - mail: Cat can reach the wheel
        who: <outsider>
        thread:
          - me: >-
              My cat can turn the dispensing wheel of your feeder from below. Video attached. Steps: lie on side,
              insert left arm to the shoulder, pull. It works about one time in three. Is there a fix?
          - they: >-
              Thank you for reaching out, and what a handsome cat! Our feeders are designed to be pet-proof. Please
              try resetting the device and reinstalling the app. If the issue continues, we do offer a chute guard,
              which was developed for a small number of determined customers and can be sent free of charge. It is
              currently out of stock owing to demand.
      - chat: <cast.partner>
        lines:
          - they: Made a guard out of beech. Dovetailed. Any cat who gets through that deserves it
          - me: It's nicer than our furniture.
          - they: <my.cat.name> has been sitting in front of it for an hour
          - me: Expect complaints. When we close an exploit we usually give some compensation.
          - they: No compensation
          - me: OK. Does it come off for cleaning? I have to wash the chute.
      - chat: <cast.partner>
        later: y
        lines:
          - me: 6.7!
          - they: Is that with you holding the cat and subtracting you?
          - me: Yes.
          - they: So it might be you
          - me: I'm taking the win. Also I was stood on at 3, 4 and 5.
          - they: I know. I was next
  - firm: <Northstar|Goldleaf> Admissions
    learn:
      key: cousin
      value: is applying to study abroad, with an essay that she wrote herself
    episodes:
      - chat: <cast.cousin>
        lines:
          - they: can you look at my personal statement. for the masters
          - they: the agency wrote it, mum paid 30,000 yuan
          - me: It says that you have been passionate about supply chain management since the age of five.
          - they: is that bad
          - me: It says your grandfather's death taught you about logistics.
          - they: he's not even dead
          - me: I know. I spoke to him last week.
      - mail: My cousin's application
        who: <outsider>
        thread:
          - me: >-
              I'm writing for my cousin, who is your client. The statement you prepared contains events that didn't
              happen, and I found two of its paragraphs online under another name. She also tells me that you hold the
              login for her applications and she can't see them. Please send it to her.
          - they: >-
              Dear family member, thank you for your concern. Our statements are crafted by overseas mentors using a
              proven structure, and small similarities are normal. We manage the accounts to protect students from
              stress. We can release the login if the student insists, but in that case our guarantee of an offer will
              no longer apply and the fee is not refundable. Last year 98 per cent of our students were admitted to a
              university.
      - chat: <cast.cousin>
        lines:
          - me: Forget the essay. Why do you want to come?
          - they: really? there are no jobs and i don't want to take the civil service exam
          - me: OK. Is there anything in the subject that you like?
          - they: not really
          - they: >-
              well. when i worked at the parcel station in the holidays i redid the shelves by phone number instead of
              by building and the queue went from 20 min to 5
          - they: the boss copied it in his other 3 shops
          - me: Write that. Exactly that.
          - they: that's not academic though
      - chat: <cast.mum>
        lines:
          - they: Your aunt called. She says you are ruining the child's future
          - they: She says the agency is professional and you make games
          - me: The agency killed Grandpa, Ma. In paragraph two.
          - they: What
          - they: I will call her back
      - note: For <cast.cousin.first>, what it really costs
        text: >-
          Fees plus rent plus food for a year is about what Aunt's flat has gained since she bought it. She should see
          that number before she decides.

          Tell her about my first winter, the true version. 140 applications for one job. Not speaking for whole
          weekends.

          Also that I would do it again.

          Correct her grammar only. I rewrote a paragraph and it sounded like me, so I put hers back.
      - paid: University application portal
        costs: <75|90>
        category: family
        text: Application fee for <cast.cousin.first>
      - chat: <cast.cousin>
        later: y
        lines:
          - they: submitted. got the login off them, mum shouted at the manager, it was great
          - they: they had me down for two places i'd never heard of
          - me: Commission, probably. How do you feel?
          - they: sick. what if the fake one would have got in and the real one doesn't
          - me: That could happen. I can't promise it won't.
          - they: you're supposed to say it'll be fine
  - firm: <Eastside|Featherline> Badminton Club
    learn:
      key: badminton
      value: plays doubles in the club league with <cast.shuttle.first>, and has had the serve rebuilt
    episodes:
      - chat: <cast.shuttle>
        lines:
          - they: Entered us in the club league. Division 4
          - me: I only play for exercise.
          - they: You broke a racket last month
          - me: It was already cracked.
          - they: Six matches. Top two go up. I've made a sheet on the other pairs
          - me: OK. Send me the dates, I can't do evenings with a studio call.
      - paid: <saga.firm>
        costs: 30
        category: leisure
        text: League entry
      - event: League doubles with <cast.shuttle.first>
        place: <saga.firm>
      - chat: <cast.shuttle>
        soon: y
        lines:
          - they: 21-9 21-11. To two people with a combined age of 140
          - me: They didn't even run.
          - they: Didn't need to. You served high 14 times
          - me: Everyone assumes I must be good because of where I'm from. I was the one who held the coats.
          - they: The lady offered to show you a low serve. Say yes
          - me: She called me dear.
          - they: Say yes
      - note: Serve, from Mrs Oyelaran
        text: |-
          Backhand, shuttle held by one feather, racket already touching it.
          Push, don't hit. Aim at the tape, it will go over.
          Then stay at the front with the racket up. Stop running backwards into <cast.shuttle.first>.
          Stop saying sorry after every point, it tells them who to aim at.
          Fifty a day into the laundry basket. Cat must be shut out.
      - event: League doubles, return match
        later: y
        place: <saga.firm>
        costs: 8
        category: leisure
      - chat: <cast.shuttle>
        later: y
        lines:
          - they: Final table. Fourth of seven
          - me: We took a game off the Oyelarans though.
          - they: Her hip was bad
          - me: I'm still counting it.
          - they: Serve errors down from 31% to 12. Mine went up. Don't want to discuss it
          - they: Same again next season?
          - me: Yes. Noodles first.
  - learn:
      key: friendship
      value: gave <cast.indie.first> frank notes on his game, and now checks his plan each month
    episodes:
      - chat: <cast.indie>
        lines:
          - they: I think it's nearly ready for someone to see. Would you play it? As a producer, not as a friend
          - me: Are you sure? Those are very different people.
          - they: I'm sure. Six years, I can take it
          - they: It's about 40 hours but it really gets going after the first nine
          - me: Send it.
      - note: Notes on <cast.indie.first>'s game
        text: >-
          Played five hours. The part where you repair the radio and hear the other lighthouse is one of the best
          things I've played in years. It's at hour four.

          Before that: crafting, farming, a card game, weather, a skill tree. None of it is finished and none of it is
          needed.

          No save on quit.

          His list has 412 open items and grew last month.

          He has savings for maybe eight months.

          It's a three-hour game about a radio.
      - event: Tea with <cast.indie.first>, about the game
        place: Copper Kettle
        costs: 16
        category: dining
      - chat: <cast.indie>
        soon: y
        lines:
          - me: Are you all right? You left quite fast.
          - they: You told me to delete five years
          - me: I said put them aside.
          - they: You make a game with nineteen currencies and you're telling me about focus
          - me: That's fair.
          - they: I asked for it, I know I asked. I just need to not talk to you for a bit
      - chat: <cast.partner>
        lines:
          - they: Still nothing from <cast.indie.first>?
          - me: No. I did it the way I'd do it at work. I had slides.
          - they: You had slides?
          - me: Four.
          - they: Did you tell him the bit you told me, that the radio made you want to ring your dad?
          - me: It was on slide four. We didn't get there.
          - they: Maybe just send him that bit
      - chat: <cast.indie>
        later: y
        lines:
          - they: Got your message. Thank you
          - they: I made a copy with everything switched off but the radio. Just to prove you wrong
          - me: And?
          - they: My sister played it to the end. She's never finished anything of mine
          - they: I'm keeping the weather
          - me: Keep the weather.
          - they: Will you look at my list once a month? No slides
  - episodes:
      - chat: <cast.roomie>
        lines:
          - they: I've had an offer from home. Same money, which there is a fortune, and twenty minutes from my parents
          - me: Are you going to take it?
          - they: >-
              I don't know. Last time I was back I couldn't even pay for a bus. I queued and everyone walked round me
          - they: But here I've been explaining my name for ten years
          - me: I'd miss you horribly. That's not advice.
          - they: Do you ever think about it?
          - me: Every time Ma takes a long time to pick up.
          - they: I've asked them for another month
  - episodes:
      - group: <family>
        lines:
          - who: <cast.mum>
            says: "Article: Seven foods you must never eat with tomatoes. Number four causes stones"
          - me: Ma, that account also said that wifi makes rice go bad.
          - who: <cast.dad>
            says: I have looked into it. One would need to eat 150 kilograms.
          - who: <cast.mum>
            says: So it is true
          - who: <cast.cousin>
            says: auntie i had tomato and egg for lunch goodbye everyone
          - who: <cast.mum>
            says: Anyway do not eat them cold. Your aunt is coming later, I have to go
  - firm: <Pearl River|Golden Carp> Grocery
    episodes:
      - mail: Pickled mustard stems
        who: <outsider>
        thread:
          - me: >-
              Do you ever have the whole pickled mustard stems, the kind in a clay jar? I can only find the shredded
              ones in packets. It's for a dish my grandmother made and the packet ones are too sweet.
          - they: >-
              We don't import the jar ones any more, too many broke. But my mother makes them for ourselves. She asks
              which county your grandmother is from. If she likes the answer she will put some in a tub for you. Not
              for sale, so please buy something else when you come.
      - paid: <saga.firm>
        costs: <34|41|47>
        category: groceries
        text: Rice, chilli bean paste and dried mushrooms
  - episodes:
      - chat: <cast.partner>
        lines:
          - they: Why is the dishwasher full of clean pans and a bag of rice
          - me: It's a very good cupboard.
          - they: It's a machine. It washes things. It uses less water than you do
          - me: I know that in my head.
          - they: I'm going to run it. I'm telling you so you can prepare
          - me: Fine. Put the rice in the cupboard by the fridge, there's space on the bottom shelf.
  - episodes:
      - chat: <cast.mum>
        lines:
          - they: I sent a parcel. By sea. Two months
          - me: What's in it? Not sausage, they took it last time.
          - they: Long underwear, a good cleaver, socks
          - they: And a thing that is not sausage
          - me: Ma.
          - they: I wrote handicraft on the form
  - firm: <Fairpoint|Meridian> Document Services
    episodes:
      - mail: Your name on the certified copies
        who: <outsider>
        thread:
          - they: >-
              We have prepared the certified copies you ordered, but must point out a discrepancy. Your passport gives
              your family name first, your degree certificate gives it last, and your tenancy agreement has your given
              name split in two with the second half as a middle name. The receiving office may treat these as three
              people. We can prepare a declaration that they are one and the same for 45, payable when you sign.
          - me: Yes, please. My bank has a fourth version, so could you add that too? I'll bring a statement.
      - paid: <saga.firm>
        costs: 45
        category: office
        text: Declaration of names
  - episodes:
      - note: Ma's braised aubergine, third attempt
        text: |-
          Her instructions: "some" oil, "enough" garlic, cook "until it's right".
          Made her do it on video with the bowl on the scales. Some is 70 ml. No wonder mine was different.
          Salt the pieces and squeeze them first. Vinegar goes round the edge of the pan at the very end.
          Our hob isn't hot enough, do it in two lots.
          Shut the bedroom door and open the window before starting.
  - episodes:
      - chat: <cast.roomie>
        lines:
          - they: Karaoke. Private room. Only songs from before we were 18
          - me: I have so much to do.
          - they: I've booked it. They have the one from the drama with the princess
          - me: The opening or the ending?
          - they: Both
          - me: I'm doing the ending and I don't want to be interrupted.
      - event: Karaoke with <cast.roomie.first>
        meal: dinner
        place: Starlight Rooms
        costs: <28|36>
        category: leisure
  - episodes:
      - chat: <cast.dad>
        lines:
          - they: I have reached level 43 in your game.
          - me: Ba! I didn't know you played.
          - they: Since last year. I wished to understand your work. I have not paid anything.
          - they: The bridge in chapter five could not stand. The arch is the wrong way up.
          - me: I'll tell the artists.
          - they: I attach a drawing. Also, a person called DragonLord has been rude to me.
  - episodes:
      - chat: <cast.partner>
        lines:
          - me: Call with the studio is running long, sorry. Eat without me.
          - they: I did. Yours is under a plate
          - they: That's three this week. I'm not cross, I'm just counting
          - me: I know. It gets better after this update.
          - they: You know you say that in your sleep? In both languages
          - me: Can we do something on my next day off? Phone in the drawer.
          - they: Both phones. And the test ones
      - event: Long walk with <cast.partner.first>, no phones
        place: Riverside path
  - episodes:
      - group: <friends>
        lines:
          - who: <cast.roomie>
            says: Dumplings at mine soon. Everyone folds, no spectators
          - who: <cast.indie>
            says: Mine always burst, can I be on washing up
          - who: <cast.shuttle>
            says: I did 62 in 20 minutes last time
          - who: <cast.roomie>
            says: Yours look like they were made by a machine that was angry
          - me: I'll bring the vinegar and the small rolling pin. One filling without meat, please.
          - who: <cast.roomie>
            says: There will be. Can someone bring two folding chairs
      - event: Dumplings at <cast.roomie.first>'s
        meal: dinner
        place: <cast.roomie.first>'s flat
  - episodes:
      - chat: <cast.mum>
        lines:
          - they: Your classmate Zhou Min has had her second. A boy. 3.8 kilos
          - me: That's nice.
          - they: I am not saying anything
          - me: I know, Ma.
          - they: I am only giving the news. Her mother is very tired from all the happiness
          - me: <my.cat.name> was sick on the rug, if you want some news to give back.
          - they: I saw a coat for a cat at the market. I did not buy it
          - they: What size is the cat
