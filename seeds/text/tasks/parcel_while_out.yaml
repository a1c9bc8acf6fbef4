parcel_while_out_things:
  - {name: cane armchair, trade: Furniture, extra: spare cushion cover}
  - {name: hall mirror, trade: Glassworks, extra: wall fixings}
  - {name: digital piano, trade: Music, extra: pedal and lead}
  - {name: rowing machine, trade: Fitness, extra: floor mat}
  - {name: oak sideboard, trade: Joinery, extra: tin of wax}
  - {name: chest freezer, trade: Appliances, extra: wire baskets}
  - {name: wool carpet, trade: Weavers, extra: roll of underlay tape}
  - {name: drawing board, trade: Studio Supplies, extra: clips and ruler}
  - {name: longcase clock, trade: Clockmakers, extra: winding key}
  - {name: potter's wheel, trade: Ceramics, extra: splash pan}
parcel_while_out_query:
  - >-
    I can't be home for <it>. Move the parcel that needs signing for to the day when someone can wait in. It has to be
    whoever <keeper.first> is leaving the spare key with. No need to message anyone.
  - >-
    Please rebook <it>, just the box that needs a signature. A few people offered a day, but only the one who gets the
    spare key from <keeper.first> can let themselves in. I'll tell them myself.
  - >-
    Nobody's in for <it> as it stands. <keeper.first> has sorted who'll have the spare key, so get the signed-for parcel
    to come on that person's day. Leave the rest, and the thank-yous, to me.
  - >-
    Change the date on <it> to suit whoever <keeper.first> picked to have the key. Only the parcel that must be signed
    for, and don't write to anybody.
parcel_while_out_opener:
  - I hear you need someone at home for the <matter>. I'll see which day I could do.
  - I might be able to wait in for the <matter>. Let me look at my week.
  - Happy to help with the <matter> if the dates work. I'll come back to you.
parcel_while_out_says:
  - The one day I can wait in for the <matter> is <value>.
  - I can be at yours for the <matter> on <value>, all day. That's the only day I have.
  - If you want me there for the <matter>, it has to be <value>.
  - For the <matter>, I'm free on <value> and no other day.
  - I've cleared <value> so that I can sit in for the <matter>. Nothing else works.
  - My day for the <matter> is <value>. I'll bring a book.
  - {only: brisk, text: "<Matter>. Can do <value> only."}
  - {only: warm, text: "I'd be glad to wait in for the <matter>! The only day I can manage is <value>."}
  - {only: formal, text: "I am available to receive the <matter> on <value>, and on that day alone."}
parcel_while_out_revised:
  - My plans have shifted, so the day I can do the <matter> is now <value>.
  - Can we swap? For the <matter> it will have to be <value> instead.
  - Something has come up, and <value> is now my only day for the <matter>.
parcel_while_out_reported:
  - that <source.first> could wait in for the <matter> on <value>
  - that <value> is <source.first>'s day for the <matter>
parcel_while_out_excuse: [I had the calendar open at the wrong month., I forgot that I'm at the dentist., I'd muddled up my days off.]
parcel_while_out_aside: [Leave the tea where I can find it., I won't be lifting anything heavy., I'll need to be able to get in of course.]
parcel_while_out_key_opener:
  - There's only one spare key, so I'll decide who has it for the <matter>.
  - Leave the key side of the <matter> to me. I'll tell you who's getting it.
  - I'm working out who I can get the spare key to before the <matter>.
parcel_while_out_key_says:
  - For the <matter>, I'm leaving the spare key with <value>.
  - The spare key goes to <value> for the <matter>, and nobody else will have one.
  - It's settled that the person with the key for the <matter> is <value>.
  - I'm dropping the only spare key round to <value> ahead of the <matter>.
  - So that you know who can get in for the <matter>, the key will be with <value>.
  - {only: brisk, text: "<Matter>. Key goes to <value>."}
  - {only: warm, text: "One less thing for you to worry about with the <matter>. I'm giving the key to <value>."}
  - {only: formal, text: "I have arranged for the spare key to be held by <value> for the <matter>."}
parcel_while_out_key_revised:
  - Change of plan for the <matter>. The key is going to <value> instead.
  - I can't get across town in time, so for the <matter> the key will now be with <value>.
  - I've swapped things round, and the key for the <matter> now goes to <value>.
parcel_while_out_key_guess: ["<Matter>. Key will probably go to <value>?", "Who gets the key for the <matter>? I'd think <value>."]
parcel_while_out_key_excuse: [I was thinking of last time., I typed the wrong name., I hadn't thought about how I'd get it there.]
parcel_while_out_key_aside: [We really should get another one cut., The bottom lock still sticks., It's the one on the green fob.]
