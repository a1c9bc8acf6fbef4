description: A shop announces its sale on a big holiday, and writes again the next morning.
weight: 0.6
when: morning
only: thanksgiving_day or christmas_day or new_years_day or independence_day or canada_day or good_friday
with:
  sale: {pick: public_holiday_sales, apart: 170}
  home: {standing: neighbourhood}
  next_day: {day: [1, 1], when: awake}
  opening: {moment: <next_day>, hours: [8, 11]}
rounds:
  - do:
      - gmail_receive_message:
          {sender: offers@<sale.firm.slug>.example, name: <sale.firm>, subject: <sale.subject>,
           body: "<sale.body>\n\n<public_holiday_sale_footer>"}
  - at: <opening>
    when: awake
    if: sale.next_subject
    do:
      - gmail_receive_message:
          {sender: offers@<sale.firm.slug>.example, name: <sale.firm>, subject: <sale.next_subject>,
           body: "<sale.next_body>\n\n<public_holiday_sale_footer>"}
        as: mail
      - {gmail_read_message: {message_id: <mail>}, chance: 0.5}
      - {browser_search_web: {query: <sale.search>, device: phone}, if: sale.search}
