browser_work_trails:
  - only: [not lawyer, not professor]
    steps:
      - {search: <paper> example}
      - {site: Formwork Library, page: "<Paper>, outline and sample", file: outline.pdf}
      - {search: how long should <paper.a> be}
      - {site: Askabout, page: Nobody reads past page one}
  - steps:
      - {search: <kit> reviews}
      - {site: Trade Buyer, page: "<Kit>, a buying guide", folder: Work}
      - {search: <kit> second hand}
      - {site: Trade Buyer, page: Warranty terms compared}
  - steps:
      - {search: <job> typical cost}
      - {site: Trade Buyer, page: What goes into a quote}
      - {search: <job> <persona.city>}
      - {site: Nearby, page: Firms in <persona.city>}
      - {site: Trade Buyer, page: Questions to ask a reference}
  - only: [not data_analyst, not student]
    steps:
      - {search: good <measure> benchmark}
      - {site: Measured Work, page: "<Measure>, how others count it"}
      - {search: percent vs percentage points}
      - {site: Wordwell, page: Reporting a change}
  - steps:
      - {search: "<client.organisation> phone number"}
      - {site: Nearby, page: "<client.organisation>, address and hours"}
      - {site: Nearby, page: "Directions to <client.organisation>"}
      - {site: Nearby, page: "Parking and stops nearby"}
  - steps:
      - {search: "<kit> manual pdf"}
      - {site: Manual Library, page: "<Kit>, instructions"}
      - {site: Manual Library, page: "<Kit>, troubleshooting"}
      - {search: "<kit> spare parts"}
      - {site: Askabout, page: "Repair or replace"}
  - steps:
      - {search: "<supplier.organisation> contact"}
      - {site: Nearby, page: "<supplier.organisation>, opening hours"}
      - {site: <supplier.organisation>, page: "Contact us"}
      - {site: <supplier.organisation>, page: "Holiday closing dates"}
  - only: not remote
    steps:
      - {search: "lunch near <persona.company>"}
      - {site: Nearby, page: "Open now within ten minutes"}
      - {site: <home.canteen>, page: "Menu"}
      - {site: <home.deli>, page: "Order ahead"}
  - steps:
      - {search: "public holidays <today.year>"}
      - {site: Datewise, page: "Public holidays by month"}
      - {site: Datewise, page: "Printable year planner"}
      - {search: "school holidays <persona.city>"}
      - {site: <persona.city> City Services, page: "Term dates"}
  - only: hands_on
    steps:
      - {search: "first aid refresher <persona.city>"}
      - {site: Ready Hands Training, page: "One-day refresher"}
      - {site: Ready Hands Training, page: "Dates and places"}
      - {search: "how long is a first aid certificate valid"}
  - only: hands_on
    steps:
      - {search: "hands cracked from washing at work"}
      - {site: Wellpage, page: "Contact dermatitis"}
      - {search: "barrier cream unscented"}
      - {site: Testbench, page: "Hand creams that are not greasy"}
  - only: hands_on
    steps:
      - {search: "labels that stay on when wet"}
      - {site: Askabout, page: "Marker or label printer"}
      - {site: Testbench, page: "Small label printers"}
      - {search: "label tape 12mm compatible"}
  - only: [hands_on, not retired]
    steps:
      - {search: "<persona.industry> short courses <persona.city>"}
      - {site: Coursefinder, page: "Part-time and evening courses"}
      - {site: Coursefinder, page: "Fees and help from employers"}
      - {site: Askabout, page: "Studying around long days"}
  - only: [not accountant, not nurse, not teacher, not student, not import_manager]
    steps:
      - {search: <supplier.organisation> reviews}
      - {site: <supplier.organisation>, page: Contact}
      - {site: <supplier.organisation>, page: Terms of business}
      - {search: what does net 30 mean}
  - only: [not hands_on, not data_analyst, not accountant, not software_engineer]
    steps:
      - {search: spreadsheet lookup returns n/a but value is there}
      - {site: Cellmate, page: Trailing spaces and numbers stored as text}
      - {site: Cellmate, page: Trim and clean, folder: Work}
      - {search: highlight duplicates two columns}
  - steps:
      - {search: polite way to chase third time}
      - {site: Wordwell, page: Following up without apologising}
      - {site: Askabout, page: Is as per my last email rude}
      - {search: synonym for urgent}
  - only: [not it_support_technician, not software_engineer, not data_analyst, not graphic_designer]
    steps:
      - {search: pdf too big to email}
      - {site: Techhelp, page: Shrinking a PDF}
      - {search: scans blurry after compress}
      - {site: Techhelp, page: What resolution to scan at}
      - {search: rotate one page pdf}
  - steps:
      - {search: giving feedback to someone defensive}
      - {site: Fair Manager, page: Start from what you saw}
      - {site: Fair Manager, page: When they go silent, folder: Work}
      - {site: Askabout, page: I put it off for six months}
  - steps:
      - {search: working days between two dates}
      - {site: Clockface, page: Date calculator}
      - {site: Clockface, page: Public holidays in <today.year>}
      - {search: what week number is it}
  - only: [not it_support_technician, not software_engineer, not data_analyst, not hands_on]
    steps:
      - {search: recover unsaved document}
      - {site: Techhelp, page: Where recovery files are kept}
      - {site: Askabout, page: "Closed without saving, any hope?"}
      - {search: turn on autosave}
      - {site: Techhelp, page: Version history}
  - only: [not retired, not student, not startup_founder]
    steps:
      - {search: <persona.industry> conference <today.year>}
      - {site: Gatherlist, page: Events in <persona.industry>}
      - {site: Gatherlist, page: Programme and fees, file: programme.pdf}
      - {search: convince employer to pay for conference}
  - only: [not retired, not student, not startup_founder]
    steps:
      - {search: <persona.role> salary <persona.city>}
      - {site: Wagelens, page: <persona.role> pay range}
      - {site: Wagelens, page: Sign up to see more}
      - {site: Askabout, page: How did you bring up pay}
  - only: [not it_support_technician, not software_engineer, not data_analyst, not accountant, not remote]
    steps:
      - {search: print spreadsheet on one page}
      - {site: Cellmate, page: Print areas and scaling}
      - {site: Cellmate, page: Repeating the header row}
      - {search: printer says offline but is on}
  - only: [not hr_manager, not student, not retired, not graphic_designer, not it_support_technician, not lawyer]
    steps:
      - {search: interview questions that tell you something}
      - {site: Fair Manager, page: Ask for the last time it happened}
      - {site: Fair Manager, page: Scoring sheet, file: interview-scores.pdf}
      - {search: what can't you ask in interview}
  - only: [not hr_manager, not student, not translator, not graphic_designer]
    steps:
      - {search: new starter first week checklist}
      - {site: Formwork Library, page: Induction checklist, file: induction.pdf}
      - {site: Askabout, page: What made your first day awful}
      - {site: Fair Manager, page: Choosing a buddy}
  - only: [not it_support_technician, not software_engineer, not data_analyst, not hands_on]
    steps:
      - {search: echo on video call who is causing it}
      - {site: Techhelp, page: Finding the source of echo on a call}
      - {search: microphone test}
      - {site: Techhelp, page: Choosing the right input}
  - steps:
      - {search: leaving card message not close}
      - {site: Wordwell, page: Farewell messages for colleagues}
      - {search: group gift ideas}
      - {site: Giftwise, page: Leaving presents that get used}
  - only: [not teacher, not professor, not lawyer, not sales_executive]
    steps:
      - {search: voice shakes when presenting}
      - {site: Fair Manager, page: The first thirty seconds}
      - {site: Clipreel, page: Breathing before you speak}
      - {search: words per minute speaking}
  - only: [not it_support_technician, not software_engineer, not data_analyst]
    steps:
      - {search: is this email phishing}
      - {site: Techhelp, page: Reading the real sender address}
      - {search: opened email didn't click}
      - {site: Techhelp, page: What opening a message can and cannot do}
  - only: [not hands_on, not student]
    steps:
      - {search: <persona.industry> outlook}
      - {site: Counterweight, page: Staffing tops the list of worries}
      - {site: Measured Work, page: Annual survey of <persona.industry>, file: survey-summary.pdf}
      - {search: survey sample size reliable}
  - only: [not accountant, not data_analyst, not nurse, not teacher, not musician]
    steps:
      - {search: take tax off a total formula}
      - {site: Cellmate, page: Working back from a gross figure}
      - {search: total is out by 0.01 rounding}
      - {site: Cellmate, page: Shown values and stored values}
  - steps:
      - {search: how to write a procedure people follow}
      - {site: Plain Words, page: One action to a step, folder: Work}
      - {site: Plain Words, page: Readability checker}
      - {search: flowchart symbols}
  - only: [not hr_manager, not lawyer]
    steps:
      - {search: two people on team not speaking}
      - {site: Fair Manager, page: See them separately first}
      - {site: Askabout, page: Two of my staff only talk through me}
      - {search: what does a mediator do}
  - only: [not lawyer, not translator, not hands_on]
    steps:
      - {search: remove tracked changes before sending}
      - {site: Techhelp, page: Hidden comments and author names}
      - {search: compare two versions of a document}
      - {site: Techhelp, page: Side-by-side comparison}
  - only: [not hands_on]
    steps:
      - {search: wrist ache mouse}
      - {site: Wellpage, page: Setting up a desk}
      - {site: Testbench, page: Vertical mice}
      - {search: shortcut to switch windows}
      - {site: Techhelp, page: Twenty shortcuts, folder: Work}
  - only: [not hands_on, not data_analyst, not lawyer, not translator]
    steps:
      - {search: which chart for parts of a whole over time}
      - {site: Cellmate, page: Stacked bars and their limits}
      - {search: colour blind safe palette}
      - {site: Measured Work, page: Eight colours that stay distinct, folder: Work}
  - only: [hands_on]
    steps:
      - {search: best shoes standing all day}
      - {site: Askabout, page: Twelve hours on hard floors}
      - {site: Testbench, page: Work shoes with grip}
      - {search: compression socks do they help}
  - only: [hands_on, not musician, not teacher, not electrician, not retired]
    steps:
      - {search: rota template fair weekends}
      - {site: Formwork Library, page: Rolling four-week rota, file: rota.pdf}
      - {site: Fair Manager, page: Letting people swap shifts}
      - {search: hours between two times spreadsheet}
  - only: [accountant]
    steps:
      - {search: bank reconciliation difference divisible by 9}
      - {site: Ledger Lines, page: Transposed digits}
      - {search: van repair or improvement capitalise}
      - {site: Ledger Lines, page: Repairs against capital, folder: Work}
  - only: [architect or site_manager]
    steps:
      - {search: level threshold detail drainage}
      - {site: Detail Library, page: Door thresholds, file: threshold-detail.pdf}
      - {search: cold bridge at slab edge}
      - {site: Detail Library, page: Perimeter insulation}
  - only: [bus_depot_supervisor or logistics_manager]
    steps:
      - {search: particulate filter blocked short routes}
      - {site: Fleet Notes, page: Forced regeneration}
      - {search: driver fatigue early starts}
      - {site: Fleet Notes, page: Rotate shifts forwards, folder: Work}
  - only: [charity_director]
    steps:
      - {search: funders that cover core costs}
      - {site: Funders Almanac, page: Unrestricted funds, folder: Work}
      - {search: how many months reserves}
      - {site: Funders Almanac, page: Writing a reserves policy}
  - only: [chef]
    steps:
      - {search: celeriac yield after peeling}
      - {site: The Pass, page: Yield tables, file: yields.pdf}
      - {search: agar ratio fluid gel}
      - {site: The Pass, page: Setting agents compared}
  - only: [clinic_manager or physiotherapist]
    steps:
      - {search: reduce missed appointments text wording}
      - {site: Practice Desk, page: Reminders that work}
      - {search: waiting list short notice fill}
      - {site: Practice Desk, page: Running a cancellation list, folder: Work}
  - only: [data_analyst or software_engineer]
    steps:
      - {search: left join more rows than left table}
      - {site: Stacktrace, page: Duplicate keys on the right}
      - {search: keep latest row per id}
      - {site: Stacktrace, page: Row number over a partition, folder: Work}
  - only: [doctoral_student or research_scientist]
    steps:
      - {search: mixed model singular fit}
      - {site: Stats Commons, page: What the warning means}
      - {search: random effect with four levels}
      - {site: Stats Commons, page: "How few levels can a random effect have?", folder: Work}
  - only: [electrician]
    steps:
      - {search: nuisance tripping heat pump earth leakage}
      - {site: Sparks Forum, page: Clamp it before you swap it}
      - {search: voltage drop long run outbuilding}
      - {site: Sparks Forum, page: Cable calculator, folder: Work}
  - only: [estate_agent]
    steps:
      - {search: photograph small room without distortion}
      - {site: Listing Craft, page: Keep the verticals straight}
      - {search: seller won't reduce price}
      - {site: Listing Craft, page: Bring the viewing figures}
  - only: [event_producer or hotel_manager]
    steps:
      - {search: banquet rounds of 10 space per guest}
      - {site: Banquet Notes, page: Capacity by layout, folder: Work}
      - {search: no show rate free event}
      - {site: Banquet Notes, page: How far to overbook}
  - only: [farm_manager]
    steps:
      - {search: brown patches inside apples storage}
      - {site: Growers Bulletin, page: Bitter pit and calcium}
      - {search: drip line uneven pressure}
      - {site: Growers Bulletin, page: Flushing laterals, folder: Work}
  - only: [florist]
    steps:
      - {search: hydrangea wilted revive}
      - {site: Stem Trade, page: Submerging the heads}
      - {search: foam free arch mechanics}
      - {site: Stem Trade, page: "Wire, moss and water tubes", folder: Work}
  - only: [game_producer or product_manager or startup_founder]
    steps:
      - {search: retention curve flattening good sign}
      - {site: Measured Work, page: Reading cohorts}
      - {search: ab test sample size small traffic}
      - {site: Stats Commons, page: Power calculator, folder: Work}
  - only: [graphic_designer or marketing_lead]
    steps:
      - {search: bright blue prints purple}
      - {site: Press Ready, page: Out-of-gamut colours}
      - {search: font licence for client logo}
      - {site: Press Ready, page: Desktop and web licences, folder: Work}
  - only: [hr_manager or lawyer]
    steps:
      - {search: grievance raised during disciplinary}
      - {site: Workplace Brief, page: Pause or run both}
      - {search: covert recording of meeting}
      - {site: Workplace Brief, page: Notes and recordings, folder: Work}
  - only: [import_manager]
    steps:
      - {search: demurrage vs detention}
      - {site: Freight Desk, page: Who charges what}
      - {search: cartons per 40ft high cube}
      - {site: Freight Desk, page: Load calculator, folder: Work}
  - only: [it_support_technician]
    steps:
      - {search: account keeps locking out source}
      - {site: Stacktrace, page: Old credentials on a phone}
      - {search: dock second monitor not detected}
      - {site: Stacktrace, page: Second display not detected through dock, folder: Work}
  - only: [journalist or policy_adviser]
    steps:
      - {search: <persona.city> committee minutes archive}
      - {site: <persona.city> Open Data, page: Datasets, folder: Work}
      - {search: extract table from pdf}
      - {site: Cellmate, page: Cleaning a pasted table}
  - only: [musician]
    steps:
      - {search: wolf tone cello f sharp}
      - {site: String Room, page: Placing an eliminator}
      - {search: cello extra seat booking}
      - {site: String Room, page: Flying with an instrument, folder: Work}
  - only: [nurse or pharmacist]
    steps:
      - {search: tablets that must not be crushed}
      - {site: Ward Reference, page: Modified-release forms, folder: Work}
      - {search: interruptions medication errors}
      - {site: Plain Evidence, page: Do-not-disturb tabards}
  - only: [professor or retired_volunteer]
    steps:
      - {search: cite undated archive letter}
      - {site: Archive Notes, page: Citing manuscripts}
      - {search: rusty staples old documents}
      - {site: Archive Notes, page: Removing fasteners, folder: Work}
  - only: [sales_executive]
    steps:
      - {search: customer gone silent after quote}
      - {site: Field Sales, page: Closing the file politely}
      - {search: university purchasing year end}
      - {site: Field Sales, page: Selling around grant cycles}
  - only: [student_barista]
    steps:
      - {search: espresso sour and fast}
      - {site: Dial In, page: "Grind finer, change one thing"}
      - {search: oat milk splitting}
      - {site: Dial In, page: Acidity and temperature, folder: Work}
  - only: [teacher]
    steps:
      - {search: misconceptions electric circuits}
      - {site: Prep Room, page: Current is not used up}
      - {site: Prep Room, page: The rope loop model, file: rope-loop.pdf}
      - {search: seating plan generator}
  - only: [translator]
    steps:
      - {search: best efforts vs reasonable efforts translation}
      - {site: Termbank, page: Contract terms, folder: Work}
      - {search: tag errors on export}
      - {site: Termbank, page: Finding the broken segment}
  - only: [veterinarian]
    steps:
      - {search: cat pain face scale}
      - {site: Vet Reference, page: "Scoring ears, eyes and whiskers", file: pain-scale.pdf}
      - {search: rabbit not eating after dental}
      - {site: Vet Reference, page: Gut stasis}
