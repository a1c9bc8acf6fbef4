description: Someone reports a problem of the persona's trade, and they work the ticket through to its close.
weight: 0.27
only: shifts or not december or not holiday_soon
with:
  scene: {pick: helpdesk_cases, apart: 170}
  reporter: {stranger: any}
  junior: {person: report}
rounds:
  - do:
      - helpdesk_receive_ticket:
          title: <scene.title>
          reporter: <reporter>
          description: <scene.text>
          category: <scene.category>
          priority: <scene.priority>
        as: ticket
      - helpdesk_list_tickets: {}
      - helpdesk_get_ticket: {ticket_id: <ticket>}
      - helpdesk_update_ticket: {ticket_id: <ticket>, assignee: <me>, status: in_progress}
      - for: <scene.lines>
        do:
          - helpdesk_add_comment: {ticket_id: <ticket>, body: <it.me>}
            if: it.me
          - helpdesk_receive_comment: {ticket_id: <ticket>, author: <reporter>, body: <it.they>}
            if: it.they
          - helpdesk_receive_comment: {ticket_id: <ticket>, author: <junior>, body: <it.other>, internal: true}
            if: it.other
  - after: [20h, 3d]
    do:
      - helpdesk_list_tickets: {status: in_progress}
      - helpdesk_get_ticket: {ticket_id: <ticket>}
      - helpdesk_close_ticket: {ticket_id: <ticket>, resolution: <scene.fix>}
        if: scene.fix
      - helpdesk_update_ticket: {ticket_id: <ticket>, status: pending}
        if: not scene.fix
