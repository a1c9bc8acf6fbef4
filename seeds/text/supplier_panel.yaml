# Who does which job, given the slot <panel>. An archetype whose suppliers have trades of their own can replace this
# with scenes such as {who: <cast.printer>, job: brochure reprint}.
supplier_panel_jobs:
  - {who: <panel.first>, job: <panel.first_main>}
  - {who: <panel.first>, job: <panel.first_side>}
  - {who: <panel.second>, job: <panel.second_main>}
  - {who: <panel.second>, job: <panel.second_side>}
  - {who: <panel.third>, job: <panel.third_main>}
  - {who: <panel.third>, job: <panel.third_side>}
  - {who: <panel.fourth>, job: <panel.fourth_main>}
  - {who: <panel.fourth>, job: <panel.fourth_side>}
