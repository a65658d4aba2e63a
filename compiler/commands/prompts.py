"""The question that `resolve` asks about one finding."""

from compiler.ir.policy import Decision
from compiler.report.findings import Finding
from compiler.report.text import show_finding
from compiler.resolve import answers
from compiler.terminal import one_line, say


def ask(finding: Finding, remaining: int) -> Decision | None:
    """None to skip it. Quitting is the same as the end of the input."""
    sides = list(answers.sides_of(finding).items())
    numbers = [str(number) for number in range(1, len(sides) + 1)]
    say()
    show_finding(finding, None)
    for number, (name, directives) in zip(numbers, sides, strict=True):
        say(("bold", f"  {number}"), f"  {name} wins: “{one_line(directives[0].text, 70)}”")
    say(("bold", "  r"), "  route: one side applies under a condition, the others otherwise")
    say(("bold", "  t"), "  replace them all with your own text")
    say(("bold", "  d"), "  dismiss: this is not a conflict")
    say(("bold", "  s"), "  skip", ("bold", "    q"), f"  quit ({remaining} more)")
    match choice := _choose("Your answer", [*numbers, *"rtdsq"]):
        case "q":
            raise EOFError
        case "s":
            return None
        case "t":
            return answers.replace(finding, _line("The new rule"))
        case "d":
            return answers.dismiss(finding, _line("Why is it not a conflict?"))
        case "r":
            name, winners = sides[int(_choose("Which side has the condition?", numbers)) - 1]
            return answers.pick(finding, winners, when=_line(f"{one_line(name)} applies when"))
    return answers.pick(finding, sides[int(choice) - 1][1])


def _choose(question: str, options: list[str]) -> str:
    while (answer := _line(f"{question} [{'/'.join(options)}]").lower()) not in options:
        say(f"Type one of {', '.join(options)}.")
    return answer


def _line(question: str) -> str:
    while not (answer := input(f"{question}: ").strip()):
        pass
    return answer
