"""Maps, arms and trees."""

import re
from itertools import combinations
from math import dist

import pytest

from sss_pages.pages.bloodlines import trace_bloodlines
from sss_pages.pages.families import CARD_HEIGHT, CARD_WIDTH, Kin, grow_tree
from sss_pages.pages.heraldry import CHARGES, grant_arms
from sss_pages.pages.history import gather
from sss_pages.pages.maps.courses import Navigator
from sss_pages.pages.maps.hexes import TILE, survey_hexes
from sss_pages.pages.maps.regions import survey_regions
from tests.site import saga
from tests.site.reading import Page


def touching(geography):
    points = {
        place: {point for loop in loops for point in loop} for place, loops in geography.outlines.items()
    }
    return {frozenset(pair) for pair in combinations(points, 2) if points[pair[0]] & points[pair[1]]}


def regions(coordinates, borders):
    return {
        "places": [
            {"id": place, "kind": "land", **({"at": at} if at else {})} for place, at in coordinates.items()
        ],
        "links": [{"a": a, "b": b, "kind": "border"} for a, b in borders],
    }


def test_on_a_map_without_coordinates_lands_touch_exactly_where_they_border():
    assert touching(survey_regions(saga.board())) == set(map(frozenset, saga.BORDERS))


def test_a_grid_does_not_join_its_diagonals():
    sides = ["ab", "cd", "ac", "bd"]
    board = regions({"a": (0, 0), "b": (1, 0), "c": (0, 1), "d": (1, 1)}, sides)
    geography = survey_regions(board)
    assert touching(geography) == set(map(frozenset, sides))
    assert geography.centres["a"][0] < geography.centres["b"][0]
    assert geography.centres["a"][1] < geography.centres["c"][1]


@pytest.mark.parametrize(
    "coordinates",
    [
        {"a": (0, 0)},
        {"a": (0, 0), "b": (0, 0), "c": (0, 0)},
        {"a": (0, 0), "b": (900, 40), "c": (300, 700)},
        {"a": (0, 0), "b": (0.01, 0), "c": (0, 0.01)},
        {"a": (0, 0), "b": (1, 0), "c": (2, 0), "d": (5000, 5000)},
        {"a": (0, 0), "b": (1, 0), "c": None},
        {"a": None, "b": None, "c": None},
    ],
)
def test_any_coordinates_give_every_land_room(coordinates):
    geography = survey_regions(regions(coordinates, []))
    assert geography.outlines.keys() == coordinates.keys()
    assert all(dist(*pair) > 150 for pair in combinations(geography.centres.values(), 2))
    assert max(geography.width, geography.height) < 2500


def test_a_border_that_cannot_be_drawn_becomes_a_passage():
    borders = list(combinations("abcde", 2))  # Five lands cannot all touch on a flat map.
    geography = survey_regions(regions(dict.fromkeys("abcde"), borders))
    assert geography.passages
    assert touching(geography) | set(map(frozenset, geography.passages)) == set(map(frozenset, borders))


def test_hexes_touch_their_axial_neighbours():
    cells = {"centre": (0, 0), "east": (1, 0), "north-east": (1, -1), "far": (1, 1)}
    geography = survey_hexes(regions(cells, []))
    pairs = [("centre", "east"), ("centre", "north-east"), ("east", "north-east"), ("east", "far")]
    assert touching(geography) == set(map(frozenset, pairs))
    assert dist(geography.centres["centre"], geography.centres["north-east"]) == pytest.approx(TILE)


def test_places_stay_put_and_share_one_ground_while_owners_and_arrows_change(site):
    pages = [Page(site / f"en/map-{number}.html") for number in range(3)]
    spots = [
        {a["data-place"]: (a["data-x"], a["data-y"]) for a in p.all("a") if "data-place" in a} for p in pages
    ]
    assert len(spots[0]) == 14 and spots[0] == spots[1] == spots[2]
    grounds = {name for page in pages for name in re.findall(r"ground-\w+\.svg", page.source)}
    assert len(grounds) == 1
    # The saga has a board of its own, so the practice game needs one more.
    grounds |= set(re.findall(r"ground-\w+\.svg", (site / "practice/survey.json").read_text()))
    assert {path.name for path in (site / "assets/maps").iterdir()} == grounds
    assert [page.source.count('class="arrow raid"') for page in pages] == [0, 2, 0]
    assert [len(re.findall(r"owned c0\b", page.source)) for page in pages] == [1, 1, 2]


def test_marks_that_do_not_fit_are_counted_and_all_are_in_the_table(site):
    page = Page(site / "en/map-1.html")
    assert ">+3</text>" in page.source
    assert page.between("<table", "</table>").count("An army of") == 12


def test_twelve_houses_differ_in_charge_and_colour_and_a_newcomer_changes_nobody():
    arms = grant_arms(list(saga.PLAYERS))
    assert len({one.charge for one in arms.values()}) == len({one.colour for one in arms.values()}) == 12
    assert grant_arms([*saga.PLAYERS, "anna"]).items() > arms.items()


