# Each change adds to the end of a module and of its tests, and needs no other change, so any of them may be left out.
computer_repositories:
  - only: software_engineer or it_support_technician or game_producer or startup_founder
    folder: <code|src|projects>/logsift
    module: logsift
    readme: |
      # logsift

      The things that I kept retyping as shell one-liners at bad moments. Reads lines of the form
      `time level service milliseconds message`. Standard library only, so that it runs on any box.

          python main.py sample.log
          python -m pytest

      The sample is made up. Never commit a real log here.
    code: |
      """Summarise a service log."""

      import math
      import re
      from collections import Counter, namedtuple
      from datetime import datetime

      Entry = namedtuple("Entry", "time level service ms message")


      def parse(line):
          time, level, service, ms, message = line.strip().split(maxsplit=4)
          return Entry(datetime.fromisoformat(time), level, service, int(ms), message)


      def errors_by_service(entries):
          return Counter(entry.service for entry in entries if entry.level == "ERROR")
    main: |
      import sys

      import logsift

      with open(sys.argv[1]) as log:
          for service, count in logsift.errors_by_service(map(logsift.parse, log)).most_common():
              print(count, service)
    test: |
      import logsift


      def entry(clock="09:00:00", level="INFO", ms=10, message="ok"):
          return logsift.parse(" ".join(["2024-03-05T" + clock, level, "api", str(ms), message]))


      def test_only_errors_are_counted():
          assert logsift.errors_by_service([entry(), entry(level="ERROR")]) == {"api": 1}
    data_file: sample.log
    data: |
      2024-03-05T09:00:01 INFO api <12..60> listed <3..40> items
      2024-03-05T09:00:04 ERROR worker 3000 job <100..999> timed out
      2024-03-05T09:00:09 ERROR worker 3000 job <100..999> timed out
      2024-03-05T09:07:30 WARN api <700..990> slow reply from search
      2024-03-05T09:07:31 ERROR api <2..9> connection refused
  - only: data_analyst or research_scientist or doctoral_student
    folder: <code|analysis|projects>/tidy
    module: tidy
    readme: |
      # tidy

      What I do to every spreadsheet that anyone sends me, in one place and with tests, so that I do it the same
      way each time. The raw file is never changed.

          python main.py sample.csv
          python -m pytest

      The sample is made up, but every fault in it is one that I have really been sent.
    code: |
      """Clean hand-typed tables."""

      import csv
      import statistics
      from collections import Counter
      from datetime import date, timedelta

      MISSING = {"", "na", "n/a", "-", "?", "-999"}


      def column_name(heading):
          return "_".join(heading.lower().split())


      def is_missing(cell):
          return cell.strip().lower() in MISSING


      def read(lines):
          header, *rows = csv.reader(lines)
          return [dict(zip(map(column_name, header), row)) for row in rows]
    main: |
      import sys

      import tidy

      with open(sys.argv[1], encoding="utf-8-sig", newline="") as table:
          rows = tidy.read(table)
      for name in rows[0]:
          print(name, sum(tidy.is_missing(row[name]) for row in rows), "missing of", len(rows))
    test: |
      import tidy


      def test_headings_lose_their_spaces():
          assert tidy.read([" Batch  ID,Value", "a,1"]) == [{"batch_id": "a", "value": "1"}]


      def test_zero_is_not_missing():
          assert tidy.is_missing(" N/A") and not tidy.is_missing("0")
    data_file: sample.csv
    data: |
      Batch ID,Measured  On,Value
      A1,45356,<11..14>.<0..9>
      A2,45356,n/a
      a2 ,45357,<11..14>.<0..9>
      A3,?,<120..140>
      A4,45358,-999
  - only: &others
      [not software_engineer, not it_support_technician, not game_producer, not startup_founder, not data_analyst,
      not research_scientist, not doctoral_student]
    folder: <Projects|Documents/Club>/<my.home_club.name.slug>-site
    module: page
    readme: |
      # The <my.home_club.name> web page

      This came to me because I was looking at my shoes when they asked for a volunteer. <relative.first> tidied it
      up and wrote these steps.

      1. Change `notices.txt`. One notice a line: a heading, a colon, then the words.
      2. Run `python -m pytest`. If anything is red, stop and send me a picture of it.
      3. Run `python main.py`, and upload what appears in `out`.

      Do not edit the page in `out`. It gets written over, as we found.
    code: |
      """Turn the notices into the club's web page."""

      import textwrap
      from datetime import date, timedelta
      from html import escape

      CLUB = "<my.home_club.name>"


      def tag(name, text):
          return "\<%s>%s\</%s>" % (name, escape(text), name)


      def notice(line):
          heading, _, words = line.partition(":")
          return tag("h2", heading.strip()) + tag("p", words.strip())


      def build(lines):
          return tag("h1", CLUB) + "".join(notice(line) for line in lines if line.strip())
    main: |
      from pathlib import Path

      import page

      lines = Path("notices.txt").read_text(encoding="utf-8").splitlines()
      Path("out").mkdir(exist_ok=True)
      Path("out/index.html").write_text(page.build(lines), encoding="utf-8-sig")
      print("Done. The page is in the out folder.")
    test: |
      from datetime import date

      import page


      def test_an_ampersand_does_not_break_the_page():
          assert "Tea &amp; cake" in page.build(["Tea & cake: afterwards"])
    data_file: notices.txt
    data: |
      Where: We meet at <my.home_club.venue>. Beginners are welcome.
      What to bring: Nothing the first time. Later on, <my.home_club.kit>.
      This term: We are working on <my.home_club.topic>.
      Wanted: A dry corner in which to keep <my.home_club.stuff>.
  - only: *others
    folder: <Projects|Documents>/<who-paid|fair-shares|split-it>
    module: split
    readme: |
      # Splitting the cost of family get-togethers

      Written by <relative.first>, after the year of the argument on the back of an envelope.

      Put each thing that someone bought in `example.csv`, or in a copy of it. Amounts are in hundredths, so 12.50
      is 1250. Computers are bad at decimals. Just trust me.

          python main.py example.csv

      A plus means that they put in more than their share. If you change anything, run `python -m pytest`. You
      cannot break it in any way that I can't undo.
    code: |
      """Work out fair shares. Every amount is a whole number of hundredths."""

      from collections import Counter
      from decimal import Decimal


      def shares(total, people):
          each, left_over = divmod(total, len(people))
          return {name: each + (place in range(left_over)) for place, name in enumerate(people)}


      def balances(payments):
          paid = Counter()
          for name, amount in payments:
              paid[name] += amount
          fair = shares(sum(paid.values()), sorted(paid))
          return {name: paid[name] - fair[name] for name in fair}
    main: |
      import csv
      import sys

      import split

      with open(sys.argv[1], newline="") as table:
          payments = [(row["who"], int(row["amount"])) for row in csv.DictReader(table)]
      for name, balance in split.balances(payments).items():
          print(name, "%+.2f" % (balance / 100))
    test: |
      import split


      def test_nothing_is_lost_in_rounding():
          assert split.shares(100, ["A", "B", "C"]) == {"A": 34, "B": 33, "C": 33}


      def test_balances_cancel_out():
          assert split.balances([("A", 900), ("B", 100)]) == {"A": 400, "B": -400}
    data_file: example.csv
    data: |
      who,amount,what
      Owl,<61..94>50,Big shop
      Badger,<21..38>00,Fuel
      Mole,<4..9>25,Ice creams
      Owl,<11..19>99,The things forgotten in the big shop

