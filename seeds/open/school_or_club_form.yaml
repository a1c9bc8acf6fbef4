category: workflow_execution
maybe_services: [drive, phone]
when: free
description: >-
  A club, class or society needs a reply and a fee for an outing. The date, the fee and who collects replies have all
  been amended. The person wants the outing in the calendar and the right organiser told that they are coming.
