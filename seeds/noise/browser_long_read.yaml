description: A long article goes on the reading list. Weeks later it is read, or given up on, or it just stays there.
weight: 0.35
when: free
with:
  it: {pick: browser_long_reads, apart: 170}
  url: {text: <browser_address>}
rounds:
  - do:
      - browser_visit_page: {url: "https://<it.site.slug>.example", title: <it.site>, device: phone}
      - browser_visit_page: {url: <url>, title: <it.page> - <it.site>, device: phone}
        minutes: [0.5, 2]
      - browser_save_for_later: {url: <url>, title: <it.page>}
        as: saved
      - browser_list_reading_list: {}
  - after: [2d, 20d]
    chance: 0.6
    do:
      - browser_list_reading_list: {is_read: false}
      - browser_visit_page: {url: <url>, title: <it.page> - <it.site>}
        minutes: [9, 30]
        chance: 0.75
        as: finished
      - browser_update_reading_list: {article_id: <saved>, is_read: true}
        if: finished
      - browser_update_reading_list: {article_id: <saved>, archived: true}
        if: not finished
