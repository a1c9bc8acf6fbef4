kind: noise
services: [notes]
when: free
description: >-
  The person jots down a half-formed idea about one of their projects or pastimes, in their own shorthand.
