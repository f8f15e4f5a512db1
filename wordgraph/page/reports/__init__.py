"""The exercises' documents: reports and question sheets."""
