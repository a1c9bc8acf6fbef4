"""What a form holds, and the call that it makes."""

from typing import Any

from worldsim.devices.phone.app import Field, Form, Values, View
from worldsim.events import Record
from worldsim.services.kit import Call, Refused
from worldsim.services.kit.tool import REQUIRED


def shown_as(field: Field, value: Any) -> Any:
    """An argument as its field holds it: text, unless it is chosen."""
    if field.choices:
        return value or [] if field.many else value
    return ", ".join(value) if isinstance(value, list) else "" if value is None else str(value)


def opening_values(view: View, form: Form, record: Record) -> Values:
    defaults = {name: default for name, (_, default) in form.tool.parameters.items() if default is not REQUIRED}
    given = {**(record if form.edits else defaults), **form.start(view, record)}
    return {field.name: shown_as(field, given.get(field.name)) for field in form.fields}


def call_of(view: View, form: Form, record_id: str, opening: Values, entered: Values) -> Call:
    arguments = {form.key: record_id} if form.key else {}
    for field in form.fields:
        value = entered.get(field.name, opening[field.name])
        is_blank = isinstance(value, str) and not value.strip()
        if form.edits:
            # A field that was not altered keeps its value exactly, whatever the form made of it.
            if value == opening[field.name]:
                continue
        elif is_blank:
            if form.tool.parameters[field.name].default is REQUIRED:
                raise Refused(f"{field.label}: fill this in.")
            continue
        arguments[field.name] = field.argument(view, value)
    return form.route(view, arguments) if form.route else Call(form.tool, arguments)
