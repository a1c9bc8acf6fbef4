# The cues by which a rival loses. <value> is the rival, <about> the matter, <source> the person whose word counts,
# and <told> the day on which they gave it. A cue that takes something back has <excuse>, and a tag for the wait:
# at_once, same_day or next_day. The others have the tag at_work or in_private.

provisional_cue:
  - That's only provisional, so wait until I confirm before you rely on it.
  - I still have to check at my end, so don't hold me to it until I confirm.
  - One more person has to agree, so it isn't fixed. I'll tell you when it is.
  - It isn't definite yet. I'll let you know properly once it is.
  - only: brisk
    text: Not confirmed. Will let you know.
  - only: brisk
    text: Pencil only for now, firm answer to follow.
  - only: brisk
    text: Don't act on it yet, I'll confirm.
  - only: brisk
    text: Could change. Wait for the final word from me.
  - only: brisk
    text: Not final, still checking.
  - only: [brisk, in_chat]
    text: TBC though, will confirm.
  - only: [brisk, in_chat]
    text: Not definite, so sit tight till I say.
  - only: [brisk, in_mail]
    text: Provisional. I'll send the definite one separately.
  - only: warm
    text: It's not settled though, so please don't plan around it until I've confirmed!
  - only: warm
    text: I didn't want to leave you with nothing, but it could well change and I'll tell you as soon as it's definite.
  - only: warm
    text: Only pencilled in for now, sorry to be vague. I'll confirm as soon as I can.
  - only: warm
    text: Don't take that as final, I've a couple of things to check first and then I'll tell you for sure.
  - only: [warm, in_chat]
    text: Nothing fixed yet though! Will confirm when I know.
  - only: [warm, in_chat]
    text: Still a maybe at this point, I'll message when it's a yes.
  - only: [warm, in_mail]
    text: I'll drop you another line once it's certain, so do hang on for that one.
  - only: formal
    text: Please regard this as provisional until I confirm it.
  - only: formal
    text: This is an indication only, and confirmation will follow.
  - only: formal
    text: I would ask you not to act on this until I have confirmed it.
  - only: formal
    text: It has not yet been agreed, and I will let you know when it has.
  - only: [formal, in_chat]
    text: That is not yet definite. I will confirm.
  - only: [formal, in_mail]
    text: This is subject to confirmation, which I will send in writing.
  - only: [formal, in_mail]
    text: Please note that this is not final and may be revised. I will write again.

withdrawn_cue:
  - <excuse> So <value> is wrong for the <about>. I'll come back to you.
  - <excuse> Please forget <value> for the <about>, and I'll let you know once I've sorted it out.
  - It won't be <value> for the <about> after all. <excuse> More when I have it.
  - only: at_once
    text: Sent that too soon, sorry. <excuse> Ignore <value> for the <about>, I'll get back to you.
  - only: next_day
    text: I told you <value> yesterday for the <about>, and I have to take that back. <excuse> I'll be in touch.
  - only: same_day
    text: About the <about> earlier. <excuse> That rules out <value>, so leave it with me.
  - only: brisk
    text: "<About>: scrap <value>. <excuse> Will come back to you."
  - only: brisk
    text: <excuse> So not <value> for the <about>. Working on it.
  - only: brisk
    text: Ignore <value> on the <about>. <excuse> New answer to follow.
  - only: brisk
    text: My mistake on the <about>, <value> is off. <excuse> Will update you.
  - only: [brisk, in_chat, at_once]
    text: Wait, no. <excuse> Not <value> for the <about>. Hang on for now
  - only: [brisk, next_day]
    text: Yesterday's <value> for the <about> is no good. <excuse> More soon.
  - only: [brisk, in_mail]
    text: Correction on the <about>. <excuse> Disregard <value>. I'll write again.
  - only: warm
    text: >-
      I'm so sorry, I got ahead of myself with the <about>. <excuse> It won't be <value>, and I'll tell you as soon as I
      know more.
  - only: warm
    text: <excuse> Which means <value> is out for the <about>, I'm afraid. Sorry! I'll get back to you.
  - only: warm
    text: >-
      I hope you haven't done anything about the <about> yet, because <value> isn't right. <excuse> Let me sort it out
      and come back to you.
  - only: [warm, in_chat]
    text: Oh no. <excuse> Can you forget I said <value> for the <about>? I'll have another go at it
  - only: [warm, in_chat, at_once]
    text: Oops, hold on! <excuse> Not <value> for the <about>. I'll let you know
  - only: [warm, in_mail]
    text: >-
      Sorry to fill up your inbox. <excuse> Please don't go by <value> for the <about>. I'll write again when I've got
      it straight.
  - only: formal
    text: I must withdraw what I said about the <about>. <excuse> Please disregard <value>; I will be in touch.
  - only: formal
    text: <excuse> I was therefore wrong to say <value> for the <about>. I will let you know the position when I can.
  - only: formal
    text: With apologies, <value> no longer applies to the <about>. <excuse> I will come back to you.
  - only: [formal, in_chat]
    text: "A correction regarding the <about>: it will not be <value>. <excuse> I will follow up."
  - only: [formal, in_mail]
    text: >-
      Further to my email about the <about>, please treat <value> as withdrawn. <excuse> I will write again shortly, and
      apologise for any inconvenience.
  - only: [formal, in_mail, next_day]
    text: My email of yesterday gave <value> for the <about>. <excuse> Kindly disregard it until you hear from me again.

