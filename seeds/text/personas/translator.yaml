# text/trade.yaml says how the trade's vocabulary is used, and text/sagas.yaml how a saga is written.
document: [operating manual, supply agreement, style guide, query sheet, client glossary, parts catalogue,
  safety notice, warranty statement, maintenance schedule, revision report, licence agreement, test certificate,
  tender dossier, installation guide, conformity declaration, troubleshooting table, confidentiality undertaking,
  training script, patent abstract, word count analysis, expert opinion, commissioning record, reference pack,
  delivery note, service bulletin, distribution contract]
bought_service: [page layout job, legacy alignment, archive scanning, sworn certification, back translation,
  engineering review, glossary cleanup, voice-over recording, subtitle timing, memory migration, website localisation,
  Polish translation, drawing conversion, audio transcription, second proofread, binding run, manual print run,
  layout proofing, legal terminology check, index compilation, source file conversion, readability test,
  screenshot capture, terminology extraction, diagram relabelling, safety text review]
equipment: [portrait monitors, ergonomic workstations, dictation kits, engineering dictionaries, document scanner,
  backup server, colour laser printer, standards subscription, overhead book scanner, spare laptops, fireproof cabinet,
  dictation licences, layout software licences, alignment software, drawing viewer licences, encrypted drives,
  large-format printer]
metric: [on-time delivery rate, memory match rate, quote acceptance rate, repeat client share,
  terminology compliance score, query answer rate, revision pass rate, direct client share, prompt payment rate,
  capacity booked, client satisfaction score]
problem: [a source file that changed halfway through, a scan too faint to read, text embedded in the drawings,
  three names for the same part, a corrupted translation memory, an abbreviation that nobody can expand,
  a missing annex, broken cross-references, a reviewer who rewrites everything, a character limit on the display,
  tracked changes left in the source, a table that will not fit the page, decimal commas in the torque values,
  a sentence with no verb, a package that will not open, a glossary that contradicts itself,
  handwritten notes in the margin, a clause that can be read two ways, a word count that left out the footnotes,
  hard returns in every line, an engineer who never answers queries, a withdrawn standard,
  screenshots in the wrong language, a deadline in another time zone, a font with no accents]
chore: [update the termbase, send the open queries, run the number check, back up the memories, log the word counts,
  read the draft aloud, check the cross-references, align the old manuals, revise the safety chapter,
  fix the broken tags, enter the availability, return the corrected proofs, look up the cited standards,
  shred the old printouts, reink the stamp, merge the duplicate terms, check the figure captions,
  answer the reviewer comments, price the new enquiry, export the bilingual table, record the training hours,
  update the directory listing, convert the scanned annexes, compare the two source versions,
  regenerate the contents page, check the defined terms, archive the delivered jobs, train the dictation software,
  write feedback on the test piece, confirm the delivery dates]
occasion: [members' meeting, capacity call, terminology session, revision workshop, rates review, board meeting,
  job debrief, peer review circle, accounts briefing, coffee call, style guide review]
pay: [{low: 2600, high: 3600, what: monthly drawings}]
housing: [{low: 850, high: 1250}]
supplier_trades+:
  - {who: <cast.vendor>, job: memory server migration}
  - {who: <cast.vendor>, job: termbase conversion}
  - {who: <cast.vendor>, job: software training day}
  - {who: <cast.vendor>, job: file filter set-up}
  - {who: <cast.books>, job: annual accounts review}
  - {who: <cast.books>, job: bookkeeping catch-up}
  - {who: <cast.books>, job: member tax briefing}
  - {who: <cast.books>, job: reserve fund forecast}
  - {who: <cast.sub>, job: Polish manual translation}
  - {who: <cast.sub>, job: Czech back translation}
  - {who: <cast.sub>, job: Polish glossary build}
  - {who: <cast.sub>, job: Czech catalogue proofread}
  - {who: <cast.bind>, job: archive scanning}
  - {who: <cast.bind>, job: manual binding run}
  - {who: <cast.bind>, job: wiring diagram scanning}
  - {who: <cast.bind>, job: catalogue print run}
