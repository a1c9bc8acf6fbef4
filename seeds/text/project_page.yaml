# Each project's page gets a different scene. None says what the project is, since only its name is known.

project_page_scenes:
  - about: Start here for anything on <project>. <me> leads it, and <owner> looks after the day-to-day.
    habit: Questions go in the project channel, where everyone can see the answer.
    watch: The dates assume that comments come back within a week. They often don't.
  - about: <project> is run by <owner.first> and <me.first>. This page is the short version, and the project
      folder is the long one.
    habit: Put the date in file names, and never the word "final".
    watch: Too much of the background is known only to <owner.first>.
  - about: Home of <project>. <owner> keeps the plan, and <me> answers for it at the <occasion>.
    habit: If you're stuck for more than a day, say so. Nobody minds.
    watch: Small extras keep arriving. Each is reasonable, and together they are a second project.
  - about: What we've agreed on <project>, for people who weren't in the room. Ask <owner.first> or <me.first>
      about anything that's missing.
    habit: Comment in the document itself, so that the discussion stays with it.
    watch: We share people with other projects, so check before promising their time.
  - about: <owner> and <me> took on <project> together. <helper> helps when needed and should not be assumed
      to be free.
    habit: Show work early and rough.
    watch: Some of the starting figures are estimates that have been repeated until they sound like facts.
  - about: Working page for <project>. If it disagrees with an old slide, believe the page, and tell <owner.first>.
    habit: Every action has one name against it.
    watch: Several steps depend on people outside the team, who have other priorities.
  - about: New to <project>? Read this, skim the channel, then get ten minutes with <owner.first>. <me.first>
      has the history.
    habit: After any call, write down what was agreed and send it to the other side.
    watch: The last stretch has the least slack and the most checking.
  - about: <project> in one place. <me.first> sets the direction, <owner.first> tracks the work, and <helper.first>
      asks the awkward questions.
    habit: Bad news first, and in plain words.
    watch: People outside the team expect more than we have promised.
