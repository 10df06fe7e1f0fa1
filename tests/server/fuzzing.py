"""Schemathesis against a real server, aimed at tables that exist so that it gets past the door."""

from collections import Counter

import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from meeplehall.server.openapi import describe_api
from meeplehall.server.settings import Limits
from tests.server.people import HERE, INVITED, Person

NO_LIMITS = Limits(requests_per_second=10**6, tables_per_day=10**6, queued_bot_turns=10**6)
CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]


def fuzz(server, examples):
    """Send valid and invalid requests to every operation, and count the replies by status."""
    person, statuses = Person(server), Counter()

    def table_in(stage):
        chair = person.create(HERE, INVITED if stage == "waiting" else HERE)
        if stage == "over":
            person.post(f"{chair.path}/resign")
        return chair.id

    for found in schemathesis.openapi.from_dict(describe_api()).get_all_operations():
        operation = found.ok()
        cases = st.one_of([operation.as_strategy(generation_mode=mode) for mode in GenerationMode])

        @settings(
            max_examples=examples,
            derandomize=True,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(cases, st.sampled_from(["playing", "over", "waiting", None]))
        def send(case, stage):
            if stage and "table_id" in (case.path_parameters or {}):
                case.path_parameters["table_id"] = table_in(stage)
                if case.path_parameters.get("seat") in range(8):
                    case.path_parameters["seat"] %= 2
            if stage and "game" in (case.path_parameters or {}):
                case.path_parameters["game"] = "arkadia"
            if stage and isinstance(case.body, dict) and "game" in case.body:
                case.body["game"] = "arnak" if stage == "playing" else "arkadia"
            headers = {"Authorization": f"Bearer {person.key}"} if stage else None
            reply = case.call_and_validate(server.url, headers=headers, checks=CHECKS, timeout=90)
            statuses[reply.status_code] += 1
            person.heard.clear()

        send()
    return statuses
