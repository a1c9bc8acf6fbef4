description: A pass through the ticket queue, with nothing to add.
weight: 0.3
when: work_start
apart: 1
only: shifts or not december or not holiday_soon
with:
  junior: {person: report}
rounds:
  - do:
      - helpdesk_list_tickets: {}
      - helpdesk_list_tickets: {priority: high}
        chance: 0.7
      - helpdesk_list_tickets: {status: pending}
        chance: 0.6
      - helpdesk_list_comments: {}
      - helpdesk_list_tickets: {query: <junior>}
        chance: 0.5
      - helpdesk_list_tickets: {status: closed}
        chance: 0.4
