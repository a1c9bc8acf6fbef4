pin_the_plan_event: [thank-you lunch, briefing evening, summing-up afternoon, wrap-up lunch, show-and-tell,
  team get-together, milestone dinner, team outing, wrap-up supper, ideas morning]
pin_the_plan_subject: [Room for your <matter>, Your <matter> booking, <Matter> with us]
pin_the_plan_purpose:
  - Plans for the <matter>. <host.name> at <host.organisation> gives us the day, <organiser.name> picks the lead and
    <boss.name> sets the budget. For that day and lead, we take the dearest plan that the budget covers.
  - "Options for the <matter>. Day: from <host.name> (<host.organisation>). Lead: <organiser.name> decides. Budget:
    <boss.name> decides. Of the plans that fit all three, the dearest wins."
pin_the_plan_housekeeping:
  - Keep your receipts for the <matter> and hand them to me. This one stays pinned.
  - Allergies and access needs for the <matter> come to me privately, please. Leave this pinned.
  - One option per post for the <matter>, please, and cost every day we might get. This reminder stays up.
pin_the_plan_plain: [tea and biscuits, sandwiches and squash, soup and rolls, coffee and a tray of flapjacks,
  crisps and cold drinks]
pin_the_plan_full: [a hot buffet, a proper spread and a photographer, two courses with table service,
  a caterer and a hired sound system, pizzas and a pudding table]
pin_the_plan_post:
  - "Plan for the <matter>: <day>, <lead.name> leading, with <extra>. Comes to <cost>."
  - "<Matter> on <day>, led by <lead.name>. With the room and <extra> it's <cost> all in."
  - "One way to do the <matter>: <extra> on <day>, total <cost>. Lead: <lead.name>."
  - "Costed the <matter> for <day>. <cost> gets us the room plus <extra>. Lead would be <lead.name>."
  - "<Matter> option. Day: <day>. Lead: <lead.name>. Cost: <cost>, including <extra>."
  - "If the <matter> is on <day> with <lead.name> in charge, we can have <extra> for <cost> in total."
  - "For <cost> the <matter> could run to <extra>. That's for <day>, under <lead.name>."
pin_the_plan_day_says:
  - The room is yours for the <matter> on <value>.
  - I've booked your <matter> in for <value>, and let the other days go.
  - We'll be expecting you all for the <matter> on <value>.
  - The day we can give you for the <matter> is <value>. That's confirmed.
  - I've put staff on for your <matter> on <value>, so that's fixed.
  - {only: brisk, text: "<Matter>: booked for <value>."}
  - {only: warm, text: "Lovely news, we can fit the <matter> in on <value>, and it's in the book!"}
  - {only: formal, text: "Your reservation for the <matter> is confirmed for <value>."}
pin_the_plan_day_revised:
  - We've had to move your <matter> to <value>.
  - The floor is being relaid, so the <matter> is now on <value>.
  - Your booking for the <matter> has changed to <value>.
pin_the_plan_day_opener:
  - Your first choice of day for the <matter> has gone, I'm afraid. I'll see what else we have.
  - I'm looking through our bookings for your <matter>.
  - We can certainly host the <matter>. I'll come back to you with the day.
pin_the_plan_day_reported: [that the <matter> is on <value>, that the room for the <matter> is booked for <value>]
pin_the_plan_day_other: [Your <other> is in our book for <value>., We have the room ready for the <other> on <value>.]
pin_the_plan_day_excuse: [That was another group's booking., I was looking at the small room's diary.]
pin_the_plan_day_aside: [The side door has a ramp., Please don't stick anything to the walls., There are sixty chairs.]
pin_the_plan_budget_says:
  - The budget for the <matter> is <value>, and that has to cover everything.
  - You can spend up to <value> on the <matter>.
  - I've set the limit for the <matter> at <value>, room included.
  - The most we're putting into the <matter> is <value>.
  - I've been through the figures, and the <matter> gets <value> in all.
  - {only: brisk, text: "<Matter> budget: <value>, tops."}
  - {only: warm, text: "I've found <value> for the <matter>. That's the whole pot, so enjoy it!"}
  - {only: formal, text: "Total spending on the <matter> is capped at <value>."}
pin_the_plan_budget_revised:
  - The budget for the <matter> is now <value>.
  - I've moved some money about, which makes the limit for the <matter> <value>.
  - New ceiling for the <matter>, which is <value> in all.
pin_the_plan_budget_opener:
  - I'm working out what we can afford for the <matter>.
  - Don't order anything for the <matter> until you have a figure from me.
  - I've seen the costings for the <matter>, and will give you a limit.
pin_the_plan_budget_reported: [that the budget for the <matter> is <value>, that the <matter> is getting <value>]
pin_the_plan_budget_other: [The limit for the <other> is <value>., I've set aside <value> for the <other>.]
pin_the_plan_budget_excuse: [I read the wrong line of the accounts., That was last year's allowance.]
pin_the_plan_budget_aside: [I'll want the receipts afterwards., "No speeches from me, please."]
pin_the_plan_lead_says:
  - The lead for the <matter> is <value>.
  - I've settled on <value> to run the <matter>.
  - I'm putting <value> in charge of the <matter>.
  - The <matter> will be led by <value>, and I'll stay in the background.
  - For the <matter>, the person running things on the day is <value>.
  - {only: brisk, text: "<Matter> lead: <value>."}
  - {only: warm, text: "Two lovely offers to lead the <matter>, and I've gone with <value>!"}
  - {only: formal, text: "I have appointed <value> to lead the <matter>."}
pin_the_plan_lead_revised:
  - I'm handing the <matter> over to <value>.
  - Change of lead on the <matter>. It's now <value>.
  - After a rethink, the <matter> goes to <value>.
pin_the_plan_lead_opener:
  - I can't lead the <matter> myself after all, so I'll pick someone.
  - Two people have offered to run the <matter>. I'll let you know.
  - I'm deciding who fronts the <matter>.
pin_the_plan_lead_other: [The <other> is being led by <value>., I've asked <value> to run the <other>.]
pin_the_plan_lead_excuse: [I had two events muddled., I was reading from an old rota.]
pin_the_plan_query:
  - The plan pinned in the Slack channel for <it> is out of date. Swap it for the post that fits what's been settled since. The channel's description says how we choose. No need to post anything.
  - People keep reading the old pinned plan for <it>. Unpin it and pin the one we're going with, by the rule in the Slack channel's purpose. Don't write to anyone.
  - fix the pin in the slack channel for <it>? old plan off, and pin the dearest one within <boss.first>'s budget that has the right day and lead. just the pins
  - Day, lead and budget are all settled for <it>. In its Slack channel, pin the dearest plan that fits all three and take the stale plan down. Nothing else.
