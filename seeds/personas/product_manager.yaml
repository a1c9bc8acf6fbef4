description: Runs the roadmap of a business software product, between engineers, customers and sales.
role: [Product Manager, Senior Product Manager, Group Product Manager]
company: [<surname> Software, <surname> Cloud, <surname> Labs]
department: Product
industry: business software
work_hours: [09:00-17:30, 08:30-17:00, 09:30-18:00, 09:00-18:00]
traits: [travels, client_work, product_work]
services: [bank, bills, browser, shop, drive, slide, kb, code, claw_linkedin, rss, leave, expenses, flights, hotels,
  spotify, food]
maybe_services: [health, rides]
projects: [Usage Billing, Mobile Checkout, Admin Console, Search Revamp, Audit Trail, Partner API, Guided Setup,
  Offline Sync, Bulk Import, Smart Alerts, Team Spaces, Report Builder]
channels:
  customer-voice: What customers are telling us
  releases: What is shipping, and what was rolled back
cast:
  # Reads on her phone between meetings, and answers in a line or with a question.
  - {relation: manager, handle: vp, title: [VP Product, Head of Product], department: Product,
    voice: brisk, gender: female}
  # Guards his team's time. Courteous, and numbers his points.
  - {relation: colleague, handle: eng, title: Engineering Manager, department: Engineering, voice: warm, gender: male}
  # Has been here longest and knows where everything breaks. Never capitalises in chat.
  - {relation: colleague, handle: staff, title: Staff Engineer, department: Engineering, voice: brisk, gender: female}
  # Cares a great deal, thinks aloud and trails off in dots.
  - {relation: colleague, handle: design, title: Product Designer, department: Design, voice: warm, gender: male}
  # Gives the denominator and the caveat before the answer.
  - {relation: colleague, handle: data, title: Data Analyst, department: Data, voice: formal, gender: female}
  # Tired, loyal to her agents, and quotes customers word for word.
  - {relation: colleague, handle: support, title: Support Lead, department: Support, voice: warm, gender: female}
  # Always just off a call. Exclaims, abbreviates and means well.
  - {relation: colleague, handle: sales, title: Account Executive, department: Sales, voice: brisk, gender: male}
  # Works back from launch dates, and wants one sentence that she can print.
  - {relation: colleague, handle: marketing, title: Product Marketer, department: Marketing,
    voice: warm, gender: female}
  # In his first product job. Overprepares and apologises.
  - {relation: report, handle: apm, title: Associate Product Manager, department: Product, voice: warm, gender: male}
  # Once an anthropologist. Reports what she saw, and will not round it up.
  - {relation: report, handle: research, title: User Researcher, department: Product, voice: formal, gender: female}
  # Runs depots, and writes in short complaints without pleasantries.
  - {relation: client, handle: freight, title: Head of Operations, organisation: <surname> Logistics,
    voice: brisk, gender: male}
  # Has ninety shops and a change board. Wants everything in writing.
  - {relation: client, handle: retail, title: IT Director, organisation: <surname> Retail,
    voice: formal, gender: female}
  # Reconciles everything, and explains at length how he found the fault.
  - {relation: client, handle: insurer, title: Finance Systems Lead, organisation: <surname> Insurance,
    voice: formal, gender: male}
  # A generous early customer who expects to be told the truth.
  - {relation: client, handle: health, title: COO, organisation: <surname> Health, voice: warm, gender: female}
  # Sells contract developers and testing, and is always upbeat.
  - {relation: supplier, handle: agency, title: Account Director, organisation: <surname> Digital,
    voice: warm, gender: male}
  # Advises on pricing, and keeps strictly to her scope.
  - {relation: supplier, handle: consultant, title: Engagement Lead, organisation: <surname> Consulting,
    voice: formal, gender: female}
  # Runs a three-person content studio, and says what a change will cost.
  - {relation: supplier, handle: studio, title: Founder, organisation: <surname> Studio, voice: brisk, gender: female}
  # Recruits research participants. Chatty, and quick to make amends.
  - {relation: supplier, handle: panel, title: Client Partner, organisation: <surname> Partners,
    voice: warm, gender: male}
  # Teaches woodwind, dislikes being organised, and texts in lower case.
  - {relation: partner, handle: partner, title: partner, voice: warm, gender: male}
  # A retired school secretary who writes messages like letters.
  - {relation: family, handle: mum, title: mother, voice: warm, gender: female}
  # Younger, a van driver with schemes. Hardly punctuates.
  - {relation: family, handle: brother, title: brother, voice: brisk, gender: male}
  # Shared a flat for five years. Feels everything in capitals.
  - {relation: friend, handle: flatmate, title: old flatmate, voice: warm, gender: female}
  # Designs board games that he never finishes. Precise about rules.
  - {relation: friend, handle: gamer, title: friend from university, voice: brisk, gender: male}
  # A widow across the landing, who does not like to ask for things.
  - {relation: friend, handle: neighbour, title: neighbour, voice: formal, gender: female}
