category: workflow_execution
maybe_services: [drive, phone]
description: >-
  A colleague has gone on leave or left, and their duties were shared out in stages. One was passed on twice and its
  date has moved. The person wants whoever now has it reminded, with the date.
