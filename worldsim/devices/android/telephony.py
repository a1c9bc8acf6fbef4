"""Texts, calls and contacts, which Android's own providers hold."""

from collections.abc import Hashable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor

from worldsim.devices.android.app import DatabaseApp, Link, Links, Row, Rows, seconds
from worldsim.devices.android.database import Database
from worldsim.devices.phone.conversations import same_number
from worldsim.devices.phone.records import calls, texts
from worldsim.errors import Error
from worldsim.events import Record
from worldsim.services.contacts import contacts, messages
from worldsim.services.kit import Context, Table

_RECEIVED, _SENT, _DRAFT = 1, 2, 3
_CALL_TYPES = {"incoming": 1, "outgoing": 2, "missed": 3}
_CONTACTS = "content://com.android.contacts"
_NEVER_MERGE = 3  # the aggregation mode that keeps namesakes apart
_AT_ONCE = 4  # `content` starts a Java runtime for each row
# Our columns, by the kind of data row and its column.
_DETAILS = {
    "name": {"data1": "name"},
    "phone_v2": {"data1": "phone"},
    "email_v2": {"data1": "email"},
    "organization": {"data1": "organisation", "data4": "title", "data5": "department"},
    "postal-address_v2": {"data1": "location"},
    "note": {"data1": "note"},
}
_COLUMNS = [column for columns in _DETAILS.values() for column in columns.values()]


def _address(contact: Record | None) -> str:
    return str(contact["phone"] or contact["name"]) if contact else "Unknown"


def _owner(context: Context, number: str) -> Record | None:
    return next((contact for contact in context.rows(contacts) if same_number(_address(contact), number)), None)


def _as_known(context: Context, number: str) -> str:
    """Apps drop a number's spacing. Checks expect the spelling that the world has for it."""
    known = [record["number"] for table in (texts, calls) for record in context.rows(table)]
    known += [contact["phone"] for contact in context.rows(contacts)]
    return next((other for other in known if same_number(other, number)), number)


class Messages(DatabaseApp):
    name, package, shows = "Messages", "org.fossify.messages", (texts, messages, calls)
    places = tuple(
        f"{data}/com.android.providers.telephony/databases/mmssms.db" for data in ("/data/data", "/data/user_de/0")
    )
    emptied = ("sms", "threads", "canonical_addresses")
    is_provider = has_cache = True

    def _texts(self, context: Context) -> Iterator[tuple[Link | None, Record]]:
        for text in context.rows(texts) if texts in self.tables else ():
            yield Link(texts, text["text_id"]), text
        for sent in context.rows(messages) if messages in self.tables else ():
            number = _address(context.find(contacts, sent["contact_id"]))
            text = sent | {"number": number, "body": sent["message"], "outgoing": True, "is_read": True}
            yield Link(messages, sent["message_id"]), text
        # The dialer shows transcripts only with a carrier's visual voicemail, so they come as texts.
        for call in context.rows(calls) if calls in self.tables else ():
            if call["voicemail"]:
                body = f"From {call['name'] or call['number']}: {call['voicemail']}"
                yield None, call | {"number": "Voicemail", "body": body, "outgoing": False, "is_read": True}

    def fill(self, db: Database, context: Context) -> Links:
        threads: dict[str, int] = {}
        links: Links = {}
        for link, text in sorted(self._texts(context), key=lambda pair: seconds(pair[1]["timestamp"])):
            number, date, is_read = text["number"], seconds(text["timestamp"]) * 1000, text["is_read"]
            if number not in threads:
                address = db.insert("canonical_addresses", {"address": number})
                threads[number] = db.insert("threads", {"recipient_ids": str(address)})
            row = {"thread_id": threads[number], "address": number, "body": text["body"], "date": date}
            row |= {"type": _SENT if text["outgoing"] else _RECEIVED, "read": is_read, "seen": is_read}
            key = db.insert("sms", row, date_sent=date)
            if link:
                links[key] = link
            # The provider's triggers keep the rest of a thread up to date, but date it by the machine's clock.
            db.execute("update threads set date = ? where _id = ?", [date, threads[number]])
        return links

    def rows(self, db: Database, context: Context) -> Rows:
        """A text that waits or has failed counts as sent, since a virtual phone may have no modem."""
        query = "select _id, ifnull(address, ''), ifnull(body, ''), type, read from sms where type != ?"
        return {
            key: Row(texts, {"number": number, "body": body, "outgoing": kind != _RECEIVED, "is_read": bool(read)})
            for key, number, body, kind, read in db.execute(query, [_DRAFT])
        }

    def as_new(self, context: Context, row: Row) -> Row | None:
        if not row.fields["outgoing"]:
            return None  # it came from outside the world
        if messages in self.tables and (contact := _owner(context, row.fields["number"])):
            return Row(messages, {"contact_id": contact["contact_id"], "message": row.fields["body"]})
        number = _as_known(context, row.fields["number"])
        return Row(texts, row.fields | {"number": number, "is_read": True}) if texts in self.tables else None

    def can_delete(self, table: Table, record: Record) -> bool:
        return table is texts and not record["outgoing"]


