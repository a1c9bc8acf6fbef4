category: conflict_detection
maybe_services: [drive, phone]
description: >-
  The notes of a meeting record a decision that was corrected afterwards by the one who made it, while others go on
  repeating the old version. The person wants the supplier or client given the figure that stands.
