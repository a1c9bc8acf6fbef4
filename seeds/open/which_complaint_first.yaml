category: info_triage
maybe_services: [drive, phone]
description: >-
  Several complaints or requests have come in. A rule from the person's manager says what goes first, the loudest has
  been dealt with, and a mild one has become serious. The person asks whose is most urgent.
