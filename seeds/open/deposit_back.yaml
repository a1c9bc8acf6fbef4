category: info_aggregation
services: [bank]
when: free
description: >-
  A deposit for a let, a hire or a venue is due back, less deductions. Some deductions were agreed, one was waived and
  one was only threatened. The person asks how much they should get.