computer_logsift_changes:
  - why: |
      Percentiles. The mean said that all was well while one request in twenty took three seconds. Nearest rank
      and no interpolation, because I want a time that really happened and that I can then search the log for.
      An empty log raises an error, which beats reporting a very fast service.
    code: |
      def percentile(entries, percent):
          """The time within which this share of the requests finished, by nearest rank."""
          times = sorted(entry.ms for entry in entries)
          if not times:
              raise ValueError("there are no entries to measure")
          return times[max(math.ceil(len(times) * percent / 100), 1) - 1]
    test: |
      def test_one_slow_request_shows_only_at_the_top():
          entries = [entry(ms=10)] * 19 + [entry(ms=3000)]
          assert logsift.percentile(entries, 95) == 10
          assert logsift.percentile(entries, 99) == 3000
  - why: |
      Group messages that differ only in their numbers. <Four|Six|Nine> thousand distinct errors turned out to be
      three, and the interesting one had happened twice. Hex ids still get through. I will deal with those when
      they annoy me enough, and not by writing a cleverer pattern at midnight.
    code: |
      def shapes(entries):
          """Messages with their numbers blanked out, the rarest first, since that is usually the cause."""
          counts = Counter(re.sub("[0-9]+", "N", entry.message) for entry in entries)
          return sorted(counts.items(), key=lambda item: (item[1], item[0]))
    test: |
      def test_messages_that_differ_by_an_id_are_one_shape():
          messages = ["job 17 timed out", "job 204 timed out", "disk full"]
          found = logsift.shapes(entry(message=text) for text in messages)
          assert found == [("disk full", 1), ("job N timed out", 2)]
  - why: |
      Find silences. The worst outage that I have seen logged no errors at all, since the process was too stuck to
      complain. Sorts first, because lines merged from two hosts arrive out of order and gave me a gap of minus
      four seconds. A minute is too short for anything that sleeps at night.
    code: |
      def silences(entries, seconds=60):
          """The start and end of each stretch in which nothing at all was logged."""
          times = sorted(entry.time for entry in entries)
          pairs = zip(times, times[1:])
          return [(start, end) for start, end in pairs if (end - start).total_seconds() > seconds]
    test: |
      def test_a_silence_is_found_in_lines_that_are_out_of_order():
          entries = [entry("09:07:00"), entry("09:00:00"), entry("09:00:30")]
          [(start, end)] = logsift.silences(entries)
          assert (end - start).total_seconds() == 390
  - why: |
      Survive stack traces. One traceback in the file and the whole run died, which is a poor quality in a tool
      for reading logs with errors in them. Lines that don't parse are handed back and not dropped: if half
      the file is being skipped, I want to be told.
    code: |
      def parse_all(lines):
          """The entries, and the numbers of the lines that could not be read."""
          entries, skipped = [], []
          for number, line in enumerate(lines, 1):
              try:
                  entries.append(parse(line))
              except ValueError:
                  skipped.append(number)
          return entries, skipped
    test: |
      def test_a_traceback_is_reported_and_not_fatal():
          lines = ["2024-03-05T09:00:00 ERROR api 5 it broke", "Traceback (most recent call last):"]
          entries, skipped = logsift.parse_all(lines)
          assert len(entries) == 1 and skipped == [2]
