description: A friend, a relative or the persona posts a moment, and it may get a like and a few comments.
weight: 0.6
when: free
with:
  scene: {pick: moment_posts, apart: 170}
  home: {standing: neighbourhood}
  author: {person: [friend, family]}
  other: {person: [friend, family, partner]}
rounds:
  - do:
      - claw_wechat_receive_moment: {author: <author>, content: <scene.theirs>, images: <scene.images>}
        if: scene.theirs
        as: post
      - claw_wechat_post_moment: {content: <scene.mine>, images: <scene.images>}
        if: scene.mine
        as: post
      - claw_wechat_browse_moments: {}
        minutes: [1, 6]
      - claw_wechat_receive_comment: {post_id: <post>, author: <other>, content: <scene.comment>}
        if: scene.comment
      - claw_wechat_get_moment: {post_id: <post>}
      - claw_wechat_like_moment: {post_id: <post>}
        if: scene.theirs
        chance: 0.8
      - claw_wechat_comment_moment: {post_id: <post>, content: <scene.i_say>}
        if: scene.i_say
      - claw_wechat_receive_comment: {post_id: <post>, author: <author>, content: <scene.reply>}
        if: scene.reply
