description: Covers local government and housing for a city newspaper.
cities: [London, Manchester, Edinburgh, Dublin, Melbourne]
traits: [single, cat]
services: [bank, bills, browser, shop, drive, rss, claw_news, web, claw_obsidian, documents, ocr, rides, spotify, food,
  expenses]
maybe_services: [caption, leave, weather]
role: [City Hall and Housing Reporter, Senior Reporter, Local Government Correspondent]
company: [<surname> Courier, <surname> Evening Ledger, <surname> City Dispatch]
department: News
industry: newspaper publishing
work_hours: [09:30-18:00, 10:00-18:30, 09:00-18:00]
projects: [Cold Homes, Empty Keys, Waiting List, Paper Landlords, Closed Session, Public Purse, Last Resort, Rent Day,
  Broken Ground, Small Print, Moving Out, Fair Share]
channels:
  newsdesk: What is running, and who is on it
  corrections: What we got wrong and how it was put right
habits: {news_headlines: 1.5, news_local: 2, rss_skim: 1.5, vault_capture: 1.5, tool_notices: 0.8, hiring: 0.3,
  deck_shared: 0.3}
cast:
  # Has a page to fill. Asks for the top line, and backs his reporters in public.
  - {relation: manager, handle: boss, title: City Editor, department: News, voice: brisk, gender: male}
  # Guards the style book. Every query is a whole sentence.
  - {relation: colleague, handle: sub, title: Chief Subeditor, department: Production, voice: formal, gender: female}
  # Distrusts any good number. Never capitalises.
  - {relation: colleague, handle: data, title: Data Reporter, department: News, voice: brisk, gender: male}
  # The last one on the staff. Notices what reporters miss, and writes in fragments.
  - {relation: colleague, handle: photo, title: Staff Photographer, department: Pictures, voice: brisk, gender: female}
  # Wants to publish, safely. Numbers his points.
  - {relation: colleague, handle: lawyer, title: Editorial Counsel, department: Legal, voice: formal, gender: male}
  # Knows who stopped reading and where. Cheerful about it.
  - {relation: colleague, handle: web, title: Audience Editor, department: Digital, voice: warm, gender: female}
  # Thirty years on the paper, and has seen each story before. Long-winded.
  - {relation: colleague, handle: courts, title: Courts Reporter, department: News, voice: formal, gender: male}
  # Competitive, and the union's representative. Keeps score.
  - {relation: colleague, handle: biz, title: Business Reporter, department: Business, voice: brisk, gender: female}
  # Fast, fearless and not yet careful.
  - {relation: report, handle: cub, title: Trainee Reporter, department: News, voice: warm, gender: female}
  # Careful and slow. Takes people's troubles home, and apologises.
  - {relation: report, handle: local, title: Neighbourhoods Reporter, department: News, voice: warm, gender: male}
  # Speaks for the council. Passive voice on the record, human off it.
  - {relation: client, handle: press, title: Head of Communications, organisation: <surname> Civic Centre,
    voice: formal, gender: female}
  # Brings half the stories, and thinks the paper should be on his side.
  - {relation: client, handle: tenants, title: Organiser, organisation: <surname> Tenants Association,
    voice: warm, gender: male}
  # Takes the paper's stories for the morning programme. Always about to go on air.
  - {relation: client, handle: radio, title: Producer, organisation: <surname> Radio, voice: brisk, gender: female}
  # Pays for the long investigations, and must report their impact.
  - {relation: client, handle: fund, title: Programme Officer, organisation: <surname> Press Foundation,
    voice: formal, gender: male}
  # Finds deeds and company filings. Exact, with a private love of the chase.
  - {relation: supplier, handle: records, title: Search Agent, organisation: <surname> Title Searches,
    voice: formal, gender: female}
  # Minds about what a word really meant.
  - {relation: supplier, handle: interp, title: Interpreter, organisation: <surname> Language Services,
    voice: warm, gender: male}
  # Says only what he has measured.
  - {relation: supplier, handle: survey, title: Building Surveyor, organisation: <surname> Building Consultancy,
    voice: formal, gender: male}
  # Types up the long meetings, and has opinions on the speakers.
  - {relation: supplier, handle: scribe, title: Owner, organisation: <surname> Transcripts,
    voice: warm, gender: female}
  # A retired school secretary who reads every word, the comments included.
  - {relation: family, handle: mum, title: mother, voice: warm, gender: female}
  # A bus driver with twins. Lower case, and does not read the paper.
  - {relation: family, handle: bro, title: younger brother, voice: brisk, gender: male}
  # Left for public relations, and has a dishwasher now.
  - {relation: friend, handle: flack, title: former colleague, voice: warm, gender: female}
  # A maths teacher who keeps the team's statistics.
  - {relation: friend, handle: quiz, title: friend from the quiz team, voice: brisk, gender: male}
  # Eighty-one, a retired pianist, and feeds the cat. Writes messages like letters.
  - {relation: friend, handle: upstairs, title: upstairs neighbour, voice: formal, gender: female}
