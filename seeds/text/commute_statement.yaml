# Those who drive from job to job, or park on their own ground, have no such account.
commute_statement_ways:
  - {only: not car, firm: <home.transit>, what: Travel card journeys, journey: <home.district> to <stop> and back}
  - only: [car, not electrician, not farm_manager, not site_manager, not sales_executive, not bus_depot_supervisor,
      not logistics_manager, not retired]
    firm: <stop> Parking
    what: Workday parking
    journey: level <1..4>, day rate
commute_statement_mail:
  - "Hello <me.first>,\n\nHere is last week's use of account <account>.\n\n<lines>\nTotal: <total>\nThis has been
    collected automatically from your card.\n\n<notice>\n\n<way.firm> Customer Accounts"
commute_statement_notices:
  - Use the same card or phone on the way in and on the way out, or you may be charged twice.
  - The lift at <stop> is being serviced this week. Staff can direct you to the step-free route.
  - If you think that a charge is wrong, tell us within 28 days and quote the date.
  - Lost property is kept for one month. Please describe the item and say when you last had it.
  - We are replacing the card readers at <stop>. Some may be covered while the work goes on.
  - Statements for the last twelve months can be downloaded from your account.
  - We will never ask for your card details by text message.
  - Resurfacing near <stop> may add up to ten minutes at busy times.
  - Our help desk now answers messages in the app as well as by phone.
  - New lighting has been fitted at the <stop> entrance following comments from customers.
  - Please check that the mobile number on your account is up to date.
  - Our yearly customer survey is open and takes about five minutes.
  - Cleaning takes place overnight. Floors may still be wet early in the morning.
