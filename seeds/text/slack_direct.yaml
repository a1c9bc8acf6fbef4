# A scene is an exchange with the person in `with`. Its messages are sent in the order them_1, me_1, them_2, me_2, them_3,
# and any may be left out. `my_emoji` goes on their last message, and `their_emoji` on the persona's.

slack_direct_thanks_brisk: [ta, cheers, thx, 'great, ta']

slack_direct_thanks_warm: [thank you!, you're a star, 'brilliant, thanks', 'lovely, thank you']

slack_direct_thanks_formal: [Thank you., Much appreciated., Many thanks.]

slack_direct_scenes:
  - with: <colleague>
    link: <slack_direct_link>
    them_1: <your|the> link to the <project> <document> isn't working for me, <scene.link.q>
    me_1: <scene.link.a>
    them_2: <that's done it|works now|there we go>
  - with: <colleague>
    them_1: Which <project> <document> is the real one? I can see <"final", "final v2" and "USE THIS"|two
      with the same name, saved a minute apart|one in the wiki and one on the drive, and they disagree>
    me_1: <The longer one|The one with my comments down the side|Whichever <other.first> edited last>. I'll
      <archive everything else|rename things so it's obvious>
    my_emoji: <see_no_evil|sweat_smile>
  - with: <colleague>
    figure: <slack_direct_figure>
    them_1: <Tiny thing|Sorry to be that person>, in the <project> <document> <scene.figure.q>
    me_1: <scene.figure.a>
    them_2: <scene.figure.z>
  - with: <colleague>
    me_1: "<Tone check|Sanity check> before I send this to <client.first>: \"<We can't start until we have\
      \ your comments, which we asked for twice|That wasn't part of what we agreed|As I explained in my last\
      \ message, this isn't possible>\""
    them_2: <how much do you want to keep working with them|accurate, but I can hear your teeth grinding|I'd
      read that and go for a long walk>
    me_2: <Noted. Rewriting|Fine. Adding a thank you and a way forward|OK, I'll ring instead>
    their_emoji: <joy|+1>
  - with: <colleague>
    thing: <charger|notebook|water bottle|glasses case|pass>
    them_1: did you leave your <scene.thing> in the <small meeting room|kitchen|room with the broken blind>?
    me_1: <YES. Been hunting everywhere|oh that's where it went|I hadn't even noticed yet, but yes>
    them_2: <it's on your desk|left it with reception for you|it's in my top drawer, ransom is one coffee>
  - with: <colleague>
    them_1: <Not official, but|Don't quote me, but> I heard <we might be moving up a floor|they're looking
      at taking the unit next door|the big meeting room is being turned into desks>. <Got it from someone
      who got it from facilities|Only overheard it on the stairs>, so could be nothing
    me_1: <That one comes round every year|First I've heard of it|I'll believe it when I see a tape measure>
  - with: <colleague>
    them_1: Someone mentioned <client.organisation> <might be reorganising|may be getting a new finance chief|could
      be merging two of their teams>. Second-hand and possibly garbled. Has <client.first> said anything?
    me_1: <Not a word|No, though replies have been slower lately>. I'll <wait to hear it from them|listen
      out for it, but I won't ask>
    them_2: <sensible|yeah, please don't say it came from me>
  - with: <colleague>
    them_1: <Word is|I half remember hearing> <supplier.organisation> <are short of people at the moment|have
      just landed a huge job|are changing their ordering system>. I haven't seen it in writing, so trust <supplier.first>
      over me
    me_1: <Would explain a few things|Hm, they've seemed fine to me>. Thanks for the tip
  - with: <colleague>
    me_1: Have you heard anything about <<project> getting an extra pair of hands|<project> being shown to
      the board|someone from outside reviewing <project>>? <other.first> thought so but couldn't say where
      from
    them_2: <Same rumour, and I think the same source|Vaguely? It was a maybe when I heard it|News to me>.
      <manager.first> would know
    me_2: <I'll leave it until it's real|Right, not planning around it then>
  - with: <colleague>
    them_1: I overheard something about <the timesheet system being replaced|new laptops for everyone|the
      shared drive being migrated|a new phone system>. No idea how reliable that is, I was mostly watching
      the kettle
    my_emoji: <eyes|crossed_fingers|thinking_face>
  - with: <colleague>
    them_1: fwiw <other.first> <says|reckons> <client.first> was <really pleased with|a bit lukewarm about|quoting
      bits of> the <project> <document>. That's via two people, so pinch of salt
    me_1: <Interesting, nothing's reached me|Huh. Hard to tell from the emails>. I'll ask <directly|next time
      we speak>
  - with: <colleague>
    me_1: <Any joy with|Gentle nudge on> <the figures|your section|the comments> for the <project> <document>?
    them_2: <argh. Half done|not forgotten, just buried|started, got dragged off, will restart>. Is <soon.near>
      too late?
    me_2: <That's fine|Just about OK|That works, rough is fine>
    their_emoji: pray
  - with: <colleague>
    sheet: <slack_direct_sheet>
    me_1: <Stupid question|You've shown me this before, sorry>. How do I <scene.sheet.q>?
    them_2: <scene.sheet.a>
    me_2: <That's 20 minutes I won't get back. Thanks|Witchcraft|Writing it on a sticky note this time>
  - with: <colleague>
    them_1: <thanks for backing me up in|appreciated you stepping in at> the <occasion>. <I'd completely lost
      my thread|I was starting to think I'd imagined the whole problem|That question came out of nowhere>
    me_1: <You were doing fine, it just felt long from the inside|Any time. You'd have done the same|It needed
      saying>
    their_emoji: <heart|pray>
  - with: <colleague>
    me_1: I was <a bit short with you|talking over you|too quick to knock your idea> in the <occasion>. Sorry,
      <that wasn't about you|no excuse>
    them_2: <I did notice, but thanks for saying|honestly didn't register|It's fine. I do still think I'm
      right though>
    me_2: <Send me the long version and I'll read it properly|Coffee's on me either way>
  - with: <colleague>
    them_1: <can you get the courier to use the side door, I'll come down|no the BLUE folder|yes but not the
      one with mushrooms|love you, don't forget the bins>
    me_1: <I suspect this wasn't for me|Happy to help but I'll need more context>
    them_2: <oh no. wrong window|please delete that from your memory>
  - with: <colleague>
    contact: <slack_direct_contact>
    them_1: Who do you deal with at <supplier.organisation>? It's about <scene.contact.need>
    me_1: <supplier>, <supplier.email>. <supplier.first> <scene.contact.who>
    them_2: <scene.with.slack_direct_thanks>
  - with: <colleague>
    me_1: You worked with <client.organisation> before I did. Anything I should know before I <take them some
      bad news|ask for more time|send them something long>?
    them_2: <<client.first> hates surprises. Phone first, then put it in writing|One page, conclusion at the
      top. Nobody there opens attachments|They go quiet when they're thinking. Don't fill the silence with
      concessions>
    me_2: <Useful, thank you|So the opposite of what I'd planned>
  - with: <colleague>
    them_1: Can I <steal|borrow> the layout of your <project> <document>? <Mine looks like a ransom note|I've
      been staring at a blank page for an hour>
    me_1: <Help yourself|Of course, I stole it from <other.first>>. Make a copy first, and <check the footer,
      it has my name in|delete my notes at the end>
  - with: <colleague>
    them_1: <you're on mute|we can all see your inbox btw|your slides aren't moving, we're still on the title|your
      mic is picking up every keystroke>
    my_emoji: <scream|see_no_evil|pray>
  - with: <colleague>
    me_1: <Is the wifi crawling for you|Is the shared drive down for you|Is the wiki refusing to load for
      you> or is it just me
    them_2: <fine here, sorry|all good at my end>. <restarted?|have you tried the thing nobody wants to try>
    me_2: <restarted. It works. I resent that|it fixed itself the moment I complained>
  - with: <colleague>
    them_1: There's a card going round for <stranger.first> <on reception|in the post room|from the cleaning
      team>, <ten years here|new baby|getting married>. It's in the <brown envelope|folder marked "misc">
      on my desk
    me_1: <Oh lovely, I'll come and sign|Thanks, I always miss these>
  - with: <colleague>
    them_1: Be honest, was my bit of the <occasion> <too long|too technical|any use>?
    me_1: <The example was great. You could have started there|You lost a few people in the middle but got
      them back|Good, but the thing you wanted from us came in the last ten seconds>
    them_2: <ouch, but yes|that's what I was afraid of. Thanks for not just saying "fine"|Right. Reordering
      it for next time>
  - with: <colleague>
    them_1: I've been asked to <put a number on|find a finish date for> <the next stage of|the leftover work
      on> <project> and I have nothing to go on
    me_1: <Give a range and write down what you assumed|Look at what the last one really took, not what we
      said it would>. <They'll only remember the optimistic end, mind|Then add a third>
    them_2: <cynical. Doing it|ok, that I can defend>
  - with: <colleague>
    me_1: Do you remember why we <dropped the second option|split the work in two|left the appendix out> on
      <project>? <<manager.first> is asking|I'm writing it up> and my notes just say "agreed"
    them_2: <Time, mostly|<client.first> pushed for it|I think it was <other.first>'s idea and nobody had
      a better one>. <I may have a photo of the whiteboard somewhere|It made sense in the room>
    me_2: <That'll do|I'll dress that up a little>
  - with: <colleague>
    them_1: <Just so you hear it from me|Heads-up>, I'm going to <push back on the timing|question the numbers|argue
      for a smaller first step> when <project> comes up at the <occasion>. Nothing personal
    me_1: <Fair enough, thanks for the warning|Good, somebody should>. What would change your mind?
    them_2: <Some evidence that isn't one of us saying so|One page on what we do if it goes wrong|Hearing
      <client.first> say they actually want it>
    me_2: <I can probably get you that|Leave it with me>
  - with: <colleague>
    me_1: <Left|Put> <the marked-up printout|the signed copy|your book, finally,|the adaptor I borrowed> on
      your <desk|chair|keyboard>
    their_emoji: <+1|pray|ok_hand>
  - with: <colleague>
    them_1: <Finished with|Just closed> the <project> <document>, it's all yours. <I only touched the tables|My
      changes are tracked|Ignore the comment where I argue with myself>
    my_emoji: <+1|white_check_mark>
  - with: <colleague>
    them_1: Did you get a mail about <your mailbox being full|an unpaid parcel fee|an overdue invoice from
      a firm we've never used|a voicemail you have to log in to hear>? <Looks off|Mine calls me "Dear Employee"|I
      nearly fell for it>
    me_1: <Yes, and the sender's address is gibberish|Not me, but it sounds like one>. Don't click it, report
      it
    them_2: <reported|define "click"... kidding. Reported>
  - with: <colleague>
    me_1: How long does it really take to <chore>? <I've been allowing half an hour and it's never once been
      enough|Trying to work out if I'm slow or it's just a slog>
    them_2: <Two hours if nobody talks to me|Last time I did it, most of an afternoon|An hour, plus a day
      of avoiding it>
    me_2: <Oddly comforting|OK, not just me then>
  - with: <colleague>
    them_1: <I've been asked to give a talk at my old college|A friend's daughter wants to get into our line
      of work|I'm on a careers panel, somehow>. What do you wish someone had told you at the start?
    me_1: <That asking the obvious question is most of the job|Write down what was agreed, before you leave
      the room|Nobody senior knows as much as you think they do>
    them_2: <stealing that, no credit will be given|bleak but good>
  - with: <colleague>
    me_1: Need a name for <the second half of <project>|the new <project> checklist|the <project> summary
      we send round>. All I have is <"the other thing"|"Untitled 4">
    them_2: "<\"Son of <project>\"|\"<project>: The Reckoning\"|does it need a name? Call it what it is>"
    me_2: <Going with something boring, but thank you|I knew I could count on you>
  - with: <colleague>
    them_1: how's your week
    me_1: <<project> has eaten it|I've written the same paragraph four times|Suspiciously calm|I have <14..31>
      tabs open and no idea why>. You?
    them_2: <don't ask. <other.first> and I have been emailing about one sentence for days|not bad! crossed
      off two whole things|running on toast>
  - with: <colleague>
    them_1: <client.first> just asked me where things stand on <project>. <Didn't want to make something up|I
      smiled and said you'd be in touch>
    me_1: <Thanks, I'll pick it up|Right answer>. Did it sound like worry or curiosity?
    them_2: <Curiosity, I think|Somewhere in between. Their boss has been asking|Hard to say, it was on the
      way to the lift>
  - with: <colleague>
    me_1: What was that <podcast|book|article> you mentioned, about <why estimates are always wrong|checklists|how
      to run a decent meeting>?
    them_2: <title's gone clean out of my head. I'll dig it out|I'll find it for you. Skip the first third,
      it's all throat-clearing>
    my_emoji: <pray|+1>
  - with: <colleague>
    them_1: I think I just <overwrote your tab in|sorted one column and not the others in|deleted half of>
      the <project> tracker. I'm so sorry
    me_1: Don't touch anything. <Version history, go back to the one before yours|Undo until it looks sane>
    them_2: <it's back. I need a sit down|restored. We never speak of this>
  - with: <colleague>
    them_1: Have you worked with <stranger.organisation>? <stranger.first> there keeps <ringing me|offering
      a free trial|inviting me to webinars>
    me_1: <Never heard of them|Only by reputation, which is "persistent"|I sat through a pitch once. Nice
      people, not for us>
    them_2: <I'll let them down gently|ok, ignoring with a clear conscience>
  - with: <colleague>
    me_1: <Could you read|Would you skim> <the first page|the last section> of the <project> <document> as
      if you knew nothing? <I can't see it any more|I've been at it too long>
    them_2: <no acting required|sure>. <Got lost at the second acronym|It's clear, but you say the main thing
      twice|I couldn't tell what you want me to do at the end of it>
    me_2: <That's exactly what I needed|Ugh, you're right>. Fixing
  - with: <colleague>
    them_1: <The bakery gave me two by mistake|Brought in too many clementines|Someone's given me chocolates
      I can't eat>, so check your desk
    my_emoji: <yum|raised_hands>
  - with: <colleague>
    me_1: Have you got a decent <photo|diagram> I could use for <project>? <Everything I have is out of date|The
      <document> is a wall of text>
    them_2: <Two or three. I'll drop them in the folder|One good one, but check with <client.first> before
      it goes anywhere public|Nothing usable, sorry. <other.first> hoards that sort of thing>
    me_2: <me.slack_direct_thanks>
  - with: <colleague>
    them_1: Am I meant to be doing something about the <project> <document>? <I've been copied on eleven emails|My
      name's in the margin with a question mark>
    me_1: <No, sorry, that was just so you'd seen it|Only the last section, and not until <other.first> has
      finished with it|Yes, checking the figures, and I forgot to actually ask you. Sorry>
    them_2: <ok, glad I asked|right, thanks>
  - with: <colleague>
    me_1: I've just spent <an hour|most of a day> <redoing|hunting for> something <other.first> already had.
      Feel free to say something soothing
    them_2: <there there|I did the same last month, if it helps|that's the traditional way of finding out>
    my_emoji: <upside_down_face|joy>
  - with: <colleague>
    them_1: A friend of mine is thinking of applying to <<client.organisation>|<supplier.organisation>>. What
      are they like to deal with?
    me_1: <Decent people, slightly chaotic|Organised to a fault|Always been straight with me>. I only see
      them from outside, though
    them_2: <that's useful, I'll pass it on|thanks, won't name my source>
  - with: <colleague>
    me_1: You were right about <not sending that email|asking <client.first> first|the <document> being too
      long>
    them_2: <sorry, could you say that again, louder|screenshotting this>
    my_emoji: <unamused|trophy>
  - with: <report>
    them_1: "<Quick one|Sorry, probably a silly question>: for the <project> <document>, do you want <everything\
      \ I found or just the top few|the detail or just the headlines>?"
    me_1: <Top <three|five> up front, the rest in an appendix|Headlines. Keep the detail handy in case anyone
      asks>
    them_2: <scene.with.slack_direct_thanks>
  - with: <report>
    slip: <slack_direct_slip>
    them_1: <I've messed up|Need to own up to something>. I <scene.slip.what>
    me_1: <Thanks for telling me straight away|OK, breathe>. <scene.slip.fix>
    them_2: <Doing it now|On it. Still mortified>
    me_2: <Remind me to tell you about my first year|Nobody will remember in a week>
  - with: <report>
    them_1: I've got the <project> <document> and <other.first> has also asked me to <chore>. Which first?
    me_1: <The <document>|<project>, please>. <Tell <other.first> it's my fault|Let <other.first> know when
      you'll get to it, that's usually all people want>
    their_emoji: <+1|ok_hand>
  - with: <report>
    me_1: <Your summary|That table you made|The way you handled the questions> on <project> was <really good|spot
      on>. <<manager.first> noticed too|I didn't have to add a thing>
    them_2: <oh! thank you. I nearly talked myself out of it|That's made my day|Thanks, <other.first> helped
      a lot with the prep>
  - with: <report>
    them_1: Could I <sit in|tag along> next time you talk to <client.organisation>? I'd like to see how you
      <handle the awkward questions|say no without saying no|open those conversations>
    me_1: <Yes, good idea|Of course>. <You can take the notes and tell me afterwards what I missed|Read the
      last few emails first so the names mean something>
    them_2: <Deal|Will do!>
  - with: <report>
    me_1: How would you feel about giving the <project> update at the next <occasion>? <Five minutes|Ten minutes,
      tops>, and I'll take anything nasty
    them_2: <terrified, but yes|Yes! Slides or just talk?|Can I do a practice run on you first?>
    me_2: <Great. Three slides at most, and try it out on me beforehand|Good. Keep it to one slide and we'll
      rehearse it>
  - with: <report>
    them_1: I've chased <other.first> <twice|three times> for <the <project> figures|comments on the <document>>
      and heard nothing. At what point is it rude?
    me_1: <It isn't. Ring, it's probably just buried|Say what you'll assume if you don't hear by <soon.near>.
      Works wonders>
    them_2: <ok, being brave|Trying that>
  - with: <report>
    them_1: <First draft of|My attempt at> the <project> <document> is in the folder. <The ending is weak
      and I know it|It's longer than you asked for|The bits in yellow are guesses>
    me_1: <Thanks! You'll have comments by <soon.near>|Good, that's what drafts are for. I'll read it by <soon.near>>
  - with: <report>
    jargon: <slack_direct_jargon>
    them_1: What do people here mean by <scene.jargon.q>? It came up <twice|about five times> in the <occasion>
      and I just nodded
    me_1: <scene.jargon.a>
    my_emoji: <smile|sweat_smile>
  - with: <report>
    me_1: <Saw you were editing the <document> very late|You've seemed flat out lately>. <Is there too much
      on?|Everything OK?>
    them_2: <Bit of a pile-up, mostly <project>|I'm OK, I just keep redoing things that are probably fine>
    me_2: <Send me your list and I'll cross something off it|Show me things earlier and rougher. I mean it>
    them_3: <ok. Thanks for asking|Will do, thank you>
  - with: <report>
    them_1: I found a way to <chore> in about half the time. <Turns out two of the steps were the same step|It's
      all in the order you do it>
    me_1: <How have we not been doing that all along|Marvellous>. Will you put it in the wiki?
    them_2: <already started|yep, step by step>
  - with: <report>
    them_1: I've seen a short course on <negotiation|presenting data|plain writing|running workshops>. Worth
      it, do you think?
    me_1: <Could be. Ask them for the outline, some are all icebreakers|<other.first> did something similar,
      ask what stuck>. What would you want to do better afterwards?
    them_2: <Hold my own with <client.organisation>, mainly|Good question. Let me think and come back to you>
  - with: <report>
    me_1: <When you get a minute|No rush>, could you <put the <project> files in one folder|check the names
      and dates in the <project> <document>|pull together what's still open on <project>>? <By <soon.near>
      is plenty|Shouldn't take long>
    them_2: <yep|Sure, adding it to the list|Can do>
  - with: <report>
    them_1: I don't agree with your comment on the <document>, the one about <cutting the background|dropping
      the second chart|softening the recommendation>. <It's the part <client.first> asked for|Without it the
      rest doesn't follow>. OK to say so?
    me_1: Very OK. <And you've convinced me, leave it as it was|I'm not sure I agree, but it's your piece.
      Keep it and we'll see how it lands>
    their_emoji: <raised_hands|relieved>
  - with: <report>
    them_1: <<supplier.first> finally replied|Heard back from <supplier.organisation>>. <They've found the
      missing paperwork|It was in their spam folder the whole time|They'd been writing to an address that
      doesn't exist>, so I'm unstuck
    my_emoji: <tada|+1>
  - with: <manager>
    them_1: <One line on <project> please, I'm about to be asked|If someone corners me about <project>, what
      do I say?>
    me_1: <Moving, a bit slower than I'd like, nothing you need to do|On track. The one thing I'm watching
      is the reply from <client.organisation>|We ran into <problem>, it's in hand>
    them_2: <scene.with.slack_direct_thanks>
  - with: <manager>
    them_1: Read the <project> <document>. <Good. Too long|Mostly with you|Strong, apart from the ending>.
      <What happens if we do nothing?|Who loses out if we do this?|What could go wrong?>
    me_1: <Fair, I dodged that|I had a paragraph on that and cut it>. I'll add it by <soon.near>
    their_emoji: +1
  - with: <manager>
    me_1: "No action needed, just so it's not a surprise: <client.first> is <unhappy about how long things\
      \ are taking on <project>|querying something we thought was settled on <project>|asking for more than\
      \ we agreed on <project>> and may come to you"
    them_2: <Thanks. What would you like me to say?|Noted. What's our line?>
    me_2: <That I'm on it and will come back with options|Just listen, and please don't promise anything>
    them_3: <Can do|Understood>
  - with: <manager>
    them_1: <<client.first> said kind things about you|Your name came up upstairs, in a good way>. <Something
      about actually answering the question|It was about how <project> is being run>. Thought you should know
    me_1: <That's good to hear, thank you. A lot of it is <report.first>|Well, that's improved my week>
  - with: <manager>
    me_1: I can do <the <project> <document>|a proper job on <project>> or <the prep for the <occasion>|the
      write-up for <client.organisation>> by <soon.near>, not both. Preference?
    them_2: <<project>. The other can be rough|<project>, and thanks for asking instead of doing both at midnight>
    my_emoji: +1
  - with: <manager>
    them_1: Would you be up for <sitting on an interview panel|mentoring someone from another team|saying
      a few words to the new starters>? No date yet, and no is an acceptable answer
    me_1: <Yes, I'd enjoy that|In principle yes, if it's not in the thick of <project>>
    them_2: <I'll put your name down|Good. Someone will be in touch>
  - with: <manager>
    them_1: How's <report.first> getting on? <I only ever see the finished article|Very quiet in the <occasion>>
    me_1: <Well. Needs less checking every week|Good work, still apologises for it too much|Stretched, honestly.
      I'm moving a couple of things around>
    them_2: <Thanks. Tell me if I can help|OK. Keep me posted>
  - with: <manager>
    them_1: "<Keep this to yourself, as it's only corridor talk|This is third-hand, so don't act on it>: <planning\
      \ may start earlier this year|there may be a rethink of how projects report upwards|a couple of teams\
      \ might be reshuffled, not ours>. I'll tell you when I actually know"
    me_1: <Understood, thanks for the warning|OK. Carrying on as normal until then>
  - with: <manager>
    them_1: Is the dip in the <metric> real?
    me_1: <Partly. About half is a change in how it's counted|Too early to say, it's one week and a small
      sample|I think so, yes. Still working out why>
    them_2: <OK. Tell me when you're sure, not before|Then put that next to the chart, people are jumping
      to conclusions>
    my_emoji: <+1|ok_hand>
  - with: <manager>
    me_1: Could you lean on someone for me? I've been waiting <two weeks|ten days|ages> for <the contract
      wording|access to the old records|a yes or no from upstairs> on <project>
    them_2: <Forward me the thread|Leave it with me>. <I'm owed a favour|I'll be charming first>
    me_2: <me.slack_direct_thanks>
  - with: <manager>
    them_1: <Have you got a minute at some point? Nothing bad|Question when you surface, not urgent>
    me_1: <You know that's the most frightening message there is|Go on>
    them_2: <I only need|I just need> <the name of your contact at <supplier.organisation>|to know who runs
      things at <supplier.organisation>>
    me_2: <supplier>, <supplier.title>
  - with: <manager>
    me_1: <The <project> <document> has gone to <client.first>|<project> <document> is out>. <No changes from
      the version you saw|I took your point about the opening|I left out the bit we argued about>
    their_emoji: <+1|clap|white_check_mark>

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
  - q: the chart and the summary give different figures for the <metric>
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
    a: landscape, then fit to width. Bring a magnifying glass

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
  - q: "\"parked\""
    a: Officially, later. In practice, never, unless somebody fights for it
  - q: "\"directionally right\""
    a: The numbers are wrong but they like the conclusion
  - q: "\"let's take that offline\""
    a: Please stop talking about this in front of everyone
  - q: "\"a light-touch review\""
    a: A full review with less notice
