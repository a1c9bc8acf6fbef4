# The other business in a document, by circle. A document draws once at most on each bank, so it never repeats itself.
# No sentence has a day, an amount or a person in charge, promises or asks for anything, or could undo the statement
# beside it. None names a project, which would seem to say whose matter a statement in short is about.
staff_doc_heading: [round-up, running notes, team update, catch-up notes, team digest, progress notes, working notes]
outsider_doc_heading: [account notes, account update, contact report, liaison notes, status note, account summary]
close_doc_heading: [notes, life admin, news and plans, odds and ends, list, catch-up]
tradesman_doc_heading: [customer notes, customer update, service notes, customer information, office notes]

# Staff: how the work is going, the running of the place, and snags.
staff_doc_news:
  - The <metric> is <up a little|slightly down|about level> on the last <count|report|set of figures>.
  - The <metric> has <held steady|improved|recovered> since we <started tracking it|changed how we record it|last
    looked>.
  - The dip in the <metric> was <a recording error|down to a few late entries|mostly a matter of staffing>.
  - We <now have|finally have> <a full run of|comparable|reliable> figures for the <metric>.
  - The <metric> <looks better|looks worse|is much the same> once the <one-offs|duplicates|incomplete entries> are left
    out.
  - There was <a short discussion of|a question about|some interest in> the <metric> at the last <occasion>.
  - The <metric> <varies a good deal|moves about more than expected|is hard to read> <in quiet spells|when we are
    short-handed|over short periods>.
  - The <chart|table|summary> of the <metric> now <goes back further|shows the trend|has a note on how it is counted>.
  - It is too early to <say much about|read a trend into|draw conclusions from> the <metric>.
  - <Feedback on|Reaction to|The response to> the <metric> figures was <good|mixed|muted>.
  - I <found time|managed|had a clear hour> to <chore>.
  - It took <longer than usual|less time than I expected|two attempts> to <chore>.
  - We used <a quiet spell|a gap between jobs|some slack time> to <chore>.
  - It is <quicker|easier|less fiddly> to <chore> now that the steps are written down.
  - <Two|Three|More> of us now know how to <chore>, which <helps with cover|spreads the load>.
  - Thanks to <those who|everyone who|whoever> <helped|stayed on|stepped in> to <chore>.
  - I have <written up|made a checklist for|noted down> how to <chore>, for <new starters|anyone covering|reference>.
  - There was <no need|no rush> to <chore> <this time round|on the last pass>, as it had been done already.
  - The last <occasion> <ran to time|overran a little|finished early> and <covered the main points|was well
    attended|raised nothing urgent>.
  - <Turnout|Attendance> at the last <occasion> was <good|thinner than usual|about normal>.
  - The shorter <format|agenda|running order> for the <occasion> <went down well|seems to work|has saved some time>.
  - Most of the last <occasion> went on <workload|routine business|questions from the floor|ways of working>.
  - The <backlog|queue|pile> of <small jobs|routine queries|minor fixes> is <down by about half|nearly clear|shrinking
    slowly>.
  - <Workload|The pace|Demand> has been <steady|uneven|heavier than usual|manageable> <across the team|on our
    side|lately>.
  - The new <starter|trainee|temp> has <finished the induction|settled in well|started working unsupervised>.
  - We had <a good|an encouraging|a useful> <comment|note|bit of feedback> from outside about <how quickly we
    respond|the standard of the work|our record keeping>.
  - <Handovers|Routine queries|Day-to-day checks> are <taking less time|going more smoothly|causing less rework> than
    they were.
  - A spot check of <recent work|our records|finished jobs> found <nothing of concern|only minor slips|a couple of gaps,
    since filled>.
  - <Sickness|Absence> has been <low|a little higher|about average>, and <cover has held up|we have coped without extra
    help>.
  - The <trial|test run> of the new <checklist|log sheet|sign-out form> <went well|showed up a few gaps|drew few
    comments>.
  - only: hands_on
    text: <Breakages are|Waste is|Rework is> <down|about the same|a little lower> since we <changed the layout|tightened
      the checks|relabelled the shelves>.
  - only: hands_on
    text: The last walk-round found <the exits clear|the stores in order|the work areas tidy>, with <nothing to
      report|one label missing|one light out>.
  - only: not hands_on
    text: The shared inbox is <down to one page|under control|quieter> since <the filters went in|the clear-out|we split
      it by topic>.
staff_doc_admin:
  - <Blank forms|Templates|The standard checklists> are now <in one folder|sorted by type|marked with a version number>.
  - <Finished|Closed|Older> <jobs|items|records> have been <archived|moved out of the working folder|filed by year>.
  - The <contact list|phone list|team list> has been <checked|tidied|reprinted>, and <leavers|duplicates> taken off.
  - The <printer|copier|scanner> <by the door|in the back room|in the corridor> is <working again|back from repair|out
    of action>.
  - <Spare|Unused> <pens|cables|folders|chargers> <are kept|can be found> in the <store cupboard|bottom drawer|labelled
    boxes>.
  - The first aid <box|kit> has been <restocked|checked|moved to where it can be seen>.
  - The <fire alarm test|evacuation practice|emergency lighting check> <went without a hitch|raised no issues|has been
    logged>.
  - The <wifi|network|phone signal> is <better|more reliable|still patchy> <at the far end|in the back room|near the
    stores>.
  - <Training|Induction|Attendance> records are <up to date|complete|all in one place> for <the whole team|current
    staff|recent joiners>.
  - The <heating|ventilation|lighting> in the <back room|staff room|corridor> has been <looked at|adjusted|repaired>.
  - <Electrical testing|The equipment check|The safety labelling> is finished, and <everything passed|two leads were
    replaced|nothing was taken out of use>.
  - The <noticeboard|shared calendar|pinned list> has been cleared of <old|duplicate|out-of-date> <items|entries>.
  - The <leave|absence|incident> form is <shorter|down to one page|easier to find> than it was.
  - The <recycling|confidential waste|cardboard> <has been collected|now has its own bin|is being sorted properly>.
  - Folder permissions have been <reviewed|tidied|simplified>, and <nobody lost access|a few old accounts were closed>.
  - The <software|system|security> update <went through overnight|is on all machines|caused no trouble>.
  - <Lost property|Unclaimed post|Uncollected printing> is in a <tray|box> <by the door|in the staff room|near the
    entrance>.
  - The <induction|welcome|new starter> notes now include <a floor plan|a list of abbreviations|the common questions>.
  - <Visitors|Contractors|Deliveries> are being <signed in|logged> <properly|more consistently|on the new sheet>.
  - The <store room|supply cupboard|filing area> has been <sorted|relabelled|cleared>, with <the most used things at the
    front|a list on the door>.
  - <Paper copies|Signed originals|Older files> are <still kept|stored|boxed up> <in the locked cabinet|in the back
    room|off site>.
  - <Backups|The automatic exports|File syncs> have been <running cleanly|checked|tested> since the <last
    update|tidy-up>.
  - The <side|back|inner> door <closes properly again|has a new closer|no longer sticks>.
  - File names now <start with the job|follow one pattern|leave out initials>, which <helps with searching|keeps things
    in order>.
  - We have <enough|plenty of|a fair stock of> <labels|envelopes|batteries|printer paper> <for now|in the cupboard>.
  - The <staff|team> <fridge|kitchen|sink area> has been <cleaned|cleared out|restocked>.
  - only: hands_on
    text: <Gloves|Cleaning supplies|Waste sacks> have been <restocked|moved to the lower shelf|counted>.
  - only: hands_on
    text: The <lockers|sinks|shelves> <had|got> a <clean|check|repair> <recently|while it was quiet>.
  - only: hands_on
    text: The <daily|opening|closing> check sheets are <on the clipboard|being filled in properly|filed up to date>.
  - only: not hands_on
    text: The <screen|speaker|camera> in the <small|large> meeting room <works again|has a new cable|has been reset>.
  - only: not hands_on
    text: Unused <mailing lists|chat channels|shared folders> have been <closed|archived|merged>.
