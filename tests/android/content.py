"""Stands in for `content` on the contacts provider. Like the real one, it exits with 0 whatever goes wrong."""

import _sqlite3  # the package around it would double the time that this takes to start
import sys


def split(binding):
    parts, characters = [""], iter(binding)
    for character in characters:
        if character == ":":
            parts.append("")
        else:
            parts[-1] += next(characters) if character == "\\" else character
    return parts


def main(verb, _, uri, *options):
    db = _sqlite3.connect("/data/data/com.android.providers.contacts/databases/contacts2.db", timeout=30)
    db.create_collation("PHONEBOOK", lambda one, other: (one > other) - (one < other))
    table, _, query = uri.removeprefix("content://com.android.contacts/").partition("?")
    if verb == "delete":
        is_for_good = query == "caller_is_syncadapter=true"
        db.execute(f"{f'delete from {table}' if is_for_good else f'update {table} set deleted = 1'} where {options[1]}")
    else:
        row = {column: int(value) if kind == "i" else value for column, kind, value in map(split, options[1::2])}
        if kind := row.pop("mimetype", None):
            db.execute("insert or ignore into mimetypes (mimetype) values (?)", [kind])
            (row["mimetype_id"],) = db.execute("select _id from mimetypes where mimetype = ?", [kind]).fetchone()
        db.execute(f"insert into {table} ({', '.join(row)}) values ({', '.join('?' * len(row))})", list(row.values()))
    db.commit()


try:
    main(*sys.argv[1:])
except Exception as error:
    print(f"Error while accessing provider:com.android.contacts\n{error!r}", file=sys.stderr)