computer_tidy_changes:
  - why: |
      Flag outliers by distance from the median. With the mean and standard deviation, one slipped decimal point
      widened the limits enough to hide itself. This only flags. Whether a value is wrong or merely interesting
      is a question for whoever wrote it down, and twice now it has been interesting.
    code: |
      def outliers(values, limit=5):
          """Values more than `limit` median deviations from the median. Nothing is removed."""
          middle = statistics.median(values)
          spread = statistics.median(abs(value - middle) for value in values)
          return [value for value in values if abs(value - middle) > limit * spread]
    test: |
      def test_a_slipped_decimal_point_cannot_hide_itself():
          assert tidy.outliers([12.1, 12.4, 11.9, 12.6, 124.0]) == [124.0]
          assert tidy.outliers([12.1, 12.4, 11.9]) == []
  - why: |
      Dates that arrive as five-digit numbers. Counting from the last day of 1899 is one day out, because
      spreadsheets believe in a leap day that never was. Lost <an hour|most of an evening> to that. Anything with
      slashes is refused, since I cannot tell the third of April from the fourth of March.
    code: |
      def as_date(cell):
          """A day from ISO text or from a spreadsheet's serial number. Anything else is an error."""
          text = cell.strip()
          if text.isdigit() and len(text) == 5:
              return date(1899, 12, 30) + timedelta(days=int(text))
          return date.fromisoformat(text)
    test: |
      def test_a_serial_number_and_iso_text_agree():
          assert tidy.as_date("45356") == tidy.as_date(" 2024-03-05 ")
          assert tidy.as_date("45356").year == 2024
  - why: |
      Check keys before joining. A join gave me more rows than I started with, and I only noticed because the
      result had become significant. The cause was one id typed twice, once in lower case with a space after it.
      Run this on both tables first, every time, however clean they look.
    code: |
      def repeated_keys(rows, column):
          """Keys that occur more than once when case and stray spaces are ignored."""
          counts = Counter(row[column].strip().upper() for row in rows)
          return sorted(key for key, count in counts.items() if count > 1)
    test: |
      def test_a_trailing_space_does_not_make_a_new_key():
          rows = tidy.read(["id,value", "A1,3", "A2,4", "a2 ,5"])
          assert tidy.repeated_keys(rows, "id") == ["A2"]
          assert tidy.repeated_keys(rows, "value") == []
  - why: |
      A mean now comes with how many values it rests on and how many were missing. I showed a chart on which the
      best group was two observations, and someone asked. The code for "not measured" had also been averaged in
      as minus 999, which at least was easy to spot.
    code: |
      def summary(cells):
          """The mean of a column, with the counts that a reader needs in order to judge it."""
          values = [float(cell) for cell in cells if not is_missing(cell)]
          mean = statistics.fmean(values) if values else float("nan")
          return {"mean": mean, "n": len(values), "missing": len(cells) - len(values)}
    test: |
      def test_codes_for_missing_are_not_averaged():
          found = tidy.summary(["10", "-999", "14", "n/a"])
          assert found == {"mean": 12, "n": 2, "missing": 2}
