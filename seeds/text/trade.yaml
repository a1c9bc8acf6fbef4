# The vocabulary of a persona's trade. These are the fallbacks: an archetype replaces each under `words`.
# All are in lower case, bar proper names.

# Something written at work. Singular, and fits "the <document>".
document: [status report, project plan, budget summary, handover note, risk register, process guide, board paper, training pack, annual review, briefing note, rollout plan, checklist]
# A job bought from an outside firm, for hundreds or thousands. Singular, and fits "a quote for the <bought_service>".
bought_service: [office deep clean, staff survey, website refresh, archive scanning, first aid course, brochure reprint, network cabling, furniture removal, translation job, fire safety audit, team photo shoot, signage update, energy assessment, payroll review, carpet replacement, induction video]
# Things that a report might ask to buy. Fits "the request for the <equipment>".
equipment: [standing desks, label printer, spare laptops, conference camera, noise-cancelling headsets, document scanner, projector, ergonomic chairs, shredder, second monitors, storage cabinets, visitor tablet]
# A percentage that is better when it is higher. Fits "the <metric> is at 62%".
metric: [on-time rate, satisfaction score, response rate, completion rate, renewal rate]
# Something that has gone wrong. Fits "we ran into <problem>".
problem: [a backlog of unsigned forms, two versions of the same spreadsheet, a late delivery, a mix-up over room bookings, an expired licence, gaps in last month's figures]
# A small recurring job. Fits "I need to <chore>".
chore: [file the signed forms, chase the late timesheets, update the tracker, tidy the shared drive, reconcile the petty cash, draft the agenda]
# A meeting within the company. Fits "at the <occasion>".
occasion: [team meeting, monthly review, planning session, all-hands, steering group, budget round]