# Each names the truth's day. "The previous version" could be another rival.
retracted_cue:
  - <excuse> So forget <value> for the <about>. What I told you <told.on> stands.
  - It's not <value> for the <about> after all. <excuse> Go by the message I sent <told.on>.
  - "<excuse> That means no change on the <about>: not <value>, but what I said <told.on>."
  - only: at_once
    text: Sorry, I shouldn't have sent that. <excuse> Ignore <value>, the <about> stays as I told you <told.on>.
  - only: next_day
    text: I said <value> yesterday for the <about>, and that was wrong. <excuse> Please keep to what I sent <told.on>.
  - only: same_day
    text: About the <about> earlier. <excuse> Drop <value>, we're back to what I told you <told.on>.
  - only: brisk
    text: "<About>: scrap <value>. <excuse> Back to what I said <told.on>."
  - only: brisk
    text: <excuse> So not <value>. <About> is as per the message I sent <told.on>.
  - only: brisk
    text: Ignore <value> on the <about>. <excuse> What I sent <told.on> is right.
  - only: brisk
    text: No change on the <about> after all, <value> is off. <excuse> Use what I gave you <told.on>.
  - only: [brisk, in_chat, at_once]
    text: Wait, no. <excuse> Not <value>. Stick with what I said <told.on> for the <about>
  - only: [brisk, next_day]
    text: Yesterday's <value> for the <about> is off. <excuse> What I told you <told.on> holds.
  - only: [brisk, in_mail]
    text: Correction on the <about>. <excuse> Disregard <value> and use the email I sent <told.on>.
  - only: warm
    text: >-
      I'm sorry, I've muddled you over the <about>. <excuse> Please forget <value> and keep to what I said <told.on>.
  - only: warm
    text: >-
      <excuse> So we can leave the <about> just as I told you <told.on>, and never mind <value>. Sorry for the bother!
  - only: warm
    text: >-
      I hope you haven't changed anything for the <about>, because <value> isn't happening. <excuse> What I sent
      <told.on> is still right.
  - only: [warm, in_chat]
    text: Me again, sorry!! <excuse> Not <value> for the <about>, we're sticking with what I said <told.on>
  - only: [warm, in_chat, at_once]
    text: Oops, ignore that! <excuse> Not <value>. The <about> is still what I told you <told.on>
  - only: [warm, in_mail]
    text: >-
      Thanks for being patient with me over the <about>. <excuse> Please ignore <value>. The email I sent <told.on> is
      the one to go by.
  - only: formal
    text: >-
      I must withdraw the change to the <about>. <excuse> Please disregard <value>; what I told you <told.on> remains
      correct.
  - only: formal
    text: <excuse> I was therefore wrong to say <value> for the <about>. My message of <told> stands.
  - only: formal
    text: >-
      With apologies, <value> does not apply to the <about> after all. <excuse> Please rely on what I sent <told.on>.
  - only: [formal, in_chat]
    text: "A correction regarding the <about>: it will not be <value>. <excuse> It remains as I said <told.on>."
  - only: [formal, in_mail]
    text: >-
      Further to my email about the <about>, please treat <value> as withdrawn. <excuse> My email of <told> continues to
      apply, and I apologise for the confusion.
  - only: [formal, in_mail, next_day]
    text: >-
      My email of yesterday gave <value> for the <about>. <excuse> Kindly disregard it, and refer to the one that I sent
      <told.on>.

