description: The persona reads what was said in China since they last looked.
weight: 0.7
when: work_start
apart: 1
only: shifts or not december or not holiday_soon
with:
  cn: {standing: feishu_groups}
rounds:
  - do:
      - claw_feishu_list_groups: {}
      - claw_feishu_get_group: {group_id: <cn.making>}
      - claw_feishu_get_group: {group_id: <cn.running>}
      - claw_feishu_get_group: {group_id: <cn.everyone>}
        chance: 0.6
      - repeat: [1, 2]
        with: {wanted: {pick: feishu_catch_up_searches}}
        do:
          - claw_feishu_search_messages: {query: <wanted.word>}
      - claw_feishu_list_meetings: {}
        chance: 0.6
      - claw_feishu_list_docs: {}
        chance: 0.6
      - claw_feishu_get_doc: {doc_id: <cn.roles>}
        chance: 0.08
