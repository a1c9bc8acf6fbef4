description: An unverified report goes round, and is later confirmed or disputed.
weight: 0.15
when: awake
with:
  story: {pick: news_rumours, apart: 365}
  claim: {text: <story.text>}
rounds:
  - do:
      - claw_news_browse: {sort_by: hot}
      - claw_news_receive_post:
          title: <story.headline>
          content: <claim>
          source: <Buzzline|Overheard Daily|Rapid Wire>
          author: Staff writer
          category: <story.category>
          tags: [<story.topic>]
          is_breaking: true
          credibility: unverified
          likes_count: <300..2600>
          reposts_count: <200..900>
        as: post
      - claw_news_get_post: {post_id: <post>}
        minutes: [1, 3]
      - claw_news_search: {query: <story.topic>}
      - claw_news_discard_repost: {post_id: <post>}
        chance: 0.3
  - after: [20h, 2d]
    do:
      - claw_news_revise_post:
          post_id: <post>
          content: "Update: <story.update>\n<claim>"
          is_breaking: false
          credibility: <story.verdict>
      - claw_news_search: {query: <story.topic>}
      - claw_news_get_post: {post_id: <post>}
        minutes: [0.5, 2]
