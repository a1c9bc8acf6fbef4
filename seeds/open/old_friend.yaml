kind: noise
services: [claw_wechat]
when: evening
description: >-
  A friend sends a memory, a recommendation or a result. They trade a few lines and make no plan.
