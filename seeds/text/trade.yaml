# The vocabulary of a persona's trade. These are the fallbacks: an archetype replaces each under `words`.
# All are in lower case, bar proper names. An entry of document, bought_service or equipment is two or three words,
# has no digit or apostrophe, and is not contained in another.

# Something written at work. Singular, and fits "the <document>".
document: [status report, project plan, budget summary, handover note, risk register, process guide, board paper,
  training pack, annual review, briefing note, rollout plan, readiness checklist, business case, options paper,
  communications plan, scope statement, lessons log, supplier shortlist, cost forecast, staff announcement,
  progress update, tender brief, continuity plan, feedback summary, resourcing proposal, closing report]
# A job bought from an outside firm, for hundreds or thousands. Singular, and fits "a quote for the <bought_service>".
bought_service: [office deep clean, staff survey, website refresh, archive scanning, first aid course, brochure reprint,
  network cabling, furniture removal, translation job, fire safety audit, team photo shoot, signage update,
  energy assessment, payroll review, carpet replacement, induction video, confidential shredding, data migration,
  workshop facilitation, contract review, customer mailing, security assessment, spreadsheet training,
  template redesign, accessibility check, proofreading pass]
# Things that a report might ask to buy. Fits "the request for the <equipment>".
equipment: [standing desks, label printer, spare laptops, conference camera, noise-cancelling headsets,
  document scanner, portable projector, ergonomic chairs, cross-cut shredder, second monitors, storage cabinets,
  visitor tablet, docking stations, mobile whiteboard, desk lamps, wireless keyboards, staff lockers, binding machine,
  acoustic screens, postal scales]
# A percentage that is better when it is higher. Fits "the <metric> is at 62%".
metric: [on-time rate, satisfaction score, response rate, completion rate, renewal rate, first-time fix rate,
  training attendance, forecast accuracy, staff retention rate, invoice match rate, tender win rate]
# Something that has gone wrong. Fits "we ran into <problem>".
problem: [a backlog of unsigned forms, two versions of the same spreadsheet, a late delivery,
  a mix-up over room bookings, an expired licence, gaps in last month's figures, an invoice paid twice,
  a shared folder nobody can open, a contract that renewed itself, a mailing sent to an old list,
  a broken formula in the forecast, a supplier who has gone quiet, a purchase order with the wrong code,
  a new starter with no laptop, a form that rejects long addresses, a deadline nobody had written down,
  boxes missing from the archive, a misprint on the cover, an inbox that nobody was watching,
  a clash with the audit dates, a scanner that skips pages, a system update in the middle of training,
  duplicate customer records, a signature missing from the contract, a process that only one person knows]
# A small recurring job. Fits "I need to <chore>".
chore: [file the signed forms, chase the late timesheets, update the tracker, tidy the shared drive,
  reconcile the petty cash, draft the agenda, circulate the minutes, order printer toner, check the contract end dates,
  update the contact list, clear the shared inbox, code the open invoices, book a room for the workshop,
  proofread the newsletter, refresh the monthly charts, return the visitor passes, update the organisation chart,
  archive last year's files, chase the outstanding actions, check the first aid box, prepare the welcome pack,
  cancel the unused licences, scan the incoming post, update the asset list, read the survey comments,
  send the supplier our new details, close the old purchase orders, check the links on the intranet,
  collect updates for the weekly note, label the archive boxes, review the folder permissions, print the handouts]
# A meeting within the company. Fits "at the <occasion>".
occasion: [team meeting, monthly review, planning session, all-hands, steering group, budget round, weekly check-in,
  quarterly briefing, project kick-off, staff forum, away day]
