"""Cash spending, as one account of My Expenses."""

import re
from datetime import date, datetime, time
from typing import get_args
from uuid import uuid4
from xml.etree import ElementTree

from worldsim.devices.android.app import DatabaseApp, Link, Links, Row, Rows, local
from worldsim.devices.android.database import Database
from worldsim.devices.phone.records import Category, spending
from worldsim.services.kit import Context

_ACCOUNT = 1
_EXPENSE = 1  # a category's type
_BEING_EDITED = 2  # a transaction's status
_NO_MINOR_UNIT = ("CLP", "ISK", "JPY", "KRW", "VND")


def _minor_units(context: Context) -> int:
    return 1 if context.persona["currency"] in _NO_MINOR_UNIT else 100


class Expenses(DatabaseApp):
    name, package, shows = "Expenses", "org.totschnig.myexpenses", (spending,)
    places = (f"/data/data/{package}/databases/data",)
    emptied = ("transactions", "payee", "categories where _id > 0", "accounts")  # category 0 marks a split

    def write(self, context: Context, links: Links) -> Links:
        links = super().write(context, links)
        self._skip_welcome(context.persona["currency"])
        return links

    def fill(self, db: Database, context: Context) -> Links:
        cash = 1 if db.column_types("accounts").get("type") == "integer" else "CASH"
        account = {"_id": _ACCOUNT, "label": "Cash", "currency": context.persona["currency"], "type": cash}
        db.insert("accounts", account | {"opening_balance": 0, "description": "", "uuid": str(uuid4())})
        categories = {
            name: db.insert(
                "categories", {"label": name.title()}, label_normalized=name, type=_EXPENSE, uuid=str(uuid4())
            )
            for name in get_args(Category)
        }
        payees = {
            name: db.insert("payee", {"name": name}, name_normalized=name.lower())
            for name in sorted({spent["payee"] for spent in context.rows(spending)})
        }
        links: Links = {}
        for spent in context.rows(spending):
            noon = int(datetime.combine(date.fromisoformat(spent["day"]), time(12), context.snapshot.zone).timestamp())
            row = {"account_id": _ACCOUNT, "amount": -round(spent["amount"] * _minor_units(context))}
            row |= {"cat_id": categories[spent["category"]], "payee_id": payees[spent["payee"]]}
            row |= {"date": noon, "value_date": noon, "comment": spent["comment"], "uuid": str(uuid4())}
            row["cr_status"] = "UNRECONCILED"  # a reconciled one cannot be edited
            links[db.insert("transactions", row)] = Link(spending, spent["spending_id"])
        return links

    def rows(self, db: Database, context: Context) -> Rows:
        query = """select t._id, amount, date, ifnull(payee.name, ''), lower(categories.label), ifnull(comment, '')
            from transactions t left join payee on payee._id = payee_id left join categories on categories._id = cat_id
            where t.parent_id is null and status != ? and cr_status != 'VOID'"""
        found: Rows = {}
        for key, amount, moment, payee, category, comment in db.execute(query, [_BEING_EDITED]):
            fields = {"amount": -amount / _minor_units(context), "payee": payee, "comment": comment}
            fields["day"] = local(context, moment).date().isoformat()
            fields["category"] = category if category in get_args(Category) else "other"
            found[key] = Row(spending, fields)
        return found

    def _skip_welcome(self, currency: str) -> None:
        """Until its preferences name a version, the app shows a set-up wizard, whatever its database holds."""
        home = f"/data/data/{self.package}"
        folder = f"{home}/shared_prefs"
        path = f"{folder}/{self.package}_preferences.xml"
        saved = ElementTree.fromstring(self.adb.pull(path) if self.adb.checksums([path]) else "<map/>")
        version = re.findall(
            r"versionCode:(\d+)", self.adb.run("pm", "list", "packages", "--show-versioncode", self.package)
        )[0]
        ours = [
            ElementTree.Element("int", name=name, value=version) for name in ("currentversion", "first_install_version")
        ]
        ours.append(ElementTree.Element("long", name="current_account", value=str(_ACCOUNT)))
        ours.append(ElementTree.Element("string", name="home_currency"))
        ours[-1].text = currency
        saved[:] = {entry.get("name"): entry for entry in [*saved, *ours]}.values()
        self.adb.run("mkdir", "-p", folder)
        self.adb.overwrite(ElementTree.tostring(saved, "utf-8", xml_declaration=True), path)
        self.adb.script(f'chown -R "$(stat -c %u:%g {home})" {folder} && restorecon -R {folder}')
