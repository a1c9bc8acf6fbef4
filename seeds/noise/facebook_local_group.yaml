description: The persona catches up on the neighbourhood's group, and now and then answers someone.
weight: 1.6
when: evening
apart: 2
with:
  fb: {standing: social_circle}
  home: {standing: neighbourhood}
rounds:
  - do:
      - claw_facebook_browse: {tag: <fb.group>}
        minutes: [1, 3]
      - repeat: [3, 4]
        with:
          post: {pick: facebook_group_posts, apart: 170}
          local: {stranger: any}
          one: {stranger: any}
          another: {stranger: any}
        do:
          - claw_facebook_load_post:
              {author: <post.by>, content: <post.says>, tags: [<fb.group>], likes: <0..27>, minutes_ago: <40..480>}
            as: seen
          - {claw_facebook_load_comment: {post_id: <seen>, author: <one>, text: <post.first>}, if: post.first}
          - {claw_facebook_load_comment: {post_id: <seen>, author: <post.by>, text: <post.reply>}, if: post.reply}
          - {claw_facebook_load_comment: {post_id: <seen>, author: <another>, text: <post.then>}, if: post.then}
          - {claw_facebook_load_comment: {post_id: <seen>, author: <post.by>, text: <post.last>}, if: post.last}
          - {claw_facebook_load_comment: {post_id: <seen>, author: <fb.grumbler>, text: <post.moan>}, if: post.moan}
          - {claw_facebook_load_comment: {post_id: <seen>, author: <fb.admin>, text: <post.admin>}, if: post.admin}
          - {claw_facebook_get_post: {post_id: <seen>}, chance: 0.8}
          - {claw_facebook_comment: {post_id: <seen>, text: <post.me>}, if: post.me}
          - {claw_facebook_discard_comment: {post_id: <seen>}, if: [post.moan, not post.me], chance: 0.3}
