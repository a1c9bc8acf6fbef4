kind: noise
services: [todo]
when: lunch
description: >-
  The person notes a trivial errand, and ticks it off at once since it turns out to be done.
