category: conflict_detection
maybe_services: [drive, phone]
description: >-
  An invoice does not match what was ordered and delivered. The price was renegotiated, part came short and a delivery
  charge was waived. The person asks what they should really pay.
