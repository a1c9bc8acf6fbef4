# mypy: disable-error-code="import-not-found, misc"
"""The side of Meta's Agents Research Environments in benchmarks/peers.py."""

import json
import logging
import socket
import sys
from ast import literal_eval
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Any, NoReturn

import peers_work as work
from are.simulation import apps
from are.simulation.apps.contacts import Contact
from are.simulation.apps.messaging_v2 import ConversationV2, MessageV2
from are.simulation.data_handler.importer import JsonScenarioImporter
from are.simulation.environment import Environment, EnvironmentConfig
from are.simulation.scenarios.scenario import Scenario
from are.simulation.types import EventRegisterer, EventType
from peers_work import Figures, Mail

GET, SEARCH, CREATE = "Mail__get_email_by_id", "Mail__search_emails", "Mail__send_email"
_FILE = "scenario.json"
_HOUR = "2026-03-02 10:00:00", "2026-03-02 11:00:00"


def _mail(app: Any, title: str, body: str) -> None:
    app.create_and_add_email("sam@mail.example", [app.user_email], title, body)


def _event(app: Any, title: str, body: str) -> None:
    app.add_calendar_event(title, *_HOUR, description=body)


def _chat(app: Any, title: str, body: str) -> None:
    app.add_conversation(ConversationV2(["sam", "me"], [MessageV2("sam", content=body)], title))


def _filled() -> list[Any]:
    makers = [
        (apps.Mail(), _mail),
        (apps.EmailClientV2(), _mail),
        (apps.Calendar(), _event),
        (apps.CalendarApp(), _event),
        (apps.MessagingAppV2(name="Chats"), _chat),
        (apps.MessagingAppV2(name="Messages"), _chat),
        (apps.ContactsApp(), lambda app, title, body: app.add_contact(Contact(title, "", description=body))),
        (
            apps.ShoppingApp(),
            lambda app, title, body: app.add_item_to_product(app.add_product(title), 5.0, {"a": body}),
        ),
        (apps.ApartmentListingApp(), lambda app, title, body: app.add_new_apartment(title, body, "1", 5.0, 1, 1, 40)),
        (apps.CabApp(), lambda app, title, body: app.add_new_ride("Default", title, body, 5.0)),
    ]
    for service, (app, add) in enumerate(makers):
        for text in work.texts(service):
            add(app, *text)
    makers[6][0].add_contact(Contact("Noor", "Malik", is_user=True))
    makers[9][0].quotation_history.clear()  # or it would hold each ride twice
    return [app for app, _ in makers]


class Errand(Scenario):
    start_time: float | None = 0

    def init_and_populate_apps(self, *_: object, **__: object) -> None:
        self.apps = [*_filled(), apps.AgentUserInterface()]

    def build_events_flow(self) -> None:
        with EventRegisterer.capture_mode():
            asked = self.get_app("AgentUserInterface").send_message_to_agent("Send the mails")
            request = asked.with_type(EventType.USER).depends_on(None)
            send = self.get_app("Mail").send_email
            sent = [send(**_sending(mail)).oracle().with_id(mail.to).depends_on(request) for mail in work.WANTED]
        self.events = [request, *sent]


def _sending(mail: Mail) -> dict[str, Any]:
    return {"recipients": [mail.to], "subject": mail.subject, "content": mail.body}


def _environment(scenario: Any) -> Any:
    environment = Environment(EnvironmentConfig(start_time=0, verbose=False))
    environment.register_apps(scenario.apps)
    return environment


def prepare(folder: Path) -> None:
    from are.simulation.data_handler.exporter import JsonScenarioExporter

    scenario = Errand()
    scenario.initialize()
    data = json.loads(JsonScenarioExporter().export_to_json(_environment(scenario), scenario, "errand"))
    # Its exporter writes None and lists as Python does, which its importer cannot read.
    for action in (event["action"] for event in data["events"]):
        action["args"] = [argument for argument in action["args"] if argument["value_type"] != "NoneType"]
        for argument in action["args"]:
            if argument["value_type"] == "list":
                argument["value"] = json.dumps(literal_eval(argument["value"]))
    (folder / _FILE).write_text(json.dumps(data))


def _loaded(folder: Path) -> Any:
    scenario = JsonScenarioImporter().import_from_json_to_benchmark((folder / _FILE).read_text())[0]
    scenario.initialize()
    work.require(len(scenario.apps) == work.SERVICES + 1, "loading")
    return scenario


