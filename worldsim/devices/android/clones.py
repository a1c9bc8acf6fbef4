"""Mail and the shop: two apps made for benchmarks, which load their state from a JSON file."""

import re
from collections.abc import Hashable, Sequence
from typing import Any

import orjson

from worldsim.devices.android.app import App, Link, Links, Row, Rows
from worldsim.errors import Error
from worldsim.events import Record
from worldsim.services.gmail import gmail
from worldsim.services.kit import Context, Table
from worldsim.services.shop import products

_REPLY = re.compile(r"^(re:\s*)+", re.IGNORECASE)


class _Clone(App):
    file_names: Sequence[str] = ("state.json",)

    @property
    def folder(self) -> str:
        return f"/sdcard/Android/data/{self.package}/files"

    @property
    def files(self) -> Sequence[str]:
        return [f"{self.folder}/{name}" for name in self.file_names]

    def wipe(self) -> None:
        self.stop()
        self.adb.run("rm", "-f", *self.files)

    def _load(self, state: Record) -> None:
        self.wipe()
        self.adb.run("mkdir", "-p", self.folder)
        self.adb.push(orjson.dumps(state), self.files[0])


class Shop(_Clone):
    """It keeps no cart or order in a file, so nothing comes back from it."""

    name, package, shows = "Shop", "com.testmall.app", (products,)

    def write(self, context: Context, links: Links) -> Links:
        columns = ("product_id", "name", "brand", "category", "description", "price", "delivery_fee")
        self._load({"products": [{name: product[name] for name in columns} for product in context.rows(products)]})
        return {}

    def read(self, context: Context) -> Rows:
        return {}


class Mail(_Clone):
    name, package, shows = "Mail", "com.gmailclone", (gmail.messages,)
    file_names = ("state.json", "sentEmail.json")  # the second holds the last mail that was sent
    is_always_read = True  # sending the same mail again leaves the same bytes

    def write(self, context: Context, links: Links) -> Links:
        mails = {message["message_id"]: _as_mail(message) for message in context.rows(gmail.messages)}
        self._load({"username": context.persona["email"], "mails": list(mails.values())})
        return {_key(mail): Link(gmail.messages, message_id) for message_id, mail in mails.items()}

    def read(self, context: Context) -> Rows:
        state, sent = self.files
        present = self.adb.checksums(self.files)
        try:
            mails = orjson.loads(self.adb.pull(state))["mails"] if state in present else []
            found: Rows = {_key(mail): Row(gmail.messages, {"is_read": mail["status"] == "read"}) for mail in mails}
            if sent in present:
                mail = orjson.loads(self.adb.pull(sent))
                # Its time tells a second sending of the same words from the first.
                key = present[sent], self.adb.run("stat", "-c", "%y", sent)
                found[key] = Row(gmail.messages, {name: mail[name] for name in ("to", "subject", "body")})
        except (ValueError, KeyError, TypeError) as error:
            raise Error(f"Mail's files in {self.folder} are not as expected: {error!r}.") from error
        return found

    def as_new(self, context: Context, row: Row) -> Row | None:
        if "to" not in row.fields:
            return None
        sender = {"from": context.persona["email"], "from_name": context.persona["name"]}
        sent = {"labels": ["sent"], "is_read": True, "reply_to_message_id": _answered(context, row.fields)}
        return Row(row.table, row.fields | sender | sent)

    def can_delete(self, table: Table, record: Record) -> bool:
        return False


def _as_mail(message: Record) -> Record:
    headers = {name: message[name] for name in ("subject", "date", "from", "to")}
    return {
        "headers": headers | {"sender": message["from_name"] or message["from"], "senderLogo": ""},
        "body": message["body"],
        "status": "read" if message["is_read"] else "unread",
        "attachments": [],
        "category": "sent" if "sent" in message["labels"] else "inbox",
    }


def _key(mail: Any) -> Hashable:
    return *(mail["headers"][name] for name in ("date", "from", "subject")), mail["body"]


def _answered(context: Context, sent: Record) -> str | None:
    """The app marks a reply only by its subject: it answers the recipient's latest mail about that."""
    subject, is_reply = _REPLY.subn("", sent["subject"])
    for message in context.rows(gmail.messages) if is_reply else ():
        if _REPLY.sub("", message["subject"]) == subject and message["from"] in sent["to"].lower():
            return str(message["message_id"])
    return None