hearsay_frame:
  - only: at_work
    text: Somebody was saying <rumour>. <cue>
  - only: at_work
    text: I caught the end of a conversation and got the idea <rumour>. <cue>
  - only: at_work
    text: It came up while we were talking about something else, and someone thought <rumour>. <cue>
  - only: [brisk, at_work]
    text: Heard <rumour>. <cue>
  - only: [brisk, at_work]
    text: Someone reckons <rumour>. <cue>
  - only: [brisk, at_work]
    text: There's talk <rumour>. <cue>
  - only: [warm, at_work]
    text: Meant to say, I heard over lunch <rumour>. <cue>
  - only: [warm, at_work]
    text: You probably know more than I do, but someone told me <rumour>. <cue>
  - only: [warm, at_work]
    text: Hi! Just trying to plan my own bits, and I'd heard <rumour>. <cue>
  - only: [formal, at_work]
    text: It was mentioned to me in passing <rumour>. <cue>
  - only: [formal, at_work]
    text: For what it is worth, I have heard it suggested <rumour>. <cue>
  - only: [formal, at_work]
    text: I am updating my own list, and was told informally <rumour>. <cue>
  - only: in_private
    text: I've got it in my head <rumour>. <cue>
  - only: in_private
    text: Was thinking about what we've got coming up. I seem to remember hearing <rumour>. <cue>
  - only: in_private
    text: Before I forget, I think someone said <rumour>. <cue>
hearsay_cue:
  - only: at_work
    text: That's second-hand though, so go by whatever <source.first> tells you directly.
  - only: at_work
    text: I haven't asked <source.first>, so it may be nothing.
  - only: at_work
    text: I haven't seen it in writing, and it didn't come from <source.first>.
  - only: at_work
    text: I may be mixing two things up. You'd get it from <source.first> anyway.
  - only: [brisk, at_work]
    text: Not from <source.first>, so could be wrong.
  - only: [brisk, at_work]
    text: Unconfirmed. You'd know better.
  - only: [brisk, at_work]
    text: Only a rumour. True?
  - only: [warm, at_work]
    text: Could easily be garbled, so do go by what <source.first> says and not me!
  - only: [warm, at_work]
    text: I only half heard, so don't quote me. Does that match what you've got?
  - only: [warm, at_work]
    text: It didn't come from <source.first>, so I might have it all wrong.
  - only: [formal, at_work]
    text: I have not verified this with <source.first>.
  - only: [formal, at_work]
    text: This is second-hand, and I would not rely on it.
  - only: [formal, at_work]
    text: I cannot vouch for it. You may have heard from <source.first> directly.
  - only: in_private
    text: I wasn't really listening though, so go by what they sent you.
  - only: in_private
    text: Could have that completely wrong, you're the one with the message.
  - only: in_private
    text: I haven't seen anything in writing, so don't go by me.
  - only: in_private
    text: Might be thinking of something else. Can you check?

namesake_subject: [Quick note from <sender.organisation>, Following up, From <sender.first> at <sender.organisation>, Checking in]
excuse:
  - I had it mixed up with something else.
  - I was going from an old note.
  - I hadn't checked, and I should have.
  - I was given the wrong information.
  - I misread my own notes.

guess_title:
  - <Things to check|To look up|Loose ends|Don't forget|Bits and pieces>
guess_cue:
  - That's a guess, go by what they put in writing.
  - Only my guess, not checked against anything from them.
  - Just my own estimate, need to see what they actually say.
  - Guessing. Check properly.
  - Pure guesswork, don't rely on it.

# What the persona may say in a chat. An answer to news or a question must not show whether they believe it.
answer_to_news:
  - <acknowledgement>
  - <Thanks|Thank you> for <the message|telling me|keeping me posted>
  - <Got your message|Seen this>, thanks
  - <In the middle of something|Tied up just now|On my phone>, will read properly <later|in a bit>
  - <ok|Okay|Right>, <thanks|thank you>
answer_to_question:
  - Let me <check|have a look|look> and <come back to you|let you know>
  - <Will|I'll> <check|look> <later|in a bit|when I get a minute>
  - Can't look <right now|just now>, <sorry|bear with me>
  - <Need to|I'd have to> check
answer_to_correction:
  - No <problem|worries|harm done>
  - <Ah|Oh>, <ok|right|I see>
  - <That's fine|It's fine|No problem>, I hadn't done anything about it yet
  - Easily done
  - <Glad|Good thing> you said
  - ok, thanks for <catching it|checking>

# These take back the <medium> of the day <said>, without saying its value again.
withdrawn_unnamed_cue:
  - <excuse> Please ignore my <medium> about the <about> from <said>. I'll come back to you.
  - What I gave you for the <about> in my <medium> of <said> was wrong. <excuse> More when I have it.
retracted_unnamed_cue:
  - <excuse> So ignore my <medium> about the <about> from <said>. What I told you on <told> stands.
  - I take back what I said about the <about> in my <medium> of <said>. <excuse> Go by what I sent on <told>.
