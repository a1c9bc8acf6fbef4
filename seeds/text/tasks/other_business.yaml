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
  - The <spare|guest> <bedding|towels|blankets> are <washed|aired> and <put away|in the top cupboard>.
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
