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
      - chance: 0.7
        with: {usual: {pick: browser_usual_sites}}
        do: &visit
          - browser_visit_page:
              {url: "https://<usual.site.slug>.example", title: <usual.front> - <usual.site>, device: <device>}
            minutes: [0.2, 2]
          - for: <usual.opens>
            repeat: [1, 3]
            do:
              - browser_visit_page:
                  {url: "https://<usual.site.slug>.example/<it.slug>", title: <it> - <usual.site>, device: <device>}
                minutes: [0.5, 9]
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
        repeat: [2, 3]
        do: *visit
      - browser_list_reading_list: {is_read: false}
        chance: 0.3
