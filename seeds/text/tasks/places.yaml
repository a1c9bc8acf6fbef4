# Documents that hold a statement, <text>, by <sender>. A pointer is the message that leads to one by its <title>.
# A title has a number or a day, so that it names one document.

# The statement among other business, in any place.
doc_paragraphs:
  - "<text>\n\n<circle_talk.news>\n\n<circle_talk.admin>\n\n<circle_talk.remark>"
  - "<circle_talk.news>\n\n<text>\n\n<circle_talk.admin>\n\n<circle_talk.remark>"
  - "<circle_talk.admin>\n\n<circle_talk.news>\n\n<text>\n\n<circle_talk.remark>"
  - "<circle_talk.remark>\n\n<circle_talk.admin>\n\n<circle_talk.news>\n\n<text>"
  - "<circle_talk.news> <circle_talk.remark>\n\n<text>\n\n<circle_talk.admin>"
  - "<circle_talk.admin>\n\n<text>\n\n<circle_talk.remark> <circle_talk.news>"
  - "<text>\n\n<circle_talk.admin> <circle_talk.remark>\n\n<circle_talk.news>"
  - "<circle_talk.news>\n\n<circle_talk.remark>\n\n<circle_talk.admin>\n\n<text>"
doc_list:
  - "1. <text>\n\n2. <circle_talk.admin>\n\n3. <circle_talk.news>\n\n4. <circle_talk.remark>"
  - "1. <circle_talk.news>\n\n2. <text>\n\n3. <circle_talk.remark>\n\n4. <circle_talk.admin>"
  - "1. <circle_talk.admin>\n\n2. <circle_talk.remark>\n\n3. <text>\n\n4. <circle_talk.news>"
  - "- <circle_talk.news>\n\n- <circle_talk.admin>\n\n- <circle_talk.remark>\n\n- <text>"
  - "- <circle_talk.remark>\n\n- <text>\n\n- <circle_talk.news>\n\n- <circle_talk.admin>"
  - "- <text>\n\n- <circle_talk.news>\n\n- <circle_talk.remark>\n\n- <circle_talk.admin>"
  - "- <circle_talk.admin>\n\n- <circle_talk.news>\n\n- <text>\n\n- <circle_talk.remark>"
doc_quotes:
  - "- \"<text>\"\n- \"<circle_talk.news>\"\n- \"<circle_talk.admin>\"\n- \"<circle_talk.remark>\""
  - "Started with: \"<circle_talk.news>\"\n\nThen: \"<text>\"\n\nAlso: \"<circle_talk.admin>\" And:
    \"<circle_talk.remark>\""
  - "\"<circle_talk.remark>\"\n\n\"<circle_talk.admin>\"\n\n\"<text>\"\n\n\"<circle_talk.news>\""
  - "- \"<circle_talk.admin>\"\n- \"<circle_talk.news>\"\n- \"<circle_talk.remark>\"\n\nJust before hanging up:
    \"<text>\""
  - "1) \"<circle_talk.news>\"\n2) \"<text>\"\n3) \"<circle_talk.remark>\"\n4) \"<circle_talk.admin>\""
doc_body: [<<doc_paragraphs>|<doc_list>>]

shared_file_title:
  - Notes from <sender.first>, <today>
  - <Circle_talk.heading> <coined_number>
  - <sender.first>'s <circle_talk.heading>, <today>
  - <Circle_talk.heading> (<sender.first>, <today>)
  - <coined_word> <circle_talk.heading>
  - <Circle_talk.heading> for <me.first>, <today>
shared_file_frame:
  - "<title>\n\nA few things in one place, so they don't get lost in messages.\n\n<doc_body>"
  - "Written by <sender.name>, <today>. In no particular order.\n\n<doc_body>"
  - "<me.first>, I started this as a message and it got too long, so here it is as a
    file.\n\n<doc_paragraphs>\n\n<sender.first>"
  - "<title>\nKept by <sender.name>\n\n<doc_list>\n\nThat's all I have for the moment."
  - "I've been jotting these down as they came up, and have now tidied them.\n\n<doc_body>\n\n<sender.first>"
  - "<doc_paragraphs>\n\nShared with <me.name> by <sender.name>. Apologies for the lack of formatting."
shared_file_pointer:
  - I've put where things stand on the <about> in a file that I've shared with you, "<title>".
  - My news on the <about> is in "<title>", which should be in your drive now. It's in among some other things.
  - Rather than type it twice, what I have to say on the <about> is in the shared file "<title>".
  - I've shared "<title>" with you on the drive. The part you'll want is about the <about>.
  - There's a paragraph on the <about> in "<title>", on the drive. That's my latest.
  - For the <about>, have a look in the file I've just shared. It's called "<title>".
  - only: brisk
    text: "<About>: see \"<title>\" on the drive."
  - only: warm
    text: I've written a few lines on the <about> with a few other bits and shared it as "<title>". Hope it makes sense!
  - only: formal
    text: My position on the <about> is set out in the shared file "<title>".
  - only: by_close
    text: Look at me, using the shared drive. The bit about the <about> is in "<title>".

