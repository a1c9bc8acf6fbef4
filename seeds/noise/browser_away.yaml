description: Away from home, the persona looks up something practical on the phone.
weight: 0.15
when: away
apart: 1
with:
  trail: {pick: browser_away_trails, apart: 170}
rounds:
  - do:
      - for: <trail.steps>
        do:
          - browser_search_web: {query: <it.search>, device: phone}
            if: it.search
            minutes: [0.1, 0.7]
          - if: it.page
            with: {url: {text: <browser_address>}}
            do:
              - browser_visit_page: {url: <url>, title: <it.page> - <it.site>, device: phone}
                minutes: [0.3, 5]
