description: The persona books the clinic for something minor, goes, and is sent the outcome.
weight: 0.08
when: awake
apart: 50
only: not public_holiday
with:
  visit: {pick: health_visits, apart: 365}
  held: {slot: [4, 14], minutes: 30, when: lunch}
rounds:
  - do:
      - health_list_slots: {}
      - health_arrange_appointment:
          clinic: <my.clinic>
          clinician: <my.family_doctor>
          city: <persona.city>
          start_time: <held.start>
          duration_minutes: 20
          reason: <visit.reason>
        as: appointment
      - calendar_create_event:
          {title: <my.family_doctor>, start_time: <held.start>, end_time: <held.end>, location: <my.clinic>}
  - at: <held.end>
    do:
      - health_update_appointment: {appointment_id: <appointment>, status: attended}
      - health_list_appointments: {}
  - after: [1d, 4d]
    when: work
    do:
      - health_receive_message:
          sender: <my.family_doctor>
          subject: Your visit on <held.day>
          body: "Dear <me.first>,\n\n<visit.outcome>\n\n<my.family_doctor>\n<my.clinic>"
        as: message
      - health_read_message: {message_id: <message>}
