"""The wording: bundled templates, any of which the owner can override."""

from collections.abc import Iterable
from contextlib import suppress

from jinja2 import BaseLoader, StrictUndefined, TemplateError, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment

from automation.domain.errors import UsageError
from automation.writing.plain import fenced, markdown_text


class Templates:
    def __init__(self, loader: BaseLoader) -> None:
        self._environment = SandboxedEnvironment(
            loader=loader,
            undefined=StrictUndefined,
            autoescape=lambda name: ".html" in (name or ""),
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._environment.filters.update(md=markdown_text, fenced=fenced)

    def prepare(self, templates: Iterable[str]) -> None:
        """Compile them ahead of their use. A faulty one is named when it is rendered."""
        for template in templates:
            with suppress(TemplateError, UsageError):
                self._environment.get_template(template)

    def render(self, template: str, /, **variables: object) -> str:
        try:
            return self._environment.get_template(template).render(variables).strip()
        except (TemplateError, TypeError, ValueError, ArithmeticError) as error:
            where = f"{error.name}, line {error.lineno}" if isinstance(error, TemplateSyntaxError) else template
            remedy = "Fix or remove your copy in the home folder's templates/."
            raise UsageError(f"The template {where} does not work: {error}.", remedy) from error
