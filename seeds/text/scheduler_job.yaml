# All run between Saturday and early on Monday, when scheduler_failure finds them.
scheduler_jobs:
  - only: data_analyst
    name: weekly-trading-pack
    cron: 30 5 * * 1
    about: Builds the tables behind the trading meeting.
    unit: rows
    usual: 48
  - only: data_analyst
    name: loyalty-segments
    cron: 0 3 * * 0
    about: Rescores members by recency and spend.
    unit: members
    usual: 310
  - only: data_analyst
    name: supplier-scorecards
    cron: 0 4 * * 0
    about: Fill rate and lateness by supplier.
    unit: order lines
    usual: 22
  - only: data_analyst
    name: waste-extract
    cron: 15 6 * * 1
    about: Waste and markdowns for regional managers.
    unit: rows
    usual: 9
  - only: farm_manager
    name: irrigation-log
    cron: 0 5 * * 1
    about: Collects meter and soil probe readings for the water record.
    unit: readings
    usual: 4
  - only: farm_manager
    name: cold-store-report
    cron: 30 5 * * 0
    about: Saves the week's store temperatures for the audit file.
    unit: readings
    usual: 2
  - only: farm_manager
    name: weather-station-upload
    cron: 0 4 * * 6
    about: Copies rain and temperature to the field records.
    unit: readings
    usual: 1
  - only: it_support_technician
    name: stale-accounts-report
    cron: 0 6 * * 1
    about: Lists accounts unused for 60 days.
    unit: accounts
    usual: 2
  - only: it_support_technician
    name: patch-compliance
    cron: 30 5 * * 1
    about: Which devices are behind with updates.
    unit: devices
    usual: 1
  - only: it_support_technician
    name: shared-drive-backup-check
    cron: 0 2 * * 0
    about: Restores a sample and compares it.
    unit: files
    usual: 5
  - only: it_support_technician
    name: print-log-archive
    cron: 0 23 * * 6
    about: Moves old print logs off the server.
    unit: entries
    usual: 14
  - only: logistics_manager
    name: carrier-performance
    cron: 0 4 * * 1
    about: On-time figures by carrier.
    unit: consignments
    usual: 6
  - only: logistics_manager
    name: cycle-count-list
    cron: 30 4 * * 1
    about: Chooses the locations to count.
    unit: locations
    usual: 11
  - only: logistics_manager
    name: driver-hours-download
    cron: 0 3 * * 0
    about: Pulls the vehicle records.
    unit: records
    usual: 3
  - only: logistics_manager
    name: customer-stock-report
    cron: 0 5 * * 6
    about: Sends each customer their holding.
    unit: lines
    usual: 8
  - only: software_engineer
    name: ledger-integrity-check
    cron: 0 2 * * 0
    about: Verifies that every account balances.
    unit: accounts
    usual: 41
  - only: software_engineer
    name: weekly-merchant-statements
    cron: 0 4 * * 1
    about: Renders and stores statements.
    unit: statements
    usual: 7
  - only: software_engineer
    name: purge-idempotency-keys
    cron: 30 3 * * 0
    about: Deletes keys past retention.
    unit: keys
    usual: 860
  - only: software_engineer
    name: card-expiry-notices
    cron: 0 6 * * 1
    about: Tells merchants which saved cards expire soon.
    unit: cards
    usual: 19
  - only: &others [not data_analyst, not farm_manager, not it_support_technician, not logistics_manager,
      not software_engineer]
    name: weekly-report
    cron: 0 6 * * 1
    about: Gathers the week's figures.
    unit: rows
    usual: 3
  - only: *others
    name: shared-folder-backup
    cron: 0 2 * * 0
    about: Copies the team's files.
    unit: files
    usual: 12
