reference_library_fields:
  - only: doctoral_student
    core: Thesis
    textbook: Communities in Changing Landscapes
    handbook: Mixed Models for Field Ecologists
    review: "\"Forty years of fragmentation experiments: what holds?\""
    journal: Field Ecology Reviews
  - only: research_scientist
    core: Microbial ecology
    textbook: Microbial Life in Soil and Water
    handbook: Environmental Sequencing from Sample to Table
    review: Linking community composition to process rates
    journal: Microbial Habitats
  - only: professor
    core: Secondary literature
    textbook: The Administered Century
    handbook: Reading Against the File
    review: "\"The state at street level: a historiographical review\""
    journal: Modern Past Quarterly
  - only: physiotherapist
    core: Rehab evidence
    textbook: Load and Recovery in Sports Injury
    handbook: Outcome Measures for the Clinic
    review: "\"Criteria for return to sport: a consensus statement\""
    journal: Sports Rehabilitation Practice
  - only: policy_adviser
    core: Transport evidence
    textbook: The Economics of Getting About
    handbook: Appraisal and Evaluation for Public Projects
    review: "\"Fare and service elasticities: a review of reviews\""
    journal: Mobility Policy Review
  - only: student_barista
    core: Essays and coursework
    textbook: Mind and Behaviour, Sixth Edition
    handbook: Statistics for Psychology, Step by Step
    review: Working memory after fifty years
    journal: Cognition and Conduct
  - only: veterinarian
    core: Clinical
    textbook: Medicine of the Dog and Cat
    handbook: Small Animal Anaesthesia at a Glance
    review: Recognising chronic pain in companion animals
    journal: Companion Animal Clinical Reports
  - only:
      - not doctoral_student
      - not research_scientist
      - not professor
      - not physiotherapist
      - not policy_adviser
      - not student_barista
      - not veterinarian
    core: Background reading
    textbook: How Organisations Learn
    handbook: A Short Guide to Weighing Evidence
    review: What is known about teams
    journal: Work and Practice
paper_journal:
  - only: doctoral_student
    name: <Field Ecology Reviews|Habitat and Population|Journal of Landscape Biology|Ecological Survey Letters>
  - {only: research_scientist, name: <Microbial Habitats|Soil and Water Microbiota|Biogeochemical Processes>}
  - {only: professor, name: <Modern Past Quarterly|Journal of Civic History|Archive and Society>}
  - {only: physiotherapist, name: <Sports Rehabilitation Practice|Tendon and Joint|Movement Therapy Trials>}
  - {only: policy_adviser, name: <Mobility Policy Review|Journal of Streets and Networks|Transport Evaluation Papers>}
  - {only: student_barista, name: <Cognition and Conduct|Everyday Psychology Reports|Journal of Social Judgement>}
  - only: veterinarian
    name: <Companion Animal Clinical Reports|First Opinion Veterinary Research|Small Animal Evidence>
  - only:
      - not doctoral_student
      - not research_scientist
      - not professor
      - not physiotherapist
      - not policy_adviser
      - not student_barista
      - not veterinarian
    name: <Work and Practice|Journal of Everyday Organisation>
paper_press:
  - <Harrowgate Academic|Linnet Press|Coldharbour University Press|Quoin Books>
paper_author:
  - <surname>, <A|B|C|D|E|F|H|I|J|K|L|M|N|P|R|S|T|Y>.
paper_byline:
  - {names: [<paper_author>]}
  - {only: not professor, names: [<paper_author>, <paper_author>]}
  - {only: not professor, names: [<paper_author>, <paper_author>, <paper_author>]}
  - {only: not professor, names: [<paper_author>, <paper_author>, <paper_author>, <paper_author>]}
