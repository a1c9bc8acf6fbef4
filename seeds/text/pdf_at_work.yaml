# <job> is a project.
pdfs_at_work:
  - by: <supplier>
    file: terms-of-business.pdf
    title: Revised terms of business
    mail: >-
      We have revised our standard terms, and I attach a copy for your files. The only changes of substance are in
      clauses 4 and 7. Work already agreed stays on the old terms.
    pages:
      - >-
        Terms of business between <supplier.organisation> ("we") and <persona.company> ("you").


        1. These terms apply to every order unless both parties agree otherwise in writing. 2. A quotation is open for
        30 days and assumes that the information you gave us is complete. 3. Dates are given in good faith, and we
        will tell you promptly if one is at risk.
      - >-
        4. If you cancel with less than five working days' notice we may charge for costs already incurred. 5. We will
        put right at our own expense any defect reported within 90 days. 6. Each party will keep the other's
        information confidential, during the work and for three years after it.
      - >-
        7. Prices may be reviewed once a year, on 60 days' notice. 8. Our liability is limited to the value of the
        order, except where the law does not allow a limit. 9. Either party may end the arrangement on three months'
        notice. 10. A dispute goes first to a senior person on each side, and then to mediation.
  - by: <supplier>
    file: certificate-of-insurance.pdf
    title: Our insurance certificate
    mail: >-
      Our cover has just been renewed, so here is the new certificate. I'm not sure who keeps these at your end. Would
      you mind passing it on if it isn't you?
    pages:
      - >-
        Stonebrook Mutual. Certificate of insurance CL<10000..99999>. Insured: <supplier.organisation>. Period: twelve
        months from the first of <today.month> <today.year>. Sections in force: public liability, employer's
        liability, professional indemnity, and customers' property in the insured's care. Limits are as stated in the
        schedule and apply to any one claim.
      - >-
        Subcontractors are covered only if they hold equivalent insurance of their own. Loss of data and contractual
        penalties are excluded. This certificate is issued for information and gives no rights to its holder. The
        insurer is not obliged to notify the holder if the policy is cancelled.
  - by: <peer>
    file: <job.slug>-review.pdf
    title: Independent review of <job>
    mail: >-
      This came back from the reviewer. It's fairer than I feared, though I think the second finding is a bit much
      given what we were told at the start. Have a read before it gets discussed.
    pages:
      - >-
        Summary. I spoke to <six|seven|nine> people and read the papers for <job>. The aim is well understood and the
        people involved are committed to it. It is likely to be delivered, though later than first planned. I have
        rated it amber: there are problems, and they can be resolved by the team if they are addressed now.
      - >-
        Findings. 1. Decisions are made in conversation and are not always written down, so that two have been made
        twice with different results. 2. The original estimate allowed no time for checking or correction. 3. Too much
        depends on one person's knowledge. 4. Relations with <supplier.organisation> are good, but informal.
      - >-
        Recommendations. Keep a single dated list of decisions. Re-estimate the remaining work with those who will do
        it. Agree now what would be dropped if time ran short. None of this needs further money. I am grateful to <me>
        and <peer> for their openness.
  - by: <peer>
    file: records-retention.pdf
    title: How long we keep records
    mail: >-
      People keep asking me what they can throw away, so I've got the schedule approved at last. Please don't start
      shredding until you've read the last page.
    pages:
      - >-
        <persona.company>: retention schedule. Accounts and supporting papers: seven years. Contracts: seven years
        after they end. Staff files: six years after leaving. Unsuccessful job applications: six months. Complaints:
        three years after closing. Visitor records: one year. Drafts and working notes: until the final version is
        agreed.
      - >-
        The periods apply to mail and scans as much as to paper. Keep one copy, in the shared system. Paper that names
        a person goes in the locked bin. Where a contract or a professional rule sets a longer period, the longer one
        applies.
      - >-
        Nothing may be destroyed if it relates to a dispute, an investigation or a request for information, even one
        that is only expected. Record what was destroyed, when and by whom. The unlabelled boxes from before the last
        move must be opened and listed first.
  - by: <peer>
    file: workplace-risk-assessment.pdf
    only: not remote
    title: Workplace risk assessment
    mail: >-
      Here's this year's assessment. Mostly the same as last year's, including two actions that we said we'd do then.
      Could you check that I've described your area properly?
    pages:
      - >-
        Premises of <persona.company>. Assessed by <peer>, by walking round and talking to staff. Slips and trips:
        medium. The entrance floor is slippery when wet, and cables cross a walkway in two places. Lifting: medium.
        Heavy items are stored above shoulder height. Electrical: low, but one extension lead was found plugged into
        another.
      - >-
        Working alone: medium. There is no arrangement for knowing that the last person has left safely (carried
        over). Stress: medium. Several people mentioned workload without being asked. Fire: low. Exits were clear, but
        the plan on the wall shows a door that no longer exists (carried over).
      - >-
        Actions. Within a month: move heavy stock down, fit cable covers, replace the plan. Within three months: agree
        a lone working check, and train one more first aider. To be reviewed in a year, or after any accident or
        change of layout.
  - by: <peer>
    file: sector-survey.pdf
    title: Annual survey of the sector
    mail: >-
      Don't know if you saw this. Page 2 could have been written about us. Small sample, so I wouldn't quote it to
      anyone who checks.
    pages:
      - >-
        The Larkspur Institute surveyed <180..340> organisations in <persona.industry>. Just over half expect to be
        busier next year, but only <21..29>% expect to take on staff. Costs were the most common concern, followed by
        recruitment and by time spent on administration. Smaller organisations were markedly less confident than large
        ones.
      - >-
        Staff turnover averaged <13..19>%. People who left within a year most often cited a poor introduction to the
        job and unpredictable demands; pay came third. Two thirds of respondents had brought in a new system in the
        past two years, and of those nearly half were still running the old one alongside it.
      - >-
        Method. Questionnaires were sent to subscribers, of whom 14% replied. Results are not weighted and may
        over-represent those with strong views. The wording of two questions changed this year, so comparisons with
        earlier editions should be made with care.
  - by: <supplier>
    file: confidentiality-agreement.pdf
    title: Confidentiality agreement, signed copy
    mail: >-
      Attached is the copy with both signatures, for your records. Nothing further is needed from you. Sorry that it
      took so long, it was sitting in somebody's tray.
    pages:
      - >-
        Mutual confidentiality agreement between <persona.company> and <supplier.organisation>, concerning <job>. Each
        party will use the other's information only for that purpose, will show it only to people who need it, and
        will protect it as carefully as its own. This applies whether or not the information is marked confidential.
      - >-
        It does not apply to anything that is already public, was already known to the recipient, or must be disclosed
        by law. On request each party will return or destroy what it holds, apart from routine backups. The agreement
        lasts for <two|three> years and does not oblige either party to do business with the other. Signed for both
        parties.
  - by: <peer>
    file: suspicious-messages.pdf
    title: 'Suspicious messages: a short guide'
    mail: >-
      Someone here very nearly fell for one of these last week (not saying who). Could you make sure that your people
      have seen this? It's only two pages.
    pages:
      - >-
        Most attempts that reach us are well written and appear to come from someone we know. Be wary of any message
        that combines urgency with secrecy, announces new bank details, or asks you to sign in to see a document. Look
        at the full address and not just the name. A message can come from a real account that has been taken over.
      - >-
        Check by another route, using a number that you already had. If you have clicked or replied, say so straight
        away, then change your password from a different device. Nobody will be in trouble for reporting. Keep the
        message, as it helps us to find out who else received it.
  - by: <supplier>
    file: service-report.pdf
    title: Half-year service report
    mail: >-
      Please find our half-year report attached. You'll see that we missed one of the three targets, and I would
      rather point that out myself than have you find it. Happy to go through it if useful.
    pages:
      - >-
        Prepared for <persona.company> by <supplier.organisation>. Requests received: <44..78>. Acknowledged within
        one working day: <95..99>% (target 95). Completed by the agreed date: <81..87>% (target 90). Right first time:
        <95..98>% (target 95). One complaint was received, and has been closed.
      - >-
        Most late completions fell in a three-week period when two of our staff left together. Both posts have been
        filled. A further four were held up while we waited for information from you. About a quarter of requests were
        marked urgent, against one in ten for our other customers, and we would welcome a conversation about planning
        ahead.
  - by: <peer>
    file: complaints-procedure.pdf
    title: Complaints procedure, new version
    mail: >-
      New version attached. The main difference is that something said out loud now counts as a complaint too, so
      expect the numbers to go up. Please bin any printed copies of the old one.
    pages:
      - >-
        A complaint is any expression of dissatisfaction that calls for a response, however it is made. Stage 1:
        whoever receives it listens, apologises for the experience, and puts it right on the spot if possible. Record
        it the same day, in the person's own words, with what they would like to happen.
      - >-
        Stage 2: if it is not resolved, we acknowledge it in writing within three working days. Someone who was not
        involved looks into it and replies within twenty, saying what was found and what will change. Stage 3: the
        person may ask for a review by senior management. Staff are not expected to put up with abuse, and may end a
        conversation after one warning.
  - by: <peer>
    file: energy-survey.pdf
    only: not remote
    title: Energy survey of the building
    mail: The energy person's report is in. The overnight figure surprised me. Any idea what we've got that stays on?
    pages:
      - >-
        Meters were logged for four weeks. <31..42>% of electricity was used outside normal hours. The heating and the
        cooling were seen running at the same time on six days, because their controls are set only one degree apart.
        The timer still follows opening hours that changed some years ago.
      - >-
        At no cost: correct the timer, widen the gap between the settings to four degrees, and switch off the second
        water heater. Estimated saving, 12%. Paying back within two years: replace the remaining fluorescent tubes and
        seal the rear door. New windows would take over thirty years to pay back and are not recommended on energy
        grounds alone.
  - only: accountant or lawyer or translator
    by: <peer>
    file: engagement-letter-template.pdf
    title: Engagement letter, revised template
    mail: >-
      I've tightened the scope wording after that argument about what was and wasn't included. Use this one for
      anything new. Existing clients can stay as they are until renewal.
    pages:
      - >-
        Scope. We will carry out the work described in the schedule and no other. Anything further will be agreed in
        writing, with an estimate, before it is begun. We rely on the documents that you give us and do not verify
        them. Our work is for your use and for the stated purpose, and nobody else may rely on it.
      - >-
        Your part. Send complete papers by the dates we give you. If they arrive late we will do our best, but cannot
        answer for a missed deadline. Fees are based on time unless the schedule says otherwise, and we will warn you
        before exceeding an estimate by more than a tenth. Originals are returned when the work ends.
  - only: architect or site_manager or farm_manager
    by: <supplier>
    file: ground-investigation.pdf
    title: Trial pit results
    mail: Results from the trial pits are attached. Pit 3 is the one to look at. The lab figures will follow separately.
    pages:
      - >-
        Four pits were dug by machine to 2.5 m. Pits 1, 2 and 4 found topsoil to 0.3 m over firm brown clay, becoming
        stiff below 1.4 m, and stayed dry. Pit 3 found loose fill with brick and ash to 1.9 m. Water entered at 1.6 m
        and the sides collapsed. An old clay land drain was cut and has been repaired.
      - >-
        The fill probably marks a former pond or ditch, and its extent is not known. It should not be built on. Two
        more pits would define the edge. In the soakage test the level fell by only 40 mm in six hours, so soakaways
        are unlikely to work and surface water will need another outfall.
  - only: clinic_manager or pharmacist or veterinarian
    by: <supplier>
    file: fridge-calibration.pdf
    title: Medicines fridge calibration certificate
    mail: >-
      The certificate from our engineer's visit is attached. It passed, but please see the note about the bottom
      shelf. You will want to keep this for inspection.
    pages:
      - >-
        The unit was logged for 24 hours at three positions against a traceable reference. Required range: 2 to 8 °C.
        Top shelf: 4.6 to 6.1. Middle: 4.1 to 5.4. Bottom, at the rear: 2.2 to 3.9. The display reads 0.3 higher than
        the reference, which is within tolerance. The high and low alarms both operated. Result: pass.
      - >-
        Stock was touching the back wall on the bottom shelf, where it could freeze. Leave a gap of 4 cm and fill to
        no more than three quarters. The door seal is beginning to harden. Continue to record the minimum and maximum
        daily, and reset after each reading. Calibration is due again in twelve months.
  - only: professor or research_scientist or policy_adviser or journalist
    by: <peer>
    file: working-paper.pdf
    title: Working paper on who answers consultations
    mail: >-
      This is the paper I mentioned. Not quite your area, but the method is neat and the caveats are unusually frank.
      Not peer reviewed yet.
    pages:
      - >-
        Abstract. We match <11..19>,000 responses to 62 local consultations with address records. Respondents were
        older than the affected population and twice as likely to own their homes. Those living within 200 metres of a
        scheme made up 4% of residents and 37% of responses. Where a random sample was also polled, support was on
        average 21 points higher.
      - >-
        Limitations. A fifth of responses could not be matched, and these are probably disproportionately from
        renters. Polls were available for only nine schemes, which were larger and more contested than the rest. We
        cannot say whether responses changed any decision. The findings do not imply that objectors were wrong on the
        merits.
  - only: logistics_manager or import_manager
    by: <supplier>
    file: pallet-specification.pdf
    title: Pallet and labelling specification
    mail: >-
      We have had a number of loads refused at the hub recently, so I am sending the current specification to all
      customers. Could you share it with whoever does the wrapping?
    pages:
      - >-
        Pallets must be four-way entry and undamaged. Maximum height 1.8 m including the pallet, and maximum weight
        1,000 kg. No overhang is permitted. Put the heaviest cartons at the bottom, stacked in columns. Wrap at least
        five turns round the base, catching the pallet itself, and use corner boards above 1.2 m.
      - >-
        Label two adjacent sides, outside the wrap, with the consignee, order reference, gross weight and pallet
        number. Remove old labels. Mixed pallets need a packing list. Loads that lean by more than 5 cm will be
        restacked or returned. Damage must be written on the delivery note at the time; "unchecked" is not accepted.
  - only: charity_director or retired_volunteer
    by: <peer>
    file: grant-conditions.pdf
    title: Small grants fund, guidance for applicants
    mail: >-
      Found this fund, which I don't think we've tried. The reporting looks manageable. Note that they won't pay for
      anything we've already started.
    pages:
      - >-
        The Yarrow Foundation makes one-year grants to local organisations run largely by volunteers. We fund
        equipment, training and the cost of trying something new. We do not fund deficits, or spending committed
        before our decision. Last year we supported about one application in four. Tell us plainly who will benefit
        and how you know that they want it.
      - >-
        Send your latest accounts and your reserves policy. Grants must be shown as restricted funds, and receipts
        kept for six years. Ask us before moving more than a tenth between budget lines. At the end we need a two-page
        report, including what did not work. Unspent money is to be returned.
  - only: musician
    by: <peer>
    file: venue-information.pdf
    title: Information for visiting ensembles
    mail: The hall has sent its pack. Note the stairs, and the bit about cases. I've asked about the chairs again.
    pages:
      - >-
        The platform is 12 m by 8 m, with no risers. We have 40 flat-seated chairs, 30 stands and 20 stand lights. The
        hall is kept at 20 to 22 °C, and the air handling can be turned off for quiet works. The piano is tuned to A
        440. Access from the stage door is by fourteen steps, as the lift is too small for a double bass.
      - >-
        There are two dressing rooms and a band room, which is locked during the performance. Cases may not be left in
        the wings, which are an escape route. The platform must be clear 40 minutes before the start. Only water may
        be taken on stage. Cellists and bassists are asked to use spike holders on the new floor.
