smart_home_alerts:
  - device: <house.doorbell>
    says: rang, person with a clipboard and a lanyard
    then: person left after <25..50> seconds
  - device: <house.doorbell>
    says: motion, someone pushing a leaflet under the door
  - device: <house.doorbell>
    says: rang, person holding a food delivery bag
    then: visitor said "sorry, wrong number" and left
  - device: <house.doorbell>
    says: familiar face, <home.neighbour>
    then: no ring, clip of <8..20> seconds saved
  - device: <house.doorbell>
    says: motion, <4..7> times in ten minutes, no person found
    then: lens may be obstructed, check for cobwebs
  - device: <house.doorbell>
    says: battery at <9..18>%, clips will be shorter until it is charged
  - device: <house.doorbell>
    says: clip storage is <90..97>% full
    then: clips older than 30 days removed
  - device: <house.doorbell>
    says: motion, two people carrying a mattress past
  - device: <house.doorbell>
    says: rang twice, person in a <my.courier> jacket
    then: visitor asked which one is <home.neighbour>'s
  - device: <house.doorbell>
    says: weak signal, video quality lowered
    then: signal restored
  - device: <house.doorbell>
    says: loud noise detected, possibly a car alarm
  - only: owner
    device: <house.doorbell>
    says: animal on the path, probably a cat
    then: animal still there
  - only: owner
    device: <house.doorbell>
    says: vehicle stopped across the gate
    then: vehicle left
  - only: not owner
    device: <house.doorbell>
    says: motion, cleaner mopping the landing
  - device: <house.lock>
    says: battery at <15..22>%, takes four AA cells
  - device: <house.lock>
    says: bolt met resistance in its self-test
    then: second test passed, check that the door is aligned
  - device: <house.lock>
    says: firmware <3..5>.<1..9> is being installed, use the key meanwhile
    then: update finished
  - device: <house.leak>
    says: moisture detected under the sink
    then: dry again, possibly condensation
  - device: <house.leak>
    says: missed its daily check-in
    then: checked in, signal fair
  - device: <house.leak>
    says: monthly test is due, touch both contacts with a damp cloth
  - device: <house.humidity>
    says: above 70% for <2..4> hours, air the room
  - device: <house.humidity>
    says: coin cell is low, readings may be late
  - device: <house.thermostat>
    says: restarted after a short power cut
    then: clock and settings restored
  - only: winter
    device: <house.thermostat>
    says: temperature fell <3|4> degrees in ten minutes, a window may be open
  - only: [winter or autumn, not australian or winter, not september, not austin or winter]
    device: <house.thermostat>
    says: heating ran <8..19>% longer this week than last
  - only: summer
    device: <house.thermostat>
    says: indoor temperature has reached <degrees.hot_room> degrees
  - device: <house.vacuum>
    says: filter has passed 150 hours of use, wash or replace it
  - device: <house.vacuum>
    says: not charging, wipe the contacts on the dock
  - device: <house.lamp>
    says: bulb did not answer the hub
    then: bulb found again
  - only: dog
    device: <house.doorbell>
    says: barking detected for <20..70> seconds
