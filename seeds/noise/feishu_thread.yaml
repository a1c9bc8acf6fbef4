description: An exchange with colleagues in China, in the hours when both ends are at their desks.
weight: 1.5
when: morning
weekdays: [mon, tue, wed, thu]
only: working_day
with:
  talk: {pick: feishu_thread_talks, apart: 170}
  cn: {standing: feishu_groups}
  overlap: {moment: <today>, hours: [0, 1.5], plus: <china_hours.working>}
rounds:
  - rounds:
      - at: <overlap>
        after: [1m, 5m]
        do:
          - claw_feishu_list_groups: {}
          - claw_feishu_get_group: {group_id: <talk.group>}
          - for: <talk.lines>
            do:
              - claw_feishu_receive_message: {group_id: <talk.group>, sender: <it.who>, text: <it.says>}
                if: it.says
              - claw_feishu_send_message: {group_id: <talk.group>, text: <it.me>}
                if: it.me
          - claw_feishu_get_group: {group_id: <cn.everyone>}
            chance: 0.4
          - claw_feishu_list_docs: {group_id: <talk.group>}
            chance: 0.3
