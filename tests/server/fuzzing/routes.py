"""Schemathesis against every route of a real server."""

from collections import Counter
from dataclasses import fields
from random import Random

import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from meeplehall.server.openapi import describe_api
from meeplehall.server.settings import Limits
from tests.server.fuzzing.aiming_at_players import AimAtPlayers
from tests.server.people import Person
from tests.server.servers import OPERATOR_KEY

NO_LIMITS = Limits(**{field.name: 10**6 for field in fields(Limits)})
CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]


def cases_of(operation, examples):
    """Valid and invalid requests. The first is the plainest valid one."""
    cases = []

    @settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(st.one_of([operation.as_strategy(generation_mode=mode) for mode in GenerationMode]))
    def collect(case):
        cases.append(case)

    collect()
    return cases


def fuzz_routes(club, examples):
    """Return, for each operation, its replies counted by status. `club` has been started."""
    server = club.server
    ordinary, operator, statuses = Person(server), Person(server, OPERATOR_KEY), {}
    for found in schemathesis.openapi.from_dict(describe_api()).get_all_operations():
        operation = found.ok()
        random = Random(operation.label)
        counts = statuses[operation.label.replace("/api/v1", "")] = Counter()
        for number, case in enumerate(cases_of(operation, examples)):
            person = random.choice([ordinary] * 3 + [operator, None]) if number else operator
            if person:
                aim = AimAtPlayers(club, person, random, sound=not number)
                aim.at(case)
                person = aim.person
                person.heard.clear()
            headers = person and {"Authorization": f"Bearer {person.key}"}
            reply = case.call_and_validate(server.url, headers=headers, checks=CHECKS, timeout=90)
            counts[reply.status_code] += 1
    return statuses


def never_taken(statuses):
    return [label for label, counts in statuses.items() if min(counts) >= 300]