work_sagas:
  - page: <84|112|137>
    episodes:
      - mail: Question to page <saga.page>
        who: <cast.docs>
        thread:
          - they: >-
              Our service technician in Ohio has phoned me about the manual of the folding machine, which you have
              translated for us two years ago. On page <saga.page> it stands that the accumulator shall be discharged
              "after" opening the valve block. In the German it is "vor", so before. He is experienced and has not
              followed it. But he says a new man would have got 180 bar of oil in the face.


              I must report this to our product safety officer. Please inform me until <soon.near> how it could come to
              this, and if other manuals are concerned.
          - me: >-
              You are right, it is wrong, and it is my translation. I'm very glad that he knew better. The correct
              sentence is attached so that you can send it to your technicians at once. I'll find out how it happened
              and check every manual that we have done for you.
      - dm: <cast.tools>
        soon: y
        lines:
          - me: Can you get me the history of one segment? Folding machine, the accumulator warning.
          - they: sec
          - they: came up as a 96% match from an older manual. that one really does say "nach", different procedure
          - they: one word different. you confirmed it in 4 seconds
          - me: Who revised?
          - they: nobody. client wasnt paying for revision on matches over 95
          - they: and it went back in the memory as a 100 so its been reused
          - me: How many times?
          - they: five more manuals. sorry
      - mail: Error in a safety instruction
        soon: y
        who: <cast.chair>
        thread:
          - me: >-
              I have to tell you about a serious mistake of mine. A before became an after in a pressure warning, and it
              has spread to six manuals. No one has been hurt. The client knows about one, and I am about to tell him
              about the other five. I assume that the insurer needs to hear.
          - they: >-
              Thank you for telling me at once. Yes, we must notify them, and I shall do it. They will ask us not to
              admit liability, and I gather that you already have, so I shall tell them that as well. Give him the facts
              and the corrections, but please leave the question of money to me.


              I once left a "not" out of a guarantee. It is nineteen years ago and I could still give you the clause
              number. Try to eat something.
      - meeting: The accumulator warning
        who: [<cast.chair>, <cast.reviser>, <cast.tools>]
        place: Video call
        notes: >-
          <cast.tools.first> has pulled every warning from this client's memory: 1,340 segments. <cast.reviser.first>
          and I will each read all of them against the German, separately, unpaid.

          <cast.reviser.first> said that she objected to unrevised matches when we agreed to them, and it is in the
          minutes. It is.

          From now on anything marked danger, warning or caution gets a second reader, whatever the match and whether or
          not the client pays.

          <cast.tools.first> can flag pairs such as before and after, open and close, on and off.

          Reprinting will cost about 2,800. Our excess is 2,500.
      - dm: <cast.reviser>
        lines:
          - they: >-
              I have finished. Two further faults; neither is dangerous. A "should" that ought to be "must", and a
              reference to the wrong figure.
          - me: I found the should. I missed the figure.
          - they: >-
              You found one that I did not, in the lubrication chapter; I have looked at it and you are mistaken. It was
              correct as it stood.
          - me: I'm doubting everything. I did 600 words the other day.
          - they: That will last about a month. It is not useful, but I know of no way to shorten it.
      - mail: Replacement pages are distributed
        later: y
        who: <cast.docs>
        thread:
          - they: >-
              The replacement pages are now sent to all 41 operators, and 33 have confirmed. Our safety officer has
              closed the case. Your chair has agreed with our purchasing about the printing costs.


              I must tell you that purchasing wanted to change the supplier. I have said that the previous agency also
              made mistakes but never has found five more by itself. You are however now on the status "under
              observation" for one year. In future we pay the revision for all safety texts.
          - me: >-
              Thank you for speaking up for us. I understand about the observation. Would you pass on my thanks to the
              technician in Ohio? And please let me know when the last eight have confirmed, as I'd like to stop
              thinking about them.
      - page: Warnings and safety text
        text: >-
          Every danger, warning and caution is read against the source by a second person. This includes 100 per cent
          matches and locked segments.


          Read for four things, one at a time: the order of actions, negatives, numbers with their units, and the signal
          word.

          A high match is the most dangerous kind. Look at the highlighted difference before you look at the English.

          If the source itself looks unsafe, query it and do not deliver without an answer.

          If you find an error in something already delivered, ring the chair the same day.


          Where a client won't pay for the second reading, the time comes out of the common fund.
  - cut: <40|45>
    episodes:
      - mail: An exciting change to our workflow
        who: <cast.brand>
        thread:
          - they: >-
              I wanted you to hear this from me first, because we love working with you all! From next quarter we're
              moving our user manuals to a machine-first process. You would receive the text already translated and just
              give it a light polish, so it should be much less work for you. To reflect that, the rate would be
              <saga.cut> per cent lower, but we expect volumes to grow.


              Other partners have already signed up. Could you let me know in the next couple of weeks? Happy to jump on
              a call if there are any feelings about this.
          - me: >-
              Thank you for the notice. It will have to go to the members. Could you send one real manual as it comes
              out of the machine, so that we can time it? I'd rather answer with figures.
      - channel: <team>
        soon: y
        lines:
          - me: The appliance account wants post-editing at <saga.cut> per cent off. It's about a fifth of our turnover.
          - {who: <cast.spanish>, says: No! We founded this cooperative so as not to do exactly this!}
          - {who: <cast.money>, says: A fifth of turnover is the whole of the coordinator's salary and the server.}
          - {who: <cast.junior>, says: It's half my income. Easy to have principles when you've got the law firms}
          - {who: <cast.spanish>, says: That is not fair}
          - {who: <cast.junior>, says: It's not wrong though}
          - {who: <cast.tools>, says: could we maybe measure it before we fall out}
          - {who: <cast.chair>, says: "That seems wise. Nobody is to reply to the client in the meantime, please."}
      - note: Timing the vacuum cleaner manual
        text: >-
          Three of us, 2,000 words each way.

          Me: 21 per cent faster with the machine draft. <cast.junior.first>: 38. <cast.reviser.first>: 6 per cent
          slower.

          The output is good. I had hoped that it wouldn't be. Whole pages needed nothing.

          But: the same nozzle has four names, it dropped one "do not", and it confidently invented a button. The errors
          read smoothly, so I had to check every line anyway.

          More tired afterwards than from translating, and I remember nothing about the vacuum cleaner.

          The average saving is about 18. Nowhere near <saga.cut>.
      - meeting: "Members' meeting: post-editing"
        who: [<cast.chair>, <cast.spanish>, <cast.money>, <cast.junior>]
        place: Video call
        notes: >-
          Two hours' worth of argument in the time available.

          <cast.spanish.first> moved that we refuse all such work. Lost, 3 to 6.

          <cast.junior.first> has no vote, pointed this out, and was allowed to speak anyway.

          Agreed to offer 20 per cent off for manuals, with safety chapters at the full rate, or else an hourly rate. No
          member has to take the work.

          <cast.money.first> put the chance of keeping the account at one in three.

          I voted with the majority and don't feel good about it. <cast.spanish.first> left before the end.
      - mail: Our proposal on post-editing
        who: <cast.brand>
        thread:
          - me: >-
              We timed your sample with three translators, and the results are attached with the errors that we found.
              The draft saves us about 18 per cent. We can offer 20 off, keeping the present rate for safety chapters,
              or we can work by the hour, so that you gain as the machine improves. We can't do a light polish, because
              the faults can't be seen without reading the original.
          - they: >-
              Wow, this is so thorough, thank you! I shared the invented button with our compliance team and it caused
              quite a stir. So here's where we've landed. The general content will go to a larger partner who can meet
              the target. We'd love to keep you for safety chapters and anything legal, at your full rate. It's about a
              third of the current volume. I know it's not what you hoped, and I did try.
      - dm: <cast.junior>
        later: y
        lines:
          - they: So I'm down about 700 a month
          - me: >-
              I know. I'm sorry. I can pass you the parts catalogues, and I'll ask <cast.pm.first> to offer you things
              first.
          - they: The big agency's already mailed me. Same manuals, half the rate
          - me: Will you take it?
          - they: Already have. Evenings
          - they: Is that going to be a problem
          - me: >-
              Not with me. Check what our agreement says about former clients, and tell <cast.chair.first> before she
              hears it some other way.
      - dm: <cast.spanish>
        lines:
          - they: I am sorry I walked out. I wasn't angry with you
          - me: You were a bit.
          - they: A bit! Twenty-two years I've been getting good at this
          - me: I know. I read that draft hoping for howlers and there were hardly any.
          - they: My daughter asked if she should study languages and I changed the subject
          - me: What would you have said?
          - they: I don't know. Ring me some time, I don't want to type it
  - words: <46,000|52,000|58,000>
    episodes:
      - mail: URGENT - share purchase docs
        who: <cast.law>
        thread:
          - they: >-
              Deal has come back to life. Need SPA + 9 schedules DE to EN for the buyer's board, approx <saga.words>
              words, in about a week. Still being negotiated so there may be minor changes. Highly confidential: no
              cloud tools, no machine translation, named individuals only. Pls confirm by return + give fee estimate.
              Can you also not use the target's name in emails, we're calling it Walnut.
          - me: >-
              We can do it with three translators and one reviser, named in the attachment, at our usual rate plus 30
              per cent for the weekend. Changes to text that we have already translated are charged by the hour. I need
              one person at your end who will answer questions within the day.
          - they: Fine. That's me. Sending v11.
      - meeting: "Walnut: who does what"
        who: [<cast.chair>, <cast.junior>, <cast.reviser>, <cast.pm>]
        place: Video call
        notes: >-
          Me: main agreement. <cast.chair.first>: warranties and the tax schedule. <cast.junior.first>: property, staff
          and the asset lists. <cast.reviser.first> reads everything, in the order that it's finished.

          Definitions first. I'll do all 94 before anyone starts, and nobody changes one without asking.

          German legal terms stay in brackets after the English, first use only.

          "Shall" for obligations. <cast.chair.first> prefers "must" and gave way.

          Local memory only, swapped twice a day by <cast.pm.first>, encrypted.

          Nobody works past midnight. We all agreed to this and none of us meant it.
      - dm: <cast.pm>
        lines:
          - they: Walnut v14 in.
          - me: What happened to 12 and 13?
          - they: "Never sent. No tracked changes. Ran a compare: 6,200 words touched."
          - me: Which parts?
          - they: Mostly ones you've finished. Clause 9 is now clause 11. All cross-refs moved.
          - me: Log the time from now, separately. And tell <cast.junior.first> to stop on schedule 4 until I've looked.
          - they: Schedule 4 deleted. She finished it an hour ago.
          - me: I'll tell her. She still gets paid for it.
      - mail: "Walnut: query on clause 11.3"
        who: <cast.law>
        thread:
          - me: >-
              One query that can't wait for the list. In 11.3 the cap on the seller's liability is given as 2,500,000 in
              figures and as two hundred and fifty thousand in words. It was the same in both in v11. I have translated
              what is there and added a note. Separately, "wesentlich" is defined in clause 1, but from 14 onward seems
              to be used in its ordinary sense. Shall I capitalise Material there or not?
          - they: >-
              Christ. Leave 11.3 with me, do not put the note in the version for the board. Lower case from 14. v15 to
              follow.
          - they: 11.3 was the other side's edit. They say typo. Four lawyers read that. Thank you.
      - dm: <cast.reviser>
        lines:
          - they: >-
              I have read the last schedule. It is all one voice, more or less; I could tell where you were tired,
              because you begin to say "in respect of".
          - me: How many?
          - they: Thirty-one. I have left four.
          - they: The girl's asset lists are faultless. You might tell her; I find that it embarrasses people when I do.
          - me: I think she would rather have it from you.
          - they: Very well.
          - me: Delivering now. Thank you for the weekend.
      - mail: Walnut - fees
        later: y
        who: <cast.law>
        thread:
          - they: >-
              Deal's off, buyer walked over the pension liabilities. Nobody's fault. Board never opened the translation
              AFAIK. Client is now querying all disbursements and partner has asked if you'd take a view on the 27 hrs
              for changes, given it wasn't used. Sorry. I know.
          - me: >-
              I'm sorry about the deal, after all your nights. The 27 hours were worked, on five versions, and the log
              is attached. Most of that money belongs to colleagues who gave up a weekend, so I can't give it away. We
              can wait 60 days for it if that helps with the client.
          - they: Understood. Will push it through. Might take the 60.
      - todo: Close down Walnut
        text: >-
          Delete the local memory and all five versions, and get the other three to confirm in writing that they have
          too. Shred my printouts. Send the firm the certificate of destruction. Keep only the time log and the list of
          definitions, with the names taken out.
  - episodes:
      - dm: <cast.reviser>
        lines:
          - they: I have had <cast.trainee.first>'s first full chapter. I stopped at page four.
          - me: That bad?
          - they: >-
              He has called the same bolt a bolt, a screw, a fastener and, once, "the aforementioned fixing". The
              operator is "invited" to switch off.
          - they: There are no errors of comprehension; I grant him that.
          - me: He was taught never to repeat a word.
          - they: Then somebody must unteach him. I have sent it back with 212 changes.
          - me: Did you put a covering note?
          - they: I put "See changes."
      - mail: Whether I am suited to this
        who: <cast.trainee>
        thread:
          - they: >-
              I have now been through the revision three times, and I think it only honest to ask whether the
              cooperative has made a mistake in taking me on. There is scarcely a sentence of mine left standing. I had
              believed that I was improving upon a rather lifeless original, and I see that this was not wanted, but I
              confess that I do not know how to write badly on purpose, nor whether I wish to learn.


              If you would prefer to end the arrangement I should quite understand, and would of course forgo payment
              for the chapter.
          - me: >-
              Nobody wants to end anything, and you'll be paid. My first chapter for her had more changes than words.
              But it isn't writing badly, and I'd like to show you why instead of arguing. Do you own a screwdriver? I'm
              having something sent to your flat. Don't open the leaflet.
      - meeting: Revision session with <cast.trainee.first>
        who: [<cast.trainee>]
        place: Video call
        notes: >-
          Sent him a cheap bicycle brake, in pieces. I read out his own translation of a similar procedure while he
          tried to follow it on camera.

          At "the aforementioned fixing" he asked which one I meant. At "having first slackened the cable" he had
          already cut it.

          25 minutes, and he was laughing by the end, a little wildly.

          He worked out the rules himself: one thing, one name; one action, one sentence; in the order that the hands do
          it.

          He'll redo pages 5 to 12 without looking at the revision.
      - page: "Writing instructions: notes for new translators"
        text: |-
          The reader is standing up, has one hand free and has been called out because something is broken.

          One part, one name, every time. A new word means a new part.
          Use the imperative. Put the condition first: "If the lamp is red, press Stop."
          Keep the steps in the order in which they are done, even where the German does not.
          The warning comes before the step.
          Look at the drawing. If you can't point to it, you can't translate it.
          Don't improve a vague source by guessing. Ask.

          Drafted by <cast.trainee.first>, and cut by half by me.
      - dm: <cast.trainee>
        lines:
          - they: May I trouble you with something? Step 14 says to turn the handwheel clockwise to lower the table.
          - they: >-
              But I have been staring at the drawing, and unless the thread is left-handed I believe that would raise
              it.
          - me: Does the parts list give the thread?
          - they: It does. It is an ordinary one. I made a model from a jam jar.
          - me: Then put it on the query sheet, under your own name. Two sentences.
          - they: I have it down to five.
          - me: Two.
      - mail: Answer to query 7
        who: <cast.docs>
        thread:
          - they: >-
              Your colleague has right. The designer has confirmed that it must be counterclockwise, and it is false in
              the German since the first edition. We correct it in all languages. Please say him my thanks. He writes a
              very polite query, I had to look up "lest".
          - me: I'll pass that on with pleasure. He's our trainee, and it's his first manual.
      - dm: <cast.reviser>
        later: y
        lines:
          - they: "The second chapter: 58 changes."
          - me: That's a big drop.
          - they: He has now gone too far the other way and left out all the articles. It reads like a ransom note.
          - me: Shall I tell him, or will you?
          - they: I have. I also wrote "Query 7 good".
          - me: Good, thank you. I'll go through the 58 with him before he starts chapter three.
          - they: Please do. I can take the next one when it is ready, but not more than twenty pages.
  - owed: <11,400|13,800|9,700>
    episodes:
      - mail: An agency that has stopped paying
        who: <cast.money>
        thread:
          - they: >-
              I am sorry to be the bearer of this, though not surprised. Lingomar, the agency for which several of you
              did the railway job, now owes us <saga.owed>, of which the oldest part is 110 days overdue. I have had
              three promises, and one remittance advice for a payment that did not arrive. Their accounts person's mail
              now bounces. About a third of the sum is your work.


              As you know, we have already paid it out to members as drawings. If it is not recovered it must come from
              the reserve, which will then be nearly empty, or be clawed back.
          - me: >-
              I brought that client in, so I feel this. I still have a decent line to one of their project managers.
              Shall I ask her what's going on before you send anything formal?
      - dm: <cast.pm>
        lines:
          - they: Lingomar just offered 30,000 words. Good rate. Better than usual.
          - me: They owe us <saga.owed>.
          - they: They say this one's paid on delivery and will "help unblock" the rest.
          - they: Next week is empty. Three people asking me for work.
          - me: I spoke to their project manager. She hasn't been paid herself and she's leaving.
          - they: So no.
          - me: Money up front or no. I'll take the blame with the three.
          - they: Asked. They've gone quiet.
      - mail: Your options on the overdue account
        who: <cast.books>
        thread:
          - they: >-
              Your treasurer asked me to set this out for the members concerned. You can apply for a court payment
              order, which costs about 300 and takes some weeks. It is only worth having if there is money to collect,
              and their last filed accounts suggest that there is little. If they become insolvent you will be unsecured
              creditors and should expect under ten per cent, in about two years.


              There is one other point. Your terms say that the rights in a translation pass on payment. The railway
              company is therefore using text that still belongs to you. You may tell them so, provided that you do it
              factually and make no threat.
          - me: >-
              Thank you, that's very clear. Our agreement with the agency forbids us to contact their client. Does that
              still bind us?
          - they: Arguably not, once they are in serious breach. Give them seven days' notice that you intend to.
      - meeting: "Lingomar: what we do"
        who: [<cast.chair>, <cast.money>, <cast.spanish>]
        place: Video call
        notes: >-
          <cast.spanish.first> wants to name them on every translators' forum at once. <cast.chair.first> asked her to
          wait, since it's the only thing that we have left to not do.

          Seven days' notice goes out, then a plain letter to the railway company. I draft it and <cast.chair.first>
          takes out the adjectives.

          On any loss: the rules say that it falls on those who did the work. <cast.spanish.first> says that a
          cooperative shares it. <cast.money.first> says that's easy to say for someone who wasn't on the job, then
          realised that she was arguing against her own pocket, and apologised.

          Left open.
      - dm: <cast.money>
        later: y
        lines:
          - they: A payment has arrived from Lingomar. I have checked that it is real.
          - me: All of it?
          - they: >-
              Sixty per cent. It came on the sixth day of the seven, with a request that we not write to the railway.
          - me: And the rest?
          - they: "\"In instalments.\" I should not buy anything on the strength of it."
          - me: Do we hold the letter?
          - they: >-
              <cast.chair.first> thinks that we must, for as long as they keep to the schedule. I give it one
              instalment.
      - channel: <team>
        later: y
        lines:
          - who: <cast.money>
            says: >-
              Lingomar has filed for insolvency. We had one instalment. The loss is a little under a third of the
              original sum.
          - who: <cast.chair>
            says: >-
              The board proposes that half be borne by the reserve and half by those who did the work, over six months,
              and that associates bear none.
          - {who: <cast.spanish>, says: I still say all of us! But I won't block it}
          - me: >-
              That's fair. I'm sorry, everyone. They were slow from the first job and I kept making excuses because they
              were pleasant.
          - who: <cast.medic>
            says: >-
              I have a friend who's owed 8,000 by them and had nothing at all, she's on her own, it's dreadful. Anyway I
              think we did well
      - page: Credit limits for clients
        text: >-
          A new client may owe us 2,000 at most until they have paid twice on time. An established one may owe 8,000.


          <cast.pm.first> checks the balance before accepting a job, and may refuse it without asking the member who
          brought the client in.

          At 30 days overdue, <cast.money.first> telephones. At 45, work stops, including work in progress.

          Look up every agency on the payment practices list before quoting. Lingomar had been on it for a year.

          An unusually good rate from a slow payer is a reason for more care.
  - episodes:
      - mail: Our new gallery, in English
        who: <cast.museum>
        thread:
          - they: >-
              It is with real joy that I send you the texts for our gallery on the women of the ribbon mills, on which I
              have been working for six years, and which I entrust to you rather as one leaves a child at school. There
              are 14 wall panels, 120 labels and some extracts from interviews recorded in the seventies. I know that
              you are more often among turbines, but it is precisely because you will know what a batten is that I
              thought of you. The designer tells me that the English will go beneath the French, in a smaller space. I
              am sure that this will not be a difficulty.
          - me: >-
              I'd love to do it. I've read the first panel and already learnt something. Could you ask the designer
              exactly how much smaller?
      - dm: <cast.layout>
        lines:
          - they: I've got the museum's panel templates. Do you want the bad news in words or in centimetres?
          - me: Words.
          - they: French panels are about 220. There's room for 110 of English at a size anyone can read
          - me: His first sentence is 74.
          - they: I noticed. Does he know?
          - me: He thinks English is naturally shorter.
          - they: It is a bit, isn't it?
          - me: By a tenth. I'm going to have to cut, and ask him afterwards.
      - mail: I have read your panels
        who: <cast.museum>
        thread:
          - they: >-
              I have read them twice, and then went for a walk. They are very clear. I do not find myself in them
              anywhere. Where I wrote that the looms, in the blue hour before the bell, seemed to hold their breath like
              the women who would soon be bent over them, you have put "Work began at five." It is true that work began
              at five.


              I do not say that you are wrong, but I wonder whether the English visitor is to be allowed to feel
              anything, and I ask myself if it would not be better to have no translation than a timetable.
          - me: >-
              I'm sorry. I should have talked to you before cutting, and it must have been a horrid thing to open. I had
              half the space and I kept the facts, from habit. That may have been the wrong half. Could we go through
              one panel together, with you choosing what goes?
      - meeting: "Ribbon gallery: panel one"
        who: [<cast.museum>, <cast.layout>]
        place: Video call
        notes: >-
          Asked him what a visitor should still have in their head on the bus home. He said at once: that the girls were
          deaf by twenty, and talked by reading lips. That wasn't in my version at all, as it came in a subordinate
          clause.

          Dates and output figures can go, since they're on the timeline in numerals.

          He gets one image for each panel, and he chooses it. The looms hold their breath again.

          <cast.layout.first> found 15 more words by losing a rule and a logo.

          Full texts in a booklet at the door, if he can find the money.
      - channel: <team>
        lines:
          - me: >-
              Help wanted. A weaver in the museum interviews says the foreman had "les mains qui traînent". Hands that
              trail, linger. She laughs as she says it. It's for a wall, and children will read it.
          - who: <cast.medic>
            says: >-
              Wandering hands, surely? My grandmother said exactly that of a chemist she worked for, in just that tone.
              Anyway that's my vote
          - {who: <cast.spanish>, says: Too cosy! It was assault!}
          - {who: <cast.interp>, says: it was but she didnt say that and you cant make her}
          - {who: <cast.trainee>, says: "Might one keep the laugh, in brackets? It is the worst part."}
          - me: Wandering hands, with the laugh. Thank you all.
      - todo: Read the gallery proofs at full size
        text: >-
          Print one panel on sheets, tape it to the wall and read it from two metres. Check line breaks in names, the
          loom terms against the labels, and that "batten" hasn't been corrected to "baton" again. Label 88 still has my
          note to myself in it.
      - mail: The gallery is open
        later: y
        who: <cast.museum>
        thread:
          - they: >-
              We opened with too many speeches. I stood for an hour near panel one, pretending to inspect a cable, and
              watched a Scottish family read it to the end, after which the little girl covered her ears and tried to
              read her father's lips. I have noticed also, with mixed feelings, that some of the French are reading the
              English because it is shorter.


              There was no money for the booklet. Your name is on the credits panel, with one letter wrong, for which I
              am desolate.
          - me: >-
              Thank you for telling me about the little girl. Don't worry about the letter. Could you send a few
              photographs of the panels for our files when you have time?
  - episodes:
      - dm: <cast.medic>
        lines:
          - they: >-
              Your last few messages have had no capital letters in them and I wondered if it was a new style or if
              something's the matter, I only ask because I once typed for a month with a pencil in my fist. Anyway are
              you all right
          - me: Right hand. It's been tingling for weeks and now it wakes me up. I dropped a mug.
          - they: Which fingers?
          - me: Thumb and the next two.
          - they: I'm not a doctor, I only translate them, but please go and see one. This week
          - me: I've got 19,000 words of <project> to do.
          - they: Yes, that's what I said too
      - mail: Cutting my hours for a while
        soon: y
        who: <cast.chair>
        thread:
          - me: >-
              I've seen the doctor, and it's a compressed nerve in the wrist. I have a splint, and am to type for no
              more than two hours a day for the next few weeks. I can still revise, and I'm going to try dictating. I
              shall have to hand back about half of <project>. I'm sorry to land this on everyone.
          - they: >-
              Please do not apologise. I would remind you that the members' sickness fund exists, that you have paid
              into it for years, and that it covers partial incapacity. Nobody ever claims, and then <cast.money.first>
              says that it is evidently not needed. You would be doing the rest of us a service. I shall ask
              <cast.pm.first> to share out the work, and I would ask you not to take it back when you have a good day.
      - channel: <room>
        lines:
          - {who: <cast.pm>, says: "<project> reshuffle. 9,500 words going. Chapters 6 to 9. Same deadline."}
          - {who: <cast.junior>, says: I'll take all of it}
          - who: <cast.reviser>
            says: You will take two chapters; I have seen what happens to your numbers after 4,000 words a day.
          - {who: <cast.trainee>, says: I should be honoured to attempt the lubrication tables.}
          - me: Thank you. My term list is in the job folder. Please ask me things, I can still talk.
          - who: <cast.pm>
            says: >-
              6 and 7 <cast.junior.first>. 8 <cast.trainee.first>. 9 <cast.medic.first>, who says he's always wanted to
              do a machine.
      - note: Dictation, first week
        text: |-
          It writes "talk wrench", "flan gasket" and "sir clip". Added 140 words to its vocabulary.
          Can't do tags by voice. Do those last, left-handed.
          It transcribes what I say to the cat. One got as far as <cast.reviser.first>.
          I have to think of the whole sentence before I start, which I apparently never did.
          1,400 words on the best day, and hoarse.
          The mistakes are all real words, so the spelling check is useless. Proofread on paper.
      - dm: <cast.interp>
        lines:
          - they: heard youre dictating youre doing it wrong everyone does
          - me: Almost certainly. How?
          - they: youre watching the screen. dont. stand up look at the source and say it to a person
          - they: never go back mid sentence just finish it somehow and fix later
          - me: That's terrifying.
          - they: thats my whole job
          - they: also water not coffee got to go theyre starting
      - mail: Your dictated chapter
        later: y
        who: <cast.reviser>
        thread:
          - they: >-
              I return chapter 5. There are nine homophones, of which "the breaks must be bled" is the gravest; and on
              page 12 the operator is told to get off the keyboard, you horrible animal.


              Apart from that it is the best thing that you have sent me in some years. The sentences are shorter and
              have stopped following the German about. I do not recommend injury as a method, but I should be sorry if
              you went back entirely.
          - me: >-
              Thank you. I've read your second paragraph several times. I'll get the software to read it back to me in
              future, which should catch the cat, if not the brakes.
      - dm: <cast.money>
        later: y
        lines:
          - they: Your claim on the sickness fund is approved. It comes to 610. I had to look up how to do it.
          - me: Thank you. I'm back to about three quarters, and the nights are better.
          - they: Is it cured?
          - me: No. They'll look again in a few months, and there may be a small operation.
          - they: Then I shall not close the file.
          - they: Please send me the doctor's note when you have it, as I need a copy for the fund's records.
  - episodes:
      - mail: Corrections from our subsidiary
        who: <cast.docs>
        thread:
          - they: >-
              Our new sales manager in England has controlled your translation of the laminator manual and has made 340
              corrections. He says that it is not how people speak. He is native speaker, so my chief asks now why we
              pay for a translation which has 340 mistakes. I send you the file. I cannot judge it, but I have seen that
              he has changed also the name of the machine. Please take position on each point.
          - me: >-
              Thank you for sending it. I'll go through every one and sort them into kinds, so that your chief doesn't
              have to read 340 comments. If any are real errors I'll say so.
      - note: The 340
        text: >-
          Real errors of mine: 3 (a plural, a wrong figure number, "eventually" for "possibly", which is shameful).

          Trade words where he is right and I was bookish: 22. Nobody says "pressure roller", it's the nip.

          Taste, no better or worse: 251. He dislikes "ensure".

          Contradicts the client's own glossary: 41.

          Changes the meaning: 23, including two warnings softened because they "sound negative", and a top speed that
          he has rounded up.

          Five hours. First draft of my reply is unsendable.
      - dm: <cast.chair>
        lines:
          - me: Could you read my reply on the 340 before it goes?
          - they: I have. It is entirely correct, and if I were he I should never forgive you.
          - me: Which part?
          - they: The pie chart, chiefly.
          - they: >-
              He is new, he was asked to check something, and he wished to be seen to have checked it. You will have him
              for years. Could you begin with the 22?
          - me: And the warnings?
          - they: Those you must not yield on. But you can ask him about them as questions.
      - meeting: Call with the client's reviewer
        who: [<cast.docs>]
        place: Video call
        notes: >-
          Began by thanking him for the nip, and asked where he'd learnt the trade. Twenty years running laminators
          before he went into sales. He talked for a quarter of an hour and I got eight more terms.

          He has no German and was never sent the original or the glossary. He thought that it was a draft for him to
          rewrite.

          He withdrew the warnings at once when he understood who is liable.

          Would not budge on the top speed, which he says it does easily. <cast.docs.first> will ask the designers.

          In future he sees the term list before I start.
      - page: Notes for client reviewers
        text: >-
          Thank you for checking our translation. You know the product and its users better than we do.


          Please tell us where a term isn't what your customers say, where something is technically wrong, and where you
          had to read a sentence twice.

          Please leave wording that is correct but not how you would have put it.

          Please don't add, remove or soften anything, especially figures and warnings. If the original is wrong, tell
          its author, so that every language is put right.

          Use comments, and don't overwrite.


          If you find yourself changing every line, stop after two pages and ring us.
      - mail: Second manual is released
        later: y
        who: <cast.docs>
        thread:
          - they: >-
              This time he has made only 19 corrections and writes that you are "getting the hang of it". My chief is
              satisfied that the quality has so strongly improved. I have tried to explain but it is perhaps better so.
              The top speed stays as in the German. The designers were quite excited when they heard what he does with
              the machine.
          - me: >-
              I'll accept the improvement. Seventeen of the 19 are useful and I've put them in the glossary. Might the
              five hours that I spent on the first list go on the next order?
          - they: I can make three.
  - episodes:
      - dm: <cast.tools>
        lines:
          - they: dont open anything on the server
          - me: I'm in the middle of <project>.
          - they: then dont close it either
          - they: the upgrade ate the main memory. it opens, its just got 0 segments
          - me: There's a backup, though.
          - they: theres a backup job. its been backing up an empty folder since we moved hosts
          - they: green tick every night for 14 months
          - me: Oh, <cast.tools.first>.
          - they: yeah
      - channel: <team>
        soon: y
        lines:
          - who: <cast.chair>
            says: >-
              You will have heard that the shared memory is damaged. Nothing delivered is lost, and no client data has
              gone astray. Please work from local copies for now.
          - {who: <cast.money>, says: That is 2.1 million segments. It is the only asset we have.}
          - {who: <cast.pm>, says: Four jobs this week were quoted on matches we no longer have.}
          - {who: <cast.spanish>, says: "Who was supposed to be checking the backups?!"}
          - {who: <cast.tools>, says: me}
          - who: <cast.chair>
            says: It was on the board's list as well, and we did not ask. Let us leave that for later.
          - me: I never delete anything. I may have most of my own jobs as bilingual files. Does anyone else?
          - {who: <cast.medic>, says: "I have everything since 2009, on a series of drives, in a biscuit tin"}
      - mail: Your support case
        who: <cast.vendor>
        thread:
          - they: >-
              I'm really sorry to hear about the trouble following your upgrade. Engineering have looked at the file and
              unfortunately it can't be recovered on our side. The release notes do recommend taking a backup first. The
              good news is that this couldn't happen on our hosted plan, and given the circumstances I can offer your
              first year at 25 per cent off! Shall I set up a demo for the team?
          - me: >-
              Not just now. Several of our clients forbid hosted tools. Could you tell us whether the converter is known
              to fail on files over a certain size? Two people on your own forum say so, and I'd like the answer in
              writing.
          - they: >-
              I've checked, and there is a known issue above 4 GB. It's being added to the notes. I can extend your
              licences by six months at no charge.
      - meeting: Rebuilding the memory
        who: [<cast.tools>, <cast.reviser>, <cast.pm>]
        place: Video call
        notes: >-
          <cast.tools.first> has a good copy from before the move, so the hole is 14 months. Members' own files cover
          about 80 per cent of that.

          Snag: most people's copies are from before revision. Importing them would bring back every mistake that
          <cast.reviser.first> took out.

          So they go into a separate memory with a penalty, marked as unrevised. For the five main clients we align the
          delivered versions by hand, 12 hours each.

          The four underquoted jobs: we bear it.

          <cast.tools.first> looked ill. She has been up until three every night.
      - dm: <cast.tools>
        lines:
          - they: ive written a resignation thing. can you check the english
          - me: No.
          - they: its quite short
          - me: >-
              You do that job on four paid hours a week, and nobody else would even learn the password. I'm going to
              propose eight, and a second person.
          - they: who
          - me: Me, I suppose. You'd have to write it down so that an idiot could do it.
          - they: i could do screenshots
          - me: Go to bed first.
      - todo: Test a restore from the backup
        text: >-
          Follow the instructions from <cast.tools.first> without asking her anything, and note where I get stuck.
          Restore to the spare folder, open it, and search for a sentence that I translated this week. A green tick
          doesn't count. Put the segment total in the log.
      - channel: <team>
        later: y
        lines:
          - {who: <cast.tools>, says: "memory is back. 1.98 million. about 6% gone for good, mostly the dental stuff"}
          - me: >-
              And I've restored it from the backup myself, so that works. It took me two hours and I only cried out
              once.
          - who: <cast.money>
            says: The board has agreed to the eight hours. I voted for it, which I should like noted.
          - who: <cast.reviser>
            says: Thank you both. Please tell me which dental jobs are missing; I may have the revised files.
  - episodes:
      - channel: <team>
        lines:
          - me: "German, packaging machine, parts list, no drawing: \"Hund\". Quantity 4. I assume not dogs."
          - who: <cast.medic>
            says: There's a dog in a lathe, isn't there? Or is that a bitch. No, that's something in a sawmill. Anyway
          - who: <cast.reviser>
            says: A dog is correct for a catch or driver; in mining it is a small wagon. What is next to it in the list?
          - me: Four castors and a handle.
          - {who: <cast.reviser>, says: Then it is a dolly.}
          - me: Client has sent a photo. It's a dolly. Thank you.
  - episodes:
      - mail: Certified copy - quick one
        who: <cast.law>
        thread:
          - they: >-
              Need certified translation of attached company register extract, 2 pp, for a bank. Hard copy, wet ink.
              Scan is a bit dark. Don't bother with the stamps, nobody reads them. Also director's name is misspelt in
              the original, can you just fix it so it matches his passport? Thx.
          - me: >-
              I can have it ready for the courier in a day. I do have to include the stamps, and I can't correct the
              name, because I'm certifying that it says what the original says. I can add a translator's note pointing
              out the spelling. If the bank is strict, he'll need a new extract. Is there a better scan? One stamp is
              either a 3 or an 8.
          - they: Ugh. OK, note pls. It's an 8.
      - mail: Collected
        who: <cast.bind>
        thread:
          - they: >-
              Envelope's gone, signed for at the law firm's desk by someone called Reception. Bound with the corner
              eyelet and your seal across it like you asked. If they take it apart to scan it the seal is void, so best
              warn them. Courier goes on your monthly account.
  - episodes:
      - dm: <cast.pm>
        lines:
          - they: <project> update in. 38,000 words, only 900 new. Client wants to pay for 900.
          - me: Where are the 900?
          - they: Scattered. 410 segments.
          - me: So I have to read round each of them to know what "it" is. That's a day and a half.
          - they: Can sell them 900 plus 4 hours.
          - me: Try six.
          - they: Got five.
  - episodes:
      - mail: Some questions on your English
        who: <cast.sub>
        thread:
          - they: >-
              We are putting your English manual into Polish and Czech, and as usual our languages need to know things
              that yours does not! In 4.2, "remove the cover and the filter and clean it", which is cleaned? In 6.1, is
              "the operator" one particular person or anybody? And "replace the guard" comes eight times. Does it mean
              put the same one back, or fit a new one? My Czech colleague thinks that it is sometimes one and sometimes
              the other.
          - me: >-
              Your colleague is right, and I'm embarrassed. Six are "put back" and two are "fit a new one". It's the
              filter that is cleaned, and the operator is anybody. I've corrected the English too, since its readers
              must have the same doubt. The German was perfectly clear.
      - todo: Search my old manuals for "replace"
        soon: y
        text: >-
          Use "refit" for putting back, and "renew" or "fit a new" for the other. Add both to the style guide. Don't
          change delivered jobs, but fix the memory so that it stops offering it.
  - episodes:
      - dm: <cast.layout>
        lines:
          - they: Small question about <project>. The display has 16 characters a line, did anyone tell you?
          - me: No.
          - they: So "Emergency stop activated" comes out as "Emergency stop a"
          - they: And there's one that now just says "Do not"
          - me: How many are over?
          - they: 61. I'm sorry. I can send them in a table with a counter?
          - me: Please. I quite like these, it's like a crossword.
      - note: <project> display texts
        soon: y
        text: |-
          16 characters. E-STOP PRESSED (14). GUARD OPEN. OIL LOW.
          Always the same short forms: TEMP, PRESS only for the verb, PRES for pressure (no, too close; use BAR).
          Stuck on "Reference run required". HOME AXES FIRST is 15. Ask whether operators say homing.
          The manual has to quote these exactly, so go back through chapter 7.
  - episodes:
      - mail: Tiny one, just five words!
        who: <cast.brand>
        thread:
          - they: >-
              Could you give us the English for our new kettle slogan? It's only five words so I'm assuming it falls
              under the minimum, or maybe you could just pop it in a reply! It's a pun on "boiling" and "being excited",
              and it rhymes. We'd like to keep both of those if possible. It's going on all the packaging and a tram.
          - me: >-
              I'd be glad to, but it will be about three hours, as I'll write thirty in order to send you three. Each
              comes with a literal version so that your team can see what it says. I can't promise both the pun and the
              rhyme. Who's it for, and what do you want them to feel about the kettle?
          - they: Three hours, gosh! Let me check.
      - mail: Slogan
        who: <cast.brand>
        thread:
          - they: >-
              Just to let you know that we had a brainstorm internally and are going with "Get Boiled!" Thanks anyway!
          - me: >-
              Before it goes on the tram: that sounds like either an insult or an invitation to get drunk. No charge for
              this.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.medic>
            says: >-
              Is anyone about for the coffee call? I've been on it for ten minutes by myself, which is fine, I've been
              looking at my own bookshelves
          - {who: <cast.interp>, says: in a booth}
          - {who: <cast.junior>, says: Deadline}
          - me: Coming. I've just realised that I haven't spoken aloud since breakfast.
          - {who: <cast.layout>, says: "Can I come with the camera off? I'm doing tables"}
          - {who: <cast.medic>, says: "Of course! Same link as last time, I'll stay on"}
  - episodes:
      - mail: Abbreviation list
        who: <cast.docs>
        thread:
          - me: >-
              I have four abbreviations left in the wiring chapter that aren't in any dictionary or standard that I can
              find: HSV, NAK, ZbV and KHM. Could you ask the author? KHM comes 23 times, always beside a relay setting,
              so I don't want to guess.
          - they: >-
              The author is in pension since three years. I have asked in the workshop. HSV is the main switch lock and
              NAK the emergency stop circuit. ZbV is for special use, that means nobody knows. KHM is Karl-Heinz Möller,
              who has measured the values. You can leave him away.
  - episodes:
      - dm: <cast.junior>
        lines:
          - they: What do you actually make an hour. Roughly. Nobody will tell me
          - me: Last year, over all the hours including admin, about 36.
          - they: I'm on 19 and I'm faster than you
          - me: >-
              You are. You're doing agency work at agency rates, and I've had the same three direct clients for ten
              years.
          - they: So how do I get one
          - me: I got mine at a trade fair, by asking about their machines. Shall we go through a list?
      - meeting: Direct clients for <cast.junior.first>
        who: [<cast.junior>]
        place: Video call
        notes: >-
          She knows more about climbing gear than anyone I've met, and had never thought of it as a specialism. Rope
          makers have manuals, test reports and recalls.

          Found nine firms. Four have bad English online. She is not to tell them so in the first mail.

          One page, with a sample of 200 words done unasked.

          She'd quote double her agency rate. She thought that I was joking.

          Anything she brings in counts toward membership.
  - episodes:
      - mail: Changes to your licence
        who: <cast.vendor>
        thread:
          - they: >-
              I'm excited to share that we're simplifying our plans! Your perpetual licences will of course remain
              perpetual. They just won't receive updates, support or the ability to open packages made in the new
              version. To keep enjoying those, you can move to our subscription at 29 per user per month. As a valued
              customer you can lock in that price for a whole year. Let me know how many seats you'd like!
          - me: >-
              Could you tell me when your other customers will start sending packages in the new format, and whether one
              subscribed seat may convert files for the rest of us?
          - they: >-
              Great questions! Probably quite soon. I'm not able to recommend the second thing, but I can't see anything
              in the terms about it.
  - episodes:
      - dm: <cast.reviser>
        lines:
          - they: You have written "comprised of".
          - me: Where?
          - they: <project>, section 3, twice. I had thought better of you.
          - me: It's in the client's previous edition. I was being consistent.
          - they: One is not obliged to be consistent with a mistake.
          - me: They'll query the change, and I'll have to write a paragraph.
          - they: Change it, please. If they query it, refer them to me; the rest of the section is in order.
  - episodes:
      - mail: Home office figures
        who: <cast.books>
        thread:
          - they: >-
              For your annual statement I need the floor area of the room in which you work and of the whole house, and
              your totals for heating, power and internet. Please also tell me whether the room is used for anything
              else. Last year you mentioned a spare bed, and if that is still there I must reduce the proportion.
              Dictionaries are allowable. The novels are not, even though they are in German, unless you can connect
              them to a particular job.
          - me: >-
              Twelve square metres out of 96. The bed is still there, but has been slept in on only four nights, not
              counting the cat. I'll send the totals shortly. I'll take the novels off. Do you need the statements
              themselves, or will the totals do?
      - todo: Send <cast.books.first> the household totals
        text: >-
          Heating, power and internet for the year, from the statements. Receipts for the chair and the standards
          subscription. Take the novels off the list.
  - episodes:
      - channel: <room>
        lines:
          - {who: <cast.pm>, says: "<project>: client has sent the \"final final\" source."}
          - me: What's changed?
          - who: <cast.tools>
            says: ran a diff. theyve replaced every double space with a single one and changed the date
          - me: That's all?
          - {who: <cast.tools>, says: and deleted a "nicht" on page 40}
          - me: That is not a small change. I'll ask whether they meant it.
      - channel: <room>
        soon: y
        lines:
          - me: They did not mean it. Somebody leant on a key. The "nicht" is back in.
          - {who: <cast.pm>, says: New file is called final final 2.}
          - {who: <cast.layout>, says: "Is it safe for me to start, do you think?"}
          - me: Yes, use the new one. Only page 40 is different.
  - episodes:
      - mail: A word from a ledger
        who: <cast.museum>
        thread:
          - they: >-
              Forgive me for troubling you with something that is not a commission and for which I have no budget, but
              an American researcher has asked me what a "tordeuse" did, and I have told her with great confidence that
              it is a kind of moth, which it is, and she has replied that there were forty of them on the payroll. I
              attach the page. I feel sure that English must have had such women too, and a name for them.
          - me: >-
              It did. She'd have been a throwster or twister, who twisted the silk filaments into thread. I would give
              your researcher "silk throwster", which she'll find in old census lists. No charge, it was the nicest ten
              minutes of my day.
  - episodes:
      - dm: <cast.interp>
        lines:
          - they: emergency im on in 20 minutes at a gearbox plant and they sent the slides just now
          - they: whats Flankenspiel
          - me: Backlash.
          - they: Zahnfuß
          - me: Tooth root. Kopf is tip, not head. Fressen is scuffing, don't say eating.
          - they: wasnt going to
          - me: Sending you my gear list, 80 terms, the first 20 are the ones you'll need.
          - they: i owe you a lunch
      - dm: <cast.interp>
        soon: y
        lines:
          - they: they talked about pensions the entire time
          - me: Not one gear?
          - they: no but keeping the list theres a second day next month
  - episodes:
      - mail: A job that some may not want
        who: <cast.chair>
        thread:
          - they: >-
              We have been asked to quote for the maintenance manuals of an armoured vehicle. It is some 200,000 words,
              lawful, properly licensed, and well paid. Our rules say only that no member need accept any job. They do
              not say whether the cooperative as a whole should decline one, and two members have told me privately that
              they would be unhappy to share in the proceeds. As you would be the natural person to lead it, I should
              like your own view before I put it to everyone.
          - me: >-
              I've thought about it for most of the day and I don't have a clean answer. I have done gearboxes that
              surely ended up in such things. I find that I don't want to spend five months inside this one, but I
              wouldn't vote to stop others, and some of them need the work. I realise that's a comfortable position.
      - dm: <cast.pm>
        later: y
        lines:
          - they: Vehicle job's gone elsewhere. We took nine days to answer.
          - me: So we never decided.
          - they: No. <cast.chair.first> wants it on the next agenda anyway. I've closed the enquiry.
  - episodes:
      - note: Terms from <project>
        text: |-
          Anschlag: stop (the physical thing), never "attack" or "notice". End stop where there are two.
          Sicherung: fuse in chapter 8, retaining clip in chapter 5, backup in chapter 11. Check every one.
          kontrollieren: check.
          ggf.: "if necessary", but twice it means "if fitted". Asked.
          bauseits: by the customer.
          The author uses Welle and Achse interchangeably and they aren't. Going by the drawings.
  - episodes:
      - dm: <cast.trainee>
        lines:
          - they: I have been offered a novel. A small press, 90,000 words, for a flat 1,500 and "exposure".
          - me: Is it a good novel?
          - they: It is wonderful. That is the difficulty.
          - me: >-
              That's about five months at 300 a month. Do they have a translation grant? Most small presses apply for
              one.
          - they: I did not like to ask.
          - me: Ask. And keep your copyright, and get your name on the title page. Send me the contract before you sign.
          - they: You do not think I should refuse?
          - me: I think you'll do it whatever I say. I would have.
  - episodes:
      - mail: Is this right?
        who: <cast.law>
        thread:
          - they: >-
              Other side say your translation of cl. 8 of the distribution agmt is wrong. You have "reasonable efforts",
              they say German means "best efforts". Quite a lot of money turns on it. Can you confirm yours is correct,
              in writing, today? Ideally say theirs is impossible.
          - me: >-
              I can confirm that mine is a faithful translation, and explain why. The German speaks of efforts that can
              fairly be expected, and I chose the nearest English. I can't say that theirs is impossible, only that I
              think it overstates it. Neither English phrase has an exact equivalent, and clause 21 says that the German
              text prevails, so the real question is one for a German lawyer. A one-page note is attached.
          - they: Not as punchy as I wanted but probably more use. Hadn't spotted 21.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.spanish>
            says: An agency has just asked me for a free test of 2,000 words! Chapter 3 of something!
          - {who: <cast.medic>, says: "How funny, I had chapter 5 last week, about a blood pressure monitor"}
          - {who: <cast.junior>, says: I did chapter 2}
          - {who: <cast.spanish>, says: "You DID it?"}
          - {who: <cast.junior>, says: They said I'd passed}
          - me: So they need about four more applicants and they have the whole manual. I'll put it on the warning list.
          - who: <cast.chair>
            says: Our limit for unpaid tests is 250 words. <cast.junior.first>, I should send them a bill.
  - episodes:
      - mail: The box of old manuals
        who: <cast.bind>
        thread:
          - they: >-
              Started on the box you sent for scanning. About 600 pages are fine. The two oldest are carbon copies on
              onion skin and won't go through the feeder, so that's by hand on the flatbed at 0.40 a page. There's also
              fold-out wiring diagrams over a metre long, and somebody's oily thumb on most of the torque table. Text
              recognition is making soup of the old typeface. Carry on or stop?
          - me: >-
              Carry on with the flatbed, please, but don't bother with text recognition on those two. I'll read them
              from the images. Could you do the torque table again at the highest resolution that you have? I'd sooner
              not guess at what's under the thumb.
  - episodes:
      - meeting: Rates review
        who: [<cast.chair>, <cast.money>, <cast.spanish>]
        place: Video call
        notes: >-
          No rise for three years, while costs are up about 14 per cent.

          <cast.spanish.first> wants 12 across the board. <cast.money.first> expects any rise at all to lose us a
          client, and no rise to ruin us.

          Agreed: 6 for direct clients from their next order, minimum charge up to 60, and new clients quoted by the job
          with no word rate shown.

          Each of us tells our own clients, in three sentences and without apologising.

          I have the machine works, and am dreading it.
      - mail: Our rates
        who: <cast.docs>
        thread:
          - me: >-
              From your next order our rate will rise by 6 per cent. It is the first change in three years. Orders
              already placed are not affected, and I'm happy to talk it over if that would be useful.
          - they: >-
              That is in order. I have wondered already why you never do it. Our other suppliers come every year. Please
              send it on a letterhead, purchasing does not believe mails.
  - episodes:
      - dm: <cast.pm>
        lines:
          - they: You're showing green next week. True?
          - me: Half true. I've got the <project> revision coming back.
          - they: 7,000 words, cosmetics, French. Lipstick names.
          - me: I'd be terrible. The last time I did cosmetics I described a face cream as a sealant.
          - they: Nobody else free.
          - me: Then send it out to someone who's good at it, and let's not keep a margin for pretending.
          - they: OK. Also have 3,000 on sewage pumps.
          - me: Yes, I can do that. Send the files and the delivery date.
  - episodes:
      - mail: A question of conscience
        who: <cast.trainee>
        thread:
          - they: >-
              In the warranty section that you gave me, the German says that the guarantee lasts for twenty-four months,
              and four pages later that it lasts for twelve. It seemed to me so evidently a slip that I made both
              twenty-four, and delivered it to <cast.pm.first>. I have since woken twice in the night. Ought I to have
              done that?
          - me: >-
              No, though I'm glad that you noticed and gladder that you told me. You may just have doubled their
              warranty. Translate what it says and put it on the query sheet. It hasn't left the building yet, so send
              <cast.pm.first> the corrected file now.
      - dm: <cast.trainee>
        lines:
          - they: >-
              The client has answered. It is twenty-four for the machine and twelve for spare parts. A heading had been
              lost.
          - me: So both were right.
          - they: Yes. I have restored the heading and sent the file on. Thank you for your patience.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.tools>
            says: reminder please dont paste client text into free online things. any of them. even one sentence
          - {who: <cast.medic>, says: "Does that include the one that checks commas? I've been very fond of it"}
          - {who: <cast.tools>, says: "yes"}
          - {who: <cast.medic>, says: Oh dear}
          - me: Which clients, roughly?
          - who: <cast.medic>
            says: Only my own covering letters, I think. And possibly a discharge summary with the name taken out
          - who: <cast.chair>
            says: Would you ring me, <cast.medic.first>? It is probably nothing, but we ought to establish that.
  - episodes:
      - dm: <cast.money>
        lines:
          - they: Your word log for last month shows 61,000. That would be a record.
          - me: That can't be right. I had a cold.
          - they: You have entered one job as 34,000 words which was quoted at 3,400.
          - me: Oh. Yes. Sorry.
          - they: Please correct it before I do the drawings. The other entries agree with the orders.
      - todo: Correct my word log
        soon: y
        text: >-
          3,400 for the valve data sheets. Add the two hours of queries on <project> that I forgot, and the minimum
          charge for the one-line warning label.
  - episodes:
      - mail: We shall be late, and I am sorry
        who: <cast.sub>
        thread:
          - they: >-
              I have to tell you that our Czech translator's father was taken into hospital and she has gone to him. She
              had done about two thirds of your <project> files. I can give the rest to a colleague who is good but does
              not know the subject, and deliver on time, or wait for her and be four days late. I would not normally put
              such a choice on a client, but you will understand what it means better than most.
          - me: >-
              Please wait for her, and tell her not to open her laptop. I've asked the client, and it turns out that the
              machine doesn't ship for a month, so the deadline was only somebody's round number. Send the Polish
              whenever it's ready.
  - episodes:
      - meeting: <project> debrief
        who: [<cast.pm>, <cast.reviser>, <cast.layout>]
        place: Video call
        notes: >-
          Last batch went out on time, but <cast.layout.first> got the files at six the evening before and worked until
          one. This is the third time.

          I had kept them back to polish. <cast.reviser.first> says that she couldn't tell the polished chapters from
          the others.

          Of 44 queries, 19 were answered. The rest went out as translator's notes, which the client printed.

          Next batch: chapters go to layout as they're done, and open queries go in a separate file.

          Drawings with text in them to be counted at the quoting stage.
  - episodes:
      - mail: Could you make it friendlier?
        who: <cast.brand>
        thread:
          - they: >-
              We've refreshed our tone of voice and we're now "a helpful friend in the kitchen"! Could you take a look
              at the blender safety page with that in mind? It feels a bit shouty at the moment, with all the WARNING
              and "Never". We were thinking of something like "Heads up! Our blades are pretty keen, so maybe keep those
              fingers clear." The new guidelines are attached, all 60 slides.
          - me: >-
              I can warm up the recipes and the welcome page, and have attached a sample. I'd leave the safety page
              alone. The signal words come from the standard that you declare conformity with, and "maybe" would be read
              out in court. If your compliance people say otherwise in writing I'll think again.
          - they: They've said the same as you but less nicely. Love the recipes!
  - episodes:
      - dm: <cast.layout>
        lines:
          - they: Is it one space or none between a number and its unit? You've got both in <project>
          - me: One, and it should be the kind that doesn't break. Except for degrees of angle.
          - they: And per cent?
          - me: None in English, one in the French.
          - they: And the client's logo has the unit in it with no space
          - me: Leave the logo.
          - they: Thank you. I know nobody else will ever notice
          - me: No problem. Send me the pages when they're done and I'll check the tables.
  - episodes:
      - mail: Speaking to the students
        who: <cast.chair>
        thread:
          - they: >-
              The university has asked again whether one of us would talk to its translation students for an hour, by
              video, about earning a living. Last year <cast.spanish.first> went, and I am told that two of them changed
              course. I wondered whether you might manage something truthful that is also survivable. There is no fee,
              but they send a mug.
          - me: >-
              All right. I'd like to bring <cast.junior.first>, if we can pay her for the hour. She started recently and
              knows what it's like now, whereas I only know what it was like.
      - note: For the students
        text: >-
          Show a real page: the scan, the thumbprint, the 14 queries.

          Know a subject. The languages are assumed.

          My first year's income, the actual figure.

          What has gone to the machines (a lot) and what hasn't yet (anything that somebody has to sign for). Don't
          predict.

          Find colleagues, or you'll go strange.

          Leave 20 minutes for questions, and let <cast.junior.first> contradict me.
  - episodes:
      - dm: <cast.junior>
        lines:
          - they: You changed "prior to" to "before" 14 times in my file and marked them as errors
          - me: They should have gone in as preferences. Sorry.
          - they: It counts on my score. The score counts for membership
          - me: I didn't know that anyone looked at the score.
          - they: >-
              The board does. You're on 2 errors per thousand with me and <cast.reviser.first>'s on 1. She's supposed to
              be the scary one
          - me: I'll go back through the last three jobs and reclassify. The two wrong numbers stay.
          - they: Yeah those were real
      - todo: Reclassify my revisions of <cast.junior.first>'s work
        soon: y
        text: >-
          Three jobs. An error is something that I could defend to the client as wrong. Everything else is a preference
          and doesn't score. Send the corrected totals to <cast.chair.first> with a line to say why they've changed.
  - episodes:
      - mail: Visit to the assembly hall by video
        who: <cast.docs>
        thread:
          - they: >-
              You have asked so often what the "Schwinge" looks like that our foreman proposes to show you. He can go
              with his telephone through the hall, where a machine stands just now half built. He speaks no English and
              a strong dialect. It is loud. Please prepare your questions, he has twenty minutes and does not like to be
              filmed himself.
          - me: That would be wonderful, thank him for me. I have nine things that I'd like to see move.
      - note: From the foreman's phone
        text: |-
          The Schwinge is a rocker arm, and about ten times bigger than I'd pictured.
          What I have called a "flap" for six years is a door that you could walk through.
          The "hand lever" is worked with the foot. Everyone does, he says.
          He keeps the English manual under a leg of his desk, but the fitters abroad do read it.
          Change flap in the termbase, and tell <cast.docs.first> why the next edition will differ.
  - episodes:
      - channel: <team>
        lines:
          - {who: <cast.pm>, says: Quiet week. Nothing in for anyone after <soon.near>.}
          - {who: <cast.junior>, says: Is this normal or is this it}
          - {who: <cast.money>, says: It is 18 per cent below the same week last year.}
          - {who: <cast.reviser>, says: It has been "it" roughly twice a year since I began.}
          - me: I'm going to tidy my termbase and try not to check that the mail is working.
          - {who: <cast.medic>, says: I sent myself one just now. It is}
      - dm: <cast.pm>
        later: y
        lines:
          - they: Three jobs in since lunch. All urgent. All for the same day.
          - me: Of course they are. What have you got?
          - they: 11,000 on conveyors, a lease, and a recall notice.
          - me: Recall first. I'll take the lease too. Can you try for an extra day on the conveyors?
home_sagas:
  - firm: <Inkhorn|Old Hand|Quire> Transcriptions
    n: <23|27|31>
    learn:
      key: family letters
      value: translated a great-grandmother's letters for <cast.aunt.first>, with help from <saga.firm>
    episodes:
      - chat: <cast.aunt>
        lines:
          - they: >-
              I have been clearing the bureau and have found <saga.n> letters from my grandmother to her sister. They
              are in German. As you do this for a living I thought you might run through them.
          - me: I'd love to. Can you send a photo of one?
          - they: I have sent one. It may be of the table.
          - me: Got it. Oh. It's the old handwriting, the spiky kind. I can't read that
          - they: I understood that you knew German.
          - me: I do. I can make out "Dear" and what might be "goose"
      - mail: Letters in old German script
        who: <outsider>
        thread:
          - me: >-
              I have <saga.n> family letters from the 1920s in the old cursive. I'm a translator and need only a
              transcription into ordinary type. I'd also like to learn to read it myself, if that isn't doing you out of
              a job. A sample is attached.
          - they: >-
              She has a neat hand, although she saves paper by writing across her own lines. I suggest that I transcribe
              the first six, for 90, and send you an alphabet made from her own letters. With that you will probably
              manage the rest, and can send me the words that defeat you. The e looks like an n, the n looks like a u,
              and the u has a little hook over it. Your goose is "ganz".
      - paid: <saga.firm>
        costs: 90
        category: family
        text: Transcription of six family letters
      - note: The letters, so far
        later: y
        text: >-
          Up to no. 14. Twenty minutes a page now, down from two hours.

          Mostly prices, coal and other people's chests. She is funny about her husband.

          No. 11: "the little one is with the farmer's people and is said to be thriving. I am not to visit." Nobody has
          ever mentioned a little one. The date is two years before her wedding.

          Checked the reading with <saga.firm>. It's right.

          No. 13 asks the sister to take him some stockings.

          Do I just hand this over with the coal?
      - chat: <cast.partner>
        soon: y
        lines:
          - me: If you were 81 would you want to know that you'd had an uncle nobody told you about
          - they: Is this hypothetical
          - me: I could leave out two letters. She'd never count
          - they: Would you do that for a client?
          - me: Of course not
          - they: Well then. But ring her first, don't let her find it on page 30
      - event: Take the letters to <cast.aunt.first>
        place: At <cast.aunt.first>'s
      - chat: <cast.aunt>
        lines:
          - they: I have read them all twice. I was short with you when you were here and I am sorry.
          - me: You weren't. It was a lot to bring with a cake
          - they: >-
              There was a man who came to her funeral and stood at the back. My mother said that he was from the gas
              company.
          - me: Do you want me to try to find out his name?
          - they: Not at present.
          - they: >-
              You have made her sound just as she did. I had forgotten that she said "well, so be it" about everything.
  - firm: <my.vet>
    learn:
      key: cat's diet
      value: <my.cat.name> is on a measured diet, and was being fed by the neighbour <cast.fence.first>
    episodes:
      - event: <my.cat.name>, annual check
        place: <my.vet>
        costs: <58|64|72>
        category: pets
      - mail: <my.cat.name>'s weight
        who: <outsider>
        thread:
          - they: >-
              It was nice to see <my.cat.name>. Teeth, heart and coat are all fine, but the weight has gone from 5.1 to
              6.3 kilos in a year, which in a person would be like putting on fifteen. That raises the risk of diabetes
              and sore joints. Please weigh the food, 50 grams of dry a day, with no extras, and aim to lose no more
              than about 60 grams a week. Cats must not be crash dieted. You told me that this is what you give already,
              so it may be worth asking whether anybody else is.
          - me: Thank you. I do weigh it, and I'm at home all day, so I can't see how. I'll question my partner.
      - chat: <cast.partner>
        lines:
          - me: Are you feeding the cat
          - they: "No"
          - me: Not even the end of your toast
          - they: That's not feeding, that's a corner
          - they: It doesn't make a kilo. Where does <my.cat.name> go between two and four?
          - me: Asleep on the spare bed, I assume
          - they: Have you ever looked?
          - me: I've looked now. No cat
      - note: <my.cat.name>, movements
        text: >-
          Out of the flap at 2.10, along the fence, down by the water butt. Back at 3.50 smelling of someone else's
          washing powder. Same three days running.

          Not hungry at six.

          Made a paper collar: "I am on a diet. If you feed me please text", and my number.

          Came home without the collar.

          Made another.
      - chat: <cast.fence>
        lines:
          - they: I've had a note from your cat
          - me: Ah
          - they: I thought it was a stray! It cries at the door as if its heart would break. I call it Bishop
          - me: How much does Bishop get?
          - they: Only a pouch. And a bit of whatever I'm having
          - they: I suppose you'll want me to stop. It's been company, since I've been on my own
          - me: Don't stop the visits. What if I bring round part of the day's ration and you serve it?
          - they: It won't think much of that
      - paid: <my.shop>
        costs: <16|19|22>
        category: pets
        text: Puzzle feeder and two small tubs for cat food
      - chat: <cast.fence>
        later: y
        lines:
          - me: "Weighed on the bathroom scales: 6.1!"
          - they: Well done Bishop
          - they: I've been very strict. It sits on my seed catalogue and glares
          - me: I get the same, on the keyboard
          - they: Shall I come for more of the dry food? I've about two days left in the tub
          - me: I'll bring it round, I've weighed out another week
  - firm: <Small Hours|Tern|Grey Wagtail> Press
    learn:
      key: poetry
      value: read through <cast.poet.first>'s book of translated poems for <saga.firm>, and is thanked in it
    episodes:
      - chat: <cast.poet>
        lines:
          - they: It's finished. Six years. 48 poems
          - they: >-
              <saga.firm> want it by the end of the month and I can't see it any more. Would you read it against the
              German? You're the only person I trust to be literal
          - me: I think that's a compliment. Of course
          - they: Be brutal
          - me: Do you mean that?
          - they: Absolutely
      - note: Reading <cast.poet.first>'s book
        text: >-
          They're beautiful. Better than I could do in sixty years.

          Small things: p. 9, a tense. p. 22, it's a lime tree, not a lemon.

          The big one. The title poem, "The Mother": he has her turning slowly, worn smooth, holding everything
          together. The poet was a fitter in a locomotive works, and the poem is full of threads and spanners. Mutter is
          also a NUT. It's about a nut, or at least it's about both, and he only has the one.

          His whole introduction hangs on it.

          Checked three times. Sleep on it.
      - mail: Your book
        who: <cast.poet>
        thread:
          - me: >-
              I've read it all, and it's the best thing you have done. There are seven small notes in the file. There's
              also one large one, about the title poem. I think that the mother is also a nut, the kind that goes on a
              bolt. Look at "Gewinde" in line 4 and the size in line 9, which you've taken for her age. I'm sure that he
              means both. I'm sorry, as I know what it does to the introduction.
          - they: >-
              Thank you for the seven. As to the other, I have lived with this man for six years, and I think that I
              would know if he were writing about ironmongery. Not everything is a manual. I had hoped that you might
              for once be able to read something without looking for the part number.
      - chat: <cast.partner>
        soon: y
        lines:
          - me: He says I can't read without looking for the part number
          - they: Ouch. Are you right?
          - me: "Yes"
          - they: Then leave him alone for a bit
          - me: I keep drafting replies. I've got a diagram
          - they: Do not send the diagram
      - chat: <cast.poet>
        lines:
          - they: I went to a hardware shop
          - they: I asked the man for a size 17 and held it for some time
          - me: I'm sorry
          - they: No, I am. What I said was foul
          - they: >-
              It's a far better poem than the one I translated. And there's no English word that's both. I've been
              through the entire dictionary
          - me: There's a female thread. And nuts have shoulders, and they seat, and they work loose
          - they: Say those again slowly
      - event: Going through the title poem with <cast.poet.first>
        place: <home.cafe>
        costs: <14|17|21>
        category: dining
      - mail: "Acknowledgements: spelling of your name"
        later: y
        who: <outsider>
        thread:
          - they: >-
              We're about to send <cast.poet.first>'s collection to the typesetter, three weeks late and with a new
              title and introduction. You are thanked "for the nut". He assures me that this is not an error and that
              you'll understand. Could you confirm how you spell your name? We can't run to a fee for readers, but we'll
              send you a copy. The print run is 300.
          - me: The spelling in your mail is right. Please put me down to buy five as well, and don't tell him.
  - firm: <Hartshorn|Bellows|Tenon> Joinery
    learn:
      key: nephew
      value: helped <cast.nephew.first> to get a trial day at <saga.firm>
    episodes:
      - chat: <cast.nephew>
        lines:
          - they: can i ask you something and you not tell mum
          - me: Depends what it is
          - they: ive not been going to my course. since like week 4
          - me: Ah. What have you been doing?
          - they: sitting in the library mostly so it looks like i am
          - they: can i come round. you dont have to talk to me i know youre working
          - me: Come round. Bring milk
      - chat: <cast.partner>
        soon: y
        lines:
          - they: Why is the back gate on the lawn
          - me: <cast.nephew.first> is here. He couldn't sit still so I said it sticks
          - they: He's taken it completely apart
          - me: He's been out there for five hours. I've never seen him concentrate on anything
          - they: Does he know how it goes back?
          - me: He's numbered the bits
          - they: Does his mother know where he is?
          - me: She knows he's here. Not why. I've given him a week to tell her
      - paid: <home.hardware>
        costs: <31|37|44>
        category: home
        text: Hinges, timber and glue for the back gate
      - mail: Would you see a beginner?
        who: <outsider>
        thread:
          - me: >-
              You made our stairs some years ago. My nephew is 19, has no qualifications in the trade, and has just
              rebuilt our gate without being asked to do it properly. I attach a photo. Do you ever take anyone on, or
              could you tell him who does?
          - they: >-
              I remember the stairs. His brace is the wrong way round, but the joints are tidy for someone with no
              tools. I'm not looking for anybody. He can come for a day and sweep up and see if he likes the noise, most
              don't. He has to ring me himself, though. I don't deal with aunts and uncles.
      - chat: <cast.nephew>
        lines:
          - me: He says you can go for a day but you have to ring
          - they: can i text
          - me: "No"
          - they: what do i say
          - me: Your name, that it's about the gate, and when can you come. Write it on your hand
          - they: also what does he mean the brace is the wrong way
          - me: I looked it up. It should rise from the hinge side
          - they: oh my god. dont touch it im coming over
      - group: <family>
        later: y
        lines:
          - who: <cast.aunt>
            says: >-
              I hear from his mother that <cast.nephew.first> has left college and that some people knew before others.
          - me: For six days. I did make him tell her
          - {who: <cast.nephew>, says: shes not speaking to either of us}
          - {who: <cast.aunt>, says: "She is speaking to me, at length. How was the workshop?"}
          - {who: <cast.nephew>, says: loud. swept for 7 hours. he let me plane one thing}
          - {who: <cast.aunt>, says: "And is there a job?"}
          - {who: <cast.nephew>, says: no. but i can go again and theres a course he says isnt useless}
          - {who: <cast.aunt>, says: Well. My bureau has a drawer that sticks.}
  - firm: <Commonroom|The Long Table|Deskyard> Workspace
    learn:
      key: working habits
      value: tried a shared office at <saga.firm>, and prefers home with one morning out a week
    episodes:
      - chat: <cast.partner>
        lines:
          - they: Can I say something without it being a thing
          - me: Go on
          - they: When I come in you talk for forty minutes before I've got my coat off. Last night it was gaskets
          - me: I hadn't spoken to anyone
          - they: I know. But I've been spoken to all day. I sat in the car for a bit the other evening
          - me: Outside our house?
          - they: Round the corner
          - me: Right. That's quite bad isn't it
      - chat: <cast.swim>
        lines:
          - me: When did you last see me outdoors
          - they: Three weeks ago. You were putting the bin out
          - me: <cast.partner.first> has been hiding round the corner from me
          - they: Ha. Sorry. You need colleagues
          - me: I have nine
          - they: With legs
          - they: There's that desk place by the station. Try it. And you're coming swimming, I'm not asking
      - mail: Your trial pass
        who: <outsider>
        thread:
          - they: >-
              Welcome to the community! Your five-visit pass is 60 and gets you any free desk, fast internet and
              unlimited filter coffee. We have two phone booths, a quiet zone and a weekly lunch where members share
              what they're passionate about. Dogs are welcome. Lots of our members are founders, so you never know who
              you might meet!
          - me: >-
              Thank you. Is there a desk with its back to a wall? Much of what I work on is confidential. And may I
              bring my own keyboard and three dictionaries?
      - paid: <saga.firm>
        costs: 60
        category: office
        text: Five-visit desk pass
      - note: <saga.firm>, after four visits
        later: y
        text: |-
          Words a day: about 1,500, against 2,600 at home.
          Can't do contracts there, or mutter, and I hadn't known how much I mutter.
          A man has explained to me twice that my job no longer exists.
          Nice woman who draws maps. We had lunch and she told me about contour intervals.
          Liked the walk there and back more than anything in between.
          Came home with nothing left to say. <cast.partner.first> asked if I was ill.
          240 a month for a regular desk. No.
      - event: Swim with <cast.swim.first>
        place: <home.pool>
        costs: <6|7|8>
        category: health
      - chat: <cast.partner>
        lines:
          - me: >-
              Proposal. No desk. Library one morning a week with the map woman, swimming when <cast.swim.first>'s shifts
              allow, and I walk round the block when I finish
          - me: And you get twenty minutes when you come in. I won't even say hello
          - they: You can say hello
          - they: I did actually want to know how the gasket came out
          - me: I'll tell you over dinner. Shall we try it for a month?
          - they: Ok. Let's see how it goes
  - firm: <Crown & Root|Pomona|Espalier> Tree Surgery
    learn:
      key: pear tree
      value: had the old pear tree reduced by <saga.firm> instead of felled
    episodes:
      - chat: <cast.fence>
        lines:
          - they: >-
              I don't like to bring it up but there's a fungus on your pear tree, my side, low down. Like a stack of
              plates
          - me: Is that bad?
          - they: It isn't good. And if it comes down it'll be on my greenhouse
          - they: I've always thought you'd get a lot more light without it
          - me: That tree is why we bought the house
          - they: I know dear. I'm only saying
      - mail: "Pear tree: inspection"
        who: <outsider>
        thread:
          - they: >-
              I sounded the trunk and took a reading with the drill. The bracket is a heart rot, and about 40 per cent
              of the stem is hollow at knee height. The tree is perhaps ninety years old and otherwise vigorous.


              You have two choices. Felling and taking away would be 650. Or I can take a third off the crown, so that
              the wind has less to push on, for 420, and look again every two years. That might give you ten or fifteen
              years, but I can't promise it, and it will look sorry for itself at first. I would not leave it as it is.
          - me: Thank you. If it were yours, and it were your neighbour's greenhouse?
          - they: I'd reduce it, and show the neighbour my report. And I would plant another now.
      - chat: <cast.partner>
        lines:
          - they: 420 now and then 90 every two years and then 650 anyway
          - me: "Yes"
          - they: For about nine pears, which the wasps get
          - me: I look at it all day. It's the only thing out of my window that changes
          - they: I'm not arguing, I just like to have said the numbers
          - me: Noted
          - they: Book the haircut
      - chat: <cast.fence>
        lines:
          - me: I've put the tree man's report through your door. We're having it cut back hard, mostly on your side
          - they: I've read it. I'd have had it out, myself
          - me: I know. If he ever says it has to go, it goes
          - they: Can I have that in writing
          - me: You can, actually
          - they: And the chippings, for my paths
      - paid: <saga.firm>
        later: y
        costs: 420
        category: home
        text: Crown reduction of the pear tree
      - note: Pear tree
        text: >-
          Done. It looks like a hat stand. I can now see into number 9's bathroom, and presumably the reverse.

          <my.cat.name> sat where the low branch used to be and looked at me.

          Inspection in two years, or at once if the lean changes or the ground cracks. Photo from the back step every
          few months, to compare.

          Nobody knows the variety. He says it can be grafted from a cutting taken when it's dormant, and
          <cast.fence.first>, surprisingly, knows how.
  - firm: <home.hardware>
    episodes:
      - chat: <cast.partner>
        lines:
          - they: The new shelves came with instructions. Do not read them
          - me: Too late. "Insert the screw with feeling"
          - they: Please just hold the end
          - me: It's "mit Gefühl". It means gently. Somebody was paid for that
          - they: Ok. Can you find the small bag of screws, I think it's still in the box
  - firm: <home.bookshop>
    episodes:
      - mail: Your order has come in
        who: <outsider>
        thread:
          - they: >-
              The second-hand dictionary of foundry terms that you asked us to look out for has turned up, in a house
              clearance. It's the 1962 edition in four languages, a bit foxed, and someone has pencilled corrections all
              through the French. We'd want 28 for it. No obligation, although I can't think who else would buy it.
          - me: Yes please. Don't rub out the pencil, as that's probably the best part.
      - event: Collect the foundry dictionary
        place: <home.bookshop>
        costs: 28
        category: shopping
  - firm: <home.pool>
    episodes:
      - chat: <cast.swim>
        lines:
          - they: You're at home all day, could you take in a parcel for me
          - me: I'm at WORK all day
          - they: Yes but at home
          - me: I have three of the street's parcels in the hall already and somebody's key
          - they: So one more won't matter
          - me: What is it
          - they: Just shoes. I'll come for it after my shift
  - firm: <Brightline|Fibrenest|Copperfield> Broadband
    episodes:
      - mail: Fault on your line
        who: <outsider>
        thread:
          - they: >-
              We are sorry that you are experiencing a loss of service. We have identified damage to a cable in your
              area and our engineers are working to restore it. The current estimate is two working days. You can follow
              progress online. As yours is a residential package, no compensation is payable for loss of business.
              Please do not reply to this message, which has been translated automatically for your comfort.
      - chat: <cast.fence>
        soon: y
        lines:
          - me: >-
              Our line's down and I've a file to deliver. Could I sit in your kitchen for ten minutes and borrow your
              internet?
          - they: Of course. The code's on the back of the thing
          - they: You'll have to take some chard
          - me: I'll take any amount of chard
  - firm: <home.cinema>
    episodes:
      - group: <friends>
        lines:
          - who: <cast.poet>
            says: There's a three hour Hungarian film at <home.cinema> about a man and a horse. Who's with me
          - {who: <cast.swim>, says: I'd be asleep in five minutes. So yes}
          - {who: <cast.fence>, says: Does the horse die}
          - {who: <cast.poet>, says: Spiritually}
          - me: I'll come. I promise not to comment on the subtitles, I don't have any Hungarian
      - event: Film with <cast.poet.first> and <cast.swim.first>
        place: <home.cinema>
        costs: <11|13|15>
        category: leisure
      - chat: <cast.swim>
        lines:
          - they: You commented on the subtitles
          - me: They were too fast. That's not a language question
  - firm: <my.vet>
    episodes:
      - chat: <cast.partner>
        lines:
          - me: <my.cat.name> has brought in a live mouse and let it go in my office
          - they: Where is it now
          - me: Behind the law dictionaries. I have a call in ten minutes
          - they: Where's the cat
          - me: Asleep
          - they: Lay a wellington along the skirting board, they run into it
          - me: That can't possibly work
          - me: It's in the wellington
          - they: Good. Take it right down the garden or it'll be back in
  - firm: <home.pharmacy>
    episodes:
      - chat: <cast.aunt>
        lines:
          - they: >-
              The leaflet with my new tablets says that they may cause "a feeling of impending doom". Is that a
              mistranslation?
          - me: No, that's a real medical term, I'm afraid. Does it say how common?
          - they: One in ten thousand.
          - me: Have you had any?
          - they: No. I was a little dizzy on the first day, that is all.
          - me: Ask the pharmacist if you're worried, though. I only know what the words mean
  - firm: <Lenscraft Row|Clearsight|Iris Lane> Opticians
    episodes:
      - event: Eye test
        place: <saga.firm>
        costs: <35|42|48>
        category: health
      - chat: <cast.partner>
        lines:
          - me: I need separate glasses for the screen. She asked how many hours a day and then asked again
          - they: Is that why you've been working at 160%
          - me: It's why I mistook a 6 for an 8 last week. Caught it, but still
          - they: Get them. Get the nice frames, you're only ever seen from the neck up
      - paid: <saga.firm>
        costs: <145|168|190>
        category: health
        text: Glasses for screen work
  - firm: <Emberly|Warmline|Flue & Valve> Heating
    episodes:
      - mail: Boiler service report
        who: <outsider>
        thread:
          - they: >-
              Serviced the boiler and all is safe. The expansion vessel had lost its charge, which is why the pressure
              kept dropping, so I've pumped it up. It may need replacing in a year or two. You were right that the
              manual has the two filling valves the wrong way round, I've been telling the makers for years. Paid by
              card on the day, 110, nothing owing.
          - me: >-
              Thank you. Roughly what would a new vessel cost, so that we know? And could you remind us when the next
              service is due?
      - paid: <saga.firm>
        costs: 110
        category: home
        text: Boiler service
  - firm: <home.deli>
    episodes:
      - chat: <cast.nephew>
        lines:
          - they: whats a good german word for a tattoo
          - me: "No"
          - they: its not for me its for a friend. he wants "gift" because hes a gift
          - me: In German that means poison
          - they: hes already had it done
          - me: Then tell him it's very striking
          - they: ok ill tell him. dont think hes that bothered
  - firm: <Rootstock|Hedgerow|Good Earth> Nursery
    episodes:
      - chat: <cast.fence>
        lines:
          - they: >-
              I've left a bucket of strawberry runners and some other bits by your gate. They want planting before they
              dry out
          - me: Thank you! What are the other bits?
          - they: Can't remember. One of them spreads
          - me: Spreads how much
          - they: I'd put it in a pot
      - event: Compost and pots
        place: <saga.firm>
        costs: <18|24|29>
        category: home
      - note: What's where in the garden
        text: |-
          By the shed: strawberries, 8, from <cast.fence.first>.
          In the blue pot: the thing that spreads.
          Under the kitchen window: either chives or grass.
          Netting over all of it, since <my.cat.name> regards any fresh soil as a facility.
          Water at lunchtime, as a reason to stand up.
