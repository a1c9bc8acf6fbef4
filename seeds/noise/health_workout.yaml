description: The watch saves a run, a swim or a walk, and the persona looks it over.
weight: 1.3
when: free
apart: 2
with:
  home: {standing: neighbourhood}
  workout: {pick: health_workouts, apart: 170}
  outing: {slot: [1, 2], minutes: 90, when: free}
rounds:
  - rounds:
      - at: <outing.end>
        after: [-14m, 0m]
        do:
          - health_record_workout:
              activity: <workout.activity>
              city: <persona.city>
              duration_minutes: <workout.minutes>
              note: <workout.note>
            if: not workout.km
          - health_record_workout:
              activity: <workout.activity>
              city: <persona.city>
              duration_minutes: <workout.minutes>
              note: <workout.note>
              distance_km: <workout.km>
            if: workout.km
          - health_list_records: {kind: workout}
          - {health_list_records: {query: <workout.activity>}, chance: 0.6}
          - {health_list_records: {kind: day}, chance: 0.4}