staff_doc_remark:
  - We ran into <problem>, <which is sorted now|but no harm was done|and have worked round it>.
  - Some time was lost to <problem>, <since made up|though not much|but we have caught up>.
  - The <main|only|one real> snag lately was <problem>.
  - We caught <problem> <early|in good time|during a routine check>.
  - The trouble with <problem> <has not come back|looks like a one-off|is behind us>.
  - I have <written up|logged|made a note of> how we dealt with <problem>.
  - The <checklist|routine|guidance> has an extra <step|line> since we had <problem>.
  - Thanks to those who <helped with|sorted out|dealt with> <problem>.
  - For the record, we had <problem>, and it was <handled on the spot|put right|closed off>.
  - The last <occasion> touched on <problem>, <briefly|for information only|as a lesson learnt>.
  - It took <a couple of hours|most of a morning|two of us> to deal with <problem>.
  - Nobody outside the team was <affected|held up|put out> when we had <problem>.
  - <Looking back|On reflection|In hindsight>, we could have spotted <problem> sooner.
  - We have had <problem> before, so <the fix was known|it did not take long|there were notes to go on>.
  - It was <a second check|a passing question|luck> that turned up <problem>.
  - I can find no <pattern|common cause|wider fault> behind <problem>.
  - There was some <rework|extra paperwork|tidying up> after <problem>, <now finished|all done now>.
  - Apart from <problem>, it has been <a quiet spell|fairly routine|uneventful>.
  - One <query|complaint|comment> came in about <problem>, and <has been answered|is closed>.
  - The <log|record|write-up> now has the <cause|background|full story> of <problem>.
  - Most <hold-ups|delays|queries> come from <missing information|waiting on other people|things being recorded twice>.
  - <Interruptions|Last-minute requests|Small queries> still take up <a fair part of the day|more time than they
    should|most mornings>.
  - Having a second person <check|look over|read through> things has <caught a few slips|cut down on rework|been worth
    the time>.
  - <Short|Written|Face-to-face> handovers <work best|have helped|save time> when we are <busy|short-handed|spread out>.
  - Doing the <small jobs|routine checks|filing> <in batches|first thing|as we go> <seems to be quicker|has kept the
    pile down>.
  - The <written guidance|how-to page|checklist> is <mostly right|a little out of date|thin> on the <unusual cases|later
    steps>.
  - <Newer|Part-time|Temporary> staff say that the <abbreviations|folder names|forms> are the hardest part to
    <learn|follow>.
  - Cover is <thinnest|tightest|hardest to find> <around lunch|at the end of the day|in school holidays>, <as usual|but
    we manage>.
  - only: hands_on
    text: Space is tight <in the stores|by the back door|at the benches> when <deliveries come together|everyone is in>.
  - only: hands_on
    text: There have been no <injuries|near misses|spills> to <report|record> since the last <check|walk-round>.
  - only: not hands_on
    text: Long <mail|chat> threads are <hard to follow|easy to lose>, so I am <keeping more in writing here|summarising
      more often>.
staff_jot:
  - Also talked about the <metric>. <Steady|Up a bit|No concerns>.
  - <Metric> <came up|mentioned>, <briefly|nothing new|no figures to hand>.
  - They had <problem>. <Sorted|Dealt with|Closed now>.
  - Mentioned <problem>. <Not ours|FYI only|Under control>.
  - Snag their end was <problem>, <now fixed|all done>.
  - <Had just managed|Had found time|Had stayed on> to <chore>.
  - <Quick word|A few minutes> on the last <occasion>. <Nothing new|Routine>.
  - Missed the last <occasion>, <filled them in|gave them the gist>.
  - Workload <ok|heavy but ok|easing> <their end|at the moment>.
  - <Short-handed|Busy|Quiet> their end, <coping|no help needed>.
  - <New starter|Temp|Trainee> <doing fine|up to speed|settling in>.
  - <Couldn't find|Asked about|Was looking for> the <blank forms|phone list|checklist>, <found now|told them where>.

# Clients and suppliers: either might write any of these.
outsider_doc_news:
  - We have moved to a new <records|document|office> system, and <your history came across intact|the changeover is
    complete|older files remain searchable>.
  - Our <annual|routine|external> <quality|compliance|records> check is complete, with <no findings|only minor
    points|nothing that affects you>.
  - We have <taken on|added|trained> <another person|two more people|extra help> <in the office|on the admin side|for
    busy periods>.
  - <Volumes|Enquiries|Workloads> here have been <steady|a little higher than usual|back to normal> <lately|this
    season>.
  - Our <website|online portal|document library> has been <updated|reorganised|simplified>, and old links still work.
  - Our <phone system|mail server|network> has been <upgraded|replaced>, with <no|very little> interruption.
  - The <building|repair|decorating> work at our <premises|office> is <finished|nearly done|not affecting business>.
  - We have <cleared|worked through|caught up on> the backlog of <general correspondence|routine paperwork|filing>.
  - Our staff have <completed|had|been through> <refresher|updated> training in <data handling|safety|record keeping>.
  - We have <reviewed|updated|reissued> our <privacy|environmental|complaints|safety> policy, with <minor|no major>
    amendments.
  - <Turnaround|Response time> on routine <queries|paperwork|correspondence> has <improved|shortened|been steady> at our
    end.
  - Lead times in our sector <have eased|remain uneven|are closer to normal> <generally|on the whole|from what we hear>.
  - Our <internal|recent|latest> review of outside working relationships raised <no concerns|nothing of note|no points>
    about <yours|this account>.
  - We have <merged|reorganised|combined> two of our <back-office|support|admin> teams, which is an internal matter
    only.
  - Our <general|shared|enquiries> mailbox is now <read more often|sorted by subject|covered through lunch>.
  - <Reports|Comments> from our <own people|staff|managers> on working with you <remain good|have been positive>.
  - We have <cut down on|nearly stopped using|reduced> <paper copies|printed forms|posted correspondence> <across the
    business|in the office>.
  - We <tested|rehearsed|checked> our <backup|continuity|recovery> arrangements, and <they held up|found no gaps>.
  - Staffing here is <back to full strength|stable|a little thin> after <a run of illness|the holidays|some changes>.
  - Our <reception|visitor area|meeting room> has been <refitted|repainted|made step-free>.
  - We have <shortened|simplified|standardised> our internal <sign-off|checking|filing> for routine
    <paperwork|correspondence>.
  - A short <outage|fault|slowdown> on our <phones|mail|systems> has been fixed, and <nothing was lost|no messages went
    missing>.
  - Our <brochure|company profile|general information sheet> has been <revised|reprinted|brought up to date>.
  - We have <joined|stayed in|become more active in> our <trade association|local business group|sector forum>.
  - The <seasonal|usual|recent> <rush|peak|busy spell> here has <passed|eased|been manageable>.
  - Our <older|closed|paper> files have been <scanned|moved off site|indexed> and <can still be retrieved|remain
    available>.
  - We now <log|track|number> <incoming queries|all correspondence|open items> in one place, so <less gets missed|anyone
    here can see them>.
  - New <guidelines|reporting rules|industry standards> in our field <have meant|have led to> some extra
    <paperwork|checks> for us, but none for you.
  - We have been <tidying|consolidating|reviewing> our <mailing|distribution|circulation> lists, so you may see fewer
    <circulars|duplicates>.
  - <Post|Courier service|Traffic> in our area has been <slow|more reliable|back to normal> <of late|recently>.