wiki_page_place_title:
  - <sender.first>'s update, <today>
  - <Circle_talk.heading> <coined_number>
  - <coined_word> <circle_talk.heading>
  - <Circle_talk.heading>, <today> (<sender.first>)
  - Working page <coined_number>
wiki_page_place_frame:
  - "Owner: <sender.name>. Last gone through on <today>.\n\n<doc_body>"
  - "This page is where I keep things that people ask me more than once.\n\n<doc_body>\n\n<sender.first>"
  - "What's new\n\n<doc_list>\n\nWritten up by <sender.name> for anyone who missed it."
  - "A round-up for those who would rather read than sit through it.\n\n<doc_paragraphs>"
  - "<doc_body>\n\nOlder entries have been cleared off this page to keep it short. <sender.first>"
wiki_page_place_pointer:
  - The latest on the <about> is on Notion, under "<title>".
  - I've written about the <about> on a Notion page, "<title>", along with some other odds and ends.
  - What you need on the <about> is in Notion now. Search for "<title>".
  - I've added a bit about the <about> to my Notion page "<title>".
  - The <about> has its own paragraph in "<title>" on Notion, as of just now.
  - only: brisk
    text: Latest on the <about> is on Notion. "<title>".
  - only: warm
    text: I'm trying to be good and put things in Notion! My update on the <about> is under "<title>".
  - only: formal
    text: I have recorded the position on the <about> in Notion, on the page "<title>".

staff_article_title:
  - Notice from <sender.name>, <today>
  - Staff notice <coined_number>
  - Bulletin <coined_number>
  - <Circle_talk.heading> <coined_number>
  - <coined_word> bulletin
staff_article_frame:
  - "Posted by <sender.name> on <today>, for information.\n\n<doc_body>"
  - "This notice gathers several small items that did not warrant one each.\n\n<doc_list>\n\n<sender.name>"
  - "<title>\n\n<doc_paragraphs>\n\nPosted by <sender.name>, and kept here for reference."
  - "Some of this concerns only one or two people, but it is easier to find if it is all
    here.\n\n<doc_body>\n\n<sender.first>"
  - "In brief, from <sender.name>\n\n<doc_list>\n\nEnd of notice. Earlier ones are in the same category."
staff_article_pointer:
  - The latest on the <about> is in the knowledge base, under "<title>".
  - I've posted "<title>" in the knowledge base, and one of the items is about the <about>.
  - For the <about>, see my notice in the knowledge base. It's headed "<title>".
  - An item on the <about> made it into "<title>", which has just gone up in the knowledge base.
  - So that it's on record, I put a paragraph about the <about> in a knowledge base article, "<title>".
  - only: brisk
    text: "<About>: knowledge base, \"<title>\"."
  - only: formal
    text: The <about> is dealt with in "<title>", which I have published in the knowledge base.

pdf_letter_title:
  - Letter from <sender.name>, <today>
  - Letter ref <coined_number>
  - Correspondence <coined_number>
  - <Circle_talk.heading> <coined_number>
  - Letter to <me.name>, ref <coined_number>
pdf_letter_frame:
  - "<title>\n\nDear <me.name>,\n\nI am writing with a few points together.\n\n<doc_paragraphs>\n\nYours
    sincerely,\n<sender.signature>"
  - "<sender.organisation>\n<today>\n\nDear <me.first>,\n\n<doc_paragraphs>\n\nWith best wishes,\n<sender.signature>"
  - "<title>\n<today>\n\nDear <me.name>,\n\nFor your records, the following.\n\n<doc_list>\n\nYours
    faithfully,\n<sender.signature>"
  - "For the attention of <me.name>\n\nIt seemed best to put these in a letter.\n\n<doc_body>\n\nKind
    regards,\n<sender.signature>"
  - "Dear <me.first>,\n\nThank you for bearing with us.\n\n<doc_paragraphs>\n\nThis letter is sent as a PDF
    only.\n\n<sender.signature>"
pdf_letter_pointer:
  - You should have a PDF from us about the <about>, "<title>".
  - I've written about the <about> in a letter, which you should have among your documents as a PDF, "<title>".
  - Our letter "<title>" covers the <about>, among other things. It came to you as a PDF.
  - For the <about>, please see the PDF letter headed "<title>".
  - We like to do these things by letter, so our word on the <about> is in "<title>". You'll have the PDF.
  - only: brisk
    text: Latest on the <about> is in the PDF letter, "<title>".
  - only: warm
    text: It looks terribly official, but the PDF letter "<title>" is just me telling you about the <about>.
  - only: formal
    text: I refer you to our PDF letter "<title>", which addresses the <about>.

paper_slip_title:
  - Note from <sender.first>, <today>
  - For <me.first> from <sender.first>, <today>
  - Memo <coined_number>
  - Slip <coined_number>
  - <sender.first>'s list, <today>
