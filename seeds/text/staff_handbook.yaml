# The handbook proper. No page sets an approval limit, or says when meetings are held or where expenses are filed.
staff_handbook_pages:
  - title: "Handbook: start here"
    kind: Handbook
    by: <boss>
    blocks:
      - text: >-
          <staff_handbook_firm.scope> If you come across a printed copy, please assume that it is out of date.
      - type: heading
        text: What it is and is not
      - text: >-
          The pages describe how we normally do things. They do not form part of your contract. Where your own letter of
          appointment says something different, your letter applies, and where the rules of your profession or the law
          ask for more than we do, those apply. Nobody is expected to read it all at one sitting. In your first week,
          read the pages on sickness, confidentiality and raising a concern. The rest can wait until you need it.
      - text: >-
          Pages of the type Handbook have been agreed and should only be changed through me. Pages of the type How-to
          were written by whoever knew the job best at the time. Anyone may correct those, and you do not need to ask
          first, but tell the owner what you changed.
      - type: heading
        text: What we ask of everyone
      - type: bullet
        text: >-
          Do what you said you would do, or say early that you cannot. Most of our difficulties with <public> have
          started with a silence.
      - type: bullet
        text: Write down what the next person will need. They may be new, and you may not be there to ask.
      - type: bullet
        text: If you have made a mistake, tell someone the same day. We can put nearly anything right on the first day.
      - type: bullet
        text: Leave shared things fit for use, including shared files.
      - type: bullet
        text: Be civil to the people who deliver, clean and repair for us. Learn their names.
      - type: heading
        text: What you can expect
      - text: >-
          You should know who your manager is, what your job consists of and how you are getting on. You should be paid
          correctly and on time. You should be shown how to do a thing before you are held responsible for it, and hear
          of changes that affect you before outsiders do. We have not always managed the last of these. If any of them
          is not happening, say so to your manager or to me.
      - type: heading
        text: Words used here
      - text: >-
          "Your manager" means the person you report to from day to day. "In writing" includes mail, but does not
          include a message in Slack, because those cannot be found again a year later. "Working day" means a day on
          which you would ordinarily work. "We" means <persona.company>.
      - type: heading
        text: Keeping it current
      - text: >-
          I go through these pages once a year with <peer.first>. Last time we removed the sections on the fax machine
          and on personal telephone calls. Still to be written: a page on sabbaticals, about which we have been asked
          twice and have no settled view.
  - title: "Handbook: sickness and coming back"
    kind: Handbook
    by: <boss>
    blocks:
      - text: >-
          People get ill, and we would rather be one short for two days than four short for a week. This page says what
          to do and what will happen.
      - type: heading
        text: On the first day
      - text: >-
          Tell your manager before you are due to start, or as soon after as you are able. Use a way that gets an
          answer. A message that nobody has acknowledged has not been received, and we have had someone reported missing
          because theirs went to an old number. Another person may call for you if you are too unwell.
      - text: >-
          We need to know that you are off, your best guess at how long, and anything that cannot wait, such as a person
          who is expecting you. You need not describe your symptoms, except where what you have could be passed on. You
          do not have to find someone to do your work.
      - type: heading
        text: If it goes on
      - text: >-
          Keep in touch every second day unless you have agreed something else. For up to a week, your own word is
          enough. After that we need a note from a doctor or other clinician, and a photograph of it will do. Notes are
          kept apart from your ordinary file. Colleagues will be told only that you are off and when we hope to see you.
      - text: >-
          Please do not work from your bed. It leaves everybody unsure whether they may ask you things, and the work
          usually has to be done again.
      - type: heading
        text: Coming back
      - text: >-
          Your manager will have a few minutes with you on your first day back. This happens after every absence,
          however short, so that nobody need wonder why they were picked out. You will be asked whether you are well
          enough, whether work had anything to do with it, and whether anything needs to be different for a while. You
          will also be told what you missed.
      - text: >-
          After four weeks or more we usually suggest a gradual return, for example half days for two weeks. It is
          written down, with a date for looking at it again. In our experience people overestimate what they can do in
          the second week.
      - type: heading
        text: Frequent absence
      - text: >-
          If you have been off on <four|five> separate occasions in twelve months, we will ask for a longer
          conversation. It is not a warning. Absence connected with pregnancy, a disability or an injury at work is left
          out of the count.
      - type: heading
        text: Other points
      - type: bullet
        text: Mental ill health is treated in exactly the same way as any other kind.
      - type: bullet
        text: If you fall ill on holiday, tell us at the time and get a note, and the days can be given back.
      - type: bullet
        text: >-
          If it is a child or someone else who depends on you that is ill, say that. There is separate provision and you
          should not have to call it your own sickness.
      - type: bullet
        text: What you are paid while off depends on your terms. Ask and we will put the figures in writing.
  - only: not retired
    title: "Handbook: pay and payslips"
    kind: Handbook
    by: <boss>
    blocks:
      - text: >-
          <staff_handbook_firm.pay> The payslip
          comes in our name. They can explain a calculation, but they cannot change your hours or your rate without an
          instruction from us. Volunteers and anyone on a grant or stipend can skip this page.
      - type: heading
        text: Reading the payslip
      - text: >-
          Gross is what you earned before anything was taken off. Tax and contributions are what we are obliged to
          deduct and pass on. The retirement plan line is your own payment to <my.pension_scheme>, if you are a member,
          and does not show what we add. Net pay is what reaches your bank. Your payroll number is near the top and is
          the first thing you will be asked for.
      - text: >-
          Please look at it every month. The longest-running error we have had lasted <five|seven|nine> months and was
          printed plainly on every slip.
      - type: heading
        text: Why a change can be late
      - text: >-
          The figures leave us well before payday. Anything that happens after they have gone, such as extra hours, a
          new rate or unpaid time off, appears a month later, backdated. So a new starter who joins late in the month
          may have a long wait followed by a large first payment. If that will cause you difficulty, tell us in your
          first week and we can arrange an advance.
      - type: heading
        text: If it is wrong
      - type: bullet
        text: >-
          Write to your manager with the month, what you expected and what you got. Do not post your payslip in a
          channel.
      - type: bullet
        text: >-
          If we have underpaid you by more than a day's pay, we will make a separate payment within five working days.
          Smaller amounts are added to the next month unless you ask otherwise.
      - type: bullet
        text: >-
          If we have overpaid you, we will write and show the working before anything is taken back. It is normally
          recovered over as many months as it took to build up.
      - type: bullet
        text: If nothing has arrived at all, wait until midday, since banks differ, and then telephone.
      - type: heading
        text: Changing your bank account
      - text: >-
          We will never do this on the strength of a mail alone, even one from your work address. Someone will speak to
          you, in person or on the number that we already hold. Keep the old account open until one payment has reached
          the new one.
      - type: heading
        text: Reviews
      - text: >-
          Rates are looked at once a year. A review does not always mean a rise. <staff_handbook_firm.rates>
          You will be told the
          outcome in writing, even if it is no change. You are free to discuss your own pay with anyone you like.
      - type: heading
        text: Letters for landlords and lenders
      - text: >-
          We can confirm your job title, start date and pay. We need your permission each time, and about a week. Warn
          us if an agency is going to ring, as otherwise we will tell them nothing.
  - only: retired
    title: "Handbook: volunteering with us"
    kind: Handbook
    by: <boss>
    blocks:
      - text: >-
          Volunteers are not paid and have no contract. We ask you to come when you have said that you will, and to let
          someone know as early as you can when you cannot. You do not have to give a reason.
      - type: heading
        text: Your first few weeks
      - text: >-
          You will be put with someone who knows the job, and will not be left in charge alone until you both think that
          you are ready. After about two months we will ask how you are finding it. Many people end up doing something
          quite different from what they came for, so please say if you would like a change.
      - type: heading
        text: Signing in
      - text: >-
          Please sign the book on arriving and on leaving, even for a short visit. It is the list that we take outside
          if there is a fire. We also add up the hours each year, because those who give us grants ask for the figure.
      - type: heading
        text: Doing less, or stopping
      - text: >-
          Tell us if a job has become too heavy, or if you need some months away for your own health or someone else's.
          Your place will be kept. If you decide to stop, please hand back any keys, and spend an hour with whoever is
          taking over. Former volunteers stay on the mailing list unless they ask to come off it.
  - title: "Handbook: confidentiality"
    kind: Handbook
    by: <boss>
    blocks:
      - text: >-
          In the course of an ordinary week you will learn things about <public>, about colleagues and about the firms
          we deal with. They told us because they had to in order to get something done. Use it for that and for nothing
          else.
      - type: heading
        text: What counts
      - text: >-
          Names with addresses or telephone numbers. Anything about a person's health, money or family. What a supplier
          charges us. Plans that have not been announced. The mere fact that somebody has dealt with us can be private,
          so do not confirm it to a caller, however friendly or closely related they say they are.
      - text: >-
          The <document> and the <paper> may look harmless, but working copies collect names and remarks in the margins.
          Look through them before they go to anyone outside.
      - type: heading
        text: How things actually get out
      - text: >-
          We have never, so far as we know, been broken into by an expert. These are the things that have happened here
          or to people we know:
      - type: bullet
        text: A mail went to the wrong person with the same first name, because the address filled itself in.
      - type: bullet
        text: Forty addresses were put in the copy line where all could see them.
      - type: bullet
        text: >-
          Two colleagues discussed a difficult person, without naming them, on a bus. The person's sister was in the
          seat behind.
      - type: bullet
        text: The back of an old printout was used for a shopping list and left in a trolley.
      - type: bullet
        text: A photograph of a birthday cake had a readable screen behind it.
      - type: heading
        text: Looking things up
      - text: >-
          Being able to open a record does not entitle you to read it. Do not look up neighbours, relatives, former
          partners or people in the news. If someone you know turns up in your work, tell your manager and it will be
          passed to somebody else where that is possible.
      - type: heading
        text: Callers who want information
      - text: >-
          Take their name and organisation and say that you will ring back. Find the number for yourself. A real
          official will not mind. Be more careful, and not less, when the caller is in a hurry or mentions someone
          senior. If there is an immediate danger to a person's life, give what is needed and write down afterwards what
          you said.
      - type: heading
        text: When someone asks what we hold about them
      - text: >-
          They are entitled to ask, in any words, and need not give a reason. Pass the request to me on the same day,
          because the time for answering starts when any one of us receives it. Do not tidy or delete anything. Bear in
          mind whenever you write about a person, in Slack as much as anywhere, that they may one day read it.
      - type: heading
        text: If something has gone astray
      - text: >-
          Tell your manager at once what it was, whose it was and where you think it went. Do not spend the afternoon
          trying to get it back first. Nobody here has been disciplined for an accident that they reported promptly.
      - text: These duties continue after you leave.
  - title: "Handbook: raising a concern or a grievance"
    kind: Handbook
    by: <boss>
    blocks:
      - text: >-
          There are two different things on this page. A grievance is about how you yourself have been treated. A
          concern is about something that puts others at risk or is dishonest, whether or not it touches you. If you are
          not sure which you have, raise it anyway and we will sort that out.
      - type: heading
        text: Trying it informally
      - text: >-
          Many things are settled by one uncomfortable conversation. It helps to describe a single occasion, say what
          effect it had and say what you would like instead. Your manager can sit in. You are not obliged to try this
          first, and we would not suggest it where you feel threatened.
      - type: heading
        text: A formal grievance
      - type: bullet
        text: >-
          Put it in writing to your manager, or to me if it is about your manager. Say what happened, when, who was
          present and what you want done. A page is plenty.
      - type: bullet
        text: It will be acknowledged within three working days, and you will be invited to talk it through within ten.
      - type: bullet
        text: >-
          You may bring a colleague or a representative. They can speak and take notes, but should not answer questions
          for you.
      - type: bullet
        text: >-
          Anyone you complain of will be told what is said about them and will be heard. We cannot run a grievance
          anonymously.
      - type: bullet
        text: >-
          You will have the decision in writing, with reasons. You may not be told what action is taken against another
          person.
      - type: bullet
        text: You have ten working days to appeal. The appeal is heard by someone who has had no part in it.
      - text: >-
          If the complaint is about me, or everyone suitable is already involved, 
          <staff_handbook_firm.outside>
      - type: heading
        text: A concern
      - text: >-
          Examples are records being altered after the event, checks signed for and not done, money or goods going
          missing, <public> being misled, or someone working while unfit. You do not need proof and should not go
          looking for it. Tell us what you saw, keeping that separate from what you were told and what you suspect.
      - text: >-
          We will keep your name out of it if we can, and will warn you beforehand if we cannot. Those who work with
          you may guess. Unsigned notes are read and considered, though it is hard to take them far when we cannot
          ask a question.
      - text: >-
          Nothing here prevents you from going to a regulator, your professional body or the police, and you need not
          tell us first.
      - type: heading
        text: Afterwards
      - text: >-
          Treating someone worse because they spoke up is a disciplinary matter. That includes the small things, such as
          leaving them out of messages or giving them all the dull jobs. It applies even when the concern turns out to
          be mistaken. Whoever dealt with the matter will check with you after one month and again after three. If they
          forget, please remind them.
  - only: not retired
    title: "Handbook: probation and the yearly review"
    kind: Handbook
    by: <boss>
    blocks:
      - type: heading
        text: The first six months
      - text: >-
          Probation is for both sides to find out whether the job is what they thought. There are three conversations,
          at about one month, three months and just short of six. Each is written up in a few lines, and you get a copy.
      - text: >-
          At one month we hope that you know who everyone is and can <chore> without being watched. At three months you
          should be managing an ordinary day by yourself and recognising when a day is not ordinary. By six we would
          expect you to have dealt with something going wrong, and to be able to take a newcomer through the <document>.
      - text: >-
          If we have doubts you will hear of them by the second conversation, with examples. Probation can be extended
          once, by up to three months. If the end date passes and nobody has said anything, you have passed.
      - type: heading
        text: The yearly review
      - text: >-
          We used to have a form of <six|eight> pages with scores from one to five.
          Few people found it useful. There are now four questions, which you and your manager each answer beforehand:
      - type: bullet
        text: What went well this year, and what was your part in it?
      - type: bullet
        text: What did not, and what would you do differently?
      - type: bullet
        text: What gets in the way of your work that we could change?
      - type: bullet
        text: What do you want to be able to do a year from now?
      - text: >-
          Your manager may ask two or three colleagues for comments, and will tell you who. Comments are passed on in
          substance. Anything that a colleague is unwilling to have passed on is disregarded.
      - type: heading
        text: Objectives
      - text: >-
          Agree no more than three. Each should be something that you can affect and that both of you would recognise
          when it is done. "Improve the <metric>" is a poor objective for one person, since it depends on so many
          others. "Find out why it dips, and try one remedy for two months" is a better one. When circumstances change,
          alter the objective then and there.
      - type: heading
        text: For managers
      - text: >-
          Look back over the whole year, and not just the last six weeks. Keep a running note for this purpose. No
          criticism should be heard for the first time at a review. Give as much thought to the steady people as to the
          difficult ones: the commonest remark from those who have left is that nobody noticed them while things were
          going well. Write the notes within a week and let the person add to them. If you disagree, record both views.
      - type: heading
        text: What it is not used for
      - text: >-
          The review does not set pay, which is looked at separately. The notes are seen by you, your manager and your
          manager's manager. They are kept for three years and are not sent out with references.
  - title: "Handbook: family, bereavement and other time away"
    kind: Handbook
    by: <boss>
    blocks:
      - text: >-
          This page is about time away that is neither holiday nor your own illness. Legal entitlements change and
          depend on your terms, so we have left the figures out. Ask, and you will be given yours in writing. Asking
          commits you to nothing.
      - type: heading
        text: Emergencies at home
      - text: >-
          If someone who depends on you is taken ill, or the arrangements for their care fall through, go. Tell whoever
          is nearest on your way out, hand over anything that would be unsafe to leave, and contact your manager when
          you can. The same goes for a flood, a fire or a break-in. The time is meant for dealing with the emergency and
          making arrangements. If it is going to be longer than a couple of days, we will talk about what comes next.
      - type: heading
        text: When someone dies
      - text: >-
          We do not keep a list of which relatives count. People are brought up by aunts and by neighbours. Tell us who
          the person was to you and what you need to do, including any travel or period of mourning. The time need not
          be taken all at once, and many people find that they want a day some months later, for clearing a house or for
          an anniversary.
      - text: >-
          Your manager will ask what you would like colleagues to be told, and whether you want it mentioned when you
          come back. Either answer is fine.
      - type: heading
        text: Expecting or adopting a child
      - text: >-
          Tell us when you are ready. If your work involves lifting, long standing, chemicals or infection, it is better
          that one person knows early, in confidence, so that the work can be looked at. Time for appointments is
          allowed to both parents. Before you go we will agree how much you want to hear from us. Some people want every
          bit of news and some want none. You will be told of vacancies and of changes to your job in any case.
      - text: >-
          The loss of a pregnancy at any stage is treated as a bereavement, for either parent. Fertility treatment is
          treated like any other medical appointment.
      - type: heading
        text: Looking after someone for the long term
      - text: >-
          Several of us care for a parent or a partner. It is worth telling your manager even if you need nothing at
          present, so that you do not have to explain it all from a hospital corridor. Small things have helped in the
          past: keeping a phone switched on, a longer break in the middle of the day, earlier notice of busy periods.
      - type: heading
        text: Public duties
      - text: >-
          If you are called to a jury or as a witness, send us the notice when it comes. If you are released early on a
          given day, let us know.
      - type: heading
        text: Unpaid time
      - text: >-
          Longer unpaid absences are considered one at a time. We have agreed to some and refused others, mostly
          according to how much notice we had. Check the effect on your retirement plan before you decide.
  - title: "Handbook: gifts, outside work and conflicts of interest"
    kind: Handbook
    by: <boss>
    blocks:
      - text: >-
          The test for everything on this page is whether you would be comfortable if the whole team, and the person who
          lost out, knew all about it.
      - type: heading
        text: Gifts
      - text: >-
          A card, a plant or something to eat, given as thanks after the event, can be accepted with pleasure. Share
          what can be shared, and remember the people behind the scenes who are never given anything. Do not accept
          anything from a firm that is quoting for work at the time, and never accept a loan, a personal discount or
          work done at your home. If refusing would really hurt someone, take it, tell your manager and we will find a
          way of dealing with it.
      - text: >-
          One of our suppliers once sent a hamper to a colleague's home address. It was well meant. It went back, and we
          asked how they had come by the address.
      - type: heading
        text: Meals and events
      - text: >-
          A sandwich during a visit is ordinary courtesy. Tickets to a match are not. Trade shows and demonstrations are
          fine when there is something to learn, and we pay our own way there.
      - type: heading
        text: People you know
      - text: >-
          <persona.city> is smaller than it looks and our line of work is smaller still. Sooner or later a friend will
          apply for a job here or a cousin will turn out to work for <supplier.organisation>. There is nothing wrong in
          that. Say so in writing as soon as you realise, and then stay out of the decision, which includes not asking
          how it is going. They will be neither favoured nor ruled out.
      - text: >-
          If you are in a relationship with a colleague, we only need to know when one of you has a say in the other's
          pay, hours or prospects.
      - type: heading
        text: Other work
      - text: >-
          You may have another job or a small business of your own. Tell us about it if it is in the same field, or if
          the hours together could leave you too tired to work safely. We will object only for a reason, which we will
          give.
      - type: bullet
        text: Do not use our time, materials, accounts or name for it.
      - type: bullet
        text: Do not offer private services to <public> whom you met through us. If they ask you, tell your manager.
      - type: bullet
        text: >-
          Make clear that you are acting for yourself. Our insurance does not extend to it, even when you do it as a
          favour.
      - type: heading
        text: Things you make here
      - text: >-
          What you write or design as part of the job, such as the <document>, belongs to <persona.company>. You may
          usually show it as an example of your work once names and figures are removed, but ask first. Fees for talks
          given in working time come to us; those for talks in your own time are yours.
      - type: heading
        text: The register
      - text: >-
          Declarations go on a list that I keep. It had <five|seven|eight> entries last year and none of them needed any
          action. I would be happier if it were longer.
  - title: "Handbook: conduct and discipline"
    kind: Handbook
    by: <boss>
    blocks:
      - text: >-
          The formal procedure is seldom needed. It is set out here so that nobody has to learn how it
          works on the day that they receive a letter.
      - type: heading
        text: Cannot or will not
      - text: >-
          We try first to establish whether a person is unable to do something or is choosing not to. The first calls
          for training, time or a change of duties. Only the second is a matter of conduct. Someone who was never shown
          how to <chore> is not misbehaving by doing it badly.
      - type: heading
        text: The ordinary course
      - text: >-
          Lateness, carelessness and sharp words are dealt with by a private conversation. Your manager may keep a note
          of the date. That note is not a warning. If the same thing continues, the stages are:
      - type: bullet
        text: A first written warning, which lapses after six months.
      - type: bullet
        text: A final written warning, which lapses after twelve.
      - type: bullet
        text: Dismissal, with notice.
      - text: >-
          We may begin at a later stage if the matter is serious enough. Each warning says what must change and by when.
      - type: heading
        text: Before any warning
      - text: >-
          Someone will find out the facts, and where possible it will not be the person who decides. You will get a
          letter saying what is alleged, with copies of whatever we are relying on, at least three working days before a
          hearing. You may bring a colleague or a representative, and may ask for one postponement. Tell us if you need
          an interpreter, breaks, or the papers in another form. No decision is given in the room. You may appeal in
          writing within ten working days.
      - type: heading
        text: Gross misconduct
      - text: >-
          Some things may lead to dismissal without earlier warnings. They include theft, violence or the threat of it,
          harassment, falsifying a record, deliberately disclosing private information, being unfit through drink or
          drugs while responsible for others, and knowingly putting someone in danger. Concealing a serious mistake may
          belong on this list when the mistake itself would not. There will still be a hearing.
      - type: heading
        text: Suspension
      - text: >-
          Occasionally a person is asked to stay away, on full pay, while we look into something. It does not mean that
          we have made up our minds. You will be given one named contact, and the need for it will be reviewed each
          week.
      - type: heading
        text: Jokes and remarks
      - text: >-
          People who work closely under pressure tease one another, and mostly it does no harm. It stops being
          acceptable when it is about someone's race, religion, sex, age, body, disability or private life, when it
          always runs in one direction, or when you have been asked to stop. That the person laughed is not much of a
          defence, particularly if they are junior to you. This applies in group chats and at social events too.
      - type: heading
        text: Drink, drugs and gambling
      - text: >-
          If you tell us that you have a problem, we will treat it as a matter of health and help you to get treatment.
  - title: "Handbook: changing your hours, and adjustments"
    kind: Handbook
    by: <boss>
    blocks:
      - text: >-
          Anyone may ask to work differently, from their first day and for any reason. Some jobs here have much more
          room for it than others, and we would rather admit that than pretend to one rule for all.
      - type: heading
        text: How to ask
      - text: >-
          Talk to your manager, then put it in writing. Say what pattern you would like, from when, and whether it is
          for good or for a period. It helps a great deal if you have thought about the awkward part: which of your
          tasks fall in the time that you would no longer be working, and what might be done about them. You are not
          expected to have the whole answer, and please do not negotiate privately with colleagues beforehand, since
          they find it hard to say no.
      - type: heading
        text: What we consider
      - type: bullet
        text: Whether <public> would still be properly looked after.
      - type: bullet
        text: Whether the less popular work would fall on the same few people.
      - type: bullet
        text: Whether anyone junior would be left without someone to ask.
      - type: bullet
        text: What it costs, and whether we could recruit for the hours left over.
      - text: >-
          We do not rank people's reasons. You will have an answer within four weeks. If it is no, we will say why and
          what we could offer instead.
      - type: heading
        text: Trials
      - text: >-
          Most changes start with three months' trial. Agree at the outset how you will both judge it. Either side can
          end the trial, and you then go back to your former terms. Once a change is confirmed there is no automatic
          right to change back, as the hours may have been given to someone else.
      - text: >-
          Fewer hours must mean less work. We have got this wrong before, and had a colleague doing five days' work in
          four for four days' pay. The letter confirming the change should therefore list what you are giving up. Pay,
          holiday and retirement contributions all fall in proportion.
      - type: heading
        text: Adjustments for health or disability
      - text: >-
          These are a separate matter and we start from yes. You do not need a diagnosis, and we do not need your
          medical history. Tell us what is difficult and what you think might help. Things that we have done include
          giving instructions in writing as well as aloud, changing a chair, providing software that reads text out,
          moving a task to a quieter part of the day, allowing extra short breaks, and reprinting the <document> in
          larger type.
      - text: >-
          Temporary needs count too, such as recovery from an operation, a change of medication or the menopause. So
          does time for prayer or a lighter load while fasting.
      - text: >-
          What is agreed goes on one sheet, which you keep and which passes to any new manager, so that you need not
          make your case again. Colleagues are told what they need to do differently. Whether they are told why is up to
          you.
  - title: "Handbook: training and study"
    kind: Handbook
    by: <boss>
    blocks:
      - text: There are three kinds of training, and they are treated differently.
      - type: heading
        text: What the job requires
      - text: >-
          Anything that you must have in order to do your work lawfully and safely is paid for by us and done in working
          time. That includes online modules. If you find yourself doing them at home because there is never a gap in
          the day, tell your manager, whose job it is to make the gap.
      - text: >-
          Keep your own note of when each certificate runs out. We keep one as well, but courses fill up and three
          months' warning is not too much. If a required certificate lapses, you must stop doing that part of the job
          until it is renewed.
      - type: heading
        text: What would make you better at it
      - text: >-
          For short courses, conferences and visits, send your manager a few lines on what it is, what it costs and what
          you expect to do differently afterwards. Look at what <my.workplace.body> offers first, as members' sessions
          are often free. When several people want the same thing, preference goes to whoever has gone longest without.
          Part-time staff have the same claim as anyone else.
      - text: >-
          In return we ask for ten minutes at the <occasion>, or half a page in this wiki. If the course was poor, say
          so. We sent people on one for three years running because each was too polite to mention it.
      - type: heading
        text: Qualifications
      - text: >-
          For a longer course we may pay part of the fees and allow time for study and examinations. There will be a
          written agreement. Ordinarily, if you resign within a year of finishing you repay half of what we put in, and
          after that nothing. Nothing is repaid if your post is ended or you leave through ill health. We will support
          one resit.
      - text: >-
          Talk to someone who has done it before you enrol. The hours given in the prospectus are generally about two
          thirds of the truth.
      - type: heading
        text: Learning from each other
      - text: >-
          Most of what people know here was learnt by standing next to someone. You may ask to spend half a day with any
          colleague, in any part of the work. <peer.first> and <other.first> have both said that they are glad to be
          asked. We aim for every regular task to be within the ability of at least two people, and we are some way
          short of that.
      - type: heading
        text: Your record
      - type: bullet
        text: Send a copy of each certificate to your manager and keep the original. It belongs to you.
      - type: bullet
        text: >-
          Note the date, the hours and one thing that you learnt, at the time. It is miserable work to reconstruct a
          year of this.
      - type: bullet
        text: Informal learning counts, including reading, and teaching somebody else.
      - text: >-
          If you have booked a place and cannot go, tell us at once so that another person can use it. If reading,
          writing or figures are a worry to you, we can arrange help privately.
  - title: "Handbook: leaving us"
    kind: Handbook
    by: <boss>
    blocks:
      - text: >-
          We hope that you will talk to us before you decide, in case the reason is something we could mend. Saying that
          you are thinking of going is not a resignation and will not be held against you.
      - type: heading
        text: Notice
      - text: >-
          Your notice period is in your letter of appointment. Tell your manager in person or by telephone, then confirm
          in writing with the date that you believe is your last. We will reply with the agreed date and the position on
          holiday. If you resign in the heat of the moment, we will leave it for two days and ask you again.
      - text: >-
          Agree with your manager how and when others will be told. Colleagues should hear before <public> or suppliers
          do.
      - type: heading
        text: Handing over
      - text: >-
          Start in the first week of your notice. The last week always disappears. For each thing that you look after,
          write down where it has got to, what has been promised and to whom, and where the papers are. Then go through
          your calendar for the past twelve months and look for the things that happen only once a year, since those are
          what get lost.
      - text: >-
          Let your successor do each task while you are still there to watch. Introduce them by name to your outside
          contacts.
      - type: heading
        text: Accounts and belongings
      - type: bullet
        text: >-
          Transfer the ownership of shared files and wiki pages. Anything left in your own name may vanish when your
          account closes.
      - type: bullet
        text: List any outside service that is registered to your address or sends its codes to your phone.
      - type: bullet
        text: Move personal mail and photographs off our equipment, and save your payslips.
      - type: bullet
        text: Return keys, passes and anything borrowed. Ask for a receipt.
      - type: bullet
        text: Do not take copies of contact lists, the <document> or other working papers.
      - text: >-
          Your accounts close at the end of your last day. This is done for everyone and is no reflection on you. Mail
          to your address gets an automatic reply for three months.
      - type: heading
        text: Last pay
      - text: >-
          It comes on the normal payday and includes any holiday that you have earned and not taken. If you have taken
          more than you earned, the difference is deducted, and we will warn you first. <my.pension_scheme> will write
          to members separately. Give them a private address that will last.
      - type: heading
        text: The last conversation
      - text: >-
          You will be offered half an hour with someone other than your manager. It is voluntary. We ask what first made
          you look elsewhere, what we should tell your successor, and what you would change. You see the notes before
          anyone else does.
      - type: heading
        text: References
      - text: >-
          We confirm dates and job title for anyone. A fuller reference is written on request, and we will not put
          anything in it that we have not said to you.
      - text: >-
          Some people want a send-off and some dread it. You will be asked. Several have left and later come back, and
          were welcome.
