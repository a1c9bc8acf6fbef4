description: A colleague sends a working paper of the trade, such as a programme sheet or a draft test certificate.
weight: 2
apart: 1
only: [hands_on, musician or electrician or site_manager or physiotherapist or bus_depot_supervisor]
with:
  paper: {pick: trade_paperwork_papers}
rounds:
  - do:
      - workmail_receive_message:
          sender: <paper.who.email>
          name: <paper.who>
          subject: <paper.subject>
          body: "<paper.who.greets> <me.first>,\n\n<paper.body>\n\n<paper.who.signs>"
        as: mail
      - workmail_list_messages: {}
      - workmail_read_message: {message_id: <mail>}
        minutes: [2, 6]
