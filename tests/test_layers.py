import ast
from collections import Counter
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[1] / "automation"


def modules_imported_by(package):
    trees = (ast.parse(path.read_text()) for path in (SOURCE / package).rglob("*.py"))
    modules = {node.module or "" for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)}
    return [module.split(".")[1:] for module in modules if module.startswith("automation.")]


@pytest.mark.parametrize("package", ["domain", "reading", "planning", "writing"])
def test_a_pure_package_imports_only_itself_and_the_domain(package):
    assert {module[0] for module in modules_imported_by(package)} == {package, "domain"}


def test_the_resolver_has_no_way_to_the_text_of_a_mail():
    imported = {module[1] for module in modules_imported_by("reading/resolve") if module[0] == "reading"}
    assert imported == {"resolve", "grammar"}


def test_no_two_classes_share_a_name():
    trees = (ast.parse(path.read_text()) for path in SOURCE.rglob("*.py"))
    classes = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
    assert [name for name, count in Counter(one.name.lstrip("_") for one in classes).items() if count > 1] == []
