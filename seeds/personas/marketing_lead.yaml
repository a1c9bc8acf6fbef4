description: Leads campaigns for an outdoor clothing brand.
cities: [Denver, Seattle, Vancouver, Edinburgh, Melbourne]
traits: [sporty, travels, dog]
services: [bank, bills, browser, shop, drive, slide, crm, config, caption, claw_facebook, spotify, health, weather,
  flights, hotels, expenses]
maybe_services: [leave, web]
role: [Marketing Lead, Campaigns Lead, Brand Marketing Lead]
company: [<surname> Outdoor, <surname> Mountain Wear, <surname> & <surname> Outfitters]
department: Marketing
industry: outdoor clothing
voice: [brisk, warm]
work_hours: [09:00-17:30, 08:30-17:00, 09:00-18:00]
projects: [Foul Weather, Worn In, First Light, Near Home, Long Way Round, Pocket Shell, Trail Crew, Hut Stories,
  Small Summits, Merino Relaunch, Every Body, Last Bus Back]
channels:
  creative-review: Work in progress, and what is wrong with it
  in-the-wild: Our kit as customers really wear it
habits: {deck_drafted: 1.5, deck_shared: 1.5, photos_for_work: 1.5, crm_account_review: 0.7}
cast:
  # Came from supermarkets. Two lines at most, and one of them is "What's the number?"
  - {relation: manager, handle: director, title: Commercial Director, department: Leadership,
    voice: brisk, gender: female}
  # Sewed the first jackets himself. Distrusts marketing, and writes long, wandering mails.
  - {relation: colleague, handle: founder, title: Founder, department: Leadership, voice: warm, gender: male}
  # Lower case and strong opinions. Defends the picture against the logo.
  - {relation: colleague, handle: art, title: Art Director, department: Creative, voice: brisk, gender: female}
  # Talks in rates and abbreviations, and would discount anything.
  - {relation: colleague, handle: ecom, title: Ecommerce Manager, department: Digital, voice: brisk, gender: male}
  # Knows every seam, and corrects adjectives with test results.
  - {relation: colleague, handle: product, title: Product Developer, department: Product, voice: formal, gender: female}
  # Careful and qualified. Asks what the evidence is.
  - {relation: colleague, handle: impact, title: Sustainability Manager, department: Product,
    voice: formal, gender: male}
  # On the road between shops. Hearty, and promises things on others' behalf.
  - {relation: colleague, handle: sales, title: Wholesale Manager, department: Sales, voice: warm, gender: male}
  # Hears it first when something is wrong, and quotes customers word for word.
  - {relation: colleague, handle: care, title: Customer Care Lead, department: Customer Care,
    voice: warm, gender: female}
  # Quick and thin-skinned. Sends three messages where one would do.
  - {relation: report, handle: social, title: Social Media Executive, department: Marketing,
    voice: warm, gender: female}
  # Methodical and diffident. Tests everything, and hedges the result.
  - {relation: report, handle: mailer, title: Email Marketing Executive, department: Marketing,
    voice: formal, gender: male}
  # Buys for sixty shops and knows what that is worth.
  - {relation: client, handle: chain, title: Senior Buyer, organisation: <surname> Sports Group,
    voice: formal, gender: female}
  # Has stocked the brand from the start, and feels taken for granted.
  - {relation: client, handle: indie, title: Owner, organisation: <surname> Boot and Pack, voice: brisk, gender: male}
  # A volunteer, sparing of words and wary of publicity.
  - {relation: client, handle: rescue, title: Team Leader, organisation: <surname> Search and Rescue,
    voice: brisk, gender: female}
  # Enthusiastic, and always one sponsor short.
  - {relation: client, handle: race, title: Race Director, organisation: <surname> Trail Events,
    voice: warm, gender: male}
  # Good in bad weather, and exact about usage.
  - {relation: supplier, handle: photo, title: Photographer, organisation: <surname> Pictures,
    voice: brisk, gender: male}
  # Buys the advertising. Fluent in her trade's jargon.
  - {relation: supplier, handle: agency, title: Account Director, organisation: <surname> Media,
    voice: warm, gender: female}
  # Prints catalogues and tags, and queries every proof.
  - {relation: supplier, handle: printer, title: Production Manager, organisation: <surname> Press,
    voice: formal, gender: male}
  # Looks after climbers and runners. Friendly, and never off duty.
  - {relation: supplier, handle: agent, title: Athlete Manager, organisation: <surname> Talent,
    voice: warm, gender: female}
  # A primary teacher who likes a short walk with a cafe at the end.
  - {relation: partner, handle: partner, title: wife, voice: warm, gender: female}
  # A retired magistrate, not sure that marketing is a job.
  - {relation: family, handle: mother, title: mother, voice: formal, gender: female}
  # A dentist with a new baby. Competitive about everything.
  - {relation: family, handle: twin, title: twin brother, voice: brisk, gender: male}
  # Runs very long distances and understates them.
  - {relation: friend, handle: runner, title: running partner, voice: brisk, gender: female}
  # Freelance now, and dramatic about it.
  - {relation: friend, handle: exagency, title: former agency colleague, voice: warm, gender: male}
  # An elderly widower with an elderly whippet.
  - {relation: friend, handle: park, title: friend from the dog park, voice: formal, gender: male}
