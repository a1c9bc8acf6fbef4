code_areas:
  - {only: software_engineer, name: refunds, file: refunds/service.go}
  - {only: software_engineer, name: payouts, file: payouts/schedule.go}
  - {only: software_engineer, name: webhooks, file: webhooks/deliver.go}
  - {only: software_engineer, name: disputes, file: disputes/evidence.go}
  - {only: software_engineer, name: reconciliation, file: recon/match.go}
  - {only: data_analyst, name: promotions, file: models/sales/promotions.sql}
  - {only: data_analyst, name: availability, file: models/stock/availability.sql}
  - {only: data_analyst, name: loyalty, file: models/loyalty/segments.sql}
  - {only: data_analyst, name: forecast, file: models/stock/forecast.sql}
  - {only: game_producer, name: season pass, file: Scripts/Pass/Track.cs}
  - {only: game_producer, name: guilds, file: Scripts/Social/Guild.cs}
  - {only: game_producer, name: shop, file: Scripts/Shop/Offers.cs}
  - {only: game_producer, name: boosters, file: Scripts/Board/Boosters.cs}
  - {only: product_manager, name: approvals, file: src/approvals/rules.ts}
  - {only: product_manager, name: reports, file: src/reports/builder.ts}
  - {only: product_manager, name: permissions, file: src/admin/roles.ts}
  - {only: product_manager, name: import, file: src/import/mapping.ts}
  - {only: startup_founder, name: bookings, file: src/bookings/form.tsx}
  - {only: startup_founder, name: parts, file: src/parts/orders.ts}
  - {only: startup_founder, name: invoices, file: src/billing/invoice.ts}
  - {only: startup_founder, name: reminders, file: src/sms/reminders.ts}
  - {only: research_scientist, name: networks, file: analysis/networks.py}
  - {only: research_scientist, name: diversity, file: pipeline/diversity.py}
  - {only: research_scientist, name: qpcr, file: analysis/qpcr.py}
  - {only: research_scientist, name: metadata, file: pipeline/samples.py}
  - only: &others [not software_engineer, not data_analyst, not game_producer, not product_manager,
      not startup_founder, not research_scientist]
    name: reports
    file: tools/reports.py
  - only: *others
    name: import
    file: tools/importer.py
code_commit_messages:
  - wip
  - <Handle|Test> <empty input|missing values|duplicates> in <area.name>
  - '<area.name>: <rename for clarity|remove dead code|tidy up>'
  - Add <tests|fixtures|comments> for <area.name>
  - fix <typo|lint|off by one>
  - Merge main
  - Remove debug output
  - Split up the long <area.name> step
  - Try a simpler approach to <area.name>
  - Move <area.name> thresholds into config
  - Save progress, not working yet
  - Speed up <area.name> on large inputs
