description: The persona opens the feed reader and reads what is new on the blogs that they follow.
weight: 2.9
when: free
apart: 1
rounds:
  - do:
      - rss_list_feeds: {}
      - rss_list_articles: {read: false}
      - repeat: [2, 4]
        with: {post: {pick: rss_posts, apart: 170}}
        do:
          - rss_receive_article:
              {title: <post.headline>, source: <post.blog.source>, category: <post.blog.category>, content: <post.text>}
            as: article
          - rss_list_articles: {source: <post.blog.source>}
          - chance: 0.85
            do:
              - rss_read_article: {article_id: <article>}
                minutes: [1, 4]
              - rss_mark_article: {article_id: <article>, starred: true}
                chance: 0.2
          - rss_list_articles: {category: <post.blog.category>, read: false}
