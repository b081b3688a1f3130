"""What checks, the judge and the hook share: topics, ages, links and retrieval."""
