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
  - Please ignore what I just sent about the <about>. I said <value>, but I was looking at the wrong file. What I told you on <told> stands.
  - Sorry, my mistake on the <about>. When I wrote <value> I had it mixed up with something else. Go by my message of <told>.
  - Scratch my last message about the <about>, the one that says <value>. Nothing has changed after all since I wrote on <told>.
  - Apologies, I spoke too soon about the <about>. Forget that I said <value>. What I sent on <told> is still right.
  - I have to take back that last one on the <about> (<value>). It turns out it isn't possible. Please stick with what I gave you on <told>.
  - False alarm on the <about>. The message saying <value> should never have gone out, and my note of <told> is the one to use.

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
