description: The persona adds an outing or a find to their hobby's database.
weight: 0.45
when: free
apart: 15
with:
  hobby: {text: <my.browser_outdoor_interest.titles>}
  base: {standing: computer_hobby_database}
rounds:
  - do:
      - {if: hobby is birds, with: {entry: {pick: computer_birds_entries, apart: 3660}}}
      - {if: hobby is stars, with: {entry: {pick: computer_stars_entries, apart: 3660}}}
      - {if: hobby is maps, with: {entry: {pick: computer_maps_entries, apart: 3660}}}
      - {if: hobby is walking, with: {entry: {pick: computer_walking_entries, apart: 3660}}}
      - for: <entry.rows>
        do:
          - workspace_append_to_file:
              path: <base.database.path>
              text: INSERT INTO <base.database.table> VALUES ('<today.iso>', <it>);
