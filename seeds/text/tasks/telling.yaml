# How any fact reaches the persona. Options may be gated by the speaker's circle: by_staff, by_outsider (a client or a
# supplier), by_close (family and friends) or by_tradesman (an outsider to private life).

# The source names the matter in full, and commits to nothing.
opener:
  - I haven't forgotten about the <about>. I'll let you know where things stand.
  - I'll tell you about the <about> as soon as I know more myself.
  - Still finding out about the <about>, sorry. Shouldn't be long.
  - only: not by_close
    text: There are a couple of things to sort out at my end on the <about>, and I'll be in touch when I have.
  - {only: by_staff, text: "The <about> is on my list, in case you were wondering. You'll hear from me."}
  - {only: not by_close, text: "I've made a start on the <about>, and I'll come back to you on it."}
  - I'll send you the details on the <about> once I have them.
  - I'm waiting to hear back on something before I can say anything useful about the <about>. It shouldn't be long.
  - I've been thinking about the <about>, and I want to check one or two things before I give you details.
  - {only: not by_close, text: I'll keep you updated on the <about> as things firm up.}
  - I've dug out what I had on the <about> and I'm going through it. I'll pass on whatever you need to know.
  - only: brisk
    text: "<About>: on it. Details to follow."
  - only: brisk
    text: Looking at the <about>. Will update you.
  - only: [brisk, in_chat]
    text: Not ignoring the <about> btw. More soon
  - only: warm
    text: I keep meaning to get back to you about the <about>, and then the day runs away with me! Details soon, I
      promise.
  - only: warm
    text: Hope things are going all right with you. I'm getting my head round the <about> and will tell you how it's
      looking.
  - only: formal
    text: I am giving some attention to the <about>, and will let you have the particulars in due course.
  - only: [formal, in_mail]
    text: This is simply to say that the <about> has not been overlooked. I shall write again once I have more.
  - only: by_staff
    text: The <about> has finally reached the top of my pile. Give me a little while and I'll fill you in.
  - only: by_staff
    text: Heads up that I'll be coming to you about the <about>. I need to get my facts straight first.
  - only: by_outsider
    text: We've been discussing the <about> on our side. I'll be the one keeping you informed.
  - only: by_outsider
    text: I'm gathering what I need from people here on the <about>, and will come back to you.
  - only: by_close
    text: Been thinking about the <about>. Let me work a few things out and I'll tell you.
  - only: by_close
    text: Before you ask, no, I haven't forgotten the <about>! I'll let you know.
  - only: by_tradesman
    text: I have your details here for the <about>. I'll be in touch once I've been through everything.
  - only: by_tradesman
    text: We're a bit stretched at the moment, but the <about> is in hand and you'll hear from me.

# A message that names the matter only in short. The source named it in full in a <first> of the day <opened>.
follow_up:
  - {only: not by_close, text: Following on from my <first> <opened.on>. <text>}
  - I said <opened.on> I'd let you know. <text>
  - {only: not by_close, text: An update since my <first> <opened.on>. <text>}
  - Back to what I mentioned <opened.on>. <text>
  - As promised <opened.on>. <text>
  - Picking up from <opened.near>. <text>
  - I owe you an answer from <opened.near>. <text>
  - {only: brisk, text: "Re my <first> <opened.on>. <text>"}
  - {only: brisk, text: "Update from <opened.near>. <text>"}
  - {only: warm, text: "Sorry to have left you hanging since <opened.near>! <text>"}
  - {only: formal, text: "Further to my <first> <opened.on>. <text>"}
  - {only: by_staff, text: "Coming back to what I flagged <opened.on>. <text>"}
  - {only: by_outsider or by_tradesman, text: "Thanks for waiting since my <first> <opened.on>. <text>"}
  - {only: by_close, text: "You know that thing from <opened.near>? <text>"}
plain_subject: [One more thing, Quick one, Before I forget, While I think of it, A bit of news, Just so you know,
  {only: not by_close, text: "<Update|Following up|Where things stand|A quick note|Keeping you posted>"},
  {only: not by_close, text: "<For your information|Short note|FYI|Latest|Quick update>"},
  {only: not by_close, text: "<Something to pass on|From <sender.first>|Note from <sender.first>|Catching up>"},
  {only: by_close, text: "<Hello|Me again|Hi you|Forgot to say|Oh and>"}]
named_subject: [<About>, About the <about>, The <about>, <About>,
  {only: not by_close, text: "<<About> - a note|Regarding the <about>|On the <about>>"},
  {only: not by_close, text: "<<About>, briefly|Note on the <about>|<About> - details>"}]
told_by_mail:
  - {only: not by_close, text: <mail_frame>}
  - {only: not by_close, text: <mail_frame>}
  - {only: by_outsider or by_tradesman, text: "<mail_frame>\n\n--\n<sender.small_print>"}
  - {only: by_close, text: "<Hi|Hello|Hey><| you| <me.first>>,\n\n<text>\n\n<x|xx|Love you|Talk soon|Hugs>"}
  - {only: by_close, text: "<text><| x>"}
# How a mail begins and ends. None of it adds to the statement, or asks for an answer.
with_courtesies:
  - "<mail_opening>\n\n<text>\n\n<mail_closing>"
  - "<mail_opening>\n\n<text>\n\n<mail_closing>"
  - "<text>\n\n<mail_closing>"
  - {only: by_staff, text: "<mail_opening>\n\n<text>"}
  - {only: by_staff or brisk or by_close, text: <text>}
  - {only: by_close, text: "<text>\n\n<mail_farewell>"}
  - {only: by_tradesman, text: "<text>\n\n<mail_closing> <mail_farewell>"}
mail_opening:
  - {only: [not formal, not by_close], text: "<Sorry|Apologies> <for the delay|this has taken me a while>, <it's been one thing
    after another|I've had a lot on|I kept getting called away>."}
  - {only: not formal, text: "<Putting this in a mail|Writing this down|Mailing rather than ringing> so that <it doesn't
    get lost|you have it to hand|you can find it again>."}
  - {only: formal, text: "I <hope|trust> that <you are well|all is well with you|this finds you well>, and <apologise
    for adding to your inbox|will keep this brief>."}
  - {only: formal, text: "I thought it <best|as well|sensible> to <put this in writing|write rather than telephone>,
    <for the sake of clarity|so that we both have a record>."}
  - {only: [warm, not by_close], text: "<I hope|Hope> <your week is going well|things are calm at your end|you're keeping well>! <It's
    all go here|I've finally got a minute to sit down>."}
  - {only: by_staff, text: "<I meant to catch you|I was going to mention this> <earlier|in person|after the <occasion>>,
    but <you looked busy|we kept missing each other|I got waylaid>."}
  - {only: by_outsider, text: "<Thanks|Thank you> for <bearing with us|your patience|being so easy to deal with> <on
    this|while we sort things out at our end>."}
  - {only: by_tradesman, text: "<Thanks|Thank you> for <waiting|your patience>. I <have your details in
    front of me|have just been through your file>, <so this is a good moment to write|and wanted to keep you
    informed>."}
  - {only: by_close, text: "<I'm at the laptop anyway|My phone's on charge in the other room|I'm doing all my admin in
    one go>, so <you're getting a proper mail for once|this is coming by mail|here's a mail, like the old days>."}
mail_closing:
  - {only: [not formal, not by_close], text: "<Shout|Let me know|Tell me> if <anything's unclear|that raises any questions>, <otherwise
    no need to reply|but don't feel you have to answer>."}
  - {only: formal, text: "<Should you have any questions|If anything is unclear>, <please do not hesitate to ask|I would
    be glad to explain>. <There is otherwise no need to reply|No acknowledgement is needed>."}
  - {only: by_staff, text: "<I'm around|I'm in and out|You know where I am> if you want <to talk it through|the
    background>, <though there isn't much more to it|and a message is the quickest way to get me>."}
  - {only: by_staff, text: "I've <only sent this to you|not copied the others in>, <to spare everyone's inbox|as it
    doesn't affect them much>."}
  - {only: by_outsider or by_tradesman, text: "If you <have any questions|need anything else>, <just reply to this
    mail|you can reach me at this address|ring the office and ask for me>. <If I'm out, whoever answers can take a
    message|I usually pick up messages the same day>."}
  - {only: by_outsider or by_tradesman, text: "I've <put a note of this on your file|kept a copy with our other
    correspondence>, so <anyone here can help if I'm away|my colleagues will know about it if you ring>."}
  - {only: by_close, text: "<Ring me|Give me a shout> if <you want to talk it over|I'm not making sense>. <I'm in most
    evenings|I'll have my phone on me|I'm never far from the phone>."}
mail_farewell:
  - {only: by_close, text: "<Hope work isn't too much today|Hope you're getting some rest|Don't work too hard>.
    <Talk later|Tell me how your day went|Eat something proper>."}
  - {only: by_tradesman, text: "<It helps if you keep the same subject line when you write|Our replies sometimes land in
    junk, so it is worth adding this address to your contacts>."}
text_frame:
  - <text>
  - only: not by_close
    text: <text> <sender.first>
  - Hi <me.first>. <text>
  - only: not by_close
    text: <me.first>, it's <sender.first>. <text>
  - only: not by_close
    text: <Hi|Hello>, <sender.first> here. <text>
  - Texting as I'm <out and about|between things|on the move>. <text>
  - only: not by_close
    text: <text> Thanks, <sender.first>
  - only: brisk
    text: <text> - <sender.first>
  - only: warm
    text: Hi <me.first>, hope your day's going well! <text>
  - only: formal
    text: Hello <me.first>. <text> Regards, <sender.name>
  - only: by_staff
    text: Quicker to text. <text>
  - only: by_outsider
    text: Hi <me.first>, <sender.name> here on my mobile. <text>
  - only: by_close
    text: <text> x
  - only: by_close
    text: Only me. <text>
  - only: by_tradesman
    text: Hello, this is <sender.name>. <text> Thanks
voicemail_frame:
  - only: not by_close
    text: Hi <me.first>, it's <sender.first>. <text> Thanks, bye.
  - only: not by_close
    text: Hello, it's <sender.name> for <me.first>. <text> Bye now.
  - Oh, hi, it's gone to voicemail. Um, so. <text> Right, that's it. Bye.
  - <me.first>, hi, sorry, I'm walking, so I hope you can hear this. <text> Okay. Bye, bye.
  - Hi, I was hoping to catch you, but never mind, I'll just say it. <text> All right, thanks.
  - only: not by_close
    text: Hello <me.first>, <sender.first> here. Sorry to miss you. <text> That's all it was. Bye.
  - Hi, it's me. I thought it'd be quicker to ring. <text> Okay, bye for now.
  - only: not by_close
    text: Hi <me.first>, it's <sender.first>, just a quick message. <text> I think that's everything. Bye.
  - only: not by_close
    text: Hello, <sender.first> calling. I'll be quick, because my battery's going. <text> Right. Take care.
  - only: brisk
    text: <sender.first> here. <text> That's it. Cheers.
  - only: [warm, not by_close]
    text: Hello <me.first>, it's only <sender.first>, sorry to miss you! So, listen. <text> Anyway, hope you're well.
      Bye!
  - only: formal
    text: Hello, this is <sender.name> with a message for <me.name>. <text> Thank you. Goodbye.
  - only: by_staff
    text: Hi, it's <sender.first>, you're probably in the middle of something. <text> Okay, catch you later.
  - only: by_outsider
    text: Hi <me.first>, it's <sender.name>, just between meetings, so, er, briefly. <text> Thanks very much. Bye.
  - only: by_close
    text: Hi, it's only me. <text> Okay, speak soon, bye.
  - only: by_tradesman
    text: Hello, message for <me.name>, it's <sender.name>. Sorry about the noise. <text> Okay, thanks now.

# Someone else asks after the matter, and the persona's query then refers to it by that.
asks_after:
  - Where did things get to with the <about>?
  - {only: not by_close, text: "I was asked about the <about> earlier and didn't know what to say. Is it in hand?"}
  - Any news on the <about>? Just curious.
  - How's it going with the <about>?
  - What's the latest on the <about>?
  - How are you getting on with the <about>? No rush, I only wondered.
  - {only: by_staff, text: "Am I right that the <about> is still a live thing? I'm out of the loop."}
  - What's the story with the <about> these days?
  - I meant to ask last time we spoke. What's happening about the <about>?
  - only: brisk
    text: <About>, any movement?
  - only: brisk
    text: Where are we on the <about>?
  - only: warm
    text: Not nagging, I promise! I just wondered how the <about> was coming along?
  - only: warm
    text: Hope the <about> isn't giving you too much grief. How's it looking?
  - only: formal
    text: May I ask how matters stand with the <about>?
  - only: [formal, in_mail]
    text: I find that I am not up to date on the <about>. Has there been any progress?
  - only: by_staff
    text: Tidying up my own list and the <about> has a question mark next to it. Still going?
  - only: by_outsider
    text: Someone here brought up the <about>, and I said I'd ask you. How does it stand?
  - only: by_close
    text: Ooh, what happened with the <about> in the end? You never said.
  - only: by_close
    text: Meant to ask, where's the <about> got to?
# A noun phrase that follows "on", "about" or "for".
roundabout:
  - the thing <asker.name> asked about in that <medium> on <asked>
  - that thing <asker.name> chased me about in a <medium> on <asked>
  - the matter <asker.name> brought up in a <medium> on <asked>
  - the thing <asker.name> wanted an update on in a <medium> on <asked>
  - what <asker.name> was asking about in the <medium> of <asked>
  - the thing <asker.name> mentioned in a <medium> on <asked>
  - the thing <asker.name> sent me a <medium> about on <asked>
  - that thing I had a <medium> about from <asker.name> on <asked>
  - the thing <asker.name> was checking on in a <medium> on <asked>
  - the thing <asker.name> nudged me about by <medium> on <asked>
  - what <asker.name> raised with me by <medium> on <asked>
