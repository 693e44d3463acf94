import ast
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[1] / "automation"


def packages_imported_by(package):
    trees = (ast.parse(path.read_text()) for path in (SOURCE / package).rglob("*.py"))
    modules = {node.module or "" for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)}
    return {module.split(".")[1] for module in modules if module.startswith("automation.")}


@pytest.mark.parametrize("package", ["domain", "reading", "planning", "writing"])
def test_a_pure_package_imports_only_itself_and_the_domain(package):
    assert packages_imported_by(package) == {package, "domain"}
