description: A SQLite file for the hobby that the persona also reads about.
every: once
with:
  hobby: {text: <my.browser_outdoor_interest.titles>}
  earlier: {day: [-50, -15], when: day_off}
rounds:
  - do:
      - {if: hobby is birds, with: {database: {pick: computer_birds_database}}}
      - {if: hobby is stars, with: {database: {pick: computer_stars_database}}}
      - {if: hobby is maps, with: {database: {pick: computer_maps_database}}}
      - {if: hobby is walking, with: {database: {pick: computer_walking_database}}}
      - for: <database.statements>
        do:
          - workspace_append_to_file: {path: <database.path>, text: <it>}
