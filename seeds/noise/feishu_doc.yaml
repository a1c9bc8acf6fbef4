description: The persona writes something up for the colleagues in China, and one of them adds to it.
weight: 0.3
only: shifts or not december or not holiday_soon
with:
  paper: {pick: feishu_doc_papers, apart: 170}
  cn: {standing: feishu_groups}
rounds:
  - do:
      - claw_feishu_list_docs: {group_id: <paper.group>}
      - claw_feishu_create_doc: {group_id: <paper.group>, title: <paper.title>, content: <paper.text>}
        as: doc
        minutes: [12, 35]
      - claw_feishu_send_message: {group_id: <paper.group>, text: <feishu_doc_pointer>, mentions: [<paper.who>]}
  - after: [20h, 3d]
    when: work_start
    do:
      - claw_feishu_receive_doc_edit: {doc_id: <doc>, text: "\n[<paper.who>] <paper.comment>"}
      - claw_feishu_list_docs: {}
      - claw_feishu_get_doc: {doc_id: <doc>}
        minutes: [1, 5]
