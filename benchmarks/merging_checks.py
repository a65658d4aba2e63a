"""Facts about a solution's source, for the rules of the merging benchmark to check."""

import ast
import io
import tokenize


class Code:
    def __init__(self, text: str, name: str) -> None:
        self.text = text
        self.lines = text.splitlines()
        self.tree = ast.parse(text)
        self.tokens = list(tokenize.generate_tokens(io.StringIO(text).readline))
        self.function = next(node for node in self.all(ast.FunctionDef) if node.name == name)
        self.doc = ast.get_docstring(self.function) or ""
        self.locals = {
            node.id
            for node in ast.walk(self.function)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        }

    def all(self, *kinds: type) -> list:
        return [node for node in ast.walk(self.tree) if isinstance(node, kinds)]

    def has(self, *kinds: type) -> bool:
        return bool(self.all(*kinds))

    def of(self, kind: int) -> list[tokenize.TokenInfo]:
        return [token for token in self.tokens if token.type == kind]

    def calls(self, name: str) -> bool:
        """A name with a leading dot is a method."""
        callees = [ast.unparse(call.func) for call in self.all(ast.Call)]
        return any(callee.endswith(name) if name[0] == "." else callee == name for callee in callees)

    def assigned(self, name: str) -> ast.expr | None:
        for node in self.tree.body:
            if isinstance(node, ast.Assign | ast.AnnAssign):
                target = node.targets[0] if isinstance(node, ast.Assign) else node.target
                if ast.unparse(target) == name:
                    return node.value
        return None

    def single_quoted(self) -> bool:
        literals = (token.string.lstrip("rbf") for token in self.of(tokenize.STRING))
        return all(literal.startswith(("'", '"""')) for literal in literals)

    def indent(self) -> str:
        return self.of(tokenize.INDENT)[0].string

    def annotated(self) -> bool:
        return bool(self.function.returns) and all(arg.annotation for arg in self.function.args.args)

    def has_trailing_comment(self) -> bool:
        return any(not token.line.lstrip().startswith("#") for token in self.of(tokenize.COMMENT))

    def has_keyword(self, word: str) -> bool:
        return any(token.string == word for token in self.of(tokenize.NAME))

    def has_empty_literal(self) -> bool:
        return any(not n.elts for n in self.all(ast.List)) or any(not n.keys for n in self.all(ast.Dict))

    def returns_only(self, name: str) -> bool:
        return all(ast.unparse(node) == f"return {name}" for node in self.all(ast.Return))

    def has_negative_index(self) -> bool:
        return any(isinstance(node.slice, ast.UnaryOp) for node in self.all(ast.Subscript))
