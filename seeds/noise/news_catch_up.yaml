description: The persona reads the national and world news before the day starts.
weight: 2.6
when: morning
apart: 1
rounds:
  - do:
      - claw_news_browse: {}
        minutes: [0.5, 3]
      - repeat: [2, 3]
        with: {story: {pick: news_stories, apart: 170}}
        do:
          - claw_news_receive_post:
              title: <story.headline>
              content: <story.text>
              source: <story.desk.source>
              author: <story.desk.author>
              category: <story.desk.category>
              tags: <story.tags>
              likes_count: <40..1900>
              reposts_count: <3..38>
            as: post
          - if: story.comments
            for: <story.comments>
            do:
              - claw_news_receive_comment: {post_id: <post>, author: <news_commenter>, text: <it>}
          - chance: 0.85
            do:
              - claw_news_get_post: {post_id: <post>}
                minutes: [0.5, 3]
              - claw_news_list_comments: {post_id: <post>}
                if: story.comments
              - claw_news_like: {post_id: <post>}
                chance: 0.12
              - claw_news_save: {post_id: <post>}
                chance: 0.08
      - claw_news_browse: {sort_by: hot}
      - repeat: [1, 3]
        with: {section: {pick: news_headlines_sections}}
        do:
          - claw_news_browse: {category: <section>}
