# An advert is a frame filled in from the persona's trade. The first trade suits any persona who has none of the others.
linkedin_trades:
  - only:
      - not data_analyst
      - not estate_agent
      - not event_producer
      - not graphic_designer
      - not hotel_manager
      - not hr_manager
      - not it_support_technician
      - not lawyer
      - not product_manager
      - not sales_executive
      - not software_engineer
      - not startup_founder
    role: <<persona.role>|<persona.role>>
    employer: >-
      <an established name in <persona.industry>|a growing team in <persona.industry>|a family firm in
      <persona.industry>>
    skills: [<Planning|Budgeting>, <Communication|Supervision>, <Reporting|Negotiation>]
    main_duty: <take charge of the <document>|improve our <metric>|lead a small team through a change of systems>
    other_duty: <report to the <occasion>|train newer colleagues|manage our main suppliers>
    needs: <three years in a similar post|experience of managing people|a record of finishing what you start>
  - only: [data_analyst]
    role: <<persona.role>|Analytics Engineer|Pricing Analyst|Supply Chain Analyst|Customer Insight Analyst>
    employer: >-
      <a pharmacy chain with 140 branches|a meal kit company|a regional transport operator|an online seller of spare
      parts|a member-owned insurer>
    skills: [<SQL|Data modelling>, <Python|Dashboards>, <Forecasting|Experiment design>]
    main_duty: >-
      <rebuild the weekly trading report|own the demand forecast for short-life products|move sixty spreadsheets into
      the warehouse|measure whether promotions pay for themselves>
    other_duty: >-
      <agree one definition of an active customer|add tests to the nightly loads|teach managers to answer their own
      questions|present findings to the commercial director>
    needs: >-
      <strong SQL, including window functions|two years of working with messy transaction data|the ability to explain
      uncertainty to people in a hurry>
  - only: [estate_agent]
    role: <<persona.role>|Senior Sales Negotiator|Lettings Manager|Valuer|New Homes Consultant>
    employer: >-
      <an independent agency with three offices|a builder of family homes|a manager of 900 rented properties|an agency
      that specialises in period houses>
    skills: [<Valuation|Lettings>, <Negotiation|Sales progression>, <Prospecting|Customer service>]
    main_duty: >-
      <carry out valuations and win instructions|run the sales suite on a new development|grow a portfolio of managed
      properties|take agreed sales through to completion>
    other_duty: >-
      <give sellers a weekly update|coach two trainees|keep compliance files in order|cover viewings on alternate
      Saturdays>
    needs: >-
      <a driving licence and good local knowledge|two years of listing experience|figures that show what you have sold
      or let>
  - only: [event_producer]
    role: <<persona.role>|Conference Producer|Head of Events|Production Manager|Festival Operations Lead>
    employer: >-
      <a professional body with 30,000 members|a brand experience agency|a converted power station that hosts 200 events
      a year|a medical research charity>
    skills: [<Event production|Venue operations>, <Budgeting|Supplier management>, <Show calling|Risk assessment>]
    main_duty: >-
      <deliver our annual congress for 1,800 delegates|produce a season of fundraising dinners|take a roadshow to nine
      cities|run client events from pitch to get-out>
    other_duty: >-
      <negotiate with venues and caterers|write the safety and access plans|book and brief freelance crew|reconcile each
      budget within a month>
    needs: >-
      <five years of live events|willingness to work evenings and travel|a working knowledge of sound, light and
      rigging>
  - only: [graphic_designer]
    role: <<persona.role>|Midweight Designer|Packaging Designer|Brand Designer|Editorial Designer>
    employer: >-
      <a studio of nine people|a tea and coffee importer|a publisher of illustrated books|a group of city museums|a
      maker of refillable toiletries>
    skills: [<Typography|Layout>, <Brand identity|Packaging>, <Artworking|Motion design>]
    main_duty: >-
      <roll a new identity out across 80 products|design exhibition graphics and catalogues|develop concepts alongside
      the creative director|produce campaigns for print and screen>
    other_duty: >-
      <prepare artwork and check proofs|build templates that other teams can use|commission illustrators|present your
      work to clients>
    needs: >-
      <a portfolio of five or six projects with your part made clear|a year or two in a studio|care with type and some
      experience of print>
  - only: [hotel_manager]
    role: <<persona.role>|Front Office Manager|Hotel Operations Manager|Guest Relations Manager|Deputy General Manager>
    employer: >-
      <a 210-room conference hotel|a townhouse hotel with 38 rooms|an operator of serviced apartments|an airport hotel
      that never closes>
    skills:
      - <Front office|Housekeeping operations>
      - <Guest relations|Complaint handling>
      - <Rostering|Revenue management>
    main_duty: >-
      <lead reception, nights and concierge|keep us trading through a floor-by-floor refurbishment|recruit and train the
      opening team|raise our guest review scores>
    other_duty: >-
      <take your share of duty shifts|control payroll against occupancy|act as incident lead in an evacuation|handle
      group arrivals>
    needs: <two years as a duty manager|flexibility over weekends and holidays|a current first aid certificate>
  - only: [hr_manager]
    role: <<persona.role>|HR Business Partner|Head of People|Employee Relations Manager|Talent Acquisition Lead>
    employer: >-
      <a food manufacturer with two plants|a distributor with 600 staff|a group of care homes|a precision engineering
      firm>
    skills: [<Employee relations|Recruitment>, <Workforce planning|Pay and grading>, <Coaching|Union consultation>]
    main_duty: >-
      <advise site leaders on all people matters|bring down first-year turnover|harmonise terms after an acquisition|set
      up an apprenticeship programme>
    other_duty: >-
      <handle complex absence and conduct cases|train supervisors to hold difficult conversations|lead the annual pay
      talks|replace a paper-based records system>
    needs: >-
      <experience of a shift-working site|a professional qualification or the equivalent in practice|sound knowledge of
      employment law>
  - only: [it_support_technician]
    role: >-
      <<persona.role>|Second Line Support Engineer|Junior Systems Administrator|Field Support Technician|Service Desk
      Analyst>
    employer: <a group of eleven schools|a managed service provider|a housing association|a law firm with 300 users>
    skills: [<Troubleshooting|Desktop support>, <Networking|Device management>, <Scripting|Account administration>]
    main_duty: >-
      <take escalations from the first line|replace 400 laptops over a year|look after networks and printers at several
      sites|automate the set-up of new starters>
    other_duty: >-
      <keep the asset register accurate|write help articles|join the on-call rota one week in six|support meeting room
      equipment>
    needs: <a year on a service desk|patience with people who are having a bad day|a grasp of basic networking>
  - only: [lawyer]
    role: >-
      <<persona.role>|Employment Counsel|Senior Employment Lawyer|Head of Workplace Investigations|Knowledge Lawyer,
      Employment>
    employer: >-
      <a specialist employment practice|a retailer with 20,000 staff|a trade union's legal service|a full-service
      commercial firm>
    skills: [<Employment law|Litigation>, <Advocacy|Investigations>, <Drafting|Negotiation>]
    main_duty: >-
      <run your own discrimination and dismissal cases|advise on restructurings and senior exits|conduct independent
      investigations|bring routine disputes in-house>
    other_duty: >-
      <supervise two junior lawyers|keep our precedents current|deliver training to managers|help to develop new client
      relationships>
    needs: <six or more years in practice|experience of conducting hearings|advice that a non-lawyer can act on>
  - only: [product_manager]
    role: <<persona.role>|Principal Product Manager|Product Lead, Integrations|Product Manager, Billing|Head of Product>
    employer: >-
      <a maker of scheduling software for clinics|a payroll platform|a freight booking marketplace|a supplier of
      software to property managers>
    skills: [<Product discovery|Roadmapping>, <Analytics|Pricing>, <Stakeholder management|APIs>]
    main_duty: >-
      <own onboarding from contract to first use|lead our move to usage-based pricing|merge two overlapping
      products|decide what our larger customers need next>
    other_duty: >-
      <speak to customers every week|work with a designer and six engineers|give sales a roadmap that they can rely
      on|retire features that no longer earn their keep>
    needs: <four years in business software|examples of decisions that you changed on evidence|confidence with data>
  - only: [sales_executive]
    role: >-
      <<persona.role>|Territory Manager|Key Account Manager|Regional Sales Manager|Product Specialist, Chromatography>
    employer: >-
      <a maker of benchtop analysers|a distributor of laboratory consumables|a calibration and service business|a
      microscopy company>
    skills: [<Capital equipment sales|Account management>, <Tendering|Negotiation>, <Forecasting|Product demonstration>]
    main_duty: >-
      <grow an established territory of universities and hospitals|open accounts in food and water testing|launch a new
      instrument range|look after our twenty largest customers>
    other_duty: >-
      <run demonstrations on site|keep an accurate forecast|prepare tender responses|attend four trade shows a year>
    needs: >-
      <a science background and a driving licence|a record of meeting targets over long sales cycles|willingness to stay
      away two nights a week>
  - only: [software_engineer]
    role: <<persona.role>|Senior Backend Engineer|Staff Engineer|Site Reliability Engineer|Platform Engineer>
    employer: >-
      <a ticketing platform|an energy supplier with its own billing system|a provider of invoicing software|a fraud
      detection company>
    skills: [<Distributed systems|API design>, <SQL|Observability>, <Go|Python>]
    main_duty: >-
      <build the ledger behind every transaction|split settlement out of a ten-year-old monolith|keep checkout up
      through extreme peaks|design our public API and webhooks>
    other_duty: >-
      <share on-call one week in seven|review designs and mentor others|shorten a forty-minute build|lead incident
      reviews>
    needs: >-
      <five years of running what you have built|a good understanding of transactions and retries|clear written
      communication>
  - only: [startup_founder]
    role: >-
      <Chief Operating Officer|General Manager, Software|Entrepreneur in Residence|Head of Small Business
      Products|Founding Sales Lead>
    employer: >-
      <a maker of software for independent garages|a studio that starts two companies a year|a parts marketplace|a field
      service platform with forty staff>
    skills: [<Leadership|Go-to-market>, <Fundraising|Financial planning>, <Hiring|Partnerships>]
    main_duty: >-
      <take a new product from ten customers to five hundred|run the business day to day beside a technical founder|test
      ideas and lead the one that survives|build a repeatable way to sell to owner-run firms>
    other_duty: >-
      <own the plan and report to the board|make the first five hires|set up reseller partnerships|bring down churn>
    needs: >-
      <experience of starting or running a small company|first-hand knowledge of selling to trades|comfort with a short
      runway>