def test_a_team_shares_its_colour_only():
    arms = grant_arms(["a", "b", "c"], [{"player": "a", "team": "x"}, {"player": "c", "team": "x"}])
    assert arms["a"].colour == arms["c"].colour != arms["b"].colour
    assert arms["a"].charge != arms["c"].charge


def test_a_colour_that_the_rules_fix_goes_to_nobody_else():
    arms = grant_arms(["a", "b"], [{"player": "b", "colour": "red"}])
    assert arms["b"].tincture == "#b3262d" != arms["a"].tincture


@pytest.mark.parametrize("extra_sons", [0, 12])
def test_six_generations_follow_one_another_and_no_cards_overlap(extra_sons):
    sons = [{"id": f"son{n}", "house": "p00", "gender": "m", "father": "lord1"} for n in range(extra_sons)]
    people = {person["id"]: person for person in saga.people() + sons}
    tree = grow_tree(Kin(people), "p00")
    at = {card.person["id"]: card.at for card in tree.cards}
    assert at.keys() == people.keys() - {"neighbour"}
    assert tree.sideways == bool(extra_sons)
    depths = [at[f"lord{generation}"][0 if tree.sideways else 1] for generation in range(6)]
    assert depths == sorted(set(depths))
    for one, other in combinations(at.values(), 2):
        assert abs(one[0] - other[0]) > CARD_WIDTH or abs(one[1] - other[1]) > CARD_HEIGHT
    starts = {descent.child.person["id"]: descent.start for descent in tree.descents}
    assert starts["lord3"] == pytest.approx(
        [(a + b) / 2 for a, b in zip(at["lord2"], at["bride"], strict=True)]
    )


def test_a_tree_tells_reigns_and_deaths_and_leads_to_a_spouses_house(site):
    tree = Page(site / "en/house-p00.html").between('<svg class="tree"', "</svg>")
    assert "ruled in rounds 5–10" in tree and "† of a fever" in tree
    assert 'href="house-p01.html"' in tree
    assert "родилась в раунде 2" in (site / "ru/house-p00.html").read_text()


def test_a_ship_sails_around_the_land_in_its_way():
    board = regions({"west": (0, 0), "isle": (1.3, 0), "east": (2.6, 0), "sea": (1.3, 1.3)}, [])
    board["places"][-1]["kind"] = "sea"
    geography = survey_regions(board)
    course = Navigator(board, geography).course("west", "east", 0, 60)
    numbers = [int(number) for number in re.findall(r"-?\d+", course.path)]
    assert (
        min(dist(point, geography.centres["isle"]) for point in zip(numbers[::2], numbers[1::2], strict=True))
        > 100
    )
    assert dist(course.tip, geography.centres["east"]) == pytest.approx(60, abs=5)


def test_every_charge_is_a_path():
    assert all(re.fullmatch(r"M[-\d .MLHVCSQAlhvcsqaz]+z", charge) for charge in CHARGES)


def test_the_tree_of_all_houses_has_each_ruler_and_bride_once():
    tree = trace_bloodlines(Kin({person["id"]: person for person in saga.people()}))
    across = {person["id"]: x for person, (x, _) in tree.people}
    assert len(tree.people) == 8
    assert across.keys() == {"neighbour", "bride", *(f"lord{generation}" for generation in range(6))}
    ((wedding, _),) = tree.weddings
    assert max(across["lord2"], across["bride"]) < wedding < across["lord3"]


def test_the_children_of_two_wives_hang_from_separate_lines():
    half_brother = {"id": "elder", "house": "p00", "gender": "m", "father": "lord2", "mother": "wife2"}
    tree = grow_tree(Kin({person["id"]: person for person in [*saga.people(), half_brother]}), "p00")
    drops = {descent.child.person["id"]: descent.drop for descent in tree.descents}
    assert drops["lord3"] == drops["daughter3"]
    assert abs(drops["elder"] - drops["lord3"]) > 10


def test_rounds_share_the_places_that_did_not_change():
    first, second = (played.board for played in gather(saga.entries()).rounds[1:])
    changed = [
        (old, new) for old, new in zip(first["places"], second["places"], strict=True) if old is not new
    ]
    assert [(old["id"], old["owner"], new["owner"]) for old, new in changed] == [("2", "p01", "p00")]
    assert first["links"] is second["links"]


def test_each_round_s_map_has_its_own_marks(tmp_path):
    record = saga.entries()
    for entry, count in zip(record, (7, None, 9), strict=True):
        board = entry["view"]["board"]
        board["marks"] = [board["marks"][0] | {"count": count}] if count else []
    site = saga.build(tmp_path / "site", record)
    pages = [(site / f"en/map-{number}.html").read_text(encoding="utf-8") for number in range(3)]
    assert [re.findall(r'class="count"[^>]*>(\d+)', page) for page in pages] == [["7"], [], ["9"]]
