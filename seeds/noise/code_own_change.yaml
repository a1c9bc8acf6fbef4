description: The persona opens a pull request, answers its review and merges it.
weight: 0.45
only: [not product_manager, not game_producer, shifts or not december or not holiday_soon]
with:
  scene: {pick: code_changes, apart: 170}
  team: {standing: code_repositories}
  reviewer: {text: <<team.first>|<team.second>>}
rounds:
  - do:
      - code_open_pull_request:
          repository_id: <scene.repository>
          title: <scene.title>
          branch: <me.first.slug>/<scene.branch>
          body: <scene.body>
          reviewers: [<reviewer>]
        as: pull
      - code_push_commit: {pull_request_id: <pull>, message: <scene.title>, files: <scene.files>}
      - chance: 0.25
        do:
          - code_report_check: {pull_request_id: <pull>, status: failing, name: tests, summary: <code_failure>}
          - code_get_pull_request: {pull_request_id: <pull>}
          - code_push_commit: {pull_request_id: <pull>, message: <code_repair>, files: <scene.files>}
      - code_report_check: {pull_request_id: <pull>, status: passing, summary: <code_success>}
      - code_get_pull_request: {pull_request_id: <pull>}
  - after: [1h, 20h]
    do:
      - code_receive_review:
          {pull_request_id: <pull>, author: <reviewer>, verdict: <commented|changes_requested>, body: <scene.review>}
      - code_get_pull_request: {pull_request_id: <pull>}
        minutes: [2, 9]
      - code_add_comment: {pull_request_id: <pull>, body: <scene.answer>}
      - if: scene.fix
        do:
          - code_push_commit: {pull_request_id: <pull>, message: <scene.fix>, files: <scene.files>}
          - code_report_check: {pull_request_id: <pull>, status: passing, summary: <code_success>}
  - after: [30m, 6h]
    do:
      - code_receive_review: {pull_request_id: <pull>, author: <reviewer>, verdict: approved, body: <code_approval>}
      - code_get_pull_request: {pull_request_id: <pull>}
      - code_merge_pull_request: {pull_request_id: <pull>}
      - code_search: {kind: pull_request, state: open}
