description: The persona looks over the folders of the feed reader and reads nothing. It leaves only log entries.
weight: 0.45
when: awake
rounds:
  - do:
      - rss_list_feeds: {}
      - rss_list_articles: {read: false}
        minutes: [0.5, 3]
      - repeat: [2, 4]
        with: {folder: {pick: rss_skim_folders}}
        do:
          - rss_list_articles: {category: <folder>}
      - rss_list_articles: {starred: true}
        chance: 0.5