paper_slip_frame:
  - "<title>\n\nMissed you, so I'm writing it down.\n\n<doc_body>\n\n<sender.first>"
  - "<title>\n\n<doc_list>\n\nSorry about the handwriting, this pen is on its way out.\n<sender.first>"
  - "<title>\n\n<me.first> -\n\n<doc_paragraphs>\n\nRunning out of paper, so that's the lot.\n<sender.first>"
  - "<title>\n\nA few things, before they go out of my head.\n\n<doc_list>\n\n<sender.name>"
paper_slip_pointer:
  - I left you a note on paper about the <about>, headed "<title>". I think I saw you scan it.
  - The news on the <about> is on that sheet I wrote out for you, "<title>". It should be in your scans.
  - I wrote to you about the <about> by hand, on the page headed "<title>". You said you'd scanned it.
  - If you scanned my note, "<title>", the part about the <about> is on there with a few other things.
  - What I had to say on the <about> is on paper for once. Look in your scans for "<title>".
  - only: brisk
    text: "<About>: on the paper note you scanned, \"<title>\"."
  - only: formal
    text: The <about> is covered in my handwritten note, "<title>", of which I believe you have a scan.
  - only: by_close
    text: Hope you can read my scrawl. The bit about the <about> is on the note you scanned, "<title>".

download_title:
  - Update from <sender.name>, <today>
  - <Circle_talk.heading> <coined_number>
  - Information sheet <coined_number>
  - <coined_word> <circle_talk.heading>
  - Summary <coined_number>
download_frame:
  - "<title>\n\nPrepared by <sender.name> for <me.name>, <today>\n\n<doc_body>\n\nPage 1 of 1"
  - "<title>\n<sender.organisation>\n\n<doc_paragraphs>\n\nIssued by <sender.name>. This copy is yours to keep."
  - "<title>\n\nThe main points, on one page.\n\n<doc_list>\n\n<sender.signature>"
  - "<title>\nFrom: <sender.name>\nTo: <me.name>\nExported on <today>\n\n<doc_body>\n\nEnd of document"
download_pointer:
  - The details on the <about> are in the PDF that you downloaded from me, "<title>".
  - I see you've downloaded "<title>". My update on the <about> is in there, so I won't repeat it.
  - For the <about>, it's all in "<title>", which should be in the Downloads folder on your computer.
  - The link has expired now, but you downloaded "<title>" to your computer, and that says where we are on the <about>.
  - My answer on the <about> is part of "<title>", the file you downloaded today.
  - only: brisk
    text: "<About>: in the PDF you downloaded, \"<title>\"."
  - only: warm
    text: Glad the download worked! The news on the <about> is tucked away in "<title>".
  - only: formal
    text: The <about> is addressed in "<title>", which I understand you have downloaded to your computer.

# The persona's notes of a call. The caller does not know their title, so it has the caller's name and the day.
call_note_title:
  - Call with <sender.name>, <today>
  - <sender.name> rang, <today>
  - Phone notes, <sender.name>, <today>
  - <sender.name> on the phone, <today>
  - Spoke to <sender.name>, <today>
call_note_frame:
  - "Took this down as <sender.first> said it.\n\n<doc_quotes>"
  - "<sender.name> rang. Word for word, as near as I could type.\n\n<doc_quotes>"
  - "On speaker, so I could write. All <sender.first>'s own words.\n\n<doc_quotes>"
  - "<doc_quotes>\n\nThat was <sender.name>, who did most of the talking. Read it back before we hung up."
  - "Longer call than I expected. What <sender.first> said, in order.\n\n<doc_quotes>"
call_note_pointer:
  - What I told you on the phone today about the <about> is the position. I hope you made a note of it.
  - Good to talk today. The <about> is as I said on the call, and I could hear you typing it into your notes.
  - I won't go over the <about> again, since you took notes when I rang today.
  - For the <about>, it's what I gave you over the phone today. You read it back from your notes, and you had it right.
  - Thanks for picking up earlier. Your notes of today's call have my latest on the <about>.
  - only: brisk
    text: "<About>: as per today's call. It's in your notes."
  - only: warm
    text: Lovely to chat today! I'm glad you were taking notes, because the bit about the <about> was the part that
      mattered.
  - only: formal
    text: I confirm what I said about the <about> by telephone today, of which you took a note.

# The persona's own jottings of what <sender> wrote about a <topic>. None is a thing to do.
todo_note_title: ["For reference: <topic>", <Topic> (just a note), "FYI only: <topic>", Note on the <topic>,
  "<Topic>, from <sender.first>"]
todo_note_frame:
  - "From <sender.name>: \"<text>\""
  - "Nothing to do, only parking it here. <sender.name> said: \"<text>\""
  - "\"<text>\" That's from <sender.name>, <today>."
  - <sender.name> told me this in passing, and the list was what I had open. "<text>"
  - "So I can find it again. <sender.name>, <today>: \"<text>\""
