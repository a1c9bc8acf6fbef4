description: The devices in the persona's home, the scenes that work them, and a holiday timer that is paused.
every: once
rounds:
  - do:
      - {smart_home_add_device: {name: <Floor lamp|Sofa lamp|Corner lamp>, kind: light, room: Living room}, as: lamp}
      - {smart_home_add_device: {name: <Kitchen spots|Kitchen ceiling>, kind: light, room: Kitchen}, as: kitchen}
      - {smart_home_add_device: {name: <Hall light|Hall pendant>, kind: light, room: Hall}, as: hall}
      - {smart_home_add_device: {name: <Bedside lamp|Reading light>, kind: light, room: Bedroom}, as: bedside}
      - {smart_home_add_device: {name: Thermostat, kind: thermostat, room: Hall}, as: thermostat}
      - {smart_home_add_device: {name: Front door, kind: lock, room: Hall}, as: lock}
      - {smart_home_add_device: {name: Doorbell, kind: doorbell, room: Hall}, as: doorbell}
      - {smart_home_add_device: {name: <Coffee machine|Kitchen radio>, kind: plug, room: Kitchen}, as: plug}
      - {smart_home_add_device: {name: Leak sensor, kind: sensor, room: Kitchen}, as: leak}
      - {smart_home_add_device: {name: Humidity sensor, kind: sensor, room: Bathroom}, as: humidity}
      - {smart_home_add_device: {name: <Vacuum|Robot vacuum|Dusty>, kind: vacuum, room: Living room}, as: vacuum}
      - {smart_home_create_scene: {name: <Evening|Cosy|Lamps>}, as: evening}
      - smart_home_add_scene_step: {scene_id: <evening>, device_id: <lamp>, command: set_brightness, value: <45|60>}
      - smart_home_add_scene_step: {scene_id: <evening>, device_id: <hall>, command: set_brightness, value: 30}
      - {smart_home_create_scene: {name: <All off|Lights out>}, as: dark}
      - for: <smart_home_switched>
        do:
          - smart_home_add_scene_step: {scene_id: <dark>, device_id: <it>, command: turn_off}
      - smart_home_add_scene_step: {scene_id: <dark>, device_id: <lock>, command: lock}
      - {smart_home_create_automation: {name: Look lived in, scene_id: <evening>, trigger: sunset}, as: timer}
      - smart_home_update_automation: {automation_id: <timer>, enabled: false}
