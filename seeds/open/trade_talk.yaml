kind: noise
services: [claw_slack]
description: >-
  Two colleagues swap a tip or a grumble about a tool or a habit of their trade, and the person adds a line.
