code_repositories:
  - only: software_engineer
    name: payments-core
    about: Charges, refunds, payouts and the ledger
    language: Go
  - only: data_analyst
    name: warehouse-models
    about: Sales, stock and loyalty models behind the dashboards
    language: SQL
  - only: game_producer
    name: game-client
    about: The mobile client and its level data
    language: C#
  - only: product_manager
    name: web-app
    about: The product and its public API
    language: TypeScript
  - only: startup_founder
    name: workshop-app
    about: Tickets, parts and payments for repair shops
    language: TypeScript
  - only: research_scientist
    name: amplicon-pipeline
    about: From raw reads to the lab's tables and figures
    language: Python
  - only: [not software_engineer, not data_analyst, not game_producer, not product_manager, not startup_founder,
      not research_scientist]
    name: internal-tools
    about: Small tools that the team relies on
    language: Python