outsider_doc_admin:
  - A <duplicate|second|dormant> entry for you in our <system|records|address book> has been <merged|removed>.
  - Our file for <you|this account> has been <checked|tidied|reviewed> and is <complete|in order>.
  - We keep <signed originals|copies of correspondence|past paperwork> <on file|in our archive> for <the usual period|as
    long as the rules require>.
  - Our <letters|documents|forms> now carry a reference <at the top|in the footer|on every page>.
  - We send <documents|attachments|paperwork> as PDFs <by default|where we can|as a rule>.
  - Large <files|attachments|scans> <sometimes bounce|can be held up|are slow to arrive> at our end, <though links work
    well|but do get through>.
  - <Scanned|Electronic|Typed> signatures are <fine|accepted|enough> for <routine|most|everyday> paperwork here.
  - Our <standard|general|routine> forms have been <shortened|redesigned|renumbered>, and the old ones are still
    accepted.
  - Your details are <held|stored|used> only for <our work together|running this account> and are not <passed
    on|shared>.
  - Access to <your file|our shared papers|this account's records> is limited to <those who work on it|the staff
    concerned>.
  - Notes of <calls|meetings|visits> are <added to|kept on|saved with> your file <as a matter of course|for reference>.
  - Automatic <acknowledgements|notices|receipts> from our system <need no reply|are for information only|come from an
    unattended mailbox>.
  - Our mail <filter|gateway> <holds back|sometimes delays|strips out> <zipped files|unusual attachments|very large
    images>.
  - <Visitors|Drivers|Contractors> <sign in|are met|report> at <reception|the front desk|the main entrance>, as usual.
  - Visitor parking here is <limited|at the rear|easier than it was>, and there <is street parking|are bike racks>
    nearby.
  - The spelling of <your name|your organisation's name|your job title> has been <corrected|checked> on our
    <system|templates|labels>.
  - Our <letterhead|mail footer|document layout> has <been refreshed|changed slightly>, <in appearance only|for
    legibility>.
  - <Closed|Completed|Older> items on the account have been <archived|moved to our archive|marked as finished>.
  - Our <insurance|registration|compliance> <certificates|documents> are <current|in order> and <on our website|held on
    file>.
  - We <file|index|sort> correspondence by <subject|reference|organisation>, so <one topic per message suits us|older
    threads are easy to find>.
  - The <shared|joint> folder has been <tidied|sorted|cleared of duplicates> from our side.
  - Our <post|incoming mail|paperwork> is <scanned|logged|opened> <on arrival|centrally|each morning>.
  - Calls to our <office|main line> are not recorded, <though we keep brief notes|and messages are taken in writing>.
  - Paper copies of <our documents|any of this|our letters> are <kept here|no longer sent as standard|not normally
    posted>.
  - <Confidential|Sensitive|Personal> papers are <shredded|destroyed securely|disposed of securely> once <scanned|no
    longer needed>.
  - Our <video call|screen sharing|conferencing> <software|set-up> now works <in a browser|without an account|on
    phones>.
  - <Former|Departed> staff have been <taken off|removed from> our <copy lists|circulation lists|shared folders>.
  - We have your <supplier|contact|due diligence> <questionnaire|form> on file, and it <is complete|needs nothing
    adding>.
  - Our documents are <available|produced> in <large print|plain text|an accessible format> for those who <need|prefer>
    it.
  - Page <numbers|headings|references> in our <longer documents|templates> have been <corrected|made consistent>.
outsider_doc_remark:
  - Day-to-day <contact|communication|correspondence> between us has been <working well|straightforward|prompt>.
  - We have no <complaints|service issues|concerns> <on record|logged|to raise> for <this account|the recent period>.
  - Thank you for <the quick replies|the clear paperwork|your help> <on routine matters|over recent months|during our
    busy spell>.
  - The <last|most recent> <batch|set|round> of routine paperwork <was in order|raised no queries|went through first
    time>.
  - <Short written updates|Brief summaries|Plain lists> <suit us best|are easiest to pass round here|work well for us>.
  - Having one <point of contact|thread|shared folder> on each side has <cut down on confusion|saved time|helped>.
  - Routine <questions|queries> are usually <quickest|easiest|best handled> by <mail|phone>, in our experience.
  - Anything <non-standard|unusual|out of the ordinary> tends to take <longer|an extra step|more checking> at our end.
  - Our <busiest|most stretched> <time|stretch> is usually <first thing|the end of a quarter|just before holidays>.
  - Most <hold-ups|delays> on our side come from <internal sign-off|third parties|incomplete forms>, not from you.
  - We <appreciated|were grateful for|noted> the <advance warning|flexibility|patience> <during our system change|while
    we were short-staffed>.
  - Your <comments|suggestions|remarks> on our <forms|paperwork|website> have been <passed on|noted|shared internally>.
  - The earlier <mix-up|confusion|query> over <a misdirected letter|a duplicate message|a missing attachment> is
    <closed|resolved>.
  - Apologies for <the duplicate circular|the blank attachment|the garbled footer> that went out <recently|to some
    contacts>.
  - We <find|have found> that <photos|examples|marked-up copies> <save a lot of explaining|prevent most
    misunderstandings>.
  - Conditions in <our trade|the sector|our market> are <steady|mixed|a little quieter>, <much as expected|by most
    accounts>.
  - <Recruiting|Finding experienced people|Holding on to staff> remains <slow|difficult|a concern> across <our
    sector|the trade>.
  - The amount of <work|business|correspondence> between us is <much as it was|in line with expectations|fairly even>.
  - Our <managers|directors|senior people> get a <short|brief|one-page> summary of <outside work|each account>, and had
    no questions.
  - Your <team|people|colleagues> have been <easy to reach|helpful|well prepared> whenever we have <been in touch|had a
    query>.
  - We <generally|usually|normally> <group|collect|save up> minor points <into one note|to keep the mail down>.
  - Some of our staff work <remotely|part-time|across sites>, so <mail|writing> reaches us <more reliably|sooner> than
    post.
  - Our records and yours <agreed|matched|tallied> when we last compared <reference numbers|document lists|file names>.
  - The <background|introductory|general> material that you sent has been <useful|circulated|filed> <here|for newer
    staff>.
  - We have had no trouble <opening|reading|printing> your <files|attachments|documents> <lately|since our upgrade>.
  - <Newer|Junior> staff here have been <briefed on|shown|taken through> <how we work with you|the history of the
    account>.
  - Bad weather <has had little effect on|has not disrupted|seldom affects> our <office|side of things|routine work>.
  - We <rely on|use> outside <couriers|carriers|contractors> for a few things, and they have been
    <dependable|satisfactory>.
  - The way that we <share files|exchange papers|track queries> <seems to suit both sides|has bedded in|is working>.
  - Where our <terms of art|abbreviations|internal codes> have crept into <letters|documents>, we are <weeding them
    out|spelling them out>.
outsider_jot:
  - <Busy|Steady|Quiet> their end. <No complaints|Happy with us|No issues>.
  - New <records|phone|filing> system there, <going ok|some teething trouble|all moved over>.
  - Our last paperwork <arrived|was fine|is on their file>.
  - Their <quality|compliance|records> check <done|passed>, <no findings|nothing for us>.
  - <Short-staffed|People off sick|Training new staff>, <coping|not affecting us>.
  - Prefer <PDFs|links|plain mail> to <paper|big attachments>.
  - Lead times <generally easing|uneven|about normal> <in their trade|they say>.
  - <Builders|Decorators|Electricians> in at theirs, <open as normal|nearly finished>.
  - <Duplicate record|Misspelt name|Old entry> for us <fixed|tidied up> their end.
  - <General chat|A few minutes> on <trade|workload|staffing>. <Nothing new|Nothing for us>.
  - Their <mail|phones|network> had <a fault|an outage>, <fixed now|nothing lost>.
  - <Thanked us for|Pleased with> <quick replies|clear paperwork|help on routine queries>.

