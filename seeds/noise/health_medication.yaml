description: The persona takes their as-needed medicine and logs it.
weight: 0.4
when: awake
apart: 4
with:
  rx: {standing: prescription}
rounds:
  - if: rx.medication
    do:
      - health_list_medications: {}
      - health_list_records: {kind: dose}
      - health_take_dose: {medication_id: <rx.medication>, note: <dose_note>}
