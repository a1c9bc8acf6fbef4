# Enough for about three workouts a fortnight if sporty, and half as many if not.
health_workouts:
  - only: sporty
    activity: run
    minutes: <27..31>
    km: 5.<0..3>
    note: Usual loop of <home.park>
  - only: sporty
    activity: run
    minutes: <54..61>
    km: 10.<0..4>
    note: Went out too fast, walked the hill at 8
  - only: sporty
    activity: run
    minutes: <38..42>
    km: 7.<0..5>
    note: 6 x 400 with 90 s jog. Last two were slower than the rest.
  - only: sporty
    activity: run
    minutes: <22..25>
    km: 3.<5..9>
    note: Left calf tight so turned back
  - only: sporty
    activity: run
    minutes: <70..75>
    km: 12.<1..8>
    note: Long and slow. Take water next time.
  - only: sporty
    activity: run
    minutes: <24..26>
    km: 5.0
    note: Felt good the whole way, no idea why
  - only: sporty
    activity: run
    minutes: <34..39>
    km: 5.<4..9>
    note: Hill repeats x <5..8>
  - only: sporty
    activity: run
    minutes: <44..48>
    km: 7.<4..9>
    note: Path closed, had to go round by the main road
  - only: sporty
    activity: run
    minutes: <33..36>
    km: 4.<1..6>
    note: GPS lost the first bit, more like 6
  - only: sporty
    activity: run
    minutes: <31..35>
    km: 5.<1..5>
    note: Easy. Heavy legs, slept badly.
  - only: sporty
    activity: run
    minutes: <41..45>
    km: 8.<0..3>
    note: 2 easy, 4 hard, 2 easy
  - only: [sporty, summer]
    activity: run
    minutes: <30..34>
    km: 4.<5..9>
    note: Too hot, stopped at both fountains
  - only: [sporty, winter]
    activity: run
    minutes: <35..39>
    km: 6.<0..4>
    note: Cold hands until halfway
  - only: sporty
    activity: strength
    minutes: <42..55>
    note: <my.gym>. Squat 3 x 8 at <50|55|60> kg, rows, split squats, plank.
  - only: sporty
    activity: strength
    minutes: <30..38>
    note: Every rack taken so dumbbells only
  - only: sporty
    activity: strength
    minutes: <45..55>
    note: Deadlift 5 x 5, grip went before legs did
  - only: sporty
    activity: strength
    minutes: <35..45>
    note: Upper body. Pull-ups <5|6>, 4, 4, 3.
  - only: sporty
    activity: strength
    minutes: <20..26>
    note: At home with the band. Calf raises, bridges, side steps.
  - only: sporty
    activity: circuits
    minutes: 45
    note: Class at <my.gym>, different instructor, a lot of burpees
  - only: sporty
    activity: rowing machine
    minutes: <21..23>
    km: 5.0
    note: Damper on 5
  - only: sporty
    activity: swim
    minutes: <36..42>
    km: 1.5
    note: <home.pool>, middle lane, mostly crawl
  - only: sporty
    activity: swim
    minutes: <44..50>
    km: 1.8
    note: Sets of 200. Breathing on the left still bad.
  - only: sporty
    activity: cycle
    minutes: <62..74>
    km: <24..28>.<0..9>
    note: Headwind all the way back
  - only: sporty
    activity: cycle
    minutes: <48..56>
    km: <15..18>.<0..9>
    note: Chain came off twice
  - only: sporty
    activity: indoor cycle
    minutes: 40
    note: Intervals, 8 x 1 min
  - only: sporty
    activity: climbing
    minutes: <65..75>
    note: Got the blue one in the corner. Skin gone on two fingers.
  - activity: walk
    minutes: <34..44>
    km: 3.<0..5>
    note: Round <home.park>
  - activity: walk
    minutes: <58..70>
    km: 5.<0..6>
    note: Further than I meant to
  - activity: walk
    minutes: <22..27>
    km: 1.<7..9>
    note: Detected automatically
  - activity: walk
    minutes: <40..50>
    km: 3.<3..8>
    note: On the phone for most of it
  - activity: walk
    minutes: <28..33>
    km: 2.<1..4>
    note: Back from <home.grocer> with two bags
  - activity: walk
    minutes: <65..75>
    km: 2.<2..9>
    note: Forgot to stop the watch
  - activity: walk
    minutes: <30..36>
    km: 2.<6..9>
    note: Needed to get out
  - activity: yoga
    minutes: <18..25>
    note: Video, hips and lower back
  - activity: stretching
    minutes: <10..14>
    note: Neck and shoulders
  - activity: swim
    minutes: <25..32>
    km: 0.<6..8>
    note: Slow lane at <home.pool>, very busy
  - only: not sporty
    activity: run
    minutes: <19..24>
    km: 2.<2..6>
    note: Run 2 min, walk 2 min. Hard.
  - only: not sporty
    activity: home workout
    minutes: <11..15>
    note: Gave up at the lunges
  - only: not sporty
    activity: walk
    minutes: <18..22>
    km: 1.<4..7>
    note: Only to reach the step goal
  - only: dog
    activity: walk
    minutes: <48..60>
    km: 3.<4..9>
    note: With <my.dog.name>, a lot of stopping
  - only: dog
    activity: walk
    minutes: <62..74>
    km: 5.<1..7>
    note: Long one to tire <my.dog.name> out
  - only: children
    activity: cycle
    minutes: <35..45>
    km: 5.<0..9>
    note: At <my.child.name>'s speed
  - only: [owner, not winter]
    activity: gardening
    minutes: <50..70>
    note: Digging. Watch thought it was rowing.
