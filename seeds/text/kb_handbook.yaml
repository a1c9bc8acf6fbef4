kb_handbook_articles:
  - title: If the fire alarm sounds
    category: Safety
    query: fire alarm
    text: >-
      Leave by the nearest exit and go to the assembly point shown on the notice by your door. Take
      any visitors with you. Do not stop for belongings or use a lift. Wardens sweep their own areas
      and report to the person with the clipboard. Nobody goes back in until told, even if the bell
      has stopped.
  - title: Reporting an accident or near miss
    category: Safety
    query: near miss
    text: >-
      Get first aid first. Then fill in the incident form the same day: what happened, where, who saw
      it and what was done. Stick to what you saw. Near misses go on the same form and nobody is disciplined
      for reporting one.
  - title: Locked out of your account
    category: IT
    query: locked out
    text: >-
      Five wrong attempts lock an account for 15 minutes. Use the reset link on the sign-in page, which
      needs your enrolled phone. If you have changed phones, see support in person with your pass. Support
      will never ask for your password.
  - title: Something sent to the wrong person
    category: Information
    query: wrong person
    text: >-
      Report it at once, even if the recipient says they have deleted it. Note what was sent, to whom
      and when. Do not rely on message recall, and do not delete your own copy. Whoever looks after
      data protection decides who else must be told.
  - title: Checklist for a new starter
    category: People
    query: new starter
    text: |-
      Before they come: account requested, pass photo, somewhere to put a coat.
      First day: exits, first aiders, toilets, introductions, emergency contact form.
      First month: required training, and a conversation about how it is going. Send the signed list for filing.
  - only: accountant
    title: Taking on a new client
    category: Practice
    query: new client
    text: >-
      No work starts until we hold identity documents for each owner, a signed engagement letter and clearance from the
      previous accountant, or three weeks without a reply. Record the risk rating and the reason for it. Cash businesses
      are never rated low.
  - only: accountant
    title: Year-end file index
    category: Accounts
    query: year-end
    text: >-
      A: accounts and review notes. B: trial balance and journals. C: fixed assets. D: stock. E: debtors.
      F: bank. G: creditors. H: tax. Every lead schedule shows last year's figure and agrees to the
      trial balance.
  - only: bus_depot_supervisor
    title: First-use vehicle check
    category: Drivers
    query: vehicle check
    text: >-
      Walk round before every duty: tyres, wheel nut markers, lights, mirrors, wipers, doors, ramp and
      bells. Sign the card even when there is nothing to report. Brakes, steering or doors mean that
      the bus stays in.
  - only: bus_depot_supervisor
    title: After a collision
    category: Control
    query: collision
    text: >-
      Ask the driver about injuries first, then location and whether the road is blocked. Tell them
      to take names and admit nothing. Send a relief driver and have the camera drive pulled before
      the bus goes out again.
  - only: clinic_manager or nurse or pharmacist or veterinarian
    title: Fridge temperatures
    category: Medicines
    query: fridge
    text: >-
      Record current, minimum and maximum every working day, then reset. The range is 2 to 8 degrees.
      Outside it, keep the stock cold, label it not for use and download the logger. Nothing is thrown
      away until the maker has advised.
  - only: clinic_manager or nurse or pharmacist or veterinarian
    title: Needlestick injury
    category: Safety
    query: needlestick
    text: >-
      Let it bleed, wash with soap and running water, and cover it. Do not scrub or suck the wound.
      Tell the person in charge straight away and get medical advice within the hour. Note what the
      needle had been used for.
  - only: nurse or pharmacist or veterinarian
    title: Controlled drug balance does not agree
    category: Medicines
    query: controlled drug
    text: >-
      Count again with a second person. Check the arithmetic back to the last agreed balance, and look
      for entries on the wrong page. Never overwrite a figure. If it is still unexplained, report
      it before you go home.
  - only: hotel_manager
    title: Walking a guest
    category: Front office
    query: walking
    text: >-
      When we are oversold, choose one-night bookings and never regulars, families or anyone with access
      needs. The duty manager tells the guest in person. We pay for the other room and the taxi, and
      write the next day.
  - only: hotel_manager
    title: Night audit
    category: Front office
    query: night audit
    text: >-
      Post outstanding bar and restaurant bills, mark no-shows, balance the card terminals and print
      the in-house list for the fire box. Only then roll the date. It cannot be rolled back.
  - only: hr_manager
    title: Return-to-work conversations
    category: People
    query: return-to-work
    text: >-
      The supervisor holds one after every sickness absence, in private, on the first shift back. Ask
      whether they are fit, whether work played a part and whether anything would help. It is not a
      disciplinary meeting.
  - only: hr_manager
    title: Handling a grievance
    category: People
    query: grievance
    text: >-
      Acknowledge it in writing and appoint a manager who is not involved. The employee may bring a
      companion. Keep notes of every interview and have them signed. The outcome letter gives reasons
      and says how to appeal.
  - only: it_support_technician
    title: Building a laptop
    category: Service desk
    query: laptop
    text: >-
      Tag it and add it to the asset list first. Boot from the network on a cable, choose the standard
      image and allow about 50 minutes. Confirm that encryption has finished and its recovery key is
      stored before you hand it over.
  - only: it_support_technician
    title: Ticket priorities
    category: Service desk
    query: priorities
    text: >-
      Critical: a public service is down, or there is a security incident. High: a team cannot work.
      Medium: one person cannot work. Low: there is a way round. The caller's seniority does not change
      the priority.
  - only: physiotherapist
    title: Red flags in back pain
    category: Clinical
    query: red flags
    text: >-
      Ask every new patient about saddle numbness, bladder or bowel changes and weakness in both legs.
      Any of these means emergency referral the same day. Record negative answers too. Night pain, fever
      or weight loss need a doctor's opinion.
  - only: physiotherapist
    title: Writing treatment notes
    category: Clinical
    query: treatment notes
    text: >-
      Finish notes on the day. Include consent, what the patient reports, what you measured, what you
      did and the plan. Give loads, sets and side. A colleague should be able to take the next session
      from them.
  - only: product_manager or software_engineer
    title: Incident levels
    category: Engineering
    query: incident
    text: >-
      Level 1: customers cannot use the product, or data is at risk. Level 2: a main feature is failing
      for some. Level 3: degraded, with a workaround. One person leads and another writes updates. Levels
      1 and 2 get a written review.
  - only: product_manager or software_engineer
    title: Rolling back a release
    category: Engineering
    query: rolling back
    text: >-
      Turn the feature flag off if there is one. Otherwise redeploy the previous tag and say so in the
      team channel. Do not reverse a migration under traffic. Roll back first and investigate afterwards.
  - only: teacher
    title: If a pupil tells you something worrying
    category: Safeguarding
    query: pupil
    text: >-
      Listen, and do not promise to keep it secret. Ask only open questions. Write down their own words
      with the time, and take it to the safeguarding lead in person before the pupil goes home. Do not
      contact the family yourself.
  - only: teacher
    title: Ordering a practical
    category: Science
    query: practical
    text: >-
      Requests go to the prep room the week before, with room, period, number of groups and concentrations.
      Tick to say that you have read the hazard cards. Count scalpels and spatulas out and back in.
