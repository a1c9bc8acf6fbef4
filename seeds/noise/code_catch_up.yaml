description: A look at what is open, merged and said in the repositories.
weight: 0.6
when: work_start
apart: 1
only: shifts or not december or not holiday_soon
with:
  team: {standing: code_repositories}
rounds:
  - do:
      - code_list_repositories: {}
        chance: 0.4
      - code_search: {kind: pull_request, state: open}
      - code_search: {query: <me>, state: open}
      - code_search: {kind: comment}
        chance: 0.7
      - code_search: {kind: pull_request, state: merged, repository_id: <team.main>}
        chance: 0.6
      - code_search: {kind: issue, state: open}
        chance: 0.7
      - code_search: {query: <code_areas.name>}
        chance: 0.5
