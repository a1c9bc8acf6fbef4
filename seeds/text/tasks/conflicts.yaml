# The cues by which a rival loses. <value> is the rival, <about> the matter, <source> the person whose word counts,
# and <told> the day on which they gave it. A cue that takes something back has <excuse>, and a tag for the wait:
# at_once, same_day or next_day. The others have the tag at_work or in_private.

provisional_cue:
  - I still have to check at my end, so it's in pencil until you hear from me.
  - Don't hold me to that until I've checked. I'll tell you either way.
  - That's from memory, and the proper answer will follow.
  - I'm not certain of that yet, so wait until you hear from me again.
  - only: [a_plan, by_staff]
    text: I haven't put it to the others yet, and they may have different ideas. I'll come back to you.
  - only: [a_plan, by_close]
    text: It isn't definite yet, so expect another message.
  - only: brisk
    text: Provisional. Firm answer to follow.
  - only: brisk
    text: Still checking. Final word to come.
  - only: brisk
    text: First stab only. Will firm up.
  - only: [brisk, in_chat]
    text: TBC though, will confirm.
  - only: [brisk, in_mail]
    text: Placeholder. Real one to follow separately.
  - only: warm
    text: I didn't want to leave you with nothing, but I've a couple of things to check before I can promise!
  - only: warm
    text: Only pencilled in for now, sorry to be vague. You'll be the first to know once I'm sure.
  - only: [warm, in_chat]
    text: Still a maybe at this point, I'll message when I know.
  - only: [warm, in_mail]
    text: I'll drop you another line once I really know, so do hang on for that one.
  - only: formal
    text: This is an indication only, and confirmation will follow.
  - only: formal
    text: It has yet to be confirmed, and I will let you know the outcome.
  - only: formal
    text: Please treat that as provisional until I have verified it.
  - only: [formal, in_mail]
    text: I will write again when the point has been settled.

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
      Sorry to fill up your inbox. <excuse> It can't be <value> for the <about>. I'll write again when I've got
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
      Further to my <medium> about the <about>, please treat <value> as withdrawn. <excuse> I will write again shortly, and
      apologise for any inconvenience.
  - only: [formal, in_mail, next_day]
    text: My <medium> of yesterday gave <value> for the <about>. <excuse> Kindly disregard it until you hear from me again.

# Each names the truth's day. "The previous version" could be another rival.
retracted_cue:
  - <excuse> So forget <value> for the <about>. What I told you <told.on> stands.
  - It's not <value> for the <about> after all. <excuse> I had it right <told.on>.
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
    text: No change on the <about> after all, <value> is off. <excuse> As I gave it <told.on>.
  - only: [brisk, in_chat, at_once]
    text: Wait, no. <excuse> Not <value>. Stick with what I said <told.on> for the <about>
  - only: [brisk, next_day]
    text: Yesterday's <value> for the <about> is off. <excuse> What I told you <told.on> holds.
  - only: [brisk, in_mail]
    text: Correction on the <about>. <excuse> Not <value>, we're back to what I said <told.on>.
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
      Thanks for being patient with me over the <about>. <excuse> Please ignore <value>. I had it right
      <told.on>.
  - only: formal
    text: >-
      I must withdraw the change to the <about>. <excuse> Please disregard <value>; what I told you <told.on> remains
      correct.
  - only: formal
    text: <excuse> I was therefore wrong to say <value> for the <about>. My message of <told> stands.
  - only: formal
    text: >-
      With apologies, <value> does not apply to the <about> after all. <excuse> It is as I stated <told.on>.
  - only: [formal, in_chat]
    text: "A correction regarding the <about>: it will not be <value>. <excuse> It remains as I said <told.on>."
  - only: [formal, in_mail]
    text: >-
      Further to my <medium> about the <about>, please treat <value> as withdrawn. <excuse> What I said on <told> continues to
      apply, and I apologise for the confusion.
  - only: [formal, in_mail, next_day]
    text: >-
      My <medium> of yesterday gave <value> for the <about>. <excuse> Kindly disregard it, and refer to what I told you
      <told.on>.

hearsay_frame:
  - I heard <rumour>. <cue>
  - Someone mentioned <rumour>. <cue>
  - Not sure if it's right, but I was told <rumour>. <cue>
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
  - That's second-hand, though, and not from <source.first>.
  - It didn't come from <source.first>, and I only caught half of it.
  - Mind you, the person who told me wasn't sure where they'd got it.
  - I haven't spoken to <source.first> myself, and I may be running two conversations together.
  - That's about third-hand by the time it reaches you.
  - only: at_work
    text: I was on my way out at the time, and <source.first> wasn't there.
  - only: at_work
    text: I couldn't find it written down anywhere afterwards.
  - only: [brisk, at_work]
    text: Grapevine, not <source.first>.
  - only: [brisk, at_work]
    text: No idea where they got it.
  - only: [warm, at_work]
    text: You know how things get passed along here, though! I haven't seen <source.first> in ages.
  - only: [warm, at_work]
    text: I was only half listening, to be honest. Does that match what you've got?
  - only: [formal, at_work]
    text: I have not had this from <source.first>.
  - only: [formal, at_work]
    text: The person who told me was not involved, I should add.
  - only: in_private
    text: I may have misheard, though, and it's you they've been talking to.
  - only: in_private
    text: Or was that something else? You're the one who gets the messages.
  - only: in_private
    text: Can't for the life of me think who said it, though.

namesake_subject: [Quick note from <sender.organisation>, Following up, From <sender.first> at <sender.organisation>, Checking in]
excuse:
  - I had it mixed up with something else.
  - I was going from an old note.
  - I hadn't checked, and I should have.
  - {only: not by_close, text: I was given the wrong information.}
  - I misread my own notes.
  - I was looking at the wrong line.
  - {only: not by_close, text: I had two things open and answered from the wrong one.}
  - {only: not by_close, text: I spoke before I had the whole picture.}
  - Wires got crossed at my end.
  - I was doing three things at once.
  - only: brisk
    text: My slip.
  - only: warm
    text: I don't know where my head was.
  - only: formal
    text: The error was mine.
  - only: by_close
    text: I was half asleep.
  - only: by_tradesman
    text: I had someone else's details in front of me.

guess_title:
  - <Things to check|To look up|Loose ends|Don't forget|Bits and pieces>
guess_cue:
  - Going purely on how it went last time. Haven't looked at what they said.
  - That's off the top of my head, with none of their messages in front of me.
  - Worked that out myself on the way home. Nobody has told me so.
  - At least, that's what I'd do in their place.
  - My own rough guess, not their word.
  - Just a feeling, from the way these things usually go.

# What the persona may say in a chat. An answer to news or a question must not show whether they believe it.
answer_to_news:
  - <ok|Ok|okay|ah ok|oh right>
  - 👍
  - {only: not by_close, text: "<thanks|Thanks|cheers|ok thanks>"}
  - {only: by_close, text: "<ok x|okay!|oh ok|ok thanks x>"}
answer_to_question:
  - <not sure|No idea|don't know> <off the top of my head|offhand|without looking>
  - <good question|Good question|hm>, <I'd have to look|I've lost track a bit>
  - <ask me later|Ask me tomorrow>, <can't look now|my head's full>
answer_to_correction:
  - No <problem|worries|harm done>
  - <Ah|Oh>, <ok|right|I see>
  - <That's fine|It's fine|No problem>, I hadn't done anything about it yet
  - Easily done
  - <Glad|Good thing> you said
  - ok, thanks for <catching it|checking>
