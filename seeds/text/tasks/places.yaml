# Documents that hold a statement, <text>, by <sender>. A pointer is the message that leads to one.
# With the tag has_topic it is about the <about>. Without, its title has a day, so that it names one document.

doc_heading:
  - {only: by_staff, text: <notes|working notes|update|summary>}
  - {only: by_outsider or by_tradesman, text: <details|summary|confirmation|information>}
  - {only: by_close, text: <plans|notes|details>}
# The formulas around a statement. None adds to it or casts doubt on it.
doc_lead:
  - {only: by_staff, text: "<Written down|Putting this here> so that <it's in one place|nobody has to hunt for
    it|there's a record>."}
  - {only: by_staff, text: "<For|This is for> <anyone who needs it|those involved|reference>. <I've kept it
    short|Background is left out>."}
  - {only: by_staff, text: "<A few people have|Someone has> asked where this <stands|has got to>, so here it is."}
  - {only: by_outsider or by_tradesman, text: "Thank you for <your patience|bearing with us|your enquiry>. The details
    are <below|as follows>."}
  - {only: by_outsider or by_tradesman, text: "<As promised|For your records>, <here are the details|I am putting this>
    in writing."}
  - {only: by_outsider or by_tradesman, text: "Please keep this with <your other papers from us|your records>."}
  - {only: by_close, text: "<Writing this down|Putting it here> <before I forget|so it doesn't get lost in the chat>."}
doc_tail:
  - {only: by_staff, text: "<Questions|Comments|Queries> to me, please, <rather than editing this|by mail or in
    person>."}
  - {only: by_staff, text: "<Feel free to pass this on|Share as needed|No need to reply>. <I have the background if
    anyone wants it|The rest is in my own files>."}
  - {only: by_outsider or by_tradesman, text: "If anything here is <unclear|not as you expected>, please <get in
    touch|let me know|ring the office>, and <I will go through it with you|we will be glad to explain>."}
  - {only: by_outsider or by_tradesman, text: "<We have kept a copy on file|A copy is on your file>, and there is no
    need to <acknowledge it|sign or return it>."}
  - {only: by_close, text: "<Shout|Tell me> if <that doesn't make sense|you can't open this>."}
doc_boilerplate:
  - {only: by_staff, text: "Who can see this: <the team|anyone with the link|those it was shared with>. Please keep it
    within <persona.company>. <Working papers and the earlier correspondence are kept separately|Supporting papers are
    not attached, to keep it short>, and <can be had on request|I can dig them out if they are wanted>."}
  - {only: by_outsider or by_tradesman, text: "<sender.organisation> <issues this|has prepared this> for <me.name>, and
    it should be read with our usual terms, <which are on our website|of which we can send a copy>. <We keep your
    details only for our dealings with you, and do not pass them on|It is available in large print and other formats on
    request>."}
  - {only: by_close, text: "<Only the two of us can see this|I haven't sent this to anyone else>."}
doc_body:
  - "<doc_lead>\n\n<text>\n\n<doc_tail>\n\n<doc_boilerplate>"
  - "<doc_lead>\n\n<text>\n\n<doc_tail>\n\n<doc_boilerplate>"
  - "<text>\n\n<doc_tail>\n\n<doc_boilerplate>"
  - "<doc_lead>\n\n<text>\n\n<doc_tail>"
doc_title:
  - {only: has_topic, text: "<About> - <doc_heading>"}
  - {only: has_topic, text: "<About> (<sender.first>)"}
  - {only: has_topic, text: "<About>, <today>"}
  - {only: has_topic, text: "<Doc_heading> - <about>"}
  - {only: not has_topic, text: "<Doc_heading> from <sender.name>, <today>"}
  - {only: not has_topic, text: "<sender.first>'s <doc_heading>, <today>"}
# For a file's name, which two papers must not share.
dated_title:
  - {only: has_topic, text: "<About> <today.iso>"}
  - {only: has_topic, text: "<sender.first> - <about>, <today>"}
  - {only: not has_topic, text: "<Doc_heading> from <sender.name>, <today>"}
  - {only: not has_topic, text: "<sender.name> <doc_heading> <today.iso>"}

shared_file_title: [<doc_title>]
shared_file_frame:
  - "<title>\n\n<doc_body>\n\n<sender.first>"
  - "<sender.name>, <today>\n\n<doc_body>"
  - "Updated <today>\n\n<doc_body>\n\n<sender.first>"
  - {only: not by_close, text: "<title>\nAuthor: <sender.name>\nShared with: <me.name>\n\n<doc_body>"}
shared_file_pointer:
  - I've shared a file with you about the <about>. It should be in your drive.
  - The details on the <about> are on the drive now, in "<title>".
  - I've written up the <about> and shared it with you.
  - Rather than type it twice, I've put the <about> in a shared file.
  - {only: brisk, text: "<About>: on the drive."}
  - {only: warm, text: "I've put the <about> in a file on the drive for you. Hope it makes sense!"}
  - {only: formal, text: "I have set out the position on the <about> in a shared file, \"<title>\"."}

wiki_page_place_title: [<doc_title>]
wiki_page_place_frame:
  - "Owner: <sender.name>. Last updated <today>.\n\n<doc_body>"
  - "<doc_body>\n\n<sender.first>, <today>"
  - "Update from <sender.name>, <today>\n\n<doc_body>"
wiki_page_place_pointer:
  - The latest on the <about> is on Notion.
  - I've started a Notion page for the <about>, "<title>".
  - What you need on the <about> is in Notion now.
  - {only: brisk, text: "<About> is up on Notion."}
  - {only: warm, text: "I've put the <about> on Notion so it's easy to find. Hope that helps!"}
  - {only: formal, text: "I have recorded the position on the <about> in Notion."}

staff_article_title: [<doc_title>]
staff_article_frame:
  - "Posted by <sender.name> on <today>.\n\n<doc_body>"
  - "<doc_body>\n\n<sender.name>, <today>"
  - "Audience: staff\nAuthor: <sender.name>\n\n<doc_body>"
staff_article_pointer:
  - I've put a notice about the <about> in the knowledge base.
  - People kept asking about the <about>, so it's in the knowledge base now.
  - For the <about>, see my notice in the knowledge base, "<title>".
  - {only: brisk, text: "<About>: see the knowledge base."}
  - {only: formal, text: "I have published a notice on the <about> in the knowledge base."}

pdf_letter_title: [<dated_title>]
pdf_letter_frame:
  - "<sender.organisation>\n<today>\n\nDear <me.name>,\n\n<doc_body>\n\nYours sincerely,\n<sender.signature>"
  - "<sender.organisation>\n<today>\n\nDear <me.first>,\n\n<doc_body>\n\nWith best wishes,\n<sender.signature>"
  - "For the attention of <me.name>\n<today>\n\n<doc_body>\n\nKind regards,\n<sender.signature>"
pdf_letter_pointer:
  - I've sent you a letter about the <about>, as a PDF for your records.
  - Our letter on the <about> went to you today as a PDF.
  - For the <about>, please see today's letter. You should have the PDF.
  - {only: brisk, text: "<About>: PDF letter sent today."}
  - {only: warm, text: "I've put the details of the <about> in a PDF letter for you. Hope it's all clear!"}
  - {only: formal, text: "I refer you to our letter of today concerning the <about>, sent as a PDF."}

paper_slip_title: [<dated_title>]
paper_slip_frame:
  - "<today>\n\nMissed you, so leaving this.\n\n<text>\n\n<sender.name>"
  - "<me.first> -\n\n<text>\n\n<sender.name>, <today>"
  - "For <me.name>\n<today>\n\n<text>\n\n<sender.name>"
  - "<me.first>, came by but you were out.\n\n<text>\n\n<sender.name>\n<today>"
paper_slip_pointer:
  - I came by about the <about> and missed you, so I left a note. Worth scanning before it gets lost.
  - I've left you a note on paper about the <about>. Do scan it, as I didn't keep a copy.
  - Hope you can read my writing on the note about the <about>. You may want a scan for your records.
  - {only: brisk, text: "<About>: left you a paper note. Scan it, it's the only copy."}
  - {only: formal, text: "I have left a handwritten note concerning the <about>, which you may wish to scan."}

download_title: [<dated_title>]
download_frame:
  - "<title>\n\nPrepared by <sender.name> for <me.name>, <today>\n\n<doc_body>\n\nPage 1 of 1"
  - "<title>\n<sender.organisation>\n\n<doc_body>\n\nIssued by <sender.name>, <today>"
  - "<title>\nFrom: <sender.name>\nTo: <me.name>\nDate: <today>\n\n<doc_body>"
download_pointer:
  - The details on the <about> are in the PDF that I sent you to download.
  - I can see that the download link for the <about> worked. It's all in that PDF.
  - Everything on the <about> is in today's PDF, which will have gone to your Downloads folder.
  - {only: brisk, text: "<About>: in the PDF you downloaded."}
  - {only: warm, text: "Glad the download worked! That PDF has what you need on the <about>."}
  - {only: formal, text: "The <about> is addressed in the PDF that you downloaded from me today."}

# The persona's notes of a call.
call_note_title:
  - Call with <sender.name>, <today>
  - <sender.name> rang, <today>
  - Phone notes, <sender.name>, <today>
  - <sender.name> on the phone, <today>
  - Spoke to <sender.name>, <today>
call_note_frame:
  - "<sender.first>: \"<text>\""
  - "Short call. <sender.first> said: \"<text>\""
  - "\"<text>\"\n\nRead it back to be sure."
  - "Main point from <sender.first>: \"<text>\"\n\nNothing else new."
  - "Typed as <sender.first> talked.\n\n\"<text>\""
call_note_pointer:
  - Good to talk just now about the <about>. Glad you were taking notes.
  - Thanks for picking up. I won't repeat it all on the <about>, since you made a note.
  - Thanks for the call about the <about>. What you read back from your notes was right.
  - {only: brisk, text: "<About>: as per our call. You've got the notes."}
  - {only: warm, text: "Lovely to chat about the <about>! I'm glad one of us was taking notes."}
  - {only: formal, text: "I confirm what I said about the <about> by telephone today, of which you took a note."}

# The persona's own jottings about the <about>. <text> is a copy of what <sender> said (`copied`).
own_note_title: [<About>, <About> - details, <About> - to keep, <About> notes]
own_note_frame:
  - <text>
  - "So I don't have to search for it again.\n\n<text>"
  - "<text>\n\nGo by this."
  - "Key point\n<text>"
todo_note_title: [Look up what <sender.first> said about the <about>, Find <sender.first>'s message on the <about>,
  Dig out the details of the <about>]
todo_note_frame: [<text>, Found it. <text>, Got it. <text>]
clipping_title: [<About>, <About> - reference, "Saved: <about>", <sender.first> on the <about>]
clipping_frame: [<text>, "Pasted here to have it handy.\n\n<text>", "Details\n\n<text>", "<text>\n\nKept for
    reference."]
contact_card_title: [<sender.name>]
contact_card_frame: [Contact for the <about>. <text>, Deals with the <about>. <text>, Ask for <sender.first> about the
    <about>. <text>]
# A line is a row, and " / " divides its two cells.
sheet_rows_title: [<About> tracker, <About> - details, <About> planning]
sheet_rows_frame:
  - "Item / <About>\nContact / <sender.name>\nDetails / <text>"
  - "What / <About>\nWho / <sender.name>\nStatus / Confirmed\nNotes / <text>"