class Dialer(DatabaseApp):
    name, package, shows = "Phone", "com.google.android.dialer", (calls,)
    places = ("/data/data/com.android.providers.contacts/databases/calllog.db",)
    emptied = ("calls",)
    is_provider = has_cache = True

    def fill(self, db: Database, context: Context) -> Links:
        links: Links = {}
        for call in reversed(context.rows(calls)):
            row = {"number": call["number"], "name": call["name"] or None, "type": _CALL_TYPES[call["kind"]], "new": 0}
            row |= {"date": seconds(call["timestamp"]) * 1000, "duration": call["seconds"]}
            links[db.insert("calls", row, is_read=1)] = Link(calls, call["call_id"])
        return links

    def rows(self, db: Database, context: Context) -> Rows:
        kinds = {number: kind for kind, number in _CALL_TYPES.items()}
        return {
            key: Row(calls, {"number": number or "", "kind": kinds.get(kind, "missed"), "seconds": duration or 0})
            for key, number, kind, duration in db.execute("select _id, number, type, duration from calls")
        }

    def as_new(self, context: Context, row: Row) -> Row | None:
        number = _as_known(context, row.fields["number"])
        contact = _owner(context, number)
        named = Row(calls, row.fields | {"number": number, "name": contact["name"] if contact else ""})
        return named if row.fields["kind"] == "outgoing" else None

    def can_delete(self, table: Table, record: Record) -> bool:
        return bool(record["kind"] != "outgoing")


class Contacts(DatabaseApp):
    """Written through the provider, which derives its lookup and search tables from each row."""

    name, package, shows = "Contacts", "com.google.android.contacts", (contacts,)
    places = ("/data/data/com.android.providers.contacts/databases/contacts2.db",)
    emptied = ("raw_contacts",)

    def rows(self, db: Database, context: Context) -> Rows:
        live = db.execute("select _id from raw_contacts where not deleted")
        found: Rows = {key: Row(contacts, dict.fromkeys(_COLUMNS, "")) for (key,) in live}
        for kind, columns in _DETAILS.items():
            query = f"""select raw_contact_id, {", ".join(columns)} from data
                join mimetypes on mimetypes._id = mimetype_id where mimetype = ? order by data._id"""
            for key, *values in db.execute(query, [f"vnd.android.cursor.item/{kind}"]):
                for column, value in zip(columns.values(), values, strict=True):
                    if value and key in found:
                        fields = found[key].fields
                        fields[column] = f"{fields[column]}, {value}" if fields[column] else value
        return found

    def write(self, context: Context, links: Links) -> Links:
        self.stop()
        held = self.read(context)
        wanted = {record["contact_id"]: {name: record[name] for name in _COLUMNS} for record in context.rows(contacts)}
        kept = {key: link for key, link in links.items() if key in held and held[key].fields == wanted.get(link.id)}
        self._delete_all_but(kept)
        missing = sorted(wanted.keys() - {link.id for link in kept.values()})
        self._insert("raw_contacts", [{"aggregation_mode": _NEVER_MERGE} for _ in missing])
        blank = [key for key in self.read(context) if key not in kept]
        if len(blank) != len(missing):
            raise Error(f"Contacts on {self.adb.serial} made {len(blank)} contacts when asked for {len(missing)}.")
        made: Links = {key: Link(contacts, contact_id) for key, contact_id in zip(blank, missing, strict=True)}
        details = [
            {"raw_contact_id": key, "mimetype": f"vnd.android.cursor.item/{kind}", **values}
            for key, link in made.items()
            for kind, columns in _DETAILS.items()
            if (values := {theirs: wanted[link.id][ours] for theirs, ours in columns.items() if wanted[link.id][ours]})
        ]
        self._insert("data", details)
        return kept | made

    def erase(self, path: str) -> None:
        self._delete_all_but(())

    def _delete_all_but(self, kept: Iterable[Hashable]) -> None:
        # Unless a sync adapter asks, the provider only marks a contact as deleted.
        uri = f"{_CONTACTS}/raw_contacts?caller_is_syncadapter=true"
        self.adb.run("content", "delete", "--uri", uri, "--where", f"_id not in ({', '.join(map(str, kept))})")

    def _insert(self, table: str, rows: Iterable[Record]) -> None:
        def insert(row: Record) -> None:
            binds = [word for column, value in row.items() for word in ("--bind", _binding(column, value))]
            self.adb.run("content", "insert", "--uri", f"{_CONTACTS}/{table}", *binds)

        with ThreadPoolExecutor(_AT_ONCE) as pool:
            list(pool.map(insert, rows))


def _binding(column: str, value: object) -> str:
    if isinstance(value, str):
        return f"{column}:s:" + value.replace("\\", "\\\\").replace(":", "\\:")
    return f"{column}:i:{value}"
