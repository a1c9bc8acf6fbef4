bank_statement_mail:
  - "Dear <me>,\n\nYour statements for <last.month> can now be viewed in the app. Please check them and tell us about
    anything you do not recognise.\n\nYour regular transfer of <saving> to savings was made today. Your savings rate is
    <rate>% a year, variable.\n\n<notice>\n\n<my.bank>\nThis mailbox is not monitored."
bank_statement_notices:
  - We will never ask you to move money to a safe account. If anyone does, hang up.
  - Statements are kept online for seven years. You can download them at any time.
  - Are your contact details up to date? You can review them under Profile.
  - Card payments made abroad may take up to three working days to show their final amount.
  - If you are worried about money, our support team can talk through your options in confidence.
  - Statements are also available in large print, braille and audio.
  - Interest is worked out on your balance and added monthly.
