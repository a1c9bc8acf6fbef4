retracted_source_topics:
  - {only: doctoral_student, text: <leaf litter breakdown|mayfly emergence|culvert passage|riparian shading|stream salinity>}
  - {only: research_scientist, text: <biofilm dispersal|nitrite oxidation|peat methane flux|spore dormancy|phage turnover>}
  - {only: professor, text: <parish poor relief|guild apprenticeship|tenement rents|dock labour|municipal bathhouses>}
  - {only: physiotherapist, text: <eccentric loading|hamstring reinjury|ankle bracing|shoulder taping|gait retraining>}
  - {only: policy_adviser, text: <kerbside pricing|fare capping|school streets|bus lane enforcement|freight consolidation>}
  - {only: veterinarian, text: <feline hypertension|cruciate repair|rabbit anaesthesia|canine otitis|wormer resistance>}
  - <survey nonresponse|record linkage|observer agreement>
retracted_source_titles:
  - "<Topic>: evidence from three regions"
  - "Rethinking <topic>"
  - "What the records miss about <topic>"
  - "<Topic> over two decades"
  - "A comparative study of <topic>"
  - "Sources of bias in work on <topic>"
  - "<Topic>: a reanalysis"
  - "Local variation in <topic>"
  - "Towards a common measure of <topic>"
  - "<Topic> and its unintended effects"
  - "New data on <topic>"
  - "Five open questions about <topic>"
  - "<Topic>: lessons from a small sample"
  - "The long-run picture of <topic>"
retracted_source_reports:
  - "Guidance on <topic>: definitions"
  - "Guidance on <topic>: collecting data"
  - "Guidance on <topic>: reporting standards"
  - "Guidance on <topic>: reference tables"
  - "Guidance on <topic>: weighing the evidence"
  - "Guidance on <topic>: worked examples"
  - "Guidance on <topic>: common errors"
retracted_source_subject: [Editorial notice on an article you follow, Status of an article on your alert list, Publisher's update]
retracted_source_retraction:
  - The editors of <journal> have retracted "<title>" (<cited>). The underlying data could not be produced on request.
  - A correction was first considered for "<title>" (<cited>), but the errors reach its main finding. <journal> has retracted it.
  - At the author's request, <journal> has retracted "<title>" (<cited>). Two sets of records had been merged by mistake.
  - Following an inquiry, "<title>" (<cited>) is retracted from <journal>. The author disagrees with the decision.
  - Please stop citing "<title>" (<cited>). <journal> has retracted it because its peer review was compromised.
retracted_source_correction:
  - A reader asked <journal> to retract "<title>" (<cited>). The editors have corrected one table, and the article stands.
  - In "<title>" (<cited>), a reference to a since retracted study has been removed. <journal> confirms that the article stands.
  - The retraction inquiry into "<title>" (<cited>) has closed. <journal> has issued a correction to a caption, and nothing more.
  - A letter commenting on "<title>" (<cited>) has been retracted by <journal>. The article itself is unaffected.
retracted_source_reinstated:
  - Our notice about "<title>" (<cited>) was attached to the wrong article. That paper is in good standing.
  - On appeal, <journal> has reinstated "<title>" (<cited>) in full. Please disregard the earlier notice.
  - The editors have reversed their decision on "<title>" (<cited>), having seen the original files. It may be cited again.
retracted_source_pulled_opener:
  - I'm going back over the papers I gave you for the <matter>. I have a feeling one of them was pulled.
  - Before you finish the <matter>, let me check the standing of the papers that came from me.
  - I'll run my share of the sources for the <matter> past the journals and tell you what I find.
retracted_source_pulled_says:
  - Of the papers I gave you for the <matter>, just one has been retracted, and it's <value>.
  - I've checked all my sources for the <matter>. <value> is retracted and the other four stand.
  - The one paper of mine you can't use in the <matter> is <value>, which the journal retracted.
  - Only <value> has been retracted, out of the five I passed on for the <matter>.
  - My papers for the <matter> are all sound except <value>. That one's retracted.
  - {only: brisk, text: "My five for the <matter>: <value> retracted, rest fine."}
  - {only: warm, text: "Sorry to have handed you a dud for the <matter>! <value> was retracted. My other four are fine."}
  - {only: formal, text: "Among the articles I supplied for the <matter>, the sole retraction is <value>."}
retracted_source_pulled_revised:
  - I've looked again at my papers for the <matter>. The only retracted one is in fact <value>.
  - Scrap the name I gave you for the <matter>. It's <value> that was retracted, and no other.
  - On a second check of my sources for the <matter>, the single retraction is <value>.
retracted_source_pulled_reported:
  - that the retracted paper in the <matter> is <value>
  - that <peer.first> wants <value> out of the <matter>
retracted_source_pulled_excuse: [I had two tabs muddled., I read the wrong line of the search results., That notice was about a different article.]
retracted_source_pulled_aside: [I haven't looked at the ones you found yourself., A pity. It had a good figure., I can suggest a replacement if you need one.]
retracted_source_line_opener:
  - Some of the <institute> guidance in the <matter> is out of date. I'll find out how much.
  - I'm asking the <institute> which of their reports still hold, for the <matter>.
  - Don't sign off the <matter> until I've told you which <institute> reports have been replaced.
retracted_source_line_says:
  - For the <matter>, every <institute> report from before <value> is superseded. That year's and later ones stand.
  - The <institute> guidance in the <matter> is current from <value> onwards. Anything of theirs that's older is superseded.
  - Keep the <institute> reports dated <value> or later in the <matter>. The earlier ones are superseded.
  - The oldest <institute> report still in force for the <matter> is the <value> one. Those before it are superseded.
  - I have the answer for the <matter>. The <institute> has replaced all its guidance older than <value>, and nothing else.
  - {only: brisk, text: "<Matter>: <institute> reports before <value> superseded. That year on, fine."}
  - {only: warm, text: "Not too much to lose from the <matter>, I hope. Only <institute> reports older than <value> are superseded."}
  - {only: formal, text: "For the purposes of the <matter>, <institute> reports that predate <value> are superseded."}
retracted_source_line_revised:
  - The line for the <matter> has moved. It's the <institute> reports from before <value> that are superseded.
  - I've heard from the <institute> again. For the <matter>, their guidance holds from <value> on, and none older.
  - A change for the <matter>. Treat <institute> reports as superseded only if they predate <value>.
retracted_source_line_reported:
  - that the <matter> can't use <institute> reports from before <value>
  - that <boss.first> draws the line for the <matter> at <value>
retracted_source_line_excuse: [That year was for another series of theirs., I was reading an old catalogue., I misheard their information desk.]
retracted_source_line_aside: [This has no bearing on the journal articles., Their replacements can wait for the next draft., Referees do notice these things.]
retracted_source_query:
  - "Take whatever's retracted or superseded out of my Zotero collection for <it>, but keep it in the library. <peer.first> checked the papers they gave me, <boss.first> ruled on the reports, and notices about the rest are in my work mail."
  - "The Zotero collection for <it> needs weeding: remove anything retracted or superseded, from the collection only. Go by <peer.first> for their papers, <boss.first> for the guidance and the publishers' mails for mine. Corrected ones stay."
  - "can't cite dead sources in <it>. pull the retracted and superseded ones from its zotero collection (don't delete or tag anything). <peer.first> and <boss.first> each told me about some, and I've had editorial notices by mail"
  - "Going by <boss.first>, <peer.first> and the journal notices in my mail, which sources for <it> now stand retracted or superseded? Just take those out of its Zotero collection and leave them in the library."
