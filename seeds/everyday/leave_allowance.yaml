description: The year's annual leave.
every: once
rounds:
  - do:
      - leave_set_allowance: {days: <18|20|22>, carried_over: <0..4>, note: "Paid time off, by length of service"}
        if: american
      - leave_set_allowance: {days: <24|25|27|28>, carried_over: <0..5>, note: Contractual entitlement}
        if: not american
