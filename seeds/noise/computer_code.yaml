description: The persona's small repository gains a function, its test and a line in the change log.
weight: 0.45
when: free
apart: 15
with:
  own: {standing: computer_repository}
  module: {text: <own.repository.module>}
  folder: {text: <own.repository.folder>}
rounds:
  - do:
      - {if: module is logsift, with: {change: {pick: computer_logsift_changes, apart: 3660}}}
      - {if: module is tidy, with: {change: {pick: computer_tidy_changes, apart: 3660}}}
      - {if: module is page, with: {change: {pick: computer_page_changes, apart: 3660}}}
      - {if: module is split, with: {change: {pick: computer_split_changes, apart: 3660}}}
      - workspace_append_to_file: {path: <folder>/<module>.py, text: "\n\n<change.code>"}
        minutes: [15, 50]
      - workspace_append_to_file: {path: <folder>/test_<module>.py, text: "\n\n<change.test>"}
        minutes: [4, 15]
      - workspace_append_to_file: {path: <folder>/CHANGES.md, text: "\n## <today.iso>\n\n<change.why>"}
