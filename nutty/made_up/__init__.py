"""Made-up children who practise and play through the real rules, for the demo and for measuring reports."""
