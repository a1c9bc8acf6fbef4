cover_says:
  - For my two weeks off from <leaves>, <value> will <look after|take over|pick up> the <matter>.
  - >-
    Working through my handover list for <leaves>. For anything on the <matter> while I'm on leave, <talk to|go to>
    <value>.
  - I've spoken to <value>, who will have the <matter> while I'm off (<leaves> until <returns>).
  - <value> knows the background, so the <matter> goes to them while I'm away from <leaves>.
  - Sat down with <value> and went through the <matter>. It's theirs from <leaves> until I'm back on <returns>.
  - only: brisk
    text: <Matter> is with <value> while I'm off. <Leaves> to <returns>.
  - only: brisk
    text: Cover sorted for my leave from <leaves>. <value> has the <matter>.
  - only: brisk
    text: Off from <leaves>, two weeks. <Matter> questions to <value>.
  - only: brisk
    text: <value> said yes to the <matter> for my leave. Starts <leaves>.
  - only: warm
    text: <value> has very kindly agreed to mind the <matter> while I'm away from <leaves>, so you'll be in good hands.
  - only: warm
    text: One less thing to worry about before I go on <leaves>! <value> is taking the <matter> until I'm back.
  - only: warm
    text: I didn't want you left chasing me on holiday, so <value> will be looking after the <matter> from <leaves>.
  - only: warm
    text: I owe <value> a lunch, they're covering the <matter> for my two weeks off from <leaves>.
  - only: formal
    text: During my leave, from <leaves> until <returns>, <value> will be responsible for the <matter>.
  - only: formal
    text: Please direct anything concerning the <matter> to <value> while I am on leave from <leaves>.
  - only: formal
    text: >-
      It has been agreed that <value> will stand in for me on the <matter>. I am away from <leaves> and return on
      <returns>.
  - only: formal
    text: I have briefed <value>, who will deal with the <matter> in my absence from <leaves>.
cover_tentative:
  - For my leave from <leaves>, I'm thinking of <value> for the <matter>.
  - <value> looks the likeliest to take the <matter> while I'm off.
  - I might ask <value> to hold the <matter> while I'm away.
  - only: brisk
    text: <Matter> while I'm off, probably <value>.
  - only: brisk
    text: Leaning towards <value> for the <matter> during my leave.
  - only: warm
    text: I'm hoping <value> might take the <matter> while I'm on holiday, if I ask nicely.
  - only: warm
    text: Starting to think about my time off, and <value> could be good for the <matter>.
  - only: formal
    text: I intend to ask <value> to cover the <matter> during my leave.
  - only: formal
    text: It has been suggested that <value> might take the <matter> in my absence.
cover_revised:
  - I've had to share things out differently for my leave. <value> will have the <matter>.
  - Small swap in my handover, the <matter> now goes to <value>.
  - <value> has more time than I thought, so they'll take the <matter> while I'm off instead.
  - only: brisk
    text: "Change for my leave: <matter> to <value>."
  - only: brisk
    text: Swapped my cover. <value> on the <matter> now.
  - only: warm
    text: Sorry, I've been juggling my handover! It's now <value> who has the <matter> while I'm away.
  - only: warm
    text: <value> has offered to take the <matter> while I'm off instead, which is kind, so go to them.
  - only: formal
    text: "Please note a change to my leave arrangements: <value> will now cover the <matter>."
  - only: formal
    text: The <matter> has been reassigned to <value> for the period of my leave.
cover_reported:
  - that <value> is getting the <matter> while <away.first> is away
  - that <away.first> was going to hand the <matter> to <value>
  - that <value> might be covering the <matter> for <away.first>
  - that the <matter> goes to <value> once <away.first> is on leave
cover_draft:
  - Have you thought about <value> for the <matter> while you're away? Not my call, but
  - If you haven't settled who takes the <matter>, I wondered about <value>, since
  - Before you go, would it make sense for <value> to have the <matter>? I only ask because
  - Just a thought on the <matter> while you're off. <value> did something similar and might
