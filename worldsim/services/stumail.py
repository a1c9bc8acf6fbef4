"""The persona's mail at their university or school."""

from worldsim.services.mailbox import Mailbox

service = stumail = Mailbox("stumail", "student mail", prefix="STU", owner="student_email")
stumail.messages.prefix = "STUM"  # Claw-Anything's ids here do not end in MSG
