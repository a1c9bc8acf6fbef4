# Documents that hold a statement, <text>, by <sender>. A pointer is the message that leads to one by its <title>.
# A title has a number or a day, so that it names one document.

# The statement among other business (other_business.yaml), in any place.
doc_paragraphs:
  - "<text>\n\n<circle_talk.news>\n\n<circle_talk.admin>"
  - "<circle_talk.news>\n\n<text>\n\n<circle_talk.remark>"
  - "<circle_talk.admin>\n\n<text>\n\n<circle_talk.remark>"
  - "<circle_talk.news>\n\n<text>\n\n<circle_talk.admin>"
  - "<circle_talk.news>\n\n<circle_talk.admin>\n\n<text>"
  - "<circle_talk.news> <circle_talk.admin>\n\n<text>\n\n<circle_talk.remark>"
  - "<text>\n\n<digression>"
  - "<digression>\n\n<text>\n\n<circle_talk.admin>"
  - "<circle_talk.news>\n\n<text>\n\n<digression>\n\n<circle_talk.remark>"
  - "<digression>\n\n<circle_talk.news> <circle_talk.admin>\n\n<text>\n\n<circle_talk.remark>"
  - "<text>\n\n<circle_talk.news> <circle_talk.admin>\n\n<digression>\n\n<circle_talk.remark>"
  - "<circle_talk.news> <circle_talk.remark>\n\n<digression>\n\n<text>\n\n<circle_talk.admin>"
doc_list:
  - "1. <text>\n\n2. <circle_talk.admin>\n\n3. <circle_talk.news>"
  - "1. <circle_talk.news>\n\n2. <text>\n\n3. <circle_talk.remark>"
  - "- <circle_talk.news>\n\n- <circle_talk.admin>\n\n- <text>"
  - "- <text>\n\n- <circle_talk.news>\n\n- <circle_talk.remark>"
  - "- <circle_talk.news>\n\n- <text>\n\n- <circle_talk.admin>\n\n- <circle_talk.remark>"
  - "1. <digression>\n\n2. <text>\n\n3. <circle_talk.admin>"
  - "1. <circle_talk.news>\n\n2. <text>\n\n3. <digression>\n\n4. <circle_talk.admin>\n\n5. <circle_talk.remark>"
  - "- <text>\n\n- <digression>\n\n- <circle_talk.news>\n\n- <circle_talk.remark>"
  - "- <circle_talk.admin>\n\n- <digression>\n\n- <circle_talk.news>\n\n- <text>\n\n- <circle_talk.remark>"
  - "1. <circle_talk.remark>\n\n2. <digression>\n\n3. <text>\n\n4. <circle_talk.news>"
doc_body: [<<doc_paragraphs>|<doc_list>>]

shared_file_title:
  - Notes from <sender.first>, <today>
  - <Circle_talk.heading> <coined_number>
  - <sender.first>'s <circle_talk.heading>, <today>
  - <Circle_talk.heading> (<sender.first>, <today>)
  - <coined_word> <circle_talk.heading>
  - <Circle_talk.heading> for <me.first>, <today>
shared_file_frame:
  - "<title>\n\n<doc_body>\n\n<sender.first>"
  - "<sender.name>, <today>\n\n<doc_body>"
  - "<me.first>,\n\n<doc_paragraphs>\n\n<sender.first>"
  - "<title>\nKept by <sender.name>\n\n<doc_list>"
  - "Updated <today>\n\n<doc_body>\n\n<sender.first>"
  - only: not by_close
    text: "<title>\nAuthor: <sender.name>\nShared with: <me.name>\n\n<doc_body>"
shared_file_pointer:
  - I've put where things stand on the <about> in a file that I've shared with you, "<title>".
  - My news on the <about> is in "<title>", which should be in your drive now. 
  - Rather than type it twice, what I have to say on the <about> is in the shared file "<title>".
  - I've shared "<title>" with you on the drive. The part you'll want is about the <about>.
  - There's a paragraph on the <about> in "<title>", on the drive. That's my latest.
  - For the <about>, have a look in the file I've just shared. It's called "<title>".
  - only: brisk
    text: "<About>: see \"<title>\" on the drive."
  - only: warm
    text: I've written up the <about> and shared it with you as "<title>". Hope it makes sense!
  - only: formal
    text: My position on the <about> is set out in the shared file "<title>".
  - only: by_close
    text: I've shared a file with you on the drive. The bit about the <about> is in "<title>".

wiki_page_place_title:
  - <sender.first>'s update, <today>
  - <Circle_talk.heading> <coined_number>
  - <coined_word> <circle_talk.heading>
  - <Circle_talk.heading>, <today> (<sender.first>)
  - Working page <coined_number>
