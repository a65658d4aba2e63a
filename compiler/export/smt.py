"""Every proof obligation in SMT-LIB 2.6, for any solver to check."""

from compiler.export.audit import Audit
from compiler.terminal import one_line, plural, printable
from compiler.validate.obligations import Obligation, Obligations
from solver.formulas import to_smt2

_HOW_TO_CHECK = (
    "Each states its expected answer as :status, so a solver that disagrees reports an error.",
    "Check them with `cvc5 FILE` or `z3 FILE`. A proof is only as good as the reading of the quoted lines.",
)


def to_smtlib(audit: Audit) -> str:
    obligations = list(Obligations(audit).every(audit.left_open))
    coverage = audit.coverage
    header = _comments(
        f"{plural(len(obligations), 'proof obligation')} of {audit.name}, written by skillc.",
        *_HOW_TO_CHECK,
        f"Undecided, and so in no proof: {coverage.undecided:,} of {coverage.directives:,} directives.",
        f"{plural(len(audit.left_open), 'conflict')} between firm rules left open.",
    )
    # A reset, unlike push and pop, needs no solver-specific option.
    return header + "(reset)\n".join(_script(number, x, audit) for number, x in enumerate(obligations, 1))


def _script(number: int, obligation: Obligation, audit: Audit) -> str:
    answer = "sat" if obligation.satisfiable else "unsat"
    about = _comments(
        f"{number}. {obligation.statement}",
        *(f"{rule.location}: {one_line(rule.text, 200)}" for rule in obligation.rules),
        f"expected: {answer}",
    )
    question = to_smt2(obligation.question, audit.facts).strip()
    return f"\n{about}(set-logic ALL)\n(set-info :status {answer})\n{question}\n(check-sat)\n"


def _comments(*lines: str) -> str:
    return "".join(f"; {printable(' '.join(line.split()))}\n" for line in lines)
