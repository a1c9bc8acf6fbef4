campus_loan_ready:
  - |-
    Dear <me>,

    The item that you requested is on the hold shelf, ground floor.

    <book.title>
    Barcode <barcode>

    It will be kept until <until>. Bring your student card.

    This mailbox is not monitored.
campus_loan_lent:
  - |-
    Self-service kiosk <1..4>
    Borrower: <me>

    Issued: <book.title>
    Barcode <barcode>
    Due: <due>

    Loans may be recalled early if another reader requests them.
campus_loan_back:
  - |-
    Returned <today>:
    <book.title>
    Barcode <barcode>

    There are no charges on this item. Thank you for using the University Library.
campus_loan_books:
  - {only: doctoral_student, title: Sampling Animal and Plant Populations}
  - {only: doctoral_student, title: A Key to the Common Sedges}
  - {only: doctoral_student, title: Ordination Without Tears}
  - {only: doctoral_student, title: Writing the Scientific Thesis}
  - {only: doctoral_student, title: "Islands, Patches and Corridors"}
  - {only: doctoral_student, title: Bayesian Thinking for Biologists}
  - {only: doctoral_student, title: The Natural History of Soil}
  - {only: doctoral_student, title: Maps and Spatial Data for Ecologists}
  - {only: doctoral_student, title: Disturbance and Succession}
  - {only: doctoral_student, title: Articles and Prepositions in Academic English}
  - {only: student_barista, title: "The Developing Child, Fourth Edition"}
  - {only: student_barista, title: "Social Influence, Classic Studies Revisited"}
  - {only: student_barista, title: "Brain and Behaviour, An Introduction"}
  - {only: student_barista, title: Qualitative Interviewing for Beginners}
  - {only: student_barista, title: Writing Psychology Reports}
  - {only: student_barista, title: Models of Mental Distress}
  - {only: student_barista, title: Measuring Personality}
  - {only: student_barista, title: The Remembering Mind}
  - {only: student_barista, title: "Perception, A Student's Handbook"}
  - {only: student_barista, title: Analysis of Variance by Hand}
  - {title: Study Skills for Busy People}
  - {title: How to Make an Argument}
