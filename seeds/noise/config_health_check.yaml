description: The monitor reports on the integrations, and the persona looks them over.
weight: 0.5
apart: 3
only: shifts or not december or not holiday_soon
rounds:
  - do:
      - config_list_integrations: {}
      - repeat: [2, 4]
        with: {link: {standing: config_integration}}
        do:
          - config_report_health: {integration_id: <link.id>, status: active, error_rate: 0.00<0..7>}
          - config_get_integration: {integration_id: <link.id>}
      - config_list_integrations: {status: <degraded|error|expired>}
      - config_list_notifications: {}
        chance: 0.4
