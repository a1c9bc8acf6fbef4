description: For once the persona posts something, and comes back later to see who answered.
weight: 0.17
when: free
apart: 14
with:
  post: {pick: facebook_own_posts, apart: 170}
  fb: {standing: social_circle}
  home: {standing: neighbourhood}
  friend: {person: friend}
  relative: {person: family}
rounds:
  - do:
      - claw_facebook_browse: {}
      - {claw_facebook_create_post: {content: <post.says>}, as: mine}
  - after: [2h, 20h]
    do:
      - claw_facebook_receive_reactions: {post_id: <mine>, likes: <5..34>}
      - claw_facebook_load_comment: {post_id: <mine>, author: <post.who>, text: <post.first>}
      - claw_facebook_load_comment: {post_id: <mine>, author: <relative>, text: <post.then>}
      - claw_facebook_get_post: {post_id: <mine>}
      - {claw_facebook_comment: {post_id: <mine>, text: <post.me>}, if: post.me}
