description: Someone publishes an article for all staff, the persona reads it, and it is later added to.
weight: 0.45
only: shifts or not december or not holiday_soon
with:
  scene: {pick: kb_staff_notices, apart: 170}
  author: {person: [manager, colleague]}
  older: {standing: kb_handbook}
rounds:
  - do:
      - kb_receive_article: {author: <author>, title: <scene.title>, category: <scene.category>, content: <scene.text>}
        as: article
      - kb_receive_views: {article_id: <article>, views: <2..9>}
      - kb_list_articles: {}
      - kb_get_article: {article_id: <article>}
        minutes: [0.5, 3]
      - kb_get_article: {article_id: <older.id>}
        chance: 0.4
  - if: scene.later
    after: [2d, 12d]
    do:
      - kb_receive_views: {article_id: <article>, views: <6..40>}
      - kb_receive_edit: {article_id: <article>, editor: <author>, text: "<Update|Added|Edit> <today>: <scene.later>"}
      - kb_list_articles: {category: <scene.category>}
      - kb_get_article: {article_id: <article>}
