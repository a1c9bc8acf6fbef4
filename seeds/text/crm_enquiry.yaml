# Without a `status`, they stay a prospect.
crm_enquiries:
  - only: accountant
    name: <contact.organisation>
    asks: >-
      Does shop fitting, three years behind with returns and has stopped opening the post. Embarrassed.
      Has bank statements at least.
    offer: Fixed fee for the catch-up, half in advance. Listed what to bring.
    end: Has brought everything in, envelopes still sealed. Engagement letter signed.
    status: active
  - only: accountant
    name: <contact>, dog grooming
    asks: Starting up from a converted garage. Asked if a company is needed, a friend said so.
    offer: Explained why not yet. Quoted for a yearly return.
    end: Going to try doing it with an app first.
    status: churned
  - only: accountant
    name: <firm_word> Car Wash
    asks: Third accountant in four years. Mostly cash. Vague about how many staff.
    offer: Asked for identity documents and permission to write to the last firm.
    end: Doesn't want us contacting them. Declined to act.
    status: churned
  - only: accountant
    name: <firm_word> Hair Studio
    asks: Buying the salon where they work. Seller has given one page of figures.
    offer: Sent questions for the seller, mainly the lease and who the chair renters are.
    end: "Seller hasn't answered. Still keen, told them not to sign."
  - only: accountant
    name: <firm_word> Landscapes
    asks: Taking on a first employee and wants payroll done. Own accountant is retiring.
    offer: Quoted payroll alone and with the accounts.
    end: Wants both. Clearance letter sent.
    status: active
  - only: accountant
    name: <firm_word> Fish Bar
    asks: Wants to know why there's never any money when the shop is busy.
    offer: Offered a one-off review of margins, credited against fees if they stay.
    end: Talking it over with the family.
  - only: charity_director
    name: <contact.organisation>
    asks: Want a charity of the year. Staff vote between three.
    offer: Sent 150 words and a photo of the van.
    end: We came second, to the donkeys. Try next year.
    status: churned
  - only: charity_director
    name: <contact>
    asks: Mother used our service and has died. Would like to give in her memory, with no publicity.
    offer: Wrote with condolences and what a gift would pay for.
    end: Has set up a monthly gift. No mailings.
    status: active
  - only: charity_director
    name: <firm_word> Bakery
    asks: Has surplus bread most days, if we can collect at closing.
    offer: We can manage two days. Sent the allergen labelling we need.
    end: First collection went fine, <5..9> trays.
    status: active
  - only: charity_director
    name: <firm_word> Charitable Trust
    asks: Rang before applying. They fund equipment and not salaries.
    offer: Sent an outline for a walk-in chiller with two quotes.
    end: Invited to apply in full. Their trustees meet quarterly.
  - only: charity_director
    name: <firm_word> Loans
    asks: Offering a decent sum for their leaflet in every parcel.
    offer: Said I'd need to ask the chair. Asked for their interest rates.
    end: Turned it down.
    status: churned
  - only: charity_director
    name: <firm_word> Community Choir
    asks: Would like to hold a collection at their concert.
    offer: Offered buckets and someone to speak for two minutes.
    end: Confirmed. They'll collect tins too.
    status: active
  - only: electrician
    name: <contact>
    asks: Just bought an old house, rubber cable in the loft. Wants to live there during the rewire.
    offer: Priced it a floor at a time. Plastering not included.
    end: Accepted, upstairs first.
    status: active
  - only: electrician
    name: <contact>
    asks: Hot tub already ordered. Was told it just plugs in. It needs 32 A and is 25 m from the house.
    offer: Quote sent, less if they dig the trench.
    end: Brother-in-law is going to do it.
    status: churned
  - only: electrician
    name: <firm_word> Coffee
    asks: Fitting out a unit, no equipment list yet.
    offer: Budget figure only, until I have the oven and machine ratings.
    end: Lease still not signed.
  - only: electrician
    name: <firm_word> Community Hall
    asks: Insurer wants an inspection. No records, about 14 circuits.
    offer: Price per circuit, remedials separate.
    end: Committee said yes. Has to fit round the playgroup.
    status: active
  - only: electrician
    name: <contact>
    asks: Wants power in a garden office, and a network cable with it.
    offer: Quoted for armoured cable and a small board.
    end: Found someone cheaper who can start sooner.
    status: churned
  - only: electrician
    name: <firm_word> Cabinet Makers
    asks: Bought a second-hand saw that turns out to be three-phase.
    offer: Gave two options, an inverter or a new supply.
    end: Going with the inverter.
    status: active
  - only: estate_agent
    name: <contact>
    asks: "Selling late father's bungalow. Not cleared yet, and the estate isn't settled."
    offer: Sent recent sales in the road and two clearance firms. No rush.
    end: Not ready. Ring in a couple of months.
  - only: estate_agent
    name: <contact>
    asks: Three-bed, has had two valuations already and likes the higher one.
    offer: Sent our figure with the evidence. It's the lowest of the three.
    end: Gone with the highest. Watch for a reduction.
    status: churned
  - only: estate_agent
    name: <contact>
    asks: "Moving in with partner and letting own flat. Never been a landlord, hasn't told the lender."
    offer: Sent fees and the list of checks needed.
    end: Lender has agreed. Signed for full management.
    status: active
  - only: estate_agent
    name: <contact.organisation>
    asks: Need a furnished two-bed for an engineer, six months, with parking.
    offer: Sent three. Only one landlord will do six months.
    end: Taking it. Company references under way.
    status: active
  - only: estate_agent
    name: <contact>
    asks: First-time buyer, loan agreed. Wants a garden, budget says balcony.
    offer: Sent four, a bit further out.
    end: "Liked one, but it's under offer. Keep on the list."
  - only: estate_agent
    name: <contact>
    asks: On with another agent five months, two viewings. Photos were taken in the rain.
    offer: Suggested new photos and a small drop. Check their notice period.
    end: Notice given, coming to us.
    status: active
  - only: event_producer
    name: <contact.organisation>
    asks: Fiftieth anniversary, 300 staff and partners. No budget given, "tell us what it costs".
    offer: Sent three levels with pictures.
    end: Shocked by all three. Doing it in their canteen.
    status: churned
  - only: event_producer
    name: "<firm_word> Surgeons' Society"
    asks: Two-day meeting with posters and 20 exhibitors. Volunteer who ran it has had enough.
    offer: Proposal sent, stand sales to offset our fee.
    end: Approved for one year.
    status: active
  - only: event_producer
    name: <firm_word> Spirits
    asks: Launch for 120, somewhere nobody has used before.
    offer: Suggested the old tram shed, with a warning about power and toilets.
    end: Love it, but the product is delayed.
  - only: event_producer
    name: <firm_word> Business District
    asks: Street food weekend, needs road closures. Going to tender.
    offer: Sent our questions. Asked who carries the weather risk.
    end: We would. Not bidding.
    status: churned
  - only: event_producer
    name: <firm_word> Rescue Trust
    asks: Their ball makes less each year. Want a fresh look.
    offer: Reviewed the figures. Cut the band, shorten the auction.
    end: Hired for production only.
    status: active
  - only: event_producer
    name: <firm_word> Capital
    asks: Retreat for 40 partners, within two hours of the city.
    offer: Two houses on hold.
    end: Assistant can't get a decision. Holds released.
  - only: farm_manager
    name: <firm_word> Deli
    asks: Wants a few crates a week, and our name on the board.
    offer: Sent the list and minimum order. They're on the round.
    end: Starting with one drop a week.
    status: active
  - only: farm_manager
    name: <firm_word> Juice Co
    asks: After outgrade fruit by the bin.
    offer: Priced collected, with a deposit on bins.
    end: Will confirm once they know their bottling dates.
  - only: farm_manager
    name: <firm_word> Supermarkets
    asks: Local range for six stores. Own packaging and an audit needed.
    offer: Costed it. Asked if they'd commit to volume.
    end: No commitment, so no.
    status: churned
  - only: farm_manager
    name: <firm_word> Pickles
    asks: "Two people, need cabbage and beet in bulk. Shape doesn't matter."
    offer: Offered field-run in sacks.
    end: Collected a trial lot and want more.
    status: active
  - only: farm_manager
    name: The <Plough|Wheatsheaf>
    asks: New chef wants daily deliveries of small amounts.
    offer: Twice a week is the best we can do.
    end: Staying with the wholesaler.
    status: churned
  - only: farm_manager
    name: <firm_word> Nursery School
    asks: Fruit and veg for 45 children's snacks.
    offer: Suggested a mixed box, whatever is in season.
    end: Waiting on the owner.
  - only: florist
    name: <contact> (wedding)
    asks: 90 guests, barn. Has sent 60 pictures, all with arches. Budget covers the tables.
    offer: Quoted with two urns that move from ceremony to dinner.
    end: Booked, deposit in.
    status: active
  - only: florist
    name: <contact> (wedding)
    asks: "Registry office, just a bouquet and two buttonholes. Grandmother's brooch to go on the ribbon."
    offer: Sent price and two colour ideas.
    end: Chose the apricot. Dropping the brooch in.
    status: active
  - only: florist
    name: <contact.organisation>
    asks: Want something for reception. Desk is in full sun.
    offer: Offered a four-week trial, vase on loan.
    end: Finance said no.
    status: churned
  - only: florist
    name: <surname> Funeral Directors
    asks: Their florist is retiring. Two or three orders a week, short notice.
    offer: Sent photos and prices. No foam lettering.
    end: Will try us on the next few.
    status: active
  - only: florist
    name: <contact> (party)
    asks: "Mother's eightieth, ten tables. Wants sweet peas, whatever the season."
    offer: Quoted, with substitutes named.
    end: Checking with sisters.
  - only: florist
    name: <firm_word> Studios
    asks: Shoot needs a meadow indoors, in return for a credit.
    offer: Sent the real price.
    end: No budget.
    status: churned
  - only: hotel_manager
    name: <contact.organisation>
    asks: Project team of six, four nights a week for some months. Want to leave bags over weekends.
    offer: Offered a rate with storage and laundry.
    end: Agreed, credit form returned.
    status: active
  - only: hotel_manager
    name: <firm_word> Coach Tours
    asks: Eight dates next season, 24 rooms, dinner included.
    offer: Can do six of the dates. Driver free.
    end: Wanted all eight in one place.
    status: churned
  - only: hotel_manager
    name: <contact> (wedding block)
    asks: About 20 rooms for guests, reception is elsewhere.
    offer: Holding 15, released a month before.
    end: Link has gone out, four booked already.
    status: active
  - only: hotel_manager
    name: <firm_word> Youth Swimming
    asks: 30 teenagers and five adults, all on one corridor, breakfast at six.
    offer: Quoted triples, with a damage deposit.
    end: Depends on whether they qualify.
  - only: hotel_manager
    name: <firm_word> Films
    asks: Crew rooms and parking for three trucks.
    offer: "Rooms yes. Trucks won't fit under the arch, suggested a yard nearby."
    end: Gone out of town for the parking.
    status: churned
  - only: hotel_manager
    name: <firm_word> Recruitment
    asks: Small room for interviews, monthly.
    offer: Day rate with coffee sent.
    end: First date booked.
    status: active
  - only: import_manager
    name: <firm_word> Gifts
    asks: Met at the fair. One shop, wants mixed cartons.
    offer: Sent the starter assortment. We can't split further.
    end: First order in, paid up front.
    status: active
  - only: import_manager
    name: <firm_word> Value Stores
    asks: Two containers of mugs, at a target price below our cost.
    offer: Asked the factory about a lighter body. Sent best price.
    end: Buying direct.
    status: churned
  - only: import_manager
    name: <firm_word> Noodle Bars
    asks: Bowls with their logo for five restaurants. Must survive the dishwasher.
    offer: Quoted underglaze print, 14 weeks. Plain samples sent.
    end: Still testing the samples.
  - only: import_manager
    name: <firm_word> Living
    asks: Want our jars under their own label. Need a factory audit.
    offer: Last audit report sent, with the corrective actions.
    end: Accepted. Artwork to follow.
    status: active
  - only: import_manager
    name: <contact>
    asks: Online seller asking for sole rights to the woks. No trading history.
    offer: Offered normal trade terms.
    end: Only interested if exclusive.
    status: churned
  - only: import_manager
    name: <firm_word> Holiday Cottages
    asks: Equipping 60 kitchens, and replacements after.
    offer: Priced a kit per kitchen.
    end: Goes in next year's budget.
  - only: lawyer
    name: <contact>
    asks: Finance director, offered an exit package and given ten days. Share options are the real issue.
    offer: Conflict check clear. Terms sent, asked for the plan rules.
    end: Instructed. Employer has extended the deadline.
    status: active
  - only: lawyer
    name: <contact.organisation>
    asks: Claim form sat in a branch for three weeks. Response nearly due.
    offer: Estimate sent. First step is to apply for more time.
    end: Terms signed, extension granted.
    status: active
  - only: lawyer
    name: <contact>
    asks: Dismissed after raising safety concerns. Stopped them before the detail, to check conflicts.
    offer: We act for a company in the same group. Gave two other firms, and warned about time limits.
    end: Rang to say they've found someone.
    status: churned
  - only: lawyer
    name: <firm_word> Facilities
    asks: Won a cleaning contract and just learnt that 40 staff come with it.
    offer: Scoped advice on the transfer and consultation.
    end: Using their insurer's helpline.
    status: churned
  - only: lawyer
    name: <firm_word> Couriers
    asks: Riders are all self-employed. An investor has asked if that's really so.
    offer: Fixed fee for a status review.
    end: Board hasn't decided whether it wants to know.
  - only: lawyer
    name: <firm_word> Academy
    asks: Need an outsider to investigate a complaint against the head.
    offer: Explained that we can investigate or advise, not both.
    end: Instructed to advise.
    status: active
  - only: marketing_lead
    name: <firm_word> Trail Race
    asks: After a title sponsor, 900 runners.
    offer: Offered marshals' jackets and no cash.
    end: Accepted. Logo on the bibs.
    status: active
  - only: marketing_lead
    name: <contact>
    asks: Walking the whole coast and filming it. Asks for kit and a fee.
    offer: Asked for audience figures by country.
    end: Most followers are where we don't sell. Passed.
    status: churned
  - only: marketing_lead
    name: <firm_word> Climbing Wall
    asks: Opening a small shop, would like a joint launch.
    offer: Sent ideas, and introduced wholesale.
    end: Building work is behind.
  - only: marketing_lead
    name: <firm_word> Mountain Guides
    asks: Twelve guides, current supplier has dropped them.
    offer: Proposed kit at cost for photos and test reports.
    end: Signed for a year.
    status: active
  - only: marketing_lead
    name: <firm_word> Magazine
    asks: Selling a package round their gear awards.
    offer: Asked whether entry depends on advertising.
    end: It more or less does. No.
    status: churned
  - only: marketing_lead
    name: <firm_word> Paths Trust
    asks: Suggest a share of sales on one product for path repair.
    offer: Sent a draft for a hat.
    end: With their trustees.
  - only: physiotherapist
    name: <firm_word> Football Club
    asks: Need someone pitchside for home games. Very little money.
    offer: Offered a weekly injury clinic instead.
    end: Found a student to do it.
    status: churned
  - only: physiotherapist
    name: <firm_word> Dance School
    asks: Run of shin and foot trouble in the senior class.
    offer: "Proposed screening, with parents' consent forms."
    end: <9..16> signed up.
    status: active
  - only: physiotherapist
    name: <firm_word> Strength Gym
    asks: Want to send members to us for a commission.
    offer: We don't pay for referrals. Offered a free talk.
    end: Happy with that.
    status: active
  - only: physiotherapist
    name: <contact.organisation>
    asks: Warehouse staff off with backs. Asked about quick access.
    offer: "Sent block prices, and what we would and wouldn't report back."
    end: With their finance people.
  - only: physiotherapist
    name: <firm_word> Triathlon
    asks: Massage tent at the finish, unpaid, good exposure.
    offer: Asked about numbers and insurance.
    end: Can't staff it. Declined.
    status: churned
  - only: physiotherapist
    name: <firm_word> Orthopaedics
    asks: "Surgeon's secretary, looking for somewhere to send knees."
    offer: Sent our protocol and waiting times.
    end: First two referrals received.
    status: active
  - only: sales_executive
    name: <firm_word> Therapeutics
    asks: Spin-out with an empty lab. Need everything, money arrives in stages.
    offer: Quoted in two phases, with ex-demo incubators.
    end: Order in for phase one.
    status: active
  - only: sales_executive
    name: <firm_word> Brewing
    asks: Setting up quality control. Not sure what they need.
    offer: Suggested a basic spectrophotometer and a pH meter.
    end: Bought second-hand at auction.
    status: churned
  - only: sales_executive
    name: <firm_word> College
    asks: 24 teaching microscopes, by tender.
    offer: Bid sent. Spec reads like a competitor's brochure.
    end: Lost, on price and one eyepiece detail.
    status: churned
  - only: sales_executive
    name: <contact.organisation>
    asks: "Freezer failed, samples are in a neighbour's. Need one now."
    offer: One in stock, quoted with a loan unit meanwhile.
    end: Delivered and down to temperature. Asking about alarms.
    status: active
  - only: sales_executive
    name: <firm_word> Soil Science
    asks: Needs a quote to put in a grant application.
    offer: Sent, valid six months.
    end: Submitted. Won't hear for ages.
  - only: sales_executive
    name: <firm_word> Cosmetics
    asks: Viscosity results differ between two sites.
    offer: Offered to run their samples in our lab.
    end: Results were good. Capital request going in.
  - only: startup_founder
    name: <firm_word> Shoe Repair
    asks: Paper tickets, loses about one pair a month. Not a computer person.
    offer: Set up a trial with their price list already in.
    end: Daughter has taken it on. Paying monthly.
    status: active
  - only: startup_founder
    name: <firm_word> Fix Group
    asks: Franchise, 35 shops. Needs single sign-on and head office reports.
    offer: Proposed a three-shop pilot. Was clear about what we don't have.
    end: Security questionnaire has arrived, 180 questions.
  - only: startup_founder
    name: <firm_word> Guitars
    asks: Leaving a competitor after a price rise. Eight years of history to move.
    offer: "Test import done, photos didn't come across."
    end: Got the photos over. Annual plan.
    status: active
  - only: startup_founder
    name: <firm_word> Auto
    asks: Car workshop, wants parts lookup by registration.
    offer: "Said we don't do that, offered a trial anyway."
    end: Not a fit. Should have said so on the first call.
    status: churned
  - only: startup_founder
    name: <firm_word> Camera Service
    asks: Mostly postal repairs, needs shipping labels.
    offer: Showed the workaround.
    end: Too clumsy. Third lost for this reason.
    status: churned
  - only: startup_founder
    name: <firm_word> Mowers
    asks: Signed up at midnight and entered 40 jobs. Rang to see who they were.
    offer: Sent the guide to service reminders.
    end: Likes it, too busy to decide.
  - only: translator
    name: <contact.organisation>
    asks: "200-page manual, scanned. Machine is stuck at the customer's until it's translated."
    offer: Offered the safety chapters first, shared with a colleague.
    end: Going ahead, a third up front.
    status: active
  - only: translator
    name: <contact>
    asks: Buying a house abroad and wants to understand the contract.
    offer: Quoted for the whole thing. Said it isn't legal advice.
    end: Used a free tool.
    status: churned
  - only: translator
    name: <firm_word> Global Content
    asks: Agency recruiting. Unpaid test of 900 words.
    offer: Offered 250, and sent my rates.
    end: They pay about half that.
    status: churned
  - only: translator
    name: <firm_word> Legal
    asks: Distribution agreement and letters for a dispute. Certified.
    offer: Confidentiality terms signed, estimate sent.
    end: Parties are talking, so on hold.
  - only: translator
    name: <firm_word> Ovens
    asks: Screen text for a control panel, 20 characters a line, no context.
    offer: Asked for screenshots. Quoted by the hour.
    end: Screenshots came. Confirmed.
    status: active
  - only: translator
    name: <firm_word> Cranes
    asks: Unhappy with their last translation, want an opinion.
    offer: Marked up three pages. Mostly sound, terms inconsistent.
    end: Want a glossary made.
    status: active
  - only: &others [not accountant, not charity_director, not electrician, not estate_agent, not event_producer,
      not farm_manager, not florist, not hotel_manager, not import_manager, not lawyer, not marketing_lead,
      not physiotherapist, not sales_executive, not startup_founder, not translator]
    name: <contact.organisation>
    asks: Recommended by an existing client. Current supplier keeps changing their contact.
    offer: Sent an outline and two references.
    end: Starting with a small job.
    status: active
  - only: *others
    name: <contact.organisation>
    asks: "Collecting three quotes, wouldn't give a budget."
    offer: Standard proposal sent.
    end: Stayed where they were.
    status: churned
  - only: *others
    name: <contact.organisation>
    asks: Opening a second site and not sure yet what they'll need.
    offer: Sent some questions and rough prices.
    end: Opening has been put back.
  - only: *others
    name: <contact.organisation>
    asks: Let down by someone else, needs it quickly.
    offer: Can do most of it in the time. Said which part we can't.
    end: Accepted.
    status: active
