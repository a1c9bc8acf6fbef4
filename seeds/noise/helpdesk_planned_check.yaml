description: A ticket is raised for a routine inspection, a report notes each item, and the persona signs it off.
weight: 0.25
apart: 8
only: shifts or not december or not holiday_soon
with:
  check: {pick: helpdesk_planned_checks, apart: 26}
  junior: {person: report}
rounds:
  - do:
      - helpdesk_receive_ticket:
          title: "<check.title>, <today>"
          reporter: Planned checks
          assignee: <junior>
          category: Planned
          priority: low
          description: Raised automatically. Comment on each item before closing.
        as: ticket
      - helpdesk_list_tickets: {query: planned}
  - after: [3h, 2d]
    do:
      - for: <check.findings>
        do:
          - helpdesk_receive_comment: {ticket_id: <ticket>, author: <junior>, body: <it>, internal: true}
      - helpdesk_get_ticket: {ticket_id: <ticket>}
      - helpdesk_close_ticket: {ticket_id: <ticket>, resolution: <Read and signed off|Thanks <junior.first>|Done>}
