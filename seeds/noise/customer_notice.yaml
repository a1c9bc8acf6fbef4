description: The bank, a utility or a subscription writes with news that asks for nothing.
weight: 0.7
when: awake
with:
  notice: {pick: customer_notices, apart: 170}
  home: {standing: neighbourhood}
  soon: {day: [9, 20], when: awake}
rounds:
  - do:
      - gmail_receive_message:
          sender: service@<notice.firm.slug>.example
          name: <notice.firm>
          subject: <notice.subject>
          body: "Dear <me.first>,\n\n<notice.text>\n\n<notice.firm>\n<customer_notice_footer>"
        as: mail
      - chance: 0.55
        do:
          - gmail_list_messages: {}
          - gmail_read_message: {message_id: <mail>}
