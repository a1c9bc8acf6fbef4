# Each of `pairs` is a thing, and what is only of use with it.
bring_list_occasions:
  - name: campout
    pairs: {stove: gas, tent: mallet, lantern: batteries, airbed: pump}
    things: [tarpaulin, kettle, marshmallows, firewood, hammock, saucepan]
  - name: beach barbecue
    pairs: {grill: charcoal, windbreak: mallet, cooler: ice, dinghy: oars}
    things: [parasol, sausages, rolls, frisbee, lemonade, blankets]
  - name: garden party
    pairs: {gazebo: pegs, cake: candles, speaker: charger, punch: ladle}
    things: [bunting, tablecloth, strawberries, napkins, deckchairs, skittles]
  - name: film night
    pairs: {projector: cable, screen: hooks, popcorn: bowls, nachos: salsa}
    things: [beanbags, blankets, lemonade, chocolate, cushions, fan]
  - name: painting weekend
    pairs: {rollers: trays, sander: masks, filler: scraper, radio: batteries}
    things: [stepladder, dustsheets, brushes, sandwiches, buckets, overalls]
  - name: cabin stay
    pairs: {fondue: skewers, coffee: filters, wine: corkscrew, telescope: tripod}
    things: [towels, eggs, dominoes, kindling, porridge, sledge]
  - name: river picnic
    pairs: {canoe: paddles, cheese: crackers, scones: jam, rackets: shuttlecocks}
    things: [rug, quiche, flask, melon, cups, umbrella]
  - name: street breakfast
    pairs: {griddle: spatula, urn: teabags, waffles: syrup, balloons: string}
    things: [trestle, juice, plates, bananas, chalk, stools]
bring_list_title: [<Matter> list, To bring to the <matter>, "<Matter>: my list", Packing for the <matter>]
bring_list_memo:
  - "All mine unless somebody takes it on. <host.first> will have the numbers.\n<listed>"
  - "I said I'd bring whatever nobody else does. Get the head count from <host.first>.\n<listed>"
  - "Down to me, less what the others offer:\n<listed>\n\n<host.first> is counting who's coming."
bring_list_only_with:
  - "<extra> (whoever brings <thing> brings this too)"
  - "<extra> (only if I'm the one bringing <thing>)"
  - "<extra> (not mine if someone else does <thing>)"
bring_list_only_over: ["<thing> (only if we're more than <crowd>)", "<thing> (skip unless numbers go over <crowd>)"]
bring_list_only_up_to: ["<thing> (only if we're <crowd> or fewer)", "<thing> (skip if numbers go over <crowd>)"]
bring_list_delivered:
  - Dropped the <thing> at <host.first>'s, who will take that along. One less for me to bring to the <matter>.
  - <host.first> called in and went off with the <thing> for the <matter>, so that's off my list.
  - No need to pack the <thing> for the <matter>. Handed over to <host.first> today.
  - The <thing> for the <matter> went ahead in <host.first>'s boot. Not mine to bring now.
bring_list_query:
  - >-
    What do I still have to bring for <it>? My list is on my phone, but a couple of people have offered things since,
    and I noted something as gone already. Just the item names as I wrote them, no brackets.
  - >-
    go through the list on my phone for <it> and tell me what's still down to me, after what others have taken on and
    what I jotted down as handed over. bare item names, spelt as in the list
  - >-
    I'm about to pack for <it>. Which things in my phone note are mine to bring, as matters stand with the others
    and with what I've noted as sent ahead? Name each as the note does, without my comments.
  - >-
    Some of my list for <it> has been taken on by others, some I wrote down as handed over, and some may not be needed.
    What's left to bring? It's in Notes on my phone. Use its words, item names only.
bring_list_offer_opener:
  - You can't carry everything to the <matter>. I'll take one thing off your list, and tell you which.
  - I have room for exactly one thing for the <matter>. Let me see what we've got at home.
  - Put me down for something for the <matter>. I'll say what.
bring_list_offer_says:
  - The one thing I'm bringing to the <matter> is <value>.
  - For the <matter>, put me down for <value> and nothing else.
  - I'll bring <value> to the <matter>. That's the whole of my contribution.
  - As things stand, my only job for the <matter> is <value>.
  - I can manage just one item for the <matter>, and it's <value>.
  - I've had a look in the cupboard, and all I'm taking to the <matter> is <value>.
  - {only: brisk, text: "<Matter>: I've got <value>. Only that."}
  - {only: warm, text: "Leave <value> to me for the <matter>! Sorry that's all I can do."}
  - {only: formal, text: My sole contribution to the <matter> will be <value>.}
bring_list_offer_revised:
  - I'm swapping what I bring to the <matter>. It's <value> instead.
  - Change of plan for the <matter>, my one thing is now <value>.
  - Forget my earlier offer for the <matter>. I'll do <value> in its place.
bring_list_offer_tentative:
  - I might be able to bring <value> to the <matter>.
  - My one thing for the <matter> could be <value>.
bring_list_offer_reported:
  - that <source.first> is bringing <value> to the <matter>
  - that <source.first> might do <value> for the <matter>
bring_list_offer_withdrawn:
  - I can't bring <value> to the <about> after all. <excuse> I'll think of something else.
  - Take me off <value> for the <about>. <excuse> Another offer to follow.
bring_list_offer_retracted:
  - I can't do <value> for the <about> after all. <excuse> I'm back to what I offered <told.on>.
  - The swap is off, so not <value> for the <about>. <excuse> What I said <told.on> stands.
bring_list_offer_excuse:
  - I'd never manage that on the bus.
  - I was counting on a neighbour who has gone away.
  - I spoke before I'd looked.
  - I was reading the list for a different weekend.
bring_list_offer_aside: [Hope the weather holds., I may be a little late., Looking forward to it.]
bring_list_number_opener:
  - I'm chasing replies for the <matter>, and will give you a head count.
  - Half of them haven't answered about the <matter>. Numbers when I have them.
  - I know your list for the <matter> hangs on numbers. I'm on it.
bring_list_number_says:
  - We'll be <value> at the <matter>, counting you and me.
  - The head count for the <matter> is <value>, everyone included.
  - I've had all the replies, and it's <value> in total for the <matter>.
  - Plan on <value> altogether at the <matter>.
  - {only: brisk, text: "<Matter>: <value>, all in."}
  - {only: warm, text: "It's going to be <value> at the <matter>, us included. How lovely!"}
  - {only: warm, text: "I've counted on my fingers twice, and the <matter> comes to <value> in all."}
  - {only: formal, text: The party for the <matter> numbers <value> in all.}
bring_list_number_revised:
  - Numbers have changed for the <matter>. We're now <value> in all.
  - After some comings and goings, the <matter> stands at <value> altogether.
  - New total for the <matter>, <value>.
bring_list_number_guess: ["<Matter>, maybe <value>?", Going by last time the <matter> would be <value>.]
bring_list_number_excuse: [I had one family in the wrong column., That was an old list., I muddled the maybes.]
