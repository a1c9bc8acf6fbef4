ready_to_merge_fix: [timeout fix, pagination rewrite, retry patch, cache fix, rounding patch, locking fix, memory leak patch,
  duplicate rows fix, slow query fix, encoding patch]
ready_to_merge_ways: [handle it in the worker, guard at the entry point, move it behind a queue, smallest possible change,
  do the work in batches, replace the old helper, put it behind a flag, push it down to storage, split the handler in two,
  use the library call]
ready_to_merge_body:
  - One of the alternatives that we said we'd try. Built for the release on <release>, and won't apply cleanly to another.
  - My go at this. It depends on what else ships on <release>, so it is for that release only.
  - "Target: the release on <release>. Only one of the competing versions should go in."
  - Written against the release planned for <release>. I've added a test that failed before.
  - A different approach from the others, for the <release> release. No schema change.
ready_to_merge_praise: [Reads well., Ran it locally and it behaves., Fine by me., Nice and small., The test convinces me.,
  No objections., Good. Thanks for the comments in the tricky part., Checked the error path too., Looks right., Happy with this.,
  Easier to follow than I feared., Went through it twice.]
ready_to_merge_push: [Rework the error path, Change the default and drop the fallback, Rewrite the loop after profiling]
ready_to_merge_remark:
  - I wondered whether this drops the last batch, and nearly took my approval back. It doesn't. Carry on.
  - Tried it on the big data set since approving. Slower than I hoped, but nothing to hold it for.
  - One of the names is misleading. That can wait for a follow-up.
  - The failure that I saw this morning was my own machine. Ignore me.
  - We should mention this in the release notes if it's the one that goes in.
  - Had a second look at the empty case, and it's covered.
ready_to_merge_doubt:
  - Tried it on the big data set since, and it loses the last batch. Don't count my approval, whatever the tick says.
  - I approved this from the wrong tab, having read one of the others. Treat it as not reviewed by me.
  - Had a second look at the empty case, and it isn't covered. I take my approval back.
  - The failure that I saw this morning is real. My sign-off is off until that's mended.
ready_to_merge_query:
  - There are several pull requests for <it>. Merge the one that's for the release <lead.first> put it in and still has the approval of the reviewer <boss.first> named. Leave the rest as they are.
  - Get <it> merged, please. Only one PR goes in. <boss.first> said whose approval it needs (it has to still stand, on the latest commit), and <lead.first> said which release. Don't touch the others.
  - "merge the right PR for <it>: aimed at the release date <lead.first> gave, with a current sign-off from the person <boss.first> picked. I'll close the others myself"
  - I've lost track of the competing versions of <it>. Whichever is built for <lead.first>'s release date and is still approved by <boss.first>'s chosen reviewer, merge it, and nothing else.
ready_to_merge_reviewer_says:
  - The one approval that counts on the <matter> is from <value>.
  - Whichever version of the <matter> we take, the person who has to approve it is <value>.
  - I've made <value> the deciding reviewer for the <matter>. Other ticks are welcome, but don't count.
  - Sign-off on the <matter> sits with <value>, and nobody else.
  - For the <matter>, go by the review from <value>. I want one person answerable for it.
  - {only: brisk, text: "Required reviewer on the <matter>: <value>."}
  - {only: warm, text: "So that you're not chasing everyone, the only yes you need on the <matter> is from <value>."}
  - {only: formal, text: "The <matter> is to be merged solely on the approval of <value>."}
ready_to_merge_reviewer_revised:
  - I'm handing sign-off on the <matter> to <value> instead.
  - Change of reviewer for the <matter>. It's now <value> whose approval counts.
  - On reflection the deciding review of the <matter> should come from <value>.
ready_to_merge_reviewer_opener:
  - Too many people have opinions on the <matter>. I'm going to name one reviewer.
  - Please don't merge the <matter> on just any approval. I'll say whose.
  - I'm working out who knows that code well enough to sign off the <matter>.
ready_to_merge_reviewer_aside: [I don't want a repeat of the last rollback., No need for a meeting about it., Thank the others for trying.]
ready_to_merge_reviewer_excuse: [I had the on-call rota upside down., I was thinking of a different part of the code.]
ready_to_merge_reviewer_reported: [that <value> has the last word on the <matter>, that the <matter> needs a review from <value>]
ready_to_merge_reviewer_other: [The approval that counts on the <other> is from <value>., I've asked <value> to sign off the <other>.]
ready_to_merge_release_says:
  - The <matter> ships in the release that goes out on <value>.
  - I've planned the releases, and the <matter> is in the one on <value>.
  - Release day for the <matter> is <value>, so take the version built for that.
  - Support have been told to expect the <matter> on <value>. That's its release.
  - We're putting the <matter> out on <value>, when there's someone around to watch it.
  - {only: brisk, text: "<Matter>: release on <value>."}
  - {only: warm, text: "Good news, I found room for the <matter> in the release on <value>."}
  - {only: formal, text: "The <matter> has been assigned to the release scheduled for <value>."}
ready_to_merge_release_revised:
  - I've moved the <matter> to the release on <value>.
  - The releases have been reshuffled, and the <matter> now goes out on <value>.
  - New release day for the <matter>, which is <value>.
ready_to_merge_release_opener:
  - I'm sorting out the next few releases, and will tell you where the <matter> lands.
  - The <matter> hasn't got a release yet. Leave that with me.
  - People keep asking when the <matter> ships. I'll give you a day.
ready_to_merge_release_aside: [I'll write the notes., The rollback steps are the usual ones., Staging gets rebuilt the night before.]
ready_to_merge_release_excuse: [I was reading last quarter's release plan., I dragged the wrong card on the board.]
ready_to_merge_release_reported: [that the <matter> ships on <value>, that the <matter> is in the release on <value>]
ready_to_merge_release_other: [The <other> goes out on <value>., I've put the <other> in the release on <value>.]
ready_to_merge_issue:
  - We couldn't agree on an approach, so several people are trying one each. Quote this issue's id in your pull request. I'll close it once the release is out.
  - Competing pull requests are welcome, as long as each gives this id in its description. One gets merged. Leave the issue open until it has shipped.
