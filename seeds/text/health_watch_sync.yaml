# Thursday's sync covers Monday to Wednesday, and Monday's the rest, so no day is uploaded twice.
health_bodies:
  - backlog: [{ago: 4, only: monday}, {ago: 3}, {ago: 2}, {ago: 1}]
health_watch_day:
  - {only: [sporty, hands_on], steps: <9000..19500>, sleep: <360..480>, pulse: <50..56>}
  - {only: [sporty, not hands_on], steps: <6200..15800>, sleep: <380..490>, pulse: <50..56>}
  - {only: [not sporty, hands_on], steps: <6500..15200>, sleep: <345..480>, pulse: <61..68>}
  - {only: [not sporty, not hands_on, dog], steps: <6400..12500>, sleep: <365..490>, pulse: <61..68>}
  - {only: [not sporty, not hands_on, not dog], steps: <2700..10400>, sleep: <355..495>, pulse: <64..72>}
