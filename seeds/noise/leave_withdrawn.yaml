description: The persona asks for a day off, and takes it back when the reason falls through.
weight: 0.08
apart: 40
only: shifts or not december or not holiday_soon
with:
  scene: {pick: leave_withdrawn_scenes, apart: 170}
  boss: {person: manager}
  wanted: {day: [24, 40]}
rounds:
  - do:
      - leave_get_balance: {}
      - leave_list_absences: {start_date: <wanted>, end_date: <wanted>}
      - leave_record_request: {start_date: <wanted>, note: <scene.note>}
        as: request
  - after: [4h, 2d]
    do:
      - leave_list_requests: {}
      - leave_cancel_request: {request_id: <request>}
      - claw_slack_post_message: {channel_id: <boss.dm>, text: <scene.me>}
      - claw_slack_receive_message: {channel_id: <boss.dm>, sender: <boss>, text: <scene.they>}
        if: scene.they
