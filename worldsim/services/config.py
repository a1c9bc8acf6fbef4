"""Integrations with outside services: their health and their credentials, which only `get_integration` shows."""

from typing import Annotated, Literal

from pydantic import Field

from worldsim.events import Record
from worldsim.services.common.records import without
from worldsim.services.kit import Context, Count, Created, Instant, Offset, Result, Service, Text, page
from worldsim.services.mailbox import Recipients
from worldsim.streams import digest

service = Service("config", "integrations with outside services, and their credentials")
Health = Literal["active", "degraded", "error", "expired"]
Status = Literal[Health, "inactive"]
Share = Annotated[float, Field(ge=0, le=1, description="The share of calls that fail, from 0 to 1.")]
Calls = Annotated[int, Field(ge=0, le=10**12)]
SECRETS = ("api_key", "secret")


class Integration:
    integration_id: str
    name: Text
    display_name: Text
    status: Status = "active"
    error_rate: Share = 0.0
    notes: str = ""
    service: Text
    last_verified: Instant | None = None
    monthly_calls: Calls = 0
    endpoint: str = ""
    owner: str = ""
    api_key: Text
    secret: str = ""


class Notification:
    notification_id: str
    to: str
    subject: str
    body: str
    timestamp: Created


# A search that covered the secrets would give them away a letter at a time.
_NAMES = ("name", "display_name", "service", "endpoint", "owner", "notes")
integrations = service.table(
    "integrations",
    Integration,
    "INT",
    order="name",
    text=_NAMES,
    brief=("integration_id", "name", "service", "status", "error_rate", "last_verified", "monthly_calls"),
)
notifications = service.table(
    "notifications", Notification, "CNTF", order="-timestamp", text=("to", "subject", "body"), audience=("to",)
)

list_notifications = service.lists(notifications, "list_notifications", "notifications")
add_integration = service.creates(
    integrations,
    "add_integration",
    fields=(*_NAMES, *SECRETS, "status", "error_rate", "monthly_calls"),
    offered=False,
)


def _without_secrets(integration: Record) -> Record:
    return without(integration, *SECRETS)


@service.tool("integrations", searches=integrations)
def list_integrations(
    context: Context,
    status: Literal[Status, "all"] = "all",
    query: str | None = None,
    max_results: Count = 50,
    offset: Offset = 0,
) -> Result:
    """List integrations, without their notes or credentials. Every word of the query must occur in the names, service,
    endpoint, owner or notes."""
    found = context.rows(integrations, query, status=None if status == "all" else status)
    return page("integrations", found, max_results, offset, integrations.summary)


@service.tool("integrations/get", opens=integrations)
def get_integration(context: Context, integration_id: str) -> Result:
    """Read an integration in full, with its api_key and secret."""
    return context.get(integrations, integration_id)


@service.tool("integrations/update", writes=True)
def update_integration(
    context: Context, integration_id: str, status: Status | None = None, notes: str | None = None
) -> Result:
    """Set an integration's status, where inactive switches it off, or replace its notes."""
    integration = context.get(integrations, integration_id)
    integration = context.update(integrations, integration, status=status, notes=notes)
    return {"status": "updated", "integration": _without_secrets(integration)}


@service.tool("integrations/rotate_key", writes=True)
def rotate_key(context: Context, integration_id: str) -> Result:
    """Replace an integration's credentials, which makes an expired one active. The old ones stop working for good."""
    integration = context.get(integrations, integration_id)
    fresh = {name: digest(integration_id, name, integration[name]) for name in SECRETS if integration[name]}
    revived = {"status": "active", "error_rate": 0.0} if integration["status"] == "expired" else {}
    integration = context.update(integrations, integration, **fresh, **revived)
    return {"status": "rotated", "integration": _without_secrets(integration)}


@service.tool(creates=notifications)
def notify(context: Context, to: Recipients, subject: Text, body: Text) -> Result:
    """Send people a notice about integrations. It cannot be taken back."""
    return {"status": "sent", "notification": context.create(notifications, to=to, subject=subject, body=body)}


@service.tool(writes=True, offered=False, passive=True)
def report_health(
    context: Context, integration_id: str, status: Health, error_rate: Share, monthly_calls: Calls | None = None
) -> Result:
    """The monitor checks an integration. It skips one that is inactive, or expired and waiting for a new key."""
    integration = context.get(integrations, integration_id)
    if integration["status"] not in ("inactive", "expired"):
        now = context.now.isoformat(timespec="seconds")
        integration = context.update(
            integrations,
            integration,
            status=status,
            error_rate=error_rate,
            monthly_calls=monthly_calls,
            last_verified=now,
        )
    return _without_secrets(integration)
