description: A teammate pushes work in progress, and the persona reads down the commits.
weight: 0.6
apart: 2
only: shifts or not december or not holiday_soon
with:
  team: {standing: code_repositories}
  author: {text: <<team.first>|<team.second>>}
  area: {pick: code_areas}
rounds:
  - do:
      - repeat: [2, 5]
        with: {message: {pick: code_commit_messages}}
        do:
          - code_push_to_branch:
              repository_id: <team.main>
              author: <author>
              branch: wip/<area.name.slug>
              message: <message>
              files: [<area.file>]
      - code_search: {kind: commit, repository_id: <team.main>}
      - code_search: {query: <area.name>}
        chance: 0.5
