description: An integration starts to fail. The persona tells their manager, and says when it has recovered.
weight: 0.27
when: work_start
apart: 6
with:
  scene: {pick: config_incidents, apart: 170}
  link: {standing: config_integration}
  boss: {person: manager}
  share: {text: <11..38>}
rounds:
  - do:
      - config_report_health: {integration_id: <link.id>, status: degraded, error_rate: 0.<share>}
      - config_list_integrations: {status: degraded}
      - config_get_integration: {integration_id: <link.id>}
        minutes: [3, 12]
      - config_notify: {to: <boss.email>, subject: "<Link.name>: <scene.subject>", body: <scene.notice>}
  - after: [1h, 4h]
    when: work
    do:
      - config_report_health: {integration_id: <link.id>, status: active, error_rate: 0.00<1..6>}
      - config_get_integration: {integration_id: <link.id>}
      - config_notify: {to: <boss.email>, subject: "<Link.name> <recovered|back to normal>", body: <scene.over>}
      - config_list_integrations: {}
