config_integrations:
  - only: data_analyst
    name: Till feed
    provider: Tillbrook
    calls: <400..900>000
    notes: Store transactions, every 15 minutes.
  - only: data_analyst
    name: Loyalty sync
    provider: Pointwell
    calls: <40..90>000
    notes: Read-only. Member ids are hashed on arrival.
  - only: data_analyst
    name: Weather feed
    provider: Isobarn
    calls: <2..6>000
    notes: For the demand forecast. One call per store area.
  - only: data_analyst
    name: Dashboard refresh
    provider: Chartroom
    calls: <8..20>000
    notes: Triggered after the loads.
  - only: it_support_technician
    name: Directory sync
    provider: Rollcall
    calls: <20..60>000
    notes: Starters and leavers from the personnel system.
  - only: it_support_technician
    name: Device management
    provider: Fleetlatch
    calls: <100..300>000
    notes: Laptops and phones check in hourly.
  - only: it_support_technician
    name: Text alerts
    provider: Pingpost
    calls: <3..9>000
    notes: Outage notices and reset codes.
  - only: it_support_technician
    name: Print accounting
    provider: Pagetally
    calls: <30..70>000
    notes: Pass numbers to cost codes.
  - only: marketing_lead
    name: Newsletter platform
    provider: Mailmoth
    calls: <100..400>000
    notes: Sign-ups and unsubscribes, both ways.
  - only: marketing_lead
    name: Product feed
    provider: Shelfcast
    calls: <10..40>000
    notes: Prices and stock for shopping ads.
  - only: marketing_lead
    name: Reviews widget
    provider: Starling Reviews
    calls: <200..600>000
    notes: Shown on product pages.
  - only: marketing_lead
    name: Social scheduler
    provider: Postlark
    calls: <1..4>000
    notes: Brand accounts only.
  - only: software_engineer
    name: Card processor
    provider: Acquira
    calls: <2..6>000000
    notes: Live key. The sandbox has its own.
  - only: software_engineer
    name: Fraud scoring
    provider: Wardline
    calls: <1..2>000000
    notes: 300 ms timeout, then our own rules apply.
  - only: software_engineer
    name: Exchange rates
    provider: Ratehouse
    calls: <8..9>000
    notes: Cached for five minutes.
  - only: software_engineer
    name: Bank account checks
    provider: Verabank
    calls: <10..30>000
    notes: Charged per call.
  - only: startup_founder
    name: Customer texts
    provider: Pingpost
    calls: <60..150>000
    notes: Repair status messages. Charged per segment.
  - only: startup_founder
    name: Subscription billing
    provider: Billfinch
    calls: <5..15>000
    notes: Plans and card retries.
  - only: startup_founder
    name: Outgoing mail
    provider: Mailmoth
    calls: <30..80>000
    notes: Quotes and receipts.
  - only: startup_founder
    name: Parts catalogue
    provider: Partsdeck
    calls: <10..40>000
    notes: Supplier prices and stock.
  - only: &others [not data_analyst, not it_support_technician, not marketing_lead, not software_engineer,
      not startup_founder]
    name: Outgoing mail
    provider: Mailmoth
    calls: <3..9>000
    notes: Notifications only.
  - only: *others
    name: Accounts sync
    provider: Ledgerly
    calls: <1..4>000
    notes: One way, into the accounts.
  - only: *others
    name: Web forms
    provider: Formwell
    calls: <1..3>000
    notes: Enquiries from the site.
