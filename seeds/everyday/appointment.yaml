description: The persona books a lunchtime appointment, puts it in the calendar, and is charged after it.
weight: 0.6
when: work
with:
  home: {standing: neighbourhood}
  scene: {pick: appointments, apart: 170}
  visit: {slot: [4, 20], minutes: [30, 45], when: lunch}
  price: {amount: [<scene.low>, <scene.high>], step: 1}
rounds:
  - do:
      - gmail_receive_message:
          sender: bookings@<scene.place.slug>.example
          name: <scene.place>
          subject: "<Booking confirmed|Your appointment|You're booked in>: <scene.what.lower>, <visit.day>"
          body: "<Hi|Hello|Dear> <me.first>,\n\n<scene.body>\n\n<scene.place>"
        as: mail
      - gmail_read_message: {message_id: <mail>}
      - calendar_list_events: {date: <visit.day>}
      - calendar_create_event:
          title: <scene.what>
          start_time: <visit.start>
          end_time: <visit.end>
          location: <scene.place>
          description: <scene.note>
  - at: <visit.end>
    after: [0m, 5m]
    do:
      - finance_post_transaction:
          amount: <price>
          merchant: <scene.place>
          category: <scene.category>
          description: <scene.what>
          city: <persona.city>
