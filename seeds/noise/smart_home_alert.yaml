description: A device reports something, and the persona looks into it on the phone.
weight: 0.8
when: awake
with:
  alert: {pick: smart_home_alerts, apart: 170}
  house: {standing: smart_home_devices}
  home: {standing: neighbourhood}
rounds:
  - do:
      - smart_home_report_event: {device_id: <alert.device>, description: <alert.says>, alert: true}
        as: event
      - smart_home_view_event: {event_id: <event>}
      - {smart_home_list_devices: {}, chance: 0.7}
      - smart_home_list_events: {device_id: <alert.device>}
      - if: alert.then
        do:
          - smart_home_report_event: {device_id: <alert.device>, description: <alert.then>}
            as: sequel
          - smart_home_view_event: {event_id: <sequel>}
      - {smart_home_list_events: {alert: true}, chance: 0.5}