wiki_page_place_frame:
  - "Owner: <sender.name>. Last updated <today>.\n\n<doc_body>"
  - "Current notes\n\n<doc_body>\n\n<sender.first>"
  - "What's new\n\n<doc_list>\n\nWritten up by <sender.name>."
  - "Update from <sender.name>, <today>\n\n<doc_paragraphs>"
  - "<doc_body>\n\nOlder entries have been archived. <sender.first>"
wiki_page_place_pointer:
  - The latest on the <about> is on Notion, under "<title>".
  - I've written about the <about> on a Notion page, "<title>".
  - What you need on the <about> is in Notion now. Search for "<title>".
  - I've added a bit about the <about> to my Notion page "<title>".
  - The <about> has its own paragraph in "<title>" on Notion, as of just now.
  - only: brisk
    text: Latest on the <about> is on Notion. "<title>".
  - only: warm
    text: Hope this helps! My update on the <about> is in Notion, under "<title>".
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
  - "Items for <today>\n\n<doc_list>\n\n<sender.name>"
  - "<title>\n\n<doc_paragraphs>\n\nPosted by <sender.name>."
  - "Audience: staff\nAuthor: <sender.name>\n\n<doc_body>"
  - "In brief, from <sender.name>\n\n<doc_list>"
staff_article_pointer:
  - The latest on the <about> is in the knowledge base, under "<title>".
  - I've posted "<title>" in the knowledge base, and one of the items is about the <about>.
  - For the <about>, see my notice in the knowledge base. It's headed "<title>".
  - There's an item on the <about> in "<title>", which has just gone up in the knowledge base.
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
  - "<title>\n\nDear <me.name>,\n\nI am writing with an update.\n\n<doc_paragraphs>\n\nYours
    sincerely,\n<sender.signature>"
  - "<sender.organisation>\n<today>\n\nDear <me.first>,\n\n<doc_paragraphs>\n\nWith best wishes,\n<sender.signature>"
  - "<title>\n<today>\n\nDear <me.name>,\n\nPlease note the following for your records.\n\n<doc_list>\n\nYours
    faithfully,\n<sender.signature>"
  - "For the attention of <me.name>\n\n<doc_body>\n\nKind
    regards,\n<sender.signature>"
  - "Dear <me.first>,\n\nThank you for bearing with us.\n\n<doc_paragraphs>\n\nThis letter is sent as a PDF
    only.\n\n<sender.signature>"
pdf_letter_pointer:
  - You should have a PDF from us about the <about>, "<title>".
  - I've written about the <about> in a letter, which you should have among your documents as a PDF, "<title>".
  - Our letter "<title>" covers the <about>, among other things. It came to you as a PDF.
  - For the <about>, please see the PDF letter headed "<title>".
  - Our update on the <about> is in the letter "<title>". You'll have the PDF.
  - only: brisk
    text: Latest on the <about> is in the PDF letter, "<title>".
  - only: warm
    text: I've put the details of the <about> in a PDF letter for you, "<title>". Hope it's all clear!
  - only: formal
    text: I refer you to our PDF letter "<title>", which addresses the <about>.

paper_slip_title:
  - Note from <sender.first>, <today>
  - For <me.first> from <sender.first>, <today>
  - Memo <coined_number>
  - Slip <coined_number>
  - <sender.first>'s list, <today>
paper_slip_frame:
  - "<title>\n\nMissed you, so leaving this.\n\n<text>\n\n<circle_talk.remark>\n\n<sender.first>"
  - "<title>\n\n<doc_list>\n\n<sender.first>"
  - "<title>\n\n<me.first> -\n\n<text>\n\n<circle_talk.admin>\n\n<sender.first>"
  - "<title>\n\n<circle_talk.news>\n\n<text>\n\n<sender.name>"
  - "<title>\n\n<text>\n\n<sender.first>\n\nPS <circle_talk.news>"
  - "<title>\n\n<text>\n\n<digression>\n\n<sender.first>"
  - "<title>\n\n<doc_paragraphs>\n\n<sender.first>"
paper_slip_pointer:
  - I left you a note on paper about the <about>, headed "<title>". I think I saw you scan it.
  - The news on the <about> is on that sheet I wrote out for you, "<title>". It should be in your scans.
  - I wrote to you about the <about> by hand, on the page headed "<title>". You said you'd scanned it.
  - If you scanned my note, "<title>", the part about the <about> is on there with a few other things.
  - I put the <about> in the note I left you. Look in your scans for "<title>".
  - only: brisk
    text: "<About>: on the paper note you scanned, \"<title>\"."
  - only: formal
    text: The <about> is covered in my handwritten note, "<title>", of which I believe you have a scan.
  - only: by_close
    text: Hope you can read my writing. The bit about the <about> is on the note you scanned, "<title>".

