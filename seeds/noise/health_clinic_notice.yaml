description: The clinic writes to all its patients, and the persona skims it.
weight: 0.35
when: work
apart: 9
with:
  notice: {pick: health_notices, apart: 170}
rounds:
  - do:
      - health_receive_message:
          sender: <my.clinic>
          subject: <notice.subject>
          body: "<notice.body>\n\nThis message was sent to all registered patients. Replies are not read."
        as: message
      - health_list_records: {kind: message}
      - {health_read_message: {message_id: <message>}, chance: 0.8}
      - {health_list_appointments: {}, chance: 0.4}