# Family and friends: errands, the home, and how they are.
close_doc_news:
  - I've <finished|started|got halfway through> painting the <hall|bathroom|bedroom|kitchen>.
  - The <washing machine|dishwasher|fridge|oven> is working again. It was only <a fuse|a loose plug|a setting>.
  - Work has been <busy|quieter|much the same>, <but nothing I can't handle|no real news there>.
  - I'm <over|nearly over|getting over> that <cold|cough|sore throat>, <at last|more or less>.
  - I've been <walking|swimming|cycling> <a bit more|most weeks|when I can>, and <feel better for it|am sleeping
    better>.
  - The new neighbours <have moved in|seem nice|came round to say hello>.
  - The <roadworks|scaffolding|building work> <outside|next door|on our street> <finished at last|turned out not to be
    too noisy>.
  - I had my <eyes tested|hearing checked|teeth checked>, and <all was fine|there was nothing to report>.
  - The <new|spare|second-hand> <bookcase|desk|chest of drawers> <fits|is put together|is in>, <just about|with room to
    spare>.
  - I've <repotted|moved|cut back> the <houseplants|herbs|plants on the windowsill>, and they're <doing better|picking
    up>.
  - My <phone|laptop|tablet> has a new <battery|screen|charger> and is <fine now|much better>.
  - The <leak|drip|damp patch> <under the sink|in the bathroom|by the window> <has been fixed|has dried out|hasn't come
    back>.
  - I <finished|gave up on|am halfway through> the <book|series|podcast> <we talked about|I mentioned>.
  - The <bus|train> has been <more reliable|packed|slow> lately, so I've been <leaving earlier|walking part of the way>.
  - I've been cooking <in batches|more at home|from the freezer>, which <saves time|makes evenings easier>.
  - The <corner shop|library|pool|post office> near me has <reopened|been done up|moved up the road>.
  - My bike has <new brakes|a new chain|had its puncture fixed> and <rides much better|is back in use>.
  - I found my <spare glasses|other glove|headphones|umbrella> <in a coat pocket|in my work bag|behind the sofa>.
  - I've swapped the <bedroom|living room|spare room> round, and there's <more light|more space|room for a table> now.
  - The <online|evening> course is <going fine|harder than I expected|nearly finished>.
  - I've put up <the shelves|a curtain rail|the pictures|some hooks> in the <hall|bedroom|kitchen>.
  - The <heating|hot water|shower> is <behaving|back to normal|much better> since it was <looked at|reset>.
  - I got <new|some decent|waterproof> <boots|shoes|walking shoes>, and they're <comfortable|nearly worn in>.
  - My <back|knee|shoulder> is <a lot better|easing|fine again>, <thanks for asking|with the stretches>.
  - The internet at home is <faster|steadier|fine> since I <moved|restarted|replaced> the router.
  - I ran into <an old neighbour|someone from school|an old workmate> <in town|at the shops|on the bus>, who <seems
    well|has moved nearby>.
  - I've had <a quiet|a fairly ordinary|a busy> <few days|week or so|stretch>, mostly <work and errands|at home|catching
    up on jobs>.
  - The new <mattress|pillow|blind> has <helped|made a difference>, and I'm <sleeping through|less tired>.
  - I tried the new <bakery|market|greengrocer> <near me|by the station>, and it's <good|all right|nothing special>.
  - I've had my <hair cut|coat cleaned|shoes mended>, <at last|which was overdue>.
close_doc_admin:
  - I've <backed up|sorted|copied over> the <photos|videos|contacts> from my old <phone|laptop>.
  - The <manuals|guarantees|instruction booklets> are all in <one folder|the kitchen drawer|a box file> now.
  - I took <two bags|a box|a load> of <clothes|books|kitchen things> to the charity shop.
  - The freezer is <defrosted|sorted|restocked>, and <everything's labelled|there's room in it again>.
  - I've <tested|put new batteries in|dusted> the <smoke alarm|doorbell|kitchen timer>.
  - My <important papers|certificates|documents> are <scanned|in one place|in the blue folder> now.
  - I've <shredded|recycled|thrown out> <a pile of|most of the> old <post|paperwork|magazines>.
  - The library books <have gone back|are all returned>, <including the one I'd mislaid|for once>.
  - I've <cleared out|sorted|tidied> the <hall cupboard|wardrobe|shed|kitchen drawers>.
  - The <spare|guest> <sheets|towels|blankets> are <washed|aired> and <put away|in the top cupboard>.
  - I've <descaled|cleaned|changed the filter in> the <kettle|coffee machine|washing machine>.
  - The old <printer|microwave|monitor> has gone <for recycling|to a neighbour>.
  - I've <turned off|cut down|muted> most of the <notifications|alerts> on my phone.
  - I've <copied out|typed up|photographed> the <family|old|handwritten> recipes.
  - The <tools|screws and fixings|paint tins> are <in one box|labelled|on one shelf> now.
  - I <measured|checked> the <alcove|window|gap by the fridge>, and it's <narrower|wider> than I thought.
  - I've <washed|taken down|shortened> the <bedroom|living room|kitchen> curtains.
  - The <suitcases|camping things|spare chairs> are <under the bed|on top of the wardrobe|back in storage>.
  - I've <updated|gone through|tidied> my address book, <which was years out of date|and taken out the duplicates>.
  - I <oiled|tightened|fixed> the <hinge|handle|catch> on the <bathroom|back|cupboard> door.
  - I've <unsubscribed from|blocked|filtered out> a lot of <junk mail|shop mailings|newsletters>.
  - The <windows|gutters|carpets> have been <cleaned|done>, <so that's one job fewer|and it shows>.
  - I've stocked up on <bulbs|batteries|bin bags|washing powder> <for now|while I was out>.
  - I <sewed|patched|mended> <my coat pocket|the cushion cover|my work bag>, <and it's holding|well enough>.
  - The <laptop|tablet|phone> has <had its updates|been cleared out|more space on it> <now|at last>.
  - I keep the shopping list <on my phone|on the fridge|by the door> now, <which helps|so less gets forgotten>.
  - I've <bled|checked> the radiators, and the <bedroom|hall|bathroom> one <works properly|has stopped knocking>.
  - I've had some <photos|old pictures|holiday photos> <printed|framed|put in an album>.
  - The <cables|chargers|spare leads> are <sorted|labelled>, and the dead ones <recycled|thrown out>.
  - I've <resealed|regrouted|scrubbed> round the <bath|shower|kitchen sink>.
close_doc_remark:
  - It was <good|nice|lovely> to <catch up|talk properly|hear your news> <last time|the other day>.
  - Thanks for the <recipe|link|recommendation|photos>, <by the way|which I did get>.
  - Sorry I've been <slow to reply|a bit quiet|hard to get hold of>. <Nothing's wrong|It's just been busy>.
  - Hope <work|the week|everything> is <going all right|not too hectic|calming down> <for you|at your end>.
  - The signal is <poor|patchy> <in my kitchen|at work|on my way home>, which is why I <cut out|go quiet> sometimes.
  - The <soup|curry|pasta|traybake> recipe <freezes well|works with less salt|is quicker than it looks>.
  - The <back road|side street|path by the park> is <quicker|quieter> than the main road <at busy times|at the moment>.
  - Parking near mine is <easier|no better|tighter> since they <repainted the bays|finished the road>.
  - The big supermarket is <quietest|least busy> <first thing|late on|around lunch>, I've found.
  - You were right about the <film|book|shortcut|app>. <It's good|I'm glad I tried it>.
  - Your tip about <the stain|the sticking door|the phone battery> <worked|did the trick|helped>.
  - I'm trying to <get to bed earlier|look at my phone less|get out at lunch>, <with mixed results|and mostly managing>.
  - Everyone here is <well|fine|keeping well>, <just busy|a bit tired|no news really>.
  - I <liked|enjoyed|saved> the <photo|article|video> you sent<, thanks| the other day>.
  - I find it easier to <write things down|keep a list|put it all in one place> than <remember|scroll back through
    messages>.
  - The <park|river path|high street> has been <busy|quiet|tidied up> <lately|when I've been through>.
  - My <doorbell|buzzer> is <faint|hard to hear> from the <kitchen|back room>, <I've realised|it turns out>.
  - I haven't <decided on|chosen|got any further with> <a paint colour|new curtains|a rug> for the <hall|bedroom>.
  - The library <lends e-books|has audiobooks|does printing> now, which <is handy|I didn't know>.
  - I've not been <out much|anywhere much|up to much> <apart from work|beyond the shops|lately>.
  - The <cheaper|own-brand|refill> <washing-up liquid|coffee|shampoo> is <just as good|fine>, <for what it's worth|I've
    found>.
  - I <came across|found> some old <photos|letters|postcards> while <tidying|looking for something else>, and have kept
    them.
  - The <new|other> <bus route|cycle lane|crossing> <saves me a few minutes|has made getting in easier>.
  - It's <quieter|warmer|brighter> in the <back room|kitchen>, so I've been <working|reading|sitting> in there.
  - Thanks for <listening|the advice|checking in> <last time|the other day>. It helped.
  - I'm <behind on|catching up with|ignoring> the <group chat|news|ironing> <at the moment|as usual>.
  - The <slow cooker|drying rack|little vacuum> has been <really useful|worth having|in use most days>.
  - I <still use|get a lot of use out of|really like> the <mug|scarf|bag> you gave me.
  - <Mornings|Evenings> have been <a rush|calmer|easier> since I <changed my route|started getting things ready
    earlier>.
  - No other <news|real news> <here|from me|at this end>, <all fairly ordinary|which suits me>.
