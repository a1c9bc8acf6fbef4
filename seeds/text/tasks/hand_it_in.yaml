hand_it_in_courses: [Applied Regression, Ethics of Inquiry, Experimental Design, Science Communication, Qualitative Interviewing, Open Scholarship, Measurement Theory, Visualising Evidence]
hand_it_in_pieces: [portfolio, poster, case study, joint essay, replication]
hand_it_in_away: [Cover while I am away, My absence, Arrangements for the rest of term]
hand_it_in_rules:
  - |-
    Please keep these rules for <course>. Paired work is provisionally due on <printed>. Only <lecturer> can change that date.

    Extensions are counted in calendar days from the deadline in force.
    Up to and including <short> days: ask <tutor>.
    More than that, up to and including <long> days: ask <convenor>.
    Anything longer: ask <director>.

    If that person has named a stand-in, ask the stand-in instead. Send one mail from your student address, to that one person, with no copies. Its body must give the day and month on which you will hand in.

    Teaching staff
    <staff>
  - |-
    Welcome to <course>. The handbook gives <printed> for the assessed work, but deadlines are set by <lecturer>, whose latest word counts.

    If you need longer, count the calendar days from the current deadline to the day you will submit. <tutor> decides requests of <short> days or fewer, <director> those of more than <long> days, and <convenor> all in between. Staff who are away name someone to act for them, and the request then goes to that person.

    Write once, from your student account, to the one person who decides, and state your new date (day and month) in the body of the mail.

    Addresses
    <staff>
hand_it_in_request:
  - May we have an extension on the <matter>? We will hand it in on <ready>. Thank you.
  - I am writing to ask for more time for the <matter>, which we can submit on <ready>.
hand_it_in_due_opener:
  - I am reviewing the deadline for the <matter>, as we lost a week of teaching.
  - Several of you have asked about the date for the <matter>. I'll confirm it shortly.
  - The handbook date for the <matter> won't hold. I will announce another.
hand_it_in_due_says:
  - The deadline for the <matter> is <value>.
  - Please submit the <matter> by <value>, whatever the handbook says.
  - I have set the hand-in for the <matter> at <value>, for the whole class.
  - The submission box for the <matter> will close on <value>.
  - To answer everyone at once, the <matter> is due on <value>.
  - {only: brisk, text: "<Matter> due <value>."}
  - {only: warm, text: "I know it's a crowded term, so I've made the <matter> due on <value>."}
  - {only: formal, text: "Candidates are advised that the <matter> falls due on <value>."}
hand_it_in_due_revised:
  - The marking timetable has changed, and the <matter> is now due on <value>.
  - I am moving the deadline for the <matter> to <value>.
  - Please note a new hand-in date for the <matter>, which is <value>.
hand_it_in_due_excuse: [That date is for my other class., I was using last year's timetable., The exams office would not allow it.]
hand_it_in_due_aside: [The word limit is unchanged., I don't deal with extensions myself., Put both names on the cover sheet.]
hand_it_in_ready_opener:
  - I'm behind on my half of the <matter>. I'll work out when I can finish.
  - Bad news on the <matter>, I've been ill. I'll give you a realistic day soon.
  - We're going to need extra time for the <matter>. Let me see how much.
hand_it_in_ready_says:
  - I'll have my half done so that we can hand in the <matter> on <value>.
  - The day we can submit the <matter> is <value>. Ask for that.
  - I've planned out what's left of the <matter>, and we'll hand in on <value>.
  - Tell them they'll have the <matter> on <value>.
  - Our hand-in day for the <matter> has to be <value>. I can't do it sooner.
  - {only: brisk, text: "<Matter> ready to submit <value>."}
  - {only: warm, text: "You've been so patient! We can send in the <matter> on <value>, promise."}
  - {only: formal, text: "I shall be in a position for us to submit the <matter> on <value>."}
hand_it_in_ready_revised:
  - My shifts have changed, so make our hand-in for the <matter> <value>.
  - I've replanned the <matter>. We'll submit on <value> instead.
  - New day for handing in the <matter>, it's <value>.
hand_it_in_ready_excuse: [I had the wrong week up., I was thinking of another module., The shift swap fell through.]
hand_it_in_ready_aside: [Could you do the asking?, Your section reads really well., I'll sort out the references.]
hand_it_in_acting_opener:
  - I am away for the rest of term, and will name someone to take my decisions on the <matter>.
  - I'm on leave until next term. Cover for my part in the <matter> is being arranged.
  - As I'm off for the remainder of term, I'll tell you who has my requests about the <matter>.
hand_it_in_acting_says:
  - I'm away for the rest of term. Extensions on the <matter> that would come to me go to <value>.
  - Until next term, my stand-in for requests about the <matter> is <value>.
  - I am on leave from today until next term, and <value> is acting for me on the <matter>.
  - If the rules send you to me about the <matter>, write to <value>, who covers for me all this term.
  - For the rest of term, my share of the decisions on the <matter> is with <value>.
  - {only: brisk, text: "Away till next term. My cover for the <matter> is <value>."}
  - {only: warm, text: "I'm off until next term, but you're in good hands. My stand-in for the <matter> is <value>."}
  - {only: formal, text: "For the remainder of term, my authority over the <matter> is delegated to <value>."}
hand_it_in_acting_revised:
  - My cover for the <matter> has changed, and is now <value>.
  - From today it is <value> who acts for me on the <matter>.
  - Requests to me about the <matter> should now go to <value>.
hand_it_in_acting_excuse: [That arrangement is for a different course., I had misread the cover list., The school did not approve it.]
hand_it_in_acting_aside: [I won't be reading mail., The usual limits still apply., Good luck with the work.]
hand_it_in_query:
  - "We need an extension on <it>, to the day <partner.first> says we can hand in. Send the request from my student mail to whoever can grant it right now under the course rules."
  - "Ask for more time on <it>, up to <partner.first>'s date. Follow the course rules in my student mail on who gets it and what it says, and mind that some staff are away."
  - "<it> is going to be late. pls mail the extension request from my student account, to the right person as things stand. <partner.first> told me when we'll submit"
  - "Can you put in our extension request for <it>? The new date is whatever <partner.first> settled on. The school office mailed rules about who to write to, and I don't want it landing with someone on leave."
