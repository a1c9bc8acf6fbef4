kind: noise
services: [workmail]
description: >-
  The person begins a mail to a colleague about something small, saves the draft, and then deletes it.
