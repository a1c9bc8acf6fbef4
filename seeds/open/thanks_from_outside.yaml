kind: noise
services: [workmail]
description: >-
  A client or supplier writes to say that something went well. The person replies in a line or two.
