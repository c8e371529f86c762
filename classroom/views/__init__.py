"""Views check who asks, call one action or report, and render."""
