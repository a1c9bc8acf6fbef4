description: The persona puts the club's next session in the calendar, goes, and pays at the door.
weight: 0.4
when: free
apart: 9
only: not public_holiday
with:
  group: {standing: club_group}
  session: {slot: [2, 5], minutes: [90], when: evening}
  fee: {amount: [4, 9], step: 1, fixed: true}
rounds:
  - do:
      - claw_wechat_get_chat: {chat_id: <group.id>}
      - calendar_list_events: {date: <today>, days: 7}
      - calendar_create_event:
          title: <my.home_club.session>
          start_time: <session.start>
          end_time: <session.end>
          location: <My.home_club.venue>
        as: event
    learn: {club: goes to <my.home_club.name> at <my.home_club.venue>}
  - at: <session.end>
    do:
      - calendar_get_event: {event_id: <event>}
      - finance_post_transaction:
          amount: <fee>
          merchant: <my.home_club.name>
          category: leisure
          description: Session fee
          city: <persona.city>
