description: A question from private life sends the persona through searches and pages, and then to their usual sites.
weight: 4.2
apart: 1
when: free
with:
  home: {standing: neighbourhood}
  device: {text: <phone|phone|laptop>}
  listings: {pick: browser_listing_sites, fixed: true}
  forum: {pick: browser_forum_sites, fixed: true}
  leisure: {pick: browser_leisure_sites, fixed: true}
rounds:
  - do:
      - browser_list_history: {}
        chance: 0.3
      - chance: 0.55
        with: {usual: {pick: browser_usual_sites}}
        do: &visit
          - browser_visit_page:
              {url: "https://<usual.site.slug>.example", title: <usual.front> - <usual.site>, device: <device>}
            minutes: [0.2, 2]
            chance: 0.65
          - for: <usual.opens>
            repeat: [0, 2]
            do:
              - browser_visit_page:
                  {url: "https://<usual.site.slug>.example/<it.slug>", title: <it> - <usual.site>, device: <device>}
                minutes: [0.3, 6]
          - if: usual.titles
            chance: 0.5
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
                  - {if: usual.titles is homes, with: {post: {pick: browser_titles_homes, apart: 75}}}
                  - {if: usual.titles is second_hand, with: {post: {pick: browser_titles_second_hand, apart: 75}}}
                  - {if: usual.titles is auctions, with: {post: {pick: browser_titles_auctions, apart: 75}}}
                  - {if: usual.titles is cabins, with: {post: {pick: browser_titles_cabins, apart: 75}}}
                  - {if: usual.titles is vans, with: {post: {pick: browser_titles_vans, apart: 75}}}
                  - {if: usual.titles is advice, with: {post: {pick: browser_titles_advice, apart: 75}}}
                  - {if: usual.titles is finds, with: {post: {pick: browser_titles_finds, apart: 75}}}
                  - {if: usual.titles is rooms, with: {post: {pick: browser_titles_rooms, apart: 75}}}
                  - {if: usual.titles is thrift, with: {post: {pick: browser_titles_thrift, apart: 75}}}
                  - {if: usual.titles is skyline, with: {post: {pick: browser_titles_skyline, apart: 75}}}
                  - {if: usual.titles is recaps, with: {post: {pick: browser_titles_recaps, apart: 75}}}
                  - {if: usual.titles is kitchen, with: {post: {pick: browser_titles_kitchen, apart: 75}}}
                  - {if: usual.titles is books, with: {post: {pick: browser_titles_books, apart: 75}}}
                  - {if: usual.titles is games, with: {post: {pick: browser_titles_games, apart: 75}}}
                  - {if: usual.titles is gigs, with: {post: {pick: browser_titles_gigs, apart: 75}}}
                  - browser_visit_page:
                      {url: "https://<usual.site.slug>.example/<post.slug>", title: <post> - <usual.site>,
                       device: <device>}
                    minutes: [0.5, 16]
      - repeat: [1, 2]
        with: {trail: {pick: browser_trails, apart: 170}}
        do:
          - for: <trail.steps>
            do:
              - browser_search_web: {query: <it.search>, device: <device>}
                if: it.search
                minutes: [0.1, 0.7]
              - if: it.page
                chance: 0.85
                with: {url: {text: <browser_address>}}
                do:
                  - browser_visit_page: {url: <url>, title: <it.page> - <it.site>, device: <device>}
                    minutes: [0.3, 5]
                  - browser_save_bookmark: {url: <url>, title: <it.page>, folder: <it.folder>}
                    if: it.folder
                  - if: it.file
                    do:
                      - browser_download_file: {url: <url>/<it.file>, path: Downloads/<it.file>, size_kb: <90..2400>}
                      - browser_list_downloads: {}
      - for: <browser_evening_round>
        as: usual
        repeat: [0, 3]
        do: *visit
      - chance: 0.4
        with: {usual: {pick: browser_usual_sites}}
        do: *visit
      - browser_list_reading_list: {is_read: false}
        chance: 0.3
  - after: [15m, 100m]
    chance: 0.25
    do:
      - for: <browser_evening_round>
        as: usual
        repeat: [2, 3]
        do: *visit
