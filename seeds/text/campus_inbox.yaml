campus_inbox_searches:
  - <deadline|submission>
  - <library|loan>
  - <room|timetable>
  - <campus.tutor.first>
  - <campus.office.first>
  - <campus.lecturer.first>
  - workshop
  - form
