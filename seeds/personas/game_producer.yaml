description: Grew up in China, and produces a mobile game with a studio there.
cities: [Vancouver, Seattle, Berlin, Paris, London, Melbourne]
traits: [cat, grew_up_in_china, product_work]
services: [bank, bills, browser, shop, drive, claw_feishu, claw_qq, claw_zhihu, code, slide, spotify, food, flights,
  smart_home, leave]
maybe_services: [rides, parcels, health]
role: [Producer, Senior Producer, Live Operations Producer]
company: [<surname> Interactive, <surname> Games, <surname> Play]
department: Production
industry: mobile games
work_days: [mon, tue, wed, thu, fri]
work_hours: [10:00-19:00, 09:30-18:30, 10:00-18:30]
names:
  female: [Yutong, Xinyi, Jiayi, Ruoxi, Shuang, Meilin, Wenjing, Yiran, Qianqian, Lingyun, Siqi, Xiaowen, Yuxin,
    Huimin, Anqi, Danni, Jingwen, Peishan, Tingting, Ziwei]
  male: [Haoran, Zihao, Yifan, Junjie, Wenbo, Tianyu, Zhiyuan, Mingxuan, Jiahao, Kaiwen, Yuchen, Bowen, Xiaodong,
    Zhenyu, Weijie, Chenxi, Ruiqi, Siyuan, Guanyu, Lei]
  family: [Wang, Li, Zhang, Liu, Chen, Yang, Huang, Zhao, Wu, Zhou, Xu, Sun, Zhu, Hu, Guo, Lin, Luo, Zheng, Liang,
    Tang]
projects: [Lantern Harbour, Guild Wharf, Frost Market, Tidepool, Sky Caravan, Jade Orchard, Ember Trials, Paper Kites,
  Moon Ferry, Clockwork Garden, Otter Post, Starfall]
channels:
  player-voice: Reviews, tickets and forum posts worth reading
  builds: What is in each build, and what it broke
habits: {feishu_thread: 1.4, feishu_catch_up: 1.4, video_call: 1.4, code_own_change: 0.2, code_branch_commits: 0.2,
  code_review: 0.4, code_dependency_updates: 0.2, food_delivery: 1.3, client_mail: 0.6, long_mail: 0.8}
cast:
  # Answers to the owners for revenue. Asks for the number, and says "net net".
  - {relation: manager, handle: head, title: Head of Publishing, department: Publishing, voice: brisk, gender: male}
  # Will not say more than the sample allows. Numbers her points.
  - {relation: colleague, handle: analyst, title: Data Analyst, department: Insights, voice: formal, gender: female}
  # Lives among the players and feels it all. Lower case, with emoji.
  - {relation: colleague, handle: community, title: Community Manager, department: Marketing,
    voice: warm, gender: female}
  # Flat and factual. Gives steps and frequencies.
  - {relation: colleague, handle: qa, title: QA Lead, department: Quality, voice: brisk, gender: male}
  # Guards nine languages, and writes in full paragraphs.
  - {relation: colleague, handle: loc, title: Localisation Manager, department: Content, voice: formal, gender: female}
  # Buys the adverts. Excitable, and never capitalises.
  - {relation: colleague, handle: growth, title: User Acquisition Manager, department: Marketing,
    voice: brisk, gender: male}
  # Ships the builds and dislikes surprises. Very few words.
  - {relation: colleague, handle: engineer, title: Release Engineer, department: Engineering,
    voice: brisk, gender: female}
  # Thinks aloud, at length, beginning with "So".
  - {relation: colleague, handle: economy, title: Economy Designer, department: Design, voice: warm, gender: male}
  # Patient and tired. Quotes the tickets.
  - {relation: colleague, handle: support, title: Player Support Lead, department: Support, voice: warm, gender: male}
  # Organised and eager, and hates to bring bad news.
  - {relation: report, handle: associate, title: Associate Producer, department: Production,
    voice: warm, gender: female}
  # Came up from the player forums. Fast, casual and sometimes careless.
  - {relation: report, handle: liveops, title: Live Operations Coordinator, department: Production,
    voice: brisk, gender: male}
  # Decides what is featured. Upbeat, and promises nothing.
  - {relation: client, handle: store, title: Games Partnerships Manager, organisation: <surname> App Market,
    voice: warm, gender: female}
  # Protects a cartoon badger to the pixel.
  - {relation: client, handle: licensor, title: Brand Approvals Manager, organisation: <surname> Animation,
    voice: formal, gender: female}
  # Bundles games with phone plans, through many committees.
  - {relation: client, handle: carrier, title: Content Partnerships Lead, organisation: <surname> Mobile,
    voice: formal, gender: male}
  # Distributes the game where phones are cheap and data is dear.
  - {relation: client, handle: portal, title: Regional Publishing Director, organisation: <surname> Digital,
    voice: brisk, gender: male}
  # Books the actors and stands up for them.
  - {relation: supplier, handle: voice, title: Casting Director, organisation: <surname> Sound,
    voice: warm, gender: female}
  # Counts words and logs queries.
  - {relation: supplier, handle: translator, title: Account Manager, organisation: <surname> Language Services,
    voice: formal, gender: male}
  # Watches people play, and reports what they did.
  - {relation: supplier, handle: lab, title: Research Lead, organisation: <surname> Playtesting,
    voice: warm, gender: female}
  # Makes the trailers, and counts the rounds of changes.
  - {relation: supplier, handle: trailer, title: Creative Director, organisation: <surname> Motion,
    voice: brisk, gender: male}
  # A local who teaches woodwork, and is slowly learning Chinese.
  - {relation: partner, handle: partner, title: partner, voice: warm, gender: male}
  # A retired accountant in China, who worries in short sentences.
  - {relation: family, handle: mum, title: mother, voice: warm, gender: female}
  # A retired engineer in China, who reports on things.
  - {relation: family, handle: dad, title: father, voice: formal, gender: male}
  # In her last year at university in China. Lower case.
  - {relation: family, handle: cousin, title: younger cousin, voice: brisk, gender: female}
  # Emigrated in the same year, and wonders about going back.
  - {relation: friend, handle: roomie, name: Yue Shen, title: university roommate, voice: warm, gender: female}
  # Books the court and keeps the score.
  - {relation: friend, handle: shuttle, title: badminton partner, voice: brisk, gender: male}
  # Has been making his own game for six years.
  - {relation: friend, handle: indie, title: former colleague, voice: warm, gender: male}
