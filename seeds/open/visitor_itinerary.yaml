category: scheduling
maybe_services: [drive, phone]
description: >-
  Someone is coming from far away, and their arrival has changed more than once. The person wants a welcome meeting
  put in the calendar for the first time that the visitor and the host can both really make.
