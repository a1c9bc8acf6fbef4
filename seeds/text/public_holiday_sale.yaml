public_holiday_sale_footer:
  - While stocks last. To stop these messages, change your preferences in your account.
  - Exclusions apply. You are receiving this because you signed up for offers. Unsubscribe at any time.
# The parts that begin with `next_` are sent on the day after the holiday.
public_holiday_sales:
  - only: [thanksgiving_day, united_states]
    firm: <my.shop>
    subject: Your early look at Black Friday
    body: Happy Thanksgiving, <me.first>. Our biggest sale of the year starts at midnight. Save items to your list now.
    next_subject: "Black Friday is here: up to <40|50|60>% off"
    next_body: Headphones, cookware, bedding and toys are marked down through Monday. Delivery may take longer.
    search: are black friday <headphone|vacuum|mattress> deals actually cheaper
  - only: [thanksgiving_day, united_states]
    firm: <home.hardware>
    subject: Closed today for Thanksgiving
    body: We are closed so that our staff can be with their families. Thank you for shopping local this year.
    next_subject: Black Friday, in store only
    next_body: Power tools are <20|25|30>% off until closing, and string lights are two for one. No rain checks.
  - only: [thanksgiving_day, united_states]
    firm: <home.bookshop>
    subject: Thank you from all of us
    body: Happy Thanksgiving to our readers. We reopen tomorrow with the holiday tables set out and free gift wrapping.
    next_subject: Black Friday weekend at <home.bookshop>
    next_body: Take <15|20>% off all hardcovers through Sunday. Order soon if you need a title in time for the holidays.
  - only: [thanksgiving_day, not united_states]
    firm: <my.shop>
    subject: Thanksgiving weekend sale ends at midnight
    body: Happy Thanksgiving, <me.first>. Save up to <25|30>% on cookware, blankets and boots for the colder weather.
  - only: [christmas_day, not united_states]
    firm: <my.shop>
    subject: Merry Christmas from <my.shop>
    body: There are no deliveries today. Gifts bought since November can be returned until the end of January.
    next_subject: The after-Christmas sale has started
    next_body: Up to <40|50>% off home, clothing and electricals, and half price on cards and decorations.
  - only: [christmas_day, united_states]
    firm: <my.shop>
    subject: Still need a gift? Send a gift card in minutes
    body: Merry Christmas, <me.first>. Gift cards arrive by email right away and never expire.
    next_subject: Year-end clearance starts now
    next_body: Save up to <40|50>% on home, clothing and electronics. Holiday returns are open through January.
  - only: new_years_day
    firm: <my.shop>
    subject: New Year sale, further reductions
    body: Happy New Year, <me.first>. Storage boxes, planners and fitness gear are up to <30|40>% off this week.
  - only: independence_day or canada_day
    firm: <home.hardware>
    subject: <today.holiday> sale
    body: Grills, coolers, fans and patio chairs are <15|20|25>% off all week. We close early for the holiday.
  - only: good_friday
    firm: <my.shop>
    subject: Four days of Easter offers
    body: Save up to <20|30>% on baking, paint and outdoor things until Monday. Holiday orders may take a day longer.
