# How any fact reaches the persona. Options may be gated by the speaker's circle: by_staff, by_outsider (a client or a
# supplier), by_close (family and friends) or by_tradesman (an outsider to private life).

# The source names the matter in full, and commits to nothing.
opener:
  - I haven't forgotten about the <about>. I'll let you know where things stand.
  - There are a couple of things to sort out at my end on the <about>, and I'll be in touch when I have.
  - Just so you know, I've started looking at the <about>. Nothing to tell you yet.
  - The <about> is on my list, in case you were wondering. You'll hear from me.
  - I sat down to deal with the <about> and got interrupted <twice|almost at once>. I'll come back to you on it.
  - I owe you a proper message about the <about>. This isn't it, but one is coming.
  - I'm waiting to hear back on something before I can say anything useful about the <about>. It shouldn't be long.
  - In case it seems to have gone quiet, I am still on the <about>. More when there's something to say.
  - I've been thinking about the <about>, and I want to check one or two things before I give you details.
  - You may get a few messages from me about the <about> as things firm up. Apologies in advance.
  - I've dug out what I had on the <about> and I'm going through it. I'll pass on whatever you need to know.
  - A quick word about the <about>. I'm piecing it together now and will keep you posted.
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
    text: Was thinking about the <about> while I did the washing up. Let me work a few things out and I'll tell you.
  - only: by_close
    text: Before you ask, no, I haven't forgotten the <about>! I'll let you know.
  - only: by_tradesman
    text: I have your details here for the <about>. I'll be in touch once I've been through everything.
  - only: by_tradesman
    text: We're a bit stretched at the moment, but the <about> is in hand and you'll hear from me.

# A message that names the matter only in short. The source named it in full in a <first> of the day <opened>.
follow_up:
  - Following on from my <first> of <opened.day>. <text>
  - This is about the <first> you had from me on <opened.day>. <text>
  - Picking up where my <first> of <opened.day> left off. <text>
  - I said in my <first> on <opened.day> that you'd hear more, so here it is. <text>
  - Back to what I raised in my <first> on <opened.day>. <text>
  - Same subject as my <first> of <opened.day>. <text>
  - You'll remember my <first> from <opened.day>, and this goes with it. <text>
  - I've got further with what I mentioned in my <first> on <opened.day>. <text>
  - <text> All this follows on from my <first> on <opened.day>.
  - <text> This whole message is about what I brought up in my <first> of <opened.day>.
  - <text> This all goes back to my <first> of <opened.day>, if you need the background.
  - <text> In case you've lost track, I first raised all this in my <first> on <opened.day>.
  - only: brisk
    text: Re my <first>, <opened.day>. <text>
  - only: brisk
    text: Sequel to my <first> of <opened.day>. <text>
  - only: warm
    text: Me again, about the thing in my <first> on <opened.day>! <text>
  - only: warm
    text: Thanks for bearing with me since my <first> on <opened.day>. Here's where that has got to. <text>
  - only: formal
    text: Further to my <first> of <opened.day>. <text>
  - only: formal
    text: I return to the subject of my <first> of <opened.day>. <text>
  - only: by_staff
    text: Coming back to what I flagged in my <first> on <opened.day>. <text>
  - only: by_outsider
    text: We've now talked over what I raised in my <first> of <opened.day>. <text>
  - only: by_close
    text: You know that thing from my <first> on <opened.day>? Well. <text>
  - only: by_tradesman
    text: It's about the same thing as my <first> of <opened.day>. <text>
plain_subject: [Update, One more thing, Following up, Quick one, Where things stand, A quick note, For your information,
  Before I forget, Keeping you posted, While I think of it, A bit of news, Just so you know, Short note, Catching up,
  Something to pass on, From <sender.first>, Note from <sender.first>, FYI, A word from me, Small thing]
named_subject: [<About>, About the <about>, The <about>, <About> - a note, Regarding the <about>, On the <about>,
  A word about the <about>, "<About>, briefly", Note on the <about>, <About> - details]
text_frame:
  - <text>
  - <text> <sender.first>
  - Hi <me.first>. <text>
  - <me.first>, it's <sender.first>. <text>
  - <Hi|Hello>, <sender.first> here. <text>
  - Texting as I'm <out and about|between things|on the move>. <text>
  - <text> Thanks, <sender.first>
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
  - Hi <me.first>, it's <sender.first>. <text> Thanks, bye.
  - Hello, it's <sender.name> for <me.first>. <text> Bye now.
  - Oh, hi, it's gone to voicemail. It's <sender.first>. Um, so. <text> Right, that's it. Bye.
  - <me.first>, hi, <sender.first> here, sorry, I'm walking, so I hope you can hear this. <text> Okay. Bye, bye.
  - Hi, it's <sender.first>, I was hoping to catch you, but never mind, I'll just say it. <text> All right, thanks.
  - Hello <me.first>, <sender.first> here. Hang on, let me shut the door. That's better. <text> That's all it was. Bye.
  - Hi, yes, it's <sender.first>. I thought it'd be quicker to ring, and of course you're not there. <text> Okay, bye
    for now.
  - Hi <me.first>, <sender.first>. Now, what was I ringing about. Oh yes. <text> I think that's everything. Bye.
  - Hello, <sender.first> calling. I'll be quick, because my battery's going. <text> Right. Take care.
  - only: brisk
    text: <sender.first> here. <text> That's it. Cheers.
  - only: warm
    text: Hello <me.first>, it's only <sender.first>, sorry to miss you! So, listen. <text> Anyway, hope you're well.
      Bye!
  - only: formal
    text: Hello, this is <sender.name> with a message for <me.name>. <text> Thank you. Goodbye.
  - only: by_staff
    text: Hi, it's <sender.first>, you're probably in the middle of something. <text> Okay, catch you later.
  - only: by_outsider
    text: Hi <me.first>, it's <sender.name>, just between meetings, so, er, briefly. <text> Thanks very much. Bye.
  - only: by_close
    text: It's me. You never pick up! Anyway. <text> Okay, speak soon, bye.
  - only: by_tradesman
    text: Hello, message for <me.name>, it's <sender.name>. Sorry about the noise. <text> Okay, thanks now.

