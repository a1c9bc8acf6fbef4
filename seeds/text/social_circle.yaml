facebook_group_rules:
  - >-
    PINNED. Welcome to <group>. Be civil. No photos of other people's children or number plates. Businesses may
    advertise once a month. Mark things TAKEN when they have gone. We are volunteers and cannot do anything about bins.
