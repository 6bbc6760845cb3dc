"""`for` and `if` for markup that the browser draws too. Over a `Blank` they are left to it."""

from django import template
from django.template.base import FilterExpression, Node, NodeList, Parser, Token
from django.template.context import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.display.blanks import Blank, path_of

register = template.Library()


class Each(Node):
    def __init__(self, name: str, items: FilterExpression, nodelist: NodeList) -> None:
        self.name, self.items, self.nodelist = name, items, nodelist

    def render(self, context: Context) -> SafeString:
        items = self.items.resolve(context, ignore_failures=True)
        if isinstance(items, Blank):
            one = self._with(context, Blank(self.name))
            markup = '<template data-each="{}" data-as="{}">{}</template>'
            return format_html(markup, path_of(items), self.name, one)
        return SafeString("".join([self._with(context, item) for item in items or ()]))

    def _with(self, context: Context, item: object) -> SafeString:
        with context.push({self.name: item}):
            return self.nodelist.render(context)


class When(Node):
    child_nodelists = ("then", "otherwise")

    def __init__(self, test: FilterExpression, then: NodeList, otherwise: NodeList) -> None:
        self.test, self.then, self.otherwise = test, then, otherwise

    def render(self, context: Context) -> SafeString:
        test = self.test.resolve(context, ignore_failures=True)
        if not isinstance(test, Blank):
            return (self.then if test else self.otherwise).render(context)
        markup = '<template data-{}="{}">{}</template>'
        branches = {"when": self.then, "unless": self.otherwise}
        return SafeString(
            "".join(
                format_html(markup, kind, path_of(test), nodes.render(context))
                for kind, nodes in branches.items()
                if nodes
            )
        )


@register.tag
def each(parser: Parser, token: Token) -> Each:
    """`{% each name in items %}…{% endeach %}`"""
    _tag, name, _in, items = token.split_contents()
    body = parser.parse(("endeach",))
    parser.delete_first_token()
    return Each(name, parser.compile_filter(items), body)


@register.tag
def when(parser: Parser, token: Token) -> When:
    """`{% when value %}…{% else %}…{% endwhen %}`, where `else` may be left out."""
    _tag, test = token.split_contents()
    then, otherwise = parser.parse(("else", "endwhen")), NodeList()
    if parser.next_token().contents == "else":
        otherwise = parser.parse(("endwhen",))
        parser.delete_first_token()
    return When(parser.compile_filter(test), then, otherwise)


@register.filter
def flag(test: object, word: str) -> str:
    """The word if the value is true: `when` for the inside of an attribute."""
    if isinstance(test, Blank):
        return f"⟦{path_of(test)}?{word}⟧"
    return word if test else ""
