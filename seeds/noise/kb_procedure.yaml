description: A longer procedure is moved into the knowledge base, and the persona reads it beside some older articles.
weight: 0.7
only: shifts or not december or not holiday_soon
with:
  scene: {pick: kb_procedures, apart: 170}
  author: {person: [manager, colleague]}
rounds:
  - do:
      - kb_receive_article: {author: <author>, title: <scene.title>, category: Procedures, content: <scene.text>}
        as: article
      - kb_receive_views: {article_id: <article>, views: <1..12>}
      - kb_list_articles: {category: Procedures}
      - kb_get_article: {article_id: <article>}
        minutes: [1, 5]
      - repeat: [1, 3]
        with: {older: {standing: kb_handbook}}
        do:
          - kb_search: {query: <older.query>}
          - kb_get_article: {article_id: <older.id>}
