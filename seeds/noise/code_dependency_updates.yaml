description: A bot proposes new versions of libraries, and they are waved through.
weight: 0.45
apart: 5
with:
  team: {standing: code_repositories}
rounds:
  - do:
      - code_search: {query: bump, state: open}
      - repeat: [1, 3]
        with:
          library: {pick: code_libraries}
          # The date is the version, so that versions only rise.
          version: {text: <today.iso>}
        do:
          - code_receive_pull_request:
              repository_id: <<team.main>|<team.tooling>>
              author: bumpbot
              title: Bump <library> to release <version>
              branch: deps/<library>-<version>
              body: <code_bump_body>
            as: pull
          - code_push_commit: {pull_request_id: <pull>, message: Bump <library>, files: [deps.lock]}
          - code_report_check: {pull_request_id: <pull>, status: passing, summary: <code_success>}
          - code_get_pull_request: {pull_request_id: <pull>}
          - if: [not product_manager, not game_producer]
            do:
              - code_submit_review: {pull_request_id: <pull>, verdict: approved}
              - code_merge_pull_request: {pull_request_id: <pull>}
          - if: product_manager or game_producer
            do:
              - code_receive_review: {pull_request_id: <pull>, author: <team.first>, verdict: approved}
              - code_receive_merge: {pull_request_id: <pull>, by: <team.first>}
