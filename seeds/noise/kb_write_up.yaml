description: The persona writes up a piece of their trade, tells the team, and a report adds what it missed.
weight: 0.25
only: shifts or not december or not holiday_soon
with:
  scene: {pick: kb_write_ups, apart: 170}
  junior: {person: report}
  team: {standing: channel_team}
rounds:
  - do:
      - kb_search: {query: <scene.title.lower>}
      - kb_list_articles: {category: <scene.category>}
      - kb_create_article: {title: <scene.title>, category: <scene.category>, content: <scene.text>}
        as: article
        minutes: [6, 18]
      - kb_get_article: {article_id: <article>}
      - claw_slack_post_message: {channel_id: <team.id>, text: <kb_write_up_news>}
        chance: 0.6
  - if: scene.later
    after: [1d, 9d]
    do:
      - kb_receive_views: {article_id: <article>, views: <3..18>}
      - kb_receive_edit: {article_id: <article>, editor: <junior>, text: "<scene.later> (<junior.first>)"}
      - kb_list_articles: {}
      - kb_get_article: {article_id: <article>}
