category: constraint_solving
maybe_services: [drive, phone]
description: >-
  A meal is being ordered for a work occasion. The numbers and one guest's needs have changed since the first list, in
  messages about other things. The person wants the caterer given the final count of each menu.