linkedin_frames:
  - kind: full-time
    text: >-
      <company> is <trade.employer>. We are looking for someone to <trade.main_duty>. You will also <trade.other_duty>.

      You will need <trade.needs>. <linkedin_benefit> <linkedin_process>
  - kind: full-time
    text: >-
      About us: <trade.employer>, based in <persona.city>.

      The role: reporting to <hirer>, you will <trade.main_duty> and <trade.other_duty>.

      Essential: <trade.needs>.

      <linkedin_benefit> <linkedin_process>
  - kind: contract
    text: >-
      <9|12|14>-month contract to cover parental leave at <trade.employer>. There will be a handover of <2..4> weeks.
      The priority is to <trade.main_duty>, and you will be expected to <trade.other_duty>. We ask for <trade.needs>. An
      extension is possible but cannot be promised. <linkedin_process>
  - kind: full-time
    text: >-
      Are you ready for your next challenge? <company>, <trade.employer>, has an exciting opportunity for a motivated
      self-starter to <trade.main_duty>. No two days are the same! You will <trade.other_duty> in a fast-paced
      environment. The successful candidate will bring <trade.needs>. Competitive salary. <linkedin_benefit>
  - kind: full-time
    text: >-
      I'm <hirer.first>, and this job is on my team. We are <trade.employer>. The last person stayed <4..9> years and
      has been promoted. Most of your time will go on one thing, which is to <trade.main_duty>. I'd also like you to
      <trade.other_duty>. I am looking for <trade.needs>, and the rest can be learned. <linkedin_process>
  - kind: part-time
    text: >-
      <Three|Four> days a week, pattern by agreement. <company> is <trade.employer> and needs an experienced person to
      <trade.main_duty>. Time permitting, you would <trade.other_duty>. Applicants should have <trade.needs>. We welcome
      people who are returning after a career break. <linkedin_benefit>
  - kind: full-time
    text: >-
      Readvertised: previous applicants need not apply.

      <company>, <trade.employer>, invites applications for the above post. The postholder will <trade.main_duty>,
      <trade.other_duty>, and undertake such other duties as may reasonably be required. Candidates must demonstrate
      <trade.needs>. Appointment is subject to references. <linkedin_process>
  - kind: full-time
    text: >-
      This is a new post, created because we have grown. <company> is <trade.employer>. In your first year you will
      <trade.main_duty>. Once settled, you will <trade.other_duty>. Not much is written down yet, so it would suit
      someone who likes to set things up. We need <trade.needs>. <linkedin_benefit> <linkedin_process>
  - kind: contract
    text: >-
      Interim, <4..8> months, to start as soon as possible. We are <trade.employer> and have had an unexpected
      departure. You will <trade.main_duty> while we recruit, and <trade.other_duty>. You must have <trade.needs> and be
      on short notice. One interview, with <hirer>. Please state your day rate.
  - kind: full-time
    text: >-
      What you'll do: <trade.main_duty>; <trade.other_duty>.

      What you'll bring: <trade.needs>.

      Who we are: <trade.employer>, in business for <8..40> years.

      What you'll get: <linkedin_benefit>

      If you meet most of this but not all, please apply anyway. <linkedin_process>
linkedin_benefit:
  - We offer <24..30> days of paid leave and a training budget.
  - Salary depends on experience and is reviewed each year.
  - Benefits include health cover, a retirement plan and help with travel costs.
  - There is an annual bonus of up to <8..15> per cent.
  - We pay for professional membership and give <3..6> study days a year.
  - All staff share in profits after their first year.
  - Start and finish times are flexible where the work allows.
linkedin_process:
  - There are two interviews, the second with a short practical exercise.
  - No agencies, please.
  - We review applications as they arrive and may close early.
  - For an informal conversation, message <hirer>.
  - Owing to the volume of applications, we can reply only to those shortlisted.
  - Tell us if you need any adjustments at interview.
  - In place of a covering letter, send a paragraph about a piece of work that you are proud of.
