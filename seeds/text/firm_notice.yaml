firm_notice_scenes:
  - from: <my.courier>
    subject: Revised conditions of carriage for recipients
    text: >-
      Dear Customer,


      You are receiving this message because a parcel has been addressed to you through our network in the last 24
      months. We are revising our Conditions of Carriage with effect from <later>. A summary of the principal
      changes follows. This summary does not form part of the Conditions.


      Section 4, Delivery. A parcel is now deemed delivered when it has been (a) handed to any person at the
      address who appears to be over sixteen, (b) placed in a Safe Place, (c) handed to a Neighbour, or (d) placed
      in a locker or collection point. "Neighbour" means an occupier of premises within 75 metres of the address,
      measured in a straight line.


      Section 5, Safe Places. Where you have nominated a Safe Place, the parcel is at your risk from the time at
      which it is photographed there. Where you have not, the driver may select one. A card or electronic
      notification will state the location selected.


      Section 6, Attempts. The number of delivery attempts is being reduced from three to two. Attempts are
      made on consecutive working days. Parcels that cannot be delivered will be
      held for seven calendar days (previously ten working days) and then returned to the sender.


      Section 7, Time windows. Any window notified to you is an estimate. We do not accept liability for time
      taken off work or other costs arising from early or late delivery. Tracking information is provided
      for guidance only.


      Section 9, Photographs. Proof of delivery images may include the parcel and the entrance to the property. They are
      kept for 13 months. Drivers are instructed not to include faces.


      Section 11, Loss and damage. Our contract is with the sender, and any claim must be made by the sender.
      Please keep all packaging until the claim is closed. A parcel is not regarded as lost until 21 days after
      the last scan. Claims must be received within 28 days of that date.


      Section 12, Items carried without compensation. The list has been extended and now includes glass, ceramics,
      musical instruments, perishable goods, framed items, plants, spectacles and jewellery. Such items are
      carried at the sender's risk.


      Section 14, Animals. Drivers may decline to enter where an animal is loose. This will be recorded as a
      delivery attempt.


      Section 17, Contacting us. Our digital assistant is available at all hours and resolves most enquiries. The
      telephone number previously shown on our cards has been retired. Customers who cannot use the digital
      assistant because of a disability may request an alternative by writing to Customer Operations.


      You do not need to do anything. The revised Conditions apply to parcels accepted for carriage on or after
      that date. Your statutory rights are not affected. Delivery preferences that you have already saved
      will be carried over, except for free-text instructions longer than 40 characters, which will be shortened.


      Customer Operations, <my.courier>

      This is a service message and you cannot opt out of it. This mailbox is not monitored.
  - from: <Ticketwren|Stubhouse|Rowseat> Tickets
    subject: Notice of a data security incident
    text: >-
      Dear <me>,


      We are writing to inform you of an incident that may have involved some of your personal information. Our
      records show that you bought tickets through us, or through a venue that uses our systems, at some time in
      the past seven years.


      What happened

      Some weeks ago we were made aware of unusual activity in an environment operated by a third-party supplier
      that we use to send customer surveys. We took immediate steps to contain it and engaged outside specialists.
      Their investigation has established that an unauthorised party had access to a stored file for a period of
      approximately nineteen days, and it cannot be ruled out that the file was copied. The file had been created
      for a test and was retained in error.


      What information was involved

      The information varies by customer. In your case it may have included your name, email address, postal
      address at the time of booking, telephone number, the events booked, seat numbers, and any comments entered
      in the box marked "Anything else we should know?".


      What information was not involved

      Full card numbers, security codes and account passwords are held separately and were not in the file.
      Tickets for future events remain valid.


      What we are doing

      We have ended the supplier's access, notified the relevant authority and begun a review of how long we keep
      information. All staff are repeating their annual training. We have at present no evidence that the
      information has been misused. Monitoring is continuing.


      What you can do

      You are not required to take any action. As a precaution, be wary of calls or messages that mention an event
      you have attended, particularly any offering a refund. We will never ask for your bank details by telephone
      or ask you to move money. If in doubt, end the call and contact the organisation using details that you
      already hold.


      Questions you may have


      Why am I only hearing about this now?

      It was necessary to establish which records were affected before contacting customers.


      I have never heard of you. Why do you have my details?

      We provide booking services to more than 400 theatres, halls and attractions under their own names. Our role
      is explained in the privacy notice provided at the time of booking.


      Who is the supplier?

      We are unable to name the supplier for legal reasons.


      How many people are affected?

      All affected customers are being contacted directly.


      Will I be compensated?

      We are not offering compensation at this time.


      Can you delete my information?

      You may make a request through our privacy page. To protect you, we will need a copy of an identity document
      and proof of address. Certain records must be kept for accounting purposes, and we will also keep a record
      of your request.


      I have received this message more than once.

      A notice has been sent for each booking account. No further action is needed.


      We take the security of your information extremely seriously and regret any inconvenience.


      Office of the Chief Customer Officer

      Incident reference <20000..89999>
  - from: <home.transit>
    subject: "Consolidated conditions of travel: what is changing"
    text: >-
      Dear passenger,


      Our Conditions of Travel, Luggage Regulations and Code of Conduct are being combined in a single document,
      which applies from <later>. Fares are not affected by this notice. We are required to draw the following to
      the attention of registered passengers.


      1. Paying by card or device

      You must use the same card or device for the whole of a journey. A physical card and a mobile wallet are
      treated separately. Daily limits are calculated separately for each. A travel day runs from 04.30 to 04.29. If
      your battery fails before an inspection you are travelling without a ticket, but may submit evidence within
      14 days.


      2. Incomplete journeys

      Where we cannot tell where a journey ended, we will estimate it from your usual pattern of travel or, if you
      have none, assume that you went to the end of the line. You may correct up to three journeys a month.


      3. Luggage

      You may bring what you can carry unaided in one movement. No item may exceed two metres in any direction.
      Furniture, mattresses, sheet glass, car batteries and unsealed paint are not carried. Luggage may not occupy
      a seat when passengers are standing.


      4. Cycles and scooters

      Folding cycles are carried at all times if folded. Other cycles are carried outside peak hours where
      space permits. Electric scooters are not carried because of the risk of
      battery fire. This does not apply to mobility aids.


      5. The wheelchair space

      Wheelchair users have priority over all other uses of the space. Passengers with pushchairs must fold or
      move them when asked. If you have to leave the vehicle as a result, the driver will issue a slip for onward
      travel. The slip is valid for 60 minutes.


      6. Animals

      Assistance dogs travel free. Other dogs travel free at the driver's discretion, up to two per passenger, on
      the floor. All other animals must be in a secure carrier.


      7. Food, drink and sound

      Cold food and lidded drinks may be consumed. Hot food may be carried but not opened. Sound from any device
      must be played through headphones. This now expressly includes calls.


      8. Stopping

      All stops are request stops. Please signal clearly with your arm. Passengers wishing to alight
      should press the bell in good time. Doors may close 30 seconds before departure.


      9. Delays

      You may claim the cost of a single journey if you are delayed by more than 30 minutes for a reason within
      our control. Reasons outside our control include weather, traffic, roadworks, events, the actions of other
      passengers and the non-availability of staff. Claims must be made within 28 days
      and must state the route, date and time of travel.


      10. Lost property

      Items are kept for eight weeks (previously twelve). Perishable items are disposed of at the end of the day.
      Proof of identity is required on collection.


      The full document (64 pages) is on our website, and is available in large print on request. An equality
      assessment has been carried out.


      Thank you for travelling with us.

      Passenger Policy and Compliance
  - from: Snapcellar
    subject: "Important: Snapcellar Classic is being retired"
    text: >-
      Hello <me.first>,


      Our records show that you have a free Snapcellar Classic account containing <212..890> items in <4..11>
      albums. You last signed in more than five years ago.


      As part of our ongoing commitment to delivering the best possible experience, Snapcellar Classic will be
      discontinued twelve months from the date of this message. We know that your memories matter, and we want to
      make this transition as smooth as possible.


      What will happen and when

      From today, new uploads are disabled. After three months, shared links and albums embedded in other websites
      will stop working. After six months, the account becomes read-only and printing will no longer be available.
      After twelve months, all remaining content will be permanently deleted and cannot be recovered by our
      support team.


      Your options

      Option 1: Move to Snapcellar Horizon, our new subscription service for creators and teams. Your photos will
      not move automatically, as Horizon is a separate product.

      Option 2: Download your content. Sign in, and go to Settings, Account, More, Data, Request Archive.
      Preparing an archive may take up to 30 days. We will send a link, which is valid for 48 hours.

      Option 3: Do nothing. You will not be charged.


      What the archive includes

      Your photos, in one or more compressed files, at the size at which we stored them. For items uploaded under
      the free plan this may be smaller than the original. Files are named with a 32-character identifier.


      What the archive does not include

      Album names, the order of albums, captions, comments left by other people, tags, rotation, or items shared
      with you by others. Dates are supplied in a separate file in a machine-readable format. Your computer may
      show all photos as having been taken on the day you download them.


      Frequently asked questions


      I no longer have the phone number linked to my account.

      Complete the account recovery form. You will be asked for the month in which you opened the account and the
      names of three albums.


      The account belonged to someone who has died.

      We are sorry for your loss. Please see the article "Managing a legacy user". We are unable to extend the
      deadline.


      I bought Lifetime Storage.

      Legacy storage plans end when the service closes, as set out in section 19 of the terms of
      use. Eligible customers will receive a voucher for three months of Horizon.


      I have unused print credits.

      Credits have no cash value and will expire when printing is withdrawn. They cannot be transferred.


      Will my photos be used for anything after deletion?

      Deleted content is removed from our active systems within 90 days and from backups in the ordinary course.
      Aggregated or derived information that does not identify you may be retained to improve our services.


      Can I speak to someone?

      Support for Classic is provided through the contact form in our help centre.


      Thank you for being part of the Snapcellar story. We can't wait to show you what's next.


      The Snapcellar Team

      You are receiving this mandatory service announcement at the address that you gave when you registered.
  - from: <persona.city> Mutual Stores Society
    subject: Notice of members' ballot and proposed rule changes
    text: >-
      Dear Member,


      You are a member of the Society by virtue of holding one share, which was issued when you took out a
      shopping card. NOTICE IS HEREBY GIVEN of a ballot of members on the resolutions below. Voting is optional
      and closes at noon on <later>. No payment is required.


      ORDINARY RESOLUTIONS


      1. To receive the report and accounts.

      Sales rose by 2.1 per cent on the previous year. The trading surplus fell, owing to energy costs,
      theft and the replacement of the tills. Two shops were opened and three were closed. Net debt was
      unchanged. The full accounts are available on request.


      2. To approve a distribution to members of nil.

      The Board recognises the importance that members attach to the dividend and intends to keep it under review.


      3. To approve the report on directors' pay (advisory).

      The Chief Executive's total pay rose by 4 per cent, following a comparison with organisations of similar
      complexity. The targets for the annual bonus were met in part. Details are given in note 9 to the
      accounts.


      4. To reappoint the auditors and to authorise the Board to fix their remuneration.


      SPECIAL RESOLUTIONS (two thirds of votes cast)


      5. To amend Rule 14 so that general meetings may be held wholly online.

      Last year's meeting was attended by 61 of 88,000 members, at a cost that the Board regards as
      disproportionate. Questions would be submitted in advance and grouped into themes.


      6. To amend Rule 22 so that a member who has not traded with the Society for three years, and cannot be
      traced, may be removed from the register and the share applied to community purposes.

      The register is believed to include some 9,000 inactive accounts.


      7. To replace "he" with "they" throughout the Rules, and to delete Rule 41 (now obsolete).


      MEMBERS' RESOLUTION


      8. "That the Society keep at least one staffed till open in every shop during all trading hours."

      Statement by the proposers: Many older and disabled members cannot use the machines, and for some the
      cashier is the only person they speak to that day. The Society was founded to serve its members and not to
      have them do the work. 312 members have signed.

      Statement by the Board: The Board notes the concern raised. Assistance is available in all shops
      on request. A rigid rule would limit the flexibility of managers, and the Board recommends a vote
      AGAINST.


      ELECTION OF DIRECTORS

      There are three vacancies and three candidates, who are eligible under Rule 30.
      Their statements are on the members' website.


      HOW TO VOTE

      Use the members' website or the box in any shop. You may choose Quick Vote, which casts all your votes as
      the Board recommends, or Standard Vote, to vote on each item. If you return a form without marking it, the
      Chair will vote on your behalf. For every vote received, the Society will make a small donation to a food
      bank.


      By order of the Board

      Society Secretary
  - from: <Voltmere|Gridholm|Arclight> Networks
    subject: Your yearly notice about power cuts and priority help
    text: >-
      Dear Occupier,


      We own and maintain the cables that bring electricity to <home.district>. We are not your supplier, we do
      not send you bills, and you cannot change to a different network. We are required by our licence to send you
      the following information once a year. Please keep it for future reference.


      1. If your power goes off

      Check whether street lights or neighbours are also affected. If they are not, check your own fuse box before
      contacting us. If they are, report it through our website or fault line. Do not assume that someone else
      has. Switch off cookers, irons and heaters, which may otherwise come back on when you are out or asleep.
      Leave one light on.


      2. During a cut

      A closed fridge will stay cold for about four hours and a full freezer for up to two days. Keep the doors
      closed where possible. Most gas heating will not run without electricity. Cordless
      phones, and phones connected through a router, will not work. In taller buildings the water may also stop.
      Never use a barbecue, camping stove or generator indoors. We recommend a torch in preference to candles.


      3. Damaged equipment

      Keep well away from any fallen or exposed cable and treat it as live, even if it is not sparking or has been
      there for some time. Do not enter a substation for any reason. Contact us and we will
      attend.


      4. Priority register

      You may join free of charge if anyone in the home depends on medical equipment, keeps medicine in a fridge,
      is of pensionable age or under five, or has a disability or long illness. We will try to warn you of planned
      work and to keep you informed. Joining does not mean that your power will be restored sooner, and you should
      have your own plan. If you have registered before, you do not need to do so again unless we have written to
      say that you do.


      5. Planned interruptions

      We will give at least two days' notice, by card. Work may be cancelled without notice, in which case a
      further card will be sent for the new date. Power may be restored earlier than stated and then interrupted
      again.


      6. Guaranteed standards

      You may be entitled to a fixed payment if your supply is off for more than 12 hours in normal weather, 24
      hours in severe weather (category 1) or 48 hours in severe weather (category 2). The category is determined
      afterwards, by reference to the number of faults. You may also qualify if you have four or more cuts in a
      year, each lasting at least three hours. Interruptions of under three minutes are excluded. We do
      not pay for spoiled food or other consequential loss.


      7. Our performance in your area last year

      Average minutes without supply per customer: <31..48> (target 30). Faults restored within three hours:
      <84..92> per cent. The leading causes were age of equipment, digging by others, trees, and wildlife.
      Customer satisfaction was 8.7 out of 10.


      8. Callers

      Our staff carry identification and will wait while you check it. They will never ask for money.


      No reply is needed. This notice is available in other languages and formats.

      Customer Assurance, <scene.from>
  - from: <home.pool>
    subject: Updated admission policy and conditions of use
    text: >-
      Dear Customer,


      Following a review by our operating partner, the Conditions of Use for <home.pool> have been updated and
      take effect on <later>. They apply to members, casual users and spectators. You are receiving them because
      you have made a booking with us or used the wireless network.


      A. Admission

      A1. Sessions last 55 minutes, including changing.

      A2. Children under eight must be accompanied in the water by an adult, at a ratio of no more than two to
      one. The adult must be aged 16 or over.

      A3. Customers who have had a stomach upset must not swim until 48 hours after it has ended.

      A4. The management may refuse admission where the pool is at capacity or these conditions are not
      observed.


      B. Lanes

      B1. Lanes are designated Slow, Medium and Fast. Lifeguards may ask customers to move to a more
      suitable lane.

      B2. Swim in the direction shown on the board. Adjacent lanes run in opposite directions to reduce clashes of
      arms.

      B3. Allow faster swimmers to pass at the end of the lane.

      B4. Customers resting at the shallow end should keep to the corner. Lane ropes must not be sat on
      or crossed.

      B5. Fins and paddles may be used only in designated sessions.

      B6. Prolonged breath-holding is prohibited.


      C. Changing areas

      C1. Outdoor shoes must be removed or covered. Overshoes are provided at the entrance.

      C2. Please shower before swimming. This helps to maintain water quality.

      C3. Cubicles may not be reserved with clothing.

      C4. Shaving, hair dyeing and the washing of laundry or sports equipment are not permitted in the showers.

      C5. Hair dryers must be returned to their holders after use.

      C6. Phones and cameras must not be used in any changing area for any purpose.


      D. Lockers

      D1. Lockers are emptied every night. Contents are kept for 14 days and then disposed of.

      D2. Lost keys must be reported to reception. You will be asked to describe the
      contents first.


      E. Temperature

      E1. The main pool is kept at <my.degrees.pool> degrees, plus or minus one. It is tested every two hours.
      Readings are displayed at reception.


      F. Closures

      F1. The pool may be cleared at short notice for reasons of water quality. It will reopen once tests are
      satisfactory.

      F2. If the alarm sounds, leave by the nearest exit without going to your locker. Foil blankets will be
      issued.

      F3. Where more than half of a session is lost, a credit will be applied, valid for 28 days at off-peak
      times.


      G. Conduct

      G1. Our staff have the right to work without abuse. Instructions given by lifeguards must be
      followed at all times.


      The diving board remains out of use until further notice. We apologise for any inconvenience.


      We look forward to welcoming you.

      Centre Management
  - from: <Brennock|Halvard|Ostler> Product Safety
    subject: Safety notice concerning certain folding step stools
    text: >-
      IMPORTANT SAFETY INFORMATION. PLEASE READ AND PASS ON.


      Dear Customer,


      A retailer has given us your details, as it is permitted to do for safety purposes, because you may have
      bought one of our two-step folding stools in the past six years. If you have passed it on,
      please forward this notice to the new owner.


      The issue

      In a small number of cases, a rivet joining the upper step to the rear frame may work loose over time. If
      this occurs the stool may collapse, presenting a risk of injury. We have received 23 reports, of which
      9 involved a fall. The product met all applicable standards at the time of manufacture, and
      this action is voluntary.


      Products affected

      Models SS-2, SS-2B and SS-2 Plus, in white, grey or sage, with a batch code beginning 7 or 8. The model sold
      as "Little Helper" is the SS-2. Three-step models, wooden models and stools of similar appearance made by
      others are not affected by this notice.


      How to find the batch code

      Turn the stool upside down. The code is moulded into the underside of the lower step, inside a
      circle resembling a clock. It is the same colour as the step and may be easier to see with a torch held at
      an angle. It is not the number printed on the label. If the code has worn
      away, treat the stool as affected.


      What to do if your stool is affected

      1. Stop using it immediately.

      2. Write RECALLED and the date on the top step in permanent marker.

      3. Take a photograph showing the writing and the model label.

      4. Submit the photograph on our safety page. No receipt is needed.

      5. Choose a free reinforcement kit or a replacement stool. The kit consists of two bolts and can be fitted
      in about ten minutes using a screwdriver. Replacements are currently subject to a wait of 10
      to 14 weeks from registration.


      Please do not return the stool to the shop, which is unable to accept it. Do not sell it or give it
      away.


      What to do if your stool is not affected

      Continue to use it in accordance with the instructions. The maximum load is 120 kg including anything being
      carried. Always face the stool, keep three points of contact, and do not use it on stairs or uneven
      surfaces.


      If you have already repaired the stool yourself

      We cannot assess repairs carried out by customers. Please follow steps 1 to 5.


      If you have been injured

      Seek medical advice, keep the stool, and write to our Consumer Care department, marking your message
      "Incident". Nothing in this notice is an admission of liability.


      There is no charge for any part of this process, and we will not ask for card details. Safety is at the
      heart of everything we do, and we apologise for the inconvenience caused.


      <scene.from>

      Notice <100..480>, second issue. This replaces the first issue.