clipping_title: [<Topic>, <Topic> (clipping), "Saved: <topic>", <sender.first> on the <topic>, <Topic> - pasted]
clipping_frame:
  - "Pasted from <sender.name>:\n\n<doc_paragraphs>"
  - "From something <sender.name> sent round on <today>. Copied the lot.\n\n<doc_body>"
  - "<doc_paragraphs>\n\n(<sender.name>'s words, not mine. Saved on <today>.)"
  - "Keeping this from <sender.name>, mostly for one paragraph.\n\n<doc_body>"
bookmark_note_title: ["<sender.organisation>: <topic>", <Topic> - <sender.organisation>, "Customer news: <topic>",
  <Topic> (customer page)]
bookmark_note_frame:
  - "Their page says: \"<text>\""
  - Copied in case the page goes. "<text>" Posted by <sender.name>.
  - "\"<circle_talk.news>\" And further down: \"<text>\""
  - "From <sender.name>'s post of <today>: \"<text>\" The rest is chat. \"<circle_talk.remark>\""

# Other business, by circle. It has no day, amount or person in charge, changes no arrangement and asks for nothing.
staff_doc_heading: [round-up, running notes, odds and ends, catch-up notes, team digest, loose ends, desk notes]
outsider_doc_heading: [account notes, partner update, contact report, liaison notes, news sheet, round-up]
close_doc_heading: [bits and bobs, life admin, news and plans, odds and ends, ramblings, catch-up]
tradesman_doc_heading: [customer notes, customer update, service notes, news sheet, office notes]
staff_doc_news:
  - One of us has <run a half marathon|passed a driving test|finished an evening course> and asked that no fuss be made,
    so this is the fuss.
  - The <school group|retired members|overseas visitors> who wrote in with questions have had their answers, and have
    sent back a <drawing|card> that is really very good.
  - An old photograph of the team has surfaced from before most of our time. Nobody can name the person on the left, who
    looks to have been in charge.
  - The collection of <coats|books|tins> for the shelter filled more boxes than we had. They were delighted, and a
    little alarmed.
  - Our quiz team came <second|fifth> in the end, undone by a round on <rivers|flags|children's television>. There has
    been no inquiry.
  - A student has written about us for a dissertation. We appear as "Organisation B", and come out of it rather well.
  - The suggestion box has been opened. Most of it was sensible, and one suggestion was that there should be a better
    box.
  - The shadowing swap with another team has ended. Each side came back convinced that the other has the harder job.
  - The <baby|new puppy> made a brief appearance on a call and contributed more clearly than some of us. No business was
    done for a while.
  - Somebody from another organisation rang to ask if they could copy our <checklist|welcome notes>. We were too
    flattered to say anything but yes.
  - The <visitors|students|trainees> who came to see how we work have written to say thank you. They were most taken
    with <how calm it all seemed|the things we think of as dull>.
  - Our <newest starter|work experience student> has settled in well, and has already asked <two|several> questions that
    none of us could answer.
  - The trouble with <logging in|the shared calendar|slow attachments> turned out to be a setting at the provider's end.
    It was put right without anyone losing work.
  - We had a kind letter from someone we helped <a good while ago|last year>. It mentions nobody by name, so everyone is
    free to take the credit.
  - The charity <walk|bake|quiz> went better than anyone expected, considering the <weather|short notice>. The
    photographs are, for the most part, flattering.
  - A former colleague got in touch to say hello. The new job is going well, although the <coffee|commute|software> is
    apparently a good deal worse.
  - The refresher session was shorter than last time and better for it. Most people said that the <worked
    examples|questions at the end> were the useful part.
  - We were mentioned in a <local|trade> newsletter, in a piece that was friendly and very nearly accurate. They spelled
    our name correctly on the second attempt.
  - The trial of shorter <catch-ups|handovers> has finished. Opinion was evenly split, and the people who liked it least
    were the ones who talk most.
  - Another team came to ask how we keep our records straight. We showed them, and learned a couple of things ourselves
    in the explaining.
  - The <box of cables|set of keys|blue folder> that was given up for lost has reappeared, exactly where several people
    swear they had already looked.
  - The practice run of our emergency contact list reached everybody, including one person who was <up a ladder|at the
    dentist|on a train> and answered anyway.
