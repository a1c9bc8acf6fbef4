rss_skim_folders: [Food, Science, History, Cities, Language, Money, Making, Personal, Books, Nature, Work]
