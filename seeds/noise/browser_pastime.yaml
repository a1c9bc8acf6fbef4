description: The persona goes back to one of two lasting interests, starting from the site that they always use for it.
weight: 0.45
when: free
apart: 5
with:
  hobby: {value: <browser_pastime>}
rounds:
  - do:
      - if: hobby.birds
        with: {trail: {pick: browser_pastime_birds, apart: 170}}
      - if: hobby.stars
        with: {trail: {pick: browser_pastime_stars, apart: 170}}
      - if: hobby.maps
        with: {trail: {pick: browser_pastime_maps, apart: 170}}
      - if: hobby.walking
        with: {trail: {pick: browser_pastime_walking, apart: 170}}
      - if: hobby.chess
        with: {trail: {pick: browser_pastime_chess, apart: 170}}
      - if: hobby.baking
        with: {trail: {pick: browser_pastime_baking, apart: 170}}
      - if: hobby.ancestry
        with: {trail: {pick: browser_pastime_ancestry, apart: 170}}
      - if: hobby.drawing
        with: {trail: {pick: browser_pastime_drawing, apart: 170}}
      - browser_list_bookmarks: {folder: <hobby.folder>}
      - browser_visit_page: {url: "https://<hobby.site.slug>.example", title: <hobby.site>}
      - for: <trail.steps>
        do:
          - browser_search_web: {query: <it.search>, device: laptop}
            if: it.search
            minutes: [0.1, 0.7]
          - if: it.page
            with: {url: {text: <browser_address>}}
            do:
              - browser_visit_page: {url: <url>, title: <it.page> - <it.site>, device: laptop}
                minutes: [0.3, 5]
              - browser_save_bookmark: {url: <url>, title: <it.page>, folder: <it.folder>}
                if: it.folder
              - if: it.file
                do:
                  - browser_download_file: {url: <url>/<it.file>, path: Downloads/<it.file>, size_kb: <90..2400>}
                  - browser_list_downloads: {}
