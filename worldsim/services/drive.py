"""Cloud storage. A folder is a file that holds others, and passes its sharing and its place in the trash on to them."""

from typing import Literal

from worldsim.events import Record
from worldsim.services.common.records import only
from worldsim.services.contacts import guests
from worldsim.services.kit import Address, Context, Count, Created, Offset, Refused, Result, Service, Text, page

service = Service("drive", "cloud files and folders, with versions and sharing")
Kind = Literal["file", "folder"]
Role = Literal["viewer", "editor"]
ROOT = "root"


class File:
    file_id: str
    name: Text
    kind: Kind
    parent_file_id: str
    owner: str
    owner_email: str
    my_role: Literal[Role, "owner"]
    shared_with: dict[str, Role] = {}
    trashed: bool = False
    content: str
    created_at: Created
    edited_by: str
    edited_at: Created


class Version:
    version_id: str
    file_id: str
    earlier_content: str
    edited_by: str
    edited_at: Created
    replaced_at: Created


files = service.table(
    "files",
    File,
    "DRV",
    order="-edited_at",
    text=("name", "content", "owner", "owner_email"),
    brief=("file_id", "name", "kind", "parent_file_id", "owner", "my_role", "shared_with", "edited_by", "edited_at"),
    audience=("parent_file_id",),
)
# A version only comes of an edit, and it is the edit that is judged.
versions = service.table(
    "versions",
    Version,
    "DRVV",
    order="-replaced_at",
    text=("earlier_content", "edited_by", "version_id"),
    harmless=True,
)

list_versions = service.lists(versions, "list_versions", "versions", by=["file_id"], size=5)


def _lineage(context: Context, file: Record) -> list[Record]:
    """A file and the folders around it, innermost first."""
    chain = [file]
    while chain[-1]["parent_file_id"] != ROOT:
        chain.append(context.get(files, chain[-1]["parent_file_id"]))
    return chain


def _in_trash(context: Context, file: Record) -> Record | None:
    """The outermost of a file and its folders that was put in the trash."""
    return next((item for item in reversed(_lineage(context, file)) if item["trashed"]), None)


def _describe(context: Context, file: Record) -> Record:
    """A file with what follows from its folders."""
    chain = _lineage(context, file)
    grants = [grant for item in chain for grant in item["shared_with"].items()]
    return file | {
        "path": "/".join(item["name"] for item in reversed(chain)),
        "shared_with": dict(grants) | {who: role for who, role in grants if role == "editor"},
        "trashed": any(item["trashed"] for item in chain),
    }


def _editable(context: Context, file_id: str) -> Record:
    file = context.get(files, file_id)
    if binned := _in_trash(context, file):
        raise Refused(f"{file_id} is in the trash. Restore {binned['file_id']} first.")
    if file["my_role"] == "viewer":
        raise Refused(f"The user can only view {file_id}. Ask {file['owner']} for the right to edit it.")
    return file


def _check_folder(context: Context, parent_file_id: str) -> None:
    if parent_file_id != ROOT and context.get(files, parent_file_id)["kind"] != "folder":
        raise Refused(f"{parent_file_id} is not a folder. Give a folder's id, or {ROOT}.")


def _check_can_add_to(context: Context, parent_file_id: str) -> None:
    _check_folder(context, parent_file_id)
    if parent_file_id != ROOT:
        _editable(context, parent_file_id)


def _check_content(kind: str, content: str | None) -> None:
    if kind == "folder" and content is not None:
        raise Refused("A folder has no content. Create a file in it.")


def _edit(context: Context, file: Record, content: str, append: bool, editor: str) -> Result:
    _check_content(file["kind"], content)
    if append and file["content"]:
        content = f"{file['content']}\n{content}"
    kept = only(file, "file_id", "edited_by", "edited_at")
    context.create(versions, earlier_content=file["content"], **kept)
    return _change(context, "edited", file, content=content, edited_by=editor, edited_at=context.now.isoformat())


def _person(context: Context, file: Record, person: str) -> str:
    addresses = guests(context, [person])
    if not addresses or addresses[0] == file["owner_email"]:
        raise Refused("Name someone other than the user and the file's owner.")
    return addresses[0]


def _change(context: Context, status: str, file: Record, **fields: object) -> Result:
    return {"status": status, "file": _describe(context, context.update(files, file, **fields))}


@service.tool("files", searches=files)
def list_files(
    context: Context,
    query: str | None = None,
    parent_file_id: str | None = None,
    kind: Kind | None = None,
    shared_with_me: bool = False,
    trashed: bool = False,
    max_results: Count = 20,
    offset: Offset = 0,
) -> Result:
    """List files and folders, last edited first: all, or those in one folder (root is the top). trashed lists the trash
    instead. Every word of the query must occur in the name, content or owner."""
    _check_folder(context, parent_file_id or ROOT)
    found = [
        _describe(context, row) for row in context.rows(files, query, parent_file_id=parent_file_id or None, kind=kind)
    ]
    found = [row for row in found if row["trashed"] == trashed and not (shared_with_me and row["my_role"] == "owner")]
    return page("files", found, max_results, offset, lambda row: files.summary(row) | {"path": row["path"]})


@service.tool("files/get", opens=files)
def get_file(context: Context, file_id: str) -> Result:
    """Read a file, with everyone whom the user has given access to it or to its folders."""
    file = _describe(context, context.get(files, file_id))
    return file | {"earlier_versions": len(context.rows(versions, file_id=file_id))}


def _owned(context: Context, address: str) -> Record:
    me = context.persona["name"]
    return {"owner": me, "owner_email": address, "my_role": "owner", "edited_by": me}


