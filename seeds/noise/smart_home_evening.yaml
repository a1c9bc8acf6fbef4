description: The persona sets the lights and the heating for the evening, and turns everything off at bedtime.
weight: 0.7
when: evening
apart: 1
with:
  house: {standing: smart_home_devices}
  bedtime: {moment: <today>, hours: [22.2, 23.2]}
rounds:
  - do:
      - smart_home_list_devices: {}
      - smart_home_run_scene: {scene_id: <house.evening>}
      - smart_home_operate_device: {device_id: <house.kitchen>, command: set_brightness, value: <70|80|100>}
      - smart_home_operate_device: {device_id: <house.thermostat>, command: set_temperature, value: <20|20.5|21>}
        if: [not summer, not united_states]
      - {smart_home_operate_device: {device_id: <house.plug>, command: turn_on}, chance: 0.4}
      - smart_home_operate_device: {device_id: <house.bedside>, command: turn_on, by: <my.child.name>}
        if: children
        chance: 0.3
      - if: partner
        chance: 0.5
        with: {other: {person: partner}}
        do:
          - smart_home_operate_device: {device_id: <house.lamp>, command: set_brightness, value: <75|90>, by: <other>}
      - {smart_home_list_events: {}, chance: 0.6}
  - at: <bedtime>
    after: [0m, 4m]
    do:
      - smart_home_list_devices: {}
      - smart_home_operate_device: {device_id: <house.bedside>, command: set_brightness, value: <15|20|35>}
      - smart_home_operate_device: {device_id: <house.thermostat>, command: set_temperature, value: <17|17.5|18>}
        if: not united_states  # the thermostat speaks only Celsius
      - smart_home_list_scenes_and_automations: {}
      - smart_home_run_scene: {scene_id: <house.dark>}
      - {smart_home_list_devices: {kind: lock}, chance: 0.6}
