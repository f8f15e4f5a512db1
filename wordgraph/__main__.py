"""`python -m wordgraph`."""

if __name__ == "__main__":
    # In the source tree the package is the top-level folder cli/, where mypy does not look.
    from wordgraph.cli import main  # type: ignore[import-not-found]

    main()
