set_money_aside_pot: [biscuit tin, squirrel, teapot, sock drawer, acorn, jam jar, shoebox]
set_money_aside_other_pot: [New mattress, Big trip, Next phone, Emergency]
set_money_aside_treats: [lighthouse weekend, opera box, canoe expedition, reunion cottage, sleeper train jaunt, bothy trip, jazz cruise]
set_money_aside_gifts: [anniversary portrait, family tree book, memorial bench, cousins' banquet, christening quilt, housewarming sundial, heirloom engraving]
set_money_aside_jobs:
  - {work: molar crown, trade: Dental}
  - {work: varifocal lenses, trade: Opticians}
  - {work: rug reweaving, trade: Rug Care}
  - {work: will drafting, trade: Legal}
  - {work: custom insoles, trade: Podiatry}
  - {work: cine film transfer, trade: Media}
  - {work: flue lining check, trade: Sweeps, only: owner}
  - {work: timing belt check, trade: Motors, only: car}
set_money_aside_plan:
  - >-
    To cover three things: my share of the <treat> (<friend.first> is organising), my share of the <gift>
    (<relative.first> will say), and the <work> (<firm.first> at <firm.organisation> is pricing it). It lives in savings.
    Only transfers with the fund's name on count, in or out.
  - >-
    Coming up and none of it paid yet. 1. <Work>, price from <firm.name> of <firm.organisation>. 2. <Treat>,
    <friend.first> has the figure. 3. <Gift>, ask <relative.first>. I label transfers to and from savings with the name
    of this fund. The rest of savings is not for this.
  - >-
    What it's for: the <gift> that <relative.first> is collecting for, the <treat> with <friend.first>, and the <work>
    at <firm.organisation>. Waiting on amounts from all three. What's in it is whatever I've moved to savings under this
    name, less anything I've moved back.
set_money_aside_windfalls:
  - {merchant: Revenue Office, description: Overpaid tax returned}
  - {merchant: <firm_word> Auctions, description: Proceeds of lot <100..499>}
  - {merchant: <firm_word> Mutual, description: Matured savings bond}
  - {merchant: <firm_word> Claims, description: Compensation for an old overcharge}
set_money_aside_back: ["<Matter>, taken back", Borrowed from the <matter>, <Matter> back out]
set_money_aside_share_says:
  - Your share of the <matter> is <value>.
  - I've divided up the <matter>, and yours comes to <value>.
  - For the <matter> I'll need <value> from you, but not yet.
  - The <matter> works out at <value> for you, all in.
  - Put yourself down for <value> for the <matter>. I'll collect nearer the time.
  - Now I've got the real prices, your part of the <matter> is <value>.
  - {only: brisk, text: "<Matter>: your bit is <value>. Pay later."}
  - {only: warm, text: "So glad you're in on the <matter>! It's <value> for you, no rush at all."}
  - {only: formal, text: "Your contribution to the <matter> will be <value>."}
set_money_aside_share_revised:
  - The numbers have changed for the <matter>, so your share is now <value>.
  - Make your part of the <matter> <value> instead.
  - I've redone the split for the <matter>, and you're at <value>.
set_money_aside_share_opener:
  - I'm getting prices for the <matter> and will tell you your share.
  - The <matter> is happening! Costs to follow once I know who's in.
  - Still counting heads for the <matter>. I'll send you a figure.
set_money_aside_share_aside: [Don't send anything until I ask., Getting answers out of everyone is like herding cats., I'm keeping a list this time.]
set_money_aside_share_excuse: [I divided by the wrong number of people., I was looking at an old price., I'd counted someone twice.]
set_money_aside_share_reported: [that your share of the <matter> is <value>, that the <matter> is <value> a head]
set_money_aside_share_guess: ["<Matter>: my share perhaps <value>?", Pencilling in <value> for the <matter>.]
set_money_aside_quote_says:
  - The price for the <matter> is <value>, payable on the day.
  - We can do the <matter> for <value>, with nothing to pay in advance.
  - I've costed the <matter> at <value>, everything included.
  - You should allow <value> for the <matter>. That's a fixed price.
  - Our fee for the <matter> will be <value>.
  - {only: brisk, text: "<Matter>: <value>, pay when done."}
  - {only: warm, text: "Thanks for waiting! The <matter> will come to <value>."}
  - {only: formal, text: "Our quotation for the <matter> is <value>, inclusive of tax."}
set_money_aside_quote_revised:
  - Our price list has changed, which puts the <matter> at <value>.
  - I've requoted the <matter> at <value>.
  - The cost of the <matter> is now <value>.
set_money_aside_quote_opener:
  - Thanks for asking about the <matter>. I'll send a price once I've checked.
  - I have your enquiry about the <matter>, and am working out the cost.
  - We can certainly help with the <matter>. A quote will follow.
set_money_aside_quote_aside: [We're booking about two months ahead., We take cards or a transfer.]
set_money_aside_quote_excuse: [I quoted from another client's file., That price is for a different option.]
set_money_aside_quote_reported: [that the <matter> will set you back <value>]
set_money_aside_query:
  - Top up the <matter> so it covers exactly what my note says it's for. One transfer, current account to savings, labelled as usual.
  - Move whatever the <matter> is still short into savings, in one go and under its name. My note lists what it has to pay for.
  - Everyone's given me their figures for the things in my <matter> note. Transfer the shortfall to savings with the usual reference, no more.
  - Can you bring the <matter> up to the full amount? See my note, allow for what's in it already, and make one transfer in the fund's name.