staff_doc_admin:
  - The help pages have a new search, which copes with misspellings. I tested it thoroughly, not always on purpose.
  - The staff photographs have been redone for those who wanted it. The rest of us will go on looking as we did on our
    first day.
  - The old logo has been hunted out of the last few templates. It was hiding in a footer, very small and slightly
    stretched.
  - Captions now come on by themselves in recorded talks. They are mostly accurate, and at their best when they are not.
  - The list of who speaks which languages has been refreshed. Between us we have more than anyone guessed, counting one
    person's Latin.
  - The survey about surveys has closed. The finding was that there are too many, and there will not be a follow-up.
  - Labels have gone on the things that kept being borrowed. So far the only thing to go missing since is the label
    maker.
  - The welcome notes now explain our in-jokes, or at least the ones that anybody could remember the origin of.
  - The pop-up that asked whether we were sure has been switched off, since in all its time nobody had ever been unsure.
  - The recycling figures came back better than last time, which is put down mainly to people printing on both sides.
  - The <leave|feedback|booking> form has lost two boxes that nobody ever filled in. Anything already sent on the old
    one went through as normal.
  - The software update went in overnight without fuss. The only visible difference is that the <search box|print
    button> has moved to the other side.
  - The templates now all use the same typeface. It is a small thing, but it had been bothering some of us for a very
    long time.
  - The glossary for new people has been brought up to date. It turns out we have <two|three> abbreviations that each
    mean more than one thing.
  - The mailing list that nobody could remember creating has been closed. Its last message was somebody asking to be
    taken off it.
  - The broken links in the induction notes have been mended, and the screenshots now show the screens that people will
    actually see.
staff_doc_remark:
  - I sat in with a different team for a morning and recommend it. They have all of our problems, under other names.
  - It is easy to notice only what goes wrong, so for the record, a great many things went right and nobody mentioned
    them.
  - I have been reading a book about habits. I am on the third chapter, where I have been for some time.
  - Someone new asked why we do a certain thing the way we do, and it took three of us to remember. It was a good
    reason, luckily.
  - The debate over whether a biscuit counts as breakfast has been referred to a higher authority and is not expected
    back.
  - I tried a whole morning with notifications off. I got a lot done, and spent the afternoon finding out what had
    happened.
  - My thanks to whoever corrected the spelling in my last notes without saying anything. I did notice, and I am
    grateful.
  - We are better at asking each other for help than we used to be. I have no figures for that, only ears.
  - If these notes seem calmer than usual, it is because I wrote them after lunch and not before.
  - Thank you to everyone who pitched in during the busy spell. It was noticed, even if nobody had the breath to say so
    at the time.
  - Somebody asked whether these notes are read by anyone. Since they asked after reading them, I am taking that as a
    yes.
  - It has been a steadier stretch than the one before, and I think it shows in how <few things have been dropped|much
    more cheerful we all sound>.
  - The argument about the right way to name files continues, in good humour. I have decided to have no opinion on it.
  - I went to a talk on managing one's time, which overran. There were one or two good ideas in it all the same.
  - Looking back through older notes, I was struck by how many things that worried us then have quietly sorted
    themselves out.
  - The cold that was going round seems to have run out of people. It is nice to hear everybody's normal voice again.
  - Several people have said how much it helps when a message says what it is about in the first line. I am trying.
  - I have been told that I use too many <brackets|commas|bullet points>. This has been written with that in mind, and
    it was hard.
  - The book swap is thriving, though it is now almost entirely <crime novels|cookery books>, which may say something
    about us.
outsider_doc_news:
  - A <heron|fox|family of ducks> has taken up residence <behind our building|by our car park>, and has done more for
    morale than any of our initiatives.
  - We entered a team in the <business quiz|dragon boat race|five-a-side league> and finished <fourth|last but one>,
    which is being described internally as a platform to build on.
  - One of our <engineers|clerks|juniors> has had <a short story|a photograph|a crossword> published, and copies have
    been left lying about with great casualness.
  - Our <lift|boiler|front door> is working again after a long rest. The part had to come from abroad, and seems to have
    taken the scenic route.
  - A delegation from <Lisbon|Tallinn|Osaka|Montreal> spent a morning with us. We prepared a presentation, and they
    mostly wanted to see the <canteen|stock room>.
  - We have welcomed back a colleague from <parental leave|a sabbatical|a long trip>, who reports that nothing has
    changed except all of the passwords.
  - A <film crew|documentary team> borrowed our <yard|staircase|corridor> for an afternoon. We are told that it will be
    on screen for about as long as a sneeze.
  - The <tomatoes|sunflowers|herbs> that someone planted by our entrance have done far better than anything we have
    grown on purpose.
  - We gave a talk at a nearby school about what we do. The first question was <what we earn|whether it is boring>, and
    it got harder from there.
  - Our neighbours in the building have moved out and a <dance school|coffee roaster|piano tuner> has moved in. Calls
    with us may have more atmosphere than before.
  - We had a short power cut recently. Nothing was lost, and several people were seen talking to one another.
  - Our <running club|lunchtime language class|chess ladder> has outlasted all predictions, and now has more members
    than some of our departments.
  - An old customer sent us a photograph of our premises from before any of us were here. The <tree|lamp post> outside
    has not changed at all.
  - We have given our retired <desks|monitors|shelving> to a community centre, which collected the lot in a very small
    van over a great many trips.
  - We have finished repainting our <reception|meeting room>, in a colour that the tin calls <oatmeal|sea mist> and
    everyone here calls <beige|grey>.
  - Our apprentice has passed the last of the exams, with better marks than any of the people who did the teaching.
    There was cake.
  - We were shortlisted for a regional award and came home without it. The dinner was good, and the winners were
    annoyingly deserving.
  - A long-serving colleague in our post room has retired to <grow dahlias|restore a boat>. We are still discovering
    things that only one person knew.
  - Our stand at the exhibition was busier than we had bargained for, and we ran out of <leaflets|pens> well before we
    ran out of visitors.
  - The roadworks outside our building have finished at last. We had grown so used to the noise that the quiet is
    distracting.
  - Our team's sponsored <cycle ride|swim|hill walk> was completed by all who started it, if not in the order that they
    had predicted.
  - We hosted a group from a local college recently. They asked sharper questions than most of the professionals who
    come through.
  - The panels on our roof have been switched on, and a screen in the hall shows what they make. People stop and watch
    it.
  - A clear-out of our store turned up our very first brochure. The haircuts have dated more than the promises, we are
    glad to say.
