category: conflict_detection
services: [shop]
when: free
description: >-
  A seller and the person disagree about what is owed for a faulty or partial order. Support has quoted different sums
  at different times, and only one offer came from someone who could make it. The person wants the seller written to,
  holding them to the right sum and the case reference.
