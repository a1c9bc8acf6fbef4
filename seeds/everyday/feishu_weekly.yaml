description: The week's figures come from China, with a remark on them.
every: week
only: game_producer or import_manager
when: work_start
weekdays: [mon]
with:
  remark: {pick: feishu_weekly_remarks, apart: 170}
  cn: {standing: feishu_groups}
rounds:
  - do:
      - claw_feishu_receive_doc:
          {group_id: <cn.running>, author: <cn.ops>, title: Weekly figures <today.iso>,
           content: "<feishu_weekly_figures.text>\n\n<remark.text>"}
        as: doc
      - claw_feishu_list_groups: {}
      - claw_feishu_list_docs: {group_id: <cn.running>}
      - claw_feishu_get_doc: {doc_id: <doc>}
        minutes: [2, 8]
      - claw_feishu_get_group: {group_id: <cn.running>}
