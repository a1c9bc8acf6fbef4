description: The group chat of the persona's club.
every: once
with:
  a: {stranger: any}
  b: {stranger: any}
  c: {stranger: any}
rounds:
  - do:
      - claw_wechat_create_chat:
          name: <my.home_club.name>
          type: group
          members: [<me>, <a>, <b>, <c>]
        as: id
