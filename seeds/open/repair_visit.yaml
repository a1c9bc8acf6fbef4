category: scheduling
maybe_services: [drive, phone]
when: free
description: >-
  A tradesperson has offered slots for a repair at home, and withdrawn some. A part arrives on a certain day, and the
  person's household has its own plans. They want the one slot that works confirmed and put in the calendar.
