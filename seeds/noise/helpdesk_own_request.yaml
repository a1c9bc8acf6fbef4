description: The persona raises a ticket about something of their own, and support gets round to it.
weight: 0.25
only: shifts or not december or not holiday_soon
with:
  scene: {pick: helpdesk_own_requests, apart: 170}
  agent: {stranger: <persona.company>, fixed: true}
rounds:
  - do:
      - helpdesk_list_tickets: {query: <me>}
      - helpdesk_create_ticket:
          title: <scene.title>
          description: <scene.text>
          category: <scene.category>
          department: <persona.department>
          priority: <low|medium>
        as: ticket
      - helpdesk_receive_update: {ticket_id: <ticket>, assignee: <agent>}
  - after: [4h, 4d]
    do:
      - helpdesk_get_ticket: {ticket_id: <ticket>}
      - for: <scene.lines>
        do:
          - helpdesk_receive_comment: {ticket_id: <ticket>, author: <agent>, body: <it.they>}
            if: it.they
          - helpdesk_add_comment: {ticket_id: <ticket>, body: <it.me>}
            if: it.me
      - helpdesk_receive_resolution: {ticket_id: <ticket>, resolution: <scene.fix>}
        if: scene.fix
      - helpdesk_get_ticket: {ticket_id: <ticket>}
