"""Rewrites a program so that its subscripts, tests and loops go through a Recorder. Lines are kept."""
import ast
import warnings

# No program can spell this name, so none can hide it.
RECORDER = "<recorder>"


def hook(method, at, *args):
    """The call RECORDER.method(line, *args), placed at a node."""
    function = ast.Attribute(ast.Name(RECORDER, ast.Load()), method, ast.Load())
    return ast.copy_location(ast.Call(function, [ast.Constant(at.lineno), *args], []), at)


def is_from_end(index):
    """Whoever writes [-1] means it."""
    return isinstance(index, ast.UnaryOp) and isinstance(index.operand, ast.Constant)


class Loops(ast.NodeTransformer):
    def visit_While(self, node):
        self.generic_visit(node)
        item = ast.withitem(hook("loop", node, ast.Constant(isinstance(node, ast.While))))
        return ast.copy_location(ast.With([item], [node]), node)

    visit_For = visit_While


class Everything(Loops):
    def visit(self, node):
        # Types are not the program's work, and may be read as text.
        types = {name: getattr(node, name) for name in ("annotation", "returns") if hasattr(node, name)}
        for name in types:
            setattr(node, name, None)
        result = super().visit(node)
        for name, value in types.items():
            setattr(node, name, value)
        return result

    def wrap(self, node, method):
        """Only the container is wrapped, so Python still decides the order of evaluation."""
        container = node.value
        if method != "loading" and isinstance(container, ast.Subscript):
            container = self.wrap(container, "passing")
        else:
            container = self.visit(container)
        node.value = hook(method, node, container, ast.Constant(is_from_end(node.slice)))
        node.slice = self.visit(node.slice)
        return node

    def visit_Subscript(self, node):
        if isinstance(node.ctx, ast.Del):
            return self.generic_visit(node)
        return self.wrap(node, "storing" if isinstance(node.ctx, ast.Store) else "loading")

    def visit_If(self, node):
        self.generic_visit(node)
        node.test = hook("branch", node.test, node.test)
        return node

    visit_IfExp = visit_If


def compile_with(transformer, source, file):
    with warnings.catch_warnings(action="ignore"):
        tree = transformer.visit(ast.parse(source, file))
        return compile(ast.fix_missing_locations(tree), file, "exec", dont_inherit=True)
