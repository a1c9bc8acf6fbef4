description: Work follows the persona on a trip, as a question in Slack and a pass through the mail.
weight: 0.22
when: away
weekdays: [tue, wed, thu, fri]
apart: 1
with:
  scene: {pick: away_work_scenes, apart: 170}
  who: {person: [colleague, report]}
  spent: {amount: [7, 16], step: 0.05}
  midday: {moment: <today>, hours: [11, 15]}
rounds:
  - rounds:
      - at: <midday>
        do:
          - finance_post_transaction:
              {amount: <spent>, merchant: <trip.market>, category: dining, description: Lunch, city: <trip.city>}
          - workmail_list_messages: {}
            minutes: [1, 9]
          - claw_slack_list_messages: {channel_id: <who.dm>}
          - for: <scene.lines>
            do:
              - claw_slack_receive_message: {channel_id: <who.dm>, sender: <who>, text: <it.they>}
                if: it.they
              - claw_slack_post_message: {channel_id: <who.dm>, text: <it.me>}
                if: it.me
