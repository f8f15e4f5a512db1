"""The bundled word lists. README.md, beside this file, has their sources and licences."""
