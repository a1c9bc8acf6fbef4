computer_work_notes:
  - file: what-happened
    text: |
      # <job>: for my own memory

      Most of <a morning|an afternoon> went on one thing: <snag>. Writing it down before it turns into a story.

      **What I knew, and when.** There was a sign of it <two days|a week> earlier. I noticed, thought "that's odd",
      and was called away. <peer.first> noticed too, and assumed that I had it in hand because I had looked at it.

      **What helped.** One person dealing with it and one keeping everybody else off them.

      **What didn't.** Asking how it happened while it was still happening.

      **To change.** When I think "that's odd", say it aloud to someone. Add a line to the <paper>, near the top,
      where it will be read. Thank <peer.first> properly and not in passing.
  - file: before-i-rewrite-it
    text: |
      # The <paper>: why nobody reads it

      Watched <peer.first> use the one for <job>. Went straight past my first page, ran a finger down the second,
      found one figure and closed it. About <twenty|forty> seconds.

      So it is in the order in which I found things out, and it needs to be in the order in which people want them.

      1. What you have to do
      2. What has changed since last time
      3. Who to ask
      4. Everything that I am proud of having checked

      Cut the history. Use the names that people say, not the official ones. One example, a real one: <snag>
      would do, since everybody remembers it.

      Try it on somebody new, and keep my mouth shut while they read.
  - file: if-it-goes-wrong
    text: |
      # Suppose <job> has gone badly. Why?

      Ten minutes of deliberate gloom.

      | Cause | Likely | Would we see it coming? |
      |---|---|---|
      | Something like <snag>, on the worst day | <Fairly|Very> | Only if someone is looking |
      | Too much of it is in <peer.first>'s head | Yes | We can see it now |
      | People working from an old <paper> | <Possibly|Probably> | No |
      | Everyone agreed and meant different things | Always | Ask each to say it back |

      The second is the one that I have been avoiding, because it sounds like a complaint and is really a
      compliment. Ask to be walked through it, and do the writing down myself.

      Not on the list, I notice: any of the things that I lie awake about.
  - file: what-i-want-to-say
    text: |
      # Talking to <peer.first> about <job>

      Not to be sent. Just to get the heat out of it first.

      What happened, as a camera would have it: the <paper> was changed, and I found out from someone else.

      What I have been telling myself: that my part doesn't count. What is more likely: everybody was busy
      with <snag>, and there was no time.

      My share: the last time I was asked for a view I took <four days|a week> to give one.

      What I want is small. A line to say that it has changed, even afterwards.

      Open with a question and then wait. Somewhere with a kettle, not in front of the others. No "always", no
      "never", and don't bring up the other thing.
  - file: is-the-number-true
    text: |
      # <job> and the <metric>

      It has moved, and everybody has an explanation that happens to be their own work. Before I join in:

      - Is it counted the same way as before? <peer.first> thinks that the blanks used to be left out.
      - How many cases is it? If it's <thirty|forty>, two of them make a trend.
      - How much does it move when we do nothing? Look at a dull month.
      - Is it all down to one bad week, such as when we were dealing with <snag>?

      Pick <ten|a dozen> cases at random and go through them from start to finish. That has always told me more
      than the chart.

      In the <paper>, give the count beside the percentage, and say "too early to tell" if it is.
  - file: for-whoever-is-next
    text: |
      # <job>: what isn't written anywhere

      For whoever picks this up one day, or for me after a long weekend.

      The <paper> says how it is meant to go. In practice, ask <peer.first> first, who knows which of the odd
      steps are there for a reason. Most of them are. One came in after some trouble (<snag>), and looks
      pointless precisely because it works.

      The job that nobody sees is to <chore>. Nobody will thank you, and all will notice if you don't.

      People will tell you that it's all fine. Ask instead what was the most annoying part of their week.

      I have been wrong about how long things take by about <half|double>, always in the same direction. Allow for
      that in anything with my name on it.
  - file: borrow-before-asking
    text: |
      # Do we really need the <equipment>?

      It keeps coming up on <job>, usually just after something has gone wrong. Thinking it through before I have
      an opinion in public.

      **For.** <peer.first> reckons that the present way wastes <twenty minutes|half an hour> a day. I timed it
      once and that is, if anything, low. People have stopped mentioning it, which is not the same as not minding.

      **Against.** Where would it all go? Who looks after it? It would have done nothing about <snag>, which is
      what everyone cites.

      **Don't know.** Whether anyone who has made the change would make it again.

      Find somewhere that did so a year ago, and ask the person who does the work, not the person who chose it.

