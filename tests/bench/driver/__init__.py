"""Made-up classes that play over HTTP and streams, as browsers do."""
