description: For each place that the persona could fly to, a hotel to look at and the usual fare.
every: once
for_each: destination
with:
  city: {text: <each.city>}
  airport: {text: <each.airport>}
  museum: {text: <each.museum>}
  district: {text: <each.district>}
  minutes: {text: ""}
  fare: {amount: [70, 150], step: 1}
  listing: {pick: trip_listings}
rounds:
  - do:
      - for: <each.journeys>
        with: {minutes: {text: <it.flight>}}
      - hotels_add_hotel:
          name: <listing.name>
          city: <city>
          address: <2..140> <district>, <city>
          stars: <listing.stars>
          nightly_rate: <listing.rate>
          description: <listing.about>
          amenities: <listing.amenities>
          notice_days: <1|2|7>
        if: hotels
        as: hotel