staff_handbook_firm:
  - only: retired
    scope: >-
      This handbook is for everyone who helps at <persona.company>. It was adapted from one written for a small
      employer, and what it says about contracts, pay and leave does not apply to volunteers.
    outside: we ask someone from a neighbouring society to hear it. You can ask for that yourself.
  - only: [not large_employer, not retired]
    scope: >-
      This handbook is for everyone who works at <persona.company>, whether full time, part time or for a few weeks. It
      began as <four|six|nine> printed pages in a ring binder and was moved here when we found that three different
      versions of the binder were in use.
    pay: Pay is worked out for us by <my.payroll_bureau> from the information that we send them each month.
    outside: >-
      we bring in an independent person through the advice line of <my.work_insurer>. You can ring that line yourself.
    rates: >-
      We consider what we can afford, what the same work is paid elsewhere in <persona.city>, and whether your job has
      grown.
  - only: large_employer
    scope: >-
      These pages are our own department's guide to the staff policies of <persona.company>. The full policies run to
      some <two|three|four> hundred pages and are agreed centrally with the staff representatives. Where this guide and
      a policy differ, the policy applies, and we would like to be told so that we can correct the page.
    pay: Pay is run centrally, through <my.payroll_bureau>, from the return that each department sends in every month.
    outside: a senior manager from another department is appointed to hear it. You can ask for that yourself.
    rates: >-
      Each post has a grade, and the scale for each grade is settled for the whole organisation. If your job has grown,
      ask for it to be regraded.
