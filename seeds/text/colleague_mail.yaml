# The peer is a colleague, unless `who` says otherwise. A scene that the peer starts has `opening`, and may have `reply`
# and `closing`. One that the persona starts has `outgoing` and `answer`, and may have `thanks`.
# A `slow` reply needs some work, comes hours later and has no `closing`.
# Only a first mail may name <soon>: by the time of the others, that day may have come.
colleague_mails:
  - slow: true
    only: not hands_on
    subject: <project> <document>, <second pass|new version|ready for you>
    opening: >-
      I've <reworked|had another go at|tightened up> the <document> for <project>. <The opening is half
      the length now|I moved the background to an appendix|I've added the figures you asked for>, and
      <the open questions are at the end|my doubts are in the margin|anything I'm unsure of is in yellow>.
      <Comments by <soon.near> would be ideal|No rush, but I'd like it out <soon.on>>.
    reply: >-
      <Much clearer|This reads a lot better|Nearly there>. I left <2..7> comments, and the only one
      that matters is about <who owns the follow-up|what we drop if time runs short|where the numbers
      come from>.
  - subject: <Heads-up|Snag> on <project>
    opening: >-
      <Before you hear it elsewhere|So it's not a surprise at the <occasion>>, we ran into <problem>. <I think it costs
      us a couple of days|It looks contained so far|I don't know the size of it yet>, and <I've dropped everything else
      for it|<other.first> is going through it with me>.
    reply: >-
      <Thanks for saying early|Glad you caught it>. <Put what you know in the channel so nobody duplicates the
      work|Shout if you need another pair of hands>.
  - only: not hands_on
    subject: Which <document> is the real one?
    opening: >-
      There are <three|four|five> copies of the <document> in the <project> folder, and two are called
      <FINAL|"latest"|"use this">. They disagree about <the dates|the totals|who does what>. Which do
      I trust?
    reply: >-
      <The one <other.first> edited last|The one in the top folder|The shortest, oddly enough>. The
      rest are <my fault|left over from the last review>, and I've moved them to the archive.
    closing: <Thanks. I'd been reading one of the others.|Good, that's the one I had open.>
  - only: [not hands_on, not student]
    subject: <Metric> <has dipped|going the wrong way>
    cause: <a change in how we count it|one very bad week|a handful of odd cases>
    opening: >-
      The <metric> is down <2..6> points on <last month|the previous quarter>. Before anyone panics, I went through the
      raw figures, and most of it traces back to <scene.cause>. Allow for that and we're <flat|very slightly up|down by
      less than a point>.


      Do I show the adjusted number at the <occasion>, or the ugly one?
    reply: >-
      <Both, ugly one first|The ugly one, with a footnote>. If we start adjusting for <scene.cause> without saying so,
      nobody will believe the good months either.
    closing: <Thought you'd say that. Slide updated.|Right. I'll bring the workings in case anyone asks.>
  - who: <boss>
    only: not hands_on
    subject: Two lines on <project>?
    opening: >-
      I'm pulling together <the monthly update|the leadership summary|the staff newsletter> and <project>
      is the last gap. Two lines by <soon.near>, <no jargon|nothing you wouldn't want quoted>?
    reply: >-
      Try this: "<project> is <moving again after a slow start|broadly where we planned it to be|a little
      behind, for reasons we understand>. The next step is the <document>, which <other.first> <is drafting|is
      checking|has nearly finished>."
    closing: >-
      <Pasted in as is.|Thanks. I've trimmed it slightly to fit.|That will do well, thank you.>
  - only: [not hands_on, not remote]
    subject: Your <scene.thing>
    thing: <notebook|charger|water bottle|umbrella|building pass>
    opening: >-
      I think you left your <scene.thing> <in the small meeting room|by the printer|in the kitchen>.
      <It's on my desk|I've handed it in at reception>.
    reply: >-
      <I'd been looking for that at home|I hadn't missed it yet|So that's where it went>. Thank you!
  - who: <boss>
    only: not hands_on
    subject: Slot at the <occasion>
    length: <five|ten|fifteen>
    opening: >-
      I have <scene.length> minutes spare at the next <occasion>. Would you like them for <project>?
      <People keep asking me about it and I keep making things up|It hasn't had an airing for a while>.
    reply: >-
      <Yes please, though I'll want <other.first> to do the detail|I'll take them, as long as I'm not
      last|Go on then>. <One slide, and the rest for questions|I'd like to use the time for what we
      haven't solved>.
    closing: >-
      You're on the agenda. <I will be timing you|Anything for the screen, send it to me beforehand>.
  - only: not hands_on
    subject: '<project>: <second thoughts|a worry>'
    worry: >-
      <we're leaning too hard on what one person told us|the plan only works if nobody is ever ill|we've
      never written down what finished looks like|every hard part has been pushed to the last fortnight>
    opening: >-
      I kept quiet at the <occasion> because I hadn't got it straight in my head, and it has nagged
      at me since. I think <scene.worry>.


      Each decision made sense when we took it, and I was there for most of them, so this isn't a dig
      at anyone. But I read the <document> from the top as if I were new, and I wouldn't have signed
      up to it. <I may well have missed something|It may be that I'm just tired of looking at it>.


      Do you see it too?
    reply: >-
      <Partly, yes|More than I'd like to>. I wouldn't reopen the whole thing, but you're right that
      <scene.worry>. Could you write down the <two|three> changes that would make you comfortable? It's
      easier to argue about a list.
    closing: >-
      <Will do. I feel better for having said it.|I've started, and I'm trying to keep it to one page.>
  - who: <junior>
    only: not hands_on
    subject: Can't open the <document>
    opening: >-
      Your link to the <project> <document> <tells me to request access|takes me to an empty folder|opens
      a version from months ago>. Is it me?
    reply: >-
      It's me. <I sent the link to my own copy|I moved it and forgot>. Try the <project> folder now.
    closing: <I'm in.|Works, thanks.|Got it. Longer than I was hoping!>
  - only: not remote
    subject: Credit where it's due
    opening: >-
      You may not have seen this, as it all happened out of sight: <other.first> <stayed late to deal with|spent two
      days getting to the bottom of|was the one who warned us about> <problem>. <project> would have <lost a week|looked
      pretty silly> otherwise. A word from you would go a long way.
    reply: >-
      <I had no idea, so thanks for telling me|That's typical of <other.first>, and so is not mentioning it|I knew some
      of that, but not the half of it>. <I'll say so at the <occasion>|I've just sent a note, and I'll say it in person
      too>.
  - slow: true
    only: not hands_on
    subject: <project> spend so far
    line: <outside help|printing|temporary staff|software>
    opening: >-
      We've used <52..78>% of the <project> budget and done, generously, half the work. The line that
      stands out is <scene.line>. Is that front-loaded, or should I be worried?
    reply: >-
      <Front-loaded. Most of the <scene.line> was paid for at the start, so it should flatten from here|A
      bit of both. I underestimated the <scene.line>, but we've barely touched the contingency|I suspect
      some of that <scene.line> belongs to another project and was coded to us. I'll go through the
      entries>.
  - only: not student
    who: <boss>
    subject: Interview questions
    trait: >-
      <copes with half a brief|can deliver bad news|will admit to a mistake|can say no to someone senior>
    opening: >-
      I'm on an interview panel <soon.on> and my questions are stale. How do you find out whether someone
      <scene.trait>?
    reply: >-
      <Ask about the last time it happened, then keep asking "and then what?" until the rehearsed part
      runs out|I give them a real mess of ours, names removed, and see what they ask first|Ask what
      their last team would say about it, then stay quiet for longer than is comfortable>.
    closing: <Thanks, I'll try that.|That's useful. I'll put it second, once they've settled.>
  - only: [not hands_on, not remote]
    subject: Card for <other.first>
    opening: >-
      There's a card going round for <other.first>, who has <just passed the last of those exams|finally got the keys to
      the new place|finished a first half marathon>. It's in <the blue folder on my desk|the top drawer by the printer>.
      <Try to look natural|Please write more than your name>.
  - only: not hands_on
    who: <boss>
    subject: Shadowing on <project>
    opening: >-
      <guest>, who's with us <on a placement|on secondment|as a trainee>, would like to see how a piece
      of work really gets done. Could <guest.first> sit in on <project> for a week or two? <Bright,
      quiet, takes very good notes|Asks a lot of questions, mostly good ones>.
    reply: >-
      Happy to. <Start with the <document>, and I'd like to hear which parts make no sense to a newcomer|I'd
      rather hand over a real job than just a chair, so I'll find something small>.
    closing: Thanks, I'll pass that on to <guest.first>.
  - only: not hands_on
    subject: Do we still need this?
    thing: <weekly summary|list of what has come in|round-up>
    opening: >-
      I spend about <an hour|two hours> on each <scene.thing> for <project>. The last one was opened
      by <two people, and one was me|nobody at all>. Any objection if I stop?
    reply: >-
      <None. Stop, and see who notices|Check with <other.first>, who I think lifts a number from it.
      Otherwise let it go|Could you cut it to three bullets instead? I do read it, just late>.
    closing: <Will do.|Good, that's some of my week back.>
  - subject: Sorry about earlier
    opening: >-
      I was <sharper than I meant to be|wrong to talk over you> when <project> came up. I still <think the dates are
      tight|have doubts about the <document>>, but that wasn't the way to say it.
    reply: >-
      <Thanks for writing, and no harm done|I appreciate that. I wasn't at my best either>. The point itself was fair,
      and I'd rather hear it than not.
  - who: <boss>
    subject: '<Equipment>: any views?'
    opening: >-
      I've been asked whether we'd get real use out of the <equipment> on next year's wish list. Nobody
      is ordering anything yet. Would you call it essential, nice to have, or cupboard-filler?
    reply: >-
      <Essential. We've been improvising on <project> for months|Nice to have. I wouldn't trade anything
      for it|Cupboard-filler, I'm afraid, though <other.first> will tell you otherwise>.
    closing: Noted. <The votes are all over the place so far|That's two of you who've said so>.
  - slow: true
    only: not hands_on
    subject: <Page|Section> <3..9> doesn't add up
    opening: >-
      In the <project> <document>, the rows in the table come to <104..112>%. <I've checked twice|I'd
      love it to be rounding, but it isn't>. Has it gone to anyone outside yet?
    reply: >-
      <Only to <other.first>, thankfully|Not yet>. <One row was counted under two headings|I updated
      the rows and left an old one in>. It's corrected, and I owe you a coffee.
  - only: not hands_on
    subject: Why did we decide that?
    what: >-
      <do it in two parts|do the checking ourselves|leave out the earlier material|wait before replying>
    opening: >-
      <other.first> asked me why we chose to <scene.what> on <project>, and I realised I couldn't remember.
      There's nothing in the notes. Can you?
    reply: >-
      <Time, mostly. The alternative needed people we weren't going to get for months|We'd been burnt
      the year before by doing the opposite|It was the only option we could back out of cheaply>. I'll
      add a paragraph to the <document> before I forget as well.
  - only: not hands_on
    subject: Worth ten minutes
    opening: >-
      I <read a piece|heard a talk|listened to an episode> about <why estimates are always wrong in the same direction|a
      team that halved its reports and nobody noticed|how checklists go stale|handovers in hospital theatres>, and
      thought of <project> the whole way through. My notes are in the team folder. No need to reply.
  - only: not hands_on
    subject: '<project>: <done|that''s the last one>'
    opening: >-
      The last of the <14..38> open points on the <document> is closed. <The clean copy is in the folder|I've
      kept the marked-up version in case anyone asks>.
    reply: >-
      <Well done. That was a slog and you never once let it drift|Brilliant. Please don't start anything
      else for at least an hour>.
  - who: <junior>
    only: not hands_on
    subject: What comes first?
    opening: >-
      I can finish the <project> <document> by <soon.near>, or I can <chore>, but not both properly.
      Which would hurt you less if it slipped?
    reply: >-
      <The <document> first, please. Other people are waiting on it|Let the <document> slip. Nobody
      will read it until the <occasion> anyway>.
    closing: <Suits me.|OK, that's the order I'll do them in.>
  - only: not hands_on
    subject: Notes from the <occasion>
    opening: >-
      The bits of the <occasion> that concern you:


      - <project> got <five minutes at the end|more questions than anything else>

      - <other.first> raised <problem> and will write it up

      - <Everyone wants|Two people asked for> a shorter <document>

      - Nothing was decided about the <equipment>, again


      No actions for you, <unless you want some|which took some doing>.
  - subject: Have you used <guest.organisation>?
    opening: >-
      <guest> from <guest.organisation> has been in touch about the <bought_service> we keep putting off, and <claims to
      know you|says they've worked with us before>. Ring any bells?
    reply: >-
      <Faintly. I think we spoke once at a conference, which is not a reference|None at all|Only from their mailing
      list>. I'd ask for two recent customers and actually phone them.
    closing: <As I suspected. I'll ask.|Thanks, will do.>
  - only: [not hands_on, client_work]
    who: <junior>
    subject: Timesheet code for <project>
    opening: >-
      What do I book <project> time to? The code I've been using <has vanished from the list|now says
      "closed"> and I have <6..19> hours with no home.
    reply: >-
      They renumbered everything. It's <PR|WK|JB>-<2100..4900> now, <filed under "Other" for some reason|right
      at the bottom of the list>.
  - slow: true
    subject: Would you look at something for me?
    thing: <conference proposal|application for the mentoring scheme|piece for the trade press>
    opening: >-
      This is slightly outside work. I've written <scene.thing.a> that draws on <project>, and I've
      reached the stage of hating every word. It's about <400|600|800> words, in my shared folder, and
      due on <later>. Would you give it an honest read?
    reply: >-
      Read it, and it's better than you think. <Your real opening is the third paragraph, so cut the
      first two|You say "we" all the way through when it was mostly you|The part where it went wrong
      is the best bit, and you rush it>.
  - only: not hands_on
    subject: <project> dates
    opening: >-
      I've laid out the remaining <project> work end to end, and it finishes on <later> with no slack whatever. That
      assumes <other.first> <turns every review round in a day|isn't pulled on to anything else> and that we've seen the
      last of <problem>.


      I'm not asking to change anything yet. I just didn't want to be the only one who knew.
    reply: >-
      Understood. <Let's not repeat that date outside the team until we've had one clean week|Mark the two things you'd
      drop first, so that we aren't choosing in a panic>.
  - only: [not hands_on, not student]
    subject: Question from the auditors
    opening: >-
      The <internal|external> auditors have picked <project> for their sample. They want to see <who
      checked the <document>, and when|how we keep track of changes to the plan|where the signed copies
      are kept>. It's routine, and they need it by <later>. Is there anything written down?
    reply: >-
      There is, though it isn't pretty. <It's all in the log at the back of the project folder|<other.first>
      has kept a list from the start>. Send it as it stands, and please don't let anyone tidy it first.
    closing: Found it. <It's more than most people have given me|That should keep them quiet>.
  - only: [not hands_on, product_work]
    subject: Too many people on the <project> list
    opening: >-
      The <project> mailing list has <23..41> people on it, <including two who've left|and I can account
      for nine>. Mind if I prune?
    reply: >-
      Prune away. <Keep <other.first>, who never writes but reads everything|Tell people first, so that
      anyone who cares can ask to stay>.
  - only: [not hands_on, product_work]
    subject: First impressions of the <document>
    opening: >-
      I showed the <project> <document> to <three|four|five> people who'd never seen it, and watched
      them read without helping. Humbling.


      They all <skipped the introduction|went straight to the last page|looked for their own name first>.
      Nobody <understood the diagram|could tell me what they were meant to do next|noticed the second
      table>. One asked, quite kindly, who it was for.


      The good news is that once I explained it aloud, everyone <liked the idea|agreed with it>. So
      the thinking holds, and it's the writing that's in the way. I'm going to spend a couple of days
      redoing it.
    reply: >-
      It's worth the time. <Write down what you said aloud and use that as page one|Try the new one
      on different people, since this lot know the answer now>.
    closing: >-
      <Good idea. Starting from a blank page.|Will do. I'm running out of innocent bystanders.>
  - only: [product_work, not student]
    subject: <Metric>, good news for once
    opening: >-
      <Metric> is up <2..7> points, for the <second|third> month running. I'd love to say it's <project>,
      but <the rise began before we changed anything|the numbers are still small|it went up this time
      last year as well>.
    reply: >-
      I'll take it. <Let's report the number and keep quiet about the cause for now|Could you split
      it by group? If it's us, it should show most where we started>.
  - subject: Who owns this?
    opening: >-
      Whose job is it to <chore>? I thought <other.first>'s, <other.first> thought mine, and it turns out nobody has
      done it for <three weeks|a month>.
    reply: >-
      <Mine originally, and I never handed it on properly. I'll clear the backlog|Nobody's, officially, which is the
      trouble. I'll do it this once and raise it at the <occasion>>.
    closing: <Thanks. I wasn't fishing.|Thank you. Give me half if it's grim.>
  - who: <junior>
    only: not hands_on
    subject: Borrowing your <document>
    opening: >-
      May I use your <project> <document> as a model for one of mine? I'd <keep the headings and nothing
      else|credit you in very small type>.
    reply: >-
      Of course. <Leave out the last section, which only exists because someone once asked for it|Do
      clear the comments first. Some are frank>.
  - only: [not hands_on, product_work]
    subject: Lessons from <project> so far
    opening: >-
      I'm collecting one thing from each person that we'd do differently on <project>. One sentence,
      no names, by <soon.near> if you can.
    reply: >-
      <We should have talked to the people who'll live with it before we wrote the <document>, not after|We
      treated the first estimate as a promise and spent weeks defending it|When we ran into <problem> we were slow to
      ask for help>.
    closing: <You're the third to say more or less that.|Thanks. That one's going at the top.>
  - who: <junior>
    subject: Is the course any good?
    course: <negotiation|presenting|difficult conversations|finance for non-finance people>
    opening: >-
      There's a place free on the "<scene.course>" course, and I gather you've done it. Worth the time?
    reply: >-
      <Yes, for the role play, which I hated and have used ever since|The first half is. After that
      it's the handout, read aloud|Only if you bring a real problem. I didn't, and regretted it>.
  - only: [not hands_on, not remote]
    subject: A rumour about <project>
    opening: >-
      Someone in the <kitchen|lift> told me <project> is being <dropped|put on hold|given to someone
      else>. I said I doubted it. Should I have?
    reply: >-
      You should. I've heard nothing of the kind, and I'd expect to. <It probably comes from a slide
      at the <occasion> that left us off by mistake|If you hear it again, send them to me>.
    closing: <Good. Back to work, then.|Thought so. I'll squash it.>
  - only: not hands_on
    subject: Old <project> files
    opening: >-
      I'm archiving everything in the <project> folder that hasn't been opened in <six months|a year>, which is
      <80..340> files. Nothing gets deleted. If you want something left where it is, star it before <soon.near>.
  - only: not hands_on
    who: <junior>
    subject: An offer on <project>
    opening: >-
      You seem to be carrying most of this, and I have some room. I could <present <project> at the
      next <occasion>|write the next <document> myself|deal with the outside firms on <project> directly>.
      I know the detail well enough by now. Say if you'd rather keep it.
    reply: >-
      <Please do. I've been holding on to it out of habit|Gladly. Let's do the first one together, and
      after that it's yours>.
    closing: <Right. I'll try not to break it.|Great. I'll come to you with questions.>
  - only: [not hands_on, not remote]
    subject: We're doing the same thing twice
    opening: >-
      I've just found out that <other.first> has been building <a contact list|an index of the papers|a
      timeline|a glossary> for <project>. So have I. They're <about 80% the same|annoyingly different>.
    reply: >-
      Oh no. That may be me, mentioning it to you both. <Put them side by side and keep whichever is
      easier to update|Could the two of you merge them and delete the spare>? Sorry for the wasted time.
  - only: [not hands_on, client_work]
    subject: Small print in the <project> contract
    opening: >-
      I've finally read the whole of the <project> agreement. Clause <7..19> says <we have to give written
      notice of any change of contact|they may name us in their publicity|our records have to be kept
      for six years>, which I don't think any of us knew. Nothing to do right now, but I've added it
      to the <document>.
    reply: >-
      News to me. <Thank you for being the one person who read it|I dread to think what else is in there>.
  - only: [not hands_on, not remote]
    subject: Lunch and learn
    opening: >-
      I've run out of volunteers for the lunchtime talks. Would you do twenty minutes, some time next
      quarter, on <what your job actually is|the worst week of <project>|how to write <document.a> that
      gets read>? There are sandwiches.
    reply: >-
      <Yes, all right. Come back to me when you have dates|Could I do it as a conversation with <other.first>?
      I'm better when interrupted>.
    closing: <You're on the list.|Perfect. I'll be in touch.>
  - only: [not hands_on, not student]
    subject: Figures for the <occasion>
    outgoing: >-
      Could you send me the latest <metric>, <month by month|with last year's beside it>? Rough is fine.
      I'd like to have it by <soon.near>.
    answer: >-
      It's in the team folder, second tab. <Treat the latest figures with care, as they're still coming
      in|There's a gap where we changed the method, which I've shaded grey>.
    thanks: >-
      <Just what I needed, thanks.|Thanks, and for the warning. I'd have walked straight into that.>
  - subject: Thank you
    outgoing: >-
      I wanted to say that the way you <handled the questions at the <occasion>|dealt with <problem>|turned the
      <document> round> was <first-rate|a pleasure to watch>. It made a real difference to <project>, and I doubt anyone
      else will think to tell you.
    answer: >-
      <That's made my week. <other.first> did a good half of it, to be fair|Thank you. It didn't feel that way from the
      inside>.
  - who: <junior>
    only: not hands_on
    subject: Any news on the <document>?
    outgoing: >-
      Not chasing, exactly, but where has the <project> <document> got to? <other.first> can't start
      without it.
    answer: >-
      <It's about two-thirds there. I lost time to <problem>|It's written, and I've been sitting on
      it because I don't like the ending>. I'll give <other.first> what I have now, so that nobody's
      waiting.
    thanks: <That'll do nicely.|Good plan, thanks.>
  - only: not hands_on
    subject: '<project>: what I think we should cut'
    cut: >-
      <the second read-through|the appendix|the comparison with earlier years|the background section>
    outgoing: >-
      I've been through what's left on <project>, and it doesn't fit before <later>. I see three ways
      out: ask for more time, ask for more people, or drop <scene.cut>.


      More time means going back to people I've only just reassured. More people means <other.first>
      spends a fortnight explaining things. So I lean towards the cut, but you're closer to it than
      I am. What would I be breaking?
    answer: >-
      <Less than you'd think|Nothing that can't be mended later>. If we drop <scene.cut>, though, let's
      say so plainly in the <document>. Last time something just vanished, and I was asked about it
      for months.
    thanks: Agreed. I'll write it in, with the reason.
  - only: not hands_on
    subject: Spreadsheet help
    outgoing: >-
      My <project> sheet <shows a total of zero under a column full of numbers|won't sort the costs
      in order|ignores half the rows when it adds up>. I've tried staring at it. Any ideas?
    answer: >-
      Some of your numbers were stored as text, probably from pasting. I've converted them, <and resisted
      fixing anything else|and unmerged some cells while I was there, for my own peace of mind>.
    thanks: <That's fixed it, thank you.|Thanks. I'd never have found that.>
  - subject: Have we seen this before?
    outgoing: >-
      We've run into <problem> on <project>, and it feels familiar. Didn't you deal with something like it <last year|a
      while back>?
    answer: >-
      I did. <We spent a week on clever theories and it turned out to be a handover nobody had done|It went away by
      itself and came back worse, so don't trust it if it goes quiet>. I'll dig out my notes, but <other.first>
      remembers it better than I do.
  - only: not hands_on
    subject: Correction to what I said
    outgoing: >-
      I told you <project> was <a week ahead|under budget|fully staffed>. I was reading an old <document>, and <it
      isn't, quite|that stopped being true a fortnight ago>. If you've passed it on, blame me.
    answer: <I hadn't, luckily|Only to <other.first>, and I've put that right>. Thanks for saying.
  - only: [not hands_on, not remote]
    subject: How are you doing?
    outgoing: >-
      I noticed <your edits to the <document> were made close to midnight|you've been at your desk through lunch a lot
      lately>. If <project> is the reason, tell me, because some of it can wait.
    answer: >-
      That's kind. It's <partly <project> and partly a teething baby|less <project> than everything arriving at once>. I
      think the worst is over, and I'll say if it isn't.
    thanks: <Please do.|All right. I'll ask again in a couple of weeks regardless.>
  - subject: An introduction
    outgoing: >-
      I got talking to <guest> of <guest.organisation>, who has been through something very like <project>
      and was refreshingly open about what went wrong. Shall I put you in touch?
    answer: >-
      Yes please. I'd especially like to know <what they'd skip if they did it again|how long it really
      took|who was most help>.
  - only: not student
    subject: Agenda for the <occasion>
    outgoing: Anything you want on the agenda for the next <occasion>? So far I have <project> and a blank space.
    answer: >-
      <Ten minutes on <problem>, please. It keeps getting bumped|The <metric>, if there's room. I have a chart I'm proud
      of|Nothing from me. I vote we use the blank space to finish early>.
  - only: not hands_on
    subject: Source for page <2..7>
    slow: true
    opening: >-
      I'm checking the <project> <document> and can't find where the <quotation|date|figure> on page
      <2..7> comes from. It isn't in anything in the folder. Is it from your own notes?
    reply: >-
      It took some finding. It's from <a phone call, and my note is in an old notebook|an attachment
      that I never saved to the folder>. I've put a copy in with the rest. The wording is slightly different
      from what we have, so please go by the copy.
  - only: not hands_on
    who: <junior>
    subject: How much detail?
    opening: >-
      I'm making the list of everything we've received on <project>. There are <60..140> items, and
      a lot are the same mail forwarded with one line added. Do I list each one, or only the last in
      each chain? I've done the first twenty separately and it took most of a morning.
    reply: >-
      Only the last in each chain, unless an earlier one has an attachment that dropped off. Put the
      number of messages in a column beside it. Leave the twenty as they are.
    closing: OK, thanks. That should be a lot quicker.
  - only: not hands_on
    subject: Have you still got my copy?
    opening: >-
      Did I lend you my marked-up copy of the <project> <document>? It has <green ink all down the margins|yellow
      tabs down the side>, and I never typed up the notes. I've asked <other.first> already.
    reply: >-
      I had it, but I thought I gave it back after the <occasion>. I've been through my pile and it
      isn't there. I did photograph <two|three> of the pages, if those would help.
    closing: Yes please. I'll keep looking.
  - only: not hands_on
    who: <boss>
    subject: <project>, before it goes
    opening: >-
      I'd like to see the <project> <document> before it goes to anyone outside. It's no reflection
      on you. I was asked about something similar last month and hadn't read it. Allow me <two|three>
      days, and mark the parts that you're least sure of.
    reply: >-
      That's fine. It isn't ready yet, as <other.first> is still checking <the dates|the names|the figures>.
      I'll put a few lines on top to say where I'd like you to look.
  - subject: A call for you
    opening: >-
      <guest> from <guest.organisation> rang and asked for you by name. It was about <project>, but
      they wouldn't say more than that. I said you'd get back to them, and didn't say when. <They'll
      try again if they don't hear|They said that you have the number>.
    reply: >-
      Thanks. <I think I know what it's about|I don't know the name, so I'll look them up first>. If
      they ring again, could you ask for a mail?
