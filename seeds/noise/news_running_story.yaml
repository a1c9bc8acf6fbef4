description: A story in the city develops over some days, and the persona follows it.
weight: 0.3
when: awake
with:
  affair: {pick: news_running_stories, apart: 365}
  reporter: {text: <news_local_reporter>}
rounds:
  - for: <affair.reports>
    as: story
    after: [2d, 4d]
    do:
      - claw_news_browse: {}
      - claw_news_receive_post:
          title: <story.headline>
          content: <story.text>
          source: <my.news_paper>
          author: <reporter>
          category: <affair.category>
          tags: <affair.tags>
          likes_count: <30..420>
          reposts_count: <0..30>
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
      - claw_news_browse: {source: <my.news_paper>}
        chance: 0.6