# Someone else asks after the matter, and the persona's query then refers to it by that.
asks_after:
  - Where did things get to with the <about>?
  - I was asked about the <about> earlier and didn't know what to say. Is it in hand?
  - Any news on the <about>? Just curious.
  - The <about> popped into my head just now. How's that going?
  - Did anything come of the <about>? I've lost the thread.
  - I haven't heard the <about> mentioned for a while. Is that a good sign?
  - How are you getting on with the <about>? No rush, I only wondered.
  - Am I right that the <about> is still a live thing? I'm out of the loop.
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
    text: Was lying awake and thought of the <about>, of all things. Where's that got to?
# A noun phrase that follows "on", "about" or "for".
roundabout:
  - the thing <asker.name> asked about in that <medium> on <asked>
  - that thing <asker.name> chased me about in a <medium> on <asked>
  - the matter <asker.name> brought up in a <medium> on <asked>
  - the thing <asker.name> wanted news of in a <medium> on <asked>
  - the business <asker.name> was asking after in the <medium> of <asked>
  - the thing in <asker.name>'s <medium> of <asked>
  - the subject of <asker.name>'s <medium> to me on <asked>
  - that thing I had a <medium> about from <asker.name> on <asked>
  - the one <asker.name> was wondering about in a <medium> on <asked>
  - the thing <asker.name> nudged me about by <medium> on <asked>
  - the matter that <asker.name>'s <medium> on <asked> was about
  - that business <asker.name> raised with me by <medium> on <asked>

# What each circle talks of. A routine has no tag for the circle, and sets the slot circle_talk to a <circle>_talk.
staff_talk:
  - {news: <staff_doc_news>, admin: <staff_doc_admin>, remark: <staff_doc_remark>,
    aside: <staff_passing_word>, heading: <staff_doc_heading>, occasion: <staff_occasion_kind>,
    figure: <staff_figure_kind>, duty: <staff_duty_kind>, condition: <staff_condition_kind>}
outsider_talk:
  - {news: <outsider_doc_news>, admin: <outsider_doc_admin>, remark: <outsider_doc_remark>,
    aside: <outsider_passing_word>, heading: <outsider_doc_heading>, occasion: <outsider_occasion_kind>,
    figure: <outsider_figure_kind>, duty: <outsider_duty_kind>, condition: <outsider_condition_kind>}
close_talk:
  - {news: <close_doc_news>, admin: <close_doc_admin>, remark: <close_doc_remark>,
    aside: <close_passing_word>, heading: <close_doc_heading>, occasion: <close_occasion_kind>,
    figure: <close_figure_kind>, duty: <close_duty_kind>, condition: <close_condition_kind>}
tradesman_talk:
  - {news: <tradesman_doc_news>, admin: <tradesman_doc_admin>, remark: <tradesman_doc_remark>,
    aside: <tradesman_passing_word>, heading: <tradesman_doc_heading>, occasion: <tradesman_occasion_kind>,
    figure: <tradesman_figure_kind>, duty: <tradesman_duty_kind>, condition: <tradesman_condition_kind>}
circle_talk: [<speaker_circle.talk>]
speaker_circle:
  - {only: by_staff, talk: <staff_talk>}
  - {only: by_outsider, talk: <outsider_talk>}
  - {only: by_close, talk: <close_talk>}
  - {only: by_tradesman, talk: <tradesman_talk>}

# Said after a statement. None has a day, an amount or a person in it, or asks for anything.
staff_passing_word:
  - It's been one of those days, so forgive me if I'm brief.
  - Separately, my login is behaving itself again.
  - I found those notes I was hunting for, by the way. Wrong folder.
  - I'm slowly getting to the bottom of my inbox.
  - Unrelated, but I finally finished that online training.
  - Thanks for your help the other day, incidentally.
  - I'm typing this with a sandwich in the other hand.
  - I've just noticed that I missed lunch, which explains a lot.
outsider_passing_word:
  - I hope all is well at your end.
  - It's busy here, but the good kind of busy.
  - We have decorators in, so everything smells of paint.
  - Our phones were down for a while, but they're back.
  - It was good to speak the other day.
  - Half our office seems to have the same cold.
  - We're still finding our way round a new filing system.
close_passing_word:
  - Also I've burnt the rice again.
  - In other news, my glasses were in the fruit bowl.
  - Finished that book, by the way. The ending's daft.
  - Next door are drilling again.
  - I'm shattered, early night for me.
  - The plant you said was dead has a new leaf.
  - Got caught in the rain without a coat, naturally.
tradesman_passing_word:
  - Thanks for your patience.
  - Sorry if I've been hard to get hold of, the signal is poor here.
  - It's been non-stop here lately.
  - We're glad of the custom, as always.
  - Excuse any typos, it's been a long day.
  - I'm catching up on paperwork while it's quiet.
