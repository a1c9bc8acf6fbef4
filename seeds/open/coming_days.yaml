kind: noise
services: [calendar, todo]
when: work_start
description: >-
  The person looks over the coming days and their to-do list, opens one or two entries, and changes nothing.