download_title:
  - Update from <sender.first>, <today.iso>
  - <Circle_talk.heading> <coined_number>
  - Information sheet <coined_number>
  - <coined_word> <circle_talk.heading>
  - Summary <coined_number>
download_frame:
  - "<title>\n\nPrepared by <sender.name> for <me.name>, <today>\n\n<doc_body>\n\nPage 1 of 1"
  - "<title>\n<sender.organisation>\n\n<doc_paragraphs>\n\nIssued by <sender.name>. "
  - "<title>\n\nSummary\n\n<doc_list>\n\n<sender.signature>"
  - "<title>\nFrom: <sender.name>\nTo: <me.name>\nExported on <today>\n\n<doc_body>\n\nEnd of document"
download_pointer:
  - The details on the <about> are in the PDF that you downloaded from me, "<title>".
  - My update on the <about> is in "<title>", the file you downloaded.
  - For the <about>, it's all in "<title>", which should be in the Downloads folder on your computer.
  - Your downloaded copy of "<title>" says where we are on the <about>.
  - My answer on the <about> is part of "<title>", the file you downloaded today.
  - only: brisk
    text: "<About>: in the PDF you downloaded, \"<title>\"."
  - only: warm
    text: Glad the download worked! The news on the <about> is in "<title>".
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
  - "<sender.first>: \"<text>\"\n\n<circle_talk.jot>"
  - "<sender.name>\n- <circle_talk.jot>\n- Said: \"<text>\""
  - "- \"<text>\" (<sender.first>'s words, read back)\n- <circle_talk.jot>"
  - "<circle_talk.jot>\n\nMain point from <sender.first>: \"<text>\""
  - "From <sender.first>:\n\"<text>\"\n\nOther: <circle_talk.jot>"
  - "Short call. <sender.first> said: \"<text>\""
  - "<sender.first>: \"<text>\"\n\nAlso, for what it's worth: \"<circle_talk.news>\"\n\n<circle_talk.jot>"
  - "Typed as <sender.first> talked.\n\n\"<digression>\"\n\nThen the point: \"<text>\""
  - "Main thing: \"<text>\"\n\nThe rest, more or less as said: \"<digression>\"\n\n<circle_talk.jot>"
  - "<circle_talk.jot>\n\n<sender.first>'s news: \"<circle_talk.news> <circle_talk.admin>\"\n\nTo keep: \"<text>\""
call_note_pointer:
  - The <about> is as I told you on the phone today. It should be in your notes of the call.
  - Good to talk today. For the <about>, go by the note you took on the call.
  - I won't go over the <about> again, since you took notes when I rang today.
  - For the <about>, it's what I gave you over the phone today. You read it back from your notes, and you had it right.
  - Thanks for picking up earlier. Your notes of today's call have my latest on the <about>.
  - only: brisk
    text: "<About>: as per today's call. It's in your notes."
  - only: warm
    text: Thanks for the chat today! What you noted down about the <about> is the latest from me.
  - only: formal
    text: I confirm what I said about the <about> by telephone today, of which you took a note.

# The persona's own jottings of what <sender> wrote about a <topic>. None is a thing to do.
todo_note_title: ["For reference: <topic>", <Topic> (just a note), "FYI only: <topic>", Note on the <topic>,
  "<Topic>, from <sender.first>"]
todo_note_frame:
  - "From <sender.name>: \"<text>\""
  - "Parked here. <sender.name>: \"<text>\""
  - "<sender.name>: \"<text>\""
  - "\"<text>\" That's from <sender.name>, <today>."
  - Heard from <sender.name>, no action. "<text>"
  - "<sender.name>, <today>: \"<text>\""
clipping_title: [<Topic>, <Topic> (clipping), "Saved: <topic>", <sender.first> on the <topic>, <Topic> - pasted]
clipping_frame:
  - "Pasted from <sender.name>:\n\n<doc_paragraphs>"
  - "From something <sender.name> sent round on <today>. Copied the lot.\n\n<doc_body>"
  - "<doc_paragraphs>\n\n(<sender.name>'s words, not mine. Saved on <today>.)"
  - "From <sender.name>, kept for reference.\n\n<doc_body>"
bookmark_note_title: ["<sender.organisation>: <topic>", <Topic> - <sender.organisation>, "Customer news: <topic>",
  <Topic> (customer page)]
bookmark_note_frame:
  - "<sender.name> writes on their page: \"<text>\""
  - Copied in case the page goes. "<text>" Posted by <sender.name>.
  - "\"<circle_talk.news>\" And further down, from <sender.name>: \"<text>\""
  - "From <sender.name>'s post of <today>: \"<text>\" Also: \"<circle_talk.admin>\""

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
  - "Date / <today>\nWho / <sender.name>\nAbout / <Topic>\nUpdate / <text>\nHow I heard / <By phone|In person|On a
    call>"