computer_work_rows:
  - {kind: wrote, what: "Cut the <document> from <6..9> pages to <2..4>. Nobody has asked for anything that I took
      out, which is pleasing and a little insulting."}
  - {kind: fixed, what: "Dealt with <problem>. <Twenty|Ten> minutes to put right and most of the morning to find out
      who already knew about it."}
  - {kind: taught, what: "Showed someone how to <chore>, then sat on my hands while they did it. Slower than me, and
      they caught something that I skip."}
  - {kind: spoke, what: "Asked the stupid question at the <occasion>. It turned out that <three|four> other people
      had been wondering the same for weeks."}
  - {kind: checked, what: "Worked out the <metric> again by hand because it looked too good. It was right. Still glad
      that I looked before repeating it."}
  - {kind: missed, what: "Put off having to <chore> until it took twice as long. Noting it here so that this list
      isn't all triumphs."}
  - {kind: thanked, what: "Was thanked, unprompted and in front of people, for the <document>. Writing it down
      because on a bad day I will have forgotten."}
  - {kind: declined, what: "Said no to taking on the <document> as well, and said who would do it better. The sky
      stayed where it was."}
  - {kind: learnt, what: "Spent an hour with the instructions for the <equipment>. We have been doing one step the
      hard way since the beginning."}
  - {kind: caught, what: "Was the first to notice <problem>. Luck, mostly: I was looking for
      something else. Worth making it a proper check."}
  - {kind: listened, what: "Went in to the <occasion> sure of my view and came out with somebody else's. Theirs
      was simpler. Told them so afterwards."}
  - {kind: tidied, what: "Found <3..5> versions of the <document>, each called final. There is now one, and the
      others say at the top where it is."}
  - {kind: missed, what: "Was short with someone over <problem>, which wasn't their doing. Apologised the same day.
      I had skipped lunch, which is a reason and no excuse."}
  - {kind: asked, what: "Asked the newest person what surprised them about how we <chore>. Got <three|four> answers
      and could defend only one of them."}
  - {kind: stopped, what: "Quietly stopped producing the extra page on the <metric>, to see who would notice. So
      far one person, who wanted a single figure from it."}
  - {kind: wrote, what: "Put down the steps to <chore> on one side of paper. I thought there were five. There are
      <nine|eleven|twelve>, and two live only in my head."}
  - {kind: spoke, what: "Gave the bad news about <problem> early and without padding. It went far better than the
      version that I had rehearsed in the shower."}
  - {kind: helped, what: "Read someone else's <document> for them. Kept to the two things that mattered and let the
      commas go, at some personal cost."}
  - {kind: learnt, what: "Finally understood why the <metric> dips when it does. It is about when things get
      written down and not about when they happen."}
  - {kind: finished, what: "Closed the last loose end from the <occasion>. It had been copied from list to list
      <four|five|six> times and took a quarter of an hour."}
  - {kind: checked, what: "Went and looked at the <equipment> for myself instead of asking. What I had been told was
      true, but left out the interesting part."}
  - {kind: handed over, what: "Let somebody else lead the <occasion>. They did it differently and it ended early. I
      managed to add only one remark."}
  - {kind: fixed, what: "Traced a muddle over the <document> back to a sentence of mine that could be read two
      ways. Reworded it and had it read back to me."}
  - {kind: planned, what: "Started the <document> a week before I needed to, for once. Found the gap in it while
      there was still someone around to ask."}
  - {kind: thanked, what: "Told the person who always stays to <chore> that I had noticed. They looked alarmed, and
      then pleased. Should have said it months ago."}
  - {kind: tried, what: "Did the <document> first thing, before looking at any messages. <Fifty|Forty> minutes for
      what usually leaks across a whole day."}
  - {kind: missed, what: "Took silence at the <occasion> for agreement. It was not. Next time go round and ask each
      person, starting with the quietest."}
  - {kind: counted, what: "Kept a tally of interruptions while trying to <chore>: <7..13>. Over half were the same
      question, so the answer is now written up where people look."}
  - {kind: asked, what: "Admitted that I didn't follow how the <metric> is put together. Got a five-minute
      explanation on the back of an envelope. Have kept the envelope."}
  - {kind: waited, what: "Wrote a sharp reply about <problem> and left it overnight. By morning it had been sorted
      out and I had only to say thanks."}
