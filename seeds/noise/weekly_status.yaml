description: At the end of the week the persona looks back over it, and mails the manager a report on two projects.
weight: 3
only: [not hands_on, shifts or not december or not holiday_soon]
when: work_end
weekdays: [fri]
apart: 5
with:
  boss: {person: manager}
  peer: {person: colleague}
  junior: {person: report}
  supplier: {person: supplier}
  aside: {pick: weekly_status_asides, apart: 170}
  main: {pick: project}
  client: {value: <main.client>}
  main_news: {pick: weekly_status_news, apart: 170}
  main_next: {pick: weekly_status_next, apart: 70}
  side: {pick: project}
  earlier: {day: [-4, -1]}
  subject: {text: "<my.weekly_status_style.subject>, <today>"}
rounds:
  - with:
      client: {value: <side.client>}
      side_news: {pick: weekly_status_news, apart: 170}
      side_next: {pick: weekly_status_next, apart: 70}
    do:
      - calendar_list_events: {date: <earlier.iso>, days: 5}
      - todo_list_tasks: {status: completed}
      - workmail_list_messages: {label: sent, days_back: 5}
      - claw_slack_search_messages: {query: <main>}
      - claw_slack_search_messages: {query: <side>}
        chance: 0.6
      - workmail_send_message:
          to: <boss.email>
          subject: <subject>
          body: |-
            <me.greets> <boss.first>,

            <main>
            <main_news>
            <my.weekly_status_style.next> <main_next>

            <side>
            <side_news>
            <my.weekly_status_style.next> <side_next>

            <aside.text>

            <me.signs>
        as: report
        minutes: [10, 25]
  - after: [10m, 3h]
    if: aside.answer
    do:
      - workmail_receive_message:
          sender: <boss.email>
          name: <boss>
          subject: "Re: <subject>"
          body: "<aside.answer>\n\n<boss.first>"
          reply_to_message_id: <report>
        as: answer
      - workmail_list_messages: {label: inbox}
      - workmail_read_message: {message_id: <answer>}
      - workmail_get_message: {message_id: <report>}
        chance: 0.4
      - todo_list_tasks: {status: pending}
