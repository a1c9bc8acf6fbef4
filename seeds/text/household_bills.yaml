# `price` is <flat_rate>, which never changes, or <metered>, which does.
household_bills_accounts:
  - firm: <Brightmoor Energy|Voltwell|Kindling Power>
    what: Electricity
    category: utilities
    low: 62
    high: 104
    price: <metered>
    subject: Your <today.month> electricity statement
    body: |-
      Hello <me.first>,

      Your electricity for the past month comes to <each.price>, based on readings from your smart meter. We'll collect it automatically <due.on>, so there's nothing you need to do.

      <Your busiest hour was between 7 and 8 in the evening.|About <8..17>% of what you used went on things left on standby.|<52..81>% of your power came from wind and sun.|Your meter missed <2..4> days of readings and has since caught up.|You used more on days off than on working days, like most of our customers.|Washing at a lower temperature is still the easiest saving we know of.|The online account now shows your use by the half hour.>

      <firm>
      Account ending <account>
  - firm: <Skylark Broadband|Fibrenest|Tangle Internet>
    what: Home broadband
    category: utilities
    low: 32
    high: 55
    price: <flat_rate>
    subject: <today.month> broadband statement, account ending <account>
    body: |-
      Hi <me.first>,

      Same as usual: <each.price> for home broadband, collected automatically <due.on>. No action needed.

      Your household got through <210..640> GB last month. <Your router updated itself overnight, which you hopefully didn't notice.|Your line dropped once, for <2..9> minutes.|We saw no faults on your line.|If one room is slow, try lifting the router off the floor.|Your busiest day had <6..11> devices online at once.|Our support chat now stays open an hour later.>

      The <firm> team
  - firm: <Clearbrook Water|Three Weirs Water|Stillwell Water>
    what: Water
    category: utilities
    low: 26
    high: 41
    price: <metered>
    subject: Water services statement for <today.month>
    body: |-
      Dear <me>,

      The charge for water and wastewater on the account ending <account> is <each.price>. It will be collected automatically <due.on>. This statement is for your records only.

      <Your use is in the usual range for a flat of your size.|We repaired <14..60> leaks in your area last month.|Please keep cooking oil and wipes out of the drains.|Our staff always carry identification, and will be glad to wait while you check it.|A dripping tap can waste a bathful a week.|The latest water quality results for your area are now on our website.>

      Customer Accounts
      <firm>
  - firm: <Pipit Mobile|Hullo Mobile|Tern Wireless>
    what: Mobile plan
    category: utilities
    low: 15
    high: 34
    price: <flat_rate>
    subject: Your month with <firm>
    body: |-
      Hi <me.first>,

      Data: <6..19> GB of 25
      Calls: <40..260> minutes
      Extras: none

      That makes <each.price>, which we'll take automatically <due.on>. <Your spare data rolls over.|We blocked <2..12> suspected spam calls for you.|Your longest call was <18..39> minutes.|You have voicemail that you've never listened to. No judgement.|Nothing for you to do.>

      <firm>
  - firm: <Reelhouse|Nightjar TV|Sofa Cinema Club>
    what: Streaming subscription
    category: subscriptions
    low: 8
    high: 16
    price: <flat_rate>
    subject: Your <firm> membership renews <due.on>
    body: |-
      Hi <me.first>,

      Your membership renews <due.on>, and <each.price> will be charged automatically to the card we hold. You don't need to do anything.

      <You watched <9..41> hours last month, mostly <detective dramas|documentaries|things you had seen before>.|There are <12..48> titles on your list, and <2..5> of them leave soon.|Just added: <a run of restored heist films|six nature series|a shelf of classic comedies|this year's festival winners>.>

      <firm>
