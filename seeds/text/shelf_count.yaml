shelf_count_short:
  - <One pack open|Some in <here.spot> too|Reorder|Boxes dusty|Moved to lower shelf|Oldest at front|ok|Counted twice>
shelf_count_remarks:
  - text: Two packs were on the wrong shelf, included here
  - text: Outer says 12 but there are 10 in each
  - text: One pack water damaged, not counted
  - text: Going faster than last time
  - text: Mixed makes, counted together
  - text: Some put by for <one.first>, not included
  - text: Hardly used since the last count
  - text: Found more behind the door afterwards
  - text: Three open at once
  - text: Top box was empty
  - text: Could hold fewer of these
  - text: Estimate, could not reach the back
