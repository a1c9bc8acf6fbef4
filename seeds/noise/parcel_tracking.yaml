description: The persona opens the courier's app to see whether anything is on its way.
weight: 0.4
apart: 3
when: awake
rounds:
  - do:
      - parcels_list_parcels: {direction: incoming}
      - parcels_list_events: {}
      - parcels_list_parcels: {query: <my.shop>}
        chance: 0.4
      - parcels_list_points: {}
        chance: 0.25
