# A thread opens with `post`, by <author>, or with `my_post`, and `lines` are the replies.
# `later` holds those that take a while.
# `emoji` is the others' reaction to the opening post, and `voice` the author's, where it is marked.

project_thread_scenes:
  - only: not hands_on
    post: >-
      <New version of|I've reworked> the <document>, <link's in the usual place|same link as before>. <Section
      <2..5> is all new, the rest is tidying|It's a third shorter|I've folded in everyone's comments except
      the ones that contradicted each other>.
    emoji: <eyes|+1>
    lines:
      - who: <second>
        says: >-
          <Reads well|Much better>. <The table near the end has lost its headings|You've still got "TBC" on
          the first page|One of my notes to self has made it into the text>
      - who: <author>
        says: <Oops, fixed|Ha. Sorted, thanks>
  - post: >-
      <Heads-up|Bad news>, we've run into <problem>. <Don't know how big yet|Seen it twice so far|<client.first>
      spotted it before we did, annoyingly>.
    emoji: eyes
    lines:
      - who: <second>
        says: <I can help dig|I saw something like that a while back, I'll find my notes>
      - me: >-
          <Thanks both. Cause first, then the fix. I'll deal with anyone who asks|Keep everything in
          this thread please, so we're not working it out in three places>
  - only: not hands_on
    my_post: >-
      Where we are:

      • <<document> drafted, out for comment|Comments on the <document> are all in|<document> is about half
      written>

      • <Waiting on <client.organisation> for answers|<supplier.organisation> have what they need from us|Nothing
      stuck, for once>

      • Next: <work out the order of the remaining jobs|go through the risks properly|get something in front
      of <client.first>>
    emoji: <+1|pray>
    lines:
      - who: <second>
        says: >-
          <Can we add the paperwork to that list? It always ambushes us|Matches what I've got|I've a bit of
          slack if anything needs picking up>
  - only: [client_work, not hands_on]
    extra: <project_thread_extra>
    post: <client.first> has asked for <scene.extra.ask>. I said I'd check. Is that in scope?
    lines:
      - who: <second>
        says: Not as written. <scene.extra.view>
      - me: >-
          <Don't say yes yet. I'll ask what it's for|Let me talk to <client.first>. If it goes in, something
          else comes out>
      - who: <author>
        says: <Happy to leave that with you|Good, I'll stay vague>
  - only: [product_work, not student]
    post: >-
      The <metric> is up <2..6> points <since the last check|on where we started> :chart_with_upwards_trend:
    emoji: <tada|raised_hands>
    lines:
      - who: <second>
        says: <Hate to ask, but how big is the sample?|Is that us, or would it have gone up anyway?>
      - who: <author>
        says: >-
          <Too early to be sure. I'm enjoying it regardless|Can't say yet, I'll know more after a few
          more weeks of numbers>
  - only: not hands_on
    post: >-
      <Who has|Does anyone know who owns> <the list of open questions|the contact sheet|the risk list>? It
      hasn't been touched in <three|five|six> weeks.
    lines:
      - who: <second>
        says: I thought it was <third.first>
      - who: <third>
        says: <I thought it was <second.first>|News to me!>
      - me: >-
          <Well, that explains it. I'll take it for now|Mine from today, then. Send me anything that's missing>
  - post: >-
      Just spoke to <supplier.first> at <supplier.organisation>. <They need one named contact from us, not
      four|They've been working from an old version of the brief|They want our comments in one batch in future>.
    lines:
      - me: >-
          <That's on us|Reasonable>. Can you send them one tidy email with the latest of everything, and copy
          me?
      - who: <author>
        says: <Will do|Drafting it now>
  - only: [not hands_on, not remote]
    post: >-
      <Photos of the whiteboard|The sticky notes, typed up,|My scribbles> from the <occasion> are in the project
      folder. <Anything illegible is <second.first>'s|The arrows made sense at the time>.
    emoji: <pray|+1>
    my_emoji: pray
  - only: not hands_on
    word: <project_thread_word>
    post: When we say "<scene.word.term>", what do we mean? I've been assuming <scene.word.one>.
    emoji: <sweat_smile|upside_down_face>
    lines:
      - who: <second>
        says: Oh. I've been assuming <scene.word.two>
      - me: >-
          <That explains a lot of the last fortnight|Glad that came out now>. Let's go with <second.first>'s,
          and I'll reword the plan
  - only: not hands_on
    my_post: >-
      I need <two volunteers|a couple of people> to read the <document> by <soon.near>. <It's <4..9> pages|Twenty
      minutes>, and I want <the rude version|to know where you got bored>.
    lines:
      - who: <second>
        says: <Me|I'll do it|Go on then>
      - who: <author>
        says: <I can take the numbers, not the prose|Count me in, though it'll be last minute>
      - me: <Thank you both|Perfect, shared with you>
  - post: >-
      My part is going to be <two days|three days|about a week> late. <I underestimated the checking|The source
      material was in a worse state than I thought|I got pulled onto something else>. Sorry all.
    lines:
      - who: <second>
        says: <Doesn't hold me up|I can work on other bits meanwhile>
      - me: >-
          <Thanks for saying now. We have the slack, just|OK. Send what you've got so far so <second.first>
          can make a start>
  - post: >-
      From <client.first>, unprompted: "<first time I've understood where we are without ringing someone|this
      is much closer to what we had in mind|please thank whoever did the summary>"
    emoji: <heart|tada|clap>
    lines:
      - me: >-
          <Good to hear|That's mostly <second.first>'s doing|Well done everyone. Passing it upwards>
  - only: not hands_on
    post: >-
      Feedback from <client.organisation> is in: <14..41> comments. <Most are wording|A lot are the same point
      in different hats|Two of their people disagree with each other throughout>.
    emoji: <grimacing|muscle>
    lines:
      - me: Can you sort them into will do, won't do and need to talk?
      - who: <author>
        says: <Already started. Only <2..4> in the last pile so far|Yes, give me until <soon.near>>
  - only: not hands_on
    post: >-
      I've reorganised the project folder. <Old drafts are under Archive|Everything is by date now|There are
      five folders where there were thirty>. Nothing's been deleted.
    lines:
      - who: <second>
        says: <Where's my stuff gone|All my bookmarks just died>
      - who: <author>
        says: <Search by file name, those haven't changed|Sorry! There's a map in the top folder>
  - only: not hands_on
    my_post: >-
      <Thinking aloud|Half-formed thought>: what if we <did the hardest part first instead of last|finished
      one small part completely before starting the rest|showed <client.organisation> something rough now
      instead of something polished later>?
    lines:
      - who: <second>
        says: <I like it. We'd find out sooner if we're wrong|Nervous. It means redoing the plan again>
      - who: <author>
        says: <Worth an hour with a pen and paper at least|I'd want to see what it does to the dates>
      - me: I'll sketch both versions side by side. Nothing changes for now
  - post: >-
      <I think we're past|Update on> <problem>. <It needed one phone call to the right person|It took
      a couple of days, but there's a way round it|<second.first> knew who to ask>, and I've put a note
      in the folder.
    emoji: <mag|clap>
    lines:
      - me: <Good, thanks|Thank you>. Is it likely to come up again?
      - who: <author>
        says: <Probably, but we'll know what to do|Hard to say. I'll keep an eye on it>
  - only: not hands_on
    post: >-
      <Catching up on this channel after neglecting it|Coming to this a bit cold>. Is there a short version?
    lines:
      - me: >-
          <The project page has the decisions. The rest is us thinking out loud|Plan's the same, dates are
          tighter, and the <document> is the thing to read>
      - who: <author>
        says: <Bless you|That saves me <6..9>0 messages, thanks>
  - only: not hands_on
    post: >-
      What do we want to show at the <occasion>? <We get ten minutes|We're on last, so assume five minutes>.
    emoji: '+1'
    lines:
      - who: <second>
        says: <The before and after. It explains itself|One real example, start to finish>
      - me: >-
          Agreed, plus the one thing we need from them. <No history lesson|No slide with more than a dozen
          words>
  - only: not hands_on
    post: >-
      Is anyone using <the second tab of the tracker|the weekly export|the printed plan on the wall>? I keep
      it up to date and I suspect it's for nobody.
    lines:
      - who: <second>
        says: <I didn't know it existed|Not since the start>
      - me: <Stop, and see who shouts|Let it go, with our thanks>
      - who: <author>
        says: <Free at last|That's half an hour a week back>
  - only: not hands_on
    my_post: >-
      Thank you to <second.first>, who <checked every line of the <document> by hand|untangled the file
      mess without being asked|kept <client.first> calm through a very long call>. <Dull, vital work|It
      didn't go unnoticed>.
    emoji: <clap|star|heart>
    lines:
      - who: <second>
        says: <Thanks, that's kind|No problem, it needed doing>
  - only: not hands_on
    post: >-
      I'm stuck until I get <the latest figures|the contact list|the marked-up copy> from <second.first>.
      Not a dig, just making it visible.
    lines:
      - who: <second>
        says: >-
          <Sent that days ago! ...it's in my drafts. Sending|Sorry, didn't realise you were waiting. You'll
          have it by <soon.near>>
      - who: <author>
        says: <Thank you!|No harm done>
  - only: not hands_on
    post: >-
      Went through the spend so far. <We're a little under, but only because two invoices haven't arrived|Travel
      is running ahead of plan and everything else is behind|One line has been counted twice, in our favour
      for once>.
    lines:
      - me: >-
          <Thanks. Put a note beside it in the workbook so nobody draws conclusions|Good to know. Let's look
          again once the next lot of invoices is in>
  - only: not hands_on
    post: >-
      <Two|Three> things in the plan all need <second.first> in the same week. <Has anyone told <second.first>?|That
      can't be right.>
    emoji: <sweat_smile|eyes>
    lines:
      - who: <second>
        says: <First I've heard of it|I can do one of them that week, not all>
      - me: My mistake. I'll <spread them out|see which can start earlier> and repost
  - only: not hands_on
    my_post: >-
      <Reminder|Small plea>: <comments in the document itself please, not in DMs to me|if you change a date
      in the tracker, say why in the next column|put the date in file names. "New" stops being true very quickly>.
    emoji: <+1|saluting_face|ok_hand>
  - only: not hands_on
    post: >-
      Tried the <document> on <two people from another team|a couple of people who know nothing about <project>>.
      <They got stuck on the first page|They sailed through the part we were worried about and tripped on
      the easy bit|They came away with opposite ideas of what it says>.
    my_emoji: <pray|eyes>
    lines:
      - who: <second>
        says: <Painful but better now than later|Did you help them? Be honest>
      - who: <author>
        says: >-
          <Sat on my hands throughout. Notes are in the folder|I said nothing and it nearly killed me. Writing
          it up>
  - only: not hands_on
    post: >-
      <Do we have it in writing|Is it written down anywhere> that <client.organisation> agreed to <the revised
      order of work|supply their own material|a single round of comments>?
    lines:
      - me: >-
          <Only in my notes from the call|It was said, but I can't find an email>. I'll send <client.first>
          a "just to confirm"
      - who: <author>
        says: <Thanks. I'll sleep better|Good, I've been burnt before>
  - only: not hands_on
    post: >-
      Found an old <write-up|slide deck|report> from when someone tried something like this <4..8> years
      ago. <A lot of the same problems|They gave up at about the point we're at now|Half of it could
      have been written by us>.
    my_emoji: eyes
    lines:
      - who: <second>
        says: <Is that encouraging or the opposite|Anyone from then still around?>
      - who: <author>
        says: <Not sure yet, still reading|Don't know yet. It's in the folder if you want a look>
  - only: not hands_on
    my_post: >-
      Down to <4..9> open items from <17..30>. <The ones left are the awkward ones, naturally|Some by
      doing them, some by admitting we never will>.
    emoji: <tada|muscle>
    lines:
      - who: <second>
        says: <I may be about to add two. Sorry|Mine should be closed by <soon.near>>
  - only: not hands_on
    post: >-
      The chart in the <document>: <bars or a line|by week or by month|with last year on it or without>? I've
      switched <four|six> times.
    lines:
      - who: <second>
        says: <Whichever you had first|The simpler one, always>
      - me: >-
          <Put the point in the title and either will do|Try both on someone outside the project and keep
          the one they get quicker>
  - only: not hands_on
    post: >-
      <Can someone check my arithmetic|Second pair of eyes please>? I make it <11..19> working days of effort
      left, which feels low.
    lines:
      - who: <second>
        says: >-
          You've left out <the review rounds|the handover|the time it takes <client.organisation> to answer
          anything>
      - who: <author>
        says: <So I have. Back to the drawing board|Knew it was too good>
  - my_post: >-
      Spoke to <client.first>. <Mood is good|Calmer than the email suggested|Friendly, but under pressure
      from above>. What they care about most is <not being surprised|getting the details right|knowing
      who else will see it>, more than speed.
    lines:
      - who: <author>
        says: <That changes how I'd write the <document>|Useful, I'd assumed the opposite>
      - me: <Yes, lead with that from now on|Agreed. Have a go and I'll read it>
  - only: not hands_on
    post: >-
      Reminder that <<supplier.first>|someone from <supplier.organisation>> can see the shared folder. <I've
      just moved a file called "moans"|Our comments on their work were in there until a minute ago>.
    emoji: <grimacing|scream>
    lines:
      - who: <second>
        says: <oh no|...how long has that been the case>
      - me: >-
          Thanks for catching it. <Internal things in the wiki from here on|I'll go through the rest of it>
  - only: not hands_on
    post: >-
      <Checklist|Handover sheet|Who-does-what table> is up in the folder. If your name's against something
      and it's a surprise, speak now.
    my_emoji: white_check_mark
    lines:
      - who: <second>
        says: <Mine's fine|I'm on there twice, spelt two ways>
      - who: <third>
        says: <All as expected|I'll swap my last one with anybody, for anything>
  - post: >-
      <supplier.organisation> <delivered early|sent everything over, correctly labelled|answered within
      the hour>. <I'll go through it and say if anything's missing|Nothing needed from anyone>.
    emoji: <joy|tada>
    lines:
      - who: <second>
        says: <Good, thanks|That helps, I can get on with my part>
  - only: not hands_on
    post: >-
      We've been asked for <a paragraph|a photo and fifty words|three bullet points> on <project> for <the
      staff newsletter|the website|the leadership update>. Any takers?
    lines:
      - me: >-
          <I'll do it if someone else checks it for jargon|I've got something I can cut down. Who'll proofread?>
      - who: <third>
        says: <Send it my way|I will. Red pen ready>
  - only: not hands_on
    post: >-
      I've heard, <very indirectly|from someone who wasn't in the room either>, that <client.organisation>
      may want <to bring the dates forward|a pause while they sort out something internal|a say in the
      <document>>. Anyone know more?
    emoji: <eyes|thinking_face>
    lines:
      - me: >-
          Nothing from <client.first>, so let's treat it as a rumour. <Carry on as planned|I'll ask
          if there's a natural moment>
  - only: not hands_on
    post: >-
      The figures from <client.organisation> and ours <differ by about <4..12>%|don't agree, and not
      by a round number>. Going through line by line.
    lines:
      - who: <second>
        says: >-
          Check whether <theirs are rounded|they're using the same start date|anything's in there twice>
      - who: <author>
        says: >-
          <That was it. You've saved my sanity|That accounts for most of it. Still chasing the rest>
  - only: not hands_on
    my_post: >-
      I've <moved the dates in the plan to what I actually believe|added a fortnight of slack to the
      back end of the plan|split the big "everything else" line in the plan into real jobs>. <It looks
      worse and is more true|Shout if I've been unfair to your bit>.
    emoji: '+1'
    lines:
      - who: <second>
        says: <Mine's about right|That's a relief>
  - only: not hands_on
    post: >-
      Are we keeping a list of <things we've said we'll do "later"|what we'd do differently|questions people
      keep asking>? <I have four on a sticky note|Mine are scattered over three notebooks>.
    lines:
      - me: <Not in one place. Start a page and I'll add mine|We are now. Thanks for volunteering>
      - who: <author>
        says: <Walked into that|On it>
  - only: not hands_on
    post: >-
      Do we need anyone to look over <the personal data side of this|the contract wording|this for accessibility>
      before it goes further?
    emoji: '+1'
    lines:
      - who: <second>
        says: <Last time that took three weeks, so ask early|I assumed that had happened>
      - me: <It hasn't been done. I'll ask|Yes, and I should have asked already. Doing it>
  - only: not hands_on
    post: >-
      <Small win|Tiny milestone>: <the tracker has no red on it|every action from the last <occasion>
      is closed|the <document> came back with no comments at all>.
    emoji: <tada|partying_face>
    my_emoji: tada
    lines:
      - who: <second>
        says: <Nice|Good, well done>
  - only: [not hands_on, product_work]
    post: >-
      Spent time with the people who'll actually live with this. Biggest surprise: <they've built their
      own workaround and rather like it|the thing we think is the problem is about fourth on their list|nobody
      had told them it was happening>.
    emoji: <bulb|eyes>
    lines:
      - me: >-
          <That's worth more than the last three meetings|Oof. Glad you went>. Can you get some of their
          exact words into the <document>?
      - who: <author>
        says: <Yes, I've got pages|Will do. Some need bleeping>
  - only: not hands_on
    my_post: >-
      I <told <client.first>|put in the last update> that <the checking was finished|we'd heard back from
      everyone|the figures were final>. That was wrong, and I've sent a correction. If anyone asks, point
      them at me.
    emoji: <heart|+1>
    lines:
      - who: <second>
        says: <Easily done|Partly my fault, my note was ambiguous>
  - post: I'm about to <chore>. Anything from this project I should know about first?
    my_emoji: '+1'
    lines:
      - who: <second>
        says: <Nothing from me|Give me a moment, I've one thing to add>
  - only: not hands_on
    post: >-
      If <<supplier.organisation> let us down|the <document> gets thrown back at us|we lose a week somewhere>,
      what's plan B?
    lines:
      - who: <second>
        says: <I don't think we have one|Depends how much notice we get>
      - me: >-
          <A smaller version on the same date. I'll write down what we'd drop|Ask for more time, early
          and with a reason. Let me rough out how much>
  - only: not hands_on
    post: >-
      Is it OK to share the <document> with <<supplier.first> at <supplier.organisation>|<client.first>'s
      team>? They've asked.
    lines:
      - me: >-
          <Yes, as a PDF, with the comments stripped|Just the summary for now. The rest is still moving>
      - who: <author>
        says: <Sent|Will do>
  - only: not hands_on
    post: >-
      For anyone who needs it, I've made <a one-page timeline|a who's who for <client.organisation>|a glossary
      of the acronyms> and put it at the top of the folder.
    emoji: <pray|raised_hands|star>
    my_emoji: raised_hands
  - only: not hands_on
    voice: brisk
    post: >-
      heads up, the numbers <client.organisation> sent have changed since the last lot. same filename,
      no note. about <20..60> rows different
    lines:
      - who: <second>
        says: Different how? Corrections or new entries?
      - who: <author>
        says: both. and a few have just gone
      - me: >-
          Please keep both versions and put the date received in the name. I'll ask <client.first> which
          they want us to use
      - who: <third>
        says: >-
          I've already built the tables on the old ones. It's about <half a day|three hours|a day> to
          redo
      - me: Hold off until I hear
    emoji: eyes
  - only: not hands_on
    my_post: >-
      I've put a first draft of the <document> in the folder. It's rough, so please don't spend time
      on wording. What I need to know is whether anything is missing and whether you'd be comfortable
      defending the recommendation. Comments by <soon.near> if you can.
    later:
      - who: <second>
        says: Read it. Nothing on what happens if the dates move, and they will ask
      - who: <author>
        says: >-
          Same. Also I'm not sure I would defend it. Option two looks nearly as good and is a lot less
          work for them
      - me: >-
          Fair on the first. On the second, can you put your case in a comment? I went back and forth
          on it
      - who: <author>
        says: Will do
  - only: not hands_on
    voice: formal
    post: >-
      For the record, I have now checked every figure in the <document> against its source. Three were wrong
      and have been corrected. There are two more for which I can find no source at all, both on page <4..9>.
    lines:
      - me: One of those is mine, from a call with <client.first>. I'll get it in writing
      - who: <second>
        says: The other came from the old version. It was there before I started
      - who: <author>
        says: Then I suggest that we remove it.
      - me: Agreed
    emoji: pray
  - voice: warm
    post: >-
      Just to say that <second.first> stayed on to help me sort out <problem> when they really didn't have
      to, and I'd still be at it otherwise. Thank you!
    lines:
      - who: <second>
        says: No bother. We should write down what we did, I'll have forgotten in a week
      - me: Thanks both. Is it properly fixed or just for now?
      - who: <author>
        says: For now, I think. It could happen again
    emoji: clap
  - only: not hands_on
    post: >-
      What's our position if <client.organisation> don't send comments by the date we gave them? It's passed.
    lines:
      - me: >-
          We said we'd treat silence as agreement, but I don't want to rely on that for something this size
      - who: <second>
        says: They haven't opened it. The link shows no views
      - who: <author>
        says: So it may not have reached them
      - me: I'll ring. Carry on with the parts that don't depend on it
    later:
      - me: >-
          It had gone to someone who has left. <client.first> has it now and is asking for another week
  - only: not hands_on
    voice: brisk
    post: >-
      anyone object if i archive everything in the channel bookmarks older than 6 months. half the links
      are dead
    lines:
      - who: <second>
        says: Keep the original brief please
      - who: <third>
        says: and the contact list
      - who: <author>
        says: contact list is one of the dead ones
      - who: <third>
        says: oh ok. i have a copy somewhere, will repost
    my_emoji: '+1'
  - only: not hands_on
    my_post: >-
      Summary of my call with <client.first>, so that everyone has the same version:

      • They're content with the direction

      • They want a short version of the <document> as well as the full one

      • Their own meeting has moved back, which gives us about <ten|eight|twelve> more days

      • They asked again who else has seen it, and I said nobody
    lines:
      - who: <author>
        says: >-
          That's more work than it sounds. The short one would need to be written from scratch, really
      - me: I know. I'm hoping the extra days cover it. Tell me if not
      - who: <author>
        says: It'll be close
    emoji: '+1'
  - only: product_work
    post: >-
      We've had the same question from three different people this week, about what changes for them
      and when. I keep answering it slightly differently.
    lines:
      - who: <second>
        says: Me too
      - me: Can one of you write down the best version? Four or five lines, and we all use that
      - who: <author>
        says: I'll do it. What do I say about the date?
      - me: That it isn't fixed, and they'll get at least two weeks' notice
      - who: <author>
        says: They won't like that but OK
  - only: not hands_on
    voice: formal
    post: >-
      I should like to query the word "agreed" in the last set of notes. My recollection is that <client.first>
      said that they would consider it.
    lines:
      - who: <second>
        says: I wrote those. I heard it as a yes
      - who: <third>
        says: I heard "I don't see why not", if that helps
      - me: That isn't a yes from them, in my experience. Change it to "to confirm" and I'll ask
      - who: <author>
        says: Thank you.
  - only: [not hands_on, product_work]
    voice: warm
    post: >-
      I tried the new version on <given_name> from another team, who knew nothing about it, and they
      got all the way through without asking me anything! Took <9..16> minutes. Last time it was nearly
      half an hour
    lines:
      - who: <second>
        says: That's great
      - me: Good news. Did they get the right result at the end?
      - who: <author>
        says: '...I didn''t check. One sec'
      - who: <author>
        says: Yes! Phew
    emoji: tada
  - only: [not hands_on, product_work]
    post: >-
      I need a decision on whether we include the cases from before the system changed. With them we
      have a much bigger sample. Without them everything is measured the same way.
    lines:
      - who: <second>
        says: Without. We'd spend the whole meeting explaining the join
      - who: <third>
        says: With, and show them in a different colour. Otherwise there's too little to say anything
      - me: Does the answer come out differently?
      - who: <author>
        says: Haven't run it both ways yet
      - me: Do that first. If it's the same we go without and mention it in a footnote
  - my_post: >-
      <supplier.organisation> have asked whether they can change the order they do things in. It makes no
      difference to the end date, they say. Does it affect anyone here before I agree?
    lines:
      - who: <author>
        says: Not me
      - who: <second>
        says: >-
          It does a bit. I was going to start on the first part as soon as it came. If that's now last I'll
          have nothing to do and then everything at once
      - me: Good thing I asked. I'll say yes as long as that part stays first
  - only: not hands_on
    voice: brisk
    post: >-
      sorry all, just sent about <30..60> notifications. was bulk editing the tracker and didnt know it mailed
      everyone
    lines:
      - who: <second>
        says: I thought something terrible had happened
      - who: <third>
        says: while you're in there can you fix the statuses, we have Done, Complete and Finished
      - who: <author>
        says: thats what i was doing
    my_emoji: '+1'
  - only: not hands_on
    post: >-
      Realistically I'm not going to get to the <document> this week. I've been pulled on to something urgent
      and I don't know for how long. Flagging now in case someone else wants to pick it up.
    lines:
      - me: Thanks for saying. How far had you got?
      - who: <author>
        says: Outline and the first section. My notes are in the same file, at the bottom
      - who: <second>
        says: I could do a day on it but no more
      - me: >-
          Take the second section then, and I'll warn <client.first> that it may be a few days late. Who pulled
          you off, out of interest?
      - who: <author>
        says: I'll message you
  - only: not hands_on
    my_post: >-
      I got something wrong in the plan. I had our checking and <client.first>'s read-through running
      at the same time, and of course they can't review it until it's checked. That adds a week. I've
      corrected it, and I'm looking at where we might get some back.
    lines:
      - who: <second>
        says: We could send it in two halves
      - who: <author>
        says: They hated that last time
      - who: <third>
        says: Could checking start earlier, on the parts that are finished?
      - me: Possibly. Which parts are finished?
      - who: <third>
        says: Well, nearly finished
  - voice: warm
    post: >-
      Does anyone mind if I bring someone new along next time we're working on this? They're only watching.
      They've asked to see how a project like this goes
    lines:
      - me: Fine by me. Mention it to <client.first> if they'll be there
      - who: <second>
        says: Fine. Warn them it's mostly waiting for people to ring back
      - who: <author>
        says: Thanks both 🙂
  - only: not hands_on
    post: >-
      <client.first> has asked for the spreadsheet behind the <document>. Do we know what they want
      it for? It's got names in it and a lot of our own scribbles.
    lines:
      - me: Someone there wants to redo one of the tables. It's a reasonable request
      - who: <second>
        says: It'll take a couple of hours to clean. Do they need names?
      - me: >-
          No. Swap them for numbers and keep the key on our side. Take out the comments column altogether
      - who: <author>
        says: And the hidden tab
      - me: I didn't know there was one
      - who: <author>
        says: Old workings. I'll make a fresh file to be safe
  - only: not hands_on
    voice: formal
    post: >-
      A reminder that the <document> is now with <client.organisation>. Please do not edit the copy
      in the folder. If you find an error, add it to the list beside it, and we shall correct them all
      together.
    lines:
      - who: <third>
        says: I changed one word about ten minutes ago, sorry
      - who: <author>
        says: Which word?
      - who: <third>
        says: '"principle" to "principal"'
      - who: <author>
        says: Thank you. I shall add it to the list.
    emoji: '+1'
  - only: [not hands_on, product_work]
    post: >-
      I've been through the feedback forms. <22..48> returned. Mostly positive about the people and
      negative about how long it all takes. Four mention a letter that none of us has seen, which seems
      to have promised something.
    lines:
      - me: Promised what?
      - who: <author>
        says: That it would be finished by now, as far as I can tell
      - who: <second>
        says: Could be from their own management. They sent something round at the start
      - me: I'll ask for a copy. It would explain a lot of the mood
    emoji: eyes
  - only: [client_work, not hands_on]
    post: >-
      Who has the signed copy of the last change? I've got the one with our signature but not theirs.
    lines:
      - who: <second>
        says: Not me
      - who: <third>
        says: I thought <me.first> had it
      - me: I have a mail saying "signed copy to follow". It doesn't seem to have followed
      - who: <author>
        says: We've done the work now
      - me: I know. I'll ask for it
  - only: not hands_on
    my_post: >-
      Can everyone put their remaining tasks in the tracker with a rough number of days, please? I have
      to give <client.organisation> a date <soon.on> and at the moment I'd be guessing.
    later:
      - who: <author>
        says: Done. <4..9> days
      - who: <second>
        says: Mine's either 2 or 10 depending on what comes back from <supplier.organisation>
      - me: Put 10
      - who: <third>
        says: >-
          Do you want days of work or days until it's done? Those are very different for me at the moment
      - me: Both, if you can
  - only: not hands_on
    voice: brisk
    post: >-
      found why the totals were off. one of the categories has a space after it in about a third of the rows
      so it was being counted as two
    lines:
      - who: <second>
        says: How long has it been like that?
      - who: <author>
        says: since the start prob
      - me: Does it change anything we've already sent?
      - who: <author>
        says: overall total no. the ranking yes, it goes from 4th to 2nd
      - me: Then we need to tell them. Send me the before and after
  - only: not hands_on
    post: >-
      Is there a reason the weekly update goes out as a PDF? <client.first> mentioned that they read it on
      their phone and have to keep zooming.
    lines:
      - who: <second>
        says: It's always been a PDF
      - me: No reason that I know of. Put it in the body of the mail
      - who: <second>
        says: We lose the table
      - who: <author>
        says: The table has three rows
    emoji: '+1'
  - only: not hands_on
    post: >-
      <client.first> has sent <three|four|six> more files, no covering note. I've put them in the folder
      under the date they came. Haven't opened them yet
    lines:
      - who: <second>
        says: Are they new or the same ones again?
      - who: <author>
        says: Names are different, sizes are about the same
    later:
      - me: >-
          Had a look. <Two are|One is> new, the rest we had. Nothing that changes the <document>, but
          there's a name in there that I don't recognise
      - who: <second>
        says: I'll check it against the list
  - only: not hands_on
    voice: brisk
    post: >-
      which date are we using for when this all started. ive got <3..9>th in one place and <14..19>th
      in another
    lines:
      - who: <second>
        says: The first is the date on the letter, the second is when it arrived I think
      - me: Use the one on the letter, and say that's what it is
      - who: <author>
        says: ok. changing it in <3..6> places
  - only: not hands_on
    my_post: >-
      I've left <two|three> messages for <given_name> <surname> and heard nothing. Does anyone have
      another way of reaching them? I'd like their version before we finish the <document>.
    later:
      - who: <author>
        says: I had a mobile number last year, will see if I kept it
      - who: <second>
        says: <client.first> would know. I think they used to work together
      - me: Thanks. I'll try the mobile first, I'd rather not go through <client.first>
  - only: [not hands_on, not product_work]
    post: >-
      Has anyone got the original of the <document>? The one I have is a copy of a copy and I can't
      read <the bottom line|the handwriting in the margin>
    lines:
      - who: <second>
        says: <third.first> had it last
      - who: <third>
        says: I put it back. Or I meant to. Give me a bit
    later:
      - who: <third>
        says: Found it, sorry. Sending you a picture
  - only: not hands_on
    post: >-
      I've finished reading the background material, <80..240> pages in all. Most of it repeats. I've
      marked the <6..12> pages that are worth anyone else's time and put a half-page note on top.
    my_emoji: pray
    lines:
      - me: Thank you. Anything that cuts against what we've been saying?
      - who: <author>
        says: One thing, possibly. It's the last item in the note. I may be reading too much into it
  - voice: warm
    post: >-
      Sorry, I've lost track of who was going to get back to <client.first>. Was it me? I have it written
      down with a question mark
    lines:
      - who: <second>
        says: I thought <me.first> was
      - me: It was me, and I haven't yet. I wanted to hear from <supplier.first> first
      - who: <author>
        says: Oh good. Crossing it off

# Choices that several parts of one scene must agree on.
project_thread_extra:
  - ask: a second version for their own board
    view: It's a day's work if we reuse what we have
  - ask: a written update every week
    view: We write one for ourselves anyway, it only needs tidying
  - ask: us to look at a second, related matter as well
    view: That's a project of its own
  - ask: all the raw material behind our figures
    view: It would need a lot of tidying first

project_thread_word:
  - term: done
    one: finished at our end
    two: accepted by <client.organisation>
  - term: week one
    one: the week we start preparing
    two: the first week anyone outside sees anything
  - term: draft
    one: bullet points
    two: something that could go out with a spellcheck
