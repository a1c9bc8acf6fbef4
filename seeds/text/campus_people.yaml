campus_people_welcome:
  - |-
    Dear <me.first>,

    Your contacts for this academic year:

    Academic adviser: Dr <tutor>
    Research methods: Dr <lecturer>
    Subject librarian: <librarian>
    Student representative: <classmate>

    Forms and anything else come to me. Please use your student address when writing to us.

    <office>
    School Office