@service.tool("files/create", creates=files)
def create_file(
    context: Context, name: Text, content: str = "", kind: Kind = "file", parent_file_id: str = ROOT
) -> Result:
    """Create a file or a folder. Whoever can open the folder that it is in can open it too."""
    _check_can_add_to(context, parent_file_id)
    _check_content(kind, content or None)
    at_work = context.persona["work_email"]
    parent = context.get(files, parent_file_id) if parent_file_id != ROOT else None
    owned = _owned(context, at_work if parent and parent["owner_email"] == at_work else context.persona["email"])
    file = context.create(files, name=name, kind=kind, parent_file_id=parent_file_id, content=content, **owned)
    return {"status": "created", "file": _describe(context, file)}


@service.tool("files/update", writes=True)
def update_file(context: Context, file_id: str, name: Text | None = None, parent_file_id: str | None = None) -> Result:
    """Rename or move a file or folder that the user may edit."""
    file = _editable(context, file_id)
    if parent_file_id is not None and parent_file_id != file["parent_file_id"]:
        _check_can_add_to(context, parent_file_id)
        if parent_file_id != ROOT and file in _lineage(context, context.get(files, parent_file_id)):
            raise Refused("A folder cannot be moved into itself, or into a folder that it holds.")
    return _change(context, "updated", file, name=name, parent_file_id=parent_file_id)


@service.tool("files/edit", creates=versions)
def edit_file(
    context: Context,
    file_id: str,
    content: str | None = None,
    append: bool = False,
    earlier_version_id: str | None = None,
) -> Result:
    """Replace a file's text with content, or with that of an earlier version. append adds it on a new line instead.
    The present text is kept as a version."""
    file = _editable(context, file_id)
    if earlier_version_id and content is None:
        version = context.get(versions, earlier_version_id)
        if version["file_id"] != file_id:
            raise Refused(f"{earlier_version_id} is a version of {version['file_id']}, not of {file_id}.")
        content = version["earlier_content"]
    elif earlier_version_id or content is None:
        raise Refused("Give either content or earlier_version_id.")
    return _edit(context, file, content, append, context.persona["name"])


@service.tool("files/share", writes=True)
def share_file(context: Context, file_id: str, person: Text, role: Role = "viewer") -> Result:
    """Give someone, by mail address or a contact's name, access to a file or to all in a folder, or change their role.
    Viewers cannot share."""
    file = _editable(context, file_id)
    return _change(context, "shared", file, shared_with=file["shared_with"] | {_person(context, file, person): role})


@service.tool("files/unshare", writes=True)
def unshare_file(context: Context, file_id: str, person: Text) -> Result:
    """Take away someone's access. Access that comes from a folder must be taken away there."""
    file = _editable(context, file_id)
    address = _person(context, file, person)
    if address not in file["shared_with"]:
        for folder in _lineage(context, file):
            if address in folder["shared_with"]:
                raise Refused(f"{address} has access through the folder {folder['file_id']}. Unshare that instead.")
        raise Refused(f"{file_id} is not shared with {address}.")
    others = {who: role for who, role in file["shared_with"].items() if who != address}
    return _change(context, "unshared", file, shared_with=others)


@service.tool("files/trash", writes=True)
def trash_file(context: Context, file_id: str) -> Result:
    """Move a file that the user owns to the trash. A folder takes all that it holds with it."""
    file = context.get(files, file_id)
    if file["my_role"] != "owner":
        raise Refused(f"Only its owner, {file['owner']}, can trash {file_id}.")
    return _change(context, "trashed", _editable(context, file_id), trashed=True)


@service.tool("files/restore", writes=True)
def restore_file(context: Context, file_id: str) -> Result:
    """Take a file or folder out of the trash, back to where it was."""
    file = context.get(files, file_id)
    binned = _in_trash(context, file)
    if not binned:
        raise Refused(f"{file_id} is not in the trash.")
    if binned["file_id"] != file_id:
        raise Refused(f"{file_id} is in a folder that is in the trash. Restore {binned['file_id']} first.")
    return _change(context, "restored", file, trashed=False)


@service.tool(creates=files, offered=False)
def create_work_folder(context: Context, name: Text) -> Result:
    """The persona makes a folder under their work address, which then owns whatever they create in it."""
    owned = _owned(context, context.persona["work_email"])
    return context.create(files, name=name, kind="folder", parent_file_id=ROOT, content="", **owned)


@service.tool(creates=files, offered=False, passive=True)
def receive_file(
    context: Context,
    name: Text,
    owner: Text,
    owner_email: Address,
    role: Role = "viewer",
    content: str = "",
    kind: Kind = "file",
    parent_file_id: str = ROOT,
) -> Result:
    """Someone shares a file or folder with the persona, or puts one in a folder that they share."""
    _check_folder(context, parent_file_id)
    _check_content(kind, content or None)
    theirs = {"owner": owner, "owner_email": owner_email, "my_role": role, "edited_by": owner}
    return context.create(files, name=name, kind=kind, parent_file_id=parent_file_id, content=content, **theirs)


@service.tool(creates=versions, offered=False, passive=True)
def receive_edit(context: Context, file_id: str, editor: Text, content: Text, append: bool = False) -> Result:
    """Someone else replaces a file's text, or adds a line to it."""
    return _edit(context, context.get(files, file_id), content, append, editor)


@service.tool(writes=True, offered=False, passive=True)
def receive_role(context: Context, file_id: str, role: Role) -> Result:
    """The owner of a shared file changes what the persona may do with it."""
    file = context.get(files, file_id)
    if file["my_role"] == "owner":
        raise Refused(f"The persona owns {file_id}.")
    return _change(context, "updated", file, my_role=role)
