# <who> is the contact at any one of the trade's accounts, so a scene must suit them all.
crm_trade_contacts:
  - only: accountant
    kind: call
    text: >-
      <who> wants to buy a van before the year end "for the tax". Explained that it only helps if they
      need a van. Sending figures both ways.
  - only: accountant
    kind: email
    text: >-
      Still missing <two|three> months of statements for the savings account. <who> says there's nothing
      on it. Need to see them anyway.
  - only: accountant
    kind: call
    text: "<who> has had a letter from the tax office and hadn't slept. It's a routine notice, nothing\
      \ owing."
  - only: accountant
    kind: call
    text: >-
      Went through draft accounts. Sales up <6..14>%, profit flat. <who> hasn't put prices up in two
      years and doesn't want to.
  - only: accountant
    kind: email
    text: Lender wants three years' figures and a reference. Got <who>'s written consent and sent them.
  - only: accountant
    kind: call
    text: >-
      <who> asked about putting a teenage nephew on the payroll. Fine if he really works and is paid
      the going rate.
  - only: accountant
    kind: call
    text: >-
      Drawings are running well ahead of profit. Told <who> plainly that there won't be enough for the
      tax. Went quiet.
  - only: accountant
    kind: email
    text: >-
      Queried a large round payment with no paperwork. <who> says it's a loan to a friend. Not an expense,
      then.
  - only: accountant
    kind: call
    text: >-
      Their biggest customer has gone under owing them two months. Talked through the claim form and
      the write-off.
  - only: accountant
    kind: call
    text: >-
      <who> is thinking about retiring in five years or so and asked what the business is worth. Less
      than hoped.
  - only: charity_director
    kind: call
    text: >-
      <who> asked why our cost per parcel has gone up. Explained that donated food is down and we're
      buying about <30..45>% of it now.
  - only: charity_director
    kind: email
    text: "Sent <who> the half-year numbers and one household's story, with permission and names changed."
  - only: charity_director
    kind: call
    text: <who> would like to bring a group to volunteer. We can use six. They were thinking of twenty-five.
  - only: charity_director
    kind: call
    text: Sounded out <who> on giving for more than one year. Not a no. Would need to see our reserves
      policy.
  - only: charity_director
    kind: email
    text: >-
      <who> noticed that their name is misspelt in our annual report. Apologised, corrected the online
      copy.
  - only: charity_director
    kind: call
    text: >-
      Asked if the underspend on fuel could go towards the freezer repair. <who> agreed, wants it in
      writing.
  - only: charity_director
    kind: call
    text: >-
      <who> wants photos of people receiving food. Said no and why. Offered volunteers and the warehouse.
      A bit cool afterwards.
  - only: charity_director
    kind: email
    text: Safeguarding policy and latest accounts sent for their yearly checks.
  - only: charity_director
    kind: call
    text: >-
      Warned by <who> that they have twice as many requests as last year and we shouldn't count on the
      same amount.
  - only: charity_director
    kind: call
    text: <who> asked what we need most. Said unrestricted money, then nappies.
  - only: electrician
    kind: call
    text: >-
      <who> wants a price for changing the rest of the lights to LED. Counted about <18..40> from memory,
      need to check on site.
  - only: electrician
    kind: email
    text: Inspection report sent. Two items need doing, the rest are advisory. <who> only wants the
      two.
  - only: electrician
    kind: call
    text: >-
      <who> querying the hours on the last job. An hour of it was waiting for someone to find the key.
      Knocked off half.
  - only: electrician
    kind: call
    text: Asked about a car charger. Supply may not take it, told <who> to send a photo of the main
      fuse.
  - only: electrician
    kind: call
    text: "<who> asked if we'd sign off work that somebody else did. No. Can do an inspection."
  - only: electrician
    kind: email
    text: "Told <who> that the old quote has lapsed, cable's gone up since. Repriced."
  - only: electrician
    kind: call
    text: Talked <who> through resetting a breaker. It was a kettle. No visit needed.
  - only: electrician
    kind: call
    text: <who> says the apprentice was very polite and swept up. Will pass it on.
  - only: electrician
    kind: email
    text: They need our insurance and method statement again for their files. Sent.
  - only: electrician
    kind: call
    text: <who> wants the next job done out of hours at the normal rate. Left it with them.
  - only: estate_agent
    kind: call
    text: >-
      <who> wants to put a rent up <10..15>%. Tenants are good and would leave. Suggested half that,
      thinking about it.
  - only: estate_agent
    kind: email
    text: Inspection report sent. Clean and tidy, sealant round the bath needs redoing.
  - only: estate_agent
    kind: call
    text: >-
      Nine viewings and no takers on the empty one. Everybody mentions the carpet. <who> says it was
      expensive in its day.
  - only: estate_agent
    kind: call
    text: >-
      <who> asked what one of them would fetch with the tenant in place. Gave a range, just curious
      for now.
  - only: estate_agent
    kind: email
    text: >-
      Two applications to choose from. Sent references for both. <who> going with the couple who can
      start sooner.
  - only: estate_agent
    kind: call
    text: Tenant is ten days behind after a change of job. Plan agreed. <who> not happy but will wait.
  - only: estate_agent
    kind: email
    text: Third reminder that a safety check is about to run out. Said we'll book it ourselves if no
      answer.
  - only: estate_agent
    kind: call
    text: Another agent has offered <who> a lower fee. Went through what theirs leaves out.
  - only: estate_agent
    kind: call
    text: >-
      <who> called round at a property without notice and the tenant has complained. Explained the rules,
      again.
  - {only: estate_agent, kind: email, text: Yearly statement sent for their accountant.}
  - only: event_producer
    kind: call
    text: <who> says numbers may be up by <40..90>. Room takes it only if we lose the stage extension.
  - only: event_producer
    kind: email
    text: Sent three venues. <who> likes the one that's over budget.
  - only: event_producer
    kind: video_call
    text: Running order with <who>. Five speeches before dinner. Got it down to three, for now.
  - only: event_producer
    kind: call
    text: >-
      <who> asked why sound and lighting costs more than the food. Went through crew hours and the overnight
      build.
  - only: event_producer
    kind: email
    text: Chased dietary and access needs. Have them for about half the list.
  - only: event_producer
    kind: call
    text: Their preferred host is unavailable. <who> wants someone "like that but cheaper".
  - only: event_producer
    kind: video_call
    text: Debrief on the last one. Scores good, cloakroom queue was the main complaint.
  - only: event_producer
    kind: email
    text: Venue's hold is about to lapse and there's a second option behind us. Told <who> in bold.
  - only: event_producer
    kind: call
    text: "<who> now wants it streamed as well. Explained that it's a separate crew. Pricing it."
  - only: event_producer
    kind: email
    text: Logo received as a tiny picture in a slide. Asked for the proper file.
  - only: farm_manager
    kind: call
    text: <who> says the last lot had too much soil on. We lifted in the wet. Credited one crate.
  - only: farm_manager
    kind: call
    text: "Asked <who> what they'd like grown next year. More coloured beets, less kale."
  - {only: farm_manager, kind: email, text: 'New price list sent. Up about <4..8>%, mostly wages.'}
  - only: farm_manager
    kind: call
    text: They have about <30..60> of our crates. <who> will have a look round.
  - only: farm_manager
    kind: call
    text: Offered seconds at two-thirds price. <who> will try a few sacks.
  - only: farm_manager
    kind: email
    text: Spray records and assurance certificate sent for their audit.
  - only: farm_manager
    kind: call
    text: "Warned <who> of a gap in salad, one sowing failed. They'll buy in and come back to us."
  - only: farm_manager
    kind: call
    text: <who> wants deliveries an hour earlier. Only works if we reverse the whole round.
  - only: farm_manager
    kind: call
    text: "<who> can get carrots cheaper imported. I can't match it and said so."
  - only: farm_manager
    kind: email
    text: <who> would like to bring their staff to see the farm. Said yes, boots needed.
  - only: florist
    kind: call
    text: >-
      <who> says the last flowers drooped in three days. They've been moved next to a heater. Replacing
      once.
  - only: florist
    kind: email
    text: Told <who> that the contract price goes up a little next quarter. First rise in two years.
  - only: florist
    kind: call
    text: <who> wants an extra bouquet for someone leaving. Bright, no yellow.
  - only: florist
    kind: call
    text: One of our vases got broken by their cleaner. Not charging, it was chipped.
  - only: florist
    kind: email
    text: Sent photos of three ideas for a change of look. <who> picked the one most like what they
      have.
  - only: florist
    kind: call
    text: "They're looking at costs and <who> asked about artificial. Offered planted orchids, changed\
      \ monthly."
  - only: florist
    kind: call
    text: Nobody there to let us in last delivery. <who> says use the side door and ring.
  - only: florist
    kind: email
    text: <who> asked if they can put our cards out, people keep asking. Yes please.
  - only: florist
    kind: call
    text: "<who> wanted peonies for a particular date. Can't guarantee them, suggested garden roses."
  - {only: florist, kind: call, text: Reminded <who> that someone has to top up the water.}
  - only: hotel_manager
    kind: call
    text: >-
      Room nights are <15..30>% under what the rate was based on. <who> expects it to pick up. Leaving
      the rate for now.
  - only: hotel_manager
    kind: email
    text: <who> disputes a no-show charge. They cancelled with the wrong hotel. Waived as a one-off.
  - only: hotel_manager
    kind: call
    text: One of their people left a bar bill. Company pays room and breakfast only, <who> will have
      a word.
  - only: hotel_manager
    kind: call
    text: >-
      <who> says a woman travelling alone was put on the ground floor by the fire exit. Noted on the
      profile, upper floors.
  - {only: hotel_manager, kind: email, text: Sent the dates when their rate won't be available.}
  - only: hotel_manager
    kind: call
    text: <who> needs <6..14> rooms at short notice. Can do most, the rest from the second night.
  - only: hotel_manager
    kind: email
    text: They want one monthly statement with names and cost codes. Passed to accounts.
  - only: hotel_manager
    kind: call
    text: Their people like the staff and hate the wifi, says <who>.
  - only: hotel_manager
    kind: call
    text: "Asked <who> about the new place by the station. They've tried it. Nicer rooms, no parking."
  - {only: hotel_manager, kind: email, text: Fire safety and security questionnaire returned.}
  - only: import_manager
    kind: call
    text: >-
      Told <who> that the vessel has been rolled a week. They'll take what we have here and the balance
      later.
  - only: import_manager
    kind: email
    text: >-
      <who> reports <12..40> pieces broken in one delivery. Photos show crushed corners. Credit raised,
      factory told.
  - only: import_manager
    kind: call
    text: >-
      New batch is a shade greyer than the last, says <who>. It is. Offered to swap so that their shelves
      match.
  - {only: import_manager, kind: email, text: Food contact test reports sent for the glazed range.}
  - only: import_manager
    kind: call
    text: <who> asked about their own colour. Factory minimum is 3,000 pieces, too many for them.
  - only: import_manager
    kind: call
    text: Explained the freight surcharge. <who> wants it gone as soon as rates drop, and will be watching.
  - only: import_manager
    kind: email
    text: Barcodes on the inner cartons won't scan at their end. We'll relabel here.
  - only: import_manager
    kind: call
    text: Reminded <who> to order ahead of the factory's New Year shutdown. Last time they forgot.
  - only: import_manager
    kind: email
    text: Samples arrived. <who> likes the bowls, finds the mug handle too small.
  - only: import_manager
    kind: call
    text: <who> asked for longer payment terms. Head office would have to agree.
  - only: lawyer
    kind: call
    text: >-
      <who> wants to dismiss someone on long-term sick. No medical report yet. Advised to get one first,
      and why. 0.4 recorded.
  - only: lawyer
    kind: email
    text: Settlement agreement back from the other side with the reference amended. Advised accepting.
  - only: lawyer
    kind: call
    text: Grievance raised in the middle of a disciplinary. Advised <who> to pause, as the two overlap.
  - only: lawyer
    kind: call
    text: Told <who> that managers' chat messages are disclosable and must not be deleted. Long silence.
  - only: lawyer
    kind: email
    text: "Costs update sent. We're at <70..90>% of the estimate, because of the extra witnesses."
  - only: lawyer
    kind: video_call
    text: >-
      Outline of a restructure, <6..14> roles. <who> has already picked the names. Went back to pools
      and criteria.
  - only: lawyer
    kind: call
    text: Leaver has joined a competitor. Covenant is probably too wide to enforce. A letter only, for
      now.
  - only: lawyer
    kind: email
    text: Handbook marked up and returned. Family leave section was well out of date.
  - only: lawyer
    kind: call
    text: "<who> won't settle, on principle. Gave prospects at about even and confirmed in writing."
  - only: lawyer
    kind: call
    text: An employee recorded a meeting without saying. <who> wants to know if it can be used. Very
      likely.
  - only: marketing_lead
    kind: call
    text: <who> says that the new shell sells when people try it on, but the window poster does nothing.
  - only: marketing_lead
    kind: email
    text: Sent product photos and copy. They were still using last year's colours.
  - only: marketing_lead
    kind: call
    text: <who> is cross that our own site ran an offer without warning stockists. Promised notice next
      time.
  - only: marketing_lead
    kind: call
    text: Agreed to split the cost of a local ad, if we see it first.
  - only: marketing_lead
    kind: email
    text: "Sell-through from <who>: fleeces <60..80>%, trousers poor. Women's sizes ran out first."
  - only: marketing_lead
    kind: call
    text: <who> would like a repair evening in the shop. Need to find someone with a machine.
  - only: marketing_lead
    kind: call
    text: Customers are asking what the waterproofing is made of. Sending a plain one-pager for staff.
  - only: marketing_lead
    kind: email
    text: Display stand arrived without its feet. Replacement on the way.
  - {only: marketing_lead, kind: call, text: <who> asked for raffle prizes. Two hats and a daypack.}
  - only: marketing_lead
    kind: video_call
    text: Showed <who> the next campaign. Liked it, asked why nobody in it is over forty.
  - only: physiotherapist
    kind: call
    text: >-
      <who> wants to know if one of theirs will be fit in a fortnight. No consent to discuss, said to
      ask the athlete.
  - only: physiotherapist
    kind: email
    text: Sent a ten-minute warm-up for their coaches. <who> asked if there's a five-minute one.
  - only: physiotherapist
    kind: call
    text: "Third similar injury from them this month. Asked about training, and they've doubled the\
      \ sessions."
  - only: physiotherapist
    kind: call
    text: <who> asked for cover at an event. Gave the day rate, going to committee.
  - only: physiotherapist
    kind: email
    text: Members say they wait too long for a first appointment. Offered the cancellation list.
  - only: physiotherapist
    kind: call
    text: >-
      <who> would prefer that their people see me and not the new graduates. Explained how supervision
      works.
  - {only: physiotherapist, kind: email, text: 'Screening summary sent, group results only.'}
  - only: physiotherapist
    kind: call
    text: Agreed to give a short talk on concussion. <who> expects about <15..40>.
  - only: physiotherapist
    kind: call
    text: Two of their members missed appointments. <who> will put a reminder in the group chat.
  - only: physiotherapist
    kind: email
    text: List of what their first aid bag should have. Half of it was out of date.
  - only: sales_executive
    kind: call
    text: Centrifuge is making a noise at speed. Told <who> to stop using it, service call raised.
  - only: sales_executive
    kind: email
    text: >-
      Requoted the plate reader with three years' cover included, since they can't buy service from
      the same budget later.
  - only: sales_executive
    kind: call
    text: <who> says the funding decision has slipped again. Moved to next quarter.
  - only: sales_executive
    kind: call
    text: Demo unit went down well with the technicians. <who> hasn't touched it and is the one who
      signs.
  - only: sales_executive
    kind: email
    text: Sent dimensions and heat output for the freezer. Their door may be 2 cm too narrow.
  - only: sales_executive
    kind: call
    text: Competitor is <12..20>% under us on balances. Theirs has no internal calibration, pointed
      that out.
  - only: sales_executive
    kind: call
    text: They've switched to cheaper tips and are getting drift. Sending a box of ours to compare.
  - only: sales_executive
    kind: email
    text: Told <who> that lead time is now <8..12> weeks. Not pleased.
  - only: sales_executive
    kind: video_call
    text: Applications specialist joined to go through their method. It will work, with a different
      rotor.
  - only: sales_executive
    kind: call
    text: "<who> has money to spend before their year end and asked what's in stock."
  - only: startup_founder
    kind: call
    text: '<who> says booking a job in takes too many taps with a queue waiting. Counted with them:
      eleven.'
  - only: startup_founder
    kind: email
    text: Text updates to their customers were arriving twice. Fixed, apologised, credited the messages.
  - only: startup_founder
    kind: video_call
    text: Watched <who> do a stock count. They export to a spreadsheet and type it back in. Had no idea.
  - only: startup_founder
    kind: call
    text: "<who> asked when the accounts link is coming. Didn't give a date this time."
  - only: startup_founder
    kind: call
    text: Logins down by half. <who> says the person who liked it has left. Offered to train the others.
  - only: startup_founder
    kind: email
    text: <who> agreed to take a reference call from an investor.
  - {only: startup_founder, kind: call, text: Tried the idea of per-job pricing on <who>. Hated it.}
  - only: startup_founder
    kind: call
    text: Everyone there shares one login. Let it go for now, explained why the history is useless.
  - only: startup_founder
    kind: email
    text: <who> sent a list of <9..16> requests. Four exist already, sent screenshots.
  - only: startup_founder
    kind: call
    text: <who> says "is it ready yet" calls have nearly stopped. Asked if we can quote that.
  - only: translator
    kind: email
    text: Sent <who> <8..19> queries. Two are mistakes in the source, including a torque value.
  - only: translator
    kind: call
    text: <who> asked if I could just check a machine translation. Looked at a page, quoted by the hour.
  - only: translator
    kind: email
    text: "Source changed after I'd finished, with no tracking. Ran a compare, about <300..900> new\
      \ words."
  - only: translator
    kind: call
    text: Their reviewer has changed "must" to "should" in the warnings. Explained why that matters.
  - {only: translator, kind: email, text: 'Turned down a rush job, offered it round the cooperative.'}
  - only: translator
    kind: email
    text: Text in the drawings isn't editable. Agreed on a two-column table.
  - only: translator
    kind: call
    text: <who> wondered why repeated sentences cost anything. They still have to be read in context.
  - only: translator
    kind: email
    text: Told <who> about the new rate from next quarter. No reply so far.
  - {only: translator, kind: email, text: 'Updated glossary sent, <20..60> new terms.'}
  - {only: translator, kind: call, text: "<who> needs another language too. Gave a colleague's name."}
  - only: &others [not accountant, not charity_director, not electrician, not estate_agent, not event_producer,
      not farm_manager, not florist, not hotel_manager, not import_manager, not lawyer, not marketing_lead,
      not physiotherapist, not sales_executive, not startup_founder, not translator]
    kind: call
    text: <who> expects to need a bit more from us next quarter. Nothing firm.
  - only: *others
    kind: email
    text: Renewal terms sent. Same as last year apart from the notice period.
  - only: *others
    kind: call
    text: Last job was two days late and nobody told them. Apologised to <who>.
  - only: *others
    kind: video_call
    text: Review with <who>. Content overall, would like shorter reports.
  - only: *others
    kind: email
    text: Their purchasing system is changing, we have to register again.
  - only: *others
    kind: call
    text: "<who> asked for something we don't do. Suggested another firm."
  - only: *others
    kind: call
    text: Budget is frozen until their new director has settled in.
  - only: *others
    kind: email
    text: "Sent a summary of the year's work, at <who>'s request."
crm_brief_contacts:
  - kind: call
    text: <Rang|Tried> <who>, <no answer|voicemail|line busy>. <Left a message.|Will try again.|>
  - {kind: call, text: "<who> rang for <me.first>. <Not urgent.|Will ring back.|Didn't say what about.>"}
  - {kind: email, text: <Copy of last statement|Copy of our terms|Receipt> sent to <who>.}
  - {kind: email, text: '<Out of office from <who>|Auto-reply>, <resend next week|nothing urgent>.'}
  - {kind: call, text: Checked contact details with <who>. No change.}
  - only: accountant
    kind: email
    text: <Payroll hours|Bank statements|Receipts|Stock figures> <received|chased|chased again>.
  - only: accountant
    kind: email
    text: <Quarterly return|Payroll summary> <sent to <who> for approval|approved by <who>>.
  - only: accountant
    kind: call
    text: Helped <who> <reconnect the bank feed|find a payslip|upload receipts>.
  - only: charity_director
    kind: email
    text: <Thank-you letter|Newsletter|Latest figures> sent to <who>.
  - only: charity_director
    kind: call
    text: <who> asked <for our logo|how many households we see|about drop-off times>.
  - {only: charity_director, kind: email, text: Invited <who> to see a packing session.}
  - {only: electrician, kind: email, text: <Test sheet|Job sheet|Photos> sent for job <4100..4990>.}
  - {only: electrician, kind: call, text: <Access|Parking|Keys> sorted with <who>.}
  - only: electrician
    kind: call
    text: told <who> <parts are in|we're running late|still waiting on parts>
  - only: estate_agent
    kind: email
    text: <Repair quote|Viewing feedback|Meter readings|Rent statement> sent to <who>.
  - only: estate_agent
    kind: call
    text: "<who> OK'd the <plumber|locksmith|new fridge|gutter clearing>."
  - only: estate_agent
    kind: call
    text: <Keys back from contractor|Inspection booked>, <who> told.
  - only: event_producer
    kind: email
    text: <Floor plan|Budget|Running order> v<2..7> sent to <who>.
  - only: event_producer
    kind: email
    text: Chased <speaker photos|guest list|sponsor logos|menu choice>.
  - only: event_producer
    kind: call
    text: <who> asked about <parking|step-free access|the tasting|badges>.
  - only: farm_manager
    kind: call
    text: <Order taken|Usual order>, <plus|no> <potatoes|onions|salad bags|beetroot> this time.
  - {only: farm_manager, kind: email, text: Availability list sent to <who>.}
  - {only: farm_manager, kind: call, text: <4..20> empty crates to collect.}
  - only: florist
    kind: call
    text: <who> <wants the same again|asked for something taller|asked for less pink>.
  - {only: florist, kind: call, text: Told <who> the van was running late.}
  - {only: florist, kind: email, text: Photo of the <new arrangement|vase options> sent.}
  - {only: hotel_manager, kind: email, text: '<2..9> rooms confirmed, <2..4> nights.'}
  - only: hotel_manager
    kind: call
    text: <who> <changed a guest name|added a night|cancelled one room>.
  - {only: hotel_manager, kind: email, text: Copy bill sent for <2..4> stays.}
  - only: import_manager
    kind: email
    text: <Stock list|Arrival dates|Carton sizes|Packing list> sent to <who>.
  - {only: import_manager, kind: call, text: 'Delivery slot booked, <2..8> pallets.'}
  - only: import_manager
    kind: call
    text: <who> chasing the <mugs|woks|jars|boards> on back order.
  - only: lawyer
    kind: email
    text: Chased <who> for <the personnel file|meeting notes|witness availability|the signed contract>.
  - {only: lawyer, kind: email, text: <Draft letter|Chronology|Bundle index> sent for comment.}
  - {only: lawyer, kind: call, text: "<who> couldn't open the secure link. Resent."}
  - only: marketing_lead
    kind: email
    text: <Posters|Swing tags|Size charts|Window kit> dispatched, told <who>.
  - {only: marketing_lead, kind: email, text: <who> sent a photo of the display.}
  - only: marketing_lead
    kind: call
    text: <who> wants more <stickers|catalogues|staff discount cards>.
  - only: physiotherapist
    kind: call
    text: <who> referred a member, <ankle|shoulder|knee|back|hamstring>.
  - {only: physiotherapist, kind: email, text: <Price list|Referral form|Exercise sheet> sent.}
  - {only: physiotherapist, kind: call, text: <who> asked about evening appointments.}
  - only: sales_executive
    kind: email
    text: <Data sheet|Calibration certificate|Revised quote> sent to <who>.
  - {only: sales_executive, kind: call, text: <Service visit|Delivery|Demo unit return> arranged.}
  - {only: sales_executive, kind: call, text: 'Order still with purchasing, says <who>.'}
  - only: startup_founder
    kind: call
    text: Helped <who> <set up the label printer|add a user|edit a text template>.
  - only: startup_founder
    kind: email
    text: <who> asked how to <merge customers|take a deposit|export jobs>. Sent the guide.
  - {only: startup_founder, kind: email, text: Told <who> their bug is fixed.}
  - {only: translator, kind: email, text: 'Quoted <who> for <2..14>,<1..9>00 words.'}
  - {only: translator, kind: email, text: <Revised chapter|Parts list|Safety section> delivered.}
  - only: translator
    kind: email
    text: Asked <who> for <editable files|the previous version|a photo of the part>.
