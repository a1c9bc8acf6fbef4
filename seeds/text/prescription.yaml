family_doctor: [Dr <Askerne|Oduya|Maranzano|Thessaly|Wickramar|Lindgrave>]
# Half of all personas have none.
mild_medicine:
  - {none: true}
  - {none: true}
  - {none: true}
  - name: Cetirizine
    dosage: 10 mg tablet
    instructions: One a day when needed for dust allergy. May cause drowsiness.
  - name: Famotidine
    dosage: 20 mg tablet
    instructions: One when needed for heartburn. Make an appointment if you need it on most days.
  - name: Naproxen
    dosage: 250 mg tablet
    instructions: One with food when needed for back pain. Do not take with other anti-inflammatories.
dose_note: ["", "", "", mild, bad night, worse than last time, <3..9> left in this strip, took it earlier this time]
