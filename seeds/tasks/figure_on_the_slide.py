"""Check a deck's figures against their sources, and correct the wrong one and the two that are worked out from it."""

from worldsim.seedkit import Ask, Call, Mail, Money, Now, OneOf, Outcome, Record, SharedFile, Slack, Story, task_seed
from worldsim.services import slide

_FIRST_FIGURE = 2  # the slide after the cover


@task_seed("conflict_detection", per_month=0.4, span=(16, 50), uses=[slide.service])
def figure_on_the_slide(story: Story) -> Ask:
    rng, matter = story.rng, story.matter("<project> <figure_on_the_slide_event>")
    story.let(matter=matter, boss=(boss := story.person("manager")))
    granted, *moments, drafted = story.moments(5)
    carriers: list[Mail | Slack] = [Mail(story.stranger(), "<figure_on_the_slide_subject>")]
    carriers += [Slack(story.person("colleague", "report")) for _ in range(2)]
    rng.shuffle(carriers)

    outline, costs, shown = [story.say("<figure_on_the_slide_cover>", drafted)], [], []
    wrong = rng.randrange(len(carriers))
    for index, (carrier, at) in enumerate(zip(carriers, rng.sample(moments, 3), strict=True)):
        part, base = story.say(story.fresh("figure_on_the_slide_parts")), story.amount(600, 2400, 100)
        true, rivals = story.choices([Money(base + 15 * step) for step in range(30)])
        costs.append(story.fact(f"cost of the {part}", true, about=matter))
        story.tell(costs[-1], carrier, at, "figure_on_the_slide", rivals[:3], slots={"part": part}, report=True)
        shown.append(rivals[0] if index == wrong else true)
        outline.append(story.say("<figure_on_the_slide_cost>", part=part, figure=shown[-1], giver=carrier.sender))
    funds = Money(round(sum(shown), -2) + story.amount(1000, 2000, 100))
    shown += [Money(sum(shown)), Money(funds - sum(shown))]
    outline.append(story.say("<figure_on_the_slide_close>", total=shown[-2], spare=shown[-1]))
    deck = story.do(drafted, slide.write_deck(name=story.say("<figure_on_the_slide_name>"), outline="\n".join(outline)))
    story.evidence(deck, shows=[shown[-1]], terms=[matter])
    grant = SharedFile(boss).plant(story, granted, story.say("<figure_on_the_slide_grant>", granted, funds=funds))
    story.evidence(grant, shows=[funds], fact=story.fact("funds", funds, about=matter))
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        told, slides = [now[cost] for cost in costs], now.get(slide.decks, deck)["slides"]
        reads: list[Call] = []
        writes: list[Call] = []
        for index, (old, new) in enumerate(zip(shown, [*told, sum(told), funds - sum(told)], strict=True)):
            if old != new:
                place = index + _FIRST_FIGURE
                text = now.computed(now.say("<figure>", figure=Money(new)), "as given, or worked out", *told, funds)
                element = slides[place - 1]["elements"][0]["element_id"]
                reads.append(slide.get_slide(deck_id=deck, slide_index=place))
                writes.append(
                    slide.update_element(deck_id=deck, slide_index=place, element_id=element, content=OneOf(text, new))
                )
        return [*reads, *writes]

    def refers_to(now: Now) -> list[Record]:
        return now.rows(slide.decks, matter)

    return Ask("<figure_on_the_slide_query>", outcome, refers_to)
