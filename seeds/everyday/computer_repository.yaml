description: A small repository on the persona's computer.
every: once
with:
  repository: {pick: computer_repositories}
  relative: {person: family}
rounds:
  - do:
      - workspace_write_file: {path: <repository.folder>/.gitignore, content: "__pycache__/\n.pytest_cache/\nout/\n"}
      - workspace_write_file: {path: <repository.folder>/README.md, content: <repository.readme>}
      - workspace_write_file: {path: <repository.folder>/CHANGES.md, content: "# What changed, and why\n"}
      - workspace_write_file: {path: <repository.folder>/<repository.module>.py, content: <repository.code>}
      - workspace_write_file: {path: <repository.folder>/main.py, content: <repository.main>}
      - workspace_write_file: {path: <repository.folder>/test_<repository.module>.py, content: <repository.test>}
      - workspace_write_file: {path: <repository.folder>/<repository.data_file>, content: <repository.data>}