outsider_doc_admin:
  - Our <brochure|staff handbook|welcome pack> has been rewritten in plainer language. It came out <a third|a good deal>
    shorter, and nobody has missed the rest.
  - The signs in our <car park|lobby|stairwell> have been renewed, so visitors now end up where they meant to and not in
    the <kitchen|boiler room>.
  - We have switched to recycled <paper|envelopes|packaging>. It is a slightly different shade, and otherwise you would
    never know.
  - Our oldest boxes of files have gone off to storage, which has revealed a window that several of us did not know we
    had.
  - The lights throughout our building have been changed for ones that turn themselves off. Those of us who sit very
    still have learned to wave.
  - We have had new staff photographs taken for our website. The previous set had begun to cause confusion at the front
    desk.
  - Our internal newsletter has been merged with our other internal newsletter, a reform that has been under discussion
    for some years.
  - The fire drill at our place went smoothly, and everyone was out in good time, most of them still holding their
    <mugs|sandwiches>.
  - Our meeting rooms now have names in place of numbers. They are all <rivers|birds|hills>, and nobody can remember
    which is which.
  - We have been through our standard letters and taken out every herewith and heretofore. There were more of them than
    we like to admit.
  - Our video calls should sound clearer now that we have put <carpet|panels|curtains> in the room that we make them
    from.
  - A bicycle rack has gone in outside our door, and was full from the first morning, to the surprise of those who said
    that nobody cycles.
  - Our website has had a tidy. The pages are where they were, but they now load properly on a phone, which was overdue.
  - We have moved our own filing from paper to screen. It makes no difference to you, except that we find things while
    you wait.
  - Our yearly quality review has been and gone. The reviewer's only comment concerned the labelling of a cupboard,
    which has been seen to.
  - You may notice that our letterhead looks a little cleaner. It is the same logo, redrawn by someone with a steadier
    hand.
  - We have replaced the music on our switchboard, following remarks from a number of callers and a petition from our
    own staff.
  - We now send papers electronically wherever we can. The printer, relieved of most of its duties, has stopped jamming
    altogether.
  - The results of our customer survey are in. People would like us to write more briefly, and we are doing our best.
  - Our visitors' book has been replaced by a tablet. It takes slightly longer, but we can now read the names
    afterwards.
  - Everyone here has now done the refresher on handling records, including those who maintained that they could have
    taught it.
outsider_doc_remark:
  - I came across a piece about your line of work in a magazine at the <dentist's|barber's>, and felt unusually well
    informed while reading it.
  - One of our newer people asked what a good working relationship looks like, and I am afraid that I used you as the
    example.
  - I passed near your part of town not long ago and hardly recognised it. There seems to be a crane on every corner.
  - I have been trying to write shorter notes, on the advice of someone who has to read them. You can judge how that is
    going.
  - It is quiet here as I write, which usually means either that everything is fine or that the phones are unplugged.
  - The conference I went to was much like the last one. The best conversation, as ever, was in the queue for
    <coffee|the cloakroom>.
  - Thank you for the kind words that you passed on. They were read out here, and at least one person went pink.
  - We sometimes forget to say when things are going smoothly, so for the sake of balance I am saying it now.
  - I have taken up <swimming|the cello|gardening> in an effort to think about work less, and have had some of my best
    ideas about work while doing it.
  - People in our trade like to say that no two days are the same. I have had several lately that were, and rather
    enjoyed them.
  - I was asked at a party what we actually do, and was halfway through explaining when I noticed that the person had
    gone for a drink.
  - My desk has been tidied for the first time in a long while. It is a nicer colour than I remembered.
  - It continues to be a pleasure to deal with people who read what we send them. We do not take it for granted.
  - Colleagues here have remarked on how straightforward your side is to work with, and I promised that I would pass
    that on.
  - Trade in general seems steadier than it was, although everyone we speak to is careful not to say so too loudly.
  - I enjoyed our last conversation, and have since looked up the <book|podcast> that came up in it. It is as good as
    promised.
  - We know that you hear from a good many organisations, so we try to save things up and write once instead of five
    times.
  - Looking through the file, I see that we have been in touch for longer than I had thought. It has gone quickly.
  - There is a lot of talk in our line about new technology. So far it has mainly changed what the conferences are
    called.
  - I am writing this on a train, which has stopped beside a field for no stated reason. It is doing wonders for my
    paperwork.
