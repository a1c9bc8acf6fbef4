# A thread opens with `post`, by <author>, or with `my_post`. Replies come in the order second, me, author, third, me_again,
# each from the person it is named after, and any may be left out. `emoji` is the others' reaction to the opening post.

project_thread_scenes:
  - post: <New version of|I've reworked> the <document>, <link's in the usual place|same link as before>.
      <Section <2..5> is all new, the rest is tidying|It's a third shorter|I've folded in everyone's comments
      except the ones that contradicted each other>.
    second: <Reads well|Much better>. <The table near the end has lost its headings|You've still got "TBC"
      on the first page|One of my notes to self has made it into the text>
    author: <Oops, fixed|Ha. Sorted, thanks>
    emoji: <eyes|+1>
  - post: <Heads-up|Bad news>, we've run into <problem>. <Don't know how big yet|Seen it twice so far|<client.first>
      spotted it before we did, annoyingly>.
    second: <I can help dig|I saw something like that a while back, I'll find my notes>
    me: <Thanks both. Cause first, then the fix. I'll deal with anyone who asks|Keep everything in this thread
      please, so we're not working it out in three places>
    emoji: eyes
  - my_post: |-
      Where we are:
      • <<document> drafted, out for comment|Comments on the <document> are all in|<document> is about half written>
      • <Waiting on <client.organisation> for answers|<supplier.organisation> have what they need from us|Nothing stuck, for once>
      • Next: <work out the order of the remaining jobs|go through the risks properly|get something in front of <client.first>>
    second: <Can we add the paperwork to that list? It always ambushes us|Matches what I've got|I've a bit
      of slack if anything needs picking up>
    emoji: <+1|pray>
  - extra: <project_thread_extra>
    post: <client.first> has asked for <scene.extra.ask>. I said I'd check. Is that in scope?
    second: Not as written. <scene.extra.view>
    me: <Don't say yes yet. I'll ask what it's for|Let me talk to <client.first>. If it goes in, something
      else comes out>
    author: <Happy to leave that with you|Good, I'll stay vague>
  - post: "The <metric> is up <2..6> points <since the last check|on where we started> :chart_with_upwards_trend:"
    second: <Hate to ask, but how big is the sample?|Is that us, or would it have gone up anyway?>
    author: <Too early to be sure. I'm enjoying it regardless|Can't say yet, I'll know more after a few more
      weeks of numbers>
    emoji: <tada|raised_hands>
  - post: <Who has|Does anyone know who owns> <the list of open questions|the contact sheet|the risk list>?
      It hasn't been touched in <three|five|six> weeks.
    second: I thought it was <third.first>
    third: <I thought it was <second.first>|News to me!>
    me_again: <Well, that explains it. I'll take it for now|Mine from today, then. Send me anything that's
      missing>
  - my_post: "<Pre-mortem|Cheerful exercise>: it's six months on and <project> has gone badly. What happened?\
      \ One line each."
    second: <We waited for an answer nobody knew they owed us|We said yes to every small extra|We planned
      around one person's memory>
    author: <We did exactly what was asked and it was the wrong thing|We were all "nearly done" for ten weeks|<client.organisation>
      changed their mind and we had nothing in writing>
    third: <Too many threads like this one (sorry)|We left the boring part until last>
    me_again: <Uncomfortably plausible, all of them. They're going on the risk list|Thanks, I hate it. Writing
      these up>
  - post: Just spoke to <supplier.first> at <supplier.organisation>. <They need one named contact from us,
      not four|They've been working from an old version of the brief|They want our comments in one batch in
      future>.
    me: <That's on us|Reasonable>. Can you send them one tidy email with the latest of everything, and copy
      me?
    author: <Will do|Drafting it now>
  - post: <Photos of the whiteboard|The sticky notes, typed up,|My scribbles> from the <occasion> are in the
      project folder. <Anything illegible is <second.first>'s|The arrows made sense at the time>.
    emoji: <pray|+1>
    my_emoji: pray
  - word: <project_thread_word>
    post: When we say "<scene.word.term>", what do we mean? I've been assuming <scene.word.one>.
    second: Oh. I've been assuming <scene.word.two>
    me: <That explains a lot of the last fortnight|Glad that came out now>. Let's go with <second.first>'s,
      and I'll reword the plan
    emoji: <sweat_smile|upside_down_face>
  - my_post: I need <two volunteers|a couple of people> to read the <document> by <soon.near>. <It's <4..9>
      pages|Twenty minutes, honestly>, and I want <the rude version|to know where you got bored>.
    second: <Me|I'll do it|Go on then>
    author: <I can take the numbers, not the prose|Count me in, though it'll be last minute>
    me_again: <Thank you both|Perfect, shared with you>
  - post: My part is going to be <two days|three days|about a week> late. <I underestimated the checking|The
      source material was in a worse state than I thought|I got pulled onto something else>. Sorry all.
    second: <Doesn't hold me up|I can work on other bits meanwhile>
    me: <Thanks for saying now. We have the slack, just|OK. Send what you've got so far so <second.first>
      can make a start>
  - post: "From <client.first>, unprompted: \"<first time I've understood where we are without ringing someone|this\
      \ is much closer to what we had in mind|please thank whoever did the summary>\""
    me: <Framing that|That's mostly <second.first>'s doing|Well done everyone. Passing it upwards>
    emoji: <heart|tada|clap>
  - post: "Feedback from <client.organisation> is in: <14..41> comments. <Most are wording|A lot are the same\
      \ point in different hats|Two of their people disagree with each other throughout>."
    me: Can you sort them into will do, won't do and need to talk?
    author: <Already started. Only <2..4> in the last pile so far|Yes, give me until <soon.near>>
    emoji: <grimacing|muscle>
  - post: I've reorganised the project folder. <Old drafts are under Archive|Everything is by date now|There
      are five folders where there were thirty>. Nothing's been deleted.
    second: <Where's my stuff gone|All my bookmarks just died>
    author: <Search by file name, those haven't changed|Sorry! There's a map in the top folder>
  - my_post: "<Thinking aloud|Half-formed thought>: what if we <did the hardest part first instead of last|finished\
      \ one small part completely before starting the rest|showed <client.organisation> something rough now\
      \ instead of something polished later>?"
    second: <I like it. We'd find out sooner if we're wrong|Nervous. It means redoing the plan again>
    author: <Worth an hour with a pen and paper at least|I'd want to see what it does to the dates>
    me_again: I'll sketch both versions side by side. Nothing changes for now
  - post: <Got to the bottom of|Finally traced> the business with <problem>. <It came down to one step everybody
      thought somebody else did|It goes back to a change nobody wrote down|Two people were each correcting
      the other's correction>.
    me: <Good detective work|Thank you>. What stops it happening again?
    author: <A line in the checklist with a name next to it. Added|Nothing yet. I'll write something up by
      <soon.near>>
    emoji: <mag|clap>
  - post: <Catching up on this channel after neglecting it|Coming to this a bit cold>. Is there a short version?
    me: <The project page has the decisions. The rest is us thinking out loud|Plan's the same, dates are tighter,
      and the <document> is the thing to read>
    author: <Bless you|That saves me <6..9>0 messages, thanks>
  - post: What do we want to show at the <occasion>? <We get ten minutes|We're on last, so assume five minutes>.
    second: <The before and after. It explains itself|One real example, start to finish>
    me: Agreed, plus the one thing we need from them. <No history lesson|No slide with more than a dozen words>
    emoji: +1
  - post: Is anyone using <the second tab of the tracker|the weekly export|the printed plan on the wall>?
      I keep it up to date and I suspect it's for nobody.
    second: <I didn't know it existed|Not since the start>
    me: <Stop, and see who shouts|Let it go, with our thanks>
    author: <Free at last|That's half an hour a week back>
  - my_post: Thank you to <second.first>, who <checked every line of the <document> by hand|untangled the
      file mess without being asked|kept <client.first> calm through a very long call>. <Dull, vital work|It
      didn't go unnoticed>.
    second: <Aw. It was weirdly satisfying|I accept payment in biscuits>
    emoji: <clap|star|heart>
  - post: I'm stuck until I get <the latest figures|the contact list|the marked-up copy> from <second.first>.
      Not a dig, just making it visible.
    second: <Sent that days ago! ...it's in my drafts. Sending|Sorry, didn't realise you were waiting. You'll
      have it by <soon.near>>
    author: <Thank you!|No harm done>
  - post: Went through the spend so far. <We're a little under, but only because two invoices haven't arrived|Travel
      is running ahead of plan and everything else is behind|One line has been counted twice, in our favour
      for once>.
    me: <Thanks. Put a note beside it in the workbook so nobody draws conclusions|Good to know. Let's look
      again once the next lot of invoices is in>
  - post: <Two|Three> things in the plan all need <second.first> in the same week. <Has anyone told <second.first>?|That
      can't be right.>
    second: <I'm finding out now, with everyone else|I'm good but I'm not that good>
    me: My mistake. I'll <spread them out|see which can start earlier> and repost
    emoji: <sweat_smile|eyes>
  - my_post: "<Reminder|Small plea>: <comments in the document itself please, not in DMs to me|if you change\
      \ a date in the tracker, say why in the next column|put the date in file names. \"New\" stops being\
      \ true very quickly>."
    emoji: <+1|saluting_face|ok_hand>
  - post: Tried the <document> on <two people from another team|a couple of people who know nothing about
      <project>>. <They got stuck on the first page|They sailed through the part we were worried about and
      tripped on the easy bit|They came away with opposite ideas of what it says>.
    second: <Painful but better now than later|Did you help them? Be honest>
    author: <Sat on my hands throughout. Notes are in the folder|I said nothing and it nearly killed me. Writing
      it up>
    my_emoji: <pray|eyes>
  - post: <Do we have it in writing|Is it written down anywhere> that <client.organisation> agreed to <the
      revised order of work|supply their own material|a single round of comments>?
    me: <Only in my notes from the call|It was said, but I can't find an email>. I'll send <client.first>
      a "just to confirm"
    author: <Thanks. I'll sleep better|Good, I've been burnt before>
  - post: Found an old <write-up|slide deck|report> from when someone tried something like this <4..8> years
      ago. <Same problems, different font|They gave up at about the point we're at now|Half of it could have
      been written by us>.
    second: <Is that encouraging or the opposite|Anyone from then still around?>
    author: <Not sure yet, still reading|Don't know yet. It's in the folder if you want a look>
    my_emoji: eyes
  - my_post: Down to <4..9> open items from <17..30>. <The ones left are the awkward ones, naturally|Some
      by doing them, some by admitting we never will>.
    second: <I may be about to add two. Sorry|Don't say it out loud, it'll hear you>
    emoji: <tada|muscle>
  - post: "The chart in the <document>: <bars or a line|by week or by month|with last year on it or without>?\
      \ I've switched <four|six> times."
    second: <Whichever you had first|The simpler one, always>
    me: <Put the point in the title and either will do|Try both on someone outside the project and keep the
      one they get quicker>
  - post: <Can someone check my arithmetic|Second pair of eyes please>? I make it <11..19> working days of
      effort left, which feels low.
    second: You've left out <the review rounds|the handover|the time it takes <client.organisation> to answer
      anything>
    author: <So I have. Back to the drawing board|Knew it was too good>
  - my_post: Spoke to <client.first>. <Mood is good|Calmer than the email suggested|Friendly, but under pressure
      from above>. What they care about most is <not being surprised|having something to show their own people|keeping
      disruption down>, more than speed.
    author: <That changes how I'd write the <document>|Useful. We've been selling the wrong thing>
    me_again: <Yes, lead with that from now on|Agreed. Have a go and I'll read it>
  - post: Reminder that <<supplier.first>|someone from <supplier.organisation>> can see the shared folder.
      <I've just moved a file called "moans"|Our comments on their work were in there until a minute ago>.
    second: <oh no|...how long has that been the case>
    me: Thanks for catching it. <Internal things in the wiki from here on|I'll go through the rest of it>
    emoji: <grimacing|scream>
  - post: "<Unpopular opinion|Someone has to say it>: <we're polishing the <document> to avoid starting the\
      \ hard part|we have more trackers than things to track|we're designing for an exception that's happened\
      \ once>."
    second: <Popular with me|Bit harsh. Not wrong>
    me: <Point taken. What would you stop first?|I've been thinking the same. What do you suggest?>
    author: <Let me write it down properly rather than rant. By <soon.near>|I'll send you a short list>
  - post: <Checklist|Handover sheet|Who-does-what table> is up in the folder. If your name's against something
      and it's a surprise, speak now.
    second: <Mine's fine|I'm on there twice, spelt two ways>
    third: <All as expected|I'll swap my last one with anybody, for anything>
    my_emoji: white_check_mark
  - my_post: What's the one question you're hoping nobody asks about <project>? Preparing for the <occasion>.
    second: <"What does it cost to keep going afterwards?"|"Why didn't you start with this?">
    author: <"Who actually asked for it?"|"How will you know it's worked?">
    me_again: <Ouch. Right, answers to both by <soon.near>|I can answer one of those>
  - post: <supplier.organisation> <delivered early|sent everything over, correctly labelled|answered within
      the hour>. I don't know what to do with myself.
    second: <Check it twice|Is <supplier.first> feeling all right?>
    emoji: <joy|tada>
  - post: We've been asked for <a paragraph|a photo and fifty words|three bullet points> on <project> for
      <the staff newsletter|the website|the leadership update>. Any takers?
    me: <I'll do it if someone else checks it for jargon|I've got something I can cut down. Who'll proofread?>
    third: <Send it my way|I will. Red pen ready>
  - post: I've heard, <very indirectly|from someone who wasn't in the room either>, that <client.organisation>
      may want <to widen this to another team|a pause while they sort out something internal|a say in the
      <document>>. Anyone know more?
    me: Nothing from <client.first>, so let's treat it as a rumour. <Carry on as planned|I'll ask if there's
      a natural moment>
    emoji: <eyes|thinking_face>
  - post: The figures from <client.organisation> and ours <differ by about <4..12>%|don't agree, and not by
      a round number>. Going through line by line.
    second: Check whether <they count cancellations|they're using the same start date|anything's in there
      twice>
    author: <That was it. You've saved my sanity|That accounts for most of it. Still chasing the rest>
  - my_post: I've <moved the dates in the plan to what I actually believe|added a fortnight of slack to the
      back end of the plan|split the big "everything else" line in the plan into real jobs>. <It looks worse
      and is more true|Shout if I've been unfair to your bit>.
    second: <Mine's about right|Honestly a relief>
    emoji: +1
  - post: Are we keeping a list of <things we've said we'll do "later"|what we'd do differently|questions
      people keep asking>? <I have four on a sticky note|Mine are scattered over three notebooks>.
    me: <Not in one place. Start a page and I'll add mine|We are now. Thanks for volunteering>
    author: <Walked into that|On it>
  - post: Do we need anyone to look over <the personal data side of this|the contract wording|this for accessibility>
      before it goes further?
    second: <Last time that took three weeks, so ask early|I assumed that had happened>
    me: <It hasn't been done. I'll ask|Yes, and I should have asked already. Doing it>
    emoji: +1
  - post: "<Small win|Tiny milestone>: <the tracker has no red on it|every action from the last <occasion>\
      \ is closed|the <document> came back with no comments at all>."
    second: <Screenshot it, quick|Suspicious>
    emoji: <tada|partying_face>
    my_emoji: tada
  - post: "Spent time with the people who'll actually live with this. Biggest surprise: <they've built their\
      \ own workaround and rather like it|the thing we think is the problem is about fourth on their list|nobody\
      \ had told them it was happening>."
    me: <That's worth more than the last three meetings|Oof. Glad you went>. Can you get some of their exact
      words into the <document>?
    author: <Yes, I've got pages|Will do. Some need bleeping>
    emoji: <bulb|eyes>
  - my_post: I <told <client.first>|put in the last update> that <the checking was finished|we'd heard back
      from everyone|the figures were final>. That was wrong, and I've sent a correction. If anyone asks, point
      them at me.
    second: <Easily done|Partly my fault, my note was ambiguous>
    emoji: <heart|+1>
  - post: I'm about to <chore>. Anything from this project I should know about first?
    second: <Nothing from me|Give me a moment, I've one thing to add>
    my_emoji: +1
  - post: If <<supplier.organisation> let us down|the <document> gets thrown back at us|we lose a week somewhere>,
      what's plan B?
    second: <Plan A, but sadder|I was hoping you had one>
    me: <A smaller version on the same date. I'll write down what we'd drop|Ask for more time, early and with
      a reason. Let me rough out how much>
  - post: Is it OK to share the <document> with <<supplier.first> at <supplier.organisation>|<client.first>'s
      team>? They've asked.
    me: <Yes, as a PDF, with the comments stripped|Just the summary for now. The rest is still moving>
    author: <Sent|Will do>
  - my_post: <Quiet in here|Nobody's posted for a bit>. Good quiet or bad quiet?
    second: <Good quiet. Head down|Good, I think>
    author: <Medium quiet. I'll know by <soon.near>|Waiting-for-other-people quiet>
  - post: Can we agree on one name for <the second stage|the trial group|the summary document>? I've counted
      <three|four|five> in the <document> alone.
    second: <Whatever <client.organisation> call it. They won't learn ours|Shortest wins>
    me: <Fine by me. <author.first>, find and replace at will|Agreed. I'm responsible for at least two of
      them>
  - post: For anyone who needs it, I've made <a one-page timeline|a who's who for <client.organisation>|a
      glossary of the acronyms> and put it at the top of the folder.
    emoji: <pray|raised_hands|star>
    my_emoji: raised_hands

# Choices that several parts of one scene must agree on.
project_thread_extra:
  - ask: a second version for their own board
    view: It's a day's work if we reuse what we have
  - ask: a written update every week
    view: We write one for ourselves anyway, it only needs the swearing taken out
  - ask: us to train their people as well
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
