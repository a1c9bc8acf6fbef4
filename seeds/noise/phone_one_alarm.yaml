description: An alarm is set for the next day, and is switched off or deleted once it has rung.
weight: 0.15
when: evening
with:
  alarm: {pick: phone_single_alarms, apart: 170}
  tomorrow: {day: [1, 1], when: free}
  rung: {moment: <tomorrow>, hours: [21.75, 22.5]}
rounds:
  - do:
      - {phone_add_alarm: {time: <alarm.time>, label: <alarm.label>}, as: set}
  - at: <rung>
    do:
      - {phone_change_alarm: {alarm_id: <set>, enabled: false}, if: alarm.kept}
      - {phone_delete_alarm: {alarm_id: <set>}, if: not alarm.kept}
