description: Runs a flower shop, from the dawn market to weekend weddings.
cities: [London, Manchester, Edinburgh, Dublin, Boston, Seattle, Sydney]
traits: [hands_on, car, cat, single, client_work]
services: [bank, bills, browser, shop, drive, inventory, crm, caption, claw_facebook, parcels, weather, spotify, ocr,
  health]
maybe_services: [food, claw_news, hotels, web]
role: [Owner and Head Florist, Managing Florist]
company: [<surname> Flowers, <surname> Floral Studio, <surname> & Fern]
department: Shop
industry: floristry
work_days: [tue, wed, thu, fri, sat]
work_hours: [07:00-16:30, 07:30-17:00]
projects: [Weekly Bunch, Foam Free, Local Growers, Bridal Showcase, Dried Range, Station Kiosk, Evening Classes,
  Hotel Lobbies, Farewell Collection, Office Plants, Vase Return, Window Refit]
channels:
  cooler: What came in, what needs using and what has gone over
  van: Deliveries, wrong addresses and who was out
habits: {video_call: 0.2, meeting_minutes: 0.4, weekly_status: 0.5, hiring: 0.4, inventory_restock: 1.6,
  crm_enquiry: 1.6, weather_glance: 1.5, work_report: 0.5, call_transcript: 0.4, project_thread: 0.5}
cast:
  # Founded the shop and still owns half. Remembers what things used to cost.
  - {relation: manager, handle: partner, title: Senior Partner, department: Shop, voice: formal, gender: female}
  # Gifted, and puts in more than was paid for. Superlatives.
  - {relation: colleague, handle: weddings, title: Wedding Florist, department: Events, voice: warm, gender: male}
  # Has made the funeral work for twenty years. Says little.
  - {relation: colleague, handle: tributes, title: Senior Florist, department: Workroom, voice: brisk, gender: female}
  # Reports from doorsteps, in lower case with no stops.
  - {relation: colleague, handle: driver, title: Delivery Driver, department: Deliveries, voice: brisk, gender: male}
  # In two days a week. Numbers her points.
  - {relation: colleague, handle: books, title: Bookkeeper, department: Office, voice: formal, gender: female}
  # Knows every customer's story and tells it.
  - {relation: colleague, handle: counter, title: Shop Supervisor, department: Shop, voice: warm, gender: female}
  # Takes the photographs and watches the figures. Emoji.
  - {relation: colleague, handle: web, title: Online Orders Assistant, department: Office, voice: warm, gender: male}
  # A former stagehand, who asks for weights and measurements.
  - {relation: colleague, handle: rigger, title: Event Installer, department: Events, voice: brisk, gender: male}
  # Nineteen and eager, with more ideas than speed.
  - {relation: report, handle: apprentice, title: Apprentice Florist, department: Workroom, voice: warm, gender: female}
  # Came from a bank at forty-five. Polite, and apologises.
  - {relation: report, handle: junior, title: Junior Florist, department: Workroom, voice: formal, gender: male}
  # The largest account. Passes on what her general manager thinks.
  - {relation: client, handle: hotel, title: Front of House Manager, organisation: <surname> Hotel, voice: brisk,
    gender: female}
  # Grave, exact and loyal.
  - {relation: client, handle: funeral, title: Funeral Director, organisation: <surname> & Sons Funerals, voice: formal,
    gender: male}
  # Every message has one tiny change.
  - {relation: client, handle: planner, title: Wedding Planner, organisation: <surname> Occasions, voice: warm, gender:
    female}
  # Charming, and slow to pay.
  - {relation: client, handle: chef, title: Restaurant Owner, organisation: <surname> Dining Room, voice: brisk, gender:
    male}
  # Up since two. Writes in prices and stem lengths.
  - {relation: supplier, handle: market, title: Wholesaler, organisation: <surname> Flower Market, voice: brisk, gender:
    male}
  # Farms three acres, and begins with the state of them.
  - {relation: supplier, handle: grower, title: Grower, organisation: <surname> Field Flowers, voice: warm, gender:
    female}
  # Ribbon, wire and vases. Always has an offer.
  - {relation: supplier, handle: sundries, title: Sales Representative, organisation: <surname> Florist Supplies, voice:
    warm, gender: male}
  # Gives the bad news in full.
  - {relation: supplier, handle: fridge, title: Service Manager, organisation: <surname> Refrigeration, voice: formal,
    gender: male}
  # Brought the persona up. Seventy-eight, and stubborn.
  - {relation: family, handle: aunt, title: aunt, voice: warm, gender: female}
  # An actuary who worries about the persona's old age.
  - {relation: family, handle: bro, title: older brother, voice: formal, gender: male}
  # Seventeen, and tells the persona what she will not tell her father.
  - {relation: family, handle: niece, title: niece, voice: brisk, gender: female}
  # The only other person awake at four.
  - {relation: friend, handle: baker, title: baker from two doors down, voice: brisk, gender: female}
  # A dental technician with strong views on posture.
  - {relation: friend, handle: dance, title: friend from tango class, voice: warm, gender: male}
  # Keeps office hours, and forgets that others do not.
  - {relation: friend, handle: school, title: school friend, voice: warm, gender: female}
