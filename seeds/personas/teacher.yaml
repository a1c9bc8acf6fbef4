description: Teaches science at a secondary school, and heads a year group.
cities: [London, Manchester, Sydney]
traits: [hands_on, children, car, large_employer]
services: [bank, bills, browser, shop, drive, slide, kb, documents, claw_facebook, claw_news, weather, spotify, health,
  parcels]
maybe_services: [hotels, web, food, caption]
role: [Science Teacher and Head of Year 9, Head of Year 9]
company: [<surname> High School, <surname> Secondary School, <surname> Community College]
department: Science
industry: secondary education
work_days: [mon, tue, wed, thu, fri]
work_hours: [08:00-16:30, 07:45-16:30, 08:00-17:00]
projects: [Reading Buddies, Science Fair, Fresh Start, Lab Refit, Career Pathways, Breakfast Club, Peer Mentors,
  Pond Revival, Every Lesson Counts, Homework Hub, Parent Link, Green Campus]
channels:
  cover: Lessons and duties that need an adult
  prep-room: Practicals, orders and what has gone missing
habits: {video_call: 0.3, trade_newsletter: 0.6, hiring: 0.3, deck_drafted: 1.5, deck_hunt: 1.5, kb_lookup: 1.3,
  closing_checks: 0, opening_checks: 0, shift_handover: 0, rota_check: 0, shelf_count: 0.3, stock_order: 0.4,
  wholesaler_notice: 0.3, premises_inspection: 0.4, delivery_trace: 0.3}
cast:
  # Decent and overstretched. Thinks about how things will look, and likes to close the loop.
  - {relation: manager, handle: deputy, title: Deputy Head, department: Leadership, voice: formal, gender: male}
  # A physicist who guards teaching time. Numbers her points.
  - {relation: colleague, handle: hod, title: Head of Science, department: Science, voice: brisk, gender: female}
  # Has run the prep room for twenty years. Drops every word that he can.
  - {relation: colleague, handle: tech, title: Senior Science Technician, department: Science, voice: brisk,
      gender: male}
  # Careful and exact. Asks what was seen and what was only supposed.
  - {relation: colleague, handle: safe, title: Safeguarding Lead, department: Pastoral, voice: formal, gender: female}
  # On the pupil's side, at length and in brackets.
  - {relation: colleague, handle: support, title: Learning Support Coordinator, department: Learning Support,
      voice: warm, gender: female}
  # A Year 9 tutor who types from the field. Never capitalises.
  - {relation: colleague, handle: pe, title: PE Teacher, department: Physical Education, voice: brisk, gender: male}
  # Knows every family. Trails off in dots.
  - {relation: colleague, handle: office, title: Attendance Officer, department: Office, voice: warm, gender: female}
  # Anxious, and fond of "please note".
  - {relation: colleague, handle: exams, title: Timetable and Exams Manager, department: Office, voice: formal,
      gender: male}
  # The staff representative. Objects, and is often right.
  - {relation: colleague, handle: english, title: English Teacher, department: English, voice: formal, gender: male}
  # In her first year. Overprepares and apologises.
  - {relation: report, handle: newt, title: Newly Qualified Science Teacher, department: Science, voice: warm,
      gender: female}
  # A former youth worker. Calm, short and observant.
  - {relation: report, handle: mentor, title: Pastoral Assistant, department: Pastoral, voice: brisk, gender: male}
  # A Year 9 parent who hears everything. Exclaims.
  - {relation: client, handle: pta, title: Chair of the Parents' Association,
      organisation: <surname> Parents' Association, voice: warm, gender: female}
  # A retired actuary who reads the appendices.
  - {relation: client, handle: gov, title: School Board Member, organisation: <surname> Schools Board, voice: formal,
      gender: male}
  # Visits, watches and asks for evidence.
  - {relation: client, handle: adviser, title: School Improvement Adviser,
      organisation: <surname> Education Partnership, voice: formal, gender: female}
  # Has a little money for schools, and a great deal of enthusiasm.
  - {relation: client, handle: uni, title: Outreach Coordinator, organisation: <surname> Institute, voice: warm,
      gender: male}
  # Quick, and talks in product codes.
  - {relation: supplier, handle: labs, title: Account Manager, organisation: <surname> School Supplies, voice: brisk,
      gender: female}
  # Runs the coaches, and keeps to his terms.
  - {relation: supplier, handle: coach, title: Bookings Manager, organisation: <surname> Group Services, voice: brisk,
      gender: male}
  # Looks after the homework platform. Unfailingly upbeat.
  - {relation: supplier, handle: soft, title: Customer Lead, organisation: <surname> Learning, voice: warm,
      gender: female}
  # A local printer and photographer. Courteous and slow.
  - {relation: supplier, handle: print, title: Owner, organisation: <surname> & Sons, voice: formal, gender: male}
  # Repairs lifts, and is sometimes on call. Practical, in lower case.
  - {relation: partner, handle: partner, title: partner, voice: brisk, gender: male}
  # A retired bookkeeper who lives across town. Signs her messages.
  - {relation: family, handle: mum, title: mother, voice: formal, gender: female}
  # Generous, late and full of schemes.
  - {relation: family, handle: bro, title: younger brother, voice: brisk, gender: male}
  # An alto who organises everybody.
  - {relation: friend, handle: choir, title: friend from choir, voice: warm, gender: female}
  # Left teaching for an office, and misses it more than he says.
  - {relation: friend, handle: exteach, title: friend from teacher training, voice: brisk, gender: male}
  # Mother of Tilda, who is in the same class as the persona's child. Always rushing.
  - {relation: friend, handle: gate, title: friend from the school gate, voice: warm, gender: female}
