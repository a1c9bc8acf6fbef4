"""The persona's private mail."""

from worldsim.services.mailbox import Mailbox

service = gmail = Mailbox("gmail", "private mail", prefix="", owner="email")
