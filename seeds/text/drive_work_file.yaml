# <job> is a project and <paper> one of the trade's documents. Whoever a file is shared with may add a line (`they`).
drive_work_files:
  - only: not hands_on
    name: Proposal for <job> - outline
    share: <peer>
    text: |-
      Rough order only.

      1. Why we are doing this (three sentences, no history)
      2. Where things stand now
      3. What we propose, and what we considered and dropped
      4. What it needs: people, time, money
      5. What could go wrong
      6. What we want the reader to do

      Last time the main point was on page four and <boss.first> never got there. Put it first.
      I can do 1, 3 and 6. <peer.first>, could you take 2? You have the figures and I'd only be copying them out wrong.
      Section 4 waits on <supplier.organisation>.
    they: >-
      Will do 2. The figures have a gap of about three weeks where nobody recorded anything, do you want that shown or
      footnoted? <peer.first>
  - name: <job> - what went wrong and why
    share: <boss>
    text: |-
      Written while I still remember. This is not about blaming anyone.

      What happened: we ran into <problem>. <junior.first> was the first to know.
      How long before I was told: about <two|three|four> hours.
      Effect: about a day and a half of rework. <client.organisation> were not affected as far as I can tell.

      Why it took so long to sort out: it falls to whoever is free, and that day nobody was.

      Proposed
      - Name one person to go to, and a second
      - Write down what we did this time, with the phone numbers
      - Look again in two months
    they: Thanks, this is clear. Please confirm "as far as I can tell" one way or the other before it goes any further.
  - only: not remote
    name: First week for a new starter
    share: <junior>
    text: |-
      Day 1: meet them at the door. Tour, fire exits, toilets, where to put a coat. Have lunch with them. No real work.
      Day 2: shadow <peer.first>. Logins should be working by now, chase if not.
      Day 3: first small job with someone beside them, e.g. <chore>.
      Day 4: read a recent <paper> and mark every word they don't understand. We fix the document.
      Day 5: half an hour with me. What surprised them?

      Don't introduce twenty people in one go.
      <junior.first>, you went through this more recently than I did. What's missing?
    they: >-
      Nobody told me when breaks were or whether I had to ask, so I didn't take one for three days. Also which mugs
      belong to people.
  - name: Notes for my review
    only: [not retired, not startup_founder]
    text: |-
      Went well
      - Kept <job> moving when it could easily have stalled
      - <junior.first> now handles things that used to come to me
      - <client.organisation> are easier than they were a year ago

      Didn't
      - The <paper> was late, and I said so too late
      - I still take on small jobs because explaining them feels slower
      - Have not done any of the training I asked for last time

      Want
      - Clearer idea of which things can be dropped when it's busy
      - To be told about changes before the rest of the team hears

      Bring examples. Don't say "it's fine" when asked about workload.
  - name: How to <file.task>
    task: <chore>
    share: <junior>
    text: >-
      Writing this down because at the moment it only lives in my head.


      Before you start, look at how it was left last time. If that looks unfinished, ask, don't guess.

      Allow about <30|40|45> minutes, and pick a time when you won't be called away. Stopping halfway is how things
      get done twice.

      Work through in order, and keep a list of anything odd instead of fixing it as you go.

      When you finish, note the date and your initials.


      Tell me the same day if something is missing or damaged. Anything else can wait until we next talk.

      If I'm not around, <peer.first> has done it before.
    they: Did it by myself, took over an hour. Two odd things, I've written them down. Where do the initials go?
  - name: <client.organisation> - background
    only: not hands_on
    text: >-
      For me, and for anyone who has to pick this up.


      Main contact is <client>, <client.title>. Reads the first paragraph of a mail and the last. Ring for anything
      awkward, then confirm in writing.

      They decide slowly and then want it at once. Nothing is agreed until someone above <client.first> has seen it.


      They care about: no surprises, and dealing with the same person each time.

      Sore point: we once told them about a delay on the day itself. It still comes up.


      Current interest is <job>. They've hinted at more, but there is nothing in writing and I wouldn't plan on it.
  - name: Scope - <file.what>
    what: <bought_service>
    share: <peer>
    text: >-
      What we'd be asking for, so that anyone we approach is pricing the same thing. Not sent to anybody yet.


      Included: a visit or call beforehand, the work itself, putting right anything that fails our check, and a short
      written record.

      Not included: ongoing support.


      We have to carry on as normal while it happens, so they need to say what they want from us and for how long.


      Ask each of them

      - Who will really do the work, their own people or subcontracted?

      - Two recent customers of about our size

      - Proof of insurance

      - What usually makes the final bill differ from the first figure?
    they: Add who clears up afterwards. And ask for one named contact, last time I dealt with five people.
  - only: not hands_on
    name: <job> - open questions
    share: <peer>
    text: |-
      Things nobody has been able to answer yet. Add a name if you know who can.

      1. Who has the final word, <boss.first> or <client.organisation>? Each seems to think it's the other.
      2. Does the date we've all been using come from anywhere?
      3. What happens to the old way of doing it? Running both for a while doubles the work.
      4. Has anyone asked the people who'll be dealing with it every day?
      5. Is <supplier.organisation>'s part fixed price?
      6. Who looks after it once it's finished?

      2 and 6 worry me most.
    they: >-
      5 is fixed, but only for what's in the original description. 2 came from a draft I wrote and it was meant as an
      example, sorry.
  - name: Talking points, <occasion>
    text: |-
      Five minutes, no slides.

      - Thank <junior.first> by name for the extra work lately
      - <job>: moving, slower than hoped. Say what's done and what's next, don't give a date.
      - We ran into <problem>. Dealt with, but say so before someone else does.
      - One request: tell me about small things early

      Likely questions
      Are we getting more people? Not that I know of. Don't hint.
      Why weren't we asked? Fair. Say so.

      If it runs over, drop the second point. Leave a proper silence after asking for questions.
  - name: Feedback for <junior.first> (private notes)
    text: >-
      To say in person, not to send.


      Good: careful, people like working with <junior.first>, and owns up straight away. The work on <job> needed
      almost nothing from me.


      To work on: goes silent when stuck. Lost most of a day on something that <peer.first> could have answered in two
      minutes. I think that's partly my doing, I look busy and I've been short once or twice.


      Suggest: twenty minutes of trying, then ask.

      Offer: first draft of the next <paper>, start to finish.


      Ask what <junior.first> wants to be doing in a year. I've been assuming.
  - only: not hands_on
    name: Where my week goes
    text: >-
      Kept a tally for five working days, to the nearest quarter hour.


      The work I'm here to do: <14..17> h

      Messages and mail: <6..8> h

      Meetings and handovers: <5..7> h

      Answering questions in passing: 4 h

      Looking for things: 2 h

      Doing something again because it changed: 3 h


      The longest stretch without an interruption was 50 minutes.

      Most of the questions were the same five. Could write the answers down somewhere people would look, if such a
      place exists.

      Not sure it was a typical week. Not sure there is one.
  - name: <supplier.organisation> - how it's going
    share: <boss>
    text: >-
      You asked for a view before we next talk terms with them.


      Quality: good. Two problems in the past year, both put right without argument.

      Timing: mixed. <Three|Four|Five> late since I started counting, <only one of them with any warning|the worst by
      over a week|mostly by a day or two>.

      Paperwork: poor. References are missing or wrong, which costs us time every month.

      People: <supplier.first> is helpful. When <supplier.first> is away nothing happens.


      I would stay with them. Changing would take months and I have no evidence that anybody else is better. I'd ask
      for a second contact and for warning of delays, rather than push on price.
    they: Agree on staying. I still want to push on price. Can you dig out the late ones with dates?
  - name: Interview questions
    only: [not student, not retired, not graphic_designer, not it_support_technician]
    share: <peer>
    text: >-
      Same questions in the same order for everybody. Score separately before we compare.


      1. Talk us through an ordinary day in your last job.

      2. Tell us about a mistake that you found before anyone else did. What did you do?

      3. You come in and find <problem>. Nobody senior is around. What first?

      4. Two people both need something from you within the hour. How do you choose?

      5. What part of this kind of work do you like least?

      6. What would you like to ask us?


      Listening for specifics, and "I" as well as "we". Nothing about family, age or health, even as small talk on the
      way in.
    they: >-
      3 is hard on anyone from outside, they won't know our set-up. Could we say there's no right answer? I'd like a
      short practical too.
  - only: not hands_on
    name: Words we use (for new people)
    text: |-
      Started after someone nodded through a whole conversation and told me later that they'd understood none of it.

      "<job>": a current piece of work. Ask me for the two-minute version.
      "The <paper>": there are several old ones about. Always check the date.
      "The list": depends who is speaking. <boss.first>'s and <peer.first>'s are different lists.
      "Signed off": somebody has said yes in writing. A nod doesn't count.
      "Parked": not happening, but nobody wants to say so.
      "<supplier.organisation>": outside firm, ask for <supplier.first>.

      To add: all the abbreviations.
  - only: not hands_on
    name: <Paper> - my comments
    share: <peer>
    text: |-
      <peer.first>, it's nearly there. Most of these are small.

      Opening: says "as agreed" but I don't think it has been. "As proposed"?
      Second part: the total doesn't match the lines above it. I make it <12|20|35> less.
      Same part: we call the same thing by three different names. Pick one.
      The paragraph on <job> is out of date now.
      Near the end: "should" or "must"? People will treat them differently.
      Last page still has last year's date in the footer.

      The only big one: I finished it without knowing what I was supposed to do next.
    they: All done except the total, which is right. One line was hidden. Have unhidden it.
  - only: not remote
    name: If the systems go down
    share: <junior>
    text: |-
      Print this. It's no use on here.

      1. Check whether it's just you. Then one person reports it, not all of us.
      2. Carry on with paper. Write the time, the name and what was done, one line each.
      3. Anything that can't safely be done without looking it up waits.
      4. Tell anyone who is expecting something from us within two hours.
      5. Don't use personal mail or phones for other people's details.

      Afterwards: one person enters the paper records and a second ticks them off. Keep the sheets for a month.

      Last time the phone numbers we needed were all in the system that was down.
  - only: not student
    name: Ideas, unsorted
    text: |-
      - Do the <paper> little and often instead of all at the end
      - Swap jobs with <peer.first> for a day
      - Ask <client.first> what we do that they don't need
      - One place for "has anyone seen the..." 
      - Stop reporting the <metric> weekly, it only jumps about. Monthly would say more.
      - Visit <supplier.organisation>, have never seen their end
      - Could <junior.first> <chore>? Would need showing once
      - Ten minutes at the end of the day to set up the next

      Raised before and went nowhere: second one, fifth one.
  - only: not student
    name: Why the <file.measure> moves about
    measure: <metric>
    share: <boss>
    text: >-
      You asked why it jumps around so much. I went through the last <eight|ten|twelve> weeks by hand.


      Part of it is small numbers. In a slow week two bad cases move it by several points.

      Part of it is recording. Some of us count from when a thing is asked for and some from when we start on it, and
      unfinished ones are sometimes left out altogether.

      What is left looks real, and lines up with the weeks when we were short-handed.


      I'd agree one definition first, and not set a target until we have three months measured the same way. The
      figure will probably look worse to begin with.
    they: <Thanks. Can you write the definition down and send it round first?|OK. I still need a figure for the next
        review, a range will do.|Read it. Which weeks were the short-handed ones?>
  - name: Course notes - difficult conversations
    text: |-
      From the recorded session. Better than I expected.

      Say what it's about in the first two sentences. The warm-up only frightens people.
      Describe what you saw, with a date, and the effect it had. Leave out why you think they did it.
      Then ask, and wait. Count to seven.
      Don't put it between two compliments.
      Agree one thing, and when you'll both look at it again.
      If either of you is angry, stop and set another time.

      The role play was painful to watch. The bit I recognised was saying "we" when I mean "you".
      Handout is supposed to follow.
  - name: Who can do what
    share: <peer>
    text: |-
      Trying to see where we depend on one person. 2 = could teach it, 1 = can do it, 0 = never has.

      Write the <paper>: me 2, <peer.first> 1, <junior.first> 0
      <Chore>: me 1, <peer.first> 2, <junior.first> 1
      Deal with <supplier.organisation>: me 2, <peer.first> 0, <junior.first> 0
      Explain <job> to an outsider: me 1, <peer.first> 1, <junior.first> 0
      Show a new person round: all 2

      The third line is the obvious gap. These are my guesses, so correct your own.
    they: >-
      I'm a 1 on the second at best, it's changed since I last did it. <junior.first> is better than you think on the
      first.
  - only: not remote
    name: Reply to complaint - working draft
    share: <boss>
    text: >-
      Dear [name],


      Thank you for writing, and I am sorry that you had to contact us twice before anybody answered.


      I have looked into what happened. You were given one piece of information by one of us and a different one by
      another, and you reasonably acted on the first. The mistake was ours. A change had been made and had not been
      passed on to everyone.


      We have since altered how such changes are recorded. I realise that this does not give you back the time you
      lost.


      [offer something? need a view]


      If you would like to talk it over, I would be glad to ring you.


      <me>
    they: >-
      Good. Take out the sentence about not giving the time back, it invites a claim. Ring first and see what they
      want.
  - name: <job> - one page summary
    only: [not hands_on, product_work]
    text: |-
      For people who have heard the name and nothing else.

      What it is for: so that something we now manage by memory and goodwill is done the same way every time.
      Who is involved: me, <peer>, and <junior> for part of the week. <boss> is kept informed.
      Done so far: we know what is needed, and have tried the first part on a small scale.
      Still to do: the larger and duller part.
      Main risk: it is everybody's second priority.
      What we need from others: quick answers when we ask, even if the answer is no.

      [Too vague. Add an example that people will recognise.]
  - only: not remote
    name: Team suggestions, typed up
    share: <boss>
    text: >-
      From the box, <12..16> slips. Wording is theirs, I've only grouped them.


      Being told things (5): "we hear it from outsiders first", "changes get made and nobody says why"

      Equipment (3): mostly that broken things stay broken, and nobody knows if they've been reported

      Breaks (2): "hard to take one without feeling watched"

      Other: a fridge shelf each. One slip just says "no more boxes".


      I'd like to answer every one, including where the answer is no. The reporting one I can fix myself with a list
      on the wall.
    they: The breaks one bothers me. Any idea whether it's one person writing twice?
  - only: hands_on
    name: End of day checklist
    share: <junior>
    text: |-
      Last one out, in this order.

      Everything cleaned and back where it lives, not left to soak or "for the morning"
      Anything faulty tagged and put aside, with a note of what it does
      Anything running low written down. If you took the last but one, that's low.
      Waste out, lids shut
      Things that charge, on charge
      Things that should be off, off. Things that must stay on, still on.
      Walkways and exits clear
      Note left for whoever is first in

      Takes about <15|20> minutes, so start before you want to leave.
    they: Can we add checking the back window? It's been open twice when I came in.
  - only: hands_on
    name: 'Five-minute safety talk: lifting'
    text: |-
      Do it standing up, with a real load. Don't read it out.

      Ask first: who has had a bad back this year? (Most hands.)
      It's rarely the heaviest thing that does it. It's the awkward one, at the end of the day, with a twist.
      Look at the route before you pick it up. Doors open?
      Close to the body, move your feet to turn.
      Heavy things are stored between knee and chest height. Go and look at ours together.
      Nobody here will think less of you for asking for a second pair of hands.

      Get <peer.first> to demonstrate. Everyone signs the sheet.
  - only: chef
    name: Menu draft, next change
    share: <cast.sous>
    text: |-
      Not costed yet. Five starters at most, larder can't plate six.

      Starters
      Leeks vinaigrette, egg, hazelnut (stays)
      Cured <trout|mackerel|bream>, pickled cucumber, rye
      Chicken liver parfait, off if we're still binning a third of it
      <Beetroot|Roast carrot>, curd, dukkah. Vegan without the curd.

      Mains
      <Hake|Pollock>, white beans, green sauce
      Pork chop for two, mustard, greens
      Barley, mushrooms, aged cheese. Needs something sharp.

      Three of these finish in a pan on the same section. Can the fish go through the oven?
    they: fish can. beans need a second person on prep or they wont get done. keep the parfait just make half
  - only: chef
    name: Yields, weighed
    text: |-
      Usable weight after trim, three deliveries each.

      Whole round fish: <44..49>%. Costed at 55, so every fish dish is under.
      Lamb shoulder, boned and braised: <52..57>%
      Leeks: <58..64>%, tops to stock
      Celeriac: <68..74>%
      Soft herbs: about half

      Fish varies most by who cuts it. Get a price for fillets and compare, allowing for buying bones for stock.
      Still to weigh: chicken, squash, citrus.
  - only: student_barista
    name: Dialling in, for whoever opens
    share: <junior>
    text: |-
      House espresso: 18 g in, <36|38> g out, 27 to 31 seconds.

      Purge the grinder and throw away the first shot.
      Fast and sour: one notch finer. Slow and bitter: one coarser.
      Purge after every change or you're tasting the old setting.
      Don't change the dose.
      Write the setting and the time on the tape on the hopper.

      Check again after the first rush and when you open a new bag. If four shots haven't got it, come and find me.
    they: is finer the smaller number? sorry. I think I went the wrong way last time
  - only: teacher
    name: Year <8|9> test, what they got wrong
    share: <peer>
    text: |-
      <27..30> papers marked. Mean <21..26> out of 40. Two absent, still to sit it.

      Q2, particle diagrams: most drew the liquid with gaps as big as the gas.
      Q4: about half think mass is lost when salt dissolves. Redo it on the balance in front of them.
      Q5, graph: axes fine, lines of best fit are dot to dot.
      Q7, six marks: nine left it blank. They could tell me the answer out loud.

      Next lesson: 15 min on Q4, model Q7 on the board, then they rewrite it. No new content.
    they: Same with mine on Q4. I gave the mark on 5 if the points were right, did you? We should agree.
  - only: teacher
    name: Lesson plan - <rates of reaction|surface area and rate>
    text: |-
      Starter (5): three recall questions on the board, register while they do them.
      Demo (10): chips and powder in acid, side by side. Predict first, on whiteboards.
      Practical (25): threes, one timing, one reading, one writing. Gas volume every 20 s.
      Clear away (8). Goggles stay on until the last bench is done.
      Exit question: why does the line go flat?

      Printed axes for the five who need them. Split the back bench.
      Ask the technician for 10 sets and check the syringes, two were sticking.
  - only: software_engineer
    name: Slow queries, top five
    share: <peer>
    text: |-
      Seven days, by total time.

      1. List payments by merchant and status. p95 <420..780> ms. Sorts in memory, index lacks created_at.
      2. Refund total per payment. Fast, but called once per row from the export.
      3. Count for the pagination header. Does anyone read it?
      4. Expired session sweep. One big delete, should be batches.
      5. Lookup by reference. lower() on the column, so no index.

      I'll take 1 and 2. Dropping 3 is an API change and needs notice.
    they: I can do 4. Build the index for 1 concurrently, that table is too big to lock.
  - only: hands_on
    name: <job> - who does what
    share: <peer>
    text: |-
      Me: dates, money, and keeping <boss.first> told.
      <peer.first>: list what we need and what we already have. Go and look, the last list was wrong.
      <junior.first>: setting up and clearing away, with one other.
      Not settled: who does the ordinary work in the meantime.

      Nothing gets ordered until I've seen the list. If it clashes with something you're already down for, tell me.
    they: List is half done. Can I have <junior.first> for an hour to finish it?
  - only: hands_on
    name: Things that need mending
    share: <boss>
    text: |-
      Went round with <peer.first>. Worst first.

      Store door doesn't latch unless you lift it. Reported twice.
      Light out over the <back steps|side entrance>.
      Staff toilet tap runs on.
      Loose socket cover, taped over and not in use.
      <Two|Three> lockers with no key.

      The first two ought to be done soon. The rest could wait for one visit.
    they: Get a price for the lot. Socket should be top, please.
  - only: not hands_on
    name: Folder names - proposal
    share: <peer>
    text: >-
      We have <four|five|six> files called some version of "<paper> final", and I opened the wrong one in front of
      <client.first>.


      Proposal

      One folder per project, one level of folders inside it, no more.

      Names start with the date, year first, so they sort.

      No "final", "new" or initials. The drive keeps versions.

      Send links instead of attachments.

      Anything untouched for two years moves to an archive. Nothing gets deleted.


      I'm not suggesting that we rename the old stuff. Start with <job> and see whether it sticks.
    they: Fine by me, but links don't open for half the people outside, which is why I attach.
  - only: [not hands_on, not remote]
    name: <job> - workshop plan
    text: |-
      90 minutes, <eight|ten> people at most. No date yet.

      0-10: why we're here, what is already decided and what isn't
      10-25: everyone writes down problems alone, one per note
      25-45: group them on the wall
      45-50: break
      50-75: pairs take the top three and propose a first step
      75-90: names against steps

      Writing alone first matters, otherwise we get <boss.first>'s opinion ten times.
      Bring thick pens and tape. Photograph the wall before anybody tidies.
      If people join by video, someone has to be their hands.
