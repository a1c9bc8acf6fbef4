description: Runs the roadmap of a business software product, between engineers, customers and sales.
role: [Product Manager, Senior Product Manager, Group Product Manager]
company: [<surname> Software, <surname> Cloud, <surname> Labs]
department: Product
industry: business software
projects: [Usage Billing, Mobile Checkout, Admin Console, Search Revamp, Audit Trail, Partner API, Guided Setup, Offline Sync]
channels:
  customer-voice: What customers are telling us
cast:
  - {relation: manager, title: [VP Product, Head of Product], department: Product}
  - {relation: colleague, title: Engineering Manager, department: Engineering}
  - {relation: colleague, title: Staff Engineer, department: Engineering}
  - {relation: colleague, title: Product Designer, department: Design}
  - {relation: colleague, title: Data Analyst, department: Data}
  - {relation: colleague, title: Support Lead, department: Support}
  - {relation: colleague, title: Account Executive, department: Sales}
  - {relation: colleague, title: Product Marketer, department: Marketing}
  - {relation: report, title: Associate Product Manager, department: Product}
  - {relation: report, title: User Researcher, department: Product}
  - {relation: client, title: Head of Operations, organisation: <surname> Logistics}
  - {relation: client, title: IT Director, organisation: <surname> Retail}
  - {relation: client, title: Finance Systems Lead, organisation: <surname> Insurance}
  - {relation: client, title: COO, organisation: <surname> Health}
  - {relation: supplier, title: Account Director, organisation: <surname> Digital}
  - {relation: supplier, title: Engagement Lead, organisation: <surname> Consulting}
  - {relation: supplier, title: Founder, organisation: <surname> Studio}
  - {relation: supplier, title: Client Partner, organisation: <surname> Partners}
# The trade's vocabulary. text/trade.yaml says how each rule is used.
words:
  document: [launch brief, requirements doc, rollout plan, pricing memo, research readout, migration guide, release checklist, experiment plan, competitive teardown, support playbook, roadmap slide, metrics review]
  bought_service: [accessibility audit, usability study, penetration test, onboarding video, help centre rewrite, load test, pricing survey, icon set, German translation, analytics cleanup, demo environment, customer case study, win-loss study, API docs overhaul, churn interviews, launch microsite]
  equipment: [test phones, eye tracker, prototyping licences, conference camera, session replay seats, survey tool upgrade, spare laptops, usability lab microphones, whiteboard display, analytics add-on, tablet stands, card reader kits]
  metric: [activation rate, trial conversion, weekly retention, checkout completion, feature adoption, setup completion]
  problem: [duplicate invoices on renewal, a timeout on large exports, an empty state that confuses new admins, single sign-on loops in Safari, missing events in the funnel, a permissions gap for guest users, slow search on big accounts, time zones drifting in reports]
  chore: [triage the bug backlog, write the release notes, tag the interview transcripts, check the funnel dashboard, groom next sprint's tickets, update the public changelog, review the feature flags, answer the sales FAQ]
  occasion: [sprint review, roadmap review, design critique, launch readiness check, customer advisory board, backlog refinement, quarterly planning]
