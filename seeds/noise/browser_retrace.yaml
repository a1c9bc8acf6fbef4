description: The persona hunts through history, bookmarks and downloads for something seen before. Only log entries.
weight: 0.5
when: free
with:
  hunt: {pick: browser_retrace_hunts}
  since: {day: [-30, -3], when: awake}
rounds:
  - do:
      - browser_list_history: {}
      - for: <hunt.words>
        do:
          - browser_list_history: {query: <it>}
          - browser_list_bookmarks: {query: <it>}
            chance: 0.6
          - browser_list_reading_list: {query: <it>}
            chance: 0.25
      - browser_list_history: {start_date: <since>, searches_only: true}
        minutes: [1, 4]
      - browser_list_downloads: {}
        chance: 0.4
