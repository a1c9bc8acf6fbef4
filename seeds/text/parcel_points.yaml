parcel_points:
  - {name: <home.corner_shop>, street: Station Road, hours: Every day 07:00-23:00}
  - {name: Lockers at <home.grocer>, street: Market Street, hours: Open 24 hours}
  - {name: <my.courier> Parcel Shop, street: Foundry Lane, hours: Every day 08:00-23:00}
parcel_depot: [<persona.city> <North|East|South> depot, Regional sorting centre]
parcel_left: [Left at the door. Photo taken., Handed to a resident, Left with a neighbour, Left in a covered spot]
