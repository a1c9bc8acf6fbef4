got_cheaper_wants:
  - {use: badger, kind: trail camera, price: 230}
  - {use: snorkelling, kind: underwater camera, price: 310}
  - {use: family archive, kind: slide scanner, price: 240}
  - {use: back wall, kind: film projector, price: 380}
  - {use: stargazing, kind: tracking telescope, price: 420}
  - {use: dawn chorus, kind: field recorder, price: 260}
  - {use: beachcombing, kind: metal detector, price: 280}
  - {use: front room, kind: record turntable, price: 330}
  - {use: quilting, kind: embroidery machine, price: 450}
got_cheaper_model: ["<A|K|M|R|T|V><12..98>", "<Scout|Vista|Prime|Nova|Ridge> <2..9>"]
got_cheaper_blurb:
  - This year's model, with a simpler menu and a padded case. Delivery is free.
  - A sturdy choice for beginners, with a printed guide and a two-year guarantee.
  - The lightest in the range. Comes with all leads and a soft cover.
  - Metal body and proper dials. Spare parts are stocked for ten years.
  - Ready to use in five minutes, with no app or account needed.
  - Our best seller, now in matt black. Free delivery and returns.
  - Built for heavy use, with a three-year guarantee once registered.
  - Compact enough for a shelf, and quieter than the model that it replaces.
got_cheaper_query:
  - >-
    About <it>. Has the one I spent ages looking at in the shop on <day> got cheaper? Take <friend.first>'s voucher and
    what <giver.first> is putting in off today's price, and tell me how much less I'd pay than it was listed at that day.
  - >-
    I'm back on <it>. There was one I had open in the shop for a good while on <day>. How far below its price that day
    would I be if I bought it now, once <friend.first>'s voucher and <giver.first>'s share come off?
  - >-
    Quick sum for <it>, the one I looked at longest in the shop on <day>. Its price that day, minus what I'd pay myself
    today after the voucher from <friend.first> and the money from <giver.first>. What's the difference?
  - >-
    Was I right to wait on <it>? I mean the one I read up on properly in the shop on <day>. Against the full price then,
    what do I save by buying today, counting <friend.first>'s voucher and what <giver.first> is chipping in?
got_cheaper_voucher_opener:
  - I've a shop voucher going spare that you could use on the <matter>. I'll find out what's on it.
  - Don't buy the <matter> yet! There's a voucher in my kitchen drawer with your name on it.
  - You mentioned the <matter>. I was given a voucher that I'll never spend, so let me look it up.
got_cheaper_voucher_says:
  - The voucher you can have for the <matter> is worth <value>.
  - I checked the balance, and my voucher takes <value> off the <matter>.
  - There's <value> on the voucher, and it's all yours for the <matter>.
  - For the <matter>, the voucher comes to <value>. It works on any model.
  - I rang the number on the back of the voucher. You have <value> to put towards the <matter>.
  - {only: brisk, text: "Voucher for the <matter> is <value>. Use it."}
  - {only: warm, text: "I'd love the voucher to go on your <matter>. It's good for <value>."}
  - {only: formal, text: "The voucher that I promised for the <matter> has a balance of <value>."}
got_cheaper_voucher_revised:
  - I've looked at the voucher for the <matter> again, and it now shows <value>.
  - Change of figure on the <matter>. The voucher is worth <value> in all.
  - The shop has reissued the voucher, so what you have for the <matter> is <value>.
got_cheaper_voucher_reported:
  - that <friend.first>'s voucher for the <matter> is worth <value>
  - that there's <value> on the voucher for the <matter>
got_cheaper_voucher_excuse: [I was looking at a different card., The balance checker was playing up., I read out the wrong line of the receipt.]
got_cheaper_voucher_aside: [It doesn't run out until next year., I'll bring it when I see you., You can buy me a coffee.]
got_cheaper_share_opener:
  - I'd like to put something towards the <matter>. Let me see how the month looks.
  - Count me in for part of the <matter>, as an early present. I'll say how much.
  - You keep talking about the <matter>, so I'm going to help with it. Figure to follow.
got_cheaper_share_says:
  - I'm putting in <value> towards the <matter>.
  - My share of the <matter> is <value>, whichever one you pick.
  - I've done my sums, and what I'm giving you for the <matter> is <value>.
  - You can count on <value> from me in total for the <matter>.
  - When you buy the <matter>, I'll cover <value> of it.
  - {only: brisk, text: "<Matter>. I'm in for <value>."}
  - {only: warm, text: "You deserve the <matter>, so my part is <value> and no arguing."}
  - {only: formal, text: "My contribution to the <matter> will be <value>."}
got_cheaper_share_revised:
  - I've had a rethink, and my share of the <matter> is now <value>.
  - Make it <value> from me for the <matter>, in place of what I said.
  - I've been through the bills again. For the <matter> it'll be <value> from me altogether.
got_cheaper_share_guess: ["<Matter>. <giver.first> might put in <value>?", "If <giver.first> is as generous as last year, <value> towards the <matter>."]
got_cheaper_share_excuse: [I was looking at last month's statement., I had that figure in my head for another present., I added it up wrong.]
got_cheaper_share_aside: [I get first go on it., Keep the receipt., Don't get talked into the extended warranty.]
