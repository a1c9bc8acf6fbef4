phone_waking:
  - ends: ["12", "13", "14", "15", "16", "17", "18", "19", "20", "21", "22", "23"]
    starts:
      - {at: "05:00", wake: "03:<45|50>", leave: "04:30"}
      - {at: "05:30", wake: "04:<10|15>", leave: "05:00"}
      - {at: "06:00", wake: "04:<35|45>", leave: "05:25"}
      - {at: "06:30", wake: "05:<05|15>", leave: "05:55"}
      - {at: "07:00", wake: "05:<30|40>", leave: "06:25"}
      - {at: "07:30", wake: "06:<00|10>", leave: "06:55"}
      - {at: "07:45", wake: "06:<15|20>", leave: "07:10"}
      - {at: "08:00", wake: "06:<30|35>", leave: "07:20"}
      - {at: "08:30", wake: "06:<45|55>", leave: "07:50"}
      - {at: "08:45", wake: "07:<00|10>", leave: "08:05"}
      - {at: "09:00", wake: "07:<15|20|30>", leave: "08:20"}
      - {at: "09:15", wake: "07:<30|40>", leave: "08:35"}
      - {at: "09:30", wake: "07:<40|45>", leave: "08:50"}
      - {at: "10:00", wake: "07:<50|55>", leave: "09:20"}
      - {at: "10:30", wake: "08:00", leave: "09:50"}
      - {at: "11:00", wake: "08:00", leave: "10:20"}
      - {at: "11:30", wake: "08:00", leave: "10:50"}
      - {at: "12:00", wake: "08:00", leave: "11:20"}
phone_lasting_alarms:
  - {time: "21:<40|50>", label: Recycling out, days: [<mon|tue|wed>]}
  - {time: "22:<15|30>", label: Phone on charge, days: [mon, tue, wed, thu, sun]}
  - {time: "21:35", label: Water the <fern|chillies|big plant>, days: [<thu|sun>]}
  - {time: "21:45", label: Bedding in the wash, days: [<fri|sat>]}
  - {time: "22:00", label: Radio play, days: [<wed|sun>]}
  - {only: dog, time: "22:10", label: <my.dog.name> last wee, days: [mon, tue, wed, thu, fri, sat, sun]}
  - {only: cat, time: "21:55", label: Get <my.cat.name> in, days: [mon, tue, wed, thu, fri, sat, sun]}
  - {only: children, time: "21:30", label: <my.child.name>'s PE kit, days: [<mon|wed>]}
  - {only: sporty, time: "21:20", label: Kit by the door, days: [mon, thu]}
phone_old_alarms:
  - {time: "04:<10|25|40>", label: Airport}
  - {time: "14:<20|45>", label: Nap over}
  - {time: "02:<30|50>", label: Eclipse}
  - {time: "05:<05|20>", label: Ferry}
# `kept` ones are switched off, and the others deleted.
phone_single_alarms:
  - {time: "08:<05|15>", label: Dough out of the fridge, kept: true}
  - {time: "09:5<5|7>", label: Festival tickets go on sale}
  - {time: "12:<10|40>", label: Take the chicken out to thaw, kept: true}
  - {time: "20:<25|55>", label: Auction ends (the brass lamp)}
  - {time: "21:<05|20>", label: Space station going over, kept: true}
  - {time: "19:<30|45>", label: Second coat on the shelf}
  - {time: "21:00", label: Plug the freezer back in, kept: true}
  - {time: "20:10", label: Rinse the descaler out of the kettle}
  - {time: "21:15", label: Beans in to soak}
  - {only: car, time: "07:<25|40>", label: Move the car for the street sweeper, kept: true}
  - {only: children, time: "21:30", label: Tooth fairy}
  - {only: owner, time: "20:40", label: Hose OFF, kept: true}
