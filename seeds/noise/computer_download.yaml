description: A leaflet, a manual or an export lands in Downloads.
weight: 1.05
when: awake
apart: 3
with:
  file: {pick: computer_downloads, apart: 3660}
rounds:
  - do:
      - workspace_write_file: {path: Downloads/<file.name>, content: <file.text>}
        if: not file.overleaf
      - workspace_write_file: {path: Downloads/<file.name>, content: "<file.text>\f<file.overleaf>"}
        if: file.overleaf
