category: info_triage
maybe_services: [drive, phone]
description: >-
  A licence, permit or registration must be renewed. Notices give different dates, since one concerns another site and
  one was extended on a condition. The person wants a to-do due on the real last day.
