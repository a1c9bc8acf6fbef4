description: The neighbours' group chat.
every: once
with:
  a: {stranger: any}
  b: {stranger: any}
  c: {stranger: any}
rounds:
  - do:
      - claw_wechat_create_chat:
          name: <Neighbours|Our street|Street chat|Good neighbours>
          type: group
          members: [<me>, <a>, <b>, <c>]
        as: id
