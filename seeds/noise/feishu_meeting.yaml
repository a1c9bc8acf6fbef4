description: A colleague in China calls a meeting at an hour that both ends can bear, and posts its minutes.
weight: 0.35
weekdays: [mon, tue]
only: shifts or not december or not holiday_soon
with:
  call: {pick: feishu_meeting_calls, apart: 170}
  cn: {standing: feishu_groups}
rounds:
  - do:
      - {if: american, with: {held: {slot: [1, 2], minutes: [30, 45], when: evening}}}
      - {if: southern, with: {held: {slot: [1, 2], minutes: [30, 45], when: work_end}}}
      - {if: not held, with: {held: {slot: [1, 2], minutes: [30, 45], when: work_start}}}
      - claw_feishu_receive_meeting:
          {group_id: <call.group>, organiser: <call.who>, title: <call.title>, start_time: <held.start>,
           duration_minutes: <held.minutes>}
        as: meeting
      - claw_feishu_list_meetings: {status: scheduled}
      - claw_feishu_get_meeting: {meeting_id: <meeting>}
      - calendar_create_event: {title: <call.title>, start_time: <held.start>, end_time: <held.end>, location: Feishu}
  - at: <held.end>
    after: [5m, 25m]
    do:
      - claw_feishu_receive_minutes: {meeting_id: <meeting>, minutes: <call.minutes>}
      - claw_feishu_get_group: {group_id: <call.group>}
      - claw_feishu_get_meeting: {meeting_id: <meeting>}
        minutes: [1, 4]
