trial_about_to_renew_scenes:
  - {trade: Stargazer, kind: astronomy app, plan: Sky atlas and telescope guides}
  - {trade: Chess Academy, kind: endgame coach, plan: Lessons and analysis}
  - {trade: Theatre Player, kind: drama streaming, plan: Filmed stage productions}
  - {trade: Birdsong, kind: birdwatching app, plan: Call identifier and field guide}
  - {trade: Sleep Sounds, kind: bedtime audio, plan: Full library}
  - {trade: Sketch School, kind: life drawing app, plan: Drawing courses}
  - {trade: Guitar Tutor, kind: fretboard app, plan: All songs and tabs}
  - {trade: Comics Vault, kind: graphic novel app, plan: Unlimited reading}
  - {trade: Pilates Studio, kind: mat workout app, plan: Home classes}
trial_about_to_renew_intent:
  - >-
    I've started the <matter> with <firm.organisation>, and you can use my login. It's <price> a year after that.
    I'll only keep the subscription
    if you put in at least half, otherwise I'm dropping it before it charges
  - >-
    Signed up for the <matter> at <firm.organisation> like you said.
    <price> a year is too much on my own though. If you'll cover half or more
    the subscription stays, and if not it goes. Tell me what you can do
  - >-
    Have a go on the <matter> from <firm.organisation>, it's free for now.
    Then say what you'd chip in for the subscription. Anything under half
    of the <price> and I'm not keeping it
trial_about_to_renew_subject: [Your <matter>, Getting the most from <firm.organisation>, About your membership]
trial_about_to_renew_says:
  - Your <matter> turns into a paid year on <value>, when we charge your card.
  - We'll take the first annual payment on <value>, as the <matter> finishes.
  - The <matter> ends on <value>, and your card is charged that day.
  - With your bonus days counted, the <matter> runs out on <value>. Billing starts the same day.
  - Unless you cancel the <matter> first, the yearly fee goes through on <value>.
  - {only: brisk, text: "<Matter>: first charge on <value>."}
  - {only: warm, text: "We hope you're loving the <matter>! It becomes a paid membership on <value>."}
  - {only: formal, text: "Please note that the <matter> expires on <value>, on which day the annual fee is taken."}
trial_about_to_renew_revised:
  - We've extended your <matter>, so the first charge is now on <value>.
  - To make up for last week's outage, the <matter> won't be billed until <value>.
  - The first payment after your <matter> has moved to <value>.
trial_about_to_renew_opener:
  - Welcome to your <matter>. I'll confirm the day of the first charge once your promo code is applied.
  - Your <matter> is live. The account page only shows next year's renewal, so I'll tell you when billing starts.
  - I look after new members, and will let you know how long your <matter> lasts.
trial_about_to_renew_aside:
  - You can be signed in on two devices at once.
  - Annual fees can't be refunded once taken.
  - Have you tried the offline mode yet?
trial_about_to_renew_excuse:
  - That date belongs to a promotion your account isn't on.
  - Our system applied the bonus days twice.
  - I was looking at another member's record.
trial_about_to_renew_reported: [that the <matter> is free until <value>, that they don't charge for the <matter> before <value>]
trial_about_to_renew_guess: ["<Matter>: free until about <value>?"]
trial_about_to_renew_offer_says:
  - I can put <value> towards the year's <matter>.
  - My share of the <matter> would be <value> for the year, and that's my limit.
  - For the <matter>, count on <value> from me in total.
  - I've looked at my budget, and what I'll pay towards the <matter> is <value>.
  - The <matter> is worth <value> to me for the year, so that's my offer.
  - {only: brisk, text: "<Matter>: I'm in for <value>."}
  - {only: warm, text: "I've had such fun with it! I'll give you <value> towards the <matter>."}
  - {only: formal, text: "I am willing to contribute <value> to the annual <matter>."}
trial_about_to_renew_offer_revised:
  - Make my part of the <matter> <value> instead.
  - I've had a rethink on the <matter>, and my offer is now <value>.
  - Change what I'm putting into the <matter> to <value>.
trial_about_to_renew_offer_opener:
  - Let me try it for a bit before I say what I'd pay towards the <matter>.
  - The login works, thanks. I'll get back to you about the <matter>.
  - I'll see what I can spare for the <matter> and let you know.
trial_about_to_renew_offer_excuse: [I'd forgotten the dentist's bill., I did the sum in my head and got it wrong.]
trial_about_to_renew_offer_reported: [that <sharer.first> would put <value> towards the <matter>]
trial_about_to_renew_alert:
  - The <firm.organisation> trial will charge <price> on <ends>. <sharer.first> is offering less than half, so you meant to drop it.
