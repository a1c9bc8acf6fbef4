description: The weekly newsletter of the persona's industry arrives, and is usually skimmed.
weight: 4.7
only: [not hands_on, shifts or not december or not holiday_soon]
weekdays: [tue]
apart: 5
with:
  lead: {pick: trade_newsletter_leads, apart: 170}
  source: {stranger: any}
  first: {pick: trade_newsletter_briefs, apart: 50}
  second: {pick: trade_newsletter_briefs, apart: 50}
  third: {pick: trade_newsletter_briefs, apart: 50}
  title: {text: <my.trade_newsletter_title>}
rounds:
  - do:
      - workmail_receive_message:
          sender: editor@<title.slug>.example
          name: <title>
          subject: <lead.headline>
          body: |-
            <title>, <today>
            News for people who work in <persona.industry>

            <lead.headline>

            <lead.story>

            In brief
            - <first>
            - <second>
            - <third>

            You subscribed as <me.name>. To change how often we write, or to stop, visit <title.slug>.example/account.
        as: mail
      - workmail_list_messages: {label: inbox}
      - workmail_read_message: {message_id: <mail>}
        chance: 0.7
        minutes: [1, 6]
      - workmail_list_messages: {query: "<<project>|<metric>|<document>>"}
        chance: 0.5
      - calendar_list_events: {date: <today.iso>}
        chance: 0.5
