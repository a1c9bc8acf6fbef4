description: Over lunch the persona reads a blog about their own line of work.
weight: 0.3
when: lunch
apart: 7
with:
  post: {pick: rss_trade_posts, apart: 170}
rounds:
  - do:
      - rss_list_articles: {category: Work}
      - rss_receive_article:
          {title: <post.headline>, source: <post.source>, category: Work, content: <post.text>}
        as: article
      - rss_list_articles: {source: <post.source>}
      - chance: 0.8
        do:
          - rss_read_article: {article_id: <article>}
            minutes: [1, 4]
          - rss_mark_article: {article_id: <article>, starred: true}
            chance: 0.2
      - rss_list_articles: {read: false}
