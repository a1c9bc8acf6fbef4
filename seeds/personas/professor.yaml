description: Teaches and writes modern history, and chairs too many committees.
cities: [Boston, Chicago, Edinburgh, Dublin, Sydney, Toronto]
traits: [owner, travels, cat, large_employer]
services: [bank, bills, browser, shop, drive, claw_zotero, slide, documents, claw_obsidian, rss, claw_news, flights,
  hotels, expenses, weather]
maybe_services: [ocr, web, health]
role: [Professor of Modern History, Professor of Social History]
company: [<surname> University, <surname> College]
department: History
industry: higher education
work_days: [mon, tue, wed, thu, fri]
work_hours: [09:00-17:30, 09:30-18:00, 08:30-17:00]
projects: [Harbour Voices, Ration Books, Tenement Lives, Cold Chain, Radio Publics, Strike Atlas, Pauper Letters,
  Night Work, Returning Soldiers, Lodging Houses, Border Post, Market Women]
channels:
  teaching: Rooms, reading lists and what worked in class
  seminar: Speakers, papers and who is buying the wine
habits: {long_mail: 1.5, meeting_minutes: 1.5, work_broadcast: 1.3, unsent_mail: 1.3, weekly_status: 0.4,
  tool_notices: 0.5, trade_newsletter: 0.3, project_thread: 0.6}
cast:
  # A diplomatic historian who is counting the days of her term. Tactful and weary.
  - {relation: manager, handle: head, title: Head of Department, department: History, voice: formal, gender: female}
  # Opposes everything, at length, and is sometimes right.
  - {relation: colleague, handle: medieval, title: Professor of Medieval History, department: History, voice: formal,
    gender: male}
  # The union representative. Direct, and keeps count of who does the work.
  - {relation: colleague, handle: empire, title: Associate Professor of Global History, department: History, voice:
    brisk, gender: female}
  # Cheerful, with a tool for everything. Never capitalises.
  - {relation: colleague, handle: digital, title: Lecturer in Digital History, department: History, voice: warm, gender:
    male}
  # Really runs the place. Gives the deadline first.
  - {relation: colleague, handle: admin, title: Department Administrator, department: History, voice: brisk, gender:
    female}
  # Apologises for the budget, and can find anything.
  - {relation: colleague, handle: library, title: Subject Librarian, department: Library, voice: warm, gender: male}
  # Numbers her points, and speaks the funders' language.
  - {relation: colleague, handle: grants, title: Research Development Officer, department: Research Office, voice:
    formal, gender: female}
  # On her fourth yearly contract. Careful to sound grateful.
  - {relation: colleague, handle: adjunct, title: Teaching Fellow, department: History, voice: warm, gender: female}
  # In his fourth year, and always has one more box to read.
  - {relation: report, handle: phd, title: Doctoral Researcher, department: History, voice: warm, gender: male}
  # Sharp, quick and on the job market.
  - {relation: report, handle: postdoc, title: Postdoctoral Fellow, department: History, voice: brisk, gender: female}
  # Has been waiting for the book for three years.
  - {relation: client, handle: press, title: Commissioning Editor, organisation: <surname> Press, voice: warm, gender:
    female}
  # Needs it in fifty words.
  - {relation: client, handle: museum, title: Curator of Social History, organisation: <surname> Museum, voice: brisk,
    gender: male}
  # Correct, and more flexible than she sounds.
  - {relation: client, handle: funder, title: Programme Officer, organisation: <surname> Foundation, voice: formal,
    gender: female}
  # Wants a story, by yesterday.
  - {relation: client, handle: radio, title: Producer, organisation: <surname> Audio, voice: brisk, gender: female}
  # Gives the full reference every time.
  - {relation: supplier, handle: archive, title: Senior Archivist, organisation: <surname> Record Office, voice: formal,
    gender: male}
  # Gets attached to the people on the tapes.
  - {relation: supplier, handle: transcribe, title: Transcriber, organisation: <surname> Transcription, voice: warm,
    gender: female}
  # Charges by territory.
  - {relation: supplier, handle: pictures, title: Rights Manager, organisation: <surname> Picture Library, voice: brisk,
    gender: male}
  # Needs final numbers.
  - {relation: supplier, handle: venue, title: Conference Coordinator, organisation: <surname> Hall, voice: warm,
    gender: female}
  # A semi-retired land surveyor who runs the garden and the calendar.
  - {relation: partner, handle: spouse, title: partner, voice: brisk, gender: male}
  # Twenty-eight, and a vet's receptionist between plans. Lower case.
  - {relation: family, handle: daughter, title: daughter, voice: brisk, gender: female}
  # Eighty-eight, a former head teacher, who corrects messages.
  - {relation: family, handle: mother, title: mother, voice: formal, gender: female}
  # Lives nearest to their mother, and does most.
  - {relation: family, handle: sister, title: younger sister, voice: warm, gender: female}
  # A widowed classicist who walks every day.
  - {relation: friend, handle: emeritus, title: retired colleague, voice: formal, gender: male}
  # A radiographer who organises the quartet.
  - {relation: friend, handle: viola, title: friend from the string quartet, voice: warm, gender: female}
  # A plumber with opinions about history programmes.
  - {relation: friend, handle: fence, title: next-door neighbour, voice: brisk, gender: male}
