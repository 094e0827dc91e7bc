"""The one door for orders: `check`, `seal`, receipts, bots and `resolve` all come through it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ..kernel.menu import Menu
from ..kernel.nodes import Node, node_of, parse
from ..kernel.orders import Order, Orders, planned_rounds, spelled_rounds
from ..kernel.problems import Problem, Refused, errors_in, has_errors
from ..kernel.text import text
from ..words.vocabulary import Vocabulary
from .branching import Fork, admit_fork, doubts
from .checking import FieldCheck, Ledger
from .guards import unfit_speech, wrong_file
from .reading import OrderReader, Reading, keyword
from .values import MAX_FAULTS, MAX_PROBLEMS

MAX_REPEATING = 30
_STOPS = ("too_many_problems", "too_many_listed", "too_many_orders")
Canonical = Mapping[str, Any]
Source = str | Node | Mapping[str, Any] | None
TextReader = Callable[[str, Menu, Vocabulary, list[Problem]], Node | None]


@dataclass(slots=True)
class Checked:
    # All that was understood, allowed or not.
    read: Orders
    # What the ruleset gets: the allowed orders that are due, then those in force. Of a conditional order it
    # gets the branch that is taken, or both if that waits for their turn.
    allowed: Orders
    problems: list[Problem]
    refused: dict[Order, list[Problem]]
    costs: dict[Order, dict[str, int]]
    # Orders that come from the list of repeating and planned ones, allowed or not.
    repeated: list[Order] = field(default_factory=list)
    # That list as it will stand after the step.
    repeating: list[Canonical] = field(default_factory=list)
    forks: dict[Order, Fork] = field(default_factory=dict)
    # Written orders that are only for later rounds.
    later: list[Order] = field(default_factory=list)

    @property
    def sound(self) -> Orders:
        """What was written, less what is refused."""
        return replace(
            self.allowed, orders=[order for order in self.read.orders if order not in self.refused]
        )


def check_orders(
    source: Source,
    menu: Menu,
    vocabulary: Vocabulary,
    player: str,
    repeating: Sequence[Canonical] = (),
    read_text: TextReader | None = None,
) -> Checked:
    """Reads and checks clean text, a tree or plain data; None means that nothing was sent. Never raises."""
    problems: list[Problem] = []
    reader = OrderReader(menu, vocabulary, player, len(repeating))
    tree = _tree(source, menu, vocabulary, read_text, problems)
    reading = reader.reading if tree is None else reader.read(tree)
    problems += reading.problems
    read = reading.orders
    read.sent = source is not None
    ledger = Ledger(menu, reader.kinds)
    checked = Checked(read, replace(read, orders=[], policies={}), problems, {}, ledger.costs)
    if read.speech and (slip := unfit_speech(read, vocabulary, source if isinstance(source, str) else "")):
        problems.append(slip)
        checked.allowed.speech = ""
    for order in read.orders:
        faulty = reading.faulty.get(order, [])
        if faulty:
            found = ledger.examine(order) if ledger.kinds[order.kind].closed else []
        elif order.rounds and order.rounds[0] > menu.round:
            found = doubts(order, menu, closed_too=not order.condition) + doubts(order.otherwise, menu)
            checked.later.append(order)
        else:
            found = _admit(checked, order, menu, ledger)
        problems += found
        if (found or faulty) and (errors := errors_in(found) + faulty):
            checked.refused[order] = errors[:MAX_FAULTS]
    for policy in menu.policies if read.policies else ():
        if policy.id in read.policies:
            check = FieldCheck(reading.policy_lines[policy.id])
            check.value(policy, read.policies[policy.id], {})
            problems += check.problems
            if not check.problems:
                checked.allowed.policies[policy.id] = read.policies[policy.id]
    if repeating:
        _add_in_force(checked, repeating, menu, vocabulary, player, ledger)
    _keep(checked, menu)
    if len(problems) > MAX_PROBLEMS:  # Warnings must not crowd out an error, nor errors the word of a stop.
        problems.sort(key=lambda item: (item.code not in _STOPS, item.severity != "error", item.line))
        del problems[MAX_PROBLEMS:]
    problems.sort(key=lambda problem: problem.line)
    return checked


def _tree(
    source: Source,
    menu: Menu,
    vocabulary: Vocabulary,
    read_text: TextReader | None,
    problems: list[Problem],
) -> Node | None:
    if source is None:
        return None
    if not isinstance(source, str):
        return node_of(source)
    if slip := wrong_file(source):
        problems.append(slip)
        return None
    tree, failure = None, None
    try:
        tree = parse(source)
    except Refused as refused:
        failure = refused
    try:
        if (
            read_text
            and not _is_order_file(tree, vocabulary)
            and (own := read_text(source, menu, vocabulary, problems))
        ):
            return own
    except Refused as refused:
        tree, failure = None, refused
    if failure:
        problems += failure.problems
    return tree


def _is_order_file(tree: Node | None, vocabulary: Vocabulary) -> bool:
    """Plain YAML orders do not need the ruleset, which is slow to load, to be asked."""
    if not (tree and isinstance(tree.value, dict) and all(map(keyword, tree.value))):
        return False
    listed = next((node for key, node in tree.value.items() if keyword(key) == "orders"), None)
    if listed is None:
        return False
    # «Приказы:» over a list of sentences is YAML only by chance.
    items = listed.value if isinstance(listed.value, list) else [listed]
    phrases = [item.value for item in items if isinstance(item.value, str) and " " in item.value]
    return all(vocabulary.find("order", phrase) for phrase in phrases)


def _admit(
    checked: Checked, order: Order, menu: Menu, ledger: Ledger, reserved: Collection[str] = ()
) -> list[Problem]:
    """Allows an order that is due, unless it has an error or would overspend a `reserved` budget."""
    fork, branches = None, [order]
    if order.condition:
        fork, branches, found = admit_fork(order, menu, ledger)
    else:
        found = ledger.examine(order)
    if found and has_errors(found):
        return found
    if reserved and branches and (not fork or fork.decision):
        left = ledger.left()
        for budget in reserved:
            if ledger.costs[branches[0]].get(budget, 0) > max(left[budget], 0):
                return [Problem("plan_yields", {"budget": text(f"budget.{budget}")})]
    ledger.enter(branches)
    checked.allowed.orders += branches
    if fork:
        checked.forks[order] = fork
    return found


def _remainder(order: Order, menu: Menu) -> Canonical | None:
    """What stays in force of a repeating or planned order. The latter is given once in a round."""
    if order.rounds is None:
        return order.canonical()
    first, last = max(order.rounds[0], menu.round + 1), order.rounds[1]
    return replace(order, rounds=(first, last)).canonical() if first <= last else None


def read_in_force(canonical: Canonical, menu: Menu, vocabulary: Vocabulary, player: str) -> Reading:
    """The reading of one repeating or planned order, whose kind is on the menu."""
    reader = OrderReader(menu, vocabulary, player)
    reader.reading.orders.orders = reader.order_list(node_of([canonical]))
    return reader.reading


def _add_in_force(
    checked: Checked,
    in_force: Sequence[Canonical],
    menu: Menu,
    vocabulary: Vocabulary,
    player: str,
    ledger: Ledger,
) -> None:
    """Adds the repeating and planned orders after the written ones, which so win any clash."""
    written = [order for order in checked.read.orders if order not in (*checked.refused, *checked.later)]
    reserved = [budget for budget, amount in ledger.spent.items() if amount > 0]
    for number, canonical in enumerate(in_force, 1):
        if number in checked.read.cancel:
            continue
        ((kind, args),) = canonical.items()
        offer = ledger.kinds.get(kind)
        is_planned = offer and "round" in args and all(field.id != "round" for field in offer.fields)
        first, last = planned_rounds(args["round"]) if is_planned else (0, None)
        if offer is None or first > menu.round:  # It waits for its round, or a slot of its own kind.
            checked.repeating.append(canonical)
            continue
        if last is None:
            checked.repeating.append(canonical)
        elif last < menu.round:
            continue
        elif last > menu.round:
            checked.repeating.append({kind: {**args, "round": spelled_rounds(menu.round + 1, last)}})
        reading = read_in_force(canonical, menu, vocabulary, player)
        (order,) = reading.orders.orders
        if any((other.kind, other.args) == (order.kind, order.args) for other in written):
            continue
        checked.repeated.append(order)
        found = reading.faulty.get(order) or _admit(
            checked, order, menu, ledger, reserved if is_planned else ()
        )
        code = "plan" if is_planned else "repeat"
        if has_errors(found):
            found = checked.refused[order] = errors_in(found)
        checked.problems += [
            Problem(
                f"{code}_{'skipped' if order in checked.refused else 'doubtful'}",
                {"number": number, "why": problem.text},
                severity="warning",
            )
            for problem in (found[:1] if order in checked.refused else found)
        ]


def _keep(checked: Checked, menu: Menu) -> None:
    """Puts the written orders that outlast this step among those in force."""
    for order in checked.read.orders:
        if not (order.repeat or order.rounds) or order in checked.refused:
            continue
        canonical = _remainder(order, menu)
        if canonical is None or canonical in checked.repeating:
            continue
        if len(checked.repeating) < MAX_REPEATING:
            checked.repeating.append(canonical)
        elif order.rounds:
            checked.problems.append(problem := Problem("plan_full", {"limit": MAX_REPEATING}, order.line))
            if order in checked.later:
                checked.later.remove(order)
                checked.refused[order] = [problem]
        else:
            checked.problems.append(
                Problem("too_many_repeating", {"limit": MAX_REPEATING}, order.line, severity="warning")
            )
