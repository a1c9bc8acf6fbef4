description: >-
  The people whom the persona knows only from Facebook now, each with one subject, and the regulars of the local group,
  whose rules are pinned.
every: once
with:
  home: {standing: neighbourhood}
  group: {text: <home.district> <Neighbours|Community Board|Locals>}
  runner: {stranger: any}
  baker: {stranger: any}
  parent: {stranger: any}
  fixer: {stranger: any}
  birder: {stranger: any}
  singer: {stranger: any}
  elder: {stranger: any}
  admin: {stranger: any}
  grumbler: {stranger: any}
  historian: {stranger: any}
rounds:
  - do:
      - claw_facebook_receive_post:
          author: <admin>
          tags: [<group>]
          likes: <40..130>
          content: <facebook_group_rules>
