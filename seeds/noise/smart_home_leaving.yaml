description: The last minutes before the persona goes out in the morning, as the house records them.
weight: 0.5
when: morning
apart: 1
with:
  house: {standing: smart_home_devices}
rounds:
  - do:
      - smart_home_operate_device: {device_id: <house.kitchen>, command: turn_on}
      - {smart_home_operate_device: {device_id: <house.plug>, command: turn_on}, minutes: [2, 5]}
      - smart_home_report_event: {device_id: <house.humidity>, description: "<71..88>%, above the usual range"}
        chance: 0.5
      - smart_home_list_events: {}
      - {smart_home_operate_device: {device_id: <house.hall>, command: turn_on}, minutes: [1, 4]}
      - smart_home_operate_device: {device_id: <house.lock>, command: unlock}
      - smart_home_report_event: {device_id: <house.doorbell>, description: "person leaving, clip of <6..19> seconds"}
      - smart_home_run_scene: {scene_id: <house.dark>}
      - smart_home_list_devices: {}
