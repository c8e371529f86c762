"""Every kind of activity, by the name that plans and stages store."""

from classroom.actions.lessons.kind import Kind

KINDS: dict[str, Kind] = {
    "discussion": Kind(),
}
