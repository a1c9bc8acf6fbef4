description: A question from private life sends the persona through searches and pages, and then to their usual sites.
weight: 2.9
when: free
with:
  home: {standing: neighbourhood}
  device: {text: <phone|phone|laptop>}
rounds:
  - do:
      - browser_list_history: {}
        chance: 0.6
      - repeat: [1, 2]
        with: {trail: {pick: browser_trails, apart: 170}}
        do:
          - for: <trail.steps>
            do:
              - browser_search_web: {query: <it.search>, device: <device>}
                if: it.search
                minutes: [0.1, 0.7]
              - if: it.page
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
      - browser_list_bookmarks: {}
      - repeat: [2, 5]
        with: {usual: {pick: browser_usual_sites}}
        do:
          - for: <usual.pages>
            do:
              - browser_visit_page:
                  {url: "https://<usual.site.slug>.example/<it.slug>", title: <it> - <usual.site>, device: <device>}
                minutes: [0.2, 4]
      - browser_list_reading_list: {is_read: false}
        chance: 0.5
