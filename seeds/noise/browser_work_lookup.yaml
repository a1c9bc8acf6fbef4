description: The persona looks up something that the job needs, and may keep the page or download a template.
weight: 1
only: shifts or not december or not holiday_soon
with:
  trail: {pick: browser_work_trails, apart: 170}
  paper: {text: <document>}
  kit: {text: <equipment>}
  job: {text: <bought_service>}
  measure: {text: <metric>}
  client: {person: client}
  supplier: {person: supplier}
  home: {standing: neighbourhood}
rounds:
  - do:
      - browser_list_bookmarks: {folder: Work}
        chance: 0.6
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
      - browser_list_history: {start_date: <today>}
        chance: 0.4
      - repeat: [0, 2]
        with: {usual: {pick: browser_usual_sites}}
        do:
          - browser_visit_page:
              {url: "https://<usual.site.slug>.example", title: <usual.front> - <usual.site>, device: laptop}
            minutes: [0.2, 2]
          - for: <usual.opens>
            repeat: [0, 2]
            do:
              - browser_visit_page:
                  {url: "https://<usual.site.slug>.example/<it.slug>", title: <it> - <usual.site>, device: laptop}
                minutes: [0.5, 9]
