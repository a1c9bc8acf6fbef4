description: Automatic mail from the tools used at work piles up, and the persona opens some of it.
weight: 3.2
only: [not hands_on, shifts or not december or not holiday_soon]
apart: 1
with:
  project: {text: <project>}
  document: {text: <document>}
rounds:
  - do:
      - repeat: [2, 3]
        with:
          notice: {pick: tool_notices_scenes}
          tool: {value: <notice.tool>}
          peer: {person: [colleague, report]}
          guest: {stranger: any}
          soon: {day: [3, 12]}
        do:
          - workmail_receive_message:
              sender: no-reply@<tool.slug>.example
              name: <tool>
              subject: <notice.subject>
              body: "<notice.body>\n\n<notice.footer>"
            as: mail
          - workmail_read_message: {message_id: <mail>}
            chance: 0.55
      - workmail_list_messages: {label: inbox}
      - workmail_list_messages: {query: <project>}
        chance: 0.5
      - claw_slack_list_channels: {}
        chance: 0.5
      - calendar_list_events: {date: <today.iso>}
        chance: 0.4