close_doc_news:
  - I went to a <yoga|pottery|salsa> taster and was easily the worst there. The teacher said I had a lot of enthusiasm.
  - There was a <fox|hedgehog|heron> in the street the other night, strolling along as though it was thinking of buying
    somewhere.
  - I won something in a raffle for the first time in my life. It's a <foot spa|fondue set>, but it's the principle.
  - Got talking to a man on the bus who keeps <bees|racing pigeons|alpacas>. I missed my stop and I regret nothing.
  - The <basil|tomato plant|orchid> lives. I've done nothing differently, so I can only assume it's out of spite.
  - I finished the big jigsaw, all but one piece of sky. I've had the cushions off and I'm trying to be at peace with
    it.
  - I made bread. It's very good for propping the door, and not bad toasted if you've got the time and the teeth.
  - Someone stopped me to ask for directions and I knew the way. I've been quietly pleased about it ever since.
  - I finally cleared out the cupboard under the stairs, and found <three umbrellas|the missing tent pegs|a bag of
    foreign coins> and a jigsaw I don't remember buying.
  - The neighbours have got a <puppy|kitten>, which has already been in through our window once and seems to think it
    has two homes.
  - I tried that <curry|lemon cake|soup> recipe at last. It looked nothing like the picture, but there wasn't any left,
    so I'm counting it.
  - Bumped into someone from school in the chemist's. We talked for ages, and I still can't think what their name is.
  - I've been going for a walk most mornings. I now know every dog in the area by name and none of the owners.
  - The café on the corner has changed hands again. Same tables, same cakes, but now there are plants hanging from the
    ceiling.
  - I've started the series everyone was on about. I fell asleep in the second episode and have no idea who the <tall
    one|sister> is.
  - There's a bird that has taken to shouting outside my window at dawn. I looked it up, and apparently it's meant to be
    a treat.
  - Had my hair cut, and said it was lovely, as you do. It's growing on me, which I suppose is the only thing it can do.
  - I mended the wobbly chair all by myself. It now wobbles in a different direction, which at least makes a change.
close_doc_admin:
  - I've unsubscribed from everything that was trying to sell me <shoes|holidays>. My inbox is so quiet now that I keep
    checking it's on.
  - The spices are in alphabetical order. It turns out I own three jars of <cumin|paprika> and none of anything I need.
  - I sewed the button back on my good coat, after carrying it round in the pocket for most of a year.
  - My wardrobe has had a sort-out. Everything that I was keeping in case it came back into fashion has been told the
    truth.
  - I've put all the instruction booklets in one folder, including several for things that I haven't owned in years.
  - The bike has air in its tyres and oil on its chain. All it lacks now is somebody willing to get on it.
  - I cleaned the oven, and I'd like that noted somewhere permanent, which is partly why I'm mentioning it.
  - I've been through the old photos and got them into albums. There are some of you that I'm keeping back for a special
    occasion.
  - The drawer of mystery chargers has been dealt with. I kept two, and I don't know what either of them is for.
  - I got the phone to stop making that noise. I couldn't tell you how, so I'm not touching any of the settings again.
  - The freezer has been defrosted. At the back was something labelled just "good", which I ate, and it was.
  - Took four bags to the charity shop and came home with only one thing, which I think shows real growth.
  - I've copied the family recipes out properly, including the one that only says to cook it until it looks right.
  - I've shredded years of old paperwork. The shredder had to have a lie-down halfway through, and so did I.
  - All my odd socks have been laid out and paired. There are <five|seven> left over, and I've stopped asking why.
close_doc_remark:
  - I had the strangest dream, in which you were running a ferry and wouldn't let me on. I've decided to forgive you.
  - I found a card you wrote me years ago, being used as a bookmark. Your handwriting was no better then.
  - I've gone over to decaf in the afternoons and I'm being very brave about it. People have hardly noticed the sighing.
  - I keep walking into rooms and forgetting why. I've started just tidying something so the trip isn't wasted.
  - The sky was the most ridiculous pink the other evening. I took a picture, and it came out grey, of course.
  - I caught myself saying "that's a good sturdy bag" out loud, so I suppose that's my youth over.
  - Thanks for listening to me moan last time. It all looked much smaller the next morning, as you said it would.
  - It was so good to have a proper talk last time. I was still laughing about it on the way home, and got looks.
  - I heard that song we used to play to death, in the supermarket of all places. I still knew every word.
  - I know I go on, but you're the only one who gets to the end of these, so you've only yourself to blame.
  - I've been sleeping much better since I stopped reading the news in bed. I'm less well informed and a lot nicer.
  - You were right about that film, by the way. I'm putting it in writing because I won't be saying it out loud.
  - I keep thinking about that place we had chips by the water. Nothing has tasted as good since, and I've done the
    research.
  - I can't believe how fast the year is going. I've only just stopped writing the last one on things.
