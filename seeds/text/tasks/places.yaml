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
  - {only: by_staff, text: "<Working papers and the earlier correspondence are kept separately|Supporting papers are
    not attached, to keep it short>, and <can be had on request|I can dig them out if they are wanted>."}
  - {only: by_staff, text: "<Internal to <persona.company>|Not for sending outside>. <I typed this between other things,
    so excuse the layout|I reused an old page for this, so ignore any odd formatting>."}
  - {only: by_outsider or by_tradesman, text: "<sender.organisation> <issues this|has prepared this> for <me.name>.
    <Our usual terms apply, and are on our website|We keep your details only for our dealings with you|Please tell us if
    your contact details have changed>."}
  - {only: by_outsider or by_tradesman, text: "Our ref. <sender.first>/<1000..9999>. <Please quote it if you ring|Quoting
    it helps us to find you>, <as several of us share the phone|or write to <sender.email>>."}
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
  - {only: brisk, text: "Put the <about> on the drive."}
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
  - {only: brisk, text: "The <about> is in the knowledge base now."}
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
  - {only: brisk, text: "Letter on the <about> went today, as a PDF."}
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
  - I left you a note about the <about>. It's on a scrap of paper, so you may want a picture of it.
  - Hope you can read my writing on the note about the <about>. I didn't keep a copy, so maybe scan it.
  - {only: brisk, text: "Missed you. Left a note re the <about>, scan it if you want to keep it."}
  - {only: formal, text: "I have left a handwritten note concerning the <about>, which you may wish to scan."}

download_title: [<dated_title>]
download_frame:
  - "<title>\n\nPrepared by <sender.name> for <me.name>, <today>\n\n<doc_body>\n\nPage 1 of 1"
  - "<title>\n<sender.organisation>\n\n<doc_body>\n\nIssued by <sender.name>, <today>"
  - "<title>\nFrom: <sender.name>\nTo: <me.name>\nDate: <today>\n\n<doc_body>"
download_pointer:
  - I've sent you a link to a PDF on the <about>. Save a copy, as our links run out.
  - The PDF on the <about> was too big to attach, so it went as a download link.
  - There's a PDF on the <about> for you to download today. Tell me if the link doesn't open.
  - {only: brisk, text: "Sent you a download link for the <about> PDF."}
  - {only: warm, text: "I hope the link to the PDF on the <about> works for you! Do download it, it doesn't last."}
  - {only: formal, text: "A PDF concerning the <about> was sent to you today, to download and keep."}

# The persona's notes of a call.
call_note_title:
  - Call with <sender.name>, <today>
  - <sender.name> rang, <today>
  - Phone notes, <sender.name>, <today>
  - <sender.name> on the phone, <today>
  - Spoke to <sender.name>, <today>
call_note_frame:
  - "<sender.first>: <text>"
  - "Short call. From <sender.first>: <text>"
  - "<sender.first> - <text>\n\nRest was chat."
  - "Main thing from <sender.first>: <text>\n\nNothing else new."
  - "(typing as <sender.first> talks)\n\n<text>"
call_note_pointer:
  - Good to talk just now about the <about>. Hope you got it all down.
  - Sorry I had to dash off the phone. Make a note of what I said about the <about> before it goes.
  - Thanks for picking up. I hope you could hear me well enough to jot down the bit about the <about>.
  - {only: brisk, text: "Thanks for the call re the <about>. Worth noting down."}
  - {only: formal, text: "Thank you for your time on the telephone about the <about>. You may wish to keep a note."}
  - {only: by_close, text: "Nice to hear your voice. Write down what I said about the <about>, I know what you're like"}
  - {only: by_close, text: "Sorry, I talked your ear off! Did you write down the bit about the <about>?"}

# The persona's own jottings about the <about>. <text> is the gist of what <sender> said (`jotted`).
own_note_title: [<About>, <About> - details, <About> - to keep, <About> notes]
own_note_frame: [<text>]
todo_note_title: [Check with <sender.first> re <about>, <About> - ask <sender.first>, Hear back from <sender.first> on
    <about>, <About>?]
todo_note_frame: [<text>]
clipping_title: [<About>, <About> notes, <About> - where we are, <About> bits]
clipping_frame: [<text>, "So far\n\n<text>", "Notes\n\n<text>"]
contact_card_title: [<sender.name>]
contact_card_frame: [<About>. <text>, Re <about>. <text>, For the <about>. <text>]
# A line is a row, and " / " divides its two cells.
sheet_rows_title: [<About>, <About> planning, <About> - working out]
sheet_rows_frame:
  - "<About> / rough working\nSo far / <text>\nAnything else / ?"
  - "What / Notes\n<About> / <text>\nOther bits / none yet"
