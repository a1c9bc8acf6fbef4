description: The persona scrolls through what friends, relatives, old acquaintances and local pages have posted.
weight: 2.2
when: evening
apart: 1
with:
  fb: {standing: social_circle}
  home: {standing: neighbourhood}
  friend: {person: friend}
  relative: {person: family}
rounds:
  - do:
      - claw_facebook_browse: {}
        minutes: [1, 4]
      - repeat: [3, 4]
        with:
          post: {pick: facebook_friends_posts, apart: 170}
          one: {stranger: any}
          another: {stranger: any}
        do:
          - claw_facebook_load_post: {author: <post.by>, content: <post.says>, likes: <2..38>, minutes_ago: <25..480>}
            as: seen
          - &comments
            do:
              - {claw_facebook_load_comment: {post_id: <seen>, author: <one>, text: <post.first>}, if: post.first}
              - {claw_facebook_load_comment: {post_id: <seen>, author: <post.by>, text: <post.reply>}, if: post.reply}
              - {claw_facebook_load_comment: {post_id: <seen>, author: <another>, text: <post.then>}, if: post.then}
              - {claw_facebook_load_comment: {post_id: <seen>, author: <post.by>, text: <post.last>}, if: post.last}
          - {claw_facebook_get_post: {post_id: <seen>}, chance: 0.8}
          - {claw_facebook_like: {post_id: <seen>}, chance: 0.4, if: not post.sad}
          - {claw_facebook_comment: {post_id: <seen>, text: <post.me>}, if: post.me}
      - with:
          post: {pick: facebook_page_posts, apart: 170}
          one: {stranger: any}
          another: {stranger: any}
        do:
          - claw_facebook_load_post:
              {author: <post.by>, content: <post.says>, likes: <6..140>, visibility: public, minutes_ago: <90..480>}
            as: seen
          - *comments
          - {claw_facebook_get_post: {post_id: <seen>}, chance: 0.5}
          - {claw_facebook_save: {post_id: <seen>}, chance: 0.1}
