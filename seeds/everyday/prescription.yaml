description: A medicine that some personas keep by them, and take when they need it.
every: once
with:
  home: {standing: neighbourhood}
  drug: {value: <my.mild_medicine>}
rounds:
  - if: drug.name
    do:
      - health_prescribe:
          name: <drug.name>
          dosage: <drug.dosage>
          instructions: <drug.instructions>
          prescriber: <my.family_doctor>
          pharmacy: <home.pharmacy>
          refills_allowed: <2..5>
        as: medication
