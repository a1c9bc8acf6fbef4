feishu_review_groups: [core team, working group, joint desk, delivery room, steering circle, liaison chat]
feishu_review_plan:
  - |-
    Length: <minutes> minutes. <me> schedules it.
    From China: <owner>, <stays>, <leaves>. <reader> only needs the minutes afterwards.
    From <persona.city>: <me> and one presenter, named by <boss.name>. Nobody else, please.
    <planner.name> will fix the time but not attend. I will say which group to hold it in, and any change on our side.
  - |-
    We keep this one small, <minutes> minutes.
    Attending: <owner>, <leaves>, <stays>, <me>, and the presenter that <boss.name> chooses.
    Not attending: <reader>, <boss.name>, <planner.name>.
    The time comes from <planner.name>. The group, and changes to the China list, come from me.
feishu_review_swap:
  - <leaves> is going to the supplier's site, so <joins> attends the <matter> review instead.
  - For the <matter> review, please invite <joins> and take off <leaves>. The work has been handed over.
  - One change to the list for the <matter> review. <joins> replaces <leaves>.
feishu_review_place:
  - Please schedule the <matter> review in the group <value>.
  - The <matter> review will be held in <value>, so that the minutes are kept there.
  - I have decided on <value> as the group for the <matter> review.
  - Use <value> for the <matter> review, not the other groups.
feishu_review_wish:
  - I would find it easier if the <matter> review was in <value>, but it is for <owner> to say.
  - Should the <matter> review be in <value>? Only my idea, I have not asked <owner>.
feishu_review_query:
  - Schedule the Feishu review of <it>. Right group, the agreed time and length, and only the people who are meant to be there now.
  - The review of <it> still isn't on Feishu. There's a plan in the docs, but things have changed since. Set the meeting up.
  - can you put the review meeting for <it> on feishu? in the group they want it in, at the time we settled, with just the current attendees
  - I'm supposed to schedule the review for <it> in Feishu. Follow the plan and whatever has been decided after it.
feishu_review_time_says:
  - The <matter> review is <value>, <persona.city> time.
  - I've agreed a time with China for the <matter> review. It's <value>, our time.
  - Both ends can manage <value> for the <matter> review. That's by our clock.
  - Please schedule the review of the <matter> for <value>, <persona.city> time.
  - After much juggling, the <matter> review lands on <value>, our time.
  - {only: brisk, text: "<Matter> review is <value>, our time. China agrees."}
  - {only: warm, text: "I found an hour that nobody hates for the <matter> review! It's <value>, our time."}
  - {only: formal, text: "The review of the <matter> has been fixed for <value>, <persona.city> time."}
feishu_review_time_revised:
  - China has a clash, so the <matter> review moves to <value>, our time.
  - The <matter> review needs a new slot, and it's <value>, <persona.city> time.
  - I've rearranged the <matter> review for <value>, by our clock.
feishu_review_time_opener:
  - I'm looking for a time for the <matter> review that both offices can bear.
  - I've asked China when they could review the <matter>, and will pass it on.
  - The time for the <matter> review will come from me once everyone has answered.
feishu_review_time_reported:
  - that the <matter> review is on <value>
  - that China wants <value> for the <matter> review
feishu_review_time_excuse:
  - I got the time difference backwards.
  - I forgot that their office is shut for training then.
  - I was reading replies to a different poll.
feishu_review_presenter_says:
  - The presenter at the <matter> review is <value>.
  - I'd like the <matter> presented to China by <value>, and that's agreed.
  - Our one speaker for the <matter> review will be <value>.
  - Taking them through the <matter> at the review falls to <value>.
  - I've picked who presents the <matter>, and it's <value>.
  - {only: brisk, text: "<Matter> review, presenter is <value>."}
  - {only: warm, text: "It'll be a good chance to shine, so the <matter> will be presented by <value>."}
  - {only: formal, text: "I have nominated <value> to present at the review of the <matter>."}
feishu_review_presenter_revised:
  - Different presenter for the <matter> review. It's now <value>.
  - I'm passing the presentation of the <matter> to <value>.
  - On second thoughts, the <matter> should be presented by <value> instead.
feishu_review_presenter_opener:
  - I owe China a presenter for the <matter> review. I'll give you a name.
  - I'm deciding who should talk them through the <matter>.
  - Hold the invitation for the <matter> review until I've chosen our speaker.
feishu_review_presenter_reported:
  - that the <matter> is being presented by <value>
  - that <boss.first> wants <value> to speak at the <matter> review
