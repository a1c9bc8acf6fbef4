# Names of places that storylines never have: see coined_word.
word_coined: [Appleview, Aspenwood, Barleybank, Barleygate, Barleyridge, Beechdale, Beechfield, Beechford, Birchbank,
  Birchfield, Birchford, Birchridge, Briarcroft, Briarhill, Cedarcroft, Cedarhill, Cherrybrook, Clovergate,
  Cloverwood, Copperdale, Copperford, Copperhill, Deerfield, Elderview, Elmbank, Elmdale, Elmgate, Elmgrove, Elmhill,
  Fairhurst, Fernridge, Fernwood, Glenhill, Glenhurst, Heatherview, Heronfield, Highwood, Hollyhill, Ivybrook,
  Ivygrove, Ivyhill, Larkgrove, Laurelfield, Lindenbrook, Lindengate, Lindengrove, Lindenview, Maplebank, Mapledale,
  Mapleford, Maplegate, Marshbank, Marshcroft, Meadowbrook, Meadowfield, Meadowford, Meadowview, Oakcroft, Oakdale,
  Oakfield, Oakford, Pinebrook, Pinedale, Pinegate, Ravenbrook, Ravenford, Robinridge, Rosebank, Rosegrove,
  Rowanbrook, Rowanfield, Silverdale, Silvergate, Silvergrove, Silverwood, Springbank, Springcroft, Springford,
  Springhurst, Stonehurst, Summerdale, Summergrove, Summerhill, Swanbrook, Swanford, Thornbrook, Thornford,
  Willowhurst, Wrencroft, Wrenford]
