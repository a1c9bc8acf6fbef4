description: Twice a week the persona opens the health app, and the watch uploads the days since the last time.
weight: 6
when: awake
weekdays: [mon, thu]
apart: 2
with:
  body: {pick: health_bodies}
  kilos: {text: <62..84>, fixed: true}
rounds:
  - do:
      - for: <body.backlog>
        with:
          day: {value: <health_watch_day>}
        do:
          - health_sync_day:
              {days_ago: <it.ago>, steps: <day.steps>, sleep_minutes: <day.sleep>, resting_heart_rate: <day.pulse>}
      - health_list_records: {kind: day}
        minutes: [0.3, 2]
      - {health_list_records: {kind: workout}, chance: 0.6}
      - {health_list_records: {}, chance: 0.4}
      - chance: 0.28
        if: not away
        do:
          - health_log_measurement: {metric: weight, value: "<kilos>.<1..8>"}
          - health_list_records: {kind: measurement}
