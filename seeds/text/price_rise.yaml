# A scene with a `farewell` is cancelled. Any other renews.
price_rises:
  - firm: <Shoebox|Lumen> Photo Storage
    plan: 200 GB plan
    low: 24
    high: 36
    subject: A change to the price of your plan
    body: "Hi <me.first>,\n\nFrom your next renewal on <day>, your 200 GB plan will cost <new> a year instead of <old>.
      This is our first increase in three years and reflects higher data centre costs.\n\nYou are using <112..184> GB.
      The new price will be collected automatically and you don't need to do anything.\n\n<scene.firm>"
  - firm: Friends of <Holm|Ferrers> Botanic Garden
    plan: Standard membership
    low: 38
    high: 52
    subject: Your membership for the coming year
    body: "Dear <me>,\n\nAt the annual meeting, members voted by <61..88> to <12..30> to raise the subscription from
      <old>
      to <new>. Heating the palm house now costs nearly twice what it did when you joined, and the committee preferred
      this to closing it for part of the week.\n\nYours will be collected automatically on <day>. Your present card
      remains valid.\n\nWith thanks for your support,\nThe Membership Secretary"
  - firm: <Parlo|Wordwren> Languages
    plan: Plus plan
    low: 55
    high: 75
    subject: Plus is getting even better
    body: "Hi <me.first>!\n\nWe've added conversation practice and offline lessons to Plus. To keep improving, we're
      updating your price from <old> to <new> a year, charged automatically on <day>.\n\nYour last lesson was
      <140..260> days ago. Pick up where you left off!\n\n<scene.firm>"
    farewell: "Hi <me.first>,\n\nPlus will not renew and you won't be charged again. You told us: \"I don't use it
      enough.\" Your progress stays saved on the free plan.\n\n<scene.firm>"
  - firm: The <Long Table|Slow Road> Quarterly
    plan: Print subscription
    low: 36
    high: 48
    subject: A note on subscription rates
    body: "Dear <me.first>,\n\nPaper and postage have both gone up again, and we can no longer absorb it. Four issues
      will
      be <new>, up from <old>. We looked at thinner paper and didn't like it.\n\nYour subscription renews automatically
      on <day>. If you would rather stop, you can do so from your account before then.\n\nThe editors"
    farewell: "Dear <me.first>,\n\nWe have ended your subscription as you asked, and nothing more will be taken. Thank
      you for four years of reading.\n\nThe editors"
  - only: car
    firm: Hardshoulder Rescue
    plan: Roadside cover
    low: 58
    high: 84
    subject: Your breakdown cover renews soon
    body: "Dear <me>,\n\nYour roadside cover renews on <day>.\n\nLast year: <old>\nThis year: <new>\n\nThe level of
      cover
      is unchanged. We will collect the premium automatically. You may wish to check that the cover still meets your
      needs.\n\nHardshoulder Rescue"
  - firm: Gridlock Puzzles
    plan: Crossword archive
    low: 19
    high: 29
    subject: Your renewal price
    body: "Hello <me.first>,\n\nWe are raising what we pay our setters, and so the yearly price goes from <old> to
      <new>.
      It will be taken automatically on <day>.\n\nYou finished <31..140> puzzles in the past year.\n\nGridlock Puzzles"