computer_page_changes:
  - why: |
      Something to tell which notices are old. The page was still wishing everybody a good summer when a new member
      asked, gently, whether we had closed down. A notice can end with the word "until" and a date, year first.
      It works in the test. I have not dared connect it to the real page yet.
    code: |
      def still_current(line, today):
          """A notice that ends in 'until' and a date is shown up to and including that day."""
          _, found, last_day = line.rpartition(" until ")
          try:
              return not found or date.fromisoformat(last_day.strip()) >= today
          except ValueError:
              return True
    test: |
      def test_a_notice_lasts_through_its_final_day():
          line = "Raffle: tickets on sale until 2024-03-05"
          assert page.still_current(line, date(2024, 3, 5))
          assert not page.still_current(line, date(2024, 3, 6))
          assert page.still_current("Tea: served until it runs out", date(2024, 3, 6))
  - why: |
      A list of dates for the printed sheet, worked out and not typed. Last time I typed them I put in a 31st that
      the month did not have, and two people pointed it out, separately, at length. You give it the first date and
      any weeks when the room is taken. Did this one without phoning anybody.
    code: |
      def weekly_dates(first, how_many, skip=()):
          """So many dates a week apart, passing over those on which we cannot have the room."""
          dates, day = [], first
          while len(dates) != how_many:
              if day not in skip:
                  dates.append(day)
              day += timedelta(weeks=1)
          return dates
    test: |
      def test_a_skipped_week_is_made_up_at_the_end():
          found = page.weekly_dates(date(2024, 2, 20), 3, skip=[date(2024, 2, 27)])
          assert [day.day for day in found] == [20, 5, 12]
  - why: |
      A plain version to paste into a message, for the <three|four> members who do not look at web pages on
      principle. Headings come out in capitals and the lines are short enough for a phone. It failed for half an
      hour because of one space at the start of a line. Apparently that is normal and people do this for a living.
    code: |
      def plain_text(line, width=40):
          """One notice as short lines of ordinary text, with its heading in capitals."""
          heading, _, words = line.partition(":")
          return [heading.strip().upper(), *textwrap.wrap(words.strip(), width)]
    test: |
      def test_the_plain_version_fits_a_small_screen():
          lines = page.plain_text("Chairs: please stack them in sixes by the wall", width=20)
          assert lines == ["CHAIRS", "please stack them in", "sixes by the wall"]
  - why: |
      A check for people's own details. A notice very nearly went up with a member's home number in it, for the
      whole world to see. This picks out any line with a long run of digits or an at sign, so that I can ask them
      first. It also objects to dates, but I would rather it fussed.
    code: |
      def looks_private(line):
          """Whether a notice seems to hold a phone number or a mail address."""
          digits = sum(letter.isdigit() for letter in line)
          return "@" in line or digits >= 7
    test: |
      def test_a_phone_number_is_noticed_and_a_room_number_is_not():
          assert page.looks_private("Keys: call 555 0142 after six")
          assert not page.looks_private("Where: room 12, up 2 flights")
