# `tax` and `pension` are shares of the pay that arrives.
salary_payer:
  - {only: [not retired, not student], name: <persona.company>, tax: 0.2<4..9>, pension: 0.0<5..8>}
  - {only: student, name: <persona.company>, tax: 0, pension: 0}
  - {only: retired, name: <Longmead|Fairwater> Pension Trustees, tax: 0.1<1..4>, pension: 0}
salary_slips:
  - only: [not retired, not student]
    subject: Payslip for <today.month> <today.year>
    body: "Dear <me>,\n\nYour <my.pay.what> for <today.month> has been paid to your account with <my.bank>.\n\nPayroll
      number: <number>\nGross: <gross>\nTax and contributions: <tax>\nRetirement plan: <pension>\nNet pay:
      <pay>\n\nPlease keep this slip for your records. If anything looks wrong, tell us before the next pay
      run.\n\nPayroll\n<my.salary_payer.name>"
  - only: student
    subject: Payslip, <today.month>
    body: "Dear <me>,\n\nWe have paid your <my.pay.what> for <today.month> to your account with
      <my.bank>.\n\nReference: <number>\nDeductions: nil\nNet pay: <pay>\n\nIf your bank details change, please tell us
      ten working days before the next payment.\n\nPayroll\n<my.salary_payer.name>"
  - only: retired
    subject: Payment advice for <today.month> <today.year>
    body: "Dear <me>,\n\nYour <my.pay.what> for <today.month> has been paid to your account with <my.bank>.\n\nMember
      number: <number>\nGross: <gross>\nTax: <tax>\nNet payment: <pay>\n\nPlease quote your member number whenever you
      write to us.\n\nMember Services\n<my.salary_payer.name>"
