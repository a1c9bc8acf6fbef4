kind: noise
services: [gmail]
when: morning
description: >-
  A newsletter or a shop's mailing arrives that suits the person's interests. They open it and do nothing about it.
