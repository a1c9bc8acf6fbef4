cover_says:
  - <FYI|Heads-up|So you know>, I'm on leave from <leaves> for two weeks. <value> will <look after|take over|pick up> the <matter> while I'm out.
  - Sorting out my handover before my fortnight off from <leaves>. For anything on the <matter>, <talk to|go to> <value>.
  - I'm away from <leaves>, back <returns>. I've asked <value> to <mind|run|keep an eye on> the <matter>.
  - <value> has agreed to step in on the <matter> while I'm off (<leaves> until <returns>). <I'll leave notes.|They know where everything is.|>
  - Holiday from <leaves>! The <matter> goes to <value> until I'm back on <returns>.
cover_tentative:
  - I'll probably be off from <leaves>, and I'm thinking of <value> for the <matter>.
  - Starting to plan my leave. <value> looks the likeliest to take the <matter>.
  - I might ask <value> to hold the <matter> while I'm away.
cover_revised:
  - Change of plan for my leave. <value> will have the <matter>.
  - Small swap in my handover, the <matter> now goes to <value>.
  - Update on the <matter> while I'm out, it's <value> you want.
cover_reported:
  - that <value> is getting the <matter> while <away.first> is away
  - that <away.first> was going to hand the <matter> to <value>
cover_draft:
  - Have you thought about <value> for the <matter> while you're away? Not my call, but
  - If you haven't settled who takes the <matter>, I wondered about <value>, since
who_is_covering_query:
  - Who's looking after the <matter> while <away.first> is off?
  - "<away.first> goes on leave <leaves.on>. Who did they hand the <matter> to?"
  - remind me who I'm meant to chase about the <matter> once <away.first> is away
  - Who is standing in for <away.first> on the <matter>?
swap_in_cover_topic: ["<Matter> with <client.organisation>", "<client.organisation> call: <matter>", "<Matter> <walkthrough|Q&A> for <client.first>"]
swap_in_cover_query:
  - "<away.first> will be on leave for the video call about the <matter>. Take them off it and invite whoever's standing in."
  - Swap <away.first> for their stand-in on the <matter> video call with <client.organisation>.
  - the <matter> video call <slot.on> still has <away.first> on it. replace them with the person covering, pls
