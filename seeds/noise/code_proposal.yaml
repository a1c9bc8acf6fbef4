description: A teammate writes up a proposal about how the team works, and the persona weighs in.
weight: 0.5
only: shifts or not december or not holiday_soon
with:
  scene: {pick: code_proposals, apart: 170}
  team: {standing: code_repositories}
rounds:
  - do:
      - code_receive_issue:
          repository_id: <team.tooling>
          author: <team.first>
          title: <scene.title>
          body: <scene.body>
          labels: [discussion]
        as: issue
      - code_search: {query: discussion, kind: issue}
      - code_get_issue: {issue_id: <issue>}
        minutes: [2, 7]
      - for: <scene.lines>
        do:
          - code_receive_comment: {issue_id: <issue>, author: <team.first>, body: <it.they>}
            if: it.they
          - code_receive_comment: {issue_id: <issue>, author: <team.second>, body: <it.other>}
            if: it.other
          - code_add_comment: {issue_id: <issue>, body: <it.me>}
            if: it.me
