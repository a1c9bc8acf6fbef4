description: The group chat of the parents in the child's class.
every: once
only: children
with:
  a: {stranger: any}
  b: {stranger: any}
  c: {stranger: any}
rounds:
  - do:
      - claw_wechat_create_chat:
          name: <my.school> parents
          type: group
          members: [<me>, <a>, <b>, <c>]
        as: id
