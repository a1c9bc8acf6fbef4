description: Keeps the dashboards and pipelines of a grocery chain, and answers everyone's questions about them.
cities: [Chicago, Austin, Boston, Pittsburgh, Seattle, Denver, Toronto, Vancouver, Halifax]
traits: [dog, product_work, large_employer]
services: [bank, bills, browser, shop, drive, code, scheduler, config, slide, claw_obsidian, spotify, health, claw_news,
  leave]
maybe_services: [food, weather, claw_linkedin, hotels]
role: [Data Analyst, Senior Data Analyst]
company: [<surname> Markets, <surname> Family Foods, <surname> Grocers]
department: Data and Insight
industry: grocery retail
work_hours: [08:30-17:00, 09:00-17:30, 08:00-16:30]
projects: [Fresh Forecast, Basket Insights, Shelf Gaps, Loyalty Rebuild, Markdown Engine, Store Scorecard,
  Warehouse Migration, Promo Lift, Pickup Slots, Vendor Portal, Price Index, Shrink Tracker]
channels:
  data-help: Ask about a number or a dashboard
  pipeline-alerts: Failed and late loads
habits: {client_mail: 0.4}
cast:
  # In meetings all day; kind, hurried, asks for the headline.
  - {relation: manager, handle: head, title: Head of Analytics, department: Data and Insight, voice: warm, gender: male}
  # Owns the loads; lower case, no pleasantries.
  - {relation: colleague, handle: de, title: Data Engineer, department: Technology, voice: brisk, gender: female}
  # Sure of the answer beforehand; doubles his question marks.
  - {relation: colleague, handle: cat, title: Category Manager, department: Merchandising, voice: brisk, gender: male}
  # Reconciles to the cent; numbers her points.
  - {relation: colleague, handle: fin, title: Finance Business Partner, department: Finance,
    voice: formal, gender: female}
  # Began on the tills; dictates from the car without stops.
  - {relation: colleague, handle: ops, title: Regional Operations Manager, department: Stores,
    voice: brisk, gender: female}
  # Enthusiastic; everything is a quick one.
  - {relation: colleague, handle: mkt, title: Loyalty Marketing Manager, department: Marketing,
    voice: warm, gender: female}
  # Hedges everything (often in brackets).
  - {relation: colleague, handle: ds, title: Data Scientist, department: Data and Insight, voice: formal, gender: male}
  # Asks short questions that take days to answer.
  - {relation: colleague, handle: priv, title: Privacy Officer, department: Legal, voice: formal, gender: female}
  # Thirty years of ordering; trusts his own spreadsheet.
  - {relation: colleague, handle: plan, title: Replenishment Planner, department: Supply Chain,
    voice: warm, gender: male}
  # First job; thorough, anxious, sends three messages for one.
  - {relation: report, handle: jun, title: Junior Analyst, department: Data and Insight, voice: warm, gender: female}
  # Builds fast and ships early; says "yep".
  - {relation: report, handle: bi, title: Reporting Developer, department: Data and Insight, voice: brisk, gender: male}
  # Pays for sales data and always wants a little more.
  - {relation: client, handle: dairy, title: Key Account Manager, organisation: <surname> Creamery,
    voice: warm, gender: male}
  # Runs three of the stores and checks every figure by hand.
  - {relation: client, handle: fran, title: Franchise Owner, organisation: <surname> Food Stores,
    voice: brisk, gender: male}
  # Collects the surplus; practical and grateful.
  - {relation: client, handle: bank, title: Logistics Director, organisation: <surname> Community Pantry,
    voice: warm, gender: female}
  # Wants evidence, with the date visible.
  - {relation: client, handle: audit, title: Audit Senior, organisation: <surname> Assurance,
    voice: formal, gender: female}
  # Sells the warehouse; forever reaching out.
  - {relation: supplier, handle: cloud, title: Account Executive, organisation: <surname> Data Systems,
    voice: warm, gender: male}
  # Supports the tills; everything works as designed.
  - {relation: supplier, handle: pos, title: Support Engineer, organisation: <surname> Retail Technology,
    voice: formal, gender: male}
  # Careful about method.
  - {relation: supplier, handle: panel, title: Client Director, organisation: <surname> Market Research,
    voice: formal, gender: female}
  # A contractor who says plainly what she finds.
  - {relation: supplier, handle: cons, title: Principal Consultant, organisation: <surname> Analytics,
    voice: brisk, gender: female}
  # Teaches school band; loud, untidy and affectionate.
  - {relation: partner, handle: partner, title: partner, voice: warm, gender: male}
  # A retired bookkeeper who shops at the chain and reports back.
  - {relation: family, handle: mum, title: mother, voice: warm, gender: female}
  # Always has a scheme; lower case.
  - {relation: family, handle: bro, title: younger brother, voice: brisk, gender: male}
  # Competitive, and does the organising.
  - {relation: friend, handle: quiz, title: quiz team captain, voice: brisk, gender: female}
  # Retired from the post; out in all weathers.
  - {relation: friend, handle: park, title: friend from the dog park, voice: warm, gender: male}
  # Stayed in research; writes long, late messages.
  - {relation: friend, handle: grad, title: friend from graduate school, voice: warm, gender: female}
