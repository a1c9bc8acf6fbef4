description: The persona browses and searches the wiki, workbooks, Slack and to-dos. It leaves only log entries.
weight: 0.9
apart: 1
only: shifts or not december or not holiday_soon
with:
  client: {person: client}
  supplier: {person: supplier}
rounds:
  - do:
      - repeat: [7, 11]
        with:
          page: {standing: project_page}
          budget: {standing: project_budget}
          channel: {standing: channel}
          project_channel: {standing: project_channel}
          scene: {pick: looking_around_scenes}
        do:
          - todo_list_tasks: {status: <scene.todos>}
            if: scene.todos
          - notes_list: {}
            if: scene.notes
          - claw_slack_list_channels: {}
            if: scene.channels
          - claw_slack_search_messages: {query: <scene.slack_search>}
            if: scene.slack_search
          - claw_slack_list_messages: {channel_id: <channel.id>}
            if: scene.channel
            minutes: [1, 4]
          - claw_slack_list_messages: {channel_id: <project_channel.id>}
            if: scene.project_channel
            minutes: [1, 4]
          - claw_notion_list_pages: {}
            if: scene.wiki_list
          - claw_notion_search: {query: <scene.wiki_search>}
            if: scene.wiki_search
          - claw_notion_get_page: {page_id: <page.id>}
            if: scene.page
            minutes: [1, 4]
          - sheet_list_workbooks: {}
            if: scene.workbooks
          - sheet_open: {workbook_id: <budget.id>}
            if: scene.budget
            minutes: [2, 9]
