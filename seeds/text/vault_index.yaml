vault_index_home:
  - >-
    Start here.


    [[Inbox]] for anything quick

    [[Work]]

    [[Life]]

    [[Reading]]


    Daily notes go in Daily. <Stop reorganising the folders.|One subject per note, and a title I would search for.|The
    old vault is zipped on the backup drive.>
vault_index_work:
  - |-
    How things are done at <persona.company>, and what I have worked out for myself. See backlinks.

    Anything that other people need goes on the wiki, not here.
vault_index_life:
  - Cooking, repairs, people, things I keep having to look up. See backlinks.
vault_index_reading:
  - >-
    Books, long articles, talks. <Write the note before starting the next one.|My own words only, no pasted
    highlights.|Unfinished ones count too.>
vault_index_branches:
  - {notes: [<inbox>, <work>, <life>, <reading>]}
