description: From work, the persona checks that the door is locked and that nothing was left on.
weight: 0.3
when: work
only: not remote
with:
  house: {standing: smart_home_devices}
rounds:
  - do:
      - smart_home_list_devices: {}
      - smart_home_list_events: {device_id: <house.lock>}
      - {smart_home_list_events: {device_id: <house.doorbell>}, chance: 0.7}
      - {smart_home_list_devices: {kind: <plug|thermostat|light>}, chance: 0.7}
      - {smart_home_list_scenes_and_automations: {}, chance: 0.3}