close_jot:
  - <Sounded|Seemed> <well|tired but ok|cheerful>.
  - <Cold|Cough|Bad back> <nearly gone|much better|on the mend>.
  - Work <busy|quieter|same as ever>, <otherwise fine|no other news>.
  - <Washing machine|Boiler|Shower|Fridge> <fixed|working again>.
  - Painting the <hall|bedroom|kitchen>, <half done|nearly finished>.
  - New <neighbours|phone|mattress>, <fine so far|no complaints>.
  - Been <walking|swimming|cycling> <a lot|more|again>.
  - Clearing out the <wardrobe|shed|spare room>, <slow going|nearly done>.
  - <Liked|Got> the <photos|recipe|article> I sent.
  - <Roadworks|Scaffolding|Builders> <outside theirs|next door> <gone|finished> now.
  - Was <on the bus|out shopping|cooking>, so <kept it short|didn't talk long>.
  - Everyone <well|fine|ok> <there|their end>.

# Any firm that deals with the public, from a plumber to a clinic or a hotel.
tradesman_doc_news:
  - We have <taken on|trained> <an extra person|a trainee|more help> <in the office|for busy periods|on the phones>.
  - Our <website|customer page|information leaflet> now has <answers to common questions|clearer directions|more
    photographs>.
  - We have moved our <customer records|diary|paperwork> to a new system, and <everything came across|your history is
    intact>.
  - We passed our <routine|latest|regular> <safety|standards|trade> <check|assessment> <with no findings|without
    conditions>.
  - Our staff have <completed|had> <refresher|further> training in <first aid|safe working|customer care|data handling>.
  - We have <replaced|upgraded|serviced> some of our <older equipment|office equipment|everyday kit>.
  - It has been <a busy|a steady|a quieter> <spell|season|few weeks> for us, <as it usually is|much as expected>.
  - The <fault|problem> with our <phone line|mail|website> has been <fixed|put right>, and <no messages were lost|we are
    sorry for any trouble>.
  - The <roadworks|building works|pavement repairs> <outside our premises|on our street> <have finished|are not
    affecting us>.
  - Our <entrance|front office|reception> has <been repainted|new lighting|a new ramp>.
  - We now <recycle|reuse|return> most of our <packaging|waste|cardboard>.
  - <Supplies|Materials|Everyday stock items> have been <easier to get|arriving more reliably|in good supply>
    <lately|this season>.
  - Our <customer|feedback> survey has closed, and <most comments were positive|the main request was shorter letters>.
  - We have <updated|reworded|shortened> our <privacy notice|complaints procedure|general information sheet>.
  - Our staff now <carry|wear> <photo identification|name badges|marked workwear>.
  - We are <back to full strength|fully staffed again> after <some illness|the holidays|a short gap>.
  - Our <forms|letters|leaflets> now come in <larger print|plainer wording|a clearer layout>.
  - We have <caught up on|cleared> the backlog of <general enquiries|office paperwork|filing>.
  - We <remain|are still> members of <our trade body|the local business association>, and follow its code of
    <practice|conduct>.
  - We have switched to <lower-odour|unscented|less harsh> cleaning products <throughout|where we can>.
  - Our <sign|signage|door number> has been <replaced|made larger|lit>, so we are easier to find.
  - We have <changed|added> a supplier for some <everyday items|consumables|sundries>, with no <drop|difference> in
    quality.
  - Our <storeroom|back office|stock area> has been <reorganised|extended|refitted>, which <speeds things up|has cut
    waiting>.
  - More of our <customers|enquiries> now <come|reach us> <by recommendation|through the website|from nearby>.
  - We have added a second <check|read-through> to our <paperwork|written work|records> to <catch slips|cut down on
    errors>.
  - Our <confirmation|acknowledgement> messages have <a new look|been shortened|been reworded>.
  - Our newest <member of staff|trainee> has <qualified|finished training|passed the final assessment>.
  - We have <cut|reduced> our use of <paper|single-use plastic|printed leaflets> <considerably|by about half>.
  - Our <safety|working|hygiene> procedures have had their <regular|routine> review, with <small|few> amendments.
  - The <waiting area|front counter|office> has been <rearranged|refurnished> to give <more room|more privacy>.
tradesman_doc_admin:
  - We keep <a record of past work|your history with us|copies of our letters> on file <for reference|for the usual
    period>.
  - Your details are <used only for our dealings with you|not passed to other firms|stored securely>, as our <privacy
    notice|policy> explains.
  - Our <letters|messages|documents> carry a reference <at the top|in the footer>, which <is for our filing|helps us
    find your record>.
  - Our mail <sometimes|occasionally> lands in <junk|spam> folders, <especially with attachments|though less than it
    did>.
  - We send <paperwork|documents|letters> <electronically|as PDFs> <by default|where we can>.
  - Our <insurance|registration> <certificate is|details are> <on display|on our website|held at the office>.
  - Any maker's guarantee is <separate from ours|set out in the maker's own leaflet>, and your <statutory|legal> rights
    are unaffected.
  - <Guarantee|Aftercare|Product> <leaflets|papers|sheets> are <worth keeping|best kept> with your <other
    records|household papers>.
  - Our premises have <step-free access|a ramp|a level entrance> at the <front|side|rear>.
  - Parking <near us|outside our premises> is <limited|on the street|easiest at the back>.
  - We never ask for <passwords|security codes|a PIN> by <phone|text|mail>.
  - Our <complaints|feedback> procedure is <on our website|on display|in our leaflet>.
  - A <duplicate|second|old> record in your name has been <merged|removed|tidied away>.
  - We do not <use|publish> <photographs|customers' names|comments> without <permission|consent>.
  - <Automatic|System> <texts|messages|acknowledgements> from us <need no reply|are for information only>.
  - Notes of <calls|conversations|visits> go on your record, so <anyone here can pick things up|nothing has to be
    explained twice>.
  - Our <documents|forms|leaflets> are also <produced|available> in <large print|plain text>.
  - <Old|Paper|Unneeded> records are <shredded|destroyed securely> once <scanned|their time is up>.
  - Anything left <with us|on our premises> by mistake is <labelled|logged> and kept <in the office|safe>.
  - You are not on our <marketing|promotional|newsletter> list, and this is a <service|customer> message.
  - <Photos|Scans> of <documents|forms|labels> are <fine|good enough> for our <records|purposes>.
  - Our <general|standard> <terms|conditions> are <on our website|printed on our forms|displayed in the office>.
  - Our staff are <checked|vetted|trained> before they <work unsupervised|deal with customers>.
  - <Safety|Product|Technical> information for <the materials|the products|anything> we use is <kept on file|held at the
    office>.
  - Our <equipment|kit> is <checked|tested|cleaned> <regularly|to a schedule>, and the results are logged.
  - Waste from our work is <sorted|taken away|disposed of> <by a licensed carrier|under the local rules>.
  - Calls to <us|the office> are not recorded, <though we take notes|and messages are written down>.
  - Our <online|web> <form|page> <works on phones|needs no account|saves as you go>.
  - We note any <access needs|contact preferences|special requirements> on a customer's <record|file>.
  - Assistance dogs are welcome <on our premises|here>, and there is <seating|a chair> <by the door|in reception>.
