description: Before the day starts the persona opens their own few sites on the phone, and checks the way to work.
weight: 1.5
when: morning
apart: 1
with:
  home: {standing: neighbourhood}
  game: {pick: browser_game_sites, fixed: true}
  sport: {pick: browser_sport_sites, fixed: true}
  daily: {pick: browser_daily_sites, fixed: true}
  practical: {pick: browser_usual_sites}
  another: {pick: browser_usual_sites}
rounds:
  - do:
      - {browser_list_bookmarks: {}, chance: 0.3}
      - for: <browser_morning_round>
        as: usual
        repeat: [3, 5]
        do: &visit
          - browser_visit_page:
              {url: "https://<usual.site.slug>.example", title: <usual.front> - <usual.site>, device: phone}
            minutes: [0.2, 2]
          - for: <usual.opens>
            repeat: [1, 3]
            do:
              - browser_visit_page:
                  {url: "https://<usual.site.slug>.example/<it.slug>", title: <it> - <usual.site>, device: phone}
                minutes: [0.5, 9]
      - if: [working_day, not remote]
        with: {usual: {pick: browser_way_to_work}}
        do: *visit
