description: Old articles come up for review, and each gets a line to say who read it.
weight: 0.2
apart: 14
only: shifts or not december or not holiday_soon
with:
  reviewer: {person: [manager, colleague]}
  article: {standing: kb_handbook}
rounds:
  - do:
      - kb_receive_views: {article_id: <article.id>, views: <5..30>}
      - kb_receive_edit:
          {article_id: <article.id>, editor: <reviewer>, text: "Reviewed <today>, <reviewer>. <kb_review_outcome>"}
      - kb_list_articles: {}
      - kb_get_article: {article_id: <article.id>}
      - kb_list_articles: {archived: true}
        chance: 0.3
