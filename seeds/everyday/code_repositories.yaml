description: The team's main repository, one for its tooling, and the two people who commit most.
every: once
with:
  repository: {pick: code_repositories}
  first: {stranger: <persona.company>}
  second: {stranger: <persona.company>}
rounds:
  - do:
      - if: software_engineer or data_analyst or research_scientist
        with: {first: {person: report}, second: {person: report}}
      - code_create_repository:
          name: <repository.name>
          description: <repository.about>
          language: <repository.language>
          required_checks: [tests, lint]
        as: main
      - code_create_repository:
          {name: tooling, description: "Build scripts, shared settings and the docs site", language: Python}
        as: tooling
