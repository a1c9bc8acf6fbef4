# One option of each of the first four rules is the persona's for life, as in <my.household_firms.power>.
household_firms:
  - power: <Brightmoor Energy|Voltwell|Kindling Power>
    broadband: <Larkwire Broadband|Fibrenest|Tangle Internet>
    water: <Clearbrook Water|Three Weirs Water|Stillwell Water>
    mobile: <Pipit Mobile|Hullo Mobile|Dunlin Wireless>
    streaming: <Reelhouse|Nightjar TV|Sofa Cinema Club>
    home: <Oakhaven|Stanchion|Lintel> Insurance
    car: <Milepost|Verge> Motor Cover
    pet: <Goodpaw|Fetlock> Pet Cover
    charity: <River Trust Fund|Open Door Night Shelter|Books for Wards>
household_rates:
  - only: [not american, not southern]
    broadband: <32..48>.<00|50|99>
    mobile: <14..29>.<00|50>
    streaming: <8..15>.99
    contents: <9..15>.<10..95>
    house: <31..48>.<10..95>
    car: <44..78>.<10..95>
    pet: <17..36>.<10..95>
    gym: <27..44>
    charity: <5|8|10>
  - only: american or southern
    broadband: <55..79>.<00|50|99>
    mobile: <32..55>.<00|50>
    streaming: <11..19>.99
    contents: <14..24>.<10..95>
    house: <68..104>.<10..95>
    car: <98..149>.<10..95>
    pet: <28..52>.<10..95>
    gym: <39..62>
    charity: <10|15|20>
household_numbers:
  - {power: <1000..9999>, broadband: <1000..9999>, water: <1000..9999>, mobile: <1000..9999>, streaming: <1000..9999>}
household_use:
  - {only: [owner or children, not american, not southern], low: 98, high: 146}
  - {only: [not owner, not children, not american, not southern], low: 54, high: 88}
  - {only: [owner or children, american or southern], low: 130, high: 195}
  - {only: [not owner, not children, american or southern], low: 72, high: 118}

# An account has a flat `rate`, or is metered between `low` and `high`. The `day` on which a rate is taken follows from
# its place in this list: statements come five days apart from the 3rd, and are collected five days later.
household_bills_accounts: &billed
  - firm: <my.household_firms.power>
    account: <my.household_numbers.power>
    what: Electricity
    category: utilities
    low: <my.household_use.low>
    high: <my.household_use.high>
    subject: Your <today.month> electricity statement
    body: >-
      Hello <me.first>,


      Your electricity for the past month comes to <price>, based on readings from your smart meter. We'll collect it
      automatically <due.on>, so there's nothing you need to do.


      <Your busiest hour was between 7 and 8 in the evening.|About <8..17>% of what you used went on things left on
      standby.|<52..81>% of your power came from wind and sun.|Your meter missed <2..4> days of readings and has since
      caught up.|You used more on days off than on working days, like most of our customers.|Washing at a lower
      temperature is still the easiest saving we know of.|The online account now shows your use by the half hour.>


      <firm>

      Account ending <account>
  - firm: <my.household_firms.broadband>
    account: <my.household_numbers.broadband>
    what: Home broadband
    category: utilities
    rate: <my.household_rates.broadband>
    day: 13
    subject: <today.month> broadband statement, account ending <account>
    body: >-
      Hi <me.first>,


      Same as usual: <price> for home broadband, collected automatically <due.on>. No action needed.


      Your household got through <210..640> GB last month. <Your router updated itself overnight.|Your line dropped
      once, for <2..9> minutes.|We saw no faults on your line.|If one room is slow, try lifting the router off the
      floor.|Your busiest day had <6..11> devices online at once.|Our support chat now stays open an hour later.>


      The <firm> team
  - firm: <my.household_firms.water>
    account: <my.household_numbers.water>
    what: Water
    category: utilities
    low: 26
    high: 41
    subject: Water services statement for <today.month>
    body: >-
      Dear <me>,


      The charge for water and wastewater on the account ending <account> is <price>. It will be collected
      automatically <due.on>. This statement is for your records only.


      <Your use is in the usual range for a home of your size.|We repaired <14..60> leaks in your area last
      month.|Please keep cooking oil and wipes out of the drains.|Our staff always carry identification, and will be
      glad to wait while you check it.|A dripping tap can waste a bathful a week.|The latest water quality results for
      your area are now on our website.>


      Customer Accounts

      <firm>
  - firm: <my.household_firms.mobile>
    account: <my.household_numbers.mobile>
    what: Mobile plan
    category: utilities
    rate: <my.household_rates.mobile>
    day: 23
    subject: Your month with <firm>
    body: >-
      Hi <me.first>,


      Data: <6..19> GB of 25

      Calls: <40..260> minutes

      Extras: none


      That makes <price>, which we'll take automatically <due.on>. <Your spare data rolls over.|We blocked <2..12>
      suspected spam calls for you.|Your longest call was <18..39> minutes.|You have voicemail waiting.|Nothing for
      you to do.>


      <firm>
  - firm: <my.household_firms.streaming>
    account: <my.household_numbers.streaming>
    what: Streaming subscription
    category: subscriptions
    rate: <my.household_rates.streaming>
    day: 28
    subject: Your <firm> membership renews <due.on>
    body: >-
      Hi <me.first>,


      Your membership renews <due.on>, and <price> will be charged automatically to the card we hold. You don't need
      to do anything.


      <You watched <9..41> hours last month, mostly <detective dramas|documentaries|things you had seen before>.|There
      are <12..48> titles on your list, and <2..5> of them leave soon.|Just added: <a run of restored heist films|six
      nature series|a shelf of classic comedies|this year's festival winners>.>


      <firm>

# What is `collected` comes with no statement, all on the day of everyday/automatic_payments.yaml.
household_accounts:
  - billed: *billed
    collected:
      - {only: not owner, firm: <my.household_firms.home>, what: Contents insurance, category: insurance,
         rate: <my.household_rates.contents>, day: 6, account: <10000..99999>}
      - {only: owner, firm: <my.household_firms.home>, what: Buildings and contents insurance, category: insurance,
         rate: <my.household_rates.house>, day: 6, account: <10000..99999>}
      - {only: car, firm: <my.household_firms.car>, what: Car insurance, category: insurance,
         rate: <my.household_rates.car>, day: 6, account: <10000..99999>}
      - {only: dog or cat, firm: <my.household_firms.pet>, what: Pet insurance, category: insurance,
         rate: <my.household_rates.pet>, day: 6, account: <10000..99999>}
      - {only: sporty, firm: <my.gym>, what: Gym membership, category: subscriptions,
         rate: <my.household_rates.gym>, day: 6, account: <10000..99999>}
      - {only: not student, firm: <my.household_firms.charity>, what: Regular donation, category: subscriptions,
         rate: <my.household_rates.charity>, day: 6, account: <10000..99999>}
