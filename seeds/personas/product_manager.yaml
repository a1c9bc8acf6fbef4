description: Runs the roadmap of a business software product, between engineers, customers and sales.
role: [Product Manager, Senior Product Manager, Group Product Manager]
company: [<surname> Software, <surname> Cloud, <surname> Labs]
department: Product
industry: business software
work_hours: [09:00-17:30, 08:30-17:00, 09:30-18:00, 09:00-18:00]
traits: [travels]
services: [bank, bills, browser, shop, drive, slide, kb, code, claw_linkedin, rss, leave, expenses, flights, hotels,
  spotify, food]
maybe_services: [health, rides]
projects: [Usage Billing, Mobile Checkout, Admin Console, Search Revamp, Audit Trail, Partner API, Guided Setup,
  Offline Sync, Bulk Import, Smart Alerts, Team Spaces, Report Builder]
channels:
  customer-voice: What customers are telling us
  releases: What is shipping, and what was rolled back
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
