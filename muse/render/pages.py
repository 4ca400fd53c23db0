"""Self-contained HTML pages from the templates, with everything put into them escaped."""

from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from muse.wording import one_line, sentence


def page(template: str, **context: Any) -> str:
    return _environment().get_template(template).render(context) + "\n"


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("muse.render"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(one_line=one_line, sentence=sentence)
    return environment
