health_notices:
  - subject: Changes to our phone system
    body: >-
      You can now ask for a call back and keep your place in the queue. Press 1 when you hear your position. We will
      try twice, from a withheld number. Lines are busiest in the first hour of the day, so please ring later about
      results, letters and forms.
  - subject: Missed appointments
    body: >-
      Last month <84..140> appointments were not attended. If you no longer need yours, please cancel in the app so
      that it can be offered to someone else. With less than 24 hours to go you will need to phone reception.
  - subject: 'Repeat prescriptions: allow three working days'
    body: >-
      We are receiving many requests on the day a medicine runs out. Each one has to be checked and signed by a
      clinician, and your pharmacy then needs time to prepare it. Please order when you have about a week left.
  - subject: Lift out of service
    body: >-
      The lift is waiting for a part. If stairs are difficult for you, tell reception when you arrive and you will be
      seen in Room 2 on the ground floor. Pushchairs can be left in the porch at your own risk.
  - subject: Students at the practice
    body: >-
      Two final-year medical students are with us for the next eight weeks. You may be asked whether one can sit in,
      or see you first under supervision. You are free to say no and it will not affect your care.
  - subject: 'Patient survey: what you told us'
    body: >-
      Thank you to the <310..480> people who replied. <84..92>% were happy with their last consultation, but only
      <41..55>% found it easy to get through by phone. Several of you said that conversations at the desk can be
      overheard, and we have moved the queue line back.
  - subject: Blood pressure machine in the waiting room
    body: >-
      You can now take your own reading without an appointment. Sit for five minutes first, keep both feet on the
      floor and do not talk while the cuff is inflating. Write your name and date of birth on the slip and hand it in.
  - subject: Samples
    body: >-
      Please bring samples before noon, when the laboratory van collects. Anything later has to be thrown away. We can
      only accept containers that we supplied, labelled with your full name and date of birth.
  - only: autumn
    subject: Flu vaccinations
    body: >-
      This season's vaccine has arrived. Patients in the higher risk groups will be invited first and need not contact
      us. Others can ask at a pharmacy. Please wear something with loose sleeves.
  - only: winter
    subject: Coughs and colds
    body: >-
      Most coughs clear within three weeks without antibiotics. Rest, drink plenty and ask a pharmacist about relief.
      Contact us the same day if you are short of breath, or have a fever that has lasted more than four days.
  - only: summer
    subject: Hot weather
    body: >-
      Please check on older neighbours during hot spells. Keep medicines out of direct sun and never leave them in a
      car. Dizziness, cramp and headache are early signs of heat exhaustion: move somewhere cool and drink water.
  - only: spring
    subject: Hay fever
    body: >-
      You do not need an appointment for hay fever. A pharmacist can advise on tablets, sprays and drops. Nasal sprays
      work best if started two weeks before your symptoms usually begin.
