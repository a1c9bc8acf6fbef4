description: The persona searches for a recipe, a repair or an explanation, and reads the page.
weight: 1.5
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
            do:
              - browser_visit_page: {url: "https://<other.slug>.example/<it.query.slug>", title: <It.query> - <other>}
                minutes: [0.2, 1.5]
          - web_fetch: {url: <url>}
            minutes: [1, 6]
          - browser_visit_page: {url: "<url>/comments", title: Comments on <it.page> - <it.site>}
          - chance: 0.6
            do:
              - web_search: {query: <it.query> <video|forum|pictures|mistakes>}
              - browser_visit_page: {url: "https://<it.site.slug>.example/related", title: Related pages - <it.site>}
                minutes: [0.5, 3]
          - browser_save_bookmark: {url: <url>, title: <it.page>, folder: Useful}
            chance: 0.2
