description: The persona sends the vacuum round, and it gets back to its dock with or without help.
weight: 0.25
when: day_off
apart: 5
with:
  house: {standing: smart_home_devices}
  mishap: {pick: smart_home_vacuum_mishaps}
  done: {slot: [1, 1], minutes: 60, when: free}
rounds:
  - rounds:
      - at: <done.start>
        after: [0m, 15m]
        do:
          - smart_home_list_devices: {kind: vacuum}
          - smart_home_control_device: {device_id: <house.vacuum>, command: clean}
      - at: <done.end>
        after: [-10m, 0m]
        do:
          - smart_home_report_event: {device_id: <house.vacuum>, description: <mishap.says>, alert: true}
            as: event
          - smart_home_view_event: {event_id: <event>}
          - smart_home_operate_device: {device_id: <house.vacuum>, command: dock}
          - smart_home_report_event: {device_id: <house.vacuum>, description: cleaned <24..52> square metres}
          - smart_home_list_events: {device_id: <house.vacuum>}
