phone_daily_habits:
  - {name: Floss, notes: [Ran out halfway, Got back out of bed for it, New tape is better, Only the top row really]}
  - {name: Vitamin D, notes: [Remembered at bedtime, New bottle, Found the strip in my coat, With lunch]}
  - {name: Make the bed, notes: [Just before getting into it, Clean sheets, Loosely speaking, Corners and all]}
  - {name: Two bottles of water, notes: [Counting the soup, Both by noon, Mostly after dinner, No headache today]}
phone_most_days_habits:
  - {name: Read before bed, notes: [<12..45> pages, Same page three times, Finished it, Stayed up too late, Dozed off]}
  - {name: No phone in bed, notes: [Left it in the kitchen, Slept right through, Read a cereal box, Hard one]}
  - {name: Clear the sink, notes: [Bar the roasting tin, Took <6..14> minutes, Even the sieve, With the radio on]}
  - {name: No coffee after two, notes: [Mint tea. Grim, Five to two counts, Yawned all afternoon, Didn't miss it]}
phone_active_habits:
  - {name: Stretch, minutes: <8..15>,
    notes: [Left hip tight, Felt easier, Nearly reached my toes, While the pasta boiled]}
  - {name: Walk 30 minutes, minutes: <30..45>,
    notes: [Got rained on, Saw a heron, The long way home, More like <40..55>]}
  - {name: Back exercises, minutes: <10..20>,
    notes: [Skipped the bridges, Easier than last time, Two sets, Something clicked]}
  - {only: sporty, name: Core work, minutes: <10..20>,
    notes: [Plank <50..95> s, Shaky, Three rounds, Side planks too]}
phone_practice_habits:
  - {name: <Italian|Welsh|Greek> practice, minutes: <10..30>,
    notes: [Past tense again, Numbers, Ordered an imaginary lunch, Flashcards]}
  - {name: Sketch something, minutes: <15..40>, notes: [The kettle, My left hand, A shoe, View from the window]}
  - {name: Cook something new, notes: [Dal, Too much cumin, Would make again, Used every pan]}
phone_weekly_habits:
  - {name: Clear out the fridge, notes: [Three open mustards, Nothing furry, Made soup of it]}
  - {name: Sort the week's photos, notes: [Deleted <30..90>, Mostly screenshots, One worth printing]}
  - {name: Get rid of one thing, notes: [The bent umbrella, Cables, Jeans I was never going to mend]}
