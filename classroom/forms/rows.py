"""Fields whose choices are stored rows."""

from typing import Any, TypeVar

from django import forms
from django.db.models import Model, QuerySet

Row = TypeVar("Row", bound=Model)


class TickedRowsField(forms.ModelMultipleChoiceField[Row]):
    widget = forms.CheckboxSelectMultiple

    def clean(self, value: Any) -> QuerySet[Row]:
        try:
            return super().clean(value)
        except OverflowError:
            # SQLite's answer to an id of more than 64 bits, which Django passes on.
            raise forms.ValidationError(self.error_messages["invalid_list"], code="invalid_list") from None


def offer(form: forms.BaseForm, name: str, choices: QuerySet[Any]) -> None:
    field = form.fields[name]
    assert isinstance(field, forms.ModelChoiceField)
    field.queryset = choices
