description: A teammate's pull request is reviewed and merged. A persona who does not write code only follows it.
weight: 0.5
only: shifts or not december or not holiday_soon
with:
  scene: {pick: code_changes, apart: 170}
  team: {standing: code_repositories}
  author: {text: <<team.first>|<team.second>>}
  reviewer: {text: <me>}
rounds:
  - do:
      - if: product_manager or game_producer
        with: {author: {text: <team.first>}, reviewer: {text: <team.second>}}
      - code_receive_pull_request:
          repository_id: <scene.repository>
          author: <author>
          title: <scene.title>
          branch: <scene.branch>
          body: <scene.body>
          reviewers: [<reviewer>]
        as: pull
      - code_push_commit: {pull_request_id: <pull>, message: <scene.title>, files: <scene.files>}
      - code_report_check: {pull_request_id: <pull>, status: passing, summary: <code_success>}
      - code_search: {kind: pull_request, state: open}
      - code_get_pull_request: {pull_request_id: <pull>}
        minutes: [3, 15]
      - code_submit_review: {pull_request_id: <pull>, verdict: commented, body: <scene.review>}
        if: [not product_manager, not game_producer]
      - code_receive_review: {pull_request_id: <pull>, author: <reviewer>, verdict: commented, body: <scene.review>}
        if: product_manager or game_producer
  - after: [1h, 26h]
    do:
      - code_receive_comment: {pull_request_id: <pull>, author: <author>, body: <scene.answer>}
      - if: scene.fix
        do:
          - code_push_commit: {pull_request_id: <pull>, message: <scene.fix>, files: <scene.files>}
          - code_report_check: {pull_request_id: <pull>, status: passing, summary: <code_success>}
      - code_get_pull_request: {pull_request_id: <pull>}
      - code_submit_review: {pull_request_id: <pull>, verdict: approved, body: <code_approval>}
        if: [not product_manager, not game_producer]
      - code_receive_review: {pull_request_id: <pull>, author: <reviewer>, verdict: approved, body: <code_approval>}
        if: product_manager or game_producer
      - code_receive_merge: {pull_request_id: <pull>, by: <author>}
