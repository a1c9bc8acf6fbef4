description: The persona searches for a recipe, a repair or an explanation, and reads the page.
weight: 2.4
when: free
with:
  home: {standing: neighbourhood}
rounds:
  - do:
      - repeat: [1, 2]
        with:
          it: {pick: web_pages, apart: 170}
          url: {text: <browser_address>}
        do:
          - web_publish_page: {url: <url>, title: <it.page>, content: <it.text>, source: <it.site>}
          - web_search: {query: <it.query>}
          - with: {other: {text: <Askabout|Clipreel|Howsabout|Quick Answers|Plainly>}}
            chance: 0.3
            do:
              - browser_visit_page: {url: "https://<other.slug>.example/<it.query.slug>", title: <It.query> - <other>}
                minutes: [0.2, 1.5]
          - web_fetch: {url: <url>}
            minutes: [1, 6]
          - browser_save_bookmark: {url: <url>, title: <it.page>, folder: Useful}
            chance: 0.2
          - for: <it.then>
            as: step
            do:
              - browser_search_web: {query: <step.search>}
                if: step.search
                minutes: [0.1, 0.7]
              - browser_visit_page:
                  {url: "https://<step.site.slug>.example/<step.page.slug>", title: <step.page> - <step.site>}
                if: step.page
                minutes: [0.3, 5]
