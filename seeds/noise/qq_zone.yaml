description: Someone from home posts on Qzone, or now and then the persona does, and a like or a comment follows.
weight: 0.6
when: morning
with:
  post: {pick: qq_zone_posts, apart: 170}
  qq: {standing: qq_circle}
rounds:
  - if: post.who
    do:
      - claw_qq_receive_zone_post: {author: <post.who>, content: <post.text>}
        as: posted
      - claw_qq_browse_zone: {}
      - claw_qq_get_zone_post: {post_id: <posted>}
      - claw_qq_like_zone_post: {post_id: <posted>}
        chance: 0.6
      - claw_qq_comment_zone_post: {post_id: <posted>, content: <post.comment>}
        if: post.comment
      - claw_qq_browse_zone: {author: <post.who>}
        chance: 0.3
  - if: post.reader
    do:
      - claw_qq_browse_zone: {}
      - claw_qq_post_zone: {content: <post.text>, visibility: friends}
        as: posted
  - if: post.reader
    after: [12h, 22h]
    do:
      - claw_qq_receive_like: {post_id: <posted>, author: <qq.monitor>}
        chance: 0.6
      - claw_qq_receive_comment: {post_id: <posted>, author: <post.reader>, content: <post.comment>}
      - claw_qq_get_zone_post: {post_id: <posted>}
