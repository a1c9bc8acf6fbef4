# Invented names for a storyline's places and events. Noise pairs the same syllables the other way round, so
# it never hits on one of these (word_names.yaml).
coined_word: [<<coined_head_a><coined_tail_a>|<coined_head_b><coined_tail_b>>]
coined_head_a: [Quen, Brax, Tarv, Velm, Orrin, Skel, Drim, Yarl, Pask, Thrup, Gilder, Wrex, Marl, Huck, Jessa,
  Corm, Lud, Nether, Sall, Frith, Arbel, Blen, Cullow, Dask, Fenn, Gorse, Hild, Ketter, Lask, Murren,
  Oller, Prid, Rann, Stell, Tusk, Vard, Whin, Yaffel, Brill, Corven]
coined_head_b: [Osken, Trel, Bick, Varl, Emmer, Snel, Dray, Pell, Wyn, Garrow, Hask, Kirl, Mabben, Noll, Rusk, Tib,
  Ulver, Crad, Isen, Zell, Ambrel, Brun, Chev, Dorrel, Esk, Flax, Grell, Harl, Jard, Knap, Lorren, Mosk,
  Nid, Purl, Quill, Sarn, Thane, Umber, Wask, Yeld]
coined_tail_a: [wick, combe, stow, hurst, mere, thorpe, garth, bourne, cote, haven, shaw, minster, beck, wold,
  bury, vale, sham, tree, fleet, march]
coined_tail_b: [holme, stead, dene, worth, field, croft, fold, thwaite, brook, ridge, scar, hithe, moor, well,
  gate, port, mouth, rigg, den, pool]
