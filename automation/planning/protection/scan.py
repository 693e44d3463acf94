"""The whole scan, a day at a time."""

from collections.abc import Container, Sequence

from automation.domain.protection import Finding, ProposedBlock, Scan, ScanTerms, Violation
from automation.planning.protection.blocks import Placer, rank
from automation.planning.protection.day import ScannedDay
from automation.planning.protection.findings import further_findings
from automation.planning.protection.violations import find_violations


def scan(days: Sequence[ScannedDay], terms: ScanTerms, settled: Container[str] = ()) -> Scan:
    """`settled` holds the ids of blocks that the owner has confirmed or discarded: none is proposed again."""
    violations: list[Violation] = []
    blocks: list[ProposedBlock] = []
    unplaced: list[Violation] = []
    findings: list[Finding] = []
    for day in days:
        found = find_violations(day, terms)
        placer = Placer(day, terms, settled)
        placer.place(found)
        violations += found
        blocks += placer.blocks.values()
        unplaced += placer.unplaced
        findings += further_findings(day)
    return Scan(tuple(violations), tuple(sorted(blocks, key=rank)), tuple(unplaced), tuple(findings))
