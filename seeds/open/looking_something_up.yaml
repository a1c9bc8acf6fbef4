kind: noise
services: [workmail, notes]
description: >-
  The person searches their mail and notes for something that they half remember, and gives up or finds it.
