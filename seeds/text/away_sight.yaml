# `costs` is for each person. `lines` go to the family's group.
away_sights:
  - place: <trip.museum>
    search: <trip.museum> tickets on the door
    costs: <12|14|16.5>
    bought: Admission
    lines:
      - me: Meant to spend an hour in <trip.museum> and have only just come out
      - they: What was in it
      - me: Lots of old photos of people who worked there, with their names. I read every label
  - place: <trip.view>
    search: how to get to <trip.view> from <trip.district>
    post: <trip.view>. <180..420> steps, and my knees counted all of them.
  - place: <trip.walk>
    search: <trip.walk> map toilets cafe
    lines:
      - me: <17..26>,000 steps today. Did all of <trip.walk> plus a bit by mistake
      - they: I thought this was meant to be a rest
  - place: <trip.city> Walking Tours
    search: <trip.district> guided walk today
    costs: <15|18|20>
    bought: Guided walk
    lines:
      - me: Did a walking tour. Guide was a retired teacher and asked us questions at the end
      - they: Did you pass
      - me: I was at the back
      - they: You always were
  - place: <trip.city> Cycle Hire
    search: bike hire near <trip.district> half day
    costs: <11|14|17>
    bought: Half day
    post: Best way to see <trip.city>. Got lost twice and found a whole street of bookbinders.
  - place: <surname> House and Gardens
    search: gardens near <trip.city> by bus
    lines:
      - me: Fifty minutes on a bus to see a garden and it's shut for a wedding
      - they: Oh no. Didn't it say online?
      - me: It did, further down
  - place: <trip.market>
    search: <trip.market> best stalls
    lines:
      - me: At <trip.market>. Anyone want anything? Has to fit in a cabin bag
      - they: A tea towel if they have one. Not a funny one
      - me: 👍
  - only: children
    place: <trip.city> Aquarium
    search: <trip.city> things to do with <my.child.age> year old
    costs: <16|19|22>
    bought: Day tickets
    lines:
      - me: <my.child.name> has touched a ray and would like you all to know
      - they: How brave! What did it feel like?
      - me: "\"wet\""
  - only: children
    place: <trip.district> Playground
    search: playground near <trip.hotel>
    lines:
      - me: Gave up on culture. <my.child.name> has made a friend at the playground and I've had a whole coffee sitting
          down
      - they: That's what <my.child.she>'ll remember anyway
  - only: not children
    place: <trip.district> Baths
    search: <trip.district> baths what to bring
    costs: <19|24|28>
    bought: Two-hour session
    post: Hot pool, cold pool, hot pool. No plans for the rest of the day.
  - place: <trip.city> Sightseeing
    search: <trip.city> hop on hop off worth it
    costs: <21|24>
    bought: Bus tour
    lines:
      - me: Don't ever do the tour bus here. Mostly traffic, and the headphones only worked in one ear
      - they: Well you got a sit down
  - only: sporty
    place: <trip.view>
    search: running route <trip.district> to <trip.view>
    post: Ran up to <trip.view> and back. Slowest <7..11> km of the year, kept stopping for photos.