tradesman_doc_remark:
  - Thank you for <choosing|using|staying with> <us|a local business>.
  - We are <busiest|hardest to reach> <first thing|around lunch|late in the afternoon>, <as a rule|most days>.
  - <Mail|Writing> is usually the <easiest|surest> way to reach us <with general questions|about paperwork>.
  - We are sorry if the phone has <rung for a while|been engaged|gone unanswered> <lately|at busy times>.
  - Small <problems|faults|worries> are <generally|usually> <easier|quicker> to deal with when <caught|mentioned> early.
  - <Regular|Routine> <care|upkeep|attention> <prevents|heads off> most of the <problems|trouble> we see.
  - The maker's own <instructions|directions|care notes> <are|remain> the best guide to anything we supply.
  - <Colours|Finishes|Sizes> can look <a little|slightly> different <on a screen|in photographs|in print>.
  - Pictures <on our website|in our leaflet> are <examples only|for illustration|of past work>.
  - Advice <found online|on general websites> does not always <apply locally|suit the case in hand>.
  - We <try|aim> to <explain things|write> without jargon, and <questions are never a nuisance|do not mind questions>.
  - <Customer feedback|Every review|Each comment> is read <by the whole team|in the office|at our staff meeting>.
  - We have no <complaints|open queries about our service|concerns> <noted|logged> on your <record|file>.
  - <Most|Much> of our <work|custom> comes from <returning customers|recommendations|the local area>.
  - We <use|buy from> <local|established|long-standing> suppliers <where we can|for most things>.
  - <Specialist|Unusual|Made-to-order> items <generally|usually> take longer to <source|get hold of> than standard ones.
  - Demand in our line <rises|picks up> <before holidays|with the change of season>, <as a rule|most years>.
  - <Traffic|Parking|Public transport> around <us|our premises> is <easier|better> outside <the rush hour|school times>.
  - We do not <cold-call|sell door to door|use sales agents>, <whatever others may claim|and never have>.
  - <Clear|Recent> <photos|notes|details> from customers <often save time|are always a help>.
  - We <work|operate> to the <usual|current|recognised> <standards|guidance> for our <trade|field>.
  - Where <a query|something> is outside our <field|line of work>, we say so <plainly|at the start>.
  - We are a <small|fairly small> <team|office>, so <you may hear from any of us|messages are shared between us>.
  - <Mobile signal|Reception> is <poor|patchy> in parts of our <building|area>, so texts can <arrive late|be delayed>.
  - We <group|collect> <general|routine> notices <together|into one note> to keep <messages|mail> to a minimum.
  - Apologies for the <duplicate|blank|badly formatted> <circular|newsletter> that some customers <received|had from
    us>.
  - <Packaging|Wrapping|Printed matter> from us can go in <ordinary|household> recycling.
  - <Gentle|Mild> cleaning is <enough|best> for most <materials|surfaces|things we supply>.
  - <Damp|Heat|Direct sun> is the <usual|commonest> cause of <wear|damage> to <stored items|materials>.
  - We <appreciate|are grateful for> customers' patience <during busy spells|while new staff learn the job>.
tradesman_jot:
  - <Busy|Quiet|Steady> there <at the moment|lately>.
  - <Have|Found|Checked> my <record|file|history> <ok|on their system>.
  - New <system|phone line|website> there, <working now|a few teething problems>.
  - Their mails <can|sometimes> go to <junk|spam>.
  - <Parking|Access> <easiest|best> at the <back|side>.
  - General terms <on their website|on their forms|in the leaflet>.
  - <Insured|Registered>, <certificate on their site|details at the office>.
  - <Mail|Writing> <best|easiest> for general questions.
  - <Bad|Noisy|Faint> line, <got it in the end|had them repeat it>.
  - <Helpful|Polite|Brisk>, <short call|no waiting|not rushed>.
  - Paperwork comes <as PDFs|by mail|electronically> <now|as standard>.
  - <Training someone new|Short-staffed|Builders in>, <open as usual|coping>.

# Said after a statement, in a message.
staff_passing_word:
  - Separately, my <login|calendar|mail> is <working again|back to normal>.
  - I found the <notes|folder|form> I was looking for, <by the way|incidentally>.
  - I'm <catching up on|working through|nearly through> my <inbox|messages|backlog>.
  - Unrelated, but I <finally managed|found time> to <chore>.
  - Thanks for your help <the other day|earlier|with the cover>, <by the way|incidentally>.
  - Sorry to be <brief|slow>, we've been dealing with <problem>.
  - <Otherwise|Apart from that> it's <fairly quiet|busy but fine|all routine> here.
  - On another subject, the <metric> is <holding up|looking better|about level>.
  - The <printer|scanner|wifi> is <fixed|working again>, <by the way|in case you hadn't heard>.
outsider_passing_word:
  - I hope <all is well|things are going well|it's not too busy> <at your end|with you>.
  - It's <busy|steady|fairly quiet> here <at the moment|otherwise>.
  - Our <phones|systems> were down for a <while|short time>, but <they're back|all is well now>.
  - It was <good|useful> to <speak|catch up> <the other day|recently>.
  - Thanks for <the quick replies|your help|your patience> <lately|on the routine paperwork>.
  - We're <a little short-staffed|training new people|changing systems>, so <excuse the brevity|apologies for any
    slowness>.
  - <Regards|Best wishes> to <everyone there|the rest of the team>.
close_passing_word:
  - Hope <work's|the week's|everything's> <going ok|not too bad>.
  - <All fine|No other news|Nothing much else going on> <here|at this end>.
  - Finished that <book|series>, by the way. <Really good|Not bad|Bit slow>.
  - Sorry for the <slow|short> message, <busy day|been running around>.
  - My <cold|cough|back> is <much better|nearly better>, by the way.
  - Thanks for the <photos|link|recipe>, <by the way|meant to say>.
  - The <washing machine|shower|internet> is <fixed|working again>, <finally|thankfully>.
tradesman_passing_word:
  - <Thanks|Thank you> for <your patience|bearing with us>.
  - Sorry if <I've|we've> been hard to <get hold of|reach> <lately|this week>.
  - It's been <very busy|non-stop|a busy spell> here <lately|recently>.
  - <Thanks|Thank you> <again for|for> <choosing|using> us.
  - Excuse the <short|brief|quick> message, I'm <between customers|away from the desk>.
  - I'm catching up on <paperwork|messages> <while it's quiet|between other things>.