tradesman_doc_news:
  - One of our team has just got married, and is back at work with a tan and a tendency to show people photographs.
  - We were runners-up in the local business awards, in a category of <three|four>. The certificate has gone up
    regardless.
  - A customer brought in one of our receipts from decades ago, found behind a <dresser|radiator>. We have had it
    framed.
  - The <bakery|florist|barber> next door has reopened, and the street feels like itself again. We have been supporting
    them heavily.
  - A pupil from the secondary school spent a week with us, and left saying that it was much less boring than expected.
  - The <hanging baskets|window boxes> outside our place have survived, thanks mainly to a neighbour who could not bear
    to watch.
  - Our longest-serving member of staff has been presented with a clock, and has already pointed out that it runs slow.
  - We have a new trainee with us, who is keen, punctual and so far the only one who understands the <label printer|card
    machine>.
  - Our sign has been repainted after many years. Several people have since asked whether we are new to the area.
  - We were pleased to sponsor the shirts for a local junior team. They have not won yet, but they look very smart.
  - Thank you to the customers who have left us reviews. We read them all, and the one written in verse is on the wall.
  - The leak in our own back room has been fixed at last. It is always your own place that gets seen to last.
  - We had a table at the neighbourhood fair and met a good many customers, some of whom did not recognise us out of
    context.
  - A cat has adopted our premises and now supervises most of what we do. It is not on the payroll.
  - The local paper ran a few lines on small businesses and included us. The photograph was taken on a windy day.
tradesman_doc_admin:
  - We have new <jackets|shirts|aprons> with our name on, so you can now tell us from people who merely look as if they
    know what they are doing.
  - The bell on our door has been mended. Those who had got used to coughing loudly are welcome to carry on.
  - Our leaflet has been reprinted without the spelling mistake. Copies of the old one are now, we assume, collectors'
    items.
  - We have a new kettle, after a long and public decline in the old one. Work is expected to benefit.
  - The shelves of old catalogues in our office have gone for pulping, apart from a few that we kept for the
    illustrations.
  - Our computer has been replaced with one that starts up in less time than it takes to make the tea.
  - Our old card index has finally gone onto the computer. Everything came across, including some notes that nobody can
    now explain.
  - We have had our routine yearly check, and all was in order. The certificate is in the usual frame by the door.
  - Our answering machine has been replaced with one that does not cut people off in the middle of their own name.
  - We now recycle nearly all of our packaging, and have been surprised by how much emptier the bins are for it.
  - Our paperwork has a slightly new look, with larger print. A number of customers had asked, and they were right.
  - The website now has photographs of the real us in place of the smiling strangers who came with the design.
  - We have all been on a first aid refresher, and hope very much that it turns out to have been a waste of time.
  - The store room has been reorganised from top to bottom. We can find everything, which is taking some getting used
    to.
tradesman_doc_remark:
  - We are often asked whether we have seen it all by now. Every time we think so, somebody rings with something new.
  - We do not go in much for advertising, having found that turning up and being polite does most of the same job.
  - It is always nice to be recognised in the supermarket, even when the conversation turns quickly to business.
  - We learned this line of work from people who wrote everything in one big book, and some days we miss the book.
  - Several customers have asked after our founder, who is well, busy in the garden, and still full of advice.
  - We try to explain things without jargon. When we fail, it is from habit and not in the hope of sounding clever.
  - Most of our custom comes by word of mouth, and we are grateful to everyone who has put in a word for us.
  - It has been a busy spell, and we appreciate how good-humoured people have been when the phone has rung for a while.
  - We are a small outfit and write these ourselves, so any spelling mistakes are at least locally made.
  - People sometimes apologise for asking us simple questions. We like those best, since we generally know the answers.
  - We have been here long enough now to be dealing with the children of our first customers, which is a sobering
    thought.
  - Whoever left the tin of biscuits with us did not leave a name. They were much appreciated and did not last.
contact_card_title: [<sender.name>]
contact_card_frame:
  - "Knows about the <topic>. Told me on <today>: \"<text>\""
  - "Works with the people I deal with there. On the <topic>, <today>: \"<text>\""
  - "Picked up when I rang on <today>, and had news of the <topic>. \"<text>\""
  - "Ask for <sender.first> about the <topic>. As of <today>: \"<text>\""
# A line is a row, and " / " divides its two cells.
sheet_rows_title: ["<Topic> tracker", "<Topic>: where things stand", "Log for the <topic>", "<Topic> notes"]
sheet_rows_frame:
  - "Subject / <Topic>\nFrom / <sender.name>\nHeard on / <today>\nWhat they said / <text>"
  - "Item / <Topic>\nLatest / <text>\nSource / <sender.name>, <today>\nAnything for me to do / No"
  - "Date / <today>\nWho / <sender.name>\nAbout / <Topic>\nUpdate / <text>\nHow I heard / <By phone|In passing|On a call>"
