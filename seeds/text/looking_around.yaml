# A scene's parts say what the persona looks at. Those that are searches hold the query.

looking_around_scenes:
  - page: yes
  - page: yes
    budget: yes
  - budget: yes
  - wiki_search: <page.project>
    page: yes
  - wiki_search: <<document>|<occasion>|retro|proposal|how to|notes>
  - wiki_list: yes
    page: yes
  - slack_search: <<document>|<metric>|<client.organisation>|<supplier.organisation>>
  - slack_search: <<client.first>|<supplier.first>|tracker|folder|comments>
    project_channel: yes
  - channels: yes
    project_channel: yes
  - channels: yes
    channel: yes
  - channel: yes
  - todos: <pending|all>
  - todos: pending
    notes: yes
  - todos: pending
    project_channel: yes
  - workbooks: yes
    budget: yes
  - slack_search: <page.project>
    wiki_search: <page.project>