who_is_covering_query:
  - "Who's looking after <it> while <away.first> is off?"
  - "<away.first> goes on leave <leaves.on>. Who is taking over <it>?"
  - "remind me who I'm meant to chase about <it> once <away.first> is away"
  - "Who is standing in for <away.first> on <it>?"
swap_in_cover_topic: ["<Matter> with <client.organisation>", "<client.organisation> call: <matter>", "<Matter> <walkthrough|Q&A> for <client.first>"]
swap_in_cover_query:
  - "<away.first> will be on leave for the video call about <it>. Take <away.first> off it and invite whoever's standing in."
  - "Swap <away.first> for their stand-in on the video call about <it>."
  - "<away.first> is still on the video call about <it>. replace <away.first> with the person covering, pls"
cover_excuse:
  - They have far too much on already.
  - They thought I meant a different two weeks.
  - It turns out they agreed to a different job of mine.
  - I read the wrong line of my handover list.
  - They've been lent to something else for most of that time.
  - I took a maybe for a yes.
  - I hadn't cleared it with anyone, and the answer was no.
  - only: hands_on
    text: Their shifts don't line up with it.
cover_aside:
  - I'll leave notes.
  - I'll get as much of it done as I can before I go.
  - I won't have much signal where we're staying.
  - The rest of my things can wait until I'm back.
  - There are two loose ends, both written down.
  - only: brisk
    text: Not taking the work phone.
  - only: warm
    text: Haven't even started packing.
  - only: warm
    text: I really need the break.
  - only: formal
    text: I do not expect to be reading messages.
cover_withdrawn:
  - <value> won't be taking the <about> after all. <excuse> I'll tell you who is once I know.
  - I spoke too soon about <value> and the <about>, it isn't happening. <excuse> I'm asking around.
  - only: next_day
    text: I said yesterday that <value> would have the <about>. That's fallen through. <excuse> I'll find someone else.
  - only: brisk
    text: <value> isn't doing the <about>. <excuse> Will find someone.
  - only: brisk
    text: Not <value> for the <about> after all. <excuse> New name to follow.
  - only: [brisk, at_once]
    text: Wait, no. Not <value> for the <about>. <excuse> Leave it with me
  - only: warm
    text: Oh dear, <value> can't take the <about> after all. <excuse> I'll let you know as soon as I've found someone!
  - only: warm
    text: >-
      Please don't go to <value> about the <about>, I got ahead of myself. <excuse> Sorry! I'll sort something else out.
  - only: formal
    text: "I must correct myself: <value> will not be covering the <about>. <excuse> I will let you know who will."
  - only: formal
    text: The arrangement with <value> for the <about> is not going ahead. <excuse> I am making another.
cover_retracted:
  - <value> won't be taking the <about> after all. <excuse> It stays with the person I named <told.on>.
  - Forget the swap to <value> for the <about>. <excuse> What I told you <told.on> stands.
  - only: next_day
    text: >-
      I said yesterday that <value> would have the <about>. That's off. <excuse> We're back to the person I named
      <told.on>.
  - only: brisk
    text: <value> isn't doing the <about>. <excuse> Back to who I said <told.on>.
  - only: brisk
    text: Swap's off, not <value> for the <about>. <excuse> Use the name I gave you <told.on>.
  - only: [brisk, at_once]
    text: Wait, no. Not <value> for the <about>. <excuse> Stick with who I said <told.on>
  - only: warm
    text: >-
      Sorry to muddle you, <value> can't take the <about> after all. <excuse> It's still the person I told you about
      <told.on>!
  - only: warm
    text: >-
      Please don't go to <value> about the <about>, I got ahead of myself. <excuse> What I said <told.on> is still the
      plan.
  - only: formal
    text: >-
      I must correct myself: <value> will not be covering the <about>. <excuse> The arrangement that I described
      <told.on> stands.
  - only: formal
    text: The <about> will not pass to <value> after all. <excuse> Please rely on my message of <told>.
