# An exchange with the person in `with`. `voice` is the colleague's, where it is marked. `my_emoji` goes on their last
# message, and `their_emoji` on the persona's. `later` is more lines, after a pause.

slack_direct_thanks_brisk: [ta, cheers, thx, 'great, ta']

slack_direct_thanks_warm: [thank you!, you're a star, 'brilliant, thanks', 'lovely, thank you']

slack_direct_thanks_formal: [Thank you., Much appreciated., Many thanks.]

slack_direct_scenes:
  - only: not hands_on
    with: <colleague>
    link: <slack_direct_link>
    voice: brisk
    lines:
      - they: <your|the> link to the <project> <document> isn't working for me, <scene.link.q>
      - me: <scene.link.a>
      - they: <that's done it|works now|there we go>
  - only: not hands_on
    with: <colleague>
    my_emoji: <see_no_evil|sweat_smile>
    lines:
      - they: >-
          Which <project> <document> is the real one? I can see <"final", "final v2" and "USE THIS"|two with
          the same name, saved a minute apart|one in the wiki and one on the drive, and they disagree>
      - me: >-
          <The longer one|The one with my comments down the side|Whichever <other.first> edited last>. I'll
          <archive everything else|rename things so it's obvious>
  - only: not hands_on
    with: <colleague>
    figure: <slack_direct_figure>
    lines:
      - they: <Tiny thing|Sorry to be that person>, in the <project> <document> <scene.figure.q>
      - me: <scene.figure.a>
      - they: <scene.figure.z>
  - only: not hands_on
    with: <colleague>
    their_emoji: <joy|+1>
    voice: brisk
    lines:
      - me: >-
          <Tone check|Sanity check> before I send this to <client.first>: "<We can't start until we
          have your comments, which we asked for twice|That wasn't part of what we agreed|As I explained
          in my last message, this isn't possible>"
      - they: <bit sharp|true but it reads as cross|i'd soften it, they'll forward that>
      - me: <Noted. Rewriting|Fine. Adding a thank you and a way forward|OK, I'll ring instead>
  - only: [not hands_on, not remote]
    with: <colleague>
    lines:
      - they: >-
          <Not official, but|Don't quote me, but> I heard <we might be moving up a floor|they're looking
          at taking the unit next door|the big meeting room is being turned into desks>. <Got it from
          someone who got it from facilities|Only overheard it on the stairs>, so could be nothing
      - me: >-
          <That one comes round every year|First I've heard of it|Hadn't heard that. I hope they ask
          us first>
  - only: not hands_on
    with: <colleague>
    lines:
      - they: >-
          Someone mentioned <client.organisation> <might be reorganising|may be getting a new finance
          chief|could be merging two of their teams>. Has <client.first> said anything?
      - me: >-
          <Not a word|No, though replies have been slower lately>. I'll <wait to hear it from them|listen
          out for it, but I won't ask>
      - they: <sensible|yeah, please don't say it came from me>
  - only: not hands_on
    with: <colleague>
    lines:
      - they: >-
          <Word is|I half remember hearing> <supplier.organisation> <are short of people at the moment|have
          just landed a huge job|are changing their ordering system>, in case you're waiting on anything
          from <supplier.first>
      - me: <Would explain a few things|Hm, they've seemed fine to me>. Thanks for the tip
  - only: not hands_on
    with: <colleague>
    lines:
      - me: >-
          Have you heard anything about <<project> getting an extra pair of hands|<project> being brought
          forward|someone from outside reviewing <project>>? <other.first> thought so but couldn't say
          where from
      - they: >-
          <Same rumour, and I think the same source|Vaguely? It was a maybe when I heard it|News to
          me>. <manager.first> would know
      - me: <I'll leave it until it's real|Right, not planning around it then>
  - only: not hands_on
    with: <colleague>
    my_emoji: <eyes|crossed_fingers|thinking_face>
    lines:
      - they: >-
          I overheard something about <the timesheet system being replaced|new laptops for everyone|the
          shared drive being migrated|a new phone system>. Have you had anything about it? I'd like
          to know before I set everything up again
  - with: <colleague>
    voice: brisk
    lines:
      - they: >-
          fwiw <other.first> <says|reckons> <client.first> was <really pleased with|a bit lukewarm about|quoting
          bits of> the <project> <document>. didnt get any detail
      - me: >-
          <Interesting, nothing's reached me|Huh. Hard to tell from the emails>. I'll ask <directly|next
          time we speak>
  - only: not hands_on
    with: <colleague>
    their_emoji: pray
    lines:
      - me: >-
          <Any joy with|Gentle nudge on> <the figures|your section|the comments> for the <project> <document>?
      - they: >-
          <argh. Half done|not forgotten, just buried|started, got dragged off, will restart>. Is <soon.near>
          too late?
      - me: <That's fine|Just about OK|That works, rough is fine>
  - only: not hands_on
    with: <colleague>
    sheet: <slack_direct_sheet>
    lines:
      - me: <Stupid question|You've shown me this before, sorry>. How do I <scene.sheet.q>?
      - they: <scene.sheet.a>
      - me: <That worked, thanks|Got it, thank you|Writing it on a sticky note this time>
  - with: <colleague>
    their_emoji: <heart|pray>
    voice: brisk
    lines:
      - they: >-
          <thanks for backing me up in|appreciated you stepping in at> the <occasion>. <I'd completely lost
          my thread|I was starting to think I'd imagined the whole problem|That question came out of nowhere>
      - me: >-
          <You were doing fine, it just felt long from the inside|Any time. You'd have done the same|It needed
          saying>
  - with: <colleague>
    lines:
      - me: >-
          I was <a bit short with you|talking over you|too quick to knock your idea> in the <occasion>. Sorry,
          <that wasn't about you|no excuse>
      - they: >-
          <I did notice, but thanks for saying|honestly didn't register|It's fine. I do still think I'm right
          though>
      - me: <Send me the long version and I'll read it properly|Coffee's on me either way>
  - only: not remote
    with: <colleague>
    voice: brisk
    lines:
      - they: >-
          <get milk if you're passing|no the BLUE bag|yes but not the one with mushrooms|love you, don't
          forget the bins>
      - me: <I suspect this wasn't for me|Happy to help but I'll need more context>
      - they: <sorry, wrong window|oops, not for you. sorry>
  - with: <colleague>
    contact: <slack_direct_contact>
    lines:
      - they: Who do you deal with at <supplier.organisation>? It's about <scene.contact.need>
      - me: <supplier>, <supplier.email>. <supplier.first> <scene.contact.who>
      - they: <scene.with.slack_direct_thanks>
  - only: not hands_on
    with: <colleague>
    lines:
      - me: >-
          You worked with <client.organisation> before I did. Anything I should know before I <take them some
          bad news|ask for more time|send them something long>?
      - they: >-
          <<client.first> hates surprises. Phone first, then put it in writing|One page, conclusion at the
          top. Nobody there opens attachments|They go quiet when they're thinking. Don't fill the silence
          with concessions>
      - me: <Useful, thank you|So the opposite of what I'd planned>
  - only: not hands_on
    with: <colleague>
    my_emoji: <scream|see_no_evil|pray>
    voice: brisk
    lines:
      - they: >-
          <you're on mute|we can all see your inbox btw|your slides aren't moving, we're still on the title|your
          mic is picking up every keystroke>
  - only: not hands_on
    with: <colleague>
    voice: brisk
    lines:
      - me: >-
          <Is the wifi crawling for you|Is the shared drive down for you|Is the wiki refusing to load
          for you> or is it just me
      - they: <fine here, sorry|all good at my end>. <restarted?|try signing out and in again>
      - me: <restarted and it's ok now|seems to be back. thanks>
  - only: [not hands_on, not remote]
    with: <colleague>
    lines:
      - they: >-
          There's a card going round for <stranger.first> <on reception|in the post room|from the cleaning
          team>, <ten years here|new baby|getting married>. It's in the <brown envelope|folder marked "misc">
          on my desk
      - me: <Oh lovely, I'll come and sign|Thanks, I always miss these>
  - only: not hands_on
    with: <colleague>
    lines:
      - they: >-
          I've been asked to <put a number on|find a finish date for> <the next stage of|the leftover
          work on> <project> and I have nothing to go on
      - me: >-
          <Give a range and write down what you assumed|Look at what the last one really took, not what
          we said it would>. <They'll only remember the optimistic end, mind|Then add a third>
      - they: <ok, will do that|ok, that I can defend>
  - only: [not hands_on, not remote]
    with: <colleague>
    lines:
      - me: >-
          Do you remember why we <dropped the second option|split the work in two|left the appendix out> on
          <project>? <<manager.first> is asking|I'm writing it up> and my notes just say "agreed"
      - they: >-
          <Time, mostly|<client.first> pushed for it|I think it was <other.first>'s idea and nobody had a
          better one>. <I may have a photo of the whiteboard somewhere|It made sense in the room>
      - me: <That'll do|I'll dress that up a little>
  - with: <colleague>
    lines:
      - they: >-
          <Just so you hear it from me|Heads-up>, I'm going to <push back on the timing|question the
          numbers|argue for waiting a bit> when <project> comes up at the <occasion>. Nothing personal
      - me: >-
          <Fair enough, thanks for the warning|Good, somebody should>. What would change your mind?
      - they: >-
          <Some evidence that isn't one of us saying so|One page on what we do if it goes wrong|Hearing
          <client.first> confirm it>
      - me: <I can probably get you that|Leave it with me>
  - only: [not hands_on, not remote]
    with: <colleague>
    their_emoji: <+1|pray|ok_hand>
    lines:
      - me: >-
          <Left|Put> <the marked-up printout|the signed copy|your book, finally,|the adaptor I borrowed> on
          your <desk|chair|keyboard>
  - only: not hands_on
    with: <colleague>
    my_emoji: <+1|white_check_mark>
    lines:
      - they: >-
          <Finished with|Just closed> the <project> <document>, it's all yours. <I only touched the tables|My
          changes are tracked|Ignore the comment where I argue with myself>
  - with: <colleague>
    lines:
      - they: >-
          Did you get a mail about <your mailbox being full|an unpaid parcel fee|an overdue invoice
          from a firm we've never used|a voicemail you have to log in to hear>? <Looks off|Mine calls
          me "Dear Employee"|I nearly fell for it>
      - me: >-
          <Yes, and the sender's address is gibberish|Not me, but it sounds like one>. Don't click it,
          report it
      - they: <reported|ok, done>
  - with: <colleague>
    lines:
      - me: >-
          How long does it take you to check <document.a>? <I've been allowing half an hour and it's never once been
          enough|Trying to work out if I'm slow or it's just a slog>
      - they: >-
          <Two hours if nobody talks to me|Last time I did it, most of an afternoon|An hour, plus a day of
          avoiding it>
      - me: <Oddly comforting|OK, not just me then>
  - with: <colleague>
    lines:
      - they: >-
          <I've been asked to give a talk at my old college|A friend's daughter wants to get into our
          line of work|I'm on a careers panel, somehow>. What do you wish someone had told you at the
          start?
      - me: >-
          <That asking the obvious question is most of the job|Write down what was agreed, before you
          leave the room|Nobody senior knows as much as you think they do>
      - they: <thanks, I'll use that|that's good, thank you>
  - with: <colleague>
    voice: brisk
    lines:
      - they: how's your week
      - me: >-
          <<project> has eaten it|I've written the same paragraph four times|Suspiciously calm|I have <14..31>
          tabs open and no idea why>. You?
      - they: >-
          <don't ask. <other.first> and I have been emailing about one sentence for days|not bad! crossed
          off two whole things|running on toast>
  - only: [not hands_on, not remote]
    with: <colleague>
    lines:
      - they: >-
          <client.first> just asked me where things stand on <project>. <Didn't want to make something up|I
          smiled and said you'd be in touch>
      - me: <Thanks, I'll pick it up|Right answer>. Did it sound like worry or curiosity?
      - they: >-
          <Curiosity, I think|Somewhere in between. Their boss has been asking|Hard to say, it was on the
          way to the lift>
  - only: not hands_on
    with: <colleague>
    lines:
      - they: >-
          I think I just <overwrote your tab in|sorted one column and not the others in|deleted half
          of> the <project> tracker. I'm so sorry
      - me: >-
          Don't touch anything. <Version history, go back to the one before yours|Undo until it looks
          sane>
      - they: <it's back. Thank you|restored, I think it's all there>
  - with: <colleague>
    lines:
      - they: >-
          Have you worked with <stranger.organisation>? <stranger.first> there keeps <ringing me|offering
          a free trial|inviting me to webinars>
      - me: >-
          <Never heard of them|Only by reputation, which is "persistent"|I sat through a pitch once. Nice
          people, not for us>
      - they: <I'll let them down gently|ok, ignoring with a clear conscience>
  - only: not hands_on
    with: <colleague>
    voice: brisk
    lines:
      - me: >-
          <Could you read|Would you skim> <the first page|the last section> of the <project> <document> as
          if you knew nothing? <I can't see it any more|I've been at it too long>
      - they: >-
          <no acting required|sure>. <Got lost at the second acronym|It's clear, but you say the main thing
          twice|I couldn't tell what you want me to do at the end of it>
      - me: <That's exactly what I needed|Ugh, you're right>. Fixing
  - only: [not hands_on, not remote]
    with: <colleague>
    my_emoji: <yum|raised_hands>
    lines:
      - they: >-
          <The bakery gave me two by mistake|Brought in too many clementines|Someone's given me chocolates
          I can't eat>, so check your desk
  - only: not hands_on
    with: <colleague>
    lines:
      - they: >-
          Am I meant to be doing something about the <project> <document>? <I've been copied on <5..9>
          emails|My name's in the margin with a question mark>
      - me: >-
          <No, sorry, that was just so you'd seen it|Only the last section, and not until <other.first>
          has finished with it|Yes, checking the figures, and I forgot to actually ask you. Sorry>
      - they: <ok, glad I asked|right, thanks>
  - only: not hands_on
    with: <colleague>
    my_emoji: <upside_down_face|joy>
    voice: brisk
    lines:
      - me: >-
          I've just spent <an hour|most of a day> <redoing|hunting for> something <other.first> already had.
          Feel free to say something soothing
      - they: >-
          <there there|I did the same last month, if it helps|that's the traditional way of finding out>
  - only: not student
    with: <colleague>
    lines:
      - they: >-
          A friend of mine is thinking of applying to <<client.organisation>|<supplier.organisation>>. What
          are they like to deal with?
      - me: >-
          <Decent people, slightly chaotic|Organised to a fault|Always been straight with me>. I only see
          them from outside, though
      - they: <that's useful, I'll pass it on|thanks, won't name my source>
  - only: not hands_on
    with: <report>
    lines:
      - they: >-
          <Quick one|Sorry, probably a silly question>: for the <project> <document>, do you want <everything
          I found or just the top few|the detail or just the headlines>?
      - me: >-
          <Top <three|five> up front, the rest in an appendix|Headlines. Keep the detail handy in case anyone
          asks>
      - they: <scene.with.slack_direct_thanks>
  - only: not hands_on
    with: <report>
    slip: <slack_direct_slip>
    lines:
      - they: <I've messed up|Need to own up to something>. I <scene.slip.what>
      - me: <Thanks for telling me straight away|OK, breathe>. <scene.slip.fix>
      - they: <Doing it now|On it. Still mortified>
      - me: <Remind me to tell you about my first year|Nobody will remember in a week>
  - with: <report>
    their_emoji: <+1|ok_hand>
    lines:
      - they: >-
          I've got the <project> <document> and <other.first> has also asked me to <chore>. Which first?
      - me: >-
          <The <document>|<project>, please>. <Tell <other.first> it's my fault|Let <other.first> know when
          you'll get to it, that's usually all people want>
  - only: not hands_on
    with: <report>
    lines:
      - me: >-
          <Your summary|That table you made|The way you handled the questions> on <project> was <really good|spot
          on>. <<manager.first> noticed too|I didn't have to add a thing>
      - they: >-
          <oh! thank you. I nearly talked myself out of it|That's made my day|Thanks, <other.first> helped
          a lot with the prep>
  - only: not hands_on
    with: <report>
    lines:
      - they: >-
          Could I <sit in|tag along> next time you talk to <client.organisation>? I'd like to see how you
          <handle the awkward questions|say no without saying no|open those conversations>
      - me: >-
          <Yes, good idea|Of course>. <You can take the notes and tell me afterwards what I missed|Read the
          last few emails first so the names mean something>
      - they: <Deal|Will do!>
  - only: not hands_on
    with: <report>
    lines:
      - me: >-
          How would you feel about giving the <project> update at the next <occasion>? <Five minutes|Ten minutes,
          tops>, and I'll take anything nasty
      - they: <terrified, but yes|Yes! Slides or just talk?|Can I do a practice run on you first?>
      - me: >-
          <Great. Three slides at most, and try it out on me beforehand|Good. Keep it to one slide and we'll
          rehearse it>
  - only: not hands_on
    with: <report>
    lines:
      - they: >-
          I've chased <other.first> <twice|three times> for <the <project> figures|comments on the <document>>
          and heard nothing. At what point is it rude?
      - me: >-
          <It isn't. Ring, it's probably just buried|Say what you'll assume if you don't hear by <soon.near>.
          Works wonders>
      - they: <ok, will ring|Trying that>
  - only: not hands_on
    with: <report>
    lines:
      - they: >-
          <First draft of|My attempt at> the <project> <document> is in the folder. <The ending is weak and
          I know it|It's longer than you asked for|The bits in yellow are guesses>
      - me: >-
          <Thanks! You'll have comments by <soon.near>|Good, that's what drafts are for. I'll read it by <soon.near>>
  - only: not hands_on
    with: <report>
    jargon: <slack_direct_jargon>
    my_emoji: <smile|sweat_smile>
    lines:
      - they: >-
          What do people here mean by <scene.jargon.q>? It came up <twice|about five times> in the <occasion>
          and I just nodded
      - me: <scene.jargon.a>
  - only: not hands_on
    with: <report>
    lines:
      - me: >-
          <Saw you were editing the <document> very late|You've seemed flat out lately>. <Is there too much
          on?|Everything OK?>
      - they: >-
          <Bit of a pile-up, mostly <project>|I'm OK, I just keep redoing things that are probably fine>
      - me: >-
          <Send me your list and I'll cross something off it|Show me things earlier and rougher. I mean it>
      - they: <ok. Thanks for asking|Will do, thank you>
  - only: not hands_on
    with: <report>
    lines:
      - they: >-
          I found a way to <chore> in about half the time. <Turns out two of the steps were the same step|It's
          all in the order you do it>
      - me: <How have we not been doing that all along|Marvellous>. Will you put it in the wiki?
      - they: <already started|yep, step by step>
  - with: <report>
    lines:
      - they: >-
          I've seen a short course on <negotiation|speaking in public|plain writing|record keeping>.
          Worth it, do you think?
      - me: >-
          <Could be. Ask them for the outline, some are all icebreakers|<other.first> did something
          similar, ask what stuck>. What would you want to do better afterwards?
      - they: >-
          <Hold my own with <client.organisation>, mainly|Good question. Let me think and come back
          to you>
  - only: not hands_on
    with: <report>
    lines:
      - me: >-
          <When you get a minute|No rush>, could you <put the <project> files in one folder|check the names
          and dates in the <project> <document>|pull together what's still open on <project>>? <By <soon.near>
          is plenty|Shouldn't take long>
      - they: <yep|Sure, adding it to the list|Can do>
  - only: not hands_on
    with: <report>
    their_emoji: <raised_hands|relieved>
    lines:
      - they: >-
          I don't agree with your comment on the <document>, the one about <cutting the background|dropping
          the second chart|softening the recommendation>. <It's the part <client.first> asked for|Without
          it the rest doesn't follow>. OK to say so?
      - me: >-
          Very OK. <And you've convinced me, leave it as it was|I'm not sure I agree, but it's your piece.
          Keep it and we'll see how it lands>
  - with: <report>
    my_emoji: <tada|+1>
    lines:
      - they: >-
          <<supplier.first> finally replied|Heard back from <supplier.organisation>>. <They've found the missing
          paperwork|It was in their spam folder the whole time|They'd been writing to an address that doesn't
          exist>, so I'm unstuck
  - only: not hands_on
    with: <manager>
    lines:
      - they: >-
          <One line on <project> please, I'm about to be asked|If someone corners me about <project>, what
          do I say?>
      - me: >-
          <Moving, a bit slower than I'd like, nothing you need to do|On track. The one thing I'm watching
          is the reply from <client.organisation>|We ran into <problem>, it's in hand>
      - they: <scene.with.slack_direct_thanks>
  - only: not hands_on
    with: <manager>
    their_emoji: '+1'
    lines:
      - they: >-
          Read the <project> <document>. <Good. Too long|Mostly with you|Strong, apart from the ending>.
          <What would someone who disagrees say?|What don't we know yet?|Where's the background?>
      - me: <Fair, I dodged that|I had a paragraph on that and cut it>. I'll add it by <soon.near>
  - only: not hands_on
    with: <manager>
    lines:
      - me: >-
          No action needed, just so it's not a surprise: <client.first> is <unhappy about how long things
          are taking on <project>|querying something we thought was settled on <project>|asking for more than
          we agreed on <project>> and may come to you
      - they: <Thanks. What would you like me to say?|Noted. What's our line?>
      - me: >-
          <That I'm on it and will come back with options|Just listen, and please don't promise anything>
      - they: <Can do|Understood>
  - only: not remote
    with: <manager>
    lines:
      - they: >-
          <<client.first> said kind things about you|Your name came up at the <occasion>, in a good way>. <Something
          about actually answering the question|It was about how <project> is being run>. Thought you should
          know
      - me: >-
          <That's good to hear, thank you. A lot of it is <report.first>|Well, that's improved my week>
  - only: not hands_on
    with: <manager>
    my_emoji: '+1'
    lines:
      - me: >-
          I can do <the <project> <document>|a proper job on <project>> or <the prep for the <occasion>|the
          write-up for <client.organisation>> by <soon.near>, not both. Preference?
      - they: <<project>. The other can be rough|<project>, please. I'll explain if anyone asks>
  - only: not student
    with: <manager>
    lines:
      - they: >-
          Would you be up for <sitting on an interview panel|mentoring someone from another team|saying a
          few words to the new starters>? No date yet, and no is an acceptable answer
      - me: <Yes, I'd enjoy that|In principle yes, if it's not in the thick of <project>>
      - they: <I'll put your name down|Good. Someone will be in touch>
  - only: not student
    with: <manager>
    lines:
      - they: >-
          How's <report.first> getting on? <I only ever see the finished article|Very quiet in the <occasion>>
      - me: >-
          <Well. Needs less checking every week|Good work, still apologises for it too much|Stretched.
          I'm moving a couple of things around>
      - they: <Thanks. Tell me if I can help|OK. Keep me posted>
  - only: not remote
    with: <manager>
    lines:
      - they: >-
          <Keep this to yourself, as it's only talk|This is third-hand, so don't act on it>: <planning
          may start earlier this year|there may be a rethink of how projects report upwards|a couple of teams
          might be reshuffled, not ours>. I'll tell you when I actually know
      - me: <Understood, thanks for the warning|OK. Carrying on as normal until then>
  - only: [not hands_on, not student]
    with: <manager>
    my_emoji: <+1|ok_hand>
    lines:
      - they: Is the dip in the <metric> real?
      - me: >-
          <Partly. About half is a change in how it's counted|Too early to say, it's one week and a small
          sample|I think so, yes. Still working out why>
      - they: >-
          <OK. Tell me when you're sure, not before|Then put that next to the chart, people are jumping to
          conclusions>
  - only: not remote
    with: <manager>
    lines:
      - me: >-
          Could you lean on someone for me? I've been waiting <two weeks|ten days|ages> for <the contract
          wording|access to the old records|a plain yes or no> on <project>
      - they: <Forward me the thread|Leave it with me>. <I'm owed a favour|I'll be charming first>
      - me: <me.slack_direct_thanks>
  - with: <manager>
    lines:
      - they: <Have you got a minute at some point? Nothing bad|Question when you surface, not urgent>
      - me: <Yes, now is fine|Go on>
      - they: >-
          <I only need|I just need> <the name of your contact at <supplier.organisation>|to know who
          runs things at <supplier.organisation>>
      - me: <supplier>, <supplier.title>
  - only: not hands_on
    with: <manager>
    their_emoji: <+1|clap|white_check_mark>
    lines:
      - me: >-
          <The <project> <document> has gone to <client.first>|<project> <document> is out>. <No changes from
          the version you saw|I took your point about the opening|I left out the bit we argued about>
  - only: not hands_on
    with: <colleague>
    voice: brisk
    lines:
      - they: you in the <project> <document> right now?
      - they: it says locked by you
      - me: I had it open in another window. Try now
      - they: still locked
      - me: Hm. Closed everything. It sometimes takes a few minutes to let go
      - they: ok will save a copy and merge later
      - me: >-
          Please don't, that's how we ended up with two last time. Send me the change and I'll put it
          in
      - they: p<3..9>, second para, <"will" should be "may"|"form" should be "from"|the year is wrong>
      - they: thats it
      - me: Done
  - only: not hands_on
    with: <colleague>
    voice: formal
    lines:
      - they: >-
          Hello <me.first>. I am trying to reconcile the <project> costs and have a charge from <supplier.organisation>
          with no order against it. Do you recognise it?
      - me: Roughly when from?
      - they: Last month. The description is only "additional work as discussed".
      - me: >-
          That may be me. I asked <supplier.first> for an extra round of changes on the phone and didn't
          raise anything. Sorry
      - they: >-
          I see. I can put it through retrospectively, but I shall need a sentence from you on why it
          was necessary.
      - me: We needed changes after the first version was finished. Will that do?
      - they: That will do.
  - with: <colleague>
    voice: warm
    lines:
      - they: >-
          Hi! Sorry, this isn't about work. Do you know if <other.first> is ok? Seemed really flat when we
          spoke and left quite abruptly
      - me: I hadn't noticed, but I've hardly seen anyone this week
      - they: I might be imagining it
      - they: I don't want to make a thing of it
      - me: You could just ask. I think it would come better from you than from me
      - they: Yes you're right. I'll find a moment
    my_emoji: heart
  - only: not hands_on
    with: <report>
    lines:
      - they: >-
          I've been asked by someone at <client.organisation> to send them the working files for <project>.
          Is that ok?
      - me: Who asked?
      - they: <stranger>. I don't think I've seen the name before
      - me: Nor have I. Don't send anything yet. Reply that you'll check, and copy <client.first>
      - they: Ok. They said it was urgent
      - me: >-
          It may be, and it's probably fine. But the working files have our internal comments in, so we'd
          need to clean them anyway
      - they: Oh. I didn't think of that. Replying now
  - only: not hands_on
    with: <manager>
    lines:
      - they: Do you have a figure for how many days we've put into <project> so far
      - me: Not an exact one. Somewhere around <60..95>
      - they: Does that include you?
      - me: 'No'
      - they: Include you
      - me: >-
          Then add about 20. What's it for? If it's going in a paper I'd like to check the timesheets first
      - they: Just a conversation for now. I'll say roughly
  - only: [not hands_on, product_work]
    with: <colleague>
    voice: brisk
    lines:
      - they: the export is doing the thing again
      - me: Which thing
      - they: dates. half are day first half are month first
      - they: so anything before the 13th is a coin toss
      - me: Is it the rows that were typed in by hand?
      - they: maybe? checking
      - they: 'yes'
      - me: >-
          Then the created date should tell you which way round they are. There shouldn't be more than
          thirty or so
      - they: <41..88>
      - me: Ah. Want me to take half?
      - they: no its fine. just wanted someone to know
  - only: not hands_on
    with: <colleague>
    lines:
      - me: >-
          Did you get anywhere with the section for the <project> <document>? I'm putting it together now
      - they: I thought that was next week
      - me: It was, and then it moved. It was in the notes from the <occasion>
      - they: I wasn't at that one and I haven't read the notes. I have about half, in bullet points.
      - me: >-
          I should have told you directly. Send the bullets and I'll turn them into sentences, and you can
          check I haven't changed the meaning
      - they: All right. The third one is a guess, so please don't make it sound certain.
    their_emoji: '+1'
  - with: <report>
    lines:
      - they: >-
          Sorry, I've got <a splitting headache|awful toothache|a migraine starting> and I keep making
          mistakes. Would it be ok if I stopped for today?
      - me: Of course. Stop now
      - they: I was going to <chore> first
      - me: It can wait. Is anyone expecting to hear from you today?
      - they: Only <other.first>, nothing important
      - me: I'll let them know. Feel better
      - they: Thank you
  - only: not hands_on
    with: <colleague>
    voice: warm
    lines:
      - they: >-
          I've just had the nicest mail from <client.first> about the <document> 😊 Forwarding it because half
          of it is really about your bit
      - me: Oh good. I was braced for a list
      - they: There is a list as well
      - they: But it's after the nice part!
      - me: How long?
      - they: <5..9> things, all small. Most are for other people, I just need you for the one about the dates
      - me: The dates are right, they're looking at the old plan. I'll tell them
  - with: <manager>
    lines:
      - me: Have you had a chance to look at what I sent about <project>?
      - they: No. Remind me
      - me: Whether we go ahead with the next part now or wait for <client.organisation> to confirm
      - they: What do you want to do
      - me: Wait. If they change their minds we'd lose about a week's work
      - they: And if they take a month?
      - me: Then we'd be in trouble with the dates
      - they: Give it a few more days, chase once, then start on whatever is least likely to change
    my_emoji: '+1'
  - only: not hands_on
    with: <colleague>
    voice: formal
    lines:
      - they: >-
          May I check a point of style? In the <document> you have written both "per cent" and "%", and the
          headings are capitalised in two different ways.
      - me: Three people wrote it. I don't mind which, as long as it's the same throughout
      - they: The guide says words in text and the sign in tables.
      - me: I didn't know we had a guide
      - they: It is in the wiki, under Resources, then Other. I wrote it.
      - me: Sorry! I'll read it. Do you want to make the changes or shall I?
      - they: I have made them.
  - only: not hands_on
    with: <report>
    lines:
      - me: How are you getting on with the background reading for <project>?
      - they: >-
          OK I think. I've done <4..7> of the reports. They all cite the same study, so I tried to find it,
          and I'm not sure it says what they say it does
      - me: In what way?
      - they: It was only about forty people, and the number everyone quotes is from a subgroup
      - me: That's worth knowing, we quote it too. Can you write me a paragraph with the page reference?
      - they: Yes. I might have misunderstood it though
      - me: Possibly, I'll check. But well done for going to look
  - with: <colleague>
    voice: brisk
    lines:
      - they: did <supplier.first> ever get back to you
      - me: No. You?
      - they: nope. <2 mails and a voicemail|3 mails|rang twice>
      - me: That's not like them. I'll try their main number
    later:
      - me: >-
          Main number says they've <had people off sick|been moving offices|had their phones down> and
          are working through messages in order
      - they: could have said
      - they: ok ta
  - only: not hands_on
    with: <colleague>
    lines:
      - they: >-
          I'm going to have to drop out of reviewing the <project> <document>. I'm sorry, I know I said yes.
      - me: Oh. That's awkward, I'd been counting on it. Is it the whole thing or the timing?
      - they: Timing. Something has gone wrong on my own project and I can't see the end of it.
      - me: Could you do just the two pages of figures? I can find someone else for the prose
      - they: Realistically no. I'd skim them and you'd think they had been checked.
      - me: OK. Thanks for being straight. I'll try <other.first>
  - only: [not hands_on, not student]
    with: <manager>
    lines:
      - they: >-
          I've been sent a slide with our <metric> on it that I don't recognise. Did it come from you?
      - me: Not recently. Is there a date on it?
      - they: No. <Blue|Grey|Orange> bars
      - me: Ours have been green since the template changed, so it's at least a year old
      - they: It's in a pack going to the senior team
      - me: I can send a current one now. It will look a bit worse
      - they: Send it anyway
  - only: [not hands_on, not student]
    with: <colleague>
    voice: warm
    lines:
      - they: >-
          Could I pick your brains? I have to run a workshop for about <12|15|20> people who don't want
          to be there and I've never done one
      - me: How long have you got them for?
      - they: Three hours 😬
      - me: >-
          Make it two and they'll love you. Get them writing something down on their own in the first
          ten minutes, otherwise the two loudest will do all the talking
      - they: Ooh ok. And if nobody says anything?
      - me: Pairs first, then the room. And count to ten before you rescue them
      - they: Writing this down. Can I show you my plan when I have one?
      - me: Sure
  - only: [not student, not retired]
    with: <report>
    lines:
      - they: >-
          I think there's a mistake on my payslip, the extra hours from last month aren't on it. Do
          I tell you or payroll?
      - me: Payroll, but let me check I approved them first
      - me: I didn't. It was sitting in my queue. I'm really sorry, it's done now
      - they: Ok. Will it be next month then?
      - me: >-
          Normally yes. If that leaves you short I can ask for a separate payment, they do make them
      - they: Could you ask? It would help
      - me: Asking now
  - only: retired
    with: <report>
    lines:
      - they: I put in a form for my bus fares last month and haven't heard. Did it reach you?
      - me: Let me look
      - me: It did, it had got in with the filed ones. I'm sorry. It's signed now
      - they: No hurry. I only wondered if I'd filled it in wrong
      - me: No, it was all in order
  - only: not hands_on
    with: <colleague>
    voice: brisk
    lines:
      - they: q about <project>
      - they: when you told <client.first> "end of the month" which month did you have in mind
      - me: Next. Why?
      - they: they think this
      - me: I'll look at what I wrote
      - me: I wrote "the end of the month" in a paragraph about next month. I can see how they got there
      - they: you telling them or me
      - me: Me
    my_emoji: grimacing
  - only: not hands_on
    with: <colleague>
    lines:
      - me: Do you still have the spreadsheet behind last year's <document>? I can only find the PDF
      - they: It was on my old laptop. I assumed that it had synced.
      - they: It hasn't. I have one with the right name from two months earlier.
      - me: Do the totals match the PDF?
      - they: Nearly. Out by <12..60> on one line.
      - me: >-
          Send it over anyway, it's better than retyping. I'll put a note on saying it isn't the final one
      - they: Sent. I'll ask IT whether they kept the disk, but I doubt it.
  - only: not student
    with: <manager>
    lines:
      - they: <other.first> says you turned down a request to help them out. Just getting both sides
      - me: >-
          I said not this week. They wanted <report.first> for three days with no notice and we're in the
          middle of <project>
      - they: They heard it as a no
      - me: I may have been a bit short. I can do one day now or three later on
      - they: Offer that. Nicely
      - me: Will do
  - only: not hands_on
    with: <report>
    lines:
      - they: When you put "?" next to a paragraph does that mean it's wrong or you don't understand it
      - me: Usually that I don't understand it. Which one?
      - they: There are <5..8>
      - me: That wasn't very helpful of me. I was reading on my phone. I'll go back and put words in
      - they: Thanks. I've fixed the ones where I could guess
      - they: Also one just says "hmm"
      - me: I'll do that one first
  - only: not hands_on
    with: <colleague>
    voice: formal
    lines:
      - they: >-
          I notice that I have been left as owner of <9..16> items on the <project> tracker. I have not worked
          on it for some months.
      - me: >-
          I think you're the default, because you set it up. Anything created without a name goes to you
      - they: That would explain the reminders.
      - they: Does it follow that nobody is doing them?
      - me: It might. Let me look
    later:
      - me: >-
          Most are done or duplicates. Two aren't, and one of those matters. Thank you for saying something
  - with: <colleague>
    voice: warm
    lines:
      - they: I passed!! The assessment I was dreading
      - me: Congratulations! When did you hear?
      - they: >-
          <Ten minutes ago|Just now|About an hour ago>. I've read the mail <three|four|five> times in
          case it says something else
      - me: You worked hard for that. Have you told <manager.first>?
      - they: Not yet, you're the second after my <mum|sister|dad>
      - they: I'm getting my evenings back 🎉
    my_emoji: tada
  - only: [not hands_on, client_work]
    with: <colleague>
    lines:
      - they: >-
          Do we have anything that I could show a possible client as an example? Something like the
          <project> <document>.
      - me: Not that one, it's full of <client.organisation>'s figures
      - they: What if I take the name off?
      - me: >-
          Anyone in the field would know who it was by page two. I could ask <client.first>, or there's
          a made-up one we use for training
      - they: Is the made-up one any good?
      - me: It's a bit thin
      - they: I'll take it for now. Could you ask anyway?
  - only: [not hands_on, client_work]
    with: <manager>
    lines:
      - me: >-
          I'd like to tell <client.first> that we can't do the extra piece they asked for. Checking
          you won't be surprised if they come to you
      - they: How big is it
      - me: About <6..12> days. They think it's two
      - they: Can we charge for it?
      - me: Probably, but I still wouldn't have anyone to do it
      - they: Then don't say can't. Say when, and what it costs, and let them decide it's not worth
          it
      - me: And if they say yes?
      - they: Then come back to me and we'll find someone
  - only: not hands_on
    with: <colleague>
    voice: brisk
    lines:
      - they: can you see my screen share in the test call
      - me: I can see a black rectangle
      - they: now?
      - me: Now I can see myself
      - they: ugh
      - they: now
      - me: Yes. Text is tiny though, zoom in a couple of steps. And close your mail
      - they: 👍 presenting to <client.organisation> and last time it took ten mins to get going
  - only: not student
    with: <report>
    lines:
      - me: >-
          I noticed you've been very quiet in the last couple of team meetings. No problem if that's just
          how it went, I only wanted to check
      - they: It's fine. By the time I've worked out what I think, it's usually moved on
      - me: Would it help to know the topics beforehand?
      - they: Yes, a lot
      - they: Please don't call on me though
      - me: I won't. And you can always tell me afterwards, it isn't too late
  - only: [not hands_on, product_work, not student]
    with: <colleague>
    lines:
      - me: >-
          Is there a reason we count the <metric> from the date something's logged and not the date
          it arrives?
      - they: Because we don't have the date it arrives.
      - me: It's on the original though
      - they: On the original, yes. Someone would have to open each one and type it in.
      - me: How different do you think it would be?
      - they: A day or two usually. More after holidays. I did raise it once.
      - me: OK. I'll put a footnote for now
  - only: [not hands_on, not remote]
    with: <colleague>
    voice: brisk
    lines:
      - they: are you using the room you booked
      - they: its empty and ive got <client.first> on the phone in 5
      - me: No, take it. That got cancelled and I forgot to release it
      - they: screen cable is missing
      - me: Try the drawer under the table
      - they: got it
  - only: not hands_on
    with: <report>
    lines:
      - they: I've finished the thing you gave me. What should I do next?
      - me: Already? Did you check it against the source?
      - they: I checked the first twenty and they were all fine
      - me: >-
          Do the last twenty as well, and a few from the middle. Errors tend to be where you were getting
          bored
      - they: Ok
    later:
      - they: Found <two|three>, where the rows had slipped. I'll go through the whole lot
      - me: Thanks. After that, ask <other.first> if they need a hand on <project>
  - with: <colleague>
    lines:
      - they: Have you done the new online training yet? It says <twenty|fifteen|twenty-five> minutes.
      - me: It took me nearly an hour. You can't skip the videos
      - they: Is there a test?
      - me: Ten questions, and you need eight. Read them carefully, a couple are worded backwards
      - they: I'll leave it for another day then.
  - only: not hands_on
    with: <manager>
    lines:
      - they: Who wrote the summary on the <project> <document>?
      - me: <report.first>, with a few changes from me. Is something wrong?
      - they: No. It's the first one in a while that I haven't had to read twice
      - me: Could you tell them that yourself? It would mean more
      - they: Done
      - they: The rest is too long
    their_emoji: '+1'
  - only: not hands_on
    with: <colleague>
    voice: warm
    lines:
      - they: >-
          I think I've upset <client.first> and I can't work out how. Their last two replies have been one
          line with no hello
      - me: What did you send before that?
      - they: >-
          Just the list of things we're still waiting for. I did copy in their manager, because they were
          on the earlier thread
      - me: That'll be it
      - they: Oh no
      - they: I didn't even think
      - me: I'd ring. Say it was a reply-all and you didn't mean it as an escalation
      - they: Ok. Ugh. Thank you
  - only: [not hands_on, client_work]
    with: <colleague>
    voice: formal
    lines:
      - they: >-
          I have been asked to estimate the cost of repeating <project> for another client. Would it
          be reasonable to assume two thirds of the original?
      - me: >-
          I'd say more like 85%. Most of the time went on their particular circumstances and on waiting,
          and we'd have that again
      - they: I was hoping that the <document> could be reused.
      - me: The headings could
      - they: I shall say four fifths, and that you disagree.
      - me: Fine by me
  - only: not hands_on
    with: <colleague>
    voice: brisk
    lines:
      - they: whats the code for <project>
      - they: for the order form
      - me: Same as last time, it's at the top of the budget sheet
      - they: form says invalid
      - me: Did you copy the space at the end?
      - they: '...'
      - they: that was it. ta
  - only: not hands_on
    with: <report>
    lines:
      - they: >-
          <other.first> has rewritten most of my section without telling me. I only saw because I opened it
          to fix a typo
      - me: Is it better?
      - they: Some of it. But one part is now wrong, and it still has my name on
      - me: >-
          Then tell them about the wrong part first, that's the urgent bit. And say you'd have liked a message.
          Do you want to do that or shall I?
      - they: I'll try. I don't want to seem precious
      - me: It's a normal thing to ask. Let me know how it goes
  - only: not hands_on
    with: <colleague>
    lines:
      - me: Have you got five minutes to look at a chart? I can't tell any more whether it makes sense
      - me: It's on page <2..6> of the <project> <document>
      - they: Looking.
      - they: What's the dotted line?
      - me: Last year
      - they: It doesn't say so. And the axis starts at 40, so the drop looks much worse than it is.
      - me: Both true. Anything else?
      - they: I'd put the point in the title. I had to work out what I was meant to notice.
    my_emoji: pray
  - only: not student
    with: <manager>
    lines:
      - they: >-
          Heads up that I'm being asked for everyone's emergency contacts to be checked. Can you nudge
          your lot
      - me: Yes. Where do they do it?
      - they: Staff portal, under personal details. It's not obvious
      - me: >-
          <Mine is probably out of date too|I haven't looked at mine since I started|I'd better check
          my own>
      - they: Do yours too then please
  - only: not hands_on
    with: <colleague>
    voice: brisk
    lines:
      - they: just got off with <supplier.first>
      - they: they can do it but not til after their other job, so 3 wks
      - me: We said two to <client.organisation>
      - they: i know
      - me: Is there any part they could do sooner?
      - they: didnt ask
      - me: Could you? Even the first few would give us something to show
      - they: k
  - only: [not hands_on, remote]
    with: <colleague>
    lines:
      - they: You froze for most of that. I got "the main thing is" and then nothing.
      - me: >-
          Sorry, my connection's been bad all day. The main thing is that the <document> can't go until <client.first>
          confirms the list
      - they: Who is asking them?
      - me: I am. Did I miss anything while I was frozen?
      - they: <other.first> volunteered you for something, but I think as a joke.
      - me: I'll check
  - only: not hands_on
    with: <colleague>
    voice: warm
    lines:
      - they: >-
          Do you keep a list of what you've done through the year? I've got to write my self-assessment and
          my mind is a total blank
      - me: I go through my sent mail month by month. It's tedious but it all comes back
      - they: Oh that's a good idea
      - me: >-
          Put in how you handled it when we ran into <problem>. That would have been much worse without you
      - they: Does that count? It wasn't one of my objectives
      - me: It counts. You can quote me
      - they: ❤️
  - only: [not hands_on, client_work]
    with: <colleague>
    lines:
      - they: >-
          Are we meant to be charging travel time on <project>? I have been, and I've just seen that
          <other.first> hasn't.
      - me: I'd have to look at the agreement. I think it's half rate
      - me: No, I'm wrong. It's included in the fee, so record it but mark it as not chargeable
      - they: So mine have been going on the bill?
      - me: Possibly. How many hours?
      - they: About <6..14>.
      - me: I'll ask accounts. If they have we'll credit it
  - with: <report>
    lines:
      - they: >-
          Could I move my break a bit later today? I'm waiting for a call from the letting agent and
          they only ever ring when I can't answer
      - me: Yes, no need to ask for that
      - they: >-
          Thanks. There's water coming <through the bathroom ceiling|in round the kitchen window|out
          from under the boiler>
      - me: Oh no. Do you need to be there?
      - they: Not yet. There's a bucket
      - me: Well, say if you do
  - only: not hands_on
    with: <manager>
    lines:
      - me: >-
          Is there any news on whether <project> continues next year? <other.first> has been offered something
          else and wants to know whether to wait
      - they: Nothing I can tell you
      - me: Nothing decided, or nothing you can tell me?
      - they: >-
          I wouldn't advise anyone to turn down a good offer on the strength of it. That would be true of
          any project
      - me: OK
      - they: Please don't read too much into that
  - only: not hands_on
    with: <colleague>
    voice: formal
    lines:
      - they: >-
          You asked me to tell you if the <project> folder was used for anything it should not be. There
          is a file in it called "<passport scans|home addresses|ID copies>".
      - me: What? Whose?
      - they: I have not opened it. It was added by <other.first>, I imagine for a travel booking.
      - me: Thanks. I'll ask them to move it now, and I'll check who has looked at it
      - they: It ought also to be reported, even if nobody has.
      - me: Yes. I'll do that
  - only: not hands_on
    with: <colleague>
    lines:
      - me: I've got two hours free unexpectedly. Anything on <project> I can take off you?
      - they: That's kind. Most of it would take longer to explain than to do.
      - they: >-
          Unless you'd check the references in the <document>? There are <20..45> and I know some of the links
          are dead.
      - me: I did offer
    later:
      - me: >-
          Done. Four dead, I found new homes for three. The other one seems to have vanished altogether
      - they: I'll take that sentence out then. Thank you.
  - only: not hands_on
    with: <colleague>
    voice: brisk
    lines:
      - they: have you got a number for <stranger>
      - they: was at <stranger.organisation>, might have moved
      - me: Only the main line, and it's <two|three> years old. What's it for?
      - they: name came up on <project>. probably nothing
      - me: <other.first> dealt with them last, I'd try there
      - they: k thanks
  - only: not hands_on
    with: <report>
    lines:
      - they: >-
          The copy of the <document> that I've been given stops at page <7..15>, in the middle of a
          sentence. Is there more?
      - me: There should be. Is it the scan?
      - they: true
      - me: It may be double-sided and only the fronts got done. Do the page numbers go up in twos?
      - they: No, they're all there up to that one
      - me: >-
          Then I don't know. Ask <other.first> for the original, and don't summarise it until you've
          seen the end
  - only: not hands_on
    with: <manager>
    lines:
      - they: How sure are you of the second paragraph in the <project> <document>
      - me: Fairly. It's from <client.first>, and it fits with the dates
      - they: Anything in writing?
      - me: Only my note of the call
      - they: Then say who told you, or get it confirmed. I don't mind which
      - me: I'll ask for a line by mail
  - with: <colleague>
    voice: warm
    lines:
      - they: >-
          Did you pick up a <blue|green|black> notebook after the <occasion>? I've got one here that
          looks like mine and isn't
      - me: Let me look
      - me: No, mine's mine. Is there a name in it?
      - they: No, and I don't like to read it. It has everything for <project> in it, mine I mean
      - me: <other.first> was sitting next to you
      - they: Oh of course. Thanks!
  - only: not hands_on
    with: <colleague>
    voice: formal
    lines:
      - they: >-
          Do you know whether we still have a subscription to the online archive? It is asking me to
          pay for a single item.
      - me: >-
          We did last month. Are you going in through the link on the wiki? It doesn't recognise us
          otherwise
      - they: I was not. I shall try that.
      - they: It now lets me see the first page only.
      - me: Then it may be outside what we pay for. Send me the reference and I'll try from here
      - they: Thank you. There is no hurry.
  - with: <report>
    lines:
      - they: <client.first> rang while you were busy. I said you'd call back, I hope that's ok
      - me: Yes. Did they say what about?
      - they: Something to do with <project>. They said you'd know
      - me: I don't, but never mind. Next time could you ask whether it's urgent, and get a number?
      - they: Sorry, yes. They didn't sound worried
      - me: That's fine then, thanks
  - only: not hands_on
    with: <colleague>
    lines:
      - me: Are you using the <project> papers at the moment? I need about an hour with them
      - they: I've got the second half. The first is with <other.first>, I think.
      - me: It's the <letter|list|note> near the end that I want
      - they: I can send you a picture of that now, if it saves you waiting.
      - me: Yes please, and the page after
    their_emoji: '+1'
  - with: <colleague>
    lines:
      - me: >-
          Do you know where the <equipment> paperwork went? <manager.first> is asking when we got it,
          and whether it's still under guarantee
      - they: >-
          I think it was <two|three|four> years ago. It came the same week as <other.first>, if that
          helps.
      - me: It might. Did it go through you?
      - they: >-
          No, but there's a drawer of manuals and receipts that nobody has sorted. I can look when I
          get a minute.
      - me: Thanks, no rush
  - with: <report>
    lines:
      - they: >-
          I've been asked to <chore> and I've only watched it being done once. Is it written down anywhere?
      - me: Not properly. Who did you watch?
      - they: <other.first>, but it was quite quick
      - me: >-
          Do the first bit and show me before you go on. Write down what you do as you go, and then
          it will be written down
      - they: Ok. I'll probably have questions
      - me: That's fine, save them up if you can

# Choices that several parts of one scene must agree on.
slack_direct_link:
  - q: it says I need to request access
    a: my fault, it was still set to private. Try now
  - q: I get a page with a title and nothing under it
    a: I linked the empty template, didn't I. Re-shared the real one
  - q: it opens but won't let me comment
    a: had you down as a viewer, changed it

slack_direct_figure:
  - q: the total on page <2..6> doesn't match the table under it
    a: table's right. I added a row and forgot the sentence
    z: ok, I'll quote the table
  - only: not student
    q: the chart and the summary give different figures for the <metric>
    a: summary is a rolling average, chart is weekly. Needs a footnote
    z: ah. Yes please, <other.first> will ask the same
  - q: your percentages add up to <103|104|106>
    a: people could tick more than one answer. I should say so
    z: ha, I added them up three times

slack_direct_sheet:
  - q: stop the header row scrolling away
    a: View, then Freeze, then one row
  - q: stop a spreadsheet eating the zero at the start of a number
    a: format the column as text before you paste
  - q: find the duplicates in a list of <3..9>00 names
    a: sort it, then conditional formatting will light them up
  - q: get a wide table to print on one page
    a: landscape, then fit to width. It comes out small

slack_direct_contact:
  - need: a late invoice
    who: has it sorted in a day if you ring. Email goes nowhere
  - need: the wording of their terms
    who: will pass you on, but it's quicker than the general inbox
  - need: a copy of their insurance certificate
    who: keeps all that to hand. Say you work with me

slack_direct_slip:
  - what: sent <client.first> the version with our comments still in
    fix: Read them back. If there's nothing rude, send the clean one with a one-line sorry
  - what: put the wrong date on everything I sent to <supplier.organisation>
    fix: Ring <supplier.first>, then send a corrected set. It happens
  - what: copied the old numbers into the <project> update
    fix: Reply to the same thread with the right ones. No grovelling needed

slack_direct_jargon:
  - q: '"parked"'
    a: Put off, with no date. If you need it done, say so
  - q: '"directionally right"'
    a: That the general idea holds but the figures need checking
  - q: '"let''s take that offline"'
    a: That the two of them will talk about it after the meeting
  - q: '"a light-touch review"'
    a: Someone reads it, but there's no formal sign-off
