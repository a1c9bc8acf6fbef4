description: The articles that have long been in the knowledge base, with the words by which people look for them.
every: once
for_each: kb_handbook_articles
with:
  title: {text: <each.title>}
  query: {text: <each.query>}
  author: {person: [manager, colleague]}
rounds:
  - do:
      - kb_receive_article: {author: <author>, title: <title>, category: <each.category>, content: <each.text>}
        as: id
      - kb_receive_views: {article_id: <id>, views: <20..240>}
