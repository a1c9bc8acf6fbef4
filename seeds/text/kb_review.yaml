kb_review_outcome:
  - No changes.
  - Still correct.
  - Checked against what we actually do, no change needed.
  - Could use a picture, if anyone has time.
  - Printed copies checked too.
  - Read through with a new starter, who followed it.
  - Left as it is for now.
  - Asked for comments and had none.
