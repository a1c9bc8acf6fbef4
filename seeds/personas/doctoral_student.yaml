description: Came from China to study ecology, and teaches labs while writing a thesis.
cities: [Vancouver, Melbourne, Sydney, Edinburgh, Seattle]
traits: [student, single, grew_up_in_china, large_employer]
services: [bank, bills, browser, shop, drive, stumail, claw_zotero, claw_obsidian, claw_qq, claw_zhihu, slide, food,
  flights, spotify, weather]
maybe_services: [web, health, parcels]
role: [Doctoral Researcher, PhD Candidate]
company: [<surname> University, <surname> Institute of Science]
department: Ecology
industry: higher education
work_days: [mon, tue, wed, thu, fri]
work_hours: [09:30-18:30, 10:00-19:00, 09:00-18:00]
names:
  female: [Xinyi, Yuting, Jiahui, Ruoxi, Wenjing, Siqi, Yawen, Mengyao, Shuang, Lan, Qian, Xiaoyu, Huimin, Yiran,
    Jingwen, Shuyi, Tingting, Meilin, Xuemei, Peiyu, Lihua, Wanting]
  male: [Haoran, Zihao, Junjie, Yifan, Weiming, Zhiyuan, Bowen, Chenxi, Tianyu, Jianguo, Kai, Lei, Mingze, Ruijie,
    Shaohua, Wenbo, Xiaodong, Yuhang, Zhenyu, Guoliang, Peng, Hongwei]
  family: [Wang, Li, Zhang, Liu, Chen, Yang, Huang, Zhao, Wu, Zhou, Xu, Sun, Zhu, Hu, Guo, Lin, Gao, Luo, Zheng, Liang,
    Xie, Tang]
projects: [Alder Creek, Millrace Brook, Fern Gully, Tannery Drain, Heron Reach, Quarry Burn, Sedge Hollow, Otter Weir,
  Cress Beck, Foundry Culvert, Willow Ford, Kingfisher Bend]
channels:
  fieldwork: Who is out, where, and when they are due back
  stats-help: Models that will not converge, and what to try
habits: {hiring: 0, client_mail: 0.2, supplier_mail: 0.6, paper_read: 1.5, paper_trawl: 1.5, citation_check: 1.3,
  long_mail: 0.6, project_thread: 0.5, project_decision: 0.5, weekly_status: 0.6, meeting_minutes: 0.6,
  drive_work_file: 0.4, video_call: 0.4, jotted_note: 0.5, wiki_page: 0.6, campus_thread: 1.4, campus_notice: 1.3}
cast:
  # The supervisor. Overcommitted and fair, and answers a page with a line.
  - {relation: manager, handle: prof, title: Professor of Freshwater Ecology, department: Ecology,
    voice: brisk, gender: female}
  # On his third short contract, and counting papers. Never capitalises.
  - {relation: colleague, handle: postdoc, title: Postdoctoral Fellow, department: Ecology, voice: brisk, gender: male}
  # Has run the lab for twenty years. Gives rules, with the reasons.
  - {relation: colleague, handle: tech, title: Senior Laboratory Technician, department: Ecology,
    voice: formal, gender: female}
  # The second supervisor. Numbers his points and answers with questions.
  - {relation: colleague, handle: stats, title: Lecturer in Biostatistics, department: Statistics,
    voice: formal, gender: male}
  # Shares the office, studies bats and is a year further on. Loud, kind and behind.
  - {relation: colleague, handle: peer, title: Doctoral Researcher, department: Ecology, voice: warm, gender: female}
  # Runs first-year practicals for four hundred. Thanks people in advance.
  - {relation: colleague, handle: course, title: Teaching Coordinator, department: Biology Teaching,
    voice: warm, gender: female}
  # Knows which form it is. Writes in the passive.
  - {relation: colleague, handle: admin, title: Graduate Administrator, department: Graduate School,
    voice: formal, gender: male}
  # Retired, and in every day. Long-winded, and never wrong about a caddisfly.
  - {relation: colleague, handle: curator, title: Honorary Curator of Insects, department: Collections,
    voice: formal, gender: male}
  # Doing her first project. Keen, and apologises for asking.
  - {relation: report, handle: honours, title: Honours Student, department: Ecology, voice: warm, gender: female}
  # An undergraduate paid by the hour, who drives the van. Few words.
  - {relation: report, handle: field, title: Field Assistant, department: Ecology, voice: brisk, gender: male}
  # Her office part-funds the work. Sympathetic, and careful what she puts in writing.
  - {relation: client, handle: city, title: Waterways Officer, organisation: <surname> Catchment Authority,
    voice: formal, gender: female}
  # A retired postman who leads the stream volunteers. Sends news of everything.
  - {relation: client, handle: volunteer, title: Chair, organisation: Friends of <surname> Valley,
    voice: warm, gender: male}
  # Edits a freshwater journal in her evenings.
  - {relation: client, handle: editor, title: Handling Editor, organisation: <surname> Scientific Press,
    voice: formal, gender: female}
  # Wants a real scientist for his class, by next week if possible.
  - {relation: client, handle: teacher, title: Science Teacher, organisation: <surname> High School,
    voice: warm, gender: male}
  # Runs the sequencing service. Reports exactly what the machine saw.
  - {relation: supplier, handle: seq, title: Project Scientist, organisation: <surname> Genomics,
    voice: formal, gender: female}
  # Always has an offer that ends this month.
  - {relation: supplier, handle: sales, title: Territory Manager, organisation: <surname> Lab Supplies,
    voice: warm, gender: male}
  # Mends the loggers. Asks for the serial number first.
  - {relation: supplier, handle: logger, title: Support Engineer, organisation: <surname> Instruments,
    voice: brisk, gender: male}
  # Analyses the water samples, and is strict about bottles.
  - {relation: supplier, handle: chem, title: Laboratory Manager, organisation: <surname> Water Testing,
    voice: brisk, gender: female}
  # A retired pharmacist in Hunan. Asks about meals, and forwards warnings.
  - {relation: family, handle: ma, title: mother, voice: warm, gender: female}
  # A retired engineer who fishes. Writes rarely, and about practical things.
  - {relation: family, handle: ba, title: father, voice: brisk, gender: male}
  # Works long hours in Shenzhen, and is the one held up as an example.
  - {relation: family, handle: cousin, title: cousin, voice: brisk, gender: female}
  # A trainee nurse who grew up here. Lower case, and says what she thinks.
  - {relation: friend, handle: roomie, title: flatmate, voice: brisk, gender: female}
  # Stayed in China, and has a post, a mortgage and doubts.
  - {relation: friend, handle: classmate, name: Zhihao Deng, title: university friend from Wuhan,
    voice: warm, gender: male}
  # A widow in her seventies with a telescope and a spare seat in her car.
  - {relation: friend, handle: birder, title: friend from the bird club, voice: formal, gender: female}
