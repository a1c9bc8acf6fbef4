# The cues by which a rival loses. <value> is the rival, <about> the matter, <source> the person whose word counts,
# and <told> the day on which they gave it.

superseded_cue:
  - That's only provisional, so wait for my next message before you rely on it.
  - Treat that as pencilled in for now. I'll write again once it's definite.
  - None of this is final yet, and I'll confirm separately.
  - I still have to check that at my end, so don't hold me to it until I confirm.
  - It may well change, so go by whatever I send after this.
  - That's a first stab only. The firm version will follow.
  - Nothing's signed off here yet, so expect a proper confirmation from me.
  - Not confirmed though. Give me a day or two.
  - I'll know for sure shortly and will tell you then.
  - Please don't act on that until you hear from me again.
  - One more person has to agree, so it isn't fixed.
  - If that changes, and it might, you'll be the first to know.

withdrawn_cue:
  - Hold off on what I just said about the <about> (<value>). It isn't right, and I'll come back to you.
  - I jumped the gun on the <about>. It won't be <value> after all. More when I have it.
  - Sorry, I shouldn't have said <value> for the <about>. I hadn't checked with everyone. I'll write again.
  - Please disregard my last one on the <about>. <Value> isn't going to work, and I need a little time to sort out what will.
  - Well, that didn't last. Forget <value> for the <about>. Bear with me.
  - I've just found out that <value> is wrong for the <about>. Leave it with me.

# Each names the truth's day. "The previous version" could be another rival.
retracted_cue:
  - Please ignore what I just sent about the <about>. I said <value>, but I was looking at the wrong file. What I told you on <told> stands.
  - Sorry, crossed wires on the <about>. It's not <value>. Go by my message of <told>.
  - Scratch my last message about the <about> (<value>). Nothing has changed after all, so we're back to what I confirmed on <told>.
  - Apologies, I spoke too soon about the <about>. Forget <value>, and keep to what I said on <told>.
  - I have to take back that last one on the <about> (<value>). It turns out it isn't possible. Please stick with what I gave you on <told>.
  - False alarm on the <about>. No switch to <value>, it stays as I had it on <told>.
  - On second thoughts, drop <value> for the <about>. My message of <told> had it right.
  - I've been overruled on the <about>, so <value> is out. Back to my version of <told>, and sorry for the noise.
  - That update on the <about> (<value>) was a mistake on my part. Nothing has changed since <told>.

hearsay_frame:
  - <Someone mentioned|I half remember hearing|Word is|I overheard|I have a vague idea> <rumour>. <cue>
  - <Not sure if this is right, but I heard|In case it helps, I was told|Somebody said in passing> <rumour>. <cue>
hearsay_cue:
  - That's second-hand though, so go by whatever <source.first> told you directly.
  - Could easily be garbled. <source.first> would have told you.
  - I haven't seen it in writing, mind.
  - Don't quote me. You'll have it from <source.first>.
  - No idea how reliable that is, and I haven't asked <source.first>.
  - Does that match what you've been told? Mine is only corridor talk.
  - It was a while ago and I may be mixing two things up.
  - That didn't come from <source.first>, so pinch of salt.
  - Just a rumour as far as I know.

namesake_subject: [Quick note from <sender.organisation>, Following up, From <sender.first> at <sender.organisation>, Checking in]
