description: The persona looks something up in the knowledge base.
weight: 0.5
apart: 1
only: shifts or not december or not holiday_soon
rounds:
  - do:
      - kb_list_articles: {}
        chance: 0.6
      - repeat: [2, 6]
        with: {article: {standing: kb_handbook}}
        do:
          - kb_search: {query: <article.query>}
          - kb_get_article: {article_id: <article.id>}
            minutes: [0.3, 3]