# Whole paragraphs, for the longer mails and documents.
staff_digression:
  - I spent <an hour|part of the morning|longer than I meant to> on the <metric> and found that we have been counting it
    in two different ways, depending on who filled in the sheet. The difference is small and the trend is the same
    either way. I've put a line at the top of the sheet to say which way is meant.
  - We had <problem> again, and this time I wrote down what we did as we did it. It comes to <five|six|seven> steps, of
    which two turned out to be unnecessary. The short version is with the other how-to notes, for whoever meets it next.
  - I finally sat down to <chore>, which I'd been putting off as a half-day job. It took <twenty|forty> minutes. Most of
    that was finding where the last person had got to, so I've left mine in a state that a stranger could follow.
  - The last <occasion> ran over because we took the items in the order they were sent in, and the only one that needed
    everybody came last. Nobody's fault. It was a good discussion once we reached it, with half the room already
    standing up.
  - I've been going through the old shared folders. There were <three|four|five> copies of the same blank form, each
    with a different logo, and a folder called "sort later" that is older than my job. Nothing has been deleted. It is
    all in an archive folder under its old name.
  - A former colleague dropped in and asked whether we still have trouble with <problem>. I said hardly ever, and
    within the hour we did. It was sorted quickly, but I've learnt not to say such things aloud.
  - I tried keeping my mail closed until <mid-morning|lunch> for a while, as an experiment. I got a good deal more done
    and nothing caught fire, but people started coming to find me instead, so I'm not sure that it counts as a saving.
  - I did the online refresher that we all get reminders about. It says half an hour and is nearer <fifty minutes|an
    hour>, because the videos can't be skipped. The quiz at the end is the same as last time, including the question
    with two right answers.
  - Someone from another team asked how we keep track of the <metric>, as theirs never agrees with itself. I showed
    them our sheet, rather apologetically, and they asked for a copy. It seems that by local standards we are organised.
  - My laptop has been <rebuilt|swapped> after weeks of freezing whenever I shared my screen. Everything came across
    except my bookmarks and my spelling dictionary, so it is underlining half our surnames again. It does start in
    seconds, which I'm not used to.
  - I read back through our notes on <problem>, expecting to find a pattern. There isn't much of one. It happens a
    little more when we're busy, as everything does, and each time whoever was nearest dealt with it sensibly.
  - I had a student shadowing me for <a morning|an afternoon>, who asked why we <chore> the way we do. I started to
    explain and realised that I only knew because somebody once showed me. There is a reason, it turns out, but I had
    to look it up.
  - The comments from the staff survey have been typed up. People like their immediate colleagues, would like fewer
    meetings and can never find anything on the intranet. That is almost word for word what we said last time, so at
    least we're consistent.
  - I've been trying a shorter way of writing up the <occasion>, with only what was agreed and none of who said what.
    It fits on one side. So far nobody has missed the long version, which may tell us how many people read it.
  - There was a mystery about the <metric>, which jumped for no reason that anyone could name. It was a row pasted in
    twice. I'm slightly disappointed, as I had a whole theory ready, but the figures are back to being dull.
  - I cleared out the drawer that I inherited with this job. It held <four|six|nine> dead pens, a pass for a building
    we no longer use and handwritten instructions on how to <chore>, which are better than the official ones.
  - I went to a talk by someone who does our kind of work at a much bigger place. They have a whole department for
    things that we fit in after lunch, and they still get <problem>. I came away more cheerful than I went in.
  - The reminders that the system sends had got so frequent that I'd stopped seeing them. There is a setting, three
    menus down, that rolls them into one digest. My inbox is about a third lighter and I haven't missed anything yet.
  - I've noticed that we each have our own way of dealing with <problem>. None of the versions is wrong. I
    collected them out of curiosity, and the clearest by a distance came from the newest person here.
  - I timed how long it really takes to <chore>, since we always guess. Without interruptions it's about a quarter of
    an hour. With them it was most of the afternoon, which is the figure that I suspect we all had in mind.
  - My headset died in the middle of the last <occasion>, and I talked for some time before anyone could get my
    attention. I'm told it looked very persuasive. I've borrowed a spare, so I should be audible from here on.
  - I compared our checklist with the one that we used when I started. It has doubled in length, and I could name the
    incident behind nearly every new line. It makes quite a good history of the place, read from the top.
outsider_digression:
  - We have been moving our older files off paper, a job that everyone agreed would take a few weeks and has taken most
    of a year. The end is in sight. It has turned up a surprising amount of our own history, and so far nothing that
    anyone had been looking for.
  - Our office has been rearranged so that the people who talk to each other most now sit together. It sounds obvious,
    and it has cut our internal mail noticeably. The price is that it is louder, which you may hear in the background
    on calls.
  - We ran a short survey of the people we work with, and the answers were kind on the whole. The main complaint was
    that our documents are too long. We have taken that to heart, though the report on the survey runs to
    <eighteen|twenty-six> pages.
  - We had an apprentice with us over the last few months, who has now been taken on properly. Having to explain
    everything from scratch did us good. At least two of our habits did not survive the question of what they were for.
  - Our new phone system has mostly settled down. For a while it sent every third caller to the post room, who were
    very patient about it and now know a good deal about the business. Direct lines were never affected.
  - A few of us went to the regional trade gathering, for the first time in some years. It was smaller than I
    remembered and more useful. Everyone seems to have the same difficulties with hiring, and nobody has an answer.
  - We had our own auditors in, which always slows the office down. They were thorough and pleasant, and left with two
    small remarks about how we label things. Neither touches our work with you.
  - There was a leak in the unit above ours, and we spent <a morning|an afternoon> moving boxes and holding bins. No
    papers or equipment were harmed. The ceiling has an interesting stain, which people say looks like a map of
    somewhere.
  - One of our longest-serving people has retired, from a part of the business that you won't have dealt with. We are
    still finding out how much they quietly did. It took three of us to work out how the franking machine is topped up.
  - We have been trying to hold fewer internal meetings, by writing things down instead. Opinion is divided. The
    meetings are certainly fewer, but there is now a good deal to read, and someone has proposed a meeting about that.
  - Our website has been rewritten in plainer language, after a new member of staff admitted to not understanding from
    it what we do. Nothing about the work itself has changed. The photographs are now of people who really work here.
  - The road outside has been dug up for the <second|third> time this year, by a different utility each time. We have
    got used to it, and post is getting through. It does explain the drilling, if you've heard any when we speak.
  - We did a practice run of our plan for losing the office, with everyone working from elsewhere for a day. It went
    better than expected. The one real gap was that the plan itself was kept in a binder in the office.
  - Some of the team did a sponsored walk for a local charity, and all finished, in varying condition. It was the
    first time that certain departments had met in person. There is talk of doing it again, mainly from those who
    didn't go.
  - We have been tidying up our templates, which had drifted until no two looked as if they came from the same firm.
    The content is the same as ever. If something from us looks unusually neat, that is the reason.
  - Our mail filter was tightened recently, and for a short while it held back our own newsletter as suspicious. It has
    since been taught better. We went through everything that it caught, and nothing from you was among it.
  - I have been on a course about writing more clearly, where we each had to bring something of our own to be taken
    apart. It was humbling. I am told that I apologise too much and take too long to get to the verb.
  - We have finally given up our off-site store, after finding that nobody had asked for anything from it in years.
    What had to be kept has been kept. The rest was mostly old brochures and the stand from an exhibition that no one
    remembers.
  - We have put our staff handbook online, after finding that no two printed copies were alike. It is shorter than it
    was and can be searched. The most visited page so far is the one about the coffee machine.
  - Our lift was out of action for a fortnight, waiting for a part from abroad. We are all somewhat fitter, and people
    have become very good at remembering everything they need before going downstairs. It is running again now.
  - We hosted a class from a local school, who were shown round and allowed to ask anything. They wanted to know who
    earns the most and whether anyone has been sacked. It was the most searching review that we have had in years.
  - We have been comparing how long routine jobs take with how long we say that they take. We were about right on the
    large ones and hopeless on the small ones, which I gather is usual. It has made for some thoughtful coffee breaks.
  - The building next to ours has been empty for ages and now has a bakery on the ground floor. Punctuality here has
    improved remarkably, since the good things are gone by nine. I can't say the same for anybody's diet.
  - Our computers were all replaced in one weekend, which we had been dreading. By mid-morning on the first day the only
    complaint was that the new keyboards are too quiet, and nobody can tell who is working.
  - We have started pairing new people with someone from a different department for their first month. It was meant to
    help the newcomers, but the old hands seem to learn more. One had never been to the second floor.
  - Somebody here found the firm's first order book at the back of a cupboard, all in fountain pen. The complaints in
    the margins are exactly the ones that we get now. It has been put in a case in reception, open at a good page.
  - We have been trying out a shared inbox for general enquiries, so that they no longer wait for one person to come
    back from lunch. It took a while to stop three of us answering the same message, but it has settled down nicely.
  - Our heating has been overhauled, and for the first time both ends of the office are the same temperature. People who
    had not taken off a coat indoors for years are hard to recognise. There is now nothing to talk about in the kitchen.
