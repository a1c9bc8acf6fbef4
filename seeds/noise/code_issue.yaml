description: The persona files an issue, and talks it over with a teammate. Some are closed, and some stay open.
weight: 0.3
only: shifts or not december or not holiday_soon
with:
  scene: {pick: code_issues, apart: 170}
  team: {standing: code_repositories}
  mate: {text: <<team.first>|<team.second>>}
rounds:
  - do:
      - code_search: {kind: issue, state: open}
      - code_create_issue:
          {repository_id: <team.main>, title: <scene.title>, body: <scene.body>, labels: [<scene.label>]}
        as: issue
      - code_update_issue: {issue_id: <issue>, assignee: <mate>}
  - after: [5h, 4d]
    do:
      - code_get_issue: {issue_id: <issue>}
      - for: <scene.lines>
        do:
          - code_receive_comment: {issue_id: <issue>, author: <mate>, body: <it.they>}
            if: it.they
          - code_add_comment: {issue_id: <issue>, body: <it.me>}
            if: it.me
      - code_update_issue: {issue_id: <issue>, state: <scene.state>}
        if: scene.state
