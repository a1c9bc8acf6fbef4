kind: noise
services: [claw_wechat]
when: evening
description: >-
  A relative passes on a piece of small news from home. The person answers, and nothing needs doing.
