day_plan_title:
  - Plan
  - Today,
  - To do
  - List for

# The main thing that the persona means to do, and how they feel about it.
day_plan_main:
  - >-
    Main thing is the <project> <document>. Get a complete draft, however bad. No mail until the first two
    sections exist.
  - >-
    <project>: read everything <client.organisation> sent, properly this time, and list the questions. I keep
    answering from memory.
  - >-
    Bitty day. Don't start anything big. Clear the small stuff that people are waiting on, oldest first.
  - >-
    Didn't finish yesterday's list so this is mostly the same. <project> first, before anyone asks for anything.
  - >-
    Figures for <project>. Check each one back to where it came from. Slow but I don't trust the last version.
  - >-
    Need to decide about the next stage of <project>. Have had enough information for a week. Write down both
    options, pick one, tell <peer.first>.
  - >-
    Review <junior.first>'s work. Has been sitting with me for four days, which isn't fair. Comments only,
    no rewriting.
  - Tired. Do the mechanical things and leave the <document> until I can think.
  - >-
    Prep for the <occasion>. What do I want them to agree to? Work backwards from that. Three points at most.
  - >-
    <project> plan is out of date and everyone knows it. Redo the dates, then send it round with the changes
    marked.
  - >-
    Inbox has got away from me. One hour, top to bottom, answer or file. Anything over ten minutes goes on
    the to-do list.
  - The awkward mail to <client.first>. Write it first thing, leave it an hour, reread, send.
  - Work out why the <metric> moved. Split it by month and by type before having any theories.
  - Cut the <project> <document> by a third. Start with the background, nobody needs it.
  - >-
    Budget day. Match what's been charged to <project> against what we ordered. Note anything odd, don't chase
    it yet.
  - >-
    Catch up on <project>, have lost the thread. Channel, then the wiki page, then ask <peer.first> what I've
    missed.
  - Write up how we dealt with <problem> while I still remember the order things happened in.
  - >-
    Three things are due at about the same time. Find out which date is real. Suspect only one is.
  - >-
    Go through comments on the <document>. Accept the easy ones in one pass, then see what's left.
  - >-
    Hand something over. I'm the hold-up on too much of <project>. <junior.first> could do the weekly checks
    if I spent half an hour explaining.
  - >-
    Reading day if I can get away with it. The long report, and the two things <boss.first> forwarded.
  - >-
    Estimate for the rest of <project>. Use what the last stage really took. Resist rounding down.
  - Finish things. Four jobs are at ninety per cent. Nothing new until two of them are gone.
  - >-
    Outline only for the <document>: headings and one sentence under each. Show <peer.first> before writing
    any more.
  - >-
    Think about what <client.organisation> will ask and have answers ready. Dates, what's still uncertain,
    what we need from them.
  - >-
    Folder for <project> is a mess and I sent someone the wrong file because of it. Sort it out, one hour
    maximum.
  - Slept badly, keep it simple. One pass through the <project> list and then admin.
  - >-
    Feedback for <junior.first>. Find two real examples of each thing first, otherwise it's just impressions.
  - >-
    Chase day. Everyone who owes me something on <project> gets a call, since mail isn't working.
  - >-
    Final read of the <document>. Slowly, aloud if possible. Names, dates, totals, page references.
  - >-
    Look at next month. What needs ordering, booking or asking for now so that it isn't a panic later?
  - >-
    <project>: the bit I don't understand. Stop working round it. Ask <peer.first> to explain from the beginning.
  - >-
    Write the one-page version of <project> that I keep being asked for. Reuse it everywhere afterwards.
  - >-
    Check what we promised <client.organisation> against what we're doing. Have a feeling something has dropped
    off.
  - >-
    Go through what <supplier.organisation> sent against the brief, item by item, before saying thank you.
  - >-
    Good run yesterday on the <document>, carry straight on from where I stopped. Next is the <middle
    section|part I skipped|summary>.

day_plan_small:
  - reply to <client.first>
  - ask <peer.first> where the latest <document> is
  - <file last week's notes|clear out my bag|back up the laptop>
  - ring <supplier.first> back
  - thank <peer.first> for the notes
  - <boss.first> wants a line on the <metric>
  - check <junior.first> has enough to do
  - send the link I promised <peer.first>
  - agenda item for the <occasion>
  - find the mail where <client.first> agreed the change
  - restart laptop, updates
  - say no to the survey people
  - look at <junior.first>'s question
  - update the <project> page
  - lunch away from the screen
  - tell <boss.first> about the delay before someone else does
  - file the signed copy
  - ask <supplier.organisation> for dates
  - close finished to-dos
  - read <peer.first>'s comments
  - fix the heading numbers in the <document>
  - who is taking notes at the <occasion>?
  - forward the <client.organisation> mail to <peer.first>
  - half an hour of the compulsory training
  - get off the mailing list I never read
  - check the total <peer.first> queried
  - give <junior.first> access to the old files
  - stop on time
