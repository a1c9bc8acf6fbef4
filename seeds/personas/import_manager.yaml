description: Moved from China to run the local office of a homewares maker.
cities: [Vancouver, Sydney, Toronto, Seattle, London]
traits: [travels, children, car, grew_up_in_china, client_work]
services: [bank, bills, browser, shop, drive, claw_feishu, claw_qq, claw_zhihu, inventory, crm, documents, ocr, flights,
  hotels, expenses, parcels]
maybe_services: [claw_news, weather]
names:
  female: [Xiaoyan, Huimin, Yuting, Jiayi, Lihua, Meiling, Shuang, Wenjing, Xinyi, Yanling, Qian, Ruoxi, Siyu, Tingting,
    Xuemei, Yilin, Zhiying, Haiyan, Lanfang, Peishan]
  male: [Weidong, Haoran, Junjie, Zhiqiang, Guoliang, Mingyu, Yifan, Xiaodong, Jianfeng, Bowen, Chenglong, Dawei,
    Hongbo, Kaiwen, Liang, Qiming, Shuai, Tianyu, Wenbin, Yongkang]
  family: [Chen, Huang, Lin, Zhang, Liu, Wu, Zhou, Xu, Zheng, Xie, Guo, Cai, Yang, Zhao, Deng, Feng, Pan, Tang,
    Zeng, Ye]
role: [Import Manager, Country Manager, Import and Sales Manager]
company: [Jinhe Homewares, Lanxi Home Goods, Haoyue Housewares]
department: Overseas Office
industry: homewares import and wholesale
work_hours: [09:00-18:00, 09:30-18:30]
projects: [Morning Table, Harbour Blue, Ember, Open Pantry, Willow, Pebble, Small Kitchen, Terrace, Moon Gate,
  Hearthside, Linen White, Tea Mountain]
channels:
  inbound: What is on the water, at the port and at the door
  samples: What has arrived from the factory, and who has borrowed it
habits: {office_chatter: 0.7, inventory_glance: 1.5, crm_account_review: 1.5, hiring: 0.5}
cast:
  # At head office, and writes between other things. Wants a number and a date.
  - {relation: manager, handle: boss, title: Overseas Director, name: Jianguo Luo, department: Head Office,
    voice: brisk, gender: male}
  # At the factory. Numbers her points, and will not sign what she has not seen.
  - {relation: colleague, handle: qc, title: Factory Quality Engineer, name: Shufen Qiu, department: Quality,
    voice: formal, gender: female}
  # At the factory. Says "should be OK" when it is not, and is sorry afterwards.
  - {relation: colleague, handle: plan, title: Production Planner, name: Zihao Fang, department: Production,
    voice: warm, gender: male}
  # Promises first and asks later. Exclamation marks.
  - {relation: colleague, handle: sales, title: National Account Manager, department: Sales, voice: warm, gender: male}
  # Trusts no margin until the last freight bill is in. Complete, cool sentences.
  - {relation: colleague, handle: books, title: Financial Controller, department: Finance,
    voice: formal, gender: female}
  # Opens every container. Never capitalises.
  - {relation: colleague, handle: shed, title: Warehouse Supervisor, department: Warehouse, voice: brisk, gender: male}
  # Explains local taste to head office, and is tired of it.
  - {relation: colleague, handle: brand, title: Marketing Executive, department: Marketing,
    voice: warm, gender: female}
  # Reads every review, and takes the customer's side.
  - {relation: colleague, handle: care, title: Customer Care Lead, department: Service, voice: warm, gender: female}
  # Lives by the vessel tracker. Dates and box numbers, no adjectives.
  - {relation: report, handle: ship, title: Shipping Coordinator, department: Imports, voice: brisk, gender: female}
  # In his first job, and learning Mandarin from an app. Asks why.
  - {relation: report, handle: grad, title: Merchandising Assistant, department: Imports, voice: warm, gender: male}
  # Forty per cent of turnover, and knows it.
  - {relation: client, handle: chain, title: Senior Buyer, organisation: <surname> Home Stores,
    voice: brisk, gender: female}
  # Has one shop and a long memory. Chatty.
  - {relation: client, handle: indie, title: Proprietor, organisation: <surname> Cookshop, voice: warm, gender: male}
  # Wants the same plate for ten years.
  - {relation: client, handle: hotel, title: Purchasing Manager, organisation: <surname> Hotels,
    voice: formal, gender: male}
  # Speaks in scores and dashboards.
  - {relation: client, handle: online, title: Category Manager, organisation: <surname> Living Online,
    voice: brisk, gender: female}
  # Brings bad news from the shipping lines, cheerfully.
  - {relation: supplier, handle: freight, title: Account Manager, organisation: <surname> Forwarding,
    voice: warm, gender: male}
  # Reads the tariff for pleasure. Exact.
  - {relation: supplier, handle: broker, title: Customs Broker, organisation: <surname> Customs Services,
    voice: formal, gender: female}
  # Reports results and declines to soften them.
  - {relation: supplier, handle: lab, title: Technical Manager, organisation: <surname> Testing Laboratories,
    voice: formal, gender: male}
  # Shoots the catalogue. Lower case, strong views on props.
  - {relation: supplier, handle: studio, title: Photographer, organisation: <surname> Product Studio,
    voice: brisk, gender: female}
  # Was a bridge engineer in China, and is a technician here until he requalifies. Laconic.
  - {relation: partner, handle: partner, title: partner, name: Weiming Song, voice: brisk, gender: male}
  # A retired kiln foreman in Chaozhou. Gives advice in place of affection.
  - {relation: family, handle: ba, title: father, voice: formal, gender: male}
  # Stayed at home, and does for the old people what the persona cannot.
  - {relation: family, handle: cousin, title: cousin, voice: warm, gender: female}
  # Came over ten years earlier and knows how everything is done.
  - {relation: friend, handle: mate, title: university classmate, name: Yaqin Bai, voice: brisk, gender: female}
  # A local parent who explains what people meant.
  - {relation: friend, handle: gate, title: friend from the school gate, voice: warm, gender: female}
  # A pharmacist who books the court. Lower case.
  - {relation: friend, handle: shuttle, title: badminton partner, voice: brisk, gender: male}
