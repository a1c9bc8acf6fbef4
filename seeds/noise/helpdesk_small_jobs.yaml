description: Two everyday faults come in. The persona hands them out, and later sees them closed.
weight: 0.45
apart: 4
only: shifts or not december or not holiday_soon
with:
  one: {pick: helpdesk_small_jobs, apart: 50}
  two: {pick: helpdesk_small_jobs, apart: 50}
  junior: {person: report}
  reporter: {stranger: any}
  other: {stranger: any}
rounds:
  - do:
      - helpdesk_receive_ticket:
          {title: "<helpdesk_place.name>: <one.title>", reporter: <reporter>, description: <one.text>, priority: low}
        as: first
      - helpdesk_receive_ticket:
          {title: "<helpdesk_place.name> - <two.title>", reporter: <other>, description: <two.text>}
        as: second
      - helpdesk_list_tickets: {status: open}
      - helpdesk_get_ticket: {ticket_id: <first>}
      - helpdesk_update_ticket: {ticket_id: <first>, assignee: <junior>}
      - helpdesk_add_comment: {ticket_id: <first>, body: <helpdesk_handover>, internal: true}
        chance: 0.6
      - helpdesk_get_ticket: {ticket_id: <second>}
      - helpdesk_update_ticket: {ticket_id: <second>, assignee: <me>, status: in_progress}
      - helpdesk_add_comment: {ticket_id: <second>, body: <helpdesk_acknowledgement>}
        chance: 0.6
  - after: [3h, 30h]
    do:
      - helpdesk_receive_resolution: {ticket_id: <first>, resolution: <one.fix>}
      - helpdesk_list_tickets: {}
      - helpdesk_get_ticket: {ticket_id: <first>}
      - helpdesk_close_ticket: {ticket_id: <second>, resolution: <two.fix>}
