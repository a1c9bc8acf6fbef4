description: The alarms that stay set on the phone. The one for working days goes by the hour at which work starts.
every: once
with:
  hours: {text: <persona.work_hours>}
  table: {pick: phone_waking}
rounds:
  - do:
      # A condition compares whole texts, so each start is tried with each end.
      - for: <table.starts>
        as: start
        do:
          - for: <table.ends>
            as: end
            do:
              - if: >-
                  hours is <start.at>-<end>:00 or hours is <start.at>-<end>:15 or hours is <start.at>-<end>:30 or
                  hours is <start.at>-<end>:45
                do:
                  - phone_add_alarm: {time: <start.wake>, label: <Up|Wake up|Get up|Morning>, days: <persona.work_days>}
                  - phone_add_alarm:
                      {time: <start.leave>, label: <Shoes on|Keys and go|Out of the door>, days: <persona.work_days>}
                    if: not remote
                    chance: 0.6
      - repeat: [2, 3]
        with: {alarm: {pick: phone_lasting_alarms, apart: 1}}
        do:
          - phone_add_alarm: {time: <alarm.time>, label: <alarm.label>, days: <alarm.days>}
      - with: {old: {pick: phone_old_alarms}}
        do:
          - phone_add_alarm: {time: <old.time>, label: <old.label>}
            as: unused
          - phone_change_alarm: {alarm_id: <unused>, enabled: false}
