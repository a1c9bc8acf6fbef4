description: A round of the sites that the persona opens out of habit, on the phone before the day starts.
weight: 0.7
when: morning
apart: 2
with:
  home: {standing: neighbourhood}
rounds:
  - do:
      - browser_list_bookmarks: {}
      - repeat: [5, 8]
        with: {usual: {pick: browser_usual_sites}}
        do:
          - for: <usual.pages>
            do:
              - browser_visit_page:
                  {url: "https://<usual.site.slug>.example/<it.slug>", title: <it> - <usual.site>, device: phone}
                minutes: [0.2, 4]
