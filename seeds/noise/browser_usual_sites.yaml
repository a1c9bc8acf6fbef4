description: Before the day starts the persona opens their own few sites on the phone, and checks the way to work.
weight: 1.9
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
        repeat: [2, 5]
        do: &visit
          - browser_visit_page:
              {url: "https://<usual.site.slug>.example", title: <usual.front> - <usual.site>, device: phone}
            minutes: [0.2, 2]
            chance: 0.65
          - for: <usual.opens>
            repeat: [0, 2]
            do:
              - browser_visit_page:
                  {url: "https://<usual.site.slug>.example/<it.slug>", title: <it> - <usual.site>, device: phone}
                minutes: [0.3, 6]
          - if: usual.titles
            chance: 0.6
            do:
              - repeat: [1, 3]
                do:
                  - {if: usual.titles is local, with: {post: {pick: browser_titles_local, apart: 75}}}
                  - {if: usual.titles is videos, with: {post: {pick: browser_titles_videos, apart: 75}}}
                  - {if: usual.titles is birds, with: {post: {pick: browser_titles_birds, apart: 75}}}
                  - {if: usual.titles is stars, with: {post: {pick: browser_titles_stars, apart: 75}}}
                  - {if: usual.titles is maps, with: {post: {pick: browser_titles_maps, apart: 75}}}
                  - {if: usual.titles is walking, with: {post: {pick: browser_titles_walking, apart: 75}}}
                  - {if: usual.titles is chess, with: {post: {pick: browser_titles_chess, apart: 75}}}
                  - {if: usual.titles is baking, with: {post: {pick: browser_titles_baking, apart: 75}}}
                  - {if: usual.titles is ancestry, with: {post: {pick: browser_titles_ancestry, apart: 75}}}
                  - {if: usual.titles is drawing, with: {post: {pick: browser_titles_drawing, apart: 75}}}
                  - {if: usual.titles is scores, with: {post: {pick: browser_titles_scores, apart: 75}}}
                  - {if: usual.titles is tennis, with: {post: {pick: browser_titles_tennis, apart: 75}}}
                  - {if: usual.titles is racing, with: {post: {pick: browser_titles_racing, apart: 75}}}
                  - {if: usual.titles is style, with: {post: {pick: browser_titles_style, apart: 75}}}
                  - {if: usual.titles is showbiz, with: {post: {pick: browser_titles_showbiz, apart: 75}}}
                  - {if: usual.titles is markets, with: {post: {pick: browser_titles_markets, apart: 75}}}
                  - {if: usual.titles is comics, with: {post: {pick: browser_titles_comics, apart: 75}}}
                  - {if: usual.titles is horoscopes, with: {post: {pick: browser_titles_horoscopes, apart: 75}}}
                  - {if: usual.titles is pictures, with: {post: {pick: browser_titles_pictures, apart: 75}}}
                  - {if: usual.titles is almanac, with: {post: {pick: browser_titles_almanac, apart: 75}}}
                  - {if: usual.titles is deals, with: {post: {pick: browser_titles_deals, apart: 75}}}
                  - {if: usual.titles is cams, with: {post: {pick: browser_titles_cams, apart: 75}}}
                  - browser_visit_page:
                      {url: "https://<usual.site.slug>.example/<post.slug>", title: <post> - <usual.site>,
                       device: phone}
                    minutes: [0.5, 16]
      - if: [working_day, not remote]
        chance: 0.6
        with: {usual: {pick: browser_way_to_work}}
        do: *visit
