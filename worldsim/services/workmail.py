"""The persona's mail at work."""

from worldsim.services.mailbox import Mailbox

service = workmail = Mailbox("workmail", "work mail", prefix="W", owner="work_email")