close_digression:
  - I tried making bread again. The first loaf could have propped a door open, but the second was really quite good,
    and I have no idea what I did differently. I've eaten most of it standing up in the kitchen.
  - A <ginger|black|very large grey> cat has started sitting on my windowsill and looking in as if I owed it money. I
    haven't fed it, whatever you may think. It stays for about an hour and then goes off to do the same next door.
  - I found a box of old photos while I was looking for something else, and lost the whole evening to it. The haircuts
    are unforgivable. I never did find the thing I was looking for, and I've now forgotten what it was.
  - I've been trying to read before bed instead of looking at my phone. So far I have read the same <four|six|ten>
    pages several times and slept very well. I couldn't tell you who any of the characters are.
  - I got on the wrong bus the other day and decided to stay on it. It goes through a part of town that I'd never
    seen, with a proper old hardware shop and a park with a bandstand. I was very late and didn't mind at all.
  - I put up a shelf, all by myself, with a spirit level and everything. It is perfectly straight. Unfortunately the
    ceiling isn't, so it looks crooked, and I have to stop myself explaining this to everyone who comes in.
  - I ran into someone from school in the supermarket, and we talked for a quarter of an hour by the frozen peas. It
    was lovely. I still can't think of their name, and I'm fairly sure that they had me mixed up with somebody else.
  - I've been watching that series everybody was on about two years ago, so now I have opinions and nobody to share
    them with. The middle drags, but I stayed up far too late over the last three episodes.
  - The drip in the bathroom has stopped on its own, just as I'd got round to buying the washer. I don't trust it. The
    washer is sitting on the side of the basin, where the tap can see it.
  - I made a huge pot of <soup|chilli|stew> to be organised, and have now had it <four|five> meals running. It was very
    nice the first time. The rest has gone in the freezer, next to what I think is the last batch.
  - I've been doing the crossword on the way to things, and I finished one for the first time ever. There was nobody
    to tell but the man opposite, who was very decent about it. I haven't got past half way since.
  - I had a go at clearing out my clothes, and tried everything on, which was a mistake. One bag has gone. I also found
    a coat that I'd completely forgotten and have worn it ever since, so on balance I've gained.
  - My phone updated itself overnight and moved everything. It took me ten minutes to find the torch. It also keeps
    making little films of my photos set to sad piano music, mostly of meter readings.
  - I went for a long walk with no plan and ended up by the water, where a man was teaching a very small child to
    fish. Neither of them caught anything. I came home with wet feet and felt better than I have in ages.
  - The plant I'd given up for dead has put out a new leaf. I had actually moved it to the door to throw away, and it
    seems that it likes the door. So now it lives there and everyone has to step round it.
  - I lost my keys for most of a morning and turned the whole place over. They were in the fridge, in the bag with the
    shopping. On the bright side, I've now cleaned behind things that I had never seen the back of.
  - I've got into a podcast about shipwrecks, of all things, and I listen to it while I wash up. The kitchen has never
    been so clean. I now know a great deal about what not to do in fog.
  - Somebody nearby is learning the <trumpet|clarinet|violin>. It was hard going at first, but I've caught myself
    rooting for them. They got through the whole tune the other evening and I nearly clapped.
tradesman_digression:
  - We have been going through our contact records and removing old duplicates, some of which dated from two systems
    ago. Yours was in order. A few people had been getting everything from us twice, and were too polite to say so.
  - Our phones are answered by the same people who do the rest of the work, so at busy times they can ring for a while.
    We know that this is tiresome. We tried a recorded menu once, and everybody disliked it, ourselves included.
  - Thank you to everyone who filled in our recent questionnaire. Most of the comments were kind, and the rest were
    useful. The commonest request was for shorter messages with the important part nearer the top, which we are working
    on.
  - We have cut down a good deal on paper over the past year, and now print about a third of what we did. It began as
    a way of saving cupboard space. The filing cabinets have gone to a local school, which was glad of them.
  - Our website has had a tidy, mostly so that it can be read on a phone. The pages are where they were, with larger
    type and fewer pictures. Several people had told us that they could never find anything on it, and they were right.
  - We have had a trainee with us for the past few months, who has been a great help and has asked a lot of good
    questions. You may have spoken to them without knowing it. Several of our forms are clearer as a result.
  - Our office was repainted recently, which meant a week of working among dust sheets. Everything is back in its
    place, or at least in a place. Our apologies to anyone who rang and had to compete with the decorators' radio.
  - People sometimes ask why our messages come from a named person and not from a general address. We find that fewer
    things get lost that way. Everything is also kept on one shared record, so nobody has to tell their story twice.
  - We had a short power cut in our street not long ago, which took the phones and computers with it. Nothing was
    lost, and we caught up the same afternoon. It did show us that the office torch had no batteries.
  - Our staff recently spent a day helping at a community garden, in place of the usual outing. It rained throughout
    and everyone claims to have enjoyed it. There are some muddy photographs on our noticeboard.
  - We have rewritten our standard letters, some of which had not been touched in many years and sounded like it. Only
    the wording has changed. We hope that they now read as though a person wrote them, since one did.
  - A long-serving member of our office staff has retired, after more years than they would let us print. Many people
    knew the voice, if not the name. Thank you for the cards and good wishes, which have all been passed on.
  - We have changed the software behind our records, and were braced for trouble that never came. From the outside you
    should notice no difference. From the inside, it no longer takes a full minute to open anyone's file.
  - The local paper ran a short piece about us recently, as part of a series on the area. They got nearly everything
    right, apart from the spelling of our name. It has brought a few people in just to say hello, which has been nice.
  - We are sometimes asked whether anybody reads the feedback forms. We do, all of them, usually over a cup of tea.
    The handwriting can be a challenge, but a fair number of small improvements here began that way.
  - Our building has had new signs put up, after years of people walking past us twice. The old one had faded to the
    point where only those who already knew could read it. We have kept it, and it now hangs in the staff kitchen.
  - We have started keeping a list of the questions that we are asked most, with plain answers, so that everyone here
    gives the same ones. Writing it showed that we did not always. It has already shortened a good many phone calls.
  - The pavement outside has been relaid, after a long spell of planks and barriers. Thank you to everyone who picked
    their way through. The new stones are very smart, and we have given up apologising for the dust.
  - A school group visited us recently as part of a project on local working life. They asked what the worst part of the
    job is, and wrote the answer down, so we hope that we were tactful. Their drawings are up in the corridor.
  - We have had our windows replaced, and the office is now so quiet that we can hear the clock. If we sound different
    on the phone, it is because we are no longer competing with the traffic.
  - Our old photocopier has finally been retired, having outlasted three managers. The new one does a great many things,
    and we have found out how to make it do two of them. Copies should at least be straight from now on.
  - We joined a scheme under which small organisations in the area look over one another's ways of working. Our visitors
    were complimentary, and we came back from our own visit with several ideas that we mean to pass off as ours.
  - Our collection for the local food bank filled the space under the stairs twice over. Much of it came from people who
    were only passing through. The organisers have sent their thanks, and we would like to add our own.
  - We have been labelling and boxing our oldest records, which go back further than anyone now here. The handwriting
    was better in those days and the filing was worse. Current records are kept separately and were not disturbed.
  - For a short time our answering machine was giving out a greeting recorded some years ago, by someone who has long
    since moved on. It has been done again. Messages left in the meantime all reached us in the usual way.
  - Two of our staff have just passed exams that they had been studying for in the evenings. We are very proud of them,
    and there was cake. They have asked us not to make a fuss, so we are only telling everyone we write to.
  - A pair of birds nested over our back door this year, so we all went the long way round for some weeks. The young
    have now left, and the door is back in use. We find that we rather miss them.
  - We have gone over to a shared diary in place of the big book on the desk, which only one person could read at a time
    and only one could decipher. The book has been kept, out of respect, and now props up a monitor.
# What a firm adds to its mails. A sender mostly keeps to one.
small_print:
  - This message is meant only for the person to whom it is addressed. If it has reached you by mistake, we would be
    grateful to be told, and for it to be deleted.
  - <speaker.organisation> keeps correspondence on file so that any of us can pick up where another left off. Our
    privacy notice explains what we hold, why, and for how long. A copy is on our website.
  - "Confidentiality: this mail may hold confidential information and is intended for its addressee. We scan
    what we send for viruses, but cannot answer for what happens to it on the way. Mail to and from
    <speaker.organisation> may be kept for our records and for training."
  - I sometimes write outside ordinary hours because it suits how I work. I don't expect anyone else to read or answer
    outside theirs.
  - Our letters and leaflets are available in large print and other formats. <speaker.organisation> aims to be easy to
    deal with for everyone, and comments on how we could do better are always welcome.
  - "About your data: <speaker.organisation> uses your contact details to deal with you and for nothing else. We do
    not sell them or add them to mailing lists. You have the right to see what we hold and to have mistakes put right,
    as our privacy notice explains. This message and any attachments are for the addressee alone."
  - <speaker.organisation> is trying to use less paper, so we write by mail wherever we can. This message is as good
    as a letter, and there is no need to print it.
