category: info_aggregation
maybe_services: [drive, phone]
description: >-
  Someone's extra hours or shifts are scattered over messages and notes. One was swapped, one was cancelled and one
  was already paid. The person wants payroll mailed with the right total.
