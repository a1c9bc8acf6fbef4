# A source's second thoughts about <old>, which they gave in a <medium> of the day <said>. None names the matter.
# A `_next` rule follows straight on, in a chat or as a reply in the thread. A `_later` rule says what was said, and when.
# <excuse> comes before any new value, so that its "that" is the old one. <sort> is "date", "figure" and the like.
# The tag in_writing says that it was not spoken. None has "gave you <old>", which of an amount reads as a payment.

correction_next:
  - Sorry, ignore that. Make it <value>.
  - <excuse> It should be <value>.
  - That's not right, sorry. I meant <value>.
  - Scrap that. <excuse> It's <value>.
  - I've just checked, and it's actually <value>.
  - Sorry, that should have said <value>.
  - {only: not by_close, text: "<excuse> Please go with <value>."}
  - No, sorry, <value>.
  - {only: [a_plan, by_staff or by_close], text: "On second thoughts, let's say <value>."}
  - {only: [a_plan, by_staff], text: "Actually, can we make that <value>? Take that as settled."}
  - {only: has_sort, text: "Wrong <sort>, sorry. <Value>."}
  - {only: has_sort, text: "I've given you the wrong <sort> there. The right one is <value>."}
  - {only: in_chat, text: "Hang on, no. <Value>"}
  - {only: in_chat, text: "Sorry, <value> I mean"}
  - {only: in_chat, text: "Wait. Make that <value>"}
  - {only: in_mail, text: "I've just reread what I sent you and there's a mistake in it. It should be <value>. The rest
    is right."}
  - {only: [in_mail, not by_close], text: "One correction to my mail in this thread. <excuse> Please read it as <value>."}
  - {only: brisk, text: "Correction: <value>."}
  - {only: brisk, text: "My mistake. <Value>."}
  - {only: warm, text: "Oh, I'm hopeless today! I meant <value>."}
  - {only: warm, text: "Sorry, me again! <excuse> It's <value>."}
  - {only: formal, text: "I beg your pardon. That should read <value>."}
  - {only: formal, text: "I must correct that. <excuse> It is <value>."}
  - {only: by_close, text: "No, I'm talking rubbish. <Value>"}
  - {only: by_outsider or by_tradesman, text: "Apologies, a colleague has just put me right. It's <value>."}
correction_later:
  - In my <medium> <said.on> I said <old>. That should have been <value>.
  - {only: [in_writing, not by_close], text: "My <medium> <said.on> had <old> in it. <excuse> Please make it <value>."}
  - I told you <old> in my <medium> <said.on>, and it's actually <value>. Sorry.
  - {only: [in_writing, formal], text: "Where my <medium> <said.on> says <old>, read <value>."}
  - <Said.on> I told you <old>. <excuse> It's <value>.
  - It's <value>, by the way, not <old> like I said <said.on>.
  - Did I say <old> <said.on>? I meant <value>.
  - Just noticed I told you <old> <said.on>. Should be <value>, sorry.
  - Glad I looked again, because it's <value> and <said.on> I told you <old>.
  - If you wrote down <old> when I said it <said.on>, change it to <value>.
  - {only: by_close, text: "Ugh, I said <old> <said.on>, didn't I. It's <value>"}
  - {only: by_close, text: "Don't be cross, but it's <value>, not <old> like I told you <said.on>"}
  - I know that <said.on> I said <old>, but I've checked since and it's <value>.
  - {only: a_plan, text: "I know I said <old> <said.on>, but it's going to have to be <value>."}
  - {only: a_plan, text: "Things have moved since my <medium> <said.on>, so it's <value> now instead of <old>."}
  - {only: has_sort, text: "The <sort> in my <medium> <said.on> was wrong. It isn't <old>, it's <value>."}
  - {only: has_sort, text: "That <sort> I gave you <said.on>, <old>? Make it <value>."}
  - {only: brisk, text: "Said <old> <said.on>, meant <value>."}
  - {only: brisk, text: "<Said.on> I said <old>. Wrong. It's <value>."}
  - {only: warm, text: "I've realised I told you <old> <said.on>, and I'm so sorry, I meant <value>!"}
  - {only: [warm, in_writing], text: "I hope you haven't acted on my <medium> <said.on> yet, because I put <old> and it
    should be
    <value>."}
  - {only: formal, text: "My <medium> <said.on> gave <old> in error. It should have been <value>."}
  - {only: formal, text: "I must amend my <medium> <said.on>, in which I stated <old>. <excuse> It is <value>."}
  - {only: by_close, text: "You know <said.on> I said <old>? It's <value>. Sorry"}
  - {only: by_staff, text: "One fix to what I told you <said.on>: swap <old> for <value>."}
  - {only: by_outsider or by_tradesman, text: "Going back over our file, I see I told you <old> <said.on>. It is in fact
    <value>."}

# <change> is how the new value differs: "a week later", "$40 more", "the Friday of that same week".
shift_next:
  - Sorry, make that <change>.
  - <excuse> Make it <change>.
  - I've just checked, and it's actually <change>.
  - That's not quite right. It should be <change>.
  - Wrong <sort>, sorry. It's <change>.
  - {only: [a_plan, by_staff or by_close], text: "On second thoughts, let's make it <change>."}
  - {only: in_chat, text: "Hang on, no. <Change>"}
  - {only: in_chat, text: "Wait, it's <change>"}
  - {only: in_mail, text: "The <sort> that I sent you is out. It should be <change>. The rest is right."}
  - {only: brisk, text: "Correction: <change>."}
  - {only: warm, text: "Sorry, me again! <excuse> It's <change>."}
  - {only: formal, text: "I must correct that <sort>. It should be <change>."}
  - {only: by_close, text: "No, I tell a lie. <Change>"}
shift_later:
  - In my <medium> <said.on> I said <old>. Make that <change>.
  - {only: in_writing, text: "My <medium> <said.on> had <old>. <excuse> It should be <change>."}
  - The <sort> I gave you <said.on> was <old>, and it's actually <change>. Sorry.
  - I've checked what I told you <said.on>, which was <old>, and it needs to be <change>.
  - {only: in_writing, text: "Going back to my <medium> <said.on>, where I put <old>. Please make it <change>."}
  - {only: a_plan, text: "Things have moved since <said.near>, when I said <old>. It's now <change>."}
  - {only: [a_plan, by_staff or by_close], text: "I've had a rethink since my <medium> <said.on>. Instead of <old>, let's make it <change>."}
  - {only: brisk, text: "My <medium> <said.on> said <old>. Make it <change>."}
  - {only: warm, text: "I'm so sorry, <said.on> I told you <old>, and it's really <change>!"}
  - {only: formal, text: "My <medium> <said.on> gave <old> in error. The correct <sort> is <change>."}
  - {only: by_close, text: "You know <said.on> I said <old>? It's <change>. Sorry"}
  - {only: by_outsider or by_tradesman, text: "Our file shows that <said.on> I told you <old>. It is in fact <change>."}

# Taken back, with the answer still to come.
withdrawn_next:
  - Sorry, ignore that. I'll come back to you.
  - <excuse> Forget I sent that, and I'll let you know.
  - Don't go by that after all. I need to check it.
  - I spoke too soon there. <excuse> Leave it with me.
  - {only: in_chat, text: "Hang on, that's wrong. Will get back to you"}
  - {only: [in_mail, not by_close], text: "Please disregard my earlier mail in this thread. <excuse> I'll write again."}
  - {only: brisk, text: "Scrap that. More to follow."}
  - {only: warm, text: "Oops, pretend you didn't see that! I'll have another go."}
  - {only: formal, text: "I must withdraw that. <excuse> I will be in touch."}
withdrawn_later:
  - In my <medium> <said.on> I said <old>. Please forget that, and I'll come back to you.
  - <Said.on> I told you <old>. <excuse> Leave it with me.
  - {only: in_writing, text: "Don't go by my <medium> <said.on>, the one with <old> in it. I need to look again."}
  - I was too quick with <old> <said.on>, and I take it back. I'll let you know.
  - {only: brisk, text: "Said <old> <said.on>, my mistake. More to follow."}
  - {only: warm, text: "I'm sorry, I told you <old> <said.on> and it won't do. <excuse> I'll sort it out!"}
  - {only: formal, text: "I must withdraw my <medium> <said.on>, which gave <old>. I will be in touch."}

# Taken back. Each names the day of the word that stands, since "as before" could be another that was taken back.
retracted_next:
  - Sorry, ignore that. What I told you <told.on> is still right.
  - <excuse> So forget that one, and go by what I said <told.on>.
  - Scrap that, I had it right <told.on>.
  - False alarm, sorry. <excuse> It stays as I said <told.on>.
  - I shouldn't have sent that. Keep to what you had from me <told.on>.
  - {only: [a_plan, by_staff or by_close], text: "Actually, let's not change it. Leave it how I had it <told.on>."}
  - {only: has_sort, text: "Wrong <sort>, sorry. The one I ended up giving you <told.on> is right."}
  - {only: in_chat, text: "Wait, no. Ignore me. Still what I said <told.on>"}
  - {only: in_chat, text: "Hang on, that's wrong. Stick with what I told you <told.on>"}
  - {only: [in_mail, not by_close], text: "Please disregard my earlier mail in this thread. <excuse> What I told you
      <told.on> still applies."}
  - {only: in_mail, text: "You can delete that one. I've looked again and I was right <told.on>."}
  - {only: brisk, text: "Ignore that. What I said <told.on> holds."}
  - {only: warm, text: "Oh dear, now I've muddled you! Forget that one, it's just as I said <told.on>."}
  - {only: formal, text: "I withdraw that, with apologies. <excuse> It remains as I stated <told.on>."}
  - {only: by_close, text: "No, I'm talking rubbish. It's what I said <told.on>"}
retracted_later:
  - I was wrong to say <old> in my <medium> <said.on>. It's still what I told you <told.on>.
  - <Said.on> I told you <old>. <excuse> So we're back to what I said <told.on>.
  - {only: in_writing, text: "You can ignore my <medium> <said.on>, the one that said <old>. I had it right <told.on>."}
  - I shouldn't have told you <old> <said.on>. <excuse> Keep to what you had from me <told.on>.
  - Sorry, <old> in my <medium> <said.on> was a false alarm. No change from what I said <told.on>.
  - {only: [a_plan, by_staff or by_close], text: "I wish I hadn't said <old> <said.on>. Let's stay with what I told you
      <told.on>."}
  - {only: has_sort, text: "I gave you the wrong <sort> <said.on> when I said <old>. I had it right <told.on>."}
  - {only: brisk, text: "Said <old> <said.on>, my mistake. What I told you <told.on> holds."}
  - {only: warm, text: "Sorry for confusing you with <old> <said.on>! <excuse> It's just as I said <told.on>."}
  - {only: formal, text: "My <medium> <said.on> gave <old> in error. It remains as I stated <told.on>."}
  - {only: by_close, text: "You know <said.on> I said <old>? My mistake. It's still what I told you <told.on>"}
  - {only: by_outsider or by_tradesman, text: "<Said.on> we told you <old> by mistake. What you had from me <told.on>
      still applies."}

# A mail about other <business>, with the second thoughts at its end.
postscript:
  - "<business>\n\nOne more thing while I'm writing. <text>"
  - "<business>\n\nOne other thing. <text>"
  - "<business>\n\nBefore I forget. <text>"
  - "<business>\n\n<text>"
  - "<business>\n\nAlso, and sorry to tack it on here. <text>"
  - {only: brisk, text: "<business>\n\nAlso. <text>"}
  - {only: warm, text: "<business>\n\nOh, and I nearly forgot! <text>"}
  - {only: formal, text: "<business>\n\nOne further point. <text>"}

# The persona's shorthand for what <source> said. It says when, so it cannot pass for a later word.
jotted:
  - <source.first> said <said> <rumour>.
  - Heard from <source.first> <said> <rumour>
  - <said> - <source.first> says <rumour>
  - Had it from <source.first> (<said>) <rumour>.
  - <source.first> told me <said> <rumour>
  - Word from <source.first>, <said>, is <rumour>.
jotted_value:
  - <value> (<source.first>, <said>)
  - <source.first> said <value>, <said>
  - <said> - <value>, per <source.first>
  - <value> acc. to <source.first> <said>
# An echo whose <gist> names the source already.
first_hand:
  - {only: jotted, text: "<Gist> (<their own word|told me so>, <said>)"}
  - {only: jotted, text: "<Gist> - said so <said>"}
  - {only: not jotted, text: "<Gist>. I had that from them <said.on>."}
  - {only: not jotted, text: "<Gist>, going by what they told me <said.on>."}
# Someone else repeats it. <rumour> begins with "that".
repeated:
  - {only: not by_close, text: "I had it from <source.first> <said.on> <rumour>, so I'm working to that."}
  - <source.first> told me <said.on> <rumour>, in case you hadn't heard.
  - In case it saves you looking, I heard from <source.first> <said.on> <rumour>.
  - <source.first> was saying <said.on> <rumour>. You probably know already.
  - I spoke to <source.first> <said.on> and understood <rumour>. All fine with me.
  - {only: not by_close, text: "Just so we have the same thing down, I got from <source.first> <said.on> <rumour>."}
  - {only: brisk, text: "Had it from <source.first> <said.on> <rumour>. Planning on that."}
  - {only: warm, text: "Oh, and I heard from <source.first> <said.on> <rumour>!"}
  - {only: formal, text: "I learned from <source.name> <said.on> <rumour>, and have made a note accordingly."}
  - {only: by_staff, text: "I've been telling people <rumour>, as that's what I had from <source.first> <said.on>."}
  - {only: by_close, text: "Caught up with <source.first> <said.on> and heard <rumour>. So that's that sorted"}
minuted:
  - Noted <rumour> (from <source.name>, <said>).
  - We heard from <source.first> on <said> <rumour>.
  - Planning is on the basis <rumour>, per <source.first> on <said>.
  - It was confirmed by <source.name> on <said> <rumour>.
  - I have it from <source.first>, as of <said>, <rumour>.
