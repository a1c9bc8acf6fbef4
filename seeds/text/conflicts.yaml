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

retracted_cue:
  - Please ignore what I just sent about the <about> (<value>). I was looking at the wrong file. What I told you on <told> stands.
  - Sorry, my mistake on the <about>. Forget <value>, I'd mixed it up with something else. Go by my message of <told>.
  - Scratch my last message about the <about>. <Value> came from an old version. Nothing has changed since I wrote on <told>.
  - Apologies, I wrote too fast about the <about>. <Value> is wrong, and what I said on <told> is still right.
  - I have to take back that last one on the <about>. I copied <value> from the wrong line. Please stick with what I gave you on <told>.
  - Disregard <value> for the <about>, that was sent in error. My note of <told> is the one to use.

hearsay_frame:
  - <Someone mentioned|I half remember hearing|Word is|I overheard|I have a vague idea> <rumour>. <cue>
  - <Not sure if this is right, but I heard|In case it helps, I was told|Somebody said in passing> <rumour>. <cue>
hearsay_cue:
  - That's second-hand though, so go by whatever <source.first> told you directly.
  - Could easily be garbled. <source.first>'s own word is what counts.
  - I haven't seen it in writing, so trust <source.first> over me.
  - Don't quote me, I wasn't really listening. You'll have it from <source.first>.
  - No idea how reliable that is, and I haven't asked <source.first>.

namesake_subject: [Quick note from <sender.organisation>, Following up, From <sender.first> at <sender.organisation>, Checking in]
