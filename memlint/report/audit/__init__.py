"""These are the formats of an audit."""
