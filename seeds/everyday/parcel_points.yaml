description: The places nearby that take in and hold parcels.
every: once
for_each: parcel_points
with:
  home: {standing: neighbourhood}
  name: {text: <each.name>}
  hours: {text: <each.hours>}
rounds:
  - do:
      - parcels_add_point: {name: <name>, address: "<2..90> <each.street>, <home.district>", opening_hours: <hours>}
        as: id
