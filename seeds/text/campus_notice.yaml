campus_notice_frame:
  - |-
    <notice.text>

    <notice.from>
  - |-
    Dear students,

    <notice.text>

    Kind regards,
    <notice.from>
  - |-
    Dear <me.first>,

    <notice.text>

    <notice.from>

    You are receiving this because you are a registered student.
campus_notice_mails:
  - from: IT Services
    subject: Learning portal unavailable on <soon>
    text: >-
      The learning portal will be unavailable from 6 am until about 10 am on <soon> while we apply an upgrade. You will
      not be able to view course materials or recordings, or submit work. Mail and the library catalogue are not
      affected.


      After the upgrade the course menu will be on the left. If pages look wrong, clear your browser's cache before
      contacting the service desk.
  - from: IT Services
    subject: Fake job offers sent to students
    text: >-
      A number of students have received mail offering well-paid remote work as a research assistant, apparently from a
      professor. These messages are fraudulent. The sender goes on to ask you to deposit a cheque or to buy gift cards.


      Real vacancies are advertised on the careers site. If you have replied, stop contact and tell the service desk.
      You will not be in trouble.
  - from: IT Services
    subject: Your storage is <81..94>% full
    text: >-
      Your university storage is approaching its limit. When it is full, files will stop syncing and you may be unable
      to receive attachments.


      Video files and old versions are the usual cause. Items in the recycle bin count towards the total for 30 days.
      Research data can be moved to a project area on request from a member of staff.
  - from: University Library
    subject: Unattended desks
    text: >-
      Following a large number of complaints, staff will be placing timed cards on desks where belongings have been
      left. After 45 minutes the belongings may be moved to a box at the help desk so that someone else can use the
      space.


      Please do not leave laptops unattended at any time. Live seat availability is shown on the screen in the foyer.
      Level <3|4|5> is usually the least busy.
  - from: University Library
    subject: Changes to journal subscriptions
    text: >-
      After a review of usage and cost, we will not be renewing one of our larger journal packages. About <140..320>
      titles are affected. Issues published up to the end of the current subscription remain available.


      Newer articles can be requested free through the interlibrary service, and most arrive within a working day. We
      know that this will be unwelcome, and comments may be sent to your subject librarian.
  - from: University Library
    subject: "Workshop: searching the literature systematically"
    text: >-
      There are places left on this session, on <soon> in the training room. <campus.librarian> will cover turning a
      question into search terms, subject headings, following citations forwards and backwards, and keeping a record
      that someone else could repeat.


      Bring a laptop and a topic of your own. Booking is through the library's events page. If you book and cannot
      come, please cancel.
  - from: Estates
    subject: Science building lift out of service
    text: >-
      The main lift in the science building is out of service following an inspection. A part has been ordered and we
      do not yet have a date for the repair.


      The goods lift by the loading bay may be used by anyone who needs it; ask at reception. If you have a class on an
      upper floor and cannot use stairs, contact your School Office, who will arrange for it to be moved.
  - from: Estates
    subject: Abandoned bicycles
    text: >-
      Bicycles that appear to be abandoned have been tagged with orange tape in all campus racks. If yours has been
      tagged, simply remove the tape. Any still tagged on <soon> will be taken into storage for three months and then
      given to a repair charity.


      Bicycles locked to handrails or ramps are removed without notice.
  - only: [winter, not australian]
    from: Estates
    subject: Heating fault, east side of campus
    text: >-
      A leak in the heating main has left three teaching buildings without heat. Engineers are on site. Classes are
      going ahead unless you hear otherwise from your lecturer, and we suggest that you dress warmly.


      Please do not bring in your own heaters, which have already tripped the power on one floor. The library and the
      union building are unaffected.
  - only: summer
    from: Estates
    subject: Summer opening hours
    text: >-
      Reduced hours now apply across campus. Most buildings lock at 6 pm, after which you will need your card. Only the
      main cafeteria is open, and it closes at 2.30 pm.


      Several conferences and a school programme are using the lecture theatres, so expect visitors who do not know
      their way around. Floors in the main corridor are being resealed; follow the diversion.
  - from: Campus Security
    subject: Thefts from study areas
    text: >-
      <Four|Five|Six> laptops have been reported stolen from open study areas in the past two weeks. In each case the
      owner had stepped away for a few minutes. Two of the students had no other copy of their work.


      Take valuables with you, do not hold card-controlled doors for people you don't know, and record your serial
      numbers. Free marking kits are available at the gatehouse.
  - from: Campus Security
    subject: Test of the emergency alert system
    text: >-
      On <soon> we will test the campus alert system. You should receive a text message beginning TEST, and will hear a
      tone from outdoor speakers for about a minute. No action is needed.


      If you do not get the text, your mobile number may be missing from your student record. Overseas numbers do not
      always receive it.
  - from: Careers Service
    subject: Employers on campus, <soon>
    text: >-
      Over <30|40|50> employers will be in the sports hall on <soon>, including local government, health providers,
      consultancies and charities. Most recruit from any subject. The first hour is a quiet hour, with lower numbers
      and no announcements.


      You do not need to book or to dress formally. Advisers will be doing ten-minute checks of applications near the
      entrance, first come, first served.
  - from: Careers Service
    subject: Be matched with a graduate mentor
    text: >-
      Our mentoring scheme pairs you with a former student for four conversations over six months. You needn't know
      what you want to do. Last year's mentors included a ranger, a clinical researcher, a civil servant and someone
      who had changed career three times.


      The form takes about twenty minutes and closes on <soon>. We usually have more applicants than mentors, and give
      priority to those with no family contacts in professional work.
  - from: Student Wellbeing
    subject: Small groups starting soon
    text: >-
      We are taking names for three groups, each meeting weekly for five weeks:


      - Perfectionism and putting things off

      - Sleeping better

      - Living with a bereavement


      Groups have up to ten people and are led by a counsellor. Nothing appears on your academic record. The wait for
      individual appointments is currently about <three|four|five> weeks, but same-day help is always available if you
      are in crisis.
  - from: Student Union
    subject: "Cafeteria prices: what we've won, and what we haven't"
    text: >-
      <1|2>,<100..900> of you signed the petition, thank you! The university has agreed to one low-cost hot meal every
      day, always with a vegan version, and to free hot water at all outlets.


      They have not agreed to more microwaves, citing cleaning. We'll keep pushing. The two in the union basement are
      working again, and the pantry shelf next to them is open to anyone, no questions asked.
  - from: Student Union
    subject: Voting closes <soon.near>
    text: >-
      Turnout in the by-election for welfare officer stands at <4..8>%. There are three candidates, and you can also
      vote to reopen nominations. It takes two minutes on the union site.


      The officer sits on the committees that decide hardship funding and exam arrangements, so it does make a
      difference who it is. Postgraduate and part-time students can vote too.
  - from: Student Union
    subject: Before you sign for a flat
    text: >-
      Our advice centre is seeing more students who have paid a deposit for a room that they never saw and that turned
      out not to exist. View in person, or send someone you trust. Be wary of a landlord who is abroad and in a hurry.


      We will read any tenancy agreement for free, usually in two working days. When you move in, photograph
      everything, including inside the oven.
  - from: Registry
    subject: Please check your personal details
    text: >-
      All students are asked to confirm once a year that their record is correct. Please look at your term-time
      address, your emergency contact and the spelling and order of your name, which will appear on your certificate
      exactly as shown.


      If nothing has changed, no action is required. Changes of legal name need supporting documents, which should be
      brought to the student centre and not sent by mail.
  - from: Academic Standards
    subject: Updated guidance on acknowledging assistance
    text: >-
      The guidance on proofreading and writing tools has been revised. In summary, you may get help in identifying
      errors of spelling and grammar, but the argument, analysis and wording must be your own. Any assistance, from a
      person or from software, should be described in a short statement.


      Individual courses may set stricter conditions. You are advised to keep your notes and drafts until marks are
      confirmed.
  - from: Office of the Provost
    subject: Shaping our next ten years
    text: >-
      I am delighted to launch the consultation on our new strategic framework, which sets out our shared ambition
      under four pillars: People, Place, Discovery and Impact. At a challenging time for the sector, it is more
      important than ever that every voice is heard.


      The draft (<48..72> pages) and a short survey are on the intranet. I will also be hosting a series of listening
      events, details to follow.
  - from: Sports Centre
    subject: Pool closure and free classes
    text: >-
      The pool will be closed for about two weeks from <soon> for regrouting. Members may use the climbing wall at no
      charge during this time.


      Our no-commitment sessions continue as usual and are free to all students: badminton, beginners' running and
      table tennis. Equipment is provided. Please wear shoes with non-marking soles.
  - from: Travel Office
    subject: Shuttle diversion
    text: >-
      Because of roadworks the campus shuttle will not call at the library from <soon> until further notice. A
      temporary stop will be placed outside the engineering building, about five minutes' walk away. Journeys may take
      ten minutes longer at busy times.


      The tracking app will not show the diversion and may say that a bus is due when it is not.
  - from: Student Health
    subject: Walk-in vaccination clinic
    text: >-
      Nurses will be in the student centre on <soon> for anyone who has missed routine vaccinations, including measles
      and meningitis. There is no charge and no appointment is needed. Bring any records that you have, in any
      language.


      Allow fifteen minutes to sit afterwards. If you have a fever on the day, please wait for the next clinic.
  - from: Student Funding
    subject: Hardship fund open for applications
    text: >-
      The fund gives grants, which are not repaid, to students facing costs that they could not have planned for, such
      as a broken laptop, urgent travel or lost working hours. All students may apply, including international and
      research students.


      You will need two months of bank statements and a short explanation. Decisions take up to four weeks. The fund
      cannot help with tuition fees.
  - from: Film Society
    subject: "This month: films set on trains"
    text: >-
      We're back in lecture theatre B now that the projector has its new bulb. Next screening is on <soon>: The Night
      Mail to Orsk, subtitled, 104 minutes. Free, and bring a cushion.


      We still need a treasurer, or the union will close our account. It really is only about an hour a month. Please.
  - from: School Office
    subject: Lost property
    text: >-
      The following have been handed in and will be disposed of after <soon>: <nine|eleven|fourteen> water bottles, a
      green raincoat, a calculator marked "Property of Dad", a single earbud, two sets of keys, and a notebook
      containing what looks like a whole term's work.


      The office is closed between one and two.
  - only: doctoral_student
    from: Graduate School
    subject: Writing retreat, places available
    text: >-
      We are running a one-day writing retreat on <soon> for research students at any stage. The day is divided into
      timed silent sessions with breaks. There is no teaching, and nobody reads your work.


      Come with a specific section to write and your reading already done. Lunch is provided. Last time there was a
      waiting list and seven empty seats, so please sign up only if you mean to attend.
  - only: doctoral_student
    from: Graduate School
    subject: Conference travel awards
    text: >-
      Applications for this round close on <soon>. You must be presenting a talk or a poster, though you may apply
      before your abstract is accepted. Include a budget and two sentences of support from your supervisor.


      Visa fees are now an eligible cost. Awards are paid as reimbursement after travel. We are aware that this is
      difficult for some students and have raised it with Finance.
  - only: doctoral_student
    from: International Office
    subject: Travelling abroad during your studies
    text: >-
      If you plan to leave the country for a conference, fieldwork or a visit home, check well ahead that your passport
      and study permission will be valid on your return. Carry a recent enrolment letter, which you can download
      yourself.


      Absences of more than a month must be recorded with us beforehand. Our advisers cannot help with other countries'
      visas, but appointments at some consulates are currently taking ten weeks or more.
  - only: doctoral_student
    from: Research Computing
    subject: Scratch space will be purged
    text: >-
      The cluster's scratch area is <93..98>% full and jobs have begun to fail. On <soon> we will delete all files
      there that have not been accessed for 60 days. Scratch is not backed up.


      A reminder also that analyses must not be run on the login node. Processes that use it for more than ten minutes
      are now stopped automatically. Example job scripts are on our help pages.
  - only: doctoral_student
    from: Biology Seminars
    subject: "Seminar <soon>: what museum drawers know"
    text: >-
      Our next speaker is Dr <given_name> <surname>, on using a century of pinned insects to measure changes in body
      size and flight season. The talk will cover collectors' biases and what can be done about them.


      Graduate students are invited to sandwiches with the speaker afterwards, without staff. Only two came last time,
      which was embarrassing, so do consider it.
  - only: doctoral_student
    from: Safety Office
    subject: Lone working in the field
    text: >-
      A student was recently out of contact for several hours after a vehicle became stuck at a site with no signal.
      Nobody was hurt, but their check-in contact did not know which site they had gone to.


      Leave a written plan with coordinates and a return time for every trip, however routine. Satellite messengers can
      be borrowed from stores. Please also check yourself for ticks.
  - only: doctoral_student
    from: Teaching Laboratories
    subject: To all lab demonstrators
    text: >-
      Several microscopes were put away with oil on the objectives and slides still on the stage. Please check each one
      before your group leaves. Broken coverslips go in the sharps bin; a cleaner found some in the paper waste.


      Students in open shoes may not stay, whatever they tell you another demonstrator allowed. We have a few pairs of
      boots to lend.
  - only: doctoral_student
    from: Biology Graduate Society
    subject: Stipend survey results
    text: >-
      Thanks to the <61..88> of you who answered. The median respondent spends <44..52>% of their stipend on rent, and
      two in five have other paid work beyond teaching. Most report spending about twice the paid time on marking.


      We are taking this to the graduate committee. If you would let us quote your comment without your name, reply to
      this mail.
  - only: student_barista
    from: Psychology Participant Pool
    subject: New studies available
    text: >-
      The following have open slots:


      - Faces and first impressions (online, 20 min, 0.5 credit)

      - Listening in noise (in person, 60 min, 1 credit, normal hearing required)

      - Sleep diary (seven days, 2 credits)


      Cancel at least a day ahead if you cannot attend. Please do not discuss studies with classmates who have yet to
      take part. A written alternative is available if you prefer not to participate.
  - only: [student_barista, not summer]
    from: School Office
    subject: "Statistics practical: room change"
    text: >-
      Owing to a software licence problem, the statistics practical in the week of <soon> will be in the basement
      computer room of the maths building. The timetable app will continue to show the old room.


      There are fewer machines, so bring a laptop if you can. Download the data file beforehand and do not open it in a
      spreadsheet first, as this turns the age groups into dates.
  - only: student_barista
    from: Psychology Society
    subject: Routes into clinical work
    text: >-
      Three graduates are coming back on <soon> to talk about what they did next: an assistant psychologist, a trainee
      on her fourth application, and someone who went into user research instead. They have promised to be frank about
      pay.


      Free for everyone, pizza while it lasts. Hoodies have arrived, and if you ordered a medium, we need to talk to
      you.
  - only: [student_barista, not summer]
    from: Psychology Teaching Team
    subject: General feedback on lab reports
    text: >-
      Individual comments are on the portal. Across the year, the commonest problems were:


      - hypotheses that did not follow from the introduction

      - writing p = .000

      - saying that a result "proves" something

      - giving sample size as the only limitation


      The best reports explained what the effect size meant in ordinary words. Please read your comments and wait a day
      before asking to discuss a mark.
  - only: student_barista
    from: Psychology Ethics Committee
    subject: "Student projects: common reasons for delay"
    text: >-
      More than half of the applications in the last round were returned. Most lacked a debrief sheet, or promised both
      that data would be anonymous and that participants could withdraw it later, without explaining how.


      You must not collect any data, including from friends as a pilot, until you have written approval. The next batch
      will be reviewed after <soon>.
  - only: [student_barista, not summer]
    from: Psychology Teaching Team
    subject: Lecture recording has no sound
    text: >-
      We are sorry that the recording of the last lecture on attention has no audio after the first twelve minutes. The
      microphone battery failed. Last year's recording has been uploaded in its place. It is largely the same, except
      that the section on visual search has been rewritten, so use this year's slides for that.


      Recordings are a supplement to attending and cannot be guaranteed.
  - only: student_barista
    from: Volunteering Hub
    subject: Listeners wanted for the student night line
    text: >-
      The night line is recruiting. Volunteers do two overnight shifts a month, always in pairs, after three days of
      training. It is listening and not counselling, and you need no experience.


      Psychology students often apply for the sake of their applications, which is fine, but please think about whether
      you have room for it alongside study and paid work. Information evening on <soon>.
