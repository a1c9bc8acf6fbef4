description: The persona scrolls the headlines and opens nothing. It leaves only log entries.
weight: 0.4
when: awake
rounds:
  - do:
      - claw_news_browse: {}
        minutes: [1, 5]
      - repeat: [2, 4]
        with: {section: {pick: news_headlines_sections}}
        do:
          - claw_news_browse: {category: <section>}
            minutes: [0.3, 2]
      - claw_news_search: {query: <<persona.city>|transport|rent|prices|schools|sleep>}
        chance: 0.5
      - claw_news_browse: {saved: true}
        chance: 0.3
