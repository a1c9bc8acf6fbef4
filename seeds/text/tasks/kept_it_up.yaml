kept_it_up_habits: [juggling, tai chi, ukulele, calligraphy, harmonica, origami, hula hooping, whittling, shorthand,
  tap dancing, macrame, fingerspelling]
kept_it_up_query:
  - >-
    How many days of <habit> can I claim for the <matter>? <starter.first> set the first day, <scorer.first> the last
    and <judge.first> the minimum. It's in Habits on my phone, but go by my written corrections where the ticks are wrong.
  - >-
    need my score for the <matter>: days of <habit> between <starter.first>'s start and <scorer.first>'s finish that
    were long enough for <judge.first>. the habit app isn't perfect, I jotted down its mistakes in various places
  - >-
    They want my total for the <matter>. Count my <habit> days from the phone's habit tracker, allowing for any fixes I
    noted elsewhere. Dates are from <starter.first> and <scorer.first>, and <judge.first> said how long a go has to be.
  - >-
    On how many days did my <habit> count for the <matter>, by the rules from <starter.first>, <scorer.first> and
    <judge.first>? My phone has the ticks. Where I missed a tick or ticked wrongly, I wrote it down somewhere.
kept_it_up_remark: ["", "", "", "", ", getting better", ", all thumbs", " before breakfast", " with the radio on",
  ", tired", " in the kitchen", ", good one"]
kept_it_up_title: [<Habit>, <Habit> tally, For the <habit> count, <Habit> log fix, Remember about <habit>]
kept_it_up_unticked:
  - Did <length> min of <habit> on <day> and never ticked it.
  - Phone was flat on <day>, so the app doesn't show that day's <habit>. It was <length> min.
  - "<day> is blank in the tracker, but I did my <habit>: <length> min by the oven clock."
  - Add <day> when I total up the <habit>. <length> min, while waiting for the washing.
  - The app lost my <habit> for <day>. I did <length> min.
  - No tick for <day>, though I got in <length> min of <habit> last thing at night.
kept_it_up_mistaken:
  - The <habit> tick on <day> is wrong. I did none that day, and was filling it in from memory.
  - To be honest, the <length> min of <habit> down for <day> never happened. I ticked it meaning to.
  - Ticked <habit> for <day> by mistake. That entry was for something else, and I didn't do any.
  - Take <day> off the <habit> total. I got everything out and then fell asleep.
kept_it_up_first_opener:
  - So we're all in on the <matter>. I get to pick the day it counts from.
  - Since the <matter> was my idea, I'll say when the counting starts.
  - People began the <matter> at different times, so I'll fix one first day for everybody.
kept_it_up_first_says:
  - The first day that counts for the <matter> is <value>.
  - We count the <matter> from <value>, that day included.
  - Day one of the <matter> is <value>. Anything earlier is just warming up.
  - For the <matter>, nothing before <value> scores, but that day does.
  - {only: brisk, text: "<Matter>: first scoring day <value>."}
  - {only: warm, text: "To be fair to everyone, I've made <value> the first day of the <matter>!"}
  - {only: warm, text: "I've drawn a big star on <value>, as day one of our <matter>."}
  - {only: formal, text: The <matter> is reckoned from <value> inclusive.}
kept_it_up_first_revised:
  - I'm moving day one of the <matter> to <value>.
  - After complaints, the first day that counts for the <matter> is now <value>.
  - New start for the <matter>. Count from <value>, including that day.
kept_it_up_first_reported: [that day one of the <matter> is <value>, that the <matter> counts from <value>]
kept_it_up_first_excuse: [I had the calendar on the wrong page., I was outvoted., That only suited me.]
kept_it_up_last_opener:
  - I'm keeping score for the <matter>, so the finishing line is up to me.
  - Somebody has to say where the <matter> stops. I'll let you know.
  - I've ruled a chart for the <matter>, and only need to settle its last day.
kept_it_up_last_says:
  - The last day that counts for the <matter> is <value>.
  - Scores for the <matter> run up to and including <value>.
  - The final scoring day of the <matter> is <value>. Anything later is for your own good.
  - My chart for the <matter> ends with <value>, and that day is in.
  - {only: brisk, text: "<Matter>: last scoring day <value>."}
  - {only: warm, text: "The very last day of our <matter> is <value>, and the loser buys the cake!"}
  - {only: warm, text: "Count everything through the end of <value> for the <matter>, and no cheating!"}
  - {only: formal, text: The <matter> is reckoned until <value> inclusive.}
kept_it_up_last_revised:
  - I've changed the last day of the <matter> to <value>.
  - The <matter> now runs up to and including <value>.
  - Different finish for the <matter>. The final day that scores is <value>.
kept_it_up_last_guess: ["Last day of the <matter>, <value>?", I suppose the <matter> runs to <value>.]
kept_it_up_last_excuse: [I miscounted the squares on my chart., The others wouldn't have it., I got my weeks crossed.]
kept_it_up_least_opener:
  - I've been made referee of the <matter>. A ruling on how long is long enough will follow.
  - Picking the thing up and putting it down again won't do for the <matter>. I'll set a minimum.
  - There's an argument about what counts as a day in the <matter>, and I'm to settle it.
kept_it_up_least_says:
  - A day counts for the <matter> if you did at least <value>.
  - The minimum for the <matter> is <value> a day, and that goes for every day of it.
  - My ruling on the <matter> is that it takes <value> or more to score a day.
  - Anything under <value> doesn't count for the <matter>, from start to finish.
  - {only: brisk, text: "<Matter>: <value> minimum, all days."}
  - {only: warm, text: "I'm a soft referee, so <value> is enough to earn any day of the <matter>. No less, though!"}
  - {only: warm, text: "Hope it doesn't spoil your score, but every day of the <matter> needs at least <value>."}
  - {only: formal, text: Only days with <value> or more qualify for the <matter>.}
kept_it_up_least_revised:
  - I'm changing the minimum for the <matter> to <value>, backdated to the start.
  - New ruling on the <matter>, for all its days. It takes <value> to count.
  - Redo your sums for the <matter>. The bar is now <value> throughout.
kept_it_up_least_reported: [that you need <value> a day for the <matter>, that the minimum for the <matter> is <value>]