computer_split_changes:
  - why: |
      Shares by nights stayed. It was pointed out, by someone who came for one night, that they had been counted
      the same as those who came for five. Fair enough. Any odd hundredths go to whoever stayed longest. I copied
      the shape of the first function and changed things until the test went green.
    code: |
      def shares_by_nights(total, nights):
          """Split a total by how long each person stayed. The longest stay takes what is left over."""
          all_nights = sum(nights.values())
          result = {name: total * stayed // all_nights for name, stayed in nights.items()}
          result[max(nights, key=nights.get)] += total - sum(result.values())
          return result
    test: |
      def test_one_night_costs_less_than_five():
          assert split.shares_by_nights(1000, {"A": 5, "B": 1}) == {"A": 834, "B": 166}
  - why: |
      Who hands what to whom. A list of pluses and minuses only started a second discussion, in which the same
      banknote went round the table twice. Now whoever is furthest behind gives to whoever is furthest ahead, until
      everyone is level. This one was dictated to me over the phone and I understand most of it.
    code: |
      def transfers(balance):
          """A short list of (from, to, amount) that brings everybody level."""
          left, steps = dict(balance), []
          while max(left.values()) > 0 > min(left.values()):
              giver, taker = min(left, key=left.get), max(left, key=left.get)
              amount = min(-left[giver], left[taker])
              left[giver] += amount
              left[taker] -= amount
              steps.append((giver, taker, amount))
          return steps
    test: |
      def test_three_people_need_only_two_transfers():
          assert split.transfers({"A": 500, "B": -300, "C": -200}) == [("B", "A", 300), ("C", "A", 200)]
  - why: |
      A way to turn ordinary amounts into hundredths, because I typed 45 for the fuel and it was treated as small
      change. My first try made 19.99 into 1998. So that is what "computers are bad at decimals" meant, and I take
      back what I said. The Decimal thing is the cure. Commas are ignored.
    code: |
      def hundredths(text):
          """An amount as a person would type it, such as 1,250.50, as a whole number of hundredths."""
          cleaned = text.replace(",", "").strip()
          return int((Decimal(cleaned) * 100).to_integral_value())
    test: |
      def test_amounts_as_people_type_them():
          assert split.hundredths("19.99") == 1999
          assert split.hundredths(" 45 ") == 4500
          assert split.hundredths("1,250.5") == 125050
  - why: |
      Spot things that were entered twice. The big shop went in once from the receipt and once from memory, and
      for a day one of us seemed remarkably generous. It only points them out and takes nothing away, since two
      identical rounds of ice creams is entirely possible in this family.
    code: |
      def possible_doubles(payments):
          """Payments that have the same person and the same amount as another, for a human to look at."""
          counts = Counter((name.strip().title(), amount) for name, amount in payments)
          return [payment for payment, times in counts.items() if times > 1]
    test: |
      def test_the_same_shop_twice_is_pointed_out():
          payments = [("Owl", 6150), ("Mole", 6150), ("owl ", 6150)]
          assert split.possible_doubles(payments) == [("Owl", 6150)]
