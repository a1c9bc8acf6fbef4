# How the note of local things begins.
neighbourhood_home:
  - only: not owner
    text: |-
      Flat: <agent> manage <building>. Repairs go through their office.
      Spare key is with <neighbour> downstairs.
  - only: owner
    text: |-
      House: <my.home_handy> for small repairs. Fuse box is under the stairs.
      Spare key is with <neighbour> next door.
# An invented part of town, named as they are in that country.
neighbourhood_district:
  - only: american
    name: <Alder|Linwood|Garnet|Fairlane|Corliss|Wexler|Juniper|Hollis|Tamarack|Delmar> <Heights|Park|Hill|Square|Point>
  - only: southern
    name: <Wattle|Banksia|Ironbark|Currawong|Mallee|Kurrell|Lorne|Jarrah> <Vale|Park|Hill|Gardens|Heights>
  - only: dublin
    name: <Kil|Rath|Bally|Clon|Drum|Glas><varna|morna|keevan|derrin|navan|tubber>
  - only: edinburgh
    name: <Craig|Inver|Bal|Kirk|Auchen|Pit><lorn|darroch|rennie|mellan|garvie>
  - only: berlin
    name: <Erlen|Birken|Falken|Ulmen|Weiden><hain|felde|brück|tal>
  - only: paris
    name: <Beau|Mont|Clair|Belle><rive|sorel|fontaine|tilleul>
  - only: [not american, not southern, not dublin, not edinburgh, not berlin, not paris]
    name: <Fenwick|Larch|Coopers|Kiln|Ashby|Hollin|Marl|Tenter|Nether|Barrow> <Cross|End|Green|Hill|Rise|Fields>
