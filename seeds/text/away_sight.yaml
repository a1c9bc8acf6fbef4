# `costs` is for each person. `sent` goes to the family's group with the first `photos`, and `lines` later.
away_sights:
  - place: <trip.museum>
    search: <trip.museum> tickets on the door
    sent: the entrance hall at <trip.museum>
    photos:
      - A high hall with iron pillars and a ticket desk
      - A printed label beside a glass case, partly hidden by a reflection
      - Rows of framed portraits on a dark wall
    costs: <12|14|16.5>
    bought: Admission
    lines:
      - me: Meant to spend an hour in <trip.museum> and have only just come out
      - they: What was in it
      - me: Lots of old photos of people who worked there, with their names. I read every label
  - place: <trip.view>
    search: how to get to <trip.view> from <trip.district>
    sent: on the way up to <trip.view>
    photos:
      - Stone steps with a metal handrail
      - Rooftops seen from a height, with haze on the horizon
      - A panel that names the landmarks in the view
    post: <trip.view>. <180..420> steps, and very windy at the top.
  - place: <trip.walk>
    search: <trip.walk> map toilets cafe
    on_foot: "yes"
    sent: start of <trip.walk>
    photos:
      - A route map on a wooden board
      - A wide path with two walkers in the distance
      - A signpost with three arms
    lines:
      - me: <17..26>,000 steps today. Did all of <trip.walk> plus a bit by mistake
      - they: I thought this was meant to be a rest
  - place: <trip.city> Walking Tours
    search: <trip.district> guided walk today
    on_foot: "yes"
    sent: waiting for the guide
    photos:
      - A small group around a person who holds up a folder
      - A carved date above a doorway
      - A narrow street with balconies
    costs: <15|18|20>
    bought: Guided walk
    lines:
      - me: Did a walking tour. Guide was a retired teacher and asked us questions at the end
      - they: How long was it
      - me: Two hours, all round <trip.district>. Going back to the hotel for a bit now
  - place: <trip.city> Cycle Hire
    search: bike hire near <trip.district> half day
    on_foot: "yes"
    sent: got wheels for the afternoon
    photos:
      - A hire bicycle with a basket, leaning on railings
      - A paper map with a route marked in pen
      - A shop window full of bound books
    costs: <11|14|17>
    bought: Half day
    post: Hired a bike in <trip.city>. Got lost twice and found a whole street of bookbinders.
  - place: <surname> House and Gardens
    search: gardens near <trip.city> by bus
    sent: from the bus
    photos:
      - Trees and houses, blurred, through a bus window
      - A timetable behind scratched plastic
    lines:
      - me: Fifty minutes on a bus to see a garden and it's shut for a wedding
      - they: Oh no. Didn't it say online?
      - me: It did, further down
  - place: <trip.market>
    search: <trip.market> best stalls
    sent: <trip.market>, very busy
    photos:
      - Fruit stacked in crates under handwritten signs
      - A crowded aisle between stalls
      - Jars and packets on a trestle table
    lines:
      - me: At <trip.market>. Anyone want anything? Has to fit in a cabin bag
      - they: No need, save your money. Maybe some <trip.treat> if it's not heavy
      - me: 👍
  - only: children
    place: <trip.city> Aquarium
    search: <trip.city> things to do with <my.child.age> year old
    sent: aquarium today
    photos:
      - A child in silhouette before a large blue tank
      - Jellyfish lit in purple
      - A shallow pool with rays, and a small hand above it
    costs: <16|19|22>
    bought: Day tickets
    lines:
      - me: <my.child.name> has touched a ray and would like you all to know
      - they: How brave! What did it feel like?
      - me: "\"wet\""
  - only: children
    place: <trip.district> Playground
    search: playground near <trip.hotel>
    on_foot: "yes"
    sent: two minutes from the hotel
    photos:
      - A child at the top of a rope climbing frame
      - A paper cup on a bench beside a small jacket
    lines:
      - me: Gave up on culture. <my.child.name> has made a friend at the playground and I've had a whole coffee sitting
          down
      - they: That's what <my.child.she>'ll remember anyway
  - only: not children
    place: <trip.district> Baths
    search: <trip.district> baths what to bring
    on_foot: "yes"
    sent: the baths from outside, no phones allowed in
    photos:
      - A tiled frontage with arched windows
      - A board of session times and rules
    costs: <19|24|28>
    bought: Two-hour session
    post: Hot pool, cold pool, hot pool. No plans for the rest of the day.
  - place: <trip.city> Sightseeing
    search: <trip.city> hop on hop off worth it
    on_foot: "yes"
    sent: top deck
    photos:
      - A street of traffic seen from the top of a bus
      - A statue, half out of the frame
    costs: <21|24>
    bought: Bus tour
    lines:
      - me: Don't ever do the tour bus here. Mostly traffic, and the headphones only worked in one ear
      - they: Well you got a sit down
  - only: sporty
    place: <trip.view>
    search: running route <trip.district> to <trip.view>
    on_foot: "yes"
    sent: about halfway
    photos:
      - An empty road climbing between trees
      - A city seen from above, with a running shoe at the edge of the frame
    post: Ran up to <trip.view> and back. Slowest <7..11> km of the year, kept stopping for photos.
  - place: <trip.city> Art Gallery
    search: <trip.city> art gallery opening hours
    costs: <9|12|15>
    bought: Exhibition tickets
    sent: at the gallery
    photos:
      - A large landscape painting in a gilt frame, taken at an angle
      - A wall label with a painter's name and dates
      - A curved staircase seen from above
    lines:
      - they: What are you doing today
      - me: Gallery. Only got round one floor, the top one was closed for rehanging
      - me: Bought some postcards, will send one if I find stamps
  - place: <trip.city> Botanic Garden
    search: <trip.city> botanic garden glasshouse tickets
    costs: <7|9|10>
    bought: Glasshouse entry
    sent: botanic garden
    photos:
      - Palms under a curved glass roof
      - A red flower close up, with its label out of focus
      - Round lily pads on a pond
    lines:
      - they: Are you all right? Haven't heard much
      - me: Yes fine! Just tired from walking. Did the gardens and probably an early night
      - they: ok good
