# What the persona types into a search box.
inbox_sweep_mail_query:
  - <project>
  - <project> <document>
  - <document>
  - <someone.first>
  - <someone.name>
  - <someone.first> <project>
  - <outside.organisation>
  - <outside.first> <invoice|proposal|dates>
  - <bought_service>
  - <metric>
  - <agenda|notes|slides|contract|order number|password|training|timesheet>
inbox_sweep_calendar_query:
  - <project>
  - <someone.first>
  - <outside.organisation>
  - <occasion>
  - <review|interview|dry run|visit>
inbox_sweep_contact_query:
  - <someone.first>
  - <someone.name>
  - <outside.first>
  - <outside.organisation>