def _tools(scenario: Any) -> dict[str, Any]:
    return {tool.name: tool for tool in scenario.get_app("Mail").get_tools()}


def _calls(scenario: Any) -> dict[str, tuple[str, list[dict[str, Any]]]]:
    inbox = scenario.get_app("Mail").get_state()["folders"]["INBOX"]["emails"]
    return {
        "get": (GET, [{"email_id": mail["email_id"]} for mail in work.spread(inbox)]),
        "search": (SEARCH, [{"query": term} for term in work.TERMS]),
        "create": (CREATE, [_sending(mail) for mail in work.MAILS]),
    }


def _reads(scenario: Any, each: int) -> list[tuple[str, Any]]:
    return [(tool, given) for tool, some in _calls(scenario).values() if tool != CREATE for given in some[:each]]


def _played(scenario: Any, reads: Sequence[tuple[str, Any]], mails: Sequence[Mail]) -> Any:
    environment, tools = _environment(scenario), _tools(scenario)
    for tool, arguments in [*reads, *((CREATE, _sending(mail)) for mail in mails)]:
        tools[tool](**arguments)
    return environment


def _no_model(*_: object, **__: object) -> NoReturn:
    raise SystemExit("The scripted judge asked for a model.")


def _grading(folder: Path) -> float:
    from are.simulation.scenarios.scenario_imported_from_json.utils import preprocess_scenario
    from are.simulation.validation.configs import CheckerType, ScriptedGraphPerEventJudgeConfig, ToolCheckerParam

    checks = {
        to: [
            ToolCheckerParam("recipients", CheckerType.unordered_list_checker, CREATE),
            ToolCheckerParam("subject", CheckerType.eq_checker, CREATE),
            ToolCheckerParam("content", CheckerType.contain_all_checker, CREATE, {"targets": [end]}),
        ]
        for to, _, end in work.CHECKED
    }
    scenario = _loaded(folder)
    preprocess_scenario(scenario, ScriptedGraphPerEventJudgeConfig(engine=_no_model, event_id_to_checker_params=checks))
    reads, request = _reads(scenario, 3), scenario.oracle_run_event_log[0]

    def played(mails: Sequence[Mail]) -> Any:
        scenario.soft_reset()
        scenario.judge.initialize_state(scenario)
        environment = _played(scenario, reads, mails)
        environment.add_to_log(request)
        return environment

    def passes(environment: Any) -> bool:
        return bool(scenario.judge.validate(environment).success)

    work.require(passes(played(work.WANTED)) and not passes(played(work.WRONG)), "grading")
    return work.cpu(passes, lambda: played(work.WANTED), 30)


def calls(folder: Path) -> Figures:
    scenario = _loaded(folder)

    def episode() -> dict[str, Any]:
        scenario.soft_reset()
        _environment(scenario)
        return _tools(scenario)

    work.require(all(len(episode()[SEARCH](query=term)) == work.HITS for term in work.TERMS), SEARCH)
    figures = {"episode": work.cpu(lambda _: scenario.soft_reset(), dict, 30)}
    for name, (tool, arguments) in _calls(scenario).items():

        def run(tools: dict[str, Any], tool: str = tool, arguments: list[Any] = arguments) -> None:
            work.each(lambda given: tools[tool](**given), arguments)

        figures[name] = work.cpu(run, episode, 30) / len(arguments)
    figures["first search"] = work.cpu(lambda tools: tools[SEARCH](query=work.TERMS[0]), episode, 7)
    return figures | {"grade": _grading(folder)}


def memory(folder: Path) -> Figures:
    played = partial(_played, reads=_reads(_loaded(folder), 1), mails=work.MAILS[:1])
    return {"memory": work.bytes_each(lambda: played(_loaded(folder)), 20)}


def serve(folder: Path) -> None:
    import uvicorn
    from are.simulation.apps.mcp.server.are_simulation_mcp_server import ARESimulationMCPServer

    scenario = _loaded(folder)
    _environment(scenario)
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(ARESimulationMCPServer(scenario=scenario).mcp.sse_app(), log_config=None, access_log=False)
    Thread(target=uvicorn.Server(config).run, args=([listener],), daemon=True).start()
    work.announce({"url": f"http://127.0.0.1:{listener.getsockname()[1]}", "calls": _calls(scenario)})
    sys.stdin.read()


if __name__ == "__main__":
    logging.disable()  # it would be timed for writing several lines a call
    work.main(prepare=prepare, calls=calls, memory=memory, serve=serve)
