category: scheduling
maybe_services: [drive, phone]
description: >-
  A room, vehicle or piece of equipment has been promised twice. A house rule and a few favours decide who gives way,
  and the other party has said when else they could come. The person wants their own booking moved, if it is theirs
  that must go.
