description: Something breaks. The persona calls out the maintenance firm, and gets the engineer's report afterwards.
weight: 0.5
apart: 6
only: [hands_on, not musician, not electrician, not teacher or not december or not holiday_soon]
with:
  scene: {pick: repair_call_out_scenes, apart: 170}
  here: {value: <hands_words>}
  team: {standing: channel_team}
  any_one: {person: colleague, voice: brisk}
  floor: {value: <hands_floor>}
  one: {value: <floor.one>}
  ref: {text: <20000..89999>}
  firm: {text: <my.hands_firms.repairs>}
  desk: {stranger: <firm>, fixed: true}
  visit: {slot: [1, 2], minutes: [30, 45]}
rounds:
  - do:
      - claw_slack_receive_message: {channel_id: <team.id>, sender: <one>, text: <scene.alarm>}
      - claw_slack_post_message: {channel_id: <team.id>, text: <scene.meanwhile>}
      - workmail_list_messages: {query: <firm>}
        chance: 0.4
      - workmail_send_message:
          to: <desk.email>
          subject: "Call-out please: <scene.thing>"
          body: "<me.greets> <desk.first>,\n\n<scene.request>\n\n<me.signs>"
        as: request
  - after: [15m, 1h]
    do:
      - workmail_receive_message:
          sender: <desk.email>
          name: <desk>
          subject: "Re: Call-out please: <scene.thing>"
          body: "<desk.greets> <me.first>,\n\n<repair_call_out_booking> <scene.advice>\n\n<desk.signs>"
          reply_to_message_id: <request>
        as: booking
      - workmail_read_message: {message_id: <booking>}
      - calendar_list_events: {date: <visit.day>}
      - calendar_create_event:
          title: "Let engineer in: <scene.thing>"
          start_time: <visit.start>
          end_time: <visit.end>
          description: <firm>, job <ref>
  - at: <visit.end>
    after: [20m, 90m]
    do:
      - workmail_receive_message:
          sender: jobs@<firm.slug>.example
          name: <firm>
          subject: "Job <ref>: engineer's report"
          body: <repair_call_out_report>
        as: report
      - workmail_list_messages: {}
      - workmail_read_message: {message_id: <report>}
      - claw_slack_post_message: {channel_id: <team.id>, text: <scene.verdict>}
        as: verdict
      - claw_slack_receive_reaction: {message_id: <verdict>, emoji: <thumbsup|pray|raised_hands>, user: <one>}
