description: A friend, a relative or the persona posts a moment, and it may get a like and a few comments.
weight: 1.5
when: free
with:
  home: {standing: neighbourhood}
  author: {person: [friend, family]}
  other: {person: [friend, family, partner]}
  scene: {pick: moment_posts}
rounds:
  - do:
      - claw_wechat_receive_moment: {author: <author>, content: <scene.theirs>, images: <scene.images>}
        if: scene.theirs
        as: post
      - claw_wechat_post_moment: {content: <scene.mine>, images: <scene.images>}
        if: scene.mine
        as: post
  - after: [5m, 2h]
    when: awake
    if: scene.comment
    do:
      - claw_wechat_receive_comment: {post_id: <post>, author: <other>, content: <scene.comment>}
  - after: [10m, 4h]
    when: awake
    chance: 0.85
    do:
      - claw_wechat_get_moment: {post_id: <post>}
      - claw_wechat_like_moment: {post_id: <post>}
        if: scene.theirs
        chance: 0.8
      - claw_wechat_comment_moment: {post_id: <post>, content: <scene.i_say>}
        if: scene.i_say
        as: said
  - after: [5m, 3h]
    when: awake
    if: said
    do:
      - claw_wechat_receive_comment: {post_id: <post>, author: <author>, content: <scene.reply>}
        if: scene.reply
