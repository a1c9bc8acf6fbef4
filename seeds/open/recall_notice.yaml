category: risk_safety
services: [inventory]
description: >-
  A maker recalls some batches of a thing that the person stocks or uses, and later corrects the list. Deliveries show
  which batches came. The person wants a colleague told which batch to pull.
